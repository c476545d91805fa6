import { queryOptions } from '@tanstack/react-query';
import { api, call } from '../../api/client.ts';

export const calendarsQuery = queryOptions({
  queryKey: ['me', 'calendars'],
  queryFn: async () => (await call(api.GET('/api/me/calendars'))).items,
});

export const feedQuery = queryOptions({
  queryKey: ['me', 'calendar-feed'],
  queryFn: () => call(api.GET('/api/me/calendar-feed')),
});
