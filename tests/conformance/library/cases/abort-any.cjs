const user = new AbortController();
const either = AbortSignal.any([user.signal, AbortSignal.timeout(60)]);
either.addEventListener('abort', () => console.log('either', either.reason.name, either.reason.message));
user.signal.addEventListener('abort', () => console.log('user', either.aborted));
setTimeout(() => { user.abort(); console.log(user.signal, either.reason instanceof DOMException); }, 1);
try { AbortSignal.abort('why').throwIfAborted(); } catch (reason) { console.log(reason); }
