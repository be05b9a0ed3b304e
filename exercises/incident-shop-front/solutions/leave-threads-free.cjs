const fs = require('node:fs/promises');
const db = require('./db.cjs');
const images = require('./images.cjs');

const LAYOUT = `${__dirname}/layout.txt`;

async function productPage(sku) {
  const product = await db.findProduct(sku);
  const layout = await fs.readFile(LAYOUT, 'utf8');
  return layout.replace('{name}', () => product.name);
}

// Two of the pool's four threads, shared by every album.
let free = 2;
const waiting = [];

async function resize(photo) {
  if (free > 0) free--;
  else await new Promise((resolve) => waiting.push(resolve));
  try {
    return await images.resize(photo);
  } finally {
    if (waiting.length > 0) waiting.shift()();
    else free++;
  }
}

async function addAlbum(photos) {
  return Promise.all(photos.map(resize));
}

module.exports = { productPage, addAlbum };
