// Compares the built-in runtime with real Node on random programs, both ways.
// Usage: npm run differential -- [--programs 5000] [--provoke 50] [--trials 300] [--seed 1]
import { parseArgs } from 'node:util';
import {
  checkListed,
  checkPrinted,
  type Finding,
  type Tally,
} from '../tests/differential/both-ways.ts';

const { values } = parseArgs({
  options: {
    programs: { type: 'string', default: '5000' },
    provoke: { type: 'string', default: '50' },
    trials: { type: 'string', default: '300' },
    seed: { type: 'string', default: '1' },
  },
});

function show(title: string, findings: Finding[]): void {
  const size = ({ program }: Finding): number => Object.values(program.files).join('').length;
  for (const { program, stdout } of findings.toSorted((a, b) => size(a) - size(b)).slice(0, 5)) {
    console.log(
      `\n${title}, ${program.entry} on Node ${String(program.node ?? 24)}: ${stdout.join(' | ')}`,
    );
    console.log(program.files[program.entry]);
  }
}

function report(title: string, tally: Tally): void {
  show('Missed', tally.missed);
  const counts = Object.entries(tally).map(
    ([standing, { length }]) => `${String(length)} ${standing}`,
  );
  console.log(`${title}: ${counts.join(', ')}`);
  if (tally.missed.length > 0) process.exitCode = 1;
}

const seed = Number(values.seed);
report('Orders that Node printed', await checkPrinted(Number(values.programs), seed));
const { provoked, unprovoked, tally } = await checkListed(
  Number(values.provoke),
  seed,
  Number(values.trials),
);
show('Not provoked', unprovoked);
report('Orders that Node printed with stalls injected', tally);
console.log(
  `Listed orders provoked on Node: ${String(provoked)} of ${String(provoked + unprovoked.length)}`,
);
