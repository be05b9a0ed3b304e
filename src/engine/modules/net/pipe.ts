import { ROOT } from '../../kernel/index.ts';
import { EINVAL, ENOENT } from './errno.ts';
import { loopback, type Address, type Incoming } from './loopback.ts';
import { SocketHandle } from './socket-handle.ts';
import type { Request } from './stream-handle.ts';

export const PIPE_CONSTANTS = { SOCKET: 0, SERVER: 1, IPC: 2, UV_READABLE: 1, UV_WRITABLE: 2 };

const addressOf = (path: string): Address => ({
  address: /^[/\0]/.test(path) ? path : `${ROOT}/${path.replace(/^\.\//, '')}`,
  port: 0,
});

/** A Unix socket: Node's `src/pipe_wrap.cc`. Its path is not a file on the modelled disk. */
export class Pipe extends SocketHandle {
  bind(path: string): number {
    const error = loopback().check(addressOf(path), false);
    if (!error) this.local = addressOf(path);
    return error;
  }

  listen(): number {
    return this.local ? this.startListening(this.local, false) : EINVAL;
  }

  connect(request: Request, path: string): number {
    const joined = this.join('unix', addressOf(''), addressOf(path));
    this.connecting(request, joined ? 0 : ENOENT, !joined);
    return 0;
  }

  fchmod(): number {
    return 0;
  }

  protected accepted({ local, remote }: Incoming): [Pipe, Address, Address] {
    return [new Pipe(), local, remote];
  }
}
