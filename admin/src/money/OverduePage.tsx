import type { Overdue } from '@contract/billing.ts';
import { Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { PhoneLinks } from '../ui/ContactButtons.tsx';
import { useSchoolTime } from '../ui/format.ts';
import { ListPanel } from '../ui/ListPanel.tsx';
import { Detail, Line, PageHeader, Row } from '../ui/page.tsx';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import { Claims } from './Claims.tsx';
import { FamilyName, Sum } from './parts.tsx';
import { t } from './texts.ts';

function OverdueLine({ family }: { family: Overdue }): ReactElement {
  const { name, learnerId, phone, overdue, since, isClosed, hasClaim } = family;
  return (
    <Line>
      <Sum cents={overdue}>
        <Row sx={{ rowGap: 0 }}>
          <FamilyName learnerId={learnerId} name={name} />
          {hasClaim && <StatusBadge tone="info">{t.saysPaid}</StatusBadge>}
          {isClosed && <StatusBadge>{t.closedAccount}</StatusBadge>}
          <PhoneLinks name={name} phone={phone} />
        </Row>
        <Detail parts={[t.dueSince(useSchoolTime().date(since))]} />
      </Sum>
    </Line>
  );
}

export default function OverduePage(): ReactElement {
  return (
    <>
      <PageHeader title={t.overdue} subtitle={t.overdueLead} />
      <Stack spacing={2.5}>
        <Claims />
        <ListPanel<Overdue> resource="overdue" perPage={25} title={t.families} empty={t.nobodyOverdue}>
          {(family) => <OverdueLine family={family} />}
        </ListPanel>
      </Stack>
    </>
  );
}
