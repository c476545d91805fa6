import { fillMessage, isMessageKey, type MessageValues } from '@contract/messages.ts';
import { DAYS, minuteOf } from '@contract/week.ts';
import { dateLabel } from '../booking/labels.ts';
import type { Catalogue } from '../locales/locale.ts';
import { ApiError, isRefusal } from './client.ts';

const FEW_MINUTES = 5;

/** A message key in the reader's language. Anything else is a sentence already. */
export function translate(t: Catalogue, keyOrSentence: string, values: MessageValues = {}): string {
  if (!isMessageKey(keyOrSentence)) return keyOrSentence;
  const day = DAYS.find((name) => name === values.day);
  const minute = minuteOf(String(values.time));
  return fillMessage(t.messages[keyOrSentence], {
    ...values,
    ...(day && { day: t.time.days[day] }),
    ...(values.date && { date: dateLabel(t, String(values.date)) }),
    ...(!Number.isNaN(minute) && { time: t.time.clock(minute) }),
  });
}

/** The server's reason where it gave one, or else the fallback. */
export function explain(t: Catalogue, error: unknown, fallback = t.common.failed): string {
  if (!(error instanceof ApiError)) return fallback;
  const { code = '', detail, values, errorKeys = {} } = error.problem;
  if (code === 'rate_limited' && error.retryAfterSeconds > FEW_MINUTES * 60)
    return t.common.tooManyAttempts(Math.ceil(error.retryAfterSeconds / 60));
  if (code === 'learner_clash' && values?.date) return translate(t, 'learner_clash_on_date', values);
  const key = [code, ...Object.values(errorKeys)].find(isMessageKey);
  if (key) return translate(t, key, values);
  return (isRefusal(error) && detail) || fallback;
}
