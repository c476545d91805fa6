import type { AdminClass } from '@contract/classes.ts';
import type { ChangedTutor, TutorChanges, TutorView } from '@contract/tutors.ts';
import { Button, Link as Anchor, Stack } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { can } from '../api/auth-provider.ts';
import { api, byId, call } from '../api/client.ts';
import { common } from '../i18n/common.ts';
import { LANGUAGE_NAMES, trackName } from '../i18n/names.ts';
import { TutorFeed } from '../lessons/TutorFeed.tsx';
import { NoticesPanel } from '../notices/NoticeList.tsx';
import { RatesPanel } from '../tutor-pay/RatesPanel.tsx';
import { ActionForm, useChanges } from '../ui/ActionForm.tsx';
import { ContactButtons } from '../ui/ContactButtons.tsx';
import { DialogButton } from '../ui/DialogButton.tsx';
import { ListResults } from '../ui/ListResults.tsx';
import { Preview, useRehearsal, type DryRun } from '../ui/Preview.tsx';
import { ClassStatusBadge, StatusBadge } from '../ui/StatusBadge.tsx';
import { classLabel, listed, useSchoolTime } from '../ui/format.ts';
import { Columns, Detail, Line, Lines, PageHeader, Panel } from '../ui/page.tsx';
import { List, Show } from '../ui/records.tsx';
import { Quiet } from '../ui/states.tsx';
import { MergeDialog } from './MergeDialog.tsx';
import { TUTORS, TutorInputs, Warnings } from './TutorInputs.tsx';
import { t } from './texts.ts';
import { TutorLogin } from './TutorLogin.tsx';

function change(id: string, body: TutorChanges, query?: DryRun): Promise<ChangedTutor> {
  return call(api.PATCH('/api/admin/tutors/{id}', { ...byId(id, query), body }));
}

/** Asked for while the form is filled in, so that they are read before it is saved. */
function LiveWarnings({ id }: { id: string }): ReactNode {
  const { isActive, languages, availability, maxClasses } = useChanges<TutorView>();
  const changes = { isActive, languages, availability, maxClasses };
  const mayWarn = Object.values(changes).some((value) => value !== undefined);
  const rehearsal = useRehearsal(mayWarn ? changes : null, (body, query) => change(id, body, query));
  return <Preview of={rehearsal}>{(changed) => <Warnings {...changed} />}</Preview>;
}

function Classes({ tutorId }: { tutorId: string }): ReactElement {
  const links = (
    <Button size="small" component={Link} to={`/lessons?tutorId=${tutorId}`}>
      {t.lessons}
    </Button>
  );
  return (
    <Panel title={t.classes} subtitle={useSchoolTime().zoneName} actions={links} flush>
      <List resource="classes" filter={{ tutorId, isLive: 'true' }} perPage={10} disableSyncWithLocation>
        <ListResults<AdminClass> failure={t.classesFailed} empty={<Quiet>{t.noClasses}</Quiet>}>
          {(classes) => (
            <Lines>
              {classes.map((weekly) => (
                <Line key={weekly.id} actions={<ClassStatusBadge status={weekly.status} />}>
                  <Anchor component={Link} to={`/class/${weekly.id}`} sx={{ fontWeight: 600 }}>
                    {classLabel(weekly)}
                  </Anchor>
                  <Detail parts={[trackName(weekly.track), t.enrolled(weekly.currentEnrollment, weekly.totalSpots)]} />
                </Line>
              ))}
            </Lines>
          )}
        </ListResults>
      </List>
    </Panel>
  );
}

function Details({ tutor }: { tutor: TutorView }): ReactElement {
  const { id, name } = tutor;
  const canEdit = can('edit', 'tutors');
  const actions = (
    <>
      <ContactButtons email={tutor.email} phone={tutor.phone} />
      {canEdit && (
        <DialogButton size="small" color="secondary" dialog={(close) => <MergeDialog tutor={tutor} onClose={close} />}>
          {t.mergeDuplicate}
        </DialogButton>
      )}
    </>
  );
  return (
    <>
      <PageHeader
        title={name}
        subtitle={t.teachesThese(listed(tutor.languages.map((language) => LANGUAGE_NAMES[language])))}
        badge={!tutor.isActive && <StatusBadge>{t.inactive}</StatusBadge>}
        back={TUTORS}
        actions={actions}
      />
      <Stack spacing={2.5} useFlexGap>
        <Columns
          main={
            <>
              <Classes tutorId={id} />
              <NoticesPanel tutorId={id} />
            </>
          }
          side={
            canEdit && (
              <>
                <TutorLogin tutor={tutor} />
                <RatesPanel tutorId={id} />
                <TutorFeed tutorId={id} name={name} />
              </>
            )
          }
        />
        {canEdit && (
          <ActionForm<TutorView, ChangedTutor>
            record={tutor}
            submit={(_, changes) => change(id, changes)}
            success={(saved) => t.saved(saved.name)}
            failure={t.saveFailed}
            warnsOnLeaving
          >
            <TutorInputs submitLabel={common.saveChanges}>
              <LiveWarnings id={id} />
            </TutorInputs>
          </ActionForm>
        )}
      </Stack>
    </>
  );
}

export default function TutorPage(): ReactElement {
  return (
    <Show<TutorView> resource="tutors" back={TUTORS}>
      {(tutor) => <Details key={tutor.id} tutor={tutor} />}
    </Show>
  );
}
