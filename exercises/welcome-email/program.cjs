function signUp(name) {
  console.log(`account created for ${name}`);
  setTimeout(() => console.log(`welcome email sent to ${name}`), 0);
  console.log(`${name} is logged in`);
}

signUp('ada');
console.log('sign-up page closed');
