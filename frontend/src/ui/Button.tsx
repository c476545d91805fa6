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
      // The second half of a double click would repeat the action, or press whatever has just appeared under it.
      onClick={(event) => (busy || event.detail > 1 ? event.preventDefault() : onClick?.(event))}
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

/** For addresses that this app does not route: other sites and the staff console. */
export function ButtonAnchor({ variant = 'secondary', ...rest }: Look & ComponentProps<'a'>): ReactNode {
  return <a className={`button button-${variant}`} rel="noreferrer" {...rest} />;
}
