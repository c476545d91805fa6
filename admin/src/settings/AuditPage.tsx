import type { AuditEntry } from '@contract/reports.ts';
import { Card } from '@mui/material';
import type { ReactElement } from 'react';
import { common } from '../i18n/common.ts';
import { optionsFrom, useSchoolTime } from '../ui/format.ts';
import { SelectInput } from '../ui/inputs.tsx';
import { FilterBar, ListResults } from '../ui/ListResults.tsx';
import { Detail, Line, Lines, LINES_CARD, PageHeader } from '../ui/page.tsx';
import { List } from '../ui/records.tsx';
import { EmptyState } from '../ui/states.tsx';
import { t, TOPIC_NAMES } from './texts.ts';

export default function AuditPage(): ReactElement {
  const { dateTime } = useSchoolTime();
  return (
    <List resource="audit" perPage={50}>
      <PageHeader title={t.audit} subtitle={t.auditLead} />
      <FilterBar>
        <SelectInput source="topic" label={t.topic} empty={common.all} options={optionsFrom(TOPIC_NAMES)} />
      </FilterBar>
      <Card sx={LINES_CARD}>
        <ListResults<AuditEntry> failure={t.auditFailed} empty={<EmptyState title={t.nothingRecorded} />}>
          {(entries) => (
            <Lines>
              {entries.map(({ id, sentence, accountName, actorName, occurredAt }) => (
                <Line key={id}>
                  {accountName && <strong>{accountName} · </strong>}
                  {sentence}
                  <Detail parts={[dateTime(occurredAt), actorName && t.by(actorName)]} />
                </Line>
              ))}
            </Lines>
          )}
        </ListResults>
      </Card>
    </List>
  );
}
