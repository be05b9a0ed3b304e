const ALLOWED = /^[a-z0-9-]+$/;
const SLUG = /^([a-z0-9]+-?)*[a-z0-9]$/;

function isSlug(name) {
  return ALLOWED.test(name) && SLUG.test(name);
}

module.exports = { isSlug };
