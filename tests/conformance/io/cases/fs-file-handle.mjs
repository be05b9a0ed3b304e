import { open, readFile, writeFile } from 'node:fs/promises';
import { Readable } from 'node:stream';

const file = await open('log.txt', 'w+');
file.on('close', () => console.log('close event'));
console.log(await file.write('one\ntwo\n'));
console.log(await file.read(Buffer.alloc(3), 0, 3, 4));
console.log((await file.stat()).size);
const pending = file.appendFile('three\n').then(() => console.log('appended'));
await file.close();
console.log('closed', file.fd);
await pending;
await file.read().catch((error) => console.log(error.code, error.message, error.syscall));
await file.stat().catch((error) => console.log(error.code, error.syscall));

for await (const line of (await open('log.txt')).readLines()) console.log('line', line);
await writeFile('parts.txt', Readable.from(['a', 'b', Buffer.from('c')]));
await writeFile('parts.txt', ['d', 'e'], { flag: 'a' });
console.log(await readFile('parts.txt', 'utf8'));
const readOnly = await open('parts.txt');
await readOnly.write('x').catch((error) => console.log(error.message));
console.log(await readFile(readOnly, 'utf8'));
await readOnly.close();
