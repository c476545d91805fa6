import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { isRefusal } from '../api/client.ts';
import { explain } from '../api/errors.ts';
import { useText } from '../locales/LocaleProvider.tsx';
import { LoadFailure, Loading } from './States.tsx';

/** A query's data, or else why there is none. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}): ReactNode {
  const t = useText();
  if (query.data !== undefined && !isRefusal(query.error)) return children(query.data);
  return query.isPending ? <Loading /> : <LoadFailure message={explain(t, query.error)} onRetry={query.refetch} />;
}
