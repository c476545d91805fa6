import type { Audience } from '@contract/effects.ts';
import { Alert, Button, CircularProgress } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { explain, isRefusal } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { ConfirmDialog, MailNotice } from '../ui/ConfirmDialog.tsx';
import { plural } from '../ui/format.ts';
import { useDebounced } from '../ui/useDebounced.ts';

const NAMES_SHOWN = 5;

export type DryRun = { dryRun: 'true' | 'false' };

export function AudienceNotice({ audience: { families, tutors, unreachable } }: { audience: Audience }): ReactElement {
  const told = [families > 0 && plural(families, 'family', 'families'), tutors > 0 && plural(tutors, 'tutor')];
  const others = unreachable.length - NAMES_SHOWN;
  return (
    <>
      <MailNotice to={told.filter(Boolean).join(' and ') || 0} />
      {unreachable.length > 0 && (
        <Alert role="note" severity="warning">
          Please tell {unreachable.slice(0, NAMES_SHOWN).join(', ')}
          {others > 0 && ` and ${plural(others, 'other')}`} yourself. Uninvited families and tutors without an email
          address get no mail.
        </Alert>
      )}
    </>
  );
}

export interface PreviewDialogProps<Outcome> {
  title: string;
  confirmLabel: string;
  danger?: boolean;
  /** The choices that the outcome depends on, or null while one is missing. */
  choices: unknown[] | null;
  send: (query: DryRun) => Promise<Outcome>;
  preview: (outcome: Outcome) => ReactNode;
  canConfirm?: (outcome: Outcome) => boolean;
  success: string;
  onDone?: (outcome: Outcome) => void;
  onClose: () => void;
  children?: ReactNode;
}

/** Asks the server what an action would do as the choices change, and allows it only once that has been shown. */
export function PreviewDialog<Outcome>(props: PreviewDialogProps<Outcome>): ReactElement {
  const { title, confirmLabel, danger, choices, send, preview, canConfirm, success, onDone, onClose, children } = props;
  const key = JSON.stringify(choices);
  const hasRested = useDebounced(key) === key;
  const rehearsal = useQuery({
    queryKey: ['preview', title, key],
    queryFn: () => send({ dryRun: 'true' }),
    enabled: choices !== null && hasRested,
    // Not asked again when the real action reloads the screen, and never remembered.
    staleTime: 'static',
    gcTime: 0,
  });
  const action = useAction(() => send({ dryRun: 'false' }), {
    inline: true,
    success,
    onSuccess(outcome) {
      onDone?.(outcome);
      onClose();
    },
  });
  const { data, error } = rehearsal;
  const retry = <Button onClick={() => void rehearsal.refetch()}>Try Again</Button>;

  return (
    <ConfirmDialog
      title={title}
      confirmLabel={confirmLabel}
      cancelLabel="Go back"
      danger={danger}
      disabled={data === undefined || canConfirm?.(data) === false}
      action={action}
      onConfirm={action.run}
      onClose={onClose}
    >
      {children}
      {data !== undefined && preview(data)}
      {error && (
        <Alert severity="error" action={!isRefusal(error) && retry}>
          {explain(error)}
        </Alert>
      )}
      {choices !== null && rehearsal.isPending && (
        <Alert role="status" severity="info" icon={<CircularProgress size={19} aria-hidden />}>
          Checking who is affected...
        </Alert>
      )}
    </ConfirmDialog>
  );
}
