"""Tells whether a file is on another computer's disk."""

from pathlib import Path

import psutil

_NETWORK_SYSTEMS = {
    *("nfs", "nfs4", "cifs", "smb3", "smbfs", "afpfs", "afs", "ceph", "glusterfs", "lustre"),
    *("webdav", "davfs", "sshfs", "rclone", "gvfsd-fuse"),
    *("9p", "vboxsf", "vmhgfs-fuse"),  # a virtual machine's view of its host
}


def is_on_network(file: Path) -> bool:
    file = file.resolve()
    if file.drive.startswith("\\\\"):  # on Windows, also what a mapped drive resolves to
        return True
    try:
        mounts = psutil.disk_partitions(all=True)
    except OSError:
        return False
    # Of several mounts at one place, the last one hides the others.
    systems = {Path(mount.mountpoint): mount.fstype for mount in mounts}
    system = next((systems[folder] for folder in file.parents if folder in systems), "")
    return system.removeprefix("fuse.") in _NETWORK_SYSTEMS
