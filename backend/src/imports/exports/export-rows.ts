/** The school as rows that the import reads back. */
import { writeFreeTimes } from '../../contract/ranges.ts';
import type { Column } from '../../contract/spreadsheets.ts';
import { capitalise, parseTrack, type Language } from '../../contract/tracks.ts';
import { dayAndTime } from '../../contract/week.ts';
import type { CsvCell } from '../../platform/http/csv.ts';
import { folded } from '../cells/text.ts';
import {
  levelOfTrack,
  timetableKeyOf,
  type KnownClass,
  type KnownFamily,
  type KnownLearner,
} from '../planning/school.ts';

export type ExportRow = Partial<Record<Column, CsvCell>>;

/** A new school has the two courses that are named after their language. Any other must say which it teaches. */
function courseCells({ courseName, language }: { courseName: string; language: Language }): ExportRow {
  return { course: courseName, courseLanguage: folded(courseName) === language ? null : capitalise(language) };
}

/** By class id. Only classes that their course, level, hour and tutor cannot tell apart get a key. */
export function classRows(classes: KnownClass[]): Map<string, ExportRow> {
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
        ...dayAndTime(known),
        level: levelOfTrack(known.track),
        classAge: ageBand && capitalise(ageBand),
        tutor: known.tutorName,
        seats: known.totalSpots,
        length: known.lessonMinutes,
        firstDate,
        lastDate,
        meetingLink,
        feeNote,
        classKey: keyed.has(known) ? known.id : null,
      };
      return [known.id, row];
    }),
  );
}

function personCells(
  { email, phone, name: parent }: KnownFamily,
  { name, ageBand, isHolder }: KnownLearner,
): ExportRow {
  return { name, email, phone, parent: isHolder ? null : parent, age: capitalise(ageBand) };
}

function seatsOf({ places }: KnownLearner, classes: Map<string, ExportRow>): ExportRow[] {
  return places.flatMap(({ classId, status }) => (status === 'enrolled' && classes.get(classId)) || []);
}

/** A row for each seat in one of `classes`. */
export function memberRows(family: KnownFamily, classes: Map<string, ExportRow>): ExportRow[] {
  return family.learners.flatMap((learner) =>
    seatsOf(learner, classes).map((seat) => ({ ...personCells(family, learner), ...seat })),
  );
}

/** A row for each seat and each open request, and one for a learner who has neither. */
export function studentRows(family: KnownFamily, classes: Map<string, ExportRow>): ExportRow[] {
  return family.learners.flatMap((learner) => {
    const requests = learner.requests
      .filter(({ isOpen }) => isOpen)
      .map((request) => ({
        ...courseCells(request),
        level: levelOfTrack(request.track),
        freeTimes: writeFreeTimes(request.marks),
      }));
    const held = [...seatsOf(learner, classes), ...requests];
    return (held.length > 0 ? held : [{}]).map((cells) => ({ ...personCells(family, learner), ...cells }));
  });
}
