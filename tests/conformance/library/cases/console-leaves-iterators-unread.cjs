const ages = new Map([['ann', 3], ['bo', 4]]);
const names = ages.keys();
console.log(names, ages.entries(), new Set('ab').values(), [1].values());
console.log(names.next(), [...names]);
