"""A strict Jupyter Book build from one folder into another, run as a process of its own.

Jupyter Book's command would announce the draft folder as the site, and wrap each failure in
tracebacks of its own.
"""

import sys
from pathlib import Path


def main(book: Path, site: Path) -> int:
    # jsonschema imports this package if it can, which takes two seconds. It checks web addresses,
    # and a notebook's schema asks for no such check. None makes the import fail at once.
    sys.modules["rfc3987_syntax"] = None  # type: ignore[assignment]
    from jupyter_book import sphinx

    sphinx.handle_exception = lambda *_: None
    result = sphinx.build_sphinx(
        book,
        site,
        noconfig=True,
        path_config=book / "_config.yml",
        confoverrides={
            "external_toc_path": (book / "_toc.yml").as_posix(),
            "latex_individualpages": False,
            "nitpicky": True,
        },
        warningiserror=True,
        keep_going=True,
        quiet=True,
    )
    if isinstance(result, int):
        return result
    while result:
        print(f"{type(result).__name__}: {result}", file=sys.stderr)
        result = result.__cause__
    return 1


if __name__ == "__main__":
    sys.exit(main(*(Path(folder).absolute() for folder in sys.argv[1:])))
