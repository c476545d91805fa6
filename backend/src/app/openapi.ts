import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';

export const API_PREFIX = 'api';

export function describeApi(app: INestApplication): OpenAPIObject {
  const about = new DocumentBuilder()
    .setTitle('Hoiban')
    .setVersion('1')
    .setDescription(
      'Lists answer `{items, total}` and take `limit` and `offset`. Errors are RFC 9457 problem details with a stable ' +
        '`code`. Log in to get the cookie; `x-access` on each operation says who may call it. A POST ' +
        'that is sent again with the same `Idempotency-Key` header gets its first answer and does nothing more.',
    )
    .addCookieAuth('hoiban_session')
    .build();
  return SwaggerModule.createDocument(app, about);
}
