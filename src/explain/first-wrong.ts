import { lineKey } from '../../graders/lines.ts';
import { stdoutOf, type Orders } from '../trace/index.ts';
import { endingOf } from './ending.ts';
import { BEYOND_RECORD } from './precedence.ts';
import { orderSwapping } from './races.ts';
import type { RecordedRun } from './recorded-run.ts';
import { whyAbsent } from './why-absent.ts';
import { printedAt, sourceOf, whyBefore } from './why-before.ts';
import { counted } from './counted.ts';
import { quote } from './wording.ts';

/** Explains why the run prints what it does at `line` of stdout, and not `guess`. */
export function whyNotGuess(
  run: RecordedRun,
  orders: Orders,
  line: number,
  guess: string | undefined,
): string {
  const stdout = stdoutOf(run.trace);
  const actual = printedAt(run, line);
  const text = stdout[line];
  if (guess === undefined) {
    const source = actual ? `, from ${sourceOf(run, actual)}` : '';
    const start =
      line === 0
        ? 'The prediction is empty, but the program prints'
        : 'The program is not finished there: it goes on to print';
    return `${start} ${quote(text ?? '')}${source}.`;
  }

  const isGuess = (other: string): boolean => lineKey(other) === lineKey(guess);
  const later = stdout.findIndex((other, index) => index > line && isGuess(other));
  if (later !== -1) {
    const guessed = printedAt(run, later);
    if (!actual || !guessed)
      return `${quote(text ?? '')} prints before ${quote(guess)}. ${BEYOND_RECORD}`;
    const given = orderSwapping(orders.orders, stdout, line, later)
      ? 'Once the lines above have printed in that order, '
      : '';
    return `${given}${whyBefore(run, actual, guessed)}`;
  }

  const times = stdout.filter(isGuess).length;
  const elsewhere = orders.orders.some((order) => order.stdout.filter(isGuess).length > times);
  const absence = elsewhere
    ? `${quote(guess)} cannot follow the lines above it.`
    : times === 0
      ? `${quote(guess)} never prints.`
      : `${quote(guess)} prints only ${times === 1 ? 'once' : counted(times, 'time')}.`;
  const instead = actual && `The next line is ${actual.text}, from ${sourceOf(run, actual)}.`;
  const reason =
    whyAbsent(run, guess, times === 0) ?? (text === undefined ? endingOf(run) : undefined);
  return [absence, reason, instead].filter(Boolean).join(' ');
}
