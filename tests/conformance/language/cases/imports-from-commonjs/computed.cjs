const api = { helper: 1 };
module.exports = api;
