import type { RaThemeOptions } from 'react-admin';
import { common } from '../i18n/common.ts';
import { COLORS, FONTS, TONES } from '../ui/tokens.ts';
import { t } from './texts.ts';

const LINE = `1px solid ${COLORS.line}`;
const FOCUS_RING = { outline: `2px solid ${COLORS.brand}`, outlineOffset: 2 };
const display = { fontFamily: FONTS.display, fontWeight: 600, letterSpacing: '-0.012em', lineHeight: 1.2 };

export const theme: RaThemeOptions = {
  palette: {
    primary: { main: COLORS.brand, dark: COLORS.brandDeep },
    secondary: { main: COLORS.inkSoft },
    success: { main: COLORS.jade },
    warning: { main: COLORS.amber },
    error: { main: COLORS.seal },
    info: { main: COLORS.heatInk },
    background: { default: COLORS.paper, paper: COLORS.surface },
    text: { primary: COLORS.ink, secondary: COLORS.inkSoft },
    divider: COLORS.line,
    action: { hover: 'rgb(120 96 40 / 6%)' },
  },
  motion: { reducedMotion: 'system' },
  shape: { borderRadius: 10 },
  typography: {
    fontFamily: FONTS.text,
    h1: { ...display, fontSize: 'clamp(1.6rem, 1.4rem + 0.8vw, 2rem)' },
    h2: { ...display, fontSize: '1.25rem' },
    h3: { fontSize: '1rem', fontWeight: 600, lineHeight: 1.35 },
    body1: { fontSize: '0.95rem' },
    caption: { fontSize: '0.8rem' },
    overline: { fontSize: '0.68rem', fontWeight: 600, letterSpacing: '0.08em', lineHeight: 2 },
    button: { textTransform: 'none', fontWeight: 600 },
  },
  components: {
    MuiCssBaseline: {
      styleOverrides: {
        body: { overflowWrap: 'break-word' },
        a: { color: COLORS.brand },
        'form.contents': { display: 'contents' },
      },
    },
    MuiButtonBase: {
      defaultProps: { disableRipple: true },
      styleOverrides: { root: { '&.Mui-focusVisible': FOCUS_RING } },
    },
    MuiButton: {
      defaultProps: { disableElevation: true },
      styleOverrides: {
        root: { whiteSpace: 'nowrap', minWidth: 0 },
        sizeMedium: { minHeight: 40, paddingInline: 14 },
        sizeSmall: { paddingInline: 10 },
        outlined: { backgroundColor: COLORS.surface },
      },
    },
    MuiLink: { defaultProps: { underline: 'hover' } },
    MuiCard: {
      defaultProps: { elevation: 0 },
      styleOverrides: { root: { border: LINE, borderRadius: 14, boxShadow: '0 1px 2px rgb(60 48 20 / 4%)' } },
    },
    MuiTextField: { defaultProps: { variant: 'outlined', size: 'small', fullWidth: true } },
    MuiInputLabel: { defaultProps: { shrink: true } },
    MuiFormControl: { defaultProps: { variant: 'outlined', size: 'small', fullWidth: true } },
    MuiAutocomplete: {
      defaultProps: {
        fullWidth: true,
        clearText: t.clear,
        openText: t.open,
        closeText: common.close,
        loadingText: common.loading,
      },
    },
    MuiOutlinedInput: {
      defaultProps: { notched: true },
      styleOverrides: {
        // Phones zoom in on a field whose text is smaller than this.
        root: { backgroundColor: COLORS.surface, '@media (pointer: coarse)': { fontSize: '1rem' } },
        notchedOutline: { borderColor: COLORS.lineStrong },
      },
    },
    MuiFormHelperText: { styleOverrides: { root: { marginInline: 4 } } },
    MuiTableCell: {
      styleOverrides: {
        root: { borderBottom: LINE, fontVariantNumeric: 'tabular-nums' },
        sizeSmall: { paddingBlock: 9 },
        head: { color: COLORS.inkSoft, fontSize: '0.78rem', fontWeight: 600, whiteSpace: 'nowrap' },
      },
    },
    MuiTabs: { styleOverrides: { root: { borderBottom: LINE } } },
    MuiDialog: {
      styleOverrides: {
        paper: {
          borderRadius: 16,
          '@media (max-width: 599px)': { margin: 12, width: '100%', maxHeight: 'calc(100% - 24px)' },
        },
      },
    },
    MuiDialogTitle: { styleOverrides: { root: { ...display, fontSize: '1.35rem', paddingTop: 24 } } },
    MuiDialogActions: { styleOverrides: { root: { padding: '12px 24px 20px', flexWrap: 'wrap', rowGap: 8 } } },
    MuiAlert: {
      styleOverrides: {
        root: {
          variants: (
            [
              ['success', TONES.good],
              ['warning', TONES.warning],
              ['error', TONES.bad],
              ['info', TONES.info],
            ] as const
          ).map(([severity, style]) => ({ props: { severity, variant: 'standard' }, style })),
        },
      },
    },
    MuiLinearProgress: { styleOverrides: { root: { height: 6, borderRadius: 3, backgroundColor: COLORS.paperDeep } } },
    // An emptied text stays '', which the server takes as cleared, where react-admin would send null.
    RaTextInput: { defaultProps: { helperText: false, parse: (text: string) => text } },
    RaNumberInput: { defaultProps: { helperText: false, step: 1 } },
    RaDateInput: { defaultProps: { helperText: false } },
    RaDataTable: { defaultProps: { bulkActionButtons: false } },
  },
};
