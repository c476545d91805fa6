import type { TotpBody } from '@contract/accounts.ts';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api, call } from '../../api/client.ts';
import { useTimes } from '../../time/useTimes.ts';
import { Button } from '../../ui/Button.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Badge } from '../../ui/Notice.tsx';
import { Section } from '../../ui/Page.tsx';
import { ProofDialog } from './ProofDialog.tsx';
import { useSecurityText } from './security-texts.ts';

export function LoginsSection(): ReactNode {
  const [own, times] = [useSecurityText(), useTimes()];
  const [ending, setEnding] = useState<{ id?: string }>();
  const logins = useQuery({
    queryKey: ['me', 'logins'],
    queryFn: async () => (await call(api.GET('/api/me/logins'))).items,
  });

  async function end({ currentPassword }: TotpBody): Promise<void> {
    await call(api.POST('/api/me/logins/end', { body: { currentPassword, ...ending } }));
    await logins.refetch();
    setEnding(undefined);
  }

  return (
    <Section title={own.logins} lead={own.loginsLead}>
      <Loaded query={logins}>
        {(items) => (
          <>
            <ul className="divided">
              {items.map(({ id, device, isCurrent, lastSeenAt }) => (
                <li key={id} className="spread">
                  <div>
                    {device || own.unknownDevice}
                    {!isCurrent && <p className="small muted">{own.lastUsed(times.dateTime(lastSeenAt))}</p>}
                  </div>
                  {isCurrent ? (
                    <Badge tone="success">{own.thisOne}</Badge>
                  ) : (
                    <Button variant="quiet" onClick={() => setEnding({ id })}>
                      {own.end}
                    </Button>
                  )}
                </li>
              ))}
            </ul>
            {items.length > 2 && (
              <div>
                <Button variant="secondary" onClick={() => setEnding({})}>
                  {own.endOthers}
                </Button>
              </div>
            )}
          </>
        )}
      </Loaded>
      {ending && (
        <ProofDialog title={ending.id ? own.end : own.endOthers} submit={end} onClose={() => setEnding(undefined)} />
      )}
    </Section>
  );
}
