const { createHash } = require('node:crypto');
const { promisify } = require('node:util');
const zlib = require('node:zlib');
const db = require('./db.cjs');

const gzip = promisify(zlib.gzip);

async function track(id) {
  const body = JSON.stringify(await db.findParcel(id));
  const etag = createHash('sha1').update(body).digest('hex');
  return { body, etag };
}

async function manifest(rows) {
  return gzip(rows);
}

module.exports = { track, manifest };
