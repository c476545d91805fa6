import type { AgeBand } from '@contract/tracks.ts';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useAccount } from '../api/session.ts';
import { LearnerDialog } from '../forms/LearnerDialog.tsx';
import { useText } from '../locales/LocaleProvider.tsx';
import { Button } from '../ui/Button.tsx';
import { ChooseOne } from '../ui/Choices.tsx';

export interface LearnerPicker {
  /** Goes outside any form, because it holds one of its own. */
  choice: ReactNode;
  /** Opens the dialog for a new child, who is then chosen. */
  addChild: (name: string) => void;
}

/** "Who is this for?". Someone booking for themselves sees one quiet button, and no question. */
export function useLearnerChoice(
  learnerId: string | undefined,
  onChange: (learnerId: string) => void,
  /** Of a child whom the family has spoken of and not added. The dialog then opens by itself. */
  ageBand?: AgeBand,
): LearnerPicker {
  const t = useText();
  const { learners } = useAccount();
  const [newName, setNewName] = useState(ageBand && '');
  const isFamily = learners.length > 1;
  const choice = (
    <div className={isFamily ? 'card stack-tight' : undefined}>
      {isFamily && (
        <ChooseOne
          legend={t.learners.who}
          options={learners.map(({ id }) => id)}
          labelOf={(id) => learners.find((learner) => learner.id === id)?.name ?? ''}
          value={learnerId}
          onChange={onChange}
        />
      )}
      <div>
        <Button variant="quiet" onClick={() => setNewName('')}>
          <Plus />
          {isFamily ? t.learners.add : t.learners.forChild}
        </Button>
      </div>
      {newName !== undefined && (
        <LearnerDialog
          name={newName}
          ageBand={ageBand}
          onSaved={({ id }) => onChange(id)}
          onClose={() => setNewName(undefined)}
        />
      )}
    </div>
  );
  return { choice, addChild: setNewName };
}
