module.exports = async (h) => {
  const started = h.gauge();
  let workers = 0;
  let healthy = true;
  process.on('worker', () => {
    if (!healthy) return;
    started.add(1);
    if (++workers === 4) h.milestone('a fourth worker is started');
  });

  const { renderInvoice } = await h.load('renderInvoice');
  const newOrder = () => ({
    customer: h.word(),
    amounts: Array.from({ length: h.int(1, 5) }, () => h.int(1, 500)),
  });

  const threads = new Set();
  async function render(order) {
    const invoice = await renderInvoice(structuredClone(order));
    if (healthy) {
      h.milestone('first invoice ready');
      const reused = threads.has(invoice?.threadId);
      if (reused) h.milestone('a worker renders its second invoice');
      threads.add(invoice?.threadId);
    }
    return invoice;
  }

  const send = (orders, label) =>
    h.call(label, () => Promise.allSettled(orders.map(render)));

  function check({ customer, amounts }, { status, value, reason }) {
    if (!customer || amounts.length === 0) {
      return h.expect(
        status === 'rejected',
        'An order that kills its worker should be rejected.',
      );
    }
    const total = amounts.reduce((sum, amount) => sum + amount);
    return (
      h.expect(
        status === 'fulfilled',
        `A good order was rejected: ${reason?.message}`,
      ) &&
      h.equal(
        value?.text,
        `${customer} owes ${total}`,
        `The text of the invoice for ${customer}`,
        'Each call must get the reply to its own order.',
      ) &&
      h.expect(
        value.threadId > 0,
        'Resolve to the whole reply of invoice-worker.cjs.',
      )
    );
  }

  async function burst(orders, label = 'renderInvoice()') {
    const results = await h.measure(() => send(orders, label));
    return orders.every((order, i) => check(order, results[i]));
  }

  h.milestone('orders arrive');
  if (!(await burst(Array.from({ length: 8 }, newOrder)))) return;
  if (!(await burst([newOrder(), newOrder()]))) return;
  h.milestone('all invoices ready');
  const offThread = 'The invoices must be rendered by a worker.';
  if (!h.expect(workers > 0, offThread)) return;
  // The verdict is already settled, and more workers would be slow.
  if (workers > 3) return;

  // Three deaths empty the largest pool that is allowed.
  healthy = false;
  await burst(
    [
      { ...newOrder(), amounts: [] },
      { ...newOrder(), customer: '' },
      { ...newOrder(), amounts: [] },
      newOrder(),
      newOrder(),
    ],
    'renderInvoice(), in a burst where workers throw or exit,',
  );
};
