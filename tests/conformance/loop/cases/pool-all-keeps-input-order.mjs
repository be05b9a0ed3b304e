import { writeFile, readFile } from 'node:fs/promises';
const names = ['a', 'b', 'c'];
await Promise.all(names.map((name) => writeFile(name, name.toUpperCase())));
console.log(await Promise.all(names.map((name) => readFile(name, 'utf8'))));
