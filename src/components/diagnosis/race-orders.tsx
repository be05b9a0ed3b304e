import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { movableLines } from '../../explain/races.ts';
import { counted } from '../../explain/counted.ts';
import { milliseconds } from '../../explain/wording.ts';
import type { Order, Orders } from '../../trace/index.ts';
import { OutputLines } from '../exercise/output-lines.tsx';
import { Icon } from '../site/icon.tsx';
import './diagnosis.css';

const PAGE = 8;

function summaryOf({ orders, complete }: Orders): string {
  if (!complete) {
    return `The search found ${counted(orders.length, 'order')} before it was cut short, so there may be more.`;
  }
  return orders.length === 1
    ? 'Node can print only this order.'
    : `Node can print ${counted(orders.length, 'order')}, the likeliest first. Lines that timing can move are marked.`;
}

/** Every order that a program can print, each ready to replay. */
export function RaceOrders(props: {
  orders: Orders;
  onReplay: (order: Order) => void;
}): JSX.Element {
  const { orders } = props.orders;
  const [shown, setShown] = useState(PAGE);
  const cards = useMemo(
    () =>
      orders
        .slice(0, shown)
        .map((order) => ({ order, movable: movableLines(orders, order.stdout) })),
    [orders, shown],
  );
  return (
    <div class="stack">
      <p>{summaryOf(props.orders)}</p>
      <ol class="race-orders">
        {cards.map(({ order, movable }, index) => (
          <li key={index}>
            <p class="row">
              <b>Order {index + 1}</b>
              {order.jitterMs > 0 && (
                <span class="muted small">needs a {milliseconds(order.jitterMs)} hold-up</span>
              )}
              {order.exitCode !== 0 && <span class="badge wrong">exit code {order.exitCode}</span>}
            </p>
            <OutputLines
              lines={order.stdout.map((text) => ({ stream: 'stdout', text }))}
              movable={movable}
              most={60}
            />
            {order.stop && <p class="notice warning">{order.stop.message}</p>}
            <button type="button" class="button small" onClick={() => props.onReplay(order)}>
              <Icon name="play" /> Replay order {index + 1}
            </button>
          </li>
        ))}
      </ol>
      {shown < orders.length && (
        <p>
          <button type="button" class="button small" onClick={() => setShown(shown + PAGE * 2)}>
            Show more orders
          </button>
        </p>
      )}
    </div>
  );
}
