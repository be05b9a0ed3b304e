import { getConnInfo } from '@hono/node-server/conninfo';
import type { Context } from 'hono';
import { expandIPv6 } from 'hono/utils/ipaddr';
import { isIP, isIPv6 } from 'node:net';

export function isLoopback(host: string): boolean {
  return /^(localhost|::1|(::ffff:)?127\.[\d.]+)$/.test(host);
}

/**
 * Who is calling, for rate limits. Anyone can send `X-Forwarded-For`, so it is believed only from
 * a proxy on this machine, and only its last entry, which that proxy wrote.
 */
export function callerAddress(c: Context, behindProxy: boolean): string {
  const peer = getConnInfo(c).remote.address ?? '';
  const forwarded = c.req.header('X-Forwarded-For')?.split(',').at(-1)?.trim() ?? '';
  const believed = behindProxy && isLoopback(peer) && isIP(forwarded) ? forwarded : peer;
  const address = believed.replace(/^::ffff:(?=\d+\.)/, '');
  // One IPv6 subscriber has a whole /64 to choose from.
  return isIPv6(address) ? expandIPv6(address).split(':', 4).join(':') : address;
}
