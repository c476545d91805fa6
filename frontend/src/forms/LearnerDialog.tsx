import { learnerBody, type LearnerView } from '@contract/accounts.ts';
import { AGE_BANDS, type AgeBand } from '@contract/tracks.ts';
import type { ReactNode } from 'react';
import { api, call, queryClient } from '../api/client.ts';
import { useText } from '../locales/LocaleProvider.tsx';
import { Button } from '../ui/Button.tsx';
import { ChooseOne } from '../ui/Choices.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { NameField } from './fields.tsx';
import { Form } from './Form.tsx';
import { changesFrom, useSiteForm } from './useSiteForm.ts';

interface Props {
  /** Left out to add a child. */
  learner?: LearnerView;
  /** For a child who is being added. */
  name?: string;
  ageBand?: AgeBand;
  onSaved?: (learner: LearnerView) => void;
  onClose: () => void;
}

export function LearnerDialog({ learner, name = '', ageBand, onSaved, onClose }: Props): ReactNode {
  const t = useText();
  const form = useSiteForm({
    defaults: { name: learner?.name ?? name, ageBand: learner?.ageBand ?? ageBand ?? null },
    schema: learnerBody,
    submit: async (body) => {
      const saved = await (learner
        ? call(
            api.PATCH('/api/me/learners/{id}', {
              params: { path: { id: learner.id } },
              body: changesFrom(learner, body),
            }),
          )
        : call(api.POST('/api/me/learners', { body })));
      await queryClient.invalidateQueries();
      onSaved?.(saved);
      onClose();
    },
  });
  return (
    <Dialog title={learner ? t.learners.edit : t.learners.add} onClose={onClose}>
      <Form
        form={form}
        submitLabel={t.common.save}
        collectsPersonalData
        secondary={
          <Button variant="secondary" onClick={onClose}>
            {t.common.cancel}
          </Button>
        }
      >
        <NameField label={t.learners.name} autoComplete="off" {...form.field('name')} />
        <ChooseOne
          legend={t.learners.ageGroup}
          options={AGE_BANDS}
          labelOf={(band) => t.learners.bands[band]}
          {...form.control('ageBand')}
        />
      </Form>
    </Dialog>
  );
}
