import { Migration } from '@mikro-orm/migrations';

/** The `limit` keeps PostgreSQL from starting at the classes, as it would when an import has outrun its statistics. */
const ONE_CLASS = 'lateral (select id, class_type_id from classes where id = e.class_id limit 1)';

/** Those of `table` that request `r`'s learner has had in its class type since making it, as `e`. */
function since(table: string, key: string, classes = ONE_CLASS): string {
  return `
    from ${table} e join ${classes} as c on c.id = e.class_id
    where e.learner_id = r.learner_id and c.class_type_id = r.class_type_id and e.${key} <> all(r.earlier_enrollments)`;
}

const REQUEST = `
  r.id, r.learner_id, r.class_type_id, r.track, r.marks, r.reason, r.submitted_at,
  (select proposal_id from proposal_members where request_id = r.id and state = 'proposed') as proposal_id`;

export class Migration0018Waiting extends Migration {
  override up(): void {
    this.addSql(`
      alter table availability_requests drop constraint availability_requests_reason_check,
        add constraint availability_requests_reason_check check (reason in (
          'too_few', 'no_shared_hour', 'no_tutor', 'clash', 'seats_taken', 'dismissed', 'archived', 'ready', 'declined',
          'classmate_declined'
        ));
      alter table proposals add column known_requests text[];
      create table near_miss_classes (
        class_id uuid primary key
          constraint near_miss_classes_class_id_foreign references classes on update cascade on delete cascade,
        full_class_id uuid
      );

      create view waiting_requests as
      select ${REQUEST} from availability_requests r
      where r.state = 'open' and not exists (select ${since('held_seats', 'enrollment_id', 'classes')});

      create view request_statuses as
      select ${REQUEST}, r.closed_at, seat.enrollment_id, seat.class_id,
        case
          when r.state = 'fulfilled' or seat.status = 'enrolled' then 'placed'
          when seat.status = 'offered' then 'offered'
          when r.state = 'open' then 'waiting'
          else r.state
        end as status
      from availability_requests r left join lateral (
        select e.enrollment_id, e.class_id, e.status ${since('held_seats', 'enrollment_id')} and r.state <> 'withdrawn'
        order by e.status = 'enrolled' desc, e.enrollment_id limit 1
      ) as seat on true;

      create view request_enrollments as
      select r.id as request_id, had.* from availability_requests r cross join lateral (
        select e.id as enrollment_id, e.class_id, e.status, e.offered_at, e.enrolled_at ${since('enrollments', 'id')}
      ) as had;
    `);
  }
}
