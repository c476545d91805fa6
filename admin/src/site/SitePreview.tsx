import { addressIn, phoneWords, textIn } from '@contract/branding.ts';
import type { Locale } from '@contract/choices.ts';
import { paletteOf } from '@contract/palette.ts';
import type { SchoolSettings } from '@contract/settings.ts';
import { inLanguage } from '@contract/wording.ts';
import { Box, Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { Detail, Panel } from '../ui/page.tsx';
import { COLORS, FONTS } from '../ui/tokens.ts';
import { t } from './texts.ts';

export function isColour(text: string | null | undefined): text is string {
  return /^#[\da-f]{6}$/i.test(text ?? '');
}

const MARK = { flex: 'none', width: 36, height: 36 };
const SEAL = { display: 'grid', placeItems: 'center', borderRadius: '6px', color: COLORS.surface };

/** The top of the home page at a phone's width, with what the form holds now. */
export function SitePreview({ locale }: { locale: Locale }): ReactElement {
  const { brandName, brandColor, logoUrl, homePictureUrl, homeTitle, homeText, address, phone, whatsappNumber } =
    useWatch() as SchoolSettings;
  const { main, deep, wash } = paletteOf(isColour(brandColor) ? brandColor : null);
  const button = { p: 1.25, borderRadius: 1, fontWeight: 600, textAlign: 'center' };
  const standIn = (label: string): ReactElement => (
    <Box component="span" sx={{ color: 'text.secondary' }}>
      [{label}]
    </Box>
  );
  return (
    <Panel title={t.preview} flush>
      <Stack lang={locale} spacing={1.5} sx={{ p: 2.5, bgcolor: COLORS.paper, overflowWrap: 'anywhere' }}>
        <Box sx={{ display: 'flex', alignItems: 'center', gap: 1, font: `600 1.1rem ${FONTS.display}` }}>
          {logoUrl ? (
            <Box component="img" src={logoUrl} alt="" sx={{ ...MARK, objectFit: 'contain' }} />
          ) : (
            <Box aria-hidden sx={{ ...MARK, ...SEAL, bgcolor: isColour(brandColor) ? main : COLORS.seal }}>
              班
            </Box>
          )}
          {brandName}
        </Box>
        <Box sx={{ font: `600 1.6rem/1.15 ${FONTS.display}` }}>
          {textIn(homeTitle, locale) ?? standIn(t.usualTitle)}
        </Box>
        <Box sx={{ color: 'text.secondary', whiteSpace: 'pre-line' }}>
          {textIn(homeText, locale) ?? standIn(t.usualText)}
        </Box>
        <Box sx={{ ...button, bgcolor: main, color: COLORS.surface }}>
          {inLanguage(locale, 'Find a Class', '尋找課程', '寻找课程')}
        </Box>
        <Detail parts={[addressIn(address, locale), phone && phoneWords(phone)]} />
        {whatsappNumber && <Box sx={{ ...button, bgcolor: wash, color: main }}>WhatsApp</Box>}
        {homePictureUrl && (
          <Box
            component="img"
            src={homePictureUrl}
            alt=""
            sx={{ aspectRatio: '4 / 3', objectFit: 'cover', borderRadius: 1.5 }}
          />
        )}
      </Stack>
      <Box sx={{ height: 28, bgcolor: deep }} />
    </Panel>
  );
}
