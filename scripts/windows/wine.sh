#!/usr/bin/env bash
# Runs a Windows program under Wine on Debian for Arm, as root. The first run sets Wine up, which takes a few minutes.
# Wine for Arm cannot start Node, so this runs Debian 13's x86-64 Wine under box64, in a root folder of its own.
# Usage: wine.sh PROGRAM [ARGUMENT...], wine.sh --set-up (prints the folder of drive C), or wine.sh --stop
set -euo pipefail

root="${COIN_WINE_ROOT:-$HOME/.cache/coin-wine}"
wine=/opt/wine/usr/lib/wine

# In a mount namespace of its own, so that nothing stays mounted.
inside() {
  local folder=/
  [[ $PWD == "$root"/* ]] && folder="${PWD#"$root"}"
  # shellcheck disable=SC2016
  unshare --mount sh -ec '
    mount -t proc proc "$0/proc"; mount --rbind /dev "$0/dev"; mount -t sysfs -o ro sysfs "$0/sys"
    exec chroot "$0" "$@"' "$root" \
    env -i -C "$folder" PATH=/usr/bin:/bin HOME=/root LANG=C.UTF-8 TERM=xterm WINEDEBUG=-all WINEPREFIX=/prefix \
    'WINEDLLOVERRIDES=mscoree,mshtml=;winedbg.exe=d' WINELOADER=$wine/wine64 \
    BOX64_NOBANNER=1 BOX64_LOG=0 BOX64_LD_LIBRARY_PATH=/opt/wine/usr/lib/x86_64-linux-gnu box64 "$@"
}

install_wine() {
  command -v debootstrap || (apt-get update -q && apt-get install -qy debootstrap)
  debootstrap --variant=minbase trixie "$root"
  chroot "$root" bash -e <<'END'
    dpkg --add-architecture amd64 && apt-get update -q
    DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends \
      box64 libfontconfig1 libfreetype6 libgnutls30t64 </dev/null
    cd /tmp && apt-get download wine64:amd64 libwine:amd64 libunwind8:amd64 liblzma5:amd64 libz-mingw-w64
    for package in *.deb; do dpkg -x "$package" /opt/wine && rm "$package"; done
    ln -s /opt/wine/usr/share/wine /usr/share/wine
    # Wine loads its zlib only with this mark in the header, which libwine's install script would have put there.
    zlib=/opt/wine/usr/lib/x86_64-linux-gnu/wine/x86_64-windows/zlib1.dll
    cp /opt/wine/usr/x86_64-w64-mingw32/lib/zlib1.dll $zlib
    printf 'Wine builtin DLL' | dd of=$zlib bs=32 oflag=seek_bytes seek=64 conv=sync,notrunc
    mkdir -p /prefix/dosdevices /prefix/drive_c/windows/system32
    ln -s ../drive_c /prefix/dosdevices/c: && ln -s / /prefix/dosdevices/z:
END
}

case "${1:?Name a Windows program}" in
--set-up)
  mkdir -p "$root"
  {
    [[ -L $root/prefix/dosdevices/z: ]] || install_wine
    inside $wine/wineserver64 --persistent || true
    inside $wine/wine64 wineboot --init
  } >"$root.log" 2>&1 </dev/null
  echo "$root/prefix/drive_c"
  ;;
--stop) inside $wine/wineserver64 --kill ;;
*) inside $wine/wine64 "$@" ;;
esac
