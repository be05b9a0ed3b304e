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

function countPrimes(limit) {
  return new Promise((resolve) => {
    let count = 0;
    function step(from) {
      if (from >= limit) return;
      count += countBetween(from, Math.min(from + 5000, limit));
      if (from === limit) resolve(count);
      else setImmediate(step, from + 5000);
    }
    step(2);
  });
}

module.exports = { countPrimes };
