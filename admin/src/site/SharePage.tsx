import type { AdminClass } from '@contract/classes.ts';
import { Link as Anchor, Box, Button, Card, Typography } from '@mui/material';
import { Copy, Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNotify } from 'react-admin';
import { renderSVG } from 'uqr';
import { useSchool } from '../api/queries.ts';
import { CLASS_RECORD } from '../classes/class-details.ts';
import { slotName } from '../i18n/time.ts';
import { classDates, classLabel, courseLabel, usePlaceName } from '../ui/format.ts';
import { usePriceName } from '../ui/money.tsx';
import { PageHeader } from '../ui/page.tsx';
import { Show } from '../ui/records.tsx';
import { t } from './texts.ts';

function Poster({ weekly }: { weekly: AdminClass }): ReactElement {
  const [{ brandName, publicUrl }, notify] = [useSchool(), useNotify()];
  const [placeName, priceName] = [usePlaceName(), usePriceName()];
  const url = `${publicUrl}/classes/${weekly.id}`;
  const code = `data:image/svg+xml,${encodeURIComponent(renderSVG(url, { ecc: 'M', border: 4 }))}`;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(url);
      notify('text', { type: 'success', messageArgs: { text: t.copied } });
    } catch {
      // There is no clipboard over plain http.
      window.prompt(t.copyLink, url);
    }
  }

  const actions = (
    <>
      <Button variant="outlined" startIcon={<Copy size={16} />} onClick={() => void copy()}>
        {t.copyLink}
      </Button>
      <Button variant="contained" startIcon={<Printer size={16} />} onClick={() => window.print()}>
        {t.print}
      </Button>
    </>
  );
  return (
    <>
      <Box sx={{ displayPrint: 'none' }}>
        <PageHeader title={t.share} back={{ to: `/class/${weekly.id}`, label: classLabel(weekly) }} actions={actions} />
      </Box>
      <Card
        sx={{
          display: 'grid',
          justifyItems: 'center',
          gap: 1,
          p: 3,
          maxWidth: 640,
          mx: 'auto',
          textAlign: 'center',
          overflowWrap: 'anywhere',
        }}
      >
        <Typography sx={{ color: 'primary.main', fontWeight: 600 }}>{brandName}</Typography>
        <Typography variant="h1" component="h2">
          {courseLabel(weekly)}
        </Typography>
        <Typography>
          {[slotName(weekly), placeName(weekly), classDates(weekly), priceName(weekly.price)]
            .filter(Boolean)
            .join(' · ')}
        </Typography>
        <Box component="img" src={code} alt={t.code} sx={{ width: '100%', maxWidth: 380, aspectRatio: '1' }} />
        <Anchor href={url} variant="body2">
          {url}
        </Anchor>
      </Card>
    </>
  );
}

/** A class's link, and a sheet with its QR code for the door or a leaflet. */
export default function SharePage(): ReactElement {
  return <Show<AdminClass> {...CLASS_RECORD}>{(weekly) => <Poster weekly={weekly} />}</Show>;
}
