import { running } from '../kernel/index.ts';
import { languageGlobals } from '../language/index.ts';
import { currentThread } from '../loop/current.ts';
import { emitOnProcess } from './events.ts';

export const PID = 4242;

type ErrorKind = 'Error' | 'TypeError' | 'SyntaxError' | 'ReferenceError';

/** An error of the program's own realm, so that its stack holds the learner's lines. */
export function programError(kind: ErrorKind, message: string, fields?: object): Error {
  const Kind = (languageGlobals as Record<string, unknown>)[kind] as ErrorConstructor;
  return Object.assign(new Kind(message), fields);
}

export function describe(value: unknown): string {
  return currentThread().world.services.inspect(value);
}

/** Throws Node's own error for a bad argument. It loads a library, so call it only on a bad one. */
export function validate(
  kind: 'Function' | 'Number' | 'Integer' | 'String',
  ...args: unknown[]
): void {
  const validators = running.thread.require('internal/validators');
  (validators as Record<string, (...all: unknown[]) => void>)[`validate${kind}`]?.(...args);
}

interface Warning extends Error {
  code?: string;
  detail?: string;
}

function announce(warning: Warning): void {
  const { code, name, message, detail } = warning;
  const label = `(node:${String(PID)}) ${code ? `[${code}] ` : ''}${name}`;
  running.thread.write('stderr', `${label}: ${message}\n${detail ? `${detail}\n` : ''}`);
  emitOnProcess('warning', warning);
}

function raise(warning: Warning): never {
  throw warning;
}

export function emitWarning(warning: unknown, type?: unknown, code?: unknown): void {
  const options = (typeof type === 'object' && type ? type : { type, code }) as Record<
    string,
    unknown
  >;
  let error = warning as Warning;
  if (!(warning instanceof Error)) {
    if (typeof warning !== 'string') validate('String', warning, 'warning');
    const name = typeof options.type === 'string' ? options.type : 'Warning';
    error = programError('Error', warning as string, { name });
    if (typeof options.code === 'string') error.code = options.code;
    if (typeof options.detail === 'string') error.detail = options.detail;
  }
  const process = running.thread.require('process') as NodeJS.Process;
  const deprecation = error.name === 'DeprecationWarning';
  if (deprecation && process.noDeprecation) return;
  const act = deprecation && process.throwDeprecation ? raise : announce;
  running.thread.nextTick(act, [error], 'process.emitWarning');
}
