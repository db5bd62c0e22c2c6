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
        <source>Very easy</source>
        <extracomment>deals/difficulty.py</extracomment>
        <translation>Muy fácil</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>deals/difficulty.py, rules/grades.py</extracomment>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>deals/difficulty.py, rules/grades.py</extracomment>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>deals/difficulty.py, rules/grades.py</extracomment>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Very hard</source>
        <extracomment>deals/difficulty.py</extracomment>
        <translation>Muy difícil</translation>
    </message>
    <message>
        <source>No free card adds to 13 with it</source>
        <extracomment>play/click.py</extracomment>
        <translation>Ninguna carta libre suma 13 con ella</translation>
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
        <extracomment>play/reasons.py</extracomment>
        <translation>Emparejar {card} con {other}</translation>
    </message>
    <message>
        <source>Draw from the stock</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Robar del mazo</translation>
    </message>
    <message>
        <source>Deal a row from the stock</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Repartir una fila del mazo</translation>
    </message>
    <message>
        <source>Turn the waste over</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Reciclar el descarte</translation>
    </message>
    <message>
        <source>Remove the {card}</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Retirar {card}</translation>
    </message>
    <message>
        <source>Move the {card} to the foundation</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Subir {card} a la base</translation>
    </message>
    <message>
        <source>Move the {card} to a foundation</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Subir {card} a una base</translation>
    </message>
    <message>
        <source>Move the {card} onto the waste</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Mover {card} al descarte</translation>
    </message>
    <message>
        <source>Move the {card} to a free cell</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Mover {card} a una celda libre</translation>
    </message>
    <message>
        <source>It wins the game</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Así ganas la partida</translation>
    </message>
    <message>
        <source>It completes a run from king to ace</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Así completas una escalera del rey al as</translation>
    </message>
    <message>
        <source>It turns up a card</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Así destapas una carta</translation>
    </message>
    <message>
        <source>It turns up more than one card</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Así destapas varias cartas</translation>
    </message>
    <message>
        <source>It empties a column</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Así vacías una columna</translation>
    </message>
    <message>
        <source>It is the last card of the stock</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Es la última carta del mazo</translation>
    </message>
    <message>
        <source>It brings up new cards</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Así salen cartas nuevas</translation>
    </message>
    <message>
        <source>It brings up a new card</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Así sale una carta nueva</translation>
    </message>
    <message>
        <source>It brings other cards within reach</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Así quedan otras cartas a tu alcance</translation>
    </message>
    <message>
        <source>It brings up the {card}</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Así sale {card}</translation>
    </message>
    <message>
        <source>It leads to the {card}</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Así saldrá después {card}</translation>
    </message>
    <message>
        <source>It fills a column, so that a row can be dealt</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Así llenas una columna y se puede repartir una fila</translation>
    </message>
    <message>
        <source>It builds up a foundation</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Así avanza una base</translation>
    </message>
    <message>
        <source>It frees a cell</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Así liberas una celda</translation>
    </message>
    <message>
        <source>It brings a card into play</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Así pones una carta en juego</translation>
    </message>
    <message>
        <source>It prepares a later move</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Así preparas una jugada posterior</translation>
    </message>
    <message>
        <source>The {card} can follow it</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Después puede ir {card}</translation>
    </message>
    <message>
        <source>It frees the {card} and the {other}</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Así liberas {card} y {other}</translation>
    </message>
    <message>
        <source>It clears two cards away</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Así eliminas dos cartas</translation>
    </message>
    <message>
        <source>It clears a card away</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Así eliminas una carta</translation>
    </message>
    <message>
        <source>It frees the {card}</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Así liberas {card}</translation>
    </message>
    <message>
        <source>It prepares a place for the {card}</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Así preparas un sitio para {card}</translation>
    </message>
    <message>
        <source>This is neither a record, which is JSON, nor a layout of cards such as AS or TH</source>
        <extracomment>records/files.py</extracomment>
        <translation>Esto no es un registro, que es JSON, ni una disposición de cartas como AS o TH</translation>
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
        <source>{file} holds no record</source>
        <extracomment>records/files.py</extracomment>
        <translation>{file} no contiene ningún registro</translation>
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
        <source>game: missing; give one of {games}</source>
        <extracomment>records/record.py</extracomment>
        <translation>game: falta; indica uno de estos: {games}</translation>
    </message>
    <message>
        <source>game: {value} is not one of {games}</source>
        <extracomment>records/record.py</extracomment>
        <translation>game: {value} no está entre {games}</translation>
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
        <extracomment>games/pyramid.toml, games/tripeaks.toml, games/golf.toml, games/black-hole.toml, games/aces-up.toml</extracomment>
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
        <extracomment>games/forty-thieves.toml, games/forty-and-eight.toml, games/indian.toml</extracomment>
        <translation>Familia Cuarenta ladrones</translation>
    </message>
    <message>
        <source>Two decks built in suit, and a single pass through a long stock.</source>
        <extracomment>games/forty-thieves.toml</extracomment>
        <translation>Dos barajas que se ordenan por palo, y una sola pasada por un mazo largo.</translation>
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
        <source>Forty Thieves on eight columns, with a second pass.</source>
        <extracomment>games/forty-and-eight.toml</extracomment>
        <translation>Cuarenta ladrones en ocho columnas, con una segunda pasada.</translation>
    </message>
    <message>
        <source>Use the first pass to start the foundations and to open a gap. High cards can wait for the second.</source>
        <extracomment>games/forty-and-eight.toml</extracomment>
        <translation>Usa la primera pasada para empezar las bases y abrir un hueco. Las cartas altas pueden esperar a la segunda.</translation>
    </message>
    <message>
        <source>Read the waste before you turn it over: the second pass comes in just that order.</source>
        <extracomment>games/forty-and-eight.toml</extracomment>
        <translation>Lee el descarte antes de reciclarlo: la segunda pasada sale justo en ese orden.</translation>
    </message>
    <message>
        <source>With only eight columns, a gap is precious. Fill one only with a card that will soon leave it, or gather a long run.</source>
        <extracomment>games/forty-and-eight.toml</extracomment>
        <translation>Con solo ocho columnas, un hueco vale oro. Llénalo solo con una carta que vaya a salir pronto, o reúne en él una escalera larga.</translation>
    </message>
    <message>
        <source>FreeCell family</source>
        <extracomment>games/freecell.toml, games/bakers-game.toml, games/eight-off.toml, games/seahaven-towers.toml, games/beleaguered-castle.toml, games/bakers-dozen.toml, games/fortress.toml, games/shamrocks.toml</extracomment>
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
        <source>Ten open columns built in suit, and three passes to plan for.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Diez columnas a la vista que se ordenan por palo, y tres pasadas que planear.</translation>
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
        <source>In the first pass, note where the low cards lie. Taking one card ahead of them brings a different one to the top next time.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>En la primera pasada, fíjate en dónde están las cartas bajas. Tomar una carta anterior hará que salga otra distinta la próxima vez.</translation>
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
        <source>The last pass shows every card of the stock. Spend the first two on the columns, so that each card then has a place.</source>
        <extracomment>games/quizzie.toml</extracomment>
        <translation>La última pasada muestra todas las cartas del mazo. Dedica las dos primeras a las columnas, para que entonces cada carta tenga sitio.</translation>
    </message>
    <message>
        <source>Do not spend an empty column on a waste card early on: the card comes round again, and the gap may not.</source>
        <extracomment>games/quizzie.toml</extracomment>
        <translation>Al principio, no gastes una columna vacía en una carta del descarte: la carta volverá, y el hueco quizá no.</translation>
    </message>
    <message>
        <source>In the last pass, a high card left on the waste buries all before it. That is the time to use your gaps.</source>
        <extracomment>games/quizzie.toml</extracomment>
        <translation>En la última pasada, una carta alta que quede en el descarte entierra todas las anteriores. Es el momento de usar tus huecos.</translation>
    </message>
    <message>
        <source>Lady Jane</source>
        <extracomment>games/lady-jane.toml</extracomment>
        <translation>Lady Jane</translation>
    </message>
    <message>
        <source>Inquisitor in any suit, with only two passes.</source>
        <extracomment>games/lady-jane.toml</extracomment>
        <translation>Inquisitor con cualquier palo, pero solo dos pasadas.</translation>
    </message>
    <message>
        <source>Park a card on another suit to get at what is beneath it, and move it to its own as soon as you can.</source>
        <extracomment>games/lady-jane.toml</extracomment>
        <translation>Deja una carta sobre otro palo para llegar a lo que tiene debajo y llévala al suyo en cuanto puedas.</translation>
    </message>
    <message>
        <source>With only two passes, take what you can from the first. That also changes which cards the second shows.</source>
        <extracomment>games/lady-jane.toml</extracomment>
        <translation>Con solo dos pasadas, toma lo que puedas en la primera. Eso también cambia las cartas que muestra la segunda.</translation>
    </message>
    <message>
        <source>Mix suits on high cards first. Their columns have the longest to wait anyway.</source>
        <extracomment>games/lady-jane.toml</extracomment>
        <translation>Mezcla los palos primero sobre las cartas altas. Sus columnas son las que más tendrán que esperar.</translation>
    </message>
    <message>
        <source>Klondike family</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml, games/double-klondike.toml, games/easthaven.toml, games/gypsy.toml, games/canfield.toml, games/whitehead.toml, games/thumb-and-pouch.toml</extracomment>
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
        <extracomment>rules/questions.py, games/spider-1.toml, games/spider-2.toml, games/spider-4.toml</extracomment>
        <translation>Palos</translation>
    </message>
    <message>
        <source>Spider</source>
        <extracomment>games/spider-1.toml, games/spider-2.toml, games/spider-4.toml</extracomment>
        <translation>Spider</translation>
    </message>
    <message>
        <source>Spider family</source>
        <extracomment>games/spider-1.toml, games/spider-2.toml, games/spider-4.toml, games/spiderette.toml, games/simple-simon.toml, games/scorpion.toml</extracomment>
        <translation>Familia Spider</translation>
    </message>
    <message>
        <source>Sort eight runs from king to ace while the stock keeps dealing on top.</source>
        <extracomment>games/spider-1.toml, games/spider-2.toml, games/spider-4.toml</extracomment>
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
        <extracomment>games/spider-1.toml, games/spider-2.toml, games/spider-4.toml</extracomment>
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
        <extracomment>games/yukon.toml, games/russian.toml, games/alaska.toml</extracomment>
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
        <extracomment>rules/parts/foundation.py</extracomment>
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
        <source>There are no passes left</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>No quedan pasadas</translation>
    </message>
    <message>
        <source>Cards do not leave in pairs in this game</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>En este juego las cartas no salen por parejas</translation>
    </message>
    <message>
        <source>A pair is two cards that add to 13</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Una pareja son dos cartas que suman 13</translation>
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
        <source>Win a game of each family.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gana a un juego de cada familia.</translation>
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
        <source>Win a daily deal of seven days in a row.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gana un reparto del día de siete días seguidos.</translation>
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
        <source>Win a daily deal of every day of a month.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gana un reparto del día de cada día de un mes.</translation>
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
        <extracomment>store/exchange/export_reader.py, store/own_games.py</extracomment>
        <translation>{key}: falta</translation>
    </message>
    <message>
        <source>{key}: does not agree with the record</source>
        <extracomment>store/exchange/export_reader.py</extracomment>
        <translation>{key}: no coincide con el registro</translation>
    </message>
    <message>
        <source>{key}: {value} is not a date written like {example}</source>
        <extracomment>store/exchange/export_reader.py</extracomment>
        <translation>{key}: {value} no es una fecha con la forma {example}</translation>
    </message>
    <message>
        <source>{key}: {value} is not valid here</source>
        <extracomment>store/exchange/export_reader.py</extracomment>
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
        <extracomment>table/art/backs.py</extracomment>
        <translation>Art déco</translation>
    </message>
    <message>
        <source>Waves</source>
        <extracomment>table/art/backs.py</extracomment>
        <translation>Olas</translation>
    </message>
    <message>
        <source>Midnight</source>
        <extracomment>table/art/backs.py</extracomment>
        <translation>Medianoche</translation>
    </message>
    <message>
        <source>Garden</source>
        <extracomment>table/art/backs.py</extracomment>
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
        <extracomment>table/art/decks.py</extracomment>
        <translation>Clásica</translation>
    </message>
    <message>
        <source>Large print</source>
        <extracomment>table/art/decks.py</extracomment>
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
        <extracomment>table/art/felt.py</extracomment>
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
        <source>Twin: {cards}</source>
        <extracomment>table/marks/related_marks.py</extracomment>
        <translation>Gemela: {cards}</translation>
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
    <message>
        <source>redeal costs {points}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>reciclar cuesta {points}</translation>
    </message>
    <message numerus="yes">
        <source>{n} more pass</source>
        <extracomment>table/accessibility/speech.py
Plural: {n} more passes</extracomment>
        <translation>
            <numerusform>{n} pasada más</numerusform>
            <numerusform>{n} pasadas más</numerusform>
        </translation>
    </message>
    <message>
        <source>last pass</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>última pasada</translation>
    </message>
    <message>
        <source>no passes left</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>no quedan pasadas</translation>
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
        <source>Turned the waste over</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Descarte reciclado</translation>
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
    <message>
        <source>A whole run of {suit} left {pile}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Una escalera completa de {suit} sale de la {pile}</translation>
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
        <source>Open a record or layout…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Abrir un registro o una disposición…</translation>
    </message>
    <message>
        <source>Save a record…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Guardar un registro…</translation>
    </message>
    <message>
        <source>Copy this game&apos;s record</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Copiar el registro de la partida</translation>
    </message>
    <message>
        <source>Paste a record or layout</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Pegar un registro o una disposición</translation>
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
        <extracomment>window/actions.py, window/dialogs/help/advice.py</extracomment>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Draw</source>
        <extracomment>window/actions.py, window/game_commands.py</extracomment>
        <translation>Robar</translation>
    </message>
    <message>
        <source>Send safe cards up</source>
        <extracomment>window/actions.py, window/dialogs/help/advice.py</extracomment>
        <translation>Subir las cartas seguras</translation>
    </message>
    <message>
        <source>Auto-complete</source>
        <extracomment>window/actions.py, window/controllers/overlays.py, window/dialogs/help/advice.py</extracomment>
        <translation>Autocompletar</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <extracomment>window/actions.py</extracomment>
        <translation>&amp;Tutor</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>window/actions.py, window/coach/hints.py, window/dialogs/help/advice.py</extracomment>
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
        <source>Rewind</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Retroceder</translation>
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
        <source>Read the table</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Leer la mesa</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <extracomment>window/actions.py</extracomment>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>How to play</source>
        <extracomment>window/actions.py, window/dialogs/help/dialog.py, window/dialogs/library/dialog.py, window/wiring.py</extracomment>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>window/actions.py, window/dialogs/keys.py</extracomment>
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
        <extracomment>window/chrome/bar.py, window/controllers/win_report.py, window/dialogs/help/dialog.py, window/dialogs/statistics/history.py, window/dialogs/statistics/mistakes_chart.py, window/dialogs/top_ten.py</extracomment>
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
        <extracomment>window/chrome/bar.py, window/dialogs/help/dialog.py, window/dialogs/settings/dialog.py</extracomment>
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
        <extracomment>window/chrome/pause.py, window/controllers/bar_state.py, window/dialogs/library/dialog.py, window/dialogs/today/dialog.py</extracomment>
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
        <extracomment>window/chrome/timeline.py, window/controllers/overlays.py, window/dialogs/key_sheet.py</extracomment>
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
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Aquí ninguna jugada parece útil</translation>
    </message>
    <message>
        <source>This needs the solver, which is missing from this installation</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Esto requiere el solucionador, que falta en esta instalación</translation>
    </message>
    <message>
        <source>Looking for the last position that can be won…</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Buscando la última posición que se puede ganar…</translation>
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
        <extracomment>window/coach/verdicts.py</extracomment>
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
        <source>Not sure: the search found neither a win nor a proof.</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Incierto: la búsqueda no halló una victoria ni una prueba de lo contrario.</translation>
    </message>
    <message>
        <source>This deal could never be won.</source>
        <extracomment>window/coach/review.py, window/coach/verdicts.py</extracomment>
        <translation>Este reparto nunca se pudo ganar.</translation>
    </message>
    <message>
        <source>No winnable position was found.</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>No se ha encontrado ninguna posición con solución.</translation>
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
        <source>Take it back</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Deshacerlo</translation>
    </message>
    <message>
        <source>Auto-complete waits until no column has a face-down card</source>
        <extracomment>window/controllers/auto_moves.py</extracomment>
        <translation>Para autocompletar, ninguna columna debe tener cartas boca abajo</translation>
    </message>
    <message>
        <source>Auto-complete waits until the rest is only a matter of sending cards up</source>
        <extracomment>window/controllers/auto_moves.py</extracomment>
        <translation>Para autocompletar, solo debe faltar subir las cartas</translation>
    </message>
    <message>
        <source>No card can safely go up</source>
        <extracomment>window/controllers/auto_moves.py</extracomment>
        <translation>Ninguna carta puede subir sin riesgo</translation>
    </message>
    <message>
        <source>Balance</source>
        <extracomment>window/controllers/bar_state.py</extracomment>
        <translation>Saldo</translation>
    </message>
    <message>
        <source>The record of this game is on the clipboard</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>El registro de esta partida está en el portapapeles</translation>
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
        <source>The file holds several records. This is the first.</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>El archivo contiene varios registros. Este es el primero.</translation>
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
        <source>The rest is plain sailing.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>El resto es pan comido.</translation>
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
        <source>This game starts from a position, so it does not count in the statistics.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Esta partida empieza desde una posición, así que no cuenta en las estadísticas.</translation>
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
        <extracomment>window/coach/dead_ends.py</extracomment>
        <translation>No queda ninguna jugada útil.</translation>
    </message>
    <message>
        <source>Next daily: {game}</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Otro del día: {game}</translation>
    </message>
    <message numerus="yes">
        <source>{n} redeal</source>
        <extracomment>window/controllers/overlays.py
Plural: {n} redeals</extracomment>
        <translation>
            <numerusform>{n} reciclaje</numerusform>
            <numerusform>{n} reciclajes</numerusform>
        </translation>
    </message>
    <message>
        <source>Auto-complete ({redeals}, {points} points)</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Autocompletar ({redeals}, {points} puntos)</translation>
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
        <source>An assisted win</source>
        <extracomment>window/controllers/win_report.py</extracomment>
        <translation>Una victoria con ayuda</translation>
    </message>
    <message>
        <source>A clean win</source>
        <extracomment>window/controllers/win_report.py</extracomment>
        <translation>Una victoria sin ayuda</translation>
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
        <extracomment>window/controllers/win_report.py, window/dialogs/today/dialog.py</extracomment>
        <translation>Récord: {value}</translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: {n} day</source>
        <extracomment>window/controllers/win_report.py, window/dialogs/today/dialog.py
Plural: Daily streak: {n} days</extracomment>
        <translation>
            <numerusform>Racha diaria: {n}&#xa0;día</numerusform>
            <numerusform>Racha diaria: {n}&#xa0;días</numerusform>
        </translation>
    </message>
    <message>
        <source>Earned: {achievements}</source>
        <extracomment>window/controllers/win_report.py</extracomment>
        <translation>Logros: {achievements}</translation>
    </message>
    <message>
        <source>Built with Qt {qt} and PySide6 {pyside}, which are used under the GNU Lesser General Public License (LGPL), version 3.</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Hecho con Qt {qt} y PySide6 {pyside}, que se usan bajo la GNU Lesser General Public License (LGPL), versión 3.</translation>
    </message>
    <message>
        <source>The solver is missing, so the coach cannot tell whether a game can be won.</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Falta el solucionador, así que el tutor no puede saber si una partida se puede ganar.</translation>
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
        <source>Solver</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Solucionador</translation>
    </message>
    <message>
        <source>The solver is installed.</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>El solucionador está instalado.</translation>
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
        <extracomment>window/dialogs/deal_number.py, window/dialogs/editor/dialog.py, window/dialogs/library/dialog.py, window/dialogs/today/dialog.py, window/dialogs/which_game.py</extracomment>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>A number gives the same cards on every computer, so you can share it with a friend.</source>
        <extracomment>window/dialogs/deal_number.py</extracomment>
        <translation>Un número da las mismas cartas en cualquier equipo, así que puedes compartirlo.</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>window/dialogs/game_menu.py, window/dialogs/settings/dialog.py, window/dialogs/statistics/details.py, window/dialogs/statistics/history.py, window/dialogs/which_game.py</extracomment>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Do I lose my game if I quit?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>¿Pierdo mi partida si salgo?</translation>
    </message>
    <message>
        <source>No. Every move is saved as you make it, and each game keeps its own, ready to resume.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>No. Cada jugada se guarda al hacerla, y cada juego conserva su partida, lista para continuar.</translation>
    </message>
    <message>
        <source>What counts as a loss?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>¿Qué cuenta como derrota?</translation>
    </message>
    <message>
        <source>Only replacing a deal that you have begun with a new one. Restarting it does not.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Solo sustituir un reparto empezado por otro nuevo. Reiniciarlo no cuenta.</translation>
    </message>
    <message>
        <source>What is an assisted win?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>¿Qué es una victoria con ayuda?</translation>
    </message>
    <message>
        <source>A win with undo, a hint, a restart, a rewind or a look at whether you can still win. It is still a win; the statistics show clean wins beside it.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Aquella en la que deshaces, pides una pista, reinicias, retrocedes o consultas si aún puedes ganar. Sigue siendo una victoria; las estadísticas muestran al lado las logradas sin ayuda.</translation>
    </message>
    <message>
        <source>No. Deals are shuffled at random, and some cannot be won however well you play.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>No. Los repartos se barajan al azar, y algunos no se pueden ganar por muy bien que juegues.</translation>
    </message>
    <message>
        <source>No. To get only deals that can, choose Easy, Medium or Hard when you choose a game.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>No. Para recibir solo repartos con solución, elige Fácil, Medio o Difícil al elegir un juego.</translation>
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
        <source>Drag it to where you want it. If the move is refused, the table says which rule forbids it.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Arrástrala adonde la quieras. Si la jugada se rechaza, la mesa dice qué regla la prohíbe.</translation>
    </message>
    <message>
        <source>Why will a whole run not move?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>¿Por qué no se mueve una escalera entera?</translation>
    </message>
    <message>
        <source>There is too little room to carry it over card by card. Make room, or move a part of it.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>No hay espacio suficiente para trasladarla carta a carta. Haz espacio o mueve solo una parte.</translation>
    </message>
    <message>
        <source>Why are some cards darker?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>¿Por qué algunas cartas son más oscuras?</translation>
    </message>
    <message>
        <source>They cannot be lifted yet. You can turn this off in Settings, on the Game page.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Aún no se pueden tomar. Puedes desactivarlo en Ajustes, en la página Juego.</translation>
    </message>
    <message>
        <source>Why does the stock not turn over?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>¿Por qué no se recicla el descarte?</translation>
    </message>
    <message>
        <source>This game has only one pass through the stock.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Este juego solo permite una pasada por el mazo.</translation>
    </message>
    <message>
        <source>You have used your last pass. The label under the stock counts the passes that are left.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Has usado tu última pasada. La etiqueta bajo el mazo cuenta las pasadas que quedan.</translation>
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
        <source>Answers yes, no or not sure. It knows the hidden cards, and says no only when it has proof.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Responde sí, no o incierto. Conoce las cartas ocultas y solo dice que no cuando tiene la prueba.</translation>
    </message>
    <message>
        <source>Rewinds to the last position known to be winnable. You can take that back.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Retrocede a la última posición con solución conocida. Puedes deshacerlo.</translation>
    </message>
    <message>
        <source>Plays a winning line from here, which you can pause and step through. It is not your win.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Juega una solución desde aquí, que puedes pausar y seguir paso a paso. No es una victoria tuya.</translation>
    </message>
    <message>
        <source>Takes back as many moves as you like, right to the deal.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Deshace todas las jugadas que quieras, hasta el reparto.</translation>
    </message>
    <message>
        <source>A card goes to its foundation when no column can need it.</source>
        <extracomment>window/dialogs/help/advice.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Una carta sube a su base cuando ninguna columna puede necesitarla.</translation>
    </message>
    <message>
        <source>Is offered once nothing is left to decide, and plays the game to its end. The win is yours.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Se ofrece cuando no queda nada que decidir y juega la partida hasta el final. La victoria es tuya.</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Reparto del día</translation>
    </message>
    <message>
        <source>Under Today, on the bar: a winnable deal for each day, the same for everyone.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>En «Hoy», en la barra: cada día, un reparto con solución, igual para todos.</translation>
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
        <source>Double-click or right-click the felt</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Doble clic o clic derecho en el tapete</translation>
    </message>
    <message>
        <source>Sends all safe cards up.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Sube todas las cartas seguras.</translation>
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
        <source>Settings can have related cards marked, for the pointer and the arrow keys alike.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>En Ajustes puedes hacer que se marquen las cartas relacionadas, tanto con el puntero como con las flechas.</translation>
    </message>
    <message>
        <source>An equals sign marks any card that can stand in for it.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Un signo igual marca cualquier carta que pueda sustituirla.</translation>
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
        <source>Draws, or turns the waste over when the stock is empty.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Roba, o recicla el descarte si el mazo está vacío.</translation>
    </message>
    <message>
        <source>Draws.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Roba.</translation>
    </message>
    <message>
        <source>If its top card has a partner, that card is chosen, and a second click draws.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Si su carta superior tiene pareja, queda elegida, y un segundo clic roba.</translation>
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
        <source>These need the solver, which is missing.</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Estas funciones requieren el solucionador, que falta.</translation>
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
    <message numerus="yes">
        <source>Pass {number}: {n} card</source>
        <extracomment>window/dialogs/help/examples.py
Plural: Pass {number}: {n} cards</extracomment>
        <translation>
            <numerusform>Pasada {number}: {n}&#xa0;carta</numerusform>
            <numerusform>Pasada {number}: {n}&#xa0;cartas</numerusform>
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
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Un rey sale solo</translation>
    </message>
    <message>
        <source>The {other} outranks the {card}</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Se retira {card}, que vale menos que {other}</translation>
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
        <extracomment>rules/parts/goal.py</extracomment>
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
        <source>Its top card is face up, and plays.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Su carta superior está boca arriba y se puede jugar.</translation>
    </message>
    <message>
        <source>The waste takes the cards that you draw, and those that you play.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>El descarte recibe las cartas que robas y las que juegas.</translation>
    </message>
    <message>
        <source>The waste takes the cards that you draw. Only its top card plays.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>El descarte recibe las cartas que robas. Solo se juega la superior.</translation>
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
    <message>
        <source>The reserve holds {count} cards. Only the top one is face up, and plays.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>La reserva contiene {count} cartas. Solo la superior está boca arriba y se puede jugar.</translation>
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
        <source>The {count} foundations each take one finished run.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Las {count} bases reciben una escalera completa cada una.</translation>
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
        <source>The deal moves each king to the buried end of its column.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>El reparto lleva cada rey al fondo de su columna.</translation>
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
        <extracomment>window/dialogs/help/move_pictures.py</extracomment>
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
        <extracomment>rules/parts/build.py</extracomment>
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
        <extracomment>rules/parts/columns.py</extracomment>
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
        <extracomment>rules/parts/foundation.py</extracomment>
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
        <source>The number of cards that a draw turns changes with each pass: {counts}.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>El número de cartas de cada robo cambia con cada pasada: {counts}.</translation>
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
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Puedes recorrer el mazo tantas veces como quieras.</translation>
    </message>
    <message numerus="yes">
        <source>You have {n} pass through the stock.</source>
        <extracomment>rules/parts/stock.py
Plural: You have {n} passes through the stock.</extracomment>
        <translation>
            <numerusform>Tienes {n} pasada por el mazo.</numerusform>
            <numerusform>Tienes {n} pasadas por el mazo.</numerusform>
        </translation>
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
        <source>The stake, paid at the deal</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>La apuesta, pagada al repartir</translation>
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
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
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
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Se retira una pareja o un rey</translation>
    </message>
    <message>
        <source>A card is removed</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Se retira una carta</translation>
    </message>
    <message>
        <source>A card goes to a foundation</source>
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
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
        <source>Time costs nothing, and undo puts back the exact earlier score.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>El tiempo no cuesta nada, y deshacer restablece exactamente la puntuación anterior.</translation>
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
        <source>Send aces and twos up as soon as you can.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Sube los ases y los doses en cuanto puedas.</translation>
    </message>
    <message>
        <source>Prefer a move that turns up a card, above all in the column with the most face-down cards.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Elige una jugada que destape una carta, sobre todo en la columna con más cartas boca abajo.</translation>
    </message>
    <message>
        <source>Read the columns before you move. Find the buried aces and twos, and plan how to free them.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Lee las columnas antes de mover. Localiza los ases y los doses enterrados y planea cómo liberarlos.</translation>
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
        <source>Keep the foundations level. A black five that goes up early cannot hold a red four.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Mantén las bases igualadas. Un cinco negro que sube pronto no puede sostener un cuatro rojo.</translation>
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
        <source>Given a choice, take from the longest column. Every column that lasts is one more card to choose from.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Si puedes elegir, toma de la columna más larga. Cada columna que dura es una carta más donde elegir.</translation>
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
        <source>When the same move is open to the reserve and to the waste, play the reserve.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Si la reserva y el descarte permiten la misma jugada, juega la reserva.</translation>
    </message>
    <message>
        <source>Trace the whole chain before its first card. A sequence may turn round as often as you like.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Sigue toda la cadena antes de su primera carta. Puede cambiar de sentido tantas veces como quieras.</translation>
    </message>
    <message>
        <source>Every card has a twin. Before you dig for one, see whether the other is easier to reach.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Cada carta tiene una gemela. Antes de desenterrar una, mira si es más fácil llegar a la otra.</translation>
    </message>
    <message>
        <source>Each card that you take from the waste changes which cards come up in the next pass.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Cada carta que tomas del descarte cambia las que saldrán en la siguiente pasada.</translation>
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
        <source>Move as a click would</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Mover como con un clic</translation>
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
        <source>Go to a column; again for more of its cards</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Ir a una columna; repite para tomar más cartas</translation>
    </message>
    <message>
        <source>Any deal</source>
        <extracomment>window/dialogs/labels.py</extracomment>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Standard</source>
        <extracomment>window/dialogs/labels.py</extracomment>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>Vegas</source>
        <extracomment>rules/house_words.py, window/dialogs/labels.py, window/formatting.py</extracomment>
        <translation>Vegas</translation>
    </message>
    <message>
        <source>Every new deal is proven winnable.</source>
        <extracomment>window/dialogs/labels.py</extracomment>
        <translation>Cada nuevo reparto tiene solución garantizada.</translation>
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
        <extracomment>window/dialogs/library/listing.py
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
        <source>No game has these words in its name, family or summary.</source>
        <extracomment>window/dialogs/library/dialog.py</extracomment>
        <translation>Ningún juego tiene estas palabras en su nombre, familia o resumen.</translation>
    </message>
    <message>
        <source>New game</source>
        <extracomment>window/dialogs/library/dialog.py</extracomment>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>window/chrome/timeline.py, window/dialogs/editor/dialog.py, window/dialogs/library/dialog.py, window/dialogs/message.py, window/dialogs/settings/art_files.py, window/dialogs/settings/table_page.py, window/widgets/dialog.py</extracomment>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Favourite</source>
        <extracomment>window/dialogs/library/facts.py, window/dialogs/library/gallery.py</extracomment>
        <translation>Favorito</translation>
    </message>
    <message numerus="yes">
        <source>{n} deck</source>
        <extracomment>window/dialogs/library/facts.py, window/dialogs/library/gallery.py
Plural: {n} decks</extracomment>
        <translation>
            <numerusform>{n}&#xa0;baraja</numerusform>
            <numerusform>{n}&#xa0;barajas</numerusform>
        </translation>
    </message>
    <message>
        <source>No finished games yet</source>
        <extracomment>window/dialogs/library/facts.py</extracomment>
        <translation>Aún no hay partidas terminadas</translation>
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
        <extracomment>window/dialogs/library/gallery.py, window/dialogs/library/tiles.py, window/dialogs/today/deals.py</extracomment>
        <translation>En curso</translation>
    </message>
    <message>
        <source>In short</source>
        <extracomment>window/dialogs/library/in_short.py</extracomment>
        <translation>En resumen</translation>
    </message>
    <message>
        <source>New deals</source>
        <extracomment>window/dialogs/library/options.py</extracomment>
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
        <source>Open a record or layout</source>
        <extracomment>window/dialogs/record_files.py</extracomment>
        <translation>Abrir un registro o una disposición</translation>
    </message>
    <message>
        <source>Save a record</source>
        <extracomment>window/dialogs/record_files.py</extracomment>
        <translation>Guardar un registro</translation>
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
        <source>Game records</source>
        <extracomment>window/dialogs/record_files.py</extracomment>
        <translation>Registros de partidas</translation>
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
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Baraja</translation>
    </message>
    <message>
        <source>From a file…</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>De un archivo…</translation>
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
        <source>A colour for each suit. Installed decks keep their own.</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Un color para cada palo. Las barajas instaladas conservan los suyos.</translation>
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
        <extracomment>rules/questions.py, window/dialogs/settings/dialog.py</extracomment>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>window/dialogs/settings/dialog.py</extracomment>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>window/dialogs/settings/dialog.py, window/dialogs/settings/pages.py</extracomment>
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
        <source>Send safe cards up automatically</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Subir automáticamente las cartas seguras</translation>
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
        <source>Pointing at a card marks its twin and the cards that it could go on. Pointing at a foundation marks the cards that it needs next. Only face-up cards are marked, so this is no assist.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Al señalar una carta se marcan su gemela y las cartas sobre las que puede ir. Al señalar una base se marcan las cartas que necesita. Solo se marcan cartas boca arriba, así que no cuenta como ayuda.</translation>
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
        <source>For {game}. Each game keeps its own choice.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Para {game}. Cada juego conserva su propia opción.</translation>
    </message>
    <message>
        <source>A change applies from the next deal, or at once if you have not moved yet.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>El cambio se aplica en el siguiente reparto, o al instante si aún no has movido.</translation>
    </message>
    <message>
        <source>Running Vegas balance</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Saldo Vegas acumulado</translation>
    </message>
    <message>
        <source>Carries your winnings and losses from deal to deal.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Acumula tus ganancias y pérdidas de un reparto a otro.</translation>
    </message>
    <message>
        <source>Deal</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Reparto</translation>
    </message>
    <message>
        <source>New deals of {game}</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Nuevos repartos de {game}</translation>
    </message>
    <message>
        <source>Deals</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Repartos</translation>
    </message>
    <message>
        <source>Always show whether I can still win</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Mostrar siempre si aún puedo ganar</translation>
    </message>
    <message>
        <source>The solver looks again after each move. A win then counts as assisted.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>El solucionador lo comprueba tras cada jugada. La victoria cuenta entonces como lograda con ayuda.</translation>
    </message>
    <message>
        <source>Advice</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Consejos</translation>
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
        <source>A change takes effect at the next start.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>El cambio se aplica en el próximo inicio.</translation>
    </message>
    <message>
        <source>Menus, messages and help</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Menús, mensajes y ayuda</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <extracomment>window/dialogs/settings/pages.py, window/dialogs/settings/table_page.py</extracomment>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Every language but English is model-translated.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Todos los idiomas salvo el inglés los ha traducido un modelo de lenguaje.</translation>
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
        <source>Menus and dialogs</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Menús y diálogos</translation>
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
        <source>The stock and the foundations change sides.</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>El mazo y las bases cambian de lado.</translation>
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
        <extracomment>window/formatting.py</extracomment>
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
        <extracomment>window/coach/review_words.py, window/dialogs/statistics/cell_text.py, window/dialogs/statistics/details.py, window/dialogs/statistics/rate_chart.py, window/dialogs/today/deals.py</extracomment>
        <translation>Ganado</translation>
    </message>
    <message>
        <source>Win rate</source>
        <extracomment>window/dialogs/statistics/cell_text.py, window/dialogs/statistics/details.py, window/dialogs/statistics/overview.py, window/dialogs/statistics/rate_chart.py</extracomment>
        <translation>% de victorias</translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <extracomment>window/chrome/notices.py, window/coach/hints.py, window/dialogs/statistics/chart.py, window/dialogs/statistics/overview.py, window/dialogs/top_ten.py</extracomment>
        <translation>{name}: {value}</translation>
    </message>
    <message>
        <source>All figures</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Todas las cifras</translation>
    </message>
    <message>
        <source>By grade</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Por nivel</translation>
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
        <source>Grade</source>
        <extracomment>window/dialogs/statistics/details.py, window/dialogs/statistics/history.py</extracomment>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Could be won: {winnable}. Could not: {unwinnable}.</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Con solución: {winnable}. Sin solución: {unwinnable}.</translation>
    </message>
    <message>
        <source>Checking needs the solver, which this copy was installed without.</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>La comprobación requiere el solucionador, que falta en esta instalación.</translation>
    </message>
    <message>
        <source>Clean wins</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Victorias sin ayuda</translation>
    </message>
    <message>
        <source>Assisted wins</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Victorias con ayuda</translation>
    </message>
    <message>
        <source>Clean win rate</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>% sin ayuda</translation>
    </message>
    <message>
        <source>Assisted win rate</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>% con ayuda</translation>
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
        <source>Every game that you win or give up appears here, with your streaks, times and charts.</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Cada partida que ganes o abandones aparecerá aquí, con tus rachas, tiempos y gráficos.</translation>
    </message>
    <message>
        <source>Coming from another computer? Export there, and import the JSON file here.</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>¿Vienes de otro equipo? Exporta allí e importa aquí el archivo JSON.</translation>
    </message>
    <message>
        <source>All games</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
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
        <source>Vegas {score}</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Vegas {score}</translation>
    </message>
    <message>
        <source>Daily, {date}</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Del día, {date}</translation>
    </message>
    <message>
        <source>Won, assisted</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Ganada con ayuda</translation>
    </message>
    <message>
        <source>Won, clean</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Ganada sin ayuda</translation>
    </message>
    <message>
        <source>Given up</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Abandonada</translation>
    </message>
    <message>
        <source>Date</source>
        <extracomment>window/dialogs/statistics/history.py, window/dialogs/top_ten.py</extracomment>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Result</source>
        <extracomment>window/dialogs/statistics/history.py, window/dialogs/statistics/rate_chart.py, window/dialogs/top_ten.py</extracomment>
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
        <source>Most: {game}</source>
        <extracomment>window/dialogs/statistics/overview.py</extracomment>
        <translation>Sobre todo: {game}</translation>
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
        <extracomment>window/dialogs/statistics/mistakes_chart.py, window/dialogs/statistics/periods.py, window/dialogs/statistics/play_chart.py</extracomment>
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
        <extracomment>window/dialogs/statistics/rate_chart.py</extracomment>
        <translation>Aún no hay resultados</translation>
    </message>
    <message>
        <source>Not won</source>
        <extracomment>window/dialogs/statistics/rate_chart.py</extracomment>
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
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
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
        <source>{n} deal could not be decided.</source>
        <extracomment>window/dialogs/statistics/tasks.py
Plural: {n} deals could not be decided.</extracomment>
        <translation>
            <numerusform>{n} reparto sigue siendo incierto.</numerusform>
            <numerusform>{n} repartos siguen siendo inciertos.</numerusform>
        </translation>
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
        <extracomment>window/dialogs/today/achievements.py</extracomment>
        <translation>{number} de {goal}</translation>
    </message>
    <message>
        <source>Not yet won</source>
        <extracomment>window/dialogs/today/deals.py</extracomment>
        <translation>Por ganar</translation>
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
        <source>The same for everyone, and proven winnable. Your other games are kept.</source>
        <extracomment>window/dialogs/today/dialog.py</extracomment>
        <translation>Iguales para todos y con solución. Tus otras partidas se conservan.</translation>
    </message>
    <message>
        <source>Another game…</source>
        <extracomment>window/dialogs/today/dialog.py</extracomment>
        <translation>Otro juego…</translation>
    </message>
    <message>
        <source>Today is won</source>
        <extracomment>window/dialogs/today/dialog.py</extracomment>
        <translation>Hoy ya has ganado</translation>
    </message>
    <message>
        <source>Today is still open</source>
        <extracomment>window/dialogs/today/dialog.py</extracomment>
        <translation>Hoy sigue pendiente</translation>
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
        <source>Your wins by score, and then by time.</source>
        <extracomment>window/dialogs/top_ten.py</extracomment>
        <translation>Tus victorias, por puntos y luego por tiempo.</translation>
    </message>
    <message>
        <source>Assisted</source>
        <extracomment>window/dialogs/top_ten.py</extracomment>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>Clean</source>
        <extracomment>window/dialogs/top_ten.py</extracomment>
        <translation>Sin ayuda</translation>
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
        <source>From a position</source>
        <extracomment>window/formatting.py</extracomment>
        <translation>Desde una posición</translation>
    </message>
    <message>
        <source>Deal from a record</source>
        <extracomment>window/formatting.py</extracomment>
        <translation>Reparto de un registro</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <extracomment>window/formatting.py</extracomment>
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
        <source>Welcome! Drag a card, or just click it.</source>
        <extracomment>window/wiring.py</extracomment>
        <translation>¡Hola! Arrastra una carta o haz clic en ella.</translation>
    </message>
    <message>
        <source>The version, this game’s record and the log’s path are on the clipboard. Paste them into your report. Nothing has been sent.</source>
        <extracomment>window/problem_report.py</extracomment>
        <translation>La versión, el registro de esta partida y la ruta del archivo de errores están en el portapapeles. Pégalos en tu informe. No se ha enviado nada.</translation>
    </message>
    <message>
        <source>Play Klondike, Spider, FreeCell and more</source>
        <extracomment>product.py</extracomment>
        <translation>Juega a Klondike, Spider, Carta blanca y otros solitarios</translation>
    </message>
    <message>
        <source>Solitaire</source>
        <extracomment>translated.py</extracomment>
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
        <source>This covers the {parent}, the only free card that the {card} can be built on</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Así tapas {parent}, la única carta libre sobre la que cabe {card}</translation>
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
        <source>This sends up the {parent}, which the {card} could be built on</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Así subes {parent}, que podía recibir {card}</translation>
    </message>
    <message>
        <source>This buries the {card}, which a foundation needs next</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Así entierras {card}, la siguiente carta de una base</translation>
    </message>
    <message>
        <source>This puts the {card} above the {other}, which must go up before it</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Así pones {card} sobre {other}, que debe subir antes</translation>
    </message>
    <message>
        <source>After this, no move makes any progress</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Después, ninguna jugada hace avanzar</translation>
    </message>
    <message>
        <source>This draws past the {card}, and no redeal is left</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Así dejas pasar {card}, y no quedan reciclajes</translation>
    </message>
    <message>
        <source>This draws past the {card}, which can be played now</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Así dejas pasar {card}, que se puede jugar ahora</translation>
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
        <source>This turns the waste over while the {card} can still be played</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Así reciclas el descarte cuando aún se puede jugar {card}</translation>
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
    <message numerus="yes">
        <source>{n} unlucky turn</source>
        <extracomment>window/chrome/timeline.py
Plural: {n} unlucky turns</extracomment>
        <translation>
            <numerusform>{n} revés de suerte</numerusform>
            <numerusform>{n} reveses de suerte</numerusform>
        </translation>
    </message>
    <message>
        <source>To the turning point before (Up)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Al momento clave anterior (Arriba)</translation>
    </message>
    <message>
        <source>To the next turning point (Down)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Al siguiente momento clave (Abajo)</translation>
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
        <source>Win found</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Victoria hallada</translation>
    </message>
    <message>
        <source>Looking for a move…</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Buscando una jugada…</translation>
    </message>
    <message>
        <source>A rule of thumb, which uses only the cards you have seen.</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Una regla práctica, que solo usa las cartas que has visto.</translation>
    </message>
    <message>
        <source>From the coach, which uses only the cards you have seen.</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Del tutor, que solo usa las cartas que has visto.</translation>
    </message>
    <message>
        <source>Winning hint</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Pista ganadora</translation>
    </message>
    <message>
        <source>The next move of a win that the solver has found.</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>La siguiente jugada de una victoria que halló el solucionador.</translation>
    </message>
    <message numerus="yes">
        <source>{n} move later: {move}</source>
        <extracomment>window/coach/plan_words.py
Plural: {n} moves later: {move}</extracomment>
        <translation>
            <numerusform>{n} jugada después: {move}</numerusform>
            <numerusform>{n} jugadas después: {move}</numerusform>
        </translation>
    </message>
    <message>
        <source>This game has no moves to review.</source>
        <extracomment>window/coach/review.py</extracomment>
        <translation>Esta partida no tiene jugadas que analizar.</translation>
    </message>
    <message>
        <source>The solver is missing, so the game cannot be reviewed.</source>
        <extracomment>window/coach/review.py</extracomment>
        <translation>Falta el solucionador, así que no se puede analizar la partida.</translation>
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
        <extracomment>window/coach/review.py</extracomment>
        <translation>Tu jugada</translation>
    </message>
    <message>
        <source>Better</source>
        <extracomment>window/coach/review.py, window/controllers/replay.py</extracomment>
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
        <source>In a review</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>En un análisis</translation>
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
        <source>Review a game from the Coach menu or the History, and its mistakes will show here.</source>
        <extracomment>window/dialogs/statistics/mistakes_chart.py</extracomment>
        <translation>Analiza una partida desde el menú Tutor o el historial, y sus errores aparecerán aquí.</translation>
    </message>
    <message>
        <source>Mistakes per reviewed game</source>
        <extracomment>window/dialogs/statistics/mistakes_chart.py</extracomment>
        <translation>Errores por partida analizada</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <extracomment>window/dialogs/statistics/mistakes_chart.py</extracomment>
        <translation>Errores</translation>
    </message>
    <message>
        <source>Games reviewed</source>
        <extracomment>window/dialogs/statistics/mistakes_chart.py</extracomment>
        <translation>Partidas analizadas</translation>
    </message>
    <message>
        <source>Mistakes per game</source>
        <extracomment>window/dialogs/statistics/mistakes_chart.py</extracomment>
        <translation>Errores por partida</translation>
    </message>
    <message>
        <source>Go to a column after the tenth</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Ir a una columna después de la décima</translation>
    </message>
    <message>
        <source>Win this game from its first move, and your result will show here.</source>
        <extracomment>window/dialogs/top_ten.py</extracomment>
        <translation>Gana este juego desde la primera jugada y tu resultado aparecerá aquí.</translation>
    </message>
    <message>
        <source>Following the quick hints wins {share} of {count} random deals.</source>
        <extracomment>window/dialogs/library/facts.py</extracomment>
        <translation>Siguiendo las pistas rápidas se gana el {share} de {count} repartos al azar.</translation>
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
        <source>Copy the moves in standard notation</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Copiar las jugadas en notación estándar</translation>
    </message>
    <message>
        <source>No more moves</source>
        <extracomment>window/coach/dead_ends.py</extracomment>
        <translation>No quedan jugadas</translation>
    </message>
    <message>
        <source>No move that is left can win this game.</source>
        <extracomment>window/coach/dead_ends.py</extracomment>
        <translation>Ninguna jugada de las que quedan permite ganar esta partida.</translation>
    </message>
    <message>
        <source>No more hints</source>
        <extracomment>window/coach/dead_ends.py</extracomment>
        <translation>No quedan pistas</translation>
    </message>
    <message>
        <source>The hints see no useful move, but they may have missed one.</source>
        <extracomment>window/coach/dead_ends.py</extracomment>
        <translation>Las pistas no ven ninguna jugada útil, pero pueden haber pasado una por alto.</translation>
    </message>
    <message>
        <source>The deal and its moves are on the clipboard</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>El reparto y sus jugadas están en el portapapeles</translation>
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
    <message numerus="yes">
        <source>{n} deal that you gave up is unchecked, and may have been winnable.</source>
        <extracomment>window/dialogs/statistics/details.py
Plural: {n} deals that you gave up are unchecked, and may have been winnable.</extracomment>
        <translation>
            <numerusform>{n} reparto que abandonaste está sin comprobar y quizá tenía solución.</numerusform>
            <numerusform>{n} repartos que abandonaste están sin comprobar y quizá tenían solución.</numerusform>
        </translation>
    </message>
    <message>
        <source>Something went wrong, but you can play on. The details are in {file}</source>
        <extracomment>app/crash_log.py</extracomment>
        <translation>Algo ha fallado, pero puedes seguir jugando. Los detalles están en {file}</translation>
    </message>
    <message>
        <source>the piles are s, w, v, c1 to c8, f1 to f16 and t1 to t28</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>los montones son s, w, v, de c1 a c8, de f1 a f16 y de t1 a t28</translation>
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
        <source>a red six goes on a black seven</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>un seis rojo va sobre un siete negro</translation>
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
        <source>a red six goes on a red seven</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>un seis rojo va sobre un siete rojo</translation>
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
        <source>From left to right, the columns have {counts} cards face down.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>De izquierda a derecha, las columnas tienen {counts} cartas boca abajo.</translation>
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
        <source>There is one pass, and every column is in view. Make room for the low cards before they come.</source>
        <extracomment>games/whitehead.toml</extracomment>
        <translation>Hay una sola pasada y todas las columnas están a la vista. Haz sitio a las cartas bajas antes de que salgan.</translation>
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
        <source>You have three passes. In the first, take from the stock mainly what helps to turn up a card.</source>
        <extracomment>games/thumb-and-pouch.toml</extracomment>
        <translation>Tienes tres pasadas. En la primera, toma del mazo sobre todo lo que ayude a destapar una carta.</translation>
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
        <source>{n} pass</source>
        <extracomment>rules/house_words.py
Plural: {n} passes</extracomment>
        <translation>
            <numerusform>{n} pasada</numerusform>
            <numerusform>{n} pasadas</numerusform>
        </translation>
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
        <source>unlimited passes</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>pasadas ilimitadas</translation>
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
        <extracomment>rules/keys.py</extracomment>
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
        <source>a pack has 1, 2 or 4 suits</source>
        <extracomment>rules/parts/deal.py</extracomment>
        <translation>hay 1, 2 o 4 palos</translation>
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
        <source>a stock that deals rows has one pass, and lies face down</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>un mazo que reparte filas tiene una pasada y va boca abajo</translation>
    </message>
    <message>
        <source>a row cannot be dealt onto overlapping rows</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>no se puede repartir una fila sobre filas solapadas</translation>
    </message>
    <message>
        <source>each plan is a table, headed [[table.plans]]</source>
        <extracomment>rules/parts/table.py</extracomment>
        <translation>cada plano es una tabla, con el encabezado [[table.plans]]</translation>
    </message>
    <message>
        <source>a plan has no key {key}</source>
        <extracomment>rules/parts/table.py</extracomment>
        <translation>un plano no tiene la clave {key}</translation>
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
        <source>Passes through the stock</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Pasadas por el mazo</translation>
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
        <extracomment>rules/questions.py</extracomment>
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
        <source>Suit by suit</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Palo por palo</translation>
    </message>
    <message>
        <source>In whole runs</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>En escaleras completas</translation>
    </message>
    <message>
        <source>In pairs that add to 13</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>En parejas que suman 13</translation>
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
        <source>Cards in the reserve</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Cartas en la reserva</translation>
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
        <source>Passes under Vegas scoring</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Pasadas con puntuación Vegas</translation>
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
        <extracomment>window/actions.py, window/dialogs/library/changes.py</extracomment>
        <translation>Crear un juego…</translation>
    </message>
    <message>
        <source>{game} is now in the library, under Your own games.</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>{game} está ahora entre los juegos, en «Tus propios juegos».</translation>
    </message>
    <message>
        <source>These are the rules of {game}.</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>Estas son las reglas de {game}.</translation>
    </message>
    <message>
        <source>The rules of {game} are on the clipboard</source>
        <extracomment>window/controllers/own_games.py</extracomment>
        <translation>Las reglas de {game} están en el portapapeles</translation>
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
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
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
        <source>It will be in the library, under Your own games.</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Estará entre los juegos, en «Tus propios juegos».</translation>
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
        <source>Won without peeking</source>
        <extracomment>window/dialogs/editor/odds.py</extracomment>
        <translation>Ganados sin mirar</translation>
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
        <source>A win after 30 seconds or more earns 700,000 points, divided by its seconds.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Una victoria en 30 segundos o más da 700.000 puntos, divididos entre sus segundos.</translation>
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
        <extracomment>window/dialogs/library/changes.py</extracomment>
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
        <extracomment>window/dialogs/library/listing.py</extracomment>
        <translation>Basado en {game}.</translation>
    </message>
    <message>
        <source>Records, layouts and game files</source>
        <extracomment>window/dialogs/record_files.py</extracomment>
        <translation>Registros, disposiciones y archivos de juego</translation>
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
        <source>The better move turns up a card in a longer face-down pile, under the {card}</source>
        <extracomment>coach/mistake_reasons/gains.py</extracomment>
        <translation>La mejor jugada destapa una carta de un montón oculto más largo, bajo {card}</translation>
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
        <extracomment>play/reasons.py</extracomment>
        <translation>Mover {card} a una columna vacía</translation>
    </message>
    <message>
        <source>Move the {card} back down onto the {parent}</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Bajar de nuevo {card} sobre {parent}</translation>
    </message>
    <message>
        <source>Move the {card} onto the {parent}</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Poner {card} sobre {parent}</translation>
    </message>
    <message>
        <source>It turns up a card in the longest face-down pile</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Así destapas una carta del montón oculto más largo</translation>
    </message>
    <message>
        <source>It brings the {card} into play</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Así entra en juego {card}</translation>
    </message>
    <message>
        <source>It empties a column for the {card}</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Así vacías una columna para {card}</translation>
    </message>
    <message>
        <source>It empties a column for a king</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Así vacías una columna para un rey</translation>
    </message>
    <message>
        <source>No card can be moved</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>No se puede mover ninguna carta</translation>
    </message>
    <message>
        <source>The other moves can wait until you have seen more of the stock</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Las otras jugadas pueden esperar a que veas más del mazo</translation>
    </message>
    <message>
        <source>It keeps the suit together</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Así mantienes junto el palo</translation>
    </message>
    <message>
        <source>It is safe there: the columns will never need it</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>No hay riesgo: las columnas ya no necesitarán esa carta</translation>
    </message>
    <message>
        <source>It leads to turning up the card under the {card}</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Así llegas a destapar la carta que hay bajo {card}</translation>
    </message>
    <message numerus="yes">
        <source>{n} inaccuracy</source>
        <extracomment>window/chrome/timeline.py
Plural: {n} inaccuracies</extracomment>
        <translation>
            <numerusform>{n} imprecisión</numerusform>
            <numerusform>{n} imprecisiones</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to the review</source>
        <extracomment>window/chrome/timeline.py</extracomment>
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
        <source>Not judged</source>
        <extracomment>window/coach/comparison.py, window/coach/review_words.py</extracomment>
        <translation>Sin valorar</translation>
    </message>
    <message numerus="yes">
        <source>A win was found after {n} of these moves.</source>
        <extracomment>window/coach/comparison.py
Plural: A win was found after {n} of these moves.</extracomment>
        <translation>
            <numerusform>Se encontró una victoria tras {n} de estas jugadas.</numerusform>
            <numerusform>Se encontró una victoria tras {n} de estas jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>How the moves compare, from the cards that you have seen.</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Las jugadas comparadas según las cartas que has visto.</translation>
    </message>
    <message>
        <source>Your chance of winning after each move, with good play and no peeking.</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Tu probabilidad de ganar tras cada jugada, jugando bien y sin mirar.</translation>
    </message>
    <message>
        <source>From: {source}. To: {target}.</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Origen: {source}. Destino: {target}.</translation>
    </message>
    <message>
        <source>Quick hint</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Pista rápida</translation>
    </message>
    <message>
        <source>Hint · {chance} to win</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Pista · {chance} de ganar</translation>
    </message>
    <message>
        <source>Your chance of winning after this move, with good play and no peeking.</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Tu probabilidad de ganar tras esta jugada, jugando bien y sin mirar.</translation>
    </message>
    <message>
        <source>This review is from an older version, which missed many mistakes.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Este análisis es de una versión anterior, que pasaba por alto muchos errores.</translation>
    </message>
    <message numerus="yes">
        <source>{n} move was not judged.</source>
        <extracomment>window/coach/review_words.py
Plural: {n} moves were not judged.</extracomment>
        <translation>
            <numerusform>{n} jugada quedó sin valorar.</numerusform>
            <numerusform>{n} jugadas quedaron sin valorar.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game could be won, and your moves lost it. Luck played no part.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>La partida se podía ganar, y tus jugadas la perdieron. La suerte no influyó.</translation>
    </message>
    <message>
        <source>The cards cost more than your moves.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Las cartas costaron más que tus jugadas.</translation>
    </message>
    <message>
        <source>Your moves cost more than the cards.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Tus jugadas costaron más que las cartas.</translation>
    </message>
    <message>
        <source>The cards took your chance of winning from {start} to {end}.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Las cartas llevaron tu probabilidad de ganar del {start} al {end}.</translation>
    </message>
    <message>
        <source>Your chance went from {start} to {end}: your moves cost {play}, and the cards gave {luck}.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Tu probabilidad pasó del {start} al {end}: tus jugadas restaron un {play} y las cartas sumaron un {luck}.</translation>
    </message>
    <message>
        <source>Your chance went from {start} to {end}: your moves cost {play}, and the cards cost {luck}.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Tu probabilidad pasó del {start} al {end}: tus jugadas restaron un {play} y las cartas un {luck}.</translation>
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
        <source>No card is hidden, so this is certain.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>No hay cartas ocultas, así que es seguro.</translation>
    </message>
    <message>
        <source>The graph follows your chance of winning. Under these rules it is only a rough guide.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>La gráfica sigue tu probabilidad de ganar. Con estas reglas es solo orientativa.</translation>
    </message>
    <message>
        <source>{chance} to win</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>{chance} de ganar</translation>
    </message>
    <message>
        <source>Your chance from here, with good play and no peeking.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Tu probabilidad desde aquí, jugando bien y sin mirar.</translation>
    </message>
    <message>
        <source>Just unlucky.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Simple mala suerte.</translation>
    </message>
    <message>
        <source>What came up took your chance from {before} to {after}.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Lo que salió bajó tu probabilidad del {before} al {after}.</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Imprecisión</translation>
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
        <source>It is the worst of {n} small slip</source>
        <extracomment>window/coach/review_words.py
Plural: It is the worst of {n} small slips</extracomment>
        <translation>
            <numerusform>Es el peor de {n} pequeño desliz</numerusform>
            <numerusform>Es el peor de {n} pequeños deslices</numerusform>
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
        <source>Marks the best moves, each with your chance of winning after it. The coach finds that chance by playing the game out many times, without peeking.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Marca las mejores jugadas, cada una con tu probabilidad de ganar después. Para hallarla, el tutor juega la partida muchas veces, sin mirar.</translation>
    </message>
    <message>
        <source>Draws your chance of winning at every move. A triangle marks a mistake, a disc a smaller one, and a die bad luck. You can watch the better moves, and try again from anywhere.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Dibuja tu probabilidad de ganar en cada jugada. Un triángulo marca un error, un círculo uno menor y un dado la mala suerte. Puedes ver las jugadas mejores y reintentar desde cualquier punto.</translation>
    </message>
    <message>
        <source>Shows the best move, from the cards that you have seen. Ask again for the next best.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Muestra la mejor jugada según las cartas que has visto. Pide otra para ver la siguiente.</translation>
    </message>
    <message>
        <source>The solver is missing, so this has no effect. Winnable deals work without it.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Falta el solucionador, así que esto no tiene efecto. Los repartos con solución funcionan sin él.</translation>
    </message>
    <message>
        <source>Taking the {card} now would change which cards the next pass brings up</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Tomar ahora {card} cambiaría las cartas de la próxima pasada</translation>
    </message>
    <message>
        <source>the deal starts the first foundation with a card of any rank</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>el reparto empieza la primera base con una carta de cualquier valor</translation>
    </message>
</context>
</TS>
