// Builds a cache that never forgets anything.
const cache = new Map();
module.exports = cache;

for (let id = 0; id < 400_000; id++) {
  cache.set(id, { name: `user ${id}`, roles: ['reader'] });
}
