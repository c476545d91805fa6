import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useAccount } from '../api/session.ts';
import { LearnerDialog } from '../forms/LearnerDialog.tsx';
import { useText } from '../locales/LocaleProvider.tsx';
import { Button } from '../ui/Button.tsx';
import { ChooseOne } from '../ui/Choices.tsx';

interface Props {
  /** The account holder if undefined. */
  value: string | undefined;
  onChange: (learnerId: string) => void;
}

/** Someone booking for themselves sees one quiet button, and no question. */
export function LearnerChoice({ value, onChange }: Props): ReactNode {
  const t = useText();
  const { learners } = useAccount();
  const [adding, setAdding] = useState(false);
  const isFamily = learners.length > 1;
  return (
    <div className={isFamily ? 'card stack-tight' : undefined}>
      {isFamily && (
        <ChooseOne
          legend={t.learners.who}
          options={learners.map(({ id }) => id)}
          labelOf={(id) => learners.find((learner) => learner.id === id)?.name ?? ''}
          value={value ?? learners.find(({ isHolder }) => isHolder)?.id}
          onChange={onChange}
        />
      )}
      <div>
        <Button variant="quiet" onClick={() => setAdding(true)}>
          <Plus />
          {isFamily ? t.learners.add : t.learners.forChild}
        </Button>
      </div>
      {adding && <LearnerDialog onSaved={({ id }) => onChange(id)} onClose={() => setAdding(false)} />}
    </div>
  );
}
