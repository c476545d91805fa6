import { closeAccountBody } from '@contract/accounts.ts';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { api, call } from '../../api/client.ts';
import { useFeeText } from '../../booking/fee-texts.ts';
import { feesQuery } from '../../booking/fees.ts';
import { Form } from '../../forms/Form.tsx';
import { useSiteForm } from '../../forms/useSiteForm.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { clearSessionStorage } from '../../storage.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { DownloadButton } from '../../ui/DownloadButton.tsx';
import { flashOnLoad } from '../../ui/Flash.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Section } from '../../ui/Page.tsx';
import { Proof, useProofDefault } from './proof.tsx';

function CloseAccountDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [t, words] = [useText(), useFeeText()];
  const form = useSiteForm({
    defaults: useProofDefault(),
    schema: closeAccountBody,
    submit: async (body) => {
      await call(api.POST('/api/me/close', { body }));
      clearSessionStorage();
      flashOnLoad.write(t.account.closed);
      location.replace('/');
    },
    failure: t.account.closeUnsure,
  });
  return (
    <Dialog title={t.account.close} onClose={onClose}>
      <Notice tone="warning">{t.account.closeWarning}</Notice>
      <Notice>{useQuery(feesQuery).data?.reference && words.booksAreKept}</Notice>
      <Form
        form={form}
        submitLabel={t.account.close}
        submitVariant="danger"
        secondary={
          <Button variant="secondary" onClick={onClose}>
            {t.common.cancel}
          </Button>
        }
      >
        <Proof field={form.field} />
      </Form>
    </Dialog>
  );
}

export function DataSection(): ReactNode {
  const t = useText();
  const [closing, setClosing] = useState(false);
  return (
    <Section title={t.account.data} lead={t.account.dataLead}>
      <div className="spread">
        <DownloadButton href="/api/me/export">{t.account.download}</DownloadButton>
        <Button variant="danger" onClick={() => setClosing(true)}>
          {t.account.close}
        </Button>
      </div>
      {closing && <CloseAccountDialog onClose={() => setClosing(false)} />}
    </Section>
  );
}
