import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { LIMITS } from '../../schemas/limits.ts';
import { DEFAULT_NODE, NODE_MAJORS, type NodeMajor, type Schedule } from '../../trace/index.ts';

const VERSION = '1';
const CHUNK = 1024;

/** The file's extension. With `js` and `ts`, Node tells the module type from the code. */
export const FORMATS = ['js', 'cjs', 'mjs', 'ts'] as const;
export type Format = (typeof FORMATS)[number];

export interface Settings {
  format: Format;
  node: NodeMajor;
  /** Keeps to the built-in runtime even where WebContainer is up. */
  builtinOnly: boolean;
  predictFirst: boolean;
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
  return fields;
}

/** Anything that is absent or unknown gets its default. */
export function readSettings(fields: URLSearchParams): Settings {
  return {
    format: FORMATS.find((format) => format === fields.get('format')) ?? 'js',
    node: NODE_MAJORS.find((node) => String(node) === fields.get('node')) ?? DEFAULT_NODE,
    builtinOnly: fields.get('runtime') === 'builtin',
    predictFirst: fields.get('predict') === '1',
  };
}

/** What follows `/playground/` in a link. It is a fragment, so no server ever sees the code. */
export function playgroundHash(link: { code: string } & Partial<Settings & Position>): string {
  const fields = writeSettings(link);
  if (link.step !== undefined) fields.set('step', String(link.step));
  if (link.schedule?.length) fields.set('order', link.schedule.join('.'));
  const packed = btoa(strFromU8(deflateSync(strToU8(link.code), { level: 9 }), true));
  fields.set('code', packed.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', ''));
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

function unpack(packed: string): string {
  const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
  let code = '';
  const inflater = new Inflate(
    (chunk, final) => (code += decoder.decode(chunk, { stream: !final })),
  );
  try {
    const bytes = strToU8(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), true);
    if (bytes.length === 0) throw new RangeError('No code.');
    // In pieces, so that a small link which unpacks to gigabytes is given up early.
    for (let at = 0; at < bytes.length && code.length <= LIMITS.codeLength; at += CHUNK) {
      inflater.push(bytes.subarray(at, at + CHUNK), at + CHUNK >= bytes.length);
    }
  } catch (cause) {
    throw new Error('This link is damaged: part of it was probably lost when it was copied.', {
      cause,
    });
  }
  if (code.length > LIMITS.codeLength) {
    throw new Error(
      `This link holds more than ${LIMITS.codeLength.toLocaleString('en')} characters of code.`,
    );
  }
  return code;
}
