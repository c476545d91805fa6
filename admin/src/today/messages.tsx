import type { ReplyView, ToTellItem } from '@contract/notices.ts';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { ReplyLine } from '../notices/ReplyLine.tsx';
import { ToTellLine } from '../notices/ToTellLine.tsx';
import { t as notices } from '../notices/texts.ts';
import { ListPanel } from '../ui/ListPanel.tsx';

export function ToTell(): ReactElement {
  const seeAll = (
    <Button size="small" component={Link} to="/to-tell">
      {notices.seeAll}
    </Button>
  );
  return (
    <ListPanel<ToTellItem> resource="to-tell" perPage={2} title={notices.toTell} actions={seeAll}>
      {(item) => <ToTellLine item={item} />}
    </ListPanel>
  );
}

export function Replies(): ReactElement {
  return (
    <ListPanel<ReplyView> resource="replies" filter={{ isDone: 'false' }} perPage={3} title={notices.replies}>
      {(reply) => <ReplyLine reply={reply} />}
    </ListPanel>
  );
}
