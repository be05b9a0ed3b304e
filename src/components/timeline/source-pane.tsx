import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Program, Site } from '../../trace/index.ts';
import { Code } from '../editor/code.tsx';

/** The file that is running, with its current line marked and in view. */
export function SourcePane(props: { program: Program; site: Site | undefined }): JSX.Element {
  const { program, site } = props;
  const known = site && Object.hasOwn(program.files, site.file) ? site : undefined;
  const file = known?.file ?? program.entry;
  const root = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const listing = root.current?.querySelector('pre');
    const marked = listing?.querySelector<HTMLElement>('.marked');
    if (!listing || !marked) return;
    // `scrollIntoView` would move the page as well, and the buttons from under the pointer.
    const offset = marked.offsetTop - listing.scrollTop;
    if (offset < 0 || offset + marked.offsetHeight * 2 > listing.clientHeight) {
      listing.scrollTop = marked.offsetTop - listing.clientHeight / 2;
    }
  }, [file, known?.line]);

  const listing = useMemo(
    () => <Code code={program.files[file] ?? ''} line={known?.line} label={`Source of ${file}`} />,
    [program, file, known?.line],
  );
  return (
    <div class="source-pane" ref={root}>
      {Object.keys(program.files).length > 1 && <p class="eyebrow">{file}</p>}
      {listing}
    </div>
  );
}
