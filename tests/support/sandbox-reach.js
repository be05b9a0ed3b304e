// Stands in for the worker's script, and reports what the sandbox lets it reach.
onmessage = ({ ports: [port] }) => {
  port.onmessage = async ({ data: url }) => {
    const ways = {
      fetch: () => fetch(url, { mode: 'no-cors' }),
      import: () => import(url),
      importScripts: () => self.importScripts(url),
      request() {
        const request = new XMLHttpRequest();
        request.open('GET', url, false);
        request.send();
      },
      socket: () =>
        new Promise((onopen, onerror) => {
          Object.assign(new WebSocket(url.replace('http', 'ws')), { onopen, onerror });
        }),
      indexedDB: () => indexedDB.open('progress'),
      caches: () => caches.open('pages'),
      files: () => navigator.storage.getDirectory(),
      document: () => document,
    };
    const attempts = Object.entries(ways).map(async ([name, way]) => (await way(), name));
    const reached = (await Promise.allSettled(attempts)).flatMap(({ value }) => value ?? []);
    port.postMessage(JSON.stringify({ origin, reached }));
  };
};
