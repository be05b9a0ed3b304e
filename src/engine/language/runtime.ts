import { meter, refuse } from '../kernel/index.ts';
import {
  asyncFunction,
  asyncGeneratorFunction,
  asyncMethod,
  asyncMethods,
  superProxy,
} from './async-function.ts';
import { Yielded } from './async-generator.ts';
import { AsyncLoop } from './async-iteration.ts';
import { suspendingAt } from './coroutine.ts';
import { costs } from './costs.ts';
import { caught } from './errors.ts';
import { constants, freeScope, holder, read } from './free-names.ts';
import { weigh } from './memory.ts';
import { define } from './primitives.ts';
import { CallProbe, reportLine } from './probes.ts';
import { counted, countedFor } from './regexp.ts';
import { sourceById } from './sources.ts';

/** Everything that compiled code calls, under the name `$tw`. */
export const runtime = {
  meter,
  refuse,
  caught,
  async: asyncFunction,
  asyncGenerator: asyncGeneratorFunction,
  method: asyncMethod,
  methods: asyncMethods,
  superProxy,
  at: suspendingAt,
  Yielded,
  AsyncLoop,
  holder,
  read,
  freeScope,
  constants,
  define,
  CallProbe,
  line: reportLine,
  sourceById,
  costs,
  counted,
  countedFor,
  weigh,
};
