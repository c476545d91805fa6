import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { sql } from '../../backend/src/platform/database/sql.ts';
import { ok } from '../support/client.ts';
import { applicationForm } from '../support/resumes.ts';
import { routesOf } from '../support/routes.ts';
import { schoolForFile } from '../support/school.ts';

const school = schoolForFile({ workers: false, env: { SMTP_URL: '' } });

const AWKWARD = [
  '',
  ' ',
  '\0',
  '\ud800',
  "'; drop table users; --",
  '%_\\',
  '$1 ?',
  '{"a"}',
  '<script>',
  'a\r\nBcc: b@example.com',
  '__proto__',
  'constructor',
  '𨋢'.repeat(400),
  '0000-00-00',
  '2027-02-30',
  '9999-12-31',
  '2027-13',
  '2027-03-01T25:00:00Z',
  'Sunday-8:30 PM',
  -1,
  0,
  1.5,
  2 ** 31,
  2 ** 53,
  1e308,
  null,
  true,
  [],
  [null],
  [[]],
  {},
  { $ne: null },
];
const awkward = fc.oneof(
  { weight: 5, arbitrary: fc.constantFrom(...AWKWARD) },
  { weight: 1, arbitrary: fc.jsonValue({ maxDepth: 2 }) },
);

const PLAUSIBLE_TEXT = {
  time: '7:00 PM',
  email: 'sample@example.com',
  phone: '+852 9123 4567',
  month: '2027-03',
  track: 'hsk:3:adult',
  availabilities: 'Monday-7:00 PM',
  availability: 'Monday-7:00 PM',
  examYearPhase: 'Year 1',
  timeZone: 'Europe/London',
};

/** Values that the schema allows, so that one awkward field at a time gets past the others and into the service. */
function plausible(schema, name: string, known): fc.Arbitrary<unknown> {
  const inner = (part, partName = name) => plausible(part, partName, known);
  if (schema.$ref) return inner(known.schemas[schema.$ref.split('/').at(-1)]);
  const choices = schema.anyOf ?? schema.oneOf ?? schema.allOf;
  if (choices) return fc.oneof(...choices.map((choice) => inner(choice)));
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (schema.type === 'array') return fc.array(inner(schema.items), { minLength: 1, maxLength: 3 });
  if (schema.type === 'boolean') return fc.boolean();
  if (schema.type === 'integer' || schema.type === 'number') return fc.integer({ min: 1, max: 5 });
  if (schema.type === 'object') {
    const fields = Object.entries(schema.properties ?? {}).map(([field, part]) => [field, inner(part, field)]);
    return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [] });
  }
  if (schema.format === 'uuid' || /Ids?$/.test(name)) return known.idOf(name);
  if (schema.format === 'date' || name.endsWith('Date'))
    return fc.constantFrom('2027-02-01', '2027-03-09', '2027-06-30');
  if (schema.format === 'date-time') return fc.constantFrom('2027-03-02T11:00:00Z', '2027-03-09T11:30:00Z');
  return fc.constant(PLAUSIBLE_TEXT[name] ?? 'Sample text');
}

function mutated(schema, known) {
  const fields = Object.keys(schema.properties ?? {});
  const whole = plausible(schema, '', known);
  if (fields.length === 0) return whole;
  const oneFieldOff = fc
    .tuple(whole, fc.constantFrom(...fields), awkward)
    .map(([value, field, bad]) => ({ ...value, [field]: bad }));
  return fc.oneof({ weight: 4, arbitrary: oneFieldOff }, { weight: 2, arbitrary: whole });
}

function requestsTo({ path, operation }, known) {
  const inQuery = (operation.parameters ?? []).filter((parameter) => parameter.in === 'query');
  const query = {
    type: 'object',
    properties: Object.fromEntries(inQuery.map(({ name, schema }) => [name, schema])),
    required: inQuery.filter(({ required }) => required).map(({ name }) => name),
  };
  const { 'application/json': json, 'multipart/form-data': upload } = operation.requestBody?.content ?? {};
  const segments = path
    .split('/')
    .map((segment: string, index: number, all: string[]) =>
      segment.startsWith('{')
        ? fc.oneof(
            { weight: 5, arbitrary: known.idOf(all[index - 1]) },
            { weight: 1, arbitrary: awkward.map((bad) => `x${encode(bad)}`) },
          )
        : fc.constant(segment),
    );
  let body = fc.constant(undefined);
  if (json) body = fc.oneof({ weight: 6, arbitrary: mutated(json.schema, known) }, { weight: 1, arbitrary: awkward });
  if (upload) body = fc.tuple(awkward, fc.uint8Array()).map(([text, bytes]) => formOf(upload.schema, text, bytes));
  return fc.record({ segments: fc.tuple(...segments), query: mutated(query, known), body });
}

function encode(value: unknown) {
  return encodeURIComponent((typeof value === 'string' ? value : JSON.stringify(value)).toWellFormed());
}

function formOf(schema, text: unknown, bytes: Uint8Array) {
  const form = new FormData();
  for (const [field, { format }] of Object.entries(schema.properties)) {
    if (format === 'binary')
      form.set(field, new Blob([bytes, JSON.stringify(text)]), `${encode(text).slice(0, 20)}.csv`);
    else form.set(field, JSON.stringify(text));
  }
  return form;
}

/** Ids of real records, by the word that a path or field uses for them. */
async function knownRecords() {
  const tables = {
    'class-?type': 'class_types',
    class: 'classes',
    enrollment: 'enrollments',
    'learner|student': 'learners',
    tutor: 'tutors',
    application: 'applications',
    lesson: 'lessons',
    closure: 'closures',
    'availability|request': 'availability_requests',
    proposal: 'proposals',
    mail: 'emails',
  };
  const pools = [];
  for (const [word, table] of Object.entries(tables)) {
    const { rows } = await school.database.pool.query(`select id from ${table} order by ctid limit 4`);
    pools.push({ word: new RegExp(word, 'i'), ids: rows.map(({ id }) => id) });
  }
  const others = await school.database.rows(sql`select id from users where role = 'student' order by email`);
  const unknown = '00000000-0000-4000-8000-000000000000';
  return (name: string) =>
    fc.constantFrom(...(pools.find(({ word }) => word.test(name))?.ids ?? others.map(({ id }) => id)), unknown);
}

test('no route answers malformed input with a server error', async () => {
  const { id: tutorId } = await school.addTutor();
  const { id: classId } = await school.addClass({ tutorId, totalSpots: 2 });
  await school.addClass({ day: 'Friday' });
  for (const person of [school.admin, ...(await school.students(3))]) {
    await person.join(classId, { waitlist: true });
    await ok(
      person.post('/availability', {
        classTypeId: school.cantonese,
        cantoneseLevel: 'beginner',
        availabilities: ['Monday-7:00 PM'],
      }),
    );
  }
  await ok(school.visitor().post('/applications', applicationForm()));

  const { routes, schemas } = await routesOf(school);
  const known = { schemas, idOf: await knownRecords() };
  const endsSomething = ({ method, path }) => method === 'DELETE' || /\/(cancel|close|logout)$/.test(path);
  const failures = [];
  for (const route of routes.toSorted((a, b) => Number(endsSomething(a)) - Number(endsSomething(b)))) {
    for (const { segments, query, body } of await fc.sample(requestsTo(route, known), { seed: 2027, numRuns: 30 })) {
      const search = Object.entries(query).map(([name, value]) => `${name}=${encode(value)}`);
      const path = `${segments.join('/')}?${search.join('&')}`;
      const sender = route.access === 'anyone' ? school.visitor() : school.admin;
      const { status } = await sender.send(route.method, path, body);
      if (status >= 500) failures.push(`${route.method} ${path} ${JSON.stringify(body)}`);
    }
  }
  expect(failures).toEqual([]);
  expect((await school.admin.get('/admin/settings')).status).toBe(200);
});
