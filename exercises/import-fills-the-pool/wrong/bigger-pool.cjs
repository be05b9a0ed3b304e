async function hashAll(passwords, hash) {
  process.env.UV_THREADPOOL_SIZE = passwords.length + 1;
  return Promise.all(passwords.map((password) => hash(password)));
}

module.exports = { hashAll };
