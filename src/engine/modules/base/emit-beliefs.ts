import { running } from '../../kernel/index.ts';

type Emit = (this: Emitter, type: unknown, ...args: unknown[]) => boolean;

interface Emitter {
  emit: Emit;
  listenerCount(type: unknown): number;
}

/** Streams, servers and the process emit for Node's own code, which relies on it being at once. */
const NODE_EMITTER_MARKS = ['pipe', 'listen', 'nextTick', 'addRequest', 'postMessage', 'question'];

/** Acts out the wrong beliefs about `emit`. Returns undefined when the real one should go ahead. */
export function emitAsBelieved(emitter: Emitter, type: unknown, args: unknown[]) {
  if (replaying) return (replaying = undefined);
  const { thread, rules } = running;
  const run = () => {
    replaying = true;
    realEmit?.call(emitter, type, ...args);
  };
  if (rules.belief === 'close-always-in-close-phase') {
    if (type !== 'close' || thread.phase === 'close') return undefined;
    thread.io.close({ api: 'emit', name: 'close', run });
  } else if (rules.belief === 'emit-deferred') {
    if (type === 'newListener' || NODE_EMITTER_MARKS.some((key) => key in emitter))
      return undefined;
    thread.afterTurn({ run, next: null, context: thread.context, task: 0 });
  } else {
    return undefined;
  }
  return emitter.listenerCount(type) > 0;
}

let replaying: true | undefined;
let realEmit: Emit | undefined;

export function noteRealEmit(EventEmitter: { prototype: Emitter }): void {
  realEmit = EventEmitter.prototype.emit;
}
