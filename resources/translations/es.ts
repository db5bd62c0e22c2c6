<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. No native speaker has checked it. -->
<TS version="2.1" language="es" sourcelanguage="en_GB">
<context>
    <name>Solitaire</name>
    <message>
        <source>Something went wrong, and the details could not be written to {file}</source>
        <extracomment>app/crash_log.py</extracomment>
        <translation>Algo ha fallado y no se han podido escribir los detalles en {file}</translation>
    </message>
    <message>
        <source>{game} has no daily deal</source>
        <extracomment>deals/daily.py</extracomment>
        <translation>{game} no tiene reparto del día</translation>
    </message>
    <message>
        <source>Daily deals are proven winnable under standard scoring only</source>
        <extracomment>deals/daily.py</extracomment>
        <translation>Los repartos del día solo tienen solución garantizada con la puntuación estándar</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>exercises/challenges.py, rules/grades.py</extracomment>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>exercises/challenges.py, rules/grades.py</extracomment>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>exercises/challenges.py, rules/grades.py</extracomment>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>That card has nowhere to go</source>
        <extracomment>play/click.py</extracomment>
        <translation>Esa carta no tiene adónde ir</translation>
    </message>
    <message>
        <source>This game is as long as a game can be</source>
        <extracomment>play/game.py</extracomment>
        <translation>Esta partida ha alcanzado la longitud máxima</translation>
    </message>
    <message>
        <source>Pair the {card} with the {other}</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Emparejar {card} con {other}</translation>
    </message>
    <message>
        <source>Draw from the stock</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Robar del mazo</translation>
    </message>
    <message>
        <source>Deal a row from the stock</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Repartir una fila del mazo</translation>
    </message>
    <message>
        <source>Remove the {card}</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Retirar {card}</translation>
    </message>
    <message>
        <source>Move the {card} to the foundation</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Subir {card} a la base</translation>
    </message>
    <message>
        <source>Move the {card} to a foundation</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Subir {card} a una base</translation>
    </message>
    <message>
        <source>Move the {card} onto the waste</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Mover {card} al descarte</translation>
    </message>
    <message>
        <source>Move the {card} to a free cell</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Mover {card} a una celda libre</translation>
    </message>
    <message>
        <source>It wins the game</source>
        <extracomment>play/reasons/__init__.py</extracomment>
        <translation>Así ganas la partida</translation>
    </message>
    <message>
        <source>It completes a run from king to ace</source>
        <extracomment>play/reasons/gains.py</extracomment>
        <translation>Así completas una escalera del rey al as</translation>
    </message>
    <message>
        <source>It turns up a card</source>
        <extracomment>play/reasons/gains.py</extracomment>
        <translation>Así destapas una carta</translation>
    </message>
    <message>
        <source>It turns up more than one card</source>
        <extracomment>play/reasons/gains.py</extracomment>
        <translation>Así destapas varias cartas</translation>
    </message>
    <message>
        <source>It empties a column</source>
        <extracomment>play/reasons/gains.py</extracomment>
        <translation>Así vacías una columna</translation>
    </message>
    <message>
        <source>It is the last card of the stock</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Es la última carta del mazo</translation>
    </message>
    <message>
        <source>It brings other cards within reach</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Así quedan otras cartas a tu alcance</translation>
    </message>
    <message>
        <source>It fills a column, so that a row can be dealt</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Así llenas una columna y se puede repartir una fila</translation>
    </message>
    <message>
        <source>It builds up a foundation</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Así avanza una base</translation>
    </message>
    <message>
        <source>It frees a cell</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Así liberas una celda</translation>
    </message>
    <message>
        <source>It brings a card into play</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Así pones una carta en juego</translation>
    </message>
    <message>
        <source>It prepares a later move</source>
        <extracomment>play/reasons/effects.py, play/reasons/grids.py</extracomment>
        <translation>Así preparas una jugada posterior</translation>
    </message>
    <message>
        <source>The {card} can follow it</source>
        <extracomment>play/reasons/cards.py</extracomment>
        <translation>Después puede ir {card}</translation>
    </message>
    <message>
        <source>It frees the {card} and the {other}</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Así liberas {card} y {other}</translation>
    </message>
    <message>
        <source>It clears two cards away</source>
        <extracomment>play/reasons/effects.py, play/reasons/grids.py</extracomment>
        <translation>Así eliminas dos cartas</translation>
    </message>
    <message>
        <source>It clears a card away</source>
        <extracomment>play/reasons/effects.py, play/reasons/grids.py</extracomment>
        <translation>Así eliminas una carta</translation>
    </message>
    <message>
        <source>It frees the {card}</source>
        <extracomment>play/reasons/cards.py, play/reasons/grids.py</extracomment>
        <translation>Así liberas {card}</translation>
    </message>
    <message>
        <source>It prepares a place for the {card}</source>
        <extracomment>play/reasons/cards.py</extracomment>
        <translation>Así preparas un sitio para {card}</translation>
    </message>
    <message>
        <source>cannot read {file}: {cause}</source>
        <extracomment>records/files.py</extracomment>
        <translation>no se puede leer {file}: {cause}</translation>
    </message>
    <message>
        <source>standard input is closed</source>
        <extracomment>records/files.py</extracomment>
        <translation>la entrada estándar está cerrada</translation>
    </message>
    <message>
        <source>record {name} (line {line}): {cause}</source>
        <extracomment>records/files.py</extracomment>
        <translation>registro {name} (línea {line}): {cause}</translation>
    </message>
    <message>
        <source>not text in UTF-8 or UTF-16</source>
        <extracomment>records/values.py, rules/game_file.py, store/settings/settings_text.py</extracomment>
        <translation>no es texto en UTF-8 ni UTF-16</translation>
    </message>
    <message>
        <source>the file is cut off</source>
        <extracomment>records/json_values.py, records/values.py, store/exchange/export_reader.py</extracomment>
        <translation>el archivo está truncado</translation>
    </message>
    <message>
        <source>{key}: given twice, with different values</source>
        <extracomment>records/json_values.py, records/values.py, store/settings/settings_text.py, store/settings/values.py</extracomment>
        <translation>{key}: aparece dos veces, con valores distintos</translation>
    </message>
    <message>
        <source>{value} is not a number that a record can hold</source>
        <extracomment>records/json_values.py</extracomment>
        <translation>{value} no es un número admitido en un registro</translation>
    </message>
    <message>
        <source>not valid JSON at line {line}, column {column}: {cause}</source>
        <extracomment>records/values.py</extracomment>
        <translation>JSON no válido en la línea {line}, columna {column}: {cause}</translation>
    </message>
    <message>
        <source>larger than the limit of {limit} MB</source>
        <extracomment>records/json_values.py, store/exchange/export_reader.py, store/settings/settings_text.py</extracomment>
        <translation>supera el límite de {limit} MB</translation>
    </message>
    <message>
        <source>nested deeper than the limit of {limit}</source>
        <extracomment>records/json_values.py</extracomment>
        <translation>el anidamiento supera el límite de {limit}</translation>
    </message>
    <message>
        <source>line {number}</source>
        <extracomment>records/layouts/words.py</extracomment>
        <translation>línea {number}</translation>
    </message>
    <message>
        <source>a layout has at most {limit} bytes</source>
        <extracomment>records/files.py</extracomment>
        <translation>una disposición tiene como máximo {limit} bytes</translation>
    </message>
    <message>
        <source>line {number}: not text in UTF-8 or UTF-16</source>
        <extracomment>records/files.py</extracomment>
        <translation>línea {number}: no es texto en UTF-8 ni UTF-16</translation>
    </message>
    <message>
        <source>{key}: {value} is not a whole number</source>
        <extracomment>records/layouts/posting.py, records/piles.py</extracomment>
        <translation>{key}: {value} no es un número entero</translation>
    </message>
    <message>
        <source>{line}: {value} is not one of the headings {headings}</source>
        <extracomment>records/layouts/posting.py</extracomment>
        <translation>{line}: {value} no es uno de los encabezados {headings}</translation>
    </message>
    <message>
        <source>{line}: {value} is given twice</source>
        <extracomment>records/layouts/posting.py</extracomment>
        <translation>{line}: {value} aparece dos veces</translation>
    </message>
    <message>
        <source>there is no line of cards</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>no hay ninguna línea de cartas</translation>
    </message>
    <message>
        <source>As {game}: {cause}</source>
        <extracomment>records/layouts/recognition.py</extracomment>
        <translation>Como {game}: {cause}</translation>
    </message>
    <message>
        <source>needs {wanted} columns, not {found}; write : for an empty one</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>hacen falta {wanted} columnas, no {found}; escribe «:» para una vacía</translation>
    </message>
    <message>
        <source>{line}: each &lt; needs its &gt;</source>
        <extracomment>records/layouts/words.py</extracomment>
        <translation>{line}: cada &lt; necesita su &gt;</translation>
    </message>
    <message>
        <source>{line}: the face-down {card} lies on a face-up card</source>
        <extracomment>records/layouts/filling.py</extracomment>
        <translation>{line}: la carta boca abajo {card} está sobre una carta boca arriba</translation>
    </message>
    <message>
        <source>{line}: {game} has no room for these cards</source>
        <extracomment>records/layouts/filling.py</extracomment>
        <translation>{line}: {game} no tiene sitio para estas cartas</translation>
    </message>
    <message>
        <source>{key}: missing; a record needs deal, or else {keys}</source>
        <extracomment>records/piles.py</extracomment>
        <translation>{key}: falta; un registro necesita deal, o bien {keys}</translation>
    </message>
    <message>
        <source>must be a JSON object, not {value}</source>
        <extracomment>records/piles.py</extracomment>
        <translation>debe ser un objeto JSON, no {value}</translation>
    </message>
    <message>
        <source>tableau: needs {wanted} columns, not {found}</source>
        <extracomment>records/piles.py</extracomment>
        <translation>tableau: hacen falta {wanted} columnas, no {found}</translation>
    </message>
    <message>
        <source>{key}: {game} has none</source>
        <extracomment>records/piles.py</extracomment>
        <translation>{key}: no existe en {game}</translation>
    </message>
    <message>
        <source>{key}: {game} has only {count}</source>
        <extracomment>records/piles.py</extracomment>
        <translation>{key}: {game} solo tiene {count}</translation>
    </message>
    <message numerus="yes">
        <source>{key}: needs {n} card, not {found}</source>
        <extracomment>records/piles.py
Plural: {key}: needs {n} cards, not {found}</extracomment>
        <translation>
            <numerusform>{key}: hace falta {n}&#xa0;carta, no {found}</numerusform>
            <numerusform>{key}: hacen falta {n}&#xa0;cartas, no {found}</numerusform>
        </translation>
    </message>
    <message>
        <source>a record is a JSON object, not {value}</source>
        <extracomment>records/record.py</extracomment>
        <translation>un registro es un objeto JSON, no {value}</translation>
    </message>
    <message>
        <source>version: {value} is not a version number</source>
        <extracomment>records/record.py, store/exchange/export_reader.py</extracomment>
        <translation>version: {value} no es un número de versión</translation>
    </message>
    <message>
        <source>version: {found} is newer than this program reads ({known}); update Qt Solitaire</source>
        <extracomment>records/record.py</extracomment>
        <translation>version: {found} es posterior a la que lee este programa ({known}); actualiza Qt Solitaire</translation>
    </message>
    <message>
        <source>scoring: {value} is not standard or vegas</source>
        <extracomment>records/record.py</extracomment>
        <translation>scoring: {value} no es standard ni vegas</translation>
    </message>
    <message>
        <source>scoring: {game} has no {scoring} scoring</source>
        <extracomment>records/record.py</extracomment>
        <translation>scoring: {game} no tiene puntuación {scoring}</translation>
    </message>
    <message>
        <source>deal: {value} is not a whole number from 1 to {largest}</source>
        <extracomment>records/record.py</extracomment>
        <translation>deal: {value} no es un número entero de 1 a {largest}</translation>
    </message>
    <message>
        <source>{key}: does not agree with deal {number}</source>
        <extracomment>records/record.py</extracomment>
        <translation>{key}: no coincide con el reparto {number}</translation>
    </message>
    <message>
        <source>moves: more than the limit of {limit}</source>
        <extracomment>records/record.py</extracomment>
        <translation>moves: supera el límite de {limit}</translation>
    </message>
    <message>
        <source>move {number} ({move}): {cause}</source>
        <extracomment>records/layouts/solutions.py, records/record.py</extracomment>
        <translation>jugada {number} ({move}): {cause}</translation>
    </message>
    <message>
        <source>hidden: needs {wanted} columns, not {found}</source>
        <extracomment>records/starts.py</extracomment>
        <translation>hidden: hacen falta {wanted} columnas, no {found}</translation>
    </message>
    <message>
        <source>too many of {cards}</source>
        <extracomment>records/starts.py</extracomment>
        <translation>cartas de más: {cards}</translation>
    </message>
    <message>
        <source>missing {cards}</source>
        <extracomment>records/starts.py</extracomment>
        <translation>cartas que faltan: {cards}</translation>
    </message>
    <message>
        <source>pass: {game} has no pass {number}</source>
        <extracomment>records/starts.py</extracomment>
        <translation>pass: {game} no tiene pasada {number}</translation>
    </message>
    <message numerus="yes">
        <source>{pile}: holds at most {n} card here</source>
        <extracomment>records/starts.py
Plural: {pile}: holds at most {n} cards here</extracomment>
        <translation>
            <numerusform>{pile}: aquí admite como máximo {n}&#xa0;carta</numerusform>
            <numerusform>{pile}: aquí admite como máximo {n}&#xa0;cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>{pile}: needs a card to build on</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}: necesita una carta inicial</translation>
    </message>
    <message>
        <source>{pile}: an ace is never removed</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}: un as nunca se retira</translation>
    </message>
    <message>
        <source>{pile}: cannot start with {card}</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}: no puede empezar con {card}</translation>
    </message>
    <message>
        <source>{pile}: holds a whole suit or nothing</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}: contiene un palo entero o nada</translation>
    </message>
    <message>
        <source>{pile}: cannot be empty while a card lies on it</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}: no puede estar vacía mientras la cubra una carta</translation>
    </message>
    <message numerus="yes">
        <source>{pile}: cannot have {n} card face down</source>
        <extracomment>records/starts.py
Plural: {pile}: cannot have {n} cards face down</extracomment>
        <translation>
            <numerusform>{pile}: no puede tener {n}&#xa0;carta boca abajo</numerusform>
            <numerusform>{pile}: no puede tener {n}&#xa0;cartas boca abajo</numerusform>
        </translation>
    </message>
    <message>
        <source>{pile}: cannot be empty while the reserve lasts</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}: no puede estar vacía mientras quede reserva</translation>
    </message>
    <message>
        <source>{pile}: ends in a whole run, which belongs on a foundation</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}: acaba en una escalera completa, que debe ir en una base</translation>
    </message>
    <message>
        <source>{pile}: {card} cannot lie on a face-up {parent}</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}: {card} no puede estar sobre {parent} boca arriba</translation>
    </message>
    <message>
        <source>{key}: must be a list, not {value}</source>
        <extracomment>records/values.py</extracomment>
        <translation>{key}: debe ser una lista, no {value}</translation>
    </message>
    <message>
        <source>{key}: {value} is not a card such as AS or TH</source>
        <extracomment>records/values.py</extracomment>
        <translation>{key}: {value} no es una carta como AS o TH</translation>
    </message>
    <message>
        <source>ace</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>el as</translation>
    </message>
    <message>
        <source>two</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>el dos</translation>
    </message>
    <message>
        <source>three</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>el tres</translation>
    </message>
    <message>
        <source>four</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>el cuatro</translation>
    </message>
    <message>
        <source>five</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>el cinco</translation>
    </message>
    <message>
        <source>six</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>el seis</translation>
    </message>
    <message>
        <source>seven</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>el siete</translation>
    </message>
    <message>
        <source>eight</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>el ocho</translation>
    </message>
    <message>
        <source>nine</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>el nueve</translation>
    </message>
    <message>
        <source>ten</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>el diez</translation>
    </message>
    <message>
        <source>jack</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>la jota</translation>
    </message>
    <message>
        <source>queen</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>la reina</translation>
    </message>
    <message>
        <source>king</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>el rey</translation>
    </message>
    <message>
        <source>clubs</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>tréboles</translation>
    </message>
    <message>
        <source>diamonds</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>diamantes</translation>
    </message>
    <message>
        <source>hearts</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>corazones</translation>
    </message>
    <message>
        <source>spades</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>picas</translation>
    </message>
    <message>
        <source>{rank} of {suit}</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>{rank} de {suit}</translation>
    </message>
    <message>
        <source>Clearing games</source>
        <extracomment>games/pyramid.toml, games/tripeaks.toml, games/golf.toml, games/black-hole.toml, games/aces-up.toml, games/putt-putt.toml, games/escalator.toml, games/elevator.toml, games/all-in-a-row.toml, games/worm-hole.toml, games/tuts-tomb.toml, games/giza.toml, games/baroness.toml, games/fourteen.toml</extracomment>
        <translation>Juegos de eliminación</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <extracomment>rules/questions.py, games/pyramid.toml</extracomment>
        <translation>Pirámide</translation>
    </message>
    <message>
        <source>Take the pyramid down in pairs that add to 13.</source>
        <extracomment>games/pyramid.toml</extracomment>
        <translation>Desmonta la pirámide con parejas que sumen 13.</translation>
    </message>
    <message>
        <source>Pair two cards of the pyramid when you can, and keep the stock for those that have no partner there.</source>
        <extracomment>games/pyramid.toml</extracomment>
        <translation>Empareja dos cartas de la pirámide siempre que puedas y guarda el mazo para las que no tengan pareja en ella.</translation>
    </message>
    <message>
        <source>A card cannot pair with one that it covers. Count its other partners, and save one for it.</source>
        <extracomment>games/pyramid.toml</extracomment>
        <translation>Una carta no puede emparejarse con otra a la que cubre. Cuenta sus demás parejas y guárdale una.</translation>
    </message>
    <message>
        <source>Before you pair the stock with the waste, check that the pyramid needs neither card.</source>
        <extracomment>games/pyramid.toml</extracomment>
        <translation>Antes de emparejar el mazo con el descarte, comprueba que la pirámide no necesita ninguna de las dos cartas.</translation>
    </message>
    <message>
        <source>TriPeaks</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>TriPeaks</translation>
    </message>
    <message>
        <source>Clear three peaks one rank up or down, and keep the streak going.</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>Despeja tres picos subiendo o bajando un valor, sin romper la racha.</translation>
    </message>
    <message>
        <source>Each card of a streak scores more than the last, so one streak of ten is worth twice as much as two of five.</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>Cada carta de una racha puntúa más que la anterior, así que una racha de diez vale el doble que dos de cinco.</translation>
    </message>
    <message>
        <source>Work along the whole bottom row before you climb one peak. The more cards are free, the longer the streaks.</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>Despeja toda la fila inferior antes de escalar un pico. Cuantas más cartas libres, más largas las rachas.</translation>
    </message>
    <message>
        <source>King and ace are neighbours. Queen, king, ace, two is a chain that is easy to miss.</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>El rey y el as son vecinos. Reina, rey, as, dos es una cadena fácil de pasar por alto.</translation>
    </message>
    <message>
        <source>Golf</source>
        <extracomment>games/golf.toml</extracomment>
        <translation>Golf</translation>
    </message>
    <message>
        <source>Clear seven columns one rank up or down. Kings and aces do not meet.</source>
        <extracomment>games/golf.toml</extracomment>
        <translation>Vacía siete columnas subiendo o bajando un valor. El rey y el as no enlazan.</translation>
    </message>
    <message>
        <source>A king leaves only on a queen, and an ace only on a two. Count them, and save your queens and twos for the purpose.</source>
        <extracomment>games/golf.toml</extracomment>
        <translation>Un rey solo sale sobre una reina, y un as solo sobre un dos. Cuéntalos y resérvales tus reinas y tus doses.</translation>
    </message>
    <message>
        <source>You have sixteen draws for 35 cards, so each must clear about two. A long chain is worth waiting for.</source>
        <extracomment>games/golf.toml</extracomment>
        <translation>Tienes dieciséis robos para 35 cartas, así que cada uno debe eliminar unas dos. Vale la pena esperar una cadena larga.</translation>
    </message>
    <message>
        <source>When two free cards have the same rank, take the one that uncovers the next link of the chain.</source>
        <extracomment>games/golf.toml</extracomment>
        <translation>Si dos cartas libres tienen el mismo valor, toma la que descubra el siguiente eslabón de la cadena.</translation>
    </message>
    <message>
        <source>Black Hole</source>
        <extracomment>games/black-hole.toml</extracomment>
        <translation>Agujero negro</translation>
    </message>
    <message>
        <source>Feed seventeen fans into one pile, a rank up or down, with no stock to help.</source>
        <extracomment>games/black-hole.toml</extracomment>
        <translation>Lleva diecisiete abanicos a un solo montón, subiendo o bajando un valor y sin mazo.</translation>
    </message>
    <message>
        <source>Go round and round the ranks in one direction where you can. Each turn back uses up a rank that you will need as a bridge.</source>
        <extracomment>games/black-hole.toml</extracomment>
        <translation>Recorre los valores en un mismo sentido siempre que puedas. Cada cambio de sentido gasta un valor que necesitarás como puente.</translation>
    </message>
    <message>
        <source>Look for ranks whose cards are nearly all at the back of their fans, and dig for them first.</source>
        <extracomment>games/black-hole.toml</extracomment>
        <translation>Busca los valores cuyas cartas estén casi todas al fondo de sus abanicos y desentiérralos primero.</translation>
    </message>
    <message>
        <source>Once all four cards of a rank are gone, you cannot cross it again. Two such gaps can cut the rest in two.</source>
        <extracomment>games/black-hole.toml</extracomment>
        <translation>Cuando se van las cuatro cartas de un valor, ya no puedes cruzarlo. Dos cortes así pueden partir el resto en dos.</translation>
    </message>
    <message>
        <source>Aces Up</source>
        <extracomment>games/aces-up.toml</extracomment>
        <translation>Ases arriba</translation>
    </message>
    <message>
        <source>Discard the lower card of a suit until only the aces stand.</source>
        <extracomment>games/aces-up.toml</extracomment>
        <translation>Descarta la carta más baja de un palo hasta que solo queden los ases.</translation>
    </message>
    <message>
        <source>An ace never leaves, so whatever lies beneath it is stuck. Give empty columns to aces that cover other cards.</source>
        <extracomment>games/aces-up.toml</extracomment>
        <translation>Un as nunca se va, así que lo que tiene debajo queda atrapado. Da las columnas vacías a los ases que cubren otras cartas.</translation>
    </message>
    <message>
        <source>Before you fill a gap, look at what each move would uncover. Choose the one that sets off more discards.</source>
        <extracomment>games/aces-up.toml</extracomment>
        <translation>Antes de llenar un hueco, mira qué descubriría cada jugada. Elige la que permita más descartes.</translation>
    </message>
    <message>
        <source>To win, each ace must end at the bottom of a column of its own. Start moving them there early.</source>
        <extracomment>games/aces-up.toml</extracomment>
        <translation>Para ganar, cada as debe acabar solo en su propia columna. Empieza pronto a llevarlos allí.</translation>
    </message>
    <message>
        <source>Forty Thieves</source>
        <extracomment>games/forty-thieves.toml</extracomment>
        <translation>Cuarenta ladrones</translation>
    </message>
    <message>
        <source>Forty Thieves family</source>
        <extracomment>games/forty-thieves.toml, games/forty-and-eight.toml, games/indian.toml, games/josephine.toml, games/limited.toml, games/streets.toml, games/maria.toml, games/number-ten.toml, games/rank-and-file.toml, games/diplomat.toml, games/fortunes-favor.toml, games/congress.toml, games/carpet.toml</extracomment>
        <translation>Familia Cuarenta ladrones</translation>
    </message>
    <message>
        <source>Empty a column before you are far into the stock, even if it means passing up other moves.</source>
        <extracomment>games/forty-thieves.toml</extracomment>
        <translation>Vacía una columna antes de avanzar mucho en el mazo, aunque renuncies a otras jugadas.</translation>
    </message>
    <message>
        <source>The waste is never turned over. Keep low cards out of it, and let kings and queens lie: you will dig back to them at the end.</source>
        <extracomment>games/forty-thieves.toml, games/indian.toml</extracomment>
        <translation>El descarte nunca se recicla. No dejes en él cartas bajas, pero sí reyes y reinas: llegarás a ellos al final.</translation>
    </message>
    <message>
        <source>The whole waste is in view. Before you spend a gap on its top card, see how many more that would free.</source>
        <extracomment>games/forty-thieves.toml</extracomment>
        <translation>Todo el descarte está a la vista. Antes de gastar un hueco en su carta superior, mira cuántas más liberaría.</translation>
    </message>
    <message>
        <source>Forty and Eight</source>
        <extracomment>games/forty-and-eight.toml</extracomment>
        <translation>Cuarenta y ocho</translation>
    </message>
    <message>
        <source>With only eight columns, a gap is precious. Fill one only with a card that will soon leave it, or gather a long run.</source>
        <extracomment>games/forty-and-eight.toml</extracomment>
        <translation>Con solo ocho columnas, un hueco vale oro. Llénalo solo con una carta que vaya a salir pronto, o reúne en él una escalera larga.</translation>
    </message>
    <message>
        <source>FreeCell family</source>
        <extracomment>games/freecell.toml, games/bakers-game.toml, games/eight-off.toml, games/seahaven-towers.toml, games/forecell.toml, games/somerset.toml, games/american-canister.toml, games/british-canister.toml, games/king-albert.toml, games/raglan.toml, games/flower-garden.toml, games/penguin.toml</extracomment>
        <translation>Familia Carta blanca</translation>
    </message>
    <message>
        <source>FreeCell</source>
        <extracomment>games/freecell.toml</extracomment>
        <translation>Carta blanca</translation>
    </message>
    <message>
        <source>Every card in view and four cells to park in. Almost every deal can be won.</source>
        <extracomment>games/freecell.toml</extracomment>
        <translation>Todas las cartas a la vista y cuatro celdas de espera. Casi todos los repartos se pueden ganar.</translation>
    </message>
    <message>
        <source>An empty column is worth more than a cell: it doubles the run that you can move, and holds a whole run itself.</source>
        <extracomment>games/freecell.toml</extracomment>
        <translation>Una columna vacía vale más que una celda: duplica la escalera que puedes mover y admite una escalera entera.</translation>
    </message>
    <message>
        <source>Try to end each series of moves with as many free cells as you began it with.</source>
        <extracomment>games/freecell.toml</extracomment>
        <translation>Intenta acabar cada serie de jugadas con tantas celdas libres como al empezarla.</translation>
    </message>
    <message>
        <source>Build long runs on kings, or on cards with nothing beneath them. There they are never in the way.</source>
        <extracomment>games/freecell.toml</extracomment>
        <translation>Forma las escaleras largas sobre reyes o sobre cartas sin nada debajo. Ahí nunca estorban.</translation>
    </message>
    <message>
        <source>Baker&apos;s Game</source>
        <extracomment>games/bakers-game.toml</extracomment>
        <translation>Juego de Baker</translation>
    </message>
    <message>
        <source>FreeCell&apos;s stern ancestor: columns build in suit.</source>
        <extracomment>games/bakers-game.toml</extracomment>
        <translation>El severo antepasado de Carta blanca: las columnas se ordenan por palo.</translation>
    </message>
    <message>
        <source>Each card has one parent, so a card in a cell may wait a long time. Park those whose parent is nearly free.</source>
        <extracomment>games/bakers-game.toml</extracomment>
        <translation>Cada carta tiene un solo apoyo, así que puede esperar mucho en una celda. Deja ahí las que tengan su apoyo casi libre.</translation>
    </message>
    <message>
        <source>Send every card up as soon as it can go. No other suit has a use for it.</source>
        <extracomment>games/bakers-game.toml, games/seahaven-towers.toml, games/fortress.toml</extracomment>
        <translation>Sube cada carta en cuanto puedas. Ningún otro palo la necesita.</translation>
    </message>
    <message>
        <source>A run longer than your room cannot be moved again. Do not build one on top of a low card.</source>
        <extracomment>games/bakers-game.toml</extracomment>
        <translation>Una escalera más larga que tu espacio ya no se puede mover. No la formes encima de una carta baja.</translation>
    </message>
    <message>
        <source>Eight Off</source>
        <extracomment>games/eight-off.toml</extracomment>
        <translation>Ocho fuera</translation>
    </message>
    <message>
        <source>Eight cells to work with, but build in suit, and only kings fill a gap.</source>
        <extracomment>games/eight-off.toml</extracomment>
        <translation>Ocho celdas, pero se ordena por palo y solo los reyes llenan un hueco.</translation>
    </message>
    <message>
        <source>Four cells start full. Look for homes for those cards first, and you will have eight to work with.</source>
        <extracomment>games/eight-off.toml</extracomment>
        <translation>Cuatro celdas empiezan llenas. Coloca primero esas cartas y tendrás ocho a tu disposición.</translation>
    </message>
    <message>
        <source>Only cells lengthen the run that you can move. Do not fill three of them just to empty a column.</source>
        <extracomment>games/eight-off.toml</extracomment>
        <translation>Solo las celdas alargan la escalera que puedes mover. No llenes tres solo para vaciar una columna.</translation>
    </message>
    <message>
        <source>A king in a cell stays until a column is empty. Once it is there, its whole suit has somewhere to go.</source>
        <extracomment>games/eight-off.toml</extracomment>
        <translation>Un rey se queda en su celda hasta que se vacía una columna. Una vez allí, todo su palo tiene adónde ir.</translation>
    </message>
    <message>
        <source>Seahaven Towers</source>
        <extracomment>games/seahaven-towers.toml</extracomment>
        <translation>Torres de Seahaven</translation>
    </message>
    <message>
        <source>Ten short columns built in suit, with two of the four cells already taken.</source>
        <extracomment>games/seahaven-towers.toml</extracomment>
        <translation>Diez columnas cortas que se ordenan por palo, con dos de las cuatro celdas ya ocupadas.</translation>
    </message>
    <message>
        <source>You start with two free cells. Count a plan through to where it gives them back, before you begin it.</source>
        <extracomment>games/seahaven-towers.toml</extracomment>
        <translation>Empiezas con dos celdas libres. Antes de iniciar un plan, calcúlalo hasta el punto en que te las devuelve.</translation>
    </message>
    <message>
        <source>A run of five needs all four cells to move, and a longer one never moves whole. Build those only on kings with nothing beneath.</source>
        <extracomment>games/seahaven-towers.toml</extracomment>
        <translation>Una escalera de cinco necesita las cuatro celdas, y una más larga nunca se mueve entera. Fórmalas solo sobre reyes sin nada debajo.</translation>
    </message>
    <message>
        <source>Beleaguered Castle</source>
        <extracomment>games/beleaguered-castle.toml</extracomment>
        <translation>Castillo sitiado</translation>
    </message>
    <message>
        <source>No cells at all: an empty column is the only room you get.</source>
        <extracomment>games/beleaguered-castle.toml</extracomment>
        <translation>Sin celdas: una columna vacía es el único espacio que tendrás.</translation>
    </message>
    <message>
        <source>Choose the column that is easiest to empty, and aim every early move at it. Few deals are won without a gap.</source>
        <extracomment>games/beleaguered-castle.toml, games/fortress.toml</extracomment>
        <translation>Elige la columna más fácil de vaciar y dedícale tus primeras jugadas. Pocos repartos se ganan sin un hueco.</translation>
    </message>
    <message>
        <source>Keep the foundations level. A card that goes up early is one place fewer for the rank below it.</source>
        <extracomment>games/beleaguered-castle.toml</extracomment>
        <translation>Mantén las bases igualadas. Una carta que sube pronto es un sitio menos para el valor inferior.</translation>
    </message>
    <message>
        <source>Give a gap to a high card, and build a long run on it: that takes many cards off the other columns.</source>
        <extracomment>games/beleaguered-castle.toml</extracomment>
        <translation>Da un hueco a una carta alta y forma sobre ella una escalera larga: así quitas muchas cartas de las demás columnas.</translation>
    </message>
    <message>
        <source>Baker&apos;s Dozen</source>
        <extracomment>games/bakers-dozen.toml</extracomment>
        <translation>Docena del panadero</translation>
    </message>
    <message>
        <source>Thirteen columns, one card at a time, and a gap is never filled.</source>
        <extracomment>games/bakers-dozen.toml</extracomment>
        <translation>Trece columnas, las cartas de una en una, y los huecos nunca se llenan.</translation>
    </message>
    <message>
        <source>Do not move the only card of a column without need. An empty column is lost for good, and that card could hold others.</source>
        <extracomment>games/bakers-dozen.toml</extracomment>
        <translation>No muevas sin necesidad la única carta de una columna. Una columna vacía se pierde para siempre, y esa carta podría sostener otras.</translation>
    </message>
    <message>
        <source>Kings never move but to a foundation, so uncovered kings are the best places for long sequences.</source>
        <extracomment>games/bakers-dozen.toml</extracomment>
        <translation>Los reyes solo se mueven a una base, así que un rey descubierto es el mejor sitio para una escalera larga.</translation>
    </message>
    <message>
        <source>Never put a card over a lower one of its own suit unless you know how it will leave.</source>
        <extracomment>games/bakers-dozen.toml</extracomment>
        <translation>Nunca pongas una carta encima de otra más baja de su palo sin saber cómo saldrá.</translation>
    </message>
    <message>
        <source>Inquisitor</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Inquisitor</translation>
    </message>
    <message>
        <source>Inquisitor family</source>
        <extracomment>games/inquisitor.toml, games/quizzie.toml, games/lady-jane.toml</extracomment>
        <translation>Familia Inquisitor</translation>
    </message>
    <message>
        <source>Start with the short columns at the left. They are the quickest to empty, and each gap helps to open the next.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Empieza por las columnas cortas de la izquierda. Se vacían antes, y cada hueco ayuda a abrir el siguiente.</translation>
    </message>
    <message>
        <source>A king in a gap is there for good. Put one there when it frees something, or has a run to carry.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Un rey en un hueco se queda ahí. Ponlo cuando libere algo o tenga una escalera que sostener.</translation>
    </message>
    <message>
        <source>Quizzie</source>
        <extracomment>games/quizzie.toml</extracomment>
        <translation>Quizzie</translation>
    </message>
    <message>
        <source>Inquisitor with a kinder stock: draw three, then two, then one.</source>
        <extracomment>games/quizzie.toml</extracomment>
        <translation>Inquisitor con un mazo más amable: robas tres, luego dos y luego una.</translation>
    </message>
    <message>
        <source>Do not spend an empty column on a waste card early on: the card comes round again, and the gap may not.</source>
        <extracomment>games/quizzie.toml</extracomment>
        <translation>Al principio, no gastes una columna vacía en una carta del descarte: la carta volverá, y el hueco quizá no.</translation>
    </message>
    <message>
        <source>Lady Jane</source>
        <extracomment>games/lady-jane.toml</extracomment>
        <translation>Lady Jane</translation>
    </message>
    <message>
        <source>Park a card on another suit to get at what is beneath it, and move it to its own as soon as you can.</source>
        <extracomment>games/lady-jane.toml</extracomment>
        <translation>Deja una carta sobre otro palo para llegar a lo que tiene debajo y llévala al suyo en cuanto puedas.</translation>
    </message>
    <message>
        <source>Mix suits on high cards first. Their columns have the longest to wait anyway.</source>
        <extracomment>games/lady-jane.toml</extracomment>
        <translation>Mezcla los palos primero sobre las cartas altas. Sus columnas son las que más tendrán que esperar.</translation>
    </message>
    <message>
        <source>Klondike family</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml, games/double-klondike.toml, games/easthaven.toml, games/gypsy.toml, games/whitehead.toml, games/thumb-and-pouch.toml, games/saratoga.toml, games/trigon.toml, games/westcliff.toml, games/aunt-mary.toml, games/thirty-six.toml, games/gargantua.toml, games/normandy.toml, games/giant.toml, games/northwest-territory.toml, games/athena.toml, games/miss-milligan.toml</extracomment>
        <translation>Familia Klondike</translation>
    </message>
    <message>
        <source>Draw mode</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml</extracomment>
        <translation>Modo de robo</translation>
    </message>
    <message>
        <source>Klondike</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml</extracomment>
        <translation>Klondike</translation>
    </message>
    <message>
        <source>The classic: turn up the hidden cards, and build down in red and black.</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml</extracomment>
        <translation>El solitario clásico: destapa las cartas ocultas y baja alternando rojo y negro.</translation>
    </message>
    <message>
        <source>Draw 1</source>
        <extracomment>games/klondike-1.toml</extracomment>
        <translation>1&#xa0;carta</translation>
    </message>
    <message>
        <source>Klondike, draw 1</source>
        <extracomment>games/klondike-1.toml</extracomment>
        <translation>Klondike, 1&#xa0;carta</translation>
    </message>
    <message>
        <source>Before you fill an empty column, see which queens and jacks are waiting, and choose the king whose colour suits them.</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml</extracomment>
        <translation>Antes de llenar una columna vacía, mira qué reinas y jotas esperan y elige el rey del color que les convenga.</translation>
    </message>
    <message>
        <source>If a card from a column and one from the waste fit the same place, prefer the one from the column: it may turn up another.</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml</extracomment>
        <translation>Si una carta de una columna y otra del descarte caben en el mismo sitio, elige la de la columna: puede destapar otra.</translation>
    </message>
    <message>
        <source>Moving part of a run to its other parent can free the very card that a foundation needs.</source>
        <extracomment>games/klondike-1.toml</extracomment>
        <translation>Mover parte de una escalera a su otro apoyo puede liberar justo la carta que necesita una base.</translation>
    </message>
    <message>
        <source>Draw 3</source>
        <extracomment>games/klondike-3.toml</extracomment>
        <translation>3&#xa0;cartas</translation>
    </message>
    <message>
        <source>Klondike, draw 3</source>
        <extracomment>games/klondike-3.toml</extracomment>
        <translation>Klondike, 3&#xa0;cartas</translation>
    </message>
    <message>
        <source>Go through the stock once before you play much from it. A card taken near its end leaves the earlier draws as they were.</source>
        <extracomment>games/klondike-3.toml</extracomment>
        <translation>Recorre el mazo una vez antes de jugar mucho de él. Una carta tomada cerca del final no altera los robos anteriores.</translation>
    </message>
    <message>
        <source>Double Klondike</source>
        <extracomment>games/double-klondike.toml</extracomment>
        <translation>Klondike doble</translation>
    </message>
    <message>
        <source>Klondike with two decks and nine columns: longer, and more forgiving.</source>
        <extracomment>games/double-klondike.toml</extracomment>
        <translation>Klondike con dos barajas y nueve columnas: más largo y más indulgente.</translation>
    </message>
    <message>
        <source>Redeals are free and every card of the stock comes round again, so take one only when it helps to turn up a card.</source>
        <extracomment>games/double-klondike.toml</extracomment>
        <translation>Reciclar es gratis y todas las cartas del mazo vuelven, así que toma una solo si ayuda a destapar otra.</translation>
    </message>
    <message>
        <source>Eight kings share nine columns. Keep red and black ones in balance, so that every queen finds a place.</source>
        <extracomment>games/double-klondike.toml</extracomment>
        <translation>Ocho reyes comparten nueve columnas. Equilibra los rojos y los negros para que cada reina encuentre sitio.</translation>
    </message>
    <message>
        <source>The two longest columns hide fifteen cards between them. Dig there first, while the stock still offers a wide choice.</source>
        <extracomment>games/double-klondike.toml</extracomment>
        <translation>Las dos columnas más largas ocultan quince cartas entre las dos. Empieza por ahí, mientras el mazo ofrezca mucho donde elegir.</translation>
    </message>
    <message>
        <source>Easthaven</source>
        <extracomment>games/easthaven.toml</extracomment>
        <translation>Easthaven</translation>
    </message>
    <message>
        <source>Klondike&apos;s columns, but the stock deals a card onto every one.</source>
        <extracomment>games/easthaven.toml</extracomment>
        <translation>Las columnas de Klondike, pero el mazo reparte una carta sobre cada una.</translation>
    </message>
    <message>
        <source>Only fourteen cards start face down. Turn up all you can before the first row buries them deeper.</source>
        <extracomment>games/easthaven.toml</extracomment>
        <translation>Solo catorce cartas empiezan boca abajo. Destapa todas las que puedas antes de que la primera fila las entierre más.</translation>
    </message>
    <message>
        <source>The last deal is three cards, on the three columns at the left. Keep your best runs at the right by then.</source>
        <extracomment>games/easthaven.toml, games/spiderette.toml</extracomment>
        <translation>La última fila es de tres cartas, sobre las tres columnas de la izquierda. Para entonces, ten tus mejores escaleras a la derecha.</translation>
    </message>
    <message>
        <source>Send low cards up before you deal. One that ends up under a king is very hard to reach again.</source>
        <extracomment>games/easthaven.toml</extracomment>
        <translation>Sube las cartas bajas antes de repartir. La que acaba bajo un rey es muy difícil de recuperar.</translation>
    </message>
    <message>
        <source>Gypsy</source>
        <extracomment>games/gypsy.toml</extracomment>
        <translation>Gypsy</translation>
    </message>
    <message>
        <source>Two decks in red and black, with row after row dealt on top.</source>
        <extracomment>games/gypsy.toml</extracomment>
        <translation>Dos barajas en rojo y negro, con una fila tras otra repartida encima.</translation>
    </message>
    <message>
        <source>Ten rows will fall on your work. Gather runs into as few columns as you can, and leave the others short.</source>
        <extracomment>games/gypsy.toml</extracomment>
        <translation>Diez filas caerán sobre tu trabajo. Reúne las escaleras en las menos columnas posibles y deja cortas las demás.</translation>
    </message>
    <message>
        <source>The foundations are storage too. Bring a card back down when it lets you clear a card that was just dealt.</source>
        <extracomment>games/gypsy.toml</extracomment>
        <translation>Las bases también sirven de almacén. Baja una carta si te permite quitar otra recién repartida.</translation>
    </message>
    <message>
        <source>A king can leave a column only for an empty one, or its foundation. Move it early, before it is covered.</source>
        <extracomment>games/gypsy.toml</extracomment>
        <translation>Un rey solo deja su columna por una vacía o por su base. Muévelo pronto, antes de que quede cubierto.</translation>
    </message>
    <message>
        <source>Canfield</source>
        <extracomment>games/canfield.toml</extracomment>
        <translation>Canfield</translation>
    </message>
    <message>
        <source>Work off a reserve of thirteen, with foundations that start at any rank.</source>
        <extracomment>games/canfield.toml</extracomment>
        <translation>Agota una reserva de trece cartas, con bases que empiezan en cualquier valor.</translation>
    </message>
    <message>
        <source>The game turns on the reserve. Joining two columns is doubly good, because the gap draws a card from it.</source>
        <extracomment>games/canfield.toml</extracomment>
        <translation>Todo depende de la reserva. Unir dos columnas es doblemente bueno, porque el hueco saca una carta de ella.</translation>
    </message>
    <message>
        <source>The rank just below the starting one goes up last. Such a card makes the best base for a long run.</source>
        <extracomment>games/canfield.toml</extracomment>
        <translation>El valor justo inferior al inicial es el último en subir. Esa carta es el mejor apoyo para una escalera larga.</translation>
    </message>
    <message>
        <source>Once the reserve is gone, keep an empty column for the waste card that frees the most.</source>
        <extracomment>games/canfield.toml</extracomment>
        <translation>Agotada la reserva, guarda una columna vacía para la carta del descarte que más libere.</translation>
    </message>
    <message>
        <source>Suits</source>
        <extracomment>rules/questions.py, games/spider-1.toml, games/spider-2.toml, games/spider-4.toml, games/spider-3.toml</extracomment>
        <translation>Palos</translation>
    </message>
    <message>
        <source>Spider</source>
        <extracomment>games/spider-1.toml, games/spider-2.toml, games/spider-4.toml, games/spider-3.toml</extracomment>
        <translation>Spider</translation>
    </message>
    <message>
        <source>Spider family</source>
        <extracomment>games/spider-1.toml, games/spider-2.toml, games/spider-4.toml, games/spiderette.toml, games/simple-simon.toml, games/scorpion.toml, games/spider-3.toml, games/black-widow.toml, games/will-o-the-wisp.toml, games/mrs-mop.toml, games/wasp.toml</extracomment>
        <translation>Familia Spider</translation>
    </message>
    <message>
        <source>Sort eight runs from king to ace while the stock keeps dealing on top.</source>
        <extracomment>games/spider-1.toml, games/spider-2.toml, games/spider-4.toml, games/spider-3.toml</extracomment>
        <translation>Forma ocho escaleras del rey al as mientras el mazo sigue repartiendo encima.</translation>
    </message>
    <message>
        <source>1 suit</source>
        <extracomment>games/spider-1.toml</extracomment>
        <translation>1&#xa0;palo</translation>
    </message>
    <message>
        <source>Spider, 1 suit</source>
        <extracomment>games/spider-1.toml</extracomment>
        <translation>Spider, 1&#xa0;palo</translation>
    </message>
    <message>
        <source>The four columns at the left hide five cards each, and the others four. The first gap usually opens at the right.</source>
        <extracomment>games/spider-1.toml</extracomment>
        <translation>Las cuatro columnas de la izquierda ocultan cinco cartas cada una, y las demás, cuatro. El primer hueco suele abrirse a la derecha.</translation>
    </message>
    <message>
        <source>Start at the top: move a jack onto a queen before you cover a three with a two. Low cards soon close a column.</source>
        <extracomment>games/spider-1.toml, games/spider-2.toml, games/spider-4.toml</extracomment>
        <translation>Empieza por arriba: pon una jota sobre una reina antes que un dos sobre un tres. Las cartas bajas cierran pronto una columna.</translation>
    </message>
    <message>
        <source>A gap must be filled before you deal. Use it to put the columns in order, and then give it a king or a card that hides another.</source>
        <extracomment>games/spider-1.toml, games/spider-2.toml, games/spider-4.toml, games/spider-3.toml</extracomment>
        <translation>Hay que llenar los huecos antes de repartir. Usa el hueco para ordenar las columnas y luego dale un rey o una carta que oculte otra.</translation>
    </message>
    <message>
        <source>2 suits</source>
        <extracomment>games/spider-2.toml</extracomment>
        <translation>2&#xa0;palos</translation>
    </message>
    <message>
        <source>Spider, 2 suits</source>
        <extracomment>games/spider-2.toml</extracomment>
        <translation>Spider, 2&#xa0;palos</translation>
    </message>
    <message>
        <source>Let one or two columns take the mixed cards, so that the rest stay in one suit and can move.</source>
        <extracomment>games/spider-2.toml</extracomment>
        <translation>Deja que una o dos columnas reciban las cartas mezcladas, para que las demás sigan de un solo palo y puedan moverse.</translation>
    </message>
    <message>
        <source>4 suits</source>
        <extracomment>games/spider-4.toml</extracomment>
        <translation>4&#xa0;palos</translation>
    </message>
    <message>
        <source>Spider, 4 suits</source>
        <extracomment>games/spider-4.toml</extracomment>
        <translation>Spider, 4&#xa0;palos</translation>
    </message>
    <message>
        <source>Work towards one suit whose thirteen ranks are all in view. The first run that leaves makes room for the rest.</source>
        <extracomment>games/spider-4.toml</extracomment>
        <translation>Céntrate en un palo cuyos trece valores estén a la vista. La primera escalera que sale deja sitio a las demás.</translation>
    </message>
    <message>
        <source>A move that you can take back costs only a point. Make those first, and join suits wherever two runs can change places.</source>
        <extracomment>games/spider-4.toml</extracomment>
        <translation>Una jugada reversible solo cuesta un punto. Haz esas primero y une los palos siempre que dos escaleras puedan intercambiarse.</translation>
    </message>
    <message>
        <source>Spiderette</source>
        <extracomment>games/spiderette.toml</extracomment>
        <translation>Spiderette</translation>
    </message>
    <message>
        <source>Spider with one deck, on Klondike&apos;s seven columns.</source>
        <extracomment>games/spiderette.toml</extracomment>
        <translation>Spider con una baraja, en las siete columnas de Klondike.</translation>
    </message>
    <message>
        <source>The first column is a single card, and the second two. Clear one of them early for a gap to work with.</source>
        <extracomment>games/spiderette.toml</extracomment>
        <translation>La primera columna tiene una sola carta, y la segunda, dos. Vacía pronto una de ellas para tener un hueco.</translation>
    </message>
    <message>
        <source>There is only one of each card, so a run waits for every one of its suit. Turning up cards comes before tidiness.</source>
        <extracomment>games/spiderette.toml</extracomment>
        <translation>Solo hay una carta de cada, así que una escalera espera a todas las de su palo. Destapar cartas importa más que el orden.</translation>
    </message>
    <message>
        <source>Simple Simon</source>
        <extracomment>games/simple-simon.toml</extracomment>
        <translation>Simón el simple</translation>
    </message>
    <message>
        <source>Spider with every card in view and no stock: a pure puzzle.</source>
        <extracomment>games/simple-simon.toml</extracomment>
        <translation>Spider con todas las cartas a la vista y sin mazo: un puro rompecabezas.</translation>
    </message>
    <message>
        <source>Nothing is hidden and nothing more will come. Work out the way to your first empty column before you touch a card.</source>
        <extracomment>games/simple-simon.toml</extracomment>
        <translation>Nada está oculto y nada más vendrá. Calcula cómo llegar a tu primera columna vacía antes de tocar una carta.</translation>
    </message>
    <message>
        <source>Pick the suit whose cards lie nearest the ends of the columns, and finish it first.</source>
        <extracomment>games/simple-simon.toml</extracomment>
        <translation>Elige el palo cuyas cartas estén más cerca del final de las columnas y termínalo primero.</translation>
    </message>
    <message>
        <source>A king moves only to an empty column, and then keeps it. Leave it where it is until you need what it covers.</source>
        <extracomment>games/simple-simon.toml</extracomment>
        <translation>Un rey solo va a una columna vacía, y se queda con ella. Déjalo donde está hasta que necesites lo que cubre.</translation>
    </message>
    <message>
        <source>Scorpion</source>
        <extracomment>games/scorpion.toml</extracomment>
        <translation>Escorpión</translation>
    </message>
    <message>
        <source>Move any face-up card with all that is on it, but only onto its own suit.</source>
        <extracomment>games/scorpion.toml</extracomment>
        <translation>Mueve cualquier carta boca arriba con todo lo que tiene encima, pero solo sobre su palo.</translation>
    </message>
    <message>
        <source>The twelve face-down cards decide the game. Work backwards from the card that lies on them to the one it needs.</source>
        <extracomment>games/scorpion.toml</extracomment>
        <translation>Las doce cartas boca abajo deciden la partida. Razona hacia atrás, desde la carta que las cubre hasta la que esta necesita.</translation>
    </message>
    <message>
        <source>Nothing goes on an ace, so a column that ends in one is closed until the ace is carried off.</source>
        <extracomment>games/scorpion.toml</extracomment>
        <translation>Nada va sobre un as, así que una columna que acaba en uno queda cerrada hasta que el as se va.</translation>
    </message>
    <message>
        <source>Keep the three cards of the stock until you are stuck. They can reopen the three columns at the left.</source>
        <extracomment>games/scorpion.toml</extracomment>
        <translation>Guarda las tres cartas del mazo hasta que te atasques. Pueden reabrir las tres columnas de la izquierda.</translation>
    </message>
    <message>
        <source>Yukon</source>
        <extracomment>games/yukon.toml</extracomment>
        <translation>Yukón</translation>
    </message>
    <message>
        <source>Yukon family</source>
        <extracomment>games/yukon.toml, games/russian.toml, games/alaska.toml, games/odessa.toml, games/australian.toml, games/grandfather.toml</extracomment>
        <translation>Familia Yukón</translation>
    </message>
    <message>
        <source>Klondike with no stock: move any face-up card with all that is on it.</source>
        <extracomment>games/yukon.toml</extracomment>
        <translation>Klondike sin mazo: mueve cualquier carta boca arriba con todo lo que tiene encima.</translation>
    </message>
    <message>
        <source>Look at the card that lies on the face-down ones, not at the end of the column. Its whole load moves with it.</source>
        <extracomment>games/yukon.toml</extracomment>
        <translation>Fíjate en la carta que cubre las que están boca abajo, no en el final de la columna. Toda su carga se mueve con ella.</translation>
    </message>
    <message>
        <source>To free a card in the middle of a column, find a place for the card that lies directly on it.</source>
        <extracomment>games/yukon.toml</extracomment>
        <translation>Para liberar una carta en medio de una columna, busca sitio para la que tiene justo encima.</translation>
    </message>
    <message>
        <source>Cards do not come back from the foundations. Above the twos, keep one down while it could still take a load.</source>
        <extracomment>games/yukon.toml</extracomment>
        <translation>Las cartas no vuelven de las bases. A partir del tres, deja una carta abajo mientras aún pueda sostener otras.</translation>
    </message>
    <message>
        <source>Russian Solitaire</source>
        <extracomment>games/russian.toml</extracomment>
        <translation>Solitario ruso</translation>
    </message>
    <message>
        <source>Yukon built in suit, so each card has just one place to go.</source>
        <extracomment>games/russian.toml</extracomment>
        <translation>Yukón por palo, así que cada carta tiene un solo sitio adonde ir.</translation>
    </message>
    <message>
        <source>Each move changes which card ends a column, and so which move comes next. Follow the chain in your head before you start it.</source>
        <extracomment>games/russian.toml</extracomment>
        <translation>Cada jugada cambia la carta final de una columna y, con ella, la jugada siguiente. Sigue la cadena mentalmente antes de empezarla.</translation>
    </message>
    <message>
        <source>A card cannot move onto a parent in its own column. Split the two while you still can.</source>
        <extracomment>games/russian.toml</extracomment>
        <translation>Una carta no puede ir sobre un apoyo de su propia columna. Sepáralos mientras puedas.</translation>
    </message>
    <message>
        <source>The first column is a single card. Clear it early for a king that lies on face-down cards.</source>
        <extracomment>games/russian.toml, games/alaska.toml</extracomment>
        <translation>La primera columna tiene una sola carta. Vacíala pronto para un rey que cubra cartas boca abajo.</translation>
    </message>
    <message>
        <source>column {number}</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>columna {number}</translation>
    </message>
    <message>
        <source>foundation {number}</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>base {number}</translation>
    </message>
    <message>
        <source>cell {number}</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>celda {number}</translation>
    </message>
    <message>
        <source>reserve</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>reserva</translation>
    </message>
    <message>
        <source>stock</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>mazo</translation>
    </message>
    <message>
        <source>waste</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>descarte</translation>
    </message>
    <message>
        <source>a move is d, r, ONE+OTHER or FROM&gt;TO, with xN behind it for two or more cards</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>una jugada es d, r, UNA+OTRA u ORIGEN&gt;DESTINO, seguida de xN para dos o más cartas</translation>
    </message>
    <message>
        <source>a draw is written d, and a redeal r</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>robar se escribe d, y reciclar, r</translation>
    </message>
    <message>
        <source>The game is already won</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>La partida ya está ganada</translation>
    </message>
    <message>
        <source>This game has no stock</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Este juego no tiene mazo</translation>
    </message>
    <message>
        <source>This game has no {pile}</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Este juego no tiene {pile}</translation>
    </message>
    <message>
        <source>There is no card to move</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>No hay ninguna carta que mover</translation>
    </message>
    <message>
        <source>The pile does not hold that many cards</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>El montón no tiene tantas cartas</translation>
    </message>
    <message>
        <source>A card is free only when the cards on it are gone</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Una carta solo está libre cuando no queda ninguna encima</translation>
    </message>
    <message>
        <source>A face-down card cannot move</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Una carta boca abajo no se puede mover</translation>
    </message>
    <message>
        <source>Cards do not come back from a foundation in this game</source>
        <extracomment>rules/parts/foundation.py, rules/refusals.py</extracomment>
        <translation>En este juego las cartas no vuelven de las bases</translation>
    </message>
    <message>
        <source>Only the top card of a foundation can come back</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Solo puede volver la carta superior de una base</translation>
    </message>
    <message>
        <source>A card that lies here stays here</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>La carta que está aquí se queda aquí</translation>
    </message>
    <message>
        <source>Only the top card of the waste can be played</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Solo se puede jugar la carta superior del descarte</translation>
    </message>
    <message>
        <source>Only the last card of a pile can move</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Solo se puede mover la última carta de un montón</translation>
    </message>
    <message>
        <source>A group moves only if it is in sequence and of one suit</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Un grupo solo se mueve si forma una escalera del mismo palo</translation>
    </message>
    <message>
        <source>A group moves only if it is in sequence</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Un grupo solo se mueve si forma una escalera</translation>
    </message>
    <message>
        <source>The stock is empty</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>El mazo está vacío</translation>
    </message>
    <message>
        <source>Every column needs a card before a row is dealt</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Cada columna necesita una carta antes de repartir una fila</translation>
    </message>
    <message>
        <source>The stock must be empty before a redeal</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>El mazo debe estar vacío para reciclar el descarte</translation>
    </message>
    <message>
        <source>There are no cards left to redeal</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>No quedan cartas que reciclar</translation>
    </message>
    <message>
        <source>This game has no redeal</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>En este juego no se recicla el descarte</translation>
    </message>
    <message>
        <source>Cards do not leave in pairs in this game</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>En este juego las cartas no salen por parejas</translation>
    </message>
    <message>
        <source>The card is already there</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>La carta ya está ahí</translation>
    </message>
    <message>
        <source>Only a card from a column can go to a cell</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>Solo una carta de una columna puede ir a una celda</translation>
    </message>
    <message>
        <source>A card cannot go from one foundation to another</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Una carta no puede pasar de una base a otra</translation>
    </message>
    <message>
        <source>A foundation takes one card at a time</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Una base recibe las cartas de una en una</translation>
    </message>
    <message>
        <source>Only one card at a time can go there</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Ahí las cartas solo pueden ir de una en una</translation>
    </message>
    <message numerus="yes">
        <source>{n} free cell</source>
        <extracomment>rules/house_words.py, rules/refusals.py
Plural: {n} free cells</extracomment>
        <translation>
            <numerusform>{n} celda libre</numerusform>
            <numerusform>{n} celdas libres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} empty column</source>
        <extracomment>rules/refusals.py
Plural: {n} empty columns</extracomment>
        <translation>
            <numerusform>{n} columna vacía</numerusform>
            <numerusform>{n} columnas vacías</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} other empty column</source>
        <extracomment>rules/refusals.py
Plural: {n} other empty columns</extracomment>
        <translation>
            <numerusform>{n} columna vacía más</numerusform>
            <numerusform>{n} columnas vacías más</numerusform>
        </translation>
    </message>
    <message>
        <source>{cells} and {columns}</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>{cells} y {columns}</translation>
    </message>
    <message numerus="yes">
        <source>Only {n} card can move with {spare}</source>
        <extracomment>rules/refusals.py
Plural: Only {n} cards can move with {spare}</extracomment>
        <translation>
            <numerusform>Con {spare} solo se puede mover {n}&#xa0;carta</numerusform>
            <numerusform>Con {spare} solo se pueden mover {n}&#xa0;cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>The next card must be one rank higher or lower</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>La siguiente carta debe valer uno más o uno menos</translation>
    </message>
    <message>
        <source>A cell holds one card</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>En una celda cabe una sola carta</translation>
    </message>
    <message>
        <source>Cards cannot be put on the reserve</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>No se pueden poner cartas en la reserva</translation>
    </message>
    <message>
        <source>Cards cannot be put on the stock or the waste</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>No se pueden poner cartas en el mazo ni en el descarte</translation>
    </message>
    <message>
        <source>Only a king can start an empty column</source>
        <extracomment>rules/parts/gap.py</extracomment>
        <translation>Solo un rey puede ocupar una columna vacía</translation>
    </message>
    <message>
        <source>An empty column stays empty in this game</source>
        <extracomment>rules/parts/gap.py</extracomment>
        <translation>En este juego una columna vacía se queda vacía</translation>
    </message>
    <message>
        <source>Nothing is built on the columns in this game</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>En este juego no se apila nada en las columnas</translation>
    </message>
    <message>
        <source>Columns build down one rank at a time</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>Las columnas bajan de valor en valor</translation>
    </message>
    <message>
        <source>A run from king to ace in one suit leaves by itself</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Una escalera del rey al as del mismo palo sale sola</translation>
    </message>
    <message>
        <source>Only a king leaves alone; other cards leave in pairs that add to 13</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Solo el rey sale sin pareja; las demás cartas salen en parejas que suman 13</translation>
    </message>
    <message>
        <source>A card leaves only while a higher one of its suit is free</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Una carta solo sale si está libre otra más alta de su palo</translation>
    </message>
    <message>
        <source>A foundation builds up in one suit</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Una base sube en el mismo palo</translation>
    </message>
    <message>
        <source>In this deal, the rank that starts a foundation is the {rank}</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>En este reparto, las bases empiezan por {rank}</translation>
    </message>
    <message>
        <source>Only an ace can start a foundation</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Solo un as puede empezar una base</translation>
    </message>
    <message>
        <source>The solver is missing: this copy was installed without a C++ compiler</source>
        <extracomment>solver/kernel.py</extracomment>
        <translation>Falta el solucionador: esta copia se instaló sin compilador de C++</translation>
    </message>
    <message>
        <source>First win</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Primera victoria</translation>
    </message>
    <message>
        <source>Win any game.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gana una partida.</translation>
    </message>
    <message>
        <source>Clean hands</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Manos limpias</translation>
    </message>
    <message>
        <source>Win with no undo, hint or other help.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gana sin deshacer, sin pistas y sin otra ayuda.</translation>
    </message>
    <message>
        <source>Regular</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Habitual</translation>
    </message>
    <message>
        <source>Win 50 games.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gana 50 partidas.</translation>
    </message>
    <message>
        <source>Old hand</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Veteranía</translation>
    </message>
    <message>
        <source>Win 500 games.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gana 500 partidas.</translation>
    </message>
    <message>
        <source>On a run</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>En racha</translation>
    </message>
    <message>
        <source>Win five games in a row.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gana cinco partidas seguidas.</translation>
    </message>
    <message>
        <source>Unbroken</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Imparable</translation>
    </message>
    <message>
        <source>Win fifteen games in a row.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gana quince partidas seguidas.</translation>
    </message>
    <message>
        <source>Three at a time</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>De tres en tres</translation>
    </message>
    <message>
        <source>Win Klondike at draw 3 with no help.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gana a Klondike de 3&#xa0;cartas sin ayuda.</translation>
    </message>
    <message>
        <source>Quick hands</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Manos rápidas</translation>
    </message>
    <message>
        <source>Win Klondike in under three minutes with no help.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gana a Klondike en menos de tres minutos sin ayuda.</translation>
    </message>
    <message>
        <source>Beat the house</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Salta la banca</translation>
    </message>
    <message>
        <source>Win Klondike under Vegas scoring.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gana a Klondike con puntuación Vegas.</translation>
    </message>
    <message>
        <source>Case closed</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Caso cerrado</translation>
    </message>
    <message>
        <source>Win Inquisitor with no help.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gana a Inquisitor sin ayuda.</translation>
    </message>
    <message>
        <source>Clear sight</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Vista de lince</translation>
    </message>
    <message>
        <source>Win ten games of FreeCell with no help.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gana diez partidas de Carta blanca sin ayuda.</translation>
    </message>
    <message>
        <source>Out of the web</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Fuera de la telaraña</translation>
    </message>
    <message>
        <source>Win Spider with four suits.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gana a Spider con cuatro palos.</translation>
    </message>
    <message>
        <source>Open sesame</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Ábrete, sésamo</translation>
    </message>
    <message>
        <source>Win Forty Thieves.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gana a Cuarenta ladrones.</translation>
    </message>
    <message>
        <source>Up the ladder</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Peldaño a peldaño</translation>
    </message>
    <message>
        <source>Win an easy, a medium and a hard deal of one game.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gana un reparto fácil, uno medio y uno difícil de un mismo juego.</translation>
    </message>
    <message>
        <source>No way back</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Sin vuelta atrás</translation>
    </message>
    <message>
        <source>Win a hard deal with no undo or other help.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gana un reparto difícil sin deshacer y sin otra ayuda.</translation>
    </message>
    <message>
        <source>Family album</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Álbum familiar</translation>
    </message>
    <message>
        <source>Explorer</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Exploración</translation>
    </message>
    <message>
        <source>Win fifteen different games.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gana a quince juegos distintos.</translation>
    </message>
    <message>
        <source>Win thirty different games.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gana a treinta juegos distintos.</translation>
    </message>
    <message>
        <source>A good week</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Una buena semana</translation>
    </message>
    <message>
        <source>Full day</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Día completo</translation>
    </message>
    <message>
        <source>Win one day&apos;s Klondike, Inquisitor, Spider, FreeCell, Pyramid and TriPeaks.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gana los repartos de Klondike, Inquisitor, Spider, Carta blanca, Pirámide y TriPeaks de un mismo día.</translation>
    </message>
    <message>
        <source>Golden month</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Mes de oro</translation>
    </message>
    <message>
        <source>the backup cannot be restored</source>
        <extracomment>store/database/database_file.py</extracomment>
        <translation>no se puede restaurar la copia de seguridad</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <extracomment>store/exchange/export_reader.py, store/files.py</extracomment>
        <translation>no es un archivo</translation>
    </message>
    <message>
        <source>nested too deeply</source>
        <extracomment>store/exchange/export_reader.py, store/settings/settings_text.py</extracomment>
        <translation>anidamiento demasiado profundo</translation>
    </message>
    <message>
        <source>it is too large for this computer&apos;s memory</source>
        <extracomment>store/exchange/export_reader.py</extracomment>
        <translation>es demasiado grande para la memoria de este equipo</translation>
    </message>
    <message>
        <source>it holds more than {limit} attempts</source>
        <extracomment>store/exchange/export_reader.py</extracomment>
        <translation>contiene más de {limit} partidas</translation>
    </message>
    <message>
        <source>line {line}: {cause}</source>
        <extracomment>store/exchange/export_reader.py, store/settings/settings_text.py</extracomment>
        <translation>línea {line}: {cause}</translation>
    </message>
    <message>
        <source>it comes from a newer Qt Solitaire; update this one first</source>
        <extracomment>store/exchange/export_reader.py</extracomment>
        <translation>es de un Qt Solitaire más reciente; actualiza este primero</translation>
    </message>
    <message>
        <source>a number is too long</source>
        <extracomment>store/exchange/export_reader.py, store/settings/settings_text.py</extracomment>
        <translation>hay un número demasiado largo</translation>
    </message>
    <message>
        <source>an attempt is a JSON object, not {value}</source>
        <extracomment>store/exchange/export_reader.py</extracomment>
        <translation>una partida es un objeto JSON, no {value}</translation>
    </message>
    <message>
        <source>{key}: missing</source>
        <extracomment>store/exchange/export_entries.py, store/own_games.py</extracomment>
        <translation>{key}: falta</translation>
    </message>
    <message>
        <source>{key}: does not agree with the record</source>
        <extracomment>store/exchange/export_entries.py</extracomment>
        <translation>{key}: no coincide con el registro</translation>
    </message>
    <message>
        <source>{key}: {value} is not a date written like {example}</source>
        <extracomment>store/exchange/export_entries.py</extracomment>
        <translation>{key}: {value} no es una fecha con la forma {example}</translation>
    </message>
    <message>
        <source>{key}: {value} is not valid here</source>
        <extracomment>store/exchange/export_entries.py</extracomment>
        <translation>{key}: {value} no es válido aquí</translation>
    </message>
    <message>
        <source>it is not a JSON export of Qt Solitaire&apos;s statistics</source>
        <extracomment>store/exchange/export_reader.py</extracomment>
        <translation>no es una exportación JSON de las estadísticas de Qt Solitaire</translation>
    </message>
    <message>
        <source>Qt Solitaire keeps its own data in this file</source>
        <extracomment>store/files.py</extracomment>
        <translation>Qt Solitaire guarda sus propios datos en este archivo</translation>
    </message>
    <message>
        <source>The file of saved games was missing, and has been restored from its backup.</source>
        <extracomment>store/database/recovery.py</extracomment>
        <translation>Faltaba el archivo de partidas y se ha restaurado desde su copia de seguridad.</translation>
    </message>
    <message>
        <source>The file of saved games was missing, and its backup could not be read.</source>
        <extracomment>store/database/recovery.py</extracomment>
        <translation>Faltaba el archivo de partidas y no se ha podido leer su copia de seguridad.</translation>
    </message>
    <message>
        <source>The file of saved games held less than its backup, and has been restored from both. The old file is kept as {file}.</source>
        <extracomment>store/database/recovery.py</extracomment>
        <translation>El archivo de partidas contenía menos que su copia de seguridad y se ha restaurado a partir de ambos. El archivo anterior se conserva como {file}.</translation>
    </message>
    <message>
        <source>The file of saved games was damaged, and has been restored from its backup. The damaged file is kept as {file}.</source>
        <extracomment>store/database/recovery.py</extracomment>
        <translation>El archivo de partidas estaba dañado y se ha restaurado desde su copia de seguridad. El archivo dañado se conserva como {file}.</translation>
    </message>
    <message>
        <source>The file of saved games was damaged. What could be read is in use, and the file is kept as {file}.</source>
        <extracomment>store/database/recovery.py</extracomment>
        <translation>El archivo de partidas estaba dañado. Se usa lo que se ha podido leer, y el archivo se conserva como {file}.</translation>
    </message>
    <message>
        <source>must be {wanted}, not {value}</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>debe ser {wanted}, no {value}</translation>
    </message>
    <message>
        <source>one of {choices}</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>uno de estos valores ({choices})</translation>
    </message>
    <message>
        <source>a number from {least} to {most}</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>un número de {least} a {most}</translation>
    </message>
    <message>
        <source>a name or a path</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>un nombre o una ruta</translation>
    </message>
    <message>
        <source>a name, a colour such as #1e6b45, or the full path of a picture</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>un nombre, un color como #1e6b45 o la ruta completa de una imagen</translation>
    </message>
    <message>
        <source>a language code such as de</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>un código de idioma como «es»</translation>
    </message>
    <message>
        <source>true or false</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>true o false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>un número entero</translation>
    </message>
    <message>
        <source>text in double quotes</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>texto entre comillas dobles</translation>
    </message>
    <message>
        <source>a JSON object</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>un objeto JSON</translation>
    </message>
    <message>
        <source>a list</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>una lista</translation>
    </message>
    <message>
        <source>a list of {count} values</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>una lista de {count} valores</translation>
    </message>
    <message>
        <source>Your settings come from a newer Qt Solitaire. Changes made now will not be kept.</source>
        <extracomment>store/settings/settings_file.py</extracomment>
        <translation>Tus ajustes son de un Qt Solitaire más reciente. Los cambios que hagas ahora no se conservarán.</translation>
    </message>
    <message>
        <source>Some settings were not applied, and keep their last good values ({faults}).</source>
        <extracomment>store/settings/settings_file.py</extracomment>
        <translation>Algunos ajustes no se han aplicado y mantienen su último valor correcto ({faults}).</translation>
    </message>
    <message>
        <source>The settings file was not applied, and the last good settings are in use ({faults}).</source>
        <extracomment>store/settings/settings_file.py</extracomment>
        <translation>El archivo de ajustes no se ha aplicado; se usan los últimos ajustes correctos ({faults}).</translation>
    </message>
    <message>
        <source>Your file is kept as {file}.</source>
        <extracomment>store/settings/settings_file.py</extracomment>
        <translation>Tu archivo se conserva como {file}.</translation>
    </message>
    <message>
        <source>Settings cannot be saved in {folder} ({cause}). They will be saved as soon as that is possible.</source>
        <extracomment>store/settings/settings_file.py</extracomment>
        <translation>No se pueden guardar los ajustes en {folder} ({cause}). Se guardarán en cuanto sea posible.</translation>
    </message>
    <message>
        <source>the settings must be one JSON object</source>
        <extracomment>store/settings/settings_text.py</extracomment>
        <translation>los ajustes deben ser un único objeto JSON</translation>
    </message>
    <message>
        <source>Royal</source>
        <extracomment>table/art/backs.py</extracomment>
        <translation>Regio</translation>
    </message>
    <message>
        <source>Crimson</source>
        <extracomment>table/art/backs.py</extracomment>
        <translation>Carmesí</translation>
    </message>
    <message>
        <source>Art deco</source>
        <extracomment>table/art/backs.py, window/dialogs/settings/themes_page.py</extracomment>
        <translation>Art déco</translation>
    </message>
    <message>
        <source>Waves</source>
        <extracomment>table/art/backs.py</extracomment>
        <translation>Olas</translation>
    </message>
    <message>
        <source>Midnight</source>
        <extracomment>table/art/backs.py, window/dialogs/settings/themes_page.py</extracomment>
        <translation>Medianoche</translation>
    </message>
    <message>
        <source>Garden</source>
        <extracomment>table/art/backs.py, window/dialogs/settings/themes_page.py</extracomment>
        <translation>Jardín</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <extracomment>table/art/backs.py</extracomment>
        <translation>Mosaico</translation>
    </message>
    <message>
        <source>Tartan</source>
        <extracomment>table/art/backs.py</extracomment>
        <translation>Tartán</translation>
    </message>
    <message>
        <source>There is no card back called {name}.</source>
        <extracomment>table/art/backs.py</extracomment>
        <translation>No hay ningún reverso llamado «{name}».</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>table/art/decks.py, window/dialogs/settings/themes_page.py</extracomment>
        <translation>Clásica</translation>
    </message>
    <message>
        <source>Large print</source>
        <extracomment>table/art/decks.py, window/dialogs/settings/themes_page.py</extracomment>
        <translation>Letra grande</translation>
    </message>
    <message>
        <source>There is no deck called {name}.</source>
        <extracomment>table/art/decks.py</extracomment>
        <translation>No hay ninguna baraja llamada «{name}».</translation>
    </message>
    <message>
        <source>Green</source>
        <extracomment>table/art/felt.py</extracomment>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Teal</source>
        <extracomment>table/art/felt.py</extracomment>
        <translation>Turquesa</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>table/art/felt.py</extracomment>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Burgundy</source>
        <extracomment>table/art/felt.py</extracomment>
        <translation>Burdeos</translation>
    </message>
    <message>
        <source>Plum</source>
        <extracomment>table/art/felt.py</extracomment>
        <translation>Ciruela</translation>
    </message>
    <message>
        <source>Charcoal</source>
        <extracomment>table/art/felt.py</extracomment>
        <translation>Carbón</translation>
    </message>
    <message>
        <source>Sand</source>
        <extracomment>table/art/felt.py</extracomment>
        <translation>Arena</translation>
    </message>
    <message>
        <source>High contrast</source>
        <extracomment>table/art/felt.py, window/dialogs/settings/themes_page.py</extracomment>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>There is no table called {name}.</source>
        <extracomment>table/art/felt.py</extracomment>
        <translation>No hay ningún tapete llamado «{name}».</translation>
    </message>
    <message>
        <source>The file {file} does not exist.</source>
        <extracomment>table/art/files.py</extracomment>
        <translation>El archivo {file} no existe.</translation>
    </message>
    <message>
        <source>{file} is not a file.</source>
        <extracomment>table/art/files.py</extracomment>
        <translation>{file} no es un archivo.</translation>
    </message>
    <message>
        <source>{file} cannot be read: {cause}.</source>
        <extracomment>table/art/files.py</extracomment>
        <translation>No se puede leer {file}: {cause}.</translation>
    </message>
    <message>
        <source>{file} is too large: the limit is {limit} MB.</source>
        <extracomment>table/art/files.py</extracomment>
        <translation>{file} es demasiado grande: el límite es de {limit} MB.</translation>
    </message>
    <message>
        <source>{file} is empty.</source>
        <extracomment>table/art/files.py</extracomment>
        <translation>{file} está vacío.</translation>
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
        <translation>{file} es demasiado grande: descomprimido supera los {limit} MB.</translation>
    </message>
    <message>
        <source>{file} is damaged and cannot be unpacked.</source>
        <extracomment>table/art/installed.py</extracomment>
        <translation>{file} está dañado y no se puede descomprimir.</translation>
    </message>
    <message>
        <source>{file} is not an SVG drawing that can be read.</source>
        <extracomment>table/art/installed.py</extracomment>
        <translation>{file} no es un dibujo SVG legible.</translation>
    </message>
    <message>
        <source>{file} is not a KDE or GNOME deck: it holds no cards.</source>
        <extracomment>table/art/installed.py</extracomment>
        <translation>{file} no es una baraja de KDE ni de GNOME: no contiene cartas.</translation>
    </message>
    <message>
        <source>{file} is not a whole deck: it lacks {card}.</source>
        <extracomment>table/art/installed.py</extracomment>
        <translation>{file} no es una baraja completa: falta {card}.</translation>
    </message>
    <message>
        <source>The cards in {file} do not have the shape of playing cards.</source>
        <extracomment>table/art/installed.py</extracomment>
        <translation>Las cartas de {file} no tienen forma de naipe.</translation>
    </message>
    <message>
        <source>The cards in {file} come out blank when drawn.</source>
        <extracomment>table/art/installed.py</extracomment>
        <translation>Las cartas de {file} salen en blanco al dibujarlas.</translation>
    </message>
    <message>
        <source>{file} is not a PNG, JPEG, WebP, GIF, BMP or TIFF picture.</source>
        <extracomment>table/art/pictures.py</extracomment>
        <translation>{file} no es una imagen PNG, JPEG, WebP, GIF, BMP ni TIFF.</translation>
    </message>
    <message>
        <source>{file} is too large: the limit is {limit} megapixels.</source>
        <extracomment>table/art/pictures.py</extracomment>
        <translation>{file} es demasiado grande: el límite es de {limit} megapíxeles.</translation>
    </message>
    <message>
        <source>The picture {file} is damaged.</source>
        <extracomment>table/art/pictures.py</extracomment>
        <translation>La imagen {file} está dañada.</translation>
    </message>
    <message>
        <source>Picked up {card}</source>
        <extracomment>table/input/selection.py</extracomment>
        <translation>Tomas {card}</translation>
    </message>
    <message>
        <source>Put back</source>
        <extracomment>table/input/selection.py</extracomment>
        <translation>De vuelta en su sitio</translation>
    </message>
    <message>
        <source>Could go on: {cards}</source>
        <extracomment>table/marks/related_marks.py</extracomment>
        <translation>Puede ir sobre: {cards}</translation>
    </message>
    <message>
        <source>Pairs with: {cards}</source>
        <extracomment>table/marks/related_marks.py</extracomment>
        <translation>Hace pareja con: {cards}</translation>
    </message>
    <message>
        <source>Needs next: {cards}</source>
        <extracomment>table/marks/related_marks.py</extracomment>
        <translation>Necesita: {cards}</translation>
    </message>
    <message>
        <source>{card}, {pile}, covered</source>
        <extracomment>table/accessibility/speech.py, table/marks/related_marks.py</extracomment>
        <translation>{card}, {pile}, carta cubierta</translation>
    </message>
    <message>
        <source>Streak {count}</source>
        <extracomment>table/accessibility/speech.py, table/items/signs.py</extracomment>
        <translation>Racha de {count}</translation>
    </message>
    <message numerus="yes">
        <source>{n} card</source>
        <extracomment>rules/questions.py, table/accessibility/speech.py
Plural: {n} cards</extracomment>
        <translation>
            <numerusform>{n}&#xa0;carta</numerusform>
            <numerusform>{n}&#xa0;cartas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more deal</source>
        <extracomment>table/accessibility/speech.py
Plural: {n} more deals</extracomment>
        <translation>
            <numerusform>{n} fila más</numerusform>
            <numerusform>{n} filas más</numerusform>
        </translation>
    </message>
    <message>
        <source>no deals left</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>no quedan filas</translation>
    </message>
    <message numerus="yes">
        <source>Next card: {n} point</source>
        <extracomment>table/accessibility/speech.py
Plural: Next card: {n} points</extracomment>
        <translation>
            <numerusform>Siguiente carta: {n} punto</numerusform>
            <numerusform>Siguiente carta: {n} puntos</numerusform>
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
        <translation>sin cartas</translation>
    </message>
    <message>
        <source>starting rank: {rank}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>valor inicial: {rank}</translation>
    </message>
    <message numerus="yes">
        <source>{n} face down</source>
        <extracomment>table/accessibility/speech.py
Plural: {n} face down</extracomment>
        <translation>
            <numerusform>{n} boca abajo</numerusform>
            <numerusform>{n} boca abajo</numerusform>
        </translation>
    </message>
    <message>
        <source>under {pile}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>bajo la {pile}</translation>
    </message>
    <message>
        <source>The waste shows {card}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>El descarte muestra {card}</translation>
    </message>
    <message>
        <source>Moved {card} to {pile}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Mueves {card}. Destino: {pile}</translation>
    </message>
    <message numerus="yes">
        <source>Moved {card} and {n} more card to {pile}</source>
        <extracomment>table/accessibility/speech.py
Plural: Moved {card} and {n} more cards to {pile}</extracomment>
        <translation>
            <numerusform>Mueves {card} y {n}&#xa0;carta más. Destino: {pile}</numerusform>
            <numerusform>Mueves {card} y {n}&#xa0;cartas más. Destino: {pile}</numerusform>
        </translation>
    </message>
    <message>
        <source>Paired {card} with {other}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Emparejas {card} con {other}</translation>
    </message>
    <message>
        <source>Drew {card}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Robas {card}</translation>
    </message>
    <message>
        <source>Drew {card}. Under it: {cards}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Robas {card}. Debajo: {cards}</translation>
    </message>
    <message>
        <source>Dealt a row: {cards}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Fila repartida: {cards}</translation>
    </message>
    <message>
        <source>Turned up {card}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Destapas {card}</translation>
    </message>
    <message>
        <source>The reserve filled {pile} with {card}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>La reserva llena la {pile} con {card}</translation>
    </message>
    <message numerus="yes">
        <source>Bonus: {n} point</source>
        <extracomment>table/accessibility/speech.py
Plural: Bonus: {n} points</extracomment>
        <translation>
            <numerusform>Bonificación: {n} punto</numerusform>
            <numerusform>Bonificación: {n} puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Card table</source>
        <extracomment>table/view.py</extracomment>
        <translation>Mesa de juego</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <extracomment>window/actions.py</extracomment>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>New deal</source>
        <extracomment>window/actions.py, window/controllers/overlays.py</extracomment>
        <translation>Nuevo reparto</translation>
    </message>
    <message>
        <source>Choose a game…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Elegir un juego…</translation>
    </message>
    <message>
        <source>Today&apos;s deals…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Repartos de hoy…</translation>
    </message>
    <message>
        <source>Today</source>
        <extracomment>window/actions.py, window/dialogs/today/dialog.py, window/dialogs/today/month.py</extracomment>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Play a deal by number…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Jugar un reparto por número…</translation>
    </message>
    <message>
        <source>Restart this deal</source>
        <extracomment>window/actions.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Reiniciar este reparto</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>window/actions.py, window/controllers/bar_state.py</extracomment>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Statistics</source>
        <extracomment>window/actions.py, window/dialogs/statistics/dialog.py</extracomment>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Top ten</source>
        <extracomment>window/actions.py, window/dialogs/top_ten.py</extracomment>
        <translation>Top 10</translation>
    </message>
    <message>
        <source>Achievements</source>
        <extracomment>window/actions.py, window/dialogs/today/achievements.py, window/dialogs/today/dialog.py</extracomment>
        <translation>Logros</translation>
    </message>
    <message>
        <source>Settings…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Ajustes…</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Salir</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <extracomment>window/actions.py</extracomment>
        <translation>&amp;Mover</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>window/actions.py, window/dialogs/help/advice.py, window/side/challenge.py</extracomment>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Draw</source>
        <extracomment>table/items/draw_button.py, window/actions.py, window/game_commands.py</extracomment>
        <translation>Robar</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <extracomment>window/actions.py</extracomment>
        <translation>&amp;Tutor</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>window/actions.py, window/coach/hints.py, window/dialogs/help/advice.py, window/side/challenge.py</extracomment>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <extracomment>window/actions.py, window/dialogs/help/advice.py</extracomment>
        <translation>¿Puedo ganar?</translation>
    </message>
    <message>
        <source>Always show whether I can win</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Mostrar siempre si puedo ganar</translation>
    </message>
    <message>
        <source>Go back to where I could still win</source>
        <extracomment>window/actions.py, window/coach/verdicts.py, window/dialogs/help/advice.py</extracomment>
        <translation>Volver a donde aún podía ganar</translation>
    </message>
    <message>
        <source>Show me a way to win</source>
        <extracomment>window/actions.py, window/dialogs/help/advice.py</extracomment>
        <translation>Mostrarme cómo ganar</translation>
    </message>
    <message>
        <source>Review the game, move by move</source>
        <extracomment>window/actions.py, window/dialogs/help/advice.py</extracomment>
        <translation>Analizar la partida, jugada a jugada</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>window/actions.py, window/chrome/timeline.py, window/dialogs/statistics/history.py</extracomment>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <extracomment>window/actions.py</extracomment>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Full screen</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Mute</source>
        <extracomment>window/actions.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <extracomment>window/actions.py</extracomment>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>How to play</source>
        <extracomment>window/actions.py, window/dialogs/help/dialog.py, window/dialogs/library/dialog.py</extracomment>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>window/dialogs/settings/dialog.py</extracomment>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Report a problem</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Informar de un problema</translation>
    </message>
    <message>
        <source>About Qt Solitaire</source>
        <extracomment>window/actions.py, window/dialogs/about.py</extracomment>
        <translation>Acerca de Qt Solitaire</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>window/chrome/bar.py, window/controllers/bar_state.py, window/controllers/win_report.py, window/dialogs/statistics/history.py, window/dialogs/top_ten.py</extracomment>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Moves</source>
        <extracomment>window/chrome/bar.py, window/controllers/win_report.py, window/dialogs/help/dialog.py, window/dialogs/statistics/history.py, window/dialogs/top_ten.py</extracomment>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>window/chrome/bar.py, window/controllers/win_report.py, window/dialogs/statistics/history.py, window/dialogs/statistics/times_chart.py, window/dialogs/top_ten.py</extracomment>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Menu</source>
        <extracomment>window/chrome/bar.py</extracomment>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Coach</source>
        <extracomment>window/chrome/bar.py, window/dialogs/about.py, window/dialogs/help/dialog.py</extracomment>
        <translation>Tutor</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>window/chrome/notices.py, window/dialogs/today/dialog.py, window/widgets/dialog.py</extracomment>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Paused</source>
        <extracomment>window/chrome/pause.py</extracomment>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>The clock has stopped.</source>
        <extracomment>window/chrome/pause.py</extracomment>
        <translation>El reloj está parado.</translation>
    </message>
    <message>
        <source>Resume</source>
        <extracomment>window/chrome/pause.py, window/controllers/bar_state.py, window/dialogs/library/dialog.py, window/dialogs/today/challenges.py, window/dialogs/today/daily_page.py, window/side/sides.py</extracomment>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Timeline</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Seguir desde aquí</translation>
    </message>
    <message>
        <source>To the start (Home)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Al principio (Inicio)</translation>
    </message>
    <message>
        <source>One move back (Left)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Jugada anterior (Izquierda)</translation>
    </message>
    <message>
        <source>One move on (Right)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Jugada siguiente (Derecha)</translation>
    </message>
    <message>
        <source>To the end (End)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Al final (Fin)</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <extracomment>window/chrome/timeline.py, window/controllers/overlays.py, window/dialogs/key_sheet.py, window/guide/controller.py</extracomment>
        <translation>Volver a mi partida</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Pausa (Espacio)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Reproducir (Espacio)</translation>
    </message>
    <message>
        <source>No move here looks useful</source>
        <extracomment>window/coach/hints.py, window/side/challenge.py</extracomment>
        <translation>Aquí ninguna jugada parece útil</translation>
    </message>
    <message>
        <source>Winnable</source>
        <extracomment>window/coach/review_words.py, window/coach/verdicts.py</extracomment>
        <translation>Con solución</translation>
    </message>
    <message>
        <source>Not winnable</source>
        <extracomment>window/coach/review_words.py, window/coach/verdicts.py, window/dialogs/statistics/history.py</extracomment>
        <translation>Sin solución</translation>
    </message>
    <message>
        <source>Not sure</source>
        <extracomment>window/coach/comparison.py, window/coach/review_words.py, window/coach/verdicts.py</extracomment>
        <translation>Incierto</translation>
    </message>
    <message>
        <source>Checking…</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>Looking for a way to win…</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Buscando una forma de ganar…</translation>
    </message>
    <message>
        <source>Yes, this game can still be won.</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Sí, esta partida aún se puede ganar.</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>window/coach/review.py, window/coach/verdicts.py</extracomment>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>No, this game cannot be won from here.</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>No, esta partida ya no se puede ganar.</translation>
    </message>
    <message>
        <source>This deal could never be won.</source>
        <extracomment>window/coach/review.py, window/coach/verdicts.py</extracomment>
        <translation>Este reparto nunca se pudo ganar.</translation>
    </message>
    <message numerus="yes">
        <source>Went back {n} move. The game can be won from here.</source>
        <extracomment>window/coach/verdicts.py
Plural: Went back {n} moves. The game can be won from here.</extracomment>
        <translation>
            <numerusform>Has retrocedido {n} jugada. Desde aquí se puede ganar.</numerusform>
            <numerusform>Has retrocedido {n} jugadas. Desde aquí se puede ganar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Balance</source>
        <extracomment>window/controllers/bar_state.py</extracomment>
        <translation>Saldo</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>El portapapeles</translation>
    </message>
    <message>
        <source>Nothing could be pasted.</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>No se ha podido pegar nada.</translation>
    </message>
    <message>
        <source>{file} could not be opened.</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>No se ha podido abrir {file}.</translation>
    </message>
    <message>
        <source>Now at move {number}</source>
        <extracomment>window/controllers/feedback.py</extracomment>
        <translation>Estás en la jugada {number}</translation>
    </message>
    <message>
        <source>The deal is back at its start.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>El reparto ha vuelto a su inicio.</translation>
    </message>
    <message>
        <source>Your daily deal is kept under Today.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Tu reparto del día te espera en «Hoy».</translation>
    </message>
    <message>
        <source>Your other game of {game} is kept.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Tu otra partida ({game}) se conserva.</translation>
    </message>
    <message>
        <source>This game is already won, so it will not count again.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Esta partida ya está ganada, así que no volverá a contar.</translation>
    </message>
    <message>
        <source>Next deal</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Otro reparto</translation>
    </message>
    <message>
        <source>No useful move is left.</source>
        <extracomment>window/coach/dead_ends.py, window/side/challenge.py</extracomment>
        <translation>No queda ninguna jugada útil.</translation>
    </message>
    <message>
        <source>Next daily: {game}</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Otro del día: {game}</translation>
    </message>
    <message numerus="yes">
        <source>{n} redeal</source>
        <extracomment>rules/house_words.py, window/controllers/overlays.py
Plural: {n} redeals</extracomment>
        <translation>
            <numerusform>{n} reciclaje</numerusform>
            <numerusform>{n} reciclajes</numerusform>
        </translation>
    </message>
    <message>
        <source>A way to win from here. Watching it does not count as a win.</source>
        <extracomment>window/controllers/replay.py</extracomment>
        <translation>Una forma de ganar desde aquí. Verla no cuenta como victoria.</translation>
    </message>
    <message>
        <source>Move {number} of {total}</source>
        <extracomment>window/controllers/replay.py</extracomment>
        <translation>Jugada {number} de {total}</translation>
    </message>
    <message>
        <source>You won!</source>
        <extracomment>window/controllers/win_report.py</extracomment>
        <translation>¡Has ganado!</translation>
    </message>
    <message>
        <source>No. {rank} in your top ten</source>
        <extracomment>window/controllers/win_report.py</extracomment>
        <translation>N.º {rank} de tu top 10</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <extracomment>window/controllers/win_report.py</extracomment>
        <translation>Victorias seguidas</translation>
    </message>
    <message>
        <source>New best</source>
        <extracomment>window/controllers/win_report.py</extracomment>
        <translation>Nuevo récord</translation>
    </message>
    <message>
        <source>Best {value}</source>
        <extracomment>window/controllers/win_report.py, window/dialogs/today/daily_page.py</extracomment>
        <translation>Récord: {value}</translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: {n} day</source>
        <extracomment>window/controllers/win_report.py, window/dialogs/today/daily_page.py
Plural: Daily streak: {n} days</extracomment>
        <translation>
            <numerusform>Racha diaria: {n}&#xa0;día</numerusform>
            <numerusform>Racha diaria: {n}&#xa0;días</numerusform>
        </translation>
    </message>
    <message>
        <source>Earned: {achievements}</source>
        <extracomment>window/chrome/plaque.py, window/controllers/win_report.py</extracomment>
        <translation>Logros: {achievements}</translation>
    </message>
    <message>
        <source>Built with Qt {qt} and PySide6 {pyside}, which are used under the GNU Lesser General Public License (LGPL), version 3.</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Hecho con Qt {qt} y PySide6 {pyside}, que se usan bajo la GNU Lesser General Public License (LGPL), versión 3.</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>window/dialogs/about.py, window/dialogs/library/gallery.py</extracomment>
        <translation>Juegos</translation>
    </message>
    <message>
        <source>Inquisitor and Quizzie are Thomas Warfield’s designs.</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Inquisitor y Quizzie son creaciones de Thomas Warfield.</translation>
    </message>
    <message>
        <source>Licence</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Licencia</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, its art and sound included.</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Software libre bajo la licencia MIT, incluidos sus gráficos y sonidos.</translation>
    </message>
    <message>
        <source>Toolkit</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Bibliotecas</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Versión {version}</translation>
    </message>
    <message>
        <source>Never loses a move, and knows whether you can still win.</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Nunca pierde una jugada y sabe si aún puedes ganar.</translation>
    </message>
    <message>
        <source>Log folder</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Carpeta de errores</translation>
    </message>
    <message>
        <source>Open the log folder</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Abrir la carpeta de errores</translation>
    </message>
    <message>
        <source>Type the number of a deal.</source>
        <extracomment>window/dialogs/deal_number.py</extracomment>
        <translation>Escribe el número de un reparto.</translation>
    </message>
    <message>
        <source>A deal number is a whole number, written in digits only.</source>
        <extracomment>window/dialogs/deal_number.py</extracomment>
        <translation>Un número de reparto es un número entero, escrito solo con cifras.</translation>
    </message>
    <message>
        <source>Deal numbers start at 1.</source>
        <extracomment>window/dialogs/deal_number.py</extracomment>
        <translation>Los números de reparto empiezan en 1.</translation>
    </message>
    <message>
        <source>The highest deal number is {number}.</source>
        <extracomment>window/dialogs/deal_number.py</extracomment>
        <translation>El número de reparto más alto es {number}.</translation>
    </message>
    <message>
        <source>Deal by number</source>
        <extracomment>window/dialogs/deal_number.py</extracomment>
        <translation>Reparto por número</translation>
    </message>
    <message>
        <source>Deal number</source>
        <extracomment>window/dialogs/deal_number.py, window/dialogs/statistics/history.py</extracomment>
        <translation>N.º de reparto</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>window/dialogs/deal_number.py, window/dialogs/editor/dialog.py, window/dialogs/library/dialog.py, window/dialogs/today/challenges.py, window/dialogs/today/daily_page.py, window/dialogs/today/dialog.py, window/dialogs/today/practice/page.py, window/dialogs/which_game.py</extracomment>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>A number gives the same cards on every computer, so you can share it with a friend.</source>
        <extracomment>window/dialogs/deal_number.py</extracomment>
        <translation>Un número da las mismas cartas en cualquier equipo, así que puedes compartirlo.</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>window/dialogs/game_menu.py, window/dialogs/settings/dialog.py, window/dialogs/statistics/details.py, window/dialogs/statistics/history.py</extracomment>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Do I lose my game if I quit?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>¿Pierdo mi partida si salgo?</translation>
    </message>
    <message>
        <source>What counts as a loss?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>¿Qué cuenta como derrota?</translation>
    </message>
    <message>
        <source>No. Deals are shuffled at random, and some cannot be won however well you play.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>No. Los repartos se barajan al azar, y algunos no se pueden ganar por muy bien que juegues.</translation>
    </message>
    <message>
        <source>Why did my score go down?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>¿Por qué ha bajado mi puntuación?</translation>
    </message>
    <message>
        <source>Undo also takes back the points of the move.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Deshacer también quita los puntos de la jugada.</translation>
    </message>
    <message>
        <source>Can every deal be won?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>¿Se pueden ganar todos los repartos?</translation>
    </message>
    <message>
        <source>Can I play a deal that I know by its number?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>¿Puedo jugar un reparto si conozco su número?</translation>
    </message>
    <message>
        <source>Why will this card not move?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>¿Por qué no se mueve esta carta?</translation>
    </message>
    <message>
        <source>Why will a whole run not move?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>¿Por qué no se mueve una escalera entera?</translation>
    </message>
    <message>
        <source>Why are some cards darker?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>¿Por qué algunas cartas son más oscuras?</translation>
    </message>
    <message>
        <source>Why does the stock not turn over?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>¿Por qué no se recicla el descarte?</translation>
    </message>
    <message>
        <source>Why will the stock not deal?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>¿Por qué no reparte el mazo?</translation>
    </message>
    <message>
        <source>A column is empty. Move a card into it first.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Hay una columna vacía. Pon primero una carta en ella.</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Reparto del día</translation>
    </message>
    <message>
        <source>Drag</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Arrastrar</translation>
    </message>
    <message>
        <source>Click a card</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Clic en una carta</translation>
    </message>
    <message>
        <source>Click the stock</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Clic en el mazo</translation>
    </message>
    <message>
        <source>Right button or long press</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Botón derecho o pulsación larga</translation>
    </message>
    <message>
        <source>Shows the whole of a covered face-up card.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Muestra entera una carta boca arriba que está cubierta.</translation>
    </message>
    <message>
        <source>Pick, then place</source>
        <extracomment>window/dialogs/help/controls.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Elegir y colocar</translation>
    </message>
    <message>
        <source>Turn this on in Settings to move without dragging: click a card, then its new place.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Actívalo en Ajustes para mover sin arrastrar: haz clic en una carta y luego en su nuevo sitio.</translation>
    </message>
    <message>
        <source>Point at a card</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Señalar una carta</translation>
    </message>
    <message>
        <source>A plus sign marks its partners.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Un signo más marca sus parejas.</translation>
    </message>
    <message>
        <source>An arrow down marks the cards that it could go on.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Una flecha hacia abajo marca las cartas sobre las que puede ir.</translation>
    </message>
    <message>
        <source>Point at the waste, and an arrow up marks the cards that it takes.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Señala el descarte y una flecha hacia arriba marcará las cartas que admite.</translation>
    </message>
    <message>
        <source>Point at a foundation, and an arrow up marks the cards that it needs next.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Señala una base y una flecha hacia arriba marcará las cartas que necesita.</translation>
    </message>
    <message>
        <source>Let a card go on its partner to remove both.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Suelta una carta sobre su pareja para retirar las dos.</translation>
    </message>
    <message>
        <source>Moves a card to the pile where you let go.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Mueve una carta al montón donde la sueltes.</translation>
    </message>
    <message>
        <source>Moves a card, and the cards on it, to the pile where you let go.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Mueve una carta, y las que tiene encima, al montón donde la sueltes.</translation>
    </message>
    <message>
        <source>Removes a king. For a pair, click one card and then its partner.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Retira un rey. Para una pareja, haz clic en una carta y luego en la otra.</translation>
    </message>
    <message>
        <source>a foundation</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>una base</translation>
    </message>
    <message>
        <source>the waste</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>el descarte</translation>
    </message>
    <message>
        <source>a card in another column</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>una carta de otra columna</translation>
    </message>
    <message>
        <source>a free cell</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>una celda libre</translation>
    </message>
    <message>
        <source>an empty column</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>una columna vacía</translation>
    </message>
    <message>
        <source>Sends it to the first of these that takes it: {places}.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>La envía al primero de estos sitios que la admita: {places}.</translation>
    </message>
    <message>
        <source>Plays it, if it fits.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>La juega, si encaja.</translation>
    </message>
    <message>
        <source>Deals a row.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Reparte una fila.</translation>
    </message>
    <message>
        <source>Draws.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Roba.</translation>
    </message>
    <message>
        <source>The layout of {game}</source>
        <extracomment>window/dialogs/help/diagram.py</extracomment>
        <translation>La disposición de {game}</translation>
    </message>
    <message>
        <source>{game} (Vegas)</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>{game} (Vegas)</translation>
    </message>
    <message>
        <source>Topics</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Temas</translation>
    </message>
    <message>
        <source>Goal</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Scoring</source>
        <extracomment>window/dialogs/help/dialog.py, window/dialogs/library/options.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Controls</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Tips</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Consejos</translation>
    </message>
    <message>
        <source>Questions</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Points</source>
        <extracomment>rules/questions.py, window/dialogs/help/dialog.py</extracomment>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Good to know</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Conviene saber</translation>
    </message>
    <message>
        <source>Keys: {group}</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Teclas: {group}</translation>
    </message>
    <message>
        <source>Mouse and touch</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Ratón y pantalla táctil</translation>
    </message>
    <message>
        <source>In games of this kind</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>En los juegos de este tipo</translation>
    </message>
    <message>
        <source>While you play</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Mientras juegas</translation>
    </message>
    <message>
        <source>In the Coach menu</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>En el menú Tutor</translation>
    </message>
    <message>
        <source>Common questions</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Preguntas frecuentes</translation>
    </message>
    <message>
        <source>The {card} can start an empty column</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Una columna vacía admite {card}</translation>
    </message>
    <message>
        <source>Any one card can wait in a free cell</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Cualquier carta puede esperar en una celda libre</translation>
    </message>
    <message>
        <source>Here the deal began with a five, so fives start the foundations</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Aquí el reparto empezó con un cinco, así que las bases empiezan por el cinco</translation>
    </message>
    <message>
        <source>The {card} starts a foundation</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Una base empieza con {card}</translation>
    </message>
    <message>
        <source>The {card} can come back to a column</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Se puede bajar {card} a una columna</translation>
    </message>
    <message numerus="yes">
        <source>A draw turns {n} card</source>
        <extracomment>window/dialogs/help/examples.py
Plural: A draw turns {n} cards</extracomment>
        <translation>
            <numerusform>Cada robo saca {n}&#xa0;carta</numerusform>
            <numerusform>Cada robo saca {n}&#xa0;cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>The waste is turned over to be the stock again</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>El descarte se voltea y vuelve a ser el mazo</translation>
    </message>
    <message>
        <source>With one place to spare, two cards move together</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Con un sitio libre, dos cartas se mueven juntas</translation>
    </message>
    <message>
        <source>The {card} takes the cards on it along</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Las cartas de encima se van con {card}</translation>
    </message>
    <message>
        <source>A run moves as one</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Una escalera se mueve en bloque</translation>
    </message>
    <message>
        <source>Uncovered, the {card} can be played</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Sin nada encima, {card} se puede jugar</translation>
    </message>
    <message>
        <source>The ace completes the run, which leaves</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>El as completa la escalera, que sale</translation>
    </message>
    <message>
        <source>Nine and four add to 13</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Nueve y cuatro suman 13</translation>
    </message>
    <message>
        <source>A king goes alone</source>
        <extracomment>window/dialogs/help/examples.py, window/dialogs/help/grid_examples.py</extracomment>
        <translation>Un rey sale solo</translation>
    </message>
    <message>
        <source>Each column gets a card, as far as the stock lasts</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Cada columna recibe una carta, mientras quede mazo</translation>
    </message>
    <message>
        <source>An empty column gets its card too</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Una columna vacía también recibe su carta</translation>
    </message>
    <message>
        <source>The {card} goes on the {other}</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Se pone {card} sobre {other}</translation>
    </message>
    <message>
        <source>Discard {count} cards, so that only the aces are left.</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Descarta {count} cartas, hasta que solo queden los ases.</translation>
    </message>
    <message>
        <source>Clear the {count} cards of the layout, as kings and as pairs that add to 13.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Elimina las {count} cartas de la mesa: los reyes solos y las demás en parejas que sumen 13.</translation>
    </message>
    <message>
        <source>Play all {count} cards of the layout onto the waste.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Juega las {count} cartas de la mesa sobre el descarte.</translation>
    </message>
    <message>
        <source>Play all {count} cards of the layout onto the foundation.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Juega las {count} cartas de la mesa sobre la base.</translation>
    </message>
    <message>
        <source>Sort all {cards} cards into {foundations} runs, each in one suit from king to ace.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Ordena las {cards} cartas en {foundations} escaleras, cada una de un palo, del rey al as.</translation>
    </message>
    <message>
        <source>Move all {cards} cards to the {foundations} foundations, each in one suit from ace to king.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Sube las {cards} cartas a las {foundations} bases, cada una de un palo, del as al rey.</translation>
    </message>
    <message>
        <source>Move all {cards} cards to the {foundations} foundations, each in one suit from the rank that the deal decides.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Sube las {cards} cartas a las {foundations} bases, cada una de un palo, desde el valor que decida el reparto.</translation>
    </message>
    <message numerus="yes">
        <source>It is played with {cards} cards of {n} suit.</source>
        <extracomment>rules/parts/deal.py
Plural: It is played with {cards} cards of {n} suits.</extracomment>
        <translation>
            <numerusform>Se juega con {cards} cartas de {n}&#xa0;palo.</numerusform>
            <numerusform>Se juega con {cards} cartas de {n}&#xa0;palos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is played with {n} deck.</source>
        <extracomment>rules/parts/deal.py
Plural: It is played with {n} decks.</extracomment>
        <translation>
            <numerusform>Se juega con {n}&#xa0;baraja.</numerusform>
            <numerusform>Se juega con {n}&#xa0;barajas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stock holds the {count} cards left over from the deal.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>El mazo contiene las {count} cartas que sobran del reparto.</translation>
    </message>
    <message>
        <source>The waste takes the cards that you draw, and those that you play.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>El descarte recibe las cartas que robas y las que juegas.</translation>
    </message>
    <message numerus="yes">
        <source>It starts with {n} card.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: It starts with {n} cards.</extracomment>
        <translation>
            <numerusform>Empieza con {n}&#xa0;carta.</numerusform>
            <numerusform>Empieza con {n}&#xa0;cartas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {n} cell holds one card.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: The {n} cells hold one card each.</extracomment>
        <translation>
            <numerusform>Hay {n} celda, para una sola carta.</numerusform>
            <numerusform>Las {n} celdas admiten una carta cada una.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The deal fills {n} cell.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: The deal fills {n} cells.</extracomment>
        <translation>
            <numerusform>El reparto llena {n} celda.</numerusform>
            <numerusform>El reparto llena {n} celdas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The foundation takes the cards that you remove.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>La base recibe las cartas que retiras.</translation>
    </message>
    <message>
        <source>The first of the {count} foundations is dealt a card, and the others start at its rank.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>La primera de las {count} bases recibe una carta en el reparto, y las demás empiezan por su valor.</translation>
    </message>
    <message>
        <source>The foundation starts with one card: {card}.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>La base empieza con una carta: {card}.</translation>
    </message>
    <message>
        <source>The {count} foundations start with their aces in place.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Las {count} bases empiezan con sus ases colocados.</translation>
    </message>
    <message>
        <source>The {count} foundations start empty.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Las {count} bases empiezan vacías.</translation>
    </message>
    <message>
        <source>The layout is {count} cards in overlapping rows.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>En la mesa hay {count} cartas, en filas superpuestas.</translation>
    </message>
    <message numerus="yes">
        <source>The {count} columns start with {n} card each.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: The {count} columns start with {n} cards each.</extracomment>
        <translation>
            <numerusform>Las {count} columnas empiezan con {n}&#xa0;carta cada una.</numerusform>
            <numerusform>Las {count} columnas empiezan con {n}&#xa0;cartas cada una.</numerusform>
        </translation>
    </message>
    <message>
        <source>The {count} columns start with {least} to {most} cards.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Las {count} columnas empiezan con entre {least} y {most} cartas.</translation>
    </message>
    <message>
        <source>Of the {count} columns, the first {first} start with {size} cards and the others with {other}.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>De las {count} columnas, las {first} primeras empiezan con {size} cartas y las demás con {other}.</translation>
    </message>
    <message>
        <source>The {count} columns start with {sizes} cards.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Las {count} columnas empiezan con {sizes} cartas.</translation>
    </message>
    <message>
        <source>All are face up.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Todas están boca arriba.</translation>
    </message>
    <message>
        <source>Only the last card of each is face up.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Solo la última carta de cada una está boca arriba.</translation>
    </message>
    <message numerus="yes">
        <source>{n} of them is face down.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: {n} of them are face down.</extracomment>
        <translation>
            <numerusform>De ellas, {n} está boca abajo.</numerusform>
            <numerusform>De ellas, {n} están boca abajo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stock</source>
        <extracomment>rules/questions.py, rules/rulebook.py, window/dialogs/help/move_pictures.py</extracomment>
        <translation>Mazo</translation>
    </message>
    <message>
        <source>Waste</source>
        <extracomment>window/dialogs/help/move_pictures.py</extracomment>
        <translation>Descarte</translation>
    </message>
    <message>
        <source>Reserve</source>
        <extracomment>rules/rulebook.py, window/dialogs/help/move_pictures.py</extracomment>
        <translation>Reserva</translation>
    </message>
    <message>
        <source>Cell</source>
        <extracomment>table/items/background.py</extracomment>
        <translation>Celda</translation>
    </message>
    <message>
        <source>Foundation</source>
        <extracomment>rules/rulebook.py, window/dialogs/help/move_pictures.py</extracomment>
        <translation>Base</translation>
    </message>
    <message>
        <source>Column</source>
        <extracomment>window/dialogs/help/move_pictures.py</extracomment>
        <translation>Columna</translation>
    </message>
    <message>
        <source>An allowed move</source>
        <extracomment>window/dialogs/help/move_pictures.py</extracomment>
        <translation>Una jugada permitida</translation>
    </message>
    <message>
        <source>A move that is not allowed</source>
        <extracomment>window/dialogs/help/move_pictures.py</extracomment>
        <translation>Una jugada no permitida</translation>
    </message>
    <message>
        <source>Only the last card of a column can move.</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Solo se puede mover la última carta de una columna.</translation>
    </message>
    <message>
        <source>Cards that are built on each other form a run, which moves as one. You may split it.</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Las cartas apiladas en orden forman una escalera, que se mueve en bloque. Puedes dividirla.</translation>
    </message>
    <message>
        <source>Cards move together only as a run of one suit. You may split it.</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Las cartas solo se mueven juntas en escalera del mismo palo. Puedes dividirla.</translation>
    </message>
    <message>
        <source>A run moves as one if there is room to carry it over card by card.</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Una escalera se mueve en bloque si hay espacio para trasladarla carta a carta.</translation>
    </message>
    <message>
        <source>Any face-up card can move, and takes all the cards on it along, in order or not.</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Cualquier carta boca arriba se puede mover, y se lleva todas las de encima, estén o no en orden.</translation>
    </message>
    <message>
        <source>An empty column stays empty.</source>
        <extracomment>rules/parts/gap.py</extracomment>
        <translation>Una columna vacía se queda vacía.</translation>
    </message>
    <message>
        <source>An empty column takes any card.</source>
        <extracomment>rules/parts/gap.py</extracomment>
        <translation>Una columna vacía admite cualquier carta.</translation>
    </message>
    <message>
        <source>An empty column takes only a king.</source>
        <extracomment>rules/parts/gap.py</extracomment>
        <translation>Una columna vacía solo admite un rey.</translation>
    </message>
    <message>
        <source>Any ace can start an empty foundation.</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Cualquier as puede empezar una base vacía.</translation>
    </message>
    <message>
        <source>An empty foundation starts with the rank that the first one was dealt.</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Una base vacía empieza por el valor que se repartió a la primera.</translation>
    </message>
    <message>
        <source>Layout</source>
        <extracomment>rules/questions.py, rules/rulebook.py</extracomment>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Columns</source>
        <extracomment>rules/house_rules.py, rules/questions.py, rules/rulebook.py</extracomment>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Cells</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Celdas</translation>
    </message>
    <message>
        <source>Foundations</source>
        <extracomment>rules/questions.py, rules/rulebook.py</extracomment>
        <translation>Bases</translation>
    </message>
    <message>
        <source>Playing onto the waste</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Jugar sobre el descarte</translation>
    </message>
    <message>
        <source>Stock and waste</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Mazo y descarte</translation>
    </message>
    <message>
        <source>King and ace are neighbours, so a sequence can go round the corner.</source>
        <extracomment>rules/parts/build.py, games/tripeaks.toml</extracomment>
        <translation>El rey y el as son vecinos, así que una escalera puede pasar del uno al otro.</translation>
    </message>
    <message>
        <source>Nothing goes on an ace: a sequence does not wrap round to the king.</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>Nada va sobre un as: la escalera no continúa con el rey.</translation>
    </message>
    <message>
        <source>King and ace are not neighbours: a king takes only a queen, and an ace only a two.</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>El rey y el as no son vecinos: un rey solo admite una reina, y un as, solo un dos.</translation>
    </message>
    <message>
        <source>A card is free once no other lies on it. Only free cards can be played.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Una carta queda libre cuando no tiene ninguna encima. Solo se pueden jugar las cartas libres.</translation>
    </message>
    <message>
        <source>Nothing is built in the columns.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>No se apila nada en las columnas.</translation>
    </message>
    <message>
        <source>A face-down card turns up by itself once it is uncovered.</source>
        <extracomment>play/guide/words.py, rules/parts/columns.py</extracomment>
        <translation>Una carta boca abajo se voltea sola al quedar descubierta.</translation>
    </message>
    <message>
        <source>There is room for one card more than there are free cells. Empty columns add nothing.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Hay espacio para tantas cartas como celdas libres, más una. Las columnas vacías no añaden nada.</translation>
    </message>
    <message>
        <source>There is room for one card more than there are free cells. Each empty column doubles that, unless the run goes there.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Hay espacio para tantas cartas como celdas libres, más una. Cada columna vacía lo duplica, salvo que la escalera vaya a ella.</translation>
    </message>
    <message>
        <source>There is room for one card. Each empty column doubles that, unless the run goes there.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Hay espacio para una carta. Cada columna vacía lo duplica, salvo que la escalera vaya a ella.</translation>
    </message>
    <message>
        <source>An empty column takes any card or group.</source>
        <extracomment>rules/parts/gap.py</extracomment>
        <translation>Una columna vacía admite cualquier carta o grupo.</translation>
    </message>
    <message>
        <source>An empty column takes only a king, or a group led by one.</source>
        <extracomment>rules/parts/gap.py</extracomment>
        <translation>Una columna vacía solo admite un rey, o un grupo encabezado por uno.</translation>
    </message>
    <message>
        <source>A free cell takes the last card of any column.</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>Una celda libre admite la última carta de cualquier columna.</translation>
    </message>
    <message>
        <source>While the reserve lasts, its top card fills an empty column by itself.</source>
        <extracomment>rules/parts/reserve.py</extracomment>
        <translation>Mientras quede reserva, su carta superior llena automáticamente una columna vacía.</translation>
    </message>
    <message>
        <source>No single card goes to a foundation.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Ninguna carta suelta sube a una base.</translation>
    </message>
    <message>
        <source>A run from king to ace in one suit leaves by itself once it lies at the end of a column.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Una escalera del rey al as del mismo palo sale sola en cuanto queda al final de una columna.</translation>
    </message>
    <message>
        <source>Remove two free cards that add to 13, whatever their suits. A king goes alone.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Retira dos cartas libres que sumen 13, sean del palo que sean. Un rey sale solo.</translation>
    </message>
    <message>
        <source>An ace counts 1, a jack 11 and a queen 12.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>El as vale 1; la jota, 11, y la reina, 12.</translation>
    </message>
    <message>
        <source>Remove the last card of a column while another column ends in a higher card of its suit.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Retira la última carta de una columna cuando otra columna acabe en una carta más alta de su palo.</translation>
    </message>
    <message>
        <source>Aces are high, so they are never removed.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Los ases son los más altos, así que nunca se retiran.</translation>
    </message>
    <message>
        <source>The top card may come back to a column that takes it, but never go to another foundation.</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>La carta superior puede volver a una columna que la admita, pero nunca pasar a otra base.</translation>
    </message>
    <message>
        <source>A card that has gone there does not come back.</source>
        <extracomment>rules/parts/foundation.py, rules/parts/foundation_sets.py</extracomment>
        <translation>La carta que llega ahí no vuelve.</translation>
    </message>
    <message>
        <source>You need not use up the stock to win.</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>No hace falta agotar el mazo para ganar.</translation>
    </message>
    <message>
        <source>A click on the stock deals a row: one card face up on each column, whether it fits or not.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Un clic en el mazo reparte una fila: una carta boca arriba en cada columna, encaje o no.</translation>
    </message>
    <message numerus="yes">
        <source>The stock holds {n} full row.</source>
        <extracomment>rules/parts/stock.py
Plural: The stock holds {n} full rows.</extracomment>
        <translation>
            <numerusform>El mazo contiene {n} fila completa.</numerusform>
            <numerusform>El mazo contiene {n} filas completas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its last {n} card goes to the first column.</source>
        <extracomment>rules/parts/stock.py
Plural: Its last {n} cards go to the columns at the left.</extracomment>
        <translation>
            <numerusform>Al final, {n}&#xa0;carta va a la primera columna.</numerusform>
            <numerusform>Sus últimas {n}&#xa0;cartas van a las columnas de la izquierda.</numerusform>
        </translation>
    </message>
    <message>
        <source>No row is dealt while a column is empty, unless too few cards are left to fill them all.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>No se reparte ninguna fila mientras haya una columna vacía, salvo que no queden cartas para llenarlas todas.</translation>
    </message>
    <message>
        <source>You may deal at any time, and an empty column gets its card too.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Puedes repartir en cualquier momento, y una columna vacía también recibe su carta.</translation>
    </message>
    <message numerus="yes">
        <source>A draw turns {n} card onto the waste.</source>
        <extracomment>rules/parts/stock.py
Plural: A draw turns {n} cards onto the waste.</extracomment>
        <translation>
            <numerusform>Cada robo saca {n}&#xa0;carta al descarte.</numerusform>
            <numerusform>Cada robo saca {n}&#xa0;cartas al descarte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the last card turned can be played. Playing it frees the one beneath.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Solo se puede jugar la última carta robada. Al jugarla queda libre la de debajo.</translation>
    </message>
    <message>
        <source>The top cards of the stock and of the waste are both free.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Las cartas superiores del mazo y del descarte están libres.</translation>
    </message>
    <message>
        <source>When the stock is empty, click it to turn the waste over, unshuffled.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Cuando el mazo esté vacío, haz clic en él para reciclar el descarte, sin barajarlo.</translation>
    </message>
    <message>
        <source>You may go through the stock as often as you like.</source>
        <extracomment>play/guide/words.py, rules/parts/stock.py</extracomment>
        <translation>Puedes recorrer el mazo tantas veces como quieras.</translation>
    </message>
    <message>
        <source>Each redeal</source>
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
        <translation>Cada reciclaje</translation>
    </message>
    <message numerus="yes">
        <source>Each redeal after {n} free one</source>
        <extracomment>window/dialogs/help/score_words.py
Plural: Each redeal after {n} free ones</extracomment>
        <translation>
            <numerusform>Cada reciclaje tras {n} gratuito</numerusform>
            <numerusform>Cada reciclaje tras {n} gratuitos</numerusform>
        </translation>
    </message>
    <message>
        <source>At the start</source>
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
        <translation>Al empezar</translation>
    </message>
    <message>
        <source>Each move, or click on the stock</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Cada jugada o clic en el mazo</translation>
    </message>
    <message>
        <source>Each move</source>
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
        <translation>Cada jugada</translation>
    </message>
    <message>
        <source>A finished run</source>
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
        <translation>Una escalera completa</translation>
    </message>
    <message>
        <source>A card is played onto the waste</source>
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
        <translation>Se juega una carta sobre el descarte</translation>
    </message>
    <message>
        <source>Extra for each card that is already in the streak</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Extra por cada carta que ya esté en la racha</translation>
    </message>
    <message>
        <source>A card goes from the waste to a column</source>
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
        <translation>Una carta pasa del descarte a una columna</translation>
    </message>
    <message>
        <source>A face-down card in a column turns up</source>
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
        <translation>Se destapa una carta de una columna</translation>
    </message>
    <message>
        <source>A card comes back from a foundation</source>
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
        <translation>Una carta vuelve de una base</translation>
    </message>
    <message>
        <source>A pair or a king is removed</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Se retira una pareja o un rey</translation>
    </message>
    <message>
        <source>A card is removed</source>
        <extracomment>rules/questions.py, rules/rulebook.py</extracomment>
        <translation>Se retira una carta</translation>
    </message>
    <message>
        <source>A card goes to a foundation</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Una carta sube a una base</translation>
    </message>
    <message>
        <source>Peak {n} is cleared</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Se despeja el pico {n}</translation>
    </message>
    <message>
        <source>Row {n} from the bottom is cleared</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Se despeja la fila {n} desde abajo</translation>
    </message>
    <message numerus="yes">
        <source>You are in profit with {n} card on the foundations.</source>
        <extracomment>window/dialogs/help/score_words.py
Plural: You are in profit with {n} cards on the foundations.</extracomment>
        <translation>
            <numerusform>Tienes ganancias con {n}&#xa0;carta en las bases.</numerusform>
            <numerusform>Tienes ganancias con {n}&#xa0;cartas en las bases.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first cards of a streak score {points}. A draw ends the streak.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Las primeras cartas de una racha valen {points}. Robar termina la racha.</translation>
    </message>
    <message>
        <source>Peaks count in the order in which you clear them.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Los picos cuentan en el orden en que los despejas.</translation>
    </message>
    <message>
        <source>Redeals are free.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Reciclar el descarte es gratis.</translation>
    </message>
    <message>
        <source>The score never falls below {floor}.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>La puntuación nunca baja de {floor}.</translation>
    </message>
    <message>
        <source>Choose between standard and Vegas scoring in Settings.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Elige entre la puntuación estándar y la Vegas en Ajustes.</translation>
    </message>
    <message>
        <source>Each move costs {cost}.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Cada jugada cuesta {cost}.</translation>
    </message>
    <message>
        <source>Taking a card back from a foundation costs {cost}.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Bajar una carta de una base cuesta {cost}.</translation>
    </message>
    <message>
        <source>Once the free redeals are used, each one costs {cost}.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Agotados los reciclajes gratuitos, cada uno cuesta {cost}.</translation>
    </message>
    <message>
        <source>Each redeal costs {cost}.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Cada reciclaje cuesta {cost}.</translation>
    </message>
    <message>
        <source>Each new deal costs a stake of {cost}.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Cada nuevo reparto cuesta una apuesta de {cost}.</translation>
    </message>
    <message>
        <source>Prefer a move that turns up a card, above all in the column with the most face-down cards.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Elige una jugada que destape una carta, sobre todo en la columna con más cartas boca abajo.</translation>
    </message>
    <message>
        <source>An empty column is of no use until you have a king to put there.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Una columna vacía no sirve de nada hasta que tengas un rey para ella.</translation>
    </message>
    <message>
        <source>Empty a short column early and keep it free: it is the room you need to sort the others.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Vacía pronto una columna corta y mantenla libre: es el espacio que necesitas para ordenar las demás.</translation>
    </message>
    <message>
        <source>A card that lies on a lower one of its own suit blocks it. Move such cards first.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Una carta que está sobre otra más baja de su palo la bloquea. Mueve esas cartas primero.</translation>
    </message>
    <message>
        <source>Build in one suit when you have the choice, because a mixed sequence cannot move as a group.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Apila en el mismo palo cuando puedas elegir, porque una escalera mezclada no se mueve en bloque.</translation>
    </message>
    <message>
        <source>Given a choice, take the card that frees the most others.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Si puedes elegir, toma la carta que libere más cartas.</translation>
    </message>
    <message>
        <source>Before you put a card in a cell, know how it will get out again.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Antes de poner una carta en una celda, piensa cómo saldrá.</translation>
    </message>
    <message>
        <source>The stock runs out, so look over the whole table before you draw again.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>El mazo se agota, así que repasa toda la mesa antes de volver a robar.</translation>
    </message>
    <message>
        <source>A new row covers the end of every column, so make each useful move before you deal.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Una fila nueva cubre el final de todas las columnas, así que haz todas las jugadas útiles antes de repartir.</translation>
    </message>
    <message>
        <source>On the table</source>
        <extracomment>window/dialogs/key_sheet.py, window/dialogs/top_ten.py</extracomment>
        <translation>En la mesa</translation>
    </message>
    <message>
        <source>Pick up, put down</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Tomar, soltar</translation>
    </message>
    <message>
        <source>Put the cards back</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Devolver las cartas</translation>
    </message>
    <message>
        <source>Go to the waste</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Ir al descarte</translation>
    </message>
    <message>
        <source>Go to the foundations</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Ir a las bases</translation>
    </message>
    <message>
        <source>Go to the cells</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Ir a las celdas</translation>
    </message>
    <message>
        <source>Go to the reserve</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Ir a la reserva</translation>
    </message>
    <message>
        <source>Open the menu in full screen</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Abrir el menú en pantalla completa</translation>
    </message>
    <message>
        <source>Move between the cards</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Pasar de una carta a otra</translation>
    </message>
    <message>
        <source>Move between piles, and along a column or the waste</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Cambiar de montón y recorrer una columna o el descarte</translation>
    </message>
    <message>
        <source>Move between piles and along a column</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Cambiar de montón y recorrer una columna</translation>
    </message>
    <message>
        <source>Go to a free card, counted from the left</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Ir a una carta libre, contando desde la izquierda</translation>
    </message>
    <message>
        <source>Go to one of the first ten columns</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Ir a una de las diez primeras columnas</translation>
    </message>
    <message>
        <source>Go to a column</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Ir a una columna</translation>
    </message>
    <message>
        <source>Standard</source>
        <extracomment>window/dialogs/labels.py</extracomment>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>Vegas</source>
        <extracomment>rules/house_words.py, window/dialogs/labels.py, window/dialogs/library/plain_words.py, window/formatting.py</extracomment>
        <translation>Vegas</translation>
    </message>
    <message>
        <source>Shuffled at random, so some deals cannot be won.</source>
        <extracomment>window/dialogs/labels.py</extracomment>
        <translation>Se baraja al azar, así que algunos repartos no se pueden ganar.</translation>
    </message>
    <message>
        <source>Numbers up to {number} deal the same cards as in Microsoft FreeCell.</source>
        <extracomment>window/dialogs/labels.py</extracomment>
        <translation>Los números hasta {number} reparten las mismas cartas que Carta blanca (FreeCell) de Microsoft.</translation>
    </message>
    <message numerus="yes">
        <source>{n} game found</source>
        <extracomment>window/dialogs/library/dialog.py, window/dialogs/library/listing.py
Plural: {n} games found</extracomment>
        <translation>
            <numerusform>{n} juego encontrado</numerusform>
            <numerusform>{n} juegos encontrados</numerusform>
        </translation>
    </message>
    <message>
        <source>Your games</source>
        <extracomment>window/dialogs/library/listing.py</extracomment>
        <translation>Tus juegos</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <extracomment>window/dialogs/library/dialog.py</extracomment>
        <translation>Elegir un juego</translation>
    </message>
    <message>
        <source>New game</source>
        <extracomment>window/dialogs/library/dialog.py</extracomment>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>window/chrome/timeline.py, window/dialogs/editor/dialog.py, window/dialogs/library/dialog.py, window/dialogs/message.py, window/dialogs/settings/art_files.py, window/dialogs/settings/keys_page.py, window/dialogs/settings/table_page.py, window/widgets/dialog.py</extracomment>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Favourite</source>
        <extracomment>window/dialogs/library/facts.py, window/dialogs/library/gallery.py</extracomment>
        <translation>Favorito</translation>
    </message>
    <message numerus="yes">
        <source>{n} deck</source>
        <extracomment>rules/house_words.py, window/dialogs/library/facets.py, window/dialogs/library/facts.py, window/dialogs/library/gallery.py
Plural: {n} decks</extracomment>
        <translation>
            <numerusform>{n}&#xa0;baraja</numerusform>
            <numerusform>{n}&#xa0;barajas</numerusform>
        </translation>
    </message>
    <message>
        <source>You have won {won} of {played} ({share})</source>
        <extracomment>window/dialogs/library/facts.py</extracomment>
        <translation>Has ganado {won} de {played} ({share})</translation>
    </message>
    <message>
        <source>Type to search. Space marks a favourite.</source>
        <extracomment>window/dialogs/library/gallery.py</extracomment>
        <translation>Escribe para buscar. Espacio marca un favorito.</translation>
    </message>
    <message>
        <source>In progress</source>
        <extracomment>window/dialogs/library/gallery.py, window/dialogs/library/tiles.py, window/dialogs/today/challenges.py, window/dialogs/today/daily_page.py, window/dialogs/today/deals.py</extracomment>
        <translation>En curso</translation>
    </message>
    <message>
        <source>In short</source>
        <extracomment>window/dialogs/library/in_short.py</extracomment>
        <translation>En resumen</translation>
    </message>
    <message>
        <source>New deals</source>
        <extracomment>window/dialogs/library/options.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Nuevos repartos</translation>
    </message>
    <message>
        <source>A game that you resume keeps its deal and scoring.</source>
        <extracomment>window/dialogs/library/options.py</extracomment>
        <translation>Al continuar una partida se mantienen su reparto y su puntuación.</translation>
    </message>
    <message>
        <source>{mode} (in progress)</source>
        <extracomment>window/dialogs/library/options.py</extracomment>
        <translation>{mode} (en curso)</translation>
    </message>
    <message>
        <source>Search the games</source>
        <extracomment>window/dialogs/library/search.py</extracomment>
        <translation>Buscar un juego</translation>
    </message>
    <message>
        <source>Clear</source>
        <extracomment>window/dialogs/library/search.py</extracomment>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>{file} could not be saved.</source>
        <extracomment>window/controllers/own_games.py, window/controllers/safekeeping.py, window/dialogs/record_files.py</extracomment>
        <translation>No se ha podido guardar {file}.</translation>
    </message>
    <message>
        <source>Saved {file}</source>
        <extracomment>window/controllers/own_games.py, window/controllers/safekeeping.py, window/dialogs/record_files.py</extracomment>
        <translation>Se ha guardado {file}</translation>
    </message>
    <message>
        <source>All files</source>
        <extracomment>window/dialogs/file_choice.py, window/dialogs/settings/art_files.py</extracomment>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Choose a deck</source>
        <extracomment>window/dialogs/settings/art_files.py</extracomment>
        <translation>Elegir una baraja</translation>
    </message>
    <message>
        <source>KDE and GNOME decks</source>
        <extracomment>window/dialogs/settings/art_files.py</extracomment>
        <translation>Barajas de KDE y GNOME</translation>
    </message>
    <message>
        <source>Pictures</source>
        <extracomment>window/dialogs/settings/art_files.py</extracomment>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <extracomment>window/dialogs/settings/art_files.py</extracomment>
        <translation>Elegir una imagen</translation>
    </message>
    <message>
        <source>Choose</source>
        <extracomment>window/dialogs/settings/art_files.py, window/dialogs/settings/table_page.py</extracomment>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Deck</source>
        <extracomment>window/dialogs/settings/cards_page.py, window/dialogs/settings/deck_choice.py</extracomment>
        <translation>Baraja</translation>
    </message>
    <message>
        <source>Use my own picture…</source>
        <extracomment>window/dialogs/settings/cards_page.py, window/dialogs/settings/table_page.py</extracomment>
        <translation>Usar mi imagen…</translation>
    </message>
    <message>
        <source>Four colours</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Cuatro colores</translation>
    </message>
    <message>
        <source>Deck’s own</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>De la baraja</translation>
    </message>
    <message>
        <source>My picture</source>
        <extracomment>window/dialogs/settings/cards_page.py, window/dialogs/settings/table_page.py</extracomment>
        <translation>Mi imagen</translation>
    </message>
    <message>
        <source>Card back</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Reverso</translation>
    </message>
    <message>
        <source>Smaller</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Pequeño</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>window/dialogs/settings/cards_page.py, window/dialogs/settings/table_page.py</extracomment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Larger</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Card size</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Tamaño de las cartas</translation>
    </message>
    <message>
        <source>Settings</source>
        <extracomment>window/dialogs/settings/dialog.py</extracomment>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Cards</source>
        <extracomment>window/dialogs/settings/dialog.py</extracomment>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Table</source>
        <extracomment>rules/questions.py, window/dialogs/settings/dialog.py, window/dialogs/settings/table_page.py</extracomment>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>window/dialogs/settings/dialog.py</extracomment>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>window/dialogs/settings/dialog.py, window/dialogs/settings/language_page.py</extracomment>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Pages</source>
        <extracomment>window/dialogs/settings/dialog.py</extracomment>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Restore defaults</source>
        <extracomment>window/dialogs/settings/dialog.py</extracomment>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Undo restore</source>
        <extracomment>window/dialogs/settings/dialog.py</extracomment>
        <translation>Recuperar mis ajustes</translation>
    </message>
    <message>
        <source>Each choice keeps its own game in progress.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Cada opción conserva su propia partida en curso.</translation>
    </message>
    <message>
        <source>Click a card, then click where it should go. No dragging is needed.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Haz clic en una carta y luego en su destino. No hace falta arrastrar.</translation>
    </message>
    <message>
        <source>Mark related cards</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Marcar las cartas relacionadas</translation>
    </message>
    <message>
        <source>The game in play</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>El juego actual</translation>
    </message>
    <message>
        <source>Every game</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Todos los juegos</translation>
    </message>
    <message>
        <source>Dim cards that cannot move yet</source>
        <extracomment>rules/questions.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Oscurecer las cartas bloqueadas</translation>
    </message>
    <message>
        <source>Volume</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>{percent}&#xa0;%</translation>
    </message>
    <message>
        <source>Sound effects</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Efectos de sonido</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <extracomment>window/dialogs/settings/language_page.py, window/dialogs/settings/table_page.py</extracomment>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Preview of the cards on the table</source>
        <extracomment>window/dialogs/settings/preview.py</extracomment>
        <translation>Vista previa de las cartas sobre la mesa</translation>
    </message>
    <message>
        <source>My colour</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Mi color</translation>
    </message>
    <message>
        <source>Table colour</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Color del tapete</translation>
    </message>
    <message>
        <source>Another colour…</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Otro color…</translation>
    </message>
    <message>
        <source>Off</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Fast</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Display</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Pantalla</translation>
    </message>
    <message>
        <source>Animation</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Animación</translation>
    </message>
    <message>
        <source>Left-handed layout</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Disposición para zurdos</translation>
    </message>
    <message>
        <source>Show the score</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Mostrar los puntos</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Mostrar el reloj</translation>
    </message>
    <message>
        <source>{number}%</source>
        <extracomment>window/dialogs/statistics/cell_text.py, window/formatting.py</extracomment>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>{hours} h {minutes} min</source>
        <extracomment>window/dialogs/statistics/cell_text.py</extracomment>
        <translation>{hours} h {minutes} min</translation>
    </message>
    <message>
        <source>{minutes} min {seconds} s</source>
        <extracomment>window/dialogs/statistics/cell_text.py</extracomment>
        <translation>{minutes} min {seconds} s</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <extracomment>window/dialogs/statistics/cell_text.py</extracomment>
        <translation>{month} de {year}</translation>
    </message>
    <message>
        <source>Played</source>
        <extracomment>window/dialogs/statistics/cell_text.py, window/dialogs/statistics/details.py, window/dialogs/statistics/overview.py</extracomment>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Won</source>
        <extracomment>window/coach/review_words.py, window/dialogs/statistics/cell_text.py, window/dialogs/statistics/details.py, window/dialogs/statistics/history.py, window/dialogs/statistics/progress/chart.py, window/dialogs/statistics/rate_chart.py, window/dialogs/today/deals.py</extracomment>
        <translation>Ganado</translation>
    </message>
    <message>
        <source>Win rate</source>
        <extracomment>window/dialogs/statistics/cell_text.py, window/dialogs/statistics/details.py, window/dialogs/statistics/overview.py, window/dialogs/statistics/rate_chart.py</extracomment>
        <translation>% de victorias</translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <extracomment>window/chrome/notices.py, window/coach/hints.py, window/dialogs/statistics/chart.py, window/dialogs/statistics/overview.py, window/dialogs/statistics/progress/page.py, window/dialogs/top_ten.py, window/side/challenge.py</extracomment>
        <translation>{name}: {value}</translation>
    </message>
    <message>
        <source>All figures</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Todas las cifras</translation>
    </message>
    <message>
        <source>By game</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Por juego</translation>
    </message>
    <message>
        <source>Check deals</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Comprobar repartos</translation>
    </message>
    <message>
        <source>Win rate among deals that could be won</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Victorias en los repartos con solución</translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>window/dialogs/statistics/details.py, window/dialogs/statistics/dialog.py</extracomment>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Could be won: {winnable}. Could not: {unwinnable}.</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Con solución: {winnable}. Sin solución: {unwinnable}.</translation>
    </message>
    <message>
        <source>Current streak</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Racha actual</translation>
    </message>
    <message>
        <source>Best streak</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Mejor racha</translation>
    </message>
    <message>
        <source>Time played</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Tiempo de juego</translation>
    </message>
    <message>
        <source>Best time</source>
        <extracomment>window/dialogs/statistics/details.py, window/dialogs/statistics/overview.py</extracomment>
        <translation>Mejor tiempo</translation>
    </message>
    <message>
        <source>Average winning time</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Tiempo medio por victoria</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Mínimo de jugadas</translation>
    </message>
    <message>
        <source>Best score</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Mejor puntuación</translation>
    </message>
    <message>
        <source>Best Vegas score</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Mejor puntuación Vegas</translation>
    </message>
    <message>
        <source>Vegas balance</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Saldo Vegas</translation>
    </message>
    <message>
        <source>Your first win is still ahead</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Tu primera victoria está por llegar</translation>
    </message>
    <message>
        <source>All games</source>
        <extracomment>window/actions.py, window/dialogs/statistics/dialog.py</extracomment>
        <translation>Todos los juegos</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Página</translation>
    </message>
    <message>
        <source>Overview</source>
        <extracomment>window/dialogs/statistics/dialog.py, window/dialogs/statistics/overview.py</extracomment>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>History</source>
        <extracomment>window/actions.py, window/dialogs/statistics/dialog.py, window/dialogs/statistics/history.py</extracomment>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Charts as text</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Como texto</translation>
    </message>
    <message>
        <source>Export…</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Import…</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Reset…</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Borrar…</translation>
    </message>
    <message>
        <source>Daily, {date}</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Del día, {date}</translation>
    </message>
    <message>
        <source>Date</source>
        <extracomment>window/dialogs/statistics/history.py, window/dialogs/top_ten.py</extracomment>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Result</source>
        <extracomment>window/dialogs/statistics/history.py, window/dialogs/statistics/progress/chart.py, window/dialogs/statistics/rate_chart.py</extracomment>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>{column}, descending</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>{column}, descendente</translation>
    </message>
    <message>
        <source>{column}, ascending</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>{column}, ascendente</translation>
    </message>
    <message>
        <source>Sort by</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Ordenar por</translation>
    </message>
    <message>
        <source>Play this deal again</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Repetir este reparto</translation>
    </message>
    <message>
        <source>The cards and moves of this game were lost with a damaged file.</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Las cartas y las jugadas de esta partida se perdieron con un archivo dañado.</translation>
    </message>
    <message>
        <source>Stop</source>
        <extracomment>window/dialogs/statistics/jobs.py</extracomment>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <extracomment>window/dialogs/statistics/jobs.py</extracomment>
        <translation>Detenido.</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>window/dialogs/statistics/overview.py</extracomment>
        <translation>Racha</translation>
    </message>
    <message>
        <source>Games tried</source>
        <extracomment>window/dialogs/statistics/overview.py</extracomment>
        <translation>Juegos probados</translation>
    </message>
    <message>
        <source>Won: {number}</source>
        <extracomment>window/dialogs/statistics/overview.py</extracomment>
        <translation>Ganadas: {number}</translation>
    </message>
    <message>
        <source>Best: {number}</source>
        <extracomment>window/dialogs/statistics/overview.py</extracomment>
        <translation>Récord: {number}</translation>
    </message>
    <message>
        <source>Average: {time}</source>
        <extracomment>window/dialogs/statistics/overview.py</extracomment>
        <translation>Media: {time}</translation>
    </message>
    <message>
        <source>Days played</source>
        <extracomment>window/dialogs/statistics/play_chart.py</extracomment>
        <translation>Días jugados</translation>
    </message>
    <message>
        <source>No games in the last twelve months</source>
        <extracomment>window/dialogs/statistics/play_chart.py</extracomment>
        <translation>Ninguna partida en los últimos doce meses</translation>
    </message>
    <message>
        <source>Day</source>
        <extracomment>window/dialogs/statistics/periods.py, window/dialogs/statistics/play_chart.py, window/dialogs/statistics/progress/chart.py</extracomment>
        <translation>Día</translation>
    </message>
    <message>
        <source>Week from</source>
        <extracomment>window/dialogs/statistics/periods.py</extracomment>
        <translation>Semana del</translation>
    </message>
    <message>
        <source>Month</source>
        <extracomment>window/dialogs/statistics/periods.py</extracomment>
        <translation>Mes</translation>
    </message>
    <message>
        <source>Year</source>
        <extracomment>window/dialogs/statistics/periods.py</extracomment>
        <translation>Año</translation>
    </message>
    <message>
        <source>Win rate over time</source>
        <extracomment>window/dialogs/statistics/rate_chart.py</extracomment>
        <translation>Evolución del&#xa0;% de victorias</translation>
    </message>
    <message>
        <source>No results yet</source>
        <extracomment>window/dialogs/statistics/progress/chart.py, window/dialogs/statistics/rate_chart.py</extracomment>
        <translation>Aún no hay resultados</translation>
    </message>
    <message>
        <source>Not won</source>
        <extracomment>window/dialogs/statistics/progress/chart.py, window/dialogs/statistics/rate_chart.py</extracomment>
        <translation>No ganado</translation>
    </message>
    <message>
        <source>Win rate, game by game</source>
        <extracomment>window/dialogs/statistics/rate_chart.py</extracomment>
        <translation>% de victorias, partida a partida</translation>
    </message>
    <message>
        <source>No.</source>
        <extracomment>window/dialogs/statistics/rate_chart.py</extracomment>
        <translation>N.º</translation>
    </message>
    <message numerus="yes">
        <source>and {n} other</source>
        <extracomment>window/dialogs/statistics/tasks.py
Plural: and {n} others</extracomment>
        <translation>
            <numerusform>y {n} más</numerusform>
            <numerusform>y {n} más</numerusform>
        </translation>
    </message>
    <message>
        <source>This clears the results of every game, with the days won and the Vegas balance.</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Se borrarán los resultados de todos los juegos, los días ganados y el saldo Vegas.</translation>
    </message>
    <message>
        <source>A backup is saved first. Import it to get everything back. Games in progress stay.</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Antes se guarda una copia de seguridad. Impórtala para recuperarlo todo. Las partidas en curso se conservan.</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>window/dialogs/settings/keys_page.py, window/dialogs/statistics/tasks.py</extracomment>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Reset all statistics?</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>¿Borrar todas las estadísticas?</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Exportando…</translation>
    </message>
    <message numerus="yes">
        <source>Exported {n} game to {file}.</source>
        <extracomment>window/dialogs/statistics/tasks.py
Plural: Exported {n} games to {file}.</extracomment>
        <translation>
            <numerusform>Se ha exportado {n} partida a {file}.</numerusform>
            <numerusform>Se han exportado {n} partidas a {file}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Could not export to {file}: {cause}</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>No se ha podido exportar a {file}: {cause}</translation>
    </message>
    <message>
        <source>Games imported: {added}. Already here: {known}.</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Partidas importadas: {added}. Ya existentes: {known}.</translation>
    </message>
    <message>
        <source>Checking and importing…</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Comprobando e importando…</translation>
    </message>
    <message>
        <source>Nothing was imported from {file}: {cause}</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>No se ha importado nada de {file}: {cause}</translation>
    </message>
    <message>
        <source>The statistics are reset. To get them back, import {file}.</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Las estadísticas se han borrado. Para recuperarlas, importa {file}.</translation>
    </message>
    <message>
        <source>Saving a backup…</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Guardando una copia de seguridad…</translation>
    </message>
    <message>
        <source>Nothing was reset: {cause}</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>No se ha borrado nada: {cause}</translation>
    </message>
    <message>
        <source>Every deal is checked.</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Todos los repartos están comprobados.</translation>
    </message>
    <message numerus="yes">
        <source>Checking {n} deal…</source>
        <extracomment>window/dialogs/statistics/tasks.py
Plural: Checking {n} deals…</extracomment>
        <translation>
            <numerusform>Comprobando {n} reparto…</numerusform>
            <numerusform>Comprobando {n} repartos…</numerusform>
        </translation>
    </message>
    <message>
        <source>The deals could not be checked: {cause}</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>No se han podido comprobar los repartos: {cause}</translation>
    </message>
    <message>
        <source>Winning times</source>
        <extracomment>window/dialogs/statistics/times_chart.py</extracomment>
        <translation>Tiempos de victoria</translation>
    </message>
    <message>
        <source>Your winning times will show here.</source>
        <extracomment>window/dialogs/statistics/times_chart.py</extracomment>
        <translation>Aquí aparecerán los tiempos de tus victorias.</translation>
    </message>
    <message>
        <source>{time} or more</source>
        <extracomment>window/dialogs/statistics/times_chart.py</extracomment>
        <translation>{time} o más</translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <extracomment>window/dialogs/statistics/times_chart.py</extracomment>
        <translation>de {low} a {high}</translation>
    </message>
    <message>
        <source>Wins</source>
        <extracomment>window/dialogs/statistics/times_chart.py</extracomment>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>{earned} of {all} earned</source>
        <extracomment>window/dialogs/today/achievements.py</extracomment>
        <translation>Conseguidos: {earned} de {all}</translation>
    </message>
    <message>
        <source>All your results count, imported ones too.</source>
        <extracomment>window/dialogs/today/achievements.py</extracomment>
        <translation>Cuentan todos tus resultados, también los importados.</translation>
    </message>
    <message>
        <source>{achievement}, earned</source>
        <extracomment>window/dialogs/today/achievements.py</extracomment>
        <translation>{achievement}, conseguido</translation>
    </message>
    <message>
        <source>{number} of {goal}</source>
        <extracomment>window/dialogs/today/achievements.py, window/dialogs/today/practice/page.py, window/practice/sitting.py</extracomment>
        <translation>{number} de {goal}</translation>
    </message>
    <message>
        <source>{date} in progress</source>
        <extracomment>window/dialogs/today/month.py</extracomment>
        <translation>{date} en curso</translation>
    </message>
    <message>
        <source>Daily deals</source>
        <extracomment>window/dialogs/today/dialog.py</extracomment>
        <translation>Repartos del día</translation>
    </message>
    <message>
        <source>Another game…</source>
        <extracomment>window/dialogs/today/daily_page.py</extracomment>
        <translation>Otro juego…</translation>
    </message>
    <message>
        <source>{date}, won</source>
        <extracomment>window/dialogs/today/month.py</extracomment>
        <translation>{date}, ganado</translation>
    </message>
    <message>
        <source>Previous month</source>
        <extracomment>window/dialogs/today/month.py</extracomment>
        <translation>Mes anterior</translation>
    </message>
    <message>
        <source>Next month</source>
        <extracomment>window/dialogs/today/month.py</extracomment>
        <translation>Mes siguiente</translation>
    </message>
    <message numerus="yes">
        <source>{n} day won</source>
        <extracomment>window/dialogs/today/month.py
Plural: {n} days won</extracomment>
        <translation>
            <numerusform>{n}&#xa0;día ganado</numerusform>
            <numerusform>{n}&#xa0;días ganados</numerusform>
        </translation>
    </message>
    <message>
        <source>Every day of the month</source>
        <extracomment>window/dialogs/today/month.py</extracomment>
        <translation>Todos los días del mes</translation>
    </message>
    <message>
        <source>{medal} at {days} days</source>
        <extracomment>window/dialogs/today/month.py</extracomment>
        <translation>{medal} con {days} días</translation>
    </message>
    <message>
        <source>Which game is this?</source>
        <extracomment>window/dialogs/which_game.py</extracomment>
        <translation>¿Qué juego es?</translation>
    </message>
    <message>
        <source>These cards fit several games.</source>
        <extracomment>window/dialogs/which_game.py</extracomment>
        <translation>Estas cartas encajan en varios juegos.</translation>
    </message>
    <message>
        <source>Bronze medal</source>
        <extracomment>window/formatting.py</extracomment>
        <translation>Medalla de bronce</translation>
    </message>
    <message>
        <source>Silver medal</source>
        <extracomment>window/formatting.py</extracomment>
        <translation>Medalla de plata</translation>
    </message>
    <message>
        <source>Gold medal</source>
        <extracomment>window/formatting.py</extracomment>
        <translation>Medalla de oro</translation>
    </message>
    <message>
        <source>Daily deal, {date}</source>
        <extracomment>window/formatting.py</extracomment>
        <translation>Reparto del día, {date}</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <extracomment>window/controllers/overlays.py, window/dialogs/deal_number.py, window/formatting.py</extracomment>
        <translation>Reparto {number}</translation>
    </message>
    <message>
        <source>Deal a row</source>
        <extracomment>window/game_commands.py</extracomment>
        <translation>Repartir</translation>
    </message>
    <message>
        <source>(the name of this catalogue’s language, in that language)</source>
        <extracomment>window/languages.py</extracomment>
        <translation>Español</translation>
    </message>
    <message>
        <source>Play Klondike, Spider, FreeCell and more</source>
        <extracomment>product.py</extracomment>
        <translation>Juega a Klondike, Spider, Carta blanca y otros solitarios</translation>
    </message>
    <message>
        <source>Solitaire</source>
        <extracomment>translated.py, games/klondike-1.toml, games/klondike-3.toml</extracomment>
        <translation>Solitario</translation>
    </message>
    <message>
        <source>patience;cards;klondike;inquisitor;quizzie;lady jane;spider;freecell;pyramid;tripeaks;golf;yukon;</source>
        <extracomment>translated.py</extracomment>
        <translation>solitario;cartas;naipes;klondike;inquisitor;quizzie;lady jane;spider;araña;carta blanca;freecell;pirámide;tripeaks;golf;yukón;</translation>
    </message>
    <message>
        <source>Close {program} first.</source>
        <extracomment>translated.py</extracomment>
        <translation>Primero cierra {program}.</translation>
    </message>
    <message>
        <source>After this, no card is left that the {card} could follow</source>
        <extracomment>coach/mistake_reasons/clearing.py</extracomment>
        <translation>Después no queda ninguna carta tras la que pueda ir {card}</translation>
    </message>
    <message numerus="yes">
        <source>The better move starts a longer chain, of {n} card</source>
        <extracomment>coach/mistake_reasons/clearing.py
Plural: The better move starts a longer chain, of {n} cards</extracomment>
        <translation>
            <numerusform>La jugada mejor inicia una cadena más larga, de {n} carta</numerusform>
            <numerusform>La jugada mejor inicia una cadena más larga, de {n} cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>After this, the {card} can never be paired</source>
        <extracomment>coach/mistake_reasons/clearing.py</extracomment>
        <translation>Después, {card} ya no podrá formar pareja</translation>
    </message>
    <message>
        <source>This uses up the {partner}, the only free partner of the {card}</source>
        <extracomment>coach/mistake_reasons/clearing.py</extracomment>
        <translation>Así gastas {partner}, y {card} se queda sin pareja libre</translation>
    </message>
    <message>
        <source>The better move turns up more cards</source>
        <extracomment>coach/mistake_reasons/gains.py</extracomment>
        <translation>La jugada mejor destapa más cartas</translation>
    </message>
    <message>
        <source>The better move frees the {card}, which can then be played</source>
        <extracomment>coach/mistake_reasons/gains.py</extracomment>
        <translation>La jugada mejor libera {card}, que luego se puede jugar</translation>
    </message>
    <message>
        <source>This fills the last empty column, and no other column takes the {card}</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Así llenas la última columna vacía, y ninguna otra admite {card}</translation>
    </message>
    <message>
        <source>This fills the last empty column</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Así llenas la última columna vacía</translation>
    </message>
    <message>
        <source>This fills the last free cell</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Así llenas la última celda libre</translation>
    </message>
    <message>
        <source>This leaves fewer free cells than the better move does</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Así quedan menos celdas libres que con la jugada mejor</translation>
    </message>
    <message>
        <source>This buries the {card}, which a foundation needs next</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Así entierras {card}, la siguiente carta de una base</translation>
    </message>
    <message>
        <source>After this, no move makes any progress</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Después, ninguna jugada hace avanzar</translation>
    </message>
    <message>
        <source>After this, drawing alone no longer brings up the {card}</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Después, solo con robar ya no sale {card}</translation>
    </message>
    <message>
        <source>This deals a row while the {card} can still be moved</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Así repartes una fila cuando aún se puede mover {card}</translation>
    </message>
    <message>
        <source>This draws while the {card} can still be played</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Así robas cuando aún se puede jugar {card}</translation>
    </message>
    <message>
        <source>Compare moves</source>
        <extracomment>window/actions.py, window/chrome/options.py, window/dialogs/help/advice.py</extracomment>
        <translation>Comparar jugadas</translation>
    </message>
    <message numerus="yes">
        <source>{n} mistake</source>
        <extracomment>window/chrome/timeline.py
Plural: {n} mistakes</extracomment>
        <translation>
            <numerusform>{n} error</numerusform>
            <numerusform>{n} errores</numerusform>
        </translation>
    </message>
    <message>
        <source>Try again from here</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Reintentar desde aquí</translation>
    </message>
    <message>
        <source>Comparing moves…</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Comparando jugadas…</translation>
    </message>
    <message>
        <source>The coach finds no move worth comparing</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>El tutor no encuentra jugadas que comparar</translation>
    </message>
    <message>
        <source>Looking for a move…</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Buscando una jugada…</translation>
    </message>
    <message>
        <source>This game has no moves to review.</source>
        <extracomment>window/coach/review.py</extracomment>
        <translation>Esta partida no tiene jugadas que analizar.</translation>
    </message>
    <message>
        <source>This game has not been reviewed.</source>
        <extracomment>window/coach/review.py</extracomment>
        <translation>Esta partida no se ha analizado.</translation>
    </message>
    <message>
        <source>Reviewing the game…</source>
        <extracomment>window/coach/review.py</extracomment>
        <translation>Analizando la partida…</translation>
    </message>
    <message>
        <source>No mistakes were found.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>No se hallaron errores.</translation>
    </message>
    <message>
        <source>You played</source>
        <extracomment>window/coach/review.py, window/practice/mistake_task.py</extracomment>
        <translation>Tu jugada</translation>
    </message>
    <message>
        <source>Better</source>
        <extracomment>window/coach/review.py, window/controllers/replay.py, window/practice/choice_task.py, window/practice/ending_task.py, window/practice/mistake_task.py</extracomment>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>Mistake</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Error</translation>
    </message>
    <message>
        <source>Bad luck</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Mala suerte</translation>
    </message>
    <message>
        <source>Played: {move}</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Jugada: {move}</translation>
    </message>
    <message>
        <source>Better: {move}</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Mejor: {move}</translation>
    </message>
    <message>
        <source>Step from move to move</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Ir de jugada en jugada</translation>
    </message>
    <message>
        <source>Step between mistakes and bad luck</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Ir entre errores y mala suerte</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <extracomment>window/dialogs/statistics/progress/chart.py</extracomment>
        <translation>Errores</translation>
    </message>
    <message>
        <source>Mistakes per game</source>
        <extracomment>window/dialogs/statistics/progress/chart.py</extracomment>
        <translation>Errores por partida</translation>
    </message>
    <message>
        <source>Go to a column after the tenth</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Ir a una columna después de la décima</translation>
    </message>
    <message>
        <source>{line}: {value} is not a move such as 83, 6a or 3h</source>
        <extracomment>records/layouts/notation.py</extracomment>
        <translation>{line}: {value} no es una jugada como 83, 6a o 3h</translation>
    </message>
    <message>
        <source>this is far more than the cards of one game</source>
        <extracomment>records/layouts/posting.py</extracomment>
        <translation>esto es mucho más que las cartas de un juego</translation>
    </message>
    <message>
        <source>{line}: {value} is not yes or no</source>
        <extracomment>records/layouts/posting.py</extracomment>
        <translation>{line}: {value} no es yes ni no</translation>
    </message>
    <message>
        <source>{line}: {value} is out of order</source>
        <extracomment>records/layouts/posting.py</extracomment>
        <translation>{line}: {value} está fuera de orden</translation>
    </message>
    <message>
        <source>the moves need a layout above them, or a number such as &quot;Game #617&quot;</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>las jugadas necesitan encima una disposición o un número como «Game #617»</translation>
    </message>
    <message>
        <source>Each line is a column</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>Cada línea es una columna</translation>
    </message>
    <message>
        <source>Each line is a row, as on screen</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>Cada línea es una fila, como en pantalla</translation>
    </message>
    <message>
        <source>The cards are in the order dealt</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>Las cartas están en el orden del reparto</translation>
    </message>
    <message>
        <source>The first line of cards is column {number}</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>La primera línea de cartas es la columna {number}</translation>
    </message>
    <message>
        <source>Line {number} is the {pile}</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>Línea {number}: {pile}</translation>
    </message>
    <message>
        <source>{game} has no moves in FreeCell&apos;s notation</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>{game} no tiene jugadas en la notación de Carta blanca</translation>
    </message>
    <message>
        <source>Safe cards go up by themselves</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>Las cartas seguras suben solas</translation>
    </message>
    <message>
        <source>Every move is written down</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>Todas las jugadas están escritas</translation>
    </message>
    <message>
        <source>the rows do not show where each card lies; write - for each place that has no card</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>las filas no muestran dónde está cada carta; escribe - en cada lugar sin carta</translation>
    </message>
    <message>
        <source>this is the number of a deal of {game}</source>
        <extracomment>records/layouts/recognition.py</extracomment>
        <translation>este es el número de un reparto de {game}</translation>
    </message>
    <message>
        <source>{game} has no such column or cell</source>
        <extracomment>records/layouts/solutions.py</extracomment>
        <translation>{game} no tiene esa columna o celda</translation>
    </message>
    <message>
        <source>Your saved games come from a newer Qt Solitaire, and are left as they are.</source>
        <extracomment>store/database/database.py</extracomment>
        <translation>Tus partidas guardadas son de una versión más reciente de Qt Solitaire y se dejan como están.</translation>
    </message>
    <message>
        <source>Games cannot be saved in {folder} ({cause}).</source>
        <extracomment>store/database/database.py</extracomment>
        <translation>No se pueden guardar las partidas en {folder} ({cause}).</translation>
    </message>
    <message>
        <source>What you play is kept in {folder} meanwhile.</source>
        <extracomment>store/database/database.py</extracomment>
        <translation>Mientras tanto, lo que juegues se guarda en {folder}.</translation>
    </message>
    <message>
        <source>No other folder can be written either, so what you play is not saved yet.</source>
        <extracomment>store/database/database.py</extracomment>
        <translation>Tampoco se puede escribir en otra carpeta, así que lo que juegas aún no está guardado.</translation>
    </message>
    <message>
        <source>attempt {number}</source>
        <extracomment>store/exchange/importing.py</extracomment>
        <translation>partida {number}</translation>
    </message>
    <message>
        <source>unfinished game {number}</source>
        <extracomment>store/exchange/importing.py</extracomment>
        <translation>partida sin terminar {number}</translation>
    </message>
    <message>
        <source>the review of {entry}</source>
        <extracomment>store/exchange/importing.py</extracomment>
        <translation>análisis ({entry})</translation>
    </message>
    <message>
        <source>{key}: this setting is not valid</source>
        <extracomment>store/exchange/importing.py</extracomment>
        <translation>{key}: este ajuste no es válido</translation>
    </message>
    <message>
        <source>The folder held saved games from two different copies. All that could be read of both is in use. The old file is kept as {file}.</source>
        <extracomment>store/database/recovery.py</extracomment>
        <translation>La carpeta contenía partidas de dos copias distintas. Se usa todo lo que se pudo leer de ambas. El archivo anterior se conserva como {file}.</translation>
    </message>
    <message>
        <source>No more moves</source>
        <extracomment>window/coach/dead_ends.py</extracomment>
        <translation>No quedan jugadas</translation>
    </message>
    <message>
        <source>No more hints</source>
        <extracomment>window/coach/dead_ends.py</extracomment>
        <translation>No quedan pistas</translation>
    </message>
    <message>
        <source>This daily deal was begun before its day, so it does not count.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Este reparto del día se empezó antes de su fecha, así que no cuenta.</translation>
    </message>
    <message>
        <source>Your games are still being copied.</source>
        <extracomment>window/controllers/safekeeping.py</extracomment>
        <translation>Tus partidas aún se están copiando.</translation>
    </message>
    <message>
        <source>If you quit now, the export, import or reset stops and changes nothing.</source>
        <extracomment>window/controllers/safekeeping.py</extracomment>
        <translation>Si sales ahora, la exportación, la importación o el borrado se detiene sin cambiar nada.</translation>
    </message>
    <message>
        <source>Save it as a file on another disk. Import in Statistics brings it back.</source>
        <extracomment>window/controllers/safekeeping.py</extracomment>
        <translation>Guárdalo como archivo en otro disco. «Importar», en las estadísticas, lo recupera.</translation>
    </message>
    <message>
        <source>What you played is not saved.</source>
        <extracomment>window/controllers/safekeeping.py</extracomment>
        <translation>Lo que has jugado no está guardado.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <extracomment>window/controllers/safekeeping.py</extracomment>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <extracomment>window/controllers/safekeeping.py</extracomment>
        <translation>Salir igualmente</translation>
    </message>
    <message>
        <source>Saved elsewhere</source>
        <extracomment>window/controllers/safekeeping.py</extracomment>
        <translation>Guardado en otro lugar</translation>
    </message>
    <message>
        <source>Not saved</source>
        <extracomment>window/controllers/safekeeping.py</extracomment>
        <translation>Sin guardar</translation>
    </message>
    <message>
        <source>Your other game of {game} is kept in History.</source>
        <extracomment>window/controllers/take_back.py</extracomment>
        <translation>Tu otra partida ({game}) se conserva en el historial.</translation>
    </message>
    <message>
        <source>Your last game counts as lost, unless you go back to it.</source>
        <extracomment>window/controllers/take_back.py</extracomment>
        <translation>Tu última partida cuenta como perdida, salvo que vuelvas a ella.</translation>
    </message>
    <message>
        <source>Your other game of {game} counts as lost, unless you go back to it.</source>
        <extracomment>window/controllers/take_back.py</extracomment>
        <translation>Tu otra partida ({game}) cuenta como perdida, salvo que vuelvas a ella.</translation>
    </message>
    <message>
        <source>Go back</source>
        <extracomment>window/controllers/take_back.py</extracomment>
        <translation>Volver</translation>
    </message>
    <message>
        <source>This win does not count in the statistics</source>
        <extracomment>window/controllers/win_report.py</extracomment>
        <translation>Esta victoria no cuenta en las estadísticas</translation>
    </message>
    <message>
        <source>Everything, for another computer (JSON)</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Todo, para otro equipo (JSON)</translation>
    </message>
    <message>
        <source>Results, for a spreadsheet (CSV)</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Los resultados, para una hoja de cálculo (CSV)</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Delete…</source>
        <extracomment>window/dialogs/library/changes.py, window/dialogs/statistics/history.py</extracomment>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Play on where you left off. If the game counts as lost, that is taken back.</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Sigue donde lo dejaste. La partida deja de contar como perdida.</translation>
    </message>
    <message>
        <source>It will be gone from History and from the statistics, for good.</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Desaparecerá para siempre del historial y de las estadísticas.</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>window/controllers/own_games.py, window/dialogs/statistics/history.py</extracomment>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>¿Eliminar esta partida?</translation>
    </message>
    <message>
        <source>Left out:</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Se omitió:</translation>
    </message>
    <message>
        <source>Export games</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Exportar las partidas</translation>
    </message>
    <message>
        <source>Import games and settings</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Importar partidas y ajustes</translation>
    </message>
    <message>
        <source>Your settings are in it too.</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>También incluye tus ajustes.</translation>
    </message>
    <message numerus="yes">
        <source>{n} is unfinished, and History lists it.</source>
        <extracomment>window/dialogs/statistics/tasks.py
Plural: {n} are unfinished, and History lists them.</extracomment>
        <translation>
            <numerusform>{n} está sin terminar y aparece en el historial.</numerusform>
            <numerusform>{n} están sin terminar y aparecen en el historial.</numerusform>
        </translation>
    </message>
    <message>
        <source>The settings came along, except those that you had changed here.</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Se aplicaron los ajustes, salvo los que habías cambiado aquí.</translation>
    </message>
    <message>
        <source>Which of these is meant?</source>
        <extracomment>window/dialogs/which_game.py</extracomment>
        <translation>¿Cuál es la lectura correcta?</translation>
    </message>
    <message>
        <source>The text can be read in more than one way as {game}.</source>
        <extracomment>window/dialogs/which_game.py</extracomment>
        <translation>El texto se puede leer de varias formas como {game}.</translation>
    </message>
    <message>
        <source>Something went wrong, but you can play on. The details are in {file}</source>
        <extracomment>app/crash_log.py</extracomment>
        <translation>Algo ha fallado, pero puedes seguir jugando. Los detalles están en {file}</translation>
    </message>
    <message>
        <source>Build down {suits}: {example}.</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>Baja {suits}: {example}.</translation>
    </message>
    <message>
        <source>Build up {suits}: the {card} goes on the {other}.</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>Sube {suits}: {card} va sobre {other}.</translation>
    </message>
    <message>
        <source>Play a card one rank higher or lower, {suits}: a six or an eight goes on a seven.</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>Juega una carta que valga uno más o uno menos, {suits}: un seis o un ocho va sobre un siete.</translation>
    </message>
    <message>
        <source>Columns build down {suits}</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>Las columnas bajan {suits}</translation>
    </message>
    <message>
        <source>Columns build up {suits}</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>Las columnas suben {suits}</translation>
    </message>
    <message>
        <source>The next card must be one rank higher or lower, {suits}</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>La siguiente carta debe valer uno más o uno menos, {suits}</translation>
    </message>
    <message>
        <source>{rule}; king and ace are not neighbours</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>{rule}; el rey y el as no son vecinos</translation>
    </message>
    <message>
        <source>A free cell takes any free card, but not from the stock, a foundation or another cell.</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>Una celda libre admite cualquier carta libre, salvo del mazo, de una base o de otra celda.</translation>
    </message>
    <message>
        <source>From there it can be played like any other free card.</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>Desde ahí se juega como cualquier otra carta libre.</translation>
    </message>
    <message>
        <source>A cell takes no card from the stock, a foundation or another cell</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>Una celda no admite cartas del mazo, de una base ni de otra celda</translation>
    </message>
    <message numerus="yes">
        <source>No move may make a column longer than {n} card</source>
        <extracomment>rules/parts/columns.py
Plural: No move may make a column longer than {n} cards</extracomment>
        <translation>
            <numerusform>Ninguna jugada puede dejar una columna con más de {n} carta</numerusform>
            <numerusform>Ninguna jugada puede dejar una columna con más de {n} cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>A group moves only if it is in sequence and {suits}</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Un grupo solo se mueve si forma una escalera {suits}</translation>
    </message>
    <message>
        <source>Its top card can go to any pile that takes it. No card goes into the reserve.</source>
        <extracomment>rules/parts/reserve.py</extracomment>
        <translation>Su carta superior puede ir a cualquier montón que la admita. Ninguna carta entra en la reserva.</translation>
    </message>
    <message>
        <source>in alternating colours</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>alternando los colores</translation>
    </message>
    <message>
        <source>in one suit</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>en el mismo palo</translation>
    </message>
    <message>
        <source>the six of hearts goes on the seven of hearts</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>el seis de corazones va sobre el siete de corazones</translation>
    </message>
    <message>
        <source>in one colour</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>en el mismo color</translation>
    </message>
    <message>
        <source>in differing suits</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>cambiando de palo</translation>
    </message>
    <message>
        <source>the six of hearts goes on any seven that is not a heart</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>el seis de corazones va sobre cualquier siete que no sea de corazones</translation>
    </message>
    <message>
        <source>in any suit</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>sin importar el palo</translation>
    </message>
    <message>
        <source>any six goes on any seven</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>cualquier seis va sobre cualquier siete</translation>
    </message>
    <message>
        <source>Draw a card to play onto</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Roba primero una carta sobre la que jugar</translation>
    </message>
    <message>
        <source>Collector</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Coleccionista</translation>
    </message>
    <message numerus="yes">
        <source>The column starts with {n} card.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: The column starts with {n} cards.</extracomment>
        <translation>
            <numerusform>La columna empieza con {n} carta.</numerusform>
            <numerusform>La columna empieza con {n} cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Of the {count} columns, the first {first} start with {size} cards and the last with {other}.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>De las {count} columnas, las {first} primeras empiezan con {size} cartas y la última con {other}.</translation>
    </message>
    <message numerus="yes">
        <source>In each, {n} card is face down.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: In each, {n} cards are face down.</extracomment>
        <translation>
            <numerusform>En cada una hay {n} carta boca abajo.</numerusform>
            <numerusform>En cada una hay {n} cartas boca abajo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first {count} columns each have {n} card face down.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: The first {count} columns each have {n} cards face down.</extracomment>
        <translation>
            <numerusform>Las {count} primeras columnas tienen {n} carta boca abajo cada una.</numerusform>
            <numerusform>Las {count} primeras columnas tienen {n} cartas boca abajo cada una.</numerusform>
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
        <translation>Klondike con las columnas boca arriba: rojo sobre rojo y negro sobre negro.</translation>
    </message>
    <message>
        <source>A run moves only if it is of one suit, so choose a card&apos;s own suit when both are free.</source>
        <extracomment>games/whitehead.toml</extracomment>
        <translation>Una escalera solo se mueve si es de un palo, así que elige el palo de la carta cuando ambos estén libres.</translation>
    </message>
    <message>
        <source>Any card can fill a gap. The first column is a single card, so clear it early.</source>
        <extracomment>games/whitehead.toml</extracomment>
        <translation>Cualquier carta llena un hueco. La primera columna es una sola carta, así que vacíala pronto.</translation>
    </message>
    <message>
        <source>Thumb and Pouch</source>
        <extracomment>games/thumb-and-pouch.toml</extracomment>
        <translation>Thumb and Pouch</translation>
    </message>
    <message>
        <source>A gentler Klondike: a card goes on any suit but its own, and any card fills a gap.</source>
        <extracomment>games/thumb-and-pouch.toml</extracomment>
        <translation>Un Klondike más amable: una carta va sobre cualquier palo salvo el suyo, y cualquiera llena un hueco.</translation>
    </message>
    <message>
        <source>Each card has three places to go. Choose the one that covers nothing you will soon need.</source>
        <extracomment>games/thumb-and-pouch.toml</extracomment>
        <translation>Cada carta tiene tres sitios adonde ir. Elige el que no tape nada que vayas a necesitar pronto.</translation>
    </message>
    <message>
        <source>A gap need not wait for a king. Give it the run that lies on the most face-down cards.</source>
        <extracomment>games/thumb-and-pouch.toml</extracomment>
        <translation>Un hueco no tiene que esperar a un rey. Dale la escalera que tape más cartas boca abajo.</translation>
    </message>
    <message>
        <source>Indian</source>
        <extracomment>games/indian.toml</extracomment>
        <translation>Indio</translation>
    </message>
    <message>
        <source>Forty Thieves with short columns, built on any suit but a card&apos;s own.</source>
        <extracomment>games/indian.toml</extracomment>
        <translation>Cuarenta ladrones con columnas cortas, donde una carta va sobre cualquier palo salvo el suyo.</translation>
    </message>
    <message>
        <source>Each column hides just one card. Turn them up early, and a gap is only one move further.</source>
        <extracomment>games/indian.toml</extracomment>
        <translation>Cada columna esconde una sola carta. Destápalas pronto y el hueco quedará a una jugada.</translation>
    </message>
    <message>
        <source>Cards move one at a time, so a long sequence is hard to shift. Build it on a high card.</source>
        <extracomment>games/indian.toml</extracomment>
        <translation>Las cartas se mueven de una en una, así que cuesta trasladar una escalera larga. Fórmala sobre una carta alta.</translation>
    </message>
    <message>
        <source>Fortress</source>
        <extracomment>games/fortress.toml</extracomment>
        <translation>Fortaleza</translation>
    </message>
    <message>
        <source>Every card in view, built up or down in suit, one card at a time.</source>
        <extracomment>games/fortress.toml</extracomment>
        <translation>Todas las cartas a la vista. Se sube o se baja por palo, de carta en carta.</translation>
    </message>
    <message>
        <source>A sequence turns round when you move it card by card. Use a gap to bring its lowest card to the end.</source>
        <extracomment>games/fortress.toml</extracomment>
        <translation>Una escalera se invierte al moverla carta a carta. Usa un hueco para dejar la más baja al final.</translation>
    </message>
    <message>
        <source>Alaska</source>
        <extracomment>games/alaska.toml</extracomment>
        <translation>Alaska</translation>
    </message>
    <message>
        <source>Yukon built in suit, one rank up or down.</source>
        <extracomment>games/alaska.toml</extracomment>
        <translation>Yukón por palo, subiendo o bajando un valor.</translation>
    </message>
    <message>
        <source>Each card has up to two places to go. Before you choose, see which card will end the column.</source>
        <extracomment>games/alaska.toml</extracomment>
        <translation>Cada carta tiene hasta dos sitios adonde ir. Antes de elegir, mira qué carta quedará al final de la columna.</translation>
    </message>
    <message>
        <source>A card that has gone up cannot take a load. Keep it down while the next one of its suit still needs a place.</source>
        <extracomment>games/alaska.toml</extracomment>
        <translation>Una carta que ha subido ya no recibe un grupo. Déjala abajo mientras la siguiente de su palo necesite sitio.</translation>
    </message>
    <message>
        <source>Shamrocks</source>
        <extracomment>games/shamrocks.toml</extracomment>
        <translation>Tréboles de Irlanda</translation>
    </message>
    <message>
        <source>Eighteen fans built up or down in any suit, with room for three cards in each.</source>
        <extracomment>games/shamrocks.toml</extracomment>
        <translation>Dieciocho abanicos de tres cartas como máximo, que suben o bajan sin importar el palo.</translation>
    </message>
    <message>
        <source>A fan that is emptied is lost for good. Leave its last card there while it can still hold others.</source>
        <extracomment>games/shamrocks.toml</extracomment>
        <translation>Un abanico que se vacía se pierde para siempre. Deja su última carta mientras pueda sostener otras.</translation>
    </message>
    <message>
        <source>Count the fans that hold fewer than three cards: they are all the room that you have.</source>
        <extracomment>games/shamrocks.toml</extracomment>
        <translation>Cuenta los abanicos con menos de tres cartas: son todo el sitio que tienes.</translation>
    </message>
    <message>
        <source>A king moves only onto a queen. Keep a place on a queen for each king that covers a lower card.</source>
        <extracomment>games/shamrocks.toml</extracomment>
        <translation>Un rey solo va sobre una reina. Guarda un sitio sobre una reina para cada rey que tape una carta más baja.</translation>
    </message>
    <message numerus="yes">
        <source>No winnable deal was found in {n} try. This game may have almost none.</source>
        <extracomment>odds/winnable.py
Plural: No winnable deal was found in {n} tries. This game may have almost none.</extracomment>
        <translation>
            <numerusform>No se encontró ningún reparto con solución en {n} intento. Puede que este juego casi no tenga.</numerusform>
            <numerusform>No se encontró ningún reparto con solución en {n} intentos. Puede que este juego casi no tenga.</numerusform>
        </translation>
    </message>
    <message>
        <source>rules: must be the keys of a game file, as a JSON object</source>
        <extracomment>records/record.py</extracomment>
        <translation>rules: debe contener las claves de un archivo de juego, como objeto JSON</translation>
    </message>
    <message>
        <source>Your own games</source>
        <extracomment>rules/catalogue.py</extracomment>
        <translation>Tus propios juegos</translation>
    </message>
    <message>
        <source>{game}, version {number}</source>
        <extracomment>rules/catalogue.py</extracomment>
        <translation>{game}, versión {number}</translation>
    </message>
    <message>
        <source>there is no game {game}</source>
        <extracomment>rules/catalogue.py</extracomment>
        <translation>no existe el juego {game}</translation>
    </message>
    <message>
        <source>{game} (house rules)</source>
        <extracomment>rules/description.py</extracomment>
        <translation>{game} (reglas de la casa)</translation>
    </message>
    <message>
        <source>a game file has at most {limit} bytes</source>
        <extracomment>rules/game_file.py</extracomment>
        <translation>un archivo de juego tiene como máximo {limit} bytes</translation>
    </message>
    <message>
        <source>this is not valid TOML: {cause}</source>
        <extracomment>rules/game_file.py</extracomment>
        <translation>esto no es TOML válido: {cause}</translation>
    </message>
    <message>
        <source>Any card may fill an empty column</source>
        <extracomment>rules/house_rules.py</extracomment>
        <translation>Cualquier carta puede llenar un hueco</translation>
    </message>
    <message>
        <source>Turning the waste over costs no points</source>
        <extracomment>rules/house_rules.py</extracomment>
        <translation>Reciclar el descarte no cuesta puntos</translation>
    </message>
    <message>
        <source>Deal even if a column is empty</source>
        <extracomment>rules/house_rules.py</extracomment>
        <translation>Repartir aunque haya una columna vacía</translation>
    </message>
    <message>
        <source>All cards lie face up</source>
        <extracomment>rules/house_rules.py</extracomment>
        <translation>Todas las cartas boca arriba</translation>
    </message>
    <message numerus="yes">
        <source>{n} column</source>
        <extracomment>rules/house_words.py
Plural: {n} columns</extracomment>
        <translation>
            <numerusform>{n} columna</numerusform>
            <numerusform>{n} columnas</numerusform>
        </translation>
    </message>
    <message>
        <source>any card in a gap</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>cualquier carta en un hueco</translation>
    </message>
    <message>
        <source>free redeals</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>reciclajes gratis</translation>
    </message>
    <message>
        <source>deal at any time</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>repartir siempre</translation>
    </message>
    <message>
        <source>all face up</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>todo boca arriba</translation>
    </message>
    <message>
        <source>king on ace</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>rey sobre as</translation>
    </message>
    <message>
        <source>no king on ace</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>sin rey sobre as</translation>
    </message>
    <message>
        <source>cards come back</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>las cartas vuelven</translation>
    </message>
    <message>
        <source>clear every card</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>retirar todas las cartas</translation>
    </message>
    <message>
        <source>pairs with the cover</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>pareja con la de encima</translation>
    </message>
    <message>
        <source>timed</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>con tiempo</translation>
    </message>
    <message>
        <source>is a table, with keys such as {key}</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>es una tabla, con claves como {key}</translation>
    </message>
    <message>
        <source>there is no such key</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>esa clave no existe</translation>
    </message>
    <message>
        <source>is given twice</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>aparece dos veces</translation>
    </message>
    <message>
        <source>did you mean &quot;{word}&quot;?</source>
        <extracomment>rules/catalogue.py, rules/keys.py</extracomment>
        <translation>¿querías decir &quot;{word}&quot;?</translation>
    </message>
    <message>
        <source>must be text in quotes, of at most {limit} characters</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>debe ser texto entre comillas, de {limit} caracteres como máximo</translation>
    </message>
    <message>
        <source>must be true or false, not {value}</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>debe ser true o false, no {value}</translation>
    </message>
    <message>
        <source>must be a whole number from {least} to {most}, not {value}</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>debe ser un número entero de {least} a {most}, no {value}</translation>
    </message>
    <message>
        <source>must be a number from -30 to 30, not {value}</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>debe ser un número de -30 a 30, no {value}</translation>
    </message>
    <message>
        <source>must be a list of {size} entries, in square brackets</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>debe ser una lista de {size} elementos, entre corchetes</translation>
    </message>
    <message>
        <source>a number</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>un número</translation>
    </message>
    <message>
        <source>{value} is not one of {choices}</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>{value} no es uno de {choices}</translation>
    </message>
    <message>
        <source>more cells are dealt a card than the game has ({count})</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>reciben carta más celdas de las que tiene el juego ({count})</translation>
    </message>
    <message>
        <source>the columns need cards</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>las columnas necesitan cartas</translation>
    </message>
    <message>
        <source>a column is dealt more cards than it may hold ({limit})</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>una columna recibe más cartas de las que admite ({limit})</translation>
    </message>
    <message>
        <source>columns that the reserve fills cannot start empty</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>las columnas que llena la reserva no pueden empezar vacías</translation>
    </message>
    <message>
        <source>no card of this pack can be built on another in that way</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>ninguna de estas cartas puede ir así sobre otra</translation>
    </message>
    <message>
        <source>overlapping rows have one card in each place, and take no others</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>las filas solapadas tienen una carta por lugar y no admiten otras</translation>
    </message>
    <message>
        <source>there can be at most {limit} places, and no two alike</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>puede haber como máximo {limit} lugares, todos distintos</translation>
    </message>
    <message>
        <source>no card covers another: a cover lies in the next row, half a column to the side</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>ninguna carta cubre a otra: para ello debe estar en la fila siguiente, a media columna</translation>
    </message>
    <message>
        <source>needs as many numbers as there are columns ({count})</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>necesita tantos números como columnas ({count})</translation>
    </message>
    <message>
        <source>column {column} can hide at most {limit}: its free card is face up</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>la columna {column} puede ocultar {limit} como máximo: su carta libre va boca arriba</translation>
    </message>
    <message>
        <source>A card is free once no other lies on it.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Una carta queda libre cuando no tiene otra encima.</translation>
    </message>
    <message>
        <source>a face-down card cannot pair with the one on it</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>una carta boca abajo no puede emparejarse con la de encima</translation>
    </message>
    <message>
        <source>these foundations are not built up card by card</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>estas bases no se construyen carta a carta</translation>
    </message>
    <message>
        <source>A covered card may also pair with the only card that lies on it, if that is free.</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Una carta cubierta también puede emparejarse con la única que tiene encima, si esta está libre.</translation>
    </message>
    <message>
        <source>cards need either foundations or a waste to be played onto</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>hacen falta bases o un descarte sobre el que jugar</translation>
    </message>
    <message>
        <source>a game has no foundations where cards are played onto the waste</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>un juego no tiene bases si se juega sobre el descarte</translation>
    </message>
    <message>
        <source>Remove all {cards} cards, as kings and as pairs that add to 13.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Retira las {cards} cartas, como reyes y como parejas que sumen 13.</translation>
    </message>
    <message>
        <source>a game scores its peaks or its rows, not both</source>
        <extracomment>rules/parts/score.py</extracomment>
        <translation>un juego puntúa sus picos o sus filas, no ambos</translation>
    </message>
    <message>
        <source>needs one number for each ({count})</source>
        <extracomment>rules/parts/score.py</extracomment>
        <translation>necesita un número por elemento ({count})</translation>
    </message>
    <message>
        <source>playing onto the waste needs a card to start it, and a stock to draw from</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>jugar sobre el descarte requiere una primera carta y un mazo del que robar</translation>
    </message>
    <message>
        <source>the stock lies face down where cards are played onto the waste</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>el mazo va boca abajo si se juega sobre el descarte</translation>
    </message>
    <message>
        <source>the deal leaves no cards for a stock</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>el reparto no deja cartas para un mazo</translation>
    </message>
    <message>
        <source>a row cannot be dealt onto overlapping rows</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>no se puede repartir una fila sobre filas solapadas</translation>
    </message>
    <message>
        <source>pitch and stretch must be above 0</source>
        <extracomment>rules/parts/table.py</extracomment>
        <translation>pitch y stretch deben ser mayores que 0</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>Free cells</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Celdas libres</translation>
    </message>
    <message>
        <source>Cards may come back from the foundations</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Las cartas pueden volver de las bases</translation>
    </message>
    <message>
        <source>King and ace are neighbours on the waste</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Rey y as son vecinos en el descarte</translation>
    </message>
    <message>
        <source>Time counts in the score</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>El tiempo cuenta en la puntuación</translation>
    </message>
    <message>
        <source>The stock must be cleared too</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>También hay que vaciar el mazo</translation>
    </message>
    <message>
        <source>A card may pair with the one that covers it</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Una carta puede emparejarse con la que la cubre</translation>
    </message>
    <message>
        <source>The deal</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>El reparto</translation>
    </message>
    <message>
        <source>Cells and reserve</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Celdas y reserva</translation>
    </message>
    <message>
        <source>Spread out the whole waste</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Extender todo el descarte</translation>
    </message>
    <message>
        <source>Three peaks</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Tres picos</translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>All but the last</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Todas menos la última</translation>
    </message>
    <message>
        <source>Decks</source>
        <extracomment>rules/house_rules.py, rules/questions.py, window/dialogs/library/facets.py</extracomment>
        <translation>Barajas</translation>
    </message>
    <message>
        <source>Cards in each column</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Cartas por columna</translation>
    </message>
    <message>
        <source>Face-down cards</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Cartas boca abajo</translation>
    </message>
    <message>
        <source>Kings are dealt to the buried end</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Los reyes se reparten al fondo</translation>
    </message>
    <message>
        <source>Deal numbers as in Microsoft FreeCell</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Números de reparto de Microsoft FreeCell</translation>
    </message>
    <message>
        <source>A card goes on one that is</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Una carta va sobre otra</translation>
    </message>
    <message>
        <source>One higher</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Justo mayor</translation>
    </message>
    <message>
        <source>One lower</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Justo menor</translation>
    </message>
    <message>
        <source>One higher or lower</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Justo mayor o menor</translation>
    </message>
    <message>
        <source>No building</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>No se construye</translation>
    </message>
    <message>
        <source>The two cards have</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Las dos cartas tienen</translation>
    </message>
    <message>
        <source>Different colours</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Distinto color</translation>
    </message>
    <message>
        <source>The same suit</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>El mismo palo</translation>
    </message>
    <message>
        <source>The same colour</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>El mismo color</translation>
    </message>
    <message>
        <source>Different suits</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Distinto palo</translation>
    </message>
    <message>
        <source>Any suits</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Cualquier palo</translation>
    </message>
    <message>
        <source>King and ace are neighbours</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Rey y as son vecinos</translation>
    </message>
    <message>
        <source>You may move</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Puedes mover</translation>
    </message>
    <message>
        <source>One card</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Una carta</translation>
    </message>
    <message>
        <source>A run</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Una escalera</translation>
    </message>
    <message>
        <source>A run in one suit</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Una escalera de un palo</translation>
    </message>
    <message>
        <source>A run, if there is room</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Una escalera, si hay sitio</translation>
    </message>
    <message>
        <source>Any face-up cards</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Cualquier carta visible</translation>
    </message>
    <message>
        <source>An empty column takes</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Una columna vacía admite</translation>
    </message>
    <message>
        <source>Any card</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Cualquier carta</translation>
    </message>
    <message>
        <source>Only a king</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Solo un rey</translation>
    </message>
    <message>
        <source>No card</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Ninguna carta</translation>
    </message>
    <message>
        <source>Most cards in a column</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Máximo por columna</translation>
    </message>
    <message>
        <source>No limit</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Cards leave the table</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Las cartas salen de la mesa</translation>
    </message>
    <message>
        <source>In whole runs</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>En escaleras completas</translation>
    </message>
    <message>
        <source>When a higher one shows</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Si se ve una mayor</translation>
    </message>
    <message>
        <source>In one long chain</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>En una larga cadena</translation>
    </message>
    <message>
        <source>Onto the waste</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Sobre el descarte</translation>
    </message>
    <message>
        <source>A foundation starts with</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Una base empieza con</translation>
    </message>
    <message>
        <source>An ace</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Un as</translation>
    </message>
    <message>
        <source>A dealt rank</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Un valor repartido</translation>
    </message>
    <message>
        <source>The aces start on the foundations</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Los ases empiezan en las bases</translation>
    </message>
    <message>
        <source>A row</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Una fila</translation>
    </message>
    <message>
        <source>A row, if no column is empty</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Una fila, si no hay huecos</translation>
    </message>
    <message>
        <source>A click on the stock deals</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Un clic en el mazo reparte</translation>
    </message>
    <message>
        <source>3, then 2, then 1</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>3, luego 2, luego 1</translation>
    </message>
    <message>
        <source>The stock&apos;s top card can be played</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>La carta superior del mazo se puede jugar</translation>
    </message>
    <message>
        <source>Cells that are dealt a card</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Celdas que reciben una carta</translation>
    </message>
    <message>
        <source>The reserve fills empty columns</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>La reserva llena las columnas vacías</translation>
    </message>
    <message>
        <source>Redeals that are free</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Reciclajes gratis</translation>
    </message>
    <message>
        <source>For each row that is cleared</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Por cada fila retirada</translation>
    </message>
    <message>
        <source>For each peak that is cleared</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Por cada pico retirado</translation>
    </message>
    <message>
        <source>No Vegas</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Sin Vegas</translation>
    </message>
    <message>
        <source>a game needs a name</source>
        <extracomment>rules/reader.py</extracomment>
        <translation>un juego necesita un nombre</translation>
    </message>
    <message>
        <source>the deal needs more cards ({dealt}) than the pack has ({cards})</source>
        <extracomment>rules/reader.py</extracomment>
        <translation>el reparto necesita más cartas ({dealt}) de las que hay ({cards})</translation>
    </message>
    <message>
        <source>own game {number}</source>
        <extracomment>store/exchange/importing.py</extracomment>
        <translation>juego propio {number}</translation>
    </message>
    <message>
        <source>Your own games cannot be saved in {folder} ({cause}).</source>
        <extracomment>store/own_games.py</extracomment>
        <translation>Tus propios juegos no se pueden guardar en {folder} ({cause}).</translation>
    </message>
    <message>
        <source>The file of your own games was damaged. What its backup held is in use, and the file is kept as {file}.</source>
        <extracomment>store/own_games.py</extracomment>
        <translation>El archivo de tus propios juegos estaba dañado. Se usa lo que había en su copia de seguridad, y el archivo se conserva como {file}.</translation>
    </message>
    <message>
        <source>Make your own…</source>
        <extracomment>window/dialogs/library/changes.py</extracomment>
        <translation>Crear un juego…</translation>
    </message>
    <message>
        <source>These are the rules of {game}.</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>Estas son las reglas de {game}.</translation>
    </message>
    <message>
        <source>Delete {game}?</source>
        <extracomment>window/controllers/own_games.py</extracomment>
        <translation>¿Eliminar {game}?</translation>
    </message>
    <message>
        <source>Its results stay in the statistics, and a game in progress can still be finished.</source>
        <extracomment>window/controllers/own_games.py</extracomment>
        <translation>Sus resultados siguen en las estadísticas, y una partida en curso aún se puede terminar.</translation>
    </message>
    <message>
        <source>Game files</source>
        <extracomment>window/controllers/own_games.py</extracomment>
        <translation>Archivos de juego</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <extracomment>window/controllers/own_games.py, window/dialogs/editor/dialog.py, window/dialogs/library/changes.py</extracomment>
        <translation>Guardar archivo…</translation>
    </message>
    <message>
        <source>Looking for a winnable deal. Until then, this one is shuffled at random.</source>
        <extracomment>window/controllers/winnable_deals.py</extracomment>
        <translation>Buscando un reparto con solución. Mientras tanto, este está barajado al azar.</translation>
    </message>
    <message>
        <source>This deal is shuffled at random, and may not be winnable.</source>
        <extracomment>window/controllers/winnable_deals.py</extracomment>
        <translation>Este reparto está barajado al azar y puede no tener solución.</translation>
    </message>
    <message>
        <source>As in its file</source>
        <extracomment>window/dialogs/editor/controls.py</extracomment>
        <translation>Como en su archivo</translation>
    </message>
    <message>
        <source>Number of columns</source>
        <extracomment>window/dialogs/editor/controls.py</extracomment>
        <translation>Número de columnas</translation>
    </message>
    <message>
        <source>1, 2, 3…</source>
        <extracomment>window/dialogs/editor/controls.py</extracomment>
        <translation>1, 2, 3…</translation>
    </message>
    <message>
        <source>All alike</source>
        <extracomment>window/dialogs/editor/controls.py</extracomment>
        <translation>Todas iguales</translation>
    </message>
    <message>
        <source>Deal every card</source>
        <extracomment>window/dialogs/editor/controls.py</extracomment>
        <translation>Repartir todas</translation>
    </message>
    <message>
        <source>Column by column</source>
        <extracomment>window/dialogs/editor/controls.py</extracomment>
        <translation>Columna por columna</translation>
    </message>
    <message>
        <source>Make your own game</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Crea tu propio juego</translation>
    </message>
    <message>
        <source>Edit your game</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Editar tu juego</translation>
    </message>
    <message>
        <source>My {game}</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>{game} a mi manera</translation>
    </message>
    <message>
        <source>A deal of this game</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Un reparto de este juego</translation>
    </message>
    <message>
        <source>The rules</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Las reglas</translation>
    </message>
    <message>
        <source>Save</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>window/dialogs/editor/dialog.py, window/dialogs/library/filter_bar.py</extracomment>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Description</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>A line about it, if you like</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Una línea, si quieres</translation>
    </message>
    <message>
        <source>These are the rules of {game}. Change one to make a game of your own.</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Estas son las reglas de {game}. Cambia una para crear tu propio juego.</translation>
    </message>
    <message>
        <source>You have these rules as {game}. Saving renames that game.</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Ya tienes estas reglas como {game}. Al guardar, ese juego cambia de nombre.</translation>
    </message>
    <message>
        <source>New rules start new statistics. Earlier results and a game in progress are kept.</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Las reglas nuevas inician otras estadísticas. Se conservan los resultados anteriores y la partida en curso.</translation>
    </message>
    <message>
        <source>Discard</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Discard your changes?</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>¿Descartar tus cambios?</translation>
    </message>
    <message>
        <source>This game has not been saved.</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Este juego no se ha guardado.</translation>
    </message>
    <message>
        <source>Deals that can be won</source>
        <extracomment>window/dialogs/editor/odds.py</extracomment>
        <translation>Repartos con solución</translation>
    </message>
    <message>
        <source>How often the program wins when it sees only the cards that you would.</source>
        <extracomment>window/dialogs/editor/odds.py</extracomment>
        <translation>Cuántas veces gana el programa cuando solo ve las cartas que verías tú.</translation>
    </message>
    <message>
        <source>Deals examined: {examined}. Played: {played}.</source>
        <extracomment>window/dialogs/editor/odds.py</extracomment>
        <translation>Repartos examinados: {examined}. Jugados: {played}.</translation>
    </message>
    <message>
        <source>Almost none can be won.</source>
        <extracomment>window/dialogs/editor/odds.py</extracomment>
        <translation>Casi ninguno tiene solución.</translation>
    </message>
    <message>
        <source>Many are too hard to decide.</source>
        <extracomment>window/dialogs/editor/odds.py</extracomment>
        <translation>Muchos son demasiado difíciles de decidir.</translation>
    </message>
    <message>
        <source>Trying some deals…</source>
        <extracomment>window/dialogs/editor/odds.py</extracomment>
        <translation>Probando algunos repartos…</translation>
    </message>
    <message>
        <source>Every 10 seconds</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Cada 10 segundos</translation>
    </message>
    <message>
        <source>Every 10 seconds cost 2.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Cada 10 segundos cuestan 2.</translation>
    </message>
    <message>
        <source>House rules…</source>
        <extracomment>window/dialogs/library/changes.py</extracomment>
        <translation>Reglas de la casa…</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>window/dialogs/library/changes.py, window/dialogs/today/challenges.py</extracomment>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Standard rules</source>
        <extracomment>window/dialogs/library/changes.py</extracomment>
        <translation>Reglas estándar</translation>
    </message>
    <message>
        <source>Edit…</source>
        <extracomment>window/dialogs/library/changes.py</extracomment>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Keep this game</source>
        <extracomment>window/dialogs/library/changes.py</extracomment>
        <translation>Conservar este juego</translation>
    </message>
    <message>
        <source>More…</source>
        <extracomment>window/dialogs/library/changes.py</extracomment>
        <translation>Más…</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <extracomment>window/dialogs/library/changes.py</extracomment>
        <translation>Copiar como texto</translation>
    </message>
    <message>
        <source>Make another from it…</source>
        <extracomment>window/dialogs/library/changes.py</extracomment>
        <translation>Crear otro a partir de él…</translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>window/dialogs/library/changes.py, window/dialogs/library/gallery.py, window/dialogs/library/tiles.py</extracomment>
        <translation>Reglas de la casa</translation>
    </message>
    <message>
        <source>Based on {game}.</source>
        <extracomment>window/dialogs/library/entry.py</extracomment>
        <translation>Basado en {game}.</translation>
    </message>
    <message>
        <source>The better move leads to turning up the card under the {card}</source>
        <extracomment>coach/mistake_reasons/gains.py</extracomment>
        <translation>La mejor jugada lleva a destapar la carta que hay bajo {card}</translation>
    </message>
    <message>
        <source>The better move turns up the card under the {card}</source>
        <extracomment>coach/mistake_reasons/gains.py</extracomment>
        <translation>La mejor jugada destapa la carta que hay bajo {card}</translation>
    </message>
    <message>
        <source>The better move leads to an empty column</source>
        <extracomment>coach/mistake_reasons/gains.py</extracomment>
        <translation>La mejor jugada lleva a una columna vacía</translation>
    </message>
    <message>
        <source>The better move empties a column</source>
        <extracomment>coach/mistake_reasons/gains.py</extracomment>
        <translation>La mejor jugada vacía una columna</translation>
    </message>
    <message>
        <source>The better move keeps the suit together, with the {card} on the {parent}</source>
        <extracomment>coach/mistake_reasons/gains.py</extracomment>
        <translation>La mejor jugada mantiene junto el palo, con {card} sobre {parent}</translation>
    </message>
    <message>
        <source>Move the {card} to an empty column</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Mover {card} a una columna vacía</translation>
    </message>
    <message>
        <source>Move the {card} back down onto the {parent}</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Bajar de nuevo {card} sobre {parent}</translation>
    </message>
    <message>
        <source>Move the {card} onto the {parent}</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Poner {card} sobre {parent}</translation>
    </message>
    <message>
        <source>It brings the {card} into play</source>
        <extracomment>play/reasons/gains.py</extracomment>
        <translation>Así entra en juego {card}</translation>
    </message>
    <message>
        <source>It empties a column for the {card}</source>
        <extracomment>play/reasons/gains.py</extracomment>
        <translation>Así vacías una columna para {card}</translation>
    </message>
    <message>
        <source>It empties a column for a king</source>
        <extracomment>play/reasons/gains.py</extracomment>
        <translation>Así vacías una columna para un rey</translation>
    </message>
    <message>
        <source>No card can be moved</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>No se puede mover ninguna carta</translation>
    </message>
    <message>
        <source>The other moves can wait until you have seen more of the stock</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Las otras jugadas pueden esperar a que veas más del mazo</translation>
    </message>
    <message>
        <source>It keeps the suit together</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Así mantienes junto el palo</translation>
    </message>
    <message>
        <source>It is safe there: the columns will never need it</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>No hay riesgo: las columnas ya no necesitarán esa carta</translation>
    </message>
    <message>
        <source>It leads to turning up the card under the {card}</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Así llegas a destapar la carta que hay bajo {card}</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <extracomment>window/chrome/timeline.py, window/coach/review.py</extracomment>
        <translation>Volver al análisis</translation>
    </message>
    <message>
        <source>More moves</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Más jugadas</translation>
    </message>
    <message>
        <source>Best</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>La mejor</translation>
    </message>
    <message>
        <source>Good</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Buena</translation>
    </message>
    <message>
        <source>Risky</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Arriesgada</translation>
    </message>
    <message>
        <source>Loses</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Pierde</translation>
    </message>
    <message>
        <source>How the moves compare, from the cards that you have seen.</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Las jugadas comparadas según las cartas que has visto.</translation>
    </message>
    <message>
        <source>From: {source}. To: {target}.</source>
        <extracomment>window/coach/hints.py, window/guide/controller.py, window/side/challenge.py</extracomment>
        <translation>Origen: {source}. Destino: {target}.</translation>
    </message>
    <message>
        <source>This review is from an older version, which missed many mistakes.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Este análisis es de una versión anterior, que pasaba por alto muchos errores.</translation>
    </message>
    <message>
        <source>Review the game again to see your chance of winning.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Analiza de nuevo la partida para ver tu probabilidad de ganar.</translation>
    </message>
    <message>
        <source>It is not known whether the game could be won from here.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>No se sabe si la partida se podía ganar desde aquí.</translation>
    </message>
    <message>
        <source>{chance} to win</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>{chance} de ganar</translation>
    </message>
    <message>
        <source>Just unlucky.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Simple mala suerte.</translation>
    </message>
    <message numerus="yes">
        <source>The game was lost within {n} move of here</source>
        <extracomment>window/coach/review_words.py
Plural: The game was lost within {n} moves of here</extracomment>
        <translation>
            <numerusform>La partida se perdió en {n} jugada desde aquí</numerusform>
            <numerusform>La partida se perdió en {n} jugadas desde aquí</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You dealt {n} row too soon</source>
        <extracomment>window/coach/review_words.py
Plural: You dealt {n} rows too soon</extracomment>
        <translation>
            <numerusform>Repartiste {n} fila antes de tiempo</numerusform>
            <numerusform>Repartiste {n} filas antes de tiempo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You drew {n} time when there was a better move</source>
        <extracomment>window/coach/review_words.py
Plural: You drew {n} times when there was a better move</extracomment>
        <translation>
            <numerusform>Robaste {n} vez cuando había una jugada mejor</numerusform>
            <numerusform>Robaste {n} veces cuando había una jugada mejor</numerusform>
        </translation>
    </message>
    <message>
        <source>The better way, one move at a time.</source>
        <extracomment>window/controllers/replay.py</extracomment>
        <translation>El mejor camino, jugada a jugada.</translation>
    </message>
    <message>
        <source>the deal starts the first foundation with a card of any rank</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>el reparto empieza la primera base con una carta de cualquier valor</translation>
    </message>
    <message>
        <source>The better move turns up a card under the {card}, where more are hidden</source>
        <extracomment>coach/mistake_reasons/gains.py</extracomment>
        <translation>La mejor jugada destapa una carta bajo {card}, donde hay más ocultas</translation>
    </message>
    <message>
        <source>This covers the {parent}, the only free card that the {card} can go on</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Así tapas {parent}, la única carta libre sobre la que cabe {card}</translation>
    </message>
    <message>
        <source>This fills the pocket</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Así llenas el bolsillo</translation>
    </message>
    <message>
        <source>This takes away the {parent}, which the {card} could go on</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Así subes {parent}, que podía recibir {card}</translation>
    </message>
    <message>
        <source>This puts the {card} above the {other}, which a foundation needs first</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Así pones {card} sobre {other}, que debe subir antes</translation>
    </message>
    <message>
        <source>This skips the {card}, and you cannot go through the stock again</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Así dejas pasar {card}, y no puedes volver a recorrer el mazo</translation>
    </message>
    <message>
        <source>This skips the {card}, which can be played now</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Así dejas pasar {card}, que se puede jugar ahora</translation>
    </message>
    <message>
        <source>This closes up the gaps while the {card} can still be paired</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Así cierras los huecos cuando aún se puede emparejar {card}</translation>
    </message>
    <message>
        <source>This starts the stock again while the {card} can still be played</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Así vuelves a empezar el mazo cuando aún se puede jugar {card}</translation>
    </message>
    <message>
        <source>This redeals while the {card} can still be moved</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Así redistribuyes cuando aún se puede mover {card}</translation>
    </message>
    <message>
        <source>{reason}. Click Draw to go on</source>
        <extracomment>play/click.py</extracomment>
        <translation>{reason}. Haz clic en «Robar» para seguir</translation>
    </message>
    <message>
        <source>No card that touches it makes a pair with it</source>
        <extracomment>play/click.py</extracomment>
        <translation>Ninguna carta vecina forma pareja con ella</translation>
    </message>
    <message>
        <source>No uncovered card makes {total} with it</source>
        <extracomment>play/click.py</extracomment>
        <translation>Ninguna carta libre suma {total} con ella</translation>
    </message>
    <message>
        <source>No uncovered card makes a pair with it</source>
        <extracomment>play/click.py</extracomment>
        <translation>Ninguna carta libre forma pareja con ella</translation>
    </message>
    <message>
        <source>Once the gaps are closed, the {card} will touch the {other}</source>
        <extracomment>play/reasons/grids.py</extracomment>
        <translation>Al cerrar los huecos, {card} y {other} se tocarán</translation>
    </message>
    <message>
        <source>It shortens the line</source>
        <extracomment>play/reasons/grids.py</extracomment>
        <translation>Así acortas la línea</translation>
    </message>
    <message>
        <source>It puts a card in its final place</source>
        <extracomment>play/reasons/grids.py</extracomment>
        <translation>Así una carta queda en su sitio definitivo</translation>
    </message>
    <message>
        <source>The {card} can then fill the gap that it leaves</source>
        <extracomment>play/reasons/grids.py</extracomment>
        <translation>En el hueco que deja cabe {card}</translation>
    </message>
    <message>
        <source>A new card fills the space</source>
        <extracomment>play/reasons/gains.py, play/reasons/grids.py</extracomment>
        <translation>Una carta nueva ocupa el sitio</translation>
    </message>
    <message>
        <source>One more move wins the game.</source>
        <extracomment>play/guide/steps.py</extracomment>
        <translation>Una jugada más y ganas la partida.</translation>
    </message>
    <message>
        <source>To win, clear the table onto the marked pile.</source>
        <extracomment>play/guide/steps.py</extracomment>
        <translation>Para ganar, pasa las cartas de la mesa al montón marcado.</translation>
    </message>
    <message>
        <source>Your goal: {goal}</source>
        <extracomment>play/guide/steps.py, window/guide/controller.py</extracomment>
        <translation>Tu objetivo: {goal}</translation>
    </message>
    <message>
        <source>The foundations are the marked places.</source>
        <extracomment>play/guide/steps.py</extracomment>
        <translation>Las bases son los lugares marcados.</translation>
    </message>
    <message>
        <source>This deal does not need that move, so it will be taken back.</source>
        <extracomment>play/guide/steps.py</extracomment>
        <translation>Este reparto no necesita esa jugada, así que se deshará.</translation>
    </message>
    <message>
        <source>See what this move sets off.</source>
        <extracomment>play/guide/steps.py</extracomment>
        <translation>Mira lo que provoca esta jugada.</translation>
    </message>
    <message>
        <source>Collect each suit from ace to king.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Reúne cada palo del as al rey.</translation>
    </message>
    <message>
        <source>Clear the table onto one pile.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Pasa las cartas de la mesa a un solo montón.</translation>
    </message>
    <message>
        <source>A card can also pair with the only card that lies on it.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Una carta también puede emparejarse con la única carta que la cubre.</translation>
    </message>
    <message>
        <source>A card may lie on another suit, but the two cannot then move together.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Una carta puede ir sobre otro palo, pero entonces las dos no se mueven juntas.</translation>
    </message>
    <message>
        <source>A free cell holds any one card. Park a card there to get at the one beneath.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>En una celda libre cabe una carta cualquiera. Deja ahí una para llegar a la de debajo.</translation>
    </message>
    <message>
        <source>A parked card can be played again as soon as it fits somewhere.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Una carta apartada se puede jugar en cuanto encaje en algún sitio.</translation>
    </message>
    <message>
        <source>This card lies in a reserve. You can play cards from there, but put none there.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Esta carta está en una reserva. Puedes jugar cartas de ahí, pero no poner ninguna.</translation>
    </message>
    <message>
        <source>The face-up card on the stock can be played too.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>La carta boca arriba del mazo también se puede jugar.</translation>
    </message>
    <message>
        <source>Drawn cards lie on a pile called the waste. Its top card can be played.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Las cartas robadas forman el descarte. Su carta superior se puede jugar.</translation>
    </message>
    <message>
        <source>A card may come back from a foundation, if you need it to hold another.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Una carta puede volver de una base si la necesitas para poner otra encima.</translation>
    </message>
    <message>
        <source>A card may move from one foundation to another where it fits.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Una carta puede pasar de una base a otra en la que encaje.</translation>
    </message>
    <message>
        <source>The place that you emptied was filled by itself, with the marked card.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>El lugar que vaciaste se ha llenado solo, con la carta marcada.</translation>
    </message>
    <message>
        <source>That made a whole suit from king to ace, so it left the table by itself.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Has completado un palo del rey al as, y se ha retirado solo.</translation>
    </message>
    <message>
        <source>A king counts 13, so it needs no partner.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Un rey vale 13, así que no necesita pareja.</translation>
    </message>
    <message>
        <source>This foundation takes one suit, in this order: {ranks}.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Esta base admite un solo palo, en este orden: {ranks}.</translation>
    </message>
    <message>
        <source>This foundation takes any suits, in this order: {ranks}.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Esta base admite cualquier palo, en este orden: {ranks}.</translation>
    </message>
    <message>
        <source>The marked button draws from the stock.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>El botón marcado roba del mazo.</translation>
    </message>
    <message>
        <source>The marked pile is the stock.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>El montón marcado es el mazo.</translation>
    </message>
    <message>
        <source>Fill any empty column first.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Antes, llena las columnas vacías.</translation>
    </message>
    <message numerus="yes">
        <source>A click on it turns up {n} new card.</source>
        <extracomment>play/guide/words.py
Plural: A click on it turns up {n} new cards.</extracomment>
        <translation>
            <numerusform>Un clic en él destapa {n} carta nueva.</numerusform>
            <numerusform>Un clic en él destapa {n} cartas nuevas.</numerusform>
        </translation>
    </message>
    <message>
        <source>You must play that card before you draw again.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Debes jugar esa carta antes de volver a robar.</translation>
    </message>
    <message numerus="yes">
        <source>You can go through it {n} time in all.</source>
        <extracomment>play/guide/words.py
Plural: You can go through it {n} times in all.</extracomment>
        <translation>
            <numerusform>Puedes recorrerlo {n} vez en total.</numerusform>
            <numerusform>Puedes recorrerlo {n} veces en total.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stock is used up. Now you can get the drawn cards back.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>El mazo se ha agotado. Ahora puedes devolverle las cartas robadas.</translation>
    </message>
    <message numerus="yes">
        <source>These cards are not all of one suit, so moving them together takes {n} empty column</source>
        <extracomment>play/mixed_runs.py
Plural: These cards are not all of one suit, so moving them together takes {n} empty columns</extracomment>
        <translation>
            <numerusform>Estas cartas no son todas del mismo palo: para moverlas juntas hace falta {n} columna vacía</numerusform>
            <numerusform>Estas cartas no son todas del mismo palo: para moverlas juntas hacen falta {n} columnas vacías</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These cards are not all of one suit, so moving them to an empty column takes {n} more empty column</source>
        <extracomment>play/mixed_runs.py
Plural: These cards are not all of one suit, so moving them to an empty column takes {n} more empty columns</extracomment>
        <translation>
            <numerusform>Estas cartas no son todas del mismo palo: para llevarlas a un hueco hace falta {n} columna vacía más</numerusform>
            <numerusform>Estas cartas no son todas del mismo palo: para llevarlas a un hueco hacen falta {n} columnas vacías más</numerusform>
        </translation>
    </message>
    <message>
        <source>Deal from the stock</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Repartir del mazo</translation>
    </message>
    <message>
        <source>Close up the gaps</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Cerrar los huecos</translation>
    </message>
    <message>
        <source>Redeal the cards</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Redistribuir las cartas</translation>
    </message>
    <message>
        <source>Start the stock again</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Volver a empezar el mazo</translation>
    </message>
    <message>
        <source>Move the {card} to another foundation</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Mover {card} a otra base</translation>
    </message>
    <message>
        <source>Move the {card} to the pocket</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Mover {card} al bolsillo</translation>
    </message>
    <message>
        <source>Move the {card} to the start of a row</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Poner {card} al principio de una fila</translation>
    </message>
    <message>
        <source>Move the {card} into the gap after the {other}</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Poner {card} en el hueco tras {other}</translation>
    </message>
    <message>
        <source>Move the {card} into a gap</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Mover {card} a un hueco</translation>
    </message>
    <message>
        <source>It is the only move</source>
        <extracomment>play/reasons/__init__.py</extracomment>
        <translation>Es la única jugada</translation>
    </message>
    <message>
        <source>It turns up a card in the column that hides the most</source>
        <extracomment>play/reasons/gains.py</extracomment>
        <translation>Así destapas una carta en la columna que más oculta</translation>
    </message>
    <message>
        <source>It empties a column, which gives you room to move cards</source>
        <extracomment>play/reasons/gains.py</extracomment>
        <translation>Así vacías una columna y ganas sitio para mover cartas</translation>
    </message>
    <message>
        <source>It covers no card there</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Ahí no tapa ninguna carta</translation>
    </message>
    <message>
        <source>The {card} can follow it to a foundation</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>En una base, justo después puede ir {card}</translation>
    </message>
    <message>
        <source>No foundation takes it yet, so it has to wait</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Aún no cabe en ninguna base, así que debe esperar</translation>
    </message>
    <message>
        <source>It makes way for the next card</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Así dejas sitio para la carta siguiente</translation>
    </message>
    <message>
        <source>It empties the pocket</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Así vacías el bolsillo</translation>
    </message>
    <message>
        <source>It needs no partner</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>No necesita pareja</translation>
    </message>
    <message>
        <source>It frees the {card}, which can go to a foundation</source>
        <extracomment>play/reasons/cards.py</extracomment>
        <translation>Así liberas {card}, que puede ir a una base</translation>
    </message>
    <message>
        <source>It frees the {card}, which pairs with the {other}</source>
        <extracomment>play/reasons/cards.py</extracomment>
        <translation>Así liberas {card}, que hace pareja con {other}</translation>
    </message>
    <message>
        <source>No single move turns up a card, so it is time for new ones</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Ninguna jugada destapa por sí sola una carta, así que toca sacar nuevas</translation>
    </message>
    <message>
        <source>The new cards land on top, so first make any other move that you want</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Las cartas nuevas caen encima, así que haz antes las jugadas que quieras</translation>
    </message>
    <message>
        <source>Playing the {card} now would change which cards come up next time through the stock</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Jugar ahora {card} cambiaría las cartas que salen en la próxima vuelta al mazo</translation>
    </message>
    <message>
        <source>It skips a move, in the hope of a better one</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Así dejas pasar una jugada, esperando otra mejor</translation>
    </message>
    <message>
        <source>There is no pair to take</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>No hay ninguna pareja que quitar</translation>
    </message>
    <message>
        <source>The {card} will then touch the {other}</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Así {card} y {other} se tocarán</translation>
    </message>
    <message>
        <source>It gives the cards new neighbours</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Así las cartas tienen nuevas vecinas</translation>
    </message>
    <message>
        <source>The cards that are in order stay, and the rest are shuffled</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Las cartas ordenadas se quedan y las demás se barajan</translation>
    </message>
    <message>
        <source>It puts the cards in new places</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Así las cartas cambian de sitio</translation>
    </message>
    <message>
        <source>It brings up the {card}, which can be played</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Así sale {card}, que se puede jugar</translation>
    </message>
    <message>
        <source>Keep drawing to reach the {card}, which can be played</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Sigue robando hasta que salga {card}, que se puede jugar</translation>
    </message>
    <message>
        <source>{line}: {card} cannot be face down here; every other card is</source>
        <extracomment>records/layouts/filling.py</extracomment>
        <translation>{line}: {card} no puede estar boca abajo aquí; lo está una carta de cada dos</translation>
    </message>
    <message>
        <source>needs a grid of {rows} by {across}; write - for each place that has no card</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>necesita una cuadrícula de {rows} por {across}; escribe - en cada casilla sin carta</translation>
    </message>
    <message>
        <source>{key}: in this game the key is {right}</source>
        <extracomment>records/piles.py</extracomment>
        <translation>{key}: en este juego la clave es {right}</translation>
    </message>
    <message>
        <source>hidden: the face-down places of a column are 0, 2, 4 and so on, with none missing</source>
        <extracomment>records/piles.py</extracomment>
        <translation>hidden: las posiciones boca abajo de una columna son 0, 2, 4, etc., sin saltarse ninguna</translation>
    </message>
    <message>
        <source>game: missing; {advice}</source>
        <extracomment>records/record.py</extracomment>
        <translation>game: falta; {advice}</translation>
    </message>
    <message>
        <source>game: {value} is not a game; {advice}</source>
        <extracomment>records/record.py</extracomment>
        <translation>game: {value} no es un juego; {advice}</translation>
    </message>
    <message>
        <source>tableau: the first column must begin with the rank that starts the foundations</source>
        <extracomment>records/starts.py</extracomment>
        <translation>tableau: la primera columna debe empezar por el valor con que empiezan las bases</translation>
    </message>
    <message>
        <source>{pile}: cannot hold {card}</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}: no puede contener {card}</translation>
    </message>
    <message>
        <source>{pile}: cannot be empty while the stock or the waste has cards</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}: no puede quedar sin cartas mientras el mazo o el descarte tengan alguna</translation>
    </message>
    <message>
        <source>{pile}: the line cannot have a gap</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}: la hilera no puede tener huecos</translation>
    </message>
    <message>
        <source>A J Q K</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>A J Q K</translation>
    </message>
    <message>
        <source>`qt-solitaire games` lists the games</source>
        <extracomment>rules/catalogue.py</extracomment>
        <translation>`qt-solitaire games` muestra la lista de juegos</translation>
    </message>
    <message numerus="yes">
        <source>{n} row</source>
        <extracomment>rules/house_words.py
Plural: {n} rows</extracomment>
        <translation>
            <numerusform>{n} fila</numerusform>
            <numerusform>{n} filas</numerusform>
        </translation>
    </message>
    <message>
        <source>jumps of {distances}</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>saltos de {distances}</translation>
    </message>
    <message>
        <source>each entry is a table, headed [[{heading}]]</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>cada entrada es una tabla, con el encabezado [[{heading}]]</translation>
    </message>
    <message>
        <source>an entry has no key {key}</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>una entrada no tiene la clave {key}</translation>
    </message>
    <message>
        <source>{value} is not a card, such as &quot;KH&quot; or &quot;10S&quot;</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>{value} no es una carta como &quot;KH&quot; o &quot;10S&quot;</translation>
    </message>
    <message>
        <source>reserve {number}</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>reserva {number}</translation>
    </message>
    <message>
        <source>the piles are s, w, v, v1 to v16, c1 to c8, f1 to f16 and t1 to t52</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>los montones son s, w, v, de v1 a v16, de c1 a c8, de f1 a f16 y de t1 a t52</translation>
    </message>
    <message>
        <source>a game with a pocket has no free cells</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>un juego con bolsillo no tiene celdas</translation>
    </message>
    <message>
        <source>The pocket can be used once the stock is empty</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>El bolsillo se puede usar cuando el mazo está vacío</translation>
    </message>
    <message>
        <source>The pocket takes cards from a column, and only while it is empty</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>El bolsillo admite cartas de una columna, y solo si está vacío</translation>
    </message>
    <message>
        <source>Once the stock is empty, the pocket takes a card from a column, or cards that move together.</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>Con el mazo vacío, el bolsillo admite de una columna una carta, o cartas que se muevan juntas.</translation>
    </message>
    <message>
        <source>You can play them from there, together or in parts. Until then it takes no others.</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>Desde allí puedes jugarlas juntas o por partes. Hasta entonces no admite otras.</translation>
    </message>
    <message>
        <source>The first foundation takes the cards of its suit, in any order.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>La primera base admite las cartas de su palo en cualquier orden.</translation>
    </message>
    <message>
        <source>The others start one after another, each with the rank that the first was dealt.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Las demás empiezan una tras otra, cada una con el valor que se repartió a la primera.</translation>
    </message>
    <message>
        <source>Each then takes its own suit, but only ranks that the foundation before it holds.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Luego cada una admite su palo, pero solo los valores que ya tiene la base anterior.</translation>
    </message>
    <message>
        <source>The face-up card goes to the foundation of its rank.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>La carta boca arriba va a la base de su valor.</translation>
    </message>
    <message>
        <source>Then the pile with that number turns up its next card.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Luego el montón con ese número destapa su siguiente carta.</translation>
    </message>
    <message>
        <source>An ace counts 1, a jack 11, a queen 12 and a king 13.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>El as vale 1; la jota, 11; la reina, 12, y el rey, 13.</translation>
    </message>
    <message>
        <source>There is nothing to choose: the deal alone decides the game.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>No hay nada que elegir: el reparto decide la partida.</translation>
    </message>
    <message>
        <source>Any free ace can be put away here.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Aquí se puede retirar cualquier as libre.</translation>
    </message>
    <message>
        <source>Cards leave only in pairs</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Las cartas solo salen en parejas</translation>
    </message>
    <message>
        <source>A foundation takes its own suit, and only ranks that the one before it holds</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Una base admite su palo, y solo los valores que ya tiene la anterior</translation>
    </message>
    <message>
        <source>A card goes to the foundation of its rank</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Cada carta va a la base de su valor</translation>
    </message>
    <message>
        <source>A card leaves when another lands on it</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Una carta sale cuando otra cae sobre ella</translation>
    </message>
    <message>
        <source>Only aces are put away</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Solo se retiran los ases</translation>
    </message>
    <message>
        <source>Remove two free cards of the same rank, whatever their suits.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Elimina dos cartas libres del mismo valor, sin importar el palo.</translation>
    </message>
    <message>
        <source>Remove two free cards that add to 14, whatever their suits.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Elimina dos cartas libres que sumen 14, sin importar el palo.</translation>
    </message>
    <message>
        <source>A pair is two cards of the same rank</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Una pareja son dos cartas del mismo valor</translation>
    </message>
    <message>
        <source>A pair is two cards that add to {sum}</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Una pareja son dos cartas que suman {sum}</translation>
    </message>
    <message>
        <source>a pocket cannot be used with this way of moving</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>el bolsillo no sirve con esta forma de mover</translation>
    </message>
    <message>
        <source>a face-up card cannot carry face-down ones along</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>una carta boca arriba no puede llevarse otras boca abajo</translation>
    </message>
    <message>
        <source>foundations by rank need 13 columns with cards in each</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>las bases por valor necesitan 13 columnas, todas con cartas</translation>
    </message>
    <message>
        <source>A column&apos;s last card cannot move to another column.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>La última carta de una columna no puede pasar a otra columna.</translation>
    </message>
    <message>
        <source>A card from the waste may go on any column, whatever lies there.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Una carta del descarte puede ir a cualquier columna, haya lo que haya en ella.</translation>
    </message>
    <message>
        <source>An empty column is filled at once from the waste, or else from the stock.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Una columna vacía se llena enseguida desde el descarte o, si no, desde el mazo.</translation>
    </message>
    <message>
        <source>Once both are gone, it takes any card.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Cuando ambos se agotan, admite cualquier carta.</translation>
    </message>
    <message>
        <source>the pack has no such card to leave out</source>
        <extracomment>rules/parts/deal.py</extracomment>
        <translation>la baraja no tiene esa carta para apartarla</translation>
    </message>
    <message>
        <source>only foundations with rules of their own can do without a card</source>
        <extracomment>rules/parts/deal.py</extracomment>
        <translation>solo las bases con reglas propias pueden prescindir de una carta</translation>
    </message>
    <message>
        <source>these foundations have rules of their own</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>estas bases tienen sus propias reglas</translation>
    </message>
    <message>
        <source>these foundations need one deck of four suits</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>estas bases necesitan una sola baraja de cuatro palos</translation>
    </message>
    <message>
        <source>this needs a card that stays at the buried end of the first column</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>esto necesita una carta que se quede al fondo de la primera columna</translation>
    </message>
    <message>
        <source>cards can go up during the deal only from plain, face-up columns</source>
        <extracomment>rules/parts/foundation.py, rules/reader.py</extracomment>
        <translation>durante el reparto solo pueden subir cartas de columnas simples y boca arriba</translation>
    </message>
    <message>
        <source>Any free card can be the first.</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Cualquier carta libre puede ser la primera.</translation>
    </message>
    <message>
        <source>A card that fits here while the columns are dealt goes up at once.</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Una carta que encaja aquí mientras se reparten las columnas sube enseguida.</translation>
    </message>
    <message>
        <source>The foundations start one after another, each with the rank of the first: {rank}</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Las bases empiezan una tras otra, con el valor de la primera: {rank}</translation>
    </message>
    <message>
        <source>Only a foundation&apos;s top card can move, and not if it is the only one</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Solo se mueve la carta superior de una base, y no si es la única</translation>
    </message>
    <message>
        <source>a step cannot be 0</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>un paso no puede ser 0</translation>
    </message>
    <message>
        <source>there can be at most {limit} foundations</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>puede haber como máximo {limit} bases</translation>
    </message>
    <message>
        <source>these foundations hold {room} cards, but the pack has {cards}</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>en estas bases caben {room} cartas, pero el juego tiene {cards}</translation>
    </message>
    <message>
        <source>the pack lacks a card that a foundation starts with</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>a la baraja le falta una carta con la que empieza una base</translation>
    </message>
    <message>
        <source>A foundation&apos;s top card may move to another that takes it, unless it is the only one there.</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>La carta superior de una base puede pasar a otra que la admita, salvo que sea la única.</translation>
    </message>
    <message>
        <source>One foundation is built {suits}, in this order: {ranks}.</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>Una base se construye {suits}, en este orden: {ranks}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} foundation is built {suits}, in this order: {ranks}.</source>
        <extracomment>rules/parts/foundation_sets.py
Plural: {n} foundations are built {suits}, in this order: {ranks}.</extracomment>
        <translation>
            <numerusform>{n} base se construye {suits}, en este orden: {ranks}.</numerusform>
            <numerusform>{n} bases se construyen {suits}, en este orden: {ranks}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rank that starts this foundation is the {rank}</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>Esta base empieza por {rank}</translation>
    </message>
    <message>
        <source>This foundation is complete</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>Esta base está completa</translation>
    </message>
    <message>
        <source>The next card here is the {card}</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>La siguiente carta aquí es {card}</translation>
    </message>
    <message>
        <source>The next rank here is the {rank}</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>El siguiente valor aquí es {rank}</translation>
    </message>
    <message>
        <source>An empty column takes only the rank just below the one that starts the foundations.</source>
        <extracomment>rules/parts/gap.py</extracomment>
        <translation>Una columna vacía solo admite el valor justo inferior al que empieza las bases.</translation>
    </message>
    <message>
        <source>In this deal, the rank that starts an empty column is the {rank}</source>
        <extracomment>rules/parts/gap.py</extracomment>
        <translation>En este reparto, una columna vacía empieza por {rank}</translation>
    </message>
    <message>
        <source>Remove all {cards} cards in pairs.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Elimina las {cards} cartas en parejas.</translation>
    </message>
    <message>
        <source>Move all {cards} cards to the {foundations} foundations.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Sube las {cards} cartas a las {foundations} bases.</translation>
    </message>
    <message>
        <source>Clear the {count} cards of the layout in pairs.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Elimina las {count} cartas de la mesa en parejas.</translation>
    </message>
    <message>
        <source>a game on a grid has no such rule</source>
        <extracomment>rules/parts/grid_keys.py</extracomment>
        <translation>un juego en cuadrícula no tiene esa regla</translation>
    </message>
    <message>
        <source>this grid has no room for more decks than {limit}</source>
        <extracomment>rules/parts/grid_keys.py</extracomment>
        <translation>en esta cuadrícula no caben más barajas que {limit}</translation>
    </message>
    <message>
        <source>the grid can have at most {limit} places</source>
        <extracomment>rules/parts/grid_keys.py</extracomment>
        <translation>la cuadrícula puede tener como máximo {limit} casillas</translation>
    </message>
    <message>
        <source>a grid with gaps can only be shuffled</source>
        <extracomment>rules/parts/grid_keys.py</extracomment>
        <translation>una cuadrícula con huecos solo se puede barajar</translation>
    </message>
    <message>
        <source>Remove all {cards} cards, in pairs that touch.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Elimina las {cards} cartas en parejas que se toquen.</translation>
    </message>
    <message>
        <source>The two cards of a pair must touch, at a side or a corner.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Las dos cartas de una pareja deben tocarse, por un lado o una esquina.</translation>
    </message>
    <message>
        <source>Cards leave the grid in pairs, and do not move about</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Las cartas salen de la cuadrícula en parejas y no se cambian de sitio</translation>
    </message>
    <message>
        <source>Shorten the line of {cards} cards until only one is left.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Acorta la hilera de {cards} cartas hasta que solo quede una.</translation>
    </message>
    <message>
        <source>The cards form one long line, which runs on from each row to the next.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Las cartas forman una sola hilera larga, que sigue de cada fila a la siguiente.</translation>
    </message>
    <message>
        <source>The card that it covers leaves the game, and the line closes up.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>La carta tapada sale del juego y la hilera se cierra.</translation>
    </message>
    <message numerus="yes">
        <source>{n} place</source>
        <extracomment>rules/parts/grids.py
Plural: {n} places</extracomment>
        <translation>
            <numerusform>{n} casilla</numerusform>
            <numerusform>{n} casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>{one} or {other}</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>{one} o {other}</translation>
    </message>
    <message>
        <source>A card moves onto one of its suit or rank that lies {places} before it</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Una carta va sobre otra de su palo o valor que esté {places} antes</translation>
    </message>
    <message>
        <source>Sort each row into one suit, from the two at its left end to the king.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Ordena cada fila en un palo, desde el dos a la izquierda hasta el rey.</translation>
    </message>
    <message>
        <source>The aces are put away after the deal, which leaves four gaps.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Los ases se retiran tras el reparto y dejan cuatro huecos.</translation>
    </message>
    <message>
        <source>A gap takes the next higher card in the suit of its left neighbour.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Un hueco admite la carta siguiente a la de su izquierda, del mismo palo.</translation>
    </message>
    <message>
        <source>A gap at the left end of a row takes a two. A gap after a king or a gap takes nothing.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Un hueco al principio de una fila admite un dos. Un hueco tras un rey u otro hueco no admite nada.</translation>
    </message>
    <message>
        <source>In a redeal, each row keeps the cards that are in order from a two at its left end. A gap follows them, and all other cards are shuffled into the remaining places.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Al redistribuir, cada fila conserva las cartas ordenadas desde un dos a la izquierda. Tras ellas queda un hueco, y las demás se barajan en las casillas restantes.</translation>
    </message>
    <message>
        <source>A card moves only into a gap</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Una carta solo se mueve a un hueco</translation>
    </message>
    <message>
        <source>Only a two can start a row</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Solo un dos puede empezar una fila</translation>
    </message>
    <message>
        <source>A gap takes the next higher card in the suit of its left neighbour</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Un hueco admite la carta siguiente a la de su izquierda, del mismo palo</translation>
    </message>
    <message>
        <source>A gap after a king or another gap takes nothing</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Un hueco tras un rey u otro hueco no admite nada</translation>
    </message>
    <message>
        <source>Build every card into the top three rows, and put the aces away.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Coloca todas las cartas en las tres filas superiores y retira los ases.</translation>
    </message>
    <message>
        <source>Build in suit: {top} in the top row, {second} in the second, {third} in the third.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Construye en el mismo palo: {top} en la fila superior, {second} en la segunda y {third} en la tercera.</translation>
    </message>
    <message>
        <source>An empty place in those rows takes the rank that its row starts with.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Una casilla vacía de esas filas admite el valor con que empieza su fila.</translation>
    </message>
    <message>
        <source>Nothing goes on any other card that was dealt there. Move it away to open its place.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Sobre cualquier otra carta repartida allí no va nada. Muévela para abrir su casilla.</translation>
    </message>
    <message>
        <source>The top card of any pile can move.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Se puede mover la carta superior de cualquier montón.</translation>
    </message>
    <message>
        <source>Nothing is built in the bottom row. An empty place there gets the stock&apos;s next card.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>En la fila inferior no se construye. Una casilla vacía allí recibe la siguiente carta del mazo.</translation>
    </message>
    <message>
        <source>Once the stock is gone, such a place takes any card.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Agotado el mazo, esa casilla admite cualquier carta.</translation>
    </message>
    <message>
        <source>Nothing is built in the bottom row</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>En la fila inferior no se construye</translation>
    </message>
    <message>
        <source>The top row starts with twos, the next with threes and the third with fours</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>La fila superior empieza con doses, la siguiente con treses y la tercera con cuatros</translation>
    </message>
    <message>
        <source>A pile builds up by three ranks, in one suit</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Un montón sube de tres en tres, en el mismo palo</translation>
    </message>
    <message>
        <source>Nothing goes on a card that cannot start a pile in its row</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>No va nada sobre una carta que no puede empezar un montón en su fila</translation>
    </message>
    <message>
        <source>The last card of a column can move, or the whole column if it is one run.</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Se puede mover la última carta de una columna, o la columna entera si es una escalera.</translation>
    </message>
    <message>
        <source>Move one card, or a whole column that is in sequence</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Mueve una carta, o una columna entera que esté en escalera</translation>
    </message>
    <message>
        <source>You may redeal as often as it changes something.</source>
        <extracomment>rules/parts/redeal.py</extracomment>
        <translation>Puedes redistribuir siempre que eso cambie algo.</translation>
    </message>
    <message numerus="yes">
        <source>You have {n} redeal, at any time.</source>
        <extracomment>rules/parts/redeal.py
Plural: You have {n} redeals, at any time.</extracomment>
        <translation>
            <numerusform>Tienes {n} redistribución, en cualquier momento.</numerusform>
            <numerusform>Tienes {n} redistribuciones, en cualquier momento.</numerusform>
        </translation>
    </message>
    <message>
        <source>A redeal gathers the columns from the left and lays them out again, {size} cards to each, in the same order.</source>
        <extracomment>rules/parts/redeal.py</extracomment>
        <translation>Al redistribuir se recogen las columnas desde la izquierda y se vuelven a colocar en el mismo orden, {size} cartas en cada una.</translation>
    </message>
    <message>
        <source>A redeal shuffles the cards of the columns and deals them again, {size} to each.</source>
        <extracomment>rules/parts/redeal.py</extracomment>
        <translation>Al redistribuir se barajan las cartas de las columnas y se reparten de nuevo, {size} a cada una.</translation>
    </message>
    <message>
        <source>A redeal gathers the columns from the left, unshuffled, and deals them to and fro in ever shorter rows, mostly face down. Any cards that are left go on top, face up.</source>
        <extracomment>rules/parts/redeal.py</extracomment>
        <translation>Al redistribuir se recogen las columnas desde la izquierda, sin barajar, y se reparten en zigzag en filas cada vez más cortas, casi todas boca abajo. Las cartas que sobran van encima, boca arriba.</translation>
    </message>
    <message>
        <source>A redeal takes the most deeply buried card of each column and lays it on top.</source>
        <extracomment>rules/parts/redeal.py</extracomment>
        <translation>Al redistribuir, la carta del fondo de cada columna pasa a estar encima.</translation>
    </message>
    <message>
        <source>the columns can be redealt only where there is no stock, cell or reserve, and cards go up one by one and stay there</source>
        <extracomment>rules/parts/redeal.py</extracomment>
        <translation>las columnas solo se redistribuyen si no hay mazo, celdas ni reserva, y las cartas suben una a una para quedarse</translation>
    </message>
    <message>
        <source>this redeal needs columns that are all face up</source>
        <extracomment>rules/parts/redeal.py</extracomment>
        <translation>esta redistribución necesita columnas con todas las cartas boca arriba</translation>
    </message>
    <message>
        <source>a redeal to and fro needs columns whose face-down cards lie beneath all others</source>
        <extracomment>rules/parts/redeal.py</extracomment>
        <translation>la redistribución en zigzag necesita columnas con cartas boca abajo debajo de todas las demás</translation>
    </message>
    <message>
        <source>only a redeal that keeps the order can be unlimited</source>
        <extracomment>rules/parts/redeal.py</extracomment>
        <translation>solo puede ser ilimitada una redistribución que conserve el orden</translation>
    </message>
    <message>
        <source>only a single reserve can fill empty columns</source>
        <extracomment>rules/parts/reserve.py</extracomment>
        <translation>solo una reserva única puede llenar las columnas vacías</translation>
    </message>
    <message>
        <source>The top card of each reserve is free. No card can be moved onto a reserve.</source>
        <extracomment>rules/parts/reserve.py</extracomment>
        <translation>La carta superior de cada reserva está libre. No se puede mover ninguna carta a una reserva.</translation>
    </message>
    <message>
        <source>The reserve lies face down. Only its last card turns up there, and can be played.</source>
        <extracomment>rules/parts/reserve.py</extracomment>
        <translation>La reserva está boca abajo. Solo su última carta se destapa allí y se puede jugar.</translation>
    </message>
    <message>
        <source>dealing onto the reserves needs two or more of them</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>para repartir sobre las reservas hacen falta dos o más</translation>
    </message>
    <message>
        <source>the stock can fill only plain columns that start with cards, and that no reserve fills</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>el mazo solo puede llenar columnas simples que empiecen con cartas y que no llene una reserva</translation>
    </message>
    <message>
        <source>A click on the stock deals one card onto each reserve, as far as the stock lasts.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Un clic en el mazo reparte una carta a cada reserva, hasta donde alcance.</translation>
    </message>
    <message>
        <source>A click on the stock deals one card onto each pile of the bottom row.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Un clic en el mazo reparte una carta a cada montón de la fila inferior.</translation>
    </message>
    <message>
        <source>A click on the stock closes the gaps: the cards slide left and up, in their order.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Un clic en el mazo cierra los huecos: las cartas se desplazan a la izquierda y hacia arriba, en su orden.</translation>
    </message>
    <message>
        <source>The stock then fills the places at the end, while it lasts.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Luego el mazo llena las casillas del final, mientras dure.</translation>
    </message>
    <message>
        <source>You can draw only while the waste is empty.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Solo puedes robar si el descarte está vacío.</translation>
    </message>
    <message numerus="yes">
        <source>You can go through the stock {n} time.</source>
        <extracomment>rules/parts/stock.py
Plural: You can go through the stock {n} times.</extracomment>
        <translation>
            <numerusform>Puedes recorrer el mazo {n} vez.</numerusform>
            <numerusform>Puedes recorrer el mazo {n} veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>place {number}</source>
        <extracomment>rules/pile_names.py</extracomment>
        <translation>casilla {number}</translation>
    </message>
    <message>
        <source>row {row}, place {place}</source>
        <extracomment>rules/pile_names.py</extracomment>
        <translation>fila {row}, casilla {place}</translation>
    </message>
    <message>
        <source>pile {number}</source>
        <extracomment>rules/pile_names.py</extracomment>
        <translation>pila {number}</translation>
    </message>
    <message>
        <source>pocket</source>
        <extracomment>rules/pile_names.py</extracomment>
        <translation>bolsillo</translation>
    </message>
    <message>
        <source>redeal</source>
        <extracomment>rules/pile_names.py</extracomment>
        <translation>redistribución</translation>
    </message>
    <message>
        <source>Redeals</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Redistribuciones</translation>
    </message>
    <message>
        <source>Rows</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Places in a row</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Casillas por fila</translation>
    </message>
    <message>
        <source>How many places a card may jump</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Cuántas casillas puede saltar una carta</translation>
    </message>
    <message>
        <source>Grid</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>Every other</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Una de cada dos</translation>
    </message>
    <message>
        <source>Any rank, from the waste</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Cualquiera, desde el descarte</translation>
    </message>
    <message>
        <source>One card or the whole column</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Una carta o toda la columna</translation>
    </message>
    <message>
        <source>The rank that goes up last</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>El último valor en subir</translation>
    </message>
    <message>
        <source>Card by card</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Carta a carta</translation>
    </message>
    <message>
        <source>In pairs</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>En parejas</translation>
    </message>
    <message>
        <source>By suit, in any order</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Por palo, en cualquier orden</translation>
    </message>
    <message>
        <source>By rank, as on a clock</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Por valor, como en un reloj</translation>
    </message>
    <message>
        <source>The foundations are built</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Las bases se construyen</translation>
    </message>
    <message>
        <source>Up in suit</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Hacia arriba, por palo</translation>
    </message>
    <message>
        <source>Up in any suit</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Hacia arriba, sin palo fijo</translation>
    </message>
    <message>
        <source>From aces and from kings</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Desde ases y desde reyes</translation>
    </message>
    <message>
        <source>In steps of 1, 2, 3 and 4</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>En pasos de 1, 2, 3 y 4</translation>
    </message>
    <message>
        <source>Cards may move between foundations</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Las cartas pueden cambiar de base</translation>
    </message>
    <message>
        <source>The cards of a pair</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Las cartas de una pareja</translation>
    </message>
    <message>
        <source>Add to 13</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Suman 13</translation>
    </message>
    <message>
        <source>Add to 14</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Suman 14</translation>
    </message>
    <message>
        <source>Have the same rank</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Tienen el mismo valor</translation>
    </message>
    <message>
        <source>Any card can start the chain</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Cualquier carta puede empezar la cadena</translation>
    </message>
    <message>
        <source>The first column&apos;s buried rank</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>El fondo de la columna 1</translation>
    </message>
    <message>
        <source>Cards go up during the deal</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Las cartas suben durante el reparto</translation>
    </message>
    <message>
        <source>A card onto each reserve</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Una carta a cada reserva</translation>
    </message>
    <message>
        <source>A draw needs an empty waste</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Para robar, el descarte debe estar vacío</translation>
    </message>
    <message>
        <source>The waste and the stock fill empty columns</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>El descarte y el mazo llenan las columnas vacías</translation>
    </message>
    <message>
        <source>A redeal</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Una redistribución</translation>
    </message>
    <message>
        <source>Is not allowed</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>No se permite</translation>
    </message>
    <message>
        <source>Keeps the order</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Conserva el orden</translation>
    </message>
    <message>
        <source>Shuffles</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Mezcla las cartas</translation>
    </message>
    <message>
        <source>Deals to and fro</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Reparte en zigzag</translation>
    </message>
    <message>
        <source>Frees each buried card</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Libera cada carta del fondo</translation>
    </message>
    <message>
        <source>Play on a grid</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Juego en cuadrícula</translation>
    </message>
    <message>
        <source>No grid</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Sin cuadrícula</translation>
    </message>
    <message>
        <source>Pairs that touch</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Parejas que se tocan</translation>
    </message>
    <message>
        <source>Jumps along a line</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Saltos en una hilera</translation>
    </message>
    <message>
        <source>Sorting through gaps</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Ordenar con huecos</translation>
    </message>
    <message>
        <source>Building by threes</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>De tres en tres</translation>
    </message>
    <message>
        <source>A pocket takes a run once the stock is empty</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Un bolsillo admite una escalera con el mazo vacío</translation>
    </message>
    <message>
        <source>Cards in a reserve</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Cartas por reserva</translation>
    </message>
    <message>
        <source>Reserves</source>
        <extracomment>rules/questions.py, rules/rulebook.py</extracomment>
        <translation>Reservas</translation>
    </message>
    <message>
        <source>Only the reserve&apos;s last card can be played</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Solo se juega la última carta de la reserva</translation>
    </message>
    <message>
        <source>A pair scores as two cards</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Una pareja puntúa como dos cartas</translation>
    </message>
    <message>
        <source>foundations by rank need every card in the columns</source>
        <extracomment>rules/reader.py</extracomment>
        <translation>las bases por valor necesitan todas las cartas en las columnas</translation>
    </message>
    <message>
        <source>parking needs a waste to take the cards from</source>
        <extracomment>rules/reader.py</extracomment>
        <translation>para aparcar cartas hace falta un descarte del que tomarlas</translation>
    </message>
    <message>
        <source>In this game the reserves are written {piles}</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>En este juego las reservas se escriben {piles}</translation>
    </message>
    <message>
        <source>There is no gap to close</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>No hay ningún hueco que cerrar</translation>
    </message>
    <message>
        <source>Play the card on the waste before you draw another</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Juega la carta del descarte antes de robar otra</translation>
    </message>
    <message>
        <source>There are no redeals left</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>No quedan redistribuciones</translation>
    </message>
    <message>
        <source>A redeal would change nothing</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Redistribuir no cambiaría nada</translation>
    </message>
    <message>
        <source>The two cards of a pair must touch</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Las dos cartas de una pareja deben tocarse</translation>
    </message>
    <message>
        <source>A card cannot move from one column to another in this game</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>En este juego una carta no puede pasar de una columna a otra</translation>
    </message>
    <message>
        <source>This place is for redeals, and takes no card</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Este lugar es para redistribuir y no admite cartas</translation>
    </message>
    <message>
        <source>Redeal</source>
        <extracomment>rules/rulebook.py, table/items/background.py, window/game_commands.py</extracomment>
        <translation>Redistribución</translation>
    </message>
    <message>
        <source>Pocket</source>
        <extracomment>rules/rulebook.py, table/items/background.py</extracomment>
        <translation>Bolsillo</translation>
    </message>
    <message>
        <source>Win games of seven different families.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gana a juegos de siete familias distintas.</translation>
    </message>
    <message>
        <source>Win a daily deal for seven days in a row.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gana un reparto del día de siete días seguidos.</translation>
    </message>
    <message>
        <source>Win a daily deal for every day of a month.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gana un reparto del día de cada día de un mes.</translation>
    </message>
    <message>
        <source>no limit</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>sin límite</translation>
    </message>
    <message numerus="yes">
        <source>{n} left</source>
        <extracomment>table/accessibility/speech.py
Plural: {n} left</extracomment>
        <translation>
            <numerusform>queda {n}</numerusform>
            <numerusform>quedan {n}</numerusform>
        </translation>
    </message>
    <message>
        <source>none left</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>agotada</translation>
    </message>
    <message>
        <source>click to close gaps</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>clic: cerrar huecos</translation>
    </message>
    <message numerus="yes">
        <source>{n} redeal left</source>
        <extracomment>table/accessibility/speech.py
Plural: {n} redeals left</extracomment>
        <translation>
            <numerusform>queda {n} reciclaje</numerusform>
            <numerusform>quedan {n} reciclajes</numerusform>
        </translation>
    </message>
    <message>
        <source>no redeals</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>sin reciclajes</translation>
    </message>
    <message>
        <source>no redeals left</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>sin más reciclajes</translation>
    </message>
    <message numerus="yes">
        <source>redeal costs {n} point</source>
        <extracomment>table/accessibility/speech.py
Plural: redeal costs {n} points</extracomment>
        <translation>
            <numerusform>reciclar cuesta {n} punto</numerusform>
            <numerusform>reciclar cuesta {n} puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>next: {rank}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>sigue {rank}</translation>
    </message>
    <message>
        <source>up to {rank}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>hasta {rank}</translation>
    </message>
    <message>
        <source>takes the {card}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>admite {card}</translation>
    </message>
    <message>
        <source>Dealt {cards}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Repartes {cards}</translation>
    </message>
    <message>
        <source>The cards slid into the gaps</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Las cartas han cerrado los huecos</translation>
    </message>
    <message>
        <source>Removed {card}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Retiras {card}</translation>
    </message>
    <message>
        <source>Redealt the cards</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Redistribuyes las cartas</translation>
    </message>
    <message>
        <source>Started the stock again</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>El mazo vuelve a empezar</translation>
    </message>
    <message>
        <source>Filled {pile} with {card}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>La {pile} se llena con {card}</translation>
    </message>
    <message>
        <source>Completed a suit: {suit}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Palo completado: {suit}</translation>
    </message>
    <message>
        <source>Antique</source>
        <extracomment>table/art/decks.py</extracomment>
        <translation>Antigua</translation>
    </message>
    <message>
        <source>Night</source>
        <extracomment>table/art/decks.py</extracomment>
        <translation>Noche</translation>
    </message>
    <message>
        <source>Walnut</source>
        <extracomment>table/art/felt.py</extracomment>
        <translation>Nogal</translation>
    </message>
    <message>
        <source>Several cards fit here. Move the one that you want</source>
        <extracomment>table/input/selection.py</extracomment>
        <translation>Aquí caben varias cartas. Mueve la que quieras</translation>
    </message>
    <message>
        <source>No card that you can move fits here</source>
        <extracomment>table/input/selection.py</extracomment>
        <translation>Aquí no encaja ninguna carta que puedas mover</translation>
    </message>
    <message>
        <source>Turn over</source>
        <extracomment>table/items/draw_button.py</extracomment>
        <translation>Reciclar</translation>
    </message>
    <message>
        <source>Fits the same places: {cards}</source>
        <extracomment>table/marks/related_marks.py</extracomment>
        <translation>Encaja en los mismos sitios: {cards}</translation>
    </message>
    <message>
        <source>Follows: {cards}</source>
        <extracomment>table/marks/related_marks.py</extracomment>
        <translation>Va después de: {cards}</translation>
    </message>
    <message>
        <source>Make your own game…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Crear tu propio juego…</translation>
    </message>
    <message>
        <source>Play the next deal number</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Jugar el siguiente número de reparto</translation>
    </message>
    <message>
        <source>Play board after board</source>
        <extracomment>window/actions.py, window/controllers/overlays.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Jugar ronda tras ronda</translation>
    </message>
    <message>
        <source>Open game…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Abrir partida…</translation>
    </message>
    <message>
        <source>Save game…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Guardar partida…</translation>
    </message>
    <message>
        <source>Copy game</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Copiar partida</translation>
    </message>
    <message>
        <source>Copy moves as text</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Copiar jugadas como texto</translation>
    </message>
    <message>
        <source>Paste game</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Pegar partida</translation>
    </message>
    <message>
        <source>Auto-play now</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Subir cartas ahora</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>window/actions.py, window/controllers/overlays.py, window/dialogs/help/advice.py</extracomment>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Back to where I could win</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Volver a poder ganar</translation>
    </message>
    <message>
        <source>Describe the table</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Describir la mesa</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <extracomment>window/actions.py, window/dialogs/keys.py</extracomment>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>window/chrome/bar.py</extracomment>
        <translation>Ronda</translation>
    </message>
    <message numerus="yes">
        <source>{n} small mistake</source>
        <extracomment>window/chrome/timeline.py
Plural: {n} small mistakes</extracomment>
        <translation>
            <numerusform>{n} error leve</numerusform>
            <numerusform>{n} errores leves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} unlucky move</source>
        <extracomment>window/chrome/timeline.py
Plural: {n} unlucky moves</extracomment>
        <translation>
            <numerusform>{n} jugada con mala suerte</numerusform>
            <numerusform>{n} jugadas con mala suerte</numerusform>
        </translation>
    </message>
    <message>
        <source>Previous mistake or bad luck (Up)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Error o mala suerte anterior (Arriba)</translation>
    </message>
    <message>
        <source>Next mistake or bad luck (Down)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Error o mala suerte siguiente (Abajo)</translation>
    </message>
    <message>
        <source>Can be won</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Se puede ganar</translation>
    </message>
    <message numerus="yes">
        <source>The coach found a way to win after {n} of these moves.</source>
        <extracomment>window/coach/comparison.py
Plural: The coach found a way to win after {n} of these moves.</extracomment>
        <translation>
            <numerusform>El tutor encontró cómo ganar tras {n} de estas jugadas.</numerusform>
            <numerusform>El tutor encontró cómo ganar tras {n} de estas jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your chance of winning after each move, if you play well.</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Tu probabilidad de ganar tras cada jugada, si juegas bien.</translation>
    </message>
    <message>
        <source>The moves that are left cannot win this game.</source>
        <extracomment>window/coach/dead_ends.py</extracomment>
        <translation>Ninguna jugada de las que quedan permite ganar esta partida.</translation>
    </message>
    <message>
        <source>The coach sees no useful move, but may have missed one.</source>
        <extracomment>window/coach/dead_ends.py</extracomment>
        <translation>El tutor no ve ninguna jugada útil, pero puede habérsele escapado alguna.</translation>
    </message>
    <message>
        <source>A quick suggestion, from the cards that you have seen.</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Una sugerencia rápida, según las cartas que has visto.</translation>
    </message>
    <message>
        <source>The coach has found a way to win that starts with this move.</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>El tutor ha encontrado cómo ganar empezando por esta jugada.</translation>
    </message>
    <message>
        <source>The coach’s choice, from the cards that you have seen.</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>La elección del tutor, según las cartas que has visto.</translation>
    </message>
    <message>
        <source>Your chance of winning after this move is {chance}, if you play well.</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Tras esta jugada, tu probabilidad de ganar es del {chance} si juegas bien.</translation>
    </message>
    <message>
        <source>Later: {move}</source>
        <extracomment>window/coach/plan_words.py</extracomment>
        <translation>Más tarde: {move}</translation>
    </message>
    <message numerus="yes">
        <source>The coach is not sure about {n} move.</source>
        <extracomment>window/coach/review_words.py
Plural: The coach is not sure about {n} moves.</extracomment>
        <translation>
            <numerusform>El tutor tiene dudas sobre {n} jugada.</numerusform>
            <numerusform>El tutor tiene dudas sobre {n} jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>With other moves, this deal could have been won.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Con otras jugadas, este reparto se podía haber ganado.</translation>
    </message>
    <message>
        <source>Your chance of winning went from {start} to {end}.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Tu probabilidad de ganar pasó del {start} al {end}.</translation>
    </message>
    <message>
        <source>Bad luck cost you more than mistakes did.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>La mala suerte te costó más que los errores.</translation>
    </message>
    <message>
        <source>Mistakes cost you more than luck did.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Los errores te costaron más que el azar.</translation>
    </message>
    <message>
        <source>The game is won.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>La partida está ganada.</translation>
    </message>
    <message>
        <source>The game could still be won from here.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Desde aquí aún se podía ganar la partida.</translation>
    </message>
    <message>
        <source>The game could not be won from here.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Desde aquí no se podía ganar la partida.</translation>
    </message>
    <message>
        <source>The graph shows your chance of winning. In this game it is only a guess.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>La gráfica muestra tu probabilidad de ganar. En este juego es solo aproximada.</translation>
    </message>
    <message>
        <source>Your chance of winning from here, if you play well.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Tu probabilidad de ganar desde aquí, si juegas bien.</translation>
    </message>
    <message>
        <source>Just unlucky: your chance of winning fell from {before} to {after}.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Solo mala suerte: tu probabilidad de ganar bajó del {before} al {after}.</translation>
    </message>
    <message>
        <source>Small mistake</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Error leve</translation>
    </message>
    <message numerus="yes">
        <source>It is the worst of {n} small mistake</source>
        <extracomment>window/coach/review_words.py
Plural: It is the worst of {n} small mistakes</extracomment>
        <translation>
            <numerusform>Es el peor de {n} error leve</numerusform>
            <numerusform>Es el peor de {n} errores leves</numerusform>
        </translation>
    </message>
    <message>
        <source>This needs the coach, which is not installed</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Esto necesita el tutor, que no está instalado</translation>
    </message>
    <message>
        <source>Looking for where you could still win…</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Buscando dónde aún podías ganar…</translation>
    </message>
    <message>
        <source>Not sure. The coach found no way to win, but there may be one.</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>No se sabe. El tutor no encontró cómo ganar, pero quizá se pueda.</translation>
    </message>
    <message>
        <source>The coach found no point in this game from which you could win.</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>El tutor no encontró ningún momento de esta partida desde el que pudieras ganar.</translation>
    </message>
    <message>
        <source>Undo that</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Deshacerlo</translation>
    </message>
    <message>
        <source>Turn up all the face-down cards first</source>
        <extracomment>window/controllers/auto_moves.py</extracomment>
        <translation>Primero destapa todas las cartas boca abajo</translation>
    </message>
    <message>
        <source>It is too early to finish: there are still choices to make</source>
        <extracomment>window/controllers/auto_moves.py</extracomment>
        <translation>Es pronto para terminar: aún hay que tomar decisiones</translation>
    </message>
    <message>
        <source>Auto-play has no card to move</source>
        <extracomment>window/controllers/auto_moves.py</extracomment>
        <translation>Ninguna carta puede subir automáticamente</translation>
    </message>
    <message>
        <source>Total</source>
        <extracomment>window/controllers/bar_state.py, window/controllers/win_report.py</extracomment>
        <translation>Total</translation>
    </message>
    <message>
        <source>This game is copied, ready to paste</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>Esta partida está copiada, lista para pegar</translation>
    </message>
    <message>
        <source>The deal and its moves are copied, ready to paste</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>El reparto y sus jugadas están copiados, listos para pegar</translation>
    </message>
    <message>
        <source>The file holds several games. This is the first.</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>El archivo contiene varias partidas. Esta es la primera.</translation>
    </message>
    <message>
        <source>{game} is now in All games, under Your own games.</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>{game} está ahora en «Todos los juegos», en «Tus propios juegos».</translation>
    </message>
    <message>
        <source>Finish the game?</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>¿Terminar la partida?</translation>
    </message>
    <message>
        <source>This game is pure luck. Play it yourself, or let it finish.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Este juego es pura suerte. Juégalo tú o deja que termine solo.</translation>
    </message>
    <message>
        <source>This game did not start from a full deal, so it does not count in the statistics.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Esta partida no empezó con un reparto completo, así que no cuenta en las estadísticas.</translation>
    </message>
    <message>
        <source>Next board</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Siguiente ronda</translation>
    </message>
    <message>
        <source>Start again at board 1</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Volver a la ronda 1</translation>
    </message>
    <message>
        <source>No luck this time</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Esta vez no hubo suerte</translation>
    </message>
    <message>
        <source>This deal could not be won.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Este reparto no se podía ganar.</translation>
    </message>
    <message>
        <source>Finish ({redeals}, {points} points)</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Terminar ({redeals}, {points} puntos)</translation>
    </message>
    <message>
        <source>The rules of {game} are copied, ready to paste</source>
        <extracomment>window/controllers/own_games.py</extracomment>
        <translation>Las reglas de {game} están copiadas, listas para pegar</translation>
    </message>
    <message>
        <source>Your total is back at 0, unless you go back to your last board.</source>
        <extracomment>window/controllers/take_back.py</extracomment>
        <translation>Tu total vuelve a 0, salvo que regreses a tu última ronda.</translation>
    </message>
    <message>
        <source>Board {number} cleared!</source>
        <extracomment>window/controllers/win_report.py</extracomment>
        <translation>¡Ronda {number} superada!</translation>
    </message>
    <message>
        <source>Board {number}</source>
        <extracomment>window/controllers/win_report.py, window/formatting.py</extracomment>
        <translation>Ronda {number}</translation>
    </message>
    <message numerus="yes">
        <source>{n} clean win in a row</source>
        <extracomment>window/controllers/win_report.py
Plural: {n} clean wins in a row</extracomment>
        <translation>
            <numerusform>{n} victoria sin ayuda seguida</numerusform>
            <numerusform>{n} victorias sin ayuda seguidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Clean win: no undo, no hints</source>
        <extracomment>window/controllers/win_report.py</extracomment>
        <translation>Sin deshacer y sin pistas</translation>
    </message>
    <message>
        <source>The coach is not installed, so hints are simpler and nothing can tell whether you can still win.</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>El tutor no está instalado, así que las pistas son más simples y no se puede saber si aún puedes ganar.</translation>
    </message>
    <message>
        <source>The coach is installed.</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>El tutor está instalado.</translation>
    </message>
    <message>
        <source>It will be in All games, under Your own games.</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Estará en «Todos los juegos», en «Tus propios juegos».</translation>
    </message>
    <message>
        <source>Won by a simple computer player</source>
        <extracomment>window/dialogs/editor/odds.py</extracomment>
        <translation>Ganados por un jugador automático sencillo</translation>
    </message>
    <message>
        <source>No. Every move is saved, even if you switch to another game.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>No. Cada jugada se guarda, aunque cambies de juego.</translation>
    </message>
    <message>
        <source>Starting a new deal before you have won the one that you began. Restarting it is no loss.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Empezar un reparto nuevo antes de ganar el que comenzaste. Reiniciarlo no es una derrota.</translation>
    </message>
    <message>
        <source>What does the star on a win mean?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>¿Qué significa la estrella de una victoria?</translation>
    </message>
    <message>
        <source>You won without undo, a restart or any help from the coach. A win without a star counts too.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Ganaste sin deshacer, sin reiniciar y sin ayuda del tutor. Una victoria sin estrella también cuenta.</translation>
    </message>
    <message>
        <source>Not every shuffle can. “Winnable deals only”, in Settings, leaves out those that cannot.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>No todos. «Solo repartos con solución», en los ajustes, descarta los demás.</translation>
    </message>
    <message>
        <source>No. This game has no choices: the deal alone decides it.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>No. En este juego no hay nada que elegir: solo decide el reparto.</translation>
    </message>
    <message>
        <source>Drag it to where you want it. If it cannot go there, the line under the table says why.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Arrástrala adonde quieras. Si no puede ir ahí, la línea bajo la mesa dice por qué.</translation>
    </message>
    <message>
        <source>You need more empty places to move so many cards at once. Make room, or move fewer cards.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Necesitas más lugares vacíos para mover tantas cartas a la vez. Haz sitio o mueve menos.</translation>
    </message>
    <message>
        <source>They cannot be moved yet. You can turn this off in Settings, on the Game page.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Aún no se pueden mover. Puedes desactivarlo en los ajustes, en la página «Juego».</translation>
    </message>
    <message>
        <source>In this game you go through the stock only once.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>En este juego el mazo se recorre una sola vez.</translation>
    </message>
    <message>
        <source>You have been through it as often as this game allows.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Ya lo has recorrido tantas veces como permite este juego.</translation>
    </message>
    <message>
        <source>Why can I not draw?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>¿Por qué no puedo robar?</translation>
    </message>
    <message>
        <source>The waste holds a card. Play that one first.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Hay una carta en el descarte. Juégala primero.</translation>
    </message>
    <message>
        <source>Shows the best moves side by side. Like you, it cannot see the face-down cards.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Muestra juntas las mejores jugadas. Igual que tú, no ve las cartas boca abajo.</translation>
    </message>
    <message>
        <source>Answers yes, no or not sure. For this the coach looks at the face-down cards too.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Responde sí, no o incierto. Para ello el tutor mira también las cartas boca abajo.</translation>
    </message>
    <message>
        <source>Takes back moves until the coach can see a way to win. Undo brings them back.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Retira jugadas hasta que el tutor ve cómo ganar. «Deshacer» las recupera.</translation>
    </message>
    <message>
        <source>Plays the rest of the game while you watch. That does not count as your win.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Juega el resto de la partida mientras miras. No cuenta como victoria tuya.</translation>
    </message>
    <message>
        <source>Shows where the game went wrong, and what would have been better. A triangle marks a mistake, a dot a small mistake, and a die bad luck.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Muestra dónde se torció la partida y qué habría sido mejor. Un triángulo marca un error, un punto un error leve y un dado la mala suerte.</translation>
    </message>
    <message>
        <source>Suggests a move, and says why. Ask again for another.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Sugiere una jugada y dice por qué. Pide de nuevo para ver otra.</translation>
    </message>
    <message>
        <source>Takes back your moves, one at a time.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Retira tus jugadas, una a una.</translation>
    </message>
    <message>
        <source>Auto-play</source>
        <extracomment>window/dialogs/help/advice.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Subida automática</translation>
    </message>
    <message>
        <source>Moves cards to the foundations as soon as you no longer need them.</source>
        <extracomment>window/dialogs/help/advice.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Sube las cartas en cuanto dejas de necesitarlas.</translation>
    </message>
    <message>
        <source>Plays the last cards for you once nothing is left to decide.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Juega por ti las últimas cartas cuando ya no hay nada que decidir.</translation>
    </message>
    <message>
        <source>Click Today for the deal of the day. It can be won, and is the same for everyone.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Haz clic en «Hoy» para el reparto del día. Tiene solución y es el mismo para todos.</translation>
    </message>
    <message>
        <source>With empty columns to spare, drag or click them as one. They go over a suit at a time, and each step counts as a move.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Con columnas vacías de sobra, arrástralas juntas o haz clic en ellas. Pasan palo a palo, y cada paso cuenta como una jugada.</translation>
    </message>
    <message>
        <source>Cards in order, but of mixed suits</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Cartas en orden, pero de varios palos</translation>
    </message>
    <message>
        <source>Click Draw</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Clic en «Robar»</translation>
    </message>
    <message>
        <source>Click Redeal</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Clic en «Redistribución»</translation>
    </message>
    <message>
        <source>Lays the cards out again. The label says how often you still may.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Vuelve a repartir las cartas. La etiqueta dice cuántas veces puedes hacerlo aún.</translation>
    </message>
    <message>
        <source>Click a gap</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Clic en un hueco</translation>
    </message>
    <message>
        <source>Brings the card that fits there, if there is only one.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Trae la carta que cabe ahí, si solo hay una.</translation>
    </message>
    <message>
        <source>Double-click or right-click the table</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Doble clic o clic derecho en la mesa</translation>
    </message>
    <message>
        <source>Sends up the cards that you no longer need for building.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Sube las cartas que ya no necesitas en las columnas.</translation>
    </message>
    <message>
        <source>The mouse&apos;s Back and Forward buttons</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Botones Atrás y Adelante del ratón</translation>
    </message>
    <message>
        <source>Undo and redo.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Deshacen y rehacen.</translation>
    </message>
    <message>
        <source>Turn this on in Settings, and the cards that go with it are marked.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Actívalo en Ajustes y se marcarán las cartas que van con ella.</translation>
    </message>
    <message>
        <source>An equals sign marks any card that fits the same places.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Un signo igual marca toda carta que encaja en los mismos sitios.</translation>
    </message>
    <message>
        <source>An arrow down marks the card that it must follow.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Una flecha hacia abajo marca la carta a la que debe seguir.</translation>
    </message>
    <message>
        <source>Point at a gap, and an arrow up marks the cards that fit there.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Señala un hueco y una flecha hacia arriba marca las cartas que caben ahí.</translation>
    </message>
    <message>
        <source>Chooses it. Then click its partner to remove both.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>La elige. Luego haz clic en su pareja para retirar las dos.</translation>
    </message>
    <message>
        <source>Sends it to a foundation if it fits. Otherwise, click the column where it is to wait.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>La sube a una base si cabe. Si no, haz clic en la columna donde debe esperar.</translation>
    </message>
    <message>
        <source>Moves it. If it can go to several cards, click the one that you want.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>La mueve. Si puede ir sobre varias cartas, haz clic en la que quieras.</translation>
    </message>
    <message>
        <source>the pocket</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>el bolsillo</translation>
    </message>
    <message>
        <source>If it fits on several cards, it picks a good one. Click it again for another.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Si encaja sobre varias cartas, se elige una buena. Haz clic de nuevo para probar otra.</translation>
    </message>
    <message>
        <source>Closes the gaps, even when the stock is empty.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Cierra los huecos, aunque el mazo esté vacío.</translation>
    </message>
    <message>
        <source>Deals a card onto each reserve.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Reparte una carta sobre cada reserva.</translation>
    </message>
    <message>
        <source>Draws, or starts the stock again when it is empty.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Roba, o vuelve a empezar el mazo cuando está vacío.</translation>
    </message>
    <message>
        <source>Start a guided deal</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Empezar un reparto guiado</translation>
    </message>
    <message>
        <source>This game has no choices: the deal alone decides it.</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>En este juego no hay nada que elegir: solo decide el reparto.</translation>
    </message>
    <message>
        <source>Other names: {names}</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Otros nombres: {names}</translation>
    </message>
    <message>
        <source>These need the coach, which is not installed.</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Para esto hace falta el tutor, que no está instalado.</translation>
    </message>
    <message>
        <source>A drawn card can wait on any column</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Una carta robada puede esperar en cualquier columna</translation>
    </message>
    <message>
        <source>A whole column moves as one</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Una columna entera se mueve junta</translation>
    </message>
    <message>
        <source>Nine and five add to 14</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Nueve y cinco suman 14</translation>
    </message>
    <message>
        <source>Two nines make a pair</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Dos nueves forman una pareja</translation>
    </message>
    <message>
        <source>A five goes to five o&apos;clock</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Un cinco va a las cinco en punto</translation>
    </message>
    <message>
        <source>The {other} is higher than the {card}</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Aquí {other} vale más que {card}</translation>
    </message>
    <message>
        <source>The first foundation takes its suit in any order</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>La primera base admite su palo en cualquier orden</translation>
    </message>
    <message>
        <source>The foundation before it holds a nine, so this nine can go up</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>La base anterior tiene un nueve, así que este nueve puede subir</translation>
    </message>
    <message>
        <source>Where two foundations meet, a card can cross</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Donde dos bases se encuentran, una carta puede pasar de una a otra</translation>
    </message>
    <message>
        <source>With the stock gone, the pocket takes them</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Agotado el mazo, el bolsillo las admite</translation>
    </message>
    <message>
        <source>Each of these piles gets a card, as far as the stock lasts</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Cada una de estas pilas recibe una carta, mientras dure el mazo</translation>
    </message>
    <message>
        <source>Two columns, before and after a redeal</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Dos columnas, antes y después de una redistribución</translation>
    </message>
    <message>
        <source>An ace is put away</source>
        <extracomment>window/dialogs/help/grid_examples.py</extracomment>
        <translation>Un as se aparta</translation>
    </message>
    <message>
        <source>A row, before and after the gaps close</source>
        <extracomment>window/dialogs/help/grid_examples.py</extracomment>
        <translation>Una fila, antes y después de cerrar los huecos</translation>
    </message>
    <message>
        <source>The two and the three stay, and a gap opens after them</source>
        <extracomment>window/dialogs/help/grid_examples.py</extracomment>
        <translation>El dos y el tres se quedan, y tras ellos se abre un hueco</translation>
    </message>
    <message>
        <source>This pair touches at a corner</source>
        <extracomment>window/dialogs/help/grid_examples.py</extracomment>
        <translation>Esta pareja se toca por una esquina</translation>
    </message>
    <message numerus="yes">
        <source>The same suit, {n} place back</source>
        <extracomment>window/dialogs/help/grid_examples.py
Plural: The same suit, {n} places back</extracomment>
        <translation>
            <numerusform>El mismo palo, {n} casilla atrás</numerusform>
            <numerusform>El mismo palo, {n} casillas atrás</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The same rank, {n} place back</source>
        <extracomment>window/dialogs/help/grid_examples.py
Plural: The same rank, {n} places back</extracomment>
        <translation>
            <numerusform>El mismo valor, {n} casilla atrás</numerusform>
            <numerusform>El mismo valor, {n} casillas atrás</numerusform>
        </translation>
    </message>
    <message>
        <source>The {card} follows the {other}</source>
        <extracomment>window/dialogs/help/grid_examples.py</extracomment>
        <translation>Se pone {card} tras {other}</translation>
    </message>
    <message>
        <source>Any two can start a row</source>
        <extracomment>window/dialogs/help/grid_examples.py</extracomment>
        <translation>Cualquier dos puede empezar una fila</translation>
    </message>
    <message>
        <source>A two starts a pile in the top row</source>
        <extracomment>window/dialogs/help/grid_examples.py</extracomment>
        <translation>Un dos empieza una pila en la fila de arriba</translation>
    </message>
    <message>
        <source>The eight is three above the five</source>
        <extracomment>window/dialogs/help/grid_examples.py</extracomment>
        <translation>El ocho vale tres más que el cinco</translation>
    </message>
    <message>
        <source>Click Redeal to lay the cards out again.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Haz clic en «Redistribución» para volver a repartir las cartas.</translation>
    </message>
    <message>
        <source>Its top card is face up, and can be played.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Su carta superior está boca arriba y se puede jugar.</translation>
    </message>
    <message>
        <source>The waste holds the card that you have drawn, until you play it.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>El descarte guarda la carta robada hasta que la juegues.</translation>
    </message>
    <message>
        <source>The waste takes the cards that you draw. Only its top card can be played.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>El descarte recibe las cartas que robas. Solo se puede jugar la de arriba.</translation>
    </message>
    <message>
        <source>The {count} reserve cards lie face up, and any of them can be played.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Las {count} cartas de reserva están boca arriba y puedes jugar cualquiera.</translation>
    </message>
    <message numerus="yes">
        <source>The {count} reserves start with {n} card each.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: The {count} reserves start with {n} cards each.</extracomment>
        <translation>
            <numerusform>Las {count} reservas empiezan con {n} carta cada una.</numerusform>
            <numerusform>Las {count} reservas empiezan con {n} cartas cada una.</numerusform>
        </translation>
    </message>
    <message>
        <source>The reserve holds {count} cards, face down.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>La reserva tiene {count} cartas boca abajo.</translation>
    </message>
    <message>
        <source>The reserve holds {count} cards. Only the top one can be played.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>La reserva tiene {count} cartas. Solo se puede jugar la de arriba.</translation>
    </message>
    <message>
        <source>The pocket holds a card or a group, once the stock is gone.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>El bolsillo guarda una carta o un grupo, una vez agotado el mazo.</translation>
    </message>
    <message>
        <source>Finished runs gather here. You need {count} of them.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Aquí se reúnen las escaleras completas. Necesitas {count}.</translation>
    </message>
    <message>
        <source>Beside each pile lies the foundation for its number.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Junto a cada pila está la base de su número.</translation>
    </message>
    <message>
        <source>The foundations start with the rank of the card that lies deepest in the first column.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Las bases empiezan con el valor de la carta más enterrada de la primera columna.</translation>
    </message>
    <message>
        <source>The foundation starts empty.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>La base empieza vacía.</translation>
    </message>
    <message>
        <source>The {count} foundations each start with a card.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Las {count} bases empiezan con una carta cada una.</translation>
    </message>
    <message>
        <source>Of the {count} foundations, some start with a card. The others show the rank that starts them.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Algunas de las {count} bases empiezan con una carta. Las demás muestran el valor con el que empiezan.</translation>
    </message>
    <message>
        <source>The {card} takes no part.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>No se juega con {card}.</translation>
    </message>
    <message>
        <source>The {count} cards lie face up in one line, which runs on from row to row.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Las {count} cartas están boca arriba en una línea, que sigue de fila en fila.</translation>
    </message>
    <message>
        <source>The cards lie face up in a grid, {across} across and {rows} down.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Las cartas están boca arriba en una cuadrícula de {across} de ancho por {rows} de alto.</translation>
    </message>
    <message>
        <source>Twelve piles lie face down like the hours of a clock. The one in the middle shows the first card.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Doce pilas están boca abajo, como las horas de un reloj. La del centro muestra la primera carta.</translation>
    </message>
    <message numerus="yes">
        <source>The {n} column starts empty.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: The {n} columns start empty.</extracomment>
        <translation>
            <numerusform>{n} columna empieza vacía.</numerusform>
            <numerusform>Las {n} columnas empiezan vacías.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards that fit a foundation go there during the deal, so some columns are shorter.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Las cartas que encajan en una base suben al repartir, así que algunas columnas son más cortas.</translation>
    </message>
    <message>
        <source>Each king starts beneath the other cards of its column.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Cada rey empieza debajo de las demás cartas de su columna.</translation>
    </message>
    <message>
        <source>Face-down and face-up cards take turns.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Las cartas boca abajo y boca arriba se alternan.</translation>
    </message>
    <message>
        <source>The first column has no face-down card, the second has one, and so on.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>La primera columna no tiene cartas boca abajo, la segunda tiene una, y así sucesivamente.</translation>
    </message>
    <message numerus="yes">
        <source>A column hides up to {n} card.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: A column hides up to {n} cards.</extracomment>
        <translation>
            <numerusform>Una columna oculta hasta {n} carta.</numerusform>
            <numerusform>Una columna oculta hasta {n} cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Row {number}</source>
        <extracomment>window/dialogs/help/move_pictures.py</extracomment>
        <translation>Fila {number}</translation>
    </message>
    <message>
        <source>The price of a deal</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>El precio de un reparto</translation>
    </message>
    <message>
        <source>A pair is removed</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Se retira una pareja</translation>
    </message>
    <message>
        <source>Extra for each card that you have played since the last draw</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Extra por cada carta jugada desde el último robo</translation>
    </message>
    <message>
        <source>Each card that is in its place or put away</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Cada carta que está en su sitio o apartada</translation>
    </message>
    <message>
        <source>Each card that is in its place</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Cada carta que está en su sitio</translation>
    </message>
    <message>
        <source>A king is removed</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Se retira un rey</translation>
    </message>
    <message>
        <source>A card is in its place if its row runs up to it in suit, from a two at the left end.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Una carta está en su sitio si su fila sube hasta ella en un solo palo, desde un dos en el extremo izquierdo.</translation>
    </message>
    <message>
        <source>A card is in its place if its pile starts with the rank of its row.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Una carta está en su sitio si su pila empieza por el valor de su fila.</translation>
    </message>
    <message>
        <source>A win earns a bonus: 700,000 divided by the seconds that it took, if those are 30 or more.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Una victoria da una bonificación: 700 000 dividido por los segundos que duró, si son 30 o más.</translation>
    </message>
    <message>
        <source>Take your time: the clock does not change your score.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Tómate tu tiempo: el reloj no cambia tu puntuación.</translation>
    </message>
    <message>
        <source>A card scores only while it stays in its place.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Una carta solo puntúa mientras sigue en su sitio.</translation>
    </message>
    <message>
        <source>Move aces and twos to the foundations as soon as you can.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Sube los ases y los doses a las bases en cuanto puedas.</translation>
    </message>
    <message>
        <source>Read the columns before you move. Find the buried low cards, and plan how to free them.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Lee las columnas antes de mover. Busca las cartas bajas enterradas y planea cómo liberarlas.</translation>
    </message>
    <message>
        <source>Keep the foundations level. Once a black five is there, a red four cannot be put on it.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Mantén las bases igualadas. Cuando un cinco negro ya ha subido, no puedes ponerle un cuatro rojo.</translation>
    </message>
    <message>
        <source>Given a choice, take from the longest column. That keeps more cards to choose from.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Si puedes elegir, toma de la columna más larga. Así quedan más cartas entre las que elegir.</translation>
    </message>
    <message>
        <source>Where you can, lay a card on one that the foundations will need later than it.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Si puedes, pon cada carta sobre otra que las bases necesiten más tarde.</translation>
    </message>
    <message>
        <source>Redeals are few, so make every useful move before you use one.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Hay pocas redistribuciones, así que haz todas las jugadas útiles antes de usar una.</translation>
    </message>
    <message>
        <source>A deal covers every reserve, so play what you can from them first.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Al repartir se tapan todas las reservas, así que juega antes lo que puedas de ellas.</translation>
    </message>
    <message>
        <source>If a card from the reserve and one from the waste both fit, play the one from the reserve.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Si encajan una carta de la reserva y otra del descarte, juega la de la reserva.</translation>
    </message>
    <message>
        <source>Plan the whole chain before you start it. It may go up and down as often as you like.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Planea toda la cadena antes de empezarla. Puede subir y bajar cuantas veces quieras.</translation>
    </message>
    <message>
        <source>There are two of every card. Before you dig for one, see if the other is easier to reach.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Hay dos de cada carta. Antes de desenterrar una, mira si la otra está más a mano.</translation>
    </message>
    <message>
        <source>Each card that you take from the waste changes which cards come up the next time through the stock.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Cada carta que tomas del descarte cambia las que saldrán la próxima vez que recorras el mazo.</translation>
    </message>
    <message>
        <source>While reviewing a game</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Al analizar una partida</translation>
    </message>
    <message>
        <source>Go to a place after the tenth</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Ir a una casilla después de la décima</translation>
    </message>
    <message>
        <source>Play the card, like a click</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Jugar la carta, como con un clic</translation>
    </message>
    <message>
        <source>Go to the pocket</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Ir al bolsillo</translation>
    </message>
    <message>
        <source>Go to the next reserve, or the one before</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Ir a la reserva siguiente o a la anterior</translation>
    </message>
    <message>
        <source>Go to that place in the row</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Ir a esa casilla de la fila</translation>
    </message>
    <message>
        <source>Go to a column. Press again to take more cards</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Ir a una columna. Pulsa otra vez para tomar más cartas</translation>
    </message>
    <message>
        <source>You can choose your own keys in Settings.</source>
        <extracomment>window/dialogs/keys.py</extracomment>
        <translation>Puedes elegir tus propias teclas en Ajustes.</translation>
    </message>
    <message>
        <source>Mixed</source>
        <extracomment>window/dialogs/labels.py</extracomment>
        <translation>Variados</translation>
    </message>
    <message>
        <source>Every new deal can be won.</source>
        <extracomment>window/dialogs/labels.py</extracomment>
        <translation>Todo reparto nuevo tiene solución.</translation>
    </message>
    <message>
        <source>No game fits. Press Esc to see them all again.</source>
        <extracomment>window/dialogs/library/dialog.py</extracomment>
        <translation>Ningún juego encaja. Pulsa Esc para volver a verlos todos.</translation>
    </message>
    <message>
        <source>Also called {names}</source>
        <extracomment>window/dialogs/library/dialog.py, window/dialogs/library/facts.py, window/dialogs/library/gallery.py</extracomment>
        <translation>También llamado {names}</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>window/dialogs/library/facets.py</extracomment>
        <translation>Familia</translation>
    </message>
    <message>
        <source>Length</source>
        <extracomment>window/dialogs/library/facets.py</extracomment>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <extracomment>window/dialogs/library/facets.py, window/dialogs/statistics/details.py, window/dialogs/statistics/history.py</extracomment>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Luck or skill</source>
        <extracomment>window/dialogs/library/facets.py</extracomment>
        <translation>Suerte o habilidad</translation>
    </message>
    <message>
        <source>Sort</source>
        <extracomment>window/dialogs/library/filter_bar.py</extracomment>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Any</source>
        <extracomment>window/dialogs/library/filter_bar.py</extracomment>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Usual order</source>
        <extracomment>window/dialogs/library/filter_bar.py</extracomment>
        <translation>Orden habitual</translation>
    </message>
    <message>
        <source>{setting}: {value}</source>
        <extracomment>window/dialogs/library/filter_bar.py</extracomment>
        <translation>{setting}: {value}</translation>
    </message>
    <message>
        <source>Filter and sort</source>
        <extracomment>window/dialogs/library/filter_bar.py</extracomment>
        <translation>Filtrar y ordenar</translation>
    </message>
    <message>
        <source>Show all games</source>
        <extracomment>window/dialogs/library/filter_bar.py</extracomment>
        <translation>Mostrar todos los juegos</translation>
    </message>
    <message>
        <source>Not kept</source>
        <extracomment>window/dialogs/library/gallery.py, window/dialogs/library/tiles.py</extracomment>
        <translation>Sin conservar</translation>
    </message>
    <message>
        <source>Popular</source>
        <extracomment>window/dialogs/library/listing.py</extracomment>
        <translation>Populares</translation>
    </message>
    <message>
        <source>More of your games</source>
        <extracomment>window/dialogs/library/listing.py</extracomment>
        <translation>Más juegos tuyos</translation>
    </message>
    <message>
        <source>Not measured</source>
        <extracomment>window/dialogs/library/listing.py</extracomment>
        <translation>Sin medir</translation>
    </message>
    <message>
        <source>solitaire, solitaires, patience, card, cards, game, games, a, the, of, and, with, for</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>solitario, solitarios, paciencia, carta, cartas, juego, juegos, un, el, la, los, de, y, con, para</translation>
    </message>
    <message>
        <source>easy, simple, gentle, relaxing, beginner, beginners, children, kids</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>fácil, fáciles, sencillo, sencillos, asequible, relajante, principiante, principiantes, niños</translation>
    </message>
    <message>
        <source>very easy, easiest</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>muy fácil, facilísimo</translation>
    </message>
    <message>
        <source>medium, average</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>medio, intermedio</translation>
    </message>
    <message>
        <source>hard, difficult, tough, challenging, expert</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>difícil, difíciles, exigente, reto, experto</translation>
    </message>
    <message>
        <source>very hard, hardest</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>muy difícil, dificilísimo</translation>
    </message>
    <message>
        <source>quick, short, fast</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>rápido, rápidos, corto, cortos, breve</translation>
    </message>
    <message>
        <source>long, slow, big</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>largo, largos, grande</translation>
    </message>
    <message>
        <source>luck, lucky, chance</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>suerte, azar</translation>
    </message>
    <message>
        <source>skill, strategy, puzzle, thinking, logic</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>habilidad, estrategia, pensar, lógica, rompecabezas</translation>
    </message>
    <message>
        <source>one deck, 1 deck, single deck, one pack, 52 cards</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>una baraja, 1 baraja, 52 cartas</translation>
    </message>
    <message>
        <source>two decks, 2 decks, two deck, double deck, two packs, 104 cards</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>dos barajas, 2 barajas, doble baraja, 104 cartas</translation>
    </message>
    <message>
        <source>pairs, pair, pairing, matching</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>parejas, pareja, pares, emparejar</translation>
    </message>
    <message>
        <source>open, face up, all visible, no hidden cards</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>abierto, abiertos, boca arriba, a la vista</translation>
    </message>
    <message>
        <source>cells, free cells</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>celdas, celdas libres</translation>
    </message>
    <message>
        <source>popular, famous, classic, well known</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>popular, populares, famoso, clásico, clásicos</translation>
    </message>
    <message>
        <source>Similar game: {game}</source>
        <extracomment>window/dialogs/library/relatives.py</extracomment>
        <translation>Juego parecido: {game}</translation>
    </message>
    <message>
        <source>Similar games</source>
        <extracomment>window/dialogs/library/relatives.py</extracomment>
        <translation>Juegos parecidos</translation>
    </message>
    <message>
        <source>Very gentle</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Muy suave</translation>
    </message>
    <message>
        <source>Gentle</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Suave</translation>
    </message>
    <message>
        <source>Moderate</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Moderado</translation>
    </message>
    <message>
        <source>Tough</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Exigente</translation>
    </message>
    <message>
        <source>Very tough</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Muy exigente</translation>
    </message>
    <message>
        <source>Quick</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>Medium length</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Duración media</translation>
    </message>
    <message>
        <source>Long</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Largo</translation>
    </message>
    <message>
        <source>Pure luck</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Pura suerte</translation>
    </message>
    <message>
        <source>Mostly luck</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Sobre todo suerte</translation>
    </message>
    <message>
        <source>Luck and skill</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Suerte y habilidad</translation>
    </message>
    <message>
        <source>Mostly skill</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Sobre todo habilidad</translation>
    </message>
    <message>
        <source>Pure skill</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Pura habilidad</translation>
    </message>
    <message>
        <source>It can be won in about {number} moves.</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Se puede ganar en unas {number} jugadas.</translation>
    </message>
    <message>
        <source>A simple computer player wins nearly every game.</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Un programa sencillo gana casi todas las partidas.</translation>
    </message>
    <message>
        <source>A simple computer player wins about half of its games.</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Un programa sencillo gana más o menos la mitad de las partidas.</translation>
    </message>
    <message numerus="yes">
        <source>A simple computer player wins about {n} game in 10.</source>
        <extracomment>window/dialogs/library/scales.py
Plural: A simple computer player wins about {n} games in 10.</extracomment>
        <translation>
            <numerusform>Un programa sencillo gana más o menos {n} de cada 10 partidas.</numerusform>
            <numerusform>Un programa sencillo gana más o menos {n} de cada 10 partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>A simple computer player wins about 1 game in 20.</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Un programa sencillo gana más o menos 1 de cada 20 partidas.</translation>
    </message>
    <message>
        <source>A simple computer player hardly ever wins.</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Un programa sencillo casi nunca gana.</translation>
    </message>
    <message>
        <source>Search: a name, or “easy”, “two decks”…</source>
        <extracomment>window/dialogs/library/search.py</extracomment>
        <translation>Busca un nombre, «fácil», «dos barajas»…</translation>
    </message>
    <message>
        <source>Also: {name}</source>
        <extracomment>window/dialogs/library/tiles.py</extracomment>
        <translation>También: {name}</translation>
    </message>
    <message>
        <source>Saved games, deals and rules</source>
        <extracomment>window/dialogs/record_files.py</extracomment>
        <translation>Partidas guardadas, repartos y reglas</translation>
    </message>
    <message>
        <source>Open game</source>
        <extracomment>window/dialogs/record_files.py</extracomment>
        <translation>Abrir partida</translation>
    </message>
    <message>
        <source>Saved games</source>
        <extracomment>window/dialogs/record_files.py</extracomment>
        <translation>Partidas guardadas</translation>
    </message>
    <message>
        <source>Save game</source>
        <extracomment>window/dialogs/record_files.py</extracomment>
        <translation>Guardar partida</translation>
    </message>
    <message>
        <source>Open a deck file…</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Abrir un archivo…</translation>
    </message>
    <message>
        <source>Gives each suit its own colour, in the built-in decks.</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Da a cada palo su color, en las barajas incluidas.</translation>
    </message>
    <message>
        <source>More decks</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Más barajas</translation>
    </message>
    <message>
        <source>My deck</source>
        <extracomment>window/dialogs/settings/deck_choice.py</extracomment>
        <translation>Mi baraja</translation>
    </message>
    <message>
        <source>Themes</source>
        <extracomment>window/dialogs/settings/dialog.py, window/dialogs/settings/themes_page.py</extracomment>
        <translation>Temas</translation>
    </message>
    <message>
        <source>No key</source>
        <extracomment>window/dialogs/settings/keys_page.py</extracomment>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <extracomment>window/dialogs/settings/keys_page.py</extracomment>
        <translation>Pulsa una tecla…</translation>
    </message>
    <message>
        <source>Use it here instead</source>
        <extracomment>window/dialogs/settings/keys_page.py</extracomment>
        <translation>Usarla aquí</translation>
    </message>
    <message>
        <source>Remove key</source>
        <extracomment>window/dialogs/settings/keys_page.py</extracomment>
        <translation>Quitar tecla</translation>
    </message>
    <message>
        <source>Click the key beside a command, then press the one that you want.</source>
        <extracomment>window/dialogs/settings/keys_page.py</extracomment>
        <translation>Haz clic en la tecla de un comando y pulsa la que quieras.</translation>
    </message>
    <message>
        <source>Switch language now</source>
        <extracomment>window/dialogs/settings/language_page.py</extracomment>
        <translation>Cambiar de idioma ahora</translation>
    </message>
    <message>
        <source>The window closes and opens again. Your game stays as it is.</source>
        <extracomment>window/dialogs/settings/language_page.py</extracomment>
        <translation>La ventana se cierra y vuelve a abrirse. Tu partida queda como está.</translation>
    </message>
    <message>
        <source>Menus, help and cards</source>
        <extracomment>window/dialogs/settings/language_page.py</extracomment>
        <translation>Menús, ayuda y cartas</translation>
    </message>
    <message>
        <source>Every language but English was translated by a language model.</source>
        <extracomment>window/dialogs/settings/language_page.py</extracomment>
        <translation>Todos los idiomas salvo el inglés los ha traducido un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>Every new deal can be won if you find the right moves. Not with Vegas scoring.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Todo reparto nuevo se puede ganar con las jugadas correctas. No con la puntuación Vegas.</translation>
    </message>
    <message>
        <source>In this copy, that holds only for the best-known games.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>En esta instalación, eso solo vale para los juegos más conocidos.</translation>
    </message>
    <message>
        <source>Winnable deals only</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Solo repartos con solución</translation>
    </message>
    <message>
        <source>Finish automatically</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Terminar automáticamente</translation>
    </message>
    <message>
        <source>Plays the last cards for you once the win is certain.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Juega las últimas cartas por ti cuando la victoria es segura.</translation>
    </message>
    <message>
        <source>Allow undo</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Permitir deshacer</translation>
    </message>
    <message>
        <source>Switch this off to make every move final.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Desactívalo para que cada jugada sea definitiva.</translation>
    </message>
    <message>
        <source>Point at a card to see the cards that it could go on. This does not count as a hint.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Señala una carta para ver sobre cuáles podría ir. No cuenta como pista.</translation>
    </message>
    <message>
        <source>A cleared board leads to the next, and the scores add up until you lose one.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Una ronda superada lleva a la siguiente, y los puntos se suman hasta que pierdas una.</translation>
    </message>
    <message>
        <source>Vegas, cumulative</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Vegas, acumulado</translation>
    </message>
    <message>
        <source>Vegas plays for pretend money. Cumulative carries it from deal to deal. A game that you have begun keeps its scoring.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>En Vegas se juega con dinero ficticio. El acumulado lo lleva de un reparto a otro. Una partida empezada conserva su puntuación.</translation>
    </message>
    <message>
        <source>Menus and windows</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Menús y ventanas</translation>
    </message>
    <message>
        <source>Swaps the piles on the left and the right.</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Intercambia los montones de la izquierda y la derecha.</translation>
    </message>
    <message>
        <source>Old inn</source>
        <extracomment>window/dialogs/settings/themes_page.py</extracomment>
        <translation>Posada</translation>
    </message>
    <message>
        <source>Seaside</source>
        <extracomment>window/dialogs/settings/themes_page.py</extracomment>
        <translation>Playa</translation>
    </message>
    <message>
        <source>Palace</source>
        <extracomment>window/dialogs/settings/themes_page.py</extracomment>
        <translation>Palacio</translation>
    </message>
    <message>
        <source>My own</source>
        <extracomment>window/dialogs/settings/themes_page.py</extracomment>
        <translation>El mío</translation>
    </message>
    <message>
        <source>Each theme sets the cards and the table. Mix your own on the next two pages.</source>
        <extracomment>window/dialogs/settings/themes_page.py</extracomment>
        <translation>Cada tema cambia las cartas y la mesa. Combina el tuyo en las dos páginas siguientes.</translation>
    </message>
    <message>
        <source>Other deals</source>
        <extracomment>window/dialogs/statistics/cell_text.py</extracomment>
        <translation>Otros repartos</translation>
    </message>
    <message>
        <source>By difficulty</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Por dificultad</translation>
    </message>
    <message>
        <source>{score} (board {number})</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>{score} (ronda {number})</translation>
    </message>
    <message>
        <source>Best total, board after board</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Mejor total, ronda tras ronda</translation>
    </message>
    <message numerus="yes">
        <source>{n} lost deal has not been checked, and may have been winnable.</source>
        <extracomment>window/dialogs/statistics/details.py
Plural: {n} lost deals have not been checked, and may have been winnable.</extracomment>
        <translation>
            <numerusform>{n} reparto perdido está sin comprobar, y quizá se podía ganar.</numerusform>
            <numerusform>{n} repartos perdidos están sin comprobar, y quizá se podían ganar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking needs the coach, which is not installed.</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Para comprobarlo hace falta el tutor, que no está instalado.</translation>
    </message>
    <message>
        <source>Clean wins (no undo, no hints)</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Victorias sin deshacer ni pistas</translation>
    </message>
    <message>
        <source>Every game that you win or lose appears here, with your streaks, times and charts.</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Cada partida que ganes o pierdas aparece aquí, con tus rachas, tiempos y gráficas.</translation>
    </message>
    <message>
        <source>Coming from another computer? Choose Export there, and Import here.</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>¿Vienes de otro equipo? Elige «Exportar» allí e «Importar» aquí.</translation>
    </message>
    <message>
        <source>Lost</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>Most played: {game}</source>
        <extracomment>window/dialogs/statistics/overview.py, window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Más jugado: {game}</translation>
    </message>
    <message numerus="yes">
        <source>The coach is not sure about {n} deal.</source>
        <extracomment>window/dialogs/statistics/tasks.py
Plural: The coach is not sure about {n} deals.</extracomment>
        <translation>
            <numerusform>El tutor tiene dudas sobre {n} reparto.</numerusform>
            <numerusform>El tutor tiene dudas sobre {n} repartos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not played yet</source>
        <extracomment>window/dialogs/today/challenges.py, window/dialogs/today/daily_page.py, window/dialogs/today/deals.py</extracomment>
        <translation>Aún sin jugar</translation>
    </message>
    <message>
        <source>The same for everyone, and all winnable. Your other games are kept.</source>
        <extracomment>window/dialogs/today/daily_page.py</extracomment>
        <translation>Los mismos repartos para todos, y todos se pueden ganar. Tus otras partidas se guardan.</translation>
    </message>
    <message>
        <source>Done for today</source>
        <extracomment>window/dialogs/today/daily_page.py</extracomment>
        <translation>Hecho por hoy</translation>
    </message>
    <message>
        <source>Your best scores. A star marks a win with no undo and no hints.</source>
        <extracomment>window/dialogs/top_ten.py</extracomment>
        <translation>Tus mejores puntuaciones. Una estrella marca una victoria sin deshacer ni pistas.</translation>
    </message>
    <message>
        <source>Your ten best wins will show here.</source>
        <extracomment>window/dialogs/top_ten.py</extracomment>
        <translation>Aquí aparecerán tus diez mejores victorias.</translation>
    </message>
    <message>
        <source>Clean win</source>
        <extracomment>window/dialogs/top_ten.py</extracomment>
        <translation>Sin ayuda</translation>
    </message>
    <message>
        <source>${amount}</source>
        <extracomment>window/formatting.py</extracomment>
        <translation>{amount}&#xa0;$</translation>
    </message>
    <message>
        <source>Guided deal</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Reparto guiado</translation>
    </message>
    <message>
        <source>Started in mid-game</source>
        <extracomment>window/formatting.py</extracomment>
        <translation>Empezada a mitad de partida</translation>
    </message>
    <message>
        <source>Deal from a saved game</source>
        <extracomment>window/formatting.py</extracomment>
        <translation>Reparto de una partida guardada</translation>
    </message>
    <message>
        <source>Close the gaps</source>
        <extracomment>window/game_commands.py</extracomment>
        <translation>Cerrar los huecos</translation>
    </message>
    <message>
        <source>Now watch the deal being played to its end.</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Ahora mira cómo se juega el reparto hasta el final.</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>window/guide/controller.py, window/practice/sitting.py</extracomment>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>The guide plays on to the next step…</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>La guía juega hasta el siguiente paso…</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Mira</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Hazlo por mí</translation>
    </message>
    <message numerus="yes">
        <source>The guide has played {n} move.</source>
        <extracomment>window/guide/controller.py
Plural: The guide has played {n} moves.</extracomment>
        <translation>
            <numerusform>La guía ha hecho {n} jugada.</numerusform>
            <numerusform>La guía ha hecho {n} jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>window/guide/controller.py, window/practice/sitting.py</extracomment>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>This deal is only for practice. Your own game waits for you.</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Este reparto es solo para practicar. Tu partida te espera.</translation>
    </message>
    <message>
        <source>Click the marked place, or press {key}.</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Haz clic en el lugar marcado o pulsa {key}.</translation>
    </message>
    <message>
        <source>Click the marked place.</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Haz clic en el lugar marcado.</translation>
    </message>
    <message>
        <source>Click one and then the other.</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Haz clic en una y luego en la otra.</translation>
    </message>
    <message>
        <source>Drag it there, or just click it.</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Arrastra la carta o simplemente haz clic en ella.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>That move is allowed too, but try this one first</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Esa jugada también vale, pero prueba antes esta</translation>
    </message>
    <message>
        <source>Choose Next to go on.</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Elige «Siguiente» para continuar.</translation>
    </message>
    <message>
        <source>Play a real deal</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Jugar de verdad</translation>
    </message>
    <message>
        <source>You have won! Now you are ready for a real deal.</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>¡Has ganado! Ya puedes jugar un reparto de verdad.</translation>
    </message>
    <message>
        <source>The guided deal ends here.</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>El reparto guiado termina aquí.</translation>
    </message>
    <message>
        <source>Show me how</source>
        <extracomment>window/guide/offer.py</extracomment>
        <translation>Enséñame</translation>
    </message>
    <message>
        <source>Leave the guide</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Salir de la guía</translation>
    </message>
    <message>
        <source>Step {number} of {total}</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Paso {number} de {total}</translation>
    </message>
    <message>
        <source>{key} is needed for playing cards with the keyboard.</source>
        <extracomment>window/own_keys.py</extracomment>
        <translation>{key} hace falta para jugar las cartas con el teclado.</translation>
    </message>
    <message>
        <source>{key} is needed for reaching the menus and buttons.</source>
        <extracomment>window/own_keys.py</extracomment>
        <translation>{key} hace falta para llegar a los menús y botones.</translation>
    </message>
    <message>
        <source>{key} is already the key for “{command}”.</source>
        <extracomment>window/own_keys.py</extracomment>
        <translation>{key} ya es la tecla de «{command}».</translation>
    </message>
    <message>
        <source>There is no command called {name}.</source>
        <extracomment>window/own_keys.py</extracomment>
        <translation>No hay ningún comando llamado {name}.</translation>
    </message>
    <message>
        <source>There is no key called {name}.</source>
        <extracomment>window/own_keys.py</extracomment>
        <translation>No hay ninguna tecla llamada {name}.</translation>
    </message>
    <message>
        <source>A key in the settings file was ignored. {cause}</source>
        <extracomment>window/own_keys.py</extracomment>
        <translation>Se ha ignorado una tecla del archivo de ajustes. {cause}</translation>
    </message>
    <message>
        <source>Details of the program and this game are copied. Paste them into your report. Nothing was sent.</source>
        <extracomment>window/problem_report.py</extracomment>
        <translation>Se han copiado los datos del programa y de esta partida. Pégalos en tu informe. No se ha enviado nada.</translation>
    </message>
    <message>
        <source>Undo is switched off in Settings</source>
        <extracomment>window/session.py</extracomment>
        <translation>Deshacer está desactivado en los ajustes</translation>
    </message>
    <message>
        <source>Patience</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml</extracomment>
        <translation>Paciencia</translation>
    </message>
    <message>
        <source>Turning up the face-down cards is what wins this game. Prefer a move that does.</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml, games/spider-1.toml</extracomment>
        <translation>Este juego se gana destapando las cartas boca abajo. Prefiere una jugada que lo haga.</translation>
    </message>
    <message>
        <source>Only a king can use an empty column, so it pays to have one waiting.</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml</extracomment>
        <translation>Solo un rey puede ocupar una columna vacía, así que conviene tener uno a mano.</translation>
    </message>
    <message>
        <source>This move empties a column.</source>
        <extracomment>games/klondike-3.toml, games/spider-1.toml, games/freecell.toml</extracomment>
        <translation>Esta jugada vacía una columna.</translation>
    </message>
    <message>
        <source>Playing a drawn card frees the one beneath it.</source>
        <extracomment>games/klondike-3.toml</extracomment>
        <translation>Al jugar una carta robada, liberas la de debajo.</translation>
    </message>
    <message>
        <source>Every card of the ten columns is in view, so you can plan. The short ones are the quickest to empty, and empty columns win this game.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Todas las cartas de las diez columnas están a la vista, así que puedes planear. Las cortas se vacían antes, y este juego se gana con columnas vacías.</translation>
    </message>
    <message>
        <source>A card goes on the next higher card of its own suit. Colour alone is not enough.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Una carta va sobre la inmediatamente superior de su palo. No basta con el color.</translation>
    </message>
    <message>
        <source>The marked pile is the stock. A click turns up three cards, and only the top one can be played.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>El montón marcado es el mazo. Un clic destapa tres cartas, y solo se puede jugar la de arriba.</translation>
    </message>
    <message>
        <source>The six of clubs has come up, and it fits. Remember that you took it: that will matter later.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Ha salido el seis de tréboles, y encaja. Recuerda que lo tomaste: importará más adelante.</translation>
    </message>
    <message>
        <source>Now the five can follow the six. It is all that is left of its column.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Ahora el cinco puede seguir al seis. Es la única carta de su columna.</translation>
    </message>
    <message>
        <source>You have made a gap. Any card may go there, so keep it free until it gains you something.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Has abierto un hueco. Admite cualquier carta, así que déjalo libre hasta que te sirva de algo.</translation>
    </message>
    <message>
        <source>Draw again, and look at all three cards.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Roba otra vez y mira las tres cartas.</translation>
    </message>
    <message>
        <source>The seven of spades lies under two other cards, out of reach. Watch for it the next time through the stock.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>El siete de picas está bajo otras dos cartas, fuera de tu alcance. Búscalo la próxima vez que recorras el mazo.</translation>
    </message>
    <message>
        <source>An ace starts a foundation. There are two packs, so each suit gets two.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Un as inicia una base. Hay dos barajas, así que cada palo tiene dos.</translation>
    </message>
    <message>
        <source>Here the gap pays. The nine of hearts covers a ten that you could play, so park the nine in the gap.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Aquí el hueco rinde. El nueve de corazones tapa un diez que podrías jugar, así que deja el nueve en el hueco.</translation>
    </message>
    <message>
        <source>That frees the ten for its jack.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Así el diez queda libre para ir con su jota.</translation>
    </message>
    <message>
        <source>And the nine follows the ten.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Y el nueve sigue al diez.</translation>
    </message>
    <message>
        <source>Two cards are played, and the gap is free again. Whenever you fill a gap, know how you will get it back.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Has jugado dos cartas y el hueco vuelve a estar libre. Antes de llenar un hueco, piensa cómo recuperarlo.</translation>
    </message>
    <message>
        <source>Cards in order in one suit move together. Moving these two opens a new gap.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Las cartas seguidas de un palo se mueven juntas. Al mover estas dos se abre otro hueco.</translation>
    </message>
    <message>
        <source>The stock is used up. Click its place to start the second of your three passes through it.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>El mazo se ha agotado. Haz clic en su lugar para empezar la segunda de tus tres pasadas.</translation>
    </message>
    <message>
        <source>Nothing is shuffled. But each card that you took lets the later ones move up, so they fall into new threes.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>No se baraja nada. Pero cada carta que tomaste hace avanzar a las siguientes, que forman nuevos tríos.</translation>
    </message>
    <message>
        <source>There is the seven of spades, on top this time, because you took the six of clubs ahead of it.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Ahí está el siete de picas, esta vez arriba, porque tomaste el seis de tréboles que iba antes.</translation>
    </message>
    <message>
        <source>That is the art of Inquisitor: the cards that you take now decide which ones come up in the next pass.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Ese es el arte de este juego: las cartas que tomas ahora deciden cuáles saldrán en la próxima pasada.</translation>
    </message>
    <message>
        <source>This starts your third and last pass. A card that you pass over now will not come round again.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Empieza tu tercera y última pasada. La carta que dejes pasar ahora no volverá a salir.</translation>
    </message>
    <message>
        <source>Canfield family</source>
        <extracomment>games/canfield.toml, games/chameleon.toml, games/agnes-sorel.toml, games/agnes-bernauer.toml, games/american-toad.toml, games/eagle-wing.toml</extracomment>
        <translation>Familia Canfield</translation>
    </message>
    <message>
        <source>Demon</source>
        <extracomment>games/canfield.toml</extracomment>
        <translation>Demonio</translation>
    </message>
    <message>
        <source>An empty column gives you room to sort the others. Make them early.</source>
        <extracomment>games/spider-1.toml</extracomment>
        <translation>Una columna vacía te da sitio para ordenar las demás. Consíguelas pronto.</translation>
    </message>
    <message>
        <source>The new cards cover your runs, so deal only when nothing useful is left to do.</source>
        <extracomment>games/spider-1.toml</extracomment>
        <translation>Las cartas nuevas tapan tus escaleras, así que reparte solo cuando no quede nada útil que hacer.</translation>
    </message>
    <message>
        <source>The ace of clubs is buried in this column. Park a card to start digging it out.</source>
        <extracomment>games/freecell.toml</extracomment>
        <translation>El as de tréboles está enterrado en esta columna. Aparta una carta para empezar a sacarlo.</translation>
    </message>
    <message>
        <source>Three cells are full now. Before you park a card, know how it will get out again.</source>
        <extracomment>games/freecell.toml</extracomment>
        <translation>Ya hay tres celdas llenas. Antes de apartar una carta, piensa cómo volverá a salir.</translation>
    </message>
    <message>
        <source>Cards in order can move together. The more cells and columns are empty, the more can move at once.</source>
        <extracomment>games/freecell.toml</extracomment>
        <translation>Las cartas en orden pueden moverse juntas. Cuantas más celdas y columnas vacías haya, más se mueven a la vez.</translation>
    </message>
    <message>
        <source>An empty column is worth more than a cell: it holds a whole run.</source>
        <extracomment>games/freecell.toml</extracomment>
        <translation>Una columna vacía vale más que una celda: admite una escalera entera.</translation>
    </message>
    <message>
        <source>Seahaven</source>
        <extracomment>games/seahaven-towers.toml</extracomment>
        <translation>Seahaven</translation>
    </message>
    <message>
        <source>Castle family</source>
        <extracomment>games/beleaguered-castle.toml, games/bakers-dozen.toml, games/fortress.toml, games/streets-and-alleys.toml, games/stronghold.toml, games/siegecraft.toml, games/alpha-star.toml, games/delta-star.toml, games/spanish-patience.toml, games/castles-in-spain.toml, games/portuguese.toml, games/bisley.toml, games/citadel.toml, games/exiled-kings.toml</extracomment>
        <translation>Familia Castillo</translation>
    </message>
    <message>
        <source>Take away two uncovered cards that add up to 13, whatever their suits.</source>
        <extracomment>games/pyramid.toml</extracomment>
        <translation>Retira dos cartas libres que sumen 13, sean del palo que sean.</translation>
    </message>
    <message>
        <source>An ace counts 1, a jack 11 and a queen 12. The top cards of both these piles can be used.</source>
        <extracomment>games/pyramid.toml</extracomment>
        <translation>Un as vale 1, una jota 11 y una reina 12. Puedes usar la carta superior de estos dos montones.</translation>
    </message>
    <message>
        <source>A card is free once both cards on it are gone. Pair cards of the pyramid when you can, and save the stock.</source>
        <extracomment>games/pyramid.toml</extracomment>
        <translation>Una carta queda libre cuando se van las dos que la cubren. Empareja cartas de la pirámide si puedes, y reserva el mazo.</translation>
    </message>
    <message>
        <source>Three Peaks</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>Tres picos</translation>
    </message>
    <message>
        <source>Triple Peaks</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>Triple Peaks</translation>
    </message>
    <message>
        <source>Play any uncovered card that is one higher or lower than the drawn card, whatever its suit.</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>Juega una carta libre que valga uno más o uno menos que la robada, sea del palo que sea.</translation>
    </message>
    <message>
        <source>Keep going, up or down. Each card of a streak scores more than the last.</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>Sigue, hacia arriba o hacia abajo. Cada carta de una racha da más puntos que la anterior.</translation>
    </message>
    <message>
        <source>When nothing fits, draw. That ends the streak, and you go through the stock only once.</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>Si nada encaja, roba. Eso termina la racha, y el mazo se recorre una sola vez.</translation>
    </message>
    <message>
        <source>Firing Squad</source>
        <extracomment>games/aces-up.toml</extracomment>
        <translation>Firing Squad</translation>
    </message>
    <message>
        <source>Napoleon at St Helena</source>
        <extracomment>games/forty-thieves.toml</extracomment>
        <translation>Napoleón en Santa Elena</translation>
    </message>
    <message>
        <source>Big Forty</source>
        <extracomment>games/forty-thieves.toml</extracomment>
        <translation>Big Forty</translation>
    </message>
    <message>
        <source>Fan games</source>
        <extracomment>games/shamrocks.toml, games/fan.toml, games/bristol.toml, games/cruel.toml, games/la-belle-lucie.toml, games/crescent.toml</extracomment>
        <translation>Juegos de abanicos</translation>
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
        <translation>Klondike con todas las columnas boca arriba, para planear desde la primera jugada.</translation>
    </message>
    <message>
        <source>Find the kings and aces before you move. Empty a column only when the king that frees the most is ready for it.</source>
        <extracomment>games/saratoga.toml</extracomment>
        <translation>Localiza los reyes y los ases antes de mover. Vacía una columna solo cuando esté listo el rey que más libera.</translation>
    </message>
    <message>
        <source>Trigon</source>
        <extracomment>games/trigon.toml</extracomment>
        <translation>Trigon</translation>
    </message>
    <message>
        <source>Klondike built in suit, so each card has just one place to go.</source>
        <extracomment>games/trigon.toml</extracomment>
        <translation>Klondike construido por palo: cada carta tiene un solo lugar adonde ir.</translation>
    </message>
    <message>
        <source>Leave a card in the stock until it helps to turn one up. It will come round again, but a covered column may never reopen.</source>
        <extracomment>games/trigon.toml</extracomment>
        <translation>Deja una carta en el mazo hasta que ayude a destapar otra. Volverá a salir, pero una columna tapada quizá no se abra más.</translation>
    </message>
    <message>
        <source>Westcliff</source>
        <extracomment>games/westcliff.toml</extracomment>
        <translation>Westcliff</translation>
    </message>
    <message>
        <source>A gentle Klondike: ten short columns, and any card fills a gap.</source>
        <extracomment>games/westcliff.toml</extracomment>
        <translation>Un Klondike suave: diez columnas cortas, y cualquier carta llena un hueco.</translation>
    </message>
    <message>
        <source>Westhaven</source>
        <extracomment>games/westcliff.toml</extracomment>
        <translation>Westhaven</translation>
    </message>
    <message>
        <source>Aunt Mary</source>
        <extracomment>games/aunt-mary.toml</extracomment>
        <translation>Tía María</translation>
    </message>
    <message>
        <source>Six deep columns and a short stock. Very few deals can be won.</source>
        <extracomment>games/aunt-mary.toml</extracomment>
        <translation>Seis columnas hondas y un mazo corto. Muy pocos repartos tienen solución.</translation>
    </message>
    <message>
        <source>The first column hides nothing, and each further one hides a card more. Work from the left, to have a gap ready for a king.</source>
        <extracomment>games/aunt-mary.toml</extracomment>
        <translation>La primera columna no oculta nada, y cada una de las siguientes oculta una carta más. Empieza por la izquierda, para tener un hueco listo para un rey.</translation>
    </message>
    <message>
        <source>Thirty-Six</source>
        <extracomment>games/thirty-six.toml</extracomment>
        <translation>Treinta y seis</translation>
    </message>
    <message>
        <source>Six open columns of six, built down in any suit.</source>
        <extracomment>games/thirty-six.toml</extracomment>
        <translation>Seis columnas abiertas de seis cartas, que bajan sin importar el palo.</translation>
    </message>
    <message>
        <source>Sixteen cards pass once through the waste. Open a gap before you draw, and low cards need never be buried there.</source>
        <extracomment>games/thirty-six.toml</extracomment>
        <translation>Dieciséis cartas pasan una vez por el descarte. Abre un hueco antes de robar, para no enterrar allí cartas bajas.</translation>
    </message>
    <message>
        <source>Gargantua</source>
        <extracomment>games/gargantua.toml</extracomment>
        <translation>Gargantúa</translation>
    </message>
    <message>
        <source>Jumbo</source>
        <extracomment>games/gargantua.toml</extracomment>
        <translation>Jumbo</translation>
    </message>
    <message>
        <source>Normandy</source>
        <extracomment>games/normandy.toml</extracomment>
        <translation>Normandía</translation>
    </message>
    <message>
        <source>Gypsy with only one card hidden in each column.</source>
        <extracomment>games/normandy.toml</extracomment>
        <translation>Gypsy con una sola carta oculta en cada columna.</translation>
    </message>
    <message>
        <source>Turn up all eight hidden cards before the rows pile up. A gap is worth more early than any card on a foundation.</source>
        <extracomment>games/normandy.toml</extracomment>
        <translation>Destapa las ocho cartas ocultas antes de que se amontonen las filas. Al principio, un hueco vale más que cualquier carta en una base.</translation>
    </message>
    <message>
        <source>Giant</source>
        <extracomment>games/giant.toml</extracomment>
        <translation>Gigante</translation>
    </message>
    <message>
        <source>Two decks dealt row by row onto eight open columns, with one cell to help.</source>
        <extracomment>games/giant.toml</extracomment>
        <translation>Dos barajas repartidas fila a fila sobre ocho columnas abiertas, con una celda de ayuda.</translation>
    </message>
    <message>
        <source>Empty the cell before you deal, if you can. After a deal it lifts the one card that blocks the most.</source>
        <extracomment>games/giant.toml</extracomment>
        <translation>Vacía la celda antes de repartir, si puedes. Después servirá para quitar la carta que más bloquea.</translation>
    </message>
    <message>
        <source>ForeCell</source>
        <extracomment>games/forecell.toml</extracomment>
        <translation>ForeCell</translation>
    </message>
    <message>
        <source>The forerunner of FreeCell: the cells start full, and only kings fill gaps.</source>
        <extracomment>games/forecell.toml</extracomment>
        <translation>El precursor de Carta blanca: las celdas empiezan llenas y solo los reyes llenan huecos.</translation>
    </message>
    <message>
        <source>Your first aim is to empty a cell. A gap adds no room here, so do not spend cells on one unless a king is ready.</source>
        <extracomment>games/forecell.toml</extracomment>
        <translation>Lo primero es vaciar una celda. Aquí un hueco no da espacio, así que no gastes celdas en uno si no hay un rey listo.</translation>
    </message>
    <message>
        <source>Somerset</source>
        <extracomment>games/somerset.toml</extracomment>
        <translation>Somerset</translation>
    </message>
    <message>
        <source>Ten open columns in red and black, and no cells at all.</source>
        <extracomment>games/somerset.toml</extracomment>
        <translation>Diez columnas abiertas en rojo y negro, sin ninguna celda.</translation>
    </message>
    <message>
        <source>The three short columns at the left are your cells. Empty them first, and fill them only for a moment.</source>
        <extracomment>games/somerset.toml</extracomment>
        <translation>Las tres columnas cortas de la izquierda son tus celdas. Vacíalas primero y llénalas solo un momento.</translation>
    </message>
    <message>
        <source>American Canister</source>
        <extracomment>games/american-canister.toml</extracomment>
        <translation>American Canister</translation>
    </message>
    <message>
        <source>FreeCell&apos;s columns with no cells, but a whole run moves at once.</source>
        <extracomment>games/american-canister.toml</extracomment>
        <translation>Las columnas de Carta blanca sin celdas, pero una escalera entera se mueve de una vez.</translation>
    </message>
    <message>
        <source>A long run moves as easily as one card. Join short runs whenever you can, as each join brings a gap nearer.</source>
        <extracomment>games/american-canister.toml</extracomment>
        <translation>Una escalera larga se mueve tan fácil como una carta. Une las cortas siempre que puedas: cada unión acerca un hueco.</translation>
    </message>
    <message>
        <source>British Canister</source>
        <extracomment>games/british-canister.toml</extracomment>
        <translation>British Canister</translation>
    </message>
    <message>
        <source>FreeCell&apos;s columns with no cells, one card at a time. It is seldom won.</source>
        <extracomment>games/british-canister.toml</extracomment>
        <translation>Las columnas de Carta blanca sin celdas, carta a carta. Rara vez se gana.</translation>
    </message>
    <message>
        <source>A card that you cover is hard to reach again. Build only where it frees an ace or the next card for a foundation.</source>
        <extracomment>games/british-canister.toml</extracomment>
        <translation>Cuesta volver a una carta tapada. Construye solo donde liberes un as o la siguiente carta de una base.</translation>
    </message>
    <message>
        <source>Streets and Alleys</source>
        <extracomment>games/streets-and-alleys.toml</extracomment>
        <translation>Calles y callejones</translation>
    </message>
    <message>
        <source>Beleaguered Castle with the aces still buried.</source>
        <extracomment>games/streets-and-alleys.toml</extracomment>
        <translation>Castillo sitiado con los ases aún enterrados.</translation>
    </message>
    <message>
        <source>Dig for a gap before you dig for an ace. A gap helps you to reach all four.</source>
        <extracomment>games/streets-and-alleys.toml</extracomment>
        <translation>Busca un hueco antes que un as. Un hueco te ayuda a llegar a los cuatro.</translation>
    </message>
    <message>
        <source>Stronghold</source>
        <extracomment>games/stronghold.toml</extracomment>
        <translation>Stronghold</translation>
    </message>
    <message>
        <source>Streets and Alleys with one free cell.</source>
        <extracomment>games/stronghold.toml</extracomment>
        <translation>Calles y callejones con una celda.</translation>
    </message>
    <message>
        <source>Use the cell only when you can see how it will empty again. With one gap beside it, four cards move together.</source>
        <extracomment>games/stronghold.toml</extracomment>
        <translation>Usa la celda solo si ves cómo volverá a vaciarse. Con ella y un hueco se mueven cuatro cartas juntas.</translation>
    </message>
    <message>
        <source>Siegecraft</source>
        <extracomment>games/siegecraft.toml</extracomment>
        <translation>Siegecraft</translation>
    </message>
    <message>
        <source>Beleaguered Castle with one free cell. Nearly every deal can be won.</source>
        <extracomment>games/siegecraft.toml</extracomment>
        <translation>Castillo sitiado con una celda. Casi todos los repartos tienen solución.</translation>
    </message>
    <message>
        <source>Trade the cell for an empty column as soon as you can, and then win the cell back.</source>
        <extracomment>games/siegecraft.toml</extracomment>
        <translation>Cambia la celda por una columna vacía en cuanto puedas, y luego recupérala.</translation>
    </message>
    <message>
        <source>Alpha Star</source>
        <extracomment>games/alpha-star.toml</extracomment>
        <translation>Alpha Star</translation>
    </message>
    <message>
        <source>Twelve short columns built in suit, and a whole run moves at once.</source>
        <extracomment>games/alpha-star.toml</extracomment>
        <translation>Doce columnas cortas construidas por palo, y una escalera entera se mueve de una vez.</translation>
    </message>
    <message>
        <source>No column takes a king but an empty one. Give your first gap to the king that covers the lowest cards.</source>
        <extracomment>games/alpha-star.toml</extracomment>
        <translation>Solo una columna vacía admite un rey. Da tu primer hueco al rey que tapa las cartas más bajas.</translation>
    </message>
    <message>
        <source>Delta Star</source>
        <extracomment>games/delta-star.toml</extracomment>
        <translation>Delta Star</translation>
    </message>
    <message>
        <source>Alpha Star, but a run needs empty columns to move.</source>
        <extracomment>games/delta-star.toml</extracomment>
        <translation>Alpha Star, pero una escalera necesita columnas vacías para moverse.</translation>
    </message>
    <message>
        <source>Once you cover a card, the pair needs a gap to move. Build on cards that have nothing lower beneath them.</source>
        <extracomment>games/delta-star.toml</extracomment>
        <translation>Al tapar una carta, las dos necesitan un hueco para moverse. Construye sobre cartas que no tengan nada más bajo debajo.</translation>
    </message>
    <message>
        <source>Spanish Patience</source>
        <extracomment>games/spanish-patience.toml</extracomment>
        <translation>Solitario español</translation>
    </message>
    <message>
        <source>Thirteen open columns in any suit: Baker&apos;s Dozen with gaps that you can fill.</source>
        <extracomment>games/spanish-patience.toml</extracomment>
        <translation>Trece columnas abiertas en cualquier palo: la Docena del panadero con huecos que puedes llenar.</translation>
    </message>
    <message>
        <source>Kings lie where they were dealt. Move each one that covers low cards into a gap, and build on it there.</source>
        <extracomment>games/spanish-patience.toml</extracomment>
        <translation>Los reyes quedan donde caen. Lleva a un hueco cada uno que tape cartas bajas, y construye allí sobre él.</translation>
    </message>
    <message>
        <source>Castles in Spain</source>
        <extracomment>games/castles-in-spain.toml</extracomment>
        <translation>Castillos en España</translation>
    </message>
    <message>
        <source>Thirteen short columns in red and black, with only the last cards in view.</source>
        <extracomment>games/castles-in-spain.toml</extracomment>
        <translation>Trece columnas cortas en rojo y negro, con solo las últimas cartas a la vista.</translation>
    </message>
    <message>
        <source>Go on with a column once you have begun it. One gap is worth more than a card turned up in each of three.</source>
        <extracomment>games/castles-in-spain.toml</extracomment>
        <translation>Sigue con una columna una vez empezada. Un hueco vale más que destapar una carta en cada una de tres.</translation>
    </message>
    <message>
        <source>Portuguese Solitaire</source>
        <extracomment>games/portuguese.toml</extracomment>
        <translation>Solitario portugués</translation>
    </message>
    <message>
        <source>Thirteen open columns in any suit, and only a king fills a gap.</source>
        <extracomment>games/portuguese.toml</extracomment>
        <translation>Trece columnas abiertas en cualquier palo, y solo un rey llena un hueco.</translation>
    </message>
    <message>
        <source>Look for kings that cover lower cards of their own suit. Each one needs a gap, so count them first.</source>
        <extracomment>games/portuguese.toml</extracomment>
        <translation>Busca los reyes que tapan cartas de su propio palo. Cada uno necesita un hueco, así que cuéntalos primero.</translation>
    </message>
    <message>
        <source>Fan</source>
        <extracomment>games/fan.toml</extracomment>
        <translation>Abanico</translation>
    </message>
    <message>
        <source>Eighteen fans built down in suit, one card at a time.</source>
        <extracomment>games/fan.toml</extracomment>
        <translation>Dieciocho abanicos que bajan por palo, carta a carta.</translation>
    </message>
    <message>
        <source>Once you build with a card, it can move on only to a foundation. It locks the cards beneath it, so look at those first.</source>
        <extracomment>games/fan.toml</extracomment>
        <translation>Una carta con la que construyes ya solo puede ir a una base. Bloquea las de debajo, así que míralas primero.</translation>
    </message>
    <message>
        <source>Josephine</source>
        <extracomment>games/josephine.toml</extracomment>
        <translation>Josefina</translation>
    </message>
    <message>
        <source>Forty Thieves, but a run in suit moves as one.</source>
        <extracomment>games/josephine.toml</extracomment>
        <translation>Cuarenta ladrones, pero una escalera del mismo palo se mueve entera.</translation>
    </message>
    <message>
        <source>Runs cost nothing to move, so build freely. Keep your gaps for digging back into the waste.</source>
        <extracomment>games/josephine.toml</extracomment>
        <translation>Mover escaleras no cuesta nada, así que construye sin miedo. Guarda los huecos para escarbar en el descarte.</translation>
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
        <translation>Cuarenta ladrones en doce columnas de tres cartas.</translation>
    </message>
    <message>
        <source>Columns of three empty quickly. Try to hold two gaps before you draw far.</source>
        <extracomment>games/limited.toml</extracomment>
        <translation>Las columnas de tres se vacían pronto. Intenta tener dos huecos antes de robar mucho.</translation>
    </message>
    <message>
        <source>Streets</source>
        <extracomment>games/streets.toml</extracomment>
        <translation>Streets</translation>
    </message>
    <message>
        <source>Forty Thieves built in red and black.</source>
        <extracomment>games/streets.toml</extracomment>
        <translation>Cuarenta ladrones construido en rojo y negro.</translation>
    </message>
    <message>
        <source>Every card has four places to go, so it is easy to build too much. A long run on a low card needs gaps to move again.</source>
        <extracomment>games/streets.toml</extracomment>
        <translation>Cada carta tiene cuatro lugares posibles, así que es fácil construir de más. Una escalera larga sobre una carta baja necesita huecos para moverse.</translation>
    </message>
    <message>
        <source>Maria</source>
        <extracomment>games/maria.toml</extracomment>
        <translation>María</translation>
    </message>
    <message>
        <source>Forty Thieves in red and black, on nine columns.</source>
        <extracomment>games/maria.toml</extracomment>
        <translation>Cuarenta ladrones en rojo y negro, en nueve columnas.</translation>
    </message>
    <message>
        <source>Choose one column to empty and put nothing on it. Let the waste build on the columns that hold kings.</source>
        <extracomment>games/maria.toml</extracomment>
        <translation>Elige una columna para vaciarla y no pongas nada en ella. Lleva el descarte a las columnas que tienen reyes.</translation>
    </message>
    <message>
        <source>Number Ten</source>
        <extracomment>games/number-ten.toml</extracomment>
        <translation>Number Ten</translation>
    </message>
    <message>
        <source>Two decks in red and black, with runs that move and two cards hidden in each column.</source>
        <extracomment>games/number-ten.toml</extracomment>
        <translation>Dos barajas en rojo y negro, con escaleras que se mueven y dos cartas ocultas por columna.</translation>
    </message>
    <message>
        <source>A run moves whole, so take each waste card that fits, unless it lands on a card that is about to go up.</source>
        <extracomment>games/number-ten.toml</extracomment>
        <translation>Una escalera se mueve entera, así que toma cada carta del descarte que encaje, salvo que tape una a punto de subir.</translation>
    </message>
    <message>
        <source>Rank and File</source>
        <extracomment>games/rank-and-file.toml</extracomment>
        <translation>Rank and File</translation>
    </message>
    <message>
        <source>Give a gap to a run that lies on hidden cards before you give it to the waste. Each card that turns up may open another.</source>
        <extracomment>games/rank-and-file.toml</extracomment>
        <translation>Da un hueco a una escalera que tape cartas ocultas antes que al descarte. Cada carta destapada puede abrir otro.</translation>
    </message>
    <message>
        <source>Dress Parade</source>
        <extracomment>games/rank-and-file.toml</extracomment>
        <translation>Dress Parade</translation>
    </message>
    <message>
        <source>Diplomat</source>
        <extracomment>games/diplomat.toml</extracomment>
        <translation>Diplomático</translation>
    </message>
    <message>
        <source>Eight open columns from two decks, built down in any suit.</source>
        <extracomment>games/diplomat.toml</extracomment>
        <translation>Ocho columnas abiertas de dos barajas, que bajan sin importar el palo.</translation>
    </message>
    <message>
        <source>Give gaps to kings and queens from the waste. A long run on one soaks up many of the cards to come.</source>
        <extracomment>games/diplomat.toml</extracomment>
        <translation>Da los huecos a reyes y reinas del descarte. Una escalera larga sobre ellos absorbe muchas de las cartas que vienen.</translation>
    </message>
    <message>
        <source>Odessa</source>
        <extracomment>games/odessa.toml</extracomment>
        <translation>Odesa</translation>
    </message>
    <message>
        <source>Russian Solitaire with three cards hidden in every column.</source>
        <extracomment>games/odessa.toml</extracomment>
        <translation>Solitario ruso con tres cartas ocultas en cada columna.</translation>
    </message>
    <message>
        <source>The outer columns have just three cards on their hidden ones. Start there.</source>
        <extracomment>games/odessa.toml</extracomment>
        <translation>Las columnas de los extremos solo tienen tres cartas sobre las ocultas. Empieza por ahí.</translation>
    </message>
    <message>
        <source>Australian Patience</source>
        <extracomment>games/australian.toml</extracomment>
        <translation>Solitario australiano</translation>
    </message>
    <message>
        <source>Move any card with all that is on it, onto its own suit, and draw from a stock.</source>
        <extracomment>games/australian.toml</extracomment>
        <translation>Mueve cualquier carta con todo lo que lleva encima sobre su palo, y roba de un mazo.</translation>
    </message>
    <message>
        <source>Keep a gap for a king from the stock. One that stays in the waste blocks every card drawn before it.</source>
        <extracomment>games/australian.toml</extracomment>
        <translation>Guarda un hueco para un rey del mazo. Si se queda en el descarte, bloquea todas las cartas robadas antes.</translation>
    </message>
    <message>
        <source>Chameleon</source>
        <extracomment>games/chameleon.toml</extracomment>
        <translation>Camaleón</translation>
    </message>
    <message>
        <source>Play from the reserve before the waste. The columns wrap, so a long run can always go on growing.</source>
        <extracomment>games/chameleon.toml</extracomment>
        <translation>Juega de la reserva antes que del descarte. El rey va sobre el as, así que una escalera larga siempre puede crecer.</translation>
    </message>
    <message>
        <source>Kansas</source>
        <extracomment>games/chameleon.toml</extracomment>
        <translation>Kansas</translation>
    </message>
    <message>
        <source>3 suits</source>
        <extracomment>games/spider-3.toml</extracomment>
        <translation>3 palos</translation>
    </message>
    <message>
        <source>Spider, 3 suits</source>
        <extracomment>games/spider-3.toml</extracomment>
        <translation>Spider, 3 palos</translation>
    </message>
    <message>
        <source>Half of the cards are spades, so that suit is usually the first to be finished. Favour it when you have the choice.</source>
        <extracomment>games/spider-3.toml</extracomment>
        <translation>La mitad de las cartas son picas, así que ese palo suele completarse primero. Prefiérelo cuando puedas elegir.</translation>
    </message>
    <message>
        <source>Black Widow</source>
        <extracomment>games/black-widow.toml</extracomment>
        <translation>Viuda negra</translation>
    </message>
    <message>
        <source>Spider with four suits, where a run of mixed suits moves as one.</source>
        <extracomment>games/black-widow.toml</extracomment>
        <translation>Spider con cuatro palos, donde una escalera de palos mezclados se mueve entera.</translation>
    </message>
    <message>
        <source>Mixed runs move but never leave. Turn up the hidden cards first, and sort by suit once you have gaps.</source>
        <extracomment>games/black-widow.toml</extracomment>
        <translation>Las escaleras mezcladas se mueven, pero nunca salen. Destapa primero las cartas ocultas y ordena por palo cuando tengas huecos.</translation>
    </message>
    <message>
        <source>Scarab</source>
        <extracomment>games/black-widow.toml</extracomment>
        <translation>Escarabajo</translation>
    </message>
    <message>
        <source>Will o&apos; the Wisp</source>
        <extracomment>games/will-o-the-wisp.toml</extracomment>
        <translation>Will o&apos; the Wisp</translation>
    </message>
    <message>
        <source>Spider with one deck, on seven columns of three.</source>
        <extracomment>games/will-o-the-wisp.toml</extracomment>
        <translation>Spider con una baraja, en siete columnas de tres cartas.</translation>
    </message>
    <message>
        <source>Only two cards hide in each column. Spend your moves on one column, to have a gap before the first deal.</source>
        <extracomment>games/will-o-the-wisp.toml</extracomment>
        <translation>Cada columna solo oculta dos cartas. Dedica tus jugadas a una, para tener un hueco antes de la primera fila.</translation>
    </message>
    <message>
        <source>Mrs. Mop</source>
        <extracomment>games/mrs-mop.toml</extracomment>
        <translation>Mrs. Mop</translation>
    </message>
    <message>
        <source>Spider with all 104 cards in view from the start, and no stock.</source>
        <extracomment>games/mrs-mop.toml</extracomment>
        <translation>Spider con las 104 cartas a la vista desde el principio y sin mazo.</translation>
    </message>
    <message>
        <source>Nothing is hidden, so do not make a move until you can see it lead to a gap.</source>
        <extracomment>games/mrs-mop.toml</extracomment>
        <translation>No hay nada oculto, así que no muevas hasta ver que la jugada lleva a un hueco.</translation>
    </message>
    <message>
        <source>Wasp</source>
        <extracomment>games/wasp.toml</extracomment>
        <translation>Avispa</translation>
    </message>
    <message>
        <source>Scorpion, but any card fills a gap.</source>
        <extracomment>games/wasp.toml</extracomment>
        <translation>Escorpión, pero cualquier carta llena un hueco.</translation>
    </message>
    <message>
        <source>To free a face-up card, move all that lies on it into a gap. Choose cards that can soon move on, so that you get the gap back.</source>
        <extracomment>games/wasp.toml</extracomment>
        <translation>Para liberar una carta visible, lleva a un hueco todo lo que tiene encima. Elige cartas que pronto puedan seguir, para recuperar el hueco.</translation>
    </message>
    <message>
        <source>King Albert</source>
        <extracomment>games/king-albert.toml</extracomment>
        <translation>Rey Alberto</translation>
    </message>
    <message>
        <source>Nine open columns in red and black, and seven spare cards that are always free.</source>
        <extracomment>games/king-albert.toml</extracomment>
        <translation>Nueve columnas abiertas en rojo y negro, y siete cartas de reserva siempre libres.</translation>
    </message>
    <message>
        <source>A reserve card blocks nothing where it lies. Play it only as a link that frees something else.</source>
        <extracomment>games/king-albert.toml</extracomment>
        <translation>Una carta de reserva no bloquea nada donde está. Juégala solo como enlace que libere otra cosa.</translation>
    </message>
    <message>
        <source>Raglan</source>
        <extracomment>games/raglan.toml</extracomment>
        <translation>Raglan</translation>
    </message>
    <message>
        <source>King Albert with shorter columns, and the aces already up.</source>
        <extracomment>games/raglan.toml</extracomment>
        <translation>Rey Alberto con columnas más cortas y los ases ya subidos.</translation>
    </message>
    <message>
        <source>Empty the short columns at the left first. With two gaps, runs of four can move.</source>
        <extracomment>games/raglan.toml</extracomment>
        <translation>Vacía primero las columnas cortas de la izquierda. Con dos huecos se mueven escaleras de cuatro.</translation>
    </message>
    <message>
        <source>Flower Garden</source>
        <extracomment>games/flower-garden.toml</extracomment>
        <translation>Jardín de flores</translation>
    </message>
    <message>
        <source>Six columns built in any suit, and a bouquet of sixteen cards that are all free.</source>
        <extracomment>games/flower-garden.toml</extracomment>
        <translation>Seis columnas en cualquier palo y un ramo de dieciséis cartas, todas libres.</translation>
    </message>
    <message>
        <source>The bouquet never blocks anything. Take a card from it only as a step that helps to empty a column.</source>
        <extracomment>games/flower-garden.toml</extracomment>
        <translation>El ramo nunca bloquea nada. Toma una carta de él solo como paso para vaciar una columna.</translation>
    </message>
    <message>
        <source>The Bouquet</source>
        <extracomment>games/flower-garden.toml</extracomment>
        <translation>El ramo</translation>
    </message>
    <message>
        <source>Northwest Territory</source>
        <extracomment>games/northwest-territory.toml</extracomment>
        <translation>Northwest Territory</translation>
    </message>
    <message>
        <source>Klondike on eight columns, with sixteen free cards in place of the stock.</source>
        <extracomment>games/northwest-territory.toml</extracomment>
        <translation>Klondike en ocho columnas, con dieciséis cartas libres en vez del mazo.</translation>
    </message>
    <message>
        <source>Leave a card in its reserve until it helps to turn up a hidden one. There it blocks nothing, and it can never go back.</source>
        <extracomment>games/northwest-territory.toml</extracomment>
        <translation>Deja una carta en su reserva hasta que ayude a destapar otra. Allí no bloquea nada, y nunca podrá volver.</translation>
    </message>
    <message>
        <source>Fortune&apos;s Favor</source>
        <extracomment>games/fortunes-favor.toml</extracomment>
        <translation>Fortune&apos;s Favor</translation>
    </message>
    <message>
        <source>Twelve columns built in suit, which refill themselves. Almost always won.</source>
        <extracomment>games/fortunes-favor.toml</extracomment>
        <translation>Doce columnas construidas por palo, que se rellenan solas. Casi siempre se gana.</translation>
    </message>
    <message>
        <source>Each join of two single cards empties a column, and that takes a card off the waste. Save one for when the waste holds a low card.</source>
        <extracomment>games/fortunes-favor.toml</extracomment>
        <translation>Unir dos cartas sueltas vacía una columna, y eso saca una carta del descarte. Guarda esa jugada para cuando haya allí una carta baja.</translation>
    </message>
    <message>
        <source>Congress</source>
        <extracomment>games/congress.toml</extracomment>
        <translation>Congreso</translation>
    </message>
    <message>
        <source>Two decks on eight columns that refill from the waste, one card at a time.</source>
        <extracomment>games/congress.toml</extracomment>
        <translation>Dos barajas en ocho columnas que se rellenan desde el descarte, carta a carta.</translation>
    </message>
    <message>
        <source>Before you empty a column, draw until a king or a queen tops the waste. It falls into the gap and can carry a long run.</source>
        <extracomment>games/congress.toml</extracomment>
        <translation>Antes de vaciar una columna, roba hasta tener un rey o una reina en el descarte. Caerá en el hueco y podrá llevar una escalera larga.</translation>
    </message>
    <message>
        <source>President&apos;s Cabinet</source>
        <extracomment>games/congress.toml</extracomment>
        <translation>President&apos;s Cabinet</translation>
    </message>
    <message>
        <source>Carpet</source>
        <extracomment>games/carpet.toml</extracomment>
        <translation>Alfombra</translation>
    </message>
    <message>
        <source>Twenty cards lie free, and each gap refills. Nothing is built.</source>
        <extracomment>games/carpet.toml</extracomment>
        <translation>Hay veinte cartas libres y cada hueco se rellena. No se construye nada.</translation>
    </message>
    <message>
        <source>A gap takes the top card of the waste. If that is a high card, draw on before you make the gap: kings and queens clog the carpet.</source>
        <extracomment>games/carpet.toml</extracomment>
        <translation>Un hueco toma la carta superior del descarte. Si es alta, sigue robando antes de abrirlo: reyes y reinas atascan la alfombra.</translation>
    </message>
    <message>
        <source>Agnes Sorel</source>
        <extracomment>games/agnes-sorel.toml</extracomment>
        <translation>Agnes Sorel</translation>
    </message>
    <message>
        <source>Seven open columns built in one colour, with rows dealt on top. Seldom won.</source>
        <extracomment>games/agnes-sorel.toml</extracomment>
        <translation>Siete columnas abiertas construidas por color, con filas repartidas encima. Rara vez se gana.</translation>
    </message>
    <message>
        <source>You cannot fill a gap, but the next row does, with a card that covers nothing. So empty every column that you can before you deal.</source>
        <extracomment>games/agnes-sorel.toml</extracomment>
        <translation>No puedes llenar un hueco, pero la siguiente fila sí, con una carta que no tapa nada. Vacía todas las columnas que puedas antes de repartir.</translation>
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
        <translation>Columnas abiertas en rojo y negro, y un mazo que reparte sobre siete reservas.</translation>
    </message>
    <message>
        <source>Play what you can from the reserves before each deal. Low cards matter most, as the next row buries them.</source>
        <extracomment>games/agnes-bernauer.toml</extracomment>
        <translation>Juega lo que puedas de las reservas antes de repartir. Las cartas bajas importan más, porque la siguiente fila las entierra.</translation>
    </message>
    <message>
        <source>Penguin</source>
        <extracomment>games/penguin.toml</extracomment>
        <translation>Pingüino</translation>
    </message>
    <message>
        <source>Seven cells and runs in suit, with foundations that start at any rank.</source>
        <extracomment>games/penguin.toml</extracomment>
        <translation>Siete celdas y escaleras por palo, con bases que empiezan por cualquier valor.</translation>
    </message>
    <message>
        <source>The first column hides the card that starts the fourth foundation. Dig it out early, and you gain a gap too.</source>
        <extracomment>games/penguin.toml</extracomment>
        <translation>La primera columna esconde la carta que empieza la cuarta base. Sácala pronto y ganarás también un hueco.</translation>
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
        <translation>Canfield con dos barajas, construido por palo, con una reserva de veinte.</translation>
    </message>
    <message>
        <source>Move a whole column onto another whenever you can. Each gap takes a card off the reserve.</source>
        <extracomment>games/american-toad.toml</extracomment>
        <translation>Mueve una columna entera sobre otra siempre que puedas. Cada hueco saca una carta de la reserva.</translation>
    </message>
    <message>
        <source>Eagle Wing</source>
        <extracomment>games/eagle-wing.toml</extracomment>
        <translation>Ala de águila</translation>
    </message>
    <message>
        <source>Eight piles of at most three, fed by thirteen cards that lie face down.</source>
        <extracomment>games/eagle-wing.toml</extracomment>
        <translation>Ocho montones de tres cartas como máximo, alimentados por trece cartas boca abajo.</translation>
    </message>
    <message>
        <source>Only a gap brings a card out of the reserve. While it lasts, join the single cards in the columns before you build from the waste.</source>
        <extracomment>games/eagle-wing.toml</extracomment>
        <translation>Solo un hueco saca una carta de la reserva. Mientras dure, une las cartas sueltas de las columnas antes de construir desde el descarte.</translation>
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
        <translation>Un Golf más amable: el rey y el as son vecinos.</translation>
    </message>
    <message>
        <source>Before you draw, try each free card as the start of a chain. Take the chain that shortens the longest columns.</source>
        <extracomment>games/putt-putt.toml</extracomment>
        <translation>Antes de robar, prueba cada carta libre como inicio de una cadena. Elige la que acorte las columnas más largas.</translation>
    </message>
    <message>
        <source>Relaxed Golf</source>
        <extracomment>games/putt-putt.toml</extracomment>
        <translation>Relaxed Golf</translation>
    </message>
    <message>
        <source>Escalator</source>
        <extracomment>games/escalator.toml</extracomment>
        <translation>Escalera mecánica</translation>
    </message>
    <message>
        <source>Clear an open pyramid, one rank up or down.</source>
        <extracomment>games/escalator.toml</extracomment>
        <translation>Despeja una pirámide abierta, un valor arriba o abajo.</translation>
    </message>
    <message>
        <source>Read the pyramid from the top. The last cards must follow one another or a draw, so save the ranks that they need.</source>
        <extracomment>games/escalator.toml</extracomment>
        <translation>Lee la pirámide desde arriba. Las últimas cartas deben seguirse entre sí o a una robada, así que guarda los valores que necesitan.</translation>
    </message>
    <message>
        <source>Elevator</source>
        <extracomment>games/elevator.toml</extracomment>
        <translation>Ascensor</translation>
    </message>
    <message>
        <source>Escalator with the pyramid face down.</source>
        <extracomment>games/elevator.toml</extracomment>
        <translation>Escalera mecánica con la pirámide boca abajo.</translation>
    </message>
    <message>
        <source>Take neighbouring cards where you can: two side by side turn up a third.</source>
        <extracomment>games/elevator.toml</extracomment>
        <translation>Toma cartas contiguas cuando puedas: dos juntas destapan una tercera.</translation>
    </message>
    <message>
        <source>All in a Row</source>
        <extracomment>games/all-in-a-row.toml</extracomment>
        <translation>All in a Row</translation>
    </message>
    <message>
        <source>Play thirteen open columns onto one pile, a rank up or down. You choose the first card.</source>
        <extracomment>games/all-in-a-row.toml</extracomment>
        <translation>Lleva trece columnas abiertas a un montón, un valor arriba o abajo. Tú eliges la primera carta.</translation>
    </message>
    <message>
        <source>Begin with a rank that lies at the end of several columns, and keep circling the ranks in one direction.</source>
        <extracomment>games/all-in-a-row.toml</extracomment>
        <translation>Empieza por un valor que esté al final de varias columnas y recorre los valores siempre en un sentido.</translation>
    </message>
    <message>
        <source>Worm Hole</source>
        <extracomment>games/worm-hole.toml</extracomment>
        <translation>Agujero de gusano</translation>
    </message>
    <message>
        <source>Black Hole with one free cell.</source>
        <extracomment>games/worm-hole.toml</extracomment>
        <translation>Agujero negro con una celda.</translation>
    </message>
    <message>
        <source>Put a card in the cell only if its rank comes round soon. While it is full you are playing Black Hole.</source>
        <extracomment>games/worm-hole.toml</extracomment>
        <translation>Pon una carta en la celda solo si su valor llegará pronto. Mientras esté llena, juegas a Agujero negro.</translation>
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
        <translation>Guiza</translation>
    </message>
    <message>
        <source>Pyramid with no stock: the other cards lie open in eight reserves.</source>
        <extracomment>games/giza.toml</extracomment>
        <translation>Pirámide sin mazo: las demás cartas están a la vista en ocho reservas.</translation>
    </message>
    <message>
        <source>Every card must find a partner. Where one lies over its partner, pair it with another first.</source>
        <extracomment>games/giza.toml</extracomment>
        <translation>Cada carta debe encontrar pareja. Si una tapa a su pareja, emparéjala antes con otra.</translation>
    </message>
    <message>
        <source>Baroness</source>
        <extracomment>games/baroness.toml</extracomment>
        <translation>Baronesa</translation>
    </message>
    <message>
        <source>Pair cards that add to 13 while rows are dealt onto five piles.</source>
        <extracomment>games/baroness.toml</extracomment>
        <translation>Empareja cartas que sumen 13 mientras se reparten filas sobre cinco montones.</translation>
    </message>
    <message>
        <source>Take a pair from the longest piles, and use each gap to split a card from a partner that lies beneath it.</source>
        <extracomment>games/baroness.toml</extracomment>
        <translation>Toma las parejas de los montones más largos y usa cada hueco para separar una carta de la pareja que tiene debajo.</translation>
    </message>
    <message>
        <source>Five Piles</source>
        <extracomment>games/baroness.toml</extracomment>
        <translation>Five Piles</translation>
    </message>
    <message>
        <source>Fourteen</source>
        <extracomment>games/fourteen.toml</extracomment>
        <translation>Catorce</translation>
    </message>
    <message>
        <source>Clear twelve open columns in pairs that add to 14.</source>
        <extracomment>games/fourteen.toml</extracomment>
        <translation>Despeja doce columnas abiertas con parejas que sumen 14.</translation>
    </message>
    <message>
        <source>Two partners in one column cannot pair with each other. Find such columns first, and save a partner for the upper card.</source>
        <extracomment>games/fourteen.toml</extracomment>
        <translation>Dos cartas de la misma columna no pueden emparejarse entre sí. Busca primero esas columnas y guarda una pareja para la carta de encima.</translation>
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
        <translation>Bases especiales</translation>
    </message>
    <message>
        <source>Park each card on one of four piles, and build from ace to king in any suit.</source>
        <extracomment>games/sir-tommy.toml</extracomment>
        <translation>Aparca cada carta en uno de cuatro montones y construye del as al rey sin importar el palo.</translation>
    </message>
    <message>
        <source>Keep one pile for kings and queens. Elsewhere, try to lay each card on a higher one.</source>
        <extracomment>games/sir-tommy.toml</extracomment>
        <translation>Reserva un montón para reyes y reinas. En los demás, intenta poner cada carta sobre una más alta.</translation>
    </message>
    <message>
        <source>Numerica</source>
        <extracomment>games/sir-tommy.toml</extracomment>
        <translation>Numerica</translation>
    </message>
    <message>
        <source>Calculation</source>
        <extracomment>games/calculation.toml</extracomment>
        <translation>Cálculo</translation>
    </message>
    <message>
        <source>Four foundations that count by ones, twos, threes and fours.</source>
        <extracomment>games/calculation.toml</extracomment>
        <translation>Cuatro bases que cuentan de uno en uno, de dos en dos, de tres en tres y de cuatro en cuatro.</translation>
    </message>
    <message>
        <source>Every foundation ends with a king, so keep one pile for kings. On the others, lay cards in the reverse of the order that a foundation needs.</source>
        <extracomment>games/calculation.toml</extracomment>
        <translation>Toda base termina en un rey, así que reserva un montón para los reyes. En los demás, pon las cartas en orden inverso al que necesita una base.</translation>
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
        <translation>Ocho abanicos y tres reservas, con bases a las que no les importa el palo.</translation>
    </message>
    <message>
        <source>A fan that is emptied is lost. Leave a high card in it, as a place for cards from the reserves.</source>
        <extracomment>games/bristol.toml</extracomment>
        <translation>Un abanico vaciado se pierde. Deja en él una carta alta, como lugar para las de las reservas.</translation>
    </message>
    <message>
        <source>Bisley</source>
        <extracomment>games/bisley.toml</extracomment>
        <translation>Bisley</translation>
    </message>
    <message>
        <source>Each suit is built up from its ace and down from its king, until the two meet.</source>
        <extracomment>games/bisley.toml</extracomment>
        <translation>Cada palo sube desde su as y baja desde su rey, hasta que se encuentran.</translation>
    </message>
    <message>
        <source>Free the kings early. With both ends of a suit open, far more cards can leave.</source>
        <extracomment>games/bisley.toml</extracomment>
        <translation>Libera pronto los reyes. Con los dos extremos de un palo abiertos pueden salir muchas más cartas.</translation>
    </message>
    <message>
        <source>Grandfather&apos;s Clock</source>
        <extracomment>games/grandfathers-clock.toml</extracomment>
        <translation>Reloj del abuelo</translation>
    </message>
    <message>
        <source>Build twelve foundations in a ring until each shows its hour.</source>
        <extracomment>games/grandfathers-clock.toml</extracomment>
        <translation>Construye doce bases en círculo hasta que cada una marque su hora.</translation>
    </message>
    <message>
        <source>Each card has just one foundation to go to. Send up all that fits, and empty a column before you dig deep.</source>
        <extracomment>games/grandfathers-clock.toml</extracomment>
        <translation>Cada carta tiene una sola base posible. Sube todo lo que encaje y vacía una columna antes de escarbar hondo.</translation>
    </message>
    <message>
        <source>Sultan</source>
        <extracomment>games/sultan.toml</extracomment>
        <translation>Sultán</translation>
    </message>
    <message>
        <source>A gap takes the top card of the waste. Wait to make one until that is a low card, or queens and jacks will clog the eight places.</source>
        <extracomment>games/sultan.toml</extracomment>
        <translation>Un hueco toma la carta superior del descarte. Espera a que sea baja para abrirlo, o reinas y jotas atascarán los ocho lugares.</translation>
    </message>
    <message>
        <source>Emperor of Germany</source>
        <extracomment>games/sultan.toml</extracomment>
        <translation>Emperor of Germany</translation>
    </message>
    <message>
        <source>Osmosis</source>
        <extracomment>games/osmosis.toml</extracomment>
        <translation>Ósmosis</translation>
    </message>
    <message>
        <source>Cards go up in any order, but each suit takes only the ranks that the one before it has.</source>
        <extracomment>games/osmosis.toml</extracomment>
        <translation>Las cartas suben en cualquier orden, pero cada palo solo admite los valores que ya tiene el anterior.</translation>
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
        <translation>Ósmosis con sus cuatro montones boca arriba.</translation>
    </message>
    <message>
        <source>Choose the order of the suits by the piles. A suit that lies on top should start before the suits that it covers.</source>
        <extracomment>games/peek.toml</extracomment>
        <translation>Elige el orden de los palos según los montones. Un palo que está encima debe empezar antes que los que tapa.</translation>
    </message>
    <message>
        <source>Citadel</source>
        <extracomment>games/citadel.toml</extracomment>
        <translation>Ciudadela</translation>
    </message>
    <message>
        <source>Beleaguered Castle, but cards that fit go up during the deal.</source>
        <extracomment>games/citadel.toml</extracomment>
        <translation>Castillo sitiado, pero las cartas que encajan suben durante el reparto.</translation>
    </message>
    <message>
        <source>The deal often leaves some columns short. Empty the shortest first: a gap is the only room that you get.</source>
        <extracomment>games/citadel.toml</extracomment>
        <translation>El reparto suele dejar algunas columnas cortas. Vacía primero la más corta: un hueco es el único espacio que tendrás.</translation>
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
        <translation>Ciudadela, carta a carta, y solo un rey llena un hueco.</translation>
    </message>
    <message>
        <source>Do not empty a column unless a king is ready. Its last card can still hold others.</source>
        <extracomment>games/exiled-kings.toml</extracomment>
        <translation>No vacíes una columna si no hay un rey listo. Su última carta aún puede sostener otras.</translation>
    </message>
    <message>
        <source>Athena</source>
        <extracomment>games/athena.toml</extracomment>
        <translation>Atenea</translation>
    </message>
    <message>
        <source>Klondike on seven columns of four, with every other card face up.</source>
        <extracomment>games/athena.toml</extracomment>
        <translation>Klondike en siete columnas de cuatro, con una carta de cada dos boca arriba.</translation>
    </message>
    <message>
        <source>You can see the second card of each column. Dig first where that is an ace, or a card with a place to go.</source>
        <extracomment>games/athena.toml</extracomment>
        <translation>Ves la segunda carta de cada columna. Escarba primero donde sea un as, o una carta que tenga adónde ir.</translation>
    </message>
    <message>
        <source>Cruel</source>
        <extracomment>games/cruel.toml</extracomment>
        <translation>Cruel</translation>
    </message>
    <message>
        <source>Twelve piles built in suit, and redeals that keep the order of the cards.</source>
        <extracomment>games/cruel.toml</extracomment>
        <translation>Doce montones construidos por palo, y redistribuciones que conservan el orden de las cartas.</translation>
    </message>
    <message>
        <source>A redeal changes nothing to the left of the first pile that does not hold four cards. Play at the right first, and redeal after each move to see what it brings.</source>
        <extracomment>games/cruel.toml</extracomment>
        <translation>Redistribuir no cambia nada a la izquierda del primer montón que no tiene cuatro cartas. Juega primero a la derecha y redistribuye tras cada jugada para ver qué trae.</translation>
    </message>
    <message>
        <source>La Belle Lucie</source>
        <extracomment>games/la-belle-lucie.toml</extracomment>
        <translation>La bella Lucía</translation>
    </message>
    <message>
        <source>Eighteen fans built in suit, with two shuffles to help.</source>
        <extracomment>games/la-belle-lucie.toml</extracomment>
        <translation>Dieciocho abanicos construidos por palo; puedes barajar dos veces.</translation>
    </message>
    <message>
        <source>A redeal undoes all building, so before one only the foundations count. Make every move that sends a card up.</source>
        <extracomment>games/la-belle-lucie.toml</extracomment>
        <translation>Redistribuir deshace todo lo construido, así que antes solo cuentan las bases. Haz toda jugada que suba una carta.</translation>
    </message>
    <message>
        <source>Midnight Oil</source>
        <extracomment>games/la-belle-lucie.toml</extracomment>
        <translation>Midnight Oil</translation>
    </message>
    <message>
        <source>Grandfather</source>
        <extracomment>games/grandfather.toml</extracomment>
        <translation>Abuelo</translation>
    </message>
    <message>
        <source>Russian Solitaire dealt in a zigzag, with two redeals.</source>
        <extracomment>games/grandfather.toml</extracomment>
        <translation>Solitario ruso repartido en zigzag, con dos redistribuciones.</translation>
    </message>
    <message>
        <source>Send up every card that you can before a redeal. The fewer that are left, the fewer lie on the hidden ones.</source>
        <extracomment>games/grandfather.toml</extracomment>
        <translation>Sube todo lo que puedas antes de redistribuir. Cuantas menos cartas queden, menos taparán a las ocultas.</translation>
    </message>
    <message>
        <source>Crescent</source>
        <extracomment>games/crescent.toml</extracomment>
        <translation>Media luna</translation>
    </message>
    <message>
        <source>Sixteen piles in an arc, with foundations up from the aces and down from the kings.</source>
        <extracomment>games/crescent.toml</extracomment>
        <translation>Dieciséis montones en arco, con bases que suben desde los ases y bajan desde los reyes.</translation>
    </message>
    <message>
        <source>When the two foundations of a suit meet, cards can cross between them. Shift the meeting point to the card that you want to play.</source>
        <extracomment>games/crescent.toml</extracomment>
        <translation>Cuando las dos bases de un palo se encuentran, las cartas pueden pasar de una a otra. Lleva el punto de encuentro a la carta que quieres jugar.</translation>
    </message>
    <message>
        <source>Miss Milligan</source>
        <extracomment>games/miss-milligan.toml</extracomment>
        <translation>Miss Milligan</translation>
    </message>
    <message>
        <source>Two decks dealt row by row, and a pocket that lifts a run once the stock is gone.</source>
        <extracomment>games/miss-milligan.toml</extracomment>
        <translation>Dos barajas repartidas fila a fila, y un bolsillo que guarda una escalera cuando se agota el mazo.</translation>
    </message>
    <message>
        <source>Use the pocket only when you can see how its cards will come back. While it is full, it is no help.</source>
        <extracomment>games/miss-milligan.toml</extracomment>
        <translation>Usa el bolsillo solo si ves cómo volverán sus cartas. Mientras esté lleno, no ayuda.</translation>
    </message>
    <message>
        <source>Monte Carlo</source>
        <extracomment>games/monte-carlo.toml</extracomment>
        <translation>Montecarlo</translation>
    </message>
    <message>
        <source>Grid games</source>
        <extracomment>games/monte-carlo.toml, games/accordion.toml, games/montana.toml, games/mod3.toml</extracomment>
        <translation>Juegos de cuadrícula</translation>
    </message>
    <message>
        <source>Remove pairs that touch in a square of 25, and close up the gaps.</source>
        <extracomment>games/monte-carlo.toml</extracomment>
        <translation>Elimina parejas que se tocan en un cuadrado de 25 cartas y cierra los huecos.</translation>
    </message>
    <message>
        <source>Before you close up, count the cards between two of a rank. With four between them, one will lie right above the other.</source>
        <extracomment>games/monte-carlo.toml</extracomment>
        <translation>Antes de cerrar los huecos, cuenta las cartas entre dos del mismo valor. Con cuatro en medio, una quedará justo encima de la otra.</translation>
    </message>
    <message>
        <source>Quilt</source>
        <extracomment>games/monte-carlo.toml</extracomment>
        <translation>Quilt</translation>
    </message>
    <message>
        <source>Accordion</source>
        <extracomment>games/accordion.toml</extracomment>
        <translation>Acordeón</translation>
    </message>
    <message>
        <source>Squeeze a line of 52 cards into one, by matching suit or rank.</source>
        <extracomment>games/accordion.toml</extracomment>
        <translation>Reduce una hilera de 52 cartas a una, por palo o por valor.</translation>
    </message>
    <message>
        <source>Choose a rank with three or four cards near the end of the line. Keep them there, and use them to sweep up the rest.</source>
        <extracomment>games/accordion.toml</extracomment>
        <translation>Elige un valor con tres o cuatro cartas cerca del final de la hilera. Mantenlas allí y úsalas para barrer el resto.</translation>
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
        <translation>Ordena cuatro filas por palo moviendo cartas a los huecos.</translation>
    </message>
    <message>
        <source>A gap after a king is dead. Before each move, see which card the new gap will follow.</source>
        <extracomment>games/montana.toml</extracomment>
        <translation>Un hueco tras un rey está muerto. Antes de cada jugada, mira tras qué carta quedará el nuevo hueco.</translation>
    </message>
    <message>
        <source>Gaps</source>
        <extracomment>games/montana.toml</extracomment>
        <translation>Huecos</translation>
    </message>
    <message>
        <source>Mod3</source>
        <extracomment>games/mod3.toml</extracomment>
        <translation>Mod3</translation>
    </message>
    <message>
        <source>Build three rows by threes: from the twos, the threes and the fours.</source>
        <extracomment>games/mod3.toml</extracomment>
        <translation>Construye tres filas de tres en tres: desde los doses, los treses y los cuatros.</translation>
    </message>
    <message>
        <source>Give an empty place to a card whose move opens another. Clear the bottom row as far as you can before each deal.</source>
        <extracomment>games/mod3.toml</extracomment>
        <translation>Da una casilla vacía a una carta cuya jugada abra otra. Despeja la fila inferior todo lo que puedas antes de repartir.</translation>
    </message>
    <message>
        <source>Picture Gallery</source>
        <extracomment>games/mod3.toml</extracomment>
        <translation>Galería de cuadros</translation>
    </message>
    <message>
        <source>Clock</source>
        <extracomment>games/clock.toml</extracomment>
        <translation>Reloj</translation>
    </message>
    <message>
        <source>Turn cards round the clock face. There is nothing to choose, and one deal in 13 is won.</source>
        <extracomment>games/clock.toml</extracomment>
        <translation>Destapa cartas alrededor de la esfera. No hay nada que elegir, y se gana un reparto de cada 13.</translation>
    </message>
    <message>
        <source>The game ends at the fourth king. You win only if it is the very last card to turn up.</source>
        <extracomment>games/clock.toml</extracomment>
        <translation>La partida termina con el cuarto rey. Solo ganas si es la última carta que se destapa.</translation>
    </message>
    <message>
        <source>Sundial</source>
        <extracomment>games/clock.toml</extracomment>
        <translation>Reloj de sol</translation>
    </message>
    <message>
        <source>Travellers</source>
        <extracomment>games/clock.toml</extracomment>
        <translation>Travellers</translation>
    </message>
    <message>
        <source>Leaving cards face down</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Dejar cartas boca abajo</translation>
    </message>
    <message>
        <source>Using the stock badly</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Usar mal el mazo</translation>
    </message>
    <message>
        <source>Taking a card&apos;s only place</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Quitar a una carta su único sitio</translation>
    </message>
    <message>
        <source>Going without an empty column</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Quedarse sin columna vacía</translation>
    </message>
    <message>
        <source>Filling cells</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Llenar las celdas</translation>
    </message>
    <message>
        <source>Leaving needed cards buried</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Dejar tapadas cartas necesarias</translation>
    </message>
    <message>
        <source>Mixing suits</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Mezclar palos</translation>
    </message>
    <message>
        <source>Cutting a chain short</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Cortar una cadena</translation>
    </message>
    <message>
        <source>Using up a partner</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Gastar una pareja</translation>
    </message>
    <message>
        <source>Other mistakes</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Otros errores</translation>
    </message>
    <message>
        <source>Tricky</source>
        <extracomment>exercises/challenges.py</extracomment>
        <translation>Complicado</translation>
    </message>
    <message>
        <source>Expert</source>
        <extracomment>exercises/challenges.py</extracomment>
        <translation>Experto</translation>
    </message>
    <message>
        <source>The game is over, short of the goal.</source>
        <extracomment>exercises/goals.py</extracomment>
        <translation>La partida ha terminado sin llegar al objetivo.</translation>
    </message>
    <message>
        <source>Turn up hidden cards</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Destapa las cartas ocultas</translation>
    </message>
    <message>
        <source>Every card that you turn up gives you more to play with. Prefer the move that shows one.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Cada carta que destapas te da más opciones. Prefiere la jugada que destapa una.</translation>
    </message>
    <message>
        <source>Moving the {card} turns up a card. The {other} would take its place and turn up nothing.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Mover {card} destapa una carta. Si no, {other} ocuparía su sitio sin destapar nada.</translation>
    </message>
    <message>
        <source>Dig where most is hidden</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Excava donde hay más ocultas</translation>
    </message>
    <message>
        <source>A tall face-down pile takes longest to open. When two cards want one place, start there.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Un montón alto boca abajo es el que más tarda en abrirse. Si dos cartas quieren el mismo sitio, empieza por él.</translation>
    </message>
    <message>
        <source>Both want one place, and more cards are hidden under the {card} than under the {other}.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Las dos quieren el mismo sitio, y hay más cartas ocultas bajo {card} que bajo {other}.</translation>
    </message>
    <message>
        <source>Do not hurry cards up</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>No subas cartas con prisa</translation>
    </message>
    <message>
        <source>Nothing can be built on a card once it is on a foundation. First see whether it is still needed.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Una carta que sube a una base ya no sirve en las columnas. Mira antes si aún hace falta.</translation>
    </message>
    <message>
        <source>The {card} is the only free card that the {other} can go on, so it must stay down for now.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Para poner {other}, la única carta libre es {card}, así que de momento no debe subir.</translation>
    </message>
    <message>
        <source>Empty a column</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Vacía una columna</translation>
    </message>
    <message>
        <source>An empty column gives you room to move cards about. Do not block a move that makes one.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Una columna vacía te da sitio para maniobrar. No bloquees una jugada que vacía una.</translation>
    </message>
    <message>
        <source>Moving the {card} empties a column. Moving the {other} first would block that.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Mover {card} vacía una columna. Mover antes {other} lo impediría.</translation>
    </message>
    <message>
        <source>Look one card ahead</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Mira una carta más allá</translation>
    </message>
    <message>
        <source>Room is scarce. Before you spend it, look at the card that each move uncovers.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>El sitio escasea. Antes de gastarlo, mira qué carta libera cada jugada.</translation>
    </message>
    <message>
        <source>Moving the {card} frees the {other}, which can go up at once. The other move frees no such card.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Mover {card} libera {other}, que puede subir enseguida. La otra jugada no libera ninguna carta así.</translation>
    </message>
    <message>
        <source>Free a card to build on</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Libera una carta de apoyo</translation>
    </message>
    <message>
        <source>A move is worth more if another can follow it. Uncover a card that a waiting card can go on.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Una jugada vale más si puede seguirla otra. Libera una carta sobre la que pueda ir otra que espera.</translation>
    </message>
    <message>
        <source>The better move uncovers the {card}, and the {other} can then go on it.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>La mejor jugada libera {card}, y luego puedes poner encima {other}.</translation>
    </message>
    <message>
        <source>Keep a cell free</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Deja una celda libre</translation>
    </message>
    <message>
        <source>With every cell full, little can move. Fill the last one only if you can see how to go on.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Con todas las celdas llenas, poco se puede mover. Llena la última solo si ves cómo seguir.</translation>
    </message>
    <message>
        <source>With the {other} in the last cell, you are soon stuck. Moving the {card} can still win.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Con {other} en la última celda, pronto te atascas. Moviendo {card} aún puedes ganar.</translation>
    </message>
    <message>
        <source>Build in suit</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Construye por palo</translation>
    </message>
    <message>
        <source>Only a run in one suit moves as a whole. A card of another suit pins down the one beneath it.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Solo una escalera de un mismo palo se mueve entera. Una carta de otro palo bloquea la de debajo.</translation>
    </message>
    <message>
        <source>The {card} joins its own suit. The {other} would take that place and make a mixed pile.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Aquí {card} se une a su palo. En cambio, {other} ocuparía ese sitio y mezclaría los palos.</translation>
    </message>
    <message>
        <source>Move high cards first</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Primero las cartas altas</translation>
    </message>
    <message>
        <source>The order of moves matters. Move a card before you cover it with one of another suit.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>El orden de las jugadas importa. Mueve una carta antes de taparla con otra de distinto palo.</translation>
    </message>
    <message>
        <source>Move the {card} first, and the {other} can still follow. The other order blocks the {card}.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Mueve primero {card}, y {other} aún puede ir detrás. El orden contrario bloquea {card}.</translation>
    </message>
    <message>
        <source>Pair within the pyramid</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Empareja dentro de la pirámide</translation>
    </message>
    <message>
        <source>Only the pyramid has to go. A pair within it clears two cards, and saves the stock for later.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Solo hay que quitar la pirámide. Una pareja dentro de ella retira dos cartas y guarda el mazo para después.</translation>
    </message>
    <message>
        <source>With the {card}, two cards leave the pyramid. With the {other}, only one does.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Con {card}, salen dos cartas de la pirámide. Con {other}, solo una.</translation>
    </message>
    <message>
        <source>Save a partner</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Guarda una pareja</translation>
    </message>
    <message>
        <source>A card can never pair with one that it covers, or that covers it. Count its other partners.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Una carta nunca se empareja con otra a la que tapa o que la tapa. Cuenta sus demás parejas.</translation>
    </message>
    <message>
        <source>The other move uses the {other}, and after that the {card} could never be paired.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>La otra jugada gasta {other}, y después {card} se quedaría sin pareja.</translation>
    </message>
    <message>
        <source>Uncover more cards</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Libera más cartas</translation>
    </message>
    <message>
        <source>Of two cards of one rank, take the one that uncovers more. More free cards give more moves.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>De dos cartas del mismo valor, toma la que libera más. Más cartas libres dan más jugadas.</translation>
    </message>
    <message>
        <source>Taking the {card} uncovers more cards than taking the {other}.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Tomar {card} libera más cartas que tomar {other}.</translation>
    </message>
    <message>
        <source>Find the longer chain</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Busca la cadena más larga</translation>
    </message>
    <message>
        <source>The stock soon runs out. Before you take a card, follow its chain up and down to the end.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>El mazo se acaba pronto. Antes de tomar una carta, sigue su cadena hacia arriba y hacia abajo hasta el final.</translation>
    </message>
    <message>
        <source>The {card} starts a longer chain of face-up cards than the {other}.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>La cadena de cartas boca arriba es más larga con {card} que con {other}.</translation>
    </message>
    <message>
        <source>Go round the corner</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Pasa del rey al as</translation>
    </message>
    <message>
        <source>King and ace are neighbours. A chain can run from the queen to the two, or back.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>El rey y el as son vecinos. Una cadena puede ir de la reina al dos, o al revés.</translation>
    </message>
    <message>
        <source>The {card} starts the longer chain: it goes round the corner between king and ace.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>La cadena más larga empieza con {card}: pasa entre el rey y el as.</translation>
    </message>
    <message>
        <source>Split a run</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Parte una escalera</translation>
    </message>
    <message>
        <source>A run need not stay together. Move a part of it to reach the card that you need.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Una escalera no tiene que seguir junta. Mueve una parte para llegar a la carta que necesitas.</translation>
    </message>
    <message>
        <source>Sending cards up and moving whole runs is not enough. Move the {card} off the {other}.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Subir cartas y mover escaleras enteras no basta. Mueve {card} para liberar {other}.</translation>
    </message>
    <message>
        <source>Take a card back</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Baja una carta</translation>
    </message>
    <message>
        <source>A card may come back down from a foundation, to give another card a place.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Una carta puede bajar de una base para dar sitio a otra.</translation>
    </message>
    <message>
        <source>There is no win without taking a card back. One way is to bring the {card} down for the {other}.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>No se gana sin bajar una carta. Una forma es bajar {card} para {other}.</translation>
    </message>
    <message>
        <source>Borrow another suit</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Apóyate en otro palo</translation>
    </message>
    <message>
        <source>When no move in suit helps, park a run on another suit to reach what lies under it.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Si ninguna jugada por palo ayuda, deja una escalera sobre otro palo para llegar a lo que tapa.</translation>
    </message>
    <message>
        <source>There is no win without building on another suit. One way is to put the {card} on the {other}.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>No se gana sin construir sobre otro palo. Una forma es poner {card} sobre {other}.</translation>
    </message>
    <message>
        <source>Find the way out</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Encuentra la salida</translation>
    </message>
    <message>
        <source>In a tight spot most moves lose. Find a card that could go up, and count the moves to free it.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>En un aprieto, casi todas las jugadas pierden. Busca una carta que podría subir y cuenta las jugadas para liberarla.</translation>
    </message>
    <message>
        <source>The win starts with the {card}. Moving any other card first loses.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>La victoria empieza con {card}. Si mueves antes cualquier otra carta, pierdes.</translation>
    </message>
    <message>
        <source>Plan the last pairs</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Planea las últimas parejas</translation>
    </message>
    <message>
        <source>Near the end each card has few partners. Settle who takes whom before you remove a pair.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Hacia el final, cada carta tiene pocas parejas. Decide cuál va con cuál antes de retirar una.</translation>
    </message>
    <message>
        <source>The win starts by pairing the {card} and the {other}. Every other first move loses.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Para ganar, empareja primero {card} con {other}. Cualquier otra primera jugada pierde.</translation>
    </message>
    <message>
        <source>Finish in one chain</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Termina en una sola cadena</translation>
    </message>
    <message>
        <source>With the stock gone, one chain must take every card. Always start the longest one that you see.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Sin mazo, una sola cadena debe llevarse todas las cartas. Empieza siempre la más larga que veas.</translation>
    </message>
    <message>
        <source>The {card} starts the longest chain of face-up cards. Every other first move loses.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>La cadena más larga de cartas boca arriba empieza con {card}. Cualquier otra primera jugada pierde.</translation>
    </message>
    <message numerus="yes">
        <source>Use at most {n} move.</source>
        <extracomment>exercises/limits.py
Plural: Use at most {n} moves.</extracomment>
        <translation>
            <numerusform>Usa como máximo {n}&#xa0;jugada.</numerusform>
            <numerusform>Usa como máximo {n}&#xa0;jugadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw at most {n} card.</source>
        <extracomment>exercises/limits.py
Plural: Draw at most {n} cards.</extracomment>
        <translation>
            <numerusform>Roba como máximo {n}&#xa0;carta.</numerusform>
            <numerusform>Roba como máximo {n}&#xa0;cartas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deal at most {n} row.</source>
        <extracomment>exercises/limits.py
Plural: Deal at most {n} rows.</extracomment>
        <translation>
            <numerusform>Reparte como máximo {n}&#xa0;fila.</numerusform>
            <numerusform>Reparte como máximo {n}&#xa0;filas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go through the stock only once.</source>
        <extracomment>exercises/limits.py</extracomment>
        <translation>Recorre el mazo una sola vez.</translation>
    </message>
    <message numerus="yes">
        <source>Go through the stock at most {n} time.</source>
        <extracomment>exercises/limits.py
Plural: Go through the stock at most {n} times.</extracomment>
        <translation>
            <numerusform>Recorre el mazo como máximo {n}&#xa0;vez.</numerusform>
            <numerusform>Recorre el mazo como máximo {n}&#xa0;veces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Never have more than {n} card in the cells.</source>
        <extracomment>exercises/limits.py
Plural: Never have more than {n} cards in the cells.</extracomment>
        <translation>
            <numerusform>No tengas nunca más de {n}&#xa0;carta en las celdas.</numerusform>
            <numerusform>No tengas nunca más de {n}&#xa0;cartas en las celdas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} move left</source>
        <extracomment>exercises/limits.py
Plural: {n} moves left</extracomment>
        <translation>
            <numerusform>Queda {n}&#xa0;jugada</numerusform>
            <numerusform>Quedan {n}&#xa0;jugadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} draw left</source>
        <extracomment>exercises/limits.py
Plural: {n} draws left</extracomment>
        <translation>
            <numerusform>Queda {n}&#xa0;robo</numerusform>
            <numerusform>Quedan {n}&#xa0;robos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more row may be dealt</source>
        <extracomment>exercises/limits.py
Plural: {n} more rows may be dealt</extracomment>
        <translation>
            <numerusform>Puedes repartir {n}&#xa0;fila más</numerusform>
            <numerusform>Puedes repartir {n}&#xa0;filas más</numerusform>
        </translation>
    </message>
    <message>
        <source>Pass {used} of {allowed}</source>
        <extracomment>exercises/limits.py</extracomment>
        <translation>Pasada {used} de {allowed}</translation>
    </message>
    <message>
        <source>Cells in use: {used} of {allowed}</source>
        <extracomment>exercises/limits.py</extracomment>
        <translation>Celdas en uso: {used} de {allowed}</translation>
    </message>
    <message>
        <source>The moves are used up.</source>
        <extracomment>exercises/limits.py</extracomment>
        <translation>Se acabaron las jugadas.</translation>
    </message>
    <message>
        <source>That was one draw too many.</source>
        <extracomment>exercises/limits.py</extracomment>
        <translation>Has robado una carta de más.</translation>
    </message>
    <message>
        <source>That was one row too many.</source>
        <extracomment>exercises/limits.py</extracomment>
        <translation>Has repartido una fila de más.</translation>
    </message>
    <message>
        <source>That was one pass through the stock too many.</source>
        <extracomment>exercises/limits.py</extracomment>
        <translation>Ha sido una pasada de más por el mazo.</translation>
    </message>
    <message>
        <source>That was one cell too many.</source>
        <extracomment>exercises/limits.py</extracomment>
        <translation>Has usado una celda de más.</translation>
    </message>
    <message>
        <source>Win the game.</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Gana la partida.</translation>
    </message>
    <message numerus="yes">
        <source>Put {n} card on the foundations.</source>
        <extracomment>exercises/measures.py
Plural: Put {n} cards on the foundations.</extracomment>
        <translation>
            <numerusform>Sube {n}&#xa0;carta a las bases.</numerusform>
            <numerusform>Sube {n}&#xa0;cartas a las bases.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove {n} ace.</source>
        <extracomment>exercises/measures.py
Plural: Remove {n} aces.</extracomment>
        <translation>
            <numerusform>Retira {n}&#xa0;as.</numerusform>
            <numerusform>Retira {n}&#xa0;ases.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove {n} king.</source>
        <extracomment>exercises/measures.py
Plural: Remove {n} kings.</extracomment>
        <translation>
            <numerusform>Retira {n}&#xa0;rey.</numerusform>
            <numerusform>Retira {n}&#xa0;reyes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Put {n} ace on the foundations.</source>
        <extracomment>exercises/measures.py
Plural: Put {n} aces on the foundations.</extracomment>
        <translation>
            <numerusform>Sube {n}&#xa0;as a las bases.</numerusform>
            <numerusform>Sube {n}&#xa0;ases a las bases.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Put {n} king on the foundations.</source>
        <extracomment>exercises/measures.py
Plural: Put {n} kings on the foundations.</extracomment>
        <translation>
            <numerusform>Sube {n}&#xa0;rey a las bases.</numerusform>
            <numerusform>Sube {n}&#xa0;reyes a las bases.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Complete {n} run from king to ace.</source>
        <extracomment>exercises/measures.py
Plural: Complete {n} runs from king to ace.</extracomment>
        <translation>
            <numerusform>Completa {n}&#xa0;escalera del rey al as.</numerusform>
            <numerusform>Completa {n}&#xa0;escaleras del rey al as.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn up all the face-down cards in the columns.</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Destapa todas las cartas boca abajo de las columnas.</translation>
    </message>
    <message numerus="yes">
        <source>Turn up {n} face-down card in the columns.</source>
        <extracomment>exercises/measures.py
Plural: Turn up {n} face-down cards in the columns.</extracomment>
        <translation>
            <numerusform>Destapa {n}&#xa0;carta boca abajo de las columnas.</numerusform>
            <numerusform>Destapa {n}&#xa0;cartas boca abajo de las columnas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Have {n} column empty.</source>
        <extracomment>exercises/measures.py
Plural: Have {n} columns empty at once.</extracomment>
        <translation>
            <numerusform>Ten {n}&#xa0;columna vacía.</numerusform>
            <numerusform>Ten {n}&#xa0;columnas vacías a la vez.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear {n} card, not counting those from the stock.</source>
        <extracomment>exercises/measures.py
Plural: Clear {n} cards, not counting those from the stock.</extracomment>
        <translation>
            <numerusform>Retira {n}&#xa0;carta, sin contar las del mazo.</numerusform>
            <numerusform>Retira {n}&#xa0;cartas, sin contar las del mazo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear {n} peak.</source>
        <extracomment>exercises/measures.py
Plural: Clear {n} peaks.</extracomment>
        <translation>
            <numerusform>Retira {n}&#xa0;pico.</numerusform>
            <numerusform>Retira {n}&#xa0;picos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear {n} row of the pyramid.</source>
        <extracomment>exercises/measures.py
Plural: Clear {n} rows of the pyramid.</extracomment>
        <translation>
            <numerusform>Retira {n}&#xa0;fila de la pirámide.</numerusform>
            <numerusform>Retira {n}&#xa0;filas de la pirámide.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play {n} card in a row without drawing.</source>
        <extracomment>exercises/measures.py
Plural: Play {n} cards in a row without drawing.</extracomment>
        <translation>
            <numerusform>Juega {n}&#xa0;carta seguida sin robar.</numerusform>
            <numerusform>Juega {n}&#xa0;cartas seguidas sin robar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Score {n} point.</source>
        <extracomment>exercises/measures.py
Plural: Score {n} points.</extracomment>
        <translation>
            <numerusform>Consigue {n}&#xa0;punto.</numerusform>
            <numerusform>Consigue {n}&#xa0;puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Cartas: {value} de {target}</translation>
    </message>
    <message>
        <source>Aces: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Ases: {value} de {target}</translation>
    </message>
    <message>
        <source>Kings: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Reyes: {value} de {target}</translation>
    </message>
    <message>
        <source>Runs: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Escaleras: {value} de {target}</translation>
    </message>
    <message>
        <source>Turned up: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Destapadas: {value} de {target}</translation>
    </message>
    <message>
        <source>Empty columns: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Columnas vacías: {value} de {target}</translation>
    </message>
    <message>
        <source>Peaks: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Picos: {value} de {target}</translation>
    </message>
    <message>
        <source>Rows: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Filas: {value} de {target}</translation>
    </message>
    <message>
        <source>In a row: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Seguidas: {value} de {target}</translation>
    </message>
    <message>
        <source>Score: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Puntos: {value} de {target}</translation>
    </message>
    <message>
        <source>Which of these two moves is better?</source>
        <extracomment>exercises/puzzles.py</extracomment>
        <translation>¿Cuál de estas dos jugadas es mejor?</translation>
    </message>
    <message>
        <source>Win from here.</source>
        <extracomment>exercises/puzzles.py</extracomment>
        <translation>Gana desde aquí.</translation>
    </message>
    <message>
        <source>This is neither a saved game nor a layout of cards such as AS or TH</source>
        <extracomment>records/files.py</extracomment>
        <translation>Esto no es una partida guardada ni una disposición de cartas como AS o TH</translation>
    </message>
    <message>
        <source>{file} holds no saved game</source>
        <extracomment>records/files.py</extracomment>
        <translation>{file} no contiene ninguna partida guardada</translation>
    </message>
    <message>
        <source>line {number}: {cause}</source>
        <extracomment>records/files.py</extracomment>
        <translation>línea {number}: {cause}</translation>
    </message>
    <message numerus="yes">
        <source>{n} time through the stock</source>
        <extracomment>rules/house_words.py
Plural: {n} times through the stock</extracomment>
        <translation>
            <numerusform>{n} pasada</numerusform>
            <numerusform>{n} pasadas</numerusform>
        </translation>
    </message>
    <message>
        <source>through the stock without limit</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>pasadas ilimitadas</translation>
    </message>
    <message>
        <source>a stock that deals rows is used once, and lies face down</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>un mazo que reparte filas tiene una pasada y va boca abajo</translation>
    </message>
    <message>
        <source>The size of a draw changes each time through the stock: {counts}.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>El número de cartas de cada robo cambia con cada pasada: {counts}.</translation>
    </message>
    <message>
        <source>a red six (hearts or diamonds) goes on a black seven (spades or clubs)</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>un seis rojo (corazones o diamantes) va sobre un siete negro (picas o tréboles)</translation>
    </message>
    <message>
        <source>a red six goes on a red seven (red is hearts and diamonds)</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>un seis rojo va sobre un siete rojo (son rojos los corazones y los diamantes)</translation>
    </message>
    <message>
        <source>Times through the stock</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Pasadas por el mazo</translation>
    </message>
    <message>
        <source>Times through the stock under Vegas scoring</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Pasadas con puntuación Vegas</translation>
    </message>
    <message>
        <source>exercise {number}</source>
        <extracomment>store/exchange/importing.py</extracomment>
        <translation>ejercicio {number}</translation>
    </message>
    <message>
        <source>Winning</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Skill</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Destreza</translation>
    </message>
    <message>
        <source>Many games</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Muchos juegos</translation>
    </message>
    <message>
        <source>Daily deals and challenges</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Repartos del día y retos</translation>
    </message>
    <message>
        <source>Practice and puzzles</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Práctica y problemas</translation>
    </message>
    <message>
        <source>Librarian</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Bibliotecario</translation>
    </message>
    <message>
        <source>Win sixty different games.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gana a sesenta juegos distintos.</translation>
    </message>
    <message>
        <source>Grand tour</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Vuelta al mundo</translation>
    </message>
    <message>
        <source>Win a hundred different games.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gana a cien juegos distintos.</translation>
    </message>
    <message>
        <source>Inventor</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Inventor</translation>
    </message>
    <message>
        <source>Win a game with rules of your own.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gana a un juego con tus propias reglas.</translation>
    </message>
    <message>
        <source>On target</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>En el blanco</translation>
    </message>
    <message>
        <source>Finish a challenge.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Supera un reto.</translation>
    </message>
    <message>
        <source>Summit</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>En la cima</translation>
    </message>
    <message>
        <source>Finish an expert challenge.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Supera un reto de nivel experto.</translation>
    </message>
    <message>
        <source>High five</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Choca esos cinco</translation>
    </message>
    <message>
        <source>Finish all five challenges of one day.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Supera los cinco retos de un mismo día.</translation>
    </message>
    <message>
        <source>Stalwart</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Inquebrantable</translation>
    </message>
    <message>
        <source>Finish a hundred challenges.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Supera cien retos.</translation>
    </message>
    <message>
        <source>Lesson learned</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Lección aprendida</translation>
    </message>
    <message>
        <source>Put one of your mistakes right in practice.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Corrige uno de tus errores al practicar.</translation>
    </message>
    <message>
        <source>Wise owl</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Búho sabio</translation>
    </message>
    <message>
        <source>Put 25 of your mistakes right in practice.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Corrige 25 de tus errores al practicar.</translation>
    </message>
    <message>
        <source>Puzzler</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Rompecabezas</translation>
    </message>
    <message>
        <source>Solve five puzzles.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Resuelve cinco problemas.</translation>
    </message>
    <message>
        <source>Master key</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Llave maestra</translation>
    </message>
    <message>
        <source>Solve fifty puzzles.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Resuelve cincuenta problemas.</translation>
    </message>
    <message>
        <source>Today&apos;s challenges…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Retos de hoy…</translation>
    </message>
    <message>
        <source>Practice and puzzles…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Práctica y problemas…</translation>
    </message>
    <message>
        <source>Achievement earned</source>
        <extracomment>window/chrome/plaque.py</extracomment>
        <translation>Logro conseguido</translation>
    </message>
    <message>
        <source>Practise</source>
        <extracomment>window/chrome/timeline.py, window/dialogs/statistics/progress/page.py, window/dialogs/today/practice/page.py</extracomment>
        <translation>Practicar</translation>
    </message>
    <message numerus="yes">
        <source>Round {number}: {n} card</source>
        <extracomment>window/dialogs/help/examples.py
Plural: Round {number}: {n} cards</extracomment>
        <translation>
            <numerusform>Pasada {number}: {n}&#xa0;carta</numerusform>
            <numerusform>Pasada {number}: {n}&#xa0;cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Progress</source>
        <extracomment>window/dialogs/statistics/dialog.py, window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Chance given away per game</source>
        <extracomment>window/dialogs/statistics/progress/chart.py</extracomment>
        <translation>Probabilidad desperdiciada por partida</translation>
    </message>
    <message>
        <source>By mistakes</source>
        <extracomment>window/dialogs/statistics/progress/chart.py</extracomment>
        <translation>Por errores</translation>
    </message>
    <message>
        <source>By giving up</source>
        <extracomment>window/dialogs/statistics/progress/chart.py</extracomment>
        <translation>Por abandono</translation>
    </message>
    <message>
        <source>Not reviewed</source>
        <extracomment>window/dialogs/statistics/progress/chart.py</extracomment>
        <translation>Sin analizar</translation>
    </message>
    <message numerus="yes">
        <source>{n} time</source>
        <extracomment>window/dialogs/statistics/progress/page.py
Plural: {n} times</extracomment>
        <translation>
            <numerusform>{n} vez</numerusform>
            <numerusform>{n} veces</numerusform>
        </translation>
    </message>
    <message>
        <source>{share} of the cost</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>{share} de lo perdido</translation>
    </message>
    <message>
        <source>This game is pure luck</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Este juego es pura suerte</translation>
    </message>
    <message>
        <source>It has no choices, and so no mistakes.</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>No hay decisiones, así que no hay errores.</translation>
    </message>
    <message numerus="yes">
        <source>Review {n} game</source>
        <extracomment>window/dialogs/statistics/progress/page.py
Plural: Review {n} games</extracomment>
        <translation>
            <numerusform>Analizar {n} partida</numerusform>
            <numerusform>Analizar {n} partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Most frequent mistakes</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Errores más frecuentes</translation>
    </message>
    <message>
        <source>Mistakes that cost most</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Errores más costosos</translation>
    </message>
    <message numerus="yes">
        <source>In {n} reviewed game</source>
        <extracomment>window/dialogs/statistics/progress/page.py
Plural: In {n} reviewed games</extracomment>
        <translation>
            <numerusform>En {n} partida analizada</numerusform>
            <numerusform>En {n} partidas analizadas</numerusform>
        </translation>
    </message>
    <message>
        <source>No clear change</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Sin cambios claros</translation>
    </message>
    <message numerus="yes">
        <source>In your last {n} game you gave away {mean} on average. The ups and downs may be luck.</source>
        <extracomment>window/dialogs/statistics/progress/page.py
Plural: In your last {n} games you gave away {mean} on average. The ups and downs may be luck.</extracomment>
        <translation>
            <numerusform>En tu última {n} partida desperdiciaste un {mean} de media. Los altibajos pueden ser cosa de la suerte.</numerusform>
            <numerusform>En tus últimas {n} partidas desperdiciaste un {mean} de media. Los altibajos pueden ser cosa de la suerte.</numerusform>
        </translation>
    </message>
    <message>
        <source>You give away less than before</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Desperdicias menos que antes</translation>
    </message>
    <message>
        <source>You give away more than before</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Desperdicias más que antes</translation>
    </message>
    <message numerus="yes">
        <source>On average {after} in your last {n} game, and {before} in the {n} before.</source>
        <extracomment>window/dialogs/statistics/progress/page.py
Plural: On average {after} in your last {n} games, and {before} in the {n} before.</extracomment>
        <translation>
            <numerusform>De media, un {after} en tu última {n} partida y un {before} en la {n} anterior.</numerusform>
            <numerusform>De media, un {after} en tus últimas {n} partidas y un {before} en las {n} anteriores.</numerusform>
        </translation>
    </message>
    <message>
        <source>No trend for this game</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Sin tendencia para este juego</translation>
    </message>
    <message>
        <source>The coach can only guess your chance here, so mistakes are just counted.</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Aquí el tutor solo puede adivinar tu probabilidad de ganar, así que los errores solo se cuentan.</translation>
    </message>
    <message>
        <source>Too early for a trend</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Es pronto para ver una tendencia</translation>
    </message>
    <message numerus="yes">
        <source>It needs {n} more game.</source>
        <extracomment>window/dialogs/statistics/progress/page.py
Plural: It needs {n} more games.</extracomment>
        <translation>
            <numerusform>Falta {n} partida.</numerusform>
            <numerusform>Faltan {n} partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No trend yet</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Aún no hay tendencia</translation>
    </message>
    <message numerus="yes">
        <source>It needs {n} more review. Wins and losses all count, so that the picture is fair.</source>
        <extracomment>window/dialogs/statistics/progress/page.py
Plural: It needs {n} more reviews. Wins and losses all count, so that the picture is fair.</extracomment>
        <translation>
            <numerusform>Falta {n} análisis. Cuentan todas las victorias y derrotas, para que el balance sea justo.</numerusform>
            <numerusform>Faltan {n} análisis. Cuentan todas las victorias y derrotas, para que el balance sea justo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves that you took back are not counted, and hints lower the figure.</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Las jugadas deshechas no cuentan, y las pistas bajan la cifra.</translation>
    </message>
    <message>
        <source>A mistake that takes your chance of winning from 60% to 40% gives away 20%. Giving up gives away all that was left. Luck can bring chances back, so a game can pass 100%.</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Un error que baja tu probabilidad de ganar del 60&#xa0;% al 40&#xa0;% desperdicia un 20&#xa0;%. Abandonar desperdicia todo lo que quedaba. La suerte puede devolver opciones, así que una partida puede pasar del 100&#xa0;%.</translation>
    </message>
    <message>
        <source>It also clears your challenges, puzzles and practice.</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>También se borran tus retos, problemas y prácticas.</translation>
    </message>
    <message>
        <source>Challenges, puzzles and practice imported: {number}.</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Retos, problemas y prácticas importados: {number}.</translation>
    </message>
    <message numerus="yes">
        <source>Reviewing {n} game…</source>
        <extracomment>window/dialogs/statistics/tasks.py
Plural: Reviewing {n} games…</extracomment>
        <translation>
            <numerusform>Analizando {n} partida…</numerusform>
            <numerusform>Analizando {n} partidas…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reviewed {n} game.</source>
        <extracomment>window/dialogs/statistics/tasks.py
Plural: Reviewed {n} games.</extracomment>
        <translation>
            <numerusform>{n} partida analizada.</numerusform>
            <numerusform>{n} partidas analizadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The games could not be reviewed: {cause}</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>No se han podido analizar las partidas: {cause}</translation>
    </message>
    <message>
        <source>{done} of {total} done</source>
        <extracomment>window/dialogs/today/challenges.py, window/dialogs/today/practice/topic_list.py, window/side/challenge.py</extracomment>
        <translation>Hechos: {done} de {total}</translation>
    </message>
    <message numerus="yes">
        <source>{n} challenge done</source>
        <extracomment>window/dialogs/today/challenges.py
Plural: {n} challenges done</extracomment>
        <translation>
            <numerusform>{n}&#xa0;reto superado</numerusform>
            <numerusform>{n}&#xa0;retos superados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All five on {n} day</source>
        <extracomment>window/dialogs/today/challenges.py
Plural: All five on {n} days</extracomment>
        <translation>
            <numerusform>{n}&#xa0;día con los cinco</numerusform>
            <numerusform>{n}&#xa0;días con los cinco</numerusform>
        </translation>
    </message>
    <message>
        <source>Past days can be played too</source>
        <extracomment>window/dialogs/today/challenges.py</extracomment>
        <translation>También puedes jugar días pasados</translation>
    </message>
    <message>
        <source>The same for everyone, and each can be done. Your games are kept.</source>
        <extracomment>window/dialogs/today/challenges.py</extracomment>
        <translation>Los mismos para todos, y todos se pueden superar. Tus partidas se guardan.</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>window/dialogs/today/challenges.py</extracomment>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>Challenges</source>
        <extracomment>window/dialogs/today/dialog.py</extracomment>
        <translation>Retos</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>window/dialogs/today/dialog.py, window/practice/task.py</extracomment>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Each takes about a minute. Your games are kept.</source>
        <extracomment>window/dialogs/today/practice/page.py</extracomment>
        <translation>Cada uno lleva cerca de un minuto. Tus partidas se conservan.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <extracomment>window/dialogs/today/practice/page.py</extracomment>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <extracomment>window/dialogs/today/practice/page.py</extracomment>
        <translation>Tus errores</translation>
    </message>
    <message>
        <source>Play a game</source>
        <extracomment>window/dialogs/today/practice/page.py</extracomment>
        <translation>Juega una partida</translation>
    </message>
    <message>
        <source>Any game will do, won or lost.</source>
        <extracomment>window/dialogs/today/practice/page.py</extracomment>
        <translation>Vale cualquier partida, ganada o perdida.</translation>
    </message>
    <message>
        <source>Review it</source>
        <extracomment>window/dialogs/today/practice/page.py</extracomment>
        <translation>Analízala</translation>
    </message>
    <message>
        <source>The coach finds the moves that cost you most.</source>
        <extracomment>window/dialogs/today/practice/page.py</extracomment>
        <translation>El tutor encuentra las jugadas que más te costaron.</translation>
    </message>
    <message>
        <source>Find a better move</source>
        <extracomment>window/dialogs/today/practice/page.py</extracomment>
        <translation>Encuentra una jugada mejor</translation>
    </message>
    <message>
        <source>What you miss comes back on a later day, until you get it right.</source>
        <extracomment>window/dialogs/today/practice/page.py</extracomment>
        <translation>Lo que falles vuelve otro día, hasta que lo aciertes.</translation>
    </message>
    <message>
        <source>For today</source>
        <extracomment>window/dialogs/today/practice/topics.py</extracomment>
        <translation>Para hoy</translation>
    </message>
    <message>
        <source>New mistakes, and those that you missed before.</source>
        <extracomment>window/dialogs/today/practice/topics.py</extracomment>
        <translation>Errores nuevos y los que fallaste antes.</translation>
    </message>
    <message>
        <source>{done} of {total} put right</source>
        <extracomment>window/dialogs/today/practice/topics.py</extracomment>
        <translation>Corregidos: {done} de {total}</translation>
    </message>
    <message numerus="yes">
        <source>{n} position to practise</source>
        <extracomment>window/dialogs/today/practice/topics.py
Plural: {n} positions to practise</extracomment>
        <translation>
            <numerusform>{n} posición para practicar</numerusform>
            <numerusform>{n} posiciones para practicar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} position comes back on a later day.</source>
        <extracomment>window/dialogs/today/practice/topics.py, window/practice/sitting.py
Plural: {n} positions come back on a later day.</extracomment>
        <translation>
            <numerusform>{n} posición volverá otro día.</numerusform>
            <numerusform>{n} posiciones volverán otro día.</numerusform>
        </translation>
    </message>
    <message>
        <source>Learn from your own games</source>
        <extracomment>window/dialogs/today/practice/topics.py</extracomment>
        <translation>Aprende de tus partidas</translation>
    </message>
    <message>
        <source>Choose &amp;{number}</source>
        <extracomment>window/practice/choice_task.py</extracomment>
        <translation>Elegir la &amp;{number}</translation>
    </message>
    <message>
        <source>Choose one of the two marked moves.</source>
        <extracomment>window/practice/choice_task.py</extracomment>
        <translation>Elige una de las dos jugadas marcadas.</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>window/practice/choice_task.py, window/practice/mistake_task.py</extracomment>
        <translation>¡Correcto!</translation>
    </message>
    <message>
        <source>Not this one.</source>
        <extracomment>window/practice/choice_task.py</extracomment>
        <translation>Esta no.</translation>
    </message>
    <message>
        <source>Your move</source>
        <extracomment>window/practice/choice_task.py, window/practice/mistake_task.py</extracomment>
        <translation>Tu jugada</translation>
    </message>
    <message>
        <source>Looking for your mistakes…</source>
        <extracomment>window/practice/controller.py</extracomment>
        <translation>Buscando tus errores…</translation>
    </message>
    <message>
        <source>These positions are damaged, and cannot be set up.</source>
        <extracomment>window/practice/controller.py</extracomment>
        <translation>Estas posiciones están dañadas y no se pueden preparar.</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <extracomment>window/practice/controller.py</extracomment>
        <translation>Más problemas</translation>
    </message>
    <message>
        <source>None of these mistakes is clear enough to set again, so here are puzzles.</source>
        <extracomment>window/practice/controller.py</extracomment>
        <translation>Ninguno de estos errores es lo bastante claro para repetirlo, así que aquí tienes problemas.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <extracomment>window/practice/ending_task.py</extracomment>
        <translation>¡Resuelto!</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <extracomment>window/practice/ending_task.py, window/practice/mistake_task.py</extracomment>
        <translation>Ver la solución</translation>
    </message>
    <message>
        <source>After that, the game cannot be won.</source>
        <extracomment>window/practice/ending_task.py, window/practice/words.py</extracomment>
        <translation>Después de eso, la partida no se puede ganar.</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>window/practice/ending_task.py, window/practice/mistake_task.py, window/side/challenge.py</extracomment>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>You played: {move}</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>Jugaste: {move}</translation>
    </message>
    <message>
        <source>Find a better move.</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>Busca una jugada mejor.</translation>
    </message>
    <message>
        <source>Looking for the answer…</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>Buscando la solución…</translation>
    </message>
    <message>
        <source>The coach finds no better move here.</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>El tutor no encuentra aquí una jugada mejor.</translation>
    </message>
    <message>
        <source>That is a good start. What next?</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>Es un buen comienzo. ¿Y ahora?</translation>
    </message>
    <message>
        <source>That does no harm, but the choice is still to come. What next?</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>Eso no hace daño, pero aún queda la decisión. ¿Y ahora?</translation>
    </message>
    <message>
        <source>Checking your move…</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>Comprobando tu jugada…</translation>
    </message>
    <message>
        <source>That is a good move.</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>Es una buena jugada.</translation>
    </message>
    <message>
        <source>Hidden cards stay hidden here.</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>Aquí las cartas ocultas siguen ocultas.</translation>
    </message>
    <message>
        <source>The coach cannot tell how good that is, so it does not count as wrong.</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>El tutor no sabe si esa jugada es buena, así que no cuenta como fallo.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <extracomment>window/practice/sitting.py</extracomment>
        <translation>¡Bien hecho!</translation>
    </message>
    <message>
        <source>You got {number} of {total} right.</source>
        <extracomment>window/practice/sitting.py</extracomment>
        <translation>Has acertado {number} de {total}.</translation>
    </message>
    <message>
        <source>Finished</source>
        <extracomment>window/practice/sitting.py</extracomment>
        <translation>Terminado</translation>
    </message>
    <message>
        <source>That lowers your chance of winning.</source>
        <extracomment>window/practice/words.py</extracomment>
        <translation>Eso reduce tu probabilidad de ganar.</translation>
    </message>
    <message>
        <source>That lowers your chance of winning from {before} to {after}.</source>
        <extracomment>window/practice/words.py</extracomment>
        <translation>Eso reduce tu probabilidad de ganar del {before} al {after}.</translation>
    </message>
    <message>
        <source>Stock, from the top: {cards}</source>
        <extracomment>window/practice/words.py</extracomment>
        <translation>Mazo, desde arriba: {cards}</translation>
    </message>
    <message>
        <source>Waste, from the top: {cards}</source>
        <extracomment>window/practice/words.py</extracomment>
        <translation>Descarte, desde arriba: {cards}</translation>
    </message>
    <message>
        <source>Challenge {number}, {date}</source>
        <extracomment>window/side/challenge.py</extracomment>
        <translation>Reto {number}, {date}</translation>
    </message>
    <message>
        <source>It may not lead to the goal.</source>
        <extracomment>window/side/challenge.py</extracomment>
        <translation>Puede que no lleve al objetivo.</translation>
    </message>
    <message numerus="yes">
        <source>You reached the goal in {n} move!</source>
        <extracomment>window/side/challenge.py
Plural: You reached the goal in {n} moves!</extracomment>
        <translation>
            <numerusform>¡Has logrado el objetivo en {n}&#xa0;jugada!</numerusform>
            <numerusform>¡Has logrado el objetivo en {n}&#xa0;jugadas!</numerusform>
        </translation>
    </message>
    <message>
        <source>All five of the day’s challenges are done.</source>
        <extracomment>window/side/challenge.py</extracomment>
        <translation>Has superado los cinco retos del día.</translation>
    </message>
    <message>
        <source>Next challenge</source>
        <extracomment>window/side/challenge.py</extracomment>
        <translation>Siguiente reto</translation>
    </message>
    <message>
        <source>Other days…</source>
        <extracomment>window/side/challenge.py</extracomment>
        <translation>Otros días…</translation>
    </message>
    <message>
        <source>There are no hints here.</source>
        <extracomment>window/side/game.py</extracomment>
        <translation>Aquí no hay pistas.</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>window/side/panel.py</extracomment>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Your challenge is kept where you left it.</source>
        <extracomment>window/side/sides.py</extracomment>
        <translation>Tu reto sigue donde lo dejaste.</translation>
    </message>
    <message>
        <source>Ten open columns built in suit, and three times through the stock.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Diez columnas a la vista que se ordenan por palo, y tres pasadas que planear.</translation>
    </message>
    <message>
        <source>The first time through the stock, note where the low cards lie. Taking one card ahead of them brings a different one to the top next time.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>En la primera pasada, fíjate en dónde están las cartas bajas. Tomar una carta anterior hará que salga otra distinta la próxima vez.</translation>
    </message>
    <message>
        <source>The last time through the stock shows every card. Spend the first two on the columns, so that each card then has a place.</source>
        <extracomment>games/quizzie.toml</extracomment>
        <translation>La última pasada muestra todas las cartas del mazo. Dedica las dos primeras a las columnas, para que entonces cada carta tenga sitio.</translation>
    </message>
    <message>
        <source>The last time through the stock, a high card left on the waste buries all before it. That is the time to use your gaps.</source>
        <extracomment>games/quizzie.toml</extracomment>
        <translation>En la última pasada, una carta alta que quede en el descarte entierra todas las anteriores. Es el momento de usar tus huecos.</translation>
    </message>
    <message>
        <source>Inquisitor in any suit, and only twice through the stock.</source>
        <extracomment>games/lady-jane.toml</extracomment>
        <translation>Inquisitor con cualquier palo, pero solo dos pasadas.</translation>
    </message>
    <message>
        <source>You go through the stock only twice, so take what you can the first time. That also changes which cards come up next.</source>
        <extracomment>games/lady-jane.toml</extracomment>
        <translation>Con solo dos pasadas, toma lo que puedas en la primera. Eso también cambia las cartas que muestra la segunda.</translation>
    </message>
    <message>
        <source>Two decks built in suit, and just once through a long stock.</source>
        <extracomment>games/forty-thieves.toml</extracomment>
        <translation>Dos barajas que se ordenan por palo, y una sola pasada por un mazo largo.</translation>
    </message>
    <message>
        <source>Forty Thieves on eight columns, going twice through the stock.</source>
        <extracomment>games/forty-and-eight.toml</extracomment>
        <translation>Cuarenta ladrones en ocho columnas, con una segunda pasada.</translation>
    </message>
    <message>
        <source>Use the first time through the stock to start the foundations and to open a gap. High cards can wait for the second.</source>
        <extracomment>games/forty-and-eight.toml</extracomment>
        <translation>Usa la primera pasada para empezar las bases y abrir un hueco. Las cartas altas pueden esperar a la segunda.</translation>
    </message>
    <message>
        <source>Read the waste before you turn it over: the cards come again in just that order.</source>
        <extracomment>games/forty-and-eight.toml</extracomment>
        <translation>Lee el descarte antes de reciclarlo: la segunda pasada sale justo en ese orden.</translation>
    </message>
    <message>
        <source>You go through the stock once, and every column is in view. Make room for the low cards before they come.</source>
        <extracomment>games/whitehead.toml</extracomment>
        <translation>Hay una sola pasada y todas las columnas están a la vista. Haz sitio a las cartas bajas antes de que salgan.</translation>
    </message>
    <message>
        <source>You go through the stock three times. The first time, take mainly what helps to turn up a card.</source>
        <extracomment>games/thumb-and-pouch.toml</extracomment>
        <translation>Tienes tres pasadas. En la primera, toma del mazo sobre todo lo que ayude a destapar una carta.</translation>
    </message>
    <message>
        <source>Turn up every card that you can before you draw. You go through the stock only once, and each gap saves a card from the waste.</source>
        <extracomment>games/westcliff.toml</extracomment>
        <translation>Destapa todo lo que puedas antes de robar. Solo hay una pasada, y cada hueco salva una carta del descarte.</translation>
    </message>
    <message>
        <source>Klondike with two decks, nine columns, and only twice through the stock.</source>
        <extracomment>games/gargantua.toml</extracomment>
        <translation>Klondike con dos barajas, nueve columnas y solo dos pasadas.</translation>
    </message>
    <message>
        <source>Use the first time through the stock to turn cards up, and take from the waste only what helps. The second time, take all that you can.</source>
        <extracomment>games/gargantua.toml</extracomment>
        <translation>Usa la primera pasada para destapar cartas y toma del descarte solo lo que ayude. En la segunda, toma todo lo que puedas.</translation>
    </message>
    <message>
        <source>Two decks in red and black, with thirty cards hidden, and once through the stock.</source>
        <extracomment>games/rank-and-file.toml</extracomment>
        <translation>Dos barajas en rojo y negro, con treinta cartas ocultas y una pasada.</translation>
    </message>
    <message>
        <source>Canfield on three columns, built in any suit, and once through the stock.</source>
        <extracomment>games/chameleon.toml</extracomment>
        <translation>Canfield en tres columnas, en cualquier palo y con una pasada.</translation>
    </message>
    <message>
        <source>Pyramid with three cards to a draw, and through the stock as often as you like.</source>
        <extracomment>games/tuts-tomb.toml</extracomment>
        <translation>Pirámide robando de tres en tres, con tantas pasadas como quieras.</translation>
    </message>
    <message>
        <source>Taking a card from the waste changes which ones come up next time through the stock. When you are stuck, that is the way on.</source>
        <extracomment>games/tuts-tomb.toml</extracomment>
        <translation>Tomar una carta del descarte cambia cuáles salen en la siguiente pasada. Si te atascas, esa es la salida.</translation>
    </message>
    <message>
        <source>Surround the king of hearts with eight queens, going three times through the stock.</source>
        <extracomment>games/sultan.toml</extracomment>
        <translation>Rodea al rey de corazones con ocho reinas, en tres pasadas.</translation>
    </message>
    <message>
        <source>Take cards from the four piles at once, but from the waste one at a time. Each one that you take brings new cards up next time through the stock.</source>
        <extracomment>games/osmosis.toml</extracomment>
        <translation>Toma enseguida las cartas de los cuatro montones, pero las del descarte de una en una. Cada una hace salir cartas nuevas en la siguiente pasada.</translation>
    </message>
</context>
</TS>
