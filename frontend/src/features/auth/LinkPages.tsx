import { COPY_TOKEN_ENDING } from '@contract/mail-kinds.ts';
import type { ReactNode } from 'react';
import { api, call } from '../../api/client.ts';
import { useAction } from '../../api/useAction.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { Button, ButtonLink } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { AuthPage } from './AuthPage.tsx';
import { useToken } from './useToken.ts';

interface Props {
  glyphs: string;
  words: { title: string; lead: string; action: string; done: string };
  send: (body: { token: string }) => Promise<unknown>;
}

/** Mail scanners open links, so only the button acts. */
function LinkPage({ glyphs, words, send }: Props): ReactNode {
  const t = useText();
  const token = useToken();
  const { run, busy, done, error } = useAction(send);
  return (
    <AuthPage
      glyphs={glyphs}
      title={words.title}
      after={
        <ButtonLink variant="quiet" to="/account">
          {t.auth.toAccount}
        </ButtonLink>
      }
    >
      {done ? (
        <Notice tone="success">{words.done}</Notice>
      ) : (
        <>
          <p>{words.lead}</p>
          <Notice tone="error">{error}</Notice>
          <Button busy={busy} onClick={() => run({ token })}>
            {words.action}
          </Button>
        </>
      )}
    </AuthPage>
  );
}

export function ConfirmEmailPage(): ReactNode {
  const words = useText().auth.confirmEmail;
  return <LinkPage glyphs="電郵" words={words} send={(body) => call(api.POST('/api/auth/confirm-email', { body }))} />;
}

export function UnsubscribePage(): ReactNode {
  const words = useText().auth[useToken().endsWith(COPY_TOKEN_ENDING) ? 'stopCopies' : 'unsubscribe'];
  return <LinkPage glyphs="提醒" words={words} send={(body) => call(api.POST('/api/unsubscribe', { body }))} />;
}
