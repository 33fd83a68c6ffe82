"""The floors and the summit of a board as SVG, which the window and the phones both draw."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from net.presenter.board_layout import SCENE, BoardLayout, Tier
from net.presenter.board_looks import Look
from net.presenter.board_materials import Edging
from net.presenter.board_shapes import Box, Point, between, spaced
from net.presenter.colours import mixed

_WHITE = "#ffffff"
_RAYS = 14


def floors_svg(layout: BoardLayout) -> str:
    """Terse, since a phone is sent it with every screen."""
    look, material, (*floors, summit) = layout.look, layout.look.material, layout.tiers
    parts: list[str] = []
    for floor, tier in enumerate(floors):
        ground = mixed(material.lowest, material.highest, floor / max(1, len(floors) - 1))
        parts += _block(look, tier, ground, floor)
        path = _outline(look, tier.track, 0)
        width = layout.tiles[layout.board.rings[floor].start].height / 2
        parts += (_edging(look, tier, edging) for edging in material.edgings)
        parts.append(
            _tag("path", d=path, stroke=material.path, stroke_width=width, opacity=material.path_opacity)
        )
    parts += (*_block(look, summit, material.summit, len(floors)), *_rays(look, summit))
    return _tag(
        "svg",
        *parts,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=" ".join(map(str, SCENE)),
        fill="none",
        stroke_linejoin="round",
    )


def _block(look: Look, tier: Tier, ground: str, number: int) -> Iterator[str]:
    material, name, wall = look.material, f"tier{number}", tier.wall

    def copy(**attributes: str | float) -> str:
        return _tag("use", href=f"#{name}", **attributes)

    yield _tag("defs", _tag("path", id=name, d=_outline(look, tier.top, tier.band * look.rounding)))
    if number:
        shadows = (
            copy(y=wall * down, stroke_width=wall * spread) for down, spread in ((0.4, 1), (1, 0.8), (1, 1.6))
        )
        yield _tag("g", *shadows, stroke=material.dark, stroke_opacity=0.22)
    courses = (copy(y=wall * course / material.courses) for course in range(material.courses, 0, -1))
    yield _tag(
        "g",
        *courses,
        _tag("path", d=_joints(look, tier)),
        fill=mixed(ground, material.wall, 0.66),
        stroke=mixed(ground, material.dark, 0.8),
        stroke_width=0.9,
    )
    yield copy(fill=mixed(ground, _WHITE, 0.08), stroke=mixed(ground, _WHITE, 0.55), stroke_width=1.2)


def _joints(look: Look, tier: Tier) -> str:
    """Upright, on the walls that face the viewer, and staggered from course to course."""
    material, shape, top = look.material, look.shape, tier.top
    course = tier.wall / material.courses
    front = spaced(
        [top.at(shape.edge(angle)) for angle in range(0, 181, 5)], material.block / material.courses
    )
    corners = [] if shape.is_round else [top.at(corner) for corner in shape.corners]
    clear = tier.band * look.rounding * 0.8
    return "".join(
        f"M{x:.0f} {y + course * (at % material.courses):.0f}v{course:.0f}"
        for at, ((before, _), (x, y)) in enumerate(pairwise(front))
        if before - x > 1
        and all(abs(x - corner[0]) > clear or corner[1] < top.centre[1] for corner in corners)
    )


def _edging(look: Look, tier: Tier, edging: Edging) -> str:
    colour, width, inset, dashes = edging
    outline = _outline(look, tier.top.inset(inset, inset), max(0, tier.band * look.rounding - inset))
    return _tag(
        "path",
        d=outline,
        stroke=colour,
        stroke_width=width,
        # Qt draws no dash of length 0.
        stroke_dasharray=f"{dashes[0] or 0.01} {dashes[1]}" if dashes else "none",
        stroke_linecap="butt" if dashes and dashes[0] else "round",
    )


def _rays(look: Look, summit: Tier) -> Iterator[str]:
    plate, step = summit.top.inset(4, 4), 180 / _RAYS
    rays = (
        [plate.at((0, -0.12)), *(plate.at(look.shape.edge(step * (2 * ray + at))) for at in (0.5, 1, 1.5))]
        for ray in range(_RAYS)
    )
    stops = (
        _tag("stop", offset=at, stop_color=_WHITE, stop_opacity=light) for at, light in ((0, 0.95), (1, 0.1))
    )
    yield _tag("radialGradient", *stops, id="glow", r=0.66)
    yield _tag("path", d="".join(f"M{_numbers(ray, 0)}z" for ray in rays), fill="url(#glow)")
    line = mixed(look.material.summit, look.material.wall, 0.4)
    yield _tag("path", d=_outline(look, plate, summit.band * look.rounding * 0.7), stroke=line)


def _outline(look: Look, box: Box, radius: float) -> str:
    shape = look.shape
    share = 1 if shape.is_round else min(1, 2 * radius / box.width)
    radii = _numbers([(box.width * share / 2, box.height * share / 2)])
    corners = []
    for corner, normals in zip(shape.corners, pairwise([shape.normals[-1], *shape.normals]), strict=True):
        start, end = (_numbers([box.at(between(corner, normal, share))]) for normal in normals)
        corners.append(f"{start}A{radii} 0 0 1 {end}" if share else start)
    return f"M{'L'.join(corners)}z"


def _numbers(points: Iterable[Point], decimals: int = 1) -> str:
    return " ".join(f"{round(number, decimals):g}" for point in points for number in point)


def _tag(name: str, *children: str, **attributes: str | float) -> str:
    written = "".join(
        f" {key.replace('_', '-')}='{value if isinstance(value, str) else format(value, '.3g')}'"
        for key, value in attributes.items()
    )
    return f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>"
