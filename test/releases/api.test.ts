import { describe, expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { schoolForTest } from '../support/school.ts';
import { breaksOf } from './api-breaks.ts';
import { RELEASES } from './frozen.ts';

test('every released route, parameter and field is still there', async () => {
  const school = await schoolForTest({ workers: false });
  const present = await ok(school.visitor().get('/openapi.json'));
  for (const { number, read } of RELEASES) expect(breaksOf(read('openapi'), present), `release ${number}`).toEqual([]);
});

describe('the comparison', () => {
  function breaksAfter(change) {
    const [released, changed] = [RELEASES[0].read('openapi'), RELEASES[0].read('openapi')];
    const { get: list, post: create } = changed.paths['/api/admin/classes'];
    const body = create.requestBody.content['application/json'].schema;
    change({ paths: changed.paths, list, create, body, account: changed.components.schemas.Account });
    return breaksOf(released, changed).join('\n');
  }

  test.each([
    ['GET /api/me is gone', ({ paths }) => delete paths['/api/me'].get],
    ['GET /api/me is closed to student', ({ paths }) => (paths['/api/me'].get['x-access'] = 'admin')],
    ['parameters.limit is gone', ({ list }) => (list.parameters = [])],
    ['limit has another default', ({ list }) => (list.parameters.find((p) => p.name === 'limit').schema.default = 5)],
    ['answer 201 is gone', ({ create }) => delete create.responses[201]],
    ['body.tutorId has changed whether it is required', ({ body }) => body.required.push('tutorId')],
    ['body.tutorId has changed whether it may be null', ({ body }) => delete body.properties.tutorId.nullable],
    ['body.day has lost Sunday', ({ body }) => body.properties.day.enum.pop()],
    ['body.totalSpots has a lower maximum', ({ body }) => body.properties.totalSpots.maximum--],
    ['GET /api/auth/session answer 200.user.phone is gone', ({ account }) => delete account.properties.phone],
    ['email was string and is number', ({ account }) => (account.properties.email.type = 'number')],
    ['email has changed whether it may be null', ({ account }) => (account.properties.email.nullable = true)],
    ['email has changed whether it is required', ({ account }) => (account.required = ['id'])],
  ])('notices that %s', (sentence, change) => {
    expect(breaksAfter(change)).toContain(sentence);
  });

  test('allows additions', () => {
    const add = ({ create, body, account }) => {
      create['x-access'] = 'desk';
      body.properties.roomId = account.properties.nickname = { type: 'string' };
      body.properties.totalSpots.maximum++;
      account.properties.role.enum.push('tutor');
    };
    expect(breaksAfter(add)).toBe('');
  });
});
