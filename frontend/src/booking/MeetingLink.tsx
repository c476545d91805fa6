import { Video } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../locales/LocaleProvider.tsx';
import { ButtonAnchor } from '../ui/Button.tsx';

export function MeetingLink({ href }: { href: string | null }): ReactNode {
  const t = useText();
  return (
    href && (
      <ButtonAnchor href={href} target="_blank">
        <Video />
        {t.mine.meetingLink}
      </ButtonAnchor>
    )
  );
}
