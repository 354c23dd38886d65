"""Seeds one fault at a time in a copy of nn. The tests must catch each."""

import os
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).parents[2]

#: What goes wrong: the module, the right code, and the wrong code.
FAULTS = {
    "the error's sign": ("backprop", "numbers[-1].h - target", "target - numbers[-1].h"),
    "the step's sign": ("training", "- rate * d.W", "+ rate * d.W"),
    "the factor 2": ("backprop", "2 * error", "error"),
    "the factor 2 in the trace": ("tracing", "2 / len(error)", "1 / len(error)"),
    "the factor 2 in a two-sided nudge": ("backprop", "(back + nudge)", "nudge"),
    "the ReLU's mask lost": ("backprop", "d_h * net[n].f.slope(numbers[n].z)", "d_h"),
    "the ReLU's mask open at 0": ("activations", "z > 0", "z >= 0"),
    "the slope taken at the output": ("backprop", "slope(numbers[n].z)", "slope(numbers[n].h)"),
    "GELU's slope": ("activations", "below(z) + z * bell(z)", "below(z)"),
    "SiLU's slope": ("activations", "z * sigmoid(-z)", "z * sigmoid(z)"),
    "a transposed square matrix going back": (
        "backprop",
        "net[n].W.mT @",
        "(net[n].W if net[n].W.shape[-1] == net[n].W.shape[-2] else net[n].W.mT) @",
    ),
    "a transposed square matrix going forward": (
        "layers",
        "W @ x",
        "(W.mT if W.shape[-1] == W.shape[-2] else W) @ x",
    ),
    "a lost bias going forward": ("layers", "W @ x + b", "W @ x"),
    "a lost bias in collapse": ("layers", "b) + layer.b", "b)"),
    "a lost bias in the step": ("training", "layer.b - rate * d.b", "layer.b"),
    "a lost bias in the count": ("counting", "outputs * inputs + outputs", "outputs * inputs"),
    "a sum for the mean in mse": ("loss", " / (outputs * examples)", ""),
    "a lost factor in the tanh GELU's slope": ("gates", "3 * 0.044715", "0.044715"),
    "He's rule by the outputs": ("training", "(2 / inputs) **", "(2 / outputs) **"),
    "a lost mean on the way back": ("scaling", " - W @ self.x_mean", ""),
    "a mean over examples only": ("backprop", "(outputs * examples)", "examples"),
    "a mean for the biases' sum": ("backprop", "d_z.sum(axis=-1)", "d_z.mean(axis=-1)"),
    "rounding taken for spread": ("scaling", "> _ROUNDING", "> 0"),
    "rows taken for examples": ("scaling", "data.x.shape[-1] == 1", "data.x.shape[-1] == 0"),
    "an activation given z itself": ("entrywise", "else np.array(", "else np.asarray("),
    "no word of a blow-up": ("checked", "speak_up(run, rate)", "pass"),
    "no word of a climb": ("runs", "first * (1 + 1e-6)", "first * 1e6"),
    "a warning for rounding": ("runs", " * (1 + 1e-6) + 1e-20", ""),
    "no word of a misnamed part": ("layers", "Layer(Parts)", "Layer"),
    "another random stream": ("training", "RandomState(seed)", "default_rng(seed)"),
}

# Starting pytest costs more than most runs, so it loads nothing that the core's tests do not need.
_BARE = ["--noconftest", "--disable-plugin-autoload", "-o", "addopts=", "-p", "no:cacheprovider"]


def tests_pass(module: str, right: str, wrong: str) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        core = Path(folder, "nn")
        shutil.copytree(ROOT / "src" / "nn", core, ignore=shutil.ignore_patterns("__pycache__"))
        source = (core / f"{module}.py").read_text(encoding="utf-8")
        if source.count(right) != 1:
            sys.exit(f"nn/{module}.py does not hold {right!r} exactly once: update FAULTS.")
        (core / f"{module}.py").write_text(source.replace(right, wrong), encoding="utf-8")
        command = [sys.executable, "-m", "pytest", *_BARE, "-x", "--tb=line", "tests/core"]
        environment = os.environ | {"PYTHONPATH": folder}
        done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True)
    if done.returncode not in (0, 1):
        sys.exit(f"The tests did not run:\n{(done.stdout + done.stderr).decode(errors='replace')}")
    return done.returncode == 0


def main() -> int:
    if not tests_pass("loss", "def mse", "def mse"):
        sys.exit("The tests fail with no fault seeded.")
    missed = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = pool.map(lambda fault: tests_pass(*fault), FAULTS.values())
        for name, survived in zip(FAULTS, results, strict=True):
            missed += survived
            print(f"{'MISSED' if survived else 'caught'}  {name}", flush=True)
    print(f"{len(FAULTS) - missed} of {len(FAULTS)} faults caught")
    return 1 if missed else 0
