async function hashAll(passwords, hash) {
  return Promise.all(passwords.map((password) => hash(password)));
}

module.exports = { hashAll };
