"""What the text points at: figures and their orders, names, labels, folds and images."""

from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from support import ROOT

from checks.book import Page
from checks.labels import Targets
from checks.proofs.text import Tally, mutate
from checks.text import TextCheck, text_problems

CELLS = [
    "from nnbook import figures\nten, km = 10, [-1, 2]\nfigures.folds()",
    "shown = figures.signal()\nunseen = figures.creases()\ndisplay(shown, figures.backprop())",
    "figures.landscape()",
]


def problems(text):
    cells = [*map(new_code_cell, CELLS), new_markdown_cell(text)]
    cells.append(new_code_cell("figures.gpt2()", metadata={"tags": ["remove-cell"]}))
    page = Page(ROOT / "chapters" / "page.ipynb", new_notebook(cells=cells))
    return TextCheck(page, Targets(set(), {})).run().problems


def do(orders, words="try it"):
    return f'Now <span class="do {orders}">{words}</span>.'


def test_right_text_passes():
    lines = [
        do("folds reset layers=10", "10 layers"),
        do("folds layers=10", "ten layers") + "<!--= ten -->",
        do("folds reset", "10 layers") + "<!--= ten -->",
        do("signal scale=0.088388348 send", "about 0.09"),
        do("backprop km=3 fare=7 stage=14 aside=x follow", "3 km and 7 dollars"),
        do("landscape valley all=true"),
        'See {demo}`a bias of −3 <bent-line b2=-3>` and {demo}`twins <twins start="twins">`.',
        "`nn.train(net)`, `np.random.normal`, `show.plot`, `torch.nn.Linear`, `nn.relu.slope`.",
        "Or `km`, `relu`, `itertools`, `len(km)`, `q`, `layer.W` or `show.py`.",
        "It bends, cf. Fig. A, in 2D and 3-D, with Python 3 or NumPy 2.6, etc. and so on.",
        r"So $h = 2\,\mathrm{ReLU}(x) + \text{ReLU}(-x)$.<!--is x=km, h=[1, 2 * km[1]] -->",
        '![A licence](../README.md) <img alt="A" src="index.ipynb"> ![](https://example.org/a.png)',
        "\n<details><summary>Hint</summary>\n\nWrite `<details>`.\n\n</details>",
    ]
    assert problems("\n".join(lines)) == []


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (do("folds layers=6", "10 layers") + "<!--= ten -->", "the words say 10"),
        (do("signal scale=0.02", "at 0.2"), "the words say 0.2"),
        (do("backprop km=7 fare=3", "3 km and 7 dollars"), "the words say 7"),
        (do("folds reset", "10 layers"), "10 has no mark"),
        (do("fold layers=4"), "does not show a figure named fold, only folds, signal"),
        (do("creases reset"), "does not show a figure named creases"),
        (do("gpt2 reset"), "does not show a figure named gpt2"),
        (do("folds"), "gives folds no order"),
        (do("folds play"), 'no action "play": it has add, follow, reset'),
        (do("landscape hill"), 'no action "hill"'),
        (do("folds layer=4"), "no key layer: it has layers"),
        (do("folds layers=99"), "cannot take layers=99"),
        (do("folds layers=2.5"), "cannot take layers=2.5"),
        (do("folds layers=true"), "cannot take layers=true"),
        (do("landscape all=1"), "true or false"),
        (do("signal scale=0.123"), "cannot take scale=0.123"),
        (do("backprop aside=1"), "takes a value like"),
        ("<span class='do folds reset'>Try</span> it.", "a phrase must open"),
        ('Now <span class="do folds reset">try it.', "has no </span>"),
        ("{demo}`at −4 <bent-line b2=-3>`", "the words say -4"),
        ("{demo}`it <bent>`", "no page shows a figure named bent"),
        ("{demo}`it <bent-line reset>`", 'no action "reset"'),
        ("{demo}`it <twins start=twins>`", 'write start="twins"'),
        ("Call `nn.fit`.", "nn.fit does not exist"),
        ("Call `y = np.random.gauss(x)`.", "np.random.gauss does not exist"),
        ("Call `show.picture`.", "show.picture does not exist"),
        ("Change `miles`.", "miles is in none of this page's code"),
        ("<details><summary>Hint</summary>\n\nSo.", "has no </details>"),
        ("So.\n\n</details>", "closes nothing"),
        ("![A taxi](taxi.png)", "the image taxi.png does not exist"),
        ('See <img alt="A taxi" src="a taxi.png">', "the image a taxi.png does not exist"),
        ("![A taxi](attachment:taxi.png)", "does not exist"),
        ("```{figure} taxi.png\n```", "the image taxi.png does not exist"),
        (r"$h = \mathrm{ReLU}(x)$<!--is x=km, h=km -->", "ReLU(x) gives 0, 2"),
        ("It has 2 Dense layers.", "2 has no mark"),
        ("Rides, fares, etc. Then more.", "one sentence to a line"),
    ],
)
def test_wrong_text_fails(text, message):
    (problem,) = problems(text)
    assert message in problem


def write(folder, name, *cells):
    path = Path(folder, "chapters", name)
    path.parent.mkdir(exist_ok=True)
    nbformat.write(new_notebook(cells=list(cells)), path)
    return path


@pytest.mark.parametrize("label", ["**Exercise 3.2.3.** Try.", "**Note 1.** So.", "Table 1. Fares"])
def test_a_label_is_given_out_once(tmp_path, label):
    mention = new_markdown_cell("See **Exercise 3.2.3**." * label.startswith("**Ex"))
    first = write(tmp_path, "a.ipynb", new_markdown_cell(label), mention)
    assert text_problems(first) == []
    second = write(tmp_path, "b.ipynb", new_markdown_cell(label))
    for path in (first, second):
        (problem,) = text_problems(path)
        assert "a.ipynb, cell 1; chapters/b.ipynb, cell 1" in problem


def test_the_mutator_changes_orders_and_reports_a_blind_check(tmp_path, monkeypatch):
    text = do("folds layers=3", "3 layers") + "<!--= three -->\n" + do("folds layers=4")
    cells = new_code_cell(f"three = 3\n{CELLS[0]}"), new_markdown_cell(text)
    path, seeing, blind = write(tmp_path, "a.ipynb", *cells), Tally(), Tally()
    mutate(path, seeing)
    assert (seeing.caught["order"], seeing.problems) == (1, [])
    assert [each.split(": ")[1] for each in seeing.unsaid] == ["folds layers=4 → folds layers=5"]
    monkeypatch.setattr("checks.text.ordered", lambda *_: [])
    mutate(path, blind)
    (problem,) = blind.problems
    assert "folds layers=3 → folds layers=4 passes" in problem
