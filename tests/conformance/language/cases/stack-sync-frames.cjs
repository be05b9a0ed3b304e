const own = (error) =>
  error.stack
    .split('\n')
    .filter((line) => !line.includes('node:'))
    .map((line) => line.replace(__filename, 'FILE').replace(/:\d+(\)?)$/, '$1'))
    .join('\n');

class Job {
  constructor() {
    [1].forEach(function each() {
      new Promise(() => console.log(own(new Error('made'))));
    });
  }
  static start() {
    return new Job();
  }
}
Job.start();

function hidden(target) {
  Error.captureStackTrace(target, hidden);
}
(function shown() {
  const target = { name: 'Plain', message: 'object' };
  hidden(target);
  console.log(own(target));
})();

class Named extends TypeError {
  name = 'Named';
}
console.log(own(new Named('subclass')), new Named() instanceof Error);
setTimeout(() => console.log(own(new Error('in a timer'))));
setTimeout(function late() {
  Error.stackTraceLimit = 0;
  console.log(new Error('no frames').stack);
});
