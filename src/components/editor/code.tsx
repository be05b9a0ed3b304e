import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Token } from './highlight.ts';
import { indentOf } from './indent.ts';

export interface CodeProps {
  code: string;
  /** The line to mark, from 1. */
  line?: number | undefined;
  label?: string;
}

/** A read-only listing with line numbers. It shows at once, and gains its colours a moment later. */
export function Code({ code, line, label = 'Program' }: CodeProps): JSX.Element {
  const text = code.trimEnd();
  const [coloured, setColoured] = useState<{ text: string; lines: Token[][] }>();
  useEffect(() => {
    import('./highlight.ts').then(
      ({ highlightLines }) => {
        setColoured({ text, lines: highlightLines(text) });
      },
      () => undefined,
    );
  }, [text]);
  const plain = text.split('\n');
  const lines = coloured?.text === text ? coloured.lines : plain.map((one): Token[] => [[one, '']]);
  return (
    <pre class="listing numbered" translate={false} tabIndex={0} role="group" aria-label={label}>
      <code>
        {lines.map((tokens, index) => (
          <span
            key={index}
            class={index + 1 === line ? 'line marked' : 'line'}
            style={{ '--indent': indentOf(plain[index]) }}
          >
            {tokens.map(([token, className]) => (
              <span class={className || undefined}>{token}</span>
            ))}
            {'\n'}
          </span>
        ))}
      </code>
    </pre>
  );
}
