/** The school as rows that the import reads back. */
import { difference, uniq } from 'es-toolkit/array';
import { writeFreeTimes } from '../../contract/ranges.ts';
import type { Column } from '../../contract/spreadsheets.ts';
import { capitalise, ownLevelName, parseTrack, type Language, type Track } from '../../contract/tracks.ts';
import { dayAndTime, inWeekOrder } from '../../contract/week.ts';
import type { CsvCell } from '../../platform/http/csv.ts';
import { writePrice } from '../cells/money.ts';
import { folded } from '../cells/text.ts';
import {
  levelOfTrack,
  timetableKeyOf,
  type Course,
  type KnownClass,
  type KnownFamily,
  type KnownLearner,
} from '../planning/school.ts';

export type ExportRow = Partial<Record<Column, CsvCell>>;

/** A new school has the two courses that are named after their language. Any other must say which it teaches. */
function courseCells({ courseName, language }: { courseName: string; language: Language }): ExportRow {
  return { course: courseName, courseLanguage: folded(courseName) === language ? null : capitalise(language) };
}

/** With its ages, an own level is added to a school that lacks it. */
function levelCells({ courseName, track }: { courseName: string; track: Track | null }, courses: Course[]): ExportRow {
  const own = courses.find(({ name }) => name === courseName)?.levels.find(({ name }) => name === ownLevelName(track));
  const levelAges = ownLevelName(track) && (own?.ageBands.map(capitalise).join(', ') || 'Any');
  return { level: levelOfTrack(track), levelAges };
}

function meetingCells({ meetings }: KnownClass): ExportRow {
  const all = inWeekOrder(meetings).map(dayAndTime);
  const times = all.map(({ time }) => time);
  return {
    day: all.map(({ day }) => day).join('; '),
    time: (uniq(times).length > 1 ? times : times.slice(0, 1)).join('; '),
  };
}

/** By class id. Only classes that their course, level, hour and tutor cannot tell apart get a key. */
export function classRows(classes: KnownClass[], courses: Course[]): Map<string, ExportRow> {
  const keyed = new Set<KnownClass>();
  for (const alike of Map.groupBy(classes, timetableKeyOf).values()) {
    const tutors = new Set(alike.flatMap(({ tutorName }) => (tutorName ? folded(tutorName) : [])));
    if (alike.length > Math.max(tutors.size, 1)) for (const twin of alike) keyed.add(twin);
  }
  return new Map(
    classes.map((known) => {
      const { firstDate, lastDate, meetingLink, feeNote } = known;
      const ageBand = parseTrack(known.track ?? '')?.ageBand;
      const row = {
        ...courseCells(known),
        ...meetingCells(known),
        ...levelCells(known, courses),
        className: known.name,
        room: known.roomName,
        visibility: known.visibility === 'public' ? null : capitalise(known.visibility),
        classAge: ageBand && capitalise(ageBand),
        tutor: known.tutorName,
        seats: known.totalSpots,
        length: known.lessonMinutes,
        firstDate,
        lastDate,
        meetingLink,
        price: known.price && writePrice(known.price),
        allowsTrials: known.allowsTrials ? 'Yes' : null,
        feeNote,
        classKey: keyed.has(known) ? known.id : null,
      };
      return [known.id, row];
    }),
  );
}

function personCells(
  { email, phone, whatsappConsent, name: parent }: KnownFamily,
  { name, ageBand, isHolder }: KnownLearner,
): ExportRow {
  return {
    name,
    email,
    phone,
    whatsappConsent: whatsappConsent ? 'Yes' : null,
    parent: isHolder ? null : parent,
    age: capitalise(ageBand),
  };
}

function seatsOf({ places }: KnownLearner, classes: Map<string, ExportRow>): ExportRow[] {
  return places.flatMap(({ classId, status, startsOn, endsOn }) =>
    status === 'enrolled' && classes.has(classId) ? { ...classes.get(classId), startsOn, endsOn } : [],
  );
}

/** A row for each seat in one of `classes`. */
export function memberRows(family: KnownFamily, classes: Map<string, ExportRow>): ExportRow[] {
  return family.learners.flatMap((learner) =>
    seatsOf(learner, classes).map((seat) => ({ ...personCells(family, learner), ...seat })),
  );
}

/** A row for each seat and each open request, and one for a learner who has neither. */
export function studentRows(family: KnownFamily, classes: Map<string, ExportRow>, courses: Course[]): ExportRow[] {
  return family.learners.flatMap((learner) => {
    const requests = learner.requests
      .filter(({ isOpen }) => isOpen)
      .map((request) => ({
        ...courseCells(request),
        ...levelCells(request, courses),
        // A request needs some free times, even if it has them all only if needed.
        freeTimes: writeFreeTimes(difference(request.marks, request.ifNeeded)) || writeFreeTimes(request.marks),
        ifNeeded: writeFreeTimes(request.ifNeeded),
        withSiblings: request.withSiblings ? 'Yes' : null,
      }));
    const held = [...seatsOf(learner, classes), ...requests];
    return (held.length > 0 ? held : [{}]).map((cells) => ({ ...personCells(family, learner), ...cells }));
  });
}
