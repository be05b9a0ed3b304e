/** A link in the chain of promises that V8 follows to find a stack trace's `async` frames. */
export interface Trail {
  /** What waits for the promise that this job will settle. */
  onward(): Trail | undefined;
  /** The text after `at async`, if this link is shown. */
  asyncFrame(): string | undefined;
}

export const current = {
  /** The promise job that is running. */
  job: undefined as Trail | undefined,
  /** How many async bodies are on the stack. */
  depth: 0,
};

/** Bounds the walk, since promises can wait for each other in a ring. */
const MAX_LINKS = 200;

export function asyncFrames(limit: number): string[] {
  const frames: string[] = [];
  let link = current.job?.onward();
  for (let links = 0; link && links < MAX_LINKS && frames.length < limit; links++) {
    const frame = link.asyncFrame();
    if (frame) frames.push(`async ${frame}`);
    link = link.onward();
  }
  return frames;
}
