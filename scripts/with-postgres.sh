#!/usr/bin/env bash
# Runs its arguments with PATS_TEST_DATABASE_URL naming a throwaway server from Debian's postgresql package:
#   scripts/with-postgres.sh pnpm exec vitest run apps/api
set -euo pipefail

[ $# -gt 0 ] || { echo "Usage: $0 COMMAND [ARGUMENT...]" >&2; exit 2; }
bin=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)
[ -x "$bin/initdb" ] || { echo "PostgreSQL is not installed. Run: apt-get install postgresql" >&2; exit 1; }

dir=$(mktemp -d)
as=()
# PostgreSQL refuses to run as root.
if [ "$(id -u)" = 0 ]; then
  chown postgres "$dir"
  as=(runuser -u postgres --)
fi
server() { (cd "$dir" && "${as[@]}" "$bin/$1" -D "$dir/data" "${@:2}" >/dev/null); }
trap 'server pg_ctl -m immediate stop || true; rm -rf "$dir"' EXIT

port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log("%s", String(s.address().port)); s.close(); })')
password=$(node -p 'crypto.randomUUID()')
echo "$password" >"$dir/password"
chmod a+r "$dir/password"
server initdb -U postgres -A scram-sha-256 --pwfile "$dir/password" -E UTF8 --locale C.UTF-8 --no-sync
# The time zone is not UTC, so that tests notice code that assumes it is.
server pg_ctl -w -l "$dir/log" -o "-h 127.0.0.1 -p $port -k $dir -c timezone=Asia/Kathmandu" start ||
  { cat "$dir/log" >&2; exit 1; }

PATS_TEST_DATABASE_URL="postgresql://postgres:$password@127.0.0.1:$port/postgres" "$@"
