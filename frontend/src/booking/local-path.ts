/** The path, query and fragment of an address on this site; undefined for one that leads anywhere else. */
export function localPath(address: unknown, origin: string): string | undefined {
  if (typeof address !== 'string' || !address.startsWith('/')) return undefined;
  try {
    const url = new URL(address, origin);
    // `/.//host` resolves to the path `//host`, which a browser would then read as another site.
    return url.origin === origin && !url.pathname.startsWith('//') ? url.pathname + url.search + url.hash : undefined;
  } catch {
    return undefined;
  }
}
