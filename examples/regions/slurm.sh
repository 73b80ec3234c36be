#!/bin/sh
# usage: slurm.sh [SBATCH-OPTION]...
# Grows the world of world.conf into the folder `save`, as a Slurm job array. Run it in a folder
# that the nodes share. Run it again to do only what is left.
set -eu

mkdir -p logs
./regions.sh list | while read -r region; do
    [ -n "$(find "parts/$region.tar" -newer world.conf 2>/dev/null)" ] || echo "$region"
done >jobs.txt

if [ -s jobs.txt ]; then
    # shellcheck disable=SC2016 # each task expands its own number
    sbatch --wait --job-name worldpipe --array "1-$(wc -l <jobs.txt)" --output 'logs/%A-%a.txt' "$@" \
        --wrap './regions.sh grow "$(sed -n "${SLURM_ARRAY_TASK_ID}p" jobs.txt)"'
fi
./regions.sh gather save
