const write = () => new Promise((resolve) => setTimeout(resolve, 10));

async function audit() {
  console.log('audit opened');
  await write();
  console.log('audit saved');
}

function handle() {
  console.log('request read');
  audit();
  console.log('response sent');
}

handle();
console.log('ready for more');
