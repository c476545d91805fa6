import type { AdminClassType } from '@contract/class-types.ts';
import type { Features } from '@contract/features.ts';
import { LIMITS } from '@contract/limits.ts';
import type { RoomView } from '@contract/rooms.ts';
import type { PublicSettings, SchoolSettings } from '@contract/settings.ts';
import type { TermView } from '@contract/terms.ts';
import type { TutorView } from '@contract/tutors.ts';
import { queryOptions, useQuery, type UseQueryResult, useSuspenseQuery } from '@tanstack/react-query';
import { useGetList } from 'react-admin';
import { api, call } from './client.ts';

const ALL = { pagination: { page: 1, perPage: LIMITS.pageSize } };
const A_MINUTE = 60_000;

const settingsQuery = queryOptions({
  queryKey: ['settings'],
  queryFn: () => call(api.GET('/api/admin/settings')),
  staleTime: A_MINUTE,
});

export const schoolQuery = queryOptions({
  queryKey: ['school'],
  queryFn: () => call(api.GET('/api/school')),
  staleTime: A_MINUTE,
});

/** The settings that anyone may read, which are loaded before the console is drawn. */
export function useSchool(): PublicSettings {
  return useSuspenseQuery(schoolQuery).data;
}

export const featuresQuery = queryOptions({
  queryKey: ['features'],
  queryFn: () => call(api.GET('/api/admin/features')),
  staleTime: A_MINUTE,
});

/** None of them until the answer has come. */
export function useFeatures(): Partial<Features> {
  return useQuery(featuresQuery).data ?? {};
}

/** Every setting, for pages that only admins open. */
export function useSettings(): SchoolSettings {
  return useSuspenseQuery(settingsQuery).data;
}

/** Archived ones too. */
export function useClassTypes(): UseQueryResult<AdminClassType[]> {
  return useGetList<AdminClassType>('class-types', ALL);
}

/** Inactive ones too. */
export function useTutors(): UseQueryResult<TutorView[]> {
  return useGetList<TutorView>('tutors', ALL);
}

/** Archived ones too. */
export function useRooms(): UseQueryResult<RoomView[]> {
  return useGetList<RoomView>('rooms', ALL);
}

/** A school without rooms is shown nothing about them. */
export function useHasRooms(): boolean {
  return Boolean(useRooms().data?.length);
}

/** The latest first. */
export function useTerms(): UseQueryResult<TermView[]> {
  return useGetList<TermView>('terms', ALL);
}
