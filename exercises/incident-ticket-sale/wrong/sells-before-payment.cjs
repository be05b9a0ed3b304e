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
  const price = await withConnection(async (connection) => {
    const row = await connection.find(seat);
    await connection.markSold(seat);
    return row.price;
  });
  return payments.charge(card, price);
}

module.exports = { lookUp, buy };
