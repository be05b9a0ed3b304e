import { createSatteriMarkdownProcessor } from '@astrojs/markdown-satteri';
import { SHIKI } from '../../components/editor/shiki.ts';
import type { Exercise } from '../../schemas/index.ts';

/** What `table.astro` makes of a chapter's table. */
const TABLE =
  '<div class="table-scroll" tabindex="0" role="group" aria-label="Table"><table class="table">$1</table></div>';

/** Turns each exercise's prompt, hints and explanation into HTML, as a chapter's prose is. */
export async function renderMarkdown(exercises: Exercise[]): Promise<Exercise[]> {
  const processor = await createSatteriMarkdownProcessor({
    shikiConfig: SHIKI,
  });
  const html = async (markdown: string): Promise<string> =>
    (await processor.render(markdown)).code
      .replaceAll(/<(pre|code)\b/g, '<$1 translate="no"')
      .replaceAll(/<table>(.*?)<\/table>/gs, TABLE);
  return Promise.all(
    exercises.map(async (exercise) => ({
      ...exercise,
      prompt: await html(exercise.prompt),
      hints: await Promise.all(exercise.hints.map(html)),
      explanation: await html(exercise.explanation),
    })),
  );
}
