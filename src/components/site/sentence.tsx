import type { JSX } from 'preact';
import { InlineCode } from './inline-code.tsx';

/** One of our explanations, in which backticks mark code and curly quotes mark printed lines. */
export function Sentence({ text }: { text: string }): JSX.Element {
  return (
    <>
      {text
        .split(/(“[^”]*”)/)
        .map((part, index) =>
          index % 2 ? <span translate={false}>{part}</span> : <InlineCode text={part} />,
        )}
    </>
  );
}
