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
  return new Promise((resolve) => resolve(countBetween(2, limit)));
}

module.exports = { countPrimes };
