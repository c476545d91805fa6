import { kebabCase } from 'es-toolkit';
import type { Calls } from './call.ts';

const files = Object.entries(import.meta.glob<Calls>('./calls/*.ts', { eager: true, import: 'calls' }));

export const calls: Calls = Object.assign({}, ...files.map(([, ofFile]) => ofFile));

/** For each operation that has no call, the line to add and the file where its neighbours are. */
export function missingCalls(routes: { name: string; operation }[]) {
  const tagOf = (route) => route.operation.tags[0];
  return routes
    .filter(({ name }) => !(name in calls))
    .map((route) => {
      const neighbour = routes.find((other) => other.name in calls && tagOf(other) === tagOf(route));
      const file =
        files.find(([, ofFile]) => neighbour?.name in ofFile)?.[0] ?? `./calls/${kebabCase(tagOf(route))}.ts`;
      const inputs = [route.name.includes('{') && 'path: …', route.operation.requestBody && 'body: …'].filter(Boolean);
      const call = inputs.length > 0 ? `async (s) => ({ ${inputs.join(', ')} })` : 'plain';
      return `Add to \`calls\` in test/shipped/${file.slice(2)}:  '${route.name}': ${call},`;
    })
    .join('\n');
}
