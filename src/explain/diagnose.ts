import { gradePrediction } from '../../graders/prediction.ts';
import { lineKey, tidyLines } from '../../graders/lines.ts';
import { outputsToFollow, withFollowed } from '../../graders/unlisted.ts';
import type { Engine } from '../engine/api.ts';
import type { Order, Orders } from '../trace/index.ts';
import { beliefsBehind } from './beliefs-behind.ts';
import { whyNotGuess } from './first-wrong.ts';
import { replay } from './replay.ts';
import type { DiagnoseRequest, Diagnosis } from './requests.ts';
import { counted } from './counted.ts';

/** Says whether Node can print a prediction and, if not, where it goes wrong and what led there. */
export function diagnose(engine: Engine, request: DiagnoseRequest): Diagnosis {
  const { program } = request;
  const prediction = tidyLines(request.prediction);
  const listed = request.orders ?? engine.orders(program);
  const searches = outputsToFollow(listed, prediction).map((lines) =>
    engine.follow(program, lines),
  );
  const { orders, decided } = withFollowed(listed, searches);
  const verdict = gradePrediction(orders, { kind: 'predict', lines: prediction });
  if (verdict.possible) {
    const { schedule, stdout } = verdict.order;
    return { possible: true, why: whyPossible(orders), beliefs: [], schedule, stdout };
  }

  // The grader's nearest order may part from the prediction at a line that another order allows.
  const { order, line, agreed } = [verdict.order, ...orders.orders]
    .map((candidate) => departure(candidate, prediction))
    .reduce((best, next) => (next.agreed > best.agreed ? next : best));
  const { schedule, stdout } = order;
  const found = { possible: false, schedule, stdout, firstWrong: line };
  const run = replay(engine, program, order);
  const why = whyNotGuess(run, orders, line, prediction[agreed]);
  if (!decided) {
    const doubt =
      'This program has too many schedules to try them all, and none that was tried prints your order. In the nearest one:';
    return { ...found, why: `${doubt} ${why}`, beliefs: [] };
  }
  return { ...found, why, beliefs: beliefsBehind(engine, run, prediction) };
}

function whyPossible({ orders, complete }: Orders): string {
  if (orders.length > 1) {
    const others = `${complete ? '' : 'at least '}${counted(orders.length - 1, 'other order')}`;
    return `Node can print this order, but does not promise it: timing allows ${others}.`;
  }
  return complete
    ? 'This is the only order that Node’s rules allow.'
    : 'Node can print this order. There were too many schedules to tell whether it is the only one.';
}

/** How many predicted lines an order agrees with, and the index in its stdout where it stops. */
function departure(
  order: Order,
  prediction: string[],
): { order: Order; line: number; agreed: number } {
  let agreed = 0;
  const line = order.stdout.findIndex((text) => {
    if (lineKey(text) === '') return false;
    if (lineKey(text) !== lineKey(prediction[agreed] ?? '')) return true;
    agreed++;
    return false;
  });
  return { order, agreed, line: line === -1 ? order.stdout.length : line };
}
