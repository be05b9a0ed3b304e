import type { Bundle } from '../../library/bundle.ts';

type ErrorTable = [errno: number, [name: string, message: string]][];

/** The operating system's numbers, as each real Node reports them. */
export default {
  recorded: {
    constants: `require('internal/test/binding').internalBinding('constants')`,
    errors: `[...require('util').getSystemErrorMap()]`,
  },
  bindings: {
    uv(library) {
      const table = library.recorded('errors') as ErrorTable;
      const errmap = new Map(table);
      const unknown = (errno: number) => `Unknown system error ${String(errno)}`;
      return {
        ...Object.fromEntries(table.map(([errno, [name]]) => [`UV_${name}`, errno])),
        errmap,
        getErrorMap: () => new Map(table),
        errname: (errno: number) => errmap.get(errno)?.[0] ?? unknown(errno),
        getErrorMessage: (errno: number) => errmap.get(errno)?.[1] ?? unknown(errno),
      };
    },
  },
} satisfies Bundle;
