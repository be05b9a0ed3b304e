import { stat } from 'node:fs/promises';

async function find(size) {
  await stat('.');
  console.log(size, 'found');
  return size;
}

const searches = [find('small'), find('large')];
console.log('both asked');
const sizes = await Promise.all(searches);
console.log('sending', sizes.join(' and '));
