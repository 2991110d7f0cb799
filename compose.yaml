# Copy .env.example to .env, set POSTGRES_PASSWORD there, then: docker compose up --build
services:
  shop:
    build: .
    init: true
    restart: unless-stopped
    env_file: .env
    environment:
      HOST: 0.0.0.0
      PORT: 3000
      DATA_DIR: /data
      PUBLIC_URL: ${PUBLIC_URL:-http://127.0.0.1:${PORT:-3000}}
      DATABASE_URL: postgres://throughline:${POSTGRES_PASSWORD:?set it in .env}@database/throughline
    ports:
      - "127.0.0.1:${PORT:-3000}:3000"
    volumes:
      - shop:/data
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: throughline
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=throughline"]
      interval: 2s
      retries: 30

volumes:
  shop:
  database:
