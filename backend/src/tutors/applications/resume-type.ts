import { extname } from 'node:path';
import { fileTypeFromBuffer } from 'file-type';
import type { UploadedFile } from '../../platform/http/files.ts';

/** Old Word, Excel and installer files share one signature. Only Word's has a stream with this name. */
const WORD_STREAM = Buffer.from('WordDocument\0', 'utf16le');

/** The media type of a PDF, DOC or DOCX whose content agrees with its name. */
export async function resumeType({ name, bytes }: UploadedFile): Promise<string | undefined> {
  const named = extname(name).slice(1).toLowerCase();
  const detected = await fileTypeFromBuffer(bytes).catch(() => undefined);
  if (named === 'doc') return detected?.ext === 'cfb' && bytes.includes(WORD_STREAM) ? 'application/msword' : undefined;
  return (named === 'pdf' || named === 'docx') && detected?.ext === named ? detected.mime : undefined;
}
