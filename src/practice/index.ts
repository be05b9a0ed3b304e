export { generatePuzzle, type Choose, type Puzzle } from './generate.ts';
export { reviewQueue, type Review } from './review.ts';
export * from './spec.ts';
