import { callStack, events } from './shapes/calls.ts';
import { esModules, microtasks, starvation, ticks } from './shapes/drain.ts';
import {
  blocking,
  close,
  exit,
  immediates,
  phases,
  poll,
  races,
  threadPool,
  timers,
} from './shapes/loop.ts';
import { asyncAwait, concurrency, promiseHops, promises, rejections } from './shapes/promises.ts';
import type { Recipe } from './shapes/shape.ts';
import type { PracticeConcept } from './spec.ts';

export const RECIPES: Record<PracticeConcept, Recipe> = {
  'call-stack': callStack,
  promises,
  'promise-hops': promiseHops,
  ticks,
  microtasks,
  'async-await': asyncAwait,
  rejections,
  'es-modules': esModules,
  events,
  phases,
  timers,
  poll,
  immediates,
  close,
  races,
  starvation,
  'thread-pool': threadPool,
  exit,
  blocking,
  concurrency,
};
