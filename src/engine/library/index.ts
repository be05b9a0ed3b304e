export { createLibrary, type Library, type Supplied } from './library.ts';
export { BUILTIN_MODULES, isBuiltin, LIBRARY_GLOBALS, MODELLED_MODULES, words } from './names.ts';
