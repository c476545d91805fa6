import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { supportedBrowsers } from './build/browsers.ts';
import { inlineStyles } from './build/inline-styles.ts';
import { precompress } from './build/precompress.ts';
import { preloadModule } from './build/preload-module.ts';

const server = `http://127.0.0.1:${process.env.PORT ?? 3000}`;

function forBrowsers(plugin: Plugin): Plugin {
  return { ...plugin, applyToEnvironment: ({ name }) => name === 'client' };
}

export default defineConfig({
  plugins: [
    react(),
    ...[supportedBrowsers(), preloadModule('src/app/render.tsx'), inlineStyles(), precompress()].map(forBrowsers),
  ],
  resolve: { alias: { '@contract': fileURLToPath(new URL('../backend/src/contract', import.meta.url)) } },
  build: {
    outDir: '../dist/frontend',
    emptyOutDir: true,
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
  builder: {},
  environments: {
    // The same pages for the server. It holds its libraries, which an installed Hoiban does not have.
    ssr: {
      resolve: { noExternal: true },
      keepProcessEnv: false,
      build: {
        outDir: '../dist/frontend/server',
        copyPublicDir: false,
        rolldownOptions: { input: 'src/server/render-page.tsx' },
      },
    },
  },
  server: { proxy: { '/api': server, '/admin': server } },
});
