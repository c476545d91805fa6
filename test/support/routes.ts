import { ok } from './client.ts';
import type { School } from './school.ts';

/** Whether an admin gets an answer from its bare address. */
export function isPlainGet({ method, path, operation }) {
  return (
    method === 'GET' && !/^\/(webhooks|teach)\//.test(path) && !operation.parameters?.some(({ required }) => required)
  );
}

/** Every operation of the API, from its own OpenAPI document. Paths are below `/api`. */
export async function routesOf(school: Pick<School, 'visitor'>) {
  const document = await ok(school.visitor().get('/openapi.json'));
  const routes = Object.entries(document.paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(([verb, operation]) => {
      const route = { method: verb.toUpperCase(), path: path.replace(/^\/api/, '') };
      return { ...route, name: `${route.method} ${route.path}`, access: operation['x-access'], operation };
    }),
  );
  return { routes, schemas: document.components.schemas };
}
