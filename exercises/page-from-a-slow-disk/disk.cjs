// Stands in for `fs` on a network drive, which delivers about 1,000
// characters per millisecond. Its functions are called like those of
// `fs`, and always give text.
const { work } = require('./tickwise.cjs');

const files = new Map();

const timeFor = (path) => 1 + (files.get(path) ?? '').length / 1000;

function missing(path) {
  const error = new Error(`ENOENT: no such file, open '${path}'`);
  return Object.assign(error, { code: 'ENOENT' });
}

function readFileSync(path) {
  work(timeFor(path));
  if (!files.has(path)) throw missing(path);
  return files.get(path);
}

function readFile(path, encoding, callback = encoding) {
  if (typeof callback !== 'function') {
    throw new TypeError('readFile needs a callback');
  }
  setTimeout(() => {
    if (files.has(path)) callback(null, files.get(path));
    else callback(missing(path));
  }, timeFor(path));
}

function writeFileSync(path, text) {
  files.set(path, text);
}

const promises = {
  readFile: (path) =>
    new Promise((resolve, reject) => {
      readFile(path, (error, text) =>
        error ? reject(error) : resolve(text),
      );
    }),
};

module.exports = { readFile, readFileSync, writeFileSync, promises };
