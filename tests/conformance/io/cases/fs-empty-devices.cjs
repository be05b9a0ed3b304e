console.log(require('fs').readFileSync('/dev/null').length, require('fs').existsSync('/dev/stdin'));
