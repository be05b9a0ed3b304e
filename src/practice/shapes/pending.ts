import { busy, file, immediate, small, timeout } from '../constructs.ts';
import { arrow, block, type Code, type Writer } from '../writer.ts';
import type { Recipe } from './shape.ts';

const FAILS_AT_ONCE =
  "Connecting to a Unix socket that does not exist fails at once, and libuv keeps the news in the pending queue. The `'error'` event follows it in a tick.";
const FROM_POLL =
  'The loop visits pending straight after poll, so what a poll callback puts there runs before check, and before any timer.';
const FROM_CHECK =
  'From check, the loop comes to the timers first, then to pending at the start of the next iteration, and only then to a new immediate.';

function doomedConnection(w: Writer): Code {
  w.need('net');
  return arrow("net.connect('absent.sock').on('error', ", w.body(), ');');
}

/** `source` among its rivals. The block makes the timeout overdue, so that nothing races. */
const amongRivals = (w: Writer, source: Code): Code => [
  ...w.mixed(source, immediate(w), timeout(w)),
  ...busy(w, 50),
  ...w.say(),
];

export const pending: Recipe = {
  hint: 'The loop visits pending at the start of an iteration, and again straight after poll.',
  beliefs: [],
  extras: [small, immediate],
  shapes: [
    (w) => {
      w.lesson = `${FAILS_AT_ONCE} ${FROM_POLL}`;
      return w.random.shuffle([file(w, amongRivals(w, doomedConnection(w))), small(w)]);
    },
    (w) => {
      w.lesson = `${FAILS_AT_ONCE} ${FROM_CHECK}`;
      return w.random.shuffle([immediate(w, amongRivals(w, doomedConnection(w))), immediate(w)]);
    },
    (w) => {
      w.need('net');
      const fromPoll = w.random.oneIn(2);
      w.lesson = `With nothing left to write, \`socket.end()\` completes in the pending queue, and its callback follows in a tick. ${fromPoll ? FROM_POLL : FROM_CHECK}`;
      const hangUp = amongRivals(w, arrow('socket.end(', w.body(), ');'));
      const greet = ['server.close();', ...(fromPoll ? hangUp : immediate(w, hangUp))];
      const visit = ["net.connect(server.address().port, '127.0.0.1').resume();"];
      return [
        block('const server = net.createServer((socket) =>', greet, '});'),
        arrow("server.listen(0, '127.0.0.1', ", visit, ');'),
        w.say(),
      ];
    },
  ],
};
