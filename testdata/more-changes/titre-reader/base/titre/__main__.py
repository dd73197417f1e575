import sys

from titre.loop import OutOfRounds, work_up

try:
    print(work_up(" ".join(sys.argv[1:])))
except OutOfRounds as stop:
    sys.exit(str(stop))
