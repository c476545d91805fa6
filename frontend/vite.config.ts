import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { supportedBrowsers } from './build/browsers.ts';
import { precompress } from './build/precompress.ts';
import { preloadModule } from './build/preload-module.ts';

const server = `http://127.0.0.1:${process.env.PORT ?? 3000}`;

export default defineConfig({
  plugins: [react(), supportedBrowsers(), preloadModule('src/app/render.tsx'), precompress()],
  resolve: { alias: { '@contract': fileURLToPath(new URL('../backend/src/contract', import.meta.url)) } },
  build: {
    outDir: '../dist/frontend',
    emptyOutDir: true,
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
  server: { proxy: { '/api': server, '/admin': server } },
});
