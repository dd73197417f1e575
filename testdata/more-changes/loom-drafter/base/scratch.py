import subprocess

from conf import CONF


def run_python(source):
    opts = CONF['scratch']
    argv = ['docker', 'run', '--rm', '-i', '--network', 'none', '--memory', '256m', '--cpus', '1',
            opts['image'], 'timeout', str(opts['seconds']), 'python', '-']
    done = subprocess.run(argv, input=source, capture_output=True, text=True)
    if done.returncode != 0:
        raise RuntimeError('script exited %d: %s' % (done.returncode, done.stderr))
    return done.stdout
