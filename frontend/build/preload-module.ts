import type { Plugin } from 'vite';

/** Makes the page fetch a dynamically imported module, and what it imports, without waiting for the entry script. */
export function preloadModule(source: string): Plugin {
  return {
    name: 'preload-module',
    apply: 'build',
    transformIndexHtml(html, { bundle = {} }) {
      const chunk = Object.values(bundle)
        .filter((output) => output.type === 'chunk')
        .find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(source)));
      if (!chunk) throw new Error(`No chunk holds ${source}`);
      return [chunk.fileName, ...chunk.imports]
        .filter((file) => !html.includes(file))
        .map((file) => ({
          tag: 'link',
          attrs: { rel: 'modulepreload', crossorigin: true, href: `/${file}` },
          injectTo: 'head',
        }));
    },
  };
}
