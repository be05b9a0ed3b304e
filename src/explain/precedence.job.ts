export { precedence as default } from './precedence.ts';
