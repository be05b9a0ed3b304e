exports.counter = 0;
exports.bump = () => exports.counter++;
