function isPrime(n) {
  for (let divisor = 2; divisor * divisor <= n; divisor++) {
    if (n % divisor === 0) return false;
  }
  return true;
}

function countBetween(from, to) {
  let count = 0;
  for (let n = from; n < to; n++) {
    if (isPrime(n)) count++;
  }
  return count;
}

async function countPrimes(limit) {
  const chunks = [];
  for (let from = 2; from < limit; from += 5000) {
    const to = Math.min(from + 5000, limit);
    chunks.push(
      new Promise((resolve) => {
        setImmediate(() => resolve(countBetween(from, to)));
      }),
    );
  }
  const counts = await Promise.all(chunks);
  return counts.reduce((sum, count) => sum + count, 0);
}

module.exports = { countPrimes };
