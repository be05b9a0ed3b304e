const { port1, port2 } = new MessageChannel();
port1.on('message', (n) => { console.log('port1', n); port1.postMessage(n + 1); setImmediate(() => console.log('immediate', n)); });
port2.on('message', (n) => { console.log('port2', n); if (n < 4) port2.postMessage(n + 1); else port2.close(); });
port2.postMessage(1);
