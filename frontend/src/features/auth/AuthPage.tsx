import type { ReactNode } from 'react';
import { Glyphs } from '../../ui/Glyphs.tsx';
import { Page } from '../../ui/Page.tsx';

interface Props {
  glyphs: string;
  title: string;
  lead?: string;
  /** Links to other pages, under the card. */
  after?: ReactNode;
  children: ReactNode;
}

export function AuthPage({ glyphs, title, lead, after, children }: Props): ReactNode {
  return (
    <Page title={title} lead={lead} width="narrow" centred before={<Glyphs text={glyphs} size="small" />}>
      <div className="card stack">{children}</div>
      {after && <div className="stack-tight centred">{after}</div>}
    </Page>
  );
}
