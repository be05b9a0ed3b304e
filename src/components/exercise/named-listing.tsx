import type { JSX } from 'preact';
import { Code } from '../editor/code.tsx';
import { NameBar } from './file-bar.tsx';

interface Props {
  name: string;
  code: string;
  facts?: string | undefined;
}

export function NamedListing({ name, code, facts }: Props): JSX.Element {
  return (
    <div class="file">
      <NameBar name={name} facts={facts} />
      <Code code={code} label={name} />
    </div>
  );
}
