import type { OpeningReport } from '@contract/bank.ts';
import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { api, call, formOf } from '../api/client.ts';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import { PagedLines, Sum } from './parts.tsx';
import { OUTCOME_NAMES, t } from './texts.ts';
import { UploadPanel } from './UploadPanel.tsx';

function newIn({ families }: OpeningReport): number {
  return families.filter(({ isStored, amount }) => !isStored && amount !== 0).length;
}

function Balances({ report: { families, errors } }: { report: OpeningReport }): ReactElement {
  return errors.length > 0 ? (
    <PagedLines items={errors}>{(error) => <Box sx={{ color: 'error.main' }}>{error}</Box>}</PagedLines>
  ) : (
    <PagedLines items={families}>
      {({ accountName, amount, rows, isStored }) => (
        <Sum cents={amount}>
          {accountName} {isStored && <StatusBadge>{OUTCOME_NAMES.seen_before}</StatusBadge>}
          {rows > 1 && <StatusBadge tone="warning">{t.rowsAdded(rows)}</StatusBadge>}
        </Sum>
      )}
    </PagedLines>
  );
}

export function OpeningBalances(): ReactElement {
  return (
    <UploadPanel<OpeningReport>
      title={t.opening}
      subtitle={t.openingLead}
      send={({ file, query }) =>
        call(
          api.POST('/api/admin/opening-balances', {
            params: { query },
            body: { file: '' },
            bodySerializer: formOf({ file }),
          }),
        )
      }
      preview={(report) => <Balances report={report} />}
      canStore={(report) => report.errors.length === 0 && newIn(report) > 0}
      success={(report) => t.openingStored(newIn(report))}
    />
  );
}
