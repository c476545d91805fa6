export const CALLER = {
  name: 'caller',
  text: `
    select u.id as "userId", u.role, l.id as "learnerId"
    from login_sessions s join users u on u.id = s.user_id join learners l on l.user_id = u.id and l.is_holder
    where s.token_hash = $1 and s.expires_at > now()`,
};

export const LOCK = {
  name: 'lock',
  text: 'select from classes c, learners l where c.id = $1 and l.id = $2 for no key update',
};

export const CLAIM = {
  name: 'claim',
  text: `
    with decided as (
      select seats.waiting, case
        when seats.taken >= c.total_spots then case when $4 then 'waitlisted' end
        when not exists (
          select from enrollments e join classes other on other.id = e.class_id
          where e.learner_id = $2 and e.status in ('offered', 'enrolled') and other.ended_at is null and other.weekday = c.weekday
            and other.start_minute < c.start_minute + c.lesson_minutes and c.start_minute < other.start_minute + other.lesson_minutes
            and daterange(other.first_date, other.last_date, '[]') && daterange(c.first_date, c.last_date, '[]')
        ) then 'enrolled'
      end as status
      from classes c, lateral (
        select count(*) filter (where status <> 'waitlisted') as taken, count(*) filter (where status = 'waitlisted')::int as waiting
        from enrollments where class_id = c.id and status in ('waitlisted', 'offered', 'enrolled')
      ) as seats
      where c.id = $1 and c.status = 'active'
    ), added as (
      insert into enrollments (class_id, learner_id, status, source, created_at, enrolled_at)
      select $1, $2, status, case status when 'enrolled' then 'direct' else 'waitlist' end, now(), case status when 'enrolled' then now() end
      from decided where status is not null
      on conflict do nothing
      returning *
    ), recorded as (
      insert into events (name, payload, user_id, learner_id, class_id, actor_id, occurred_at)
      select case status when 'enrolled' then 'enrollment.joined' else 'enrollment.waitlisted' end,
        jsonb_build_object('enrollmentId', id, 'classId', class_id, 'learnerId', learner_id, 'userId', $3::uuid, 'source', source),
        $3, learner_id, class_id, $3, now()
      from added
      returning id, name
    ), owed as (
      insert into outbox (handler, queue, event_id, request_id, relay_at)
      select handler, queue, recorded.id, $6, now()
      from recorded join jsonb_to_recordset($5) as subscriber (name text, handler text, queue text) using (name)
    )
    select id, class_id as "classId", learner_id as "learnerId", added.status, source, created_at as "createdAt",
      enrolled_at as "enrolledAt", null as "offerExpiresAt", case added.status when 'waitlisted' then waiting + 1 end as "waitlistPosition"
    from added, decided`,
};

const LISTED = `from classes where visibility = 'public' and coalesce(ended_at, 'infinity') > now() - interval '14 days'`;

export const CLASS_LIST = {
  name: 'classList',
  text: `
    select c.id, t.id as "classTypeId", t.name as "classTypeName", t.category as "classTypeCategory", t.language,
      c.name, c.meetings, c.room_id as "roomId", room.name as "roomName", room.address as "roomAddress", c.visibility,
      null as "nextSpotOn", c.allows_trials as "allowsTrials", coalesce(c.price, t.price) as price, t.trial_price as "trialPrice", c.lesson_minutes as "lessonMinutes", c.track, tutor.name as "tutorName",
      c.first_date as "firstDate", c.last_date as "lastDate", c.fee_note as "feeNote", c.total_spots as "totalSpots",
      c.total_spots - seats.taken as "spotsLeft", seats.enrolled as "currentEnrollment", seats.waiting as "waitlistCount",
      case when c.status = 'active' and seats.taken = c.total_spots then 'full' else c.status end as status,
      c.last_date is null or c.status = 'pending' or exists (
        select from lessons where class_id = c.id and cancelled_by is null and starts_at > now()
      ) as "hasLessonsLeft",
      c.id = any(array(
        select e.class_id from learners l join enrollments e on e.learner_id = l.id where l.user_id = $1 and e.status = 'enrolled'
      )) as "isEnrolled",
      (select count(*)::int ${LISTED}) as total
    from (select * ${LISTED} order by weekday, start_minute, id limit $2) as c
    join class_types t on t.id = c.class_type_id
    left join rooms room on room.id = c.room_id
    left join tutors tutor on tutor.id = c.tutor_id,
    lateral (
      select count(*) filter (where status = 'enrolled')::int as enrolled, count(*) filter (where status <> 'waitlisted')::int as taken,
        count(*) filter (where status = 'waitlisted')::int as waiting
      from enrollments where class_id = c.id and status in ('waitlisted', 'offered', 'enrolled')
    ) as seats
    order by c.weekday, c.start_minute, c.id`,
};

export const HEATMAP = {
  name: 'heatmap',
  text: `
    select json_object_agg(mark, learners) as heatmap
    from (
      select mark, count(*) as learners
      from (
        select unnest(marks) as mark from availability_requests r
        where class_type_id = $1 and state = 'open' and not exists (
          select from enrollments e join classes c on c.id = e.class_id
          where e.learner_id = r.learner_id and c.class_type_id = $1 and e.status in ('offered', 'enrolled')
            and e.id <> all(r.earlier_enrollments)
        )
      ) as marks
      group by mark
    ) as counts`,
};
