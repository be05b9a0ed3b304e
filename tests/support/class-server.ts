import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { ClassClient, type Connection } from '../../src/classroom/client.ts';
import { API_PATH } from '../../src/classroom/protocol.ts';
import { startClassServer, type ClassServerOptions } from '../../src/server/class-server.ts';
import { addStaff } from '../../src/server/store/staff.ts';
import { ORDERS, writeSmallSite } from './class-process.ts';
import { openClass } from './class-room.ts';
import { temporaryFolder } from './temporary-folder.ts';

/** A class server in this process, with one class, closed when the test ends. */
export async function testServer(options: Partial<ClassServerOptions> = {}) {
  const folder = temporaryFolder();
  const dbPath = join(folder, 'class.db');
  const site = writeSmallSite(folder);
  const puzzles = () => Promise.resolve(ORDERS);
  const server = await startClassServer({
    dbPath,
    site,
    puzzles,
    host: '127.0.0.1',
    port: 0,
    ...options,
  });
  onTestFinished(server.close);
  const origin = `http://127.0.0.1:${server.port}`;
  const as = (token?: string) => new ClassClient(origin + API_PATH, token);
  const token = addStaff(server.db, null);
  return { ...server, folder, dbPath, origin, as, token, room: await openClass(as, token) };
}

/** Collects a stream's events until the test ends. */
export function watch<Event>(client: ClassClient, path: string) {
  const seen = { events: [] as Event[], state: 'connecting' as Connection };
  onTestFinished(
    client.follow(
      path,
      (event: Event) => seen.events.push(event),
      (state) => (seen.state = state),
    ),
  );
  return seen;
}
