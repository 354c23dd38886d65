"""The site's fonts, each cut down to the characters that the site shows in it."""

import logging
import shutil
from collections.abc import Iterable
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from . import edition

#: Each family's name in kit/styles/widgets.css, its npm package, and its weights and styles.
FACES = {
    "Book Serif": ("source-serif-4", ["400-normal", "600-normal", "400-italic"]),
    "Book Sans": ("source-sans-3", ["400-normal", "600-normal"]),
    "Book Code": ("source-code-pro", ["400-normal"]),
}
#: Any other letter, such as one that a reader types, comes from the system's font.
_CHARACTERS = "".join(map(chr, range(32, 127))) + "\u00a0’“”–—…·×−½²‹›"


def cut(whole: Path, woff2: Path, characters: Iterable[str]) -> None:
    """Keeps the licence notice, and of the font's features those that the styles use."""
    logging.getLogger("fontTools").setLevel(logging.ERROR)
    font = TTFont(whole, recalcTimestamp=False)
    options = subset.Options(name_IDs=["*"], layout_features=["kern", "tnum"], hinting=False)
    cutter = subset.Subsetter(options)
    cutter.populate(text="".join(characters))
    cutter.subset(font)
    font.flavor = "woff2"
    font.save(woff2)


def keep_only(woff2: Path, characters: Iterable[str]) -> None:
    """Writes the file anew from the whole TrueType font beside it."""
    cut(woff2.with_suffix(".ttf"), woff2, characters)


def write_faces(book: Path, static: Path) -> str:
    """Writes the book's faces, and returns their rules. Until one arrives, the system's shows."""
    rules = ""
    (static / "fonts").mkdir()
    for family, (package, faces) in FACES.items():
        source = book / "node_modules" / "@fontsource" / package
        shutil.copyfile(source / "LICENSE", static / "fonts" / f"{package}-LICENSE")
        for face in faces:
            woff2 = static / "fonts" / f"{package}-{face}.woff2"
            cut(source / "files" / f"{package}-latin-{face}.woff2", woff2, _CHARACTERS)
            weight, style = face.split("-")
            rules += (
                f'@font-face{{font-family:"{family}";font-weight:{weight};font-style:{style};'
                f"font-display:swap;src:url(fonts/{edition.seal(woff2).name})}}"
            )
    return rules
