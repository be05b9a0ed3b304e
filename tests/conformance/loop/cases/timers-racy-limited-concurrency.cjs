const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const jobs = [60, 20, 25, 40, 10, 35].entries();
Promise.all(['x', 'y'].map(async (lane) => {
  for (const [index, ms] of jobs) { await sleep(ms); console.log(lane, index); }
})).then(() => console.log('all'));
