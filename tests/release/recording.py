"""What a release promises, as plain data. It uses public names only, so any release can run it."""

import inspect
import re

import nbformat
import numpy as np
from bs4 import BeautifulSoup

import nn
import nnbook
from nnbook import chapter, figures, show

MODULES = {"nn": nn, "nnbook": nnbook, "show": show, "figures": figures, "chapter": chapter}


def plain(value):
    """Layers, records and arrays as JSON would hold them."""
    if isinstance(value, nn.Layer):
        return {"W": plain(value.W), "b": plain(value.b), "f": value.f.name}
    if isinstance(value, nn.Activation):
        return value.name
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [plain(each) for each in value]
    return np.asarray(value).tolist()


def arguments(function):
    return [
        {"name": each.name, "by position": each.kind != each.KEYWORD_ONLY}
        | ({} if each.default is each.empty else {"default": plain(each.default)})
        for each in inspect.signature(function).parameters.values()
    ]


def names():
    """Each public name, with its arguments if it takes any."""
    found = {}
    for prefix, module in MODULES.items():
        own = [
            name
            for name, thing in vars(module).items()
            if name.isupper() or getattr(thing, "__module__", "") == module.__name__
        ]
        for name in getattr(module, "__all__", own):
            thing = getattr(module, name)
            found[f"{prefix}.{name}"] = arguments(thing) if callable(thing) else None
    return found


def controls(figure):
    def described(control):
        kind = {"widget": type(control).__name__}
        if hasattr(control, "options"):
            return kind | {"choices": [value for _, value in control.options]}
        return kind | {
            k: getattr(control, k) for k in ("min", "max", "step") if hasattr(control, k)
        }

    return {key: described(control) for key, control in figure.controls.items()}


def results():
    """A small program that calls everything, on inputs where every number counts."""
    random = np.random.RandomState(0)
    x, target, km = random.normal(size=(2, 5)), random.normal(size=(2, 5)), [2, 4, 6, 8]
    net, capped = nn.random_network([2, 3, 2], nn.silu, seed=7), list(chapter.CAPPED)
    many = nn.stack([nn.random_network([1, 2, 1], seed=seed) for seed in (0, 1, 2**32 - 1)])
    own = nn.Activation("square", lambda z: z**2, lambda z: 2 * z)
    numbers = nn.forward(net, x)
    derivatives = nn.backward(net, numbers, target)
    standard = nn.standardise(x, target)
    return plain(
        {
            "activations": [[f(x), f.slope(x)] for f in (nn.identity, nn.relu, nn.gelu, nn.silu)],
            "own activation": [own(3), own.slope(3), own.value(2), own.derivative(2)],
            "dot": nn.dot(*x),
            "random_network": [net, nn.random_network([1, 2, 1], seed=3, scale=2)],
            "forward": numbers,
            "predict": [nn.predict(capped, each) for each in (7, km, [km])],
            "predict, other shapes": [nn.predict(net[0], [1, 2]), nn.predict(many, km)],
            "mse": [nn.mse(x, target), nn.mse(x, target[0]), nn.mse(3, 1)],
            "best_line": nn.best_line(*x),
            "collapse": nn.collapse(nn.random_network([2, 3, 2], nn.identity, seed=1)),
            "backward": derivatives,
            "finite_differences": [
                nn.finite_differences(net, x, target, nudge=0.01, two_sided=both)
                for both in (True, False)
            ],
            "finite_differences of a stack": nn.finite_differences(many, km, km, nudge=0.01),
            "trace": [nn.trace(capped, 3, 7), nn.trace(net, [1, 2], [3, 4])],
            "step": nn.step(net, derivatives, rate=0.1),
            "train": [nn.train(net, x, target, rate=0.1, steps=steps) for steps in (0, 5)],
            "train a stack": nn.unstack(nn.train(many, km, km, rate=0.001, steps=5).net),
            "diverge": nn.train([nn.Layer([[1]], [1])], km, km, rate=9, steps=4),
            "counts": [nn.count_parameters(net), nn.count_multiplications([3, 5, 2])],
            "repr": repr(capped),
            "chapter": {name: getattr(chapter, name) for name in vars(chapter) if name.isupper()},
            "ending": [chapter.ending(error) for error in (0, 1, 3, 6)],
            "through_knots": chapter.through_knots(np.sin, 3, 4),
            "folding": chapter.folding(3),
            "twins_of": chapter.twins_of(many),
            "signal_sizes": chapter.signal_sizes(0.1, 3, 8),
            "table": repr(show.table("t", {"a": [1234.56789, "x"]}, decimals=2)),
            "derivatives": repr(show.derivatives("t", capped, 7, 11)),
            "given network": [
                make(nn.random_network([1, 2, 1], seed=0)).net
                for make in (figures.network, figures.backprop)
            ],
            "bent_line": figures.bent_line(capped, [1, 2, 3], [2, 4, 5]).net,
            "own_rides": figures.own_rides().rides,
            "usual networks": {
                name: getattr(figures, name)().net
                for name in ("any_curve", "folds", "layer", "twins", "wall")
            },
            "gelu_tanh": [nn.gelu_tanh(x), nn.gelu_tanh.slope(x)],
            "standardise": [standard.x, standard.target, standard.in_own_units(net)],
            "own_rides of arrays": figures.own_rides([1, 2, 4], [3, 5, 6]).rides,
            "more usual networks": {
                name: getattr(figures, name)().net
                for name in ("creases", "descent", "first_fit", "landscape", "own_rides")
            },
            "given rides": [
                figures.descent([1, 3], [2, 7], 0.5, -1).net,
                figures.twins(km, [3, 6, 9, 9], start="random", fares="cap", seed=5).net,
            ],
        }
    )


def opened(figure):
    """The readouts of a figure in the browser, and the network that it copies as Python."""
    from driving import copied_network, settle

    settle(figure)
    readouts = figure.locator("output").evaluate_all("all => all.map(each => each.name)")
    offered = figure.get_by_text("Copy as Python").count()
    return {
        "readouts": sorted(set(readouts)),
        "net": plain(copied_network(figure)) if offered else None,
    }


def anchors(page):
    """What an address may name after its #, but for the ids that Sphinx merely counts out."""
    article = BeautifulSoup(page.read_bytes(), "html.parser").select_one("article")
    ids = {each["id"] for each in article.select("[id]:not(script, .nn-slot *, .cell_output *)")}
    return sorted(each for each in ids if not re.fullmatch(r"id\d+", each))


def cells(book):
    """Every cell of a book, as PAGE:CELL_ID, which is how a reader's edit names it."""
    return {
        f"{path.stem}:{cell.id}": cell
        for path in sorted(book.glob("chapters/*.ipynb"))
        for cell in nbformat.read(path, 4).cells
    }
