import { expect, expectAccessible, test } from './fixtures.ts';
import { course, exerciseOn, shipped, solveFix, solvePrediction } from './learner.ts';

/** For one who knows how many lines print, and picks that many at random. */
function chanceOfPicking(lines: string[], choices: string[]): number {
  const left = [...choices];
  return lines.reduce((chance, line) => {
    const share = left.filter((choice) => choice === line).length / left.length;
    left.splice(left.indexOf(line), 1);
    return chance * share;
  }, 1);
}

test('no order can be guessed blindly more often than once in 24 tries', () => {
  const easy = course.exercises.filter(({ id }) => {
    const exercise = shipped(id);
    const { choices } = exercise;
    const answers =
      exercise.kind === 'fix' ? [choices] : exercise.orders.orders.map(({ stdout }) => stdout);
    const chance = answers.reduce((sum, lines) => sum + chanceOfPicking(lines, choices), 0);
    return Math.round(1 / chance) < 24;
  });
  expect(easy.map(({ id }) => id)).toEqual([]);
});

for (const chapter of course.chapters) {
  test(`every exercise in ${chapter.slug} can be completed`, async ({ page }) => {
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.goto(`chapters/${chapter.slug}/`);
    for (const exercise of chapter.exercises.map((id) => shipped(id))) {
      const section = exerciseOn(page, exercise);
      await test.step(exercise.id, async () => {
        if (exercise.kind === 'fix') return solveFix(section, exercise);
        // The answer has to be within reach of the lines on offer, too.
        expect(exercise.choices).toEqual(expect.arrayContaining(exercise.orders.orders[0].stdout));
        return solvePrediction(section, exercise);
      });
      if (exercise.kind === 'fix' && exercise.lab) {
        await expect(section.locator('.verdict .dashboard')).toContainText(/Latency p99.* was /);
        await expectAccessible(page, `[id="${exercise.id}"]`);
      }
    }
    await expect(page.locator('#contents [aria-current] .passed')).toHaveCount(
      chapter.exercises.length,
    );
    expect(errors).toEqual([]);
  });
}
