async function leave() {
  try {
    for await (const item of { [Symbol.iterator]: () => ({ next: () => ({}), return: () => console.log('return') }) }) {
      try {
        console.log('leaving', item);
        process.exit(3);
      } catch {
        console.log('catch');
      }
    }
  } finally {
    console.log('finally');
  }
}
leave().catch(() => console.log('rejected'));
