let wanted = [];

function loadUser(id) {
  if (wanted.length === 0) queueMicrotask(sendQuery);
  wanted.push(id);
}

function sendQuery() {
  console.log(`SELECT * FROM users WHERE id IN (${wanted})`);
  wanted = [];
}

for (const id of [7, 12, 31]) loadUser(id);
setTimeout(() => loadUser(44), 0);
