import { queryClient } from '../api/client.ts';
import { heatmapQuery } from '../api/heatmap.ts';
import {
  classesQuery,
  classQuery,
  classTypesQuery,
  myEnrollmentsQuery,
  schoolQuery,
  sessionQuery,
} from '../api/queries.ts';

async function prefetchOwnSeats(): Promise<void> {
  await queryClient.prefetchQuery(sessionQuery);
  if (queryClient.getQueryData(sessionQuery.queryKey)) await queryClient.prefetchQuery(myEnrollmentsQuery);
}

/** Starts every request that the page at this address will make, so that none waits for another. */
export function prefetchFirstScreen({ pathname, search }: Location): Promise<unknown> {
  const [, page = '', id] = pathname.split('/');
  const classType = new URLSearchParams(search).get('class_type') || undefined;
  return Promise.all([
    queryClient.prefetchQuery(schoolQuery),
    page === 'classes' ? prefetchOwnSeats() : queryClient.prefetchQuery(sessionQuery),
    ['', 'start', 'classes'].includes(page) && queryClient.prefetchQuery(classTypesQuery),
    page === 'start' && id && queryClient.prefetchQuery(heatmapQuery(id)),
    page === 'classes' &&
      (id ? queryClient.prefetchQuery(classQuery(id)) : queryClient.prefetchInfiniteQuery(classesQuery(classType))),
  ]);
}
