const SLUG = /^[a-z0-9]+(?:-[a-z0-9]+)*$/;

function isSlug(name) {
  return SLUG.test(name);
}

module.exports = { isSlug };
