import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { COMMANDS } from './commands.ts';

/** Exit code 1 belongs to results, such as a wrong answer, so misuse and failures have their own. */
const FAILURE_EXIT_CODE = 2;

type LoadCommand = (name: string) => Promise<{ default: (command: Command) => void }>;

function describe(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const bug = error instanceof TypeError || error instanceof ReferenceError;
  return (bug || process.env.TICKWISE_DEBUG ? error.stack : undefined) ?? error.message;
}

/** Only the command that `args` names is loaded, which keeps every start quick. */
export async function main(args: string[], load: LoadCommand): Promise<void> {
  const program = new Command('tickwise')
    .description(manifest.description)
    .version(manifest.version)
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : FAILURE_EXIT_CODE));
  const wanted = args[0] === 'help' ? args[1] : args[0];

  // A reader such as `head` may close the pipe once it has enough.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
    process.exit();
  });

  try {
    for (const [name, summary] of Object.entries(COMMANDS)) {
      const command = program
        .command(name)
        .summary(summary)
        .description(`${summary.charAt(0).toUpperCase()}${summary.slice(1)}.`)
        .showHelpAfterError(`Run "tickwise ${name} --help" for its usage.`);
      if (name === wanted) (await load(name)).default(command);
    }
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    process.stderr.write(`error: ${describe(error)}\n`);
    process.exitCode = FAILURE_EXIT_CODE;
  }
}
