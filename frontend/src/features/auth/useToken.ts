import { useSearchParams } from 'react-router';

/** The token of a mailed link. A missing one is refused in the same words as a spent one. */
export function useToken(): string {
  return useSearchParams()[0].get('token') ?? '';
}
