// The program's own functions in a trace, without files and lines.
module.exports = ({ stack }) =>
  stack.match(/at [\w. ]+(?= \((?!node:))/g).join('\n');
