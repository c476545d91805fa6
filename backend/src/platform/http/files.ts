import type {} from '@fastify/multipart';
import { SetMetadata, StreamableFile, applyDecorators } from '@nestjs/common';
import { ApiBody, ApiConsumes } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { LIMITS } from '../../contract/limits.ts';
import { say } from '../wording.ts';
import { Problem, invalid } from './problem.ts';

export interface UploadedFile {
  name: string;
  bytes: Buffer;
}

export interface Upload {
  /** Text parts by name, whether they were sent as fields or as small files. */
  fields: Record<string, string>;
  file: UploadedFile | undefined;
}

export interface UploadRule {
  field: string;
  maxBytes: number;
  /** A message key or a sentence. */
  whenTooLarge: string;
}

export const UPLOAD_RULE = 'uploadRule';

/** Declares a multipart body: one file, and any parts that hold JSON. */
export function TakesUpload(rule: UploadRule, jsonParts: Record<string, z.ZodType> = {}): MethodDecorator {
  const parts = z.object({ ...jsonParts, [rule.field]: z.string().meta({ format: 'binary' }) });
  const schema = z.toJSONSchema(parts, { io: 'input', target: 'openapi-3.0' }) as object;
  return applyDecorators(SetMetadata(UPLOAD_RULE, rule), ApiConsumes('multipart/form-data'), ApiBody({ schema }));
}

function cleanFileName(name: string): string {
  return Array.from(
    name
      .replace(/^.*[\\/]/, '')
      .replace(/[\p{Cc}\p{Cf}]/gu, '')
      .trim(),
  )
    .slice(-LIMITS.name)
    .join('');
}

const uploads = new WeakMap<FastifyRequest, Upload>();

/** Reads a multipart request that has one file, and stops as soon as that is too large. It may be asked for again. */
export async function readUpload(request: FastifyRequest, rule: UploadRule): Promise<Upload> {
  const upload = uploads.get(request) ?? (await readParts(request, rule));
  uploads.set(request, upload);
  return upload;
}

async function readParts(request: FastifyRequest, { field, maxBytes, whenTooLarge }: UploadRule): Promise<Upload> {
  if (!request.isMultipart())
    throw new Problem(
      400,
      'invalid_input',
      say(
        `Send multipart/form-data with a part named ${field}`,
        `請以 multipart/form-data 傳送名為 ${field} 的部分`,
        `请以 multipart/form-data 发送名为 ${field} 的部分`,
      ),
    );
  const fields = new Map<string, string>();
  let file: UploadedFile | undefined;
  try {
    const limits = { fileSize: maxBytes, fieldSize: LIMITS.bodyBytes, parts: 8, files: 2 };
    for await (const part of request.parts({ limits })) {
      if (part.type === 'field') {
        fields.set(part.fieldname, typeof part.value === 'string' ? part.value : JSON.stringify(part.value));
        continue;
      }
      const chunks: Buffer[] = [];
      part.file.once('limit', () => part.file.destroy(invalid({ [field]: whenTooLarge })));
      if (part.file.truncated) throw invalid({ [field]: whenTooLarge });
      for await (const chunk of part.file) chunks.push(chunk as Buffer);
      if (part.fieldname === field) file = { name: cleanFileName(part.filename ?? ''), bytes: Buffer.concat(chunks) };
      else fields.set(part.fieldname, Buffer.concat(chunks).toString());
    }
  } catch (error) {
    // A browser reads no answer until it has sent everything, so the rest is taken and dropped.
    request.raw.unpipe().resume();
    if (error instanceof Problem) throw error;
    const unreadable = say('The upload could not be read: ', '無法讀取上載的檔案：', '无法读取上传的文件：');
    throw new Problem(400, 'invalid_input', unreadable + (error as Error).message);
  }
  return { fields: Object.fromEntries(fields), file };
}

/** An attachment whose name survives in any script (RFC 6266). */
export function download(name: string, mediaType: string, content: Uint8Array | string): StreamableFile {
  const fallback = name.replace(/[^\w. -]/g, '_');
  const encoded = encodeURIComponent(name.toWellFormed()).replace(
    /['()*]/g,
    (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  return new StreamableFile(Buffer.from(content), {
    type: mediaType,
    disposition: `attachment; filename="${fallback}"; filename*=UTF-8''${encoded}`,
  });
}
