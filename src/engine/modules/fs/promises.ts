import { refusals } from '../../kernel/index.ts';
import type { Internals } from '../../library/bundle.ts';
import type { FileHandles } from './file-handle.ts';
import { named, UNMODELLED } from './fs.ts';
import { operationsOf, type OperationName } from './operations.ts';
import { isChunks, writeChunks } from './write-iterable.ts';

const PLAIN = `access copyFile lstat mkdir mkdtemp readdir realpath rename rm rmdir stat
  truncate unlink utimes`.split(/\s+/) as OperationName[];

/** The `fs/promises` module. */
export function createFsPromises(library: Internals): object {
  const operations = operationsOf(library);
  const { fs: constants } = library.binding('constants') as { fs: object };
  const handles = () => library.require('internal/fs/promises') as FileHandles;

  /** A `FileHandle` stands for its descriptor; a bare number is no path here, and is rejected. */
  function wholeFile(name: OperationName, target: unknown, ...rest: unknown[]): Promise<unknown> {
    if (typeof target === 'number') return operations.promise('stat', [target]);
    const isHandle = typeof target === 'object' && target !== null && 'fd' in target;
    return operations.promise(name, [isHandle ? target.fd : target, ...rest]);
  }

  function writer(name: 'writeFile' | 'appendFile', defaultFlag: string) {
    async function fromChunks(target: unknown, chunks: Iterable<unknown>, options: unknown) {
      if (target instanceof handles().FileHandle) return target.writeFile(chunks, options);
      const { flag = defaultFlag, mode, signal } = operations.node.helpers.getOptions(options);
      operations.node.throwIfAborted(signal);
      const fd = (await operations.promise('open', [target, flag, mode])) as number;
      try {
        await writeChunks(operations, fd, chunks, options);
      } finally {
        await operations.promise('close', [fd]);
      }
      return undefined;
    }
    return named(name, (target: unknown, data: unknown, options: unknown) =>
      isChunks(data)
        ? fromChunks(target, data as Iterable<unknown>, options)
        : wholeFile(name, target, data, options),
    );
  }

  const plain = PLAIN.map((name) => {
    return [name, named(name, (...args: unknown[]) => operations.promise(name, args))] as const;
  });

  return {
    ...Object.fromEntries(plain),
    ...refusals('fs.promises', `${UNMODELLED} mkdtempDisposable watch`),
    readFile: (source: unknown, options: unknown) => wholeFile('readFile', source, options),
    writeFile: writer('writeFile', 'w'),
    appendFile: writer('appendFile', 'a'),
    open(...args: unknown[]) {
      const { FileHandle } = handles();
      return operations.promise('open', args, (fd: number) => new FileHandle(fd));
    },
    constants,
  };
}
