// The entry of .build/worker.js. Its first message carries a port that leads straight to the page.
import { serve } from '../sandbox/serve.ts';

addEventListener(
  'message',
  ({ ports: [port] }) => {
    if (!port) return;
    const handle = serve(port.postMessage.bind(port));
    port.onmessage = ({ data }: MessageEvent<string>) => handle(data);
  },
  { once: true },
);
