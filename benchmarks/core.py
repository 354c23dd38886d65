"""A training step and a GPT-2 block in nn, against PyTorch eager and the bare matrix products.

The step is also timed in the second release, to catch a slowing down.
"""

import sys
from collections.abc import Callable, Iterator
from functools import cache, partial
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from timeit import timeit
from types import ModuleType
from typing import Any

import numpy as np

import nn
from nn.arrays import Array

from .common import SECOND_RELEASE, checkout, medians, row

#: What, sizes, examples, seeds at once, and steps per timing.
CASES = [
    ("1-2-1 on 4 rides", [1, 2, 1], 4, 0, 1000),
    ("1-64-64-1 on 256", [1, 64, 64, 1], 256, 0, 300),
    ("three layers of 512 on 256", [512] * 4, 256, 0, 30),
    ("1000 seeds of 1-2-1", [1, 2, 1], 4, 1000, 300),
]
RATE = 1e-3


@cache
def released_nn() -> ModuleType:
    """The second release's nn, under a name of its own."""
    source = checkout(SECOND_RELEASE) / "src/nn/__init__.py"
    spec = spec_from_file_location("released_nn", source)
    assert spec and spec.loader
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def in_release(net: list[nn.Layer], x: Array, target: Array, steps: int) -> Callable[[], Any]:
    then = released_nn()
    layers = [then.Layer(layer.W, layer.b, getattr(then, layer.f.name)) for layer in net]
    return partial(then.train, layers, x, target, rate=RATE, steps=steps)


def in_torch(net: list[nn.Layer], x: Array, target: Array, steps: int) -> Callable[[], Any]:
    """The same steps on the same 64-bit numbers, with fused addmm and no optimizer object."""
    import torch

    inputs, wanted = torch.tensor(x), torch.tensor(target)
    seeds = net[0].W.shape[:-2]
    affine = torch.baddbmm if seeds else torch.addmm

    def train() -> Any:
        layers = [
            [torch.tensor(p, requires_grad=True) for p in (each.W, each.b[..., None])]
            for each in net
        ]
        parameters = [p for layer in layers for p in layer]
        for _ in range(steps):
            h = inputs.expand(*seeds, *inputs.shape)
            for W, b in layers[:-1]:
                h = torch.relu(affine(b, W, h))
            y = affine(layers[-1][1], layers[-1][0], h)
            losses = (y - wanted).square().mean(dim=(-2, -1))
            derivatives = torch.autograd.grad(losses.sum(), parameters)
            with torch.no_grad():
                for p, d in zip(parameters, derivatives, strict=True):
                    p.sub_(d, alpha=RATE)
        return parameters[0].detach().numpy()

    return train


def products(net: list[nn.Layer], x: Array, steps: int) -> Callable[[], None]:
    """For square layers: one product per layer forward, and all but one of two going back."""

    def multiply() -> None:
        for _ in range(steps):
            for n, layer in enumerate(net):
                h = layer.W @ x
                _ = h @ x.T
                if n > 0:
                    _ = layer.W.T @ h

    return multiply


def compare(
    what: str, sizes: list[int], examples: int, seeds: int, steps: int
) -> Iterator[list[str]]:
    nets = [
        nn.random_network(sizes, seed=seed, scale=max(sizes) ** -0.5) for seed in range(seeds or 1)
    ]
    net = nn.stack(nets) if seeds else nets[0]
    x, target = np.random.RandomState(0).normal(size=(2, sizes[0], examples))

    def ours() -> Array:
        return nn.train(net, x, target, rate=RATE, steps=steps).net[0].W

    peers = {"second release": in_release(net, x, target, steps)}
    if sizes[0] > 1:
        peers["its products"] = products(net, x, steps)
    if find_spec("torch"):
        peers["PyTorch"] = in_torch(net, x, target, steps)
        np.testing.assert_allclose(peers["PyTorch"](), ours(), atol=1e-9)
    mine, *theirs = (1e6 * seconds / steps for seconds in medians(ours, *peers.values()))
    for peer, taken in zip(peers, theirs, strict=True):
        yield row(f"one step, {what}", mine, "µs", taken, peer)


def block(passes: int = 10) -> list[str]:
    """The two layers of a GPT-2 block, forward only."""
    what = "768 → 3072 → 768 with `gelu_tanh` on 128"
    net = nn.random_network([768, 3072, 768], nn.gelu_tanh, seed=0, scale=0.02)
    x = np.random.RandomState(0).normal(size=(768, 128))
    works: list[Callable[[], Any]] = [lambda: nn.predict(net, x)]
    if find_spec("torch"):
        works.append(block_in_torch(net, x))
        np.testing.assert_allclose(works[1](), works[0](), atol=1e-9)
    repeated = [partial(timeit, work, number=passes) for work in works]
    mine, *theirs = (1e3 * seconds / passes for seconds in medians(*repeated))
    if not theirs:
        return row(f"{what} (PyTorch is not installed)", mine, "ms")
    return row(what, mine, "ms", theirs[0], "PyTorch")


def block_in_torch(net: list[nn.Layer], x: Array) -> Callable[[], Any]:
    import torch

    inputs = torch.tensor(x)
    W1, b1, W2, b2 = (torch.tensor(p) for each in net for p in (each.W, each.b[:, None]))

    def run() -> Any:
        h = torch.nn.functional.gelu(torch.addmm(b1, W1, inputs), approximate="tanh")
        return torch.addmm(b2, W2, h).numpy()

    return run


def rows() -> Iterator[list[str]]:
    for case in CASES:
        yield from compare(*case)
    yield block()
