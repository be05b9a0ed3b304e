const http = require('http');
const server = http.createServer(() => { process.nextTick(() => console.log('tick')); throw new Error('in handler'); });
process.on('uncaughtException', (error) => { console.log('uncaught', error.message); setImmediate(() => { server.closeAllConnections(); server.close(); }); });
server.listen(0, '127.0.0.1', () => http.get({ host: '127.0.0.1', port: server.address().port }).on('error', (error) => console.log(error.code)));
