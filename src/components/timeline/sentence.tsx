import type { JSX } from 'preact';

/** One of our explanations, in which backticks mark code and curly quotes mark printed lines. */
export function Sentence({ text }: { text: string }): JSX.Element {
  return (
    <>
      {text.split(/(`[^`]*`|“[^”]*”)/).map((part) => {
        if (/^`.*`$/.test(part)) return <code translate={false}>{part.slice(1, -1)}</code>;
        return part.startsWith('“') ? <span translate={false}>{part}</span> : part;
      })}
    </>
  );
}
