import type { ReplyView } from '@contract/notices.ts';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { api, byId, call } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { PhoneLinks } from '../ui/ContactButtons.tsx';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import { useSchoolTime } from '../ui/format.ts';
import { Detail, Line, Row } from '../ui/page.tsx';
import { PersonLink, Words } from './parts.tsx';
import { t } from './texts.ts';

export function ReplyLine({ reply }: { reply: ReplyView }): ReactElement {
  const { id, name, phone, type, text, isStop, receivedAt, doneBy, doneAt } = reply;
  const { dayTime } = useSchoolTime();
  const done = useAction(() => call(api.POST('/api/admin/replies/{id}/done', byId(id))));
  const button = !doneAt && (
    <Button
      size="small"
      variant="outlined"
      disabled={done.isPending}
      onClick={(event) => event.detail < 2 && done.run()}
    >
      {t.dealtWith}
    </Button>
  );
  return (
    <Line actions={button}>
      <Row sx={{ rowGap: 0 }}>
        <PersonLink {...reply} />
        <PhoneLinks name={name} phone={phone} />
        {isStop && <StatusBadge tone="warning">{t.stopped}</StatusBadge>}
      </Row>
      {text && <Words>{text}</Words>}
      <Detail
        parts={[
          dayTime(receivedAt),
          !['text', 'button', 'reaction'].includes(type) && t.notText(type),
          doneAt && t.dealtWithBy(doneBy ?? '', dayTime(doneAt)),
        ]}
      />
    </Line>
  );
}
