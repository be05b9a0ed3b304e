export { generatePuzzle, type Puzzle } from './generate.ts';
export * from './spec.ts';
