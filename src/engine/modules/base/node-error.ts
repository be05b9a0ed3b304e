/** An error as Node's native code makes it: a plain one, with a code. */
export function nodeError(Kind: ErrorConstructor, code: string, message: string): Error {
  return Object.assign(new Kind(message), { code });
}
