/** Shades of a school's colour that keep text readable, whatever the colour is. */
export interface Palette {
  /** For text on any of the light backgrounds, and behind white text. */
  main: string;
  /** Behind light text. */
  deep: string;
  /** Behind dark text. */
  wash: string;
}

export const JADE: Palette = { main: '#14594b', deep: '#0d3d34', wash: '#e7f1ec' };
const DARKEST_PAPER = '#f1ebdf';
/** WCAG asks 4.5 of small text. The deep shade also carries tinted text. */
const [READABLE, DEEP] = [4.8, 11];

function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((start) => Number.parseInt(colour.slice(start, start + 2), 16));
}

/** Towards a grey from 0 to 255. */
function mix(colour: string, grey: number, share: number): string {
  const mixed = channelsOf(colour).map((channel) => Math.floor(channel + (grey - channel) * share));
  return `#${mixed.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

function luminanceOf(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour).map((channel) =>
    channel <= 10 ? channel / 3294.6 : ((channel / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function contrastOf(light: string, dark: string): number {
  return (luminanceOf(light) + 0.05) / (luminanceOf(dark) + 0.05);
}

function darkened(colour: string, backgrounds: string[], least: number): string {
  const isReadable = backgrounds.every((background) => contrastOf(background, colour) >= least);
  return isReadable ? colour : darkened(mix(colour, 0, 0.02), backgrounds, least);
}

export function paletteOf(colour: string | null | undefined): Palette {
  if (!colour) return JADE;
  const wash = mix(colour, 255, 0.9);
  const main = darkened(colour, [wash, DARKEST_PAPER], READABLE);
  return { main, wash, deep: darkened(mix(main, 0, 0.2), ['#ffffff'], DEEP) };
}
