const { setTimeout: sleep } = require('node:timers/promises');

// Stands in for a database client that keeps four connections.
const SIZE = 4;
const waiting = [];
const sold = new Set();
let free = SIZE;

exports.connect = async () => {
  if (free > 0) free--;
  else await new Promise((resolve) => waiting.push(resolve));

  let open = true;
  async function query(run) {
    if (!open) throw new Error('This connection was released');
    await sleep(2);
    return run();
  }

  return {
    find: (seat) =>
      query(() => ({
        seat,
        price: seat.length * 5,
        sold: sold.has(seat),
      })),
    markSold: (seat) => query(() => void sold.add(seat)),
    release() {
      if (!open) return;
      open = false;
      if (waiting.length > 0) waiting.shift()();
      else free++;
    },
  };
};

exports.inUse = () => SIZE - free;
