"""The few SVG elements that the art uses, all within what QtSvg draws."""

import re

from resources.generators.art.geometry import Point, number

WIDTH, HEIGHT = 250, 350
CENTRE = complex(WIDTH, HEIGHT) / 2


def _short(path: str) -> str:
    """To a tenth of a unit: reading the numbers is a large part of the time to draw a card."""
    return re.sub(r"-?\d+\.\d+", lambda match: number(round(float(match[0]), 1)), path)


def fill(path: str, colour: str, opacity: float = 1, holes: bool = False, name: str = "") -> str:
    extra = (f' fill-opacity="{opacity}"' if opacity < 1 else "") + ' fill-rule="evenodd"' * holes
    named = f' id="{name}"' if name else ""
    return f'<path{named} d="{_short(path)}" fill="{colour}"{extra}/>\n' if path else ""


def line(path: str, colour: str, width: float, opacity: float = 1, inside: str = "none") -> str:
    extra = f' stroke-opacity="{opacity}"' if opacity < 1 else ""
    stroke = f'stroke="{colour}" stroke-width="{number(width)}"{extra}'
    return f'<path d="{_short(path)}" fill="{inside}" {stroke}/>\n'


def group(*parts: str, at: Point = 0, scale: float = 1, turn: float = 0, flip: bool = False) -> str:
    across = -scale if flip else scale
    moves = f"translate({number(at.real)} {number(at.imag)}) rotate({turn:g}) scale({across:g} {scale:g})"
    return f'<g transform="{moves}">\n{"".join(parts)}</g>\n'


def both_ways(name: str, *parts: str, about: Point = CENTRE) -> str:
    """`parts`, and the same again upside down."""
    turned = f'<use xlink:href="#{name}" transform="rotate(180 {about.real:g} {about.imag:g})"/>\n'
    return f'<g id="{name}">\n{"".join(parts)}</g>\n{turned}'


def glow(name: str, at: Point, radius: float, inner: str, outer: str) -> str:
    """Defines the paint `url(#name)`."""
    return (
        f'<defs><radialGradient id="{name}" gradientUnits="userSpaceOnUse" cx="{at.real:g}" cy="{at.imag:g}"'
        f' r="{radius:g}"><stop offset="0" stop-color="{inner}"/><stop offset="1" stop-color="{outer}"/>'
        "</radialGradient></defs>\n"
    )


def document(*parts: str, width: int = WIDTH, height: int = HEIGHT) -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
        f' viewBox="0 0 {width} {height}" fill-rule="nonzero"'
        ' stroke-linecap="round" stroke-linejoin="round">\n'
        f"{''.join(parts)}</svg>\n"
    )
