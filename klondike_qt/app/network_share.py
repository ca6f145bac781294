"""Whether a folder is on another computer, where the store must do without its log."""

from pathlib import Path

from PySide6.QtCore import QStorageInfo

_NETWORK_FILE_SYSTEMS = {
    *("nfs", "nfs4", "cifs", "smb3", "smbfs", "afpfs", "afs", "webdav", "9p", "ceph"),
    *("fuse.sshfs", "fuse.glusterfs", "fuse.gvfsd-fuse", "fuse.rclone"),
}


def is_on_share(folder: Path) -> bool:
    volume = QStorageInfo(str(folder))
    file_system, device = volume.fileSystemType(), volume.device()
    return is_share(file_system.toStdString(), device.toStdString())


def is_share(file_system: str, device: str) -> bool:
    """Windows gives the server's own file system, so there the device's name has to tell."""
    is_remote_name = device.replace("\\", "/").startswith("//") and device[2:3] not in "?."
    return file_system in _NETWORK_FILE_SYSTEMS or is_remote_name
