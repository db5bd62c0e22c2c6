"""The pages that hold plain controls."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from qt_solitaire import solver
from qt_solitaire.i18n import tr
from qt_solitaire.odds.winnable import has_winnable_deals
from qt_solitaire.play.boards import has_runs
from qt_solitaire.rules.catalogue import Catalogue
from qt_solitaire.rules.description import STANDARD, VEGAS
from qt_solitaire.rules.safety import has_safe_cards
from qt_solitaire.store.settings import Settings
from qt_solitaire.window import formatting
from qt_solitaire.window.dialogs.labels import grade_labels, grade_note, has_scorings, scoring_labels
from qt_solitaire.window.dialogs.settings.form import Form, SwitchRow, labelled
from qt_solitaire.window.habits import auto_plays, wanted_grades
from qt_solitaire.window.widgets.buttons import Button, Choices, Slider
from qt_solitaire.window.widgets.layouts import Part, Scroller, column, row, section
from qt_solitaire.window.widgets.style import em
from qt_solitaire.window.widgets.text import Note, Text

_CUMULATIVE = "cumulative"


def _page(*sections: Part) -> QWidget:
    return Scroller(column(*sections, None, gap=14))


def game_page(catalogue: Catalogue, form: Form) -> QWidget:
    by_name: dict[str, list[Part]] = {}
    for option, games in catalogue.options().items():
        labels = [(rules.variant.value, tr(rules.variant.label)) for rules in games if rules.variant]
        note = tr("Each choice keeps its own game in progress.")
        by_name[tr(games[0].name)] = [form.choices(option.setting, tr(option.label), labels, note)]
    scored = ", ".join(dict.fromkeys(tr(game.name) for game in catalogue.outlines() if has_scorings(game)))
    by_name.setdefault(scored, []).append(_scoring(form))
    return _page(
        section(tr("Every game"), *_for_every_game(form)),
        _game_in_play(form),
        *(section(name, *parts) for name, parts in by_name.items()),
    )


def _for_every_game(form: Form) -> list[Part]:
    winnable = tr("Every new deal can be won if you find the right moves. Not with Vegas scoring.")
    if not solver.available():
        winnable += " " + tr("In this copy, that holds only for the best-known games.")
    return [
        form.switch("winnable_only", tr("Winnable deals only"), winnable),
        form.switch(
            "auto_finish",
            tr("Finish automatically"),
            tr("Plays the last cards for you once the win is certain."),
        ),
        form.switch("allow_undo", tr("Allow undo"), tr("Switch this off to make every move final.")),
        form.switch(
            "pick_then_place",
            tr("Pick, then place"),
            tr("Click a card, then click where it should go. No dragging is needed."),
        ),
        form.switch(
            "mark_related_cards",
            tr("Mark related cards"),
            tr("Point at a card to see the cards that it could go on. This does not count as a hint."),
        ),
    ]


def _game_in_play(form: Form) -> QWidget:
    auto_play = SwitchRow(
        tr("Auto-play"), tr("Moves cards to the foundations as soon as you no longer need them.")
    )
    auto_play.switch.clicked.connect(
        lambda on: form.change(auto_play=form.settings.auto_play | {form.rules.standard.key: on})
    )
    runs = form.switch(
        "board_runs",
        tr("Play board after board"),
        tr("A cleared board leads to the next, and the scores add up until you lose one."),
    )
    restart = Button(tr("Restart this deal"))
    restart.clicked.connect(form.restart_requested)
    heading, grades, part = Text(bold=True), _grades(form), QWidget()
    part.setLayout(
        section(tr("The game in play"), heading, grades, auto_play, runs, _dimming(form), restart, gap=8)
    )

    def show(settings: Settings) -> None:
        heading.setText(form.rules.title)
        auto_play.switch.setChecked(auto_plays(settings, form.rules))
        for line, applies in ((grades, has_winnable_deals), (auto_play, has_safe_cards), (runs, has_runs)):
            line.setVisible(applies(form.rules))

    form.follow(show)
    return part


def _dimming(form: Form) -> QWidget:
    line = SwitchRow(tr("Dim cards that cannot move yet"))

    def choose(dims: bool) -> None:
        rules = form.rules
        others = {key: kept for key, kept in form.settings.dimming.items() if key != rules.key}
        form.change(dimming=others if dims == rules.table.dims else others | {rules.key: dims})

    form.follow(
        lambda settings: line.switch.setChecked(settings.dimming.get(form.rules.key, form.rules.table.dims))
    )
    line.switch.clicked.connect(choose)
    return line


def _grades(form: Form) -> QWidget:
    note, grades = Note(), Choices(tr("New deals"), grade_labels())

    def show_grade(settings: Settings) -> None:
        note.setText(grade_note(bool(wanted_grades(settings, form.rules))))
        grades.select(settings.grades.get(form.rules.standard.game, ""))

    def pick_grade(grade: str) -> None:
        wanted = form.settings.grades | {form.rules.standard.game: grade}
        form.change(grades={game: grade for game, grade in wanted.items() if grade})

    form.follow(show_grade)
    grades.picked.connect(pick_grade)
    deals = QWidget()
    deals.setLayout(column(Text(tr("New deals")), note, grades, gap=3))
    return deals


def _scoring(form: Form) -> Part:
    choices = Choices(tr("Scoring"), [*scoring_labels(), (_CUMULATIVE, tr("Vegas, cumulative"))])

    def show(settings: Settings) -> None:
        choices.select(
            _CUMULATIVE if settings.scoring == VEGAS and settings.vegas_balance else settings.scoring
        )

    def pick(choice: str) -> None:
        if choice == STANDARD:
            form.change(scoring=STANDARD)
        else:
            form.change(scoring=VEGAS, vegas_balance=choice == _CUMULATIVE)

    form.follow(show)
    choices.picked.connect(pick)
    note = tr(
        "Vegas plays for pretend money. Cumulative carries it from deal to deal. "
        "A game that you have begun keeps its scoring."
    )
    choices.setAccessibleDescription(note)
    return labelled(tr("Scoring"), note, choices)


def sound_page(form: Form) -> QWidget:
    slider, level = Slider(tr("Volume")), Text()
    slider.setMaximum(100)
    slider.setSingleStep(5)
    level.setWordWrap(False)
    level.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    level.setMinimumWidth(em(level, 3))

    def show_volume(settings: Settings) -> None:
        slider.setValue(settings.volume)
        level.setText(tr("{percent}%", percent=formatting.number(settings.volume)))

    def slide(volume: int) -> None:
        if volume != form.settings.volume:
            form.change(volume=volume, muted=False)
            if not slider.isSliderDown():
                form.sample_requested.emit()

    form.follow(show_volume)
    slider.valueChanged.connect(slide)
    slider.sliderReleased.connect(form.sample_requested)
    volume = labelled(tr("Volume"), "", row(slider, level, grow=slider))
    return _page(section(tr("Sound effects"), volume, form.switch("muted", tr("Mute"))))
