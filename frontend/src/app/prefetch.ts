import { queryClient } from '../api/client.ts';
import { heatmapQuery } from '../api/heatmap.ts';
import { classesQuery, classTypesQuery, myEnrollmentsQuery, schoolQuery, sessionQuery } from '../api/queries.ts';

async function prefetchOwnSeats(): Promise<void> {
  await queryClient.prefetchQuery(sessionQuery);
  if (queryClient.getQueryData(sessionQuery.queryKey)) await queryClient.prefetchQuery(myEnrollmentsQuery);
}

/** Starts every request that the page at this address will make, so that none waits for another. */
export function prefetchFirstScreen({ pathname, search }: Location): void {
  const [, page, id] = pathname.split('/');
  void queryClient.prefetchQuery(schoolQuery);
  void queryClient.prefetchQuery(sessionQuery);
  if (page === 'start' || page === 'classes') void queryClient.prefetchQuery(classTypesQuery);
  if (page === 'start' && id) void queryClient.prefetchQuery(heatmapQuery(id));
  if (page === 'classes' && !id) {
    void queryClient.prefetchInfiniteQuery(classesQuery(new URLSearchParams(search).get('class_type') || undefined));
    void prefetchOwnSeats();
  }
}
