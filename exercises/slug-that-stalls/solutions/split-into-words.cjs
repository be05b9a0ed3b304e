const WORD = /^[a-z0-9]+$/;

function isSlug(name) {
  return name.split('-').every((word) => WORD.test(word));
}

module.exports = { isSlug };
