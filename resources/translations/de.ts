<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. No native speaker has checked it. -->
<TS version="2.1" language="de" sourcelanguage="en_GB">
<context>
    <name>Solitaire</name>
    <message>
        <source>Something went wrong, and the details could not be written to {file}</source>
        <extracomment>app/crash_log.py</extracomment>
        <translation>Etwas ist schiefgegangen, und die Einzelheiten ließen sich nicht in {file} schreiben</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>exercises/challenges.py, rules/grades.py</extracomment>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>exercises/challenges.py, rules/grades.py</extracomment>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>exercises/challenges.py, rules/grades.py</extracomment>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Daily deals are proven winnable under standard scoring only</source>
        <extracomment>deals/daily.py</extracomment>
        <translation>Tagespartien sind nur bei Standardwertung nachweislich gewinnbar</translation>
    </message>
    <message>
        <source>This game is as long as a game can be</source>
        <extracomment>play/game.py</extracomment>
        <translation>Länger kann eine Partie nicht werden</translation>
    </message>
    <message>
        <source>larger than the limit of {limit} MB</source>
        <extracomment>records/json_values.py, store/exchange/export_reader.py, store/settings/settings_text.py</extracomment>
        <translation>größer als die erlaubten {limit} MB</translation>
    </message>
    <message>
        <source>nested deeper than the limit of {limit}</source>
        <extracomment>records/json_values.py</extracomment>
        <translation>tiefer verschachtelt als die erlaubten {limit} Ebenen</translation>
    </message>
    <message>
        <source>not text in UTF-8 or UTF-16</source>
        <extracomment>records/values.py, rules/game_file.py, store/settings/settings_text.py</extracomment>
        <translation>kein Text in UTF-8 oder UTF-16</translation>
    </message>
    <message>
        <source>not valid JSON at line {line}, column {column}: {cause}</source>
        <extracomment>records/values.py</extracomment>
        <translation>ungültiges JSON in Zeile {line}, Spalte {column}: {cause}</translation>
    </message>
    <message>
        <source>{key}: given twice, with different values</source>
        <extracomment>records/json_values.py, records/values.py, store/settings/settings_text.py, store/settings/values.py</extracomment>
        <translation>{key}: zweimal angegeben, mit verschiedenen Werten</translation>
    </message>
    <message>
        <source>{value} is not a number that a record can hold</source>
        <extracomment>records/json_values.py</extracomment>
        <translation>{value} ist keine Zahl, die in einer Aufzeichnung stehen kann</translation>
    </message>
    <message>
        <source>Draw from the stock</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Vom Talon ziehen</translation>
    </message>
    <message>
        <source>Move the {card} to a foundation</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>{card} auf einen Zielstapel legen</translation>
    </message>
    <message>
        <source>It wins the game</source>
        <extracomment>play/reasons/__init__.py</extracomment>
        <translation>Das gewinnt die Partie</translation>
    </message>
    <message>
        <source>It turns up a card</source>
        <extracomment>play/reasons/gains.py</extracomment>
        <translation>Das deckt eine Karte auf</translation>
    </message>
    <message>
        <source>It empties a column</source>
        <extracomment>play/reasons/gains.py</extracomment>
        <translation>Das leert eine Spalte</translation>
    </message>
    <message>
        <source>It brings other cards within reach</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Das macht andere Karten erreichbar</translation>
    </message>
    <message>
        <source>It frees the {card}</source>
        <extracomment>play/reasons/cards.py, play/reasons/grids.py</extracomment>
        <translation>Dadurch wird {card} frei</translation>
    </message>
    <message>
        <source>It builds up a foundation</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Das baut einen Zielstapel weiter auf</translation>
    </message>
    <message>
        <source>It brings a card into play</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Das bringt eine Karte ins Spiel</translation>
    </message>
    <message>
        <source>It prepares a later move</source>
        <extracomment>play/reasons/effects.py, play/reasons/grids.py</extracomment>
        <translation>Das bereitet einen späteren Zug vor</translation>
    </message>
    <message>
        <source>It prepares a place for the {card}</source>
        <extracomment>play/reasons/cards.py</extracomment>
        <translation>Dadurch bekommt {card} einen Platz</translation>
    </message>
    <message>
        <source>cannot read {file}: {cause}</source>
        <extracomment>records/files.py</extracomment>
        <translation>{file} lässt sich nicht lesen: {cause}</translation>
    </message>
    <message>
        <source>standard input is closed</source>
        <extracomment>records/files.py</extracomment>
        <translation>die Standardeingabe ist geschlossen</translation>
    </message>
    <message>
        <source>record {name} (line {line}): {cause}</source>
        <extracomment>records/files.py</extracomment>
        <translation>Aufzeichnung {name} (Zeile {line}): {cause}</translation>
    </message>
    <message>
        <source>a record is a JSON object, not {value}</source>
        <extracomment>records/record.py</extracomment>
        <translation>eine Aufzeichnung ist ein JSON-Objekt, nicht {value}</translation>
    </message>
    <message>
        <source>version: {value} is not a version number</source>
        <extracomment>records/record.py, store/exchange/export_reader.py</extracomment>
        <translation>version: {value} ist keine Versionsnummer</translation>
    </message>
    <message>
        <source>version: {found} is newer than this program reads ({known}); update Qt Solitaire</source>
        <extracomment>records/record.py</extracomment>
        <translation>version: {found} ist neuer, als dieses Programm lesen kann ({known}); bitte Qt Solitaire aktualisieren</translation>
    </message>
    <message>
        <source>scoring: {value} is not standard or vegas</source>
        <extracomment>records/record.py</extracomment>
        <translation>scoring: {value} ist weder standard noch vegas</translation>
    </message>
    <message>
        <source>scoring: {game} has no {scoring} scoring</source>
        <extracomment>records/record.py</extracomment>
        <translation>scoring: für {game} gibt es die Wertung {scoring} nicht</translation>
    </message>
    <message>
        <source>deal: {value} is not a whole number from 1 to {largest}</source>
        <extracomment>records/record.py</extracomment>
        <translation>deal: {value} ist keine ganze Zahl von 1 bis {largest}</translation>
    </message>
    <message>
        <source>{key}: does not agree with deal {number}</source>
        <extracomment>records/record.py</extracomment>
        <translation>{key}: passt nicht zu Verteilung {number}</translation>
    </message>
    <message>
        <source>tableau: needs {wanted} columns, not {found}</source>
        <extracomment>records/piles.py</extracomment>
        <translation>tableau: braucht {wanted} Spalten, nicht {found}</translation>
    </message>
    <message>
        <source>{key}: must be a list, not {value}</source>
        <extracomment>records/values.py</extracomment>
        <translation>{key}: muss eine Liste sein, nicht {value}</translation>
    </message>
    <message numerus="yes">
        <source>{key}: needs {n} card, not {found}</source>
        <extracomment>records/piles.py
Plural: {key}: needs {n} cards, not {found}</extracomment>
        <translation>
            <numerusform>{key}: braucht {n} Karte, nicht {found}</numerusform>
            <numerusform>{key}: braucht {n} Karten, nicht {found}</numerusform>
        </translation>
    </message>
    <message>
        <source>{key}: {value} is not a card such as AS or TH</source>
        <extracomment>records/values.py</extracomment>
        <translation>{key}: {value} ist keine Karte wie AS oder TH</translation>
    </message>
    <message>
        <source>moves: more than the limit of {limit}</source>
        <extracomment>records/record.py</extracomment>
        <translation>moves: mehr als die erlaubten {limit}</translation>
    </message>
    <message>
        <source>move {number} ({move}): {cause}</source>
        <extracomment>records/layouts/solutions.py, records/record.py</extracomment>
        <translation>Zug {number} ({move}): {cause}</translation>
    </message>
    <message>
        <source>ace</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>Ass</translation>
    </message>
    <message>
        <source>two</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>Zwei</translation>
    </message>
    <message>
        <source>three</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>Drei</translation>
    </message>
    <message>
        <source>four</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>Vier</translation>
    </message>
    <message>
        <source>five</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>Fünf</translation>
    </message>
    <message>
        <source>six</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>Sechs</translation>
    </message>
    <message>
        <source>seven</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>Sieben</translation>
    </message>
    <message>
        <source>eight</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>Acht</translation>
    </message>
    <message>
        <source>nine</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>Neun</translation>
    </message>
    <message>
        <source>ten</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>Zehn</translation>
    </message>
    <message>
        <source>jack</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>Bube</translation>
    </message>
    <message>
        <source>queen</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>Dame</translation>
    </message>
    <message>
        <source>king</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>König</translation>
    </message>
    <message>
        <source>clubs</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>diamonds</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>Karo</translation>
    </message>
    <message>
        <source>hearts</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>Herz</translation>
    </message>
    <message>
        <source>spades</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>Pik</translation>
    </message>
    <message>
        <source>{rank} of {suit}</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>{suit}-{rank}</translation>
    </message>
    <message>
        <source>Klondike</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml</extracomment>
        <translation>Klondike</translation>
    </message>
    <message>
        <source>Inquisitor</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Inquisitor</translation>
    </message>
    <message>
        <source>Quizzie</source>
        <extracomment>games/quizzie.toml</extracomment>
        <translation>Quizzie</translation>
    </message>
    <message>
        <source>Lady Jane</source>
        <extracomment>games/lady-jane.toml</extracomment>
        <translation>Lady Jane</translation>
    </message>
    <message>
        <source>The game is already won</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Die Partie ist schon gewonnen</translation>
    </message>
    <message>
        <source>The stock is empty</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Der Talon ist leer</translation>
    </message>
    <message>
        <source>This game has no {pile}</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>{pile} gibt es in diesem Spiel nicht</translation>
    </message>
    <message>
        <source>There is no card to move</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Dort liegt keine Karte</translation>
    </message>
    <message>
        <source>The pile does not hold that many cards</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>So viele Karten hat der Stapel nicht</translation>
    </message>
    <message>
        <source>A face-down card cannot move</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Eine verdeckte Karte lässt sich nicht bewegen</translation>
    </message>
    <message>
        <source>Only the top card of the waste can be played</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Nur die oberste Karte der Ablage ist spielbar</translation>
    </message>
    <message>
        <source>Only the top card of a foundation can come back</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Nur die oberste Karte eines Zielstapels darf zurück</translation>
    </message>
    <message>
        <source>A group moves only if it is in sequence and of one suit</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Eine Gruppe lässt sich nur bewegen, wenn sie eine lückenlose Folge einer Farbe ist</translation>
    </message>
    <message>
        <source>The stock must be empty before a redeal</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Die Ablage lässt sich erst wenden, wenn der Talon leer ist</translation>
    </message>
    <message>
        <source>There are no cards left to redeal</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Es sind keine Karten zum Wenden übrig</translation>
    </message>
    <message>
        <source>The card is already there</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Die Karte liegt schon dort</translation>
    </message>
    <message>
        <source>Cards cannot be put on the stock or the waste</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Auf Talon und Ablage darf keine Karte gelegt werden</translation>
    </message>
    <message>
        <source>A card cannot go from one foundation to another</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Eine Karte darf nicht von einem Zielstapel auf einen anderen</translation>
    </message>
    <message>
        <source>A foundation takes one card at a time</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Ein Zielstapel nimmt Karten nur einzeln an</translation>
    </message>
    <message>
        <source>Only an ace can start a foundation</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Ein Zielstapel beginnt mit einem Ass</translation>
    </message>
    <message>
        <source>A foundation builds up in one suit</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Ein Zielstapel wird in einer Farbe aufsteigend gebaut</translation>
    </message>
    <message>
        <source>Only a king can start an empty column</source>
        <extracomment>rules/parts/gap.py</extracomment>
        <translation>In eine leere Spalte darf nur ein König</translation>
    </message>
    <message>
        <source>Columns build down one rank at a time</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>In den Spalten wird immer der nächstniedrigere Wert angelegt</translation>
    </message>
    <message>
        <source>column {number}</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>Spalte {number}</translation>
    </message>
    <message>
        <source>foundation {number}</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>Zielstapel {number}</translation>
    </message>
    <message>
        <source>stock</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>Talon</translation>
    </message>
    <message>
        <source>waste</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>Ablage</translation>
    </message>
    <message>
        <source>The solver is missing: this copy was installed without a C++ compiler</source>
        <extracomment>solver/kernel.py</extracomment>
        <translation>Der Löser fehlt: Das Programm wurde ohne C++-Compiler installiert</translation>
    </message>
    <message>
        <source>Best time</source>
        <extracomment>window/dialogs/statistics/details.py, window/dialogs/statistics/overview.py</extracomment>
        <translation>Bestzeit</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Wenigste Züge</translation>
    </message>
    <message>
        <source>Best score</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Höchste Punktzahl</translation>
    </message>
    <message>
        <source>Best streak</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Längste Serie</translation>
    </message>
    <message>
        <source>the backup cannot be restored</source>
        <extracomment>store/database/database_file.py</extracomment>
        <translation>die Sicherung lässt sich nicht wiederherstellen</translation>
    </message>
    <message>
        <source>Qt Solitaire keeps its own data in this file</source>
        <extracomment>store/files.py</extracomment>
        <translation>in dieser Datei speichert Qt Solitaire seine eigenen Daten</translation>
    </message>
    <message>
        <source>an attempt is a JSON object, not {value}</source>
        <extracomment>store/exchange/export_reader.py</extracomment>
        <translation>eine Partie ist ein JSON-Objekt, nicht {value}</translation>
    </message>
    <message>
        <source>{key}: missing</source>
        <extracomment>store/exchange/export_entries.py, store/own_games.py</extracomment>
        <translation>{key}: fehlt</translation>
    </message>
    <message>
        <source>{key}: {value} is not a date written like {example}</source>
        <extracomment>store/exchange/export_entries.py</extracomment>
        <translation>{key}: {value} ist kein Datum der Form {example}</translation>
    </message>
    <message>
        <source>{key}: {value} is not valid here</source>
        <extracomment>store/exchange/export_entries.py</extracomment>
        <translation>{key}: {value} ist hier nicht gültig</translation>
    </message>
    <message>
        <source>{key}: does not agree with the record</source>
        <extracomment>store/exchange/export_entries.py</extracomment>
        <translation>{key}: passt nicht zur Aufzeichnung</translation>
    </message>
    <message>
        <source>the file is cut off</source>
        <extracomment>records/json_values.py, records/values.py, store/exchange/export_reader.py</extracomment>
        <translation>die Datei ist abgeschnitten</translation>
    </message>
    <message>
        <source>nested too deeply</source>
        <extracomment>store/exchange/export_reader.py, store/settings/settings_text.py</extracomment>
        <translation>zu tief verschachtelt</translation>
    </message>
    <message>
        <source>a number is too long</source>
        <extracomment>store/exchange/export_reader.py, store/settings/settings_text.py</extracomment>
        <translation>eine Zahl ist zu lang</translation>
    </message>
    <message>
        <source>line {line}: {cause}</source>
        <extracomment>store/exchange/export_reader.py, store/settings/settings_text.py</extracomment>
        <translation>Zeile {line}: {cause}</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <extracomment>store/exchange/export_reader.py, store/files.py</extracomment>
        <translation>das ist keine Datei</translation>
    </message>
    <message>
        <source>it holds more than {limit} attempts</source>
        <extracomment>store/exchange/export_reader.py</extracomment>
        <translation>die Datei enthält mehr als {limit} Partien</translation>
    </message>
    <message>
        <source>it comes from a newer Qt Solitaire; update this one first</source>
        <extracomment>store/exchange/export_reader.py</extracomment>
        <translation>die Datei stammt aus einem neueren Qt Solitaire; bitte zuerst aktualisieren</translation>
    </message>
    <message>
        <source>it is not a JSON export of Qt Solitaire&apos;s statistics</source>
        <extracomment>store/exchange/export_reader.py</extracomment>
        <translation>das ist kein JSON-Export der Statistik von Qt Solitaire</translation>
    </message>
    <message>
        <source>The file of saved games was missing, and has been restored from its backup.</source>
        <extracomment>store/database/recovery.py</extracomment>
        <translation>Die Datei mit den gespeicherten Partien fehlte und wurde aus der Sicherung wiederhergestellt.</translation>
    </message>
    <message>
        <source>The file of saved games was missing, and its backup could not be read.</source>
        <extracomment>store/database/recovery.py</extracomment>
        <translation>Die Datei mit den gespeicherten Partien fehlte, und ihre Sicherung ließ sich nicht lesen.</translation>
    </message>
    <message>
        <source>The file of saved games was damaged, and has been restored from its backup. The damaged file is kept as {file}.</source>
        <extracomment>store/database/recovery.py</extracomment>
        <translation>Die Datei mit den gespeicherten Partien war beschädigt und wurde aus der Sicherung wiederhergestellt. Die beschädigte Datei bleibt als {file} erhalten.</translation>
    </message>
    <message>
        <source>The file of saved games was damaged. What could be read is in use, and the file is kept as {file}.</source>
        <extracomment>store/database/recovery.py</extracomment>
        <translation>Die Datei mit den gespeicherten Partien war beschädigt. Was lesbar war, wird verwendet; die Datei bleibt als {file} erhalten.</translation>
    </message>
    <message>
        <source>Your settings come from a newer Qt Solitaire. Changes made now will not be kept.</source>
        <extracomment>store/settings/settings_file.py</extracomment>
        <translation>Ihre Einstellungen stammen aus einem neueren Qt Solitaire. Was Sie jetzt ändern, wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>Settings cannot be saved in {folder} ({cause}). They will be saved as soon as that is possible.</source>
        <extracomment>store/settings/settings_file.py</extracomment>
        <translation>In {folder} lassen sich die Einstellungen nicht speichern ({cause}). Sobald es wieder geht, werden sie gespeichert.</translation>
    </message>
    <message>
        <source>Royal</source>
        <extracomment>table/art/backs.py</extracomment>
        <translation>Königsblau</translation>
    </message>
    <message>
        <source>Crimson</source>
        <extracomment>table/art/backs.py</extracomment>
        <translation>Karmesin</translation>
    </message>
    <message>
        <source>Art deco</source>
        <extracomment>table/art/backs.py, window/dialogs/settings/themes_page.py</extracomment>
        <translation>Art déco</translation>
    </message>
    <message>
        <source>Waves</source>
        <extracomment>table/art/backs.py</extracomment>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>Midnight</source>
        <extracomment>table/art/backs.py, window/dialogs/settings/themes_page.py</extracomment>
        <translation>Mitternacht</translation>
    </message>
    <message>
        <source>Garden</source>
        <extracomment>table/art/backs.py, window/dialogs/settings/themes_page.py</extracomment>
        <translation>Garten</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <extracomment>table/art/backs.py</extracomment>
        <translation>Mosaik</translation>
    </message>
    <message>
        <source>Tartan</source>
        <extracomment>table/art/backs.py</extracomment>
        <translation>Tartan</translation>
    </message>
    <message>
        <source>There is no card back called {name}.</source>
        <extracomment>table/art/backs.py</extracomment>
        <translation>Es gibt keine Rückseite namens {name}.</translation>
    </message>
    <message>
        <source>{file} is not a PNG, JPEG, WebP, GIF, BMP or TIFF picture.</source>
        <extracomment>table/art/pictures.py</extracomment>
        <translation>{file} ist kein Bild im Format PNG, JPEG, WebP, GIF, BMP oder TIFF.</translation>
    </message>
    <message>
        <source>{file} is too large: the limit is {limit} megapixels.</source>
        <extracomment>table/art/pictures.py</extracomment>
        <translation>{file} ist zu groß: Erlaubt sind {limit} Megapixel.</translation>
    </message>
    <message>
        <source>The picture {file} is damaged.</source>
        <extracomment>table/art/pictures.py</extracomment>
        <translation>Das Bild {file} ist beschädigt.</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>table/art/decks.py, window/dialogs/settings/themes_page.py</extracomment>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Large print</source>
        <extracomment>table/art/decks.py, window/dialogs/settings/themes_page.py</extracomment>
        <translation>Großdruck</translation>
    </message>
    <message>
        <source>There is no deck called {name}.</source>
        <extracomment>table/art/decks.py</extracomment>
        <translation>Es gibt kein Kartenblatt namens {name}.</translation>
    </message>
    <message>
        <source>Green</source>
        <extracomment>table/art/felt.py</extracomment>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Teal</source>
        <extracomment>table/art/felt.py</extracomment>
        <translation>Petrol</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>table/art/felt.py</extracomment>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Burgundy</source>
        <extracomment>table/art/felt.py</extracomment>
        <translation>Weinrot</translation>
    </message>
    <message>
        <source>Plum</source>
        <extracomment>table/art/felt.py</extracomment>
        <translation>Pflaume</translation>
    </message>
    <message>
        <source>Charcoal</source>
        <extracomment>table/art/felt.py</extracomment>
        <translation>Anthrazit</translation>
    </message>
    <message>
        <source>Sand</source>
        <extracomment>table/art/felt.py</extracomment>
        <translation>Sand</translation>
    </message>
    <message>
        <source>High contrast</source>
        <extracomment>table/art/felt.py, window/dialogs/settings/themes_page.py</extracomment>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>There is no table called {name}.</source>
        <extracomment>table/art/felt.py</extracomment>
        <translation>Es gibt keinen Tisch namens {name}.</translation>
    </message>
    <message>
        <source>The file {file} does not exist.</source>
        <extracomment>table/art/files.py</extracomment>
        <translation>Die Datei {file} existiert nicht.</translation>
    </message>
    <message>
        <source>{file} is not a file.</source>
        <extracomment>table/art/files.py</extracomment>
        <translation>{file} ist keine Datei.</translation>
    </message>
    <message>
        <source>{file} cannot be read: {cause}.</source>
        <extracomment>table/art/files.py</extracomment>
        <translation>{file} lässt sich nicht lesen: {cause}.</translation>
    </message>
    <message>
        <source>{file} is too large: the limit is {limit} MB.</source>
        <extracomment>table/art/files.py</extracomment>
        <translation>{file} ist zu groß: Erlaubt sind {limit} MB.</translation>
    </message>
    <message>
        <source>{file} is empty.</source>
        <extracomment>table/art/files.py</extracomment>
        <translation>{file} ist leer.</translation>
    </message>
    <message>
        <source>{name} (KDE)</source>
        <extracomment>table/art/installed.py</extracomment>
        <translation>{name} (KDE)</translation>
    </message>
    <message>
        <source>{name} (GNOME)</source>
        <extracomment>table/art/installed.py</extracomment>
        <translation>{name} (GNOME)</translation>
    </message>
    <message>
        <source>{file} is too large: it unpacks to more than {limit} MB.</source>
        <extracomment>table/art/installed.py</extracomment>
        <translation>{file} ist zu groß: Entpackt sind es mehr als {limit} MB.</translation>
    </message>
    <message>
        <source>{file} is damaged and cannot be unpacked.</source>
        <extracomment>table/art/installed.py</extracomment>
        <translation>{file} ist beschädigt und lässt sich nicht entpacken.</translation>
    </message>
    <message>
        <source>{file} is not an SVG drawing that can be read.</source>
        <extracomment>table/art/installed.py</extracomment>
        <translation>{file} ist keine lesbare SVG-Zeichnung.</translation>
    </message>
    <message>
        <source>{file} is not a KDE or GNOME deck: it holds no cards.</source>
        <extracomment>table/art/installed.py</extracomment>
        <translation>{file} ist kein Kartenblatt für KDE oder GNOME: Die Datei enthält keine Karten.</translation>
    </message>
    <message>
        <source>{file} is not a whole deck: it lacks {card}.</source>
        <extracomment>table/art/installed.py</extracomment>
        <translation>{file} ist kein vollständiges Kartenblatt: {card} fehlt.</translation>
    </message>
    <message>
        <source>The cards in {file} do not have the shape of playing cards.</source>
        <extracomment>table/art/installed.py</extracomment>
        <translation>Die Karten in {file} haben nicht die Form von Spielkarten.</translation>
    </message>
    <message>
        <source>The cards in {file} come out blank when drawn.</source>
        <extracomment>table/art/installed.py</extracomment>
        <translation>Die Karten in {file} bleiben beim Zeichnen leer.</translation>
    </message>
    <message>
        <source>That card has nowhere to go</source>
        <extracomment>play/click.py</extracomment>
        <translation>Diese Karte passt nirgends</translation>
    </message>
    <message>
        <source>Picked up {card}</source>
        <extracomment>table/input/selection.py</extracomment>
        <translation>{card} aufgenommen</translation>
    </message>
    <message>
        <source>Put back</source>
        <extracomment>table/input/selection.py</extracomment>
        <translation>Zurückgelegt</translation>
    </message>
    <message>
        <source>Card table</source>
        <extracomment>table/view.py</extracomment>
        <translation>Kartentisch</translation>
    </message>
    <message numerus="yes">
        <source>{n} card</source>
        <extracomment>rules/questions.py, table/accessibility/speech.py
Plural: {n} cards</extracomment>
        <translation>
            <numerusform>{n} Karte</numerusform>
            <numerusform>{n} Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, {pile}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>{card}, {pile}</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>leer</translation>
    </message>
    <message numerus="yes">
        <source>{n} face down</source>
        <extracomment>table/accessibility/speech.py
Plural: {n} face down</extracomment>
        <translation>
            <numerusform>{n} verdeckt</numerusform>
            <numerusform>{n} verdeckt</numerusform>
        </translation>
    </message>
    <message>
        <source>Drew {card}. Under it: {cards}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>{card} gezogen. Darunter: {cards}</translation>
    </message>
    <message>
        <source>Drew {card}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>{card} gezogen</translation>
    </message>
    <message>
        <source>Moved {card} to {pile}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>{card} auf {pile} gelegt</translation>
    </message>
    <message numerus="yes">
        <source>Moved {card} and {n} more card to {pile}</source>
        <extracomment>table/accessibility/speech.py
Plural: Moved {card} and {n} more cards to {pile}</extracomment>
        <translation>
            <numerusform>{card} und {n} weitere Karte auf {pile} gelegt</numerusform>
            <numerusform>{card} und {n} weitere Karten auf {pile} gelegt</numerusform>
        </translation>
    </message>
    <message>
        <source>Turned up {card}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>{card} aufgedeckt</translation>
    </message>
    <message>
        <source>The waste shows {card}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Auf der Ablage liegt {card}</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <extracomment>window/actions.py</extracomment>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>New deal</source>
        <extracomment>window/actions.py, window/controllers/overlays.py</extracomment>
        <translation>Neu geben</translation>
    </message>
    <message>
        <source>Choose a game…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Spiel wählen…</translation>
    </message>
    <message>
        <source>Play a deal by number…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Verteilung nach Nummer…</translation>
    </message>
    <message>
        <source>Restart this deal</source>
        <extracomment>window/actions.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Partie von vorn beginnen</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>window/actions.py, window/controllers/bar_state.py</extracomment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Statistics</source>
        <extracomment>window/actions.py, window/dialogs/statistics/dialog.py</extracomment>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Settings…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Einstellungen…</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <extracomment>window/actions.py</extracomment>
        <translation>&amp;Zug</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>window/actions.py, window/dialogs/help/advice.py, window/side/challenge.py</extracomment>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Draw</source>
        <extracomment>table/items/draw_button.py, window/actions.py, window/game_commands.py</extracomment>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <extracomment>window/actions.py</extracomment>
        <translation>&amp;Coach</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>window/actions.py, window/coach/hints.py, window/dialogs/help/advice.py, window/side/challenge.py</extracomment>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <extracomment>window/actions.py, window/dialogs/help/advice.py</extracomment>
        <translation>Kann ich noch gewinnen?</translation>
    </message>
    <message>
        <source>Always show whether I can win</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Immer zeigen, ob ich gewinnen kann</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>window/coach/review.py, window/coach/verdicts.py</extracomment>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>window/actions.py, window/chrome/timeline.py, window/dialogs/statistics/history.py</extracomment>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <extracomment>window/actions.py</extracomment>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Full screen</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Mute</source>
        <extracomment>window/actions.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Ton aus</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <extracomment>window/actions.py</extracomment>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>How to play</source>
        <extracomment>window/actions.py, window/dialogs/help/dialog.py, window/dialogs/library/dialog.py</extracomment>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>window/dialogs/settings/dialog.py</extracomment>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>About Qt Solitaire</source>
        <extracomment>window/actions.py, window/dialogs/about.py</extracomment>
        <translation>Über Qt Solitaire</translation>
    </message>
    <message>
        <source>Move between piles and along a column</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Zwischen Stapeln und entlang einer Spalte bewegen</translation>
    </message>
    <message>
        <source>Pick up, put down</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Aufnehmen, ablegen</translation>
    </message>
    <message>
        <source>Put the cards back</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Karten zurücklegen</translation>
    </message>
    <message>
        <source>Go to the waste</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Zur Ablage</translation>
    </message>
    <message>
        <source>Go to the foundations</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Zu den Zielstapeln</translation>
    </message>
    <message>
        <source>On the table</source>
        <extracomment>window/dialogs/key_sheet.py, window/dialogs/top_ten.py</extracomment>
        <translation>Auf dem Tisch</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>window/chrome/bar.py, window/controllers/bar_state.py, window/controllers/win_report.py, window/dialogs/statistics/history.py, window/dialogs/top_ten.py</extracomment>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Moves</source>
        <extracomment>window/chrome/bar.py, window/controllers/win_report.py, window/dialogs/help/dialog.py, window/dialogs/statistics/history.py, window/dialogs/top_ten.py</extracomment>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>window/chrome/bar.py, window/controllers/win_report.py, window/dialogs/statistics/history.py, window/dialogs/statistics/times_chart.py, window/dialogs/top_ten.py</extracomment>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Menu</source>
        <extracomment>window/chrome/bar.py</extracomment>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>window/chrome/notices.py, window/dialogs/today/dialog.py, window/widgets/dialog.py</extracomment>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Timeline</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Zugleiste</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Ab hier weiterspielen</translation>
    </message>
    <message>
        <source>To the start (Home)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Zum Anfang (Pos1)</translation>
    </message>
    <message>
        <source>One move back (Left)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Einen Zug zurück (Links)</translation>
    </message>
    <message>
        <source>One move on (Right)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Einen Zug vor (Rechts)</translation>
    </message>
    <message>
        <source>To the end (End)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Zum Schluss (Ende)</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <extracomment>window/chrome/timeline.py, window/controllers/overlays.py, window/dialogs/key_sheet.py, window/guide/controller.py</extracomment>
        <translation>Zu meiner Partie</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Anhalten (Leertaste)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Abspielen (Leertaste)</translation>
    </message>
    <message>
        <source>Winnable</source>
        <extracomment>window/coach/review_words.py, window/coach/verdicts.py</extracomment>
        <translation>Gewinnbar</translation>
    </message>
    <message>
        <source>Not winnable</source>
        <extracomment>window/coach/review_words.py, window/coach/verdicts.py, window/dialogs/statistics/history.py</extracomment>
        <translation>Nicht gewinnbar</translation>
    </message>
    <message>
        <source>Not sure</source>
        <extracomment>window/coach/comparison.py, window/coach/review_words.py, window/coach/verdicts.py</extracomment>
        <translation>Ungewiss</translation>
    </message>
    <message>
        <source>Checking…</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Looking for a way to win…</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Ein Weg zum Sieg wird gesucht…</translation>
    </message>
    <message>
        <source>Yes, this game can still be won.</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Ja, diese Partie lässt sich noch gewinnen.</translation>
    </message>
    <message>
        <source>No, this game cannot be won from here.</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Nein, von hier aus lässt sich die Partie nicht mehr gewinnen.</translation>
    </message>
    <message>
        <source>This deal could never be won.</source>
        <extracomment>window/coach/review.py, window/coach/verdicts.py</extracomment>
        <translation>Diese Verteilung war von Anfang an nicht zu gewinnen.</translation>
    </message>
    <message numerus="yes">
        <source>Went back {n} move. The game can be won from here.</source>
        <extracomment>window/coach/verdicts.py
Plural: Went back {n} moves. The game can be won from here.</extracomment>
        <translation>
            <numerusform>{n} Zug zurückgespult. Von hier aus lässt sich die Partie gewinnen.</numerusform>
            <numerusform>{n} Züge zurückgespult. Von hier aus lässt sich die Partie gewinnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{date}, won</source>
        <extracomment>window/dialogs/today/month.py</extracomment>
        <translation>{date}, gewonnen</translation>
    </message>
    <message>
        <source>Today</source>
        <extracomment>window/actions.py, window/dialogs/today/dialog.py, window/dialogs/today/month.py</extracomment>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Tagespartie</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>window/dialogs/statistics/overview.py</extracomment>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Previous month</source>
        <extracomment>window/dialogs/today/month.py</extracomment>
        <translation>Voriger Monat</translation>
    </message>
    <message>
        <source>Next month</source>
        <extracomment>window/dialogs/today/month.py</extracomment>
        <translation>Nächster Monat</translation>
    </message>
    <message>
        <source>Built with Qt {qt} and PySide6 {pyside}, which are used under the GNU Lesser General Public License (LGPL), version 3.</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Erstellt mit Qt {qt} und PySide6 {pyside}, verwendet unter der GNU Lesser General Public License (LGPL), Version 3.</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>window/dialogs/about.py, window/dialogs/library/gallery.py</extracomment>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Inquisitor and Quizzie are Thomas Warfield’s designs.</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Inquisitor und Quizzie stammen von Thomas Warfield.</translation>
    </message>
    <message>
        <source>Licence</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Lizenz</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, its art and sound included.</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Freie Software unter der MIT-Lizenz, samt Grafik und Ton.</translation>
    </message>
    <message>
        <source>Toolkit</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Toolkit</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Version {version}</translation>
    </message>
    <message>
        <source>Never loses a move, and knows whether you can still win.</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Vergisst keinen Zug und weiß, ob Sie noch gewinnen können.</translation>
    </message>
    <message>
        <source>Log folder</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Protokollordner</translation>
    </message>
    <message>
        <source>Open the log folder</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Protokollordner öffnen</translation>
    </message>
    <message>
        <source>In progress</source>
        <extracomment>window/dialogs/library/gallery.py, window/dialogs/library/tiles.py, window/dialogs/today/challenges.py, window/dialogs/today/daily_page.py, window/dialogs/today/deals.py</extracomment>
        <translation>Angefangen</translation>
    </message>
    <message numerus="yes">
        <source>{n} deck</source>
        <extracomment>rules/house_words.py, window/dialogs/library/facets.py, window/dialogs/library/facts.py, window/dialogs/library/gallery.py
Plural: {n} decks</extracomment>
        <translation>
            <numerusform>{n} Kartenspiel</numerusform>
            <numerusform>{n} Kartenspiele</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a game</source>
        <extracomment>window/dialogs/library/dialog.py</extracomment>
        <translation>Spiel wählen</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>window/dialogs/deal_number.py, window/dialogs/editor/dialog.py, window/dialogs/library/dialog.py, window/dialogs/today/challenges.py, window/dialogs/today/daily_page.py, window/dialogs/today/dialog.py, window/dialogs/today/practice/page.py, window/dialogs/which_game.py</extracomment>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>{mode} (in progress)</source>
        <extracomment>window/dialogs/library/options.py</extracomment>
        <translation>{mode} (läuft)</translation>
    </message>
    <message>
        <source>Draw mode</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml</extracomment>
        <translation>Ziehweise</translation>
    </message>
    <message>
        <source>Resume</source>
        <extracomment>window/chrome/pause.py, window/controllers/bar_state.py, window/dialogs/library/dialog.py, window/dialogs/today/challenges.py, window/dialogs/today/daily_page.py, window/side/sides.py</extracomment>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Type the number of a deal.</source>
        <extracomment>window/dialogs/deal_number.py</extracomment>
        <translation>Geben Sie die Nummer einer Verteilung ein.</translation>
    </message>
    <message>
        <source>A deal number is a whole number, written in digits only.</source>
        <extracomment>window/dialogs/deal_number.py</extracomment>
        <translation>Die Nummer muss eine ganze Zahl sein, nur aus Ziffern.</translation>
    </message>
    <message>
        <source>Deal numbers start at 1.</source>
        <extracomment>window/dialogs/deal_number.py</extracomment>
        <translation>Die Nummern beginnen bei 1.</translation>
    </message>
    <message>
        <source>The highest deal number is {number}.</source>
        <extracomment>window/dialogs/deal_number.py</extracomment>
        <translation>Die höchste Nummer ist {number}.</translation>
    </message>
    <message>
        <source>Deal by number</source>
        <extracomment>window/dialogs/deal_number.py</extracomment>
        <translation>Verteilung nach Nummer</translation>
    </message>
    <message>
        <source>Deal number</source>
        <extracomment>window/dialogs/deal_number.py, window/dialogs/statistics/history.py</extracomment>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>A number gives the same cards on every computer, so you can share it with a friend.</source>
        <extracomment>window/dialogs/deal_number.py</extracomment>
        <translation>Eine Nummer ergibt auf jedem Computer dieselben Karten. So können Sie sie mit Freunden teilen.</translation>
    </message>
    <message>
        <source>Prefer a move that turns up a card, above all in the column with the most face-down cards.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Bevorzugen Sie Züge, die eine Karte aufdecken, vor allem in der Spalte mit den meisten verdeckten Karten.</translation>
    </message>
    <message>
        <source>An empty column is of no use until you have a king to put there.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Eine leere Spalte nützt erst, wenn Sie einen König dafür haben.</translation>
    </message>
    <message>
        <source>Empty a short column early and keep it free: it is the room you need to sort the others.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Leeren Sie früh eine kurze Spalte und halten Sie sie frei: Diesen Platz brauchen Sie, um die anderen zu ordnen.</translation>
    </message>
    <message>
        <source>A card that lies on a lower one of its own suit blocks it. Move such cards first.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Liegt eine Karte auf einer niedrigeren derselben Farbe, so blockiert sie diese. Bewegen Sie solche Karten zuerst.</translation>
    </message>
    <message>
        <source>Build in one suit when you have the choice, because a mixed sequence cannot move as a group.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Legen Sie in einer Farbe an, wenn Sie die Wahl haben, denn eine gemischte Folge lässt sich nicht als Gruppe bewegen.</translation>
    </message>
    <message>
        <source>Taking a card back from a foundation costs {cost}.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Eine Karte von einem Zielstapel zurückzuholen kostet {cost} Punkte.</translation>
    </message>
    <message>
        <source>Once the free redeals are used, each one costs {cost}.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Sobald das Wenden der Ablage nicht mehr kostenlos ist, kostet es jedes Mal {cost} Punkte.</translation>
    </message>
    <message>
        <source>Each redeal costs {cost}.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Jedes Wenden der Ablage kostet {cost} Punkte.</translation>
    </message>
    <message>
        <source>Each new deal costs a stake of {cost}.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Jede neue Partie kostet einen Einsatz von {cost} Punkten.</translation>
    </message>
    <message>
        <source>Undo also takes back the points of the move.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>„Rückgängig“ nimmt auch die Punkte des Zuges zurück.</translation>
    </message>
    <message>
        <source>Why did my score go down?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Warum habe ich Punkte verloren?</translation>
    </message>
    <message>
        <source>Can every deal be won?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Lässt sich jede Verteilung gewinnen?</translation>
    </message>
    <message>
        <source>Why will this card not move?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Warum lässt sich diese Karte nicht bewegen?</translation>
    </message>
    <message>
        <source>Why does the stock not turn over?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Warum lässt sich die Ablage nicht wenden?</translation>
    </message>
    <message>
        <source>Do I lose my game if I quit?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Geht meine Partie beim Beenden verloren?</translation>
    </message>
    <message>
        <source>What counts as a loss?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Was zählt als Niederlage?</translation>
    </message>
    <message>
        <source>Drag</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Ziehen und Loslassen</translation>
    </message>
    <message>
        <source>Moves a card, and the cards on it, to the pile where you let go.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Legt eine Karte samt den Karten darauf auf den Stapel, über dem Sie loslassen.</translation>
    </message>
    <message>
        <source>Click a card</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Klick auf eine Karte</translation>
    </message>
    <message>
        <source>Click the stock</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Klick auf den Talon</translation>
    </message>
    <message>
        <source>Right button or long press</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Rechtsklick oder langes Drücken</translation>
    </message>
    <message>
        <source>Shows the whole of a covered face-up card.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Zeigt eine offene, aber überdeckte Karte ganz.</translation>
    </message>
    <message>
        <source>Pick, then place</source>
        <extracomment>window/dialogs/help/controls.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Erst wählen, dann legen</translation>
    </message>
    <message>
        <source>Turn this on in Settings to move without dragging: click a card, then its new place.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Schalten Sie das in den Einstellungen ein, um ohne gedrückte Maustaste zu spielen: Klicken Sie auf eine Karte, dann auf ihren neuen Platz.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>window/chrome/timeline.py, window/dialogs/editor/dialog.py, window/dialogs/library/dialog.py, window/dialogs/message.py, window/dialogs/settings/art_files.py, window/dialogs/settings/keys_page.py, window/dialogs/settings/table_page.py, window/widgets/dialog.py</extracomment>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Go to a column</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Zu einer Spalte</translation>
    </message>
    <message>
        <source>The layout of {game}</source>
        <extracomment>window/dialogs/help/diagram.py</extracomment>
        <translation>Der Aufbau von {game}</translation>
    </message>
    <message>
        <source>{game} (Vegas)</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>{game} (Vegas)</translation>
    </message>
    <message>
        <source>Topics</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Themen</translation>
    </message>
    <message>
        <source>Goal</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Scoring</source>
        <extracomment>window/dialogs/help/dialog.py, window/dialogs/library/options.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Controls</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Bedienung</translation>
    </message>
    <message>
        <source>Tips</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Ratschläge</translation>
    </message>
    <message>
        <source>Coach</source>
        <extracomment>window/chrome/bar.py, window/dialogs/about.py, window/dialogs/help/dialog.py</extracomment>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Questions</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>window/dialogs/game_menu.py, window/dialogs/settings/dialog.py, window/dialogs/statistics/details.py, window/dialogs/statistics/history.py</extracomment>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Columns</source>
        <extracomment>rules/house_rules.py, rules/questions.py, rules/rulebook.py</extracomment>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Foundations</source>
        <extracomment>rules/questions.py, rules/rulebook.py</extracomment>
        <translation>Zielstapel</translation>
    </message>
    <message>
        <source>Stock and waste</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Talon und Ablage</translation>
    </message>
    <message>
        <source>Choose between standard and Vegas scoring in Settings.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>In den Einstellungen wählen Sie zwischen Standard- und Vegas-Wertung.</translation>
    </message>
    <message>
        <source>Points</source>
        <extracomment>rules/questions.py, window/dialogs/help/dialog.py</extracomment>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Good to know</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Gut zu wissen</translation>
    </message>
    <message>
        <source>Mouse and touch</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Maus und Touchscreen</translation>
    </message>
    <message>
        <source>In the Coach menu</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Im Menü „Coach“</translation>
    </message>
    <message>
        <source>Common questions</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Häufige Fragen</translation>
    </message>
    <message>
        <source>Move all {cards} cards to the {foundations} foundations, each in one suit from ace to king.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Bringen Sie alle {cards} Karten auf die {foundations} Zielstapel, jeweils in einer Farbe vom Ass bis zum König.</translation>
    </message>
    <message>
        <source>The stock holds the {count} cards left over from the deal.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Der Talon enthält die {count} Karten, die beim Geben übrig bleiben.</translation>
    </message>
    <message>
        <source>An empty column takes only a king, or a group led by one.</source>
        <extracomment>rules/parts/gap.py</extracomment>
        <translation>In eine leere Spalte darf nur ein König oder eine Gruppe, die mit einem König beginnt.</translation>
    </message>
    <message>
        <source>An empty column takes any card or group.</source>
        <extracomment>rules/parts/gap.py</extracomment>
        <translation>In eine leere Spalte darf jede Karte oder Gruppe.</translation>
    </message>
    <message>
        <source>Nothing goes on an ace: a sequence does not wrap round to the king.</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>Auf ein Ass passt nichts: Die Folge geht nicht beim König weiter.</translation>
    </message>
    <message>
        <source>A face-down card turns up by itself once it is uncovered.</source>
        <extracomment>play/guide/words.py, rules/parts/columns.py</extracomment>
        <translation>Eine verdeckte Karte wird von selbst aufgedeckt, sobald sie frei liegt.</translation>
    </message>
    <message>
        <source>The top card may come back to a column that takes it, but never go to another foundation.</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Die oberste Karte darf in eine Spalte zurück, in die sie passt, aber nie auf einen anderen Zielstapel.</translation>
    </message>
    <message numerus="yes">
        <source>A draw turns {n} card onto the waste.</source>
        <extracomment>rules/parts/stock.py
Plural: A draw turns {n} cards onto the waste.</extracomment>
        <translation>
            <numerusform>Beim Ziehen kommt {n} Karte auf die Ablage.</numerusform>
            <numerusform>Beim Ziehen kommen {n} Karten auf die Ablage.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the last card turned can be played. Playing it frees the one beneath.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Nur die zuletzt gezogene Karte ist spielbar. Spielen Sie sie, wird die darunter frei.</translation>
    </message>
    <message>
        <source>When the stock is empty, click it to turn the waste over, unshuffled.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Ist der Talon leer, klicken Sie darauf, um die Ablage ungemischt zu wenden.</translation>
    </message>
    <message>
        <source>You may go through the stock as often as you like.</source>
        <extracomment>play/guide/words.py, rules/parts/stock.py</extracomment>
        <translation>Sie dürfen den Talon beliebig oft durchgehen.</translation>
    </message>
    <message>
        <source>Each redeal</source>
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
        <translation>Jedes Wenden der Ablage</translation>
    </message>
    <message numerus="yes">
        <source>Each redeal after {n} free one</source>
        <extracomment>window/dialogs/help/score_words.py
Plural: Each redeal after {n} free ones</extracomment>
        <translation>
            <numerusform>Jedes Wenden der Ablage ({n}-mal ist es kostenlos)</numerusform>
            <numerusform>Jedes Wenden der Ablage ({n}-mal ist es kostenlos)</numerusform>
        </translation>
    </message>
    <message>
        <source>A card goes to a foundation</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Eine Karte kommt auf einen Zielstapel</translation>
    </message>
    <message>
        <source>A card goes from the waste to a column</source>
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
        <translation>Eine Karte kommt von der Ablage in eine Spalte</translation>
    </message>
    <message>
        <source>A card comes back from a foundation</source>
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
        <translation>Eine Karte kommt von einem Zielstapel zurück</translation>
    </message>
    <message numerus="yes">
        <source>You are in profit with {n} card on the foundations.</source>
        <extracomment>window/dialogs/help/score_words.py
Plural: You are in profit with {n} cards on the foundations.</extracomment>
        <translation>
            <numerusform>Ab {n} Karte auf den Zielstapeln sind Sie im Plus.</numerusform>
            <numerusform>Ab {n} Karten auf den Zielstapeln sind Sie im Plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Redeals are free.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Das Wenden der Ablage kostet nichts.</translation>
    </message>
    <message>
        <source>The score never falls below {floor}.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Die Punktzahl fällt nie unter {floor}.</translation>
    </message>
    <message>
        <source>Deck</source>
        <extracomment>window/dialogs/settings/cards_page.py, window/dialogs/settings/deck_choice.py</extracomment>
        <translation>Kartenblatt</translation>
    </message>
    <message>
        <source>Use my own picture…</source>
        <extracomment>window/dialogs/settings/cards_page.py, window/dialogs/settings/table_page.py</extracomment>
        <translation>Eigenes Bild verwenden…</translation>
    </message>
    <message>
        <source>Four colours</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Vierfarbig</translation>
    </message>
    <message>
        <source>Deck’s own</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Wie das Blatt</translation>
    </message>
    <message>
        <source>My picture</source>
        <extracomment>window/dialogs/settings/cards_page.py, window/dialogs/settings/table_page.py</extracomment>
        <translation>Mein Bild</translation>
    </message>
    <message>
        <source>Card back</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Rückseite</translation>
    </message>
    <message>
        <source>KDE and GNOME decks</source>
        <extracomment>window/dialogs/settings/art_files.py</extracomment>
        <translation>Kartenblätter für KDE und GNOME</translation>
    </message>
    <message>
        <source>Choose a deck</source>
        <extracomment>window/dialogs/settings/art_files.py</extracomment>
        <translation>Kartenblatt wählen</translation>
    </message>
    <message>
        <source>Pictures</source>
        <extracomment>window/dialogs/settings/art_files.py</extracomment>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <extracomment>window/dialogs/settings/art_files.py</extracomment>
        <translation>Bild wählen</translation>
    </message>
    <message>
        <source>All files</source>
        <extracomment>window/dialogs/file_choice.py, window/dialogs/settings/art_files.py</extracomment>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Choose</source>
        <extracomment>window/dialogs/settings/art_files.py, window/dialogs/settings/table_page.py</extracomment>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Settings</source>
        <extracomment>window/dialogs/settings/dialog.py</extracomment>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Cards</source>
        <extracomment>window/dialogs/settings/dialog.py</extracomment>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Table</source>
        <extracomment>rules/questions.py, window/dialogs/settings/dialog.py, window/dialogs/settings/table_page.py</extracomment>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>window/dialogs/settings/dialog.py</extracomment>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>window/dialogs/settings/dialog.py, window/dialogs/settings/language_page.py</extracomment>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Pages</source>
        <extracomment>window/dialogs/settings/dialog.py</extracomment>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Restore defaults</source>
        <extracomment>window/dialogs/settings/dialog.py</extracomment>
        <translation>Auf Standard zurücksetzen</translation>
    </message>
    <message>
        <source>Undo restore</source>
        <extracomment>window/dialogs/settings/dialog.py</extracomment>
        <translation>Zurücksetzen widerrufen</translation>
    </message>
    <message>
        <source>Standard</source>
        <extracomment>window/dialogs/labels.py</extracomment>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Vegas</source>
        <extracomment>rules/house_words.py, window/dialogs/labels.py, window/dialogs/library/plain_words.py, window/formatting.py</extracomment>
        <translation>Vegas</translation>
    </message>
    <message>
        <source>Click a card, then click where it should go. No dragging is needed.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Klicken Sie auf eine Karte, dann auf ihr Ziel. Die Maustaste muss nicht gedrückt bleiben.</translation>
    </message>
    <message>
        <source>Every game</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Alle Spiele</translation>
    </message>
    <message>
        <source>Volume</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>{percent}&#xa0;%</translation>
    </message>
    <message>
        <source>Sound effects</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Geräusche</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <extracomment>window/dialogs/settings/language_page.py, window/dialogs/settings/table_page.py</extracomment>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Preview of the cards on the table</source>
        <extracomment>window/dialogs/settings/preview.py</extracomment>
        <translation>Vorschau der Karten auf dem Tisch</translation>
    </message>
    <message>
        <source>My colour</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Meine Farbe</translation>
    </message>
    <message>
        <source>Table colour</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Tischfarbe</translation>
    </message>
    <message>
        <source>Another colour…</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Andere Farbe…</translation>
    </message>
    <message>
        <source>Off</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>window/dialogs/settings/cards_page.py, window/dialogs/settings/table_page.py</extracomment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Display</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Anzeige</translation>
    </message>
    <message>
        <source>Animation</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Left-handed layout</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Anordnung für Linkshänder</translation>
    </message>
    <message>
        <source>Show the score</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Punkte anzeigen</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Uhr anzeigen</translation>
    </message>
    <message>
        <source>Shuffled at random, so some deals cannot be won.</source>
        <extracomment>window/dialogs/labels.py</extracomment>
        <translation>Zufällig gemischt, daher ist nicht jede Verteilung zu gewinnen.</translation>
    </message>
    <message>
        <source>Daily deal, {date}</source>
        <extracomment>window/formatting.py</extracomment>
        <translation>Tagespartie vom {date}</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <extracomment>window/controllers/overlays.py, window/dialogs/deal_number.py, window/formatting.py</extracomment>
        <translation>Verteilung {number}</translation>
    </message>
    <message>
        <source>No move here looks useful</source>
        <extracomment>window/coach/hints.py, window/side/challenge.py</extracomment>
        <translation>Hier scheint kein Zug zu nützen</translation>
    </message>
    <message>
        <source>{file} could not be opened.</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>{file} ließ sich nicht öffnen.</translation>
    </message>
    <message>
        <source>{file} could not be saved.</source>
        <extracomment>window/controllers/own_games.py, window/controllers/safekeeping.py, window/dialogs/record_files.py</extracomment>
        <translation>{file} ließ sich nicht speichern.</translation>
    </message>
    <message>
        <source>Saved {file}</source>
        <extracomment>window/controllers/own_games.py, window/controllers/safekeeping.py, window/dialogs/record_files.py</extracomment>
        <translation>{file} gespeichert</translation>
    </message>
    <message>
        <source>Now at move {number}</source>
        <extracomment>window/controllers/feedback.py</extracomment>
        <translation>Jetzt bei Zug {number}</translation>
    </message>
    <message>
        <source>The deal is back at its start.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Die Partie steht wieder am Anfang.</translation>
    </message>
    <message>
        <source>You won!</source>
        <extracomment>window/controllers/win_report.py</extracomment>
        <translation>Gewonnen!</translation>
    </message>
    <message>
        <source>No useful move is left.</source>
        <extracomment>window/coach/dead_ends.py, window/side/challenge.py</extracomment>
        <translation>Es gibt keinen nützlichen Zug mehr.</translation>
    </message>
    <message>
        <source>Paused</source>
        <extracomment>window/chrome/pause.py</extracomment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>The clock has stopped.</source>
        <extracomment>window/chrome/pause.py</extracomment>
        <translation>Die Uhr steht.</translation>
    </message>
    <message>
        <source>Next deal</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Nächste Partie</translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <extracomment>window/chrome/notices.py, window/coach/hints.py, window/dialogs/statistics/chart.py, window/dialogs/statistics/overview.py, window/dialogs/statistics/progress/page.py, window/dialogs/top_ten.py, window/side/challenge.py</extracomment>
        <translation>{name}: {value}</translation>
    </message>
    <message>
        <source>All figures</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Alle Zahlen</translation>
    </message>
    <message>
        <source>By game</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Nach Spiel</translation>
    </message>
    <message>
        <source>Check deals</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Verteilungen prüfen</translation>
    </message>
    <message>
        <source>Win rate among deals that could be won</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Siegquote bei gewinnbaren Verteilungen</translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>window/dialogs/statistics/details.py, window/dialogs/statistics/dialog.py</extracomment>
        <translation>Details</translation>
    </message>
    <message>
        <source>Could be won: {winnable}. Could not: {unwinnable}.</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Gewinnbar: {winnable}. Nicht gewinnbar: {unwinnable}.</translation>
    </message>
    <message>
        <source>Played</source>
        <extracomment>window/dialogs/statistics/cell_text.py, window/dialogs/statistics/details.py, window/dialogs/statistics/overview.py</extracomment>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Won</source>
        <extracomment>window/coach/review_words.py, window/dialogs/statistics/cell_text.py, window/dialogs/statistics/details.py, window/dialogs/statistics/history.py, window/dialogs/statistics/progress/chart.py, window/dialogs/statistics/rate_chart.py, window/dialogs/today/deals.py</extracomment>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Win rate</source>
        <extracomment>window/dialogs/statistics/cell_text.py, window/dialogs/statistics/details.py, window/dialogs/statistics/overview.py, window/dialogs/statistics/rate_chart.py</extracomment>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>Current streak</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Aktuelle Serie</translation>
    </message>
    <message>
        <source>Average winning time</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Mittlere Zeit bis zum Sieg</translation>
    </message>
    <message>
        <source>Time played</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Spielzeit</translation>
    </message>
    <message>
        <source>Best Vegas score</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Bestes Vegas-Ergebnis</translation>
    </message>
    <message>
        <source>Vegas balance</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Vegas-Konto</translation>
    </message>
    <message>
        <source>Your first win is still ahead</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Ihr erster Sieg steht noch bevor</translation>
    </message>
    <message>
        <source>All games</source>
        <extracomment>window/actions.py, window/dialogs/statistics/dialog.py</extracomment>
        <translation>Alle Spiele</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Overview</source>
        <extracomment>window/dialogs/statistics/dialog.py, window/dialogs/statistics/overview.py</extracomment>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>History</source>
        <extracomment>window/actions.py, window/dialogs/statistics/dialog.py, window/dialogs/statistics/history.py</extracomment>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Charts as text</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Diagramme als Text</translation>
    </message>
    <message>
        <source>Export…</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Import…</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Reset…</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Zurücksetzen…</translation>
    </message>
    <message>
        <source>Daily, {date}</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Tagespartie, {date}</translation>
    </message>
    <message>
        <source>Date</source>
        <extracomment>window/dialogs/statistics/history.py, window/dialogs/top_ten.py</extracomment>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Result</source>
        <extracomment>window/dialogs/statistics/history.py, window/dialogs/statistics/progress/chart.py, window/dialogs/statistics/rate_chart.py</extracomment>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>{column}, descending</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>{column}, absteigend</translation>
    </message>
    <message>
        <source>{column}, ascending</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>{column}, aufsteigend</translation>
    </message>
    <message>
        <source>Sort by</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Sortieren nach</translation>
    </message>
    <message>
        <source>Play this deal again</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Noch einmal spielen</translation>
    </message>
    <message>
        <source>The cards and moves of this game were lost with a damaged file.</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Karten und Züge dieser Partie sind mit einer beschädigten Datei verloren gegangen.</translation>
    </message>
    <message>
        <source>Stop</source>
        <extracomment>window/dialogs/statistics/jobs.py</extracomment>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <extracomment>window/dialogs/statistics/jobs.py</extracomment>
        <translation>Angehalten.</translation>
    </message>
    <message>
        <source>Won: {number}</source>
        <extracomment>window/dialogs/statistics/overview.py</extracomment>
        <translation>Gewonnen: {number}</translation>
    </message>
    <message>
        <source>Best: {number}</source>
        <extracomment>window/dialogs/statistics/overview.py</extracomment>
        <translation>Rekord: {number}</translation>
    </message>
    <message>
        <source>Average: {time}</source>
        <extracomment>window/dialogs/statistics/overview.py</extracomment>
        <translation>Im Mittel: {time}</translation>
    </message>
    <message>
        <source>Days played</source>
        <extracomment>window/dialogs/statistics/play_chart.py</extracomment>
        <translation>Spieltage</translation>
    </message>
    <message>
        <source>No games in the last twelve months</source>
        <extracomment>window/dialogs/statistics/play_chart.py</extracomment>
        <translation>Keine Partien in den letzten zwölf Monaten</translation>
    </message>
    <message>
        <source>Day</source>
        <extracomment>window/dialogs/statistics/periods.py, window/dialogs/statistics/play_chart.py, window/dialogs/statistics/progress/chart.py</extracomment>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Week from</source>
        <extracomment>window/dialogs/statistics/periods.py</extracomment>
        <translation>Woche ab</translation>
    </message>
    <message>
        <source>Month</source>
        <extracomment>window/dialogs/statistics/periods.py</extracomment>
        <translation>Monat</translation>
    </message>
    <message>
        <source>Year</source>
        <extracomment>window/dialogs/statistics/periods.py</extracomment>
        <translation>Jahr</translation>
    </message>
    <message>
        <source>Win rate over time</source>
        <extracomment>window/dialogs/statistics/rate_chart.py</extracomment>
        <translation>Siegquote im Zeitverlauf</translation>
    </message>
    <message>
        <source>No results yet</source>
        <extracomment>window/dialogs/statistics/progress/chart.py, window/dialogs/statistics/rate_chart.py</extracomment>
        <translation>Noch keine Ergebnisse</translation>
    </message>
    <message>
        <source>This clears the results of every game, with the days won and the Vegas balance.</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Das löscht die Ergebnisse aller Spiele, auch die gewonnenen Tage und das Vegas-Konto.</translation>
    </message>
    <message>
        <source>A backup is saved first. Import it to get everything back. Games in progress stay.</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Zuvor wird eine Sicherung gespeichert. Importieren Sie diese, um alles zurückzubekommen. Angefangene Partien bleiben erhalten.</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>window/dialogs/settings/keys_page.py, window/dialogs/statistics/tasks.py</extracomment>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Reset all statistics?</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Die ganze Statistik zurücksetzen?</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Wird exportiert…</translation>
    </message>
    <message numerus="yes">
        <source>Exported {n} game to {file}.</source>
        <extracomment>window/dialogs/statistics/tasks.py
Plural: Exported {n} games to {file}.</extracomment>
        <translation>
            <numerusform>{n} Partie nach {file} exportiert.</numerusform>
            <numerusform>{n} Partien nach {file} exportiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Could not export to {file}: {cause}</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Der Export nach {file} ist fehlgeschlagen: {cause}</translation>
    </message>
    <message>
        <source>Games imported: {added}. Already here: {known}.</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Importierte Partien: {added}. Schon vorhanden: {known}.</translation>
    </message>
    <message>
        <source>Checking and importing…</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Wird geprüft und importiert…</translation>
    </message>
    <message>
        <source>Nothing was imported from {file}: {cause}</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Aus {file} wurde nichts importiert: {cause}</translation>
    </message>
    <message>
        <source>The statistics are reset. To get them back, import {file}.</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Die Statistik ist zurückgesetzt. Um sie zurückzubekommen, importieren Sie {file}.</translation>
    </message>
    <message>
        <source>Saving a backup…</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Sicherung wird gespeichert…</translation>
    </message>
    <message>
        <source>Nothing was reset: {cause}</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Es wurde nichts zurückgesetzt: {cause}</translation>
    </message>
    <message>
        <source>Every deal is checked.</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Alle Verteilungen sind geprüft.</translation>
    </message>
    <message numerus="yes">
        <source>Checking {n} deal…</source>
        <extracomment>window/dialogs/statistics/tasks.py
Plural: Checking {n} deals…</extracomment>
        <translation>
            <numerusform>{n} Verteilung wird geprüft…</numerusform>
            <numerusform>{n} Verteilungen werden geprüft…</numerusform>
        </translation>
    </message>
    <message>
        <source>The deals could not be checked: {cause}</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Die Verteilungen ließen sich nicht prüfen: {cause}</translation>
    </message>
    <message>
        <source>Winning times</source>
        <extracomment>window/dialogs/statistics/times_chart.py</extracomment>
        <translation>Zeit bis zum Sieg</translation>
    </message>
    <message>
        <source>Your winning times will show here.</source>
        <extracomment>window/dialogs/statistics/times_chart.py</extracomment>
        <translation>Hier erscheinen die Zeiten Ihrer Siege.</translation>
    </message>
    <message>
        <source>{time} or more</source>
        <extracomment>window/dialogs/statistics/times_chart.py</extracomment>
        <translation>{time} oder mehr</translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <extracomment>window/dialogs/statistics/times_chart.py</extracomment>
        <translation>{low} bis {high}</translation>
    </message>
    <message>
        <source>Wins</source>
        <extracomment>window/dialogs/statistics/times_chart.py</extracomment>
        <translation>Siege</translation>
    </message>
    <message>
        <source>{number}%</source>
        <extracomment>window/dialogs/statistics/cell_text.py, window/formatting.py</extracomment>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>{hours} h {minutes} min</source>
        <extracomment>window/dialogs/statistics/cell_text.py</extracomment>
        <translation>{hours}&#xa0;Std. {minutes}&#xa0;Min.</translation>
    </message>
    <message>
        <source>{minutes} min {seconds} s</source>
        <extracomment>window/dialogs/statistics/cell_text.py</extracomment>
        <translation>{minutes}&#xa0;Min. {seconds}&#xa0;Sek.</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <extracomment>window/dialogs/statistics/cell_text.py</extracomment>
        <translation>{month} {year}</translation>
    </message>
    <message>
        <source>Balance</source>
        <extracomment>window/controllers/bar_state.py</extracomment>
        <translation>Konto</translation>
    </message>
    <message>
        <source>A way to win from here. Watching it does not count as a win.</source>
        <extracomment>window/controllers/replay.py</extracomment>
        <translation>Ein Weg zum Sieg von hier aus. Zuschauen zählt nicht als Sieg.</translation>
    </message>
    <message>
        <source>Move {number} of {total}</source>
        <extracomment>window/controllers/replay.py</extracomment>
        <translation>Zug {number} von {total}</translation>
    </message>
    <message>
        <source>Open the menu in full screen</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Im Vollbild das Menü öffnen</translation>
    </message>
    <message>
        <source>This game is already won, so it will not count again.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Diese Partie ist schon gewonnen und zählt nicht noch einmal.</translation>
    </message>
    <message>
        <source>one of {choices}</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>einer der Werte {choices}</translation>
    </message>
    <message>
        <source>a name or a path</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>ein Name oder ein Pfad</translation>
    </message>
    <message>
        <source>a language code such as de</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>ein Sprachcode wie de</translation>
    </message>
    <message>
        <source>true or false</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>text in double quotes</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>Text in doppelten Anführungszeichen</translation>
    </message>
    <message>
        <source>a JSON object</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>ein JSON-Objekt</translation>
    </message>
    <message>
        <source>a list</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>a list of {count} values</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>eine Liste mit {count} Werten</translation>
    </message>
    <message>
        <source>Some settings were not applied, and keep their last good values ({faults}).</source>
        <extracomment>store/settings/settings_file.py</extracomment>
        <translation>Einige Einstellungen wurden nicht übernommen und behalten ihren letzten gültigen Wert ({faults}).</translation>
    </message>
    <message>
        <source>The settings file was not applied, and the last good settings are in use ({faults}).</source>
        <extracomment>store/settings/settings_file.py</extracomment>
        <translation>Die Einstellungsdatei wurde nicht übernommen; es gelten die letzten gültigen Einstellungen ({faults}).</translation>
    </message>
    <message>
        <source>Your file is kept as {file}.</source>
        <extracomment>store/settings/settings_file.py</extracomment>
        <translation>Ihre Datei bleibt als {file} erhalten.</translation>
    </message>
    <message>
        <source>the settings must be one JSON object</source>
        <extracomment>store/settings/settings_text.py</extracomment>
        <translation>die Einstellungen müssen ein einziges JSON-Objekt sein</translation>
    </message>
    <message>
        <source>must be {wanted}, not {value}</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>erwartet wird {wanted}, nicht {value}</translation>
    </message>
    <message>
        <source>a number from {least} to {most}</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>eine Zahl von {least} bis {most}</translation>
    </message>
    <message>
        <source>it is too large for this computer&apos;s memory</source>
        <extracomment>store/exchange/export_reader.py</extracomment>
        <translation>sie ist zu groß für den Arbeitsspeicher dieses Computers</translation>
    </message>
    <message>
        <source>The file of saved games held less than its backup, and has been restored from both. The old file is kept as {file}.</source>
        <extracomment>store/database/recovery.py</extracomment>
        <translation>Die Datei mit den gespeicherten Partien enthielt weniger als ihre Sicherung und wurde aus beiden wiederhergestellt. Die alte Datei bleibt als {file} erhalten.</translation>
    </message>
    <message numerus="yes">
        <source>and {n} other</source>
        <extracomment>window/dialogs/statistics/tasks.py
Plural: and {n} others</extracomment>
        <translation>
            <numerusform>und {n} weitere</numerusform>
            <numerusform>und {n} weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>{game} has no daily deal</source>
        <extracomment>deals/daily.py</extracomment>
        <translation>Für {game} gibt es keine Tagespartie</translation>
    </message>
    <message>
        <source>Pair the {card} with the {other}</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>{card} und {other} als Paar entfernen</translation>
    </message>
    <message>
        <source>Deal a row from the stock</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Eine Reihe vom Talon geben</translation>
    </message>
    <message>
        <source>Remove the {card}</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>{card} entfernen</translation>
    </message>
    <message>
        <source>Move the {card} to the foundation</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>{card} auf den Zielstapel legen</translation>
    </message>
    <message>
        <source>Move the {card} onto the waste</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>{card} auf die Ablage legen</translation>
    </message>
    <message>
        <source>Move the {card} to a free cell</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>{card} in eine freie Zelle legen</translation>
    </message>
    <message>
        <source>It completes a run from king to ace</source>
        <extracomment>play/reasons/gains.py</extracomment>
        <translation>Das vollendet eine Folge vom König bis zum Ass</translation>
    </message>
    <message>
        <source>It turns up more than one card</source>
        <extracomment>play/reasons/gains.py</extracomment>
        <translation>Das deckt mehrere Karten auf</translation>
    </message>
    <message>
        <source>It is the last card of the stock</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Das ist die letzte Karte des Talons</translation>
    </message>
    <message>
        <source>It fills a column, so that a row can be dealt</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Das füllt eine Spalte, sodass eine Reihe gegeben werden kann</translation>
    </message>
    <message>
        <source>It frees a cell</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Das macht eine Zelle frei</translation>
    </message>
    <message>
        <source>The {card} can follow it</source>
        <extracomment>play/reasons/cards.py</extracomment>
        <translation>Danach kann {card} folgen</translation>
    </message>
    <message>
        <source>It frees the {card} and the {other}</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Dadurch werden {card} und {other} frei</translation>
    </message>
    <message>
        <source>It clears two cards away</source>
        <extracomment>play/reasons/effects.py, play/reasons/grids.py</extracomment>
        <translation>Das räumt zwei Karten ab</translation>
    </message>
    <message>
        <source>It clears a card away</source>
        <extracomment>play/reasons/effects.py, play/reasons/grids.py</extracomment>
        <translation>Das räumt eine Karte ab</translation>
    </message>
    <message>
        <source>line {number}</source>
        <extracomment>records/layouts/words.py</extracomment>
        <translation>Zeile {number}</translation>
    </message>
    <message>
        <source>a layout has at most {limit} bytes</source>
        <extracomment>records/files.py</extracomment>
        <translation>eine Auslage hat höchstens {limit} Byte</translation>
    </message>
    <message>
        <source>line {number}: not text in UTF-8 or UTF-16</source>
        <extracomment>records/files.py</extracomment>
        <translation>Zeile {number}: kein Text in UTF-8 oder UTF-16</translation>
    </message>
    <message>
        <source>{key}: {value} is not a whole number</source>
        <extracomment>records/layouts/posting.py, records/piles.py</extracomment>
        <translation>{key}: {value} ist keine ganze Zahl</translation>
    </message>
    <message>
        <source>{line}: {value} is not one of the headings {headings}</source>
        <extracomment>records/layouts/posting.py</extracomment>
        <translation>{line}: {value} ist keine der Überschriften {headings}</translation>
    </message>
    <message>
        <source>{line}: {value} is given twice</source>
        <extracomment>records/layouts/posting.py</extracomment>
        <translation>{line}: {value} kommt zweimal vor</translation>
    </message>
    <message>
        <source>there is no line of cards</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>es gibt keine Zeile mit Karten</translation>
    </message>
    <message>
        <source>As {game}: {cause}</source>
        <extracomment>records/layouts/recognition.py</extracomment>
        <translation>Als {game}: {cause}</translation>
    </message>
    <message>
        <source>needs {wanted} columns, not {found}; write : for an empty one</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>braucht {wanted} Spalten, nicht {found}; für eine leere steht :</translation>
    </message>
    <message>
        <source>{line}: each &lt; needs its &gt;</source>
        <extracomment>records/layouts/words.py</extracomment>
        <translation>{line}: zu jedem &lt; gehört ein &gt;</translation>
    </message>
    <message>
        <source>{line}: the face-down {card} lies on a face-up card</source>
        <extracomment>records/layouts/filling.py</extracomment>
        <translation>{line}: {card} liegt verdeckt auf einer offenen Karte</translation>
    </message>
    <message>
        <source>{line}: {game} has no room for these cards</source>
        <extracomment>records/layouts/filling.py</extracomment>
        <translation>{line}: {game} hat keinen Platz für diese Karten</translation>
    </message>
    <message>
        <source>{key}: missing; a record needs deal, or else {keys}</source>
        <extracomment>records/piles.py</extracomment>
        <translation>{key}: fehlt; eine Aufzeichnung braucht deal oder aber {keys}</translation>
    </message>
    <message>
        <source>must be a JSON object, not {value}</source>
        <extracomment>records/piles.py</extracomment>
        <translation>muss ein JSON-Objekt sein, nicht {value}</translation>
    </message>
    <message>
        <source>{key}: {game} has none</source>
        <extracomment>records/piles.py</extracomment>
        <translation>{key}: gibt es bei {game} nicht</translation>
    </message>
    <message>
        <source>{key}: {game} has only {count}</source>
        <extracomment>records/piles.py</extracomment>
        <translation>{key}: {game} hat nur {count}</translation>
    </message>
    <message>
        <source>hidden: needs {wanted} columns, not {found}</source>
        <extracomment>records/starts.py</extracomment>
        <translation>hidden: braucht {wanted} Spalten, nicht {found}</translation>
    </message>
    <message>
        <source>too many of {cards}</source>
        <extracomment>records/starts.py</extracomment>
        <translation>zu oft vorhanden: {cards}</translation>
    </message>
    <message>
        <source>missing {cards}</source>
        <extracomment>records/starts.py</extracomment>
        <translation>nicht vorhanden: {cards}</translation>
    </message>
    <message>
        <source>pass: {game} has no pass {number}</source>
        <extracomment>records/starts.py</extracomment>
        <translation>pass: {game} hat keinen Durchgang {number}</translation>
    </message>
    <message numerus="yes">
        <source>{pile}: holds at most {n} card here</source>
        <extracomment>records/starts.py
Plural: {pile}: holds at most {n} cards here</extracomment>
        <translation>
            <numerusform>{pile}: fasst hier höchstens {n} Karte</numerusform>
            <numerusform>{pile}: fasst hier höchstens {n} Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>{pile}: needs a card to build on</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}: braucht eine Karte zum Anlegen</translation>
    </message>
    <message>
        <source>{pile}: cannot start with {card}</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}: kann nicht mit {card} beginnen</translation>
    </message>
    <message>
        <source>{pile}: holds a whole suit or nothing</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}: enthält eine ganze Farbe oder nichts</translation>
    </message>
    <message>
        <source>{pile}: cannot be empty while a card lies on it</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}: kann nicht leer sein, solange eine Karte darauf liegt</translation>
    </message>
    <message numerus="yes">
        <source>{pile}: cannot have {n} card face down</source>
        <extracomment>records/starts.py
Plural: {pile}: cannot have {n} cards face down</extracomment>
        <translation>
            <numerusform>{pile}: kann nicht {n} verdeckte Karte haben</numerusform>
            <numerusform>{pile}: kann nicht {n} verdeckte Karten haben</numerusform>
        </translation>
    </message>
    <message>
        <source>{pile}: cannot be empty while the reserve lasts</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}: kann nicht leer sein, solange die Reserve reicht</translation>
    </message>
    <message>
        <source>{pile}: {card} cannot lie on a face-up {parent}</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}: {card} kann nicht auf der offenen Karte {parent} liegen</translation>
    </message>
    <message>
        <source>Clearing games</source>
        <extracomment>games/pyramid.toml, games/tripeaks.toml, games/golf.toml, games/black-hole.toml, games/aces-up.toml, games/putt-putt.toml, games/escalator.toml, games/elevator.toml, games/all-in-a-row.toml, games/worm-hole.toml, games/tuts-tomb.toml, games/giza.toml, games/baroness.toml, games/fourteen.toml</extracomment>
        <translation>Abräumspiele</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <extracomment>rules/questions.py, games/pyramid.toml</extracomment>
        <translation>Pyramide</translation>
    </message>
    <message>
        <source>Take the pyramid down in pairs that add to 13.</source>
        <extracomment>games/pyramid.toml</extracomment>
        <translation>Tragen Sie die Pyramide in Paaren ab, die zusammen 13 ergeben.</translation>
    </message>
    <message>
        <source>Pair two cards of the pyramid when you can, and keep the stock for those that have no partner there.</source>
        <extracomment>games/pyramid.toml</extracomment>
        <translation>Bilden Sie möglichst Paare aus zwei Karten der Pyramide, und heben Sie den Talon für Karten auf, die dort keinen Partner haben.</translation>
    </message>
    <message>
        <source>A card cannot pair with one that it covers. Count its other partners, and save one for it.</source>
        <extracomment>games/pyramid.toml</extracomment>
        <translation>Eine Karte kann kein Paar mit einer Karte bilden, die sie bedeckt. Zählen Sie ihre übrigen Partner, und heben Sie ihr einen auf.</translation>
    </message>
    <message>
        <source>Before you pair the stock with the waste, check that the pyramid needs neither card.</source>
        <extracomment>games/pyramid.toml</extracomment>
        <translation>Bevor Sie Talon und Ablage paaren, prüfen Sie, ob die Pyramide keine der beiden Karten braucht.</translation>
    </message>
    <message>
        <source>TriPeaks</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>TriPeaks</translation>
    </message>
    <message>
        <source>Clear three peaks one rank up or down, and keep the streak going.</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>Räumen Sie drei Gipfel ab, je einen Wert höher oder tiefer, und halten Sie die Serie am Laufen.</translation>
    </message>
    <message>
        <source>Each card of a streak scores more than the last, so one streak of ten is worth twice as much as two of five.</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>Jede Karte einer Serie bringt mehr als die vorige. Eine Zehnerserie ist daher doppelt so viel wert wie zwei Fünferserien.</translation>
    </message>
    <message>
        <source>Work along the whole bottom row before you climb one peak. The more cards are free, the longer the streaks.</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>Arbeiten Sie die ganze untere Reihe ab, bevor Sie einen Gipfel besteigen. Je mehr Karten frei sind, desto länger die Serien.</translation>
    </message>
    <message>
        <source>King and ace are neighbours. Queen, king, ace, two is a chain that is easy to miss.</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>König und Ass sind Nachbarn. Die Kette Dame, König, Ass, Zwei übersieht man leicht.</translation>
    </message>
    <message>
        <source>Golf</source>
        <extracomment>games/golf.toml</extracomment>
        <translation>Golf</translation>
    </message>
    <message>
        <source>Clear seven columns one rank up or down. Kings and aces do not meet.</source>
        <extracomment>games/golf.toml</extracomment>
        <translation>Räumen Sie sieben Spalten ab, je einen Wert höher oder tiefer. König und Ass sind keine Nachbarn.</translation>
    </message>
    <message>
        <source>A king leaves only on a queen, and an ace only on a two. Count them, and save your queens and twos for the purpose.</source>
        <extracomment>games/golf.toml</extracomment>
        <translation>Ein König geht nur auf eine Dame, ein Ass nur auf eine Zwei. Zählen Sie mit, und heben Sie Damen und Zweien dafür auf.</translation>
    </message>
    <message>
        <source>You have sixteen draws for 35 cards, so each must clear about two. A long chain is worth waiting for.</source>
        <extracomment>games/golf.toml</extracomment>
        <translation>Sie ziehen sechzehnmal für 35 Karten, müssen also jedes Mal etwa zwei abräumen. Auf eine lange Kette lohnt es sich zu warten.</translation>
    </message>
    <message>
        <source>When two free cards have the same rank, take the one that uncovers the next link of the chain.</source>
        <extracomment>games/golf.toml</extracomment>
        <translation>Haben zwei freie Karten denselben Wert, nehmen Sie die, unter der das nächste Glied der Kette liegt.</translation>
    </message>
    <message>
        <source>Black Hole</source>
        <extracomment>games/black-hole.toml</extracomment>
        <translation>Schwarzes Loch</translation>
    </message>
    <message>
        <source>Feed seventeen fans into one pile, a rank up or down, with no stock to help.</source>
        <extracomment>games/black-hole.toml</extracomment>
        <translation>Siebzehn Fächer wandern auf einen Stapel, je einen Wert höher oder tiefer, ganz ohne Talon.</translation>
    </message>
    <message>
        <source>Go round and round the ranks in one direction where you can. Each turn back uses up a rank that you will need as a bridge.</source>
        <extracomment>games/black-hole.toml</extracomment>
        <translation>Gehen Sie die Werte möglichst immer in einer Richtung durch. Jede Umkehr verbraucht einen Wert, den Sie noch als Brücke brauchen.</translation>
    </message>
    <message>
        <source>Look for ranks whose cards are nearly all at the back of their fans, and dig for them first.</source>
        <extracomment>games/black-hole.toml</extracomment>
        <translation>Suchen Sie Werte, deren Karten fast alle hinten in ihren Fächern stecken, und legen Sie diese zuerst frei.</translation>
    </message>
    <message>
        <source>Once all four cards of a rank are gone, you cannot cross it again. Two such gaps can cut the rest in two.</source>
        <extracomment>games/black-hole.toml</extracomment>
        <translation>Sind alle vier Karten eines Werts fort, kommen Sie dort nicht mehr vorbei. Zwei solche Lücken können den Rest zerteilen.</translation>
    </message>
    <message>
        <source>Aces Up</source>
        <extracomment>games/aces-up.toml</extracomment>
        <translation>Asse hoch</translation>
    </message>
    <message>
        <source>Discard the lower card of a suit until only the aces stand.</source>
        <extracomment>games/aces-up.toml</extracomment>
        <translation>Werfen Sie die niedrigere Karte einer Farbe ab, bis nur die Asse bleiben.</translation>
    </message>
    <message>
        <source>An ace never leaves, so whatever lies beneath it is stuck. Give empty columns to aces that cover other cards.</source>
        <extracomment>games/aces-up.toml</extracomment>
        <translation>Ein Ass geht nie, also sitzt alles darunter fest. Geben Sie leere Spalten den Assen, die andere Karten bedecken.</translation>
    </message>
    <message>
        <source>Before you fill a gap, look at what each move would uncover. Choose the one that sets off more discards.</source>
        <extracomment>games/aces-up.toml</extracomment>
        <translation>Bevor Sie eine Lücke füllen, sehen Sie nach, was jeder Zug freilegen würde. Wählen Sie den, nach dem Sie mehr abwerfen können.</translation>
    </message>
    <message>
        <source>To win, each ace must end at the bottom of a column of its own. Start moving them there early.</source>
        <extracomment>games/aces-up.toml</extracomment>
        <translation>Zum Sieg muss jedes Ass zuunterst in einer eigenen Spalte liegen. Bringen Sie die Asse früh dorthin.</translation>
    </message>
    <message>
        <source>Forty Thieves</source>
        <extracomment>games/forty-thieves.toml</extracomment>
        <translation>Vierzig Räuber</translation>
    </message>
    <message>
        <source>Forty Thieves family</source>
        <extracomment>games/forty-thieves.toml, games/forty-and-eight.toml, games/indian.toml, games/josephine.toml, games/limited.toml, games/streets.toml, games/maria.toml, games/number-ten.toml, games/rank-and-file.toml, games/diplomat.toml, games/fortunes-favor.toml, games/congress.toml, games/carpet.toml</extracomment>
        <translation>Familie Vierzig Räuber</translation>
    </message>
    <message>
        <source>Empty a column before you are far into the stock, even if it means passing up other moves.</source>
        <extracomment>games/forty-thieves.toml</extracomment>
        <translation>Leeren Sie eine Spalte, bevor Sie tief im Talon sind, auch wenn Sie dafür andere Züge auslassen.</translation>
    </message>
    <message>
        <source>The waste is never turned over. Keep low cards out of it, and let kings and queens lie: you will dig back to them at the end.</source>
        <extracomment>games/forty-thieves.toml, games/indian.toml</extracomment>
        <translation>Die Ablage wird nie gewendet. Halten Sie niedrige Karten heraus, und lassen Sie Könige und Damen liegen: Zu ihnen kommen Sie am Ende zurück.</translation>
    </message>
    <message>
        <source>The whole waste is in view. Before you spend a gap on its top card, see how many more that would free.</source>
        <extracomment>games/forty-thieves.toml</extracomment>
        <translation>Die ganze Ablage liegt offen. Bevor Sie eine Lücke für ihre oberste Karte opfern, sehen Sie nach, wie viele weitere das befreit.</translation>
    </message>
    <message>
        <source>Forty and Eight</source>
        <extracomment>games/forty-and-eight.toml</extracomment>
        <translation>Vierzig und Acht</translation>
    </message>
    <message>
        <source>With only eight columns, a gap is precious. Fill one only with a card that will soon leave it, or gather a long run.</source>
        <extracomment>games/forty-and-eight.toml</extracomment>
        <translation>Bei nur acht Spalten ist eine Lücke kostbar. Füllen Sie sie nur mit einer Karte, die bald wieder geht, oder sammeln Sie dort eine lange Folge.</translation>
    </message>
    <message>
        <source>FreeCell family</source>
        <extracomment>games/freecell.toml, games/bakers-game.toml, games/eight-off.toml, games/seahaven-towers.toml, games/forecell.toml, games/somerset.toml, games/american-canister.toml, games/british-canister.toml, games/king-albert.toml, games/raglan.toml, games/flower-garden.toml, games/penguin.toml</extracomment>
        <translation>Familie FreeCell</translation>
    </message>
    <message>
        <source>FreeCell</source>
        <extracomment>games/freecell.toml</extracomment>
        <translation>FreeCell</translation>
    </message>
    <message>
        <source>Every card in view and four cells to park in. Almost every deal can be won.</source>
        <extracomment>games/freecell.toml</extracomment>
        <translation>Alle Karten offen und vier Zellen zum Parken. Fast jede Verteilung ist zu gewinnen.</translation>
    </message>
    <message>
        <source>An empty column is worth more than a cell: it doubles the run that you can move, and holds a whole run itself.</source>
        <extracomment>games/freecell.toml</extracomment>
        <translation>Eine leere Spalte ist mehr wert als eine Zelle: Sie verdoppelt die Folge, die Sie bewegen können, und fasst selbst eine ganze Folge.</translation>
    </message>
    <message>
        <source>Try to end each series of moves with as many free cells as you began it with.</source>
        <extracomment>games/freecell.toml</extracomment>
        <translation>Beenden Sie jede Zugfolge möglichst mit so vielen freien Zellen, wie Sie zu Beginn hatten.</translation>
    </message>
    <message>
        <source>Build long runs on kings, or on cards with nothing beneath them. There they are never in the way.</source>
        <extracomment>games/freecell.toml</extracomment>
        <translation>Bauen Sie lange Folgen auf Königen oder auf Karten, unter denen nichts liegt. Dort sind sie nie im Weg.</translation>
    </message>
    <message>
        <source>Baker&apos;s Game</source>
        <extracomment>games/bakers-game.toml</extracomment>
        <translation>Bakers Spiel</translation>
    </message>
    <message>
        <source>FreeCell&apos;s stern ancestor: columns build in suit.</source>
        <extracomment>games/bakers-game.toml</extracomment>
        <translation>Der strenge Vorfahr von FreeCell: Angelegt wird nach Farbe.</translation>
    </message>
    <message>
        <source>Each card has one parent, so a card in a cell may wait a long time. Park those whose parent is nearly free.</source>
        <extracomment>games/bakers-game.toml</extracomment>
        <translation>Jede Karte passt nur auf eine andere und wartet in einer Zelle daher oft lange. Parken Sie Karten, deren Platz fast frei ist.</translation>
    </message>
    <message>
        <source>Send every card up as soon as it can go. No other suit has a use for it.</source>
        <extracomment>games/bakers-game.toml, games/seahaven-towers.toml, games/fortress.toml</extracomment>
        <translation>Legen Sie jede Karte hoch, sobald es geht. Keine andere Farbe kann sie brauchen.</translation>
    </message>
    <message>
        <source>A run longer than your room cannot be moved again. Do not build one on top of a low card.</source>
        <extracomment>games/bakers-game.toml</extracomment>
        <translation>Eine Folge, die länger ist als Ihr Spielraum, lässt sich nicht mehr bewegen. Bauen Sie keine über einer niedrigen Karte.</translation>
    </message>
    <message>
        <source>Eight Off</source>
        <extracomment>games/eight-off.toml</extracomment>
        <translation>Eight Off</translation>
    </message>
    <message>
        <source>Eight cells to work with, but build in suit, and only kings fill a gap.</source>
        <extracomment>games/eight-off.toml</extracomment>
        <translation>Acht Zellen zum Arbeiten, aber angelegt wird nach Farbe, und nur Könige füllen Lücken.</translation>
    </message>
    <message>
        <source>Four cells start full. Look for homes for those cards first, and you will have eight to work with.</source>
        <extracomment>games/eight-off.toml</extracomment>
        <translation>Vier Zellen sind zu Beginn belegt. Suchen Sie zuerst Plätze für diese Karten, dann haben Sie acht zum Arbeiten.</translation>
    </message>
    <message>
        <source>Only cells lengthen the run that you can move. Do not fill three of them just to empty a column.</source>
        <extracomment>games/eight-off.toml</extracomment>
        <translation>Nur Zellen verlängern die Folge, die Sie bewegen können. Füllen Sie nicht drei davon, nur um eine Spalte zu leeren.</translation>
    </message>
    <message>
        <source>A king in a cell stays until a column is empty. Once it is there, its whole suit has somewhere to go.</source>
        <extracomment>games/eight-off.toml</extracomment>
        <translation>Ein König bleibt in seiner Zelle, bis eine Spalte leer ist. Liegt er erst dort, hat seine ganze Farbe einen Platz.</translation>
    </message>
    <message>
        <source>Seahaven Towers</source>
        <extracomment>games/seahaven-towers.toml</extracomment>
        <translation>Seahaven Towers</translation>
    </message>
    <message>
        <source>Ten short columns built in suit, with two of the four cells already taken.</source>
        <extracomment>games/seahaven-towers.toml</extracomment>
        <translation>Zehn kurze Spalten, nach Farbe angelegt; zwei der vier Zellen sind schon belegt.</translation>
    </message>
    <message>
        <source>You start with two free cells. Count a plan through to where it gives them back, before you begin it.</source>
        <extracomment>games/seahaven-towers.toml</extracomment>
        <translation>Sie beginnen mit zwei freien Zellen. Rechnen Sie einen Plan durch, bis er sie wieder freigibt, bevor Sie ihn beginnen.</translation>
    </message>
    <message>
        <source>A run of five needs all four cells to move, and a longer one never moves whole. Build those only on kings with nothing beneath.</source>
        <extracomment>games/seahaven-towers.toml</extracomment>
        <translation>Eine Fünferfolge braucht alle vier Zellen, eine längere bewegt sich nie am Stück. Bauen Sie solche nur auf Königen, unter denen nichts liegt.</translation>
    </message>
    <message>
        <source>Beleaguered Castle</source>
        <extracomment>games/beleaguered-castle.toml</extracomment>
        <translation>Belagerte Burg</translation>
    </message>
    <message>
        <source>No cells at all: an empty column is the only room you get.</source>
        <extracomment>games/beleaguered-castle.toml</extracomment>
        <translation>Keine einzige Zelle: Platz gibt es nur in leeren Spalten.</translation>
    </message>
    <message>
        <source>Choose the column that is easiest to empty, and aim every early move at it. Few deals are won without a gap.</source>
        <extracomment>games/beleaguered-castle.toml, games/fortress.toml</extracomment>
        <translation>Wählen Sie die Spalte, die am leichtesten zu leeren ist, und richten Sie die ersten Züge darauf aus. Ohne Lücke gewinnt man selten.</translation>
    </message>
    <message>
        <source>Keep the foundations level. A card that goes up early is one place fewer for the rank below it.</source>
        <extracomment>games/beleaguered-castle.toml</extracomment>
        <translation>Bauen Sie die Zielstapel gleichmäßig auf. Jede früh hochgelegte Karte ist ein Platz weniger für den Wert darunter.</translation>
    </message>
    <message>
        <source>Give a gap to a high card, and build a long run on it: that takes many cards off the other columns.</source>
        <extracomment>games/beleaguered-castle.toml</extracomment>
        <translation>Geben Sie eine Lücke einer hohen Karte, und bauen Sie darauf eine lange Folge: Das entlastet die anderen Spalten.</translation>
    </message>
    <message>
        <source>Baker&apos;s Dozen</source>
        <extracomment>games/bakers-dozen.toml</extracomment>
        <translation>Bäckerdutzend</translation>
    </message>
    <message>
        <source>Thirteen columns, one card at a time, and a gap is never filled.</source>
        <extracomment>games/bakers-dozen.toml</extracomment>
        <translation>Dreizehn Spalten, immer nur eine Karte, und Lücken bleiben leer.</translation>
    </message>
    <message>
        <source>Do not move the only card of a column without need. An empty column is lost for good, and that card could hold others.</source>
        <extracomment>games/bakers-dozen.toml</extracomment>
        <translation>Bewegen Sie die letzte Karte einer Spalte nicht ohne Not. Eine leere Spalte ist für immer verloren, und die Karte könnte andere tragen.</translation>
    </message>
    <message>
        <source>Kings never move but to a foundation, so uncovered kings are the best places for long sequences.</source>
        <extracomment>games/bakers-dozen.toml</extracomment>
        <translation>Könige gehen nur auf einen Zielstapel. Freie Könige sind daher die besten Plätze für lange Folgen.</translation>
    </message>
    <message>
        <source>Never put a card over a lower one of its own suit unless you know how it will leave.</source>
        <extracomment>games/bakers-dozen.toml</extracomment>
        <translation>Legen Sie eine Karte nur dann über eine niedrigere derselben Farbe, wenn Sie wissen, wie sie wieder wegkommt.</translation>
    </message>
    <message>
        <source>Inquisitor family</source>
        <extracomment>games/inquisitor.toml, games/quizzie.toml, games/lady-jane.toml</extracomment>
        <translation>Familie Inquisitor</translation>
    </message>
    <message>
        <source>Start with the short columns at the left. They are the quickest to empty, and each gap helps to open the next.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Beginnen Sie mit den kurzen Spalten links. Sie sind am schnellsten leer, und jede Lücke hilft, die nächste zu öffnen.</translation>
    </message>
    <message>
        <source>A king in a gap is there for good. Put one there when it frees something, or has a run to carry.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Ein König bleibt für immer in seiner Lücke. Legen Sie ihn dorthin, wenn das etwas befreit oder er eine Folge trägt.</translation>
    </message>
    <message>
        <source>Inquisitor with a kinder stock: draw three, then two, then one.</source>
        <extracomment>games/quizzie.toml</extracomment>
        <translation>Inquisitor mit freundlicherem Talon: erst drei ziehen, dann zwei, dann eine.</translation>
    </message>
    <message>
        <source>Do not spend an empty column on a waste card early on: the card comes round again, and the gap may not.</source>
        <extracomment>games/quizzie.toml</extracomment>
        <translation>Opfern Sie anfangs keine leere Spalte für eine Karte der Ablage: Die Karte kommt wieder, die Lücke vielleicht nicht.</translation>
    </message>
    <message>
        <source>Park a card on another suit to get at what is beneath it, and move it to its own as soon as you can.</source>
        <extracomment>games/lady-jane.toml</extracomment>
        <translation>Parken Sie eine Karte auf einer fremden Farbe, um an die darunter zu kommen, und legen Sie sie bald auf ihre eigene.</translation>
    </message>
    <message>
        <source>Mix suits on high cards first. Their columns have the longest to wait anyway.</source>
        <extracomment>games/lady-jane.toml</extracomment>
        <translation>Mischen Sie Farben zuerst auf hohen Karten. Deren Spalten müssen ohnehin am längsten warten.</translation>
    </message>
    <message>
        <source>Klondike family</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml, games/double-klondike.toml, games/easthaven.toml, games/gypsy.toml, games/whitehead.toml, games/thumb-and-pouch.toml, games/saratoga.toml, games/trigon.toml, games/westcliff.toml, games/aunt-mary.toml, games/thirty-six.toml, games/gargantua.toml, games/normandy.toml, games/giant.toml, games/northwest-territory.toml, games/athena.toml, games/miss-milligan.toml</extracomment>
        <translation>Familie Klondike</translation>
    </message>
    <message>
        <source>The classic: turn up the hidden cards, and build down in red and black.</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml</extracomment>
        <translation>Der Klassiker: verdeckte Karten aufdecken und absteigend in Rot und Schwarz anlegen.</translation>
    </message>
    <message>
        <source>Draw 1</source>
        <extracomment>games/klondike-1.toml</extracomment>
        <translation>1 ziehen</translation>
    </message>
    <message>
        <source>Klondike, draw 1</source>
        <extracomment>games/klondike-1.toml</extracomment>
        <translation>Klondike, 1 ziehen</translation>
    </message>
    <message>
        <source>Before you fill an empty column, see which queens and jacks are waiting, and choose the king whose colour suits them.</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml</extracomment>
        <translation>Bevor Sie eine leere Spalte füllen, sehen Sie nach, welche Damen und Buben warten, und wählen Sie den König, der zu ihnen passt.</translation>
    </message>
    <message>
        <source>If a card from a column and one from the waste fit the same place, prefer the one from the column: it may turn up another.</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml</extracomment>
        <translation>Passen eine Karte aus einer Spalte und eine von der Ablage auf denselben Platz, nehmen Sie die aus der Spalte: Sie deckt vielleicht eine weitere auf.</translation>
    </message>
    <message>
        <source>Moving part of a run to its other parent can free the very card that a foundation needs.</source>
        <extracomment>games/klondike-1.toml</extracomment>
        <translation>Wer einen Teil einer Folge auf die andere passende Karte umlegt, befreit oft genau die Karte, die ein Zielstapel braucht.</translation>
    </message>
    <message>
        <source>Draw 3</source>
        <extracomment>games/klondike-3.toml</extracomment>
        <translation>3 ziehen</translation>
    </message>
    <message>
        <source>Klondike, draw 3</source>
        <extracomment>games/klondike-3.toml</extracomment>
        <translation>Klondike, 3 ziehen</translation>
    </message>
    <message>
        <source>Go through the stock once before you play much from it. A card taken near its end leaves the earlier draws as they were.</source>
        <extracomment>games/klondike-3.toml</extracomment>
        <translation>Gehen Sie den Talon einmal durch, bevor Sie viel daraus spielen. Eine Karte nahe seinem Ende zu nehmen, ändert nichts an den Karten davor.</translation>
    </message>
    <message>
        <source>Double Klondike</source>
        <extracomment>games/double-klondike.toml</extracomment>
        <translation>Doppel-Klondike</translation>
    </message>
    <message>
        <source>Klondike with two decks and nine columns: longer, and more forgiving.</source>
        <extracomment>games/double-klondike.toml</extracomment>
        <translation>Klondike mit zwei Kartenspielen und neun Spalten: länger und nachsichtiger.</translation>
    </message>
    <message>
        <source>Redeals are free and every card of the stock comes round again, so take one only when it helps to turn up a card.</source>
        <extracomment>games/double-klondike.toml</extracomment>
        <translation>Das Wenden kostet nichts, und jede Karte des Talons kommt wieder. Nehmen Sie eine also nur, wenn sie beim Aufdecken hilft.</translation>
    </message>
    <message>
        <source>Eight kings share nine columns. Keep red and black ones in balance, so that every queen finds a place.</source>
        <extracomment>games/double-klondike.toml</extracomment>
        <translation>Acht Könige teilen sich neun Spalten. Halten Sie rote und schwarze im Gleichgewicht, damit jede Dame einen Platz findet.</translation>
    </message>
    <message>
        <source>The two longest columns hide fifteen cards between them. Dig there first, while the stock still offers a wide choice.</source>
        <extracomment>games/double-klondike.toml</extracomment>
        <translation>Die zwei längsten Spalten verbergen zusammen fünfzehn Karten. Graben Sie dort zuerst, solange der Talon noch viel Auswahl bietet.</translation>
    </message>
    <message>
        <source>Easthaven</source>
        <extracomment>games/easthaven.toml</extracomment>
        <translation>Easthaven</translation>
    </message>
    <message>
        <source>Klondike&apos;s columns, but the stock deals a card onto every one.</source>
        <extracomment>games/easthaven.toml</extracomment>
        <translation>Spalten wie bei Klondike, aber der Talon gibt auf jede eine Karte.</translation>
    </message>
    <message>
        <source>Only fourteen cards start face down. Turn up all you can before the first row buries them deeper.</source>
        <extracomment>games/easthaven.toml</extracomment>
        <translation>Nur vierzehn Karten liegen anfangs verdeckt. Decken Sie möglichst viele auf, bevor die erste Reihe sie tiefer begräbt.</translation>
    </message>
    <message>
        <source>The last deal is three cards, on the three columns at the left. Keep your best runs at the right by then.</source>
        <extracomment>games/easthaven.toml, games/spiderette.toml</extracomment>
        <translation>Zuletzt kommen drei Karten, auf die drei linken Spalten. Halten Sie Ihre besten Folgen bis dahin rechts.</translation>
    </message>
    <message>
        <source>Send low cards up before you deal. One that ends up under a king is very hard to reach again.</source>
        <extracomment>games/easthaven.toml</extracomment>
        <translation>Legen Sie niedrige Karten hoch, bevor Sie geben. An eine, die unter einen König gerät, kommen Sie kaum noch heran.</translation>
    </message>
    <message>
        <source>Gypsy</source>
        <extracomment>games/gypsy.toml</extracomment>
        <translation>Gypsy</translation>
    </message>
    <message>
        <source>Two decks in red and black, with row after row dealt on top.</source>
        <extracomment>games/gypsy.toml</extracomment>
        <translation>Zwei Kartenspiele in Rot und Schwarz, und Reihe um Reihe kommt obendrauf.</translation>
    </message>
    <message>
        <source>Ten rows will fall on your work. Gather runs into as few columns as you can, and leave the others short.</source>
        <extracomment>games/gypsy.toml</extracomment>
        <translation>Zehn Reihen fallen auf Ihr Werk. Sammeln Sie Folgen in möglichst wenigen Spalten, und halten Sie die anderen kurz.</translation>
    </message>
    <message>
        <source>The foundations are storage too. Bring a card back down when it lets you clear a card that was just dealt.</source>
        <extracomment>games/gypsy.toml</extracomment>
        <translation>Die Zielstapel sind auch ein Lager. Holen Sie eine Karte zurück, wenn Sie damit eine eben gegebene wegräumen können.</translation>
    </message>
    <message>
        <source>A king can leave a column only for an empty one, or its foundation. Move it early, before it is covered.</source>
        <extracomment>games/gypsy.toml</extracomment>
        <translation>Ein König verlässt seine Spalte nur für eine leere oder für seinen Zielstapel. Bewegen Sie ihn früh, bevor er bedeckt wird.</translation>
    </message>
    <message>
        <source>Canfield</source>
        <extracomment>games/canfield.toml</extracomment>
        <translation>Canfield</translation>
    </message>
    <message>
        <source>Work off a reserve of thirteen, with foundations that start at any rank.</source>
        <extracomment>games/canfield.toml</extracomment>
        <translation>Bauen Sie eine Reserve von dreizehn Karten ab; die Zielstapel beginnen bei einem beliebigen Wert.</translation>
    </message>
    <message>
        <source>The game turns on the reserve. Joining two columns is doubly good, because the gap draws a card from it.</source>
        <extracomment>games/canfield.toml</extracomment>
        <translation>Alles hängt an der Reserve. Zwei Spalten zu verbinden lohnt doppelt, denn die Lücke holt eine Karte aus ihr.</translation>
    </message>
    <message>
        <source>The rank just below the starting one goes up last. Such a card makes the best base for a long run.</source>
        <extracomment>games/canfield.toml</extracomment>
        <translation>Der Wert direkt unter dem Startwert kommt zuletzt hoch. Eine solche Karte ist der beste Grund für eine lange Folge.</translation>
    </message>
    <message>
        <source>Once the reserve is gone, keep an empty column for the waste card that frees the most.</source>
        <extracomment>games/canfield.toml</extracomment>
        <translation>Ist die Reserve aufgebraucht, halten Sie eine leere Spalte für die Karte der Ablage frei, die am meisten befreit.</translation>
    </message>
    <message>
        <source>Suits</source>
        <extracomment>rules/questions.py, games/spider-1.toml, games/spider-2.toml, games/spider-4.toml, games/spider-3.toml</extracomment>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Spider</source>
        <extracomment>games/spider-1.toml, games/spider-2.toml, games/spider-4.toml, games/spider-3.toml</extracomment>
        <translation>Spider</translation>
    </message>
    <message>
        <source>Spider family</source>
        <extracomment>games/spider-1.toml, games/spider-2.toml, games/spider-4.toml, games/spiderette.toml, games/simple-simon.toml, games/scorpion.toml, games/spider-3.toml, games/black-widow.toml, games/will-o-the-wisp.toml, games/mrs-mop.toml, games/wasp.toml</extracomment>
        <translation>Familie Spider</translation>
    </message>
    <message>
        <source>Sort eight runs from king to ace while the stock keeps dealing on top.</source>
        <extracomment>games/spider-1.toml, games/spider-2.toml, games/spider-4.toml, games/spider-3.toml</extracomment>
        <translation>Ordnen Sie acht Folgen vom König bis zum Ass, während der Talon immer neue Reihen gibt.</translation>
    </message>
    <message>
        <source>1 suit</source>
        <extracomment>games/spider-1.toml</extracomment>
        <translation>1 Farbe</translation>
    </message>
    <message>
        <source>Spider, 1 suit</source>
        <extracomment>games/spider-1.toml</extracomment>
        <translation>Spider, 1 Farbe</translation>
    </message>
    <message>
        <source>The four columns at the left hide five cards each, and the others four. The first gap usually opens at the right.</source>
        <extracomment>games/spider-1.toml</extracomment>
        <translation>Die vier linken Spalten verbergen je fünf Karten, die anderen vier. Die erste Lücke öffnet sich meist rechts.</translation>
    </message>
    <message>
        <source>Start at the top: move a jack onto a queen before you cover a three with a two. Low cards soon close a column.</source>
        <extracomment>games/spider-1.toml, games/spider-2.toml, games/spider-4.toml</extracomment>
        <translation>Beginnen Sie oben: Legen Sie erst den Buben auf die Dame, dann die Zwei auf die Drei. Niedrige Karten verschließen eine Spalte schnell.</translation>
    </message>
    <message>
        <source>A gap must be filled before you deal. Use it to put the columns in order, and then give it a king or a card that hides another.</source>
        <extracomment>games/spider-1.toml, games/spider-2.toml, games/spider-4.toml, games/spider-3.toml</extracomment>
        <translation>Vor dem Geben muss jede Lücke gefüllt sein. Ordnen Sie mit ihr die Spalten, und geben Sie ihr dann einen König oder eine Karte, die eine andere verdeckt.</translation>
    </message>
    <message>
        <source>2 suits</source>
        <extracomment>games/spider-2.toml</extracomment>
        <translation>2 Farben</translation>
    </message>
    <message>
        <source>Spider, 2 suits</source>
        <extracomment>games/spider-2.toml</extracomment>
        <translation>Spider, 2 Farben</translation>
    </message>
    <message>
        <source>Let one or two columns take the mixed cards, so that the rest stay in one suit and can move.</source>
        <extracomment>games/spider-2.toml</extracomment>
        <translation>Sammeln Sie gemischte Karten in ein, zwei Spalten, damit die übrigen einfarbig und beweglich bleiben.</translation>
    </message>
    <message>
        <source>4 suits</source>
        <extracomment>games/spider-4.toml</extracomment>
        <translation>4 Farben</translation>
    </message>
    <message>
        <source>Spider, 4 suits</source>
        <extracomment>games/spider-4.toml</extracomment>
        <translation>Spider, 4 Farben</translation>
    </message>
    <message>
        <source>Work towards one suit whose thirteen ranks are all in view. The first run that leaves makes room for the rest.</source>
        <extracomment>games/spider-4.toml</extracomment>
        <translation>Arbeiten Sie auf eine Farbe hin, deren dreizehn Werte alle zu sehen sind. Die erste fertige Folge schafft Platz für den Rest.</translation>
    </message>
    <message>
        <source>A move that you can take back costs only a point. Make those first, and join suits wherever two runs can change places.</source>
        <extracomment>games/spider-4.toml</extracomment>
        <translation>Ein Zug, der sich umkehren lässt, kostet nur einen Punkt. Machen Sie solche zuerst, und verbinden Sie Farben, wo zwei Folgen die Plätze tauschen können.</translation>
    </message>
    <message>
        <source>Spiderette</source>
        <extracomment>games/spiderette.toml</extracomment>
        <translation>Spiderette</translation>
    </message>
    <message>
        <source>Spider with one deck, on Klondike&apos;s seven columns.</source>
        <extracomment>games/spiderette.toml</extracomment>
        <translation>Spider mit einem Kartenspiel, auf den sieben Spalten von Klondike.</translation>
    </message>
    <message>
        <source>The first column is a single card, and the second two. Clear one of them early for a gap to work with.</source>
        <extracomment>games/spiderette.toml</extracomment>
        <translation>Die erste Spalte hat nur eine Karte, die zweite zwei. Leeren Sie früh eine davon, um eine Lücke zum Arbeiten zu haben.</translation>
    </message>
    <message>
        <source>There is only one of each card, so a run waits for every one of its suit. Turning up cards comes before tidiness.</source>
        <extracomment>games/spiderette.toml</extracomment>
        <translation>Jede Karte gibt es nur einmal, eine Folge wartet also auf jede ihrer Farbe. Aufdecken geht vor Ordnung.</translation>
    </message>
    <message>
        <source>Simple Simon</source>
        <extracomment>games/simple-simon.toml</extracomment>
        <translation>Simple Simon</translation>
    </message>
    <message>
        <source>Spider with every card in view and no stock: a pure puzzle.</source>
        <extracomment>games/simple-simon.toml</extracomment>
        <translation>Spider mit offenen Karten und ohne Talon: ein reines Denkspiel.</translation>
    </message>
    <message>
        <source>Nothing is hidden and nothing more will come. Work out the way to your first empty column before you touch a card.</source>
        <extracomment>games/simple-simon.toml</extracomment>
        <translation>Nichts ist verdeckt, und nichts kommt hinzu. Planen Sie den Weg zur ersten leeren Spalte, bevor Sie eine Karte anfassen.</translation>
    </message>
    <message>
        <source>Pick the suit whose cards lie nearest the ends of the columns, and finish it first.</source>
        <extracomment>games/simple-simon.toml</extracomment>
        <translation>Wählen Sie die Farbe, deren Karten den Spaltenenden am nächsten liegen, und vollenden Sie sie zuerst.</translation>
    </message>
    <message>
        <source>A king moves only to an empty column, and then keeps it. Leave it where it is until you need what it covers.</source>
        <extracomment>games/simple-simon.toml</extracomment>
        <translation>Ein König geht nur in eine leere Spalte und behält sie dann. Lassen Sie ihn liegen, bis Sie brauchen, was er bedeckt.</translation>
    </message>
    <message>
        <source>Scorpion</source>
        <extracomment>games/scorpion.toml</extracomment>
        <translation>Skorpion</translation>
    </message>
    <message>
        <source>Move any face-up card with all that is on it, but only onto its own suit.</source>
        <extracomment>games/scorpion.toml</extracomment>
        <translation>Jede offene Karte zieht mit allem, was auf ihr liegt, aber nur auf ihre eigene Farbe.</translation>
    </message>
    <message>
        <source>The twelve face-down cards decide the game. Work backwards from the card that lies on them to the one it needs.</source>
        <extracomment>games/scorpion.toml</extracomment>
        <translation>Die zwölf verdeckten Karten entscheiden die Partie. Denken Sie rückwärts: von der Karte, die auf ihnen liegt, zu der, die sie braucht.</translation>
    </message>
    <message>
        <source>Nothing goes on an ace, so a column that ends in one is closed until the ace is carried off.</source>
        <extracomment>games/scorpion.toml</extracomment>
        <translation>Auf ein Ass passt nichts. Eine Spalte, die mit einem endet, ist verschlossen, bis es fortgetragen wird.</translation>
    </message>
    <message>
        <source>Keep the three cards of the stock until you are stuck. They can reopen the three columns at the left.</source>
        <extracomment>games/scorpion.toml</extracomment>
        <translation>Heben Sie die drei Karten des Talons auf, bis Sie feststecken. Sie können die drei linken Spalten wieder öffnen.</translation>
    </message>
    <message>
        <source>Yukon</source>
        <extracomment>games/yukon.toml</extracomment>
        <translation>Yukon</translation>
    </message>
    <message>
        <source>Yukon family</source>
        <extracomment>games/yukon.toml, games/russian.toml, games/alaska.toml, games/odessa.toml, games/australian.toml, games/grandfather.toml</extracomment>
        <translation>Familie Yukon</translation>
    </message>
    <message>
        <source>Klondike with no stock: move any face-up card with all that is on it.</source>
        <extracomment>games/yukon.toml</extracomment>
        <translation>Klondike ohne Talon: Jede offene Karte zieht mit allem, was auf ihr liegt.</translation>
    </message>
    <message>
        <source>Look at the card that lies on the face-down ones, not at the end of the column. Its whole load moves with it.</source>
        <extracomment>games/yukon.toml</extracomment>
        <translation>Achten Sie auf die Karte, die auf den verdeckten liegt, nicht auf das Ende der Spalte. Ihre ganze Last zieht mit.</translation>
    </message>
    <message>
        <source>To free a card in the middle of a column, find a place for the card that lies directly on it.</source>
        <extracomment>games/yukon.toml</extracomment>
        <translation>Um eine Karte mitten in einer Spalte zu befreien, suchen Sie einen Platz für die Karte direkt auf ihr.</translation>
    </message>
    <message>
        <source>Cards do not come back from the foundations. Above the twos, keep one down while it could still take a load.</source>
        <extracomment>games/yukon.toml</extracomment>
        <translation>Von den Zielstapeln kommt keine Karte zurück. Lassen Sie ab der Drei eine Karte unten, solange sie noch eine Last tragen könnte.</translation>
    </message>
    <message>
        <source>Russian Solitaire</source>
        <extracomment>games/russian.toml</extracomment>
        <translation>Russische Patience</translation>
    </message>
    <message>
        <source>Yukon built in suit, so each card has just one place to go.</source>
        <extracomment>games/russian.toml</extracomment>
        <translation>Yukon nach Farbe: Jede Karte passt auf genau einen Platz.</translation>
    </message>
    <message>
        <source>Each move changes which card ends a column, and so which move comes next. Follow the chain in your head before you start it.</source>
        <extracomment>games/russian.toml</extracomment>
        <translation>Jeder Zug ändert, welche Karte eine Spalte abschließt, und damit den nächsten Zug. Gehen Sie die Kette im Kopf durch, bevor Sie beginnen.</translation>
    </message>
    <message>
        <source>A card cannot move onto a parent in its own column. Split the two while you still can.</source>
        <extracomment>games/russian.toml</extracomment>
        <translation>Eine Karte kann nicht auf die passende Karte in ihrer eigenen Spalte. Trennen Sie die beiden, solange es noch geht.</translation>
    </message>
    <message>
        <source>The first column is a single card. Clear it early for a king that lies on face-down cards.</source>
        <extracomment>games/russian.toml, games/alaska.toml</extracomment>
        <translation>Die erste Spalte hat nur eine Karte. Leeren Sie sie früh für einen König, der auf verdeckten Karten liegt.</translation>
    </message>
    <message>
        <source>cell {number}</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>Zelle {number}</translation>
    </message>
    <message>
        <source>reserve</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>a move is d, r, ONE+OTHER or FROM&gt;TO, with xN behind it for two or more cards</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>ein Zug ist d, r, EINE+ANDERE oder VON&gt;NACH, mit xN dahinter für zwei oder mehr Karten</translation>
    </message>
    <message>
        <source>a draw is written d, and a redeal r</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>Ziehen schreibt man d, Wenden r</translation>
    </message>
    <message>
        <source>This game has no stock</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Dieses Spiel hat keinen Talon</translation>
    </message>
    <message>
        <source>A card is free only when the cards on it are gone</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Eine Karte ist erst frei, wenn die Karten auf ihr fort sind</translation>
    </message>
    <message>
        <source>Cards do not come back from a foundation in this game</source>
        <extracomment>rules/parts/foundation.py, rules/refusals.py</extracomment>
        <translation>In diesem Spiel kommt keine Karte von einem Zielstapel zurück</translation>
    </message>
    <message>
        <source>A card that lies here stays here</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Was hier liegt, bleibt hier</translation>
    </message>
    <message>
        <source>Only the last card of a pile can move</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Nur die letzte Karte eines Stapels lässt sich bewegen</translation>
    </message>
    <message>
        <source>A group moves only if it is in sequence</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Eine Gruppe lässt sich nur bewegen, wenn sie eine lückenlose Folge ist</translation>
    </message>
    <message>
        <source>Every column needs a card before a row is dealt</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Vor dem Geben einer Reihe braucht jede Spalte eine Karte</translation>
    </message>
    <message>
        <source>This game has no redeal</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>In diesem Spiel wird die Ablage nicht gewendet</translation>
    </message>
    <message>
        <source>Cards do not leave in pairs in this game</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>In diesem Spiel gehen Karten nicht paarweise</translation>
    </message>
    <message>
        <source>Only a card from a column can go to a cell</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>In eine Zelle darf nur eine Karte aus einer Spalte</translation>
    </message>
    <message>
        <source>Only one card at a time can go there</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Dorthin dürfen Karten nur einzeln</translation>
    </message>
    <message numerus="yes">
        <source>{n} free cell</source>
        <extracomment>rules/house_words.py, rules/refusals.py
Plural: {n} free cells</extracomment>
        <translation>
            <numerusform>{n} freien Zelle</numerusform>
            <numerusform>{n} freien Zellen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} empty column</source>
        <extracomment>rules/refusals.py
Plural: {n} empty columns</extracomment>
        <translation>
            <numerusform>{n} leeren Spalte</numerusform>
            <numerusform>{n} leeren Spalten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} other empty column</source>
        <extracomment>rules/refusals.py
Plural: {n} other empty columns</extracomment>
        <translation>
            <numerusform>{n} weiteren leeren Spalte</numerusform>
            <numerusform>{n} weiteren leeren Spalten</numerusform>
        </translation>
    </message>
    <message>
        <source>{cells} and {columns}</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>{cells} und {columns}</translation>
    </message>
    <message numerus="yes">
        <source>Only {n} card can move with {spare}</source>
        <extracomment>rules/refusals.py
Plural: Only {n} cards can move with {spare}</extracomment>
        <translation>
            <numerusform>Mit {spare} lässt sich nur {n} Karte bewegen</numerusform>
            <numerusform>Mit {spare} lassen sich nur {n} Karten bewegen</numerusform>
        </translation>
    </message>
    <message>
        <source>The next card must be one rank higher or lower</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>Die nächste Karte muss einen Wert höher oder tiefer sein</translation>
    </message>
    <message>
        <source>A cell holds one card</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Eine Zelle fasst eine Karte</translation>
    </message>
    <message>
        <source>Cards cannot be put on the reserve</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Auf die Reserve darf keine Karte gelegt werden</translation>
    </message>
    <message>
        <source>An empty column stays empty in this game</source>
        <extracomment>rules/parts/gap.py</extracomment>
        <translation>In diesem Spiel bleibt eine leere Spalte leer</translation>
    </message>
    <message>
        <source>Nothing is built on the columns in this game</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>In diesem Spiel wird an die Spalten nichts angelegt</translation>
    </message>
    <message>
        <source>A run from king to ace in one suit leaves by itself</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Eine Folge vom König bis zum Ass in einer Farbe geht von selbst</translation>
    </message>
    <message>
        <source>Only a king leaves alone; other cards leave in pairs that add to 13</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Nur ein König geht allein; andere Karten gehen in Paaren, die 13 ergeben</translation>
    </message>
    <message>
        <source>A card leaves only while a higher one of its suit is free</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Eine Karte geht nur, solange eine höhere ihrer Farbe frei ist</translation>
    </message>
    <message>
        <source>In this deal, the rank that starts a foundation is the {rank}</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>In dieser Partie beginnt ein Zielstapel mit dem Wert {rank}</translation>
    </message>
    <message>
        <source>Streak {count}</source>
        <extracomment>table/accessibility/speech.py, table/items/signs.py</extracomment>
        <translation>Serie {count}</translation>
    </message>
    <message numerus="yes">
        <source>{n} more deal</source>
        <extracomment>table/accessibility/speech.py
Plural: {n} more deals</extracomment>
        <translation>
            <numerusform>noch {n}-mal geben</numerusform>
            <numerusform>noch {n}-mal geben</numerusform>
        </translation>
    </message>
    <message>
        <source>no deals left</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>alles gegeben</translation>
    </message>
    <message numerus="yes">
        <source>Next card: {n} point</source>
        <extracomment>table/accessibility/speech.py
Plural: Next card: {n} points</extracomment>
        <translation>
            <numerusform>Nächste Karte: {n} Punkt</numerusform>
            <numerusform>Nächste Karte: {n} Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, {pile}, covered</source>
        <extracomment>table/accessibility/speech.py, table/marks/related_marks.py</extracomment>
        <translation>{card}, {pile}, bedeckt</translation>
    </message>
    <message>
        <source>starting rank: {rank}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Startwert: {rank}</translation>
    </message>
    <message>
        <source>under {pile}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>unter {pile}</translation>
    </message>
    <message>
        <source>Paired {card} with {other}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>{card} und {other} als Paar entfernt</translation>
    </message>
    <message>
        <source>Dealt a row: {cards}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Eine Reihe gegeben: {cards}</translation>
    </message>
    <message>
        <source>The reserve filled {pile} with {card}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Die Reserve hat {pile} mit {card} gefüllt</translation>
    </message>
    <message numerus="yes">
        <source>Bonus: {n} point</source>
        <extracomment>table/accessibility/speech.py
Plural: Bonus: {n} points</extracomment>
        <translation>
            <numerusform>Bonus: {n} Punkt</numerusform>
            <numerusform>Bonus: {n} Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Deal a row</source>
        <extracomment>window/game_commands.py</extracomment>
        <translation>Eine Reihe geben</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>Die Zwischenablage</translation>
    </message>
    <message>
        <source>Nothing could be pasted.</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>Es ließ sich nichts einfügen.</translation>
    </message>
    <message>
        <source>No. Deals are shuffled at random, and some cannot be won however well you play.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Nein. Es wird zufällig gemischt, und manche Verteilung ist auch bei bestem Spiel nicht zu gewinnen.</translation>
    </message>
    <message>
        <source>Can I play a deal that I know by its number?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Kann ich eine Verteilung spielen, deren Nummer ich kenne?</translation>
    </message>
    <message>
        <source>Why will a whole run not move?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Warum lässt sich eine ganze Folge nicht bewegen?</translation>
    </message>
    <message>
        <source>Why are some cards darker?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Warum sind manche Karten dunkler?</translation>
    </message>
    <message>
        <source>Why will the stock not deal?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Warum gibt der Talon keine Reihe?</translation>
    </message>
    <message>
        <source>A column is empty. Move a card into it first.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Eine Spalte ist leer. Legen Sie zuerst eine Karte hinein.</translation>
    </message>
    <message>
        <source>Let a card go on its partner to remove both.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Lassen Sie eine Karte auf ihrem Partner los, um beide zu entfernen.</translation>
    </message>
    <message>
        <source>Moves a card to the pile where you let go.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Legt eine Karte auf den Stapel, über dem Sie loslassen.</translation>
    </message>
    <message>
        <source>Removes a king. For a pair, click one card and then its partner.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Entfernt einen König. Für ein Paar klicken Sie erst auf eine Karte, dann auf ihren Partner.</translation>
    </message>
    <message>
        <source>a foundation</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>ein Zielstapel</translation>
    </message>
    <message>
        <source>the waste</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>die Ablage</translation>
    </message>
    <message>
        <source>a card in another column</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>eine Karte in einer anderen Spalte</translation>
    </message>
    <message>
        <source>a free cell</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>eine freie Zelle</translation>
    </message>
    <message>
        <source>an empty column</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>eine leere Spalte</translation>
    </message>
    <message>
        <source>Sends it to the first of these that takes it: {places}.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Legt sie auf den ersten dieser Plätze, der passt: {places}.</translation>
    </message>
    <message>
        <source>Plays it, if it fits.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Spielt sie, wenn sie passt.</translation>
    </message>
    <message>
        <source>Deals a row.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Gibt eine Reihe.</translation>
    </message>
    <message>
        <source>Draws.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Zieht.</translation>
    </message>
    <message>
        <source>Keys: {group}</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Tasten: {group}</translation>
    </message>
    <message>
        <source>In games of this kind</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>In Spielen dieser Art</translation>
    </message>
    <message>
        <source>While you play</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Beim Spielen</translation>
    </message>
    <message>
        <source>Discard {count} cards, so that only the aces are left.</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Werfen Sie {count} Karten ab, sodass nur die Asse bleiben.</translation>
    </message>
    <message>
        <source>Clear the {count} cards of the layout, as kings and as pairs that add to 13.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Räumen Sie die {count} Karten der Auslage ab, als Könige und als Paare, die 13 ergeben.</translation>
    </message>
    <message>
        <source>Play all {count} cards of the layout onto the waste.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Spielen Sie alle {count} Karten der Auslage auf die Ablage.</translation>
    </message>
    <message>
        <source>Play all {count} cards of the layout onto the foundation.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Spielen Sie alle {count} Karten der Auslage auf den Zielstapel.</translation>
    </message>
    <message>
        <source>Sort all {cards} cards into {foundations} runs, each in one suit from king to ace.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Ordnen Sie alle {cards} Karten zu {foundations} Folgen, jede in einer Farbe vom König bis zum Ass.</translation>
    </message>
    <message>
        <source>Move all {cards} cards to the {foundations} foundations, each in one suit from the rank that the deal decides.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Bringen Sie alle {cards} Karten auf die {foundations} Zielstapel, jeden in einer Farbe ab dem Wert, den die Verteilung bestimmt.</translation>
    </message>
    <message numerus="yes">
        <source>It is played with {cards} cards of {n} suit.</source>
        <extracomment>rules/parts/deal.py
Plural: It is played with {cards} cards of {n} suits.</extracomment>
        <translation>
            <numerusform>Gespielt wird mit {cards} Karten in {n} Farbe.</numerusform>
            <numerusform>Gespielt wird mit {cards} Karten in {n} Farben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is played with {n} deck.</source>
        <extracomment>rules/parts/deal.py
Plural: It is played with {n} decks.</extracomment>
        <translation>
            <numerusform>Gespielt wird mit {n} Kartenspiel.</numerusform>
            <numerusform>Gespielt wird mit {n} Kartenspielen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The waste takes the cards that you draw, and those that you play.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Auf die Ablage kommen die gezogenen und die gespielten Karten.</translation>
    </message>
    <message numerus="yes">
        <source>It starts with {n} card.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: It starts with {n} cards.</extracomment>
        <translation>
            <numerusform>Sie beginnt mit {n} Karte.</numerusform>
            <numerusform>Sie beginnt mit {n} Karten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {n} cell holds one card.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: The {n} cells hold one card each.</extracomment>
        <translation>
            <numerusform>Die {n} Zelle fasst eine Karte.</numerusform>
            <numerusform>Die {n} Zellen fassen je eine Karte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The deal fills {n} cell.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: The deal fills {n} cells.</extracomment>
        <translation>
            <numerusform>Beim Geben wird {n} Zelle belegt.</numerusform>
            <numerusform>Beim Geben werden {n} Zellen belegt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The foundation takes the cards that you remove.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Auf den Zielstapel kommen die entfernten Karten.</translation>
    </message>
    <message>
        <source>The first of the {count} foundations is dealt a card, and the others start at its rank.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Der erste der {count} Zielstapel bekommt beim Geben eine Karte, und die anderen beginnen mit ihrem Wert.</translation>
    </message>
    <message>
        <source>The foundation starts with one card: {card}.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Der Zielstapel beginnt mit einer Karte: {card}.</translation>
    </message>
    <message>
        <source>The {count} foundations start with their aces in place.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Auf den {count} Zielstapeln liegen zu Beginn schon die Asse.</translation>
    </message>
    <message>
        <source>The {count} foundations start empty.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Die {count} Zielstapel sind zu Beginn leer.</translation>
    </message>
    <message>
        <source>The layout is {count} cards in overlapping rows.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Die Auslage besteht aus {count} Karten in überlappenden Reihen.</translation>
    </message>
    <message numerus="yes">
        <source>The {count} columns start with {n} card each.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: The {count} columns start with {n} cards each.</extracomment>
        <translation>
            <numerusform>Die {count} Spalten beginnen mit je {n} Karte.</numerusform>
            <numerusform>Die {count} Spalten beginnen mit je {n} Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The {count} columns start with {least} to {most} cards.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Die {count} Spalten beginnen mit {least} bis {most} Karten.</translation>
    </message>
    <message>
        <source>The {count} columns start with {sizes} cards.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Die {count} Spalten beginnen mit {sizes} Karten.</translation>
    </message>
    <message>
        <source>All are face up.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Alle liegen offen.</translation>
    </message>
    <message>
        <source>Only the last card of each is face up.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Nur die jeweils letzte Karte liegt offen.</translation>
    </message>
    <message numerus="yes">
        <source>{n} of them is face down.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: {n} of them are face down.</extracomment>
        <translation>
            <numerusform>{n} davon liegt verdeckt.</numerusform>
            <numerusform>{n} davon liegen verdeckt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the last card of a column can move.</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Nur die letzte Karte einer Spalte lässt sich bewegen.</translation>
    </message>
    <message>
        <source>Cards that are built on each other form a run, which moves as one. You may split it.</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Passend aneinandergelegte Karten bilden eine Folge, die sich am Stück bewegt. Sie dürfen sie teilen.</translation>
    </message>
    <message>
        <source>Cards move together only as a run of one suit. You may split it.</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Karten bewegen sich nur als Folge einer Farbe gemeinsam. Sie dürfen sie teilen.</translation>
    </message>
    <message>
        <source>A run moves as one if there is room to carry it over card by card.</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Eine Folge bewegt sich am Stück, wenn der Platz reicht, um sie Karte für Karte umzulegen.</translation>
    </message>
    <message>
        <source>Any face-up card can move, and takes all the cards on it along, in order or not.</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Jede offene Karte lässt sich bewegen und nimmt alle Karten auf ihr mit, geordnet oder nicht.</translation>
    </message>
    <message>
        <source>An empty column stays empty.</source>
        <extracomment>rules/parts/gap.py</extracomment>
        <translation>Eine leere Spalte bleibt leer.</translation>
    </message>
    <message>
        <source>An empty column takes any card.</source>
        <extracomment>rules/parts/gap.py</extracomment>
        <translation>In eine leere Spalte darf jede Karte.</translation>
    </message>
    <message>
        <source>An empty column takes only a king.</source>
        <extracomment>rules/parts/gap.py</extracomment>
        <translation>In eine leere Spalte darf nur ein König.</translation>
    </message>
    <message>
        <source>Any ace can start an empty foundation.</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Jedes Ass kann einen leeren Zielstapel beginnen.</translation>
    </message>
    <message>
        <source>An empty foundation starts with the rank that the first one was dealt.</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Ein leerer Zielstapel beginnt mit dem Wert, den der erste beim Geben bekam.</translation>
    </message>
    <message>
        <source>Layout</source>
        <extracomment>rules/questions.py, rules/rulebook.py</extracomment>
        <translation>Auslage</translation>
    </message>
    <message>
        <source>Cells</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Reserve</source>
        <extracomment>rules/rulebook.py, window/dialogs/help/move_pictures.py</extracomment>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>Foundation</source>
        <extracomment>rules/rulebook.py, window/dialogs/help/move_pictures.py</extracomment>
        <translation>Zielstapel</translation>
    </message>
    <message>
        <source>Playing onto the waste</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Auf die Ablage spielen</translation>
    </message>
    <message>
        <source>Stock</source>
        <extracomment>rules/questions.py, rules/rulebook.py, window/dialogs/help/move_pictures.py</extracomment>
        <translation>Talon</translation>
    </message>
    <message>
        <source>King and ace are neighbours, so a sequence can go round the corner.</source>
        <extracomment>rules/parts/build.py, games/tripeaks.toml</extracomment>
        <translation>König und Ass sind Nachbarn, eine Folge darf also um die Ecke gehen.</translation>
    </message>
    <message>
        <source>King and ace are not neighbours: a king takes only a queen, and an ace only a two.</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>König und Ass sind keine Nachbarn: Auf einen König passt nur eine Dame, auf ein Ass nur eine Zwei.</translation>
    </message>
    <message>
        <source>A card is free once no other lies on it. Only free cards can be played.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Eine Karte ist frei, sobald keine andere auf ihr liegt. Nur freie Karten sind spielbar.</translation>
    </message>
    <message>
        <source>Nothing is built in the columns.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>An die Spalten wird nichts angelegt.</translation>
    </message>
    <message>
        <source>There is room for one card more than there are free cells. Empty columns add nothing.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Der Platz reicht für eine Karte mehr, als Zellen frei sind. Leere Spalten zählen nicht.</translation>
    </message>
    <message>
        <source>There is room for one card more than there are free cells. Each empty column doubles that, unless the run goes there.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Der Platz reicht für eine Karte mehr, als Zellen frei sind. Jede leere Spalte verdoppelt das, außer die Folge geht dorthin.</translation>
    </message>
    <message>
        <source>There is room for one card. Each empty column doubles that, unless the run goes there.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Der Platz reicht für eine Karte. Jede leere Spalte verdoppelt das, außer die Folge geht dorthin.</translation>
    </message>
    <message>
        <source>A free cell takes the last card of any column.</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>Eine freie Zelle nimmt die letzte Karte jeder Spalte auf.</translation>
    </message>
    <message>
        <source>While the reserve lasts, its top card fills an empty column by itself.</source>
        <extracomment>rules/parts/reserve.py</extracomment>
        <translation>Solange die Reserve reicht, füllt ihre oberste Karte eine leere Spalte von selbst.</translation>
    </message>
    <message>
        <source>No single card goes to a foundation.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Einzelne Karten kommen nicht auf die Zielstapel.</translation>
    </message>
    <message>
        <source>A run from king to ace in one suit leaves by itself once it lies at the end of a column.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Eine Folge vom König bis zum Ass in einer Farbe geht von selbst, sobald sie am Ende einer Spalte liegt.</translation>
    </message>
    <message>
        <source>Remove two free cards that add to 13, whatever their suits. A king goes alone.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Entfernen Sie zwei freie Karten, die zusammen 13 ergeben, gleich welcher Farbe. Ein König geht allein.</translation>
    </message>
    <message>
        <source>An ace counts 1, a jack 11 and a queen 12.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Ein Ass zählt 1, ein Bube 11 und eine Dame 12.</translation>
    </message>
    <message>
        <source>Remove the last card of a column while another column ends in a higher card of its suit.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Entfernen Sie die letzte Karte einer Spalte, solange eine andere Spalte mit einer höheren Karte ihrer Farbe endet.</translation>
    </message>
    <message>
        <source>Aces are high, so they are never removed.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Asse sind am höchsten und werden daher nie entfernt.</translation>
    </message>
    <message>
        <source>A card that has gone there does not come back.</source>
        <extracomment>rules/parts/foundation.py, rules/parts/foundation_sets.py</extracomment>
        <translation>Was dort liegt, kommt nicht zurück.</translation>
    </message>
    <message>
        <source>You need not use up the stock to win.</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Zum Sieg müssen Sie den Talon nicht aufbrauchen.</translation>
    </message>
    <message>
        <source>A click on the stock deals a row: one card face up on each column, whether it fits or not.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Ein Klick auf den Talon gibt eine Reihe: eine offene Karte auf jede Spalte, ob sie passt oder nicht.</translation>
    </message>
    <message numerus="yes">
        <source>The stock holds {n} full row.</source>
        <extracomment>rules/parts/stock.py
Plural: The stock holds {n} full rows.</extracomment>
        <translation>
            <numerusform>Der Talon enthält {n} volle Reihe.</numerusform>
            <numerusform>Der Talon enthält {n} volle Reihen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its last {n} card goes to the first column.</source>
        <extracomment>rules/parts/stock.py
Plural: Its last {n} cards go to the columns at the left.</extracomment>
        <translation>
            <numerusform>Zuletzt kommt {n} Karte auf die erste Spalte.</numerusform>
            <numerusform>Seine letzten {n} Karten kommen auf die ersten Spalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>No row is dealt while a column is empty, unless too few cards are left to fill them all.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Solange eine Spalte leer ist, wird keine Reihe gegeben, außer die Karten reichen nicht mehr für alle Spalten.</translation>
    </message>
    <message>
        <source>You may deal at any time, and an empty column gets its card too.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Sie dürfen jederzeit geben, und auch eine leere Spalte bekommt ihre Karte.</translation>
    </message>
    <message>
        <source>The top cards of the stock and of the waste are both free.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Die obersten Karten von Talon und Ablage sind beide frei.</translation>
    </message>
    <message>
        <source>At the start</source>
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
        <translation>Zu Beginn</translation>
    </message>
    <message>
        <source>Each move, or click on the stock</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Jeder Zug und jeder Klick auf den Talon</translation>
    </message>
    <message>
        <source>Each move</source>
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
        <translation>Jeder Zug</translation>
    </message>
    <message>
        <source>A finished run</source>
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
        <translation>Eine fertige Folge</translation>
    </message>
    <message>
        <source>A card is played onto the waste</source>
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
        <translation>Eine Karte wird auf die Ablage gespielt</translation>
    </message>
    <message>
        <source>Extra for each card that is already in the streak</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Zusätzlich für jede Karte, die schon zur Serie gehört</translation>
    </message>
    <message>
        <source>A face-down card in a column turns up</source>
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
        <translation>Eine verdeckte Karte in einer Spalte wird aufgedeckt</translation>
    </message>
    <message>
        <source>A pair or a king is removed</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Ein Paar oder ein König wird entfernt</translation>
    </message>
    <message>
        <source>A card is removed</source>
        <extracomment>rules/questions.py, rules/rulebook.py</extracomment>
        <translation>Eine Karte wird entfernt</translation>
    </message>
    <message>
        <source>Peak {n} is cleared</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Gipfel {n} ist abgeräumt</translation>
    </message>
    <message>
        <source>Row {n} from the bottom is cleared</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Reihe {n} von unten ist abgeräumt</translation>
    </message>
    <message>
        <source>The first cards of a streak score {points}. A draw ends the streak.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Die ersten Karten einer Serie bringen {points} Punkte. Ziehen beendet die Serie.</translation>
    </message>
    <message>
        <source>Peaks count in the order in which you clear them.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Die Gipfel zählen in der Reihenfolge, in der Sie sie abräumen.</translation>
    </message>
    <message>
        <source>Each move costs {cost}.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Jeder Zug kostet {cost}.</translation>
    </message>
    <message>
        <source>Given a choice, take the card that frees the most others.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Haben Sie die Wahl, nehmen Sie die Karte, die die meisten anderen befreit.</translation>
    </message>
    <message>
        <source>Before you put a card in a cell, know how it will get out again.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Bevor Sie eine Karte in eine Zelle legen, sollten Sie wissen, wie sie wieder herauskommt.</translation>
    </message>
    <message>
        <source>The stock runs out, so look over the whole table before you draw again.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Der Talon geht zu Ende. Sehen Sie sich also den ganzen Tisch an, bevor Sie wieder ziehen.</translation>
    </message>
    <message>
        <source>A new row covers the end of every column, so make each useful move before you deal.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Eine neue Reihe bedeckt das Ende jeder Spalte. Machen Sie also jeden nützlichen Zug, bevor Sie geben.</translation>
    </message>
    <message>
        <source>Go to the cells</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Zu den Zellen</translation>
    </message>
    <message>
        <source>Go to the reserve</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Zur Reserve</translation>
    </message>
    <message>
        <source>Move between the cards</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Zwischen den Karten bewegen</translation>
    </message>
    <message>
        <source>Move between piles, and along a column or the waste</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Zwischen Stapeln und entlang einer Spalte oder der Ablage bewegen</translation>
    </message>
    <message>
        <source>Go to a free card, counted from the left</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Zu einer freien Karte, von links gezählt</translation>
    </message>
    <message>
        <source>Go to one of the first ten columns</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Zu einer der ersten zehn Spalten</translation>
    </message>
    <message>
        <source>Numbers up to {number} deal the same cards as in Microsoft FreeCell.</source>
        <extracomment>window/dialogs/labels.py</extracomment>
        <translation>Nummern bis {number} geben dieselben Karten wie in Microsoft FreeCell.</translation>
    </message>
    <message numerus="yes">
        <source>{n} game found</source>
        <extracomment>window/dialogs/library/dialog.py, window/dialogs/library/listing.py
Plural: {n} games found</extracomment>
        <translation>
            <numerusform>{n} Spiel gefunden</numerusform>
            <numerusform>{n} Spiele gefunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Your games</source>
        <extracomment>window/dialogs/library/listing.py</extracomment>
        <translation>Ihre Spiele</translation>
    </message>
    <message>
        <source>New game</source>
        <extracomment>window/dialogs/library/dialog.py</extracomment>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>Favourite</source>
        <extracomment>window/dialogs/library/facts.py, window/dialogs/library/gallery.py</extracomment>
        <translation>Favorit</translation>
    </message>
    <message>
        <source>You have won {won} of {played} ({share})</source>
        <extracomment>window/dialogs/library/facts.py</extracomment>
        <translation>Sie haben {won} von {played} gewonnen ({share})</translation>
    </message>
    <message>
        <source>Type to search. Space marks a favourite.</source>
        <extracomment>window/dialogs/library/gallery.py</extracomment>
        <translation>Tippen Sie, um zu suchen. Die Leertaste markiert einen Favoriten.</translation>
    </message>
    <message>
        <source>In short</source>
        <extracomment>window/dialogs/library/in_short.py</extracomment>
        <translation>Kurz gesagt</translation>
    </message>
    <message>
        <source>New deals</source>
        <extracomment>window/dialogs/library/options.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Neue Verteilungen</translation>
    </message>
    <message>
        <source>A game that you resume keeps its deal and scoring.</source>
        <extracomment>window/dialogs/library/options.py</extracomment>
        <translation>Eine fortgesetzte Partie behält Verteilung und Wertung.</translation>
    </message>
    <message>
        <source>Search the games</source>
        <extracomment>window/dialogs/library/search.py</extracomment>
        <translation>Spiele durchsuchen</translation>
    </message>
    <message>
        <source>Clear</source>
        <extracomment>window/dialogs/library/search.py</extracomment>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Each choice keeps its own game in progress.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Jede Wahl behält ihre eigene angefangene Partie.</translation>
    </message>
    <message>
        <source>The game in play</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Das laufende Spiel</translation>
    </message>
    <message>
        <source>Dim cards that cannot move yet</source>
        <extracomment>rules/questions.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Noch unbewegliche Karten abdunkeln</translation>
    </message>
    <message>
        <source>Games tried</source>
        <extracomment>window/dialogs/statistics/overview.py</extracomment>
        <translation>Gespielte Spiele</translation>
    </message>
    <message>
        <source>Which game is this?</source>
        <extracomment>window/dialogs/which_game.py</extracomment>
        <translation>Welches Spiel ist das?</translation>
    </message>
    <message>
        <source>These cards fit several games.</source>
        <extracomment>window/dialogs/which_game.py</extracomment>
        <translation>Diese Karten passen zu mehreren Spielen.</translation>
    </message>
    <message>
        <source>Of the {count} columns, the first {first} start with {size} cards and the others with {other}.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Von den {count} Spalten beginnen die ersten {first} mit {size} Karten, die übrigen mit {other}.</translation>
    </message>
    <message>
        <source>{pile}: an ace is never removed</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}: ein Ass wird nie entfernt</translation>
    </message>
    <message>
        <source>{pile}: ends in a whole run, which belongs on a foundation</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}: endet mit einer vollständigen Folge, die auf einen Zielstapel gehört</translation>
    </message>
    <message>
        <source>First win</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Erster Sieg</translation>
    </message>
    <message>
        <source>Win any game.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gewinnen Sie ein beliebiges Spiel.</translation>
    </message>
    <message>
        <source>Clean hands</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Saubere Hände</translation>
    </message>
    <message>
        <source>Win with no undo, hint or other help.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gewinnen Sie ohne Rückgängig, Tipp oder andere Hilfe.</translation>
    </message>
    <message>
        <source>Regular</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Stammgast</translation>
    </message>
    <message>
        <source>Win 50 games.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gewinnen Sie 50 Partien.</translation>
    </message>
    <message>
        <source>Old hand</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Alter Hase</translation>
    </message>
    <message>
        <source>Win 500 games.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gewinnen Sie 500 Partien.</translation>
    </message>
    <message>
        <source>On a run</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Ein Lauf</translation>
    </message>
    <message>
        <source>Win five games in a row.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gewinnen Sie fünf Partien in Folge.</translation>
    </message>
    <message>
        <source>Unbroken</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Ungeschlagen</translation>
    </message>
    <message>
        <source>Win fifteen games in a row.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gewinnen Sie fünfzehn Partien in Folge.</translation>
    </message>
    <message>
        <source>Three at a time</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Drei auf einmal</translation>
    </message>
    <message>
        <source>Win Klondike at draw 3 with no help.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gewinnen Sie „Klondike, 3 ziehen“ ohne Hilfe.</translation>
    </message>
    <message>
        <source>Quick hands</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Flinke Finger</translation>
    </message>
    <message>
        <source>Win Klondike in under three minutes with no help.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gewinnen Sie Klondike ohne Hilfe in weniger als drei Minuten.</translation>
    </message>
    <message>
        <source>Beat the house</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Die Bank gesprengt</translation>
    </message>
    <message>
        <source>Win Klondike under Vegas scoring.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gewinnen Sie Klondike mit Vegas-Wertung.</translation>
    </message>
    <message>
        <source>Case closed</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Fall gelöst</translation>
    </message>
    <message>
        <source>Win Inquisitor with no help.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gewinnen Sie Inquisitor ohne Hilfe.</translation>
    </message>
    <message>
        <source>Clear sight</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Klarer Blick</translation>
    </message>
    <message>
        <source>Win ten games of FreeCell with no help.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gewinnen Sie zehn Partien FreeCell ohne Hilfe.</translation>
    </message>
    <message>
        <source>Out of the web</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Dem Netz entkommen</translation>
    </message>
    <message>
        <source>Win Spider with four suits.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gewinnen Sie Spider mit vier Farben.</translation>
    </message>
    <message>
        <source>Open sesame</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Sesam, öffne dich</translation>
    </message>
    <message>
        <source>Win Forty Thieves.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gewinnen Sie Vierzig Räuber.</translation>
    </message>
    <message>
        <source>Up the ladder</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Sprosse um Sprosse</translation>
    </message>
    <message>
        <source>Win an easy, a medium and a hard deal of one game.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gewinnen Sie eine leichte, eine mittlere und eine schwere Verteilung eines Spiels.</translation>
    </message>
    <message>
        <source>No way back</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Kein Zurück</translation>
    </message>
    <message>
        <source>Win a hard deal with no undo or other help.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gewinnen Sie eine schwere Verteilung ohne Rückgängig oder andere Hilfe.</translation>
    </message>
    <message>
        <source>Family album</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Familienalbum</translation>
    </message>
    <message>
        <source>Explorer</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Auf Entdeckungsreise</translation>
    </message>
    <message>
        <source>Win fifteen different games.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gewinnen Sie fünfzehn verschiedene Spiele.</translation>
    </message>
    <message>
        <source>Win thirty different games.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gewinnen Sie dreißig verschiedene Spiele.</translation>
    </message>
    <message>
        <source>A good week</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Eine gute Woche</translation>
    </message>
    <message>
        <source>Full day</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Ein voller Tag</translation>
    </message>
    <message>
        <source>Win one day&apos;s Klondike, Inquisitor, Spider, FreeCell, Pyramid and TriPeaks.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gewinnen Sie Klondike, Inquisitor, Spider, FreeCell, Pyramide und TriPeaks eines Tages.</translation>
    </message>
    <message>
        <source>Golden month</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Goldener Monat</translation>
    </message>
    <message>
        <source>Today&apos;s deals…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Tagespartien…</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>Top ten</source>
        <extracomment>window/actions.py, window/dialogs/top_ten.py</extracomment>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>Achievements</source>
        <extracomment>window/actions.py, window/dialogs/today/achievements.py, window/dialogs/today/dialog.py</extracomment>
        <translation>Erfolge</translation>
    </message>
    <message>
        <source>Go back to where I could still win</source>
        <extracomment>window/actions.py, window/coach/verdicts.py, window/dialogs/help/advice.py</extracomment>
        <translation>Zurück zur letzten gewinnbaren Stellung</translation>
    </message>
    <message>
        <source>Show me a way to win</source>
        <extracomment>window/actions.py, window/dialogs/help/advice.py</extracomment>
        <translation>Einen Weg zum Sieg zeigen</translation>
    </message>
    <message>
        <source>Review the game, move by move</source>
        <extracomment>window/actions.py, window/dialogs/help/advice.py</extracomment>
        <translation>Partie Zug um Zug analysieren</translation>
    </message>
    <message>
        <source>Your other game of {game} is kept.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Ihre andere Partie {game} bleibt erhalten.</translation>
    </message>
    <message>
        <source>Next daily: {game}</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Nächste Tagespartie: {game}</translation>
    </message>
    <message numerus="yes">
        <source>{n} redeal</source>
        <extracomment>rules/house_words.py, window/controllers/overlays.py
Plural: {n} redeals</extracomment>
        <translation>
            <numerusform>{n}-mal wenden</numerusform>
            <numerusform>{n}-mal wenden</numerusform>
        </translation>
    </message>
    <message>
        <source>No. {rank} in your top ten</source>
        <extracomment>window/controllers/win_report.py</extracomment>
        <translation>Platz {rank} Ihrer Bestenliste</translation>
    </message>
    <message>
        <source>New best</source>
        <extracomment>window/controllers/win_report.py</extracomment>
        <translation>Neuer Rekord</translation>
    </message>
    <message>
        <source>Best {value}</source>
        <extracomment>window/controllers/win_report.py, window/dialogs/today/daily_page.py</extracomment>
        <translation>Rekord {value}</translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: {n} day</source>
        <extracomment>window/controllers/win_report.py, window/dialogs/today/daily_page.py
Plural: Daily streak: {n} days</extracomment>
        <translation>
            <numerusform>Tagesserie: {n} Tag</numerusform>
            <numerusform>Tagesserie: {n} Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Earned: {achievements}</source>
        <extracomment>window/chrome/plaque.py, window/controllers/win_report.py</extracomment>
        <translation>Erreicht: {achievements}</translation>
    </message>
    <message>
        <source>{earned} of {all} earned</source>
        <extracomment>window/dialogs/today/achievements.py</extracomment>
        <translation>{earned} von {all} erreicht</translation>
    </message>
    <message>
        <source>All your results count, imported ones too.</source>
        <extracomment>window/dialogs/today/achievements.py</extracomment>
        <translation>Alle Ihre Ergebnisse zählen, auch importierte.</translation>
    </message>
    <message>
        <source>{achievement}, earned</source>
        <extracomment>window/dialogs/today/achievements.py</extracomment>
        <translation>{achievement}, erreicht</translation>
    </message>
    <message>
        <source>{number} of {goal}</source>
        <extracomment>window/dialogs/today/achievements.py, window/dialogs/today/practice/page.py, window/practice/sitting.py</extracomment>
        <translation>{number} von {goal}</translation>
    </message>
    <message>
        <source>Daily deals</source>
        <extracomment>window/dialogs/today/dialog.py</extracomment>
        <translation>Tagespartien</translation>
    </message>
    <message>
        <source>Another game…</source>
        <extracomment>window/dialogs/today/daily_page.py</extracomment>
        <translation>Anderes Spiel…</translation>
    </message>
    <message numerus="yes">
        <source>{n} day won</source>
        <extracomment>window/dialogs/today/month.py
Plural: {n} days won</extracomment>
        <translation>
            <numerusform>{n} Tag gewonnen</numerusform>
            <numerusform>{n} Tage gewonnen</numerusform>
        </translation>
    </message>
    <message>
        <source>Every day of the month</source>
        <extracomment>window/dialogs/today/month.py</extracomment>
        <translation>Jeder Tag des Monats</translation>
    </message>
    <message>
        <source>{medal} at {days} days</source>
        <extracomment>window/dialogs/today/month.py</extracomment>
        <translation>{medal} ab {days} Tagen</translation>
    </message>
    <message>
        <source>Bronze medal</source>
        <extracomment>window/formatting.py</extracomment>
        <translation>Bronzemedaille</translation>
    </message>
    <message>
        <source>Silver medal</source>
        <extracomment>window/formatting.py</extracomment>
        <translation>Silbermedaille</translation>
    </message>
    <message>
        <source>Gold medal</source>
        <extracomment>window/formatting.py</extracomment>
        <translation>Goldmedaille</translation>
    </message>
    <message>
        <source>a name, a colour such as #1e6b45, or the full path of a picture</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>ein Name, eine Farbe wie #1e6b45 oder der vollständige Pfad eines Bildes</translation>
    </message>
    <message>
        <source>Report a problem</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Ein Problem melden</translation>
    </message>
    <message>
        <source>The {card} can start an empty column</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>{card} darf in eine leere Spalte</translation>
    </message>
    <message>
        <source>Any one card can wait in a free cell</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Jede einzelne Karte kann in einer freien Zelle warten</translation>
    </message>
    <message>
        <source>Here the deal began with a five, so fives start the foundations</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Hier lag zuerst eine Fünf aus, also beginnen die Zielstapel mit Fünfen</translation>
    </message>
    <message>
        <source>The {card} starts a foundation</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>{card} beginnt einen Zielstapel</translation>
    </message>
    <message>
        <source>The {card} can come back to a column</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>{card} darf zurück in eine Spalte</translation>
    </message>
    <message numerus="yes">
        <source>A draw turns {n} card</source>
        <extracomment>window/dialogs/help/examples.py
Plural: A draw turns {n} cards</extracomment>
        <translation>
            <numerusform>Sie ziehen {n} Karte</numerusform>
            <numerusform>Sie ziehen {n} Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>The waste is turned over to be the stock again</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Die Ablage wird gewendet und ist wieder der Talon</translation>
    </message>
    <message>
        <source>With one place to spare, two cards move together</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Mit einem freien Platz bewegen sich zwei Karten zusammen</translation>
    </message>
    <message>
        <source>The {card} takes the cards on it along</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>{card} nimmt die Karten darauf mit</translation>
    </message>
    <message>
        <source>A run moves as one</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Eine Folge bewegt sich am Stück</translation>
    </message>
    <message>
        <source>Uncovered, the {card} can be played</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Liegt nichts darauf, ist {card} spielbar</translation>
    </message>
    <message>
        <source>The ace completes the run, which leaves</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Das Ass vollendet die Folge, und sie wird abgeräumt</translation>
    </message>
    <message>
        <source>Nine and four add to 13</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Neun und Vier ergeben 13</translation>
    </message>
    <message>
        <source>A king goes alone</source>
        <extracomment>window/dialogs/help/examples.py, window/dialogs/help/grid_examples.py</extracomment>
        <translation>Ein König geht allein</translation>
    </message>
    <message>
        <source>Each column gets a card, as far as the stock lasts</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Jede Spalte erhält eine Karte, solange der Talon reicht</translation>
    </message>
    <message>
        <source>An empty column gets its card too</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Auch eine leere Spalte erhält ihre Karte</translation>
    </message>
    <message>
        <source>The {card} goes on the {other}</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>{card} passt auf {other}</translation>
    </message>
    <message>
        <source>Waste</source>
        <extracomment>window/dialogs/help/move_pictures.py</extracomment>
        <translation>Ablage</translation>
    </message>
    <message>
        <source>Cell</source>
        <extracomment>table/items/background.py</extracomment>
        <translation>Zelle</translation>
    </message>
    <message>
        <source>Column</source>
        <extracomment>window/dialogs/help/move_pictures.py</extracomment>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>An allowed move</source>
        <extracomment>window/dialogs/help/move_pictures.py</extracomment>
        <translation>Ein erlaubter Zug</translation>
    </message>
    <message>
        <source>A move that is not allowed</source>
        <extracomment>window/dialogs/help/move_pictures.py</extracomment>
        <translation>Ein nicht erlaubter Zug</translation>
    </message>
    <message>
        <source>Smaller</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Kleiner</translation>
    </message>
    <message>
        <source>Larger</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Größer</translation>
    </message>
    <message>
        <source>Card size</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Kartengröße</translation>
    </message>
    <message>
        <source>Mark related cards</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Zugehörige Karten markieren</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Not won</source>
        <extracomment>window/dialogs/statistics/progress/chart.py, window/dialogs/statistics/rate_chart.py</extracomment>
        <translation>Nicht gewonnen</translation>
    </message>
    <message>
        <source>Win rate, game by game</source>
        <extracomment>window/dialogs/statistics/rate_chart.py</extracomment>
        <translation>Siegquote nach jeder Partie</translation>
    </message>
    <message>
        <source>No.</source>
        <extracomment>window/dialogs/statistics/rate_chart.py</extracomment>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Could go on: {cards}</source>
        <extracomment>table/marks/related_marks.py</extracomment>
        <translation>Passt auf: {cards}</translation>
    </message>
    <message>
        <source>Pairs with: {cards}</source>
        <extracomment>table/marks/related_marks.py</extracomment>
        <translation>Bildet ein Paar mit: {cards}</translation>
    </message>
    <message>
        <source>Needs next: {cards}</source>
        <extracomment>table/marks/related_marks.py</extracomment>
        <translation>Braucht als Nächstes: {cards}</translation>
    </message>
    <message>
        <source>Point at a card</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Auf eine Karte zeigen</translation>
    </message>
    <message>
        <source>A plus sign marks its partners.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Ein Pluszeichen markiert ihre Partner.</translation>
    </message>
    <message>
        <source>An arrow down marks the cards that it could go on.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Ein Pfeil nach unten markiert die Karten, auf die sie passt.</translation>
    </message>
    <message>
        <source>Point at the waste, and an arrow up marks the cards that it takes.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Zeigen Sie auf die Ablage, so markiert ein Pfeil nach oben die Karten, die sie aufnimmt.</translation>
    </message>
    <message>
        <source>Point at a foundation, and an arrow up marks the cards that it needs next.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Zeigen Sie auf einen Zielstapel, so markiert ein Pfeil nach oben die Karten, die er als Nächstes braucht.</translation>
    </message>
    <message>
        <source>Your daily deal is kept under Today.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Ihre Tagespartie bleibt unter „Heute“ erhalten.</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <extracomment>window/controllers/win_report.py</extracomment>
        <translation>Siege in Folge</translation>
    </message>
    <message>
        <source>{date} in progress</source>
        <extracomment>window/dialogs/today/month.py</extracomment>
        <translation>{date} begonnen</translation>
    </message>
    <message>
        <source>(the name of this catalogue’s language, in that language)</source>
        <extracomment>window/languages.py</extracomment>
        <translation>Deutsch</translation>
    </message>
    <message>
        <source>Play Klondike, Spider, FreeCell and more</source>
        <extracomment>product.py</extracomment>
        <translation>Klondike, Spider, FreeCell und mehr spielen</translation>
    </message>
    <message>
        <source>Solitaire</source>
        <extracomment>translated.py, games/klondike-1.toml, games/klondike-3.toml</extracomment>
        <translation>Patience</translation>
    </message>
    <message>
        <source>patience;cards;klondike;inquisitor;quizzie;lady jane;spider;freecell;pyramid;tripeaks;golf;yukon;</source>
        <extracomment>translated.py</extracomment>
        <translation>Solitär;Karten;Klondike;Inquisitor;Quizzie;Lady Jane;Spider;FreeCell;Pyramide;TriPeaks;Golf;Yukon;</translation>
    </message>
    <message>
        <source>Close {program} first.</source>
        <extracomment>translated.py</extracomment>
        <translation>Bitte zuerst {program} schließen.</translation>
    </message>
    <message>
        <source>After this, no card is left that the {card} could follow</source>
        <extracomment>coach/mistake_reasons/clearing.py</extracomment>
        <translation>Danach bleibt keine Karte, auf die {card} folgen könnte</translation>
    </message>
    <message numerus="yes">
        <source>The better move starts a longer chain, of {n} card</source>
        <extracomment>coach/mistake_reasons/clearing.py
Plural: The better move starts a longer chain, of {n} cards</extracomment>
        <translation>
            <numerusform>Der bessere Zug beginnt eine längere Kette aus {n} Karte</numerusform>
            <numerusform>Der bessere Zug beginnt eine längere Kette aus {n} Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>After this, the {card} can never be paired</source>
        <extracomment>coach/mistake_reasons/clearing.py</extracomment>
        <translation>Danach findet {card} keinen Partner mehr</translation>
    </message>
    <message>
        <source>This uses up the {partner}, the only free partner of the {card}</source>
        <extracomment>coach/mistake_reasons/clearing.py</extracomment>
        <translation>Das verbraucht {partner}, und {card} hat keinen freien Partner mehr</translation>
    </message>
    <message>
        <source>The better move turns up more cards</source>
        <extracomment>coach/mistake_reasons/gains.py</extracomment>
        <translation>Der bessere Zug deckt mehr Karten auf</translation>
    </message>
    <message>
        <source>The better move frees the {card}, which can then be played</source>
        <extracomment>coach/mistake_reasons/gains.py</extracomment>
        <translation>Durch den besseren Zug wird {card} frei und spielbar</translation>
    </message>
    <message>
        <source>This fills the last empty column, and no other column takes the {card}</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Das füllt die letzte leere Spalte, und {card} passt in keine andere</translation>
    </message>
    <message>
        <source>This fills the last empty column</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Das füllt die letzte leere Spalte</translation>
    </message>
    <message>
        <source>This fills the last free cell</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Das füllt die letzte freie Zelle</translation>
    </message>
    <message>
        <source>This leaves fewer free cells than the better move does</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Danach sind weniger Zellen frei als nach dem besseren Zug</translation>
    </message>
    <message>
        <source>This buries the {card}, which a foundation needs next</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Das begräbt {card}, die nächste Karte für einen Zielstapel</translation>
    </message>
    <message>
        <source>After this, no move makes any progress</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Danach bringt kein Zug mehr etwas voran</translation>
    </message>
    <message>
        <source>After this, drawing alone no longer brings up the {card}</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Danach kommt {card} durch bloßes Ziehen nicht mehr nach oben</translation>
    </message>
    <message>
        <source>This deals a row while the {card} can still be moved</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Das gibt eine Reihe, obwohl sich {card} noch bewegen lässt</translation>
    </message>
    <message>
        <source>This draws while the {card} can still be played</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Das zieht, obwohl {card} noch spielbar ist</translation>
    </message>
    <message>
        <source>Compare moves</source>
        <extracomment>window/actions.py, window/chrome/options.py, window/dialogs/help/advice.py</extracomment>
        <translation>Züge vergleichen</translation>
    </message>
    <message numerus="yes">
        <source>{n} mistake</source>
        <extracomment>window/chrome/timeline.py
Plural: {n} mistakes</extracomment>
        <translation>
            <numerusform>{n} Fehler</numerusform>
            <numerusform>{n} Fehler</numerusform>
        </translation>
    </message>
    <message>
        <source>Try again from here</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Ab hier neu versuchen</translation>
    </message>
    <message>
        <source>Comparing moves…</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Züge werden verglichen…</translation>
    </message>
    <message>
        <source>The coach finds no move worth comparing</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Der Coach findet keinen Zug, der einen Vergleich lohnt</translation>
    </message>
    <message>
        <source>Looking for a move…</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Ein Zug wird gesucht…</translation>
    </message>
    <message>
        <source>This game has no moves to review.</source>
        <extracomment>window/coach/review.py</extracomment>
        <translation>Diese Partie hat keine Züge zum Analysieren.</translation>
    </message>
    <message>
        <source>This game has not been reviewed.</source>
        <extracomment>window/coach/review.py</extracomment>
        <translation>Diese Partie wurde nicht analysiert.</translation>
    </message>
    <message>
        <source>Reviewing the game…</source>
        <extracomment>window/coach/review.py</extracomment>
        <translation>Die Partie wird analysiert…</translation>
    </message>
    <message>
        <source>No mistakes were found.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Es wurden keine Fehler gefunden.</translation>
    </message>
    <message>
        <source>You played</source>
        <extracomment>window/coach/review.py, window/practice/mistake_task.py</extracomment>
        <translation>Ihr Zug</translation>
    </message>
    <message>
        <source>Better</source>
        <extracomment>window/coach/review.py, window/controllers/replay.py, window/practice/choice_task.py, window/practice/ending_task.py, window/practice/mistake_task.py</extracomment>
        <translation>Besser</translation>
    </message>
    <message>
        <source>Mistake</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Bad luck</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Pech</translation>
    </message>
    <message>
        <source>Played: {move}</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Gespielt: {move}</translation>
    </message>
    <message>
        <source>Better: {move}</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Besser: {move}</translation>
    </message>
    <message>
        <source>Step from move to move</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Von Zug zu Zug gehen</translation>
    </message>
    <message>
        <source>Step between mistakes and bad luck</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Zwischen Fehlern und Pech springen</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <extracomment>window/dialogs/statistics/progress/chart.py</extracomment>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Mistakes per game</source>
        <extracomment>window/dialogs/statistics/progress/chart.py</extracomment>
        <translation>Fehler je Partie</translation>
    </message>
    <message>
        <source>Go to a column after the tenth</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Zu einer Spalte nach der zehnten</translation>
    </message>
    <message>
        <source>{line}: {value} is not a move such as 83, 6a or 3h</source>
        <extracomment>records/layouts/notation.py</extracomment>
        <translation>{line}: {value} ist kein Zug wie 83, 6a oder 3h</translation>
    </message>
    <message>
        <source>this is far more than the cards of one game</source>
        <extracomment>records/layouts/posting.py</extracomment>
        <translation>das ist weit mehr als die Karten eines Spiels</translation>
    </message>
    <message>
        <source>{line}: {value} is not yes or no</source>
        <extracomment>records/layouts/posting.py</extracomment>
        <translation>{line}: {value} ist weder yes noch no</translation>
    </message>
    <message>
        <source>{line}: {value} is out of order</source>
        <extracomment>records/layouts/posting.py</extracomment>
        <translation>{line}: {value} steht nicht in der Reihenfolge</translation>
    </message>
    <message>
        <source>the moves need a layout above them, or a number such as &quot;Game #617&quot;</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>über den Zügen muss eine Auslage stehen oder eine Nummer wie „Game #617“</translation>
    </message>
    <message>
        <source>Each line is a column</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>Jede Zeile ist eine Spalte</translation>
    </message>
    <message>
        <source>Each line is a row, as on screen</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>Jede Zeile ist eine Reihe, wie am Bildschirm</translation>
    </message>
    <message>
        <source>The cards are in the order dealt</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>Die Karten stehen in der Reihenfolge des Gebens</translation>
    </message>
    <message>
        <source>The first line of cards is column {number}</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>Die erste Kartenzeile ist Spalte {number}</translation>
    </message>
    <message>
        <source>Line {number} is the {pile}</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>Zeile {number}: {pile}</translation>
    </message>
    <message>
        <source>{game} has no moves in FreeCell&apos;s notation</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>{game} hat keine Züge in der FreeCell-Notation</translation>
    </message>
    <message>
        <source>Safe cards go up by themselves</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>Sichere Karten gehen von selbst hoch</translation>
    </message>
    <message>
        <source>Every move is written down</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>Jeder Zug ist notiert</translation>
    </message>
    <message>
        <source>the rows do not show where each card lies; write - for each place that has no card</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>die Reihen zeigen nicht, wo jede Karte liegt; für jeden Platz ohne Karte muss - stehen</translation>
    </message>
    <message>
        <source>this is the number of a deal of {game}</source>
        <extracomment>records/layouts/recognition.py</extracomment>
        <translation>das ist die Nummer einer Verteilung von {game}</translation>
    </message>
    <message>
        <source>{game} has no such column or cell</source>
        <extracomment>records/layouts/solutions.py</extracomment>
        <translation>{game} hat keine solche Spalte oder Zelle</translation>
    </message>
    <message>
        <source>Your saved games come from a newer Qt Solitaire, and are left as they are.</source>
        <extracomment>store/database/database.py</extracomment>
        <translation>Ihre gespeicherten Partien stammen aus einem neueren Qt Solitaire und bleiben unverändert.</translation>
    </message>
    <message>
        <source>Games cannot be saved in {folder} ({cause}).</source>
        <extracomment>store/database/database.py</extracomment>
        <translation>Partien lassen sich nicht in {folder} speichern ({cause}).</translation>
    </message>
    <message>
        <source>What you play is kept in {folder} meanwhile.</source>
        <extracomment>store/database/database.py</extracomment>
        <translation>Was Sie spielen, wird so lange in {folder} aufbewahrt.</translation>
    </message>
    <message>
        <source>No other folder can be written either, so what you play is not saved yet.</source>
        <extracomment>store/database/database.py</extracomment>
        <translation>Auch kein anderer Ordner lässt sich beschreiben. Was Sie spielen, ist daher noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>attempt {number}</source>
        <extracomment>store/exchange/importing.py</extracomment>
        <translation>Partie {number}</translation>
    </message>
    <message>
        <source>unfinished game {number}</source>
        <extracomment>store/exchange/importing.py</extracomment>
        <translation>unbeendete Partie {number}</translation>
    </message>
    <message>
        <source>the review of {entry}</source>
        <extracomment>store/exchange/importing.py</extracomment>
        <translation>Analyse ({entry})</translation>
    </message>
    <message>
        <source>{key}: this setting is not valid</source>
        <extracomment>store/exchange/importing.py</extracomment>
        <translation>{key}: Diese Einstellung ist ungültig</translation>
    </message>
    <message>
        <source>The folder held saved games from two different copies. All that could be read of both is in use. The old file is kept as {file}.</source>
        <extracomment>store/database/recovery.py</extracomment>
        <translation>Der Ordner enthielt Partien aus zwei verschiedenen Kopien. Alles Lesbare aus beiden wird verwendet. Die alte Datei bleibt als {file} erhalten.</translation>
    </message>
    <message>
        <source>No more moves</source>
        <extracomment>window/coach/dead_ends.py</extracomment>
        <translation>Keine Züge mehr</translation>
    </message>
    <message>
        <source>No more hints</source>
        <extracomment>window/coach/dead_ends.py</extracomment>
        <translation>Keine Tipps mehr</translation>
    </message>
    <message>
        <source>This daily deal was begun before its day, so it does not count.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Diese Tagespartie wurde vor ihrem Tag begonnen und zählt daher nicht.</translation>
    </message>
    <message>
        <source>Your games are still being copied.</source>
        <extracomment>window/controllers/safekeeping.py</extracomment>
        <translation>Ihre Partien werden noch kopiert.</translation>
    </message>
    <message>
        <source>If you quit now, the export, import or reset stops and changes nothing.</source>
        <extracomment>window/controllers/safekeeping.py</extracomment>
        <translation>Wenn Sie jetzt beenden, bricht das Exportieren, Importieren oder Zurücksetzen ab und ändert nichts.</translation>
    </message>
    <message>
        <source>Save it as a file on another disk. Import in Statistics brings it back.</source>
        <extracomment>window/controllers/safekeeping.py</extracomment>
        <translation>Speichern Sie es als Datei auf einem anderen Laufwerk. „Importieren“ in der Statistik holt es zurück.</translation>
    </message>
    <message>
        <source>What you played is not saved.</source>
        <extracomment>window/controllers/safekeeping.py</extracomment>
        <translation>Was Sie gespielt haben, ist nicht gespeichert.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <extracomment>window/controllers/safekeeping.py</extracomment>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <extracomment>window/controllers/safekeeping.py</extracomment>
        <translation>Trotzdem beenden</translation>
    </message>
    <message>
        <source>Saved elsewhere</source>
        <extracomment>window/controllers/safekeeping.py</extracomment>
        <translation>Anderswo gespeichert</translation>
    </message>
    <message>
        <source>Not saved</source>
        <extracomment>window/controllers/safekeeping.py</extracomment>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Your other game of {game} is kept in History.</source>
        <extracomment>window/controllers/take_back.py</extracomment>
        <translation>Ihre andere Partie {game} bleibt im Verlauf erhalten.</translation>
    </message>
    <message>
        <source>Your last game counts as lost, unless you go back to it.</source>
        <extracomment>window/controllers/take_back.py</extracomment>
        <translation>Ihre letzte Partie zählt als verloren, wenn Sie nicht zu ihr zurückkehren.</translation>
    </message>
    <message>
        <source>Your other game of {game} counts as lost, unless you go back to it.</source>
        <extracomment>window/controllers/take_back.py</extracomment>
        <translation>Ihre andere Partie {game} zählt als verloren, wenn Sie nicht zu ihr zurückkehren.</translation>
    </message>
    <message>
        <source>Go back</source>
        <extracomment>window/controllers/take_back.py</extracomment>
        <translation>Zurückkehren</translation>
    </message>
    <message>
        <source>This win does not count in the statistics</source>
        <extracomment>window/controllers/win_report.py</extracomment>
        <translation>Dieser Sieg zählt nicht in der Statistik</translation>
    </message>
    <message>
        <source>Everything, for another computer (JSON)</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Alles, für einen anderen Computer (JSON)</translation>
    </message>
    <message>
        <source>Results, for a spreadsheet (CSV)</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Ergebnisse, für eine Tabellenkalkulation (CSV)</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Unbeendet</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Delete…</source>
        <extracomment>window/dialogs/library/changes.py, window/dialogs/statistics/history.py</extracomment>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Play on where you left off. If the game counts as lost, that is taken back.</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Spielen Sie dort weiter, wo Sie aufgehört haben. Die Partie zählt dann nicht mehr als verloren.</translation>
    </message>
    <message>
        <source>It will be gone from History and from the statistics, for good.</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Sie verschwindet endgültig aus dem Verlauf und der Statistik.</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>window/controllers/own_games.py, window/dialogs/statistics/history.py</extracomment>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Diese Partie löschen?</translation>
    </message>
    <message>
        <source>Left out:</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Ausgelassen:</translation>
    </message>
    <message>
        <source>Export games</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Partien exportieren</translation>
    </message>
    <message>
        <source>Import games and settings</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Partien und Einstellungen importieren</translation>
    </message>
    <message>
        <source>Your settings are in it too.</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Ihre Einstellungen sind auch darin.</translation>
    </message>
    <message numerus="yes">
        <source>{n} is unfinished, and History lists it.</source>
        <extracomment>window/dialogs/statistics/tasks.py
Plural: {n} are unfinished, and History lists them.</extracomment>
        <translation>
            <numerusform>{n} davon ist unbeendet und steht im Verlauf.</numerusform>
            <numerusform>{n} davon sind unbeendet und stehen im Verlauf.</numerusform>
        </translation>
    </message>
    <message>
        <source>The settings came along, except those that you had changed here.</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Die Einstellungen wurden übernommen, außer denen, die Sie hier geändert hatten.</translation>
    </message>
    <message>
        <source>Which of these is meant?</source>
        <extracomment>window/dialogs/which_game.py</extracomment>
        <translation>Was ist gemeint?</translation>
    </message>
    <message>
        <source>The text can be read in more than one way as {game}.</source>
        <extracomment>window/dialogs/which_game.py</extracomment>
        <translation>Der Text lässt sich als {game} auf mehrere Arten lesen.</translation>
    </message>
    <message>
        <source>Something went wrong, but you can play on. The details are in {file}</source>
        <extracomment>app/crash_log.py</extracomment>
        <translation>Etwas ist schiefgegangen, aber Sie können weiterspielen. Die Einzelheiten stehen in {file}</translation>
    </message>
    <message>
        <source>Build down {suits}: {example}.</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>Legen Sie absteigend {suits} an: {example}.</translation>
    </message>
    <message>
        <source>Build up {suits}: the {card} goes on the {other}.</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>Legen Sie aufsteigend {suits} an: {card} passt auf {other}.</translation>
    </message>
    <message>
        <source>Play a card one rank higher or lower, {suits}: a six or an eight goes on a seven.</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>Legen Sie {suits} eine Karte an, die einen Wert höher oder tiefer ist: Auf eine Sieben passt eine Sechs oder eine Acht.</translation>
    </message>
    <message>
        <source>Columns build down {suits}</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>In den Spalten wird absteigend {suits} angelegt</translation>
    </message>
    <message>
        <source>Columns build up {suits}</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>In den Spalten wird aufsteigend {suits} angelegt</translation>
    </message>
    <message>
        <source>The next card must be one rank higher or lower, {suits}</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>Die nächste Karte muss einen Wert höher oder tiefer sein, {suits}</translation>
    </message>
    <message>
        <source>{rule}; king and ace are not neighbours</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>{rule}; König und Ass sind keine Nachbarn</translation>
    </message>
    <message>
        <source>A free cell takes any free card, but not from the stock, a foundation or another cell.</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>Eine freie Zelle nimmt jede freie Karte auf, aber keine vom Talon, von einem Zielstapel oder aus einer anderen Zelle.</translation>
    </message>
    <message>
        <source>From there it can be played like any other free card.</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>Von dort lässt sie sich wie jede andere freie Karte spielen.</translation>
    </message>
    <message>
        <source>A cell takes no card from the stock, a foundation or another cell</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>Eine Zelle nimmt keine Karte vom Talon, von einem Zielstapel oder aus einer anderen Zelle</translation>
    </message>
    <message numerus="yes">
        <source>No move may make a column longer than {n} card</source>
        <extracomment>rules/parts/columns.py
Plural: No move may make a column longer than {n} cards</extracomment>
        <translation>
            <numerusform>Kein Zug darf eine Spalte länger als {n} Karte machen</numerusform>
            <numerusform>Kein Zug darf eine Spalte länger als {n} Karten machen</numerusform>
        </translation>
    </message>
    <message>
        <source>A group moves only if it is in sequence and {suits}</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Eine Gruppe lässt sich nur bewegen, wenn sie eine lückenlose Folge {suits} ist</translation>
    </message>
    <message>
        <source>Its top card can go to any pile that takes it. No card goes into the reserve.</source>
        <extracomment>rules/parts/reserve.py</extracomment>
        <translation>Ihre oberste Karte darf auf jeden Stapel, auf den sie passt. In die Reserve kommt keine Karte.</translation>
    </message>
    <message>
        <source>in alternating colours</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>im Wechsel von Rot und Schwarz</translation>
    </message>
    <message>
        <source>in one suit</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>in einer Farbe</translation>
    </message>
    <message>
        <source>the six of hearts goes on the seven of hearts</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>Die Herz-Sechs passt auf die Herz-Sieben</translation>
    </message>
    <message>
        <source>in one colour</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>nur in Rot oder nur in Schwarz</translation>
    </message>
    <message>
        <source>in differing suits</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>in wechselnden Farben</translation>
    </message>
    <message>
        <source>the six of hearts goes on any seven that is not a heart</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>Die Herz-Sechs passt auf jede Sieben außer der Herz-Sieben</translation>
    </message>
    <message>
        <source>in any suit</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>in beliebiger Farbe</translation>
    </message>
    <message>
        <source>any six goes on any seven</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>Jede Sechs passt auf jede Sieben</translation>
    </message>
    <message>
        <source>Draw a card to play onto</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Ziehen Sie zuerst eine Karte, an die Sie anlegen können</translation>
    </message>
    <message>
        <source>Collector</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Sammler</translation>
    </message>
    <message numerus="yes">
        <source>The column starts with {n} card.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: The column starts with {n} cards.</extracomment>
        <translation>
            <numerusform>Die Spalte beginnt mit {n} Karte.</numerusform>
            <numerusform>Die Spalte beginnt mit {n} Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Of the {count} columns, the first {first} start with {size} cards and the last with {other}.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Von den {count} Spalten beginnen die ersten {first} mit {size} Karten, die letzte mit {other}.</translation>
    </message>
    <message numerus="yes">
        <source>In each, {n} card is face down.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: In each, {n} cards are face down.</extracomment>
        <translation>
            <numerusform>In jeder liegt {n} Karte verdeckt.</numerusform>
            <numerusform>In jeder liegen {n} Karten verdeckt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first {count} columns each have {n} card face down.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: The first {count} columns each have {n} cards face down.</extracomment>
        <translation>
            <numerusform>In den ersten {count} Spalten liegt je {n} Karte verdeckt.</numerusform>
            <numerusform>In den ersten {count} Spalten liegen je {n} Karten verdeckt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Whitehead</source>
        <extracomment>games/whitehead.toml</extracomment>
        <translation>Whitehead</translation>
    </message>
    <message>
        <source>Klondike with its columns face up: build red on red and black on black.</source>
        <extracomment>games/whitehead.toml</extracomment>
        <translation>Klondike mit offenen Spalten: Rot kommt auf Rot und Schwarz auf Schwarz.</translation>
    </message>
    <message>
        <source>A run moves only if it is of one suit, so choose a card&apos;s own suit when both are free.</source>
        <extracomment>games/whitehead.toml</extracomment>
        <translation>Eine Folge lässt sich nur in einer Farbe bewegen. Legen Sie also Herz an Herz statt an Karo, wenn beides frei ist.</translation>
    </message>
    <message>
        <source>Any card can fill a gap. The first column is a single card, so clear it early.</source>
        <extracomment>games/whitehead.toml</extracomment>
        <translation>Jede Karte darf in eine leere Spalte. Die erste Spalte hat nur eine Karte: Räumen Sie sie früh.</translation>
    </message>
    <message>
        <source>Thumb and Pouch</source>
        <extracomment>games/thumb-and-pouch.toml</extracomment>
        <translation>Thumb and Pouch</translation>
    </message>
    <message>
        <source>A gentler Klondike: a card goes on any suit but its own, and any card fills a gap.</source>
        <extracomment>games/thumb-and-pouch.toml</extracomment>
        <translation>Ein leichteres Klondike: Eine Karte passt auf jede Farbe außer der eigenen, und jede darf in eine leere Spalte.</translation>
    </message>
    <message>
        <source>Each card has three places to go. Choose the one that covers nothing you will soon need.</source>
        <extracomment>games/thumb-and-pouch.toml</extracomment>
        <translation>Jede Karte passt auf drei andere. Wählen Sie die, unter der nichts liegt, was Sie bald brauchen.</translation>
    </message>
    <message>
        <source>A gap need not wait for a king. Give it the run that lies on the most face-down cards.</source>
        <extracomment>games/thumb-and-pouch.toml</extracomment>
        <translation>Eine leere Spalte muss nicht auf einen König warten. Legen Sie die Folge hinein, die auf den meisten verdeckten Karten liegt.</translation>
    </message>
    <message>
        <source>Indian</source>
        <extracomment>games/indian.toml</extracomment>
        <translation>Indian</translation>
    </message>
    <message>
        <source>Forty Thieves with short columns, built on any suit but a card&apos;s own.</source>
        <extracomment>games/indian.toml</extracomment>
        <translation>Vierzig Räuber mit kurzen Spalten: Angelegt wird an jede Farbe außer der eigenen.</translation>
    </message>
    <message>
        <source>Each column hides just one card. Turn them up early, and a gap is only one move further.</source>
        <extracomment>games/indian.toml</extracomment>
        <translation>Jede Spalte verbirgt nur eine Karte. Decken Sie sie früh auf: Dann fehlt nur noch ein Zug zur leeren Spalte.</translation>
    </message>
    <message>
        <source>Cards move one at a time, so a long sequence is hard to shift. Build it on a high card.</source>
        <extracomment>games/indian.toml</extracomment>
        <translation>Karten ziehen einzeln, daher lässt sich eine lange Folge kaum umlegen. Bauen Sie sie auf einer hohen Karte.</translation>
    </message>
    <message>
        <source>Fortress</source>
        <extracomment>games/fortress.toml</extracomment>
        <translation>Festung</translation>
    </message>
    <message>
        <source>Every card in view, built up or down in suit, one card at a time.</source>
        <extracomment>games/fortress.toml</extracomment>
        <translation>Alle Karten liegen offen. Angelegt wird einzeln, auf- oder absteigend in einer Farbe.</translation>
    </message>
    <message>
        <source>A sequence turns round when you move it card by card. Use a gap to bring its lowest card to the end.</source>
        <extracomment>games/fortress.toml</extracomment>
        <translation>Eine Folge kehrt sich um, wenn Sie sie Karte für Karte umlegen. Holen Sie über eine leere Spalte die niedrigste ans Ende.</translation>
    </message>
    <message>
        <source>Alaska</source>
        <extracomment>games/alaska.toml</extracomment>
        <translation>Alaska</translation>
    </message>
    <message>
        <source>Yukon built in suit, one rank up or down.</source>
        <extracomment>games/alaska.toml</extracomment>
        <translation>Yukon nach Farbe, einen Wert höher oder tiefer.</translation>
    </message>
    <message>
        <source>Each card has up to two places to go. Before you choose, see which card will end the column.</source>
        <extracomment>games/alaska.toml</extracomment>
        <translation>Jede Karte passt auf bis zu zwei andere. Sehen Sie vor der Wahl nach, mit welcher Karte die Spalte dann endet.</translation>
    </message>
    <message>
        <source>A card that has gone up cannot take a load. Keep it down while the next one of its suit still needs a place.</source>
        <extracomment>games/alaska.toml</extracomment>
        <translation>An eine hochgelegte Karte passt keine Gruppe mehr. Lassen Sie sie unten, solange die nächste ihrer Farbe noch einen Platz braucht.</translation>
    </message>
    <message>
        <source>Shamrocks</source>
        <extracomment>games/shamrocks.toml</extracomment>
        <translation>Kleeblätter</translation>
    </message>
    <message>
        <source>Eighteen fans built up or down in any suit, with room for three cards in each.</source>
        <extracomment>games/shamrocks.toml</extracomment>
        <translation>Achtzehn Fächer mit Platz für je drei Karten, auf- oder absteigend in beliebiger Farbe.</translation>
    </message>
    <message>
        <source>A fan that is emptied is lost for good. Leave its last card there while it can still hold others.</source>
        <extracomment>games/shamrocks.toml</extracomment>
        <translation>Ein geleerter Fächer ist für immer verloren. Lassen Sie seine letzte Karte liegen, solange sie noch andere tragen kann.</translation>
    </message>
    <message>
        <source>Count the fans that hold fewer than three cards: they are all the room that you have.</source>
        <extracomment>games/shamrocks.toml</extracomment>
        <translation>Zählen Sie die Fächer mit weniger als drei Karten: Mehr Platz haben Sie nicht.</translation>
    </message>
    <message>
        <source>A king moves only onto a queen. Keep a place on a queen for each king that covers a lower card.</source>
        <extracomment>games/shamrocks.toml</extracomment>
        <translation>Ein König passt nur auf eine Dame. Halten Sie für jeden König, der eine niedrigere Karte bedeckt, einen Platz auf einer Dame frei.</translation>
    </message>
    <message numerus="yes">
        <source>No winnable deal was found in {n} try. This game may have almost none.</source>
        <extracomment>odds/winnable.py
Plural: No winnable deal was found in {n} tries. This game may have almost none.</extracomment>
        <translation>
            <numerusform>In {n} Versuch wurde keine gewinnbare Verteilung gefunden. Dieses Spiel hat vielleicht fast keine.</numerusform>
            <numerusform>In {n} Versuchen wurde keine gewinnbare Verteilung gefunden. Dieses Spiel hat vielleicht fast keine.</numerusform>
        </translation>
    </message>
    <message>
        <source>rules: must be the keys of a game file, as a JSON object</source>
        <extracomment>records/record.py</extracomment>
        <translation>rules: muss die Schlüssel einer Spieldatei als JSON-Objekt enthalten</translation>
    </message>
    <message>
        <source>Your own games</source>
        <extracomment>rules/catalogue.py</extracomment>
        <translation>Eigene Spiele</translation>
    </message>
    <message>
        <source>{game}, version {number}</source>
        <extracomment>rules/catalogue.py</extracomment>
        <translation>{game}, Fassung {number}</translation>
    </message>
    <message>
        <source>there is no game {game}</source>
        <extracomment>rules/catalogue.py</extracomment>
        <translation>es gibt kein Spiel {game}</translation>
    </message>
    <message>
        <source>{game} (house rules)</source>
        <extracomment>rules/description.py</extracomment>
        <translation>{game} (Hausregeln)</translation>
    </message>
    <message>
        <source>a game file has at most {limit} bytes</source>
        <extracomment>rules/game_file.py</extracomment>
        <translation>eine Spieldatei hat höchstens {limit} Bytes</translation>
    </message>
    <message>
        <source>this is not valid TOML: {cause}</source>
        <extracomment>rules/game_file.py</extracomment>
        <translation>das ist kein gültiges TOML: {cause}</translation>
    </message>
    <message>
        <source>Any card may fill an empty column</source>
        <extracomment>rules/house_rules.py</extracomment>
        <translation>Jede Karte darf in eine leere Spalte</translation>
    </message>
    <message>
        <source>Turning the waste over costs no points</source>
        <extracomment>rules/house_rules.py</extracomment>
        <translation>Die Ablage zu wenden kostet keine Punkte</translation>
    </message>
    <message>
        <source>Deal even if a column is empty</source>
        <extracomment>rules/house_rules.py</extracomment>
        <translation>Auch bei leerer Spalte geben</translation>
    </message>
    <message>
        <source>All cards lie face up</source>
        <extracomment>rules/house_rules.py</extracomment>
        <translation>Alle Karten liegen offen</translation>
    </message>
    <message numerus="yes">
        <source>{n} column</source>
        <extracomment>rules/house_words.py
Plural: {n} columns</extracomment>
        <translation>
            <numerusform>{n} Spalte</numerusform>
            <numerusform>{n} Spalten</numerusform>
        </translation>
    </message>
    <message>
        <source>any card in a gap</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>jede Karte in Lücken</translation>
    </message>
    <message>
        <source>free redeals</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>Wenden kostenlos</translation>
    </message>
    <message>
        <source>deal at any time</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>jederzeit geben</translation>
    </message>
    <message>
        <source>all face up</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>alles offen</translation>
    </message>
    <message>
        <source>king on ace</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>König auf Ass</translation>
    </message>
    <message>
        <source>no king on ace</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>kein König auf Ass</translation>
    </message>
    <message>
        <source>cards come back</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>Karten dürfen zurück</translation>
    </message>
    <message>
        <source>clear every card</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>alle Karten abräumen</translation>
    </message>
    <message>
        <source>pairs with the cover</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>Paare mit der Deckkarte</translation>
    </message>
    <message>
        <source>timed</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>mit Zeitwertung</translation>
    </message>
    <message>
        <source>is a table, with keys such as {key}</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>ist eine Tabelle, mit Schlüsseln wie {key}</translation>
    </message>
    <message>
        <source>there is no such key</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>diesen Schlüssel gibt es nicht</translation>
    </message>
    <message>
        <source>is given twice</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>ist zweimal angegeben</translation>
    </message>
    <message>
        <source>did you mean &quot;{word}&quot;?</source>
        <extracomment>rules/catalogue.py, rules/keys.py</extracomment>
        <translation>meinten Sie &quot;{word}&quot;?</translation>
    </message>
    <message>
        <source>must be text in quotes, of at most {limit} characters</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>muss Text in Anführungszeichen sein, mit höchstens {limit} Zeichen</translation>
    </message>
    <message>
        <source>must be true or false, not {value}</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>muss true oder false sein, nicht {value}</translation>
    </message>
    <message>
        <source>must be a whole number from {least} to {most}, not {value}</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>muss eine ganze Zahl von {least} bis {most} sein, nicht {value}</translation>
    </message>
    <message>
        <source>must be a number from -30 to 30, not {value}</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>muss eine Zahl von -30 bis 30 sein, nicht {value}</translation>
    </message>
    <message>
        <source>must be a list of {size} entries, in square brackets</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>muss eine Liste mit {size} Einträgen in eckigen Klammern sein</translation>
    </message>
    <message>
        <source>a number</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>{value} is not one of {choices}</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>{value} ist keines von {choices}</translation>
    </message>
    <message>
        <source>more cells are dealt a card than the game has ({count})</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>es sollen mehr Zellen eine Karte bekommen, als das Spiel hat ({count})</translation>
    </message>
    <message>
        <source>the columns need cards</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>die Spalten brauchen Karten</translation>
    </message>
    <message>
        <source>a column is dealt more cards than it may hold ({limit})</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>eine Spalte bekommt mehr Karten, als sie halten darf ({limit})</translation>
    </message>
    <message>
        <source>columns that the reserve fills cannot start empty</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Spalten, die die Reserve füllt, können nicht leer beginnen</translation>
    </message>
    <message>
        <source>no card of this pack can be built on another in that way</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>mit diesen Karten passt so keine auf eine andere</translation>
    </message>
    <message>
        <source>overlapping rows have one card in each place, and take no others</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>überlappende Reihen haben eine Karte je Platz und nehmen keine weitere auf</translation>
    </message>
    <message>
        <source>there can be at most {limit} places, and no two alike</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>es gibt höchstens {limit} Plätze, und keine zwei dürfen gleich sein</translation>
    </message>
    <message>
        <source>no card covers another: a cover lies in the next row, half a column to the side</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>keine Karte bedeckt eine andere: Dazu muss sie in der nächsten Reihe liegen, eine halbe Spalte versetzt</translation>
    </message>
    <message>
        <source>needs as many numbers as there are columns ({count})</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>braucht so viele Zahlen, wie es Spalten gibt ({count})</translation>
    </message>
    <message>
        <source>column {column} can hide at most {limit}: its free card is face up</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Spalte {column} kann höchstens {limit} verdecken: Ihre freie Karte liegt offen</translation>
    </message>
    <message>
        <source>A card is free once no other lies on it.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Eine Karte ist frei, sobald keine andere auf ihr liegt.</translation>
    </message>
    <message>
        <source>a face-down card cannot pair with the one on it</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>eine verdeckte Karte kann kein Paar mit der Karte auf ihr bilden</translation>
    </message>
    <message>
        <source>these foundations are not built up card by card</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>diese Zielstapel werden nicht Karte für Karte aufgebaut</translation>
    </message>
    <message>
        <source>A covered card may also pair with the only card that lies on it, if that is free.</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Eine bedeckte Karte darf auch mit der einzigen Karte auf ihr ein Paar bilden, wenn diese frei ist.</translation>
    </message>
    <message>
        <source>cards need either foundations or a waste to be played onto</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Karten brauchen Zielstapel oder eine Ablage, auf die gespielt wird</translation>
    </message>
    <message>
        <source>a game has no foundations where cards are played onto the waste</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>ein Spiel hat keine Zielstapel, wenn auf die Ablage gespielt wird</translation>
    </message>
    <message>
        <source>Remove all {cards} cards, as kings and as pairs that add to 13.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Entfernen Sie alle {cards} Karten, als Könige und als Paare mit der Summe 13.</translation>
    </message>
    <message>
        <source>a game scores its peaks or its rows, not both</source>
        <extracomment>rules/parts/score.py</extracomment>
        <translation>ein Spiel wertet seine Gipfel oder seine Reihen, nicht beides</translation>
    </message>
    <message>
        <source>needs one number for each ({count})</source>
        <extracomment>rules/parts/score.py</extracomment>
        <translation>braucht je eine Zahl ({count})</translation>
    </message>
    <message>
        <source>playing onto the waste needs a card to start it, and a stock to draw from</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>das Spiel auf die Ablage braucht eine erste Karte und einen Talon zum Ziehen</translation>
    </message>
    <message>
        <source>the stock lies face down where cards are played onto the waste</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>der Talon liegt verdeckt, wenn auf die Ablage gespielt wird</translation>
    </message>
    <message>
        <source>the deal leaves no cards for a stock</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>nach dem Geben bleibt keine Karte für einen Talon</translation>
    </message>
    <message>
        <source>a row cannot be dealt onto overlapping rows</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>auf überlappende Reihen kann keine Reihe gegeben werden</translation>
    </message>
    <message>
        <source>pitch and stretch must be above 0</source>
        <extracomment>rules/parts/table.py</extracomment>
        <translation>pitch und stretch müssen größer als 0 sein</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Free cells</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Freie Zellen</translation>
    </message>
    <message>
        <source>Cards may come back from the foundations</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Karten dürfen von den Zielstapeln zurück</translation>
    </message>
    <message>
        <source>King and ace are neighbours on the waste</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>König und Ass sind auf der Ablage Nachbarn</translation>
    </message>
    <message>
        <source>Time counts in the score</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Die Zeit zählt für die Punkte</translation>
    </message>
    <message>
        <source>The stock must be cleared too</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Auch der Talon muss abgeräumt werden</translation>
    </message>
    <message>
        <source>A card may pair with the one that covers it</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Eine Karte darf mit der auf ihr ein Paar bilden</translation>
    </message>
    <message>
        <source>The deal</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Die Verteilung</translation>
    </message>
    <message>
        <source>Cells and reserve</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Zellen und Reserve</translation>
    </message>
    <message>
        <source>Spread out the whole waste</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Die ganze Ablage auffächern</translation>
    </message>
    <message>
        <source>Three peaks</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Drei Gipfel</translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>All but the last</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Alle bis auf die letzte</translation>
    </message>
    <message>
        <source>Decks</source>
        <extracomment>rules/house_rules.py, rules/questions.py, window/dialogs/library/facets.py</extracomment>
        <translation>Kartenspiele</translation>
    </message>
    <message>
        <source>Cards in each column</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Karten je Spalte</translation>
    </message>
    <message>
        <source>Face-down cards</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Verdeckte Karten</translation>
    </message>
    <message>
        <source>Kings are dealt to the buried end</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Könige kommen beim Geben nach unten</translation>
    </message>
    <message>
        <source>Deal numbers as in Microsoft FreeCell</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Nummern wie in Microsoft FreeCell</translation>
    </message>
    <message>
        <source>A card goes on one that is</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Eine Karte kommt auf eine, die</translation>
    </message>
    <message>
        <source>One higher</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Eins höher ist</translation>
    </message>
    <message>
        <source>One lower</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Eins niedriger ist</translation>
    </message>
    <message>
        <source>One higher or lower</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Benachbart ist</translation>
    </message>
    <message>
        <source>No building</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Kein Anlegen</translation>
    </message>
    <message>
        <source>The two cards have</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Die beiden Karten sind</translation>
    </message>
    <message>
        <source>Different colours</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Rot und schwarz</translation>
    </message>
    <message>
        <source>The same suit</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Von einer Farbe</translation>
    </message>
    <message>
        <source>The same colour</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Beide rot oder schwarz</translation>
    </message>
    <message>
        <source>Different suits</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Nicht von einer Farbe</translation>
    </message>
    <message>
        <source>Any suits</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Von beliebiger Farbe</translation>
    </message>
    <message>
        <source>King and ace are neighbours</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>König und Ass sind Nachbarn</translation>
    </message>
    <message>
        <source>You may move</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Sie dürfen bewegen</translation>
    </message>
    <message>
        <source>One card</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Eine Karte</translation>
    </message>
    <message>
        <source>A run</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Eine Folge</translation>
    </message>
    <message>
        <source>A run in one suit</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Eine Folge einer Farbe</translation>
    </message>
    <message>
        <source>A run, if there is room</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Eine Folge, wenn Platz ist</translation>
    </message>
    <message>
        <source>Any face-up cards</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Alle offenen Karten</translation>
    </message>
    <message>
        <source>An empty column takes</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Eine leere Spalte nimmt</translation>
    </message>
    <message>
        <source>Any card</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Jede Karte</translation>
    </message>
    <message>
        <source>Only a king</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Nur einen König</translation>
    </message>
    <message>
        <source>No card</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Keine Karte</translation>
    </message>
    <message>
        <source>Most cards in a column</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Höchstzahl je Spalte</translation>
    </message>
    <message>
        <source>No limit</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Cards leave the table</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Karten verlassen den Tisch</translation>
    </message>
    <message>
        <source>In whole runs</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>In ganzen Folgen</translation>
    </message>
    <message>
        <source>When a higher one shows</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Wenn eine höhere frei ist</translation>
    </message>
    <message>
        <source>In one long chain</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>In einer langen Kette</translation>
    </message>
    <message>
        <source>Onto the waste</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Auf die Ablage</translation>
    </message>
    <message>
        <source>A foundation starts with</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Ein Zielstapel beginnt mit</translation>
    </message>
    <message>
        <source>An ace</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Einem Ass</translation>
    </message>
    <message>
        <source>A dealt rank</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Einem gegebenen Wert</translation>
    </message>
    <message>
        <source>The aces start on the foundations</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Die Asse liegen schon auf den Zielstapeln</translation>
    </message>
    <message>
        <source>A row</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Eine Reihe</translation>
    </message>
    <message>
        <source>A row, if no column is empty</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Eine Reihe, wenn ohne Lücke</translation>
    </message>
    <message>
        <source>A click on the stock deals</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Ein Klick auf den Talon gibt</translation>
    </message>
    <message>
        <source>3, then 2, then 1</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>3, dann 2, dann 1</translation>
    </message>
    <message>
        <source>The stock&apos;s top card can be played</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Die oberste Talonkarte ist spielbar</translation>
    </message>
    <message>
        <source>Cells that are dealt a card</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Zellen, die eine Karte bekommen</translation>
    </message>
    <message>
        <source>The reserve fills empty columns</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Die Reserve füllt leere Spalten</translation>
    </message>
    <message>
        <source>Redeals that are free</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Kostenloses Wenden</translation>
    </message>
    <message>
        <source>For each row that is cleared</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Für jede abgeräumte Reihe</translation>
    </message>
    <message>
        <source>For each peak that is cleared</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Für jeden abgeräumten Gipfel</translation>
    </message>
    <message>
        <source>No Vegas</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Kein Vegas</translation>
    </message>
    <message>
        <source>a game needs a name</source>
        <extracomment>rules/reader.py</extracomment>
        <translation>ein Spiel braucht einen Namen</translation>
    </message>
    <message>
        <source>the deal needs more cards ({dealt}) than the pack has ({cards})</source>
        <extracomment>rules/reader.py</extracomment>
        <translation>die Verteilung braucht mehr Karten ({dealt}), als es gibt ({cards})</translation>
    </message>
    <message>
        <source>own game {number}</source>
        <extracomment>store/exchange/importing.py</extracomment>
        <translation>eigenes Spiel {number}</translation>
    </message>
    <message>
        <source>Your own games cannot be saved in {folder} ({cause}).</source>
        <extracomment>store/own_games.py</extracomment>
        <translation>Ihre eigenen Spiele lassen sich nicht in {folder} speichern ({cause}).</translation>
    </message>
    <message>
        <source>The file of your own games was damaged. What its backup held is in use, and the file is kept as {file}.</source>
        <extracomment>store/own_games.py</extracomment>
        <translation>Die Datei Ihrer eigenen Spiele war beschädigt. Der Inhalt ihrer Sicherung wird verwendet, und die Datei bleibt als {file} erhalten.</translation>
    </message>
    <message>
        <source>Make your own…</source>
        <extracomment>window/dialogs/library/changes.py</extracomment>
        <translation>Eigenes Spiel…</translation>
    </message>
    <message>
        <source>These are the rules of {game}.</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>Das sind die Regeln von {game}.</translation>
    </message>
    <message>
        <source>Delete {game}?</source>
        <extracomment>window/controllers/own_games.py</extracomment>
        <translation>{game} löschen?</translation>
    </message>
    <message>
        <source>Its results stay in the statistics, and a game in progress can still be finished.</source>
        <extracomment>window/controllers/own_games.py</extracomment>
        <translation>Die Ergebnisse bleiben in der Statistik, und eine laufende Partie lässt sich noch beenden.</translation>
    </message>
    <message>
        <source>Game files</source>
        <extracomment>window/controllers/own_games.py</extracomment>
        <translation>Spieldateien</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <extracomment>window/controllers/own_games.py, window/dialogs/editor/dialog.py, window/dialogs/library/changes.py</extracomment>
        <translation>Als Datei…</translation>
    </message>
    <message>
        <source>Looking for a winnable deal. Until then, this one is shuffled at random.</source>
        <extracomment>window/controllers/winnable_deals.py</extracomment>
        <translation>Eine gewinnbare Verteilung wird gesucht. Bis dahin ist diese zufällig gemischt.</translation>
    </message>
    <message>
        <source>This deal is shuffled at random, and may not be winnable.</source>
        <extracomment>window/controllers/winnable_deals.py</extracomment>
        <translation>Diese Verteilung ist zufällig gemischt und vielleicht nicht gewinnbar.</translation>
    </message>
    <message>
        <source>As in its file</source>
        <extracomment>window/dialogs/editor/controls.py</extracomment>
        <translation>Wie in der Datei</translation>
    </message>
    <message>
        <source>Number of columns</source>
        <extracomment>window/dialogs/editor/controls.py</extracomment>
        <translation>Zahl der Spalten</translation>
    </message>
    <message>
        <source>1, 2, 3…</source>
        <extracomment>window/dialogs/editor/controls.py</extracomment>
        <translation>1, 2, 3…</translation>
    </message>
    <message>
        <source>All alike</source>
        <extracomment>window/dialogs/editor/controls.py</extracomment>
        <translation>Alle gleich</translation>
    </message>
    <message>
        <source>Deal every card</source>
        <extracomment>window/dialogs/editor/controls.py</extracomment>
        <translation>Alle Karten geben</translation>
    </message>
    <message>
        <source>Column by column</source>
        <extracomment>window/dialogs/editor/controls.py</extracomment>
        <translation>Spalte für Spalte</translation>
    </message>
    <message>
        <source>Make your own game</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Eigenes Spiel erstellen</translation>
    </message>
    <message>
        <source>Edit your game</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Eigenes Spiel bearbeiten</translation>
    </message>
    <message>
        <source>My {game}</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>{game} nach meiner Art</translation>
    </message>
    <message>
        <source>A deal of this game</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Eine Verteilung dieses Spiels</translation>
    </message>
    <message>
        <source>The rules</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Die Regeln</translation>
    </message>
    <message>
        <source>Save</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>window/dialogs/editor/dialog.py, window/dialogs/library/filter_bar.py</extracomment>
        <translation>Name</translation>
    </message>
    <message>
        <source>Description</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>A line about it, if you like</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Ein Satz dazu, wenn Sie mögen</translation>
    </message>
    <message>
        <source>These are the rules of {game}. Change one to make a game of your own.</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Das sind die Regeln von {game}. Ändern Sie eine, und es wird Ihr eigenes Spiel.</translation>
    </message>
    <message>
        <source>You have these rules as {game}. Saving renames that game.</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Diese Regeln haben Sie schon als {game}. Speichern benennt jenes Spiel um.</translation>
    </message>
    <message>
        <source>New rules start new statistics. Earlier results and a game in progress are kept.</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Neue Regeln beginnen eine neue Statistik. Frühere Ergebnisse und eine laufende Partie bleiben erhalten.</translation>
    </message>
    <message>
        <source>Discard</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Discard your changes?</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Ihre Änderungen verwerfen?</translation>
    </message>
    <message>
        <source>This game has not been saved.</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Dieses Spiel ist nicht gespeichert.</translation>
    </message>
    <message>
        <source>Deals that can be won</source>
        <extracomment>window/dialogs/editor/odds.py</extracomment>
        <translation>Gewinnbare Verteilungen</translation>
    </message>
    <message>
        <source>How often the program wins when it sees only the cards that you would.</source>
        <extracomment>window/dialogs/editor/odds.py</extracomment>
        <translation>Wie oft das Programm gewinnt, wenn es nur die Karten sieht, die auch Sie sähen.</translation>
    </message>
    <message>
        <source>Deals examined: {examined}. Played: {played}.</source>
        <extracomment>window/dialogs/editor/odds.py</extracomment>
        <translation>Verteilungen geprüft: {examined}. Gespielt: {played}.</translation>
    </message>
    <message>
        <source>Almost none can be won.</source>
        <extracomment>window/dialogs/editor/odds.py</extracomment>
        <translation>Fast keine ist gewinnbar.</translation>
    </message>
    <message>
        <source>Many are too hard to decide.</source>
        <extracomment>window/dialogs/editor/odds.py</extracomment>
        <translation>Viele sind zu schwer zu entscheiden.</translation>
    </message>
    <message>
        <source>Trying some deals…</source>
        <extracomment>window/dialogs/editor/odds.py</extracomment>
        <translation>Einige Verteilungen werden probiert…</translation>
    </message>
    <message>
        <source>Every 10 seconds</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Alle 10 Sekunden</translation>
    </message>
    <message>
        <source>Every 10 seconds cost 2.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Je 10 Sekunden kosten 2.</translation>
    </message>
    <message>
        <source>House rules…</source>
        <extracomment>window/dialogs/library/changes.py</extracomment>
        <translation>Hausregeln…</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>window/dialogs/library/changes.py, window/dialogs/today/challenges.py</extracomment>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Standard rules</source>
        <extracomment>window/dialogs/library/changes.py</extracomment>
        <translation>Standardregeln</translation>
    </message>
    <message>
        <source>Edit…</source>
        <extracomment>window/dialogs/library/changes.py</extracomment>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Keep this game</source>
        <extracomment>window/dialogs/library/changes.py</extracomment>
        <translation>Dieses Spiel behalten</translation>
    </message>
    <message>
        <source>More…</source>
        <extracomment>window/dialogs/library/changes.py</extracomment>
        <translation>Mehr…</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <extracomment>window/dialogs/library/changes.py</extracomment>
        <translation>Als Text kopieren</translation>
    </message>
    <message>
        <source>Make another from it…</source>
        <extracomment>window/dialogs/library/changes.py</extracomment>
        <translation>Ein weiteres daraus machen…</translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>window/dialogs/library/changes.py, window/dialogs/library/gallery.py, window/dialogs/library/tiles.py</extracomment>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>Based on {game}.</source>
        <extracomment>window/dialogs/library/entry.py</extracomment>
        <translation>Nach {game}.</translation>
    </message>
    <message>
        <source>The better move leads to turning up the card under the {card}</source>
        <extracomment>coach/mistake_reasons/gains.py</extracomment>
        <translation>Der bessere Zug führt dazu, dass die Karte unter {card} aufgedeckt wird</translation>
    </message>
    <message>
        <source>The better move turns up the card under the {card}</source>
        <extracomment>coach/mistake_reasons/gains.py</extracomment>
        <translation>Der bessere Zug deckt die Karte unter {card} auf</translation>
    </message>
    <message>
        <source>The better move leads to an empty column</source>
        <extracomment>coach/mistake_reasons/gains.py</extracomment>
        <translation>Der bessere Zug führt zu einer leeren Spalte</translation>
    </message>
    <message>
        <source>The better move empties a column</source>
        <extracomment>coach/mistake_reasons/gains.py</extracomment>
        <translation>Der bessere Zug leert eine Spalte</translation>
    </message>
    <message>
        <source>The better move keeps the suit together, with the {card} on the {parent}</source>
        <extracomment>coach/mistake_reasons/gains.py</extracomment>
        <translation>Der bessere Zug hält die Farbe zusammen: {card} auf {parent}</translation>
    </message>
    <message>
        <source>Move the {card} to an empty column</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>{card} in eine leere Spalte legen</translation>
    </message>
    <message>
        <source>Move the {card} back down onto the {parent}</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>{card} zurück auf {parent} legen</translation>
    </message>
    <message>
        <source>Move the {card} onto the {parent}</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>{card} auf {parent} legen</translation>
    </message>
    <message>
        <source>It brings the {card} into play</source>
        <extracomment>play/reasons/gains.py</extracomment>
        <translation>Dadurch kommt {card} ins Spiel</translation>
    </message>
    <message>
        <source>It empties a column for the {card}</source>
        <extracomment>play/reasons/gains.py</extracomment>
        <translation>Das leert eine Spalte für {card}</translation>
    </message>
    <message>
        <source>It empties a column for a king</source>
        <extracomment>play/reasons/gains.py</extracomment>
        <translation>Das leert eine Spalte für einen König</translation>
    </message>
    <message>
        <source>No card can be moved</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Keine Karte lässt sich bewegen</translation>
    </message>
    <message>
        <source>The other moves can wait until you have seen more of the stock</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Die anderen Züge können warten, bis Sie mehr vom Talon gesehen haben</translation>
    </message>
    <message>
        <source>It keeps the suit together</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Das hält die Farbe zusammen</translation>
    </message>
    <message>
        <source>It is safe there: the columns will never need it</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Dort liegt die Karte sicher: Die Spalten brauchen sie nie mehr</translation>
    </message>
    <message>
        <source>It leads to turning up the card under the {card}</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>So lässt sich danach die Karte unter {card} aufdecken</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <extracomment>window/chrome/timeline.py, window/coach/review.py</extracomment>
        <translation>Zurück zur Analyse</translation>
    </message>
    <message>
        <source>More moves</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Weitere Züge</translation>
    </message>
    <message>
        <source>Best</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Am besten</translation>
    </message>
    <message>
        <source>Good</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Gut</translation>
    </message>
    <message>
        <source>Risky</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Riskant</translation>
    </message>
    <message>
        <source>Loses</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Verliert</translation>
    </message>
    <message>
        <source>How the moves compare, from the cards that you have seen.</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Die Züge im Vergleich, nach den Karten, die Sie gesehen haben.</translation>
    </message>
    <message>
        <source>From: {source}. To: {target}.</source>
        <extracomment>window/coach/hints.py, window/guide/controller.py, window/side/challenge.py</extracomment>
        <translation>Von: {source}. Nach: {target}.</translation>
    </message>
    <message>
        <source>This review is from an older version, which missed many mistakes.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Diese Analyse stammt aus einer älteren Version, die viele Fehler übersah.</translation>
    </message>
    <message>
        <source>Review the game again to see your chance of winning.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Analysieren Sie die Partie erneut, um Ihre Siegchance zu sehen.</translation>
    </message>
    <message>
        <source>It is not known whether the game could be won from here.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Ob die Partie von hier aus gewinnbar war, ist nicht bekannt.</translation>
    </message>
    <message>
        <source>{chance} to win</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Siegchance {chance}</translation>
    </message>
    <message>
        <source>Just unlucky.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Einfach Pech.</translation>
    </message>
    <message numerus="yes">
        <source>The game was lost within {n} move of here</source>
        <extracomment>window/coach/review_words.py
Plural: The game was lost within {n} moves of here</extracomment>
        <translation>
            <numerusform>Die Partie ging binnen {n} Zug ab hier verloren</numerusform>
            <numerusform>Die Partie ging binnen {n} Zügen ab hier verloren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You dealt {n} row too soon</source>
        <extracomment>window/coach/review_words.py
Plural: You dealt {n} rows too soon</extracomment>
        <translation>
            <numerusform>Sie haben {n} Reihe zu früh gegeben</numerusform>
            <numerusform>Sie haben {n} Reihen zu früh gegeben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You drew {n} time when there was a better move</source>
        <extracomment>window/coach/review_words.py
Plural: You drew {n} times when there was a better move</extracomment>
        <translation>
            <numerusform>Sie haben {n}-mal gezogen, obwohl es einen besseren Zug gab</numerusform>
            <numerusform>Sie haben {n}-mal gezogen, obwohl es einen besseren Zug gab</numerusform>
        </translation>
    </message>
    <message>
        <source>The better way, one move at a time.</source>
        <extracomment>window/controllers/replay.py</extracomment>
        <translation>Der bessere Weg, Zug um Zug.</translation>
    </message>
    <message>
        <source>the deal starts the first foundation with a card of any rank</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>die Verteilung beginnt den ersten Zielstapel mit einer Karte beliebigen Werts</translation>
    </message>
    <message>
        <source>The better move turns up a card under the {card}, where more are hidden</source>
        <extracomment>coach/mistake_reasons/gains.py</extracomment>
        <translation>Der bessere Zug deckt eine Karte unter {card} auf, wo mehr verdeckt sind</translation>
    </message>
    <message>
        <source>This covers the {parent}, the only free card that the {card} can go on</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Das verdeckt {parent}, die einzige freie Karte, an die {card} passt</translation>
    </message>
    <message>
        <source>This fills the pocket</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Das füllt die Tasche</translation>
    </message>
    <message>
        <source>This takes away the {parent}, which the {card} could go on</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Das legt {parent} hoch, obwohl {card} daran passen würde</translation>
    </message>
    <message>
        <source>This puts the {card} above the {other}, which a foundation needs first</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Danach liegt {card} über {other}, obwohl die untere Karte zuerst hoch muss</translation>
    </message>
    <message>
        <source>This skips the {card}, and you cannot go through the stock again</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Das überspringt {card}, und der Talon kommt nicht noch einmal</translation>
    </message>
    <message>
        <source>This skips the {card}, which can be played now</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Das zieht an {card} vorbei, obwohl die Karte jetzt spielbar ist</translation>
    </message>
    <message>
        <source>This closes up the gaps while the {card} can still be paired</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Das schließt die Lücken, obwohl {card} noch ein Paar bilden kann</translation>
    </message>
    <message>
        <source>This starts the stock again while the {card} can still be played</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Das beginnt den Talon von vorn, obwohl {card} noch spielbar ist</translation>
    </message>
    <message>
        <source>This redeals while the {card} can still be moved</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Das gibt neu, obwohl sich {card} noch bewegen lässt</translation>
    </message>
    <message>
        <source>{reason}. Click Draw to go on</source>
        <extracomment>play/click.py</extracomment>
        <translation>{reason}. Mit „Ziehen“ geht es weiter</translation>
    </message>
    <message>
        <source>No card that touches it makes a pair with it</source>
        <extracomment>play/click.py</extracomment>
        <translation>Keine angrenzende Karte bildet mit ihr ein Paar</translation>
    </message>
    <message>
        <source>No uncovered card makes {total} with it</source>
        <extracomment>play/click.py</extracomment>
        <translation>Keine freie Karte ergibt mit ihr {total}</translation>
    </message>
    <message>
        <source>No uncovered card makes a pair with it</source>
        <extracomment>play/click.py</extracomment>
        <translation>Keine freie Karte bildet mit ihr ein Paar</translation>
    </message>
    <message>
        <source>Once the gaps are closed, the {card} will touch the {other}</source>
        <extracomment>play/reasons/grids.py</extracomment>
        <translation>Sind die Lücken geschlossen, liegt {card} neben {other}</translation>
    </message>
    <message>
        <source>It shortens the line</source>
        <extracomment>play/reasons/grids.py</extracomment>
        <translation>Das verkürzt die Reihe</translation>
    </message>
    <message>
        <source>It puts a card in its final place</source>
        <extracomment>play/reasons/grids.py</extracomment>
        <translation>Das bringt eine Karte an ihren endgültigen Platz</translation>
    </message>
    <message>
        <source>The {card} can then fill the gap that it leaves</source>
        <extracomment>play/reasons/grids.py</extracomment>
        <translation>In die neue Lücke passt dann {card}</translation>
    </message>
    <message>
        <source>A new card fills the space</source>
        <extracomment>play/reasons/gains.py, play/reasons/grids.py</extracomment>
        <translation>Eine neue Karte füllt den Platz</translation>
    </message>
    <message>
        <source>One more move wins the game.</source>
        <extracomment>play/guide/steps.py</extracomment>
        <translation>Noch ein Zug, und die Partie ist gewonnen.</translation>
    </message>
    <message>
        <source>To win, clear the table onto the marked pile.</source>
        <extracomment>play/guide/steps.py</extracomment>
        <translation>Um zu gewinnen, räumen Sie den Tisch auf den markierten Stapel ab.</translation>
    </message>
    <message>
        <source>Your goal: {goal}</source>
        <extracomment>play/guide/steps.py, window/guide/controller.py</extracomment>
        <translation>Ihr Ziel: {goal}</translation>
    </message>
    <message>
        <source>The foundations are the marked places.</source>
        <extracomment>play/guide/steps.py</extracomment>
        <translation>Die Zielstapel sind die markierten Plätze.</translation>
    </message>
    <message>
        <source>This deal does not need that move, so it will be taken back.</source>
        <extracomment>play/guide/steps.py</extracomment>
        <translation>Diese Partie braucht den Zug nicht, daher wird er zurückgenommen.</translation>
    </message>
    <message>
        <source>See what this move sets off.</source>
        <extracomment>play/guide/steps.py</extracomment>
        <translation>Sehen Sie, was dieser Zug auslöst.</translation>
    </message>
    <message>
        <source>Collect each suit from ace to king.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Sammeln Sie jede Farbe vom Ass bis zum König.</translation>
    </message>
    <message>
        <source>Clear the table onto one pile.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Räumen Sie den Tisch auf einen Stapel ab.</translation>
    </message>
    <message>
        <source>A card can also pair with the only card that lies on it.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Eine Karte kann auch mit der einzigen Karte, die auf ihr liegt, ein Paar bilden.</translation>
    </message>
    <message>
        <source>A card may lie on another suit, but the two cannot then move together.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Eine Karte darf auf einer anderen Farbe liegen, doch dann lassen sich beide nicht zusammen bewegen.</translation>
    </message>
    <message>
        <source>A free cell holds any one card. Park a card there to get at the one beneath.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Eine freie Zelle fasst eine beliebige Karte. Parken Sie dort eine, um an die darunter zu kommen.</translation>
    </message>
    <message>
        <source>A parked card can be played again as soon as it fits somewhere.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Eine geparkte Karte lässt sich wieder spielen, sobald sie irgendwo passt.</translation>
    </message>
    <message>
        <source>This card lies in a reserve. You can play cards from there, but put none there.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Diese Karte liegt in einer Reserve. Von dort können Sie Karten spielen, aber keine dorthin legen.</translation>
    </message>
    <message>
        <source>The face-up card on the stock can be played too.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Auch die offene Karte auf dem Talon ist spielbar.</translation>
    </message>
    <message>
        <source>Drawn cards lie on a pile called the waste. Its top card can be played.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Gezogene Karten liegen auf der Ablage. Deren oberste Karte ist spielbar.</translation>
    </message>
    <message>
        <source>A card may come back from a foundation, if you need it to hold another.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Eine Karte darf vom Zielstapel zurück, wenn Sie eine andere darauf legen möchten.</translation>
    </message>
    <message>
        <source>A card may move from one foundation to another where it fits.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Eine Karte darf auf einen anderen Zielstapel wechseln, wenn sie dort passt.</translation>
    </message>
    <message>
        <source>The place that you emptied was filled by itself, with the marked card.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Der geleerte Platz wurde von selbst gefüllt, mit der markierten Karte.</translation>
    </message>
    <message>
        <source>That made a whole suit from king to ace, so it left the table by itself.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Damit war eine Farbe vom König bis zum Ass komplett und wurde von selbst abgeräumt.</translation>
    </message>
    <message>
        <source>A king counts 13, so it needs no partner.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Ein König zählt 13 und braucht daher keinen Partner.</translation>
    </message>
    <message>
        <source>This foundation takes one suit, in this order: {ranks}.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Dieser Zielstapel nimmt eine Farbe, in dieser Reihenfolge: {ranks}.</translation>
    </message>
    <message>
        <source>This foundation takes any suits, in this order: {ranks}.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Dieser Zielstapel nimmt jede Farbe, in dieser Reihenfolge: {ranks}.</translation>
    </message>
    <message>
        <source>The marked button draws from the stock.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Die markierte Schaltfläche zieht vom Talon.</translation>
    </message>
    <message>
        <source>The marked pile is the stock.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Der markierte Stapel ist der Talon.</translation>
    </message>
    <message>
        <source>Fill any empty column first.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Füllen Sie vorher jede leere Spalte.</translation>
    </message>
    <message numerus="yes">
        <source>A click on it turns up {n} new card.</source>
        <extracomment>play/guide/words.py
Plural: A click on it turns up {n} new cards.</extracomment>
        <translation>
            <numerusform>Ein Klick darauf deckt {n} neue Karte auf.</numerusform>
            <numerusform>Ein Klick darauf deckt {n} neue Karten auf.</numerusform>
        </translation>
    </message>
    <message>
        <source>You must play that card before you draw again.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Diese Karte müssen Sie spielen, bevor Sie wieder ziehen.</translation>
    </message>
    <message numerus="yes">
        <source>You can go through it {n} time in all.</source>
        <extracomment>play/guide/words.py
Plural: You can go through it {n} times in all.</extracomment>
        <translation>
            <numerusform>Sie können ihn insgesamt {n}-mal durchgehen.</numerusform>
            <numerusform>Sie können ihn insgesamt {n}-mal durchgehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stock is used up. Now you can get the drawn cards back.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Der Talon ist leer. Jetzt können Sie die gezogenen Karten zurückholen.</translation>
    </message>
    <message numerus="yes">
        <source>These cards are not all of one suit, so moving them together takes {n} empty column</source>
        <extracomment>play/mixed_runs.py
Plural: These cards are not all of one suit, so moving them together takes {n} empty columns</extracomment>
        <translation>
            <numerusform>Diese Karten haben nicht alle dieselbe Farbe. Um sie zusammen zu bewegen, brauchen Sie {n} leere Spalte</numerusform>
            <numerusform>Diese Karten haben nicht alle dieselbe Farbe. Um sie zusammen zu bewegen, brauchen Sie {n} leere Spalten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These cards are not all of one suit, so moving them to an empty column takes {n} more empty column</source>
        <extracomment>play/mixed_runs.py
Plural: These cards are not all of one suit, so moving them to an empty column takes {n} more empty columns</extracomment>
        <translation>
            <numerusform>Diese Karten haben nicht alle dieselbe Farbe. Um sie in eine leere Spalte zu legen, brauchen Sie {n} weitere leere Spalte</numerusform>
            <numerusform>Diese Karten haben nicht alle dieselbe Farbe. Um sie in eine leere Spalte zu legen, brauchen Sie {n} weitere leere Spalten</numerusform>
        </translation>
    </message>
    <message>
        <source>Deal from the stock</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Vom Talon geben</translation>
    </message>
    <message>
        <source>Close up the gaps</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Die Lücken schließen</translation>
    </message>
    <message>
        <source>Redeal the cards</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Die Karten neu geben</translation>
    </message>
    <message>
        <source>Start the stock again</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Den Talon von vorn beginnen</translation>
    </message>
    <message>
        <source>Move the {card} to another foundation</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>{card} auf einen anderen Zielstapel legen</translation>
    </message>
    <message>
        <source>Move the {card} to the pocket</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>{card} in die Tasche legen</translation>
    </message>
    <message>
        <source>Move the {card} to the start of a row</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>{card} an den Anfang einer Reihe legen</translation>
    </message>
    <message>
        <source>Move the {card} into the gap after the {other}</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>{card} in die Lücke hinter {other} legen</translation>
    </message>
    <message>
        <source>Move the {card} into a gap</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>{card} in eine Lücke legen</translation>
    </message>
    <message>
        <source>It is the only move</source>
        <extracomment>play/reasons/__init__.py</extracomment>
        <translation>Das ist der einzige Zug</translation>
    </message>
    <message>
        <source>It turns up a card in the column that hides the most</source>
        <extracomment>play/reasons/gains.py</extracomment>
        <translation>Das deckt eine Karte in der Spalte mit den meisten verdeckten auf</translation>
    </message>
    <message>
        <source>It empties a column, which gives you room to move cards</source>
        <extracomment>play/reasons/gains.py</extracomment>
        <translation>Das leert eine Spalte und schafft Platz zum Umlegen</translation>
    </message>
    <message>
        <source>It covers no card there</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Dort wird keine Karte verdeckt</translation>
    </message>
    <message>
        <source>The {card} can follow it to a foundation</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Auf einem Zielstapel kann {card} direkt folgen</translation>
    </message>
    <message>
        <source>No foundation takes it yet, so it has to wait</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Noch nimmt kein Zielstapel die Karte, sie muss also warten</translation>
    </message>
    <message>
        <source>It makes way for the next card</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Das macht Platz für die nächste Karte</translation>
    </message>
    <message>
        <source>It empties the pocket</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Das leert die Tasche</translation>
    </message>
    <message>
        <source>It needs no partner</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Diese Karte braucht keinen Partner</translation>
    </message>
    <message>
        <source>It frees the {card}, which can go to a foundation</source>
        <extracomment>play/reasons/cards.py</extracomment>
        <translation>Dadurch wird {card} frei und kann auf einen Zielstapel</translation>
    </message>
    <message>
        <source>It frees the {card}, which pairs with the {other}</source>
        <extracomment>play/reasons/cards.py</extracomment>
        <translation>Dadurch wird {card} frei und bildet ein Paar mit {other}</translation>
    </message>
    <message>
        <source>No single move turns up a card, so it is time for new ones</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Kein einzelner Zug deckt eine Karte auf, also ist es Zeit für neue</translation>
    </message>
    <message>
        <source>The new cards land on top, so first make any other move that you want</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Die neuen Karten landen obenauf, machen Sie also vorher alle Züge, die Sie noch wollen</translation>
    </message>
    <message>
        <source>Playing the {card} now would change which cards come up next time through the stock</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>{card} jetzt zu spielen würde ändern, welche Karten der Talon beim nächsten Mal bringt</translation>
    </message>
    <message>
        <source>It skips a move, in the hope of a better one</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Das lässt einen Zug aus, in der Hoffnung auf einen besseren</translation>
    </message>
    <message>
        <source>There is no pair to take</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Es gibt kein Paar zu nehmen</translation>
    </message>
    <message>
        <source>The {card} will then touch the {other}</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Dann liegt {card} neben {other}</translation>
    </message>
    <message>
        <source>It gives the cards new neighbours</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Das gibt den Karten neue Nachbarn</translation>
    </message>
    <message>
        <source>The cards that are in order stay, and the rest are shuffled</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Die geordneten Karten bleiben, der Rest wird gemischt</translation>
    </message>
    <message>
        <source>It puts the cards in new places</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Dadurch kommen die Karten an neue Plätze</translation>
    </message>
    <message>
        <source>It brings up the {card}, which can be played</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Dann liegt {card} oben und ist spielbar</translation>
    </message>
    <message>
        <source>Keep drawing to reach the {card}, which can be played</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Ziehen Sie weiter bis {card}, diese Karte ist spielbar</translation>
    </message>
    <message>
        <source>{line}: {card} cannot be face down here; every other card is</source>
        <extracomment>records/layouts/filling.py</extracomment>
        <translation>{line}: {card} kann hier nicht verdeckt liegen; verdeckt ist jede zweite Karte</translation>
    </message>
    <message>
        <source>needs a grid of {rows} by {across}; write - for each place that has no card</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>braucht ein Raster von {rows} mal {across}; schreiben Sie - für jeden Platz ohne Karte</translation>
    </message>
    <message>
        <source>{key}: in this game the key is {right}</source>
        <extracomment>records/piles.py</extracomment>
        <translation>{key}: in diesem Spiel heißt der Schlüssel {right}</translation>
    </message>
    <message>
        <source>hidden: the face-down places of a column are 0, 2, 4 and so on, with none missing</source>
        <extracomment>records/piles.py</extracomment>
        <translation>hidden: die verdeckten Plätze einer Spalte sind 0, 2, 4 und so weiter, ohne Auslassung</translation>
    </message>
    <message>
        <source>game: missing; {advice}</source>
        <extracomment>records/record.py</extracomment>
        <translation>game: fehlt; {advice}</translation>
    </message>
    <message>
        <source>game: {value} is not a game; {advice}</source>
        <extracomment>records/record.py</extracomment>
        <translation>game: {value} ist kein Spiel; {advice}</translation>
    </message>
    <message>
        <source>tableau: the first column must begin with the rank that starts the foundations</source>
        <extracomment>records/starts.py</extracomment>
        <translation>tableau: die erste Spalte muss mit dem Wert beginnen, mit dem die Zielstapel beginnen</translation>
    </message>
    <message>
        <source>{pile}: cannot hold {card}</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}: kann {card} nicht enthalten</translation>
    </message>
    <message>
        <source>{pile}: cannot be empty while the stock or the waste has cards</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}: kann nicht leer sein, solange Talon oder Ablage Karten haben</translation>
    </message>
    <message>
        <source>{pile}: the line cannot have a gap</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}: die Reihe kann keine Lücke haben</translation>
    </message>
    <message>
        <source>A J Q K</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>A B D K</translation>
    </message>
    <message>
        <source>`qt-solitaire games` lists the games</source>
        <extracomment>rules/catalogue.py</extracomment>
        <translation>`qt-solitaire games` listet die Spiele auf</translation>
    </message>
    <message numerus="yes">
        <source>{n} row</source>
        <extracomment>rules/house_words.py
Plural: {n} rows</extracomment>
        <translation>
            <numerusform>{n} Reihe</numerusform>
            <numerusform>{n} Reihen</numerusform>
        </translation>
    </message>
    <message>
        <source>jumps of {distances}</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>Sprünge von {distances}</translation>
    </message>
    <message>
        <source>each entry is a table, headed [[{heading}]]</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>jeder Eintrag ist eine Tabelle mit der Überschrift [[{heading}]]</translation>
    </message>
    <message>
        <source>an entry has no key {key}</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>ein Eintrag hat keinen Schlüssel {key}</translation>
    </message>
    <message>
        <source>{value} is not a card, such as &quot;KH&quot; or &quot;10S&quot;</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>{value} ist keine Karte wie &quot;KH&quot; oder &quot;10S&quot;</translation>
    </message>
    <message>
        <source>reserve {number}</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>Reserve {number}</translation>
    </message>
    <message>
        <source>the piles are s, w, v, v1 to v16, c1 to c8, f1 to f16 and t1 to t52</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>die Stapel sind s, w, v, v1 bis v16, c1 bis c8, f1 bis f16 und t1 bis t52</translation>
    </message>
    <message>
        <source>a game with a pocket has no free cells</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>ein Spiel mit Tasche hat keine freien Zellen</translation>
    </message>
    <message>
        <source>The pocket can be used once the stock is empty</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>Die Tasche ist erst nutzbar, wenn der Talon leer ist</translation>
    </message>
    <message>
        <source>The pocket takes cards from a column, and only while it is empty</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>Die Tasche nimmt Karten aus einer Spalte, und nur wenn sie leer ist</translation>
    </message>
    <message>
        <source>Once the stock is empty, the pocket takes a card from a column, or cards that move together.</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>Ist der Talon leer, nimmt die Tasche aus einer Spalte eine Karte oder Karten, die zusammen ziehen.</translation>
    </message>
    <message>
        <source>You can play them from there, together or in parts. Until then it takes no others.</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>Von dort spielen Sie sie zusammen oder in Teilen. Bis dahin nimmt die Tasche keine weiteren.</translation>
    </message>
    <message>
        <source>The first foundation takes the cards of its suit, in any order.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Der erste Zielstapel nimmt die Karten seiner Farbe in beliebiger Reihenfolge.</translation>
    </message>
    <message>
        <source>The others start one after another, each with the rank that the first was dealt.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Die anderen beginnen nacheinander, jeder mit dem Wert, den der erste beim Geben bekam.</translation>
    </message>
    <message>
        <source>Each then takes its own suit, but only ranks that the foundation before it holds.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Jeder nimmt dann seine eigene Farbe, aber nur Werte, die der Zielstapel davor schon hat.</translation>
    </message>
    <message>
        <source>The face-up card goes to the foundation of its rank.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Die offene Karte kommt auf den Zielstapel ihres Werts.</translation>
    </message>
    <message>
        <source>Then the pile with that number turns up its next card.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Dann deckt der Stapel mit dieser Nummer seine nächste Karte auf.</translation>
    </message>
    <message>
        <source>An ace counts 1, a jack 11, a queen 12 and a king 13.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Ein Ass zählt 1, ein Bube 11, eine Dame 12 und ein König 13.</translation>
    </message>
    <message>
        <source>There is nothing to choose: the deal alone decides the game.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Es gibt nichts zu wählen: Allein die Verteilung entscheidet die Partie.</translation>
    </message>
    <message>
        <source>Any free ace can be put away here.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Jedes freie Ass kann hier abgelegt werden.</translation>
    </message>
    <message>
        <source>Cards leave only in pairs</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Karten gehen nur paarweise</translation>
    </message>
    <message>
        <source>A foundation takes its own suit, and only ranks that the one before it holds</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Ein Zielstapel nimmt seine eigene Farbe, und nur Werte, die der davor schon hat</translation>
    </message>
    <message>
        <source>A card goes to the foundation of its rank</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Eine Karte kommt auf den Zielstapel ihres Werts</translation>
    </message>
    <message>
        <source>A card leaves when another lands on it</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Eine Karte geht, wenn eine andere auf ihr landet</translation>
    </message>
    <message>
        <source>Only aces are put away</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Nur Asse werden abgelegt</translation>
    </message>
    <message>
        <source>Remove two free cards of the same rank, whatever their suits.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Entfernen Sie zwei freie Karten gleichen Werts, egal welcher Farbe.</translation>
    </message>
    <message>
        <source>Remove two free cards that add to 14, whatever their suits.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Entfernen Sie zwei freie Karten, die 14 ergeben, egal welcher Farbe.</translation>
    </message>
    <message>
        <source>A pair is two cards of the same rank</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Ein Paar sind zwei Karten gleichen Werts</translation>
    </message>
    <message>
        <source>A pair is two cards that add to {sum}</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Ein Paar sind zwei Karten, die {sum} ergeben</translation>
    </message>
    <message>
        <source>a pocket cannot be used with this way of moving</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>eine Tasche passt nicht zu dieser Art zu ziehen</translation>
    </message>
    <message>
        <source>a face-up card cannot carry face-down ones along</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>eine offene Karte kann keine verdeckten mitnehmen</translation>
    </message>
    <message>
        <source>foundations by rank need 13 columns with cards in each</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Zielstapel nach Werten brauchen 13 Spalten, jede mit Karten</translation>
    </message>
    <message>
        <source>A column&apos;s last card cannot move to another column.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Die letzte Karte einer Spalte darf nicht in eine andere Spalte.</translation>
    </message>
    <message>
        <source>A card from the waste may go on any column, whatever lies there.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Eine Karte von der Ablage darf auf jede Spalte, egal was dort liegt.</translation>
    </message>
    <message>
        <source>An empty column is filled at once from the waste, or else from the stock.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Eine leere Spalte wird sofort von der Ablage gefüllt, sonst vom Talon.</translation>
    </message>
    <message>
        <source>Once both are gone, it takes any card.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Sind beide aufgebraucht, nimmt sie jede Karte.</translation>
    </message>
    <message>
        <source>the pack has no such card to leave out</source>
        <extracomment>rules/parts/deal.py</extracomment>
        <translation>eine solche Karte zum Weglassen gibt es im Spiel nicht</translation>
    </message>
    <message>
        <source>only foundations with rules of their own can do without a card</source>
        <extracomment>rules/parts/deal.py</extracomment>
        <translation>nur Zielstapel mit eigenen Regeln kommen ohne eine Karte aus</translation>
    </message>
    <message>
        <source>these foundations have rules of their own</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>diese Zielstapel haben eigene Regeln</translation>
    </message>
    <message>
        <source>these foundations need one deck of four suits</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>diese Zielstapel brauchen ein Kartenspiel mit vier Farben</translation>
    </message>
    <message>
        <source>this needs a card that stays at the buried end of the first column</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>dafür muss eine Karte ganz unten in der ersten Spalte liegen bleiben</translation>
    </message>
    <message>
        <source>cards can go up during the deal only from plain, face-up columns</source>
        <extracomment>rules/parts/foundation.py, rules/reader.py</extracomment>
        <translation>beim Geben können Karten nur aus einfachen, offenen Spalten hochgehen</translation>
    </message>
    <message>
        <source>Any free card can be the first.</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Jede freie Karte kann die erste sein.</translation>
    </message>
    <message>
        <source>A card that fits here while the columns are dealt goes up at once.</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Eine Karte, die beim Geben der Spalten hierher passt, geht sofort hoch.</translation>
    </message>
    <message>
        <source>The foundations start one after another, each with the rank of the first: {rank}</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Die Zielstapel beginnen nacheinander, jeder mit dem Wert des ersten: {rank}</translation>
    </message>
    <message>
        <source>Only a foundation&apos;s top card can move, and not if it is the only one</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Nur die oberste Karte eines Zielstapels kann ziehen, und nicht, wenn sie die einzige ist</translation>
    </message>
    <message>
        <source>a step cannot be 0</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>ein Schritt kann nicht 0 sein</translation>
    </message>
    <message>
        <source>there can be at most {limit} foundations</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>es kann höchstens {limit} Zielstapel geben</translation>
    </message>
    <message>
        <source>these foundations hold {room} cards, but the pack has {cards}</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>diese Zielstapel fassen {room} Karten, aber das Spiel hat {cards}</translation>
    </message>
    <message>
        <source>the pack lacks a card that a foundation starts with</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>im Spiel fehlt eine Karte, mit der ein Zielstapel beginnt</translation>
    </message>
    <message>
        <source>A foundation&apos;s top card may move to another that takes it, unless it is the only one there.</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>Die oberste Karte eines Zielstapels darf auf einen anderen, der sie nimmt, außer sie liegt dort allein.</translation>
    </message>
    <message>
        <source>One foundation is built {suits}, in this order: {ranks}.</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>Ein Zielstapel wird {suits} aufgebaut, in dieser Reihenfolge: {ranks}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} foundation is built {suits}, in this order: {ranks}.</source>
        <extracomment>rules/parts/foundation_sets.py
Plural: {n} foundations are built {suits}, in this order: {ranks}.</extracomment>
        <translation>
            <numerusform>{n} Zielstapel wird {suits} aufgebaut, in dieser Reihenfolge: {ranks}.</numerusform>
            <numerusform>{n} Zielstapel werden {suits} aufgebaut, in dieser Reihenfolge: {ranks}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rank that starts this foundation is the {rank}</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>Dieser Zielstapel beginnt mit dem Wert {rank}</translation>
    </message>
    <message>
        <source>This foundation is complete</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>Dieser Zielstapel ist vollständig</translation>
    </message>
    <message>
        <source>The next card here is the {card}</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>Die nächste Karte hier ist {card}</translation>
    </message>
    <message>
        <source>The next rank here is the {rank}</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>Der nächste Wert hier ist {rank}</translation>
    </message>
    <message>
        <source>An empty column takes only the rank just below the one that starts the foundations.</source>
        <extracomment>rules/parts/gap.py</extracomment>
        <translation>Eine leere Spalte nimmt nur den Wert direkt unter dem, mit dem die Zielstapel beginnen.</translation>
    </message>
    <message>
        <source>In this deal, the rank that starts an empty column is the {rank}</source>
        <extracomment>rules/parts/gap.py</extracomment>
        <translation>In dieser Partie beginnt eine leere Spalte mit dem Wert {rank}</translation>
    </message>
    <message>
        <source>Remove all {cards} cards in pairs.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Entfernen Sie alle {cards} Karten paarweise.</translation>
    </message>
    <message>
        <source>Move all {cards} cards to the {foundations} foundations.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Bringen Sie alle {cards} Karten auf die {foundations} Zielstapel.</translation>
    </message>
    <message>
        <source>Clear the {count} cards of the layout in pairs.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Räumen Sie die {count} Karten der Auslage paarweise ab.</translation>
    </message>
    <message>
        <source>a game on a grid has no such rule</source>
        <extracomment>rules/parts/grid_keys.py</extracomment>
        <translation>ein Spiel auf einem Raster hat keine solche Regel</translation>
    </message>
    <message>
        <source>this grid has no room for more decks than {limit}</source>
        <extracomment>rules/parts/grid_keys.py</extracomment>
        <translation>auf diesem Raster ist kein Platz für mehr Kartenspiele als {limit}</translation>
    </message>
    <message>
        <source>the grid can have at most {limit} places</source>
        <extracomment>rules/parts/grid_keys.py</extracomment>
        <translation>das Raster kann höchstens {limit} Plätze haben</translation>
    </message>
    <message>
        <source>a grid with gaps can only be shuffled</source>
        <extracomment>rules/parts/grid_keys.py</extracomment>
        <translation>ein Raster mit Lücken kann nur gemischt werden</translation>
    </message>
    <message>
        <source>Remove all {cards} cards, in pairs that touch.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Entfernen Sie alle {cards} Karten, in Paaren, die sich berühren.</translation>
    </message>
    <message>
        <source>The two cards of a pair must touch, at a side or a corner.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Die beiden Karten eines Paars müssen sich berühren, an einer Seite oder Ecke.</translation>
    </message>
    <message>
        <source>Cards leave the grid in pairs, and do not move about</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Karten verlassen das Raster paarweise und werden nicht verschoben</translation>
    </message>
    <message>
        <source>Shorten the line of {cards} cards until only one is left.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Verkürzen Sie die Reihe von {cards} Karten, bis nur eine übrig ist.</translation>
    </message>
    <message>
        <source>The cards form one long line, which runs on from each row to the next.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Die Karten bilden eine lange Reihe, die von jeder Zeile in die nächste weiterläuft.</translation>
    </message>
    <message>
        <source>The card that it covers leaves the game, and the line closes up.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Die Karte, die sie bedeckt, verlässt das Spiel, und die Reihe rückt zusammen.</translation>
    </message>
    <message numerus="yes">
        <source>{n} place</source>
        <extracomment>rules/parts/grids.py
Plural: {n} places</extracomment>
        <translation>
            <numerusform>{n} Platz</numerusform>
            <numerusform>{n} Plätze</numerusform>
        </translation>
    </message>
    <message>
        <source>{one} or {other}</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>{one} oder {other}</translation>
    </message>
    <message>
        <source>A card moves onto one of its suit or rank that lies {places} before it</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Eine Karte zieht auf eine ihrer Farbe oder ihres Werts, die {places} vor ihr liegt</translation>
    </message>
    <message>
        <source>Sort each row into one suit, from the two at its left end to the king.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Ordnen Sie jede Reihe zu einer Farbe, von der Zwei am linken Ende bis zum König.</translation>
    </message>
    <message>
        <source>The aces are put away after the deal, which leaves four gaps.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Die Asse werden nach dem Geben weggelegt, so entstehen vier Lücken.</translation>
    </message>
    <message>
        <source>A gap takes the next higher card in the suit of its left neighbour.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Eine Lücke nimmt die nächsthöhere Karte in der Farbe ihres linken Nachbarn.</translation>
    </message>
    <message>
        <source>A gap at the left end of a row takes a two. A gap after a king or a gap takes nothing.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Eine Lücke am linken Ende einer Reihe nimmt eine Zwei. Eine Lücke nach einem König oder einer Lücke nimmt nichts.</translation>
    </message>
    <message>
        <source>In a redeal, each row keeps the cards that are in order from a two at its left end. A gap follows them, and all other cards are shuffled into the remaining places.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Beim Neugeben behält jede Reihe die Karten, die ab einer Zwei am linken Ende geordnet liegen. Danach folgt eine Lücke, und alle anderen Karten werden auf die übrigen Plätze gemischt.</translation>
    </message>
    <message>
        <source>A card moves only into a gap</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Eine Karte zieht nur in eine Lücke</translation>
    </message>
    <message>
        <source>Only a two can start a row</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Nur eine Zwei kann eine Reihe beginnen</translation>
    </message>
    <message>
        <source>A gap takes the next higher card in the suit of its left neighbour</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Eine Lücke nimmt die nächsthöhere Karte in der Farbe ihres linken Nachbarn</translation>
    </message>
    <message>
        <source>A gap after a king or another gap takes nothing</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Eine Lücke nach einem König oder einer anderen Lücke nimmt nichts</translation>
    </message>
    <message>
        <source>Build every card into the top three rows, and put the aces away.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Bauen Sie alle Karten in die oberen drei Reihen ein, und legen Sie die Asse ab.</translation>
    </message>
    <message>
        <source>Build in suit: {top} in the top row, {second} in the second, {third} in the third.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Bauen Sie in einer Farbe: {top} in der obersten Reihe, {second} in der zweiten, {third} in der dritten.</translation>
    </message>
    <message>
        <source>An empty place in those rows takes the rank that its row starts with.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Ein leerer Platz in diesen Reihen nimmt den Wert, mit dem seine Reihe beginnt.</translation>
    </message>
    <message>
        <source>Nothing goes on any other card that was dealt there. Move it away to open its place.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Auf andere Karten, die dorthin gegeben wurden, kommt nichts. Ziehen Sie sie weg, um den Platz zu öffnen.</translation>
    </message>
    <message>
        <source>The top card of any pile can move.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Die oberste Karte jedes Stapels kann ziehen.</translation>
    </message>
    <message>
        <source>Nothing is built in the bottom row. An empty place there gets the stock&apos;s next card.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>In der untersten Reihe wird nichts gebaut. Ein leerer Platz dort bekommt die nächste Karte des Talons.</translation>
    </message>
    <message>
        <source>Once the stock is gone, such a place takes any card.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Ist der Talon aufgebraucht, nimmt ein solcher Platz jede Karte.</translation>
    </message>
    <message>
        <source>Nothing is built in the bottom row</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>In der untersten Reihe wird nichts gebaut</translation>
    </message>
    <message>
        <source>The top row starts with twos, the next with threes and the third with fours</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Die oberste Reihe beginnt mit Zweien, die nächste mit Dreien und die dritte mit Vieren</translation>
    </message>
    <message>
        <source>A pile builds up by three ranks, in one suit</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Ein Stapel steigt um je drei Werte, in einer Farbe</translation>
    </message>
    <message>
        <source>Nothing goes on a card that cannot start a pile in its row</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Auf eine Karte, die in ihrer Reihe keinen Stapel beginnen kann, kommt nichts</translation>
    </message>
    <message>
        <source>The last card of a column can move, or the whole column if it is one run.</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Ziehen kann die letzte Karte einer Spalte, oder die ganze Spalte, wenn sie eine Folge ist.</translation>
    </message>
    <message>
        <source>Move one card, or a whole column that is in sequence</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Ziehen Sie eine Karte oder eine ganze Spalte, die eine Folge bildet</translation>
    </message>
    <message>
        <source>You may redeal as often as it changes something.</source>
        <extracomment>rules/parts/redeal.py</extracomment>
        <translation>Sie dürfen so oft neu geben, wie es etwas ändert.</translation>
    </message>
    <message numerus="yes">
        <source>You have {n} redeal, at any time.</source>
        <extracomment>rules/parts/redeal.py
Plural: You have {n} redeals, at any time.</extracomment>
        <translation>
            <numerusform>Sie dürfen {n}-mal neu geben, wann Sie wollen.</numerusform>
            <numerusform>Sie dürfen {n}-mal neu geben, wann Sie wollen.</numerusform>
        </translation>
    </message>
    <message>
        <source>A redeal gathers the columns from the left and lays them out again, {size} cards to each, in the same order.</source>
        <extracomment>rules/parts/redeal.py</extracomment>
        <translation>Beim Neugeben werden die Spalten von links eingesammelt und in derselben Reihenfolge neu ausgelegt, je {size} Karten.</translation>
    </message>
    <message>
        <source>A redeal shuffles the cards of the columns and deals them again, {size} to each.</source>
        <extracomment>rules/parts/redeal.py</extracomment>
        <translation>Beim Neugeben werden die Karten der Spalten gemischt und neu ausgeteilt, je {size}.</translation>
    </message>
    <message>
        <source>A redeal gathers the columns from the left, unshuffled, and deals them to and fro in ever shorter rows, mostly face down. Any cards that are left go on top, face up.</source>
        <extracomment>rules/parts/redeal.py</extracomment>
        <translation>Beim Neugeben werden die Spalten von links eingesammelt und ungemischt hin und her in immer kürzeren Reihen ausgeteilt, meist verdeckt. Übrige Karten kommen offen obenauf.</translation>
    </message>
    <message>
        <source>A redeal takes the most deeply buried card of each column and lays it on top.</source>
        <extracomment>rules/parts/redeal.py</extracomment>
        <translation>Beim Neugeben kommt die unterste Karte jeder Spalte nach oben.</translation>
    </message>
    <message>
        <source>the columns can be redealt only where there is no stock, cell or reserve, and cards go up one by one and stay there</source>
        <extracomment>rules/parts/redeal.py</extracomment>
        <translation>die Spalten lassen sich nur neu geben, wo es weder Talon noch Zelle noch Reserve gibt und Karten einzeln hochgehen und dort bleiben</translation>
    </message>
    <message>
        <source>this redeal needs columns that are all face up</source>
        <extracomment>rules/parts/redeal.py</extracomment>
        <translation>dieses Neugeben braucht Spalten, die ganz offen liegen</translation>
    </message>
    <message>
        <source>a redeal to and fro needs columns whose face-down cards lie beneath all others</source>
        <extracomment>rules/parts/redeal.py</extracomment>
        <translation>Neugeben hin und her braucht Spalten, deren verdeckte Karten unter allen anderen liegen</translation>
    </message>
    <message>
        <source>only a redeal that keeps the order can be unlimited</source>
        <extracomment>rules/parts/redeal.py</extracomment>
        <translation>nur ein Neugeben, das die Reihenfolge behält, kann unbegrenzt sein</translation>
    </message>
    <message>
        <source>only a single reserve can fill empty columns</source>
        <extracomment>rules/parts/reserve.py</extracomment>
        <translation>nur eine einzelne Reserve kann leere Spalten füllen</translation>
    </message>
    <message>
        <source>The top card of each reserve is free. No card can be moved onto a reserve.</source>
        <extracomment>rules/parts/reserve.py</extracomment>
        <translation>Die oberste Karte jeder Reserve ist frei. Auf eine Reserve darf keine Karte gezogen werden.</translation>
    </message>
    <message>
        <source>The reserve lies face down. Only its last card turns up there, and can be played.</source>
        <extracomment>rules/parts/reserve.py</extracomment>
        <translation>Die Reserve liegt verdeckt. Nur ihre letzte Karte wird dort aufgedeckt und kann gespielt werden.</translation>
    </message>
    <message>
        <source>dealing onto the reserves needs two or more of them</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>zum Geben auf die Reserven braucht es mindestens zwei davon</translation>
    </message>
    <message>
        <source>the stock can fill only plain columns that start with cards, and that no reserve fills</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>der Talon kann nur einfache Spalten füllen, die mit Karten beginnen und die keine Reserve füllt</translation>
    </message>
    <message>
        <source>A click on the stock deals one card onto each reserve, as far as the stock lasts.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Ein Klick auf den Talon gibt eine Karte auf jede Reserve, soweit er reicht.</translation>
    </message>
    <message>
        <source>A click on the stock deals one card onto each pile of the bottom row.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Ein Klick auf den Talon gibt eine Karte auf jeden Stapel der untersten Reihe.</translation>
    </message>
    <message>
        <source>A click on the stock closes the gaps: the cards slide left and up, in their order.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Ein Klick auf den Talon schließt die Lücken: Die Karten rücken der Reihe nach nach links und oben.</translation>
    </message>
    <message>
        <source>The stock then fills the places at the end, while it lasts.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Dann füllt der Talon die Plätze am Ende, soweit er reicht.</translation>
    </message>
    <message>
        <source>You can draw only while the waste is empty.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Sie können nur ziehen, solange die Ablage leer ist.</translation>
    </message>
    <message numerus="yes">
        <source>You can go through the stock {n} time.</source>
        <extracomment>rules/parts/stock.py
Plural: You can go through the stock {n} times.</extracomment>
        <translation>
            <numerusform>Sie können den Talon {n}-mal durchgehen.</numerusform>
            <numerusform>Sie können den Talon {n}-mal durchgehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>place {number}</source>
        <extracomment>rules/pile_names.py</extracomment>
        <translation>Platz {number}</translation>
    </message>
    <message>
        <source>row {row}, place {place}</source>
        <extracomment>rules/pile_names.py</extracomment>
        <translation>Reihe {row}, Platz {place}</translation>
    </message>
    <message>
        <source>pile {number}</source>
        <extracomment>rules/pile_names.py</extracomment>
        <translation>Stapel {number}</translation>
    </message>
    <message>
        <source>pocket</source>
        <extracomment>rules/pile_names.py</extracomment>
        <translation>Tasche</translation>
    </message>
    <message>
        <source>redeal</source>
        <extracomment>rules/pile_names.py</extracomment>
        <translation>Neugeben</translation>
    </message>
    <message>
        <source>Redeals</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Wie oft neu geben</translation>
    </message>
    <message>
        <source>Rows</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Places in a row</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Plätze je Reihe</translation>
    </message>
    <message>
        <source>How many places a card may jump</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Wie viele Plätze eine Karte springen darf</translation>
    </message>
    <message>
        <source>Grid</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Every other</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Jede zweite</translation>
    </message>
    <message>
        <source>Any rank, from the waste</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Beliebig ist, von der Ablage</translation>
    </message>
    <message>
        <source>One card or the whole column</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Karte oder ganze Spalte</translation>
    </message>
    <message>
        <source>The rank that goes up last</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Den letzten Zielwert</translation>
    </message>
    <message>
        <source>Card by card</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Karte für Karte</translation>
    </message>
    <message>
        <source>In pairs</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Paarweise</translation>
    </message>
    <message>
        <source>By suit, in any order</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Nach Farbe, ohne Reihenfolge</translation>
    </message>
    <message>
        <source>By rank, as on a clock</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Nach Wert, wie auf einer Uhr</translation>
    </message>
    <message>
        <source>The foundations are built</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Die Zielstapel werden gebaut</translation>
    </message>
    <message>
        <source>Up in suit</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Aufwärts in einer Farbe</translation>
    </message>
    <message>
        <source>Up in any suit</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Aufwärts in beliebiger Farbe</translation>
    </message>
    <message>
        <source>From aces and from kings</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Vom Ass auf, vom König ab</translation>
    </message>
    <message>
        <source>In steps of 1, 2, 3 and 4</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>In Schritten von 1, 2, 3 und 4</translation>
    </message>
    <message>
        <source>Cards may move between foundations</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Karten dürfen den Zielstapel wechseln</translation>
    </message>
    <message>
        <source>The cards of a pair</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Die Karten eines Paars</translation>
    </message>
    <message>
        <source>Add to 13</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Ergeben 13</translation>
    </message>
    <message>
        <source>Add to 14</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Ergeben 14</translation>
    </message>
    <message>
        <source>Have the same rank</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Haben denselben Wert</translation>
    </message>
    <message>
        <source>Any card can start the chain</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Jede Karte kann die Kette beginnen</translation>
    </message>
    <message>
        <source>The first column&apos;s buried rank</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Dem Fuß von Spalte 1</translation>
    </message>
    <message>
        <source>Cards go up during the deal</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Karten gehen schon beim Geben hoch</translation>
    </message>
    <message>
        <source>A card onto each reserve</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Eine Karte auf jede Reserve</translation>
    </message>
    <message>
        <source>A draw needs an empty waste</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Ziehen nur bei leerer Ablage</translation>
    </message>
    <message>
        <source>The waste and the stock fill empty columns</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Ablage und Talon füllen leere Spalten</translation>
    </message>
    <message>
        <source>A redeal</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Das Neugeben</translation>
    </message>
    <message>
        <source>Is not allowed</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Ist nicht erlaubt</translation>
    </message>
    <message>
        <source>Keeps the order</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Behält die Reihenfolge</translation>
    </message>
    <message>
        <source>Shuffles</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Mischt</translation>
    </message>
    <message>
        <source>Deals to and fro</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Gibt hin und her</translation>
    </message>
    <message>
        <source>Frees each buried card</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Holt die unterste hoch</translation>
    </message>
    <message>
        <source>Play on a grid</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Spiel auf einem Raster</translation>
    </message>
    <message>
        <source>No grid</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Kein Raster</translation>
    </message>
    <message>
        <source>Pairs that touch</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Paare, die sich berühren</translation>
    </message>
    <message>
        <source>Jumps along a line</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Sprünge in einer Reihe</translation>
    </message>
    <message>
        <source>Sorting through gaps</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Ordnen durch Lücken</translation>
    </message>
    <message>
        <source>Building by threes</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Bauen in Dreierschritten</translation>
    </message>
    <message>
        <source>A pocket takes a run once the stock is empty</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Eine Tasche nimmt eine Folge, sobald der Talon leer ist</translation>
    </message>
    <message>
        <source>Cards in a reserve</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Karten je Reserve</translation>
    </message>
    <message>
        <source>Reserves</source>
        <extracomment>rules/questions.py, rules/rulebook.py</extracomment>
        <translation>Reserven</translation>
    </message>
    <message>
        <source>Only the reserve&apos;s last card can be played</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Nur die letzte Karte der Reserve ist spielbar</translation>
    </message>
    <message>
        <source>A pair scores as two cards</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Ein Paar zählt wie zwei Karten</translation>
    </message>
    <message>
        <source>foundations by rank need every card in the columns</source>
        <extracomment>rules/reader.py</extracomment>
        <translation>Zielstapel nach Werten brauchen alle Karten in den Spalten</translation>
    </message>
    <message>
        <source>parking needs a waste to take the cards from</source>
        <extracomment>rules/reader.py</extracomment>
        <translation>freies Ablegen auf die Spalten braucht eine Ablage, von der die Karten kommen</translation>
    </message>
    <message>
        <source>In this game the reserves are written {piles}</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>In diesem Spiel schreibt man die Reserven als {piles}</translation>
    </message>
    <message>
        <source>There is no gap to close</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Es gibt keine Lücke zu schließen</translation>
    </message>
    <message>
        <source>Play the card on the waste before you draw another</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Spielen Sie die Karte auf der Ablage, bevor Sie die nächste ziehen</translation>
    </message>
    <message>
        <source>There are no redeals left</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Sie können nicht mehr neu geben</translation>
    </message>
    <message>
        <source>A redeal would change nothing</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Neugeben würde nichts ändern</translation>
    </message>
    <message>
        <source>The two cards of a pair must touch</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Die beiden Karten eines Paars müssen sich berühren</translation>
    </message>
    <message>
        <source>A card cannot move from one column to another in this game</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>In diesem Spiel darf keine Karte von einer Spalte in eine andere</translation>
    </message>
    <message>
        <source>This place is for redeals, and takes no card</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Dieser Platz dient zum Neugeben und nimmt keine Karte</translation>
    </message>
    <message>
        <source>Redeal</source>
        <extracomment>rules/rulebook.py, table/items/background.py, window/game_commands.py</extracomment>
        <translation>Neugeben</translation>
    </message>
    <message>
        <source>Pocket</source>
        <extracomment>rules/rulebook.py, table/items/background.py</extracomment>
        <translation>Tasche</translation>
    </message>
    <message>
        <source>Win games of seven different families.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gewinnen Sie Spiele aus sieben verschiedenen Familien.</translation>
    </message>
    <message>
        <source>Win a daily deal for seven days in a row.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gewinnen Sie je eine Tagespartie von sieben Tagen in Folge.</translation>
    </message>
    <message>
        <source>Win a daily deal for every day of a month.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gewinnen Sie je eine Tagespartie von jedem Tag eines Monats.</translation>
    </message>
    <message>
        <source>no limit</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>unbegrenzt</translation>
    </message>
    <message numerus="yes">
        <source>{n} left</source>
        <extracomment>table/accessibility/speech.py
Plural: {n} left</extracomment>
        <translation>
            <numerusform>noch {n}</numerusform>
            <numerusform>noch {n}</numerusform>
        </translation>
    </message>
    <message>
        <source>none left</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>verbraucht</translation>
    </message>
    <message>
        <source>click to close gaps</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Klick schließt Lücken</translation>
    </message>
    <message numerus="yes">
        <source>{n} redeal left</source>
        <extracomment>table/accessibility/speech.py
Plural: {n} redeals left</extracomment>
        <translation>
            <numerusform>noch {n}× wenden</numerusform>
            <numerusform>noch {n}× wenden</numerusform>
        </translation>
    </message>
    <message>
        <source>no redeals</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>kein Wenden</translation>
    </message>
    <message>
        <source>no redeals left</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>kein Wenden mehr</translation>
    </message>
    <message numerus="yes">
        <source>redeal costs {n} point</source>
        <extracomment>table/accessibility/speech.py
Plural: redeal costs {n} points</extracomment>
        <translation>
            <numerusform>Wenden kostet {n} Punkt</numerusform>
            <numerusform>Wenden kostet {n} Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>next: {rank}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>jetzt {rank}</translation>
    </message>
    <message>
        <source>up to {rank}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>bis {rank}</translation>
    </message>
    <message>
        <source>takes the {card}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>nimmt {card} auf</translation>
    </message>
    <message>
        <source>Dealt {cards}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Gegeben: {cards}</translation>
    </message>
    <message>
        <source>The cards slid into the gaps</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Die Karten sind in die Lücken gerückt</translation>
    </message>
    <message>
        <source>Removed {card}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>{card} entfernt</translation>
    </message>
    <message>
        <source>Redealt the cards</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Die Karten wurden neu gegeben</translation>
    </message>
    <message>
        <source>Started the stock again</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Talon von vorn begonnen</translation>
    </message>
    <message>
        <source>Filled {pile} with {card}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>{pile} mit {card} gefüllt</translation>
    </message>
    <message>
        <source>Completed a suit: {suit}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Farbe vollständig: {suit}</translation>
    </message>
    <message>
        <source>Antique</source>
        <extracomment>table/art/decks.py</extracomment>
        <translation>Antik</translation>
    </message>
    <message>
        <source>Night</source>
        <extracomment>table/art/decks.py</extracomment>
        <translation>Nacht</translation>
    </message>
    <message>
        <source>Walnut</source>
        <extracomment>table/art/felt.py</extracomment>
        <translation>Nussbaum</translation>
    </message>
    <message>
        <source>Several cards fit here. Move the one that you want</source>
        <extracomment>table/input/selection.py</extracomment>
        <translation>Hier passen mehrere Karten. Ziehen Sie die gewünschte</translation>
    </message>
    <message>
        <source>No card that you can move fits here</source>
        <extracomment>table/input/selection.py</extracomment>
        <translation>Hier passt keine Karte, die Sie bewegen können</translation>
    </message>
    <message>
        <source>Turn over</source>
        <extracomment>table/items/draw_button.py</extracomment>
        <translation>Wenden</translation>
    </message>
    <message>
        <source>Fits the same places: {cards}</source>
        <extracomment>table/marks/related_marks.py</extracomment>
        <translation>Passt an dieselben Stellen: {cards}</translation>
    </message>
    <message>
        <source>Follows: {cards}</source>
        <extracomment>table/marks/related_marks.py</extracomment>
        <translation>Folgt auf: {cards}</translation>
    </message>
    <message>
        <source>Make your own game…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Eigenes Spiel erstellen…</translation>
    </message>
    <message>
        <source>Play the next deal number</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Nächste Verteilungsnummer spielen</translation>
    </message>
    <message>
        <source>Play board after board</source>
        <extracomment>window/actions.py, window/controllers/overlays.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Runde um Runde spielen</translation>
    </message>
    <message>
        <source>Open game…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Partie öffnen…</translation>
    </message>
    <message>
        <source>Save game…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Partie speichern…</translation>
    </message>
    <message>
        <source>Copy game</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Partie kopieren</translation>
    </message>
    <message>
        <source>Copy moves as text</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Züge als Text kopieren</translation>
    </message>
    <message>
        <source>Paste game</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Partie einfügen</translation>
    </message>
    <message>
        <source>Auto-play now</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Karten jetzt hochlegen</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>window/actions.py, window/controllers/overlays.py, window/dialogs/help/advice.py</extracomment>
        <translation>Abräumen</translation>
    </message>
    <message>
        <source>Back to where I could win</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Zurück zur Siegchance</translation>
    </message>
    <message>
        <source>Describe the table</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Tisch beschreiben</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <extracomment>window/actions.py, window/dialogs/keys.py</extracomment>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>window/chrome/bar.py</extracomment>
        <translation>Runde</translation>
    </message>
    <message numerus="yes">
        <source>{n} small mistake</source>
        <extracomment>window/chrome/timeline.py
Plural: {n} small mistakes</extracomment>
        <translation>
            <numerusform>{n} kleiner Fehler</numerusform>
            <numerusform>{n} kleine Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} unlucky move</source>
        <extracomment>window/chrome/timeline.py
Plural: {n} unlucky moves</extracomment>
        <translation>
            <numerusform>{n}-mal Pech</numerusform>
            <numerusform>{n}-mal Pech</numerusform>
        </translation>
    </message>
    <message>
        <source>Previous mistake or bad luck (Up)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Zurück zu Fehler oder Pech (Oben)</translation>
    </message>
    <message>
        <source>Next mistake or bad luck (Down)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Weiter zu Fehler oder Pech (Unten)</translation>
    </message>
    <message>
        <source>Can be won</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Gewinnbar</translation>
    </message>
    <message numerus="yes">
        <source>The coach found a way to win after {n} of these moves.</source>
        <extracomment>window/coach/comparison.py
Plural: The coach found a way to win after {n} of these moves.</extracomment>
        <translation>
            <numerusform>Nach {n} dieser Züge hat der Coach einen Weg zum Sieg gefunden.</numerusform>
            <numerusform>Nach {n} dieser Züge hat der Coach einen Weg zum Sieg gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your chance of winning after each move, if you play well.</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Ihre Siegchance nach jedem Zug, wenn Sie gut spielen.</translation>
    </message>
    <message>
        <source>The moves that are left cannot win this game.</source>
        <extracomment>window/coach/dead_ends.py</extracomment>
        <translation>Kein verbleibender Zug kann dieses Spiel gewinnen.</translation>
    </message>
    <message>
        <source>The coach sees no useful move, but may have missed one.</source>
        <extracomment>window/coach/dead_ends.py</extracomment>
        <translation>Der Coach sieht keinen nützlichen Zug, kann aber einen übersehen haben.</translation>
    </message>
    <message>
        <source>A quick suggestion, from the cards that you have seen.</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Ein schneller Vorschlag, nach den Karten, die Sie gesehen haben.</translation>
    </message>
    <message>
        <source>The coach has found a way to win that starts with this move.</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Der Coach hat einen Weg zum Sieg gefunden, der mit diesem Zug beginnt.</translation>
    </message>
    <message>
        <source>The coach’s choice, from the cards that you have seen.</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Die Wahl des Coachs, nach den Karten, die Sie gesehen haben.</translation>
    </message>
    <message>
        <source>Your chance of winning after this move is {chance}, if you play well.</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Nach diesem Zug liegt Ihre Siegchance bei {chance}, wenn Sie gut spielen.</translation>
    </message>
    <message>
        <source>Later: {move}</source>
        <extracomment>window/coach/plan_words.py</extracomment>
        <translation>Später: {move}</translation>
    </message>
    <message numerus="yes">
        <source>The coach is not sure about {n} move.</source>
        <extracomment>window/coach/review_words.py
Plural: The coach is not sure about {n} moves.</extracomment>
        <translation>
            <numerusform>Bei {n} Zug ist der Coach nicht sicher.</numerusform>
            <numerusform>Bei {n} Zügen ist der Coach nicht sicher.</numerusform>
        </translation>
    </message>
    <message>
        <source>With other moves, this deal could have been won.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Mit anderen Zügen wäre diese Verteilung zu gewinnen gewesen.</translation>
    </message>
    <message>
        <source>Your chance of winning went from {start} to {end}.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Ihre Siegchance ging von {start} auf {end}.</translation>
    </message>
    <message>
        <source>Bad luck cost you more than mistakes did.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Pech hat Sie mehr gekostet als Fehler.</translation>
    </message>
    <message>
        <source>Mistakes cost you more than luck did.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Fehler haben Sie mehr gekostet als der Zufall.</translation>
    </message>
    <message>
        <source>The game is won.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Die Partie ist gewonnen.</translation>
    </message>
    <message>
        <source>The game could still be won from here.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Von hier aus war die Partie noch zu gewinnen.</translation>
    </message>
    <message>
        <source>The game could not be won from here.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Von hier aus war die Partie nicht zu gewinnen.</translation>
    </message>
    <message>
        <source>The graph shows your chance of winning. In this game it is only a guess.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Die Kurve zeigt Ihre Siegchance. In diesem Spiel ist sie nur grob geschätzt.</translation>
    </message>
    <message>
        <source>Your chance of winning from here, if you play well.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Ihre Siegchance ab hier, wenn Sie gut spielen.</translation>
    </message>
    <message>
        <source>Just unlucky: your chance of winning fell from {before} to {after}.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Einfach Pech: Ihre Siegchance fiel von {before} auf {after}.</translation>
    </message>
    <message>
        <source>Small mistake</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Kleiner Fehler</translation>
    </message>
    <message numerus="yes">
        <source>It is the worst of {n} small mistake</source>
        <extracomment>window/coach/review_words.py
Plural: It is the worst of {n} small mistakes</extracomment>
        <translation>
            <numerusform>Das ist der größte von {n} kleinen Fehler</numerusform>
            <numerusform>Das ist der größte von {n} kleinen Fehlern</numerusform>
        </translation>
    </message>
    <message>
        <source>This needs the coach, which is not installed</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Dafür wird der Coach gebraucht, der nicht installiert ist</translation>
    </message>
    <message>
        <source>Looking for where you could still win…</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Suche, wo Sie noch gewinnen konnten…</translation>
    </message>
    <message>
        <source>Not sure. The coach found no way to win, but there may be one.</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Ungewiss. Der Coach hat keinen Weg zum Sieg gefunden, aber es kann einen geben.</translation>
    </message>
    <message>
        <source>The coach found no point in this game from which you could win.</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Der Coach hat in dieser Partie keine Stelle gefunden, von der aus Sie gewinnen könnten.</translation>
    </message>
    <message>
        <source>Undo that</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Rückgängig machen</translation>
    </message>
    <message>
        <source>Turn up all the face-down cards first</source>
        <extracomment>window/controllers/auto_moves.py</extracomment>
        <translation>Decken Sie zuerst alle verdeckten Karten auf</translation>
    </message>
    <message>
        <source>It is too early to finish: there are still choices to make</source>
        <extracomment>window/controllers/auto_moves.py</extracomment>
        <translation>Zum Abräumen ist es zu früh: Es gibt noch etwas zu entscheiden</translation>
    </message>
    <message>
        <source>Auto-play has no card to move</source>
        <extracomment>window/controllers/auto_moves.py</extracomment>
        <translation>Keine Karte lässt sich automatisch hochlegen</translation>
    </message>
    <message>
        <source>Total</source>
        <extracomment>window/controllers/bar_state.py, window/controllers/win_report.py</extracomment>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>This game is copied, ready to paste</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>Diese Partie ist kopiert und kann eingefügt werden</translation>
    </message>
    <message>
        <source>The deal and its moves are copied, ready to paste</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>Verteilung und Züge sind kopiert und können eingefügt werden</translation>
    </message>
    <message>
        <source>The file holds several games. This is the first.</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>Die Datei enthält mehrere Partien. Dies ist die erste.</translation>
    </message>
    <message>
        <source>{game} is now in All games, under Your own games.</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>{game} steht jetzt in „Alle Spiele“ unter „Eigene Spiele“.</translation>
    </message>
    <message>
        <source>Finish the game?</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Partie zu Ende spielen?</translation>
    </message>
    <message>
        <source>This game is pure luck. Play it yourself, or let it finish.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Dieses Spiel ist reine Glückssache. Spielen Sie selbst oder lassen Sie abräumen.</translation>
    </message>
    <message>
        <source>This game did not start from a full deal, so it does not count in the statistics.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Diese Partie begann nicht mit einer vollen Verteilung und zählt daher nicht in der Statistik.</translation>
    </message>
    <message>
        <source>Next board</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>Start again at board 1</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Neu ab Runde 1</translation>
    </message>
    <message>
        <source>No luck this time</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Diesmal kein Glück</translation>
    </message>
    <message>
        <source>This deal could not be won.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Diese Verteilung war nicht zu gewinnen.</translation>
    </message>
    <message>
        <source>Finish ({redeals}, {points} points)</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Abräumen ({redeals}, {points} Punkte)</translation>
    </message>
    <message>
        <source>The rules of {game} are copied, ready to paste</source>
        <extracomment>window/controllers/own_games.py</extracomment>
        <translation>Die Regeln von {game} sind kopiert und können eingefügt werden</translation>
    </message>
    <message>
        <source>Your total is back at 0, unless you go back to your last board.</source>
        <extracomment>window/controllers/take_back.py</extracomment>
        <translation>Ihre Gesamtpunkte stehen wieder auf 0, außer Sie kehren zur letzten Runde zurück.</translation>
    </message>
    <message>
        <source>Board {number} cleared!</source>
        <extracomment>window/controllers/win_report.py</extracomment>
        <translation>Runde {number} geschafft!</translation>
    </message>
    <message>
        <source>Board {number}</source>
        <extracomment>window/controllers/win_report.py, window/formatting.py</extracomment>
        <translation>Runde {number}</translation>
    </message>
    <message numerus="yes">
        <source>{n} clean win in a row</source>
        <extracomment>window/controllers/win_report.py
Plural: {n} clean wins in a row</extracomment>
        <translation>
            <numerusform>{n} Sieg ohne Hilfe in Folge</numerusform>
            <numerusform>{n} Siege ohne Hilfe in Folge</numerusform>
        </translation>
    </message>
    <message>
        <source>Clean win: no undo, no hints</source>
        <extracomment>window/controllers/win_report.py</extracomment>
        <translation>Ohne Rückgängig, ohne Tipps</translation>
    </message>
    <message>
        <source>The coach is not installed, so hints are simpler and nothing can tell whether you can still win.</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Der Coach ist nicht installiert. Die Tipps sind daher einfacher, und ob Sie noch gewinnen können, bleibt offen.</translation>
    </message>
    <message>
        <source>The coach is installed.</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Der Coach ist installiert.</translation>
    </message>
    <message>
        <source>It will be in All games, under Your own games.</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Es steht dann in „Alle Spiele“ unter „Eigene Spiele“.</translation>
    </message>
    <message>
        <source>Won by a simple computer player</source>
        <extracomment>window/dialogs/editor/odds.py</extracomment>
        <translation>Von einem einfachen Computerspieler gewonnen</translation>
    </message>
    <message>
        <source>No. Every move is saved, even if you switch to another game.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Nein. Jeder Zug wird gespeichert, auch wenn Sie zu einem anderen Spiel wechseln.</translation>
    </message>
    <message>
        <source>Starting a new deal before you have won the one that you began. Restarting it is no loss.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Neu zu geben, bevor Sie die begonnene Partie gewonnen haben. Ein Neustart ist keine Niederlage.</translation>
    </message>
    <message>
        <source>What does the star on a win mean?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Was bedeutet der Stern bei einem Sieg?</translation>
    </message>
    <message>
        <source>You won without undo, a restart or any help from the coach. A win without a star counts too.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Sie haben ohne Rückgängig, Neustart und Hilfe des Coachs gewonnen. Ein Sieg ohne Stern zählt auch.</translation>
    </message>
    <message>
        <source>Not every shuffle can. “Winnable deals only”, in Settings, leaves out those that cannot.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Nicht jede. „Nur gewinnbare Verteilungen“ in den Einstellungen lässt die anderen aus.</translation>
    </message>
    <message>
        <source>No. This game has no choices: the deal alone decides it.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Nein. In diesem Spiel gibt es nichts zu wählen: Die Verteilung allein entscheidet.</translation>
    </message>
    <message>
        <source>Drag it to where you want it. If it cannot go there, the line under the table says why.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Ziehen Sie sie an den gewünschten Platz. Geht das nicht, nennt die Zeile unter dem Tisch den Grund.</translation>
    </message>
    <message>
        <source>You need more empty places to move so many cards at once. Make room, or move fewer cards.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Für so viele Karten auf einmal brauchen Sie mehr freie Plätze. Schaffen Sie Platz oder bewegen Sie weniger Karten.</translation>
    </message>
    <message>
        <source>They cannot be moved yet. You can turn this off in Settings, on the Game page.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Sie lassen sich noch nicht bewegen. Das können Sie in den Einstellungen auf der Seite „Spiel“ abschalten.</translation>
    </message>
    <message>
        <source>In this game you go through the stock only once.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>In diesem Spiel gehen Sie den Talon nur einmal durch.</translation>
    </message>
    <message>
        <source>You have been through it as often as this game allows.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Sie sind ihn so oft durchgegangen, wie dieses Spiel erlaubt.</translation>
    </message>
    <message>
        <source>Why can I not draw?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Warum kann ich nicht ziehen?</translation>
    </message>
    <message>
        <source>The waste holds a card. Play that one first.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Auf der Ablage liegt eine Karte. Spielen Sie zuerst diese.</translation>
    </message>
    <message>
        <source>Shows the best moves side by side. Like you, it cannot see the face-down cards.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Zeigt die besten Züge nebeneinander. Die verdeckten Karten sieht der Coach dabei so wenig wie Sie.</translation>
    </message>
    <message>
        <source>Answers yes, no or not sure. For this the coach looks at the face-down cards too.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Antwortet mit Ja, Nein oder Ungewiss. Dafür sieht sich der Coach auch die verdeckten Karten an.</translation>
    </message>
    <message>
        <source>Takes back moves until the coach can see a way to win. Undo brings them back.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Nimmt Züge zurück, bis der Coach einen Weg zum Sieg sieht. „Rückgängig“ holt sie wieder.</translation>
    </message>
    <message>
        <source>Plays the rest of the game while you watch. That does not count as your win.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Spielt die Partie zu Ende, während Sie zusehen. Das zählt nicht als Ihr Sieg.</translation>
    </message>
    <message>
        <source>Shows where the game went wrong, and what would have been better. A triangle marks a mistake, a dot a small mistake, and a die bad luck.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Zeigt, wo die Partie schiefging und was besser gewesen wäre. Ein Dreieck steht für einen Fehler, ein Punkt für einen kleinen Fehler, ein Würfel für Pech.</translation>
    </message>
    <message>
        <source>Suggests a move, and says why. Ask again for another.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Schlägt einen Zug vor und sagt, warum. Fragen Sie erneut, um einen anderen zu sehen.</translation>
    </message>
    <message>
        <source>Takes back your moves, one at a time.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Nimmt Ihre Züge einzeln zurück.</translation>
    </message>
    <message>
        <source>Auto-play</source>
        <extracomment>window/dialogs/help/advice.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Automatisch hochlegen</translation>
    </message>
    <message>
        <source>Moves cards to the foundations as soon as you no longer need them.</source>
        <extracomment>window/dialogs/help/advice.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Legt Karten hoch, sobald Sie sie nicht mehr brauchen.</translation>
    </message>
    <message>
        <source>Plays the last cards for you once nothing is left to decide.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Spielt die letzten Karten für Sie, sobald nichts mehr zu entscheiden ist.</translation>
    </message>
    <message>
        <source>Click Today for the deal of the day. It can be won, and is the same for everyone.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Unter „Heute“ finden Sie die Tagespartie. Sie ist gewinnbar und für alle gleich.</translation>
    </message>
    <message>
        <source>With empty columns to spare, drag or click them as one. They go over a suit at a time, and each step counts as a move.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Mit genug leeren Spalten können Sie sie auf einmal ziehen oder anklicken. Sie wandern Farbe für Farbe hinüber, und jeder Schritt zählt als Zug.</translation>
    </message>
    <message>
        <source>Cards in order, but of mixed suits</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Karten in Folge, aber in gemischten Farben</translation>
    </message>
    <message>
        <source>Click Draw</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Klick auf „Ziehen“</translation>
    </message>
    <message>
        <source>Click Redeal</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Klick auf „Neugeben“</translation>
    </message>
    <message>
        <source>Lays the cards out again. The label says how often you still may.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Legt die Karten neu aus. Darunter steht, wie oft das noch geht.</translation>
    </message>
    <message>
        <source>Click a gap</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Klick auf eine Lücke</translation>
    </message>
    <message>
        <source>Brings the card that fits there, if there is only one.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Holt die Karte, die dort passt, wenn es nur eine gibt.</translation>
    </message>
    <message>
        <source>Double-click or right-click the table</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Doppel- oder Rechtsklick auf den Tisch</translation>
    </message>
    <message>
        <source>Sends up the cards that you no longer need for building.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Legt die Karten hoch, die Sie zum Anlegen nicht mehr brauchen.</translation>
    </message>
    <message>
        <source>The mouse&apos;s Back and Forward buttons</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Maustasten Zurück und Vorwärts</translation>
    </message>
    <message>
        <source>Undo and redo.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Nehmen einen Zug zurück und wiederholen ihn.</translation>
    </message>
    <message>
        <source>Turn this on in Settings, and the cards that go with it are marked.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Schalten Sie dies in den Einstellungen ein, dann werden die passenden Karten markiert.</translation>
    </message>
    <message>
        <source>An equals sign marks any card that fits the same places.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Ein Gleichheitszeichen markiert jede Karte, die an dieselben Stellen passt.</translation>
    </message>
    <message>
        <source>An arrow down marks the card that it must follow.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Ein Pfeil nach unten markiert die Karte, auf die sie folgen muss.</translation>
    </message>
    <message>
        <source>Point at a gap, and an arrow up marks the cards that fit there.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Zeigen Sie auf eine Lücke, und ein Pfeil nach oben markiert die Karten, die dort passen.</translation>
    </message>
    <message>
        <source>Chooses it. Then click its partner to remove both.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Wählt sie aus. Ein Klick auf ihren Partner entfernt dann beide.</translation>
    </message>
    <message>
        <source>Sends it to a foundation if it fits. Otherwise, click the column where it is to wait.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Legt sie auf einen Zielstapel, wenn sie passt. Sonst klicken Sie auf die Spalte, in der sie warten soll.</translation>
    </message>
    <message>
        <source>Moves it. If it can go to several cards, click the one that you want.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Verschiebt sie. Passt sie auf mehrere Karten, klicken Sie auf die gewünschte.</translation>
    </message>
    <message>
        <source>the pocket</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>die Tasche</translation>
    </message>
    <message>
        <source>If it fits on several cards, it picks a good one. Click it again for another.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Passt sie auf mehrere Karten, wird eine gute gewählt. Ein weiterer Klick wählt eine andere.</translation>
    </message>
    <message>
        <source>Closes the gaps, even when the stock is empty.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Schließt die Lücken, auch wenn der Talon leer ist.</translation>
    </message>
    <message>
        <source>Deals a card onto each reserve.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Gibt eine Karte auf jede Reserve.</translation>
    </message>
    <message>
        <source>Draws, or starts the stock again when it is empty.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Zieht oder beginnt den Talon von vorn, wenn er leer ist.</translation>
    </message>
    <message>
        <source>Start a guided deal</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Übungspartie starten</translation>
    </message>
    <message>
        <source>This game has no choices: the deal alone decides it.</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>In diesem Spiel gibt es nichts zu wählen: Die Verteilung allein entscheidet.</translation>
    </message>
    <message>
        <source>Other names: {names}</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Andere Namen: {names}</translation>
    </message>
    <message>
        <source>These need the coach, which is not installed.</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Dafür wird der Coach gebraucht, der nicht installiert ist.</translation>
    </message>
    <message>
        <source>A drawn card can wait on any column</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Eine gezogene Karte kann in jeder Spalte warten</translation>
    </message>
    <message>
        <source>A whole column moves as one</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Eine ganze Spalte zieht als Einheit</translation>
    </message>
    <message>
        <source>Nine and five add to 14</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Neun und Fünf ergeben 14</translation>
    </message>
    <message>
        <source>Two nines make a pair</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Zwei Neunen bilden ein Paar</translation>
    </message>
    <message>
        <source>A five goes to five o&apos;clock</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Eine Fünf kommt auf fünf Uhr</translation>
    </message>
    <message>
        <source>The {other} is higher than the {card}</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>{other} ist höher als {card}</translation>
    </message>
    <message>
        <source>The first foundation takes its suit in any order</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Der erste Zielstapel nimmt seine Farbe in beliebiger Reihenfolge auf</translation>
    </message>
    <message>
        <source>The foundation before it holds a nine, so this nine can go up</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Der Zielstapel davor enthält eine Neun, also darf diese Neun hoch</translation>
    </message>
    <message>
        <source>Where two foundations meet, a card can cross</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Wo zwei Zielstapel sich treffen, darf eine Karte wechseln</translation>
    </message>
    <message>
        <source>With the stock gone, the pocket takes them</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Ist der Talon leer, nimmt die Tasche sie auf</translation>
    </message>
    <message>
        <source>Each of these piles gets a card, as far as the stock lasts</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Jeder dieser Stapel erhält eine Karte, solange der Talon reicht</translation>
    </message>
    <message>
        <source>Two columns, before and after a redeal</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Zwei Spalten vor und nach dem Neugeben</translation>
    </message>
    <message>
        <source>An ace is put away</source>
        <extracomment>window/dialogs/help/grid_examples.py</extracomment>
        <translation>Ein Ass wird weggelegt</translation>
    </message>
    <message>
        <source>A row, before and after the gaps close</source>
        <extracomment>window/dialogs/help/grid_examples.py</extracomment>
        <translation>Eine Reihe, bevor und nachdem sich die Lücken schließen</translation>
    </message>
    <message>
        <source>The two and the three stay, and a gap opens after them</source>
        <extracomment>window/dialogs/help/grid_examples.py</extracomment>
        <translation>Die Zwei und die Drei bleiben, und dahinter entsteht eine Lücke</translation>
    </message>
    <message>
        <source>This pair touches at a corner</source>
        <extracomment>window/dialogs/help/grid_examples.py</extracomment>
        <translation>Dieses Paar berührt sich an einer Ecke</translation>
    </message>
    <message numerus="yes">
        <source>The same suit, {n} place back</source>
        <extracomment>window/dialogs/help/grid_examples.py
Plural: The same suit, {n} places back</extracomment>
        <translation>
            <numerusform>Dieselbe Farbe, {n} Platz zurück</numerusform>
            <numerusform>Dieselbe Farbe, {n} Plätze zurück</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The same rank, {n} place back</source>
        <extracomment>window/dialogs/help/grid_examples.py
Plural: The same rank, {n} places back</extracomment>
        <translation>
            <numerusform>Derselbe Wert, {n} Platz zurück</numerusform>
            <numerusform>Derselbe Wert, {n} Plätze zurück</numerusform>
        </translation>
    </message>
    <message>
        <source>The {card} follows the {other}</source>
        <extracomment>window/dialogs/help/grid_examples.py</extracomment>
        <translation>{card} folgt auf {other}</translation>
    </message>
    <message>
        <source>Any two can start a row</source>
        <extracomment>window/dialogs/help/grid_examples.py</extracomment>
        <translation>Jede Zwei kann eine Reihe beginnen</translation>
    </message>
    <message>
        <source>A two starts a pile in the top row</source>
        <extracomment>window/dialogs/help/grid_examples.py</extracomment>
        <translation>Eine Zwei beginnt einen Stapel in der obersten Reihe</translation>
    </message>
    <message>
        <source>The eight is three above the five</source>
        <extracomment>window/dialogs/help/grid_examples.py</extracomment>
        <translation>Die Acht liegt drei über der Fünf</translation>
    </message>
    <message>
        <source>Click Redeal to lay the cards out again.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Klicken Sie auf „Neugeben“, um die Karten neu auszulegen.</translation>
    </message>
    <message>
        <source>Its top card is face up, and can be played.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Seine oberste Karte liegt offen und ist spielbar.</translation>
    </message>
    <message>
        <source>The waste holds the card that you have drawn, until you play it.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Auf der Ablage liegt die gezogene Karte, bis Sie sie spielen.</translation>
    </message>
    <message>
        <source>The waste takes the cards that you draw. Only its top card can be played.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Auf die Ablage kommen die gezogenen Karten. Nur die oberste ist spielbar.</translation>
    </message>
    <message>
        <source>The {count} reserve cards lie face up, and any of them can be played.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Die {count} Reservekarten liegen offen, und jede ist spielbar.</translation>
    </message>
    <message numerus="yes">
        <source>The {count} reserves start with {n} card each.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: The {count} reserves start with {n} cards each.</extracomment>
        <translation>
            <numerusform>Die {count} Reserven beginnen mit je {n} Karte.</numerusform>
            <numerusform>Die {count} Reserven beginnen mit je {n} Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The reserve holds {count} cards, face down.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Die Reserve enthält {count} verdeckte Karten.</translation>
    </message>
    <message>
        <source>The reserve holds {count} cards. Only the top one can be played.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Die Reserve enthält {count} Karten. Nur die oberste ist spielbar.</translation>
    </message>
    <message>
        <source>The pocket holds a card or a group, once the stock is gone.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Die Tasche nimmt eine Karte oder eine Gruppe auf, sobald der Talon leer ist.</translation>
    </message>
    <message>
        <source>Finished runs gather here. You need {count} of them.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Hier sammeln sich die fertigen Folgen. Sie brauchen {count} davon.</translation>
    </message>
    <message>
        <source>Beside each pile lies the foundation for its number.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Neben jedem Stapel liegt der Zielstapel für seine Zahl.</translation>
    </message>
    <message>
        <source>The foundations start with the rank of the card that lies deepest in the first column.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Die Zielstapel beginnen mit dem Wert der Karte, die in der ersten Spalte zuunterst liegt.</translation>
    </message>
    <message>
        <source>The foundation starts empty.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Der Zielstapel ist zu Beginn leer.</translation>
    </message>
    <message>
        <source>The {count} foundations each start with a card.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Die {count} Zielstapel beginnen mit je einer Karte.</translation>
    </message>
    <message>
        <source>Of the {count} foundations, some start with a card. The others show the rank that starts them.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Einige der {count} Zielstapel beginnen mit einer Karte. Die anderen zeigen den Wert, mit dem sie beginnen.</translation>
    </message>
    <message>
        <source>The {card} takes no part.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>{card} spielt nicht mit.</translation>
    </message>
    <message>
        <source>The {count} cards lie face up in one line, which runs on from row to row.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Die {count} Karten liegen offen in einer Linie, die von Reihe zu Reihe weiterläuft.</translation>
    </message>
    <message>
        <source>The cards lie face up in a grid, {across} across and {rows} down.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Die Karten liegen offen in einem Raster, {across} breit und {rows} hoch.</translation>
    </message>
    <message>
        <source>Twelve piles lie face down like the hours of a clock. The one in the middle shows the first card.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Zwölf Stapel liegen verdeckt wie die Stunden einer Uhr. Der in der Mitte zeigt die erste Karte.</translation>
    </message>
    <message numerus="yes">
        <source>The {n} column starts empty.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: The {n} columns start empty.</extracomment>
        <translation>
            <numerusform>{n} Spalte ist zu Beginn leer.</numerusform>
            <numerusform>Die {n} Spalten sind zu Beginn leer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards that fit a foundation go there during the deal, so some columns are shorter.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Karten, die auf einen Zielstapel passen, kommen schon beim Geben dorthin. Manche Spalten sind daher kürzer.</translation>
    </message>
    <message>
        <source>Each king starts beneath the other cards of its column.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Jeder König liegt anfangs unter den anderen Karten seiner Spalte.</translation>
    </message>
    <message>
        <source>Face-down and face-up cards take turns.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Verdeckte und offene Karten wechseln sich ab.</translation>
    </message>
    <message>
        <source>The first column has no face-down card, the second has one, and so on.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Die erste Spalte hat keine verdeckte Karte, die zweite eine, und so weiter.</translation>
    </message>
    <message numerus="yes">
        <source>A column hides up to {n} card.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: A column hides up to {n} cards.</extracomment>
        <translation>
            <numerusform>In einer Spalte ist bis zu {n} Karte verdeckt.</numerusform>
            <numerusform>In einer Spalte sind bis zu {n} Karten verdeckt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Row {number}</source>
        <extracomment>window/dialogs/help/move_pictures.py</extracomment>
        <translation>Reihe {number}</translation>
    </message>
    <message>
        <source>The price of a deal</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Der Preis einer Partie</translation>
    </message>
    <message>
        <source>A pair is removed</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Ein Paar wird entfernt</translation>
    </message>
    <message>
        <source>Extra for each card that you have played since the last draw</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Zusätzlich für jede Karte, die Sie seit dem letzten Ziehen gespielt haben</translation>
    </message>
    <message>
        <source>Each card that is in its place or put away</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Jede Karte, die an ihrem Platz liegt oder weggelegt ist</translation>
    </message>
    <message>
        <source>Each card that is in its place</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Jede Karte, die an ihrem Platz liegt</translation>
    </message>
    <message>
        <source>A king is removed</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Ein König wird entfernt</translation>
    </message>
    <message>
        <source>A card is in its place if its row runs up to it in suit, from a two at the left end.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Eine Karte liegt an ihrem Platz, wenn ihre Reihe von einer Zwei am linken Ende in einer Farbe bis zu ihr aufsteigt.</translation>
    </message>
    <message>
        <source>A card is in its place if its pile starts with the rank of its row.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Eine Karte liegt an ihrem Platz, wenn ihr Stapel mit dem Wert seiner Reihe beginnt.</translation>
    </message>
    <message>
        <source>A win earns a bonus: 700,000 divided by the seconds that it took, if those are 30 or more.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Ein Sieg bringt einen Bonus: 700.000 geteilt durch die gebrauchten Sekunden, wenn es mindestens 30 sind.</translation>
    </message>
    <message>
        <source>Take your time: the clock does not change your score.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Lassen Sie sich Zeit: Die Uhr ändert Ihre Punkte nicht.</translation>
    </message>
    <message>
        <source>A card scores only while it stays in its place.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Eine Karte zählt nur, solange sie an ihrem Platz bleibt.</translation>
    </message>
    <message>
        <source>Move aces and twos to the foundations as soon as you can.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Legen Sie Asse und Zweien so früh wie möglich auf die Zielstapel.</translation>
    </message>
    <message>
        <source>Read the columns before you move. Find the buried low cards, and plan how to free them.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Lesen Sie die Spalten, bevor Sie ziehen. Suchen Sie die vergrabenen niedrigen Karten und planen Sie, wie sie frei werden.</translation>
    </message>
    <message>
        <source>Keep the foundations level. Once a black five is there, a red four cannot be put on it.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Halten Sie die Zielstapel gleich hoch. Liegt eine schwarze Fünf erst dort, kann keine rote Vier mehr darauf.</translation>
    </message>
    <message>
        <source>Given a choice, take from the longest column. That keeps more cards to choose from.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Nehmen Sie im Zweifel von der längsten Spalte. So bleiben mehr Karten zur Auswahl.</translation>
    </message>
    <message>
        <source>Where you can, lay a card on one that the foundations will need later than it.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Legen Sie eine Karte möglichst auf eine, die die Zielstapel erst nach ihr brauchen.</translation>
    </message>
    <message>
        <source>Redeals are few, so make every useful move before you use one.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Neugeben geht nur wenige Male. Machen Sie vorher jeden nützlichen Zug.</translation>
    </message>
    <message>
        <source>A deal covers every reserve, so play what you can from them first.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Beim Geben wird jede Reserve zugedeckt. Spielen Sie vorher daraus, was geht.</translation>
    </message>
    <message>
        <source>If a card from the reserve and one from the waste both fit, play the one from the reserve.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Passen eine Karte aus der Reserve und eine von der Ablage, spielen Sie die aus der Reserve.</translation>
    </message>
    <message>
        <source>Plan the whole chain before you start it. It may go up and down as often as you like.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Planen Sie die ganze Kette, bevor Sie beginnen. Sie darf beliebig oft auf- und absteigen.</translation>
    </message>
    <message>
        <source>There are two of every card. Before you dig for one, see if the other is easier to reach.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Jede Karte gibt es zweimal. Bevor Sie nach einer graben, sehen Sie nach, ob die andere leichter zu erreichen ist.</translation>
    </message>
    <message>
        <source>Each card that you take from the waste changes which cards come up the next time through the stock.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Jede Karte, die Sie von der Ablage nehmen, ändert, welche Karten im nächsten Durchgang oben liegen.</translation>
    </message>
    <message>
        <source>While reviewing a game</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>In der Analyse</translation>
    </message>
    <message>
        <source>Go to a place after the tenth</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Zu einem Platz nach dem zehnten</translation>
    </message>
    <message>
        <source>Play the card, like a click</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Karte spielen, wie per Klick</translation>
    </message>
    <message>
        <source>Go to the pocket</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Zur Tasche</translation>
    </message>
    <message>
        <source>Go to the next reserve, or the one before</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Zur nächsten oder vorigen Reserve</translation>
    </message>
    <message>
        <source>Go to that place in the row</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Zu diesem Platz in der Reihe</translation>
    </message>
    <message>
        <source>Go to a column. Press again to take more cards</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Zu einer Spalte. Erneut drücken für mehr Karten</translation>
    </message>
    <message>
        <source>You can choose your own keys in Settings.</source>
        <extracomment>window/dialogs/keys.py</extracomment>
        <translation>Eigene Tasten wählen Sie in den Einstellungen.</translation>
    </message>
    <message>
        <source>Mixed</source>
        <extracomment>window/dialogs/labels.py</extracomment>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Every new deal can be won.</source>
        <extracomment>window/dialogs/labels.py</extracomment>
        <translation>Jede neue Verteilung ist gewinnbar.</translation>
    </message>
    <message>
        <source>No game fits. Press Esc to see them all again.</source>
        <extracomment>window/dialogs/library/dialog.py</extracomment>
        <translation>Kein Spiel passt. Mit Esc sehen Sie wieder alle.</translation>
    </message>
    <message>
        <source>Also called {names}</source>
        <extracomment>window/dialogs/library/dialog.py, window/dialogs/library/facts.py, window/dialogs/library/gallery.py</extracomment>
        <translation>Heißt auch {names}</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>window/dialogs/library/facets.py</extracomment>
        <translation>Familie</translation>
    </message>
    <message>
        <source>Length</source>
        <extracomment>window/dialogs/library/facets.py</extracomment>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <extracomment>window/dialogs/library/facets.py, window/dialogs/statistics/details.py, window/dialogs/statistics/history.py</extracomment>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Luck or skill</source>
        <extracomment>window/dialogs/library/facets.py</extracomment>
        <translation>Glück oder Können</translation>
    </message>
    <message>
        <source>Sort</source>
        <extracomment>window/dialogs/library/filter_bar.py</extracomment>
        <translation>Sortierung</translation>
    </message>
    <message>
        <source>Any</source>
        <extracomment>window/dialogs/library/filter_bar.py</extracomment>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Usual order</source>
        <extracomment>window/dialogs/library/filter_bar.py</extracomment>
        <translation>Wie üblich</translation>
    </message>
    <message>
        <source>{setting}: {value}</source>
        <extracomment>window/dialogs/library/filter_bar.py</extracomment>
        <translation>{setting}: {value}</translation>
    </message>
    <message>
        <source>Filter and sort</source>
        <extracomment>window/dialogs/library/filter_bar.py</extracomment>
        <translation>Filtern und sortieren</translation>
    </message>
    <message>
        <source>Show all games</source>
        <extracomment>window/dialogs/library/filter_bar.py</extracomment>
        <translation>Alle Spiele zeigen</translation>
    </message>
    <message>
        <source>Not kept</source>
        <extracomment>window/dialogs/library/gallery.py, window/dialogs/library/tiles.py</extracomment>
        <translation>Nicht behalten</translation>
    </message>
    <message>
        <source>Popular</source>
        <extracomment>window/dialogs/library/listing.py</extracomment>
        <translation>Beliebt</translation>
    </message>
    <message>
        <source>More of your games</source>
        <extracomment>window/dialogs/library/listing.py</extracomment>
        <translation>Weitere Ihrer Spiele</translation>
    </message>
    <message>
        <source>Not measured</source>
        <extracomment>window/dialogs/library/listing.py</extracomment>
        <translation>Nicht gemessen</translation>
    </message>
    <message>
        <source>solitaire, solitaires, patience, card, cards, game, games, a, the, of, and, with, for</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>Solitär, Patience, Patiencen, Karte, Karten, Spiel, Spiele, ein, der, die, das, und, mit, für</translation>
    </message>
    <message>
        <source>easy, simple, gentle, relaxing, beginner, beginners, children, kids</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>leicht, leichte, einfach, einfache, gemütlich, entspannend, Anfänger, Kinder</translation>
    </message>
    <message>
        <source>very easy, easiest</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>sehr leicht, sehr einfach, am leichtesten</translation>
    </message>
    <message>
        <source>medium, average</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>mittel, mittelschwer</translation>
    </message>
    <message>
        <source>hard, difficult, tough, challenging, expert</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>schwer, schwere, schwierig, schwierige, knifflig, anspruchsvoll, Profi</translation>
    </message>
    <message>
        <source>very hard, hardest</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>sehr schwer, sehr schwierig, am schwersten</translation>
    </message>
    <message>
        <source>quick, short, fast</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>kurz, kurze, schnell, schnelle</translation>
    </message>
    <message>
        <source>long, slow, big</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>lang, lange, groß, große</translation>
    </message>
    <message>
        <source>luck, lucky, chance</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>Glück, Zufall, Glücksspiel</translation>
    </message>
    <message>
        <source>skill, strategy, puzzle, thinking, logic</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>Können, Geschick, Strategie, Denken, Denkspiel, Logik</translation>
    </message>
    <message>
        <source>one deck, 1 deck, single deck, one pack, 52 cards</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>ein Kartenspiel, einem Kartenspiel, 1 Kartenspiel, ein Deck, 52 Karten</translation>
    </message>
    <message>
        <source>two decks, 2 decks, two deck, double deck, two packs, 104 cards</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>zwei Kartenspiele, zwei Kartenspielen, 2 Kartenspiele, zwei Decks, 104 Karten</translation>
    </message>
    <message>
        <source>pairs, pair, pairing, matching</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>Paare, Paar, Paaren, Pärchen</translation>
    </message>
    <message>
        <source>open, face up, all visible, no hidden cards</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>offen, offene, aufgedeckt, alles sichtbar</translation>
    </message>
    <message>
        <source>cells, free cells</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>Zellen, freie Zellen</translation>
    </message>
    <message>
        <source>popular, famous, classic, well known</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>beliebt, beliebte, bekannt, klassisch, Klassiker</translation>
    </message>
    <message>
        <source>Similar game: {game}</source>
        <extracomment>window/dialogs/library/relatives.py</extracomment>
        <translation>Ähnliches Spiel: {game}</translation>
    </message>
    <message>
        <source>Similar games</source>
        <extracomment>window/dialogs/library/relatives.py</extracomment>
        <translation>Ähnliche Spiele</translation>
    </message>
    <message>
        <source>Very gentle</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Sehr sanft</translation>
    </message>
    <message>
        <source>Gentle</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Sanft</translation>
    </message>
    <message>
        <source>Moderate</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Mäßig</translation>
    </message>
    <message>
        <source>Tough</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Knifflig</translation>
    </message>
    <message>
        <source>Very tough</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Sehr knifflig</translation>
    </message>
    <message>
        <source>Quick</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Kurz</translation>
    </message>
    <message>
        <source>Medium length</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Mittellang</translation>
    </message>
    <message>
        <source>Long</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Lang</translation>
    </message>
    <message>
        <source>Pure luck</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Reines Glück</translation>
    </message>
    <message>
        <source>Mostly luck</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Vor allem Glück</translation>
    </message>
    <message>
        <source>Luck and skill</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Glück und Können</translation>
    </message>
    <message>
        <source>Mostly skill</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Vor allem Können</translation>
    </message>
    <message>
        <source>Pure skill</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Reines Können</translation>
    </message>
    <message>
        <source>It can be won in about {number} moves.</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Ein Sieg ist in etwa {number} Zügen möglich.</translation>
    </message>
    <message>
        <source>A simple computer player wins nearly every game.</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Ein einfacher Computerspieler gewinnt fast jede Partie.</translation>
    </message>
    <message>
        <source>A simple computer player wins about half of its games.</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Ein einfacher Computerspieler gewinnt etwa jede zweite Partie.</translation>
    </message>
    <message numerus="yes">
        <source>A simple computer player wins about {n} game in 10.</source>
        <extracomment>window/dialogs/library/scales.py
Plural: A simple computer player wins about {n} games in 10.</extracomment>
        <translation>
            <numerusform>Ein einfacher Computerspieler gewinnt etwa {n} von 10 Partien.</numerusform>
            <numerusform>Ein einfacher Computerspieler gewinnt etwa {n} von 10 Partien.</numerusform>
        </translation>
    </message>
    <message>
        <source>A simple computer player wins about 1 game in 20.</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Ein einfacher Computerspieler gewinnt etwa 1 von 20 Partien.</translation>
    </message>
    <message>
        <source>A simple computer player hardly ever wins.</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Ein einfacher Computerspieler gewinnt fast nie.</translation>
    </message>
    <message>
        <source>Search: a name, or “easy”, “two decks”…</source>
        <extracomment>window/dialogs/library/search.py</extracomment>
        <translation>Suche: ein Name, „leicht“, „kurz“ …</translation>
    </message>
    <message>
        <source>Also: {name}</source>
        <extracomment>window/dialogs/library/tiles.py</extracomment>
        <translation>Auch: {name}</translation>
    </message>
    <message>
        <source>Saved games, deals and rules</source>
        <extracomment>window/dialogs/record_files.py</extracomment>
        <translation>Gespeicherte Partien, Verteilungen und Regeln</translation>
    </message>
    <message>
        <source>Open game</source>
        <extracomment>window/dialogs/record_files.py</extracomment>
        <translation>Partie öffnen</translation>
    </message>
    <message>
        <source>Saved games</source>
        <extracomment>window/dialogs/record_files.py</extracomment>
        <translation>Gespeicherte Partien</translation>
    </message>
    <message>
        <source>Save game</source>
        <extracomment>window/dialogs/record_files.py</extracomment>
        <translation>Partie speichern</translation>
    </message>
    <message>
        <source>Open a deck file…</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Blatt aus Datei…</translation>
    </message>
    <message>
        <source>Gives each suit its own colour, in the built-in decks.</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Kreuz, Karo, Herz und Pik bekommen in den mitgelieferten Blättern je eine eigene Farbe.</translation>
    </message>
    <message>
        <source>More decks</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Weitere Blätter</translation>
    </message>
    <message>
        <source>My deck</source>
        <extracomment>window/dialogs/settings/deck_choice.py</extracomment>
        <translation>Mein Blatt</translation>
    </message>
    <message>
        <source>Themes</source>
        <extracomment>window/dialogs/settings/dialog.py, window/dialogs/settings/themes_page.py</extracomment>
        <translation>Designs</translation>
    </message>
    <message>
        <source>No key</source>
        <extracomment>window/dialogs/settings/keys_page.py</extracomment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <extracomment>window/dialogs/settings/keys_page.py</extracomment>
        <translation>Taste drücken…</translation>
    </message>
    <message>
        <source>Use it here instead</source>
        <extracomment>window/dialogs/settings/keys_page.py</extracomment>
        <translation>Hierher übernehmen</translation>
    </message>
    <message>
        <source>Remove key</source>
        <extracomment>window/dialogs/settings/keys_page.py</extracomment>
        <translation>Taste entfernen</translation>
    </message>
    <message>
        <source>Click the key beside a command, then press the one that you want.</source>
        <extracomment>window/dialogs/settings/keys_page.py</extracomment>
        <translation>Klicken Sie auf die Taste neben einem Befehl und drücken Sie dann die gewünschte.</translation>
    </message>
    <message>
        <source>Switch language now</source>
        <extracomment>window/dialogs/settings/language_page.py</extracomment>
        <translation>Sprache jetzt wechseln</translation>
    </message>
    <message>
        <source>The window closes and opens again. Your game stays as it is.</source>
        <extracomment>window/dialogs/settings/language_page.py</extracomment>
        <translation>Das Fenster schließt und öffnet sich wieder. Ihre Partie bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>Menus, help and cards</source>
        <extracomment>window/dialogs/settings/language_page.py</extracomment>
        <translation>Menüs, Hilfe und Karten</translation>
    </message>
    <message>
        <source>Every language but English was translated by a language model.</source>
        <extracomment>window/dialogs/settings/language_page.py</extracomment>
        <translation>Alle Sprachen außer Englisch hat ein Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>Every new deal can be won if you find the right moves. Not with Vegas scoring.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Mit den richtigen Zügen ist jede neue Verteilung zu gewinnen. Gilt nicht bei Vegas-Wertung.</translation>
    </message>
    <message>
        <source>In this copy, that holds only for the best-known games.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>In dieser Installation gilt das nur für die bekanntesten Spiele.</translation>
    </message>
    <message>
        <source>Winnable deals only</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Nur gewinnbare Verteilungen</translation>
    </message>
    <message>
        <source>Finish automatically</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Automatisch abräumen</translation>
    </message>
    <message>
        <source>Plays the last cards for you once the win is certain.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Spielt die letzten Karten für Sie, sobald der Sieg sicher ist.</translation>
    </message>
    <message>
        <source>Allow undo</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Rückgängig erlauben</translation>
    </message>
    <message>
        <source>Switch this off to make every move final.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Ausgeschaltet ist jeder Zug endgültig.</translation>
    </message>
    <message>
        <source>Point at a card to see the cards that it could go on. This does not count as a hint.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Zeigen Sie auf eine Karte, um zu sehen, auf welche sie passt. Das zählt nicht als Tipp.</translation>
    </message>
    <message>
        <source>A cleared board leads to the next, and the scores add up until you lose one.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Auf eine gewonnene Runde folgt die nächste. Die Punkte summieren sich, bis Sie eine verlieren.</translation>
    </message>
    <message>
        <source>Vegas, cumulative</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Vegas, fortlaufend</translation>
    </message>
    <message>
        <source>Vegas plays for pretend money. Cumulative carries it from deal to deal. A game that you have begun keeps its scoring.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Bei Vegas geht es um Spielgeld. „Fortlaufend“ nimmt es in die nächste Partie mit. Eine begonnene Partie behält ihre Wertung.</translation>
    </message>
    <message>
        <source>Menus and windows</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Menüs und Fenster</translation>
    </message>
    <message>
        <source>Swaps the piles on the left and the right.</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Vertauscht die Stapel links und rechts.</translation>
    </message>
    <message>
        <source>Old inn</source>
        <extracomment>window/dialogs/settings/themes_page.py</extracomment>
        <translation>Wirtshaus</translation>
    </message>
    <message>
        <source>Seaside</source>
        <extracomment>window/dialogs/settings/themes_page.py</extracomment>
        <translation>Am Meer</translation>
    </message>
    <message>
        <source>Palace</source>
        <extracomment>window/dialogs/settings/themes_page.py</extracomment>
        <translation>Palast</translation>
    </message>
    <message>
        <source>My own</source>
        <extracomment>window/dialogs/settings/themes_page.py</extracomment>
        <translation>Mein eigenes</translation>
    </message>
    <message>
        <source>Each theme sets the cards and the table. Mix your own on the next two pages.</source>
        <extracomment>window/dialogs/settings/themes_page.py</extracomment>
        <translation>Jedes Design legt Karten und Tisch fest. Auf den nächsten zwei Seiten mischen Sie Ihr eigenes.</translation>
    </message>
    <message>
        <source>Other deals</source>
        <extracomment>window/dialogs/statistics/cell_text.py</extracomment>
        <translation>Andere Verteilungen</translation>
    </message>
    <message>
        <source>By difficulty</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Nach Schwierigkeit</translation>
    </message>
    <message>
        <source>{score} (board {number})</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>{score} (Runde {number})</translation>
    </message>
    <message>
        <source>Best total, board after board</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Bestwert Runde um Runde</translation>
    </message>
    <message numerus="yes">
        <source>{n} lost deal has not been checked, and may have been winnable.</source>
        <extracomment>window/dialogs/statistics/details.py
Plural: {n} lost deals have not been checked, and may have been winnable.</extracomment>
        <translation>
            <numerusform>{n} verlorene Verteilung ist nicht geprüft und war vielleicht gewinnbar.</numerusform>
            <numerusform>{n} verlorene Verteilungen sind nicht geprüft und waren vielleicht gewinnbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking needs the coach, which is not installed.</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Zum Prüfen wird der Coach gebraucht, der nicht installiert ist.</translation>
    </message>
    <message>
        <source>Clean wins (no undo, no hints)</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Siege ohne Rückgängig und Tipps</translation>
    </message>
    <message>
        <source>Every game that you win or lose appears here, with your streaks, times and charts.</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Jede gewonnene oder verlorene Partie erscheint hier, mit Ihren Serien, Zeiten und Diagrammen.</translation>
    </message>
    <message>
        <source>Coming from another computer? Choose Export there, and Import here.</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Sie kommen von einem anderen Computer? Wählen Sie dort „Exportieren“ und hier „Importieren“.</translation>
    </message>
    <message>
        <source>Lost</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Most played: {game}</source>
        <extracomment>window/dialogs/statistics/overview.py, window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Am meisten: {game}</translation>
    </message>
    <message numerus="yes">
        <source>The coach is not sure about {n} deal.</source>
        <extracomment>window/dialogs/statistics/tasks.py
Plural: The coach is not sure about {n} deals.</extracomment>
        <translation>
            <numerusform>Bei {n} Verteilung ist der Coach nicht sicher.</numerusform>
            <numerusform>Bei {n} Verteilungen ist der Coach nicht sicher.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not played yet</source>
        <extracomment>window/dialogs/today/challenges.py, window/dialogs/today/daily_page.py, window/dialogs/today/deals.py</extracomment>
        <translation>Nicht gespielt</translation>
    </message>
    <message>
        <source>The same for everyone, and all winnable. Your other games are kept.</source>
        <extracomment>window/dialogs/today/daily_page.py</extracomment>
        <translation>Für alle gleich, und jede ist zu gewinnen. Ihre anderen Partien bleiben erhalten.</translation>
    </message>
    <message>
        <source>Done for today</source>
        <extracomment>window/dialogs/today/daily_page.py</extracomment>
        <translation>Für heute geschafft</translation>
    </message>
    <message>
        <source>Your best scores. A star marks a win with no undo and no hints.</source>
        <extracomment>window/dialogs/top_ten.py</extracomment>
        <translation>Ihre besten Ergebnisse. Ein Stern steht für einen Sieg ohne Rückgängig und Tipps.</translation>
    </message>
    <message>
        <source>Your ten best wins will show here.</source>
        <extracomment>window/dialogs/top_ten.py</extracomment>
        <translation>Hier erscheinen Ihre zehn besten Siege.</translation>
    </message>
    <message>
        <source>Clean win</source>
        <extracomment>window/dialogs/top_ten.py</extracomment>
        <translation>Ohne Hilfe</translation>
    </message>
    <message>
        <source>${amount}</source>
        <extracomment>window/formatting.py</extracomment>
        <translation>{amount}&#xa0;$</translation>
    </message>
    <message>
        <source>Guided deal</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Übungspartie</translation>
    </message>
    <message>
        <source>Started in mid-game</source>
        <extracomment>window/formatting.py</extracomment>
        <translation>Mitten in der Partie begonnen</translation>
    </message>
    <message>
        <source>Deal from a saved game</source>
        <extracomment>window/formatting.py</extracomment>
        <translation>Verteilung aus einer gespeicherten Partie</translation>
    </message>
    <message>
        <source>Close the gaps</source>
        <extracomment>window/game_commands.py</extracomment>
        <translation>Lücken schließen</translation>
    </message>
    <message>
        <source>Now watch the deal being played to its end.</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Sehen Sie nun zu, wie die Partie zu Ende gespielt wird.</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>window/guide/controller.py, window/practice/sitting.py</extracomment>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>The guide plays on to the next step…</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Die Übung spielt bis zum nächsten Schritt weiter…</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Zusehen</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Für mich spielen</translation>
    </message>
    <message numerus="yes">
        <source>The guide has played {n} move.</source>
        <extracomment>window/guide/controller.py
Plural: The guide has played {n} moves.</extracomment>
        <translation>
            <numerusform>{n} Zug wurde für Sie gespielt.</numerusform>
            <numerusform>{n} Züge wurden für Sie gespielt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>window/guide/controller.py, window/practice/sitting.py</extracomment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>This deal is only for practice. Your own game waits for you.</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Diese Partie dient nur zum Üben. Ihre eigene wartet auf Sie.</translation>
    </message>
    <message>
        <source>Click the marked place, or press {key}.</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Klicken Sie auf den markierten Platz oder drücken Sie {key}.</translation>
    </message>
    <message>
        <source>Click the marked place.</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Klicken Sie auf den markierten Platz.</translation>
    </message>
    <message>
        <source>Click one and then the other.</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Klicken Sie erst die eine an, dann die andere.</translation>
    </message>
    <message>
        <source>Drag it there, or just click it.</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Ziehen Sie die Karte dorthin oder klicken Sie sie an.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Ihr Zug</translation>
    </message>
    <message>
        <source>That move is allowed too, but try this one first</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Dieser Zug ist auch erlaubt, aber versuchen Sie zuerst diesen</translation>
    </message>
    <message>
        <source>Choose Next to go on.</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Wählen Sie „Weiter“, um fortzufahren.</translation>
    </message>
    <message>
        <source>Play a real deal</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Richtig spielen</translation>
    </message>
    <message>
        <source>You have won! Now you are ready for a real deal.</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Sie haben gewonnen! Jetzt sind Sie bereit für eine richtige Partie.</translation>
    </message>
    <message>
        <source>The guided deal ends here.</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Die Übungspartie endet hier.</translation>
    </message>
    <message>
        <source>Show me how</source>
        <extracomment>window/guide/offer.py</extracomment>
        <translation>Zeigen, wie es geht</translation>
    </message>
    <message>
        <source>Leave the guide</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Übung beenden</translation>
    </message>
    <message>
        <source>Step {number} of {total}</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Schritt {number} von {total}</translation>
    </message>
    <message>
        <source>{key} is needed for playing cards with the keyboard.</source>
        <extracomment>window/own_keys.py</extracomment>
        <translation>{key} wird gebraucht, um Karten mit der Tastatur zu spielen.</translation>
    </message>
    <message>
        <source>{key} is needed for reaching the menus and buttons.</source>
        <extracomment>window/own_keys.py</extracomment>
        <translation>{key} wird gebraucht, um Menüs und Schaltflächen zu erreichen.</translation>
    </message>
    <message>
        <source>{key} is already the key for “{command}”.</source>
        <extracomment>window/own_keys.py</extracomment>
        <translation>{key} ist schon die Taste für „{command}“.</translation>
    </message>
    <message>
        <source>There is no command called {name}.</source>
        <extracomment>window/own_keys.py</extracomment>
        <translation>Es gibt keinen Befehl namens {name}.</translation>
    </message>
    <message>
        <source>There is no key called {name}.</source>
        <extracomment>window/own_keys.py</extracomment>
        <translation>Es gibt keine Taste namens {name}.</translation>
    </message>
    <message>
        <source>A key in the settings file was ignored. {cause}</source>
        <extracomment>window/own_keys.py</extracomment>
        <translation>Eine Taste in der Einstellungsdatei wurde übergangen. {cause}</translation>
    </message>
    <message>
        <source>Details of the program and this game are copied. Paste them into your report. Nothing was sent.</source>
        <extracomment>window/problem_report.py</extracomment>
        <translation>Angaben zum Programm und zu dieser Partie sind kopiert. Fügen Sie sie in Ihren Bericht ein. Es wurde nichts gesendet.</translation>
    </message>
    <message>
        <source>Undo is switched off in Settings</source>
        <extracomment>window/session.py</extracomment>
        <translation>Rückgängig ist in den Einstellungen ausgeschaltet</translation>
    </message>
    <message>
        <source>Patience</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml</extracomment>
        <translation>Patience</translation>
    </message>
    <message>
        <source>Turning up the face-down cards is what wins this game. Prefer a move that does.</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml, games/spider-1.toml</extracomment>
        <translation>Dieses Spiel gewinnt, wer die verdeckten Karten aufdeckt. Bevorzugen Sie Züge, die das tun.</translation>
    </message>
    <message>
        <source>Only a king can use an empty column, so it pays to have one waiting.</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml</extracomment>
        <translation>Nur ein König darf in eine leere Spalte. Es lohnt sich also, einen bereitzuhaben.</translation>
    </message>
    <message>
        <source>This move empties a column.</source>
        <extracomment>games/klondike-3.toml, games/spider-1.toml, games/freecell.toml</extracomment>
        <translation>Dieser Zug leert eine Spalte.</translation>
    </message>
    <message>
        <source>Playing a drawn card frees the one beneath it.</source>
        <extracomment>games/klondike-3.toml</extracomment>
        <translation>Spielen Sie eine gezogene Karte, wird die darunter frei.</translation>
    </message>
    <message>
        <source>Every card of the ten columns is in view, so you can plan. The short ones are the quickest to empty, and empty columns win this game.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Alle Karten der zehn Spalten liegen offen, Sie können also planen. Die kurzen sind am schnellsten leer, und leere Spalten gewinnen dieses Spiel.</translation>
    </message>
    <message>
        <source>A card goes on the next higher card of its own suit. Colour alone is not enough.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Eine Karte kommt auf die nächsthöhere derselben Farbe, etwa Karo auf Karo. Rot auf Rot genügt nicht.</translation>
    </message>
    <message>
        <source>The marked pile is the stock. A click turns up three cards, and only the top one can be played.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Der markierte Stapel ist der Talon. Ein Klick deckt drei Karten auf, und nur die oberste ist spielbar.</translation>
    </message>
    <message>
        <source>The six of clubs has come up, and it fits. Remember that you took it: that will matter later.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Die Kreuz-Sechs liegt oben, und sie passt. Merken Sie sich, dass Sie sie genommen haben: Das wird später wichtig.</translation>
    </message>
    <message>
        <source>Now the five can follow the six. It is all that is left of its column.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Nun kann die Fünf der Sechs folgen. Sie ist die einzige Karte ihrer Spalte.</translation>
    </message>
    <message>
        <source>You have made a gap. Any card may go there, so keep it free until it gains you something.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Sie haben eine Lücke geschaffen. Jede Karte darf hinein. Halten Sie sie frei, bis sie Ihnen etwas bringt.</translation>
    </message>
    <message>
        <source>Draw again, and look at all three cards.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Ziehen Sie noch einmal und sehen Sie sich alle drei Karten an.</translation>
    </message>
    <message>
        <source>The seven of spades lies under two other cards, out of reach. Watch for it the next time through the stock.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Die Pik-Sieben liegt unerreichbar unter zwei anderen Karten. Achten Sie im nächsten Durchgang auf sie.</translation>
    </message>
    <message>
        <source>An ace starts a foundation. There are two packs, so each suit gets two.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Ein Ass eröffnet einen Zielstapel. Es gibt zwei Kartenspiele, also zwei Stapel für jede Farbe.</translation>
    </message>
    <message>
        <source>Here the gap pays. The nine of hearts covers a ten that you could play, so park the nine in the gap.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Jetzt zahlt sich die Lücke aus. Die Herz-Neun verdeckt eine spielbare Zehn, also parken Sie die Neun in der Lücke.</translation>
    </message>
    <message>
        <source>That frees the ten for its jack.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>So wird die Zehn frei für ihren Buben.</translation>
    </message>
    <message>
        <source>And the nine follows the ten.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Und die Neun folgt der Zehn.</translation>
    </message>
    <message>
        <source>Two cards are played, and the gap is free again. Whenever you fill a gap, know how you will get it back.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Zwei Karten sind gespielt, und die Lücke ist wieder frei. Füllen Sie eine Lücke nur, wenn Sie wissen, wie Sie sie zurückbekommen.</translation>
    </message>
    <message>
        <source>Cards in order in one suit move together. Moving these two opens a new gap.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Aufeinanderfolgende Karten einer Farbe ziehen zusammen. Mit diesen beiden entsteht eine neue Lücke.</translation>
    </message>
    <message>
        <source>The stock is used up. Click its place to start the second of your three passes through it.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Der Talon ist leer. Klicken Sie auf seinen Platz, um den zweiten Ihrer drei Durchgänge zu beginnen.</translation>
    </message>
    <message>
        <source>Nothing is shuffled. But each card that you took lets the later ones move up, so they fall into new threes.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Gemischt wird nicht. Doch für jede genommene Karte rücken die späteren nach und bilden neue Dreiergruppen.</translation>
    </message>
    <message>
        <source>There is the seven of spades, on top this time, because you took the six of clubs ahead of it.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Da ist die Pik-Sieben, diesmal obenauf, weil Sie vor ihr die Kreuz-Sechs genommen haben.</translation>
    </message>
    <message>
        <source>That is the art of Inquisitor: the cards that you take now decide which ones come up in the next pass.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Das ist die Kunst dieses Spiels: Die Karten, die Sie jetzt nehmen, bestimmen, welche im nächsten Durchgang oben liegen.</translation>
    </message>
    <message>
        <source>This starts your third and last pass. A card that you pass over now will not come round again.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Damit beginnt Ihr dritter und letzter Durchgang. Eine Karte, die Sie jetzt auslassen, wird nicht noch einmal gezogen.</translation>
    </message>
    <message>
        <source>Canfield family</source>
        <extracomment>games/canfield.toml, games/chameleon.toml, games/agnes-sorel.toml, games/agnes-bernauer.toml, games/american-toad.toml, games/eagle-wing.toml</extracomment>
        <translation>Familie Canfield</translation>
    </message>
    <message>
        <source>Demon</source>
        <extracomment>games/canfield.toml</extracomment>
        <translation>Dämon</translation>
    </message>
    <message>
        <source>An empty column gives you room to sort the others. Make them early.</source>
        <extracomment>games/spider-1.toml</extracomment>
        <translation>Eine leere Spalte gibt Ihnen Platz, die anderen zu ordnen. Schaffen Sie früh welche.</translation>
    </message>
    <message>
        <source>The new cards cover your runs, so deal only when nothing useful is left to do.</source>
        <extracomment>games/spider-1.toml</extracomment>
        <translation>Die neuen Karten verdecken Ihre Folgen. Geben Sie also erst, wenn nichts Nützliches mehr zu tun ist.</translation>
    </message>
    <message>
        <source>The ace of clubs is buried in this column. Park a card to start digging it out.</source>
        <extracomment>games/freecell.toml</extracomment>
        <translation>Das Kreuz-Ass steckt tief in dieser Spalte. Parken Sie eine Karte, um es nach und nach freizulegen.</translation>
    </message>
    <message>
        <source>Three cells are full now. Before you park a card, know how it will get out again.</source>
        <extracomment>games/freecell.toml</extracomment>
        <translation>Drei Zellen sind jetzt belegt. Überlegen Sie vor dem Parken, wie die Karte wieder herauskommt.</translation>
    </message>
    <message>
        <source>Cards in order can move together. The more cells and columns are empty, the more can move at once.</source>
        <extracomment>games/freecell.toml</extracomment>
        <translation>Passend gereihte Karten können zusammen ziehen. Je mehr Zellen und Spalten leer sind, desto mehr auf einmal.</translation>
    </message>
    <message>
        <source>An empty column is worth more than a cell: it holds a whole run.</source>
        <extracomment>games/freecell.toml</extracomment>
        <translation>Eine leere Spalte ist mehr wert als eine Zelle: Sie fasst eine ganze Folge.</translation>
    </message>
    <message>
        <source>Seahaven</source>
        <extracomment>games/seahaven-towers.toml</extracomment>
        <translation>Seahaven</translation>
    </message>
    <message>
        <source>Castle family</source>
        <extracomment>games/beleaguered-castle.toml, games/bakers-dozen.toml, games/fortress.toml, games/streets-and-alleys.toml, games/stronghold.toml, games/siegecraft.toml, games/alpha-star.toml, games/delta-star.toml, games/spanish-patience.toml, games/castles-in-spain.toml, games/portuguese.toml, games/bisley.toml, games/citadel.toml, games/exiled-kings.toml</extracomment>
        <translation>Familie Burg</translation>
    </message>
    <message>
        <source>Take away two uncovered cards that add up to 13, whatever their suits.</source>
        <extracomment>games/pyramid.toml</extracomment>
        <translation>Nehmen Sie zwei freie Karten weg, die zusammen 13 ergeben. Die Farbe ist egal.</translation>
    </message>
    <message>
        <source>An ace counts 1, a jack 11 and a queen 12. The top cards of both these piles can be used.</source>
        <extracomment>games/pyramid.toml</extracomment>
        <translation>Ein Ass zählt 1, ein Bube 11 und eine Dame 12. Die obersten Karten dieser beiden Stapel sind spielbar.</translation>
    </message>
    <message>
        <source>A card is free once both cards on it are gone. Pair cards of the pyramid when you can, and save the stock.</source>
        <extracomment>games/pyramid.toml</extracomment>
        <translation>Eine Karte ist frei, sobald beide Karten auf ihr weg sind. Bilden Sie Paare möglichst in der Pyramide und schonen Sie den Talon.</translation>
    </message>
    <message>
        <source>Three Peaks</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>Drei Gipfel</translation>
    </message>
    <message>
        <source>Triple Peaks</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>Triple Peaks</translation>
    </message>
    <message>
        <source>Play any uncovered card that is one higher or lower than the drawn card, whatever its suit.</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>Spielen Sie eine freie Karte, die um eins höher oder niedriger ist als die gezogene. Die Farbe ist egal.</translation>
    </message>
    <message>
        <source>Keep going, up or down. Each card of a streak scores more than the last.</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>Machen Sie weiter, aufwärts oder abwärts. Jede Karte einer Serie bringt mehr Punkte als die vorige.</translation>
    </message>
    <message>
        <source>When nothing fits, draw. That ends the streak, and you go through the stock only once.</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>Passt nichts, ziehen Sie. Das beendet die Serie, und den Talon gehen Sie nur einmal durch.</translation>
    </message>
    <message>
        <source>Firing Squad</source>
        <extracomment>games/aces-up.toml</extracomment>
        <translation>Firing Squad</translation>
    </message>
    <message>
        <source>Napoleon at St Helena</source>
        <extracomment>games/forty-thieves.toml</extracomment>
        <translation>Napoleon auf St. Helena</translation>
    </message>
    <message>
        <source>Big Forty</source>
        <extracomment>games/forty-thieves.toml</extracomment>
        <translation>Big Forty</translation>
    </message>
    <message>
        <source>Fan games</source>
        <extracomment>games/shamrocks.toml, games/fan.toml, games/bristol.toml, games/cruel.toml, games/la-belle-lucie.toml, games/crescent.toml</extracomment>
        <translation>Fächerspiele</translation>
    </message>
    <message>
        <source>Three Card Fan</source>
        <extracomment>games/shamrocks.toml</extracomment>
        <translation>Three Card Fan</translation>
    </message>
    <message>
        <source>Saratoga</source>
        <extracomment>games/saratoga.toml</extracomment>
        <translation>Saratoga</translation>
    </message>
    <message>
        <source>Klondike with every column face up, so you can plan from the first move.</source>
        <extracomment>games/saratoga.toml</extracomment>
        <translation>Klondike mit offenen Spalten: Sie können vom ersten Zug an planen.</translation>
    </message>
    <message>
        <source>Find the kings and aces before you move. Empty a column only when the king that frees the most is ready for it.</source>
        <extracomment>games/saratoga.toml</extracomment>
        <translation>Suchen Sie vor dem ersten Zug die Könige und Asse. Leeren Sie eine Spalte erst, wenn der König bereit ist, der am meisten freigibt.</translation>
    </message>
    <message>
        <source>Trigon</source>
        <extracomment>games/trigon.toml</extracomment>
        <translation>Trigon</translation>
    </message>
    <message>
        <source>Klondike built in suit, so each card has just one place to go.</source>
        <extracomment>games/trigon.toml</extracomment>
        <translation>Klondike in einer Farbe gebaut: Jede Karte hat nur einen Platz.</translation>
    </message>
    <message>
        <source>Leave a card in the stock until it helps to turn one up. It will come round again, but a covered column may never reopen.</source>
        <extracomment>games/trigon.toml</extracomment>
        <translation>Lassen Sie eine Karte im Talon, bis sie beim Aufdecken hilft. Sie kommt wieder, aber eine zugebaute Spalte öffnet sich vielleicht nie mehr.</translation>
    </message>
    <message>
        <source>Westcliff</source>
        <extracomment>games/westcliff.toml</extracomment>
        <translation>Westcliff</translation>
    </message>
    <message>
        <source>A gentle Klondike: ten short columns, and any card fills a gap.</source>
        <extracomment>games/westcliff.toml</extracomment>
        <translation>Ein sanftes Klondike: zehn kurze Spalten, und jede Karte darf in eine leere.</translation>
    </message>
    <message>
        <source>Westhaven</source>
        <extracomment>games/westcliff.toml</extracomment>
        <translation>Westhaven</translation>
    </message>
    <message>
        <source>Aunt Mary</source>
        <extracomment>games/aunt-mary.toml</extracomment>
        <translation>Tante Mary</translation>
    </message>
    <message>
        <source>Six deep columns and a short stock. Very few deals can be won.</source>
        <extracomment>games/aunt-mary.toml</extracomment>
        <translation>Sechs tiefe Spalten und ein kurzer Talon. Nur sehr wenige Verteilungen sind gewinnbar.</translation>
    </message>
    <message>
        <source>The first column hides nothing, and each further one hides a card more. Work from the left, to have a gap ready for a king.</source>
        <extracomment>games/aunt-mary.toml</extracomment>
        <translation>Die erste Spalte verbirgt nichts, jede weitere eine Karte mehr. Arbeiten Sie von links, damit eine leere Spalte für einen König bereit ist.</translation>
    </message>
    <message>
        <source>Thirty-Six</source>
        <extracomment>games/thirty-six.toml</extracomment>
        <translation>Sechsunddreißig</translation>
    </message>
    <message>
        <source>Six open columns of six, built down in any suit.</source>
        <extracomment>games/thirty-six.toml</extracomment>
        <translation>Sechs offene Spalten zu sechs Karten, absteigend in beliebiger Farbe.</translation>
    </message>
    <message>
        <source>Sixteen cards pass once through the waste. Open a gap before you draw, and low cards need never be buried there.</source>
        <extracomment>games/thirty-six.toml</extracomment>
        <translation>Sechzehn Karten gehen einmal über die Ablage. Leeren Sie vor dem Ziehen eine Spalte, damit niedrige Karten dort nicht begraben werden.</translation>
    </message>
    <message>
        <source>Gargantua</source>
        <extracomment>games/gargantua.toml</extracomment>
        <translation>Gargantua</translation>
    </message>
    <message>
        <source>Jumbo</source>
        <extracomment>games/gargantua.toml</extracomment>
        <translation>Jumbo</translation>
    </message>
    <message>
        <source>Normandy</source>
        <extracomment>games/normandy.toml</extracomment>
        <translation>Normandie</translation>
    </message>
    <message>
        <source>Gypsy with only one card hidden in each column.</source>
        <extracomment>games/normandy.toml</extracomment>
        <translation>Gypsy mit nur einer verdeckten Karte je Spalte.</translation>
    </message>
    <message>
        <source>Turn up all eight hidden cards before the rows pile up. A gap is worth more early than any card on a foundation.</source>
        <extracomment>games/normandy.toml</extracomment>
        <translation>Decken Sie alle acht Karten auf, bevor sich die Reihen türmen. Eine leere Spalte ist anfangs mehr wert als jede Karte auf einem Zielstapel.</translation>
    </message>
    <message>
        <source>Giant</source>
        <extracomment>games/giant.toml</extracomment>
        <translation>Riese</translation>
    </message>
    <message>
        <source>Two decks dealt row by row onto eight open columns, with one cell to help.</source>
        <extracomment>games/giant.toml</extracomment>
        <translation>Zwei Kartenspiele, Reihe um Reihe auf acht offene Spalten gegeben, und eine Zelle als Hilfe.</translation>
    </message>
    <message>
        <source>Empty the cell before you deal, if you can. After a deal it lifts the one card that blocks the most.</source>
        <extracomment>games/giant.toml</extracomment>
        <translation>Leeren Sie die Zelle möglichst vor dem Geben. Danach nimmt sie die eine Karte auf, die am meisten blockiert.</translation>
    </message>
    <message>
        <source>ForeCell</source>
        <extracomment>games/forecell.toml</extracomment>
        <translation>ForeCell</translation>
    </message>
    <message>
        <source>The forerunner of FreeCell: the cells start full, and only kings fill gaps.</source>
        <extracomment>games/forecell.toml</extracomment>
        <translation>Der Vorläufer von FreeCell: Die Zellen beginnen voll, und nur Könige füllen leere Spalten.</translation>
    </message>
    <message>
        <source>Your first aim is to empty a cell. A gap adds no room here, so do not spend cells on one unless a king is ready.</source>
        <extracomment>games/forecell.toml</extracomment>
        <translation>Leeren Sie zuerst eine Zelle. Eine leere Spalte schafft hier keinen Raum: Opfern Sie dafür nur Zellen, wenn ein König bereit ist.</translation>
    </message>
    <message>
        <source>Somerset</source>
        <extracomment>games/somerset.toml</extracomment>
        <translation>Somerset</translation>
    </message>
    <message>
        <source>Ten open columns in red and black, and no cells at all.</source>
        <extracomment>games/somerset.toml</extracomment>
        <translation>Zehn offene Spalten in Rot und Schwarz, und gar keine Zellen.</translation>
    </message>
    <message>
        <source>The three short columns at the left are your cells. Empty them first, and fill them only for a moment.</source>
        <extracomment>games/somerset.toml</extracomment>
        <translation>Die drei kurzen Spalten links sind Ihre Zellen. Leeren Sie sie zuerst, und füllen Sie sie nur kurz.</translation>
    </message>
    <message>
        <source>American Canister</source>
        <extracomment>games/american-canister.toml</extracomment>
        <translation>American Canister</translation>
    </message>
    <message>
        <source>FreeCell&apos;s columns with no cells, but a whole run moves at once.</source>
        <extracomment>games/american-canister.toml</extracomment>
        <translation>Die Spalten von FreeCell ohne Zellen, aber eine ganze Folge zieht auf einmal.</translation>
    </message>
    <message>
        <source>A long run moves as easily as one card. Join short runs whenever you can, as each join brings a gap nearer.</source>
        <extracomment>games/american-canister.toml</extracomment>
        <translation>Eine lange Folge zieht so leicht wie eine Karte. Verbinden Sie kurze Folgen, wann immer es geht: Das bringt eine leere Spalte näher.</translation>
    </message>
    <message>
        <source>British Canister</source>
        <extracomment>games/british-canister.toml</extracomment>
        <translation>British Canister</translation>
    </message>
    <message>
        <source>FreeCell&apos;s columns with no cells, one card at a time. It is seldom won.</source>
        <extracomment>games/british-canister.toml</extracomment>
        <translation>Die Spalten von FreeCell ohne Zellen, Karte für Karte. Wird selten gewonnen.</translation>
    </message>
    <message>
        <source>A card that you cover is hard to reach again. Build only where it frees an ace or the next card for a foundation.</source>
        <extracomment>games/british-canister.toml</extracomment>
        <translation>Eine bedeckte Karte ist schwer wieder zu erreichen. Bauen Sie nur, wo es ein Ass oder die nächste Karte für einen Zielstapel freigibt.</translation>
    </message>
    <message>
        <source>Streets and Alleys</source>
        <extracomment>games/streets-and-alleys.toml</extracomment>
        <translation>Straßen und Gassen</translation>
    </message>
    <message>
        <source>Beleaguered Castle with the aces still buried.</source>
        <extracomment>games/streets-and-alleys.toml</extracomment>
        <translation>Belagerte Burg, aber die Asse sind noch begraben.</translation>
    </message>
    <message>
        <source>Dig for a gap before you dig for an ace. A gap helps you to reach all four.</source>
        <extracomment>games/streets-and-alleys.toml</extracomment>
        <translation>Graben Sie erst nach einer leeren Spalte, dann nach einem Ass. Sie hilft, alle vier zu erreichen.</translation>
    </message>
    <message>
        <source>Stronghold</source>
        <extracomment>games/stronghold.toml</extracomment>
        <translation>Stronghold</translation>
    </message>
    <message>
        <source>Streets and Alleys with one free cell.</source>
        <extracomment>games/stronghold.toml</extracomment>
        <translation>Straßen und Gassen mit einer freien Zelle.</translation>
    </message>
    <message>
        <source>Use the cell only when you can see how it will empty again. With one gap beside it, four cards move together.</source>
        <extracomment>games/stronghold.toml</extracomment>
        <translation>Nutzen Sie die Zelle nur, wenn Sie sehen, wie sie wieder leer wird. Mit einer leeren Spalte dazu ziehen vier Karten zusammen.</translation>
    </message>
    <message>
        <source>Siegecraft</source>
        <extracomment>games/siegecraft.toml</extracomment>
        <translation>Siegecraft</translation>
    </message>
    <message>
        <source>Beleaguered Castle with one free cell. Nearly every deal can be won.</source>
        <extracomment>games/siegecraft.toml</extracomment>
        <translation>Belagerte Burg mit einer freien Zelle. Fast jede Verteilung ist gewinnbar.</translation>
    </message>
    <message>
        <source>Trade the cell for an empty column as soon as you can, and then win the cell back.</source>
        <extracomment>games/siegecraft.toml</extracomment>
        <translation>Tauschen Sie die Zelle so früh wie möglich gegen eine leere Spalte, und holen Sie sie dann zurück.</translation>
    </message>
    <message>
        <source>Alpha Star</source>
        <extracomment>games/alpha-star.toml</extracomment>
        <translation>Alpha Star</translation>
    </message>
    <message>
        <source>Twelve short columns built in suit, and a whole run moves at once.</source>
        <extracomment>games/alpha-star.toml</extracomment>
        <translation>Zwölf kurze Spalten in einer Farbe gebaut, und eine ganze Folge zieht auf einmal.</translation>
    </message>
    <message>
        <source>No column takes a king but an empty one. Give your first gap to the king that covers the lowest cards.</source>
        <extracomment>games/alpha-star.toml</extracomment>
        <translation>Nur eine leere Spalte nimmt einen König. Geben Sie die erste dem König, der die niedrigsten Karten bedeckt.</translation>
    </message>
    <message>
        <source>Delta Star</source>
        <extracomment>games/delta-star.toml</extracomment>
        <translation>Delta Star</translation>
    </message>
    <message>
        <source>Alpha Star, but a run needs empty columns to move.</source>
        <extracomment>games/delta-star.toml</extracomment>
        <translation>Alpha Star, aber eine Folge braucht leere Spalten zum Ziehen.</translation>
    </message>
    <message>
        <source>Once you cover a card, the pair needs a gap to move. Build on cards that have nothing lower beneath them.</source>
        <extracomment>games/delta-star.toml</extracomment>
        <translation>Ist eine Karte bedeckt, braucht das Paar eine leere Spalte zum Ziehen. Bauen Sie auf Karten, unter denen nichts Niedrigeres liegt.</translation>
    </message>
    <message>
        <source>Spanish Patience</source>
        <extracomment>games/spanish-patience.toml</extracomment>
        <translation>Spanische Patience</translation>
    </message>
    <message>
        <source>Thirteen open columns in any suit: Baker&apos;s Dozen with gaps that you can fill.</source>
        <extracomment>games/spanish-patience.toml</extracomment>
        <translation>Dreizehn offene Spalten in beliebiger Farbe: Bäckerdutzend, aber leere Spalten dürfen Sie füllen.</translation>
    </message>
    <message>
        <source>Kings lie where they were dealt. Move each one that covers low cards into a gap, and build on it there.</source>
        <extracomment>games/spanish-patience.toml</extracomment>
        <translation>Könige liegen, wo sie gegeben wurden. Ziehen Sie jeden, der niedrige Karten bedeckt, in eine leere Spalte, und bauen Sie dort auf ihm.</translation>
    </message>
    <message>
        <source>Castles in Spain</source>
        <extracomment>games/castles-in-spain.toml</extracomment>
        <translation>Castles in Spain</translation>
    </message>
    <message>
        <source>Thirteen short columns in red and black, with only the last cards in view.</source>
        <extracomment>games/castles-in-spain.toml</extracomment>
        <translation>Dreizehn kurze Spalten in Rot und Schwarz, von denen nur die letzten Karten offen liegen.</translation>
    </message>
    <message>
        <source>Go on with a column once you have begun it. One gap is worth more than a card turned up in each of three.</source>
        <extracomment>games/castles-in-spain.toml</extracomment>
        <translation>Bleiben Sie bei einer Spalte, die Sie begonnen haben. Eine leere ist mehr wert als je eine aufgedeckte Karte in dreien.</translation>
    </message>
    <message>
        <source>Portuguese Solitaire</source>
        <extracomment>games/portuguese.toml</extracomment>
        <translation>Portugiesische Patience</translation>
    </message>
    <message>
        <source>Thirteen open columns in any suit, and only a king fills a gap.</source>
        <extracomment>games/portuguese.toml</extracomment>
        <translation>Dreizehn offene Spalten in beliebiger Farbe, und nur ein König füllt eine leere.</translation>
    </message>
    <message>
        <source>Look for kings that cover lower cards of their own suit. Each one needs a gap, so count them first.</source>
        <extracomment>games/portuguese.toml</extracomment>
        <translation>Suchen Sie Könige, die niedrigere Karten ihrer Farbe bedecken. Jeder braucht eine leere Spalte, also zählen Sie sie zuerst.</translation>
    </message>
    <message>
        <source>Fan</source>
        <extracomment>games/fan.toml</extracomment>
        <translation>Fächer</translation>
    </message>
    <message>
        <source>Eighteen fans built down in suit, one card at a time.</source>
        <extracomment>games/fan.toml</extracomment>
        <translation>Achtzehn Fächer, absteigend in einer Farbe, Karte für Karte.</translation>
    </message>
    <message>
        <source>Once you build with a card, it can move on only to a foundation. It locks the cards beneath it, so look at those first.</source>
        <extracomment>games/fan.toml</extracomment>
        <translation>Eine angelegte Karte kann nur noch auf einen Zielstapel. Sie sperrt die Karten darunter, also sehen Sie sich diese zuerst an.</translation>
    </message>
    <message>
        <source>Josephine</source>
        <extracomment>games/josephine.toml</extracomment>
        <translation>Josephine</translation>
    </message>
    <message>
        <source>Forty Thieves, but a run in suit moves as one.</source>
        <extracomment>games/josephine.toml</extracomment>
        <translation>Vierzig Räuber, aber eine Folge in einer Farbe zieht als Ganzes.</translation>
    </message>
    <message>
        <source>Runs cost nothing to move, so build freely. Keep your gaps for digging back into the waste.</source>
        <extracomment>games/josephine.toml</extracomment>
        <translation>Folgen ziehen ohne Aufwand, also bauen Sie ruhig. Sparen Sie leere Spalten auf, um sich in die Ablage zurückzugraben.</translation>
    </message>
    <message>
        <source>Forty Bandits</source>
        <extracomment>games/josephine.toml</extracomment>
        <translation>Forty Bandits</translation>
    </message>
    <message>
        <source>Limited</source>
        <extracomment>games/limited.toml</extracomment>
        <translation>Limited</translation>
    </message>
    <message>
        <source>Forty Thieves on twelve columns of three.</source>
        <extracomment>games/limited.toml</extracomment>
        <translation>Vierzig Räuber auf zwölf Spalten zu drei Karten.</translation>
    </message>
    <message>
        <source>Columns of three empty quickly. Try to hold two gaps before you draw far.</source>
        <extracomment>games/limited.toml</extracomment>
        <translation>Spalten zu drei Karten leeren sich schnell. Versuchen Sie, zwei leere zu haben, bevor Sie viel ziehen.</translation>
    </message>
    <message>
        <source>Streets</source>
        <extracomment>games/streets.toml</extracomment>
        <translation>Streets</translation>
    </message>
    <message>
        <source>Forty Thieves built in red and black.</source>
        <extracomment>games/streets.toml</extracomment>
        <translation>Vierzig Räuber, gebaut in Rot und Schwarz.</translation>
    </message>
    <message>
        <source>Every card has four places to go, so it is easy to build too much. A long run on a low card needs gaps to move again.</source>
        <extracomment>games/streets.toml</extracomment>
        <translation>Jede Karte hat vier mögliche Plätze, da baut man leicht zu viel. Eine lange Folge auf einer niedrigen Karte braucht leere Spalten, um wieder zu ziehen.</translation>
    </message>
    <message>
        <source>Maria</source>
        <extracomment>games/maria.toml</extracomment>
        <translation>Maria</translation>
    </message>
    <message>
        <source>Forty Thieves in red and black, on nine columns.</source>
        <extracomment>games/maria.toml</extracomment>
        <translation>Vierzig Räuber in Rot und Schwarz, auf neun Spalten.</translation>
    </message>
    <message>
        <source>Choose one column to empty and put nothing on it. Let the waste build on the columns that hold kings.</source>
        <extracomment>games/maria.toml</extracomment>
        <translation>Wählen Sie eine Spalte zum Leeren, und legen Sie nichts darauf. Bauen Sie von der Ablage auf Spalten mit Königen.</translation>
    </message>
    <message>
        <source>Number Ten</source>
        <extracomment>games/number-ten.toml</extracomment>
        <translation>Number Ten</translation>
    </message>
    <message>
        <source>Two decks in red and black, with runs that move and two cards hidden in each column.</source>
        <extracomment>games/number-ten.toml</extracomment>
        <translation>Zwei Kartenspiele in Rot und Schwarz, mit beweglichen Folgen und zwei verdeckten Karten je Spalte.</translation>
    </message>
    <message>
        <source>A run moves whole, so take each waste card that fits, unless it lands on a card that is about to go up.</source>
        <extracomment>games/number-ten.toml</extracomment>
        <translation>Eine Folge zieht als Ganzes. Nehmen Sie also jede passende Karte der Ablage, außer sie landet auf einer, die gleich hochgeht.</translation>
    </message>
    <message>
        <source>Rank and File</source>
        <extracomment>games/rank-and-file.toml</extracomment>
        <translation>Rank and File</translation>
    </message>
    <message>
        <source>Give a gap to a run that lies on hidden cards before you give it to the waste. Each card that turns up may open another.</source>
        <extracomment>games/rank-and-file.toml</extracomment>
        <translation>Geben Sie eine leere Spalte eher einer Folge auf verdeckten Karten als der Ablage. Jede aufgedeckte Karte kann eine weitere öffnen.</translation>
    </message>
    <message>
        <source>Dress Parade</source>
        <extracomment>games/rank-and-file.toml</extracomment>
        <translation>Dress Parade</translation>
    </message>
    <message>
        <source>Diplomat</source>
        <extracomment>games/diplomat.toml</extracomment>
        <translation>Diplomat</translation>
    </message>
    <message>
        <source>Eight open columns from two decks, built down in any suit.</source>
        <extracomment>games/diplomat.toml</extracomment>
        <translation>Acht offene Spalten aus zwei Kartenspielen, absteigend in beliebiger Farbe.</translation>
    </message>
    <message>
        <source>Give gaps to kings and queens from the waste. A long run on one soaks up many of the cards to come.</source>
        <extracomment>games/diplomat.toml</extracomment>
        <translation>Geben Sie leere Spalten Königen und Damen von der Ablage. Eine lange Folge darauf nimmt viele der kommenden Karten auf.</translation>
    </message>
    <message>
        <source>Odessa</source>
        <extracomment>games/odessa.toml</extracomment>
        <translation>Odessa</translation>
    </message>
    <message>
        <source>Russian Solitaire with three cards hidden in every column.</source>
        <extracomment>games/odessa.toml</extracomment>
        <translation>Russische Patience mit drei verdeckten Karten in jeder Spalte.</translation>
    </message>
    <message>
        <source>The outer columns have just three cards on their hidden ones. Start there.</source>
        <extracomment>games/odessa.toml</extracomment>
        <translation>In den äußeren Spalten liegen nur drei Karten auf den verdeckten. Beginnen Sie dort.</translation>
    </message>
    <message>
        <source>Australian Patience</source>
        <extracomment>games/australian.toml</extracomment>
        <translation>Australische Patience</translation>
    </message>
    <message>
        <source>Move any card with all that is on it, onto its own suit, and draw from a stock.</source>
        <extracomment>games/australian.toml</extracomment>
        <translation>Ziehen Sie jede Karte samt allem darauf auf ihre eigene Farbe, und dazu gibt es einen Talon.</translation>
    </message>
    <message>
        <source>Keep a gap for a king from the stock. One that stays in the waste blocks every card drawn before it.</source>
        <extracomment>games/australian.toml</extracomment>
        <translation>Halten Sie eine leere Spalte für einen König aus dem Talon frei. Bleibt er auf der Ablage, sperrt er jede vorher gezogene Karte.</translation>
    </message>
    <message>
        <source>Chameleon</source>
        <extracomment>games/chameleon.toml</extracomment>
        <translation>Chamäleon</translation>
    </message>
    <message>
        <source>Play from the reserve before the waste. The columns wrap, so a long run can always go on growing.</source>
        <extracomment>games/chameleon.toml</extracomment>
        <translation>Spielen Sie von der Reserve vor der Ablage. Der König passt aufs Ass, also kann eine lange Folge immer weiterwachsen.</translation>
    </message>
    <message>
        <source>Kansas</source>
        <extracomment>games/chameleon.toml</extracomment>
        <translation>Kansas</translation>
    </message>
    <message>
        <source>3 suits</source>
        <extracomment>games/spider-3.toml</extracomment>
        <translation>3 Farben</translation>
    </message>
    <message>
        <source>Spider, 3 suits</source>
        <extracomment>games/spider-3.toml</extracomment>
        <translation>Spider, 3 Farben</translation>
    </message>
    <message>
        <source>Half of the cards are spades, so that suit is usually the first to be finished. Favour it when you have the choice.</source>
        <extracomment>games/spider-3.toml</extracomment>
        <translation>Die Hälfte der Karten ist Pik, daher wird diese Farbe meist zuerst fertig. Bevorzugen Sie sie, wenn Sie die Wahl haben.</translation>
    </message>
    <message>
        <source>Black Widow</source>
        <extracomment>games/black-widow.toml</extracomment>
        <translation>Schwarze Witwe</translation>
    </message>
    <message>
        <source>Spider with four suits, where a run of mixed suits moves as one.</source>
        <extracomment>games/black-widow.toml</extracomment>
        <translation>Spider mit vier Farben, bei dem auch eine gemischte Folge als Ganzes zieht.</translation>
    </message>
    <message>
        <source>Mixed runs move but never leave. Turn up the hidden cards first, and sort by suit once you have gaps.</source>
        <extracomment>games/black-widow.toml</extracomment>
        <translation>Gemischte Folgen ziehen, werden aber nie abgeräumt. Decken Sie zuerst auf, und sortieren Sie nach Farben, sobald Spalten leer sind.</translation>
    </message>
    <message>
        <source>Scarab</source>
        <extracomment>games/black-widow.toml</extracomment>
        <translation>Skarabäus</translation>
    </message>
    <message>
        <source>Will o&apos; the Wisp</source>
        <extracomment>games/will-o-the-wisp.toml</extracomment>
        <translation>Will o&apos; the Wisp</translation>
    </message>
    <message>
        <source>Spider with one deck, on seven columns of three.</source>
        <extracomment>games/will-o-the-wisp.toml</extracomment>
        <translation>Spider mit einem Kartenspiel, auf sieben Spalten zu drei Karten.</translation>
    </message>
    <message>
        <source>Only two cards hide in each column. Spend your moves on one column, to have a gap before the first deal.</source>
        <extracomment>games/will-o-the-wisp.toml</extracomment>
        <translation>In jeder Spalte sind nur zwei Karten verdeckt. Konzentrieren Sie sich auf eine, um sie vor dem ersten Geben zu leeren.</translation>
    </message>
    <message>
        <source>Mrs. Mop</source>
        <extracomment>games/mrs-mop.toml</extracomment>
        <translation>Mrs. Mop</translation>
    </message>
    <message>
        <source>Spider with all 104 cards in view from the start, and no stock.</source>
        <extracomment>games/mrs-mop.toml</extracomment>
        <translation>Spider mit allen 104 Karten von Anfang an offen, ohne Talon.</translation>
    </message>
    <message>
        <source>Nothing is hidden, so do not make a move until you can see it lead to a gap.</source>
        <extracomment>games/mrs-mop.toml</extracomment>
        <translation>Nichts ist verdeckt. Ziehen Sie also erst, wenn Sie sehen, dass es zu einer leeren Spalte führt.</translation>
    </message>
    <message>
        <source>Wasp</source>
        <extracomment>games/wasp.toml</extracomment>
        <translation>Wespe</translation>
    </message>
    <message>
        <source>Scorpion, but any card fills a gap.</source>
        <extracomment>games/wasp.toml</extracomment>
        <translation>Skorpion, aber jede Karte darf in eine leere Spalte.</translation>
    </message>
    <message>
        <source>To free a face-up card, move all that lies on it into a gap. Choose cards that can soon move on, so that you get the gap back.</source>
        <extracomment>games/wasp.toml</extracomment>
        <translation>Um eine offene Karte freizulegen, ziehen Sie alles darauf in eine leere Spalte. Wählen Sie Karten, die bald weiterkönnen, damit sie wieder leer wird.</translation>
    </message>
    <message>
        <source>King Albert</source>
        <extracomment>games/king-albert.toml</extracomment>
        <translation>König Albert</translation>
    </message>
    <message>
        <source>Nine open columns in red and black, and seven spare cards that are always free.</source>
        <extracomment>games/king-albert.toml</extracomment>
        <translation>Neun offene Spalten in Rot und Schwarz, und sieben Reservekarten, die immer frei sind.</translation>
    </message>
    <message>
        <source>A reserve card blocks nothing where it lies. Play it only as a link that frees something else.</source>
        <extracomment>games/king-albert.toml</extracomment>
        <translation>Eine Reservekarte blockiert nichts, wo sie liegt. Spielen Sie sie nur als Bindeglied, das etwas anderes freigibt.</translation>
    </message>
    <message>
        <source>Raglan</source>
        <extracomment>games/raglan.toml</extracomment>
        <translation>Raglan</translation>
    </message>
    <message>
        <source>King Albert with shorter columns, and the aces already up.</source>
        <extracomment>games/raglan.toml</extracomment>
        <translation>König Albert mit kürzeren Spalten, und die Asse liegen schon oben.</translation>
    </message>
    <message>
        <source>Empty the short columns at the left first. With two gaps, runs of four can move.</source>
        <extracomment>games/raglan.toml</extracomment>
        <translation>Leeren Sie zuerst die kurzen Spalten links. Mit zwei leeren ziehen Folgen aus vier Karten.</translation>
    </message>
    <message>
        <source>Flower Garden</source>
        <extracomment>games/flower-garden.toml</extracomment>
        <translation>Blumengarten</translation>
    </message>
    <message>
        <source>Six columns built in any suit, and a bouquet of sixteen cards that are all free.</source>
        <extracomment>games/flower-garden.toml</extracomment>
        <translation>Sechs Spalten in beliebiger Farbe, und ein Strauß aus sechzehn Karten, die alle frei sind.</translation>
    </message>
    <message>
        <source>The bouquet never blocks anything. Take a card from it only as a step that helps to empty a column.</source>
        <extracomment>games/flower-garden.toml</extracomment>
        <translation>Der Strauß blockiert nie etwas. Nehmen Sie eine Karte daraus nur als Schritt, der eine Spalte leeren hilft.</translation>
    </message>
    <message>
        <source>The Bouquet</source>
        <extracomment>games/flower-garden.toml</extracomment>
        <translation>Der Blumenstrauß</translation>
    </message>
    <message>
        <source>Northwest Territory</source>
        <extracomment>games/northwest-territory.toml</extracomment>
        <translation>Northwest Territory</translation>
    </message>
    <message>
        <source>Klondike on eight columns, with sixteen free cards in place of the stock.</source>
        <extracomment>games/northwest-territory.toml</extracomment>
        <translation>Klondike auf acht Spalten, mit sechzehn freien Karten statt des Talons.</translation>
    </message>
    <message>
        <source>Leave a card in its reserve until it helps to turn up a hidden one. There it blocks nothing, and it can never go back.</source>
        <extracomment>games/northwest-territory.toml</extracomment>
        <translation>Lassen Sie eine Karte in ihrer Reserve, bis sie beim Aufdecken hilft. Dort blockiert sie nichts, und zurück kann sie nie.</translation>
    </message>
    <message>
        <source>Fortune&apos;s Favor</source>
        <extracomment>games/fortunes-favor.toml</extracomment>
        <translation>Fortune&apos;s Favor</translation>
    </message>
    <message>
        <source>Twelve columns built in suit, which refill themselves. Almost always won.</source>
        <extracomment>games/fortunes-favor.toml</extracomment>
        <translation>Zwölf Spalten in einer Farbe gebaut, die sich selbst auffüllen. Wird fast immer gewonnen.</translation>
    </message>
    <message>
        <source>Each join of two single cards empties a column, and that takes a card off the waste. Save one for when the waste holds a low card.</source>
        <extracomment>games/fortunes-favor.toml</extracomment>
        <translation>Wer zwei einzelne Karten verbindet, leert eine Spalte, und das holt eine Karte von der Ablage. Heben Sie sich das auf, bis dort eine niedrige liegt.</translation>
    </message>
    <message>
        <source>Congress</source>
        <extracomment>games/congress.toml</extracomment>
        <translation>Kongress</translation>
    </message>
    <message>
        <source>Two decks on eight columns that refill from the waste, one card at a time.</source>
        <extracomment>games/congress.toml</extracomment>
        <translation>Zwei Kartenspiele auf acht Spalten, die sich von der Ablage auffüllen, Karte für Karte.</translation>
    </message>
    <message>
        <source>Before you empty a column, draw until a king or a queen tops the waste. It falls into the gap and can carry a long run.</source>
        <extracomment>games/congress.toml</extracomment>
        <translation>Ziehen Sie vor dem Leeren einer Spalte, bis ein König oder eine Dame oben auf der Ablage liegt. Die Karte fällt in die Spalte und kann eine lange Folge tragen.</translation>
    </message>
    <message>
        <source>President&apos;s Cabinet</source>
        <extracomment>games/congress.toml</extracomment>
        <translation>President&apos;s Cabinet</translation>
    </message>
    <message>
        <source>Carpet</source>
        <extracomment>games/carpet.toml</extracomment>
        <translation>Teppich</translation>
    </message>
    <message>
        <source>Twenty cards lie free, and each gap refills. Nothing is built.</source>
        <extracomment>games/carpet.toml</extracomment>
        <translation>Zwanzig Karten liegen frei, und jede Lücke füllt sich wieder. Gebaut wird nichts.</translation>
    </message>
    <message>
        <source>A gap takes the top card of the waste. If that is a high card, draw on before you make the gap: kings and queens clog the carpet.</source>
        <extracomment>games/carpet.toml</extracomment>
        <translation>Eine Lücke nimmt die oberste Karte der Ablage. Ist die hoch, ziehen Sie erst weiter: Könige und Damen verstopfen den Teppich.</translation>
    </message>
    <message>
        <source>Agnes Sorel</source>
        <extracomment>games/agnes-sorel.toml</extracomment>
        <translation>Agnes Sorel</translation>
    </message>
    <message>
        <source>Seven open columns built in one colour, with rows dealt on top. Seldom won.</source>
        <extracomment>games/agnes-sorel.toml</extracomment>
        <translation>Sieben offene Spalten, Rot auf Rot und Schwarz auf Schwarz, mit Reihen obendrauf. Wird selten gewonnen.</translation>
    </message>
    <message>
        <source>You cannot fill a gap, but the next row does, with a card that covers nothing. So empty every column that you can before you deal.</source>
        <extracomment>games/agnes-sorel.toml</extracomment>
        <translation>Eine leere Spalte können Sie nicht füllen, aber die nächste Reihe tut es, mit einer Karte, die nichts bedeckt. Leeren Sie also vor dem Geben so viele wie möglich.</translation>
    </message>
    <message>
        <source>Agnes</source>
        <extracomment>games/agnes-sorel.toml</extracomment>
        <translation>Agnes</translation>
    </message>
    <message>
        <source>Agnes Bernauer</source>
        <extracomment>games/agnes-bernauer.toml</extracomment>
        <translation>Agnes Bernauer</translation>
    </message>
    <message>
        <source>Open columns in red and black, and a stock that deals onto seven reserves.</source>
        <extracomment>games/agnes-bernauer.toml</extracomment>
        <translation>Offene Spalten in Rot und Schwarz, und ein Talon, der auf sieben Reserven gibt.</translation>
    </message>
    <message>
        <source>Play what you can from the reserves before each deal. Low cards matter most, as the next row buries them.</source>
        <extracomment>games/agnes-bernauer.toml</extracomment>
        <translation>Spielen Sie vor jedem Geben aus den Reserven, was geht. Niedrige Karten zählen am meisten, denn die nächste Reihe begräbt sie.</translation>
    </message>
    <message>
        <source>Penguin</source>
        <extracomment>games/penguin.toml</extracomment>
        <translation>Pinguin</translation>
    </message>
    <message>
        <source>Seven cells and runs in suit, with foundations that start at any rank.</source>
        <extracomment>games/penguin.toml</extracomment>
        <translation>Sieben Zellen und Folgen in einer Farbe, mit Zielstapeln, die bei jedem Wert beginnen können.</translation>
    </message>
    <message>
        <source>The first column hides the card that starts the fourth foundation. Dig it out early, and you gain a gap too.</source>
        <extracomment>games/penguin.toml</extracomment>
        <translation>Die erste Spalte birgt die Karte, die den vierten Zielstapel beginnt. Graben Sie sie früh aus, dann gewinnen Sie auch eine leere Spalte.</translation>
    </message>
    <message>
        <source>Beak and Flipper</source>
        <extracomment>games/penguin.toml</extracomment>
        <translation>Beak and Flipper</translation>
    </message>
    <message>
        <source>American Toad</source>
        <extracomment>games/american-toad.toml</extracomment>
        <translation>American Toad</translation>
    </message>
    <message>
        <source>Canfield with two decks, built in suit, with a reserve of twenty.</source>
        <extracomment>games/american-toad.toml</extracomment>
        <translation>Canfield mit zwei Kartenspielen, in einer Farbe gebaut, mit einer Reserve von zwanzig.</translation>
    </message>
    <message>
        <source>Move a whole column onto another whenever you can. Each gap takes a card off the reserve.</source>
        <extracomment>games/american-toad.toml</extracomment>
        <translation>Ziehen Sie eine ganze Spalte auf eine andere, wann immer es geht. Jede leere Spalte holt eine Karte aus der Reserve.</translation>
    </message>
    <message>
        <source>Eagle Wing</source>
        <extracomment>games/eagle-wing.toml</extracomment>
        <translation>Adlerflügel</translation>
    </message>
    <message>
        <source>Eight piles of at most three, fed by thirteen cards that lie face down.</source>
        <extracomment>games/eagle-wing.toml</extracomment>
        <translation>Acht Stapel zu höchstens drei Karten, gespeist von dreizehn verdeckten.</translation>
    </message>
    <message>
        <source>Only a gap brings a card out of the reserve. While it lasts, join the single cards in the columns before you build from the waste.</source>
        <extracomment>games/eagle-wing.toml</extracomment>
        <translation>Nur eine leere Spalte holt eine Karte aus der Reserve. Solange sie reicht, verbinden Sie einzelne Karten der Spalten, bevor Sie von der Ablage bauen.</translation>
    </message>
    <message>
        <source>Thirteen Down</source>
        <extracomment>games/eagle-wing.toml</extracomment>
        <translation>Thirteen Down</translation>
    </message>
    <message>
        <source>Putt Putt</source>
        <extracomment>games/putt-putt.toml</extracomment>
        <translation>Putt Putt</translation>
    </message>
    <message>
        <source>A kinder Golf: king and ace are neighbours.</source>
        <extracomment>games/putt-putt.toml</extracomment>
        <translation>Ein milderes Golf: König und Ass sind Nachbarn.</translation>
    </message>
    <message>
        <source>Before you draw, try each free card as the start of a chain. Take the chain that shortens the longest columns.</source>
        <extracomment>games/putt-putt.toml</extracomment>
        <translation>Probieren Sie vor dem Ziehen jede freie Karte als Anfang einer Kette. Nehmen Sie die Kette, die die längsten Spalten kürzt.</translation>
    </message>
    <message>
        <source>Relaxed Golf</source>
        <extracomment>games/putt-putt.toml</extracomment>
        <translation>Relaxed Golf</translation>
    </message>
    <message>
        <source>Escalator</source>
        <extracomment>games/escalator.toml</extracomment>
        <translation>Rolltreppe</translation>
    </message>
    <message>
        <source>Clear an open pyramid, one rank up or down.</source>
        <extracomment>games/escalator.toml</extracomment>
        <translation>Räumen Sie eine offene Pyramide ab, einen Wert auf- oder abwärts.</translation>
    </message>
    <message>
        <source>Read the pyramid from the top. The last cards must follow one another or a draw, so save the ranks that they need.</source>
        <extracomment>games/escalator.toml</extracomment>
        <translation>Lesen Sie die Pyramide von oben. Die letzten Karten müssen aufeinander oder auf eine gezogene folgen: Sparen Sie die nötigen Werte auf.</translation>
    </message>
    <message>
        <source>Elevator</source>
        <extracomment>games/elevator.toml</extracomment>
        <translation>Aufzug</translation>
    </message>
    <message>
        <source>Escalator with the pyramid face down.</source>
        <extracomment>games/elevator.toml</extracomment>
        <translation>Rolltreppe mit verdeckter Pyramide.</translation>
    </message>
    <message>
        <source>Take neighbouring cards where you can: two side by side turn up a third.</source>
        <extracomment>games/elevator.toml</extracomment>
        <translation>Nehmen Sie möglichst benachbarte Karten: Zwei nebeneinander decken eine dritte auf.</translation>
    </message>
    <message>
        <source>All in a Row</source>
        <extracomment>games/all-in-a-row.toml</extracomment>
        <translation>All in a Row</translation>
    </message>
    <message>
        <source>Play thirteen open columns onto one pile, a rank up or down. You choose the first card.</source>
        <extracomment>games/all-in-a-row.toml</extracomment>
        <translation>Spielen Sie dreizehn offene Spalten auf einen Stapel, einen Wert auf oder ab. Die erste Karte wählen Sie.</translation>
    </message>
    <message>
        <source>Begin with a rank that lies at the end of several columns, and keep circling the ranks in one direction.</source>
        <extracomment>games/all-in-a-row.toml</extracomment>
        <translation>Beginnen Sie mit einem Wert, der am Ende mehrerer Spalten liegt, und kreisen Sie in einer Richtung durch die Werte.</translation>
    </message>
    <message>
        <source>Worm Hole</source>
        <extracomment>games/worm-hole.toml</extracomment>
        <translation>Wurmloch</translation>
    </message>
    <message>
        <source>Black Hole with one free cell.</source>
        <extracomment>games/worm-hole.toml</extracomment>
        <translation>Schwarzes Loch mit einer freien Zelle.</translation>
    </message>
    <message>
        <source>Put a card in the cell only if its rank comes round soon. While it is full you are playing Black Hole.</source>
        <extracomment>games/worm-hole.toml</extracomment>
        <translation>Legen Sie eine Karte nur in die Zelle, wenn ihr Wert bald an die Reihe kommt. Solange sie voll ist, spielen Sie Schwarzes Loch.</translation>
    </message>
    <message>
        <source>Tut&apos;s Tomb</source>
        <extracomment>games/tuts-tomb.toml</extracomment>
        <translation>Tut&apos;s Tomb</translation>
    </message>
    <message>
        <source>King Tut</source>
        <extracomment>games/tuts-tomb.toml</extracomment>
        <translation>King Tut</translation>
    </message>
    <message>
        <source>Giza</source>
        <extracomment>games/giza.toml</extracomment>
        <translation>Gizeh</translation>
    </message>
    <message>
        <source>Pyramid with no stock: the other cards lie open in eight reserves.</source>
        <extracomment>games/giza.toml</extracomment>
        <translation>Pyramide ohne Talon: Die übrigen Karten liegen offen in acht Reserven.</translation>
    </message>
    <message>
        <source>Every card must find a partner. Where one lies over its partner, pair it with another first.</source>
        <extracomment>games/giza.toml</extracomment>
        <translation>Jede Karte muss einen Partner finden. Liegt eine über ihrem Partner, paaren Sie sie zuerst mit einem anderen.</translation>
    </message>
    <message>
        <source>Baroness</source>
        <extracomment>games/baroness.toml</extracomment>
        <translation>Baronin</translation>
    </message>
    <message>
        <source>Pair cards that add to 13 while rows are dealt onto five piles.</source>
        <extracomment>games/baroness.toml</extracomment>
        <translation>Paaren Sie Karten, die 13 ergeben, während Reihen auf fünf Stapel gegeben werden.</translation>
    </message>
    <message>
        <source>Take a pair from the longest piles, and use each gap to split a card from a partner that lies beneath it.</source>
        <extracomment>games/baroness.toml</extracomment>
        <translation>Nehmen Sie Paare von den längsten Stapeln, und trennen Sie mit jedem leeren Platz eine Karte von einem Partner unter ihr.</translation>
    </message>
    <message>
        <source>Five Piles</source>
        <extracomment>games/baroness.toml</extracomment>
        <translation>Five Piles</translation>
    </message>
    <message>
        <source>Fourteen</source>
        <extracomment>games/fourteen.toml</extracomment>
        <translation>Vierzehn</translation>
    </message>
    <message>
        <source>Clear twelve open columns in pairs that add to 14.</source>
        <extracomment>games/fourteen.toml</extracomment>
        <translation>Räumen Sie zwölf offene Spalten in Paaren ab, die 14 ergeben.</translation>
    </message>
    <message>
        <source>Two partners in one column cannot pair with each other. Find such columns first, and save a partner for the upper card.</source>
        <extracomment>games/fourteen.toml</extracomment>
        <translation>Zwei Partner in einer Spalte können kein Paar bilden. Suchen Sie solche Spalten zuerst, und sparen Sie einen Partner für die obere Karte auf.</translation>
    </message>
    <message>
        <source>Fourteen Out</source>
        <extracomment>games/fourteen.toml</extracomment>
        <translation>Fourteen Out</translation>
    </message>
    <message>
        <source>Sir Tommy</source>
        <extracomment>games/sir-tommy.toml</extracomment>
        <translation>Sir Tommy</translation>
    </message>
    <message>
        <source>Unusual foundations</source>
        <extracomment>games/sir-tommy.toml, games/calculation.toml, games/grandfathers-clock.toml, games/sultan.toml, games/osmosis.toml, games/peek.toml, games/clock.toml</extracomment>
        <translation>Besondere Zielstapel</translation>
    </message>
    <message>
        <source>Park each card on one of four piles, and build from ace to king in any suit.</source>
        <extracomment>games/sir-tommy.toml</extracomment>
        <translation>Parken Sie jede Karte auf einem von vier Stapeln, und bauen Sie vom Ass zum König in beliebiger Farbe.</translation>
    </message>
    <message>
        <source>Keep one pile for kings and queens. Elsewhere, try to lay each card on a higher one.</source>
        <extracomment>games/sir-tommy.toml</extracomment>
        <translation>Halten Sie einen Stapel für Könige und Damen frei. Legen Sie sonst jede Karte möglichst auf eine höhere.</translation>
    </message>
    <message>
        <source>Numerica</source>
        <extracomment>games/sir-tommy.toml</extracomment>
        <translation>Numerica</translation>
    </message>
    <message>
        <source>Calculation</source>
        <extracomment>games/calculation.toml</extracomment>
        <translation>Kalkulation</translation>
    </message>
    <message>
        <source>Four foundations that count by ones, twos, threes and fours.</source>
        <extracomment>games/calculation.toml</extracomment>
        <translation>Vier Zielstapel, die in Einer-, Zweier-, Dreier- und Viererschritten zählen.</translation>
    </message>
    <message>
        <source>Every foundation ends with a king, so keep one pile for kings. On the others, lay cards in the reverse of the order that a foundation needs.</source>
        <extracomment>games/calculation.toml</extracomment>
        <translation>Jeder Zielstapel endet mit einem König, also halten Sie einen Stapel für Könige frei. Legen Sie auf die anderen die Karten umgekehrt zu der Reihenfolge, die ein Zielstapel braucht.</translation>
    </message>
    <message>
        <source>Broken Intervals</source>
        <extracomment>games/calculation.toml</extracomment>
        <translation>Broken Intervals</translation>
    </message>
    <message>
        <source>Bristol</source>
        <extracomment>games/bristol.toml</extracomment>
        <translation>Bristol</translation>
    </message>
    <message>
        <source>Eight fans and three reserves, with foundations that ignore suit.</source>
        <extracomment>games/bristol.toml</extracomment>
        <translation>Acht Fächer und drei Reserven, mit Zielstapeln, denen die Farbe egal ist.</translation>
    </message>
    <message>
        <source>A fan that is emptied is lost. Leave a high card in it, as a place for cards from the reserves.</source>
        <extracomment>games/bristol.toml</extracomment>
        <translation>Ein geleerter Fächer ist verloren. Lassen Sie eine hohe Karte darin, als Platz für Karten aus den Reserven.</translation>
    </message>
    <message>
        <source>Bisley</source>
        <extracomment>games/bisley.toml</extracomment>
        <translation>Bisley</translation>
    </message>
    <message>
        <source>Each suit is built up from its ace and down from its king, until the two meet.</source>
        <extracomment>games/bisley.toml</extracomment>
        <translation>Jede Farbe wird vom Ass aufwärts und vom König abwärts gebaut, bis sich beide treffen.</translation>
    </message>
    <message>
        <source>Free the kings early. With both ends of a suit open, far more cards can leave.</source>
        <extracomment>games/bisley.toml</extracomment>
        <translation>Befreien Sie die Könige früh. Sind beide Enden einer Farbe offen, können viel mehr Karten gehen.</translation>
    </message>
    <message>
        <source>Grandfather&apos;s Clock</source>
        <extracomment>games/grandfathers-clock.toml</extracomment>
        <translation>Großvaters Uhr</translation>
    </message>
    <message>
        <source>Build twelve foundations in a ring until each shows its hour.</source>
        <extracomment>games/grandfathers-clock.toml</extracomment>
        <translation>Bauen Sie zwölf Zielstapel im Kreis, bis jeder seine Stunde zeigt.</translation>
    </message>
    <message>
        <source>Each card has just one foundation to go to. Send up all that fits, and empty a column before you dig deep.</source>
        <extracomment>games/grandfathers-clock.toml</extracomment>
        <translation>Jede Karte hat nur einen Zielstapel. Legen Sie alles hoch, was passt, und leeren Sie eine Spalte, bevor Sie tief graben.</translation>
    </message>
    <message>
        <source>Sultan</source>
        <extracomment>games/sultan.toml</extracomment>
        <translation>Sultan</translation>
    </message>
    <message>
        <source>A gap takes the top card of the waste. Wait to make one until that is a low card, or queens and jacks will clog the eight places.</source>
        <extracomment>games/sultan.toml</extracomment>
        <translation>Eine Lücke nimmt die oberste Karte der Ablage. Warten Sie, bis die niedrig ist, sonst verstopfen Damen und Buben die acht Plätze.</translation>
    </message>
    <message>
        <source>Emperor of Germany</source>
        <extracomment>games/sultan.toml</extracomment>
        <translation>Emperor of Germany</translation>
    </message>
    <message>
        <source>Osmosis</source>
        <extracomment>games/osmosis.toml</extracomment>
        <translation>Osmose</translation>
    </message>
    <message>
        <source>Cards go up in any order, but each suit takes only the ranks that the one before it has.</source>
        <extracomment>games/osmosis.toml</extracomment>
        <translation>Karten gehen in beliebiger Reihenfolge hoch, aber jede Farbe nimmt nur Werte, die die vorige schon hat.</translation>
    </message>
    <message>
        <source>Treasure Trove</source>
        <extracomment>games/osmosis.toml</extracomment>
        <translation>Treasure Trove</translation>
    </message>
    <message>
        <source>Peek</source>
        <extracomment>games/peek.toml</extracomment>
        <translation>Peek</translation>
    </message>
    <message>
        <source>Osmosis with its four piles face up.</source>
        <extracomment>games/peek.toml</extracomment>
        <translation>Osmose mit vier offenen Stapeln.</translation>
    </message>
    <message>
        <source>Choose the order of the suits by the piles. A suit that lies on top should start before the suits that it covers.</source>
        <extracomment>games/peek.toml</extracomment>
        <translation>Wählen Sie die Reihenfolge der Farben nach den Stapeln. Eine Farbe, die oben liegt, sollte vor denen beginnen, die sie bedeckt.</translation>
    </message>
    <message>
        <source>Citadel</source>
        <extracomment>games/citadel.toml</extracomment>
        <translation>Zitadelle</translation>
    </message>
    <message>
        <source>Beleaguered Castle, but cards that fit go up during the deal.</source>
        <extracomment>games/citadel.toml</extracomment>
        <translation>Belagerte Burg, aber passende Karten gehen schon beim Geben hoch.</translation>
    </message>
    <message>
        <source>The deal often leaves some columns short. Empty the shortest first: a gap is the only room that you get.</source>
        <extracomment>games/citadel.toml</extracomment>
        <translation>Nach dem Geben sind oft einige Spalten kurz. Leeren Sie die kürzeste zuerst: Mehr Raum als eine leere Spalte gibt es nicht.</translation>
    </message>
    <message>
        <source>Under Siege</source>
        <extracomment>games/citadel.toml</extracomment>
        <translation>Under Siege</translation>
    </message>
    <message>
        <source>Exiled Kings</source>
        <extracomment>games/exiled-kings.toml</extracomment>
        <translation>Exiled Kings</translation>
    </message>
    <message>
        <source>Citadel, one card at a time, and only a king fills a gap.</source>
        <extracomment>games/exiled-kings.toml</extracomment>
        <translation>Zitadelle, Karte für Karte, und nur ein König füllt eine leere Spalte.</translation>
    </message>
    <message>
        <source>Do not empty a column unless a king is ready. Its last card can still hold others.</source>
        <extracomment>games/exiled-kings.toml</extracomment>
        <translation>Leeren Sie eine Spalte nur, wenn ein König bereit ist. Ihre letzte Karte kann noch andere tragen.</translation>
    </message>
    <message>
        <source>Athena</source>
        <extracomment>games/athena.toml</extracomment>
        <translation>Athene</translation>
    </message>
    <message>
        <source>Klondike on seven columns of four, with every other card face up.</source>
        <extracomment>games/athena.toml</extracomment>
        <translation>Klondike auf sieben Spalten zu vier Karten, von denen jede zweite offen liegt.</translation>
    </message>
    <message>
        <source>You can see the second card of each column. Dig first where that is an ace, or a card with a place to go.</source>
        <extracomment>games/athena.toml</extracomment>
        <translation>Sie sehen die zweite Karte jeder Spalte. Graben Sie zuerst dort, wo das ein Ass ist oder eine Karte, die einen Platz hat.</translation>
    </message>
    <message>
        <source>Cruel</source>
        <extracomment>games/cruel.toml</extracomment>
        <translation>Cruel</translation>
    </message>
    <message>
        <source>Twelve piles built in suit, and redeals that keep the order of the cards.</source>
        <extracomment>games/cruel.toml</extracomment>
        <translation>Zwölf Stapel in einer Farbe gebaut, und Neugeben, das die Reihenfolge der Karten behält.</translation>
    </message>
    <message>
        <source>A redeal changes nothing to the left of the first pile that does not hold four cards. Play at the right first, and redeal after each move to see what it brings.</source>
        <extracomment>games/cruel.toml</extracomment>
        <translation>Neugeben ändert nichts links vom ersten Stapel, der nicht vier Karten hat. Spielen Sie zuerst rechts, und geben Sie nach jedem Zug neu, um zu sehen, was es bringt.</translation>
    </message>
    <message>
        <source>La Belle Lucie</source>
        <extracomment>games/la-belle-lucie.toml</extracomment>
        <translation>Die schöne Lucie</translation>
    </message>
    <message>
        <source>Eighteen fans built in suit, with two shuffles to help.</source>
        <extracomment>games/la-belle-lucie.toml</extracomment>
        <translation>Achtzehn Fächer in einer Farbe gebaut, und zweimal Mischen als Hilfe.</translation>
    </message>
    <message>
        <source>A redeal undoes all building, so before one only the foundations count. Make every move that sends a card up.</source>
        <extracomment>games/la-belle-lucie.toml</extracomment>
        <translation>Neugeben löst alles Gebaute auf, also zählen davor nur die Zielstapel. Machen Sie jeden Zug, der eine Karte hochbringt.</translation>
    </message>
    <message>
        <source>Midnight Oil</source>
        <extracomment>games/la-belle-lucie.toml</extracomment>
        <translation>Midnight Oil</translation>
    </message>
    <message>
        <source>Grandfather</source>
        <extracomment>games/grandfather.toml</extracomment>
        <translation>Großvater</translation>
    </message>
    <message>
        <source>Russian Solitaire dealt in a zigzag, with two redeals.</source>
        <extracomment>games/grandfather.toml</extracomment>
        <translation>Russische Patience, im Zickzack gegeben, mit zweimal Neugeben.</translation>
    </message>
    <message>
        <source>Send up every card that you can before a redeal. The fewer that are left, the fewer lie on the hidden ones.</source>
        <extracomment>games/grandfather.toml</extracomment>
        <translation>Legen Sie vor dem Neugeben alles hoch, was geht. Je weniger Karten übrig sind, desto weniger liegen auf den verdeckten.</translation>
    </message>
    <message>
        <source>Crescent</source>
        <extracomment>games/crescent.toml</extracomment>
        <translation>Halbmond</translation>
    </message>
    <message>
        <source>Sixteen piles in an arc, with foundations up from the aces and down from the kings.</source>
        <extracomment>games/crescent.toml</extracomment>
        <translation>Sechzehn Stapel im Bogen, mit Zielstapeln aufwärts von den Assen und abwärts von den Königen.</translation>
    </message>
    <message>
        <source>When the two foundations of a suit meet, cards can cross between them. Shift the meeting point to the card that you want to play.</source>
        <extracomment>games/crescent.toml</extracomment>
        <translation>Treffen sich die zwei Zielstapel einer Farbe, können Karten zwischen ihnen wechseln. Verschieben Sie den Treffpunkt zu der Karte, die Sie spielen wollen.</translation>
    </message>
    <message>
        <source>Miss Milligan</source>
        <extracomment>games/miss-milligan.toml</extracomment>
        <translation>Miss Milligan</translation>
    </message>
    <message>
        <source>Two decks dealt row by row, and a pocket that lifts a run once the stock is gone.</source>
        <extracomment>games/miss-milligan.toml</extracomment>
        <translation>Zwei Kartenspiele, Reihe um Reihe gegeben, und eine Tasche, die eine Folge aufnimmt, sobald der Talon leer ist.</translation>
    </message>
    <message>
        <source>Use the pocket only when you can see how its cards will come back. While it is full, it is no help.</source>
        <extracomment>games/miss-milligan.toml</extracomment>
        <translation>Nutzen Sie die Tasche nur, wenn Sie sehen, wie ihre Karten zurückkommen. Solange sie voll ist, hilft sie nicht.</translation>
    </message>
    <message>
        <source>Monte Carlo</source>
        <extracomment>games/monte-carlo.toml</extracomment>
        <translation>Monte Carlo</translation>
    </message>
    <message>
        <source>Grid games</source>
        <extracomment>games/monte-carlo.toml, games/accordion.toml, games/montana.toml, games/mod3.toml</extracomment>
        <translation>Rasterspiele</translation>
    </message>
    <message>
        <source>Remove pairs that touch in a square of 25, and close up the gaps.</source>
        <extracomment>games/monte-carlo.toml</extracomment>
        <translation>Entfernen Sie Paare, die sich in einem Quadrat aus 25 Karten berühren, und schließen Sie die Lücken.</translation>
    </message>
    <message>
        <source>Before you close up, count the cards between two of a rank. With four between them, one will lie right above the other.</source>
        <extracomment>games/monte-carlo.toml</extracomment>
        <translation>Zählen Sie vor dem Aufrücken die Karten zwischen zwei gleichen Werten. Sind es vier, liegt danach eine genau über der anderen.</translation>
    </message>
    <message>
        <source>Quilt</source>
        <extracomment>games/monte-carlo.toml</extracomment>
        <translation>Quilt</translation>
    </message>
    <message>
        <source>Accordion</source>
        <extracomment>games/accordion.toml</extracomment>
        <translation>Akkordeon</translation>
    </message>
    <message>
        <source>Squeeze a line of 52 cards into one, by matching suit or rank.</source>
        <extracomment>games/accordion.toml</extracomment>
        <translation>Schieben Sie eine Reihe von 52 Karten zu einer zusammen, nach Farbe oder Wert.</translation>
    </message>
    <message>
        <source>Choose a rank with three or four cards near the end of the line. Keep them there, and use them to sweep up the rest.</source>
        <extracomment>games/accordion.toml</extracomment>
        <translation>Wählen Sie einen Wert, von dem drei oder vier Karten nahe am Ende der Reihe liegen. Halten Sie sie dort, und räumen Sie mit ihnen den Rest ab.</translation>
    </message>
    <message>
        <source>Idle Year</source>
        <extracomment>games/accordion.toml</extracomment>
        <translation>Idle Year</translation>
    </message>
    <message>
        <source>Montana</source>
        <extracomment>games/montana.toml</extracomment>
        <translation>Montana</translation>
    </message>
    <message>
        <source>Sort four rows into suits by moving cards into the gaps.</source>
        <extracomment>games/montana.toml</extracomment>
        <translation>Ordnen Sie vier Reihen nach Farben, indem Sie Karten in die Lücken ziehen.</translation>
    </message>
    <message>
        <source>A gap after a king is dead. Before each move, see which card the new gap will follow.</source>
        <extracomment>games/montana.toml</extracomment>
        <translation>Eine Lücke nach einem König ist tot. Prüfen Sie vor jedem Zug, auf welche Karte die neue Lücke folgt.</translation>
    </message>
    <message>
        <source>Gaps</source>
        <extracomment>games/montana.toml</extracomment>
        <translation>Lücken</translation>
    </message>
    <message>
        <source>Mod3</source>
        <extracomment>games/mod3.toml</extracomment>
        <translation>Mod3</translation>
    </message>
    <message>
        <source>Build three rows by threes: from the twos, the threes and the fours.</source>
        <extracomment>games/mod3.toml</extracomment>
        <translation>Bauen Sie drei Reihen in Dreierschritten: von den Zweien, den Dreien und den Vieren.</translation>
    </message>
    <message>
        <source>Give an empty place to a card whose move opens another. Clear the bottom row as far as you can before each deal.</source>
        <extracomment>games/mod3.toml</extracomment>
        <translation>Geben Sie einen leeren Platz einer Karte, deren Zug einen weiteren öffnet. Räumen Sie die unterste Reihe vor jedem Geben so weit wie möglich.</translation>
    </message>
    <message>
        <source>Picture Gallery</source>
        <extracomment>games/mod3.toml</extracomment>
        <translation>Bildergalerie</translation>
    </message>
    <message>
        <source>Clock</source>
        <extracomment>games/clock.toml</extracomment>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>Turn cards round the clock face. There is nothing to choose, and one deal in 13 is won.</source>
        <extracomment>games/clock.toml</extracomment>
        <translation>Decken Sie Karten rund ums Zifferblatt auf. Zu wählen gibt es nichts, und eine von 13 Partien geht auf.</translation>
    </message>
    <message>
        <source>The game ends at the fourth king. You win only if it is the very last card to turn up.</source>
        <extracomment>games/clock.toml</extracomment>
        <translation>Die Partie endet mit dem vierten König. Sie gewinnen nur, wenn er als allerletzte Karte aufgedeckt wird.</translation>
    </message>
    <message>
        <source>Sundial</source>
        <extracomment>games/clock.toml</extracomment>
        <translation>Sonnenuhr</translation>
    </message>
    <message>
        <source>Travellers</source>
        <extracomment>games/clock.toml</extracomment>
        <translation>Travellers</translation>
    </message>
    <message>
        <source>Leaving cards face down</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Karten verdeckt gelassen</translation>
    </message>
    <message>
        <source>Using the stock badly</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Talon schlecht genutzt</translation>
    </message>
    <message>
        <source>Taking a card&apos;s only place</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Einzigen Platz einer Karte verbaut</translation>
    </message>
    <message>
        <source>Going without an empty column</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Auf eine leere Spalte verzichtet</translation>
    </message>
    <message>
        <source>Filling cells</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Zellen gefüllt</translation>
    </message>
    <message>
        <source>Leaving needed cards buried</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Nötige Karten nicht freigelegt</translation>
    </message>
    <message>
        <source>Mixing suits</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Farben gemischt</translation>
    </message>
    <message>
        <source>Cutting a chain short</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Kette zu früh beendet</translation>
    </message>
    <message>
        <source>Using up a partner</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Partnerkarte verbraucht</translation>
    </message>
    <message>
        <source>Other mistakes</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Andere Fehler</translation>
    </message>
    <message>
        <source>Tricky</source>
        <extracomment>exercises/challenges.py</extracomment>
        <translation>Knifflig</translation>
    </message>
    <message>
        <source>Expert</source>
        <extracomment>exercises/challenges.py</extracomment>
        <translation>Experte</translation>
    </message>
    <message>
        <source>The game is over, short of the goal.</source>
        <extracomment>exercises/goals.py</extracomment>
        <translation>Die Partie ist zu Ende, das Ziel nicht erreicht.</translation>
    </message>
    <message>
        <source>Turn up hidden cards</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Verdeckte Karten aufdecken</translation>
    </message>
    <message>
        <source>Every card that you turn up gives you more to play with. Prefer the move that shows one.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Jede aufgedeckte Karte gibt Ihnen mehr Möglichkeiten. Wählen Sie den Zug, der eine aufdeckt.</translation>
    </message>
    <message>
        <source>Moving the {card} turns up a card. The {other} would take its place and turn up nothing.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Der Zug mit {card} deckt eine Karte auf. {other} würde den Platz belegen und nichts aufdecken.</translation>
    </message>
    <message>
        <source>Dig where most is hidden</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Graben, wo am meisten verdeckt ist</translation>
    </message>
    <message>
        <source>A tall face-down pile takes longest to open. When two cards want one place, start there.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Ein hoher verdeckter Stapel braucht am längsten. Wollen zwei Karten auf einen Platz, beginnen Sie dort.</translation>
    </message>
    <message>
        <source>Both want one place, and more cards are hidden under the {card} than under the {other}.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Beide wollen auf denselben Platz, und unter {card} sind mehr Karten verdeckt als unter {other}.</translation>
    </message>
    <message>
        <source>Do not hurry cards up</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Nicht zu früh hochlegen</translation>
    </message>
    <message>
        <source>Nothing can be built on a card once it is on a foundation. First see whether it is still needed.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>An eine Karte auf dem Zielstapel lässt sich nichts mehr anlegen. Prüfen Sie erst, ob sie noch gebraucht wird.</translation>
    </message>
    <message>
        <source>The {card} is the only free card that the {other} can go on, so it must stay down for now.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>{card} ist die einzige freie Karte, auf die {other} passt, und muss daher vorerst unten bleiben.</translation>
    </message>
    <message>
        <source>Empty a column</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Eine Spalte leeren</translation>
    </message>
    <message>
        <source>An empty column gives you room to move cards about. Do not block a move that makes one.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Eine leere Spalte schafft Platz zum Umlegen. Verbauen Sie keinen Zug, der eine leert.</translation>
    </message>
    <message>
        <source>Moving the {card} empties a column. Moving the {other} first would block that.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Der Zug mit {card} leert eine Spalte. Zuerst {other} zu legen, würde das verhindern.</translation>
    </message>
    <message>
        <source>Look one card ahead</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Eine Karte vorausschauen</translation>
    </message>
    <message>
        <source>Room is scarce. Before you spend it, look at the card that each move uncovers.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Platz ist knapp. Sehen Sie nach, welche Karte jeder Zug freilegt, bevor Sie ihn verbrauchen.</translation>
    </message>
    <message>
        <source>Moving the {card} frees the {other}, which can go up at once. The other move frees no such card.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Der Zug mit {card} macht {other} frei, und diese Karte lässt sich sofort hochlegen. Der andere Zug macht keine solche frei.</translation>
    </message>
    <message>
        <source>Free a card to build on</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Eine Karte zum Anlegen freilegen</translation>
    </message>
    <message>
        <source>A move is worth more if another can follow it. Uncover a card that a waiting card can go on.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Ein Zug ist mehr wert, wenn ein weiterer folgen kann. Legen Sie eine Karte frei, auf die eine wartende passt.</translation>
    </message>
    <message>
        <source>The better move uncovers the {card}, and the {other} can then go on it.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Der bessere Zug legt {card} frei, und darauf passt dann {other}.</translation>
    </message>
    <message>
        <source>Keep a cell free</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Eine Zelle frei halten</translation>
    </message>
    <message>
        <source>With every cell full, little can move. Fill the last one only if you can see how to go on.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Sind alle Zellen belegt, geht kaum noch etwas. Belegen Sie die letzte nur, wenn Sie sehen, wie es weitergeht.</translation>
    </message>
    <message>
        <source>With the {other} in the last cell, you are soon stuck. Moving the {card} can still win.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Mit {other} in der letzten Zelle stecken Sie bald fest. Der Zug mit {card} kann noch gewinnen.</translation>
    </message>
    <message>
        <source>Build in suit</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>In der Farbe anlegen</translation>
    </message>
    <message>
        <source>Only a run in one suit moves as a whole. A card of another suit pins down the one beneath it.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Nur eine Folge in einer Farbe lässt sich als Ganzes bewegen. Eine Karte anderer Farbe blockiert die darunter.</translation>
    </message>
    <message>
        <source>The {card} joins its own suit. The {other} would take that place and make a mixed pile.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>{card} kommt zur eigenen Farbe. {other} würde diesen Platz belegen und die Farben mischen.</translation>
    </message>
    <message>
        <source>Move high cards first</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Hohe Karten zuerst</translation>
    </message>
    <message>
        <source>The order of moves matters. Move a card before you cover it with one of another suit.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Die Reihenfolge zählt. Bewegen Sie eine Karte, bevor Sie eine andere Farbe darauflegen.</translation>
    </message>
    <message>
        <source>Move the {card} first, and the {other} can still follow. The other order blocks the {card}.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Legen Sie zuerst {card}, dann kann {other} noch folgen. Andersherum ist {card} blockiert.</translation>
    </message>
    <message>
        <source>Pair within the pyramid</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Paare in der Pyramide bilden</translation>
    </message>
    <message>
        <source>Only the pyramid has to go. A pair within it clears two cards, and saves the stock for later.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Nur die Pyramide muss weg. Ein Paar darin räumt zwei Karten ab und spart den Talon für später.</translation>
    </message>
    <message>
        <source>With the {card}, two cards leave the pyramid. With the {other}, only one does.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Mit {card} verlassen zwei Karten die Pyramide, mit {other} nur eine.</translation>
    </message>
    <message>
        <source>Save a partner</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Eine Partnerkarte aufheben</translation>
    </message>
    <message>
        <source>A card can never pair with one that it covers, or that covers it. Count its other partners.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Eine Karte bildet nie ein Paar mit einer, die sie verdeckt oder von der sie verdeckt wird. Zählen Sie ihre übrigen Partner.</translation>
    </message>
    <message>
        <source>The other move uses the {other}, and after that the {card} could never be paired.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Der andere Zug verbraucht {other}, und danach fände {card} keinen Partner mehr.</translation>
    </message>
    <message>
        <source>Uncover more cards</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Mehr Karten freilegen</translation>
    </message>
    <message>
        <source>Of two cards of one rank, take the one that uncovers more. More free cards give more moves.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Nehmen Sie von zwei Karten gleichen Werts die, die mehr freilegt. Mehr freie Karten bringen mehr Züge.</translation>
    </message>
    <message>
        <source>Taking the {card} uncovers more cards than taking the {other}.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>{card} zu nehmen, legt mehr Karten frei, als {other} zu nehmen.</translation>
    </message>
    <message>
        <source>Find the longer chain</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Die längere Kette finden</translation>
    </message>
    <message>
        <source>The stock soon runs out. Before you take a card, follow its chain up and down to the end.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Der Talon ist schnell leer. Verfolgen Sie die Kette einer Karte auf und ab bis zum Ende, bevor Sie sie nehmen.</translation>
    </message>
    <message>
        <source>The {card} starts a longer chain of face-up cards than the {other}.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Mit {card} beginnt eine längere Kette offener Karten als mit {other}.</translation>
    </message>
    <message>
        <source>Go round the corner</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Um die Ecke legen</translation>
    </message>
    <message>
        <source>King and ace are neighbours. A chain can run from the queen to the two, or back.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>König und Ass sind Nachbarn. Eine Kette kann von der Dame zur Zwei laufen oder zurück.</translation>
    </message>
    <message>
        <source>The {card} starts the longer chain: it goes round the corner between king and ace.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Mit {card} beginnt die längere Kette: Sie geht zwischen König und Ass um die Ecke.</translation>
    </message>
    <message>
        <source>Split a run</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Eine Folge teilen</translation>
    </message>
    <message>
        <source>A run need not stay together. Move a part of it to reach the card that you need.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Eine Folge muss nicht zusammenbleiben. Bewegen Sie einen Teil, um an die nötige Karte zu kommen.</translation>
    </message>
    <message>
        <source>Sending cards up and moving whole runs is not enough. Move the {card} off the {other}.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Karten hochzulegen und ganze Folgen zu bewegen, reicht nicht. Nehmen Sie {card} von {other} herunter.</translation>
    </message>
    <message>
        <source>Take a card back</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Eine Karte zurückholen</translation>
    </message>
    <message>
        <source>A card may come back down from a foundation, to give another card a place.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Eine Karte darf vom Zielstapel zurückkommen, um einer anderen einen Platz zu geben.</translation>
    </message>
    <message>
        <source>There is no win without taking a card back. One way is to bring the {card} down for the {other}.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Ohne eine Karte zurückzuholen, gibt es keinen Sieg. Ein Weg: {card} für {other} herunterholen.</translation>
    </message>
    <message>
        <source>Borrow another suit</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Eine andere Farbe nutzen</translation>
    </message>
    <message>
        <source>When no move in suit helps, park a run on another suit to reach what lies under it.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Hilft kein Zug in der Farbe, parken Sie eine Folge auf einer anderen, um an die Karten darunter zu kommen.</translation>
    </message>
    <message>
        <source>There is no win without building on another suit. One way is to put the {card} on the {other}.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Ohne an eine andere Farbe anzulegen, gibt es keinen Sieg. Ein Weg: {card} auf {other} legen.</translation>
    </message>
    <message>
        <source>Find the way out</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Den Ausweg finden</translation>
    </message>
    <message>
        <source>In a tight spot most moves lose. Find a card that could go up, and count the moves to free it.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Wird es eng, verlieren die meisten Züge. Suchen Sie eine Karte, die hoch könnte, und zählen Sie die Züge, bis sie frei ist.</translation>
    </message>
    <message>
        <source>The win starts with the {card}. Moving any other card first loses.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Der Sieg beginnt mit {card}. Wer zuerst eine andere Karte bewegt, verliert.</translation>
    </message>
    <message>
        <source>Plan the last pairs</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Die letzten Paare planen</translation>
    </message>
    <message>
        <source>Near the end each card has few partners. Settle who takes whom before you remove a pair.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Gegen Ende hat jede Karte nur wenige Partner. Klären Sie, welche zu welcher gehört, bevor Sie ein Paar entfernen.</translation>
    </message>
    <message>
        <source>The win starts by pairing the {card} and the {other}. Every other first move loses.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Der Sieg beginnt mit dem Paar {card} und {other}. Jeder andere erste Zug verliert.</translation>
    </message>
    <message>
        <source>Finish in one chain</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>In einer Kette abräumen</translation>
    </message>
    <message>
        <source>With the stock gone, one chain must take every card. Always start the longest one that you see.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Ist der Talon leer, muss eine Kette alle Karten nehmen. Beginnen Sie immer die längste, die Sie sehen.</translation>
    </message>
    <message>
        <source>The {card} starts the longest chain of face-up cards. Every other first move loses.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Mit {card} beginnt die längste Kette offener Karten. Jeder andere erste Zug verliert.</translation>
    </message>
    <message numerus="yes">
        <source>Use at most {n} move.</source>
        <extracomment>exercises/limits.py
Plural: Use at most {n} moves.</extracomment>
        <translation>
            <numerusform>Machen Sie höchstens {n} Zug.</numerusform>
            <numerusform>Machen Sie höchstens {n} Züge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw at most {n} card.</source>
        <extracomment>exercises/limits.py
Plural: Draw at most {n} cards.</extracomment>
        <translation>
            <numerusform>Ziehen Sie höchstens {n} Karte.</numerusform>
            <numerusform>Ziehen Sie höchstens {n} Karten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deal at most {n} row.</source>
        <extracomment>exercises/limits.py
Plural: Deal at most {n} rows.</extracomment>
        <translation>
            <numerusform>Geben Sie höchstens {n} Reihe.</numerusform>
            <numerusform>Geben Sie höchstens {n} Reihen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go through the stock only once.</source>
        <extracomment>exercises/limits.py</extracomment>
        <translation>Gehen Sie den Talon nur einmal durch.</translation>
    </message>
    <message numerus="yes">
        <source>Go through the stock at most {n} time.</source>
        <extracomment>exercises/limits.py
Plural: Go through the stock at most {n} times.</extracomment>
        <translation>
            <numerusform>Gehen Sie den Talon höchstens {n}-mal durch.</numerusform>
            <numerusform>Gehen Sie den Talon höchstens {n}-mal durch.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Never have more than {n} card in the cells.</source>
        <extracomment>exercises/limits.py
Plural: Never have more than {n} cards in the cells.</extracomment>
        <translation>
            <numerusform>Haben Sie nie mehr als {n} Karte in den Zellen.</numerusform>
            <numerusform>Haben Sie nie mehr als {n} Karten in den Zellen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} move left</source>
        <extracomment>exercises/limits.py
Plural: {n} moves left</extracomment>
        <translation>
            <numerusform>Noch {n} Zug</numerusform>
            <numerusform>Noch {n} Züge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} draw left</source>
        <extracomment>exercises/limits.py
Plural: {n} draws left</extracomment>
        <translation>
            <numerusform>Noch {n}-mal ziehen</numerusform>
            <numerusform>Noch {n}-mal ziehen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more row may be dealt</source>
        <extracomment>exercises/limits.py
Plural: {n} more rows may be dealt</extracomment>
        <translation>
            <numerusform>Noch {n} Reihe erlaubt</numerusform>
            <numerusform>Noch {n} Reihen erlaubt</numerusform>
        </translation>
    </message>
    <message>
        <source>Pass {used} of {allowed}</source>
        <extracomment>exercises/limits.py</extracomment>
        <translation>Durchgang {used} von {allowed}</translation>
    </message>
    <message>
        <source>Cells in use: {used} of {allowed}</source>
        <extracomment>exercises/limits.py</extracomment>
        <translation>Belegte Zellen: {used} von {allowed}</translation>
    </message>
    <message>
        <source>The moves are used up.</source>
        <extracomment>exercises/limits.py</extracomment>
        <translation>Die Züge sind aufgebraucht.</translation>
    </message>
    <message>
        <source>That was one draw too many.</source>
        <extracomment>exercises/limits.py</extracomment>
        <translation>Das war einmal zu oft gezogen.</translation>
    </message>
    <message>
        <source>That was one row too many.</source>
        <extracomment>exercises/limits.py</extracomment>
        <translation>Das war eine Reihe zu viel.</translation>
    </message>
    <message>
        <source>That was one pass through the stock too many.</source>
        <extracomment>exercises/limits.py</extracomment>
        <translation>Das war ein Durchgang durch den Talon zu viel.</translation>
    </message>
    <message>
        <source>That was one cell too many.</source>
        <extracomment>exercises/limits.py</extracomment>
        <translation>Das war eine Zelle zu viel.</translation>
    </message>
    <message>
        <source>Win the game.</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Gewinnen Sie die Partie.</translation>
    </message>
    <message numerus="yes">
        <source>Put {n} card on the foundations.</source>
        <extracomment>exercises/measures.py
Plural: Put {n} cards on the foundations.</extracomment>
        <translation>
            <numerusform>Legen Sie {n} Karte auf die Zielstapel.</numerusform>
            <numerusform>Legen Sie {n} Karten auf die Zielstapel.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove {n} ace.</source>
        <extracomment>exercises/measures.py
Plural: Remove {n} aces.</extracomment>
        <translation>
            <numerusform>Entfernen Sie {n} Ass.</numerusform>
            <numerusform>Entfernen Sie {n} Asse.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove {n} king.</source>
        <extracomment>exercises/measures.py
Plural: Remove {n} kings.</extracomment>
        <translation>
            <numerusform>Entfernen Sie {n} König.</numerusform>
            <numerusform>Entfernen Sie {n} Könige.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Put {n} ace on the foundations.</source>
        <extracomment>exercises/measures.py
Plural: Put {n} aces on the foundations.</extracomment>
        <translation>
            <numerusform>Legen Sie {n} Ass auf die Zielstapel.</numerusform>
            <numerusform>Legen Sie {n} Asse auf die Zielstapel.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Put {n} king on the foundations.</source>
        <extracomment>exercises/measures.py
Plural: Put {n} kings on the foundations.</extracomment>
        <translation>
            <numerusform>Legen Sie {n} König auf die Zielstapel.</numerusform>
            <numerusform>Legen Sie {n} Könige auf die Zielstapel.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Complete {n} run from king to ace.</source>
        <extracomment>exercises/measures.py
Plural: Complete {n} runs from king to ace.</extracomment>
        <translation>
            <numerusform>Vollenden Sie {n} Folge vom König bis zum Ass.</numerusform>
            <numerusform>Vollenden Sie {n} Folgen vom König bis zum Ass.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn up all the face-down cards in the columns.</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Decken Sie alle verdeckten Karten in den Spalten auf.</translation>
    </message>
    <message numerus="yes">
        <source>Turn up {n} face-down card in the columns.</source>
        <extracomment>exercises/measures.py
Plural: Turn up {n} face-down cards in the columns.</extracomment>
        <translation>
            <numerusform>Decken Sie {n} verdeckte Karte in den Spalten auf.</numerusform>
            <numerusform>Decken Sie {n} verdeckte Karten in den Spalten auf.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Have {n} column empty.</source>
        <extracomment>exercises/measures.py
Plural: Have {n} columns empty at once.</extracomment>
        <translation>
            <numerusform>Leeren Sie {n} Spalte.</numerusform>
            <numerusform>Leeren Sie {n} Spalten zugleich.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear {n} card, not counting those from the stock.</source>
        <extracomment>exercises/measures.py
Plural: Clear {n} cards, not counting those from the stock.</extracomment>
        <translation>
            <numerusform>Räumen Sie {n} Karte ab. Karten vom Talon zählen nicht.</numerusform>
            <numerusform>Räumen Sie {n} Karten ab. Karten vom Talon zählen nicht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear {n} peak.</source>
        <extracomment>exercises/measures.py
Plural: Clear {n} peaks.</extracomment>
        <translation>
            <numerusform>Räumen Sie {n} Gipfel ab.</numerusform>
            <numerusform>Räumen Sie {n} Gipfel ab.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear {n} row of the pyramid.</source>
        <extracomment>exercises/measures.py
Plural: Clear {n} rows of the pyramid.</extracomment>
        <translation>
            <numerusform>Räumen Sie {n} Reihe der Pyramide ab.</numerusform>
            <numerusform>Räumen Sie {n} Reihen der Pyramide ab.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play {n} card in a row without drawing.</source>
        <extracomment>exercises/measures.py
Plural: Play {n} cards in a row without drawing.</extracomment>
        <translation>
            <numerusform>Legen Sie {n} Karte hintereinander, ohne zu ziehen.</numerusform>
            <numerusform>Legen Sie {n} Karten hintereinander, ohne zu ziehen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Score {n} point.</source>
        <extracomment>exercises/measures.py
Plural: Score {n} points.</extracomment>
        <translation>
            <numerusform>Erzielen Sie {n} Punkt.</numerusform>
            <numerusform>Erzielen Sie {n} Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Karten: {value} von {target}</translation>
    </message>
    <message>
        <source>Aces: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Asse: {value} von {target}</translation>
    </message>
    <message>
        <source>Kings: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Könige: {value} von {target}</translation>
    </message>
    <message>
        <source>Runs: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Folgen: {value} von {target}</translation>
    </message>
    <message>
        <source>Turned up: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Aufgedeckt: {value} von {target}</translation>
    </message>
    <message>
        <source>Empty columns: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Leere Spalten: {value} von {target}</translation>
    </message>
    <message>
        <source>Peaks: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Gipfel: {value} von {target}</translation>
    </message>
    <message>
        <source>Rows: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Reihen: {value} von {target}</translation>
    </message>
    <message>
        <source>In a row: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>In Serie: {value} von {target}</translation>
    </message>
    <message>
        <source>Score: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Punkte: {value} von {target}</translation>
    </message>
    <message>
        <source>Which of these two moves is better?</source>
        <extracomment>exercises/puzzles.py</extracomment>
        <translation>Welcher dieser beiden Züge ist besser?</translation>
    </message>
    <message>
        <source>Win from here.</source>
        <extracomment>exercises/puzzles.py</extracomment>
        <translation>Gewinnen Sie aus dieser Stellung.</translation>
    </message>
    <message>
        <source>This is neither a saved game nor a layout of cards such as AS or TH</source>
        <extracomment>records/files.py</extracomment>
        <translation>Das ist weder eine gespeicherte Partie noch eine Auslage aus Karten wie AS oder TH</translation>
    </message>
    <message>
        <source>{file} holds no saved game</source>
        <extracomment>records/files.py</extracomment>
        <translation>{file} enthält keine gespeicherte Partie</translation>
    </message>
    <message>
        <source>line {number}: {cause}</source>
        <extracomment>records/files.py</extracomment>
        <translation>Zeile {number}: {cause}</translation>
    </message>
    <message numerus="yes">
        <source>{n} time through the stock</source>
        <extracomment>rules/house_words.py
Plural: {n} times through the stock</extracomment>
        <translation>
            <numerusform>{n} Durchgang</numerusform>
            <numerusform>{n} Durchgänge</numerusform>
        </translation>
    </message>
    <message>
        <source>through the stock without limit</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>beliebig viele Durchgänge</translation>
    </message>
    <message>
        <source>a stock that deals rows is used once, and lies face down</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>ein Talon, der Reihen gibt, hat einen Durchgang und liegt verdeckt</translation>
    </message>
    <message>
        <source>The size of a draw changes each time through the stock: {counts}.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Wie viele Karten Sie auf einmal ziehen, ändert sich mit jedem Durchgang: {counts}.</translation>
    </message>
    <message>
        <source>a red six (hearts or diamonds) goes on a black seven (spades or clubs)</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>Eine rote Sechs (Herz oder Karo) passt auf eine schwarze Sieben (Pik oder Kreuz)</translation>
    </message>
    <message>
        <source>a red six goes on a red seven (red is hearts and diamonds)</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>Eine rote Sechs passt auf eine rote Sieben (rot sind Herz und Karo)</translation>
    </message>
    <message>
        <source>Times through the stock</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Durchgänge durch den Talon</translation>
    </message>
    <message>
        <source>Times through the stock under Vegas scoring</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Durchgänge bei Vegas-Wertung</translation>
    </message>
    <message>
        <source>exercise {number}</source>
        <extracomment>store/exchange/importing.py</extracomment>
        <translation>Übung {number}</translation>
    </message>
    <message>
        <source>Winning</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Skill</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Können</translation>
    </message>
    <message>
        <source>Many games</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Viele Spiele</translation>
    </message>
    <message>
        <source>Daily deals and challenges</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Tagespartien und Aufgaben</translation>
    </message>
    <message>
        <source>Practice and puzzles</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Training und Rätsel</translation>
    </message>
    <message>
        <source>Librarian</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Bibliothekar</translation>
    </message>
    <message>
        <source>Win sixty different games.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gewinnen Sie sechzig verschiedene Spiele.</translation>
    </message>
    <message>
        <source>Grand tour</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Weltreise</translation>
    </message>
    <message>
        <source>Win a hundred different games.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gewinnen Sie hundert verschiedene Spiele.</translation>
    </message>
    <message>
        <source>Inventor</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Erfinder</translation>
    </message>
    <message>
        <source>Win a game with rules of your own.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gewinnen Sie ein Spiel mit eigenen Regeln.</translation>
    </message>
    <message>
        <source>On target</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Ins Schwarze</translation>
    </message>
    <message>
        <source>Finish a challenge.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Schaffen Sie eine Aufgabe.</translation>
    </message>
    <message>
        <source>Summit</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gipfel</translation>
    </message>
    <message>
        <source>Finish an expert challenge.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Schaffen Sie eine Aufgabe für Experten.</translation>
    </message>
    <message>
        <source>High five</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Fünf Sterne</translation>
    </message>
    <message>
        <source>Finish all five challenges of one day.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Schaffen Sie alle fünf Aufgaben eines Tages.</translation>
    </message>
    <message>
        <source>Stalwart</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Feste Burg</translation>
    </message>
    <message>
        <source>Finish a hundred challenges.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Schaffen Sie hundert Aufgaben.</translation>
    </message>
    <message>
        <source>Lesson learned</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Dazugelernt</translation>
    </message>
    <message>
        <source>Put one of your mistakes right in practice.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Korrigieren Sie im Training einen Ihrer Fehler.</translation>
    </message>
    <message>
        <source>Wise owl</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Weise Eule</translation>
    </message>
    <message>
        <source>Put 25 of your mistakes right in practice.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Korrigieren Sie im Training 25 Ihrer Fehler.</translation>
    </message>
    <message>
        <source>Puzzler</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Tüftler</translation>
    </message>
    <message>
        <source>Solve five puzzles.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Lösen Sie fünf Rätsel.</translation>
    </message>
    <message>
        <source>Master key</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Hauptschlüssel</translation>
    </message>
    <message>
        <source>Solve fifty puzzles.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Lösen Sie fünfzig Rätsel.</translation>
    </message>
    <message>
        <source>Today&apos;s challenges…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Tagesaufgaben…</translation>
    </message>
    <message>
        <source>Practice and puzzles…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Training und Rätsel…</translation>
    </message>
    <message>
        <source>Achievement earned</source>
        <extracomment>window/chrome/plaque.py</extracomment>
        <translation>Erfolg erreicht</translation>
    </message>
    <message>
        <source>Practise</source>
        <extracomment>window/chrome/timeline.py, window/dialogs/statistics/progress/page.py, window/dialogs/today/practice/page.py</extracomment>
        <translation>Üben</translation>
    </message>
    <message numerus="yes">
        <source>Round {number}: {n} card</source>
        <extracomment>window/dialogs/help/examples.py
Plural: Round {number}: {n} cards</extracomment>
        <translation>
            <numerusform>Durchgang {number}: {n} Karte</numerusform>
            <numerusform>Durchgang {number}: {n} Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>Progress</source>
        <extracomment>window/dialogs/statistics/dialog.py, window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Chance given away per game</source>
        <extracomment>window/dialogs/statistics/progress/chart.py</extracomment>
        <translation>Verschenkte Siegchance je Partie</translation>
    </message>
    <message>
        <source>By mistakes</source>
        <extracomment>window/dialogs/statistics/progress/chart.py</extracomment>
        <translation>Durch Fehler</translation>
    </message>
    <message>
        <source>By giving up</source>
        <extracomment>window/dialogs/statistics/progress/chart.py</extracomment>
        <translation>Durch Aufgeben</translation>
    </message>
    <message>
        <source>Not reviewed</source>
        <extracomment>window/dialogs/statistics/progress/chart.py</extracomment>
        <translation>Nicht analysiert</translation>
    </message>
    <message numerus="yes">
        <source>{n} time</source>
        <extracomment>window/dialogs/statistics/progress/page.py
Plural: {n} times</extracomment>
        <translation>
            <numerusform>{n}-mal</numerusform>
            <numerusform>{n}-mal</numerusform>
        </translation>
    </message>
    <message>
        <source>{share} of the cost</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>{share} des Verlusts</translation>
    </message>
    <message>
        <source>This game is pure luck</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Dieses Spiel ist reine Glückssache</translation>
    </message>
    <message>
        <source>It has no choices, and so no mistakes.</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Es gibt keine Wahl und daher keine Fehler.</translation>
    </message>
    <message numerus="yes">
        <source>Review {n} game</source>
        <extracomment>window/dialogs/statistics/progress/page.py
Plural: Review {n} games</extracomment>
        <translation>
            <numerusform>{n} Partie analysieren</numerusform>
            <numerusform>{n} Partien analysieren</numerusform>
        </translation>
    </message>
    <message>
        <source>Most frequent mistakes</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Die häufigsten Fehler</translation>
    </message>
    <message>
        <source>Mistakes that cost most</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Die teuersten Fehler</translation>
    </message>
    <message numerus="yes">
        <source>In {n} reviewed game</source>
        <extracomment>window/dialogs/statistics/progress/page.py
Plural: In {n} reviewed games</extracomment>
        <translation>
            <numerusform>In {n} analysierten Partie</numerusform>
            <numerusform>In {n} analysierten Partien</numerusform>
        </translation>
    </message>
    <message>
        <source>No clear change</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Keine klare Veränderung</translation>
    </message>
    <message numerus="yes">
        <source>In your last {n} game you gave away {mean} on average. The ups and downs may be luck.</source>
        <extracomment>window/dialogs/statistics/progress/page.py
Plural: In your last {n} games you gave away {mean} on average. The ups and downs may be luck.</extracomment>
        <translation>
            <numerusform>In Ihrer letzten {n} Partie haben Sie im Schnitt {mean} verschenkt. Das Auf und Ab kann Zufall sein.</numerusform>
            <numerusform>In Ihren letzten {n} Partien haben Sie im Schnitt {mean} verschenkt. Das Auf und Ab kann Zufall sein.</numerusform>
        </translation>
    </message>
    <message>
        <source>You give away less than before</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Sie verschenken weniger als früher</translation>
    </message>
    <message>
        <source>You give away more than before</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Sie verschenken mehr als früher</translation>
    </message>
    <message numerus="yes">
        <source>On average {after} in your last {n} game, and {before} in the {n} before.</source>
        <extracomment>window/dialogs/statistics/progress/page.py
Plural: On average {after} in your last {n} games, and {before} in the {n} before.</extracomment>
        <translation>
            <numerusform>Im Schnitt {after} in Ihrer letzten {n} Partie und {before} in der {n} davor.</numerusform>
            <numerusform>Im Schnitt {after} in Ihren letzten {n} Partien und {before} in den {n} davor.</numerusform>
        </translation>
    </message>
    <message>
        <source>No trend for this game</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Kein Trend für dieses Spiel</translation>
    </message>
    <message>
        <source>The coach can only guess your chance here, so mistakes are just counted.</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Der Coach kann Ihre Siegchance hier nur raten, daher werden Fehler bloß gezählt.</translation>
    </message>
    <message>
        <source>Too early for a trend</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Zu früh für einen Trend</translation>
    </message>
    <message numerus="yes">
        <source>It needs {n} more game.</source>
        <extracomment>window/dialogs/statistics/progress/page.py
Plural: It needs {n} more games.</extracomment>
        <translation>
            <numerusform>Dafür fehlt noch {n} Partie.</numerusform>
            <numerusform>Dafür fehlen noch {n} Partien.</numerusform>
        </translation>
    </message>
    <message>
        <source>No trend yet</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Noch kein Trend</translation>
    </message>
    <message numerus="yes">
        <source>It needs {n} more review. Wins and losses all count, so that the picture is fair.</source>
        <extracomment>window/dialogs/statistics/progress/page.py
Plural: It needs {n} more reviews. Wins and losses all count, so that the picture is fair.</extracomment>
        <translation>
            <numerusform>Dafür fehlt noch {n} Analyse. Siege wie Niederlagen zählen, damit das Bild stimmt.</numerusform>
            <numerusform>Dafür fehlen noch {n} Analysen. Siege wie Niederlagen zählen, damit das Bild stimmt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves that you took back are not counted, and hints lower the figure.</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Zurückgenommene Züge zählen nicht, und Tipps senken den Wert.</translation>
    </message>
    <message>
        <source>A mistake that takes your chance of winning from 60% to 40% gives away 20%. Giving up gives away all that was left. Luck can bring chances back, so a game can pass 100%.</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Ein Fehler, der Ihre Siegchance von 60&#xa0;% auf 40&#xa0;% senkt, verschenkt 20&#xa0;%. Wer aufgibt, verschenkt den ganzen Rest. Glück kann Chancen zurückbringen, daher kann eine Partie über 100&#xa0;% kommen.</translation>
    </message>
    <message>
        <source>It also clears your challenges, puzzles and practice.</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Auch Ihre Aufgaben, Rätsel und Übungen werden gelöscht.</translation>
    </message>
    <message>
        <source>Challenges, puzzles and practice imported: {number}.</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Importierte Aufgaben, Rätsel und Übungen: {number}.</translation>
    </message>
    <message numerus="yes">
        <source>Reviewing {n} game…</source>
        <extracomment>window/dialogs/statistics/tasks.py
Plural: Reviewing {n} games…</extracomment>
        <translation>
            <numerusform>{n} Partie wird analysiert…</numerusform>
            <numerusform>{n} Partien werden analysiert…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reviewed {n} game.</source>
        <extracomment>window/dialogs/statistics/tasks.py
Plural: Reviewed {n} games.</extracomment>
        <translation>
            <numerusform>{n} Partie analysiert.</numerusform>
            <numerusform>{n} Partien analysiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>The games could not be reviewed: {cause}</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Die Partien konnten nicht analysiert werden: {cause}</translation>
    </message>
    <message>
        <source>{done} of {total} done</source>
        <extracomment>window/dialogs/today/challenges.py, window/dialogs/today/practice/topic_list.py, window/side/challenge.py</extracomment>
        <translation>{done} von {total} geschafft</translation>
    </message>
    <message numerus="yes">
        <source>{n} challenge done</source>
        <extracomment>window/dialogs/today/challenges.py
Plural: {n} challenges done</extracomment>
        <translation>
            <numerusform>{n} Aufgabe geschafft</numerusform>
            <numerusform>{n} Aufgaben geschafft</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All five on {n} day</source>
        <extracomment>window/dialogs/today/challenges.py
Plural: All five on {n} days</extracomment>
        <translation>
            <numerusform>Alle fünf an {n} Tag</numerusform>
            <numerusform>Alle fünf an {n} Tagen</numerusform>
        </translation>
    </message>
    <message>
        <source>Past days can be played too</source>
        <extracomment>window/dialogs/today/challenges.py</extracomment>
        <translation>Auch frühere Tage sind spielbar</translation>
    </message>
    <message>
        <source>The same for everyone, and each can be done. Your games are kept.</source>
        <extracomment>window/dialogs/today/challenges.py</extracomment>
        <translation>Für alle gleich, und jede ist zu schaffen. Ihre Partien bleiben erhalten.</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>window/dialogs/today/challenges.py</extracomment>
        <translation>Noch einmal spielen</translation>
    </message>
    <message>
        <source>Challenges</source>
        <extracomment>window/dialogs/today/dialog.py</extracomment>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>window/dialogs/today/dialog.py, window/practice/task.py</extracomment>
        <translation>Training</translation>
    </message>
    <message>
        <source>Each takes about a minute. Your games are kept.</source>
        <extracomment>window/dialogs/today/practice/page.py</extracomment>
        <translation>Jedes dauert etwa eine Minute. Ihre Spiele bleiben erhalten.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <extracomment>window/dialogs/today/practice/page.py</extracomment>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <extracomment>window/dialogs/today/practice/page.py</extracomment>
        <translation>Ihre Fehler</translation>
    </message>
    <message>
        <source>Play a game</source>
        <extracomment>window/dialogs/today/practice/page.py</extracomment>
        <translation>Spielen Sie eine Partie</translation>
    </message>
    <message>
        <source>Any game will do, won or lost.</source>
        <extracomment>window/dialogs/today/practice/page.py</extracomment>
        <translation>Jede Partie eignet sich, ob gewonnen oder verloren.</translation>
    </message>
    <message>
        <source>Review it</source>
        <extracomment>window/dialogs/today/practice/page.py</extracomment>
        <translation>Lassen Sie sie analysieren</translation>
    </message>
    <message>
        <source>The coach finds the moves that cost you most.</source>
        <extracomment>window/dialogs/today/practice/page.py</extracomment>
        <translation>Der Coach findet die Züge, die Sie am meisten gekostet haben.</translation>
    </message>
    <message>
        <source>Find a better move</source>
        <extracomment>window/dialogs/today/practice/page.py</extracomment>
        <translation>Finden Sie einen besseren Zug</translation>
    </message>
    <message>
        <source>What you miss comes back on a later day, until you get it right.</source>
        <extracomment>window/dialogs/today/practice/page.py</extracomment>
        <translation>Was Sie verfehlen, kommt an einem späteren Tag wieder, bis es sitzt.</translation>
    </message>
    <message>
        <source>For today</source>
        <extracomment>window/dialogs/today/practice/topics.py</extracomment>
        <translation>Für heute</translation>
    </message>
    <message>
        <source>New mistakes, and those that you missed before.</source>
        <extracomment>window/dialogs/today/practice/topics.py</extracomment>
        <translation>Neue Fehler und solche, die Sie zuvor verfehlt haben.</translation>
    </message>
    <message>
        <source>{done} of {total} put right</source>
        <extracomment>window/dialogs/today/practice/topics.py</extracomment>
        <translation>{done} von {total} korrigiert</translation>
    </message>
    <message numerus="yes">
        <source>{n} position to practise</source>
        <extracomment>window/dialogs/today/practice/topics.py
Plural: {n} positions to practise</extracomment>
        <translation>
            <numerusform>{n} Stellung zum Üben</numerusform>
            <numerusform>{n} Stellungen zum Üben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} position comes back on a later day.</source>
        <extracomment>window/dialogs/today/practice/topics.py, window/practice/sitting.py
Plural: {n} positions come back on a later day.</extracomment>
        <translation>
            <numerusform>{n} Stellung kommt an einem späteren Tag wieder.</numerusform>
            <numerusform>{n} Stellungen kommen an einem späteren Tag wieder.</numerusform>
        </translation>
    </message>
    <message>
        <source>Learn from your own games</source>
        <extracomment>window/dialogs/today/practice/topics.py</extracomment>
        <translation>Aus eigenen Partien lernen</translation>
    </message>
    <message>
        <source>Choose &amp;{number}</source>
        <extracomment>window/practice/choice_task.py</extracomment>
        <translation>Zug &amp;{number} wählen</translation>
    </message>
    <message>
        <source>Choose one of the two marked moves.</source>
        <extracomment>window/practice/choice_task.py</extracomment>
        <translation>Wählen Sie einen der beiden markierten Züge.</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>window/practice/choice_task.py, window/practice/mistake_task.py</extracomment>
        <translation>Richtig!</translation>
    </message>
    <message>
        <source>Not this one.</source>
        <extracomment>window/practice/choice_task.py</extracomment>
        <translation>Dieser nicht.</translation>
    </message>
    <message>
        <source>Your move</source>
        <extracomment>window/practice/choice_task.py, window/practice/mistake_task.py</extracomment>
        <translation>Ihr Zug</translation>
    </message>
    <message>
        <source>Looking for your mistakes…</source>
        <extracomment>window/practice/controller.py</extracomment>
        <translation>Ihre Fehler werden gesucht…</translation>
    </message>
    <message>
        <source>These positions are damaged, and cannot be set up.</source>
        <extracomment>window/practice/controller.py</extracomment>
        <translation>Diese Stellungen sind beschädigt und lassen sich nicht aufbauen.</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <extracomment>window/practice/controller.py</extracomment>
        <translation>Mehr Rätsel</translation>
    </message>
    <message>
        <source>None of these mistakes is clear enough to set again, so here are puzzles.</source>
        <extracomment>window/practice/controller.py</extracomment>
        <translation>Keiner dieser Fehler ist eindeutig genug zum Üben. Hier sind stattdessen Rätsel.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <extracomment>window/practice/ending_task.py</extracomment>
        <translation>Gelöst!</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <extracomment>window/practice/ending_task.py, window/practice/mistake_task.py</extracomment>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>After that, the game cannot be won.</source>
        <extracomment>window/practice/ending_task.py, window/practice/words.py</extracomment>
        <translation>Danach ist die Partie nicht mehr zu gewinnen.</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>window/practice/ending_task.py, window/practice/mistake_task.py, window/side/challenge.py</extracomment>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>You played: {move}</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>Ihr Zug war: {move}</translation>
    </message>
    <message>
        <source>Find a better move.</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>Finden Sie einen besseren Zug.</translation>
    </message>
    <message>
        <source>Looking for the answer…</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>Die Lösung wird gesucht…</translation>
    </message>
    <message>
        <source>The coach finds no better move here.</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>Der Coach findet hier keinen besseren Zug.</translation>
    </message>
    <message>
        <source>That is a good start. What next?</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>Ein guter Anfang. Wie geht es weiter?</translation>
    </message>
    <message>
        <source>That does no harm, but the choice is still to come. What next?</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>Das schadet nicht, aber die Entscheidung steht noch aus. Wie geht es weiter?</translation>
    </message>
    <message>
        <source>Checking your move…</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>Ihr Zug wird geprüft…</translation>
    </message>
    <message>
        <source>That is a good move.</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>Das ist ein guter Zug.</translation>
    </message>
    <message>
        <source>Hidden cards stay hidden here.</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>Verdeckte Karten bleiben hier verdeckt.</translation>
    </message>
    <message>
        <source>The coach cannot tell how good that is, so it does not count as wrong.</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>Der Coach kann nicht sagen, wie gut das ist. Es zählt daher nicht als falsch.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <extracomment>window/practice/sitting.py</extracomment>
        <translation>Gut gemacht!</translation>
    </message>
    <message>
        <source>You got {number} of {total} right.</source>
        <extracomment>window/practice/sitting.py</extracomment>
        <translation>Sie hatten {number} von {total} richtig.</translation>
    </message>
    <message>
        <source>Finished</source>
        <extracomment>window/practice/sitting.py</extracomment>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>That lowers your chance of winning.</source>
        <extracomment>window/practice/words.py</extracomment>
        <translation>Das senkt Ihre Siegchance.</translation>
    </message>
    <message>
        <source>That lowers your chance of winning from {before} to {after}.</source>
        <extracomment>window/practice/words.py</extracomment>
        <translation>Das senkt Ihre Siegchance von {before} auf {after}.</translation>
    </message>
    <message>
        <source>Stock, from the top: {cards}</source>
        <extracomment>window/practice/words.py</extracomment>
        <translation>Talon, von oben: {cards}</translation>
    </message>
    <message>
        <source>Waste, from the top: {cards}</source>
        <extracomment>window/practice/words.py</extracomment>
        <translation>Ablage, von oben: {cards}</translation>
    </message>
    <message>
        <source>Challenge {number}, {date}</source>
        <extracomment>window/side/challenge.py</extracomment>
        <translation>Aufgabe {number}, {date}</translation>
    </message>
    <message>
        <source>It may not lead to the goal.</source>
        <extracomment>window/side/challenge.py</extracomment>
        <translation>Das führt nicht unbedingt zum Ziel.</translation>
    </message>
    <message numerus="yes">
        <source>You reached the goal in {n} move!</source>
        <extracomment>window/side/challenge.py
Plural: You reached the goal in {n} moves!</extracomment>
        <translation>
            <numerusform>Sie haben das Ziel in {n} Zug erreicht!</numerusform>
            <numerusform>Sie haben das Ziel in {n} Zügen erreicht!</numerusform>
        </translation>
    </message>
    <message>
        <source>All five of the day’s challenges are done.</source>
        <extracomment>window/side/challenge.py</extracomment>
        <translation>Alle fünf Aufgaben des Tages sind geschafft.</translation>
    </message>
    <message>
        <source>Next challenge</source>
        <extracomment>window/side/challenge.py</extracomment>
        <translation>Nächste Aufgabe</translation>
    </message>
    <message>
        <source>Other days…</source>
        <extracomment>window/side/challenge.py</extracomment>
        <translation>Andere Tage…</translation>
    </message>
    <message>
        <source>There are no hints here.</source>
        <extracomment>window/side/game.py</extracomment>
        <translation>Hier gibt es keine Tipps.</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>window/side/panel.py</extracomment>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Your challenge is kept where you left it.</source>
        <extracomment>window/side/sides.py</extracomment>
        <translation>Ihre Aufgabe wartet dort, wo Sie aufgehört haben.</translation>
    </message>
    <message>
        <source>Ten open columns built in suit, and three times through the stock.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Zehn offene Spalten, nach Farbe angelegt, und drei Durchgänge, die geplant sein wollen.</translation>
    </message>
    <message>
        <source>The first time through the stock, note where the low cards lie. Taking one card ahead of them brings a different one to the top next time.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Merken Sie sich im ersten Durchgang, wo die niedrigen Karten liegen. Nehmen Sie eine Karte davor, liegt beim nächsten Mal eine andere oben.</translation>
    </message>
    <message>
        <source>The last time through the stock shows every card. Spend the first two on the columns, so that each card then has a place.</source>
        <extracomment>games/quizzie.toml</extracomment>
        <translation>Der letzte Durchgang zeigt jede Karte des Talons. Ordnen Sie in den ersten beiden die Spalten, damit dann jede Karte einen Platz hat.</translation>
    </message>
    <message>
        <source>The last time through the stock, a high card left on the waste buries all before it. That is the time to use your gaps.</source>
        <extracomment>games/quizzie.toml</extracomment>
        <translation>Im letzten Durchgang begräbt eine hohe Karte auf der Ablage alle vor ihr. Dann ist es Zeit für Ihre Lücken.</translation>
    </message>
    <message>
        <source>Inquisitor in any suit, and only twice through the stock.</source>
        <extracomment>games/lady-jane.toml</extracomment>
        <translation>Inquisitor in beliebiger Farbe, mit nur zwei Durchgängen.</translation>
    </message>
    <message>
        <source>You go through the stock only twice, so take what you can the first time. That also changes which cards come up next.</source>
        <extracomment>games/lady-jane.toml</extracomment>
        <translation>Bei nur zwei Durchgängen nehmen Sie im ersten, was geht. Das ändert auch, welche Karten der zweite zeigt.</translation>
    </message>
    <message>
        <source>Two decks built in suit, and just once through a long stock.</source>
        <extracomment>games/forty-thieves.toml</extracomment>
        <translation>Zwei Kartenspiele, nach Farbe angelegt, und nur ein Durchgang durch einen langen Talon.</translation>
    </message>
    <message>
        <source>Forty Thieves on eight columns, going twice through the stock.</source>
        <extracomment>games/forty-and-eight.toml</extracomment>
        <translation>Vierzig Räuber auf acht Spalten, mit einem zweiten Durchgang.</translation>
    </message>
    <message>
        <source>Use the first time through the stock to start the foundations and to open a gap. High cards can wait for the second.</source>
        <extracomment>games/forty-and-eight.toml</extracomment>
        <translation>Nutzen Sie den ersten Durchgang, um die Zielstapel zu beginnen und eine Lücke zu öffnen. Hohe Karten können bis zum zweiten warten.</translation>
    </message>
    <message>
        <source>Read the waste before you turn it over: the cards come again in just that order.</source>
        <extracomment>games/forty-and-eight.toml</extracomment>
        <translation>Lesen Sie die Ablage, bevor Sie sie wenden: Der zweite Durchgang kommt in genau dieser Reihenfolge.</translation>
    </message>
    <message>
        <source>You go through the stock once, and every column is in view. Make room for the low cards before they come.</source>
        <extracomment>games/whitehead.toml</extracomment>
        <translation>Es gibt nur einen Durchgang, und alle Spalten liegen offen. Schaffen Sie Platz für die niedrigen Karten, bevor sie kommen.</translation>
    </message>
    <message>
        <source>You go through the stock three times. The first time, take mainly what helps to turn up a card.</source>
        <extracomment>games/thumb-and-pouch.toml</extracomment>
        <translation>Sie haben drei Durchgänge. Nehmen Sie im ersten vor allem das vom Talon, was beim Aufdecken hilft.</translation>
    </message>
    <message>
        <source>Turn up every card that you can before you draw. You go through the stock only once, and each gap saves a card from the waste.</source>
        <extracomment>games/westcliff.toml</extracomment>
        <translation>Decken Sie alles auf, was geht, bevor Sie ziehen. Es gibt nur einen Durchgang, und jede leere Spalte rettet eine Karte von der Ablage.</translation>
    </message>
    <message>
        <source>Klondike with two decks, nine columns, and only twice through the stock.</source>
        <extracomment>games/gargantua.toml</extracomment>
        <translation>Klondike mit zwei Kartenspielen, neun Spalten und nur zwei Durchgängen.</translation>
    </message>
    <message>
        <source>Use the first time through the stock to turn cards up, and take from the waste only what helps. The second time, take all that you can.</source>
        <extracomment>games/gargantua.toml</extracomment>
        <translation>Decken Sie im ersten Durchgang Karten auf, und nehmen Sie von der Ablage nur, was hilft. Im zweiten nehmen Sie alles, was geht.</translation>
    </message>
    <message>
        <source>Two decks in red and black, with thirty cards hidden, and once through the stock.</source>
        <extracomment>games/rank-and-file.toml</extracomment>
        <translation>Zwei Kartenspiele in Rot und Schwarz, mit dreißig verdeckten Karten und einem Durchgang.</translation>
    </message>
    <message>
        <source>Canfield on three columns, built in any suit, and once through the stock.</source>
        <extracomment>games/chameleon.toml</extracomment>
        <translation>Canfield auf drei Spalten, in beliebiger Farbe gebaut, mit einem Durchgang.</translation>
    </message>
    <message>
        <source>Pyramid with three cards to a draw, and through the stock as often as you like.</source>
        <extracomment>games/tuts-tomb.toml</extracomment>
        <translation>Pyramide mit drei Karten je Ziehen und beliebig vielen Durchgängen.</translation>
    </message>
    <message>
        <source>Taking a card from the waste changes which ones come up next time through the stock. When you are stuck, that is the way on.</source>
        <extracomment>games/tuts-tomb.toml</extracomment>
        <translation>Eine Karte von der Ablage zu nehmen ändert, welche im nächsten Durchgang oben liegen. Stecken Sie fest, ist das der Ausweg.</translation>
    </message>
    <message>
        <source>Surround the king of hearts with eight queens, going three times through the stock.</source>
        <extracomment>games/sultan.toml</extracomment>
        <translation>Umgeben Sie den Herz-König mit acht Damen, in drei Durchgängen.</translation>
    </message>
    <message>
        <source>Take cards from the four piles at once, but from the waste one at a time. Each one that you take brings new cards up next time through the stock.</source>
        <extracomment>games/osmosis.toml</extracomment>
        <translation>Nehmen Sie Karten von den vier Stapeln sofort, von der Ablage aber einzeln. Jede genommene bringt im nächsten Durchgang neue nach oben.</translation>
    </message>
</context>
</TS>
