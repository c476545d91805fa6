import { z } from 'zod';
import type { OAuthClient } from '../../platform/smtp-config.ts';

const TIMEOUT_MS = 10_000;

const answerSchema = z
  .object({ access_token: z.string(), expires_in: z.coerce.number(), error: z.string(), error_description: z.string() })
  .partial();

/** Nodemailer can renew a refresh token by itself, but lacks the grant that Microsoft 365 wants for a server. */
export async function fetchAccessToken(client: OAuthClient): Promise<{ token: string; expiresAt: number }> {
  const { tokenUrl, clientId, clientSecret, refreshToken, scope } = client;
  const response = await fetch(tokenUrl, {
    method: 'POST',
    signal: AbortSignal.timeout(TIMEOUT_MS),
    body: new URLSearchParams({
      client_id: clientId,
      client_secret: clientSecret,
      grant_type: refreshToken ? 'refresh_token' : 'client_credentials',
      ...(refreshToken && { refresh_token: refreshToken }),
      ...(scope && { scope }),
    }),
  });
  const answer = answerSchema.parse(await response.json().catch(() => ({})));
  if (!answer.access_token) {
    throw new Error(
      `SMTP_OAUTH_TOKEN_URL answered ${response.status}: ${answer.error_description ?? answer.error ?? 'no token'}`,
    );
  }
  return { token: answer.access_token, expiresAt: Date.now() + (answer.expires_in ?? 0) * 1000 };
}
