import type { Audience, Effects as ServerEffects } from '@contract/effects.ts';
import { Alert, Box } from '@mui/material';
import { Mail } from 'lucide-react';
import type { ReactElement } from 'react';
import { GUEST_KIND_NAMES, t as visits } from '../guests/texts.ts';
import { common } from '../i18n/common.ts';
import { CLASS_STATUS_NAMES, ENROLLMENT_STATUS_NAMES } from '../i18n/names.ts';
import type { SchoolTime } from '../i18n/time.ts';
import { classLabel, courseLabel, listed, seatDates, useSchoolTime } from './format.ts';
import { Item, Row, ScrollBox, type ItemProps } from './page.tsx';
import { t } from './texts.ts';

function arrow(before: string | null | undefined, after: string): string {
  return before ? `${before} → ${after}` : after;
}

/** A class that is made or deleted is what the form is about, and needs no line. */
function classNews({ before, after, lessonsFollowing, ...weekly }: ServerEffects['classes'][number]): ItemProps[] {
  if (!before || !after) return [];
  const parts = [
    before !== after && arrow(CLASS_STATUS_NAMES[before], CLASS_STATUS_NAMES[after]),
    lessonsFollowing > 0 && t.lessonsFollow(lessonsFollowing),
  ];
  return parts.some(Boolean) ? [{ title: classLabel(weekly), parts }] : [];
}

function lessonNews({ before, after, isPast }: ServerEffects['lessons'][number], time: SchoolTime): (string | false)[] {
  if (!before) return [t.lessonAdded];
  const length = ({ startsAt, endsAt }: typeof after): string =>
    common.minutes((Date.parse(endsAt) - Date.parse(startsAt)) / 60_000);
  const tutor = ({ tutorName }: typeof after): string => tutorName ?? common.noTutor;
  const room = ({ roomName }: typeof after): string => roomName ?? common.online;
  return [
    before.isCancelled !== after.isCancelled && (after.isCancelled ? t.lessonCancelled : t.lessonRestored),
    before.startsAt !== after.startsAt && t.lessonMoved(time.dayTime(after.startsAt)),
    length(before) !== length(after) && arrow(length(before), length(after)),
    tutor(before) !== tutor(after) && arrow(tutor(before), tutor(after)),
    room(before) !== room(after) && arrow(room(before), room(after)),
    isPast && t.lessonBegun,
  ];
}

function Changes({
  effects: { classes, places, guests, creditsGiven, lessons, lessonCount },
}: {
  effects: ServerEffects;
}): ReactElement | null {
  const time = useSchoolTime();
  const lines = [
    ...classes.flatMap(classNews),
    ...places.map(({ learnerName, before, after, ...weekly }) => ({
      title: learnerName,
      parts: [
        arrow(before && before !== after ? ENROLLMENT_STATUS_NAMES[before] : null, ENROLLMENT_STATUS_NAMES[after]),
        seatDates(weekly),
        classLabel(weekly),
      ],
    })),
    ...guests.map((guest) => ({
      title: guest.learnerName,
      parts: [
        GUEST_KIND_NAMES[guest.kind],
        guest.isBooked ? visits.booked : visits.calledOff,
        time.dayTime(guest.startsAt),
        courseLabel(guest),
      ],
    })),
    ...(creditsGiven > 0 ? [{ title: visits.creditsGiven(creditsGiven), parts: [] }] : []),
    ...lessons.map((lesson) => ({
      title: time.dayTime((lesson.before ?? lesson.after).startsAt),
      parts: [courseLabel(lesson), ...lessonNews(lesson, time)],
    })),
  ];
  if (lines.length === 0) return null;
  return (
    <ScrollBox label={t.whatChanges}>
      {lines.map((line, index) => (
        <Item key={index} {...line} />
      ))}
      {lessonCount > lessons.length && t.andMore(common.lessons(lessonCount - lessons.length))}
    </ScrollBox>
  );
}

function WhoIsTold({ families, tutors, toTell }: Audience): ReactElement {
  const mailed = listed([families > 0 && common.families(families), tutors > 0 && common.tutors(tutors)]);
  return (
    <>
      <Alert role="note" severity="info" icon={<Mail size={19} />}>
        {mailed ? t.mails(mailed) : t.noMail}
      </Alert>
      {toTell.length > 0 && (
        <Alert role="note" severity="warning" slotProps={{ message: { sx: { flex: 1 } } }}>
          {t.tellYourself}
          <Box tabIndex={0} sx={{ mt: 0.5, maxHeight: 160, overflowY: 'auto' }}>
            {toTell.map(({ name, phone, isListed }, index) => (
              <Row key={index} sx={{ justifyContent: 'space-between', rowGap: 0 }}>
                <strong>{name}</strong>
                {phone || (!isListed && t.noContact)}
              </Row>
            ))}
          </Box>
        </Alert>
      )}
    </>
  );
}

export function Warnings({ warnings }: { warnings: string[] }): ReactElement[] {
  return warnings.map((warning, index) => (
    <Alert key={index} role="note" severity="warning">
      {warning}
    </Alert>
  ));
}

/** What the server says that an action changes, and who hears of it. */
export function Effects({ effects }: { effects: ServerEffects }): ReactElement {
  return (
    <>
      <Changes effects={effects} />
      <Warnings warnings={effects.warnings} />
      <WhoIsTold {...effects.audience} />
    </>
  );
}

/** The preview of an action whose answer has nothing to add to its effects. */
export function showEffects({ effects }: { effects: ServerEffects }): ReactElement {
  return <Effects effects={effects} />;
}
