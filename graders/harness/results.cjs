'use strict';

const { inspect, isDeepStrictEqual } = require('node:util');

const MAX_DEPTH = 20;

/** @param {unknown} value */
function show(value) {
  const limits = { depth: 2, maxArrayLength: 6, maxStringLength: 80, breakLength: Infinity };
  const text = inspect(value, limits).replace(/\s*\n\s*/g, ' ');
  return text.length > 200 ? `${text.slice(0, 200)}…` : text;
}

/** @param {unknown} value */
const isPlain = (value) =>
  Array.isArray(value) || (value instanceof Object && value.constructor === Object);

/**
 * Narrows to the first part that differs, since two large values look alike when shortened.
 * @param {any} actual
 * @param {any} expected
 * @param {string[]} path
 * @returns {string}
 */
function difference(actual, expected, path) {
  const where = path.length > 0 ? `at ${path.join('')} ` : '';
  const list = Array.isArray(expected);
  const alike = isPlain(actual) && isPlain(expected) && Array.isArray(actual) === list;
  if (alike && list && actual.length !== expected.length) {
    return `${where}should have ${String(expected.length)} items, but has ${String(actual.length)}`;
  }
  if (alike && path.length < MAX_DEPTH) {
    const key = Object.keys({ ...expected, ...actual }).find(
      (name) => !isDeepStrictEqual(actual[name], expected[name]),
    );
    if (key !== undefined) {
      return difference(actual[key], expected[key], [...path, list ? `[${key}]` : `.${key}`]);
    }
  }
  return `${where}should be ${show(expected)}, but is ${show(actual)}`;
}

/**
 * @param {unknown} actual
 * @param {unknown} expected
 * @returns {string | undefined} how they differ, to follow the name of what was checked
 */
function mismatch(actual, expected) {
  if (actual === expected || isDeepStrictEqual(actual, expected)) return undefined;
  return difference(actual, expected, []);
}

/**
 * @param {unknown} error
 * @param {string} file the answer's name
 * @returns {import('./run.cjs').Failure} with the answer's line when the stack has it
 */
function thrownFailure(error, file) {
  const kind = 'error';
  if (!(error instanceof Error)) return { kind, message: `Your code threw ${show(error)}` };
  const line = parseInt(error.stack?.split(`${file}:`)[1] ?? '');
  const summary = error.message.split('\n', 1).join('').slice(0, 300);
  const message = `Your code threw ${error.name}: ${summary}`;
  if (!line) return { kind, message };
  return { kind, message: `${message} (line ${String(line)})`, site: { file, line } };
}

module.exports = { mismatch, thrownFailure };
