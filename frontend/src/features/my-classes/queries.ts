import type { EnrollmentCalendar } from '@contract/calendars.ts';
import type { MyEnrollment } from '@contract/enrollments.ts';
import { queryOptions } from '@tanstack/react-query';
import { api, call } from '../../api/client.ts';

export interface Seat {
  enrollment: MyEnrollment;
  calendar: EnrollmentCalendar | undefined;
}

export const calendarsQuery = queryOptions({
  queryKey: ['me', 'calendars'],
  queryFn: async () => (await call(api.GET('/api/me/calendars'))).items,
});

export const guestsQuery = queryOptions({
  queryKey: ['me', 'guests'],
  queryFn: async () => (await call(api.GET('/api/me/guests'))).items,
});

export const creditsQuery = queryOptions({
  queryKey: ['me', 'credits'],
  queryFn: async () => (await call(api.GET('/api/me/credits'))).items,
});
