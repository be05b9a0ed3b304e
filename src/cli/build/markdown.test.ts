import { expect, it } from 'vitest';
import type { Exercise } from '../../schemas/index.ts';
import { renderMarkdown } from './markdown.ts';

it('sets a table as a chapter does, and leaves one in code as text', async () => {
  const [{ explanation, prompt }] = await renderMarkdown([
    { prompt: '`<table></table>`', hints: [], explanation: '| a |\n| - |\n| $1 |' },
  ] as unknown as Exercise[]);
  expect(explanation).toMatch(/^<div class="table-scroll".*<table class="table">.*<td>\$1<\/td>/s);
  expect(prompt).not.toContain('<table');
});
