import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

export interface ServerUrls {
  /** For learners, ending in a slash. */
  siteUrl: string;
  /** For the instructor. On plain HTTP it stays on this machine, so the token crosses no network. */
  instructorUrl: string;
}

export function serverUrls(host: string, port: number, publicUrl?: string): ServerUrls {
  if (publicUrl) return { siteUrl: publicUrl, instructorUrl: publicUrl };
  const at = (name: string): string => `http://${isIPv6(name) ? `[${name}]` : name}:${port}/`;
  // One name for `serve` and `class` alike, since a browser keeps its progress by name.
  const own = at(['127.0.0.1', '0.0.0.0', '::'].includes(host) ? 'localhost' : host);
  const shared = host === '0.0.0.0' || host === '::' ? networkAddress() : undefined;
  return { siteUrl: shared ? at(shared) : own, instructorUrl: own };
}

/** The address that a room is likeliest to reach: not a container's bridge or a VPN. */
function networkAddress(): string | undefined {
  const isVirtual = (name: string): boolean =>
    /^(docker|br-|veth|virbr|vmnet|vbox|u?tun|tailscale|wg)/i.test(name);
  return Object.entries(networkInterfaces())
    .sort(([a], [b]) => Number(isVirtual(a)) - Number(isVirtual(b)))
    .flatMap(([, addresses = []]) => addresses)
    .find(({ family, internal }) => family === 'IPv4' && !internal)?.address;
}
