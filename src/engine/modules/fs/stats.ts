import { File, type Entry } from './disk.ts';
import type { NodeParts, Options } from './node-parts.ts';

const S_IFREG = 0o100000;
const S_IFDIR = 0o040000;
const BLOCK = 4096;
const DEVICE = 2049;
const OWNER = 1000;

function timespec(ms: number): number[] {
  return [Math.floor(ms / 1000), Math.round((ms % 1000) * 1e6)];
}

/** Node's `Stats` for an entry as it is now. The fields are in the order of `uv_stat_t`. */
export function statsOf(node: NodeParts, entry: Entry, options: Options | undefined): object {
  const isFile = entry instanceof File;
  const size = isFile ? entry.size : BLOCK;
  const mode = (isFile ? S_IFREG : S_IFDIR) | entry.permissions;
  const blocks = Math.ceil(size / BLOCK) * 8;
  const fields = [DEVICE, mode, isFile ? 1 : 2, OWNER, OWNER, 0, BLOCK, entry.number, size, blocks];
  for (const time of [entry.accessed, entry.modified, entry.modified, entry.born])
    fields.push(...timespec(time));
  return node.helpers.getStatsFromBinding(
    options?.bigint ? BigInt64Array.from(fields, BigInt) : new Float64Array(fields),
  );
}
