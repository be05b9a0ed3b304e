function guarded(name, task) {
  try {
    task();
  } catch {
    console.log(`${name} failed`);
  } finally {
    console.log(`${name} closed`);
  }
}

function parse(text) {
  console.log(`parsing ${text}`);
  JSON.parse(text);
}

guarded('prices', () => setImmediate(() => parse('prices.csv')));
setImmediate(() => guarded('stock', () => parse('stock.csv')));
guarded('users', () => parse('users.csv'));
