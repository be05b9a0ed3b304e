const disk = require('./disk.cjs');

function servePage(name, reply) {
  setTimeout(() => {
    let text;
    try {
      text = disk.readFileSync(`pages/${name}.html`, 'utf8');
    } catch {
      return reply(404, 'Not found');
    }
    reply(200, text);
  }, 0);
}

module.exports = { servePage };
