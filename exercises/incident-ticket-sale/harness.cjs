const db = require('./db.cjs');
const payments = require('./payments.cjs');

module.exports = async (h) => {
  const { charge } = payments;
  let charges = 0;
  payments.charge = async (card, amount) => {
    const receipt = await charge(card, amount);
    charges++;
    h.milestone('a payment approved');
    return receipt;
  };

  const { lookUp, buy } = await h.load('lookUp', 'buy');
  const seats = (length, block) =>
    Array.from({ length }, (_, row) => `${block}${row}-${h.word()}`);
  const rowOf = (seat, sold) => ({
    seat,
    price: seat.length * 5,
    sold,
  });
  const find = (seat) => h.call('lookUp()', () => lookUp(seat));
  const released = () =>
    h.expect(
      db.inUse() === 0,
      'A connection was not released when its work was over.',
    );

  const browsed = seats(60, 'A');
  const wanted = seats(5, 'B');
  const card = h.word(10);

  const [rows, receipts] = await h.measure(() => {
    h.milestone('sale opened');
    const until = Promise.all(
      wanted.map((seat) => h.call('buy()', () => buy(seat, card))),
    );
    h.milestone('each buy returned a promise');
    const schedule = { count: browsed.length, every: 5, until };
    const browsing = h.traffic(
      'seat lookup',
      schedule,
      async (index) => {
        const row = await lookUp(browsed[index]);
        h.milestone('a seat looked up');
        return row;
      },
    );
    return Promise.all([browsing, until]);
  });

  const right =
    h.equal(
      rows,
      browsed.map((seat) => rowOf(seat, false)),
      'The list of seats',
    ) &&
    h.equal(
      receipts,
      wanted.map((seat) => `${card} paid ${seat.length * 5}`),
      'The list of receipts',
    ) &&
    h.equal(charges, wanted.length, 'The number of charges') &&
    released() &&
    h.equal(
      await Promise.all(wanted.map(find)),
      wanted.map((seat) => rowOf(seat, true)),
      'The list of seats that were bought',
    );
  if (!right) return;

  for (const seat of seats(4, 'C')) {
    const refused = await h.call('buy() with a bad card', () =>
      Promise.resolve(buy(seat, 'expired')).then(
        () => false,
        () => true,
      ),
    );
    const unharmed =
      h.expect(
        refused,
        'buy() should reject when a card is declined.',
      ) &&
      released() &&
      h.equal(
        await find(seat),
        rowOf(seat, false),
        'A seat whose buyer’s card was declined',
      );
    if (!unharmed) return;
  }
};
