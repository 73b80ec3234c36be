#!/bin/sh
# usage: parallel.sh HOSTS
# Grows the world of world.conf into the folder `save`, with GNU parallel, on the machines that the
# file HOSTS lists. Each needs worldpipe installed, and rsync. A failed job is tried three times;
# run this again to do only what is left. After editing world.conf, remove jobs.log.
set -eu

# parallel quotes the names of files itself, so rsync must not do so again.
export RSYNC_OLD_ARGS=1

./regions.sh list | parallel --sshloginfile "$1" \
    --joblog jobs.log --resume-failed --retries 3 \
    --workdir 'worldpipe-jobs/{#}' --transferfile regions.sh --transferfile world.conf \
    --return 'parts/{}.tar' --cleanup \
    ./regions.sh grow {}
./regions.sh gather save
