// A host error's message quotes the code that failed, which is the compiler's and not the learner's.
import { define, getOwnPropertyDescriptor } from './primitives.ts';
import { sourceById } from './sources.ts';

function tidy(message: string): string {
  return message
    .replace(/\(\$tw_g\.([^ ]+) \?\? \$tw\.\w+\(\.\.\.\)\)/g, '$1')
    .replace(/\(0 , \$tw_i\.([^)]+)\)/g, '$1')
    .replace(/(\$tw_s|this\.\$tw_this)\(\.\.\.\)/g, 'this')
    .replace(
      /\$tw_(\d+)_(\d+)/g,
      (name, id, index) => sourceById(Number(id))?.labels[Number(index)] ?? name,
    )
    .replace(/\$tw_[gi]\./g, '')
    .replace(/\$tw[\w.]*\(\.\.\.\)|yield\(intermediate value\)/g, '(intermediate value)');
}

/** Has the message quote the code as it was written. */
export function tidyMessage(error: object): void {
  const message: unknown = getOwnPropertyDescriptor(error, 'message')?.value;
  if (typeof message === 'string' && message.includes('$tw'))
    define(error, 'message', tidy(message));
}
