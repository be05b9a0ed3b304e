// An error that the host throws has the host's words, and quotes the compiler's code. A program may
// print it, so it is given V8's words and the learner's code.
import { define, getOwnPropertyDescriptor, setPrototypeOf } from './primitives.ts';
import { sourceById } from './sources.ts';

/** V8 also reports an overflow while it compiles a regular expression, so none is used for these. */
const OVERFLOWS = ['Maximum call stack size exceeded', 'too much recursion'];
const REGEXP_OVERFLOWS = [': Stack overflow', ': Maximum call stack size exceeded'];

function messageOf(error: object): string {
  const message: unknown = getOwnPropertyDescriptor(error, 'message')?.value;
  return typeof message === 'string' ? message : '';
}

export function isOverflow(error: object): boolean {
  const message = messageOf(error);
  return (
    OVERFLOWS.some((words) => message.startsWith(words)) ||
    REGEXP_OVERFLOWS.some((words) => message.endsWith(words))
  );
}

/** Firefox's and WebKit's wording of the commonest errors, and V8's. */
const WORDINGS: [RegExp, string][] = [
  [
    /^can't access property "(.*?)".* (undefined|null)$/,
    "Cannot read properties of $2 (reading '$1')",
  ],
  [
    /^(undefined|null) is not an object \(evaluating '[^=]*\.([\w$]+)'\)$/,
    "Cannot read properties of $1 (reading '$2')",
  ],
  [/^can't access lexical declaration/, 'Cannot access'],
  [/^invalid assignment to const .*/, 'Assignment to constant variable.'],
  [/(is not a function)\. \(In [^]*/, '$1'],
];

function asWritten(message: string): string {
  return message
    .replace(/\(\$tw_g\.([\w$]+) ?\?\? ?\$tw\.\w+\([^)]*\)\)/g, '$1')
    .replace(/\(0 , \$tw_i\.([^)]+)\)/g, '$1')
    .replace(/(\$tw_s|this\.\$tw_this)\(\.\.\.\)/g, 'this')
    .replace(
      /\$tw_(\d+)_(\d+)/g,
      (name, id, index) => sourceById(Number(id))?.labels[Number(index)] ?? name,
    )
    .replace(/\$tw_[gi]\./g, '')
    .replace(/\$tw[\w.]*\(\.\.\.\)|yield\(intermediate value\)/g, '(intermediate value)');
}

export function tidyMessage(error: object): void {
  if (isOverflow(error)) {
    define(error, 'message', 'Maximum call stack size exceeded');
    // Firefox throws an InternalError.
    setPrototypeOf(error, RangeError.prototype);
    return;
  }
  const given = messageOf(error);
  // No array pattern, since the program may have removed the arrays' iterator.
  const reworded = WORDINGS.reduce((text, { 0: from, 1: to }) => text.replace(from, to), given);
  const message = reworded.includes('$tw') ? asWritten(reworded) : reworded;
  if (message !== given) define(error, 'message', message);
}
