# shellcheck shell=sh
# Shared by the scripts, which source it from the top of the checkout.

BUILD_PACKAGES='gcc libc6-dev meson ninja-build pkgconf libdrm-dev libudev-dev libinput-dev
    libevdev-dev libpango1.0-dev libfontconfig-dev libcairo2-dev libpixman-1-dev libsystemd-dev
    libglib2.0-dev libsqlite3-dev libjson-c-dev libsdl2-dev libcmocka-dev librsvg2-bin
    libasound2-dev libgdk-pixbuf-2.0-dev librsvg2-common libsndfile1-dev libcsv-dev gettext scdoc
    fonts-league-spartan fonts-vollkorn fonts-dejavu-core fonts-noto-color-emoji tzdata'
# shellcheck disable=SC2034
TEST_PACKAGES='python3-pytest python3-pytest-xdist python3-pil xvfb xauth xdotool strace
    fonts-noto-core fonts-noto-cjk jq'
# shellcheck disable=SC2034
IMAGE_TEST_PACKAGES='python3-pytest python3-pil qemu-system-x86 qemu-system-arm ovmf mtools dosfstools
    exfatprogs e2fsprogs fdisk fonts-noto-core fonts-noto-cjk'

# Scripts may run side by side, and apt does not wait for all of its own locks.
APT_TURN=/var/lib/apt

fail() {
    echo "$0: $*" >&2
    exit 1
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        fail "this needs root, and there is no sudo. As root, run: $*"
    fi
}

# Usage: need PACKAGE...
need() {
    command -v dpkg-query >/dev/null || fail "this is not Debian; build with meson, given: $*"
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
    missing=
    for package; do
        echo "$installed" | grep -qxF "installed $package" || missing="$missing $package"
    done
    [ -n "$missing" ] || return 0

    echo "Installing:$missing" >&2
    # One unreachable source, perhaps not even Debian's, need not stop the install.
    as_root flock "$APT_TURN" apt-get update -qq >&2 || true
    # shellcheck disable=SC2086
    as_root flock "$APT_TURN" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends \
        -o Dpkg::Use-Pty=0 -o DPkg::Lock::Timeout=300 $missing </dev/null >/dev/null
}

# Usage: configure DIR [meson options]
configure() {
    # shellcheck disable=SC2086
    need $BUILD_PACKAGES
    [ -f "$1/build.ninja" ] || meson setup "$@" >&2
}

# Usage: build DIR [meson options]
build() {
    configure "$@"
    ninja -C "$1" >&2
}

# Usage: cross_file TRIPLET FAMILY
cross_file() {
    cat <<END
[binaries]
c = '$1-gcc'
ar = '$1-ar'
strip = '$1-strip'
pkgconfig = '$1-pkg-config'
exe_wrapper = 'qemu-$2'

[host_machine]
system = 'linux'
cpu_family = '$2'
cpu = '$2'
endian = 'little'
END
}

# The first python3 on PATH may not see Debian's packages.
pytest() {
    PYTHONPATH=$PWD/tests/lib${PYTHONPATH:+:$PYTHONPATH} /usr/bin/python3 -m pytest -ra "$@"
}
