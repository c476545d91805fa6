import { Button, Dialog, DialogActions, DialogContent, DialogTitle, Stack } from '@mui/material';
import { useId, type ReactElement, type ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { common } from '../i18n/common.ts';
import { ActionForm, FormError, SubmitButton, useIsSubmitting, type ActionFormProps } from './ActionForm.tsx';

interface FrameProps {
  title: string;
  confirmLabel: string;
  cancelLabel?: string;
  danger?: boolean;
  disabled?: boolean;
  /** Room for two fields across. */
  wide?: boolean;
  /** Wraps the reason for a refusal in words of its own. */
  wordError?: (reason: string) => string;
  onClose: () => void;
  children?: ReactNode;
}

/** A dialog that submits the `ActionForm` around it. */
export function FormDialog(props: FrameProps): ReactElement {
  const { title, confirmLabel, cancelLabel = common.cancel, danger, disabled, wide, onClose, children } = props;
  const isSubmitting = useIsSubmitting();
  const titleId = useId();
  return (
    <Dialog
      open
      fullWidth
      maxWidth={wide ? 'sm' : 'xs'}
      aria-labelledby={titleId}
      // The second click of a double click on the button that opened it lands on the backdrop.
      onClose={(event: { detail?: number }) => !isSubmitting && (event.detail ?? 0) < 2 && onClose()}
    >
      {/* A dialog is drawn outside the page's form. React still passes this one's submit event up to it. */}
      <form noValidate className="contents">
        <DialogTitle id={titleId}>{title}</DialogTitle>
        <DialogContent sx={{ pb: 1, '&&': { pt: 1 } }}>
          <Stack spacing={2} useFlexGap sx={{ typography: 'body1' }}>
            {typeof children === 'string' ? <div>{children}</div> : children}
          </Stack>
        </DialogContent>
        <FormError word={props.wordError} sx={{ mx: 3, mt: 1, flex: 'none' }} />
        <DialogActions>
          <Button color="secondary" disabled={isSubmitting} onClick={onClose}>
            {cancelLabel}
          </Button>
          <SubmitButton color={danger ? 'error' : 'primary'} disabled={disabled}>
            {confirmLabel}
          </SubmitButton>
        </DialogActions>
      </form>
    </Dialog>
  );
}

export type DialogFormProps<Values, Result> = FrameProps & Omit<ActionFormProps<Values, Result>, 'children'>;

/** What a dialog's props mean for its form, which closes it once it has succeeded. */
export function formOfDialog<Values, Result>(
  props: Omit<DialogFormProps<Values, Result>, 'confirmLabel'>,
): Omit<ActionFormProps<Values, Result>, 'children'> {
  const { submit, record, defaultValues, success, failure, leavesPage } = props;
  function onSuccess(result: Result, values: Values): void {
    props.onClose();
    props.onSuccess?.(result, values);
  }
  return { submit, record, defaultValues, success, failure, leavesPage, onSuccess };
}

/** A question or a form in a dialog, which is open for as long as it is rendered. */
export function DialogForm<Values extends FieldValues, Result = Values>(
  props: DialogFormProps<Values, Result>,
): ReactElement {
  return (
    <ActionForm<Values, Result> {...formOfDialog(props)}>
      <FormDialog {...props} />
    </ActionForm>
  );
}
