/** In the order of asking, since each browser also names those that it descends from. */
const BROWSERS = {
  Edg: 'Edge',
  SamsungBrowser: 'Samsung Internet',
  Firefox: 'Firefox',
  FxiOS: 'Firefox',
  Chrome: 'Chrome',
  CriOS: 'Chrome',
  Safari: 'Safari',
};
const SYSTEMS = {
  iPhone: 'iPhone',
  iPad: 'iPad',
  Android: 'Android',
  Windows: 'Windows',
  Macintosh: 'Mac',
  Linux: 'Linux',
};

/** Just enough for someone to know their own logins. */
export function deviceOf(userAgent = ''): string {
  return [BROWSERS, SYSTEMS]
    .flatMap((names) => Object.entries(names).find(([sign]) => userAgent.includes(sign))?.[1] ?? [])
    .join(', ');
}
