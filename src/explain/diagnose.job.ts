export { diagnose as default } from './diagnose.ts';
