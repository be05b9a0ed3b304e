[50, 10, 90, 30, 70].forEach((n) => setTimeout(console.log, n, n));
