async function hashAll(passwords, hash) {
  const hashes = [];
  const waiting = passwords.entries();

  // The lanes share one iterator, so each password is taken once.
  async function lane() {
    for (const [index, password] of waiting) {
      hashes[index] = await hash(password);
    }
  }

  await Promise.all([lane(), lane(), lane()]);
  return hashes;
}

module.exports = { hashAll };
