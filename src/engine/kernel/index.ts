// What the language, the loop and the Node modules share. Lazily loaded scripts import this live.
export * from './guard.ts';
export * from './halt.ts';
export * from './limits.ts';
export * from './meter.ts';
export * from './place.ts';
export * from './recorder.ts';
export * from './rules.ts';
export * from './running.ts';
export type * from './thread.ts';
