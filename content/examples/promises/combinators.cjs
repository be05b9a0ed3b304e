function ask(mirror, ms, works) {
  return new Promise((resolve, reject) => {
    setTimeout(() => {
      console.log(`${mirror} ${works ? 'answers' : 'fails'}`);
      if (works) resolve(mirror);
      else reject(mirror);
    }, ms);
  });
}

const calls = [ask('north', 200, true), ask('south', 100, false)];

Promise.all(calls).catch((who) => console.log(`  all: lost ${who}`));
Promise.any(calls).then((who) => console.log(`  any: got ${who}`));
