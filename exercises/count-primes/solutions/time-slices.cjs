const SLICE_MS = 5;

const nextTurn = () => new Promise((resolve) => setImmediate(resolve));

function isPrime(n) {
  for (let divisor = 2; divisor * divisor <= n; divisor++) {
    if (n % divisor === 0) return false;
  }
  return true;
}

async function countPrimes(limit) {
  let count = 0;
  let sliceEnd = performance.now() + SLICE_MS;
  for (let n = 2; n < limit; n++) {
    if (isPrime(n)) count++;
    if (n % 100 === 0 && performance.now() > sliceEnd) {
      await nextTurn();
      sliceEnd = performance.now() + SLICE_MS;
    }
  }
  return count;
}

module.exports = { countPrimes };
