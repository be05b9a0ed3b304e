const server = require('http').createServer();
server.on('clientError', (error, socket) => { console.log(error.code, error.message, error.bytesParsed, String(error.rawPacket).length); socket.end(); server.close(); });
server.listen(0, '127.0.0.1', () => require('net').connect(server.address().port, '127.0.0.1').resume().write('GET / HTTP/1.1\r\nBad Name: 1\r\n\r\n'));
