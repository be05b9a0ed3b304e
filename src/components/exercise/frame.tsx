import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Icon } from '../site/icon.tsx';
import { AuthorHtml } from './html.tsx';
import type { Workings } from './use-workings.ts';

interface Props {
  /** The anchor that links lead to. */
  id?: string | undefined;
  label: string;
  title?: string | undefined;
  prompt?: string | undefined;
  /** The level of the title's heading. */
  level?: 2 | 3 | undefined;
  workings: Workings;
  children: ComponentChildren;
}

/** What every exercise has round it. The first touch inside wakes the runtimes. */
export function Frame({ id, label, title, prompt, workings, ...props }: Props): JSX.Element {
  const heading = useId();
  const Heading = props.level === 2 ? 'h2' : 'h3';
  const { standing, module, touch } = workings;
  return (
    <section
      id={id}
      class="exercise"
      aria-labelledby={heading}
      onClick={touch}
      onKeyDown={(event) => {
        // Tabbing past an exercise is not using it.
        if (event.key !== 'Tab' && event.key !== 'Shift') touch();
      }}
    >
      <header class="exercise-heading">
        <p class="eyebrow" id={title ? undefined : heading}>
          {label}
        </p>
        {standing === 'passed' && (
          <span class="badge right">
            <Icon name="check" /> Passed
          </span>
        )}
        {standing === 'tried' && <span class="badge">Not passed yet</span>}
        {title && <Heading id={heading}>{title}</Heading>}
        {prompt && <AuthorHtml html={prompt} />}
      </header>
      {/* Disabled until its script has arrived, so that nothing typed or pressed is dropped. */}
      <fieldset class="exercise-body" role="presentation" disabled={standing === undefined}>
        {props.children}
      </fieldset>
      <div class="exercise-runtime no-print">
        {module ? (
          <module.RuntimeSwitch />
        ) : (
          <p>
            Runs in your browser when you check it.
            <noscript> That needs JavaScript, which is turned off.</noscript>
          </p>
        )}
      </div>
    </section>
  );
}
