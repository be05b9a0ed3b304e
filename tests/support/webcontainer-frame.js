// The page that stands in for StackBlitz's hidden frame. It answers the calls that the real client
// makes, and has its server do the work.
import { Comlink } from '/comlink.js';

const call = (name, body) =>
  fetch(`/${name}`, { method: 'POST', body: JSON.stringify(body ?? {}) });

async function* messagesOf(response) {
  let unfinished = '';
  for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
    const lines = (unfinished + text).split('\n');
    unfinished = lines.pop();
    yield* lines.map((line) => JSON.parse(line));
  }
}

async function run(options, _stdout, _stderr, output) {
  const id = crypto.randomUUID();
  const response = await call('run', { id, ...options });
  const { promise: onExit, resolve } = Promise.withResolvers();
  (async () => {
    for await (const { text, exit } of messagesOf(response)) {
      // As with the real service, the exit leaves the output open.
      if (text === undefined) resolve(exit);
      else output(new TextEncoder().encode(text));
    }
  })();
  return Comlink.proxy({ onExit, kill: () => void call('kill', { id }) });
}

const { cwd } = await (await call('boot')).json();

const instance = {
  fs: () => Comlink.proxy({ rm: async (path) => void (await call('rm', { path })) }),
  previewScript: () => undefined,
  runtimeInfo: () => ({ path: '', cwd }),
  loadFiles: async (bytes) =>
    void (await call('mount', JSON.parse(new TextDecoder().decode(bytes)))),
  teardown: async () => void (await call('teardown')),
  run,
};

const { port1, port2 } = new MessageChannel();
Comlink.expose({ build: () => Comlink.proxy(instance) }, port1);
parent.postMessage({ type: 'init' }, '*', [port2]);
