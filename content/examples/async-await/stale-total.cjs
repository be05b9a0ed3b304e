let total = 0;
const priceOf = async (item) => item.length;

async function add(item) {
  total += await priceOf(item);
}

Promise.all([add('tea'), add('biscuits')]).then(() => {
  console.log('3 + 8 =', total);
});
