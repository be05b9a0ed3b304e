import { useLayoutEffect, useState } from 'preact/hooks';
import type { WebContainerStatus } from '../../runtimes/index.ts';
import { pageRuntimes } from '../../runtimes/page.ts';

/** WebContainer's state, kept current. Undefined on the server and while hydrating. Boots nothing. */
export function useWebContainerStatus(): WebContainerStatus | undefined {
  const [status, setStatus] = useState<WebContainerStatus>();
  useLayoutEffect(() => {
    const { webcontainer } = pageRuntimes();
    setStatus(webcontainer.status);
    return webcontainer.subscribe(setStatus);
  }, []);
  return status;
}
