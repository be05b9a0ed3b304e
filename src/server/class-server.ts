import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { resolve } from 'node:path';
import { API_PATH } from '../classroom/protocol.ts';
import { Access } from './access.ts';
import { callerAddress } from './address.ts';
import { answerKeys } from './answer-keys.ts';
import { classApi } from './class-api.ts';
import { CodeGate } from './code-gate.ts';
import { Hub } from './hub.ts';
import { listen } from './listen.ts';
import { Marker, type PuzzleSource } from './marker.ts';
import { assertNotServed } from './not-served.ts';
import { serverUrls, type ServerUrls } from './server-urls.ts';
import { staticSite } from './static-site.ts';
import { Database } from './store/database.ts';
import { writeSetting } from './store/settings.ts';

export interface ClassServerOptions {
  dbPath: string;
  /** The built site's folder. */
  site: string;
  puzzles: PuzzleSource;
  host: string;
  port: number;
  /** The address of a reverse proxy in front, ending in a slash. */
  publicUrl?: string | undefined;
}

export interface ClassServer extends ServerUrls {
  db: Database;
  api: Hono;
  port: number;
  close: () => Promise<void>;
}

export async function startClassServer(options: ClassServerOptions): Promise<ClassServer> {
  const { dbPath, site, host, publicUrl } = options;
  assertNotServed(dbPath, site);
  const keyOf = answerKeys(site);
  const db = new Database(dbPath);
  // Longer than a proxy keeps an idle connection, or it would now and then reuse a closed one.
  const server = createServer({ keepAliveTimeout: 130_000 });
  const port = await listen(server, host, options.port).catch((error: unknown) => {
    db.close();
    throw error;
  });
  const urls = serverUrls(host, port, publicUrl);
  writeSetting(db, 'instructor-url', urls.instructorUrl);
  writeSetting(db, 'site-folder', resolve(site));

  const access = new Access(db);
  const hub = new Hub(db, access);
  const marker = new Marker(db, keyOf, options.puzzles, (classId) => hub.changed(classId, 'work'));
  const api = classApi({
    db,
    access,
    hub,
    marker,
    gate: new CodeGate(db),
    siteUrl: urls.siteUrl,
    addressOf: (c) => callerAddress(c, publicUrl !== undefined),
  });
  const listener = getRequestListener(
    new Hono().route(API_PATH, api).route('/', staticSite(site)).fetch,
  );
  server.on('request', (request, response) => void listener(request, response));
  marker.catchUp();

  async function close(): Promise<void> {
    marker.close();
    hub.close();
    const closed = once(server.close(), 'close');
    server.closeAllConnections();
    await closed;
    db.close();
  }

  return { ...urls, db, api, port, close };
}
