"""Rewrites SVG symbols as plain groups: QtSvg ignores the size that a `use` gives to a `symbol`."""

from xml.etree import ElementTree

_SVG = "http://www.w3.org/2000/svg"
_XLINK = "http://www.w3.org/1999/xlink"


def _fit(use: ElementTree.Element, symbol: ElementTree.Element) -> str:
    left, top, across, down = map(float, symbol.attrib["viewBox"].replace(",", " ").split())
    x, y = float(use.attrib.pop("x", 0)), float(use.attrib.pop("y", 0))
    width, height = float(use.attrib.pop("width", across)), float(use.attrib.pop("height", down))
    scale_x, scale_y = width / across, height / down
    alignment = symbol.get("preserveAspectRatio", "xMidYMid")
    if alignment != "none":
        scale_x = scale_y = min(scale_x, scale_y)
        shares = {"Min": 0, "Mid": 0.5, "Max": 1}
        x += (width - across * scale_x) * shares[alignment[1:4]]
        y += (height - down * scale_y) * shares[alignment[5:8]]
    return f"translate({x} {y}) scale({scale_x} {scale_y}) translate({-left} {-top})"


def without_symbols(source: bytes) -> bytes:
    """The same drawing; or `source` itself, for Qt to judge, if it cannot be rewritten."""
    try:
        root = ElementTree.fromstring(source)
        symbols = {f"#{each.get('id')}": each for each in root.iterfind(f".//{{{_SVG}}}symbol[@viewBox]")}
        for use in root.iter(f"{{{_SVG}}}use"):
            symbol = symbols.get(use.get(f"{{{_XLINK}}}href") or use.get("href", ""))
            if symbol is not None:
                use.set("transform", f"{use.get('transform', '')} {_fit(use, symbol)}".strip())
        for symbol in symbols.values():
            symbol.tag = f"{{{_SVG}}}g"
        ElementTree.register_namespace("", _SVG)
        ElementTree.register_namespace("xlink", _XLINK)
        return ElementTree.tostring(root, encoding="unicode").encode()
    except (ElementTree.ParseError, ValueError, LookupError, ZeroDivisionError, RecursionError):
        return source
