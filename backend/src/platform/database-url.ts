/**
 * Gives `sslmode` the meaning that it has for psql. Left to itself, the driver takes `prefer`, `require` and `verify-ca`
 * for `verify-full`.
 */
export function withLibpqSsl(databaseUrl: string): string {
  const url = new URL(databaseUrl);
  const options = url.searchParams;
  const mode = options.get('sslmode');
  if (options.get('sslrootcert') === 'system') {
    options.delete('sslrootcert');
    options.set('sslmode', 'verify-full');
  } else if (mode === 'prefer' || mode === 'require' || (mode === 'verify-ca' && options.has('sslrootcert'))) {
    if (!options.has('uselibpqcompat')) options.set('uselibpqcompat', 'true');
  }
  return url.href;
}
