import type { MyRequest } from '@contract/availability.ts';
import { sortMarks } from '@contract/marks.ts';
import { ownLevelName } from '@contract/tracks.ts';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { api, call } from '../../api/client.ts';
import { forgetHeatmap } from '../../api/heatmap.ts';
import { useAction } from '../../api/useAction.ts';
import { updateDraft } from '../../booking/draft.ts';
import { FreeTimes } from '../../booking/FreeTimes.tsx';
import { Hints } from '../../booking/Hints.tsx';
import type { PickerState } from '../../booking/journey.ts';
import { courseName, levelLabel } from '../../booking/labels.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { useTimes } from '../../time/useTimes.ts';
import { Button } from '../../ui/Button.tsx';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { useFlash } from '../../ui/Flash.tsx';
import { Badge, Notice } from '../../ui/Notice.tsx';
import { Card } from './Card.tsx';

const TONES = { waiting: 'neutral', proposed: 'success', paused: 'warning', archived: 'warning' } as const;

export function RequestCard({ request }: { request: MyRequest }): ReactNode {
  const t = useText();
  const times = useTimes();
  const flash = useFlash();
  const navigate = useNavigate();
  const { id, classTypeId, learnerId, availabilities, ifNeeded, withSiblings, isProposed } = request;
  const thisRequest = { params: { path: { id } } };
  const resume = useAction(() => call(api.POST('/api/availability/{id}/resume', thisRequest)));
  const looking = isProposed ? 'proposed' : 'waiting';
  const open = request.isCourseArchived ? 'archived' : looking;
  const state = request.status === 'paused' ? 'paused' : open;

  function edit(): void {
    const { goal, goalLevel, examType, examYearPhase, cantoneseLevel } = request;
    const track = ownLevelName(request.track) && request.track;
    const chosenGoal = { goal, goalLevel, examType, examYearPhase, cantoneseLevel, track };
    updateDraft(id, {
      marks: sortMarks([...availabilities, ...ifNeeded]),
      ifNeeded,
      withSiblings,
      goal: chosenGoal,
      learnerId,
    });
    void navigate('/availability', { state: { classTypeId, requestId: id } satisfies PickerState });
  }

  return (
    <Card
      name={courseName(t, request.classTypeName)}
      learnerName={request.learnerName}
      badge={<Badge tone={TONES[state]}>{t.mine.request[state].label}</Badge>}
    >
      <div>
        <p>{levelLabel(t, request.track)}</p>
        <p className="small muted">
          {t.mine.since(times.date(request.submittedAt))} {t.mine.request[state].text}
        </p>
      </div>
      <FreeTimes marks={availabilities} ifNeeded={ifNeeded} />
      {withSiblings && <p className="small muted">{t.mine.withSiblings}</p>}
      <Hints request={request} />
      <Notice tone="error">{resume.error}</Notice>
      <div className="spread">
        <div className="row">
          {state === 'paused' && (
            <Button busy={resume.busy} onClick={() => resume.run()}>
              {t.mine.resume}
            </Button>
          )}
          <Button variant="secondary" onClick={edit}>
            {t.common.edit}
          </Button>
        </div>
        <ConfirmButton
          label={t.mine.withdraw}
          question={t.mine.withdrawQuestion}
          action={() => call(api.DELETE('/api/availability/{id}', thisRequest))}
          onDone={() => {
            forgetHeatmap(classTypeId);
            flash(t.mine.withdrawn);
          }}
        />
      </div>
    </Card>
  );
}
