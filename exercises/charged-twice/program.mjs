import { setTimeout as sleep } from 'node:timers/promises';

async function call(server, action, replyMs, signal) {
  try {
    await sleep(10, null, { signal }); // the request travels
    console.log(`${server} ${action}`);
    await sleep(replyMs, null, { signal }); // the reply travels
    console.log(`${server} replied`);
    return true;
  } catch {
    console.log(`gave up on ${server}`);
    return false;
  }
}

const deadline = AbortSignal.timeout(200);

if (!(await call('primary', 'took the money', 400, deadline))) {
  await call('standby', 'took the money', 10, AbortSignal.timeout(200));
}
await call('mailer', 'sent the receipt', 10, deadline);
