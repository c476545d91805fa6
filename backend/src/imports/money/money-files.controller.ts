import { Controller, Post, Query, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import {
  fileQuery,
  type FileQuery,
  type OpeningReport,
  openingReportSchema,
  statementColumns,
  type StatementReport,
  statementReportSchema,
} from '../../contract/bank.ts';
import { parseJson } from '../../platform/http/body-parsers.ts';
import { TakesUpload } from '../../platform/http/files.ts';
import { Allow, Answers } from '../../platform/http/routes.ts';
import { validate } from '../../platform/http/validation.ts';
import { readSpreadsheetUpload, SPREADSHEET } from '../files/upload.ts';
import { MoneyFiles } from './money-files.ts';

@Controller('admin')
@Allow('admin')
export class MoneyFilesController {
  constructor(private readonly files: MoneyFiles) {}

  @Post('bank-statements')
  @TakesUpload(SPREADSHEET, { columns: statementColumns.optional() })
  @Answers("Read a statement's deposits, and record those that quote a family's reference", statementReportSchema)
  async statement(
    @Query({ schema: fileQuery }) query: FileQuery,
    @Req() request: FastifyRequest,
  ): Promise<StatementReport> {
    const { file, fields } = await readSpreadsheetUpload(request);
    const columns = fields.columns
      ? validate(statementColumns, parseJson(fields.columns, 'The columns part'))
      : undefined;
    return this.files.takeStatement(file.bytes, query, columns);
  }

  @Post('opening-balances')
  @TakesUpload(SPREADSHEET)
  @Answers('Enter what each family owed, or had in credit, before billing started', openingReportSchema)
  async openingBalances(
    @Query({ schema: fileQuery }) query: FileQuery,
    @Req() request: FastifyRequest,
  ): Promise<OpeningReport> {
    return this.files.takeOpeningBalances((await readSpreadsheetUpload(request)).file.bytes, query);
  }
}
