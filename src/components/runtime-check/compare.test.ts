import { expect, test, vi } from 'vitest';
import { CORE, programOf, recordedIn } from '../../../tests/support/corpus.ts';
import { compareBuiltin } from './compare.ts';

test('a device that takes five seconds over one schedule shows no difference', async () => {
  // The engine takes its clock as it loads.
  const clock = vi.spyOn(performance, 'now').mockReturnValue(5000);
  const { testEngine } = await import('../../../tests/support/engine.ts');
  const name = 'io-pbkdf2-sync-vs-async.cjs';
  const testCase = {
    name,
    source: programOf(CORE, name, 24).files[name],
    outputs: recordedIn(CORE)[name],
  };
  const engine = testEngine();
  clock.mockReturnValueOnce(0).mockReturnValueOnce(0);
  expect(await compareBuiltin(engine, testCase, 24)).toBeUndefined();
});
