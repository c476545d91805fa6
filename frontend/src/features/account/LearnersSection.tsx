import type { LearnerView } from '@contract/accounts.ts';
import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api, call } from '../../api/client.ts';
import { useAccount } from '../../api/session.ts';
import { courseName } from '../../booking/labels.ts';
import { isWaiting, requestsQuery } from '../../booking/requests.ts';
import { LearnerDialog } from '../../forms/LearnerDialog.tsx';
import { useText } from '../../locales/LocaleProvider.tsx';
import { Button } from '../../ui/Button.tsx';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { Badge } from '../../ui/Notice.tsx';
import { Section } from '../../ui/Page.tsx';

function RemoveButton({ learner: { id, name } }: { learner: LearnerView }): ReactNode {
  const t = useText();
  const { data: requests = [] } = useQuery(requestsQuery);
  const warnings = requests
    .filter((request) => request.learnerId === id && isWaiting(request))
    .map(({ classTypeName }) => t.learners.removeWithdraws(courseName(t, classTypeName)));
  return (
    <ConfirmButton
      label={t.learners.remove}
      question={[t.learners.removeQuestion(name), ...warnings].join(' ')}
      action={() => call(api.DELETE('/api/me/learners/{id}', { params: { path: { id } } }))}
    />
  );
}

export function LearnersSection(): ReactNode {
  const t = useText();
  const { learners } = useAccount();
  const [editing, setEditing] = useState<{ learner?: LearnerView }>();
  return (
    <Section title={t.learners.title} lead={t.learners.lead}>
      <ul className="divided">
        {learners.map((learner) => (
          <li key={learner.id} className="spread">
            <div>
              <strong>{learner.name}</strong> {learner.isHolder && <Badge>{t.learners.you}</Badge>}
              <p className="small muted">{t.learners.bands[learner.ageBand]}</p>
            </div>
            <div className="row">
              {!learner.isHolder && <RemoveButton learner={learner} />}
              <Button variant="quiet" onClick={() => setEditing({ learner })}>
                {t.common.edit}
              </Button>
            </div>
          </li>
        ))}
      </ul>
      <div>
        <Button variant="secondary" onClick={() => setEditing({})}>
          <Plus />
          {t.learners.add}
        </Button>
      </div>
      {editing && <LearnerDialog learner={editing.learner} onClose={() => setEditing(undefined)} />}
    </Section>
  );
}
