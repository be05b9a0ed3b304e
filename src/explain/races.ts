import type { Order } from '../trace/index.ts';

/** Tells equal lines apart by which occurrence each is, so that orders can be compared. */
export function numberedLines(lines: string[]): string[] {
  const seen = new Map<string, number>();
  return lines.map((text) => {
    const occurrence = (seen.get(text) ?? 0) + 1;
    seen.set(text, occurrence);
    return `${occurrence} ${text}`;
  });
}

/** The first order that prints two lines of `stdout` the other way round. */
export function orderSwapping(
  orders: Order[],
  stdout: string[],
  earlier: number,
  later: number,
): Order | undefined {
  const keys = numberedLines(stdout);
  return orders.find((order) => {
    const other = numberedLines(order.stdout);
    const laterAt = other.indexOf(keys[later] ?? '');
    return laterAt !== -1 && laterAt < other.indexOf(keys[earlier] ?? '');
  });
}

/** For each line of `stdout`: whether some order drops it, or changes which lines precede it. */
export function movableLines(orders: Order[], stdout: string[]): boolean[] {
  const keys = numberedLines(stdout);
  const movable = keys.map(() => false);
  for (const order of orders) {
    const places = new Map(numberedLines(order.stdout).map((key, place) => [key, place]));
    const moved = keys.map((key) => places.get(key));
    let latest = -1;
    moved.forEach((place, line) => {
      if (place === undefined || place < latest) movable[line] = true;
      else latest = place;
    });
    let earliest = Infinity;
    for (let line = moved.length - 1; line >= 0; line--) {
      const place = moved[line] ?? earliest;
      if (place > earliest) movable[line] = true;
      else earliest = place;
    }
  }
  return movable;
}
