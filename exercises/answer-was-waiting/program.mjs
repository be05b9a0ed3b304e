import { stat } from 'node:fs';

function find(name) {
  let late = false;
  const deadline = setTimeout(() => {
    late = true;
    console.log(`${name} timed out`);
  }, 50);

  stat(import.meta.filename, () => {
    clearTimeout(deadline);
    console.log(late ? `${name} came too late` : `${name} found`);
  });

  const end = performance.now() + 100;
  while (performance.now() < end);
}

setImmediate(find, 'avatar');
setTimeout(find, 300, 'banner');
