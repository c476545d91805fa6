import type { EmailDetails, EmailView, MailOverview } from '@contract/mail.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useGetOne } from 'react-admin';
import { api, call } from '../api/client.ts';

/** Two resources: the log blanks one-time links, and the built-in inbox keeps them. */
export type Shelf = 'emails' | 'inbox';

/** Mail moves in the background, so what is on screen is kept fresh: closely while something is on its way. */
export function refreshMs(mails: Pick<EmailView, 'status'>[] = []): number {
  return mails.some(({ status }) => status === 'queued') ? 1000 : 10_000;
}

export function useMailOverview(): UseQueryResult<MailOverview> {
  return useQuery({
    queryKey: ['mail', 'overview'],
    queryFn: () => call(api.GET('/api/admin/mail')),
    refetchInterval: refreshMs(),
  });
}

/** With a `meta` of its own, it never starts from a list's row, which has no body. */
export function useEmail(shelf: Shelf, id: string): UseQueryResult<EmailDetails> {
  return useGetOne<EmailDetails>(
    shelf,
    { id, meta: { isWhole: true } },
    { refetchInterval: ({ state: { data } }) => refreshMs(data && [data]) },
  );
}
