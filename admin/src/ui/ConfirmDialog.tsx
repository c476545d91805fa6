import { Alert, Button, Dialog, DialogActions, DialogContent, DialogTitle, Stack } from '@mui/material';
import { Mail } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Action } from '../api/useAction.ts';
import { common } from '../i18n/common.ts';
import { Form } from './fields.tsx';
import { t } from './texts.ts';

/** A number of families, or a phrase like "3 families and 1 tutor". */
type Recipients = number | string;

export function MailNotice({ to }: { to: Recipients }): ReactElement {
  const recipients = typeof to === 'number' ? common.families(to) : to;
  return (
    <Alert role="note" severity="info" icon={<Mail size={19} />}>
      {to === 0 ? t.noMail : t.mails(recipients)}
    </Alert>
  );
}

interface ConfirmDialogProps {
  title: string;
  confirmLabel: string;
  cancelLabel?: string;
  /** Who gets mail. Left out for an action that never sends any. */
  mailTo?: Recipients;
  danger?: boolean;
  disabled?: boolean;
  /** From `useAction` with `inline`: the dialog shows its progress and its refusal. */
  action?: Pick<Action, 'isPending' | 'error'>;
  onConfirm: () => void;
  onClose: () => void;
  children?: ReactNode;
}

/** Open for as long as it is rendered. It is a form, so it may hold fields, and Enter confirms. */
export function ConfirmDialog(props: ConfirmDialogProps): ReactElement {
  const {
    title,
    confirmLabel,
    cancelLabel = common.cancel,
    mailTo,
    danger,
    disabled,
    action,
    onClose,
    children,
  } = props;
  return (
    <Dialog open fullWidth maxWidth="xs" onClose={action?.isPending ? undefined : onClose}>
      <Form onSubmit={props.onConfirm}>
        <DialogTitle>{title}</DialogTitle>
        <DialogContent sx={{ pb: 1, '&&': { pt: 1 } }}>
          <Stack spacing={2} useFlexGap sx={{ typography: 'body1' }}>
            {typeof children === 'string' ? <div>{children}</div> : children}
            {mailTo !== undefined && <MailNotice to={mailTo} />}
            {action?.error && <Alert severity="error">{action.error}</Alert>}
          </Stack>
        </DialogContent>
        <DialogActions>
          <Button color="secondary" disabled={action?.isPending} onClick={onClose}>
            {cancelLabel}
          </Button>
          <Button
            type="submit"
            variant="contained"
            color={danger ? 'error' : 'primary'}
            disabled={disabled || action?.isPending}
          >
            {confirmLabel}
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
