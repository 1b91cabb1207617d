#!/usr/bin/env bash
# Proves a draw with Slurm's job arrays: slurm.sh GAME FOLDER CERTIFICATE [FLAGS OF A JOB]...
# Run it again to go on. Every node must see the folder. Set sbatch's options in $SBATCH_*.
set -euo pipefail

if [[ ${1-} == --task ]]; then
  exec tictactoe job "${@:3}" "$(sed -n "${SLURM_ARRAY_TASK_ID}p" "$2")"
fi

if (($# < 3)); then
  echo "usage: $0 GAME FOLDER CERTIFICATE [FLAGS OF A JOB]..." >&2
  exit 2
fi
game=$1 folder=$2 certificate=$3
shift 3

while true; do
  jobs=$(tictactoe split --game "$game" --jobs "$folder" --certificate "$certificate")
  [[ -n $jobs ]] || exit 0
  # Slurm's usual limit is an array of 1,000. The rest are listed again in the next round.
  sed -n 1,1000p <<<"$jobs" >"$folder/round.txt"
  # A job that is killed is listed again. If none of them even began, another round would not help.
  before=$(find "$folder" -name '*.tries' -exec cat {} + | wc -c)
  sbatch --wait --array "1-$(wc -l <"$folder/round.txt")" --output "$folder/slurm.log" \
    --open-mode append "$0" --task "$folder/round.txt" "$@" ||
    (($(find "$folder" -name '*.tries' -exec cat {} + | wc -c) > before))
done
