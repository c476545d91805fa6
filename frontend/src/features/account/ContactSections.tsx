import { CHANNEL_CHOICES } from '@contract/choices.ts';
import { guardianBody } from '@contract/contacts.ts';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { saveProfile, useAccount, useSchool } from '../../api/session.ts';
import { Form } from '../../forms/Form.tsx';
import { EmailField, NameField } from '../../forms/fields.tsx';
import { changesFrom, useSiteForm } from '../../forms/useSiteForm.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { ChooseOne } from '../../ui/Choices.tsx';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { TextField } from '../../ui/Field.tsx';
import { Section } from '../../ui/Page.tsx';
import { Tick } from '../../ui/Tick.tsx';

const channelsSchema = z.object({ whatsappConsent: z.boolean(), channel: z.enum(CHANNEL_CHOICES) });

/** A school without automatic WhatsApp has nothing to choose between. */
export function ChannelsSection(): ReactNode {
  const t = useText();
  const { email, phone, whatsappConsent, prefs } = useAccount();
  const shown = { whatsappConsent, channel: prefs.channel ?? 'whatsapp' };
  const form = useSiteForm({
    defaults: shown,
    schema: channelsSchema,
    submit: (chosen) => {
      const { channel, ...consent } = changesFrom(shown, chosen);
      return saveProfile({ ...consent, prefs: { channel } });
    },
  });
  const consent = form.control('whatsappConsent');
  if (!useSchool().hasWhatsApp || !phone) return null;
  return (
    <Section title={t.account.channels}>
      <Form form={form} submitLabel={t.common.save} doneText={t.account.saved} submitVariant="secondary">
        <Tick label={t.account.whatsapp(phone)} hint={t.account.whatsappHint} {...consent} />
        {consent.value && email && (
          <ChooseOne
            legend={t.account.channel}
            options={CHANNEL_CHOICES}
            labelOf={(choice) => t.account.channelChoices[choice]}
            {...form.control('channel')}
          />
        )}
      </Form>
    </Section>
  );
}

export function GuardianSection(): ReactNode {
  const t = useText();
  const { guardian } = useAccount();
  const { hasWhatsApp } = useSchool();
  const form = useSiteForm({
    defaults: guardian ?? { name: '', email: '', phone: '', whatsappConsent: false },
    schema: guardianBody,
    submit: (named) => saveProfile({ guardian: named }),
  });
  const remove = guardian && (
    <ConfirmButton
      label={t.account.removeGuardian}
      question={t.account.removeGuardianQuestion(guardian.name)}
      action={() => saveProfile({ guardian: null })}
    />
  );
  return (
    <Section title={t.account.guardian} lead={hasWhatsApp ? t.account.guardianLead : t.account.guardianByMail}>
      <details open={Boolean(guardian)}>
        <summary>{guardian?.name ?? t.account.addGuardian}</summary>
        <Form
          form={form}
          submitLabel={t.common.save}
          doneText={guardian ? t.account.saved : undefined}
          submitVariant="secondary"
          secondary={remove}
        >
          <NameField label={t.account.guardianName} autoComplete="off" {...form.field('name')} />
          <div className="columns">
            <EmailField label={t.account.guardianEmail} autoComplete="off" required={false} {...form.field('email')} />
            <TextField label={t.account.guardianPhone} type="tel" autoComplete="off" {...form.field('phone')} />
          </div>
          {hasWhatsApp && (
            <Tick
              label={t.account.guardianConsent}
              hint={t.account.guardianConsentHint}
              {...form.control('whatsappConsent')}
            />
          )}
        </Form>
      </details>
    </Section>
  );
}
