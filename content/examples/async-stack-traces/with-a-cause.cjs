const frames = require('./_frames.cjs');

function query() {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(parseReply()), 5);
  });
}
function parseReply() {
  return new Error('connection reset');
}
async function loadOrder() {
  try {
    return await query();
  } catch (cause) {
    throw new Error('could not load the order', { cause });
  }
}
async function showOrder() {
  await loadOrder();
}

showOrder().catch((error) => {
  console.log(`${error.message}\n${frames(error)}`);
  console.log(`${error.cause.message}\n${frames(error.cause)}`);
});
