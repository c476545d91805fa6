/** What the first screens read. Free of React, so that the entry script can start these requests. */
import type { Account } from '@contract/accounts.ts';
import type { ClassTypeView } from '@contract/class-types.ts';
import type { ClassView } from '@contract/classes.ts';
import type { MyEnrollment } from '@contract/enrollments.ts';
import type { List } from '@contract/fields.ts';
import { LIMITS } from '@contract/limits.ts';
import { CLASSES_PER_PAGE } from '@contract/pages.ts';
import type { PublicSettings } from '@contract/settings.ts';
import {
  queryOptions,
  type InfiniteData,
  type QueryKey,
  type UseInfiniteQueryOptions,
  type UseQueryOptions,
} from '@tanstack/react-query';
import { api, call, queryClient, SESSION_KEY, shownAccount } from './client.ts';

export const schoolQuery = queryOptions({
  queryKey: ['school'],
  queryFn: (): Promise<PublicSettings> => call(api.GET('/api/school')),
  staleTime: 'static',
});

/** Nothing that was loaded for one person may be shown to the next. */
export function forgetAccountData(): void {
  for (const key of ['me', 'classes']) queryClient.removeQueries({ queryKey: [key] });
}

export const sessionQuery = queryOptions({
  queryKey: SESSION_KEY,
  queryFn: async (): Promise<Account | null> => {
    const { user } = await call(api.GET('/api/auth/session'));
    const shown = shownAccount();
    if (shown !== undefined && shown?.id !== user?.id) forgetAccountData();
    return user;
  },
  staleTime: 60_000,
  // Another tab may have logged in or out.
  refetchOnWindowFocus: 'always',
});

export const classTypesQuery = queryOptions({
  queryKey: ['class-types'],
  queryFn: async (): Promise<ClassTypeView[]> => (await call(api.GET('/api/class-types'))).items,
  staleTime: 60_000,
});

export const myEnrollmentsQuery = queryOptions({
  queryKey: ['me', 'enrollments'],
  queryFn: async (): Promise<MyEnrollment[]> =>
    (await call(api.GET('/api/me/enrollments', { params: { query: { limit: LIMITS.pageSize } } }))).items,
});

type ClassPages = UseInfiniteQueryOptions<List<ClassView>, Error, InfiniteData<List<ClassView>>, QueryKey, number>;

/** `classType` is a language, a category or the name of a class type. */
export function classesQuery(classType: string | undefined): ClassPages {
  return {
    queryKey: ['classes', classType],
    queryFn: ({ pageParam: offset }) =>
      call(api.GET('/api/classes', { params: { query: { classType, offset, limit: CLASSES_PER_PAGE } } })),
    initialPageParam: 0,
    getNextPageParam: ({ total }, _pages, offset) =>
      offset + CLASSES_PER_PAGE < total ? offset + CLASSES_PER_PAGE : undefined,
  };
}

export function classQuery(id: string): UseQueryOptions<ClassView> {
  return {
    queryKey: ['classes', 'one', id],
    queryFn: () => call(api.GET('/api/classes/{id}', { params: { path: { id } } })),
  };
}
