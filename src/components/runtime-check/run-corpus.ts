import type { PageRuntimes, WebContainerRuntime } from '../../runtimes/index.ts';
import { NODE_MAJORS, type NodeMajor } from '../../trace/index.ts';
import { siteUrl } from '../site/site-url.ts';
import { type Case, compareBuiltin, compareLive, type Difference } from './compare.ts';

export interface Tally {
  runtime: 'The built-in runtime' | 'WebContainer';
  /** The major whose recordings it was held to. */
  node: NodeMajor;
  total: number;
  checked: number;
  differences: (Difference & Pick<Case, 'name' | 'source'>)[];
}

async function loadCorpus(): Promise<Case[]> {
  const response = await fetch(siteUrl('/runtime-check/corpus.json')).catch(() => undefined);
  if (!response?.ok) throw new Error('The programs could not be downloaded. Check the connection.');
  return (await response.json()) as Case[];
}

async function bootEnded(webcontainer: WebContainerRuntime): Promise<void> {
  if (webcontainer.status.state !== 'booting') return;
  await new Promise<void>((resolve) => {
    const unsubscribe = webcontainer.subscribe(() => {
      unsubscribe();
      resolve();
    });
  });
}

/** Checks the built-in runtime, then WebContainer if it is up, and gives a tally after each program. */
export async function* runCorpus(
  { builtin, webcontainer }: PageRuntimes,
  node: NodeMajor,
): AsyncGenerator<Tally> {
  const corpus = await loadCorpus();
  webcontainer.start();
  // A sandbox that cannot start is one fault, and not a difference on every program.
  await builtin.run({ entry: 'main.cjs', files: { 'main.cjs': '' }, node });

  async function* check(
    subject: Pick<Tally, 'runtime' | 'node'>,
    compare: (testCase: Case) => Promise<Difference | undefined>,
  ): AsyncGenerator<Tally> {
    let differences: Tally['differences'] = [];
    for (const [index, testCase] of corpus.entries()) {
      const { name, source } = testCase;
      const difference = await compare(testCase).catch((error: unknown) => {
        // A runtime that has gone away says nothing about the programs that are left.
        if (subject.runtime === 'WebContainer' && webcontainer.status.state !== 'ready')
          throw error;
        return {
          why: (error as Error).message,
          real: testCase.outputs[subject.node][0],
          ours: undefined,
        };
      });
      if (difference) differences = [...differences, { name, source, ...difference }];
      yield { ...subject, total: corpus.length, checked: index + 1, differences };
    }
  }

  yield* check({ runtime: 'The built-in runtime', node }, (it) =>
    compareBuiltin(builtin, it, node),
  );

  await bootEnded(webcontainer);
  const { state, nodeVersion = '' } = webcontainer.status;
  if (state !== 'ready') return;
  const own = NODE_MAJORS.findLast((major) => major <= parseInt(nodeVersion)) ?? NODE_MAJORS[0];
  yield* check({ runtime: 'WebContainer', node: own }, (it) =>
    compareLive(webcontainer, builtin, it, own),
  );
}
