module.exports = async (h) => {
  const { renderAll } = await h.load('renderAll');
  const items = Array.from({ length: 50 }, () => h.word());
  const expected = items.map((item) => item.toUpperCase());

  await h.measure(async () => {
    const health = h.request('health check', 5, () => h.milestone('health check answered'));
    h.milestone('report requested');
    const pages = await h.call('renderAll()', () => renderAll(items));
    h.milestone('report ready');
    h.equal(pages, expected, 'The list of pages');
    await health;
  });
};
