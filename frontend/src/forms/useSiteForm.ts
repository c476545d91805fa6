import { type FormEvent, useEffect, useEffectEvent, useRef, useState } from 'react';
import {
  type DefaultValues,
  type FieldErrors,
  type FieldValues,
  type Path,
  type PathValue,
  useForm,
  type UseFormRegisterReturn,
  useWatch,
} from 'react-hook-form';
import type { z } from 'zod';
import { ApiError, shownAccount } from '../api/client.ts';
import { explain, translate } from '../api/errors.ts';
import { useText } from '../locales/LocaleProvider.tsx';
import { keptInput } from './kept-input.ts';

/** Message keys by field name. */
export type Faults = Record<string, string | undefined>;

interface Options<Values, Parsed> {
  /** A field follows its default until it is edited, so a form never holds a stale copy of what is stored. */
  defaults: Values;
  /** A name under which what is typed survives a reload and Back, until it is saved. */
  keptAs?: string;
  schema: z.ZodType<Parsed>;
  /** Rules that the schema does not hold. Where both fault a field, this message wins. */
  check?: (values: Values) => Faults;
  /** Report one fault at a time, in the order of `defaults`. */
  firstFaultOnly?: boolean;
  submit: (parsed: Parsed, values: Values) => Promise<unknown>;
  /** Shown when the submit fails and the server gives no reason. */
  failure?: string;
  resetWhenDone?: boolean;
}

export interface FormStatus {
  onSubmit: (event: FormEvent) => void;
  attempts: number;
  busy: boolean;
  /** Saved, and not edited since. */
  done: boolean;
  error: string | undefined;
}

export interface SiteForm<Values extends FieldValues> extends FormStatus {
  /** Props for a native input. */
  field: (name: Path<Values>) => UseFormRegisterReturn & { error: string | undefined };
  /** Props for a control that is given its value. */
  control: <Name extends Path<Values>>(name: Name) => Controlled<PathValue<Values, Name>>;
}

export interface Controlled<Value> {
  value: Value;
  onChange: (value: Value) => void;
  error: string | undefined;
}

/** Checks on submit with the server's own schema. A field's message goes when it is edited, and input is never lost. */
export function useSiteForm<Values extends FieldValues, Parsed>(options: Options<Values, Parsed>): SiteForm<Values> {
  const { defaults, keptAs, schema, check, firstFaultOnly, submit, failure, resetWhenDone } = options;
  const t = useText();
  const [outcome, setOutcome] = useState<{ done?: boolean; error?: unknown }>({});
  const [input] = useState(() => keptInput<Values>(keptAs && `${keptAs}:${shownAccount()?.id ?? ''}`));
  const isSending = useRef(false);

  function toErrors(faults: Faults): FieldErrors<Values> {
    const names = Object.keys(defaults).filter((name) => faults[name]);
    const reported = firstFaultOnly ? names.slice(0, 1) : names;
    return Object.fromEntries(reported.map((name) => [name, { message: faults[name] }])) as FieldErrors<Values>;
  }

  const form = useForm<Values>({
    defaultValues: { ...defaults, ...input.edits() } as DefaultValues<Values>,
    reValidateMode: 'onSubmit',
    shouldFocusError: false,
    resolver: (values) => {
      const faults = { ...check?.(values) };
      for (const { path, message } of schema.safeParse(values).error?.issues ?? []) faults[String(path[0])] ??= message;
      const errors = toErrors(faults);
      return Object.keys(errors).length ? { values: {}, errors } : { values, errors: {} };
    },
  });
  const { errors, isSubmitting, submitCount } = form.formState;
  const current = useWatch({ control: form.control }) as Values;

  const followDefaults = useEffectEvent(() => {
    for (const [name, value] of Object.entries(defaults))
      if (!(name in input.edits())) form.setValue(name as Path<Values>, value);
  });
  const stored = JSON.stringify(defaults);
  useEffect(() => followDefaults(), [stored]);

  async function send(values: Values): Promise<void> {
    try {
      await submit(schema.parse(values), values);
      input.forget();
      if (resetWhenDone) form.reset(defaults);
      setOutcome({ done: true });
    } catch (error) {
      const faults = error instanceof ApiError ? { ...error.problem.errors, ...error.problem.errorKeys } : {};
      const names = Object.keys(toErrors(faults));
      for (const name of names) form.setError(name as Path<Values>, { message: faults[name] });
      if (!names.length) setOutcome({ error });
    }
  }

  function errorOf(name: Path<Values>): string | undefined {
    const message = errors[name]?.message;
    return typeof message === 'string' ? translate(t, message) : undefined;
  }

  function onEdit(name: Path<Values>): void {
    input.note(name, form.getValues(name));
    if (errors[name]) form.clearErrors(name);
    if (outcome.done) setOutcome({});
  }

  return {
    onSubmit: (event) => {
      event.preventDefault();
      if (isSending.current) return;
      isSending.current = true;
      setOutcome({});
      void form
        .handleSubmit(send)(event)
        .finally(() => (isSending.current = false));
    },
    attempts: submitCount,
    busy: isSubmitting,
    done: outcome.done ?? false,
    error: outcome.error ? explain(t, outcome.error, failure) : undefined,
    field: (name) => ({ ...form.register(name, { onChange: () => onEdit(name) }), error: errorOf(name) }),
    control: (name) => ({
      value: current[name],
      error: errorOf(name),
      onChange: (value) => {
        form.setValue(name, value);
        onEdit(name);
      },
    }),
  };
}

/** The fields that differ from what the form was showing. Sending only these cannot undo a change made elsewhere. */
export function changesFrom<Values extends object>(shown: NoInfer<Values>, values: Values): Partial<Values> {
  const changed = Object.entries(values).filter(([name, value]) => value !== shown[name as keyof Values]);
  return Object.fromEntries(changed) as Partial<Values>;
}
