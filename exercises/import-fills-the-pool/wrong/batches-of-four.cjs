const BATCH = 4;

async function hashAll(passwords, hash) {
  const hashes = [];
  for (let at = 0; at < passwords.length; at += BATCH) {
    const batch = passwords.slice(at, at + BATCH);
    hashes.push(...(await Promise.all(batch.map((one) => hash(one)))));
  }
  return hashes;
}

module.exports = { hashAll };
