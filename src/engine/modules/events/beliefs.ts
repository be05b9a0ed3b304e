import { running } from '../../kernel/index.ts';

interface Emitter {
  listenerCount(type: unknown): number;
}

/** Streams, servers and the process emit for Node's own code, which relies on it being at once. */
const NODE_EMITTER_MARKS = ['pipe', 'listen', 'nextTick', 'addRequest', 'postMessage', 'question'];

/**
 * Acts out the wrong beliefs about `emit`, by putting off `deliver`. Returns what `emit` should,
 * or undefined when the real one should go ahead.
 */
export function emitAsBelieved(emitter: Emitter, type: unknown, deliver: () => void) {
  const { thread, rules } = running;
  if (rules.belief === 'close-always-in-close-phase') {
    if (type !== 'close' || thread.phase === 'close') return undefined;
    thread.io.close({ api: 'emit', name: 'close', run: deliver });
  } else if (rules.belief === 'emit-deferred') {
    const ofNode = type === 'newListener' || NODE_EMITTER_MARKS.some((key) => key in emitter);
    if (ofNode) return undefined;
    thread.afterTurn({ run: deliver, next: null, context: thread.context, task: 0 });
  } else {
    return undefined;
  }
  return emitter.listenerCount(type) > 0;
}
