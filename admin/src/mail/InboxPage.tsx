import type { ReactElement } from 'react';
import { useSchoolTime } from '../ui/format.ts';
import { PageHeader } from '../ui/page.tsx';
import { MailList } from './MailList.tsx';
import { t } from './texts.ts';

export default function InboxPage(): ReactElement {
  return (
    <>
      <PageHeader
        title={t.inbox}
        subtitle={t.lead(useSchoolTime().zoneName)}
        back={{ to: '/mail', label: t.backToLog }}
      />
      <MailList shelf="inbox" />
    </>
  );
}
