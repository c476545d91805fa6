/** Compares two OpenAPI documents. The API may take more and answer more than it did, and never less. */

const CALLERS = {
  anyone: ['visitor', 'student', 'desk', 'ops', 'admin'],
  signedIn: ['student', 'desk', 'ops', 'admin'],
  desk: ['desk', 'admin'],
  staff: ['ops', 'admin'],
  admin: ['admin'],
};

/** A sentence for each thing that a client of `released` can no longer rely on in `present`. */
export function breaksOf(released, present): string[] {
  const presentOperations = operationsOf(present);
  return [...operationsOf(released)].flatMap(([name, was]) => {
    const now = presentOperations.get(name);
    return now ? [...operationBreaks(name, was, now)] : [`${name} is gone`];
  });
}

/** By method and path, with each schema in place of its reference. */
function operationsOf({ paths, components }) {
  const resolved = (_key: string, value) => {
    if (value?.$ref) return components.schemas[value.$ref.split('/').at(-1)];
    return value?.allOf ? { ...resolved('', value.allOf[0]), ...value, allOf: undefined } : value;
  };
  return new Map(
    Object.entries(JSON.parse(JSON.stringify(paths, resolved))).flatMap(([path, operations]) =>
      Object.entries(operations).map(([verb, operation]) => [`${verb.toUpperCase()} ${path}`, operation]),
    ),
  );
}

function* operationBreaks(name: string, was, now) {
  for (const caller of CALLERS[was['x-access']]) {
    if (!CALLERS[now['x-access']]?.includes(caller)) yield `${name} is closed to ${caller}`;
  }
  yield* schemaBreaks(`${name} parameters`, parametersOf(was), parametersOf(now), 'input');
  if (was.requestBody) yield* contentBreaks(`${name} body`, was.requestBody, now.requestBody, 'input');
  else if (now.requestBody?.content['application/json']?.schema.required?.length) yield `${name} needs a body`;
  for (const [status, answer] of Object.entries(was.responses)) {
    yield* contentBreaks(`${name} answer ${status}`, answer, now.responses[status], 'output');
  }
}

function parametersOf({ parameters = [] }) {
  return {
    properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
  };
}

function* contentBreaks(place: string, was, now, direction: 'input' | 'output') {
  if (!now) return yield `${place} is gone`;
  for (const [mediaType, { schema }] of Object.entries(was.content ?? {})) {
    yield* schemaBreaks(place, schema, now.content?.[mediaType]?.schema, direction);
  }
}

const variantsOf = (schema) => (schema.anyOf ?? schema.oneOf)?.map((one) => ({ nullable: schema.nullable, ...one }));

function* schemaBreaks(place: string, was, now, direction: 'input' | 'output') {
  if (!now) return yield `${place} is gone`;
  if (variantsOf(was) || variantsOf(now)) {
    const [before, after] = [variantsOf(was) ?? [was], variantsOf(now) ?? [now]];
    const agree = (one, other) => schemaBreaks(place, one, other, direction).next().done;
    const isKept = before.every((one) => after.some((other) => agree(one, other)));
    const isKnown = direction === 'input' || after.every((other) => before.some((one) => agree(one, other)));
    if (!isKept || !isKnown) yield `${place} has other forms`;
    return;
  }

  // Whatever the sender may write, the reader must understand.
  const [written, read] = direction === 'input' ? [was, now] : [now, was];
  const isNumber = written.type === 'integer' && read.type === 'number';
  if (written.type !== read.type && !isNumber) return yield `${place} was ${was.type} and is ${now.type}`;
  if (written.nullable && !read.nullable) yield `${place} has changed whether it may be null`;
  if (read.format && read.format !== written.format) yield `${place} has another format`;
  for (const field of read.required ?? []) {
    const isGone = !now.properties[field];
    if (!isGone && !written.required?.includes(field)) yield `${place}.${field} has changed whether it is required`;
  }
  for (const value of was.enum ?? []) if (now.enum && !now.enum.includes(value)) yield `${place} has lost ${value}`;
  if (direction === 'input') yield* narrowings(place, was, now);

  for (const [field, schema] of Object.entries(was.properties ?? {})) {
    yield* schemaBreaks(`${place}.${field}`, schema, now.properties?.[field], direction);
  }
  for (const part of ['items', 'additionalProperties']) {
    if (typeof was[part] === 'object') yield* schemaBreaks(`${place}[]`, was[part], now[part], direction);
  }
}

function* narrowings(place: string, was, now) {
  if ('default' in was && JSON.stringify(was.default) !== JSON.stringify(now.default)) {
    yield `${place} has another default`;
  }
  if (now.enum && !was.enum) yield `${place} is held to a list`;
  if (now.pattern && now.pattern !== was.pattern) yield `${place} has another pattern`;
  for (const limit of ['minimum', 'minLength', 'minItems']) {
    if (now[limit] > (was[limit] ?? (limit === 'minimum' ? -Infinity : 0))) yield `${place} has a higher ${limit}`;
  }
  for (const limit of ['maximum', 'maxLength', 'maxItems']) {
    if (now[limit] < (was[limit] ?? Infinity)) yield `${place} has a lower ${limit}`;
  }
}
