async function audit(order) {
  if (order === 'empty order') throw new Error('nothing to audit');
  await null;
  throw new Error('over the limit');
}

function place(order) {
  audit(order).catch(({ stack }) => {
    const known = stack.includes('place (');
    console.log(`${order}: caller`, known ? 'known' : 'lost');
  });
  console.log(`${order}: placed`);
}

place('large order');
place('empty order');
