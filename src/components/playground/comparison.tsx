import type { JSX } from 'preact';
import { outputKey } from '../../../graders/lines.ts';
import { counted } from '../../explain/counted.ts';
import { pageRuntimes } from '../../runtimes/page.ts';
import { NODE_MAJORS, type Orders, type Trace } from '../../trace/index.ts';
import { Awaiting, useAsync } from '../site/use-async.tsx';
import { asCommonJs, asEsModule } from './module-systems.ts';
import { programOf } from './programs.ts';
import { TraceLines } from './run-result.tsx';
import type { Settings } from './share-link.ts';

interface Variant extends Pick<Settings, 'format' | 'node'> {
  title: string;
  code: string;
}

interface Column {
  title: string;
  rewritten: boolean;
  trace: Trace;
  orders: Orders;
}

export interface ComparisonProps {
  across: 'modules' | 'versions';
  code: string;
  settings: Settings;
}

function variantsOf({ across, code, settings: { format, node } }: ComparisonProps): Variant[] {
  if (across === 'versions') {
    return NODE_MAJORS.map((major) => ({
      title: `Node ${major}`,
      code,
      format,
      node: major,
    }));
  }
  return [
    { title: 'CommonJS', code: asCommonJs(code), format: 'cjs', node },
    { title: 'ES module', code: asEsModule(code), format: 'mjs', node },
  ];
}

function verdictOf(columns: Column[]): string {
  const outputs = ({ orders }: Column): string[] =>
    orders.orders.map((order) => `${order.exitCode} ${outputKey(order.stdout)}`);
  const agree = (key: (column: Column) => string): boolean => new Set(columns.map(key)).size === 1;
  const sameLikeliest = agree((column) => outputs(column)[0] ?? '');
  if (columns.some(({ orders }) => !orders.complete)) {
    return `The likeliest output ${sameLikeliest ? 'is the same' : 'differs'}. There were too many schedules to compare them all.`;
  }
  if (agree((column) => outputs(column).sort().join('\0'))) {
    return sameLikeliest
      ? 'No difference.'
      : 'The same orders are possible, but the likeliest differs.';
  }
  return sameLikeliest
    ? 'The likeliest output is the same, but the other possible orders differ.'
    : 'The output differs.';
}

/** The same code under each module system, or each Node major, side by side. */
export function Comparison(props: ComparisonProps): JSX.Element {
  const { value: columns, error } = useAsync(() => {
    const { builtin } = pageRuntimes();
    return Promise.all(
      variantsOf(props).map(async ({ title, code, ...settings }): Promise<Column> => {
        const program = await programOf(builtin, code, { ...props.settings, ...settings });
        const orders = await builtin.orders(program);
        const trace = await builtin.run(program, { schedule: orders.orders[0]?.schedule });
        return { title, rewritten: code !== props.code, trace, orders };
      }),
    );
  }, [props.across, props.code, props.settings]);
  if (!columns) return <Awaiting error={error} doing="Comparing" />;

  return (
    <div class="stack">
      <p role="status">
        <b>{verdictOf(columns)}</b> <span class="muted">Each ran on the built-in runtime.</span>
      </p>
      <div class="playground-columns">
        {columns.map(({ title, rewritten, trace, orders }) => (
          <div key={title} class="panel stack" role="group" aria-label={title}>
            <p class="row">
              <b>{title}</b>
              {orders.orders.length > 1 && (
                <span class="muted small">
                  likeliest of {counted(orders.orders.length, 'order')}
                </span>
              )}
            </p>
            <TraceLines trace={trace} most={100} />
            {rewritten && <p class="muted small">Its imports were rewritten to suit.</p>}
          </div>
        ))}
      </div>
    </div>
  );
}
