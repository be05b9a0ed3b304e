const zlib = require('node:zlib');
const db = require('./db.cjs');

async function track(id) {
  const body = JSON.stringify(await db.findParcel(id));
  return { body, etag: id };
}

async function manifest(rows) {
  return zlib.gzipSync(rows);
}

module.exports = { track, manifest };
