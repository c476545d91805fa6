import type { ToTellItem } from '@contract/notices.ts';
import { Alert, Card } from '@mui/material';
import { CheckCheck } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { ListResults } from '../ui/ListResults.tsx';
import { Lines, LINES_CARD, PageHeader } from '../ui/page.tsx';
import { List } from '../ui/records.tsx';
import { EmptyState } from '../ui/states.tsx';
import { ToTellLine } from './ToTellLine.tsx';
import { KEPT_FRESH, PutBackButton } from './parts.tsx';
import { t } from './texts.ts';

export default function ToTellPage(): ReactElement {
  const [lastTold, setLastTold] = useState<ToTellItem>();
  const empty = (
    <EmptyState icon={CheckCheck} title={t.nobodyToTell}>
      {t.nobodyToTellHint}
    </EmptyState>
  );
  return (
    <>
      <PageHeader title={t.toTell} subtitle={t.toTellLead} />
      <List<ToTellItem> resource="to-tell" perPage={20} queryOptions={KEPT_FRESH}>
        <Card sx={LINES_CARD}>
          <ListResults<ToTellItem> failure={t.loadFailed} empty={empty}>
            {(items) => (
              <Lines>
                {items.map((item) => (
                  <ToTellLine key={item.id} item={item} onTold={setLastTold} />
                ))}
              </Lines>
            )}
          </ListResults>
        </Card>
      </List>
      {lastTold && (
        <Alert
          severity="success"
          action={<PutBackButton id={lastTold.id} onDone={() => setLastTold(undefined)} />}
          sx={{ position: 'sticky', bottom: 12, mt: 2, boxShadow: 2 }}
        >
          {t.wasTold(lastTold.name)}
        </Alert>
      )}
    </>
  );
}
