import { Body, Controller, Delete, Get, Post, Query } from '@nestjs/common';
import { staffBody, staffMemberSchema, type StaffBody, type StaffMember } from '../../contract/accounts.ts';
import { DONE, doneSchema, listOf, pageQuery, type Done, type List, type PageQuery } from '../../contract/fields.ts';
import { Allow, Answers, Id } from '../../platform/http/routes.ts';
import { Staff } from './staff.ts';

@Controller('admin/staff')
@Allow('admin')
export class StaffController {
  constructor(private readonly staff: Staff) {}

  @Get()
  @Answers('Admins, the desk and ops', listOf(staffMemberSchema))
  list(@Query({ schema: pageQuery }) paging: PageQuery): Promise<List<StaffMember>> {
    return this.staff.list(paging);
  }

  @Post()
  @Answers('Give someone a role and mail them a link', staffMemberSchema, 201)
  invite(@Body({ schema: staffBody }) body: StaffBody): Promise<StaffMember> {
    return this.staff.invite(body);
  }

  @Delete(':id')
  @Answers('Take a role away, unless it is the last admin', doneSchema)
  async remove(@Id() id: string): Promise<Done> {
    await this.staff.remove(id);
    return DONE;
  }
}
