import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, call } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { Button } from './Button.tsx';
import { FieldError } from './Field.tsx';

/** A plain link would fail without a word once the login has ended, so that is checked first. */
export function DownloadButton({ href, children }: { href: string; children: ReactNode }): ReactNode {
  const download = useAction(async () => {
    await call(api.GET('/api/me'));
    Object.assign(document.createElement('a'), { href, download: '' }).click();
  });
  return (
    <>
      <Button variant="secondary" busy={download.busy} onClick={() => download.run()}>
        <Download />
        {children}
      </Button>
      <FieldError>{download.error}</FieldError>
    </>
  );
}
