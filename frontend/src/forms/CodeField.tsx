import { type ComponentProps, type ReactNode, useState } from 'react';
import { ApiError } from '../api/client.ts';
import { useText } from '../locales/LocaleProvider.tsx';
import { TextField } from '../ui/Field.tsx';

export function CodeField(props: Partial<ComponentProps<typeof TextField>>): ReactNode {
  const t = useText();
  return (
    <TextField
      label={t.auth.code}
      hint={t.auth.codeHint}
      autoComplete="one-time-code"
      autoCapitalize="none"
      spellCheck={false}
      {...props}
    />
  );
}

/** A form shows its code field only once the server has asked for one. `asking` wraps the request that may. */
export function useCodePrompt(): [isAsked: boolean, asking: <Result>(request: Promise<Result>) => Promise<Result>] {
  const [isAsked, setAsked] = useState(false);
  return [
    isAsked,
    (request) =>
      request.catch((error: unknown) => {
        if (error instanceof ApiError && error.problem.code === 'second_factor_required') setAsked(true);
        throw error;
      }),
  ];
}
