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
  const { price } = await lookUp(seat);
  const paying = payments.charge(card, price);
  // Saves a wait for a connection once the payment is in.
  const connection = await db.connect();
  const receipt = await paying;
  await connection.markSold(seat);
  connection.release();
  return receipt;
}

module.exports = { lookUp, buy };
