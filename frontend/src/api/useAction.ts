import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { useText } from '../locales/LocaleProvider.tsx';
import { useFlash } from '../ui/Flash.tsx';
import { ApiError, queryClient } from './client.ts';
import { explain } from './errors.ts';

interface Options<Result> {
  /** Shown when the action fails and the server gives no reason. */
  failure?: string;
  onDone?: (result: Result) => void;
}

export interface Action<Input> {
  run: (input: Input) => void;
  busy: boolean;
  done: boolean;
  error: string | undefined;
}

/**
 * Something that changes data on the server. Whatever is on screen is read again afterwards, even after a failure:
 * the page may have been stale, or only the reply lost.
 */
export function useAction<Result, Input = void>(
  action: (input: Input) => Promise<Result>,
  { failure, onDone }: Options<Result> = {},
): Action<Input> {
  const t = useText();
  const flash = useFlash();
  const unseenRefusal = useRef('');
  const mutation = useMutation({
    mutationFn: (input: Input) => action(input),
    onSuccess: async (result) => {
      await queryClient.invalidateQueries();
      onDone?.(result);
    },
    onError: async (error) => {
      if (error instanceof ApiError && error.status === 409) unseenRefusal.current = explain(t, error);
      await queryClient.invalidateQueries();
    },
  });

  // Reading again may take away the card whose button was refused, and the message with it.
  useEffect(() => {
    if (mutation.error) unseenRefusal.current = '';
  }, [mutation.error]);
  useEffect(
    () => () => {
      if (unseenRefusal.current) flash(unseenRefusal.current, 'warning');
    },
    [flash],
  );

  return {
    run: mutation.mutate,
    busy: mutation.isPending,
    done: mutation.isSuccess,
    error: mutation.error ? explain(t, mutation.error, failure) : undefined,
  };
}
