import { JADE, paletteOf } from '@contract/palette.ts';
import { queryClient } from '../api/client.ts';
import { schoolQuery } from '../api/queries.ts';

/** The school is known before anything that draws is loaded. */
const BRAND = paletteOf(queryClient.getQueryData(schoolQuery.queryKey)?.brandColor);

/** The student site's palette: paper, ink, jade and a cinnabar seal. Blue is kept for heatmaps. */
export const COLORS = {
  paper: '#faf7f1',
  paperDeep: '#f1ebdf',
  surface: '#ffffff',
  line: '#e4ddcf',
  lineStrong: '#8a8678',
  ink: '#1c2826',
  inkSoft: '#55605c',
  brand: BRAND.main,
  brandDeep: BRAND.deep,
  brandWash: BRAND.wash,
  jade: JADE.main,
  jadeWash: JADE.wash,
  seal: '#b23a26',
  sealWash: '#fbece8',
  amber: '#7d5200',
  amberWash: '#fcf2d9',
  heatInk: '#123a6b',
} as const;

/** From the lightest to the darkest. */
export const HEAT = ['#e3effb', '#c0dbf6', '#8dbcec', '#2a68b4'] as const;

const CJK = "'PingFang HK', 'Noto Sans CJK HK', 'Microsoft JhengHei'";

export const FONTS = {
  text: `-apple-system, 'Segoe UI', Roboto, Inter, 'Helvetica Neue', Arial, ${CJK}, sans-serif`,
  display: `'Iowan Old Style', 'Palatino Linotype', Palatino, P052, 'Noto Serif', Georgia, ${CJK}, serif`,
} as const;

export const TONES = {
  good: { color: COLORS.jade, backgroundColor: COLORS.jadeWash },
  warning: { color: COLORS.amber, backgroundColor: COLORS.amberWash },
  bad: { color: COLORS.seal, backgroundColor: COLORS.sealWash },
  info: { color: COLORS.heatInk, backgroundColor: HEAT[0] },
  neutral: { color: COLORS.inkSoft, backgroundColor: COLORS.paperDeep },
} as const;
export type Tone = keyof typeof TONES;
