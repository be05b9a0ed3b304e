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
  return Promise.race([
    withConnection((connection) => connection.find(seat)),
    new Promise((resolve) => setTimeout(resolve, 8, null)),
  ]);
}

async function buy(seat, card) {
  return withConnection(async (connection) => {
    const { price } = await connection.find(seat);
    const receipt = await payments.charge(card, price);
    await connection.markSold(seat);
    return receipt;
  });
}

module.exports = { lookUp, buy };
