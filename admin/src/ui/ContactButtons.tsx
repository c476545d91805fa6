import { whatsAppLink } from '@contract/branding.ts';
import { Button, IconButton, Link } from '@mui/material';
import { Mail, MessageCircle, Phone } from 'lucide-react';
import type { ReactElement } from 'react';
import { common } from '../i18n/common.ts';
import { Row } from './page.tsx';
import { t } from './texts.ts';

/** A number to call, and its WhatsApp, where a row has no room for buttons. */
export function PhoneLinks({ name, phone }: { name: string; phone: string }): ReactElement | null {
  if (!phone) return null;
  return (
    <Row sx={{ gap: 0.25, flexWrap: 'nowrap', typography: 'body2' }}>
      <Link href={`tel:${phone}`} sx={{ py: 0.5 }}>
        {phone}
      </Link>
      <IconButton
        color="primary"
        href={whatsAppLink(phone)}
        target="_blank"
        rel="noreferrer"
        aria-label={`WhatsApp ${name}`}
        sx={{ displayPrint: 'none' }}
      >
        <MessageCircle size={17} />
      </IconButton>
    </Row>
  );
}

export function ContactButtons({ email, phone }: { email: string | null; phone: string | null }): ReactElement {
  const ways = [
    { label: t.call, icon: Phone, href: phone && `tel:${phone}` },
    { label: common.email, icon: Mail, href: email && `mailto:${encodeURIComponent(email).replace('%40', '@')}` },
    { label: 'WhatsApp', icon: MessageCircle, href: phone && whatsAppLink(phone) },
  ];
  return (
    <Row sx={{ gap: 0.75, '& > *': { flex: '1 1 auto', minHeight: 36 } }}>
      {ways.map(({ label, icon: Icon, href }) => (
        <Button
          key={label}
          size="small"
          variant="outlined"
          startIcon={<Icon size={15} />}
          {...(href ? { href } : { disabled: true })}
          {...(href?.startsWith('https:') && { target: '_blank', rel: 'noreferrer' })}
        >
          {label}
        </Button>
      ))}
    </Row>
  );
}
