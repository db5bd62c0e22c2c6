<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. No native speaker has checked it. -->
<TS version="2.1" language="ru" sourcelanguage="en_GB">
<context>
    <name>Solitaire</name>
    <message>
        <source>Something went wrong, and the details could not be written to {file}</source>
        <extracomment>app/crash_log.py</extracomment>
        <translation>Что-то пошло не так, а подробности не удалось записать в файл {file}</translation>
    </message>
    <message>
        <source>{game} has no daily deal</source>
        <extracomment>deals/daily.py</extracomment>
        <translation>В игре «{game}» нет расклада дня</translation>
    </message>
    <message>
        <source>Daily deals are proven winnable under standard scoring only</source>
        <extracomment>deals/daily.py</extracomment>
        <translation>Решаемость раскладов дня доказана только для обычного подсчёта очков</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>exercises/challenges.py, rules/grades.py</extracomment>
        <translation>Лёгкий</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>exercises/challenges.py, rules/grades.py</extracomment>
        <translation>Средний</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>exercises/challenges.py, rules/grades.py</extracomment>
        <translation>Сложный</translation>
    </message>
    <message>
        <source>That card has nowhere to go</source>
        <extracomment>play/click.py</extracomment>
        <translation>Эту карту некуда положить</translation>
    </message>
    <message>
        <source>This game is as long as a game can be</source>
        <extracomment>play/game.py</extracomment>
        <translation>Партия достигла предельной длины</translation>
    </message>
    <message>
        <source>Pair the {card} with the {other}</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Уберите пару: {card} и {other}</translation>
    </message>
    <message>
        <source>Draw from the stock</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Возьмите из колоды</translation>
    </message>
    <message>
        <source>Deal a row from the stock</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Раздайте ряд из колоды</translation>
    </message>
    <message>
        <source>Remove the {card}</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Со стола уходит {card}</translation>
    </message>
    <message>
        <source>Move the {card} to the foundation</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>В дом идёт {card}</translation>
    </message>
    <message>
        <source>Move the {card} to a foundation</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>В дом идёт {card}</translation>
    </message>
    <message>
        <source>Move the {card} onto the waste</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>В сброс идёт {card}</translation>
    </message>
    <message>
        <source>Move the {card} to a free cell</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>В свободную ячейку идёт {card}</translation>
    </message>
    <message>
        <source>It wins the game</source>
        <extracomment>play/reasons/__init__.py</extracomment>
        <translation>Это победный ход</translation>
    </message>
    <message>
        <source>It completes a run from king to ace</source>
        <extracomment>play/reasons/gains.py</extracomment>
        <translation>Соберётся цепочка от короля до туза</translation>
    </message>
    <message>
        <source>It turns up a card</source>
        <extracomment>play/reasons/gains.py</extracomment>
        <translation>Откроется карта</translation>
    </message>
    <message>
        <source>It turns up more than one card</source>
        <extracomment>play/reasons/gains.py</extracomment>
        <translation>Откроется сразу несколько карт</translation>
    </message>
    <message>
        <source>It empties a column</source>
        <extracomment>play/reasons/gains.py</extracomment>
        <translation>Освободится столбец</translation>
    </message>
    <message>
        <source>It is the last card of the stock</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Это последняя карта колоды</translation>
    </message>
    <message>
        <source>It brings other cards within reach</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Станут доступны другие карты</translation>
    </message>
    <message>
        <source>It fills a column, so that a row can be dealt</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Столбец заполнится, и можно будет раздать ряд</translation>
    </message>
    <message>
        <source>It builds up a foundation</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Пополнится дом</translation>
    </message>
    <message>
        <source>It frees a cell</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Освободится ячейка</translation>
    </message>
    <message>
        <source>It brings a card into play</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>В игру войдёт ещё одна карта</translation>
    </message>
    <message>
        <source>It prepares a later move</source>
        <extracomment>play/reasons/effects.py, play/reasons/grids.py</extracomment>
        <translation>Это подготовит один из следующих ходов</translation>
    </message>
    <message>
        <source>The {card} can follow it</source>
        <extracomment>play/reasons/cards.py</extracomment>
        <translation>Следом может пойти {card}</translation>
    </message>
    <message>
        <source>It frees the {card} and the {other}</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Освободятся {card} и {other}</translation>
    </message>
    <message>
        <source>It clears two cards away</source>
        <extracomment>play/reasons/effects.py, play/reasons/grids.py</extracomment>
        <translation>Уйдут две карты</translation>
    </message>
    <message>
        <source>It clears a card away</source>
        <extracomment>play/reasons/effects.py, play/reasons/grids.py</extracomment>
        <translation>Уйдёт одна карта</translation>
    </message>
    <message>
        <source>It frees the {card}</source>
        <extracomment>play/reasons/cards.py, play/reasons/grids.py</extracomment>
        <translation>Освободится {card}</translation>
    </message>
    <message>
        <source>It prepares a place for the {card}</source>
        <extracomment>play/reasons/cards.py</extracomment>
        <translation>Появится место, куда ляжет {card}</translation>
    </message>
    <message>
        <source>cannot read {file}: {cause}</source>
        <extracomment>records/files.py</extracomment>
        <translation>не удалось прочитать {file}: {cause}</translation>
    </message>
    <message>
        <source>standard input is closed</source>
        <extracomment>records/files.py</extracomment>
        <translation>стандартный ввод закрыт</translation>
    </message>
    <message>
        <source>record {name} (line {line}): {cause}</source>
        <extracomment>records/files.py</extracomment>
        <translation>запись {name} (строка {line}): {cause}</translation>
    </message>
    <message>
        <source>not text in UTF-8 or UTF-16</source>
        <extracomment>records/values.py, rules/game_file.py, store/settings/settings_text.py</extracomment>
        <translation>это не текст в UTF-8 или UTF-16</translation>
    </message>
    <message>
        <source>the file is cut off</source>
        <extracomment>records/json_values.py, records/values.py, store/exchange/export_reader.py</extracomment>
        <translation>файл обрывается</translation>
    </message>
    <message>
        <source>{key}: given twice, with different values</source>
        <extracomment>records/json_values.py, records/values.py, store/settings/settings_text.py, store/settings/values.py</extracomment>
        <translation>{key}: указано дважды с разными значениями</translation>
    </message>
    <message>
        <source>{value} is not a number that a record can hold</source>
        <extracomment>records/json_values.py</extracomment>
        <translation>число {value} недопустимо в записи</translation>
    </message>
    <message>
        <source>not valid JSON at line {line}, column {column}: {cause}</source>
        <extracomment>records/values.py</extracomment>
        <translation>ошибка JSON в строке {line}, позиция {column}: {cause}</translation>
    </message>
    <message>
        <source>larger than the limit of {limit} MB</source>
        <extracomment>records/json_values.py, store/exchange/export_reader.py, store/settings/settings_text.py</extracomment>
        <translation>размер больше допустимых {limit} МБ</translation>
    </message>
    <message>
        <source>nested deeper than the limit of {limit}</source>
        <extracomment>records/json_values.py</extracomment>
        <translation>вложенность больше допустимой ({limit})</translation>
    </message>
    <message>
        <source>line {number}</source>
        <extracomment>records/layouts/words.py</extracomment>
        <translation>строка {number}</translation>
    </message>
    <message>
        <source>a layout has at most {limit} bytes</source>
        <extracomment>records/files.py</extracomment>
        <translation>предельный размер раскладки в байтах&#xa0;— {limit}</translation>
    </message>
    <message>
        <source>line {number}: not text in UTF-8 or UTF-16</source>
        <extracomment>records/files.py</extracomment>
        <translation>строка {number}: это не текст в UTF-8 или UTF-16</translation>
    </message>
    <message>
        <source>{key}: {value} is not a whole number</source>
        <extracomment>records/layouts/posting.py, records/piles.py</extracomment>
        <translation>{key}: {value}&#xa0;— не целое число</translation>
    </message>
    <message>
        <source>{line}: {value} is not one of the headings {headings}</source>
        <extracomment>records/layouts/posting.py</extracomment>
        <translation>{line}: {value} нет среди заголовков {headings}</translation>
    </message>
    <message>
        <source>{line}: {value} is given twice</source>
        <extracomment>records/layouts/posting.py</extracomment>
        <translation>{line}: {value} встречается дважды</translation>
    </message>
    <message>
        <source>there is no line of cards</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>нет ни одной строки с картами</translation>
    </message>
    <message>
        <source>As {game}: {cause}</source>
        <extracomment>records/layouts/recognition.py</extracomment>
        <translation>Если это «{game}»: {cause}</translation>
    </message>
    <message>
        <source>needs {wanted} columns, not {found}; write : for an empty one</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>столбцов должно быть {wanted}, а не {found}; пустой обозначается знаком :</translation>
    </message>
    <message>
        <source>{line}: each &lt; needs its &gt;</source>
        <extracomment>records/layouts/words.py</extracomment>
        <translation>{line}: каждому знаку &lt; нужен свой &gt;</translation>
    </message>
    <message>
        <source>{line}: the face-down {card} lies on a face-up card</source>
        <extracomment>records/layouts/filling.py</extracomment>
        <translation>{line}: закрытая карта {card} лежит на открытой</translation>
    </message>
    <message>
        <source>{line}: {game} has no room for these cards</source>
        <extracomment>records/layouts/filling.py</extracomment>
        <translation>{line}: в игре «{game}» для этих карт нет места</translation>
    </message>
    <message>
        <source>{key}: missing; a record needs deal, or else {keys}</source>
        <extracomment>records/piles.py</extracomment>
        <translation>{key}: не указано; в записи нужно либо deal, либо {keys}</translation>
    </message>
    <message>
        <source>must be a JSON object, not {value}</source>
        <extracomment>records/piles.py</extracomment>
        <translation>нужен объект JSON, а не {value}</translation>
    </message>
    <message>
        <source>tableau: needs {wanted} columns, not {found}</source>
        <extracomment>records/piles.py</extracomment>
        <translation>tableau: столбцов должно быть {wanted}, а не {found}</translation>
    </message>
    <message>
        <source>{key}: {game} has none</source>
        <extracomment>records/piles.py</extracomment>
        <translation>{key}: в игре «{game}» этого нет</translation>
    </message>
    <message>
        <source>{key}: {game} has only {count}</source>
        <extracomment>records/piles.py</extracomment>
        <translation>{key}: в игре «{game}» их только {count}</translation>
    </message>
    <message numerus="yes">
        <source>{key}: needs {n} card, not {found}</source>
        <extracomment>records/piles.py
Plural: {key}: needs {n} cards, not {found}</extracomment>
        <translation>
            <numerusform>{key}: нужна {n} карта, а не {found}</numerusform>
            <numerusform>{key}: нужны {n} карты, а не {found}</numerusform>
            <numerusform>{key}: нужно {n} карт, а не {found}</numerusform>
        </translation>
    </message>
    <message>
        <source>a record is a JSON object, not {value}</source>
        <extracomment>records/record.py</extracomment>
        <translation>запись&#xa0;— это объект JSON, а не {value}</translation>
    </message>
    <message>
        <source>version: {value} is not a version number</source>
        <extracomment>records/record.py, store/exchange/export_reader.py</extracomment>
        <translation>version: {value}&#xa0;— не номер версии</translation>
    </message>
    <message>
        <source>version: {found} is newer than this program reads ({known}); update Qt Solitaire</source>
        <extracomment>records/record.py</extracomment>
        <translation>version: {found} новее, чем читает эта программа ({known}); обновите Qt Solitaire</translation>
    </message>
    <message>
        <source>scoring: {value} is not standard or vegas</source>
        <extracomment>records/record.py</extracomment>
        <translation>scoring: {value}&#xa0;— не standard и не vegas</translation>
    </message>
    <message>
        <source>scoring: {game} has no {scoring} scoring</source>
        <extracomment>records/record.py</extracomment>
        <translation>scoring: в игре «{game}» нет подсчёта {scoring}</translation>
    </message>
    <message>
        <source>deal: {value} is not a whole number from 1 to {largest}</source>
        <extracomment>records/record.py</extracomment>
        <translation>deal: {value}&#xa0;— не целое число от 1 до {largest}</translation>
    </message>
    <message>
        <source>{key}: does not agree with deal {number}</source>
        <extracomment>records/record.py</extracomment>
        <translation>{key}: не совпадает с раскладом {number}</translation>
    </message>
    <message>
        <source>moves: more than the limit of {limit}</source>
        <extracomment>records/record.py</extracomment>
        <translation>moves: ходов больше допустимого ({limit})</translation>
    </message>
    <message>
        <source>move {number} ({move}): {cause}</source>
        <extracomment>records/layouts/solutions.py, records/record.py</extracomment>
        <translation>ход {number} ({move}): {cause}</translation>
    </message>
    <message>
        <source>hidden: needs {wanted} columns, not {found}</source>
        <extracomment>records/starts.py</extracomment>
        <translation>hidden: столбцов должно быть {wanted}, а не {found}</translation>
    </message>
    <message>
        <source>too many of {cards}</source>
        <extracomment>records/starts.py</extracomment>
        <translation>лишние карты: {cards}</translation>
    </message>
    <message>
        <source>missing {cards}</source>
        <extracomment>records/starts.py</extracomment>
        <translation>не хватает карт: {cards}</translation>
    </message>
    <message>
        <source>pass: {game} has no pass {number}</source>
        <extracomment>records/starts.py</extracomment>
        <translation>pass: в игре «{game}» нет прохода {number}</translation>
    </message>
    <message numerus="yes">
        <source>{pile}: holds at most {n} card here</source>
        <extracomment>records/starts.py
Plural: {pile}: holds at most {n} cards here</extracomment>
        <translation>
            <numerusform>{pile}: здесь вмещает не больше {n} карты</numerusform>
            <numerusform>{pile}: здесь вмещает не больше {n} карт</numerusform>
            <numerusform>{pile}: здесь вмещает не больше {n} карт</numerusform>
        </translation>
    </message>
    <message>
        <source>{pile}: needs a card to build on</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}: нужна начальная карта</translation>
    </message>
    <message>
        <source>{pile}: an ace is never removed</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}: туз не убирается</translation>
    </message>
    <message>
        <source>{pile}: cannot start with {card}</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}: не может начинаться с карты {card}</translation>
    </message>
    <message>
        <source>{pile}: holds a whole suit or nothing</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}: либо вся масть, либо ничего</translation>
    </message>
    <message>
        <source>{pile}: cannot be empty while a card lies on it</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}: не может пустовать, пока сверху лежит карта</translation>
    </message>
    <message numerus="yes">
        <source>{pile}: cannot have {n} card face down</source>
        <extracomment>records/starts.py
Plural: {pile}: cannot have {n} cards face down</extracomment>
        <translation>
            <numerusform>{pile}: не может содержать {n} закрытую карту</numerusform>
            <numerusform>{pile}: не может содержать {n} закрытые карты</numerusform>
            <numerusform>{pile}: не может содержать {n} закрытых карт</numerusform>
        </translation>
    </message>
    <message>
        <source>{pile}: cannot be empty while the reserve lasts</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}: не может пустовать, пока есть резерв</translation>
    </message>
    <message>
        <source>{pile}: ends in a whole run, which belongs on a foundation</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}: кончается полной цепочкой, а её место в доме</translation>
    </message>
    <message>
        <source>{pile}: {card} cannot lie on a face-up {parent}</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}: {card} не может лежать на открытой карте {parent}</translation>
    </message>
    <message>
        <source>{key}: must be a list, not {value}</source>
        <extracomment>records/values.py</extracomment>
        <translation>{key}: нужен список, а не {value}</translation>
    </message>
    <message>
        <source>{key}: {value} is not a card such as AS or TH</source>
        <extracomment>records/values.py</extracomment>
        <translation>{key}: {value}&#xa0;— не карта вида AS или TH</translation>
    </message>
    <message>
        <source>ace</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>туз</translation>
    </message>
    <message>
        <source>two</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>двойка</translation>
    </message>
    <message>
        <source>three</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>тройка</translation>
    </message>
    <message>
        <source>four</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>четвёрка</translation>
    </message>
    <message>
        <source>five</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>пятёрка</translation>
    </message>
    <message>
        <source>six</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>шестёрка</translation>
    </message>
    <message>
        <source>seven</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>семёрка</translation>
    </message>
    <message>
        <source>eight</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>восьмёрка</translation>
    </message>
    <message>
        <source>nine</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>девятка</translation>
    </message>
    <message>
        <source>ten</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>десятка</translation>
    </message>
    <message>
        <source>jack</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>валет</translation>
    </message>
    <message>
        <source>queen</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>дама</translation>
    </message>
    <message>
        <source>king</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>король</translation>
    </message>
    <message>
        <source>clubs</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>треф</translation>
    </message>
    <message>
        <source>diamonds</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>бубен</translation>
    </message>
    <message>
        <source>hearts</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>червей</translation>
    </message>
    <message>
        <source>spades</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>пик</translation>
    </message>
    <message>
        <source>{rank} of {suit}</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>{rank} {suit}</translation>
    </message>
    <message>
        <source>Clearing games</source>
        <extracomment>games/pyramid.toml, games/tripeaks.toml, games/golf.toml, games/black-hole.toml, games/aces-up.toml, games/putt-putt.toml, games/escalator.toml, games/elevator.toml, games/all-in-a-row.toml, games/worm-hole.toml, games/tuts-tomb.toml, games/giza.toml, games/baroness.toml, games/fourteen.toml</extracomment>
        <translation>Игры на уборку карт</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <extracomment>rules/questions.py, games/pyramid.toml</extracomment>
        <translation>Пирамида</translation>
    </message>
    <message>
        <source>Take the pyramid down in pairs that add to 13.</source>
        <extracomment>games/pyramid.toml</extracomment>
        <translation>Разберите пирамиду парами, дающими в сумме 13.</translation>
    </message>
    <message>
        <source>Pair two cards of the pyramid when you can, and keep the stock for those that have no partner there.</source>
        <extracomment>games/pyramid.toml</extracomment>
        <translation>По возможности убирайте две карты самой пирамиды, а колоду берегите для тех, кому там нет пары.</translation>
    </message>
    <message>
        <source>A card cannot pair with one that it covers. Count its other partners, and save one for it.</source>
        <extracomment>games/pyramid.toml</extracomment>
        <translation>Карта не составит пару с той, которую накрывает. Сосчитайте другие пары для неё и приберегите одну.</translation>
    </message>
    <message>
        <source>Before you pair the stock with the waste, check that the pyramid needs neither card.</source>
        <extracomment>games/pyramid.toml</extracomment>
        <translation>Прежде чем убрать пару из колоды и сброса, проверьте, не нужна ли одна из этих карт пирамиде.</translation>
    </message>
    <message>
        <source>TriPeaks</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>Три пика</translation>
    </message>
    <message>
        <source>Clear three peaks one rank up or down, and keep the streak going.</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>Разберите три пика, беря карту на одну старше или младше, и не прерывайте серию.</translation>
    </message>
    <message>
        <source>Each card of a streak scores more than the last, so one streak of ten is worth twice as much as two of five.</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>Каждая карта серии дороже предыдущей, поэтому одна серия из десяти карт вдвое ценнее двух по пять.</translation>
    </message>
    <message>
        <source>Work along the whole bottom row before you climb one peak. The more cards are free, the longer the streaks.</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>Пройдите весь нижний ряд, прежде чем взбираться на один пик. Чем больше свободных карт, тем длиннее серии.</translation>
    </message>
    <message>
        <source>King and ace are neighbours. Queen, king, ace, two is a chain that is easy to miss.</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>Король и туз&#xa0;— соседи. Цепочку «дама, король, туз, двойка» легко проглядеть.</translation>
    </message>
    <message>
        <source>Golf</source>
        <extracomment>games/golf.toml</extracomment>
        <translation>Гольф</translation>
    </message>
    <message>
        <source>Clear seven columns one rank up or down. Kings and aces do not meet.</source>
        <extracomment>games/golf.toml</extracomment>
        <translation>Разберите семь столбцов, беря карту на одну старше или младше. Король и туз не соседи.</translation>
    </message>
    <message>
        <source>A king leaves only on a queen, and an ace only on a two. Count them, and save your queens and twos for the purpose.</source>
        <extracomment>games/golf.toml</extracomment>
        <translation>Король уходит только на даму, а туз&#xa0;— только на двойку. Сосчитайте их и берегите для них дам и двойки.</translation>
    </message>
    <message>
        <source>You have sixteen draws for 35 cards, so each must clear about two. A long chain is worth waiting for.</source>
        <extracomment>games/golf.toml</extracomment>
        <translation>На 35 карт в колоде всего шестнадцать, так что каждая должна снять примерно две. Длинной цепочки стоит подождать.</translation>
    </message>
    <message>
        <source>When two free cards have the same rank, take the one that uncovers the next link of the chain.</source>
        <extracomment>games/golf.toml</extracomment>
        <translation>Из двух свободных карт одного достоинства берите ту, что откроет следующее звено цепочки.</translation>
    </message>
    <message>
        <source>Black Hole</source>
        <extracomment>games/black-hole.toml</extracomment>
        <translation>Чёрная дыра</translation>
    </message>
    <message>
        <source>Feed seventeen fans into one pile, a rank up or down, with no stock to help.</source>
        <extracomment>games/black-hole.toml</extracomment>
        <translation>Соберите семнадцать вееров в одну стопку, на одну старше или младше, без колоды.</translation>
    </message>
    <message>
        <source>Go round and round the ranks in one direction where you can. Each turn back uses up a rank that you will need as a bridge.</source>
        <extracomment>games/black-hole.toml</extracomment>
        <translation>По возможности идите по кругу в одну сторону. Каждый разворот тратит карту, которая понадобится как мостик.</translation>
    </message>
    <message>
        <source>Look for ranks whose cards are nearly all at the back of their fans, and dig for them first.</source>
        <extracomment>games/black-hole.toml</extracomment>
        <translation>Найдите достоинства, почти все карты которых лежат в глубине вееров, и откапывайте их первыми.</translation>
    </message>
    <message>
        <source>Once all four cards of a rank are gone, you cannot cross it again. Two such gaps can cut the rest in two.</source>
        <extracomment>games/black-hole.toml</extracomment>
        <translation>Когда ушли все четыре карты одного достоинства, через него уже не перейти. Два таких разрыва могут рассечь остаток надвое.</translation>
    </message>
    <message>
        <source>Aces Up</source>
        <extracomment>games/aces-up.toml</extracomment>
        <translation>Четыре туза</translation>
    </message>
    <message>
        <source>Discard the lower card of a suit until only the aces stand.</source>
        <extracomment>games/aces-up.toml</extracomment>
        <translation>Убирайте младшую карту масти, пока не останутся одни тузы.</translation>
    </message>
    <message>
        <source>An ace never leaves, so whatever lies beneath it is stuck. Give empty columns to aces that cover other cards.</source>
        <extracomment>games/aces-up.toml</extracomment>
        <translation>Туз не уходит, и всё, что под ним, заперто. Отдавайте пустые столбцы тузам, которые накрывают другие карты.</translation>
    </message>
    <message>
        <source>Before you fill a gap, look at what each move would uncover. Choose the one that sets off more discards.</source>
        <extracomment>games/aces-up.toml</extracomment>
        <translation>Прежде чем занять пустое место, посмотрите, что откроет каждый ход. Выберите тот, после которого уйдёт больше карт.</translation>
    </message>
    <message>
        <source>To win, each ace must end at the bottom of a column of its own. Start moving them there early.</source>
        <extracomment>games/aces-up.toml</extracomment>
        <translation>Для победы каждый туз должен оказаться в основании своего столбца. Начинайте переносить их пораньше.</translation>
    </message>
    <message>
        <source>Forty Thieves</source>
        <extracomment>games/forty-thieves.toml</extracomment>
        <translation>Сорок разбойников</translation>
    </message>
    <message>
        <source>Forty Thieves family</source>
        <extracomment>games/forty-thieves.toml, games/forty-and-eight.toml, games/indian.toml, games/josephine.toml, games/limited.toml, games/streets.toml, games/maria.toml, games/number-ten.toml, games/rank-and-file.toml, games/diplomat.toml, games/fortunes-favor.toml, games/congress.toml, games/carpet.toml</extracomment>
        <translation>Семья «Разбойников»</translation>
    </message>
    <message>
        <source>Empty a column before you are far into the stock, even if it means passing up other moves.</source>
        <extracomment>games/forty-thieves.toml</extracomment>
        <translation>Освободите столбец, пока не ушли далеко по колоде, даже ценой других ходов.</translation>
    </message>
    <message>
        <source>The waste is never turned over. Keep low cards out of it, and let kings and queens lie: you will dig back to them at the end.</source>
        <extracomment>games/forty-thieves.toml, games/indian.toml</extracomment>
        <translation>Сброс не переворачивается. Не пускайте туда младшие карты, а короли и дамы пусть лежат: до них вы доберётесь в конце.</translation>
    </message>
    <message>
        <source>The whole waste is in view. Before you spend a gap on its top card, see how many more that would free.</source>
        <extracomment>games/forty-thieves.toml</extracomment>
        <translation>Весь сброс на виду. Прежде чем отдать пустой столбец его верхней карте, посмотрите, сколько ещё карт это освободит.</translation>
    </message>
    <message>
        <source>Forty and Eight</source>
        <extracomment>games/forty-and-eight.toml</extracomment>
        <translation>Сорок и восемь</translation>
    </message>
    <message>
        <source>With only eight columns, a gap is precious. Fill one only with a card that will soon leave it, or gather a long run.</source>
        <extracomment>games/forty-and-eight.toml</extracomment>
        <translation>Столбцов всего восемь, и пустой на вес золота. Кладите туда только карту, которая скоро уйдёт или соберёт длинную цепочку.</translation>
    </message>
    <message>
        <source>FreeCell family</source>
        <extracomment>games/freecell.toml, games/bakers-game.toml, games/eight-off.toml, games/seahaven-towers.toml, games/forecell.toml, games/somerset.toml, games/american-canister.toml, games/british-canister.toml, games/king-albert.toml, games/raglan.toml, games/flower-garden.toml, games/penguin.toml</extracomment>
        <translation>Семья «Ячейки»</translation>
    </message>
    <message>
        <source>FreeCell</source>
        <extracomment>games/freecell.toml</extracomment>
        <translation>Свободная ячейка</translation>
    </message>
    <message>
        <source>Every card in view and four cells to park in. Almost every deal can be won.</source>
        <extracomment>games/freecell.toml</extracomment>
        <translation>Он же «Солитер»: все карты на виду, в запасе четыре ячейки. Сходится почти всегда.</translation>
    </message>
    <message>
        <source>An empty column is worth more than a cell: it doubles the run that you can move, and holds a whole run itself.</source>
        <extracomment>games/freecell.toml</extracomment>
        <translation>Пустой столбец ценнее ячейки: он удваивает длину переносимой цепочки и сам вмещает целую цепочку.</translation>
    </message>
    <message>
        <source>Try to end each series of moves with as many free cells as you began it with.</source>
        <extracomment>games/freecell.toml</extracomment>
        <translation>Старайтесь заканчивать каждую серию ходов с тем же числом свободных ячеек, с каким начали.</translation>
    </message>
    <message>
        <source>Build long runs on kings, or on cards with nothing beneath them. There they are never in the way.</source>
        <extracomment>games/freecell.toml</extracomment>
        <translation>Длинные цепочки собирайте на королях или на картах, под которыми ничего нет. Там они не помешают.</translation>
    </message>
    <message>
        <source>Baker&apos;s Game</source>
        <extracomment>games/bakers-game.toml</extracomment>
        <translation>Пасьянс Бейкера</translation>
    </message>
    <message>
        <source>FreeCell&apos;s stern ancestor: columns build in suit.</source>
        <extracomment>games/bakers-game.toml</extracomment>
        <translation>Суровый предок «Свободной ячейки»: столбцы собирают в масть.</translation>
    </message>
    <message>
        <source>Each card has one parent, so a card in a cell may wait a long time. Park those whose parent is nearly free.</source>
        <extracomment>games/bakers-game.toml</extracomment>
        <translation>Каждая карта ложится лишь на одну другую, так что в ячейке она может застрять. Кладите туда те, чьё место почти свободно.</translation>
    </message>
    <message>
        <source>Send every card up as soon as it can go. No other suit has a use for it.</source>
        <extracomment>games/bakers-game.toml, games/seahaven-towers.toml, games/fortress.toml</extracomment>
        <translation>Убирайте каждую карту в дом, как только можно. Другим мастям она не нужна.</translation>
    </message>
    <message>
        <source>A run longer than your room cannot be moved again. Do not build one on top of a low card.</source>
        <extracomment>games/bakers-game.toml</extracomment>
        <translation>Цепочку, для которой не хватает свободных мест, уже не перенести. Не собирайте такую поверх младшей карты.</translation>
    </message>
    <message>
        <source>Eight Off</source>
        <extracomment>games/eight-off.toml</extracomment>
        <translation>Восемь ячеек</translation>
    </message>
    <message>
        <source>Eight cells to work with, but build in suit, and only kings fill a gap.</source>
        <extracomment>games/eight-off.toml</extracomment>
        <translation>Ячеек восемь, но собирать нужно в масть, а пустой столбец займёт только король.</translation>
    </message>
    <message>
        <source>Four cells start full. Look for homes for those cards first, and you will have eight to work with.</source>
        <extracomment>games/eight-off.toml</extracomment>
        <translation>Четыре ячейки вначале заняты. Сперва пристройте эти карты, и у вас будут все восемь.</translation>
    </message>
    <message>
        <source>Only cells lengthen the run that you can move. Do not fill three of them just to empty a column.</source>
        <extracomment>games/eight-off.toml</extracomment>
        <translation>Переносимую цепочку удлиняют только ячейки. Не занимайте три из них лишь ради пустого столбца.</translation>
    </message>
    <message>
        <source>A king in a cell stays until a column is empty. Once it is there, its whole suit has somewhere to go.</source>
        <extracomment>games/eight-off.toml</extracomment>
        <translation>Король останется в ячейке, пока не освободится столбец. Зато потом всей его масти будет куда лечь.</translation>
    </message>
    <message>
        <source>Seahaven Towers</source>
        <extracomment>games/seahaven-towers.toml</extracomment>
        <translation>Башни Сихейвена</translation>
    </message>
    <message>
        <source>Ten short columns built in suit, with two of the four cells already taken.</source>
        <extracomment>games/seahaven-towers.toml</extracomment>
        <translation>Десять коротких столбцов, сбор в масть, а две ячейки из четырёх уже заняты.</translation>
    </message>
    <message>
        <source>You start with two free cells. Count a plan through to where it gives them back, before you begin it.</source>
        <extracomment>games/seahaven-towers.toml</extracomment>
        <translation>Вначале свободны две ячейки. Прежде чем начать план, просчитайте его до того хода, где они снова освободятся.</translation>
    </message>
    <message>
        <source>A run of five needs all four cells to move, and a longer one never moves whole. Build those only on kings with nothing beneath.</source>
        <extracomment>games/seahaven-towers.toml</extracomment>
        <translation>Для цепочки из пяти карт нужны все четыре ячейки, а длиннее целиком не перенести. Собирайте такие только на королях, под которыми пусто.</translation>
    </message>
    <message>
        <source>Beleaguered Castle</source>
        <extracomment>games/beleaguered-castle.toml</extracomment>
        <translation>Осаждённый замок</translation>
    </message>
    <message>
        <source>No cells at all: an empty column is the only room you get.</source>
        <extracomment>games/beleaguered-castle.toml</extracomment>
        <translation>Ячеек нет вовсе: единственный запас места&#xa0;— пустой столбец.</translation>
    </message>
    <message>
        <source>Choose the column that is easiest to empty, and aim every early move at it. Few deals are won without a gap.</source>
        <extracomment>games/beleaguered-castle.toml, games/fortress.toml</extracomment>
        <translation>Выберите столбец, который проще освободить, и подчините этому все первые ходы. Без пустого столбца выигрывают редко.</translation>
    </message>
    <message>
        <source>Keep the foundations level. A card that goes up early is one place fewer for the rank below it.</source>
        <extracomment>games/beleaguered-castle.toml</extracomment>
        <translation>Собирайте дома вровень. Карта, рано ушедшая в дом,&#xa0;— это минус одно место для карт младше её.</translation>
    </message>
    <message>
        <source>Give a gap to a high card, and build a long run on it: that takes many cards off the other columns.</source>
        <extracomment>games/beleaguered-castle.toml</extracomment>
        <translation>Отдайте пустой столбец старшей карте и соберите на ней длинную цепочку: это разгрузит остальные столбцы.</translation>
    </message>
    <message>
        <source>Baker&apos;s Dozen</source>
        <extracomment>games/bakers-dozen.toml</extracomment>
        <translation>Чёртова дюжина</translation>
    </message>
    <message>
        <source>Thirteen columns, one card at a time, and a gap is never filled.</source>
        <extracomment>games/bakers-dozen.toml</extracomment>
        <translation>Тринадцать столбцов, по одной карте за ход, а пустое место не заполняется.</translation>
    </message>
    <message>
        <source>Do not move the only card of a column without need. An empty column is lost for good, and that card could hold others.</source>
        <extracomment>games/bakers-dozen.toml</extracomment>
        <translation>Не трогайте без нужды единственную карту столбца. Пустой столбец потерян навсегда, а на неё можно было бы класть другие.</translation>
    </message>
    <message>
        <source>Kings never move but to a foundation, so uncovered kings are the best places for long sequences.</source>
        <extracomment>games/bakers-dozen.toml</extracomment>
        <translation>Короли ходят только в дом, поэтому свободный король&#xa0;— лучшее место для длинной цепочки.</translation>
    </message>
    <message>
        <source>Never put a card over a lower one of its own suit unless you know how it will leave.</source>
        <extracomment>games/bakers-dozen.toml</extracomment>
        <translation>Не кладите карту выше младшей карты её масти, если не знаете, как она оттуда уйдёт.</translation>
    </message>
    <message>
        <source>Inquisitor</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Инквизитор</translation>
    </message>
    <message>
        <source>Inquisitor family</source>
        <extracomment>games/inquisitor.toml, games/quizzie.toml, games/lady-jane.toml</extracomment>
        <translation>Семья «Инквизитора»</translation>
    </message>
    <message>
        <source>Start with the short columns at the left. They are the quickest to empty, and each gap helps to open the next.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Начните с коротких столбцов слева. Они освобождаются быстрее, и каждый пустой помогает освободить следующий.</translation>
    </message>
    <message>
        <source>A king in a gap is there for good. Put one there when it frees something, or has a run to carry.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Король занимает пустой столбец насовсем. Кладите его туда, если это что-то освободит или при нём есть цепочка.</translation>
    </message>
    <message>
        <source>Quizzie</source>
        <extracomment>games/quizzie.toml</extracomment>
        <translation>Квиззи</translation>
    </message>
    <message>
        <source>Inquisitor with a kinder stock: draw three, then two, then one.</source>
        <extracomment>games/quizzie.toml</extracomment>
        <translation>«Инквизитор» с колодой подобрее: по три карты, затем по две, затем по одной.</translation>
    </message>
    <message>
        <source>Do not spend an empty column on a waste card early on: the card comes round again, and the gap may not.</source>
        <extracomment>games/quizzie.toml</extracomment>
        <translation>Не тратьте вначале пустой столбец на карту из сброса: она выйдет снова, а столбец может и не освободиться.</translation>
    </message>
    <message>
        <source>Lady Jane</source>
        <extracomment>games/lady-jane.toml</extracomment>
        <translation>Леди Джейн</translation>
    </message>
    <message>
        <source>Park a card on another suit to get at what is beneath it, and move it to its own as soon as you can.</source>
        <extracomment>games/lady-jane.toml</extracomment>
        <translation>Переложите карту на чужую масть, чтобы добраться до нижних, и при первой возможности верните на свою.</translation>
    </message>
    <message>
        <source>Mix suits on high cards first. Their columns have the longest to wait anyway.</source>
        <extracomment>games/lady-jane.toml</extracomment>
        <translation>Смешивайте масти прежде всего на старших картах. Их столбцам всё равно ждать дольше всех.</translation>
    </message>
    <message>
        <source>Klondike family</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml, games/double-klondike.toml, games/easthaven.toml, games/gypsy.toml, games/whitehead.toml, games/thumb-and-pouch.toml, games/saratoga.toml, games/trigon.toml, games/westcliff.toml, games/aunt-mary.toml, games/thirty-six.toml, games/gargantua.toml, games/normandy.toml, games/giant.toml, games/northwest-territory.toml, games/athena.toml, games/miss-milligan.toml</extracomment>
        <translation>Семья «Косынки»</translation>
    </message>
    <message>
        <source>Draw mode</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml</extracomment>
        <translation>Выдача карт</translation>
    </message>
    <message>
        <source>Klondike</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml</extracomment>
        <translation>Косынка</translation>
    </message>
    <message>
        <source>The classic: turn up the hidden cards, and build down in red and black.</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml</extracomment>
        <translation>Классика: открывайте закрытые карты и собирайте по убыванию, чередуя красное и чёрное.</translation>
    </message>
    <message>
        <source>Draw 1</source>
        <extracomment>games/klondike-1.toml</extracomment>
        <translation>По одной</translation>
    </message>
    <message>
        <source>Klondike, draw 1</source>
        <extracomment>games/klondike-1.toml</extracomment>
        <translation>Косынка, по одной</translation>
    </message>
    <message>
        <source>Before you fill an empty column, see which queens and jacks are waiting, and choose the king whose colour suits them.</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml</extracomment>
        <translation>Прежде чем занять пустой столбец, посмотрите, какие дамы и валеты ждут места, и выберите короля подходящего цвета.</translation>
    </message>
    <message>
        <source>If a card from a column and one from the waste fit the same place, prefer the one from the column: it may turn up another.</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml</extracomment>
        <translation>Если на одно место подходят карта из столбца и карта из сброса, берите первую: под ней может открыться другая.</translation>
    </message>
    <message>
        <source>Moving part of a run to its other parent can free the very card that a foundation needs.</source>
        <extracomment>games/klondike-1.toml</extracomment>
        <translation>Перенеся часть цепочки на другую подходящую карту, можно освободить как раз ту, что нужна в доме.</translation>
    </message>
    <message>
        <source>Draw 3</source>
        <extracomment>games/klondike-3.toml</extracomment>
        <translation>По три</translation>
    </message>
    <message>
        <source>Klondike, draw 3</source>
        <extracomment>games/klondike-3.toml</extracomment>
        <translation>Косынка, по три</translation>
    </message>
    <message>
        <source>Go through the stock once before you play much from it. A card taken near its end leaves the earlier draws as they were.</source>
        <extracomment>games/klondike-3.toml</extracomment>
        <translation>Пролистайте колоду один раз, прежде чем много из неё брать. Карта, взятая ближе к концу, не меняет предыдущих троек.</translation>
    </message>
    <message>
        <source>Double Klondike</source>
        <extracomment>games/double-klondike.toml</extracomment>
        <translation>Двойная косынка</translation>
    </message>
    <message>
        <source>Klondike with two decks and nine columns: longer, and more forgiving.</source>
        <extracomment>games/double-klondike.toml</extracomment>
        <translation>«Косынка» с двумя колодами и девятью столбцами: дольше, но прощает больше.</translation>
    </message>
    <message>
        <source>Redeals are free and every card of the stock comes round again, so take one only when it helps to turn up a card.</source>
        <extracomment>games/double-klondike.toml</extracomment>
        <translation>Пересдачи бесплатны, и каждая карта колоды выйдет снова, так что берите её, только если это поможет открыть другую.</translation>
    </message>
    <message>
        <source>Eight kings share nine columns. Keep red and black ones in balance, so that every queen finds a place.</source>
        <extracomment>games/double-klondike.toml</extracomment>
        <translation>На восемь королей девять столбцов. Держите поровну красных и чёрных, чтобы место нашлось каждой даме.</translation>
    </message>
    <message>
        <source>The two longest columns hide fifteen cards between them. Dig there first, while the stock still offers a wide choice.</source>
        <extracomment>games/double-klondike.toml</extracomment>
        <translation>В двух самых длинных столбцах закрыто пятнадцать карт. Начните с них, пока в колоде ещё большой выбор.</translation>
    </message>
    <message>
        <source>Easthaven</source>
        <extracomment>games/easthaven.toml</extracomment>
        <translation>Истхейвен</translation>
    </message>
    <message>
        <source>Klondike&apos;s columns, but the stock deals a card onto every one.</source>
        <extracomment>games/easthaven.toml</extracomment>
        <translation>Столбцы как в «Косынке», но колода раздаёт по карте в каждый.</translation>
    </message>
    <message>
        <source>Only fourteen cards start face down. Turn up all you can before the first row buries them deeper.</source>
        <extracomment>games/easthaven.toml</extracomment>
        <translation>Вначале закрыто всего четырнадцать карт. Откройте сколько сможете, пока их не завалил первый ряд.</translation>
    </message>
    <message>
        <source>The last deal is three cards, on the three columns at the left. Keep your best runs at the right by then.</source>
        <extracomment>games/easthaven.toml, games/spiderette.toml</extracomment>
        <translation>Последняя раздача&#xa0;— три карты в три левых столбца. К этому времени держите лучшие цепочки справа.</translation>
    </message>
    <message>
        <source>Send low cards up before you deal. One that ends up under a king is very hard to reach again.</source>
        <extracomment>games/easthaven.toml</extracomment>
        <translation>Перед раздачей убирайте младшие карты в дом. До карты, попавшей под короля, очень трудно добраться.</translation>
    </message>
    <message>
        <source>Gypsy</source>
        <extracomment>games/gypsy.toml</extracomment>
        <translation>Цыганка</translation>
    </message>
    <message>
        <source>Two decks in red and black, with row after row dealt on top.</source>
        <extracomment>games/gypsy.toml</extracomment>
        <translation>Две колоды, красное на чёрное, а сверху ложится ряд за рядом.</translation>
    </message>
    <message>
        <source>Ten rows will fall on your work. Gather runs into as few columns as you can, and leave the others short.</source>
        <extracomment>games/gypsy.toml</extracomment>
        <translation>На ваши труды лягут десять рядов. Собирайте цепочки в как можно меньшем числе столбцов, а остальные держите короткими.</translation>
    </message>
    <message>
        <source>The foundations are storage too. Bring a card back down when it lets you clear a card that was just dealt.</source>
        <extracomment>games/gypsy.toml</extracomment>
        <translation>Дома&#xa0;— это ещё и склад. Верните оттуда карту, если она поможет убрать только что розданную.</translation>
    </message>
    <message>
        <source>A king can leave a column only for an empty one, or its foundation. Move it early, before it is covered.</source>
        <extracomment>games/gypsy.toml</extracomment>
        <translation>Король может уйти только в пустой столбец или в дом. Переносите его пораньше, пока не накрыли.</translation>
    </message>
    <message>
        <source>Canfield</source>
        <extracomment>games/canfield.toml</extracomment>
        <translation>Кэнфилд</translation>
    </message>
    <message>
        <source>Work off a reserve of thirteen, with foundations that start at any rank.</source>
        <extracomment>games/canfield.toml</extracomment>
        <translation>Разберите резерв из тринадцати карт; дома могут начинаться с любого достоинства.</translation>
    </message>
    <message>
        <source>The game turns on the reserve. Joining two columns is doubly good, because the gap draws a card from it.</source>
        <extracomment>games/canfield.toml</extracomment>
        <translation>Всё решает резерв. Соединить два столбца выгодно вдвойне: на пустое место выйдет карта из него.</translation>
    </message>
    <message>
        <source>The rank just below the starting one goes up last. Such a card makes the best base for a long run.</source>
        <extracomment>games/canfield.toml</extracomment>
        <translation>Карты на одну младше начальной уходят в дом последними. Это лучшее основание для длинной цепочки.</translation>
    </message>
    <message>
        <source>Once the reserve is gone, keep an empty column for the waste card that frees the most.</source>
        <extracomment>games/canfield.toml</extracomment>
        <translation>Когда резерв кончится, берегите пустой столбец для той карты сброса, которая освободит больше всего.</translation>
    </message>
    <message>
        <source>Suits</source>
        <extracomment>rules/questions.py, games/spider-1.toml, games/spider-2.toml, games/spider-4.toml, games/spider-3.toml</extracomment>
        <translation>Масти</translation>
    </message>
    <message>
        <source>Spider</source>
        <extracomment>games/spider-1.toml, games/spider-2.toml, games/spider-4.toml, games/spider-3.toml</extracomment>
        <translation>Паук</translation>
    </message>
    <message>
        <source>Spider family</source>
        <extracomment>games/spider-1.toml, games/spider-2.toml, games/spider-4.toml, games/spiderette.toml, games/simple-simon.toml, games/scorpion.toml, games/spider-3.toml, games/black-widow.toml, games/will-o-the-wisp.toml, games/mrs-mop.toml, games/wasp.toml</extracomment>
        <translation>Семья «Паука»</translation>
    </message>
    <message>
        <source>Sort eight runs from king to ace while the stock keeps dealing on top.</source>
        <extracomment>games/spider-1.toml, games/spider-2.toml, games/spider-4.toml, games/spider-3.toml</extracomment>
        <translation>Соберите восемь цепочек от короля до туза, пока колода подкидывает карты сверху.</translation>
    </message>
    <message>
        <source>1 suit</source>
        <extracomment>games/spider-1.toml</extracomment>
        <translation>1 масть</translation>
    </message>
    <message>
        <source>Spider, 1 suit</source>
        <extracomment>games/spider-1.toml</extracomment>
        <translation>Паук, 1 масть</translation>
    </message>
    <message>
        <source>The four columns at the left hide five cards each, and the others four. The first gap usually opens at the right.</source>
        <extracomment>games/spider-1.toml</extracomment>
        <translation>В четырёх левых столбцах закрыто по пять карт, в остальных&#xa0;— по четыре. Первым обычно освобождается столбец справа.</translation>
    </message>
    <message>
        <source>Start at the top: move a jack onto a queen before you cover a three with a two. Low cards soon close a column.</source>
        <extracomment>games/spider-1.toml, games/spider-2.toml, games/spider-4.toml</extracomment>
        <translation>Начинайте со старших: сначала валета на даму, потом двойку на тройку. Младшие карты быстро запирают столбец.</translation>
    </message>
    <message>
        <source>A gap must be filled before you deal. Use it to put the columns in order, and then give it a king or a card that hides another.</source>
        <extracomment>games/spider-1.toml, games/spider-2.toml, games/spider-4.toml, games/spider-3.toml</extracomment>
        <translation>Перед раздачей пустой столбец нужно занять. Наведите с его помощью порядок, а потом положите туда короля или карту, скрывающую другую.</translation>
    </message>
    <message>
        <source>2 suits</source>
        <extracomment>games/spider-2.toml</extracomment>
        <translation>2 масти</translation>
    </message>
    <message>
        <source>Spider, 2 suits</source>
        <extracomment>games/spider-2.toml</extracomment>
        <translation>Паук, 2 масти</translation>
    </message>
    <message>
        <source>Let one or two columns take the mixed cards, so that the rest stay in one suit and can move.</source>
        <extracomment>games/spider-2.toml</extracomment>
        <translation>Отведите один-два столбца под смешанные карты, чтобы остальные оставались в масть и могли ходить.</translation>
    </message>
    <message>
        <source>4 suits</source>
        <extracomment>games/spider-4.toml</extracomment>
        <translation>4 масти</translation>
    </message>
    <message>
        <source>Spider, 4 suits</source>
        <extracomment>games/spider-4.toml</extracomment>
        <translation>Паук, 4 масти</translation>
    </message>
    <message>
        <source>Work towards one suit whose thirteen ranks are all in view. The first run that leaves makes room for the rest.</source>
        <extracomment>games/spider-4.toml</extracomment>
        <translation>Собирайте ту масть, все тринадцать карт которой на виду. Первая ушедшая цепочка даст место остальным.</translation>
    </message>
    <message>
        <source>A move that you can take back costs only a point. Make those first, and join suits wherever two runs can change places.</source>
        <extracomment>games/spider-4.toml</extracomment>
        <translation>Обратимый ход стоит всего одно очко. Делайте такие первыми и соединяйте масти везде, где две цепочки можно поменять местами.</translation>
    </message>
    <message>
        <source>Spiderette</source>
        <extracomment>games/spiderette.toml</extracomment>
        <translation>Паучок</translation>
    </message>
    <message>
        <source>Spider with one deck, on Klondike&apos;s seven columns.</source>
        <extracomment>games/spiderette.toml</extracomment>
        <translation>«Паук» с одной колодой на семи столбцах «Косынки».</translation>
    </message>
    <message>
        <source>The first column is a single card, and the second two. Clear one of them early for a gap to work with.</source>
        <extracomment>games/spiderette.toml</extracomment>
        <translation>В первом столбце одна карта, во втором две. Пораньше освободите один из них, чтобы было где развернуться.</translation>
    </message>
    <message>
        <source>There is only one of each card, so a run waits for every one of its suit. Turning up cards comes before tidiness.</source>
        <extracomment>games/spiderette.toml</extracomment>
        <translation>Каждая карта здесь одна, и цепочке нужны все карты масти. Открывать карты важнее, чем наводить порядок.</translation>
    </message>
    <message>
        <source>Simple Simon</source>
        <extracomment>games/simple-simon.toml</extracomment>
        <translation>Простак Саймон</translation>
    </message>
    <message>
        <source>Spider with every card in view and no stock: a pure puzzle.</source>
        <extracomment>games/simple-simon.toml</extracomment>
        <translation>«Паук» без колоды, все карты на виду: чистая головоломка.</translation>
    </message>
    <message>
        <source>Nothing is hidden and nothing more will come. Work out the way to your first empty column before you touch a card.</source>
        <extracomment>games/simple-simon.toml</extracomment>
        <translation>Ничто не скрыто, и новых карт не будет. Найдите путь к первому пустому столбцу, прежде чем трогать карты.</translation>
    </message>
    <message>
        <source>Pick the suit whose cards lie nearest the ends of the columns, and finish it first.</source>
        <extracomment>games/simple-simon.toml</extracomment>
        <translation>Выберите масть, карты которой ближе всего к концам столбцов, и соберите её первой.</translation>
    </message>
    <message>
        <source>A king moves only to an empty column, and then keeps it. Leave it where it is until you need what it covers.</source>
        <extracomment>games/simple-simon.toml</extracomment>
        <translation>Король ходит только в пустой столбец и там остаётся. Не трогайте его, пока не понадобятся карты под ним.</translation>
    </message>
    <message>
        <source>Scorpion</source>
        <extracomment>games/scorpion.toml</extracomment>
        <translation>Скорпион</translation>
    </message>
    <message>
        <source>Move any face-up card with all that is on it, but only onto its own suit.</source>
        <extracomment>games/scorpion.toml</extracomment>
        <translation>Переносите любую открытую карту со всем, что на ней, но только на свою масть.</translation>
    </message>
    <message>
        <source>The twelve face-down cards decide the game. Work backwards from the card that lies on them to the one it needs.</source>
        <extracomment>games/scorpion.toml</extracomment>
        <translation>Партию решают двенадцать закрытых карт. Идите от обратного: от карты, лежащей на них, к той, что ей нужна.</translation>
    </message>
    <message>
        <source>Nothing goes on an ace, so a column that ends in one is closed until the ace is carried off.</source>
        <extracomment>games/scorpion.toml</extracomment>
        <translation>На туза ничего не кладут, так что столбец с тузом на конце заперт, пока туза не унесут.</translation>
    </message>
    <message>
        <source>Keep the three cards of the stock until you are stuck. They can reopen the three columns at the left.</source>
        <extracomment>games/scorpion.toml</extracomment>
        <translation>Берегите три карты колоды, пока не зайдёте в тупик. Они могут оживить три левых столбца.</translation>
    </message>
    <message>
        <source>Yukon</source>
        <extracomment>games/yukon.toml</extracomment>
        <translation>Юкон</translation>
    </message>
    <message>
        <source>Yukon family</source>
        <extracomment>games/yukon.toml, games/russian.toml, games/alaska.toml, games/odessa.toml, games/australian.toml, games/grandfather.toml</extracomment>
        <translation>Семья «Юкона»</translation>
    </message>
    <message>
        <source>Klondike with no stock: move any face-up card with all that is on it.</source>
        <extracomment>games/yukon.toml</extracomment>
        <translation>«Косынка» без колоды: переносите любую открытую карту со всем, что на ней.</translation>
    </message>
    <message>
        <source>Look at the card that lies on the face-down ones, not at the end of the column. Its whole load moves with it.</source>
        <extracomment>games/yukon.toml</extracomment>
        <translation>Смотрите не на конец столбца, а на карту, лежащую на закрытых. Весь её груз уйдёт вместе с ней.</translation>
    </message>
    <message>
        <source>To free a card in the middle of a column, find a place for the card that lies directly on it.</source>
        <extracomment>games/yukon.toml</extracomment>
        <translation>Чтобы освободить карту в середине столбца, найдите место для той, что лежит прямо на ней.</translation>
    </message>
    <message>
        <source>Cards do not come back from the foundations. Above the twos, keep one down while it could still take a load.</source>
        <extracomment>games/yukon.toml</extracomment>
        <translation>Из домов карты не возвращаются. Карту старше двойки придержите, пока на неё ещё можно что-то положить.</translation>
    </message>
    <message>
        <source>Russian Solitaire</source>
        <extracomment>games/russian.toml</extracomment>
        <translation>Русский пасьянс</translation>
    </message>
    <message>
        <source>Yukon built in suit, so each card has just one place to go.</source>
        <extracomment>games/russian.toml</extracomment>
        <translation>«Юкон» со сбором в масть: у каждой карты только одно место.</translation>
    </message>
    <message>
        <source>Each move changes which card ends a column, and so which move comes next. Follow the chain in your head before you start it.</source>
        <extracomment>games/russian.toml</extracomment>
        <translation>Каждый ход меняет последнюю карту столбца, а с ней и следующий ход. Пройдите всю цепочку в уме, прежде чем начать.</translation>
    </message>
    <message>
        <source>A card cannot move onto a parent in its own column. Split the two while you still can.</source>
        <extracomment>games/russian.toml</extracomment>
        <translation>Карту нельзя перенести на нужную ей карту в том же столбце. Разделите их, пока не поздно.</translation>
    </message>
    <message>
        <source>The first column is a single card. Clear it early for a king that lies on face-down cards.</source>
        <extracomment>games/russian.toml, games/alaska.toml</extracomment>
        <translation>В первом столбце одна карта. Освободите его пораньше для короля, лежащего на закрытых картах.</translation>
    </message>
    <message>
        <source>column {number}</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>столбец {number}</translation>
    </message>
    <message>
        <source>foundation {number}</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>дом {number}</translation>
    </message>
    <message>
        <source>cell {number}</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>ячейка {number}</translation>
    </message>
    <message>
        <source>reserve</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>резерв</translation>
    </message>
    <message>
        <source>stock</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>колода</translation>
    </message>
    <message>
        <source>waste</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>сброс</translation>
    </message>
    <message>
        <source>a move is d, r, ONE+OTHER or FROM&gt;TO, with xN behind it for two or more cards</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>ход&#xa0;— это d, r, ОДНА+ДРУГАЯ или ОТКУДА&gt;КУДА, с xN в конце для двух и более карт</translation>
    </message>
    <message>
        <source>a draw is written d, and a redeal r</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>взятие из колоды записывается как d, а пересдача&#xa0;— как r</translation>
    </message>
    <message>
        <source>The game is already won</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Партия уже выиграна</translation>
    </message>
    <message>
        <source>This game has no stock</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>В этой игре нет колоды</translation>
    </message>
    <message>
        <source>This game has no {pile}</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>В этой игре нет такой стопки: {pile}</translation>
    </message>
    <message>
        <source>There is no card to move</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Здесь нет карты для хода</translation>
    </message>
    <message>
        <source>The pile does not hold that many cards</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>В стопке нет столько карт</translation>
    </message>
    <message>
        <source>A card is free only when the cards on it are gone</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Карта свободна, только когда на ней ничего не лежит</translation>
    </message>
    <message>
        <source>A face-down card cannot move</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Закрытую карту переносить нельзя</translation>
    </message>
    <message>
        <source>Cards do not come back from a foundation in this game</source>
        <extracomment>rules/parts/foundation.py, rules/refusals.py</extracomment>
        <translation>В этой игре карты из дома не возвращаются</translation>
    </message>
    <message>
        <source>Only the top card of a foundation can come back</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Из дома можно вернуть только верхнюю карту</translation>
    </message>
    <message>
        <source>A card that lies here stays here</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Карта, попавшая сюда, здесь и остаётся</translation>
    </message>
    <message>
        <source>Only the top card of the waste can be played</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Из сброса играет только верхняя карта</translation>
    </message>
    <message>
        <source>Only the last card of a pile can move</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Переносить можно только последнюю карту стопки</translation>
    </message>
    <message>
        <source>A group moves only if it is in sequence and of one suit</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Группу можно перенести, только если карты идут по порядку и одной масти</translation>
    </message>
    <message>
        <source>A group moves only if it is in sequence</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Группу можно перенести, только если карты идут по порядку</translation>
    </message>
    <message>
        <source>The stock is empty</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Колода пуста</translation>
    </message>
    <message>
        <source>Every column needs a card before a row is dealt</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Перед раздачей ряда в каждом столбце должна быть карта</translation>
    </message>
    <message>
        <source>The stock must be empty before a redeal</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Для пересдачи колода должна быть пуста</translation>
    </message>
    <message>
        <source>There are no cards left to redeal</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Для пересдачи не осталось карт</translation>
    </message>
    <message>
        <source>This game has no redeal</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>В этой игре нет пересдачи</translation>
    </message>
    <message>
        <source>Cards do not leave in pairs in this game</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>В этой игре карты не убирают парами</translation>
    </message>
    <message>
        <source>The card is already there</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Карта уже там</translation>
    </message>
    <message>
        <source>Only a card from a column can go to a cell</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>В ячейку можно положить только карту из столбца</translation>
    </message>
    <message>
        <source>A card cannot go from one foundation to another</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Из одного дома в другой карты не переносят</translation>
    </message>
    <message>
        <source>A foundation takes one card at a time</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>В дом кладут по одной карте</translation>
    </message>
    <message>
        <source>Only one card at a time can go there</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Туда кладут только по одной карте</translation>
    </message>
    <message numerus="yes">
        <source>{n} free cell</source>
        <extracomment>rules/house_words.py, rules/refusals.py
Plural: {n} free cells</extracomment>
        <translation>
            <numerusform>{n} свободная ячейка</numerusform>
            <numerusform>{n} свободные ячейки</numerusform>
            <numerusform>{n} свободных ячеек</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} empty column</source>
        <extracomment>rules/refusals.py
Plural: {n} empty columns</extracomment>
        <translation>
            <numerusform>{n} пустой столбец</numerusform>
            <numerusform>{n} пустых столбца</numerusform>
            <numerusform>{n} пустых столбцов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} other empty column</source>
        <extracomment>rules/refusals.py
Plural: {n} other empty columns</extracomment>
        <translation>
            <numerusform>{n} другой пустой столбец</numerusform>
            <numerusform>{n} других пустых столбца</numerusform>
            <numerusform>{n} других пустых столбцов</numerusform>
        </translation>
    </message>
    <message>
        <source>{cells} and {columns}</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>{cells} и {columns}</translation>
    </message>
    <message numerus="yes">
        <source>Only {n} card can move with {spare}</source>
        <extracomment>rules/refusals.py
Plural: Only {n} cards can move with {spare}</extracomment>
        <translation>
            <numerusform>Можно перенести только {n} карту: в запасе {spare}</numerusform>
            <numerusform>Можно перенести только {n} карты: в запасе {spare}</numerusform>
            <numerusform>Можно перенести только {n} карт: в запасе {spare}</numerusform>
        </translation>
    </message>
    <message>
        <source>The next card must be one rank higher or lower</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>Следующая карта должна быть на одну старше или младше</translation>
    </message>
    <message>
        <source>A cell holds one card</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>В ячейке помещается одна карта</translation>
    </message>
    <message>
        <source>Cards cannot be put on the reserve</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>В резерв класть карты нельзя</translation>
    </message>
    <message>
        <source>Cards cannot be put on the stock or the waste</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>В колоду и в сброс класть карты нельзя</translation>
    </message>
    <message>
        <source>Only a king can start an empty column</source>
        <extracomment>rules/parts/gap.py</extracomment>
        <translation>В пустой столбец можно положить только короля</translation>
    </message>
    <message>
        <source>An empty column stays empty in this game</source>
        <extracomment>rules/parts/gap.py</extracomment>
        <translation>В этой игре пустой столбец остаётся пустым</translation>
    </message>
    <message>
        <source>Nothing is built on the columns in this game</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>В этой игре в столбцах ничего не собирают</translation>
    </message>
    <message>
        <source>Columns build down one rank at a time</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>Столбцы собирают по убыванию без пропусков</translation>
    </message>
    <message>
        <source>A run from king to ace in one suit leaves by itself</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Цепочка одной масти от короля до туза уходит сама</translation>
    </message>
    <message>
        <source>Only a king leaves alone; other cards leave in pairs that add to 13</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>В одиночку уходит только король; остальные&#xa0;— парами, дающими в сумме 13</translation>
    </message>
    <message>
        <source>A card leaves only while a higher one of its suit is free</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Карта уходит, только если свободна старшая карта её масти</translation>
    </message>
    <message>
        <source>A foundation builds up in one suit</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Дом собирают по возрастанию в масть</translation>
    </message>
    <message>
        <source>In this deal, the rank that starts a foundation is the {rank}</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>В этом раскладе первая карта дома&#xa0;— {rank}</translation>
    </message>
    <message>
        <source>Only an ace can start a foundation</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Дом начинается только с туза</translation>
    </message>
    <message>
        <source>The solver is missing: this copy was installed without a C++ compiler</source>
        <extracomment>solver/kernel.py</extracomment>
        <translation>Решателя нет: эта копия установлена без компилятора C++</translation>
    </message>
    <message>
        <source>First win</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Первая победа</translation>
    </message>
    <message>
        <source>Win any game.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Выиграйте любую партию.</translation>
    </message>
    <message>
        <source>Clean hands</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Чистые руки</translation>
    </message>
    <message>
        <source>Win with no undo, hint or other help.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Выиграйте без отмен, подсказок и другой помощи.</translation>
    </message>
    <message>
        <source>Regular</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Завсегдатай</translation>
    </message>
    <message>
        <source>Win 50 games.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Выиграйте 50 партий.</translation>
    </message>
    <message>
        <source>Old hand</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Ветеран</translation>
    </message>
    <message>
        <source>Win 500 games.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Выиграйте 500 партий.</translation>
    </message>
    <message>
        <source>On a run</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>В ударе</translation>
    </message>
    <message>
        <source>Win five games in a row.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Выиграйте пять партий подряд.</translation>
    </message>
    <message>
        <source>Unbroken</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Без осечек</translation>
    </message>
    <message>
        <source>Win fifteen games in a row.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Выиграйте пятнадцать партий подряд.</translation>
    </message>
    <message>
        <source>Three at a time</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Три карты</translation>
    </message>
    <message>
        <source>Win Klondike at draw 3 with no help.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Выиграйте в «Косынку» по три карты без помощи.</translation>
    </message>
    <message>
        <source>Quick hands</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Ловкость рук</translation>
    </message>
    <message>
        <source>Win Klondike in under three minutes with no help.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Выиграйте в «Косынку» быстрее трёх минут без помощи.</translation>
    </message>
    <message>
        <source>Beat the house</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Сорвать банк</translation>
    </message>
    <message>
        <source>Win Klondike under Vegas scoring.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Выиграйте в «Косынку» с подсчётом «Вегас».</translation>
    </message>
    <message>
        <source>Case closed</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Дело закрыто</translation>
    </message>
    <message>
        <source>Win Inquisitor with no help.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Выиграйте в «Инквизитора» без помощи.</translation>
    </message>
    <message>
        <source>Clear sight</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Ясный взгляд</translation>
    </message>
    <message>
        <source>Win ten games of FreeCell with no help.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Выиграйте десять партий в «Свободную ячейку» без помощи.</translation>
    </message>
    <message>
        <source>Out of the web</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Из паутины</translation>
    </message>
    <message>
        <source>Win Spider with four suits.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Выиграйте в «Паука» с четырьмя мастями.</translation>
    </message>
    <message>
        <source>Open sesame</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Сезам, откройся</translation>
    </message>
    <message>
        <source>Win Forty Thieves.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Выиграйте в «Сорок разбойников».</translation>
    </message>
    <message>
        <source>Up the ladder</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>По ступенькам</translation>
    </message>
    <message>
        <source>Win an easy, a medium and a hard deal of one game.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Выиграйте лёгкий, средний и сложный расклады одной игры.</translation>
    </message>
    <message>
        <source>No way back</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Ни шагу назад</translation>
    </message>
    <message>
        <source>Win a hard deal with no undo or other help.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Выиграйте сложный расклад без отмен и другой помощи.</translation>
    </message>
    <message>
        <source>Family album</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Семейный альбом</translation>
    </message>
    <message>
        <source>Explorer</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Исследователь</translation>
    </message>
    <message>
        <source>Win fifteen different games.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Выиграйте в пятнадцать разных игр.</translation>
    </message>
    <message>
        <source>Win thirty different games.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Выиграйте в тридцать разных игр.</translation>
    </message>
    <message>
        <source>A good week</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Удачная неделя</translation>
    </message>
    <message>
        <source>Full day</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Полный день</translation>
    </message>
    <message>
        <source>Win one day&apos;s Klondike, Inquisitor, Spider, FreeCell, Pyramid and TriPeaks.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Выиграйте расклады одного дня: «Косынка», «Инквизитор», «Паук», «Свободная ячейка», «Пирамида» и «Три пика».</translation>
    </message>
    <message>
        <source>Golden month</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Золотой месяц</translation>
    </message>
    <message>
        <source>the backup cannot be restored</source>
        <extracomment>store/database/database_file.py</extracomment>
        <translation>резервную копию не удаётся восстановить</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <extracomment>store/exchange/export_reader.py, store/files.py</extracomment>
        <translation>это не файл</translation>
    </message>
    <message>
        <source>nested too deeply</source>
        <extracomment>store/exchange/export_reader.py, store/settings/settings_text.py</extracomment>
        <translation>слишком глубокая вложенность</translation>
    </message>
    <message>
        <source>it is too large for this computer&apos;s memory</source>
        <extracomment>store/exchange/export_reader.py</extracomment>
        <translation>он слишком велик для памяти этого компьютера</translation>
    </message>
    <message>
        <source>it holds more than {limit} attempts</source>
        <extracomment>store/exchange/export_reader.py</extracomment>
        <translation>попыток в нём больше, чем {limit}</translation>
    </message>
    <message>
        <source>line {line}: {cause}</source>
        <extracomment>store/exchange/export_reader.py, store/settings/settings_text.py</extracomment>
        <translation>строка {line}: {cause}</translation>
    </message>
    <message>
        <source>it comes from a newer Qt Solitaire; update this one first</source>
        <extracomment>store/exchange/export_reader.py</extracomment>
        <translation>он создан более новой версией Qt Solitaire; сначала обновите эту</translation>
    </message>
    <message>
        <source>a number is too long</source>
        <extracomment>store/exchange/export_reader.py, store/settings/settings_text.py</extracomment>
        <translation>слишком длинное число</translation>
    </message>
    <message>
        <source>an attempt is a JSON object, not {value}</source>
        <extracomment>store/exchange/export_reader.py</extracomment>
        <translation>попытка&#xa0;— это объект JSON, а не {value}</translation>
    </message>
    <message>
        <source>{key}: missing</source>
        <extracomment>store/exchange/export_entries.py, store/own_games.py</extracomment>
        <translation>{key}: не указано</translation>
    </message>
    <message>
        <source>{key}: does not agree with the record</source>
        <extracomment>store/exchange/export_entries.py</extracomment>
        <translation>{key}: не совпадает с записью</translation>
    </message>
    <message>
        <source>{key}: {value} is not a date written like {example}</source>
        <extracomment>store/exchange/export_entries.py</extracomment>
        <translation>{key}: {value}&#xa0;— не дата вида {example}</translation>
    </message>
    <message>
        <source>{key}: {value} is not valid here</source>
        <extracomment>store/exchange/export_entries.py</extracomment>
        <translation>{key}: значение {value} здесь недопустимо</translation>
    </message>
    <message>
        <source>it is not a JSON export of Qt Solitaire&apos;s statistics</source>
        <extracomment>store/exchange/export_reader.py</extracomment>
        <translation>это не экспорт статистики Qt Solitaire в JSON</translation>
    </message>
    <message>
        <source>Qt Solitaire keeps its own data in this file</source>
        <extracomment>store/files.py</extracomment>
        <translation>в этом файле Qt Solitaire хранит свои данные</translation>
    </message>
    <message>
        <source>The file of saved games was missing, and has been restored from its backup.</source>
        <extracomment>store/database/recovery.py</extracomment>
        <translation>Файл сохранённых партий пропал и восстановлен из резервной копии.</translation>
    </message>
    <message>
        <source>The file of saved games was missing, and its backup could not be read.</source>
        <extracomment>store/database/recovery.py</extracomment>
        <translation>Файл сохранённых партий пропал, а резервную копию прочитать не удалось.</translation>
    </message>
    <message>
        <source>The file of saved games held less than its backup, and has been restored from both. The old file is kept as {file}.</source>
        <extracomment>store/database/recovery.py</extracomment>
        <translation>В файле сохранённых партий оказалось меньше данных, чем в резервной копии, и он восстановлен из обоих. Старый файл оставлен как {file}.</translation>
    </message>
    <message>
        <source>The file of saved games was damaged, and has been restored from its backup. The damaged file is kept as {file}.</source>
        <extracomment>store/database/recovery.py</extracomment>
        <translation>Файл сохранённых партий был повреждён и восстановлен из резервной копии. Повреждённый файл оставлен как {file}.</translation>
    </message>
    <message>
        <source>The file of saved games was damaged. What could be read is in use, and the file is kept as {file}.</source>
        <extracomment>store/database/recovery.py</extracomment>
        <translation>Файл сохранённых партий был повреждён. Используется то, что удалось прочитать, а сам файл оставлен как {file}.</translation>
    </message>
    <message>
        <source>must be {wanted}, not {value}</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>ожидается {wanted}, а не {value}</translation>
    </message>
    <message>
        <source>one of {choices}</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>одно из значений {choices}</translation>
    </message>
    <message>
        <source>a number from {least} to {most}</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>число от {least} до {most}</translation>
    </message>
    <message>
        <source>a name or a path</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>название или путь</translation>
    </message>
    <message>
        <source>a name, a colour such as #1e6b45, or the full path of a picture</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>название, цвет вида #1e6b45 или полный путь к картинке</translation>
    </message>
    <message>
        <source>a language code such as de</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>код языка, например ru</translation>
    </message>
    <message>
        <source>true or false</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>true или false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>целое число</translation>
    </message>
    <message>
        <source>text in double quotes</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>текст в двойных кавычках</translation>
    </message>
    <message>
        <source>a JSON object</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>объект JSON</translation>
    </message>
    <message>
        <source>a list</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>список</translation>
    </message>
    <message>
        <source>a list of {count} values</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>список из {count} значений</translation>
    </message>
    <message>
        <source>Your settings come from a newer Qt Solitaire. Changes made now will not be kept.</source>
        <extracomment>store/settings/settings_file.py</extracomment>
        <translation>Ваши настройки созданы более новой версией Qt Solitaire. Изменения сейчас не сохранятся.</translation>
    </message>
    <message>
        <source>Some settings were not applied, and keep their last good values ({faults}).</source>
        <extracomment>store/settings/settings_file.py</extracomment>
        <translation>Часть настроек не применена, для них оставлены последние верные значения ({faults}).</translation>
    </message>
    <message>
        <source>The settings file was not applied, and the last good settings are in use ({faults}).</source>
        <extracomment>store/settings/settings_file.py</extracomment>
        <translation>Файл настроек не применён, действуют последние верные настройки ({faults}).</translation>
    </message>
    <message>
        <source>Your file is kept as {file}.</source>
        <extracomment>store/settings/settings_file.py</extracomment>
        <translation>Ваш файл оставлен как {file}.</translation>
    </message>
    <message>
        <source>Settings cannot be saved in {folder} ({cause}). They will be saved as soon as that is possible.</source>
        <extracomment>store/settings/settings_file.py</extracomment>
        <translation>Не удаётся сохранить настройки в папке {folder} ({cause}). Они сохранятся при первой возможности.</translation>
    </message>
    <message>
        <source>the settings must be one JSON object</source>
        <extracomment>store/settings/settings_text.py</extracomment>
        <translation>настройки должны быть одним объектом JSON</translation>
    </message>
    <message>
        <source>Royal</source>
        <extracomment>table/art/backs.py</extracomment>
        <translation>Королевская</translation>
    </message>
    <message>
        <source>Crimson</source>
        <extracomment>table/art/backs.py</extracomment>
        <translation>Багряная</translation>
    </message>
    <message>
        <source>Art deco</source>
        <extracomment>table/art/backs.py, window/dialogs/settings/themes_page.py</extracomment>
        <translation>Ар-деко</translation>
    </message>
    <message>
        <source>Waves</source>
        <extracomment>table/art/backs.py</extracomment>
        <translation>Волны</translation>
    </message>
    <message>
        <source>Midnight</source>
        <extracomment>table/art/backs.py, window/dialogs/settings/themes_page.py</extracomment>
        <translation>Полночь</translation>
    </message>
    <message>
        <source>Garden</source>
        <extracomment>table/art/backs.py, window/dialogs/settings/themes_page.py</extracomment>
        <translation>Сад</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <extracomment>table/art/backs.py</extracomment>
        <translation>Мозаика</translation>
    </message>
    <message>
        <source>Tartan</source>
        <extracomment>table/art/backs.py</extracomment>
        <translation>Шотландка</translation>
    </message>
    <message>
        <source>There is no card back called {name}.</source>
        <extracomment>table/art/backs.py</extracomment>
        <translation>Рубашки с названием {name} нет.</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>table/art/decks.py, window/dialogs/settings/themes_page.py</extracomment>
        <translation>Классика</translation>
    </message>
    <message>
        <source>Large print</source>
        <extracomment>table/art/decks.py, window/dialogs/settings/themes_page.py</extracomment>
        <translation>Крупные знаки</translation>
    </message>
    <message>
        <source>There is no deck called {name}.</source>
        <extracomment>table/art/decks.py</extracomment>
        <translation>Колоды с названием {name} нет.</translation>
    </message>
    <message>
        <source>Green</source>
        <extracomment>table/art/felt.py</extracomment>
        <translation>Зелёный</translation>
    </message>
    <message>
        <source>Teal</source>
        <extracomment>table/art/felt.py</extracomment>
        <translation>Бирюзовый</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>table/art/felt.py</extracomment>
        <translation>Синий</translation>
    </message>
    <message>
        <source>Burgundy</source>
        <extracomment>table/art/felt.py</extracomment>
        <translation>Бордовый</translation>
    </message>
    <message>
        <source>Plum</source>
        <extracomment>table/art/felt.py</extracomment>
        <translation>Сливовый</translation>
    </message>
    <message>
        <source>Charcoal</source>
        <extracomment>table/art/felt.py</extracomment>
        <translation>Угольный</translation>
    </message>
    <message>
        <source>Sand</source>
        <extracomment>table/art/felt.py</extracomment>
        <translation>Песочный</translation>
    </message>
    <message>
        <source>High contrast</source>
        <extracomment>table/art/felt.py, window/dialogs/settings/themes_page.py</extracomment>
        <translation>Контрастный</translation>
    </message>
    <message>
        <source>There is no table called {name}.</source>
        <extracomment>table/art/felt.py</extracomment>
        <translation>Стола с названием {name} нет.</translation>
    </message>
    <message>
        <source>The file {file} does not exist.</source>
        <extracomment>table/art/files.py</extracomment>
        <translation>Файл {file} не существует.</translation>
    </message>
    <message>
        <source>{file} is not a file.</source>
        <extracomment>table/art/files.py</extracomment>
        <translation>{file}&#xa0;— не файл.</translation>
    </message>
    <message>
        <source>{file} cannot be read: {cause}.</source>
        <extracomment>table/art/files.py</extracomment>
        <translation>Не удалось прочитать {file}: {cause}.</translation>
    </message>
    <message>
        <source>{file} is too large: the limit is {limit} MB.</source>
        <extracomment>table/art/files.py</extracomment>
        <translation>Файл {file} слишком велик: предел&#xa0;— {limit} МБ.</translation>
    </message>
    <message>
        <source>{file} is empty.</source>
        <extracomment>table/art/files.py</extracomment>
        <translation>Файл {file} пуст.</translation>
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
        <translation>Файл {file} слишком велик: после распаковки в нём больше {limit} МБ.</translation>
    </message>
    <message>
        <source>{file} is damaged and cannot be unpacked.</source>
        <extracomment>table/art/installed.py</extracomment>
        <translation>Файл {file} повреждён и не распаковывается.</translation>
    </message>
    <message>
        <source>{file} is not an SVG drawing that can be read.</source>
        <extracomment>table/art/installed.py</extracomment>
        <translation>Файл {file} не читается как рисунок SVG.</translation>
    </message>
    <message>
        <source>{file} is not a KDE or GNOME deck: it holds no cards.</source>
        <extracomment>table/art/installed.py</extracomment>
        <translation>{file}&#xa0;— не колода KDE или GNOME: в файле нет карт.</translation>
    </message>
    <message>
        <source>{file} is not a whole deck: it lacks {card}.</source>
        <extracomment>table/art/installed.py</extracomment>
        <translation>{file}&#xa0;— неполная колода: отсутствует {card}.</translation>
    </message>
    <message>
        <source>The cards in {file} do not have the shape of playing cards.</source>
        <extracomment>table/art/installed.py</extracomment>
        <translation>Карты в файле {file} по форме не похожи на игральные.</translation>
    </message>
    <message>
        <source>The cards in {file} come out blank when drawn.</source>
        <extracomment>table/art/installed.py</extracomment>
        <translation>Карты из файла {file} при отрисовке выходят пустыми.</translation>
    </message>
    <message>
        <source>{file} is not a PNG, JPEG, WebP, GIF, BMP or TIFF picture.</source>
        <extracomment>table/art/pictures.py</extracomment>
        <translation>{file}&#xa0;— не изображение PNG, JPEG, WebP, GIF, BMP или TIFF.</translation>
    </message>
    <message>
        <source>{file} is too large: the limit is {limit} megapixels.</source>
        <extracomment>table/art/pictures.py</extracomment>
        <translation>Файл {file} слишком велик: предел&#xa0;— {limit} Мп.</translation>
    </message>
    <message>
        <source>The picture {file} is damaged.</source>
        <extracomment>table/art/pictures.py</extracomment>
        <translation>Изображение {file} повреждено.</translation>
    </message>
    <message>
        <source>Picked up {card}</source>
        <extracomment>table/input/selection.py</extracomment>
        <translation>В руке {card}</translation>
    </message>
    <message>
        <source>Put back</source>
        <extracomment>table/input/selection.py</extracomment>
        <translation>Возвращено на место</translation>
    </message>
    <message>
        <source>Could go on: {cards}</source>
        <extracomment>table/marks/related_marks.py</extracomment>
        <translation>Можно положить туда, где {cards}</translation>
    </message>
    <message>
        <source>Pairs with: {cards}</source>
        <extracomment>table/marks/related_marks.py</extracomment>
        <translation>Пара: {cards}</translation>
    </message>
    <message>
        <source>Needs next: {cards}</source>
        <extracomment>table/marks/related_marks.py</extracomment>
        <translation>Дальше по порядку: {cards}</translation>
    </message>
    <message>
        <source>{card}, {pile}, covered</source>
        <extracomment>table/accessibility/speech.py, table/marks/related_marks.py</extracomment>
        <translation>{card}, {pile}, под другой картой</translation>
    </message>
    <message>
        <source>Streak {count}</source>
        <extracomment>table/accessibility/speech.py, table/items/signs.py</extracomment>
        <translation>Серия: {count}</translation>
    </message>
    <message numerus="yes">
        <source>{n} card</source>
        <extracomment>rules/questions.py, table/accessibility/speech.py
Plural: {n} cards</extracomment>
        <translation>
            <numerusform>{n} карта</numerusform>
            <numerusform>{n} карты</numerusform>
            <numerusform>{n} карт</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more deal</source>
        <extracomment>table/accessibility/speech.py
Plural: {n} more deals</extracomment>
        <translation>
            <numerusform>ещё {n} раздача</numerusform>
            <numerusform>ещё {n} раздачи</numerusform>
            <numerusform>ещё {n} раздач</numerusform>
        </translation>
    </message>
    <message>
        <source>no deals left</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>раздач нет</translation>
    </message>
    <message numerus="yes">
        <source>Next card: {n} point</source>
        <extracomment>table/accessibility/speech.py
Plural: Next card: {n} points</extracomment>
        <translation>
            <numerusform>Следующая: {n} очко</numerusform>
            <numerusform>Следующая: {n} очка</numerusform>
            <numerusform>Следующая: {n} очков</numerusform>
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
        <translation>пусто</translation>
    </message>
    <message>
        <source>starting rank: {rank}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>первая карта: {rank}</translation>
    </message>
    <message numerus="yes">
        <source>{n} face down</source>
        <extracomment>table/accessibility/speech.py
Plural: {n} face down</extracomment>
        <translation>
            <numerusform>{n} закрыта</numerusform>
            <numerusform>{n} закрыты</numerusform>
            <numerusform>{n} закрыто</numerusform>
        </translation>
    </message>
    <message>
        <source>under {pile}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>сверху {pile}</translation>
    </message>
    <message>
        <source>The waste shows {card}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>В сбросе сверху {card}</translation>
    </message>
    <message>
        <source>Moved {card} to {pile}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Ход: {card}, теперь {pile}</translation>
    </message>
    <message numerus="yes">
        <source>Moved {card} and {n} more card to {pile}</source>
        <extracomment>table/accessibility/speech.py
Plural: Moved {card} and {n} more cards to {pile}</extracomment>
        <translation>
            <numerusform>Ход: {card} и ещё {n} карта, теперь {pile}</numerusform>
            <numerusform>Ход: {card} и ещё {n} карты, теперь {pile}</numerusform>
            <numerusform>Ход: {card} и ещё {n} карт, теперь {pile}</numerusform>
        </translation>
    </message>
    <message>
        <source>Paired {card} with {other}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Убрана пара: {card} и {other}</translation>
    </message>
    <message>
        <source>Drew {card}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Из колоды выходит {card}</translation>
    </message>
    <message>
        <source>Drew {card}. Under it: {cards}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Из колоды выходит {card}. Ниже: {cards}</translation>
    </message>
    <message>
        <source>Dealt a row: {cards}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Роздан ряд: {cards}</translation>
    </message>
    <message>
        <source>Turned up {card}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Открывается {card}</translation>
    </message>
    <message>
        <source>The reserve filled {pile} with {card}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Из резерва выходит {card}, теперь {pile}</translation>
    </message>
    <message numerus="yes">
        <source>Bonus: {n} point</source>
        <extracomment>table/accessibility/speech.py
Plural: Bonus: {n} points</extracomment>
        <translation>
            <numerusform>Бонус: {n} очко</numerusform>
            <numerusform>Бонус: {n} очка</numerusform>
            <numerusform>Бонус: {n} очков</numerusform>
        </translation>
    </message>
    <message>
        <source>Card table</source>
        <extracomment>table/view.py</extracomment>
        <translation>Карточный стол</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <extracomment>window/actions.py</extracomment>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>New deal</source>
        <extracomment>window/actions.py, window/controllers/overlays.py</extracomment>
        <translation>Новый расклад</translation>
    </message>
    <message>
        <source>Choose a game…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Выбрать игру…</translation>
    </message>
    <message>
        <source>Today&apos;s deals…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Расклады дня…</translation>
    </message>
    <message>
        <source>Today</source>
        <extracomment>window/actions.py, window/dialogs/today/dialog.py, window/dialogs/today/month.py</extracomment>
        <translation>Сегодня</translation>
    </message>
    <message>
        <source>Play a deal by number…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Расклад по номеру…</translation>
    </message>
    <message>
        <source>Restart this deal</source>
        <extracomment>window/actions.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Начать расклад заново</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Заново</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>window/actions.py, window/controllers/bar_state.py</extracomment>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Statistics</source>
        <extracomment>window/actions.py, window/dialogs/statistics/dialog.py</extracomment>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>Top ten</source>
        <extracomment>window/actions.py, window/dialogs/top_ten.py</extracomment>
        <translation>Десятка лучших</translation>
    </message>
    <message>
        <source>Achievements</source>
        <extracomment>window/actions.py, window/dialogs/today/achievements.py, window/dialogs/today/dialog.py</extracomment>
        <translation>Достижения</translation>
    </message>
    <message>
        <source>Settings…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Настройки…</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Выход</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <extracomment>window/actions.py</extracomment>
        <translation>&amp;Ход</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>window/actions.py, window/dialogs/help/advice.py, window/side/challenge.py</extracomment>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Draw</source>
        <extracomment>table/items/draw_button.py, window/actions.py, window/game_commands.py</extracomment>
        <translation>Взять из колоды</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <extracomment>window/actions.py</extracomment>
        <translation>&amp;Тренер</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>window/actions.py, window/coach/hints.py, window/dialogs/help/advice.py, window/side/challenge.py</extracomment>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <extracomment>window/actions.py, window/dialogs/help/advice.py</extracomment>
        <translation>Ещё можно выиграть?</translation>
    </message>
    <message>
        <source>Always show whether I can win</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Всегда показывать, можно ли выиграть</translation>
    </message>
    <message>
        <source>Go back to where I could still win</source>
        <extracomment>window/actions.py, window/coach/verdicts.py, window/dialogs/help/advice.py</extracomment>
        <translation>Вернуться к выигрышной позиции</translation>
    </message>
    <message>
        <source>Show me a way to win</source>
        <extracomment>window/actions.py, window/dialogs/help/advice.py</extracomment>
        <translation>Показать путь к победе</translation>
    </message>
    <message>
        <source>Review the game, move by move</source>
        <extracomment>window/actions.py, window/dialogs/help/advice.py</extracomment>
        <translation>Разобрать партию по ходам</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>window/actions.py, window/chrome/timeline.py, window/dialogs/statistics/history.py</extracomment>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <extracomment>window/actions.py</extracomment>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>Full screen</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Во весь экран</translation>
    </message>
    <message>
        <source>Mute</source>
        <extracomment>window/actions.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Без звука</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <extracomment>window/actions.py</extracomment>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>How to play</source>
        <extracomment>window/actions.py, window/dialogs/help/dialog.py, window/dialogs/library/dialog.py</extracomment>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>window/dialogs/settings/dialog.py</extracomment>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Report a problem</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Сообщить о проблеме</translation>
    </message>
    <message>
        <source>About Qt Solitaire</source>
        <extracomment>window/actions.py, window/dialogs/about.py</extracomment>
        <translation>О программе Qt Solitaire</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>window/chrome/bar.py, window/controllers/bar_state.py, window/controllers/win_report.py, window/dialogs/statistics/history.py, window/dialogs/top_ten.py</extracomment>
        <translation>Счёт</translation>
    </message>
    <message>
        <source>Moves</source>
        <extracomment>window/chrome/bar.py, window/controllers/win_report.py, window/dialogs/help/dialog.py, window/dialogs/statistics/history.py, window/dialogs/top_ten.py</extracomment>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>window/chrome/bar.py, window/controllers/win_report.py, window/dialogs/statistics/history.py, window/dialogs/statistics/times_chart.py, window/dialogs/top_ten.py</extracomment>
        <translation>Время</translation>
    </message>
    <message>
        <source>Menu</source>
        <extracomment>window/chrome/bar.py</extracomment>
        <translation>Меню</translation>
    </message>
    <message>
        <source>Coach</source>
        <extracomment>window/chrome/bar.py, window/dialogs/about.py, window/dialogs/help/dialog.py</extracomment>
        <translation>Тренер</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>window/chrome/notices.py, window/dialogs/today/dialog.py, window/widgets/dialog.py</extracomment>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Paused</source>
        <extracomment>window/chrome/pause.py</extracomment>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>The clock has stopped.</source>
        <extracomment>window/chrome/pause.py</extracomment>
        <translation>Часы остановлены.</translation>
    </message>
    <message>
        <source>Resume</source>
        <extracomment>window/chrome/pause.py, window/controllers/bar_state.py, window/dialogs/library/dialog.py, window/dialogs/today/challenges.py, window/dialogs/today/daily_page.py, window/side/sides.py</extracomment>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Timeline</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Шкала ходов</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Играть отсюда</translation>
    </message>
    <message>
        <source>To the start (Home)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>В начало (Home)</translation>
    </message>
    <message>
        <source>One move back (Left)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>На ход назад (←)</translation>
    </message>
    <message>
        <source>One move on (Right)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>На ход вперёд (→)</translation>
    </message>
    <message>
        <source>To the end (End)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>В конец (End)</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <extracomment>window/chrome/timeline.py, window/controllers/overlays.py, window/dialogs/key_sheet.py, window/guide/controller.py</extracomment>
        <translation>К моей партии</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Пауза (пробел)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Воспроизвести (пробел)</translation>
    </message>
    <message>
        <source>No move here looks useful</source>
        <extracomment>window/coach/hints.py, window/side/challenge.py</extracomment>
        <translation>Полезных ходов не видно</translation>
    </message>
    <message>
        <source>Winnable</source>
        <extracomment>window/coach/review_words.py, window/coach/verdicts.py</extracomment>
        <translation>Сходится</translation>
    </message>
    <message>
        <source>Not winnable</source>
        <extracomment>window/coach/review_words.py, window/coach/verdicts.py, window/dialogs/statistics/history.py</extracomment>
        <translation>Не сходится</translation>
    </message>
    <message>
        <source>Not sure</source>
        <extracomment>window/coach/comparison.py, window/coach/review_words.py, window/coach/verdicts.py</extracomment>
        <translation>Неясно</translation>
    </message>
    <message>
        <source>Checking…</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Проверка…</translation>
    </message>
    <message>
        <source>Looking for a way to win…</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Поиск пути к победе…</translation>
    </message>
    <message>
        <source>Yes, this game can still be won.</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Да, эту партию ещё можно выиграть.</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>window/coach/review.py, window/coach/verdicts.py</extracomment>
        <translation>Показать</translation>
    </message>
    <message>
        <source>No, this game cannot be won from here.</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Нет, отсюда партию уже не выиграть.</translation>
    </message>
    <message>
        <source>This deal could never be won.</source>
        <extracomment>window/coach/review.py, window/coach/verdicts.py</extracomment>
        <translation>Этот расклад не сходился с самого начала.</translation>
    </message>
    <message numerus="yes">
        <source>Went back {n} move. The game can be won from here.</source>
        <extracomment>window/coach/verdicts.py
Plural: Went back {n} moves. The game can be won from here.</extracomment>
        <translation>
            <numerusform>Откат на {n} ход. Отсюда партию можно выиграть.</numerusform>
            <numerusform>Откат на {n} хода. Отсюда партию можно выиграть.</numerusform>
            <numerusform>Откат на {n} ходов. Отсюда партию можно выиграть.</numerusform>
        </translation>
    </message>
    <message>
        <source>Balance</source>
        <extracomment>window/controllers/bar_state.py</extracomment>
        <translation>Баланс</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>Буфер обмена</translation>
    </message>
    <message>
        <source>Nothing could be pasted.</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>Вставить ничего не удалось.</translation>
    </message>
    <message>
        <source>{file} could not be opened.</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>Не удалось открыть {file}.</translation>
    </message>
    <message>
        <source>Now at move {number}</source>
        <extracomment>window/controllers/feedback.py</extracomment>
        <translation>Сейчас ход {number}</translation>
    </message>
    <message>
        <source>The deal is back at its start.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Расклад начат заново.</translation>
    </message>
    <message>
        <source>Your daily deal is kept under Today.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Ваш расклад дня сохранён в разделе «Сегодня».</translation>
    </message>
    <message>
        <source>Your other game of {game} is kept.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Другая ваша партия в игре «{game}» сохранена.</translation>
    </message>
    <message>
        <source>This game is already won, so it will not count again.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Эта партия уже выиграна и второй раз не засчитается.</translation>
    </message>
    <message>
        <source>Next deal</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Ещё расклад</translation>
    </message>
    <message>
        <source>No useful move is left.</source>
        <extracomment>window/coach/dead_ends.py, window/side/challenge.py</extracomment>
        <translation>Полезных ходов не осталось.</translation>
    </message>
    <message>
        <source>Next daily: {game}</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Расклад дня: {game}</translation>
    </message>
    <message numerus="yes">
        <source>{n} redeal</source>
        <extracomment>rules/house_words.py, window/controllers/overlays.py
Plural: {n} redeals</extracomment>
        <translation>
            <numerusform>{n} пересдача</numerusform>
            <numerusform>{n} пересдачи</numerusform>
            <numerusform>{n} пересдач</numerusform>
        </translation>
    </message>
    <message>
        <source>A way to win from here. Watching it does not count as a win.</source>
        <extracomment>window/controllers/replay.py</extracomment>
        <translation>Путь к победе отсюда. Просмотр победой не считается.</translation>
    </message>
    <message>
        <source>Move {number} of {total}</source>
        <extracomment>window/controllers/replay.py</extracomment>
        <translation>Ход {number} из {total}</translation>
    </message>
    <message>
        <source>You won!</source>
        <extracomment>window/controllers/win_report.py</extracomment>
        <translation>Вы выиграли!</translation>
    </message>
    <message>
        <source>No. {rank} in your top ten</source>
        <extracomment>window/controllers/win_report.py</extracomment>
        <translation>№&#xa0;{rank} в вашей десятке</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <extracomment>window/controllers/win_report.py</extracomment>
        <translation>Побед подряд</translation>
    </message>
    <message>
        <source>New best</source>
        <extracomment>window/controllers/win_report.py</extracomment>
        <translation>Новый рекорд</translation>
    </message>
    <message>
        <source>Best {value}</source>
        <extracomment>window/controllers/win_report.py, window/dialogs/today/daily_page.py</extracomment>
        <translation>Рекорд: {value}</translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: {n} day</source>
        <extracomment>window/controllers/win_report.py, window/dialogs/today/daily_page.py
Plural: Daily streak: {n} days</extracomment>
        <translation>
            <numerusform>Серия: {n} день</numerusform>
            <numerusform>Серия: {n} дня</numerusform>
            <numerusform>Серия: {n} дней</numerusform>
        </translation>
    </message>
    <message>
        <source>Earned: {achievements}</source>
        <extracomment>window/chrome/plaque.py, window/controllers/win_report.py</extracomment>
        <translation>Получено: {achievements}</translation>
    </message>
    <message>
        <source>Built with Qt {qt} and PySide6 {pyside}, which are used under the GNU Lesser General Public License (LGPL), version 3.</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Программа построена на Qt {qt} и PySide6 {pyside}, которые используются по лицензии GNU Lesser General Public License (LGPL) версии 3.</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>window/dialogs/about.py, window/dialogs/library/gallery.py</extracomment>
        <translation>Игры</translation>
    </message>
    <message>
        <source>Inquisitor and Quizzie are Thomas Warfield’s designs.</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>«Инквизитора» и «Квиззи» придумал Томас Уорфилд.</translation>
    </message>
    <message>
        <source>Licence</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Лицензия</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, its art and sound included.</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Свободная программа под лицензией MIT, включая графику и звук.</translation>
    </message>
    <message>
        <source>Toolkit</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Основа</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Версия {version}</translation>
    </message>
    <message>
        <source>Never loses a move, and knows whether you can still win.</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Не теряет ни хода и знает, можно ли ещё выиграть.</translation>
    </message>
    <message>
        <source>Log folder</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Папка журнала</translation>
    </message>
    <message>
        <source>Open the log folder</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Открыть папку журнала</translation>
    </message>
    <message>
        <source>Type the number of a deal.</source>
        <extracomment>window/dialogs/deal_number.py</extracomment>
        <translation>Введите номер расклада.</translation>
    </message>
    <message>
        <source>A deal number is a whole number, written in digits only.</source>
        <extracomment>window/dialogs/deal_number.py</extracomment>
        <translation>Номер расклада&#xa0;— целое число из одних цифр.</translation>
    </message>
    <message>
        <source>Deal numbers start at 1.</source>
        <extracomment>window/dialogs/deal_number.py</extracomment>
        <translation>Номера раскладов начинаются с 1.</translation>
    </message>
    <message>
        <source>The highest deal number is {number}.</source>
        <extracomment>window/dialogs/deal_number.py</extracomment>
        <translation>Наибольший номер расклада&#xa0;— {number}.</translation>
    </message>
    <message>
        <source>Deal by number</source>
        <extracomment>window/dialogs/deal_number.py</extracomment>
        <translation>Расклад по номеру</translation>
    </message>
    <message>
        <source>Deal number</source>
        <extracomment>window/dialogs/deal_number.py, window/dialogs/statistics/history.py</extracomment>
        <translation>Номер расклада</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>window/dialogs/deal_number.py, window/dialogs/editor/dialog.py, window/dialogs/library/dialog.py, window/dialogs/today/challenges.py, window/dialogs/today/daily_page.py, window/dialogs/today/dialog.py, window/dialogs/today/practice/page.py, window/dialogs/which_game.py</extracomment>
        <translation>Играть</translation>
    </message>
    <message>
        <source>A number gives the same cards on every computer, so you can share it with a friend.</source>
        <extracomment>window/dialogs/deal_number.py</extracomment>
        <translation>Один номер даёт одни и те же карты на любом компьютере, так что им можно поделиться с другом.</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>window/dialogs/game_menu.py, window/dialogs/settings/dialog.py, window/dialogs/statistics/details.py, window/dialogs/statistics/history.py</extracomment>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Do I lose my game if I quit?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Пропадёт ли партия, если выйти?</translation>
    </message>
    <message>
        <source>What counts as a loss?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Что считается поражением?</translation>
    </message>
    <message>
        <source>No. Deals are shuffled at random, and some cannot be won however well you play.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Нет. Карты тасуются случайно, и некоторые расклады не сходятся даже при лучшей игре.</translation>
    </message>
    <message>
        <source>Why did my score go down?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Почему счёт уменьшился?</translation>
    </message>
    <message>
        <source>Undo also takes back the points of the move.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Отмена хода отменяет и очки за него.</translation>
    </message>
    <message>
        <source>Can every deal be won?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Любой ли расклад сходится?</translation>
    </message>
    <message>
        <source>Can I play a deal that I know by its number?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Можно ли сыграть расклад, зная его номер?</translation>
    </message>
    <message>
        <source>Why will this card not move?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Почему эта карта не ходит?</translation>
    </message>
    <message>
        <source>Why will a whole run not move?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Почему цепочка не переносится целиком?</translation>
    </message>
    <message>
        <source>Why are some cards darker?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Почему некоторые карты темнее?</translation>
    </message>
    <message>
        <source>Why does the stock not turn over?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Почему колода не переворачивается?</translation>
    </message>
    <message>
        <source>Why will the stock not deal?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Почему колода не раздаёт?</translation>
    </message>
    <message>
        <source>A column is empty. Move a card into it first.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Есть пустой столбец. Сначала положите туда карту.</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Расклад дня</translation>
    </message>
    <message>
        <source>Drag</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Перетаскивание</translation>
    </message>
    <message>
        <source>Click a card</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Щелчок по карте</translation>
    </message>
    <message>
        <source>Click the stock</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Щелчок по колоде</translation>
    </message>
    <message>
        <source>Right button or long press</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Правая кнопка или долгое нажатие</translation>
    </message>
    <message>
        <source>Shows the whole of a covered face-up card.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Показывает целиком открытую карту, на которой лежат другие.</translation>
    </message>
    <message>
        <source>Pick, then place</source>
        <extracomment>window/dialogs/help/controls.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Взять, затем положить</translation>
    </message>
    <message>
        <source>Turn this on in Settings to move without dragging: click a card, then its new place.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Включите это в настройках, чтобы ходить без перетаскивания: щёлкните по карте, затем по её новому месту.</translation>
    </message>
    <message>
        <source>Point at a card</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Наведение на карту</translation>
    </message>
    <message>
        <source>A plus sign marks its partners.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Плюсом отмечены парные ей карты.</translation>
    </message>
    <message>
        <source>An arrow down marks the cards that it could go on.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Стрелкой вниз отмечены карты, на которые она ложится.</translation>
    </message>
    <message>
        <source>Point at the waste, and an arrow up marks the cards that it takes.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Наведите на сброс, и стрелка вверх отметит карты, которые он примет.</translation>
    </message>
    <message>
        <source>Point at a foundation, and an arrow up marks the cards that it needs next.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Наведите на дом, и стрелка вверх отметит карты, которые нужны ему дальше.</translation>
    </message>
    <message>
        <source>Let a card go on its partner to remove both.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Отпустите карту на парной ей, чтобы убрать обе.</translation>
    </message>
    <message>
        <source>Moves a card to the pile where you let go.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Переносит карту в стопку, где вы её отпустите.</translation>
    </message>
    <message>
        <source>Moves a card, and the cards on it, to the pile where you let go.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Переносит карту вместе с картами на ней в стопку, где вы её отпустите.</translation>
    </message>
    <message>
        <source>Removes a king. For a pair, click one card and then its partner.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Убирает короля. Чтобы убрать пару, щёлкните по одной карте, затем по другой.</translation>
    </message>
    <message>
        <source>a foundation</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>дом</translation>
    </message>
    <message>
        <source>the waste</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>сброс</translation>
    </message>
    <message>
        <source>a card in another column</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>карта в другом столбце</translation>
    </message>
    <message>
        <source>a free cell</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>свободная ячейка</translation>
    </message>
    <message>
        <source>an empty column</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>пустой столбец</translation>
    </message>
    <message>
        <source>Sends it to the first of these that takes it: {places}.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Отправляет её на первое подходящее место по порядку: {places}.</translation>
    </message>
    <message>
        <source>Plays it, if it fits.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Делает ею ход, если она подходит.</translation>
    </message>
    <message>
        <source>Deals a row.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Раздаёт ряд.</translation>
    </message>
    <message>
        <source>Draws.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Выдаёт карты.</translation>
    </message>
    <message>
        <source>The layout of {game}</source>
        <extracomment>window/dialogs/help/diagram.py</extracomment>
        <translation>Раскладка игры «{game}»</translation>
    </message>
    <message>
        <source>{game} (Vegas)</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>{game} (Вегас)</translation>
    </message>
    <message>
        <source>Topics</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Разделы</translation>
    </message>
    <message>
        <source>Goal</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Scoring</source>
        <extracomment>window/dialogs/help/dialog.py, window/dialogs/library/options.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Подсчёт очков</translation>
    </message>
    <message>
        <source>Controls</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Управление</translation>
    </message>
    <message>
        <source>Tips</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Советы</translation>
    </message>
    <message>
        <source>Questions</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Вопросы</translation>
    </message>
    <message>
        <source>Points</source>
        <extracomment>rules/questions.py, window/dialogs/help/dialog.py</extracomment>
        <translation>Очки</translation>
    </message>
    <message>
        <source>Good to know</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Полезно знать</translation>
    </message>
    <message>
        <source>Keys: {group}</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Клавиши: {group}</translation>
    </message>
    <message>
        <source>Mouse and touch</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Мышь и касания</translation>
    </message>
    <message>
        <source>In games of this kind</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>В играх этого рода</translation>
    </message>
    <message>
        <source>While you play</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>По ходу игры</translation>
    </message>
    <message>
        <source>In the Coach menu</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>В меню «Тренер»</translation>
    </message>
    <message>
        <source>Common questions</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Частые вопросы</translation>
    </message>
    <message>
        <source>The {card} can start an empty column</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Пустой столбец может занять {card}</translation>
    </message>
    <message>
        <source>Any one card can wait in a free cell</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>В свободной ячейке может ждать любая одна карта</translation>
    </message>
    <message>
        <source>Here the deal began with a five, so fives start the foundations</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Здесь первой сдана пятёрка, поэтому дома начинаются с пятёрок</translation>
    </message>
    <message>
        <source>The {card} starts a foundation</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Дом начинает {card}</translation>
    </message>
    <message>
        <source>The {card} can come back to a column</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>В столбец может вернуться {card}</translation>
    </message>
    <message numerus="yes">
        <source>A draw turns {n} card</source>
        <extracomment>window/dialogs/help/examples.py
Plural: A draw turns {n} cards</extracomment>
        <translation>
            <numerusform>За раз выходит {n} карта</numerusform>
            <numerusform>За раз выходят {n} карты</numerusform>
            <numerusform>За раз выходит {n} карт</numerusform>
        </translation>
    </message>
    <message>
        <source>The waste is turned over to be the stock again</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Сброс переворачивается и снова становится колодой</translation>
    </message>
    <message>
        <source>With one place to spare, two cards move together</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>С одним свободным местом две карты переносятся вместе</translation>
    </message>
    <message>
        <source>The {card} takes the cards on it along</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Вместе с картами сверху ходит {card}</translation>
    </message>
    <message>
        <source>A run moves as one</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Цепочка переносится целиком</translation>
    </message>
    <message>
        <source>Uncovered, the {card} can be played</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Освободившись, {card} может играть</translation>
    </message>
    <message>
        <source>The ace completes the run, which leaves</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Туз завершает цепочку, и она уходит</translation>
    </message>
    <message>
        <source>Nine and four add to 13</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Девятка и четвёрка дают 13</translation>
    </message>
    <message>
        <source>A king goes alone</source>
        <extracomment>window/dialogs/help/examples.py, window/dialogs/help/grid_examples.py</extracomment>
        <translation>Король уходит один</translation>
    </message>
    <message>
        <source>Each column gets a card, as far as the stock lasts</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Каждый столбец получает карту, пока хватает колоды</translation>
    </message>
    <message>
        <source>An empty column gets its card too</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Пустой столбец тоже получает карту</translation>
    </message>
    <message>
        <source>The {card} goes on the {other}</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Лежит {other}, сверху ложится {card}</translation>
    </message>
    <message>
        <source>Discard {count} cards, so that only the aces are left.</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Уберите все карты, кроме тузов: их {count}.</translation>
    </message>
    <message>
        <source>Clear the {count} cards of the layout, as kings and as pairs that add to 13.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Уберите все карты раскладки ({count}): королей по одному, остальные&#xa0;— парами, дающими в сумме 13.</translation>
    </message>
    <message>
        <source>Play all {count} cards of the layout onto the waste.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Перенесите все карты раскладки ({count}) в сброс.</translation>
    </message>
    <message>
        <source>Play all {count} cards of the layout onto the foundation.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Перенесите все карты раскладки ({count}) в дом.</translation>
    </message>
    <message>
        <source>Sort all {cards} cards into {foundations} runs, each in one suit from king to ace.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Разложите все карты ({cards}) по {foundations} цепочкам: в каждой одна масть от короля до туза.</translation>
    </message>
    <message>
        <source>Move all {cards} cards to the {foundations} foundations, each in one suit from ace to king.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Соберите все карты ({cards}) в {foundations} домах: в каждом одна масть от туза до короля.</translation>
    </message>
    <message>
        <source>Move all {cards} cards to the {foundations} foundations, each in one suit from the rank that the deal decides.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Соберите все карты ({cards}) в {foundations} домах: в каждом одна масть, начиная с достоинства, которое определит раздача.</translation>
    </message>
    <message numerus="yes">
        <source>It is played with {cards} cards of {n} suit.</source>
        <extracomment>rules/parts/deal.py
Plural: It is played with {cards} cards of {n} suits.</extracomment>
        <translation>
            <numerusform>В игре только {n} масть, а карт&#xa0;— {cards}.</numerusform>
            <numerusform>В игре только {n} масти, а карт&#xa0;— {cards}.</numerusform>
            <numerusform>В игре только {n} мастей, а карт&#xa0;— {cards}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is played with {n} deck.</source>
        <extracomment>rules/parts/deal.py
Plural: It is played with {n} decks.</extracomment>
        <translation>
            <numerusform>В игре {n} колода.</numerusform>
            <numerusform>В игре {n} колоды.</numerusform>
            <numerusform>В игре {n} колод.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stock holds the {count} cards left over from the deal.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>В колоде лежат карты, оставшиеся от раздачи: их {count}.</translation>
    </message>
    <message>
        <source>The waste takes the cards that you draw, and those that you play.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>В сброс ложатся карты, взятые из колоды, и те, которыми вы ходите.</translation>
    </message>
    <message numerus="yes">
        <source>It starts with {n} card.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: It starts with {n} cards.</extracomment>
        <translation>
            <numerusform>Вначале в нём {n} карта.</numerusform>
            <numerusform>Вначале в нём {n} карты.</numerusform>
            <numerusform>Вначале в нём {n} карт.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {n} cell holds one card.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: The {n} cells hold one card each.</extracomment>
        <translation>
            <numerusform>В игре {n} ячейка на одну карту.</numerusform>
            <numerusform>В игре {n} ячейки, каждая на одну карту.</numerusform>
            <numerusform>В игре {n} ячеек, каждая на одну карту.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The deal fills {n} cell.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: The deal fills {n} cells.</extracomment>
        <translation>
            <numerusform>Раздача занимает {n} ячейку.</numerusform>
            <numerusform>Раздача занимает {n} ячейки.</numerusform>
            <numerusform>Раздача занимает {n} ячеек.</numerusform>
        </translation>
    </message>
    <message>
        <source>The foundation takes the cards that you remove.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>В дом уходят карты, которые вы убираете.</translation>
    </message>
    <message>
        <source>The first of the {count} foundations is dealt a card, and the others start at its rank.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>В первый из {count} домов сдаётся карта, и остальные начинаются с того же достоинства.</translation>
    </message>
    <message>
        <source>The foundation starts with one card: {card}.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Вначале в доме одна карта: {card}.</translation>
    </message>
    <message>
        <source>The {count} foundations start with their aces in place.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>В каждом из {count} домов с самого начала лежит туз.</translation>
    </message>
    <message>
        <source>The {count} foundations start empty.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Вначале во всех {count} домах пусто.</translation>
    </message>
    <message>
        <source>The layout is {count} cards in overlapping rows.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Карты лежат рядами внахлёст, всего их {count}.</translation>
    </message>
    <message numerus="yes">
        <source>The {count} columns start with {n} card each.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: The {count} columns start with {n} cards each.</extracomment>
        <translation>
            <numerusform>Вначале в {count} столбцах по {n} карте.</numerusform>
            <numerusform>Вначале в {count} столбцах по {n} карты.</numerusform>
            <numerusform>Вначале в {count} столбцах по {n} карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>The {count} columns start with {least} to {most} cards.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Вначале в {count} столбцах от {least} до {most} карт.</translation>
    </message>
    <message>
        <source>Of the {count} columns, the first {first} start with {size} cards and the others with {other}.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Карт в первых {first} столбцах из {count} вначале по {size}, в остальных&#xa0;— по {other}.</translation>
    </message>
    <message>
        <source>The {count} columns start with {sizes} cards.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Число карт в {count} столбцах вначале: {sizes}.</translation>
    </message>
    <message>
        <source>All are face up.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Все они открыты.</translation>
    </message>
    <message>
        <source>Only the last card of each is face up.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>В каждом открыта только последняя карта.</translation>
    </message>
    <message numerus="yes">
        <source>{n} of them is face down.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: {n} of them are face down.</extracomment>
        <translation>
            <numerusform>Из них {n} закрыта.</numerusform>
            <numerusform>Из них {n} закрыты.</numerusform>
            <numerusform>Из них {n} закрыто.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stock</source>
        <extracomment>rules/questions.py, rules/rulebook.py, window/dialogs/help/move_pictures.py</extracomment>
        <translation>Колода</translation>
    </message>
    <message>
        <source>Waste</source>
        <extracomment>window/dialogs/help/move_pictures.py</extracomment>
        <translation>Сброс</translation>
    </message>
    <message>
        <source>Reserve</source>
        <extracomment>rules/rulebook.py, window/dialogs/help/move_pictures.py</extracomment>
        <translation>Резерв</translation>
    </message>
    <message>
        <source>Cell</source>
        <extracomment>table/items/background.py</extracomment>
        <translation>Ячейка</translation>
    </message>
    <message>
        <source>Foundation</source>
        <extracomment>rules/rulebook.py, window/dialogs/help/move_pictures.py</extracomment>
        <translation>Дом</translation>
    </message>
    <message>
        <source>Column</source>
        <extracomment>window/dialogs/help/move_pictures.py</extracomment>
        <translation>Столбец</translation>
    </message>
    <message>
        <source>An allowed move</source>
        <extracomment>window/dialogs/help/move_pictures.py</extracomment>
        <translation>Разрешённый ход</translation>
    </message>
    <message>
        <source>A move that is not allowed</source>
        <extracomment>window/dialogs/help/move_pictures.py</extracomment>
        <translation>Запрещённый ход</translation>
    </message>
    <message>
        <source>Only the last card of a column can move.</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Переносить можно только последнюю карту столбца.</translation>
    </message>
    <message>
        <source>Cards that are built on each other form a run, which moves as one. You may split it.</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Карты, собранные одна на другой, образуют цепочку, и она переносится целиком. Её можно разделить.</translation>
    </message>
    <message>
        <source>Cards move together only as a run of one suit. You may split it.</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Вместе переносится только цепочка одной масти. Её можно разделить.</translation>
    </message>
    <message>
        <source>A run moves as one if there is room to carry it over card by card.</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Цепочка переносится целиком, если хватает места, чтобы перенести её по одной карте.</translation>
    </message>
    <message>
        <source>Any face-up card can move, and takes all the cards on it along, in order or not.</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Переносить можно любую открытую карту, и с ней уходят все карты сверху, по порядку они лежат или нет.</translation>
    </message>
    <message>
        <source>An empty column stays empty.</source>
        <extracomment>rules/parts/gap.py</extracomment>
        <translation>Пустой столбец остаётся пустым.</translation>
    </message>
    <message>
        <source>An empty column takes any card.</source>
        <extracomment>rules/parts/gap.py</extracomment>
        <translation>В пустой столбец можно положить любую карту.</translation>
    </message>
    <message>
        <source>An empty column takes only a king.</source>
        <extracomment>rules/parts/gap.py</extracomment>
        <translation>В пустой столбец можно положить только короля.</translation>
    </message>
    <message>
        <source>Any ace can start an empty foundation.</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Пустой дом можно начать с любого туза.</translation>
    </message>
    <message>
        <source>An empty foundation starts with the rank that the first one was dealt.</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Пустой дом начинается с того достоинства, что сдано в первый.</translation>
    </message>
    <message>
        <source>Layout</source>
        <extracomment>rules/questions.py, rules/rulebook.py</extracomment>
        <translation>Раскладка</translation>
    </message>
    <message>
        <source>Columns</source>
        <extracomment>rules/house_rules.py, rules/questions.py, rules/rulebook.py</extracomment>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>Cells</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Ячейки</translation>
    </message>
    <message>
        <source>Foundations</source>
        <extracomment>rules/questions.py, rules/rulebook.py</extracomment>
        <translation>Дома</translation>
    </message>
    <message>
        <source>Playing onto the waste</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Ходы в сброс</translation>
    </message>
    <message>
        <source>Stock and waste</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Колода и сброс</translation>
    </message>
    <message>
        <source>King and ace are neighbours, so a sequence can go round the corner.</source>
        <extracomment>rules/parts/build.py, games/tripeaks.toml</extracomment>
        <translation>Король и туз&#xa0;— соседи, так что цепочка может идти по кругу.</translation>
    </message>
    <message>
        <source>Nothing goes on an ace: a sequence does not wrap round to the king.</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>На туза ничего не кладут: цепочка не продолжается по кругу королём.</translation>
    </message>
    <message>
        <source>King and ace are not neighbours: a king takes only a queen, and an ace only a two.</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>Король и туз не соседи: на короля ложится только дама, а на туза&#xa0;— только двойка.</translation>
    </message>
    <message>
        <source>A card is free once no other lies on it. Only free cards can be played.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Карта свободна, когда на ней не лежит другая. Играют только свободные карты.</translation>
    </message>
    <message>
        <source>Nothing is built in the columns.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>В столбцах ничего не собирают.</translation>
    </message>
    <message>
        <source>A face-down card turns up by itself once it is uncovered.</source>
        <extracomment>play/guide/words.py, rules/parts/columns.py</extracomment>
        <translation>Закрытая карта открывается сама, как только освободится.</translation>
    </message>
    <message>
        <source>There is room for one card more than there are free cells. Empty columns add nothing.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Перенести можно на одну карту больше, чем свободных ячеек. Пустые столбцы ничего не добавляют.</translation>
    </message>
    <message>
        <source>There is room for one card more than there are free cells. Each empty column doubles that, unless the run goes there.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Перенести можно на одну карту больше, чем свободных ячеек. Каждый пустой столбец удваивает это число, если цепочка идёт не в него.</translation>
    </message>
    <message>
        <source>There is room for one card. Each empty column doubles that, unless the run goes there.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Перенести можно одну карту. Каждый пустой столбец удваивает это число, если цепочка идёт не в него.</translation>
    </message>
    <message>
        <source>An empty column takes any card or group.</source>
        <extracomment>rules/parts/gap.py</extracomment>
        <translation>В пустой столбец можно положить любую карту или группу.</translation>
    </message>
    <message>
        <source>An empty column takes only a king, or a group led by one.</source>
        <extracomment>rules/parts/gap.py</extracomment>
        <translation>В пустой столбец можно положить только короля или группу, которая с него начинается.</translation>
    </message>
    <message>
        <source>A free cell takes the last card of any column.</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>В свободную ячейку можно положить последнюю карту любого столбца.</translation>
    </message>
    <message>
        <source>While the reserve lasts, its top card fills an empty column by itself.</source>
        <extracomment>rules/parts/reserve.py</extracomment>
        <translation>Пока есть резерв, его верхняя карта сама занимает пустой столбец.</translation>
    </message>
    <message>
        <source>No single card goes to a foundation.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>По одной карты в дом не уходят.</translation>
    </message>
    <message>
        <source>A run from king to ace in one suit leaves by itself once it lies at the end of a column.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Цепочка одной масти от короля до туза уходит сама, как только окажется в конце столбца.</translation>
    </message>
    <message>
        <source>Remove two free cards that add to 13, whatever their suits. A king goes alone.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Убирайте две свободные карты любых мастей, дающие в сумме 13. Король уходит один.</translation>
    </message>
    <message>
        <source>An ace counts 1, a jack 11 and a queen 12.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Туз считается за 1, валет&#xa0;— за 11, дама&#xa0;— за 12.</translation>
    </message>
    <message>
        <source>Remove the last card of a column while another column ends in a higher card of its suit.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Убирайте последнюю карту столбца, если другой столбец кончается старшей картой той же масти.</translation>
    </message>
    <message>
        <source>Aces are high, so they are never removed.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Тузы старше всех, поэтому их не убирают.</translation>
    </message>
    <message>
        <source>The top card may come back to a column that takes it, but never go to another foundation.</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Верхнюю карту можно вернуть в подходящий столбец, но не перенести в другой дом.</translation>
    </message>
    <message>
        <source>A card that has gone there does not come back.</source>
        <extracomment>rules/parts/foundation.py, rules/parts/foundation_sets.py</extracomment>
        <translation>Ушедшая туда карта не возвращается.</translation>
    </message>
    <message>
        <source>You need not use up the stock to win.</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Для победы не обязательно пройти всю колоду.</translation>
    </message>
    <message>
        <source>A click on the stock deals a row: one card face up on each column, whether it fits or not.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Щелчок по колоде раздаёт ряд: по одной открытой карте в каждый столбец, подходит она или нет.</translation>
    </message>
    <message numerus="yes">
        <source>The stock holds {n} full row.</source>
        <extracomment>rules/parts/stock.py
Plural: The stock holds {n} full rows.</extracomment>
        <translation>
            <numerusform>В колоде {n} полный ряд.</numerusform>
            <numerusform>В колоде {n} полных ряда.</numerusform>
            <numerusform>В колоде {n} полных рядов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its last {n} card goes to the first column.</source>
        <extracomment>rules/parts/stock.py
Plural: Its last {n} cards go to the columns at the left.</extracomment>
        <translation>
            <numerusform>Остаётся {n} карта: она ложится в первый столбец.</numerusform>
            <numerusform>Последние {n} карты ложатся в левые столбцы.</numerusform>
            <numerusform>Последние {n} карт ложатся в левые столбцы.</numerusform>
        </translation>
    </message>
    <message>
        <source>No row is dealt while a column is empty, unless too few cards are left to fill them all.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Пока есть пустой столбец, ряд не раздаётся, разве что карт осталось слишком мало, чтобы занять все.</translation>
    </message>
    <message>
        <source>You may deal at any time, and an empty column gets its card too.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Раздавать можно когда угодно, и пустой столбец тоже получит карту.</translation>
    </message>
    <message numerus="yes">
        <source>A draw turns {n} card onto the waste.</source>
        <extracomment>rules/parts/stock.py
Plural: A draw turns {n} cards onto the waste.</extracomment>
        <translation>
            <numerusform>За раз из колоды в сброс выходит {n} карта.</numerusform>
            <numerusform>За раз из колоды в сброс выходят {n} карты.</numerusform>
            <numerusform>За раз из колоды в сброс выходит {n} карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the last card turned can be played. Playing it frees the one beneath.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Играет только последняя вышедшая карта. Сыграв её, вы освободите ту, что под ней.</translation>
    </message>
    <message>
        <source>The top cards of the stock and of the waste are both free.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Верхние карты колоды и сброса обе свободны.</translation>
    </message>
    <message>
        <source>When the stock is empty, click it to turn the waste over, unshuffled.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Когда колода опустеет, щёлкните по ней: сброс перевернётся без тасовки.</translation>
    </message>
    <message>
        <source>You may go through the stock as often as you like.</source>
        <extracomment>play/guide/words.py, rules/parts/stock.py</extracomment>
        <translation>Колоду можно проходить сколько угодно раз.</translation>
    </message>
    <message>
        <source>Each redeal</source>
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
        <translation>Каждая пересдача</translation>
    </message>
    <message numerus="yes">
        <source>Each redeal after {n} free one</source>
        <extracomment>window/dialogs/help/score_words.py
Plural: Each redeal after {n} free ones</extracomment>
        <translation>
            <numerusform>Каждая пересдача после {n} бесплатной</numerusform>
            <numerusform>Каждая пересдача после {n} бесплатных</numerusform>
            <numerusform>Каждая пересдача после {n} бесплатных</numerusform>
        </translation>
    </message>
    <message>
        <source>At the start</source>
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
        <translation>В начале</translation>
    </message>
    <message>
        <source>Each move, or click on the stock</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Каждый ход или щелчок по колоде</translation>
    </message>
    <message>
        <source>Each move</source>
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
        <translation>Каждый ход</translation>
    </message>
    <message>
        <source>A finished run</source>
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
        <translation>Собранная цепочка</translation>
    </message>
    <message>
        <source>A card is played onto the waste</source>
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
        <translation>Карта сыграна в сброс</translation>
    </message>
    <message>
        <source>Extra for each card that is already in the streak</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Надбавка за каждую карту, уже вошедшую в серию</translation>
    </message>
    <message>
        <source>A card goes from the waste to a column</source>
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
        <translation>Карта переходит из сброса в столбец</translation>
    </message>
    <message>
        <source>A face-down card in a column turns up</source>
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
        <translation>В столбце открывается закрытая карта</translation>
    </message>
    <message>
        <source>A card comes back from a foundation</source>
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
        <translation>Карта возвращается из дома</translation>
    </message>
    <message>
        <source>A pair or a king is removed</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Убрана пара или король</translation>
    </message>
    <message>
        <source>A card is removed</source>
        <extracomment>rules/questions.py, rules/rulebook.py</extracomment>
        <translation>Убрана карта</translation>
    </message>
    <message>
        <source>A card goes to a foundation</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Карта уходит в дом</translation>
    </message>
    <message>
        <source>Peak {n} is cleared</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Разобран {n}-й пик</translation>
    </message>
    <message>
        <source>Row {n} from the bottom is cleared</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Разобран {n}-й ряд снизу</translation>
    </message>
    <message numerus="yes">
        <source>You are in profit with {n} card on the foundations.</source>
        <extracomment>window/dialogs/help/score_words.py
Plural: You are in profit with {n} cards on the foundations.</extracomment>
        <translation>
            <numerusform>Вы в плюсе, когда в домах {n} карта.</numerusform>
            <numerusform>Вы в плюсе, когда в домах {n} карты.</numerusform>
            <numerusform>Вы в плюсе, когда в домах {n} карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first cards of a streak score {points}. A draw ends the streak.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Первые карты серии дают {points}. Карта из колоды обрывает серию.</translation>
    </message>
    <message>
        <source>Peaks count in the order in which you clear them.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Пики считаются в том порядке, в каком вы их разбираете.</translation>
    </message>
    <message>
        <source>Redeals are free.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Пересдачи бесплатны.</translation>
    </message>
    <message>
        <source>The score never falls below {floor}.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Счёт не опускается ниже {floor}.</translation>
    </message>
    <message>
        <source>Choose between standard and Vegas scoring in Settings.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Обычный подсчёт очков или «Вегас» выбирается в настройках.</translation>
    </message>
    <message>
        <source>Each move costs {cost}.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Каждый ход стоит {cost}.</translation>
    </message>
    <message>
        <source>Taking a card back from a foundation costs {cost}.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Возврат карты из дома стоит {cost}.</translation>
    </message>
    <message>
        <source>Once the free redeals are used, each one costs {cost}.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Когда бесплатные пересдачи кончатся, каждая стоит {cost}.</translation>
    </message>
    <message>
        <source>Each redeal costs {cost}.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Каждая пересдача стоит {cost}.</translation>
    </message>
    <message>
        <source>Each new deal costs a stake of {cost}.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>За каждый новый расклад вносится ставка: {cost}.</translation>
    </message>
    <message>
        <source>Prefer a move that turns up a card, above all in the column with the most face-down cards.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Выбирайте ход, который открывает карту,&#xa0;— прежде всего в столбце, где больше всего закрытых.</translation>
    </message>
    <message>
        <source>An empty column is of no use until you have a king to put there.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Пустой столбец бесполезен, пока для него нет короля.</translation>
    </message>
    <message>
        <source>Empty a short column early and keep it free: it is the room you need to sort the others.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Пораньше освободите короткий столбец и не занимайте его: это место нужно, чтобы разобрать остальные.</translation>
    </message>
    <message>
        <source>A card that lies on a lower one of its own suit blocks it. Move such cards first.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Карта, лежащая на младшей карте своей масти, запирает её. Такие карты переносите первыми.</translation>
    </message>
    <message>
        <source>Build in one suit when you have the choice, because a mixed sequence cannot move as a group.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Если есть выбор, кладите в масть: смешанную цепочку целиком не перенести.</translation>
    </message>
    <message>
        <source>Given a choice, take the card that frees the most others.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Если есть выбор, берите карту, которая освободит больше других.</translation>
    </message>
    <message>
        <source>Before you put a card in a cell, know how it will get out again.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Прежде чем положить карту в ячейку, решите, как она оттуда выйдет.</translation>
    </message>
    <message>
        <source>The stock runs out, so look over the whole table before you draw again.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Колода не бесконечна, так что осмотрите весь стол, прежде чем брать из неё снова.</translation>
    </message>
    <message>
        <source>A new row covers the end of every column, so make each useful move before you deal.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Новый ряд накроет конец каждого столбца, так что сделайте все полезные ходы до раздачи.</translation>
    </message>
    <message>
        <source>On the table</source>
        <extracomment>window/dialogs/key_sheet.py, window/dialogs/top_ten.py</extracomment>
        <translation>На столе</translation>
    </message>
    <message>
        <source>Pick up, put down</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Взять, положить</translation>
    </message>
    <message>
        <source>Put the cards back</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Вернуть карты на место</translation>
    </message>
    <message>
        <source>Go to the waste</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>К сбросу</translation>
    </message>
    <message>
        <source>Go to the foundations</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>К домам</translation>
    </message>
    <message>
        <source>Go to the cells</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>К ячейкам</translation>
    </message>
    <message>
        <source>Go to the reserve</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>К резерву</translation>
    </message>
    <message>
        <source>Open the menu in full screen</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Открыть меню в полноэкранном режиме</translation>
    </message>
    <message>
        <source>Move between the cards</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Переход между картами</translation>
    </message>
    <message>
        <source>Move between piles, and along a column or the waste</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Переход между стопками, по столбцу и по сбросу</translation>
    </message>
    <message>
        <source>Move between piles and along a column</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Переход между стопками и по столбцу</translation>
    </message>
    <message>
        <source>Go to a free card, counted from the left</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>К свободной карте, считая слева</translation>
    </message>
    <message>
        <source>Go to one of the first ten columns</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>К одному из первых десяти столбцов</translation>
    </message>
    <message>
        <source>Go to a column</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>К столбцу</translation>
    </message>
    <message>
        <source>Standard</source>
        <extracomment>window/dialogs/labels.py</extracomment>
        <translation>Обычный</translation>
    </message>
    <message>
        <source>Vegas</source>
        <extracomment>rules/house_words.py, window/dialogs/labels.py, window/dialogs/library/plain_words.py, window/formatting.py</extracomment>
        <translation>Вегас</translation>
    </message>
    <message>
        <source>Shuffled at random, so some deals cannot be won.</source>
        <extracomment>window/dialogs/labels.py</extracomment>
        <translation>Карты тасуются случайно, поэтому не все расклады сходятся.</translation>
    </message>
    <message>
        <source>Numbers up to {number} deal the same cards as in Microsoft FreeCell.</source>
        <extracomment>window/dialogs/labels.py</extracomment>
        <translation>Номера до {number} дают те же расклады, что и в Microsoft FreeCell.</translation>
    </message>
    <message numerus="yes">
        <source>{n} game found</source>
        <extracomment>window/dialogs/library/dialog.py, window/dialogs/library/listing.py
Plural: {n} games found</extracomment>
        <translation>
            <numerusform>Найдена {n} игра</numerusform>
            <numerusform>Найдены {n} игры</numerusform>
            <numerusform>Найдено {n} игр</numerusform>
        </translation>
    </message>
    <message>
        <source>Your games</source>
        <extracomment>window/dialogs/library/listing.py</extracomment>
        <translation>Ваши игры</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <extracomment>window/dialogs/library/dialog.py</extracomment>
        <translation>Выбор игры</translation>
    </message>
    <message>
        <source>New game</source>
        <extracomment>window/dialogs/library/dialog.py</extracomment>
        <translation>Новая партия</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>window/chrome/timeline.py, window/dialogs/editor/dialog.py, window/dialogs/library/dialog.py, window/dialogs/message.py, window/dialogs/settings/art_files.py, window/dialogs/settings/keys_page.py, window/dialogs/settings/table_page.py, window/widgets/dialog.py</extracomment>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Favourite</source>
        <extracomment>window/dialogs/library/facts.py, window/dialogs/library/gallery.py</extracomment>
        <translation>В избранном</translation>
    </message>
    <message numerus="yes">
        <source>{n} deck</source>
        <extracomment>rules/house_words.py, window/dialogs/library/facets.py, window/dialogs/library/facts.py, window/dialogs/library/gallery.py
Plural: {n} decks</extracomment>
        <translation>
            <numerusform>{n} колода</numerusform>
            <numerusform>{n} колоды</numerusform>
            <numerusform>{n} колод</numerusform>
        </translation>
    </message>
    <message>
        <source>You have won {won} of {played} ({share})</source>
        <extracomment>window/dialogs/library/facts.py</extracomment>
        <translation>Вы выиграли {won} из {played} ({share})</translation>
    </message>
    <message>
        <source>Type to search. Space marks a favourite.</source>
        <extracomment>window/dialogs/library/gallery.py</extracomment>
        <translation>Печатайте для поиска. Пробел добавляет в избранное.</translation>
    </message>
    <message>
        <source>In progress</source>
        <extracomment>window/dialogs/library/gallery.py, window/dialogs/library/tiles.py, window/dialogs/today/challenges.py, window/dialogs/today/daily_page.py, window/dialogs/today/deals.py</extracomment>
        <translation>Идёт партия</translation>
    </message>
    <message>
        <source>In short</source>
        <extracomment>window/dialogs/library/in_short.py</extracomment>
        <translation>Вкратце</translation>
    </message>
    <message>
        <source>New deals</source>
        <extracomment>window/dialogs/library/options.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Новые расклады</translation>
    </message>
    <message>
        <source>A game that you resume keeps its deal and scoring.</source>
        <extracomment>window/dialogs/library/options.py</extracomment>
        <translation>У начатой партии расклад и подсчёт очков не меняются.</translation>
    </message>
    <message>
        <source>{mode} (in progress)</source>
        <extracomment>window/dialogs/library/options.py</extracomment>
        <translation>{mode} (идёт партия)</translation>
    </message>
    <message>
        <source>Search the games</source>
        <extracomment>window/dialogs/library/search.py</extracomment>
        <translation>Поиск игр</translation>
    </message>
    <message>
        <source>Clear</source>
        <extracomment>window/dialogs/library/search.py</extracomment>
        <translation>Очистить</translation>
    </message>
    <message>
        <source>{file} could not be saved.</source>
        <extracomment>window/controllers/own_games.py, window/controllers/safekeeping.py, window/dialogs/record_files.py</extracomment>
        <translation>Не удалось сохранить {file}.</translation>
    </message>
    <message>
        <source>Saved {file}</source>
        <extracomment>window/controllers/own_games.py, window/controllers/safekeeping.py, window/dialogs/record_files.py</extracomment>
        <translation>Сохранено: {file}</translation>
    </message>
    <message>
        <source>All files</source>
        <extracomment>window/dialogs/file_choice.py, window/dialogs/settings/art_files.py</extracomment>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>Choose a deck</source>
        <extracomment>window/dialogs/settings/art_files.py</extracomment>
        <translation>Выбор колоды</translation>
    </message>
    <message>
        <source>KDE and GNOME decks</source>
        <extracomment>window/dialogs/settings/art_files.py</extracomment>
        <translation>Колоды KDE и GNOME</translation>
    </message>
    <message>
        <source>Pictures</source>
        <extracomment>window/dialogs/settings/art_files.py</extracomment>
        <translation>Изображения</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <extracomment>window/dialogs/settings/art_files.py</extracomment>
        <translation>Выбор картинки</translation>
    </message>
    <message>
        <source>Choose</source>
        <extracomment>window/dialogs/settings/art_files.py, window/dialogs/settings/table_page.py</extracomment>
        <translation>Выбрать</translation>
    </message>
    <message>
        <source>Deck</source>
        <extracomment>window/dialogs/settings/cards_page.py, window/dialogs/settings/deck_choice.py</extracomment>
        <translation>Колода</translation>
    </message>
    <message>
        <source>Use my own picture…</source>
        <extracomment>window/dialogs/settings/cards_page.py, window/dialogs/settings/table_page.py</extracomment>
        <translation>Своя картинка…</translation>
    </message>
    <message>
        <source>Four colours</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Четыре цвета</translation>
    </message>
    <message>
        <source>Deck’s own</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>От колоды</translation>
    </message>
    <message>
        <source>My picture</source>
        <extracomment>window/dialogs/settings/cards_page.py, window/dialogs/settings/table_page.py</extracomment>
        <translation>Моя картинка</translation>
    </message>
    <message>
        <source>Card back</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Рубашка</translation>
    </message>
    <message>
        <source>Smaller</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Мельче</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>window/dialogs/settings/cards_page.py, window/dialogs/settings/table_page.py</extracomment>
        <translation>Обычно</translation>
    </message>
    <message>
        <source>Larger</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Крупнее</translation>
    </message>
    <message>
        <source>Card size</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Размер карт</translation>
    </message>
    <message>
        <source>Settings</source>
        <extracomment>window/dialogs/settings/dialog.py</extracomment>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Cards</source>
        <extracomment>window/dialogs/settings/dialog.py</extracomment>
        <translation>Карты</translation>
    </message>
    <message>
        <source>Table</source>
        <extracomment>rules/questions.py, window/dialogs/settings/dialog.py, window/dialogs/settings/table_page.py</extracomment>
        <translation>Стол</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>window/dialogs/settings/dialog.py</extracomment>
        <translation>Звук</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>window/dialogs/settings/dialog.py, window/dialogs/settings/language_page.py</extracomment>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Pages</source>
        <extracomment>window/dialogs/settings/dialog.py</extracomment>
        <translation>Страницы</translation>
    </message>
    <message>
        <source>Restore defaults</source>
        <extracomment>window/dialogs/settings/dialog.py</extracomment>
        <translation>По умолчанию</translation>
    </message>
    <message>
        <source>Undo restore</source>
        <extracomment>window/dialogs/settings/dialog.py</extracomment>
        <translation>Вернуть как было</translation>
    </message>
    <message>
        <source>Each choice keeps its own game in progress.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>У каждого варианта своя начатая партия.</translation>
    </message>
    <message>
        <source>Click a card, then click where it should go. No dragging is needed.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Щёлкните по карте, затем по месту для неё. Перетаскивать не нужно.</translation>
    </message>
    <message>
        <source>Mark related cards</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Отмечать связанные карты</translation>
    </message>
    <message>
        <source>The game in play</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Текущая игра</translation>
    </message>
    <message>
        <source>Every game</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Во всех играх</translation>
    </message>
    <message>
        <source>Dim cards that cannot move yet</source>
        <extracomment>rules/questions.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Затемнять недоступные карты</translation>
    </message>
    <message>
        <source>Volume</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Громкость</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>{percent}&#xa0;%</translation>
    </message>
    <message>
        <source>Sound effects</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Звуковые эффекты</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <extracomment>window/dialogs/settings/language_page.py, window/dialogs/settings/table_page.py</extracomment>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Preview of the cards on the table</source>
        <extracomment>window/dialogs/settings/preview.py</extracomment>
        <translation>Образец карт на столе</translation>
    </message>
    <message>
        <source>My colour</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Мой цвет</translation>
    </message>
    <message>
        <source>Table colour</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Цвет стола</translation>
    </message>
    <message>
        <source>Another colour…</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Другой цвет…</translation>
    </message>
    <message>
        <source>Off</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Медленно</translation>
    </message>
    <message>
        <source>Fast</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Быстро</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Светлые</translation>
    </message>
    <message>
        <source>Dark</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Тёмные</translation>
    </message>
    <message>
        <source>Display</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Animation</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Анимация</translation>
    </message>
    <message>
        <source>Left-handed layout</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Для левшей</translation>
    </message>
    <message>
        <source>Show the score</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Показывать счёт</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Показывать время</translation>
    </message>
    <message>
        <source>{number}%</source>
        <extracomment>window/dialogs/statistics/cell_text.py, window/formatting.py</extracomment>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>{hours} h {minutes} min</source>
        <extracomment>window/dialogs/statistics/cell_text.py</extracomment>
        <translation>{hours} ч {minutes} мин</translation>
    </message>
    <message>
        <source>{minutes} min {seconds} s</source>
        <extracomment>window/dialogs/statistics/cell_text.py</extracomment>
        <translation>{minutes} мин {seconds} с</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <extracomment>window/dialogs/statistics/cell_text.py</extracomment>
        <translation>{month} {year}</translation>
    </message>
    <message>
        <source>Played</source>
        <extracomment>window/dialogs/statistics/cell_text.py, window/dialogs/statistics/details.py, window/dialogs/statistics/overview.py</extracomment>
        <translation>Сыграно</translation>
    </message>
    <message>
        <source>Won</source>
        <extracomment>window/coach/review_words.py, window/dialogs/statistics/cell_text.py, window/dialogs/statistics/details.py, window/dialogs/statistics/history.py, window/dialogs/statistics/progress/chart.py, window/dialogs/statistics/rate_chart.py, window/dialogs/today/deals.py</extracomment>
        <translation>Выиграно</translation>
    </message>
    <message>
        <source>Win rate</source>
        <extracomment>window/dialogs/statistics/cell_text.py, window/dialogs/statistics/details.py, window/dialogs/statistics/overview.py, window/dialogs/statistics/rate_chart.py</extracomment>
        <translation>Доля побед</translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <extracomment>window/chrome/notices.py, window/coach/hints.py, window/dialogs/statistics/chart.py, window/dialogs/statistics/overview.py, window/dialogs/statistics/progress/page.py, window/dialogs/top_ten.py, window/side/challenge.py</extracomment>
        <translation>{name}: {value}</translation>
    </message>
    <message>
        <source>All figures</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Все показатели</translation>
    </message>
    <message>
        <source>By game</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>По играм</translation>
    </message>
    <message>
        <source>Check deals</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Проверить расклады</translation>
    </message>
    <message>
        <source>Win rate among deals that could be won</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Доля побед среди решаемых раскладов</translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>window/dialogs/statistics/details.py, window/dialogs/statistics/dialog.py</extracomment>
        <translation>Подробно</translation>
    </message>
    <message>
        <source>Could be won: {winnable}. Could not: {unwinnable}.</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Решаемых: {winnable}. Нерешаемых: {unwinnable}.</translation>
    </message>
    <message>
        <source>Current streak</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Текущая серия</translation>
    </message>
    <message>
        <source>Best streak</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Лучшая серия</translation>
    </message>
    <message>
        <source>Time played</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Время в игре</translation>
    </message>
    <message>
        <source>Best time</source>
        <extracomment>window/dialogs/statistics/details.py, window/dialogs/statistics/overview.py</extracomment>
        <translation>Лучшее время</translation>
    </message>
    <message>
        <source>Average winning time</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Среднее время победы</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Минимум ходов</translation>
    </message>
    <message>
        <source>Best score</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Лучший счёт</translation>
    </message>
    <message>
        <source>Best Vegas score</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Лучший счёт в «Вегасе»</translation>
    </message>
    <message>
        <source>Vegas balance</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Баланс в «Вегасе»</translation>
    </message>
    <message>
        <source>Your first win is still ahead</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Первая победа ещё впереди</translation>
    </message>
    <message>
        <source>All games</source>
        <extracomment>window/actions.py, window/dialogs/statistics/dialog.py</extracomment>
        <translation>Все игры</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Страница</translation>
    </message>
    <message>
        <source>Overview</source>
        <extracomment>window/dialogs/statistics/dialog.py, window/dialogs/statistics/overview.py</extracomment>
        <translation>Обзор</translation>
    </message>
    <message>
        <source>History</source>
        <extracomment>window/actions.py, window/dialogs/statistics/dialog.py, window/dialogs/statistics/history.py</extracomment>
        <translation>История</translation>
    </message>
    <message>
        <source>Charts as text</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Графики текстом</translation>
    </message>
    <message>
        <source>Export…</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Import…</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Импорт…</translation>
    </message>
    <message>
        <source>Reset…</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Обнулить…</translation>
    </message>
    <message>
        <source>Daily, {date}</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>День {date}</translation>
    </message>
    <message>
        <source>Date</source>
        <extracomment>window/dialogs/statistics/history.py, window/dialogs/top_ten.py</extracomment>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Result</source>
        <extracomment>window/dialogs/statistics/history.py, window/dialogs/statistics/progress/chart.py, window/dialogs/statistics/rate_chart.py</extracomment>
        <translation>Итог</translation>
    </message>
    <message>
        <source>{column}, descending</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>{column}, по убыванию</translation>
    </message>
    <message>
        <source>{column}, ascending</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>{column}, по возрастанию</translation>
    </message>
    <message>
        <source>Sort by</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Порядок</translation>
    </message>
    <message>
        <source>Play this deal again</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Переиграть</translation>
    </message>
    <message>
        <source>The cards and moves of this game were lost with a damaged file.</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Карты и ходы этой партии пропали вместе с повреждённым файлом.</translation>
    </message>
    <message>
        <source>Stop</source>
        <extracomment>window/dialogs/statistics/jobs.py</extracomment>
        <translation>Остановить</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <extracomment>window/dialogs/statistics/jobs.py</extracomment>
        <translation>Остановлено.</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>window/dialogs/statistics/overview.py</extracomment>
        <translation>Серия</translation>
    </message>
    <message>
        <source>Games tried</source>
        <extracomment>window/dialogs/statistics/overview.py</extracomment>
        <translation>Разных игр</translation>
    </message>
    <message>
        <source>Won: {number}</source>
        <extracomment>window/dialogs/statistics/overview.py</extracomment>
        <translation>Побед: {number}</translation>
    </message>
    <message>
        <source>Best: {number}</source>
        <extracomment>window/dialogs/statistics/overview.py</extracomment>
        <translation>Рекорд: {number}</translation>
    </message>
    <message>
        <source>Average: {time}</source>
        <extracomment>window/dialogs/statistics/overview.py</extracomment>
        <translation>В среднем: {time}</translation>
    </message>
    <message>
        <source>Days played</source>
        <extracomment>window/dialogs/statistics/play_chart.py</extracomment>
        <translation>Дни с партиями</translation>
    </message>
    <message>
        <source>No games in the last twelve months</source>
        <extracomment>window/dialogs/statistics/play_chart.py</extracomment>
        <translation>За последний год партий не было</translation>
    </message>
    <message>
        <source>Day</source>
        <extracomment>window/dialogs/statistics/periods.py, window/dialogs/statistics/play_chart.py, window/dialogs/statistics/progress/chart.py</extracomment>
        <translation>День</translation>
    </message>
    <message>
        <source>Week from</source>
        <extracomment>window/dialogs/statistics/periods.py</extracomment>
        <translation>Неделя с</translation>
    </message>
    <message>
        <source>Month</source>
        <extracomment>window/dialogs/statistics/periods.py</extracomment>
        <translation>Месяц</translation>
    </message>
    <message>
        <source>Year</source>
        <extracomment>window/dialogs/statistics/periods.py</extracomment>
        <translation>Год</translation>
    </message>
    <message>
        <source>Win rate over time</source>
        <extracomment>window/dialogs/statistics/rate_chart.py</extracomment>
        <translation>Динамика доли побед</translation>
    </message>
    <message>
        <source>No results yet</source>
        <extracomment>window/dialogs/statistics/progress/chart.py, window/dialogs/statistics/rate_chart.py</extracomment>
        <translation>Результатов пока нет</translation>
    </message>
    <message>
        <source>Not won</source>
        <extracomment>window/dialogs/statistics/progress/chart.py, window/dialogs/statistics/rate_chart.py</extracomment>
        <translation>Не выиграно</translation>
    </message>
    <message>
        <source>Win rate, game by game</source>
        <extracomment>window/dialogs/statistics/rate_chart.py</extracomment>
        <translation>Доля побед от партии к партии</translation>
    </message>
    <message>
        <source>No.</source>
        <extracomment>window/dialogs/statistics/rate_chart.py</extracomment>
        <translation>№</translation>
    </message>
    <message numerus="yes">
        <source>and {n} other</source>
        <extracomment>window/dialogs/statistics/tasks.py
Plural: and {n} others</extracomment>
        <translation>
            <numerusform>и ещё {n}</numerusform>
            <numerusform>и ещё {n}</numerusform>
            <numerusform>и ещё {n}</numerusform>
        </translation>
    </message>
    <message>
        <source>This clears the results of every game, with the days won and the Vegas balance.</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Будут стёрты результаты всех игр, выигранные дни и баланс в «Вегасе».</translation>
    </message>
    <message>
        <source>A backup is saved first. Import it to get everything back. Games in progress stay.</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Сначала сохранится резервная копия: импортируйте её, чтобы всё вернуть. Начатые партии останутся.</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>window/dialogs/settings/keys_page.py, window/dialogs/statistics/tasks.py</extracomment>
        <translation>Обнулить</translation>
    </message>
    <message>
        <source>Reset all statistics?</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Обнулить всю статистику?</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Экспорт…</translation>
    </message>
    <message numerus="yes">
        <source>Exported {n} game to {file}.</source>
        <extracomment>window/dialogs/statistics/tasks.py
Plural: Exported {n} games to {file}.</extracomment>
        <translation>
            <numerusform>В файл {file} экспортирована {n} партия.</numerusform>
            <numerusform>В файл {file} экспортированы {n} партии.</numerusform>
            <numerusform>В файл {file} экспортировано {n} партий.</numerusform>
        </translation>
    </message>
    <message>
        <source>Could not export to {file}: {cause}</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Не удалось экспортировать в {file}: {cause}</translation>
    </message>
    <message>
        <source>Games imported: {added}. Already here: {known}.</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Импортировано партий: {added}. Уже было: {known}.</translation>
    </message>
    <message>
        <source>Checking and importing…</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Проверка и импорт…</translation>
    </message>
    <message>
        <source>Nothing was imported from {file}: {cause}</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Из файла {file} ничего не импортировано: {cause}</translation>
    </message>
    <message>
        <source>The statistics are reset. To get them back, import {file}.</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Статистика обнулена. Чтобы вернуть её, импортируйте {file}.</translation>
    </message>
    <message>
        <source>Saving a backup…</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Сохранение резервной копии…</translation>
    </message>
    <message>
        <source>Nothing was reset: {cause}</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Ничего не обнулено: {cause}</translation>
    </message>
    <message>
        <source>Every deal is checked.</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Все расклады проверены.</translation>
    </message>
    <message numerus="yes">
        <source>Checking {n} deal…</source>
        <extracomment>window/dialogs/statistics/tasks.py
Plural: Checking {n} deals…</extracomment>
        <translation>
            <numerusform>Проверка {n} расклада…</numerusform>
            <numerusform>Проверка {n} раскладов…</numerusform>
            <numerusform>Проверка {n} раскладов…</numerusform>
        </translation>
    </message>
    <message>
        <source>The deals could not be checked: {cause}</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Не удалось проверить расклады: {cause}</translation>
    </message>
    <message>
        <source>Winning times</source>
        <extracomment>window/dialogs/statistics/times_chart.py</extracomment>
        <translation>Время побед</translation>
    </message>
    <message>
        <source>Your winning times will show here.</source>
        <extracomment>window/dialogs/statistics/times_chart.py</extracomment>
        <translation>Здесь появится время ваших побед.</translation>
    </message>
    <message>
        <source>{time} or more</source>
        <extracomment>window/dialogs/statistics/times_chart.py</extracomment>
        <translation>{time} и больше</translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <extracomment>window/dialogs/statistics/times_chart.py</extracomment>
        <translation>от {low} до {high}</translation>
    </message>
    <message>
        <source>Wins</source>
        <extracomment>window/dialogs/statistics/times_chart.py</extracomment>
        <translation>Победы</translation>
    </message>
    <message>
        <source>{earned} of {all} earned</source>
        <extracomment>window/dialogs/today/achievements.py</extracomment>
        <translation>Получено {earned} из {all}</translation>
    </message>
    <message>
        <source>All your results count, imported ones too.</source>
        <extracomment>window/dialogs/today/achievements.py</extracomment>
        <translation>Учитываются все результаты, включая импортированные.</translation>
    </message>
    <message>
        <source>{achievement}, earned</source>
        <extracomment>window/dialogs/today/achievements.py</extracomment>
        <translation>{achievement}, получено</translation>
    </message>
    <message>
        <source>{number} of {goal}</source>
        <extracomment>window/dialogs/today/achievements.py, window/dialogs/today/practice/page.py, window/practice/sitting.py</extracomment>
        <translation>{number} из {goal}</translation>
    </message>
    <message>
        <source>{date} in progress</source>
        <extracomment>window/dialogs/today/month.py</extracomment>
        <translation>{date}: идёт партия</translation>
    </message>
    <message>
        <source>Daily deals</source>
        <extracomment>window/dialogs/today/dialog.py</extracomment>
        <translation>Расклады дня</translation>
    </message>
    <message>
        <source>Another game…</source>
        <extracomment>window/dialogs/today/daily_page.py</extracomment>
        <translation>Другая игра…</translation>
    </message>
    <message>
        <source>{date}, won</source>
        <extracomment>window/dialogs/today/month.py</extracomment>
        <translation>{date}, выиграно</translation>
    </message>
    <message>
        <source>Previous month</source>
        <extracomment>window/dialogs/today/month.py</extracomment>
        <translation>Предыдущий месяц</translation>
    </message>
    <message>
        <source>Next month</source>
        <extracomment>window/dialogs/today/month.py</extracomment>
        <translation>Следующий месяц</translation>
    </message>
    <message numerus="yes">
        <source>{n} day won</source>
        <extracomment>window/dialogs/today/month.py
Plural: {n} days won</extracomment>
        <translation>
            <numerusform>Выигран {n} день</numerusform>
            <numerusform>Выиграно {n} дня</numerusform>
            <numerusform>Выиграно {n} дней</numerusform>
        </translation>
    </message>
    <message>
        <source>Every day of the month</source>
        <extracomment>window/dialogs/today/month.py</extracomment>
        <translation>Все дни месяца</translation>
    </message>
    <message>
        <source>{medal} at {days} days</source>
        <extracomment>window/dialogs/today/month.py</extracomment>
        <translation>{medal} за {days} дн.</translation>
    </message>
    <message>
        <source>Which game is this?</source>
        <extracomment>window/dialogs/which_game.py</extracomment>
        <translation>Что это за игра?</translation>
    </message>
    <message>
        <source>These cards fit several games.</source>
        <extracomment>window/dialogs/which_game.py</extracomment>
        <translation>Эти карты подходят к нескольким играм.</translation>
    </message>
    <message>
        <source>Bronze medal</source>
        <extracomment>window/formatting.py</extracomment>
        <translation>Бронзовая медаль</translation>
    </message>
    <message>
        <source>Silver medal</source>
        <extracomment>window/formatting.py</extracomment>
        <translation>Серебряная медаль</translation>
    </message>
    <message>
        <source>Gold medal</source>
        <extracomment>window/formatting.py</extracomment>
        <translation>Золотая медаль</translation>
    </message>
    <message>
        <source>Daily deal, {date}</source>
        <extracomment>window/formatting.py</extracomment>
        <translation>Расклад дня, {date}</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <extracomment>window/controllers/overlays.py, window/dialogs/deal_number.py, window/formatting.py</extracomment>
        <translation>Расклад {number}</translation>
    </message>
    <message>
        <source>Deal a row</source>
        <extracomment>window/game_commands.py</extracomment>
        <translation>Раздать ряд</translation>
    </message>
    <message>
        <source>(the name of this catalogue’s language, in that language)</source>
        <extracomment>window/languages.py</extracomment>
        <translation>Русский</translation>
    </message>
    <message>
        <source>Play Klondike, Spider, FreeCell and more</source>
        <extracomment>product.py</extracomment>
        <translation>«Косынка», «Паук», «Свободная ячейка» и другие пасьянсы</translation>
    </message>
    <message>
        <source>Solitaire</source>
        <extracomment>translated.py, games/klondike-1.toml, games/klondike-3.toml</extracomment>
        <translation>Пасьянс</translation>
    </message>
    <message>
        <source>patience;cards;klondike;inquisitor;quizzie;lady jane;spider;freecell;pyramid;tripeaks;golf;yukon;</source>
        <extracomment>translated.py</extracomment>
        <translation>пасьянс;карты;косынка;солитер;инквизитор;квиззи;леди джейн;паук;свободная ячейка;пирамида;три пика;гольф;юкон;klondike;spider;freecell;</translation>
    </message>
    <message>
        <source>Close {program} first.</source>
        <extracomment>translated.py</extracomment>
        <translation>Сначала закройте {program}.</translation>
    </message>
    <message>
        <source>After this, no card is left that the {card} could follow</source>
        <extracomment>coach/mistake_reasons/clearing.py</extracomment>
        <translation>После этого не останется карты, на которую ляжет {card}</translation>
    </message>
    <message numerus="yes">
        <source>The better move starts a longer chain, of {n} card</source>
        <extracomment>coach/mistake_reasons/clearing.py
Plural: The better move starts a longer chain, of {n} cards</extracomment>
        <translation>
            <numerusform>Лучший ход начинает серию длиннее: {n} карта</numerusform>
            <numerusform>Лучший ход начинает серию длиннее: {n} карты</numerusform>
            <numerusform>Лучший ход начинает серию длиннее: {n} карт</numerusform>
        </translation>
    </message>
    <message>
        <source>After this, the {card} can never be paired</source>
        <extracomment>coach/mistake_reasons/clearing.py</extracomment>
        <translation>После этого {card} останется без пары</translation>
    </message>
    <message>
        <source>This uses up the {partner}, the only free partner of the {card}</source>
        <extracomment>coach/mistake_reasons/clearing.py</extracomment>
        <translation>Уйдёт {partner}, и {card} останется без свободной пары</translation>
    </message>
    <message>
        <source>The better move turns up more cards</source>
        <extracomment>coach/mistake_reasons/gains.py</extracomment>
        <translation>Лучший ход открывает больше карт</translation>
    </message>
    <message>
        <source>The better move frees the {card}, which can then be played</source>
        <extracomment>coach/mistake_reasons/gains.py</extracomment>
        <translation>После лучшего хода освободится и сможет пойти {card}</translation>
    </message>
    <message>
        <source>This fills the last empty column, and no other column takes the {card}</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Будет занят последний пустой столбец, а в другие {card} не ложится</translation>
    </message>
    <message>
        <source>This fills the last empty column</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Будет занят последний пустой столбец</translation>
    </message>
    <message>
        <source>This fills the last free cell</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Будет занята последняя свободная ячейка</translation>
    </message>
    <message>
        <source>This leaves fewer free cells than the better move does</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Свободных ячеек останется меньше, чем после лучшего хода</translation>
    </message>
    <message>
        <source>This buries the {card}, which a foundation needs next</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Закроется {card} — следующая карта для дома</translation>
    </message>
    <message>
        <source>After this, no move makes any progress</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>После этого ни один ход не продвигает игру</translation>
    </message>
    <message>
        <source>After this, drawing alone no longer brings up the {card}</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>После этого {card} уже не выйдет, если только листать колоду</translation>
    </message>
    <message>
        <source>This deals a row while the {card} can still be moved</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Ряд раздаётся, хотя ещё может пойти {card}</translation>
    </message>
    <message>
        <source>This draws while the {card} can still be played</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Карта берётся из колоды, хотя ещё может пойти {card}</translation>
    </message>
    <message>
        <source>Compare moves</source>
        <extracomment>window/actions.py, window/chrome/options.py, window/dialogs/help/advice.py</extracomment>
        <translation>Сравнить ходы</translation>
    </message>
    <message numerus="yes">
        <source>{n} mistake</source>
        <extracomment>window/chrome/timeline.py
Plural: {n} mistakes</extracomment>
        <translation>
            <numerusform>{n} ошибка</numerusform>
            <numerusform>{n} ошибки</numerusform>
            <numerusform>{n} ошибок</numerusform>
        </translation>
    </message>
    <message>
        <source>Try again from here</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Переиграть отсюда</translation>
    </message>
    <message>
        <source>Comparing moves…</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Сравнение ходов…</translation>
    </message>
    <message>
        <source>The coach finds no move worth comparing</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Тренер не нашёл ходов, которые стоит сравнивать</translation>
    </message>
    <message>
        <source>Looking for a move…</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Поиск хода…</translation>
    </message>
    <message>
        <source>This game has no moves to review.</source>
        <extracomment>window/coach/review.py</extracomment>
        <translation>В этой партии нет ходов для разбора.</translation>
    </message>
    <message>
        <source>This game has not been reviewed.</source>
        <extracomment>window/coach/review.py</extracomment>
        <translation>Эта партия не разобрана.</translation>
    </message>
    <message>
        <source>Reviewing the game…</source>
        <extracomment>window/coach/review.py</extracomment>
        <translation>Разбор партии…</translation>
    </message>
    <message>
        <source>No mistakes were found.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Ошибок не найдено.</translation>
    </message>
    <message>
        <source>You played</source>
        <extracomment>window/coach/review.py, window/practice/mistake_task.py</extracomment>
        <translation>Ваш ход</translation>
    </message>
    <message>
        <source>Better</source>
        <extracomment>window/coach/review.py, window/controllers/replay.py, window/practice/choice_task.py, window/practice/ending_task.py, window/practice/mistake_task.py</extracomment>
        <translation>Лучше</translation>
    </message>
    <message>
        <source>Mistake</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Bad luck</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Невезение</translation>
    </message>
    <message>
        <source>Played: {move}</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Сыграно: {move}</translation>
    </message>
    <message>
        <source>Better: {move}</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Лучше: {move}</translation>
    </message>
    <message>
        <source>Step from move to move</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Переходить от хода к ходу</translation>
    </message>
    <message>
        <source>Step between mistakes and bad luck</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Переходить по ошибкам и невезениям</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Пуск или пауза</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <extracomment>window/dialogs/statistics/progress/chart.py</extracomment>
        <translation>Ошибки</translation>
    </message>
    <message>
        <source>Mistakes per game</source>
        <extracomment>window/dialogs/statistics/progress/chart.py</extracomment>
        <translation>Ошибок на партию</translation>
    </message>
    <message>
        <source>Go to a column after the tenth</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>К столбцу после десятого</translation>
    </message>
    <message>
        <source>{line}: {value} is not a move such as 83, 6a or 3h</source>
        <extracomment>records/layouts/notation.py</extracomment>
        <translation>{line}: {value} — не ход вида 83, 6a или 3h</translation>
    </message>
    <message>
        <source>this is far more than the cards of one game</source>
        <extracomment>records/layouts/posting.py</extracomment>
        <translation>здесь намного больше карт, чем в одной игре</translation>
    </message>
    <message>
        <source>{line}: {value} is not yes or no</source>
        <extracomment>records/layouts/posting.py</extracomment>
        <translation>{line}: {value} — не yes и не no</translation>
    </message>
    <message>
        <source>{line}: {value} is out of order</source>
        <extracomment>records/layouts/posting.py</extracomment>
        <translation>{line}: {value} стоит не по порядку</translation>
    </message>
    <message>
        <source>the moves need a layout above them, or a number such as &quot;Game #617&quot;</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>перед ходами нужна раскладка или номер вида «Game #617»</translation>
    </message>
    <message>
        <source>Each line is a column</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>Каждая строка — столбец</translation>
    </message>
    <message>
        <source>Each line is a row, as on screen</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>Каждая строка — ряд, как на экране</translation>
    </message>
    <message>
        <source>The cards are in the order dealt</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>Карты идут в порядке раздачи</translation>
    </message>
    <message>
        <source>The first line of cards is column {number}</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>Первая строка карт — столбец {number}</translation>
    </message>
    <message>
        <source>Line {number} is the {pile}</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>Строка {number} — {pile}</translation>
    </message>
    <message>
        <source>{game} has no moves in FreeCell&apos;s notation</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>в игре «{game}» нет ходов в нотации «Свободной ячейки»</translation>
    </message>
    <message>
        <source>Safe cards go up by themselves</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>Безопасные карты уходят в дом сами</translation>
    </message>
    <message>
        <source>Every move is written down</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>Записан каждый ход</translation>
    </message>
    <message>
        <source>the rows do not show where each card lies; write - for each place that has no card</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>по рядам не видно, где лежит каждая карта; поставьте - на каждом месте без карты</translation>
    </message>
    <message>
        <source>this is the number of a deal of {game}</source>
        <extracomment>records/layouts/recognition.py</extracomment>
        <translation>это номер расклада игры «{game}»</translation>
    </message>
    <message>
        <source>{game} has no such column or cell</source>
        <extracomment>records/layouts/solutions.py</extracomment>
        <translation>в игре «{game}» нет такого столбца или ячейки</translation>
    </message>
    <message>
        <source>Your saved games come from a newer Qt Solitaire, and are left as they are.</source>
        <extracomment>store/database/database.py</extracomment>
        <translation>Сохранённые партии созданы более новой версией Qt Solitaire и остаются без изменений.</translation>
    </message>
    <message>
        <source>Games cannot be saved in {folder} ({cause}).</source>
        <extracomment>store/database/database.py</extracomment>
        <translation>Не удаётся сохранить партии в {folder} ({cause}).</translation>
    </message>
    <message>
        <source>What you play is kept in {folder} meanwhile.</source>
        <extracomment>store/database/database.py</extracomment>
        <translation>Пока что ваши ходы сохраняются в {folder}.</translation>
    </message>
    <message>
        <source>No other folder can be written either, so what you play is not saved yet.</source>
        <extracomment>store/database/database.py</extracomment>
        <translation>Запись в другие папки тоже невозможна, поэтому ваши ходы пока не сохранены.</translation>
    </message>
    <message>
        <source>attempt {number}</source>
        <extracomment>store/exchange/importing.py</extracomment>
        <translation>партия {number}</translation>
    </message>
    <message>
        <source>unfinished game {number}</source>
        <extracomment>store/exchange/importing.py</extracomment>
        <translation>незаконченная партия {number}</translation>
    </message>
    <message>
        <source>the review of {entry}</source>
        <extracomment>store/exchange/importing.py</extracomment>
        <translation>разбор ({entry})</translation>
    </message>
    <message>
        <source>{key}: this setting is not valid</source>
        <extracomment>store/exchange/importing.py</extracomment>
        <translation>{key}: недопустимая настройка</translation>
    </message>
    <message>
        <source>The folder held saved games from two different copies. All that could be read of both is in use. The old file is kept as {file}.</source>
        <extracomment>store/database/recovery.py</extracomment>
        <translation>В папке были партии из двух разных копий. Используется всё, что удалось прочитать из обеих. Прежний файл сохранён как {file}.</translation>
    </message>
    <message>
        <source>No more moves</source>
        <extracomment>window/coach/dead_ends.py</extracomment>
        <translation>Ходов больше нет</translation>
    </message>
    <message>
        <source>No more hints</source>
        <extracomment>window/coach/dead_ends.py</extracomment>
        <translation>Подсказок больше нет</translation>
    </message>
    <message>
        <source>This daily deal was begun before its day, so it does not count.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Этот расклад дня начат раньше своей даты и не засчитывается.</translation>
    </message>
    <message>
        <source>Your games are still being copied.</source>
        <extracomment>window/controllers/safekeeping.py</extracomment>
        <translation>Партии ещё копируются.</translation>
    </message>
    <message>
        <source>If you quit now, the export, import or reset stops and changes nothing.</source>
        <extracomment>window/controllers/safekeeping.py</extracomment>
        <translation>Если выйти сейчас, экспорт, импорт или обнуление прервётся и ничего не изменит.</translation>
    </message>
    <message>
        <source>Save it as a file on another disk. Import in Statistics brings it back.</source>
        <extracomment>window/controllers/safekeeping.py</extracomment>
        <translation>Сохраните это в файл на другом диске. Вернуть поможет «Импорт» в статистике.</translation>
    </message>
    <message>
        <source>What you played is not saved.</source>
        <extracomment>window/controllers/safekeeping.py</extracomment>
        <translation>Ваши ходы не сохранены.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <extracomment>window/controllers/safekeeping.py</extracomment>
        <translation>Сохранить как…</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <extracomment>window/controllers/safekeeping.py</extracomment>
        <translation>Всё равно выйти</translation>
    </message>
    <message>
        <source>Saved elsewhere</source>
        <extracomment>window/controllers/safekeeping.py</extracomment>
        <translation>Сохранено в другом месте</translation>
    </message>
    <message>
        <source>Not saved</source>
        <extracomment>window/controllers/safekeeping.py</extracomment>
        <translation>Не сохранено</translation>
    </message>
    <message>
        <source>Your other game of {game} is kept in History.</source>
        <extracomment>window/controllers/take_back.py</extracomment>
        <translation>Другая ваша партия в игре «{game}» сохранена в истории.</translation>
    </message>
    <message>
        <source>Your last game counts as lost, unless you go back to it.</source>
        <extracomment>window/controllers/take_back.py</extracomment>
        <translation>Прошлая партия считается проигранной, если вы к ней не вернётесь.</translation>
    </message>
    <message>
        <source>Your other game of {game} counts as lost, unless you go back to it.</source>
        <extracomment>window/controllers/take_back.py</extracomment>
        <translation>Другая ваша партия в игре «{game}» считается проигранной, если вы к ней не вернётесь.</translation>
    </message>
    <message>
        <source>Go back</source>
        <extracomment>window/controllers/take_back.py</extracomment>
        <translation>Вернуться</translation>
    </message>
    <message>
        <source>This win does not count in the statistics</source>
        <extracomment>window/controllers/win_report.py</extracomment>
        <translation>Эта победа не учитывается в статистике</translation>
    </message>
    <message>
        <source>Everything, for another computer (JSON)</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Всё, для другого компьютера (JSON)</translation>
    </message>
    <message>
        <source>Results, for a spreadsheet (CSV)</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Результаты, для электронных таблиц (CSV)</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Не закончена</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Delete…</source>
        <extracomment>window/dialogs/library/changes.py, window/dialogs/statistics/history.py</extracomment>
        <translation>Удалить…</translation>
    </message>
    <message>
        <source>Play on where you left off. If the game counts as lost, that is taken back.</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Продолжите с того же места. Партия перестанет считаться проигранной.</translation>
    </message>
    <message>
        <source>It will be gone from History and from the statistics, for good.</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Она навсегда исчезнет из истории и статистики.</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>window/controllers/own_games.py, window/dialogs/statistics/history.py</extracomment>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Удалить эту партию?</translation>
    </message>
    <message>
        <source>Left out:</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Пропущено:</translation>
    </message>
    <message>
        <source>Export games</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Экспорт партий</translation>
    </message>
    <message>
        <source>Import games and settings</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Импорт партий и настроек</translation>
    </message>
    <message>
        <source>Your settings are in it too.</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Там же и ваши настройки.</translation>
    </message>
    <message numerus="yes">
        <source>{n} is unfinished, and History lists it.</source>
        <extracomment>window/dialogs/statistics/tasks.py
Plural: {n} are unfinished, and History lists them.</extracomment>
        <translation>
            <numerusform>{n} из них не закончена и есть в истории.</numerusform>
            <numerusform>{n} из них не закончены и есть в истории.</numerusform>
            <numerusform>{n} из них не закончены и есть в истории.</numerusform>
        </translation>
    </message>
    <message>
        <source>The settings came along, except those that you had changed here.</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Настройки перенесены, кроме тех, что вы изменили здесь.</translation>
    </message>
    <message>
        <source>Which of these is meant?</source>
        <extracomment>window/dialogs/which_game.py</extracomment>
        <translation>Какой вариант верный?</translation>
    </message>
    <message>
        <source>The text can be read in more than one way as {game}.</source>
        <extracomment>window/dialogs/which_game.py</extracomment>
        <translation>Для игры «{game}» этот текст можно прочесть по-разному.</translation>
    </message>
    <message>
        <source>Something went wrong, but you can play on. The details are in {file}</source>
        <extracomment>app/crash_log.py</extracomment>
        <translation>Что-то пошло не так, но можно играть дальше. Подробности в {file}</translation>
    </message>
    <message>
        <source>Build down {suits}: {example}.</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>Собирайте по убыванию {suits}: {example}.</translation>
    </message>
    <message>
        <source>Build up {suits}: the {card} goes on the {other}.</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>Собирайте по возрастанию {suits}: внизу {other}, сверху {card}.</translation>
    </message>
    <message>
        <source>Play a card one rank higher or lower, {suits}: a six or an eight goes on a seven.</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>Кладите карту на одну старше или младше {suits}: на семёрку ложится шестёрка или восьмёрка.</translation>
    </message>
    <message>
        <source>Columns build down {suits}</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>Столбцы собирают по убыванию {suits}</translation>
    </message>
    <message>
        <source>Columns build up {suits}</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>Столбцы собирают по возрастанию {suits}</translation>
    </message>
    <message>
        <source>The next card must be one rank higher or lower, {suits}</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>Следующая карта должна быть на одну старше или младше, {suits}</translation>
    </message>
    <message>
        <source>{rule}; king and ace are not neighbours</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>{rule}; король и туз не соседи</translation>
    </message>
    <message>
        <source>A free cell takes any free card, but not from the stock, a foundation or another cell.</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>В свободную ячейку можно положить любую свободную карту, но не из колоды, дома или другой ячейки.</translation>
    </message>
    <message>
        <source>From there it can be played like any other free card.</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>Оттуда ею можно ходить, как любой другой свободной картой.</translation>
    </message>
    <message>
        <source>A cell takes no card from the stock, a foundation or another cell</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>В ячейку нельзя положить карту из колоды, дома или другой ячейки</translation>
    </message>
    <message numerus="yes">
        <source>No move may make a column longer than {n} card</source>
        <extracomment>rules/parts/columns.py
Plural: No move may make a column longer than {n} cards</extracomment>
        <translation>
            <numerusform>Ход не может сделать столбец длиннее {n} карты</numerusform>
            <numerusform>Ход не может сделать столбец длиннее {n} карт</numerusform>
            <numerusform>Ход не может сделать столбец длиннее {n} карт</numerusform>
        </translation>
    </message>
    <message>
        <source>A group moves only if it is in sequence and {suits}</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Группу можно перенести, только если карты идут по порядку {suits}</translation>
    </message>
    <message>
        <source>Its top card can go to any pile that takes it. No card goes into the reserve.</source>
        <extracomment>rules/parts/reserve.py</extracomment>
        <translation>Верхняя карта может пойти в любую стопку, куда она подходит. В резерв карты не кладут.</translation>
    </message>
    <message>
        <source>in alternating colours</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>с чередованием цветов</translation>
    </message>
    <message>
        <source>in one suit</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>в масть</translation>
    </message>
    <message>
        <source>the six of hearts goes on the seven of hearts</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>шестёрка червей ложится на семёрку червей</translation>
    </message>
    <message>
        <source>in one colour</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>в один цвет</translation>
    </message>
    <message>
        <source>in differing suits</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>со сменой масти</translation>
    </message>
    <message>
        <source>the six of hearts goes on any seven that is not a heart</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>шестёрка червей ложится на любую семёрку, кроме червовой</translation>
    </message>
    <message>
        <source>in any suit</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>без учёта масти</translation>
    </message>
    <message>
        <source>any six goes on any seven</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>любая шестёрка ложится на любую семёрку</translation>
    </message>
    <message>
        <source>Draw a card to play onto</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Сначала возьмите из колоды карту, на которую можно класть</translation>
    </message>
    <message>
        <source>Collector</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Коллекционер</translation>
    </message>
    <message numerus="yes">
        <source>The column starts with {n} card.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: The column starts with {n} cards.</extracomment>
        <translation>
            <numerusform>Вначале в столбце {n} карта.</numerusform>
            <numerusform>Вначале в столбце {n} карты.</numerusform>
            <numerusform>Вначале в столбце {n} карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>Of the {count} columns, the first {first} start with {size} cards and the last with {other}.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Карт в первых {first} столбцах из {count} вначале по {size}, в последнем — {other}.</translation>
    </message>
    <message numerus="yes">
        <source>In each, {n} card is face down.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: In each, {n} cards are face down.</extracomment>
        <translation>
            <numerusform>В каждом закрыта {n} карта.</numerusform>
            <numerusform>В каждом закрыты {n} карты.</numerusform>
            <numerusform>В каждом закрыто {n} карт.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first {count} columns each have {n} card face down.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: The first {count} columns each have {n} cards face down.</extracomment>
        <translation>
            <numerusform>В первых {count} столбцах закрыто по {n} карте.</numerusform>
            <numerusform>В первых {count} столбцах закрыто по {n} карты.</numerusform>
            <numerusform>В первых {count} столбцах закрыто по {n} карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>Whitehead</source>
        <extracomment>games/whitehead.toml</extracomment>
        <translation>Уайтхед</translation>
    </message>
    <message>
        <source>Klondike with its columns face up: build red on red and black on black.</source>
        <extracomment>games/whitehead.toml</extracomment>
        <translation>«Косынка» с открытыми столбцами: красное на красное, чёрное на чёрное.</translation>
    </message>
    <message>
        <source>A run moves only if it is of one suit, so choose a card&apos;s own suit when both are free.</source>
        <extracomment>games/whitehead.toml</extracomment>
        <translation>Переносится только цепочка одной масти, поэтому, когда свободны обе, кладите карту на её масть.</translation>
    </message>
    <message>
        <source>Any card can fill a gap. The first column is a single card, so clear it early.</source>
        <extracomment>games/whitehead.toml</extracomment>
        <translation>В пустой столбец идёт любая карта. В первом столбце всего одна, так что освободите его пораньше.</translation>
    </message>
    <message>
        <source>Thumb and Pouch</source>
        <extracomment>games/thumb-and-pouch.toml</extracomment>
        <translation>Палец и кисет</translation>
    </message>
    <message>
        <source>A gentler Klondike: a card goes on any suit but its own, and any card fills a gap.</source>
        <extracomment>games/thumb-and-pouch.toml</extracomment>
        <translation>«Косынка» попроще: карта ложится на любую масть, кроме своей, а в пустой столбец идёт любая.</translation>
    </message>
    <message>
        <source>Each card has three places to go. Choose the one that covers nothing you will soon need.</source>
        <extracomment>games/thumb-and-pouch.toml</extracomment>
        <translation>У каждой карты три места. Выбирайте то, где она не закроет ничего, что скоро понадобится.</translation>
    </message>
    <message>
        <source>A gap need not wait for a king. Give it the run that lies on the most face-down cards.</source>
        <extracomment>games/thumb-and-pouch.toml</extracomment>
        <translation>Пустому столбцу не нужно ждать короля. Перенесите туда цепочку, под которой больше всего закрытых карт.</translation>
    </message>
    <message>
        <source>Indian</source>
        <extracomment>games/indian.toml</extracomment>
        <translation>Индийский</translation>
    </message>
    <message>
        <source>Forty Thieves with short columns, built on any suit but a card&apos;s own.</source>
        <extracomment>games/indian.toml</extracomment>
        <translation>«Сорок разбойников» с короткими столбцами: карта ложится на любую масть, кроме своей.</translation>
    </message>
    <message>
        <source>Each column hides just one card. Turn them up early, and a gap is only one move further.</source>
        <extracomment>games/indian.toml</extracomment>
        <translation>В каждом столбце закрыта лишь одна карта. Откройте её пораньше, и до пустого столбца останется один ход.</translation>
    </message>
    <message>
        <source>Cards move one at a time, so a long sequence is hard to shift. Build it on a high card.</source>
        <extracomment>games/indian.toml</extracomment>
        <translation>Карты ходят по одной, поэтому длинную цепочку трудно перенести. Собирайте её на старшей карте.</translation>
    </message>
    <message>
        <source>Fortress</source>
        <extracomment>games/fortress.toml</extracomment>
        <translation>Крепость</translation>
    </message>
    <message>
        <source>Every card in view, built up or down in suit, one card at a time.</source>
        <extracomment>games/fortress.toml</extracomment>
        <translation>Все карты на виду. Собирайте в масть вверх или вниз, по одной карте.</translation>
    </message>
    <message>
        <source>A sequence turns round when you move it card by card. Use a gap to bring its lowest card to the end.</source>
        <extracomment>games/fortress.toml</extracomment>
        <translation>При переносе по одной карте цепочка переворачивается. Через пустой столбец выведите её младшую карту наверх.</translation>
    </message>
    <message>
        <source>Alaska</source>
        <extracomment>games/alaska.toml</extracomment>
        <translation>Аляска</translation>
    </message>
    <message>
        <source>Yukon built in suit, one rank up or down.</source>
        <extracomment>games/alaska.toml</extracomment>
        <translation>«Юкон» со сбором в масть, на одну старше или младше.</translation>
    </message>
    <message>
        <source>Each card has up to two places to go. Before you choose, see which card will end the column.</source>
        <extracomment>games/alaska.toml</extracomment>
        <translation>У каждой карты до двух мест. Прежде чем выбрать, посмотрите, какая карта окажется в конце столбца.</translation>
    </message>
    <message>
        <source>A card that has gone up cannot take a load. Keep it down while the next one of its suit still needs a place.</source>
        <extracomment>games/alaska.toml</extracomment>
        <translation>На карту в доме группу уже не положить. Не убирайте её, пока следующей карте той же масти нужно место.</translation>
    </message>
    <message>
        <source>Shamrocks</source>
        <extracomment>games/shamrocks.toml</extracomment>
        <translation>Трилистники</translation>
    </message>
    <message>
        <source>Eighteen fans built up or down in any suit, with room for three cards in each.</source>
        <extracomment>games/shamrocks.toml</extracomment>
        <translation>Восемнадцать вееров не больше трёх карт в каждом: собирайте вверх или вниз без учёта масти.</translation>
    </message>
    <message>
        <source>A fan that is emptied is lost for good. Leave its last card there while it can still hold others.</source>
        <extracomment>games/shamrocks.toml</extracomment>
        <translation>Опустевший веер потерян навсегда. Не трогайте его последнюю карту, пока на неё можно класть другие.</translation>
    </message>
    <message>
        <source>Count the fans that hold fewer than three cards: they are all the room that you have.</source>
        <extracomment>games/shamrocks.toml</extracomment>
        <translation>Считайте веера, где меньше трёх карт: другого места у вас нет.</translation>
    </message>
    <message>
        <source>A king moves only onto a queen. Keep a place on a queen for each king that covers a lower card.</source>
        <extracomment>games/shamrocks.toml</extracomment>
        <translation>Король ложится только на даму. Берегите место на даме для каждого короля, который закрывает младшую карту.</translation>
    </message>
    <message numerus="yes">
        <source>No winnable deal was found in {n} try. This game may have almost none.</source>
        <extracomment>odds/winnable.py
Plural: No winnable deal was found in {n} tries. This game may have almost none.</extracomment>
        <translation>
            <numerusform>За {n} попытку не нашлось расклада, который сходится. Возможно, в этой игре их почти нет.</numerusform>
            <numerusform>За {n} попытки не нашлось расклада, который сходится. Возможно, в этой игре их почти нет.</numerusform>
            <numerusform>За {n} попыток не нашлось расклада, который сходится. Возможно, в этой игре их почти нет.</numerusform>
        </translation>
    </message>
    <message>
        <source>rules: must be the keys of a game file, as a JSON object</source>
        <extracomment>records/record.py</extracomment>
        <translation>rules: нужны ключи файла игры в виде объекта JSON</translation>
    </message>
    <message>
        <source>Your own games</source>
        <extracomment>rules/catalogue.py</extracomment>
        <translation>Собственные игры</translation>
    </message>
    <message>
        <source>{game}, version {number}</source>
        <extracomment>rules/catalogue.py</extracomment>
        <translation>{game}, версия {number}</translation>
    </message>
    <message>
        <source>there is no game {game}</source>
        <extracomment>rules/catalogue.py</extracomment>
        <translation>игры {game} нет</translation>
    </message>
    <message>
        <source>{game} (house rules)</source>
        <extracomment>rules/description.py</extracomment>
        <translation>{game} (свои правила)</translation>
    </message>
    <message>
        <source>a game file has at most {limit} bytes</source>
        <extracomment>rules/game_file.py</extracomment>
        <translation>размер файла игры в байтах — не больше {limit}</translation>
    </message>
    <message>
        <source>this is not valid TOML: {cause}</source>
        <extracomment>rules/game_file.py</extracomment>
        <translation>это неверный TOML: {cause}</translation>
    </message>
    <message>
        <source>Any card may fill an empty column</source>
        <extracomment>rules/house_rules.py</extracomment>
        <translation>В пустой столбец идёт любая карта</translation>
    </message>
    <message>
        <source>Turning the waste over costs no points</source>
        <extracomment>rules/house_rules.py</extracomment>
        <translation>Пересдача не стоит очков</translation>
    </message>
    <message>
        <source>Deal even if a column is empty</source>
        <extracomment>rules/house_rules.py</extracomment>
        <translation>Раздавать и при пустом столбце</translation>
    </message>
    <message>
        <source>All cards lie face up</source>
        <extracomment>rules/house_rules.py</extracomment>
        <translation>Все карты лежат открыто</translation>
    </message>
    <message numerus="yes">
        <source>{n} column</source>
        <extracomment>rules/house_words.py
Plural: {n} columns</extracomment>
        <translation>
            <numerusform>{n} столбец</numerusform>
            <numerusform>{n} столбца</numerusform>
            <numerusform>{n} столбцов</numerusform>
        </translation>
    </message>
    <message>
        <source>any card in a gap</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>любая карта в пустой столбец</translation>
    </message>
    <message>
        <source>free redeals</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>пересдачи без штрафа</translation>
    </message>
    <message>
        <source>deal at any time</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>раздача в любой момент</translation>
    </message>
    <message>
        <source>all face up</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>всё открыто</translation>
    </message>
    <message>
        <source>king on ace</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>король на туза</translation>
    </message>
    <message>
        <source>no king on ace</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>без короля на туза</translation>
    </message>
    <message>
        <source>cards come back</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>карты возвращаются</translation>
    </message>
    <message>
        <source>clear every card</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>убрать все карты</translation>
    </message>
    <message>
        <source>pairs with the cover</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>пара с накрывающей картой</translation>
    </message>
    <message>
        <source>timed</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>на время</translation>
    </message>
    <message>
        <source>is a table, with keys such as {key}</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>это таблица с ключами вроде {key}</translation>
    </message>
    <message>
        <source>there is no such key</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>такого ключа нет</translation>
    </message>
    <message>
        <source>is given twice</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>указано дважды</translation>
    </message>
    <message>
        <source>did you mean &quot;{word}&quot;?</source>
        <extracomment>rules/catalogue.py, rules/keys.py</extracomment>
        <translation>может быть, &quot;{word}&quot;?</translation>
    </message>
    <message>
        <source>must be text in quotes, of at most {limit} characters</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>нужен текст в кавычках, не длиннее {limit} знаков</translation>
    </message>
    <message>
        <source>must be true or false, not {value}</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>нужно true или false, а не {value}</translation>
    </message>
    <message>
        <source>must be a whole number from {least} to {most}, not {value}</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>нужно целое число от {least} до {most}, а не {value}</translation>
    </message>
    <message>
        <source>must be a number from -30 to 30, not {value}</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>нужно число от -30 до 30, а не {value}</translation>
    </message>
    <message>
        <source>must be a list of {size} entries, in square brackets</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>нужен список в квадратных скобках, элементов: {size}</translation>
    </message>
    <message>
        <source>a number</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>число</translation>
    </message>
    <message>
        <source>{value} is not one of {choices}</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>{value} не входит в список: {choices}</translation>
    </message>
    <message>
        <source>more cells are dealt a card than the game has ({count})</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>карту получает больше ячеек, чем есть в игре ({count})</translation>
    </message>
    <message>
        <source>the columns need cards</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>столбцам нужны карты</translation>
    </message>
    <message>
        <source>a column is dealt more cards than it may hold ({limit})</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>столбец получает больше карт, чем вмещает ({limit})</translation>
    </message>
    <message>
        <source>columns that the reserve fills cannot start empty</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>столбцы, которые пополняет резерв, не могут быть пустыми в начале</translation>
    </message>
    <message>
        <source>no card of this pack can be built on another in that way</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>ни одна из этих карт не ложится так на другую</translation>
    </message>
    <message>
        <source>overlapping rows have one card in each place, and take no others</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>в рядах внахлёст на каждом месте одна карта, и другие туда не кладут</translation>
    </message>
    <message>
        <source>there can be at most {limit} places, and no two alike</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>мест может быть не больше {limit}, и все разные</translation>
    </message>
    <message>
        <source>no card covers another: a cover lies in the next row, half a column to the side</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>ни одна карта не накрывает другую: для этого она должна лежать в следующем ряду со сдвигом на полстолбца</translation>
    </message>
    <message>
        <source>needs as many numbers as there are columns ({count})</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>нужно столько же чисел, сколько столбцов ({count})</translation>
    </message>
    <message>
        <source>column {column} can hide at most {limit}: its free card is face up</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>в столбце {column} закрытых карт не больше {limit}: его свободная карта открыта</translation>
    </message>
    <message>
        <source>A card is free once no other lies on it.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Карта свободна, когда на ней не лежит другая.</translation>
    </message>
    <message>
        <source>a face-down card cannot pair with the one on it</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>закрытая карта не может составить пару с той, что лежит на ней</translation>
    </message>
    <message>
        <source>these foundations are not built up card by card</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>эти дома не собирают по одной карте</translation>
    </message>
    <message>
        <source>A covered card may also pair with the only card that lies on it, if that is free.</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Накрытая карта может составить пару и с единственной картой на ней, если та свободна.</translation>
    </message>
    <message>
        <source>cards need either foundations or a waste to be played onto</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>картам нужны дома или сброс, на который их кладут</translation>
    </message>
    <message>
        <source>a game has no foundations where cards are played onto the waste</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>если карты кладут на сброс, домов в игре нет</translation>
    </message>
    <message>
        <source>Remove all {cards} cards, as kings and as pairs that add to 13.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Уберите все карты ({cards}): королей по одному, остальные — парами с суммой 13.</translation>
    </message>
    <message>
        <source>a game scores its peaks or its rows, not both</source>
        <extracomment>rules/parts/score.py</extracomment>
        <translation>очки дают либо за вершины, либо за ряды</translation>
    </message>
    <message>
        <source>needs one number for each ({count})</source>
        <extracomment>rules/parts/score.py</extracomment>
        <translation>нужно по одному числу на каждый элемент ({count})</translation>
    </message>
    <message>
        <source>playing onto the waste needs a card to start it, and a stock to draw from</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>для игры на сброс нужны первая карта и колода, из которой берут</translation>
    </message>
    <message>
        <source>the stock lies face down where cards are played onto the waste</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>если карты кладут на сброс, колода лежит закрытой</translation>
    </message>
    <message>
        <source>the deal leaves no cards for a stock</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>после раздачи не остаётся карт для колоды</translation>
    </message>
    <message>
        <source>a row cannot be dealt onto overlapping rows</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>на ряды внахлёст нельзя раздать ряд</translation>
    </message>
    <message>
        <source>pitch and stretch must be above 0</source>
        <extracomment>rules/parts/table.py</extracomment>
        <translation>pitch и stretch должны быть больше 0</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Без счёта</translation>
    </message>
    <message>
        <source>Free cells</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Свободные ячейки</translation>
    </message>
    <message>
        <source>Cards may come back from the foundations</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Карты можно возвращать из домов</translation>
    </message>
    <message>
        <source>King and ace are neighbours on the waste</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Король и туз на сбросе — соседи</translation>
    </message>
    <message>
        <source>Time counts in the score</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Время влияет на очки</translation>
    </message>
    <message>
        <source>The stock must be cleared too</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Нужно убрать и колоду</translation>
    </message>
    <message>
        <source>A card may pair with the one that covers it</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Карта может составить пару с той, что на ней</translation>
    </message>
    <message>
        <source>The deal</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Раздача</translation>
    </message>
    <message>
        <source>Cells and reserve</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Ячейки и резерв</translation>
    </message>
    <message>
        <source>Spread out the whole waste</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Раскладывать весь сброс</translation>
    </message>
    <message>
        <source>Three peaks</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Три вершины</translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Нет</translation>
    </message>
    <message>
        <source>All but the last</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Все, кроме последней</translation>
    </message>
    <message>
        <source>Decks</source>
        <extracomment>rules/house_rules.py, rules/questions.py, window/dialogs/library/facets.py</extracomment>
        <translation>Колоды</translation>
    </message>
    <message>
        <source>Cards in each column</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Карт в каждом столбце</translation>
    </message>
    <message>
        <source>Face-down cards</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Закрытые карты</translation>
    </message>
    <message>
        <source>Kings are dealt to the buried end</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Короли при раздаче уходят вниз</translation>
    </message>
    <message>
        <source>Deal numbers as in Microsoft FreeCell</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Номера раскладов как в Microsoft FreeCell</translation>
    </message>
    <message>
        <source>A card goes on one that is</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Карта ложится на карту</translation>
    </message>
    <message>
        <source>One higher</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>На одну старше</translation>
    </message>
    <message>
        <source>One lower</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>На одну младше</translation>
    </message>
    <message>
        <source>One higher or lower</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Старше или младше</translation>
    </message>
    <message>
        <source>No building</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Не ложится</translation>
    </message>
    <message>
        <source>The two cards have</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>У этих двух карт</translation>
    </message>
    <message>
        <source>Different colours</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Разный цвет</translation>
    </message>
    <message>
        <source>The same suit</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Одна масть</translation>
    </message>
    <message>
        <source>The same colour</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Один цвет</translation>
    </message>
    <message>
        <source>Different suits</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Разные масти</translation>
    </message>
    <message>
        <source>Any suits</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Любые масти</translation>
    </message>
    <message>
        <source>King and ace are neighbours</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Король и туз — соседи</translation>
    </message>
    <message>
        <source>You may move</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Можно переносить</translation>
    </message>
    <message>
        <source>One card</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Одну карту</translation>
    </message>
    <message>
        <source>A run</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Цепочку</translation>
    </message>
    <message>
        <source>A run in one suit</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Цепочку одной масти</translation>
    </message>
    <message>
        <source>A run, if there is room</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Цепочку, если есть место</translation>
    </message>
    <message>
        <source>Any face-up cards</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Любые открытые карты</translation>
    </message>
    <message>
        <source>An empty column takes</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Пустой столбец принимает</translation>
    </message>
    <message>
        <source>Any card</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Любую карту</translation>
    </message>
    <message>
        <source>Only a king</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Только короля</translation>
    </message>
    <message>
        <source>No card</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Ничего</translation>
    </message>
    <message>
        <source>Most cards in a column</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Предел карт в столбце</translation>
    </message>
    <message>
        <source>No limit</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Cards leave the table</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Карты уходят со стола</translation>
    </message>
    <message>
        <source>In whole runs</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Целыми цепочками</translation>
    </message>
    <message>
        <source>When a higher one shows</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Если видна старшая</translation>
    </message>
    <message>
        <source>In one long chain</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Одной длинной цепью</translation>
    </message>
    <message>
        <source>Onto the waste</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>На сброс</translation>
    </message>
    <message>
        <source>A foundation starts with</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Дом начинается</translation>
    </message>
    <message>
        <source>An ace</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>С туза</translation>
    </message>
    <message>
        <source>A dealt rank</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>С выпавшей карты</translation>
    </message>
    <message>
        <source>The aces start on the foundations</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Тузы сразу лежат в домах</translation>
    </message>
    <message>
        <source>A row</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Ряд</translation>
    </message>
    <message>
        <source>A row, if no column is empty</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Ряд, если нет пустых</translation>
    </message>
    <message>
        <source>A click on the stock deals</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Щелчок по колоде выдаёт</translation>
    </message>
    <message>
        <source>3, then 2, then 1</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>3, затем 2, затем 1</translation>
    </message>
    <message>
        <source>The stock&apos;s top card can be played</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Верхняя карта колоды играет</translation>
    </message>
    <message>
        <source>Cells that are dealt a card</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Ячеек с картой при раздаче</translation>
    </message>
    <message>
        <source>The reserve fills empty columns</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Резерв заполняет пустые столбцы</translation>
    </message>
    <message>
        <source>Redeals that are free</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Пересдач без штрафа</translation>
    </message>
    <message>
        <source>For each row that is cleared</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>За каждый убранный ряд</translation>
    </message>
    <message>
        <source>For each peak that is cleared</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>За каждую убранную вершину</translation>
    </message>
    <message>
        <source>No Vegas</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Без него</translation>
    </message>
    <message>
        <source>a game needs a name</source>
        <extracomment>rules/reader.py</extracomment>
        <translation>игре нужно название</translation>
    </message>
    <message>
        <source>the deal needs more cards ({dealt}) than the pack has ({cards})</source>
        <extracomment>rules/reader.py</extracomment>
        <translation>для раздачи нужно больше карт ({dealt}), чем есть ({cards})</translation>
    </message>
    <message>
        <source>own game {number}</source>
        <extracomment>store/exchange/importing.py</extracomment>
        <translation>собственная игра {number}</translation>
    </message>
    <message>
        <source>Your own games cannot be saved in {folder} ({cause}).</source>
        <extracomment>store/own_games.py</extracomment>
        <translation>Не удаётся сохранить собственные игры в {folder} ({cause}).</translation>
    </message>
    <message>
        <source>The file of your own games was damaged. What its backup held is in use, and the file is kept as {file}.</source>
        <extracomment>store/own_games.py</extracomment>
        <translation>Файл собственных игр был повреждён. Используется содержимое резервной копии, а файл сохранён как {file}.</translation>
    </message>
    <message>
        <source>Make your own…</source>
        <extracomment>window/dialogs/library/changes.py</extracomment>
        <translation>Своя игра…</translation>
    </message>
    <message>
        <source>These are the rules of {game}.</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>Это правила игры «{game}».</translation>
    </message>
    <message>
        <source>Delete {game}?</source>
        <extracomment>window/controllers/own_games.py</extracomment>
        <translation>Удалить игру «{game}»?</translation>
    </message>
    <message>
        <source>Its results stay in the statistics, and a game in progress can still be finished.</source>
        <extracomment>window/controllers/own_games.py</extracomment>
        <translation>Её результаты останутся в статистике, а начатую партию можно будет доиграть.</translation>
    </message>
    <message>
        <source>Game files</source>
        <extracomment>window/controllers/own_games.py</extracomment>
        <translation>Файлы игр</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <extracomment>window/controllers/own_games.py, window/dialogs/editor/dialog.py, window/dialogs/library/changes.py</extracomment>
        <translation>В файл…</translation>
    </message>
    <message>
        <source>Looking for a winnable deal. Until then, this one is shuffled at random.</source>
        <extracomment>window/controllers/winnable_deals.py</extracomment>
        <translation>Ищем расклад, который сходится. Пока перед вами случайный.</translation>
    </message>
    <message>
        <source>This deal is shuffled at random, and may not be winnable.</source>
        <extracomment>window/controllers/winnable_deals.py</extracomment>
        <translation>Этот расклад случайный и может не сойтись.</translation>
    </message>
    <message>
        <source>As in its file</source>
        <extracomment>window/dialogs/editor/controls.py</extracomment>
        <translation>Как в файле</translation>
    </message>
    <message>
        <source>Number of columns</source>
        <extracomment>window/dialogs/editor/controls.py</extracomment>
        <translation>Число столбцов</translation>
    </message>
    <message>
        <source>1, 2, 3…</source>
        <extracomment>window/dialogs/editor/controls.py</extracomment>
        <translation>1, 2, 3…</translation>
    </message>
    <message>
        <source>All alike</source>
        <extracomment>window/dialogs/editor/controls.py</extracomment>
        <translation>Поровну</translation>
    </message>
    <message>
        <source>Deal every card</source>
        <extracomment>window/dialogs/editor/controls.py</extracomment>
        <translation>Раздать все карты</translation>
    </message>
    <message>
        <source>Column by column</source>
        <extracomment>window/dialogs/editor/controls.py</extracomment>
        <translation>По столбцам</translation>
    </message>
    <message>
        <source>Make your own game</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Создать свою игру</translation>
    </message>
    <message>
        <source>Edit your game</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Изменить свою игру</translation>
    </message>
    <message>
        <source>My {game}</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>{game} по-моему</translation>
    </message>
    <message>
        <source>A deal of this game</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Расклад этой игры</translation>
    </message>
    <message>
        <source>The rules</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Save</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>window/dialogs/editor/dialog.py, window/dialogs/library/filter_bar.py</extracomment>
        <translation>Название</translation>
    </message>
    <message>
        <source>Description</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Описание</translation>
    </message>
    <message>
        <source>A line about it, if you like</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Пара слов, если хотите</translation>
    </message>
    <message>
        <source>These are the rules of {game}. Change one to make a game of your own.</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Это правила игры «{game}». Измените одно, и получится своя игра.</translation>
    </message>
    <message>
        <source>You have these rules as {game}. Saving renames that game.</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Эти правила уже есть в игре «{game}». При сохранении она будет переименована.</translation>
    </message>
    <message>
        <source>New rules start new statistics. Earlier results and a game in progress are kept.</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>У новых правил своя статистика. Прежние результаты и начатая партия сохранятся.</translation>
    </message>
    <message>
        <source>Discard</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Отбросить</translation>
    </message>
    <message>
        <source>Discard your changes?</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Отбросить изменения?</translation>
    </message>
    <message>
        <source>This game has not been saved.</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Эта игра не сохранена.</translation>
    </message>
    <message>
        <source>Deals that can be won</source>
        <extracomment>window/dialogs/editor/odds.py</extracomment>
        <translation>Раскладов сходится</translation>
    </message>
    <message>
        <source>How often the program wins when it sees only the cards that you would.</source>
        <extracomment>window/dialogs/editor/odds.py</extracomment>
        <translation>Как часто выигрывает программа, видя только те карты, что видели бы вы.</translation>
    </message>
    <message>
        <source>Deals examined: {examined}. Played: {played}.</source>
        <extracomment>window/dialogs/editor/odds.py</extracomment>
        <translation>Раскладов проверено: {examined}. Сыграно: {played}.</translation>
    </message>
    <message>
        <source>Almost none can be won.</source>
        <extracomment>window/dialogs/editor/odds.py</extracomment>
        <translation>Почти ни один не сходится.</translation>
    </message>
    <message>
        <source>Many are too hard to decide.</source>
        <extracomment>window/dialogs/editor/odds.py</extracomment>
        <translation>Многие слишком трудно проверить.</translation>
    </message>
    <message>
        <source>Trying some deals…</source>
        <extracomment>window/dialogs/editor/odds.py</extracomment>
        <translation>Пробуем расклады…</translation>
    </message>
    <message>
        <source>Every 10 seconds</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Каждые 10 секунд</translation>
    </message>
    <message>
        <source>Every 10 seconds cost 2.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Каждые 10 секунд стоят 2.</translation>
    </message>
    <message>
        <source>House rules…</source>
        <extracomment>window/dialogs/library/changes.py</extracomment>
        <translation>Свои правила…</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>window/dialogs/library/changes.py, window/dialogs/today/challenges.py</extracomment>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Standard rules</source>
        <extracomment>window/dialogs/library/changes.py</extracomment>
        <translation>Обычные правила</translation>
    </message>
    <message>
        <source>Edit…</source>
        <extracomment>window/dialogs/library/changes.py</extracomment>
        <translation>Изменить…</translation>
    </message>
    <message>
        <source>Keep this game</source>
        <extracomment>window/dialogs/library/changes.py</extracomment>
        <translation>Оставить эту игру</translation>
    </message>
    <message>
        <source>More…</source>
        <extracomment>window/dialogs/library/changes.py</extracomment>
        <translation>Ещё…</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <extracomment>window/dialogs/library/changes.py</extracomment>
        <translation>Скопировать как текст</translation>
    </message>
    <message>
        <source>Make another from it…</source>
        <extracomment>window/dialogs/library/changes.py</extracomment>
        <translation>Создать другую на её основе…</translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>window/dialogs/library/changes.py, window/dialogs/library/gallery.py, window/dialogs/library/tiles.py</extracomment>
        <translation>Свои правила</translation>
    </message>
    <message>
        <source>Based on {game}.</source>
        <extracomment>window/dialogs/library/entry.py</extracomment>
        <translation>На основе игры «{game}».</translation>
    </message>
    <message>
        <source>The better move leads to turning up the card under the {card}</source>
        <extracomment>coach/mistake_reasons/gains.py</extracomment>
        <translation>Лучший ход помогает открыть карту, на которой лежит {card}</translation>
    </message>
    <message>
        <source>The better move turns up the card under the {card}</source>
        <extracomment>coach/mistake_reasons/gains.py</extracomment>
        <translation>Лучший ход открывает карту, на которой лежит {card}</translation>
    </message>
    <message>
        <source>The better move leads to an empty column</source>
        <extracomment>coach/mistake_reasons/gains.py</extracomment>
        <translation>Лучший ход помогает освободить столбец</translation>
    </message>
    <message>
        <source>The better move empties a column</source>
        <extracomment>coach/mistake_reasons/gains.py</extracomment>
        <translation>Лучший ход освобождает столбец</translation>
    </message>
    <message>
        <source>The better move keeps the suit together, with the {card} on the {parent}</source>
        <extracomment>coach/mistake_reasons/gains.py</extracomment>
        <translation>Лучший ход собирает масть: вместе окажутся {parent} и {card}</translation>
    </message>
    <message>
        <source>Move the {card} to an empty column</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>В пустой столбец идёт {card}</translation>
    </message>
    <message>
        <source>Move the {card} back down onto the {parent}</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Туда, где лежит {parent}, возвращается {card}</translation>
    </message>
    <message>
        <source>Move the {card} onto the {parent}</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Туда, где лежит {parent}, идёт {card}</translation>
    </message>
    <message>
        <source>It brings the {card} into play</source>
        <extracomment>play/reasons/gains.py</extracomment>
        <translation>В игру войдёт {card}</translation>
    </message>
    <message>
        <source>It empties a column for the {card}</source>
        <extracomment>play/reasons/gains.py</extracomment>
        <translation>Освободится столбец, куда пойдёт {card}</translation>
    </message>
    <message>
        <source>It empties a column for a king</source>
        <extracomment>play/reasons/gains.py</extracomment>
        <translation>Освободится столбец для короля</translation>
    </message>
    <message>
        <source>No card can be moved</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Ни одну карту нельзя переложить</translation>
    </message>
    <message>
        <source>The other moves can wait until you have seen more of the stock</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Другие ходы подождут, пока вы не увидите больше карт колоды</translation>
    </message>
    <message>
        <source>It keeps the suit together</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Так масть собирается вместе</translation>
    </message>
    <message>
        <source>It is safe there: the columns will never need it</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Это безопасно: в столбцах эта карта больше не понадобится</translation>
    </message>
    <message>
        <source>It leads to turning up the card under the {card}</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Это поможет открыть карту, на которой лежит {card}</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <extracomment>window/chrome/timeline.py, window/coach/review.py</extracomment>
        <translation>К разбору</translation>
    </message>
    <message>
        <source>More moves</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Ещё ходы</translation>
    </message>
    <message>
        <source>Best</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Лучший</translation>
    </message>
    <message>
        <source>Good</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Хороший</translation>
    </message>
    <message>
        <source>Risky</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Рискованный</translation>
    </message>
    <message>
        <source>Loses</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Проигрывает</translation>
    </message>
    <message>
        <source>How the moves compare, from the cards that you have seen.</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Сравнение ходов по картам, которые вы видели.</translation>
    </message>
    <message>
        <source>From: {source}. To: {target}.</source>
        <extracomment>window/coach/hints.py, window/guide/controller.py, window/side/challenge.py</extracomment>
        <translation>Откуда: {source}. Куда: {target}.</translation>
    </message>
    <message>
        <source>This review is from an older version, which missed many mistakes.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Этот разбор сделан старой версией, которая пропускала много ошибок.</translation>
    </message>
    <message>
        <source>Review the game again to see your chance of winning.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Разберите партию заново, чтобы увидеть шанс на победу.</translation>
    </message>
    <message>
        <source>It is not known whether the game could be won from here.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Неизвестно, можно ли было выиграть из этой позиции.</translation>
    </message>
    <message>
        <source>{chance} to win</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Шанс {chance}</translation>
    </message>
    <message>
        <source>Just unlucky.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Просто не повезло.</translation>
    </message>
    <message numerus="yes">
        <source>The game was lost within {n} move of here</source>
        <extracomment>window/coach/review_words.py
Plural: The game was lost within {n} moves of here</extracomment>
        <translation>
            <numerusform>Партия проиграна в пределах {n} хода отсюда</numerusform>
            <numerusform>Партия проиграна в пределах {n} ходов отсюда</numerusform>
            <numerusform>Партия проиграна в пределах {n} ходов отсюда</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You dealt {n} row too soon</source>
        <extracomment>window/coach/review_words.py
Plural: You dealt {n} rows too soon</extracomment>
        <translation>
            <numerusform>Вы раздали {n} ряд слишком рано</numerusform>
            <numerusform>Вы раздали {n} ряда слишком рано</numerusform>
            <numerusform>Вы раздали {n} рядов слишком рано</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You drew {n} time when there was a better move</source>
        <extracomment>window/coach/review_words.py
Plural: You drew {n} times when there was a better move</extracomment>
        <translation>
            <numerusform>Вы {n} раз брали из колоды, хотя был ход лучше</numerusform>
            <numerusform>Вы {n} раза брали из колоды, хотя был ход лучше</numerusform>
            <numerusform>Вы {n} раз брали из колоды, хотя был ход лучше</numerusform>
        </translation>
    </message>
    <message>
        <source>The better way, one move at a time.</source>
        <extracomment>window/controllers/replay.py</extracomment>
        <translation>Лучший путь, ход за ходом.</translation>
    </message>
    <message>
        <source>the deal starts the first foundation with a card of any rank</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>первый дом начинается при раздаче с карты любого достоинства</translation>
    </message>
    <message>
        <source>The better move turns up a card under the {card}, where more are hidden</source>
        <extracomment>coach/mistake_reasons/gains.py</extracomment>
        <translation>Лучший ход открывает карту там, где лежит {card}: закрытых карт там больше</translation>
    </message>
    <message>
        <source>This covers the {parent}, the only free card that the {card} can go on</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Закроется {parent} — единственная свободная карта, на которую ложится {card}</translation>
    </message>
    <message>
        <source>This fills the pocket</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Будет занят карман</translation>
    </message>
    <message>
        <source>This takes away the {parent}, which the {card} could go on</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>В дом уйдёт {parent} — карта, на которую ложится {card}</translation>
    </message>
    <message>
        <source>This puts the {card} above the {other}, which a foundation needs first</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Так {card} ляжет выше, чем {other}, а в дом раньше должна уйти нижняя карта</translation>
    </message>
    <message>
        <source>This skips the {card}, and you cannot go through the stock again</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Закроется {card}, а пройти колоду ещё раз уже нельзя</translation>
    </message>
    <message>
        <source>This skips the {card}, which can be played now</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Закроется {card}, хотя эту карту можно сыграть сейчас</translation>
    </message>
    <message>
        <source>This closes up the gaps while the {card} can still be paired</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Пробелы смыкаются, хотя {card} ещё может составить пару</translation>
    </message>
    <message>
        <source>This starts the stock again while the {card} can still be played</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Колода начинается заново, хотя ещё может пойти {card}</translation>
    </message>
    <message>
        <source>This redeals while the {card} can still be moved</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Карты пересдаются, хотя ещё может пойти {card}</translation>
    </message>
    <message>
        <source>{reason}. Click Draw to go on</source>
        <extracomment>play/click.py</extracomment>
        <translation>{reason}. Чтобы продолжить, нажмите «Взять из колоды»</translation>
    </message>
    <message>
        <source>No card that touches it makes a pair with it</source>
        <extracomment>play/click.py</extracomment>
        <translation>Ни одна соседняя карта не образует с ней пару</translation>
    </message>
    <message>
        <source>No uncovered card makes {total} with it</source>
        <extracomment>play/click.py</extracomment>
        <translation>Ни одна свободная карта не даёт с ней в сумме {total}</translation>
    </message>
    <message>
        <source>No uncovered card makes a pair with it</source>
        <extracomment>play/click.py</extracomment>
        <translation>Ни одна свободная карта не составляет с ней пару</translation>
    </message>
    <message>
        <source>Once the gaps are closed, the {card} will touch the {other}</source>
        <extracomment>play/reasons/grids.py</extracomment>
        <translation>После сдвига карт рядом окажутся {card} и {other}</translation>
    </message>
    <message>
        <source>It shortens the line</source>
        <extracomment>play/reasons/grids.py</extracomment>
        <translation>Линия станет короче</translation>
    </message>
    <message>
        <source>It puts a card in its final place</source>
        <extracomment>play/reasons/grids.py</extracomment>
        <translation>Карта встанет на своё окончательное место</translation>
    </message>
    <message>
        <source>The {card} can then fill the gap that it leaves</source>
        <extracomment>play/reasons/grids.py</extracomment>
        <translation>На освободившееся место сможет пойти {card}</translation>
    </message>
    <message>
        <source>A new card fills the space</source>
        <extracomment>play/reasons/gains.py, play/reasons/grids.py</extracomment>
        <translation>Место займёт новая карта</translation>
    </message>
    <message>
        <source>One more move wins the game.</source>
        <extracomment>play/guide/steps.py</extracomment>
        <translation>Ещё один ход — и партия выиграна.</translation>
    </message>
    <message>
        <source>To win, clear the table onto the marked pile.</source>
        <extracomment>play/guide/steps.py</extracomment>
        <translation>Чтобы выиграть, уберите карты со стола в отмеченную стопку.</translation>
    </message>
    <message>
        <source>Your goal: {goal}</source>
        <extracomment>play/guide/steps.py, window/guide/controller.py</extracomment>
        <translation>Ваша цель: {goal}</translation>
    </message>
    <message>
        <source>The foundations are the marked places.</source>
        <extracomment>play/guide/steps.py</extracomment>
        <translation>Дома — это отмеченные места.</translation>
    </message>
    <message>
        <source>This deal does not need that move, so it will be taken back.</source>
        <extracomment>play/guide/steps.py</extracomment>
        <translation>В этом раскладе такой ход не нужен, поэтому он будет отменён.</translation>
    </message>
    <message>
        <source>See what this move sets off.</source>
        <extracomment>play/guide/steps.py</extracomment>
        <translation>Посмотрите, к чему приведёт этот ход.</translation>
    </message>
    <message>
        <source>Collect each suit from ace to king.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Соберите каждую масть от туза до короля.</translation>
    </message>
    <message>
        <source>Clear the table onto one pile.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Уберите карты со стола в одну стопку.</translation>
    </message>
    <message>
        <source>A card can also pair with the only card that lies on it.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Карта может составить пару и с единственной картой, которая на ней лежит.</translation>
    </message>
    <message>
        <source>A card may lie on another suit, but the two cannot then move together.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Карту можно положить на другую масть, но тогда вместе их не перенести.</translation>
    </message>
    <message>
        <source>A free cell holds any one card. Park a card there to get at the one beneath.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>В свободную ячейку помещается одна любая карта. Отложите туда карту, чтобы добраться до следующей.</translation>
    </message>
    <message>
        <source>A parked card can be played again as soon as it fits somewhere.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Отложенной картой можно сыграть, как только для неё найдётся место.</translation>
    </message>
    <message>
        <source>This card lies in a reserve. You can play cards from there, but put none there.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Эта карта лежит в резерве. Брать оттуда карты можно, а класть туда нельзя.</translation>
    </message>
    <message>
        <source>The face-up card on the stock can be played too.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Открытой картой колоды тоже можно играть.</translation>
    </message>
    <message>
        <source>Drawn cards lie on a pile called the waste. Its top card can be played.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Взятые из колоды карты ложатся в сброс. Его верхней картой можно играть.</translation>
    </message>
    <message>
        <source>A card may come back from a foundation, if you need it to hold another.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Карту можно вернуть из дома, если на неё нужно положить другую.</translation>
    </message>
    <message>
        <source>A card may move from one foundation to another where it fits.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Карту можно переложить из одного дома в другой, если она туда подходит.</translation>
    </message>
    <message>
        <source>The place that you emptied was filled by itself, with the marked card.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Освободившееся место само заполнилось отмеченной картой.</translation>
    </message>
    <message>
        <source>That made a whole suit from king to ace, so it left the table by itself.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Масть собрана от короля до туза, поэтому она сама ушла со стола.</translation>
    </message>
    <message>
        <source>A king counts 13, so it needs no partner.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Король стоит 13, поэтому пара ему не нужна.</translation>
    </message>
    <message>
        <source>This foundation takes one suit, in this order: {ranks}.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Этот дом принимает одну масть в таком порядке: {ranks}.</translation>
    </message>
    <message>
        <source>This foundation takes any suits, in this order: {ranks}.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Этот дом принимает любые масти в таком порядке: {ranks}.</translation>
    </message>
    <message>
        <source>The marked button draws from the stock.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Отмеченная кнопка берёт карту из колоды.</translation>
    </message>
    <message>
        <source>The marked pile is the stock.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Отмеченная стопка — это колода.</translation>
    </message>
    <message>
        <source>Fill any empty column first.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Сначала заполните пустые столбцы.</translation>
    </message>
    <message numerus="yes">
        <source>A click on it turns up {n} new card.</source>
        <extracomment>play/guide/words.py
Plural: A click on it turns up {n} new cards.</extracomment>
        <translation>
            <numerusform>Щелчок по ней открывает {n} новую карту.</numerusform>
            <numerusform>Щелчок по ней открывает {n} новые карты.</numerusform>
            <numerusform>Щелчок по ней открывает {n} новых карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>You must play that card before you draw again.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Этой картой нужно сыграть, прежде чем брать следующую.</translation>
    </message>
    <message numerus="yes">
        <source>You can go through it {n} time in all.</source>
        <extracomment>play/guide/words.py
Plural: You can go through it {n} times in all.</extracomment>
        <translation>
            <numerusform>Всего её можно пройти {n} раз.</numerusform>
            <numerusform>Всего её можно пройти {n} раза.</numerusform>
            <numerusform>Всего её можно пройти {n} раз.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stock is used up. Now you can get the drawn cards back.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Колода закончилась. Теперь в неё можно вернуть взятые карты.</translation>
    </message>
    <message numerus="yes">
        <source>These cards are not all of one suit, so moving them together takes {n} empty column</source>
        <extracomment>play/mixed_runs.py
Plural: These cards are not all of one suit, so moving them together takes {n} empty columns</extracomment>
        <translation>
            <numerusform>Эти карты разных мастей: чтобы перенести их вместе, нужен {n} пустой столбец</numerusform>
            <numerusform>Эти карты разных мастей: чтобы перенести их вместе, нужно {n} пустых столбца</numerusform>
            <numerusform>Эти карты разных мастей: чтобы перенести их вместе, нужно {n} пустых столбцов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These cards are not all of one suit, so moving them to an empty column takes {n} more empty column</source>
        <extracomment>play/mixed_runs.py
Plural: These cards are not all of one suit, so moving them to an empty column takes {n} more empty columns</extracomment>
        <translation>
            <numerusform>Эти карты разных мастей: чтобы перенести их в пустой столбец, нужен ещё {n} пустой столбец</numerusform>
            <numerusform>Эти карты разных мастей: чтобы перенести их в пустой столбец, нужно ещё {n} пустых столбца</numerusform>
            <numerusform>Эти карты разных мастей: чтобы перенести их в пустой столбец, нужно ещё {n} пустых столбцов</numerusform>
        </translation>
    </message>
    <message>
        <source>Deal from the stock</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Раздайте карты из колоды</translation>
    </message>
    <message>
        <source>Close up the gaps</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Сомкните пробелы</translation>
    </message>
    <message>
        <source>Redeal the cards</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Пересдайте карты</translation>
    </message>
    <message>
        <source>Start the stock again</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Начните колоду заново</translation>
    </message>
    <message>
        <source>Move the {card} to another foundation</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>В другой дом идёт {card}</translation>
    </message>
    <message>
        <source>Move the {card} to the pocket</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>В карман идёт {card}</translation>
    </message>
    <message>
        <source>Move the {card} to the start of a row</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>В начало ряда идёт {card}</translation>
    </message>
    <message>
        <source>Move the {card} into the gap after the {other}</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>В пробел, перед которым лежит {other}, идёт {card}</translation>
    </message>
    <message>
        <source>Move the {card} into a gap</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>В пробел идёт {card}</translation>
    </message>
    <message>
        <source>It is the only move</source>
        <extracomment>play/reasons/__init__.py</extracomment>
        <translation>Это единственный ход</translation>
    </message>
    <message>
        <source>It turns up a card in the column that hides the most</source>
        <extracomment>play/reasons/gains.py</extracomment>
        <translation>Откроется карта в столбце, где больше всего закрытых</translation>
    </message>
    <message>
        <source>It empties a column, which gives you room to move cards</source>
        <extracomment>play/reasons/gains.py</extracomment>
        <translation>Освободится столбец, и будет куда перекладывать карты</translation>
    </message>
    <message>
        <source>It covers no card there</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Там ни одна карта не будет накрыта</translation>
    </message>
    <message>
        <source>The {card} can follow it to a foundation</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Следом в дом сможет пойти {card}</translation>
    </message>
    <message>
        <source>No foundation takes it yet, so it has to wait</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>В дом эта карта пока не идёт, ей придётся подождать</translation>
    </message>
    <message>
        <source>It makes way for the next card</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Освободится место для следующей карты</translation>
    </message>
    <message>
        <source>It empties the pocket</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Освободится карман</translation>
    </message>
    <message>
        <source>It needs no partner</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Этой карте пара не нужна</translation>
    </message>
    <message>
        <source>It frees the {card}, which can go to a foundation</source>
        <extracomment>play/reasons/cards.py</extracomment>
        <translation>Освободится {card}, и эту карту можно убрать в дом</translation>
    </message>
    <message>
        <source>It frees the {card}, which pairs with the {other}</source>
        <extracomment>play/reasons/cards.py</extracomment>
        <translation>Освободится {card}, а пара к этой карте — {other}</translation>
    </message>
    <message>
        <source>No single move turns up a card, so it is time for new ones</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Одним ходом карту не открыть, так что пора брать новые</translation>
    </message>
    <message>
        <source>The new cards land on top, so first make any other move that you want</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Новые карты лягут сверху, поэтому сначала сделайте все нужные вам ходы</translation>
    </message>
    <message>
        <source>Playing the {card} now would change which cards come up next time through the stock</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Если сейчас уйдёт {card}, в следующий раз из колоды выйдут другие карты</translation>
    </message>
    <message>
        <source>It skips a move, in the hope of a better one</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Вы пропускаете ход в надежде на лучший</translation>
    </message>
    <message>
        <source>There is no pair to take</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Убрать нечего: пар нет</translation>
    </message>
    <message>
        <source>The {card} will then touch the {other}</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Рядом окажутся {card} и {other}</translation>
    </message>
    <message>
        <source>It gives the cards new neighbours</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>У карт появятся новые соседи</translation>
    </message>
    <message>
        <source>The cards that are in order stay, and the rest are shuffled</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Карты, лежащие по порядку, останутся, а остальные перемешаются</translation>
    </message>
    <message>
        <source>It puts the cards in new places</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Карты лягут на новые места</translation>
    </message>
    <message>
        <source>It brings up the {card}, which can be played</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Выйдет {card}, и эту карту можно сыграть</translation>
    </message>
    <message>
        <source>Keep drawing to reach the {card}, which can be played</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Берите дальше, пока не выйдет {card}: эту карту можно сыграть</translation>
    </message>
    <message>
        <source>{line}: {card} cannot be face down here; every other card is</source>
        <extracomment>records/layouts/filling.py</extracomment>
        <translation>{line}: карта {card} не может здесь быть закрытой; закрыты карты через одну</translation>
    </message>
    <message>
        <source>needs a grid of {rows} by {across}; write - for each place that has no card</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>нужна сетка {rows} на {across}; пишите - на каждом месте без карты</translation>
    </message>
    <message>
        <source>{key}: in this game the key is {right}</source>
        <extracomment>records/piles.py</extracomment>
        <translation>{key}: в этой игре ключ называется {right}</translation>
    </message>
    <message>
        <source>hidden: the face-down places of a column are 0, 2, 4 and so on, with none missing</source>
        <extracomment>records/piles.py</extracomment>
        <translation>hidden: закрытые места столбца — это 0, 2, 4 и так далее, без пропусков</translation>
    </message>
    <message>
        <source>game: missing; {advice}</source>
        <extracomment>records/record.py</extracomment>
        <translation>game: не указано; {advice}</translation>
    </message>
    <message>
        <source>game: {value} is not a game; {advice}</source>
        <extracomment>records/record.py</extracomment>
        <translation>game: {value} — такой игры нет; {advice}</translation>
    </message>
    <message>
        <source>tableau: the first column must begin with the rank that starts the foundations</source>
        <extracomment>records/starts.py</extracomment>
        <translation>tableau: первый столбец должен начинаться с того же достоинства, что и дома</translation>
    </message>
    <message>
        <source>{pile}: cannot hold {card}</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}: здесь не может лежать карта {card}</translation>
    </message>
    <message>
        <source>{pile}: cannot be empty while the stock or the waste has cards</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}: здесь не может быть пусто, пока в колоде или сбросе есть карты</translation>
    </message>
    <message>
        <source>{pile}: the line cannot have a gap</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}: в линии не может быть пробела</translation>
    </message>
    <message>
        <source>A J Q K</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>Т В Д К</translation>
    </message>
    <message>
        <source>`qt-solitaire games` lists the games</source>
        <extracomment>rules/catalogue.py</extracomment>
        <translation>`qt-solitaire games` выводит список игр</translation>
    </message>
    <message numerus="yes">
        <source>{n} row</source>
        <extracomment>rules/house_words.py
Plural: {n} rows</extracomment>
        <translation>
            <numerusform>{n} ряд</numerusform>
            <numerusform>{n} ряда</numerusform>
            <numerusform>{n} рядов</numerusform>
        </translation>
    </message>
    <message>
        <source>jumps of {distances}</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>прыжки на {distances}</translation>
    </message>
    <message>
        <source>each entry is a table, headed [[{heading}]]</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>каждый элемент — это таблица с заголовком [[{heading}]]</translation>
    </message>
    <message>
        <source>an entry has no key {key}</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>у элемента не бывает ключа {key}</translation>
    </message>
    <message>
        <source>{value} is not a card, such as &quot;KH&quot; or &quot;10S&quot;</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>{value} — не карта вроде &quot;KH&quot; или &quot;10S&quot;</translation>
    </message>
    <message>
        <source>reserve {number}</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>резерв {number}</translation>
    </message>
    <message>
        <source>the piles are s, w, v, v1 to v16, c1 to c8, f1 to f16 and t1 to t52</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>стопки обозначаются s, w, v, v1–v16, c1–c8, f1–f16 и t1–t52</translation>
    </message>
    <message>
        <source>a game with a pocket has no free cells</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>в игре с карманом нет ячеек</translation>
    </message>
    <message>
        <source>The pocket can be used once the stock is empty</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>Карманом можно пользоваться, когда колода пуста</translation>
    </message>
    <message>
        <source>The pocket takes cards from a column, and only while it is empty</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>Карман принимает карты из столбца, и только пока он пуст</translation>
    </message>
    <message>
        <source>Once the stock is empty, the pocket takes a card from a column, or cards that move together.</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>Когда колода пуста, карман принимает из столбца карту или карты, которые ходят вместе.</translation>
    </message>
    <message>
        <source>You can play them from there, together or in parts. Until then it takes no others.</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>Оттуда ими можно ходить вместе или по частям. До тех пор других карт он не принимает.</translation>
    </message>
    <message>
        <source>The first foundation takes the cards of its suit, in any order.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Первый дом принимает карты своей масти в любом порядке.</translation>
    </message>
    <message>
        <source>The others start one after another, each with the rank that the first was dealt.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Остальные начинаются по очереди, каждый с того достоинства, которое досталось первому.</translation>
    </message>
    <message>
        <source>Each then takes its own suit, but only ranks that the foundation before it holds.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Затем каждый принимает свою масть, но только те достоинства, что уже есть в предыдущем доме.</translation>
    </message>
    <message>
        <source>The face-up card goes to the foundation of its rank.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Открытая карта идёт в дом своего достоинства.</translation>
    </message>
    <message>
        <source>Then the pile with that number turns up its next card.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Затем в стопке с этим номером открывается следующая карта.</translation>
    </message>
    <message>
        <source>An ace counts 1, a jack 11, a queen 12 and a king 13.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Туз считается за 1, валет — за 11, дама — за 12, король — за 13.</translation>
    </message>
    <message>
        <source>There is nothing to choose: the deal alone decides the game.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Выбирать нечего: исход решает только расклад.</translation>
    </message>
    <message>
        <source>Any free ace can be put away here.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Сюда можно убрать любого свободного туза.</translation>
    </message>
    <message>
        <source>Cards leave only in pairs</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Карты уходят только парами</translation>
    </message>
    <message>
        <source>A foundation takes its own suit, and only ranks that the one before it holds</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Дом принимает свою масть и только те достоинства, что уже есть в предыдущем</translation>
    </message>
    <message>
        <source>A card goes to the foundation of its rank</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Карта идёт в дом своего достоинства</translation>
    </message>
    <message>
        <source>A card leaves when another lands on it</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Карта уходит, когда на неё ложится другая</translation>
    </message>
    <message>
        <source>Only aces are put away</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Убирают только тузов</translation>
    </message>
    <message>
        <source>Remove two free cards of the same rank, whatever their suits.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Убирайте по две свободные карты одного достоинства, любых мастей.</translation>
    </message>
    <message>
        <source>Remove two free cards that add to 14, whatever their suits.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Убирайте по две свободные карты, дающие в сумме 14, любых мастей.</translation>
    </message>
    <message>
        <source>A pair is two cards of the same rank</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Пара — это две карты одного достоинства</translation>
    </message>
    <message>
        <source>A pair is two cards that add to {sum}</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Пара — это две карты, дающие в сумме {sum}</translation>
    </message>
    <message>
        <source>a pocket cannot be used with this way of moving</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>карман не сочетается с таким способом переноса</translation>
    </message>
    <message>
        <source>a face-up card cannot carry face-down ones along</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>открытая карта не может уносить с собой закрытые</translation>
    </message>
    <message>
        <source>foundations by rank need 13 columns with cards in each</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>для домов по достоинствам нужны 13 столбцов, и в каждом карты</translation>
    </message>
    <message>
        <source>A column&apos;s last card cannot move to another column.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Последнюю карту столбца нельзя переложить в другой столбец.</translation>
    </message>
    <message>
        <source>A card from the waste may go on any column, whatever lies there.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Карту из сброса можно положить в любой столбец, что бы там ни лежало.</translation>
    </message>
    <message>
        <source>An empty column is filled at once from the waste, or else from the stock.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Пустой столбец сразу заполняется из сброса, а если он пуст — из колоды.</translation>
    </message>
    <message>
        <source>Once both are gone, it takes any card.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Когда кончатся оба, он принимает любую карту.</translation>
    </message>
    <message>
        <source>the pack has no such card to leave out</source>
        <extracomment>rules/parts/deal.py</extracomment>
        <translation>в колоде нет такой карты, чтобы её исключить</translation>
    </message>
    <message>
        <source>only foundations with rules of their own can do without a card</source>
        <extracomment>rules/parts/deal.py</extracomment>
        <translation>обойтись без карты могут только дома с особыми правилами</translation>
    </message>
    <message>
        <source>these foundations have rules of their own</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>у этих домов особые правила</translation>
    </message>
    <message>
        <source>these foundations need one deck of four suits</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>этим домам нужна одна колода из четырёх мастей</translation>
    </message>
    <message>
        <source>this needs a card that stays at the buried end of the first column</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>для этого нужна карта, которая остаётся в самом низу первого столбца</translation>
    </message>
    <message>
        <source>cards can go up during the deal only from plain, face-up columns</source>
        <extracomment>rules/parts/foundation.py, rules/reader.py</extracomment>
        <translation>при раздаче карты могут уходить в дом только из простых открытых столбцов</translation>
    </message>
    <message>
        <source>Any free card can be the first.</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Первой может быть любая свободная карта.</translation>
    </message>
    <message>
        <source>A card that fits here while the columns are dealt goes up at once.</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Карта, которая подходит сюда при раздаче столбцов, сразу уходит в дом.</translation>
    </message>
    <message>
        <source>The foundations start one after another, each with the rank of the first: {rank}</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Дома начинаются по очереди, с того же достоинства, что и первый: {rank}</translation>
    </message>
    <message>
        <source>Only a foundation&apos;s top card can move, and not if it is the only one</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Ходит только верхняя карта дома, и то если она не единственная</translation>
    </message>
    <message>
        <source>a step cannot be 0</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>шаг не может быть равен 0</translation>
    </message>
    <message>
        <source>there can be at most {limit} foundations</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>домов может быть не больше {limit}</translation>
    </message>
    <message>
        <source>these foundations hold {room} cards, but the pack has {cards}</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>в этих домах мест для карт — {room}, а карт в игре — {cards}</translation>
    </message>
    <message>
        <source>the pack lacks a card that a foundation starts with</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>в колоде нет карты, с которой начинается один из домов</translation>
    </message>
    <message>
        <source>A foundation&apos;s top card may move to another that takes it, unless it is the only one there.</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>Верхнюю карту дома можно переложить в другой дом, который её примет, если она не единственная.</translation>
    </message>
    <message>
        <source>One foundation is built {suits}, in this order: {ranks}.</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>Один дом собирается {suits} в таком порядке: {ranks}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} foundation is built {suits}, in this order: {ranks}.</source>
        <extracomment>rules/parts/foundation_sets.py
Plural: {n} foundations are built {suits}, in this order: {ranks}.</extracomment>
        <translation>
            <numerusform>{n} дом собирается {suits} в таком порядке: {ranks}.</numerusform>
            <numerusform>{n} дома собираются {suits} в таком порядке: {ranks}.</numerusform>
            <numerusform>{n} домов собираются {suits} в таком порядке: {ranks}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rank that starts this foundation is the {rank}</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>Первая карта этого дома — {rank}</translation>
    </message>
    <message>
        <source>This foundation is complete</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>Этот дом собран</translation>
    </message>
    <message>
        <source>The next card here is the {card}</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>Следующая карта здесь — {card}</translation>
    </message>
    <message>
        <source>The next rank here is the {rank}</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>Следующее достоинство здесь — {rank}</translation>
    </message>
    <message>
        <source>An empty column takes only the rank just below the one that starts the foundations.</source>
        <extracomment>rules/parts/gap.py</extracomment>
        <translation>Пустой столбец принимает только карту на одну младше той, с которой начинаются дома.</translation>
    </message>
    <message>
        <source>In this deal, the rank that starts an empty column is the {rank}</source>
        <extracomment>rules/parts/gap.py</extracomment>
        <translation>В этом раскладе первая карта пустого столбца — {rank}</translation>
    </message>
    <message>
        <source>Remove all {cards} cards in pairs.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Уберите все карты ({cards}) парами.</translation>
    </message>
    <message>
        <source>Move all {cards} cards to the {foundations} foundations.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Соберите все карты ({cards}) в {foundations} домах.</translation>
    </message>
    <message>
        <source>Clear the {count} cards of the layout in pairs.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Уберите все карты раскладки ({count}) парами.</translation>
    </message>
    <message>
        <source>a game on a grid has no such rule</source>
        <extracomment>rules/parts/grid_keys.py</extracomment>
        <translation>в игре на сетке нет такого правила</translation>
    </message>
    <message>
        <source>this grid has no room for more decks than {limit}</source>
        <extracomment>rules/parts/grid_keys.py</extracomment>
        <translation>на этой сетке помещается колод не больше, чем {limit}</translation>
    </message>
    <message>
        <source>the grid can have at most {limit} places</source>
        <extracomment>rules/parts/grid_keys.py</extracomment>
        <translation>мест в сетке может быть не больше, чем {limit}</translation>
    </message>
    <message>
        <source>a grid with gaps can only be shuffled</source>
        <extracomment>rules/parts/grid_keys.py</extracomment>
        <translation>сетку с пробелами можно только перетасовать</translation>
    </message>
    <message>
        <source>Remove all {cards} cards, in pairs that touch.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Уберите все карты ({cards}) парами соседних карт.</translation>
    </message>
    <message>
        <source>The two cards of a pair must touch, at a side or a corner.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Карты пары должны соприкасаться стороной или углом.</translation>
    </message>
    <message>
        <source>Cards leave the grid in pairs, and do not move about</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Карты уходят из сетки парами, а не перекладываются</translation>
    </message>
    <message>
        <source>Shorten the line of {cards} cards until only one is left.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Сократите линию из {cards} карт до одной карты.</translation>
    </message>
    <message>
        <source>The cards form one long line, which runs on from each row to the next.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Карты образуют одну длинную линию, которая переходит из ряда в ряд.</translation>
    </message>
    <message>
        <source>The card that it covers leaves the game, and the line closes up.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Накрытая карта уходит из игры, а линия смыкается.</translation>
    </message>
    <message numerus="yes">
        <source>{n} place</source>
        <extracomment>rules/parts/grids.py
Plural: {n} places</extracomment>
        <translation>
            <numerusform>{n} место</numerusform>
            <numerusform>{n} места</numerusform>
            <numerusform>{n} мест</numerusform>
        </translation>
    </message>
    <message>
        <source>{one} or {other}</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>{one} или {other}</translation>
    </message>
    <message>
        <source>A card moves onto one of its suit or rank that lies {places} before it</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Карта ложится на карту той же масти или достоинства, лежащую на {places} раньше</translation>
    </message>
    <message>
        <source>Sort each row into one suit, from the two at its left end to the king.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Выстройте в каждом ряду одну масть: от двойки слева до короля.</translation>
    </message>
    <message>
        <source>The aces are put away after the deal, which leaves four gaps.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>После раздачи тузов убирают, и остаются четыре пробела.</translation>
    </message>
    <message>
        <source>A gap takes the next higher card in the suit of its left neighbour.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>В пробел идёт следующая по старшинству карта той же масти, что и соседняя слева.</translation>
    </message>
    <message>
        <source>A gap at the left end of a row takes a two. A gap after a king or a gap takes nothing.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>В пробел в начале ряда идёт двойка. В пробел после короля или другого пробела не идёт ничего.</translation>
    </message>
    <message>
        <source>In a redeal, each row keeps the cards that are in order from a two at its left end. A gap follows them, and all other cards are shuffled into the remaining places.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>При пересдаче в каждом ряду остаются карты, идущие по порядку от двойки слева. За ними будет пробел, а все прочие карты тасуются и занимают остальные места.</translation>
    </message>
    <message>
        <source>A card moves only into a gap</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Карту можно положить только в пробел</translation>
    </message>
    <message>
        <source>Only a two can start a row</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Ряд начинается только с двойки</translation>
    </message>
    <message>
        <source>A gap takes the next higher card in the suit of its left neighbour</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>В пробел идёт следующая по старшинству карта той же масти, что и соседняя слева</translation>
    </message>
    <message>
        <source>A gap after a king or another gap takes nothing</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>В пробел после короля или другого пробела не идёт ничего</translation>
    </message>
    <message>
        <source>Build every card into the top three rows, and put the aces away.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Соберите все карты в трёх верхних рядах, а тузов уберите.</translation>
    </message>
    <message>
        <source>Build in suit: {top} in the top row, {second} in the second, {third} in the third.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Собирайте в масть: {top} в верхнем ряду, {second} во втором, {third} в третьем.</translation>
    </message>
    <message>
        <source>An empty place in those rows takes the rank that its row starts with.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>На пустое место в этих рядах идёт карта, с которой начинаются стопки этого ряда.</translation>
    </message>
    <message>
        <source>Nothing goes on any other card that was dealt there. Move it away to open its place.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>На другие карты, сданные туда, ничего не кладут. Уберите такую карту, чтобы освободить место.</translation>
    </message>
    <message>
        <source>The top card of any pile can move.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Ходить может верхняя карта любой стопки.</translation>
    </message>
    <message>
        <source>Nothing is built in the bottom row. An empty place there gets the stock&apos;s next card.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>В нижнем ряду ничего не собирают. На пустое место там ложится следующая карта колоды.</translation>
    </message>
    <message>
        <source>Once the stock is gone, such a place takes any card.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Когда колода кончится, такое место принимает любую карту.</translation>
    </message>
    <message>
        <source>Nothing is built in the bottom row</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>В нижнем ряду ничего не собирают</translation>
    </message>
    <message>
        <source>The top row starts with twos, the next with threes and the third with fours</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Верхний ряд начинается с двоек, следующий — с троек, третий — с четвёрок</translation>
    </message>
    <message>
        <source>A pile builds up by three ranks, in one suit</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Стопка растёт с шагом в три достоинства, в масть</translation>
    </message>
    <message>
        <source>Nothing goes on a card that cannot start a pile in its row</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>На карту, с которой в её ряду не начинается стопка, ничего не кладут</translation>
    </message>
    <message>
        <source>The last card of a column can move, or the whole column if it is one run.</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Ходит последняя карта столбца или весь столбец, если это одна цепочка.</translation>
    </message>
    <message>
        <source>Move one card, or a whole column that is in sequence</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Переносите одну карту или весь столбец, если он собран по порядку</translation>
    </message>
    <message>
        <source>You may redeal as often as it changes something.</source>
        <extracomment>rules/parts/redeal.py</extracomment>
        <translation>Пересдавать можно сколько угодно, пока это что-то меняет.</translation>
    </message>
    <message numerus="yes">
        <source>You have {n} redeal, at any time.</source>
        <extracomment>rules/parts/redeal.py
Plural: You have {n} redeals, at any time.</extracomment>
        <translation>
            <numerusform>У вас {n} пересдача, в любой момент.</numerusform>
            <numerusform>У вас {n} пересдачи, в любой момент.</numerusform>
            <numerusform>У вас {n} пересдач, в любой момент.</numerusform>
        </translation>
    </message>
    <message>
        <source>A redeal gathers the columns from the left and lays them out again, {size} cards to each, in the same order.</source>
        <extracomment>rules/parts/redeal.py</extracomment>
        <translation>При пересдаче столбцы собираются слева направо и раскладываются снова в том же порядке, по {size} в каждый.</translation>
    </message>
    <message>
        <source>A redeal shuffles the cards of the columns and deals them again, {size} to each.</source>
        <extracomment>rules/parts/redeal.py</extracomment>
        <translation>При пересдаче карты столбцов тасуются и сдаются снова, по {size} в каждый.</translation>
    </message>
    <message>
        <source>A redeal gathers the columns from the left, unshuffled, and deals them to and fro in ever shorter rows, mostly face down. Any cards that are left go on top, face up.</source>
        <extracomment>rules/parts/redeal.py</extracomment>
        <translation>При пересдаче столбцы собираются слева направо и без тасовки сдаются зигзагом, всё более короткими рядами, в основном закрытыми. Оставшиеся карты ложатся сверху открытыми.</translation>
    </message>
    <message>
        <source>A redeal takes the most deeply buried card of each column and lays it on top.</source>
        <extracomment>rules/parts/redeal.py</extracomment>
        <translation>При пересдаче самая нижняя карта каждого столбца перекладывается наверх.</translation>
    </message>
    <message>
        <source>the columns can be redealt only where there is no stock, cell or reserve, and cards go up one by one and stay there</source>
        <extracomment>rules/parts/redeal.py</extracomment>
        <translation>столбцы можно пересдавать, только если нет колоды, ячеек и резерва, а карты уходят в дом по одной и остаются там</translation>
    </message>
    <message>
        <source>this redeal needs columns that are all face up</source>
        <extracomment>rules/parts/redeal.py</extracomment>
        <translation>для такой пересдачи все карты столбцов должны быть открыты</translation>
    </message>
    <message>
        <source>a redeal to and fro needs columns whose face-down cards lie beneath all others</source>
        <extracomment>rules/parts/redeal.py</extracomment>
        <translation>для пересдачи зигзагом нужны столбцы, где закрытые карты лежат под всеми остальными</translation>
    </message>
    <message>
        <source>only a redeal that keeps the order can be unlimited</source>
        <extracomment>rules/parts/redeal.py</extracomment>
        <translation>неограниченной может быть только пересдача, сохраняющая порядок</translation>
    </message>
    <message>
        <source>only a single reserve can fill empty columns</source>
        <extracomment>rules/parts/reserve.py</extracomment>
        <translation>заполнять пустые столбцы может только единственный резерв</translation>
    </message>
    <message>
        <source>The top card of each reserve is free. No card can be moved onto a reserve.</source>
        <extracomment>rules/parts/reserve.py</extracomment>
        <translation>Верхняя карта каждого резерва свободна. Перекладывать карты в резерв нельзя.</translation>
    </message>
    <message>
        <source>The reserve lies face down. Only its last card turns up there, and can be played.</source>
        <extracomment>rules/parts/reserve.py</extracomment>
        <translation>Резерв лежит закрытым. Только его последняя карта открывается там, и ею можно ходить.</translation>
    </message>
    <message>
        <source>dealing onto the reserves needs two or more of them</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>чтобы сдавать в резервы, их нужно не меньше двух</translation>
    </message>
    <message>
        <source>the stock can fill only plain columns that start with cards, and that no reserve fills</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>колода заполняет только простые столбцы, в которых сначала есть карты и которые не заполняет резерв</translation>
    </message>
    <message>
        <source>A click on the stock deals one card onto each reserve, as far as the stock lasts.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Щелчок по колоде сдаёт по карте в каждый резерв, пока карт хватает.</translation>
    </message>
    <message>
        <source>A click on the stock deals one card onto each pile of the bottom row.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Щелчок по колоде сдаёт по карте в каждую стопку нижнего ряда.</translation>
    </message>
    <message>
        <source>A click on the stock closes the gaps: the cards slide left and up, in their order.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Щелчок по колоде убирает пробелы: карты по порядку сдвигаются влево и вверх.</translation>
    </message>
    <message>
        <source>The stock then fills the places at the end, while it lasts.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Затем колода заполняет места в конце, пока карт хватает.</translation>
    </message>
    <message>
        <source>You can draw only while the waste is empty.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Брать из колоды можно, только когда сброс пуст.</translation>
    </message>
    <message numerus="yes">
        <source>You can go through the stock {n} time.</source>
        <extracomment>rules/parts/stock.py
Plural: You can go through the stock {n} times.</extracomment>
        <translation>
            <numerusform>Колоду можно пройти {n} раз.</numerusform>
            <numerusform>Колоду можно пройти {n} раза.</numerusform>
            <numerusform>Колоду можно пройти {n} раз.</numerusform>
        </translation>
    </message>
    <message>
        <source>place {number}</source>
        <extracomment>rules/pile_names.py</extracomment>
        <translation>место {number}</translation>
    </message>
    <message>
        <source>row {row}, place {place}</source>
        <extracomment>rules/pile_names.py</extracomment>
        <translation>ряд {row}, место {place}</translation>
    </message>
    <message>
        <source>pile {number}</source>
        <extracomment>rules/pile_names.py</extracomment>
        <translation>стопка {number}</translation>
    </message>
    <message>
        <source>pocket</source>
        <extracomment>rules/pile_names.py</extracomment>
        <translation>карман</translation>
    </message>
    <message>
        <source>redeal</source>
        <extracomment>rules/pile_names.py</extracomment>
        <translation>пересдача</translation>
    </message>
    <message>
        <source>Redeals</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Пересдачи</translation>
    </message>
    <message>
        <source>Rows</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Ряды</translation>
    </message>
    <message>
        <source>Places in a row</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Мест в ряду</translation>
    </message>
    <message>
        <source>How many places a card may jump</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>На сколько мест может прыгнуть карта</translation>
    </message>
    <message>
        <source>Grid</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Сетка</translation>
    </message>
    <message>
        <source>Every other</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Через одну</translation>
    </message>
    <message>
        <source>Any rank, from the waste</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Любую, из сброса</translation>
    </message>
    <message>
        <source>One card or the whole column</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Карту или весь столбец</translation>
    </message>
    <message>
        <source>The rank that goes up last</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Последнюю для дома</translation>
    </message>
    <message>
        <source>Card by card</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>По одной</translation>
    </message>
    <message>
        <source>In pairs</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Парами</translation>
    </message>
    <message>
        <source>By suit, in any order</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>По мастям, в любом порядке</translation>
    </message>
    <message>
        <source>By rank, as on a clock</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>По кругу, как на часах</translation>
    </message>
    <message>
        <source>The foundations are built</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Дома собираются</translation>
    </message>
    <message>
        <source>Up in suit</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Вверх в масть</translation>
    </message>
    <message>
        <source>Up in any suit</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Вверх без учёта масти</translation>
    </message>
    <message>
        <source>From aces and from kings</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>От тузов и от королей</translation>
    </message>
    <message>
        <source>In steps of 1, 2, 3 and 4</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>С шагом 1, 2, 3 и 4</translation>
    </message>
    <message>
        <source>Cards may move between foundations</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Карты могут переходить из дома в дом</translation>
    </message>
    <message>
        <source>The cards of a pair</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Карты пары</translation>
    </message>
    <message>
        <source>Add to 13</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Дают в сумме 13</translation>
    </message>
    <message>
        <source>Add to 14</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Дают в сумме 14</translation>
    </message>
    <message>
        <source>Have the same rank</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Одного достоинства</translation>
    </message>
    <message>
        <source>Any card can start the chain</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Цепь может начать любая карта</translation>
    </message>
    <message>
        <source>The first column&apos;s buried rank</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>С нижней карты столбца 1</translation>
    </message>
    <message>
        <source>Cards go up during the deal</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Карты уходят в дом при раздаче</translation>
    </message>
    <message>
        <source>A card onto each reserve</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>По карте в каждый резерв</translation>
    </message>
    <message>
        <source>A draw needs an empty waste</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Брать можно только при пустом сбросе</translation>
    </message>
    <message>
        <source>The waste and the stock fill empty columns</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Сброс и колода заполняют пустые столбцы</translation>
    </message>
    <message>
        <source>A redeal</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Пересдача</translation>
    </message>
    <message>
        <source>Is not allowed</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Запрещена</translation>
    </message>
    <message>
        <source>Keeps the order</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Сохраняет порядок</translation>
    </message>
    <message>
        <source>Shuffles</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Тасует карты</translation>
    </message>
    <message>
        <source>Deals to and fro</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Сдаёт зигзагом</translation>
    </message>
    <message>
        <source>Frees each buried card</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Поднимает нижние карты</translation>
    </message>
    <message>
        <source>Play on a grid</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Игра на сетке</translation>
    </message>
    <message>
        <source>No grid</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Без сетки</translation>
    </message>
    <message>
        <source>Pairs that touch</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Соседние пары</translation>
    </message>
    <message>
        <source>Jumps along a line</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Прыжки вдоль линии</translation>
    </message>
    <message>
        <source>Sorting through gaps</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Сортировка через пробелы</translation>
    </message>
    <message>
        <source>Building by threes</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Сбор с шагом в три</translation>
    </message>
    <message>
        <source>A pocket takes a run once the stock is empty</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Карман принимает цепочку, когда колода пуста</translation>
    </message>
    <message>
        <source>Cards in a reserve</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Карт в резерве</translation>
    </message>
    <message>
        <source>Reserves</source>
        <extracomment>rules/questions.py, rules/rulebook.py</extracomment>
        <translation>Резервы</translation>
    </message>
    <message>
        <source>Only the reserve&apos;s last card can be played</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Ходит только последняя карта резерва</translation>
    </message>
    <message>
        <source>A pair scores as two cards</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Пара считается за две карты</translation>
    </message>
    <message>
        <source>foundations by rank need every card in the columns</source>
        <extracomment>rules/reader.py</extracomment>
        <translation>для домов по достоинствам все карты должны быть в столбцах</translation>
    </message>
    <message>
        <source>parking needs a waste to take the cards from</source>
        <extracomment>rules/reader.py</extracomment>
        <translation>чтобы откладывать карты в столбцы, нужен сброс, из которого их брать</translation>
    </message>
    <message>
        <source>In this game the reserves are written {piles}</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>В этой игре резервы обозначаются {piles}</translation>
    </message>
    <message>
        <source>There is no gap to close</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Сдвигать нечего: пробелов нет</translation>
    </message>
    <message>
        <source>Play the card on the waste before you draw another</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Сыграйте карту из сброса, прежде чем брать следующую</translation>
    </message>
    <message>
        <source>There are no redeals left</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Пересдач больше нет</translation>
    </message>
    <message>
        <source>A redeal would change nothing</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Пересдача ничего не изменит</translation>
    </message>
    <message>
        <source>The two cards of a pair must touch</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Карты пары должны соприкасаться</translation>
    </message>
    <message>
        <source>A card cannot move from one column to another in this game</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>В этой игре карты нельзя перекладывать из столбца в столбец</translation>
    </message>
    <message>
        <source>This place is for redeals, and takes no card</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Это место для пересдачи, карты сюда не кладут</translation>
    </message>
    <message>
        <source>Redeal</source>
        <extracomment>rules/rulebook.py, table/items/background.py, window/game_commands.py</extracomment>
        <translation>Пересдача</translation>
    </message>
    <message>
        <source>Pocket</source>
        <extracomment>rules/rulebook.py, table/items/background.py</extracomment>
        <translation>Карман</translation>
    </message>
    <message>
        <source>Win games of seven different families.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Выиграйте в игры из семи разных семей.</translation>
    </message>
    <message>
        <source>Win a daily deal for seven days in a row.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Выиграйте расклады семи дней подряд.</translation>
    </message>
    <message>
        <source>Win a daily deal for every day of a month.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Выиграйте по раскладу за каждый день месяца.</translation>
    </message>
    <message>
        <source>no limit</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>без лимита</translation>
    </message>
    <message numerus="yes">
        <source>{n} left</source>
        <extracomment>table/accessibility/speech.py
Plural: {n} left</extracomment>
        <translation>
            <numerusform>ещё {n}</numerusform>
            <numerusform>ещё {n}</numerusform>
            <numerusform>ещё {n}</numerusform>
        </translation>
    </message>
    <message>
        <source>none left</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>больше нет</translation>
    </message>
    <message>
        <source>click to close gaps</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>нажмите, чтобы сдвинуть</translation>
    </message>
    <message numerus="yes">
        <source>{n} redeal left</source>
        <extracomment>table/accessibility/speech.py
Plural: {n} redeals left</extracomment>
        <translation>
            <numerusform>ещё {n} пересдача</numerusform>
            <numerusform>ещё {n} пересдачи</numerusform>
            <numerusform>ещё {n} пересдач</numerusform>
        </translation>
    </message>
    <message>
        <source>no redeals</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>без пересдач</translation>
    </message>
    <message>
        <source>no redeals left</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>пересдач больше нет</translation>
    </message>
    <message numerus="yes">
        <source>redeal costs {n} point</source>
        <extracomment>table/accessibility/speech.py
Plural: redeal costs {n} points</extracomment>
        <translation>
            <numerusform>пересдача стоит {n} очко</numerusform>
            <numerusform>пересдача стоит {n} очка</numerusform>
            <numerusform>пересдача стоит {n} очков</numerusform>
        </translation>
    </message>
    <message>
        <source>next: {rank}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>далее {rank}</translation>
    </message>
    <message>
        <source>up to {rank}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>конец: {rank}</translation>
    </message>
    <message>
        <source>takes the {card}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>сюда идёт {card}</translation>
    </message>
    <message>
        <source>Dealt {cards}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Розданы: {cards}</translation>
    </message>
    <message>
        <source>The cards slid into the gaps</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Карты сдвинулись на пустые места</translation>
    </message>
    <message>
        <source>Removed {card}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Уходит {card}</translation>
    </message>
    <message>
        <source>Redealt the cards</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Карты пересданы</translation>
    </message>
    <message>
        <source>Started the stock again</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Колода начата заново</translation>
    </message>
    <message>
        <source>Filled {pile} with {card}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Выходит {card}, теперь {pile}</translation>
    </message>
    <message>
        <source>Completed a suit: {suit}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Собрана вся масть {suit}</translation>
    </message>
    <message>
        <source>Antique</source>
        <extracomment>table/art/decks.py</extracomment>
        <translation>Старинная</translation>
    </message>
    <message>
        <source>Night</source>
        <extracomment>table/art/decks.py</extracomment>
        <translation>Ночная</translation>
    </message>
    <message>
        <source>Walnut</source>
        <extracomment>table/art/felt.py</extracomment>
        <translation>Орех</translation>
    </message>
    <message>
        <source>Several cards fit here. Move the one that you want</source>
        <extracomment>table/input/selection.py</extracomment>
        <translation>Сюда подходит несколько карт. Переложите нужную</translation>
    </message>
    <message>
        <source>No card that you can move fits here</source>
        <extracomment>table/input/selection.py</extracomment>
        <translation>Ни одна из доступных карт сюда не подходит</translation>
    </message>
    <message>
        <source>Turn over</source>
        <extracomment>table/items/draw_button.py</extracomment>
        <translation>Перевернуть</translation>
    </message>
    <message>
        <source>Fits the same places: {cards}</source>
        <extracomment>table/marks/related_marks.py</extracomment>
        <translation>Подходит на те же места: {cards}</translation>
    </message>
    <message>
        <source>Follows: {cards}</source>
        <extracomment>table/marks/related_marks.py</extracomment>
        <translation>Перед ней идёт: {cards}</translation>
    </message>
    <message>
        <source>Make your own game…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Создать свою игру…</translation>
    </message>
    <message>
        <source>Play the next deal number</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Расклад со следующим номером</translation>
    </message>
    <message>
        <source>Play board after board</source>
        <extracomment>window/actions.py, window/controllers/overlays.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Играть раунд за раундом</translation>
    </message>
    <message>
        <source>Open game…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Открыть партию…</translation>
    </message>
    <message>
        <source>Save game…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Сохранить партию…</translation>
    </message>
    <message>
        <source>Copy game</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Копировать партию</translation>
    </message>
    <message>
        <source>Copy moves as text</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Копировать ходы текстом</translation>
    </message>
    <message>
        <source>Paste game</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Вставить партию</translation>
    </message>
    <message>
        <source>Auto-play now</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Убрать карты в дом</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>window/actions.py, window/controllers/overlays.py, window/dialogs/help/advice.py</extracomment>
        <translation>Завершить</translation>
    </message>
    <message>
        <source>Back to where I could win</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Назад к шансу</translation>
    </message>
    <message>
        <source>Describe the table</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Описать стол</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <extracomment>window/actions.py, window/dialogs/keys.py</extracomment>
        <translation>Горячие клавиши</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>window/chrome/bar.py</extracomment>
        <translation>Раунд</translation>
    </message>
    <message numerus="yes">
        <source>{n} small mistake</source>
        <extracomment>window/chrome/timeline.py
Plural: {n} small mistakes</extracomment>
        <translation>
            <numerusform>{n} мелкая ошибка</numerusform>
            <numerusform>{n} мелкие ошибки</numerusform>
            <numerusform>{n} мелких ошибок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} unlucky move</source>
        <extracomment>window/chrome/timeline.py
Plural: {n} unlucky moves</extracomment>
        <translation>
            <numerusform>{n} невезучий ход</numerusform>
            <numerusform>{n} невезучих хода</numerusform>
            <numerusform>{n} невезучих ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Previous mistake or bad luck (Up)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>К прошлой ошибке или невезению (↑)</translation>
    </message>
    <message>
        <source>Next mistake or bad luck (Down)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>К следующей ошибке или невезению (↓)</translation>
    </message>
    <message>
        <source>Can be won</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Можно выиграть</translation>
    </message>
    <message numerus="yes">
        <source>The coach found a way to win after {n} of these moves.</source>
        <extracomment>window/coach/comparison.py
Plural: The coach found a way to win after {n} of these moves.</extracomment>
        <translation>
            <numerusform>Тренер нашёл путь к победе после {n} из этих ходов.</numerusform>
            <numerusform>Тренер нашёл путь к победе после {n} из этих ходов.</numerusform>
            <numerusform>Тренер нашёл путь к победе после {n} из этих ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your chance of winning after each move, if you play well.</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Ваш шанс на победу после каждого хода, если играть хорошо.</translation>
    </message>
    <message>
        <source>The moves that are left cannot win this game.</source>
        <extracomment>window/coach/dead_ends.py</extracomment>
        <translation>Ни один из оставшихся ходов не ведёт к победе.</translation>
    </message>
    <message>
        <source>The coach sees no useful move, but may have missed one.</source>
        <extracomment>window/coach/dead_ends.py</extracomment>
        <translation>Тренер не видит полезного хода, но мог его не заметить.</translation>
    </message>
    <message>
        <source>A quick suggestion, from the cards that you have seen.</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Быстрый совет по картам, которые вы видели.</translation>
    </message>
    <message>
        <source>The coach has found a way to win that starts with this move.</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Тренер нашёл путь к победе, который начинается с этого хода.</translation>
    </message>
    <message>
        <source>The coach’s choice, from the cards that you have seen.</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Выбор тренера по картам, которые вы видели.</translation>
    </message>
    <message>
        <source>Your chance of winning after this move is {chance}, if you play well.</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>После этого хода ваш шанс на победу — {chance}, если играть хорошо.</translation>
    </message>
    <message>
        <source>Later: {move}</source>
        <extracomment>window/coach/plan_words.py</extracomment>
        <translation>Позже: {move}</translation>
    </message>
    <message numerus="yes">
        <source>The coach is not sure about {n} move.</source>
        <extracomment>window/coach/review_words.py
Plural: The coach is not sure about {n} moves.</extracomment>
        <translation>
            <numerusform>Тренер не уверен насчёт {n} хода.</numerusform>
            <numerusform>Тренер не уверен насчёт {n} ходов.</numerusform>
            <numerusform>Тренер не уверен насчёт {n} ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>With other moves, this deal could have been won.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>С другими ходами этот расклад можно было выиграть.</translation>
    </message>
    <message>
        <source>Your chance of winning went from {start} to {end}.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Ваш шанс на победу был {start}, а стал {end}.</translation>
    </message>
    <message>
        <source>Bad luck cost you more than mistakes did.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Невезение стоило вам больше, чем ошибки.</translation>
    </message>
    <message>
        <source>Mistakes cost you more than luck did.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Ошибки стоили вам больше, чем случай.</translation>
    </message>
    <message>
        <source>The game is won.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Партия выиграна.</translation>
    </message>
    <message>
        <source>The game could still be won from here.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Отсюда партию ещё можно было выиграть.</translation>
    </message>
    <message>
        <source>The game could not be won from here.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Отсюда партию выиграть было нельзя.</translation>
    </message>
    <message>
        <source>The graph shows your chance of winning. In this game it is only a guess.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>График показывает ваш шанс на победу. В этой игре он лишь примерный.</translation>
    </message>
    <message>
        <source>Your chance of winning from here, if you play well.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Ваш шанс на победу отсюда, если играть хорошо.</translation>
    </message>
    <message>
        <source>Just unlucky: your chance of winning fell from {before} to {after}.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Просто не повезло: шанс на победу упал с {before} до {after}.</translation>
    </message>
    <message>
        <source>Small mistake</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Мелкая ошибка</translation>
    </message>
    <message numerus="yes">
        <source>It is the worst of {n} small mistake</source>
        <extracomment>window/coach/review_words.py
Plural: It is the worst of {n} small mistakes</extracomment>
        <translation>
            <numerusform>Это худшая из {n} мелкой ошибки</numerusform>
            <numerusform>Это худшая из {n} мелких ошибок</numerusform>
            <numerusform>Это худшая из {n} мелких ошибок</numerusform>
        </translation>
    </message>
    <message>
        <source>This needs the coach, which is not installed</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Для этого нужен тренер, а он не установлен</translation>
    </message>
    <message>
        <source>Looking for where you could still win…</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Ищем, где ещё можно было выиграть…</translation>
    </message>
    <message>
        <source>Not sure. The coach found no way to win, but there may be one.</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Неясно. Тренер не нашёл пути к победе, но он может быть.</translation>
    </message>
    <message>
        <source>The coach found no point in this game from which you could win.</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Тренер не нашёл в этой партии момента, с которого можно выиграть.</translation>
    </message>
    <message>
        <source>Undo that</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Отменить это</translation>
    </message>
    <message>
        <source>Turn up all the face-down cards first</source>
        <extracomment>window/controllers/auto_moves.py</extracomment>
        <translation>Сначала откройте все закрытые карты</translation>
    </message>
    <message>
        <source>It is too early to finish: there are still choices to make</source>
        <extracomment>window/controllers/auto_moves.py</extracomment>
        <translation>Завершать рано: ещё есть из чего выбирать</translation>
    </message>
    <message>
        <source>Auto-play has no card to move</source>
        <extracomment>window/controllers/auto_moves.py</extracomment>
        <translation>Для автохода нет карт</translation>
    </message>
    <message>
        <source>Total</source>
        <extracomment>window/controllers/bar_state.py, window/controllers/win_report.py</extracomment>
        <translation>Всего</translation>
    </message>
    <message>
        <source>This game is copied, ready to paste</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>Партия скопирована, её можно вставить</translation>
    </message>
    <message>
        <source>The deal and its moves are copied, ready to paste</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>Расклад и ходы скопированы, их можно вставить</translation>
    </message>
    <message>
        <source>The file holds several games. This is the first.</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>В файле несколько партий. Это первая.</translation>
    </message>
    <message>
        <source>{game} is now in All games, under Your own games.</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>Игра «{game}» теперь в списке «Все игры», в разделе «Собственные игры».</translation>
    </message>
    <message>
        <source>Finish the game?</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Завершить партию?</translation>
    </message>
    <message>
        <source>This game is pure luck. Play it yourself, or let it finish.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Здесь всё решает удача. Играйте сами или завершите автоматически.</translation>
    </message>
    <message>
        <source>This game did not start from a full deal, so it does not count in the statistics.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Эта партия начата не с полного расклада и не учитывается в статистике.</translation>
    </message>
    <message>
        <source>Next board</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Следующий раунд</translation>
    </message>
    <message>
        <source>Start again at board 1</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Заново с раунда 1</translation>
    </message>
    <message>
        <source>No luck this time</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>В этот раз не повезло</translation>
    </message>
    <message>
        <source>This deal could not be won.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Этот расклад не сходится.</translation>
    </message>
    <message>
        <source>Finish ({redeals}, {points} points)</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Завершить ({redeals}, очки: {points})</translation>
    </message>
    <message>
        <source>The rules of {game} are copied, ready to paste</source>
        <extracomment>window/controllers/own_games.py</extracomment>
        <translation>Правила игры «{game}» скопированы, их можно вставить</translation>
    </message>
    <message>
        <source>Your total is back at 0, unless you go back to your last board.</source>
        <extracomment>window/controllers/take_back.py</extracomment>
        <translation>Общий счёт обнулён, если не вернуться к последнему раунду.</translation>
    </message>
    <message>
        <source>Board {number} cleared!</source>
        <extracomment>window/controllers/win_report.py</extracomment>
        <translation>Раунд {number} пройден!</translation>
    </message>
    <message>
        <source>Board {number}</source>
        <extracomment>window/controllers/win_report.py, window/formatting.py</extracomment>
        <translation>Раунд {number}</translation>
    </message>
    <message numerus="yes">
        <source>{n} clean win in a row</source>
        <extracomment>window/controllers/win_report.py
Plural: {n} clean wins in a row</extracomment>
        <translation>
            <numerusform>{n} чистая победа подряд</numerusform>
            <numerusform>{n} чистые победы подряд</numerusform>
            <numerusform>{n} чистых побед подряд</numerusform>
        </translation>
    </message>
    <message>
        <source>Clean win: no undo, no hints</source>
        <extracomment>window/controllers/win_report.py</extracomment>
        <translation>Чистая победа: без отмен и подсказок</translation>
    </message>
    <message>
        <source>The coach is not installed, so hints are simpler and nothing can tell whether you can still win.</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Тренер не установлен, поэтому подсказки проще и нельзя узнать, можно ли ещё выиграть.</translation>
    </message>
    <message>
        <source>The coach is installed.</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Тренер установлен.</translation>
    </message>
    <message>
        <source>It will be in All games, under Your own games.</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Она будет в списке «Все игры», в разделе «Собственные игры».</translation>
    </message>
    <message>
        <source>Won by a simple computer player</source>
        <extracomment>window/dialogs/editor/odds.py</extracomment>
        <translation>Выиграно простым компьютерным игроком</translation>
    </message>
    <message>
        <source>No. Every move is saved, even if you switch to another game.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Нет. Каждый ход сохраняется, даже если вы перейдёте к другой игре.</translation>
    </message>
    <message>
        <source>Starting a new deal before you have won the one that you began. Restarting it is no loss.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Новый расклад, когда начатый ещё не выигран. Начать тот же заново — не поражение.</translation>
    </message>
    <message>
        <source>What does the star on a win mean?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Что значит звезда у победы?</translation>
    </message>
    <message>
        <source>You won without undo, a restart or any help from the coach. A win without a star counts too.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Вы выиграли без отмен, без повторного начала и без помощи тренера. Победа без звезды тоже засчитывается.</translation>
    </message>
    <message>
        <source>Not every shuffle can. “Winnable deals only”, in Settings, leaves out those that cannot.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Не любой. Настройка «Только сходящиеся расклады» исключает остальные.</translation>
    </message>
    <message>
        <source>No. This game has no choices: the deal alone decides it.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Нет. В этой игре нечего выбирать: всё решает расклад.</translation>
    </message>
    <message>
        <source>Drag it to where you want it. If it cannot go there, the line under the table says why.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Перетащите её, куда хотите. Если туда нельзя, строка под столом объяснит почему.</translation>
    </message>
    <message>
        <source>You need more empty places to move so many cards at once. Make room, or move fewer cards.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Чтобы перенести столько карт сразу, нужно больше свободных мест. Освободите место или возьмите меньше карт.</translation>
    </message>
    <message>
        <source>They cannot be moved yet. You can turn this off in Settings, on the Game page.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Их пока нельзя переносить. Затемнение отключается в настройках, на странице «Игра».</translation>
    </message>
    <message>
        <source>In this game you go through the stock only once.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>В этой игре колоду проходят только один раз.</translation>
    </message>
    <message>
        <source>You have been through it as often as this game allows.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Вы уже прошли её столько раз, сколько разрешено в этой игре.</translation>
    </message>
    <message>
        <source>Why can I not draw?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Почему нельзя взять карту из колоды?</translation>
    </message>
    <message>
        <source>The waste holds a card. Play that one first.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>В сбросе лежит карта. Сначала сыграйте её.</translation>
    </message>
    <message>
        <source>Shows the best moves side by side. Like you, it cannot see the face-down cards.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Показывает лучшие ходы рядом. Закрытых карт тренер при этом не видит, как и вы.</translation>
    </message>
    <message>
        <source>Answers yes, no or not sure. For this the coach looks at the face-down cards too.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Отвечает «да», «нет» или «неясно». Для этого тренер смотрит и закрытые карты.</translation>
    </message>
    <message>
        <source>Takes back moves until the coach can see a way to win. Undo brings them back.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Отменяет ходы, пока тренер не увидит путь к победе. «Отменить» вернёт их.</translation>
    </message>
    <message>
        <source>Plays the rest of the game while you watch. That does not count as your win.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Доигрывает партию у вас на глазах. Вашей победой это не считается.</translation>
    </message>
    <message>
        <source>Shows where the game went wrong, and what would have been better. A triangle marks a mistake, a dot a small mistake, and a die bad luck.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Показывает, где партия пошла не так и как было бы лучше. Треугольник — ошибка, точка — небольшая ошибка, кубик — невезение.</translation>
    </message>
    <message>
        <source>Suggests a move, and says why. Ask again for another.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Предлагает ход и объясняет его. Спросите ещё раз, чтобы увидеть другой.</translation>
    </message>
    <message>
        <source>Takes back your moves, one at a time.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Отменяет ваши ходы по одному.</translation>
    </message>
    <message>
        <source>Auto-play</source>
        <extracomment>window/dialogs/help/advice.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Автоход</translation>
    </message>
    <message>
        <source>Moves cards to the foundations as soon as you no longer need them.</source>
        <extracomment>window/dialogs/help/advice.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Убирает карты в дом, как только они больше не нужны.</translation>
    </message>
    <message>
        <source>Plays the last cards for you once nothing is left to decide.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Доигрывает за вас последние карты, когда решать уже нечего.</translation>
    </message>
    <message>
        <source>Click Today for the deal of the day. It can be won, and is the same for everyone.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Нажмите «Сегодня», чтобы открыть расклад дня. Он сходится и одинаков для всех.</translation>
    </message>
    <message>
        <source>With empty columns to spare, drag or click them as one. They go over a suit at a time, and each step counts as a move.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Если хватает пустых столбцов, перетащите их разом или щёлкните по ним. Они переходят по одной масти, и каждый шаг считается ходом.</translation>
    </message>
    <message>
        <source>Cards in order, but of mixed suits</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Карты по порядку, но разных мастей</translation>
    </message>
    <message>
        <source>Click Draw</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Щелчок по кнопке «Взять из колоды»</translation>
    </message>
    <message>
        <source>Click Redeal</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Щелчок по месту «Пересдача»</translation>
    </message>
    <message>
        <source>Lays the cards out again. The label says how often you still may.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Раскладывает карты заново. Подпись показывает, сколько раз это ещё можно сделать.</translation>
    </message>
    <message>
        <source>Click a gap</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Щелчок по пробелу</translation>
    </message>
    <message>
        <source>Brings the card that fits there, if there is only one.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Переносит туда подходящую карту, если она одна.</translation>
    </message>
    <message>
        <source>Double-click or right-click the table</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Двойной или правый щелчок по столу</translation>
    </message>
    <message>
        <source>Sends up the cards that you no longer need for building.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Убирает в дом карты, которые больше не нужны в столбцах.</translation>
    </message>
    <message>
        <source>The mouse&apos;s Back and Forward buttons</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Кнопки мыши «Назад» и «Вперёд»</translation>
    </message>
    <message>
        <source>Undo and redo.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Отменяют и возвращают ход.</translation>
    </message>
    <message>
        <source>Turn this on in Settings, and the cards that go with it are marked.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Включите это в настройках, и подходящие к ней карты будут отмечены.</translation>
    </message>
    <message>
        <source>An equals sign marks any card that fits the same places.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Знак равенства отмечает карты, которые подходят на те же места.</translation>
    </message>
    <message>
        <source>An arrow down marks the card that it must follow.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Стрелка вниз отмечает карту, за которой она должна идти.</translation>
    </message>
    <message>
        <source>Point at a gap, and an arrow up marks the cards that fit there.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Наведите указатель на пробел, и стрелка вверх отметит подходящие карты.</translation>
    </message>
    <message>
        <source>Chooses it. Then click its partner to remove both.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Выбирает её. Затем щёлкните по парной карте, чтобы убрать обе.</translation>
    </message>
    <message>
        <source>Sends it to a foundation if it fits. Otherwise, click the column where it is to wait.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Убирает её в дом, если она подходит. Иначе щёлкните по столбцу, где она подождёт.</translation>
    </message>
    <message>
        <source>Moves it. If it can go to several cards, click the one that you want.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Перекладывает её. Если она подходит к нескольким картам, щёлкните по нужной.</translation>
    </message>
    <message>
        <source>the pocket</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>карман</translation>
    </message>
    <message>
        <source>If it fits on several cards, it picks a good one. Click it again for another.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Если она подходит к нескольким картам, выбирается удачное место. Ещё один щелчок выберет другое.</translation>
    </message>
    <message>
        <source>Closes the gaps, even when the stock is empty.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Сдвигает карты в пробелы, даже если колода пуста.</translation>
    </message>
    <message>
        <source>Deals a card onto each reserve.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Раздаёт по карте в каждый резерв.</translation>
    </message>
    <message>
        <source>Draws, or starts the stock again when it is empty.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Берёт карты или начинает колоду заново, когда она пуста.</translation>
    </message>
    <message>
        <source>Start a guided deal</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Начать учебный расклад</translation>
    </message>
    <message>
        <source>This game has no choices: the deal alone decides it.</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>В этой игре нечего выбирать: всё решает расклад.</translation>
    </message>
    <message>
        <source>Other names: {names}</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Другие названия: {names}</translation>
    </message>
    <message>
        <source>These need the coach, which is not installed.</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Для этого нужен тренер, а он не установлен.</translation>
    </message>
    <message>
        <source>A drawn card can wait on any column</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Взятая карта может подождать в любом столбце</translation>
    </message>
    <message>
        <source>A whole column moves as one</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Целый столбец перекладывается разом</translation>
    </message>
    <message>
        <source>Nine and five add to 14</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Девятка и пятёрка дают 14</translation>
    </message>
    <message>
        <source>Two nines make a pair</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Две девятки составляют пару</translation>
    </message>
    <message>
        <source>A five goes to five o&apos;clock</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Пятёрка идёт на пять часов</translation>
    </message>
    <message>
        <source>The {other} is higher than the {card}</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Здесь {other} старше, чем {card}</translation>
    </message>
    <message>
        <source>The first foundation takes its suit in any order</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Первый дом принимает свою масть в любом порядке</translation>
    </message>
    <message>
        <source>The foundation before it holds a nine, so this nine can go up</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>В предыдущем доме есть девятка, поэтому и эту можно убрать в дом</translation>
    </message>
    <message>
        <source>Where two foundations meet, a card can cross</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Когда два дома сходятся, карта может перейти из одного в другой</translation>
    </message>
    <message>
        <source>With the stock gone, the pocket takes them</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Когда колода кончилась, их принимает карман</translation>
    </message>
    <message>
        <source>Each of these piles gets a card, as far as the stock lasts</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>В каждую из этих стопок идёт по карте, пока хватает колоды</translation>
    </message>
    <message>
        <source>Two columns, before and after a redeal</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Два столбца до и после пересдачи</translation>
    </message>
    <message>
        <source>An ace is put away</source>
        <extracomment>window/dialogs/help/grid_examples.py</extracomment>
        <translation>Туз откладывается</translation>
    </message>
    <message>
        <source>A row, before and after the gaps close</source>
        <extracomment>window/dialogs/help/grid_examples.py</extracomment>
        <translation>Ряд до и после сдвига</translation>
    </message>
    <message>
        <source>The two and the three stay, and a gap opens after them</source>
        <extracomment>window/dialogs/help/grid_examples.py</extracomment>
        <translation>Двойка и тройка остаются, а за ними появляется пробел</translation>
    </message>
    <message>
        <source>This pair touches at a corner</source>
        <extracomment>window/dialogs/help/grid_examples.py</extracomment>
        <translation>Эти две карты соприкасаются углами</translation>
    </message>
    <message numerus="yes">
        <source>The same suit, {n} place back</source>
        <extracomment>window/dialogs/help/grid_examples.py
Plural: The same suit, {n} places back</extracomment>
        <translation>
            <numerusform>Та же масть, на {n} место назад</numerusform>
            <numerusform>Та же масть, на {n} места назад</numerusform>
            <numerusform>Та же масть, на {n} мест назад</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The same rank, {n} place back</source>
        <extracomment>window/dialogs/help/grid_examples.py
Plural: The same rank, {n} places back</extracomment>
        <translation>
            <numerusform>То же достоинство, на {n} место назад</numerusform>
            <numerusform>То же достоинство, на {n} места назад</numerusform>
            <numerusform>То же достоинство, на {n} мест назад</numerusform>
        </translation>
    </message>
    <message>
        <source>The {card} follows the {other}</source>
        <extracomment>window/dialogs/help/grid_examples.py</extracomment>
        <translation>Лежит {other}, следом идёт {card}</translation>
    </message>
    <message>
        <source>Any two can start a row</source>
        <extracomment>window/dialogs/help/grid_examples.py</extracomment>
        <translation>Ряд можно начать с любой двойки</translation>
    </message>
    <message>
        <source>A two starts a pile in the top row</source>
        <extracomment>window/dialogs/help/grid_examples.py</extracomment>
        <translation>С двойки начинается стопка в верхнем ряду</translation>
    </message>
    <message>
        <source>The eight is three above the five</source>
        <extracomment>window/dialogs/help/grid_examples.py</extracomment>
        <translation>Восьмёрка на три старше пятёрки</translation>
    </message>
    <message>
        <source>Click Redeal to lay the cards out again.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Щёлкните по месту «Пересдача», чтобы разложить карты заново.</translation>
    </message>
    <message>
        <source>Its top card is face up, and can be played.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Её верхняя карта открыта, и ею можно играть.</translation>
    </message>
    <message>
        <source>The waste holds the card that you have drawn, until you play it.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>В сбросе лежит взятая карта, пока вы её не сыграете.</translation>
    </message>
    <message>
        <source>The waste takes the cards that you draw. Only its top card can be played.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>В сброс ложатся карты из колоды. Играть можно только верхней.</translation>
    </message>
    <message>
        <source>The {count} reserve cards lie face up, and any of them can be played.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Все карты резерва ({count}) открыты, и сыграть можно любую.</translation>
    </message>
    <message numerus="yes">
        <source>The {count} reserves start with {n} card each.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: The {count} reserves start with {n} cards each.</extracomment>
        <translation>
            <numerusform>Вначале в каждом из {count} резервов {n} карта.</numerusform>
            <numerusform>Вначале в каждом из {count} резервов {n} карты.</numerusform>
            <numerusform>Вначале в каждом из {count} резервов {n} карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>The reserve holds {count} cards, face down.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Карты резерва ({count}) лежат закрытыми.</translation>
    </message>
    <message>
        <source>The reserve holds {count} cards. Only the top one can be played.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Карт в резерве: {count}. Играть можно только верхней.</translation>
    </message>
    <message>
        <source>The pocket holds a card or a group, once the stock is gone.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Когда колода кончится, в карман можно положить карту или группу карт.</translation>
    </message>
    <message>
        <source>Finished runs gather here. You need {count} of them.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Сюда уходят собранные цепочки. Всего их нужно {count}.</translation>
    </message>
    <message>
        <source>Beside each pile lies the foundation for its number.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Рядом с каждой стопкой лежит дом для её числа.</translation>
    </message>
    <message>
        <source>The foundations start with the rank of the card that lies deepest in the first column.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Дома начинаются с достоинства карты, которая лежит глубже всех в первом столбце.</translation>
    </message>
    <message>
        <source>The foundation starts empty.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Вначале дом пуст.</translation>
    </message>
    <message>
        <source>The {count} foundations each start with a card.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Вначале в каждом из {count} домов лежит по карте.</translation>
    </message>
    <message>
        <source>Of the {count} foundations, some start with a card. The others show the rank that starts them.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>В некоторых из {count} домов вначале лежит карта. На остальных указано, с какой карты они начинаются.</translation>
    </message>
    <message>
        <source>The {card} takes no part.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>В игре не участвует {card}.</translation>
    </message>
    <message>
        <source>The {count} cards lie face up in one line, which runs on from row to row.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Все карты ({count}) лежат открытыми в одну линию, которая идёт из ряда в ряд.</translation>
    </message>
    <message>
        <source>The cards lie face up in a grid, {across} across and {rows} down.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Карты лежат открытыми в сетке: {across} в ширину и {rows} в высоту.</translation>
    </message>
    <message>
        <source>Twelve piles lie face down like the hours of a clock. The one in the middle shows the first card.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Двенадцать закрытых стопок лежат как часы на циферблате. В стопке посередине открыта первая карта.</translation>
    </message>
    <message numerus="yes">
        <source>The {n} column starts empty.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: The {n} columns start empty.</extracomment>
        <translation>
            <numerusform>Вначале {n} столбец пуст.</numerusform>
            <numerusform>Вначале {n} столбца пусты.</numerusform>
            <numerusform>Вначале {n} столбцов пусты.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards that fit a foundation go there during the deal, so some columns are shorter.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Подходящие карты уходят в дом уже при раздаче, поэтому некоторые столбцы короче.</translation>
    </message>
    <message>
        <source>Each king starts beneath the other cards of its column.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Каждый король вначале лежит под остальными картами своего столбца.</translation>
    </message>
    <message>
        <source>Face-down and face-up cards take turns.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Закрытые и открытые карты чередуются.</translation>
    </message>
    <message>
        <source>The first column has no face-down card, the second has one, and so on.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>В первом столбце закрытых карт нет, во втором одна, и так далее.</translation>
    </message>
    <message numerus="yes">
        <source>A column hides up to {n} card.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: A column hides up to {n} cards.</extracomment>
        <translation>
            <numerusform>В столбце закрыто до {n} карты.</numerusform>
            <numerusform>В столбце закрыто до {n} карт.</numerusform>
            <numerusform>В столбце закрыто до {n} карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>Row {number}</source>
        <extracomment>window/dialogs/help/move_pictures.py</extracomment>
        <translation>Ряд {number}</translation>
    </message>
    <message>
        <source>The price of a deal</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Цена расклада</translation>
    </message>
    <message>
        <source>A pair is removed</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Убрана пара</translation>
    </message>
    <message>
        <source>Extra for each card that you have played since the last draw</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Дополнительно за каждую карту, сыгранную после последней карты из колоды</translation>
    </message>
    <message>
        <source>Each card that is in its place or put away</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Каждая карта, которая лежит на своём месте или отложена</translation>
    </message>
    <message>
        <source>Each card that is in its place</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Каждая карта, которая лежит на своём месте</translation>
    </message>
    <message>
        <source>A king is removed</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Убран король</translation>
    </message>
    <message>
        <source>A card is in its place if its row runs up to it in suit, from a two at the left end.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Карта лежит на своём месте, если её ряд идёт до неё по порядку в одной масти от двойки у левого края.</translation>
    </message>
    <message>
        <source>A card is in its place if its pile starts with the rank of its row.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Карта лежит на своём месте, если её стопка начинается с достоинства своего ряда.</translation>
    </message>
    <message>
        <source>A win earns a bonus: 700,000 divided by the seconds that it took, if those are 30 or more.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>За победу даётся бонус: 700 000, делённые на число секунд, если их не меньше 30.</translation>
    </message>
    <message>
        <source>Take your time: the clock does not change your score.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Не спешите: время не влияет на счёт.</translation>
    </message>
    <message>
        <source>A card scores only while it stays in its place.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Карта даёт очки, только пока лежит на своём месте.</translation>
    </message>
    <message>
        <source>Move aces and twos to the foundations as soon as you can.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Убирайте тузы и двойки в дом как можно раньше.</translation>
    </message>
    <message>
        <source>Read the columns before you move. Find the buried low cards, and plan how to free them.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Прежде чем ходить, изучите столбцы. Найдите заваленные младшие карты и продумайте, как их освободить.</translation>
    </message>
    <message>
        <source>Keep the foundations level. Once a black five is there, a red four cannot be put on it.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Собирайте дома равномерно. На чёрную пятёрку, ушедшую в дом, красную четвёрку уже не положить.</translation>
    </message>
    <message>
        <source>Given a choice, take from the longest column. That keeps more cards to choose from.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Если есть выбор, берите из самого длинного столбца. Так останется больше карт на выбор.</translation>
    </message>
    <message>
        <source>Where you can, lay a card on one that the foundations will need later than it.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>По возможности кладите карту на ту, которая понадобится в домах позже неё.</translation>
    </message>
    <message>
        <source>Redeals are few, so make every useful move before you use one.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Пересдач мало, поэтому сначала сделайте все полезные ходы.</translation>
    </message>
    <message>
        <source>A deal covers every reserve, so play what you can from them first.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Раздача накрывает все резервы, поэтому сначала сыграйте из них всё, что можно.</translation>
    </message>
    <message>
        <source>If a card from the reserve and one from the waste both fit, play the one from the reserve.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Если подходят и карта из резерва, и карта из сброса, играйте картой из резерва.</translation>
    </message>
    <message>
        <source>Plan the whole chain before you start it. It may go up and down as often as you like.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Продумайте всю цепочку заранее. Она может идти вверх и вниз сколько угодно раз.</translation>
    </message>
    <message>
        <source>There are two of every card. Before you dig for one, see if the other is easier to reach.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Каждой карты по две. Прежде чем откапывать одну, посмотрите, не проще ли достать другую.</translation>
    </message>
    <message>
        <source>Each card that you take from the waste changes which cards come up the next time through the stock.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Каждая карта, взятая из сброса, меняет то, какие карты откроются при следующем проходе колоды.</translation>
    </message>
    <message>
        <source>While reviewing a game</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>При разборе партии</translation>
    </message>
    <message>
        <source>Go to a place after the tenth</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>К месту после десятого</translation>
    </message>
    <message>
        <source>Play the card, like a click</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Сыграть карту, как щелчком</translation>
    </message>
    <message>
        <source>Go to the pocket</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>К карману</translation>
    </message>
    <message>
        <source>Go to the next reserve, or the one before</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>К следующему или предыдущему резерву</translation>
    </message>
    <message>
        <source>Go to that place in the row</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>К этому месту в ряду</translation>
    </message>
    <message>
        <source>Go to a column. Press again to take more cards</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>К столбцу. Ещё раз — взять больше карт</translation>
    </message>
    <message>
        <source>You can choose your own keys in Settings.</source>
        <extracomment>window/dialogs/keys.py</extracomment>
        <translation>Свои клавиши можно выбрать в настройках.</translation>
    </message>
    <message>
        <source>Mixed</source>
        <extracomment>window/dialogs/labels.py</extracomment>
        <translation>Разные</translation>
    </message>
    <message>
        <source>Every new deal can be won.</source>
        <extracomment>window/dialogs/labels.py</extracomment>
        <translation>Каждый новый расклад сходится.</translation>
    </message>
    <message>
        <source>No game fits. Press Esc to see them all again.</source>
        <extracomment>window/dialogs/library/dialog.py</extracomment>
        <translation>Подходящих игр нет. Нажмите Esc, чтобы снова увидеть все.</translation>
    </message>
    <message>
        <source>Also called {names}</source>
        <extracomment>window/dialogs/library/dialog.py, window/dialogs/library/facts.py, window/dialogs/library/gallery.py</extracomment>
        <translation>Также известна как {names}</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>window/dialogs/library/facets.py</extracomment>
        <translation>Семья</translation>
    </message>
    <message>
        <source>Length</source>
        <extracomment>window/dialogs/library/facets.py</extracomment>
        <translation>Длина</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <extracomment>window/dialogs/library/facets.py, window/dialogs/statistics/details.py, window/dialogs/statistics/history.py</extracomment>
        <translation>Трудность</translation>
    </message>
    <message>
        <source>Luck or skill</source>
        <extracomment>window/dialogs/library/facets.py</extracomment>
        <translation>Удача или расчёт</translation>
    </message>
    <message>
        <source>Sort</source>
        <extracomment>window/dialogs/library/filter_bar.py</extracomment>
        <translation>Порядок</translation>
    </message>
    <message>
        <source>Any</source>
        <extracomment>window/dialogs/library/filter_bar.py</extracomment>
        <translation>Неважно</translation>
    </message>
    <message>
        <source>Usual order</source>
        <extracomment>window/dialogs/library/filter_bar.py</extracomment>
        <translation>Обычный</translation>
    </message>
    <message>
        <source>{setting}: {value}</source>
        <extracomment>window/dialogs/library/filter_bar.py</extracomment>
        <translation>{setting}: {value}</translation>
    </message>
    <message>
        <source>Filter and sort</source>
        <extracomment>window/dialogs/library/filter_bar.py</extracomment>
        <translation>Фильтр и порядок</translation>
    </message>
    <message>
        <source>Show all games</source>
        <extracomment>window/dialogs/library/filter_bar.py</extracomment>
        <translation>Показать все игры</translation>
    </message>
    <message>
        <source>Not kept</source>
        <extracomment>window/dialogs/library/gallery.py, window/dialogs/library/tiles.py</extracomment>
        <translation>Не сохранена</translation>
    </message>
    <message>
        <source>Popular</source>
        <extracomment>window/dialogs/library/listing.py</extracomment>
        <translation>Популярные</translation>
    </message>
    <message>
        <source>More of your games</source>
        <extracomment>window/dialogs/library/listing.py</extracomment>
        <translation>Другие ваши игры</translation>
    </message>
    <message>
        <source>Not measured</source>
        <extracomment>window/dialogs/library/listing.py</extracomment>
        <translation>Не измерено</translation>
    </message>
    <message>
        <source>solitaire, solitaires, patience, card, cards, game, games, a, the, of, and, with, for</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>пасьянс, пасьянсы, солитер, карта, карты, игра, игры, и, с, в, на, для</translation>
    </message>
    <message>
        <source>easy, simple, gentle, relaxing, beginner, beginners, children, kids</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>лёгкий, лёгкая, лёгкие, простой, простая, простые, новичок, новичков, детей</translation>
    </message>
    <message>
        <source>very easy, easiest</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>очень лёгкий, очень лёгкая, очень простой</translation>
    </message>
    <message>
        <source>medium, average</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>средний, средняя, средние</translation>
    </message>
    <message>
        <source>hard, difficult, tough, challenging, expert</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>сложный, сложная, сложные, трудный, трудная, трудные</translation>
    </message>
    <message>
        <source>very hard, hardest</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>очень сложный, очень сложная, очень трудный</translation>
    </message>
    <message>
        <source>quick, short, fast</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>быстрый, быстрая, быстрые, короткий, короткая, короткие</translation>
    </message>
    <message>
        <source>long, slow, big</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>долгий, долгая, долгие, длинный, длинная, большой</translation>
    </message>
    <message>
        <source>luck, lucky, chance</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>удача, удачу, везение, случай</translation>
    </message>
    <message>
        <source>skill, strategy, puzzle, thinking, logic</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>расчёт, умение, стратегия, логика, головоломка</translation>
    </message>
    <message>
        <source>one deck, 1 deck, single deck, one pack, 52 cards</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>одна колода, одной колодой, 1 колода, 52 карты</translation>
    </message>
    <message>
        <source>two decks, 2 decks, two deck, double deck, two packs, 104 cards</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>две колоды, двумя колодами, 2 колоды, 104 карты</translation>
    </message>
    <message>
        <source>pairs, pair, pairing, matching</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>пары, пара, парами, парные</translation>
    </message>
    <message>
        <source>open, face up, all visible, no hidden cards</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>открытый, открытая, открытые</translation>
    </message>
    <message>
        <source>cells, free cells</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>ячейки, ячейками, свободные ячейки</translation>
    </message>
    <message>
        <source>popular, famous, classic, well known</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>популярный, популярные, известные, классика, классический</translation>
    </message>
    <message>
        <source>Similar game: {game}</source>
        <extracomment>window/dialogs/library/relatives.py</extracomment>
        <translation>Похожая игра: {game}</translation>
    </message>
    <message>
        <source>Similar games</source>
        <extracomment>window/dialogs/library/relatives.py</extracomment>
        <translation>Похожие игры</translation>
    </message>
    <message>
        <source>Very gentle</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Очень простая</translation>
    </message>
    <message>
        <source>Gentle</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Простая</translation>
    </message>
    <message>
        <source>Moderate</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Умеренная</translation>
    </message>
    <message>
        <source>Tough</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Трудная</translation>
    </message>
    <message>
        <source>Very tough</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Очень трудная</translation>
    </message>
    <message>
        <source>Quick</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Быстрая</translation>
    </message>
    <message>
        <source>Medium length</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Средней длины</translation>
    </message>
    <message>
        <source>Long</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Долгая</translation>
    </message>
    <message>
        <source>Pure luck</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Только удача</translation>
    </message>
    <message>
        <source>Mostly luck</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Больше удачи</translation>
    </message>
    <message>
        <source>Luck and skill</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Удача и расчёт</translation>
    </message>
    <message>
        <source>Mostly skill</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Больше расчёта</translation>
    </message>
    <message>
        <source>Pure skill</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Только расчёт</translation>
    </message>
    <message>
        <source>It can be won in about {number} moves.</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Выиграть можно примерно за {number} ходов.</translation>
    </message>
    <message>
        <source>A simple computer player wins nearly every game.</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Простая программа выигрывает почти каждую партию.</translation>
    </message>
    <message>
        <source>A simple computer player wins about half of its games.</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Простая программа выигрывает примерно половину партий.</translation>
    </message>
    <message numerus="yes">
        <source>A simple computer player wins about {n} game in 10.</source>
        <extracomment>window/dialogs/library/scales.py
Plural: A simple computer player wins about {n} games in 10.</extracomment>
        <translation>
            <numerusform>Простая программа выигрывает примерно {n} партию из 10.</numerusform>
            <numerusform>Простая программа выигрывает примерно {n} партии из 10.</numerusform>
            <numerusform>Простая программа выигрывает примерно {n} партий из 10.</numerusform>
        </translation>
    </message>
    <message>
        <source>A simple computer player wins about 1 game in 20.</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Простая программа выигрывает примерно 1 партию из 20.</translation>
    </message>
    <message>
        <source>A simple computer player hardly ever wins.</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Простая программа почти никогда не выигрывает.</translation>
    </message>
    <message>
        <source>Search: a name, or “easy”, “two decks”…</source>
        <extracomment>window/dialogs/library/search.py</extracomment>
        <translation>Поиск: название, «лёгкий», «две колоды»…</translation>
    </message>
    <message>
        <source>Also: {name}</source>
        <extracomment>window/dialogs/library/tiles.py</extracomment>
        <translation>Она же: {name}</translation>
    </message>
    <message>
        <source>Saved games, deals and rules</source>
        <extracomment>window/dialogs/record_files.py</extracomment>
        <translation>Сохранённые партии, расклады и правила</translation>
    </message>
    <message>
        <source>Open game</source>
        <extracomment>window/dialogs/record_files.py</extracomment>
        <translation>Открыть партию</translation>
    </message>
    <message>
        <source>Saved games</source>
        <extracomment>window/dialogs/record_files.py</extracomment>
        <translation>Сохранённые партии</translation>
    </message>
    <message>
        <source>Save game</source>
        <extracomment>window/dialogs/record_files.py</extracomment>
        <translation>Сохранить партию</translation>
    </message>
    <message>
        <source>Open a deck file…</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Колода из файла…</translation>
    </message>
    <message>
        <source>Gives each suit its own colour, in the built-in decks.</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Во встроенных колодах у каждой масти свой цвет.</translation>
    </message>
    <message>
        <source>More decks</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Другие колоды</translation>
    </message>
    <message>
        <source>My deck</source>
        <extracomment>window/dialogs/settings/deck_choice.py</extracomment>
        <translation>Моя колода</translation>
    </message>
    <message>
        <source>Themes</source>
        <extracomment>window/dialogs/settings/dialog.py, window/dialogs/settings/themes_page.py</extracomment>
        <translation>Темы</translation>
    </message>
    <message>
        <source>No key</source>
        <extracomment>window/dialogs/settings/keys_page.py</extracomment>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <extracomment>window/dialogs/settings/keys_page.py</extracomment>
        <translation>Нажмите…</translation>
    </message>
    <message>
        <source>Use it here instead</source>
        <extracomment>window/dialogs/settings/keys_page.py</extracomment>
        <translation>Назначить сюда</translation>
    </message>
    <message>
        <source>Remove key</source>
        <extracomment>window/dialogs/settings/keys_page.py</extracomment>
        <translation>Убрать клавишу</translation>
    </message>
    <message>
        <source>Click the key beside a command, then press the one that you want.</source>
        <extracomment>window/dialogs/settings/keys_page.py</extracomment>
        <translation>Щёлкните клавишу рядом с командой и нажмите нужную.</translation>
    </message>
    <message>
        <source>Switch language now</source>
        <extracomment>window/dialogs/settings/language_page.py</extracomment>
        <translation>Сменить язык сейчас</translation>
    </message>
    <message>
        <source>The window closes and opens again. Your game stays as it is.</source>
        <extracomment>window/dialogs/settings/language_page.py</extracomment>
        <translation>Окно закроется и откроется снова. Партия останется как есть.</translation>
    </message>
    <message>
        <source>Menus, help and cards</source>
        <extracomment>window/dialogs/settings/language_page.py</extracomment>
        <translation>Меню, справка и карты</translation>
    </message>
    <message>
        <source>Every language but English was translated by a language model.</source>
        <extracomment>window/dialogs/settings/language_page.py</extracomment>
        <translation>На все языки, кроме английского, перевела языковая модель.</translation>
    </message>
    <message>
        <source>Every new deal can be won if you find the right moves. Not with Vegas scoring.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Каждый новый расклад можно выиграть, если найти верные ходы. Кроме счёта «Вегас».</translation>
    </message>
    <message>
        <source>In this copy, that holds only for the best-known games.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>В этой установке это верно только для самых известных игр.</translation>
    </message>
    <message>
        <source>Winnable deals only</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Только сходящиеся расклады</translation>
    </message>
    <message>
        <source>Finish automatically</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Завершать автоматически</translation>
    </message>
    <message>
        <source>Plays the last cards for you once the win is certain.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Доигрывает последние карты, когда победа обеспечена.</translation>
    </message>
    <message>
        <source>Allow undo</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Разрешить отмену ходов</translation>
    </message>
    <message>
        <source>Switch this off to make every move final.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Выключите, чтобы каждый ход был окончательным.</translation>
    </message>
    <message>
        <source>Point at a card to see the cards that it could go on. This does not count as a hint.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Наведите на карту, чтобы увидеть, на какие её можно положить. Это не считается подсказкой.</translation>
    </message>
    <message>
        <source>A cleared board leads to the next, and the scores add up until you lose one.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>За пройденным раундом идёт следующий, и очки складываются до первого проигрыша.</translation>
    </message>
    <message>
        <source>Vegas, cumulative</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Вегас, с накоплением</translation>
    </message>
    <message>
        <source>Vegas plays for pretend money. Cumulative carries it from deal to deal. A game that you have begun keeps its scoring.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>В «Вегасе» играют на условные деньги. С накоплением они переходят из расклада в расклад. В начатой партии способ счёта не меняется.</translation>
    </message>
    <message>
        <source>Menus and windows</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Меню и окна</translation>
    </message>
    <message>
        <source>Swaps the piles on the left and the right.</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Меняет местами стопки слева и справа.</translation>
    </message>
    <message>
        <source>Old inn</source>
        <extracomment>window/dialogs/settings/themes_page.py</extracomment>
        <translation>Трактир</translation>
    </message>
    <message>
        <source>Seaside</source>
        <extracomment>window/dialogs/settings/themes_page.py</extracomment>
        <translation>У моря</translation>
    </message>
    <message>
        <source>Palace</source>
        <extracomment>window/dialogs/settings/themes_page.py</extracomment>
        <translation>Дворец</translation>
    </message>
    <message>
        <source>My own</source>
        <extracomment>window/dialogs/settings/themes_page.py</extracomment>
        <translation>Своя</translation>
    </message>
    <message>
        <source>Each theme sets the cards and the table. Mix your own on the next two pages.</source>
        <extracomment>window/dialogs/settings/themes_page.py</extracomment>
        <translation>Тема задаёт карты и стол. Свою можно собрать на двух следующих страницах.</translation>
    </message>
    <message>
        <source>Other deals</source>
        <extracomment>window/dialogs/statistics/cell_text.py</extracomment>
        <translation>Прочие расклады</translation>
    </message>
    <message>
        <source>By difficulty</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>По сложности</translation>
    </message>
    <message>
        <source>{score} (board {number})</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>{score} (раунд {number})</translation>
    </message>
    <message>
        <source>Best total, board after board</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Лучший счёт за серию раундов</translation>
    </message>
    <message numerus="yes">
        <source>{n} lost deal has not been checked, and may have been winnable.</source>
        <extracomment>window/dialogs/statistics/details.py
Plural: {n} lost deals have not been checked, and may have been winnable.</extracomment>
        <translation>
            <numerusform>Не проверен {n} проигранный расклад: возможно, победа была достижима.</numerusform>
            <numerusform>Не проверены {n} проигранных расклада: возможно, победа была достижима.</numerusform>
            <numerusform>Не проверено {n} проигранных раскладов: возможно, победа была достижима.</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking needs the coach, which is not installed.</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Для проверки нужен тренер, а он не установлен.</translation>
    </message>
    <message>
        <source>Clean wins (no undo, no hints)</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Победы без отмен и подсказок</translation>
    </message>
    <message>
        <source>Every game that you win or lose appears here, with your streaks, times and charts.</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Здесь появится каждая выигранная или проигранная партия, а с ней серии, время и графики.</translation>
    </message>
    <message>
        <source>Coming from another computer? Choose Export there, and Import here.</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Играли на другом компьютере? Выберите там «Экспорт», а здесь «Импорт».</translation>
    </message>
    <message>
        <source>Lost</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Проиграна</translation>
    </message>
    <message>
        <source>Most played: {game}</source>
        <extracomment>window/dialogs/statistics/overview.py, window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Чаще всего: {game}</translation>
    </message>
    <message numerus="yes">
        <source>The coach is not sure about {n} deal.</source>
        <extracomment>window/dialogs/statistics/tasks.py
Plural: The coach is not sure about {n} deals.</extracomment>
        <translation>
            <numerusform>Тренер не уверен насчёт {n} расклада.</numerusform>
            <numerusform>Тренер не уверен насчёт {n} раскладов.</numerusform>
            <numerusform>Тренер не уверен насчёт {n} раскладов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not played yet</source>
        <extracomment>window/dialogs/today/challenges.py, window/dialogs/today/daily_page.py, window/dialogs/today/deals.py</extracomment>
        <translation>Ещё не сыграно</translation>
    </message>
    <message>
        <source>The same for everyone, and all winnable. Your other games are kept.</source>
        <extracomment>window/dialogs/today/daily_page.py</extracomment>
        <translation>Расклады у всех одни, и каждый можно выиграть. Другие ваши партии сохранятся.</translation>
    </message>
    <message>
        <source>Done for today</source>
        <extracomment>window/dialogs/today/daily_page.py</extracomment>
        <translation>На сегодня готово</translation>
    </message>
    <message>
        <source>Your best scores. A star marks a win with no undo and no hints.</source>
        <extracomment>window/dialogs/top_ten.py</extracomment>
        <translation>Ваши лучшие результаты. Звезда — победа без отмен и подсказок.</translation>
    </message>
    <message>
        <source>Your ten best wins will show here.</source>
        <extracomment>window/dialogs/top_ten.py</extracomment>
        <translation>Здесь появятся десять ваших лучших побед.</translation>
    </message>
    <message>
        <source>Clean win</source>
        <extracomment>window/dialogs/top_ten.py</extracomment>
        <translation>Чистая победа</translation>
    </message>
    <message>
        <source>${amount}</source>
        <extracomment>window/formatting.py</extracomment>
        <translation>{amount}&#xa0;$</translation>
    </message>
    <message>
        <source>Guided deal</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Учебный расклад</translation>
    </message>
    <message>
        <source>Started in mid-game</source>
        <extracomment>window/formatting.py</extracomment>
        <translation>Начата с середины</translation>
    </message>
    <message>
        <source>Deal from a saved game</source>
        <extracomment>window/formatting.py</extracomment>
        <translation>Расклад из сохранённой партии</translation>
    </message>
    <message>
        <source>Close the gaps</source>
        <extracomment>window/game_commands.py</extracomment>
        <translation>Сдвинуть карты</translation>
    </message>
    <message>
        <source>Now watch the deal being played to its end.</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Теперь посмотрите, как расклад доигрывается до конца.</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>window/guide/controller.py, window/practice/sitting.py</extracomment>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>The guide plays on to the next step…</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Игра идёт сама до следующего шага…</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Смотрите</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Сделать за меня</translation>
    </message>
    <message numerus="yes">
        <source>The guide has played {n} move.</source>
        <extracomment>window/guide/controller.py
Plural: The guide has played {n} moves.</extracomment>
        <translation>
            <numerusform>За вас сделан {n} ход.</numerusform>
            <numerusform>За вас сделано {n} хода.</numerusform>
            <numerusform>За вас сделано {n} ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>window/guide/controller.py, window/practice/sitting.py</extracomment>
        <translation>Далее</translation>
    </message>
    <message>
        <source>This deal is only for practice. Your own game waits for you.</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Этот расклад только для обучения. Ваша партия вас ждёт.</translation>
    </message>
    <message>
        <source>Click the marked place, or press {key}.</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Щёлкните по отмеченному месту или нажмите {key}.</translation>
    </message>
    <message>
        <source>Click the marked place.</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Щёлкните по отмеченному месту.</translation>
    </message>
    <message>
        <source>Click one and then the other.</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Щёлкните по одной, затем по другой.</translation>
    </message>
    <message>
        <source>Drag it there, or just click it.</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Перетащите карту или просто щёлкните по ней.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Ваш ход</translation>
    </message>
    <message>
        <source>That move is allowed too, but try this one first</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Так тоже можно, но сначала попробуйте этот ход</translation>
    </message>
    <message>
        <source>Choose Next to go on.</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Нажмите «Далее», чтобы продолжить.</translation>
    </message>
    <message>
        <source>Play a real deal</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Играть по-настоящему</translation>
    </message>
    <message>
        <source>You have won! Now you are ready for a real deal.</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Вы выиграли! Теперь можно играть по-настоящему.</translation>
    </message>
    <message>
        <source>The guided deal ends here.</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>На этом учебный расклад заканчивается.</translation>
    </message>
    <message>
        <source>Show me how</source>
        <extracomment>window/guide/offer.py</extracomment>
        <translation>Научите меня</translation>
    </message>
    <message>
        <source>Leave the guide</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Выйти из обучения</translation>
    </message>
    <message>
        <source>Step {number} of {total}</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Шаг {number} из {total}</translation>
    </message>
    <message>
        <source>{key} is needed for playing cards with the keyboard.</source>
        <extracomment>window/own_keys.py</extracomment>
        <translation>Клавиша {key} нужна, чтобы ходить с клавиатуры.</translation>
    </message>
    <message>
        <source>{key} is needed for reaching the menus and buttons.</source>
        <extracomment>window/own_keys.py</extracomment>
        <translation>Клавиша {key} нужна для перехода к меню и кнопкам.</translation>
    </message>
    <message>
        <source>{key} is already the key for “{command}”.</source>
        <extracomment>window/own_keys.py</extracomment>
        <translation>Клавиша {key} уже занята командой «{command}».</translation>
    </message>
    <message>
        <source>There is no command called {name}.</source>
        <extracomment>window/own_keys.py</extracomment>
        <translation>Нет команды с именем {name}.</translation>
    </message>
    <message>
        <source>There is no key called {name}.</source>
        <extracomment>window/own_keys.py</extracomment>
        <translation>Нет клавиши с именем {name}.</translation>
    </message>
    <message>
        <source>A key in the settings file was ignored. {cause}</source>
        <extracomment>window/own_keys.py</extracomment>
        <translation>Клавиша из файла настроек пропущена. {cause}</translation>
    </message>
    <message>
        <source>Details of the program and this game are copied. Paste them into your report. Nothing was sent.</source>
        <extracomment>window/problem_report.py</extracomment>
        <translation>Сведения о программе и этой партии скопированы. Вставьте их в своё сообщение. Ничего не отправлено.</translation>
    </message>
    <message>
        <source>Undo is switched off in Settings</source>
        <extracomment>window/session.py</extracomment>
        <translation>Отмена ходов выключена в настройках</translation>
    </message>
    <message>
        <source>Patience</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml</extracomment>
        <translation>Пасьянс</translation>
    </message>
    <message>
        <source>Turning up the face-down cards is what wins this game. Prefer a move that does.</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml, games/spider-1.toml</extracomment>
        <translation>В этой игре главное — открывать закрытые карты. Выбирайте ходы, которые их открывают.</translation>
    </message>
    <message>
        <source>Only a king can use an empty column, so it pays to have one waiting.</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml</extracomment>
        <translation>Пустой столбец может занять только король, поэтому хорошо иметь его наготове.</translation>
    </message>
    <message>
        <source>This move empties a column.</source>
        <extracomment>games/klondike-3.toml, games/spider-1.toml, games/freecell.toml</extracomment>
        <translation>Этот ход освобождает столбец.</translation>
    </message>
    <message>
        <source>Playing a drawn card frees the one beneath it.</source>
        <extracomment>games/klondike-3.toml</extracomment>
        <translation>Сыграв картой из сброса, вы освобождаете ту, что под ней.</translation>
    </message>
    <message>
        <source>Every card of the ten columns is in view, so you can plan. The short ones are the quickest to empty, and empty columns win this game.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Все карты десяти столбцов на виду, так что можно планировать. Короткие освободить быстрее всего, а пустые столбцы здесь ведут к победе.</translation>
    </message>
    <message>
        <source>A card goes on the next higher card of its own suit. Colour alone is not enough.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Карта кладётся на следующую по старшинству той же масти. Одного цвета недостаточно.</translation>
    </message>
    <message>
        <source>The marked pile is the stock. A click turns up three cards, and only the top one can be played.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Отмеченная стопка — это колода. Щелчок открывает три карты, и играть можно только верхней.</translation>
    </message>
    <message>
        <source>The six of clubs has come up, and it fits. Remember that you took it: that will matter later.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Открылась шестёрка треф, и она подходит. Запомните, что вы её взяли: это ещё пригодится.</translation>
    </message>
    <message>
        <source>Now the five can follow the six. It is all that is left of its column.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Теперь на шестёрку можно положить пятёрку. Это единственная карта её столбца.</translation>
    </message>
    <message>
        <source>You have made a gap. Any card may go there, so keep it free until it gains you something.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Появилось пустое место. Туда можно положить любую карту, так что берегите его, пока оно не принесёт пользу.</translation>
    </message>
    <message>
        <source>Draw again, and look at all three cards.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Возьмите из колоды ещё раз и посмотрите на все три карты.</translation>
    </message>
    <message>
        <source>The seven of spades lies under two other cards, out of reach. Watch for it the next time through the stock.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Семёрка пик лежит под двумя другими картами, её не достать. Следите за ней при следующем проходе колоды.</translation>
    </message>
    <message>
        <source>An ace starts a foundation. There are two packs, so each suit gets two.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Туз начинает дом. Колоды две, поэтому у каждой масти два дома.</translation>
    </message>
    <message>
        <source>Here the gap pays. The nine of hearts covers a ten that you could play, so park the nine in the gap.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Вот где пригодится пустое место. Девятка червей закрывает десятку, которой можно сыграть, — отложите девятку туда.</translation>
    </message>
    <message>
        <source>That frees the ten for its jack.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Теперь десятку можно положить на валета.</translation>
    </message>
    <message>
        <source>And the nine follows the ten.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>А девятка идёт за десяткой.</translation>
    </message>
    <message>
        <source>Two cards are played, and the gap is free again. Whenever you fill a gap, know how you will get it back.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Две карты сыграны, а место снова свободно. Занимая пустое место, знайте, как его вернуть.</translation>
    </message>
    <message>
        <source>Cards in order in one suit move together. Moving these two opens a new gap.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Карты одной масти, лежащие по порядку, переносятся вместе. Перенеся эти две, вы освободите ещё один столбец.</translation>
    </message>
    <message>
        <source>The stock is used up. Click its place to start the second of your three passes through it.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Колода закончилась. Щёлкните по её месту, чтобы начать второй проход из трёх.</translation>
    </message>
    <message>
        <source>Nothing is shuffled. But each card that you took lets the later ones move up, so they fall into new threes.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Карты не тасуются. Но на место каждой взятой сдвигаются следующие, и тройки складываются по-новому.</translation>
    </message>
    <message>
        <source>There is the seven of spades, on top this time, because you took the six of clubs ahead of it.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Вот и семёрка пик — теперь сверху, потому что вы взяли шестёрку треф, лежавшую перед ней.</translation>
    </message>
    <message>
        <source>That is the art of Inquisitor: the cards that you take now decide which ones come up in the next pass.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>В этом всё искусство игры: карты, взятые сейчас, решают, какие откроются в следующем проходе.</translation>
    </message>
    <message>
        <source>This starts your third and last pass. A card that you pass over now will not come round again.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Начинается третий, последний проход. Пропущенная теперь карта из колоды больше не выйдет.</translation>
    </message>
    <message>
        <source>Canfield family</source>
        <extracomment>games/canfield.toml, games/chameleon.toml, games/agnes-sorel.toml, games/agnes-bernauer.toml, games/american-toad.toml, games/eagle-wing.toml</extracomment>
        <translation>Семья «Кэнфилда»</translation>
    </message>
    <message>
        <source>Demon</source>
        <extracomment>games/canfield.toml</extracomment>
        <translation>Демон</translation>
    </message>
    <message>
        <source>An empty column gives you room to sort the others. Make them early.</source>
        <extracomment>games/spider-1.toml</extracomment>
        <translation>Пустой столбец даёт место, чтобы разобрать остальные. Освобождайте столбцы пораньше.</translation>
    </message>
    <message>
        <source>The new cards cover your runs, so deal only when nothing useful is left to do.</source>
        <extracomment>games/spider-1.toml</extracomment>
        <translation>Новые карты закрывают ваши цепочки, поэтому раздавайте, только когда полезных ходов не осталось.</translation>
    </message>
    <message>
        <source>The ace of clubs is buried in this column. Park a card to start digging it out.</source>
        <extracomment>games/freecell.toml</extracomment>
        <translation>Туз треф лежит в глубине этого столбца. Отложите карту, чтобы начать до него добираться.</translation>
    </message>
    <message>
        <source>Three cells are full now. Before you park a card, know how it will get out again.</source>
        <extracomment>games/freecell.toml</extracomment>
        <translation>Три ячейки уже заняты. Откладывая карту, знайте, как её оттуда вернуть.</translation>
    </message>
    <message>
        <source>Cards in order can move together. The more cells and columns are empty, the more can move at once.</source>
        <extracomment>games/freecell.toml</extracomment>
        <translation>Карты, лежащие по порядку, можно переносить вместе. Чем больше пустых ячеек и столбцов, тем больше карт за раз.</translation>
    </message>
    <message>
        <source>An empty column is worth more than a cell: it holds a whole run.</source>
        <extracomment>games/freecell.toml</extracomment>
        <translation>Пустой столбец ценнее ячейки: в него помещается целая цепочка.</translation>
    </message>
    <message>
        <source>Seahaven</source>
        <extracomment>games/seahaven-towers.toml</extracomment>
        <translation>Seahaven</translation>
    </message>
    <message>
        <source>Castle family</source>
        <extracomment>games/beleaguered-castle.toml, games/bakers-dozen.toml, games/fortress.toml, games/streets-and-alleys.toml, games/stronghold.toml, games/siegecraft.toml, games/alpha-star.toml, games/delta-star.toml, games/spanish-patience.toml, games/castles-in-spain.toml, games/portuguese.toml, games/bisley.toml, games/citadel.toml, games/exiled-kings.toml</extracomment>
        <translation>Семья «Замка»</translation>
    </message>
    <message>
        <source>Take away two uncovered cards that add up to 13, whatever their suits.</source>
        <extracomment>games/pyramid.toml</extracomment>
        <translation>Уберите две свободные карты любой масти, дающие в сумме 13.</translation>
    </message>
    <message>
        <source>An ace counts 1, a jack 11 and a queen 12. The top cards of both these piles can be used.</source>
        <extracomment>games/pyramid.toml</extracomment>
        <translation>Туз стоит 1, валет 11, дама 12. Играть можно верхними картами обеих этих стопок.</translation>
    </message>
    <message>
        <source>A card is free once both cards on it are gone. Pair cards of the pyramid when you can, and save the stock.</source>
        <extracomment>games/pyramid.toml</extracomment>
        <translation>Карта свободна, когда ушли обе карты над ней. По возможности составляйте пары в пирамиде, а колоду берегите.</translation>
    </message>
    <message>
        <source>Three Peaks</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>Три вершины</translation>
    </message>
    <message>
        <source>Triple Peaks</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>Triple Peaks</translation>
    </message>
    <message>
        <source>Play any uncovered card that is one higher or lower than the drawn card, whatever its suit.</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>Сыграйте свободной картой любой масти на единицу старше или младше взятой из колоды.</translation>
    </message>
    <message>
        <source>Keep going, up or down. Each card of a streak scores more than the last.</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>Продолжайте, вверх или вниз. Каждая карта серии приносит больше очков, чем предыдущая.</translation>
    </message>
    <message>
        <source>When nothing fits, draw. That ends the streak, and you go through the stock only once.</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>Если ничего не подходит, берите из колоды. Серия на этом кончается, а колоду проходят только раз.</translation>
    </message>
    <message>
        <source>Firing Squad</source>
        <extracomment>games/aces-up.toml</extracomment>
        <translation>Firing Squad</translation>
    </message>
    <message>
        <source>Napoleon at St Helena</source>
        <extracomment>games/forty-thieves.toml</extracomment>
        <translation>Наполеон на Святой Елене</translation>
    </message>
    <message>
        <source>Big Forty</source>
        <extracomment>games/forty-thieves.toml</extracomment>
        <translation>Big Forty</translation>
    </message>
    <message>
        <source>Fan games</source>
        <extracomment>games/shamrocks.toml, games/fan.toml, games/bristol.toml, games/cruel.toml, games/la-belle-lucie.toml, games/crescent.toml</extracomment>
        <translation>Игры с веерами</translation>
    </message>
    <message>
        <source>Three Card Fan</source>
        <extracomment>games/shamrocks.toml</extracomment>
        <translation>Three Card Fan</translation>
    </message>
    <message>
        <source>Saratoga</source>
        <extracomment>games/saratoga.toml</extracomment>
        <translation>Саратога</translation>
    </message>
    <message>
        <source>Klondike with every column face up, so you can plan from the first move.</source>
        <extracomment>games/saratoga.toml</extracomment>
        <translation>«Косынка» с открытыми столбцами: планировать можно с первого хода.</translation>
    </message>
    <message>
        <source>Find the kings and aces before you move. Empty a column only when the king that frees the most is ready for it.</source>
        <extracomment>games/saratoga.toml</extracomment>
        <translation>Перед первым ходом найдите королей и тузов. Освобождайте столбец, только когда готов король, который откроет больше всего.</translation>
    </message>
    <message>
        <source>Trigon</source>
        <extracomment>games/trigon.toml</extracomment>
        <translation>Тригон</translation>
    </message>
    <message>
        <source>Klondike built in suit, so each card has just one place to go.</source>
        <extracomment>games/trigon.toml</extracomment>
        <translation>«Косынка» в масть: у каждой карты лишь одно место.</translation>
    </message>
    <message>
        <source>Leave a card in the stock until it helps to turn one up. It will come round again, but a covered column may never reopen.</source>
        <extracomment>games/trigon.toml</extracomment>
        <translation>Оставляйте карту в колоде, пока она не поможет открыть другую. Она ещё вернётся, а заложенный столбец может больше не открыться.</translation>
    </message>
    <message>
        <source>Westcliff</source>
        <extracomment>games/westcliff.toml</extracomment>
        <translation>Уэстклифф</translation>
    </message>
    <message>
        <source>A gentle Klondike: ten short columns, and any card fills a gap.</source>
        <extracomment>games/westcliff.toml</extracomment>
        <translation>Мягкая «Косынка»: десять коротких столбцов, и в пустой идёт любая карта.</translation>
    </message>
    <message>
        <source>Westhaven</source>
        <extracomment>games/westcliff.toml</extracomment>
        <translation>Уэстхейвен</translation>
    </message>
    <message>
        <source>Aunt Mary</source>
        <extracomment>games/aunt-mary.toml</extracomment>
        <translation>Тётя Мэри</translation>
    </message>
    <message>
        <source>Six deep columns and a short stock. Very few deals can be won.</source>
        <extracomment>games/aunt-mary.toml</extracomment>
        <translation>Шесть глубоких столбцов и короткая колода. Сходится очень мало раскладов.</translation>
    </message>
    <message>
        <source>The first column hides nothing, and each further one hides a card more. Work from the left, to have a gap ready for a king.</source>
        <extracomment>games/aunt-mary.toml</extracomment>
        <translation>В первом столбце ничего не скрыто, в каждом следующем — на карту больше. Начинайте слева, чтобы приготовить место для короля.</translation>
    </message>
    <message>
        <source>Thirty-Six</source>
        <extracomment>games/thirty-six.toml</extracomment>
        <translation>Тридцать шесть</translation>
    </message>
    <message>
        <source>Six open columns of six, built down in any suit.</source>
        <extracomment>games/thirty-six.toml</extracomment>
        <translation>Шесть открытых столбцов по шесть карт: собирайте вниз без учёта масти.</translation>
    </message>
    <message>
        <source>Sixteen cards pass once through the waste. Open a gap before you draw, and low cards need never be buried there.</source>
        <extracomment>games/thirty-six.toml</extracomment>
        <translation>Шестнадцать карт проходят через сброс один раз. Освободите столбец заранее, чтобы не хоронить там младшие карты.</translation>
    </message>
    <message>
        <source>Gargantua</source>
        <extracomment>games/gargantua.toml</extracomment>
        <translation>Гаргантюа</translation>
    </message>
    <message>
        <source>Jumbo</source>
        <extracomment>games/gargantua.toml</extracomment>
        <translation>Джамбо</translation>
    </message>
    <message>
        <source>Normandy</source>
        <extracomment>games/normandy.toml</extracomment>
        <translation>Нормандия</translation>
    </message>
    <message>
        <source>Gypsy with only one card hidden in each column.</source>
        <extracomment>games/normandy.toml</extracomment>
        <translation>«Цыганка», где в каждом столбце закрыта лишь одна карта.</translation>
    </message>
    <message>
        <source>Turn up all eight hidden cards before the rows pile up. A gap is worth more early than any card on a foundation.</source>
        <extracomment>games/normandy.toml</extracomment>
        <translation>Откройте все восемь закрытых карт, пока не наросли ряды. В начале пустой столбец ценнее любой карты в доме.</translation>
    </message>
    <message>
        <source>Giant</source>
        <extracomment>games/giant.toml</extracomment>
        <translation>Гигант</translation>
    </message>
    <message>
        <source>Two decks dealt row by row onto eight open columns, with one cell to help.</source>
        <extracomment>games/giant.toml</extracomment>
        <translation>Две колоды сдаются ряд за рядом в восемь открытых столбцов, а в помощь одна ячейка.</translation>
    </message>
    <message>
        <source>Empty the cell before you deal, if you can. After a deal it lifts the one card that blocks the most.</source>
        <extracomment>games/giant.toml</extracomment>
        <translation>По возможности освобождайте ячейку перед раздачей ряда. Потом она примет карту, которая мешает больше всех.</translation>
    </message>
    <message>
        <source>ForeCell</source>
        <extracomment>games/forecell.toml</extracomment>
        <translation>ForeCell</translation>
    </message>
    <message>
        <source>The forerunner of FreeCell: the cells start full, and only kings fill gaps.</source>
        <extracomment>games/forecell.toml</extracomment>
        <translation>Предок «Свободной ячейки»: ячейки сначала заняты, а в пустой столбец идёт только король.</translation>
    </message>
    <message>
        <source>Your first aim is to empty a cell. A gap adds no room here, so do not spend cells on one unless a king is ready.</source>
        <extracomment>games/forecell.toml</extracomment>
        <translation>Сначала освободите ячейку. Пустой столбец здесь не даёт простора, так что не тратьте на него ячейки, пока не готов король.</translation>
    </message>
    <message>
        <source>Somerset</source>
        <extracomment>games/somerset.toml</extracomment>
        <translation>Сомерсет</translation>
    </message>
    <message>
        <source>Ten open columns in red and black, and no cells at all.</source>
        <extracomment>games/somerset.toml</extracomment>
        <translation>Десять открытых столбцов с чередованием цветов и ни одной ячейки.</translation>
    </message>
    <message>
        <source>The three short columns at the left are your cells. Empty them first, and fill them only for a moment.</source>
        <extracomment>games/somerset.toml</extracomment>
        <translation>Три коротких столбца слева — ваши ячейки. Освободите их первыми и занимайте лишь ненадолго.</translation>
    </message>
    <message>
        <source>American Canister</source>
        <extracomment>games/american-canister.toml</extracomment>
        <translation>American Canister</translation>
    </message>
    <message>
        <source>FreeCell&apos;s columns with no cells, but a whole run moves at once.</source>
        <extracomment>games/american-canister.toml</extracomment>
        <translation>Столбцы «Свободной ячейки» без ячеек, зато цепочка переносится целиком.</translation>
    </message>
    <message>
        <source>A long run moves as easily as one card. Join short runs whenever you can, as each join brings a gap nearer.</source>
        <extracomment>games/american-canister.toml</extracomment>
        <translation>Длинная цепочка ходит так же легко, как одна карта. Соединяйте короткие при любой возможности: это приближает пустой столбец.</translation>
    </message>
    <message>
        <source>British Canister</source>
        <extracomment>games/british-canister.toml</extracomment>
        <translation>British Canister</translation>
    </message>
    <message>
        <source>FreeCell&apos;s columns with no cells, one card at a time. It is seldom won.</source>
        <extracomment>games/british-canister.toml</extracomment>
        <translation>Столбцы «Свободной ячейки» без ячеек, по одной карте. Сходится редко.</translation>
    </message>
    <message>
        <source>A card that you cover is hard to reach again. Build only where it frees an ace or the next card for a foundation.</source>
        <extracomment>games/british-canister.toml</extracomment>
        <translation>До накрытой карты трудно добраться снова. Перекладывайте, только если это откроет туза или следующую карту для дома.</translation>
    </message>
    <message>
        <source>Streets and Alleys</source>
        <extracomment>games/streets-and-alleys.toml</extracomment>
        <translation>Улицы и переулки</translation>
    </message>
    <message>
        <source>Beleaguered Castle with the aces still buried.</source>
        <extracomment>games/streets-and-alleys.toml</extracomment>
        <translation>«Осаждённый замок», где тузы ещё лежат в столбцах.</translation>
    </message>
    <message>
        <source>Dig for a gap before you dig for an ace. A gap helps you to reach all four.</source>
        <extracomment>games/streets-and-alleys.toml</extracomment>
        <translation>Сначала добывайте пустой столбец, а уж потом туза. Он поможет добраться до всех четырёх.</translation>
    </message>
    <message>
        <source>Stronghold</source>
        <extracomment>games/stronghold.toml</extracomment>
        <translation>Stronghold</translation>
    </message>
    <message>
        <source>Streets and Alleys with one free cell.</source>
        <extracomment>games/stronghold.toml</extracomment>
        <translation>«Улицы и переулки» с одной ячейкой.</translation>
    </message>
    <message>
        <source>Use the cell only when you can see how it will empty again. With one gap beside it, four cards move together.</source>
        <extracomment>games/stronghold.toml</extracomment>
        <translation>Занимайте ячейку, только если видите, как её освободить. С ней и одним пустым столбцом переносятся сразу четыре карты.</translation>
    </message>
    <message>
        <source>Siegecraft</source>
        <extracomment>games/siegecraft.toml</extracomment>
        <translation>Siegecraft</translation>
    </message>
    <message>
        <source>Beleaguered Castle with one free cell. Nearly every deal can be won.</source>
        <extracomment>games/siegecraft.toml</extracomment>
        <translation>«Осаждённый замок» с одной ячейкой. Сходится почти любой расклад.</translation>
    </message>
    <message>
        <source>Trade the cell for an empty column as soon as you can, and then win the cell back.</source>
        <extracomment>games/siegecraft.toml</extracomment>
        <translation>Как можно раньше разменяйте ячейку на пустой столбец, а затем верните её.</translation>
    </message>
    <message>
        <source>Alpha Star</source>
        <extracomment>games/alpha-star.toml</extracomment>
        <translation>Звезда Альфа</translation>
    </message>
    <message>
        <source>Twelve short columns built in suit, and a whole run moves at once.</source>
        <extracomment>games/alpha-star.toml</extracomment>
        <translation>Двенадцать коротких столбцов в масть, и цепочка переносится целиком.</translation>
    </message>
    <message>
        <source>No column takes a king but an empty one. Give your first gap to the king that covers the lowest cards.</source>
        <extracomment>games/alpha-star.toml</extracomment>
        <translation>Короля принимает только пустой столбец. Отдайте первый тому королю, под которым самые младшие карты.</translation>
    </message>
    <message>
        <source>Delta Star</source>
        <extracomment>games/delta-star.toml</extracomment>
        <translation>Звезда Дельта</translation>
    </message>
    <message>
        <source>Alpha Star, but a run needs empty columns to move.</source>
        <extracomment>games/delta-star.toml</extracomment>
        <translation>«Звезда Альфа», но для переноса цепочки нужны пустые столбцы.</translation>
    </message>
    <message>
        <source>Once you cover a card, the pair needs a gap to move. Build on cards that have nothing lower beneath them.</source>
        <extracomment>games/delta-star.toml</extracomment>
        <translation>Накрыв карту, вы сдвинете эту пару только через пустой столбец. Кладите на карты, под которыми нет младших.</translation>
    </message>
    <message>
        <source>Spanish Patience</source>
        <extracomment>games/spanish-patience.toml</extracomment>
        <translation>Испанский пасьянс</translation>
    </message>
    <message>
        <source>Thirteen open columns in any suit: Baker&apos;s Dozen with gaps that you can fill.</source>
        <extracomment>games/spanish-patience.toml</extracomment>
        <translation>Тринадцать открытых столбцов без учёта масти: «Чёртова дюжина», где пустые столбцы можно занимать.</translation>
    </message>
    <message>
        <source>Kings lie where they were dealt. Move each one that covers low cards into a gap, and build on it there.</source>
        <extracomment>games/spanish-patience.toml</extracomment>
        <translation>Короли лежат там, куда их сдали. Каждого, кто накрывает младшие карты, переносите в пустой столбец и собирайте на нём.</translation>
    </message>
    <message>
        <source>Castles in Spain</source>
        <extracomment>games/castles-in-spain.toml</extracomment>
        <translation>Замки в Испании</translation>
    </message>
    <message>
        <source>Thirteen short columns in red and black, with only the last cards in view.</source>
        <extracomment>games/castles-in-spain.toml</extracomment>
        <translation>Тринадцать коротких столбцов с чередованием цветов, и видны только последние карты.</translation>
    </message>
    <message>
        <source>Go on with a column once you have begun it. One gap is worth more than a card turned up in each of three.</source>
        <extracomment>games/castles-in-spain.toml</extracomment>
        <translation>Начав разбирать столбец, доводите дело до конца. Один пустой столбец ценнее, чем по открытой карте в трёх.</translation>
    </message>
    <message>
        <source>Portuguese Solitaire</source>
        <extracomment>games/portuguese.toml</extracomment>
        <translation>Португальский пасьянс</translation>
    </message>
    <message>
        <source>Thirteen open columns in any suit, and only a king fills a gap.</source>
        <extracomment>games/portuguese.toml</extracomment>
        <translation>Тринадцать открытых столбцов без учёта масти, а в пустой идёт только король.</translation>
    </message>
    <message>
        <source>Look for kings that cover lower cards of their own suit. Each one needs a gap, so count them first.</source>
        <extracomment>games/portuguese.toml</extracomment>
        <translation>Найдите королей, которые накрывают карты своей масти. Каждому нужен пустой столбец, так что сначала сосчитайте их.</translation>
    </message>
    <message>
        <source>Fan</source>
        <extracomment>games/fan.toml</extracomment>
        <translation>Веер</translation>
    </message>
    <message>
        <source>Eighteen fans built down in suit, one card at a time.</source>
        <extracomment>games/fan.toml</extracomment>
        <translation>Восемнадцать вееров: собирайте вниз в масть, по одной карте.</translation>
    </message>
    <message>
        <source>Once you build with a card, it can move on only to a foundation. It locks the cards beneath it, so look at those first.</source>
        <extracomment>games/fan.toml</extracomment>
        <translation>Переложенная карта дальше может уйти только в дом. Она запирает карты под собой, так что сначала взгляните на них.</translation>
    </message>
    <message>
        <source>Josephine</source>
        <extracomment>games/josephine.toml</extracomment>
        <translation>Жозефина</translation>
    </message>
    <message>
        <source>Forty Thieves, but a run in suit moves as one.</source>
        <extracomment>games/josephine.toml</extracomment>
        <translation>«Сорок разбойников», но цепочка в масть переносится целиком.</translation>
    </message>
    <message>
        <source>Runs cost nothing to move, so build freely. Keep your gaps for digging back into the waste.</source>
        <extracomment>games/josephine.toml</extracomment>
        <translation>Перенос цепочек ничего не стоит, так что собирайте смело. Пустые столбцы берегите, чтобы разбирать сброс.</translation>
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
        <translation>«Сорок разбойников» на двенадцати столбцах по три карты.</translation>
    </message>
    <message>
        <source>Columns of three empty quickly. Try to hold two gaps before you draw far.</source>
        <extracomment>games/limited.toml</extracomment>
        <translation>Столбцы по три карты пустеют быстро. Постарайтесь иметь два пустых, прежде чем углубляться в колоду.</translation>
    </message>
    <message>
        <source>Streets</source>
        <extracomment>games/streets.toml</extracomment>
        <translation>Streets</translation>
    </message>
    <message>
        <source>Forty Thieves built in red and black.</source>
        <extracomment>games/streets.toml</extracomment>
        <translation>«Сорок разбойников» с чередованием цветов.</translation>
    </message>
    <message>
        <source>Every card has four places to go, so it is easy to build too much. A long run on a low card needs gaps to move again.</source>
        <extracomment>games/streets.toml</extracomment>
        <translation>У каждой карты четыре возможных места, и легко увлечься. Длинную цепочку с младшей карты не снять без пустых столбцов.</translation>
    </message>
    <message>
        <source>Maria</source>
        <extracomment>games/maria.toml</extracomment>
        <translation>Мария</translation>
    </message>
    <message>
        <source>Forty Thieves in red and black, on nine columns.</source>
        <extracomment>games/maria.toml</extracomment>
        <translation>«Сорок разбойников» с чередованием цветов, на девяти столбцах.</translation>
    </message>
    <message>
        <source>Choose one column to empty and put nothing on it. Let the waste build on the columns that hold kings.</source>
        <extracomment>games/maria.toml</extracomment>
        <translation>Выберите столбец, который будете освобождать, и ничего на него не кладите. Карты из сброса несите в столбцы с королями.</translation>
    </message>
    <message>
        <source>Number Ten</source>
        <extracomment>games/number-ten.toml</extracomment>
        <translation>Number Ten</translation>
    </message>
    <message>
        <source>Two decks in red and black, with runs that move and two cards hidden in each column.</source>
        <extracomment>games/number-ten.toml</extracomment>
        <translation>Две колоды с чередованием цветов: цепочки переносятся, а в каждом столбце две закрытые карты.</translation>
    </message>
    <message>
        <source>A run moves whole, so take each waste card that fits, unless it lands on a card that is about to go up.</source>
        <extracomment>games/number-ten.toml</extracomment>
        <translation>Цепочка ходит целиком, поэтому берите из сброса всё, что подходит, если только не накроете карту, которая вот-вот уйдёт в дом.</translation>
    </message>
    <message>
        <source>Rank and File</source>
        <extracomment>games/rank-and-file.toml</extracomment>
        <translation>Rank and File</translation>
    </message>
    <message>
        <source>Give a gap to a run that lies on hidden cards before you give it to the waste. Each card that turns up may open another.</source>
        <extracomment>games/rank-and-file.toml</extracomment>
        <translation>Отдавайте пустой столбец цепочке, лежащей на закрытых картах, а не сбросу. Каждая открытая карта может освободить ещё один.</translation>
    </message>
    <message>
        <source>Dress Parade</source>
        <extracomment>games/rank-and-file.toml</extracomment>
        <translation>Dress Parade</translation>
    </message>
    <message>
        <source>Diplomat</source>
        <extracomment>games/diplomat.toml</extracomment>
        <translation>Дипломат</translation>
    </message>
    <message>
        <source>Eight open columns from two decks, built down in any suit.</source>
        <extracomment>games/diplomat.toml</extracomment>
        <translation>Восемь открытых столбцов из двух колод: собирайте вниз без учёта масти.</translation>
    </message>
    <message>
        <source>Give gaps to kings and queens from the waste. A long run on one soaks up many of the cards to come.</source>
        <extracomment>games/diplomat.toml</extracomment>
        <translation>Отдавайте пустые столбцы королям и дамам из сброса. Длинная цепочка на них примет много будущих карт.</translation>
    </message>
    <message>
        <source>Odessa</source>
        <extracomment>games/odessa.toml</extracomment>
        <translation>Одесса</translation>
    </message>
    <message>
        <source>Russian Solitaire with three cards hidden in every column.</source>
        <extracomment>games/odessa.toml</extracomment>
        <translation>«Русский пасьянс» с тремя закрытыми картами в каждом столбце.</translation>
    </message>
    <message>
        <source>The outer columns have just three cards on their hidden ones. Start there.</source>
        <extracomment>games/odessa.toml</extracomment>
        <translation>В крайних столбцах на закрытых картах лежат всего по три. Начните с них.</translation>
    </message>
    <message>
        <source>Australian Patience</source>
        <extracomment>games/australian.toml</extracomment>
        <translation>Австралийский пасьянс</translation>
    </message>
    <message>
        <source>Move any card with all that is on it, onto its own suit, and draw from a stock.</source>
        <extracomment>games/australian.toml</extracomment>
        <translation>Переносите любую карту со всем, что на ней, на её масть и берите карты из колоды.</translation>
    </message>
    <message>
        <source>Keep a gap for a king from the stock. One that stays in the waste blocks every card drawn before it.</source>
        <extracomment>games/australian.toml</extracomment>
        <translation>Держите пустой столбец для короля из колоды. Оставшись в сбросе, он запрёт все карты, взятые раньше.</translation>
    </message>
    <message>
        <source>Chameleon</source>
        <extracomment>games/chameleon.toml</extracomment>
        <translation>Хамелеон</translation>
    </message>
    <message>
        <source>Play from the reserve before the waste. The columns wrap, so a long run can always go on growing.</source>
        <extracomment>games/chameleon.toml</extracomment>
        <translation>Ходите из резерва раньше, чем из сброса. Король ложится на туза, так что длинная цепочка всегда может расти дальше.</translation>
    </message>
    <message>
        <source>Kansas</source>
        <extracomment>games/chameleon.toml</extracomment>
        <translation>Канзас</translation>
    </message>
    <message>
        <source>3 suits</source>
        <extracomment>games/spider-3.toml</extracomment>
        <translation>3 масти</translation>
    </message>
    <message>
        <source>Spider, 3 suits</source>
        <extracomment>games/spider-3.toml</extracomment>
        <translation>Паук, 3 масти</translation>
    </message>
    <message>
        <source>Half of the cards are spades, so that suit is usually the first to be finished. Favour it when you have the choice.</source>
        <extracomment>games/spider-3.toml</extracomment>
        <translation>Половина карт — пики, поэтому эта масть обычно собирается первой. Если есть выбор, отдавайте предпочтение ей.</translation>
    </message>
    <message>
        <source>Black Widow</source>
        <extracomment>games/black-widow.toml</extracomment>
        <translation>Чёрная вдова</translation>
    </message>
    <message>
        <source>Spider with four suits, where a run of mixed suits moves as one.</source>
        <extracomment>games/black-widow.toml</extracomment>
        <translation>«Паук» в четыре масти, где разномастная цепочка переносится целиком.</translation>
    </message>
    <message>
        <source>Mixed runs move but never leave. Turn up the hidden cards first, and sort by suit once you have gaps.</source>
        <extracomment>games/black-widow.toml</extracomment>
        <translation>Разномастные цепочки ходят, но со стола не уходят. Сначала откройте закрытые карты, а по мастям разбирайте, когда появятся пустые столбцы.</translation>
    </message>
    <message>
        <source>Scarab</source>
        <extracomment>games/black-widow.toml</extracomment>
        <translation>Скарабей</translation>
    </message>
    <message>
        <source>Will o&apos; the Wisp</source>
        <extracomment>games/will-o-the-wisp.toml</extracomment>
        <translation>Will o&apos; the Wisp</translation>
    </message>
    <message>
        <source>Spider with one deck, on seven columns of three.</source>
        <extracomment>games/will-o-the-wisp.toml</extracomment>
        <translation>«Паук» с одной колодой, на семи столбцах по три карты.</translation>
    </message>
    <message>
        <source>Only two cards hide in each column. Spend your moves on one column, to have a gap before the first deal.</source>
        <extracomment>games/will-o-the-wisp.toml</extracomment>
        <translation>В каждом столбце закрыты лишь две карты. Займитесь одним, чтобы освободить его до первой раздачи ряда.</translation>
    </message>
    <message>
        <source>Mrs. Mop</source>
        <extracomment>games/mrs-mop.toml</extracomment>
        <translation>Миссис Моп</translation>
    </message>
    <message>
        <source>Spider with all 104 cards in view from the start, and no stock.</source>
        <extracomment>games/mrs-mop.toml</extracomment>
        <translation>«Паук», где все 104 карты видны с самого начала, а колоды нет.</translation>
    </message>
    <message>
        <source>Nothing is hidden, so do not make a move until you can see it lead to a gap.</source>
        <extracomment>games/mrs-mop.toml</extracomment>
        <translation>Ничего не скрыто, так что не ходите, пока не увидите путь к пустому столбцу.</translation>
    </message>
    <message>
        <source>Wasp</source>
        <extracomment>games/wasp.toml</extracomment>
        <translation>Оса</translation>
    </message>
    <message>
        <source>Scorpion, but any card fills a gap.</source>
        <extracomment>games/wasp.toml</extracomment>
        <translation>«Скорпион», но в пустой столбец идёт любая карта.</translation>
    </message>
    <message>
        <source>To free a face-up card, move all that lies on it into a gap. Choose cards that can soon move on, so that you get the gap back.</source>
        <extracomment>games/wasp.toml</extracomment>
        <translation>Чтобы освободить открытую карту, перенесите всё, что на ней, в пустой столбец. Выбирайте карты, которые скоро пойдут дальше, чтобы вернуть его.</translation>
    </message>
    <message>
        <source>King Albert</source>
        <extracomment>games/king-albert.toml</extracomment>
        <translation>Король Альберт</translation>
    </message>
    <message>
        <source>Nine open columns in red and black, and seven spare cards that are always free.</source>
        <extracomment>games/king-albert.toml</extracomment>
        <translation>Девять открытых столбцов с чередованием цветов и семь запасных карт, которые всегда свободны.</translation>
    </message>
    <message>
        <source>A reserve card blocks nothing where it lies. Play it only as a link that frees something else.</source>
        <extracomment>games/king-albert.toml</extracomment>
        <translation>Карта в резерве ничему не мешает. Берите её только как звено, которое освободит что-то ещё.</translation>
    </message>
    <message>
        <source>Raglan</source>
        <extracomment>games/raglan.toml</extracomment>
        <translation>Реглан</translation>
    </message>
    <message>
        <source>King Albert with shorter columns, and the aces already up.</source>
        <extracomment>games/raglan.toml</extracomment>
        <translation>«Король Альберт» с более короткими столбцами и тузами уже в домах.</translation>
    </message>
    <message>
        <source>Empty the short columns at the left first. With two gaps, runs of four can move.</source>
        <extracomment>games/raglan.toml</extracomment>
        <translation>Сначала освободите короткие столбцы слева. С двумя пустыми переносятся цепочки из четырёх карт.</translation>
    </message>
    <message>
        <source>Flower Garden</source>
        <extracomment>games/flower-garden.toml</extracomment>
        <translation>Цветник</translation>
    </message>
    <message>
        <source>Six columns built in any suit, and a bouquet of sixteen cards that are all free.</source>
        <extracomment>games/flower-garden.toml</extracomment>
        <translation>Шесть столбцов без учёта масти и букет из шестнадцати свободных карт.</translation>
    </message>
    <message>
        <source>The bouquet never blocks anything. Take a card from it only as a step that helps to empty a column.</source>
        <extracomment>games/flower-garden.toml</extracomment>
        <translation>Букет ничему не мешает. Берите из него карту, только если она поможет освободить столбец.</translation>
    </message>
    <message>
        <source>The Bouquet</source>
        <extracomment>games/flower-garden.toml</extracomment>
        <translation>Букет</translation>
    </message>
    <message>
        <source>Northwest Territory</source>
        <extracomment>games/northwest-territory.toml</extracomment>
        <translation>Northwest Territory</translation>
    </message>
    <message>
        <source>Klondike on eight columns, with sixteen free cards in place of the stock.</source>
        <extracomment>games/northwest-territory.toml</extracomment>
        <translation>«Косынка» на восьми столбцах, с шестнадцатью свободными картами вместо колоды.</translation>
    </message>
    <message>
        <source>Leave a card in its reserve until it helps to turn up a hidden one. There it blocks nothing, and it can never go back.</source>
        <extracomment>games/northwest-territory.toml</extracomment>
        <translation>Оставляйте карту в резерве, пока она не поможет открыть закрытую. Там она ничему не мешает, а вернуть её нельзя.</translation>
    </message>
    <message>
        <source>Fortune&apos;s Favor</source>
        <extracomment>games/fortunes-favor.toml</extracomment>
        <translation>Fortune&apos;s Favor</translation>
    </message>
    <message>
        <source>Twelve columns built in suit, which refill themselves. Almost always won.</source>
        <extracomment>games/fortunes-favor.toml</extracomment>
        <translation>Двенадцать столбцов в масть, которые пополняются сами. Сходится почти всегда.</translation>
    </message>
    <message>
        <source>Each join of two single cards empties a column, and that takes a card off the waste. Save one for when the waste holds a low card.</source>
        <extracomment>games/fortunes-favor.toml</extracomment>
        <translation>Соединив две одиночные карты, вы освободите столбец, и он заберёт карту из сброса. Приберегите такой ход, пока там не окажется младшая.</translation>
    </message>
    <message>
        <source>Congress</source>
        <extracomment>games/congress.toml</extracomment>
        <translation>Конгресс</translation>
    </message>
    <message>
        <source>Two decks on eight columns that refill from the waste, one card at a time.</source>
        <extracomment>games/congress.toml</extracomment>
        <translation>Две колоды на восьми столбцах, которые пополняются из сброса; ходы по одной карте.</translation>
    </message>
    <message>
        <source>Before you empty a column, draw until a king or a queen tops the waste. It falls into the gap and can carry a long run.</source>
        <extracomment>games/congress.toml</extracomment>
        <translation>Прежде чем освободить столбец, берите из колоды, пока сверху сброса не окажется король или дама. Эта карта займёт его и примет длинную цепочку.</translation>
    </message>
    <message>
        <source>President&apos;s Cabinet</source>
        <extracomment>games/congress.toml</extracomment>
        <translation>President&apos;s Cabinet</translation>
    </message>
    <message>
        <source>Carpet</source>
        <extracomment>games/carpet.toml</extracomment>
        <translation>Ковёр</translation>
    </message>
    <message>
        <source>Twenty cards lie free, and each gap refills. Nothing is built.</source>
        <extracomment>games/carpet.toml</extracomment>
        <translation>Двадцать карт лежат свободно, и каждый пробел заполняется. Друг на друга их не кладут.</translation>
    </message>
    <message>
        <source>A gap takes the top card of the waste. If that is a high card, draw on before you make the gap: kings and queens clog the carpet.</source>
        <extracomment>games/carpet.toml</extracomment>
        <translation>В пробел идёт верхняя карта сброса. Если она старшая, сначала возьмите ещё: короли и дамы забивают ковёр.</translation>
    </message>
    <message>
        <source>Agnes Sorel</source>
        <extracomment>games/agnes-sorel.toml</extracomment>
        <translation>Агнес Сорель</translation>
    </message>
    <message>
        <source>Seven open columns built in one colour, with rows dealt on top. Seldom won.</source>
        <extracomment>games/agnes-sorel.toml</extracomment>
        <translation>Семь открытых столбцов в один цвет, а сверху сдаются ряды. Сходится редко.</translation>
    </message>
    <message>
        <source>You cannot fill a gap, but the next row does, with a card that covers nothing. So empty every column that you can before you deal.</source>
        <extracomment>games/agnes-sorel.toml</extracomment>
        <translation>Сами вы пустой столбец не займёте, но следующий ряд положит туда карту, которая ничего не накроет. Перед раздачей освободите все столбцы, какие сможете.</translation>
    </message>
    <message>
        <source>Agnes</source>
        <extracomment>games/agnes-sorel.toml</extracomment>
        <translation>Агнес</translation>
    </message>
    <message>
        <source>Agnes Bernauer</source>
        <extracomment>games/agnes-bernauer.toml</extracomment>
        <translation>Агнес Бернауэр</translation>
    </message>
    <message>
        <source>Open columns in red and black, and a stock that deals onto seven reserves.</source>
        <extracomment>games/agnes-bernauer.toml</extracomment>
        <translation>Открытые столбцы с чередованием цветов и колода, которая сдаётся в семь резервов.</translation>
    </message>
    <message>
        <source>Play what you can from the reserves before each deal. Low cards matter most, as the next row buries them.</source>
        <extracomment>games/agnes-bernauer.toml</extracomment>
        <translation>Перед каждой раздачей сыграйте из резервов всё, что можно. Важнее всего младшие карты: следующий ряд их похоронит.</translation>
    </message>
    <message>
        <source>Penguin</source>
        <extracomment>games/penguin.toml</extracomment>
        <translation>Пингвин</translation>
    </message>
    <message>
        <source>Seven cells and runs in suit, with foundations that start at any rank.</source>
        <extracomment>games/penguin.toml</extracomment>
        <translation>Семь ячеек и цепочки в масть, а дома могут начинаться с любого достоинства.</translation>
    </message>
    <message>
        <source>The first column hides the card that starts the fourth foundation. Dig it out early, and you gain a gap too.</source>
        <extracomment>games/penguin.toml</extracomment>
        <translation>В первом столбце лежит карта, с которой начнётся четвёртый дом. Достаньте её пораньше и получите ещё и пустой столбец.</translation>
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
        <translation>«Кэнфилд» на две колоды, в масть, с резервом из двадцати карт.</translation>
    </message>
    <message>
        <source>Move a whole column onto another whenever you can. Each gap takes a card off the reserve.</source>
        <extracomment>games/american-toad.toml</extracomment>
        <translation>При любой возможности переносите целый столбец на другой. Каждый пустой столбец забирает карту из резерва.</translation>
    </message>
    <message>
        <source>Eagle Wing</source>
        <extracomment>games/eagle-wing.toml</extracomment>
        <translation>Крыло орла</translation>
    </message>
    <message>
        <source>Eight piles of at most three, fed by thirteen cards that lie face down.</source>
        <extracomment>games/eagle-wing.toml</extracomment>
        <translation>Восемь стопок не больше трёх карт, которые пополняются из тринадцати закрытых.</translation>
    </message>
    <message>
        <source>Only a gap brings a card out of the reserve. While it lasts, join the single cards in the columns before you build from the waste.</source>
        <extracomment>games/eagle-wing.toml</extracomment>
        <translation>Карту из резерва достаёт только пустой столбец. Пока резерв не кончился, соединяйте одиночные карты столбцов, прежде чем брать из сброса.</translation>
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
        <translation>Мягкий «Гольф»: король и туз — соседи.</translation>
    </message>
    <message>
        <source>Before you draw, try each free card as the start of a chain. Take the chain that shortens the longest columns.</source>
        <extracomment>games/putt-putt.toml</extracomment>
        <translation>Прежде чем брать из колоды, примерьте каждую свободную карту как начало цепи. Выберите цепь, которая укоротит самые длинные столбцы.</translation>
    </message>
    <message>
        <source>Relaxed Golf</source>
        <extracomment>games/putt-putt.toml</extracomment>
        <translation>Relaxed Golf</translation>
    </message>
    <message>
        <source>Escalator</source>
        <extracomment>games/escalator.toml</extracomment>
        <translation>Эскалатор</translation>
    </message>
    <message>
        <source>Clear an open pyramid, one rank up or down.</source>
        <extracomment>games/escalator.toml</extracomment>
        <translation>Разберите открытую пирамиду, шагая на одно достоинство вверх или вниз.</translation>
    </message>
    <message>
        <source>Read the pyramid from the top. The last cards must follow one another or a draw, so save the ranks that they need.</source>
        <extracomment>games/escalator.toml</extracomment>
        <translation>Читайте пирамиду сверху. Последние карты должны идти друг за другом или за картой из колоды, так что берегите нужные им достоинства.</translation>
    </message>
    <message>
        <source>Elevator</source>
        <extracomment>games/elevator.toml</extracomment>
        <translation>Лифт</translation>
    </message>
    <message>
        <source>Escalator with the pyramid face down.</source>
        <extracomment>games/elevator.toml</extracomment>
        <translation>«Эскалатор» с закрытой пирамидой.</translation>
    </message>
    <message>
        <source>Take neighbouring cards where you can: two side by side turn up a third.</source>
        <extracomment>games/elevator.toml</extracomment>
        <translation>По возможности берите карты, лежащие рядом: две соседние открывают третью.</translation>
    </message>
    <message>
        <source>All in a Row</source>
        <extracomment>games/all-in-a-row.toml</extracomment>
        <translation>All in a Row</translation>
    </message>
    <message>
        <source>Play thirteen open columns onto one pile, a rank up or down. You choose the first card.</source>
        <extracomment>games/all-in-a-row.toml</extracomment>
        <translation>Переложите тринадцать открытых столбцов в одну стопку, шагая вверх или вниз. Первую карту выбираете вы.</translation>
    </message>
    <message>
        <source>Begin with a rank that lies at the end of several columns, and keep circling the ranks in one direction.</source>
        <extracomment>games/all-in-a-row.toml</extracomment>
        <translation>Начните с достоинства, которым кончаются несколько столбцов, и идите по кругу в одну сторону.</translation>
    </message>
    <message>
        <source>Worm Hole</source>
        <extracomment>games/worm-hole.toml</extracomment>
        <translation>Кротовая нора</translation>
    </message>
    <message>
        <source>Black Hole with one free cell.</source>
        <extracomment>games/worm-hole.toml</extracomment>
        <translation>«Чёрная дыра» с одной ячейкой.</translation>
    </message>
    <message>
        <source>Put a card in the cell only if its rank comes round soon. While it is full you are playing Black Hole.</source>
        <extracomment>games/worm-hole.toml</extracomment>
        <translation>Кладите карту в ячейку, только если её черёд скоро придёт. Пока ячейка занята, вы играете в «Чёрную дыру».</translation>
    </message>
    <message>
        <source>Tut&apos;s Tomb</source>
        <extracomment>games/tuts-tomb.toml</extracomment>
        <translation>Гробница Тутанхамона</translation>
    </message>
    <message>
        <source>King Tut</source>
        <extracomment>games/tuts-tomb.toml</extracomment>
        <translation>King Tut</translation>
    </message>
    <message>
        <source>Giza</source>
        <extracomment>games/giza.toml</extracomment>
        <translation>Гиза</translation>
    </message>
    <message>
        <source>Pyramid with no stock: the other cards lie open in eight reserves.</source>
        <extracomment>games/giza.toml</extracomment>
        <translation>«Пирамида» без колоды: остальные карты лежат открыто в восьми резервах.</translation>
    </message>
    <message>
        <source>Every card must find a partner. Where one lies over its partner, pair it with another first.</source>
        <extracomment>games/giza.toml</extracomment>
        <translation>Каждой карте нужна пара. Если карта лежит поверх своей пары, сначала найдите ей другую.</translation>
    </message>
    <message>
        <source>Baroness</source>
        <extracomment>games/baroness.toml</extracomment>
        <translation>Баронесса</translation>
    </message>
    <message>
        <source>Pair cards that add to 13 while rows are dealt onto five piles.</source>
        <extracomment>games/baroness.toml</extracomment>
        <translation>Убирайте пары с суммой 13, пока в пять стопок сдаются ряды.</translation>
    </message>
    <message>
        <source>Take a pair from the longest piles, and use each gap to split a card from a partner that lies beneath it.</source>
        <extracomment>games/baroness.toml</extracomment>
        <translation>Берите пары из самых длинных стопок, а пустое место используйте, чтобы снять карту с её же пары.</translation>
    </message>
    <message>
        <source>Five Piles</source>
        <extracomment>games/baroness.toml</extracomment>
        <translation>Five Piles</translation>
    </message>
    <message>
        <source>Fourteen</source>
        <extracomment>games/fourteen.toml</extracomment>
        <translation>Четырнадцать</translation>
    </message>
    <message>
        <source>Clear twelve open columns in pairs that add to 14.</source>
        <extracomment>games/fourteen.toml</extracomment>
        <translation>Разберите двенадцать открытых столбцов парами с суммой 14.</translation>
    </message>
    <message>
        <source>Two partners in one column cannot pair with each other. Find such columns first, and save a partner for the upper card.</source>
        <extracomment>games/fourteen.toml</extracomment>
        <translation>Две карты из одного столбца не составят пару. Сначала найдите такие столбцы и приберегите пару для верхней карты.</translation>
    </message>
    <message>
        <source>Fourteen Out</source>
        <extracomment>games/fourteen.toml</extracomment>
        <translation>Fourteen Out</translation>
    </message>
    <message>
        <source>Sir Tommy</source>
        <extracomment>games/sir-tommy.toml</extracomment>
        <translation>Сэр Томми</translation>
    </message>
    <message>
        <source>Unusual foundations</source>
        <extracomment>games/sir-tommy.toml, games/calculation.toml, games/grandfathers-clock.toml, games/sultan.toml, games/osmosis.toml, games/peek.toml, games/clock.toml</extracomment>
        <translation>Необычные дома</translation>
    </message>
    <message>
        <source>Park each card on one of four piles, and build from ace to king in any suit.</source>
        <extracomment>games/sir-tommy.toml</extracomment>
        <translation>Откладывайте каждую карту в одну из четырёх стопок и собирайте от туза до короля без учёта масти.</translation>
    </message>
    <message>
        <source>Keep one pile for kings and queens. Elsewhere, try to lay each card on a higher one.</source>
        <extracomment>games/sir-tommy.toml</extracomment>
        <translation>Отведите одну стопку королям и дамам. В остальных старайтесь класть каждую карту на более старшую.</translation>
    </message>
    <message>
        <source>Numerica</source>
        <extracomment>games/sir-tommy.toml</extracomment>
        <translation>Numerica</translation>
    </message>
    <message>
        <source>Calculation</source>
        <extracomment>games/calculation.toml</extracomment>
        <translation>Калькуляция</translation>
    </message>
    <message>
        <source>Four foundations that count by ones, twos, threes and fours.</source>
        <extracomment>games/calculation.toml</extracomment>
        <translation>Четыре дома, которые растут с шагом в один, два, три и четыре.</translation>
    </message>
    <message>
        <source>Every foundation ends with a king, so keep one pile for kings. On the others, lay cards in the reverse of the order that a foundation needs.</source>
        <extracomment>games/calculation.toml</extracomment>
        <translation>Каждый дом кончается королём, поэтому отведите королям одну стопку. В остальные кладите карты в порядке, обратном нужному дому.</translation>
    </message>
    <message>
        <source>Broken Intervals</source>
        <extracomment>games/calculation.toml</extracomment>
        <translation>Broken Intervals</translation>
    </message>
    <message>
        <source>Bristol</source>
        <extracomment>games/bristol.toml</extracomment>
        <translation>Бристоль</translation>
    </message>
    <message>
        <source>Eight fans and three reserves, with foundations that ignore suit.</source>
        <extracomment>games/bristol.toml</extracomment>
        <translation>Восемь вееров и три резерва, а дома собираются без учёта масти.</translation>
    </message>
    <message>
        <source>A fan that is emptied is lost. Leave a high card in it, as a place for cards from the reserves.</source>
        <extracomment>games/bristol.toml</extracomment>
        <translation>Опустевший веер потерян. Оставьте в нём старшую карту, чтобы класть на неё карты из резервов.</translation>
    </message>
    <message>
        <source>Bisley</source>
        <extracomment>games/bisley.toml</extracomment>
        <translation>Бисли</translation>
    </message>
    <message>
        <source>Each suit is built up from its ace and down from its king, until the two meet.</source>
        <extracomment>games/bisley.toml</extracomment>
        <translation>Каждая масть собирается вверх от туза и вниз от короля, пока они не встретятся.</translation>
    </message>
    <message>
        <source>Free the kings early. With both ends of a suit open, far more cards can leave.</source>
        <extracomment>games/bisley.toml</extracomment>
        <translation>Освобождайте королей пораньше. Когда масть открыта с обоих концов, уходит гораздо больше карт.</translation>
    </message>
    <message>
        <source>Grandfather&apos;s Clock</source>
        <extracomment>games/grandfathers-clock.toml</extracomment>
        <translation>Дедушкины часы</translation>
    </message>
    <message>
        <source>Build twelve foundations in a ring until each shows its hour.</source>
        <extracomment>games/grandfathers-clock.toml</extracomment>
        <translation>Соберите двенадцать домов по кругу, чтобы каждый показал свой час.</translation>
    </message>
    <message>
        <source>Each card has just one foundation to go to. Send up all that fits, and empty a column before you dig deep.</source>
        <extracomment>games/grandfathers-clock.toml</extracomment>
        <translation>У каждой карты только один дом. Убирайте всё, что подходит, и освободите столбец, прежде чем копать глубоко.</translation>
    </message>
    <message>
        <source>Sultan</source>
        <extracomment>games/sultan.toml</extracomment>
        <translation>Султан</translation>
    </message>
    <message>
        <source>A gap takes the top card of the waste. Wait to make one until that is a low card, or queens and jacks will clog the eight places.</source>
        <extracomment>games/sultan.toml</extracomment>
        <translation>На пустое место идёт верхняя карта сброса. Дождитесь младшей, иначе дамы и валеты забьют все восемь мест.</translation>
    </message>
    <message>
        <source>Emperor of Germany</source>
        <extracomment>games/sultan.toml</extracomment>
        <translation>Emperor of Germany</translation>
    </message>
    <message>
        <source>Osmosis</source>
        <extracomment>games/osmosis.toml</extracomment>
        <translation>Осмос</translation>
    </message>
    <message>
        <source>Cards go up in any order, but each suit takes only the ranks that the one before it has.</source>
        <extracomment>games/osmosis.toml</extracomment>
        <translation>Карты уходят в дом в любом порядке, но каждая масть берёт лишь те достоинства, что есть у предыдущей.</translation>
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
        <translation>«Осмос» с четырьмя открытыми стопками.</translation>
    </message>
    <message>
        <source>Choose the order of the suits by the piles. A suit that lies on top should start before the suits that it covers.</source>
        <extracomment>games/peek.toml</extracomment>
        <translation>Выбирайте порядок мастей по стопкам. Масть, лежащую сверху, лучше начать раньше тех, которые она накрывает.</translation>
    </message>
    <message>
        <source>Citadel</source>
        <extracomment>games/citadel.toml</extracomment>
        <translation>Цитадель</translation>
    </message>
    <message>
        <source>Beleaguered Castle, but cards that fit go up during the deal.</source>
        <extracomment>games/citadel.toml</extracomment>
        <translation>«Осаждённый замок», но подходящие карты уходят в дом уже при раздаче.</translation>
    </message>
    <message>
        <source>The deal often leaves some columns short. Empty the shortest first: a gap is the only room that you get.</source>
        <extracomment>games/citadel.toml</extracomment>
        <translation>После раздачи некоторые столбцы часто короче. Сначала освободите самый короткий: другого простора у вас не будет.</translation>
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
        <translation>«Цитадель» по одной карте, а в пустой столбец идёт только король.</translation>
    </message>
    <message>
        <source>Do not empty a column unless a king is ready. Its last card can still hold others.</source>
        <extracomment>games/exiled-kings.toml</extracomment>
        <translation>Не освобождайте столбец, пока не готов король. Его последняя карта ещё может принять другие.</translation>
    </message>
    <message>
        <source>Athena</source>
        <extracomment>games/athena.toml</extracomment>
        <translation>Афина</translation>
    </message>
    <message>
        <source>Klondike on seven columns of four, with every other card face up.</source>
        <extracomment>games/athena.toml</extracomment>
        <translation>«Косынка» на семи столбцах по четыре карты, открытых через одну.</translation>
    </message>
    <message>
        <source>You can see the second card of each column. Dig first where that is an ace, or a card with a place to go.</source>
        <extracomment>games/athena.toml</extracomment>
        <translation>Вторая карта каждого столбца видна. Копайте сначала там, где это туз или карта, которой есть куда пойти.</translation>
    </message>
    <message>
        <source>Cruel</source>
        <extracomment>games/cruel.toml</extracomment>
        <translation>Жестокий</translation>
    </message>
    <message>
        <source>Twelve piles built in suit, and redeals that keep the order of the cards.</source>
        <extracomment>games/cruel.toml</extracomment>
        <translation>Двенадцать стопок в масть и пересдачи, сохраняющие порядок карт.</translation>
    </message>
    <message>
        <source>A redeal changes nothing to the left of the first pile that does not hold four cards. Play at the right first, and redeal after each move to see what it brings.</source>
        <extracomment>games/cruel.toml</extracomment>
        <translation>Пересдача ничего не меняет левее первой стопки, в которой не четыре карты. Играйте сначала справа и пересдавайте после каждого хода, чтобы увидеть результат.</translation>
    </message>
    <message>
        <source>La Belle Lucie</source>
        <extracomment>games/la-belle-lucie.toml</extracomment>
        <translation>Прекрасная Люси</translation>
    </message>
    <message>
        <source>Eighteen fans built in suit, with two shuffles to help.</source>
        <extracomment>games/la-belle-lucie.toml</extracomment>
        <translation>Восемнадцать вееров в масть и две тасовки в помощь.</translation>
    </message>
    <message>
        <source>A redeal undoes all building, so before one only the foundations count. Make every move that sends a card up.</source>
        <extracomment>games/la-belle-lucie.toml</extracomment>
        <translation>Пересдача разрушает всё собранное, так что перед ней важны только дома. Делайте каждый ход, который отправляет карту в дом.</translation>
    </message>
    <message>
        <source>Midnight Oil</source>
        <extracomment>games/la-belle-lucie.toml</extracomment>
        <translation>Midnight Oil</translation>
    </message>
    <message>
        <source>Grandfather</source>
        <extracomment>games/grandfather.toml</extracomment>
        <translation>Дедушка</translation>
    </message>
    <message>
        <source>Russian Solitaire dealt in a zigzag, with two redeals.</source>
        <extracomment>games/grandfather.toml</extracomment>
        <translation>«Русский пасьянс», сданный зигзагом, с двумя пересдачами.</translation>
    </message>
    <message>
        <source>Send up every card that you can before a redeal. The fewer that are left, the fewer lie on the hidden ones.</source>
        <extracomment>games/grandfather.toml</extracomment>
        <translation>Перед пересдачей уберите в дома всё, что можно. Чем меньше карт останется, тем меньше ляжет на закрытые.</translation>
    </message>
    <message>
        <source>Crescent</source>
        <extracomment>games/crescent.toml</extracomment>
        <translation>Полумесяц</translation>
    </message>
    <message>
        <source>Sixteen piles in an arc, with foundations up from the aces and down from the kings.</source>
        <extracomment>games/crescent.toml</extracomment>
        <translation>Шестнадцать стопок дугой, а дома растут вверх от тузов и вниз от королей.</translation>
    </message>
    <message>
        <source>When the two foundations of a suit meet, cards can cross between them. Shift the meeting point to the card that you want to play.</source>
        <extracomment>games/crescent.toml</extracomment>
        <translation>Когда два дома одной масти сходятся, карты можно перекладывать между ними. Сдвиньте место встречи к карте, которую хотите сыграть.</translation>
    </message>
    <message>
        <source>Miss Milligan</source>
        <extracomment>games/miss-milligan.toml</extracomment>
        <translation>Мисс Миллиган</translation>
    </message>
    <message>
        <source>Two decks dealt row by row, and a pocket that lifts a run once the stock is gone.</source>
        <extracomment>games/miss-milligan.toml</extracomment>
        <translation>Две колоды сдаются ряд за рядом, а когда карты кончатся, цепочку можно отложить в карман.</translation>
    </message>
    <message>
        <source>Use the pocket only when you can see how its cards will come back. While it is full, it is no help.</source>
        <extracomment>games/miss-milligan.toml</extracomment>
        <translation>Пользуйтесь карманом, только если видите, как карты вернутся. Пока он занят, толку от него нет.</translation>
    </message>
    <message>
        <source>Monte Carlo</source>
        <extracomment>games/monte-carlo.toml</extracomment>
        <translation>Монте-Карло</translation>
    </message>
    <message>
        <source>Grid games</source>
        <extracomment>games/monte-carlo.toml, games/accordion.toml, games/montana.toml, games/mod3.toml</extracomment>
        <translation>Игры на сетке</translation>
    </message>
    <message>
        <source>Remove pairs that touch in a square of 25, and close up the gaps.</source>
        <extracomment>games/monte-carlo.toml</extracomment>
        <translation>Убирайте соседние пары из квадрата в 25 карт и сдвигайте остальные.</translation>
    </message>
    <message>
        <source>Before you close up, count the cards between two of a rank. With four between them, one will lie right above the other.</source>
        <extracomment>games/monte-carlo.toml</extracomment>
        <translation>Перед сдвигом сосчитайте карты между двумя одного достоинства. Если их четыре, одна окажется прямо над другой.</translation>
    </message>
    <message>
        <source>Quilt</source>
        <extracomment>games/monte-carlo.toml</extracomment>
        <translation>Quilt</translation>
    </message>
    <message>
        <source>Accordion</source>
        <extracomment>games/accordion.toml</extracomment>
        <translation>Аккордеон</translation>
    </message>
    <message>
        <source>Squeeze a line of 52 cards into one, by matching suit or rank.</source>
        <extracomment>games/accordion.toml</extracomment>
        <translation>Сожмите линию из 52 карт в одну, подбирая масть или достоинство.</translation>
    </message>
    <message>
        <source>Choose a rank with three or four cards near the end of the line. Keep them there, and use them to sweep up the rest.</source>
        <extracomment>games/accordion.toml</extracomment>
        <translation>Выберите достоинство, три-четыре карты которого лежат у конца линии. Держите их там и сметайте ими остальные.</translation>
    </message>
    <message>
        <source>Idle Year</source>
        <extracomment>games/accordion.toml</extracomment>
        <translation>Idle Year</translation>
    </message>
    <message>
        <source>Montana</source>
        <extracomment>games/montana.toml</extracomment>
        <translation>Монтана</translation>
    </message>
    <message>
        <source>Sort four rows into suits by moving cards into the gaps.</source>
        <extracomment>games/montana.toml</extracomment>
        <translation>Разложите четыре ряда по мастям, перекладывая карты в пробелы.</translation>
    </message>
    <message>
        <source>A gap after a king is dead. Before each move, see which card the new gap will follow.</source>
        <extracomment>games/montana.toml</extracomment>
        <translation>Пробел после короля бесполезен. Перед каждым ходом смотрите, за какой картой окажется новый пробел.</translation>
    </message>
    <message>
        <source>Gaps</source>
        <extracomment>games/montana.toml</extracomment>
        <translation>Коврик</translation>
    </message>
    <message>
        <source>Mod3</source>
        <extracomment>games/mod3.toml</extracomment>
        <translation>Mod3</translation>
    </message>
    <message>
        <source>Build three rows by threes: from the twos, the threes and the fours.</source>
        <extracomment>games/mod3.toml</extracomment>
        <translation>Соберите три ряда с шагом в три: от двоек, троек и четвёрок.</translation>
    </message>
    <message>
        <source>Give an empty place to a card whose move opens another. Clear the bottom row as far as you can before each deal.</source>
        <extracomment>games/mod3.toml</extracomment>
        <translation>Отдавайте пустое место карте, ход которой освободит ещё одно. Перед каждой раздачей разбирайте нижний ряд, насколько возможно.</translation>
    </message>
    <message>
        <source>Picture Gallery</source>
        <extracomment>games/mod3.toml</extracomment>
        <translation>Картинная галерея</translation>
    </message>
    <message>
        <source>Clock</source>
        <extracomment>games/clock.toml</extracomment>
        <translation>Часы</translation>
    </message>
    <message>
        <source>Turn cards round the clock face. There is nothing to choose, and one deal in 13 is won.</source>
        <extracomment>games/clock.toml</extracomment>
        <translation>Открывайте карты по циферблату. Выбирать нечего, и сходится один расклад из 13.</translation>
    </message>
    <message>
        <source>The game ends at the fourth king. You win only if it is the very last card to turn up.</source>
        <extracomment>games/clock.toml</extracomment>
        <translation>Партия кончается на четвёртом короле. Вы победите, только если он откроется самым последним.</translation>
    </message>
    <message>
        <source>Sundial</source>
        <extracomment>games/clock.toml</extracomment>
        <translation>Солнечные часы</translation>
    </message>
    <message>
        <source>Travellers</source>
        <extracomment>games/clock.toml</extracomment>
        <translation>Travellers</translation>
    </message>
    <message>
        <source>Leaving cards face down</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Карты остались закрытыми</translation>
    </message>
    <message>
        <source>Using the stock badly</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Колода разыграна неудачно</translation>
    </message>
    <message>
        <source>Taking a card&apos;s only place</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Занято единственное место карты</translation>
    </message>
    <message>
        <source>Going without an empty column</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Упущен пустой столбец</translation>
    </message>
    <message>
        <source>Filling cells</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Заняты ячейки</translation>
    </message>
    <message>
        <source>Leaving needed cards buried</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Нужные карты не освобождены</translation>
    </message>
    <message>
        <source>Mixing suits</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Смешаны масти</translation>
    </message>
    <message>
        <source>Cutting a chain short</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Оборвана цепочка</translation>
    </message>
    <message>
        <source>Using up a partner</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Потрачена парная карта</translation>
    </message>
    <message>
        <source>Other mistakes</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Другие ошибки</translation>
    </message>
    <message>
        <source>Tricky</source>
        <extracomment>exercises/challenges.py</extracomment>
        <translation>Хитрый</translation>
    </message>
    <message>
        <source>Expert</source>
        <extracomment>exercises/challenges.py</extracomment>
        <translation>Эксперт</translation>
    </message>
    <message>
        <source>The game is over, short of the goal.</source>
        <extracomment>exercises/goals.py</extracomment>
        <translation>Партия окончена, цель не достигнута.</translation>
    </message>
    <message>
        <source>Turn up hidden cards</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Открывайте закрытые карты</translation>
    </message>
    <message>
        <source>Every card that you turn up gives you more to play with. Prefer the move that shows one.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Каждая открытая карта даёт новые ходы. Выбирайте ход, который открывает карту.</translation>
    </message>
    <message>
        <source>Moving the {card} turns up a card. The {other} would take its place and turn up nothing.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Если пойдёт {card}, откроется карта. А {other} займёт то же место и ничего не откроет.</translation>
    </message>
    <message>
        <source>Dig where most is hidden</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Копайте там, где больше закрытых</translation>
    </message>
    <message>
        <source>A tall face-down pile takes longest to open. When two cards want one place, start there.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Высокую стопку закрытых карт открывать дольше всего. Если на одно место идут две карты, начните с неё.</translation>
    </message>
    <message>
        <source>Both want one place, and more cards are hidden under the {card} than under the {other}.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Место одно, а {card} скрывает больше карт, чем {other}.</translation>
    </message>
    <message>
        <source>Do not hurry cards up</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Не спешите убирать в дом</translation>
    </message>
    <message>
        <source>Nothing can be built on a card once it is on a foundation. First see whether it is still needed.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Карта в доме уже не поможет в столбцах. Сначала проверьте, не нужна ли она.</translation>
    </message>
    <message>
        <source>The {card} is the only free card that the {other} can go on, so it must stay down for now.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Из свободных карт {other} ложится только туда, где лежит {card}, поэтому в дом её пока убирать нельзя.</translation>
    </message>
    <message>
        <source>Empty a column</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Освободите столбец</translation>
    </message>
    <message>
        <source>An empty column gives you room to move cards about. Do not block a move that makes one.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Пустой столбец даёт место для перекладывания. Не мешайте ходу, который его освобождает.</translation>
    </message>
    <message>
        <source>Moving the {card} empties a column. Moving the {other} first would block that.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Если пойдёт {card}, освободится столбец. Если раньше пойдёт {other}, этого хода не станет.</translation>
    </message>
    <message>
        <source>Look one card ahead</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Смотрите на карту вперёд</translation>
    </message>
    <message>
        <source>Room is scarce. Before you spend it, look at the card that each move uncovers.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Места мало. Прежде чем занять его, посмотрите, какую карту освобождает каждый ход.</translation>
    </message>
    <message>
        <source>Moving the {card} frees the {other}, which can go up at once. The other move frees no such card.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Если пойдёт {card}, освободится {other} и сразу уйдёт в дом. Другой ход такой карты не освобождает.</translation>
    </message>
    <message>
        <source>Free a card to build on</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Освободите карту для следующего хода</translation>
    </message>
    <message>
        <source>A move is worth more if another can follow it. Uncover a card that a waiting card can go on.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Ход ценнее, если за ним есть следующий. Освободите карту, на которую ляжет другая.</translation>
    </message>
    <message>
        <source>The better move uncovers the {card}, and the {other} can then go on it.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>После лучшего хода освободится {card}, и сверху ляжет {other}.</translation>
    </message>
    <message>
        <source>Keep a cell free</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Держите ячейку свободной</translation>
    </message>
    <message>
        <source>With every cell full, little can move. Fill the last one only if you can see how to go on.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Когда все ячейки заняты, ходов почти нет. Занимайте последнюю, только если видите, как играть дальше.</translation>
    </message>
    <message>
        <source>With the {other} in the last cell, you are soon stuck. Moving the {card} can still win.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Если последнюю ячейку займёт {other}, скоро наступит тупик. Если пойдёт {card}, выиграть ещё можно.</translation>
    </message>
    <message>
        <source>Build in suit</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Кладите в масть</translation>
    </message>
    <message>
        <source>Only a run in one suit moves as a whole. A card of another suit pins down the one beneath it.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Целиком ходит только цепочка одной масти. Карта другой масти запирает ту, что под ней.</translation>
    </message>
    <message>
        <source>The {card} joins its own suit. The {other} would take that place and make a mixed pile.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Здесь {card} ложится в масть. А {other} займёт это место и смешает масти.</translation>
    </message>
    <message>
        <source>Move high cards first</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Сначала старшие карты</translation>
    </message>
    <message>
        <source>The order of moves matters. Move a card before you cover it with one of another suit.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Порядок ходов важен. Переложите карту до того, как накроете её другой мастью.</translation>
    </message>
    <message>
        <source>Move the {card} first, and the {other} can still follow. The other order blocks the {card}.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Если сначала пойдёт {card}, следом сможет пойти {other}. При другом порядке {card} уже не сдвинется.</translation>
    </message>
    <message>
        <source>Pair within the pyramid</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Ищите пары в пирамиде</translation>
    </message>
    <message>
        <source>Only the pyramid has to go. A pair within it clears two cards, and saves the stock for later.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Убрать нужно только пирамиду. Пара внутри неё снимает две карты и бережёт колоду.</translation>
    </message>
    <message>
        <source>With the {card}, two cards leave the pyramid. With the {other}, only one does.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Если в паре {card}, из пирамиды уйдут две карты. Если {other}, то только одна.</translation>
    </message>
    <message>
        <source>Save a partner</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Берегите парную карту</translation>
    </message>
    <message>
        <source>A card can never pair with one that it covers, or that covers it. Count its other partners.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Карта не составит пару с той, которую накрывает или которой накрыта. Сосчитайте остальные парные карты.</translation>
    </message>
    <message>
        <source>The other move uses the {other}, and after that the {card} could never be paired.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>При другом ходе уйдёт {other}, и {card} навсегда останется без пары.</translation>
    </message>
    <message>
        <source>Uncover more cards</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Освобождайте больше карт</translation>
    </message>
    <message>
        <source>Of two cards of one rank, take the one that uncovers more. More free cards give more moves.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Из двух карт одного достоинства берите ту, что освобождает больше. Больше свободных карт — больше ходов.</translation>
    </message>
    <message>
        <source>Taking the {card} uncovers more cards than taking the {other}.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Здесь {card} освобождает больше карт, чем {other}.</translation>
    </message>
    <message>
        <source>Find the longer chain</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Найдите цепочку длиннее</translation>
    </message>
    <message>
        <source>The stock soon runs out. Before you take a card, follow its chain up and down to the end.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Колода быстро кончается. Прежде чем взять карту, проследите её цепочку вверх и вниз до конца.</translation>
    </message>
    <message>
        <source>The {card} starts a longer chain of face-up cards than the {other}.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Здесь {card} начинает более длинную цепочку открытых карт, чем {other}.</translation>
    </message>
    <message>
        <source>Go round the corner</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>От короля к тузу</translation>
    </message>
    <message>
        <source>King and ace are neighbours. A chain can run from the queen to the two, or back.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Король и туз — соседи. Цепочка может идти от дамы к двойке и обратно.</translation>
    </message>
    <message>
        <source>The {card} starts the longer chain: it goes round the corner between king and ace.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Более длинную цепочку начинает {card}: в ней есть переход между королём и тузом.</translation>
    </message>
    <message>
        <source>Split a run</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Разделите цепочку</translation>
    </message>
    <message>
        <source>A run need not stay together. Move a part of it to reach the card that you need.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Цепочку не обязательно держать целой. Переложите её часть, чтобы добраться до нужной карты.</translation>
    </message>
    <message>
        <source>Sending cards up and moving whole runs is not enough. Move the {card} off the {other}.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Убирать карты в дом и перекладывать целые цепочки недостаточно. Пусть уйдёт {card}: освободится {other}.</translation>
    </message>
    <message>
        <source>Take a card back</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Верните карту из дома</translation>
    </message>
    <message>
        <source>A card may come back down from a foundation, to give another card a place.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Карту можно вернуть из дома, чтобы положить на неё другую.</translation>
    </message>
    <message>
        <source>There is no win without taking a card back. One way is to bring the {card} down for the {other}.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Не вернув карту из дома, не выиграть. Например, возвращается {card}, а сверху ложится {other}.</translation>
    </message>
    <message>
        <source>Borrow another suit</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Используйте другую масть</translation>
    </message>
    <message>
        <source>When no move in suit helps, park a run on another suit to reach what lies under it.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Если ходы в масть не помогают, отложите цепочку на другую масть и доберитесь до карт под ней.</translation>
    </message>
    <message>
        <source>There is no win without building on another suit. One way is to put the {card} on the {other}.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Без хода на другую масть не выиграть. Например, туда, где лежит {other}, идёт {card}.</translation>
    </message>
    <message>
        <source>Find the way out</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Найдите выход</translation>
    </message>
    <message>
        <source>In a tight spot most moves lose. Find a card that could go up, and count the moves to free it.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>В тесноте почти все ходы проигрывают. Найдите карту, которая может уйти в дом, и сосчитайте ходы до неё.</translation>
    </message>
    <message>
        <source>The win starts with the {card}. Moving any other card first loses.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Путь к победе начинает {card}. Первый ход любой другой картой проигрывает.</translation>
    </message>
    <message>
        <source>Plan the last pairs</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Продумайте последние пары</translation>
    </message>
    <message>
        <source>Near the end each card has few partners. Settle who takes whom before you remove a pair.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>К концу у каждой карты мало пар. Прежде чем убрать пару, решите, какая карта с какой уйдёт.</translation>
    </message>
    <message>
        <source>The win starts by pairing the {card} and the {other}. Every other first move loses.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Путь к победе начинает пара: {card} и {other}. Любой другой первый ход проигрывает.</translation>
    </message>
    <message>
        <source>Finish in one chain</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Закончите одной цепочкой</translation>
    </message>
    <message>
        <source>With the stock gone, one chain must take every card. Always start the longest one that you see.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Колода кончилась, и все карты нужно снять одной цепочкой. Всегда начинайте самую длинную из тех, что видите.</translation>
    </message>
    <message>
        <source>The {card} starts the longest chain of face-up cards. Every other first move loses.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Самую длинную цепочку открытых карт начинает {card}. Любой другой первый ход проигрывает.</translation>
    </message>
    <message numerus="yes">
        <source>Use at most {n} move.</source>
        <extracomment>exercises/limits.py
Plural: Use at most {n} moves.</extracomment>
        <translation>
            <numerusform>Сделайте не больше {n} хода.</numerusform>
            <numerusform>Сделайте не больше {n} ходов.</numerusform>
            <numerusform>Сделайте не больше {n} ходов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw at most {n} card.</source>
        <extracomment>exercises/limits.py
Plural: Draw at most {n} cards.</extracomment>
        <translation>
            <numerusform>Возьмите из колоды не больше {n} карты.</numerusform>
            <numerusform>Возьмите из колоды не больше {n} карт.</numerusform>
            <numerusform>Возьмите из колоды не больше {n} карт.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deal at most {n} row.</source>
        <extracomment>exercises/limits.py
Plural: Deal at most {n} rows.</extracomment>
        <translation>
            <numerusform>Раздайте не больше {n} ряда.</numerusform>
            <numerusform>Раздайте не больше {n} рядов.</numerusform>
            <numerusform>Раздайте не больше {n} рядов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go through the stock only once.</source>
        <extracomment>exercises/limits.py</extracomment>
        <translation>Пройдите колоду только один раз.</translation>
    </message>
    <message numerus="yes">
        <source>Go through the stock at most {n} time.</source>
        <extracomment>exercises/limits.py
Plural: Go through the stock at most {n} times.</extracomment>
        <translation>
            <numerusform>Пройдите колоду не больше {n} раза.</numerusform>
            <numerusform>Пройдите колоду не больше {n} раз.</numerusform>
            <numerusform>Пройдите колоду не больше {n} раз.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Never have more than {n} card in the cells.</source>
        <extracomment>exercises/limits.py
Plural: Never have more than {n} cards in the cells.</extracomment>
        <translation>
            <numerusform>Держите в ячейках не больше {n} карты.</numerusform>
            <numerusform>Держите в ячейках не больше {n} карт.</numerusform>
            <numerusform>Держите в ячейках не больше {n} карт.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} move left</source>
        <extracomment>exercises/limits.py
Plural: {n} moves left</extracomment>
        <translation>
            <numerusform>Остался {n} ход</numerusform>
            <numerusform>Осталось {n} хода</numerusform>
            <numerusform>Осталось {n} ходов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} draw left</source>
        <extracomment>exercises/limits.py
Plural: {n} draws left</extracomment>
        <translation>
            <numerusform>Можно взять ещё {n} карту</numerusform>
            <numerusform>Можно взять ещё {n} карты</numerusform>
            <numerusform>Можно взять ещё {n} карт</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more row may be dealt</source>
        <extracomment>exercises/limits.py
Plural: {n} more rows may be dealt</extracomment>
        <translation>
            <numerusform>Можно раздать ещё {n} ряд</numerusform>
            <numerusform>Можно раздать ещё {n} ряда</numerusform>
            <numerusform>Можно раздать ещё {n} рядов</numerusform>
        </translation>
    </message>
    <message>
        <source>Pass {used} of {allowed}</source>
        <extracomment>exercises/limits.py</extracomment>
        <translation>Проход {used} из {allowed}</translation>
    </message>
    <message>
        <source>Cells in use: {used} of {allowed}</source>
        <extracomment>exercises/limits.py</extracomment>
        <translation>Занято ячеек: {used} из {allowed}</translation>
    </message>
    <message>
        <source>The moves are used up.</source>
        <extracomment>exercises/limits.py</extracomment>
        <translation>Ходы закончились.</translation>
    </message>
    <message>
        <source>That was one draw too many.</source>
        <extracomment>exercises/limits.py</extracomment>
        <translation>Из колоды взята лишняя карта.</translation>
    </message>
    <message>
        <source>That was one row too many.</source>
        <extracomment>exercises/limits.py</extracomment>
        <translation>Роздан лишний ряд.</translation>
    </message>
    <message>
        <source>That was one pass through the stock too many.</source>
        <extracomment>exercises/limits.py</extracomment>
        <translation>Это лишний проход колоды.</translation>
    </message>
    <message>
        <source>That was one cell too many.</source>
        <extracomment>exercises/limits.py</extracomment>
        <translation>Занята лишняя ячейка.</translation>
    </message>
    <message>
        <source>Win the game.</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Выиграйте партию.</translation>
    </message>
    <message numerus="yes">
        <source>Put {n} card on the foundations.</source>
        <extracomment>exercises/measures.py
Plural: Put {n} cards on the foundations.</extracomment>
        <translation>
            <numerusform>Уберите в дом {n} карту.</numerusform>
            <numerusform>Уберите в дом {n} карты.</numerusform>
            <numerusform>Уберите в дом {n} карт.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove {n} ace.</source>
        <extracomment>exercises/measures.py
Plural: Remove {n} aces.</extracomment>
        <translation>
            <numerusform>Уберите {n} туз.</numerusform>
            <numerusform>Уберите {n} туза.</numerusform>
            <numerusform>Уберите {n} тузов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove {n} king.</source>
        <extracomment>exercises/measures.py
Plural: Remove {n} kings.</extracomment>
        <translation>
            <numerusform>Уберите {n} короля.</numerusform>
            <numerusform>Уберите {n} короля.</numerusform>
            <numerusform>Уберите {n} королей.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Put {n} ace on the foundations.</source>
        <extracomment>exercises/measures.py
Plural: Put {n} aces on the foundations.</extracomment>
        <translation>
            <numerusform>Уберите в дом {n} туз.</numerusform>
            <numerusform>Уберите в дом {n} туза.</numerusform>
            <numerusform>Уберите в дом {n} тузов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Put {n} king on the foundations.</source>
        <extracomment>exercises/measures.py
Plural: Put {n} kings on the foundations.</extracomment>
        <translation>
            <numerusform>Уберите в дом {n} короля.</numerusform>
            <numerusform>Уберите в дом {n} короля.</numerusform>
            <numerusform>Уберите в дом {n} королей.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Complete {n} run from king to ace.</source>
        <extracomment>exercises/measures.py
Plural: Complete {n} runs from king to ace.</extracomment>
        <translation>
            <numerusform>Соберите {n} цепочку от короля до туза.</numerusform>
            <numerusform>Соберите {n} цепочки от короля до туза.</numerusform>
            <numerusform>Соберите {n} цепочек от короля до туза.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn up all the face-down cards in the columns.</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Откройте все закрытые карты в столбцах.</translation>
    </message>
    <message numerus="yes">
        <source>Turn up {n} face-down card in the columns.</source>
        <extracomment>exercises/measures.py
Plural: Turn up {n} face-down cards in the columns.</extracomment>
        <translation>
            <numerusform>Откройте в столбцах {n} закрытую карту.</numerusform>
            <numerusform>Откройте в столбцах {n} закрытые карты.</numerusform>
            <numerusform>Откройте в столбцах {n} закрытых карт.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Have {n} column empty.</source>
        <extracomment>exercises/measures.py
Plural: Have {n} columns empty at once.</extracomment>
        <translation>
            <numerusform>Освободите {n} столбец.</numerusform>
            <numerusform>Освободите одновременно {n} столбца.</numerusform>
            <numerusform>Освободите одновременно {n} столбцов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear {n} card, not counting those from the stock.</source>
        <extracomment>exercises/measures.py
Plural: Clear {n} cards, not counting those from the stock.</extracomment>
        <translation>
            <numerusform>Уберите {n} карту, не считая карт из колоды.</numerusform>
            <numerusform>Уберите {n} карты, не считая карт из колоды.</numerusform>
            <numerusform>Уберите {n} карт, не считая карт из колоды.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear {n} peak.</source>
        <extracomment>exercises/measures.py
Plural: Clear {n} peaks.</extracomment>
        <translation>
            <numerusform>Уберите {n} вершину.</numerusform>
            <numerusform>Уберите {n} вершины.</numerusform>
            <numerusform>Уберите {n} вершин.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear {n} row of the pyramid.</source>
        <extracomment>exercises/measures.py
Plural: Clear {n} rows of the pyramid.</extracomment>
        <translation>
            <numerusform>Уберите {n} ряд пирамиды.</numerusform>
            <numerusform>Уберите {n} ряда пирамиды.</numerusform>
            <numerusform>Уберите {n} рядов пирамиды.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play {n} card in a row without drawing.</source>
        <extracomment>exercises/measures.py
Plural: Play {n} cards in a row without drawing.</extracomment>
        <translation>
            <numerusform>Снимите {n} карту подряд, не беря из колоды.</numerusform>
            <numerusform>Снимите {n} карты подряд, не беря из колоды.</numerusform>
            <numerusform>Снимите {n} карт подряд, не беря из колоды.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Score {n} point.</source>
        <extracomment>exercises/measures.py
Plural: Score {n} points.</extracomment>
        <translation>
            <numerusform>Наберите {n} очко.</numerusform>
            <numerusform>Наберите {n} очка.</numerusform>
            <numerusform>Наберите {n} очков.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Карты: {value} из {target}</translation>
    </message>
    <message>
        <source>Aces: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Тузы: {value} из {target}</translation>
    </message>
    <message>
        <source>Kings: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Короли: {value} из {target}</translation>
    </message>
    <message>
        <source>Runs: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Цепочки: {value} из {target}</translation>
    </message>
    <message>
        <source>Turned up: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Открыто: {value} из {target}</translation>
    </message>
    <message>
        <source>Empty columns: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Пустые столбцы: {value} из {target}</translation>
    </message>
    <message>
        <source>Peaks: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Вершины: {value} из {target}</translation>
    </message>
    <message>
        <source>Rows: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Ряды: {value} из {target}</translation>
    </message>
    <message>
        <source>In a row: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Подряд: {value} из {target}</translation>
    </message>
    <message>
        <source>Score: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Счёт: {value} из {target}</translation>
    </message>
    <message>
        <source>Which of these two moves is better?</source>
        <extracomment>exercises/puzzles.py</extracomment>
        <translation>Какой из этих двух ходов лучше?</translation>
    </message>
    <message>
        <source>Win from here.</source>
        <extracomment>exercises/puzzles.py</extracomment>
        <translation>Выиграйте из этой позиции.</translation>
    </message>
    <message>
        <source>This is neither a saved game nor a layout of cards such as AS or TH</source>
        <extracomment>records/files.py</extracomment>
        <translation>Это не сохранённая партия и не раскладка из карт вида AS или TH</translation>
    </message>
    <message>
        <source>{file} holds no saved game</source>
        <extracomment>records/files.py</extracomment>
        <translation>{file}: сохранённых партий нет</translation>
    </message>
    <message>
        <source>line {number}: {cause}</source>
        <extracomment>records/files.py</extracomment>
        <translation>строка {number}: {cause}</translation>
    </message>
    <message numerus="yes">
        <source>{n} time through the stock</source>
        <extracomment>rules/house_words.py
Plural: {n} times through the stock</extracomment>
        <translation>
            <numerusform>{n} проход</numerusform>
            <numerusform>{n} прохода</numerusform>
            <numerusform>{n} проходов</numerusform>
        </translation>
    </message>
    <message>
        <source>through the stock without limit</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>проходы без ограничений</translation>
    </message>
    <message>
        <source>a stock that deals rows is used once, and lies face down</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>колода, раздающая ряды, лежит закрытой, и проход у неё один</translation>
    </message>
    <message>
        <source>The size of a draw changes each time through the stock: {counts}.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Число карт, выходящих за раз, меняется с каждым проходом: {counts}.</translation>
    </message>
    <message>
        <source>a red six (hearts or diamonds) goes on a black seven (spades or clubs)</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>красная шестёрка (червей или бубен) ложится на чёрную семёрку (пик или треф)</translation>
    </message>
    <message>
        <source>a red six goes on a red seven (red is hearts and diamonds)</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>красная шестёрка ложится на красную семёрку (красные масти — червы и бубны)</translation>
    </message>
    <message>
        <source>Times through the stock</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Проходы по колоде</translation>
    </message>
    <message>
        <source>Times through the stock under Vegas scoring</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Проходов при подсчёте «Вегас»</translation>
    </message>
    <message>
        <source>exercise {number}</source>
        <extracomment>store/exchange/importing.py</extracomment>
        <translation>упражнение {number}</translation>
    </message>
    <message>
        <source>Winning</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Победы</translation>
    </message>
    <message>
        <source>Skill</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Мастерство</translation>
    </message>
    <message>
        <source>Many games</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Разные игры</translation>
    </message>
    <message>
        <source>Daily deals and challenges</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Расклады дня и задания</translation>
    </message>
    <message>
        <source>Practice and puzzles</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Тренировка и задачи</translation>
    </message>
    <message>
        <source>Librarian</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Библиотекарь</translation>
    </message>
    <message>
        <source>Win sixty different games.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Выиграйте в шестьдесят разных игр.</translation>
    </message>
    <message>
        <source>Grand tour</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Вокруг света</translation>
    </message>
    <message>
        <source>Win a hundred different games.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Выиграйте в сто разных игр.</translation>
    </message>
    <message>
        <source>Inventor</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Изобретатель</translation>
    </message>
    <message>
        <source>Win a game with rules of your own.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Выиграйте в игру с собственными правилами.</translation>
    </message>
    <message>
        <source>On target</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>В яблочко</translation>
    </message>
    <message>
        <source>Finish a challenge.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Выполните задание.</translation>
    </message>
    <message>
        <source>Summit</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Вершина</translation>
    </message>
    <message>
        <source>Finish an expert challenge.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Выполните задание для экспертов.</translation>
    </message>
    <message>
        <source>High five</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>На пятёрку</translation>
    </message>
    <message>
        <source>Finish all five challenges of one day.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Выполните все пять заданий одного дня.</translation>
    </message>
    <message>
        <source>Stalwart</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Твердыня</translation>
    </message>
    <message>
        <source>Finish a hundred challenges.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Выполните сто заданий.</translation>
    </message>
    <message>
        <source>Lesson learned</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Урок усвоен</translation>
    </message>
    <message>
        <source>Put one of your mistakes right in practice.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Исправьте на тренировке одну свою ошибку.</translation>
    </message>
    <message>
        <source>Wise owl</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Мудрая сова</translation>
    </message>
    <message>
        <source>Put 25 of your mistakes right in practice.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Исправьте на тренировке 25 своих ошибок.</translation>
    </message>
    <message>
        <source>Puzzler</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Знаток задач</translation>
    </message>
    <message>
        <source>Solve five puzzles.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Решите пять задач.</translation>
    </message>
    <message>
        <source>Master key</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Золотой ключик</translation>
    </message>
    <message>
        <source>Solve fifty puzzles.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Решите пятьдесят задач.</translation>
    </message>
    <message>
        <source>Today&apos;s challenges…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Задания дня…</translation>
    </message>
    <message>
        <source>Practice and puzzles…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Тренировка и задачи…</translation>
    </message>
    <message>
        <source>Achievement earned</source>
        <extracomment>window/chrome/plaque.py</extracomment>
        <translation>Достижение получено</translation>
    </message>
    <message>
        <source>Practise</source>
        <extracomment>window/chrome/timeline.py, window/dialogs/statistics/progress/page.py, window/dialogs/today/practice/page.py</extracomment>
        <translation>Тренировать</translation>
    </message>
    <message numerus="yes">
        <source>Round {number}: {n} card</source>
        <extracomment>window/dialogs/help/examples.py
Plural: Round {number}: {n} cards</extracomment>
        <translation>
            <numerusform>Проход {number}: {n} карта</numerusform>
            <numerusform>Проход {number}: {n} карты</numerusform>
            <numerusform>Проход {number}: {n} карт</numerusform>
        </translation>
    </message>
    <message>
        <source>Progress</source>
        <extracomment>window/dialogs/statistics/dialog.py, window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Прогресс</translation>
    </message>
    <message>
        <source>Chance given away per game</source>
        <extracomment>window/dialogs/statistics/progress/chart.py</extracomment>
        <translation>Упущенный шанс за партию</translation>
    </message>
    <message>
        <source>By mistakes</source>
        <extracomment>window/dialogs/statistics/progress/chart.py</extracomment>
        <translation>Из-за ошибок</translation>
    </message>
    <message>
        <source>By giving up</source>
        <extracomment>window/dialogs/statistics/progress/chart.py</extracomment>
        <translation>Из-за отказа от партии</translation>
    </message>
    <message>
        <source>Not reviewed</source>
        <extracomment>window/dialogs/statistics/progress/chart.py</extracomment>
        <translation>Не разобрана</translation>
    </message>
    <message numerus="yes">
        <source>{n} time</source>
        <extracomment>window/dialogs/statistics/progress/page.py
Plural: {n} times</extracomment>
        <translation>
            <numerusform>{n} раз</numerusform>
            <numerusform>{n} раза</numerusform>
            <numerusform>{n} раз</numerusform>
        </translation>
    </message>
    <message>
        <source>{share} of the cost</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>{share} потерь</translation>
    </message>
    <message>
        <source>This game is pure luck</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>В этой игре всё решает удача</translation>
    </message>
    <message>
        <source>It has no choices, and so no mistakes.</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>В ней нет выбора, а значит, и ошибок.</translation>
    </message>
    <message numerus="yes">
        <source>Review {n} game</source>
        <extracomment>window/dialogs/statistics/progress/page.py
Plural: Review {n} games</extracomment>
        <translation>
            <numerusform>Разобрать {n} партию</numerusform>
            <numerusform>Разобрать {n} партии</numerusform>
            <numerusform>Разобрать {n} партий</numerusform>
        </translation>
    </message>
    <message>
        <source>Most frequent mistakes</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Самые частые ошибки</translation>
    </message>
    <message>
        <source>Mistakes that cost most</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Самые дорогие ошибки</translation>
    </message>
    <message numerus="yes">
        <source>In {n} reviewed game</source>
        <extracomment>window/dialogs/statistics/progress/page.py
Plural: In {n} reviewed games</extracomment>
        <translation>
            <numerusform>В {n} разобранной партии</numerusform>
            <numerusform>В {n} разобранных партиях</numerusform>
            <numerusform>В {n} разобранных партиях</numerusform>
        </translation>
    </message>
    <message>
        <source>No clear change</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Явных перемен нет</translation>
    </message>
    <message numerus="yes">
        <source>In your last {n} game you gave away {mean} on average. The ups and downs may be luck.</source>
        <extracomment>window/dialogs/statistics/progress/page.py
Plural: In your last {n} games you gave away {mean} on average. The ups and downs may be luck.</extracomment>
        <translation>
            <numerusform>За последнюю {n} партию вы упускали в среднем {mean}. Колебания могут быть случайными.</numerusform>
            <numerusform>За последние {n} партии вы упускали в среднем {mean}. Колебания могут быть случайными.</numerusform>
            <numerusform>За последние {n} партий вы упускали в среднем {mean}. Колебания могут быть случайными.</numerusform>
        </translation>
    </message>
    <message>
        <source>You give away less than before</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Вы упускаете меньше, чем раньше</translation>
    </message>
    <message>
        <source>You give away more than before</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Вы упускаете больше, чем раньше</translation>
    </message>
    <message numerus="yes">
        <source>On average {after} in your last {n} game, and {before} in the {n} before.</source>
        <extracomment>window/dialogs/statistics/progress/page.py
Plural: On average {after} in your last {n} games, and {before} in the {n} before.</extracomment>
        <translation>
            <numerusform>В среднем {after} за последнюю {n} партию и {before} за {n} до этого.</numerusform>
            <numerusform>В среднем {after} за последние {n} партии и {before} за {n} до этого.</numerusform>
            <numerusform>В среднем {after} за последние {n} партий и {before} за {n} до этого.</numerusform>
        </translation>
    </message>
    <message>
        <source>No trend for this game</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Для этой игры тенденции нет</translation>
    </message>
    <message>
        <source>The coach can only guess your chance here, so mistakes are just counted.</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Здесь тренер может лишь угадывать ваш шанс, поэтому ошибки просто подсчитываются.</translation>
    </message>
    <message>
        <source>Too early for a trend</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>О тенденции говорить рано</translation>
    </message>
    <message numerus="yes">
        <source>It needs {n} more game.</source>
        <extracomment>window/dialogs/statistics/progress/page.py
Plural: It needs {n} more games.</extracomment>
        <translation>
            <numerusform>Нужна ещё {n} партия.</numerusform>
            <numerusform>Нужны ещё {n} партии.</numerusform>
            <numerusform>Нужно ещё {n} партий.</numerusform>
        </translation>
    </message>
    <message>
        <source>No trend yet</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Тенденции пока нет</translation>
    </message>
    <message numerus="yes">
        <source>It needs {n} more review. Wins and losses all count, so that the picture is fair.</source>
        <extracomment>window/dialogs/statistics/progress/page.py
Plural: It needs {n} more reviews. Wins and losses all count, so that the picture is fair.</extracomment>
        <translation>
            <numerusform>Нужен ещё {n} разбор. Учитываются все победы и поражения, чтобы картина была честной.</numerusform>
            <numerusform>Нужны ещё {n} разбора. Учитываются все победы и поражения, чтобы картина была честной.</numerusform>
            <numerusform>Нужно ещё {n} разборов. Учитываются все победы и поражения, чтобы картина была честной.</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves that you took back are not counted, and hints lower the figure.</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Отменённые ходы не учитываются, а подсказки снижают показатель.</translation>
    </message>
    <message>
        <source>A mistake that takes your chance of winning from 60% to 40% gives away 20%. Giving up gives away all that was left. Luck can bring chances back, so a game can pass 100%.</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Если ошибка снижает шанс на победу с 60&#xa0;% до 40&#xa0;%, упущено 20&#xa0;%. Сдаваясь, вы упускаете всё, что оставалось. Удача может вернуть шансы, поэтому за партию бывает и больше 100&#xa0;%.</translation>
    </message>
    <message>
        <source>It also clears your challenges, puzzles and practice.</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Ваши задания, задачи и тренировки тоже будут удалены.</translation>
    </message>
    <message>
        <source>Challenges, puzzles and practice imported: {number}.</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Импортировано заданий, задач и тренировок: {number}.</translation>
    </message>
    <message numerus="yes">
        <source>Reviewing {n} game…</source>
        <extracomment>window/dialogs/statistics/tasks.py
Plural: Reviewing {n} games…</extracomment>
        <translation>
            <numerusform>Разбор {n} партии…</numerusform>
            <numerusform>Разбор {n} партий…</numerusform>
            <numerusform>Разбор {n} партий…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reviewed {n} game.</source>
        <extracomment>window/dialogs/statistics/tasks.py
Plural: Reviewed {n} games.</extracomment>
        <translation>
            <numerusform>Разобрана {n} партия.</numerusform>
            <numerusform>Разобраны {n} партии.</numerusform>
            <numerusform>Разобрано {n} партий.</numerusform>
        </translation>
    </message>
    <message>
        <source>The games could not be reviewed: {cause}</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Не удалось разобрать партии: {cause}</translation>
    </message>
    <message>
        <source>{done} of {total} done</source>
        <extracomment>window/dialogs/today/challenges.py, window/dialogs/today/practice/topic_list.py, window/side/challenge.py</extracomment>
        <translation>Готово: {done} из {total}</translation>
    </message>
    <message numerus="yes">
        <source>{n} challenge done</source>
        <extracomment>window/dialogs/today/challenges.py
Plural: {n} challenges done</extracomment>
        <translation>
            <numerusform>Выполнено {n} задание</numerusform>
            <numerusform>Выполнено {n} задания</numerusform>
            <numerusform>Выполнено {n} заданий</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All five on {n} day</source>
        <extracomment>window/dialogs/today/challenges.py
Plural: All five on {n} days</extracomment>
        <translation>
            <numerusform>{n} день со всеми пятью</numerusform>
            <numerusform>{n} дня со всеми пятью</numerusform>
            <numerusform>{n} дней со всеми пятью</numerusform>
        </translation>
    </message>
    <message>
        <source>Past days can be played too</source>
        <extracomment>window/dialogs/today/challenges.py</extracomment>
        <translation>Можно играть и за прошлые дни</translation>
    </message>
    <message>
        <source>The same for everyone, and each can be done. Your games are kept.</source>
        <extracomment>window/dialogs/today/challenges.py</extracomment>
        <translation>Задания у всех одни, и каждое выполнимо. Ваши партии сохранятся.</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>window/dialogs/today/challenges.py</extracomment>
        <translation>Сыграть снова</translation>
    </message>
    <message>
        <source>Challenges</source>
        <extracomment>window/dialogs/today/dialog.py</extracomment>
        <translation>Задания</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>window/dialogs/today/dialog.py, window/practice/task.py</extracomment>
        <translation>Тренировка</translation>
    </message>
    <message>
        <source>Each takes about a minute. Your games are kept.</source>
        <extracomment>window/dialogs/today/practice/page.py</extracomment>
        <translation>Примерно по минуте на каждую. Ваши партии сохраняются.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <extracomment>window/dialogs/today/practice/page.py</extracomment>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <extracomment>window/dialogs/today/practice/page.py</extracomment>
        <translation>Ваши ошибки</translation>
    </message>
    <message>
        <source>Play a game</source>
        <extracomment>window/dialogs/today/practice/page.py</extracomment>
        <translation>Сыграйте партию</translation>
    </message>
    <message>
        <source>Any game will do, won or lost.</source>
        <extracomment>window/dialogs/today/practice/page.py</extracomment>
        <translation>Подойдёт любая, выигранная или проигранная.</translation>
    </message>
    <message>
        <source>Review it</source>
        <extracomment>window/dialogs/today/practice/page.py</extracomment>
        <translation>Разберите её</translation>
    </message>
    <message>
        <source>The coach finds the moves that cost you most.</source>
        <extracomment>window/dialogs/today/practice/page.py</extracomment>
        <translation>Тренер найдёт ходы, которые обошлись вам дороже всего.</translation>
    </message>
    <message>
        <source>Find a better move</source>
        <extracomment>window/dialogs/today/practice/page.py</extracomment>
        <translation>Найдите ход получше</translation>
    </message>
    <message>
        <source>What you miss comes back on a later day, until you get it right.</source>
        <extracomment>window/dialogs/today/practice/page.py</extracomment>
        <translation>Нерешённое вернётся в другой день, пока вы не справитесь.</translation>
    </message>
    <message>
        <source>For today</source>
        <extracomment>window/dialogs/today/practice/topics.py</extracomment>
        <translation>На сегодня</translation>
    </message>
    <message>
        <source>New mistakes, and those that you missed before.</source>
        <extracomment>window/dialogs/today/practice/topics.py</extracomment>
        <translation>Новые ошибки и те, с которыми вы не справились.</translation>
    </message>
    <message>
        <source>{done} of {total} put right</source>
        <extracomment>window/dialogs/today/practice/topics.py</extracomment>
        <translation>Исправлено: {done} из {total}</translation>
    </message>
    <message numerus="yes">
        <source>{n} position to practise</source>
        <extracomment>window/dialogs/today/practice/topics.py
Plural: {n} positions to practise</extracomment>
        <translation>
            <numerusform>{n} позиция для тренировки</numerusform>
            <numerusform>{n} позиции для тренировки</numerusform>
            <numerusform>{n} позиций для тренировки</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} position comes back on a later day.</source>
        <extracomment>window/dialogs/today/practice/topics.py, window/practice/sitting.py
Plural: {n} positions come back on a later day.</extracomment>
        <translation>
            <numerusform>{n} позиция вернётся в другой день.</numerusform>
            <numerusform>{n} позиции вернутся в другой день.</numerusform>
            <numerusform>{n} позиций вернутся в другой день.</numerusform>
        </translation>
    </message>
    <message>
        <source>Learn from your own games</source>
        <extracomment>window/dialogs/today/practice/topics.py</extracomment>
        <translation>Учитесь на своих партиях</translation>
    </message>
    <message>
        <source>Choose &amp;{number}</source>
        <extracomment>window/practice/choice_task.py</extracomment>
        <translation>Выбрать &amp;{number}</translation>
    </message>
    <message>
        <source>Choose one of the two marked moves.</source>
        <extracomment>window/practice/choice_task.py</extracomment>
        <translation>Выберите один из двух отмеченных ходов.</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>window/practice/choice_task.py, window/practice/mistake_task.py</extracomment>
        <translation>Верно!</translation>
    </message>
    <message>
        <source>Not this one.</source>
        <extracomment>window/practice/choice_task.py</extracomment>
        <translation>Не этот.</translation>
    </message>
    <message>
        <source>Your move</source>
        <extracomment>window/practice/choice_task.py, window/practice/mistake_task.py</extracomment>
        <translation>Ваш ход</translation>
    </message>
    <message>
        <source>Looking for your mistakes…</source>
        <extracomment>window/practice/controller.py</extracomment>
        <translation>Ищем ваши ошибки…</translation>
    </message>
    <message>
        <source>These positions are damaged, and cannot be set up.</source>
        <extracomment>window/practice/controller.py</extracomment>
        <translation>Эти позиции повреждены, и их не удаётся разложить.</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <extracomment>window/practice/controller.py</extracomment>
        <translation>Ещё задачи</translation>
    </message>
    <message>
        <source>None of these mistakes is clear enough to set again, so here are puzzles.</source>
        <extracomment>window/practice/controller.py</extracomment>
        <translation>Среди этих ошибок нет достаточно явных для повторения, поэтому вот задачи.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <extracomment>window/practice/ending_task.py</extracomment>
        <translation>Решено!</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <extracomment>window/practice/ending_task.py, window/practice/mistake_task.py</extracomment>
        <translation>Показать ответ</translation>
    </message>
    <message>
        <source>After that, the game cannot be won.</source>
        <extracomment>window/practice/ending_task.py, window/practice/words.py</extracomment>
        <translation>После этого партию не выиграть.</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>window/practice/ending_task.py, window/practice/mistake_task.py, window/side/challenge.py</extracomment>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>You played: {move}</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>Ваш ход был: {move}</translation>
    </message>
    <message>
        <source>Find a better move.</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>Найдите ход получше.</translation>
    </message>
    <message>
        <source>Looking for the answer…</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>Ищем ответ…</translation>
    </message>
    <message>
        <source>The coach finds no better move here.</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>Тренер не находит здесь хода лучше.</translation>
    </message>
    <message>
        <source>That is a good start. What next?</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>Хорошее начало. Что дальше?</translation>
    </message>
    <message>
        <source>That does no harm, but the choice is still to come. What next?</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>Это не вредит, но выбор ещё впереди. Что дальше?</translation>
    </message>
    <message>
        <source>Checking your move…</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>Проверяем ваш ход…</translation>
    </message>
    <message>
        <source>That is a good move.</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>Это хороший ход.</translation>
    </message>
    <message>
        <source>Hidden cards stay hidden here.</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>Закрытые карты здесь не открываются.</translation>
    </message>
    <message>
        <source>The coach cannot tell how good that is, so it does not count as wrong.</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>Тренер не может оценить этот ход, поэтому он не считается ошибкой.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <extracomment>window/practice/sitting.py</extracomment>
        <translation>Отлично!</translation>
    </message>
    <message>
        <source>You got {number} of {total} right.</source>
        <extracomment>window/practice/sitting.py</extracomment>
        <translation>Верных ответов: {number} из {total}.</translation>
    </message>
    <message>
        <source>Finished</source>
        <extracomment>window/practice/sitting.py</extracomment>
        <translation>Готово</translation>
    </message>
    <message>
        <source>That lowers your chance of winning.</source>
        <extracomment>window/practice/words.py</extracomment>
        <translation>Это снижает ваш шанс на победу.</translation>
    </message>
    <message>
        <source>That lowers your chance of winning from {before} to {after}.</source>
        <extracomment>window/practice/words.py</extracomment>
        <translation>Это снижает ваш шанс на победу с {before} до {after}.</translation>
    </message>
    <message>
        <source>Stock, from the top: {cards}</source>
        <extracomment>window/practice/words.py</extracomment>
        <translation>Колода, начиная сверху: {cards}</translation>
    </message>
    <message>
        <source>Waste, from the top: {cards}</source>
        <extracomment>window/practice/words.py</extracomment>
        <translation>Сброс, начиная сверху: {cards}</translation>
    </message>
    <message>
        <source>Challenge {number}, {date}</source>
        <extracomment>window/side/challenge.py</extracomment>
        <translation>Задание {number}, {date}</translation>
    </message>
    <message>
        <source>It may not lead to the goal.</source>
        <extracomment>window/side/challenge.py</extracomment>
        <translation>Этот ход может и не вести к цели.</translation>
    </message>
    <message numerus="yes">
        <source>You reached the goal in {n} move!</source>
        <extracomment>window/side/challenge.py
Plural: You reached the goal in {n} moves!</extracomment>
        <translation>
            <numerusform>Цель достигнута за {n} ход!</numerusform>
            <numerusform>Цель достигнута за {n} хода!</numerusform>
            <numerusform>Цель достигнута за {n} ходов!</numerusform>
        </translation>
    </message>
    <message>
        <source>All five of the day’s challenges are done.</source>
        <extracomment>window/side/challenge.py</extracomment>
        <translation>Все пять заданий дня выполнены.</translation>
    </message>
    <message>
        <source>Next challenge</source>
        <extracomment>window/side/challenge.py</extracomment>
        <translation>Следующее задание</translation>
    </message>
    <message>
        <source>Other days…</source>
        <extracomment>window/side/challenge.py</extracomment>
        <translation>Другие дни…</translation>
    </message>
    <message>
        <source>There are no hints here.</source>
        <extracomment>window/side/game.py</extracomment>
        <translation>Здесь нет подсказок.</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>window/side/panel.py</extracomment>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>Your challenge is kept where you left it.</source>
        <extracomment>window/side/sides.py</extracomment>
        <translation>Ваше задание ждёт там, где вы остановились.</translation>
    </message>
    <message>
        <source>Ten open columns built in suit, and three times through the stock.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Десять открытых столбцов, сбор в масть и три прохода, которые надо рассчитать.</translation>
    </message>
    <message>
        <source>The first time through the stock, note where the low cards lie. Taking one card ahead of them brings a different one to the top next time.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>В первом проходе запомните, где лежат младшие карты. Возьмёте одну карту перед ними&#xa0;— и в следующий раз сверху окажется другая.</translation>
    </message>
    <message>
        <source>The last time through the stock shows every card. Spend the first two on the columns, so that each card then has a place.</source>
        <extracomment>games/quizzie.toml</extracomment>
        <translation>Последний проход покажет каждую карту колоды. Первые два потратьте на столбцы, чтобы потом каждой нашлось место.</translation>
    </message>
    <message>
        <source>The last time through the stock, a high card left on the waste buries all before it. That is the time to use your gaps.</source>
        <extracomment>games/quizzie.toml</extracomment>
        <translation>В последнем проходе старшая карта, оставленная в сбросе, запирает всё под собой. Тут и пригодятся пустые столбцы.</translation>
    </message>
    <message>
        <source>Inquisitor in any suit, and only twice through the stock.</source>
        <extracomment>games/lady-jane.toml</extracomment>
        <translation>«Инквизитор» без учёта масти, но всего с двумя проходами.</translation>
    </message>
    <message>
        <source>You go through the stock only twice, so take what you can the first time. That also changes which cards come up next.</source>
        <extracomment>games/lady-jane.toml</extracomment>
        <translation>Проходов всего два, так что берите из первого всё, что можно. Заодно изменятся и карты, которые покажет второй.</translation>
    </message>
    <message>
        <source>Two decks built in suit, and just once through a long stock.</source>
        <extracomment>games/forty-thieves.toml</extracomment>
        <translation>Две колоды, сбор в масть и единственный проход по длинной колоде.</translation>
    </message>
    <message>
        <source>Forty Thieves on eight columns, going twice through the stock.</source>
        <extracomment>games/forty-and-eight.toml</extracomment>
        <translation>«Сорок разбойников» на восьми столбцах и со вторым проходом.</translation>
    </message>
    <message>
        <source>Use the first time through the stock to start the foundations and to open a gap. High cards can wait for the second.</source>
        <extracomment>games/forty-and-eight.toml</extracomment>
        <translation>В первом проходе начните дома и освободите столбец. Старшие карты подождут до второго.</translation>
    </message>
    <message>
        <source>Read the waste before you turn it over: the cards come again in just that order.</source>
        <extracomment>games/forty-and-eight.toml</extracomment>
        <translation>Изучите сброс, прежде чем перевернуть его: второй проход пойдёт в том же порядке.</translation>
    </message>
    <message>
        <source>You go through the stock once, and every column is in view. Make room for the low cards before they come.</source>
        <extracomment>games/whitehead.toml</extracomment>
        <translation>Проход всего один, а все столбцы на виду. Готовьте место для младших карт заранее.</translation>
    </message>
    <message>
        <source>You go through the stock three times. The first time, take mainly what helps to turn up a card.</source>
        <extracomment>games/thumb-and-pouch.toml</extracomment>
        <translation>У вас три прохода. В первом берите из колоды прежде всего то, что помогает открыть карту.</translation>
    </message>
    <message>
        <source>Turn up every card that you can before you draw. You go through the stock only once, and each gap saves a card from the waste.</source>
        <extracomment>games/westcliff.toml</extracomment>
        <translation>Откройте всё, что можно, прежде чем брать из колоды. Проход один, и каждый пустой столбец спасает карту из сброса.</translation>
    </message>
    <message>
        <source>Klondike with two decks, nine columns, and only twice through the stock.</source>
        <extracomment>games/gargantua.toml</extracomment>
        <translation>«Косынка» на две колоды: девять столбцов и всего два прохода.</translation>
    </message>
    <message>
        <source>Use the first time through the stock to turn cards up, and take from the waste only what helps. The second time, take all that you can.</source>
        <extracomment>games/gargantua.toml</extracomment>
        <translation>В первом проходе открывайте карты и берите из сброса только полезное. Во втором берите всё, что можно.</translation>
    </message>
    <message>
        <source>Two decks in red and black, with thirty cards hidden, and once through the stock.</source>
        <extracomment>games/rank-and-file.toml</extracomment>
        <translation>Две колоды с чередованием цветов, тридцать закрытых карт и один проход.</translation>
    </message>
    <message>
        <source>Canfield on three columns, built in any suit, and once through the stock.</source>
        <extracomment>games/chameleon.toml</extracomment>
        <translation>«Кэнфилд» на трёх столбцах, без учёта масти и с одним проходом.</translation>
    </message>
    <message>
        <source>Pyramid with three cards to a draw, and through the stock as often as you like.</source>
        <extracomment>games/tuts-tomb.toml</extracomment>
        <translation>«Пирамида», где берут по три карты, а проходов сколько угодно.</translation>
    </message>
    <message>
        <source>Taking a card from the waste changes which ones come up next time through the stock. When you are stuck, that is the way on.</source>
        <extracomment>games/tuts-tomb.toml</extracomment>
        <translation>Взяв карту из сброса, вы меняете то, какие откроются в следующем проходе. Если застряли, выход в этом.</translation>
    </message>
    <message>
        <source>Surround the king of hearts with eight queens, going three times through the stock.</source>
        <extracomment>games/sultan.toml</extracomment>
        <translation>Окружите короля червей восемью дамами за три прохода.</translation>
    </message>
    <message>
        <source>Take cards from the four piles at once, but from the waste one at a time. Each one that you take brings new cards up next time through the stock.</source>
        <extracomment>games/osmosis.toml</extracomment>
        <translation>Из четырёх стопок берите карты сразу, а из сброса — по одной. Каждая взятая открывает новые карты в следующем проходе.</translation>
    </message>
</context>
</TS>
