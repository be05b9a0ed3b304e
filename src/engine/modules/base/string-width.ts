const UNSEEN = /[\p{Cc}\p{Cf}\p{Me}\p{Mn}\p{Emoji_Modifier}]/u;
const WIDE =
  /[\p{Emoji_Presentation}\p{sc=Han}\p{sc=Hiragana}\u1100-\u115f\u3000-\u33ff\uac00-\ud7a3\uff01-\uff60]/u;

/** Terminal columns, by which `inspect` and `console.table` line things up. */
export function getStringWidth(text: string): number {
  let width = 0;
  let joined = false;
  for (const character of text) {
    if (!joined && !UNSEEN.test(character)) width += WIDE.test(character) ? 2 : 1;
    joined = character === '\u200d';
  }
  return width;
}
