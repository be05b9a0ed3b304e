import { busy, failure, small } from '../constructs.ts';
import { arrow, block, indent, type Code, type Writer } from '../writer.ts';
import type { Recipe } from './shape.ts';

const START = 'const worker = new threads.Worker(__filename);';

/** One file for both threads. Extras stay on the main thread, where their order is certain. */
function bothThreads(w: Writer, start: Code, main: Code[], worker: Code): Code[] {
  w.need('threads');
  const onMain = block('if (threads.isMainThread)', [...start, '', ...w.filled(main)], '} else {');
  return [[...onMain, ...indent(worker), '}']];
}

const on = (event: string, body: Code, parameters?: string): Code =>
  arrow(`worker.on('${event}', `, body, ');', parameters);

export const workers: Recipe = {
  hint: 'A worker gets copies, and its events wait for the main thread’s loop like any other I/O.',
  beliefs: [],
  extras: [small],
  shapes: [
    (w) => {
      w.lesson =
        '`postMessage` copies its value on the spot. What either thread does to its own array afterwards, the other never sees.';
      const [first = '', ours = '', theirs = ''] = w.random.shuffle(w.setting.items);
      const all = `${first}, ${ours}, ${theirs}`;
      const report = w.mixed(
        [`console.log(${w.either('reply:', [all, `${first}, ${theirs}`])}, reply.join(', '));`],
        [`console.log(${w.either('names:', [all, `${first}, ${ours}`])}, names.join(', '));`],
      );
      const push = [`names.push('${ours}');`];
      const change = w.random.oneIn(3) ? small(w, push) : push;
      const main = [on('message', report, '(reply)'), ['worker.postMessage(names);'], change];
      const reply = [`names.push('${theirs}');`, 'threads.parentPort.postMessage(names);'];
      return bothThreads(
        w,
        [START, `const names = ['${first}'];`],
        w.random.shuffle([...main, small(w), w.say()]),
        arrow("threads.parentPort.once('message', ", reply, ');', '(names)'),
      );
    },
    (w) => {
      w.lesson =
        "The worker runs while the main thread is busy, but its message cannot interrupt anything: it waits for the script and the drain to end. `'exit'` is always a worker’s last event.";
      // Whether a drain comes between these two depends on how soon the worker ends.
      const main = [on('exit', w.say()), on('message', w.say()), small(w), small(w)];
      return bothThreads(
        w,
        [START],
        [...w.random.shuffle(main), [...busy(w, 200), ...w.say()]],
        ["threads.parentPort.postMessage('done');"],
      );
    },
    (w) => {
      w.lesson =
        "A worker that throws emits `'error'`, and exits with code 1. `process.exit` in a worker ends that thread alone, at once and with no `'error'`. Either way `'exit'` comes last.";
      const reply = "threads.parentPort.postMessage('done');";
      const worker = w.random.pick([
        [`throw ${failure(w)};`],
        ['process.exit(3);', reply],
        [reply, 'process.exit(3);'],
      ]);
      const ended = [`console.log(${w.either('exit code', ['0', '1', '3'])}, code);`];
      const listeners = [on('message', w.say()), on('error', w.say()), on('exit', ended, '(code)')];
      return bothThreads(w, [START], w.random.shuffle([...listeners, small(w), w.say()]), worker);
    },
  ],
};
