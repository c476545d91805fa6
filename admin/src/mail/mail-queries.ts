import type { MailStatus } from '@contract/mail-kinds.ts';
import type { EmailDetails, EmailView, MailOverview } from '@contract/mail.ts';
import { skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api, byId, call } from '../api/client.ts';
import { useAction, type Action } from '../api/useAction.ts';
import type { Tone } from '../ui/tokens.ts';

/** The log blanks one-time links; the built-in inbox keeps them. */
export type Shelf = 'log' | 'inbox';

export const STATUSES: Record<MailStatus, { label: string; tone: Tone; meaning: string }> = {
  sent: { label: 'Sent', tone: 'good', meaning: 'The mail server accepted it.' },
  queued: { label: 'Sending', tone: 'info', meaning: 'It is on its way to the mail server.' },
  held: { label: 'Held', tone: 'warning', meaning: 'It will be sent when the hold is switched off.' },
  retrying: { label: 'Retrying', tone: 'warning', meaning: 'It will be tried again by itself.' },
  failed: { label: 'Failed', tone: 'bad', meaning: 'It will not be tried again unless you press Retry.' },
  skipped: { label: 'Not needed', tone: 'neutral', meaning: 'It was no longer true when its turn came.' },
};

const IN_INBOX = {
  label: 'In inbox',
  tone: 'info',
  meaning: 'It went to the built-in inbox, not to its recipient.',
} as const;

export function standingOf({ status, isInInbox }: EmailView): (typeof STATUSES)[MailStatus] {
  return isInInbox ? IN_INBOX : STATUSES[status];
}

/** Mail moves in the background, so what is on screen is kept fresh: closely while something is on its way. */
export function refreshMs(mails: Pick<EmailView, 'status'>[] = []): number {
  return mails.some(({ status }) => status === 'queued') ? 1000 : 10_000;
}

export function hasProblem({ status }: EmailView): boolean {
  return status === 'retrying' || status === 'failed';
}

export function useMailOverview(): UseQueryResult<MailOverview> {
  return useQuery({ queryKey: ['mail', 'overview'], queryFn: () => call(api.GET('/api/admin/mail')) });
}

export function useEmail(shelf: Shelf, id: string | undefined): UseQueryResult<EmailDetails> {
  const path = shelf === 'inbox' ? '/api/admin/inbox/{id}' : '/api/admin/emails/{id}';
  return useQuery({
    queryKey: ['mail', shelf, id],
    queryFn: id ? () => call(api.GET(path, byId(id))) : skipToken,
    refetchInterval: ({ state: { data } }) => refreshMs(data && [data]),
  });
}

export function useRetry({ id }: EmailView): Action {
  return useAction(() => call(api.POST('/api/admin/emails/{id}/retry', byId(id))), {
    failure: 'Failed to retry the mail',
  });
}
