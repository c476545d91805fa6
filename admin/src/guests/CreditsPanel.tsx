import type { CreditBody, CreditView } from '@contract/guests.ts';
import type { StudentDetails } from '@contract/students.ts';
import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { DateInput } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { api, byId, call } from '../api/client.ts';
import { useClassTypes, useSchool } from '../api/queries.ts';
import { common } from '../i18n/common.ts';
import { DialogButton } from '../ui/DialogButton.tsx';
import { DialogForm } from '../ui/DialogForm.tsx';
import { courseLabel, useSchoolTime } from '../ui/format.ts';
import { ClassTypeInput, LevelInput } from '../ui/inputs.tsx';
import { ListPanel } from '../ui/ListPanel.tsx';
import { Item, Line } from '../ui/page.tsx';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import { BookGuestDialog } from './GuestDialogs.tsx';
import { CREDIT_STATUS_NAMES, t } from './texts.ts';

function CourseInputs(): ReactElement {
  const { classTypeId } = useWatch<CreditBody>();
  return (
    <>
      <ClassTypeInput source="classTypeId" required />
      <LevelInput source="track" type={useClassTypes().data?.find(({ id }) => id === classTypeId)} />
    </>
  );
}

function GrantDialog({ student, onClose }: { student: StudentDetails; onClose: () => void }): ReactElement {
  const { classTypeId = '', track = null } = student.places[0] ?? {};
  return (
    <DialogForm<CreditBody, CreditView>
      title={t.grant}
      confirmLabel={t.grant}
      defaultValues={{ learnerId: student.id, classTypeId, track }}
      submit={(body) =>
        call(api.POST('/api/admin/credits', { body: { ...body, expiresOn: body.expiresOn || undefined } }))
      }
      onClose={onClose}
    >
      <CourseInputs />
      <DateInput source="expiresOn" label={t.lastDay} helperText={t.usualDays} />
      <div>{t.grantEffect}</div>
    </DialogForm>
  );
}

function CreditLine({ credit }: { credit: CreditView }): ReactElement {
  const { date, dayTime } = useSchoolTime();
  const { id, learnerId, status, expiresOn, missedAt, cause } = credit;
  const extend = (close: () => void): ReactElement => (
    <DialogForm
      title={t.extend}
      confirmLabel={common.save}
      defaultValues={{ expiresOn }}
      submit={(body) => call(api.PATCH('/api/admin/credits/{id}', { ...byId(id), body }))}
      onClose={close}
    >
      <DateInput source="expiresOn" label={t.lastDay} />
    </DialogForm>
  );
  const revoke = (close: () => void): ReactElement => (
    <DialogForm
      title={t.revokeQuestion}
      confirmLabel={t.revoke}
      danger
      submit={() => call(api.DELETE('/api/admin/credits/{id}', byId(id)))}
      onClose={close}
    />
  );
  const actions = (
    <>
      {status === 'open' ? (
        <DialogButton
          size="small"
          variant="outlined"
          dialog={(close) => <BookGuestDialog learnerId={learnerId} creditId={id} onClose={close} />}
        >
          {t.bookMakeUp}
        </DialogButton>
      ) : (
        <StatusBadge>{CREDIT_STATUS_NAMES[status]}</StatusBadge>
      )}
      {(status === 'open' || status === 'expired') && (
        <DialogButton size="small" dialog={extend}>
          {t.extend}
        </DialogButton>
      )}
      {status === 'open' && cause === 'staff' && (
        <DialogButton size="small" color="error" dialog={revoke}>
          {t.revoke}
        </DialogButton>
      )}
    </>
  );
  return (
    <Line actions={actions}>
      <Item
        title={courseLabel(credit)}
        parts={[t.until(date(expiresOn)), missedAt ? t.missed(dayTime(missedAt)) : t.byStaff]}
      />
    </Line>
  );
}

/** Left out in a school that has no use for credits. */
export function CreditsPanel({ student }: { student: StudentDetails }): ReactElement {
  const { makeUpCredits } = useSchool();
  const grant = (
    <DialogButton
      size="small"
      variant="outlined"
      startIcon={<Plus size={16} />}
      dialog={(close) => <GrantDialog student={student} onClose={close} />}
    >
      {t.grant}
    </DialogButton>
  );
  return (
    <ListPanel<CreditView>
      resource="credits"
      filter={{ learnerId: student.id }}
      perPage={4}
      title={t.credits}
      actions={grant}
      empty={makeUpCredits ? t.noCredits : undefined}
    >
      {(credit) => <CreditLine credit={credit} />}
    </ListPanel>
  );
}
