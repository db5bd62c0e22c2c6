"""Puts each king, queen and jack together."""

from collections.abc import Callable
from dataclasses import dataclass

from qt_solitaire.table.art.inks import NICHES
from resources.generators.art.courts import hair, heads, headwear, regalia, robes
from resources.generators.art.courts.hair import AUBURN, BLOND, BROWN, GREY, RAVEN, WHITE
from resources.generators.art.courts.paint import (
    BLUE,
    CORAL,
    IVORY,
    NAVY,
    OCHRE,
    PINE,
    RED,
    SLATE,
    TEAL,
    VIOLET,
    WINE,
    Livery,
)
from resources.generators.art.geometry import box, polar, polyline
from resources.generators.art.suits import CLUBS, DIAMONDS, HEARTS, SPADES, sign
from resources.generators.art.svg import both_ways, fill, group, line

JACK, QUEEN, KING = 11, 12, 13
_LIVERIES = {
    CLUBS: Livery(TEAL, PINE, VIOLET, *NICHES[CLUBS]),
    DIAMONDS: Livery(CORAL, WINE, PINE, *NICHES[DIAMONDS]),
    HEARTS: Livery(RED, WINE, NAVY, *NICHES[HEARTS]),
    SPADES: Livery(BLUE, NAVY, RED, *NICHES[SPADES]),
}
_BLUE_EYES, _BROWN_EYES, _GREEN_EYES = "#4a7fc0", "#80502c", "#3f8a68"
_HEAD = -104j
_HEAD_SCALE = 1.1
_GRIP = 58 - 26j

Garment = Callable[[Livery], str]


@dataclass(frozen=True)
class Figure:
    """Layers from back to front. The head looks left and the hand is on the right, unless turned."""

    robe: Callable[[Livery, int, str], str]
    motif: str
    behind_head: str
    shoulders: tuple[Garment, ...]
    face: str
    collar: tuple[Garment, ...]
    hair: str
    headwear: Callable[[Livery, int], str]
    held: Garment
    head_turned: bool = False
    hand_turned: bool = False
    backdrop: tuple[Garment, ...] = ()
    tilt: float = 0


def _kings() -> dict[int, Figure]:
    return {
        SPADES: Figure(
            robes.swept_mantle,
            robes.SPARK,
            hair.far_side(GREY),
            (robes.pauldrons,),
            heads.man(_BLUE_EYES, GREY.brow, 2.6),
            (robes.high_collar,),
            hair.mane(GREY) + hair.forked_beard(GREY),
            headwear.spiked_crown,
            regalia.sword,
        ),
        HEARTS: Figure(
            robes.open_mantle,
            robes.LILY,
            hair.far_side(WHITE),
            (),
            heads.man(_BLUE_EYES, WHITE.brow, 2.8),
            (robes.high_collar, robes.chain),
            hair.mane(WHITE) + hair.long_beard(WHITE),
            headwear.arched_crown,
            regalia.heart_sceptre,
            head_turned=True,
        ),
        DIAMONDS: Figure(
            robes.swept_mantle,
            robes.BLOSSOM,
            "",
            (),
            heads.profile(_BROWN_EYES, BROWN.brow, 2.6),
            (robes.high_collar,),
            hair.profile_beard(BROWN) + hair.profile_mane(BROWN),
            headwear.battlement_crown,
            regalia.axe,
        ),
        CLUBS: Figure(
            robes.open_mantle,
            sign(CLUBS, 0, 9),
            hair.far_side(AUBURN),
            (robes.ermine_cape,),
            heads.man(_GREEN_EYES, AUBURN.brow, 2.6),
            (robes.high_collar,),
            hair.mane(AUBURN) + hair.curly_beard(AUBURN),
            headwear.leafy_crown,
            regalia.orb,
            head_turned=True,
        ),
    }


def _queens() -> dict[int, Figure]:
    neck = heads.bare_neck()
    plaits = hair.plait(AUBURN, "M24 10C28 28 24 44 27 58", TEAL) + hair.plait(
        AUBURN, "M-25 14C-27 28 -23 44 -24 58", TEAL
    )
    return {
        SPADES: Figure(
            robes.gown,
            robes.LILY,
            hair.veil(BLUE, NAVY),
            (),
            neck + heads.woman(_BLUE_EYES, RAVEN.brow, "#a8233f"),
            (robes.neckline,),
            hair.parting(RAVEN) + hair.earring(),
            headwear.halo_tiara,
            regalia.lily_sceptre,
            head_turned=True,
        ),
        HEARTS: Figure(
            robes.gown,
            sign(HEARTS, 0, 8),
            hair.far_tresses(BLOND),
            (robes.puffed_sleeves,),
            neck + heads.woman(_BLUE_EYES, BLOND.brow, "#dc4a60"),
            (robes.neckline,),
            hair.tresses(BLOND) + hair.parting(BLOND),
            headwear.suit_tiara,
            regalia.rose,
            head_turned=True,
            tilt=-4,
        ),
        DIAMONDS: Figure(
            robes.open_mantle,
            robes.SPARK,
            hair.coil(BROWN, -23 + 6j, 9, RED),
            (),
            neck + heads.woman(_BROWN_EYES, BROWN.brow, RED),
            (robes.neckline,),
            hair.parting(BROWN) + hair.coil(BROWN, 27 + 6j, 10.5, RED),
            headwear.pearl_tiara,
            regalia.fan,
            backdrop=(robes.lace_collar,),
        ),
        CLUBS: Figure(
            robes.swept_mantle,
            robes.BLOSSOM,
            hair.veil(IVORY, SLATE) + hair.far_bob(AUBURN),
            (),
            neck + heads.woman(_GREEN_EYES, AUBURN.brow, "#d95f52"),
            (robes.neckline,),
            plaits + hair.parting(AUBURN),
            headwear.lily_tiara,
            regalia.daisies,
            tilt=3,
        ),
    }


def _jacks() -> dict[int, Figure]:
    curls = (29 - 10j, 32 + 1j, 31 + 12j, 20 - 13j, 22 - 2j, 23 + 19j, 22 + 9j)
    return {
        SPADES: Figure(
            robes.doublet,
            robes.LILY,
            "",
            (robes.pauldrons,),
            heads.profile(_BLUE_EYES, BROWN.brow, 2),
            (robes.high_collar,),
            hair.profile_mane(BLOND),
            headwear.helmet,
            regalia.spear,
            head_turned=True,
        ),
        HEARTS: Figure(
            robes.swept_mantle,
            robes.SPARK,
            "",
            (robes.puffed_sleeves,),
            heads.profile(_BROWN_EYES, AUBURN.brow, 2),
            (robes.falling_collar,),
            hair.profile_mane(AUBURN),
            headwear.beret,
            regalia.laurel,
            hand_turned=True,
        ),
        DIAMONDS: Figure(
            robes.doublet,
            sign(DIAMONDS, 0, 9),
            hair.ringlets(RAVEN, -23 - 11j, -24 + 0j, -22 + 11j),
            (robes.puffed_sleeves,),
            heads.man(_BROWN_EYES, RAVEN.brow, 2, heads.YOUNG_JAW),
            (robes.ruff,),
            hair.ringlets(RAVEN, *curls) + hair.thin_moustache(RAVEN),
            headwear.tall_cap,
            regalia.pennant,
            head_turned=True,
        ),
        CLUBS: Figure(
            robes.doublet,
            robes.BLOSSOM,
            hair.far_bob(BROWN),
            (),
            heads.man(_GREEN_EYES, BROWN.brow, 2.2, heads.YOUNG_JAW),
            (robes.falling_collar,),
            hair.fringe(BROWN) + hair.bob(BROWN),
            headwear.hunting_cap,
            regalia.arrow,
            head_turned=True,
        ),
    }


def _niche(livery: Livery) -> str:
    arch = box(-68, -163, 68, 163, 68)
    hub = -95j
    rays = "".join(
        polyline([hub, hub + polar(63, a - 3.75), hub + polar(63, a + 3.75)], True)
        for a in range(-210, 31, 15)
    )
    return line(arch, OCHRE, 1.6, inside=livery.niche) + both_ways("rays", fill(rays, livery.rays), about=0)


def figure(suit: int, rank: int, double_headed: bool = True) -> str:
    """The figure in its niche, centred on the origin."""
    person = {KING: _kings, QUEEN: _queens, JACK: _jacks}[rank]()[suit]
    livery = _LIVERIES[suit]

    def layer(name: str, *parts: str) -> str:
        return both_ways(name, *parts, about=0) if double_headed else "".join(parts)

    def head(*parts: str) -> str:
        return group(*parts, at=_HEAD, scale=_HEAD_SCALE, turn=person.tilt)

    def worn(garments: tuple[Garment, ...]) -> str:
        return "".join(garment(livery) for garment in garments)

    behind = group(worn(person.backdrop), head(person.behind_head), flip=person.head_turned)
    upper = group(
        worn(person.shoulders),
        head(person.face),
        worn(person.collar),
        head(person.hair, person.headwear(livery, suit)),
        flip=person.head_turned,
    )
    arm = group(group(person.held(livery), regalia.hand(livery), at=_GRIP), flip=person.hand_turned)
    return "".join(
        (
            _niche(livery),
            layer("behind", behind),
            group(person.robe(livery, suit, person.motif), flip=person.hand_turned),
            layer("figure", upper, arm),
        )
    )
