const disk = require('./disk.cjs');

function servePage(name, reply) {
  let page;
  disk.readFile(`pages/${name}.html`, 'utf8', (error, text) => {
    page = text;
  });
  if (page === undefined) return reply(404, 'Not found');
  reply(200, page);
}

module.exports = { servePage };
