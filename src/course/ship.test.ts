import { expect, test } from 'vitest';
import { copyFixture, FIXTURE_COURSE, write } from '../../tests/support/course.ts';
import { loadCourse, shipExercises } from './index.ts';

test('ships orders, choices and the starter’s report, alike from the cache', async () => {
  const course = loadCourse([FIXTURE_COURSE]);
  const shipped = await shipExercises(course);
  const [ticks, , race, pieces] = shipped;
  expect(ticks.choices.toSorted()).toEqual(['gave up', 'received', 'saved', 'validated']);
  expect(race.orders).toMatchObject({ complete: true, orders: { length: 2 } });
  expect(pieces.choices.toSorted()).toEqual(pieces.before.milestones.toSorted());
  expect(pieces.before.value).toBeGreaterThan(pieces.measure.budget);
  expect(JSON.stringify(shipped)).not.toContain(FIXTURE_COURSE);
  expect(await shipExercises(course)).toEqual(shipped);
});

test('a program that cannot run stops the build, by name', async () => {
  const folder = write(copyFixture(), { 'exercises/tick-first/program.cjs': 'console.log(;' });
  await expect(
    shipExercises({ exercises: loadCourse([folder]).exercises.slice(0, 1) }),
  ).rejects.toThrow(/tick-first.program\.cjs.*Unexpected token/s);
});
