import type { Plugin } from 'vite';

/** Puts the one style sheet in the page, so that a slow phone paints it without a second round trip. */
export function inlineStyles(): Plugin {
  return {
    name: 'inline-styles',
    apply: 'build',
    transformIndexHtml: (html, { bundle = {} }) =>
      html.replace(/<link rel="stylesheet"[^>]* href="\/(.+?)">/, (_link, fileName: string) => {
        const sheet = bundle[fileName];
        if (sheet?.type !== 'asset') throw new Error(`The build has no ${fileName}`);
        return `<style>${sheet.source}</style>`;
      }),
  };
}
