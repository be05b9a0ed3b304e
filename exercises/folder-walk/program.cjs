const site = {
  name: 'site',
  children: [
    { name: 'images', children: [{ name: 'icons', children: [] }] },
    { name: 'styles', children: [] },
  ],
};

function remove(folder, done) {
  folder.children.forEach((child) => {
    remove(child, () => console.log(`${child.name} removed`));
  });
  done();
}

setImmediate(() => console.log('disk space checked'));
remove(site, () => console.log('site removed'));
console.log('clean-up requested');
