async function countPrimes(limit) {
  if (limit <= 2) return 0;
  // Odd numbers only: slot i stands for 2i + 1.
  const composite = new Uint8Array(Math.floor(limit / 2));
  let count = 1;
  for (let i = 1; i < composite.length; i++) {
    if (composite[i]) continue;
    count++;
    const prime = 2 * i + 1;
    for (let m = prime * prime; m < limit; m += 2 * prime) {
      composite[m >> 1] = 1;
    }
  }
  return count;
}

module.exports = { countPrimes };
