import { sql } from '../../platform/database/sql.ts';

/**
 * Who the mail `m` goes to, as things stand. No row for an account that is closed, not yet invited or without an address, a tutor without
 * an address, or a school without a notification address.
 */
export const RECIPIENT = sql`
  lateral (
    select name, email, prefs->>'language' as locale, prefs->>'timeZone' as time_zone
    from users where m.audience = 'account' and id = m.user_id and gets_mail
    union all
    select name, email, mail_language, null from tutors where m.audience = 'tutor' and id = m.tutor_id and email <> ''
    union all
    select first_name || ' ' || last_name, email, mail_language, null
    from applications where m.audience = 'applicant' and id = m.application_id
    union all
    select '', value #>> '{}', 'en', null from settings where m.audience = 'school' and name = 'notificationEmail'
  ) as recipient`;
