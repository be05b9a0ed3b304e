import type { Channel, ChannelListener } from '../sandbox/connection.ts';

/** The worker inherits this policy, and the frame's opaque origin, which has no storage. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src data:";

/**
 * WebKit refuses a `blob:` worker here when the page is isolated, so this starts from `data:`. The
 * script follows as a message, since its whole text would be the file name in every stack frame.
 * WebKit also gives all of a site's opaque origins one cache storage, where others give none.
 */
const BOOTSTRAP = `
  delete WorkerGlobalScope.prototype.caches;
  onmessage = ({ data }) => { onmessage = null; (0, eval)(data); };`;

const FRAME = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
  const failed = new Promise((fail) => {
    self.worker = new Worker('data:text/javascript,${encodeURIComponent(BOOTSTRAP)}');
    worker.onerror = fail;
  }).catch((error) => error);
  onmessage = ({ source, data, ports: [calls, faults] }) => {
    if (source !== parent) return;
    onmessage = null;
    failed.then(({ message }) => faults.postMessage(message || 'The worker was refused.'));
    self.worker?.postMessage(data + '\\n//# sourceURL=sandbox.js');
    self.worker?.postMessage(null, [calls]);
  };
</script>`;

/** Starts a worker from the text `script`, in a frame of its own. */
export async function openFrame(
  script: Promise<string>,
  listener: ChannelListener,
): Promise<Channel> {
  const frame = document.createElement('iframe');
  frame.sandbox.add('allow-scripts');
  frame.hidden = true;
  frame.title = 'Sandbox';
  frame.srcdoc = FRAME;
  const loaded = new Promise((resolve) => frame.addEventListener('load', resolve));
  document.body.append(frame);

  const [text] = await Promise.all([script, loaded]).catch((error: unknown) => {
    frame.remove();
    throw error;
  });
  const calls = new MessageChannel();
  const faults = new MessageChannel();
  calls.port1.onmessage = ({ data }) => listener.onMessage(String(data));
  faults.port1.onmessage = ({ data }) => listener.onCrash(String(data));
  // An opaque origin cannot be named.
  frame.contentWindow?.postMessage(text, '*', [calls.port2, faults.port2]);

  return {
    send: (message) => calls.port1.postMessage(message),
    close() {
      calls.port1.close();
      faults.port1.close();
      // A worker ends with its frame. The frame is not reused, as a program may have crashed it.
      frame.remove();
    },
  };
}
