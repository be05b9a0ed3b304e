import { decodeHTML } from 'entities';

/** The text of HTML that the build rendered. Every `<` in that text is escaped, so each one left starts a tag. */
export function textOf(html: string): string {
  return decodeHTML(html.replace(/<[^>]*>/g, ''));
}
