# What make does before it compiles anything. The compiler and the package managers are mocks.
load helpers

# system MANAGER [HEADER...]: a bare machine in ./bin, whose compiler has only those headers until
# the manager has been asked to install something. Each request is added to ./asked.
system() {
    local tool
    rm -rf bin asked && mkdir bin
    for tool in awk curl env grep; do ln -s "$(command -v $tool)" bin; done
    printf '%s\n' "${@:2}" none >headers
    # shellcheck disable=SC2016 # the mocks expand these
    {
        mock cc '[ -e bin/bats ] || grep -qFf headers'
        mock id 'echo 1000'
        mock sudo 'printf "sudo " >>asked; exec "$@"'
        mock "$1" 'echo "${0##*/} $*" >>asked; [ "$1" = update ] || '"$(command -v cp)"' bin/id bin/bats'
    }
}

mock() {
    printf '#!/bin/sh\n%s\n' "$2" >"bin/$1"
    chmod +x "bin/$1"
}

# shellcheck disable=SC2120 # run passes them
deps() {
    PATH=$PWD/bin CC=cc "$ROOT/.ci/deps" "$@"
}

@test "make deps asks each package manager for what is missing, by its own names" {
    while read -r manager request; do
        system "$manager" stdio.h zlib.h microhttpd.h
        deps
        same "$(tail -n 1 asked)" "$request"
    done <<'END'
brew    brew install libpng libyaml libtiff libgeotiff bats-core
pkg     sudo pkg install -y png libyaml tiff libgeotiff bats-core
apt-get sudo apt-get install -y --no-install-recommends libpng-dev libyaml-dev libtiff-dev libgeotiff-dev bats
dnf     sudo dnf install -y libpng-devel libyaml-devel libtiff-devel libgeotiff-devel bats
zypper  sudo zypper install -y libpng16-devel libyaml-devel libtiff-devel geotiff-devel bats
pacman  sudo pacman -S --needed --noconfirm libpng libyaml libtiff libgeotiff bats
apk     sudo apk add libpng-dev yaml-dev tiff-dev libgeotiff-dev bats
END
    rm asked
    deps
    [[ ! -e asked ]]
    run -1 deps npm
    same "$(cat asked)" 'sudo apk add npm'
}

@test "make deps installs a compiler where that is a package, and else says what to do" {
    system apk
    deps
    grep -q '^sudo apk add gcc musl-dev libpng-dev zlib-dev ' asked
    system brew
    run -1 deps
    [[ $output == *xcode-select* && ! -e asked ]]
    system unheard-of stdio.h
    run -1 deps
    [[ $output == *'no known package manager; please install, with their headers: libpng zlib'* ]]
    system pkg stdio.h zlib.h
    mock pkg false
    run -1 deps
    [[ $output == *'please run, as root: pkg install -y png '* ]]
    mock pkg true
    run -1 deps
    [[ $output == *'still missing after installing: libpng '* ]]
}

@test "the make that macOS ships is told at once to be gmake" {
    refused 2 'run gmake' "make -s -C '$ROOT' MAKE_VERSION=3.81"
    refused 2 "Homebrew's gmake" "make -f '$ROOT/share/worldpipe.mk' MAKE_VERSION=3.81"
}
