#!/bin/sh
# usage: slurm.sh [SBATCH-OPTION]...
# Grows the world of world.conf into the folder `save`, as a Slurm job array. Run it in a folder
# that the nodes share. Run it again to do only what is left.
set -eu

# Slurm's usual limit on an array. Past it, each task takes several regions.
: "${MAX_TASKS:=1000}"

mkdir -p logs
./regions.sh list | while read -r region; do
    [ -n "$(find "parts/$region.tar" -newer world.conf 2>/dev/null)" ] || echo "$region"
done >jobs.txt

tasks=$(head -n "$MAX_TASKS" jobs.txt | awk 'END { print NR }')
if [ "$tasks" -gt 0 ]; then
    sbatch --wait --job-name worldpipe --array "1-$tasks" --output 'logs/%A-%a.txt' "$@" \
        --wrap "awk \"(NR - 1) % $tasks + 1 == \$SLURM_ARRAY_TASK_ID\" jobs.txt | xargs -n 1 ./regions.sh grow"
fi
./regions.sh gather save
