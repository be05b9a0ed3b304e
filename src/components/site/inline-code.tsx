import type { JSX } from 'preact';

/** Plain text, with whatever is between backticks set as code. */
export function InlineCode({ text }: { text: string }): JSX.Element {
  return (
    <>
      {text
        .split(/`([^`]+)`/)
        .map((part, index) => (index % 2 ? <code translate={false}>{part}</code> : part))}
    </>
  );
}
