async function checkOut() {
  console.log('basket locked');
  const total = await Promise.resolve(42);
  console.log('charged', total);
  return 'receipt';
}

const result = checkOut();
console.log('caller holds', result);
result.then((value) => console.log('caller gets', value));
