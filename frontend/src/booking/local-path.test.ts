import { expect, it } from 'vitest';
import { localPath } from './local-path.ts';

const ORIGIN = 'https://school.example';

it('keeps a path on this site, with its query', () => {
  expect(localPath('/admin/students?q=1#top', ORIGIN)).toBe('/admin/students?q=1#top');
});

it.each([
  'https://other.example/',
  '//other.example',
  '/\\other.example',
  '/\t/other.example',
  '/.//other.example',
  'javascript:1',
  '//',
  '',
  null,
  7,
])('refuses %j', (address) => expect(localPath(address, ORIGIN)).toBeUndefined());
