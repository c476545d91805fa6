import type { ComponentProps, ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router';

interface Look {
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger';
}

interface ButtonProps extends Look, ComponentProps<'button'> {
  /** Shows a spinner and ignores presses. Unlike `disabled`, it keeps the keyboard focus. */
  busy?: boolean;
}

export function Button({ variant = 'primary', busy = false, onClick, children, ...rest }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={`button button-${variant}`}
      aria-busy={busy}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {busy && <span className="spinner" />}
      {children}
    </button>
  );
}

export function ButtonLink({ variant = 'primary', ...rest }: Look & LinkProps): ReactNode {
  return <Link className={`button button-${variant}`} {...rest} />;
}

/** For addresses that this app does not route: other sites, downloads and the staff console. */
export function ButtonAnchor({ variant = 'secondary', ...rest }: Look & ComponentProps<'a'>): ReactNode {
  return <a className={`button button-${variant}`} rel="noreferrer" {...rest} />;
}
