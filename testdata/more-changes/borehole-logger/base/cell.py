import subprocess

WALLS = [
    'bwrap', '--unshare-all', '--die-with-parent', '--clearenv',
    '--ro-bind', '/usr', '/usr', '--symlink', 'usr/lib', '/lib', '--symlink', 'usr/lib64', '/lib64',
    '--tmpfs', '/tmp', '--chdir', '/tmp',
]


def python(script):
    argv = WALLS + ['/usr/bin/python3', '-I', '-']
    done = subprocess.run(argv, input=script, text=True, capture_output=True, timeout=30)
    if done.returncode:
        raise RuntimeError(done.stderr[-2000:])
    return done.stdout
