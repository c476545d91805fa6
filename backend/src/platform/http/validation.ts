import type { ArgumentMetadata, PipeTransform } from '@nestjs/common';
import { z } from 'zod';
import { LIMITS } from '../../contract/limits.ts';
import { worded } from '../../contract/wording.ts';
import { invalid } from './problem.ts';

const { bodyDepth, listLength } = LIMITS;
const TOO_DEEP = worded(
  `Values may be nested ${bodyDepth} deep at most`,
  `資料最多可有 ${bodyDepth} 層`,
  `数据最多可有 ${bodyDepth} 层`,
);
const TOO_MANY = worded(
  `A list may hold ${listLength} items at most`,
  `清單最多可有 ${listLength} 項`,
  `列表最多可有 ${listLength} 项`,
);

/** Refuses what PostgreSQL cannot store, and shapes that would be costly to check. */
function refuseUnsafe(value: unknown, field: string, depth: number): void {
  if (typeof value === 'string') {
    if (value.includes('\0') || !value.isWellFormed()) throw invalid({ [field]: 'text_unreadable' });
    return;
  }
  if (typeof value !== 'object' || value === null) return;
  if (depth >= bodyDepth) throw invalid({ [field]: TOO_DEEP });
  const entries = Object.entries(value);
  if (entries.length > listLength) throw invalid({ [field]: TOO_MANY });
  for (const [key, inner] of entries) refuseUnsafe(inner, depth === 0 ? key : field, depth + 1);
}

/** A fault inside a list belongs to the list's field, which is where a form can show it. */
function fieldOf(path: PropertyKey[]): string {
  const firstIndex = path.findIndex((step) => typeof step === 'number');
  return path.slice(0, firstIndex === -1 ? undefined : firstIndex).join('.') || 'body';
}

/** Gives the checked value, or throws a 400 with the first fault of each field. */
export function validate<Output>(schema: z.ZodType<Output>, value: unknown): Output {
  refuseUnsafe(value, 'body', 0);
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const faults = new Map<string, string>();
  for (const { path, message } of result.error.issues) {
    if (!faults.has(fieldOf(path))) faults.set(fieldOf(path), message);
  }
  throw invalid(Object.fromEntries(faults));
}

/** Applies the schema of `@Body({ schema })`, `@Query({ schema })` or `@Param(name, { schema })`. */
export class ValidationPipe implements PipeTransform {
  transform(value: unknown, { schema }: ArgumentMetadata): unknown {
    // A missing body counts as an empty one, so that the answer names the fields that it needs.
    return schema instanceof z.ZodType ? validate(schema, value ?? {}) : value;
  }
}
