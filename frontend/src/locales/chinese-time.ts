/** A time of day as both Chinese scripts write it: 上午9:30, 下午4:00, 晚上7:00. */
export function chineseClock(minute: number): string {
  const hour = Math.floor(minute / 60) % 24;
  const period = ['凌晨', '上午', '下午', '晚上'][Math.floor(hour / 6)];
  return `${hour === 12 ? '中午' : period}${hour % 12 || 12}:${String(minute % 60).padStart(2, '0')}`;
}

export function genericZoneName(locale: string, timeZone: string): string {
  const parts = new Intl.DateTimeFormat(locale, { timeZone, timeZoneName: 'longGeneric' }).formatToParts();
  return parts.find(({ type }) => type === 'timeZoneName')?.value ?? timeZone;
}
