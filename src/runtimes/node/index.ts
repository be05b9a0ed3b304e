export { builtinRuntime } from './child-sandbox.ts';
export { localNode } from './local-node.ts';
