import type { ApplicationView } from '@contract/applications.ts';
import { Box, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { common } from '../i18n/common.ts';
import { ContactButtons } from '../ui/ContactButtons.tsx';
import { DownloadButton } from '../ui/DownloadButton.tsx';
import { useSchoolTime } from '../ui/format.ts';
import { MarkGrid } from '../ui/MarkGrid.tsx';
import { Columns, Facts, PageHeader, Panel } from '../ui/page.tsx';
import { Show } from '../ui/records.tsx';
import { ApplicationBadge } from './ApplicationBadge.tsx';
import { Review } from './Review.tsx';
import { answerNames, t } from './texts.ts';

const BACK = { to: '/applications', label: t.back };

function Teaching({ application }: { application: ApplicationView }): ReactElement {
  const answers = {
    [t.subjects]: answerNames(application.subjects),
    [t.experience]: application.teachingExperience,
    [t.style]: application.teachingStyle,
    [t.groups]: answerNames(application.preferredStudentGroup),
    [t.curricula]: answerNames(application.familiarCurriculum),
  };
  return (
    <Panel title={t.teaching}>
      <Stack component="dl" spacing={1.5} sx={{ m: 0 }}>
        {Object.entries(answers).map(([question, answer]) => (
          <div key={question}>
            <Typography component="dt" variant="caption" sx={{ color: 'text.secondary' }}>
              {question}
            </Typography>
            <Box component="dd" sx={{ m: 0, whiteSpace: 'pre-line', typography: 'body1' }}>
              {answer}
            </Box>
          </div>
        ))}
      </Stack>
    </Panel>
  );
}

function Details({ application }: { application: ApplicationView }): ReactElement {
  const { id, firstName, lastName, email, phoneNumber, resumeName, status, createdAt } = application;
  return (
    <>
      <PageHeader
        title={`${firstName} ${lastName}`}
        subtitle={t.appliedOn(useSchoolTime().date(createdAt))}
        badge={<ApplicationBadge status={status} />}
        back={BACK}
        actions={<DownloadButton path={`/api/admin/applications/${id}/resume`}>{t.download}</DownloadButton>}
      />
      <Columns
        main={
          <>
            <Teaching application={application} />
            <Panel title={t.availability}>
              <MarkGrid marks={application.availability} />
            </Panel>
          </>
        }
        side={
          <>
            <Panel title={t.contact}>
              <Stack spacing={2}>
                <Facts facts={{ [common.email]: email, [common.phone]: phoneNumber, [t.resume]: resumeName }} />
                <ContactButtons email={email} phone={phoneNumber} />
              </Stack>
            </Panel>
            <Review application={application} />
          </>
        }
      />
    </>
  );
}

export default function ApplicationPage(): ReactElement {
  return (
    <Show<ApplicationView> resource="applications" back={BACK}>
      {(application) => <Details application={application} />}
    </Show>
  );
}
