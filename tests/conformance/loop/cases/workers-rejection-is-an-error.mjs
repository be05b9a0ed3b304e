import { Worker, isMainThread, threadId } from 'node:worker_threads';
if (isMainThread) {
  new Worker(new URL(import.meta.url)).on('error', (error) => console.log('error', error.message)).on('exit', (code) => console.log('exit', code));
} else {
  Promise.reject(new Error(`from thread ${threadId}`));
}
