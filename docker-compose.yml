# Set POSTGRES_PASSWORD in .env (see .env.example), then run `docker compose up --build`.
name: hoiban

x-hoiban: &hoiban
  build: .
  init: true
  restart: unless-stopped
  # Longer than the time that Hoiban gives running jobs to finish.
  stop_grace_period: 75s
  volumes:
    - backups:/backups
  environment:
    DATABASE_URL: postgres://hoiban:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@postgres:5432/hoiban
    REDIS_URL: redis://redis:6379
    SMTP_URL: ${SMTP_URL:-smtp://mailpit:1025}
    SMTP_USER:
    SMTP_PASSWORD:
    SMTP_OAUTH_TOKEN_URL:
    SMTP_OAUTH_CLIENT_ID:
    SMTP_OAUTH_CLIENT_SECRET:
    SMTP_OAUTH_REFRESH_TOKEN:
    SMTP_OAUTH_SCOPE:
    SMTP_CONNECTIONS:
    SMTP_MAILS_PER_MINUTE:
    WHATSAPP_TOKEN:
    WHATSAPP_PHONE_ID:
    WHATSAPP_APP_SECRET:
    WHATSAPP_VERIFY_TOKEN:
    WHATSAPP_API_URL:
    MAIL_FROM: ${MAIL_FROM:-Hoiban <school@example.com>}
    PUBLIC_URL: ${PUBLIC_URL:-http://127.0.0.1:${PORT:-3000}}
    ADMIN_EMAIL:
    ADMIN_PASSWORD:
    TRUST_PROXY:
    DATABASE_POOL_SIZE:
    LOG_LEVEL:
    # Not published: only other containers can reach it.
    METRICS_HOST: 0.0.0.0
    METRICS_PORT: 9464
  healthcheck:
    test: [CMD, node, -e, "fetch('http://127.0.0.1:9464/health').then((r) => process.exit(r.ok ? 0 : 1))"]
    interval: 15s
    start_period: 60s
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy

services:
  api:
    <<: *hoiban
    command: api
    ports:
      - 127.0.0.1:${PORT:-3000}:3000

  worker:
    <<: *hoiban
    command: worker

  postgres:
    image: postgres:18
    restart: unless-stopped
    command: postgres -c jit=off
    environment:
      POSTGRES_USER: hoiban
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql
    healthcheck:
      # Over TCP, because the temporary server of the image's first start answers on the socket.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, hoiban]
      interval: 5s
      retries: 20

  redis:
    image: redis:8
    restart: unless-stopped
    command: redis-server --appendonly yes --maxmemory-policy noeviction
    volumes:
      - redis:/data
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s
      retries: 20

  # Catches all mail until SMTP_URL names a real server. Read it at http://127.0.0.1:8025.
  mailpit:
    image: axllent/mailpit
    restart: unless-stopped
    ports:
      - 127.0.0.1:8025:8025

volumes:
  backups:
  postgres:
  redis:
