import type { Bundle } from '../../library/bundle.ts';
import { hostNames } from './host-names.ts';
import { Pipe, PIPE_CONSTANTS } from './pipe.ts';
import { SLOTS, streamBaseState } from './stream-handle.ts';
import { TCP, TCP_CONSTANTS } from './tcp.ts';

/** Node's files fill these in. A request's state is kept by the handle. */
function Request(): void {
  return undefined;
}

export default {
  node: ['net', 'internal/net', 'internal/stream_base_commons'],
  patches: {
    net: [
      [/require\('dns'\)/g, `require('internal/net/host-names')`],
      // The file is evaluated again if a script that it needs is missing, and `TCP` is not.
      [`(TCP.prototype, 'owner', {`, '$& configurable: true,'],
      // A single process is always the cluster's primary.
      [/require\('cluster'\)/g, '({ isPrimary: true })'],
      [/require\('internal\/perf\/observe'\)/, '({ hasObserver: () => false })'],
      [/function isIpv6LinkLocal\(ip\) {/, `$& return /^fe[89ab].:/i.test(ip);`],
    ],
  },
  modules: { 'internal/net/host-names': hostNames },
  bindings: {
    stream_wrap: () => ({ ...SLOTS, streamBaseState, WriteWrap: Request, ShutdownWrap: Request }),
    tcp_wrap: () => ({ TCP, TCPConnectWrap: Request, constants: TCP_CONSTANTS }),
    pipe_wrap: () => ({ Pipe, PipeConnectWrap: Request, constants: PIPE_CONSTANTS }),
  },
} satisfies Bundle;
