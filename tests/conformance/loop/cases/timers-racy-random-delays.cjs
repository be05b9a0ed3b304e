const task = (id) => new Promise((r) => setTimeout(() => { console.log('done', id); r(id); }, Math.random() * 100));
Promise.all([1, 2, 3].map(task)).then((v) => console.log(v));
