<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. No native speaker has checked it. -->
<TS version="2.1" language="de" sourcelanguage="en_GB">
<context>
    <name>Solitaire</name>
    <message>
        <source>Something went wrong, but your game is saved. The details are in {file}</source>
        <extracomment>app/crash_log.py</extracomment>
        <translation>Etwas ist schiefgegangen, aber Ihre Partie ist gespeichert. Näheres steht in {file}</translation>
    </message>
    <message>
        <source>Something went wrong, and the details could not be written to {file}</source>
        <extracomment>app/crash_log.py</extracomment>
        <translation>Etwas ist schiefgegangen, und die Einzelheiten ließen sich nicht in {file} schreiben</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>rules/grades.py</extracomment>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>rules/grades.py</extracomment>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>rules/grades.py</extracomment>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Daily deals are proven winnable under standard scoring only</source>
        <extracomment>coach/daily.py</extracomment>
        <translation>Tagespartien sind nur bei Standardwertung nachweislich gewinnbar</translation>
    </message>
    <message>
        <source>This game is as long as a game can be</source>
        <extracomment>play/game.py</extracomment>
        <translation>Länger kann eine Partie nicht werden</translation>
    </message>
    <message>
        <source>larger than the limit of {limit} MB</source>
        <extracomment>records/json_values.py, store/exported.py, store/json_walk.py, store/settings_text.py</extracomment>
        <translation>größer als die erlaubten {limit} MB</translation>
    </message>
    <message>
        <source>nested deeper than the limit of {limit}</source>
        <extracomment>records/json_values.py</extracomment>
        <translation>tiefer verschachtelt als die erlaubten {limit} Ebenen</translation>
    </message>
    <message>
        <source>not text in UTF-8 or UTF-16</source>
        <extracomment>records/json_slips.py, store/settings_text.py</extracomment>
        <translation>kein Text in UTF-8 oder UTF-16</translation>
    </message>
    <message>
        <source>not valid JSON at line {line}, column {column}: {cause}</source>
        <extracomment>records/json_values.py, store/settings_text.py</extracomment>
        <translation>ungültiges JSON in Zeile {line}, Spalte {column}: {cause}</translation>
    </message>
    <message>
        <source>{key}: given twice, with different values</source>
        <extracomment>records/json_values.py, records/record.py, store/setting_values.py, store/settings_text.py</extracomment>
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
        <source>Move the {card} back to column {number}</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>{card} zurück in Spalte {number} legen</translation>
    </message>
    <message>
        <source>Move the {card} to column {number}</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>{card} in Spalte {number} legen</translation>
    </message>
    <message>
        <source>Move the {card} and the card on it to column {number}</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>{card} samt der Karte darauf in Spalte {number} legen</translation>
    </message>
    <message>
        <source>Move the {card} and the cards on it to column {number}</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>{card} samt den Karten darauf in Spalte {number} legen</translation>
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
        <extracomment>records/record.py, store/exported.py</extracomment>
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
        <source>{key}: missing; a record needs deal, or tableau and stock</source>
        <extracomment>records/record.py</extracomment>
        <translation>{key}: fehlt; eine Aufzeichnung braucht deal oder tableau und stock</translation>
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
        <extracomment>records/record.py</extracomment>
        <translation>tableau: braucht {wanted} Spalten, nicht {found}</translation>
    </message>
    <message>
        <source>tableau, column {number}</source>
        <extracomment>records/record.py</extracomment>
        <translation>tableau, Spalte {number}</translation>
    </message>
    <message>
        <source>tableau and stock: too many of {extra}; missing {missing}</source>
        <extracomment>records/record.py</extracomment>
        <translation>tableau und stock: zu oft {extra}; es fehlt {missing}</translation>
    </message>
    <message>
        <source>{key}: must be a list, not {value}</source>
        <extracomment>records/record.py</extracomment>
        <translation>{key}: muss eine Liste sein, nicht {value}</translation>
    </message>
    <message numerus="yes">
        <source>{key}: needs {n} card, not {found}</source>
        <extracomment>records/record.py
Plural: {key}: needs {n} cards, not {found}</extracomment>
        <translation>
            <numerusform>{key}: braucht {n} Karte, nicht {found}</numerusform>
            <numerusform>{key}: braucht {n} Karten, nicht {found}</numerusform>
        </translation>
    </message>
    <message>
        <source>{key}: {value} is not a card such as AS or TH</source>
        <extracomment>records/record.py</extracomment>
        <translation>{key}: {value} ist keine Karte wie AS oder TH</translation>
    </message>
    <message>
        <source>moves: more than the limit of {limit}</source>
        <extracomment>records/record.py</extracomment>
        <translation>moves: mehr als die erlaubten {limit}</translation>
    </message>
    <message>
        <source>move {number} ({move}): {cause}</source>
        <extracomment>records/record.py</extracomment>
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
        <source>{game}, draw {count}</source>
        <extracomment>rules/games.py</extracomment>
        <translation>{game}, {count} ziehen</translation>
    </message>
    <message>
        <source>Klondike</source>
        <extracomment>rules/games.py</extracomment>
        <translation>Klondike</translation>
    </message>
    <message>
        <source>Inquisitor</source>
        <extracomment>rules/games.py</extracomment>
        <translation>Inquisitor</translation>
    </message>
    <message>
        <source>Quizzie</source>
        <extracomment>rules/games.py</extracomment>
        <translation>Quizzie</translation>
    </message>
    <message>
        <source>Lady Jane</source>
        <extracomment>rules/games.py</extracomment>
        <translation>Lady Jane</translation>
    </message>
    <message>
        <source>The game is already won</source>
        <extracomment>rules/legality.py</extracomment>
        <translation>Die Partie ist schon gewonnen</translation>
    </message>
    <message>
        <source>The stock is empty</source>
        <extracomment>rules/legality.py</extracomment>
        <translation>Der Talon ist leer</translation>
    </message>
    <message>
        <source>This game has no {pile}</source>
        <extracomment>rules/legality.py</extracomment>
        <translation>{pile} gibt es in diesem Spiel nicht</translation>
    </message>
    <message>
        <source>There is no card to move</source>
        <extracomment>rules/legality.py</extracomment>
        <translation>Dort liegt keine Karte</translation>
    </message>
    <message>
        <source>The pile does not hold that many cards</source>
        <extracomment>rules/legality.py</extracomment>
        <translation>So viele Karten hat der Stapel nicht</translation>
    </message>
    <message>
        <source>A face-down card cannot move</source>
        <extracomment>rules/legality.py</extracomment>
        <translation>Eine verdeckte Karte lässt sich nicht bewegen</translation>
    </message>
    <message>
        <source>Only the top card of the waste can be played</source>
        <extracomment>rules/legality.py</extracomment>
        <translation>Nur die oberste Karte der Ablage ist spielbar</translation>
    </message>
    <message>
        <source>Only the top card of a foundation can come back</source>
        <extracomment>rules/legality.py</extracomment>
        <translation>Nur die oberste Karte eines Zielstapels darf zurück</translation>
    </message>
    <message>
        <source>A group moves only if it is in sequence and of one suit</source>
        <extracomment>rules/legality.py</extracomment>
        <translation>Eine Gruppe lässt sich nur bewegen, wenn sie eine lückenlose Folge einer Farbe ist</translation>
    </message>
    <message>
        <source>The stock must be empty before a redeal</source>
        <extracomment>rules/legality.py</extracomment>
        <translation>Die Ablage lässt sich erst wenden, wenn der Talon leer ist</translation>
    </message>
    <message>
        <source>There are no cards left to redeal</source>
        <extracomment>rules/legality.py</extracomment>
        <translation>Es sind keine Karten zum Wenden übrig</translation>
    </message>
    <message>
        <source>There are no passes left</source>
        <extracomment>rules/legality.py</extracomment>
        <translation>Es ist kein Durchgang mehr übrig</translation>
    </message>
    <message>
        <source>The card is already there</source>
        <extracomment>rules/legality.py</extracomment>
        <translation>Die Karte liegt schon dort</translation>
    </message>
    <message>
        <source>Cards cannot be put on the stock or the waste</source>
        <extracomment>rules/legality.py</extracomment>
        <translation>Auf Talon und Ablage darf keine Karte gelegt werden</translation>
    </message>
    <message>
        <source>A card cannot go from one foundation to another</source>
        <extracomment>rules/legality.py</extracomment>
        <translation>Eine Karte darf nicht von einem Zielstapel auf einen anderen</translation>
    </message>
    <message>
        <source>A foundation takes one card at a time</source>
        <extracomment>rules/legality.py</extracomment>
        <translation>Ein Zielstapel nimmt Karten nur einzeln an</translation>
    </message>
    <message>
        <source>Only an ace can start a foundation</source>
        <extracomment>rules/legality.py</extracomment>
        <translation>Ein Zielstapel beginnt mit einem Ass</translation>
    </message>
    <message>
        <source>A foundation builds up in one suit</source>
        <extracomment>rules/legality.py</extracomment>
        <translation>Ein Zielstapel wird in einer Farbe aufsteigend gebaut</translation>
    </message>
    <message>
        <source>Only a king can start an empty column</source>
        <extracomment>rules/legality.py</extracomment>
        <translation>In eine leere Spalte darf nur ein König</translation>
    </message>
    <message>
        <source>Columns build down in alternating colours</source>
        <extracomment>rules/legality.py</extracomment>
        <translation>In den Spalten wird absteigend angelegt, Rot und Schwarz im Wechsel</translation>
    </message>
    <message>
        <source>Columns build down in one suit</source>
        <extracomment>rules/legality.py</extracomment>
        <translation>In den Spalten wird absteigend in einer Farbe angelegt</translation>
    </message>
    <message>
        <source>Columns build down one rank at a time</source>
        <extracomment>rules/legality.py</extracomment>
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
        <source>a move is d, r or FROM&gt;TO, with xN behind it for two or more cards</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>ein Zug ist d, r oder VON&gt;NACH, bei zwei oder mehr Karten gefolgt von xN</translation>
    </message>
    <message>
        <source>the piles are w, t1 to t10 and f1 to f8</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>die Stapel heißen w, t1 bis t10 und f1 bis f8</translation>
    </message>
    <message>
        <source>The solver is missing: this copy was installed without a C++ compiler</source>
        <extracomment>solver/bridge.py</extracomment>
        <translation>Der Löser fehlt: Das Programm wurde ohne C++-Compiler installiert</translation>
    </message>
    <message>
        <source>Best time</source>
        <extracomment>store/bests.py, window/dialogs/statistics/details.py, window/dialogs/statistics/overview.py</extracomment>
        <translation>Bestzeit</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <extracomment>store/bests.py, window/dialogs/statistics/details.py</extracomment>
        <translation>Wenigste Züge</translation>
    </message>
    <message>
        <source>Best score</source>
        <extracomment>store/bests.py, window/dialogs/statistics/details.py</extracomment>
        <translation>Höchste Punktzahl</translation>
    </message>
    <message>
        <source>Best streak</source>
        <extracomment>store/bests.py, window/dialogs/statistics/details.py</extracomment>
        <translation>Längste Serie</translation>
    </message>
    <message>
        <source>Your saved games come from a newer Qt Solitaire and are left as they are. You can play, but nothing will be saved until you update.</source>
        <extracomment>store/database.py</extracomment>
        <translation>Ihre gespeicherten Partien stammen aus einem neueren Qt Solitaire und bleiben unverändert. Sie können spielen, aber bis zur Aktualisierung wird nichts gespeichert.</translation>
    </message>
    <message>
        <source>the backup cannot be restored</source>
        <extracomment>store/database.py</extracomment>
        <translation>die Sicherung lässt sich nicht wiederherstellen</translation>
    </message>
    <message>
        <source>Games cannot be saved in {folder} ({cause}). You can play on: everything is saved as soon as that is possible, if the game is still open.</source>
        <extracomment>store/database.py</extracomment>
        <translation>In {folder} lassen sich keine Partien speichern ({cause}). Sie können weiterspielen: Sobald es wieder geht, wird alles gespeichert, sofern das Spiel dann noch geöffnet ist.</translation>
    </message>
    <message>
        <source>Qt Solitaire keeps its own data in this file</source>
        <extracomment>store/files.py</extracomment>
        <translation>in dieser Datei speichert Qt Solitaire seine eigenen Daten</translation>
    </message>
    <message>
        <source>an attempt is a JSON object, not {value}</source>
        <extracomment>store/exported.py</extracomment>
        <translation>eine Partie ist ein JSON-Objekt, nicht {value}</translation>
    </message>
    <message>
        <source>{key}: missing</source>
        <extracomment>store/exported.py</extracomment>
        <translation>{key}: fehlt</translation>
    </message>
    <message>
        <source>{key}: {value} is not a date written like {example}</source>
        <extracomment>store/exported.py</extracomment>
        <translation>{key}: {value} ist kein Datum der Form {example}</translation>
    </message>
    <message>
        <source>{key}: {value} is not valid here</source>
        <extracomment>store/exported.py</extracomment>
        <translation>{key}: {value} ist hier nicht gültig</translation>
    </message>
    <message>
        <source>{key}: does not agree with the record</source>
        <extracomment>store/exported.py</extracomment>
        <translation>{key}: passt nicht zur Aufzeichnung</translation>
    </message>
    <message>
        <source>the file is cut off</source>
        <extracomment>records/json_slips.py, records/json_values.py, store/exported.py, store/json_walk.py</extracomment>
        <translation>die Datei ist abgeschnitten</translation>
    </message>
    <message>
        <source>nested too deeply</source>
        <extracomment>store/exported.py, store/json_walk.py, store/settings_text.py</extracomment>
        <translation>zu tief verschachtelt</translation>
    </message>
    <message>
        <source>a number is too long</source>
        <extracomment>store/exported.py, store/json_walk.py, store/settings_text.py</extracomment>
        <translation>eine Zahl ist zu lang</translation>
    </message>
    <message>
        <source>more text follows the end</source>
        <extracomment>store/json_walk.py</extracomment>
        <translation>nach dem Ende folgt weiterer Text</translation>
    </message>
    <message>
        <source>expected {mark}</source>
        <extracomment>store/json_walk.py</extracomment>
        <translation>{mark} erwartet</translation>
    </message>
    <message>
        <source>line {line}: {cause}</source>
        <extracomment>store/exported.py, store/json_walk.py, store/settings_text.py</extracomment>
        <translation>Zeile {line}: {cause}</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <extracomment>store/exported.py, store/files.py</extracomment>
        <translation>das ist keine Datei</translation>
    </message>
    <message>
        <source>it holds more than {limit} attempts</source>
        <extracomment>store/exported.py</extracomment>
        <translation>die Datei enthält mehr als {limit} Partien</translation>
    </message>
    <message>
        <source>attempt {number}: {cause}</source>
        <extracomment>store/merge.py</extracomment>
        <translation>Partie {number}: {cause}</translation>
    </message>
    <message>
        <source>it comes from a newer Qt Solitaire; update this one first</source>
        <extracomment>store/exported.py</extracomment>
        <translation>die Datei stammt aus einem neueren Qt Solitaire; bitte zuerst aktualisieren</translation>
    </message>
    <message>
        <source>it is not a JSON export of Qt Solitaire&apos;s statistics</source>
        <extracomment>store/exported.py</extracomment>
        <translation>das ist kein JSON-Export der Statistik von Qt Solitaire</translation>
    </message>
    <message>
        <source>The file of saved games was missing, and has been restored from its backup.</source>
        <extracomment>store/recovery.py</extracomment>
        <translation>Die Datei mit den gespeicherten Partien fehlte und wurde aus der Sicherung wiederhergestellt.</translation>
    </message>
    <message>
        <source>The file of saved games was missing, and its backup could not be read.</source>
        <extracomment>store/recovery.py</extracomment>
        <translation>Die Datei mit den gespeicherten Partien fehlte, und ihre Sicherung ließ sich nicht lesen.</translation>
    </message>
    <message>
        <source>The file of saved games was damaged, and has been restored from its backup. The damaged file is kept as {file}.</source>
        <extracomment>store/recovery.py</extracomment>
        <translation>Die Datei mit den gespeicherten Partien war beschädigt und wurde aus der Sicherung wiederhergestellt. Die beschädigte Datei bleibt als {file} erhalten.</translation>
    </message>
    <message>
        <source>The file of saved games was damaged. What could be read is in use, and the file is kept as {file}.</source>
        <extracomment>store/recovery.py</extracomment>
        <translation>Die Datei mit den gespeicherten Partien war beschädigt. Was lesbar war, wird verwendet; die Datei bleibt als {file} erhalten.</translation>
    </message>
    <message>
        <source>Your settings come from a newer Qt Solitaire. Changes made now will not be kept.</source>
        <extracomment>store/settings_file.py</extracomment>
        <translation>Ihre Einstellungen stammen aus einem neueren Qt Solitaire. Was Sie jetzt ändern, wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>Settings cannot be saved in {folder} ({cause}). They will be saved as soon as that is possible.</source>
        <extracomment>store/settings_file.py</extracomment>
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
        <extracomment>table/art/backs.py</extracomment>
        <translation>{file} ist kein Bild im Format PNG, JPEG, WebP, GIF, BMP oder TIFF.</translation>
    </message>
    <message>
        <source>{file} is too large: the limit is {limit} megapixels.</source>
        <extracomment>table/art/backs.py</extracomment>
        <translation>{file} ist zu groß: Erlaubt sind {limit} Megapixel.</translation>
    </message>
    <message>
        <source>The picture {file} is damaged.</source>
        <extracomment>table/art/backs.py</extracomment>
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
        <extracomment>table/hand.py</extracomment>
        <translation>Diese Karte passt nirgends</translation>
    </message>
    <message>
        <source>Picked up {card}</source>
        <extracomment>table/hand.py</extracomment>
        <translation>{card} aufgenommen</translation>
    </message>
    <message>
        <source>Put back</source>
        <extracomment>table/hand.py</extracomment>
        <translation>Zurückgelegt</translation>
    </message>
    <message>
        <source>Card table</source>
        <extracomment>table/view.py</extracomment>
        <translation>Kartentisch</translation>
    </message>
    <message numerus="yes">
        <source>{n} card</source>
        <extracomment>table/speech.py
Plural: {n} cards</extracomment>
        <translation>
            <numerusform>{n} Karte</numerusform>
            <numerusform>{n} Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more pass</source>
        <extracomment>table/speech.py
Plural: {n} more passes</extracomment>
        <translation>
            <numerusform>noch {n} Durchgang</numerusform>
            <numerusform>noch {n} Durchgänge</numerusform>
        </translation>
    </message>
    <message>
        <source>last pass</source>
        <extracomment>table/speech.py</extracomment>
        <translation>letzter Durchgang</translation>
    </message>
    <message>
        <source>no passes left</source>
        <extracomment>table/speech.py</extracomment>
        <translation>kein Durchgang mehr</translation>
    </message>
    <message>
        <source>{card}, {pile}</source>
        <extracomment>table/speech.py</extracomment>
        <translation>{card}, {pile}</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>table/speech.py</extracomment>
        <translation>leer</translation>
    </message>
    <message numerus="yes">
        <source>{n} face down</source>
        <extracomment>table/speech.py
Plural: {n} face down</extracomment>
        <translation>
            <numerusform>{n} verdeckt</numerusform>
            <numerusform>{n} verdeckt</numerusform>
        </translation>
    </message>
    <message>
        <source>Drew {card}. Under it: {cards}</source>
        <extracomment>table/speech.py</extracomment>
        <translation>{card} gezogen. Darunter: {cards}</translation>
    </message>
    <message>
        <source>Drew {card}</source>
        <extracomment>table/speech.py</extracomment>
        <translation>{card} gezogen</translation>
    </message>
    <message>
        <source>Turned the waste over</source>
        <extracomment>table/speech.py</extracomment>
        <translation>Ablage gewendet</translation>
    </message>
    <message>
        <source>Moved {card} to {pile}</source>
        <extracomment>table/speech.py</extracomment>
        <translation>{card} auf {pile} gelegt</translation>
    </message>
    <message numerus="yes">
        <source>Moved {card} and {n} more card to {pile}</source>
        <extracomment>table/speech.py
Plural: Moved {card} and {n} more cards to {pile}</extracomment>
        <translation>
            <numerusform>{card} und {n} weitere Karte auf {pile} gelegt</numerusform>
            <numerusform>{card} und {n} weitere Karten auf {pile} gelegt</numerusform>
        </translation>
    </message>
    <message>
        <source>Turned up {card}</source>
        <extracomment>table/speech.py</extracomment>
        <translation>{card} aufgedeckt</translation>
    </message>
    <message>
        <source>The waste shows {card}</source>
        <extracomment>table/speech.py</extracomment>
        <translation>Auf der Ablage liegt {card}</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <extracomment>window/actions.py</extracomment>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>New deal</source>
        <extracomment>window/actions.py, window/dialogs/help/controls.py</extracomment>
        <translation>Neu geben</translation>
    </message>
    <message>
        <source>Choose a game…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Spiel wählen…</translation>
    </message>
    <message>
        <source>Daily deal…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Tagespartie…</translation>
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
        <source>Open a record…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Aufzeichnung öffnen…</translation>
    </message>
    <message>
        <source>Save a record…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Aufzeichnung speichern…</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>window/actions.py, window/dialogs/help/controls.py</extracomment>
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
        <extracomment>window/actions.py, window/dialogs/help/controls.py</extracomment>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>window/actions.py, window/dialogs/help/controls.py</extracomment>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Draw</source>
        <extracomment>window/actions.py, window/dialogs/help/controls.py</extracomment>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Send safe cards up</source>
        <extracomment>window/actions.py, window/dialogs/help/controls.py</extracomment>
        <translation>Sichere Karten hochlegen</translation>
    </message>
    <message>
        <source>Auto-complete</source>
        <extracomment>window/actions.py, window/dialogs/help/controls.py</extracomment>
        <translation>Automatisch abräumen</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <extracomment>window/actions.py</extracomment>
        <translation>&amp;Coach</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>window/actions.py, window/dialogs/help/advice.py, window/dialogs/help/controls.py</extracomment>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <extracomment>window/actions.py, window/dialogs/help/advice.py, window/dialogs/help/controls.py</extracomment>
        <translation>Kann ich noch gewinnen?</translation>
    </message>
    <message>
        <source>Always show whether I can win</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Immer zeigen, ob ich gewinnen kann</translation>
    </message>
    <message>
        <source>Rewind</source>
        <extracomment>window/actions.py, window/coach/verdicts.py, window/dialogs/help/advice.py, window/dialogs/help/controls.py</extracomment>
        <translation>Zurückspulen</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>window/actions.py, window/coach/verdicts.py, window/dialogs/help/advice.py</extracomment>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>window/actions.py, window/chrome/timeline.py, window/dialogs/help/advice.py</extracomment>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <extracomment>window/actions.py</extracomment>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Full screen</source>
        <extracomment>window/actions.py, window/dialogs/help/controls.py</extracomment>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Mute</source>
        <extracomment>window/actions.py, window/dialogs/help/controls.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Ton aus</translation>
    </message>
    <message>
        <source>Read the table</source>
        <extracomment>window/actions.py, window/dialogs/help/controls.py</extracomment>
        <translation>Tisch vorlesen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <extracomment>window/actions.py</extracomment>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>How to play</source>
        <extracomment>window/actions.py, window/dialogs/help/controls.py, window/dialogs/help/dialog.py, window/main_window.py</extracomment>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>window/actions.py, window/dialogs/help/dialog.py, window/dialogs/keys.py</extracomment>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>About Qt Solitaire</source>
        <extracomment>window/actions.py, window/dialogs/about.py</extracomment>
        <translation>Über Qt Solitaire</translation>
    </message>
    <message>
        <source>Move between piles and along a column</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Zwischen Stapeln und entlang einer Spalte bewegen</translation>
    </message>
    <message>
        <source>Pick up, put down</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Aufnehmen, ablegen</translation>
    </message>
    <message>
        <source>Move as a click would</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Spielen wie mit einem Klick</translation>
    </message>
    <message>
        <source>Put the cards back</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Karten zurücklegen</translation>
    </message>
    <message>
        <source>Go to a column; again for more of its cards</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Zu einer Spalte; erneut drücken für weitere Karten</translation>
    </message>
    <message>
        <source>Go to the waste</source>
        <extracomment>window/actions.py, window/dialogs/help/controls.py</extracomment>
        <translation>Zur Ablage</translation>
    </message>
    <message>
        <source>Go to the foundations</source>
        <extracomment>window/actions.py, window/dialogs/help/controls.py</extracomment>
        <translation>Zu den Zielstapeln</translation>
    </message>
    <message>
        <source>On the table</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Auf dem Tisch</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>window/chrome/bar.py, window/controllers/bar_state.py, window/controllers/overlays.py, window/dialogs/statistics/history.py</extracomment>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Moves</source>
        <extracomment>window/chrome/bar.py, window/controllers/overlays.py, window/dialogs/help/dialog.py, window/dialogs/statistics/history.py</extracomment>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>window/chrome/bar.py, window/controllers/overlays.py, window/dialogs/statistics/history.py, window/dialogs/statistics/times_chart.py</extracomment>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Menu</source>
        <extracomment>window/chrome/bar.py</extracomment>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>window/chrome/notices.py, window/widgets/dialog.py</extracomment>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Timeline</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Zugleiste</translation>
    </message>
    <message>
        <source>Go to that move</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Zu diesem Zug</translation>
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
        <extracomment>window/chrome/timeline.py</extracomment>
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
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Gewinnbar</translation>
    </message>
    <message>
        <source>Not winnable</source>
        <extracomment>window/coach/verdicts.py, window/dialogs/statistics/history.py</extracomment>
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
        <extracomment>window/coach/verdicts.py, window/controllers/replay.py</extracomment>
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
        <extracomment>window/dialogs/daily.py</extracomment>
        <translation>{date}, gewonnen</translation>
    </message>
    <message>
        <source>Today</source>
        <extracomment>window/dialogs/daily.py</extracomment>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <extracomment>window/dialogs/daily.py, window/dialogs/help/advice.py</extracomment>
        <translation>Tagespartie</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>window/dialogs/daily.py, window/dialogs/statistics/overview.py</extracomment>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Days won this month</source>
        <extracomment>window/dialogs/daily.py</extracomment>
        <translation>Siege in diesem Monat</translation>
    </message>
    <message>
        <source>Days won in all</source>
        <extracomment>window/dialogs/daily.py</extracomment>
        <translation>Siege insgesamt</translation>
    </message>
    <message>
        <source>Each day has one deal, the same for everyone and proven winnable. Missed days can still be played.</source>
        <extracomment>window/dialogs/daily.py</extracomment>
        <translation>Jeder Tag hat eine Partie, für alle dieselbe und nachweislich gewinnbar. Versäumte Tage lassen sich nachholen.</translation>
    </message>
    <message>
        <source>Days won</source>
        <extracomment>window/dialogs/daily.py</extracomment>
        <translation>Gewonnene Tage</translation>
    </message>
    <message>
        <source>Play this day</source>
        <extracomment>window/dialogs/daily.py</extracomment>
        <translation>Diesen Tag spielen</translation>
    </message>
    <message>
        <source>Previous month</source>
        <extracomment>window/dialogs/daily.py</extracomment>
        <translation>Voriger Monat</translation>
    </message>
    <message>
        <source>Next month</source>
        <extracomment>window/dialogs/daily.py</extracomment>
        <translation>Nächster Monat</translation>
    </message>
    <message>
        <source>Today is won</source>
        <extracomment>window/dialogs/daily.py</extracomment>
        <translation>Heute schon gewonnen</translation>
    </message>
    <message>
        <source>Today is still open</source>
        <extracomment>window/dialogs/daily.py</extracomment>
        <translation>Heute noch offen</translation>
    </message>
    <message numerus="yes">
        <source>{n} day</source>
        <extracomment>window/dialogs/daily.py
Plural: {n} days</extracomment>
        <translation>
            <numerusform>{n} Tag</numerusform>
            <numerusform>{n} Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Give up the game in progress?</source>
        <extracomment>window/controllers/game_switching.py</extracomment>
        <translation>Die laufende Partie aufgeben?</translation>
    </message>
    <message>
        <source>Your unfinished game of {game} will count as given up.</source>
        <extracomment>window/controllers/game_switching.py</extracomment>
        <translation>Ihre angefangene Partie ({game}) zählt dann als aufgegeben.</translation>
    </message>
    <message>
        <source>Give up and deal</source>
        <extracomment>window/controllers/game_switching.py</extracomment>
        <translation>Aufgeben und neu geben</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <extracomment>window/controllers/game_switching.py</extracomment>
        <translation>Weiterspielen</translation>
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
        <extracomment>window/dialogs/about.py</extracomment>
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
        <source>Relaxed</source>
        <extracomment>window/dialogs/chooser.py</extracomment>
        <translation>Gemütlich</translation>
    </message>
    <message>
        <source>Moderate</source>
        <extracomment>window/dialogs/chooser.py</extracomment>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Demanding</source>
        <extracomment>window/dialogs/chooser.py</extracomment>
        <translation>Fordernd</translation>
    </message>
    <message>
        <source>Very demanding</source>
        <extracomment>window/dialogs/chooser.py</extracomment>
        <translation>Sehr fordernd</translation>
    </message>
    <message>
        <source>In progress</source>
        <extracomment>window/dialogs/chooser.py</extracomment>
        <translation>Angefangen</translation>
    </message>
    <message numerus="yes">
        <source>{n} deck</source>
        <extracomment>window/dialogs/chooser.py
Plural: {n} decks</extracomment>
        <translation>
            <numerusform>{n} Kartenspiel</numerusform>
            <numerusform>{n} Kartenspiele</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a game</source>
        <extracomment>window/dialogs/chooser.py</extracomment>
        <translation>Spiel wählen</translation>
    </message>
    <message>
        <source>Deal</source>
        <extracomment>window/dialogs/chooser.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Verteilung</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>window/dialogs/chooser.py, window/dialogs/deal_number.py</extracomment>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>{mode} (in progress)</source>
        <extracomment>window/dialogs/chooser.py</extracomment>
        <translation>{mode} (läuft)</translation>
    </message>
    <message>
        <source>Draw mode</source>
        <extracomment>window/dialogs/chooser.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Ziehweise</translation>
    </message>
    <message>
        <source>Your game goes on where you left it. The choice of deal applies from the next one.</source>
        <extracomment>window/dialogs/chooser.py</extracomment>
        <translation>Ihre Partie geht weiter, wo Sie aufgehört haben. Die Wahl der Verteilung gilt ab der nächsten.</translation>
    </message>
    <message>
        <source>Resume</source>
        <extracomment>window/controllers/overlays.py, window/dialogs/chooser.py</extracomment>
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
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Legen Sie Asse und Zweien so früh wie möglich hoch.</translation>
    </message>
    <message>
        <source>Prefer a move that turns up a card, above all in the column with the most face-down cards.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Bevorzugen Sie Züge, die eine Karte aufdecken, vor allem in der Spalte mit den meisten verdeckten Karten.</translation>
    </message>
    <message>
        <source>Read the columns before you draw. Find the buried aces and twos, and plan how to free them.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Sehen Sie sich vor dem Ziehen die Spalten an. Suchen Sie die verbauten Asse und Zweien und planen Sie, wie sie frei werden.</translation>
    </message>
    <message>
        <source>An empty column is of no use until you have a king to put there.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Eine leere Spalte nützt erst, wenn Sie einen König dafür haben.</translation>
    </message>
    <message>
        <source>Empty a short column early and keep it free: it is the room you need to sort the others.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Leeren Sie früh eine kurze Spalte und halten Sie sie frei: Diesen Platz brauchen Sie, um die anderen zu ordnen.</translation>
    </message>
    <message>
        <source>Keep the foundations level. A black five that goes up early cannot hold a red four.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Bauen Sie die Zielstapel gleichmäßig auf. An eine zu früh hochgelegte schwarze Fünf passt keine rote Vier mehr.</translation>
    </message>
    <message>
        <source>A card that lies on a lower one of its own suit blocks it. Move such cards first.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Liegt eine Karte auf einer niedrigeren derselben Farbe, so blockiert sie diese. Bewegen Sie solche Karten zuerst.</translation>
    </message>
    <message>
        <source>Build in one suit when you have the choice, because a mixed sequence cannot move as a group.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Legen Sie in einer Farbe an, wenn Sie die Wahl haben, denn eine gemischte Folge lässt sich nicht als Gruppe bewegen.</translation>
    </message>
    <message>
        <source>Every card has a twin. Before you dig for one, see whether the other is easier to reach.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Jede Karte gibt es zweimal. Bevor Sie eine freilegen, prüfen Sie, ob die andere leichter zu erreichen ist.</translation>
    </message>
    <message>
        <source>Each card that you take from the waste changes which cards come up in the next pass.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Jede Karte, die Sie von der Ablage nehmen, ändert, welche Karten im nächsten Durchgang oben liegen.</translation>
    </message>
    <message>
        <source>Passes are limited, so look over every column before you draw again.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Die Durchgänge sind begrenzt. Prüfen Sie deshalb jede Spalte, bevor Sie wieder ziehen.</translation>
    </message>
    <message>
        <source>Taking a card back from a foundation costs {cost}.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Eine Karte von einem Zielstapel zurückzuholen kostet {cost} Punkte.</translation>
    </message>
    <message>
        <source>Once the free redeals are used, each one costs {cost}.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Sobald das Wenden der Ablage nicht mehr kostenlos ist, kostet es jedes Mal {cost} Punkte.</translation>
    </message>
    <message>
        <source>Each redeal costs {cost}.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Jedes Wenden der Ablage kostet {cost} Punkte.</translation>
    </message>
    <message>
        <source>Each new deal costs a stake of {cost}.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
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
        <source>No. Every move is saved as you make it, and each game and draw mode keeps its own.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Nein. Jeder Zug wird sofort gespeichert, und jedes Spiel und jede Ziehweise behält die eigene Partie.</translation>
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
        <source>When can the game finish by itself?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Wann kann sich die Partie von selbst beenden?</translation>
    </message>
    <message>
        <source>Auto-complete is offered once no column card is face down and all that remains is to draw and to send cards up.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Das automatische Abräumen wird angeboten, sobald in den Spalten keine Karte mehr verdeckt ist und nur noch gezogen und hochgelegt werden muss.</translation>
    </message>
    <message>
        <source>Answers yes, no or not sure. It knows the hidden cards, and says no only when it has proof.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Antwortet mit Ja, Nein oder Ungewiss. Der Coach kennt die verdeckten Karten und sagt nur Nein, wenn es bewiesen ist.</translation>
    </message>
    <message>
        <source>Goes back to the last position known to be winnable. You can take that back.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Geht zur letzten Stellung zurück, die als gewinnbar bekannt ist. Das lässt sich zurücknehmen.</translation>
    </message>
    <message>
        <source>Plays a winning line from here, which you can pause and step through. It is not your win.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Spielt von hier aus einen Weg zum Sieg vor, den Sie anhalten und Zug für Zug verfolgen können. Das zählt nicht als Ihr Sieg.</translation>
    </message>
    <message>
        <source>Steps through a game, marks the move that lost it and lets you play on from there.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Geht eine Partie Zug für Zug durch, markiert den Verlustzug und lässt Sie von dort weiterspielen.</translation>
    </message>
    <message>
        <source>Shows the best move. Ask again for the next best.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Zeigt den besten Zug. Fragen Sie erneut, folgt der nächstbeste.</translation>
    </message>
    <message>
        <source>In the Game menu: a winnable deal for each game and day, the same for everyone.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Im Menü „Spiel“: für jedes Spiel und jeden Tag eine gewinnbare Verteilung, für alle dieselbe.</translation>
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
        <source>Sends it to a foundation if it can go, and otherwise to the best column.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Legt sie auf einen Zielstapel, wenn sie passt, und sonst in die beste Spalte.</translation>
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
        <source>Go between piles and along a column</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Zwischen Stapeln und entlang einer Spalte bewegen</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Pick up or put down</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Aufnehmen oder ablegen</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Move the card as a click would</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Die Karte spielen wie mit einem Klick</translation>
    </message>
    <message>
        <source>Esc</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>window/dialogs/help/controls.py, window/dialogs/settings/cards_page.py, window/dialogs/settings/table_page.py, window/widgets/dialog.py</extracomment>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Go to a column</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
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
        <extracomment>window/dialogs/help/dialog.py, window/dialogs/settings/pages.py</extracomment>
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
        <extracomment>window/dialogs/help/dialog.py, window/dialogs/settings/dialog.py</extracomment>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Questions</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>window/dialogs/help/dialog.py, window/dialogs/settings/dialog.py, window/dialogs/statistics/details.py, window/dialogs/statistics/game_menu.py, window/dialogs/statistics/history.py</extracomment>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Columns</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Foundations</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Zielstapel</translation>
    </message>
    <message>
        <source>Stock and waste</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Talon und Ablage</translation>
    </message>
    <message>
        <source>Choose between standard and Vegas scoring in Settings.</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>In den Einstellungen wählen Sie zwischen Standard- und Vegas-Wertung.</translation>
    </message>
    <message>
        <source>Points</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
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
        <source>Playing well</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Gut spielen</translation>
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
        <source>Other help</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Weitere Hilfen</translation>
    </message>
    <message>
        <source>Common questions</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Häufige Fragen</translation>
    </message>
    <message>
        <source>Move all {cards} cards to the {foundations} foundations, each in one suit from ace to king.</source>
        <extracomment>window/dialogs/help/rulebook.py</extracomment>
        <translation>Bringen Sie alle {cards} Karten auf die {foundations} Zielstapel, jeweils in einer Farbe vom Ass bis zum König.</translation>
    </message>
    <message>
        <source>The {count} columns start with 1 to {count} cards, only the last face up.</source>
        <extracomment>window/dialogs/help/rulebook.py</extracomment>
        <translation>Die {count} Spalten beginnen mit 1 bis {count} Karten; nur die letzte liegt offen.</translation>
    </message>
    <message>
        <source>The {count} columns start with 1 to {count} cards, all face up.</source>
        <extracomment>window/dialogs/help/rulebook.py</extracomment>
        <translation>Die {count} Spalten beginnen mit 1 bis {count} Karten, die alle offen liegen.</translation>
    </message>
    <message>
        <source>The stock holds the {count} cards left over from the deal.</source>
        <extracomment>window/dialogs/help/rulebook.py</extracomment>
        <translation>Der Talon enthält die {count} Karten, die beim Geben übrig bleiben.</translation>
    </message>
    <message>
        <source>The waste takes the cards that you draw. Only its top card plays.</source>
        <extracomment>window/dialogs/help/rulebook.py</extracomment>
        <translation>Auf die Ablage kommen die gezogenen Karten. Nur die oberste ist spielbar.</translation>
    </message>
    <message>
        <source>The {count} foundations start empty. Any ace can begin one.</source>
        <extracomment>window/dialogs/help/rulebook.py</extracomment>
        <translation>Die {count} Zielstapel sind anfangs leer. Jedes Ass kann einen eröffnen.</translation>
    </message>
    <message>
        <source>Build down in alternating colours: a red six goes on a black seven.</source>
        <extracomment>window/dialogs/help/rulebook.py</extracomment>
        <translation>Legen Sie absteigend an, Rot und Schwarz im Wechsel: Eine rote Sechs passt auf eine schwarze Sieben.</translation>
    </message>
    <message>
        <source>Build down in one suit: the six of hearts goes on the seven of hearts.</source>
        <extracomment>window/dialogs/help/rulebook.py</extracomment>
        <translation>Legen Sie absteigend in einer Farbe an: Die Herz-Sechs passt auf die Herz-Sieben.</translation>
    </message>
    <message>
        <source>Build down in any suit: any six goes on any seven.</source>
        <extracomment>window/dialogs/help/rulebook.py</extracomment>
        <translation>Legen Sie absteigend in beliebiger Farbe an: Jede Sechs passt auf jede Sieben.</translation>
    </message>
    <message>
        <source>Cards move together only if they are in sequence and of one suit. You may split such a group.</source>
        <extracomment>window/dialogs/help/rulebook.py</extracomment>
        <translation>Karten lassen sich nur zusammen bewegen, wenn sie eine lückenlose Folge einer Farbe bilden. Eine solche Gruppe dürfen Sie teilen.</translation>
    </message>
    <message>
        <source>Any face-up card can move, and takes the cards on top of it along.</source>
        <extracomment>window/dialogs/help/rulebook.py</extracomment>
        <translation>Jede offene Karte lässt sich bewegen und nimmt die Karten mit, die auf ihr liegen.</translation>
    </message>
    <message>
        <source>An empty column takes only a king, or a group led by one.</source>
        <extracomment>window/dialogs/help/rulebook.py</extracomment>
        <translation>In eine leere Spalte darf nur ein König oder eine Gruppe, die mit einem König beginnt.</translation>
    </message>
    <message>
        <source>An empty column takes any card or group.</source>
        <extracomment>window/dialogs/help/rulebook.py</extracomment>
        <translation>In eine leere Spalte darf jede Karte oder Gruppe.</translation>
    </message>
    <message>
        <source>Nothing goes on an ace: a sequence does not wrap round to the king.</source>
        <extracomment>window/dialogs/help/rulebook.py</extracomment>
        <translation>Auf ein Ass passt nichts: Die Folge geht nicht beim König weiter.</translation>
    </message>
    <message>
        <source>A face-down card turns up by itself once it is uncovered.</source>
        <extracomment>window/dialogs/help/rulebook.py</extracomment>
        <translation>Eine verdeckte Karte wird von selbst aufgedeckt, sobald sie frei liegt.</translation>
    </message>
    <message>
        <source>Start with an ace and build up in its suit, one card at a time.</source>
        <extracomment>window/dialogs/help/rulebook.py</extracomment>
        <translation>Beginnen Sie mit einem Ass und bauen Sie in seiner Farbe Karte für Karte aufwärts.</translation>
    </message>
    <message>
        <source>The top card may come back to a column that takes it, but never go to another foundation.</source>
        <extracomment>window/dialogs/help/rulebook.py</extracomment>
        <translation>Die oberste Karte darf in eine Spalte zurück, in die sie passt, aber nie auf einen anderen Zielstapel.</translation>
    </message>
    <message numerus="yes">
        <source>A draw turns {n} card onto the waste.</source>
        <extracomment>window/dialogs/help/rulebook.py
Plural: A draw turns {n} cards onto the waste.</extracomment>
        <translation>
            <numerusform>Beim Ziehen kommt {n} Karte auf die Ablage.</numerusform>
            <numerusform>Beim Ziehen kommen {n} Karten auf die Ablage.</numerusform>
        </translation>
    </message>
    <message>
        <source>The number of cards that a draw turns changes with each pass: {counts}.</source>
        <extracomment>window/dialogs/help/rulebook.py</extracomment>
        <translation>Wie viele Karten Sie auf einmal ziehen, ändert sich mit jedem Durchgang: {counts}.</translation>
    </message>
    <message>
        <source>Only the last card turned can be played. Playing it frees the one beneath.</source>
        <extracomment>window/dialogs/help/rulebook.py</extracomment>
        <translation>Nur die zuletzt gezogene Karte ist spielbar. Spielen Sie sie, wird die darunter frei.</translation>
    </message>
    <message>
        <source>When the stock is empty, click it to turn the waste over, unshuffled.</source>
        <extracomment>window/dialogs/help/rulebook.py</extracomment>
        <translation>Ist der Talon leer, klicken Sie darauf, um die Ablage ungemischt zu wenden.</translation>
    </message>
    <message>
        <source>You may go through the stock as often as you like.</source>
        <extracomment>window/dialogs/help/rulebook.py</extracomment>
        <translation>Sie dürfen den Talon beliebig oft durchgehen.</translation>
    </message>
    <message numerus="yes">
        <source>You have {n} pass through the stock.</source>
        <extracomment>window/dialogs/help/rulebook.py
Plural: You have {n} passes through the stock.</extracomment>
        <translation>
            <numerusform>Sie haben {n} Durchgang durch den Talon.</numerusform>
            <numerusform>Sie haben {n} Durchgänge durch den Talon.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each redeal</source>
        <extracomment>window/dialogs/help/rulebook.py</extracomment>
        <translation>Jedes Wenden der Ablage</translation>
    </message>
    <message numerus="yes">
        <source>Each redeal after {n} free one</source>
        <extracomment>window/dialogs/help/rulebook.py
Plural: Each redeal after {n} free ones</extracomment>
        <translation>
            <numerusform>Jedes Wenden der Ablage ({n}-mal ist es kostenlos)</numerusform>
            <numerusform>Jedes Wenden der Ablage ({n}-mal ist es kostenlos)</numerusform>
        </translation>
    </message>
    <message>
        <source>The stake, paid at the deal</source>
        <extracomment>window/dialogs/help/rulebook.py</extracomment>
        <translation>Der Einsatz, fällig beim Geben</translation>
    </message>
    <message>
        <source>A card goes to a foundation</source>
        <extracomment>window/dialogs/help/rulebook.py</extracomment>
        <translation>Eine Karte kommt auf einen Zielstapel</translation>
    </message>
    <message>
        <source>A card goes from the waste to a column</source>
        <extracomment>window/dialogs/help/rulebook.py</extracomment>
        <translation>Eine Karte kommt von der Ablage in eine Spalte</translation>
    </message>
    <message>
        <source>A face-down card turns up</source>
        <extracomment>window/dialogs/help/rulebook.py</extracomment>
        <translation>Eine verdeckte Karte wird aufgedeckt</translation>
    </message>
    <message>
        <source>A card comes back from a foundation</source>
        <extracomment>window/dialogs/help/rulebook.py</extracomment>
        <translation>Eine Karte kommt von einem Zielstapel zurück</translation>
    </message>
    <message numerus="yes">
        <source>You are in profit with {n} card on the foundations.</source>
        <extracomment>window/dialogs/help/rulebook.py
Plural: You are in profit with {n} cards on the foundations.</extracomment>
        <translation>
            <numerusform>Ab {n} Karte auf den Zielstapeln sind Sie im Plus.</numerusform>
            <numerusform>Ab {n} Karten auf den Zielstapeln sind Sie im Plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Redeals are free.</source>
        <extracomment>window/dialogs/help/rulebook.py</extracomment>
        <translation>Das Wenden der Ablage kostet nichts.</translation>
    </message>
    <message>
        <source>The score never falls below {floor}.</source>
        <extracomment>window/dialogs/help/rulebook.py</extracomment>
        <translation>Die Punktzahl fällt nie unter {floor}.</translation>
    </message>
    <message>
        <source>Time costs nothing, and undo puts back the exact earlier score.</source>
        <extracomment>window/dialogs/help/rulebook.py</extracomment>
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
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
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
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Mein Bild</translation>
    </message>
    <message>
        <source>Card back</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Rückseite</translation>
    </message>
    <message>
        <source>KDE and GNOME decks</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Kartenblätter für KDE und GNOME</translation>
    </message>
    <message>
        <source>Choose a deck</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Kartenblatt wählen</translation>
    </message>
    <message>
        <source>Pictures</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Bild wählen</translation>
    </message>
    <message>
        <source>All files</source>
        <extracomment>window/dialogs/record_files.py, window/dialogs/settings/cards_page.py</extracomment>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Choose</source>
        <extracomment>window/dialogs/settings/cards_page.py, window/dialogs/settings/table_page.py</extracomment>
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
        <extracomment>window/dialogs/settings/dialog.py</extracomment>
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
        <source>Each mode keeps its own game in progress.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Jede Ziehweise behält ihre eigene angefangene Partie.</translation>
    </message>
    <message>
        <source>Standard</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Vegas</source>
        <extracomment>window/controllers/bar_state.py, window/dialogs/settings/pages.py</extracomment>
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
        <extracomment>window/dialogs/settings/pages.py</extracomment>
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
        <source>Fair hints only</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Nur faire Tipps</translation>
    </message>
    <message>
        <source>Hints use only the cards that you have seen, and never the solver’s winning line.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Tipps nutzen nur Karten, die Sie gesehen haben, und nie den Gewinnweg des Lösers.</translation>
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
        <source>The solver is missing, so these have no effect. Winnable deals work without it.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Der Löser fehlt, daher bleibt dies ohne Wirkung. Gewinnbare Verteilungen gibt es auch ohne ihn.</translation>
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
        <extracomment>window/dialogs/settings/pages.py</extracomment>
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
        <source>The German text is model-translated.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Der deutsche Text wurde von einem Sprachmodell übersetzt.</translation>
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
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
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
        <source>Draw {count}</source>
        <extracomment>window/dialogs/labels.py</extracomment>
        <translation>{count} ziehen</translation>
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
        <extracomment>window/main_window.py</extracomment>
        <translation>Willkommen! Verschieben Sie eine Karte oder klicken Sie sie einfach an.</translation>
    </message>
    <message>
        <source>Open a record</source>
        <extracomment>window/dialogs/record_files.py</extracomment>
        <translation>Aufzeichnung öffnen</translation>
    </message>
    <message>
        <source>Save a record</source>
        <extracomment>window/dialogs/record_files.py</extracomment>
        <translation>Aufzeichnung speichern</translation>
    </message>
    <message>
        <source>{file} could not be opened.</source>
        <extracomment>window/dialogs/record_files.py</extracomment>
        <translation>{file} ließ sich nicht öffnen.</translation>
    </message>
    <message>
        <source>The file holds several records. This is the first.</source>
        <extracomment>window/dialogs/record_files.py</extracomment>
        <translation>Die Datei enthält mehrere Aufzeichnungen. Dies ist die erste.</translation>
    </message>
    <message>
        <source>{file} could not be saved.</source>
        <extracomment>window/dialogs/record_files.py</extracomment>
        <translation>{file} ließ sich nicht speichern.</translation>
    </message>
    <message>
        <source>Saved {file}</source>
        <extracomment>window/dialogs/record_files.py</extracomment>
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
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Gewonnen!</translation>
    </message>
    <message>
        <source>The rest is plain sailing.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Der Rest geht von allein.</translation>
    </message>
    <message>
        <source>No useful move is left.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Es gibt keinen nützlichen Zug mehr.</translation>
    </message>
    <message>
        <source>New personal best: {what}</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Neuer persönlicher Rekord: {what}</translation>
    </message>
    <message>
        <source>Paused</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>The clock has stopped.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Die Uhr steht.</translation>
    </message>
    <message>
        <source>An assisted win</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Ein Sieg mit Hilfe</translation>
    </message>
    <message>
        <source>A clean win</source>
        <extracomment>window/controllers/overlays.py</extracomment>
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
        <extracomment>window/dialogs/statistics/chart.py, window/dialogs/statistics/overview.py</extracomment>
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
    <message numerus="yes">
        <source>{n} deal that you gave up is unchecked, so the true rate may be lower.</source>
        <extracomment>window/dialogs/statistics/details.py
Plural: {n} deals that you gave up are unchecked, so the true rate may be lower.</extracomment>
        <translation>
            <numerusform>{n} aufgegebene Partie ist ungeprüft, die wahre Quote kann also niedriger sein.</numerusform>
            <numerusform>{n} aufgegebene Partien sind ungeprüft, die wahre Quote kann also niedriger sein.</numerusform>
        </translation>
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
        <extracomment>window/dialogs/statistics/cell_text.py, window/dialogs/statistics/details.py</extracomment>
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
        <extracomment>window/dialogs/statistics/cell_text.py, window/dialogs/statistics/details.py, window/dialogs/statistics/overview.py</extracomment>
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
        <extracomment>window/dialogs/statistics/dialog.py, window/dialogs/statistics/history.py</extracomment>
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
        <source>JSON, to keep or to import elsewhere</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>JSON, zum Aufbewahren oder Importieren</translation>
    </message>
    <message>
        <source>CSV, for a spreadsheet</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>CSV, für eine Tabellenkalkulation</translation>
    </message>
    <message numerus="yes">
        <source>{n} result is not counted here yet, because it could not be saved.</source>
        <extracomment>window/dialogs/statistics/dialog.py
Plural: {n} results are not counted here yet, because they could not be saved.</extracomment>
        <translation>
            <numerusform>{n} Ergebnis ist hier noch nicht mitgezählt, weil es sich nicht speichern ließ.</numerusform>
            <numerusform>{n} Ergebnisse sind hier noch nicht mitgezählt, weil sie sich nicht speichern ließen.</numerusform>
        </translation>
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
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Result</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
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
        <source>Step through the game</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Partie nachspielen</translation>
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
        <extracomment>window/dialogs/statistics/play_chart.py, window/dialogs/statistics/rate_chart.py</extracomment>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Week from</source>
        <extracomment>window/dialogs/statistics/rate_chart.py</extracomment>
        <translation>Woche ab</translation>
    </message>
    <message>
        <source>Month</source>
        <extracomment>window/dialogs/statistics/rate_chart.py</extracomment>
        <translation>Monat</translation>
    </message>
    <message>
        <source>Year</source>
        <extracomment>window/dialogs/statistics/rate_chart.py</extracomment>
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
        <source>Reset statistics</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Statistik zurücksetzen</translation>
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
        <source>Export statistics</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Statistik exportieren</translation>
    </message>
    <message>
        <source>Import statistics</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Statistik importieren</translation>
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
        <extracomment>window/dialogs/statistics/cell_text.py</extracomment>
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
        <source>This game was won: no move lost it.</source>
        <extracomment>window/controllers/replay.py</extracomment>
        <translation>Diese Partie wurde gewonnen: Es gab keinen Verlustzug.</translation>
    </message>
    <message>
        <source>The solver is missing, so the move that lost the game cannot be found.</source>
        <extracomment>window/controllers/replay.py</extracomment>
        <translation>Der Löser fehlt, daher lässt sich der Verlustzug nicht finden.</translation>
    </message>
    <message>
        <source>Looking for the move that lost the game…</source>
        <extracomment>window/controllers/replay.py</extracomment>
        <translation>Der Verlustzug wird gesucht…</translation>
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
        <source>Played: {played}.
Better: {better}.</source>
        <extracomment>window/controllers/replay.py</extracomment>
        <translation>Gespielt: {played}.
Besser: {better}.</translation>
    </message>
    <message>
        <source>Not sure whether this deal could be won.</source>
        <extracomment>window/controllers/replay.py</extracomment>
        <translation>Es ist ungewiss, ob diese Verteilung zu gewinnen war.</translation>
    </message>
    <message>
        <source>No move lost this game: it can still be won from its last position.</source>
        <extracomment>window/controllers/replay.py</extracomment>
        <translation>Es gab keinen Verlustzug: Aus der letzten Stellung lässt sich die Partie noch gewinnen.</translation>
    </message>
    <message>
        <source>Move {number} lost the game.</source>
        <extracomment>window/controllers/replay.py</extracomment>
        <translation>Mit Zug {number} ging die Partie verloren.</translation>
    </message>
    <message>
        <source>The game could still be won after move {number}. Beyond that the search is not sure.</source>
        <extracomment>window/controllers/replay.py</extracomment>
        <translation>Nach Zug {number} war die Partie noch zu gewinnen. Was danach kommt, ist ungewiss.</translation>
    </message>
    <message>
        <source>Open the menu in full screen</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Im Vollbild das Menü öffnen</translation>
    </message>
    <message>
        <source>This game is already won, so it will not count again.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Diese Partie ist schon gewonnen und zählt nicht noch einmal.</translation>
    </message>
    <message>
        <source>one of {choices}</source>
        <extracomment>store/setting_values.py</extracomment>
        <translation>einer der Werte {choices}</translation>
    </message>
    <message>
        <source>a name or a path</source>
        <extracomment>store/setting_values.py</extracomment>
        <translation>ein Name oder ein Pfad</translation>
    </message>
    <message>
        <source>a name or a colour such as #1e6b45</source>
        <extracomment>store/setting_values.py</extracomment>
        <translation>ein Name oder eine Farbe wie #1e6b45</translation>
    </message>
    <message>
        <source>a language code such as de</source>
        <extracomment>store/setting_values.py</extracomment>
        <translation>ein Sprachcode wie de</translation>
    </message>
    <message>
        <source>true or false</source>
        <extracomment>store/setting_values.py</extracomment>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <extracomment>store/setting_values.py</extracomment>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>text in double quotes</source>
        <extracomment>store/setting_values.py</extracomment>
        <translation>Text in doppelten Anführungszeichen</translation>
    </message>
    <message>
        <source>a JSON object</source>
        <extracomment>store/setting_values.py</extracomment>
        <translation>ein JSON-Objekt</translation>
    </message>
    <message>
        <source>a list</source>
        <extracomment>store/setting_values.py</extracomment>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>a list of {count} values</source>
        <extracomment>store/setting_values.py</extracomment>
        <translation>eine Liste mit {count} Werten</translation>
    </message>
    <message>
        <source>Some settings were not applied, and keep their last good values ({faults}).</source>
        <extracomment>store/settings_file.py</extracomment>
        <translation>Einige Einstellungen wurden nicht übernommen und behalten ihren letzten gültigen Wert ({faults}).</translation>
    </message>
    <message>
        <source>The settings file was not applied, and the last good settings are in use ({faults}).</source>
        <extracomment>store/settings_file.py</extracomment>
        <translation>Die Einstellungsdatei wurde nicht übernommen; es gelten die letzten gültigen Einstellungen ({faults}).</translation>
    </message>
    <message>
        <source>Your file is kept as {file}.</source>
        <extracomment>store/settings_file.py</extracomment>
        <translation>Ihre Datei bleibt als {file} erhalten.</translation>
    </message>
    <message>
        <source>the settings must be one JSON object</source>
        <extracomment>store/settings_text.py</extracomment>
        <translation>die Einstellungen müssen ein einziges JSON-Objekt sein</translation>
    </message>
    <message>
        <source>JSON allows no comments</source>
        <extracomment>records/json_slips.py</extracomment>
        <translation>JSON erlaubt keine Kommentare</translation>
    </message>
    <message>
        <source>JSON allows no comma after the last value</source>
        <extracomment>records/json_slips.py</extracomment>
        <translation>JSON erlaubt kein Komma nach dem letzten Wert</translation>
    </message>
    <message>
        <source>must be {wanted}, not {value}</source>
        <extracomment>store/setting_values.py</extracomment>
        <translation>erwartet wird {wanted}, nicht {value}</translation>
    </message>
    <message>
        <source>a number from {least} to {most}</source>
        <extracomment>store/setting_values.py</extracomment>
        <translation>eine Zahl von {least} bis {most}</translation>
    </message>
    <message>
        <source>JSON needs straight double quotes</source>
        <extracomment>records/json_slips.py</extracomment>
        <translation>JSON verlangt gerade doppelte Anführungszeichen</translation>
    </message>
    <message>
        <source>JSON needs each backslash doubled</source>
        <extracomment>records/json_slips.py</extracomment>
        <translation>JSON verlangt jeden Backslash doppelt</translation>
    </message>
    <message>
        <source>it is too large for this computer&apos;s memory</source>
        <extracomment>store/exported.py</extracomment>
        <translation>sie ist zu groß für den Arbeitsspeicher dieses Computers</translation>
    </message>
    <message>
        <source>The file of saved games held less than its backup, and has been restored from both. The old file is kept as {file}.</source>
        <extracomment>store/recovery.py</extracomment>
        <translation>Die Datei mit den gespeicherten Partien enthielt weniger als ihre Sicherung und wurde aus beiden wiederhergestellt. Die alte Datei bleibt als {file} erhalten.</translation>
    </message>
    <message>
        <source>Your saved games can be read again, and the later game from there is back.</source>
        <extracomment>store/store.py</extracomment>
        <translation>Die gespeicherten Partien sind wieder lesbar, und die neuere Partie von dort ist zurück.</translation>
    </message>
    <message>
        <source>What you played meanwhile is kept as {file}.</source>
        <extracomment>store/store.py</extracomment>
        <translation>Das inzwischen Gespielte bleibt als {file} erhalten.</translation>
    </message>
    <message>
        <source>What you played meanwhile could not be kept.</source>
        <extracomment>store/store.py</extracomment>
        <translation>Das inzwischen Gespielte konnte nicht aufbewahrt werden.</translation>
    </message>
    <message numerus="yes">
        <source>{n} game was left out:</source>
        <extracomment>window/dialogs/statistics/tasks.py
Plural: {n} games were left out:</extracomment>
        <translation>
            <numerusform>{n} Partie wurde ausgelassen:</numerusform>
            <numerusform>{n} Partien wurden ausgelassen:</numerusform>
        </translation>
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
</context>
</TS>
