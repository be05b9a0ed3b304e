const fs = require('node:fs/promises');
const db = require('./db.cjs');
const images = require('./images.cjs');

const LAYOUT = `${__dirname}/layout.txt`;

async function productPage(sku) {
  const product = await db.findProduct(sku);
  const layout = await fs.readFile(LAYOUT, 'utf8');
  return layout.replace('{name}', () => product.name);
}

async function addAlbum(photos) {
  return Promise.all(photos.map((photo) => images.resize(photo)));
}

module.exports = { productPage, addAlbum };
