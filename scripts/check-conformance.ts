// Holds the built-in runtime to the recordings. Usage: node scripts/check-conformance.ts [AREA] [PREFIX]
import { NODE_MAJORS } from '../src/trace/index.ts';
import { areas, faultOf, programOf, recordedIn } from '../tests/support/corpus.ts';
import { testEngine } from '../tests/support/engine.ts';

const [only, prefix = ''] = process.argv.slice(2);
let passed = 0;
let failed = 0;
for (const area of only ? [only] : areas()) {
  for (const [name, byMajor] of Object.entries(recordedIn(area))) {
    if (!name.startsWith(prefix)) continue;
    const majorsByFault = new Map<string, number[]>();
    for (const major of NODE_MAJORS) {
      let fault: string | undefined;
      try {
        fault = faultOf(
          name,
          byMajor[major] ?? [],
          testEngine().orders(programOf(area, name, major)),
        );
      } catch (error) {
        fault = (error instanceof Error ? (error.stack ?? '') : String(error))
          .split('\n', 4)
          .join('\n');
      }
      if (fault === undefined) passed++;
      else majorsByFault.set(fault, [...(majorsByFault.get(fault) ?? []), major]);
    }
    for (const [fault, majors] of majorsByFault) {
      failed += majors.length;
      console.log(`${area}/${name} on ${majors.join(', ')}: ${fault}`);
    }
  }
}
console.log(`${String(passed)} passed, ${String(failed)} failed`);
process.exitCode = failed > 0 ? 1 : 0;
