/* eslint-disable no-undef, no-obj-calls */
const attempt = (run) => {
  try {
    run();
  } catch ({ name, message }) {
    console.log(name, message);
  }
};
const box = { items: 5, list: [] };
attempt(() => console.lg('typo'));
attempt(() => missing + 1);
attempt(() => missing++);
attempt(() => {
  'use strict';
  missing = console.log('the right side runs first');
});
attempt(() => box.items.includes(1));
attempt(() => box.list.slice(1).nope());
attempt(() => Object.keys(box).nope());
attempt(() => box.items.test('x'));
attempt(() => new Math());
attempt(() => [...box.items]);
attempt(function () {
  this.nope();
});
(async () => {
  for await (const item of box.items) console.log(item);
})().catch((error) => console.log(error.message));
