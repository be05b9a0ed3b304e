import { siteUrl } from './site-url.ts';

interface Section {
  url: string;
  title: string;
  /** Escaped text, with `<mark>` round the matches. */
  excerpt: string;
  locations: number[];
}

interface Pagefind {
  options(options: { baseUrl: string; excerptLength: number }): Promise<void>;
  debouncedSearch(
    query: string,
    options: object,
    ms: number,
  ): Promise<{
    results: { data(): Promise<{ meta: { title: string }; sub_results: Section[] }> }[];
  } | null>;
}

const PAGES_SHOWN = 8;
const SECTIONS_PER_PAGE = 2;

async function loadPagefind(): Promise<Pagefind> {
  const pagefind = (await import(/* @vite-ignore */ siteUrl('/pagefind/pagefind.js'))) as Pagefind;
  await pagefind.options({ baseUrl: new URL(siteUrl('/')).pathname, excerptLength: 22 });
  return pagefind;
}

function resultItem(page: string, { url, title, excerpt }: Section): HTMLElement {
  const create = (tag: string, fields: Partial<HTMLAnchorElement> = {}): HTMLElement =>
    Object.assign(document.createElement(tag), fields);
  const link = create('a', { href: url });
  link.append(
    create('strong', { textContent: title === page ? page : `${page} › ${title}` }),
    create('span', { innerHTML: excerpt }),
  );
  const item = create('li');
  item.append(link);
  return item;
}

export function attachSearch(dialog: HTMLDialogElement): void {
  const input = dialog.querySelector('input');
  const status = dialog.querySelector('[role="status"]');
  const list = dialog.querySelector('ol');
  if (!input || !status || !list) return;
  const invitation = status.textContent;
  const pagefind = loadPagefind();

  const search = async (): Promise<void> => {
    const query = input.value;
    const found = await (await pagefind).debouncedSearch(query, {}, 100);
    if (!found) return;
    const pages = await Promise.all(found.results.slice(0, PAGES_SHOWN).map((page) => page.data()));
    if (query !== input.value) return;
    const items = pages.flatMap(({ meta, sub_results }) =>
      sub_results
        .toSorted((a, b) => b.locations.length - a.locations.length)
        .slice(0, SECTIONS_PER_PAGE)
        .map((section) => resultItem(meta.title, section)),
    );
    list.replaceChildren(...items);
    const count = found.results.length;
    const matches = count === 1 ? '1 page matches' : `${count || 'No'} pages match`;
    status.textContent = query.trim() ? `${matches} “${query}”.` : invitation;
  };
  const update = (): void => {
    search().catch(() => {
      status.textContent = 'The search index did not load. Check your connection and reload.';
    });
  };

  input.addEventListener('input', update);
  list.addEventListener('click', () => dialog.close());
  dialog.addEventListener('keydown', (event) => {
    const stops = [input, ...list.querySelectorAll('a')];
    const at = stops.findIndex((stop) => stop === document.activeElement);
    if (event.key === 'ArrowDown') stops[at + 1]?.focus();
    else if (event.key === 'ArrowUp') stops[at - 1]?.focus();
    else if (event.key === 'Enter' && at === 0) list.querySelector('a')?.click();
    else return;
    event.preventDefault();
  });
  update();
}
