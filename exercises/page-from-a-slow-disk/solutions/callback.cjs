const disk = require('./disk.cjs');

function servePage(name, reply) {
  disk.readFile(`pages/${name}.html`, 'utf8', (error, text) => {
    if (error) return reply(404, 'Not found');
    reply(200, text);
  });
}

module.exports = { servePage };
