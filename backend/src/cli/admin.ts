import { Command, Option } from 'commander';
import { STAFF_ROLES } from '../contract/choices.ts';

import type { Staff as StaffService } from '../auth/staff/staff.ts';

export function adminCommand(): Command {
  const admin = new Command('admin').description('manage staff accounts');
  admin
    .command('add')
    .description('give an address a staff role, and print a one-time link for setting its password')
    .argument('<email>', 'of a new or existing account')
    .addOption(
      new Option('--role <role>', 'the desk runs the day; ops see only the queues')
        .choices(STAFF_ROLES)
        .default('admin'),
    )
    .action(add);
  admin
    .command('rescue')
    .description("remove a staff member's authenticator, and print a one-time link for setting a new password")
    .argument('<email>', 'of an account that has a role')
    .action(rescue);
  return admin;
}

async function add(email: string, { role }: { role: string }, command: Command): Promise<void> {
  const { staffBody } = await import('../contract/accounts.ts');
  const member = staffBody.safeParse({ email, role }).data ?? command.error(`${email} is not a valid email address.`);

  await withStaff(async (staff) => {
    const link = await staff.grantWithLink(member);
    console.log(`${member.email} now has the role ${member.role}. This link sets the password, once:\n${link}`);
  });
}

async function rescue(email: string): Promise<void> {
  await withStaff(async (staff) => {
    const link = await staff.rescue(email.trim().toLowerCase());
    if (link)
      return console.log(`${email} now has no authenticator and no login. This link sets the password, once:\n${link}`);
    console.error(`No member of staff has the address ${email}.`);
    process.exitCode = 1;
  });
}

async function withStaff(work: (staff: StaffService) => Promise<void>): Promise<void> {
  const { runOnce } = await import('./support/lifetime.ts');
  await runOnce(async ({ config, openDatabase, onStop }) => {
    const { migrate } = await import('../app/migrate.ts');
    const { run } = await import('../app/run.ts');
    const { Staff } = await import('../auth/staff/staff.ts');
    const databaseUrl = await openDatabase();
    await migrate(databaseUrl);
    // Queued work waits in the outbox for a worker, so this command has no need of Redis.
    const { app, close } = await run({ ...config, redisUrl: undefined }, { databaseUrl });
    onStop(close);
    await work(app.get(Staff));
  });
}
