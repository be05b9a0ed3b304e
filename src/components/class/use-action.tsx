import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';

export interface Action {
  /** Does `work`, unless the last is still under way. */
  run: (work: () => unknown) => void;
  /** An `onSubmit` that passes the form's values on. */
  submit: (work: (field: (name: string) => string) => unknown) => (event: SubmitEvent) => void;
  busy: boolean;
  /** Why the last failed. Put it beside the control. */
  problem: JSX.Element | null;
}

export function useAction(): Action {
  const running = useRef(false);
  const [state, setState] = useState<{ busy: boolean; message?: string }>({ busy: false });
  const run: Action['run'] = (work) => {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    new Promise((resolve) => resolve(work()))
      .finally(() => (running.current = false))
      .then(
        () => setState({ busy: false }),
        (error: unknown) => setState({ busy: false, message: (error as Error).message }),
      );
  };
  return {
    run,
    submit: (work) => (event) => {
      event.preventDefault();
      const values = new FormData(event.currentTarget as HTMLFormElement);
      run(() => work((name) => (values.get(name) as string | null)?.trim() ?? ''));
    },
    busy: state.busy,
    problem: state.message ? (
      <p class="notice wrong" role="alert">
        {state.message}
      </p>
    ) : null,
  };
}
