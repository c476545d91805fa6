import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/**
 * The oldest browsers that both sites work in. Three things follow this list: `lib` in each site's tsconfig.json, the
 * restricted properties in .oxlintrc.json, and the features that browser-notice.js looks for.
 */
const BROWSERS = ['ios15.4', 'safari15.4', 'chrome108', 'edge108', 'firefox121'];

/** No compiler can rewrite it, and Safari before 16.4 refuses the whole file that holds one. */
const LOOKBEHIND = /\(\?<[=!]/;

/** Compiles scripts and styles for the supported browsers, and tells the user of an older one. */
export function supportedBrowsers(base = '/'): Plugin {
  const notice = readFileSync(new URL('browser-notice.js', import.meta.url), 'utf8');
  const fileName = `assets/browser-notice-${createHash('sha256').update(notice).digest('hex').slice(0, 8)}.js`;
  return {
    name: 'supported-browsers',
    apply: 'build',
    config: () => ({ build: { target: BROWSERS } }),
    generateBundle(_options, bundle) {
      for (const output of Object.values(bundle)) {
        if (output.type === 'chunk' && LOOKBEHIND.test(output.code))
          this.error(`${output.fileName} has a regular expression with a lookbehind, which iOS 15 cannot read`);
      }
      this.emitFile({ type: 'asset', fileName, source: notice });
    },
    transformIndexHtml: () => [{ tag: 'script', attrs: { defer: true, src: base + fileName }, injectTo: 'head' }],
  };
}
