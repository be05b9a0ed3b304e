/** A reader this many events behind has stalled. It is dropped, and gets the latest on its return. */
const MAX_BACKLOG = 20;

/** One response of server-sent events. */
export class EventStream {
  readonly response: Response;
  closed = false;

  #controller: ReadableStreamDefaultController<Uint8Array> | undefined;
  readonly #onClose: () => void;

  constructor(onClose: () => void) {
    this.#onClose = onClose;
    const body = new ReadableStream<Uint8Array>({
      start: (controller) => {
        this.#controller = controller;
      },
      cancel: () => {
        this.#controller = undefined;
        this.close();
      },
    });
    this.response = new Response(body, {
      // The last header keeps nginx from holding events back.
      headers: {
        'Content-Type': 'text/event-stream',
        'Cache-Control': 'no-store',
        'X-Accel-Buffering': 'no',
      },
    });
  }

  /** `json` has no line breaks. */
  send(json: string): void {
    this.#write(`data: ${json}\n\n`);
  }

  ping(): void {
    this.#write(':\n\n');
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.#controller?.close();
    this.#onClose();
  }

  #write(text: string): void {
    if ((this.#controller?.desiredSize ?? 0) < -MAX_BACKLOG) this.close();
    if (!this.closed) this.#controller?.enqueue(Buffer.from(text));
  }
}
