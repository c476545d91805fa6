import { Body, Controller, Delete, Get, Param, Patch, Put, Req, Res, StreamableFile } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { PICTURE_BYTES } from '../../contract/branding.ts';
import {
  pictureParams,
  type PictureParams,
  type PublicSettings,
  publicSettingsSchema,
  type SchoolSettings,
  settingsChanges,
  type SettingsChanges,
  settingsSchema,
} from '../../contract/settings.ts';
import { worded } from '../../contract/wording.ts';
import { readUpload, TakesUpload } from '../http/files.ts';
import { Allow, Answers, AnswersFile } from '../http/routes.ts';
import { SchoolPictures } from './school-pictures.ts';
import { Settings } from './settings.ts';

const PICTURE = {
  field: 'file',
  maxBytes: PICTURE_BYTES,
  whenTooLarge: worded('Choose a picture of at most 1 MB', '圖片不可大於 1 MB', '图片不能大于 1 MB'),
};

@Controller()
export class SettingsController {
  constructor(
    private readonly settings: Settings,
    private readonly pictures: SchoolPictures,
  ) {}

  @Get('school')
  @Allow('anyone')
  @Answers("The school's name, time zone and links", publicSettingsSchema)
  school(): Promise<PublicSettings> {
    return this.settings.forAnyone();
  }

  @Get('school/pictures/:name')
  @Allow('anyone')
  @AnswersFile("The school's logo, or the picture on its home page", 'application/octet-stream')
  async picture(
    @Param({ schema: pictureParams }) { name }: PictureParams,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StreamableFile> {
    const { bytes, mediaType } = await this.pictures.read(name);
    // A new picture gets a new address in the settings.
    reply.header('cache-control', 'public, max-age=2592000');
    return new StreamableFile(bytes, { type: mediaType });
  }

  @Put('admin/pictures/:name')
  @Allow('admin')
  @TakesUpload(PICTURE)
  @Answers('Set one of them, from a PNG, JPEG or WebP file', settingsSchema)
  async setPicture(
    @Param({ schema: pictureParams }) { name }: PictureParams,
    @Req() request: FastifyRequest,
  ): Promise<SchoolSettings> {
    return this.pictures.set(name, (await readUpload(request, PICTURE)).file?.bytes);
  }

  @Delete('admin/pictures/:name')
  @Allow('admin')
  @Answers('Remove one of them', settingsSchema)
  removePicture(@Param({ schema: pictureParams }) { name }: PictureParams): Promise<SchoolSettings> {
    return this.pictures.remove(name);
  }

  @Get('admin/settings')
  @Allow('admin')
  @Answers('All settings', settingsSchema)
  read(): Promise<SchoolSettings> {
    return this.settings.read();
  }

  @Patch('admin/settings')
  @Allow('admin')
  @Answers('Change settings', settingsSchema)
  change(@Body({ schema: settingsChanges }) changes: SettingsChanges): Promise<SchoolSettings> {
    return this.settings.change(changes);
  }
}
