import type { Concept } from '../schemas/index.ts';
import { backpressure } from './shapes/backpressure.ts';
import { callStack, events } from './shapes/calls.ts';
import { stackTraces } from './shapes/context.ts';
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
import { metrics } from './shapes/metrics.ts';
import { pending } from './shapes/pending.ts';
import { asyncAwait, concurrency, promiseHops, promises, rejections } from './shapes/promises.ts';
import type { Recipe } from './shapes/shape.ts';
import { workers } from './shapes/workers.ts';

export const RECIPES: Record<Concept, Recipe> = {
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
  pending,
  immediates,
  close,
  races,
  starvation,
  'thread-pool': threadPool,
  'stack-traces': stackTraces,
  exit,
  blocking,
  workers,
  backpressure,
  metrics,
  concurrency,
};
