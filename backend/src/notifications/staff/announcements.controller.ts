import { Body, Controller, Get, Post, Res, Query } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import {
  announcedSchema,
  announcementBody,
  announcementSchema,
  type Announced,
  type AnnouncementBody,
  type AnnouncementView,
} from '../../contract/announcements.ts';
import { dryRunQuery, listOf, pageQuery, type DryRunQuery, type List, type PageQuery } from '../../contract/fields.ts';
import { Allow, Answers, Id, Who, type Caller } from '../../platform/http/routes.ts';
import { Announcements } from './announcements.ts';

@Controller('admin/announcements')
@Allow('desk')
export class AnnouncementsController {
  constructor(private readonly announcements: Announcements) {}

  @Post()
  @Answers(
    'Tell all current families, or some. A preview, or a repeat within ten minutes, answers 200 and sends nothing',
    announcedSchema,
    201,
    200,
  )
  async announce(
    @Body({ schema: announcementBody }) body: AnnouncementBody,
    @Query({ schema: dryRunQuery }) { dryRun }: DryRunQuery,
    @Who() { userId }: Caller,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Announced> {
    const { isNew, ...announced } = await this.announcements.announce(body, userId, dryRun);
    reply.status(isNew ? 201 : 200);
    return announced;
  }

  @Get()
  @Answers('Announcements, the latest first', listOf(announcementSchema))
  list(@Query({ schema: pageQuery }) paging: PageQuery): Promise<List<AnnouncementView>> {
    return this.announcements.list(paging);
  }

  @Get(':id')
  @Answers('One announcement. Its notices say who has been reached', announcementSchema)
  read(@Id() id: string): Promise<AnnouncementView> {
    return this.announcements.read(id);
  }

  @Post(':id/withdraw')
  @Answers('Tell nobody else', announcementSchema)
  withdraw(@Id() id: string): Promise<AnnouncementView> {
    return this.announcements.withdraw(id);
  }
}
