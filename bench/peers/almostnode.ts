import { createRuntime, util, VirtualFS } from 'almostnode';
import type { Boot } from './adapter.ts';

/** It leaves formatting to its host, and its own `util.format` drops arguments. */
const show = (value: unknown) => (typeof value === 'string' ? value : util.inspect(value));

// One runtime serves every program, which is quickest, though they then share its globals.
const bootIn =
  (place: 'worker' | 'page'): Boot =>
  async (print) => {
    const disk = new VirtualFS();
    const runtime = await createRuntime(disk, {
      dangerouslyAllowSameOrigin: true,
      useWorker: place === 'worker',
      onStdout: print,
      onConsole(method, args) {
        if (method === 'log' || method === 'info') print(`${args.map(show).join(' ')}\n`);
      },
    });
    return async ({ files, entry }, folder) => {
      for (const [name, text] of Object.entries(files)) {
        const path = `${folder}/${name}`;
        disk.mkdirSync(path.slice(0, path.lastIndexOf('/')), { recursive: true });
        disk.writeFileSync(path, text);
      }
      await runtime.runFile(`${folder}/${entry}`);
    };
  };

export const inWorker = bootIn('worker');
export const inPage = bootIn('page');
