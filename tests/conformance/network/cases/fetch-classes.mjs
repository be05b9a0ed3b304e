let hops = 0;
(function count() { if (++hops < 100) queueMicrotask(count); })();
const response = Response.json({ a: 1 }, { status: 201, headers: new Headers({ B: '2' }) });
console.log([...response.headers], await response.json(), hops, new Request('http://localhost/a', { method: 'put' }).method);
