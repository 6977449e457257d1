"""Plants faults one at a time, and lists those that the lit tests miss. See docs/lit.md.

python scripts/plant_faults.py output --count 300
python scripts/plant_faults.py source --count 40 --seed 7 --only 'window/*'
"""

import argparse
import fnmatch
import random
import sys
import tempfile
from pathlib import Path

from faults import in_output, in_source
from lit_commands import lit_files

TESTS = Path(__file__).parents[1] / "test" / "lit"
MODES = {"output": in_output, "source": in_source}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("mode", choices=MODES, help="change the pools' lowered IR, or a copy of the patterns")
    add("--count", type=int, default=40, help="how many faults; default: 40")
    add("--seed", type=int, default=0, help="chooses the faults; default: 0")
    add("--only", default="*", metavar="GLOB", help="where to plant, such as 'targets/linalg/*'")
    add("--tests", nargs="+", type=Path, default=[TESTS], metavar="PATH", help="default: test/lit")
    args = parser.parse_args()

    def choose(faults):
        faults = [each for each in faults if fnmatch.fnmatch(each.file, args.only)]
        if not faults or args.count < 1:
            parser.error("--only and --count leave no fault to plant")
        return random.Random(args.seed).sample(faults, min(args.count, len(faults)))

    verdicts = []
    with tempfile.TemporaryDirectory() as scratch:
        files = lit_files(args.tests, scratch)
        for fault, noticed_by in MODES[args.mode].plant(files, choose, Path(scratch)):
            verdicts.append(bool(noticed_by))
            if noticed_by:
                print(f"noticed {fault}  ({noticed_by})", file=sys.stderr, flush=True)
            else:
                print(f"MISSED  {fault}", flush=True)
    share = sum(verdicts) / len(verdicts)
    print(f"lit noticed {sum(verdicts)} of {len(verdicts)} ({share:.0%}), with seed {args.seed}")


if __name__ == "__main__":
    main()
