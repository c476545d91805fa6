import type { ReactNode } from 'react';
import { useText } from '../locales/LocaleProvider.tsx';
import { Button } from './Button.tsx';
import { Glyphs } from './Glyphs.tsx';
import { Notice } from './Notice.tsx';

export function Loading({ label }: { label?: string }): ReactNode {
  const t = useText();
  return (
    <div className="loading" role="status">
      <span className="spinner" />
      {label ?? t.common.loading}
    </div>
  );
}

interface EmptyProps {
  glyph: string;
  title: string;
  text: string;
  children?: ReactNode;
}

export function EmptyState({ glyph, title, text, children }: EmptyProps): ReactNode {
  return (
    <div className="card state stack centred">
      <Glyphs text={glyph} />
      <h2>{title}</h2>
      <p className="muted">{text}</p>
      <div className="row centred">{children}</div>
    </div>
  );
}

interface FailureProps {
  message: string;
  onRetry: () => unknown;
  /** Other ways forward. */
  children?: ReactNode;
}

export function LoadFailure({ message, onRetry, children }: FailureProps): ReactNode {
  const t = useText();
  return (
    <div className="card state stack centred">
      <Notice tone="error">{message}</Notice>
      <div className="row centred">
        {children}
        <Button variant={children ? 'secondary' : 'primary'} onClick={() => void onRetry()}>
          {t.common.tryAgain}
        </Button>
      </div>
    </div>
  );
}
