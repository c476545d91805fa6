import { Download } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { encode } from 'uqr';
import { useFeeText } from '../../booking/fee-texts.ts';
import { useMoney } from '../../booking/fees.ts';
import { ButtonAnchor } from '../../ui/Button.tsx';
import styles from './Fees.module.css';

const PIXELS_PER_SQUARE = 12;

/** A PNG, since a bank's app reads only what is among the phone's photos. */
export function pictureOf(text: string): string {
  const { data, size } = encode(text, { ecc: 'M', border: 4 });
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = size * PIXELS_PER_SQUARE;
  const pen = canvas.getContext('2d')!;
  pen.scale(PIXELS_PER_SQUARE, PIXELS_PER_SQUARE);
  for (const [y, row] of data.entries()) {
    for (const [x, isDark] of row.entries()) {
      pen.fillStyle = isDark ? '#000' : '#fff';
      pen.fillRect(x, y, 1, 1);
    }
  }
  return canvas.toDataURL('image/png');
}

export function FpsCode({ payload, cents }: { payload: string; cents: number }): ReactNode {
  const [words, money] = [useFeeText(), useMoney()];
  const picture = useMemo(() => pictureOf(payload), [payload]);
  return (
    <div className="stack-tight centred">
      <img className={styles.code} src={picture} alt={words.fpsCode(money(cents))} />
      <div className="screen-only">
        <ButtonAnchor href={picture} download="fps.png">
          <Download />
          {words.saveCode}
        </ButtonAnchor>
      </div>
    </div>
  );
}
