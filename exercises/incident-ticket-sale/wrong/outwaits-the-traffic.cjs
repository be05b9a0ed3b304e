const { setTimeout: sleep } = require('node:timers/promises');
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

async function buy(seat, card) {
  await sleep(4000);
  return withConnection(async (connection) => {
    const { price } = await connection.find(seat);
    const receipt = await payments.charge(card, price);
    await connection.markSold(seat);
    return receipt;
  });
}

module.exports = { lookUp, buy };
