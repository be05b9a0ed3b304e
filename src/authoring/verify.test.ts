import { readFileSync, rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { signed } from '../../graders/harness/checksum.cjs';
import { fixProgram, readReport } from '../../graders/index.ts';
import { copyFixture, FIXTURE_COURSE, write } from '../../tests/support/course.ts';
import { findExercise, readCourse, shipExercises } from '../course/index.ts';
import { record } from './record.ts';
import { select } from './selection.ts';
import { unfinishedParts } from './unfinished.ts';
import { verifyFix } from './verify-fix.ts';
import { verify } from './verify.ts';
import { openWorkshop } from './workshop.ts';

const workshop = openWorkshop();
afterAll(() => workshop.close());

async function problemsIn(folder, names = [], tools = workshop, majors = [24]) {
  const { course, problems } = readCourse([folder]);
  const found = await verify(course, select(course, problems, names), tools, { majors });
  return found.map((p) => `${relative(folder, p.path)}: ${p.message} → ${p.remedy}`);
}

const matching = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));
const fixture = (name) => readFileSync(join(FIXTURE_COURSE, name), 'utf8');

/** A real Node whose first runs print `outputs`, as a faulty model or a busy machine would see. */
function printingFirst(...outputs) {
  async function run(program, limits) {
    const lines = outputs.shift()?.map((text) => ({ stream: 'stdout', text }));
    return lines ? { runtime: 'node', lines, exitCode: 0 } : workshop.node.run(program, limits);
  }
  return { ...workshop, node: { name: 'node', run } };
}

async function withProgram(code, yaml = '') {
  const folder = write(copyFixture(), {
    'exercises/tick-first/program.cjs': code,
    'exercises/tick-first/exercise.yaml': fixture('exercises/tick-first/exercise.yaml') + yaml,
  });
  await record(findExercise([folder], 'tick-first'), workshop, 1);
  return folder;
}

const timers = (gap) =>
  `setTimeout(() => console.log('late'), ${gap}); setTimeout(() => console.log('soon'), 1);`;

test('a sound course has no problems', async () => {
  expect(await problemsIn(FIXTURE_COURSE)).toEqual([]);
});

test('on every major, a refusal that only a rare schedule of an example meets is found', async () => {
  const folder = write(copyFixture(), {
    'content/examples/queues/drain.cjs': `if (Math.floor(Math.random() * 20) === 17) require('node:dgram');`,
  });
  await record(readCourse([folder]).course.examples[0], workshop, 1);
  expect(await problemsIn(folder, ['queues/drain'])).toEqual([]);
  expect(await problemsIn(folder, ['queues/drain'], workshop, [22, 24, 26])).toEqual(
    matching(/drain\.cjs: The built-in runtime stopped at line 1.*dgram/),
  );
});

describe('a prediction', () => {
  test('fails when real Node prints, even once, an order that the grader rejects', async () => {
    const tools = printingFirst(['received', 'saved', 'validated']);
    expect(await problemsIn(FIXTURE_COURSE, ['tick-first'], tools)).toEqual(
      matching(/program\.cjs: Node 24 printed \["received", "saved".*grader would accept only/),
    );
  });

  test('does not fail, or get recorded, with an order that only overload explains', async () => {
    const folder = await withProgram(timers(60));
    const disturbed = () => printingFirst(...Array(4).fill(['late', 'soon']));
    expect(await problemsIn(folder, ['tick-first'], disturbed())).toEqual([]);
    const recording = await record(findExercise([folder], 'tick-first'), disturbed(), 2);
    expect(recording.node[22].outputs).toMatchObject([{ stdout: ['soon', 'late'] }]);
  });

  test.each(["require('express');", "import('@team/queue');"])(
    'is not recorded as a crash when it needs a package: %s',
    async (code) => {
      await expect(withProgram(`console.log('start'); ${code}`)).rejects.toThrow(
        /crashes on loading “(express|@team.queue)”/,
      );
    },
  );

  test('is not built while unrecorded, or with a key that rejects what Node printed', async () => {
    const folder = await withProgram('console.log(Math.random());');
    await expect(shipExercises(readCourse([folder]).course)).rejects.toThrow(
      /tick-first.program\.cjs: What real Node printed for it would be marked wrong/,
    );
    write(folder, { 'exercises/tick-first/program.cjs': "console.log('changed');" });
    expect(unfinishedParts(readCourse([folder]).course)).toMatchObject([
      { message: 'It has changed since it was recorded.' },
    ]);
  });

  test('must declare orders that depend on jitter', async () => {
    expect(await problemsIn(await withProgram(timers(20)), ['tick-first'])).toEqual(
      matching(/A delay of \d+ ms makes it print \["late", "soon"\].*Widen the gaps/),
    );
    const declared = await withProgram(timers(20), 'varies: [jitter, node]');
    expect(await problemsIn(declared, ['tick-first'])).toEqual(matching(/do not vary with node/));
  });

  test('must declare orders that depend on the Node major', async () => {
    const code = `require('node:fs').readFile(__filename, () => console.log('read'));
      setImmediate(() => console.log('immediate'));`;
    expect(await problemsIn(await withProgram(code), ['tick-first'])).toEqual(
      matching(/Only Node 26 can print \["read", "immediate"\]/),
    );
  });
});

test('lists every mistake in text, names and recordings at once', async () => {
  const folder = write(copyFixture(), {
    'content/chapters/queues.mdx': `${fixture('content/chapters/queues.mdx')}<Puzzle id="gone" />\n\n[a](/chapters/racing/#b) [c](/chapters/terms/)`,
    'content/examples/queues/drain.cjs': "console.log('changed');",
    'exercises/tick-first/explanation.md': 'TODO Work through the answer.',
    'exercises/tick-first/exercise.yaml': `${fixture('exercises/tick-first/exercise.yaml')}decoys: [saved]`,
  });
  rmSync(join(folder, 'exercises/crash-in-timer/recorded.json'));
  expect(await problemsIn(folder, ['queues'])).toEqual(
    matching(
      /queues\.mdx: It links to .chapters.terms/,
      /queues\.mdx: <Puzzle> names “gone”/,
      /drain\.cjs: It has changed .* “tickwise record queues\/drain”/,
      /explanation\.md: It still has a TODO/,
      /The decoy “saved” does print/,
      /crash-in-timer.program\.cjs: It has no recording/,
    ),
  );
});

test('a page that would not build fails, with its line', async () => {
  const folder = write(copyFixture(), {
    'content/chapters/ours.mdx': '---\ntitle: Ours\nsummary: Under <1 s.\n---\n\nKeep it <50 ms.\n',
  });
  expect(await problemsIn(folder, ['ours'])).toEqual(matching(/ours\.mdx: .*not valid MDX: 6:/));
});

test('a missing image is named, and one that is there or elsewhere is not', async () => {
  const images = '![a](./gone.png) ![b](our%20map.svg "Map") ![c](https://example.com/c.png)';
  const folder = write(copyFixture(), {
    'content/chapters/ours.mdx': `---\ntitle: Ours\nsummary: Short.\n---\n\n${images}\n`,
    'content/chapters/our map.svg': '<svg/>',
  });
  expect(await problemsIn(folder, ['ours'])).toEqual(matching(/image \.\/gone\.png, which is/));
});

test('a misspelt component is named', async () => {
  const folder = write(copyFixture(), {
    'content/chapters/ours.mdx': '---\ntitle: Ours\nsummary: Short.\n---\n\n<Calout>Hi</Calout>\n',
  });
  expect(await problemsIn(folder, ['ours'])).toEqual(
    matching(/ours\.mdx: .*no component <Calout>/),
  );
});

test('braces in prose are named, and code that is meant as code is not', async () => {
  const text = `import { sep } from 'node:path';\n\nexport const [n] = [2];\n
GET /users/{id} gives {[n, sep].map((part) => String(part))} and \`{code}\`.`;
  const folder = write(copyFixture(), {
    'content/chapters/ours.mdx': `---\ntitle: Ours\nsummary: Short.\n---\n\n${text}\n`,
  });
  expect(await problemsIn(folder, ['ours'])).toEqual(matching(/ours\.mdx: “id” is in braces/));
});

test('a fix fails when its starter passes, a solution fails or a wrong fix passes', async () => {
  const at = (name) => `exercises/send-a-few/${name}.mjs`;
  const folder = write(copyFixture(), {
    [at('starter')]: fixture(at('solutions/in-turn')),
    [at('solutions/in-turn')]: fixture(at('starter')),
    [at('wrong/started-early')]: fixture(at('solutions/in-turn')),
    [at('wrong/no-replies')]: 'process.exit();',
    [at('wrong/unlisted')]: '',
  });
  const onBoth = (text) => [`${text}.*the built-in runtime`, `${text}.*Node 24`];
  expect(await problemsIn(folder, ['send-a-few'])).toEqual(
    matching(
      'unlisted.mjs: Nothing says why it must fail',
      ...onBoth('starter.mjs: The starter passes'),
      ...onBoth('in-turn.mjs: This solution fails'),
      ...onBoth('no-replies.mjs: On'),
      ...onBoth('started-early.mjs: This wrong fix passes'),
    ),
  );
});

describe('a solution that fails on real Node', () => {
  const fix = findExercise([FIXTURE_COURSE], 'send-a-few');

  /** Reports a wrong result for every run, with this much time lost to other processes. */
  function failing(noiseMs) {
    async function run(program) {
      const { seal } = JSON.parse(program.env.TICKWISE_HARNESS);
      const solved = fixProgram(fix, fix.solutions[0].code);
      const { report } = readReport(await workshop.withBuiltin((builtin) => builtin.run(solved)));
      const failures = [{ kind: 'results', message: 'It came late.' }];
      const text = signed(seal, JSON.stringify({ ...report, failures, noiseMs }));
      return { runtime: 'node', lines: [{ stream: 'stdout', text }], exitCode: 0 };
    }
    return { ...workshop, node: { name: 'node', run } };
  }

  async function outcome(tools) {
    const onDisturbed = vi.fn();
    const problems = await Array.fromAsync(verifyFix(fix, [24], tools, { onDisturbed }));
    const failed = problems.some(({ message }) =>
      /^This solution fails.*It came late/.test(message),
    );
    return { failed, noted: onDisturbed.mock.calls.length };
  }

  test('is a fault when the machine left it alone', async () => {
    expect(await outcome(failing(2))).toEqual({ failed: true, noted: 0 });
  });

  test('is only noted when every run was held up', async () => {
    expect(await outcome(failing(300))).toEqual({ failed: false, noted: 1 });
  });
});

test('checking a chapter does not pass over an exercise that cannot be read', () => {
  const folder = write(copyFixture(), { 'exercises/tick-first/exercise.yaml': 'kind: quiz' });
  const { course, problems } = readCourse([folder]);
  expect(select(course, problems, ['queues']).problems).toMatchObject([{ id: 'tick-first' }]);
  expect(select(course, problems, ['send-a-few']).problems).toEqual([]);
});

test('names select by id, page or path, and an unknown one is refused', () => {
  const { course } = readCourse([FIXTURE_COURSE]);
  const ids = (...names) => select(course, [], names).items.map(({ id }) => id);
  expect(ids('queues')).toEqual(['queues/drain', 'tick-first', 'crash-in-timer']);
  expect(ids('exercises/send-a-few/', 'content/examples/queues/drain.cjs')).toEqual([
    'queues/drain',
    'send-a-few',
  ]);
  expect(() => ids('nope')).toThrow('“nope”');
});
