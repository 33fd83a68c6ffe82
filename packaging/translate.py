"""Update and compile the translation catalogs, and list what is left to translate."""

import argparse
import re
import sys

import catalogs


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    known = catalogs.areas()
    parser.add_argument("areas", nargs="*", metavar="AREA", help=f"{', '.join(known)}; all by default")
    parser.add_argument("--add", metavar="CODE", help="start a new language, such as de")
    options = parser.parse_args()
    if unknown := [area for area in options.areas if area not in known]:
        parser.error(f"unknown area {unknown[0]!r}: choose from {', '.join(known)}")
    languages = set(catalogs.languages())
    if options.add is not None:
        if not re.fullmatch("[a-z]{2,3}", options.add):
            parser.error(f"{options.add!r} is not a language code, such as de")
        languages.add(options.add)

    left = 0
    for area in options.areas or known:
        for language in sorted(languages):
            try:
                messages = catalogs.update(area, language)
            except catalogs.ToolError as error:
                parser.exit(2, f"{error}\n")
            for message in messages:
                if not message.finished:
                    left += 1
                    print(f"{catalogs.path(area, language).name}: [{message.context}] {message.source!r}")
    print(f"{left} left to translate.")
    return 1 if left else 0


if __name__ == "__main__":
    sys.exit(main())
