import { Body, Controller, Get, Ip, Patch, Post, Query, Req, type StreamableFile } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import {
  applicationBody,
  applicationChanges,
  applicationReceiptSchema,
  applicationSchema,
  applicationsQuery,
  type ApplicationChanges,
  type ApplicationReceipt,
  type ApplicationView,
  type ApplicationsQuery,
} from '../../contract/applications.ts';
import { listOf, type List } from '../../contract/fields.ts';
import { LIMITS } from '../../contract/limits.ts';
import { parseJson } from '../../platform/http/body-parsers.ts';
import { TakesUpload, download, readUpload } from '../../platform/http/files.ts';
import { Allow, Answers, AnswersFile, Id } from '../../platform/http/routes.ts';
import { validate } from '../../platform/http/validation.ts';
import { Applications } from './applications.ts';

const RESUME = { field: 'resume', maxBytes: LIMITS.resumeBytes - 1, whenTooLarge: 'resume_size' };

@Controller()
@Allow('admin')
export class ApplicationsController {
  constructor(private readonly applications: Applications) {}

  @Post('applications')
  @Allow('anyone')
  @TakesUpload(RESUME, { application: applicationBody })
  @Answers('Apply to teach', applicationReceiptSchema, 201)
  async submit(@Req() request: FastifyRequest, @Ip() address: string): Promise<ApplicationReceipt> {
    const { fields, file } = await readUpload(request, RESUME);
    const body = validate(applicationBody, parseJson(fields.application ?? '{}', 'The application part'));
    return { id: await this.applications.submit(body, file, address) };
  }

  @Get('admin/applications')
  @Answers('Tutor applications', listOf(applicationSchema))
  list(@Query({ schema: applicationsQuery }) query: ApplicationsQuery): Promise<List<ApplicationView>> {
    return this.applications.list(query);
  }

  @Get('admin/applications/:id')
  @Answers('One application', applicationSchema)
  view(@Id() id: string): Promise<ApplicationView> {
    return this.applications.view(id);
  }

  @Patch('admin/applications/:id')
  @Answers("Change an application's status or notes", applicationSchema)
  review(
    @Id() id: string,
    @Body({ schema: applicationChanges }) changes: ApplicationChanges,
  ): Promise<ApplicationView> {
    return this.applications.review(id, changes);
  }

  @Get('admin/applications/:id/resume')
  @AnswersFile('The resume, under its own name', 'application/octet-stream')
  async resume(@Id() id: string): Promise<StreamableFile> {
    const { name, mediaType, bytes } = await this.applications.resume(id);
    return download(name, mediaType, bytes);
  }
}
