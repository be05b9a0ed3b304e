import { afterAll, expect, test } from 'vitest';
import { FIXTURE_COURSE } from '../../tests/support/course.ts';
import { findExercise } from '../course/index.ts';
import { builtinRuntime } from '../runtimes/node/index.ts';
import { checkFix, toAttempt } from './index.ts';

const builtin = builtinRuntime();
afterAll(() => builtin.close());

test('a fix that no runtime at hand can run is not counted as a wrong answer', async () => {
  const fix = findExercise([FIXTURE_COURSE], 'sum-in-pieces');
  const occasion = { exercise: fix.id, concepts: [], context: { kind: 'chapter' } };
  const record = async (code) => {
    const answer = { kind: 'fix', code };
    return toAttempt(occasion, answer, await checkFix(fix, answer, { builtin }));
  };
  await expect(record("require('node:child_process').fork(__filename);")).rejects.toThrow(
    /not graded.*child_process/,
  );
  expect(await record(fix.starter)).toMatchObject({ passed: false, score: 0 });
});
