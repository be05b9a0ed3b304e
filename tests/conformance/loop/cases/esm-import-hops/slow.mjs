import { hop } from './hops.mjs';
console.log('slow begins', hop());
export const b = await 1, a = 2;
