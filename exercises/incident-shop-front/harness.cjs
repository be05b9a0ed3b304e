const fs = require('node:fs/promises');
const images = require('./images.cjs');

module.exports = async (h) => {
  // This also starts the pool, which fixes its size.
  const layout = await fs.readFile(`${__dirname}/layout.txt`, 'utf8');
  const { resize } = images;
  const resized = [];
  images.resize = async (photo) => {
    const result = await resize(photo);
    resized.push(photo);
    h.milestone('a photograph resized');
    return result;
  };

  const { productPage, addAlbum } = await h.load(
    'productPage',
    'addAlbum',
  );
  // Time for any start-up reads to finish, as on a real deployment.
  await h.sleep(30);
  const photo = () => `${h.word(10)}.jpg`;
  const albums = Array.from({ length: 4 }, () => [photo(), photo()]);
  const skus = Array.from({ length: 40 }, () => h.word());
  const add = (photos) =>
    h.call('addAlbum()', () => addAlbum([...photos]));

  const [pages, added] = await h.measure(() => {
    h.milestone('albums uploaded');
    const until = Promise.all(albums.map(add));
    h.milestone('each addAlbum returned a promise');
    const schedule = { count: skus.length, every: 5, until };
    const browsing = h.traffic(
      'product page',
      schedule,
      async (index) => {
        const page = await productPage(skus[index]);
        h.milestone('a page served');
        return page;
      },
    );
    return Promise.all([browsing, until]);
  });

  const page = (sku) => layout.replace('{name}', sku.toUpperCase());
  const small = (photos) => photos.map((name) => `small-${name}`);
  const right =
    h.equal(pages, skus.map(page), 'The list of pages') &&
    h.equal(added, albums.map(small), 'The list of albums') &&
    h.equal(
      resized.sort(),
      albums.flat().sort(),
      'What was passed to images.resize',
    ) &&
    h.equal(await add([]), [], 'An empty album');
  if (!right) return;

  // More failures than the pool has threads, to find a limit that leaks.
  for (let count = 0; count < 5; count++) {
    const refused = await h.call('addAlbum() after a failure', () =>
      Promise.resolve(addAlbum([`${h.word()}.pdf`])).then(
        () => false,
        () => true,
      ),
    );
    const message = 'addAlbum() should reject when a resize does.';
    if (!h.expect(refused, message)) return;
  }
};
