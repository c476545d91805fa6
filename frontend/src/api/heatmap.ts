import type { UseQueryOptions } from '@tanstack/react-query';
import { type BrowserStore, browserStore } from '../storage.ts';
import type { Heatmap } from '../ui/picker/heat.ts';
import { api, call, queryClient } from './client.ts';

const CACHE_MS = 5 * 60_000;

function cacheOf(classTypeId: string): BrowserStore<{ heatmap: Heatmap; savedAt: number }> {
  return browserStore('sessionStorage', `heatmap:${classTypeId}`);
}

/** The picker works without a heatmap, so a failure gives an empty one. */
async function loadHeatmap(id: string): Promise<Heatmap> {
  const cached = cacheOf(id).read();
  if (cached && Date.now() - cached.savedAt < CACHE_MS) return cached.heatmap;
  try {
    const { heatmap } = await call(api.GET('/api/class-types/{id}/heatmap', { params: { path: { id } } }));
    cacheOf(id).write({ heatmap, savedAt: Date.now() });
    return heatmap;
  } catch {
    return {};
  }
}

export function heatmapQuery(classTypeId: string): UseQueryOptions<Heatmap> {
  return { queryKey: ['heatmap', classTypeId], queryFn: () => loadHeatmap(classTypeId) };
}

export function forgetHeatmap(classTypeId: string): void {
  cacheOf(classTypeId).clear();
  queryClient.removeQueries({ queryKey: heatmapQuery(classTypeId).queryKey });
}
