const call = () => new Promise((r, j) => setTimeout(() => (Math.random() < 0.5 ? r('ok') : j(new Error('fail'))), 5));
(async () => { for (let i = 1; i <= 3; i++) { try { return console.log(await call()); } catch { console.log('retry', i); } } console.log('gave up'); })();
