import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** Both are absent while the work is under way. */
export interface Outcome<Value> {
  value?: Value;
  error?: string;
  /** What was thrown. */
  cause?: unknown;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Does `work` whenever `inputs` change. A result is never shown against newer inputs. */
export function useAsync<Value>(work: () => Promise<Value>, inputs: unknown[]): Outcome<Value> {
  const [done, setDone] = useState<Outcome<Value> & { inputs: unknown[] }>();
  useEffect(() => {
    let wanted = true;
    const finish = (outcome: Outcome<Value>): void => {
      if (wanted) setDone({ ...outcome, inputs });
    };
    work().then(
      (value) => {
        finish({ value });
      },
      (error: unknown) => {
        finish({ error: messageOf(error), cause: error });
      },
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return done?.inputs.every((input, index) => Object.is(input, inputs[index])) ? done : {};
}

/** Stands in for a result that is on its way, or that failed. */
export function Awaiting(props: { error: string | undefined; doing: string }): JSX.Element {
  return props.error === undefined ? (
    <p class="muted small" role="status">
      {props.doing}…
    </p>
  ) : (
    <p class="notice wrong" role="alert">
      {props.error}
    </p>
  );
}
