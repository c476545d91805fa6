import type { EnrollmentCalendar } from '@contract/calendars.ts';
import type { MyEnrollment } from '@contract/enrollments.ts';
import { useQuery } from '@tanstack/react-query';
import { CalendarPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { api, call, isRefusal } from '../../api/client.ts';
import { useAccount } from '../../api/session.ts';
import { CalendarFileLink } from '../../booking/CalendarFileLink.tsx';
import { ClashNotice } from '../../booking/ClashNotice.tsx';
import { ClassFacts, seatDatesLabel } from '../../booking/ClassFacts.tsx';
import { EmailStatus } from '../../booking/EmailStatus.tsx';
import { isLive } from '../../booking/enrollments.ts';
import { useFeeText } from '../../booking/fee-texts.ts';
import { classTitle } from '../../booking/labels.ts';
import { LeaveButton } from '../../booking/LeaveButton.tsx';
import { NextActions } from '../../booking/NextActions.tsx';
import { useText } from '../../locales/LocaleProvider.tsx';
import { When } from '../../time/When.tsx';
import { ButtonAnchor } from '../../ui/Button.tsx';
import { Glyphs } from '../../ui/Glyphs.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Page, Section } from '../../ui/Page.tsx';
import { LoadFailure, Loading } from '../../ui/States.tsx';

function AddToCalendar({ calendar }: { calendar: EnrollmentCalendar }): ReactNode {
  const t = useText();
  const links = [
    [t.join.google, calendar.googleUrl],
    [t.join.outlook, calendar.outlookUrl],
    [t.join.outlookWork, calendar.outlookWorkUrl],
  ];
  return (
    <Section title={t.join.calendarTitle} lead={t.join.calendarLead}>
      <div className="row">
        {links.map(
          ([label, href]) =>
            href && (
              <ButtonAnchor key={label} href={href} target="_blank">
                <CalendarPlus />
                {label}
              </ButtonAnchor>
            ),
        )}
        <CalendarFileLink enrollmentId={calendar.enrollmentId} />
      </div>
    </Section>
  );
}

function Seated({ enrollment, calendar }: { enrollment: MyEnrollment; calendar: EnrollmentCalendar }): ReactNode {
  const t = useText();
  const {
    email,
    prefs: { reminders = true },
  } = useAccount();
  const { invoiceFollows } = useFeeText();
  const { firstLesson, lessonToday } = calendar;
  return (
    <Page title={t.join.inTitle} lead={t.join.inLead(enrollment.learnerName)} centred before={<Glyphs text="歡迎" />}>
      <EmailStatus of="enrollments" id={enrollment.id} />
      <Section title={classTitle(t, enrollment.class)}>
        <ClassFacts
          item={enrollment.class}
          more={[
            [t.join.today, lessonToday && <When at={lessonToday.startsAt} />],
            [t.join.firstLesson, firstLesson && <When at={firstLesson.startsAt} />],
            [t.mine.seatDates, seatDatesLabel(t, enrollment)],
          ]}
        />
        <Notice>{Boolean(enrollment.class.price?.amount) && invoiceFollows}</Notice>
        <Notice>{email && reminders && t.join.reminder}</Notice>
      </Section>
      {firstLesson && <AddToCalendar calendar={calendar} />}
      <NextActions>
        <LeaveButton enrollment={enrollment} label={t.leave.thisClass} failure={t.leave.failedContact} />
      </NextActions>
    </Page>
  );
}

function Waitlisted({ enrollment, position }: { enrollment: MyEnrollment; position: number }): ReactNode {
  const t = useText();
  const lead = t.join[enrollment.clash ? 'waitingInLine' : 'waitingLead'](enrollment.learnerName, position);
  return (
    <Page title={t.join.waitingTitle} lead={lead} centred before={<Glyphs text="候補" />}>
      <ClashNotice place={enrollment} />
      <EmailStatus of="enrollments" id={enrollment.id} />
      <Section title={classTitle(t, enrollment.class)}>
        <ClassFacts item={enrollment.class} />
      </Section>
      <NextActions>
        <LeaveButton enrollment={enrollment} failure={t.leave.failedContact} />
      </NextActions>
    </Page>
  );
}

/** Shows what the server holds now, so that Back or a reload never claims a seat that was given up. */
export function JoinSuccess({ enrollmentId: id }: { enrollmentId: string }): ReactNode {
  const t = useText();
  const request = { params: { path: { id } } };
  const { data, error, refetch } = useQuery({
    queryKey: ['me', 'enrollments', id],
    queryFn: () =>
      Promise.all([
        call(api.GET('/api/enrollments/{id}', request)),
        call(api.GET('/api/enrollments/{id}/calendar', request)),
      ]),
    gcTime: 0,
  });

  if (isRefusal(error)) return <Navigate to="/classes" replace />;
  if (!data && !error) return <Loading />;
  if (!data) {
    return (
      <Page title={t.start.wentWrong}>
        <LoadFailure message={t.classes.loadFailed} onRetry={refetch} />
      </Page>
    );
  }
  const [enrollment, calendar] = data;
  if (enrollment.status === 'enrolled') return <Seated enrollment={enrollment} calendar={calendar} />;
  if (enrollment.waitlistPosition) return <Waitlisted enrollment={enrollment} position={enrollment.waitlistPosition} />;
  return <Navigate to={isLive(enrollment) ? '/my-classes' : '/classes?skip_wizard=true'} replace />;
}
