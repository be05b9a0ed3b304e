import { once } from 'node:events';
import type { AddressInfo, Server } from 'node:net';

/** Gives the port that it listens on, which 0 leaves to the system. */
export async function listen(server: Server, host: string, port: number): Promise<number> {
  try {
    // The default backlog of 511 drops connections when a lecture hall arrives at once.
    await once(server.listen({ port, host, backlog: 4_096 }), 'listening');
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    const causes: Record<string, string> = {
      EADDRINUSE: 'it is in use. Choose another with --port',
      EADDRNOTAVAIL: 'this machine has no such address. Give one of its own as --host, or 0.0.0.0',
    };
    throw new Error(`Cannot listen on port ${port} of ${host}: ${causes[code] ?? message}.`, {
      cause: error,
    });
  }
  return (server.address() as AddressInfo).port;
}
