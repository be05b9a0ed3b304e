const first = new MessageChannel(), second = new MessageChannel();
for (const [name, { port1 }] of Object.entries({ first, second })) port1.once('message', () => console.log(name));
second.port2.postMessage(0);
first.port2.postMessage(0);
