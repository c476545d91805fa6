/** A preview is the real action, which the server runs and rolls back. The console never works one out itself. */
import { Alert, Button, CircularProgress, Stack } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useId, type ReactElement, type ReactNode } from 'react';
import { useWatch, type FieldValues } from 'react-hook-form';
import { explain, isRefusal } from '../api/client.ts';
import { common } from '../i18n/common.ts';
import { ActionForm, useFormError, useIsSubmitting } from './ActionForm.tsx';
import { FormDialog, formOfDialog, type DialogFormProps } from './DialogForm.tsx';
import { t } from './texts.ts';
import { useDebounced } from './useDebounced.ts';

export type DryRun = { dryRun: 'true' | 'false' };

export interface Rehearsal<Answer> {
  /** While `isWaiting`, the answer to earlier values. */
  answer: Answer | undefined;
  error: Error | null;
  isWaiting: boolean;
  retry: () => void;
}

/** Asks what would happen whenever `values` have rested. Null, while one is missing, asks nothing. */
export function useRehearsal<Values, Answer>(
  values: Values | null,
  send: (values: Values, query: DryRun) => Promise<Answer>,
): Rehearsal<Answer> {
  const key = JSON.stringify(values);
  const hasRested = useDebounced(key) === key;
  const { data, error, isPending, isPlaceholderData, refetch } = useQuery({
    queryKey: ['preview', useId(), key],
    queryFn: () => send(values as Values, { dryRun: 'true' }),
    enabled: values !== null && hasRested,
    placeholderData: keepPreviousData,
    // Not asked again when the real action reloads the screen, and never remembered.
    staleTime: 'static',
    gcTime: 0,
  });
  return {
    answer: values === null ? undefined : data,
    error,
    isWaiting: values !== null && (isPending || isPlaceholderData),
    retry: () => void refetch(),
  };
}

interface PreviewProps<Answer> {
  of: Rehearsal<Answer>;
  children: (answer: Answer) => ReactNode;
}

/** Inside an `ActionForm`. */
export function Preview<Answer>({
  of: { answer, error, isWaiting, retry },
  children,
}: PreviewProps<Answer>): ReactNode {
  // The form has been sent, and gives the same reason itself.
  const isRepeated = Boolean(useFormError());
  if (error) {
    const again = !isRefusal(error) && <Button onClick={retry}>{common.tryAgain}</Button>;
    return (
      !isRepeated && (
        <Alert severity="error" action={again}>
          {explain(error)}
        </Alert>
      )
    );
  }
  if (answer === undefined) {
    return (
      isWaiting && (
        <Alert role="status" severity="info" icon={<CircularProgress size={19} aria-hidden />}>
          {t.checking}
        </Alert>
      )
    );
  }
  return (
    <Stack
      spacing={2}
      useFlexGap
      aria-busy={isWaiting}
      sx={{ opacity: isWaiting ? 0.6 : 1, '&:empty': { display: 'none' } }}
    >
      {children(answer)}
    </Stack>
  );
}

interface PreviewOptions<Values, Answer> {
  send: (values: Values, query: DryRun) => Promise<Answer>;
  confirmLabel: string | ((values: Partial<Values>) => string);
  /** Nothing is asked, and nothing can be confirmed, until this holds. */
  isReady?: (values: Values) => boolean;
  preview: (answer: Answer) => ReactNode;
  canConfirm?: (answer: Answer) => boolean;
  /** Shown while the server works. */
  progress?: ReactNode;
}

export type PreviewDialogProps<Values, Answer> = PreviewOptions<Values, Answer> &
  Omit<DialogFormProps<Values, Answer>, 'submit' | 'disabled' | 'confirmLabel'>;

function Rehearsed<Values extends FieldValues, Answer>(props: PreviewDialogProps<Values, Answer>): ReactElement {
  const { send, confirmLabel, isReady, preview, canConfirm, progress, children, ...frame } = props;
  const values = useWatch() as Values;
  const rehearsal = useRehearsal(isReady?.(values) === false ? null : values, send);
  const { answer, isWaiting } = rehearsal;
  const isSubmitting = useIsSubmitting();
  return (
    <FormDialog
      cancelLabel={t.goBack}
      {...frame}
      confirmLabel={typeof confirmLabel === 'string' ? confirmLabel : confirmLabel(values)}
      disabled={!answer || isWaiting || canConfirm?.(answer) === false}
    >
      {typeof children === 'string' ? <div>{children}</div> : children}
      <Preview of={rehearsal}>{preview}</Preview>
      {(isWaiting || isSubmitting) && progress}
    </FormDialog>
  );
}

/** A `DialogForm` that shows what it would do as its values change, and can be confirmed only once it has. */
export function PreviewDialog<Values extends FieldValues, Answer>(
  props: PreviewDialogProps<Values, Answer>,
): ReactElement {
  return (
    <ActionForm<Values, Answer> {...formOfDialog(props)} submit={(values) => props.send(values, { dryRun: 'false' })}>
      <Rehearsed {...props} />
    </ActionForm>
  );
}
