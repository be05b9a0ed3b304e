export const words = (text: string): string[] => text.trim().split(/\s+/);

/** The modules that a program can load. */
export const MODELLED_MODULES = new Set(
  words(`
    assert assert/strict async_hooks buffer console crypto dns dns/promises events fs fs/promises
    http module net os path path/posix path/win32 perf_hooks process querystring readline
    readline/promises stream stream/consumers stream/promises stream/web string_decoder timers
    timers/promises url util util/types worker_threads zlib`),
);

/** Node's public modules that need no `node:` prefix, whether or not they are modelled. */
export const BUILTIN_MODULES = [
  ...MODELLED_MODULES,
  ...words(`
    child_process cluster constants dgram diagnostics_channel domain http2 https inspector
    inspector/promises punycode repl sys tls trace_events tty v8 vm wasi`),
].sort();

const PREFIXED_MODULES = words('sea sqlite test test/reporters');

export function isBuiltin(specifier: string): boolean {
  const id = specifier.replace(/^node:/, '');
  return BUILTIN_MODULES.includes(id) || (id !== specifier && PREFIXED_MODULES.includes(id));
}

/** Node's globals that load on demand. One that no bundle supplies is refused. */
export const LIBRARY_GLOBALS = words(`
  AbortController AbortSignal AsyncDisposableStack Atomics Blob BroadcastChannel Buffer
  ByteLengthQueuingStrategy CloseEvent CompressionStream CountQueuingStrategy Crypto CryptoKey
  CustomEvent DOMException DecompressionStream ErrorEvent Event EventTarget File
  FinalizationRegistry FormData Headers MessageChannel MessageEvent MessagePort Navigator
  Performance PerformanceEntry PerformanceMark PerformanceMeasure PerformanceObserver
  PerformanceObserverEntryList PerformanceResourceTiming QuotaExceededError
  ReadableByteStreamController ReadableStream ReadableStreamBYOBReader ReadableStreamBYOBRequest
  ReadableStreamDefaultController ReadableStreamDefaultReader Request Response
  SharedArrayBuffer Storage
  SubtleCrypto Temporal TextDecoder TextDecoderStream TextEncoder TextEncoderStream
  TransformStream TransformStreamDefaultController URL URLPattern URLSearchParams WebAssembly
  WebSocket WritableStream WritableStreamDefaultController WritableStreamDefaultWriter atob btoa
  crypto fetch localStorage navigator performance sessionStorage structuredClone`);
