export * from './a.js'; export { bump as default } from './a.js'; console.log('c');
