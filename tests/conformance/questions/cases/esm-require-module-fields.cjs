console.log(module.parent, module.require('os') === require('os'), module.paths.at(-1), module.children);
