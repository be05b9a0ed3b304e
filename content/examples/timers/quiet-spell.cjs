let draft = '';
const save = setTimeout(() => console.log(`saved "${draft}"`), 200);

function type(text) {
  draft += text;
  save.refresh();
}

type('Dear');
setTimeout(type, 100, ' all');
setTimeout(type, 400, ', hello');

setTimeout(() => console.log('hourly backup'), 3_600_000).unref();
