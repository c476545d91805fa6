import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
// oxlint-disable no-restricted-imports -- Build steps of both sites; nothing of them is bundled.
import { supportedBrowsers } from '../frontend/build/browsers.ts';
import { precompress } from '../frontend/build/precompress.ts';

const server = `http://127.0.0.1:${process.env.PORT ?? 3000}`;

export default defineConfig({
  base: '/admin/',
  publicDir: '../frontend/public',
  plugins: [react(), supportedBrowsers('/admin/'), precompress()],
  resolve: { alias: { '@contract': fileURLToPath(new URL('../backend/src/contract', import.meta.url)) } },
  build: { outDir: '../dist/admin', emptyOutDir: true, reportCompressedSize: false, chunkSizeWarningLimit: 1500 },
  // Whatever is not the console's own comes from the server: the API, the login page and the queue dashboard.
  server: { proxy: { '^/(?!admin)': server, '/admin/queues': server } },
});
