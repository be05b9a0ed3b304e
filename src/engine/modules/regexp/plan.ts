// Turns a pattern into instructions for counting its backtracking. Single characters and
// assertions are left to the host's engine, so only the pattern's structure is parsed here.

export type Instruction =
  /** Matches one character, or asserts something without moving. */
  | { op: 'atom'; sticky: RegExp; known: (boolean | undefined)[] | undefined }
  /** Tries `first`, and `second` if that fails. Both are relative. */
  | { op: 'split'; first: number; second: number }
  | { op: 'jump'; by: number }
  | { op: 'look'; negated: boolean; program: Instruction[] };

export interface Plan {
  program: Instruction[];
  /** A repetition contains a choice, so the work can grow exponentially with the input. */
  nested: boolean;
  /** Open-ended repetitions that something follows. Each multiplies the work by the input's length. */
  loops: number;
  /** False when a back reference or a long count was approximated. */
  exact: boolean;
}

const ATOM =
  /\\(?:[pP]\{[^}]*\}|u\{[\da-fA-F]+\}|u[\da-fA-F]{4}|x[\da-fA-F]{2}|c[a-zA-Z]|k<[^>]*>|\d+|[^])|\[(?:\\[^]|[^\]\\])*\]|[^]/;
const GROUP = /\((\?(?:<?[=!]|<[^>]*>|[ims-]*:))?/y;
const QUANTIFIER = /(?:([*+?])|\{(\d+)(,(\d*))?\})(\??)/y;
const MAX_COPIES = 40;
const MAX_INSTRUCTIONS = 5000;

const split = (first: number, second: number): Instruction => ({ op: 'split', first, second });

/** Returns undefined for the rare pattern that cannot be followed. */
export function planFor(pattern: string, flags: string): Plan | undefined {
  const plan: Plan = { program: [], nested: false, loops: 0, exact: true };
  const atom = new RegExp(ATOM, /[uv]/.test(flags) ? 'uy' : 'y');
  const atomFlags = `${flags.replace(/[dgy]/g, '')}y`;
  let at = 0;

  function take(token: RegExp): RegExpExecArray | null {
    token.lastIndex = at;
    const found = token.exec(pattern);
    if (found) at = token.lastIndex;
    return found;
  }

  function hostAtom(text: string): Instruction[] {
    const assertion = /^([$^]|\\[bB]$|\(\?<)/.test(text);
    return [{ op: 'atom', sticky: new RegExp(text, atomFlags), known: assertion ? undefined : [] }];
  }

  function term(): Instruction[] {
    const start = at;
    const group = take(GROUP);
    if (!group) {
      const text = take(atom)?.[0] ?? '';
      if (!/^\\([1-9]|k<)/.test(text)) return hostAtom(text);
      plan.exact = false;
      return hostAtom('[^]');
    }
    const kind = group[1] ?? '';
    const program = alternatives();
    at++;
    if (/^\?[ims-]+:/.test(kind)) plan.exact = false;
    if (/^\?<[=!]/.test(kind)) return hostAtom(pattern.slice(start, at));
    return /^\?[=!]/.test(kind) ? [{ op: 'look', negated: kind === '?!', program }] : program;
  }

  function repeated(body: Instruction[]): Instruction[] {
    const quantifier = take(QUANTIFIER);
    if (!quantifier) return body;
    const [, sign, from, comma, to, lazy] = quantifier;
    const min = sign ? Number(sign === '+') : Number(from);
    const max = sign === '?' ? 1 : sign || (comma && !to) ? Infinity : Number(to ?? from);
    const open = max - min > MAX_COPIES;
    const choose = (skip: number): Instruction => (lazy ? split(skip, 1) : split(1, skip));
    if (min > MAX_COPIES || (open && max < Infinity)) plan.exact = false;
    if (max > 1 && body.some(({ op }) => op === 'split')) plan.nested = true;
    if (open && at < pattern.length) plan.loops++;

    const program = Array.from({ length: Math.min(min, MAX_COPIES) }, () => body).flat();
    if (open) program.push(choose(body.length + 2), ...body, { op: 'jump', by: -body.length - 1 });
    else
      for (let left = max - min; left > 0; left--)
        program.push(choose(left * (body.length + 1)), ...body);
    if (program.length > MAX_INSTRUCTIONS) throw new SyntaxError('The pattern is too large.');
    return program;
  }

  function alternatives(): Instruction[] {
    const first: Instruction[] = [];
    while (at < pattern.length && !'|)'.includes(pattern.charAt(at)))
      first.push(...repeated(term()));
    if (pattern[at] !== '|') return first;
    at++;
    const rest = alternatives();
    return [split(1, first.length + 2), ...first, { op: 'jump', by: rest.length + 1 }, ...rest];
  }

  try {
    plan.program = alternatives();
  } catch {
    return undefined;
  }
  return plan;
}
