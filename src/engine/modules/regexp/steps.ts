// Counts the steps that a backtracking engine would take, without taking them all: a state that has
// failed once fails again in the same number of steps, so an exponential count takes linear time.
import type { Instruction } from './plan.ts';

/** Remembering failures is slow, so it starts only when the work is clearly more than linear. */
const PLAIN_STEPS_PER_CHARACTER = 16;
const MAX_STEPS = 1e15;

export class StepCount {
  steps = 0;
  readonly #input: string;
  readonly #plainSteps: number;
  readonly #failures = new Map<Instruction[], Map<number, number>>();

  constructor(input: string) {
    this.#input = input;
    this.#plainSteps = 200 + input.length * PLAIN_STEPS_PER_CHARACTER;
  }

  /** Where a match that begins at `start` ends, or -1. */
  attempt(program: Instruction[], start: number): number {
    // Each entry is three numbers: a choice to come back to, or (negated) a state being measured.
    const stack: number[] = [];
    let [pc, at] = [0, start];
    while (pc < program.length && this.steps < MAX_STEPS) {
      const instruction = program[pc] as Instruction;
      this.steps++;
      if (instruction.op === 'jump') pc += instruction.by;
      else if (instruction.op === 'split') {
        if (this.steps > this.#plainSteps && this.#failedBefore(program, pc, at, stack)) at = -1;
        else {
          stack.push(pc + instruction.second, at, 0);
          pc += instruction.first;
        }
      } else {
        if (instruction.op === 'atom') at = this.#advance(instruction, at);
        else if (this.attempt(instruction.program, at) >= 0 === instruction.negated) at = -1;
        pc++;
      }

      while (at < 0) {
        if (stack.length === 0) return -1;
        const stepsBefore = stack.pop() as number;
        const place = stack.pop() as number;
        pc = stack.pop() as number;
        if (pc >= 0) at = place;
        else this.#failures.get(program)?.set(place, this.steps - stepsBefore);
      }
    }
    // States on the way to a match have not failed.
    for (let index = 0; index < stack.length; index += 3) {
      if (stack[index] === -1) this.#failures.get(program)?.delete(stack[index + 1] as number);
    }
    return this.steps < MAX_STEPS ? at : -1;
  }

  #failedBefore(program: Instruction[], pc: number, at: number, stack: number[]): boolean {
    const failures = this.#failures.get(program) ?? new Map<number, number>();
    const state = at * program.length + pc;
    const steps = failures.get(state);
    this.#failures.set(program, failures);
    if (steps !== undefined) {
      this.steps += steps;
      return true;
    }
    // Counted as failed meanwhile, which also ends a repetition that matches nothing.
    failures.set(state, 0);
    stack.push(-1, state, this.steps);
    return false;
  }

  #advance({ sticky, known }: Extract<Instruction, { op: 'atom' }>, at: number): number {
    const code = this.#input.charCodeAt(at);
    const cache = code < 128 ? known : undefined;
    let matches = cache?.[code];
    if (matches !== undefined) return matches ? at + 1 : -1;
    sticky.lastIndex = at;
    matches = sticky.test(this.#input);
    if (cache) cache[code] = matches;
    return matches ? sticky.lastIndex : -1;
  }
}
