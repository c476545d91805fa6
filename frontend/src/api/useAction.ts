import { useMutation } from '@tanstack/react-query';
import { useText } from '../locales/LocaleProvider.tsx';
import { queryClient } from './client.ts';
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

/** Something that changes data on the server. Whatever is on screen is read again afterwards. */
export function useAction<Result, Input = void>(
  action: (input: Input) => Promise<Result>,
  { failure, onDone }: Options<Result> = {},
): Action<Input> {
  const t = useText();
  const mutation = useMutation({
    mutationFn: (input: Input) => action(input),
    onSuccess: async (result) => {
      await queryClient.invalidateQueries();
      onDone?.(result);
    },
  });
  return {
    run: mutation.mutate,
    busy: mutation.isPending,
    done: mutation.isSuccess,
    error: mutation.error ? explain(t, mutation.error, failure) : undefined,
  };
}
