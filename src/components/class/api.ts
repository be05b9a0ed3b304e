import { ClassClient } from '../../classroom/client.ts';
import { API_PATH } from '../../classroom/protocol.ts';
import { siteUrl } from '../site/site-url.ts';

export function classClient(token?: string): ClassClient {
  return new ClassClient(siteUrl(API_PATH), token);
}
