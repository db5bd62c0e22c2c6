"""Rewrites the parts of SVG that QtSvg draws wrongly: symbols and clip paths."""

import re
from xml.etree import ElementTree

_SVG = "http://www.w3.org/2000/svg"
_XLINK = "http://www.w3.org/1999/xlink"
_CLIP_IN_STYLE = re.compile(r"clip-path\s*:\s*([^;]*)")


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


def _symbols_to_groups(root: ElementTree.Element) -> None:
    """QtSvg ignores the size that a `use` gives to a `symbol`."""
    symbols = {f"#{each.get('id')}": each for each in root.iterfind(f".//{{{_SVG}}}symbol[@viewBox]")}
    for use in root.iter(f"{{{_SVG}}}use"):
        symbol = symbols.get(use.get(f"{{{_XLINK}}}href") or use.get("href", ""))
        if symbol is not None:
            use.set("transform", f"{use.get('transform', '')} {_fit(use, symbol)}".strip())
    for symbol in symbols.values():
        symbol.tag = f"{{{_SVG}}}g"


def _clips_to_masks(root: ElementTree.Element) -> None:
    """QtSvg ignores a clip path, but a mask of the same shape in white has the same effect."""
    masks = set()
    for clip in list(root.iter(f"{{{_SVG}}}clipPath")):
        name, units = clip.get("id", ""), clip.get("clipPathUnits", "userSpaceOnUse")
        shapes = ElementTree.Element(f"{{{_SVG}}}g", transform=clip.get("transform", ""))
        for shape in clip:
            shape.set("style", f"fill:#fff;stroke:none;fill-rule:{shape.get('clip-rule', 'nonzero')}")
            for paint in ("fill", "stroke", "opacity", "fill-opacity"):
                shape.attrib.pop(paint, None)
            shapes.append(shape)
        clip.tag, clip.attrib, clip[:] = f"{{{_SVG}}}mask", {"id": name, "maskContentUnits": units}, [shapes]
        masks.add(f"url(#{name})")
    for element in root.iter():
        in_style = _CLIP_IN_STYLE.search(element.get("style", ""))
        clip_path = in_style[1].strip() if in_style else element.get("clip-path", "")
        if clip_path in masks and "mask" not in element.attrib:
            element.set("mask", clip_path)


def for_qt(source: bytes) -> bytes:
    """The same drawing; or `source` itself, for Qt to judge, if it cannot be rewritten."""
    try:
        root = ElementTree.fromstring(source)
        _symbols_to_groups(root)
        _clips_to_masks(root)
        ElementTree.register_namespace("", _SVG)
        ElementTree.register_namespace("xlink", _XLINK)
        return ElementTree.tostring(root, encoding="unicode").encode()
    except (ElementTree.ParseError, ValueError, LookupError, ZeroDivisionError, RecursionError):
        return source
