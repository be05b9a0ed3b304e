let cancelled = false;

function write(format, parts, defer) {
  if (parts.length === 0) return;
  defer(() => {
    if (cancelled) return console.log(`${format} cancelled`);
    console.log(`${format} wrote ${parts[0]}`);
    write(format, parts.slice(1), defer);
  });
}

write('pdf', ['header', 'body', 'footer'], setImmediate);

setImmediate(() => {
  cancelled = true;
  console.log('user pressed stop');
});

write('csv', ['header', 'body', 'footer'], process.nextTick);
