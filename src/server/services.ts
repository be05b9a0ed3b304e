import type { Context } from 'hono';
import type { Access } from './access.ts';
import type { CodeGate } from './code-gate.ts';
import type { Hub } from './hub.ts';
import type { Marker } from './marker.ts';
import type { Database } from './store/database.ts';

/** What the routes share. */
export interface Services {
  db: Database;
  access: Access;
  gate: CodeGate;
  hub: Hub;
  marker: Marker;
  /** Where learners reach the course. */
  siteUrl: string;
  addressOf: (c: Context) => string;
}
