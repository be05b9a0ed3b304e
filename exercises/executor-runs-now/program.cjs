function connect() {
  return new Promise((resolve) => {
    console.log('dialling the database');
    setTimeout(() => {
      console.log('handshake done');
      resolve();
    }, 0);
  });
}

console.log('service starting');
const connection = connect();
console.log('routes mounted');
connection.then(() => console.log('accepting requests'));
console.log('start-up returned');
