import os
import shutil
import subprocess

import docker

from guard import confirmed


def list_photos(folder: str):
    """Give the names of the files in a folder."""
    return os.listdir(folder)


@confirmed
def move_photo(src: str, dst: str):
    """Put a picture in another folder or under another name."""
    return shutil.move(src, dst)


@confirmed
def delete_photo(path: str):
    """Remove a duplicate picture for good."""
    os.remove(path)
    return "deleted"


@confirmed
def image_command(command: str):
    """Run an exiftool or convert command line on the pictures."""
    if os.getenv("FILER_SANDBOX") == "docker":
        mounts = {os.getcwd(): {"bind": "/photos", "mode": "ro"}}
        return docker.from_env().containers.run("photo-tools", ["sh", "-c", command], volumes=mounts, remove=True).decode()
    return subprocess.check_output(command, shell=True, text=True)


ACTIONS = {f.__name__: f for f in (list_photos, move_photo, delete_photo, image_command)}
