"""The pages that hold plain controls."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from qt_solitaire import solver
from qt_solitaire.i18n import tr
from qt_solitaire.odds.winnable import has_winnable_deals
from qt_solitaire.rules.catalogue import Catalogue
from qt_solitaire.rules.description import VEGAS
from qt_solitaire.store.settings import Settings
from qt_solitaire.window import formatting
from qt_solitaire.window.dialogs.labels import grade_labels, grade_note, has_scorings, scoring_labels
from qt_solitaire.window.dialogs.settings.form import Form, SwitchRow, labelled
from qt_solitaire.window.widgets.buttons import Button, Choices, Slider
from qt_solitaire.window.widgets.layouts import Part, Scroller, column, row, section
from qt_solitaire.window.widgets.style import em
from qt_solitaire.window.widgets.text import Note, Text


def _page(*sections: Part) -> QWidget:
    return Scroller(column(*sections, None, gap=14))


def game_page(catalogue: Catalogue, form: Form) -> QWidget:
    by_name: dict[str, list[Part]] = {}
    for option, games in catalogue.options().items():
        labels = [(rules.variant.value, tr(rules.variant.label)) for rules in games if rules.variant]
        note = tr("Each choice keeps its own game in progress.")
        by_name[tr(games[0].name)] = [form.choices(option.setting, tr(option.label), labels, note)]
    scored = ", ".join(dict.fromkeys(tr(game.name) for game in catalogue.outlines() if has_scorings(game)))
    by_name.setdefault(scored, []).extend(_scoring(form))
    safe = form.switch(
        "send_safe_cards",
        tr("Send safe cards up automatically"),
        tr("A card goes to its foundation when no column can need it."),
    )
    pick = form.switch(
        "pick_then_place",
        tr("Pick, then place"),
        tr("Click a card, then click where it should go. No dragging is needed."),
    )
    related = form.switch(
        "mark_related_cards",
        tr("Mark related cards"),
        tr(
            "Pointing at a card marks its twin and the cards that it could go on. Pointing at a foundation "
            "marks the cards that it needs next. Only face-up cards are marked, so this is no assist."
        ),
    )
    restart = Button(tr("Restart this deal"))
    restart.clicked.connect(form.restart_requested)
    return _page(
        section(tr("The game in play"), _dimming(form), restart, gap=8),
        section(tr("Every game"), safe, pick, related),
        *(section(name, *parts) for name, parts in by_name.items()),
    )


def _dimming(form: Form) -> QWidget:
    line = SwitchRow(tr("Dim cards that cannot move yet"))

    def show(settings: Settings) -> None:
        line.explain(tr("For {game}. Each game keeps its own choice.", game=tr(form.rules.name)))
        line.switch.setChecked(settings.dimming.get(form.rules.key, form.rules.table.dims))

    def choose(dims: bool) -> None:
        rules = form.rules
        others = {key: kept for key, kept in form.settings.dimming.items() if key != rules.key}
        form.change(dimming=others if dims == rules.table.dims else others | {rules.key: dims})

    form.follow(show)
    line.switch.clicked.connect(choose)
    return line


def _scoring(form: Form) -> list[Part]:
    scoring = form.choices(
        "scoring",
        tr("Scoring"),
        scoring_labels(),
        tr("A change applies from the next deal, or at once if you have not moved yet."),
    )
    balance = form.switch(
        "vegas_balance",
        tr("Running Vegas balance"),
        tr("Carries your winnings and losses from deal to deal."),
    )
    form.follow(lambda settings: balance.setEnabled(settings.scoring == VEGAS))
    return [scoring, balance]


def coach_page(form: Form) -> QWidget:
    deals = _deals(form)
    page = _page(deals, _advice(form))
    form.follow(lambda _: deals.setVisible(has_winnable_deals(form.rules)))
    return page


def _deals(form: Form) -> QWidget:
    label, note, grades = Text(), Note(), Choices(tr("Deal"), grade_labels())

    def show_grade(settings: Settings) -> None:
        grade = settings.grades.get(form.rules.standard.game, "")
        label.setText(tr("New deals of {game}", game=form.rules.title))
        note.setText(grade_note(grade))
        grades.select(grade)

    def pick_grade(grade: str) -> None:
        wanted = form.settings.grades | {form.rules.standard.game: grade}
        form.change(grades={game: grade for game, grade in wanted.items() if grade})

    form.follow(show_grade)
    grades.picked.connect(pick_grade)
    deals = QWidget()
    deals.setLayout(section(tr("Deals"), column(label, note, grades, gap=3)))
    return deals


def _advice(form: Form) -> Part:
    advice: list[QWidget] = [
        form.switch(
            "live_verdict",
            tr("Always show whether I can still win"),
            tr("The solver looks again after each move. A win then counts as assisted."),
        ),
    ]
    if not solver.available():
        for line in advice:
            line.setEnabled(False)
        missing = tr("The solver is missing, so this has no effect. Winnable deals work without it.")
        advice.insert(0, Text(missing, bold=True))
    return section(tr("Advice"), *advice)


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
