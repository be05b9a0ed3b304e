const start = Date.now(), fine = performance.now(), big = process.hrtime.bigint();
setTimeout(function () {
  console.log(Date.now() - start >= 49, performance.now() - fine >= 49, process.hrtime.bigint() - big > 40_000_000n);
  console.log(this.constructor.name, this.hasRef(), typeof +this, new Date().getFullYear() > 2000);
}, 50);
try { setTimeout('code'); } catch (error) { console.log(error.code); }
try { process.nextTick(); } catch (error) { console.log(error.code); }
try { queueMicrotask(1); } catch (error) { console.log(error.code); }
