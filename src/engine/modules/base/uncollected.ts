// `WeakRef` and `FinalizationRegistry` for library code. Real collection would make runs differ,
// and call back from outside any run.

export class NeverCollected {
  readonly #target: object;
  constructor(target: object) {
    this.#target = target;
  }
  deref(): object {
    return this.#target;
  }
}

export class NeverFinalizes {
  register(): undefined {
    return undefined;
  }
  unregister(): boolean {
    return false;
  }
}
