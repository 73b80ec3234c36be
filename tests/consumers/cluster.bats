# The examples for several machines, on servers that these tests start on loopback.
load ../helpers

setup() {
    set -o pipefail
    cd "$BATS_TEST_TMPDIR" && cp "$ROOT"/examples/regions/* . || return
    printf '%s\n' "seed='a \"world\"'" at=-4,26 size=8x8 >world.conf
    beta-world --seed 'a "world"' --at -4,26 --size 8x8 | to-mcr --name 'a "world"' local
    servers=()

    # The jobs' beta-world. It counts its runs, and while the file "doom" has lines, region 0,0
    # uses one up and has its job killed midway.
    mkdir shim
    touch doom
    cat >shim/beta-world <<END
#!/bin/sh
echo "\$*" >>'$PWD/runs'
case "\$*" in *'--region 0,0') [ -s '$PWD/doom' ] && sed -i 1d '$PWD/doom' && doomed=yes ;; esac
[ "\${doomed-}" ] || exec '$BUILD/bin/beta-world' "\$@"
'$BUILD/bin/beta-world' "\$@" | head -c 1000000
kill -KILL \$PPID
END
    chmod +x shim/beta-world
}

teardown() {
    ((${#servers[@]} == 0)) || kill "${servers[@]}"
    wait "${servers[@]}" || true
}

serve() {
    "$@" >>servers.log 2>&1 3>&- &
    servers+=($!)
}

free_port() {
    python3 -c 'import socket; s = socket.socket(); s.bind(("127.0.0.1", 0)); print(s.getsockname()[1])'
}

eventually() {
    for _ in {1..150}; do
        "$@" >/dev/null 2>&1 && return
        sleep 0.2
    done
    cat servers.log
    "$@"
}

start_sshd() {
    local port
    port=$(free_port)
    mkdir remote
    ((EUID != 0)) || mkdir -p /run/sshd
    ssh-keygen -q -t ed25519 -N '' -f host-key
    ssh-keygen -q -t ed25519 -N '' -f user-key
    echo "[127.0.0.1]:$port $(cat host-key.pub)" >known-hosts
    cat >sshd.conf <<END
ListenAddress 127.0.0.1:$port
HostKey $PWD/host-key
AuthorizedKeysFile $PWD/user-key.pub
PasswordAuthentication no
KbdInteractiveAuthentication no
StrictModes no
PidFile none
ForceCommand cd $PWD/remote && HOME=\$PWD PATH=$PWD/shim:$BUILD/bin:\$PATH exec bash -c "\$SSH_ORIGINAL_COMMAND"
END
    printf '%s\n' 'HostName 127.0.0.1' "Port $port" "IdentityFile $PWD/user-key" 'IdentitiesOnly yes' \
        "UserKnownHostsFile $PWD/known-hosts" 'BatchMode yes' >ssh.conf
    serve /usr/sbin/sshd -D -e -f "$PWD/sshd.conf"
    eventually ssh -F ssh.conf node true
    echo 2/node >hosts
    export PARALLEL_HOME=$PWD/remote PARALLEL_SSH="ssh -F $PWD/ssh.conf"
}

@test "GNU parallel over ssh retries a job killed midway, and brings back the local build" {
    start_sshd
    echo once >doom
    ./parallel.sh ./hosts
    diff -r local save
    same "$(wc -l <runs) $(grep -c 'region 0,0' runs)" '5 2'
}

@test "GNU parallel resumes from its job log, doing only what failed" {
    start_sshd
    seq 3 >doom
    run ! ./parallel.sh ./hosts
    [[ ! -e save && -e parts/0,1.tar && ! -e parts/0,0.tar ]]
    rm runs
    ./parallel.sh ./hosts
    diff -r local save
    same "$(wc -l <runs)" 1
}

@test "seed ranges over ssh join to the streams of one batch" {
    start_sshd
    parallel --sshloginfile ./hosts --keep-order civ-world --seeds ::: 0..9 10..19 20..29 >batch.wp
    same "$(grid-sum batch.wp)" "$(civ-world --seeds 0..29 | grid-sum)"
}

# Slurm listens at the address of its host's name, so its servers are given the name localhost.
as_localhost() {
    exec unshare --uts sh -c 'hostname localhost && exec "$@"' sh "$@"
}

start_slurm() {
    PATH=$PWD/shim:$PATH
    mkdir state spool
    head -c 64 /dev/urandom >munge.key
    chmod 600 munge.key
    export SLURM_CONF=$PWD/slurm.conf
    cat >slurm.conf <<END
ClusterName=test
SlurmctldHost=localhost(127.0.0.1)
SlurmctldPort=$(free_port)
SlurmdPort=$(free_port)
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
AuthInfo=socket=$PWD/munge.socket
StateSaveLocation=$PWD/state
SlurmdSpoolDir=$PWD/spool
SlurmctldPidFile=$PWD/slurmctld.pid
SlurmdPidFile=$PWD/slurmd.pid
ProctrackType=proctrack/linuxproc
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SlurmdParameters=config_overrides
SchedulerParameters=batch_sched_delay=0,sched_interval=1
NodeName=localhost NodeAddr=127.0.0.1 CPUs=2
PartitionName=all Nodes=localhost Default=YES
END
    serve /usr/sbin/munged --foreground --force --key-file "$PWD/munge.key" \
        --socket "$PWD/munge.socket" --pid-file "$PWD/munge.pid" --seed-file "$PWD/munge.seed"
    eventually test -S munge.socket
    serve as_localhost /usr/sbin/slurmctld -D
    serve as_localhost /usr/sbin/slurmd -D
    eventually sh -c 'sinfo -h -o %t | grep -x idle'
}

@test "a Slurm job array gives the local build, and a second run does only the task that died" {
    start_slurm
    echo once >doom
    run ! timeout 120 ./slurm.sh
    [[ ! -e save ]]
    timeout 120 ./slurm.sh
    diff -r local save
    same "$(wc -l <runs) $(cat jobs.txt)" '5 0,0'
}

@test "Slurm's tasks share out more regions than an array can hold" {
    start_slurm
    MAX_TASKS=3 timeout 120 ./slurm.sh
    diff -r local save
    same "$(wc -l <runs) $(find logs -type f | wc -l)" '4 3'
}

@test "the manual's Slurm array of seed ranges gives one batch" {
    start_slurm
    sed -n '/^sbatch /,/^\.Ed/p' "$ROOT/man/worldpipe-cluster.7" | sed '$d' >ranges.sh
    timeout 120 sh -e ranges.sh
    same "$(sha <draws.txt)" "$(civ-world --seeds 0..2999 | grid-info draws | sha)"
}
