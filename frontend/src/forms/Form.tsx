import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react';
import { Link } from 'react-router';
import { useText } from '../locales/LocaleProvider.tsx';
import { Button } from '../ui/Button.tsx';
import { Notice } from '../ui/Notice.tsx';
import type { FormStatus } from './useSiteForm.ts';

/** Safari ends the composition before it sends the key, and marks that key with this code instead. */
const COMPOSITION_KEY_CODE = 229;

/** Enter picks a candidate while Chinese is being typed, and must not also submit. */
function ignoreComposingEnter(event: KeyboardEvent): void {
  const isComposing = event.nativeEvent.isComposing || event.keyCode === COMPOSITION_KEY_CODE;
  if (event.key === 'Enter' && isComposing) event.preventDefault();
}

interface Props {
  form: FormStatus;
  submitLabel: string;
  /** Shown once the form is saved. */
  doneText?: string;
  /** Goes beside the submit button, which otherwise fills the width. */
  secondary?: ReactNode;
  /** Also keeps the button from filling the width. */
  submitVariant?: 'secondary' | 'danger';
  collectsPersonalData?: boolean;
  children?: ReactNode;
}

export function Form(props: Props): ReactNode {
  const { form, submitLabel, doneText, secondary, submitVariant, collectsPersonalData, children } = props;
  const t = useText();
  const element = useRef<HTMLFormElement>(null);

  useEffect(() => {
    const field = element.current?.querySelector('.field-error')?.closest('.field');
    field?.scrollIntoView({ block: 'nearest' });
    field?.querySelector<HTMLElement>('input, textarea, select, button, [tabindex="0"]')?.focus();
  }, [form.attempts]);

  return (
    <form ref={element} className="stack" noValidate onSubmit={form.onSubmit} onKeyDown={ignoreComposingEnter}>
      {children}
      <Notice tone="error">{form.error}</Notice>
      <Notice tone="success">{form.done && doneText}</Notice>
      <div className={secondary || submitVariant ? 'spread' : 'stack'}>
        {secondary}
        <Button type="submit" variant={submitVariant} busy={form.busy}>
          {submitLabel}
        </Button>
      </div>
      {collectsPersonalData && (
        <p className="small muted">
          {t.privacy.formNote}{' '}
          <Link to="/privacy" target="_blank">
            {t.privacy.title}
          </Link>
        </p>
      )}
    </form>
  );
}
