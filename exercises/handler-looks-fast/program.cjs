const start = Date.now();
const rate = (since) => (Date.now() - since > 150 ? 'slow' : 'fast');

function request(route, arrivesAt, takes) {
  setTimeout(() => {
    const entered = Date.now();
    while (Date.now() - entered < takes);
    console.log(`log: ${route} ${rate(entered)}`);
    setImmediate(() => {
      console.log(`user: ${route} ${rate(start + arrivesAt)}`);
    });
  }, arrivesAt);
}

request('/export', 10, 350);
request('/cart', 70, 0);
request('/help', 500, 0);
