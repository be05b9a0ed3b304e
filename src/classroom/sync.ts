import { draftId, type Progress } from '../progress/merge.ts';
import { isCourseWork, type Attempt, type Draft } from '../schemas/index.ts';
import type { ClassClient } from './client.ts';
import { CLASS_LIMITS, type Manifest, type Receipt, type Records } from './protocol.ts';

/** Well under the server's limit, and under the 1 MB that nginx allows by default. */
const BATCH_BYTES = 500_000;

export interface LocalProgress {
  readonly progress: Progress;
  merge(incoming: Partial<Progress>): unknown;
}

/**
 * Keeps a browser's progress and the server's copy equal. There is no queue to lose or replay: what
 * waits is whatever the browser has and the server's manifest lacks. So a reply that never arrived,
 * or a server restored from a backup, is put right by the next comparison.
 */
export class Sync {
  /** Why the server would not take something. */
  readonly refusals = new Set<string>();

  readonly #client: Pick<ClassClient, 'call'>;
  readonly #local: LocalProgress;
  #held: { attempts: Set<string>; drafts: Map<string, number> } | undefined;
  #last: Promise<unknown> = Promise.resolve();

  constructor(client: Pick<ClassClient, 'call'>, local: LocalProgress) {
    this.#client = client;
    this.#local = local;
  }

  /** What the server is not known to hold; undefined until it has been asked. */
  get waiting(): Records | undefined {
    const held = this.#held;
    const { attempts, drafts } = this.#local.progress;
    return (
      held && {
        attempts: attempts.filter(
          (attempt) => isCourseWork(attempt) && !held.attempts.has(attempt.id),
        ),
        drafts: drafts.filter(
          (draft) => isCourseWork(draft) && draft.at > (held.drafts.get(draftId(draft)) ?? -1),
        ),
      }
    );
  }

  /** Sends what waits. With `compare`, or the first time, it also fetches other devices' work. */
  run(compare = false): Promise<void> {
    const next = this.#last.then(async () => {
      const manifest = compare || !this.#held ? await this.#compare() : undefined;
      await this.#upload();
      if (manifest) await this.#download(manifest);
    });
    this.#last = next.catch(() => undefined);
    return next;
  }

  async #compare(): Promise<Manifest> {
    const manifest = await this.#client.call<Manifest>('GET', '/me/manifest');
    this.#held = { attempts: new Set(manifest.attempts), drafts: new Map(manifest.drafts) };
    this.refusals.clear();
    return manifest;
  }

  async #upload(): Promise<void> {
    const { attempts = [], drafts = [] } = this.waiting ?? {};
    for (const batch of batches([...attempts, ...drafts])) {
      const records: Records = {
        attempts: batch.filter((record) => 'id' in record),
        drafts: batch.filter((record): record is Draft => !('id' in record)),
      };
      const { refused } =
        sizeOf(records) > CLASS_LIMITS.largeBodyBytes
          ? { refused: [`Your work on ${batch[0]?.exercise ?? ''} is too large to send.`] }
          : await this.#client.call<Receipt>('POST', '/me/work', records);
      // A refused record is not offered again until the next comparison, so it holds nothing up.
      for (const reason of refused) this.refusals.add(reason);
      for (const { id } of records.attempts) this.#held?.attempts.add(id);
      for (const draft of records.drafts) this.#held?.drafts.set(draftId(draft), draft.at);
    }
  }

  async #download(manifest: Manifest): Promise<void> {
    const { progress } = this.#local;
    const ids = new Set(progress.attempts.map(({ id }) => id));
    const times = new Map(progress.drafts.map((draft) => [draftId(draft), draft.at]));
    const attempts = manifest.attempts.filter((id) => !ids.has(id));
    const drafts = manifest.drafts
      .filter(([id, at]) => at > (times.get(id) ?? -1))
      .map(([id]) => id);
    while (attempts.length + drafts.length > 0) {
      const wanted = {
        attempts: attempts.splice(0, CLASS_LIMITS.recordsPerRequest),
        drafts: drafts.splice(0, CLASS_LIMITS.recordsPerRequest),
      };
      this.#local.merge(await this.#client.call<Records>('POST', '/me/downloads', wanted));
    }
  }
}

function sizeOf(value: unknown): number {
  return new TextEncoder().encode(JSON.stringify(value)).length;
}

function* batches(records: (Attempt | Draft)[]): Generator<(Attempt | Draft)[]> {
  let batch: (Attempt | Draft)[] = [];
  let bytes = 0;
  for (const record of records) {
    const size = sizeOf(record);
    if (
      batch.length === CLASS_LIMITS.recordsPerRequest ||
      (batch.length > 0 && bytes + size > BATCH_BYTES)
    ) {
      yield batch;
      batch = [];
      bytes = 0;
    }
    batch.push(record);
    bytes += size;
  }
  if (batch.length > 0) yield batch;
}
