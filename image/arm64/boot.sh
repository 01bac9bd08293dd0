# shellcheck shell=sh disable=SC2154
# Sourced by assemble. The Pi's own firmware starts the kernel, with the kernel's device trees.

cp "$system"/usr/lib/raspi-firmware/* "$system"/usr/lib/linux-image-*/broadcom/bcm2*-rpi-*.dtb \
    "$here/arm64/config.txt" "$work/boot"
echo "$kernel_line" >"$work/boot/cmdline.txt"
rm -rf "$system/boot/firmware"
