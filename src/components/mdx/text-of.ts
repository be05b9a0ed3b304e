import { decodeHTML } from 'entities';

/** The text of highlighted code. Shiki escapes every `<` in it, so each one left starts a tag. */
export function textOf(html: string): string {
  return decodeHTML(html.replace(/<[^>]*>/g, ''));
}
