import { Command, Option } from 'commander';
import { STAFF_ROLES } from '../contract/choices.ts';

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
  return admin;
}

async function add(email: string, { role }: { role: string }, command: Command): Promise<void> {
  const { staffBody } = await import('../contract/accounts.ts');
  const member = staffBody.safeParse({ email, role }).data ?? command.error(`${email} is not a valid email address.`);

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
    const link = await app.get(Staff).grantWithLink(member);
    console.log(`${member.email} now has the role ${member.role}. This link sets the password, once:\n${link}`);
  });
}
