#!/usr/bin/env bash
# Proves a draw with GNU parallel: parallel.sh GAME FOLDER CERTIFICATE [FLAGS OF A JOB]...
# Run it again to go on. For other machines, put --sshlogin and --workdir in $PARALLEL.
set -euo pipefail
if (($# < 3)); then
  echo "usage: $0 GAME FOLDER CERTIFICATE [FLAGS OF A JOB]..." >&2
  exit 2
fi
game=$1 folder=$2 certificate=$3
shift 3

while true; do
  jobs=$(tictactoe split --game "$game" --jobs "$folder" --certificate "$certificate")
  [[ -n $jobs ]] || exit 0
  # A job that is killed is listed again. If none of them even began, another round would not help.
  before=$(find "$folder" -name '*.tries' -exec cat {} + | wc -c)
  parallel --quote tictactoe job "$@" <<<"$jobs" ||
    (($(find "$folder" -name '*.tries' -exec cat {} + | wc -c) > before))
done
