const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
let run = 0;
const timer = setInterval(async () => {
  const own = ++run;
  if (own === 4) clearInterval(timer);
  console.log('start', own);
  await sleep(50);
  console.log('end', own);
}, 20);
