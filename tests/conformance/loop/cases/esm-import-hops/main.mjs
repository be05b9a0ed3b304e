import { hop } from './hops.mjs';
await import('./slow.mjs').then((slow) => console.log('imported', Object.keys(slow), hop()));
await import('./slow.mjs').then(() => console.log('again', hop()));
await import('./absent.mjs').catch((error) => console.log(error.code, hop()));
await import('./broken.mjs').catch((error) => console.log(error.message, hop()));
await import('./old.cjs').then((old) => console.log(old.default, old.named, hop()));
