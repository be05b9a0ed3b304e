let count = 0;
(function spin() { if (++count < 200) queueMicrotask(spin); })();
export const hop = () => count;
