import { Alert, Button, type ButtonProps, type SxProps } from '@mui/material';
import { createContext, use, useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { Form, useRecordContext, useSaveContext } from 'react-admin';
import { useFormContext, useWatch, type FieldValues } from 'react-hook-form';
import { changedFields, changesBetween } from '../api/changes.ts';
import { ApiError } from '../api/client.ts';
import { useAction, type ActionOptions } from '../api/useAction.ts';
import { UnsavedPrompt } from './UnsavedPrompt.tsx';

export interface ActionFormProps<Values, Result> extends Pick<
  ActionOptions<Values, Result>,
  'success' | 'failure' | 'leavesPage' | 'onSuccess'
> {
  /** Left out inside `Edit` or `CreateBase`, which save through the data provider. `changes` carry the version. */
  submit?: (values: Values, changes: Partial<Values>) => Promise<Result>;
  /** With `submit`: what is stored, for a form that edits it. */
  record?: Values;
  defaultValues?: Values;
  /** Asks before a page with changes is left. */
  warnsOnLeaving?: boolean;
  children: ReactNode;
}

interface Submission {
  stored: FieldValues;
  isPending: boolean;
  error: string | undefined;
}

const SubmissionContext = createContext<Submission>({ stored: {}, isPending: false, error: undefined });
const KEEP_TYPING = { keepDirtyValues: true };

/** The fields of the form around it that differ from what is stored. */
export function useChanges<Values extends FieldValues>(): Partial<Values> {
  return changedFields(use(SubmissionContext).stored, useWatch()) as Partial<Values>;
}

/** When the record is loaded again, what a colleague changed replaces what was typed, and other typing stays. */
function FollowRecord({ record }: { record: FieldValues }): null {
  const { resetField } = useFormContext();
  const shown = useRef(record);
  useEffect(() => {
    for (const [name, value] of Object.entries(changedFields(shown.current, record))) {
      resetField(name, { defaultValue: value });
    }
    shown.current = record;
  }, [record, resetField]);
  return null;
}

function OnEdit({ run }: { run: () => void }): null {
  const { watch } = useFormContext();
  useEffect(() => watch((_values, { type }) => type === 'change' && run()).unsubscribe, [watch, run]);
  return null;
}

function LeaveGuard(): ReactElement | null {
  const { isPending } = use(SubmissionContext);
  return Object.keys(useChanges()).length > 0 && !isPending ? <UnsavedPrompt /> : null;
}

/**
 * react-admin's `Form`, judged by the server: a refusal goes to its fields and to `FormError`, and what was typed
 * stays. Whatever is on screen is loaded again afterwards, as for any action.
 */
export function ActionForm<Values extends FieldValues, Result = Values>(
  props: ActionFormProps<Values, Result>,
): ReactElement {
  const { submit, record: given, defaultValues, warnsOnLeaving, children, ...options } = props;
  const { save } = useSaveContext();
  const edited = useRecordContext();
  // A form with its own `submit` is not about the record of the page behind it.
  const record: FieldValues = (submit ? given : edited) ?? {};
  const stored = { ...defaultValues, ...record } as Values;
  const action = useAction(
    (values: Values) =>
      submit?.(values, changesBetween(stored, values)) ??
      new Promise<Result>((onSuccess, onError) => void save?.(values, { onSuccess, onError })),
    { ...options, inline: true },
  );

  async function send(values: FieldValues): Promise<Record<string, string> | undefined> {
    const refusal = await action.attempt(values as Values);
    return refusal instanceof ApiError ? refusal.errors : undefined;
  }

  return (
    <SubmissionContext value={{ stored, isPending: action.isPending, error: action.error }}>
      <Form
        {...{ record, defaultValues }}
        onSubmit={send}
        resetOptions={KEEP_TYPING}
        className="contents"
        disableInvalidFormNotification
        noValidate
      >
        <FollowRecord record={record} />
        {action.error && <OnEdit run={action.reset} />}
        {children}
        {warnsOnLeaving && <LeaveGuard />}
      </Form>
    </SubmissionContext>
  );
}

/** Why the form around it was not saved. */
export function FormError({ sx, word }: { sx?: SxProps; word?: (reason: string) => string }): ReactElement | null {
  const error = useFormError();
  if (!error) return null;
  return (
    <Alert severity="error" sx={sx}>
      {word?.(error) ?? error}
    </Alert>
  );
}

/** It lasts until the next edit. */
export function useFormError(): string | undefined {
  return use(SubmissionContext).error;
}

export function useIsSubmitting(): boolean {
  return use(SubmissionContext).isPending;
}

export function SubmitButton({ disabled, ...button }: ButtonProps): ReactElement {
  const { clearErrors } = useFormContext();
  return (
    <Button
      type="submit"
      variant="contained"
      disabled={useIsSubmitting() || disabled}
      // The second click of a double click may come after the answer to the first. And a refusal of a field that
      // has no input would stop the form from ever being sent again.
      onClick={(event) => (event.detail > 1 ? event.preventDefault() : clearErrors())}
      {...button}
    />
  );
}
