import { expect, test } from 'vitest';
import { attempt } from '../../tests/support/attempts.ts';
import { LIMITS } from '../schemas/index.ts';
import { parseProgress, serializeProgress } from './file.ts';
import { ProgressStore } from './store.ts';

function browser() {
  const data = new Map<string, string>();
  const state = { full: false };
  const storage: Storage = {
    get length() {
      return data.size;
    },
    key: (index) => [...data.keys()][index] ?? null,
    getItem: (key) => data.get(key) ?? null,
    removeItem: (key) => void data.delete(key),
    clear: () => data.clear(),
    setItem(key, value) {
      if (state.full) throw new DOMException('Full', 'QuotaExceededError');
      data.set(key, value);
    },
  };
  const keyOf = (kind: string) => [...data.keys()].find((key) => key.includes(`:${kind}:`))!;
  return { data, state, keyOf, open: () => new ProgressStore(() => storage) };
}

test('two tabs that never hear of each other lose nothing', () => {
  const { open } = browser();
  const [left, right] = [open(), open()];
  const answers = [attempt(), attempt()];
  left.record(answers[0]);
  right.record(answers[1]);
  left.saveDraft('a', { code: 'left' });
  right.saveDraft('b', { code: 'right' });
  const later = open();
  expect(later.progress.attempts).toEqual(answers);
  expect([later.draft('a').code, later.draft('b').code]).toEqual(['left', 'right']);
});

test('a full store keeps new work in memory, and saves it once there is room', () => {
  const { open, state } = browser();
  const store = open();
  store.saveDraft('a', { code: 'saved' });
  state.full = true;
  store.saveDraft('a', { code: 'unsaved' });
  store.reload();
  expect([store.fault, store.draft('a').code]).toEqual(['full', 'unsaved']);
  expect(open().draft('a').code).toBe('saved');
  state.full = false;
  store.record(attempt());
  expect([store.fault, open().draft('a').code]).toEqual([undefined, 'unsaved']);
});

test('a blocked store still works for as long as the page is open', () => {
  const store = new ProgressStore(() => {
    throw new DOMException('Denied', 'SecurityError');
  });
  store.record(attempt());
  expect([store.fault, store.progress.attempts.length]).toEqual(['blocked', 1]);
});

test.each([
  ['{"version":1,"exercise":"a","co', 'unreadable'],
  ['null', 'unreadable'],
  ['{"version":1,"exercise":"a","at":5,"lines":"not a list"}', 'unreadable'],
  ['{"version":2,"anything":true}', 'newer'],
])('the record %s is reported and never written over', (text, fault) => {
  const { open, data, keyOf } = browser();
  open().saveDraft('a', { code: 'first' });
  const key = keyOf('draft');
  data.set(key, text);
  const store = open();
  expect(store.fault).toBe(fault);
  store.saveDraft('a', { code: 'second' });
  expect(data.get(key)).toBe(text);
  expect(open().draft('a').code).toBe('second');
});

test('a draft over the limit is not stored, so that an export can always be imported', () => {
  const { open } = browser();
  const store = open();
  store.saveDraft('a', { code: 'short' });
  store.saveDraft('a', { code: 'x'.repeat(LIMITS.codeLength + 1) });
  expect(store.fault).toBe('too-long');
  expect(parseProgress(serializeProgress(open().progress)).drafts[0].code).toBe('short');
  expect(() => parseProgress(serializeProgress(store.progress))).not.toThrow();
  store.saveDraft('a', { code: 'short again' });
  expect(store.fault).toBeUndefined();
});

test('carrying on from an imported draft, or restoring a version, keeps the code that was here', () => {
  const { open } = browser();
  const store = open();
  store.saveDraft('a', { code: 'here' });
  const at = Date.now() + 86_400_000;
  const theirs = { exercise: 'a', device: 'other', at, hints: 0, solutionViewed: false };
  store.merge({ drafts: [{ ...theirs, code: 'there' }] });
  store.saveDraft('a', { code: 'there, edited' });
  store.replaceCode('a', 'starter');
  const later = open();
  expect(later.draft('a').code).toBe('starter');
  expect(later.progress.drafts.map(({ code }) => code)).toEqual([
    'here',
    'there',
    'there, edited',
    'starter',
  ]);
});

test('reset erases progress and nothing else', () => {
  const { open, data } = browser();
  data.set('tickwise:theme', 'dark');
  const store = open();
  store.record(attempt());
  store.setLearner({ name: 'A' });
  store.reset();
  expect(open().progress).toEqual({ attempts: [], drafts: [] });
  expect(data.get('tickwise:theme')).toBe('dark');
});
