import { MAIL_FAILURES } from '@contract/mail-failures.ts';
import type { EmailProgress } from '@contract/mail.ts';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, call } from '../api/client.ts';
import { useSchool, useSession } from '../api/session.ts';
import { useAction } from '../api/useAction.ts';
import { useLocale, useText } from '../locales/LocaleProvider.tsx';
import { Button } from '../ui/Button.tsx';
import { CopyButton } from '../ui/CopyButton.tsx';
import { Notice } from '../ui/Notice.tsx';

/** A failed mail is still watched, since the server keeps trying by itself. */
const POLL_MS: Record<EmailProgress['status'], number | false> = {
  sending: 1500,
  failed: 15_000,
  sent: false,
  completed: false,
};

interface Props {
  /** What the mail confirms: a booking or a request. */
  of: 'enrollments' | 'availability';
  id: string;
}

function DeliveryIssue({ of, id, address, progress }: Props & { address: string; progress: EmailProgress }): ReactNode {
  const { locale, text: t } = useLocale();
  const { supportEmail } = useSchool();
  const retry = useAction(() => call(api.POST(`/api/${of}/{id}/email/retry`, { params: { path: { id } } })));
  return (
    <Notice tone="warning">
      <strong>{t.mailStatus.failed}</strong>
      <p>{of === 'availability' ? t.mailStatus.stillSaved(address) : t.mailStatus.stillBooked(address)}</p>
      <p className="small muted">{retry.error ?? (progress.errorCode && MAIL_FAILURES[progress.errorCode][locale])}</p>
      <p>
        {supportEmail ? t.mailStatus.help : t.mailStatus.noHelpAddress}{' '}
        {supportEmail && <a href={`mailto:${supportEmail}`}>{supportEmail}</a>}
      </p>
      <div className="row">
        <Button busy={retry.busy} disabled={progress.retriesLeft === 0} onClick={() => retry.run()}>
          {progress.retriesLeft > 0 ? t.mailStatus.retry : t.messages.retries_used}
        </Button>
        <CopyButton label={t.mailStatus.copyAddress} text={supportEmail ?? address} />
      </div>
    </Notice>
  );
}

export function EmailStatus({ of, id }: Props): ReactNode {
  const t = useText();
  const address = useSession()?.email ?? '';
  const { data: progress, isError } = useQuery({
    queryKey: ['me', 'email', id],
    queryFn: () => call(api.GET(`/api/${of}/{id}/email`, { params: { path: { id } } })),
    refetchInterval: ({ state }) => POLL_MS[state.data?.status ?? 'failed'],
  });
  if (progress?.status === 'failed') return <DeliveryIssue of={of} id={id} address={address} progress={progress} />;

  const status = progress?.status ?? (isError ? 'completed' : 'sending');
  if (!address) return null;
  if (of === 'enrollments' && (!progress || status === 'completed')) return null;
  return (
    <Notice tone={status === 'sending' ? 'neutral' : 'success'}>
      {status === 'completed' ? t.mailStatus.completed : t.mailStatus[status](address)}
    </Notice>
  );
}
