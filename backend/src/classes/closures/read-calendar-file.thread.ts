import { parentPort } from 'node:worker_threads';
import { readEvents, type Reader } from './calendar-events.ts';

parentPort?.once('message', ({ bytes, reader }: { bytes: Uint8Array; reader: Reader }) =>
  parentPort?.postMessage(readEvents(Buffer.from(bytes), reader)),
);
parentPort?.postMessage('loaded');
