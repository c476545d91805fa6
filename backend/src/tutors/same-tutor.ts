/** One person who is on record twice: telling that, and making one record of the two. */
import { union } from 'es-toolkit/array';
import { sortMarks } from '../contract/marks.ts';
import type { TutorBody, TutorChanges, TutorView } from '../contract/tutors.ts';
import { sameName } from '../platform/names.ts';

type Contact = Pick<TutorBody, 'name' | 'email' | 'phone'>;

/** By address; else by name, unless both have a way to be reached and those differ, as a namesake's would. */
export function likelySame<Known extends Contact>(tutors: readonly Known[], person: Contact): Known | undefined {
  return (
    tutors.find(({ email }) => email && email === person.email) ??
    tutors.find(
      ({ name, email, phone }) => sameName(name, person.name) && (phone === person.phone || !(email || phone)),
    )
  );
}

/** The tutor's own details stand. The other's fill the gaps, and those that differ are kept in the notes. */
export function combine(tutor: TutorView, other: TutorBody): TutorChanges {
  const differing = [
    !sameName(tutor.name, other.name) && other.name,
    tutor.email && tutor.email !== other.email && other.email,
    tutor.phone && tutor.phone !== other.phone && other.phone,
  ];
  const notes = [tutor.notes, differing.filter(Boolean).join(', '), other.notes];
  return {
    email: tutor.email ?? other.email ?? null,
    phone: tutor.phone ?? other.phone ?? null,
    whatsappConsent: tutor.phone ? tutor.whatsappConsent : (other.whatsappConsent ?? false),
    mailLanguage: tutor.mailLanguage ?? other.mailLanguage ?? null,
    languages: union(tutor.languages, other.languages),
    availability: sortMarks(union(tutor.availability, other.availability ?? [])),
    isActive: tutor.isActive || (other.isActive ?? true),
    notes: [...new Set(notes.filter(Boolean))].join('\n'),
  };
}
