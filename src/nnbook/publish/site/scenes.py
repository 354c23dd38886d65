"""Parts a page into scenes: a stretch of text, and the one thing that stays beside it.

That thing is a figure, or an exercise's box, or else the code that the text explains. The blocks
keep their order, so a narrow screen, a printer and a screen reader get the page as it was written.
"""

from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise

from bs4 import BeautifulSoup, Tag

Blocks = list[Tag]
_HEADINGS = ("h1", "h2")


def _holds(block: Tag) -> str | None:
    """The name of the figure or exercise that this block is."""
    slot = None if block.name == "details" else block.select_one("[data-holds], [data-asks]")
    return str(slot.get("data-holds") or slot["data-asks"]) if slot else None


def _works(block: Tag) -> set[str]:
    """The figures that this block's phrases work."""
    return {str(phrase["data-do"]).split()[0] for phrase in block.select("[data-do]")}


def _is_code(block: Tag) -> bool:
    """A cell, what a cell has printed, or a listing."""
    return bool({"cell", "highlight-python"} & set(block.get_attribute_list("class")))


def _folds_a_figure(block: Tag) -> bool:
    return block.name == "details" and bool(block.select("[data-holds]"))


def _needs_the_width(block: Tag) -> bool:
    """A fold that has a scene of its own to show: a figure, or code that no figure goes with."""
    if "nn-deeper" not in block.get_attribute_list("class"):
        return False
    return _folds_a_figure(block) or bool(block.select(".cell") and not _works(block))


def _cut(blocks: Blocks, places: Iterable[int]) -> list[Blocks]:
    return [blocks[a:b] for a, b in pairwise(sorted({0, *places, len(blocks)}))]


def _starts(blocks: Blocks) -> Iterator[int]:
    """Where a scene may start: at a heading, at an exercise, or at the words before a figure."""
    taken = False
    for place, block in enumerate(blocks):
        if block.name in _HEADINGS or (taken and block.get_text().startswith("Exercise ")):
            taken = False
            yield place
        elif name := _holds(block):
            if taken:
                start = place - (blocks[place - 1].name == "p")
                while _works(blocks[start - 1]) == {name}:
                    start -= 1
                yield start
            taken = True


def _by_code(blocks: Blocks) -> list[Blocks]:
    """Each run of code goes with the paragraph that leads up to it."""
    runs = [k for k in range(1, len(blocks)) if _is_code(blocks[k]) > _is_code(blocks[k - 1])]
    return _cut(blocks, [k - 1 for k in runs[1:]])


def _scenes(blocks: Blocks) -> list[Blocks]:
    """A figure stays until the next thing takes over, and as long as phrases still work it."""
    scenes: list[Blocks] = []
    for part in _cut(blocks, _starts(blocks)):
        before = scenes[-1] if scenes else []
        on_show = set(filter(None, map(_holds, before)))
        goes_on = any(_works(block) & on_show for block in part) or not any(map(_is_code, part))
        if on_show and goes_on and not any(map(_holds, part)):
            before += part
            continue
        if len(scenes) == 1 and not any(map(_is_code, before)):
            part = scenes.pop() + part  # so that the first picture stands beside the title
        scenes += [part] if any(map(_holds, part)) else _by_code(part)
    return scenes


def _wrap(page: BeautifulSoup, kind: str, blocks: Blocks) -> Tag:
    box = page.new_tag("div", attrs={"class": kind})
    blocks[0].insert_before(box)
    box.extend(blocks)
    return box


def _lay_out(page: BeautifulSoup, parent: Tag) -> None:
    children = [each for each in parent.find_all(recursive=False) if each.name != "summary"]
    for scene in _scenes(children):
        # A fold stays with the text if more of the scene follows it, unless it holds a figure.
        last = max((k for k, block in enumerate(scene) if not _needs_the_width(block)), default=-1)
        folds = [k for k, block in enumerate(scene) if k > last or _folds_a_figure(block)]
        for blocks in _cut(scene, [*folds, *(k + 1 for k in folds)]):
            if len(blocks) == 1 and _needs_the_width(blocks[0]):
                _lay_out(page, blocks[0])
            else:
                _wrap_scene(page, blocks)


def _wrap_scene(page: BeautifulSoup, blocks: Blocks) -> None:
    beside = _holds if any(map(_holds, blocks)) else _is_code
    runs = [(aside, list(run)) for aside, run in groupby(blocks, lambda b: bool(beside(b)))]
    _wrap(page, "nn-scene", [_wrap(page, "nn-pin" if a else "nn-text", run) for a, run in runs])


def spread(body: str) -> str:
    """A scene may run on under the next heading, so sections give their ids to their headings."""
    page = BeautifulSoup(body, "html.parser")
    whole, *sections = page.find_all("section")
    for section in sections:
        section.select("h2, h3, h4, h5, h6, h1")[0]["id"] = section["id"]
        section.unwrap()
    whole["class"] = " ".join([*whole.get_attribute_list("class"), "nn-spread"]).strip()
    _lay_out(page, whole)
    return str(page)
