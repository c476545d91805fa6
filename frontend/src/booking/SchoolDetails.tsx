import { addressIn, phoneWords, whatsAppLink } from '@contract/branding.ts';
import { MapPin, MessageCircle, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSchool } from '../api/session.ts';
import { useLocale, useText } from '../locales/LocaleProvider.tsx';
import { ButtonAnchor } from '../ui/Button.tsx';

/** In a box of its own size, so that nothing moves when it arrives. */
export function Logo({ size = 40 }: { size?: number }): ReactNode {
  const { logoUrl } = useSchool();
  return logoUrl && <img className="logo" src={logoUrl} alt="" width={size} height={size} />;
}

/** The school's address and phone, if it has given them. */
export function Whereabouts(): ReactNode {
  const { address, phone } = useSchool();
  const place = addressIn(address, useLocale().locale);
  return (
    (place || phone) && (
      <address className="stack-tight">
        {place && (
          <p className="with-icon">
            <MapPin />
            {place}
          </p>
        )}
        {phone && (
          <p className="with-icon">
            <Phone />
            <a href={`tel:${phone}`}>{phoneWords(phone)}</a>
          </p>
        )}
      </address>
    )
  );
}

/** `about` starts the message. */
export function WhatsAppButton({ about }: { about?: string }): ReactNode {
  const [t, { whatsappNumber }] = [useText(), useSchool()];
  return (
    whatsappNumber && (
      <ButtonAnchor
        href={whatsAppLink(whatsappNumber) + (about ? `?text=${encodeURIComponent(about)}` : '')}
        target="_blank"
      >
        <MessageCircle />
        {t.shell.whatsApp}
      </ButtonAnchor>
    )
  );
}
