import argparse

from windyield.analyst import estimate
from windyield.options import Options

if __name__ == "__main__":
    cli = argparse.ArgumentParser()
    cli.add_argument("site")
    args = cli.parse_args()
    print(estimate(args.site, Options()))
