"""What a rule of one's own costs to make and to solve, beside a plain list of its answers.

python benchmarks/rules.py        (Linux)
"""

import subprocess
import sys

RULES = {
    "divisors, from 60": (60, "[d for d in range(1, left + 1) if left % d == 0]"),
    "divisors, from 3,000": (3000, "[d for d in range(1, left + 1) if left % d == 0]"),
    "any number, from 3,000": (3000, "range(1, left + 1)"),
}
WORK = (
    "kept = [list(rule(left)) for left in range(1, size + 1)]",
    "kept = Board.from_piles(size, take=rule)",
    "kept = solve(Board.from_piles(size, take=rule))",
)
# Each in a process of its own, so that the peak of memory is its own too.
PROGRAM = """
import resource, time
from gelfand import Board, solve
size, rule = {size}, lambda left: {rule}
began = time.perf_counter()
{work}
seconds = time.perf_counter() - began
print(f"{{seconds:.3f}} s, {{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f}} MB")
"""

print("| rule | a list of its answers | making the board | making and solving it |")
print("|---|---|---|---|")
for name, (size, rule) in RULES.items():
    programs = (PROGRAM.format(size=size, rule=rule, work=work) for work in WORK)
    figures = [subprocess.check_output([sys.executable, "-c", p], text=True) for p in programs]
    print(f"| {name} | {' | '.join(each.strip() for each in figures)} |")
