for (var i = 0; i < 3; i++) setTimeout(() => console.log('var', i), i * 10);
for (let j = 0; j < 3; j++) setTimeout(() => console.log('let', j), j * 10);
