import { Check, Copy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useText } from '../locales/LocaleProvider.tsx';
import { Button } from './Button.tsx';

export function CopyButton({ label, text }: { label: string; text: string }): ReactNode {
  const t = useText();
  const [copied, setCopied] = useState(false);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
    } catch {
      // There is no clipboard over plain http, or without permission.
      window.prompt(label, text);
    }
  }

  return (
    <Button variant="secondary" aria-live="polite" onClick={() => void copy()} onBlur={() => setCopied(false)}>
      {copied ? <Check /> : <Copy />}
      {copied ? t.common.copied : label}
    </Button>
  );
}
