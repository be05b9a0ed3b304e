import { ECONNREFUSED, EINVAL, ENOTCONN } from './errno.ts';
import { isIPv6, loopback, type Address, type Incoming } from './loopback.ts';
import { SocketHandle } from './socket-handle.ts';
import type { Request } from './stream-handle.ts';

export const TCP_CONSTANTS = { SOCKET: 0, SERVER: 1, UV_TCP_IPV6ONLY: 1, UV_TCP_REUSEPORT: 2 };

function describe(at: Address | undefined, out: object): number {
  if (!at) return ENOTCONN;
  Object.assign(out, {
    address: at.address,
    family: isIPv6(at.address) ? 'IPv6' : 'IPv4',
    port: at.port,
  });
  return 0;
}

/** An IPv6 socket shows an IPv4 address in this form. */
const mapped = ({ address, port }: Address) => ({
  address: isIPv6(address) ? address : `::ffff:${address}`,
  port,
});

/** Node's `src/tcp_wrap.cc`. */
export class TCP extends SocketHandle {
  #ipv6Only = false;

  /** libuv keeps quiet about a port in use until `listen`. */
  bind(address: string, port: number, flags = 0): number {
    if (this.local) return EINVAL;
    this.#ipv6Only = (flags & TCP_CONSTANTS.UV_TCP_IPV6ONLY) > 0;
    this.local = { address, port: port || loopback().freePort() };
    return 0;
  }

  bind6(address: string, port: number, flags = 0): number {
    return this.bind(address, port, flags);
  }

  listen(): number {
    return this.local ? this.startListening(this.local, this.#ipv6Only) : EINVAL;
  }

  connect(request: Request, address: string, port: number): number {
    const to = { address: loopback().route(address), port };
    const from = this.local ?? {
      address: isIPv6(to.address) ? '::1' : '127.0.0.1',
      port: loopback().freePort(),
    };
    this.local = from;
    this.connecting(request, this.join('tcp', from, to) ? 0 : ECONNREFUSED, false);
    return 0;
  }

  connect6(request: Request, address: string, port: number): number {
    return this.connect(request, address, port);
  }

  getsockname(out: object): number {
    return describe(this.local, out);
  }

  getpeername(out: object): number {
    return describe(this.remote, out);
  }

  // Nothing is lost or delayed on this loopback, so these options change nothing.
  setNoDelay(): number {
    return 0;
  }

  setKeepAlive(): number {
    return 0;
  }

  protected accepted({ local, remote }: Incoming): [TCP, Address, Address] {
    return isIPv6(this.local?.address ?? '')
      ? [new TCP(), mapped(local), mapped(remote)]
      : [new TCP(), local, remote];
  }
}
