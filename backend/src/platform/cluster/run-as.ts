import { spawnSync, type SpawnOptions } from 'node:child_process';
import { lchownSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ClusterError } from './cluster-error.ts';

const NOBODY = { uid: 65534, gid: 65534 };

export interface Owner {
  uid: number;
  gid: number;
}

/** A way to start PostgreSQL's programs, which refuse to run as root. */
export interface RunAs {
  /** Who must own the cluster's files. Unset when that is simply us. */
  owner?: Owner;
  command(program: string, args: string[]): [program: string, args: string[], options: SpawnOptions];
}

/** Picks the least privileged way in which `program` can run and reach `folder`, which need not exist yet. */
export function chooseRunAs(folder: string, program: string): RunAs {
  if (process.getuid?.() !== 0) return through([]);

  const existing = statSync(folder, { throwIfNoEntry: false });
  const owner = existing?.uid ? { uid: existing.uid, gid: existing.gid } : NOBODY;
  const ways = [
    through([], owner, owner),
    // An ordinary user cannot pass through a private parent such as /root. The next two can.
    through(
      [
        'setpriv',
        `--reuid=${owner.uid}`,
        `--regid=${owner.gid}`,
        '--clear-groups',
        '--securebits=+no_setuid_fixup',
        '--inh-caps=+dac_override',
        '--ambient-caps=+dac_override',
      ],
      owner,
    ),
    through(['unshare', '--user', `--map-user=${NOBODY.uid}`, `--map-group=${NOBODY.gid}`], { uid: 0, gid: 0 }),
  ];
  const probe = ['-c', 'cd "$1" && "$2" --version', 'sh', dirname(folder), program];
  const way = ways.find((candidate) => spawnSync(...candidate.command('/bin/sh', probe)).status === 0);
  if (way) return way;
  throw new ClusterError(
    `PostgreSQL does not run as root, and no other user can reach both ${dirname(folder)} and ${program}. ` +
      'Run Hoiban as an ordinary user, or set DATA_DIR to a folder such as /var/lib/hoiban.',
  );
}

/** Gives a folder to the user who will run PostgreSQL. The folder itself goes last, to mark the job as done. */
export function handOver(folder: string, { owner }: RunAs): void {
  if (!owner || statSync(folder).uid === owner.uid) return;
  for (const name of [...readdirSync(folder, { recursive: true, encoding: 'utf8' }), '.']) {
    lchownSync(join(folder, name), owner.uid, owner.gid);
  }
}

function through([wrapper, ...wrapperArgs]: string[], owner?: Owner, user?: Owner): RunAs {
  // PostgreSQL gets none of our environment: it holds secrets, and any PG* variable in it would be obeyed.
  const options = { ...user, cwd: '/', env: { PATH: process.env.PATH, LC_ALL: 'C' } };
  return {
    owner,
    command: (program, args) =>
      wrapper ? [wrapper, [...wrapperArgs, program, ...args], options] : [program, args, options],
  };
}
