export const HEAP_LIMIT_FLAG = '--max-old-space-size=1024';

/** V8 aborts the process with one of these on stderr. */
export const OUT_OF_MEMORY = /JavaScript heap out of memory|Fatal JavaScript invalid size error/;
