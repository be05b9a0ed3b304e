import { expect, test } from 'vitest';
import { checkListed, checkPrinted } from './differential/both-ways.ts';

test('every order that real Node prints for a random program is listed', async () => {
  const { listed, missed } = await checkPrinted(60, 2027);
  expect(missed).toEqual([]);
  expect(listed.length).toBeGreaterThan(50);
});

test('listed orders can be provoked on real Node, and whatever else stalls bring out is listed', async () => {
  const { provoked, unprovoked, tally } = await checkListed(8, 2027, 60);
  expect(tally.missed).toEqual([]);
  // Provoking is a random search on a machine that has stalls of its own.
  expect(provoked).toBeGreaterThan(unprovoked.length);
});
