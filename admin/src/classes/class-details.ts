import type { AdminClass, AdminClassDetails } from '@contract/classes.ts';
import { useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { useNavigate } from 'react-router';
import { api, byId, call } from '../api/client.ts';

const keyOf = (classId: string): string[] => ['classes', 'details', classId];

/** Never from an earlier visit: a form that opened on an old copy would be refused as a clash of edits. */
export function useClassDetails(classId: string): UseQueryResult<AdminClassDetails> {
  return useQuery({
    queryKey: keyOf(classId),
    queryFn: () => call(api.GET('/api/admin/classes/{id}', byId(classId))),
    gcTime: 0,
  });
}

/** Active, full and pending classes can be edited and cancelled. */
export function isLive({ status }: Pick<AdminClass, 'status'>): boolean {
  return status !== 'cancelled' && status !== 'completed';
}

/** Goes to a class's page, as the server has just answered it, with a message about what was done. */
export function useShowClass(): (details: AdminClassDetails, message: string) => void {
  const navigate = useNavigate();
  const queryClient = useQueryClient();
  return (details, message) => {
    queryClient.setQueryData(keyOf(details.id), details);
    void navigate(`/class/${details.id}`, { state: { message } });
  };
}
