/** Finding notices by what is in them. */
import { sql, type Expression, type ExpressionBuilder, type SqlBool } from 'kysely';
import { json } from '../../platform/database/queries.ts';
import { db, type Tables } from '../tables.ts';

export type PartFilter = (eb: ExpressionBuilder<Tables, 'notice_parts'>) => Expression<SqlBool>;

const NOTICE_IDS = db.selectFrom('notice_parts').select('noticeId');

export function noticesWith(filter: PartFilter): typeof NOTICE_IDS {
  return NOTICE_IDS.where(filter);
}

export function aboutLearner(learnerId: string): PartFilter {
  const family = db.selectFrom('learners').select('userId').where('id', '=', learnerId);
  return (eb) => eb('userId', '=', family).and(eb('learnerId', '=', learnerId).or('learnerId', 'is', null));
}

export function aboutClass(classId: string): PartFilter {
  return (eb) =>
    eb('classId', '=', classId).or(
      eb('classId', 'is', null)
        .and(sql`${eb.ref('facts')} -> 'classIds'`, 'is not', null)
        .and('facts', '@>', json({ classIds: [classId] })),
    );
}
