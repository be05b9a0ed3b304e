import { port } from './data.json' with { type: 'json' };
