import type { ReplyView } from '@contract/notices.ts';
import { Card } from '@mui/material';
import { MessageCircle } from 'lucide-react';
import type { ReactElement } from 'react';
import { ListResults } from '../ui/ListResults.tsx';
import { Lines, LINES_CARD, PageHeader } from '../ui/page.tsx';
import { List } from '../ui/records.tsx';
import { EmptyState } from '../ui/states.tsx';
import { ReplyLine } from './ReplyLine.tsx';
import { KEPT_FRESH } from './parts.tsx';
import { t } from './texts.ts';

export default function RepliesPage(): ReactElement {
  return (
    <>
      <PageHeader title={t.replies} subtitle={t.repliesLead} />
      <List<ReplyView> resource="replies" queryOptions={KEPT_FRESH}>
        <Card sx={LINES_CARD}>
          <ListResults<ReplyView>
            failure={t.repliesFailed}
            empty={<EmptyState icon={MessageCircle} title={t.noReplies} />}
          >
            {(replies) => (
              <Lines>
                {replies.map((reply) => (
                  <ReplyLine key={reply.id} reply={reply} />
                ))}
              </Lines>
            )}
          </ListResults>
        </Card>
      </List>
    </>
  );
}
