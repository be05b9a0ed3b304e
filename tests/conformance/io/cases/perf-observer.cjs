const observer = new PerformanceObserver((list) => {
  console.log('observed', list.getEntries().map((entry) => `${entry.entryType} ${entry.name}`));
});
observer.observe({ entryTypes: ['mark', 'measure', 'function'] });
setImmediate(() => console.log('earlier immediate'));
performance.mark('start', { startTime: 1 });
performance.mark('end', { startTime: 6, detail: { rows: 2 } });
console.log(performance.measure('query', 'start', 'end'));
performance.timerify(function work() {})();
setImmediate(() => console.log('later immediate'));
process.nextTick(() => console.log('tick', performance.getEntriesByType('mark').length));
try { performance.measure('bad', 'absent'); } catch (error) { console.log(error.name, error.message); }
