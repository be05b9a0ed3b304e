import whole, { counter, bump } from './assigned.cjs';
import { counter as passedOn } from './reexported.cjs';
import computed from './computed.cjs';

bump();
console.log(counter, passedOn, whole.counter, computed);
console.log(Object.keys(await import('./assigned.cjs')));
console.log(Object.keys(await import('./computed.cjs')));
await import('./wants-computed.mjs').catch(({ name, message }) => {
  console.log(name, message.split('\n')[0]);
});
