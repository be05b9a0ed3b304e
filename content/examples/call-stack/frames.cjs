function addTax(amount) {
  const frames = new Error().stack.split('\n').slice(1, 4);
  for (const frame of frames) console.log(frame.split(' (')[0].trim());
  return amount * 1.2;
}

function total(prices) {
  return addTax(prices[0] + prices[1]);
}

function checkOut() {
  console.log(`to pay: ${total([20, 30])}`);
}

checkOut();
