import { Readable } from 'node:stream';
import { Controller, Get, Post, Query, Req, Res, StreamableFile } from '@nestjs/common';
import { ApiResponse } from '@nestjs/swagger';
import { chunk } from 'es-toolkit/array';
import { attempt } from 'es-toolkit/util';
import type { FastifyReply, FastifyRequest } from 'fastify';
import {
  BAD_MAPPING,
  IMPORT_STAGES,
  importMappingSchema,
  importProgressSchema,
  importQuery,
  importRefusalSchema,
  importReportSchema,
  importsOverviewSchema,
  type ImportMapping,
  type ImportProgress,
  type ImportQuery,
  type ImportRow,
  type ImportsOverview,
} from '../contract/imports.ts';
import { TakesUpload } from '../platform/http/files.ts';
import { Problem, invalid } from '../platform/http/problem.ts';
import { Allow, Answers, Id } from '../platform/http/routes.ts';
import { Progress } from '../platform/progress/progress.ts';
import { say } from '../platform/wording.ts';
import { readSpreadsheetUpload, SPREADSHEET } from './files/upload.ts';
import { Imports } from './imports.ts';

const ROWS_PER_CHUNK = 200;

/** A report can run to tens of megabytes, so it is never held as one string. */
function* jsonChunks(head: object, rows: ImportRow[]): Generator<string> {
  yield `${JSON.stringify(head).slice(0, -1)},"rows":[`;
  let separator = '';
  for (const batch of chunk(rows, ROWS_PER_CHUNK)) {
    yield separator + JSON.stringify(batch).slice(1, -1);
    separator = ',';
  }
  yield ']}';
}

function streamed(type: string, head: object, rows: ImportRow[]): StreamableFile {
  return new StreamableFile(Readable.from(jsonChunks(head, rows), { objectMode: false }), {
    type: `${type}; charset=utf-8`,
  });
}

function mappingIn(part = '{}'): ImportMapping {
  const [, json] = attempt((): unknown => JSON.parse(part));
  const { data, error } = importMappingSchema.safeParse(json);
  if (data) return data;
  throw invalid({ [['mapping', ...(error.issues[0]?.path ?? [])].join('.')]: BAD_MAPPING });
}

@Controller('admin/imports')
@Allow('admin')
export class ImportsController {
  constructor(
    private readonly imports: Imports,
    private readonly progress: Progress,
  ) {}

  @Post()
  @TakesUpload(SPREADSHEET, { mapping: importMappingSchema.optional() })
  @Answers('Check a CSV, TSV or .xlsx file and, without dryRun, store all its rows or none', importReportSchema)
  @ApiResponse({ status: 400, description: 'Nothing was stored', standardSchema: importRefusalSchema })
  async run(
    @Query({ schema: importQuery }) query: ImportQuery,
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StreamableFile> {
    const { file, fields } = await readSpreadsheetUpload(request);
    const { rows, ...report } = await this.imports.run(file.bytes, query, mappingIn(fields.mapping));
    if (query.dryRun || report.isStored) return streamed('application/json', report, rows);

    const { errors } = report.summary;
    const first = rows.find(({ error }) => error)?.error;
    const sentence = say(
      `Nothing was imported, because ${errors === 1 ? '1 row has an error' : `${errors} rows have errors`}. ${first}`,
      `有 ${errors} 列出錯，所以沒有匯入任何資料。${first}`,
      `有 ${errors} 行出错，所以没有导入任何数据。${first}`,
    );
    const problem = new Problem(400, 'rows_invalid', sentence, { fields: { file: sentence } });
    reply.status(problem.status);
    return streamed('application/problem+json', { ...problem.toJSON(), ...report }, rows);
  }

  @Get('overview')
  @Answers('What imports have left to do', importsOverviewSchema)
  overview(): Promise<ImportsOverview> {
    return this.imports.overview();
  }

  @Get('progress/:id')
  @Answers('How far the import with this progressId has come', importProgressSchema)
  progressOf(@Id() id: string): Promise<ImportProgress> {
    return this.progress.read(id, IMPORT_STAGES);
  }
}
