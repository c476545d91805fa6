import type { ClassTypeView } from '@contract/class-types.ts';
import type { ClassView } from '@contract/classes.ts';
import type { MyEnrollment } from '@contract/enrollments.ts';
import { useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { classesQuery, classTypesQuery, myEnrollmentsQuery } from '../../api/queries.ts';
import { useSession } from '../../api/session.ts';
import { isLive } from '../../booking/enrollments.ts';

export interface Timetable {
  classes: ClassView[];
  classTypes: ClassTypeView[];
  /** The family's seats, offers and waitlist places in a class. */
  placesIn: (classId: string) => MyEnrollment[];
  /** Undefined once every class is loaded. */
  loadMore: (() => unknown) | undefined;
  isLoadingMore: boolean;
}

interface TimetableResult {
  timetable: Timetable | undefined;
  failed: boolean;
  retry: () => void;
}

/** For a view that must have every class before it can say anything. Gives whether some are still to come. */
export function useAllPages({ classes, loadMore, isLoadingMore }: Timetable, isWanted = true): boolean {
  useEffect(() => {
    if (isWanted && !isLoadingMore) loadMore?.();
  }, [isWanted, loadMore, isLoadingMore, classes.length]);
  return isWanted && Boolean(loadMore);
}

export function useTimetable(classType: string | undefined): TimetableResult {
  const isSignedIn = useSession() !== null;
  const classes = useInfiniteQuery(classesQuery(classType));
  const classTypes = useQuery(classTypesQuery);
  const enrollments = useQuery({ ...myEnrollmentsQuery, enabled: isSignedIn });
  const places = isSignedIn ? enrollments.data : [];
  const failures = [classes, classTypes, enrollments].filter(({ isError }) => isError);

  return {
    failed: failures.length > 0,
    retry: () => failures.forEach(({ refetch }) => void refetch()),
    timetable: classes.data &&
      classTypes.data &&
      places && {
        classes: classes.data.pages.flatMap(({ items }) => items),
        classTypes: classTypes.data,
        placesIn: (classId) => places.filter((place) => place.classId === classId && isLive(place)),
        loadMore: classes.hasNextPage ? classes.fetchNextPage : undefined,
        isLoadingMore: classes.isFetchingNextPage,
      },
  };
}
