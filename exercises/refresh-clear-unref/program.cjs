const after = (ms, message) =>
  setTimeout(() => console.log(message), ms);

const autosave = after(200, 'draft saved');
const lock = after(50, 'lock released');
const idle = after(450, 'user marked idle').unref();
after(400, 'spelling checked').unref();

clearTimeout(lock);

setTimeout(() => {
  console.log('key pressed');
  for (const timer of [autosave, lock, idle]) timer.refresh();
}, 300);
