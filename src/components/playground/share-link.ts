import * as z from 'zod/mini';
import { DEFAULT_NODE, NODE_MAJORS, type NodeMajor, type Schedule } from '../../trace/index.ts';
import { DAMAGED, pack, unpack } from './packing.ts';

const VERSION = '1';

/** The file's extension. With `js` and `ts`, Node tells the module type from the code. */
export const FORMATS = ['js', 'cjs', 'mjs', 'ts'] as const;
export type Format = (typeof FORMATS)[number];

const companionsSchema = z.object({
  files: z.record(z.string().check(z.regex(/^\w[\w.-]*(\/\w[\w.-]*)*$/)), z.string()),
  env: z.record(z.string().check(z.regex(/^[A-Za-z]\w*$/)), z.string()),
});

/** What a chapter's example needs besides its code. */
export type Companions = z.infer<typeof companionsSchema>;

export interface Settings {
  format: Format;
  node: NodeMajor;
  /** Keeps to the built-in runtime even where WebContainer is up. */
  builtinOnly: boolean;
  predictFirst: boolean;
  companions?: Companions | undefined;
}

/** A place in the timeline. */
export interface Position {
  step: number;
  schedule?: Schedule | undefined;
}

export interface Shared {
  code: string;
  settings: Settings;
  position?: Position;
}

export function writeSettings(settings: Partial<Settings>): URLSearchParams {
  const { format = 'js', node = DEFAULT_NODE } = settings;
  const fields = new URLSearchParams({ v: VERSION, format, node: String(node) });
  if (settings.builtinOnly) fields.set('runtime', 'builtin');
  if (settings.predictFirst) fields.set('predict', '1');
  const { files = {}, env = {} } = settings.companions ?? {};
  if (Object.keys({ ...files, ...env }).length > 0)
    fields.set('with', pack(JSON.stringify({ files, env })));
  return fields;
}

/** A choice that is absent or unknown gets its default. */
export function readSettings(fields: URLSearchParams): Settings {
  return {
    format: FORMATS.find((format) => format === fields.get('format')) ?? 'js',
    node: NODE_MAJORS.find((node) => String(node) === fields.get('node')) ?? DEFAULT_NODE,
    builtinOnly: fields.get('runtime') === 'builtin',
    predictFirst: fields.get('predict') === '1',
    companions: readCompanions(fields.get('with')),
  };
}

function readCompanions(packed: string | null): Companions | undefined {
  if (packed === null) return undefined;
  const text = unpack(packed);
  try {
    return companionsSchema.parse(JSON.parse(text));
  } catch (cause) {
    throw new Error(DAMAGED, { cause });
  }
}

/** What follows `/playground/` in a link. It is a fragment, so no server ever sees the code. */
export function playgroundHash(link: { code: string } & Partial<Settings & Position>): string {
  const fields = writeSettings(link);
  if (link.step !== undefined) fields.set('step', String(link.step));
  if (link.schedule?.length) fields.set('order', link.schedule.join('.'));
  fields.set('code', pack(link.code));
  return `#${fields.toString()}`;
}

/** Undefined when the fragment is not a link to code. Throws a sentence when it cannot be read. */
export function readPlaygroundHash(hash: string): Shared | undefined {
  const fields = new URLSearchParams(hash.replace(/^#/, ''));
  if (!fields.has('v')) return undefined;
  if (fields.get('v') !== VERSION) {
    throw new Error(
      'This link was made by another version of the course, which this one cannot read.',
    );
  }
  const shared = { code: unpack(fields.get('code') ?? ''), settings: readSettings(fields) };
  const [step, order] = [fields.get('step') ?? '', fields.get('order') ?? ''];
  if (!/^\d{1,9}$/.test(step)) return shared;
  const schedule = /^\d+(\.\d+)*$/.test(order) ? order.split('.').map(Number) : undefined;
  return { ...shared, position: { step: Number(step), schedule } };
}
