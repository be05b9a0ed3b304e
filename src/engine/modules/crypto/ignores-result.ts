const SIMPLE_HEAD = /^(async\s*)?(function\s*[\w$]*\s*)?(\(\s*[\w$]*\s*\)\s*(=>|\{)|[\w$]+\s*=>)/;

/**
 * Whether a callback provably cannot see its second argument: it declares at most one plain
 * parameter, and has no other way to reach its arguments.
 */
export function ignoresResult(callback: object): boolean {
  const source = Function.prototype.toString.call(callback);
  return SIMPLE_HEAD.test(source) && !/arguments|\beval\b|\[native code\]/.test(source);
}
