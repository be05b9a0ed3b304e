async function attempt(specifier, options) {
  try {
    console.log(specifier, { ...(await import(specifier, options)) });
  } catch ({ name, code, message }) {
    console.log(specifier, name, code, message.split('\n')[0]);
  }
}

const json = { with: { type: 'json' } };
await attempt('./data.json');
await attempt('./data.json', json);
await attempt('./names-json.mjs');
await attempt('./once.mjs', json);
await attempt('./once');
await attempt('./folder');
for (const query of ['', '?v=1', '?v=1', '#part', '']) await attempt(`./once.mjs${query}`);
