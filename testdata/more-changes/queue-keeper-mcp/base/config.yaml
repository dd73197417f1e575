confirm_writes: true
runner: container
