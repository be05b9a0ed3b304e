import { helper } from './computed.cjs';
console.log(helper);
