const nextTurn = () => new Promise((resolve) => setImmediate(resolve));

function isPrime(n) {
  for (let divisor = 2; divisor * divisor <= n; divisor++) {
    if (n % divisor === 0) return false;
  }
  return true;
}

async function countPrimes(limit) {
  let count = 0;
  for (let n = 2; n <= limit; n++) {
    if (isPrime(n)) count++;
    if (n % 5000 === 0) await nextTurn();
  }
  return count;
}

module.exports = { countPrimes };
