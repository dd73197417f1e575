import subprocess


class Sandbox:
    image = "python:3.12-slim"

    def command(self):
        return ["docker", "run", "--rm", "-i", "--network=none", "--memory=256m", self.image, "python", "-"]

    def run(self, script):
        done = subprocess.run(self.command(), input=script, capture_output=True, text=True, timeout=30)
        if done.returncode:
            raise RuntimeError(done.stderr[-2000:])
        return done.stdout
