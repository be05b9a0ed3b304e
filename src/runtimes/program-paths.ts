import type { Program } from '../trace/index.ts';

/** A program's files are written to a real disk, so none may name a place outside its folder. */
export function checkPaths({ files, entry }: Program): void {
  for (const path of Object.keys(files)) {
    if (path.split('/').some((name) => /^\.{0,2}$|[\\\0]/.test(name))) {
      throw new Error(`${JSON.stringify(path)} is not a path inside the program's folder.`);
    }
  }
  if (!Object.hasOwn(files, entry)) throw new Error(`The program has no file named ${entry}.`);
}
