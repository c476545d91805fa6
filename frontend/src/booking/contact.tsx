import { type Account, registerBody } from '@contract/accounts.ts';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { saveProfile, useAccount } from '../api/session.ts';
import { EmailField, NameField } from '../forms/fields.tsx';
import { PhoneField } from '../forms/PhoneField.tsx';
import { changesFrom, type Controlled, type Faults } from '../forms/useSiteForm.ts';
import { useText } from '../locales/LocaleProvider.tsx';
import { Button } from '../ui/Button.tsx';
import { Notice } from '../ui/Notice.tsx';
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
  const changes = changesFrom(account, contact);
  if (Object.keys(changes).length > 0) await saveProfile(changes);
}

interface Props extends Record<keyof Contact, Controlled<string>> {
  onAddChild: (name: string) => void;
}

export function ContactSection({ name, phone, onAddChild }: Props): ReactNode {
  const t = useText();
  const { email, name: holderName } = useAccount();
  const typed = name.value.trim();

  function addAsChild(): void {
    name.onChange(holderName);
    onAddChild(typed);
  }

  return (
    <Section title={t.fields.yourDetails}>
      <NameField hint={t.fields.nameHint} {...name} onChange={(event) => name.onChange(event.target.value)} />
      {typed && typed !== holderName && (
        <Notice tone="warning">
          <p>{t.fields.renames(holderName)}</p>
          <div>
            <Button variant="secondary" onClick={addAsChild}>
              {t.fields.addAsChild(typed)}
            </Button>
          </div>
        </Notice>
      )}
      <div className="columns">
        {email && (
          <EmailField
            value={email}
            readOnly
            hint={
              <Link to="/account" target="_blank">
                {t.fields.changeEmail}
              </Link>
            }
          />
        )}
        <PhoneField hint={t.fields.phoneHint} {...phone} />
      </div>
    </Section>
  );
}
