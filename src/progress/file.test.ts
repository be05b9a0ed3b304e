import { expect, test } from 'vitest';
import { attempt } from '../../tests/support/attempts.ts';
import { MAX_PROGRESS_FILE_BYTES, parseProgress, serializeProgress } from './file.ts';

const progress = { learner: { name: 'Zoë' }, attempts: [attempt()], drafts: [] };
const text = serializeProgress(progress);
const changed = (fields: object) => JSON.stringify({ ...JSON.parse(text), ...fields });

test('a file reads back the same, also after an editor has saved it', () => {
  const edited = `\uFEFF${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}\r\n`;
  expect(parseProgress(text)).toEqual(progress);
  expect(parseProgress(edited)).toEqual(progress);
});

test.each([
  ['is empty', ' \n'],
  ['is not JSON', 'name,email\n'],
  ['damaged or cut short', text.slice(0, -20)],
  ['not a progress file', '{"name":"tickwise"}'],
  ['not a progress file', 'null'],
  ['newer Tickwise', changed({ version: 2 })],
  ['damaged at attempts.0.score: Too big', changed({ attempts: [attempt({ score: 7 })] })],
  ['larger than 20 MB', ' '.repeat(MAX_PROGRESS_FILE_BYTES + 1)],
])('a wrong file is refused with "%s"', (cause, wrong) => {
  expect(() => parseProgress(wrong, 'mine.json')).toThrow(new RegExp(`^mine.json .*${cause}`));
});
