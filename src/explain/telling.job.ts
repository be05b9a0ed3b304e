export { telling as default } from './telling.ts';
