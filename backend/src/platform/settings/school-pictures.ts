import { createHash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { fileTypeFromBuffer } from 'file-type';
import type { PictureName } from '../../contract/branding.ts';
import type { SchoolSettings } from '../../contract/settings.ts';
import { Database } from '../database/database.ts';
import { found, invalid } from '../http/problem.ts';
import { db } from '../tables.ts';
import { say } from '../wording.ts';
import { Settings } from './settings.ts';

/** Not SVG, which can hold script. */
const TYPES = ['image/png', 'image/jpeg', 'image/webp'];
const SETTING = { logo: 'logoUrl', home: 'homePictureUrl' } as const;

/** The school's logo and home-page picture. They are in the database, so that replicas share them and a backup holds them. */
@Injectable()
export class SchoolPictures {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
  ) {}

  async read(name: PictureName): Promise<{ mediaType: string; bytes: Uint8Array }> {
    return found(await this.database.row(db.selectFrom('pictures').selectAll().where('name', '=', name)), 'Picture');
  }

  async set(name: PictureName, bytes: Buffer = Buffer.alloc(0)): Promise<SchoolSettings> {
    const { mime: mediaType = '' } = (await fileTypeFromBuffer(bytes).catch(() => undefined)) ?? {};
    if (!TYPES.includes(mediaType))
      throw invalid({
        file: say(
          'Choose a PNG, JPEG or WebP picture',
          '請選擇 PNG、JPEG 或 WebP 圖片',
          '请选择 PNG、JPEG 或 WebP 图片',
        ),
      });
    const version = createHash('sha256').update(bytes).digest('hex').slice(0, 12);
    return this.database.transaction(async () => {
      await this.database.run(
        db
          .insertInto('pictures')
          .values({ name, mediaType, bytes })
          .onConflict((same) => same.column('name').doUpdateSet({ mediaType, bytes })),
      );
      return this.settings.change({ [SETTING[name]]: `/api/school/pictures/${name}?v=${version}` });
    });
  }

  remove(name: PictureName): Promise<SchoolSettings> {
    return this.database.transaction(async () => {
      await this.database.run(db.deleteFrom('pictures').where('name', '=', name));
      return this.settings.change({ [SETTING[name]]: null });
    });
  }
}
