function buildReport() {
  return new Promise((resolve) => {
    const until = Date.now() + 200;
    while (Date.now() < until); // Stands in for adding up the rows.
    console.log('rows added up');
    resolve('report');
  });
}

setTimeout(() => console.log('health check answered'), 10);

buildReport().then((report) => console.log(`${report} delivered`));
console.log('replied: your report is on its way');
