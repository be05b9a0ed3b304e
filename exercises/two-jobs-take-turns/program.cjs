function send(items, done) {
  console.log(`${items[0]} sent`);
  const rest = items.slice(1);
  if (rest.length === 0) return done();
  setImmediate(() => send(rest, done));
}

send(['invoice', 'reminder', 'statement'], () => {
  console.log('billing finished');
});

send(['offer', 'survey'], () => {
  console.log('marketing finished');
});

console.log('mailer started');
