import sys

import conversation

if __name__ == "__main__":
    try:
        print(conversation.answer(" ".join(sys.argv[1:])))
    except conversation.OutOfTurns as stop:
        print(stop, file=sys.stderr)
        sys.exit(3)
