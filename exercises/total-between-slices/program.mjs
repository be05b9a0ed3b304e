import { setImmediate as nextTurn } from 'node:timers/promises';

const balances = { savings: 100, bonds: 100, current: 100 };

async function audit() {
  let total = 0;
  for (const name of ['savings', 'bonds', 'current']) {
    total += balances[name];
    console.log(`checked ${name}: ${balances[name]}`);
    await nextTurn();
  }
  console.log(`bank holds ${total}`);
}

async function transfer(from, to, amount) {
  await nextTurn();
  balances[from] -= amount;
  balances[to] += amount;
  console.log(`moved ${amount}`);
}

audit();
transfer('savings', 'current', 50);
