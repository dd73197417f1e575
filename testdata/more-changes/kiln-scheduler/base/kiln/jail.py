import subprocess

BWRAP = ["bwrap", "--unshare-all", "--die-with-parent", "--ro-bind", "/usr", "/usr",
         "--symlink", "usr/lib", "/lib", "--symlink", "usr/lib64", "/lib64", "--clearenv"]


def run_python(source: str) -> str:
    done = subprocess.run([*BWRAP, "/usr/bin/python3", "-c", source], capture_output=True, text=True, timeout=20)
    if done.returncode:
        raise RuntimeError(done.stderr)
    return done.stdout
