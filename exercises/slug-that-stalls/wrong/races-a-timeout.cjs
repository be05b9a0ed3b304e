const { setTimeout: sleep } = require('node:timers/promises');

const SLUG = /^([a-z0-9]+-?)*[a-z0-9]$/;

function isSlug(name) {
  return Promise.race([
    sleep(10, false),
    new Promise((resolve) => resolve(SLUG.test(name))),
  ]);
}

module.exports = { isSlug };
