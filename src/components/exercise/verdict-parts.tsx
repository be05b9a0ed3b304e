import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { LiveRun } from '../../check/index.ts';
import { RUNTIME_NAMES } from '../../check/runtimes.ts';
import type { RuntimeName } from '../../trace/index.ts';
import { announce } from '../site/announce.ts';
import { Icon } from '../site/icon.tsx';
import { InlineCode } from '../site/inline-code.tsx';
import './verdict.css';

export interface Summary {
  tone: 'right' | 'wrong' | 'warning';
  headline: string;
  detail: string[];
}

interface VerdictProps extends Summary {
  /** In a list of past answers, nothing is announced or scrolled to. */
  quiet?: boolean | undefined;
  children: ComponentChildren;
}

export function Verdict({ tone, headline, detail, quiet, children }: VerdictProps): JSX.Element {
  const heading = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (quiet) return;
    announce([headline, ...detail].join(' ').replaceAll('`', ''));
    heading.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <div class="verdict stack" data-tone={tone}>
      <div ref={heading} class="verdict-heading">
        <Icon name={({ right: 'check', wrong: 'cross', warning: 'right' } as const)[tone]} />
        <p class="verdict-headline">{headline}</p>
        {detail.map((sentence) => (
          <p>
            <InlineCode text={sentence} />
          </p>
        ))}
      </div>
      {children}
    </div>
  );
}

/** The run on WebContainer, when there is one and it has ended. */
export function useLiveRun(live: Promise<LiveRun | null>): LiveRun | null {
  const [run, setRun] = useState<LiveRun | null>(null);
  useEffect(() => {
    live.then(setRun, () => undefined);
  }, [live]);
  return run;
}

export function RuntimeNote(props: {
  runtime: RuntimeName;
  live: LiveRun | null;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <>
      <p class="muted small">
        Ran on {RUNTIME_NAMES[props.runtime]}. {props.children}
      </p>
      {props.live?.note && <p class="notice warning">{props.live.note}</p>}
    </>
  );
}
