const disk = require('./disk.cjs');

function servePage(name, reply) {
  disk.promises.readFile(`pages/${name}.html`, 'utf8').then(
    (text) => reply(200, text),
    () => reply(404, 'Not found'),
  );
}

module.exports = { servePage };
