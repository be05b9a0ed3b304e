const { setTimeout: sleep } = require('node:timers/promises');

let loading = null;

async function fetchRates() {
  console.log('calling the bank');
  await sleep(20);
  throw new Error('bank offline');
}

function getRates() {
  if (!loading) {
    loading = fetchRates();
    loading.finally(() => {
      loading = null;
      console.log('entry cleared');
    });
  }
  return loading;
}

getRates().catch(() => console.log('basket uses old rates'));
getRates().catch(() => console.log('invoice postponed'));
setTimeout(() => console.log('still serving'), 150);
