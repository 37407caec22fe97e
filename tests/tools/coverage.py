"""Reports branch coverage, and lists what rules/ and notation/ miss. Usage: coverage.py BUILD_FOLDER"""
import collections
import json
import os
import pathlib
import subprocess
import sys
import tempfile

BUILD = pathlib.Path(sys.argv[1]).resolve()
LIB = pathlib.Path(__file__).resolve().parents[2] / "lib"


def measure(tests):
    """Whether each way out of each branch was taken, by (file, line, column, way)."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["ctest", "--test-dir", BUILD, "-j", str(os.cpu_count()), "--output-on-failure", "-R", tests],
                       env={**os.environ, "LLVM_PROFILE_FILE": f"{folder}/%m.profraw"}, stdout=sys.stderr, check=True)
        merged = f"{folder}/all.profdata"
        subprocess.run(["llvm-profdata", "merge", "-o", merged, *pathlib.Path(folder).glob("*.profraw")], check=True)
        report = subprocess.run(["llvm-cov", "export", "--skip-functions", f"--instr-profile={merged}", BUILD / "tenpin",
                                 "--object", BUILD / "lib/libtenpin.so", LIB], capture_output=True, check=True)
    taken = collections.defaultdict(bool)
    # A template, or a function built for several instruction sets, has one entry for each copy.
    for file in json.loads(report.stdout)["data"][0]["files"]:
        path = pathlib.Path(file["filename"]).relative_to(LIB)
        for line, column, _, _, yes, no, *_ in file["branches"]:
            taken[path, line, column, "true"] |= yes > 0
            taken[path, line, column, "false"] |= no > 0
    return taken


def share(taken, module):
    ways = [hit for (path, *_), hit in taken.items() if module in (path.parent.name, "all")]
    return f"{sum(ways):>5} of {len(ways):<5}{100 * sum(ways) / len(ways):6.1f}%"


everything, corpus = measure("."), measure("^corpus")
print(f"{'':<10}{'all tests':>21}{'fuzz corpus alone':>24}")
for module in ["rules", "notation", "sources", "layouts", "inference",
               "league", "play", "judge", "programs", "report", "cli", "all"]:
    print(f"{module:<10}{share(everything, module)}   {share(corpus, module)}")
for (path, line, column, way), hit in sorted(everything.items()):
    if not hit and path.parent.name in ("rules", "notation"):
        print(f"lib/{path}:{line}:{column}: never {way}")
