import { type ReactNode, useEffect } from 'react';
import { useSchool } from '../api/session.ts';

export function useDocumentTitle(title: string): void {
  const { brandName } = useSchool();
  useEffect(() => {
    document.title = `${title} · ${brandName}`;
  }, [title, brandName]);
}

interface Props {
  title: string;
  /** If it says more than the heading. */
  documentTitle?: string;
  lead?: ReactNode;
  /** Goes above the title: steps, a greeting or an ornament. */
  before?: ReactNode;
  width?: 'narrow' | 'medium' | 'large' | 'wide';
  centred?: boolean;
  children?: ReactNode;
}

export function Page({
  title,
  documentTitle,
  lead,
  before,
  width = 'medium',
  centred = false,
  children,
}: Props): ReactNode {
  useDocumentTitle(documentTitle ?? title);
  return (
    <div className={`container page page-${width} stack-loose`}>
      <div className={centred ? 'stack centred' : 'stack'}>
        {before}
        <div className="stack-tight">
          <h1>{title}</h1>
          {lead && <p className="lead">{lead}</p>}
        </div>
      </div>
      {children}
    </div>
  );
}

interface SectionProps {
  title: string;
  lead?: string;
  action?: ReactNode;
  children: ReactNode;
}

/** A titled card. */
export function Section({ title, lead, action, children }: SectionProps): ReactNode {
  return (
    <section className="card stack" aria-label={title}>
      <div className="stack-tight">
        <div className="spread">
          <h2>{title}</h2>
          {action}
        </div>
        {lead && <p className="muted">{lead}</p>}
      </div>
      {children}
    </section>
  );
}

/** Labelled values; those without a value are left out. */
export function Facts({ items }: { items: [label: string, value: ReactNode][] }): ReactNode {
  return (
    <dl className="facts divided">
      {items
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
