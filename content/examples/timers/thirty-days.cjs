const DAY = 24 * 60 * 60 * 1000;

setTimeout(() => console.log('a tenth of a second has passed'), 100);
setTimeout(() => console.log('the 30-day trial is over'), 30 * DAY);
