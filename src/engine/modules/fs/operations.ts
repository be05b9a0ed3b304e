import { running } from '../../kernel/index.ts';
import type { Internals } from '../../library/bundle.ts';
import { descriptorOperations } from './descriptors.ts';
import { Failure } from './disk.ts';
import { driveAsync, driveSync } from './drive.ts';
import { folderOperations } from './folders.ts';
import { NodeParts } from './node-parts.ts';
import { pathOperations } from './paths.ts';
import { removal } from './removal.ts';
import type { Operation } from './steps.ts';
import { wholeFileOperations } from './whole-files.ts';

function operationTable(node: NodeParts) {
  return {
    ...wholeFileOperations(node),
    ...descriptorOperations(node),
    ...pathOperations(node),
    ...folderOperations(node),
    rm: removal(node),
  } satisfies Record<string, Operation>;
}

export type OperationName = keyof ReturnType<typeof operationTable>;
export type Callback = (error: unknown, ...values: unknown[]) => void;

const ONE_TRIP: OperationName[] = ['readFile', 'writeFile', 'appendFile'];

/** Every modelled operation, callable in each of its three forms. */
export class Operations {
  readonly node: NodeParts;
  readonly names: OperationName[];
  readonly #table: Record<OperationName, Operation>;

  constructor(library: Internals) {
    this.node = new NodeParts(library);
    this.#table = operationTable(this.node);
    this.names = Object.keys(this.#table) as OperationName[];
  }

  sync(name: OperationName, args: unknown[]): unknown {
    try {
      return driveSync(this.#table[name]('sync', ...(args as never[])));
    } catch (error) {
      throw this.node.present(error, true);
    }
  }

  callback(name: OperationName, args: unknown[], callback: Callback): void {
    const steps = this.#table[name]('callback', ...(args as never[]));
    driveAsync(`fs.${name}`, steps, (error, value) => {
      if (error) callback(this.node.present(error, false));
      else if (value === undefined) callback(null);
      else callback(null, value);
    });
  }

  /** `shape` saves callers a `then`, which would put a job of ours on the learner's timeline. */
  promise(name: OperationName, args: unknown[], shape?: (value: never) => unknown) {
    return new Promise((resolve, reject) => {
      const steps = this.#table[name]('promise', ...(args as never[]));
      driveAsync(`fs.promises.${name}`, steps, (error, value) => {
        // Node 26's one-trip jobs reject straight from their callback, so no function is named.
        const direct = running.rules.oneTripFiles && ONE_TRIP.includes(name);
        if (error instanceof Failure && !direct) resolve(this.#fail(error));
        else if (error) reject(this.node.present(error, false));
        else resolve(shape ? shape(value as never) : value);
      });
    });
  }

  /** Made after an `await`, as Node's is, so that its stack names the functions awaiting it. */
  async #fail(failure: Failure): Promise<never> {
    // The second job runs once the caller's promise has adopted this one.
    await Promise.resolve().then();
    throw this.node.present(failure, true);
  }
}

const shared = new WeakMap<Internals, Operations>();

export function operationsOf(library: Internals): Operations {
  const operations = shared.get(library) ?? new Operations(library);
  shared.set(library, operations);
  return operations;
}
