import { type Account, registerBody } from '@contract/accounts.ts';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { saveProfile, useAccount } from '../api/session.ts';
import { EmailField, NameField } from '../forms/fields.tsx';
import { PhoneField } from '../forms/PhoneField.tsx';
import type { Controlled, Faults } from '../forms/useSiteForm.ts';
import { useText } from '../locales/LocaleProvider.tsx';
import { Section } from '../ui/Page.tsx';

interface Contact {
  name: string;
  phone: string;
}

export const contactSchema = registerBody.pick({ name: true, phone: true });

export function checkContact({ name, phone }: Contact): Faults {
  if (!name.trim()) return { name: 'fill_all_fields' };
  return phone.trim() ? {} : { phone: 'fill_all_fields' };
}

export async function saveContact(account: Account, contact: Contact): Promise<void> {
  if (contact.name !== account.name || contact.phone !== account.phone) await saveProfile(contact);
}

export function ContactSection({ name, phone }: Record<keyof Contact, Controlled<string>>): ReactNode {
  const t = useText();
  const { email } = useAccount();
  return (
    <Section title={t.fields.yourDetails}>
      <NameField {...name} onChange={(event) => name.onChange(event.target.value)} />
      <div className="columns">
        <EmailField
          value={email}
          readOnly
          hint={
            <Link to="/account" target="_blank">
              {t.fields.changeEmail}
            </Link>
          }
        />
        <PhoneField hint={t.fields.phoneHint} {...phone} />
      </div>
    </Section>
  );
}
