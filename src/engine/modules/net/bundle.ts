import type { Bundle } from '../../library/bundle.ts';
import { hostNames } from './host-names.ts';
import { Pipe, PIPE_CONSTANTS } from './pipe.ts';
import { SLOTS, streamBaseState } from './stream-handle.ts';
import { TCP, TCP_CONSTANTS } from './tcp.ts';
import { UNOBSERVED } from './unobserved.ts';

/** Node's files fill these in. A request's state is kept by the handle. */
class Wrap {
  oncomplete: unknown;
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
      UNOBSERVED,
      [/function isIpv6LinkLocal\(ip\) {/, `$& return /^fe[89ab].:/i.test(ip);`],
    ],
  },
  modules: { 'internal/net/host-names': hostNames },
  bindings: {
    stream_wrap: () => ({
      ...SLOTS,
      streamBaseState,
      WriteWrap: class WriteWrap extends Wrap {},
      ShutdownWrap: class ShutdownWrap extends Wrap {},
    }),
    tcp_wrap: () => ({
      TCP,
      TCPConnectWrap: class TCPConnectWrap extends Wrap {},
      constants: TCP_CONSTANTS,
    }),
    pipe_wrap: () => ({
      Pipe,
      PipeConnectWrap: class PipeConnectWrap extends Wrap {},
      constants: PIPE_CONSTANTS,
    }),
  },
} satisfies Bundle;
