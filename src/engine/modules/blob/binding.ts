import { bytesOf, joinBytes } from '../buffer/codecs.ts';

type Pulled = (status: number, buffer?: ArrayBuffer) => void;

const ENDED = 0;
const MORE = 1;

/** Node's `src/node_blob.cc` for data held in memory, which is handed over a part at a time. */
class BlobHandle {
  readonly parts: Uint8Array[];

  constructor(parts: Uint8Array[]) {
    this.parts = parts;
  }

  slice(start: number, end: number): BlobHandle {
    let offset = 0;
    const parts = this.parts.map((part) => {
      const piece = part.subarray(Math.max(0, start - offset), Math.max(0, end - offset));
      offset += part.length;
      return piece;
    });
    return new BlobHandle(parts.filter((part) => part.length > 0));
  }

  getReader() {
    // Each part reports its own end, with no bytes, before the next begins.
    const steps = this.parts
      .flatMap((part) => [undefined, part])
      .slice(1)
      .values();
    return {
      setWakeup: () => undefined,
      pull(pulled: Pulled) {
        const { done, value } = steps.next();
        pulled(done ? ENDED : MORE, value?.slice().buffer);
      },
    };
  }
}

export const blobBinding = {
  createBlob: (sources: (BlobHandle | ArrayBufferView | ArrayBuffer)[]) =>
    new BlobHandle(
      sources.flatMap((part) => (part instanceof BlobHandle ? part.parts : bytesOf(part).slice())),
    ),
  concat: (buffers: ArrayBuffer[]) => joinBytes(buffers.map((part) => bytesOf(part))).buffer,
};
