import type { ReactElement } from 'react';
import { api, byId, call } from '../api/client.ts';
import { currentAccount } from '../api/session.ts';
import { DialogButton } from '../ui/DialogButton.tsx';
import { DialogForm } from '../ui/DialogForm.tsx';
import { CheckboxInput } from '../ui/inputs.tsx';
import { t } from './texts.ts';

interface Props {
  account: { id: string; name: string; hasSecondFactor?: boolean };
  onClose: () => void;
}

/** For a lost or stolen phone. */
export function LoginsDialog({ account: { id, name, hasSecondFactor = true }, onClose }: Props): ReactElement {
  async function submit({ removesAuthenticator }: { removesAuthenticator: boolean }): Promise<void> {
    await call(api.DELETE('/api/admin/accounts/{id}/logins', byId(id)));
    if (removesAuthenticator) await call(api.DELETE('/api/admin/accounts/{id}/totp', byId(id)));
  }

  return (
    <DialogForm
      title={t.endLoginsOf(name)}
      confirmLabel={t.endLogins}
      defaultValues={{ removesAuthenticator: false }}
      submit={submit}
      success={t.loginsEnded}
      onClose={onClose}
    >
      <div>{t.endLoginsEffect}</div>
      {hasSecondFactor && (
        <CheckboxInput source="removesAuthenticator" label={t.removeAuthenticator} hint={t.makeSure} />
      )}
    </DialogForm>
  );
}

export function EndLoginsButton({ account }: Pick<Props, 'account'>): ReactElement | null {
  return account.id === currentAccount().id ? null : (
    <DialogButton size="small" dialog={(close) => <LoginsDialog account={account} onClose={close} />}>
      {t.endLogins}
    </DialogButton>
  );
}
