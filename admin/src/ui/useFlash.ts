import { useEffect, useState } from 'react';

const SHOWN_MS = 3000;

/** A message that clears itself after three seconds. */
export function useFlash(): [message: string | undefined, show: (message: string) => void] {
  // An object, so that the same words shown again start the three seconds again.
  const [flash, setFlash] = useState<{ message: string }>();
  useEffect(() => {
    if (!flash) return undefined;
    const timer = setTimeout(() => setFlash(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [flash]);
  return [flash?.message, (message) => setFlash({ message })];
}
