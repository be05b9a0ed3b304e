import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { pageRuntimes } from '../../runtimes/page.ts';
import type { Program, Schedule } from '../../trace/index.ts';
import { LinePair } from '../diagnosis/line-pair.tsx';
import { RaceOrders } from '../diagnosis/race-orders.tsx';
import { LazyTimeline } from '../timeline/lazy-timeline.tsx';
import { replayOf, type Replay } from '../timeline/replay.ts';
import { Awaiting, useAsync } from '../site/use-async.tsx';
import { Comparison } from './comparison.tsx';
import { programOf } from './programs.ts';
import type { Position, Settings } from './share-link.ts';

/** A tool, opened on the code as it stood then. Typing runs nothing. */
export interface OpenTool {
  tool: 'timeline' | 'orders' | 'modules' | 'versions';
  code: string;
  settings: Settings;
  position?: Position | undefined;
  /** True when Run has brought it up to date, which must leave the focus in the editor. */
  quiet: boolean;
}

interface ToolPanelProps extends OpenTool {
  onPosition: (position: Position) => void;
}

export function ToolPanel(props: ToolPanelProps): JSX.Element {
  const { tool, code, settings } = props;
  if (tool === 'modules' || tool === 'versions') {
    return <Comparison across={tool} code={code} settings={settings} />;
  }
  return <Explorer {...props} />;
}

function Explorer({
  tool,
  code,
  settings,
  position,
  quiet,
  onPosition,
}: ToolPanelProps): JSX.Element {
  const { value: program, error } = useAsync(
    () => programOf(pageRuntimes().builtin, code, settings),
    [code, settings],
  );
  const [replay, setReplay] = useState<Replay | undefined>(
    tool === 'timeline'
      ? { schedule: position?.schedule, start: { step: position?.step ?? 0 } }
      : undefined,
  );
  if (!program) return <Awaiting error={error} doing="Reading the code" />;

  const show = (schedule: Schedule, line?: number): void => {
    setReplay(replayOf(schedule, line));
  };
  return (
    <div class="stack">
      {tool === 'orders' && <AllOrders program={program} onShow={show} />}
      {replay && (
        <LazyTimeline
          program={program}
          {...replay}
          quiet={quiet && tool === 'timeline'}
          onStep={(step) => {
            onPosition({ step, schedule: replay.schedule });
          }}
        />
      )}
    </div>
  );
}

function AllOrders(props: {
  program: Program;
  onShow: (schedule: Schedule, line?: number) => void;
}): JSX.Element {
  const { program, onShow } = props;
  const { value: orders, error } = useAsync(
    () => pageRuntimes().builtin.orders(program),
    [program],
  );
  const likeliest = orders?.orders[0];
  if (!orders || !likeliest) return <Awaiting error={error} doing="Searching every schedule" />;
  return (
    <>
      <RaceOrders
        orders={orders}
        onReplay={({ schedule }) => {
          onShow(schedule);
        }}
      />
      {likeliest.stdout.length > 1 && (
        <>
          <h2 class="eyebrow">Why one line comes before another</h2>
          <LinePair program={program} orders={orders} {...likeliest} onShow={onShow} />
        </>
      )}
    </>
  );
}
