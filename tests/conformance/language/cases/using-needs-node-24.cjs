{
  using lock = { [Symbol.dispose]: () => console.log('released') };
  console.log('held');
}
