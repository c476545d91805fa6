import { STATUS_CODES } from 'node:http';
import { isMessageKey, type MessageKey, type MessageValues } from '../../contract/messages.ts';
import type { ProblemDetails } from '../../contract/problem.ts';
import { translated } from '../../contract/wording.ts';
import { currentLocale, say, sentenceFor } from '../wording.ts';

interface ProblemOptions {
  /** For each invalid field, a message key or a sentence. */
  fields?: Record<string, string>;
  values?: MessageValues;
  retryAfterSeconds?: number;
}

/** A refusal that the caller is told about. Any other error is a 500 and stays in the log. */
export class Problem extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    keyOrSentence: string,
    readonly options: ProblemOptions = {},
  ) {
    super(sentenceFor(keyOrSentence, options.values));
  }

  toJSON(): ProblemDetails {
    const { fields, values } = this.options;
    const faults = Object.entries(fields ?? {});
    return {
      type: 'about:blank',
      title: STATUS_CODES[this.status] ?? 'Error',
      status: this.status,
      code: this.code,
      detail: translated(this.message, currentLocale()),
      values,
      errors: fields && Object.fromEntries(faults.map(([field, fault]) => [field, sentenceFor(fault, values)])),
      errorKeys: fields && Object.fromEntries(faults.filter(([, fault]) => isMessageKey(fault))),
    };
  }
}

export function invalid(fields: Record<string, string>, values?: MessageValues): Problem {
  return new Problem(
    400,
    'invalid_input',
    Object.values(fields)[0] ?? say('Invalid input', '輸入的資料無效', '输入的资料无效'),
    { fields, values },
  );
}

export function forbidden(
  sentence = say('Your account is not allowed to do this', '你的帳戶沒有權限進行此操作', '你的账户没有权限进行此操作'),
): Problem {
  return new Problem(403, 'forbidden', sentence);
}

/** Also the answer for someone else's record. */
export function notFound(what: string): Problem {
  return new Problem(
    404,
    'not_found',
    say(`${what} not found`, '找不到這項記錄，可能已被刪除', '找不到这条记录，可能已被删除'),
  );
}

export function found<Found>(record: Found | null | undefined, what: string): Found {
  if (record === null || record === undefined) throw notFound(what);
  return record;
}

/** A conflict that students can meet, and that their site translates. `field` is where a form shows it. */
export function refusal(key: MessageKey, values?: MessageValues, field?: string): Problem {
  return new Problem(409, key, key, { values, fields: field ? { [field]: key } : undefined });
}

/** A conflict that only staff can meet. The sentence comes from `say`. */
export function conflict(code: string, sentence: string, field?: string): Problem {
  return new Problem(409, code, sentence, { fields: field ? { [field]: sentence } : undefined });
}
