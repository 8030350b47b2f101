# Sourced. Starts a throwaway PostgreSQL on loopback, names it in BEATDEBATE_TEST_POSTGRESQL, and stops it at exit.

as_owner() {
  # PostgreSQL refuses to run as root.
  if [ "$(id -u)" = 0 ]; then runuser -u postgres -- "$@"; else "$@"; fi
}

stop_postgresql() {
  (cd / && as_owner "$pg_bin/pg_ctl" stop --silent --mode immediate --pgdata "$pg_home/data") || true
  rm -rf "$pg_home"
}

install_postgresql() {
  if [ "$(id -u)" != 0 ] || ! command -v apt-get >/dev/null; then
    echo "PostgreSQL is missing. Install Debian's postgresql package, or name a server in BEATDEBATE_TEST_POSTGRESQL." >&2
    exit 1
  fi
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends postgresql </dev/null
}

start_postgresql() {
  local initdb='/usr/lib/postgresql/*/bin/initdb'
  compgen -G "$initdb" >/dev/null || install_postgresql
  # By initdb, since a newer client alone also has a folder there.
  pg_bin="$(dirname "$(compgen -G "$initdb" | sort -V | tail -n 1)")"
  # Not in TMPDIR, which may be closed to the postgres user.
  pg_home="$(mktemp -d /tmp/beatdebate-postgresql.XXXXXX)"
  trap stop_postgresql EXIT

  local port password
  port="$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(`${s.address().port}`); s.close(); })')"
  password="$(node -p 'crypto.randomUUID()')"
  echo "$password" >"$pg_home/password"
  if [ "$(id -u)" = 0 ]; then chown -R postgres "$pg_home"; fi
  (
    cd /
    as_owner "$pg_bin/initdb" --pgdata "$pg_home/data" --username postgres --pwfile "$pg_home/password" \
      --auth scram-sha-256 --encoding UTF8 --no-locale --no-sync >/dev/null
    as_owner "$pg_bin/pg_ctl" start --silent --wait --pgdata "$pg_home/data" --log "$pg_home/log" \
      --options "-h 127.0.0.1 -p $port -k '' -c fsync=off"
  )
  export BEATDEBATE_TEST_POSTGRESQL="postgresql://postgres:$password@127.0.0.1:$port/postgres"
}

if [ -z "${BEATDEBATE_TEST_POSTGRESQL:-}" ]; then start_postgresql; fi
