import type { ImportQuery, ImportRefusal, ImportReport } from '@contract/imports.ts';
import { FILE_TOO_LARGE } from '@contract/spreadsheets.ts';
import { LIMITS } from '@contract/limits.ts';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { ApiError, api, call } from '../api/client.ts';

export type Choices = Pick<ImportQuery, 'encoding' | 'sheet'>;

export interface Attempt {
  file: File;
  choices: Choices;
  dryRun: boolean;
  progressId: string;
}

export interface Importing {
  attempt: Attempt | undefined;
  isPending: boolean;
  report: ImportReport | undefined;
  error: Error | null;
  preview: (file: File, choices?: Choices) => void;
  store: () => void;
  reset: () => void;
}

export function refusalIn(error: unknown): Partial<ImportRefusal> {
  return error instanceof ApiError ? error.body : {};
}

/** `crypto.randomUUID` is missing on a page that is served over plain HTTP. */
function newId(): string {
  const hex = Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0'));
  return hex.join('').replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

async function send({ file, choices, dryRun, progressId }: Attempt): Promise<ImportReport> {
  const form = new FormData();
  form.set('file', file);
  const query = { ...choices, dryRun: dryRun ? ('true' as const) : undefined, progressId };
  try {
    return await call(
      api.POST('/api/admin/imports', { params: { query }, body: { file: file.name }, bodySerializer: () => form }),
    );
  } catch (error) {
    // The school changed since the preview.
    if (refusalIn(error).rows) return refusalIn(error) as ImportReport;
    throw error;
  }
}

/** Holds the file's bytes, so that what is stored is what was previewed even if the file is saved again meanwhile. */
async function copyOf(file: File): Promise<File> {
  if (file.size > LIMITS.importBytes) throw new ApiError(400, { detail: FILE_TOO_LARGE });
  return new File([await file.arrayBuffer()], file.name);
}

export function useImport(): Importing {
  const queryClient = useQueryClient();
  const {
    mutate,
    variables: attempt,
    data,
    isPending,
    error,
    reset,
  } = useMutation({
    async mutationFn(next: Attempt) {
      const file = await copyOf(next.file);
      return { file, report: await send({ ...next, file }) };
    },
    onSettled: (_result, _error, { dryRun }) => void (dryRun || queryClient.invalidateQueries()),
  });
  return {
    attempt,
    isPending,
    report: data?.report,
    error,
    preview: (file, choices = {}) => mutate({ file, choices, dryRun: true, progressId: newId() }),
    store: () =>
      attempt && mutate({ ...attempt, file: data?.file ?? attempt.file, dryRun: false, progressId: newId() }),
    reset,
  };
}
