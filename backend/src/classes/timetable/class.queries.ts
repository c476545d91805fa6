import { sql } from '../../platform/database/sql.ts';

export const WITH_SEATS = sql`join class_seats seats on seats.class_id = c.id`;

export const SEATS_TAKEN = sql`(select count(*) from held_seats where class_id = c.id)`;
