// What loads with a chapter imports the modules below directly, because `file.ts` brings Zod.
export * from './file.ts';
export * from './id.ts';
export * from './mastery.ts';
export * from './merge.ts';
export * from './scores.ts';
export * from './store.ts';
