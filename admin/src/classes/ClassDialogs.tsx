import { CANCEL_REASONS } from '@contract/choices.ts';
import type { AdminClass, CancelBody, ClassOutcome } from '@contract/classes.ts';
import type { ReactElement } from 'react';
import { useGetList } from 'react-admin';
import { useNavigate } from 'react-router';
import { api, byId, call } from '../api/client.ts';
import { common } from '../i18n/common.ts';
import { showEffects } from '../ui/Effects.tsx';
import { classLabel } from '../ui/format.ts';
import { CheckboxInput, SelectInput } from '../ui/inputs.tsx';
import { PreviewDialog } from '../ui/Preview.tsx';
import { DASHBOARD, useShowClass } from './class-details.ts';
import { CANCEL_REASON_NAMES, t } from './texts.ts';

const REASONS = CANCEL_REASONS.map((value) => ({ value, label: CANCEL_REASON_NAMES[value] ?? value }));

export interface ClassDialogProps {
  weekly: AdminClass;
  onClose: () => void;
}

export function CancelClassDialog({ weekly, onClose }: ClassDialogProps): ReactElement {
  const showClass = useShowClass(weekly.id);
  return (
    <PreviewDialog<CancelBody, ClassOutcome>
      title={t.cancel}
      confirmLabel={t.cancel}
      cancelLabel={t.keep}
      danger
      send={(values, query) => {
        // The reason changes only the mail's words, so the preview need not wait for it.
        const body: CancelBody = query.dryRun === 'true' ? { reason: 'Other' } : values;
        return call(api.POST('/api/admin/classes/{id}/cancel', { ...byId(weekly.id, query), body }));
      }}
      failure={t.cancelFailed}
      onSuccess={() => showClass(t.wasCancelled)}
      preview={showEffects}
      onClose={onClose}
    >
      <div>{t.cancelWarning(classLabel(weekly))}</div>
      <SelectInput source="reason" label={t.reason} required options={REASONS} />
    </PreviewDialog>
  );
}

export function ReactivateClassDialog({ weekly, onClose }: ClassDialogProps): ReactElement {
  const showClass = useShowClass(weekly.id);
  return (
    <PreviewDialog
      title={t.reactivateTitle}
      confirmLabel={t.reactivate}
      send={(_values, query) => call(api.POST('/api/admin/classes/{id}/reactivate', byId(weekly.id, query)))}
      onSuccess={() => showClass(t.wasReactivated)}
      preview={showEffects}
      onClose={onClose}
    >
      {t.reopensEmpty(classLabel(weekly))}
    </PreviewDialog>
  );
}

export function DeleteClassDialog({ weekly, onClose }: ClassDialogProps): ReactElement {
  const navigate = useNavigate();
  const { data: [first] = [] } = useGetList('lessons', {
    filter: { classId: weekly.id },
    pagination: { page: 1, perPage: 1 },
  });
  return (
    <PreviewDialog
      title={t.delete}
      confirmLabel={common.delete}
      danger
      defaultValues={{ withPastLessons: false }}
      send={({ withPastLessons }, query) =>
        call(
          api.DELETE(
            '/api/admin/classes/{id}',
            byId(weekly.id, { ...query, withPastLessons: `${withPastLessons}` as const }),
          ),
        )
      }
      success={t.wasDeleted}
      leavesPage
      onSuccess={() => navigate(DASHBOARD.to, { replace: true })}
      preview={showEffects}
      onClose={onClose}
    >
      <div>{t.deleteWarning(classLabel(weekly))}</div>
      {first?.hasBegun && (
        <CheckboxInput source="withPastLessons" label={t.withPastLessons} hint={t.withPastLessonsHint} />
      )}
    </PreviewDialog>
  );
}
