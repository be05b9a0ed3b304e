process.on('warning', (warning) => console.log(warning.name));
for (const delay of [2 ** 31, 2 ** 32, -1, -2, NaN, 'soon']) setTimeout(() => console.log('fired', delay), delay);
