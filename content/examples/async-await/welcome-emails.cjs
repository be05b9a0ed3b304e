const send = (to) => new Promise((resolve) => setTimeout(resolve, 20));

async function welcome(addresses) {
  addresses.forEach(async (to) => {
    await send(to);
    console.log('sent to', to);
  });
  console.log('everyone has been welcomed');
}

welcome(['a@example.com', 'b@example.com']);
