import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import type { DefaultLegendContentProps } from 'recharts';
import { COLORS } from './tokens.ts';

export const AXIS = { tickLine: false, axisLine: false, tick: { fill: COLORS.inkSoft, fontSize: 12 } };
export const STILL = { isAnimationActive: false };
export const TOOLTIP = { ...STILL, contentStyle: { borderRadius: 10, borderColor: COLORS.line } };
export const BAR = { ...STILL, radius: [3, 3, 0, 0] as [number, number, number, number] };

/** The library's own names each swatch in English. */
export function ChartKey({ payload = [] }: DefaultLegendContentProps): ReactElement {
  return (
    <Box sx={{ display: 'flex', justifyContent: 'center', gap: 2, fontSize: 13 }}>
      {payload.map(({ value, color }) => (
        <span key={value}>
          <Box component="span" aria-hidden sx={{ color, mr: 0.5 }}>
            ●
          </Box>
          {value}
        </span>
      ))}
    </Box>
  );
}
