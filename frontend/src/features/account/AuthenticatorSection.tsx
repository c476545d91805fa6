import { codeBody } from '@contract/logins.ts';
import { type ReactNode, useState } from 'react';
import { renderSVG } from 'uqr';
import { api, call, queryClient } from '../../api/client.ts';
import { useAccount } from '../../api/session.ts';
import { CodeField } from '../../forms/CodeField.tsx';
import { Form } from '../../forms/Form.tsx';
import { useSiteForm } from '../../forms/useSiteForm.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { Button } from '../../ui/Button.tsx';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Section } from '../../ui/Page.tsx';
import { ProofDialog } from './ProofDialog.tsx';
import { useSecurityText } from './security-texts.ts';

type Step = { name: 'setUp' | 'turnOff' } | { name: 'scan'; uri: string } | { name: 'save'; codes: string[] };

function Scan({
  uri,
  onDone,
  onClose,
}: {
  uri: string;
  onDone: (codes: string[]) => void;
  onClose: () => void;
}): ReactNode {
  const [t, own] = [useText(), useSecurityText()];
  const form = useSiteForm({
    defaults: { code: '' },
    schema: codeBody,
    submit: async (body) => onDone((await call(api.POST('/api/me/totp/confirm', { body }))).recoveryCodes),
  });
  const cancel = (
    <Button variant="secondary" onClick={onClose}>
      {t.common.cancel}
    </Button>
  );
  return (
    <Dialog title={own.authenticator} onClose={onClose}>
      <p>{own.scan}</p>
      <div className="stack-tight centred">
        <img
          src={`data:image/svg+xml,${encodeURIComponent(renderSVG(uri, { border: 4 }))}`}
          alt={own.qrCode}
          width={180}
          height={180}
        />
        <code>{/secret=(\w+)/.exec(uri)?.[1]?.replace(/.{4}\B/g, '$& ')}</code>
        <a href={uri}>{own.openApp}</a>
      </div>
      <Form form={form} submitLabel={own.turnOn} secondary={cancel}>
        <CodeField hint={own.sixDigits} inputMode="numeric" {...form.field('code')} />
      </Form>
    </Dialog>
  );
}

export function AuthenticatorSection(): ReactNode {
  const own = useSecurityText();
  const { hasPassword, hasSecondFactor } = useAccount();
  const [step, setStep] = useState<Step>();
  if (!hasPassword) return null;

  function close(): void {
    setStep(undefined);
    void queryClient.invalidateQueries();
  }

  return (
    <Section title={own.authenticator} lead={hasSecondFactor ? own.isOn : own.isOff}>
      <div className="spread">
        <Button variant="secondary" onClick={() => setStep({ name: 'setUp' })}>
          {hasSecondFactor ? own.replace : own.setUp}
        </Button>
        {hasSecondFactor && (
          <Button variant="danger" onClick={() => setStep({ name: 'turnOff' })}>
            {own.turnOff}
          </Button>
        )}
      </div>
      {step?.name === 'setUp' && (
        <ProofDialog
          title={own.setUp}
          asksForCode={hasSecondFactor}
          submit={async (body) => setStep({ name: 'scan', ...(await call(api.POST('/api/me/totp', { body }))) })}
          onClose={close}
        />
      )}
      {step?.name === 'scan' && (
        <Scan uri={step.uri} onDone={(codes) => setStep({ name: 'save', codes })} onClose={close} />
      )}
      {step?.name === 'save' && (
        <Dialog title={own.recovery} onClose={close}>
          <p>{own.keepThem}</p>
          <code className="inset prose small centred">{step.codes.join('\n')}</code>
          <CopyButton label={own.copyCodes} text={step.codes.join('\n')} />
          <Button onClick={close}>{own.saved}</Button>
        </Dialog>
      )}
      {step?.name === 'turnOff' && (
        <ProofDialog
          title={own.turnOff}
          asksForCode
          submit={(body) => call(api.POST('/api/me/totp/remove', { body })).then(close)}
          onClose={close}
        />
      )}
    </Section>
  );
}
