// Builds everything that an installed copy needs, since it never builds anything itself.
import { COMMANDS } from '../src/cli/commands.ts';
import { buildBlockingOutput, buildChild, buildCommand, buildPageScripts } from './bundle.mjs';

await buildPageScripts();
await Promise.all([
  buildChild(),
  buildBlockingOutput(),
  ...['main', ...Object.keys(COMMANDS)].map(buildCommand),
]);
