import { meter } from '../../kernel/index.ts';
import { nodeError } from '../base/node-error.ts';

/** In the order of Node's `updateActions`. */
const SETTERS = [
  'protocol',
  'host',
  'hostname',
  'port',
  'username',
  'password',
  'pathname',
  'search',
  'hash',
  'href',
] as const;

/** In the order of the parser's scheme types; 1 is any other scheme. */
const SCHEMES = ['http:', '', 'https:', 'ws:', 'ftp:', 'wss:', 'file:'];
const PARSE_STEPS = 500;
const OMITTED = 0xffffffff;

const urlComponents = new Uint32Array(9);

/** Node's URL class reads each part from the text, by these offsets. */
function measure(url: URL): string {
  meter.charge(PARSE_STEPS);
  const { href, protocol, username, password, hostname, port } = url;
  const hash = href.indexOf('#');
  const search = (hash < 0 ? href : href.slice(0, hash)).indexOf('?');
  const start = protocol.length + (href.startsWith('//', protocol.length) ? 2 : 0);
  const usernameEnd = start + username.length;
  const hostStart = usernameEnd + (password ? password.length + 1 : 0);
  const hostEnd = hostStart + (hostStart > start ? 1 : 0) + hostname.length;
  const scheme = SCHEMES.indexOf(protocol);
  urlComponents.set([
    protocol.length,
    usernameEnd,
    hostStart,
    hostEnd,
    port ? Number(port) : OMITTED,
    hostEnd + (port ? port.length + 1 : 0),
    search < 0 ? OMITTED : search,
    hash < 0 ? OMITTED : hash,
    scheme < 0 ? 1 : scheme,
  ]);
  return href;
}

/** Node's `src/node_url.cc`, on the host's parser, which follows the same standard. */
export const urlBinding = {
  urlComponents,
  parse(input: string, base: string | undefined, raise: boolean) {
    const url = URL.parse(input, base);
    if (url) return measure(url);
    if (!raise) return undefined;
    const error = nodeError(TypeError, 'ERR_INVALID_URL', 'Invalid URL');
    throw Object.assign(error, base === undefined ? { input } : { input, base });
  },
  canParse: (input: string, base?: string) => URL.canParse(input, base),
  update(href: string, action: number, value: string) {
    const part = SETTERS[action] ?? 'href';
    if (part === 'href' && !URL.canParse(value)) return false;
    const url = new URL(href);
    url[part] = value;
    return measure(url);
  },
  pathToFileURL(path: string) {
    const escaped = path.replace(/[%\\\n\r\t ?#[\]^|~]/g, (character) =>
      character === '~' ? '%7E' : encodeURIComponent(character),
    );
    return measure(new URL(`file://${escaped}`));
  },
  format(href: string, fragment: boolean, _unicode: boolean, search: boolean, auth: boolean) {
    const url = new URL(href);
    if (!fragment) url.hash = '';
    if (!search) url.search = '';
    if (!auth) url.username = url.password = '';
    return url.href;
  },
  domainToASCII: (domain: string) => URL.parse(`ws://${domain}`)?.hostname ?? '',
  getOrigin: (href: string) => URL.parse(href)?.origin,
};
