import type { GuestView } from '@contract/guests.ts';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, call } from '../../api/client.ts';
import { classQuery, myEnrollmentsQuery } from '../../api/queries.ts';
import { useAction } from '../../api/useAction.ts';
import { isLive } from '../../booking/enrollments.ts';
import { useGuestText } from '../../booking/guest-texts.ts';
import { lessonTitle, levelLabel, placeLabel } from '../../booking/labels.ts';
import { MeetingLink } from '../../booking/MeetingLink.tsx';
import { useText } from '../../locales/LocaleProvider.tsx';
import { When } from '../../time/When.tsx';
import { Button, ButtonLink } from '../../ui/Button.tsx';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { useFlash } from '../../ui/Flash.tsx';
import { Badge, Notice } from '../../ui/Notice.tsx';
import { Facts } from '../../ui/Page.tsx';
import { Card } from './Card.tsx';
import { useOwnText } from './texts.ts';

/** After a trial, the class is one tap away. */
function JoinAfterTrial({ learnerId, lesson, joinClassId }: GuestView): ReactNode {
  const classId = joinClassId ?? lesson.classId;
  const [t, own, flash] = [useText(), useOwnText(), useFlash()];
  const { data: item } = useQuery({ ...classQuery(classId), enabled: joinClassId !== null });
  const places = useQuery(myEnrollmentsQuery).data ?? [];
  const waitlist = item?.status === 'full';
  const join = useAction(
    () =>
      call(
        api.POST('/api/classes/{id}/enrollments', { params: { path: { id: classId } }, body: { learnerId, waitlist } }),
      ),
    { onDone: ({ status }) => status === 'enrolled' && flash(t.mine.accepted) },
  );
  const hasPlace = places.some((place) => isLive(place) && place.classId === classId && place.learnerId === learnerId);
  const isOpen = item?.hasLessonsLeft && (waitlist || item.status === 'active') && !hasPlace;
  return (
    <>
      {isOpen && <p>{own.afterTrial}</p>}
      <Notice tone="error">{join.error}</Notice>
      <div className="row">
        {isOpen && (
          <Button busy={join.busy} onClick={() => join.run()}>
            {waitlist ? t.classes.joinWaitlist : t.classes.join}
          </Button>
        )}
        <ButtonLink variant="secondary" to="/classes?skip_wizard=true">
          {own.otherClasses}
        </ButtonLink>
      </div>
    </>
  );
}

export function GuestCard({ guest }: { guest: GuestView }): ReactNode {
  const [t, own, { kinds }, flash] = [useText(), useOwnText(), useGuestText(), useFlash()];
  const { id, kind, lesson, learnerName, meetingLink, hasBegun, hasJoined } = guest;
  return (
    <Card name={lessonTitle(t, lesson)} learnerName={learnerName} badge={<Badge tone="success">{kinds[kind]}</Badge>}>
      <Facts
        items={[
          [t.classes.when, <When key="when" at={lesson.startsAt} />],
          [t.classes.where, placeLabel(t, lesson)],
          [t.classes.level, levelLabel(t, lesson.track)],
          [t.classes.tutor, lesson.tutorName],
        ]}
      />
      {(meetingLink || !hasBegun) && (
        <div className="spread">
          <div>{!lesson.roomName && <MeetingLink href={meetingLink} />}</div>
          {!hasBegun && (
            <ConfirmButton
              label={own.giveBack}
              question={own.giveBackQuestion[kind]}
              action={() => call(api.DELETE('/api/guests/{id}', { params: { path: { id } } }))}
              onDone={() => flash(own.givenBack)}
            />
          )}
        </div>
      )}
      {kind === 'trial' && hasBegun && !hasJoined && <JoinAfterTrial {...guest} />}
    </Card>
  );
}
