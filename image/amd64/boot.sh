# shellcheck shell=sh disable=SC2154
# Sourced by assemble. GRUB, for a BIOS and for UEFI, with one file of settings and no menu.

# Debian's signed GRUB looks in this folder.
mkdir -p "$work/boot/EFI/BOOT" "$work/boot/EFI/debian"
cat >"$work/boot/EFI/debian/grub.cfg" <<END
linux /vmlinuz $kernel_line
initrd /initrd
clear
boot
END

cp "$system/usr/lib/shim/shimx64.efi.signed" "$work/boot/EFI/BOOT/BOOTX64.EFI"
cp "$system/usr/lib/grub/x86_64-efi-signed/grubx64.efi.signed" "$work/boot/EFI/BOOT/grubx64.efi"

cp "$system/usr/lib/grub/i386-pc/boot.img" "$work/boot.img"
in_root "$system" grub-mkimage --format i386-pc --prefix '(,msdos1)/EFI/debian' \
    biosdisk part_msdos fat normal linux boot >"$work/core.img"
