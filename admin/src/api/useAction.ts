import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useNotify } from 'react-admin';
import { explain } from './client.ts';

export interface ActionOptions<Input, Result> {
  /** Shown for three seconds once the server has agreed. */
  success?: string | ((result: Result, input: Input) => string);
  /** Shown when the server failed without giving a reason. */
  failure?: string;
  /** The caller shows `error` itself, as a dialog or a form does. Otherwise it is a notification. */
  inline?: boolean;
  /** Nothing is loaded again: the page is being left, and what it showed may be gone. */
  leavesPage?: boolean;
  onSuccess?: (result: Result, input: Input) => void;
}

export interface Action<Input = void> {
  run: (input: Input) => void;
  /** Like `run`, and settles with what was thrown, if anything. */
  attempt: (input: Input) => Promise<unknown>;
  reset: () => void;
  isPending: boolean;
  error: string | undefined;
}

/** A change on the server. Whatever is on screen is then loaded again, after a refusal too: it may have been stale. */
export function useAction<Input = void, Result = unknown>(
  perform: (input: Input) => Promise<Result>,
  { success, failure, inline = false, leavesPage = false, onSuccess }: ActionOptions<Input, Result> = {},
): Action<Input> {
  const notify = useNotify();
  const queryClient = useQueryClient();
  const { mutate, mutateAsync, reset, isPending, error } = useMutation({
    mutationFn: (input: Input) => perform(input),
    onSuccess(result, input) {
      const message = typeof success === 'function' ? success(result, input) : success;
      // As an argument, so that a name is never read as a translation key or a template.
      if (message) notify('text', { type: 'success', autoHideDuration: 3000, messageArgs: { text: message } });
      onSuccess?.(result, input);
    },
    onError(cause) {
      if (!inline) notify('text', { type: 'error', messageArgs: { text: explain(cause, failure) } });
    },
    onSettled: (_result, cause) =>
      void queryClient.invalidateQueries({ refetchType: leavesPage && !cause ? 'none' : 'active' }),
  });
  return {
    run: mutate,
    attempt: (input) =>
      mutateAsync(input).then(
        () => undefined,
        (cause: unknown) => cause,
      ),
    reset,
    isPending,
    error: error ? explain(error, failure) : undefined,
  };
}
