import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useNotify } from 'react-admin';
import { ApiError, explain } from './client.ts';

interface ActionOptions<Input, Result> {
  /** Shown for three seconds once the server has agreed. */
  success?: string | ((result: Result, input: Input) => string);
  /** Shown when the server failed without giving a reason. */
  failure?: string;
  /** The caller shows `error` itself, as a dialog or a form does. Otherwise it is a notification. */
  inline?: boolean;
  /** It deletes what the page shows and then leaves, so the page must not ask for it again. */
  leavesPage?: boolean;
  onSuccess?: (result: Result, input: Input) => void;
}

export interface Action<Input = void> {
  run: (input: Input) => void;
  reset: () => void;
  isPending: boolean;
  error: string | undefined;
  /** What was thrown, for a caller that tells refusals apart. */
  cause: unknown;
  fieldErrors: Record<string, string>;
}

/** A change on the server. Whatever is on screen is then loaded again, after a refusal too: it may have been stale. */
export function useAction<Input = void, Result = unknown>(
  perform: (input: Input) => Promise<Result>,
  { success, failure, inline = false, leavesPage = false, onSuccess }: ActionOptions<Input, Result> = {},
): Action<Input> {
  const notify = useNotify();
  const queryClient = useQueryClient();
  const { mutate, reset, isPending, error } = useMutation({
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
    reset,
    isPending,
    error: error ? explain(error, failure) : undefined,
    cause: error,
    fieldErrors: error instanceof ApiError ? error.errors : {},
  };
}
