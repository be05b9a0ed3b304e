/** What the build tells the service worker. */
export interface Release {
  /** A hash of every file, and of the worker itself. */
  version: string;
  /** Relative to the site's root. A page is named by its folder. */
  files: string[];
  /** Added to every response, for hosts that set none. */
  headers: Record<string, string>;
}
