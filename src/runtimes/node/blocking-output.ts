// The entry of .build/blocking-output.cjs, loaded ahead of every program on local Node.
// A terminal takes each write whole. At a full pipe, Node queues the rest until the loop turns, so
// it would be lost when the program exits or never yields.

interface Piped {
  _handle?: { setBlocking(blocking: boolean): void };
}

for (const name of ['stdout', 'stderr']) {
  const lazy = Object.getOwnPropertyDescriptor(process, name) ?? {};
  // Making the stream now would do work ahead of time that a program's first write pays for.
  Object.defineProperty(process, name, {
    get() {
      Object.defineProperty(process, name, lazy);
      const stream = Reflect.get(process, name) as Piped;
      stream._handle?.setBlocking(true);
      return stream;
    },
  });
}
