let hops = 0;
(function count() { if (++hops < 100) queueMicrotask(count); })();
const blob = new Blob(['ab', Uint8Array.of(99)], { type: 'text/plain' });
console.log(blob, await blob.text(), hops, await blob.slice(1).text(), hops, await new Blob([]).text(), hops);
for await (const chunk of blob.stream()) console.log(chunk);
