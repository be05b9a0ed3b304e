const { port1, port2 } = new MessageChannel();
let count = 0;
port1.onmessage = ({ data }) => { count = data; if (data < 1500) port2.postMessage(data + 1); else port1.close(); };
port2.postMessage(1);
setImmediate(() => console.log('first immediate after', count));
port2.on('close', () => console.log('closed after', count));
