import { type ComponentProps, type ReactNode, useId } from 'react';

interface Labelling {
  label: string;
  hint?: ReactNode;
  error?: string;
}

interface ControlProps {
  id: string;
  className: string;
  'aria-invalid': boolean;
  'aria-describedby': string;
}

export function FieldError({ id, children }: { id?: string; children?: string }): ReactNode {
  return (
    children && (
      <p id={id} className="field-error" role="alert">
        {children}
      </p>
    )
  );
}

function Field({
  label,
  hint,
  error,
  control,
}: Labelling & { control: (props: ControlProps) => ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label className="label" htmlFor={id}>
        {label}
      </label>
      {control({
        id,
        className: 'input',
        'aria-invalid': Boolean(error),
        'aria-describedby': [error && `${id}-error`, hint && `${id}-hint`].filter(Boolean).join(' '),
      })}
      <FieldError id={`${id}-error`}>{error}</FieldError>
      {hint && (
        <p id={`${id}-hint`} className="small muted">
          {hint}
        </p>
      )}
    </div>
  );
}

export function TextField({ label, hint, error, ...rest }: Labelling & ComponentProps<'input'>): ReactNode {
  return <Field {...{ label, hint, error }} control={(props) => <input {...props} {...rest} />} />;
}

export function TextArea({ label, hint, error, ...rest }: Labelling & ComponentProps<'textarea'>): ReactNode {
  return <Field {...{ label, hint, error }} control={(props) => <textarea rows={4} {...props} {...rest} />} />;
}

export function SelectField({ label, hint, error, ...rest }: Labelling & ComponentProps<'select'>): ReactNode {
  return <Field {...{ label, hint, error }} control={(props) => <select {...props} {...rest} />} />;
}
