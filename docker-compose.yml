# A site for a community: see docs/deployment.md. Settings go in a file named .env.
name: factdesk

x-secrets: &secrets secrets:/run/factdesk:ro

x-environment: &environment
  FACTDESK_SECRETS_FOLDER: /run/factdesk

x-factdesk: &factdesk
  build: { context: ., target: cpu }
  env_file: [{ path: .env, required: false }]
  environment: *environment
  volumes: [*secrets]
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped
  logging: { driver: local }
  depends_on:
    migrate: { condition: service_completed_successfully }
    redis: { condition: service_healthy }

x-worker: &worker
  <<: *factdesk
  healthcheck:
    test: [CMD, factdesk, worker, --check]
    interval: 60s
    start_period: 60s

services:
  web:
    <<: *factdesk
    command: [gunicorn, --config, "python:app.gunicorn_config"]
    ports: ["${WEB_ADDRESS:-127.0.0.1:8000}:8000"]
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/readyz')"]
      interval: 15s
      start_period: 60s

  fetch:
    <<: *worker
    command: [factdesk, worker, --queue, fetch]

  model:
    <<: *worker
    command: [factdesk, worker, --queue, model]

  # Retraining needs torch, which only the larger image has. It runs on a CPU too.
  train:
    <<: *worker
    build: { context: ., target: cuda }
    command: [factdesk, worker, --queue, train]

  gpu:
    <<: *worker
    profiles: [gpu]
    build: { context: ., target: cuda }
    command: [factdesk, worker, --queue, model, --queue, train]
    environment: { <<: *environment, FACTDESK_DEVICE: cuda }
    deploy:
      resources:
        reservations:
          devices: [{ driver: nvidia, count: 1, capabilities: [gpu] }]

  migrate:
    <<: *factdesk
    command: [factdesk, migrate]
    restart: "no"
    depends_on:
      postgres: { condition: service_healthy }

  postgres:
    image: postgres:18
    command: [postgres, -c, max_connections=200]
    environment:
      POSTGRES_USER: factdesk
      POSTGRES_PASSWORD_FILE: /run/factdesk/postgres_password
    volumes: [*secrets, "database:/var/lib/postgresql"]
    shm_size: 256mb
    restart: unless-stopped
    healthcheck:
      # While it first sets itself up, the server listens on its socket only.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, factdesk]
      interval: 5s
      start_period: 60s
    depends_on: &after-secrets
      secrets: { condition: service_completed_successfully }

  # It holds only nudges and rate limits, so it saves nothing.
  redis:
    image: redis:8
    command: [redis-server, /run/factdesk/redis.conf, --save, ""]
    volumes: [*secrets]
    restart: unless-stopped
    healthcheck:
      test: [CMD-SHELL, "REDISCLI_AUTH=$$(cat /run/factdesk/redis_password) redis-cli ping | grep PONG"]
      interval: 5s
    depends_on: *after-secrets

  secrets:
    image: python:3.14-slim
    command: [sh, /deploy/make-secrets.sh, /run/factdesk]
    volumes: ["secrets:/run/factdesk", "./deploy:/deploy:ro"]
    network_mode: none

volumes:
  database:
  secrets:
