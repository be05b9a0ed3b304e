import type { Order } from '../../trace/index.ts';

const wordingOf = ({ stdout, exitCode }: Order): string =>
  `${String(exitCode)} ${stdout.join('\n').replace(/\b\d[\d.]*/g, '')}`;

/** A program that prints a time could print almost any, so such an order is not worth listing. */
export function onlyChangesFigures(order: Order, listed: Order[]): boolean {
  const wording = wordingOf(order);
  const alike = listed.filter((other) => wordingOf(other) === wording);
  const lines = new Set(alike.flatMap(({ stdout }) => stdout));
  return alike.length > 0 && order.stdout.some((line) => !lines.has(line));
}
