import subprocess

from settings import HERE, INI

DATA = HERE / 'datasets'


def run_program(source):
    command = ['docker', 'run', '--rm', '-i', '--network', 'none', '--read-only',
               '--memory', '512m', '--cpus', '1', '-v', '%s:/data:ro' % DATA, '-w', '/data',
               INI['analysis']['image'], 'timeout', INI['analysis']['seconds'], 'python', '-']
    done = subprocess.run(command, input=source, capture_output=True, text=True)
    if done.returncode != 0:
        raise RuntimeError('exit %d: %s' % (done.returncode, done.stderr))
    return done.stdout
