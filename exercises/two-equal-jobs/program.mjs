import { stat } from 'node:fs/promises';

async function find(size) {
  await stat('.');
  console.log(size, 'found');
  return size;
}

const sizes = await Promise.all([find('small'), find('large')]);
console.log('sending', sizes.join(' and '));
