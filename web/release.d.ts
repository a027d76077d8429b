/** The release that a service worker belongs to. */
declare const RELEASE: {
  /** Changes whenever any file does. */
  version: string;
  /** Every file but the page itself. */
  files: string[];
  /** False in a development build, which asks the server first. */
  cacheFirst: boolean;
};
