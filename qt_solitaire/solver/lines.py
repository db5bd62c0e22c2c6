from qt_solitaire.rules.engine import apply_all
Win=finer=None
def replayed(position,line):
    assert apply_all(position,line).won
