const { port1, port2 } = new MessageChannel();
port2.on('message', (text) => { console.log(text); port2.close(); });
port1.on('close', () => console.log('port1 closed'));
port2.on('close', () => console.log('port2 closed'));
setTimeout(() => console.log('timer'));
setImmediate(() => console.log('immediate'));
port1.postMessage('message');
