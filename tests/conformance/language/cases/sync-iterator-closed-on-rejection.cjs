function* rows() {
  try {
    yield Promise.reject('bad row');
  } finally {
    console.log('closed');
  }
}
async function* relay() {
  yield* { [Symbol.iterator]: () => ({ next: () => ({}), return: () => (console.log('return'), {}) }) };
}
(async () => {
  try {
    for await (const row of rows()) console.log(row);
  } catch (reason) {
    console.log(reason);
  }
  const relayed = relay();
  await relayed.next();
  await relayed.throw('thrown').catch((reason) => console.log(String(reason)));
  console.log(await Promise.try(() => 'tried'));
})().catch(({ message }) => console.log(message));
