const disk = require('./disk.cjs');

function servePage(name, reply) {
  try {
    disk.readFile(`pages/${name}.html`, 'utf8', (error, text) => {
      reply(200, text);
    });
  } catch {
    reply(404, 'Not found');
  }
}

module.exports = { servePage };
