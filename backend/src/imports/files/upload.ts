import type { FastifyRequest } from 'fastify';
import { LIMITS } from '../../contract/limits.ts';
import { FILE_TOO_LARGE } from '../../contract/spreadsheets.ts';
import { readUpload, type Upload, type UploadedFile } from '../../platform/http/files.ts';
import { invalid } from '../../platform/http/problem.ts';
import { say } from '../../platform/wording.ts';

export const SPREADSHEET = { field: 'file', maxBytes: LIMITS.importBytes, whenTooLarge: FILE_TOO_LARGE };

export async function readSpreadsheetUpload(request: FastifyRequest): Promise<Upload & { file: UploadedFile }> {
  const { file, fields } = await readUpload(request, SPREADSHEET);
  if (file) return { file, fields };
  throw invalid({
    file: say('Choose a CSV, TSV or .xlsx file', '請選擇 CSV、TSV 或 .xlsx 檔案', '请选择 CSV、TSV 或 .xlsx 文件'),
  });
}
