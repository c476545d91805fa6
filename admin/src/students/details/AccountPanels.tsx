import type { StudentDetails } from '@contract/students.ts';
import { Link as Anchor, Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useSchool } from '../../api/queries.ts';
import { common } from '../../i18n/common.ts';
import { AGE_BAND_NAMES } from '../../i18n/names.ts';
import { EndLoginsButton } from '../../staff/LoginsDialog.tsx';
import { ContactButtons } from '../../ui/ContactButtons.tsx';
import { DialogButton } from '../../ui/DialogButton.tsx';
import { DownloadButton } from '../../ui/DownloadButton.tsx';
import { useSchoolTime } from '../../ui/format.ts';
import { Detail, Facts, Item, Line, Lines, Panel, Row } from '../../ui/page.tsx';
import { InviteDialog } from '../InviteDialog.tsx';
import { t as students } from '../texts.ts';
import { GuardianDialog, LoginLinkDialog } from './ContactDialogs.tsx';
import { AddChildDialog, CloseAccountDialog } from './FamilyDialogs.tsx';
import { ADD, type PanelProps } from './panels.tsx';
import { t } from './texts.ts';

function accountState({ email, isContactable, hasPassword, isEmailConfirmed }: StudentDetails): string {
  if (!isContactable) return t.uninvited;
  if (!email) return t.phoneOnly;
  if (!hasPassword) return t.unclaimed;
  return isEmailConfirmed ? t.active : t.unconfirmed;
}

export function Contact({ student }: PanelProps): ReactElement {
  const { email, phone, isContactable, hasPassword, whatsappConsent, guardian, createdAt } = student;
  const invite = (!isContactable || (email && !hasPassword)) && (
    <DialogButton
      size="small"
      variant={isContactable ? 'outlined' : 'contained'}
      dialog={(close) => <InviteDialog students={[student]} onClose={close} />}
    >
      {isContactable ? t.inviteAgain : students.invite}
    </DialogButton>
  );
  const facts = {
    [common.email]: email || students.noEmail,
    [common.phone]: phone || students.noPhone,
    WhatsApp: useSchool().hasWhatsApp && (whatsappConsent ? t.automatic : t.notAutomatic),
    [t.guardian]: guardian && <Item title={guardian.name} parts={[guardian.email, guardian.phone]} />,
    [t.account]: accountState(student),
    [t.added]: useSchoolTime().date(createdAt),
  };
  return (
    <Panel title={t.contact} actions={invite}>
      <Stack spacing={2}>
        <Facts facts={facts} />
        <ContactButtons email={email} phone={phone} />
        <Row>
          <DialogButton size="small" dialog={(close) => <GuardianDialog student={student} onClose={close} />}>
            {guardian ? t.editGuardian : t.addGuardian}
          </DialogButton>
          {student.takesLoginLinks && (
            <DialogButton size="small" dialog={(close) => <LoginLinkDialog student={student} onClose={close} />}>
              {t.loginLink}
            </DialogButton>
          )}
        </Row>
      </Stack>
    </Panel>
  );
}

export function Family({ student }: PanelProps): ReactElement {
  const add = (
    <DialogButton {...ADD} dialog={(close) => <AddChildDialog student={student} onClose={close} />}>
      {t.addChild}
    </DialogButton>
  );
  return (
    <Panel title={t.family} actions={add} flush>
      <Lines>
        {student.family.map(({ id, name, ageBand, isHolder }) => (
          <Line key={id}>
            {id === student.id ? (
              name
            ) : (
              <Anchor component={Link} to={`/students/${id}`} sx={{ fontWeight: 600 }}>
                {name}
              </Anchor>
            )}
            <Detail parts={[AGE_BAND_NAMES[ageBand], isHolder && t.holder]} />
          </Line>
        ))}
      </Lines>
    </Panel>
  );
}

export function PersonalData({ student }: PanelProps): ReactElement {
  return (
    <Panel title={t.records} subtitle={t.recordsLead}>
      <Row>
        <DownloadButton size="small" path={`/api/admin/accounts/${student.userId}/export`}>
          {t.download}
        </DownloadButton>
        <EndLoginsButton account={{ id: student.userId, name: student.accountName }} />
        <DialogButton
          size="small"
          color="error"
          dialog={(close) => <CloseAccountDialog student={student} onClose={close} />}
        >
          {t.close}
        </DialogButton>
      </Row>
    </Panel>
  );
}
