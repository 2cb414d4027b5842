#!/bin/sh
# Fills the folder $1 with a site's secrets. Those that are there already are kept.
set -eu
cd "$1"

keep() {
  [ -s "$1" ] || { printf %s "$2" > draft && mv draft "$1"; }
}

for name in postgres_password redis_password factdesk_secret_key factdesk_metrics_token; do
  keep "$name" "$(od -An -N32 -tx1 /dev/urandom | tr -d ' \n')"
done
keep redis.conf "requirepass $(cat redis_password)"
keep factdesk_database_url "postgresql://factdesk:$(cat postgres_password)@postgres/factdesk"
keep factdesk_broker_url "redis://:$(cat redis_password)@redis/0"
