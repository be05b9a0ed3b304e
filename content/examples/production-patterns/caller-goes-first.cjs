const settings = { theme: 'light' };
let saved = 'light';

function setTheme(theme) {
  settings.theme = theme;
  queueMicrotask(() => (saved = settings.theme));
}

setTimeout(() => console.log(`the next callback sees ${saved}`));
setTheme('dark');
console.log(`the caller sees ${saved}`);
