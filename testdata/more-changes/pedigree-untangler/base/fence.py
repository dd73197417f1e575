import os
import subprocess

TREES = os.path.realpath('trees')
CORRECTED = os.path.join(TREES, 'corrected')

BWRAP = ['bwrap', '--unshare-all', '--die-with-parent', '--clearenv',
         '--ro-bind', '/usr', '/usr', '--symlink', 'usr/lib', '/lib', '--symlink', 'usr/lib64', '/lib64',
         '--ro-bind', TREES, '/trees', '--chdir', '/trees']


def within(root, name):
    path = os.path.realpath(os.path.join(root, name))
    if os.path.commonpath([root, path]) != root:
        raise ValueError('%s is outside %s' % (name, root))
    return path


def python(script):
    p = subprocess.run(BWRAP + ['/usr/bin/python3', '-'], input=script,
                       capture_output=True, text=True, timeout=60)
    if p.returncode:
        raise RuntimeError(p.stderr[-2000:])
    return p.stdout
