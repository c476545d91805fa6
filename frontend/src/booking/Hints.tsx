import type { Hint, MyRequest } from '@contract/availability.ts';
import { Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { api, call } from '../api/client.ts';
import { forgetHeatmap } from '../api/heatmap.ts';
import { useAction } from '../api/useAction.ts';
import { useText } from '../locales/LocaleProvider.tsx';
import { WhenWeekly } from '../time/When.tsx';
import { Button } from '../ui/Button.tsx';
import { useFlash } from '../ui/Flash.tsx';
import { Notice } from '../ui/Notice.tsx';
import { levelLabel } from './labels.ts';

function HintRow({ request, hint }: { request: MyRequest; hint: Hint }): ReactNode {
  const t = useText();
  const flash = useFlash();
  const navigate = useNavigate();
  const { kind, day, time, classId, others } = hint;
  const take = useAction(
    () =>
      call(
        api.POST('/api/availability/{id}/hints', {
          params: { path: { id: request.id } },
          body: { kind, day, time, classId },
        }),
      ),
    {
      onDone: () => {
        forgetHeatmap(request.classTypeId);
        flash(t.hints[kind].done);
        void navigate('/my-classes', { replace: true });
      },
    },
  );
  const explanations = {
    extra_time: t.hints.extra_time.text(others),
    existing_class: t.hints.existing_class.text(t.classes.spotsLeft(hint.spotsLeft ?? 0)),
    other_level: t.hints.other_level.text(others, levelLabel(t, hint.track)),
  };

  return (
    <li className="stack-tight" data-testid="hint">
      <div className="spread">
        <div>
          <WhenWeekly meetings={hint.meetings ?? [hint]} />
          <p className="small muted">{explanations[kind]}</p>
        </div>
        <Button busy={take.busy} onClick={() => take.run()}>
          {t.hints[kind].action}
        </Button>
      </div>
      <Notice tone="error">{take.error}</Notice>
    </li>
  );
}

/** What a waiting learner could do to get a class sooner, each in one tap. */
export function Hints({ request }: { request: MyRequest }): ReactNode {
  const t = useText();
  if (request.hints.length === 0) return null;
  return (
    <div className="inset inset-attention">
      <p className="with-icon">
        <Lightbulb />
        <strong>{t.hints.title}</strong>
      </p>
      <ul className="divided">
        {request.hints.map((hint) => (
          <HintRow key={[hint.kind, hint.day, hint.time, hint.classId].join()} request={request} hint={hint} />
        ))}
      </ul>
    </div>
  );
}
