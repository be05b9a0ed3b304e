// The names in an error's stack trace, without their files and lines.
module.exports = (error) =>
  error.stack
    .split('\n')
    .filter((line) => line.startsWith('    at '))
    .filter((line) => !line.includes('node:'))
    .map((line) => line.trim().replace(/ \(.*\)$/, ''))
    .filter((line) => !line.includes('/'))
    .join('\n');
