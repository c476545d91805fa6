import { EntityManager, LockMode } from '@mikro-orm/postgresql';
import { Injectable } from '@nestjs/common';
import type {
  ApplicationBody,
  ApplicationChanges,
  ApplicationView,
  ApplicationsQuery,
} from '../../contract/applications.ts';
import type { List } from '../../contract/fields.ts';
import { LANGUAGES, capitalise } from '../../contract/tracks.ts';
import { Clock, DAY } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { countEdit } from '../../platform/database/edits.ts';
import { containing, sql } from '../../platform/database/sql.ts';
import { Sweep } from '../../platform/events/handlers.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import type { UploadedFile } from '../../platform/http/files.ts';
import { conflict, found, invalid } from '../../platform/http/problem.ts';
import { RateLimits } from '../../platform/rate-limits/rate-limits.ts';
import { Tutors } from '../tutors.ts';
import { Application } from './application.entities.ts';
import { resumeType } from './resume-type.ts';

const KEEP_REJECTED = 365 * DAY;

export type StoredResume = UploadedFile & { mediaType: string };

function viewOf(application: Application): ApplicationView {
  const { statusChangedAt: _changed, mailLanguage: _language, tutorId = null, createdAt, ...fields } = application;
  return { ...fields, tutorId, createdAt: createdAt.toISOString() };
}

@Injectable()
export class Applications {
  constructor(
    private readonly em: EntityManager,
    private readonly database: Database,
    private readonly tutors: Tutors,
    private readonly limits: RateLimits,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  async submit(body: ApplicationBody, resume: UploadedFile | undefined, address: string): Promise<string> {
    if (!resume || (!resume.name && resume.bytes.length === 0)) throw invalid({ resume: 'resume_required' });
    const mediaType = await resumeType(resume);
    if (!mediaType) throw invalid({ resume: 'resume_type' });
    await this.limits.count({ applicationsByEmail: body.email, applicationsByAddress: address });
    return this.database.transaction(async () => {
      const now = this.clock.now();
      const application = this.em.create(Application, {
        ...body,
        resumeName: resume.name,
        createdAt: now,
        statusChangedAt: now,
      });
      await this.em.flush();
      // Bound as bytes: the ORM would write the file into the statement as hex.
      await this.database.run(sql`
        insert into resumes (application_id, media_type, content) values (${application.id}, ${mediaType}, ${resume.bytes})`);
      await this.outbox.record('application.submitted', { applicationId: application.id });
      return application.id;
    });
  }

  async list({ q = '', status, sort, order, limit, offset }: ApplicationsQuery): Promise<List<ApplicationView>> {
    const everyWord = q.split(/\s+/).map((word) => {
      const like = { $ilike: containing(word) };
      return { $or: [{ firstName: like }, { lastName: like }, { email: like }, { phoneNumber: like }] };
    });
    const [applications, total] = await this.em.findAndCount(
      Application,
      { status, $and: everyWord },
      { orderBy: { [sort]: order, id: 'asc' }, limit, offset },
    );
    return { items: applications.map(viewOf), total };
  }

  async view(id: string): Promise<ApplicationView> {
    return viewOf(found(await this.em.findOne(Application, id), 'Application'));
  }

  async resume(id: string): Promise<StoredResume> {
    const resume = await this.database.row<StoredResume>(sql`
      select a.resume_name as name, r.media_type as "mediaType", r.content as bytes
      from applications a join resumes r on r.application_id = a.id where a.id = ${id}`);
    return found(resume, 'Application');
  }

  review(id: string, { status, notes, version }: ApplicationChanges): Promise<ApplicationView> {
    return this.database.transaction(async () => {
      const application = found(
        await this.em.findOne(Application, id, { lockMode: LockMode.PESSIMISTIC_WRITE }),
        'Application',
      );
      countEdit(application, version, 'application');
      application.notes = notes ?? application.notes;
      if (status && status !== application.status) {
        if (application.status === 'accepted') {
          throw conflict(
            'application_accepted',
            'This applicant is already a tutor. Edit the tutor instead.',
            'status',
          );
        }
        if (status === 'accepted') application.tutorId = await this.makeTutor(application);
        Object.assign(application, { status, statusChangedAt: this.clock.now() });
        await this.outbox.record('application.status_changed', { applicationId: id, status });
      }
      return viewOf(application);
    });
  }

  @Sweep({ name: 'applications.purge', queue: 'housekeeping', everyMinutes: 60 })
  purgeRejected(): Promise<void> {
    return this.database.transaction(async () => {
      const purged = await this.database.rows<{ applicationId: string }>(sql`
        delete from applications where status = 'rejected' and status_changed_at <= ${this.clock.in(-KEEP_REJECTED)}
        returning id as "applicationId"`);
      await this.outbox.recordAll('application.purged', purged);
    });
  }

  private async makeTutor(application: Application): Promise<string> {
    const { firstName, lastName, email, phoneNumber, subjects, availability, mailLanguage } = application;
    const tutor = await this.tutors.add({
      name: `${firstName} ${lastName}`,
      email,
      phone: phoneNumber,
      languages: LANGUAGES.filter((language) => subjects.includes(capitalise(language))),
      availability,
      mailLanguage,
    });
    return tutor.id;
  }
}
