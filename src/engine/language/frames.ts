// Picks the learner's frames out of a host stack trace, and names them as Node would.
import { SCRIPT_PREFIX, sourceById, type Source } from './sources.ts';

export interface Frame {
  /** What precedes the place: `Timeout._onTimeout`, `new Job`, or nothing. */
  callee: string;
  functionName: string | null;
  typeName: string | null;
  /** For a frame in one of Node's own modules: its id, such as `node:events`. */
  module?: string;
  /** Present for the learner's own frames. */
  place?: { source: Source; line: number; column: number };
}

/** The part of V8's CallSite that is used here. */
export interface CallSite {
  getScriptNameOrSourceURL(): string | null | undefined;
  getLineNumber(): number | null;
  getColumnNumber(): number | null;
  getFunctionName(): string | null;
  getMethodName(): string | null;
  getTypeName(): string | null;
  isToplevel(): boolean;
  isEval(): boolean;
  isConstructor(): boolean;
}

const SCRIPT = new RegExp(`^${SCRIPT_PREFIX}(\\d+)$`);
const TEXT_FRAME = new RegExp(`^([\\w$]*).*?@.*?${SCRIPT_PREFIX}(\\d+):(\\d+):(\\d+)$`, 'gm');

function placeOf(id: unknown, line: number, column: number): Frame['place'] {
  const source = sourceById(Number(id));
  return source?.shownAs
    ? { source, line, column: source.originalColumn(line, column) }
    : undefined;
}

/** The innermost definition around a place, if it is async: lowering took its name away. */
function loweredAt({ source, line, column }: NonNullable<Frame['place']>) {
  const reaches = (offset: number): boolean => {
    const at = source.positionOf(offset);
    return at.line < line || (at.line === line && at.column <= column);
  };
  const innermost = source.definitions.findLast(
    ({ start, end }) => reaches(start) && !reaches(end),
  );
  return innermost?.async ? innermost : undefined;
}

/** Follows V8's SerializeJSStackFrame. */
function frameOf(site: CallSite, place: Frame['place']): Frame {
  const lowered = place && loweredAt(place);
  const given = site.getFunctionName() ?? '';
  // V8 calls every anonymous function in evaluated code `eval`.
  const own =
    given === 'eval' ? '' : given.replace(/\$tw(_\w+\.|$)/, '').replace('$tw_default', 'default');
  const name = lowered?.name || own;
  const typeName = site.isToplevel() || lowered?.arrow ? null : site.getTypeName();
  let callee = name;
  if (site.isConstructor()) callee = `new ${name || '<anonymous>'}`;
  else if (typeName) {
    const method = site.getMethodName();
    const prefix = !name || (/^[\w$]+$/.test(name) && name !== typeName) ? `${typeName}.` : '';
    const alias =
      name && method && !new RegExp(`(^|[. ])${method.replace(/\W/g, '\\$&')}$`).test(name);
    callee = `${prefix}${name || (method ?? '<anonymous>')}${alias ? ` [as ${method}]` : ''}`;
  }
  return { callee, functionName: name || null, typeName, place };
}

export function framesOfSites(sites: CallSite[], limit: number): Frame[] {
  const frames: Frame[] = [];
  // A built-in's frame is shown only if the learner's code called it: the engine calls others.
  let builtIn: CallSite | undefined;
  for (const site of sites) {
    if (frames.length >= limit) break;
    const script = site.getScriptNameOrSourceURL();
    const id = SCRIPT.exec(script ?? '')?.[1];
    const place = placeOf(id, site.getLineNumber() ?? 0, site.getColumnNumber() ?? 0);
    if (place && builtIn) frames.push(frameOf(builtIn, undefined));
    if (place) frames.push(frameOf(site, place));
    // The modules that we carry are evaluated text, which a Node host's own are not.
    else if (script?.startsWith('node:') && site.isEval())
      frames.push({ ...frameOf(site, undefined), module: script });
    const native = site.getLineNumber() === null;
    builtIn =
      native || (site.isConstructor() && site.getFunctionName() === 'Promise') ? site : undefined;
  }
  return frames;
}

/** Firefox and WebKit give only text, a frame a line: `name@script:line:column`. */
export function framesOfText(stack: string): Frame[] {
  return [...stack.matchAll(TEXT_FRAME)].flatMap(([, name = '', id, line, column]) => {
    const place = placeOf(id, Number(line), Number(column));
    const callee = (place && loweredAt(place)?.name) ?? name;
    return place ? [{ callee, functionName: callee || null, typeName: null, place }] : [];
  });
}

export function frameText({ callee, module, place }: Frame): string {
  const where = place
    ? `${place.source.shownAs}:${String(place.line)}:${String(place.column)}`
    : (module ?? '<anonymous>');
  return callee ? `${callee} (${where})` : where;
}

/** What a program's own `Error.prepareStackTrace` is given. */
export function callSiteOf(frame: Frame): object {
  const { callee, functionName, typeName, place } = frame;
  const file = place?.source.shownAs ?? null;
  const answers = {
    getThis: undefined,
    getFunction: undefined,
    getEvalOrigin: undefined,
    getFileName: file,
    getScriptNameOrSourceURL: file,
    getLineNumber: place?.line ?? null,
    getColumnNumber: place?.column ?? null,
    getFunctionName: functionName,
    getMethodName: typeName && functionName,
    getTypeName: typeName,
    isToplevel: !typeName,
    isConstructor: callee.startsWith('new '),
    isNative: false,
    isEval: false,
    isAsync: false,
    toString: frameText(frame),
  };
  return Object.fromEntries(Object.entries(answers).map(([key, answer]) => [key, () => answer]));
}
