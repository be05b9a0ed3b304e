#!/usr/bin/env node
import { runCli } from '../scripts/cli.mjs';
import { isInstalled } from '../scripts/dependencies.mjs';
import { onToolingNode } from '../scripts/node.mjs';
import { endWithNpm } from '../scripts/npm-parent.mjs';

endWithNpm();

const args = process.argv.slice(2);

// These leave their work to a child on a newer Node, so Node 20 need not start one just for them.
const delegates = ['run', 'orders'].includes(args[0] ?? '') && 'getBuiltinModule' in process;

if (delegates && isInstalled()) await runCli(args);
else await onToolingNode(() => runCli(args));
