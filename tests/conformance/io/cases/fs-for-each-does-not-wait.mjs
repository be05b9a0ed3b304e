import { readFile, writeFile } from 'node:fs/promises';

const names = ['a', 'b'];
for (const name of names) await writeFile(name, name);
const texts = [];
names.forEach(async (name) => texts.push(await readFile(name, 'utf8')));
console.log('after forEach', texts.length);
console.log(await Promise.all(names.map((name) => readFile(name, 'utf8'))));
