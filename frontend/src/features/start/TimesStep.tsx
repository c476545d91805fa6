import type { ClassTypeView } from '@contract/class-types.ts';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { heatmapQuery } from '../../api/heatmap.ts';
import { readDraft, updateDraft } from '../../booking/draft.ts';
import { PossibleStarts } from '../../booking/FreeTimes.tsx';
import { useText } from '../../locales/LocaleProvider.tsx';
import { Button } from '../../ui/Button.tsx';
import { ChooseOne } from '../../ui/Choices.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Page } from '../../ui/Page.tsx';
import { Picker } from '../../ui/picker/Picker.tsx';
import { BRUSHES } from '../../ui/picker/reducer.ts';
import { usePicker } from '../../ui/picker/usePicker.ts';
import { Loading } from '../../ui/States.tsx';

const HEAT_WAIT_MS = 1500;

interface Props {
  course: ClassTypeView;
  draftId?: string;
  title: string;
  before: ReactNode;
  /** What Submit does while nothing is chosen. */
  whenEmpty: 'disable' | 'explain';
  onSubmit: () => void;
}

/** The picker's page. Every change goes into the draft, from which the later steps read. */
export function TimesStep({ course, draftId = course.id, title, before, whenEmpty, onSubmit }: Props): ReactNode {
  const t = useText();
  const { data: heatmap } = useQuery(heatmapQuery(course.id));
  const [draft] = useState(() => readDraft(draftId));
  const picker = usePicker(draft.marks, draft.ifNeeded);
  const [tried, setTried] = useState(false);
  const [hasWaited, setHasWaited] = useState(false);
  const { marks, ifNeeded } = picker;
  const isEmpty = marks.length === 0;

  useEffect(() => updateDraft(draftId, { marks, ifNeeded }), [draftId, marks, ifNeeded]);
  useEffect(() => {
    const timer = setTimeout(() => setHasWaited(true), HEAT_WAIT_MS);
    return () => clearTimeout(timer);
  }, []);

  // The heatmap adds a sentence and a legend. A short wait for it keeps the grid from moving under a finger.
  if (!heatmap && !hasWaited) return <Loading label={t.start.loadingCourse} />;
  return (
    <Page title={title} before={before} width="large">
      <Notice tone="warning">{!course.isActive && t.mine.request.archived.text}</Notice>
      <div>
        <p>
          <strong>{t.start.tap}</strong>
        </p>
        <p className="muted">
          {t.start.wellContact} {Object.keys(heatmap ?? {}).length > 0 && t.start.blueHighlights}
        </p>
      </div>
      <div className="card stack">
        <ChooseOne
          legend={t.picker.brush}
          options={BRUSHES}
          labelOf={(brush) => t.picker.brushes[brush]}
          value={picker.state.brush}
          onChange={(brush) => picker.dispatch({ type: 'brush', brush })}
        />
        {picker.state.brush === 'ifNeeded' && <p className="small muted">{t.picker.ifNeededHelp}</p>}
        <Picker picker={picker} heatmap={heatmap} />
        <div className="inset" aria-live="polite">
          <PossibleStarts marks={marks} lessonMinutes={course.lessonMinutes} />
        </div>
      </div>
      <Notice tone="error">{tried && isEmpty && t.messages.slot_required}</Notice>
      <div className="spread">
        <Button variant="quiet" disabled={isEmpty} onClick={() => picker.dispatch({ type: 'clear' })}>
          {t.start.reset}
        </Button>
        <Button disabled={isEmpty && whenEmpty === 'disable'} onClick={() => (isEmpty ? setTried(true) : onSubmit())}>
          {t.start.submitAvailability}
        </Button>
      </div>
    </Page>
  );
}
