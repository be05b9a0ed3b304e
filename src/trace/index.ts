export * from './beliefs.ts';
export * from './events.ts';
export * from './order.ts';
export * from './program.ts';
export * from './trace.ts';
