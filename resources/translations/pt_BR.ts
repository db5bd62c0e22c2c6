<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. No native speaker has checked it. -->
<TS version="2.1" language="pt_BR" sourcelanguage="en_GB">
<context>
    <name>Solitaire</name>
    <message>
        <source>Something went wrong, and the details could not be written to {file}</source>
        <extracomment>app/crash_log.py</extracomment>
        <translation>Algo deu errado, e não foi possível gravar os detalhes em {file}</translation>
    </message>
    <message>
        <source>{game} has no daily deal</source>
        <extracomment>deals/daily.py</extracomment>
        <translation>{game} não tem desafio diário</translation>
    </message>
    <message>
        <source>Daily deals are proven winnable under standard scoring only</source>
        <extracomment>deals/daily.py</extracomment>
        <translation>Os desafios diários só têm solução comprovada na pontuação padrão</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>exercises/challenges.py, rules/grades.py</extracomment>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>exercises/challenges.py, rules/grades.py</extracomment>
        <translation>Média</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>exercises/challenges.py, rules/grades.py</extracomment>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>That card has nowhere to go</source>
        <extracomment>play/click.py</extracomment>
        <translation>Essa carta não tem para onde ir</translation>
    </message>
    <message>
        <source>This game is as long as a game can be</source>
        <extracomment>play/game.py</extracomment>
        <translation>Esta partida chegou ao tamanho máximo</translation>
    </message>
    <message>
        <source>Pair the {card} with the {other}</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Junte {card} com {other}</translation>
    </message>
    <message>
        <source>Draw from the stock</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Compre do monte</translation>
    </message>
    <message>
        <source>Deal a row from the stock</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Distribua uma fileira do monte</translation>
    </message>
    <message>
        <source>Remove the {card}</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Retire {card}</translation>
    </message>
    <message>
        <source>Move the {card} to the foundation</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Mova {card} para a fundação</translation>
    </message>
    <message>
        <source>Move the {card} to a foundation</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Mova {card} para uma fundação</translation>
    </message>
    <message>
        <source>Move the {card} onto the waste</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Mova {card} para o descarte</translation>
    </message>
    <message>
        <source>Move the {card} to a free cell</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Mova {card} para uma célula livre</translation>
    </message>
    <message>
        <source>It wins the game</source>
        <extracomment>play/reasons/__init__.py</extracomment>
        <translation>Isso vence a partida</translation>
    </message>
    <message>
        <source>It completes a run from king to ace</source>
        <extracomment>play/reasons/gains.py</extracomment>
        <translation>Isso completa uma sequência do rei ao ás</translation>
    </message>
    <message>
        <source>It turns up a card</source>
        <extracomment>play/reasons/gains.py</extracomment>
        <translation>Isso abre uma carta</translation>
    </message>
    <message>
        <source>It turns up more than one card</source>
        <extracomment>play/reasons/gains.py</extracomment>
        <translation>Isso abre mais de uma carta</translation>
    </message>
    <message>
        <source>It empties a column</source>
        <extracomment>play/reasons/gains.py</extracomment>
        <translation>Isso esvazia uma coluna</translation>
    </message>
    <message>
        <source>It is the last card of the stock</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>É a última carta do monte</translation>
    </message>
    <message>
        <source>It brings other cards within reach</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Isso põe outras cartas ao alcance</translation>
    </message>
    <message>
        <source>It fills a column, so that a row can be dealt</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Isso preenche uma coluna, para poder distribuir uma fileira</translation>
    </message>
    <message>
        <source>It builds up a foundation</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Isso faz uma fundação avançar</translation>
    </message>
    <message>
        <source>It frees a cell</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Isso libera uma célula</translation>
    </message>
    <message>
        <source>It brings a card into play</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Isso põe uma carta em jogo</translation>
    </message>
    <message>
        <source>It prepares a later move</source>
        <extracomment>play/reasons/effects.py, play/reasons/grids.py</extracomment>
        <translation>Isso prepara uma jogada futura</translation>
    </message>
    <message>
        <source>The {card} can follow it</source>
        <extracomment>play/reasons/cards.py</extracomment>
        <translation>Em seguida dá para jogar {card}</translation>
    </message>
    <message>
        <source>It frees the {card} and the {other}</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Isso libera {card} e {other}</translation>
    </message>
    <message>
        <source>It clears two cards away</source>
        <extracomment>play/reasons/effects.py, play/reasons/grids.py</extracomment>
        <translation>Isso tira duas cartas da mesa</translation>
    </message>
    <message>
        <source>It clears a card away</source>
        <extracomment>play/reasons/effects.py, play/reasons/grids.py</extracomment>
        <translation>Isso tira uma carta da mesa</translation>
    </message>
    <message>
        <source>It frees the {card}</source>
        <extracomment>play/reasons/cards.py, play/reasons/grids.py</extracomment>
        <translation>Isso libera {card}</translation>
    </message>
    <message>
        <source>It prepares a place for the {card}</source>
        <extracomment>play/reasons/cards.py</extracomment>
        <translation>Isso prepara um lugar para {card}</translation>
    </message>
    <message>
        <source>cannot read {file}: {cause}</source>
        <extracomment>records/files.py</extracomment>
        <translation>não foi possível ler {file}: {cause}</translation>
    </message>
    <message>
        <source>standard input is closed</source>
        <extracomment>records/files.py</extracomment>
        <translation>a entrada padrão está fechada</translation>
    </message>
    <message>
        <source>record {name} (line {line}): {cause}</source>
        <extracomment>records/files.py</extracomment>
        <translation>registro {name} (linha {line}): {cause}</translation>
    </message>
    <message>
        <source>not text in UTF-8 or UTF-16</source>
        <extracomment>records/values.py, rules/game_file.py, store/settings/settings_text.py</extracomment>
        <translation>não é texto em UTF-8 nem UTF-16</translation>
    </message>
    <message>
        <source>the file is cut off</source>
        <extracomment>records/json_values.py, records/values.py, store/exchange/export_reader.py</extracomment>
        <translation>o arquivo está truncado</translation>
    </message>
    <message>
        <source>{key}: given twice, with different values</source>
        <extracomment>records/json_values.py, records/values.py, store/settings/settings_text.py, store/settings/values.py</extracomment>
        <translation>{key}: aparece duas vezes, com valores diferentes</translation>
    </message>
    <message>
        <source>{value} is not a number that a record can hold</source>
        <extracomment>records/json_values.py</extracomment>
        <translation>{value} não é um número aceito em um registro</translation>
    </message>
    <message>
        <source>not valid JSON at line {line}, column {column}: {cause}</source>
        <extracomment>records/values.py</extracomment>
        <translation>JSON inválido na linha {line}, coluna {column}: {cause}</translation>
    </message>
    <message>
        <source>larger than the limit of {limit} MB</source>
        <extracomment>records/json_values.py, store/exchange/export_reader.py, store/settings/settings_text.py</extracomment>
        <translation>maior que o limite de {limit} MB</translation>
    </message>
    <message>
        <source>nested deeper than the limit of {limit}</source>
        <extracomment>records/json_values.py</extracomment>
        <translation>aninhamento além do limite de {limit}</translation>
    </message>
    <message>
        <source>line {number}</source>
        <extracomment>records/layouts/words.py</extracomment>
        <translation>linha {number}</translation>
    </message>
    <message>
        <source>a layout has at most {limit} bytes</source>
        <extracomment>records/files.py</extracomment>
        <translation>um arranjo tem no máximo {limit} bytes</translation>
    </message>
    <message>
        <source>line {number}: not text in UTF-8 or UTF-16</source>
        <extracomment>records/files.py</extracomment>
        <translation>linha {number}: não é texto em UTF-8 nem UTF-16</translation>
    </message>
    <message>
        <source>{key}: {value} is not a whole number</source>
        <extracomment>records/layouts/posting.py, records/piles.py</extracomment>
        <translation>{key}: {value} não é um número inteiro</translation>
    </message>
    <message>
        <source>{line}: {value} is not one of the headings {headings}</source>
        <extracomment>records/layouts/posting.py</extracomment>
        <translation>{line}: {value} não é um dos títulos {headings}</translation>
    </message>
    <message>
        <source>{line}: {value} is given twice</source>
        <extracomment>records/layouts/posting.py</extracomment>
        <translation>{line}: {value} aparece duas vezes</translation>
    </message>
    <message>
        <source>there is no line of cards</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>não há nenhuma linha de cartas</translation>
    </message>
    <message>
        <source>As {game}: {cause}</source>
        <extracomment>records/layouts/recognition.py</extracomment>
        <translation>Como {game}: {cause}</translation>
    </message>
    <message>
        <source>needs {wanted} columns, not {found}; write : for an empty one</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>precisa de {wanted} colunas, não {found}; escreva : para uma coluna vazia</translation>
    </message>
    <message>
        <source>{line}: each &lt; needs its &gt;</source>
        <extracomment>records/layouts/words.py</extracomment>
        <translation>{line}: cada &lt; precisa do seu &gt;</translation>
    </message>
    <message>
        <source>{line}: the face-down {card} lies on a face-up card</source>
        <extracomment>records/layouts/filling.py</extracomment>
        <translation>{line}: a carta fechada {card} está sobre uma carta aberta</translation>
    </message>
    <message>
        <source>{line}: {game} has no room for these cards</source>
        <extracomment>records/layouts/filling.py</extracomment>
        <translation>{line}: {game} não tem lugar para estas cartas</translation>
    </message>
    <message>
        <source>{key}: missing; a record needs deal, or else {keys}</source>
        <extracomment>records/piles.py</extracomment>
        <translation>{key}: ausente; um registro precisa de deal, ou então de {keys}</translation>
    </message>
    <message>
        <source>must be a JSON object, not {value}</source>
        <extracomment>records/piles.py</extracomment>
        <translation>deve ser um objeto JSON, não {value}</translation>
    </message>
    <message>
        <source>tableau: needs {wanted} columns, not {found}</source>
        <extracomment>records/piles.py</extracomment>
        <translation>tableau: precisa de {wanted} colunas, não {found}</translation>
    </message>
    <message>
        <source>{key}: {game} has none</source>
        <extracomment>records/piles.py</extracomment>
        <translation>{key}: não existe em {game}</translation>
    </message>
    <message>
        <source>{key}: {game} has only {count}</source>
        <extracomment>records/piles.py</extracomment>
        <translation>{key}: {game} tem só {count}</translation>
    </message>
    <message numerus="yes">
        <source>{key}: needs {n} card, not {found}</source>
        <extracomment>records/piles.py
Plural: {key}: needs {n} cards, not {found}</extracomment>
        <translation>
            <numerusform>{key}: precisa de {n} carta, não {found}</numerusform>
            <numerusform>{key}: precisa de {n} cartas, não {found}</numerusform>
        </translation>
    </message>
    <message>
        <source>a record is a JSON object, not {value}</source>
        <extracomment>records/record.py</extracomment>
        <translation>um registro é um objeto JSON, não {value}</translation>
    </message>
    <message>
        <source>version: {value} is not a version number</source>
        <extracomment>records/record.py, store/exchange/export_reader.py</extracomment>
        <translation>version: {value} não é um número de versão</translation>
    </message>
    <message>
        <source>version: {found} is newer than this program reads ({known}); update Qt Solitaire</source>
        <extracomment>records/record.py</extracomment>
        <translation>version: {found} é mais nova do que a que este programa lê ({known}); atualize o Qt Solitaire</translation>
    </message>
    <message>
        <source>scoring: {value} is not standard or vegas</source>
        <extracomment>records/record.py</extracomment>
        <translation>scoring: {value} não é standard nem vegas</translation>
    </message>
    <message>
        <source>scoring: {game} has no {scoring} scoring</source>
        <extracomment>records/record.py</extracomment>
        <translation>scoring: {game} não tem a pontuação {scoring}</translation>
    </message>
    <message>
        <source>deal: {value} is not a whole number from 1 to {largest}</source>
        <extracomment>records/record.py</extracomment>
        <translation>deal: {value} não é um número inteiro de 1 a {largest}</translation>
    </message>
    <message>
        <source>{key}: does not agree with deal {number}</source>
        <extracomment>records/record.py</extracomment>
        <translation>{key}: não corresponde à mão {number}</translation>
    </message>
    <message>
        <source>moves: more than the limit of {limit}</source>
        <extracomment>records/record.py</extracomment>
        <translation>moves: acima do limite de {limit}</translation>
    </message>
    <message>
        <source>move {number} ({move}): {cause}</source>
        <extracomment>records/layouts/solutions.py, records/record.py</extracomment>
        <translation>jogada {number} ({move}): {cause}</translation>
    </message>
    <message>
        <source>hidden: needs {wanted} columns, not {found}</source>
        <extracomment>records/starts.py</extracomment>
        <translation>hidden: precisa de {wanted} colunas, não {found}</translation>
    </message>
    <message>
        <source>too many of {cards}</source>
        <extracomment>records/starts.py</extracomment>
        <translation>cartas a mais: {cards}</translation>
    </message>
    <message>
        <source>missing {cards}</source>
        <extracomment>records/starts.py</extracomment>
        <translation>cartas em falta: {cards}</translation>
    </message>
    <message>
        <source>pass: {game} has no pass {number}</source>
        <extracomment>records/starts.py</extracomment>
        <translation>pass: {game} não tem a passada {number}</translation>
    </message>
    <message numerus="yes">
        <source>{pile}: holds at most {n} card here</source>
        <extracomment>records/starts.py
Plural: {pile}: holds at most {n} cards here</extracomment>
        <translation>
            <numerusform>{pile}: comporta no máximo {n} carta aqui</numerusform>
            <numerusform>{pile}: comporta no máximo {n} cartas aqui</numerusform>
        </translation>
    </message>
    <message>
        <source>{pile}: needs a card to build on</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}: precisa de uma carta de base</translation>
    </message>
    <message>
        <source>{pile}: an ace is never removed</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}: um ás nunca é retirado</translation>
    </message>
    <message>
        <source>{pile}: cannot start with {card}</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}: não pode começar com {card}</translation>
    </message>
    <message>
        <source>{pile}: holds a whole suit or nothing</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}: contém um naipe inteiro ou nada</translation>
    </message>
    <message>
        <source>{pile}: cannot be empty while a card lies on it</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}: não pode ficar sem carta enquanto há outra por cima</translation>
    </message>
    <message numerus="yes">
        <source>{pile}: cannot have {n} card face down</source>
        <extracomment>records/starts.py
Plural: {pile}: cannot have {n} cards face down</extracomment>
        <translation>
            <numerusform>{pile}: não pode ter {n} carta fechada</numerusform>
            <numerusform>{pile}: não pode ter {n} cartas fechadas</numerusform>
        </translation>
    </message>
    <message>
        <source>{pile}: cannot be empty while the reserve lasts</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}: não pode ficar sem cartas enquanto houver reserva</translation>
    </message>
    <message>
        <source>{pile}: ends in a whole run, which belongs on a foundation</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}: termina em uma sequência completa, cujo lugar é uma fundação</translation>
    </message>
    <message>
        <source>{pile}: {card} cannot lie on a face-up {parent}</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}: {card} não pode ficar sobre a carta aberta {parent}</translation>
    </message>
    <message>
        <source>{key}: must be a list, not {value}</source>
        <extracomment>records/values.py</extracomment>
        <translation>{key}: deve ser uma lista, não {value}</translation>
    </message>
    <message>
        <source>{key}: {value} is not a card such as AS or TH</source>
        <extracomment>records/values.py</extracomment>
        <translation>{key}: {value} não é uma carta como AS ou TH</translation>
    </message>
    <message>
        <source>ace</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>o ás</translation>
    </message>
    <message>
        <source>two</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>o dois</translation>
    </message>
    <message>
        <source>three</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>o três</translation>
    </message>
    <message>
        <source>four</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>o quatro</translation>
    </message>
    <message>
        <source>five</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>o cinco</translation>
    </message>
    <message>
        <source>six</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>o seis</translation>
    </message>
    <message>
        <source>seven</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>o sete</translation>
    </message>
    <message>
        <source>eight</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>o oito</translation>
    </message>
    <message>
        <source>nine</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>o nove</translation>
    </message>
    <message>
        <source>ten</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>o dez</translation>
    </message>
    <message>
        <source>jack</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>o valete</translation>
    </message>
    <message>
        <source>queen</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>a dama</translation>
    </message>
    <message>
        <source>king</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>o rei</translation>
    </message>
    <message>
        <source>clubs</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>paus</translation>
    </message>
    <message>
        <source>diamonds</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>ouros</translation>
    </message>
    <message>
        <source>hearts</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>copas</translation>
    </message>
    <message>
        <source>spades</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>espadas</translation>
    </message>
    <message>
        <source>{rank} of {suit}</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>{rank} de {suit}</translation>
    </message>
    <message>
        <source>Clearing games</source>
        <extracomment>games/pyramid.toml, games/tripeaks.toml, games/golf.toml, games/black-hole.toml, games/aces-up.toml, games/putt-putt.toml, games/escalator.toml, games/elevator.toml, games/all-in-a-row.toml, games/worm-hole.toml, games/tuts-tomb.toml, games/giza.toml, games/baroness.toml, games/fourteen.toml</extracomment>
        <translation>Jogos de eliminação</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <extracomment>rules/questions.py, games/pyramid.toml</extracomment>
        <translation>Pirâmide</translation>
    </message>
    <message>
        <source>Take the pyramid down in pairs that add to 13.</source>
        <extracomment>games/pyramid.toml</extracomment>
        <translation>Desmonte a pirâmide em pares que somam 13.</translation>
    </message>
    <message>
        <source>Pair two cards of the pyramid when you can, and keep the stock for those that have no partner there.</source>
        <extracomment>games/pyramid.toml</extracomment>
        <translation>Sempre que puder, junte duas cartas da pirâmide e guarde o monte para as que não têm par nela.</translation>
    </message>
    <message>
        <source>A card cannot pair with one that it covers. Count its other partners, and save one for it.</source>
        <extracomment>games/pyramid.toml</extracomment>
        <translation>Uma carta não forma par com outra que ela cobre. Conte os outros pares possíveis e guarde um para ela.</translation>
    </message>
    <message>
        <source>Before you pair the stock with the waste, check that the pyramid needs neither card.</source>
        <extracomment>games/pyramid.toml</extracomment>
        <translation>Antes de juntar o monte com o descarte, confira se a pirâmide não precisa de nenhuma das duas cartas.</translation>
    </message>
    <message>
        <source>TriPeaks</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>TriPeaks</translation>
    </message>
    <message>
        <source>Clear three peaks one rank up or down, and keep the streak going.</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>Limpe três picos, um valor acima ou abaixo, sem quebrar a série.</translation>
    </message>
    <message>
        <source>Each card of a streak scores more than the last, so one streak of ten is worth twice as much as two of five.</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>Cada carta de uma série vale mais que a anterior, então uma série de dez vale o dobro de duas de cinco.</translation>
    </message>
    <message>
        <source>Work along the whole bottom row before you climb one peak. The more cards are free, the longer the streaks.</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>Trabalhe toda a fileira de baixo antes de escalar um pico. Quanto mais cartas livres, mais longas as séries.</translation>
    </message>
    <message>
        <source>King and ace are neighbours. Queen, king, ace, two is a chain that is easy to miss.</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>Rei e ás são vizinhos. Dama, rei, ás, dois é uma cadeia que passa fácil despercebida.</translation>
    </message>
    <message>
        <source>Golf</source>
        <extracomment>games/golf.toml</extracomment>
        <translation>Golfe</translation>
    </message>
    <message>
        <source>Clear seven columns one rank up or down. Kings and aces do not meet.</source>
        <extracomment>games/golf.toml</extracomment>
        <translation>Limpe sete colunas, um valor acima ou abaixo. Reis e ases não se ligam.</translation>
    </message>
    <message>
        <source>A king leaves only on a queen, and an ace only on a two. Count them, and save your queens and twos for the purpose.</source>
        <extracomment>games/golf.toml</extracomment>
        <translation>Um rei só sai sobre uma dama, e um ás só sobre um dois. Conte-os e guarde as damas e os dois para isso.</translation>
    </message>
    <message>
        <source>You have sixteen draws for 35 cards, so each must clear about two. A long chain is worth waiting for.</source>
        <extracomment>games/golf.toml</extracomment>
        <translation>São dezesseis compras para 35 cartas, então cada uma precisa tirar umas duas. Vale esperar por uma cadeia longa.</translation>
    </message>
    <message>
        <source>When two free cards have the same rank, take the one that uncovers the next link of the chain.</source>
        <extracomment>games/golf.toml</extracomment>
        <translation>Entre duas cartas livres do mesmo valor, pegue a que descobre o próximo elo da cadeia.</translation>
    </message>
    <message>
        <source>Black Hole</source>
        <extracomment>games/black-hole.toml</extracomment>
        <translation>Buraco Negro</translation>
    </message>
    <message>
        <source>Feed seventeen fans into one pile, a rank up or down, with no stock to help.</source>
        <extracomment>games/black-hole.toml</extracomment>
        <translation>Leve dezessete leques a uma só pilha, um valor acima ou abaixo, sem monte para ajudar.</translation>
    </message>
    <message>
        <source>Go round and round the ranks in one direction where you can. Each turn back uses up a rank that you will need as a bridge.</source>
        <extracomment>games/black-hole.toml</extracomment>
        <translation>Sempre que puder, dê voltas pelos valores em um só sentido. Cada retorno gasta um valor que fará falta como ponte.</translation>
    </message>
    <message>
        <source>Look for ranks whose cards are nearly all at the back of their fans, and dig for them first.</source>
        <extracomment>games/black-hole.toml</extracomment>
        <translation>Procure valores cujas cartas estejam quase todas no fundo dos leques e desenterre-os primeiro.</translation>
    </message>
    <message>
        <source>Once all four cards of a rank are gone, you cannot cross it again. Two such gaps can cut the rest in two.</source>
        <extracomment>games/black-hole.toml</extracomment>
        <translation>Quando as quatro cartas de um valor se vão, não dá mais para passar por ele. Duas falhas assim podem partir o resto em dois.</translation>
    </message>
    <message>
        <source>Aces Up</source>
        <extracomment>games/aces-up.toml</extracomment>
        <translation>Quatro Ases</translation>
    </message>
    <message>
        <source>Discard the lower card of a suit until only the aces stand.</source>
        <extracomment>games/aces-up.toml</extracomment>
        <translation>Descarte a carta mais baixa de um naipe até sobrarem só os ases.</translation>
    </message>
    <message>
        <source>An ace never leaves, so whatever lies beneath it is stuck. Give empty columns to aces that cover other cards.</source>
        <extracomment>games/aces-up.toml</extracomment>
        <translation>Um ás nunca sai, então o que está sob ele fica preso. Dê as colunas vazias aos ases que cobrem outras cartas.</translation>
    </message>
    <message>
        <source>Before you fill a gap, look at what each move would uncover. Choose the one that sets off more discards.</source>
        <extracomment>games/aces-up.toml</extracomment>
        <translation>Antes de preencher um espaço, veja o que cada jogada descobriria. Escolha a que provoca mais descartes.</translation>
    </message>
    <message>
        <source>To win, each ace must end at the bottom of a column of its own. Start moving them there early.</source>
        <extracomment>games/aces-up.toml</extracomment>
        <translation>Para vencer, cada ás deve acabar na base de uma coluna só sua. Comece cedo a levá-los para lá.</translation>
    </message>
    <message>
        <source>Forty Thieves</source>
        <extracomment>games/forty-thieves.toml</extracomment>
        <translation>Quarenta Ladrões</translation>
    </message>
    <message>
        <source>Forty Thieves family</source>
        <extracomment>games/forty-thieves.toml, games/forty-and-eight.toml, games/indian.toml, games/josephine.toml, games/limited.toml, games/streets.toml, games/maria.toml, games/number-ten.toml, games/rank-and-file.toml, games/diplomat.toml, games/fortunes-favor.toml, games/congress.toml, games/carpet.toml</extracomment>
        <translation>Família Quarenta Ladrões</translation>
    </message>
    <message>
        <source>Empty a column before you are far into the stock, even if it means passing up other moves.</source>
        <extracomment>games/forty-thieves.toml</extracomment>
        <translation>Esvazie uma coluna antes de avançar muito no monte, mesmo abrindo mão de outras jogadas.</translation>
    </message>
    <message>
        <source>The waste is never turned over. Keep low cards out of it, and let kings and queens lie: you will dig back to them at the end.</source>
        <extracomment>games/forty-thieves.toml, games/indian.toml</extracomment>
        <translation>O descarte nunca é virado. Não deixe cartas baixas nele; reis e damas podem ficar: você chegará a eles no fim.</translation>
    </message>
    <message>
        <source>The whole waste is in view. Before you spend a gap on its top card, see how many more that would free.</source>
        <extracomment>games/forty-thieves.toml</extracomment>
        <translation>O descarte inteiro está à vista. Antes de gastar um espaço com a carta de cima, veja quantas outras isso liberaria.</translation>
    </message>
    <message>
        <source>Forty and Eight</source>
        <extracomment>games/forty-and-eight.toml</extracomment>
        <translation>Quarenta e Oito</translation>
    </message>
    <message>
        <source>With only eight columns, a gap is precious. Fill one only with a card that will soon leave it, or gather a long run.</source>
        <extracomment>games/forty-and-eight.toml</extracomment>
        <translation>Com só oito colunas, um espaço é precioso. Só ponha nele uma carta que vá sair logo ou reunir uma sequência longa.</translation>
    </message>
    <message>
        <source>FreeCell family</source>
        <extracomment>games/freecell.toml, games/bakers-game.toml, games/eight-off.toml, games/seahaven-towers.toml, games/forecell.toml, games/somerset.toml, games/american-canister.toml, games/british-canister.toml, games/king-albert.toml, games/raglan.toml, games/flower-garden.toml, games/penguin.toml</extracomment>
        <translation>Família FreeCell</translation>
    </message>
    <message>
        <source>FreeCell</source>
        <extracomment>games/freecell.toml</extracomment>
        <translation>FreeCell</translation>
    </message>
    <message>
        <source>Every card in view and four cells to park in. Almost every deal can be won.</source>
        <extracomment>games/freecell.toml</extracomment>
        <translation>Todas as cartas à vista e quatro células de apoio. Quase toda mão tem solução.</translation>
    </message>
    <message>
        <source>An empty column is worth more than a cell: it doubles the run that you can move, and holds a whole run itself.</source>
        <extracomment>games/freecell.toml</extracomment>
        <translation>Uma coluna vazia vale mais que uma célula: dobra a sequência que você pode mover e comporta uma sequência inteira.</translation>
    </message>
    <message>
        <source>Try to end each series of moves with as many free cells as you began it with.</source>
        <extracomment>games/freecell.toml</extracomment>
        <translation>Tente terminar cada série de jogadas com tantas células livres quantas tinha ao começar.</translation>
    </message>
    <message>
        <source>Build long runs on kings, or on cards with nothing beneath them. There they are never in the way.</source>
        <extracomment>games/freecell.toml</extracomment>
        <translation>Monte sequências longas sobre reis ou sobre cartas sem nada por baixo. Ali elas nunca atrapalham.</translation>
    </message>
    <message>
        <source>Baker&apos;s Game</source>
        <extracomment>games/bakers-game.toml</extracomment>
        <translation>Jogo de Baker</translation>
    </message>
    <message>
        <source>FreeCell&apos;s stern ancestor: columns build in suit.</source>
        <extracomment>games/bakers-game.toml</extracomment>
        <translation>O ancestral severo do FreeCell: as colunas são montadas por naipe.</translation>
    </message>
    <message>
        <source>Each card has one parent, so a card in a cell may wait a long time. Park those whose parent is nearly free.</source>
        <extracomment>games/bakers-game.toml</extracomment>
        <translation>Cada carta só cabe sobre uma outra, então pode esperar muito na célula. Guarde ali aquelas cujo lugar está quase livre.</translation>
    </message>
    <message>
        <source>Send every card up as soon as it can go. No other suit has a use for it.</source>
        <extracomment>games/bakers-game.toml, games/seahaven-towers.toml, games/fortress.toml</extracomment>
        <translation>Suba cada carta assim que puder. Nenhum outro naipe precisa dela.</translation>
    </message>
    <message>
        <source>A run longer than your room cannot be moved again. Do not build one on top of a low card.</source>
        <extracomment>games/bakers-game.toml</extracomment>
        <translation>Uma sequência maior que o seu espaço não se move mais. Não monte uma assim sobre uma carta baixa.</translation>
    </message>
    <message>
        <source>Eight Off</source>
        <extracomment>games/eight-off.toml</extracomment>
        <translation>Eight Off</translation>
    </message>
    <message>
        <source>Eight cells to work with, but build in suit, and only kings fill a gap.</source>
        <extracomment>games/eight-off.toml</extracomment>
        <translation>Oito células para usar, mas monta-se por naipe, e só reis ocupam um espaço.</translation>
    </message>
    <message>
        <source>Four cells start full. Look for homes for those cards first, and you will have eight to work with.</source>
        <extracomment>games/eight-off.toml</extracomment>
        <translation>Quatro células começam cheias. Ache lugar primeiro para essas cartas, e você terá oito para usar.</translation>
    </message>
    <message>
        <source>Only cells lengthen the run that you can move. Do not fill three of them just to empty a column.</source>
        <extracomment>games/eight-off.toml</extracomment>
        <translation>Só as células aumentam a sequência que você pode mover. Não ocupe três delas só para esvaziar uma coluna.</translation>
    </message>
    <message>
        <source>A king in a cell stays until a column is empty. Once it is there, its whole suit has somewhere to go.</source>
        <extracomment>games/eight-off.toml</extracomment>
        <translation>Um rei fica na célula até uma coluna se esvaziar. Uma vez lá, todo o naipe dele tem para onde ir.</translation>
    </message>
    <message>
        <source>Seahaven Towers</source>
        <extracomment>games/seahaven-towers.toml</extracomment>
        <translation>Torres de Seahaven</translation>
    </message>
    <message>
        <source>Ten short columns built in suit, with two of the four cells already taken.</source>
        <extracomment>games/seahaven-towers.toml</extracomment>
        <translation>Dez colunas curtas montadas por naipe, com duas das quatro células já ocupadas.</translation>
    </message>
    <message>
        <source>You start with two free cells. Count a plan through to where it gives them back, before you begin it.</source>
        <extracomment>games/seahaven-towers.toml</extracomment>
        <translation>Você começa com duas células livres. Antes de iniciar um plano, calcule-o até o ponto em que ele as devolve.</translation>
    </message>
    <message>
        <source>A run of five needs all four cells to move, and a longer one never moves whole. Build those only on kings with nothing beneath.</source>
        <extracomment>games/seahaven-towers.toml</extracomment>
        <translation>Mover uma sequência de cinco exige as quatro células, e uma maior nunca se move inteira. Só monte essas sobre reis sem nada por baixo.</translation>
    </message>
    <message>
        <source>Beleaguered Castle</source>
        <extracomment>games/beleaguered-castle.toml</extracomment>
        <translation>Castelo Sitiado</translation>
    </message>
    <message>
        <source>No cells at all: an empty column is the only room you get.</source>
        <extracomment>games/beleaguered-castle.toml</extracomment>
        <translation>Nenhuma célula: uma coluna vazia é todo o espaço que você terá.</translation>
    </message>
    <message>
        <source>Choose the column that is easiest to empty, and aim every early move at it. Few deals are won without a gap.</source>
        <extracomment>games/beleaguered-castle.toml, games/fortress.toml</extracomment>
        <translation>Escolha a coluna mais fácil de esvaziar e dedique a ela as primeiras jogadas. Poucas mãos são ganhas sem um espaço.</translation>
    </message>
    <message>
        <source>Keep the foundations level. A card that goes up early is one place fewer for the rank below it.</source>
        <extracomment>games/beleaguered-castle.toml</extracomment>
        <translation>Mantenha as fundações niveladas. Uma carta que sobe cedo é um lugar a menos para o valor abaixo dela.</translation>
    </message>
    <message>
        <source>Give a gap to a high card, and build a long run on it: that takes many cards off the other columns.</source>
        <extracomment>games/beleaguered-castle.toml</extracomment>
        <translation>Dê o espaço a uma carta alta e monte sobre ela uma sequência longa: isso tira muitas cartas das outras colunas.</translation>
    </message>
    <message>
        <source>Baker&apos;s Dozen</source>
        <extracomment>games/bakers-dozen.toml</extracomment>
        <translation>Dúzia de Padeiro</translation>
    </message>
    <message>
        <source>Thirteen columns, one card at a time, and a gap is never filled.</source>
        <extracomment>games/bakers-dozen.toml</extracomment>
        <translation>Treze colunas, uma carta por vez, e um espaço nunca é preenchido.</translation>
    </message>
    <message>
        <source>Do not move the only card of a column without need. An empty column is lost for good, and that card could hold others.</source>
        <extracomment>games/bakers-dozen.toml</extracomment>
        <translation>Não mova sem necessidade a única carta de uma coluna. Uma coluna vazia se perde para sempre, e essa carta poderia receber outras.</translation>
    </message>
    <message>
        <source>Kings never move but to a foundation, so uncovered kings are the best places for long sequences.</source>
        <extracomment>games/bakers-dozen.toml</extracomment>
        <translation>Os reis só se movem para a fundação, então reis descobertos são os melhores lugares para sequências longas.</translation>
    </message>
    <message>
        <source>Never put a card over a lower one of its own suit unless you know how it will leave.</source>
        <extracomment>games/bakers-dozen.toml</extracomment>
        <translation>Nunca ponha uma carta acima de outra mais baixa do mesmo naipe sem saber como ela vai sair.</translation>
    </message>
    <message>
        <source>Inquisitor</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Inquisidor</translation>
    </message>
    <message>
        <source>Inquisitor family</source>
        <extracomment>games/inquisitor.toml, games/quizzie.toml, games/lady-jane.toml</extracomment>
        <translation>Família Inquisidor</translation>
    </message>
    <message>
        <source>Start with the short columns at the left. They are the quickest to empty, and each gap helps to open the next.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Comece pelas colunas curtas da esquerda. São as mais rápidas de esvaziar, e cada espaço ajuda a abrir o próximo.</translation>
    </message>
    <message>
        <source>A king in a gap is there for good. Put one there when it frees something, or has a run to carry.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Um rei em um espaço fica lá para sempre. Ponha-o quando isso liberar algo ou quando ele levar uma sequência.</translation>
    </message>
    <message>
        <source>Quizzie</source>
        <extracomment>games/quizzie.toml</extracomment>
        <translation>Quizzie</translation>
    </message>
    <message>
        <source>Inquisitor with a kinder stock: draw three, then two, then one.</source>
        <extracomment>games/quizzie.toml</extracomment>
        <translation>Inquisidor com um monte mais gentil: compre três, depois duas, depois uma.</translation>
    </message>
    <message>
        <source>Do not spend an empty column on a waste card early on: the card comes round again, and the gap may not.</source>
        <extracomment>games/quizzie.toml</extracomment>
        <translation>No começo, não gaste uma coluna vazia com uma carta do descarte: a carta volta, e o espaço talvez não.</translation>
    </message>
    <message>
        <source>Lady Jane</source>
        <extracomment>games/lady-jane.toml</extracomment>
        <translation>Lady Jane</translation>
    </message>
    <message>
        <source>Park a card on another suit to get at what is beneath it, and move it to its own as soon as you can.</source>
        <extracomment>games/lady-jane.toml</extracomment>
        <translation>Apoie uma carta em outro naipe para alcançar o que está sob ela e leve-a ao seu naipe assim que puder.</translation>
    </message>
    <message>
        <source>Mix suits on high cards first. Their columns have the longest to wait anyway.</source>
        <extracomment>games/lady-jane.toml</extracomment>
        <translation>Misture os naipes primeiro nas cartas altas. As colunas delas são mesmo as que mais esperam.</translation>
    </message>
    <message>
        <source>Klondike family</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml, games/double-klondike.toml, games/easthaven.toml, games/gypsy.toml, games/whitehead.toml, games/thumb-and-pouch.toml, games/saratoga.toml, games/trigon.toml, games/westcliff.toml, games/aunt-mary.toml, games/thirty-six.toml, games/gargantua.toml, games/normandy.toml, games/giant.toml, games/northwest-territory.toml, games/athena.toml, games/miss-milligan.toml</extracomment>
        <translation>Família Paciência</translation>
    </message>
    <message>
        <source>Draw mode</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml</extracomment>
        <translation>Modo de compra</translation>
    </message>
    <message>
        <source>Klondike</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml</extracomment>
        <translation>Paciência</translation>
    </message>
    <message>
        <source>The classic: turn up the hidden cards, and build down in red and black.</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml</extracomment>
        <translation>O clássico Klondike: abra as cartas ocultas e monte em ordem decrescente, em vermelho e preto.</translation>
    </message>
    <message>
        <source>Draw 1</source>
        <extracomment>games/klondike-1.toml</extracomment>
        <translation>1 carta</translation>
    </message>
    <message>
        <source>Klondike, draw 1</source>
        <extracomment>games/klondike-1.toml</extracomment>
        <translation>Paciência, 1 carta</translation>
    </message>
    <message>
        <source>Before you fill an empty column, see which queens and jacks are waiting, and choose the king whose colour suits them.</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml</extracomment>
        <translation>Antes de ocupar uma coluna vazia, veja quais damas e valetes estão esperando e escolha o rei da cor que lhes convém.</translation>
    </message>
    <message>
        <source>If a card from a column and one from the waste fit the same place, prefer the one from the column: it may turn up another.</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml</extracomment>
        <translation>Se uma carta de coluna e uma do descarte cabem no mesmo lugar, prefira a da coluna: ela pode abrir outra.</translation>
    </message>
    <message>
        <source>Moving part of a run to its other parent can free the very card that a foundation needs.</source>
        <extracomment>games/klondike-1.toml</extracomment>
        <translation>Mover parte de uma sequência para a outra carta que a aceita pode liberar justo a carta de que uma fundação precisa.</translation>
    </message>
    <message>
        <source>Draw 3</source>
        <extracomment>games/klondike-3.toml</extracomment>
        <translation>3 cartas</translation>
    </message>
    <message>
        <source>Klondike, draw 3</source>
        <extracomment>games/klondike-3.toml</extracomment>
        <translation>Paciência, 3 cartas</translation>
    </message>
    <message>
        <source>Go through the stock once before you play much from it. A card taken near its end leaves the earlier draws as they were.</source>
        <extracomment>games/klondike-3.toml</extracomment>
        <translation>Passe uma vez pelo monte antes de jogar muito dele. Uma carta tirada perto do fim não altera as compras anteriores.</translation>
    </message>
    <message>
        <source>Double Klondike</source>
        <extracomment>games/double-klondike.toml</extracomment>
        <translation>Paciência Dupla</translation>
    </message>
    <message>
        <source>Klondike with two decks and nine columns: longer, and more forgiving.</source>
        <extracomment>games/double-klondike.toml</extracomment>
        <translation>Paciência com dois baralhos e nove colunas: mais longa e mais tolerante.</translation>
    </message>
    <message>
        <source>Redeals are free and every card of the stock comes round again, so take one only when it helps to turn up a card.</source>
        <extracomment>games/double-klondike.toml</extracomment>
        <translation>Virar o descarte é grátis e toda carta do monte volta, então só pegue uma quando ela ajudar a abrir outra.</translation>
    </message>
    <message>
        <source>Eight kings share nine columns. Keep red and black ones in balance, so that every queen finds a place.</source>
        <extracomment>games/double-klondike.toml</extracomment>
        <translation>Oito reis dividem nove colunas. Equilibre vermelhos e pretos, para que toda dama encontre lugar.</translation>
    </message>
    <message>
        <source>The two longest columns hide fifteen cards between them. Dig there first, while the stock still offers a wide choice.</source>
        <extracomment>games/double-klondike.toml</extracomment>
        <translation>As duas colunas mais longas escondem quinze cartas ao todo. Comece por elas, enquanto o monte ainda oferece muita escolha.</translation>
    </message>
    <message>
        <source>Easthaven</source>
        <extracomment>games/easthaven.toml</extracomment>
        <translation>Easthaven</translation>
    </message>
    <message>
        <source>Klondike&apos;s columns, but the stock deals a card onto every one.</source>
        <extracomment>games/easthaven.toml</extracomment>
        <translation>As colunas da Paciência, mas o monte distribui uma carta sobre cada uma.</translation>
    </message>
    <message>
        <source>Only fourteen cards start face down. Turn up all you can before the first row buries them deeper.</source>
        <extracomment>games/easthaven.toml</extracomment>
        <translation>Só catorze cartas começam fechadas. Abra todas as que puder antes que a primeira fileira as enterre mais.</translation>
    </message>
    <message>
        <source>The last deal is three cards, on the three columns at the left. Keep your best runs at the right by then.</source>
        <extracomment>games/easthaven.toml, games/spiderette.toml</extracomment>
        <translation>A última distribuição tem três cartas, nas três colunas da esquerda. Até lá, deixe suas melhores sequências à direita.</translation>
    </message>
    <message>
        <source>Send low cards up before you deal. One that ends up under a king is very hard to reach again.</source>
        <extracomment>games/easthaven.toml</extracomment>
        <translation>Suba as cartas baixas antes de distribuir. É muito difícil alcançar de novo uma que fique sob um rei.</translation>
    </message>
    <message>
        <source>Gypsy</source>
        <extracomment>games/gypsy.toml</extracomment>
        <translation>Cigana</translation>
    </message>
    <message>
        <source>Two decks in red and black, with row after row dealt on top.</source>
        <extracomment>games/gypsy.toml</extracomment>
        <translation>Dois baralhos em vermelho e preto, com fileira após fileira caindo por cima.</translation>
    </message>
    <message>
        <source>Ten rows will fall on your work. Gather runs into as few columns as you can, and leave the others short.</source>
        <extracomment>games/gypsy.toml</extracomment>
        <translation>Dez fileiras vão cair sobre o seu trabalho. Reúna as sequências no menor número de colunas e deixe as outras curtas.</translation>
    </message>
    <message>
        <source>The foundations are storage too. Bring a card back down when it lets you clear a card that was just dealt.</source>
        <extracomment>games/gypsy.toml</extracomment>
        <translation>As fundações também servem de depósito. Desça uma carta quando isso permitir tirar outra recém-distribuída.</translation>
    </message>
    <message>
        <source>A king can leave a column only for an empty one, or its foundation. Move it early, before it is covered.</source>
        <extracomment>games/gypsy.toml</extracomment>
        <translation>Um rei só sai da coluna para uma coluna vazia ou para a fundação. Mova-o cedo, antes que seja coberto.</translation>
    </message>
    <message>
        <source>Canfield</source>
        <extracomment>games/canfield.toml</extracomment>
        <translation>Canfield</translation>
    </message>
    <message>
        <source>Work off a reserve of thirteen, with foundations that start at any rank.</source>
        <extracomment>games/canfield.toml</extracomment>
        <translation>Esgote uma reserva de treze cartas, com fundações que começam em qualquer valor.</translation>
    </message>
    <message>
        <source>The game turns on the reserve. Joining two columns is doubly good, because the gap draws a card from it.</source>
        <extracomment>games/canfield.toml</extracomment>
        <translation>A reserva decide o jogo. Juntar duas colunas é bom em dobro, porque o espaço puxa uma carta dela.</translation>
    </message>
    <message>
        <source>The rank just below the starting one goes up last. Such a card makes the best base for a long run.</source>
        <extracomment>games/canfield.toml</extracomment>
        <translation>O valor logo abaixo do inicial é o último a subir. Uma carta dessas é a melhor base para uma sequência longa.</translation>
    </message>
    <message>
        <source>Once the reserve is gone, keep an empty column for the waste card that frees the most.</source>
        <extracomment>games/canfield.toml</extracomment>
        <translation>Quando a reserva acabar, guarde uma coluna vazia para a carta do descarte que libera mais.</translation>
    </message>
    <message>
        <source>Suits</source>
        <extracomment>rules/questions.py, games/spider-1.toml, games/spider-2.toml, games/spider-4.toml, games/spider-3.toml</extracomment>
        <translation>Naipes</translation>
    </message>
    <message>
        <source>Spider</source>
        <extracomment>games/spider-1.toml, games/spider-2.toml, games/spider-4.toml, games/spider-3.toml</extracomment>
        <translation>Spider</translation>
    </message>
    <message>
        <source>Spider family</source>
        <extracomment>games/spider-1.toml, games/spider-2.toml, games/spider-4.toml, games/spiderette.toml, games/simple-simon.toml, games/scorpion.toml, games/spider-3.toml, games/black-widow.toml, games/will-o-the-wisp.toml, games/mrs-mop.toml, games/wasp.toml</extracomment>
        <translation>Família Spider</translation>
    </message>
    <message>
        <source>Sort eight runs from king to ace while the stock keeps dealing on top.</source>
        <extracomment>games/spider-1.toml, games/spider-2.toml, games/spider-4.toml, games/spider-3.toml</extracomment>
        <translation>Monte oito sequências do rei ao ás enquanto novas cartas caem por cima.</translation>
    </message>
    <message>
        <source>1 suit</source>
        <extracomment>games/spider-1.toml</extracomment>
        <translation>1 naipe</translation>
    </message>
    <message>
        <source>Spider, 1 suit</source>
        <extracomment>games/spider-1.toml</extracomment>
        <translation>Spider, 1 naipe</translation>
    </message>
    <message>
        <source>The four columns at the left hide five cards each, and the others four. The first gap usually opens at the right.</source>
        <extracomment>games/spider-1.toml</extracomment>
        <translation>As quatro colunas da esquerda escondem cinco cartas cada, e as outras, quatro. O primeiro espaço costuma abrir à direita.</translation>
    </message>
    <message>
        <source>Start at the top: move a jack onto a queen before you cover a three with a two. Low cards soon close a column.</source>
        <extracomment>games/spider-1.toml, games/spider-2.toml, games/spider-4.toml</extracomment>
        <translation>Comece pelo alto: ponha um valete na dama antes de cobrir um três com um dois. Cartas baixas logo fecham a coluna.</translation>
    </message>
    <message>
        <source>A gap must be filled before you deal. Use it to put the columns in order, and then give it a king or a card that hides another.</source>
        <extracomment>games/spider-1.toml, games/spider-2.toml, games/spider-4.toml, games/spider-3.toml</extracomment>
        <translation>É preciso preencher um espaço antes de distribuir. Use-o para arrumar as colunas e depois dê a ele um rei ou uma carta que esconda outra.</translation>
    </message>
    <message>
        <source>2 suits</source>
        <extracomment>games/spider-2.toml</extracomment>
        <translation>2 naipes</translation>
    </message>
    <message>
        <source>Spider, 2 suits</source>
        <extracomment>games/spider-2.toml</extracomment>
        <translation>Spider, 2 naipes</translation>
    </message>
    <message>
        <source>Let one or two columns take the mixed cards, so that the rest stay in one suit and can move.</source>
        <extracomment>games/spider-2.toml</extracomment>
        <translation>Deixe uma ou duas colunas receberem as cartas misturadas, para que as outras fiquem em um só naipe e possam se mover.</translation>
    </message>
    <message>
        <source>4 suits</source>
        <extracomment>games/spider-4.toml</extracomment>
        <translation>4 naipes</translation>
    </message>
    <message>
        <source>Spider, 4 suits</source>
        <extracomment>games/spider-4.toml</extracomment>
        <translation>Spider, 4 naipes</translation>
    </message>
    <message>
        <source>Work towards one suit whose thirteen ranks are all in view. The first run that leaves makes room for the rest.</source>
        <extracomment>games/spider-4.toml</extracomment>
        <translation>Concentre-se em um naipe cujos treze valores estejam à vista. A primeira sequência que sai abre espaço para as outras.</translation>
    </message>
    <message>
        <source>A move that you can take back costs only a point. Make those first, and join suits wherever two runs can change places.</source>
        <extracomment>games/spider-4.toml</extracomment>
        <translation>Uma jogada reversível custa só um ponto. Faça essas primeiro e junte os naipes sempre que duas sequências puderem trocar de lugar.</translation>
    </message>
    <message>
        <source>Spiderette</source>
        <extracomment>games/spiderette.toml</extracomment>
        <translation>Spiderette</translation>
    </message>
    <message>
        <source>Spider with one deck, on Klondike&apos;s seven columns.</source>
        <extracomment>games/spiderette.toml</extracomment>
        <translation>Spider com um baralho, nas sete colunas da Paciência.</translation>
    </message>
    <message>
        <source>The first column is a single card, and the second two. Clear one of them early for a gap to work with.</source>
        <extracomment>games/spiderette.toml</extracomment>
        <translation>A primeira coluna tem uma carta, e a segunda, duas. Esvazie cedo uma delas para ter um espaço de manobra.</translation>
    </message>
    <message>
        <source>There is only one of each card, so a run waits for every one of its suit. Turning up cards comes before tidiness.</source>
        <extracomment>games/spiderette.toml</extracomment>
        <translation>Só há uma de cada carta, então a sequência depende de todas as do naipe. Abrir cartas vem antes de arrumar.</translation>
    </message>
    <message>
        <source>Simple Simon</source>
        <extracomment>games/simple-simon.toml</extracomment>
        <translation>Simple Simon</translation>
    </message>
    <message>
        <source>Spider with every card in view and no stock: a pure puzzle.</source>
        <extracomment>games/simple-simon.toml</extracomment>
        <translation>Spider com todas as cartas à vista e sem monte: puro quebra-cabeça.</translation>
    </message>
    <message>
        <source>Nothing is hidden and nothing more will come. Work out the way to your first empty column before you touch a card.</source>
        <extracomment>games/simple-simon.toml</extracomment>
        <translation>Nada está oculto e nada mais virá. Descubra o caminho até a primeira coluna vazia antes de tocar em uma carta.</translation>
    </message>
    <message>
        <source>Pick the suit whose cards lie nearest the ends of the columns, and finish it first.</source>
        <extracomment>games/simple-simon.toml</extracomment>
        <translation>Escolha o naipe cujas cartas estão mais perto das pontas das colunas e termine-o primeiro.</translation>
    </message>
    <message>
        <source>A king moves only to an empty column, and then keeps it. Leave it where it is until you need what it covers.</source>
        <extracomment>games/simple-simon.toml</extracomment>
        <translation>Um rei só vai para uma coluna vazia, e fica com ela. Deixe-o onde está até precisar do que ele cobre.</translation>
    </message>
    <message>
        <source>Scorpion</source>
        <extracomment>games/scorpion.toml</extracomment>
        <translation>Escorpião</translation>
    </message>
    <message>
        <source>Move any face-up card with all that is on it, but only onto its own suit.</source>
        <extracomment>games/scorpion.toml</extracomment>
        <translation>Mova qualquer carta aberta com tudo o que está sobre ela, mas só para o mesmo naipe.</translation>
    </message>
    <message>
        <source>The twelve face-down cards decide the game. Work backwards from the card that lies on them to the one it needs.</source>
        <extracomment>games/scorpion.toml</extracomment>
        <translation>As doze cartas fechadas decidem o jogo. Pense de trás para a frente, da carta que está sobre elas até a de que ela precisa.</translation>
    </message>
    <message>
        <source>Nothing goes on an ace, so a column that ends in one is closed until the ace is carried off.</source>
        <extracomment>games/scorpion.toml</extracomment>
        <translation>Nada vai sobre um ás, então uma coluna que termina em um fica travada até ele ser levado.</translation>
    </message>
    <message>
        <source>Keep the three cards of the stock until you are stuck. They can reopen the three columns at the left.</source>
        <extracomment>games/scorpion.toml</extracomment>
        <translation>Guarde as três cartas do monte até ficar sem saída. Elas podem reabrir as três colunas da esquerda.</translation>
    </message>
    <message>
        <source>Yukon</source>
        <extracomment>games/yukon.toml</extracomment>
        <translation>Yukon</translation>
    </message>
    <message>
        <source>Yukon family</source>
        <extracomment>games/yukon.toml, games/russian.toml, games/alaska.toml, games/odessa.toml, games/australian.toml, games/grandfather.toml</extracomment>
        <translation>Família Yukon</translation>
    </message>
    <message>
        <source>Klondike with no stock: move any face-up card with all that is on it.</source>
        <extracomment>games/yukon.toml</extracomment>
        <translation>Paciência sem monte: mova qualquer carta aberta com tudo o que está sobre ela.</translation>
    </message>
    <message>
        <source>Look at the card that lies on the face-down ones, not at the end of the column. Its whole load moves with it.</source>
        <extracomment>games/yukon.toml</extracomment>
        <translation>Olhe para a carta que está sobre as fechadas, e não para a ponta da coluna. Toda a carga vai junto com ela.</translation>
    </message>
    <message>
        <source>To free a card in the middle of a column, find a place for the card that lies directly on it.</source>
        <extracomment>games/yukon.toml</extracomment>
        <translation>Para liberar uma carta no meio da coluna, ache lugar para a que está logo em cima dela.</translation>
    </message>
    <message>
        <source>Cards do not come back from the foundations. Above the twos, keep one down while it could still take a load.</source>
        <extracomment>games/yukon.toml</extracomment>
        <translation>As cartas não voltam das fundações. Acima do dois, não suba uma carta enquanto ela ainda puder receber outras.</translation>
    </message>
    <message>
        <source>Russian Solitaire</source>
        <extracomment>games/russian.toml</extracomment>
        <translation>Paciência Russa</translation>
    </message>
    <message>
        <source>Yukon built in suit, so each card has just one place to go.</source>
        <extracomment>games/russian.toml</extracomment>
        <translation>Yukon montado por naipe, então cada carta tem um só lugar para ir.</translation>
    </message>
    <message>
        <source>Each move changes which card ends a column, and so which move comes next. Follow the chain in your head before you start it.</source>
        <extracomment>games/russian.toml</extracomment>
        <translation>Cada jogada muda a carta da ponta de uma coluna e, com ela, a jogada seguinte. Siga a cadeia de cabeça antes de começar.</translation>
    </message>
    <message>
        <source>A card cannot move onto a parent in its own column. Split the two while you still can.</source>
        <extracomment>games/russian.toml</extracomment>
        <translation>Uma carta não pode ir para cima de outra da própria coluna. Separe as duas enquanto é tempo.</translation>
    </message>
    <message>
        <source>The first column is a single card. Clear it early for a king that lies on face-down cards.</source>
        <extracomment>games/russian.toml, games/alaska.toml</extracomment>
        <translation>A primeira coluna tem uma só carta. Esvazie-a cedo para um rei que esteja sobre cartas fechadas.</translation>
    </message>
    <message>
        <source>column {number}</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>coluna {number}</translation>
    </message>
    <message>
        <source>foundation {number}</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>fundação {number}</translation>
    </message>
    <message>
        <source>cell {number}</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>célula {number}</translation>
    </message>
    <message>
        <source>reserve</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>reserva</translation>
    </message>
    <message>
        <source>stock</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>monte</translation>
    </message>
    <message>
        <source>waste</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>descarte</translation>
    </message>
    <message>
        <source>a move is d, r, ONE+OTHER or FROM&gt;TO, with xN behind it for two or more cards</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>uma jogada é d, r, UMA+OUTRA ou DE&gt;PARA, seguida de xN para duas ou mais cartas</translation>
    </message>
    <message>
        <source>a draw is written d, and a redeal r</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>uma compra se escreve d, e uma virada do descarte, r</translation>
    </message>
    <message>
        <source>The game is already won</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>A partida já está ganha</translation>
    </message>
    <message>
        <source>This game has no stock</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Este jogo não tem monte</translation>
    </message>
    <message>
        <source>This game has no {pile}</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Este jogo não tem {pile}</translation>
    </message>
    <message>
        <source>There is no card to move</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Não há carta para mover</translation>
    </message>
    <message>
        <source>The pile does not hold that many cards</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>A pilha não tem tantas cartas</translation>
    </message>
    <message>
        <source>A card is free only when the cards on it are gone</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Uma carta só fica livre quando saem as que estão sobre ela</translation>
    </message>
    <message>
        <source>A face-down card cannot move</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Uma carta fechada não pode ser movida</translation>
    </message>
    <message>
        <source>Cards do not come back from a foundation in this game</source>
        <extracomment>rules/parts/foundation.py, rules/refusals.py</extracomment>
        <translation>Neste jogo, as cartas não voltam da fundação</translation>
    </message>
    <message>
        <source>Only the top card of a foundation can come back</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Só a carta de cima de uma fundação pode voltar</translation>
    </message>
    <message>
        <source>A card that lies here stays here</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>A carta que está aqui fica aqui</translation>
    </message>
    <message>
        <source>Only the top card of the waste can be played</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Só a carta de cima do descarte pode ser jogada</translation>
    </message>
    <message>
        <source>Only the last card of a pile can move</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Só a última carta de uma pilha pode ser movida</translation>
    </message>
    <message>
        <source>A group moves only if it is in sequence and of one suit</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Um grupo só se move se estiver em sequência e for do mesmo naipe</translation>
    </message>
    <message>
        <source>A group moves only if it is in sequence</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Um grupo só se move se estiver em sequência</translation>
    </message>
    <message>
        <source>The stock is empty</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>O monte está vazio</translation>
    </message>
    <message>
        <source>Every column needs a card before a row is dealt</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Toda coluna precisa de uma carta antes de distribuir uma fileira</translation>
    </message>
    <message>
        <source>The stock must be empty before a redeal</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>O monte precisa estar vazio para virar o descarte</translation>
    </message>
    <message>
        <source>There are no cards left to redeal</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Não há cartas no descarte para virar</translation>
    </message>
    <message>
        <source>This game has no redeal</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Neste jogo, o descarte não é virado</translation>
    </message>
    <message>
        <source>Cards do not leave in pairs in this game</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Neste jogo, as cartas não saem em pares</translation>
    </message>
    <message>
        <source>The card is already there</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>A carta já está aí</translation>
    </message>
    <message>
        <source>Only a card from a column can go to a cell</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>Só uma carta de coluna pode ir para uma célula</translation>
    </message>
    <message>
        <source>A card cannot go from one foundation to another</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Uma carta não pode ir de uma fundação para outra</translation>
    </message>
    <message>
        <source>A foundation takes one card at a time</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Uma fundação recebe uma carta por vez</translation>
    </message>
    <message>
        <source>Only one card at a time can go there</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Só uma carta por vez pode ir para lá</translation>
    </message>
    <message numerus="yes">
        <source>{n} free cell</source>
        <extracomment>rules/house_words.py, rules/refusals.py
Plural: {n} free cells</extracomment>
        <translation>
            <numerusform>{n} célula livre</numerusform>
            <numerusform>{n} células livres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} empty column</source>
        <extracomment>rules/refusals.py
Plural: {n} empty columns</extracomment>
        <translation>
            <numerusform>{n} coluna vazia</numerusform>
            <numerusform>{n} colunas vazias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} other empty column</source>
        <extracomment>rules/refusals.py
Plural: {n} other empty columns</extracomment>
        <translation>
            <numerusform>{n} outra coluna vazia</numerusform>
            <numerusform>{n} outras colunas vazias</numerusform>
        </translation>
    </message>
    <message>
        <source>{cells} and {columns}</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>{cells} e {columns}</translation>
    </message>
    <message numerus="yes">
        <source>Only {n} card can move with {spare}</source>
        <extracomment>rules/refusals.py
Plural: Only {n} cards can move with {spare}</extracomment>
        <translation>
            <numerusform>Só dá para mover {n} carta com {spare}</numerusform>
            <numerusform>Só dá para mover {n} cartas com {spare}</numerusform>
        </translation>
    </message>
    <message>
        <source>The next card must be one rank higher or lower</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>A próxima carta deve ser um valor acima ou abaixo</translation>
    </message>
    <message>
        <source>A cell holds one card</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Em uma célula cabe uma carta</translation>
    </message>
    <message>
        <source>Cards cannot be put on the reserve</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Não se põem cartas na reserva</translation>
    </message>
    <message>
        <source>Cards cannot be put on the stock or the waste</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Não se põem cartas no monte nem no descarte</translation>
    </message>
    <message>
        <source>Only a king can start an empty column</source>
        <extracomment>rules/parts/gap.py</extracomment>
        <translation>Só um rei pode ocupar uma coluna vazia</translation>
    </message>
    <message>
        <source>An empty column stays empty in this game</source>
        <extracomment>rules/parts/gap.py</extracomment>
        <translation>Neste jogo, uma coluna vazia continua vazia</translation>
    </message>
    <message>
        <source>Nothing is built on the columns in this game</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Neste jogo, nada é montado nas colunas</translation>
    </message>
    <message>
        <source>Columns build down one rank at a time</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>As colunas seguem em ordem decrescente, de um em um</translation>
    </message>
    <message>
        <source>A run from king to ace in one suit leaves by itself</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Uma sequência do rei ao ás no mesmo naipe sai sozinha</translation>
    </message>
    <message>
        <source>Only a king leaves alone; other cards leave in pairs that add to 13</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Só o rei sai sozinho; as outras cartas saem em pares que somam 13</translation>
    </message>
    <message>
        <source>A card leaves only while a higher one of its suit is free</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Uma carta só sai se houver outra mais alta do mesmo naipe livre</translation>
    </message>
    <message>
        <source>A foundation builds up in one suit</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>A fundação segue em ordem crescente, no mesmo naipe</translation>
    </message>
    <message>
        <source>In this deal, the rank that starts a foundation is the {rank}</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Nesta mão, o valor que começa uma fundação é {rank}</translation>
    </message>
    <message>
        <source>Only an ace can start a foundation</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Só um ás pode começar uma fundação</translation>
    </message>
    <message>
        <source>The solver is missing: this copy was installed without a C++ compiler</source>
        <extracomment>solver/kernel.py</extracomment>
        <translation>Falta o solucionador: esta cópia foi instalada sem um compilador C++</translation>
    </message>
    <message>
        <source>First win</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Primeira vitória</translation>
    </message>
    <message>
        <source>Win any game.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Vença qualquer partida.</translation>
    </message>
    <message>
        <source>Clean hands</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Mãos limpas</translation>
    </message>
    <message>
        <source>Win with no undo, hint or other help.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Vença sem desfazer, sem dica e sem outra ajuda.</translation>
    </message>
    <message>
        <source>Regular</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>De casa</translation>
    </message>
    <message>
        <source>Win 50 games.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Vença 50 partidas.</translation>
    </message>
    <message>
        <source>Old hand</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Velha guarda</translation>
    </message>
    <message>
        <source>Win 500 games.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Vença 500 partidas.</translation>
    </message>
    <message>
        <source>On a run</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>No embalo</translation>
    </message>
    <message>
        <source>Win five games in a row.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Vença cinco partidas seguidas.</translation>
    </message>
    <message>
        <source>Unbroken</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Imbatível</translation>
    </message>
    <message>
        <source>Win fifteen games in a row.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Vença quinze partidas seguidas.</translation>
    </message>
    <message>
        <source>Three at a time</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>De três em três</translation>
    </message>
    <message>
        <source>Win Klondike at draw 3 with no help.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Vença a Paciência de 3 cartas sem ajuda.</translation>
    </message>
    <message>
        <source>Quick hands</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Mãos ligeiras</translation>
    </message>
    <message>
        <source>Win Klondike in under three minutes with no help.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Vença a Paciência em menos de três minutos sem ajuda.</translation>
    </message>
    <message>
        <source>Beat the house</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Quebrar a banca</translation>
    </message>
    <message>
        <source>Win Klondike under Vegas scoring.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Vença a Paciência com pontuação Vegas.</translation>
    </message>
    <message>
        <source>Case closed</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Caso encerrado</translation>
    </message>
    <message>
        <source>Win Inquisitor with no help.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Vença o Inquisidor sem ajuda.</translation>
    </message>
    <message>
        <source>Clear sight</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Visão clara</translation>
    </message>
    <message>
        <source>Win ten games of FreeCell with no help.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Vença dez partidas de FreeCell sem ajuda.</translation>
    </message>
    <message>
        <source>Out of the web</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Fora da teia</translation>
    </message>
    <message>
        <source>Win Spider with four suits.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Vença o Spider com quatro naipes.</translation>
    </message>
    <message>
        <source>Open sesame</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Abre-te, sésamo</translation>
    </message>
    <message>
        <source>Win Forty Thieves.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Vença o Quarenta Ladrões.</translation>
    </message>
    <message>
        <source>Up the ladder</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Degrau a degrau</translation>
    </message>
    <message>
        <source>Win an easy, a medium and a hard deal of one game.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Vença uma mão fácil, uma média e uma difícil do mesmo jogo.</translation>
    </message>
    <message>
        <source>No way back</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Sem volta</translation>
    </message>
    <message>
        <source>Win a hard deal with no undo or other help.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Vença uma mão difícil sem desfazer e sem outra ajuda.</translation>
    </message>
    <message>
        <source>Family album</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Álbum de família</translation>
    </message>
    <message>
        <source>Explorer</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Exploração</translation>
    </message>
    <message>
        <source>Win fifteen different games.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Vença quinze jogos diferentes.</translation>
    </message>
    <message>
        <source>Win thirty different games.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Vença trinta jogos diferentes.</translation>
    </message>
    <message>
        <source>A good week</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Uma boa semana</translation>
    </message>
    <message>
        <source>Full day</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Dia cheio</translation>
    </message>
    <message>
        <source>Win one day&apos;s Klondike, Inquisitor, Spider, FreeCell, Pyramid and TriPeaks.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Vença Paciência, Inquisidor, Spider, FreeCell, Pirâmide e TriPeaks de um mesmo dia.</translation>
    </message>
    <message>
        <source>Golden month</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Mês de ouro</translation>
    </message>
    <message>
        <source>the backup cannot be restored</source>
        <extracomment>store/database/database_file.py</extracomment>
        <translation>não é possível restaurar o backup</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <extracomment>store/exchange/export_reader.py, store/files.py</extracomment>
        <translation>não é um arquivo</translation>
    </message>
    <message>
        <source>nested too deeply</source>
        <extracomment>store/exchange/export_reader.py, store/settings/settings_text.py</extracomment>
        <translation>aninhamento profundo demais</translation>
    </message>
    <message>
        <source>it is too large for this computer&apos;s memory</source>
        <extracomment>store/exchange/export_reader.py</extracomment>
        <translation>ele é grande demais para a memória deste computador</translation>
    </message>
    <message>
        <source>it holds more than {limit} attempts</source>
        <extracomment>store/exchange/export_reader.py</extracomment>
        <translation>ele contém mais de {limit} tentativas</translation>
    </message>
    <message>
        <source>line {line}: {cause}</source>
        <extracomment>store/exchange/export_reader.py, store/settings/settings_text.py</extracomment>
        <translation>linha {line}: {cause}</translation>
    </message>
    <message>
        <source>it comes from a newer Qt Solitaire; update this one first</source>
        <extracomment>store/exchange/export_reader.py</extracomment>
        <translation>ele vem de um Qt Solitaire mais novo; atualize este primeiro</translation>
    </message>
    <message>
        <source>a number is too long</source>
        <extracomment>store/exchange/export_reader.py, store/settings/settings_text.py</extracomment>
        <translation>um número é longo demais</translation>
    </message>
    <message>
        <source>an attempt is a JSON object, not {value}</source>
        <extracomment>store/exchange/export_reader.py</extracomment>
        <translation>uma tentativa é um objeto JSON, não {value}</translation>
    </message>
    <message>
        <source>{key}: missing</source>
        <extracomment>store/exchange/export_entries.py, store/own_games.py</extracomment>
        <translation>{key}: ausente</translation>
    </message>
    <message>
        <source>{key}: does not agree with the record</source>
        <extracomment>store/exchange/export_entries.py</extracomment>
        <translation>{key}: não corresponde ao registro</translation>
    </message>
    <message>
        <source>{key}: {value} is not a date written like {example}</source>
        <extracomment>store/exchange/export_entries.py</extracomment>
        <translation>{key}: {value} não é uma data no formato {example}</translation>
    </message>
    <message>
        <source>{key}: {value} is not valid here</source>
        <extracomment>store/exchange/export_entries.py</extracomment>
        <translation>{key}: {value} não é válido aqui</translation>
    </message>
    <message>
        <source>it is not a JSON export of Qt Solitaire&apos;s statistics</source>
        <extracomment>store/exchange/export_reader.py</extracomment>
        <translation>não é uma exportação em JSON das estatísticas do Qt Solitaire</translation>
    </message>
    <message>
        <source>Qt Solitaire keeps its own data in this file</source>
        <extracomment>store/files.py</extracomment>
        <translation>o Qt Solitaire guarda os próprios dados neste arquivo</translation>
    </message>
    <message>
        <source>The file of saved games was missing, and has been restored from its backup.</source>
        <extracomment>store/database/recovery.py</extracomment>
        <translation>O arquivo de partidas salvas havia sumido e foi restaurado do backup.</translation>
    </message>
    <message>
        <source>The file of saved games was missing, and its backup could not be read.</source>
        <extracomment>store/database/recovery.py</extracomment>
        <translation>O arquivo de partidas salvas sumiu, e não foi possível ler o backup.</translation>
    </message>
    <message>
        <source>The file of saved games held less than its backup, and has been restored from both. The old file is kept as {file}.</source>
        <extracomment>store/database/recovery.py</extracomment>
        <translation>O arquivo de partidas salvas tinha menos dados que o backup e foi restaurado a partir dos dois. O arquivo antigo foi guardado como {file}.</translation>
    </message>
    <message>
        <source>The file of saved games was damaged, and has been restored from its backup. The damaged file is kept as {file}.</source>
        <extracomment>store/database/recovery.py</extracomment>
        <translation>O arquivo de partidas salvas estava danificado e foi restaurado do backup. O arquivo danificado foi guardado como {file}.</translation>
    </message>
    <message>
        <source>The file of saved games was damaged. What could be read is in use, and the file is kept as {file}.</source>
        <extracomment>store/database/recovery.py</extracomment>
        <translation>O arquivo de partidas salvas estava danificado. O que pôde ser lido está em uso, e o arquivo foi guardado como {file}.</translation>
    </message>
    <message>
        <source>must be {wanted}, not {value}</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>deve ser {wanted}, não {value}</translation>
    </message>
    <message>
        <source>one of {choices}</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>um destes: {choices}</translation>
    </message>
    <message>
        <source>a number from {least} to {most}</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>um número de {least} a {most}</translation>
    </message>
    <message>
        <source>a name or a path</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>um nome ou um caminho</translation>
    </message>
    <message>
        <source>a name, a colour such as #1e6b45, or the full path of a picture</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>um nome, uma cor como #1e6b45 ou o caminho completo de uma imagem</translation>
    </message>
    <message>
        <source>a language code such as de</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>um código de idioma, como pt_BR</translation>
    </message>
    <message>
        <source>true or false</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>um número inteiro</translation>
    </message>
    <message>
        <source>text in double quotes</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>um texto entre aspas duplas</translation>
    </message>
    <message>
        <source>a JSON object</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>um objeto JSON</translation>
    </message>
    <message>
        <source>a list</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>uma lista</translation>
    </message>
    <message>
        <source>a list of {count} values</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>uma lista de {count} valores</translation>
    </message>
    <message>
        <source>Your settings come from a newer Qt Solitaire. Changes made now will not be kept.</source>
        <extracomment>store/settings/settings_file.py</extracomment>
        <translation>Suas configurações vêm de um Qt Solitaire mais novo. As alterações feitas agora não serão mantidas.</translation>
    </message>
    <message>
        <source>Some settings were not applied, and keep their last good values ({faults}).</source>
        <extracomment>store/settings/settings_file.py</extracomment>
        <translation>Algumas configurações não foram aplicadas e mantêm os últimos valores válidos ({faults}).</translation>
    </message>
    <message>
        <source>The settings file was not applied, and the last good settings are in use ({faults}).</source>
        <extracomment>store/settings/settings_file.py</extracomment>
        <translation>O arquivo de configurações não foi aplicado, e as últimas configurações válidas estão em uso ({faults}).</translation>
    </message>
    <message>
        <source>Your file is kept as {file}.</source>
        <extracomment>store/settings/settings_file.py</extracomment>
        <translation>Seu arquivo foi guardado como {file}.</translation>
    </message>
    <message>
        <source>Settings cannot be saved in {folder} ({cause}). They will be saved as soon as that is possible.</source>
        <extracomment>store/settings/settings_file.py</extracomment>
        <translation>Não é possível salvar as configurações em {folder} ({cause}). Elas serão salvas assim que possível.</translation>
    </message>
    <message>
        <source>the settings must be one JSON object</source>
        <extracomment>store/settings/settings_text.py</extracomment>
        <translation>as configurações devem ser um único objeto JSON</translation>
    </message>
    <message>
        <source>Royal</source>
        <extracomment>table/art/backs.py</extracomment>
        <translation>Real</translation>
    </message>
    <message>
        <source>Crimson</source>
        <extracomment>table/art/backs.py</extracomment>
        <translation>Carmim</translation>
    </message>
    <message>
        <source>Art deco</source>
        <extracomment>table/art/backs.py, window/dialogs/settings/themes_page.py</extracomment>
        <translation>Art déco</translation>
    </message>
    <message>
        <source>Waves</source>
        <extracomment>table/art/backs.py</extracomment>
        <translation>Ondas</translation>
    </message>
    <message>
        <source>Midnight</source>
        <extracomment>table/art/backs.py, window/dialogs/settings/themes_page.py</extracomment>
        <translation>Meia-noite</translation>
    </message>
    <message>
        <source>Garden</source>
        <extracomment>table/art/backs.py, window/dialogs/settings/themes_page.py</extracomment>
        <translation>Jardim</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <extracomment>table/art/backs.py</extracomment>
        <translation>Mosaico</translation>
    </message>
    <message>
        <source>Tartan</source>
        <extracomment>table/art/backs.py</extracomment>
        <translation>Xadrez</translation>
    </message>
    <message>
        <source>There is no card back called {name}.</source>
        <extracomment>table/art/backs.py</extracomment>
        <translation>Não há um verso chamado {name}.</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>table/art/decks.py, window/dialogs/settings/themes_page.py</extracomment>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>Large print</source>
        <extracomment>table/art/decks.py, window/dialogs/settings/themes_page.py</extracomment>
        <translation>Letras grandes</translation>
    </message>
    <message>
        <source>There is no deck called {name}.</source>
        <extracomment>table/art/decks.py</extracomment>
        <translation>Não há um baralho chamado {name}.</translation>
    </message>
    <message>
        <source>Green</source>
        <extracomment>table/art/felt.py</extracomment>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Teal</source>
        <extracomment>table/art/felt.py</extracomment>
        <translation>Petróleo</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>table/art/felt.py</extracomment>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Burgundy</source>
        <extracomment>table/art/felt.py</extracomment>
        <translation>Vinho</translation>
    </message>
    <message>
        <source>Plum</source>
        <extracomment>table/art/felt.py</extracomment>
        <translation>Ameixa</translation>
    </message>
    <message>
        <source>Charcoal</source>
        <extracomment>table/art/felt.py</extracomment>
        <translation>Grafite</translation>
    </message>
    <message>
        <source>Sand</source>
        <extracomment>table/art/felt.py</extracomment>
        <translation>Areia</translation>
    </message>
    <message>
        <source>High contrast</source>
        <extracomment>table/art/felt.py, window/dialogs/settings/themes_page.py</extracomment>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>There is no table called {name}.</source>
        <extracomment>table/art/felt.py</extracomment>
        <translation>Não há uma mesa chamada {name}.</translation>
    </message>
    <message>
        <source>The file {file} does not exist.</source>
        <extracomment>table/art/files.py</extracomment>
        <translation>O arquivo {file} não existe.</translation>
    </message>
    <message>
        <source>{file} is not a file.</source>
        <extracomment>table/art/files.py</extracomment>
        <translation>{file} não é um arquivo.</translation>
    </message>
    <message>
        <source>{file} cannot be read: {cause}.</source>
        <extracomment>table/art/files.py</extracomment>
        <translation>Não foi possível ler {file}: {cause}.</translation>
    </message>
    <message>
        <source>{file} is too large: the limit is {limit} MB.</source>
        <extracomment>table/art/files.py</extracomment>
        <translation>{file} é grande demais: o limite é de {limit} MB.</translation>
    </message>
    <message>
        <source>{file} is empty.</source>
        <extracomment>table/art/files.py</extracomment>
        <translation>{file} está vazio.</translation>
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
        <translation>{file} é grande demais: descompactado, passa de {limit} MB.</translation>
    </message>
    <message>
        <source>{file} is damaged and cannot be unpacked.</source>
        <extracomment>table/art/installed.py</extracomment>
        <translation>{file} está danificado e não pode ser descompactado.</translation>
    </message>
    <message>
        <source>{file} is not an SVG drawing that can be read.</source>
        <extracomment>table/art/installed.py</extracomment>
        <translation>{file} não é um desenho SVG legível.</translation>
    </message>
    <message>
        <source>{file} is not a KDE or GNOME deck: it holds no cards.</source>
        <extracomment>table/art/installed.py</extracomment>
        <translation>{file} não é um baralho do KDE nem do GNOME: não contém cartas.</translation>
    </message>
    <message>
        <source>{file} is not a whole deck: it lacks {card}.</source>
        <extracomment>table/art/installed.py</extracomment>
        <translation>{file} não é um baralho completo: falta {card}.</translation>
    </message>
    <message>
        <source>The cards in {file} do not have the shape of playing cards.</source>
        <extracomment>table/art/installed.py</extracomment>
        <translation>As cartas de {file} não têm o formato de cartas de baralho.</translation>
    </message>
    <message>
        <source>The cards in {file} come out blank when drawn.</source>
        <extracomment>table/art/installed.py</extracomment>
        <translation>As cartas de {file} saem em branco ao serem desenhadas.</translation>
    </message>
    <message>
        <source>{file} is not a PNG, JPEG, WebP, GIF, BMP or TIFF picture.</source>
        <extracomment>table/art/pictures.py</extracomment>
        <translation>{file} não é uma imagem PNG, JPEG, WebP, GIF, BMP ou TIFF.</translation>
    </message>
    <message>
        <source>{file} is too large: the limit is {limit} megapixels.</source>
        <extracomment>table/art/pictures.py</extracomment>
        <translation>{file} é grande demais: o limite é de {limit} megapixels.</translation>
    </message>
    <message>
        <source>The picture {file} is damaged.</source>
        <extracomment>table/art/pictures.py</extracomment>
        <translation>A imagem {file} está danificada.</translation>
    </message>
    <message>
        <source>Picked up {card}</source>
        <extracomment>table/input/selection.py</extracomment>
        <translation>Pegou {card}</translation>
    </message>
    <message>
        <source>Put back</source>
        <extracomment>table/input/selection.py</extracomment>
        <translation>Devolveu ao lugar</translation>
    </message>
    <message>
        <source>Could go on: {cards}</source>
        <extracomment>table/marks/related_marks.py</extracomment>
        <translation>Pode ir sobre {cards}</translation>
    </message>
    <message>
        <source>Pairs with: {cards}</source>
        <extracomment>table/marks/related_marks.py</extracomment>
        <translation>Forma par com {cards}</translation>
    </message>
    <message>
        <source>Needs next: {cards}</source>
        <extracomment>table/marks/related_marks.py</extracomment>
        <translation>Próximas: {cards}</translation>
    </message>
    <message>
        <source>{card}, {pile}, covered</source>
        <extracomment>table/accessibility/speech.py, table/marks/related_marks.py</extracomment>
        <translation>{card}, {pile}, carta coberta</translation>
    </message>
    <message>
        <source>Streak {count}</source>
        <extracomment>table/accessibility/speech.py, table/items/signs.py</extracomment>
        <translation>Série: {count}</translation>
    </message>
    <message numerus="yes">
        <source>{n} card</source>
        <extracomment>rules/questions.py, table/accessibility/speech.py
Plural: {n} cards</extracomment>
        <translation>
            <numerusform>{n} carta</numerusform>
            <numerusform>{n} cartas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more deal</source>
        <extracomment>table/accessibility/speech.py
Plural: {n} more deals</extracomment>
        <translation>
            <numerusform>mais {n} fileira</numerusform>
            <numerusform>mais {n} fileiras</numerusform>
        </translation>
    </message>
    <message>
        <source>no deals left</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>sem fileiras</translation>
    </message>
    <message numerus="yes">
        <source>Next card: {n} point</source>
        <extracomment>table/accessibility/speech.py
Plural: Next card: {n} points</extracomment>
        <translation>
            <numerusform>Próxima: {n} ponto</numerusform>
            <numerusform>Próxima: {n} pontos</numerusform>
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
        <translation>sem cartas</translation>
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
            <numerusform>{n} fechada</numerusform>
            <numerusform>{n} fechadas</numerusform>
        </translation>
    </message>
    <message>
        <source>under {pile}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>sob {pile}</translation>
    </message>
    <message>
        <source>The waste shows {card}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>O descarte mostra {card}</translation>
    </message>
    <message>
        <source>Moved {card} to {pile}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Moveu {card} para {pile}</translation>
    </message>
    <message numerus="yes">
        <source>Moved {card} and {n} more card to {pile}</source>
        <extracomment>table/accessibility/speech.py
Plural: Moved {card} and {n} more cards to {pile}</extracomment>
        <translation>
            <numerusform>Moveu {card} e mais {n} carta para {pile}</numerusform>
            <numerusform>Moveu {card} e mais {n} cartas para {pile}</numerusform>
        </translation>
    </message>
    <message>
        <source>Paired {card} with {other}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Juntou {card} com {other}</translation>
    </message>
    <message>
        <source>Drew {card}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Comprou {card}</translation>
    </message>
    <message>
        <source>Drew {card}. Under it: {cards}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Comprou {card}. Por baixo: {cards}</translation>
    </message>
    <message>
        <source>Dealt a row: {cards}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Distribuiu uma fileira: {cards}</translation>
    </message>
    <message>
        <source>Turned up {card}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Abriu {card}</translation>
    </message>
    <message>
        <source>The reserve filled {pile} with {card}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>A reserva preencheu {pile} com {card}</translation>
    </message>
    <message numerus="yes">
        <source>Bonus: {n} point</source>
        <extracomment>table/accessibility/speech.py
Plural: Bonus: {n} points</extracomment>
        <translation>
            <numerusform>Bônus: {n} ponto</numerusform>
            <numerusform>Bônus: {n} pontos</numerusform>
        </translation>
    </message>
    <message>
        <source>Card table</source>
        <extracomment>table/view.py</extracomment>
        <translation>Mesa de jogo</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <extracomment>window/actions.py</extracomment>
        <translation>&amp;Jogo</translation>
    </message>
    <message>
        <source>New deal</source>
        <extracomment>window/actions.py, window/controllers/overlays.py</extracomment>
        <translation>Nova mão</translation>
    </message>
    <message>
        <source>Choose a game…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Escolher um jogo…</translation>
    </message>
    <message>
        <source>Today&apos;s deals…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Desafios de hoje…</translation>
    </message>
    <message>
        <source>Today</source>
        <extracomment>window/actions.py, window/dialogs/today/dialog.py, window/dialogs/today/month.py</extracomment>
        <translation>Hoje</translation>
    </message>
    <message>
        <source>Play a deal by number…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Jogar uma mão pelo número…</translation>
    </message>
    <message>
        <source>Restart this deal</source>
        <extracomment>window/actions.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Reiniciar esta mão</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>window/actions.py, window/controllers/bar_state.py</extracomment>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Statistics</source>
        <extracomment>window/actions.py, window/dialogs/statistics/dialog.py</extracomment>
        <translation>Estatísticas</translation>
    </message>
    <message>
        <source>Top ten</source>
        <extracomment>window/actions.py, window/dialogs/top_ten.py</extracomment>
        <translation>Dez melhores</translation>
    </message>
    <message>
        <source>Achievements</source>
        <extracomment>window/actions.py, window/dialogs/today/achievements.py, window/dialogs/today/dialog.py</extracomment>
        <translation>Conquistas</translation>
    </message>
    <message>
        <source>Settings…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Configurações…</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Sair</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Jo&amp;gada</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>window/actions.py, window/dialogs/help/advice.py, window/side/challenge.py</extracomment>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Draw</source>
        <extracomment>table/items/draw_button.py, window/actions.py, window/game_commands.py</extracomment>
        <translation>Comprar</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <extracomment>window/actions.py</extracomment>
        <translation>&amp;Treinador</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>window/actions.py, window/coach/hints.py, window/dialogs/help/advice.py, window/side/challenge.py</extracomment>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <extracomment>window/actions.py, window/dialogs/help/advice.py</extracomment>
        <translation>Ainda posso vencer?</translation>
    </message>
    <message>
        <source>Always show whether I can win</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Sempre mostrar se posso vencer</translation>
    </message>
    <message>
        <source>Go back to where I could still win</source>
        <extracomment>window/actions.py, window/coach/verdicts.py, window/dialogs/help/advice.py</extracomment>
        <translation>Voltar até onde eu podia vencer</translation>
    </message>
    <message>
        <source>Show me a way to win</source>
        <extracomment>window/actions.py, window/dialogs/help/advice.py</extracomment>
        <translation>Mostrar um jeito de vencer</translation>
    </message>
    <message>
        <source>Review the game, move by move</source>
        <extracomment>window/actions.py, window/dialogs/help/advice.py</extracomment>
        <translation>Analisar a partida, jogada a jogada</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>window/actions.py, window/chrome/timeline.py, window/dialogs/statistics/history.py</extracomment>
        <translation>Análise</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <extracomment>window/actions.py</extracomment>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>Full screen</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Tela cheia</translation>
    </message>
    <message>
        <source>Mute</source>
        <extracomment>window/actions.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Sem som</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>How to play</source>
        <extracomment>window/actions.py, window/dialogs/help/dialog.py, window/dialogs/library/dialog.py</extracomment>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>window/dialogs/settings/dialog.py</extracomment>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Report a problem</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Relatar um problema</translation>
    </message>
    <message>
        <source>About Qt Solitaire</source>
        <extracomment>window/actions.py, window/dialogs/about.py</extracomment>
        <translation>Sobre o Qt Solitaire</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>window/chrome/bar.py, window/controllers/bar_state.py, window/controllers/win_report.py, window/dialogs/statistics/history.py, window/dialogs/top_ten.py</extracomment>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Moves</source>
        <extracomment>window/chrome/bar.py, window/controllers/win_report.py, window/dialogs/help/dialog.py, window/dialogs/statistics/history.py, window/dialogs/top_ten.py</extracomment>
        <translation>Jogadas</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>window/chrome/bar.py, window/controllers/win_report.py, window/dialogs/statistics/history.py, window/dialogs/statistics/times_chart.py, window/dialogs/top_ten.py</extracomment>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Menu</source>
        <extracomment>window/chrome/bar.py</extracomment>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Coach</source>
        <extracomment>window/chrome/bar.py, window/dialogs/about.py, window/dialogs/help/dialog.py</extracomment>
        <translation>Treinador</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>window/chrome/notices.py, window/dialogs/today/dialog.py, window/widgets/dialog.py</extracomment>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Paused</source>
        <extracomment>window/chrome/pause.py</extracomment>
        <translation>Em pausa</translation>
    </message>
    <message>
        <source>The clock has stopped.</source>
        <extracomment>window/chrome/pause.py</extracomment>
        <translation>O relógio parou.</translation>
    </message>
    <message>
        <source>Resume</source>
        <extracomment>window/chrome/pause.py, window/controllers/bar_state.py, window/dialogs/library/dialog.py, window/dialogs/today/challenges.py, window/dialogs/today/daily_page.py, window/side/sides.py</extracomment>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Timeline</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Linha do tempo</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Jogar daqui</translation>
    </message>
    <message>
        <source>To the start (Home)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Para o início (Home)</translation>
    </message>
    <message>
        <source>One move back (Left)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Voltar uma jogada (←)</translation>
    </message>
    <message>
        <source>One move on (Right)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Avançar uma jogada (→)</translation>
    </message>
    <message>
        <source>To the end (End)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Para o fim (End)</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <extracomment>window/chrome/timeline.py, window/controllers/overlays.py, window/dialogs/key_sheet.py, window/guide/controller.py</extracomment>
        <translation>Voltar à partida</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Pausar (Espaço)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Reproduzir (Espaço)</translation>
    </message>
    <message>
        <source>No move here looks useful</source>
        <extracomment>window/coach/hints.py, window/side/challenge.py</extracomment>
        <translation>Nenhuma jogada aqui parece útil</translation>
    </message>
    <message>
        <source>Winnable</source>
        <extracomment>window/coach/review_words.py, window/coach/verdicts.py</extracomment>
        <translation>Tem solução</translation>
    </message>
    <message>
        <source>Not winnable</source>
        <extracomment>window/coach/review_words.py, window/coach/verdicts.py, window/dialogs/statistics/history.py</extracomment>
        <translation>Sem solução</translation>
    </message>
    <message>
        <source>Not sure</source>
        <extracomment>window/coach/comparison.py, window/coach/review_words.py, window/coach/verdicts.py</extracomment>
        <translation>Incerto</translation>
    </message>
    <message>
        <source>Checking…</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Verificando…</translation>
    </message>
    <message>
        <source>Looking for a way to win…</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Procurando um jeito de vencer…</translation>
    </message>
    <message>
        <source>Yes, this game can still be won.</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Sim, ainda dá para vencer esta partida.</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>window/coach/review.py, window/coach/verdicts.py</extracomment>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>No, this game cannot be won from here.</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Não, daqui não dá para vencer esta partida.</translation>
    </message>
    <message>
        <source>This deal could never be won.</source>
        <extracomment>window/coach/review.py, window/coach/verdicts.py</extracomment>
        <translation>Esta mão nunca teve solução.</translation>
    </message>
    <message numerus="yes">
        <source>Went back {n} move. The game can be won from here.</source>
        <extracomment>window/coach/verdicts.py
Plural: Went back {n} moves. The game can be won from here.</extracomment>
        <translation>
            <numerusform>Você voltou {n} jogada. Daqui dá para vencer.</numerusform>
            <numerusform>Você voltou {n} jogadas. Daqui dá para vencer.</numerusform>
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
        <translation>A área de transferência</translation>
    </message>
    <message>
        <source>Nothing could be pasted.</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>Não foi possível colar nada.</translation>
    </message>
    <message>
        <source>{file} could not be opened.</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>Não foi possível abrir {file}.</translation>
    </message>
    <message>
        <source>Now at move {number}</source>
        <extracomment>window/controllers/feedback.py</extracomment>
        <translation>Agora na jogada {number}</translation>
    </message>
    <message>
        <source>The deal is back at its start.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>A mão voltou ao início.</translation>
    </message>
    <message>
        <source>Your daily deal is kept under Today.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Seu desafio diário está guardado em Hoje.</translation>
    </message>
    <message>
        <source>Your other game of {game} is kept.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Sua outra partida de {game} está guardada.</translation>
    </message>
    <message>
        <source>This game is already won, so it will not count again.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Esta partida já foi ganha, então não contará de novo.</translation>
    </message>
    <message>
        <source>Next deal</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Próxima mão</translation>
    </message>
    <message>
        <source>No useful move is left.</source>
        <extracomment>window/coach/dead_ends.py, window/side/challenge.py</extracomment>
        <translation>Não resta nenhuma jogada útil.</translation>
    </message>
    <message>
        <source>Next daily: {game}</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Próximo desafio: {game}</translation>
    </message>
    <message numerus="yes">
        <source>{n} redeal</source>
        <extracomment>rules/house_words.py, window/controllers/overlays.py
Plural: {n} redeals</extracomment>
        <translation>
            <numerusform>{n} virada</numerusform>
            <numerusform>{n} viradas</numerusform>
        </translation>
    </message>
    <message>
        <source>A way to win from here. Watching it does not count as a win.</source>
        <extracomment>window/controllers/replay.py</extracomment>
        <translation>Um jeito de vencer daqui. Assistir não conta como vitória.</translation>
    </message>
    <message>
        <source>Move {number} of {total}</source>
        <extracomment>window/controllers/replay.py</extracomment>
        <translation>Jogada {number} de {total}</translation>
    </message>
    <message>
        <source>You won!</source>
        <extracomment>window/controllers/win_report.py</extracomment>
        <translation>Você venceu!</translation>
    </message>
    <message>
        <source>No. {rank} in your top ten</source>
        <extracomment>window/controllers/win_report.py</extracomment>
        <translation>{rank}º lugar entre suas dez melhores</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <extracomment>window/controllers/win_report.py</extracomment>
        <translation>Vitórias seguidas</translation>
    </message>
    <message>
        <source>New best</source>
        <extracomment>window/controllers/win_report.py</extracomment>
        <translation>Novo recorde</translation>
    </message>
    <message>
        <source>Best {value}</source>
        <extracomment>window/controllers/win_report.py, window/dialogs/today/daily_page.py</extracomment>
        <translation>Recorde: {value}</translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: {n} day</source>
        <extracomment>window/controllers/win_report.py, window/dialogs/today/daily_page.py
Plural: Daily streak: {n} days</extracomment>
        <translation>
            <numerusform>Série: {n} dia</numerusform>
            <numerusform>Série: {n} dias</numerusform>
        </translation>
    </message>
    <message>
        <source>Earned: {achievements}</source>
        <extracomment>window/chrome/plaque.py, window/controllers/win_report.py</extracomment>
        <translation>Conquistou: {achievements}</translation>
    </message>
    <message>
        <source>Built with Qt {qt} and PySide6 {pyside}, which are used under the GNU Lesser General Public License (LGPL), version 3.</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Feito com Qt {qt} e PySide6 {pyside}, usados sob a GNU Lesser General Public License (LGPL), versão 3.</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>window/dialogs/about.py, window/dialogs/library/gallery.py</extracomment>
        <translation>Jogos</translation>
    </message>
    <message>
        <source>Inquisitor and Quizzie are Thomas Warfield’s designs.</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Inquisidor e Quizzie são criações de Thomas Warfield.</translation>
    </message>
    <message>
        <source>Licence</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Licença</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, its art and sound included.</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Software livre sob a licença MIT, incluindo a arte e o som.</translation>
    </message>
    <message>
        <source>Toolkit</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Versão {version}</translation>
    </message>
    <message>
        <source>Never loses a move, and knows whether you can still win.</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Guarda cada jogada e sabe se você ainda pode vencer.</translation>
    </message>
    <message>
        <source>Log folder</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Pasta de logs</translation>
    </message>
    <message>
        <source>Open the log folder</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Abrir a pasta de logs</translation>
    </message>
    <message>
        <source>Type the number of a deal.</source>
        <extracomment>window/dialogs/deal_number.py</extracomment>
        <translation>Digite o número de uma mão.</translation>
    </message>
    <message>
        <source>A deal number is a whole number, written in digits only.</source>
        <extracomment>window/dialogs/deal_number.py</extracomment>
        <translation>O número da mão é um inteiro, escrito só com algarismos.</translation>
    </message>
    <message>
        <source>Deal numbers start at 1.</source>
        <extracomment>window/dialogs/deal_number.py</extracomment>
        <translation>Os números das mãos começam em 1.</translation>
    </message>
    <message>
        <source>The highest deal number is {number}.</source>
        <extracomment>window/dialogs/deal_number.py</extracomment>
        <translation>O maior número de mão é {number}.</translation>
    </message>
    <message>
        <source>Deal by number</source>
        <extracomment>window/dialogs/deal_number.py</extracomment>
        <translation>Mão pelo número</translation>
    </message>
    <message>
        <source>Deal number</source>
        <extracomment>window/dialogs/deal_number.py, window/dialogs/statistics/history.py</extracomment>
        <translation>Número da mão</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>window/dialogs/deal_number.py, window/dialogs/editor/dialog.py, window/dialogs/library/dialog.py, window/dialogs/today/challenges.py, window/dialogs/today/daily_page.py, window/dialogs/today/dialog.py, window/dialogs/today/practice/page.py, window/dialogs/which_game.py</extracomment>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>A number gives the same cards on every computer, so you can share it with a friend.</source>
        <extracomment>window/dialogs/deal_number.py</extracomment>
        <translation>Um número dá as mesmas cartas em qualquer computador, então você pode passá-lo a um amigo.</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>window/dialogs/game_menu.py, window/dialogs/settings/dialog.py, window/dialogs/statistics/details.py, window/dialogs/statistics/history.py</extracomment>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Do I lose my game if I quit?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Perco minha partida se eu sair?</translation>
    </message>
    <message>
        <source>What counts as a loss?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>O que conta como derrota?</translation>
    </message>
    <message>
        <source>No. Deals are shuffled at random, and some cannot be won however well you play.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Não. As cartas são embaralhadas ao acaso, e algumas mãos não têm solução, por melhor que você jogue.</translation>
    </message>
    <message>
        <source>Why did my score go down?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Por que minha pontuação caiu?</translation>
    </message>
    <message>
        <source>Undo also takes back the points of the move.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Desfazer também retira os pontos da jogada.</translation>
    </message>
    <message>
        <source>Can every deal be won?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Toda mão tem solução?</translation>
    </message>
    <message>
        <source>Can I play a deal that I know by its number?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Posso jogar uma mão que conheço pelo número?</translation>
    </message>
    <message>
        <source>Why will this card not move?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Por que esta carta não se move?</translation>
    </message>
    <message>
        <source>Why will a whole run not move?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Por que a sequência inteira não se move?</translation>
    </message>
    <message>
        <source>Why are some cards darker?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Por que algumas cartas estão mais escuras?</translation>
    </message>
    <message>
        <source>Why does the stock not turn over?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Por que o monte não recomeça?</translation>
    </message>
    <message>
        <source>Why will the stock not deal?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Por que o monte não distribui?</translation>
    </message>
    <message>
        <source>A column is empty. Move a card into it first.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Há uma coluna vazia. Ponha uma carta nela primeiro.</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Desafio diário</translation>
    </message>
    <message>
        <source>Drag</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Arrastar</translation>
    </message>
    <message>
        <source>Click a card</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Clicar em uma carta</translation>
    </message>
    <message>
        <source>Click the stock</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Clicar no monte</translation>
    </message>
    <message>
        <source>Right button or long press</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Botão direito ou toque longo</translation>
    </message>
    <message>
        <source>Shows the whole of a covered face-up card.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Mostra por inteiro uma carta aberta que está coberta.</translation>
    </message>
    <message>
        <source>Pick, then place</source>
        <extracomment>window/dialogs/help/controls.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Pegar e depois soltar</translation>
    </message>
    <message>
        <source>Turn this on in Settings to move without dragging: click a card, then its new place.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Ative isto nas Configurações para mover sem arrastar: clique na carta e depois no novo lugar dela.</translation>
    </message>
    <message>
        <source>Point at a card</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Apontar para uma carta</translation>
    </message>
    <message>
        <source>A plus sign marks its partners.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Um sinal de mais marca os pares dela.</translation>
    </message>
    <message>
        <source>An arrow down marks the cards that it could go on.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Uma seta para baixo marca as cartas sobre as quais ela pode ir.</translation>
    </message>
    <message>
        <source>Point at the waste, and an arrow up marks the cards that it takes.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Aponte para o descarte, e uma seta para cima marca as cartas que ele aceita.</translation>
    </message>
    <message>
        <source>Point at a foundation, and an arrow up marks the cards that it needs next.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Aponte para uma fundação, e uma seta para cima marca as próximas cartas de que ela precisa.</translation>
    </message>
    <message>
        <source>Let a card go on its partner to remove both.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Solte uma carta sobre o par dela para retirar as duas.</translation>
    </message>
    <message>
        <source>Moves a card to the pile where you let go.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Move uma carta para a pilha onde você soltar.</translation>
    </message>
    <message>
        <source>Moves a card, and the cards on it, to the pile where you let go.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Move uma carta, com as que estão sobre ela, para a pilha onde você soltar.</translation>
    </message>
    <message>
        <source>Removes a king. For a pair, click one card and then its partner.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Retira um rei. Para um par, clique em uma carta e depois na outra.</translation>
    </message>
    <message>
        <source>a foundation</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>uma fundação</translation>
    </message>
    <message>
        <source>the waste</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>o descarte</translation>
    </message>
    <message>
        <source>a card in another column</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>uma carta de outra coluna</translation>
    </message>
    <message>
        <source>a free cell</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>uma célula livre</translation>
    </message>
    <message>
        <source>an empty column</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>uma coluna vazia</translation>
    </message>
    <message>
        <source>Sends it to the first of these that takes it: {places}.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Envia a carta ao primeiro destes lugares que a aceite: {places}.</translation>
    </message>
    <message>
        <source>Plays it, if it fits.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Joga a carta, se ela servir.</translation>
    </message>
    <message>
        <source>Deals a row.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Distribui uma fileira.</translation>
    </message>
    <message>
        <source>Draws.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Compra.</translation>
    </message>
    <message>
        <source>The layout of {game}</source>
        <extracomment>window/dialogs/help/diagram.py</extracomment>
        <translation>O arranjo de {game}</translation>
    </message>
    <message>
        <source>{game} (Vegas)</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>{game} (Vegas)</translation>
    </message>
    <message>
        <source>Topics</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Tópicos</translation>
    </message>
    <message>
        <source>Goal</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Scoring</source>
        <extracomment>window/dialogs/help/dialog.py, window/dialogs/library/options.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Pontuação</translation>
    </message>
    <message>
        <source>Controls</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Tips</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Estratégia</translation>
    </message>
    <message>
        <source>Questions</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Perguntas</translation>
    </message>
    <message>
        <source>Points</source>
        <extracomment>rules/questions.py, window/dialogs/help/dialog.py</extracomment>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Good to know</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Bom saber</translation>
    </message>
    <message>
        <source>Keys: {group}</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Teclas: {group}</translation>
    </message>
    <message>
        <source>Mouse and touch</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Mouse e toque</translation>
    </message>
    <message>
        <source>In games of this kind</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Em jogos deste tipo</translation>
    </message>
    <message>
        <source>While you play</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Durante a partida</translation>
    </message>
    <message>
        <source>In the Coach menu</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>No menu Treinador</translation>
    </message>
    <message>
        <source>Common questions</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Perguntas frequentes</translation>
    </message>
    <message>
        <source>The {card} can start an empty column</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Uma coluna vazia aceita {card}</translation>
    </message>
    <message>
        <source>Any one card can wait in a free cell</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Qualquer carta pode esperar em uma célula livre</translation>
    </message>
    <message>
        <source>Here the deal began with a five, so fives start the foundations</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Aqui a mão começou com um cinco, então os cincos começam as fundações</translation>
    </message>
    <message>
        <source>The {card} starts a foundation</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Uma fundação começa com {card}</translation>
    </message>
    <message>
        <source>The {card} can come back to a column</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Dá para devolver {card} a uma coluna</translation>
    </message>
    <message numerus="yes">
        <source>A draw turns {n} card</source>
        <extracomment>window/dialogs/help/examples.py
Plural: A draw turns {n} cards</extracomment>
        <translation>
            <numerusform>Cada compra vira {n} carta</numerusform>
            <numerusform>Cada compra vira {n} cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>The waste is turned over to be the stock again</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>O descarte é virado e volta a ser o monte</translation>
    </message>
    <message>
        <source>With one place to spare, two cards move together</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Com um lugar livre, duas cartas se movem juntas</translation>
    </message>
    <message>
        <source>The {card} takes the cards on it along</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Ao mover {card}, as cartas de cima vão junto</translation>
    </message>
    <message>
        <source>A run moves as one</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Uma sequência se move inteira</translation>
    </message>
    <message>
        <source>Uncovered, the {card} can be played</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Sem nada por cima, dá para jogar {card}</translation>
    </message>
    <message>
        <source>The ace completes the run, which leaves</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>O ás completa a sequência, que sai</translation>
    </message>
    <message>
        <source>Nine and four add to 13</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Nove e quatro somam 13</translation>
    </message>
    <message>
        <source>A king goes alone</source>
        <extracomment>window/dialogs/help/examples.py, window/dialogs/help/grid_examples.py</extracomment>
        <translation>O rei sai sozinho</translation>
    </message>
    <message>
        <source>Each column gets a card, as far as the stock lasts</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Cada coluna recebe uma carta, enquanto houver monte</translation>
    </message>
    <message>
        <source>An empty column gets its card too</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Uma coluna vazia também recebe sua carta</translation>
    </message>
    <message>
        <source>The {card} goes on the {other}</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Dá para pôr {card} sobre {other}</translation>
    </message>
    <message>
        <source>Discard {count} cards, so that only the aces are left.</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Descarte {count} cartas, até sobrarem só os ases.</translation>
    </message>
    <message>
        <source>Clear the {count} cards of the layout, as kings and as pairs that add to 13.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Retire as {count} cartas do arranjo: os reis sozinhos e as outras em pares que somam 13.</translation>
    </message>
    <message>
        <source>Play all {count} cards of the layout onto the waste.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Jogue todas as {count} cartas do arranjo no descarte.</translation>
    </message>
    <message>
        <source>Play all {count} cards of the layout onto the foundation.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Jogue todas as {count} cartas do arranjo na fundação.</translation>
    </message>
    <message>
        <source>Sort all {cards} cards into {foundations} runs, each in one suit from king to ace.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Organize todas as {cards} cartas em {foundations} sequências, cada uma de um naipe, do rei ao ás.</translation>
    </message>
    <message>
        <source>Move all {cards} cards to the {foundations} foundations, each in one suit from ace to king.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Leve todas as {cards} cartas às {foundations} fundações, cada uma de um naipe, do ás ao rei.</translation>
    </message>
    <message>
        <source>Move all {cards} cards to the {foundations} foundations, each in one suit from the rank that the deal decides.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Leve todas as {cards} cartas às {foundations} fundações, cada uma de um naipe, a partir do valor que a distribuição definir.</translation>
    </message>
    <message numerus="yes">
        <source>It is played with {cards} cards of {n} suit.</source>
        <extracomment>rules/parts/deal.py
Plural: It is played with {cards} cards of {n} suits.</extracomment>
        <translation>
            <numerusform>Joga-se com {cards} cartas de {n} naipe.</numerusform>
            <numerusform>Joga-se com {cards} cartas de {n} naipes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is played with {n} deck.</source>
        <extracomment>rules/parts/deal.py
Plural: It is played with {n} decks.</extracomment>
        <translation>
            <numerusform>Joga-se com {n} baralho.</numerusform>
            <numerusform>Joga-se com {n} baralhos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stock holds the {count} cards left over from the deal.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>O monte tem as {count} cartas que sobram da distribuição.</translation>
    </message>
    <message>
        <source>The waste takes the cards that you draw, and those that you play.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>O descarte recebe as cartas que você compra e as que você joga.</translation>
    </message>
    <message numerus="yes">
        <source>It starts with {n} card.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: It starts with {n} cards.</extracomment>
        <translation>
            <numerusform>Ele começa com {n} carta.</numerusform>
            <numerusform>Ele começa com {n} cartas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {n} cell holds one card.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: The {n} cells hold one card each.</extracomment>
        <translation>
            <numerusform>Há {n} célula, para uma carta.</numerusform>
            <numerusform>Há {n} células, para uma carta cada.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The deal fills {n} cell.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: The deal fills {n} cells.</extracomment>
        <translation>
            <numerusform>A distribuição ocupa {n} célula.</numerusform>
            <numerusform>A distribuição ocupa {n} células.</numerusform>
        </translation>
    </message>
    <message>
        <source>The foundation takes the cards that you remove.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>A fundação recebe as cartas que você retira.</translation>
    </message>
    <message>
        <source>The first of the {count} foundations is dealt a card, and the others start at its rank.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>A primeira das {count} fundações recebe uma carta, e as outras começam pelo mesmo valor.</translation>
    </message>
    <message>
        <source>The foundation starts with one card: {card}.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>A fundação começa com uma carta: {card}.</translation>
    </message>
    <message>
        <source>The {count} foundations start with their aces in place.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>As {count} fundações começam com os ases no lugar.</translation>
    </message>
    <message>
        <source>The {count} foundations start empty.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>As {count} fundações começam vazias.</translation>
    </message>
    <message>
        <source>The layout is {count} cards in overlapping rows.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>O arranjo tem {count} cartas em fileiras sobrepostas.</translation>
    </message>
    <message numerus="yes">
        <source>The {count} columns start with {n} card each.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: The {count} columns start with {n} cards each.</extracomment>
        <translation>
            <numerusform>As {count} colunas começam com {n} carta cada.</numerusform>
            <numerusform>As {count} colunas começam com {n} cartas cada.</numerusform>
        </translation>
    </message>
    <message>
        <source>The {count} columns start with {least} to {most} cards.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>As {count} colunas começam com {least} a {most} cartas.</translation>
    </message>
    <message>
        <source>Of the {count} columns, the first {first} start with {size} cards and the others with {other}.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Das {count} colunas, as {first} primeiras começam com {size} cartas, e as outras, com {other}.</translation>
    </message>
    <message>
        <source>The {count} columns start with {sizes} cards.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>As {count} colunas começam com {sizes} cartas.</translation>
    </message>
    <message>
        <source>All are face up.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Todas ficam abertas.</translation>
    </message>
    <message>
        <source>Only the last card of each is face up.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Só a última carta de cada uma fica aberta.</translation>
    </message>
    <message numerus="yes">
        <source>{n} of them is face down.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: {n} of them are face down.</extracomment>
        <translation>
            <numerusform>{n} delas fica fechada.</numerusform>
            <numerusform>{n} delas ficam fechadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stock</source>
        <extracomment>rules/questions.py, rules/rulebook.py, window/dialogs/help/move_pictures.py</extracomment>
        <translation>Monte</translation>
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
        <translation>Célula</translation>
    </message>
    <message>
        <source>Foundation</source>
        <extracomment>rules/rulebook.py, window/dialogs/help/move_pictures.py</extracomment>
        <translation>Fundação</translation>
    </message>
    <message>
        <source>Column</source>
        <extracomment>window/dialogs/help/move_pictures.py</extracomment>
        <translation>Coluna</translation>
    </message>
    <message>
        <source>An allowed move</source>
        <extracomment>window/dialogs/help/move_pictures.py</extracomment>
        <translation>Uma jogada permitida</translation>
    </message>
    <message>
        <source>A move that is not allowed</source>
        <extracomment>window/dialogs/help/move_pictures.py</extracomment>
        <translation>Uma jogada não permitida</translation>
    </message>
    <message>
        <source>Only the last card of a column can move.</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Só a última carta de uma coluna pode ser movida.</translation>
    </message>
    <message>
        <source>Cards that are built on each other form a run, which moves as one. You may split it.</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Cartas montadas umas sobre as outras formam uma sequência, que se move inteira. Você pode dividi-la.</translation>
    </message>
    <message>
        <source>Cards move together only as a run of one suit. You may split it.</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>As cartas só se movem juntas em uma sequência do mesmo naipe. Você pode dividi-la.</translation>
    </message>
    <message>
        <source>A run moves as one if there is room to carry it over card by card.</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Uma sequência se move inteira se houver espaço para levá-la carta por carta.</translation>
    </message>
    <message>
        <source>Any face-up card can move, and takes all the cards on it along, in order or not.</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Qualquer carta aberta pode ser movida, e leva junto todas as que estão sobre ela, em ordem ou não.</translation>
    </message>
    <message>
        <source>An empty column stays empty.</source>
        <extracomment>rules/parts/gap.py</extracomment>
        <translation>Uma coluna vazia continua vazia.</translation>
    </message>
    <message>
        <source>An empty column takes any card.</source>
        <extracomment>rules/parts/gap.py</extracomment>
        <translation>Uma coluna vazia aceita qualquer carta.</translation>
    </message>
    <message>
        <source>An empty column takes only a king.</source>
        <extracomment>rules/parts/gap.py</extracomment>
        <translation>Uma coluna vazia só aceita um rei.</translation>
    </message>
    <message>
        <source>Any ace can start an empty foundation.</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Qualquer ás pode começar uma fundação vazia.</translation>
    </message>
    <message>
        <source>An empty foundation starts with the rank that the first one was dealt.</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Uma fundação vazia começa pelo valor que a primeira recebeu.</translation>
    </message>
    <message>
        <source>Layout</source>
        <extracomment>rules/questions.py, rules/rulebook.py</extracomment>
        <translation>Arranjo</translation>
    </message>
    <message>
        <source>Columns</source>
        <extracomment>rules/house_rules.py, rules/questions.py, rules/rulebook.py</extracomment>
        <translation>Colunas</translation>
    </message>
    <message>
        <source>Cells</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Células</translation>
    </message>
    <message>
        <source>Foundations</source>
        <extracomment>rules/questions.py, rules/rulebook.py</extracomment>
        <translation>Fundações</translation>
    </message>
    <message>
        <source>Playing onto the waste</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Jogar no descarte</translation>
    </message>
    <message>
        <source>Stock and waste</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Monte e descarte</translation>
    </message>
    <message>
        <source>King and ace are neighbours, so a sequence can go round the corner.</source>
        <extracomment>rules/parts/build.py, games/tripeaks.toml</extracomment>
        <translation>Rei e ás são vizinhos, então a sequência pode dar a volta.</translation>
    </message>
    <message>
        <source>Nothing goes on an ace: a sequence does not wrap round to the king.</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>Nada vai sobre um ás: a sequência não dá a volta até o rei.</translation>
    </message>
    <message>
        <source>King and ace are not neighbours: a king takes only a queen, and an ace only a two.</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>Rei e ás não são vizinhos: o rei só aceita uma dama, e o ás, só um dois.</translation>
    </message>
    <message>
        <source>A card is free once no other lies on it. Only free cards can be played.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Uma carta fica livre quando não há outra sobre ela. Só cartas livres podem ser jogadas.</translation>
    </message>
    <message>
        <source>Nothing is built in the columns.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Nada é montado nas colunas.</translation>
    </message>
    <message>
        <source>A face-down card turns up by itself once it is uncovered.</source>
        <extracomment>play/guide/words.py, rules/parts/columns.py</extracomment>
        <translation>Uma carta fechada se abre sozinha quando fica descoberta.</translation>
    </message>
    <message>
        <source>There is room for one card more than there are free cells. Empty columns add nothing.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Há espaço para uma carta a mais que o número de células livres. Colunas vazias não acrescentam nada.</translation>
    </message>
    <message>
        <source>There is room for one card more than there are free cells. Each empty column doubles that, unless the run goes there.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Há espaço para uma carta a mais que o número de células livres. Cada coluna vazia dobra isso, salvo se for o destino da sequência.</translation>
    </message>
    <message>
        <source>There is room for one card. Each empty column doubles that, unless the run goes there.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Há espaço para uma carta. Cada coluna vazia dobra isso, salvo se for o destino da sequência.</translation>
    </message>
    <message>
        <source>An empty column takes any card or group.</source>
        <extracomment>rules/parts/gap.py</extracomment>
        <translation>Uma coluna vazia aceita qualquer carta ou grupo.</translation>
    </message>
    <message>
        <source>An empty column takes only a king, or a group led by one.</source>
        <extracomment>rules/parts/gap.py</extracomment>
        <translation>Uma coluna vazia só aceita um rei, ou um grupo que comece por um.</translation>
    </message>
    <message>
        <source>A free cell takes the last card of any column.</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>Uma célula livre aceita a última carta de qualquer coluna.</translation>
    </message>
    <message>
        <source>While the reserve lasts, its top card fills an empty column by itself.</source>
        <extracomment>rules/parts/reserve.py</extracomment>
        <translation>Enquanto houver reserva, a carta de cima preenche sozinha uma coluna vazia.</translation>
    </message>
    <message>
        <source>No single card goes to a foundation.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Nenhuma carta avulsa vai para uma fundação.</translation>
    </message>
    <message>
        <source>A run from king to ace in one suit leaves by itself once it lies at the end of a column.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Uma sequência do rei ao ás no mesmo naipe sai sozinha quando está na ponta de uma coluna.</translation>
    </message>
    <message>
        <source>Remove two free cards that add to 13, whatever their suits. A king goes alone.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Retire duas cartas livres que somem 13, de quaisquer naipes. O rei sai sozinho.</translation>
    </message>
    <message>
        <source>An ace counts 1, a jack 11 and a queen 12.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>O ás vale 1, o valete, 11, e a dama, 12.</translation>
    </message>
    <message>
        <source>Remove the last card of a column while another column ends in a higher card of its suit.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Retire a última carta de uma coluna quando outra coluna terminar em uma carta mais alta do mesmo naipe.</translation>
    </message>
    <message>
        <source>Aces are high, so they are never removed.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Os ases são as cartas mais altas, então nunca saem.</translation>
    </message>
    <message>
        <source>The top card may come back to a column that takes it, but never go to another foundation.</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>A carta de cima pode voltar a uma coluna que a aceite, mas nunca ir para outra fundação.</translation>
    </message>
    <message>
        <source>A card that has gone there does not come back.</source>
        <extracomment>rules/parts/foundation.py, rules/parts/foundation_sets.py</extracomment>
        <translation>Uma carta que foi para lá não volta.</translation>
    </message>
    <message>
        <source>You need not use up the stock to win.</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Não é preciso esgotar o monte para vencer.</translation>
    </message>
    <message>
        <source>A click on the stock deals a row: one card face up on each column, whether it fits or not.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Um clique no monte distribui uma fileira: uma carta aberta em cada coluna, sirva ou não.</translation>
    </message>
    <message numerus="yes">
        <source>The stock holds {n} full row.</source>
        <extracomment>rules/parts/stock.py
Plural: The stock holds {n} full rows.</extracomment>
        <translation>
            <numerusform>O monte tem {n} fileira completa.</numerusform>
            <numerusform>O monte tem {n} fileiras completas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its last {n} card goes to the first column.</source>
        <extracomment>rules/parts/stock.py
Plural: Its last {n} cards go to the columns at the left.</extracomment>
        <translation>
            <numerusform>Sobra {n} carta, que vai para a primeira coluna.</numerusform>
            <numerusform>As últimas {n} cartas vão para as colunas da esquerda.</numerusform>
        </translation>
    </message>
    <message>
        <source>No row is dealt while a column is empty, unless too few cards are left to fill them all.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Não se distribui fileira com uma coluna vazia, a menos que restem poucas cartas para preencher todas.</translation>
    </message>
    <message>
        <source>You may deal at any time, and an empty column gets its card too.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Você pode distribuir a qualquer momento, e uma coluna vazia também recebe sua carta.</translation>
    </message>
    <message numerus="yes">
        <source>A draw turns {n} card onto the waste.</source>
        <extracomment>rules/parts/stock.py
Plural: A draw turns {n} cards onto the waste.</extracomment>
        <translation>
            <numerusform>Cada compra vira {n} carta no descarte.</numerusform>
            <numerusform>Cada compra vira {n} cartas no descarte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the last card turned can be played. Playing it frees the one beneath.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Só a última carta virada pode ser jogada. Jogá-la libera a de baixo.</translation>
    </message>
    <message>
        <source>The top cards of the stock and of the waste are both free.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>As cartas de cima do monte e do descarte estão ambas livres.</translation>
    </message>
    <message>
        <source>When the stock is empty, click it to turn the waste over, unshuffled.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Quando o monte acabar, clique nele para virar o descarte, sem embaralhar.</translation>
    </message>
    <message>
        <source>You may go through the stock as often as you like.</source>
        <extracomment>play/guide/words.py, rules/parts/stock.py</extracomment>
        <translation>Você pode passar pelo monte quantas vezes quiser.</translation>
    </message>
    <message>
        <source>Each redeal</source>
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
        <translation>Cada virada do descarte</translation>
    </message>
    <message numerus="yes">
        <source>Each redeal after {n} free one</source>
        <extracomment>window/dialogs/help/score_words.py
Plural: Each redeal after {n} free ones</extracomment>
        <translation>
            <numerusform>Cada virada do descarte depois de {n} grátis</numerusform>
            <numerusform>Cada virada do descarte depois de {n} grátis</numerusform>
        </translation>
    </message>
    <message>
        <source>At the start</source>
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
        <translation>No início</translation>
    </message>
    <message>
        <source>Each move, or click on the stock</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Cada jogada ou clique no monte</translation>
    </message>
    <message>
        <source>Each move</source>
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
        <translation>Cada jogada</translation>
    </message>
    <message>
        <source>A finished run</source>
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
        <translation>Uma sequência completa</translation>
    </message>
    <message>
        <source>A card is played onto the waste</source>
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
        <translation>Uma carta é jogada no descarte</translation>
    </message>
    <message>
        <source>Extra for each card that is already in the streak</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Extra por carta que já está na série</translation>
    </message>
    <message>
        <source>A card goes from the waste to a column</source>
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
        <translation>Uma carta vai do descarte para uma coluna</translation>
    </message>
    <message>
        <source>A face-down card in a column turns up</source>
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
        <translation>Uma carta fechada de uma coluna se abre</translation>
    </message>
    <message>
        <source>A card comes back from a foundation</source>
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
        <translation>Uma carta volta de uma fundação</translation>
    </message>
    <message>
        <source>A pair or a king is removed</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Um par ou um rei é retirado</translation>
    </message>
    <message>
        <source>A card is removed</source>
        <extracomment>rules/questions.py, rules/rulebook.py</extracomment>
        <translation>Uma carta é retirada</translation>
    </message>
    <message>
        <source>A card goes to a foundation</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Uma carta vai para uma fundação</translation>
    </message>
    <message>
        <source>Peak {n} is cleared</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>O {n}º pico é eliminado</translation>
    </message>
    <message>
        <source>Row {n} from the bottom is cleared</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>A {n}ª fileira a partir de baixo é eliminada</translation>
    </message>
    <message numerus="yes">
        <source>You are in profit with {n} card on the foundations.</source>
        <extracomment>window/dialogs/help/score_words.py
Plural: You are in profit with {n} cards on the foundations.</extracomment>
        <translation>
            <numerusform>Você fica no lucro com {n} carta nas fundações.</numerusform>
            <numerusform>Você fica no lucro com {n} cartas nas fundações.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first cards of a streak score {points}. A draw ends the streak.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>As primeiras cartas de uma série valem {points}. Uma compra encerra a série.</translation>
    </message>
    <message>
        <source>Peaks count in the order in which you clear them.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Os picos contam na ordem em que você os elimina.</translation>
    </message>
    <message>
        <source>Redeals are free.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Virar o descarte é grátis.</translation>
    </message>
    <message>
        <source>The score never falls below {floor}.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>A pontuação nunca fica abaixo de {floor}.</translation>
    </message>
    <message>
        <source>Choose between standard and Vegas scoring in Settings.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Escolha entre a pontuação padrão e a Vegas nas Configurações.</translation>
    </message>
    <message>
        <source>Each move costs {cost}.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Cada jogada custa {cost}.</translation>
    </message>
    <message>
        <source>Taking a card back from a foundation costs {cost}.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Tirar uma carta de uma fundação custa {cost}.</translation>
    </message>
    <message>
        <source>Once the free redeals are used, each one costs {cost}.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Esgotadas as viradas grátis do descarte, cada uma custa {cost}.</translation>
    </message>
    <message>
        <source>Each redeal costs {cost}.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Cada virada do descarte custa {cost}.</translation>
    </message>
    <message>
        <source>Each new deal costs a stake of {cost}.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Cada nova mão custa uma aposta de {cost}.</translation>
    </message>
    <message>
        <source>Prefer a move that turns up a card, above all in the column with the most face-down cards.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Prefira uma jogada que abra uma carta, sobretudo na coluna com mais cartas fechadas.</translation>
    </message>
    <message>
        <source>An empty column is of no use until you have a king to put there.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Uma coluna vazia não serve para nada até você ter um rei para pôr nela.</translation>
    </message>
    <message>
        <source>Empty a short column early and keep it free: it is the room you need to sort the others.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Esvazie cedo uma coluna curta e deixe-a livre: é o espaço de que você precisa para arrumar as outras.</translation>
    </message>
    <message>
        <source>A card that lies on a lower one of its own suit blocks it. Move such cards first.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Uma carta sobre outra mais baixa do mesmo naipe a bloqueia. Mova essas cartas primeiro.</translation>
    </message>
    <message>
        <source>Build in one suit when you have the choice, because a mixed sequence cannot move as a group.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Quando puder escolher, monte no mesmo naipe, pois uma sequência mista não se move em grupo.</translation>
    </message>
    <message>
        <source>Given a choice, take the card that frees the most others.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Se puder escolher, tire a carta que libera mais cartas.</translation>
    </message>
    <message>
        <source>Before you put a card in a cell, know how it will get out again.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Antes de pôr uma carta em uma célula, saiba como ela vai sair.</translation>
    </message>
    <message>
        <source>The stock runs out, so look over the whole table before you draw again.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>O monte acaba, então examine a mesa toda antes de comprar de novo.</translation>
    </message>
    <message>
        <source>A new row covers the end of every column, so make each useful move before you deal.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Uma nova fileira cobre a ponta de todas as colunas, então faça todas as jogadas úteis antes de distribuir.</translation>
    </message>
    <message>
        <source>On the table</source>
        <extracomment>window/dialogs/key_sheet.py, window/dialogs/top_ten.py</extracomment>
        <translation>Na mesa</translation>
    </message>
    <message>
        <source>Pick up, put down</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Pegar, soltar</translation>
    </message>
    <message>
        <source>Put the cards back</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Devolver as cartas</translation>
    </message>
    <message>
        <source>Go to the waste</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Ir ao descarte</translation>
    </message>
    <message>
        <source>Go to the foundations</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Ir às fundações</translation>
    </message>
    <message>
        <source>Go to the cells</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Ir às células</translation>
    </message>
    <message>
        <source>Go to the reserve</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Ir à reserva</translation>
    </message>
    <message>
        <source>Open the menu in full screen</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Abrir o menu em tela cheia</translation>
    </message>
    <message>
        <source>Move between the cards</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Percorrer as cartas</translation>
    </message>
    <message>
        <source>Move between piles, and along a column or the waste</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Percorrer as pilhas, uma coluna ou o descarte</translation>
    </message>
    <message>
        <source>Move between piles and along a column</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Percorrer as pilhas e uma coluna</translation>
    </message>
    <message>
        <source>Go to a free card, counted from the left</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Ir a uma carta livre, contando da esquerda</translation>
    </message>
    <message>
        <source>Go to one of the first ten columns</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Ir a uma das dez primeiras colunas</translation>
    </message>
    <message>
        <source>Go to a column</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Ir a uma coluna</translation>
    </message>
    <message>
        <source>Standard</source>
        <extracomment>window/dialogs/labels.py</extracomment>
        <translation>Padrão</translation>
    </message>
    <message>
        <source>Vegas</source>
        <extracomment>rules/house_words.py, window/dialogs/labels.py, window/dialogs/library/plain_words.py, window/formatting.py</extracomment>
        <translation>Vegas</translation>
    </message>
    <message>
        <source>Shuffled at random, so some deals cannot be won.</source>
        <extracomment>window/dialogs/labels.py</extracomment>
        <translation>Embaralhadas ao acaso, então algumas mãos não têm solução.</translation>
    </message>
    <message>
        <source>Numbers up to {number} deal the same cards as in Microsoft FreeCell.</source>
        <extracomment>window/dialogs/labels.py</extracomment>
        <translation>Os números até {number} dão as mesmas cartas que no Microsoft FreeCell.</translation>
    </message>
    <message numerus="yes">
        <source>{n} game found</source>
        <extracomment>window/dialogs/library/dialog.py, window/dialogs/library/listing.py
Plural: {n} games found</extracomment>
        <translation>
            <numerusform>{n} jogo encontrado</numerusform>
            <numerusform>{n} jogos encontrados</numerusform>
        </translation>
    </message>
    <message>
        <source>Your games</source>
        <extracomment>window/dialogs/library/listing.py</extracomment>
        <translation>Seus jogos</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <extracomment>window/dialogs/library/dialog.py</extracomment>
        <translation>Escolher um jogo</translation>
    </message>
    <message>
        <source>New game</source>
        <extracomment>window/dialogs/library/dialog.py</extracomment>
        <translation>Nova partida</translation>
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
            <numerusform>{n} baralho</numerusform>
            <numerusform>{n} baralhos</numerusform>
        </translation>
    </message>
    <message>
        <source>You have won {won} of {played} ({share})</source>
        <extracomment>window/dialogs/library/facts.py</extracomment>
        <translation>Você venceu {won} de {played} ({share})</translation>
    </message>
    <message>
        <source>Type to search. Space marks a favourite.</source>
        <extracomment>window/dialogs/library/gallery.py</extracomment>
        <translation>Digite para buscar. Espaço marca um favorito.</translation>
    </message>
    <message>
        <source>In progress</source>
        <extracomment>window/dialogs/library/gallery.py, window/dialogs/library/tiles.py, window/dialogs/today/challenges.py, window/dialogs/today/daily_page.py, window/dialogs/today/deals.py</extracomment>
        <translation>Em andamento</translation>
    </message>
    <message>
        <source>In short</source>
        <extracomment>window/dialogs/library/in_short.py</extracomment>
        <translation>Em resumo</translation>
    </message>
    <message>
        <source>New deals</source>
        <extracomment>window/dialogs/library/options.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Novas mãos</translation>
    </message>
    <message>
        <source>A game that you resume keeps its deal and scoring.</source>
        <extracomment>window/dialogs/library/options.py</extracomment>
        <translation>Uma partida retomada mantém a mão e a pontuação.</translation>
    </message>
    <message>
        <source>{mode} (in progress)</source>
        <extracomment>window/dialogs/library/options.py</extracomment>
        <translation>{mode} (em andamento)</translation>
    </message>
    <message>
        <source>Search the games</source>
        <extracomment>window/dialogs/library/search.py</extracomment>
        <translation>Buscar jogos</translation>
    </message>
    <message>
        <source>Clear</source>
        <extracomment>window/dialogs/library/search.py</extracomment>
        <translation>Limpar</translation>
    </message>
    <message>
        <source>{file} could not be saved.</source>
        <extracomment>window/controllers/own_games.py, window/controllers/safekeeping.py, window/dialogs/record_files.py</extracomment>
        <translation>Não foi possível salvar {file}.</translation>
    </message>
    <message>
        <source>Saved {file}</source>
        <extracomment>window/controllers/own_games.py, window/controllers/safekeeping.py, window/dialogs/record_files.py</extracomment>
        <translation>Salvo em {file}</translation>
    </message>
    <message>
        <source>All files</source>
        <extracomment>window/dialogs/file_choice.py, window/dialogs/settings/art_files.py</extracomment>
        <translation>Todos os arquivos</translation>
    </message>
    <message>
        <source>Choose a deck</source>
        <extracomment>window/dialogs/settings/art_files.py</extracomment>
        <translation>Escolher um baralho</translation>
    </message>
    <message>
        <source>KDE and GNOME decks</source>
        <extracomment>window/dialogs/settings/art_files.py</extracomment>
        <translation>Baralhos do KDE e do GNOME</translation>
    </message>
    <message>
        <source>Pictures</source>
        <extracomment>window/dialogs/settings/art_files.py</extracomment>
        <translation>Imagens</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <extracomment>window/dialogs/settings/art_files.py</extracomment>
        <translation>Escolher uma imagem</translation>
    </message>
    <message>
        <source>Choose</source>
        <extracomment>window/dialogs/settings/art_files.py, window/dialogs/settings/table_page.py</extracomment>
        <translation>Escolher</translation>
    </message>
    <message>
        <source>Deck</source>
        <extracomment>window/dialogs/settings/cards_page.py, window/dialogs/settings/deck_choice.py</extracomment>
        <translation>Baralho</translation>
    </message>
    <message>
        <source>Use my own picture…</source>
        <extracomment>window/dialogs/settings/cards_page.py, window/dialogs/settings/table_page.py</extracomment>
        <translation>Usar minha imagem…</translation>
    </message>
    <message>
        <source>Four colours</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Quatro cores</translation>
    </message>
    <message>
        <source>Deck’s own</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Do baralho</translation>
    </message>
    <message>
        <source>My picture</source>
        <extracomment>window/dialogs/settings/cards_page.py, window/dialogs/settings/table_page.py</extracomment>
        <translation>Minha imagem</translation>
    </message>
    <message>
        <source>Card back</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Verso</translation>
    </message>
    <message>
        <source>Smaller</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Menor</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>window/dialogs/settings/cards_page.py, window/dialogs/settings/table_page.py</extracomment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Larger</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Maior</translation>
    </message>
    <message>
        <source>Card size</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Tamanho das cartas</translation>
    </message>
    <message>
        <source>Settings</source>
        <extracomment>window/dialogs/settings/dialog.py</extracomment>
        <translation>Configurações</translation>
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
        <translation>Som</translation>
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
        <translation>Restaurar padrões</translation>
    </message>
    <message>
        <source>Undo restore</source>
        <extracomment>window/dialogs/settings/dialog.py</extracomment>
        <translation>Desfazer restauração</translation>
    </message>
    <message>
        <source>Each choice keeps its own game in progress.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Cada opção guarda a sua própria partida em andamento.</translation>
    </message>
    <message>
        <source>Click a card, then click where it should go. No dragging is needed.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Clique em uma carta e depois no destino. Não é preciso arrastar.</translation>
    </message>
    <message>
        <source>Mark related cards</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Marcar cartas relacionadas</translation>
    </message>
    <message>
        <source>The game in play</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>O jogo atual</translation>
    </message>
    <message>
        <source>Every game</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Todos os jogos</translation>
    </message>
    <message>
        <source>Dim cards that cannot move yet</source>
        <extracomment>rules/questions.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Escurecer cartas ainda presas</translation>
    </message>
    <message>
        <source>Volume</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Volume</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>{percent}%</translation>
    </message>
    <message>
        <source>Sound effects</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Efeitos sonoros</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <extracomment>window/dialogs/settings/language_page.py, window/dialogs/settings/table_page.py</extracomment>
        <translation>Do sistema</translation>
    </message>
    <message>
        <source>Preview of the cards on the table</source>
        <extracomment>window/dialogs/settings/preview.py</extracomment>
        <translation>Prévia das cartas na mesa</translation>
    </message>
    <message>
        <source>My colour</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Minha cor</translation>
    </message>
    <message>
        <source>Table colour</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Cor da mesa</translation>
    </message>
    <message>
        <source>Another colour…</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Outra cor…</translation>
    </message>
    <message>
        <source>Off</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Sem</translation>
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
        <translation>Claros</translation>
    </message>
    <message>
        <source>Dark</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Escuros</translation>
    </message>
    <message>
        <source>Display</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Exibição</translation>
    </message>
    <message>
        <source>Animation</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Animação</translation>
    </message>
    <message>
        <source>Left-handed layout</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Mesa para canhotos</translation>
    </message>
    <message>
        <source>Show the score</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Mostrar os pontos</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Mostrar o relógio</translation>
    </message>
    <message>
        <source>{number}%</source>
        <extracomment>window/dialogs/statistics/cell_text.py, window/formatting.py</extracomment>
        <translation>{number}%</translation>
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
        <translation>Venceu</translation>
    </message>
    <message>
        <source>Win rate</source>
        <extracomment>window/dialogs/statistics/cell_text.py, window/dialogs/statistics/details.py, window/dialogs/statistics/overview.py, window/dialogs/statistics/rate_chart.py</extracomment>
        <translation>% de vitórias</translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <extracomment>window/chrome/notices.py, window/coach/hints.py, window/dialogs/statistics/chart.py, window/dialogs/statistics/overview.py, window/dialogs/statistics/progress/page.py, window/dialogs/top_ten.py, window/side/challenge.py</extracomment>
        <translation>{name}: {value}</translation>
    </message>
    <message>
        <source>All figures</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Todos os números</translation>
    </message>
    <message>
        <source>By game</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Por jogo</translation>
    </message>
    <message>
        <source>Check deals</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Verificar mãos</translation>
    </message>
    <message>
        <source>Win rate among deals that could be won</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Taxa de vitórias nas mãos com solução</translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>window/dialogs/statistics/details.py, window/dialogs/statistics/dialog.py</extracomment>
        <translation>Detalhes</translation>
    </message>
    <message>
        <source>Could be won: {winnable}. Could not: {unwinnable}.</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Com solução: {winnable}. Sem solução: {unwinnable}.</translation>
    </message>
    <message>
        <source>Current streak</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Série atual</translation>
    </message>
    <message>
        <source>Best streak</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Melhor série</translation>
    </message>
    <message>
        <source>Time played</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Tempo de jogo</translation>
    </message>
    <message>
        <source>Best time</source>
        <extracomment>window/dialogs/statistics/details.py, window/dialogs/statistics/overview.py</extracomment>
        <translation>Melhor tempo</translation>
    </message>
    <message>
        <source>Average winning time</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Tempo médio de vitória</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Menos jogadas</translation>
    </message>
    <message>
        <source>Best score</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Melhor pontuação</translation>
    </message>
    <message>
        <source>Best Vegas score</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Melhor pontuação Vegas</translation>
    </message>
    <message>
        <source>Vegas balance</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Saldo Vegas</translation>
    </message>
    <message>
        <source>Your first win is still ahead</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Sua primeira vitória ainda está por vir</translation>
    </message>
    <message>
        <source>All games</source>
        <extracomment>window/actions.py, window/dialogs/statistics/dialog.py</extracomment>
        <translation>Todos os jogos</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Página</translation>
    </message>
    <message>
        <source>Overview</source>
        <extracomment>window/dialogs/statistics/dialog.py, window/dialogs/statistics/overview.py</extracomment>
        <translation>Resumo</translation>
    </message>
    <message>
        <source>History</source>
        <extracomment>window/actions.py, window/dialogs/statistics/dialog.py, window/dialogs/statistics/history.py</extracomment>
        <translation>Histórico</translation>
    </message>
    <message>
        <source>Charts as text</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Gráficos em texto</translation>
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
        <translation>Zerar…</translation>
    </message>
    <message>
        <source>Daily, {date}</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Diário, {date}</translation>
    </message>
    <message>
        <source>Date</source>
        <extracomment>window/dialogs/statistics/history.py, window/dialogs/top_ten.py</extracomment>
        <translation>Data</translation>
    </message>
    <message>
        <source>Result</source>
        <extracomment>window/dialogs/statistics/history.py, window/dialogs/statistics/progress/chart.py, window/dialogs/statistics/rate_chart.py</extracomment>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>{column}, descending</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>{column}, decrescente</translation>
    </message>
    <message>
        <source>{column}, ascending</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>{column}, crescente</translation>
    </message>
    <message>
        <source>Sort by</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Ordenar por</translation>
    </message>
    <message>
        <source>Play this deal again</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>The cards and moves of this game were lost with a damaged file.</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>As cartas e jogadas desta partida se perderam com um arquivo danificado.</translation>
    </message>
    <message>
        <source>Stop</source>
        <extracomment>window/dialogs/statistics/jobs.py</extracomment>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <extracomment>window/dialogs/statistics/jobs.py</extracomment>
        <translation>Interrompido.</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>window/dialogs/statistics/overview.py</extracomment>
        <translation>Série</translation>
    </message>
    <message>
        <source>Games tried</source>
        <extracomment>window/dialogs/statistics/overview.py</extracomment>
        <translation>Jogos</translation>
    </message>
    <message>
        <source>Won: {number}</source>
        <extracomment>window/dialogs/statistics/overview.py</extracomment>
        <translation>Vitórias: {number}</translation>
    </message>
    <message>
        <source>Best: {number}</source>
        <extracomment>window/dialogs/statistics/overview.py</extracomment>
        <translation>Recorde: {number}</translation>
    </message>
    <message>
        <source>Average: {time}</source>
        <extracomment>window/dialogs/statistics/overview.py</extracomment>
        <translation>Média: {time}</translation>
    </message>
    <message>
        <source>Days played</source>
        <extracomment>window/dialogs/statistics/play_chart.py</extracomment>
        <translation>Dias jogados</translation>
    </message>
    <message>
        <source>No games in the last twelve months</source>
        <extracomment>window/dialogs/statistics/play_chart.py</extracomment>
        <translation>Nenhuma partida nos últimos doze meses</translation>
    </message>
    <message>
        <source>Day</source>
        <extracomment>window/dialogs/statistics/periods.py, window/dialogs/statistics/play_chart.py, window/dialogs/statistics/progress/chart.py</extracomment>
        <translation>Dia</translation>
    </message>
    <message>
        <source>Week from</source>
        <extracomment>window/dialogs/statistics/periods.py</extracomment>
        <translation>Semana de</translation>
    </message>
    <message>
        <source>Month</source>
        <extracomment>window/dialogs/statistics/periods.py</extracomment>
        <translation>Mês</translation>
    </message>
    <message>
        <source>Year</source>
        <extracomment>window/dialogs/statistics/periods.py</extracomment>
        <translation>Ano</translation>
    </message>
    <message>
        <source>Win rate over time</source>
        <extracomment>window/dialogs/statistics/rate_chart.py</extracomment>
        <translation>Evolução das vitórias</translation>
    </message>
    <message>
        <source>No results yet</source>
        <extracomment>window/dialogs/statistics/progress/chart.py, window/dialogs/statistics/rate_chart.py</extracomment>
        <translation>Ainda sem resultados</translation>
    </message>
    <message>
        <source>Not won</source>
        <extracomment>window/dialogs/statistics/progress/chart.py, window/dialogs/statistics/rate_chart.py</extracomment>
        <translation>Não venceu</translation>
    </message>
    <message>
        <source>Win rate, game by game</source>
        <extracomment>window/dialogs/statistics/rate_chart.py</extracomment>
        <translation>Vitórias, partida a partida</translation>
    </message>
    <message>
        <source>No.</source>
        <extracomment>window/dialogs/statistics/rate_chart.py</extracomment>
        <translation>Nº</translation>
    </message>
    <message numerus="yes">
        <source>and {n} other</source>
        <extracomment>window/dialogs/statistics/tasks.py
Plural: and {n} others</extracomment>
        <translation>
            <numerusform>e mais {n}</numerusform>
            <numerusform>e mais {n}</numerusform>
        </translation>
    </message>
    <message>
        <source>This clears the results of every game, with the days won and the Vegas balance.</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Isto apaga os resultados de todos os jogos, os dias com vitória e o saldo Vegas.</translation>
    </message>
    <message>
        <source>A backup is saved first. Import it to get everything back. Games in progress stay.</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Antes, é salvo um backup. Importe-o para recuperar tudo. As partidas em andamento ficam.</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>window/dialogs/settings/keys_page.py, window/dialogs/statistics/tasks.py</extracomment>
        <translation>Zerar</translation>
    </message>
    <message>
        <source>Reset all statistics?</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Zerar todas as estatísticas?</translation>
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
            <numerusform>{n} partida exportada para {file}.</numerusform>
            <numerusform>{n} partidas exportadas para {file}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Could not export to {file}: {cause}</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Não foi possível exportar para {file}: {cause}</translation>
    </message>
    <message>
        <source>Games imported: {added}. Already here: {known}.</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Partidas importadas: {added}. Já existentes: {known}.</translation>
    </message>
    <message>
        <source>Checking and importing…</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Verificando e importando…</translation>
    </message>
    <message>
        <source>Nothing was imported from {file}: {cause}</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Nada foi importado de {file}: {cause}</translation>
    </message>
    <message>
        <source>The statistics are reset. To get them back, import {file}.</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>As estatísticas foram zeradas. Para recuperá-las, importe {file}.</translation>
    </message>
    <message>
        <source>Saving a backup…</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Salvando um backup…</translation>
    </message>
    <message>
        <source>Nothing was reset: {cause}</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Nada foi zerado: {cause}</translation>
    </message>
    <message>
        <source>Every deal is checked.</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Todas as mãos foram verificadas.</translation>
    </message>
    <message numerus="yes">
        <source>Checking {n} deal…</source>
        <extracomment>window/dialogs/statistics/tasks.py
Plural: Checking {n} deals…</extracomment>
        <translation>
            <numerusform>Verificando {n} mão…</numerusform>
            <numerusform>Verificando {n} mãos…</numerusform>
        </translation>
    </message>
    <message>
        <source>The deals could not be checked: {cause}</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Não foi possível verificar as mãos: {cause}</translation>
    </message>
    <message>
        <source>Winning times</source>
        <extracomment>window/dialogs/statistics/times_chart.py</extracomment>
        <translation>Tempos de vitória</translation>
    </message>
    <message>
        <source>Your winning times will show here.</source>
        <extracomment>window/dialogs/statistics/times_chart.py</extracomment>
        <translation>Seus tempos de vitória aparecerão aqui.</translation>
    </message>
    <message>
        <source>{time} or more</source>
        <extracomment>window/dialogs/statistics/times_chart.py</extracomment>
        <translation>{time} ou mais</translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <extracomment>window/dialogs/statistics/times_chart.py</extracomment>
        <translation>{low} a {high}</translation>
    </message>
    <message>
        <source>Wins</source>
        <extracomment>window/dialogs/statistics/times_chart.py</extracomment>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>{earned} of {all} earned</source>
        <extracomment>window/dialogs/today/achievements.py</extracomment>
        <translation>{earned} de {all} conquistadas</translation>
    </message>
    <message>
        <source>All your results count, imported ones too.</source>
        <extracomment>window/dialogs/today/achievements.py</extracomment>
        <translation>Todos os seus resultados contam, até os importados.</translation>
    </message>
    <message>
        <source>{achievement}, earned</source>
        <extracomment>window/dialogs/today/achievements.py</extracomment>
        <translation>{achievement}, conquistada</translation>
    </message>
    <message>
        <source>{number} of {goal}</source>
        <extracomment>window/dialogs/today/achievements.py, window/dialogs/today/practice/page.py, window/practice/sitting.py</extracomment>
        <translation>{number} de {goal}</translation>
    </message>
    <message>
        <source>{date} in progress</source>
        <extracomment>window/dialogs/today/month.py</extracomment>
        <translation>{date} em andamento</translation>
    </message>
    <message>
        <source>Daily deals</source>
        <extracomment>window/dialogs/today/dialog.py</extracomment>
        <translation>Desafios diários</translation>
    </message>
    <message>
        <source>Another game…</source>
        <extracomment>window/dialogs/today/daily_page.py</extracomment>
        <translation>Outro jogo…</translation>
    </message>
    <message>
        <source>{date}, won</source>
        <extracomment>window/dialogs/today/month.py</extracomment>
        <translation>{date}, com vitória</translation>
    </message>
    <message>
        <source>Previous month</source>
        <extracomment>window/dialogs/today/month.py</extracomment>
        <translation>Mês anterior</translation>
    </message>
    <message>
        <source>Next month</source>
        <extracomment>window/dialogs/today/month.py</extracomment>
        <translation>Próximo mês</translation>
    </message>
    <message numerus="yes">
        <source>{n} day won</source>
        <extracomment>window/dialogs/today/month.py
Plural: {n} days won</extracomment>
        <translation>
            <numerusform>{n} dia com vitória</numerusform>
            <numerusform>{n} dias com vitória</numerusform>
        </translation>
    </message>
    <message>
        <source>Every day of the month</source>
        <extracomment>window/dialogs/today/month.py</extracomment>
        <translation>Todos os dias do mês</translation>
    </message>
    <message>
        <source>{medal} at {days} days</source>
        <extracomment>window/dialogs/today/month.py</extracomment>
        <translation>{medal} com {days} dias</translation>
    </message>
    <message>
        <source>Which game is this?</source>
        <extracomment>window/dialogs/which_game.py</extracomment>
        <translation>Que jogo é este?</translation>
    </message>
    <message>
        <source>These cards fit several games.</source>
        <extracomment>window/dialogs/which_game.py</extracomment>
        <translation>Estas cartas servem para vários jogos.</translation>
    </message>
    <message>
        <source>Bronze medal</source>
        <extracomment>window/formatting.py</extracomment>
        <translation>Medalha de bronze</translation>
    </message>
    <message>
        <source>Silver medal</source>
        <extracomment>window/formatting.py</extracomment>
        <translation>Medalha de prata</translation>
    </message>
    <message>
        <source>Gold medal</source>
        <extracomment>window/formatting.py</extracomment>
        <translation>Medalha de ouro</translation>
    </message>
    <message>
        <source>Daily deal, {date}</source>
        <extracomment>window/formatting.py</extracomment>
        <translation>Desafio diário, {date}</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <extracomment>window/controllers/overlays.py, window/dialogs/deal_number.py, window/formatting.py</extracomment>
        <translation>Mão {number}</translation>
    </message>
    <message>
        <source>Deal a row</source>
        <extracomment>window/game_commands.py</extracomment>
        <translation>Distribuir fileira</translation>
    </message>
    <message>
        <source>(the name of this catalogue’s language, in that language)</source>
        <extracomment>window/languages.py</extracomment>
        <translation>Português (Brasil)</translation>
    </message>
    <message>
        <source>Play Klondike, Spider, FreeCell and more</source>
        <extracomment>product.py</extracomment>
        <translation>Jogue Paciência, Spider, FreeCell e muito mais</translation>
    </message>
    <message>
        <source>Solitaire</source>
        <extracomment>translated.py, games/klondike-1.toml, games/klondike-3.toml</extracomment>
        <translation>Paciência</translation>
    </message>
    <message>
        <source>patience;cards;klondike;inquisitor;quizzie;lady jane;spider;freecell;pyramid;tripeaks;golf;yukon;</source>
        <extracomment>translated.py</extracomment>
        <translation>paciência;cartas;baralho;klondike;inquisidor;quizzie;lady jane;spider;freecell;pirâmide;tripeaks;golfe;yukon;</translation>
    </message>
    <message>
        <source>Close {program} first.</source>
        <extracomment>translated.py</extracomment>
        <translation>Feche o {program} primeiro.</translation>
    </message>
    <message>
        <source>After this, no card is left that the {card} could follow</source>
        <extracomment>coach/mistake_reasons/clearing.py</extracomment>
        <translation>Depois disso, não resta carta que {card} possa seguir</translation>
    </message>
    <message numerus="yes">
        <source>The better move starts a longer chain, of {n} card</source>
        <extracomment>coach/mistake_reasons/clearing.py
Plural: The better move starts a longer chain, of {n} cards</extracomment>
        <translation>
            <numerusform>A jogada melhor inicia uma cadeia mais longa, de {n} carta</numerusform>
            <numerusform>A jogada melhor inicia uma cadeia mais longa, de {n} cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>After this, the {card} can never be paired</source>
        <extracomment>coach/mistake_reasons/clearing.py</extracomment>
        <translation>Depois disso, {card} não poderá mais formar par</translation>
    </message>
    <message>
        <source>This uses up the {partner}, the only free partner of the {card}</source>
        <extracomment>coach/mistake_reasons/clearing.py</extracomment>
        <translation>Isso gasta {partner}, e {card} fica sem par livre</translation>
    </message>
    <message>
        <source>The better move turns up more cards</source>
        <extracomment>coach/mistake_reasons/gains.py</extracomment>
        <translation>A jogada melhor abre mais cartas</translation>
    </message>
    <message>
        <source>The better move frees the {card}, which can then be played</source>
        <extracomment>coach/mistake_reasons/gains.py</extracomment>
        <translation>A jogada melhor libera {card}, que depois se pode jogar</translation>
    </message>
    <message>
        <source>This fills the last empty column, and no other column takes the {card}</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Isso ocupa a última coluna vazia, e nenhuma outra aceita {card}</translation>
    </message>
    <message>
        <source>This fills the last empty column</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Isso ocupa a última coluna vazia</translation>
    </message>
    <message>
        <source>This fills the last free cell</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Isso ocupa a última célula livre</translation>
    </message>
    <message>
        <source>This leaves fewer free cells than the better move does</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Isso deixa menos células livres do que a jogada melhor</translation>
    </message>
    <message>
        <source>This buries the {card}, which a foundation needs next</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Isso enterra {card}, a próxima carta de uma fundação</translation>
    </message>
    <message>
        <source>After this, no move makes any progress</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Depois disso, nenhuma jogada faz avançar</translation>
    </message>
    <message>
        <source>After this, drawing alone no longer brings up the {card}</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Depois disso, só comprar já não traz {card}</translation>
    </message>
    <message>
        <source>This deals a row while the {card} can still be moved</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Isso distribui uma fileira quando ainda se pode mover {card}</translation>
    </message>
    <message>
        <source>This draws while the {card} can still be played</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Isso compra quando ainda se pode jogar {card}</translation>
    </message>
    <message>
        <source>Compare moves</source>
        <extracomment>window/actions.py, window/chrome/options.py, window/dialogs/help/advice.py</extracomment>
        <translation>Comparar jogadas</translation>
    </message>
    <message numerus="yes">
        <source>{n} mistake</source>
        <extracomment>window/chrome/timeline.py
Plural: {n} mistakes</extracomment>
        <translation>
            <numerusform>{n} erro</numerusform>
            <numerusform>{n} erros</numerusform>
        </translation>
    </message>
    <message>
        <source>Try again from here</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Tentar de novo daqui</translation>
    </message>
    <message>
        <source>Comparing moves…</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Comparando jogadas…</translation>
    </message>
    <message>
        <source>The coach finds no move worth comparing</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>O treinador não encontra jogadas para comparar</translation>
    </message>
    <message>
        <source>Looking for a move…</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Procurando uma jogada…</translation>
    </message>
    <message>
        <source>This game has no moves to review.</source>
        <extracomment>window/coach/review.py</extracomment>
        <translation>Esta partida não tem jogadas para analisar.</translation>
    </message>
    <message>
        <source>This game has not been reviewed.</source>
        <extracomment>window/coach/review.py</extracomment>
        <translation>Esta partida não foi analisada.</translation>
    </message>
    <message>
        <source>Reviewing the game…</source>
        <extracomment>window/coach/review.py</extracomment>
        <translation>Analisando a partida…</translation>
    </message>
    <message>
        <source>No mistakes were found.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Nenhum erro foi encontrado.</translation>
    </message>
    <message>
        <source>You played</source>
        <extracomment>window/coach/review.py, window/practice/mistake_task.py</extracomment>
        <translation>Sua jogada</translation>
    </message>
    <message>
        <source>Better</source>
        <extracomment>window/coach/review.py, window/controllers/replay.py, window/practice/choice_task.py, window/practice/ending_task.py, window/practice/mistake_task.py</extracomment>
        <translation>Melhor</translation>
    </message>
    <message>
        <source>Mistake</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Erro</translation>
    </message>
    <message>
        <source>Bad luck</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Azar</translation>
    </message>
    <message>
        <source>Played: {move}</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Jogada: {move}</translation>
    </message>
    <message>
        <source>Better: {move}</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Melhor: {move}</translation>
    </message>
    <message>
        <source>Step from move to move</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Ir de jogada em jogada</translation>
    </message>
    <message>
        <source>Step between mistakes and bad luck</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Ir entre erros e lances de azar</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Reproduzir ou pausar</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <extracomment>window/dialogs/statistics/progress/chart.py</extracomment>
        <translation>Erros</translation>
    </message>
    <message>
        <source>Mistakes per game</source>
        <extracomment>window/dialogs/statistics/progress/chart.py</extracomment>
        <translation>Erros por partida</translation>
    </message>
    <message>
        <source>Go to a column after the tenth</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Ir para uma coluna depois da décima</translation>
    </message>
    <message>
        <source>{line}: {value} is not a move such as 83, 6a or 3h</source>
        <extracomment>records/layouts/notation.py</extracomment>
        <translation>{line}: {value} não é uma jogada como 83, 6a ou 3h</translation>
    </message>
    <message>
        <source>this is far more than the cards of one game</source>
        <extracomment>records/layouts/posting.py</extracomment>
        <translation>isto é muito mais do que as cartas de um jogo</translation>
    </message>
    <message>
        <source>{line}: {value} is not yes or no</source>
        <extracomment>records/layouts/posting.py</extracomment>
        <translation>{line}: {value} não é yes nem no</translation>
    </message>
    <message>
        <source>{line}: {value} is out of order</source>
        <extracomment>records/layouts/posting.py</extracomment>
        <translation>{line}: {value} está fora de ordem</translation>
    </message>
    <message>
        <source>the moves need a layout above them, or a number such as &quot;Game #617&quot;</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>as jogadas precisam de um arranjo acima delas, ou de um número como “Game #617”</translation>
    </message>
    <message>
        <source>Each line is a column</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>Cada linha é uma coluna</translation>
    </message>
    <message>
        <source>Each line is a row, as on screen</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>Cada linha é uma fileira, como na tela</translation>
    </message>
    <message>
        <source>The cards are in the order dealt</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>As cartas estão na ordem da distribuição</translation>
    </message>
    <message>
        <source>The first line of cards is column {number}</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>A primeira linha de cartas é a coluna {number}</translation>
    </message>
    <message>
        <source>Line {number} is the {pile}</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>Linha {number}: {pile}</translation>
    </message>
    <message>
        <source>{game} has no moves in FreeCell&apos;s notation</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>{game} não tem jogadas na notação do FreeCell</translation>
    </message>
    <message>
        <source>Safe cards go up by themselves</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>As cartas seguras sobem sozinhas</translation>
    </message>
    <message>
        <source>Every move is written down</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>Todas as jogadas estão escritas</translation>
    </message>
    <message>
        <source>the rows do not show where each card lies; write - for each place that has no card</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>as fileiras não mostram onde fica cada carta; escreva - em cada lugar sem carta</translation>
    </message>
    <message>
        <source>this is the number of a deal of {game}</source>
        <extracomment>records/layouts/recognition.py</extracomment>
        <translation>este é o número de uma mão de {game}</translation>
    </message>
    <message>
        <source>{game} has no such column or cell</source>
        <extracomment>records/layouts/solutions.py</extracomment>
        <translation>{game} não tem essa coluna ou célula</translation>
    </message>
    <message>
        <source>Your saved games come from a newer Qt Solitaire, and are left as they are.</source>
        <extracomment>store/database/database.py</extracomment>
        <translation>Suas partidas salvas são de uma versão mais nova do Qt Solitaire e ficam como estão.</translation>
    </message>
    <message>
        <source>Games cannot be saved in {folder} ({cause}).</source>
        <extracomment>store/database/database.py</extracomment>
        <translation>Não é possível salvar as partidas em {folder} ({cause}).</translation>
    </message>
    <message>
        <source>What you play is kept in {folder} meanwhile.</source>
        <extracomment>store/database/database.py</extracomment>
        <translation>Enquanto isso, o que você jogar fica guardado em {folder}.</translation>
    </message>
    <message>
        <source>No other folder can be written either, so what you play is not saved yet.</source>
        <extracomment>store/database/database.py</extracomment>
        <translation>Nenhuma outra pasta aceita gravação, então o que você joga ainda não está salvo.</translation>
    </message>
    <message>
        <source>attempt {number}</source>
        <extracomment>store/exchange/importing.py</extracomment>
        <translation>partida {number}</translation>
    </message>
    <message>
        <source>unfinished game {number}</source>
        <extracomment>store/exchange/importing.py</extracomment>
        <translation>partida inacabada {number}</translation>
    </message>
    <message>
        <source>the review of {entry}</source>
        <extracomment>store/exchange/importing.py</extracomment>
        <translation>análise ({entry})</translation>
    </message>
    <message>
        <source>{key}: this setting is not valid</source>
        <extracomment>store/exchange/importing.py</extracomment>
        <translation>{key}: esta configuração não é válida</translation>
    </message>
    <message>
        <source>The folder held saved games from two different copies. All that could be read of both is in use. The old file is kept as {file}.</source>
        <extracomment>store/database/recovery.py</extracomment>
        <translation>A pasta tinha partidas de duas cópias diferentes. Tudo o que pôde ser lido das duas está em uso. O arquivo antigo foi guardado como {file}.</translation>
    </message>
    <message>
        <source>No more moves</source>
        <extracomment>window/coach/dead_ends.py</extracomment>
        <translation>Não há mais jogadas</translation>
    </message>
    <message>
        <source>No more hints</source>
        <extracomment>window/coach/dead_ends.py</extracomment>
        <translation>Não há mais dicas</translation>
    </message>
    <message>
        <source>This daily deal was begun before its day, so it does not count.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Este desafio diário começou antes da data dele, então não conta.</translation>
    </message>
    <message>
        <source>Your games are still being copied.</source>
        <extracomment>window/controllers/safekeeping.py</extracomment>
        <translation>Suas partidas ainda estão sendo copiadas.</translation>
    </message>
    <message>
        <source>If you quit now, the export, import or reset stops and changes nothing.</source>
        <extracomment>window/controllers/safekeeping.py</extracomment>
        <translation>Se você sair agora, a exportação, a importação ou a limpeza para sem mudar nada.</translation>
    </message>
    <message>
        <source>Save it as a file on another disk. Import in Statistics brings it back.</source>
        <extracomment>window/controllers/safekeeping.py</extracomment>
        <translation>Salve como arquivo em outro disco. Importar, nas estatísticas, traz tudo de volta.</translation>
    </message>
    <message>
        <source>What you played is not saved.</source>
        <extracomment>window/controllers/safekeeping.py</extracomment>
        <translation>O que você jogou não está salvo.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <extracomment>window/controllers/safekeeping.py</extracomment>
        <translation>Salvar como…</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <extracomment>window/controllers/safekeeping.py</extracomment>
        <translation>Sair mesmo assim</translation>
    </message>
    <message>
        <source>Saved elsewhere</source>
        <extracomment>window/controllers/safekeeping.py</extracomment>
        <translation>Salvo em outro lugar</translation>
    </message>
    <message>
        <source>Not saved</source>
        <extracomment>window/controllers/safekeeping.py</extracomment>
        <translation>Não salvo</translation>
    </message>
    <message>
        <source>Your other game of {game} is kept in History.</source>
        <extracomment>window/controllers/take_back.py</extracomment>
        <translation>Sua outra partida de {game} está guardada no histórico.</translation>
    </message>
    <message>
        <source>Your last game counts as lost, unless you go back to it.</source>
        <extracomment>window/controllers/take_back.py</extracomment>
        <translation>Sua última partida conta como perdida, a menos que você volte a ela.</translation>
    </message>
    <message>
        <source>Your other game of {game} counts as lost, unless you go back to it.</source>
        <extracomment>window/controllers/take_back.py</extracomment>
        <translation>Sua outra partida de {game} conta como perdida, a menos que você volte a ela.</translation>
    </message>
    <message>
        <source>Go back</source>
        <extracomment>window/controllers/take_back.py</extracomment>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>This win does not count in the statistics</source>
        <extracomment>window/controllers/win_report.py</extracomment>
        <translation>Esta vitória não conta nas estatísticas</translation>
    </message>
    <message>
        <source>Everything, for another computer (JSON)</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Tudo, para outro computador (JSON)</translation>
    </message>
    <message>
        <source>Results, for a spreadsheet (CSV)</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Os resultados, para uma planilha (CSV)</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Inacabada</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Delete…</source>
        <extracomment>window/dialogs/library/changes.py, window/dialogs/statistics/history.py</extracomment>
        <translation>Excluir…</translation>
    </message>
    <message>
        <source>Play on where you left off. If the game counts as lost, that is taken back.</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Continue de onde parou. A partida deixa de contar como perdida.</translation>
    </message>
    <message>
        <source>It will be gone from History and from the statistics, for good.</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Ela sairá de vez do histórico e das estatísticas.</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>window/controllers/own_games.py, window/dialogs/statistics/history.py</extracomment>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Excluir esta partida?</translation>
    </message>
    <message>
        <source>Left out:</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Ficou de fora:</translation>
    </message>
    <message>
        <source>Export games</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Exportar partidas</translation>
    </message>
    <message>
        <source>Import games and settings</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Importar partidas e configurações</translation>
    </message>
    <message>
        <source>Your settings are in it too.</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Suas configurações também estão nele.</translation>
    </message>
    <message numerus="yes">
        <source>{n} is unfinished, and History lists it.</source>
        <extracomment>window/dialogs/statistics/tasks.py
Plural: {n} are unfinished, and History lists them.</extracomment>
        <translation>
            <numerusform>{n} está inacabada e aparece no histórico.</numerusform>
            <numerusform>{n} estão inacabadas e aparecem no histórico.</numerusform>
        </translation>
    </message>
    <message>
        <source>The settings came along, except those that you had changed here.</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>As configurações vieram junto, exceto as que você tinha mudado aqui.</translation>
    </message>
    <message>
        <source>Which of these is meant?</source>
        <extracomment>window/dialogs/which_game.py</extracomment>
        <translation>Qual é a leitura certa?</translation>
    </message>
    <message>
        <source>The text can be read in more than one way as {game}.</source>
        <extracomment>window/dialogs/which_game.py</extracomment>
        <translation>O texto pode ser lido de mais de uma forma como {game}.</translation>
    </message>
    <message>
        <source>Something went wrong, but you can play on. The details are in {file}</source>
        <extracomment>app/crash_log.py</extracomment>
        <translation>Algo deu errado, mas você pode continuar jogando. Os detalhes estão em {file}</translation>
    </message>
    <message>
        <source>Build down {suits}: {example}.</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>Monte em ordem decrescente, {suits}: {example}.</translation>
    </message>
    <message>
        <source>Build up {suits}: the {card} goes on the {other}.</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>Monte em ordem crescente, {suits}: {card} vai sobre {other}.</translation>
    </message>
    <message>
        <source>Play a card one rank higher or lower, {suits}: a six or an eight goes on a seven.</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>Jogue uma carta um valor acima ou abaixo, {suits}: um seis ou um oito vai sobre um sete.</translation>
    </message>
    <message>
        <source>Columns build down {suits}</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>As colunas seguem em ordem decrescente, {suits}</translation>
    </message>
    <message>
        <source>Columns build up {suits}</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>As colunas seguem em ordem crescente, {suits}</translation>
    </message>
    <message>
        <source>The next card must be one rank higher or lower, {suits}</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>A próxima carta deve ser um valor acima ou abaixo, {suits}</translation>
    </message>
    <message>
        <source>{rule}; king and ace are not neighbours</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>{rule}; rei e ás não são vizinhos</translation>
    </message>
    <message>
        <source>A free cell takes any free card, but not from the stock, a foundation or another cell.</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>Uma célula livre aceita qualquer carta livre, menos do monte, de uma fundação ou de outra célula.</translation>
    </message>
    <message>
        <source>From there it can be played like any other free card.</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>De lá, ela pode ser jogada como qualquer outra carta livre.</translation>
    </message>
    <message>
        <source>A cell takes no card from the stock, a foundation or another cell</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>Uma célula não aceita cartas do monte, de uma fundação ou de outra célula</translation>
    </message>
    <message numerus="yes">
        <source>No move may make a column longer than {n} card</source>
        <extracomment>rules/parts/columns.py
Plural: No move may make a column longer than {n} cards</extracomment>
        <translation>
            <numerusform>Nenhuma jogada pode deixar uma coluna com mais de {n} carta</numerusform>
            <numerusform>Nenhuma jogada pode deixar uma coluna com mais de {n} cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>A group moves only if it is in sequence and {suits}</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Um grupo só se move se estiver em sequência, {suits}</translation>
    </message>
    <message>
        <source>Its top card can go to any pile that takes it. No card goes into the reserve.</source>
        <extracomment>rules/parts/reserve.py</extracomment>
        <translation>A carta de cima pode ir para qualquer pilha que a aceite. Nenhuma carta entra na reserva.</translation>
    </message>
    <message>
        <source>in alternating colours</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>alternando as cores</translation>
    </message>
    <message>
        <source>in one suit</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>no mesmo naipe</translation>
    </message>
    <message>
        <source>the six of hearts goes on the seven of hearts</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>o seis de copas vai sobre o sete de copas</translation>
    </message>
    <message>
        <source>in one colour</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>na mesma cor</translation>
    </message>
    <message>
        <source>in differing suits</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>mudando de naipe</translation>
    </message>
    <message>
        <source>the six of hearts goes on any seven that is not a heart</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>o seis de copas vai sobre qualquer sete que não seja de copas</translation>
    </message>
    <message>
        <source>in any suit</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>em qualquer naipe</translation>
    </message>
    <message>
        <source>any six goes on any seven</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>qualquer seis vai sobre qualquer sete</translation>
    </message>
    <message>
        <source>Draw a card to play onto</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Compre primeiro uma carta sobre a qual jogar</translation>
    </message>
    <message>
        <source>Collector</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Colecionador</translation>
    </message>
    <message numerus="yes">
        <source>The column starts with {n} card.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: The column starts with {n} cards.</extracomment>
        <translation>
            <numerusform>A coluna começa com {n} carta.</numerusform>
            <numerusform>A coluna começa com {n} cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Of the {count} columns, the first {first} start with {size} cards and the last with {other}.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Das {count} colunas, as {first} primeiras começam com {size} cartas, e a última, com {other}.</translation>
    </message>
    <message numerus="yes">
        <source>In each, {n} card is face down.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: In each, {n} cards are face down.</extracomment>
        <translation>
            <numerusform>Em cada uma, {n} carta fica fechada.</numerusform>
            <numerusform>Em cada uma, {n} cartas ficam fechadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first {count} columns each have {n} card face down.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: The first {count} columns each have {n} cards face down.</extracomment>
        <translation>
            <numerusform>As {count} primeiras colunas têm {n} carta fechada cada.</numerusform>
            <numerusform>As {count} primeiras colunas têm {n} cartas fechadas cada.</numerusform>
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
        <translation>Paciência com as colunas abertas: vermelho sobre vermelho e preto sobre preto.</translation>
    </message>
    <message>
        <source>A run moves only if it is of one suit, so choose a card&apos;s own suit when both are free.</source>
        <extracomment>games/whitehead.toml</extracomment>
        <translation>Uma sequência só se move se for de um naipe, então escolha o naipe da própria carta quando os dois estiverem livres.</translation>
    </message>
    <message>
        <source>Any card can fill a gap. The first column is a single card, so clear it early.</source>
        <extracomment>games/whitehead.toml</extracomment>
        <translation>Qualquer carta preenche uma coluna vazia. A primeira tem uma só carta, então esvazie-a cedo.</translation>
    </message>
    <message>
        <source>Thumb and Pouch</source>
        <extracomment>games/thumb-and-pouch.toml</extracomment>
        <translation>Thumb and Pouch</translation>
    </message>
    <message>
        <source>A gentler Klondike: a card goes on any suit but its own, and any card fills a gap.</source>
        <extracomment>games/thumb-and-pouch.toml</extracomment>
        <translation>Uma Paciência mais leve: a carta vai sobre qualquer naipe menos o seu, e qualquer uma preenche uma coluna vazia.</translation>
    </message>
    <message>
        <source>Each card has three places to go. Choose the one that covers nothing you will soon need.</source>
        <extracomment>games/thumb-and-pouch.toml</extracomment>
        <translation>Cada carta tem três lugares para ir. Escolha o que não cobre nada de que você logo vá precisar.</translation>
    </message>
    <message>
        <source>A gap need not wait for a king. Give it the run that lies on the most face-down cards.</source>
        <extracomment>games/thumb-and-pouch.toml</extracomment>
        <translation>Uma coluna vazia não precisa esperar um rei. Dê a ela a sequência que cobre mais cartas fechadas.</translation>
    </message>
    <message>
        <source>Indian</source>
        <extracomment>games/indian.toml</extracomment>
        <translation>Indiano</translation>
    </message>
    <message>
        <source>Forty Thieves with short columns, built on any suit but a card&apos;s own.</source>
        <extracomment>games/indian.toml</extracomment>
        <translation>Quarenta Ladrões com colunas curtas, em que a carta vai sobre qualquer naipe menos o seu.</translation>
    </message>
    <message>
        <source>Each column hides just one card. Turn them up early, and a gap is only one move further.</source>
        <extracomment>games/indian.toml</extracomment>
        <translation>Cada coluna esconde só uma carta. Abra-as cedo, e faltará só uma jogada para esvaziar a coluna.</translation>
    </message>
    <message>
        <source>Cards move one at a time, so a long sequence is hard to shift. Build it on a high card.</source>
        <extracomment>games/indian.toml</extracomment>
        <translation>As cartas se movem uma por vez, então é difícil mudar uma sequência longa de lugar. Monte-a sobre uma carta alta.</translation>
    </message>
    <message>
        <source>Fortress</source>
        <extracomment>games/fortress.toml</extracomment>
        <translation>Fortaleza</translation>
    </message>
    <message>
        <source>Every card in view, built up or down in suit, one card at a time.</source>
        <extracomment>games/fortress.toml</extracomment>
        <translation>Todas as cartas à vista, montadas para cima ou para baixo no mesmo naipe, uma por vez.</translation>
    </message>
    <message>
        <source>A sequence turns round when you move it card by card. Use a gap to bring its lowest card to the end.</source>
        <extracomment>games/fortress.toml</extracomment>
        <translation>Uma sequência se inverte quando você a move carta por carta. Use uma coluna vazia para trazer a mais baixa para a ponta.</translation>
    </message>
    <message>
        <source>Alaska</source>
        <extracomment>games/alaska.toml</extracomment>
        <translation>Alasca</translation>
    </message>
    <message>
        <source>Yukon built in suit, one rank up or down.</source>
        <extracomment>games/alaska.toml</extracomment>
        <translation>Yukon montado por naipe, um valor acima ou abaixo.</translation>
    </message>
    <message>
        <source>Each card has up to two places to go. Before you choose, see which card will end the column.</source>
        <extracomment>games/alaska.toml</extracomment>
        <translation>Cada carta tem até dois lugares para ir. Antes de escolher, veja qual carta ficará na ponta da coluna.</translation>
    </message>
    <message>
        <source>A card that has gone up cannot take a load. Keep it down while the next one of its suit still needs a place.</source>
        <extracomment>games/alaska.toml</extracomment>
        <translation>Uma carta que subiu não recebe mais um grupo. Deixe-a embaixo enquanto a seguinte do naipe precisar de lugar.</translation>
    </message>
    <message>
        <source>Shamrocks</source>
        <extracomment>games/shamrocks.toml</extracomment>
        <translation>Trevos</translation>
    </message>
    <message>
        <source>Eighteen fans built up or down in any suit, with room for three cards in each.</source>
        <extracomment>games/shamrocks.toml</extracomment>
        <translation>Dezoito leques de até três cartas, montados para cima ou para baixo em qualquer naipe.</translation>
    </message>
    <message>
        <source>A fan that is emptied is lost for good. Leave its last card there while it can still hold others.</source>
        <extracomment>games/shamrocks.toml</extracomment>
        <translation>Um leque esvaziado se perde de vez. Deixe a última carta nele enquanto ela puder receber outras.</translation>
    </message>
    <message>
        <source>Count the fans that hold fewer than three cards: they are all the room that you have.</source>
        <extracomment>games/shamrocks.toml</extracomment>
        <translation>Conte os leques com menos de três cartas: eles são todo o espaço que você tem.</translation>
    </message>
    <message>
        <source>A king moves only onto a queen. Keep a place on a queen for each king that covers a lower card.</source>
        <extracomment>games/shamrocks.toml</extracomment>
        <translation>Um rei só vai sobre uma dama. Guarde um lugar sobre uma dama para cada rei que cobre uma carta mais baixa.</translation>
    </message>
    <message numerus="yes">
        <source>No winnable deal was found in {n} try. This game may have almost none.</source>
        <extracomment>odds/winnable.py
Plural: No winnable deal was found in {n} tries. This game may have almost none.</extracomment>
        <translation>
            <numerusform>Nenhuma mão com solução foi encontrada em {n} tentativa. Talvez este jogo quase não tenha.</numerusform>
            <numerusform>Nenhuma mão com solução foi encontrada em {n} tentativas. Talvez este jogo quase não tenha.</numerusform>
        </translation>
    </message>
    <message>
        <source>rules: must be the keys of a game file, as a JSON object</source>
        <extracomment>records/record.py</extracomment>
        <translation>rules: deve conter as chaves de um arquivo de jogo, como objeto JSON</translation>
    </message>
    <message>
        <source>Your own games</source>
        <extracomment>rules/catalogue.py</extracomment>
        <translation>Seus próprios jogos</translation>
    </message>
    <message>
        <source>{game}, version {number}</source>
        <extracomment>rules/catalogue.py</extracomment>
        <translation>{game}, versão {number}</translation>
    </message>
    <message>
        <source>there is no game {game}</source>
        <extracomment>rules/catalogue.py</extracomment>
        <translation>não existe o jogo {game}</translation>
    </message>
    <message>
        <source>{game} (house rules)</source>
        <extracomment>rules/description.py</extracomment>
        <translation>{game} (regras da casa)</translation>
    </message>
    <message>
        <source>a game file has at most {limit} bytes</source>
        <extracomment>rules/game_file.py</extracomment>
        <translation>um arquivo de jogo tem no máximo {limit} bytes</translation>
    </message>
    <message>
        <source>this is not valid TOML: {cause}</source>
        <extracomment>rules/game_file.py</extracomment>
        <translation>isto não é TOML válido: {cause}</translation>
    </message>
    <message>
        <source>Any card may fill an empty column</source>
        <extracomment>rules/house_rules.py</extracomment>
        <translation>Qualquer carta pode ir para uma coluna vazia</translation>
    </message>
    <message>
        <source>Turning the waste over costs no points</source>
        <extracomment>rules/house_rules.py</extracomment>
        <translation>Virar o descarte não custa pontos</translation>
    </message>
    <message>
        <source>Deal even if a column is empty</source>
        <extracomment>rules/house_rules.py</extracomment>
        <translation>Distribuir mesmo com uma coluna vazia</translation>
    </message>
    <message>
        <source>All cards lie face up</source>
        <extracomment>rules/house_rules.py</extracomment>
        <translation>Todas as cartas ficam abertas</translation>
    </message>
    <message numerus="yes">
        <source>{n} column</source>
        <extracomment>rules/house_words.py
Plural: {n} columns</extracomment>
        <translation>
            <numerusform>{n} coluna</numerusform>
            <numerusform>{n} colunas</numerusform>
        </translation>
    </message>
    <message>
        <source>any card in a gap</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>qualquer carta em coluna vazia</translation>
    </message>
    <message>
        <source>free redeals</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>viradas grátis</translation>
    </message>
    <message>
        <source>deal at any time</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>distribuir a qualquer hora</translation>
    </message>
    <message>
        <source>all face up</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>tudo aberto</translation>
    </message>
    <message>
        <source>king on ace</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>rei sobre ás</translation>
    </message>
    <message>
        <source>no king on ace</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>sem rei sobre ás</translation>
    </message>
    <message>
        <source>cards come back</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>as cartas voltam</translation>
    </message>
    <message>
        <source>clear every card</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>remover todas as cartas</translation>
    </message>
    <message>
        <source>pairs with the cover</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>par com a carta de cima</translation>
    </message>
    <message>
        <source>timed</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>com tempo</translation>
    </message>
    <message>
        <source>is a table, with keys such as {key}</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>é uma tabela, com chaves como {key}</translation>
    </message>
    <message>
        <source>there is no such key</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>essa chave não existe</translation>
    </message>
    <message>
        <source>is given twice</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>aparece duas vezes</translation>
    </message>
    <message>
        <source>did you mean &quot;{word}&quot;?</source>
        <extracomment>rules/catalogue.py, rules/keys.py</extracomment>
        <translation>você quis dizer &quot;{word}&quot;?</translation>
    </message>
    <message>
        <source>must be text in quotes, of at most {limit} characters</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>deve ser texto entre aspas, com no máximo {limit} caracteres</translation>
    </message>
    <message>
        <source>must be true or false, not {value}</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>deve ser true ou false, não {value}</translation>
    </message>
    <message>
        <source>must be a whole number from {least} to {most}, not {value}</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>deve ser um número inteiro de {least} a {most}, não {value}</translation>
    </message>
    <message>
        <source>must be a number from -30 to 30, not {value}</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>deve ser um número de -30 a 30, não {value}</translation>
    </message>
    <message>
        <source>must be a list of {size} entries, in square brackets</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>deve ser uma lista de {size} itens, entre colchetes</translation>
    </message>
    <message>
        <source>a number</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>um número</translation>
    </message>
    <message>
        <source>{value} is not one of {choices}</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>{value} não é um de {choices}</translation>
    </message>
    <message>
        <source>more cells are dealt a card than the game has ({count})</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>mais células recebem carta do que o jogo tem ({count})</translation>
    </message>
    <message>
        <source>the columns need cards</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>as colunas precisam de cartas</translation>
    </message>
    <message>
        <source>a column is dealt more cards than it may hold ({limit})</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>uma coluna recebe mais cartas do que comporta ({limit})</translation>
    </message>
    <message>
        <source>columns that the reserve fills cannot start empty</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>as colunas que a reserva preenche não podem começar vazias</translation>
    </message>
    <message>
        <source>no card of this pack can be built on another in that way</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>nenhuma destas cartas pode ir assim sobre outra</translation>
    </message>
    <message>
        <source>overlapping rows have one card in each place, and take no others</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>as fileiras sobrepostas têm uma carta por lugar e não aceitam outras</translation>
    </message>
    <message>
        <source>there can be at most {limit} places, and no two alike</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>pode haver no máximo {limit} lugares, todos diferentes</translation>
    </message>
    <message>
        <source>no card covers another: a cover lies in the next row, half a column to the side</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>nenhuma carta cobre outra: para isso deve estar na fileira seguinte, a meia coluna</translation>
    </message>
    <message>
        <source>needs as many numbers as there are columns ({count})</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>precisa de tantos números quantas colunas ({count})</translation>
    </message>
    <message>
        <source>column {column} can hide at most {limit}: its free card is face up</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>a coluna {column} pode esconder no máximo {limit}: sua carta livre fica aberta</translation>
    </message>
    <message>
        <source>A card is free once no other lies on it.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Uma carta fica livre quando nenhuma outra a cobre.</translation>
    </message>
    <message>
        <source>a face-down card cannot pair with the one on it</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>uma carta fechada não pode formar par com a de cima</translation>
    </message>
    <message>
        <source>these foundations are not built up card by card</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>estas fundações não sobem carta por carta</translation>
    </message>
    <message>
        <source>A covered card may also pair with the only card that lies on it, if that is free.</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Uma carta coberta também pode formar par com a única que a cobre, se esta estiver livre.</translation>
    </message>
    <message>
        <source>cards need either foundations or a waste to be played onto</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>são precisas fundações ou um descarte sobre o qual jogar</translation>
    </message>
    <message>
        <source>a game has no foundations where cards are played onto the waste</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>um jogo não tem fundações quando se joga sobre o descarte</translation>
    </message>
    <message>
        <source>Remove all {cards} cards, as kings and as pairs that add to 13.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Remova todas as {cards} cartas, como reis e como pares que somam 13.</translation>
    </message>
    <message>
        <source>a game scores its peaks or its rows, not both</source>
        <extracomment>rules/parts/score.py</extracomment>
        <translation>um jogo pontua seus picos ou suas fileiras, não ambos</translation>
    </message>
    <message>
        <source>needs one number for each ({count})</source>
        <extracomment>rules/parts/score.py</extracomment>
        <translation>precisa de um número por item ({count})</translation>
    </message>
    <message>
        <source>playing onto the waste needs a card to start it, and a stock to draw from</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>jogar sobre o descarte exige uma primeira carta e um monte de onde comprar</translation>
    </message>
    <message>
        <source>the stock lies face down where cards are played onto the waste</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>o monte fica fechado quando se joga sobre o descarte</translation>
    </message>
    <message>
        <source>the deal leaves no cards for a stock</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>a distribuição não deixa cartas para um monte</translation>
    </message>
    <message>
        <source>a row cannot be dealt onto overlapping rows</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>não se pode distribuir uma fileira sobre fileiras sobrepostas</translation>
    </message>
    <message>
        <source>pitch and stretch must be above 0</source>
        <extracomment>rules/parts/table.py</extracomment>
        <translation>pitch e stretch devem ser maiores que 0</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Sem limite</translation>
    </message>
    <message>
        <source>Free cells</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Células livres</translation>
    </message>
    <message>
        <source>Cards may come back from the foundations</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>As cartas podem voltar das fundações</translation>
    </message>
    <message>
        <source>King and ace are neighbours on the waste</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Rei e ás são vizinhos no descarte</translation>
    </message>
    <message>
        <source>Time counts in the score</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>O tempo conta na pontuação</translation>
    </message>
    <message>
        <source>The stock must be cleared too</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>É preciso esvaziar também o monte</translation>
    </message>
    <message>
        <source>A card may pair with the one that covers it</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Uma carta pode formar par com a que a cobre</translation>
    </message>
    <message>
        <source>The deal</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>A distribuição</translation>
    </message>
    <message>
        <source>Cells and reserve</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Células e reserva</translation>
    </message>
    <message>
        <source>Spread out the whole waste</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Espalhar todo o descarte</translation>
    </message>
    <message>
        <source>Three peaks</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Três picos</translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>All but the last</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Todas menos a última</translation>
    </message>
    <message>
        <source>Decks</source>
        <extracomment>rules/house_rules.py, rules/questions.py, window/dialogs/library/facets.py</extracomment>
        <translation>Baralhos</translation>
    </message>
    <message>
        <source>Cards in each column</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Cartas por coluna</translation>
    </message>
    <message>
        <source>Face-down cards</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Cartas fechadas</translation>
    </message>
    <message>
        <source>Kings are dealt to the buried end</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Os reis são distribuídos no fundo</translation>
    </message>
    <message>
        <source>Deal numbers as in Microsoft FreeCell</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Números de mão do Microsoft FreeCell</translation>
    </message>
    <message>
        <source>A card goes on one that is</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Uma carta vai sobre outra</translation>
    </message>
    <message>
        <source>One higher</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Logo acima</translation>
    </message>
    <message>
        <source>One lower</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Logo abaixo</translation>
    </message>
    <message>
        <source>One higher or lower</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Logo acima ou abaixo</translation>
    </message>
    <message>
        <source>No building</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Sem construção</translation>
    </message>
    <message>
        <source>The two cards have</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>As duas cartas têm</translation>
    </message>
    <message>
        <source>Different colours</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Cores diferentes</translation>
    </message>
    <message>
        <source>The same suit</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>O mesmo naipe</translation>
    </message>
    <message>
        <source>The same colour</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>A mesma cor</translation>
    </message>
    <message>
        <source>Different suits</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Naipes diferentes</translation>
    </message>
    <message>
        <source>Any suits</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Quaisquer naipes</translation>
    </message>
    <message>
        <source>King and ace are neighbours</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Rei e ás são vizinhos</translation>
    </message>
    <message>
        <source>You may move</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Você pode mover</translation>
    </message>
    <message>
        <source>One card</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Uma carta</translation>
    </message>
    <message>
        <source>A run</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Uma sequência</translation>
    </message>
    <message>
        <source>A run in one suit</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Uma sequência de um naipe</translation>
    </message>
    <message>
        <source>A run, if there is room</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Uma sequência, se couber</translation>
    </message>
    <message>
        <source>Any face-up cards</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Quaisquer cartas abertas</translation>
    </message>
    <message>
        <source>An empty column takes</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Uma coluna vazia aceita</translation>
    </message>
    <message>
        <source>Any card</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Qualquer carta</translation>
    </message>
    <message>
        <source>Only a king</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Só um rei</translation>
    </message>
    <message>
        <source>No card</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Nenhuma carta</translation>
    </message>
    <message>
        <source>Most cards in a column</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Máximo por coluna</translation>
    </message>
    <message>
        <source>No limit</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>Cards leave the table</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>As cartas saem da mesa</translation>
    </message>
    <message>
        <source>In whole runs</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Em sequências completas</translation>
    </message>
    <message>
        <source>When a higher one shows</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Se houver uma maior</translation>
    </message>
    <message>
        <source>In one long chain</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Em uma longa cadeia</translation>
    </message>
    <message>
        <source>Onto the waste</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Sobre o descarte</translation>
    </message>
    <message>
        <source>A foundation starts with</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Uma fundação começa com</translation>
    </message>
    <message>
        <source>An ace</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Um ás</translation>
    </message>
    <message>
        <source>A dealt rank</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Um valor sorteado</translation>
    </message>
    <message>
        <source>The aces start on the foundations</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Os ases começam nas fundações</translation>
    </message>
    <message>
        <source>A row</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Uma fileira</translation>
    </message>
    <message>
        <source>A row, if no column is empty</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Uma fileira, sem coluna vazia</translation>
    </message>
    <message>
        <source>A click on the stock deals</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Um clique no monte distribui</translation>
    </message>
    <message>
        <source>3, then 2, then 1</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>3, depois 2, depois 1</translation>
    </message>
    <message>
        <source>The stock&apos;s top card can be played</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>A carta do topo do monte pode ser jogada</translation>
    </message>
    <message>
        <source>Cells that are dealt a card</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Células que recebem uma carta</translation>
    </message>
    <message>
        <source>The reserve fills empty columns</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>A reserva preenche as colunas vazias</translation>
    </message>
    <message>
        <source>Redeals that are free</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Viradas grátis</translation>
    </message>
    <message>
        <source>For each row that is cleared</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Por fileira removida</translation>
    </message>
    <message>
        <source>For each peak that is cleared</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Por pico removido</translation>
    </message>
    <message>
        <source>No Vegas</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Sem Vegas</translation>
    </message>
    <message>
        <source>a game needs a name</source>
        <extracomment>rules/reader.py</extracomment>
        <translation>um jogo precisa de um nome</translation>
    </message>
    <message>
        <source>the deal needs more cards ({dealt}) than the pack has ({cards})</source>
        <extracomment>rules/reader.py</extracomment>
        <translation>a distribuição precisa de mais cartas ({dealt}) do que há ({cards})</translation>
    </message>
    <message>
        <source>own game {number}</source>
        <extracomment>store/exchange/importing.py</extracomment>
        <translation>jogo próprio {number}</translation>
    </message>
    <message>
        <source>Your own games cannot be saved in {folder} ({cause}).</source>
        <extracomment>store/own_games.py</extracomment>
        <translation>Seus próprios jogos não podem ser salvos em {folder} ({cause}).</translation>
    </message>
    <message>
        <source>The file of your own games was damaged. What its backup held is in use, and the file is kept as {file}.</source>
        <extracomment>store/own_games.py</extracomment>
        <translation>O arquivo dos seus próprios jogos estava danificado. O conteúdo do backup está em uso, e o arquivo foi mantido como {file}.</translation>
    </message>
    <message>
        <source>Make your own…</source>
        <extracomment>window/dialogs/library/changes.py</extracomment>
        <translation>Criar um jogo…</translation>
    </message>
    <message>
        <source>These are the rules of {game}.</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>Estas são as regras de {game}.</translation>
    </message>
    <message>
        <source>Delete {game}?</source>
        <extracomment>window/controllers/own_games.py</extracomment>
        <translation>Excluir {game}?</translation>
    </message>
    <message>
        <source>Its results stay in the statistics, and a game in progress can still be finished.</source>
        <extracomment>window/controllers/own_games.py</extracomment>
        <translation>Seus resultados ficam nas estatísticas, e uma partida em andamento ainda pode ser terminada.</translation>
    </message>
    <message>
        <source>Game files</source>
        <extracomment>window/controllers/own_games.py</extracomment>
        <translation>Arquivos de jogo</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <extracomment>window/controllers/own_games.py, window/dialogs/editor/dialog.py, window/dialogs/library/changes.py</extracomment>
        <translation>Salvar arquivo…</translation>
    </message>
    <message>
        <source>Looking for a winnable deal. Until then, this one is shuffled at random.</source>
        <extracomment>window/controllers/winnable_deals.py</extracomment>
        <translation>Procurando uma mão com solução. Até lá, esta foi embaralhada ao acaso.</translation>
    </message>
    <message>
        <source>This deal is shuffled at random, and may not be winnable.</source>
        <extracomment>window/controllers/winnable_deals.py</extracomment>
        <translation>Esta mão foi embaralhada ao acaso e pode não ter solução.</translation>
    </message>
    <message>
        <source>As in its file</source>
        <extracomment>window/dialogs/editor/controls.py</extracomment>
        <translation>Como no arquivo</translation>
    </message>
    <message>
        <source>Number of columns</source>
        <extracomment>window/dialogs/editor/controls.py</extracomment>
        <translation>Número de colunas</translation>
    </message>
    <message>
        <source>1, 2, 3…</source>
        <extracomment>window/dialogs/editor/controls.py</extracomment>
        <translation>1, 2, 3…</translation>
    </message>
    <message>
        <source>All alike</source>
        <extracomment>window/dialogs/editor/controls.py</extracomment>
        <translation>Todas iguais</translation>
    </message>
    <message>
        <source>Deal every card</source>
        <extracomment>window/dialogs/editor/controls.py</extracomment>
        <translation>Distribuir todas</translation>
    </message>
    <message>
        <source>Column by column</source>
        <extracomment>window/dialogs/editor/controls.py</extracomment>
        <translation>Coluna por coluna</translation>
    </message>
    <message>
        <source>Make your own game</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Crie seu próprio jogo</translation>
    </message>
    <message>
        <source>Edit your game</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Editar seu jogo</translation>
    </message>
    <message>
        <source>My {game}</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>{game} do meu jeito</translation>
    </message>
    <message>
        <source>A deal of this game</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Uma mão deste jogo</translation>
    </message>
    <message>
        <source>The rules</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>As regras</translation>
    </message>
    <message>
        <source>Save</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>window/dialogs/editor/dialog.py, window/dialogs/library/filter_bar.py</extracomment>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Description</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Descrição</translation>
    </message>
    <message>
        <source>A line about it, if you like</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Uma linha, se quiser</translation>
    </message>
    <message>
        <source>These are the rules of {game}. Change one to make a game of your own.</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Estas são as regras de {game}. Mude uma para criar seu próprio jogo.</translation>
    </message>
    <message>
        <source>You have these rules as {game}. Saving renames that game.</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Você já tem estas regras como {game}. Salvar renomeia esse jogo.</translation>
    </message>
    <message>
        <source>New rules start new statistics. Earlier results and a game in progress are kept.</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Regras novas iniciam novas estatísticas. Os resultados anteriores e a partida em andamento são mantidos.</translation>
    </message>
    <message>
        <source>Discard</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Discard your changes?</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Descartar suas alterações?</translation>
    </message>
    <message>
        <source>This game has not been saved.</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Este jogo não foi salvo.</translation>
    </message>
    <message>
        <source>Deals that can be won</source>
        <extracomment>window/dialogs/editor/odds.py</extracomment>
        <translation>Mãos com solução</translation>
    </message>
    <message>
        <source>How often the program wins when it sees only the cards that you would.</source>
        <extracomment>window/dialogs/editor/odds.py</extracomment>
        <translation>Quantas vezes o programa vence quando só vê as cartas que você veria.</translation>
    </message>
    <message>
        <source>Deals examined: {examined}. Played: {played}.</source>
        <extracomment>window/dialogs/editor/odds.py</extracomment>
        <translation>Mãos examinadas: {examined}. Jogadas: {played}.</translation>
    </message>
    <message>
        <source>Almost none can be won.</source>
        <extracomment>window/dialogs/editor/odds.py</extracomment>
        <translation>Quase nenhuma tem solução.</translation>
    </message>
    <message>
        <source>Many are too hard to decide.</source>
        <extracomment>window/dialogs/editor/odds.py</extracomment>
        <translation>Muitas são difíceis demais de decidir.</translation>
    </message>
    <message>
        <source>Trying some deals…</source>
        <extracomment>window/dialogs/editor/odds.py</extracomment>
        <translation>Testando algumas mãos…</translation>
    </message>
    <message>
        <source>Every 10 seconds</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>A cada 10 segundos</translation>
    </message>
    <message>
        <source>Every 10 seconds cost 2.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Cada 10 segundos custam 2.</translation>
    </message>
    <message>
        <source>House rules…</source>
        <extracomment>window/dialogs/library/changes.py</extracomment>
        <translation>Regras da casa…</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>window/dialogs/library/changes.py, window/dialogs/today/challenges.py</extracomment>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Standard rules</source>
        <extracomment>window/dialogs/library/changes.py</extracomment>
        <translation>Regras padrão</translation>
    </message>
    <message>
        <source>Edit…</source>
        <extracomment>window/dialogs/library/changes.py</extracomment>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Keep this game</source>
        <extracomment>window/dialogs/library/changes.py</extracomment>
        <translation>Manter este jogo</translation>
    </message>
    <message>
        <source>More…</source>
        <extracomment>window/dialogs/library/changes.py</extracomment>
        <translation>Mais…</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <extracomment>window/dialogs/library/changes.py</extracomment>
        <translation>Copiar como texto</translation>
    </message>
    <message>
        <source>Make another from it…</source>
        <extracomment>window/dialogs/library/changes.py</extracomment>
        <translation>Criar outro a partir dele…</translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>window/dialogs/library/changes.py, window/dialogs/library/gallery.py, window/dialogs/library/tiles.py</extracomment>
        <translation>Regras da casa</translation>
    </message>
    <message>
        <source>Based on {game}.</source>
        <extracomment>window/dialogs/library/entry.py</extracomment>
        <translation>Baseado em {game}.</translation>
    </message>
    <message>
        <source>The better move leads to turning up the card under the {card}</source>
        <extracomment>coach/mistake_reasons/gains.py</extracomment>
        <translation>A melhor jogada leva a abrir a carta sob {card}</translation>
    </message>
    <message>
        <source>The better move turns up the card under the {card}</source>
        <extracomment>coach/mistake_reasons/gains.py</extracomment>
        <translation>A melhor jogada abre a carta sob {card}</translation>
    </message>
    <message>
        <source>The better move leads to an empty column</source>
        <extracomment>coach/mistake_reasons/gains.py</extracomment>
        <translation>A melhor jogada leva a uma coluna vazia</translation>
    </message>
    <message>
        <source>The better move empties a column</source>
        <extracomment>coach/mistake_reasons/gains.py</extracomment>
        <translation>A melhor jogada esvazia uma coluna</translation>
    </message>
    <message>
        <source>The better move keeps the suit together, with the {card} on the {parent}</source>
        <extracomment>coach/mistake_reasons/gains.py</extracomment>
        <translation>A melhor jogada mantém o naipe junto, com {card} sobre {parent}</translation>
    </message>
    <message>
        <source>Move the {card} to an empty column</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Mova {card} para uma coluna vazia</translation>
    </message>
    <message>
        <source>Move the {card} back down onto the {parent}</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Desça {card} de volta sobre {parent}</translation>
    </message>
    <message>
        <source>Move the {card} onto the {parent}</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Ponha {card} sobre {parent}</translation>
    </message>
    <message>
        <source>It brings the {card} into play</source>
        <extracomment>play/reasons/gains.py</extracomment>
        <translation>Isso põe {card} em jogo</translation>
    </message>
    <message>
        <source>It empties a column for the {card}</source>
        <extracomment>play/reasons/gains.py</extracomment>
        <translation>Isso esvazia uma coluna para {card}</translation>
    </message>
    <message>
        <source>It empties a column for a king</source>
        <extracomment>play/reasons/gains.py</extracomment>
        <translation>Isso esvazia uma coluna para um rei</translation>
    </message>
    <message>
        <source>No card can be moved</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Nenhuma carta pode ser movida</translation>
    </message>
    <message>
        <source>The other moves can wait until you have seen more of the stock</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>As outras jogadas podem esperar até você ver mais do monte</translation>
    </message>
    <message>
        <source>It keeps the suit together</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Isso mantém o naipe junto</translation>
    </message>
    <message>
        <source>It is safe there: the columns will never need it</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Não há risco: as colunas não vão mais precisar dessa carta</translation>
    </message>
    <message>
        <source>It leads to turning up the card under the {card}</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Isso leva a abrir a carta sob {card}</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <extracomment>window/chrome/timeline.py, window/coach/review.py</extracomment>
        <translation>Voltar à análise</translation>
    </message>
    <message>
        <source>More moves</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Mais jogadas</translation>
    </message>
    <message>
        <source>Best</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>A melhor</translation>
    </message>
    <message>
        <source>Good</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Boa</translation>
    </message>
    <message>
        <source>Risky</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Arriscada</translation>
    </message>
    <message>
        <source>Loses</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Perde</translation>
    </message>
    <message>
        <source>How the moves compare, from the cards that you have seen.</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>As jogadas comparadas pelas cartas que você já viu.</translation>
    </message>
    <message>
        <source>From: {source}. To: {target}.</source>
        <extracomment>window/coach/hints.py, window/guide/controller.py, window/side/challenge.py</extracomment>
        <translation>Origem: {source}. Destino: {target}.</translation>
    </message>
    <message>
        <source>This review is from an older version, which missed many mistakes.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Esta análise é de uma versão antiga, que deixava passar muitos erros.</translation>
    </message>
    <message>
        <source>Review the game again to see your chance of winning.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Analise a partida de novo para ver sua chance de vencer.</translation>
    </message>
    <message>
        <source>It is not known whether the game could be won from here.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Não se sabe se a partida podia ser vencida a partir daqui.</translation>
    </message>
    <message>
        <source>{chance} to win</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>{chance} de chance</translation>
    </message>
    <message>
        <source>Just unlucky.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Foi só azar.</translation>
    </message>
    <message numerus="yes">
        <source>The game was lost within {n} move of here</source>
        <extracomment>window/coach/review_words.py
Plural: The game was lost within {n} moves of here</extracomment>
        <translation>
            <numerusform>A partida foi perdida em até {n} jogada daqui</numerusform>
            <numerusform>A partida foi perdida em até {n} jogadas daqui</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You dealt {n} row too soon</source>
        <extracomment>window/coach/review_words.py
Plural: You dealt {n} rows too soon</extracomment>
        <translation>
            <numerusform>Você distribuiu {n} fileira cedo demais</numerusform>
            <numerusform>Você distribuiu {n} fileiras cedo demais</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You drew {n} time when there was a better move</source>
        <extracomment>window/coach/review_words.py
Plural: You drew {n} times when there was a better move</extracomment>
        <translation>
            <numerusform>Você comprou {n} vez quando havia jogada melhor</numerusform>
            <numerusform>Você comprou {n} vezes quando havia jogada melhor</numerusform>
        </translation>
    </message>
    <message>
        <source>The better way, one move at a time.</source>
        <extracomment>window/controllers/replay.py</extracomment>
        <translation>O melhor caminho, jogada a jogada.</translation>
    </message>
    <message>
        <source>the deal starts the first foundation with a card of any rank</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>a mão começa a primeira fundação com uma carta de qualquer valor</translation>
    </message>
    <message>
        <source>The better move turns up a card under the {card}, where more are hidden</source>
        <extracomment>coach/mistake_reasons/gains.py</extracomment>
        <translation>A melhor jogada abre uma carta sob {card}, onde há mais cartas fechadas</translation>
    </message>
    <message>
        <source>This covers the {parent}, the only free card that the {card} can go on</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Isso cobre {parent}, a única carta livre que aceita {card}</translation>
    </message>
    <message>
        <source>This fills the pocket</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Isso ocupa o bolso</translation>
    </message>
    <message>
        <source>This takes away the {parent}, which the {card} could go on</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Isso sobe {parent}, que podia receber {card}</translation>
    </message>
    <message>
        <source>This puts the {card} above the {other}, which a foundation needs first</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Isso põe {card} sobre {other}, que precisa subir antes</translation>
    </message>
    <message>
        <source>This skips the {card}, and you cannot go through the stock again</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Isso deixa passar {card}, e não dá para percorrer o monte de novo</translation>
    </message>
    <message>
        <source>This skips the {card}, which can be played now</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Isso deixa passar {card}, que se pode jogar agora</translation>
    </message>
    <message>
        <source>This closes up the gaps while the {card} can still be paired</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Isso fecha as lacunas quando {card} ainda pode formar par</translation>
    </message>
    <message>
        <source>This starts the stock again while the {card} can still be played</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Isso recomeça o monte quando ainda se pode jogar {card}</translation>
    </message>
    <message>
        <source>This redeals while the {card} can still be moved</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Isso redistribui quando ainda se pode mover {card}</translation>
    </message>
    <message>
        <source>{reason}. Click Draw to go on</source>
        <extracomment>play/click.py</extracomment>
        <translation>{reason}. Clique em Comprar para seguir</translation>
    </message>
    <message>
        <source>No card that touches it makes a pair with it</source>
        <extracomment>play/click.py</extracomment>
        <translation>Nenhuma carta vizinha forma par com ela</translation>
    </message>
    <message>
        <source>No uncovered card makes {total} with it</source>
        <extracomment>play/click.py</extracomment>
        <translation>Nenhuma carta livre soma {total} com ela</translation>
    </message>
    <message>
        <source>No uncovered card makes a pair with it</source>
        <extracomment>play/click.py</extracomment>
        <translation>Nenhuma carta livre forma par com ela</translation>
    </message>
    <message>
        <source>Once the gaps are closed, the {card} will touch the {other}</source>
        <extracomment>play/reasons/grids.py</extracomment>
        <translation>Ao fechar as lacunas, {card} e {other} vão se tocar</translation>
    </message>
    <message>
        <source>It shortens the line</source>
        <extracomment>play/reasons/grids.py</extracomment>
        <translation>Isso encurta a linha</translation>
    </message>
    <message>
        <source>It puts a card in its final place</source>
        <extracomment>play/reasons/grids.py</extracomment>
        <translation>Isso põe uma carta no seu lugar definitivo</translation>
    </message>
    <message>
        <source>The {card} can then fill the gap that it leaves</source>
        <extracomment>play/reasons/grids.py</extracomment>
        <translation>Na lacuna que fica cabe {card}</translation>
    </message>
    <message>
        <source>A new card fills the space</source>
        <extracomment>play/reasons/gains.py, play/reasons/grids.py</extracomment>
        <translation>Uma carta nova ocupa o lugar</translation>
    </message>
    <message>
        <source>One more move wins the game.</source>
        <extracomment>play/guide/steps.py</extracomment>
        <translation>Mais uma jogada e você vence.</translation>
    </message>
    <message>
        <source>To win, clear the table onto the marked pile.</source>
        <extracomment>play/guide/steps.py</extracomment>
        <translation>Para vencer, passe as cartas da mesa para a pilha marcada.</translation>
    </message>
    <message>
        <source>Your goal: {goal}</source>
        <extracomment>play/guide/steps.py, window/guide/controller.py</extracomment>
        <translation>Seu objetivo: {goal}</translation>
    </message>
    <message>
        <source>The foundations are the marked places.</source>
        <extracomment>play/guide/steps.py</extracomment>
        <translation>As fundações são os lugares marcados.</translation>
    </message>
    <message>
        <source>This deal does not need that move, so it will be taken back.</source>
        <extracomment>play/guide/steps.py</extracomment>
        <translation>Esta mão não precisa dessa jogada, então ela será desfeita.</translation>
    </message>
    <message>
        <source>See what this move sets off.</source>
        <extracomment>play/guide/steps.py</extracomment>
        <translation>Veja o que esta jogada provoca.</translation>
    </message>
    <message>
        <source>Collect each suit from ace to king.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Junte cada naipe do ás ao rei.</translation>
    </message>
    <message>
        <source>Clear the table onto one pile.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Passe as cartas da mesa para uma só pilha.</translation>
    </message>
    <message>
        <source>A card can also pair with the only card that lies on it.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Uma carta também pode formar par com a única carta que a cobre.</translation>
    </message>
    <message>
        <source>A card may lie on another suit, but the two cannot then move together.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Uma carta pode ficar sobre outro naipe, mas aí as duas não se movem juntas.</translation>
    </message>
    <message>
        <source>A free cell holds any one card. Park a card there to get at the one beneath.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Uma célula livre guarda uma carta qualquer. Deixe uma ali para alcançar a de baixo.</translation>
    </message>
    <message>
        <source>A parked card can be played again as soon as it fits somewhere.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Uma carta guardada pode ser jogada assim que couber em algum lugar.</translation>
    </message>
    <message>
        <source>This card lies in a reserve. You can play cards from there, but put none there.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Esta carta está numa reserva. Você pode jogar cartas dali, mas não pôr nenhuma.</translation>
    </message>
    <message>
        <source>The face-up card on the stock can be played too.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>A carta aberta do monte também pode ser jogada.</translation>
    </message>
    <message>
        <source>Drawn cards lie on a pile called the waste. Its top card can be played.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>As cartas compradas formam o descarte. A carta de cima pode ser jogada.</translation>
    </message>
    <message>
        <source>A card may come back from a foundation, if you need it to hold another.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Uma carta pode voltar de uma fundação, se você precisar dela para receber outra.</translation>
    </message>
    <message>
        <source>A card may move from one foundation to another where it fits.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Uma carta pode passar de uma fundação para outra em que caiba.</translation>
    </message>
    <message>
        <source>The place that you emptied was filled by itself, with the marked card.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>O lugar que você esvaziou foi preenchido sozinho, com a carta marcada.</translation>
    </message>
    <message>
        <source>That made a whole suit from king to ace, so it left the table by itself.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Isso completou um naipe do rei ao ás, que saiu da mesa sozinho.</translation>
    </message>
    <message>
        <source>A king counts 13, so it needs no partner.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Um rei vale 13, então não precisa de par.</translation>
    </message>
    <message>
        <source>This foundation takes one suit, in this order: {ranks}.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Esta fundação aceita um só naipe, nesta ordem: {ranks}.</translation>
    </message>
    <message>
        <source>This foundation takes any suits, in this order: {ranks}.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Esta fundação aceita qualquer naipe, nesta ordem: {ranks}.</translation>
    </message>
    <message>
        <source>The marked button draws from the stock.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>O botão marcado compra do monte.</translation>
    </message>
    <message>
        <source>The marked pile is the stock.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>A pilha marcada é o monte.</translation>
    </message>
    <message>
        <source>Fill any empty column first.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Antes, preencha as colunas vazias.</translation>
    </message>
    <message numerus="yes">
        <source>A click on it turns up {n} new card.</source>
        <extracomment>play/guide/words.py
Plural: A click on it turns up {n} new cards.</extracomment>
        <translation>
            <numerusform>Um clique nele abre {n} carta nova.</numerusform>
            <numerusform>Um clique nele abre {n} cartas novas.</numerusform>
        </translation>
    </message>
    <message>
        <source>You must play that card before you draw again.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Você precisa jogar essa carta antes de comprar de novo.</translation>
    </message>
    <message numerus="yes">
        <source>You can go through it {n} time in all.</source>
        <extracomment>play/guide/words.py
Plural: You can go through it {n} times in all.</extracomment>
        <translation>
            <numerusform>Você pode passar por ele {n} vez ao todo.</numerusform>
            <numerusform>Você pode passar por ele {n} vezes ao todo.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stock is used up. Now you can get the drawn cards back.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>O monte acabou. Agora você pode devolver a ele as cartas compradas.</translation>
    </message>
    <message numerus="yes">
        <source>These cards are not all of one suit, so moving them together takes {n} empty column</source>
        <extracomment>play/mixed_runs.py
Plural: These cards are not all of one suit, so moving them together takes {n} empty columns</extracomment>
        <translation>
            <numerusform>Estas cartas não são todas do mesmo naipe: para movê-las juntas, você precisa de {n} coluna vazia</numerusform>
            <numerusform>Estas cartas não são todas do mesmo naipe: para movê-las juntas, você precisa de {n} colunas vazias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These cards are not all of one suit, so moving them to an empty column takes {n} more empty column</source>
        <extracomment>play/mixed_runs.py
Plural: These cards are not all of one suit, so moving them to an empty column takes {n} more empty columns</extracomment>
        <translation>
            <numerusform>Estas cartas não são todas do mesmo naipe: para levá-las a uma coluna vazia, você precisa de mais {n} coluna vazia</numerusform>
            <numerusform>Estas cartas não são todas do mesmo naipe: para levá-las a uma coluna vazia, você precisa de mais {n} colunas vazias</numerusform>
        </translation>
    </message>
    <message>
        <source>Deal from the stock</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Distribua do monte</translation>
    </message>
    <message>
        <source>Close up the gaps</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Feche as lacunas</translation>
    </message>
    <message>
        <source>Redeal the cards</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Redistribua as cartas</translation>
    </message>
    <message>
        <source>Start the stock again</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Recomece o monte</translation>
    </message>
    <message>
        <source>Move the {card} to another foundation</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Mova {card} para outra fundação</translation>
    </message>
    <message>
        <source>Move the {card} to the pocket</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Mova {card} para o bolso</translation>
    </message>
    <message>
        <source>Move the {card} to the start of a row</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Ponha {card} no início de uma fileira</translation>
    </message>
    <message>
        <source>Move the {card} into the gap after the {other}</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Ponha {card} na lacuna após {other}</translation>
    </message>
    <message>
        <source>Move the {card} into a gap</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Mova {card} para uma lacuna</translation>
    </message>
    <message>
        <source>It is the only move</source>
        <extracomment>play/reasons/__init__.py</extracomment>
        <translation>É a única jogada</translation>
    </message>
    <message>
        <source>It turns up a card in the column that hides the most</source>
        <extracomment>play/reasons/gains.py</extracomment>
        <translation>Isso abre uma carta na coluna que mais esconde cartas</translation>
    </message>
    <message>
        <source>It empties a column, which gives you room to move cards</source>
        <extracomment>play/reasons/gains.py</extracomment>
        <translation>Isso esvazia uma coluna e dá espaço para mover cartas</translation>
    </message>
    <message>
        <source>It covers no card there</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Ali não cobre nenhuma carta</translation>
    </message>
    <message>
        <source>The {card} can follow it to a foundation</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Numa fundação, em seguida dá para jogar {card}</translation>
    </message>
    <message>
        <source>No foundation takes it yet, so it has to wait</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Nenhuma fundação aceita a carta ainda, então ela precisa esperar</translation>
    </message>
    <message>
        <source>It makes way for the next card</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Isso abre espaço para a próxima carta</translation>
    </message>
    <message>
        <source>It empties the pocket</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Isso esvazia o bolso</translation>
    </message>
    <message>
        <source>It needs no partner</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Essa carta não precisa de par</translation>
    </message>
    <message>
        <source>It frees the {card}, which can go to a foundation</source>
        <extracomment>play/reasons/cards.py</extracomment>
        <translation>Isso libera {card}, que pode ir para uma fundação</translation>
    </message>
    <message>
        <source>It frees the {card}, which pairs with the {other}</source>
        <extracomment>play/reasons/cards.py</extracomment>
        <translation>Isso libera {card}, que faz par com {other}</translation>
    </message>
    <message>
        <source>No single move turns up a card, so it is time for new ones</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Nenhuma jogada sozinha abre uma carta, então é hora de cartas novas</translation>
    </message>
    <message>
        <source>The new cards land on top, so first make any other move that you want</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>As cartas novas caem por cima, então faça antes as jogadas que quiser</translation>
    </message>
    <message>
        <source>Playing the {card} now would change which cards come up next time through the stock</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Jogar {card} agora mudaria as cartas que saem na próxima volta do monte</translation>
    </message>
    <message>
        <source>It skips a move, in the hope of a better one</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Isso deixa passar uma jogada, na esperança de uma melhor</translation>
    </message>
    <message>
        <source>There is no pair to take</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Não há nenhum par para tirar</translation>
    </message>
    <message>
        <source>The {card} will then touch the {other}</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Assim, {card} e {other} vão se tocar</translation>
    </message>
    <message>
        <source>It gives the cards new neighbours</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Isso dá novas vizinhas às cartas</translation>
    </message>
    <message>
        <source>The cards that are in order stay, and the rest are shuffled</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>As cartas em ordem ficam, e as outras são embaralhadas</translation>
    </message>
    <message>
        <source>It puts the cards in new places</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Isso muda as cartas de lugar</translation>
    </message>
    <message>
        <source>It brings up the {card}, which can be played</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Isso traz {card}, que se pode jogar</translation>
    </message>
    <message>
        <source>Keep drawing to reach the {card}, which can be played</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Continue comprando até sair {card}, que se pode jogar</translation>
    </message>
    <message>
        <source>{line}: {card} cannot be face down here; every other card is</source>
        <extracomment>records/layouts/filling.py</extracomment>
        <translation>{line}: {card} não pode estar fechada aqui; fica fechada uma carta sim, outra não</translation>
    </message>
    <message>
        <source>needs a grid of {rows} by {across}; write - for each place that has no card</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>precisa de uma grade de {rows} por {across}; escreva - em cada casa sem carta</translation>
    </message>
    <message>
        <source>{key}: in this game the key is {right}</source>
        <extracomment>records/piles.py</extracomment>
        <translation>{key}: neste jogo a chave é {right}</translation>
    </message>
    <message>
        <source>hidden: the face-down places of a column are 0, 2, 4 and so on, with none missing</source>
        <extracomment>records/piles.py</extracomment>
        <translation>hidden: as posições fechadas de uma coluna são 0, 2, 4 e assim por diante, sem faltar nenhuma</translation>
    </message>
    <message>
        <source>game: missing; {advice}</source>
        <extracomment>records/record.py</extracomment>
        <translation>game: ausente; {advice}</translation>
    </message>
    <message>
        <source>game: {value} is not a game; {advice}</source>
        <extracomment>records/record.py</extracomment>
        <translation>game: {value} não é um jogo; {advice}</translation>
    </message>
    <message>
        <source>tableau: the first column must begin with the rank that starts the foundations</source>
        <extracomment>records/starts.py</extracomment>
        <translation>tableau: a primeira coluna deve começar com o valor que começa as fundações</translation>
    </message>
    <message>
        <source>{pile}: cannot hold {card}</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}: não pode conter {card}</translation>
    </message>
    <message>
        <source>{pile}: cannot be empty while the stock or the waste has cards</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}: não pode ficar sem cartas enquanto o monte ou o descarte tiver alguma</translation>
    </message>
    <message>
        <source>{pile}: the line cannot have a gap</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}: a fila não pode ter lacunas</translation>
    </message>
    <message>
        <source>A J Q K</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>A J Q K</translation>
    </message>
    <message>
        <source>`qt-solitaire games` lists the games</source>
        <extracomment>rules/catalogue.py</extracomment>
        <translation>`qt-solitaire games` lista os jogos</translation>
    </message>
    <message numerus="yes">
        <source>{n} row</source>
        <extracomment>rules/house_words.py
Plural: {n} rows</extracomment>
        <translation>
            <numerusform>{n} fileira</numerusform>
            <numerusform>{n} fileiras</numerusform>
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
        <translation>cada entrada é uma tabela, com o cabeçalho [[{heading}]]</translation>
    </message>
    <message>
        <source>an entry has no key {key}</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>uma entrada não tem a chave {key}</translation>
    </message>
    <message>
        <source>{value} is not a card, such as &quot;KH&quot; or &quot;10S&quot;</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>{value} não é uma carta como &quot;KH&quot; ou &quot;10S&quot;</translation>
    </message>
    <message>
        <source>reserve {number}</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>reserva {number}</translation>
    </message>
    <message>
        <source>the piles are s, w, v, v1 to v16, c1 to c8, f1 to f16 and t1 to t52</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>as pilhas são s, w, v, v1 a v16, c1 a c8, f1 a f16 e t1 a t52</translation>
    </message>
    <message>
        <source>a game with a pocket has no free cells</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>um jogo com bolso não tem células</translation>
    </message>
    <message>
        <source>The pocket can be used once the stock is empty</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>O bolso só pode ser usado com o monte vazio</translation>
    </message>
    <message>
        <source>The pocket takes cards from a column, and only while it is empty</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>O bolso aceita cartas de uma coluna, e só quando está vazio</translation>
    </message>
    <message>
        <source>Once the stock is empty, the pocket takes a card from a column, or cards that move together.</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>Com o monte vazio, o bolso aceita de uma coluna uma carta, ou cartas que se movem juntas.</translation>
    </message>
    <message>
        <source>You can play them from there, together or in parts. Until then it takes no others.</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>De lá você pode jogá-las juntas ou em partes. Até então ele não aceita outras.</translation>
    </message>
    <message>
        <source>The first foundation takes the cards of its suit, in any order.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>A primeira fundação aceita as cartas do seu naipe em qualquer ordem.</translation>
    </message>
    <message>
        <source>The others start one after another, each with the rank that the first was dealt.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>As outras começam uma após a outra, cada uma com o valor que a primeira recebeu.</translation>
    </message>
    <message>
        <source>Each then takes its own suit, but only ranks that the foundation before it holds.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Depois cada uma aceita o seu naipe, mas só os valores que a fundação anterior já tem.</translation>
    </message>
    <message>
        <source>The face-up card goes to the foundation of its rank.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>A carta aberta vai para a fundação do seu valor.</translation>
    </message>
    <message>
        <source>Then the pile with that number turns up its next card.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Então a pilha com esse número abre a próxima carta.</translation>
    </message>
    <message>
        <source>An ace counts 1, a jack 11, a queen 12 and a king 13.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>O ás vale 1, o valete, 11, a dama, 12, e o rei, 13.</translation>
    </message>
    <message>
        <source>There is nothing to choose: the deal alone decides the game.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Não há o que escolher: só a mão decide a partida.</translation>
    </message>
    <message>
        <source>Any free ace can be put away here.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Qualquer ás livre pode ser guardado aqui.</translation>
    </message>
    <message>
        <source>Cards leave only in pairs</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>As cartas só saem em pares</translation>
    </message>
    <message>
        <source>A foundation takes its own suit, and only ranks that the one before it holds</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Uma fundação aceita o seu naipe, e só os valores que a anterior já tem</translation>
    </message>
    <message>
        <source>A card goes to the foundation of its rank</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>A carta vai para a fundação do seu valor</translation>
    </message>
    <message>
        <source>A card leaves when another lands on it</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Uma carta sai quando outra cai sobre ela</translation>
    </message>
    <message>
        <source>Only aces are put away</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Só os ases são guardados</translation>
    </message>
    <message>
        <source>Remove two free cards of the same rank, whatever their suits.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Retire duas cartas livres do mesmo valor, de qualquer naipe.</translation>
    </message>
    <message>
        <source>Remove two free cards that add to 14, whatever their suits.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Retire duas cartas livres que somem 14, de qualquer naipe.</translation>
    </message>
    <message>
        <source>A pair is two cards of the same rank</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Um par são duas cartas do mesmo valor</translation>
    </message>
    <message>
        <source>A pair is two cards that add to {sum}</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Um par são duas cartas que somam {sum}</translation>
    </message>
    <message>
        <source>a pocket cannot be used with this way of moving</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>o bolso não serve com este modo de mover</translation>
    </message>
    <message>
        <source>a face-up card cannot carry face-down ones along</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>uma carta aberta não pode levar cartas fechadas consigo</translation>
    </message>
    <message>
        <source>foundations by rank need 13 columns with cards in each</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>fundações por valor precisam de 13 colunas, todas com cartas</translation>
    </message>
    <message>
        <source>A column&apos;s last card cannot move to another column.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>A última carta de uma coluna não pode ir para outra coluna.</translation>
    </message>
    <message>
        <source>A card from the waste may go on any column, whatever lies there.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Uma carta do descarte pode ir para qualquer coluna, não importa o que haja nela.</translation>
    </message>
    <message>
        <source>An empty column is filled at once from the waste, or else from the stock.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Uma coluna vazia é logo preenchida pelo descarte ou, na falta dele, pelo monte.</translation>
    </message>
    <message>
        <source>Once both are gone, it takes any card.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Quando os dois acabam, ela aceita qualquer carta.</translation>
    </message>
    <message>
        <source>the pack has no such card to leave out</source>
        <extracomment>rules/parts/deal.py</extracomment>
        <translation>o baralho não tem essa carta para deixar de fora</translation>
    </message>
    <message>
        <source>only foundations with rules of their own can do without a card</source>
        <extracomment>rules/parts/deal.py</extracomment>
        <translation>só fundações com regras próprias podem dispensar uma carta</translation>
    </message>
    <message>
        <source>these foundations have rules of their own</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>estas fundações têm regras próprias</translation>
    </message>
    <message>
        <source>these foundations need one deck of four suits</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>estas fundações precisam de um só baralho de quatro naipes</translation>
    </message>
    <message>
        <source>this needs a card that stays at the buried end of the first column</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>isso precisa de uma carta que fique no fundo da primeira coluna</translation>
    </message>
    <message>
        <source>cards can go up during the deal only from plain, face-up columns</source>
        <extracomment>rules/parts/foundation.py, rules/reader.py</extracomment>
        <translation>durante a distribuição só sobem cartas de colunas simples e abertas</translation>
    </message>
    <message>
        <source>Any free card can be the first.</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Qualquer carta livre pode ser a primeira.</translation>
    </message>
    <message>
        <source>A card that fits here while the columns are dealt goes up at once.</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Uma carta que caiba aqui durante a distribuição das colunas sobe na hora.</translation>
    </message>
    <message>
        <source>The foundations start one after another, each with the rank of the first: {rank}</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>As fundações começam uma após a outra, com o valor da primeira: {rank}</translation>
    </message>
    <message>
        <source>Only a foundation&apos;s top card can move, and not if it is the only one</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Só a carta de cima de uma fundação pode mover-se, e não se for a única</translation>
    </message>
    <message>
        <source>a step cannot be 0</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>um passo não pode ser 0</translation>
    </message>
    <message>
        <source>there can be at most {limit} foundations</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>pode haver no máximo {limit} fundações</translation>
    </message>
    <message>
        <source>these foundations hold {room} cards, but the pack has {cards}</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>nestas fundações cabem {room} cartas, mas o jogo tem {cards}</translation>
    </message>
    <message>
        <source>the pack lacks a card that a foundation starts with</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>falta no baralho uma carta com que uma fundação começa</translation>
    </message>
    <message>
        <source>A foundation&apos;s top card may move to another that takes it, unless it is the only one there.</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>A carta de cima de uma fundação pode passar a outra que a aceite, a menos que seja a única ali.</translation>
    </message>
    <message>
        <source>One foundation is built {suits}, in this order: {ranks}.</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>Uma fundação é montada {suits}, nesta ordem: {ranks}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} foundation is built {suits}, in this order: {ranks}.</source>
        <extracomment>rules/parts/foundation_sets.py
Plural: {n} foundations are built {suits}, in this order: {ranks}.</extracomment>
        <translation>
            <numerusform>{n} fundação é montada {suits}, nesta ordem: {ranks}.</numerusform>
            <numerusform>{n} fundações são montadas {suits}, nesta ordem: {ranks}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rank that starts this foundation is the {rank}</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>O valor que começa esta fundação é {rank}</translation>
    </message>
    <message>
        <source>This foundation is complete</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>Esta fundação está completa</translation>
    </message>
    <message>
        <source>The next card here is the {card}</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>A próxima carta aqui é {card}</translation>
    </message>
    <message>
        <source>The next rank here is the {rank}</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>O próximo valor aqui é {rank}</translation>
    </message>
    <message>
        <source>An empty column takes only the rank just below the one that starts the foundations.</source>
        <extracomment>rules/parts/gap.py</extracomment>
        <translation>Uma coluna vazia só aceita o valor logo abaixo do que começa as fundações.</translation>
    </message>
    <message>
        <source>In this deal, the rank that starts an empty column is the {rank}</source>
        <extracomment>rules/parts/gap.py</extracomment>
        <translation>Nesta mão, o valor que começa uma coluna vazia é {rank}</translation>
    </message>
    <message>
        <source>Remove all {cards} cards in pairs.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Retire todas as {cards} cartas em pares.</translation>
    </message>
    <message>
        <source>Move all {cards} cards to the {foundations} foundations.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Leve todas as {cards} cartas às {foundations} fundações.</translation>
    </message>
    <message>
        <source>Clear the {count} cards of the layout in pairs.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Retire as {count} cartas do arranjo em pares.</translation>
    </message>
    <message>
        <source>a game on a grid has no such rule</source>
        <extracomment>rules/parts/grid_keys.py</extracomment>
        <translation>um jogo em grade não tem essa regra</translation>
    </message>
    <message>
        <source>this grid has no room for more decks than {limit}</source>
        <extracomment>rules/parts/grid_keys.py</extracomment>
        <translation>nesta grade não cabem mais baralhos do que {limit}</translation>
    </message>
    <message>
        <source>the grid can have at most {limit} places</source>
        <extracomment>rules/parts/grid_keys.py</extracomment>
        <translation>a grade pode ter no máximo {limit} casas</translation>
    </message>
    <message>
        <source>a grid with gaps can only be shuffled</source>
        <extracomment>rules/parts/grid_keys.py</extracomment>
        <translation>uma grade com lacunas só pode ser embaralhada</translation>
    </message>
    <message>
        <source>Remove all {cards} cards, in pairs that touch.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Retire todas as {cards} cartas em pares que se tocam.</translation>
    </message>
    <message>
        <source>The two cards of a pair must touch, at a side or a corner.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>As duas cartas de um par devem tocar-se, por um lado ou um canto.</translation>
    </message>
    <message>
        <source>Cards leave the grid in pairs, and do not move about</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>As cartas saem da grade em pares e não mudam de lugar</translation>
    </message>
    <message>
        <source>Shorten the line of {cards} cards until only one is left.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Encurte a fila de {cards} cartas até restar só uma.</translation>
    </message>
    <message>
        <source>The cards form one long line, which runs on from each row to the next.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>As cartas formam uma só fila longa, que continua de uma fileira para a seguinte.</translation>
    </message>
    <message>
        <source>The card that it covers leaves the game, and the line closes up.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>A carta coberta sai do jogo, e a fila se fecha.</translation>
    </message>
    <message numerus="yes">
        <source>{n} place</source>
        <extracomment>rules/parts/grids.py
Plural: {n} places</extracomment>
        <translation>
            <numerusform>{n} casa</numerusform>
            <numerusform>{n} casas</numerusform>
        </translation>
    </message>
    <message>
        <source>{one} or {other}</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>{one} ou {other}</translation>
    </message>
    <message>
        <source>A card moves onto one of its suit or rank that lies {places} before it</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Uma carta vai sobre outra do seu naipe ou valor que esteja {places} antes</translation>
    </message>
    <message>
        <source>Sort each row into one suit, from the two at its left end to the king.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Ordene cada fileira em um naipe, do dois na ponta esquerda até o rei.</translation>
    </message>
    <message>
        <source>The aces are put away after the deal, which leaves four gaps.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Os ases são retirados após a distribuição, o que deixa quatro lacunas.</translation>
    </message>
    <message>
        <source>A gap takes the next higher card in the suit of its left neighbour.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Uma lacuna aceita a carta seguinte à da sua esquerda, do mesmo naipe.</translation>
    </message>
    <message>
        <source>A gap at the left end of a row takes a two. A gap after a king or a gap takes nothing.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Uma lacuna no início de uma fileira aceita um dois. Uma lacuna após um rei ou outra lacuna não aceita nada.</translation>
    </message>
    <message>
        <source>In a redeal, each row keeps the cards that are in order from a two at its left end. A gap follows them, and all other cards are shuffled into the remaining places.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Na redistribuição, cada fileira mantém as cartas em ordem a partir de um dois à esquerda. Depois delas fica uma lacuna, e as outras são embaralhadas nas casas restantes.</translation>
    </message>
    <message>
        <source>A card moves only into a gap</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Uma carta só vai para uma lacuna</translation>
    </message>
    <message>
        <source>Only a two can start a row</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Só um dois pode começar uma fileira</translation>
    </message>
    <message>
        <source>A gap takes the next higher card in the suit of its left neighbour</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Uma lacuna aceita a carta seguinte à da sua esquerda, do mesmo naipe</translation>
    </message>
    <message>
        <source>A gap after a king or another gap takes nothing</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Uma lacuna após um rei ou outra lacuna não aceita nada</translation>
    </message>
    <message>
        <source>Build every card into the top three rows, and put the aces away.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Monte todas as cartas nas três fileiras de cima e guarde os ases.</translation>
    </message>
    <message>
        <source>Build in suit: {top} in the top row, {second} in the second, {third} in the third.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Monte no mesmo naipe: {top} na fileira de cima, {second} na segunda e {third} na terceira.</translation>
    </message>
    <message>
        <source>An empty place in those rows takes the rank that its row starts with.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Uma casa vazia nessas fileiras aceita o valor com que a sua fileira começa.</translation>
    </message>
    <message>
        <source>Nothing goes on any other card that was dealt there. Move it away to open its place.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Nada vai sobre outra carta distribuída ali. Tire-a para abrir a casa.</translation>
    </message>
    <message>
        <source>The top card of any pile can move.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>A carta de cima de qualquer pilha pode mover-se.</translation>
    </message>
    <message>
        <source>Nothing is built in the bottom row. An empty place there gets the stock&apos;s next card.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Nada se monta na fileira de baixo. Uma casa vazia ali recebe a próxima carta do monte.</translation>
    </message>
    <message>
        <source>Once the stock is gone, such a place takes any card.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Quando o monte acaba, essa casa aceita qualquer carta.</translation>
    </message>
    <message>
        <source>Nothing is built in the bottom row</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Nada se monta na fileira de baixo</translation>
    </message>
    <message>
        <source>The top row starts with twos, the next with threes and the third with fours</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>A fileira de cima começa com dois, a seguinte com três e a terceira com quatro</translation>
    </message>
    <message>
        <source>A pile builds up by three ranks, in one suit</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Uma pilha sobe de três em três, no mesmo naipe</translation>
    </message>
    <message>
        <source>Nothing goes on a card that cannot start a pile in its row</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Nada vai sobre uma carta que não pode começar uma pilha na sua fileira</translation>
    </message>
    <message>
        <source>The last card of a column can move, or the whole column if it is one run.</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Pode mover-se a última carta de uma coluna, ou a coluna inteira se for uma sequência.</translation>
    </message>
    <message>
        <source>Move one card, or a whole column that is in sequence</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Mova uma carta, ou uma coluna inteira que esteja em sequência</translation>
    </message>
    <message>
        <source>You may redeal as often as it changes something.</source>
        <extracomment>rules/parts/redeal.py</extracomment>
        <translation>Você pode redistribuir sempre que isso mudar algo.</translation>
    </message>
    <message numerus="yes">
        <source>You have {n} redeal, at any time.</source>
        <extracomment>rules/parts/redeal.py
Plural: You have {n} redeals, at any time.</extracomment>
        <translation>
            <numerusform>Você tem {n} redistribuição, a qualquer momento.</numerusform>
            <numerusform>Você tem {n} redistribuições, a qualquer momento.</numerusform>
        </translation>
    </message>
    <message>
        <source>A redeal gathers the columns from the left and lays them out again, {size} cards to each, in the same order.</source>
        <extracomment>rules/parts/redeal.py</extracomment>
        <translation>A redistribuição recolhe as colunas a partir da esquerda e as dispõe de novo na mesma ordem, {size} cartas em cada uma.</translation>
    </message>
    <message>
        <source>A redeal shuffles the cards of the columns and deals them again, {size} to each.</source>
        <extracomment>rules/parts/redeal.py</extracomment>
        <translation>A redistribuição embaralha as cartas das colunas e as distribui de novo, {size} para cada uma.</translation>
    </message>
    <message>
        <source>A redeal gathers the columns from the left, unshuffled, and deals them to and fro in ever shorter rows, mostly face down. Any cards that are left go on top, face up.</source>
        <extracomment>rules/parts/redeal.py</extracomment>
        <translation>A redistribuição recolhe as colunas a partir da esquerda, sem embaralhar, e as distribui em zigue-zague, em fileiras cada vez mais curtas, quase todas fechadas. As que sobram vão por cima, abertas.</translation>
    </message>
    <message>
        <source>A redeal takes the most deeply buried card of each column and lays it on top.</source>
        <extracomment>rules/parts/redeal.py</extracomment>
        <translation>A redistribuição tira a carta do fundo de cada coluna e a põe por cima.</translation>
    </message>
    <message>
        <source>the columns can be redealt only where there is no stock, cell or reserve, and cards go up one by one and stay there</source>
        <extracomment>rules/parts/redeal.py</extracomment>
        <translation>as colunas só podem ser redistribuídas se não houver monte, célula nem reserva, e as cartas subirem uma a uma para ficar</translation>
    </message>
    <message>
        <source>this redeal needs columns that are all face up</source>
        <extracomment>rules/parts/redeal.py</extracomment>
        <translation>esta redistribuição precisa de colunas todas abertas</translation>
    </message>
    <message>
        <source>a redeal to and fro needs columns whose face-down cards lie beneath all others</source>
        <extracomment>rules/parts/redeal.py</extracomment>
        <translation>a redistribuição em zigue-zague precisa de colunas com cartas fechadas por baixo de todas as outras</translation>
    </message>
    <message>
        <source>only a redeal that keeps the order can be unlimited</source>
        <extracomment>rules/parts/redeal.py</extracomment>
        <translation>só uma redistribuição que mantém a ordem pode ser ilimitada</translation>
    </message>
    <message>
        <source>only a single reserve can fill empty columns</source>
        <extracomment>rules/parts/reserve.py</extracomment>
        <translation>só uma reserva única pode preencher colunas vazias</translation>
    </message>
    <message>
        <source>The top card of each reserve is free. No card can be moved onto a reserve.</source>
        <extracomment>rules/parts/reserve.py</extracomment>
        <translation>A carta de cima de cada reserva está livre. Nenhuma carta pode ser movida para uma reserva.</translation>
    </message>
    <message>
        <source>The reserve lies face down. Only its last card turns up there, and can be played.</source>
        <extracomment>rules/parts/reserve.py</extracomment>
        <translation>A reserva fica fechada. Só a última carta se abre ali e pode ser jogada.</translation>
    </message>
    <message>
        <source>dealing onto the reserves needs two or more of them</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>para distribuir sobre as reservas são precisas duas ou mais</translation>
    </message>
    <message>
        <source>the stock can fill only plain columns that start with cards, and that no reserve fills</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>o monte só preenche colunas simples que começam com cartas e que nenhuma reserva preenche</translation>
    </message>
    <message>
        <source>A click on the stock deals one card onto each reserve, as far as the stock lasts.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Um clique no monte distribui uma carta a cada reserva, enquanto houver.</translation>
    </message>
    <message>
        <source>A click on the stock deals one card onto each pile of the bottom row.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Um clique no monte distribui uma carta a cada pilha da fileira de baixo.</translation>
    </message>
    <message>
        <source>A click on the stock closes the gaps: the cards slide left and up, in their order.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Um clique no monte fecha as lacunas: as cartas deslizam para a esquerda e para cima, na mesma ordem.</translation>
    </message>
    <message>
        <source>The stock then fills the places at the end, while it lasts.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Depois o monte preenche as casas do fim, enquanto durar.</translation>
    </message>
    <message>
        <source>You can draw only while the waste is empty.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Você só pode comprar com o descarte vazio.</translation>
    </message>
    <message numerus="yes">
        <source>You can go through the stock {n} time.</source>
        <extracomment>rules/parts/stock.py
Plural: You can go through the stock {n} times.</extracomment>
        <translation>
            <numerusform>Você pode percorrer o monte {n} vez.</numerusform>
            <numerusform>Você pode percorrer o monte {n} vezes.</numerusform>
        </translation>
    </message>
    <message>
        <source>place {number}</source>
        <extracomment>rules/pile_names.py</extracomment>
        <translation>casa {number}</translation>
    </message>
    <message>
        <source>row {row}, place {place}</source>
        <extracomment>rules/pile_names.py</extracomment>
        <translation>fileira {row}, casa {place}</translation>
    </message>
    <message>
        <source>pile {number}</source>
        <extracomment>rules/pile_names.py</extracomment>
        <translation>pilha {number}</translation>
    </message>
    <message>
        <source>pocket</source>
        <extracomment>rules/pile_names.py</extracomment>
        <translation>bolso</translation>
    </message>
    <message>
        <source>redeal</source>
        <extracomment>rules/pile_names.py</extracomment>
        <translation>redistribuição</translation>
    </message>
    <message>
        <source>Redeals</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Redistribuições</translation>
    </message>
    <message>
        <source>Rows</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Fileiras</translation>
    </message>
    <message>
        <source>Places in a row</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Casas por fileira</translation>
    </message>
    <message>
        <source>How many places a card may jump</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Quantas casas uma carta pode saltar</translation>
    </message>
    <message>
        <source>Grid</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Grade</translation>
    </message>
    <message>
        <source>Every other</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Uma sim, outra não</translation>
    </message>
    <message>
        <source>Any rank, from the waste</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Qualquer, vinda do descarte</translation>
    </message>
    <message>
        <source>One card or the whole column</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Uma carta ou a coluna toda</translation>
    </message>
    <message>
        <source>The rank that goes up last</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>O valor que sobe por último</translation>
    </message>
    <message>
        <source>Card by card</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Carta a carta</translation>
    </message>
    <message>
        <source>In pairs</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Em pares</translation>
    </message>
    <message>
        <source>By suit, in any order</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Por naipe, em qualquer ordem</translation>
    </message>
    <message>
        <source>By rank, as on a clock</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Por valor, como num relógio</translation>
    </message>
    <message>
        <source>The foundations are built</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>As fundações são montadas</translation>
    </message>
    <message>
        <source>Up in suit</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Para cima, por naipe</translation>
    </message>
    <message>
        <source>Up in any suit</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Para cima, em qualquer naipe</translation>
    </message>
    <message>
        <source>From aces and from kings</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>A partir de ases e de reis</translation>
    </message>
    <message>
        <source>In steps of 1, 2, 3 and 4</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Em passos de 1, 2, 3 e 4</translation>
    </message>
    <message>
        <source>Cards may move between foundations</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>As cartas podem mudar de fundação</translation>
    </message>
    <message>
        <source>The cards of a pair</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>As cartas de um par</translation>
    </message>
    <message>
        <source>Add to 13</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Somam 13</translation>
    </message>
    <message>
        <source>Add to 14</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Somam 14</translation>
    </message>
    <message>
        <source>Have the same rank</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Têm o mesmo valor</translation>
    </message>
    <message>
        <source>Any card can start the chain</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Qualquer carta pode começar a cadeia</translation>
    </message>
    <message>
        <source>The first column&apos;s buried rank</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>O valor do fundo da coluna 1</translation>
    </message>
    <message>
        <source>Cards go up during the deal</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>As cartas sobem durante a distribuição</translation>
    </message>
    <message>
        <source>A card onto each reserve</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Uma carta a cada reserva</translation>
    </message>
    <message>
        <source>A draw needs an empty waste</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Comprar exige o descarte vazio</translation>
    </message>
    <message>
        <source>The waste and the stock fill empty columns</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>O descarte e o monte preenchem colunas vazias</translation>
    </message>
    <message>
        <source>A redeal</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Uma redistribuição</translation>
    </message>
    <message>
        <source>Is not allowed</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Não é permitida</translation>
    </message>
    <message>
        <source>Keeps the order</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Mantém a ordem</translation>
    </message>
    <message>
        <source>Shuffles</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Embaralha</translation>
    </message>
    <message>
        <source>Deals to and fro</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Distribui em zigue-zague</translation>
    </message>
    <message>
        <source>Frees each buried card</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Libera cada carta do fundo</translation>
    </message>
    <message>
        <source>Play on a grid</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Jogo em grade</translation>
    </message>
    <message>
        <source>No grid</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Sem grade</translation>
    </message>
    <message>
        <source>Pairs that touch</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Pares que se tocam</translation>
    </message>
    <message>
        <source>Jumps along a line</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Saltos numa fila</translation>
    </message>
    <message>
        <source>Sorting through gaps</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Ordenar pelas lacunas</translation>
    </message>
    <message>
        <source>Building by threes</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>De três em três</translation>
    </message>
    <message>
        <source>A pocket takes a run once the stock is empty</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Um bolso aceita uma sequência com o monte vazio</translation>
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
        <translation>Só a última carta da reserva pode ser jogada</translation>
    </message>
    <message>
        <source>A pair scores as two cards</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Um par pontua como duas cartas</translation>
    </message>
    <message>
        <source>foundations by rank need every card in the columns</source>
        <extracomment>rules/reader.py</extracomment>
        <translation>fundações por valor precisam de todas as cartas nas colunas</translation>
    </message>
    <message>
        <source>parking needs a waste to take the cards from</source>
        <extracomment>rules/reader.py</extracomment>
        <translation>para estacionar cartas é preciso um descarte de onde tirá-las</translation>
    </message>
    <message>
        <source>In this game the reserves are written {piles}</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Neste jogo as reservas se escrevem {piles}</translation>
    </message>
    <message>
        <source>There is no gap to close</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Não há lacuna para fechar</translation>
    </message>
    <message>
        <source>Play the card on the waste before you draw another</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Jogue a carta do descarte antes de comprar outra</translation>
    </message>
    <message>
        <source>There are no redeals left</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Não restam redistribuições</translation>
    </message>
    <message>
        <source>A redeal would change nothing</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Redistribuir não mudaria nada</translation>
    </message>
    <message>
        <source>The two cards of a pair must touch</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>As duas cartas de um par devem tocar-se</translation>
    </message>
    <message>
        <source>A card cannot move from one column to another in this game</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Neste jogo uma carta não pode passar de uma coluna a outra</translation>
    </message>
    <message>
        <source>This place is for redeals, and takes no card</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Este lugar serve para redistribuir e não aceita cartas</translation>
    </message>
    <message>
        <source>Redeal</source>
        <extracomment>rules/rulebook.py, table/items/background.py, window/game_commands.py</extracomment>
        <translation>Redistribuição</translation>
    </message>
    <message>
        <source>Pocket</source>
        <extracomment>rules/rulebook.py, table/items/background.py</extracomment>
        <translation>Bolso</translation>
    </message>
    <message>
        <source>Win games of seven different families.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Vença jogos de sete famílias diferentes.</translation>
    </message>
    <message>
        <source>Win a daily deal for seven days in a row.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Vença um desafio diário de sete dias seguidos.</translation>
    </message>
    <message>
        <source>Win a daily deal for every day of a month.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Vença um desafio de cada dia de um mês.</translation>
    </message>
    <message>
        <source>no limit</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>sem limite</translation>
    </message>
    <message numerus="yes">
        <source>{n} left</source>
        <extracomment>table/accessibility/speech.py
Plural: {n} left</extracomment>
        <translation>
            <numerusform>resta {n}</numerusform>
            <numerusform>restam {n}</numerusform>
        </translation>
    </message>
    <message>
        <source>none left</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>esgotada</translation>
    </message>
    <message>
        <source>click to close gaps</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>clique: fechar lacunas</translation>
    </message>
    <message numerus="yes">
        <source>{n} redeal left</source>
        <extracomment>table/accessibility/speech.py
Plural: {n} redeals left</extracomment>
        <translation>
            <numerusform>resta {n} virada</numerusform>
            <numerusform>restam {n} viradas</numerusform>
        </translation>
    </message>
    <message>
        <source>no redeals</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>sem viradas</translation>
    </message>
    <message>
        <source>no redeals left</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>sem mais viradas</translation>
    </message>
    <message numerus="yes">
        <source>redeal costs {n} point</source>
        <extracomment>table/accessibility/speech.py
Plural: redeal costs {n} points</extracomment>
        <translation>
            <numerusform>virar custa {n} ponto</numerusform>
            <numerusform>virar custa {n} pontos</numerusform>
        </translation>
    </message>
    <message>
        <source>next: {rank}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>vem {rank}</translation>
    </message>
    <message>
        <source>up to {rank}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>até {rank}</translation>
    </message>
    <message>
        <source>takes the {card}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>aceita {card}</translation>
    </message>
    <message>
        <source>Dealt {cards}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Distribuiu {cards}</translation>
    </message>
    <message>
        <source>The cards slid into the gaps</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>As cartas fecharam as lacunas</translation>
    </message>
    <message>
        <source>Removed {card}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Removeu {card}</translation>
    </message>
    <message>
        <source>Redealt the cards</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Redistribuiu as cartas</translation>
    </message>
    <message>
        <source>Started the stock again</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>O monte recomeçou</translation>
    </message>
    <message>
        <source>Filled {pile} with {card}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Preencheu {pile} com {card}</translation>
    </message>
    <message>
        <source>Completed a suit: {suit}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Naipe completo: {suit}</translation>
    </message>
    <message>
        <source>Antique</source>
        <extracomment>table/art/decks.py</extracomment>
        <translation>Antigo</translation>
    </message>
    <message>
        <source>Night</source>
        <extracomment>table/art/decks.py</extracomment>
        <translation>Noite</translation>
    </message>
    <message>
        <source>Walnut</source>
        <extracomment>table/art/felt.py</extracomment>
        <translation>Nogueira</translation>
    </message>
    <message>
        <source>Several cards fit here. Move the one that you want</source>
        <extracomment>table/input/selection.py</extracomment>
        <translation>Várias cartas cabem aqui. Mova a que você quiser</translation>
    </message>
    <message>
        <source>No card that you can move fits here</source>
        <extracomment>table/input/selection.py</extracomment>
        <translation>Nenhuma carta que você pode mover cabe aqui</translation>
    </message>
    <message>
        <source>Turn over</source>
        <extracomment>table/items/draw_button.py</extracomment>
        <translation>Virar</translation>
    </message>
    <message>
        <source>Fits the same places: {cards}</source>
        <extracomment>table/marks/related_marks.py</extracomment>
        <translation>Cabe nos mesmos lugares: {cards}</translation>
    </message>
    <message>
        <source>Follows: {cards}</source>
        <extracomment>table/marks/related_marks.py</extracomment>
        <translation>Vem depois de: {cards}</translation>
    </message>
    <message>
        <source>Make your own game…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Criar seu próprio jogo…</translation>
    </message>
    <message>
        <source>Play the next deal number</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Jogar o próximo número de mão</translation>
    </message>
    <message>
        <source>Play board after board</source>
        <extracomment>window/actions.py, window/controllers/overlays.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Jogar rodada após rodada</translation>
    </message>
    <message>
        <source>Open game…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Abrir partida…</translation>
    </message>
    <message>
        <source>Save game…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Salvar partida…</translation>
    </message>
    <message>
        <source>Copy game</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Copiar partida</translation>
    </message>
    <message>
        <source>Copy moves as text</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Copiar jogadas como texto</translation>
    </message>
    <message>
        <source>Paste game</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Colar partida</translation>
    </message>
    <message>
        <source>Auto-play now</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Subir cartas agora</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>window/actions.py, window/controllers/overlays.py, window/dialogs/help/advice.py</extracomment>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Back to where I could win</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Voltar a poder vencer</translation>
    </message>
    <message>
        <source>Describe the table</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Descrever a mesa</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <extracomment>window/actions.py, window/dialogs/keys.py</extracomment>
        <translation>Atalhos de teclado</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>window/chrome/bar.py</extracomment>
        <translation>Rodada</translation>
    </message>
    <message numerus="yes">
        <source>{n} small mistake</source>
        <extracomment>window/chrome/timeline.py
Plural: {n} small mistakes</extracomment>
        <translation>
            <numerusform>{n} erro pequeno</numerusform>
            <numerusform>{n} erros pequenos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} unlucky move</source>
        <extracomment>window/chrome/timeline.py
Plural: {n} unlucky moves</extracomment>
        <translation>
            <numerusform>{n} jogada com azar</numerusform>
            <numerusform>{n} jogadas com azar</numerusform>
        </translation>
    </message>
    <message>
        <source>Previous mistake or bad luck (Up)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Erro ou azar anterior (↑)</translation>
    </message>
    <message>
        <source>Next mistake or bad luck (Down)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Próximo erro ou azar (↓)</translation>
    </message>
    <message>
        <source>Can be won</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Dá para vencer</translation>
    </message>
    <message numerus="yes">
        <source>The coach found a way to win after {n} of these moves.</source>
        <extracomment>window/coach/comparison.py
Plural: The coach found a way to win after {n} of these moves.</extracomment>
        <translation>
            <numerusform>O treinador achou como vencer após {n} destas jogadas.</numerusform>
            <numerusform>O treinador achou como vencer após {n} destas jogadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your chance of winning after each move, if you play well.</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Sua chance de vencer após cada jogada, se você jogar bem.</translation>
    </message>
    <message>
        <source>The moves that are left cannot win this game.</source>
        <extracomment>window/coach/dead_ends.py</extracomment>
        <translation>Nenhuma jogada restante pode vencer esta partida.</translation>
    </message>
    <message>
        <source>The coach sees no useful move, but may have missed one.</source>
        <extracomment>window/coach/dead_ends.py</extracomment>
        <translation>O treinador não vê jogada útil, mas pode ter deixado passar alguma.</translation>
    </message>
    <message>
        <source>A quick suggestion, from the cards that you have seen.</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Uma sugestão rápida, pelas cartas que você já viu.</translation>
    </message>
    <message>
        <source>The coach has found a way to win that starts with this move.</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>O treinador achou como vencer começando por esta jogada.</translation>
    </message>
    <message>
        <source>The coach’s choice, from the cards that you have seen.</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>A escolha do treinador, pelas cartas que você já viu.</translation>
    </message>
    <message>
        <source>Your chance of winning after this move is {chance}, if you play well.</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Após esta jogada, sua chance de vencer é de {chance} se você jogar bem.</translation>
    </message>
    <message>
        <source>Later: {move}</source>
        <extracomment>window/coach/plan_words.py</extracomment>
        <translation>Depois: {move}</translation>
    </message>
    <message numerus="yes">
        <source>The coach is not sure about {n} move.</source>
        <extracomment>window/coach/review_words.py
Plural: The coach is not sure about {n} moves.</extracomment>
        <translation>
            <numerusform>O treinador tem dúvida sobre {n} jogada.</numerusform>
            <numerusform>O treinador tem dúvida sobre {n} jogadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>With other moves, this deal could have been won.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Com outras jogadas, dava para vencer esta mão.</translation>
    </message>
    <message>
        <source>Your chance of winning went from {start} to {end}.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Sua chance de vencer foi de {start} para {end}.</translation>
    </message>
    <message>
        <source>Bad luck cost you more than mistakes did.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>O azar custou mais do que os erros.</translation>
    </message>
    <message>
        <source>Mistakes cost you more than luck did.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Os erros custaram mais do que o acaso.</translation>
    </message>
    <message>
        <source>The game is won.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>A partida está ganha.</translation>
    </message>
    <message>
        <source>The game could still be won from here.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Daqui ainda dava para vencer a partida.</translation>
    </message>
    <message>
        <source>The game could not be won from here.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Daqui não dava para vencer a partida.</translation>
    </message>
    <message>
        <source>The graph shows your chance of winning. In this game it is only a guess.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>O gráfico mostra sua chance de vencer. Neste jogo, é só um palpite.</translation>
    </message>
    <message>
        <source>Your chance of winning from here, if you play well.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Sua chance de vencer a partir daqui, se você jogar bem.</translation>
    </message>
    <message>
        <source>Just unlucky: your chance of winning fell from {before} to {after}.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Foi só azar: sua chance de vencer caiu de {before} para {after}.</translation>
    </message>
    <message>
        <source>Small mistake</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Erro pequeno</translation>
    </message>
    <message numerus="yes">
        <source>It is the worst of {n} small mistake</source>
        <extracomment>window/coach/review_words.py
Plural: It is the worst of {n} small mistakes</extracomment>
        <translation>
            <numerusform>É o pior de {n} erro pequeno</numerusform>
            <numerusform>É o pior de {n} erros pequenos</numerusform>
        </translation>
    </message>
    <message>
        <source>This needs the coach, which is not installed</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Isto precisa do treinador, que não está instalado</translation>
    </message>
    <message>
        <source>Looking for where you could still win…</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Procurando onde você ainda podia vencer…</translation>
    </message>
    <message>
        <source>Not sure. The coach found no way to win, but there may be one.</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Incerto. O treinador não achou como vencer, mas talvez seja possível.</translation>
    </message>
    <message>
        <source>The coach found no point in this game from which you could win.</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>O treinador não achou nenhum ponto desta partida em que desse para vencer.</translation>
    </message>
    <message>
        <source>Undo that</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Desfazer isso</translation>
    </message>
    <message>
        <source>Turn up all the face-down cards first</source>
        <extracomment>window/controllers/auto_moves.py</extracomment>
        <translation>Primeiro abra todas as cartas fechadas</translation>
    </message>
    <message>
        <source>It is too early to finish: there are still choices to make</source>
        <extracomment>window/controllers/auto_moves.py</extracomment>
        <translation>É cedo para terminar: ainda há escolhas a fazer</translation>
    </message>
    <message>
        <source>Auto-play has no card to move</source>
        <extracomment>window/controllers/auto_moves.py</extracomment>
        <translation>Nenhuma carta pode subir automaticamente</translation>
    </message>
    <message>
        <source>Total</source>
        <extracomment>window/controllers/bar_state.py, window/controllers/win_report.py</extracomment>
        <translation>Total</translation>
    </message>
    <message>
        <source>This game is copied, ready to paste</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>Esta partida foi copiada, pronta para colar</translation>
    </message>
    <message>
        <source>The deal and its moves are copied, ready to paste</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>A mão e as jogadas foram copiadas, prontas para colar</translation>
    </message>
    <message>
        <source>The file holds several games. This is the first.</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>O arquivo tem várias partidas. Esta é a primeira.</translation>
    </message>
    <message>
        <source>{game} is now in All games, under Your own games.</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>{game} agora está em Todos os jogos, em Seus próprios jogos.</translation>
    </message>
    <message>
        <source>Finish the game?</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Terminar a partida?</translation>
    </message>
    <message>
        <source>This game is pure luck. Play it yourself, or let it finish.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Este jogo é pura sorte. Jogue você ou deixe que termine sozinho.</translation>
    </message>
    <message>
        <source>This game did not start from a full deal, so it does not count in the statistics.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Esta partida não começou com uma mão completa, por isso não conta nas estatísticas.</translation>
    </message>
    <message>
        <source>Next board</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Próxima rodada</translation>
    </message>
    <message>
        <source>Start again at board 1</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Recomeçar da rodada 1</translation>
    </message>
    <message>
        <source>No luck this time</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Sem sorte desta vez</translation>
    </message>
    <message>
        <source>This deal could not be won.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Esta mão não tinha solução.</translation>
    </message>
    <message>
        <source>Finish ({redeals}, {points} points)</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Terminar ({redeals}, {points} pontos)</translation>
    </message>
    <message>
        <source>The rules of {game} are copied, ready to paste</source>
        <extracomment>window/controllers/own_games.py</extracomment>
        <translation>As regras de {game} foram copiadas, prontas para colar</translation>
    </message>
    <message>
        <source>Your total is back at 0, unless you go back to your last board.</source>
        <extracomment>window/controllers/take_back.py</extracomment>
        <translation>Seu total volta a 0, a menos que você retorne à última rodada.</translation>
    </message>
    <message>
        <source>Board {number} cleared!</source>
        <extracomment>window/controllers/win_report.py</extracomment>
        <translation>Rodada {number} concluída!</translation>
    </message>
    <message>
        <source>Board {number}</source>
        <extracomment>window/controllers/win_report.py, window/formatting.py</extracomment>
        <translation>Rodada {number}</translation>
    </message>
    <message numerus="yes">
        <source>{n} clean win in a row</source>
        <extracomment>window/controllers/win_report.py
Plural: {n} clean wins in a row</extracomment>
        <translation>
            <numerusform>{n} vitória limpa seguida</numerusform>
            <numerusform>{n} vitórias limpas seguidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Clean win: no undo, no hints</source>
        <extracomment>window/controllers/win_report.py</extracomment>
        <translation>Vitória limpa: sem desfazer, sem dicas</translation>
    </message>
    <message>
        <source>The coach is not installed, so hints are simpler and nothing can tell whether you can still win.</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>O treinador não está instalado, então as dicas são mais simples e não dá para saber se você ainda pode vencer.</translation>
    </message>
    <message>
        <source>The coach is installed.</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>O treinador está instalado.</translation>
    </message>
    <message>
        <source>It will be in All games, under Your own games.</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Ele ficará em Todos os jogos, em Seus próprios jogos.</translation>
    </message>
    <message>
        <source>Won by a simple computer player</source>
        <extracomment>window/dialogs/editor/odds.py</extracomment>
        <translation>Vencidas por um jogador automático simples</translation>
    </message>
    <message>
        <source>No. Every move is saved, even if you switch to another game.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Não. Cada jogada é salva, mesmo que você mude de jogo.</translation>
    </message>
    <message>
        <source>Starting a new deal before you have won the one that you began. Restarting it is no loss.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Começar uma nova mão antes de vencer a que você iniciou. Recomeçá-la não é derrota.</translation>
    </message>
    <message>
        <source>What does the star on a win mean?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>O que significa a estrela numa vitória?</translation>
    </message>
    <message>
        <source>You won without undo, a restart or any help from the coach. A win without a star counts too.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Você venceu sem desfazer, sem recomeçar e sem ajuda do treinador. Uma vitória sem estrela também conta.</translation>
    </message>
    <message>
        <source>Not every shuffle can. “Winnable deals only”, in Settings, leaves out those that cannot.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Nem todas. A opção Só mãos com solução, nas configurações, deixa as outras de fora.</translation>
    </message>
    <message>
        <source>No. This game has no choices: the deal alone decides it.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Não. Neste jogo não há escolhas: só a mão decide.</translation>
    </message>
    <message>
        <source>Drag it to where you want it. If it cannot go there, the line under the table says why.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Arraste-a para onde quiser. Se ela não puder ir, a linha abaixo da mesa diz por quê.</translation>
    </message>
    <message>
        <source>You need more empty places to move so many cards at once. Make room, or move fewer cards.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Você precisa de mais lugares vazios para mover tantas cartas de uma vez. Abra espaço ou mova menos.</translation>
    </message>
    <message>
        <source>They cannot be moved yet. You can turn this off in Settings, on the Game page.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Elas ainda não podem ser movidas. Você pode desativar isso nas configurações, na página Jogo.</translation>
    </message>
    <message>
        <source>In this game you go through the stock only once.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Neste jogo você passa pelo monte só uma vez.</translation>
    </message>
    <message>
        <source>You have been through it as often as this game allows.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Você já passou por ele todas as vezes que este jogo permite.</translation>
    </message>
    <message>
        <source>Why can I not draw?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Por que não posso comprar?</translation>
    </message>
    <message>
        <source>The waste holds a card. Play that one first.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Há uma carta no descarte. Jogue-a primeiro.</translation>
    </message>
    <message>
        <source>Shows the best moves side by side. Like you, it cannot see the face-down cards.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Mostra as melhores jogadas lado a lado. Como você, não vê as cartas fechadas.</translation>
    </message>
    <message>
        <source>Answers yes, no or not sure. For this the coach looks at the face-down cards too.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Responde sim, não ou incerto. Para isso o treinador olha também as cartas fechadas.</translation>
    </message>
    <message>
        <source>Takes back moves until the coach can see a way to win. Undo brings them back.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Volta jogadas até o treinador ver um jeito de vencer. Desfazer as traz de volta.</translation>
    </message>
    <message>
        <source>Plays the rest of the game while you watch. That does not count as your win.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Joga o resto da partida enquanto você assiste. Isso não conta como vitória sua.</translation>
    </message>
    <message>
        <source>Shows where the game went wrong, and what would have been better. A triangle marks a mistake, a dot a small mistake, and a die bad luck.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Mostra onde a partida desandou e o que teria sido melhor. Um triângulo marca um erro, um ponto um erro pequeno, e um dado o azar.</translation>
    </message>
    <message>
        <source>Suggests a move, and says why. Ask again for another.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Sugere uma jogada e diz por quê. Peça de novo para ver outra.</translation>
    </message>
    <message>
        <source>Takes back your moves, one at a time.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Volta suas jogadas, uma por vez.</translation>
    </message>
    <message>
        <source>Auto-play</source>
        <extracomment>window/dialogs/help/advice.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Subida automática</translation>
    </message>
    <message>
        <source>Moves cards to the foundations as soon as you no longer need them.</source>
        <extracomment>window/dialogs/help/advice.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Sobe as cartas assim que você não precisa mais delas.</translation>
    </message>
    <message>
        <source>Plays the last cards for you once nothing is left to decide.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Joga as últimas cartas por você quando não há mais nada a decidir.</translation>
    </message>
    <message>
        <source>Click Today for the deal of the day. It can be won, and is the same for everyone.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Clique em Hoje para o desafio diário. Ele tem solução e é o mesmo para todos.</translation>
    </message>
    <message>
        <source>With empty columns to spare, drag or click them as one. They go over a suit at a time, and each step counts as a move.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Com colunas vazias de sobra, arraste-as juntas ou clique nelas. Elas passam um naipe por vez, e cada passo conta como uma jogada.</translation>
    </message>
    <message>
        <source>Cards in order, but of mixed suits</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Cartas em ordem, mas de naipes diferentes</translation>
    </message>
    <message>
        <source>Click Draw</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Clique em Comprar</translation>
    </message>
    <message>
        <source>Click Redeal</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Clicar em Redistribuição</translation>
    </message>
    <message>
        <source>Lays the cards out again. The label says how often you still may.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Distribui as cartas de novo. O rótulo diz quantas vezes ainda é possível.</translation>
    </message>
    <message>
        <source>Click a gap</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Clicar em uma lacuna</translation>
    </message>
    <message>
        <source>Brings the card that fits there, if there is only one.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Traz a carta que cabe ali, se houver só uma.</translation>
    </message>
    <message>
        <source>Double-click or right-click the table</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Clique duplo ou direito na mesa</translation>
    </message>
    <message>
        <source>Sends up the cards that you no longer need for building.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Sobe as cartas de que você não precisa mais nas colunas.</translation>
    </message>
    <message>
        <source>The mouse&apos;s Back and Forward buttons</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Botões Voltar e Avançar do mouse</translation>
    </message>
    <message>
        <source>Undo and redo.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Desfazem e refazem.</translation>
    </message>
    <message>
        <source>Turn this on in Settings, and the cards that go with it are marked.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Ative isto nas Configurações, e as cartas que combinam com ela são marcadas.</translation>
    </message>
    <message>
        <source>An equals sign marks any card that fits the same places.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Um sinal de igual marca toda carta que cabe nos mesmos lugares.</translation>
    </message>
    <message>
        <source>An arrow down marks the card that it must follow.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Uma seta para baixo marca a carta que ela deve seguir.</translation>
    </message>
    <message>
        <source>Point at a gap, and an arrow up marks the cards that fit there.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Aponte para uma lacuna, e uma seta para cima marca as cartas que cabem ali.</translation>
    </message>
    <message>
        <source>Chooses it. Then click its partner to remove both.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Escolhe a carta. Depois clique no par dela para remover as duas.</translation>
    </message>
    <message>
        <source>Sends it to a foundation if it fits. Otherwise, click the column where it is to wait.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Sobe a carta para uma fundação, se couber. Senão, clique na coluna onde ela deve esperar.</translation>
    </message>
    <message>
        <source>Moves it. If it can go to several cards, click the one that you want.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Move a carta. Se ela puder ir sobre várias, clique na que você quiser.</translation>
    </message>
    <message>
        <source>the pocket</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>o bolso</translation>
    </message>
    <message>
        <source>If it fits on several cards, it picks a good one. Click it again for another.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Se couber sobre várias cartas, uma boa é escolhida. Clique de novo para tentar outra.</translation>
    </message>
    <message>
        <source>Closes the gaps, even when the stock is empty.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Fecha as lacunas, mesmo com o monte vazio.</translation>
    </message>
    <message>
        <source>Deals a card onto each reserve.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Distribui uma carta em cada reserva.</translation>
    </message>
    <message>
        <source>Draws, or starts the stock again when it is empty.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Compra, ou recomeça o monte quando ele está vazio.</translation>
    </message>
    <message>
        <source>Start a guided deal</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Iniciar uma mão guiada</translation>
    </message>
    <message>
        <source>This game has no choices: the deal alone decides it.</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Neste jogo não há escolhas: só a mão decide.</translation>
    </message>
    <message>
        <source>Other names: {names}</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Outros nomes: {names}</translation>
    </message>
    <message>
        <source>These need the coach, which is not installed.</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Para isso é preciso o treinador, que não está instalado.</translation>
    </message>
    <message>
        <source>A drawn card can wait on any column</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Uma carta comprada pode esperar em qualquer coluna</translation>
    </message>
    <message>
        <source>A whole column moves as one</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Uma coluna inteira se move junta</translation>
    </message>
    <message>
        <source>Nine and five add to 14</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Nove e cinco somam 14</translation>
    </message>
    <message>
        <source>Two nines make a pair</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Dois noves formam um par</translation>
    </message>
    <message>
        <source>A five goes to five o&apos;clock</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Um cinco vai para as cinco horas</translation>
    </message>
    <message>
        <source>The {other} is higher than the {card}</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Aqui {other} vale mais que {card}</translation>
    </message>
    <message>
        <source>The first foundation takes its suit in any order</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>A primeira fundação aceita seu naipe em qualquer ordem</translation>
    </message>
    <message>
        <source>The foundation before it holds a nine, so this nine can go up</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>A fundação anterior tem um nove, então este nove pode subir</translation>
    </message>
    <message>
        <source>Where two foundations meet, a card can cross</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Onde duas fundações se encontram, uma carta pode passar de uma à outra</translation>
    </message>
    <message>
        <source>With the stock gone, the pocket takes them</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Com o monte vazio, o bolso as aceita</translation>
    </message>
    <message>
        <source>Each of these piles gets a card, as far as the stock lasts</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Cada uma destas pilhas recebe uma carta, enquanto o monte durar</translation>
    </message>
    <message>
        <source>Two columns, before and after a redeal</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Duas colunas, antes e depois de uma redistribuição</translation>
    </message>
    <message>
        <source>An ace is put away</source>
        <extracomment>window/dialogs/help/grid_examples.py</extracomment>
        <translation>Um ás é posto de lado</translation>
    </message>
    <message>
        <source>A row, before and after the gaps close</source>
        <extracomment>window/dialogs/help/grid_examples.py</extracomment>
        <translation>Uma fileira, antes e depois de fechar as lacunas</translation>
    </message>
    <message>
        <source>The two and the three stay, and a gap opens after them</source>
        <extracomment>window/dialogs/help/grid_examples.py</extracomment>
        <translation>O dois e o três ficam, e uma lacuna se abre depois deles</translation>
    </message>
    <message>
        <source>This pair touches at a corner</source>
        <extracomment>window/dialogs/help/grid_examples.py</extracomment>
        <translation>Este par se toca por um canto</translation>
    </message>
    <message numerus="yes">
        <source>The same suit, {n} place back</source>
        <extracomment>window/dialogs/help/grid_examples.py
Plural: The same suit, {n} places back</extracomment>
        <translation>
            <numerusform>O mesmo naipe, {n} casa atrás</numerusform>
            <numerusform>O mesmo naipe, {n} casas atrás</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The same rank, {n} place back</source>
        <extracomment>window/dialogs/help/grid_examples.py
Plural: The same rank, {n} places back</extracomment>
        <translation>
            <numerusform>O mesmo valor, {n} casa atrás</numerusform>
            <numerusform>O mesmo valor, {n} casas atrás</numerusform>
        </translation>
    </message>
    <message>
        <source>The {card} follows the {other}</source>
        <extracomment>window/dialogs/help/grid_examples.py</extracomment>
        <translation>Dá para pôr {card} após {other}</translation>
    </message>
    <message>
        <source>Any two can start a row</source>
        <extracomment>window/dialogs/help/grid_examples.py</extracomment>
        <translation>Qualquer dois pode começar uma fileira</translation>
    </message>
    <message>
        <source>A two starts a pile in the top row</source>
        <extracomment>window/dialogs/help/grid_examples.py</extracomment>
        <translation>Um dois começa uma pilha na fileira de cima</translation>
    </message>
    <message>
        <source>The eight is three above the five</source>
        <extracomment>window/dialogs/help/grid_examples.py</extracomment>
        <translation>O oito vale três a mais que o cinco</translation>
    </message>
    <message>
        <source>Click Redeal to lay the cards out again.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Clique em Redistribuição para distribuir as cartas de novo.</translation>
    </message>
    <message>
        <source>Its top card is face up, and can be played.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>A carta de cima fica aberta e pode ser jogada.</translation>
    </message>
    <message>
        <source>The waste holds the card that you have drawn, until you play it.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>O descarte guarda a carta comprada até você jogá-la.</translation>
    </message>
    <message>
        <source>The waste takes the cards that you draw. Only its top card can be played.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>O descarte recebe as cartas que você compra. Só a de cima pode ser jogada.</translation>
    </message>
    <message>
        <source>The {count} reserve cards lie face up, and any of them can be played.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>As {count} cartas da reserva ficam abertas, e qualquer uma pode ser jogada.</translation>
    </message>
    <message numerus="yes">
        <source>The {count} reserves start with {n} card each.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: The {count} reserves start with {n} cards each.</extracomment>
        <translation>
            <numerusform>As {count} reservas começam com {n} carta cada.</numerusform>
            <numerusform>As {count} reservas começam com {n} cartas cada.</numerusform>
        </translation>
    </message>
    <message>
        <source>The reserve holds {count} cards, face down.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>A reserva tem {count} cartas fechadas.</translation>
    </message>
    <message>
        <source>The reserve holds {count} cards. Only the top one can be played.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>A reserva tem {count} cartas. Só a de cima pode ser jogada.</translation>
    </message>
    <message>
        <source>The pocket holds a card or a group, once the stock is gone.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>O bolso guarda uma carta ou um grupo, depois que o monte acaba.</translation>
    </message>
    <message>
        <source>Finished runs gather here. You need {count} of them.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>As sequências completas ficam aqui. Você precisa de {count}.</translation>
    </message>
    <message>
        <source>Beside each pile lies the foundation for its number.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Ao lado de cada pilha fica a fundação do seu número.</translation>
    </message>
    <message>
        <source>The foundations start with the rank of the card that lies deepest in the first column.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>As fundações começam com o valor da carta mais ao fundo da primeira coluna.</translation>
    </message>
    <message>
        <source>The foundation starts empty.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>A fundação começa vazia.</translation>
    </message>
    <message>
        <source>The {count} foundations each start with a card.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>As {count} fundações começam com uma carta cada.</translation>
    </message>
    <message>
        <source>Of the {count} foundations, some start with a card. The others show the rank that starts them.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Algumas das {count} fundações começam com uma carta. As outras mostram o valor com que começam.</translation>
    </message>
    <message>
        <source>The {card} takes no part.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Fica de fora {card}.</translation>
    </message>
    <message>
        <source>The {count} cards lie face up in one line, which runs on from row to row.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>As {count} cartas ficam abertas em uma linha, que continua de fileira em fileira.</translation>
    </message>
    <message>
        <source>The cards lie face up in a grid, {across} across and {rows} down.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>As cartas ficam abertas em uma grade de {across} de largura por {rows} de altura.</translation>
    </message>
    <message>
        <source>Twelve piles lie face down like the hours of a clock. The one in the middle shows the first card.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Doze pilhas ficam fechadas, como as horas de um relógio. A do meio mostra a primeira carta.</translation>
    </message>
    <message numerus="yes">
        <source>The {n} column starts empty.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: The {n} columns start empty.</extracomment>
        <translation>
            <numerusform>{n} coluna começa vazia.</numerusform>
            <numerusform>As {n} colunas começam vazias.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards that fit a foundation go there during the deal, so some columns are shorter.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>As cartas que cabem numa fundação sobem já na distribuição, então algumas colunas ficam mais curtas.</translation>
    </message>
    <message>
        <source>Each king starts beneath the other cards of its column.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Cada rei começa debaixo das outras cartas da sua coluna.</translation>
    </message>
    <message>
        <source>Face-down and face-up cards take turns.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Cartas fechadas e abertas se alternam.</translation>
    </message>
    <message>
        <source>The first column has no face-down card, the second has one, and so on.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>A primeira coluna não tem carta fechada, a segunda tem uma, e assim por diante.</translation>
    </message>
    <message numerus="yes">
        <source>A column hides up to {n} card.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: A column hides up to {n} cards.</extracomment>
        <translation>
            <numerusform>Uma coluna esconde até {n} carta.</numerusform>
            <numerusform>Uma coluna esconde até {n} cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Row {number}</source>
        <extracomment>window/dialogs/help/move_pictures.py</extracomment>
        <translation>Fileira {number}</translation>
    </message>
    <message>
        <source>The price of a deal</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>O preço de uma mão</translation>
    </message>
    <message>
        <source>A pair is removed</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Um par é removido</translation>
    </message>
    <message>
        <source>Extra for each card that you have played since the last draw</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Extra por carta jogada desde a última compra</translation>
    </message>
    <message>
        <source>Each card that is in its place or put away</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Cada carta que está no seu lugar ou posta de lado</translation>
    </message>
    <message>
        <source>Each card that is in its place</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Cada carta que está no seu lugar</translation>
    </message>
    <message>
        <source>A king is removed</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Um rei é removido</translation>
    </message>
    <message>
        <source>A card is in its place if its row runs up to it in suit, from a two at the left end.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Uma carta está no seu lugar se a fileira sobe até ela no mesmo naipe, a partir de um dois na ponta esquerda.</translation>
    </message>
    <message>
        <source>A card is in its place if its pile starts with the rank of its row.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Uma carta está no seu lugar se a pilha começa com o valor da sua fileira.</translation>
    </message>
    <message>
        <source>A win earns a bonus: 700,000 divided by the seconds that it took, if those are 30 or more.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Uma vitória dá um bônus: 700.000 dividido pelos segundos que levou, se forem 30 ou mais.</translation>
    </message>
    <message>
        <source>Take your time: the clock does not change your score.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Jogue com calma: o relógio não muda sua pontuação.</translation>
    </message>
    <message>
        <source>A card scores only while it stays in its place.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Uma carta só pontua enquanto fica no seu lugar.</translation>
    </message>
    <message>
        <source>Move aces and twos to the foundations as soon as you can.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Suba os ases e os dois para as fundações assim que puder.</translation>
    </message>
    <message>
        <source>Read the columns before you move. Find the buried low cards, and plan how to free them.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Leia as colunas antes de jogar. Ache as cartas baixas enterradas e planeje como liberá-las.</translation>
    </message>
    <message>
        <source>Keep the foundations level. Once a black five is there, a red four cannot be put on it.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Mantenha as fundações niveladas. Depois que um cinco preto sobe, não dá para pôr um quatro vermelho nele.</translation>
    </message>
    <message>
        <source>Given a choice, take from the longest column. That keeps more cards to choose from.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Se puder escolher, tire da coluna mais longa. Assim sobram mais cartas para escolher.</translation>
    </message>
    <message>
        <source>Where you can, lay a card on one that the foundations will need later than it.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Se puder, ponha cada carta sobre outra de que as fundações só precisem mais tarde.</translation>
    </message>
    <message>
        <source>Redeals are few, so make every useful move before you use one.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>As redistribuições são poucas, então faça todas as jogadas úteis antes de usar uma.</translation>
    </message>
    <message>
        <source>A deal covers every reserve, so play what you can from them first.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Distribuir cobre todas as reservas, então jogue antes o que puder delas.</translation>
    </message>
    <message>
        <source>If a card from the reserve and one from the waste both fit, play the one from the reserve.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Se couberem uma carta da reserva e uma do descarte, jogue a da reserva.</translation>
    </message>
    <message>
        <source>Plan the whole chain before you start it. It may go up and down as often as you like.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Planeje a cadeia toda antes de começar. Ela pode subir e descer quantas vezes você quiser.</translation>
    </message>
    <message>
        <source>There are two of every card. Before you dig for one, see if the other is easier to reach.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Há duas de cada carta. Antes de cavar atrás de uma, veja se a outra está mais fácil.</translation>
    </message>
    <message>
        <source>Each card that you take from the waste changes which cards come up the next time through the stock.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Cada carta que você tira do descarte muda as que aparecem na próxima passada pelo monte.</translation>
    </message>
    <message>
        <source>While reviewing a game</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Ao analisar uma partida</translation>
    </message>
    <message>
        <source>Go to a place after the tenth</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Ir a uma casa depois da décima</translation>
    </message>
    <message>
        <source>Play the card, like a click</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Jogar a carta, como com um clique</translation>
    </message>
    <message>
        <source>Go to the pocket</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Ir ao bolso</translation>
    </message>
    <message>
        <source>Go to the next reserve, or the one before</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Ir à reserva seguinte ou à anterior</translation>
    </message>
    <message>
        <source>Go to that place in the row</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Ir a essa casa da fileira</translation>
    </message>
    <message>
        <source>Go to a column. Press again to take more cards</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Ir para uma coluna. Pressione de novo para pegar mais cartas</translation>
    </message>
    <message>
        <source>You can choose your own keys in Settings.</source>
        <extracomment>window/dialogs/keys.py</extracomment>
        <translation>Você pode escolher suas teclas em Configurações.</translation>
    </message>
    <message>
        <source>Mixed</source>
        <extracomment>window/dialogs/labels.py</extracomment>
        <translation>Variadas</translation>
    </message>
    <message>
        <source>Every new deal can be won.</source>
        <extracomment>window/dialogs/labels.py</extracomment>
        <translation>Toda mão nova tem solução.</translation>
    </message>
    <message>
        <source>No game fits. Press Esc to see them all again.</source>
        <extracomment>window/dialogs/library/dialog.py</extracomment>
        <translation>Nenhum jogo corresponde. Pressione Esc para ver todos de novo.</translation>
    </message>
    <message>
        <source>Also called {names}</source>
        <extracomment>window/dialogs/library/dialog.py, window/dialogs/library/facts.py, window/dialogs/library/gallery.py</extracomment>
        <translation>Também chamado {names}</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>window/dialogs/library/facets.py</extracomment>
        <translation>Família</translation>
    </message>
    <message>
        <source>Length</source>
        <extracomment>window/dialogs/library/facets.py</extracomment>
        <translation>Duração</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <extracomment>window/dialogs/library/facets.py, window/dialogs/statistics/details.py, window/dialogs/statistics/history.py</extracomment>
        <translation>Dificuldade</translation>
    </message>
    <message>
        <source>Luck or skill</source>
        <extracomment>window/dialogs/library/facets.py</extracomment>
        <translation>Sorte ou habilidade</translation>
    </message>
    <message>
        <source>Sort</source>
        <extracomment>window/dialogs/library/filter_bar.py</extracomment>
        <translation>Ordem</translation>
    </message>
    <message>
        <source>Any</source>
        <extracomment>window/dialogs/library/filter_bar.py</extracomment>
        <translation>Qualquer</translation>
    </message>
    <message>
        <source>Usual order</source>
        <extracomment>window/dialogs/library/filter_bar.py</extracomment>
        <translation>Ordem habitual</translation>
    </message>
    <message>
        <source>{setting}: {value}</source>
        <extracomment>window/dialogs/library/filter_bar.py</extracomment>
        <translation>{setting}: {value}</translation>
    </message>
    <message>
        <source>Filter and sort</source>
        <extracomment>window/dialogs/library/filter_bar.py</extracomment>
        <translation>Filtrar e ordenar</translation>
    </message>
    <message>
        <source>Show all games</source>
        <extracomment>window/dialogs/library/filter_bar.py</extracomment>
        <translation>Mostrar todos os jogos</translation>
    </message>
    <message>
        <source>Not kept</source>
        <extracomment>window/dialogs/library/gallery.py, window/dialogs/library/tiles.py</extracomment>
        <translation>Não guardado</translation>
    </message>
    <message>
        <source>Popular</source>
        <extracomment>window/dialogs/library/listing.py</extracomment>
        <translation>Populares</translation>
    </message>
    <message>
        <source>More of your games</source>
        <extracomment>window/dialogs/library/listing.py</extracomment>
        <translation>Mais jogos seus</translation>
    </message>
    <message>
        <source>Not measured</source>
        <extracomment>window/dialogs/library/listing.py</extracomment>
        <translation>Sem medição</translation>
    </message>
    <message>
        <source>solitaire, solitaires, patience, card, cards, game, games, a, the, of, and, with, for</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>paciência, paciências, solitário, carta, cartas, jogo, jogos, um, o, a, os, de, e, com, para</translation>
    </message>
    <message>
        <source>easy, simple, gentle, relaxing, beginner, beginners, children, kids</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>fácil, fáceis, simples, tranquilo, relaxante, iniciante, iniciantes, crianças</translation>
    </message>
    <message>
        <source>very easy, easiest</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>muito fácil, facílimo</translation>
    </message>
    <message>
        <source>medium, average</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>médio, média, intermediário</translation>
    </message>
    <message>
        <source>hard, difficult, tough, challenging, expert</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>difícil, difíceis, exigente, desafiador, avançado</translation>
    </message>
    <message>
        <source>very hard, hardest</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>muito difícil, dificílimo</translation>
    </message>
    <message>
        <source>quick, short, fast</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>rápido, rápidos, curto, curtos, breve</translation>
    </message>
    <message>
        <source>long, slow, big</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>longo, longos, demorado, grande</translation>
    </message>
    <message>
        <source>luck, lucky, chance</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>sorte, acaso</translation>
    </message>
    <message>
        <source>skill, strategy, puzzle, thinking, logic</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>habilidade, estratégia, raciocínio, lógica, quebra-cabeça</translation>
    </message>
    <message>
        <source>one deck, 1 deck, single deck, one pack, 52 cards</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>um baralho, 1 baralho, 52 cartas</translation>
    </message>
    <message>
        <source>two decks, 2 decks, two deck, double deck, two packs, 104 cards</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>dois baralhos, 2 baralhos, 104 cartas</translation>
    </message>
    <message>
        <source>pairs, pair, pairing, matching</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>pares, par</translation>
    </message>
    <message>
        <source>open, face up, all visible, no hidden cards</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>aberto, abertos, abertas, à vista</translation>
    </message>
    <message>
        <source>cells, free cells</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>células, células livres</translation>
    </message>
    <message>
        <source>popular, famous, classic, well known</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>popular, populares, famoso, clássico, clássicos</translation>
    </message>
    <message>
        <source>Similar game: {game}</source>
        <extracomment>window/dialogs/library/relatives.py</extracomment>
        <translation>Jogo parecido: {game}</translation>
    </message>
    <message>
        <source>Similar games</source>
        <extracomment>window/dialogs/library/relatives.py</extracomment>
        <translation>Jogos parecidos</translation>
    </message>
    <message>
        <source>Very gentle</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Bem suave</translation>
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
        <translation>Bem exigente</translation>
    </message>
    <message>
        <source>Quick</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>Medium length</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Duração média</translation>
    </message>
    <message>
        <source>Long</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Longo</translation>
    </message>
    <message>
        <source>Pure luck</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Pura sorte</translation>
    </message>
    <message>
        <source>Mostly luck</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Mais sorte</translation>
    </message>
    <message>
        <source>Luck and skill</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Sorte e habilidade</translation>
    </message>
    <message>
        <source>Mostly skill</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Mais habilidade</translation>
    </message>
    <message>
        <source>Pure skill</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Pura habilidade</translation>
    </message>
    <message>
        <source>It can be won in about {number} moves.</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Dá para vencer em cerca de {number} jogadas.</translation>
    </message>
    <message>
        <source>A simple computer player wins nearly every game.</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Um programa simples vence quase todas as partidas.</translation>
    </message>
    <message>
        <source>A simple computer player wins about half of its games.</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Um programa simples vence cerca de metade das partidas.</translation>
    </message>
    <message numerus="yes">
        <source>A simple computer player wins about {n} game in 10.</source>
        <extracomment>window/dialogs/library/scales.py
Plural: A simple computer player wins about {n} games in 10.</extracomment>
        <translation>
            <numerusform>Um programa simples vence cerca de {n} em cada 10 partidas.</numerusform>
            <numerusform>Um programa simples vence cerca de {n} em cada 10 partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>A simple computer player wins about 1 game in 20.</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Um programa simples vence cerca de 1 em cada 20 partidas.</translation>
    </message>
    <message>
        <source>A simple computer player hardly ever wins.</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Um programa simples quase nunca vence.</translation>
    </message>
    <message>
        <source>Search: a name, or “easy”, “two decks”…</source>
        <extracomment>window/dialogs/library/search.py</extracomment>
        <translation>Busque um nome, “fácil”, “dois baralhos”…</translation>
    </message>
    <message>
        <source>Also: {name}</source>
        <extracomment>window/dialogs/library/tiles.py</extracomment>
        <translation>Também: {name}</translation>
    </message>
    <message>
        <source>Saved games, deals and rules</source>
        <extracomment>window/dialogs/record_files.py</extracomment>
        <translation>Partidas salvas, mãos e regras</translation>
    </message>
    <message>
        <source>Open game</source>
        <extracomment>window/dialogs/record_files.py</extracomment>
        <translation>Abrir partida</translation>
    </message>
    <message>
        <source>Saved games</source>
        <extracomment>window/dialogs/record_files.py</extracomment>
        <translation>Partidas salvas</translation>
    </message>
    <message>
        <source>Save game</source>
        <extracomment>window/dialogs/record_files.py</extracomment>
        <translation>Salvar partida</translation>
    </message>
    <message>
        <source>Open a deck file…</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Abrir um arquivo…</translation>
    </message>
    <message>
        <source>Gives each suit its own colour, in the built-in decks.</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Dá a cada naipe sua cor, nos baralhos incluídos.</translation>
    </message>
    <message>
        <source>More decks</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Mais baralhos</translation>
    </message>
    <message>
        <source>My deck</source>
        <extracomment>window/dialogs/settings/deck_choice.py</extracomment>
        <translation>Meu baralho</translation>
    </message>
    <message>
        <source>Themes</source>
        <extracomment>window/dialogs/settings/dialog.py, window/dialogs/settings/themes_page.py</extracomment>
        <translation>Temas</translation>
    </message>
    <message>
        <source>No key</source>
        <extracomment>window/dialogs/settings/keys_page.py</extracomment>
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <extracomment>window/dialogs/settings/keys_page.py</extracomment>
        <translation>Pressione…</translation>
    </message>
    <message>
        <source>Use it here instead</source>
        <extracomment>window/dialogs/settings/keys_page.py</extracomment>
        <translation>Usar aqui</translation>
    </message>
    <message>
        <source>Remove key</source>
        <extracomment>window/dialogs/settings/keys_page.py</extracomment>
        <translation>Remover tecla</translation>
    </message>
    <message>
        <source>Click the key beside a command, then press the one that you want.</source>
        <extracomment>window/dialogs/settings/keys_page.py</extracomment>
        <translation>Clique na tecla ao lado de um comando e pressione a que você quer.</translation>
    </message>
    <message>
        <source>Switch language now</source>
        <extracomment>window/dialogs/settings/language_page.py</extracomment>
        <translation>Mudar o idioma agora</translation>
    </message>
    <message>
        <source>The window closes and opens again. Your game stays as it is.</source>
        <extracomment>window/dialogs/settings/language_page.py</extracomment>
        <translation>A janela fecha e abre de novo. Sua partida fica como está.</translation>
    </message>
    <message>
        <source>Menus, help and cards</source>
        <extracomment>window/dialogs/settings/language_page.py</extracomment>
        <translation>Menus, ajuda e cartas</translation>
    </message>
    <message>
        <source>Every language but English was translated by a language model.</source>
        <extracomment>window/dialogs/settings/language_page.py</extracomment>
        <translation>Todos os idiomas, exceto o inglês, foram traduzidos por um modelo de linguagem.</translation>
    </message>
    <message>
        <source>Every new deal can be won if you find the right moves. Not with Vegas scoring.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Toda mão nova pode ser vencida com as jogadas certas. Não vale na pontuação Vegas.</translation>
    </message>
    <message>
        <source>In this copy, that holds only for the best-known games.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Nesta instalação, isso só vale para os jogos mais conhecidos.</translation>
    </message>
    <message>
        <source>Winnable deals only</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Só mãos com solução</translation>
    </message>
    <message>
        <source>Finish automatically</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Terminar automaticamente</translation>
    </message>
    <message>
        <source>Plays the last cards for you once the win is certain.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Joga as últimas cartas por você quando a vitória é certa.</translation>
    </message>
    <message>
        <source>Allow undo</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Permitir desfazer</translation>
    </message>
    <message>
        <source>Switch this off to make every move final.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Desative para que toda jogada seja definitiva.</translation>
    </message>
    <message>
        <source>Point at a card to see the cards that it could go on. This does not count as a hint.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Aponte para uma carta para ver sobre quais ela poderia ir. Isso não conta como dica.</translation>
    </message>
    <message>
        <source>A cleared board leads to the next, and the scores add up until you lose one.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Uma rodada concluída leva à próxima, e os pontos se somam até você perder uma.</translation>
    </message>
    <message>
        <source>Vegas, cumulative</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Vegas, acumulado</translation>
    </message>
    <message>
        <source>Vegas plays for pretend money. Cumulative carries it from deal to deal. A game that you have begun keeps its scoring.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>No Vegas, joga-se com dinheiro fictício. O acumulado o leva de uma mão à outra. Uma partida começada mantém sua pontuação.</translation>
    </message>
    <message>
        <source>Menus and windows</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Menus e janelas</translation>
    </message>
    <message>
        <source>Swaps the piles on the left and the right.</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Troca as pilhas da esquerda e da direita.</translation>
    </message>
    <message>
        <source>Old inn</source>
        <extracomment>window/dialogs/settings/themes_page.py</extracomment>
        <translation>Taverna</translation>
    </message>
    <message>
        <source>Seaside</source>
        <extracomment>window/dialogs/settings/themes_page.py</extracomment>
        <translation>Praia</translation>
    </message>
    <message>
        <source>Palace</source>
        <extracomment>window/dialogs/settings/themes_page.py</extracomment>
        <translation>Palácio</translation>
    </message>
    <message>
        <source>My own</source>
        <extracomment>window/dialogs/settings/themes_page.py</extracomment>
        <translation>O meu</translation>
    </message>
    <message>
        <source>Each theme sets the cards and the table. Mix your own on the next two pages.</source>
        <extracomment>window/dialogs/settings/themes_page.py</extracomment>
        <translation>Cada tema define as cartas e a mesa. Monte o seu nas duas páginas seguintes.</translation>
    </message>
    <message>
        <source>Other deals</source>
        <extracomment>window/dialogs/statistics/cell_text.py</extracomment>
        <translation>Outras mãos</translation>
    </message>
    <message>
        <source>By difficulty</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Por dificuldade</translation>
    </message>
    <message>
        <source>{score} (board {number})</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>{score} (rodada {number})</translation>
    </message>
    <message>
        <source>Best total, board after board</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Melhor total, rodada após rodada</translation>
    </message>
    <message numerus="yes">
        <source>{n} lost deal has not been checked, and may have been winnable.</source>
        <extracomment>window/dialogs/statistics/details.py
Plural: {n} lost deals have not been checked, and may have been winnable.</extracomment>
        <translation>
            <numerusform>{n} mão perdida não foi verificada, e talvez tivesse solução.</numerusform>
            <numerusform>{n} mãos perdidas não foram verificadas, e talvez tivessem solução.</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking needs the coach, which is not installed.</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>A verificação precisa do treinador, que não está instalado.</translation>
    </message>
    <message>
        <source>Clean wins (no undo, no hints)</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Vitórias sem desfazer nem dicas</translation>
    </message>
    <message>
        <source>Every game that you win or lose appears here, with your streaks, times and charts.</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Cada partida que você vence ou perde aparece aqui, com suas séries, tempos e gráficos.</translation>
    </message>
    <message>
        <source>Coming from another computer? Choose Export there, and Import here.</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Vem de outro computador? Escolha Exportar lá e Importar aqui.</translation>
    </message>
    <message>
        <source>Lost</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Most played: {game}</source>
        <extracomment>window/dialogs/statistics/overview.py, window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Mais jogado: {game}</translation>
    </message>
    <message numerus="yes">
        <source>The coach is not sure about {n} deal.</source>
        <extracomment>window/dialogs/statistics/tasks.py
Plural: The coach is not sure about {n} deals.</extracomment>
        <translation>
            <numerusform>O treinador tem dúvida sobre {n} mão.</numerusform>
            <numerusform>O treinador tem dúvida sobre {n} mãos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not played yet</source>
        <extracomment>window/dialogs/today/challenges.py, window/dialogs/today/daily_page.py, window/dialogs/today/deals.py</extracomment>
        <translation>Ainda não jogado</translation>
    </message>
    <message>
        <source>The same for everyone, and all winnable. Your other games are kept.</source>
        <extracomment>window/dialogs/today/daily_page.py</extracomment>
        <translation>As mesmas mãos para todos, e dá para vencer todas. Suas outras partidas ficam guardadas.</translation>
    </message>
    <message>
        <source>Done for today</source>
        <extracomment>window/dialogs/today/daily_page.py</extracomment>
        <translation>Feito por hoje</translation>
    </message>
    <message>
        <source>Your best scores. A star marks a win with no undo and no hints.</source>
        <extracomment>window/dialogs/top_ten.py</extracomment>
        <translation>Suas melhores pontuações. Uma estrela marca uma vitória sem desfazer nem dicas.</translation>
    </message>
    <message>
        <source>Your ten best wins will show here.</source>
        <extracomment>window/dialogs/top_ten.py</extracomment>
        <translation>Suas dez melhores vitórias aparecerão aqui.</translation>
    </message>
    <message>
        <source>Clean win</source>
        <extracomment>window/dialogs/top_ten.py</extracomment>
        <translation>Vitória limpa</translation>
    </message>
    <message>
        <source>${amount}</source>
        <extracomment>window/formatting.py</extracomment>
        <translation>$ {amount}</translation>
    </message>
    <message>
        <source>Guided deal</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Mão guiada</translation>
    </message>
    <message>
        <source>Started in mid-game</source>
        <extracomment>window/formatting.py</extracomment>
        <translation>Começada no meio da partida</translation>
    </message>
    <message>
        <source>Deal from a saved game</source>
        <extracomment>window/formatting.py</extracomment>
        <translation>Mão de uma partida salva</translation>
    </message>
    <message>
        <source>Close the gaps</source>
        <extracomment>window/game_commands.py</extracomment>
        <translation>Fechar as lacunas</translation>
    </message>
    <message>
        <source>Now watch the deal being played to its end.</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Agora veja a mão ser jogada até o fim.</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>window/guide/controller.py, window/practice/sitting.py</extracomment>
        <translation>Pular</translation>
    </message>
    <message>
        <source>The guide plays on to the next step…</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>O guia joga até o próximo passo…</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Observe</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Faça por mim</translation>
    </message>
    <message numerus="yes">
        <source>The guide has played {n} move.</source>
        <extracomment>window/guide/controller.py
Plural: The guide has played {n} moves.</extracomment>
        <translation>
            <numerusform>O guia fez {n} jogada.</numerusform>
            <numerusform>O guia fez {n} jogadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>window/guide/controller.py, window/practice/sitting.py</extracomment>
        <translation>Avançar</translation>
    </message>
    <message>
        <source>This deal is only for practice. Your own game waits for you.</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Esta mão é só para praticar. Sua partida espera por você.</translation>
    </message>
    <message>
        <source>Click the marked place, or press {key}.</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Clique no lugar marcado ou pressione {key}.</translation>
    </message>
    <message>
        <source>Click the marked place.</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Clique no lugar marcado.</translation>
    </message>
    <message>
        <source>Click one and then the other.</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Clique em uma e depois na outra.</translation>
    </message>
    <message>
        <source>Drag it there, or just click it.</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Arraste a carta ou apenas clique nela.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Sua vez</translation>
    </message>
    <message>
        <source>That move is allowed too, but try this one first</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Essa jogada também vale, mas tente esta primeiro</translation>
    </message>
    <message>
        <source>Choose Next to go on.</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Escolha Avançar para continuar.</translation>
    </message>
    <message>
        <source>Play a real deal</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Jogar para valer</translation>
    </message>
    <message>
        <source>You have won! Now you are ready for a real deal.</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Você venceu! Agora já pode jogar uma mão de verdade.</translation>
    </message>
    <message>
        <source>The guided deal ends here.</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>A mão guiada termina aqui.</translation>
    </message>
    <message>
        <source>Show me how</source>
        <extracomment>window/guide/offer.py</extracomment>
        <translation>Mostre como</translation>
    </message>
    <message>
        <source>Leave the guide</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Sair do guia</translation>
    </message>
    <message>
        <source>Step {number} of {total}</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Passo {number} de {total}</translation>
    </message>
    <message>
        <source>{key} is needed for playing cards with the keyboard.</source>
        <extracomment>window/own_keys.py</extracomment>
        <translation>{key} é necessária para jogar as cartas com o teclado.</translation>
    </message>
    <message>
        <source>{key} is needed for reaching the menus and buttons.</source>
        <extracomment>window/own_keys.py</extracomment>
        <translation>{key} é necessária para chegar aos menus e botões.</translation>
    </message>
    <message>
        <source>{key} is already the key for “{command}”.</source>
        <extracomment>window/own_keys.py</extracomment>
        <translation>{key} já é a tecla de {command}.</translation>
    </message>
    <message>
        <source>There is no command called {name}.</source>
        <extracomment>window/own_keys.py</extracomment>
        <translation>Não há comando chamado {name}.</translation>
    </message>
    <message>
        <source>There is no key called {name}.</source>
        <extracomment>window/own_keys.py</extracomment>
        <translation>Não há tecla chamada {name}.</translation>
    </message>
    <message>
        <source>A key in the settings file was ignored. {cause}</source>
        <extracomment>window/own_keys.py</extracomment>
        <translation>Uma tecla do arquivo de configurações foi ignorada. {cause}</translation>
    </message>
    <message>
        <source>Details of the program and this game are copied. Paste them into your report. Nothing was sent.</source>
        <extracomment>window/problem_report.py</extracomment>
        <translation>Os dados do programa e desta partida foram copiados. Cole-os no seu relato. Nada foi enviado.</translation>
    </message>
    <message>
        <source>Undo is switched off in Settings</source>
        <extracomment>window/session.py</extracomment>
        <translation>Desfazer está desativado nas configurações</translation>
    </message>
    <message>
        <source>Patience</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml</extracomment>
        <translation>Paciência</translation>
    </message>
    <message>
        <source>Turning up the face-down cards is what wins this game. Prefer a move that does.</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml, games/spider-1.toml</extracomment>
        <translation>Este jogo se vence abrindo as cartas fechadas. Prefira uma jogada que faça isso.</translation>
    </message>
    <message>
        <source>Only a king can use an empty column, so it pays to have one waiting.</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml</extracomment>
        <translation>Só um rei pode ocupar uma coluna vazia, então vale ter um à espera.</translation>
    </message>
    <message>
        <source>This move empties a column.</source>
        <extracomment>games/klondike-3.toml, games/spider-1.toml, games/freecell.toml</extracomment>
        <translation>Esta jogada esvazia uma coluna.</translation>
    </message>
    <message>
        <source>Playing a drawn card frees the one beneath it.</source>
        <extracomment>games/klondike-3.toml</extracomment>
        <translation>Jogar uma carta comprada libera a de baixo.</translation>
    </message>
    <message>
        <source>Every card of the ten columns is in view, so you can plan. The short ones are the quickest to empty, and empty columns win this game.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Todas as cartas das dez colunas estão à vista, então dá para planejar. As curtas esvaziam mais rápido, e são as colunas vazias que vencem este jogo.</translation>
    </message>
    <message>
        <source>A card goes on the next higher card of its own suit. Colour alone is not enough.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Uma carta vai sobre a imediatamente maior do mesmo naipe. Só a cor não basta.</translation>
    </message>
    <message>
        <source>The marked pile is the stock. A click turns up three cards, and only the top one can be played.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>A pilha marcada é o monte. Um clique abre três cartas, e só a de cima pode ser jogada.</translation>
    </message>
    <message>
        <source>The six of clubs has come up, and it fits. Remember that you took it: that will matter later.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Saiu o seis de paus, e ele cabe. Lembre que você o pegou: isso vai importar depois.</translation>
    </message>
    <message>
        <source>Now the five can follow the six. It is all that is left of its column.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Agora o cinco pode seguir o seis. É a única carta da sua coluna.</translation>
    </message>
    <message>
        <source>You have made a gap. Any card may go there, so keep it free until it gains you something.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Você abriu uma lacuna. Qualquer carta pode ir para lá, então deixe-a livre até ela render algo.</translation>
    </message>
    <message>
        <source>Draw again, and look at all three cards.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Compre de novo e olhe as três cartas.</translation>
    </message>
    <message>
        <source>The seven of spades lies under two other cards, out of reach. Watch for it the next time through the stock.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>O sete de espadas está sob outras duas cartas, fora de alcance. Fique de olho nele na próxima passada pelo monte.</translation>
    </message>
    <message>
        <source>An ace starts a foundation. There are two packs, so each suit gets two.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Um ás inicia uma fundação. São dois baralhos, então cada naipe tem duas.</translation>
    </message>
    <message>
        <source>Here the gap pays. The nine of hearts covers a ten that you could play, so park the nine in the gap.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Aqui a lacuna compensa. O nove de copas cobre um dez que você poderia jogar, então deixe o nove na lacuna.</translation>
    </message>
    <message>
        <source>That frees the ten for its jack.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Isso libera o dez para o seu valete.</translation>
    </message>
    <message>
        <source>And the nine follows the ten.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>E o nove segue o dez.</translation>
    </message>
    <message>
        <source>Two cards are played, and the gap is free again. Whenever you fill a gap, know how you will get it back.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Duas cartas foram jogadas, e a lacuna está livre de novo. Ao ocupar uma lacuna, saiba como recuperá-la.</translation>
    </message>
    <message>
        <source>Cards in order in one suit move together. Moving these two opens a new gap.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Cartas em ordem do mesmo naipe se movem juntas. Mover estas duas abre uma nova lacuna.</translation>
    </message>
    <message>
        <source>The stock is used up. Click its place to start the second of your three passes through it.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>O monte acabou. Clique no lugar dele para começar a segunda das suas três passadas.</translation>
    </message>
    <message>
        <source>Nothing is shuffled. But each card that you took lets the later ones move up, so they fall into new threes.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Nada é embaralhado. Mas cada carta que você pegou faz as seguintes avançarem, formando novos trios.</translation>
    </message>
    <message>
        <source>There is the seven of spades, on top this time, because you took the six of clubs ahead of it.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Aí está o sete de espadas, desta vez por cima, porque você pegou o seis de paus que vinha antes.</translation>
    </message>
    <message>
        <source>That is the art of Inquisitor: the cards that you take now decide which ones come up in the next pass.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Essa é a arte deste jogo: as cartas que você pega agora decidem quais aparecem na próxima passada.</translation>
    </message>
    <message>
        <source>This starts your third and last pass. A card that you pass over now will not come round again.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Começa a sua terceira e última passada. A carta que você deixar passar agora não sairá de novo.</translation>
    </message>
    <message>
        <source>Canfield family</source>
        <extracomment>games/canfield.toml, games/chameleon.toml, games/agnes-sorel.toml, games/agnes-bernauer.toml, games/american-toad.toml, games/eagle-wing.toml</extracomment>
        <translation>Família Canfield</translation>
    </message>
    <message>
        <source>Demon</source>
        <extracomment>games/canfield.toml</extracomment>
        <translation>Demônio</translation>
    </message>
    <message>
        <source>An empty column gives you room to sort the others. Make them early.</source>
        <extracomment>games/spider-1.toml</extracomment>
        <translation>Uma coluna vazia dá espaço para ordenar as outras. Abra-as cedo.</translation>
    </message>
    <message>
        <source>The new cards cover your runs, so deal only when nothing useful is left to do.</source>
        <extracomment>games/spider-1.toml</extracomment>
        <translation>As cartas novas cobrem suas sequências, então só distribua quando não restar nada útil a fazer.</translation>
    </message>
    <message>
        <source>The ace of clubs is buried in this column. Park a card to start digging it out.</source>
        <extracomment>games/freecell.toml</extracomment>
        <translation>O ás de paus está enterrado nesta coluna. Guarde uma carta para começar a tirá-lo.</translation>
    </message>
    <message>
        <source>Three cells are full now. Before you park a card, know how it will get out again.</source>
        <extracomment>games/freecell.toml</extracomment>
        <translation>Três células já estão cheias. Antes de guardar uma carta, saiba como ela vai sair.</translation>
    </message>
    <message>
        <source>Cards in order can move together. The more cells and columns are empty, the more can move at once.</source>
        <extracomment>games/freecell.toml</extracomment>
        <translation>Cartas em ordem podem se mover juntas. Quanto mais células e colunas vazias, mais cartas de uma vez.</translation>
    </message>
    <message>
        <source>An empty column is worth more than a cell: it holds a whole run.</source>
        <extracomment>games/freecell.toml</extracomment>
        <translation>Uma coluna vazia vale mais que uma célula: guarda uma sequência inteira.</translation>
    </message>
    <message>
        <source>Seahaven</source>
        <extracomment>games/seahaven-towers.toml</extracomment>
        <translation>Seahaven</translation>
    </message>
    <message>
        <source>Castle family</source>
        <extracomment>games/beleaguered-castle.toml, games/bakers-dozen.toml, games/fortress.toml, games/streets-and-alleys.toml, games/stronghold.toml, games/siegecraft.toml, games/alpha-star.toml, games/delta-star.toml, games/spanish-patience.toml, games/castles-in-spain.toml, games/portuguese.toml, games/bisley.toml, games/citadel.toml, games/exiled-kings.toml</extracomment>
        <translation>Família Castelo</translation>
    </message>
    <message>
        <source>Take away two uncovered cards that add up to 13, whatever their suits.</source>
        <extracomment>games/pyramid.toml</extracomment>
        <translation>Retire duas cartas livres que somem 13, de qualquer naipe.</translation>
    </message>
    <message>
        <source>An ace counts 1, a jack 11 and a queen 12. The top cards of both these piles can be used.</source>
        <extracomment>games/pyramid.toml</extracomment>
        <translation>Um ás vale 1, um valete 11 e uma dama 12. A carta de cima destas duas pilhas pode ser usada.</translation>
    </message>
    <message>
        <source>A card is free once both cards on it are gone. Pair cards of the pyramid when you can, and save the stock.</source>
        <extracomment>games/pyramid.toml</extracomment>
        <translation>Uma carta fica livre quando saem as duas que a cobrem. Forme pares na pirâmide quando puder e poupe o monte.</translation>
    </message>
    <message>
        <source>Three Peaks</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>Três Picos</translation>
    </message>
    <message>
        <source>Triple Peaks</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>Triple Peaks</translation>
    </message>
    <message>
        <source>Play any uncovered card that is one higher or lower than the drawn card, whatever its suit.</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>Jogue uma carta livre um valor acima ou abaixo da carta comprada, de qualquer naipe.</translation>
    </message>
    <message>
        <source>Keep going, up or down. Each card of a streak scores more than the last.</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>Continue, subindo ou descendo. Cada carta de uma série vale mais que a anterior.</translation>
    </message>
    <message>
        <source>When nothing fits, draw. That ends the streak, and you go through the stock only once.</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>Se nada couber, compre. Isso encerra a série, e você passa pelo monte só uma vez.</translation>
    </message>
    <message>
        <source>Firing Squad</source>
        <extracomment>games/aces-up.toml</extracomment>
        <translation>Firing Squad</translation>
    </message>
    <message>
        <source>Napoleon at St Helena</source>
        <extracomment>games/forty-thieves.toml</extracomment>
        <translation>Napoleão em Santa Helena</translation>
    </message>
    <message>
        <source>Big Forty</source>
        <extracomment>games/forty-thieves.toml</extracomment>
        <translation>Big Forty</translation>
    </message>
    <message>
        <source>Fan games</source>
        <extracomment>games/shamrocks.toml, games/fan.toml, games/bristol.toml, games/cruel.toml, games/la-belle-lucie.toml, games/crescent.toml</extracomment>
        <translation>Jogos de leques</translation>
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
        <translation>Paciência com todas as colunas abertas, para planejar desde a primeira jogada.</translation>
    </message>
    <message>
        <source>Find the kings and aces before you move. Empty a column only when the king that frees the most is ready for it.</source>
        <extracomment>games/saratoga.toml</extracomment>
        <translation>Localize os reis e os ases antes de jogar. Só esvazie uma coluna quando o rei que mais libera estiver pronto.</translation>
    </message>
    <message>
        <source>Trigon</source>
        <extracomment>games/trigon.toml</extracomment>
        <translation>Trigon</translation>
    </message>
    <message>
        <source>Klondike built in suit, so each card has just one place to go.</source>
        <extracomment>games/trigon.toml</extracomment>
        <translation>Paciência montada por naipe: cada carta tem um só lugar para ir.</translation>
    </message>
    <message>
        <source>Leave a card in the stock until it helps to turn one up. It will come round again, but a covered column may never reopen.</source>
        <extracomment>games/trigon.toml</extracomment>
        <translation>Deixe a carta no monte até que ajude a abrir outra. Ela voltará, mas uma coluna coberta pode nunca mais abrir.</translation>
    </message>
    <message>
        <source>Westcliff</source>
        <extracomment>games/westcliff.toml</extracomment>
        <translation>Westcliff</translation>
    </message>
    <message>
        <source>A gentle Klondike: ten short columns, and any card fills a gap.</source>
        <extracomment>games/westcliff.toml</extracomment>
        <translation>Uma Paciência leve: dez colunas curtas, e qualquer carta preenche uma vazia.</translation>
    </message>
    <message>
        <source>Westhaven</source>
        <extracomment>games/westcliff.toml</extracomment>
        <translation>Westhaven</translation>
    </message>
    <message>
        <source>Aunt Mary</source>
        <extracomment>games/aunt-mary.toml</extracomment>
        <translation>Tia Maria</translation>
    </message>
    <message>
        <source>Six deep columns and a short stock. Very few deals can be won.</source>
        <extracomment>games/aunt-mary.toml</extracomment>
        <translation>Seis colunas fundas e um monte curto. Pouquíssimas mãos têm solução.</translation>
    </message>
    <message>
        <source>The first column hides nothing, and each further one hides a card more. Work from the left, to have a gap ready for a king.</source>
        <extracomment>games/aunt-mary.toml</extracomment>
        <translation>A primeira coluna não esconde nada, e cada seguinte esconde uma carta a mais. Comece pela esquerda, para ter uma coluna vazia pronta para um rei.</translation>
    </message>
    <message>
        <source>Thirty-Six</source>
        <extracomment>games/thirty-six.toml</extracomment>
        <translation>Trinta e Seis</translation>
    </message>
    <message>
        <source>Six open columns of six, built down in any suit.</source>
        <extracomment>games/thirty-six.toml</extracomment>
        <translation>Seis colunas abertas de seis cartas, montadas para baixo em qualquer naipe.</translation>
    </message>
    <message>
        <source>Sixteen cards pass once through the waste. Open a gap before you draw, and low cards need never be buried there.</source>
        <extracomment>games/thirty-six.toml</extracomment>
        <translation>Dezesseis cartas passam uma vez pelo descarte. Esvazie uma coluna antes de comprar, para não enterrar ali cartas baixas.</translation>
    </message>
    <message>
        <source>Gargantua</source>
        <extracomment>games/gargantua.toml</extracomment>
        <translation>Gargântua</translation>
    </message>
    <message>
        <source>Jumbo</source>
        <extracomment>games/gargantua.toml</extracomment>
        <translation>Jumbo</translation>
    </message>
    <message>
        <source>Normandy</source>
        <extracomment>games/normandy.toml</extracomment>
        <translation>Normandia</translation>
    </message>
    <message>
        <source>Gypsy with only one card hidden in each column.</source>
        <extracomment>games/normandy.toml</extracomment>
        <translation>Cigana com uma só carta fechada em cada coluna.</translation>
    </message>
    <message>
        <source>Turn up all eight hidden cards before the rows pile up. A gap is worth more early than any card on a foundation.</source>
        <extracomment>games/normandy.toml</extracomment>
        <translation>Abra as oito cartas fechadas antes que as fileiras se acumulem. No início, uma coluna vazia vale mais que qualquer carta na fundação.</translation>
    </message>
    <message>
        <source>Giant</source>
        <extracomment>games/giant.toml</extracomment>
        <translation>Gigante</translation>
    </message>
    <message>
        <source>Two decks dealt row by row onto eight open columns, with one cell to help.</source>
        <extracomment>games/giant.toml</extracomment>
        <translation>Dois baralhos distribuídos fileira a fileira em oito colunas abertas, com uma célula de ajuda.</translation>
    </message>
    <message>
        <source>Empty the cell before you deal, if you can. After a deal it lifts the one card that blocks the most.</source>
        <extracomment>games/giant.toml</extracomment>
        <translation>Esvazie a célula antes de distribuir, se puder. Depois ela tira a carta que mais bloqueia.</translation>
    </message>
    <message>
        <source>ForeCell</source>
        <extracomment>games/forecell.toml</extracomment>
        <translation>ForeCell</translation>
    </message>
    <message>
        <source>The forerunner of FreeCell: the cells start full, and only kings fill gaps.</source>
        <extracomment>games/forecell.toml</extracomment>
        <translation>O precursor do FreeCell: as células começam cheias, e só reis preenchem colunas vazias.</translation>
    </message>
    <message>
        <source>Your first aim is to empty a cell. A gap adds no room here, so do not spend cells on one unless a king is ready.</source>
        <extracomment>games/forecell.toml</extracomment>
        <translation>Primeiro esvazie uma célula. Aqui uma coluna vazia não dá espaço, então só gaste células nela se houver um rei pronto.</translation>
    </message>
    <message>
        <source>Somerset</source>
        <extracomment>games/somerset.toml</extracomment>
        <translation>Somerset</translation>
    </message>
    <message>
        <source>Ten open columns in red and black, and no cells at all.</source>
        <extracomment>games/somerset.toml</extracomment>
        <translation>Dez colunas abertas em vermelho e preto, sem nenhuma célula.</translation>
    </message>
    <message>
        <source>The three short columns at the left are your cells. Empty them first, and fill them only for a moment.</source>
        <extracomment>games/somerset.toml</extracomment>
        <translation>As três colunas curtas da esquerda são as suas células. Esvazie-as primeiro e só as ocupe por um instante.</translation>
    </message>
    <message>
        <source>American Canister</source>
        <extracomment>games/american-canister.toml</extracomment>
        <translation>American Canister</translation>
    </message>
    <message>
        <source>FreeCell&apos;s columns with no cells, but a whole run moves at once.</source>
        <extracomment>games/american-canister.toml</extracomment>
        <translation>As colunas do FreeCell sem células, mas uma sequência inteira se move de uma vez.</translation>
    </message>
    <message>
        <source>A long run moves as easily as one card. Join short runs whenever you can, as each join brings a gap nearer.</source>
        <extracomment>games/american-canister.toml</extracomment>
        <translation>Uma sequência longa se move tão fácil quanto uma carta. Junte as curtas sempre que puder: cada junção aproxima uma coluna vazia.</translation>
    </message>
    <message>
        <source>British Canister</source>
        <extracomment>games/british-canister.toml</extracomment>
        <translation>British Canister</translation>
    </message>
    <message>
        <source>FreeCell&apos;s columns with no cells, one card at a time. It is seldom won.</source>
        <extracomment>games/british-canister.toml</extracomment>
        <translation>As colunas do FreeCell sem células, uma carta por vez. Raramente se vence.</translation>
    </message>
    <message>
        <source>A card that you cover is hard to reach again. Build only where it frees an ace or the next card for a foundation.</source>
        <extracomment>games/british-canister.toml</extracomment>
        <translation>É difícil voltar a uma carta coberta. Só monte onde isso liberar um ás ou a próxima carta de uma fundação.</translation>
    </message>
    <message>
        <source>Streets and Alleys</source>
        <extracomment>games/streets-and-alleys.toml</extracomment>
        <translation>Ruas e Becos</translation>
    </message>
    <message>
        <source>Beleaguered Castle with the aces still buried.</source>
        <extracomment>games/streets-and-alleys.toml</extracomment>
        <translation>Castelo Sitiado com os ases ainda enterrados.</translation>
    </message>
    <message>
        <source>Dig for a gap before you dig for an ace. A gap helps you to reach all four.</source>
        <extracomment>games/streets-and-alleys.toml</extracomment>
        <translation>Busque uma coluna vazia antes de buscar um ás. Ela ajuda a chegar aos quatro.</translation>
    </message>
    <message>
        <source>Stronghold</source>
        <extracomment>games/stronghold.toml</extracomment>
        <translation>Stronghold</translation>
    </message>
    <message>
        <source>Streets and Alleys with one free cell.</source>
        <extracomment>games/stronghold.toml</extracomment>
        <translation>Ruas e Becos com uma célula.</translation>
    </message>
    <message>
        <source>Use the cell only when you can see how it will empty again. With one gap beside it, four cards move together.</source>
        <extracomment>games/stronghold.toml</extracomment>
        <translation>Só use a célula se souber como esvaziá-la de novo. Com ela e uma coluna vazia, quatro cartas se movem juntas.</translation>
    </message>
    <message>
        <source>Siegecraft</source>
        <extracomment>games/siegecraft.toml</extracomment>
        <translation>Siegecraft</translation>
    </message>
    <message>
        <source>Beleaguered Castle with one free cell. Nearly every deal can be won.</source>
        <extracomment>games/siegecraft.toml</extracomment>
        <translation>Castelo Sitiado com uma célula. Quase toda mão tem solução.</translation>
    </message>
    <message>
        <source>Trade the cell for an empty column as soon as you can, and then win the cell back.</source>
        <extracomment>games/siegecraft.toml</extracomment>
        <translation>Troque a célula por uma coluna vazia assim que puder, e depois recupere-a.</translation>
    </message>
    <message>
        <source>Alpha Star</source>
        <extracomment>games/alpha-star.toml</extracomment>
        <translation>Alpha Star</translation>
    </message>
    <message>
        <source>Twelve short columns built in suit, and a whole run moves at once.</source>
        <extracomment>games/alpha-star.toml</extracomment>
        <translation>Doze colunas curtas montadas por naipe, e uma sequência inteira se move de uma vez.</translation>
    </message>
    <message>
        <source>No column takes a king but an empty one. Give your first gap to the king that covers the lowest cards.</source>
        <extracomment>games/alpha-star.toml</extracomment>
        <translation>Só uma coluna vazia aceita um rei. Dê a primeira ao rei que cobre as cartas mais baixas.</translation>
    </message>
    <message>
        <source>Delta Star</source>
        <extracomment>games/delta-star.toml</extracomment>
        <translation>Delta Star</translation>
    </message>
    <message>
        <source>Alpha Star, but a run needs empty columns to move.</source>
        <extracomment>games/delta-star.toml</extracomment>
        <translation>Alpha Star, mas uma sequência precisa de colunas vazias para se mover.</translation>
    </message>
    <message>
        <source>Once you cover a card, the pair needs a gap to move. Build on cards that have nothing lower beneath them.</source>
        <extracomment>games/delta-star.toml</extracomment>
        <translation>Ao cobrir uma carta, as duas precisam de uma coluna vazia para se mover. Monte sobre cartas que não tenham nada mais baixo por baixo.</translation>
    </message>
    <message>
        <source>Spanish Patience</source>
        <extracomment>games/spanish-patience.toml</extracomment>
        <translation>Paciência Espanhola</translation>
    </message>
    <message>
        <source>Thirteen open columns in any suit: Baker&apos;s Dozen with gaps that you can fill.</source>
        <extracomment>games/spanish-patience.toml</extracomment>
        <translation>Treze colunas abertas em qualquer naipe: a Dúzia de Padeiro com colunas vazias que você pode preencher.</translation>
    </message>
    <message>
        <source>Kings lie where they were dealt. Move each one that covers low cards into a gap, and build on it there.</source>
        <extracomment>games/spanish-patience.toml</extracomment>
        <translation>Os reis ficam onde caíram. Leve a uma coluna vazia cada um que cubra cartas baixas, e monte sobre ele ali.</translation>
    </message>
    <message>
        <source>Castles in Spain</source>
        <extracomment>games/castles-in-spain.toml</extracomment>
        <translation>Castelos na Espanha</translation>
    </message>
    <message>
        <source>Thirteen short columns in red and black, with only the last cards in view.</source>
        <extracomment>games/castles-in-spain.toml</extracomment>
        <translation>Treze colunas curtas em vermelho e preto, só com as últimas cartas à vista.</translation>
    </message>
    <message>
        <source>Go on with a column once you have begun it. One gap is worth more than a card turned up in each of three.</source>
        <extracomment>games/castles-in-spain.toml</extracomment>
        <translation>Continue na coluna que começou. Uma coluna vazia vale mais que uma carta aberta em cada uma de três.</translation>
    </message>
    <message>
        <source>Portuguese Solitaire</source>
        <extracomment>games/portuguese.toml</extracomment>
        <translation>Paciência Portuguesa</translation>
    </message>
    <message>
        <source>Thirteen open columns in any suit, and only a king fills a gap.</source>
        <extracomment>games/portuguese.toml</extracomment>
        <translation>Treze colunas abertas em qualquer naipe, e só um rei preenche uma vazia.</translation>
    </message>
    <message>
        <source>Look for kings that cover lower cards of their own suit. Each one needs a gap, so count them first.</source>
        <extracomment>games/portuguese.toml</extracomment>
        <translation>Procure os reis que cobrem cartas do próprio naipe. Cada um precisa de uma coluna vazia, então conte-os primeiro.</translation>
    </message>
    <message>
        <source>Fan</source>
        <extracomment>games/fan.toml</extracomment>
        <translation>Leque</translation>
    </message>
    <message>
        <source>Eighteen fans built down in suit, one card at a time.</source>
        <extracomment>games/fan.toml</extracomment>
        <translation>Dezoito leques montados para baixo por naipe, uma carta por vez.</translation>
    </message>
    <message>
        <source>Once you build with a card, it can move on only to a foundation. It locks the cards beneath it, so look at those first.</source>
        <extracomment>games/fan.toml</extracomment>
        <translation>Uma carta com que você monta só pode seguir para uma fundação. Ela trava as de baixo, então olhe-as primeiro.</translation>
    </message>
    <message>
        <source>Josephine</source>
        <extracomment>games/josephine.toml</extracomment>
        <translation>Josefina</translation>
    </message>
    <message>
        <source>Forty Thieves, but a run in suit moves as one.</source>
        <extracomment>games/josephine.toml</extracomment>
        <translation>Quarenta Ladrões, mas uma sequência do mesmo naipe se move inteira.</translation>
    </message>
    <message>
        <source>Runs cost nothing to move, so build freely. Keep your gaps for digging back into the waste.</source>
        <extracomment>games/josephine.toml</extracomment>
        <translation>Mover sequências não custa nada, então monte à vontade. Guarde as colunas vazias para cavar o descarte.</translation>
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
        <translation>Quarenta Ladrões em doze colunas de três cartas.</translation>
    </message>
    <message>
        <source>Columns of three empty quickly. Try to hold two gaps before you draw far.</source>
        <extracomment>games/limited.toml</extracomment>
        <translation>Colunas de três se esvaziam rápido. Tente ter duas vazias antes de comprar muito.</translation>
    </message>
    <message>
        <source>Streets</source>
        <extracomment>games/streets.toml</extracomment>
        <translation>Streets</translation>
    </message>
    <message>
        <source>Forty Thieves built in red and black.</source>
        <extracomment>games/streets.toml</extracomment>
        <translation>Quarenta Ladrões montado em vermelho e preto.</translation>
    </message>
    <message>
        <source>Every card has four places to go, so it is easy to build too much. A long run on a low card needs gaps to move again.</source>
        <extracomment>games/streets.toml</extracomment>
        <translation>Cada carta tem quatro lugares possíveis, então é fácil montar demais. Uma sequência longa sobre uma carta baixa precisa de colunas vazias para sair.</translation>
    </message>
    <message>
        <source>Maria</source>
        <extracomment>games/maria.toml</extracomment>
        <translation>Maria</translation>
    </message>
    <message>
        <source>Forty Thieves in red and black, on nine columns.</source>
        <extracomment>games/maria.toml</extracomment>
        <translation>Quarenta Ladrões em vermelho e preto, em nove colunas.</translation>
    </message>
    <message>
        <source>Choose one column to empty and put nothing on it. Let the waste build on the columns that hold kings.</source>
        <extracomment>games/maria.toml</extracomment>
        <translation>Escolha uma coluna para esvaziar e não ponha nada nela. Leve o descarte às colunas que têm reis.</translation>
    </message>
    <message>
        <source>Number Ten</source>
        <extracomment>games/number-ten.toml</extracomment>
        <translation>Number Ten</translation>
    </message>
    <message>
        <source>Two decks in red and black, with runs that move and two cards hidden in each column.</source>
        <extracomment>games/number-ten.toml</extracomment>
        <translation>Dois baralhos em vermelho e preto, com sequências que se movem e duas cartas fechadas por coluna.</translation>
    </message>
    <message>
        <source>A run moves whole, so take each waste card that fits, unless it lands on a card that is about to go up.</source>
        <extracomment>games/number-ten.toml</extracomment>
        <translation>A sequência se move inteira, então tire do descarte toda carta que couber, a menos que cubra uma prestes a subir.</translation>
    </message>
    <message>
        <source>Rank and File</source>
        <extracomment>games/rank-and-file.toml</extracomment>
        <translation>Rank and File</translation>
    </message>
    <message>
        <source>Give a gap to a run that lies on hidden cards before you give it to the waste. Each card that turns up may open another.</source>
        <extracomment>games/rank-and-file.toml</extracomment>
        <translation>Dê a coluna vazia a uma sequência que cubra cartas fechadas antes de dá-la ao descarte. Cada carta aberta pode abrir outra.</translation>
    </message>
    <message>
        <source>Dress Parade</source>
        <extracomment>games/rank-and-file.toml</extracomment>
        <translation>Dress Parade</translation>
    </message>
    <message>
        <source>Diplomat</source>
        <extracomment>games/diplomat.toml</extracomment>
        <translation>Diplomata</translation>
    </message>
    <message>
        <source>Eight open columns from two decks, built down in any suit.</source>
        <extracomment>games/diplomat.toml</extracomment>
        <translation>Oito colunas abertas de dois baralhos, montadas para baixo em qualquer naipe.</translation>
    </message>
    <message>
        <source>Give gaps to kings and queens from the waste. A long run on one soaks up many of the cards to come.</source>
        <extracomment>games/diplomat.toml</extracomment>
        <translation>Dê as colunas vazias a reis e damas do descarte. Uma sequência longa sobre eles absorve muitas das cartas que virão.</translation>
    </message>
    <message>
        <source>Odessa</source>
        <extracomment>games/odessa.toml</extracomment>
        <translation>Odessa</translation>
    </message>
    <message>
        <source>Russian Solitaire with three cards hidden in every column.</source>
        <extracomment>games/odessa.toml</extracomment>
        <translation>Paciência Russa com três cartas fechadas em cada coluna.</translation>
    </message>
    <message>
        <source>The outer columns have just three cards on their hidden ones. Start there.</source>
        <extracomment>games/odessa.toml</extracomment>
        <translation>As colunas das pontas têm só três cartas sobre as fechadas. Comece por elas.</translation>
    </message>
    <message>
        <source>Australian Patience</source>
        <extracomment>games/australian.toml</extracomment>
        <translation>Paciência Australiana</translation>
    </message>
    <message>
        <source>Move any card with all that is on it, onto its own suit, and draw from a stock.</source>
        <extracomment>games/australian.toml</extracomment>
        <translation>Mova qualquer carta com tudo o que há sobre ela para o seu naipe, e compre de um monte.</translation>
    </message>
    <message>
        <source>Keep a gap for a king from the stock. One that stays in the waste blocks every card drawn before it.</source>
        <extracomment>games/australian.toml</extracomment>
        <translation>Guarde uma coluna vazia para um rei do monte. Se ficar no descarte, ele bloqueia todas as cartas compradas antes.</translation>
    </message>
    <message>
        <source>Chameleon</source>
        <extracomment>games/chameleon.toml</extracomment>
        <translation>Camaleão</translation>
    </message>
    <message>
        <source>Play from the reserve before the waste. The columns wrap, so a long run can always go on growing.</source>
        <extracomment>games/chameleon.toml</extracomment>
        <translation>Jogue da reserva antes do descarte. O rei vai sobre o ás, então uma sequência longa sempre pode crescer.</translation>
    </message>
    <message>
        <source>Kansas</source>
        <extracomment>games/chameleon.toml</extracomment>
        <translation>Kansas</translation>
    </message>
    <message>
        <source>3 suits</source>
        <extracomment>games/spider-3.toml</extracomment>
        <translation>3 naipes</translation>
    </message>
    <message>
        <source>Spider, 3 suits</source>
        <extracomment>games/spider-3.toml</extracomment>
        <translation>Spider, 3 naipes</translation>
    </message>
    <message>
        <source>Half of the cards are spades, so that suit is usually the first to be finished. Favour it when you have the choice.</source>
        <extracomment>games/spider-3.toml</extracomment>
        <translation>Metade das cartas é de espadas, então esse naipe costuma fechar primeiro. Prefira-o quando puder escolher.</translation>
    </message>
    <message>
        <source>Black Widow</source>
        <extracomment>games/black-widow.toml</extracomment>
        <translation>Viúva Negra</translation>
    </message>
    <message>
        <source>Spider with four suits, where a run of mixed suits moves as one.</source>
        <extracomment>games/black-widow.toml</extracomment>
        <translation>Spider com quatro naipes, em que uma sequência de naipes misturados se move inteira.</translation>
    </message>
    <message>
        <source>Mixed runs move but never leave. Turn up the hidden cards first, and sort by suit once you have gaps.</source>
        <extracomment>games/black-widow.toml</extracomment>
        <translation>Sequências misturadas se movem, mas nunca saem. Abra primeiro as cartas fechadas e ordene por naipe quando tiver colunas vazias.</translation>
    </message>
    <message>
        <source>Scarab</source>
        <extracomment>games/black-widow.toml</extracomment>
        <translation>Escaravelho</translation>
    </message>
    <message>
        <source>Will o&apos; the Wisp</source>
        <extracomment>games/will-o-the-wisp.toml</extracomment>
        <translation>Will o&apos; the Wisp</translation>
    </message>
    <message>
        <source>Spider with one deck, on seven columns of three.</source>
        <extracomment>games/will-o-the-wisp.toml</extracomment>
        <translation>Spider com um baralho, em sete colunas de três cartas.</translation>
    </message>
    <message>
        <source>Only two cards hide in each column. Spend your moves on one column, to have a gap before the first deal.</source>
        <extracomment>games/will-o-the-wisp.toml</extracomment>
        <translation>Cada coluna esconde só duas cartas. Concentre-se em uma, para esvaziá-la antes da primeira fileira.</translation>
    </message>
    <message>
        <source>Mrs. Mop</source>
        <extracomment>games/mrs-mop.toml</extracomment>
        <translation>Mrs. Mop</translation>
    </message>
    <message>
        <source>Spider with all 104 cards in view from the start, and no stock.</source>
        <extracomment>games/mrs-mop.toml</extracomment>
        <translation>Spider com todas as 104 cartas à vista desde o início, sem monte.</translation>
    </message>
    <message>
        <source>Nothing is hidden, so do not make a move until you can see it lead to a gap.</source>
        <extracomment>games/mrs-mop.toml</extracomment>
        <translation>Nada está oculto, então só jogue quando vir que isso leva a uma coluna vazia.</translation>
    </message>
    <message>
        <source>Wasp</source>
        <extracomment>games/wasp.toml</extracomment>
        <translation>Vespa</translation>
    </message>
    <message>
        <source>Scorpion, but any card fills a gap.</source>
        <extracomment>games/wasp.toml</extracomment>
        <translation>Escorpião, mas qualquer carta preenche uma coluna vazia.</translation>
    </message>
    <message>
        <source>To free a face-up card, move all that lies on it into a gap. Choose cards that can soon move on, so that you get the gap back.</source>
        <extracomment>games/wasp.toml</extracomment>
        <translation>Para liberar uma carta aberta, leve tudo o que há sobre ela a uma coluna vazia. Escolha cartas que logo possam sair, para recuperar a coluna.</translation>
    </message>
    <message>
        <source>King Albert</source>
        <extracomment>games/king-albert.toml</extracomment>
        <translation>Rei Alberto</translation>
    </message>
    <message>
        <source>Nine open columns in red and black, and seven spare cards that are always free.</source>
        <extracomment>games/king-albert.toml</extracomment>
        <translation>Nove colunas abertas em vermelho e preto, e sete cartas de reserva sempre livres.</translation>
    </message>
    <message>
        <source>A reserve card blocks nothing where it lies. Play it only as a link that frees something else.</source>
        <extracomment>games/king-albert.toml</extracomment>
        <translation>Uma carta de reserva não bloqueia nada onde está. Jogue-a só como elo que libere outra coisa.</translation>
    </message>
    <message>
        <source>Raglan</source>
        <extracomment>games/raglan.toml</extracomment>
        <translation>Raglan</translation>
    </message>
    <message>
        <source>King Albert with shorter columns, and the aces already up.</source>
        <extracomment>games/raglan.toml</extracomment>
        <translation>Rei Alberto com colunas mais curtas e os ases já nas fundações.</translation>
    </message>
    <message>
        <source>Empty the short columns at the left first. With two gaps, runs of four can move.</source>
        <extracomment>games/raglan.toml</extracomment>
        <translation>Esvazie primeiro as colunas curtas da esquerda. Com duas vazias, movem-se sequências de quatro.</translation>
    </message>
    <message>
        <source>Flower Garden</source>
        <extracomment>games/flower-garden.toml</extracomment>
        <translation>Jardim de Flores</translation>
    </message>
    <message>
        <source>Six columns built in any suit, and a bouquet of sixteen cards that are all free.</source>
        <extracomment>games/flower-garden.toml</extracomment>
        <translation>Seis colunas em qualquer naipe e um buquê de dezesseis cartas, todas livres.</translation>
    </message>
    <message>
        <source>The bouquet never blocks anything. Take a card from it only as a step that helps to empty a column.</source>
        <extracomment>games/flower-garden.toml</extracomment>
        <translation>O buquê nunca bloqueia nada. Tire uma carta dele só como passo para esvaziar uma coluna.</translation>
    </message>
    <message>
        <source>The Bouquet</source>
        <extracomment>games/flower-garden.toml</extracomment>
        <translation>O Buquê</translation>
    </message>
    <message>
        <source>Northwest Territory</source>
        <extracomment>games/northwest-territory.toml</extracomment>
        <translation>Northwest Territory</translation>
    </message>
    <message>
        <source>Klondike on eight columns, with sixteen free cards in place of the stock.</source>
        <extracomment>games/northwest-territory.toml</extracomment>
        <translation>Paciência em oito colunas, com dezesseis cartas livres no lugar do monte.</translation>
    </message>
    <message>
        <source>Leave a card in its reserve until it helps to turn up a hidden one. There it blocks nothing, and it can never go back.</source>
        <extracomment>games/northwest-territory.toml</extracomment>
        <translation>Deixe a carta na reserva até que ajude a abrir outra. Ali ela não bloqueia nada, e nunca poderá voltar.</translation>
    </message>
    <message>
        <source>Fortune&apos;s Favor</source>
        <extracomment>games/fortunes-favor.toml</extracomment>
        <translation>Fortune&apos;s Favor</translation>
    </message>
    <message>
        <source>Twelve columns built in suit, which refill themselves. Almost always won.</source>
        <extracomment>games/fortunes-favor.toml</extracomment>
        <translation>Doze colunas montadas por naipe, que se repõem sozinhas. Quase sempre se vence.</translation>
    </message>
    <message>
        <source>Each join of two single cards empties a column, and that takes a card off the waste. Save one for when the waste holds a low card.</source>
        <extracomment>games/fortunes-favor.toml</extracomment>
        <translation>Juntar duas cartas soltas esvazia uma coluna, e isso tira uma carta do descarte. Guarde essa jogada para quando houver ali uma carta baixa.</translation>
    </message>
    <message>
        <source>Congress</source>
        <extracomment>games/congress.toml</extracomment>
        <translation>Congresso</translation>
    </message>
    <message>
        <source>Two decks on eight columns that refill from the waste, one card at a time.</source>
        <extracomment>games/congress.toml</extracomment>
        <translation>Dois baralhos em oito colunas repostas pelo descarte, uma carta por vez.</translation>
    </message>
    <message>
        <source>Before you empty a column, draw until a king or a queen tops the waste. It falls into the gap and can carry a long run.</source>
        <extracomment>games/congress.toml</extracomment>
        <translation>Antes de esvaziar uma coluna, compre até ter um rei ou uma dama no descarte. A carta cai na coluna e pode levar uma sequência longa.</translation>
    </message>
    <message>
        <source>President&apos;s Cabinet</source>
        <extracomment>games/congress.toml</extracomment>
        <translation>President&apos;s Cabinet</translation>
    </message>
    <message>
        <source>Carpet</source>
        <extracomment>games/carpet.toml</extracomment>
        <translation>Tapete</translation>
    </message>
    <message>
        <source>Twenty cards lie free, and each gap refills. Nothing is built.</source>
        <extracomment>games/carpet.toml</extracomment>
        <translation>Vinte cartas ficam livres, e cada lacuna é reposta. Nada se monta.</translation>
    </message>
    <message>
        <source>A gap takes the top card of the waste. If that is a high card, draw on before you make the gap: kings and queens clog the carpet.</source>
        <extracomment>games/carpet.toml</extracomment>
        <translation>A lacuna recebe a carta de cima do descarte. Se for alta, compre mais antes de abri-la: reis e damas entopem o tapete.</translation>
    </message>
    <message>
        <source>Agnes Sorel</source>
        <extracomment>games/agnes-sorel.toml</extracomment>
        <translation>Agnes Sorel</translation>
    </message>
    <message>
        <source>Seven open columns built in one colour, with rows dealt on top. Seldom won.</source>
        <extracomment>games/agnes-sorel.toml</extracomment>
        <translation>Sete colunas abertas montadas por cor, com fileiras distribuídas por cima. Raramente se vence.</translation>
    </message>
    <message>
        <source>You cannot fill a gap, but the next row does, with a card that covers nothing. So empty every column that you can before you deal.</source>
        <extracomment>games/agnes-sorel.toml</extracomment>
        <translation>Você não pode preencher uma coluna vazia, mas a próxima fileira o faz, com uma carta que não cobre nada. Esvazie todas as que puder antes de distribuir.</translation>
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
        <translation>Colunas abertas em vermelho e preto, e um monte que distribui sobre sete reservas.</translation>
    </message>
    <message>
        <source>Play what you can from the reserves before each deal. Low cards matter most, as the next row buries them.</source>
        <extracomment>games/agnes-bernauer.toml</extracomment>
        <translation>Jogue o que puder das reservas antes de distribuir. As cartas baixas importam mais, pois a próxima fileira as enterra.</translation>
    </message>
    <message>
        <source>Penguin</source>
        <extracomment>games/penguin.toml</extracomment>
        <translation>Pinguim</translation>
    </message>
    <message>
        <source>Seven cells and runs in suit, with foundations that start at any rank.</source>
        <extracomment>games/penguin.toml</extracomment>
        <translation>Sete células e sequências por naipe, com fundações que começam em qualquer valor.</translation>
    </message>
    <message>
        <source>The first column hides the card that starts the fourth foundation. Dig it out early, and you gain a gap too.</source>
        <extracomment>games/penguin.toml</extracomment>
        <translation>A primeira coluna esconde a carta que começa a quarta fundação. Tire-a cedo e você ganha também uma coluna vazia.</translation>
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
        <translation>Canfield com dois baralhos, montado por naipe, com uma reserva de vinte.</translation>
    </message>
    <message>
        <source>Move a whole column onto another whenever you can. Each gap takes a card off the reserve.</source>
        <extracomment>games/american-toad.toml</extracomment>
        <translation>Mova uma coluna inteira sobre outra sempre que puder. Cada coluna vazia tira uma carta da reserva.</translation>
    </message>
    <message>
        <source>Eagle Wing</source>
        <extracomment>games/eagle-wing.toml</extracomment>
        <translation>Asa de Águia</translation>
    </message>
    <message>
        <source>Eight piles of at most three, fed by thirteen cards that lie face down.</source>
        <extracomment>games/eagle-wing.toml</extracomment>
        <translation>Oito pilhas de até três cartas, alimentadas por treze cartas fechadas.</translation>
    </message>
    <message>
        <source>Only a gap brings a card out of the reserve. While it lasts, join the single cards in the columns before you build from the waste.</source>
        <extracomment>games/eagle-wing.toml</extracomment>
        <translation>Só uma coluna vazia tira uma carta da reserva. Enquanto ela durar, junte as cartas soltas das colunas antes de montar com o descarte.</translation>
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
        <translation>Um Golfe mais gentil: rei e ás são vizinhos.</translation>
    </message>
    <message>
        <source>Before you draw, try each free card as the start of a chain. Take the chain that shortens the longest columns.</source>
        <extracomment>games/putt-putt.toml</extracomment>
        <translation>Antes de comprar, teste cada carta livre como início de uma cadeia. Escolha a que encurta as colunas mais longas.</translation>
    </message>
    <message>
        <source>Relaxed Golf</source>
        <extracomment>games/putt-putt.toml</extracomment>
        <translation>Relaxed Golf</translation>
    </message>
    <message>
        <source>Escalator</source>
        <extracomment>games/escalator.toml</extracomment>
        <translation>Escada Rolante</translation>
    </message>
    <message>
        <source>Clear an open pyramid, one rank up or down.</source>
        <extracomment>games/escalator.toml</extracomment>
        <translation>Limpe uma pirâmide aberta, um valor acima ou abaixo.</translation>
    </message>
    <message>
        <source>Read the pyramid from the top. The last cards must follow one another or a draw, so save the ranks that they need.</source>
        <extracomment>games/escalator.toml</extracomment>
        <translation>Leia a pirâmide de cima. As últimas cartas devem seguir uma à outra ou a uma comprada, então guarde os valores de que precisam.</translation>
    </message>
    <message>
        <source>Elevator</source>
        <extracomment>games/elevator.toml</extracomment>
        <translation>Elevador</translation>
    </message>
    <message>
        <source>Escalator with the pyramid face down.</source>
        <extracomment>games/elevator.toml</extracomment>
        <translation>Escada Rolante com a pirâmide fechada.</translation>
    </message>
    <message>
        <source>Take neighbouring cards where you can: two side by side turn up a third.</source>
        <extracomment>games/elevator.toml</extracomment>
        <translation>Tire cartas vizinhas quando puder: duas lado a lado abrem uma terceira.</translation>
    </message>
    <message>
        <source>All in a Row</source>
        <extracomment>games/all-in-a-row.toml</extracomment>
        <translation>All in a Row</translation>
    </message>
    <message>
        <source>Play thirteen open columns onto one pile, a rank up or down. You choose the first card.</source>
        <extracomment>games/all-in-a-row.toml</extracomment>
        <translation>Leve treze colunas abertas a uma pilha, um valor acima ou abaixo. Você escolhe a primeira carta.</translation>
    </message>
    <message>
        <source>Begin with a rank that lies at the end of several columns, and keep circling the ranks in one direction.</source>
        <extracomment>games/all-in-a-row.toml</extracomment>
        <translation>Comece por um valor que esteja no fim de várias colunas e percorra os valores sempre no mesmo sentido.</translation>
    </message>
    <message>
        <source>Worm Hole</source>
        <extracomment>games/worm-hole.toml</extracomment>
        <translation>Buraco de Minhoca</translation>
    </message>
    <message>
        <source>Black Hole with one free cell.</source>
        <extracomment>games/worm-hole.toml</extracomment>
        <translation>Buraco Negro com uma célula.</translation>
    </message>
    <message>
        <source>Put a card in the cell only if its rank comes round soon. While it is full you are playing Black Hole.</source>
        <extracomment>games/worm-hole.toml</extracomment>
        <translation>Só ponha uma carta na célula se o valor dela chegar logo. Enquanto estiver cheia, você joga Buraco Negro.</translation>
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
        <translation>Gizé</translation>
    </message>
    <message>
        <source>Pyramid with no stock: the other cards lie open in eight reserves.</source>
        <extracomment>games/giza.toml</extracomment>
        <translation>Pirâmide sem monte: as outras cartas ficam abertas em oito reservas.</translation>
    </message>
    <message>
        <source>Every card must find a partner. Where one lies over its partner, pair it with another first.</source>
        <extracomment>games/giza.toml</extracomment>
        <translation>Toda carta precisa achar um par. Se uma cobre o seu par, combine-a primeiro com outro.</translation>
    </message>
    <message>
        <source>Baroness</source>
        <extracomment>games/baroness.toml</extracomment>
        <translation>Baronesa</translation>
    </message>
    <message>
        <source>Pair cards that add to 13 while rows are dealt onto five piles.</source>
        <extracomment>games/baroness.toml</extracomment>
        <translation>Forme pares que somem 13 enquanto fileiras caem sobre cinco pilhas.</translation>
    </message>
    <message>
        <source>Take a pair from the longest piles, and use each gap to split a card from a partner that lies beneath it.</source>
        <extracomment>games/baroness.toml</extracomment>
        <translation>Tire os pares das pilhas mais longas e use cada espaço vazio para separar uma carta do par que está sob ela.</translation>
    </message>
    <message>
        <source>Five Piles</source>
        <extracomment>games/baroness.toml</extracomment>
        <translation>Five Piles</translation>
    </message>
    <message>
        <source>Fourteen</source>
        <extracomment>games/fourteen.toml</extracomment>
        <translation>Catorze</translation>
    </message>
    <message>
        <source>Clear twelve open columns in pairs that add to 14.</source>
        <extracomment>games/fourteen.toml</extracomment>
        <translation>Limpe doze colunas abertas em pares que somam 14.</translation>
    </message>
    <message>
        <source>Two partners in one column cannot pair with each other. Find such columns first, and save a partner for the upper card.</source>
        <extracomment>games/fourteen.toml</extracomment>
        <translation>Duas cartas da mesma coluna não podem formar par entre si. Ache primeiro essas colunas e guarde um par para a carta de cima.</translation>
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
        <translation>Fundações incomuns</translation>
    </message>
    <message>
        <source>Park each card on one of four piles, and build from ace to king in any suit.</source>
        <extracomment>games/sir-tommy.toml</extracomment>
        <translation>Estacione cada carta em uma de quatro pilhas e monte do ás ao rei em qualquer naipe.</translation>
    </message>
    <message>
        <source>Keep one pile for kings and queens. Elsewhere, try to lay each card on a higher one.</source>
        <extracomment>games/sir-tommy.toml</extracomment>
        <translation>Reserve uma pilha para reis e damas. Nas outras, tente pôr cada carta sobre uma mais alta.</translation>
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
        <translation>Quatro fundações que contam de um em um, de dois em dois, de três em três e de quatro em quatro.</translation>
    </message>
    <message>
        <source>Every foundation ends with a king, so keep one pile for kings. On the others, lay cards in the reverse of the order that a foundation needs.</source>
        <extracomment>games/calculation.toml</extracomment>
        <translation>Toda fundação termina num rei, então reserve uma pilha para os reis. Nas outras, ponha as cartas na ordem inversa da que uma fundação precisa.</translation>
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
        <translation>Oito leques e três reservas, com fundações que ignoram o naipe.</translation>
    </message>
    <message>
        <source>A fan that is emptied is lost. Leave a high card in it, as a place for cards from the reserves.</source>
        <extracomment>games/bristol.toml</extracomment>
        <translation>Um leque esvaziado se perde. Deixe nele uma carta alta, como lugar para as das reservas.</translation>
    </message>
    <message>
        <source>Bisley</source>
        <extracomment>games/bisley.toml</extracomment>
        <translation>Bisley</translation>
    </message>
    <message>
        <source>Each suit is built up from its ace and down from its king, until the two meet.</source>
        <extracomment>games/bisley.toml</extracomment>
        <translation>Cada naipe sobe a partir do ás e desce a partir do rei, até se encontrarem.</translation>
    </message>
    <message>
        <source>Free the kings early. With both ends of a suit open, far more cards can leave.</source>
        <extracomment>games/bisley.toml</extracomment>
        <translation>Libere os reis cedo. Com as duas pontas de um naipe abertas, muito mais cartas podem sair.</translation>
    </message>
    <message>
        <source>Grandfather&apos;s Clock</source>
        <extracomment>games/grandfathers-clock.toml</extracomment>
        <translation>Relógio do Vovô</translation>
    </message>
    <message>
        <source>Build twelve foundations in a ring until each shows its hour.</source>
        <extracomment>games/grandfathers-clock.toml</extracomment>
        <translation>Monte doze fundações em círculo até que cada uma mostre a sua hora.</translation>
    </message>
    <message>
        <source>Each card has just one foundation to go to. Send up all that fits, and empty a column before you dig deep.</source>
        <extracomment>games/grandfathers-clock.toml</extracomment>
        <translation>Cada carta tem uma só fundação possível. Suba tudo o que couber e esvazie uma coluna antes de cavar fundo.</translation>
    </message>
    <message>
        <source>Sultan</source>
        <extracomment>games/sultan.toml</extracomment>
        <translation>Sultão</translation>
    </message>
    <message>
        <source>A gap takes the top card of the waste. Wait to make one until that is a low card, or queens and jacks will clog the eight places.</source>
        <extracomment>games/sultan.toml</extracomment>
        <translation>A lacuna recebe a carta de cima do descarte. Espere que seja baixa para abri-la, ou damas e valetes entupirão os oito lugares.</translation>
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
        <translation>As cartas sobem em qualquer ordem, mas cada naipe só aceita os valores que o anterior já tem.</translation>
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
        <translation>Osmose com as quatro pilhas abertas.</translation>
    </message>
    <message>
        <source>Choose the order of the suits by the piles. A suit that lies on top should start before the suits that it covers.</source>
        <extracomment>games/peek.toml</extracomment>
        <translation>Escolha a ordem dos naipes pelas pilhas. Um naipe que está por cima deve começar antes dos que ele cobre.</translation>
    </message>
    <message>
        <source>Citadel</source>
        <extracomment>games/citadel.toml</extracomment>
        <translation>Cidadela</translation>
    </message>
    <message>
        <source>Beleaguered Castle, but cards that fit go up during the deal.</source>
        <extracomment>games/citadel.toml</extracomment>
        <translation>Castelo Sitiado, mas as cartas que cabem sobem durante a distribuição.</translation>
    </message>
    <message>
        <source>The deal often leaves some columns short. Empty the shortest first: a gap is the only room that you get.</source>
        <extracomment>games/citadel.toml</extracomment>
        <translation>A distribuição costuma deixar colunas curtas. Esvazie primeiro a mais curta: é o único espaço que você terá.</translation>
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
        <translation>Cidadela, uma carta por vez, e só um rei preenche uma coluna vazia.</translation>
    </message>
    <message>
        <source>Do not empty a column unless a king is ready. Its last card can still hold others.</source>
        <extracomment>games/exiled-kings.toml</extracomment>
        <translation>Não esvazie uma coluna sem um rei pronto. A última carta dela ainda pode receber outras.</translation>
    </message>
    <message>
        <source>Athena</source>
        <extracomment>games/athena.toml</extracomment>
        <translation>Atena</translation>
    </message>
    <message>
        <source>Klondike on seven columns of four, with every other card face up.</source>
        <extracomment>games/athena.toml</extracomment>
        <translation>Paciência em sete colunas de quatro, com uma carta aberta e outra fechada.</translation>
    </message>
    <message>
        <source>You can see the second card of each column. Dig first where that is an ace, or a card with a place to go.</source>
        <extracomment>games/athena.toml</extracomment>
        <translation>Você vê a segunda carta de cada coluna. Cave primeiro onde ela for um ás, ou uma carta que tenha para onde ir.</translation>
    </message>
    <message>
        <source>Cruel</source>
        <extracomment>games/cruel.toml</extracomment>
        <translation>Cruel</translation>
    </message>
    <message>
        <source>Twelve piles built in suit, and redeals that keep the order of the cards.</source>
        <extracomment>games/cruel.toml</extracomment>
        <translation>Doze pilhas montadas por naipe, e redistribuições que mantêm a ordem das cartas.</translation>
    </message>
    <message>
        <source>A redeal changes nothing to the left of the first pile that does not hold four cards. Play at the right first, and redeal after each move to see what it brings.</source>
        <extracomment>games/cruel.toml</extracomment>
        <translation>Redistribuir não muda nada à esquerda da primeira pilha que não tem quatro cartas. Jogue primeiro à direita e redistribua após cada jogada para ver o que vem.</translation>
    </message>
    <message>
        <source>La Belle Lucie</source>
        <extracomment>games/la-belle-lucie.toml</extracomment>
        <translation>La Belle Lucie</translation>
    </message>
    <message>
        <source>Eighteen fans built in suit, with two shuffles to help.</source>
        <extracomment>games/la-belle-lucie.toml</extracomment>
        <translation>Dezoito leques montados por naipe, com dois embaralhamentos de ajuda.</translation>
    </message>
    <message>
        <source>A redeal undoes all building, so before one only the foundations count. Make every move that sends a card up.</source>
        <extracomment>games/la-belle-lucie.toml</extracomment>
        <translation>Redistribuir desfaz tudo o que foi montado, então antes só as fundações contam. Faça toda jogada que suba uma carta.</translation>
    </message>
    <message>
        <source>Midnight Oil</source>
        <extracomment>games/la-belle-lucie.toml</extracomment>
        <translation>Midnight Oil</translation>
    </message>
    <message>
        <source>Grandfather</source>
        <extracomment>games/grandfather.toml</extracomment>
        <translation>Vovô</translation>
    </message>
    <message>
        <source>Russian Solitaire dealt in a zigzag, with two redeals.</source>
        <extracomment>games/grandfather.toml</extracomment>
        <translation>Paciência Russa distribuída em zigue-zague, com duas redistribuições.</translation>
    </message>
    <message>
        <source>Send up every card that you can before a redeal. The fewer that are left, the fewer lie on the hidden ones.</source>
        <extracomment>games/grandfather.toml</extracomment>
        <translation>Suba tudo o que puder antes de redistribuir. Quanto menos cartas restarem, menos ficam sobre as fechadas.</translation>
    </message>
    <message>
        <source>Crescent</source>
        <extracomment>games/crescent.toml</extracomment>
        <translation>Crescente</translation>
    </message>
    <message>
        <source>Sixteen piles in an arc, with foundations up from the aces and down from the kings.</source>
        <extracomment>games/crescent.toml</extracomment>
        <translation>Dezesseis pilhas em arco, com fundações que sobem dos ases e descem dos reis.</translation>
    </message>
    <message>
        <source>When the two foundations of a suit meet, cards can cross between them. Shift the meeting point to the card that you want to play.</source>
        <extracomment>games/crescent.toml</extracomment>
        <translation>Quando as duas fundações de um naipe se encontram, as cartas podem passar de uma à outra. Leve o ponto de encontro até a carta que quer jogar.</translation>
    </message>
    <message>
        <source>Miss Milligan</source>
        <extracomment>games/miss-milligan.toml</extracomment>
        <translation>Miss Milligan</translation>
    </message>
    <message>
        <source>Two decks dealt row by row, and a pocket that lifts a run once the stock is gone.</source>
        <extracomment>games/miss-milligan.toml</extracomment>
        <translation>Dois baralhos distribuídos fileira a fileira, e um bolso que guarda uma sequência quando o monte acaba.</translation>
    </message>
    <message>
        <source>Use the pocket only when you can see how its cards will come back. While it is full, it is no help.</source>
        <extracomment>games/miss-milligan.toml</extracomment>
        <translation>Só use o bolso se souber como as cartas vão voltar. Enquanto estiver cheio, ele não ajuda.</translation>
    </message>
    <message>
        <source>Monte Carlo</source>
        <extracomment>games/monte-carlo.toml</extracomment>
        <translation>Monte Carlo</translation>
    </message>
    <message>
        <source>Grid games</source>
        <extracomment>games/monte-carlo.toml, games/accordion.toml, games/montana.toml, games/mod3.toml</extracomment>
        <translation>Jogos de grade</translation>
    </message>
    <message>
        <source>Remove pairs that touch in a square of 25, and close up the gaps.</source>
        <extracomment>games/monte-carlo.toml</extracomment>
        <translation>Retire pares que se tocam num quadrado de 25 cartas e feche as lacunas.</translation>
    </message>
    <message>
        <source>Before you close up, count the cards between two of a rank. With four between them, one will lie right above the other.</source>
        <extracomment>games/monte-carlo.toml</extracomment>
        <translation>Antes de fechar as lacunas, conte as cartas entre duas do mesmo valor. Com quatro no meio, uma ficará logo acima da outra.</translation>
    </message>
    <message>
        <source>Quilt</source>
        <extracomment>games/monte-carlo.toml</extracomment>
        <translation>Quilt</translation>
    </message>
    <message>
        <source>Accordion</source>
        <extracomment>games/accordion.toml</extracomment>
        <translation>Acordeão</translation>
    </message>
    <message>
        <source>Squeeze a line of 52 cards into one, by matching suit or rank.</source>
        <extracomment>games/accordion.toml</extracomment>
        <translation>Reduza uma fila de 52 cartas a uma, por naipe ou por valor.</translation>
    </message>
    <message>
        <source>Choose a rank with three or four cards near the end of the line. Keep them there, and use them to sweep up the rest.</source>
        <extracomment>games/accordion.toml</extracomment>
        <translation>Escolha um valor com três ou quatro cartas perto do fim da fila. Mantenha-as ali e use-as para varrer o resto.</translation>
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
        <translation>Ordene quatro fileiras por naipe movendo cartas para as lacunas.</translation>
    </message>
    <message>
        <source>A gap after a king is dead. Before each move, see which card the new gap will follow.</source>
        <extracomment>games/montana.toml</extracomment>
        <translation>Uma lacuna após um rei está morta. Antes de cada jogada, veja depois de qual carta ficará a nova lacuna.</translation>
    </message>
    <message>
        <source>Gaps</source>
        <extracomment>games/montana.toml</extracomment>
        <translation>Lacunas</translation>
    </message>
    <message>
        <source>Mod3</source>
        <extracomment>games/mod3.toml</extracomment>
        <translation>Mod3</translation>
    </message>
    <message>
        <source>Build three rows by threes: from the twos, the threes and the fours.</source>
        <extracomment>games/mod3.toml</extracomment>
        <translation>Monte três fileiras de três em três: a partir dos dois, dos três e dos quatros.</translation>
    </message>
    <message>
        <source>Give an empty place to a card whose move opens another. Clear the bottom row as far as you can before each deal.</source>
        <extracomment>games/mod3.toml</extracomment>
        <translation>Dê a casa vazia a uma carta cuja jogada abra outra. Limpe a fileira de baixo o quanto puder antes de distribuir.</translation>
    </message>
    <message>
        <source>Picture Gallery</source>
        <extracomment>games/mod3.toml</extracomment>
        <translation>Galeria de Quadros</translation>
    </message>
    <message>
        <source>Clock</source>
        <extracomment>games/clock.toml</extracomment>
        <translation>Relógio</translation>
    </message>
    <message>
        <source>Turn cards round the clock face. There is nothing to choose, and one deal in 13 is won.</source>
        <extracomment>games/clock.toml</extracomment>
        <translation>Abra cartas ao redor do mostrador. Não há o que escolher, e uma mão em 13 é vencida.</translation>
    </message>
    <message>
        <source>The game ends at the fourth king. You win only if it is the very last card to turn up.</source>
        <extracomment>games/clock.toml</extracomment>
        <translation>A partida termina no quarto rei. Você só vence se ele for a última carta a abrir.</translation>
    </message>
    <message>
        <source>Sundial</source>
        <extracomment>games/clock.toml</extracomment>
        <translation>Relógio de Sol</translation>
    </message>
    <message>
        <source>Travellers</source>
        <extracomment>games/clock.toml</extracomment>
        <translation>Travellers</translation>
    </message>
    <message>
        <source>Leaving cards face down</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Deixar cartas fechadas</translation>
    </message>
    <message>
        <source>Using the stock badly</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Usar mal o monte</translation>
    </message>
    <message>
        <source>Taking a card&apos;s only place</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Tirar o único lugar de uma carta</translation>
    </message>
    <message>
        <source>Going without an empty column</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Ficar sem coluna vazia</translation>
    </message>
    <message>
        <source>Filling cells</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Encher as células</translation>
    </message>
    <message>
        <source>Leaving needed cards buried</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Deixar cobertas cartas necessárias</translation>
    </message>
    <message>
        <source>Mixing suits</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Misturar naipes</translation>
    </message>
    <message>
        <source>Cutting a chain short</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Encurtar uma cadeia</translation>
    </message>
    <message>
        <source>Using up a partner</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Gastar um par</translation>
    </message>
    <message>
        <source>Other mistakes</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Outros erros</translation>
    </message>
    <message>
        <source>Tricky</source>
        <extracomment>exercises/challenges.py</extracomment>
        <translation>Desafiadora</translation>
    </message>
    <message>
        <source>Expert</source>
        <extracomment>exercises/challenges.py</extracomment>
        <translation>Mestre</translation>
    </message>
    <message>
        <source>The game is over, short of the goal.</source>
        <extracomment>exercises/goals.py</extracomment>
        <translation>A partida acabou sem chegar ao objetivo.</translation>
    </message>
    <message>
        <source>Turn up hidden cards</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Abra as cartas fechadas</translation>
    </message>
    <message>
        <source>Every card that you turn up gives you more to play with. Prefer the move that shows one.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Cada carta que você abre dá mais opções. Prefira a jogada que abre uma.</translation>
    </message>
    <message>
        <source>Moving the {card} turns up a card. The {other} would take its place and turn up nothing.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Mover {card} abre uma carta. Já {other} tomaria o lugar sem abrir nada.</translation>
    </message>
    <message>
        <source>Dig where most is hidden</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Cave onde há mais cartas fechadas</translation>
    </message>
    <message>
        <source>A tall face-down pile takes longest to open. When two cards want one place, start there.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Uma pilha alta de cartas fechadas demora mais a abrir. Se duas cartas querem o mesmo lugar, comece por ela.</translation>
    </message>
    <message>
        <source>Both want one place, and more cards are hidden under the {card} than under the {other}.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>As duas querem o mesmo lugar, e há mais cartas fechadas sob {card} do que sob {other}.</translation>
    </message>
    <message>
        <source>Do not hurry cards up</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Não suba cartas com pressa</translation>
    </message>
    <message>
        <source>Nothing can be built on a card once it is on a foundation. First see whether it is still needed.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Uma carta que sobe para a fundação não serve mais nas colunas. Veja antes se ela ainda é necessária.</translation>
    </message>
    <message>
        <source>The {card} is the only free card that the {other} can go on, so it must stay down for now.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Para pôr {other}, a única carta livre é {card}, que por isso ainda não deve subir.</translation>
    </message>
    <message>
        <source>Empty a column</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Esvazie uma coluna</translation>
    </message>
    <message>
        <source>An empty column gives you room to move cards about. Do not block a move that makes one.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Uma coluna vazia dá espaço para manobrar. Não bloqueie uma jogada que esvazia uma.</translation>
    </message>
    <message>
        <source>Moving the {card} empties a column. Moving the {other} first would block that.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Mover {card} esvazia uma coluna. Mover antes {other} impediria isso.</translation>
    </message>
    <message>
        <source>Look one card ahead</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Olhe uma carta adiante</translation>
    </message>
    <message>
        <source>Room is scarce. Before you spend it, look at the card that each move uncovers.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>O espaço é pouco. Antes de gastá-lo, veja que carta cada jogada libera.</translation>
    </message>
    <message>
        <source>Moving the {card} frees the {other}, which can go up at once. The other move frees no such card.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Mover {card} libera {other}, que já pode subir. A outra jogada não libera nenhuma carta assim.</translation>
    </message>
    <message>
        <source>Free a card to build on</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Libere uma carta de apoio</translation>
    </message>
    <message>
        <source>A move is worth more if another can follow it. Uncover a card that a waiting card can go on.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Uma jogada vale mais se outra puder vir depois. Libere uma carta sobre a qual caiba outra que está esperando.</translation>
    </message>
    <message>
        <source>The better move uncovers the {card}, and the {other} can then go on it.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>A melhor jogada libera {card}, e aí dá para pôr {other} em cima.</translation>
    </message>
    <message>
        <source>Keep a cell free</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Deixe uma célula livre</translation>
    </message>
    <message>
        <source>With every cell full, little can move. Fill the last one only if you can see how to go on.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Com todas as células cheias, pouco se move. Só encha a última se você souber como continuar.</translation>
    </message>
    <message>
        <source>With the {other} in the last cell, you are soon stuck. Moving the {card} can still win.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Com {other} na última célula, o jogo logo trava. Movendo {card}, ainda dá para vencer.</translation>
    </message>
    <message>
        <source>Build in suit</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Monte no mesmo naipe</translation>
    </message>
    <message>
        <source>Only a run in one suit moves as a whole. A card of another suit pins down the one beneath it.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Só uma sequência do mesmo naipe se move inteira. Uma carta de outro naipe prende a de baixo.</translation>
    </message>
    <message>
        <source>The {card} joins its own suit. The {other} would take that place and make a mixed pile.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Aqui {card} se junta ao próprio naipe. Já {other} tomaria esse lugar e misturaria os naipes.</translation>
    </message>
    <message>
        <source>Move high cards first</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Primeiro as cartas altas</translation>
    </message>
    <message>
        <source>The order of moves matters. Move a card before you cover it with one of another suit.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>A ordem das jogadas importa. Mova uma carta antes de cobri-la com outra de naipe diferente.</translation>
    </message>
    <message>
        <source>Move the {card} first, and the {other} can still follow. The other order blocks the {card}.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Mova primeiro {card}, e {other} ainda pode ir depois. A ordem inversa prende {card}.</translation>
    </message>
    <message>
        <source>Pair within the pyramid</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Forme pares dentro da pirâmide</translation>
    </message>
    <message>
        <source>Only the pyramid has to go. A pair within it clears two cards, and saves the stock for later.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Só a pirâmide precisa sair. Um par dentro dela tira duas cartas e guarda o monte para depois.</translation>
    </message>
    <message>
        <source>With the {card}, two cards leave the pyramid. With the {other}, only one does.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Com {card}, saem duas cartas da pirâmide. Com {other}, só uma.</translation>
    </message>
    <message>
        <source>Save a partner</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Guarde um par</translation>
    </message>
    <message>
        <source>A card can never pair with one that it covers, or that covers it. Count its other partners.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Uma carta nunca forma par com outra que ela cobre ou que a cobre. Conte os outros pares dela.</translation>
    </message>
    <message>
        <source>The other move uses the {other}, and after that the {card} could never be paired.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>A outra jogada gasta {other}, e depois {card} ficaria sem par.</translation>
    </message>
    <message>
        <source>Uncover more cards</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Libere mais cartas</translation>
    </message>
    <message>
        <source>Of two cards of one rank, take the one that uncovers more. More free cards give more moves.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>De duas cartas do mesmo valor, pegue a que libera mais. Mais cartas livres dão mais jogadas.</translation>
    </message>
    <message>
        <source>Taking the {card} uncovers more cards than taking the {other}.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Pegar {card} libera mais cartas do que pegar {other}.</translation>
    </message>
    <message>
        <source>Find the longer chain</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Ache a cadeia mais longa</translation>
    </message>
    <message>
        <source>The stock soon runs out. Before you take a card, follow its chain up and down to the end.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>O monte acaba logo. Antes de pegar uma carta, siga a cadeia dela, subindo e descendo, até o fim.</translation>
    </message>
    <message>
        <source>The {card} starts a longer chain of face-up cards than the {other}.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>A cadeia de cartas abertas é mais longa com {card} do que com {other}.</translation>
    </message>
    <message>
        <source>Go round the corner</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Passe do rei ao ás</translation>
    </message>
    <message>
        <source>King and ace are neighbours. A chain can run from the queen to the two, or back.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Rei e ás são vizinhos. Uma cadeia pode ir da dama ao dois, ou ao contrário.</translation>
    </message>
    <message>
        <source>The {card} starts the longer chain: it goes round the corner between king and ace.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>A cadeia mais longa começa com {card}: ela passa entre o rei e o ás.</translation>
    </message>
    <message>
        <source>Split a run</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Divida uma sequência</translation>
    </message>
    <message>
        <source>A run need not stay together. Move a part of it to reach the card that you need.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Uma sequência não precisa ficar junta. Mova uma parte para chegar à carta de que você precisa.</translation>
    </message>
    <message>
        <source>Sending cards up and moving whole runs is not enough. Move the {card} off the {other}.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Subir cartas e mover sequências inteiras não basta. Mova {card} para liberar {other}.</translation>
    </message>
    <message>
        <source>Take a card back</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Traga uma carta de volta</translation>
    </message>
    <message>
        <source>A card may come back down from a foundation, to give another card a place.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Uma carta pode descer da fundação para dar lugar a outra.</translation>
    </message>
    <message>
        <source>There is no win without taking a card back. One way is to bring the {card} down for the {other}.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Não há vitória sem trazer uma carta de volta. Um jeito é descer {card} para {other}.</translation>
    </message>
    <message>
        <source>Borrow another suit</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Use outro naipe</translation>
    </message>
    <message>
        <source>When no move in suit helps, park a run on another suit to reach what lies under it.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Se nenhuma jogada no naipe ajuda, deixe uma sequência sobre outro naipe para chegar ao que ela cobre.</translation>
    </message>
    <message>
        <source>There is no win without building on another suit. One way is to put the {card} on the {other}.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Não há vitória sem montar sobre outro naipe. Um jeito é pôr {card} sobre {other}.</translation>
    </message>
    <message>
        <source>Find the way out</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Ache a saída</translation>
    </message>
    <message>
        <source>In a tight spot most moves lose. Find a card that could go up, and count the moves to free it.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>No aperto, quase toda jogada perde. Ache uma carta que poderia subir e conte as jogadas para liberá-la.</translation>
    </message>
    <message>
        <source>The win starts with the {card}. Moving any other card first loses.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>A vitória começa com {card}. Mover antes qualquer outra carta perde.</translation>
    </message>
    <message>
        <source>Plan the last pairs</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Planeje os últimos pares</translation>
    </message>
    <message>
        <source>Near the end each card has few partners. Settle who takes whom before you remove a pair.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Perto do fim, cada carta tem poucos pares. Decida qual vai com qual antes de tirar um par.</translation>
    </message>
    <message>
        <source>The win starts by pairing the {card} and the {other}. Every other first move loses.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Para vencer, junte primeiro {card} com {other}. Qualquer outra primeira jogada perde.</translation>
    </message>
    <message>
        <source>Finish in one chain</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Termine em uma só cadeia</translation>
    </message>
    <message>
        <source>With the stock gone, one chain must take every card. Always start the longest one that you see.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Sem o monte, uma só cadeia precisa levar todas as cartas. Comece sempre a mais longa que você vir.</translation>
    </message>
    <message>
        <source>The {card} starts the longest chain of face-up cards. Every other first move loses.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>A cadeia mais longa de cartas abertas começa com {card}. Qualquer outra primeira jogada perde.</translation>
    </message>
    <message numerus="yes">
        <source>Use at most {n} move.</source>
        <extracomment>exercises/limits.py
Plural: Use at most {n} moves.</extracomment>
        <translation>
            <numerusform>Use no máximo {n} jogada.</numerusform>
            <numerusform>Use no máximo {n} jogadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw at most {n} card.</source>
        <extracomment>exercises/limits.py
Plural: Draw at most {n} cards.</extracomment>
        <translation>
            <numerusform>Compre no máximo {n} carta.</numerusform>
            <numerusform>Compre no máximo {n} cartas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deal at most {n} row.</source>
        <extracomment>exercises/limits.py
Plural: Deal at most {n} rows.</extracomment>
        <translation>
            <numerusform>Distribua no máximo {n} fileira.</numerusform>
            <numerusform>Distribua no máximo {n} fileiras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go through the stock only once.</source>
        <extracomment>exercises/limits.py</extracomment>
        <translation>Passe pelo monte só uma vez.</translation>
    </message>
    <message numerus="yes">
        <source>Go through the stock at most {n} time.</source>
        <extracomment>exercises/limits.py
Plural: Go through the stock at most {n} times.</extracomment>
        <translation>
            <numerusform>Passe pelo monte no máximo {n} vez.</numerusform>
            <numerusform>Passe pelo monte no máximo {n} vezes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Never have more than {n} card in the cells.</source>
        <extracomment>exercises/limits.py
Plural: Never have more than {n} cards in the cells.</extracomment>
        <translation>
            <numerusform>Nunca tenha mais de {n} carta nas células.</numerusform>
            <numerusform>Nunca tenha mais de {n} cartas nas células.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} move left</source>
        <extracomment>exercises/limits.py
Plural: {n} moves left</extracomment>
        <translation>
            <numerusform>Resta {n} jogada</numerusform>
            <numerusform>Restam {n} jogadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} draw left</source>
        <extracomment>exercises/limits.py
Plural: {n} draws left</extracomment>
        <translation>
            <numerusform>Resta {n} compra</numerusform>
            <numerusform>Restam {n} compras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more row may be dealt</source>
        <extracomment>exercises/limits.py
Plural: {n} more rows may be dealt</extracomment>
        <translation>
            <numerusform>Pode distribuir mais {n} fileira</numerusform>
            <numerusform>Pode distribuir mais {n} fileiras</numerusform>
        </translation>
    </message>
    <message>
        <source>Pass {used} of {allowed}</source>
        <extracomment>exercises/limits.py</extracomment>
        <translation>Passada {used} de {allowed}</translation>
    </message>
    <message>
        <source>Cells in use: {used} of {allowed}</source>
        <extracomment>exercises/limits.py</extracomment>
        <translation>Células em uso: {used} de {allowed}</translation>
    </message>
    <message>
        <source>The moves are used up.</source>
        <extracomment>exercises/limits.py</extracomment>
        <translation>As jogadas acabaram.</translation>
    </message>
    <message>
        <source>That was one draw too many.</source>
        <extracomment>exercises/limits.py</extracomment>
        <translation>Foi uma compra a mais.</translation>
    </message>
    <message>
        <source>That was one row too many.</source>
        <extracomment>exercises/limits.py</extracomment>
        <translation>Foi uma fileira a mais.</translation>
    </message>
    <message>
        <source>That was one pass through the stock too many.</source>
        <extracomment>exercises/limits.py</extracomment>
        <translation>Foi uma passada a mais pelo monte.</translation>
    </message>
    <message>
        <source>That was one cell too many.</source>
        <extracomment>exercises/limits.py</extracomment>
        <translation>Foi uma célula a mais.</translation>
    </message>
    <message>
        <source>Win the game.</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Vença a partida.</translation>
    </message>
    <message numerus="yes">
        <source>Put {n} card on the foundations.</source>
        <extracomment>exercises/measures.py
Plural: Put {n} cards on the foundations.</extracomment>
        <translation>
            <numerusform>Suba {n} carta para as fundações.</numerusform>
            <numerusform>Suba {n} cartas para as fundações.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove {n} ace.</source>
        <extracomment>exercises/measures.py
Plural: Remove {n} aces.</extracomment>
        <translation>
            <numerusform>Remova {n} ás.</numerusform>
            <numerusform>Remova {n} ases.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove {n} king.</source>
        <extracomment>exercises/measures.py
Plural: Remove {n} kings.</extracomment>
        <translation>
            <numerusform>Remova {n} rei.</numerusform>
            <numerusform>Remova {n} reis.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Put {n} ace on the foundations.</source>
        <extracomment>exercises/measures.py
Plural: Put {n} aces on the foundations.</extracomment>
        <translation>
            <numerusform>Suba {n} ás para as fundações.</numerusform>
            <numerusform>Suba {n} ases para as fundações.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Put {n} king on the foundations.</source>
        <extracomment>exercises/measures.py
Plural: Put {n} kings on the foundations.</extracomment>
        <translation>
            <numerusform>Suba {n} rei para as fundações.</numerusform>
            <numerusform>Suba {n} reis para as fundações.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Complete {n} run from king to ace.</source>
        <extracomment>exercises/measures.py
Plural: Complete {n} runs from king to ace.</extracomment>
        <translation>
            <numerusform>Complete {n} sequência do rei ao ás.</numerusform>
            <numerusform>Complete {n} sequências do rei ao ás.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn up all the face-down cards in the columns.</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Abra todas as cartas fechadas das colunas.</translation>
    </message>
    <message numerus="yes">
        <source>Turn up {n} face-down card in the columns.</source>
        <extracomment>exercises/measures.py
Plural: Turn up {n} face-down cards in the columns.</extracomment>
        <translation>
            <numerusform>Abra {n} carta fechada nas colunas.</numerusform>
            <numerusform>Abra {n} cartas fechadas nas colunas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Have {n} column empty.</source>
        <extracomment>exercises/measures.py
Plural: Have {n} columns empty at once.</extracomment>
        <translation>
            <numerusform>Tenha {n} coluna vazia.</numerusform>
            <numerusform>Tenha {n} colunas vazias ao mesmo tempo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear {n} card, not counting those from the stock.</source>
        <extracomment>exercises/measures.py
Plural: Clear {n} cards, not counting those from the stock.</extracomment>
        <translation>
            <numerusform>Remova {n} carta, sem contar as do monte.</numerusform>
            <numerusform>Remova {n} cartas, sem contar as do monte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear {n} peak.</source>
        <extracomment>exercises/measures.py
Plural: Clear {n} peaks.</extracomment>
        <translation>
            <numerusform>Remova {n} pico.</numerusform>
            <numerusform>Remova {n} picos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear {n} row of the pyramid.</source>
        <extracomment>exercises/measures.py
Plural: Clear {n} rows of the pyramid.</extracomment>
        <translation>
            <numerusform>Remova {n} fileira da pirâmide.</numerusform>
            <numerusform>Remova {n} fileiras da pirâmide.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play {n} card in a row without drawing.</source>
        <extracomment>exercises/measures.py
Plural: Play {n} cards in a row without drawing.</extracomment>
        <translation>
            <numerusform>Jogue {n} carta seguida sem comprar.</numerusform>
            <numerusform>Jogue {n} cartas seguidas sem comprar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Score {n} point.</source>
        <extracomment>exercises/measures.py
Plural: Score {n} points.</extracomment>
        <translation>
            <numerusform>Faça {n} ponto.</numerusform>
            <numerusform>Faça {n} pontos.</numerusform>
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
        <translation>Reis: {value} de {target}</translation>
    </message>
    <message>
        <source>Runs: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Sequências: {value} de {target}</translation>
    </message>
    <message>
        <source>Turned up: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Abertas: {value} de {target}</translation>
    </message>
    <message>
        <source>Empty columns: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Colunas vazias: {value} de {target}</translation>
    </message>
    <message>
        <source>Peaks: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Picos: {value} de {target}</translation>
    </message>
    <message>
        <source>Rows: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Fileiras: {value} de {target}</translation>
    </message>
    <message>
        <source>In a row: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Seguidas: {value} de {target}</translation>
    </message>
    <message>
        <source>Score: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Pontos: {value} de {target}</translation>
    </message>
    <message>
        <source>Which of these two moves is better?</source>
        <extracomment>exercises/puzzles.py</extracomment>
        <translation>Qual destas duas jogadas é melhor?</translation>
    </message>
    <message>
        <source>Win from here.</source>
        <extracomment>exercises/puzzles.py</extracomment>
        <translation>Vença a partir daqui.</translation>
    </message>
    <message>
        <source>This is neither a saved game nor a layout of cards such as AS or TH</source>
        <extracomment>records/files.py</extracomment>
        <translation>Isto não é uma partida salva nem um arranjo de cartas como AS ou TH</translation>
    </message>
    <message>
        <source>{file} holds no saved game</source>
        <extracomment>records/files.py</extracomment>
        <translation>{file} não contém nenhuma partida salva</translation>
    </message>
    <message>
        <source>line {number}: {cause}</source>
        <extracomment>records/files.py</extracomment>
        <translation>linha {number}: {cause}</translation>
    </message>
    <message numerus="yes">
        <source>{n} time through the stock</source>
        <extracomment>rules/house_words.py
Plural: {n} times through the stock</extracomment>
        <translation>
            <numerusform>{n} passada</numerusform>
            <numerusform>{n} passadas</numerusform>
        </translation>
    </message>
    <message>
        <source>through the stock without limit</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>passadas ilimitadas</translation>
    </message>
    <message>
        <source>a stock that deals rows is used once, and lies face down</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>um monte que distribui fileiras tem uma passada e fica fechado</translation>
    </message>
    <message>
        <source>The size of a draw changes each time through the stock: {counts}.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>O número de cartas de cada compra muda a cada passada: {counts}.</translation>
    </message>
    <message>
        <source>a red six (hearts or diamonds) goes on a black seven (spades or clubs)</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>um seis vermelho (copas ou ouros) vai sobre um sete preto (espadas ou paus)</translation>
    </message>
    <message>
        <source>a red six goes on a red seven (red is hearts and diamonds)</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>um seis vermelho vai sobre um sete vermelho (copas e ouros são vermelhos)</translation>
    </message>
    <message>
        <source>Times through the stock</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Passadas pelo monte</translation>
    </message>
    <message>
        <source>Times through the stock under Vegas scoring</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Passadas na pontuação Vegas</translation>
    </message>
    <message>
        <source>exercise {number}</source>
        <extracomment>store/exchange/importing.py</extracomment>
        <translation>exercício {number}</translation>
    </message>
    <message>
        <source>Winning</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Skill</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Habilidade</translation>
    </message>
    <message>
        <source>Many games</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Muitos jogos</translation>
    </message>
    <message>
        <source>Daily deals and challenges</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Desafios diários e missões</translation>
    </message>
    <message>
        <source>Practice and puzzles</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Treino e problemas</translation>
    </message>
    <message>
        <source>Librarian</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Bibliotecário</translation>
    </message>
    <message>
        <source>Win sixty different games.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Vença sessenta jogos diferentes.</translation>
    </message>
    <message>
        <source>Grand tour</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Volta ao mundo</translation>
    </message>
    <message>
        <source>Win a hundred different games.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Vença cem jogos diferentes.</translation>
    </message>
    <message>
        <source>Inventor</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Inventor</translation>
    </message>
    <message>
        <source>Win a game with rules of your own.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Vença um jogo com suas próprias regras.</translation>
    </message>
    <message>
        <source>On target</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Na mosca</translation>
    </message>
    <message>
        <source>Finish a challenge.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Cumpra uma missão.</translation>
    </message>
    <message>
        <source>Summit</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>No topo</translation>
    </message>
    <message>
        <source>Finish an expert challenge.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Cumpra uma missão de nível especialista.</translation>
    </message>
    <message>
        <source>High five</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Cinco estrelas</translation>
    </message>
    <message>
        <source>Finish all five challenges of one day.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Cumpra as cinco missões de um mesmo dia.</translation>
    </message>
    <message>
        <source>Stalwart</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Inabalável</translation>
    </message>
    <message>
        <source>Finish a hundred challenges.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Cumpra cem missões.</translation>
    </message>
    <message>
        <source>Lesson learned</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Lição aprendida</translation>
    </message>
    <message>
        <source>Put one of your mistakes right in practice.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Corrija um dos seus erros no treino.</translation>
    </message>
    <message>
        <source>Wise owl</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Coruja sábia</translation>
    </message>
    <message>
        <source>Put 25 of your mistakes right in practice.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Corrija 25 dos seus erros no treino.</translation>
    </message>
    <message>
        <source>Puzzler</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Quebra-cabeça</translation>
    </message>
    <message>
        <source>Solve five puzzles.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Resolva cinco problemas.</translation>
    </message>
    <message>
        <source>Master key</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Chave mestra</translation>
    </message>
    <message>
        <source>Solve fifty puzzles.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Resolva cinquenta problemas.</translation>
    </message>
    <message>
        <source>Today&apos;s challenges…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Missões de hoje…</translation>
    </message>
    <message>
        <source>Practice and puzzles…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Treino e problemas…</translation>
    </message>
    <message>
        <source>Achievement earned</source>
        <extracomment>window/chrome/plaque.py</extracomment>
        <translation>Conquista obtida</translation>
    </message>
    <message>
        <source>Practise</source>
        <extracomment>window/chrome/timeline.py, window/dialogs/statistics/progress/page.py, window/dialogs/today/practice/page.py</extracomment>
        <translation>Treinar</translation>
    </message>
    <message numerus="yes">
        <source>Round {number}: {n} card</source>
        <extracomment>window/dialogs/help/examples.py
Plural: Round {number}: {n} cards</extracomment>
        <translation>
            <numerusform>Passada {number}: {n} carta</numerusform>
            <numerusform>Passada {number}: {n} cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Progress</source>
        <extracomment>window/dialogs/statistics/dialog.py, window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Progresso</translation>
    </message>
    <message>
        <source>Chance given away per game</source>
        <extracomment>window/dialogs/statistics/progress/chart.py</extracomment>
        <translation>Chance desperdiçada por partida</translation>
    </message>
    <message>
        <source>By mistakes</source>
        <extracomment>window/dialogs/statistics/progress/chart.py</extracomment>
        <translation>Por erros</translation>
    </message>
    <message>
        <source>By giving up</source>
        <extracomment>window/dialogs/statistics/progress/chart.py</extracomment>
        <translation>Por desistência</translation>
    </message>
    <message>
        <source>Not reviewed</source>
        <extracomment>window/dialogs/statistics/progress/chart.py</extracomment>
        <translation>Não analisada</translation>
    </message>
    <message numerus="yes">
        <source>{n} time</source>
        <extracomment>window/dialogs/statistics/progress/page.py
Plural: {n} times</extracomment>
        <translation>
            <numerusform>{n} vez</numerusform>
            <numerusform>{n} vezes</numerusform>
        </translation>
    </message>
    <message>
        <source>{share} of the cost</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>{share} da perda</translation>
    </message>
    <message>
        <source>This game is pure luck</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Este jogo é pura sorte</translation>
    </message>
    <message>
        <source>It has no choices, and so no mistakes.</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Não há escolhas, então não há erros.</translation>
    </message>
    <message numerus="yes">
        <source>Review {n} game</source>
        <extracomment>window/dialogs/statistics/progress/page.py
Plural: Review {n} games</extracomment>
        <translation>
            <numerusform>Analisar {n} partida</numerusform>
            <numerusform>Analisar {n} partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Most frequent mistakes</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Erros mais frequentes</translation>
    </message>
    <message>
        <source>Mistakes that cost most</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Erros que mais custam</translation>
    </message>
    <message numerus="yes">
        <source>In {n} reviewed game</source>
        <extracomment>window/dialogs/statistics/progress/page.py
Plural: In {n} reviewed games</extracomment>
        <translation>
            <numerusform>Em {n} partida analisada</numerusform>
            <numerusform>Em {n} partidas analisadas</numerusform>
        </translation>
    </message>
    <message>
        <source>No clear change</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Sem mudança clara</translation>
    </message>
    <message numerus="yes">
        <source>In your last {n} game you gave away {mean} on average. The ups and downs may be luck.</source>
        <extracomment>window/dialogs/statistics/progress/page.py
Plural: In your last {n} games you gave away {mean} on average. The ups and downs may be luck.</extracomment>
        <translation>
            <numerusform>Na sua última {n} partida, você desperdiçou {mean} em média. Os altos e baixos podem ser sorte.</numerusform>
            <numerusform>Nas suas últimas {n} partidas, você desperdiçou {mean} em média. Os altos e baixos podem ser sorte.</numerusform>
        </translation>
    </message>
    <message>
        <source>You give away less than before</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Você desperdiça menos que antes</translation>
    </message>
    <message>
        <source>You give away more than before</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Você desperdiça mais que antes</translation>
    </message>
    <message numerus="yes">
        <source>On average {after} in your last {n} game, and {before} in the {n} before.</source>
        <extracomment>window/dialogs/statistics/progress/page.py
Plural: On average {after} in your last {n} games, and {before} in the {n} before.</extracomment>
        <translation>
            <numerusform>Em média, {after} na sua última {n} partida e {before} na {n} anterior.</numerusform>
            <numerusform>Em média, {after} nas suas últimas {n} partidas e {before} nas {n} anteriores.</numerusform>
        </translation>
    </message>
    <message>
        <source>No trend for this game</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Sem tendência para este jogo</translation>
    </message>
    <message>
        <source>The coach can only guess your chance here, so mistakes are just counted.</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Aqui o treinador só pode adivinhar sua chance, então os erros são apenas contados.</translation>
    </message>
    <message>
        <source>Too early for a trend</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>É cedo para ver uma tendência</translation>
    </message>
    <message numerus="yes">
        <source>It needs {n} more game.</source>
        <extracomment>window/dialogs/statistics/progress/page.py
Plural: It needs {n} more games.</extracomment>
        <translation>
            <numerusform>Falta {n} partida.</numerusform>
            <numerusform>Faltam {n} partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No trend yet</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Ainda sem tendência</translation>
    </message>
    <message numerus="yes">
        <source>It needs {n} more review. Wins and losses all count, so that the picture is fair.</source>
        <extracomment>window/dialogs/statistics/progress/page.py
Plural: It needs {n} more reviews. Wins and losses all count, so that the picture is fair.</extracomment>
        <translation>
            <numerusform>Falta {n} análise. Todas as vitórias e derrotas contam, para que o quadro seja justo.</numerusform>
            <numerusform>Faltam {n} análises. Todas as vitórias e derrotas contam, para que o quadro seja justo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves that you took back are not counted, and hints lower the figure.</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Jogadas desfeitas não contam, e as dicas baixam o número.</translation>
    </message>
    <message>
        <source>A mistake that takes your chance of winning from 60% to 40% gives away 20%. Giving up gives away all that was left. Luck can bring chances back, so a game can pass 100%.</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Um erro que baixa sua chance de vencer de 60% para 40% desperdiça 20%. Desistir desperdiça tudo o que restava. A sorte pode trazer chances de volta, então uma partida pode passar de 100%.</translation>
    </message>
    <message>
        <source>It also clears your challenges, puzzles and practice.</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Suas missões, problemas e treinos também são apagados.</translation>
    </message>
    <message>
        <source>Challenges, puzzles and practice imported: {number}.</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Missões, problemas e treinos importados: {number}.</translation>
    </message>
    <message numerus="yes">
        <source>Reviewing {n} game…</source>
        <extracomment>window/dialogs/statistics/tasks.py
Plural: Reviewing {n} games…</extracomment>
        <translation>
            <numerusform>Analisando {n} partida…</numerusform>
            <numerusform>Analisando {n} partidas…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reviewed {n} game.</source>
        <extracomment>window/dialogs/statistics/tasks.py
Plural: Reviewed {n} games.</extracomment>
        <translation>
            <numerusform>{n} partida analisada.</numerusform>
            <numerusform>{n} partidas analisadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The games could not be reviewed: {cause}</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Não foi possível analisar as partidas: {cause}</translation>
    </message>
    <message>
        <source>{done} of {total} done</source>
        <extracomment>window/dialogs/today/challenges.py, window/dialogs/today/practice/topic_list.py, window/side/challenge.py</extracomment>
        <translation>Feito: {done} de {total}</translation>
    </message>
    <message numerus="yes">
        <source>{n} challenge done</source>
        <extracomment>window/dialogs/today/challenges.py
Plural: {n} challenges done</extracomment>
        <translation>
            <numerusform>{n} missão cumprida</numerusform>
            <numerusform>{n} missões cumpridas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All five on {n} day</source>
        <extracomment>window/dialogs/today/challenges.py
Plural: All five on {n} days</extracomment>
        <translation>
            <numerusform>As cinco em {n} dia</numerusform>
            <numerusform>As cinco em {n} dias</numerusform>
        </translation>
    </message>
    <message>
        <source>Past days can be played too</source>
        <extracomment>window/dialogs/today/challenges.py</extracomment>
        <translation>Dá para jogar dias anteriores</translation>
    </message>
    <message>
        <source>The same for everyone, and each can be done. Your games are kept.</source>
        <extracomment>window/dialogs/today/challenges.py</extracomment>
        <translation>As mesmas para todos, e dá para cumprir todas. Suas partidas ficam guardadas.</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>window/dialogs/today/challenges.py</extracomment>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Challenges</source>
        <extracomment>window/dialogs/today/dialog.py</extracomment>
        <translation>Missões</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>window/dialogs/today/dialog.py, window/practice/task.py</extracomment>
        <translation>Treino</translation>
    </message>
    <message>
        <source>Each takes about a minute. Your games are kept.</source>
        <extracomment>window/dialogs/today/practice/page.py</extracomment>
        <translation>Cada um leva cerca de um minuto. Suas partidas ficam guardadas.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <extracomment>window/dialogs/today/practice/page.py</extracomment>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <extracomment>window/dialogs/today/practice/page.py</extracomment>
        <translation>Seus erros</translation>
    </message>
    <message>
        <source>Play a game</source>
        <extracomment>window/dialogs/today/practice/page.py</extracomment>
        <translation>Jogue uma partida</translation>
    </message>
    <message>
        <source>Any game will do, won or lost.</source>
        <extracomment>window/dialogs/today/practice/page.py</extracomment>
        <translation>Serve qualquer partida, ganha ou perdida.</translation>
    </message>
    <message>
        <source>Review it</source>
        <extracomment>window/dialogs/today/practice/page.py</extracomment>
        <translation>Analise a partida</translation>
    </message>
    <message>
        <source>The coach finds the moves that cost you most.</source>
        <extracomment>window/dialogs/today/practice/page.py</extracomment>
        <translation>O treinador encontra as jogadas que mais lhe custaram.</translation>
    </message>
    <message>
        <source>Find a better move</source>
        <extracomment>window/dialogs/today/practice/page.py</extracomment>
        <translation>Encontre uma jogada melhor</translation>
    </message>
    <message>
        <source>What you miss comes back on a later day, until you get it right.</source>
        <extracomment>window/dialogs/today/practice/page.py</extracomment>
        <translation>O que você errar volta em outro dia, até você acertar.</translation>
    </message>
    <message>
        <source>For today</source>
        <extracomment>window/dialogs/today/practice/topics.py</extracomment>
        <translation>Para hoje</translation>
    </message>
    <message>
        <source>New mistakes, and those that you missed before.</source>
        <extracomment>window/dialogs/today/practice/topics.py</extracomment>
        <translation>Erros novos e os que você não acertou antes.</translation>
    </message>
    <message>
        <source>{done} of {total} put right</source>
        <extracomment>window/dialogs/today/practice/topics.py</extracomment>
        <translation>Corrigidos: {done} de {total}</translation>
    </message>
    <message numerus="yes">
        <source>{n} position to practise</source>
        <extracomment>window/dialogs/today/practice/topics.py
Plural: {n} positions to practise</extracomment>
        <translation>
            <numerusform>{n} posição para treinar</numerusform>
            <numerusform>{n} posições para treinar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} position comes back on a later day.</source>
        <extracomment>window/dialogs/today/practice/topics.py, window/practice/sitting.py
Plural: {n} positions come back on a later day.</extracomment>
        <translation>
            <numerusform>{n} posição volta em outro dia.</numerusform>
            <numerusform>{n} posições voltam em outro dia.</numerusform>
        </translation>
    </message>
    <message>
        <source>Learn from your own games</source>
        <extracomment>window/dialogs/today/practice/topics.py</extracomment>
        <translation>Aprenda com suas partidas</translation>
    </message>
    <message>
        <source>Choose &amp;{number}</source>
        <extracomment>window/practice/choice_task.py</extracomment>
        <translation>Escolher a &amp;{number}</translation>
    </message>
    <message>
        <source>Choose one of the two marked moves.</source>
        <extracomment>window/practice/choice_task.py</extracomment>
        <translation>Escolha uma das duas jogadas marcadas.</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>window/practice/choice_task.py, window/practice/mistake_task.py</extracomment>
        <translation>Certo!</translation>
    </message>
    <message>
        <source>Not this one.</source>
        <extracomment>window/practice/choice_task.py</extracomment>
        <translation>Esta não.</translation>
    </message>
    <message>
        <source>Your move</source>
        <extracomment>window/practice/choice_task.py, window/practice/mistake_task.py</extracomment>
        <translation>Sua jogada</translation>
    </message>
    <message>
        <source>Looking for your mistakes…</source>
        <extracomment>window/practice/controller.py</extracomment>
        <translation>Procurando seus erros…</translation>
    </message>
    <message>
        <source>These positions are damaged, and cannot be set up.</source>
        <extracomment>window/practice/controller.py</extracomment>
        <translation>Estas posições estão danificadas e não podem ser montadas.</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <extracomment>window/practice/controller.py</extracomment>
        <translation>Mais problemas</translation>
    </message>
    <message>
        <source>None of these mistakes is clear enough to set again, so here are puzzles.</source>
        <extracomment>window/practice/controller.py</extracomment>
        <translation>Nenhum destes erros é claro o bastante para repetir, então aqui vão problemas.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <extracomment>window/practice/ending_task.py</extracomment>
        <translation>Resolvido!</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <extracomment>window/practice/ending_task.py, window/practice/mistake_task.py</extracomment>
        <translation>Ver a resposta</translation>
    </message>
    <message>
        <source>After that, the game cannot be won.</source>
        <extracomment>window/practice/ending_task.py, window/practice/words.py</extracomment>
        <translation>Depois disso, a partida não pode ser vencida.</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>window/practice/ending_task.py, window/practice/mistake_task.py, window/side/challenge.py</extracomment>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>You played: {move}</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>Você jogou: {move}</translation>
    </message>
    <message>
        <source>Find a better move.</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>Encontre uma jogada melhor.</translation>
    </message>
    <message>
        <source>Looking for the answer…</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>Procurando a resposta…</translation>
    </message>
    <message>
        <source>The coach finds no better move here.</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>O treinador não encontra jogada melhor aqui.</translation>
    </message>
    <message>
        <source>That is a good start. What next?</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>É um bom começo. E agora?</translation>
    </message>
    <message>
        <source>That does no harm, but the choice is still to come. What next?</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>Isso não atrapalha, mas a escolha ainda está por vir. E agora?</translation>
    </message>
    <message>
        <source>Checking your move…</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>Verificando sua jogada…</translation>
    </message>
    <message>
        <source>That is a good move.</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>É uma boa jogada.</translation>
    </message>
    <message>
        <source>Hidden cards stay hidden here.</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>Aqui as cartas fechadas continuam fechadas.</translation>
    </message>
    <message>
        <source>The coach cannot tell how good that is, so it does not count as wrong.</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>O treinador não sabe dizer se essa jogada é boa, então ela não conta como erro.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <extracomment>window/practice/sitting.py</extracomment>
        <translation>Muito bem!</translation>
    </message>
    <message>
        <source>You got {number} of {total} right.</source>
        <extracomment>window/practice/sitting.py</extracomment>
        <translation>Você acertou {number} de {total}.</translation>
    </message>
    <message>
        <source>Finished</source>
        <extracomment>window/practice/sitting.py</extracomment>
        <translation>Concluído</translation>
    </message>
    <message>
        <source>That lowers your chance of winning.</source>
        <extracomment>window/practice/words.py</extracomment>
        <translation>Isso reduz sua chance de vencer.</translation>
    </message>
    <message>
        <source>That lowers your chance of winning from {before} to {after}.</source>
        <extracomment>window/practice/words.py</extracomment>
        <translation>Isso reduz sua chance de vencer de {before} para {after}.</translation>
    </message>
    <message>
        <source>Stock, from the top: {cards}</source>
        <extracomment>window/practice/words.py</extracomment>
        <translation>Monte, a partir do topo: {cards}</translation>
    </message>
    <message>
        <source>Waste, from the top: {cards}</source>
        <extracomment>window/practice/words.py</extracomment>
        <translation>Descarte, a partir do topo: {cards}</translation>
    </message>
    <message>
        <source>Challenge {number}, {date}</source>
        <extracomment>window/side/challenge.py</extracomment>
        <translation>Missão {number}, {date}</translation>
    </message>
    <message>
        <source>It may not lead to the goal.</source>
        <extracomment>window/side/challenge.py</extracomment>
        <translation>Pode não levar ao objetivo.</translation>
    </message>
    <message numerus="yes">
        <source>You reached the goal in {n} move!</source>
        <extracomment>window/side/challenge.py
Plural: You reached the goal in {n} moves!</extracomment>
        <translation>
            <numerusform>Você alcançou o objetivo em {n} jogada!</numerusform>
            <numerusform>Você alcançou o objetivo em {n} jogadas!</numerusform>
        </translation>
    </message>
    <message>
        <source>All five of the day’s challenges are done.</source>
        <extracomment>window/side/challenge.py</extracomment>
        <translation>As cinco missões do dia estão cumpridas.</translation>
    </message>
    <message>
        <source>Next challenge</source>
        <extracomment>window/side/challenge.py</extracomment>
        <translation>Próxima missão</translation>
    </message>
    <message>
        <source>Other days…</source>
        <extracomment>window/side/challenge.py</extracomment>
        <translation>Outros dias…</translation>
    </message>
    <message>
        <source>There are no hints here.</source>
        <extracomment>window/side/game.py</extracomment>
        <translation>Aqui não há dicas.</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>window/side/panel.py</extracomment>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Your challenge is kept where you left it.</source>
        <extracomment>window/side/sides.py</extracomment>
        <translation>Sua missão continua de onde você parou.</translation>
    </message>
    <message>
        <source>Ten open columns built in suit, and three times through the stock.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Dez colunas abertas montadas por naipe e três passadas para planejar.</translation>
    </message>
    <message>
        <source>The first time through the stock, note where the low cards lie. Taking one card ahead of them brings a different one to the top next time.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Na primeira passada, repare onde estão as cartas baixas. Tirar uma carta antes delas muda a que fica por cima na próxima vez.</translation>
    </message>
    <message>
        <source>The last time through the stock shows every card. Spend the first two on the columns, so that each card then has a place.</source>
        <extracomment>games/quizzie.toml</extracomment>
        <translation>A última passada mostra todas as cartas do monte. Dedique as duas primeiras às colunas, para que cada carta tenha lugar depois.</translation>
    </message>
    <message>
        <source>The last time through the stock, a high card left on the waste buries all before it. That is the time to use your gaps.</source>
        <extracomment>games/quizzie.toml</extracomment>
        <translation>Na última passada, uma carta alta deixada no descarte enterra todas as anteriores. É a hora de usar seus espaços.</translation>
    </message>
    <message>
        <source>Inquisitor in any suit, and only twice through the stock.</source>
        <extracomment>games/lady-jane.toml</extracomment>
        <translation>Inquisidor em qualquer naipe, com só duas passadas.</translation>
    </message>
    <message>
        <source>You go through the stock only twice, so take what you can the first time. That also changes which cards come up next.</source>
        <extracomment>games/lady-jane.toml</extracomment>
        <translation>Com só duas passadas, tire o que puder da primeira. Isso também muda as cartas que a segunda mostra.</translation>
    </message>
    <message>
        <source>Two decks built in suit, and just once through a long stock.</source>
        <extracomment>games/forty-thieves.toml</extracomment>
        <translation>Dois baralhos montados por naipe e uma única passada por um monte longo.</translation>
    </message>
    <message>
        <source>Forty Thieves on eight columns, going twice through the stock.</source>
        <extracomment>games/forty-and-eight.toml</extracomment>
        <translation>Quarenta Ladrões em oito colunas, com uma segunda passada.</translation>
    </message>
    <message>
        <source>Use the first time through the stock to start the foundations and to open a gap. High cards can wait for the second.</source>
        <extracomment>games/forty-and-eight.toml</extracomment>
        <translation>Use a primeira passada para começar as fundações e abrir um espaço. As cartas altas podem esperar a segunda.</translation>
    </message>
    <message>
        <source>Read the waste before you turn it over: the cards come again in just that order.</source>
        <extracomment>games/forty-and-eight.toml</extracomment>
        <translation>Leia o descarte antes de virá-lo: a segunda passada vem exatamente nessa ordem.</translation>
    </message>
    <message>
        <source>You go through the stock once, and every column is in view. Make room for the low cards before they come.</source>
        <extracomment>games/whitehead.toml</extracomment>
        <translation>Há uma só passada, e todas as colunas estão à vista. Abra espaço para as cartas baixas antes que elas saiam.</translation>
    </message>
    <message>
        <source>You go through the stock three times. The first time, take mainly what helps to turn up a card.</source>
        <extracomment>games/thumb-and-pouch.toml</extracomment>
        <translation>Você tem três passadas. Na primeira, tire do monte sobretudo o que ajuda a abrir uma carta.</translation>
    </message>
    <message>
        <source>Turn up every card that you can before you draw. You go through the stock only once, and each gap saves a card from the waste.</source>
        <extracomment>games/westcliff.toml</extracomment>
        <translation>Abra tudo o que puder antes de comprar. Só há uma passada, e cada coluna vazia salva uma carta do descarte.</translation>
    </message>
    <message>
        <source>Klondike with two decks, nine columns, and only twice through the stock.</source>
        <extracomment>games/gargantua.toml</extracomment>
        <translation>Paciência com dois baralhos, nove colunas e só duas passadas.</translation>
    </message>
    <message>
        <source>Use the first time through the stock to turn cards up, and take from the waste only what helps. The second time, take all that you can.</source>
        <extracomment>games/gargantua.toml</extracomment>
        <translation>Use a primeira passada para abrir cartas e tire do descarte só o que ajudar. Na segunda, tire tudo o que puder.</translation>
    </message>
    <message>
        <source>Two decks in red and black, with thirty cards hidden, and once through the stock.</source>
        <extracomment>games/rank-and-file.toml</extracomment>
        <translation>Dois baralhos em vermelho e preto, com trinta cartas fechadas e uma passada.</translation>
    </message>
    <message>
        <source>Canfield on three columns, built in any suit, and once through the stock.</source>
        <extracomment>games/chameleon.toml</extracomment>
        <translation>Canfield em três colunas, em qualquer naipe e com uma passada.</translation>
    </message>
    <message>
        <source>Pyramid with three cards to a draw, and through the stock as often as you like.</source>
        <extracomment>games/tuts-tomb.toml</extracomment>
        <translation>Pirâmide comprando de três em três, com quantas passadas quiser.</translation>
    </message>
    <message>
        <source>Taking a card from the waste changes which ones come up next time through the stock. When you are stuck, that is the way on.</source>
        <extracomment>games/tuts-tomb.toml</extracomment>
        <translation>Tirar uma carta do descarte muda quais aparecem na próxima passada. Se você travar, essa é a saída.</translation>
    </message>
    <message>
        <source>Surround the king of hearts with eight queens, going three times through the stock.</source>
        <extracomment>games/sultan.toml</extracomment>
        <translation>Cerque o rei de copas com oito damas, em três passadas.</translation>
    </message>
    <message>
        <source>Take cards from the four piles at once, but from the waste one at a time. Each one that you take brings new cards up next time through the stock.</source>
        <extracomment>games/osmosis.toml</extracomment>
        <translation>Tire logo as cartas das quatro pilhas, mas as do descarte uma por vez. Cada uma faz surgir cartas novas na próxima passada.</translation>
    </message>
</context>
</TS>
