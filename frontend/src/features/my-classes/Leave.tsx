import type { LessonView } from '@contract/calendars.ts';
import type { MyEnrollment } from '@contract/enrollments.ts';
import type { LeaveView } from '@contract/guests.ts';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { api, call } from '../../api/client.ts';
import { useSchool } from '../../api/session.ts';
import { useAction } from '../../api/useAction.ts';
import { useGuestText } from '../../booking/guest-texts.ts';
import { dateLabel } from '../../booking/labels.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { useTimes } from '../../time/useTimes.ts';
import { Button } from '../../ui/Button.tsx';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { useFlash } from '../../ui/Flash.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Badge, Notice } from '../../ui/Notice.tsx';
import type { Seat } from './queries.ts';
import { useOwnText } from './texts.ts';

interface Props {
  enrollment: MyEnrollment;
  lesson: LessonView;
}

function CreditNews({ credit, whyNoCredit }: LeaveView): ReactNode {
  const [t, own, school] = [useText(), useOwnText(), useSchool()];
  if (credit) return <Notice tone="success">{own.earns(dateLabel(t, credit.expiresOn))}</Notice>;
  if (whyNoCredit === 'too_late') return <Notice tone="warning">{own.tooLate(school.creditNoticeHours)}</Notice>;
  return whyNoCredit === 'too_many' && <Notice tone="warning">{own.tooMany(school.maxOpenCredits)}</Notice>;
}

function LeaveDialog({
  enrollment: { learnerId, learnerName },
  lesson,
  onClose,
}: Props & { onClose: () => void }): ReactNode {
  const [t, own, times, flash] = [useText(), useOwnText(), useTimes(), useFlash()];
  const report = (dryRun: 'true' | 'false'): Promise<LeaveView> =>
    call(
      api.POST('/api/lessons/{id}/leave', {
        params: { path: { id: lesson.id }, query: { dryRun } },
        body: { learnerId },
      }),
    );
  const preview = useQuery({
    queryKey: ['me', 'leave', lesson.id, learnerId],
    queryFn: () => report('true'),
    staleTime: 'static',
    gcTime: 0,
  });
  const confirmed = useAction(() => report('false'), {
    onDone: () => {
      onClose();
      flash(own.leaveReported);
    },
  });
  return (
    <Dialog title={own.leave} onClose={onClose}>
      <p>{own.leaveQuestion(learnerName, times.dateTime(lesson.startsAt))}</p>
      <Loaded query={preview}>{(leave) => <CreditNews {...leave} />}</Loaded>
      <p className="small muted">{own.seatMayGo}</p>
      <Notice tone="error">{confirmed.error}</Notice>
      <div className="spread">
        <Button variant="secondary" onClick={onClose}>
          {t.common.cancel}
        </Button>
        <Button busy={confirmed.busy} disabled={!preview.data} onClick={() => confirmed.run()}>
          {own.leave}
        </Button>
      </div>
    </Dialog>
  );
}

export function LessonLeave({ isOnLeave, ...props }: Props & { isOnLeave: boolean }): ReactNode {
  const [own, marks, flash] = [useOwnText(), useGuestText().marks, useFlash()];
  const [[isAsking, setAsking], [now]] = [useState(false), useState(Date.now)];
  const { lesson, enrollment } = props;
  const isAhead = Date.parse(lesson.startsAt) > now;
  const params = { path: { id: lesson.id }, query: { learnerId: enrollment.learnerId } };
  return (
    <div className="row">
      {isOnLeave && <Badge tone="warning">{marks.excused}</Badge>}
      {isAhead && isOnLeave && (
        <ConfirmButton
          label={own.takeBack}
          question={own.takeBackQuestion}
          action={() => call(api.DELETE('/api/lessons/{id}/leave', { params }))}
          onDone={() => flash(own.takenBack)}
        />
      )}
      {isAhead && !isOnLeave && (
        <Button variant="quiet" onClick={() => setAsking(true)}>
          {own.leave}
        </Button>
      )}
      {isAsking && <LeaveDialog {...props} onClose={() => setAsking(false)} />}
    </div>
  );
}

/** Answers the link in a reminder. */
export function LeaveFromLink({ seats }: { seats: Seat[] }): ReactNode {
  const [t, own] = [useText(), useOwnText()];
  const [params, setParams] = useSearchParams();
  const [lessonId, seatId] = [params.get('leave'), params.get('seat')];
  if (!lessonId) return null;
  for (const { enrollment, calendar } of seats) {
    const lesson = enrollment.id === seatId && calendar?.lessons.find(({ id }) => id === lessonId);
    if (!lesson) continue;
    if (calendar?.leaveLessonIds.includes(lessonId)) return <Notice tone="success">{own.alreadyOnLeave}</Notice>;
    return <LeaveDialog enrollment={enrollment} lesson={lesson} onClose={() => setParams({}, { replace: true })} />;
  }
  return <Notice tone="warning">{t.messages.lesson_closed}</Notice>;
}
