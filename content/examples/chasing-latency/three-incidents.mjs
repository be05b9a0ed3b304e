import { pbkdf2, pbkdf2Sync } from 'node:crypto';
import { promisify } from 'node:util';
import { setTimeout as sleep } from 'node:timers/promises';
import { observe, withConnection } from './_service.mjs';

const job = ['secret', 'salt', 150_000, 64, 'sha512'];
const four = (task) => Promise.all([task(), task(), task(), task()]);
const onPool = promisify((done) => pbkdf2(...job, () => done()));

await observe('quiet', () => {});
await observe('A', () => four(() => pbkdf2Sync(...job)));
await observe('B', () => Promise.all([four(onPool), four(onPool)]));
await observe('C', () => four(() => withConnection(() => sleep(200))));
