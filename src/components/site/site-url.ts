/**
 * The address of a page or file of this site, from a path such as `/chapters/timers/`.
 *
 * One build serves any base path. The build makes every link in a page relative, the page's link
 * to its home among them, and in the browser that link tells where the site is.
 */
export function siteUrl(path: string): string {
  const relative = path.replace(/^\//, '');
  if (typeof document === 'undefined') return `/${relative}`;
  const home = document.querySelector<HTMLLinkElement>('link[rel="home"]');
  return new URL(relative, home?.href ?? location.origin).href;
}
