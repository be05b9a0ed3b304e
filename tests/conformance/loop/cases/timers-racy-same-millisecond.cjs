const a = Date.now();
setImmediate(() => console.log(Date.now() === a ? 'same' : 'later'));
