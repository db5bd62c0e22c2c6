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
        <extracomment>deals/difficulty.py, rules/grades.py</extracomment>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>deals/difficulty.py, rules/grades.py</extracomment>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>deals/difficulty.py, rules/grades.py</extracomment>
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
        <extracomment>play/reasons.py</extracomment>
        <translation>Vom Talon ziehen</translation>
    </message>
    <message>
        <source>Turn the waste over</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Die Ablage wenden</translation>
    </message>
    <message>
        <source>Move the {card} to a foundation</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>{card} auf einen Zielstapel legen</translation>
    </message>
    <message>
        <source>It wins the game</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Das gewinnt die Partie</translation>
    </message>
    <message>
        <source>It turns up a card</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Das deckt eine Karte auf</translation>
    </message>
    <message>
        <source>It empties a column</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Das leert eine Spalte</translation>
    </message>
    <message>
        <source>It brings up new cards</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Das bringt neue Karten</translation>
    </message>
    <message>
        <source>It brings up a new card</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Das bringt eine neue Karte</translation>
    </message>
    <message>
        <source>It brings other cards within reach</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Das macht andere Karten erreichbar</translation>
    </message>
    <message>
        <source>It brings up the {card}</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Dann liegt {card} oben</translation>
    </message>
    <message>
        <source>It leads to the {card}</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Danach ist {card} erreichbar</translation>
    </message>
    <message>
        <source>It frees the {card}</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Dadurch wird {card} frei</translation>
    </message>
    <message>
        <source>It builds up a foundation</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Das baut einen Zielstapel weiter auf</translation>
    </message>
    <message>
        <source>It brings a card into play</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Das bringt eine Karte ins Spiel</translation>
    </message>
    <message>
        <source>It prepares a later move</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Das bereitet einen späteren Zug vor</translation>
    </message>
    <message>
        <source>It prepares a place for the {card}</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Dadurch bekommt {card} einen Platz</translation>
    </message>
    <message>
        <source>cannot read {file}: {cause}</source>
        <extracomment>records/files.py</extracomment>
        <translation>{file} lässt sich nicht lesen: {cause}</translation>
    </message>
    <message>
        <source>{file} holds no record</source>
        <extracomment>records/files.py</extracomment>
        <translation>{file} enthält keine Aufzeichnung</translation>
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
        <source>game: missing; give one of {games}</source>
        <extracomment>records/record.py</extracomment>
        <translation>game: fehlt; möglich sind {games}</translation>
    </message>
    <message>
        <source>game: {value} is not one of {games}</source>
        <extracomment>records/record.py</extracomment>
        <translation>game: {value} ist unbekannt; möglich sind {games}</translation>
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
        <source>There are no passes left</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Es ist kein Durchgang mehr übrig</translation>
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
        <extracomment>store/exchange/export_reader.py, store/own_games.py</extracomment>
        <translation>{key}: fehlt</translation>
    </message>
    <message>
        <source>{key}: {value} is not a date written like {example}</source>
        <extracomment>store/exchange/export_reader.py</extracomment>
        <translation>{key}: {value} ist kein Datum der Form {example}</translation>
    </message>
    <message>
        <source>{key}: {value} is not valid here</source>
        <extracomment>store/exchange/export_reader.py</extracomment>
        <translation>{key}: {value} ist hier nicht gültig</translation>
    </message>
    <message>
        <source>{key}: does not agree with the record</source>
        <extracomment>store/exchange/export_reader.py</extracomment>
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
        <extracomment>table/art/backs.py</extracomment>
        <translation>Art déco</translation>
    </message>
    <message>
        <source>Waves</source>
        <extracomment>table/art/backs.py</extracomment>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>Midnight</source>
        <extracomment>table/art/backs.py</extracomment>
        <translation>Mitternacht</translation>
    </message>
    <message>
        <source>Garden</source>
        <extracomment>table/art/backs.py</extracomment>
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
        <extracomment>table/art/decks.py</extracomment>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Large print</source>
        <extracomment>table/art/decks.py</extracomment>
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
        <extracomment>table/art/felt.py</extracomment>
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
    <message numerus="yes">
        <source>{n} more pass</source>
        <extracomment>table/accessibility/speech.py
Plural: {n} more passes</extracomment>
        <translation>
            <numerusform>noch {n} Durchgang</numerusform>
            <numerusform>noch {n} Durchgänge</numerusform>
        </translation>
    </message>
    <message>
        <source>last pass</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>letzter Durchgang</translation>
    </message>
    <message>
        <source>no passes left</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>kein Durchgang mehr</translation>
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
        <source>Turned the waste over</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Ablage gewendet</translation>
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
        <source>Save a record…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Aufzeichnung speichern…</translation>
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
        <extracomment>window/actions.py, window/dialogs/help/advice.py</extracomment>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Draw</source>
        <extracomment>window/actions.py, window/game_commands.py</extracomment>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Send safe cards up</source>
        <extracomment>window/actions.py, window/dialogs/help/advice.py</extracomment>
        <translation>Sichere Karten hochlegen</translation>
    </message>
    <message>
        <source>Auto-complete</source>
        <extracomment>window/actions.py, window/controllers/overlays.py, window/dialogs/help/advice.py</extracomment>
        <translation>Automatisch abräumen</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <extracomment>window/actions.py</extracomment>
        <translation>&amp;Coach</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>window/actions.py, window/coach/hints.py, window/dialogs/help/advice.py</extracomment>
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
        <source>Rewind</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Zurückspulen</translation>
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
        <source>Read the table</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Tisch vorlesen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <extracomment>window/actions.py</extracomment>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>How to play</source>
        <extracomment>window/actions.py, window/dialogs/help/dialog.py, window/dialogs/library/dialog.py, window/wiring.py</extracomment>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>window/actions.py, window/dialogs/keys.py</extracomment>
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
        <source>Move as a click would</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Spielen wie mit einem Klick</translation>
    </message>
    <message>
        <source>Put the cards back</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Karten zurücklegen</translation>
    </message>
    <message>
        <source>Go to a column; again for more of its cards</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Zu einer Spalte; erneut drücken für weitere Karten</translation>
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
        <extracomment>window/chrome/bar.py, window/controllers/win_report.py, window/dialogs/help/dialog.py, window/dialogs/statistics/history.py, window/dialogs/statistics/mistakes_chart.py, window/dialogs/top_ten.py</extracomment>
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
        <extracomment>window/chrome/timeline.py, window/controllers/overlays.py, window/dialogs/key_sheet.py</extracomment>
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
        <source>This needs the solver, which is missing from this installation</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Dafür wird der Löser gebraucht, der in dieser Installation fehlt</translation>
    </message>
    <message>
        <source>Looking for the last position that can be won…</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Die letzte gewinnbare Stellung wird gesucht…</translation>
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
        <extracomment>window/coach/verdicts.py</extracomment>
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
        <source>Not sure: the search found neither a win nor a proof.</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Ungewiss: Die Suche fand weder einen Sieg noch einen Gegenbeweis.</translation>
    </message>
    <message>
        <source>This deal could never be won.</source>
        <extracomment>window/coach/review.py, window/coach/verdicts.py</extracomment>
        <translation>Diese Verteilung war von Anfang an nicht zu gewinnen.</translation>
    </message>
    <message>
        <source>No winnable position was found.</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Es wurde keine gewinnbare Stellung gefunden.</translation>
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
        <source>Take it back</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Zurücknehmen</translation>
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
        <source>Today is won</source>
        <extracomment>window/dialogs/today/dialog.py</extracomment>
        <translation>Heute schon gewonnen</translation>
    </message>
    <message>
        <source>Today is still open</source>
        <extracomment>window/dialogs/today/dialog.py</extracomment>
        <translation>Heute noch offen</translation>
    </message>
    <message>
        <source>Built with Qt {qt} and PySide6 {pyside}, which are used under the GNU Lesser General Public License (LGPL), version 3.</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Erstellt mit Qt {qt} und PySide6 {pyside}, verwendet unter der GNU Lesser General Public License (LGPL), Version 3.</translation>
    </message>
    <message>
        <source>The solver is missing, so the coach cannot tell whether a game can be won.</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Der Löser fehlt, daher kann der Coach nicht sagen, ob eine Partie zu gewinnen ist.</translation>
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
        <source>Solver</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Löser</translation>
    </message>
    <message>
        <source>The solver is installed.</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Der Löser ist installiert.</translation>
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
        <extracomment>window/dialogs/library/gallery.py, window/dialogs/library/tiles.py, window/dialogs/today/deals.py</extracomment>
        <translation>Angefangen</translation>
    </message>
    <message numerus="yes">
        <source>{n} deck</source>
        <extracomment>window/dialogs/library/facts.py, window/dialogs/library/gallery.py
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
        <source>Deal</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Verteilung</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>window/dialogs/deal_number.py, window/dialogs/editor/dialog.py, window/dialogs/library/dialog.py, window/dialogs/today/dialog.py, window/dialogs/which_game.py</extracomment>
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
        <extracomment>window/chrome/pause.py, window/controllers/bar_state.py, window/dialogs/library/dialog.py, window/dialogs/today/dialog.py</extracomment>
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
        <source>Send aces and twos up as soon as you can.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Legen Sie Asse und Zweien so früh wie möglich hoch.</translation>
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
        <source>Keep the foundations level. A black five that goes up early cannot hold a red four.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Bauen Sie die Zielstapel gleichmäßig auf. An eine zu früh hochgelegte schwarze Fünf passt keine rote Vier mehr.</translation>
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
        <source>Every card has a twin. Before you dig for one, see whether the other is easier to reach.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Jede Karte gibt es zweimal. Bevor Sie eine freilegen, prüfen Sie, ob die andere leichter zu erreichen ist.</translation>
    </message>
    <message>
        <source>Each card that you take from the waste changes which cards come up in the next pass.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Jede Karte, die Sie von der Ablage nehmen, ändert, welche Karten im nächsten Durchgang oben liegen.</translation>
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
        <source>No. To get only deals that can, choose Easy, Medium or Hard when you choose a game.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Nein. Wenn Sie nur gewinnbare möchten, nehmen Sie bei der Wahl des Spiels „Leicht“, „Mittel“ oder „Schwer“.</translation>
    </message>
    <message>
        <source>Why will this card not move?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Warum lässt sich diese Karte nicht bewegen?</translation>
    </message>
    <message>
        <source>Drag it to where you want it. If the move is refused, the table says which rule forbids it.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Ziehen Sie sie an den gewünschten Platz. Wird der Zug abgelehnt, nennt der Tisch die Regel, die ihn verbietet.</translation>
    </message>
    <message>
        <source>You have used your last pass. The label under the stock counts the passes that are left.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Ihr letzter Durchgang ist verbraucht. Unter dem Talon steht, wie viele noch übrig sind.</translation>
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
        <source>Only replacing a deal that you have begun with a new one. Restarting it does not.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Nur, wenn Sie eine angefangene Partie durch eine neue ersetzen. Sie von vorn zu beginnen, zählt nicht.</translation>
    </message>
    <message>
        <source>What is an assisted win?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Was ist ein Sieg mit Hilfe?</translation>
    </message>
    <message>
        <source>A win with undo, a hint, a restart, a rewind or a look at whether you can still win. It is still a win; the statistics show clean wins beside it.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Ein Sieg mit „Rückgängig“, einem Tipp, einem Neubeginn, Zurückspulen oder der Frage, ob Sie noch gewinnen können. Er bleibt ein Sieg; die Statistik zeigt die Siege ohne Hilfe daneben.</translation>
    </message>
    <message>
        <source>Answers yes, no or not sure. It knows the hidden cards, and says no only when it has proof.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Antwortet mit Ja, Nein oder Ungewiss. Der Coach kennt die verdeckten Karten und sagt nur Nein, wenn es bewiesen ist.</translation>
    </message>
    <message>
        <source>Plays a winning line from here, which you can pause and step through. It is not your win.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Spielt von hier aus einen Weg zum Sieg vor, den Sie anhalten und Zug für Zug verfolgen können. Das zählt nicht als Ihr Sieg.</translation>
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
        <source>Draws, or turns the waste over when the stock is empty.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Zieht, oder wendet die Ablage, wenn der Talon leer ist.</translation>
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
        <extracomment>window/chrome/timeline.py, window/dialogs/editor/dialog.py, window/dialogs/library/dialog.py, window/dialogs/message.py, window/dialogs/settings/art_files.py, window/dialogs/settings/table_page.py, window/widgets/dialog.py</extracomment>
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
        <extracomment>window/chrome/bar.py, window/dialogs/help/dialog.py, window/dialogs/settings/dialog.py</extracomment>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Questions</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>window/dialogs/game_menu.py, window/dialogs/settings/dialog.py, window/dialogs/statistics/details.py, window/dialogs/statistics/history.py, window/dialogs/which_game.py</extracomment>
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
        <source>These need the solver, which is missing.</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Dafür wird der Löser gebraucht, der hier fehlt.</translation>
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
        <source>The waste takes the cards that you draw. Only its top card plays.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Auf die Ablage kommen die gezogenen Karten. Nur die oberste ist spielbar.</translation>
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
        <extracomment>rules/parts/columns.py</extracomment>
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
        <source>The number of cards that a draw turns changes with each pass: {counts}.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Wie viele Karten Sie auf einmal ziehen, ändert sich mit jedem Durchgang: {counts}.</translation>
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
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Sie dürfen den Talon beliebig oft durchgehen.</translation>
    </message>
    <message numerus="yes">
        <source>You have {n} pass through the stock.</source>
        <extracomment>rules/parts/stock.py
Plural: You have {n} passes through the stock.</extracomment>
        <translation>
            <numerusform>Sie haben {n} Durchgang durch den Talon.</numerusform>
            <numerusform>Sie haben {n} Durchgänge durch den Talon.</numerusform>
        </translation>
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
        <source>The stake, paid at the deal</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Der Einsatz, fällig beim Geben</translation>
    </message>
    <message>
        <source>A card goes to a foundation</source>
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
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
        <source>Time costs nothing, and undo puts back the exact earlier score.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Zeit kostet nichts, und „Rückgängig“ stellt genau die frühere Punktzahl wieder her.</translation>
    </message>
    <message>
        <source>Deck</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Kartenblatt</translation>
    </message>
    <message>
        <source>From a file…</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Aus Datei…</translation>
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
        <source>A colour for each suit. Installed decks keep their own.</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Kreuz, Pik, Herz und Karo in je eigener Farbe. Installierte Blätter behalten ihre Farben.</translation>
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
        <extracomment>rules/questions.py, window/dialogs/settings/dialog.py</extracomment>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>window/dialogs/settings/dialog.py</extracomment>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>window/dialogs/settings/dialog.py, window/dialogs/settings/pages.py</extracomment>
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
        <extracomment>rules/house_words.py, window/dialogs/labels.py, window/formatting.py</extracomment>
        <translation>Vegas</translation>
    </message>
    <message>
        <source>A change applies from the next deal, or at once if you have not moved yet.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Eine Änderung gilt ab der nächsten Partie, vor dem ersten Zug sofort.</translation>
    </message>
    <message>
        <source>Running Vegas balance</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Fortlaufendes Vegas-Konto</translation>
    </message>
    <message>
        <source>Carries your winnings and losses from deal to deal.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Überträgt Gewinne und Verluste von Partie zu Partie.</translation>
    </message>
    <message>
        <source>Send safe cards up automatically</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Sichere Karten automatisch hochlegen</translation>
    </message>
    <message>
        <source>A card goes to its foundation when no column can need it.</source>
        <extracomment>window/dialogs/help/advice.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Eine Karte kommt auf ihren Zielstapel, sobald keine Spalte sie mehr brauchen kann.</translation>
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
        <source>New deals of {game}</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Neue Partien: {game}</translation>
    </message>
    <message>
        <source>Always show whether I can still win</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Immer zeigen, ob ich noch gewinnen kann</translation>
    </message>
    <message>
        <source>The solver looks again after each move. A win then counts as assisted.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Der Löser prüft nach jedem Zug neu. Ein Sieg zählt dann als Sieg mit Hilfe.</translation>
    </message>
    <message>
        <source>Deals</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Verteilungen</translation>
    </message>
    <message>
        <source>Advice</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Beratung</translation>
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
        <extracomment>window/dialogs/settings/pages.py, window/dialogs/settings/table_page.py</extracomment>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>A change takes effect at the next start.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Eine Änderung wirkt ab dem nächsten Start.</translation>
    </message>
    <message>
        <source>Menus, messages and help</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Menüs, Meldungen und Hilfe</translation>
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
        <source>The stock and the foundations change sides.</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Talon und Zielstapel tauschen die Seiten.</translation>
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
        <source>Any deal</source>
        <extracomment>window/dialogs/labels.py</extracomment>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Every new deal is proven winnable.</source>
        <extracomment>window/dialogs/labels.py</extracomment>
        <translation>Jede neue Verteilung ist nachweislich gewinnbar.</translation>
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
        <source>Deal from a record</source>
        <extracomment>window/formatting.py</extracomment>
        <translation>Verteilung aus einer Aufzeichnung</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <extracomment>window/formatting.py</extracomment>
        <translation>Verteilung {number}</translation>
    </message>
    <message>
        <source>No move here looks useful</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Hier scheint kein Zug zu nützen</translation>
    </message>
    <message>
        <source>Welcome! Drag a card, or just click it.</source>
        <extracomment>window/wiring.py</extracomment>
        <translation>Willkommen! Verschieben Sie eine Karte oder klicken Sie sie einfach an.</translation>
    </message>
    <message>
        <source>Save a record</source>
        <extracomment>window/dialogs/record_files.py</extracomment>
        <translation>Aufzeichnung speichern</translation>
    </message>
    <message>
        <source>{file} could not be opened.</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>{file} ließ sich nicht öffnen.</translation>
    </message>
    <message>
        <source>The file holds several records. This is the first.</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>Die Datei enthält mehrere Aufzeichnungen. Dies ist die erste.</translation>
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
        <source>Game records</source>
        <extracomment>window/dialogs/record_files.py</extracomment>
        <translation>Aufgezeichnete Partien</translation>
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
        <source>The rest is plain sailing.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Der Rest geht von allein.</translation>
    </message>
    <message>
        <source>No useful move is left.</source>
        <extracomment>window/coach/dead_ends.py</extracomment>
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
        <source>An assisted win</source>
        <extracomment>window/controllers/win_report.py</extracomment>
        <translation>Ein Sieg mit Hilfe</translation>
    </message>
    <message>
        <source>A clean win</source>
        <extracomment>window/controllers/win_report.py</extracomment>
        <translation>Ein Sieg ohne Hilfe</translation>
    </message>
    <message>
        <source>Next deal</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Nächste Partie</translation>
    </message>
    <message>
        <source>No card can safely go up</source>
        <extracomment>window/controllers/auto_moves.py</extracomment>
        <translation>Keine Karte lässt sich gefahrlos hochlegen</translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <extracomment>window/chrome/notices.py, window/coach/hints.py, window/dialogs/statistics/chart.py, window/dialogs/statistics/overview.py, window/dialogs/top_ten.py</extracomment>
        <translation>{name}: {value}</translation>
    </message>
    <message>
        <source>All figures</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Alle Zahlen</translation>
    </message>
    <message>
        <source>By grade</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Nach Stufe</translation>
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
        <source>Grade</source>
        <extracomment>window/dialogs/statistics/details.py, window/dialogs/statistics/history.py</extracomment>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Could be won: {winnable}. Could not: {unwinnable}.</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Gewinnbar: {winnable}. Nicht gewinnbar: {unwinnable}.</translation>
    </message>
    <message>
        <source>Checking needs the solver, which this copy was installed without.</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Zum Prüfen wird der Löser gebraucht, der in dieser Installation fehlt.</translation>
    </message>
    <message>
        <source>Played</source>
        <extracomment>window/dialogs/statistics/cell_text.py, window/dialogs/statistics/details.py, window/dialogs/statistics/overview.py</extracomment>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Won</source>
        <extracomment>window/coach/review_words.py, window/dialogs/statistics/cell_text.py, window/dialogs/statistics/details.py, window/dialogs/statistics/rate_chart.py, window/dialogs/today/deals.py</extracomment>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Clean wins</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Siege ohne Hilfe</translation>
    </message>
    <message>
        <source>Assisted wins</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Siege mit Hilfe</translation>
    </message>
    <message>
        <source>Win rate</source>
        <extracomment>window/dialogs/statistics/cell_text.py, window/dialogs/statistics/details.py, window/dialogs/statistics/overview.py, window/dialogs/statistics/rate_chart.py</extracomment>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>Clean win rate</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Siegquote ohne Hilfe</translation>
    </message>
    <message>
        <source>Assisted win rate</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Siegquote mit Hilfe</translation>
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
        <source>Every game that you win or give up appears here, with your streaks, times and charts.</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Jede gewonnene oder aufgegebene Partie erscheint hier, mit Ihren Serien, Zeiten und Diagrammen.</translation>
    </message>
    <message>
        <source>Coming from another computer? Export there, and import the JSON file here.</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Kommen Sie von einem anderen Computer? Exportieren Sie dort und importieren Sie die JSON-Datei hier.</translation>
    </message>
    <message>
        <source>All games</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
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
        <source>Vegas {score}</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Vegas {score}</translation>
    </message>
    <message>
        <source>Daily, {date}</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Tagespartie, {date}</translation>
    </message>
    <message>
        <source>Won, assisted</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Sieg mit Hilfe</translation>
    </message>
    <message>
        <source>Won, clean</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Sieg ohne Hilfe</translation>
    </message>
    <message>
        <source>Given up</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>Date</source>
        <extracomment>window/dialogs/statistics/history.py, window/dialogs/top_ten.py</extracomment>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Result</source>
        <extracomment>window/dialogs/statistics/history.py, window/dialogs/statistics/rate_chart.py, window/dialogs/top_ten.py</extracomment>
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
        <extracomment>window/dialogs/statistics/mistakes_chart.py, window/dialogs/statistics/periods.py, window/dialogs/statistics/play_chart.py</extracomment>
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
        <extracomment>window/dialogs/statistics/rate_chart.py</extracomment>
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
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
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
        <source>{n} deal could not be decided.</source>
        <extracomment>window/dialogs/statistics/tasks.py
Plural: {n} deals could not be decided.</extracomment>
        <translation>
            <numerusform>{n} Verteilung ließ sich nicht entscheiden.</numerusform>
            <numerusform>{n} Verteilungen ließen sich nicht entscheiden.</numerusform>
        </translation>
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
        <extracomment>window/formatting.py</extracomment>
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
        <source>Very easy</source>
        <extracomment>deals/difficulty.py</extracomment>
        <translation>Sehr leicht</translation>
    </message>
    <message>
        <source>Very hard</source>
        <extracomment>deals/difficulty.py</extracomment>
        <translation>Sehr schwer</translation>
    </message>
    <message>
        <source>No free card adds to 13 with it</source>
        <extracomment>play/click.py</extracomment>
        <translation>Keine freie Karte ergibt mit ihr 13</translation>
    </message>
    <message>
        <source>Pair the {card} with the {other}</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>{card} und {other} als Paar entfernen</translation>
    </message>
    <message>
        <source>Deal a row from the stock</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Eine Reihe vom Talon geben</translation>
    </message>
    <message>
        <source>Remove the {card}</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>{card} entfernen</translation>
    </message>
    <message>
        <source>Move the {card} to the foundation</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>{card} auf den Zielstapel legen</translation>
    </message>
    <message>
        <source>Move the {card} onto the waste</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>{card} auf die Ablage legen</translation>
    </message>
    <message>
        <source>Move the {card} to a free cell</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>{card} in eine freie Zelle legen</translation>
    </message>
    <message>
        <source>It completes a run from king to ace</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Das vollendet eine Folge vom König bis zum Ass</translation>
    </message>
    <message>
        <source>It turns up more than one card</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Das deckt mehrere Karten auf</translation>
    </message>
    <message>
        <source>It is the last card of the stock</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Das ist die letzte Karte des Talons</translation>
    </message>
    <message>
        <source>It fills a column, so that a row can be dealt</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Das füllt eine Spalte, sodass eine Reihe gegeben werden kann</translation>
    </message>
    <message>
        <source>It frees a cell</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Das macht eine Zelle frei</translation>
    </message>
    <message>
        <source>The {card} can follow it</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Danach kann {card} folgen</translation>
    </message>
    <message>
        <source>It frees the {card} and the {other}</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Dadurch werden {card} und {other} frei</translation>
    </message>
    <message>
        <source>It clears two cards away</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Das räumt zwei Karten ab</translation>
    </message>
    <message>
        <source>It clears a card away</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Das räumt eine Karte ab</translation>
    </message>
    <message>
        <source>This is neither a record, which is JSON, nor a layout of cards such as AS or TH</source>
        <extracomment>records/files.py</extracomment>
        <translation>Das ist weder eine Aufzeichnung (JSON) noch eine Auslage aus Karten wie AS oder TH</translation>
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
        <extracomment>games/pyramid.toml, games/tripeaks.toml, games/golf.toml, games/black-hole.toml, games/aces-up.toml</extracomment>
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
        <extracomment>games/forty-thieves.toml, games/forty-and-eight.toml, games/indian.toml</extracomment>
        <translation>Familie Vierzig Räuber</translation>
    </message>
    <message>
        <source>Two decks built in suit, and a single pass through a long stock.</source>
        <extracomment>games/forty-thieves.toml</extracomment>
        <translation>Zwei Kartenspiele, nach Farbe angelegt, und nur ein Durchgang durch einen langen Talon.</translation>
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
        <source>Forty Thieves on eight columns, with a second pass.</source>
        <extracomment>games/forty-and-eight.toml</extracomment>
        <translation>Vierzig Räuber auf acht Spalten, mit einem zweiten Durchgang.</translation>
    </message>
    <message>
        <source>Use the first pass to start the foundations and to open a gap. High cards can wait for the second.</source>
        <extracomment>games/forty-and-eight.toml</extracomment>
        <translation>Nutzen Sie den ersten Durchgang, um die Zielstapel zu beginnen und eine Lücke zu öffnen. Hohe Karten können bis zum zweiten warten.</translation>
    </message>
    <message>
        <source>Read the waste before you turn it over: the second pass comes in just that order.</source>
        <extracomment>games/forty-and-eight.toml</extracomment>
        <translation>Lesen Sie die Ablage, bevor Sie sie wenden: Der zweite Durchgang kommt in genau dieser Reihenfolge.</translation>
    </message>
    <message>
        <source>With only eight columns, a gap is precious. Fill one only with a card that will soon leave it, or gather a long run.</source>
        <extracomment>games/forty-and-eight.toml</extracomment>
        <translation>Bei nur acht Spalten ist eine Lücke kostbar. Füllen Sie sie nur mit einer Karte, die bald wieder geht, oder sammeln Sie dort eine lange Folge.</translation>
    </message>
    <message>
        <source>FreeCell family</source>
        <extracomment>games/freecell.toml, games/bakers-game.toml, games/eight-off.toml, games/seahaven-towers.toml, games/beleaguered-castle.toml, games/bakers-dozen.toml, games/fortress.toml, games/shamrocks.toml</extracomment>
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
        <source>Ten open columns built in suit, and three passes to plan for.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Zehn offene Spalten, nach Farbe angelegt, und drei Durchgänge, die geplant sein wollen.</translation>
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
        <source>In the first pass, note where the low cards lie. Taking one card ahead of them brings a different one to the top next time.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Merken Sie sich im ersten Durchgang, wo die niedrigen Karten liegen. Nehmen Sie eine Karte davor, liegt beim nächsten Mal eine andere oben.</translation>
    </message>
    <message>
        <source>Inquisitor with a kinder stock: draw three, then two, then one.</source>
        <extracomment>games/quizzie.toml</extracomment>
        <translation>Inquisitor mit freundlicherem Talon: erst drei ziehen, dann zwei, dann eine.</translation>
    </message>
    <message>
        <source>The last pass shows every card of the stock. Spend the first two on the columns, so that each card then has a place.</source>
        <extracomment>games/quizzie.toml</extracomment>
        <translation>Der letzte Durchgang zeigt jede Karte des Talons. Ordnen Sie in den ersten beiden die Spalten, damit dann jede Karte einen Platz hat.</translation>
    </message>
    <message>
        <source>Do not spend an empty column on a waste card early on: the card comes round again, and the gap may not.</source>
        <extracomment>games/quizzie.toml</extracomment>
        <translation>Opfern Sie anfangs keine leere Spalte für eine Karte der Ablage: Die Karte kommt wieder, die Lücke vielleicht nicht.</translation>
    </message>
    <message>
        <source>In the last pass, a high card left on the waste buries all before it. That is the time to use your gaps.</source>
        <extracomment>games/quizzie.toml</extracomment>
        <translation>Im letzten Durchgang begräbt eine hohe Karte auf der Ablage alle vor ihr. Dann ist es Zeit für Ihre Lücken.</translation>
    </message>
    <message>
        <source>Inquisitor in any suit, with only two passes.</source>
        <extracomment>games/lady-jane.toml</extracomment>
        <translation>Inquisitor in beliebiger Farbe, mit nur zwei Durchgängen.</translation>
    </message>
    <message>
        <source>Park a card on another suit to get at what is beneath it, and move it to its own as soon as you can.</source>
        <extracomment>games/lady-jane.toml</extracomment>
        <translation>Parken Sie eine Karte auf einer fremden Farbe, um an die darunter zu kommen, und legen Sie sie bald auf ihre eigene.</translation>
    </message>
    <message>
        <source>With only two passes, take what you can from the first. That also changes which cards the second shows.</source>
        <extracomment>games/lady-jane.toml</extracomment>
        <translation>Bei nur zwei Durchgängen nehmen Sie im ersten, was geht. Das ändert auch, welche Karten der zweite zeigt.</translation>
    </message>
    <message>
        <source>Mix suits on high cards first. Their columns have the longest to wait anyway.</source>
        <extracomment>games/lady-jane.toml</extracomment>
        <translation>Mischen Sie Farben zuerst auf hohen Karten. Deren Spalten müssen ohnehin am längsten warten.</translation>
    </message>
    <message>
        <source>Klondike family</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml, games/double-klondike.toml, games/easthaven.toml, games/gypsy.toml, games/canfield.toml, games/whitehead.toml, games/thumb-and-pouch.toml</extracomment>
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
        <extracomment>rules/questions.py, games/spider-1.toml, games/spider-2.toml, games/spider-4.toml</extracomment>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Spider</source>
        <extracomment>games/spider-1.toml, games/spider-2.toml, games/spider-4.toml</extracomment>
        <translation>Spider</translation>
    </message>
    <message>
        <source>Spider family</source>
        <extracomment>games/spider-1.toml, games/spider-2.toml, games/spider-4.toml, games/spiderette.toml, games/simple-simon.toml, games/scorpion.toml</extracomment>
        <translation>Familie Spider</translation>
    </message>
    <message>
        <source>Sort eight runs from king to ace while the stock keeps dealing on top.</source>
        <extracomment>games/spider-1.toml, games/spider-2.toml, games/spider-4.toml</extracomment>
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
        <extracomment>games/spider-1.toml, games/spider-2.toml, games/spider-4.toml</extracomment>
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
        <extracomment>games/yukon.toml, games/russian.toml, games/alaska.toml</extracomment>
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
        <extracomment>rules/parts/foundation.py</extracomment>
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
        <source>A pair is two cards that add to 13</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Ein Paar sind zwei Karten, die zusammen 13 ergeben</translation>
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
    <message>
        <source>A whole run of {suit} left {pile}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Eine ganze Folge in {suit} hat {pile} verlassen</translation>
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
        <source>Open a record or layout…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Aufzeichnung oder Auslage öffnen…</translation>
    </message>
    <message>
        <source>Copy this game&apos;s record</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Aufzeichnung dieser Partie kopieren</translation>
    </message>
    <message>
        <source>Paste a record or layout</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Aufzeichnung oder Auslage einfügen</translation>
    </message>
    <message>
        <source>Auto-complete waits until no column has a face-down card</source>
        <extracomment>window/controllers/auto_moves.py</extracomment>
        <translation>Automatisch abräumen geht erst, wenn keine Spalte mehr eine verdeckte Karte hat</translation>
    </message>
    <message>
        <source>Auto-complete waits until the rest is only a matter of sending cards up</source>
        <extracomment>window/controllers/auto_moves.py</extracomment>
        <translation>Automatisch abräumen geht erst, wenn nur noch Karten hochzulegen sind</translation>
    </message>
    <message>
        <source>Deal a row</source>
        <extracomment>window/game_commands.py</extracomment>
        <translation>Eine Reihe geben</translation>
    </message>
    <message>
        <source>The record of this game is on the clipboard</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>Die Aufzeichnung dieser Partie liegt in der Zwischenablage</translation>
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
        <source>This game starts from a position, so it does not count in the statistics.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Diese Partie beginnt mit einer Stellung und zählt daher nicht für die Statistik.</translation>
    </message>
    <message>
        <source>No. Every move is saved as you make it, and each game keeps its own, ready to resume.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Nein. Jeder Zug wird sofort gespeichert, und jedes Spiel behält seine eigene Partie zum Fortsetzen.</translation>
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
        <source>There is too little room to carry it over card by card. Make room, or move a part of it.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Der Platz reicht nicht, um sie Karte für Karte umzulegen. Schaffen Sie Platz, oder bewegen Sie einen Teil.</translation>
    </message>
    <message>
        <source>Why are some cards darker?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Warum sind manche Karten dunkler?</translation>
    </message>
    <message>
        <source>They cannot be lifted yet. You can turn this off in Settings, on the Game page.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Sie lassen sich noch nicht aufnehmen. In den Einstellungen können Sie das auf der Seite „Spiel“ abschalten.</translation>
    </message>
    <message>
        <source>This game has only one pass through the stock.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Dieses Spiel hat nur einen Durchgang durch den Talon.</translation>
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
        <source>Takes back as many moves as you like, right to the deal.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Nimmt beliebig viele Züge zurück, bis zum Anfang.</translation>
    </message>
    <message>
        <source>Is offered once nothing is left to decide, and plays the game to its end. The win is yours.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Wird angeboten, sobald nichts mehr zu entscheiden ist, und spielt die Partie zu Ende. Der Sieg gehört Ihnen.</translation>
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
        <source>If its top card has a partner, that card is chosen, and a second click draws.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Hat seine oberste Karte einen Partner, wird sie ausgewählt, und ein zweiter Klick zieht.</translation>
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
        <extracomment>rules/parts/goal.py</extracomment>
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
        <source>Its top card is face up, and plays.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Seine oberste Karte liegt offen und ist spielbar.</translation>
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
    <message>
        <source>The reserve holds {count} cards. Only the top one is face up, and plays.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Die Reserve enthält {count} Karten. Nur die oberste liegt offen und ist spielbar.</translation>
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
        <source>The {count} foundations each take one finished run.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Die {count} Zielstapel nehmen je eine fertige Folge auf.</translation>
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
        <source>The deal moves each king to the buried end of its column.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Beim Geben wandert jeder König in seiner Spalte ganz nach unten.</translation>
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
        <extracomment>rules/parts/build.py</extracomment>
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
        <extracomment>rules/parts/foundation.py</extracomment>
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
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
        <translation>Zusätzlich für jede Karte, die schon zur Serie gehört</translation>
    </message>
    <message>
        <source>A face-down card in a column turns up</source>
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
        <translation>Eine verdeckte Karte in einer Spalte wird aufgedeckt</translation>
    </message>
    <message>
        <source>A pair or a king is removed</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Ein Paar oder ein König wird entfernt</translation>
    </message>
    <message>
        <source>A card is removed</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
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
        <source>Read the columns before you move. Find the buried aces and twos, and plan how to free them.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Lesen Sie die Spalten, bevor Sie ziehen. Suchen Sie die begrabenen Asse und Zweien, und planen Sie, wie Sie sie befreien.</translation>
    </message>
    <message>
        <source>Given a choice, take from the longest column. Every column that lasts is one more card to choose from.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Haben Sie die Wahl, nehmen Sie von der längsten Spalte. Jede Spalte, die bleibt, ist eine Karte mehr zur Auswahl.</translation>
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
        <source>When the same move is open to the reserve and to the waste, play the reserve.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Steht derselbe Zug der Reserve und der Ablage offen, spielen Sie die Reserve.</translation>
    </message>
    <message>
        <source>Trace the whole chain before its first card. A sequence may turn round as often as you like.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Verfolgen Sie die ganze Kette vor ihrer ersten Karte. Eine Folge darf beliebig oft die Richtung wechseln.</translation>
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
        <extracomment>window/dialogs/library/listing.py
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
        <source>No game has these words in its name, family or summary.</source>
        <extracomment>window/dialogs/library/dialog.py</extracomment>
        <translation>Kein Spiel hat diese Wörter in Name, Familie oder Beschreibung.</translation>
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
        <source>No finished games yet</source>
        <extracomment>window/dialogs/library/facts.py</extracomment>
        <translation>Noch keine beendete Partie</translation>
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
        <extracomment>window/dialogs/library/options.py</extracomment>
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
        <source>Open a record or layout</source>
        <extracomment>window/dialogs/record_files.py</extracomment>
        <translation>Aufzeichnung oder Auslage öffnen</translation>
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
        <source>For {game}. Each game keeps its own choice.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Für {game}. Jedes Spiel behält seine eigene Wahl.</translation>
    </message>
    <message>
        <source>Games tried</source>
        <extracomment>window/dialogs/statistics/overview.py</extracomment>
        <translation>Gespielte Spiele</translation>
    </message>
    <message>
        <source>Most: {game}</source>
        <extracomment>window/dialogs/statistics/overview.py</extracomment>
        <translation>Meist: {game}</translation>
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
        <source>From a position</source>
        <extracomment>window/formatting.py</extracomment>
        <translation>Aus einer Stellung</translation>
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
        <source>Win a game of each family.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gewinnen Sie ein Spiel aus jeder Familie.</translation>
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
        <source>Win a daily deal of seven days in a row.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gewinnen Sie je eine Tagespartie von sieben Tagen in Folge.</translation>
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
        <source>Win a daily deal of every day of a month.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gewinnen Sie je eine Tagespartie von jedem Tag eines Monats.</translation>
    </message>
    <message>
        <source>redeal costs {points}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Wenden kostet {points}</translation>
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
        <extracomment>window/controllers/overlays.py
Plural: {n} redeals</extracomment>
        <translation>
            <numerusform>{n}-mal wenden</numerusform>
            <numerusform>{n}-mal wenden</numerusform>
        </translation>
    </message>
    <message>
        <source>Auto-complete ({redeals}, {points} points)</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Automatisch abräumen ({redeals}, {points} Punkte)</translation>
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
        <extracomment>window/controllers/win_report.py, window/dialogs/today/dialog.py</extracomment>
        <translation>Rekord {value}</translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: {n} day</source>
        <extracomment>window/controllers/win_report.py, window/dialogs/today/dialog.py
Plural: Daily streak: {n} days</extracomment>
        <translation>
            <numerusform>Tagesserie: {n} Tag</numerusform>
            <numerusform>Tagesserie: {n} Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Earned: {achievements}</source>
        <extracomment>window/controllers/win_report.py</extracomment>
        <translation>Erreicht: {achievements}</translation>
    </message>
    <message>
        <source>Rewinds to the last position known to be winnable. You can take that back.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Geht zur letzten Stellung zurück, die nachweislich gewinnbar ist. Das lässt sich zurücknehmen.</translation>
    </message>
    <message>
        <source>Under Today, on the bar: a winnable deal for each day, the same for everyone.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Unter „Heute“ in der Leiste: für jeden Tag eine gewinnbare Verteilung, für alle dieselbe.</translation>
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
        <extracomment>window/dialogs/today/achievements.py</extracomment>
        <translation>{number} von {goal}</translation>
    </message>
    <message>
        <source>Daily deals</source>
        <extracomment>window/dialogs/today/dialog.py</extracomment>
        <translation>Tagespartien</translation>
    </message>
    <message>
        <source>The same for everyone, and proven winnable. Your other games are kept.</source>
        <extracomment>window/dialogs/today/dialog.py</extracomment>
        <translation>Für alle dieselben und nachweislich gewinnbar. Ihre anderen Partien bleiben erhalten.</translation>
    </message>
    <message>
        <source>Another game…</source>
        <extracomment>window/dialogs/today/dialog.py</extracomment>
        <translation>Anderes Spiel…</translation>
    </message>
    <message>
        <source>Not yet won</source>
        <extracomment>window/dialogs/today/deals.py</extracomment>
        <translation>Noch offen</translation>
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
        <source>Your wins by score, and then by time.</source>
        <extracomment>window/dialogs/top_ten.py</extracomment>
        <translation>Ihre Siege nach Punkten, dann nach Zeit.</translation>
    </message>
    <message>
        <source>Assisted</source>
        <extracomment>window/dialogs/top_ten.py</extracomment>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>Clean</source>
        <extracomment>window/dialogs/top_ten.py</extracomment>
        <translation>Ohne Hilfe</translation>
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
    <message numerus="yes">
        <source>Pass {number}: {n} card</source>
        <extracomment>window/dialogs/help/examples.py
Plural: Pass {number}: {n} cards</extracomment>
        <translation>
            <numerusform>Durchgang {number}: {n} Karte</numerusform>
            <numerusform>Durchgang {number}: {n} Karten</numerusform>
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
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Ein König geht allein</translation>
    </message>
    <message>
        <source>The {other} outranks the {card}</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>{other} ist höher als {card}</translation>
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
        <extracomment>window/dialogs/help/move_pictures.py</extracomment>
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
        <source>Pointing at a card marks its twin and the cards that it could go on. Pointing at a foundation marks the cards that it needs next. Only face-up cards are marked, so this is no assist.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Zeigen Sie auf eine Karte, werden ihr Zwilling und die Karten markiert, auf die sie passt. Bei einem Zielstapel sind es die Karten, die er als Nächstes braucht. Nur offene Karten werden markiert, daher zählt das nicht als Hilfe.</translation>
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
        <source>Menus and dialogs</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Menüs und Dialoge</translation>
    </message>
    <message>
        <source>Not won</source>
        <extracomment>window/dialogs/statistics/rate_chart.py</extracomment>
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
        <source>The version, this game’s record and the log’s path are on the clipboard. Paste them into your report. Nothing has been sent.</source>
        <extracomment>window/problem_report.py</extracomment>
        <translation>Die Version, die Aufzeichnung dieser Partie und der Pfad des Protokolls liegen in der Zwischenablage. Fügen Sie sie in Ihre Meldung ein. Es wurde nichts gesendet.</translation>
    </message>
    <message>
        <source>Twin: {cards}</source>
        <extracomment>table/marks/related_marks.py</extracomment>
        <translation>Zwilling: {cards}</translation>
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
        <source>Double-click or right-click the felt</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Doppel- oder Rechtsklick auf den Tisch</translation>
    </message>
    <message>
        <source>Sends all safe cards up.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Legt alle sicheren Karten hoch.</translation>
    </message>
    <message>
        <source>Point at a card</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Auf eine Karte zeigen</translation>
    </message>
    <message>
        <source>Settings can have related cards marked, for the pointer and the arrow keys alike.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>In den Einstellungen können Sie zugehörige Karten markieren lassen, für den Mauszeiger wie für die Pfeiltasten.</translation>
    </message>
    <message>
        <source>An equals sign marks any card that can stand in for it.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Ein Gleichheitszeichen markiert jede Karte, die sie ersetzen kann.</translation>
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
        <source>Every language but English is model-translated.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Alle Sprachen außer Englisch hat ein Sprachmodell übersetzt.</translation>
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
        <extracomment>translated.py</extracomment>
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
        <source>This covers the {parent}, the only free card that the {card} can be built on</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Das verdeckt {parent}, die einzige freie Karte, an die {card} passt</translation>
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
        <source>This sends up the {parent}, which the {card} could be built on</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Das legt {parent} hoch, obwohl {card} daran passen würde</translation>
    </message>
    <message>
        <source>This buries the {card}, which a foundation needs next</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Das begräbt {card}, die nächste Karte für einen Zielstapel</translation>
    </message>
    <message>
        <source>This puts the {card} above the {other}, which must go up before it</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Danach liegt {card} über {other}, obwohl die untere Karte zuerst hoch muss</translation>
    </message>
    <message>
        <source>After this, no move makes any progress</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Danach bringt kein Zug mehr etwas voran</translation>
    </message>
    <message>
        <source>This draws past the {card}, and no redeal is left</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Das zieht an {card} vorbei, und es ist kein Wenden mehr übrig</translation>
    </message>
    <message>
        <source>This draws past the {card}, which can be played now</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Das zieht an {card} vorbei, obwohl die Karte jetzt spielbar ist</translation>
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
        <source>This turns the waste over while the {card} can still be played</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Das wendet die Ablage, obwohl {card} noch spielbar ist</translation>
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
    <message numerus="yes">
        <source>{n} unlucky turn</source>
        <extracomment>window/chrome/timeline.py
Plural: {n} unlucky turns</extracomment>
        <translation>
            <numerusform>{n}-mal Pech</numerusform>
            <numerusform>{n}-mal Pech</numerusform>
        </translation>
    </message>
    <message>
        <source>To the turning point before (Up)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Zum vorigen Wendepunkt (Oben)</translation>
    </message>
    <message>
        <source>To the next turning point (Down)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Zum nächsten Wendepunkt (Unten)</translation>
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
        <source>Win found</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Sieg gefunden</translation>
    </message>
    <message>
        <source>Looking for a move…</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Ein Zug wird gesucht…</translation>
    </message>
    <message>
        <source>A rule of thumb, which uses only the cards you have seen.</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Eine Faustregel, die nur Karten nutzt, die Sie gesehen haben.</translation>
    </message>
    <message>
        <source>From the coach, which uses only the cards you have seen.</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Vom Coach, der nur Karten nutzt, die Sie gesehen haben.</translation>
    </message>
    <message>
        <source>Winning hint</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Tipp zum Sieg</translation>
    </message>
    <message>
        <source>The next move of a win that the solver has found.</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Der nächste Zug eines Sieges, den der Löser gefunden hat.</translation>
    </message>
    <message numerus="yes">
        <source>{n} move later: {move}</source>
        <extracomment>window/coach/plan_words.py
Plural: {n} moves later: {move}</extracomment>
        <translation>
            <numerusform>{n} Zug später: {move}</numerusform>
            <numerusform>{n} Züge später: {move}</numerusform>
        </translation>
    </message>
    <message>
        <source>This game has no moves to review.</source>
        <extracomment>window/coach/review.py</extracomment>
        <translation>Diese Partie hat keine Züge zum Analysieren.</translation>
    </message>
    <message>
        <source>The solver is missing, so the game cannot be reviewed.</source>
        <extracomment>window/coach/review.py</extracomment>
        <translation>Der Löser fehlt, daher lässt sich die Partie nicht analysieren.</translation>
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
        <extracomment>window/coach/review.py</extracomment>
        <translation>Ihr Zug</translation>
    </message>
    <message>
        <source>Better</source>
        <extracomment>window/coach/review.py, window/controllers/replay.py</extracomment>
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
        <source>In a review</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>In einer Analyse</translation>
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
        <source>Review a game from the Coach menu or the History, and its mistakes will show here.</source>
        <extracomment>window/dialogs/statistics/mistakes_chart.py</extracomment>
        <translation>Analysieren Sie eine Partie über das Menü Coach oder den Verlauf, dann erscheinen hier ihre Fehler.</translation>
    </message>
    <message>
        <source>Mistakes per reviewed game</source>
        <extracomment>window/dialogs/statistics/mistakes_chart.py</extracomment>
        <translation>Fehler je analysierter Partie</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <extracomment>window/dialogs/statistics/mistakes_chart.py</extracomment>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Games reviewed</source>
        <extracomment>window/dialogs/statistics/mistakes_chart.py</extracomment>
        <translation>Analysierte Partien</translation>
    </message>
    <message>
        <source>Mistakes per game</source>
        <extracomment>window/dialogs/statistics/mistakes_chart.py</extracomment>
        <translation>Fehler je Partie</translation>
    </message>
    <message>
        <source>Go to a column after the tenth</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Zu einer Spalte nach der zehnten</translation>
    </message>
    <message>
        <source>Win this game from its first move, and your result will show here.</source>
        <extracomment>window/dialogs/top_ten.py</extracomment>
        <translation>Gewinnen Sie dieses Spiel vom ersten Zug an, dann erscheint hier Ihr Ergebnis.</translation>
    </message>
    <message>
        <source>Following the quick hints wins {share} of {count} random deals.</source>
        <extracomment>window/dialogs/library/facts.py</extracomment>
        <translation>Wer den schnellen Tipps folgt, gewinnt {share} von {count} zufälligen Verteilungen.</translation>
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
        <source>Copy the moves in standard notation</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Züge in Standardnotation kopieren</translation>
    </message>
    <message>
        <source>No more moves</source>
        <extracomment>window/coach/dead_ends.py</extracomment>
        <translation>Keine Züge mehr</translation>
    </message>
    <message>
        <source>No move that is left can win this game.</source>
        <extracomment>window/coach/dead_ends.py</extracomment>
        <translation>Kein verbleibender Zug kann dieses Spiel gewinnen.</translation>
    </message>
    <message>
        <source>No more hints</source>
        <extracomment>window/coach/dead_ends.py</extracomment>
        <translation>Keine Tipps mehr</translation>
    </message>
    <message>
        <source>The hints see no useful move, but they may have missed one.</source>
        <extracomment>window/coach/dead_ends.py</extracomment>
        <translation>Die Tipps finden keinen nützlichen Zug, können aber einen übersehen haben.</translation>
    </message>
    <message>
        <source>The deal and its moves are on the clipboard</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>Die Verteilung und ihre Züge sind in der Zwischenablage</translation>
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
    <message numerus="yes">
        <source>{n} deal that you gave up is unchecked, and may have been winnable.</source>
        <extracomment>window/dialogs/statistics/details.py
Plural: {n} deals that you gave up are unchecked, and may have been winnable.</extracomment>
        <translation>
            <numerusform>{n} aufgegebene Verteilung ist ungeprüft und war vielleicht gewinnbar.</numerusform>
            <numerusform>{n} aufgegebene Verteilungen sind ungeprüft und waren vielleicht gewinnbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Something went wrong, but you can play on. The details are in {file}</source>
        <extracomment>app/crash_log.py</extracomment>
        <translation>Etwas ist schiefgegangen, aber Sie können weiterspielen. Die Einzelheiten stehen in {file}</translation>
    </message>
    <message>
        <source>the piles are s, w, v, c1 to c8, f1 to f16 and t1 to t28</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>die Stapel heißen s, w, v, c1 bis c8, f1 bis f16 und t1 bis t28</translation>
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
        <source>a red six goes on a black seven</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>Eine rote Sechs passt auf eine schwarze Sieben</translation>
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
        <source>a red six goes on a red seven</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>Eine rote Sechs passt auf eine rote Sieben</translation>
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
        <source>From left to right, the columns have {counts} cards face down.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Von links nach rechts liegen in den Spalten {counts} Karten verdeckt.</translation>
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
        <source>There is one pass, and every column is in view. Make room for the low cards before they come.</source>
        <extracomment>games/whitehead.toml</extracomment>
        <translation>Es gibt nur einen Durchgang, und alle Spalten liegen offen. Schaffen Sie Platz für die niedrigen Karten, bevor sie kommen.</translation>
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
        <source>You have three passes. In the first, take from the stock mainly what helps to turn up a card.</source>
        <extracomment>games/thumb-and-pouch.toml</extracomment>
        <translation>Sie haben drei Durchgänge. Nehmen Sie im ersten vor allem das vom Talon, was beim Aufdecken hilft.</translation>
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
        <source>{n} pass</source>
        <extracomment>rules/house_words.py
Plural: {n} passes</extracomment>
        <translation>
            <numerusform>{n} Durchgang</numerusform>
            <numerusform>{n} Durchgänge</numerusform>
        </translation>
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
        <source>unlimited passes</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>beliebig viele Durchgänge</translation>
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
        <extracomment>rules/keys.py</extracomment>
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
        <source>a pack has 1, 2 or 4 suits</source>
        <extracomment>rules/parts/deal.py</extracomment>
        <translation>es gibt 1, 2 oder 4 Farben</translation>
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
        <source>a stock that deals rows has one pass, and lies face down</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>ein Talon, der Reihen gibt, hat einen Durchgang und liegt verdeckt</translation>
    </message>
    <message>
        <source>a row cannot be dealt onto overlapping rows</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>auf überlappende Reihen kann keine Reihe gegeben werden</translation>
    </message>
    <message>
        <source>each plan is a table, headed [[table.plans]]</source>
        <extracomment>rules/parts/table.py</extracomment>
        <translation>jeder Plan ist eine Tabelle mit der Überschrift [[table.plans]]</translation>
    </message>
    <message>
        <source>a plan has no key {key}</source>
        <extracomment>rules/parts/table.py</extracomment>
        <translation>ein Plan hat keinen Schlüssel {key}</translation>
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
        <source>Passes through the stock</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Durchgänge durch den Talon</translation>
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
        <extracomment>rules/questions.py</extracomment>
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
        <source>Suit by suit</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Farbe für Farbe</translation>
    </message>
    <message>
        <source>In whole runs</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>In ganzen Folgen</translation>
    </message>
    <message>
        <source>In pairs that add to 13</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>In Paaren mit Summe 13</translation>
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
        <source>Cards in the reserve</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Karten in der Reserve</translation>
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
        <source>Passes under Vegas scoring</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Durchgänge bei Vegas-Wertung</translation>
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
        <extracomment>window/actions.py, window/dialogs/library/changes.py</extracomment>
        <translation>Eigenes Spiel…</translation>
    </message>
    <message>
        <source>{game} is now in the library, under Your own games.</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>{game} steht jetzt in der Spielauswahl unter „Eigene Spiele“.</translation>
    </message>
    <message>
        <source>These are the rules of {game}.</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>Das sind die Regeln von {game}.</translation>
    </message>
    <message>
        <source>The rules of {game} are on the clipboard</source>
        <extracomment>window/controllers/own_games.py</extracomment>
        <translation>Die Regeln von {game} sind in der Zwischenablage</translation>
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
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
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
        <source>It will be in the library, under Your own games.</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Es steht dann in der Spielauswahl unter „Eigene Spiele“.</translation>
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
        <source>Won without peeking</source>
        <extracomment>window/dialogs/editor/odds.py</extracomment>
        <translation>Ohne Spicken gewonnen</translation>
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
        <source>A win after 30 seconds or more earns 700,000 points, divided by its seconds.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Ein Sieg nach mindestens 30 Sekunden bringt 700.000 Punkte, geteilt durch seine Sekunden.</translation>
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
        <extracomment>window/dialogs/library/changes.py</extracomment>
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
        <extracomment>window/dialogs/library/listing.py</extracomment>
        <translation>Nach {game}.</translation>
    </message>
    <message>
        <source>Records, layouts and game files</source>
        <extracomment>window/dialogs/record_files.py</extracomment>
        <translation>Aufzeichnungen, Auslagen und Spieldateien</translation>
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
        <source>The better move turns up a card in a longer face-down pile, under the {card}</source>
        <extracomment>coach/mistake_reasons/gains.py</extracomment>
        <translation>Der bessere Zug deckt in einem längeren verdeckten Stapel auf, unter {card}</translation>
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
        <extracomment>play/reasons.py</extracomment>
        <translation>{card} in eine leere Spalte legen</translation>
    </message>
    <message>
        <source>Move the {card} back down onto the {parent}</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>{card} zurück auf {parent} legen</translation>
    </message>
    <message>
        <source>Move the {card} onto the {parent}</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>{card} auf {parent} legen</translation>
    </message>
    <message>
        <source>It turns up a card in the longest face-down pile</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Das deckt eine Karte im längsten verdeckten Stapel auf</translation>
    </message>
    <message>
        <source>It brings the {card} into play</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Dadurch kommt {card} ins Spiel</translation>
    </message>
    <message>
        <source>It empties a column for the {card}</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Das leert eine Spalte für {card}</translation>
    </message>
    <message>
        <source>It empties a column for a king</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Das leert eine Spalte für einen König</translation>
    </message>
    <message>
        <source>No card can be moved</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Keine Karte lässt sich bewegen</translation>
    </message>
    <message>
        <source>The other moves can wait until you have seen more of the stock</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Die anderen Züge können warten, bis Sie mehr vom Talon gesehen haben</translation>
    </message>
    <message>
        <source>It keeps the suit together</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Das hält die Farbe zusammen</translation>
    </message>
    <message>
        <source>It is safe there: the columns will never need it</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Dort liegt die Karte sicher: Die Spalten brauchen sie nie mehr</translation>
    </message>
    <message>
        <source>It leads to turning up the card under the {card}</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>So lässt sich danach die Karte unter {card} aufdecken</translation>
    </message>
    <message numerus="yes">
        <source>{n} inaccuracy</source>
        <extracomment>window/chrome/timeline.py
Plural: {n} inaccuracies</extracomment>
        <translation>
            <numerusform>{n} Ungenauigkeit</numerusform>
            <numerusform>{n} Ungenauigkeiten</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to the review</source>
        <extracomment>window/chrome/timeline.py</extracomment>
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
        <source>Not judged</source>
        <extracomment>window/coach/comparison.py, window/coach/review_words.py</extracomment>
        <translation>Nicht bewertet</translation>
    </message>
    <message numerus="yes">
        <source>A win was found after {n} of these moves.</source>
        <extracomment>window/coach/comparison.py
Plural: A win was found after {n} of these moves.</extracomment>
        <translation>
            <numerusform>Nach {n} dieser Züge wurde ein Sieg gefunden.</numerusform>
            <numerusform>Nach {n} dieser Züge wurde ein Sieg gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>How the moves compare, from the cards that you have seen.</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Die Züge im Vergleich, nach den Karten, die Sie gesehen haben.</translation>
    </message>
    <message>
        <source>Your chance of winning after each move, with good play and no peeking.</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Ihre Siegchance nach jedem Zug, bei gutem Spiel und ohne Spicken.</translation>
    </message>
    <message>
        <source>From: {source}. To: {target}.</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Von: {source}. Nach: {target}.</translation>
    </message>
    <message>
        <source>Quick hint</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Schneller Tipp</translation>
    </message>
    <message>
        <source>Hint · {chance} to win</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Tipp · Siegchance {chance}</translation>
    </message>
    <message>
        <source>Your chance of winning after this move, with good play and no peeking.</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Ihre Siegchance nach diesem Zug, bei gutem Spiel und ohne Spicken.</translation>
    </message>
    <message>
        <source>This review is from an older version, which missed many mistakes.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Diese Analyse stammt aus einer älteren Version, die viele Fehler übersah.</translation>
    </message>
    <message numerus="yes">
        <source>{n} move was not judged.</source>
        <extracomment>window/coach/review_words.py
Plural: {n} moves were not judged.</extracomment>
        <translation>
            <numerusform>{n} Zug wurde nicht bewertet.</numerusform>
            <numerusform>{n} Züge wurden nicht bewertet.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game could be won, and your moves lost it. Luck played no part.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Die Partie war gewinnbar, und Ihre Züge verloren sie. Pech war nicht im Spiel.</translation>
    </message>
    <message>
        <source>The cards cost more than your moves.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Die Karten kosteten mehr als Ihre Züge.</translation>
    </message>
    <message>
        <source>Your moves cost more than the cards.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Ihre Züge kosteten mehr als die Karten.</translation>
    </message>
    <message>
        <source>The cards took your chance of winning from {start} to {end}.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Die Karten brachten Ihre Siegchance von {start} auf {end}.</translation>
    </message>
    <message>
        <source>Your chance went from {start} to {end}: your moves cost {play}, and the cards gave {luck}.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Ihre Chance ging von {start} auf {end}: Ihre Züge kosteten {play}, die Karten brachten {luck}.</translation>
    </message>
    <message>
        <source>Your chance went from {start} to {end}: your moves cost {play}, and the cards cost {luck}.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Ihre Chance ging von {start} auf {end}: Ihre Züge kosteten {play}, die Karten {luck}.</translation>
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
        <source>No card is hidden, so this is certain.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Keine Karte ist verdeckt, also steht das fest.</translation>
    </message>
    <message>
        <source>The graph follows your chance of winning. Under these rules it is only a rough guide.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Die Kurve folgt Ihrer Siegchance. Bei diesen Regeln ist sie nur ein grober Anhalt.</translation>
    </message>
    <message>
        <source>{chance} to win</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Siegchance {chance}</translation>
    </message>
    <message>
        <source>Your chance from here, with good play and no peeking.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Ihre Chance ab hier, bei gutem Spiel und ohne Spicken.</translation>
    </message>
    <message>
        <source>Just unlucky.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Einfach Pech.</translation>
    </message>
    <message>
        <source>What came up took your chance from {before} to {after}.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Was aufgedeckt wurde, senkte Ihre Chance von {before} auf {after}.</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Ungenauigkeit</translation>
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
        <source>It is the worst of {n} small slip</source>
        <extracomment>window/coach/review_words.py
Plural: It is the worst of {n} small slips</extracomment>
        <translation>
            <numerusform>Das ist der schwerste von {n} kleinen Fehler</numerusform>
            <numerusform>Das ist der schwerste von {n} kleinen Fehlern</numerusform>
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
        <source>Marks the best moves, each with your chance of winning after it. The coach finds that chance by playing the game out many times, without peeking.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Markiert die besten Züge, jeden mit Ihrer Siegchance danach. Dafür spielt der Coach die Partie viele Male weiter, ohne zu spicken.</translation>
    </message>
    <message>
        <source>Draws your chance of winning at every move. A triangle marks a mistake, a disc a smaller one, and a die bad luck. You can watch the better moves, and try again from anywhere.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Zeichnet Ihre Siegchance bei jedem Zug. Ein Dreieck markiert einen Fehler, ein Kreis einen kleineren und ein Würfel Pech. Sie können die besseren Züge ansehen und es überall neu versuchen.</translation>
    </message>
    <message>
        <source>Shows the best move, from the cards that you have seen. Ask again for the next best.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Zeigt den besten Zug, nach den Karten, die Sie gesehen haben. Fragen Sie erneut für den nächstbesten.</translation>
    </message>
    <message>
        <source>The solver is missing, so this has no effect. Winnable deals work without it.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Der Löser fehlt, daher bewirkt das nichts. Gewinnbare Verteilungen gibt es auch ohne ihn.</translation>
    </message>
    <message>
        <source>Taking the {card} now would change which cards the next pass brings up</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>{card} jetzt zu nehmen würde ändern, welche Karten der nächste Durchgang bringt</translation>
    </message>
    <message>
        <source>the deal starts the first foundation with a card of any rank</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>die Verteilung beginnt den ersten Zielstapel mit einer Karte beliebigen Werts</translation>
    </message>
</context>
</TS>
