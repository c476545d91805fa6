import { totpBody, type TotpBody } from '@contract/accounts.ts';
import type { ReactNode } from 'react';
import { CodeField } from '../../forms/CodeField.tsx';
import { Form } from '../../forms/Form.tsx';
import { useSiteForm } from '../../forms/useSiteForm.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Proof, useProofDefault } from './proof.tsx';

interface Props {
  title: string;
  asksForCode?: boolean;
  submit: (proof: TotpBody) => Promise<unknown>;
  onClose: () => void;
}

/** Asks who is there before it does something to the account's logins. */
export function ProofDialog({ title, asksForCode, submit, onClose }: Props): ReactNode {
  const t = useText();
  const form = useSiteForm({ defaults: { ...useProofDefault(), code: '' }, schema: totpBody, submit });
  const cancel = (
    <Button variant="secondary" onClick={onClose}>
      {t.common.cancel}
    </Button>
  );
  return (
    <Dialog title={title} onClose={onClose}>
      <Form form={form} submitLabel={title} secondary={cancel}>
        <Proof field={form.field} />
        {asksForCode && <CodeField {...form.field('code')} />}
      </Form>
    </Dialog>
  );
}
