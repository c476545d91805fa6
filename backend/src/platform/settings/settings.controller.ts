import { Body, Controller, Get, Patch } from '@nestjs/common';
import {
  publicSettingsSchema,
  settingsChanges,
  settingsSchema,
  type PublicSettings,
  type SchoolSettings,
  type SettingsChanges,
} from '../../contract/settings.ts';
import { Config } from '../config.ts';
import { Allow, Answers } from '../http/routes.ts';
import { Settings } from './settings.ts';

@Controller()
export class SettingsController {
  constructor(
    private readonly settings: Settings,
    private readonly config: Config,
  ) {}

  @Get('school')
  @Allow('anyone')
  @Answers("The school's name, time zone and links", publicSettingsSchema)
  async school(): Promise<PublicSettings> {
    return publicSettingsSchema.parse({ ...(await this.settings.read()), hasWhatsApp: Boolean(this.config.whatsapp) });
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
