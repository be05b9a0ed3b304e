const { createHash } = require('node:crypto');
const zlib = require('node:zlib');
const db = require('./db.cjs');

async function track(id) {
  const body = JSON.stringify(await db.findParcel(id));
  const etag = createHash('sha1').update(body).digest('hex');
  return { body, etag };
}

async function manifest(rows) {
  return zlib.gzipSync(rows);
}

module.exports = { track, manifest };
