// Runs in the browser, and uses the site through the page's frame.
const frame = document.querySelector('iframe');

async function until(find) {
  for (const end = Date.now() + 200_000; Date.now() < end;) {
    await new Promise((resolve) => setTimeout(resolve, 50));
    const found = find();
    if (found) return found;
  }
  throw new Error(`Waited in vain for ${find}`);
}

async function open(path) {
  localStorage.clear();
  await new Promise((onload) => Object.assign(frame, { onload, src: `/site/${path}` }));
  return frame.contentDocument;
}

const button = (within, name) =>
  until(() =>
    [...within.querySelectorAll('button:enabled')].find((it) => it.textContent.trim() === name),
  );

async function fill(within, selector, value, event = 'input') {
  const field = await until(() => within.querySelector(`${selector}:enabled`));
  field.value = value;
  field.dispatchEvent(new Event(event, { bubbles: true }));
}

const texts = (within, selector) =>
  [...within.querySelectorAll(selector)].map((element) => element.textContent);

export const version = async () => navigator.userAgent;

export const run = (program, limits) => window.runtimes.builtin.run(program, limits ?? {});

export const reach = () => window.reach();

export async function checkCorpus(node) {
  const page = await open('runtime-check/');
  await button(page, 'Run the check');
  await fill(page, 'select', node, 'change');
  (await button(page, 'Run the check')).click();
  await button(page, 'Save the results');
  return texts(page, '.runtime-check :is(.panel > p, summary, details p, [role="alert"])');
}

/** Gives the verdict in full: its words, the measured block, and the lines side by side. */
export async function answer({ id, chapter }, { code, lines }) {
  const exercise = (await open(`chapters/${chapter}/`)).getElementById(id);
  if (code) await fill(exercise, '.editor textarea', code);
  (await button(exercise, 'Type it')).click();
  await fill(exercise, 'textarea.picker-sheet', lines.join('\n'));
  exercise.querySelector('input[type="radio"]')?.click();
  (await button(exercise, 'Check')).click();
  await until(() => exercise.querySelector('.verdict-headline'));
  return texts(exercise, '.verdict :is(.verdict-heading p, .comparison samp, .dashboard)');
}
