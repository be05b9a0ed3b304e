console.log(String(Promise), `${Promise.prototype.then}`, TypeError.toString());
console.log(typeof Promise.try, typeof Error.isError, typeof RegExp.escape, navigator.hardwareConcurrency > 0);
