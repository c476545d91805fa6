import { type Locale, LOCALES } from '@contract/choices.ts';
import { LIMITS } from '@contract/limits.ts';
import { JADE } from '@contract/palette.ts';
import type { SchoolSettings, SettingsChanges } from '@contract/settings.ts';
import { Box, Button, Stack, Tab, Tabs } from '@mui/material';
import { type ReactElement, useEffect, useState } from 'react';
import { TextInput } from 'react-admin';
import { api, call } from '../api/client.ts';
import { useSettings } from '../api/queries.ts';
import { common } from '../i18n/common.ts';
import { currentLocale } from '../i18n/texts.ts';
import { ActionForm, FormError, SubmitButton } from '../ui/ActionForm.tsx';
import { FieldGrid, WIDE } from '../ui/fields.tsx';
import { useBound } from '../ui/inputs.tsx';
import { Columns, PageHeader, Panel, Row } from '../ui/page.tsx';
import { LOCALE_OPTIONS } from '../ui/pickers.tsx';
import { PictureControl } from './PictureControl.tsx';
import { isColour, SitePreview } from './SitePreview.tsx';
import { t } from './texts.ts';

function ColourInput(): ReactElement {
  const { value, onChange } = useBound<string | null>('brandColor');
  return (
    <Box sx={{ display: 'flex', gap: 1, alignItems: 'start' }}>
      <input
        type="color"
        aria-label={t.pickColour}
        value={isColour(value) ? value : JADE.main}
        onChange={({ target }) => onChange(target.value)}
        style={{ flex: 'none', width: 48, height: 40 }}
      />
      <TextInput source="brandColor" label={t.colour} placeholder={JADE.main} helperText={t.colourHint} />
    </Box>
  );
}

function Inputs({ locale, onLocale }: { locale: Locale; onLocale: (locale: Locale) => void }): ReactElement {
  const { logoUrl, homePictureUrl } = useSettings();
  const [chosen, others] = [{ sx: WIDE }, { sx: { display: 'none' } }];
  return (
    <>
      <Panel title={t.look}>
        <FieldGrid>
          <TextInput source="brandName" label={t.name} isRequired />
          <ColourInput />
          <PictureControl name="logo" url={logoUrl} />
          <PictureControl name="home" url={homePictureUrl} />
          <TextInput source="phone" type="tel" label={common.phone} />
          <TextInput source="whatsappNumber" type="tel" label={t.whatsApp} helperText={t.whatsAppHint} />
        </FieldGrid>
      </Panel>
      <Panel title={t.words} subtitle={t.wordsLead}>
        <Tabs value={locale} onChange={(_event, value: Locale) => onLocale(value)} sx={{ mb: 2 }}>
          {LOCALE_OPTIONS.map(({ value, label }) => (
            <Tab key={value} value={value} label={label} lang={value} />
          ))}
        </Tabs>
        <FieldGrid>
          {LOCALES.map((each) => (
            <Stack key={each} spacing={2.5} {...(each === locale ? chosen : others)}>
              <TextInput
                source={`homeTitle.${each}`}
                label={t.homeTitle}
                slotProps={{ htmlInput: { maxLength: 120 } }}
              />
              <TextInput
                source={`homeText.${each}`}
                label={t.homeText}
                multiline
                minRows={3}
                slotProps={{ htmlInput: { maxLength: 600 } }}
              />
              <TextInput
                source={`address.${each}`}
                label={t.address}
                slotProps={{ htmlInput: { maxLength: LIMITS.name } }}
              />
            </Stack>
          ))}
        </FieldGrid>
      </Panel>
      <FormError />
      <Row>
        <SubmitButton>{common.saveChanges}</SubmitButton>
        <Button href="/" target="_blank">
          {t.openSite}
        </Button>
      </Row>
    </>
  );
}

export default function SitePage(): ReactElement {
  const settings = useSettings();
  const [[firstColour], [locale, setLocale]] = [useState(settings.brandColor), useState(currentLocale)];
  // The console takes its colour when it loads.
  useEffect(() => void (settings.brandColor !== firstColour && location.reload()), [settings.brandColor, firstColour]);
  return (
    <>
      <PageHeader title={t.title} subtitle={t.lead} />
      <ActionForm<SchoolSettings>
        record={settings}
        submit={(_values, changes) => call(api.PATCH('/api/admin/settings', { body: changes as SettingsChanges }))}
        success={t.saved}
      >
        <Columns
          pinSide
          main={<Inputs locale={locale} onLocale={setLocale} />}
          side={<SitePreview locale={locale} />}
        />
      </ActionForm>
    </>
  );
}
