import { Nodepod } from '@scelar/nodepod';
import type { Boot } from './adapter.ts';

export const boot: Boot = async (print) => {
  // Its service worker is for previews of servers, and would only slow the boot. Each process asks
  // a CDN for SQLite, and carries on when that fails, so it is spared loading it.
  const pod = await Nodepod.boot({ serviceWorker: false, workerUrl: '/__worker__.js' });
  return async ({ files, entry }, folder) => {
    for (const [path, text] of Object.entries(files)) {
      await pod.fs.writeFile(`${folder}/${path}`, text);
    }
    (await pod.spawn('node', [`${folder}/${entry}`], { cwd: folder })).on('output', print);
  };
};
