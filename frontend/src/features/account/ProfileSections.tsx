import { prefsSchema } from '@contract/accounts.ts';
import { LOCALES, LOCALE_NAMES } from '@contract/choices.ts';
import type { ReactNode } from 'react';
import { queryClient } from '../../api/client.ts';
import { saveProfile, unsavedPrefs, useAccount, useSchool } from '../../api/session.ts';
import { contactSchema } from '../../booking/contact.tsx';
import { Form } from '../../forms/Form.tsx';
import { PhoneField } from '../../forms/PhoneField.tsx';
import { NameField } from '../../forms/fields.tsx';
import { changesFrom, useSiteForm } from '../../forms/useSiteForm.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { SelectField } from '../../ui/Field.tsx';
import { Section } from '../../ui/Page.tsx';
import { Tick } from '../../ui/Tick.tsx';

export function ProfileSection(): ReactNode {
  const t = useText();
  const { name, phone } = useAccount();
  const form = useSiteForm({
    defaults: { name, phone },
    schema: contactSchema,
    submit: (profile) =>
      saveProfile(changesFrom({ name, phone }, profile)).then(() =>
        queryClient.invalidateQueries({ queryKey: ['me'] }),
      ),
  });
  return (
    <Section title={t.account.profile}>
      <Form
        form={form}
        submitLabel={t.common.save}
        doneText={t.account.saved}
        submitVariant="secondary"
        collectsPersonalData
      >
        <div className="columns">
          <NameField {...form.field('name')} />
          <PhoneField {...form.control('phone')} />
        </div>
      </Form>
    </Section>
  );
}

export function MailSection(): ReactNode {
  const t = useText();
  const { prefs } = useAccount();
  const school = useSchool();
  const timeZone = prefs.timeZone ?? school.timeZone;
  const zones = new Set([school.timeZone, timeZone, ...Intl.supportedValuesOf('timeZone')]);
  const shown = { reminders: prefs.reminders ?? true, language: prefs.language ?? school.language, timeZone };
  const form = useSiteForm({
    defaults: shown,
    schema: prefsSchema,
    submit: (chosen) => saveProfile({ prefs: changesFrom(shown, chosen) }).then(unsavedPrefs.clear),
    failure: t.account.prefsFailed,
  });

  return (
    <Section title={t.account.mail}>
      <Form form={form} submitLabel={t.common.save} doneText={t.account.saved} submitVariant="secondary">
        <Tick label={t.account.reminders} hint={t.account.remindersHint} {...form.control('reminders')} />
        <div className="columns">
          <SelectField label={t.account.mailLanguage} hint={t.account.languageHint} {...form.field('language')}>
            {LOCALES.map((option) => (
              <option key={option} value={option} lang={option}>
                {LOCALE_NAMES[option]}
              </option>
            ))}
          </SelectField>
          <SelectField label={t.account.timeZone} hint={t.account.timeZoneHint} {...form.field('timeZone')}>
            {[...zones].map((zone) => (
              <option key={zone} value={zone}>
                {zone.replaceAll('_', ' ')}
              </option>
            ))}
          </SelectField>
        </div>
      </Form>
    </Section>
  );
}
