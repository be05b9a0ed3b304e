import type { JSX } from 'preact';

/** An author's Markdown, rendered when the site was built. Never give it a learner's text. */
export function AuthorHtml({ html }: { html: string }): JSX.Element {
  return <div class="prose compact" dangerouslySetInnerHTML={{ __html: html }} />;
}

/** Plain text with code between backticks, as the HTML of one paragraph. */
export function textToHtml(text: string): string {
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return text && `<p>${escaped.replace(/`([^`]+)`/g, '<code translate="no">$1</code>')}</p>`;
}
