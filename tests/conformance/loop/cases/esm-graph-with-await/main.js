import { count, bump } from './a.js';
import './b.js';
import * as all from './c.js';
import { createRequire } from 'node:module';
bump();
console.log('main', count, Object.keys(all), createRequire(import.meta.url)('./data.json'));
