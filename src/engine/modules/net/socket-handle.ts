import { refuse, running } from '../../kernel/index.ts';
import { bytesOf, encode, joinBytes, type Encoding } from '../buffer/codecs.ts';
import { spend } from './costs.ts';
import { Endpoint, type Transport } from './endpoint.ts';
import { loopback, type Address, type Incoming, type Listener } from './loopback.ts';
import { currentPoller, IN } from './poller.ts';
import { SLOTS, streamBaseState, StreamHandle, type Request } from './stream-handle.ts';

type Chunk = string | ArrayBufferView;

function encodingNamed(name: unknown): Encoding {
  const lower = String(name).toLowerCase();
  if (/^(ucs-?2|utf-?16le)$/.test(lower)) return 'utf16le';
  if (lower === 'binary') return 'latin1';
  return /^(ascii|latin1|hex|base64(url)?)$/.test(lower) ? (lower as Encoding) : 'utf8';
}

const toBytes = (chunk: Chunk, encoding: unknown) =>
  typeof chunk === 'string' ? encode(chunk, encodingNamed(encoding)) : bytesOf(chunk);

/** What TCP and Unix sockets share: listening, accepting, and the forms in which Node writes. */
export abstract class SocketHandle extends StreamHandle {
  declare onconnection: (status: number, client: SocketHandle) => void;
  #local: Address | undefined;
  #remote: Address | undefined;
  #listener: Listener | undefined;
  readonly #backlog: Incoming[] = [];

  writeBuffer(request: Request | null, chunk: Chunk) {
    return this.#send(request, toBytes(chunk, 'utf8'));
  }

  writeUtf8String(request: Request | null, text: string) {
    return this.#send(request, encode(text, 'utf8'));
  }

  writeLatin1String(request: Request | null, text: string) {
    return this.#send(request, encode(text, 'latin1'));
  }

  writeAsciiString(request: Request | null, text: string) {
    return this.writeLatin1String(request, text);
  }

  writeUcs2String(request: Request | null, text: string) {
    return this.#send(request, encode(text, 'utf16le'));
  }

  /** Unless all are buffers, each chunk is followed by its encoding. */
  writev(request: Request | null, chunks: Chunk[], allBuffers: boolean) {
    const parts = chunks.flatMap((chunk, index) =>
      allBuffers || index % 2 === 0 ? [toBytes(chunk, chunks[index + 1])] : [],
    );
    return this.#send(request, joinBytes(parts));
  }

  open(): never {
    return refuse('sockets made from file descriptors');
  }

  protected get local(): Address | undefined {
    return this.#local;
  }

  protected set local(address: Address | undefined) {
    this.#local = address;
    this.opened();
  }

  protected get remote(): Address | undefined {
    return this.#remote;
  }

  protected startListening(at: Address, ipv6Only: boolean): number {
    const error = this.#listener ? 0 : loopback().check(at, ipv6Only);
    if (error || this.#listener) return error;
    spend('listen');
    const poller = currentPoller();
    const offer = (incoming: Incoming) => {
      this.#backlog.push(incoming);
      poller.wake(this.watcher());
    };
    this.#listener = { at, ipv6Only, thread: running.thread, offer };
    loopback().add(this.#listener);
    poller.start(this.watcher(), IN);
    this.setActive(true);
    return 0;
  }

  /** On the loopback the handshake is over before the system call returns. */
  protected join(transport: Transport, from: Address, to: Address): boolean {
    spend('connect');
    const listener = loopback().find(to);
    if (!listener) return false;
    const [near, far] = Endpoint.pair(transport);
    this.attach(near);
    this.#remote = to;
    listener.offer({ endpoint: far, local: to, remote: from });
    return true;
  }

  protected abstract accepted(incoming: Incoming): [client: SocketHandle, Address, Address];

  protected override events(): number {
    return this.#backlog.length > 0 ? IN : super.events();
  }

  /** libuv accepts one connection in each poll. */
  protected override deliver(events: number): void {
    const incoming = this.#backlog.shift();
    if (!incoming) {
      super.deliver(events);
      return;
    }
    spend('accept');
    running.thread.context = undefined;
    const [client, local, remote] = this.accepted(incoming);
    client.attach(incoming.endpoint);
    client.#local = local;
    client.#remote = remote;
    const run = () => {
      this.onconnection(0, client);
    };
    this.enter('connection', run, 'server');
  }

  protected override release(): void {
    if (this.#listener) loopback().remove(this.#listener);
    for (const { endpoint } of this.#backlog.splice(0)) endpoint.close(true);
    super.release();
  }

  /** Node 26 passes no request, and is given one when the write has to wait. */
  #send(given: Request | null, bytes: Uint8Array): number | Request {
    const request = given ?? ({ writeStatus: null } as unknown as Request);
    const status = this.write(request, bytes);
    streamBaseState[SLOTS.kLastWriteWasAsync] = Number(status === undefined);
    return status ?? (given ? 0 : request);
  }
}
