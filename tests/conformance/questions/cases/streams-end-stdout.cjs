process.on('uncaughtException', (e) => { process.exitCode = e.code === 'EPIPE' ? 5 : 6; });
process.stdout.end('last\n', () => setTimeout(() => process.stdout.write('more\n'), 5));
console.log('lost');
