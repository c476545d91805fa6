import { EntityManager, LockMode } from '@mikro-orm/postgresql';
import { Injectable } from '@nestjs/common';
import { pick } from 'es-toolkit/object';
import type {
  ApplicationBody,
  ApplicationChanges,
  ApplicationView,
  ApplicationsQuery,
} from '../../contract/applications.ts';
import type { List } from '../../contract/fields.ts';
import { LANGUAGES, capitalise } from '../../contract/tracks.ts';
import type { TutorBody } from '../../contract/tutors.ts';
import { Clock, DAY } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { countEdit } from '../../platform/edits.ts';
import { containing } from '../../platform/database/queries.ts';
import { Sweep } from '../../platform/events/handlers.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import type { UploadedFile } from '../../platform/http/files.ts';
import { conflict, found, invalid } from '../../platform/http/problem.ts';
import { matchesName } from '../../platform/names.ts';
import { RateLimits } from '../../platform/rate-limits/rate-limits.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { say } from '../../platform/wording.ts';
import { likelySame } from '../same-tutor.ts';
import { db } from '../tables.ts';
import { TutorLogins } from '../tutor-logins.ts';
import { Tutors } from '../tutors.ts';
import { Application } from './application.entities.ts';
import { resumeType } from './resume-type.ts';

const KEEP_REJECTED = 365 * DAY;

export type StoredResume = UploadedFile & { mediaType: string };

const TUTORS = db.selectFrom('tutors').select(['id', 'name', 'email', 'phone']).orderBy('createdAt').orderBy('id');

function asTutor({
  firstName,
  lastName,
  email,
  phoneNumber,
  subjects,
  availability,
  mailLanguage,
}: Application): TutorBody {
  const languages = LANGUAGES.filter((language) => subjects.includes(capitalise(language)));
  return { name: `${firstName} ${lastName}`, email, phone: phoneNumber, languages, availability, mailLanguage };
}

@Injectable()
export class Applications {
  constructor(
    private readonly em: EntityManager,
    private readonly database: Database,
    private readonly tutors: Tutors,
    private readonly logins: TutorLogins,
    private readonly limits: RateLimits,
    private readonly settings: Settings,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  async submit(body: ApplicationBody, resume: UploadedFile | undefined, address: string): Promise<string> {
    if (!resume || (!resume.name && resume.bytes.length === 0)) throw invalid({ resume: 'resume_required' });
    const grid = await this.settings.checkMarks('availability', body.availability);
    const mediaType = await resumeType(resume);
    if (!mediaType) throw invalid({ resume: 'resume_type' });
    await this.limits.count({ applicationsByEmail: body.email, applicationsByAddress: address });
    return this.database.transaction(async () => {
      const now = this.clock.now();
      const application = this.em.create(Application, {
        ...body,
        ...grid,
        resumeName: resume.name,
        createdAt: now,
        statusChangedAt: now,
      });
      await this.em.flush();
      // Bound as bytes: the ORM would write the file into the statement as hex.
      await this.database.run(
        db.insertInto('resumes').values({ applicationId: application.id, mediaType, content: resume.bytes }),
      );
      await this.outbox.record('application.submitted', { applicationId: application.id });
      return application.id;
    });
  }

  async list({ q, status, sort, order, ...paging }: ApplicationsQuery): Promise<List<ApplicationView>> {
    let applications = db
      .selectFrom('applications')
      .selectAll()
      .where((eb) => eb.and({ status }))
      .orderBy(sort, order)
      .orderBy('id');
    for (const word of q?.match(/\S+/g) ?? []) {
      applications = applications.where((eb) =>
        eb.or([
          matchesName(eb.ref('searchKey'), word),
          eb('firstName', 'ilike', containing(word)),
          eb('lastName', 'ilike', containing(word)),
          eb('email', 'ilike', containing(word)),
          eb('phoneNumber', 'like', containing(word)),
        ]),
      );
    }
    const { items, total } = await this.database.page(applications, paging);
    return { items: items.map(await this.viewer()), total };
  }

  async view(id: string): Promise<ApplicationView> {
    return (await this.viewer())(found(await this.em.findOne(Application, id), 'Application'));
  }

  async resume(id: string): Promise<StoredResume> {
    const resume = await this.database.row(
      db
        .selectFrom('applications')
        .innerJoin('resumes', 'applicationId', 'id')
        .select(['resumeName as name', 'mediaType', 'content as bytes'])
        .where('id', '=', id),
    );
    return found(resume, 'Application');
  }

  review(id: string, changes: ApplicationChanges): Promise<ApplicationView> {
    const { status, tutorId, invite, tellApplicant, notes, version } = changes;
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
            say(
              'This applicant is already a tutor. Edit the tutor instead.',
              '這位申請人已是導師，請改為編輯導師資料。',
              '这位申请人已是导师，请改为编辑导师资料。',
            ),
            'status',
          );
        }
        if (status === 'accepted') application.tutorId = await this.tutorFor(application, tutorId);
        Object.assign(application, { status, statusChangedAt: this.clock.now() });
        await this.outbox.record('application.status_changed', { applicationId: id, status, isTold: tellApplicant });
        if (invite && application.tutorId) await this.logins.invite(application.tutorId);
      }
      return (await this.viewer())(application);
    });
  }

  @Sweep({ name: 'applications.purge', queue: 'housekeeping', everyMinutes: 60 })
  purgeRejected(): Promise<void> {
    return this.database.transaction(async () => {
      const purged = await this.database.rows(
        db
          .deleteFrom('applications')
          .where('status', '=', 'rejected')
          .where('statusChangedAt', '<=', this.clock.in(-KEEP_REJECTED))
          .returning('id as applicationId'),
      );
      await this.outbox.recordAll('application.purged', purged);
    });
  }

  private async viewer(): Promise<(application: Application) => ApplicationView> {
    const tutors = await this.database.rows(TUTORS);
    return (application) => {
      const {
        statusChangedAt: _changed,
        mailLanguage: _language,
        searchKey: _key,
        gridLastMinute: _grid,
        tutorId = null,
        createdAt,
        ...fields
      } = application;
      const likely = fields.status === 'accepted' ? undefined : likelySame(tutors, asTutor(application));
      const likelyTutor = likely ? { id: likely.id, name: likely.name } : null;
      return { ...fields, tutorId, likelyTutor, createdAt: createdAt.toISOString() };
    };
  }

  /** A second record of one person could be booked for two lessons at once. */
  private async tutorFor(application: Application, chosenId: string | null | undefined): Promise<string> {
    await this.database.lock('tutors.accept');
    const applicant = asTutor(application);
    const markedOn = pick(application, ['gridLastMinute']);
    const tutorId = chosenId === undefined ? likelySame(await this.database.rows(TUTORS), applicant)?.id : chosenId;
    return (await (tutorId ? this.tutors.absorb(tutorId, applicant, markedOn) : this.tutors.add(applicant, markedOn)))
      .id;
  }
}
