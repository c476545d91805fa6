import { paletteOf } from '@contract/palette.ts';
import type { ReactNode } from 'react';
import { useSchool } from '../api/session.ts';

export function BrandColours(): ReactNode {
  const { brandColor } = useSchool();
  if (!brandColor) return null;
  const { main, deep, wash } = paletteOf(brandColor);
  return (
    <style>{`:root{--brand:${main};--brand-deep:${deep};--brand-wash:${wash};--brand-line:${main}66;--accent:${main}}`}</style>
  );
}
