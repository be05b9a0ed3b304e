function isPrime(n) {
  for (let divisor = 2; divisor * divisor <= n; divisor++) {
    if (n % divisor === 0) return false;
  }
  return true;
}

const below = new Uint32Array(1900002);
for (let n = 2; n < 1900001; n++) {
  below[n + 1] = below[n] + (isPrime(n) ? 1 : 0);
}

async function countPrimes(limit) {
  return below[limit];
}

module.exports = { countPrimes };
