const WORDS = /^(\w+\s?)*$/;
WORDS.test('warm up');

for (const letters of [18, 20, 22, 24]) {
  const started = performance.now();
  WORDS.test('a'.repeat(letters) + '!');
  const took = Math.round(performance.now() - started);
  console.log(`${letters} letters: ${took} ms`);
}
