import type { ReactElement } from 'react';
import { useSchool } from '../api/queries.ts';
import { CheckboxInput } from './inputs.tsx';
import { t } from './texts.ts';

/** Asked only where WhatsApp can be sent automatically. */
export function ConsentInput({ source = 'whatsappConsent' }: { source?: string }): ReactElement | null {
  return useSchool().hasWhatsApp ? <CheckboxInput source={source} label={t.consent} hint={t.consentHint} /> : null;
}
