import { refusals } from '../../kernel/index.ts';
import type { Internals } from '../../library/bundle.ts';
import type { Transfer } from './descriptors.ts';
import { operationsOf, type Callback, type OperationName } from './operations.ts';

type Method = (...args: unknown[]) => unknown;
type Streams = Record<
  'ReadStream' | 'WriteStream',
  new (path: unknown, options: unknown) => object
>;

/** Left out in every form. */
export const UNMODELLED = `chmod chown cp glob lchmod lchown link lutimes opendir readlink statfs symlink`;
const UNMODELLED_ON_DESCRIPTORS = 'fchmod fchown futimes';

/** The names under which a transfer's two results are promised. */
export const TRANSFERS: Partial<Record<OperationName, [string, string]>> = {
  read: ['bytesRead', 'buffer'],
  readv: ['bytesRead', 'buffers'],
  write: ['bytesWritten', 'buffer'],
  writev: ['bytesWritten', 'buffers'],
};

export function named<T extends object>(name: string, method: T): T {
  return Object.defineProperty(method, 'name', { value: name });
}

function throwIfFailed(error: unknown): void {
  if (error) throw error as Error;
}

/** The `fs` module: callback, synchronous and stream forms. */
export function createFs(library: Internals): object {
  const operations = operationsOf(library);
  const { helpers, validators } = operations.node;
  const { customPromisifyArgs } = library.require('internal/util') as Record<string, symbol>;
  const streams = () => library.require('internal/fs/streams') as Streams;

  function callbackForm(name: OperationName): Method {
    const results = TRANSFERS[name];
    const method = named(name, (...args: unknown[]) => {
      while (args.length > 0 && args.at(-1) === undefined) args.pop();
      if (name === 'close' && args.length < 2) args.push(throwIfFailed);
      const required = name === 'writeFile' || name === 'appendFile' ? 2 : 1;
      const callback = (args.length > required ? args.pop() : undefined) as Callback;
      validators.validateFunction(callback, 'cb');
      const spread: Callback = (error, transfer = [0, args[1]]) => {
        callback(error, ...(transfer as Transfer));
      };
      operations.callback(name, args, results ? spread : callback);
    });
    if (results) Object.defineProperty(method, customPromisifyArgs as symbol, { value: results });
    return method;
  }

  function syncForm(name: OperationName): Method {
    return named(`${name}Sync`, (...args: unknown[]) => {
      const result = operations.sync(name, args);
      return name in TRANSFERS ? (result as Transfer)[0] : result;
    });
  }

  function isPath(path: unknown): boolean {
    try {
      operations.node.path(path);
      return true;
    } catch {
      return false;
    }
  }

  function exists(path: unknown, callback: (found: boolean) => void): void {
    validators.validateFunction(callback, 'cb');
    const report: Callback = (error) => {
      callback(!error);
    };
    if (isPath(path)) operations.callback('access', [path], report);
    else callback(false);
  }

  Object.defineProperty(exists, Symbol.for('nodejs.util.promisify.custom'), {
    value: (path: unknown) =>
      new Promise((resolve) => {
        exists(path, resolve);
      }),
  });

  const methods: Record<string, Method> = {};
  for (const name of operations.names.filter((each) => each !== 'nativeRealpath')) {
    methods[name] = callbackForm(name);
    methods[`${name}Sync`] = syncForm(name);
  }
  Object.assign(methods.realpath as Method, { native: callbackForm('nativeRealpath') });
  Object.assign(methods.realpathSync as Method, { native: syncForm('nativeRealpath') });
  const unmodelled = `${UNMODELLED} ${UNMODELLED_ON_DESCRIPTORS}`.replace(/\w+/g, '$& $&Sync');
  const constants = (library.binding('constants') as { fs: Record<string, number> }).fs;
  const { F_OK, R_OK, W_OK, X_OK } = constants;

  return {
    ...methods,
    ...refusals(
      'fs',
      `${unmodelled} mkdtempDisposableSync openAsBlob unwatchFile watch watchFile Dir`,
    ),
    ...(library.major < 26 && { F_OK, R_OK, W_OK, X_OK }),
    exists,
    existsSync(path: unknown): boolean {
      const options = { throwIfNoEntry: false };
      return isPath(path) && operations.sync('stat', [path, options]) !== undefined;
    },
    createReadStream: (path: unknown, options: unknown) =>
      new (streams().ReadStream)(path, options),
    createWriteStream: (path: unknown, options: unknown) =>
      new (streams().WriteStream)(path, options),
    constants,
    Dirent: helpers.Dirent,
    Stats: helpers.Stats,
    get ReadStream() {
      return streams().ReadStream;
    },
    get WriteStream() {
      return streams().WriteStream;
    },
    get promises() {
      return library.require('fs/promises');
    },
  };
}
