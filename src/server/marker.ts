import { gradePrediction, tidyLines } from '../../graders/index.ts';
import { parsePuzzleId, type PuzzleSpec } from '../practice/spec.ts';
import { LIMITS, type Attempt } from '../schemas/index.ts';
import type { Orders } from '../trace/index.ts';
import type { AnswerKeys } from './answer-keys.ts';
import type { Database } from './store/database.ts';
import { nextPending, settlePending, type Graded } from './store/work.ts';
import { takeTurn } from './turns.ts';

/** Makes a generated puzzle again, off the server's loop, and gives its orders. */
export type PuzzleSource = (spec: PuzzleSpec) => Promise<Orders>;

/** Grades predictions again, whatever a browser claimed. It runs nothing that a learner wrote. */
export class Marker {
  readonly #db: Database;
  readonly #keyOf: AnswerKeys;
  readonly #puzzles: PuzzleSource;
  readonly #onSettled: (classId: string) => void;
  #working = false;
  #closed = false;

  constructor(
    db: Database,
    keyOf: AnswerKeys,
    puzzles: PuzzleSource,
    onSettled: (classId: string) => void,
  ) {
    this.#db = db;
    this.#keyOf = keyOf;
    this.#puzzles = puzzles;
    this.#onSettled = onSettled;
  }

  /** A generated puzzle takes longer than a reply should, so it is left for `catchUp`. */
  mark(attempt: Attempt): Graded {
    const exercise = this.#keyOf(attempt.exercise);
    if (exercise?.kind === 'predict') return regrade(attempt, exercise.orders);
    if (exercise)
      return attempt.answer.kind === 'fix' ? { attempt, gradedBy: 'browser' } : regrade(attempt);
    if (parsePuzzleId(attempt.exercise)) return { attempt, gradedBy: 'pending' };
    // Work on an exercise that this course lacks is kept. It can add to no chapter, but it could to an exam.
    const invented = attempt.context.kind === 'exam' && attempt.answer.kind === 'predict';
    return invented ? regrade(attempt) : { attempt, gradedBy: 'browser' };
  }

  /** Works through the pending puzzles, one at a time. */
  catchUp(): void {
    if (this.#working) return;
    this.#working = true;
    void this.#settleAll();
  }

  close(): void {
    this.#closed = true;
  }

  async #settleAll(): Promise<void> {
    try {
      for (let next = nextPending(this.#db); next; next = nextPending(this.#db)) {
        const graded = await this.#markPuzzle(next.attempt);
        await takeTurn();
        if (this.#closed) return;
        settlePending(this.#db, next.seq, graded);
        this.#onSettled(next.classId);
      }
    } catch (error) {
      console.error(error);
    } finally {
      // In the same step as finding none, or an answer that arrived between the two would wait.
      this.#working = false;
    }
  }

  async #markPuzzle(attempt: Attempt): Promise<Graded> {
    const spec = parsePuzzleId(attempt.exercise);
    try {
      return regrade(attempt, spec && (await this.#puzzles(spec)));
    } catch (error) {
      // The server's own failure must not cost a learner their answer.
      if (!this.#closed)
        console.error(`The puzzle ${attempt.exercise} could not be made again.`, error);
      return { attempt, gradedBy: 'browser' };
    }
  }
}

/** With no orders, or an answer of the wrong kind, nothing can be right. */
function regrade(attempt: Attempt, orders?: Orders): Graded {
  const { answer, belief, ...rest } = attempt;
  // Line breaks inside lines would get a million of them past the schema's limit.
  const gradable =
    orders && answer.kind === 'predict' && tidyLines(answer.lines).length <= LIMITS.predictedLines;
  const verdict = gradable ? gradePrediction(orders, answer) : undefined;
  // An order that a cut-short search missed may yet be possible, and the browser has followed it.
  if (verdict && !verdict.possible && attempt.passed && !orders?.complete)
    return { attempt, gradedBy: 'browser' };
  const { passed = false, score = 0 } = verdict ?? {};
  return {
    attempt: { ...rest, answer, passed, score, ...(belief && !passed && { belief }) },
    gradedBy: 'server',
  };
}
