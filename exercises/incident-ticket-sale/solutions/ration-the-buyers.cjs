const db = require('./db.cjs');
const payments = require('./payments.cjs');

async function withConnection(use) {
  const connection = await db.connect();
  try {
    return await use(connection);
  } finally {
    connection.release();
  }
}

async function lookUp(seat) {
  return withConnection((connection) => connection.find(seat));
}

// Purchases may hold three connections, which leaves one for lookups.
let free = 3;
const waiting = [];

async function buy(seat, card) {
  if (free > 0) free--;
  else await new Promise((resolve) => waiting.push(resolve));
  try {
    return await purchase(seat, card);
  } finally {
    if (waiting.length > 0) waiting.shift()();
    else free++;
  }
}

function purchase(seat, card) {
  return withConnection(async (connection) => {
    const { price } = await connection.find(seat);
    const receipt = await payments.charge(card, price);
    await connection.markSold(seat);
    return receipt;
  });
}

module.exports = { lookUp, buy };
