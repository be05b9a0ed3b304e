import type { Site } from '../trace/index.ts';
import type { RecordedRun } from './recorded-run.ts';
import type { Frame } from './steps.ts';

/** Methods that look as if they only ask for something, and that call the program at once. */
const CALLS_BACK = /\.(emit|dispatchEvent|abort|exit|next)\(/;

/** Says who calls a function with no queue between, as in "`emit` on line 5 calls `save`". */
export function directCall(run: RecordedRun, frame: Frame, calledAt: Site): string {
  const where = run.names.line(calledAt);
  const source = run.names.source(calledAt);
  const sameLine = frame.site.line === calledAt.line;
  const callee = sameLine && !frame.name ? 'its function' : run.names.function(frame);
  if (frame.name !== '' && source.includes(`${frame.name}(`)) return `${where} calls ${callee}`;
  if (sameLine && source.includes('new Promise('))
    return `\`new Promise\` on ${where} calls its executor`;
  const method = CALLS_BACK.exec(source)?.[1];
  if (!method) return `${where} calls ${callee}`;
  return `\`${method}\` on ${where} ${method === 'next' ? 'runs' : 'calls'} ${run.names.function(frame)}`;
}
