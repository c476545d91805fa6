import { useQuery } from '@tanstack/react-query';
import { CalendarPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, call } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { useText } from '../locales/LocaleProvider.tsx';
import { Button, ButtonAnchor } from '../ui/Button.tsx';
import { ConfirmButton } from '../ui/ConfirmButton.tsx';
import { CopyButton } from '../ui/CopyButton.tsx';
import { TextField } from '../ui/Field.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Section } from '../ui/Page.tsx';
import { LoadFailure } from '../ui/States.tsx';

const CALENDAR_APPS = ['apple', 'google', 'outlook', 'outlookWork'] as const;

interface Props {
  route: '/api/me/calendar-feed' | '/api/teach/calendar-feed';
  lead: string;
  hasLessons: boolean;
}

/** A link that exists is always shown, so that it can be revoked after the last class has gone. */
export function CalendarFeed({ route, lead, hasLessons }: Props): ReactNode {
  const t = useText();
  const { data: feed, isError, refetch } = useQuery({ queryKey: ['me', route], queryFn: () => call(api.GET(route)) });
  const create = useAction(() => call(api.POST(route)));
  if (isError) return <LoadFailure message={t.feed.loadFailed} onRetry={refetch} />;
  if (!feed || !(feed.url || hasLessons)) return null;

  return (
    <Section title={t.feed.title} lead={lead}>
      <Notice tone="error">{create.error}</Notice>
      {feed.url ? (
        <>
          <TextField label={t.feed.link} hint={t.feed.warning} value={feed.url} readOnly />
          <div className="row" role="group" aria-label={t.feed.subscribe}>
            {CALENDAR_APPS.map((app) => (
              <ButtonAnchor key={app} href={feed.subscribe?.[app]} target={app === 'apple' ? undefined : '_blank'}>
                <CalendarPlus />
                {t.join[app]}
              </ButtonAnchor>
            ))}
          </div>
          <p className="small muted">{t.feed.android}</p>
          <div className="spread">
            <CopyButton label={t.feed.copy} text={feed.url} />
            <ConfirmButton
              label={t.feed.revoke}
              question={t.feed.revokeQuestion}
              action={() => call(api.DELETE(route))}
            />
          </div>
        </>
      ) : (
        <div>
          <Button variant="secondary" busy={create.busy} onClick={() => create.run()}>
            {t.feed.create}
          </Button>
        </div>
      )}
    </Section>
  );
}
