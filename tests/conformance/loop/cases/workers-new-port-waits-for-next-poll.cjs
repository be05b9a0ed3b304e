const pause = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
let pauses = 0;
setImmediate(() => console.log('immediate after', pauses));
(async () => {
  for (; pauses < 200; pauses++) await pause();
  console.log('done');
})();
