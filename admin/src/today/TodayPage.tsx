import { UserPlus } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { CanAccess, useRefresh } from 'react-admin';
import { NeedsAttention } from '../dashboard/NeedsAttention.tsx';
import { Claims } from '../money/Claims.tsx';
import { WalkInDialog } from '../students/WalkInDialog.tsx';
import { DialogButton } from '../ui/DialogButton.tsx';
import { useSchoolTime } from '../ui/format.ts';
import { Columns, PageHeader } from '../ui/page.tsx';
import { Absences, Offers, PausedRequests } from './families.tsx';
import { CoverRequests, GuestsToday } from './guests.tsx';
import { NowAndNext, Registers } from './lessons.tsx';
import { Replies, ToTell } from './messages.tsx';
import { t } from './texts.ts';

const A_MINUTE = 60_000;

/** The page stays open all day. A lesson that ends changes section, which would close its register half marked. */
function useRefreshWhileIdle(): void {
  const refresh = useRefresh();
  useEffect(() => {
    const timer = setInterval(() => document.querySelector('[role=dialog], [role=menu]') ?? refresh(), A_MINUTE);
    return () => clearInterval(timer);
  }, [refresh]);
}

/** A new section is a `ListPanel` over a list route, named in one of the two columns. */
export default function TodayPage(): ReactElement {
  const { day, isoDate, zoneName } = useSchoolTime();
  useRefreshWhileIdle();
  const walkIn = (
    <DialogButton
      variant="contained"
      startIcon={<UserPlus size={16} />}
      dialog={(close) => <WalkInDialog onClose={close} />}
    >
      {t.walkIn}
    </DialogButton>
  );
  return (
    <>
      <PageHeader title={t.title} subtitle={`${day(isoDate())} · ${zoneName}`} actions={walkIn} />
      <Columns
        main={
          <>
            <NowAndNext />
            <CoverRequests />
            <ToTell />
            <Replies />
            <Claims />
            <Registers />
          </>
        }
        side={
          <>
            <Absences />
            <GuestsToday />
            <Offers />
            <PausedRequests />
            <CanAccess action="list" resource="attention">
              <NeedsAttention />
            </CanAccess>
          </>
        }
      />
    </>
  );
}
