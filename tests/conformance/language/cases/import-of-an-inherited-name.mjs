import { writeFileSync } from 'node:fs';

writeFileSync('inherits.cjs', 'if (false) exports.toString = 1; exports.own = 2;');
const { toString, own } = await import('./inherits.cjs');
console.log(toString, own);
