import { defineEntity, p, type InferEntity } from '@mikro-orm/core';
import { APPLICATION_STATUSES, LOCALES } from '../../contract/choices.ts';
import { gridLastMinuteColumn, uuidKey, versionColumn } from '../../platform/database/columns.ts';
import { searchKey } from '../../platform/names.ts';
import { Tutor } from '../tutor.entity.ts';

export const Application = defineEntity({
  name: 'Application',
  tableName: 'applications',
  properties: {
    id: uuidKey,
    firstName: p.text(),
    lastName: p.text(),
    searchKey: p
      .text()
      .default('')
      .onCreate(({ firstName, lastName }) => searchKey(`${firstName} ${lastName}`)),
    email: p.text(),
    phoneNumber: p.text(),
    subjects: p.array(),
    teachingExperience: p.text(),
    teachingStyle: p.text(),
    preferredStudentGroup: p.array(),
    familiarCurriculum: p.array(),
    availability: p.array(),
    gridLastMinute: gridLastMinuteColumn,
    mailLanguage: p.enum(LOCALES).nullable(),
    resumeName: p.text(),
    status: p.enum(APPLICATION_STATUSES).default('new'),
    statusChangedAt: p.datetime(),
    notes: p.text().default(''),
    tutorId: () => p.manyToOne(Tutor).mapToPk().fieldName('tutor_id').nullable(),
    createdAt: p.datetime(),
    version: versionColumn,
  },
});
export type Application = InferEntity<typeof Application>;

/** In the database, so that replicas share resumes and one backup holds them. */
export const Resume = defineEntity({
  name: 'Resume',
  tableName: 'resumes',
  properties: {
    applicationId: () =>
      p.oneToOne(Application).owner().primary().mapToPk().fieldName('application_id').deleteRule('cascade'),
    mediaType: p.text(),
    content: p.blob().$type<Buffer>(),
  },
});
