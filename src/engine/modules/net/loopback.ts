import { refuse, running, type Thread } from '../../kernel/index.ts';
import type { Endpoint } from './endpoint.ts';
import { EADDRINUSE, EADDRNOTAVAIL } from './errno.ts';

/** A Unix socket's `address` is its path, and its port is 0. */
export interface Address {
  address: string;
  port: number;
}

export interface Incoming {
  endpoint: Endpoint;
  local: Address;
  remote: Address;
}

export interface Listener {
  at: Address;
  thread: Thread;
  ipv6Only: boolean;
  offer(incoming: Incoming): void;
}

/** The start of Linux's range of ports for sockets that ask for any. */
const FIRST_FREE_PORT = 32768;

export const isIPv6 = (address: string) => address.includes(':');
const isWildcard = (address: string) => address === '::' || address === '0.0.0.0';
const isLocal = (address: string) => isWildcard(address) || /^((::ffff:)?127\.|::1$)/.test(address);

function hears({ at, ipv6Only }: Pick<Listener, 'at' | 'ipv6Only'>, to: Address): boolean {
  if (at.port !== to.port) return false;
  if (at.address === '::') return isIPv6(to.address) || !ipv6Only;
  return at.address === '0.0.0.0' ? !isIPv6(to.address) : at.address === to.address;
}

/** The only network there is: this machine talking to itself. */
class Loopback {
  readonly #listeners = new Set<Listener>();
  #lastPort = FIRST_FREE_PORT;
  #lastDescriptor = 20;

  freePort(): number {
    do this.#lastPort = this.#lastPort < 65535 ? this.#lastPort + 1 : FIRST_FREE_PORT;
    while ([...this.#listeners].some(({ at }) => at.port === this.#lastPort));
    return this.#lastPort;
  }

  freeDescriptor(): number {
    return ++this.#lastDescriptor;
  }

  /** Zero, or why `at` cannot be bound. */
  check(at: Address, ipv6Only: boolean): number {
    if (at.port !== 0 && !isLocal(at.address)) return EADDRNOTAVAIL;
    const clashes = (other: Listener) => hears(other, at) || hears({ at, ipv6Only }, other.at);
    return [...this.#listeners].some(clashes) ? EADDRINUSE : 0;
  }

  add(listener: Listener): void {
    this.#listeners.add(listener);
  }

  remove(listener: Listener): void {
    this.#listeners.delete(listener);
  }

  /** The address that a connection to `address` really goes to. */
  route(address: string): string {
    if (!isLocal(address)) refuse(`connections to other machines (${address})`);
    if (isWildcard(address)) return isIPv6(address) ? '::1' : '127.0.0.1';
    return address.replace('::ffff:', '');
  }

  find(to: Address): Listener | undefined {
    const listener = [...this.#listeners].find((candidate) => hears(candidate, to));
    if (listener && listener.thread !== running.thread) refuse('sockets between threads');
    return listener;
  }
}

const newLoopback = () => new Loopback();

export const loopback = (): Loopback => running.thread.world.local(newLoopback);
