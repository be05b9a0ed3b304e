const os = require('os');
console.log(JSON.stringify(os.EOL), os.platform(), os.cpus().length > 0, os.availableParallelism() > 0, os.constants.signals.SIGINT, os.constants.errno.EPIPE, os.endianness());
