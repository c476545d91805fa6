/** The student site's palette, as inline styles: mail programs drop style sheets. */
import type { CSSProperties } from 'react';
import type { Locale } from '../../contract/choices.ts';

const PAPER = '#faf7f1';
const LINE = '1px solid #e4ddcf';
const INK = '#1c2826';
const INK_SOFT = '#55605c';

const AMBER_WASH = '#fcf2d9';

const LATIN = '-apple-system,Segoe UI,Roboto,Helvetica,Arial';
const TRADITIONAL = `${LATIN},PingFang HK,Noto Sans CJK HK,Microsoft JhengHei,sans-serif`;

export const FONTS: Record<Locale, string> = {
  en: TRADITIONAL,
  'zh-Hant': TRADITIONAL,
  'zh-Hans': `${LATIN},PingFang SC,Noto Sans CJK SC,Microsoft YaHei,sans-serif`,
};

const cell = { padding: '10px 0', borderTop: LINE, verticalAlign: 'top', textAlign: 'left' } as const;
const small = { fontSize: 14, lineHeight: '21px', color: INK_SOFT } as const;

export const STYLES = {
  body: { margin: 0, backgroundColor: PAPER },
  page: { maxWidth: 560, color: INK, fontSize: 16, lineHeight: '24px', wordBreak: 'break-word' },
  margin: { padding: '24px 12px' },
  brand: { margin: '0 8px 14px', fontFamily: 'Georgia,serif', fontSize: 21, fontWeight: 700 },
  logo: { marginRight: 10, verticalAlign: 'middle', objectFit: 'contain' },
  card: { padding: '26px 20px 10px', backgroundColor: '#ffffff', border: LINE, borderRadius: 14 },
  heading: { margin: '0 0 18px', fontSize: 24, lineHeight: '31px' },
  section: { margin: '8px 0 14px', paddingTop: 18, borderTop: '2px solid', fontSize: 19, lineHeight: '26px' },
  text: { margin: '0 0 16px', fontSize: 16, lineHeight: '25px' },
  notice: { margin: '0 0 20px', padding: '12px 14px', fontSize: 16, backgroundColor: AMBER_WASH, borderRadius: 10 },
  aside: { margin: '0 0 16px', ...small },
  title: { margin: '0 0 8px', fontSize: 16, fontWeight: 700 },
  table: { margin: '0 0 22px', borderCollapse: 'collapse', tableLayout: 'fixed', borderBottom: LINE },
  label: { ...cell, ...small, lineHeight: '24px', width: 92, paddingRight: 10, fontWeight: 400 },
  value: cell,
  column: { ...small, padding: '6px 10px', textAlign: 'left', fontWeight: 400 },
  difference: { ...cell, padding: '8px 10px 4px', fontSize: 14 },
  before: { padding: '4px 10px 10px', verticalAlign: 'top', color: INK_SOFT },
  after: { padding: '4px 10px 10px', verticalAlign: 'top', backgroundColor: AMBER_WASH },
  small,
  unbroken: { whiteSpace: 'nowrap' },
  link: { textDecoration: 'underline' },
  linkInRow: { textDecoration: 'underline', display: 'inline-block', padding: '6px 18px 6px 0' },
  action: { margin: '4px 0 22px' },
  button: { padding: '14px 24px', borderRadius: 10, color: '#ffffff', fontWeight: 600 },
  footer: { margin: '16px 8px 0', ...small, fontSize: 13 },
} satisfies Record<string, CSSProperties>;
