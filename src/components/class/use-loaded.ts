import { useEffect, useState } from 'preact/hooks';

/** What `load` gives for the present `inputs`, or why it failed. Neither while it is under way. */
export function useLoaded<Value>(
  load: () => Promise<Value>,
  inputs: unknown[],
): { value?: Value; error?: Error } {
  const [state, setState] = useState<{ value?: Value; error?: Error }>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ value }),
      (error: unknown) => wanted && setState({ error: error as Error }),
    );
    return () => {
      wanted = false;
      setState({});
    };
  }, inputs);
  return state;
}
