#!/usr/bin/env node
import { onToolingNode } from '../scripts/node.mjs';

await onToolingNode(async () => {
  const { runCli } = await import('../scripts/cli.mjs');
  await runCli(process.argv.slice(2));
});
