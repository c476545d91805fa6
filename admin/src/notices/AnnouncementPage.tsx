import type { AnnouncementView } from '@contract/announcements.ts';
import { LOCALES, LOCALE_NAMES } from '@contract/choices.ts';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { api, byId, call } from '../api/client.ts';
import { DialogButton } from '../ui/DialogButton.tsx';
import { DialogForm } from '../ui/DialogForm.tsx';
import { useSchoolTime } from '../ui/format.ts';
import { Columns, Detail, PageHeader, Panel } from '../ui/page.tsx';
import { Show } from '../ui/records.tsx';
import { NoticeList } from './NoticeList.tsx';
import { ANNOUNCEMENTS, ReachBadge, useNarrowingName } from './announcement-parts.tsx';
import { KEPT_FRESH, Words } from './parts.tsx';
import { t } from './texts.ts';

function Details({ announcement }: { announcement: AnnouncementView }): ReactElement {
  const { id, subject, message, translations, narrowing, authorName, createdAt, states, isWithdrawn } = announcement;
  const subtitle = [useNarrowingName(narrowing), useSchoolTime().dateTime(createdAt), authorName]
    .filter(Boolean)
    .join(' · ');
  const withdraw = !isWithdrawn && states.to_tell + states.on_its_way > 0 && (
    <DialogButton
      color="error"
      dialog={(close) => (
        <DialogForm
          title={t.withdrawQuestion}
          confirmLabel={t.withdraw}
          danger
          submit={() => call(api.POST('/api/admin/announcements/{id}/withdraw', byId(id)))}
          onClose={close}
        >
          {t.withdrawEffect}
        </DialogForm>
      )}
    >
      {t.withdraw}
    </DialogButton>
  );
  const toTell = states.to_tell > 0 && (
    <Button size="small" variant="outlined" component={Link} to="/to-tell">
      {t.toTell}
    </Button>
  );
  const main = (
    <>
      <Panel title={t.notReached} actions={toTell} flush>
        <NoticeList filter={{ announcementId: id, isTold: 'false' }} empty={t.allReached} />
      </Panel>
      <Panel title={t.reachedTitle} flush>
        <NoticeList filter={{ announcementId: id, isTold: 'true' }} empty={t.noneReached} />
      </Panel>
    </>
  );
  const words = (
    <Panel title={t.words}>
      <Words>{message}</Words>
      {LOCALES.map(
        (locale) =>
          translations[locale] && (
            <div key={locale}>
              <Detail parts={[t.forReadersOf(LOCALE_NAMES[locale])]} />
              <Words>{`${translations[locale].subject}\n${translations[locale].message}`}</Words>
            </div>
          ),
      )}
    </Panel>
  );
  return (
    <>
      <PageHeader
        title={subject}
        subtitle={subtitle}
        badge={<ReachBadge announcement={announcement} />}
        back={ANNOUNCEMENTS}
        actions={withdraw}
      />
      <Columns main={main} side={words} />
    </>
  );
}

export default function AnnouncementPage(): ReactElement {
  return (
    <Show<AnnouncementView> resource="announcements" back={ANNOUNCEMENTS} refetchInterval={KEPT_FRESH.refetchInterval}>
      {(announcement) => <Details announcement={announcement} />}
    </Show>
  );
}
