import { Module } from '@nestjs/common';
import { AuthModule } from '../auth/auth.module.ts';
import { ClassesModule } from '../classes/classes.module.ts';
import { CrawlerFiles } from './crawler-files.ts';
import { Pages } from './pages.ts';

@Module({ imports: [AuthModule, ClassesModule], providers: [Pages, CrawlerFiles] })
export class SiteModule {}
