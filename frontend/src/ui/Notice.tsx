import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

const ICONS = { neutral: Info, success: CircleCheck, warning: TriangleAlert, error: CircleAlert };
export type Tone = keyof typeof ICONS;

interface Props {
  tone?: Tone;
  children: ReactNode;
}

/** Renders nothing without a message. */
export function Notice({ tone = 'neutral', children }: Props): ReactNode {
  if (!children) return null;
  const Icon = ICONS[tone];
  return (
    <div className={`notice with-icon tone-${tone}`} role={tone === 'error' ? 'alert' : 'status'}>
      <Icon />
      <div className="stack-tight">{children}</div>
    </div>
  );
}

export function Badge({ tone = 'neutral', children }: Props): ReactNode {
  return <span className={`badge tone-${tone}`}>{children}</span>;
}
