const { createHash } = require('node:crypto');
const { buffer } = require('node:stream/consumers');
const zlib = require('node:zlib');
const db = require('./db.cjs');

async function track(id) {
  const body = JSON.stringify(await db.findParcel(id));
  const etag = createHash('sha1').update(body).digest('hex');
  return { body, etag };
}

async function manifest(rows) {
  const gzip = zlib.createGzip();
  gzip.end(rows);
  return buffer(gzip);
}

module.exports = { track, manifest };
