const validate = async (row) => row.trim();

setTimeout(() => console.log('health check answered'), 0);

for (const row of ['pears', 'figs', 'plums']) {
  console.log('stored', await validate(row));
  if (row === 'pears') {
    process.nextTick(() => console.log('progress reported'));
  }
}

console.log('import finished');
