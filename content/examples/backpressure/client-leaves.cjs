const { once } = require('node:events');
const { pipeline } = require('node:stream/promises');
const slowClient = require('./_slow-client.cjs');

function* rows(name) {
  try {
    for (;;) yield 'x'.repeat(1024);
  } finally {
    console.log(name, 'released its cursor');
  }
}

async function byHand(client) {
  for (const row of rows('the loop')) {
    if (!client.write(row)) await once(client, 'drain');
  }
}
const piped = (client) => pipeline(rows('pipeline'), client);

for (const send of [byHand, piped]) {
  const client = slowClient();
  send(client).catch(({ code }) => console.log(send.name, code));
  setImmediate(() => client.destroy());
}
