import { LIMITS } from '@contract/limits.ts';
import type { MessageKey } from '@contract/messages.ts';

export const RESUME_EXTENSIONS = ['.pdf', '.doc', '.docx'];

/** A quick answer before uploading. The server goes by the file's content. */
export function resumeFault(file: File | null): MessageKey | undefined {
  if (!file) return 'resume_required';
  if (!RESUME_EXTENSIONS.some((extension) => file.name.toLowerCase().endsWith(extension))) return 'resume_type';
  return file.size < LIMITS.resumeBytes ? undefined : 'resume_size';
}
