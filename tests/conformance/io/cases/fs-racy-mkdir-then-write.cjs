const fs = require('fs');

fs.mkdir('reports', () => {});
fs.writeFile('reports/today.txt', 'ok', (error) => console.log(error?.code ?? 'saved'));
