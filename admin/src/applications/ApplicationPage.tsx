import type { ApplicationView } from '@contract/applications.ts';
import { Box, Button, Stack, Typography } from '@mui/material';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { api, byId, call } from '../api/client.ts';
import { ContactButtons } from '../ui/ContactButtons.tsx';
import { useSchoolTime } from '../ui/format.ts';
import { MarkGrid } from '../ui/MarkGrid.tsx';
import { Columns, Facts, PageHeader, Panel } from '../ui/page.tsx';
import { WithRecord } from '../ui/WithRecord.tsx';
import { ApplicationBadge } from './ApplicationBadge.tsx';
import { Review } from './Review.tsx';

const BACK = { to: '/applications', label: 'Back to Applications' };

function Teaching({ application }: { application: ApplicationView }): ReactElement {
  const answers = {
    Subjects: application.subjects.join(', '),
    'Teaching experience': application.teachingExperience,
    'Teaching style': application.teachingStyle,
    'Student groups': application.preferredStudentGroup.join(', '),
    Curricula: application.familiarCurriculum.join(', '),
  };
  return (
    <Panel title="Teaching Information">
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

function Details({
  application,
  show,
}: {
  application: ApplicationView;
  show: (saved: ApplicationView) => void;
}): ReactElement {
  const { id, firstName, lastName, email, phoneNumber, resumeName, status, createdAt } = application;
  const resume = (
    <Button
      variant="outlined"
      startIcon={<Download size={16} />}
      href={`/api/admin/applications/${id}/resume`}
      download
    >
      Download Resume
    </Button>
  );
  return (
    <>
      <PageHeader
        title={`${firstName} ${lastName}`}
        subtitle={`Applied on ${useSchoolTime().date(createdAt)}`}
        badge={<ApplicationBadge status={status} />}
        back={BACK}
        actions={resume}
      />
      <Columns
        main={
          <>
            <Teaching application={application} />
            <Panel title="Availability">
              <MarkGrid marks={application.availability} />
            </Panel>
          </>
        }
        side={
          <>
            <Panel title="Contact">
              <Stack spacing={2}>
                <Facts facts={{ Email: email, Phone: phoneNumber, Resume: resumeName }} />
                <ContactButtons email={email} phone={phoneNumber} />
              </Stack>
            </Panel>
            <Review application={application} show={show} />
          </>
        }
      />
    </>
  );
}

export default function ApplicationPage(): ReactElement {
  return (
    <WithRecord noun="application" back={BACK} load={(id) => call(api.GET('/api/admin/applications/{id}', byId(id)))}>
      {(application, show) => <Details application={application} show={show} />}
    </WithRecord>
  );
}
