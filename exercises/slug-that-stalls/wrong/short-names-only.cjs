const SLUG = /^([a-z0-9]+-?)*[a-z0-9]$/;

function isSlug(name) {
  return name.length <= 16 && SLUG.test(name);
}

module.exports = { isSlug };
