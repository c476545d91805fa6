import type { ImportMapping, ImportQuery, ImportRefusal, ImportReport } from '@contract/imports.ts';
import { FILE_TOO_LARGE } from '@contract/spreadsheets.ts';
import { LIMITS } from '@contract/limits.ts';
import { translated } from '@contract/wording.ts';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { ApiError, api, call } from '../api/client.ts';
import { newId } from '../api/new-id.ts';
import { currentLocale } from '../i18n/texts.ts';

export type Choices = Pick<ImportQuery, 'encoding' | 'sheet'> & ImportMapping;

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
  preview: (file: File) => void;
  /** Previews the same file again, with these choices on top of the earlier ones. */
  choose: (choices: Choices) => void;
  store: () => void;
  reset: () => void;
}

export function refusalIn(error: unknown): Partial<ImportRefusal> {
  return error instanceof ApiError ? error.body : {};
}

async function send({
  file,
  choices: { columns, values, ...options },
  dryRun,
  progressId,
}: Attempt): Promise<ImportReport> {
  const form = new FormData();
  form.set('mapping', JSON.stringify({ columns, values }));
  form.set('file', file);
  const query = { ...options, dryRun: dryRun ? ('true' as const) : undefined, progressId };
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
export async function copyOf(file: File): Promise<File> {
  if (file.size > LIMITS.importBytes) throw new ApiError(400, { detail: translated(FILE_TOO_LARGE, currentLocale()) });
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
  const again = (changes: Partial<Attempt>): void =>
    attempt && mutate({ ...attempt, file: data?.file ?? attempt.file, ...changes });
  return {
    attempt,
    isPending,
    report: data?.report,
    error,
    preview: (file) => mutate({ file, choices: {}, dryRun: true, progressId: newId() }),
    choose: (choices) => again({ choices: { ...attempt?.choices, ...choices }, dryRun: true, progressId: newId() }),
    // The address stays as it is, so that the server knows a second click or a retry for the same request.
    store: () => again({ dryRun: false }),
    reset,
  };
}
