import { InvalidArgumentError, type Command } from 'commander';
import { resolve } from 'node:path';
import { staffLink } from '../classroom/links.ts';
import { builtinRuntime } from '../runtimes/node/index.ts';
import { isLoopback } from '../server/address.ts';
import { startClassServer, type ClassServer } from '../server/class-server.ts';
import { assertNotServed } from '../server/not-served.ts';
import { puzzleSource } from '../server/puzzle-source.ts';
import { listClasses } from '../server/store/classes.ts';
import { Database, type Purpose } from '../server/store/database.ts';
import { readSetting } from '../server/store/settings.ts';
import { addStaff, replaceInstructorToken } from '../server/store/staff.ts';
import { builtSite } from './built-site.ts';
import { portOption } from './options.ts';

interface Options {
  db: string;
  host: string;
  port: number;
  publicUrl?: string;
  site?: string;
}

export default function (command: Command): void {
  command
    .option('--db <file>', 'the database, made if it is not there', 'tickwise-class.db')
    .option(
      '--host <address>',
      'the address to listen on; 0.0.0.0 lets a room connect',
      '127.0.0.1',
    )
    .addOption(portOption())
    .option('--public-url <url>', 'the address of a reverse proxy in front', parsePublicUrl)
    .option('--site <dir>', 'a site made by "tickwise build"; without it, one is built if need be')
    .action(serve);

  command
    .command('backup')
    .description('Copy the database, also while the server runs.')
    .argument('<file>', 'the new file')
    .action((file: string) => {
      withDatabase(command, 'read', (db) => {
        const site = readSetting(db, 'site-folder');
        if (site) assertNotServed(file, site);
        db.backUp(file);
      });
      console.log(
        `Backed up to ${file}. To restore, start the server with --db and a newly named copy of it.`,
      );
    });

  command
    .command('link')
    .description('Print a new instructor’s link. Earlier ones stop working.')
    .action(() => {
      withDatabase(command, 'write', (db) => {
        const url = command.opts<Options>().publicUrl ?? readSetting(db, 'instructor-url') ?? '/';
        console.log(staffLink(url, replaceInstructorToken(db)));
      });
    });

  for (const subcommand of command.commands) subcommand.configureHelp({ showGlobalOptions: true });
}

async function serve({ db, host, port, publicUrl, site }: Options): Promise<void> {
  const builtin = builtinRuntime();
  const server = await startClassServer({
    dbPath: db,
    site: site === undefined ? await builtSite() : resolve(site),
    puzzles: puzzleSource(builtin),
    host,
    port,
    publicUrl,
  });
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => {
      void server.close();
      builtin.close();
    });
  }
  const local = isLoopback(host) && publicUrl === undefined;
  console.log(
    [
      `Listening on ${host}, port ${server.port}. Data is in ${resolve(db)}.`,
      `Learners join at ${server.siteUrl}class/`,
      ...(local ? ['Only this machine can connect. For a room, add --host 0.0.0.0.'] : []),
      '',
      instructorNotice(server),
    ].join('\n'),
  );
}

/** A service's output goes to a log, so once there is a class to protect no token is printed. */
function instructorNotice({ db, instructorUrl }: ClassServer): string {
  return listClasses(db).length === 0
    ? `The instructor’s link, to keep private:\n${staffLink(instructorUrl, addStaff(db, null))}`
    : `The dashboard is at ${instructorUrl}class/teach/\nYour link still works. If it is lost, run: tickwise class link`;
}

function withDatabase(command: Command, purpose: Purpose, use: (db: Database) => void): void {
  const db = new Database(command.opts<Options>().db, purpose);
  try {
    use(db);
  } finally {
    db.close();
  }
}

function parsePublicUrl(text: string): string {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash || url.username) {
    throw new InvalidArgumentError('Give a plain address, such as https://node.example.edu/.');
  }
  return url.origin + url.pathname.replace(/\/?$/, '/');
}
