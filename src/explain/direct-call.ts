import type { Site } from '../trace/index.ts';
import type { RecordedRun } from './recorded-run.ts';
import type { Frame } from './steps.ts';

/** Says that a function is called with no queue between, naming the two callers that look deferred. */
export function directCall(run: RecordedRun, frame: Frame, calledAt: Site): string {
  const where = run.names.line(calledAt);
  const source = run.names.source(calledAt);
  const callee = run.names.function(frame);
  const sameLine = frame.site.line === calledAt.line;
  const byName = frame.name !== '' && source.includes(`${frame.name}(`);
  if (!byName && sameLine && source.includes('new Promise(')) {
    return `\`new Promise\` on ${where} calls its executor on the spot`;
  }
  if (!byName && source.includes('.emit('))
    return `\`emit\` on ${where} calls ${callee} on the spot`;
  return `${where} calls ${sameLine && !frame.name ? 'its function' : callee} on the spot`;
}
