import { immediate, launch, listOf } from '../constructs.ts';
import { arrow, block, indent, type Code, type Writer } from '../writer.ts';
import type { Recipe } from './shape.ts';

const THE_MARK =
  '`write` keeps every item, and returns `false` once the stream holds as many as its high-water mark, counting the one being written.';

/** A stream that takes a turn of the loop over each item, and prints it as it begins or ends. */
function slowSink(w: Writer, items: string[], mark: number): Code {
  w.need('writable');
  const say = w.sayEach('name', items);
  const write = w.random.oneIn(2)
    ? [...say, 'setImmediate(done);']
    : immediate(w, [...say, 'done();']);
  const options = [
    'objectMode: true,',
    `highWaterMark: ${mark},`,
    ...block('write(name, _, done)', write, '},'),
  ];
  return ['const sink = new Writable({', ...indent(options), '});'];
}

const eachOf = (items: string[], body: Code): Code =>
  block(`for (const name of ${listOf(items)})`, body);

export const backpressure: Recipe = {
  hint: 'Count what the stream holds after each `write`. Nobody waits unless the code says so.',
  beliefs: [],
  // A tick or a microtask would have to be placed among a stream's own, which are not taught.
  extras: [immediate],
  shapes: [
    (w) => {
      w.lesson = `${THE_MARK} \`'drain'\` comes only after a \`false\`, when all of them have been written.`;
      const items = w.random.shuffle(w.setting.items).slice(0, 2);
      for (const item of items) w.either(item, ['true', 'false']);
      const send = ['console.log(name, sink.write(name));'];
      return [
        slowSink(w, items, w.random.pick([1, 2, 3])),
        ...w.random.shuffle([arrow("sink.on('drain', ", w.body(), ');'), eachOf(items, send)]),
      ];
    },
    (w) => {
      w.lesson = `${THE_MARK} The producer then waits for \`'drain'\`, which comes when all of them have been written.`;
      w.need('once');
      const items = w.random.shuffle(w.setting.items);
      const sink = slowSink(w, items, w.random.pick([2, 3]));
      const send = [
        ...w.sayEach('name', items),
        "if (!sink.write(name)) await once(sink, 'drain');",
      ];
      return [sink, launch(w, [...eachOf(items, send), ...w.say()])];
    },
    (w) => {
      w.lesson =
        "A stream does not wait for the promise of an async `'data'` listener, so it reads on and ends. `for await` takes the next item only when its body has finished.";
      w.need('readable');
      w.need('nextTurn');
      const items = w.random.shuffle(w.setting.items).slice(0, 2);
      const save = [...w.sayEach('name', items), 'await nextTurn();', ...w.sayEach('name', items)];
      const reading = w.random.oneIn(3)
        ? [launch(w, [...block('for await (const name of rows)', save), ...w.say()])]
        : w.random.shuffle([
            arrow("rows.on('data', ", save, ');', 'async (name)'),
            arrow("rows.on('end', ", w.say(), ');'),
          ]);
      return [[`const rows = Readable.from(${listOf(items)});`], ...reading, w.say()];
    },
  ],
};
