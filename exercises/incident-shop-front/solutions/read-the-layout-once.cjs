const fs = require('node:fs');
const db = require('./db.cjs');
const images = require('./images.cjs');

// At start-up there are no requests to hold up.
const layout = fs.readFileSync(`${__dirname}/layout.txt`, 'utf8');

async function productPage(sku) {
  const product = await db.findProduct(sku);
  return layout.replace('{name}', () => product.name);
}

async function addAlbum(photos) {
  return Promise.all(photos.map((photo) => images.resize(photo)));
}

module.exports = { productPage, addAlbum };
