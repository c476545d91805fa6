import type { ReactNode } from 'react';
import { useText } from '../locales/LocaleProvider.tsx';
import { DownloadButton } from '../ui/DownloadButton.tsx';

export function CalendarFileLink({ enrollmentId }: { enrollmentId: string }): ReactNode {
  return <DownloadButton href={`/api/enrollments/${enrollmentId}/calendar.ics`}>{useText().join.file}</DownloadButton>;
}
