<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. No native speaker has checked it. -->
<TS version="2.1" language="fr" sourcelanguage="en_GB">
<context>
    <name>Solitaire</name>
    <message>
        <source>Something went wrong, and the details could not be written to {file}</source>
        <extracomment>app/crash_log.py</extracomment>
        <translation>Une erreur s’est produite, et les détails n’ont pas pu être écrits dans {file}</translation>
    </message>
    <message>
        <source>{game} has no daily deal</source>
        <extracomment>deals/daily.py</extracomment>
        <translation>Pas de donne du jour pour {game}</translation>
    </message>
    <message>
        <source>Daily deals are proven winnable under standard scoring only</source>
        <extracomment>deals/daily.py</extracomment>
        <translation>Les donnes du jour ne sont garanties gagnables qu’avec le score standard</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>exercises/challenges.py, rules/grades.py</extracomment>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>exercises/challenges.py, rules/grades.py</extracomment>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>exercises/challenges.py, rules/grades.py</extracomment>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>That card has nowhere to go</source>
        <extracomment>play/click.py</extracomment>
        <translation>Cette carte ne peut aller nulle part</translation>
    </message>
    <message>
        <source>This game is as long as a game can be</source>
        <extracomment>play/game.py</extracomment>
        <translation>Cette partie a atteint la longueur maximale</translation>
    </message>
    <message>
        <source>Pair the {card} with the {other}</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Associer {card} et {other}</translation>
    </message>
    <message>
        <source>Draw from the stock</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Piocher</translation>
    </message>
    <message>
        <source>Deal a row from the stock</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Distribuer une rangée</translation>
    </message>
    <message>
        <source>Remove the {card}</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Retirer {card}</translation>
    </message>
    <message>
        <source>Move the {card} to the foundation</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Mettre {card} sur la fondation</translation>
    </message>
    <message>
        <source>Move the {card} to a foundation</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Mettre {card} sur une fondation</translation>
    </message>
    <message>
        <source>Move the {card} onto the waste</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Mettre {card} sur la défausse</translation>
    </message>
    <message>
        <source>Move the {card} to a free cell</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Mettre {card} dans une cellule libre</translation>
    </message>
    <message>
        <source>It wins the game</source>
        <extracomment>play/reasons/__init__.py</extracomment>
        <translation>Ce coup gagne la partie</translation>
    </message>
    <message>
        <source>It completes a run from king to ace</source>
        <extracomment>play/reasons/gains.py</extracomment>
        <translation>Cela complète une suite du roi à l’as</translation>
    </message>
    <message>
        <source>It turns up a card</source>
        <extracomment>play/reasons/gains.py</extracomment>
        <translation>Cela révèle une carte</translation>
    </message>
    <message>
        <source>It turns up more than one card</source>
        <extracomment>play/reasons/gains.py</extracomment>
        <translation>Cela révèle plusieurs cartes</translation>
    </message>
    <message>
        <source>It empties a column</source>
        <extracomment>play/reasons/gains.py</extracomment>
        <translation>Cela vide une colonne</translation>
    </message>
    <message>
        <source>It is the last card of the stock</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>C’est la dernière carte de la pioche</translation>
    </message>
    <message>
        <source>It brings other cards within reach</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Cela rend d’autres cartes accessibles</translation>
    </message>
    <message>
        <source>It fills a column, so that a row can be dealt</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Cela remplit une colonne, ce qui permet de distribuer une rangée</translation>
    </message>
    <message>
        <source>It builds up a foundation</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Cela fait avancer une fondation</translation>
    </message>
    <message>
        <source>It frees a cell</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Cela libère une cellule</translation>
    </message>
    <message>
        <source>It brings a card into play</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Cela met une carte en jeu</translation>
    </message>
    <message>
        <source>It prepares a later move</source>
        <extracomment>play/reasons/effects.py, play/reasons/grids.py</extracomment>
        <translation>Cela prépare un prochain coup</translation>
    </message>
    <message>
        <source>The {card} can follow it</source>
        <extracomment>play/reasons/cards.py</extracomment>
        <translation>Vous pourrez enchaîner avec {card}</translation>
    </message>
    <message>
        <source>It frees the {card} and the {other}</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Cela libère {card} et {other}</translation>
    </message>
    <message>
        <source>It clears two cards away</source>
        <extracomment>play/reasons/effects.py, play/reasons/grids.py</extracomment>
        <translation>Cela élimine deux cartes</translation>
    </message>
    <message>
        <source>It clears a card away</source>
        <extracomment>play/reasons/effects.py, play/reasons/grids.py</extracomment>
        <translation>Cela élimine une carte</translation>
    </message>
    <message>
        <source>It frees the {card}</source>
        <extracomment>play/reasons/cards.py, play/reasons/grids.py</extracomment>
        <translation>Cela libère {card}</translation>
    </message>
    <message>
        <source>It prepares a place for the {card}</source>
        <extracomment>play/reasons/cards.py</extracomment>
        <translation>Cela prépare une place pour {card}</translation>
    </message>
    <message>
        <source>cannot read {file}: {cause}</source>
        <extracomment>records/files.py</extracomment>
        <translation>impossible de lire {file}&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>standard input is closed</source>
        <extracomment>records/files.py</extracomment>
        <translation>l’entrée standard est fermée</translation>
    </message>
    <message>
        <source>record {name} (line {line}): {cause}</source>
        <extracomment>records/files.py</extracomment>
        <translation>relevé {name} (ligne {line})&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>not text in UTF-8 or UTF-16</source>
        <extracomment>records/values.py, rules/game_file.py, store/settings/settings_text.py</extracomment>
        <translation>ce n’est pas du texte en UTF-8 ou UTF-16</translation>
    </message>
    <message>
        <source>the file is cut off</source>
        <extracomment>records/json_values.py, records/values.py, store/exchange/export_reader.py</extracomment>
        <translation>le fichier est tronqué</translation>
    </message>
    <message>
        <source>{key}: given twice, with different values</source>
        <extracomment>records/json_values.py, records/values.py, store/settings/settings_text.py, store/settings/values.py</extracomment>
        <translation>{key}&#xa0;: figure deux fois, avec des valeurs différentes</translation>
    </message>
    <message>
        <source>{value} is not a number that a record can hold</source>
        <extracomment>records/json_values.py</extracomment>
        <translation>{value} n’est pas un nombre admis dans un relevé</translation>
    </message>
    <message>
        <source>not valid JSON at line {line}, column {column}: {cause}</source>
        <extracomment>records/values.py</extracomment>
        <translation>JSON non valide à la ligne {line}, colonne {column}&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>larger than the limit of {limit} MB</source>
        <extracomment>records/json_values.py, store/exchange/export_reader.py, store/settings/settings_text.py</extracomment>
        <translation>dépasse la limite de {limit} Mo</translation>
    </message>
    <message>
        <source>nested deeper than the limit of {limit}</source>
        <extracomment>records/json_values.py</extracomment>
        <translation>l’imbrication dépasse la limite de {limit}</translation>
    </message>
    <message>
        <source>line {number}</source>
        <extracomment>records/layouts/words.py</extracomment>
        <translation>ligne {number}</translation>
    </message>
    <message>
        <source>a layout has at most {limit} bytes</source>
        <extracomment>records/files.py</extracomment>
        <translation>une disposition fait au plus {limit} octets</translation>
    </message>
    <message>
        <source>line {number}: not text in UTF-8 or UTF-16</source>
        <extracomment>records/files.py</extracomment>
        <translation>ligne {number}&#xa0;: ce n’est pas du texte en UTF-8 ou UTF-16</translation>
    </message>
    <message>
        <source>{key}: {value} is not a whole number</source>
        <extracomment>records/layouts/posting.py, records/piles.py</extracomment>
        <translation>{key}&#xa0;: {value} n’est pas un nombre entier</translation>
    </message>
    <message>
        <source>{line}: {value} is not one of the headings {headings}</source>
        <extracomment>records/layouts/posting.py</extracomment>
        <translation>{line}&#xa0;: {value} ne fait pas partie des en-têtes {headings}</translation>
    </message>
    <message>
        <source>{line}: {value} is given twice</source>
        <extracomment>records/layouts/posting.py</extracomment>
        <translation>{line}&#xa0;: {value} figure deux fois</translation>
    </message>
    <message>
        <source>there is no line of cards</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>il n’y a aucune ligne de cartes</translation>
    </message>
    <message>
        <source>As {game}: {cause}</source>
        <extracomment>records/layouts/recognition.py</extracomment>
        <translation>En tant que {game}&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>needs {wanted} columns, not {found}; write : for an empty one</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>il faut {wanted} colonnes, et non {found}&#x202f;; écrivez «&#x202f;:&#x202f;» pour une colonne vide</translation>
    </message>
    <message>
        <source>{line}: each &lt; needs its &gt;</source>
        <extracomment>records/layouts/words.py</extracomment>
        <translation>{line}&#xa0;: chaque &lt; doit avoir son &gt;</translation>
    </message>
    <message>
        <source>{line}: the face-down {card} lies on a face-up card</source>
        <extracomment>records/layouts/filling.py</extracomment>
        <translation>{line}&#xa0;: la carte cachée {card} est posée sur une carte visible</translation>
    </message>
    <message>
        <source>{line}: {game} has no room for these cards</source>
        <extracomment>records/layouts/filling.py</extracomment>
        <translation>{line}&#xa0;: {game} n’a pas de place pour ces cartes</translation>
    </message>
    <message>
        <source>{key}: missing; a record needs deal, or else {keys}</source>
        <extracomment>records/piles.py</extracomment>
        <translation>{key}&#xa0;: absent&#x202f;; un relevé doit contenir deal, ou bien {keys}</translation>
    </message>
    <message>
        <source>must be a JSON object, not {value}</source>
        <extracomment>records/piles.py</extracomment>
        <translation>doit être un objet JSON, et non {value}</translation>
    </message>
    <message>
        <source>tableau: needs {wanted} columns, not {found}</source>
        <extracomment>records/piles.py</extracomment>
        <translation>tableau&#xa0;: il faut {wanted} colonnes, et non {found}</translation>
    </message>
    <message>
        <source>{key}: {game} has none</source>
        <extracomment>records/piles.py</extracomment>
        <translation>{key}&#xa0;: {game} n’en a pas</translation>
    </message>
    <message>
        <source>{key}: {game} has only {count}</source>
        <extracomment>records/piles.py</extracomment>
        <translation>{key}&#xa0;: {game} n’en a que {count}</translation>
    </message>
    <message numerus="yes">
        <source>{key}: needs {n} card, not {found}</source>
        <extracomment>records/piles.py
Plural: {key}: needs {n} cards, not {found}</extracomment>
        <translation>
            <numerusform>{key}&#xa0;: il faut {n}&#xa0;carte, et non {found}</numerusform>
            <numerusform>{key}&#xa0;: il faut {n}&#xa0;cartes, et non {found}</numerusform>
        </translation>
    </message>
    <message>
        <source>a record is a JSON object, not {value}</source>
        <extracomment>records/record.py</extracomment>
        <translation>un relevé est un objet JSON, et non {value}</translation>
    </message>
    <message>
        <source>version: {value} is not a version number</source>
        <extracomment>records/record.py, store/exchange/export_reader.py</extracomment>
        <translation>version&#xa0;: {value} n’est pas un numéro de version</translation>
    </message>
    <message>
        <source>version: {found} is newer than this program reads ({known}); update Qt Solitaire</source>
        <extracomment>records/record.py</extracomment>
        <translation>version&#xa0;: {found} est plus récente que celle que lit ce programme ({known})&#x202f;; mettez Qt Solitaire à jour</translation>
    </message>
    <message>
        <source>scoring: {value} is not standard or vegas</source>
        <extracomment>records/record.py</extracomment>
        <translation>scoring&#xa0;: {value} n’est ni standard ni vegas</translation>
    </message>
    <message>
        <source>scoring: {game} has no {scoring} scoring</source>
        <extracomment>records/record.py</extracomment>
        <translation>scoring&#xa0;: {game} n’a pas de score {scoring}</translation>
    </message>
    <message>
        <source>deal: {value} is not a whole number from 1 to {largest}</source>
        <extracomment>records/record.py</extracomment>
        <translation>deal&#xa0;: {value} n’est pas un nombre entier de 1 à {largest}</translation>
    </message>
    <message>
        <source>{key}: does not agree with deal {number}</source>
        <extracomment>records/record.py</extracomment>
        <translation>{key}&#xa0;: ne correspond pas à la donne {number}</translation>
    </message>
    <message>
        <source>moves: more than the limit of {limit}</source>
        <extracomment>records/record.py</extracomment>
        <translation>moves&#xa0;: dépasse la limite de {limit}</translation>
    </message>
    <message>
        <source>move {number} ({move}): {cause}</source>
        <extracomment>records/layouts/solutions.py, records/record.py</extracomment>
        <translation>coup {number} ({move})&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>hidden: needs {wanted} columns, not {found}</source>
        <extracomment>records/starts.py</extracomment>
        <translation>hidden&#xa0;: il faut {wanted} colonnes, et non {found}</translation>
    </message>
    <message>
        <source>too many of {cards}</source>
        <extracomment>records/starts.py</extracomment>
        <translation>cartes en trop&#xa0;: {cards}</translation>
    </message>
    <message>
        <source>missing {cards}</source>
        <extracomment>records/starts.py</extracomment>
        <translation>il manque {cards}</translation>
    </message>
    <message>
        <source>pass: {game} has no pass {number}</source>
        <extracomment>records/starts.py</extracomment>
        <translation>pass&#xa0;: {game} n’a pas de passage {number}</translation>
    </message>
    <message numerus="yes">
        <source>{pile}: holds at most {n} card here</source>
        <extracomment>records/starts.py
Plural: {pile}: holds at most {n} cards here</extracomment>
        <translation>
            <numerusform>{pile}&#xa0;: contient ici au plus {n}&#xa0;carte</numerusform>
            <numerusform>{pile}&#xa0;: contient ici au plus {n}&#xa0;cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>{pile}: needs a card to build on</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}&#xa0;: il faut une carte de départ</translation>
    </message>
    <message>
        <source>{pile}: an ace is never removed</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}&#xa0;: un as n’est jamais retiré</translation>
    </message>
    <message>
        <source>{pile}: cannot start with {card}</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}&#xa0;: ne peut pas commencer par {card}</translation>
    </message>
    <message>
        <source>{pile}: holds a whole suit or nothing</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}&#xa0;: contient une enseigne entière ou rien</translation>
    </message>
    <message>
        <source>{pile}: cannot be empty while a card lies on it</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}&#xa0;: ne peut pas être vide tant qu’une carte la recouvre</translation>
    </message>
    <message numerus="yes">
        <source>{pile}: cannot have {n} card face down</source>
        <extracomment>records/starts.py
Plural: {pile}: cannot have {n} cards face down</extracomment>
        <translation>
            <numerusform>{pile}&#xa0;: ne peut pas avoir {n}&#xa0;carte cachée</numerusform>
            <numerusform>{pile}&#xa0;: ne peut pas avoir {n}&#xa0;cartes cachées</numerusform>
        </translation>
    </message>
    <message>
        <source>{pile}: cannot be empty while the reserve lasts</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}&#xa0;: ne peut pas être vide tant qu’il reste une réserve</translation>
    </message>
    <message>
        <source>{pile}: ends in a whole run, which belongs on a foundation</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}&#xa0;: se termine par une suite complète, dont la place est sur une fondation</translation>
    </message>
    <message>
        <source>{pile}: {card} cannot lie on a face-up {parent}</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}&#xa0;: {card} ne peut pas être sur la carte visible {parent}</translation>
    </message>
    <message>
        <source>{key}: must be a list, not {value}</source>
        <extracomment>records/values.py</extracomment>
        <translation>{key}&#xa0;: doit être une liste, et non {value}</translation>
    </message>
    <message>
        <source>{key}: {value} is not a card such as AS or TH</source>
        <extracomment>records/values.py</extracomment>
        <translation>{key}&#xa0;: {value} n’est pas une carte telle que AS ou TH</translation>
    </message>
    <message>
        <source>ace</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>l’as</translation>
    </message>
    <message>
        <source>two</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>le deux</translation>
    </message>
    <message>
        <source>three</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>le trois</translation>
    </message>
    <message>
        <source>four</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>le quatre</translation>
    </message>
    <message>
        <source>five</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>le cinq</translation>
    </message>
    <message>
        <source>six</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>le six</translation>
    </message>
    <message>
        <source>seven</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>le sept</translation>
    </message>
    <message>
        <source>eight</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>le huit</translation>
    </message>
    <message>
        <source>nine</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>le neuf</translation>
    </message>
    <message>
        <source>ten</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>le dix</translation>
    </message>
    <message>
        <source>jack</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>le valet</translation>
    </message>
    <message>
        <source>queen</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>la dame</translation>
    </message>
    <message>
        <source>king</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>le roi</translation>
    </message>
    <message>
        <source>clubs</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>trèfle</translation>
    </message>
    <message>
        <source>diamonds</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>carreau</translation>
    </message>
    <message>
        <source>hearts</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>cœur</translation>
    </message>
    <message>
        <source>spades</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>pique</translation>
    </message>
    <message>
        <source>{rank} of {suit}</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>{rank} de {suit}</translation>
    </message>
    <message>
        <source>Clearing games</source>
        <extracomment>games/pyramid.toml, games/tripeaks.toml, games/golf.toml, games/black-hole.toml, games/aces-up.toml, games/putt-putt.toml, games/escalator.toml, games/elevator.toml, games/all-in-a-row.toml, games/worm-hole.toml, games/tuts-tomb.toml, games/giza.toml, games/baroness.toml, games/fourteen.toml</extracomment>
        <translation>Jeux d’élimination</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <extracomment>rules/questions.py, games/pyramid.toml</extracomment>
        <translation>Pyramide</translation>
    </message>
    <message>
        <source>Take the pyramid down in pairs that add to 13.</source>
        <extracomment>games/pyramid.toml</extracomment>
        <translation>Démontez la pyramide par paires dont la somme fait 13.</translation>
    </message>
    <message>
        <source>Pair two cards of the pyramid when you can, and keep the stock for those that have no partner there.</source>
        <extracomment>games/pyramid.toml</extracomment>
        <translation>Associez deux cartes de la pyramide dès que possible, et gardez la pioche pour celles qui n’y ont pas de partenaire.</translation>
    </message>
    <message>
        <source>A card cannot pair with one that it covers. Count its other partners, and save one for it.</source>
        <extracomment>games/pyramid.toml</extracomment>
        <translation>Une carte ne peut pas s’associer à celle qu’elle recouvre. Comptez ses autres partenaires, et gardez-lui-en une.</translation>
    </message>
    <message>
        <source>Before you pair the stock with the waste, check that the pyramid needs neither card.</source>
        <extracomment>games/pyramid.toml</extracomment>
        <translation>Avant d’associer la pioche et la défausse, vérifiez que la pyramide n’a besoin d’aucune des deux cartes.</translation>
    </message>
    <message>
        <source>TriPeaks</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>TriPeaks</translation>
    </message>
    <message>
        <source>Clear three peaks one rank up or down, and keep the streak going.</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>Rasez trois pics en montant ou descendant d’une valeur, sans casser la série.</translation>
    </message>
    <message>
        <source>Each card of a streak scores more than the last, so one streak of ten is worth twice as much as two of five.</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>Chaque carte d’une série rapporte plus que la précédente&#xa0;: une série de dix vaut le double de deux séries de cinq.</translation>
    </message>
    <message>
        <source>Work along the whole bottom row before you climb one peak. The more cards are free, the longer the streaks.</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>Dégagez toute la rangée du bas avant de gravir un pic. Plus il y a de cartes libres, plus les séries sont longues.</translation>
    </message>
    <message>
        <source>King and ace are neighbours. Queen, king, ace, two is a chain that is easy to miss.</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>Le roi et l’as sont voisins. Dame, roi, as, deux&#xa0;: un enchaînement facile à manquer.</translation>
    </message>
    <message>
        <source>Golf</source>
        <extracomment>games/golf.toml</extracomment>
        <translation>Golf</translation>
    </message>
    <message>
        <source>Clear seven columns one rank up or down. Kings and aces do not meet.</source>
        <extracomment>games/golf.toml</extracomment>
        <translation>Videz sept colonnes en montant ou descendant d’une valeur. Roi et as ne se suivent pas.</translation>
    </message>
    <message>
        <source>A king leaves only on a queen, and an ace only on a two. Count them, and save your queens and twos for the purpose.</source>
        <extracomment>games/golf.toml</extracomment>
        <translation>Un roi ne part que sur une dame, et un as que sur un deux. Comptez-les, et réservez-leur vos dames et vos deux.</translation>
    </message>
    <message>
        <source>You have sixteen draws for 35 cards, so each must clear about two. A long chain is worth waiting for.</source>
        <extracomment>games/golf.toml</extracomment>
        <translation>Vous avez seize tirages pour 35 cartes&#xa0;: chacun doit en éliminer environ deux. Un long enchaînement vaut la peine d’attendre.</translation>
    </message>
    <message>
        <source>When two free cards have the same rank, take the one that uncovers the next link of the chain.</source>
        <extracomment>games/golf.toml</extracomment>
        <translation>Quand deux cartes libres ont la même valeur, prenez celle qui découvre le maillon suivant de la chaîne.</translation>
    </message>
    <message>
        <source>Black Hole</source>
        <extracomment>games/black-hole.toml</extracomment>
        <translation>Trou noir</translation>
    </message>
    <message>
        <source>Feed seventeen fans into one pile, a rank up or down, with no stock to help.</source>
        <extracomment>games/black-hole.toml</extracomment>
        <translation>Videz dix-sept éventails sur une seule pile, à une valeur d’écart, sans pioche.</translation>
    </message>
    <message>
        <source>Go round and round the ranks in one direction where you can. Each turn back uses up a rank that you will need as a bridge.</source>
        <extracomment>games/black-hole.toml</extracomment>
        <translation>Faites le tour des valeurs dans le même sens autant que possible. Chaque demi-tour consomme une valeur qui vous servira de pont.</translation>
    </message>
    <message>
        <source>Look for ranks whose cards are nearly all at the back of their fans, and dig for them first.</source>
        <extracomment>games/black-hole.toml</extracomment>
        <translation>Repérez les valeurs dont presque toutes les cartes sont au fond des éventails, et dégagez-les d’abord.</translation>
    </message>
    <message>
        <source>Once all four cards of a rank are gone, you cannot cross it again. Two such gaps can cut the rest in two.</source>
        <extracomment>games/black-hole.toml</extracomment>
        <translation>Une fois les quatre cartes d’une valeur parties, vous ne pouvez plus la franchir. Deux trous de ce genre peuvent couper le reste en deux.</translation>
    </message>
    <message>
        <source>Aces Up</source>
        <extracomment>games/aces-up.toml</extracomment>
        <translation>Les quatre as</translation>
    </message>
    <message>
        <source>Discard the lower card of a suit until only the aces stand.</source>
        <extracomment>games/aces-up.toml</extracomment>
        <translation>Écartez la carte la plus faible d’une enseigne jusqu’à ne garder que les as.</translation>
    </message>
    <message>
        <source>An ace never leaves, so whatever lies beneath it is stuck. Give empty columns to aces that cover other cards.</source>
        <extracomment>games/aces-up.toml</extracomment>
        <translation>Un as ne part jamais&#xa0;: ce qu’il recouvre est bloqué. Donnez les colonnes vides aux as qui recouvrent d’autres cartes.</translation>
    </message>
    <message>
        <source>Before you fill a gap, look at what each move would uncover. Choose the one that sets off more discards.</source>
        <extracomment>games/aces-up.toml</extracomment>
        <translation>Avant de remplir une colonne vide, regardez ce que chaque coup découvrirait. Choisissez celui qui fait écarter le plus de cartes.</translation>
    </message>
    <message>
        <source>To win, each ace must end at the bottom of a column of its own. Start moving them there early.</source>
        <extracomment>games/aces-up.toml</extracomment>
        <translation>Pour gagner, chaque as doit finir seul dans sa colonne. Commencez tôt à les y mettre.</translation>
    </message>
    <message>
        <source>Forty Thieves</source>
        <extracomment>games/forty-thieves.toml</extracomment>
        <translation>Quarante voleurs</translation>
    </message>
    <message>
        <source>Forty Thieves family</source>
        <extracomment>games/forty-thieves.toml, games/forty-and-eight.toml, games/indian.toml, games/josephine.toml, games/limited.toml, games/streets.toml, games/maria.toml, games/number-ten.toml, games/rank-and-file.toml, games/diplomat.toml, games/fortunes-favor.toml, games/congress.toml, games/carpet.toml</extracomment>
        <translation>Famille Quarante voleurs</translation>
    </message>
    <message>
        <source>Empty a column before you are far into the stock, even if it means passing up other moves.</source>
        <extracomment>games/forty-thieves.toml</extracomment>
        <translation>Videz une colonne avant d’avoir trop entamé la pioche, quitte à renoncer à d’autres coups.</translation>
    </message>
    <message>
        <source>The waste is never turned over. Keep low cards out of it, and let kings and queens lie: you will dig back to them at the end.</source>
        <extracomment>games/forty-thieves.toml, games/indian.toml</extracomment>
        <translation>La défausse n’est jamais retournée. N’y laissez pas de petites cartes, mais laissez-y rois et dames&#xa0;: vous les retrouverez à la fin.</translation>
    </message>
    <message>
        <source>The whole waste is in view. Before you spend a gap on its top card, see how many more that would free.</source>
        <extracomment>games/forty-thieves.toml</extracomment>
        <translation>Toute la défausse est visible. Avant de donner une colonne vide à sa première carte, voyez combien d’autres cela libérerait.</translation>
    </message>
    <message>
        <source>Forty and Eight</source>
        <extracomment>games/forty-and-eight.toml</extracomment>
        <translation>Quarante et huit</translation>
    </message>
    <message>
        <source>With only eight columns, a gap is precious. Fill one only with a card that will soon leave it, or gather a long run.</source>
        <extracomment>games/forty-and-eight.toml</extracomment>
        <translation>Avec huit colonnes seulement, une colonne vide est précieuse. N’y mettez qu’une carte qui en repartira vite, ou de quoi former une longue suite.</translation>
    </message>
    <message>
        <source>FreeCell family</source>
        <extracomment>games/freecell.toml, games/bakers-game.toml, games/eight-off.toml, games/seahaven-towers.toml, games/forecell.toml, games/somerset.toml, games/american-canister.toml, games/british-canister.toml, games/king-albert.toml, games/raglan.toml, games/flower-garden.toml, games/penguin.toml</extracomment>
        <translation>Famille FreeCell</translation>
    </message>
    <message>
        <source>FreeCell</source>
        <extracomment>games/freecell.toml</extracomment>
        <translation>FreeCell</translation>
    </message>
    <message>
        <source>Every card in view and four cells to park in. Almost every deal can be won.</source>
        <extracomment>games/freecell.toml</extracomment>
        <translation>Toutes les cartes visibles et quatre cellules d’attente. Presque toutes les donnes sont gagnables.</translation>
    </message>
    <message>
        <source>An empty column is worth more than a cell: it doubles the run that you can move, and holds a whole run itself.</source>
        <extracomment>games/freecell.toml</extracomment>
        <translation>Une colonne vide vaut mieux qu’une cellule&#xa0;: elle double la suite déplaçable, et peut accueillir une suite entière.</translation>
    </message>
    <message>
        <source>Try to end each series of moves with as many free cells as you began it with.</source>
        <extracomment>games/freecell.toml</extracomment>
        <translation>Essayez de finir chaque série de coups avec autant de cellules libres qu’au départ.</translation>
    </message>
    <message>
        <source>Build long runs on kings, or on cards with nothing beneath them. There they are never in the way.</source>
        <extracomment>games/freecell.toml</extracomment>
        <translation>Formez les longues suites sur des rois, ou sur des cartes qui ne recouvrent rien. Elles n’y gênent jamais.</translation>
    </message>
    <message>
        <source>Baker&apos;s Game</source>
        <extracomment>games/bakers-game.toml</extracomment>
        <translation>Jeu de Baker</translation>
    </message>
    <message>
        <source>FreeCell&apos;s stern ancestor: columns build in suit.</source>
        <extracomment>games/bakers-game.toml</extracomment>
        <translation>L’ancêtre sévère de FreeCell&#xa0;: les colonnes se rangent par enseigne.</translation>
    </message>
    <message>
        <source>Each card has one parent, so a card in a cell may wait a long time. Park those whose parent is nearly free.</source>
        <extracomment>games/bakers-game.toml</extracomment>
        <translation>Chaque carte n’a qu’un support, et peut donc attendre longtemps en cellule. Mettez-y celles dont le support est presque libre.</translation>
    </message>
    <message>
        <source>Send every card up as soon as it can go. No other suit has a use for it.</source>
        <extracomment>games/bakers-game.toml, games/seahaven-towers.toml, games/fortress.toml</extracomment>
        <translation>Montez chaque carte dès que possible. Aucune autre enseigne n’en a besoin.</translation>
    </message>
    <message>
        <source>A run longer than your room cannot be moved again. Do not build one on top of a low card.</source>
        <extracomment>games/bakers-game.toml</extracomment>
        <translation>Une suite trop longue pour la place disponible ne bouge plus. N’en formez pas par-dessus une petite carte.</translation>
    </message>
    <message>
        <source>Eight Off</source>
        <extracomment>games/eight-off.toml</extracomment>
        <translation>Eight Off</translation>
    </message>
    <message>
        <source>Eight cells to work with, but build in suit, and only kings fill a gap.</source>
        <extracomment>games/eight-off.toml</extracomment>
        <translation>Huit cellules, mais on range par enseigne, et seul un roi remplit une colonne vide.</translation>
    </message>
    <message>
        <source>Four cells start full. Look for homes for those cards first, and you will have eight to work with.</source>
        <extracomment>games/eight-off.toml</extracomment>
        <translation>Quatre cellules sont pleines au départ. Placez d’abord ces cartes, et vous en aurez huit à disposition.</translation>
    </message>
    <message>
        <source>Only cells lengthen the run that you can move. Do not fill three of them just to empty a column.</source>
        <extracomment>games/eight-off.toml</extracomment>
        <translation>Seules les cellules allongent la suite déplaçable. N’en remplissez pas trois juste pour vider une colonne.</translation>
    </message>
    <message>
        <source>A king in a cell stays until a column is empty. Once it is there, its whole suit has somewhere to go.</source>
        <extracomment>games/eight-off.toml</extracomment>
        <translation>Un roi reste en cellule jusqu’à ce qu’une colonne se vide. Une fois qu’il y est, toute son enseigne sait où aller.</translation>
    </message>
    <message>
        <source>Seahaven Towers</source>
        <extracomment>games/seahaven-towers.toml</extracomment>
        <translation>Seahaven Towers</translation>
    </message>
    <message>
        <source>Ten short columns built in suit, with two of the four cells already taken.</source>
        <extracomment>games/seahaven-towers.toml</extracomment>
        <translation>Dix courtes colonnes à ranger par enseigne, avec deux cellules sur quatre déjà prises.</translation>
    </message>
    <message>
        <source>You start with two free cells. Count a plan through to where it gives them back, before you begin it.</source>
        <extracomment>games/seahaven-towers.toml</extracomment>
        <translation>Vous commencez avec deux cellules libres. Avant de lancer un plan, déroulez-le jusqu’au moment où il vous les rend.</translation>
    </message>
    <message>
        <source>A run of five needs all four cells to move, and a longer one never moves whole. Build those only on kings with nothing beneath.</source>
        <extracomment>games/seahaven-towers.toml</extracomment>
        <translation>Une suite de cinq demande les quatre cellules, et une plus longue ne bouge jamais d’un bloc. N’en formez que sur des rois qui ne recouvrent rien.</translation>
    </message>
    <message>
        <source>Beleaguered Castle</source>
        <extracomment>games/beleaguered-castle.toml</extracomment>
        <translation>Château assiégé</translation>
    </message>
    <message>
        <source>No cells at all: an empty column is the only room you get.</source>
        <extracomment>games/beleaguered-castle.toml</extracomment>
        <translation>Aucune cellule&#xa0;: une colonne vide est votre seule marge de manœuvre.</translation>
    </message>
    <message>
        <source>Choose the column that is easiest to empty, and aim every early move at it. Few deals are won without a gap.</source>
        <extracomment>games/beleaguered-castle.toml, games/fortress.toml</extracomment>
        <translation>Choisissez la colonne la plus facile à vider, et consacrez-lui vos premiers coups. Peu de donnes se gagnent sans colonne vide.</translation>
    </message>
    <message>
        <source>Keep the foundations level. A card that goes up early is one place fewer for the rank below it.</source>
        <extracomment>games/beleaguered-castle.toml</extracomment>
        <translation>Gardez les fondations au même niveau. Une carte montée trop tôt, c’est une place de moins pour la valeur inférieure.</translation>
    </message>
    <message>
        <source>Give a gap to a high card, and build a long run on it: that takes many cards off the other columns.</source>
        <extracomment>games/beleaguered-castle.toml</extracomment>
        <translation>Donnez une colonne vide à une grosse carte, et formez-y une longue suite&#xa0;: cela soulage beaucoup les autres colonnes.</translation>
    </message>
    <message>
        <source>Baker&apos;s Dozen</source>
        <extracomment>games/bakers-dozen.toml</extracomment>
        <translation>Baker’s Dozen</translation>
    </message>
    <message>
        <source>Thirteen columns, one card at a time, and a gap is never filled.</source>
        <extracomment>games/bakers-dozen.toml</extracomment>
        <translation>Treize colonnes, une carte à la fois, et une colonne vide le reste.</translation>
    </message>
    <message>
        <source>Do not move the only card of a column without need. An empty column is lost for good, and that card could hold others.</source>
        <extracomment>games/bakers-dozen.toml</extracomment>
        <translation>Ne déplacez pas sans raison l’unique carte d’une colonne. Une colonne vide est perdue pour de bon, et cette carte pourrait en porter d’autres.</translation>
    </message>
    <message>
        <source>Kings never move but to a foundation, so uncovered kings are the best places for long sequences.</source>
        <extracomment>games/bakers-dozen.toml</extracomment>
        <translation>Les rois ne bougent que vers une fondation&#xa0;: un roi découvert est donc la meilleure place pour une longue suite.</translation>
    </message>
    <message>
        <source>Never put a card over a lower one of its own suit unless you know how it will leave.</source>
        <extracomment>games/bakers-dozen.toml</extracomment>
        <translation>Ne posez jamais une carte au-dessus d’une plus faible de son enseigne sans savoir comment elle repartira.</translation>
    </message>
    <message>
        <source>Inquisitor</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Inquisitor</translation>
    </message>
    <message>
        <source>Inquisitor family</source>
        <extracomment>games/inquisitor.toml, games/quizzie.toml, games/lady-jane.toml</extracomment>
        <translation>Famille Inquisitor</translation>
    </message>
    <message>
        <source>Start with the short columns at the left. They are the quickest to empty, and each gap helps to open the next.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Commencez par les colonnes courtes, à gauche. Elles se vident le plus vite, et chacune aide à vider la suivante.</translation>
    </message>
    <message>
        <source>A king in a gap is there for good. Put one there when it frees something, or has a run to carry.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Un roi mis dans une colonne vide y reste. Mettez-en un s’il libère quelque chose, ou s’il a une suite à porter.</translation>
    </message>
    <message>
        <source>Quizzie</source>
        <extracomment>games/quizzie.toml</extracomment>
        <translation>Quizzie</translation>
    </message>
    <message>
        <source>Inquisitor with a kinder stock: draw three, then two, then one.</source>
        <extracomment>games/quizzie.toml</extracomment>
        <translation>Inquisitor avec une pioche plus clémente&#xa0;: trois cartes, puis deux, puis une.</translation>
    </message>
    <message>
        <source>Do not spend an empty column on a waste card early on: the card comes round again, and the gap may not.</source>
        <extracomment>games/quizzie.toml</extracomment>
        <translation>Au début, ne sacrifiez pas une colonne vide à une carte de la défausse&#xa0;: la carte reviendra, la colonne vide peut-être pas.</translation>
    </message>
    <message>
        <source>Lady Jane</source>
        <extracomment>games/lady-jane.toml</extracomment>
        <translation>Lady Jane</translation>
    </message>
    <message>
        <source>Park a card on another suit to get at what is beneath it, and move it to its own as soon as you can.</source>
        <extracomment>games/lady-jane.toml</extracomment>
        <translation>Posez une carte sur une autre enseigne pour atteindre ce qu’elle recouvre, puis ramenez-la sur la sienne dès que possible.</translation>
    </message>
    <message>
        <source>Mix suits on high cards first. Their columns have the longest to wait anyway.</source>
        <extracomment>games/lady-jane.toml</extracomment>
        <translation>Mélangez d’abord les enseignes sur les grosses cartes. Leurs colonnes attendront de toute façon le plus longtemps.</translation>
    </message>
    <message>
        <source>Klondike family</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml, games/double-klondike.toml, games/easthaven.toml, games/gypsy.toml, games/whitehead.toml, games/thumb-and-pouch.toml, games/saratoga.toml, games/trigon.toml, games/westcliff.toml, games/aunt-mary.toml, games/thirty-six.toml, games/gargantua.toml, games/normandy.toml, games/giant.toml, games/northwest-territory.toml, games/athena.toml, games/miss-milligan.toml</extracomment>
        <translation>Famille Klondike</translation>
    </message>
    <message>
        <source>Draw mode</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml</extracomment>
        <translation>Tirage</translation>
    </message>
    <message>
        <source>Klondike</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml</extracomment>
        <translation>Klondike</translation>
    </message>
    <message>
        <source>The classic: turn up the hidden cards, and build down in red and black.</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml</extracomment>
        <translation>Le solitaire classique&#xa0;: révélez les cartes cachées, et descendez en alternant rouge et noir.</translation>
    </message>
    <message>
        <source>Draw 1</source>
        <extracomment>games/klondike-1.toml</extracomment>
        <translation>1&#xa0;carte</translation>
    </message>
    <message>
        <source>Klondike, draw 1</source>
        <extracomment>games/klondike-1.toml</extracomment>
        <translation>Klondike, 1&#xa0;carte</translation>
    </message>
    <message>
        <source>Before you fill an empty column, see which queens and jacks are waiting, and choose the king whose colour suits them.</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml</extracomment>
        <translation>Avant de remplir une colonne vide, voyez quelles dames et quels valets attendent, et choisissez le roi de la couleur qui leur convient.</translation>
    </message>
    <message>
        <source>If a card from a column and one from the waste fit the same place, prefer the one from the column: it may turn up another.</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml</extracomment>
        <translation>Si une carte d’une colonne et une de la défausse vont au même endroit, préférez celle de la colonne&#xa0;: elle peut en révéler une autre.</translation>
    </message>
    <message>
        <source>Moving part of a run to its other parent can free the very card that a foundation needs.</source>
        <extracomment>games/klondike-1.toml</extracomment>
        <translation>Déplacer une partie d’une suite sur son autre support peut libérer la carte même qu’attend une fondation.</translation>
    </message>
    <message>
        <source>Draw 3</source>
        <extracomment>games/klondike-3.toml</extracomment>
        <translation>3&#xa0;cartes</translation>
    </message>
    <message>
        <source>Klondike, draw 3</source>
        <extracomment>games/klondike-3.toml</extracomment>
        <translation>Klondike, 3&#xa0;cartes</translation>
    </message>
    <message>
        <source>Go through the stock once before you play much from it. A card taken near its end leaves the earlier draws as they were.</source>
        <extracomment>games/klondike-3.toml</extracomment>
        <translation>Parcourez une fois la pioche avant de trop y puiser. Une carte prise vers la fin ne change pas les tirages précédents.</translation>
    </message>
    <message>
        <source>Double Klondike</source>
        <extracomment>games/double-klondike.toml</extracomment>
        <translation>Klondike double</translation>
    </message>
    <message>
        <source>Klondike with two decks and nine columns: longer, and more forgiving.</source>
        <extracomment>games/double-klondike.toml</extracomment>
        <translation>Le Klondike à deux paquets et neuf colonnes&#xa0;: plus long, et plus indulgent.</translation>
    </message>
    <message>
        <source>Redeals are free and every card of the stock comes round again, so take one only when it helps to turn up a card.</source>
        <extracomment>games/double-klondike.toml</extracomment>
        <translation>Les redonnes sont gratuites et chaque carte de la pioche revient&#xa0;: n’en prenez une que si elle aide à révéler une carte.</translation>
    </message>
    <message>
        <source>Eight kings share nine columns. Keep red and black ones in balance, so that every queen finds a place.</source>
        <extracomment>games/double-klondike.toml</extracomment>
        <translation>Huit rois se partagent neuf colonnes. Équilibrez rouges et noirs, pour que chaque dame trouve sa place.</translation>
    </message>
    <message>
        <source>The two longest columns hide fifteen cards between them. Dig there first, while the stock still offers a wide choice.</source>
        <extracomment>games/double-klondike.toml</extracomment>
        <translation>Les deux plus longues colonnes cachent quinze cartes à elles deux. Creusez là d’abord, tant que la pioche offre un large choix.</translation>
    </message>
    <message>
        <source>Easthaven</source>
        <extracomment>games/easthaven.toml</extracomment>
        <translation>Easthaven</translation>
    </message>
    <message>
        <source>Klondike&apos;s columns, but the stock deals a card onto every one.</source>
        <extracomment>games/easthaven.toml</extracomment>
        <translation>Les colonnes du Klondike, mais la pioche distribue une carte sur chacune.</translation>
    </message>
    <message>
        <source>Only fourteen cards start face down. Turn up all you can before the first row buries them deeper.</source>
        <extracomment>games/easthaven.toml</extracomment>
        <translation>Seules quatorze cartes sont cachées au départ. Révélez-en le plus possible avant que la première rangée ne les enfouisse.</translation>
    </message>
    <message>
        <source>The last deal is three cards, on the three columns at the left. Keep your best runs at the right by then.</source>
        <extracomment>games/easthaven.toml, games/spiderette.toml</extracomment>
        <translation>La dernière distribution compte trois cartes, sur les trois colonnes de gauche. D’ici là, placez vos meilleures suites à droite.</translation>
    </message>
    <message>
        <source>Send low cards up before you deal. One that ends up under a king is very hard to reach again.</source>
        <extracomment>games/easthaven.toml</extracomment>
        <translation>Montez les petites cartes avant de distribuer. Celle qui finit sous un roi est très difficile à récupérer.</translation>
    </message>
    <message>
        <source>Gypsy</source>
        <extracomment>games/gypsy.toml</extracomment>
        <translation>Gypsy</translation>
    </message>
    <message>
        <source>Two decks in red and black, with row after row dealt on top.</source>
        <extracomment>games/gypsy.toml</extracomment>
        <translation>Deux paquets en rouge et noir, recouverts rangée après rangée.</translation>
    </message>
    <message>
        <source>Ten rows will fall on your work. Gather runs into as few columns as you can, and leave the others short.</source>
        <extracomment>games/gypsy.toml</extracomment>
        <translation>Dix rangées vont tomber sur votre ouvrage. Regroupez les suites dans le moins de colonnes possible, et gardez les autres courtes.</translation>
    </message>
    <message>
        <source>The foundations are storage too. Bring a card back down when it lets you clear a card that was just dealt.</source>
        <extracomment>games/gypsy.toml</extracomment>
        <translation>Les fondations servent aussi de rangement. Redescendez une carte si elle permet d’en dégager une qui vient d’être distribuée.</translation>
    </message>
    <message>
        <source>A king can leave a column only for an empty one, or its foundation. Move it early, before it is covered.</source>
        <extracomment>games/gypsy.toml</extracomment>
        <translation>Un roi ne quitte sa colonne que pour une colonne vide ou sa fondation. Déplacez-le tôt, avant qu’il soit recouvert.</translation>
    </message>
    <message>
        <source>Canfield</source>
        <extracomment>games/canfield.toml</extracomment>
        <translation>Canfield</translation>
    </message>
    <message>
        <source>Work off a reserve of thirteen, with foundations that start at any rank.</source>
        <extracomment>games/canfield.toml</extracomment>
        <translation>Écoulez une réserve de treize cartes, avec des fondations qui partent de n’importe quelle valeur.</translation>
    </message>
    <message>
        <source>The game turns on the reserve. Joining two columns is doubly good, because the gap draws a card from it.</source>
        <extracomment>games/canfield.toml</extracomment>
        <translation>Tout se joue sur la réserve. Réunir deux colonnes est doublement utile, car la colonne vide y prend une carte.</translation>
    </message>
    <message>
        <source>The rank just below the starting one goes up last. Such a card makes the best base for a long run.</source>
        <extracomment>games/canfield.toml</extracomment>
        <translation>La valeur juste sous celle de départ monte en dernier. Une telle carte est la meilleure base pour une longue suite.</translation>
    </message>
    <message>
        <source>Once the reserve is gone, keep an empty column for the waste card that frees the most.</source>
        <extracomment>games/canfield.toml</extracomment>
        <translation>Une fois la réserve épuisée, gardez une colonne vide pour la carte de la défausse qui en libère le plus.</translation>
    </message>
    <message>
        <source>Suits</source>
        <extracomment>rules/questions.py, games/spider-1.toml, games/spider-2.toml, games/spider-4.toml, games/spider-3.toml</extracomment>
        <translation>Couleurs</translation>
    </message>
    <message>
        <source>Spider</source>
        <extracomment>games/spider-1.toml, games/spider-2.toml, games/spider-4.toml, games/spider-3.toml</extracomment>
        <translation>Spider</translation>
    </message>
    <message>
        <source>Spider family</source>
        <extracomment>games/spider-1.toml, games/spider-2.toml, games/spider-4.toml, games/spiderette.toml, games/simple-simon.toml, games/scorpion.toml, games/spider-3.toml, games/black-widow.toml, games/will-o-the-wisp.toml, games/mrs-mop.toml, games/wasp.toml</extracomment>
        <translation>Famille Spider</translation>
    </message>
    <message>
        <source>Sort eight runs from king to ace while the stock keeps dealing on top.</source>
        <extracomment>games/spider-1.toml, games/spider-2.toml, games/spider-4.toml, games/spider-3.toml</extracomment>
        <translation>Formez huit suites du roi à l’as, pendant que la pioche distribue par-dessus.</translation>
    </message>
    <message>
        <source>1 suit</source>
        <extracomment>games/spider-1.toml</extracomment>
        <translation>1&#xa0;couleur</translation>
    </message>
    <message>
        <source>Spider, 1 suit</source>
        <extracomment>games/spider-1.toml</extracomment>
        <translation>Spider, 1&#xa0;couleur</translation>
    </message>
    <message>
        <source>The four columns at the left hide five cards each, and the others four. The first gap usually opens at the right.</source>
        <extracomment>games/spider-1.toml</extracomment>
        <translation>Les quatre colonnes de gauche cachent cinq cartes chacune, les autres quatre. La première colonne vide s’ouvre en général à droite.</translation>
    </message>
    <message>
        <source>Start at the top: move a jack onto a queen before you cover a three with a two. Low cards soon close a column.</source>
        <extracomment>games/spider-1.toml, games/spider-2.toml, games/spider-4.toml</extracomment>
        <translation>Commencez par le haut&#xa0;: posez un valet sur une dame avant un deux sur un trois. Les petites cartes ferment vite une colonne.</translation>
    </message>
    <message>
        <source>A gap must be filled before you deal. Use it to put the columns in order, and then give it a king or a card that hides another.</source>
        <extracomment>games/spider-1.toml, games/spider-2.toml, games/spider-4.toml, games/spider-3.toml</extracomment>
        <translation>Une colonne vide doit être remplie avant de distribuer. Servez-vous-en pour mettre de l’ordre, puis donnez-lui un roi ou une carte qui en cache une autre.</translation>
    </message>
    <message>
        <source>2 suits</source>
        <extracomment>games/spider-2.toml</extracomment>
        <translation>2&#xa0;couleurs</translation>
    </message>
    <message>
        <source>Spider, 2 suits</source>
        <extracomment>games/spider-2.toml</extracomment>
        <translation>Spider, 2&#xa0;couleurs</translation>
    </message>
    <message>
        <source>Let one or two columns take the mixed cards, so that the rest stay in one suit and can move.</source>
        <extracomment>games/spider-2.toml</extracomment>
        <translation>Laissez une ou deux colonnes recevoir les cartes mélangées, pour que les autres gardent une seule enseigne et restent mobiles.</translation>
    </message>
    <message>
        <source>4 suits</source>
        <extracomment>games/spider-4.toml</extracomment>
        <translation>4&#xa0;couleurs</translation>
    </message>
    <message>
        <source>Spider, 4 suits</source>
        <extracomment>games/spider-4.toml</extracomment>
        <translation>Spider, 4&#xa0;couleurs</translation>
    </message>
    <message>
        <source>Work towards one suit whose thirteen ranks are all in view. The first run that leaves makes room for the rest.</source>
        <extracomment>games/spider-4.toml</extracomment>
        <translation>Visez une enseigne dont les treize valeurs sont visibles. La première suite qui part fait de la place aux autres.</translation>
    </message>
    <message>
        <source>A move that you can take back costs only a point. Make those first, and join suits wherever two runs can change places.</source>
        <extracomment>games/spider-4.toml</extracomment>
        <translation>Un coup réversible ne coûte qu’un point. Jouez ceux-là d’abord, et réunissez les enseignes partout où deux suites peuvent s’échanger.</translation>
    </message>
    <message>
        <source>Spiderette</source>
        <extracomment>games/spiderette.toml</extracomment>
        <translation>Spiderette</translation>
    </message>
    <message>
        <source>Spider with one deck, on Klondike&apos;s seven columns.</source>
        <extracomment>games/spiderette.toml</extracomment>
        <translation>Le Spider à un paquet, sur les sept colonnes du Klondike.</translation>
    </message>
    <message>
        <source>The first column is a single card, and the second two. Clear one of them early for a gap to work with.</source>
        <extracomment>games/spiderette.toml</extracomment>
        <translation>La première colonne n’a qu’une carte, et la deuxième deux. Videz-en une tôt pour avoir de la place.</translation>
    </message>
    <message>
        <source>There is only one of each card, so a run waits for every one of its suit. Turning up cards comes before tidiness.</source>
        <extracomment>games/spiderette.toml</extracomment>
        <translation>Chaque carte est unique&#xa0;: une suite attend donc toutes celles de son enseigne. Révéler des cartes passe avant le rangement.</translation>
    </message>
    <message>
        <source>Simple Simon</source>
        <extracomment>games/simple-simon.toml</extracomment>
        <translation>Simple Simon</translation>
    </message>
    <message>
        <source>Spider with every card in view and no stock: a pure puzzle.</source>
        <extracomment>games/simple-simon.toml</extracomment>
        <translation>Le Spider sans carte cachée ni pioche&#xa0;: un pur casse-tête.</translation>
    </message>
    <message>
        <source>Nothing is hidden and nothing more will come. Work out the way to your first empty column before you touch a card.</source>
        <extracomment>games/simple-simon.toml</extracomment>
        <translation>Rien n’est caché et rien ne viendra. Trouvez le chemin de votre première colonne vide avant de toucher une carte.</translation>
    </message>
    <message>
        <source>Pick the suit whose cards lie nearest the ends of the columns, and finish it first.</source>
        <extracomment>games/simple-simon.toml</extracomment>
        <translation>Choisissez l’enseigne dont les cartes sont le plus près du bout des colonnes, et terminez-la d’abord.</translation>
    </message>
    <message>
        <source>A king moves only to an empty column, and then keeps it. Leave it where it is until you need what it covers.</source>
        <extracomment>games/simple-simon.toml</extracomment>
        <translation>Un roi ne va que dans une colonne vide, et il la garde. Laissez-le en place tant que vous n’avez pas besoin de ce qu’il recouvre.</translation>
    </message>
    <message>
        <source>Scorpion</source>
        <extracomment>games/scorpion.toml</extracomment>
        <translation>Scorpion</translation>
    </message>
    <message>
        <source>Move any face-up card with all that is on it, but only onto its own suit.</source>
        <extracomment>games/scorpion.toml</extracomment>
        <translation>Déplacez toute carte visible avec ce qui la recouvre, mais seulement sur son enseigne.</translation>
    </message>
    <message>
        <source>The twelve face-down cards decide the game. Work backwards from the card that lies on them to the one it needs.</source>
        <extracomment>games/scorpion.toml</extracomment>
        <translation>Les douze cartes cachées décident de la partie. Raisonnez à rebours, de la carte qui les recouvre à celle dont elle a besoin.</translation>
    </message>
    <message>
        <source>Nothing goes on an ace, so a column that ends in one is closed until the ace is carried off.</source>
        <extracomment>games/scorpion.toml</extracomment>
        <translation>Rien ne se pose sur un as&#xa0;: une colonne qui finit par un as est fermée tant qu’il n’est pas emporté.</translation>
    </message>
    <message>
        <source>Keep the three cards of the stock until you are stuck. They can reopen the three columns at the left.</source>
        <extracomment>games/scorpion.toml</extracomment>
        <translation>Gardez les trois cartes de la pioche jusqu’à ce que le jeu soit bloqué. Elles peuvent rouvrir les trois colonnes de gauche.</translation>
    </message>
    <message>
        <source>Yukon</source>
        <extracomment>games/yukon.toml</extracomment>
        <translation>Yukon</translation>
    </message>
    <message>
        <source>Yukon family</source>
        <extracomment>games/yukon.toml, games/russian.toml, games/alaska.toml, games/odessa.toml, games/australian.toml, games/grandfather.toml</extracomment>
        <translation>Famille Yukon</translation>
    </message>
    <message>
        <source>Klondike with no stock: move any face-up card with all that is on it.</source>
        <extracomment>games/yukon.toml</extracomment>
        <translation>Le Klondike sans pioche&#xa0;: déplacez toute carte visible avec ce qui la recouvre.</translation>
    </message>
    <message>
        <source>Look at the card that lies on the face-down ones, not at the end of the column. Its whole load moves with it.</source>
        <extracomment>games/yukon.toml</extracomment>
        <translation>Regardez la carte posée sur les cartes cachées, et non le bout de la colonne. Toute sa charge part avec elle.</translation>
    </message>
    <message>
        <source>To free a card in the middle of a column, find a place for the card that lies directly on it.</source>
        <extracomment>games/yukon.toml</extracomment>
        <translation>Pour libérer une carte au milieu d’une colonne, trouvez une place à celle qui est posée juste dessus.</translation>
    </message>
    <message>
        <source>Cards do not come back from the foundations. Above the twos, keep one down while it could still take a load.</source>
        <extracomment>games/yukon.toml</extracomment>
        <translation>Les cartes ne redescendent pas des fondations. Au-delà des deux, gardez une carte en bas tant qu’elle peut encore en porter d’autres.</translation>
    </message>
    <message>
        <source>Russian Solitaire</source>
        <extracomment>games/russian.toml</extracomment>
        <translation>Solitaire russe</translation>
    </message>
    <message>
        <source>Yukon built in suit, so each card has just one place to go.</source>
        <extracomment>games/russian.toml</extracomment>
        <translation>Le Yukon par enseigne&#xa0;: chaque carte n’a qu’une place possible.</translation>
    </message>
    <message>
        <source>Each move changes which card ends a column, and so which move comes next. Follow the chain in your head before you start it.</source>
        <extracomment>games/russian.toml</extracomment>
        <translation>Chaque coup change la carte qui termine une colonne, et donc le coup suivant. Suivez l’enchaînement de tête avant de le lancer.</translation>
    </message>
    <message>
        <source>A card cannot move onto a parent in its own column. Split the two while you still can.</source>
        <extracomment>games/russian.toml</extracomment>
        <translation>Une carte ne peut pas rejoindre un support situé dans sa propre colonne. Séparez-les tant qu’il en est temps.</translation>
    </message>
    <message>
        <source>The first column is a single card. Clear it early for a king that lies on face-down cards.</source>
        <extracomment>games/russian.toml, games/alaska.toml</extracomment>
        <translation>La première colonne n’a qu’une carte. Videz-la tôt pour un roi posé sur des cartes cachées.</translation>
    </message>
    <message>
        <source>column {number}</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>colonne {number}</translation>
    </message>
    <message>
        <source>foundation {number}</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>fondation {number}</translation>
    </message>
    <message>
        <source>cell {number}</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>cellule {number}</translation>
    </message>
    <message>
        <source>reserve</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>réserve</translation>
    </message>
    <message>
        <source>stock</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>pioche</translation>
    </message>
    <message>
        <source>waste</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>défausse</translation>
    </message>
    <message>
        <source>a move is d, r, ONE+OTHER or FROM&gt;TO, with xN behind it for two or more cards</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>un coup s’écrit d, r, UNE+AUTRE ou DÉPART&gt;ARRIVÉE, suivi de xN pour deux cartes ou plus</translation>
    </message>
    <message>
        <source>a draw is written d, and a redeal r</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>un tirage s’écrit d, et une redonne r</translation>
    </message>
    <message>
        <source>The game is already won</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>La partie est déjà gagnée</translation>
    </message>
    <message>
        <source>This game has no stock</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Ce jeu n’a pas de pioche</translation>
    </message>
    <message>
        <source>This game has no {pile}</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Ce jeu n’a pas de {pile}</translation>
    </message>
    <message>
        <source>There is no card to move</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Il n’y a aucune carte à déplacer</translation>
    </message>
    <message>
        <source>The pile does not hold that many cards</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>La pile ne contient pas autant de cartes</translation>
    </message>
    <message>
        <source>A card is free only when the cards on it are gone</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Une carte n’est libre que si plus rien ne la recouvre</translation>
    </message>
    <message>
        <source>A face-down card cannot move</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Une carte cachée ne peut pas bouger</translation>
    </message>
    <message>
        <source>Cards do not come back from a foundation in this game</source>
        <extracomment>rules/parts/foundation.py, rules/refusals.py</extracomment>
        <translation>Dans ce jeu, les cartes ne redescendent pas des fondations</translation>
    </message>
    <message>
        <source>Only the top card of a foundation can come back</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Seule la carte du dessus d’une fondation peut redescendre</translation>
    </message>
    <message>
        <source>A card that lies here stays here</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Une carte posée ici y reste</translation>
    </message>
    <message>
        <source>Only the top card of the waste can be played</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Seule la carte du dessus de la défausse peut être jouée</translation>
    </message>
    <message>
        <source>Only the last card of a pile can move</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Seule la dernière carte d’une pile peut bouger</translation>
    </message>
    <message>
        <source>A group moves only if it is in sequence and of one suit</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Un groupe ne bouge que s’il forme une suite de même enseigne</translation>
    </message>
    <message>
        <source>A group moves only if it is in sequence</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Un groupe ne bouge que s’il forme une suite</translation>
    </message>
    <message>
        <source>The stock is empty</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>La pioche est vide</translation>
    </message>
    <message>
        <source>Every column needs a card before a row is dealt</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Il faut une carte dans chaque colonne pour distribuer une rangée</translation>
    </message>
    <message>
        <source>The stock must be empty before a redeal</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>La pioche doit être vide avant une redonne</translation>
    </message>
    <message>
        <source>There are no cards left to redeal</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Il ne reste aucune carte à redonner</translation>
    </message>
    <message>
        <source>This game has no redeal</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Ce jeu n’a pas de redonne</translation>
    </message>
    <message>
        <source>Cards do not leave in pairs in this game</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Dans ce jeu, les cartes ne partent pas par paires</translation>
    </message>
    <message>
        <source>The card is already there</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>La carte y est déjà</translation>
    </message>
    <message>
        <source>Only a card from a column can go to a cell</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>Seule une carte d’une colonne peut aller dans une cellule</translation>
    </message>
    <message>
        <source>A card cannot go from one foundation to another</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Une carte ne peut pas passer d’une fondation à une autre</translation>
    </message>
    <message>
        <source>A foundation takes one card at a time</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Une fondation ne reçoit qu’une carte à la fois</translation>
    </message>
    <message>
        <source>Only one card at a time can go there</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Une seule carte à la fois peut aller là</translation>
    </message>
    <message numerus="yes">
        <source>{n} free cell</source>
        <extracomment>rules/house_words.py, rules/refusals.py
Plural: {n} free cells</extracomment>
        <translation>
            <numerusform>{n} cellule libre</numerusform>
            <numerusform>{n} cellules libres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} empty column</source>
        <extracomment>rules/refusals.py
Plural: {n} empty columns</extracomment>
        <translation>
            <numerusform>{n} colonne vide</numerusform>
            <numerusform>{n} colonnes vides</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} other empty column</source>
        <extracomment>rules/refusals.py
Plural: {n} other empty columns</extracomment>
        <translation>
            <numerusform>{n} autre colonne vide</numerusform>
            <numerusform>{n} autres colonnes vides</numerusform>
        </translation>
    </message>
    <message>
        <source>{cells} and {columns}</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>{cells} et {columns}</translation>
    </message>
    <message numerus="yes">
        <source>Only {n} card can move with {spare}</source>
        <extracomment>rules/refusals.py
Plural: Only {n} cards can move with {spare}</extracomment>
        <translation>
            <numerusform>Avec {spare}, on ne peut déplacer que {n}&#xa0;carte</numerusform>
            <numerusform>Avec {spare}, on ne peut déplacer que {n}&#xa0;cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>The next card must be one rank higher or lower</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>La carte suivante doit valoir un de plus ou un de moins</translation>
    </message>
    <message>
        <source>A cell holds one card</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Une cellule ne contient qu’une carte</translation>
    </message>
    <message>
        <source>Cards cannot be put on the reserve</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>On ne peut pas poser de carte sur la réserve</translation>
    </message>
    <message>
        <source>Cards cannot be put on the stock or the waste</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>On ne peut pas poser de carte sur la pioche ni sur la défausse</translation>
    </message>
    <message>
        <source>Only a king can start an empty column</source>
        <extracomment>rules/parts/gap.py</extracomment>
        <translation>Seul un roi peut occuper une colonne vide</translation>
    </message>
    <message>
        <source>An empty column stays empty in this game</source>
        <extracomment>rules/parts/gap.py</extracomment>
        <translation>Dans ce jeu, une colonne vide le reste</translation>
    </message>
    <message>
        <source>Nothing is built on the columns in this game</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Dans ce jeu, on n’empile rien sur les colonnes</translation>
    </message>
    <message>
        <source>Columns build down one rank at a time</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>Les colonnes descendent d’une valeur à la fois</translation>
    </message>
    <message>
        <source>A run from king to ace in one suit leaves by itself</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Une suite du roi à l’as de même enseigne part toute seule</translation>
    </message>
    <message>
        <source>Only a king leaves alone; other cards leave in pairs that add to 13</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Seul un roi part sans partenaire&#x202f;; les autres cartes partent par paires faisant 13</translation>
    </message>
    <message>
        <source>A card leaves only while a higher one of its suit is free</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Une carte ne part que si une plus forte de son enseigne est libre</translation>
    </message>
    <message>
        <source>A foundation builds up in one suit</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Une fondation monte dans la même enseigne</translation>
    </message>
    <message>
        <source>In this deal, the rank that starts a foundation is the {rank}</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Dans cette donne, les fondations commencent par {rank}</translation>
    </message>
    <message>
        <source>Only an ace can start a foundation</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Seul un as peut commencer une fondation</translation>
    </message>
    <message>
        <source>The solver is missing: this copy was installed without a C++ compiler</source>
        <extracomment>solver/kernel.py</extracomment>
        <translation>Le solveur est absent&#xa0;: cette copie a été installée sans compilateur C++</translation>
    </message>
    <message>
        <source>First win</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Première victoire</translation>
    </message>
    <message>
        <source>Win any game.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gagnez une partie.</translation>
    </message>
    <message>
        <source>Clean hands</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Mains propres</translation>
    </message>
    <message>
        <source>Win with no undo, hint or other help.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gagnez sans annulation, indice ni autre aide.</translation>
    </message>
    <message>
        <source>Regular</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Fidèle au poste</translation>
    </message>
    <message>
        <source>Win 50 games.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gagnez 50 parties.</translation>
    </message>
    <message>
        <source>Old hand</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Vieux routier</translation>
    </message>
    <message>
        <source>Win 500 games.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gagnez 500 parties.</translation>
    </message>
    <message>
        <source>On a run</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Sur la lancée</translation>
    </message>
    <message>
        <source>Win five games in a row.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gagnez cinq parties de suite.</translation>
    </message>
    <message>
        <source>Unbroken</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Invincible</translation>
    </message>
    <message>
        <source>Win fifteen games in a row.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gagnez quinze parties de suite.</translation>
    </message>
    <message>
        <source>Three at a time</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Trois par trois</translation>
    </message>
    <message>
        <source>Win Klondike at draw 3 with no help.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gagnez au Klondike à 3&#xa0;cartes sans aide.</translation>
    </message>
    <message>
        <source>Quick hands</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Mains agiles</translation>
    </message>
    <message>
        <source>Win Klondike in under three minutes with no help.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gagnez au Klondike en moins de trois minutes sans aide.</translation>
    </message>
    <message>
        <source>Beat the house</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>La banque saute</translation>
    </message>
    <message>
        <source>Win Klondike under Vegas scoring.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gagnez au Klondike avec le score Vegas.</translation>
    </message>
    <message>
        <source>Case closed</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Affaire classée</translation>
    </message>
    <message>
        <source>Win Inquisitor with no help.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gagnez à Inquisitor sans aide.</translation>
    </message>
    <message>
        <source>Clear sight</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Clairvoyance</translation>
    </message>
    <message>
        <source>Win ten games of FreeCell with no help.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gagnez dix parties de FreeCell sans aide.</translation>
    </message>
    <message>
        <source>Out of the web</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Hors de la toile</translation>
    </message>
    <message>
        <source>Win Spider with four suits.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gagnez au Spider à quatre couleurs.</translation>
    </message>
    <message>
        <source>Open sesame</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Sésame, ouvre-toi</translation>
    </message>
    <message>
        <source>Win Forty Thieves.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gagnez aux Quarante voleurs.</translation>
    </message>
    <message>
        <source>Up the ladder</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Tous les échelons</translation>
    </message>
    <message>
        <source>Win an easy, a medium and a hard deal of one game.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gagnez une donne facile, une moyenne et une difficile d’un même jeu.</translation>
    </message>
    <message>
        <source>No way back</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Sans retour</translation>
    </message>
    <message>
        <source>Win a hard deal with no undo or other help.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gagnez une donne difficile sans annulation ni autre aide.</translation>
    </message>
    <message>
        <source>Family album</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Album de famille</translation>
    </message>
    <message>
        <source>Explorer</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Exploration</translation>
    </message>
    <message>
        <source>Win fifteen different games.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gagnez à quinze jeux différents.</translation>
    </message>
    <message>
        <source>Win thirty different games.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gagnez à trente jeux différents.</translation>
    </message>
    <message>
        <source>A good week</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Une belle semaine</translation>
    </message>
    <message>
        <source>Full day</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Journée complète</translation>
    </message>
    <message>
        <source>Win one day&apos;s Klondike, Inquisitor, Spider, FreeCell, Pyramid and TriPeaks.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gagnez les donnes Klondike, Inquisitor, Spider, FreeCell, Pyramide et TriPeaks d’un même jour.</translation>
    </message>
    <message>
        <source>Golden month</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Un mois en or</translation>
    </message>
    <message>
        <source>the backup cannot be restored</source>
        <extracomment>store/database/database_file.py</extracomment>
        <translation>la sauvegarde ne peut pas être restaurée</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <extracomment>store/exchange/export_reader.py, store/files.py</extracomment>
        <translation>ce n’est pas un fichier</translation>
    </message>
    <message>
        <source>nested too deeply</source>
        <extracomment>store/exchange/export_reader.py, store/settings/settings_text.py</extracomment>
        <translation>imbrication trop profonde</translation>
    </message>
    <message>
        <source>it is too large for this computer&apos;s memory</source>
        <extracomment>store/exchange/export_reader.py</extracomment>
        <translation>il est trop gros pour la mémoire de cet ordinateur</translation>
    </message>
    <message>
        <source>it holds more than {limit} attempts</source>
        <extracomment>store/exchange/export_reader.py</extracomment>
        <translation>il contient plus de {limit} parties</translation>
    </message>
    <message>
        <source>line {line}: {cause}</source>
        <extracomment>store/exchange/export_reader.py, store/settings/settings_text.py</extracomment>
        <translation>ligne {line}&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>it comes from a newer Qt Solitaire; update this one first</source>
        <extracomment>store/exchange/export_reader.py</extracomment>
        <translation>il vient d’un Qt Solitaire plus récent&#x202f;; mettez d’abord celui-ci à jour</translation>
    </message>
    <message>
        <source>a number is too long</source>
        <extracomment>store/exchange/export_reader.py, store/settings/settings_text.py</extracomment>
        <translation>un nombre est trop long</translation>
    </message>
    <message>
        <source>an attempt is a JSON object, not {value}</source>
        <extracomment>store/exchange/export_reader.py</extracomment>
        <translation>une partie est un objet JSON, et non {value}</translation>
    </message>
    <message>
        <source>{key}: missing</source>
        <extracomment>store/exchange/export_entries.py, store/own_games.py</extracomment>
        <translation>{key}&#xa0;: absent</translation>
    </message>
    <message>
        <source>{key}: does not agree with the record</source>
        <extracomment>store/exchange/export_entries.py</extracomment>
        <translation>{key}&#xa0;: ne correspond pas au relevé</translation>
    </message>
    <message>
        <source>{key}: {value} is not a date written like {example}</source>
        <extracomment>store/exchange/export_entries.py</extracomment>
        <translation>{key}&#xa0;: {value} n’est pas une date de la forme {example}</translation>
    </message>
    <message>
        <source>{key}: {value} is not valid here</source>
        <extracomment>store/exchange/export_entries.py</extracomment>
        <translation>{key}&#xa0;: {value} n’est pas valide ici</translation>
    </message>
    <message>
        <source>it is not a JSON export of Qt Solitaire&apos;s statistics</source>
        <extracomment>store/exchange/export_reader.py</extracomment>
        <translation>ce n’est pas un export JSON des statistiques de Qt Solitaire</translation>
    </message>
    <message>
        <source>Qt Solitaire keeps its own data in this file</source>
        <extracomment>store/files.py</extracomment>
        <translation>Qt Solitaire conserve ses propres données dans ce fichier</translation>
    </message>
    <message>
        <source>The file of saved games was missing, and has been restored from its backup.</source>
        <extracomment>store/database/recovery.py</extracomment>
        <translation>Le fichier des parties avait disparu, et a été restauré depuis sa sauvegarde.</translation>
    </message>
    <message>
        <source>The file of saved games was missing, and its backup could not be read.</source>
        <extracomment>store/database/recovery.py</extracomment>
        <translation>Le fichier des parties avait disparu, et sa sauvegarde est illisible.</translation>
    </message>
    <message>
        <source>The file of saved games held less than its backup, and has been restored from both. The old file is kept as {file}.</source>
        <extracomment>store/database/recovery.py</extracomment>
        <translation>Le fichier des parties était moins complet que sa sauvegarde, et a été reconstitué à partir des deux. L’ancien fichier est conservé sous {file}.</translation>
    </message>
    <message>
        <source>The file of saved games was damaged, and has been restored from its backup. The damaged file is kept as {file}.</source>
        <extracomment>store/database/recovery.py</extracomment>
        <translation>Le fichier des parties était endommagé, et a été restauré depuis sa sauvegarde. Le fichier endommagé est conservé sous {file}.</translation>
    </message>
    <message>
        <source>The file of saved games was damaged. What could be read is in use, and the file is kept as {file}.</source>
        <extracomment>store/database/recovery.py</extracomment>
        <translation>Le fichier des parties était endommagé. Ce qui a pu être lu est utilisé, et le fichier est conservé sous {file}.</translation>
    </message>
    <message>
        <source>must be {wanted}, not {value}</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>doit être {wanted}, et non {value}</translation>
    </message>
    <message>
        <source>one of {choices}</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>une valeur parmi {choices}</translation>
    </message>
    <message>
        <source>a number from {least} to {most}</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>un nombre de {least} à {most}</translation>
    </message>
    <message>
        <source>a name or a path</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>un nom ou un chemin</translation>
    </message>
    <message>
        <source>a name, a colour such as #1e6b45, or the full path of a picture</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>un nom, une couleur telle que #1e6b45, ou le chemin complet d’une image</translation>
    </message>
    <message>
        <source>a language code such as de</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>un code de langue tel que fr</translation>
    </message>
    <message>
        <source>true or false</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>un nombre entier</translation>
    </message>
    <message>
        <source>text in double quotes</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>du texte entre guillemets droits doubles</translation>
    </message>
    <message>
        <source>a JSON object</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>un objet JSON</translation>
    </message>
    <message>
        <source>a list</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>une liste</translation>
    </message>
    <message>
        <source>a list of {count} values</source>
        <extracomment>store/settings/values.py</extracomment>
        <translation>une liste de {count} valeurs</translation>
    </message>
    <message>
        <source>Your settings come from a newer Qt Solitaire. Changes made now will not be kept.</source>
        <extracomment>store/settings/settings_file.py</extracomment>
        <translation>Vos paramètres viennent d’un Qt Solitaire plus récent. Les modifications ne seront pas conservées.</translation>
    </message>
    <message>
        <source>Some settings were not applied, and keep their last good values ({faults}).</source>
        <extracomment>store/settings/settings_file.py</extracomment>
        <translation>Certains paramètres n’ont pas été appliqués, et gardent leur dernière valeur correcte ({faults}).</translation>
    </message>
    <message>
        <source>The settings file was not applied, and the last good settings are in use ({faults}).</source>
        <extracomment>store/settings/settings_file.py</extracomment>
        <translation>Le fichier de paramètres n’a pas été appliqué&#x202f;; les derniers paramètres corrects sont utilisés ({faults}).</translation>
    </message>
    <message>
        <source>Your file is kept as {file}.</source>
        <extracomment>store/settings/settings_file.py</extracomment>
        <translation>Votre fichier est conservé sous {file}.</translation>
    </message>
    <message>
        <source>Settings cannot be saved in {folder} ({cause}). They will be saved as soon as that is possible.</source>
        <extracomment>store/settings/settings_file.py</extracomment>
        <translation>Impossible d’enregistrer les paramètres dans {folder} ({cause}). Ils le seront dès que possible.</translation>
    </message>
    <message>
        <source>the settings must be one JSON object</source>
        <extracomment>store/settings/settings_text.py</extracomment>
        <translation>les paramètres doivent former un seul objet JSON</translation>
    </message>
    <message>
        <source>Royal</source>
        <extracomment>table/art/backs.py</extracomment>
        <translation>Royal</translation>
    </message>
    <message>
        <source>Crimson</source>
        <extracomment>table/art/backs.py</extracomment>
        <translation>Cramoisi</translation>
    </message>
    <message>
        <source>Art deco</source>
        <extracomment>table/art/backs.py, window/dialogs/settings/themes_page.py</extracomment>
        <translation>Art déco</translation>
    </message>
    <message>
        <source>Waves</source>
        <extracomment>table/art/backs.py</extracomment>
        <translation>Vagues</translation>
    </message>
    <message>
        <source>Midnight</source>
        <extracomment>table/art/backs.py, window/dialogs/settings/themes_page.py</extracomment>
        <translation>Minuit</translation>
    </message>
    <message>
        <source>Garden</source>
        <extracomment>table/art/backs.py, window/dialogs/settings/themes_page.py</extracomment>
        <translation>Jardin</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <extracomment>table/art/backs.py</extracomment>
        <translation>Mosaïque</translation>
    </message>
    <message>
        <source>Tartan</source>
        <extracomment>table/art/backs.py</extracomment>
        <translation>Tartan</translation>
    </message>
    <message>
        <source>There is no card back called {name}.</source>
        <extracomment>table/art/backs.py</extracomment>
        <translation>Aucun dos de carte ne s’appelle «&#x202f;{name}&#x202f;».</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>table/art/decks.py, window/dialogs/settings/themes_page.py</extracomment>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Large print</source>
        <extracomment>table/art/decks.py, window/dialogs/settings/themes_page.py</extracomment>
        <translation>Gros caractères</translation>
    </message>
    <message>
        <source>There is no deck called {name}.</source>
        <extracomment>table/art/decks.py</extracomment>
        <translation>Aucun jeu de cartes ne s’appelle «&#x202f;{name}&#x202f;».</translation>
    </message>
    <message>
        <source>Green</source>
        <extracomment>table/art/felt.py</extracomment>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Teal</source>
        <extracomment>table/art/felt.py</extracomment>
        <translation>Bleu canard</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>table/art/felt.py</extracomment>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Burgundy</source>
        <extracomment>table/art/felt.py</extracomment>
        <translation>Bordeaux</translation>
    </message>
    <message>
        <source>Plum</source>
        <extracomment>table/art/felt.py</extracomment>
        <translation>Prune</translation>
    </message>
    <message>
        <source>Charcoal</source>
        <extracomment>table/art/felt.py</extracomment>
        <translation>Anthracite</translation>
    </message>
    <message>
        <source>Sand</source>
        <extracomment>table/art/felt.py</extracomment>
        <translation>Sable</translation>
    </message>
    <message>
        <source>High contrast</source>
        <extracomment>table/art/felt.py, window/dialogs/settings/themes_page.py</extracomment>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>There is no table called {name}.</source>
        <extracomment>table/art/felt.py</extracomment>
        <translation>Aucun tapis ne s’appelle «&#x202f;{name}&#x202f;».</translation>
    </message>
    <message>
        <source>The file {file} does not exist.</source>
        <extracomment>table/art/files.py</extracomment>
        <translation>Le fichier {file} n’existe pas.</translation>
    </message>
    <message>
        <source>{file} is not a file.</source>
        <extracomment>table/art/files.py</extracomment>
        <translation>{file} n’est pas un fichier.</translation>
    </message>
    <message>
        <source>{file} cannot be read: {cause}.</source>
        <extracomment>table/art/files.py</extracomment>
        <translation>Impossible de lire {file}&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>{file} is too large: the limit is {limit} MB.</source>
        <extracomment>table/art/files.py</extracomment>
        <translation>{file} est trop gros&#xa0;: la limite est de {limit} Mo.</translation>
    </message>
    <message>
        <source>{file} is empty.</source>
        <extracomment>table/art/files.py</extracomment>
        <translation>{file} est vide.</translation>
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
        <translation>{file} est trop gros&#xa0;: décompressé, il dépasse {limit} Mo.</translation>
    </message>
    <message>
        <source>{file} is damaged and cannot be unpacked.</source>
        <extracomment>table/art/installed.py</extracomment>
        <translation>{file} est endommagé et ne peut pas être décompressé.</translation>
    </message>
    <message>
        <source>{file} is not an SVG drawing that can be read.</source>
        <extracomment>table/art/installed.py</extracomment>
        <translation>{file} n’est pas un dessin SVG lisible.</translation>
    </message>
    <message>
        <source>{file} is not a KDE or GNOME deck: it holds no cards.</source>
        <extracomment>table/art/installed.py</extracomment>
        <translation>{file} n’est pas un jeu de cartes KDE ou GNOME&#xa0;: il ne contient aucune carte.</translation>
    </message>
    <message>
        <source>{file} is not a whole deck: it lacks {card}.</source>
        <extracomment>table/art/installed.py</extracomment>
        <translation>{file} n’est pas un jeu complet&#xa0;: il manque {card}.</translation>
    </message>
    <message>
        <source>The cards in {file} do not have the shape of playing cards.</source>
        <extracomment>table/art/installed.py</extracomment>
        <translation>Les cartes de {file} n’ont pas la forme de cartes à jouer.</translation>
    </message>
    <message>
        <source>The cards in {file} come out blank when drawn.</source>
        <extracomment>table/art/installed.py</extracomment>
        <translation>Les cartes de {file} restent blanches à l’affichage.</translation>
    </message>
    <message>
        <source>{file} is not a PNG, JPEG, WebP, GIF, BMP or TIFF picture.</source>
        <extracomment>table/art/pictures.py</extracomment>
        <translation>{file} n’est pas une image PNG, JPEG, WebP, GIF, BMP ou TIFF.</translation>
    </message>
    <message>
        <source>{file} is too large: the limit is {limit} megapixels.</source>
        <extracomment>table/art/pictures.py</extracomment>
        <translation>{file} est trop grand&#xa0;: la limite est de {limit} mégapixels.</translation>
    </message>
    <message>
        <source>The picture {file} is damaged.</source>
        <extracomment>table/art/pictures.py</extracomment>
        <translation>L’image {file} est endommagée.</translation>
    </message>
    <message>
        <source>Picked up {card}</source>
        <extracomment>table/input/selection.py</extracomment>
        <translation>Vous prenez {card}</translation>
    </message>
    <message>
        <source>Put back</source>
        <extracomment>table/input/selection.py</extracomment>
        <translation>Remis en place</translation>
    </message>
    <message>
        <source>Could go on: {cards}</source>
        <extracomment>table/marks/related_marks.py</extracomment>
        <translation>Peut aller sur&#xa0;: {cards}</translation>
    </message>
    <message>
        <source>Pairs with: {cards}</source>
        <extracomment>table/marks/related_marks.py</extracomment>
        <translation>S’associe avec&#xa0;: {cards}</translation>
    </message>
    <message>
        <source>Needs next: {cards}</source>
        <extracomment>table/marks/related_marks.py</extracomment>
        <translation>Attend&#xa0;: {cards}</translation>
    </message>
    <message>
        <source>{card}, {pile}, covered</source>
        <extracomment>table/accessibility/speech.py, table/marks/related_marks.py</extracomment>
        <translation>{card}, {pile}, carte recouverte</translation>
    </message>
    <message>
        <source>Streak {count}</source>
        <extracomment>table/accessibility/speech.py, table/items/signs.py</extracomment>
        <translation>Série de {count}</translation>
    </message>
    <message numerus="yes">
        <source>{n} card</source>
        <extracomment>rules/questions.py, table/accessibility/speech.py
Plural: {n} cards</extracomment>
        <translation>
            <numerusform>{n}&#xa0;carte</numerusform>
            <numerusform>{n}&#xa0;cartes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more deal</source>
        <extracomment>table/accessibility/speech.py
Plural: {n} more deals</extracomment>
        <translation>
            <numerusform>encore {n} rangée</numerusform>
            <numerusform>encore {n} rangées</numerusform>
        </translation>
    </message>
    <message>
        <source>no deals left</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>plus de rangée</translation>
    </message>
    <message numerus="yes">
        <source>Next card: {n} point</source>
        <extracomment>table/accessibility/speech.py
Plural: Next card: {n} points</extracomment>
        <translation>
            <numerusform>Carte suivante&#xa0;: {n} point</numerusform>
            <numerusform>Carte suivante&#xa0;: {n} points</numerusform>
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
        <translation>vide</translation>
    </message>
    <message>
        <source>starting rank: {rank}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>valeur de départ&#xa0;: {rank}</translation>
    </message>
    <message numerus="yes">
        <source>{n} face down</source>
        <extracomment>table/accessibility/speech.py
Plural: {n} face down</extracomment>
        <translation>
            <numerusform>{n} cachée</numerusform>
            <numerusform>{n} cachées</numerusform>
        </translation>
    </message>
    <message>
        <source>under {pile}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>sous la {pile}</translation>
    </message>
    <message>
        <source>The waste shows {card}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>La défausse montre {card}</translation>
    </message>
    <message>
        <source>Moved {card} to {pile}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Vous mettez {card} sur la {pile}</translation>
    </message>
    <message numerus="yes">
        <source>Moved {card} and {n} more card to {pile}</source>
        <extracomment>table/accessibility/speech.py
Plural: Moved {card} and {n} more cards to {pile}</extracomment>
        <translation>
            <numerusform>Vous mettez {card} et {n} autre carte sur la {pile}</numerusform>
            <numerusform>Vous mettez {card} et {n} autres cartes sur la {pile}</numerusform>
        </translation>
    </message>
    <message>
        <source>Paired {card} with {other}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Vous associez {card} et {other}</translation>
    </message>
    <message>
        <source>Drew {card}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Vous piochez {card}</translation>
    </message>
    <message>
        <source>Drew {card}. Under it: {cards}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Vous piochez {card}. Dessous&#xa0;: {cards}</translation>
    </message>
    <message>
        <source>Dealt a row: {cards}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Rangée distribuée&#xa0;: {cards}</translation>
    </message>
    <message>
        <source>Turned up {card}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Vous révélez {card}</translation>
    </message>
    <message>
        <source>The reserve filled {pile} with {card}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>La réserve remplit la {pile} avec {card}</translation>
    </message>
    <message numerus="yes">
        <source>Bonus: {n} point</source>
        <extracomment>table/accessibility/speech.py
Plural: Bonus: {n} points</extracomment>
        <translation>
            <numerusform>Bonus&#xa0;: {n} point</numerusform>
            <numerusform>Bonus&#xa0;: {n} points</numerusform>
        </translation>
    </message>
    <message>
        <source>Card table</source>
        <extracomment>table/view.py</extracomment>
        <translation>Table de jeu</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <extracomment>window/actions.py</extracomment>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>New deal</source>
        <extracomment>window/actions.py, window/controllers/overlays.py</extracomment>
        <translation>Nouvelle donne</translation>
    </message>
    <message>
        <source>Choose a game…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Choisir un jeu…</translation>
    </message>
    <message>
        <source>Today&apos;s deals…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Donnes du jour…</translation>
    </message>
    <message>
        <source>Today</source>
        <extracomment>window/actions.py, window/dialogs/today/dialog.py, window/dialogs/today/month.py</extracomment>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Play a deal by number…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Jouer une donne par numéro…</translation>
    </message>
    <message>
        <source>Restart this deal</source>
        <extracomment>window/actions.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Recommencer cette donne</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>window/actions.py, window/controllers/bar_state.py</extracomment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Statistics</source>
        <extracomment>window/actions.py, window/dialogs/statistics/dialog.py</extracomment>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Top ten</source>
        <extracomment>window/actions.py, window/dialogs/top_ten.py</extracomment>
        <translation>Top 10</translation>
    </message>
    <message>
        <source>Achievements</source>
        <extracomment>window/actions.py, window/dialogs/today/achievements.py, window/dialogs/today/dialog.py</extracomment>
        <translation>Succès</translation>
    </message>
    <message>
        <source>Settings…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Paramètres…</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <extracomment>window/actions.py</extracomment>
        <translation>&amp;Coup</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>window/actions.py, window/dialogs/help/advice.py, window/side/challenge.py</extracomment>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Draw</source>
        <extracomment>table/items/draw_button.py, window/actions.py, window/game_commands.py</extracomment>
        <translation>Piocher</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <extracomment>window/actions.py</extracomment>
        <translation>C&amp;oach</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>window/actions.py, window/coach/hints.py, window/dialogs/help/advice.py, window/side/challenge.py</extracomment>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <extracomment>window/actions.py, window/dialogs/help/advice.py</extracomment>
        <translation>Puis-je gagner&#x202f;?</translation>
    </message>
    <message>
        <source>Always show whether I can win</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Toujours indiquer si je peux gagner</translation>
    </message>
    <message>
        <source>Go back to where I could still win</source>
        <extracomment>window/actions.py, window/coach/verdicts.py, window/dialogs/help/advice.py</extracomment>
        <translation>Revenir là où je pouvais encore gagner</translation>
    </message>
    <message>
        <source>Show me a way to win</source>
        <extracomment>window/actions.py, window/dialogs/help/advice.py</extracomment>
        <translation>Me montrer comment gagner</translation>
    </message>
    <message>
        <source>Review the game, move by move</source>
        <extracomment>window/actions.py, window/dialogs/help/advice.py</extracomment>
        <translation>Analyser la partie, coup par coup</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>window/actions.py, window/chrome/timeline.py, window/dialogs/statistics/history.py</extracomment>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <extracomment>window/actions.py</extracomment>
        <translation>A&amp;ffichage</translation>
    </message>
    <message>
        <source>Full screen</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Mute</source>
        <extracomment>window/actions.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Couper le son</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <extracomment>window/actions.py</extracomment>
        <translation>&amp;Aide</translation>
    </message>
    <message>
        <source>How to play</source>
        <extracomment>window/actions.py, window/dialogs/help/dialog.py, window/dialogs/library/dialog.py</extracomment>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>window/dialogs/settings/dialog.py</extracomment>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Report a problem</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Signaler un problème</translation>
    </message>
    <message>
        <source>About Qt Solitaire</source>
        <extracomment>window/actions.py, window/dialogs/about.py</extracomment>
        <translation>À propos de Qt Solitaire</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>window/chrome/bar.py, window/controllers/bar_state.py, window/controllers/win_report.py, window/dialogs/statistics/history.py, window/dialogs/top_ten.py</extracomment>
        <translation>Score</translation>
    </message>
    <message>
        <source>Moves</source>
        <extracomment>window/chrome/bar.py, window/controllers/win_report.py, window/dialogs/help/dialog.py, window/dialogs/statistics/history.py, window/dialogs/top_ten.py</extracomment>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>window/chrome/bar.py, window/controllers/win_report.py, window/dialogs/statistics/history.py, window/dialogs/statistics/times_chart.py, window/dialogs/top_ten.py</extracomment>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Menu</source>
        <extracomment>window/chrome/bar.py</extracomment>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Coach</source>
        <extracomment>window/chrome/bar.py, window/dialogs/about.py, window/dialogs/help/dialog.py</extracomment>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>window/chrome/notices.py, window/dialogs/today/dialog.py, window/widgets/dialog.py</extracomment>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Paused</source>
        <extracomment>window/chrome/pause.py</extracomment>
        <translation>En pause</translation>
    </message>
    <message>
        <source>The clock has stopped.</source>
        <extracomment>window/chrome/pause.py</extracomment>
        <translation>Le chronomètre est arrêté.</translation>
    </message>
    <message>
        <source>Resume</source>
        <extracomment>window/chrome/pause.py, window/controllers/bar_state.py, window/dialogs/library/dialog.py, window/dialogs/today/challenges.py, window/dialogs/today/daily_page.py, window/side/sides.py</extracomment>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Timeline</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Chronologie</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Reprendre d’ici</translation>
    </message>
    <message>
        <source>To the start (Home)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Au début (Début)</translation>
    </message>
    <message>
        <source>One move back (Left)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Coup précédent (Gauche)</translation>
    </message>
    <message>
        <source>One move on (Right)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Coup suivant (Droite)</translation>
    </message>
    <message>
        <source>To the end (End)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>À la fin (Fin)</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <extracomment>window/chrome/timeline.py, window/controllers/overlays.py, window/dialogs/key_sheet.py, window/guide/controller.py</extracomment>
        <translation>Retour à ma partie</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Pause (Espace)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Lecture (Espace)</translation>
    </message>
    <message>
        <source>No move here looks useful</source>
        <extracomment>window/coach/hints.py, window/side/challenge.py</extracomment>
        <translation>Aucun coup ne semble utile ici</translation>
    </message>
    <message>
        <source>Winnable</source>
        <extracomment>window/coach/review_words.py, window/coach/verdicts.py</extracomment>
        <translation>Gagnable</translation>
    </message>
    <message>
        <source>Not winnable</source>
        <extracomment>window/coach/review_words.py, window/coach/verdicts.py, window/dialogs/statistics/history.py</extracomment>
        <translation>Ingagnable</translation>
    </message>
    <message>
        <source>Not sure</source>
        <extracomment>window/coach/comparison.py, window/coach/review_words.py, window/coach/verdicts.py</extracomment>
        <translation>Incertain</translation>
    </message>
    <message>
        <source>Checking…</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>Looking for a way to win…</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Recherche d’un moyen de gagner…</translation>
    </message>
    <message>
        <source>Yes, this game can still be won.</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Oui, cette partie peut encore être gagnée.</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>window/coach/review.py, window/coach/verdicts.py</extracomment>
        <translation>Montrer</translation>
    </message>
    <message>
        <source>No, this game cannot be won from here.</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Non, cette partie ne peut plus être gagnée.</translation>
    </message>
    <message>
        <source>This deal could never be won.</source>
        <extracomment>window/coach/review.py, window/coach/verdicts.py</extracomment>
        <translation>Cette donne n’a jamais été gagnable.</translation>
    </message>
    <message numerus="yes">
        <source>Went back {n} move. The game can be won from here.</source>
        <extracomment>window/coach/verdicts.py
Plural: Went back {n} moves. The game can be won from here.</extracomment>
        <translation>
            <numerusform>Retour de {n} coup en arrière. D’ici, la partie est gagnable.</numerusform>
            <numerusform>Retour de {n} coups en arrière. D’ici, la partie est gagnable.</numerusform>
        </translation>
    </message>
    <message>
        <source>Balance</source>
        <extracomment>window/controllers/bar_state.py</extracomment>
        <translation>Solde</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>Le presse-papiers</translation>
    </message>
    <message>
        <source>Nothing could be pasted.</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>Rien n’a pu être collé.</translation>
    </message>
    <message>
        <source>{file} could not be opened.</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>Impossible d’ouvrir {file}.</translation>
    </message>
    <message>
        <source>Now at move {number}</source>
        <extracomment>window/controllers/feedback.py</extracomment>
        <translation>Vous êtes au coup {number}</translation>
    </message>
    <message>
        <source>The deal is back at its start.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>La donne est revenue à son début.</translation>
    </message>
    <message>
        <source>Your daily deal is kept under Today.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Votre donne du jour vous attend sous «&#x202f;Aujourd’hui&#x202f;».</translation>
    </message>
    <message>
        <source>Your other game of {game} is kept.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Votre autre partie ({game}) est conservée.</translation>
    </message>
    <message>
        <source>This game is already won, so it will not count again.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Cette partie est déjà gagnée&#xa0;: elle ne comptera pas une seconde fois.</translation>
    </message>
    <message>
        <source>Next deal</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Donne suivante</translation>
    </message>
    <message>
        <source>No useful move is left.</source>
        <extracomment>window/coach/dead_ends.py, window/side/challenge.py</extracomment>
        <translation>Il ne reste aucun coup utile.</translation>
    </message>
    <message>
        <source>Next daily: {game}</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Du jour&#xa0;: {game}</translation>
    </message>
    <message numerus="yes">
        <source>{n} redeal</source>
        <extracomment>rules/house_words.py, window/controllers/overlays.py
Plural: {n} redeals</extracomment>
        <translation>
            <numerusform>{n} redonne</numerusform>
            <numerusform>{n} redonnes</numerusform>
        </translation>
    </message>
    <message>
        <source>A way to win from here. Watching it does not count as a win.</source>
        <extracomment>window/controllers/replay.py</extracomment>
        <translation>Une façon de gagner d’ici. La regarder ne compte pas comme une victoire.</translation>
    </message>
    <message>
        <source>Move {number} of {total}</source>
        <extracomment>window/controllers/replay.py</extracomment>
        <translation>Coup {number} sur {total}</translation>
    </message>
    <message>
        <source>You won!</source>
        <extracomment>window/controllers/win_report.py</extracomment>
        <translation>Vous avez gagné&#x202f;!</translation>
    </message>
    <message>
        <source>No. {rank} in your top ten</source>
        <extracomment>window/controllers/win_report.py</extracomment>
        <translation>Nº {rank} de votre top 10</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <extracomment>window/controllers/win_report.py</extracomment>
        <translation>Victoires de suite</translation>
    </message>
    <message>
        <source>New best</source>
        <extracomment>window/controllers/win_report.py</extracomment>
        <translation>Nouveau record</translation>
    </message>
    <message>
        <source>Best {value}</source>
        <extracomment>window/controllers/win_report.py, window/dialogs/today/daily_page.py</extracomment>
        <translation>Record&#xa0;: {value}</translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: {n} day</source>
        <extracomment>window/controllers/win_report.py, window/dialogs/today/daily_page.py
Plural: Daily streak: {n} days</extracomment>
        <translation>
            <numerusform>Série&#xa0;: {n}&#xa0;jour</numerusform>
            <numerusform>Série&#xa0;: {n}&#xa0;jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Earned: {achievements}</source>
        <extracomment>window/chrome/plaque.py, window/controllers/win_report.py</extracomment>
        <translation>Succès&#xa0;: {achievements}</translation>
    </message>
    <message>
        <source>Built with Qt {qt} and PySide6 {pyside}, which are used under the GNU Lesser General Public License (LGPL), version 3.</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Réalisé avec Qt {qt} et PySide6 {pyside}, utilisés sous la GNU Lesser General Public License (LGPL), version 3.</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>window/dialogs/about.py, window/dialogs/library/gallery.py</extracomment>
        <translation>Jeux</translation>
    </message>
    <message>
        <source>Inquisitor and Quizzie are Thomas Warfield’s designs.</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Inquisitor et Quizzie sont des créations de Thomas Warfield.</translation>
    </message>
    <message>
        <source>Licence</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Licence</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, its art and sound included.</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Logiciel libre sous licence MIT, images et sons compris.</translation>
    </message>
    <message>
        <source>Toolkit</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Bibliothèques</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Version {version}</translation>
    </message>
    <message>
        <source>Never loses a move, and knows whether you can still win.</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Ne perd jamais un coup, et sait si vous pouvez encore gagner.</translation>
    </message>
    <message>
        <source>Log folder</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Dossier du journal</translation>
    </message>
    <message>
        <source>Open the log folder</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Ouvrir le dossier du journal</translation>
    </message>
    <message>
        <source>Type the number of a deal.</source>
        <extracomment>window/dialogs/deal_number.py</extracomment>
        <translation>Saisissez le numéro d’une donne.</translation>
    </message>
    <message>
        <source>A deal number is a whole number, written in digits only.</source>
        <extracomment>window/dialogs/deal_number.py</extracomment>
        <translation>Un numéro de donne est un nombre entier, écrit en chiffres.</translation>
    </message>
    <message>
        <source>Deal numbers start at 1.</source>
        <extracomment>window/dialogs/deal_number.py</extracomment>
        <translation>Les numéros de donne commencent à 1.</translation>
    </message>
    <message>
        <source>The highest deal number is {number}.</source>
        <extracomment>window/dialogs/deal_number.py</extracomment>
        <translation>Le plus grand numéro de donne est {number}.</translation>
    </message>
    <message>
        <source>Deal by number</source>
        <extracomment>window/dialogs/deal_number.py</extracomment>
        <translation>Donne par numéro</translation>
    </message>
    <message>
        <source>Deal number</source>
        <extracomment>window/dialogs/deal_number.py, window/dialogs/statistics/history.py</extracomment>
        <translation>Nº de donne</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>window/dialogs/deal_number.py, window/dialogs/editor/dialog.py, window/dialogs/library/dialog.py, window/dialogs/today/challenges.py, window/dialogs/today/daily_page.py, window/dialogs/today/dialog.py, window/dialogs/today/practice/page.py, window/dialogs/which_game.py</extracomment>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>A number gives the same cards on every computer, so you can share it with a friend.</source>
        <extracomment>window/dialogs/deal_number.py</extracomment>
        <translation>Un numéro donne les mêmes cartes sur tous les ordinateurs&#xa0;: vous pouvez donc le partager.</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>window/dialogs/game_menu.py, window/dialogs/settings/dialog.py, window/dialogs/statistics/details.py, window/dialogs/statistics/history.py</extracomment>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Do I lose my game if I quit?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Ma partie est-elle perdue si je quitte&#x202f;?</translation>
    </message>
    <message>
        <source>What counts as a loss?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Qu’est-ce qui compte comme une défaite&#x202f;?</translation>
    </message>
    <message>
        <source>No. Deals are shuffled at random, and some cannot be won however well you play.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Non. Les donnes sont mélangées au hasard, et certaines sont ingagnables même en jouant parfaitement.</translation>
    </message>
    <message>
        <source>Why did my score go down?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Pourquoi mon score a-t-il baissé&#x202f;?</translation>
    </message>
    <message>
        <source>Undo also takes back the points of the move.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Annuler un coup en retire aussi les points.</translation>
    </message>
    <message>
        <source>Can every deal be won?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Toutes les donnes sont-elles gagnables&#x202f;?</translation>
    </message>
    <message>
        <source>Can I play a deal that I know by its number?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Puis-je jouer une donne dont je connais le numéro&#x202f;?</translation>
    </message>
    <message>
        <source>Why will this card not move?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Pourquoi cette carte ne bouge-t-elle pas&#x202f;?</translation>
    </message>
    <message>
        <source>Why will a whole run not move?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Pourquoi une suite entière ne bouge-t-elle pas&#x202f;?</translation>
    </message>
    <message>
        <source>Why are some cards darker?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Pourquoi certaines cartes sont-elles plus sombres&#x202f;?</translation>
    </message>
    <message>
        <source>Why does the stock not turn over?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Pourquoi la pioche ne se reforme-t-elle pas&#x202f;?</translation>
    </message>
    <message>
        <source>Why will the stock not deal?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Pourquoi la pioche ne distribue-t-elle pas&#x202f;?</translation>
    </message>
    <message>
        <source>A column is empty. Move a card into it first.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Une colonne est vide. Mettez-y d’abord une carte.</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Donne du jour</translation>
    </message>
    <message>
        <source>Drag</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Glisser</translation>
    </message>
    <message>
        <source>Click a card</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Clic sur une carte</translation>
    </message>
    <message>
        <source>Click the stock</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Clic sur la pioche</translation>
    </message>
    <message>
        <source>Right button or long press</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Bouton droit ou appui long</translation>
    </message>
    <message>
        <source>Shows the whole of a covered face-up card.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Montre en entier une carte visible recouverte.</translation>
    </message>
    <message>
        <source>Pick, then place</source>
        <extracomment>window/dialogs/help/controls.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Choisir, puis poser</translation>
    </message>
    <message>
        <source>Turn this on in Settings to move without dragging: click a card, then its new place.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Activez cette option dans les paramètres pour jouer sans glisser&#xa0;: cliquez sur une carte, puis sur sa nouvelle place.</translation>
    </message>
    <message>
        <source>Point at a card</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Pointer une carte</translation>
    </message>
    <message>
        <source>A plus sign marks its partners.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Un signe plus marque ses partenaires.</translation>
    </message>
    <message>
        <source>An arrow down marks the cards that it could go on.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Une flèche vers le bas marque les cartes sur lesquelles elle peut aller.</translation>
    </message>
    <message>
        <source>Point at the waste, and an arrow up marks the cards that it takes.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Pointez la défausse&#xa0;: une flèche vers le haut marque les cartes qu’elle accepte.</translation>
    </message>
    <message>
        <source>Point at a foundation, and an arrow up marks the cards that it needs next.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Pointez une fondation&#xa0;: une flèche vers le haut marque les cartes qu’elle attend.</translation>
    </message>
    <message>
        <source>Let a card go on its partner to remove both.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Lâchez une carte sur sa partenaire pour retirer les deux.</translation>
    </message>
    <message>
        <source>Moves a card to the pile where you let go.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Déplace une carte vers la pile où vous la lâchez.</translation>
    </message>
    <message>
        <source>Moves a card, and the cards on it, to the pile where you let go.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Déplace une carte, et celles qui la recouvrent, vers la pile où vous la lâchez.</translation>
    </message>
    <message>
        <source>Removes a king. For a pair, click one card and then its partner.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Retire un roi. Pour une paire, cliquez sur une carte puis sur sa partenaire.</translation>
    </message>
    <message>
        <source>a foundation</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>une fondation</translation>
    </message>
    <message>
        <source>the waste</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>la défausse</translation>
    </message>
    <message>
        <source>a card in another column</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>une carte d’une autre colonne</translation>
    </message>
    <message>
        <source>a free cell</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>une cellule libre</translation>
    </message>
    <message>
        <source>an empty column</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>une colonne vide</translation>
    </message>
    <message>
        <source>Sends it to the first of these that takes it: {places}.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>L’envoie à la première de ces places qui l’accepte&#xa0;: {places}.</translation>
    </message>
    <message>
        <source>Plays it, if it fits.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>La joue, si elle convient.</translation>
    </message>
    <message>
        <source>Deals a row.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Distribue une rangée.</translation>
    </message>
    <message>
        <source>Draws.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Pioche.</translation>
    </message>
    <message>
        <source>The layout of {game}</source>
        <extracomment>window/dialogs/help/diagram.py</extracomment>
        <translation>Disposition du jeu {game}</translation>
    </message>
    <message>
        <source>{game} (Vegas)</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>{game} (Vegas)</translation>
    </message>
    <message>
        <source>Topics</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Rubriques</translation>
    </message>
    <message>
        <source>Goal</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>But</translation>
    </message>
    <message>
        <source>Scoring</source>
        <extracomment>window/dialogs/help/dialog.py, window/dialogs/library/options.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Score</translation>
    </message>
    <message>
        <source>Controls</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Tips</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Conseils</translation>
    </message>
    <message>
        <source>Questions</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Questions</translation>
    </message>
    <message>
        <source>Points</source>
        <extracomment>rules/questions.py, window/dialogs/help/dialog.py</extracomment>
        <translation>Points</translation>
    </message>
    <message>
        <source>Good to know</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Bon à savoir</translation>
    </message>
    <message>
        <source>Keys: {group}</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Touches&#xa0;: {group}</translation>
    </message>
    <message>
        <source>Mouse and touch</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Souris et écran tactile</translation>
    </message>
    <message>
        <source>In games of this kind</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Dans les jeux de ce type</translation>
    </message>
    <message>
        <source>While you play</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Pendant la partie</translation>
    </message>
    <message>
        <source>In the Coach menu</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Dans le menu Coach</translation>
    </message>
    <message>
        <source>Common questions</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Questions fréquentes</translation>
    </message>
    <message>
        <source>The {card} can start an empty column</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Une colonne vide accepte {card}</translation>
    </message>
    <message>
        <source>Any one card can wait in a free cell</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>N’importe quelle carte peut attendre dans une cellule libre</translation>
    </message>
    <message>
        <source>Here the deal began with a five, so fives start the foundations</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Ici la donne a commencé par un cinq&#xa0;: les fondations partent donc du cinq</translation>
    </message>
    <message>
        <source>The {card} starts a foundation</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Une fondation commence par {card}</translation>
    </message>
    <message>
        <source>The {card} can come back to a column</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>On peut redescendre {card} dans une colonne</translation>
    </message>
    <message numerus="yes">
        <source>A draw turns {n} card</source>
        <extracomment>window/dialogs/help/examples.py
Plural: A draw turns {n} cards</extracomment>
        <translation>
            <numerusform>Un tirage retourne {n}&#xa0;carte</numerusform>
            <numerusform>Un tirage retourne {n}&#xa0;cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>The waste is turned over to be the stock again</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>La défausse retournée redevient la pioche</translation>
    </message>
    <message>
        <source>With one place to spare, two cards move together</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Avec une place libre, deux cartes bougent ensemble</translation>
    </message>
    <message>
        <source>The {card} takes the cards on it along</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Les cartes du dessus partent avec {card}</translation>
    </message>
    <message>
        <source>A run moves as one</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Une suite bouge d’un bloc</translation>
    </message>
    <message>
        <source>Uncovered, the {card} can be played</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Plus rien ne recouvre {card}, qui peut se jouer</translation>
    </message>
    <message>
        <source>The ace completes the run, which leaves</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>L’as complète la suite, qui s’en va</translation>
    </message>
    <message>
        <source>Nine and four add to 13</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Neuf et quatre font 13</translation>
    </message>
    <message>
        <source>A king goes alone</source>
        <extracomment>window/dialogs/help/examples.py, window/dialogs/help/grid_examples.py</extracomment>
        <translation>Un roi part seul</translation>
    </message>
    <message>
        <source>Each column gets a card, as far as the stock lasts</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Chaque colonne reçoit une carte, tant qu’il en reste</translation>
    </message>
    <message>
        <source>An empty column gets its card too</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Une colonne vide reçoit aussi sa carte</translation>
    </message>
    <message>
        <source>The {card} goes on the {other}</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>On pose {card} sur {other}</translation>
    </message>
    <message>
        <source>Discard {count} cards, so that only the aces are left.</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Écartez {count} cartes, pour ne garder que les as.</translation>
    </message>
    <message>
        <source>Clear the {count} cards of the layout, as kings and as pairs that add to 13.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Éliminez les {count} cartes du tableau&#xa0;: les rois seuls, les autres par paires faisant 13.</translation>
    </message>
    <message>
        <source>Play all {count} cards of the layout onto the waste.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Jouez les {count} cartes du tableau sur la défausse.</translation>
    </message>
    <message>
        <source>Play all {count} cards of the layout onto the foundation.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Jouez les {count} cartes du tableau sur la fondation.</translation>
    </message>
    <message>
        <source>Sort all {cards} cards into {foundations} runs, each in one suit from king to ace.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Rangez les {cards} cartes en {foundations} suites de même enseigne, du roi à l’as.</translation>
    </message>
    <message>
        <source>Move all {cards} cards to the {foundations} foundations, each in one suit from ace to king.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Montez les {cards} cartes sur les {foundations} fondations, par enseigne, de l’as au roi.</translation>
    </message>
    <message>
        <source>Move all {cards} cards to the {foundations} foundations, each in one suit from the rank that the deal decides.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Montez les {cards} cartes sur les {foundations} fondations, par enseigne, à partir de la valeur fixée par la donne.</translation>
    </message>
    <message numerus="yes">
        <source>It is played with {cards} cards of {n} suit.</source>
        <extracomment>rules/parts/deal.py
Plural: It is played with {cards} cards of {n} suits.</extracomment>
        <translation>
            <numerusform>On joue avec {cards} cartes de {n} enseigne.</numerusform>
            <numerusform>On joue avec {cards} cartes de {n} enseignes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is played with {n} deck.</source>
        <extracomment>rules/parts/deal.py
Plural: It is played with {n} decks.</extracomment>
        <translation>
            <numerusform>On joue avec {n}&#xa0;paquet.</numerusform>
            <numerusform>On joue avec {n}&#xa0;paquets.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stock holds the {count} cards left over from the deal.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>La pioche contient les {count} cartes qui restent après la donne.</translation>
    </message>
    <message>
        <source>The waste takes the cards that you draw, and those that you play.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>La défausse reçoit les cartes que vous piochez et celles que vous jouez.</translation>
    </message>
    <message numerus="yes">
        <source>It starts with {n} card.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: It starts with {n} cards.</extracomment>
        <translation>
            <numerusform>Elle commence avec {n}&#xa0;carte.</numerusform>
            <numerusform>Elle commence avec {n}&#xa0;cartes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {n} cell holds one card.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: The {n} cells hold one card each.</extracomment>
        <translation>
            <numerusform>Il y a {n} cellule, pour une seule carte.</numerusform>
            <numerusform>Les {n} cellules accueillent une carte chacune.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The deal fills {n} cell.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: The deal fills {n} cells.</extracomment>
        <translation>
            <numerusform>La donne remplit {n} cellule.</numerusform>
            <numerusform>La donne remplit {n} cellules.</numerusform>
        </translation>
    </message>
    <message>
        <source>The foundation takes the cards that you remove.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>La fondation reçoit les cartes que vous retirez.</translation>
    </message>
    <message>
        <source>The first of the {count} foundations is dealt a card, and the others start at its rank.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>La première des {count} fondations reçoit une carte à la donne, et les autres partent de sa valeur.</translation>
    </message>
    <message>
        <source>The foundation starts with one card: {card}.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>La fondation commence avec une carte&#xa0;: {card}.</translation>
    </message>
    <message>
        <source>The {count} foundations start with their aces in place.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Les {count} fondations commencent avec leurs as en place.</translation>
    </message>
    <message>
        <source>The {count} foundations start empty.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Les {count} fondations sont vides au départ.</translation>
    </message>
    <message>
        <source>The layout is {count} cards in overlapping rows.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Le tableau compte {count} cartes, en rangées qui se chevauchent.</translation>
    </message>
    <message numerus="yes">
        <source>The {count} columns start with {n} card each.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: The {count} columns start with {n} cards each.</extracomment>
        <translation>
            <numerusform>Les {count} colonnes commencent avec {n}&#xa0;carte chacune.</numerusform>
            <numerusform>Les {count} colonnes commencent avec {n}&#xa0;cartes chacune.</numerusform>
        </translation>
    </message>
    <message>
        <source>The {count} columns start with {least} to {most} cards.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Les {count} colonnes comptent au départ de {least} à {most} cartes.</translation>
    </message>
    <message>
        <source>Of the {count} columns, the first {first} start with {size} cards and the others with {other}.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Sur les {count} colonnes, les {first} premières commencent avec {size} cartes et les autres avec {other}.</translation>
    </message>
    <message>
        <source>The {count} columns start with {sizes} cards.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Les {count} colonnes commencent avec {sizes} cartes.</translation>
    </message>
    <message>
        <source>All are face up.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Toutes sont visibles.</translation>
    </message>
    <message>
        <source>Only the last card of each is face up.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Seule la dernière carte de chacune est visible.</translation>
    </message>
    <message numerus="yes">
        <source>{n} of them is face down.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: {n} of them are face down.</extracomment>
        <translation>
            <numerusform>Parmi elles, {n} est cachée.</numerusform>
            <numerusform>Parmi elles, {n} sont cachées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stock</source>
        <extracomment>rules/questions.py, rules/rulebook.py, window/dialogs/help/move_pictures.py</extracomment>
        <translation>Pioche</translation>
    </message>
    <message>
        <source>Waste</source>
        <extracomment>window/dialogs/help/move_pictures.py</extracomment>
        <translation>Défausse</translation>
    </message>
    <message>
        <source>Reserve</source>
        <extracomment>rules/rulebook.py, window/dialogs/help/move_pictures.py</extracomment>
        <translation>Réserve</translation>
    </message>
    <message>
        <source>Cell</source>
        <extracomment>table/items/background.py</extracomment>
        <translation>Cellule</translation>
    </message>
    <message>
        <source>Foundation</source>
        <extracomment>rules/rulebook.py, window/dialogs/help/move_pictures.py</extracomment>
        <translation>Fondation</translation>
    </message>
    <message>
        <source>Column</source>
        <extracomment>window/dialogs/help/move_pictures.py</extracomment>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>An allowed move</source>
        <extracomment>window/dialogs/help/move_pictures.py</extracomment>
        <translation>Un coup permis</translation>
    </message>
    <message>
        <source>A move that is not allowed</source>
        <extracomment>window/dialogs/help/move_pictures.py</extracomment>
        <translation>Un coup interdit</translation>
    </message>
    <message>
        <source>Only the last card of a column can move.</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Seule la dernière carte d’une colonne peut bouger.</translation>
    </message>
    <message>
        <source>Cards that are built on each other form a run, which moves as one. You may split it.</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Des cartes empilées dans l’ordre forment une suite, qui bouge d’un bloc. Vous pouvez la scinder.</translation>
    </message>
    <message>
        <source>Cards move together only as a run of one suit. You may split it.</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Des cartes ne bougent ensemble qu’en suite de même enseigne. Vous pouvez la scinder.</translation>
    </message>
    <message>
        <source>A run moves as one if there is room to carry it over card by card.</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Une suite bouge d’un bloc s’il y a la place de la transférer carte par carte.</translation>
    </message>
    <message>
        <source>Any face-up card can move, and takes all the cards on it along, in order or not.</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Toute carte visible peut bouger, et emporte celles qui la recouvrent, dans l’ordre ou non.</translation>
    </message>
    <message>
        <source>An empty column stays empty.</source>
        <extracomment>rules/parts/gap.py</extracomment>
        <translation>Une colonne vide le reste.</translation>
    </message>
    <message>
        <source>An empty column takes any card.</source>
        <extracomment>rules/parts/gap.py</extracomment>
        <translation>Une colonne vide accepte n’importe quelle carte.</translation>
    </message>
    <message>
        <source>An empty column takes only a king.</source>
        <extracomment>rules/parts/gap.py</extracomment>
        <translation>Une colonne vide n’accepte qu’un roi.</translation>
    </message>
    <message>
        <source>Any ace can start an empty foundation.</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Tout as peut commencer une fondation vide.</translation>
    </message>
    <message>
        <source>An empty foundation starts with the rank that the first one was dealt.</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Une fondation vide commence par la valeur distribuée à la première.</translation>
    </message>
    <message>
        <source>Layout</source>
        <extracomment>rules/questions.py, rules/rulebook.py</extracomment>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>Columns</source>
        <extracomment>rules/house_rules.py, rules/questions.py, rules/rulebook.py</extracomment>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Cells</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Cellules</translation>
    </message>
    <message>
        <source>Foundations</source>
        <extracomment>rules/questions.py, rules/rulebook.py</extracomment>
        <translation>Fondations</translation>
    </message>
    <message>
        <source>Playing onto the waste</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Jouer sur la défausse</translation>
    </message>
    <message>
        <source>Stock and waste</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Pioche et défausse</translation>
    </message>
    <message>
        <source>King and ace are neighbours, so a sequence can go round the corner.</source>
        <extracomment>rules/parts/build.py, games/tripeaks.toml</extracomment>
        <translation>Le roi et l’as sont voisins&#xa0;: une suite peut passer de l’un à l’autre.</translation>
    </message>
    <message>
        <source>Nothing goes on an ace: a sequence does not wrap round to the king.</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>Rien ne se pose sur un as&#xa0;: une suite ne repart pas au roi.</translation>
    </message>
    <message>
        <source>King and ace are not neighbours: a king takes only a queen, and an ace only a two.</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>Le roi et l’as ne sont pas voisins&#xa0;: un roi n’accepte qu’une dame, et un as qu’un deux.</translation>
    </message>
    <message>
        <source>A card is free once no other lies on it. Only free cards can be played.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Une carte est libre dès qu’aucune autre ne la recouvre. Seules les cartes libres se jouent.</translation>
    </message>
    <message>
        <source>Nothing is built in the columns.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>On n’empile rien dans les colonnes.</translation>
    </message>
    <message>
        <source>A face-down card turns up by itself once it is uncovered.</source>
        <extracomment>play/guide/words.py, rules/parts/columns.py</extracomment>
        <translation>Une carte cachée se retourne d’elle-même dès qu’elle est découverte.</translation>
    </message>
    <message>
        <source>There is room for one card more than there are free cells. Empty columns add nothing.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Il y a de la place pour une carte de plus que de cellules libres. Les colonnes vides n’ajoutent rien.</translation>
    </message>
    <message>
        <source>There is room for one card more than there are free cells. Each empty column doubles that, unless the run goes there.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Il y a de la place pour une carte de plus que de cellules libres. Chaque colonne vide double ce nombre, sauf si la suite y va.</translation>
    </message>
    <message>
        <source>There is room for one card. Each empty column doubles that, unless the run goes there.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Il y a de la place pour une carte. Chaque colonne vide double ce nombre, sauf si la suite y va.</translation>
    </message>
    <message>
        <source>An empty column takes any card or group.</source>
        <extracomment>rules/parts/gap.py</extracomment>
        <translation>Une colonne vide accepte toute carte ou tout groupe.</translation>
    </message>
    <message>
        <source>An empty column takes only a king, or a group led by one.</source>
        <extracomment>rules/parts/gap.py</extracomment>
        <translation>Une colonne vide n’accepte qu’un roi, ou un groupe mené par un roi.</translation>
    </message>
    <message>
        <source>A free cell takes the last card of any column.</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>Une cellule libre accepte la dernière carte de n’importe quelle colonne.</translation>
    </message>
    <message>
        <source>While the reserve lasts, its top card fills an empty column by itself.</source>
        <extracomment>rules/parts/reserve.py</extracomment>
        <translation>Tant que la réserve dure, sa carte du dessus remplit d’elle-même une colonne vide.</translation>
    </message>
    <message>
        <source>No single card goes to a foundation.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Aucune carte ne monte seule sur une fondation.</translation>
    </message>
    <message>
        <source>A run from king to ace in one suit leaves by itself once it lies at the end of a column.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Une suite du roi à l’as de même enseigne part toute seule dès qu’elle termine une colonne.</translation>
    </message>
    <message>
        <source>Remove two free cards that add to 13, whatever their suits. A king goes alone.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Retirez deux cartes libres dont la somme fait 13, quelle que soit leur enseigne. Un roi part seul.</translation>
    </message>
    <message>
        <source>An ace counts 1, a jack 11 and a queen 12.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>L’as vaut 1, le valet 11 et la dame 12.</translation>
    </message>
    <message>
        <source>Remove the last card of a column while another column ends in a higher card of its suit.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Retirez la dernière carte d’une colonne quand une autre colonne finit par une carte plus forte de son enseigne.</translation>
    </message>
    <message>
        <source>Aces are high, so they are never removed.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Les as sont les plus forts&#xa0;: ils ne sont jamais retirés.</translation>
    </message>
    <message>
        <source>The top card may come back to a column that takes it, but never go to another foundation.</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>La carte du dessus peut redescendre dans une colonne qui l’accepte, mais jamais passer à une autre fondation.</translation>
    </message>
    <message>
        <source>A card that has gone there does not come back.</source>
        <extracomment>rules/parts/foundation.py, rules/parts/foundation_sets.py</extracomment>
        <translation>Une carte qui y est allée n’en revient pas.</translation>
    </message>
    <message>
        <source>You need not use up the stock to win.</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Il n’est pas nécessaire d’épuiser la pioche pour gagner.</translation>
    </message>
    <message>
        <source>A click on the stock deals a row: one card face up on each column, whether it fits or not.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Un clic sur la pioche distribue une rangée&#xa0;: une carte visible sur chaque colonne, qu’elle y convienne ou non.</translation>
    </message>
    <message numerus="yes">
        <source>The stock holds {n} full row.</source>
        <extracomment>rules/parts/stock.py
Plural: The stock holds {n} full rows.</extracomment>
        <translation>
            <numerusform>La pioche contient {n} rangée complète.</numerusform>
            <numerusform>La pioche contient {n} rangées complètes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its last {n} card goes to the first column.</source>
        <extracomment>rules/parts/stock.py
Plural: Its last {n} cards go to the columns at the left.</extracomment>
        <translation>
            <numerusform>À la fin, {n}&#xa0;carte va sur la première colonne.</numerusform>
            <numerusform>Ses {n} dernières cartes vont sur les colonnes de gauche.</numerusform>
        </translation>
    </message>
    <message>
        <source>No row is dealt while a column is empty, unless too few cards are left to fill them all.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Aucune rangée n’est distribuée tant qu’une colonne est vide, sauf s’il reste trop peu de cartes pour toutes les remplir.</translation>
    </message>
    <message>
        <source>You may deal at any time, and an empty column gets its card too.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Vous pouvez distribuer à tout moment, et une colonne vide reçoit aussi sa carte.</translation>
    </message>
    <message numerus="yes">
        <source>A draw turns {n} card onto the waste.</source>
        <extracomment>rules/parts/stock.py
Plural: A draw turns {n} cards onto the waste.</extracomment>
        <translation>
            <numerusform>Un tirage retourne {n}&#xa0;carte sur la défausse.</numerusform>
            <numerusform>Un tirage retourne {n}&#xa0;cartes sur la défausse.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the last card turned can be played. Playing it frees the one beneath.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Seule la dernière carte retournée peut être jouée. La jouer libère celle du dessous.</translation>
    </message>
    <message>
        <source>The top cards of the stock and of the waste are both free.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Les cartes du dessus de la pioche et de la défausse sont toutes deux libres.</translation>
    </message>
    <message>
        <source>When the stock is empty, click it to turn the waste over, unshuffled.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Quand la pioche est vide, cliquez dessus pour retourner la défausse, sans la mélanger.</translation>
    </message>
    <message>
        <source>You may go through the stock as often as you like.</source>
        <extracomment>play/guide/words.py, rules/parts/stock.py</extracomment>
        <translation>Vous pouvez parcourir la pioche autant de fois que vous voulez.</translation>
    </message>
    <message>
        <source>Each redeal</source>
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
        <translation>Chaque redonne</translation>
    </message>
    <message numerus="yes">
        <source>Each redeal after {n} free one</source>
        <extracomment>window/dialogs/help/score_words.py
Plural: Each redeal after {n} free ones</extracomment>
        <translation>
            <numerusform>Chaque redonne après {n} gratuite</numerusform>
            <numerusform>Chaque redonne après {n} gratuites</numerusform>
        </translation>
    </message>
    <message>
        <source>At the start</source>
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
        <translation>Au départ</translation>
    </message>
    <message>
        <source>Each move, or click on the stock</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Chaque coup, ou clic sur la pioche</translation>
    </message>
    <message>
        <source>Each move</source>
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
        <translation>Chaque coup</translation>
    </message>
    <message>
        <source>A finished run</source>
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
        <translation>Une suite complète</translation>
    </message>
    <message>
        <source>A card is played onto the waste</source>
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
        <translation>Une carte est jouée sur la défausse</translation>
    </message>
    <message>
        <source>Extra for each card that is already in the streak</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>En plus, pour chaque carte déjà dans la série</translation>
    </message>
    <message>
        <source>A card goes from the waste to a column</source>
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
        <translation>Une carte passe de la défausse à une colonne</translation>
    </message>
    <message>
        <source>A face-down card in a column turns up</source>
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
        <translation>Une carte cachée d’une colonne est révélée</translation>
    </message>
    <message>
        <source>A card comes back from a foundation</source>
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
        <translation>Une carte redescend d’une fondation</translation>
    </message>
    <message>
        <source>A pair or a king is removed</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Une paire ou un roi est retiré</translation>
    </message>
    <message>
        <source>A card is removed</source>
        <extracomment>rules/questions.py, rules/rulebook.py</extracomment>
        <translation>Une carte est retirée</translation>
    </message>
    <message>
        <source>A card goes to a foundation</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Une carte monte sur une fondation</translation>
    </message>
    <message>
        <source>Peak {n} is cleared</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Le pic {n} est rasé</translation>
    </message>
    <message>
        <source>Row {n} from the bottom is cleared</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>La rangée {n} en partant du bas est éliminée</translation>
    </message>
    <message numerus="yes">
        <source>You are in profit with {n} card on the foundations.</source>
        <extracomment>window/dialogs/help/score_words.py
Plural: You are in profit with {n} cards on the foundations.</extracomment>
        <translation>
            <numerusform>Vous faites un bénéfice dès {n}&#xa0;carte sur les fondations.</numerusform>
            <numerusform>Vous faites un bénéfice dès {n}&#xa0;cartes sur les fondations.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first cards of a streak score {points}. A draw ends the streak.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Les premières cartes d’une série rapportent {points}. Piocher met fin à la série.</translation>
    </message>
    <message>
        <source>Peaks count in the order in which you clear them.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Les pics comptent dans l’ordre où vous les rasez.</translation>
    </message>
    <message>
        <source>Redeals are free.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Les redonnes sont gratuites.</translation>
    </message>
    <message>
        <source>The score never falls below {floor}.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Le score ne descend jamais sous {floor}.</translation>
    </message>
    <message>
        <source>Choose between standard and Vegas scoring in Settings.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Choisissez entre le score standard et le score Vegas dans les paramètres.</translation>
    </message>
    <message>
        <source>Each move costs {cost}.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Chaque coup coûte {cost}.</translation>
    </message>
    <message>
        <source>Taking a card back from a foundation costs {cost}.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Redescendre une carte d’une fondation coûte {cost}.</translation>
    </message>
    <message>
        <source>Once the free redeals are used, each one costs {cost}.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Une fois les redonnes gratuites épuisées, chacune coûte {cost}.</translation>
    </message>
    <message>
        <source>Each redeal costs {cost}.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Chaque redonne coûte {cost}.</translation>
    </message>
    <message>
        <source>Each new deal costs a stake of {cost}.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Chaque nouvelle donne coûte une mise de {cost}.</translation>
    </message>
    <message>
        <source>Prefer a move that turns up a card, above all in the column with the most face-down cards.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Préférez un coup qui révèle une carte, surtout dans la colonne qui en cache le plus.</translation>
    </message>
    <message>
        <source>An empty column is of no use until you have a king to put there.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Une colonne vide ne sert à rien tant que vous n’avez pas de roi à y mettre.</translation>
    </message>
    <message>
        <source>Empty a short column early and keep it free: it is the room you need to sort the others.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Videz tôt une colonne courte et gardez-la libre&#xa0;: c’est la place qu’il vous faut pour trier les autres.</translation>
    </message>
    <message>
        <source>A card that lies on a lower one of its own suit blocks it. Move such cards first.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Une carte posée sur une plus faible de son enseigne la bloque. Déplacez ces cartes en premier.</translation>
    </message>
    <message>
        <source>Build in one suit when you have the choice, because a mixed sequence cannot move as a group.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Restez dans la même enseigne quand vous avez le choix, car une suite mélangée ne bouge pas d’un bloc.</translation>
    </message>
    <message>
        <source>Given a choice, take the card that frees the most others.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Si vous avez le choix, prenez la carte qui en libère le plus.</translation>
    </message>
    <message>
        <source>Before you put a card in a cell, know how it will get out again.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Avant de mettre une carte en cellule, sachez comment elle en sortira.</translation>
    </message>
    <message>
        <source>The stock runs out, so look over the whole table before you draw again.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>La pioche s’épuise&#xa0;: regardez toute la table avant de piocher de nouveau.</translation>
    </message>
    <message>
        <source>A new row covers the end of every column, so make each useful move before you deal.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Une nouvelle rangée recouvre toutes les colonnes&#xa0;: jouez tous les coups utiles avant de distribuer.</translation>
    </message>
    <message>
        <source>On the table</source>
        <extracomment>window/dialogs/key_sheet.py, window/dialogs/top_ten.py</extracomment>
        <translation>Sur la table</translation>
    </message>
    <message>
        <source>Pick up, put down</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Prendre, poser</translation>
    </message>
    <message>
        <source>Put the cards back</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Reposer les cartes</translation>
    </message>
    <message>
        <source>Go to the waste</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Aller à la défausse</translation>
    </message>
    <message>
        <source>Go to the foundations</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Aller aux fondations</translation>
    </message>
    <message>
        <source>Go to the cells</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Aller aux cellules</translation>
    </message>
    <message>
        <source>Go to the reserve</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Aller à la réserve</translation>
    </message>
    <message>
        <source>Open the menu in full screen</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Ouvrir le menu en plein écran</translation>
    </message>
    <message>
        <source>Move between the cards</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Passer d’une carte à l’autre</translation>
    </message>
    <message>
        <source>Move between piles, and along a column or the waste</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Changer de pile, parcourir une colonne ou la défausse</translation>
    </message>
    <message>
        <source>Move between piles and along a column</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Changer de pile, parcourir une colonne</translation>
    </message>
    <message>
        <source>Go to a free card, counted from the left</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Aller à une carte libre, en comptant de la gauche</translation>
    </message>
    <message>
        <source>Go to one of the first ten columns</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Aller à l’une des dix premières colonnes</translation>
    </message>
    <message>
        <source>Go to a column</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Aller à une colonne</translation>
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
        <source>Shuffled at random, so some deals cannot be won.</source>
        <extracomment>window/dialogs/labels.py</extracomment>
        <translation>Mélange au hasard&#xa0;: certaines donnes sont ingagnables.</translation>
    </message>
    <message>
        <source>Numbers up to {number} deal the same cards as in Microsoft FreeCell.</source>
        <extracomment>window/dialogs/labels.py</extracomment>
        <translation>Les numéros jusqu’à {number} donnent les mêmes cartes que dans Microsoft FreeCell.</translation>
    </message>
    <message numerus="yes">
        <source>{n} game found</source>
        <extracomment>window/dialogs/library/dialog.py, window/dialogs/library/listing.py
Plural: {n} games found</extracomment>
        <translation>
            <numerusform>{n} jeu trouvé</numerusform>
            <numerusform>{n} jeux trouvés</numerusform>
        </translation>
    </message>
    <message>
        <source>Your games</source>
        <extracomment>window/dialogs/library/listing.py</extracomment>
        <translation>Vos jeux</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <extracomment>window/dialogs/library/dialog.py</extracomment>
        <translation>Choisir un jeu</translation>
    </message>
    <message>
        <source>New game</source>
        <extracomment>window/dialogs/library/dialog.py</extracomment>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>window/chrome/timeline.py, window/dialogs/editor/dialog.py, window/dialogs/library/dialog.py, window/dialogs/message.py, window/dialogs/settings/art_files.py, window/dialogs/settings/keys_page.py, window/dialogs/settings/table_page.py, window/widgets/dialog.py</extracomment>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Favourite</source>
        <extracomment>window/dialogs/library/facts.py, window/dialogs/library/gallery.py</extracomment>
        <translation>Favori</translation>
    </message>
    <message numerus="yes">
        <source>{n} deck</source>
        <extracomment>rules/house_words.py, window/dialogs/library/facets.py, window/dialogs/library/facts.py, window/dialogs/library/gallery.py
Plural: {n} decks</extracomment>
        <translation>
            <numerusform>{n}&#xa0;paquet</numerusform>
            <numerusform>{n}&#xa0;paquets</numerusform>
        </translation>
    </message>
    <message>
        <source>You have won {won} of {played} ({share})</source>
        <extracomment>window/dialogs/library/facts.py</extracomment>
        <translation>Victoires&#xa0;: {won} sur {played} ({share})</translation>
    </message>
    <message>
        <source>Type to search. Space marks a favourite.</source>
        <extracomment>window/dialogs/library/gallery.py</extracomment>
        <translation>Tapez pour chercher. Espace marque un favori.</translation>
    </message>
    <message>
        <source>In progress</source>
        <extracomment>window/dialogs/library/gallery.py, window/dialogs/library/tiles.py, window/dialogs/today/challenges.py, window/dialogs/today/daily_page.py, window/dialogs/today/deals.py</extracomment>
        <translation>En cours</translation>
    </message>
    <message>
        <source>In short</source>
        <extracomment>window/dialogs/library/in_short.py</extracomment>
        <translation>En bref</translation>
    </message>
    <message>
        <source>New deals</source>
        <extracomment>window/dialogs/library/options.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Nouvelles donnes</translation>
    </message>
    <message>
        <source>A game that you resume keeps its deal and scoring.</source>
        <extracomment>window/dialogs/library/options.py</extracomment>
        <translation>Une partie reprise garde sa donne et son type de score.</translation>
    </message>
    <message>
        <source>{mode} (in progress)</source>
        <extracomment>window/dialogs/library/options.py</extracomment>
        <translation>{mode} (en cours)</translation>
    </message>
    <message>
        <source>Search the games</source>
        <extracomment>window/dialogs/library/search.py</extracomment>
        <translation>Chercher un jeu</translation>
    </message>
    <message>
        <source>Clear</source>
        <extracomment>window/dialogs/library/search.py</extracomment>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>{file} could not be saved.</source>
        <extracomment>window/controllers/own_games.py, window/controllers/safekeeping.py, window/dialogs/record_files.py</extracomment>
        <translation>Impossible d’enregistrer {file}.</translation>
    </message>
    <message>
        <source>Saved {file}</source>
        <extracomment>window/controllers/own_games.py, window/controllers/safekeeping.py, window/dialogs/record_files.py</extracomment>
        <translation>{file} enregistré</translation>
    </message>
    <message>
        <source>All files</source>
        <extracomment>window/dialogs/file_choice.py, window/dialogs/settings/art_files.py</extracomment>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>Choose a deck</source>
        <extracomment>window/dialogs/settings/art_files.py</extracomment>
        <translation>Choisir un jeu de cartes</translation>
    </message>
    <message>
        <source>KDE and GNOME decks</source>
        <extracomment>window/dialogs/settings/art_files.py</extracomment>
        <translation>Jeux de cartes KDE et GNOME</translation>
    </message>
    <message>
        <source>Pictures</source>
        <extracomment>window/dialogs/settings/art_files.py</extracomment>
        <translation>Images</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <extracomment>window/dialogs/settings/art_files.py</extracomment>
        <translation>Choisir une image</translation>
    </message>
    <message>
        <source>Choose</source>
        <extracomment>window/dialogs/settings/art_files.py, window/dialogs/settings/table_page.py</extracomment>
        <translation>Choisir</translation>
    </message>
    <message>
        <source>Deck</source>
        <extracomment>window/dialogs/settings/cards_page.py, window/dialogs/settings/deck_choice.py</extracomment>
        <translation>Jeu de cartes</translation>
    </message>
    <message>
        <source>Use my own picture…</source>
        <extracomment>window/dialogs/settings/cards_page.py, window/dialogs/settings/table_page.py</extracomment>
        <translation>Utiliser mon image…</translation>
    </message>
    <message>
        <source>Four colours</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Quatre couleurs</translation>
    </message>
    <message>
        <source>Deck’s own</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Celui du jeu</translation>
    </message>
    <message>
        <source>My picture</source>
        <extracomment>window/dialogs/settings/cards_page.py, window/dialogs/settings/table_page.py</extracomment>
        <translation>Mon image</translation>
    </message>
    <message>
        <source>Card back</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Dos des cartes</translation>
    </message>
    <message>
        <source>Smaller</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Petite</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>window/dialogs/settings/cards_page.py, window/dialogs/settings/table_page.py</extracomment>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Larger</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Card size</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Taille des cartes</translation>
    </message>
    <message>
        <source>Settings</source>
        <extracomment>window/dialogs/settings/dialog.py</extracomment>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>Cards</source>
        <extracomment>window/dialogs/settings/dialog.py</extracomment>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Table</source>
        <extracomment>rules/questions.py, window/dialogs/settings/dialog.py, window/dialogs/settings/table_page.py</extracomment>
        <translation>Tapis</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>window/dialogs/settings/dialog.py</extracomment>
        <translation>Son</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>window/dialogs/settings/dialog.py, window/dialogs/settings/language_page.py</extracomment>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Pages</source>
        <extracomment>window/dialogs/settings/dialog.py</extracomment>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Restore defaults</source>
        <extracomment>window/dialogs/settings/dialog.py</extracomment>
        <translation>Valeurs par défaut</translation>
    </message>
    <message>
        <source>Undo restore</source>
        <extracomment>window/dialogs/settings/dialog.py</extracomment>
        <translation>Rétablir mes choix</translation>
    </message>
    <message>
        <source>Each choice keeps its own game in progress.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Chaque choix garde sa propre partie en cours.</translation>
    </message>
    <message>
        <source>Click a card, then click where it should go. No dragging is needed.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Cliquez sur une carte, puis sur sa destination. Inutile de la faire glisser.</translation>
    </message>
    <message>
        <source>Mark related cards</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Marquer les cartes liées</translation>
    </message>
    <message>
        <source>The game in play</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Le jeu en cours</translation>
    </message>
    <message>
        <source>Every game</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Tous les jeux</translation>
    </message>
    <message>
        <source>Dim cards that cannot move yet</source>
        <extracomment>rules/questions.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Assombrir les cartes bloquées</translation>
    </message>
    <message>
        <source>Volume</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Volume</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>{percent}&#x202f;%</translation>
    </message>
    <message>
        <source>Sound effects</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Effets sonores</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <extracomment>window/dialogs/settings/language_page.py, window/dialogs/settings/table_page.py</extracomment>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Preview of the cards on the table</source>
        <extracomment>window/dialogs/settings/preview.py</extracomment>
        <translation>Aperçu des cartes sur le tapis</translation>
    </message>
    <message>
        <source>My colour</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Ma couleur</translation>
    </message>
    <message>
        <source>Table colour</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Couleur du tapis</translation>
    </message>
    <message>
        <source>Another colour…</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Autre couleur…</translation>
    </message>
    <message>
        <source>Off</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Lente</translation>
    </message>
    <message>
        <source>Fast</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Display</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Affichage</translation>
    </message>
    <message>
        <source>Animation</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Left-handed layout</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Disposition pour gauchers</translation>
    </message>
    <message>
        <source>Show the score</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Afficher le score</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Afficher le chronomètre</translation>
    </message>
    <message>
        <source>{number}%</source>
        <extracomment>window/dialogs/statistics/cell_text.py, window/formatting.py</extracomment>
        <translation>{number}&#x202f;%</translation>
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
        <translation>{month} {year}</translation>
    </message>
    <message>
        <source>Played</source>
        <extracomment>window/dialogs/statistics/cell_text.py, window/dialogs/statistics/details.py, window/dialogs/statistics/overview.py</extracomment>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Won</source>
        <extracomment>window/coach/review_words.py, window/dialogs/statistics/cell_text.py, window/dialogs/statistics/details.py, window/dialogs/statistics/history.py, window/dialogs/statistics/progress/chart.py, window/dialogs/statistics/rate_chart.py, window/dialogs/today/deals.py</extracomment>
        <translation>Gagné</translation>
    </message>
    <message>
        <source>Win rate</source>
        <extracomment>window/dialogs/statistics/cell_text.py, window/dialogs/statistics/details.py, window/dialogs/statistics/overview.py, window/dialogs/statistics/rate_chart.py</extracomment>
        <translation>Taux de victoire</translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <extracomment>window/chrome/notices.py, window/coach/hints.py, window/dialogs/statistics/chart.py, window/dialogs/statistics/overview.py, window/dialogs/statistics/progress/page.py, window/dialogs/top_ten.py, window/side/challenge.py</extracomment>
        <translation>{name}&#xa0;: {value}</translation>
    </message>
    <message>
        <source>All figures</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Tous les chiffres</translation>
    </message>
    <message>
        <source>By game</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Par jeu</translation>
    </message>
    <message>
        <source>Check deals</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Vérifier les donnes</translation>
    </message>
    <message>
        <source>Win rate among deals that could be won</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Taux de victoire sur les donnes gagnables</translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>window/dialogs/statistics/details.py, window/dialogs/statistics/dialog.py</extracomment>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Could be won: {winnable}. Could not: {unwinnable}.</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Gagnables&#xa0;: {winnable}. Ingagnables&#xa0;: {unwinnable}.</translation>
    </message>
    <message>
        <source>Current streak</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Série en cours</translation>
    </message>
    <message>
        <source>Best streak</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Meilleure série</translation>
    </message>
    <message>
        <source>Time played</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Temps de jeu</translation>
    </message>
    <message>
        <source>Best time</source>
        <extracomment>window/dialogs/statistics/details.py, window/dialogs/statistics/overview.py</extracomment>
        <translation>Meilleur temps</translation>
    </message>
    <message>
        <source>Average winning time</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Temps moyen d’une victoire</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Minimum de coups</translation>
    </message>
    <message>
        <source>Best score</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Meilleur score</translation>
    </message>
    <message>
        <source>Best Vegas score</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Meilleur score Vegas</translation>
    </message>
    <message>
        <source>Vegas balance</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Solde Vegas</translation>
    </message>
    <message>
        <source>Your first win is still ahead</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Votre première victoire vous attend</translation>
    </message>
    <message>
        <source>All games</source>
        <extracomment>window/actions.py, window/dialogs/statistics/dialog.py</extracomment>
        <translation>Tous les jeux</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Page</translation>
    </message>
    <message>
        <source>Overview</source>
        <extracomment>window/dialogs/statistics/dialog.py, window/dialogs/statistics/overview.py</extracomment>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>History</source>
        <extracomment>window/actions.py, window/dialogs/statistics/dialog.py, window/dialogs/statistics/history.py</extracomment>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Charts as text</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>En texte</translation>
    </message>
    <message>
        <source>Export…</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Import…</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>Reset…</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Effacer…</translation>
    </message>
    <message>
        <source>Daily, {date}</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Du jour, {date}</translation>
    </message>
    <message>
        <source>Date</source>
        <extracomment>window/dialogs/statistics/history.py, window/dialogs/top_ten.py</extracomment>
        <translation>Date</translation>
    </message>
    <message>
        <source>Result</source>
        <extracomment>window/dialogs/statistics/history.py, window/dialogs/statistics/progress/chart.py, window/dialogs/statistics/rate_chart.py</extracomment>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>{column}, descending</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>{column}, décroissant</translation>
    </message>
    <message>
        <source>{column}, ascending</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>{column}, croissant</translation>
    </message>
    <message>
        <source>Sort by</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Trier par</translation>
    </message>
    <message>
        <source>Play this deal again</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Rejouer cette donne</translation>
    </message>
    <message>
        <source>The cards and moves of this game were lost with a damaged file.</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Les cartes et les coups de cette partie ont été perdus avec un fichier endommagé.</translation>
    </message>
    <message>
        <source>Stop</source>
        <extracomment>window/dialogs/statistics/jobs.py</extracomment>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <extracomment>window/dialogs/statistics/jobs.py</extracomment>
        <translation>Arrêté.</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>window/dialogs/statistics/overview.py</extracomment>
        <translation>Série</translation>
    </message>
    <message>
        <source>Games tried</source>
        <extracomment>window/dialogs/statistics/overview.py</extracomment>
        <translation>Jeux essayés</translation>
    </message>
    <message>
        <source>Won: {number}</source>
        <extracomment>window/dialogs/statistics/overview.py</extracomment>
        <translation>Victoires&#xa0;: {number}</translation>
    </message>
    <message>
        <source>Best: {number}</source>
        <extracomment>window/dialogs/statistics/overview.py</extracomment>
        <translation>Record&#xa0;: {number}</translation>
    </message>
    <message>
        <source>Average: {time}</source>
        <extracomment>window/dialogs/statistics/overview.py</extracomment>
        <translation>Moyenne&#xa0;: {time}</translation>
    </message>
    <message>
        <source>Days played</source>
        <extracomment>window/dialogs/statistics/play_chart.py</extracomment>
        <translation>Jours de jeu</translation>
    </message>
    <message>
        <source>No games in the last twelve months</source>
        <extracomment>window/dialogs/statistics/play_chart.py</extracomment>
        <translation>Aucune partie ces douze derniers mois</translation>
    </message>
    <message>
        <source>Day</source>
        <extracomment>window/dialogs/statistics/periods.py, window/dialogs/statistics/play_chart.py, window/dialogs/statistics/progress/chart.py</extracomment>
        <translation>Jour</translation>
    </message>
    <message>
        <source>Week from</source>
        <extracomment>window/dialogs/statistics/periods.py</extracomment>
        <translation>Semaine du</translation>
    </message>
    <message>
        <source>Month</source>
        <extracomment>window/dialogs/statistics/periods.py</extracomment>
        <translation>Mois</translation>
    </message>
    <message>
        <source>Year</source>
        <extracomment>window/dialogs/statistics/periods.py</extracomment>
        <translation>Année</translation>
    </message>
    <message>
        <source>Win rate over time</source>
        <extracomment>window/dialogs/statistics/rate_chart.py</extracomment>
        <translation>Évolution du taux de victoire</translation>
    </message>
    <message>
        <source>No results yet</source>
        <extracomment>window/dialogs/statistics/progress/chart.py, window/dialogs/statistics/rate_chart.py</extracomment>
        <translation>Aucun résultat pour l’instant</translation>
    </message>
    <message>
        <source>Not won</source>
        <extracomment>window/dialogs/statistics/progress/chart.py, window/dialogs/statistics/rate_chart.py</extracomment>
        <translation>Non gagné</translation>
    </message>
    <message>
        <source>Win rate, game by game</source>
        <extracomment>window/dialogs/statistics/rate_chart.py</extracomment>
        <translation>Taux de victoire, partie par partie</translation>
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
            <numerusform>et {n} autre</numerusform>
            <numerusform>et {n} autres</numerusform>
        </translation>
    </message>
    <message>
        <source>This clears the results of every game, with the days won and the Vegas balance.</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Cela efface les résultats de tous les jeux, ainsi que les jours gagnés et le solde Vegas.</translation>
    </message>
    <message>
        <source>A backup is saved first. Import it to get everything back. Games in progress stay.</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Une sauvegarde est d’abord enregistrée. Importez-la pour tout récupérer. Les parties en cours sont conservées.</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>window/dialogs/settings/keys_page.py, window/dialogs/statistics/tasks.py</extracomment>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Reset all statistics?</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Effacer toutes les statistiques&#x202f;?</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Exportation…</translation>
    </message>
    <message numerus="yes">
        <source>Exported {n} game to {file}.</source>
        <extracomment>window/dialogs/statistics/tasks.py
Plural: Exported {n} games to {file}.</extracomment>
        <translation>
            <numerusform>{n} partie exportée vers {file}.</numerusform>
            <numerusform>{n} parties exportées vers {file}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Could not export to {file}: {cause}</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Impossible d’exporter vers {file}&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>Games imported: {added}. Already here: {known}.</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Parties importées&#xa0;: {added}. Déjà présentes&#xa0;: {known}.</translation>
    </message>
    <message>
        <source>Checking and importing…</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Vérification et importation…</translation>
    </message>
    <message>
        <source>Nothing was imported from {file}: {cause}</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Rien n’a été importé de {file}&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>The statistics are reset. To get them back, import {file}.</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Les statistiques sont effacées. Pour les récupérer, importez {file}.</translation>
    </message>
    <message>
        <source>Saving a backup…</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Sauvegarde en cours…</translation>
    </message>
    <message>
        <source>Nothing was reset: {cause}</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Rien n’a été effacé&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>Every deal is checked.</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Toutes les donnes sont vérifiées.</translation>
    </message>
    <message numerus="yes">
        <source>Checking {n} deal…</source>
        <extracomment>window/dialogs/statistics/tasks.py
Plural: Checking {n} deals…</extracomment>
        <translation>
            <numerusform>Vérification de {n} donne…</numerusform>
            <numerusform>Vérification de {n} donnes…</numerusform>
        </translation>
    </message>
    <message>
        <source>The deals could not be checked: {cause}</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Impossible de vérifier les donnes&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>Winning times</source>
        <extracomment>window/dialogs/statistics/times_chart.py</extracomment>
        <translation>Temps des victoires</translation>
    </message>
    <message>
        <source>Your winning times will show here.</source>
        <extracomment>window/dialogs/statistics/times_chart.py</extracomment>
        <translation>Les temps de vos victoires s’afficheront ici.</translation>
    </message>
    <message>
        <source>{time} or more</source>
        <extracomment>window/dialogs/statistics/times_chart.py</extracomment>
        <translation>{time} ou plus</translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <extracomment>window/dialogs/statistics/times_chart.py</extracomment>
        <translation>{low} à {high}</translation>
    </message>
    <message>
        <source>Wins</source>
        <extracomment>window/dialogs/statistics/times_chart.py</extracomment>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>{earned} of {all} earned</source>
        <extracomment>window/dialogs/today/achievements.py</extracomment>
        <translation>Obtenus&#xa0;: {earned} sur {all}</translation>
    </message>
    <message>
        <source>All your results count, imported ones too.</source>
        <extracomment>window/dialogs/today/achievements.py</extracomment>
        <translation>Tous vos résultats comptent, même importés.</translation>
    </message>
    <message>
        <source>{achievement}, earned</source>
        <extracomment>window/dialogs/today/achievements.py</extracomment>
        <translation>{achievement}, obtenu</translation>
    </message>
    <message>
        <source>{number} of {goal}</source>
        <extracomment>window/dialogs/today/achievements.py, window/dialogs/today/practice/page.py, window/practice/sitting.py</extracomment>
        <translation>{number} sur {goal}</translation>
    </message>
    <message>
        <source>{date} in progress</source>
        <extracomment>window/dialogs/today/month.py</extracomment>
        <translation>{date} en cours</translation>
    </message>
    <message>
        <source>Daily deals</source>
        <extracomment>window/dialogs/today/dialog.py</extracomment>
        <translation>Donnes du jour</translation>
    </message>
    <message>
        <source>Another game…</source>
        <extracomment>window/dialogs/today/daily_page.py</extracomment>
        <translation>Autre jeu…</translation>
    </message>
    <message>
        <source>{date}, won</source>
        <extracomment>window/dialogs/today/month.py</extracomment>
        <translation>{date}, gagné</translation>
    </message>
    <message>
        <source>Previous month</source>
        <extracomment>window/dialogs/today/month.py</extracomment>
        <translation>Mois précédent</translation>
    </message>
    <message>
        <source>Next month</source>
        <extracomment>window/dialogs/today/month.py</extracomment>
        <translation>Mois suivant</translation>
    </message>
    <message numerus="yes">
        <source>{n} day won</source>
        <extracomment>window/dialogs/today/month.py
Plural: {n} days won</extracomment>
        <translation>
            <numerusform>{n}&#xa0;jour gagné</numerusform>
            <numerusform>{n}&#xa0;jours gagnés</numerusform>
        </translation>
    </message>
    <message>
        <source>Every day of the month</source>
        <extracomment>window/dialogs/today/month.py</extracomment>
        <translation>Tous les jours du mois</translation>
    </message>
    <message>
        <source>{medal} at {days} days</source>
        <extracomment>window/dialogs/today/month.py</extracomment>
        <translation>{medal} à {days} jours</translation>
    </message>
    <message>
        <source>Which game is this?</source>
        <extracomment>window/dialogs/which_game.py</extracomment>
        <translation>De quel jeu s’agit-il&#x202f;?</translation>
    </message>
    <message>
        <source>These cards fit several games.</source>
        <extracomment>window/dialogs/which_game.py</extracomment>
        <translation>Ces cartes conviennent à plusieurs jeux.</translation>
    </message>
    <message>
        <source>Bronze medal</source>
        <extracomment>window/formatting.py</extracomment>
        <translation>Médaille de bronze</translation>
    </message>
    <message>
        <source>Silver medal</source>
        <extracomment>window/formatting.py</extracomment>
        <translation>Médaille d’argent</translation>
    </message>
    <message>
        <source>Gold medal</source>
        <extracomment>window/formatting.py</extracomment>
        <translation>Médaille d’or</translation>
    </message>
    <message>
        <source>Daily deal, {date}</source>
        <extracomment>window/formatting.py</extracomment>
        <translation>Donne du jour, {date}</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <extracomment>window/controllers/overlays.py, window/dialogs/deal_number.py, window/formatting.py</extracomment>
        <translation>Donne {number}</translation>
    </message>
    <message>
        <source>Deal a row</source>
        <extracomment>window/game_commands.py</extracomment>
        <translation>Distribuer</translation>
    </message>
    <message>
        <source>(the name of this catalogue’s language, in that language)</source>
        <extracomment>window/languages.py</extracomment>
        <translation>Français</translation>
    </message>
    <message>
        <source>Play Klondike, Spider, FreeCell and more</source>
        <extracomment>product.py</extracomment>
        <translation>Jouer au Klondike, au Spider, au FreeCell et à d’autres réussites</translation>
    </message>
    <message>
        <source>Solitaire</source>
        <extracomment>translated.py, games/klondike-1.toml, games/klondike-3.toml</extracomment>
        <translation>Réussite</translation>
    </message>
    <message>
        <source>patience;cards;klondike;inquisitor;quizzie;lady jane;spider;freecell;pyramid;tripeaks;golf;yukon;</source>
        <extracomment>translated.py</extracomment>
        <translation>solitaire;patience;cartes;klondike;inquisitor;quizzie;lady jane;spider;freecell;pyramide;tripeaks;golf;yukon;</translation>
    </message>
    <message>
        <source>Close {program} first.</source>
        <extracomment>translated.py</extracomment>
        <translation>Fermez d’abord {program}.</translation>
    </message>
    <message>
        <source>After this, no card is left that the {card} could follow</source>
        <extracomment>coach/mistake_reasons/clearing.py</extracomment>
        <translation>Après cela, il ne reste aucune carte que {card} puisse suivre</translation>
    </message>
    <message numerus="yes">
        <source>The better move starts a longer chain, of {n} card</source>
        <extracomment>coach/mistake_reasons/clearing.py
Plural: The better move starts a longer chain, of {n} cards</extracomment>
        <translation>
            <numerusform>Le meilleur coup lance une chaîne plus longue, de {n} carte</numerusform>
            <numerusform>Le meilleur coup lance une chaîne plus longue, de {n} cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>After this, the {card} can never be paired</source>
        <extracomment>coach/mistake_reasons/clearing.py</extracomment>
        <translation>Après cela, {card} ne pourra plus former de paire</translation>
    </message>
    <message>
        <source>This uses up the {partner}, the only free partner of the {card}</source>
        <extracomment>coach/mistake_reasons/clearing.py</extracomment>
        <translation>Cela utilise {partner}, et {card} n’a plus de partenaire libre</translation>
    </message>
    <message>
        <source>The better move turns up more cards</source>
        <extracomment>coach/mistake_reasons/gains.py</extracomment>
        <translation>Le meilleur coup révèle plus de cartes</translation>
    </message>
    <message>
        <source>The better move frees the {card}, which can then be played</source>
        <extracomment>coach/mistake_reasons/gains.py</extracomment>
        <translation>Le meilleur coup libère {card}, qui peut alors se jouer</translation>
    </message>
    <message>
        <source>This fills the last empty column, and no other column takes the {card}</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Cela remplit la dernière colonne vide, et aucune autre n’accepte {card}</translation>
    </message>
    <message>
        <source>This fills the last empty column</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Cela remplit la dernière colonne vide</translation>
    </message>
    <message>
        <source>This fills the last free cell</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Cela remplit la dernière cellule libre</translation>
    </message>
    <message>
        <source>This leaves fewer free cells than the better move does</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Cela laisse moins de cellules libres que le meilleur coup</translation>
    </message>
    <message>
        <source>This buries the {card}, which a foundation needs next</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Cela enterre {card}, la prochaine carte d’une fondation</translation>
    </message>
    <message>
        <source>After this, no move makes any progress</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Après cela, aucun coup ne fait progresser</translation>
    </message>
    <message>
        <source>After this, drawing alone no longer brings up the {card}</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Après cela, piocher ne suffit plus à faire sortir {card}</translation>
    </message>
    <message>
        <source>This deals a row while the {card} can still be moved</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Cela distribue une rangée alors que {card} peut encore bouger</translation>
    </message>
    <message>
        <source>This draws while the {card} can still be played</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Cela pioche alors que {card} peut encore se jouer</translation>
    </message>
    <message>
        <source>Compare moves</source>
        <extracomment>window/actions.py, window/chrome/options.py, window/dialogs/help/advice.py</extracomment>
        <translation>Comparer les coups</translation>
    </message>
    <message numerus="yes">
        <source>{n} mistake</source>
        <extracomment>window/chrome/timeline.py
Plural: {n} mistakes</extracomment>
        <translation>
            <numerusform>{n} erreur</numerusform>
            <numerusform>{n} erreurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Try again from here</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Réessayer d’ici</translation>
    </message>
    <message>
        <source>Comparing moves…</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Comparaison des coups…</translation>
    </message>
    <message>
        <source>The coach finds no move worth comparing</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Le coach ne trouve aucun coup à comparer</translation>
    </message>
    <message>
        <source>Looking for a move…</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Recherche d’un coup…</translation>
    </message>
    <message>
        <source>This game has no moves to review.</source>
        <extracomment>window/coach/review.py</extracomment>
        <translation>Cette partie n’a aucun coup à analyser.</translation>
    </message>
    <message>
        <source>This game has not been reviewed.</source>
        <extracomment>window/coach/review.py</extracomment>
        <translation>Cette partie n’a pas été analysée.</translation>
    </message>
    <message>
        <source>Reviewing the game…</source>
        <extracomment>window/coach/review.py</extracomment>
        <translation>Analyse de la partie…</translation>
    </message>
    <message>
        <source>No mistakes were found.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Aucune erreur n’a été trouvée.</translation>
    </message>
    <message>
        <source>You played</source>
        <extracomment>window/coach/review.py, window/practice/mistake_task.py</extracomment>
        <translation>Votre coup</translation>
    </message>
    <message>
        <source>Better</source>
        <extracomment>window/coach/review.py, window/controllers/replay.py, window/practice/choice_task.py, window/practice/ending_task.py, window/practice/mistake_task.py</extracomment>
        <translation>Mieux</translation>
    </message>
    <message>
        <source>Mistake</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Bad luck</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Malchance</translation>
    </message>
    <message>
        <source>Played: {move}</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Joué&#xa0;: {move}</translation>
    </message>
    <message>
        <source>Better: {move}</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Mieux&#xa0;: {move}</translation>
    </message>
    <message>
        <source>Step from move to move</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Passer d’un coup à l’autre</translation>
    </message>
    <message>
        <source>Step between mistakes and bad luck</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Parcourir erreurs et malchances</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Lecture ou pause</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <extracomment>window/dialogs/statistics/progress/chart.py</extracomment>
        <translation>Erreurs</translation>
    </message>
    <message>
        <source>Mistakes per game</source>
        <extracomment>window/dialogs/statistics/progress/chart.py</extracomment>
        <translation>Erreurs par partie</translation>
    </message>
    <message>
        <source>Go to a column after the tenth</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Aller à une colonne après la dixième</translation>
    </message>
    <message>
        <source>{line}: {value} is not a move such as 83, 6a or 3h</source>
        <extracomment>records/layouts/notation.py</extracomment>
        <translation>{line}&#xa0;: {value} n’est pas un coup tel que 83, 6a ou 3h</translation>
    </message>
    <message>
        <source>this is far more than the cards of one game</source>
        <extracomment>records/layouts/posting.py</extracomment>
        <translation>c’est bien plus que les cartes d’un jeu</translation>
    </message>
    <message>
        <source>{line}: {value} is not yes or no</source>
        <extracomment>records/layouts/posting.py</extracomment>
        <translation>{line}&#xa0;: {value} n’est ni yes ni no</translation>
    </message>
    <message>
        <source>{line}: {value} is out of order</source>
        <extracomment>records/layouts/posting.py</extracomment>
        <translation>{line}&#xa0;: {value} n’est pas dans l’ordre</translation>
    </message>
    <message>
        <source>the moves need a layout above them, or a number such as &quot;Game #617&quot;</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>les coups doivent suivre une disposition, ou un numéro tel que «&#x202f;Game #617&#x202f;»</translation>
    </message>
    <message>
        <source>Each line is a column</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>Chaque ligne est une colonne</translation>
    </message>
    <message>
        <source>Each line is a row, as on screen</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>Chaque ligne est une rangée, comme à l’écran</translation>
    </message>
    <message>
        <source>The cards are in the order dealt</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>Les cartes sont dans l’ordre de la donne</translation>
    </message>
    <message>
        <source>The first line of cards is column {number}</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>La première ligne de cartes est la colonne {number}</translation>
    </message>
    <message>
        <source>Line {number} is the {pile}</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>Ligne {number}&#xa0;: {pile}</translation>
    </message>
    <message>
        <source>{game} has no moves in FreeCell&apos;s notation</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>{game} n’a pas de coups en notation FreeCell</translation>
    </message>
    <message>
        <source>Safe cards go up by themselves</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>Les cartes sûres montent toutes seules</translation>
    </message>
    <message>
        <source>Every move is written down</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>Tous les coups sont notés</translation>
    </message>
    <message>
        <source>the rows do not show where each card lies; write - for each place that has no card</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>les rangées ne montrent pas où est chaque carte&#x202f;; écrivez - pour chaque place sans carte</translation>
    </message>
    <message>
        <source>this is the number of a deal of {game}</source>
        <extracomment>records/layouts/recognition.py</extracomment>
        <translation>c’est le numéro d’une donne de {game}</translation>
    </message>
    <message>
        <source>{game} has no such column or cell</source>
        <extracomment>records/layouts/solutions.py</extracomment>
        <translation>{game} n’a pas cette colonne ou cellule</translation>
    </message>
    <message>
        <source>Your saved games come from a newer Qt Solitaire, and are left as they are.</source>
        <extracomment>store/database/database.py</extracomment>
        <translation>Vos parties enregistrées viennent d’une version plus récente de Qt Solitaire et restent intactes.</translation>
    </message>
    <message>
        <source>Games cannot be saved in {folder} ({cause}).</source>
        <extracomment>store/database/database.py</extracomment>
        <translation>Impossible d’enregistrer les parties dans {folder} ({cause}).</translation>
    </message>
    <message>
        <source>What you play is kept in {folder} meanwhile.</source>
        <extracomment>store/database/database.py</extracomment>
        <translation>En attendant, ce que vous jouez est conservé dans {folder}.</translation>
    </message>
    <message>
        <source>No other folder can be written either, so what you play is not saved yet.</source>
        <extracomment>store/database/database.py</extracomment>
        <translation>Aucun autre dossier n’accepte l’écriture&#xa0;: ce que vous jouez n’est pas encore enregistré.</translation>
    </message>
    <message>
        <source>attempt {number}</source>
        <extracomment>store/exchange/importing.py</extracomment>
        <translation>partie {number}</translation>
    </message>
    <message>
        <source>unfinished game {number}</source>
        <extracomment>store/exchange/importing.py</extracomment>
        <translation>partie inachevée {number}</translation>
    </message>
    <message>
        <source>the review of {entry}</source>
        <extracomment>store/exchange/importing.py</extracomment>
        <translation>analyse ({entry})</translation>
    </message>
    <message>
        <source>{key}: this setting is not valid</source>
        <extracomment>store/exchange/importing.py</extracomment>
        <translation>{key}&#xa0;: ce paramètre n’est pas valide</translation>
    </message>
    <message>
        <source>The folder held saved games from two different copies. All that could be read of both is in use. The old file is kept as {file}.</source>
        <extracomment>store/database/recovery.py</extracomment>
        <translation>Le dossier contenait des parties de deux copies différentes. Tout ce qui a pu être lu des deux est utilisé. L’ancien fichier est conservé sous le nom {file}.</translation>
    </message>
    <message>
        <source>No more moves</source>
        <extracomment>window/coach/dead_ends.py</extracomment>
        <translation>Plus aucun coup</translation>
    </message>
    <message>
        <source>No more hints</source>
        <extracomment>window/coach/dead_ends.py</extracomment>
        <translation>Plus aucun indice</translation>
    </message>
    <message>
        <source>This daily deal was begun before its day, so it does not count.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Cette donne du jour a été commencée avant sa date&#xa0;: elle ne compte pas.</translation>
    </message>
    <message>
        <source>Your games are still being copied.</source>
        <extracomment>window/controllers/safekeeping.py</extracomment>
        <translation>La copie de vos parties n’est pas terminée.</translation>
    </message>
    <message>
        <source>If you quit now, the export, import or reset stops and changes nothing.</source>
        <extracomment>window/controllers/safekeeping.py</extracomment>
        <translation>Si vous quittez maintenant, l’export, l’import ou l’effacement s’arrête sans rien changer.</translation>
    </message>
    <message>
        <source>Save it as a file on another disk. Import in Statistics brings it back.</source>
        <extracomment>window/controllers/safekeeping.py</extracomment>
        <translation>Enregistrez-le dans un fichier sur un autre disque. «&#x202f;Importer&#x202f;», dans les statistiques, le récupère.</translation>
    </message>
    <message>
        <source>What you played is not saved.</source>
        <extracomment>window/controllers/safekeeping.py</extracomment>
        <translation>Ce que vous avez joué n’est pas enregistré.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <extracomment>window/controllers/safekeeping.py</extracomment>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <extracomment>window/controllers/safekeeping.py</extracomment>
        <translation>Quitter quand même</translation>
    </message>
    <message>
        <source>Saved elsewhere</source>
        <extracomment>window/controllers/safekeeping.py</extracomment>
        <translation>Enregistré ailleurs</translation>
    </message>
    <message>
        <source>Not saved</source>
        <extracomment>window/controllers/safekeeping.py</extracomment>
        <translation>Non enregistré</translation>
    </message>
    <message>
        <source>Your other game of {game} is kept in History.</source>
        <extracomment>window/controllers/take_back.py</extracomment>
        <translation>Votre autre partie ({game}) est conservée dans l’historique.</translation>
    </message>
    <message>
        <source>Your last game counts as lost, unless you go back to it.</source>
        <extracomment>window/controllers/take_back.py</extracomment>
        <translation>Votre dernière partie compte comme perdue, sauf si vous y revenez.</translation>
    </message>
    <message>
        <source>Your other game of {game} counts as lost, unless you go back to it.</source>
        <extracomment>window/controllers/take_back.py</extracomment>
        <translation>Votre autre partie ({game}) compte comme perdue, sauf si vous y revenez.</translation>
    </message>
    <message>
        <source>Go back</source>
        <extracomment>window/controllers/take_back.py</extracomment>
        <translation>Y revenir</translation>
    </message>
    <message>
        <source>This win does not count in the statistics</source>
        <extracomment>window/controllers/win_report.py</extracomment>
        <translation>Cette victoire ne compte pas dans les statistiques</translation>
    </message>
    <message>
        <source>Everything, for another computer (JSON)</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Tout, pour un autre ordinateur (JSON)</translation>
    </message>
    <message>
        <source>Results, for a spreadsheet (CSV)</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Les résultats, pour un tableur (CSV)</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Inachevée</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Delete…</source>
        <extracomment>window/dialogs/library/changes.py, window/dialogs/statistics/history.py</extracomment>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Play on where you left off. If the game counts as lost, that is taken back.</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Reprenez là où vous en étiez. La partie ne compte alors plus comme perdue.</translation>
    </message>
    <message>
        <source>It will be gone from History and from the statistics, for good.</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Elle disparaîtra définitivement de l’historique et des statistiques.</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>window/controllers/own_games.py, window/dialogs/statistics/history.py</extracomment>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Supprimer cette partie&#x202f;?</translation>
    </message>
    <message>
        <source>Left out:</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Non importé&#xa0;:</translation>
    </message>
    <message>
        <source>Export games</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Exporter les parties</translation>
    </message>
    <message>
        <source>Import games and settings</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Importer des parties et des paramètres</translation>
    </message>
    <message>
        <source>Your settings are in it too.</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Vos paramètres y sont aussi.</translation>
    </message>
    <message numerus="yes">
        <source>{n} is unfinished, and History lists it.</source>
        <extracomment>window/dialogs/statistics/tasks.py
Plural: {n} are unfinished, and History lists them.</extracomment>
        <translation>
            <numerusform>{n} est inachevée et figure dans l’historique.</numerusform>
            <numerusform>{n} sont inachevées et figurent dans l’historique.</numerusform>
        </translation>
    </message>
    <message>
        <source>The settings came along, except those that you had changed here.</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Les paramètres ont été repris, sauf ceux que vous aviez modifiés ici.</translation>
    </message>
    <message>
        <source>Which of these is meant?</source>
        <extracomment>window/dialogs/which_game.py</extracomment>
        <translation>Quelle est la bonne lecture&#x202f;?</translation>
    </message>
    <message>
        <source>The text can be read in more than one way as {game}.</source>
        <extracomment>window/dialogs/which_game.py</extracomment>
        <translation>Le texte peut se lire de plusieurs façons pour {game}.</translation>
    </message>
    <message>
        <source>Something went wrong, but you can play on. The details are in {file}</source>
        <extracomment>app/crash_log.py</extracomment>
        <translation>Un problème est survenu, mais vous pouvez continuer à jouer. Les détails sont dans {file}</translation>
    </message>
    <message>
        <source>Build down {suits}: {example}.</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>Descendez {suits}&#xa0;: {example}.</translation>
    </message>
    <message>
        <source>Build up {suits}: the {card} goes on the {other}.</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>Montez {suits}&#xa0;: {card} va sur {other}.</translation>
    </message>
    <message>
        <source>Play a card one rank higher or lower, {suits}: a six or an eight goes on a seven.</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>Jouez une carte valant un de plus ou de moins, {suits}&#xa0;: un six ou un huit va sur un sept.</translation>
    </message>
    <message>
        <source>Columns build down {suits}</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>Les colonnes descendent {suits}</translation>
    </message>
    <message>
        <source>Columns build up {suits}</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>Les colonnes montent {suits}</translation>
    </message>
    <message>
        <source>The next card must be one rank higher or lower, {suits}</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>La carte suivante doit valoir un de plus ou un de moins, {suits}</translation>
    </message>
    <message>
        <source>{rule}; king and ace are not neighbours</source>
        <extracomment>rules/parts/build.py</extracomment>
        <translation>{rule}&#x202f;; le roi et l’as ne sont pas voisins</translation>
    </message>
    <message>
        <source>A free cell takes any free card, but not from the stock, a foundation or another cell.</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>Une cellule libre accepte toute carte libre, sauf celles de la pioche, d’une fondation ou d’une autre cellule.</translation>
    </message>
    <message>
        <source>From there it can be played like any other free card.</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>De là, elle se joue comme toute autre carte libre.</translation>
    </message>
    <message>
        <source>A cell takes no card from the stock, a foundation or another cell</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>Une cellule n’accepte aucune carte de la pioche, d’une fondation ou d’une autre cellule</translation>
    </message>
    <message numerus="yes">
        <source>No move may make a column longer than {n} card</source>
        <extracomment>rules/parts/columns.py
Plural: No move may make a column longer than {n} cards</extracomment>
        <translation>
            <numerusform>Aucun coup ne peut porter une colonne à plus de {n} carte</numerusform>
            <numerusform>Aucun coup ne peut porter une colonne à plus de {n} cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>A group moves only if it is in sequence and {suits}</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Un groupe ne bouge que si ses cartes se suivent {suits}</translation>
    </message>
    <message>
        <source>Its top card can go to any pile that takes it. No card goes into the reserve.</source>
        <extracomment>rules/parts/reserve.py</extracomment>
        <translation>Sa carte du dessus peut aller sur toute pile qui l’accepte. Aucune carte n’entre dans la réserve.</translation>
    </message>
    <message>
        <source>in alternating colours</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>en alternant les couleurs</translation>
    </message>
    <message>
        <source>in one suit</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>dans la même enseigne</translation>
    </message>
    <message>
        <source>the six of hearts goes on the seven of hearts</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>le six de cœur va sur le sept de cœur</translation>
    </message>
    <message>
        <source>in one colour</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>dans la même couleur</translation>
    </message>
    <message>
        <source>in differing suits</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>en changeant d’enseigne</translation>
    </message>
    <message>
        <source>the six of hearts goes on any seven that is not a heart</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>le six de cœur va sur tout sept qui n’est pas de cœur</translation>
    </message>
    <message>
        <source>in any suit</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>sans tenir compte de l’enseigne</translation>
    </message>
    <message>
        <source>any six goes on any seven</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>tout six va sur tout sept</translation>
    </message>
    <message>
        <source>Draw a card to play onto</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Piochez d’abord une carte sur laquelle jouer</translation>
    </message>
    <message>
        <source>Collector</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Collectionneur</translation>
    </message>
    <message numerus="yes">
        <source>The column starts with {n} card.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: The column starts with {n} cards.</extracomment>
        <translation>
            <numerusform>La colonne commence avec {n} carte.</numerusform>
            <numerusform>La colonne commence avec {n} cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Of the {count} columns, the first {first} start with {size} cards and the last with {other}.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Sur les {count} colonnes, les {first} premières commencent avec {size} cartes et la dernière avec {other}.</translation>
    </message>
    <message numerus="yes">
        <source>In each, {n} card is face down.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: In each, {n} cards are face down.</extracomment>
        <translation>
            <numerusform>Dans chacune, {n} carte est cachée.</numerusform>
            <numerusform>Dans chacune, {n} cartes sont cachées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first {count} columns each have {n} card face down.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: The first {count} columns each have {n} cards face down.</extracomment>
        <translation>
            <numerusform>Les {count} premières colonnes ont chacune {n} carte cachée.</numerusform>
            <numerusform>Les {count} premières colonnes ont chacune {n} cartes cachées.</numerusform>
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
        <translation>Le Klondike à colonnes visibles&#xa0;: rouge sur rouge et noir sur noir.</translation>
    </message>
    <message>
        <source>A run moves only if it is of one suit, so choose a card&apos;s own suit when both are free.</source>
        <extracomment>games/whitehead.toml</extracomment>
        <translation>Une suite ne bouge que si elle est d’une seule enseigne&#xa0;: choisissez celle de la carte quand les deux sont libres.</translation>
    </message>
    <message>
        <source>Any card can fill a gap. The first column is a single card, so clear it early.</source>
        <extracomment>games/whitehead.toml</extracomment>
        <translation>Toute carte peut remplir une colonne vide. La première n’a qu’une carte&#xa0;: videz-la tôt.</translation>
    </message>
    <message>
        <source>Thumb and Pouch</source>
        <extracomment>games/thumb-and-pouch.toml</extracomment>
        <translation>Thumb and Pouch</translation>
    </message>
    <message>
        <source>A gentler Klondike: a card goes on any suit but its own, and any card fills a gap.</source>
        <extracomment>games/thumb-and-pouch.toml</extracomment>
        <translation>Un Klondike plus doux&#xa0;: une carte va sur toute enseigne sauf la sienne, et toute carte remplit une colonne vide.</translation>
    </message>
    <message>
        <source>Each card has three places to go. Choose the one that covers nothing you will soon need.</source>
        <extracomment>games/thumb-and-pouch.toml</extracomment>
        <translation>Chaque carte a trois places possibles. Choisissez celle qui ne couvre rien dont vous aurez bientôt besoin.</translation>
    </message>
    <message>
        <source>A gap need not wait for a king. Give it the run that lies on the most face-down cards.</source>
        <extracomment>games/thumb-and-pouch.toml</extracomment>
        <translation>Une colonne vide n’a pas à attendre un roi. Donnez-lui la suite qui couvre le plus de cartes cachées.</translation>
    </message>
    <message>
        <source>Indian</source>
        <extracomment>games/indian.toml</extracomment>
        <translation>Indien</translation>
    </message>
    <message>
        <source>Forty Thieves with short columns, built on any suit but a card&apos;s own.</source>
        <extracomment>games/indian.toml</extracomment>
        <translation>Les Quarante voleurs à colonnes courtes, où une carte va sur toute enseigne sauf la sienne.</translation>
    </message>
    <message>
        <source>Each column hides just one card. Turn them up early, and a gap is only one move further.</source>
        <extracomment>games/indian.toml</extracomment>
        <translation>Chaque colonne ne cache qu’une carte. Révélez-les tôt&#xa0;: il ne manque alors qu’un coup pour vider la colonne.</translation>
    </message>
    <message>
        <source>Cards move one at a time, so a long sequence is hard to shift. Build it on a high card.</source>
        <extracomment>games/indian.toml</extracomment>
        <translation>Les cartes bougent une à une, donc une longue suite est dure à déplacer. Bâtissez-la sur une carte haute.</translation>
    </message>
    <message>
        <source>Fortress</source>
        <extracomment>games/fortress.toml</extracomment>
        <translation>Forteresse</translation>
    </message>
    <message>
        <source>Every card in view, built up or down in suit, one card at a time.</source>
        <extracomment>games/fortress.toml</extracomment>
        <translation>Toutes les cartes sont visibles. On monte ou descend par enseigne, une carte à la fois.</translation>
    </message>
    <message>
        <source>A sequence turns round when you move it card by card. Use a gap to bring its lowest card to the end.</source>
        <extracomment>games/fortress.toml</extracomment>
        <translation>Une suite s’inverse quand vous la déplacez carte par carte. Servez-vous d’une colonne vide pour amener la plus basse au bout.</translation>
    </message>
    <message>
        <source>Alaska</source>
        <extracomment>games/alaska.toml</extracomment>
        <translation>Alaska</translation>
    </message>
    <message>
        <source>Yukon built in suit, one rank up or down.</source>
        <extracomment>games/alaska.toml</extracomment>
        <translation>Le Yukon par enseigne, en montant ou en descendant.</translation>
    </message>
    <message>
        <source>Each card has up to two places to go. Before you choose, see which card will end the column.</source>
        <extracomment>games/alaska.toml</extracomment>
        <translation>Chaque carte a jusqu’à deux places possibles. Avant de choisir, voyez quelle carte terminera la colonne.</translation>
    </message>
    <message>
        <source>A card that has gone up cannot take a load. Keep it down while the next one of its suit still needs a place.</source>
        <extracomment>games/alaska.toml</extracomment>
        <translation>Une carte montée ne reçoit plus de groupe. Gardez-la en bas tant que la suivante de son enseigne cherche une place.</translation>
    </message>
    <message>
        <source>Shamrocks</source>
        <extracomment>games/shamrocks.toml</extracomment>
        <translation>Trèfles d’Irlande</translation>
    </message>
    <message>
        <source>Eighteen fans built up or down in any suit, with room for three cards in each.</source>
        <extracomment>games/shamrocks.toml</extracomment>
        <translation>Dix-huit éventails de trois cartes au plus, où l’on monte ou descend sans tenir compte de l’enseigne.</translation>
    </message>
    <message>
        <source>A fan that is emptied is lost for good. Leave its last card there while it can still hold others.</source>
        <extracomment>games/shamrocks.toml</extracomment>
        <translation>Un éventail vidé est perdu pour de bon. Laissez-y sa dernière carte tant qu’elle peut en porter d’autres.</translation>
    </message>
    <message>
        <source>Count the fans that hold fewer than three cards: they are all the room that you have.</source>
        <extracomment>games/shamrocks.toml</extracomment>
        <translation>Comptez les éventails de moins de trois cartes&#xa0;: c’est toute la place dont vous disposez.</translation>
    </message>
    <message>
        <source>A king moves only onto a queen. Keep a place on a queen for each king that covers a lower card.</source>
        <extracomment>games/shamrocks.toml</extracomment>
        <translation>Un roi ne va que sur une dame. Gardez une place sur une dame pour chaque roi qui couvre une carte plus basse.</translation>
    </message>
    <message numerus="yes">
        <source>No winnable deal was found in {n} try. This game may have almost none.</source>
        <extracomment>odds/winnable.py
Plural: No winnable deal was found in {n} tries. This game may have almost none.</extracomment>
        <translation>
            <numerusform>Aucune donne gagnable trouvée en {n} essai. Ce jeu n’en a peut-être presque aucune.</numerusform>
            <numerusform>Aucune donne gagnable trouvée en {n} essais. Ce jeu n’en a peut-être presque aucune.</numerusform>
        </translation>
    </message>
    <message>
        <source>rules: must be the keys of a game file, as a JSON object</source>
        <extracomment>records/record.py</extracomment>
        <translation>rules&#xa0;: doit contenir les clés d’un fichier de jeu, en objet JSON</translation>
    </message>
    <message>
        <source>Your own games</source>
        <extracomment>rules/catalogue.py</extracomment>
        <translation>Vos créations</translation>
    </message>
    <message>
        <source>{game}, version {number}</source>
        <extracomment>rules/catalogue.py</extracomment>
        <translation>{game}, version {number}</translation>
    </message>
    <message>
        <source>there is no game {game}</source>
        <extracomment>rules/catalogue.py</extracomment>
        <translation>il n’y a pas de jeu {game}</translation>
    </message>
    <message>
        <source>{game} (house rules)</source>
        <extracomment>rules/description.py</extracomment>
        <translation>{game} (règles maison)</translation>
    </message>
    <message>
        <source>a game file has at most {limit} bytes</source>
        <extracomment>rules/game_file.py</extracomment>
        <translation>un fichier de jeu fait au plus {limit} octets</translation>
    </message>
    <message>
        <source>this is not valid TOML: {cause}</source>
        <extracomment>rules/game_file.py</extracomment>
        <translation>ce n’est pas du TOML valide&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>Any card may fill an empty column</source>
        <extracomment>rules/house_rules.py</extracomment>
        <translation>Toute carte peut remplir une colonne vide</translation>
    </message>
    <message>
        <source>Turning the waste over costs no points</source>
        <extracomment>rules/house_rules.py</extracomment>
        <translation>Retourner la défausse ne coûte aucun point</translation>
    </message>
    <message>
        <source>Deal even if a column is empty</source>
        <extracomment>rules/house_rules.py</extracomment>
        <translation>Distribuer même si une colonne est vide</translation>
    </message>
    <message>
        <source>All cards lie face up</source>
        <extracomment>rules/house_rules.py</extracomment>
        <translation>Toutes les cartes sont visibles</translation>
    </message>
    <message numerus="yes">
        <source>{n} column</source>
        <extracomment>rules/house_words.py
Plural: {n} columns</extracomment>
        <translation>
            <numerusform>{n} colonne</numerusform>
            <numerusform>{n} colonnes</numerusform>
        </translation>
    </message>
    <message>
        <source>any card in a gap</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>toute carte en colonne vide</translation>
    </message>
    <message>
        <source>free redeals</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>redonnes gratuites</translation>
    </message>
    <message>
        <source>deal at any time</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>distribution à tout moment</translation>
    </message>
    <message>
        <source>all face up</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>tout visible</translation>
    </message>
    <message>
        <source>king on ace</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>roi sur as</translation>
    </message>
    <message>
        <source>no king on ace</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>pas de roi sur as</translation>
    </message>
    <message>
        <source>cards come back</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>les cartes reviennent</translation>
    </message>
    <message>
        <source>clear every card</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>retirer toutes les cartes</translation>
    </message>
    <message>
        <source>pairs with the cover</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>paire avec la carte du dessus</translation>
    </message>
    <message>
        <source>timed</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>chronométré</translation>
    </message>
    <message>
        <source>is a table, with keys such as {key}</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>est une table, avec des clés comme {key}</translation>
    </message>
    <message>
        <source>there is no such key</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>cette clé n’existe pas</translation>
    </message>
    <message>
        <source>is given twice</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>figure deux fois</translation>
    </message>
    <message>
        <source>did you mean &quot;{word}&quot;?</source>
        <extracomment>rules/catalogue.py, rules/keys.py</extracomment>
        <translation>vouliez-vous dire &quot;{word}&quot;&#x202f;?</translation>
    </message>
    <message>
        <source>must be text in quotes, of at most {limit} characters</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>doit être un texte entre guillemets, de {limit} caractères au plus</translation>
    </message>
    <message>
        <source>must be true or false, not {value}</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>doit être true ou false, et non {value}</translation>
    </message>
    <message>
        <source>must be a whole number from {least} to {most}, not {value}</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>doit être un entier de {least} à {most}, et non {value}</translation>
    </message>
    <message>
        <source>must be a number from -30 to 30, not {value}</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>doit être un nombre de -30 à 30, et non {value}</translation>
    </message>
    <message>
        <source>must be a list of {size} entries, in square brackets</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>doit être une liste de {size} éléments, entre crochets</translation>
    </message>
    <message>
        <source>a number</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>un nombre</translation>
    </message>
    <message>
        <source>{value} is not one of {choices}</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>{value} ne fait pas partie de {choices}</translation>
    </message>
    <message>
        <source>more cells are dealt a card than the game has ({count})</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>plus de cellules reçoivent une carte que le jeu n’en a ({count})</translation>
    </message>
    <message>
        <source>the columns need cards</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>il faut des cartes dans les colonnes</translation>
    </message>
    <message>
        <source>a column is dealt more cards than it may hold ({limit})</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>une colonne reçoit plus de cartes qu’elle ne peut en contenir ({limit})</translation>
    </message>
    <message>
        <source>columns that the reserve fills cannot start empty</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>les colonnes que remplit la réserve ne peuvent pas commencer vides</translation>
    </message>
    <message>
        <source>no card of this pack can be built on another in that way</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>aucune de ces cartes ne peut aller ainsi sur une autre</translation>
    </message>
    <message>
        <source>overlapping rows have one card in each place, and take no others</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>les rangées superposées ont une carte par place et n’en prennent pas d’autre</translation>
    </message>
    <message>
        <source>there can be at most {limit} places, and no two alike</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>il y a au plus {limit} places, toutes différentes</translation>
    </message>
    <message>
        <source>no card covers another: a cover lies in the next row, half a column to the side</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>aucune carte n’en couvre une autre&#xa0;: il faut pour cela être dans la rangée suivante, à une demi-colonne</translation>
    </message>
    <message>
        <source>needs as many numbers as there are columns ({count})</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>il faut autant de nombres que de colonnes ({count})</translation>
    </message>
    <message>
        <source>column {column} can hide at most {limit}: its free card is face up</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>la colonne {column} peut en cacher {limit} au plus&#xa0;: sa carte libre est visible</translation>
    </message>
    <message>
        <source>A card is free once no other lies on it.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Une carte est libre dès qu’aucune autre ne la couvre.</translation>
    </message>
    <message>
        <source>a face-down card cannot pair with the one on it</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>une carte cachée ne peut pas faire une paire avec celle qui la couvre</translation>
    </message>
    <message>
        <source>these foundations are not built up card by card</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>ces fondations ne se montent pas carte par carte</translation>
    </message>
    <message>
        <source>A covered card may also pair with the only card that lies on it, if that is free.</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Une carte couverte peut aussi faire une paire avec la seule carte qui la couvre, si celle-ci est libre.</translation>
    </message>
    <message>
        <source>cards need either foundations or a waste to be played onto</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>il faut des fondations, ou une défausse sur laquelle jouer</translation>
    </message>
    <message>
        <source>a game has no foundations where cards are played onto the waste</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>un jeu n’a pas de fondations si l’on joue sur la défausse</translation>
    </message>
    <message>
        <source>Remove all {cards} cards, as kings and as pairs that add to 13.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Retirez les {cards} cartes&#xa0;: les rois seuls, les autres par paires faisant 13.</translation>
    </message>
    <message>
        <source>a game scores its peaks or its rows, not both</source>
        <extracomment>rules/parts/score.py</extracomment>
        <translation>un jeu compte ses pics ou ses rangées, pas les deux</translation>
    </message>
    <message>
        <source>needs one number for each ({count})</source>
        <extracomment>rules/parts/score.py</extracomment>
        <translation>il faut un nombre par élément ({count})</translation>
    </message>
    <message>
        <source>playing onto the waste needs a card to start it, and a stock to draw from</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>jouer sur la défausse demande une première carte et une pioche où piocher</translation>
    </message>
    <message>
        <source>the stock lies face down where cards are played onto the waste</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>la pioche reste cachée si l’on joue sur la défausse</translation>
    </message>
    <message>
        <source>the deal leaves no cards for a stock</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>la donne ne laisse aucune carte pour une pioche</translation>
    </message>
    <message>
        <source>a row cannot be dealt onto overlapping rows</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>on ne peut pas distribuer de rangée sur des rangées superposées</translation>
    </message>
    <message>
        <source>pitch and stretch must be above 0</source>
        <extracomment>rules/parts/table.py</extracomment>
        <translation>pitch et stretch doivent dépasser 0</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Illimités</translation>
    </message>
    <message>
        <source>Free cells</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Cellules libres</translation>
    </message>
    <message>
        <source>Cards may come back from the foundations</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Les cartes peuvent revenir des fondations</translation>
    </message>
    <message>
        <source>King and ace are neighbours on the waste</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Roi et as sont voisins sur la défausse</translation>
    </message>
    <message>
        <source>Time counts in the score</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Le temps compte dans le score</translation>
    </message>
    <message>
        <source>The stock must be cleared too</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Il faut aussi vider la pioche</translation>
    </message>
    <message>
        <source>A card may pair with the one that covers it</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Une carte peut faire une paire avec celle qui la couvre</translation>
    </message>
    <message>
        <source>The deal</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>La donne</translation>
    </message>
    <message>
        <source>Cells and reserve</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Cellules et réserve</translation>
    </message>
    <message>
        <source>Spread out the whole waste</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Étaler toute la défausse</translation>
    </message>
    <message>
        <source>Three peaks</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Trois pics</translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>All but the last</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Toutes sauf la dernière</translation>
    </message>
    <message>
        <source>Decks</source>
        <extracomment>rules/house_rules.py, rules/questions.py, window/dialogs/library/facets.py</extracomment>
        <translation>Paquets</translation>
    </message>
    <message>
        <source>Cards in each column</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Cartes par colonne</translation>
    </message>
    <message>
        <source>Face-down cards</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Cartes cachées</translation>
    </message>
    <message>
        <source>Kings are dealt to the buried end</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Les rois sont distribués au fond</translation>
    </message>
    <message>
        <source>Deal numbers as in Microsoft FreeCell</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Numéros de donne de Microsoft FreeCell</translation>
    </message>
    <message>
        <source>A card goes on one that is</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Une carte va sur une carte</translation>
    </message>
    <message>
        <source>One higher</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Juste au-dessus</translation>
    </message>
    <message>
        <source>One lower</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Juste en dessous</translation>
    </message>
    <message>
        <source>One higher or lower</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>De valeur voisine</translation>
    </message>
    <message>
        <source>No building</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Pas de construction</translation>
    </message>
    <message>
        <source>The two cards have</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Les deux cartes ont</translation>
    </message>
    <message>
        <source>Different colours</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Des couleurs opposées</translation>
    </message>
    <message>
        <source>The same suit</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>La même enseigne</translation>
    </message>
    <message>
        <source>The same colour</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>La même couleur</translation>
    </message>
    <message>
        <source>Different suits</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Des enseignes différentes</translation>
    </message>
    <message>
        <source>Any suits</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Toute enseigne</translation>
    </message>
    <message>
        <source>King and ace are neighbours</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Roi et as sont voisins</translation>
    </message>
    <message>
        <source>You may move</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Vous pouvez déplacer</translation>
    </message>
    <message>
        <source>One card</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Une carte</translation>
    </message>
    <message>
        <source>A run</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Une suite</translation>
    </message>
    <message>
        <source>A run in one suit</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Une suite d’une enseigne</translation>
    </message>
    <message>
        <source>A run, if there is room</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Une suite, selon la place</translation>
    </message>
    <message>
        <source>Any face-up cards</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Toutes cartes visibles</translation>
    </message>
    <message>
        <source>An empty column takes</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Une colonne vide accepte</translation>
    </message>
    <message>
        <source>Any card</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Toute carte</translation>
    </message>
    <message>
        <source>Only a king</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Seulement un roi</translation>
    </message>
    <message>
        <source>No card</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Aucune carte</translation>
    </message>
    <message>
        <source>Most cards in a column</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Maximum par colonne</translation>
    </message>
    <message>
        <source>No limit</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Cards leave the table</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Les cartes quittent la table</translation>
    </message>
    <message>
        <source>In whole runs</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Par suites entières</translation>
    </message>
    <message>
        <source>When a higher one shows</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Face à une plus haute</translation>
    </message>
    <message>
        <source>In one long chain</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>En une longue chaîne</translation>
    </message>
    <message>
        <source>Onto the waste</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Sur la défausse</translation>
    </message>
    <message>
        <source>A foundation starts with</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Une fondation commence par</translation>
    </message>
    <message>
        <source>An ace</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Un as</translation>
    </message>
    <message>
        <source>A dealt rank</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Une valeur distribuée</translation>
    </message>
    <message>
        <source>The aces start on the foundations</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Les as commencent sur les fondations</translation>
    </message>
    <message>
        <source>A row</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Une rangée</translation>
    </message>
    <message>
        <source>A row, if no column is empty</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Une rangée, sans colonne vide</translation>
    </message>
    <message>
        <source>A click on the stock deals</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Un clic sur la pioche donne</translation>
    </message>
    <message>
        <source>3, then 2, then 1</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>3, puis 2, puis 1</translation>
    </message>
    <message>
        <source>The stock&apos;s top card can be played</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>La première carte de la pioche se joue</translation>
    </message>
    <message>
        <source>Cells that are dealt a card</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Cellules qui reçoivent une carte</translation>
    </message>
    <message>
        <source>The reserve fills empty columns</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>La réserve remplit les colonnes vides</translation>
    </message>
    <message>
        <source>Redeals that are free</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Redonnes gratuites</translation>
    </message>
    <message>
        <source>For each row that is cleared</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Pour chaque rangée retirée</translation>
    </message>
    <message>
        <source>For each peak that is cleared</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Pour chaque pic retiré</translation>
    </message>
    <message>
        <source>No Vegas</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Sans Vegas</translation>
    </message>
    <message>
        <source>a game needs a name</source>
        <extracomment>rules/reader.py</extracomment>
        <translation>un jeu doit avoir un nom</translation>
    </message>
    <message>
        <source>the deal needs more cards ({dealt}) than the pack has ({cards})</source>
        <extracomment>rules/reader.py</extracomment>
        <translation>la donne demande plus de cartes ({dealt}) qu’il n’y en a ({cards})</translation>
    </message>
    <message>
        <source>own game {number}</source>
        <extracomment>store/exchange/importing.py</extracomment>
        <translation>jeu personnel {number}</translation>
    </message>
    <message>
        <source>Your own games cannot be saved in {folder} ({cause}).</source>
        <extracomment>store/own_games.py</extracomment>
        <translation>Vos créations ne peuvent pas être enregistrées dans {folder} ({cause}).</translation>
    </message>
    <message>
        <source>The file of your own games was damaged. What its backup held is in use, and the file is kept as {file}.</source>
        <extracomment>store/own_games.py</extracomment>
        <translation>Le fichier de vos créations était endommagé. Le contenu de sa sauvegarde est utilisé, et le fichier est conservé sous {file}.</translation>
    </message>
    <message>
        <source>Make your own…</source>
        <extracomment>window/dialogs/library/changes.py</extracomment>
        <translation>Créer un jeu…</translation>
    </message>
    <message>
        <source>These are the rules of {game}.</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>Ce sont les règles du jeu {game}.</translation>
    </message>
    <message>
        <source>Delete {game}?</source>
        <extracomment>window/controllers/own_games.py</extracomment>
        <translation>Supprimer {game}&#x202f;?</translation>
    </message>
    <message>
        <source>Its results stay in the statistics, and a game in progress can still be finished.</source>
        <extracomment>window/controllers/own_games.py</extracomment>
        <translation>Ses résultats restent dans les statistiques, et une partie en cours peut encore être terminée.</translation>
    </message>
    <message>
        <source>Game files</source>
        <extracomment>window/controllers/own_games.py</extracomment>
        <translation>Fichiers de jeu</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <extracomment>window/controllers/own_games.py, window/dialogs/editor/dialog.py, window/dialogs/library/changes.py</extracomment>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Looking for a winnable deal. Until then, this one is shuffled at random.</source>
        <extracomment>window/controllers/winnable_deals.py</extracomment>
        <translation>Recherche d’une donne gagnable. En attendant, celle-ci est mélangée au hasard.</translation>
    </message>
    <message>
        <source>This deal is shuffled at random, and may not be winnable.</source>
        <extracomment>window/controllers/winnable_deals.py</extracomment>
        <translation>Cette donne est mélangée au hasard, et peut être ingagnable.</translation>
    </message>
    <message>
        <source>As in its file</source>
        <extracomment>window/dialogs/editor/controls.py</extracomment>
        <translation>Comme dans le fichier</translation>
    </message>
    <message>
        <source>Number of columns</source>
        <extracomment>window/dialogs/editor/controls.py</extracomment>
        <translation>Nombre de colonnes</translation>
    </message>
    <message>
        <source>1, 2, 3…</source>
        <extracomment>window/dialogs/editor/controls.py</extracomment>
        <translation>1, 2, 3…</translation>
    </message>
    <message>
        <source>All alike</source>
        <extracomment>window/dialogs/editor/controls.py</extracomment>
        <translation>Toutes égales</translation>
    </message>
    <message>
        <source>Deal every card</source>
        <extracomment>window/dialogs/editor/controls.py</extracomment>
        <translation>Tout distribuer</translation>
    </message>
    <message>
        <source>Column by column</source>
        <extracomment>window/dialogs/editor/controls.py</extracomment>
        <translation>Colonne par colonne</translation>
    </message>
    <message>
        <source>Make your own game</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Créer votre jeu</translation>
    </message>
    <message>
        <source>Edit your game</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Modifier votre jeu</translation>
    </message>
    <message>
        <source>My {game}</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>{game} à ma façon</translation>
    </message>
    <message>
        <source>A deal of this game</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Une donne de ce jeu</translation>
    </message>
    <message>
        <source>The rules</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Les règles</translation>
    </message>
    <message>
        <source>Save</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>window/dialogs/editor/dialog.py, window/dialogs/library/filter_bar.py</extracomment>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Description</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Description</translation>
    </message>
    <message>
        <source>A line about it, if you like</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Une ligne, si vous voulez</translation>
    </message>
    <message>
        <source>These are the rules of {game}. Change one to make a game of your own.</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Ce sont les règles du jeu {game}. Changez-en une pour créer le vôtre.</translation>
    </message>
    <message>
        <source>You have these rules as {game}. Saving renames that game.</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Vous avez déjà ces règles sous le nom {game}. Enregistrer renomme ce jeu.</translation>
    </message>
    <message>
        <source>New rules start new statistics. Earlier results and a game in progress are kept.</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>De nouvelles règles ont leurs propres statistiques. Les anciens résultats et la partie en cours sont conservés.</translation>
    </message>
    <message>
        <source>Discard</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Discard your changes?</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Abandonner vos modifications&#x202f;?</translation>
    </message>
    <message>
        <source>This game has not been saved.</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Ce jeu n’a pas été enregistré.</translation>
    </message>
    <message>
        <source>Deals that can be won</source>
        <extracomment>window/dialogs/editor/odds.py</extracomment>
        <translation>Donnes gagnables</translation>
    </message>
    <message>
        <source>How often the program wins when it sees only the cards that you would.</source>
        <extracomment>window/dialogs/editor/odds.py</extracomment>
        <translation>La part de victoires du programme quand il ne voit que les cartes que vous verriez.</translation>
    </message>
    <message>
        <source>Deals examined: {examined}. Played: {played}.</source>
        <extracomment>window/dialogs/editor/odds.py</extracomment>
        <translation>Donnes examinées&#xa0;: {examined}. Jouées&#xa0;: {played}.</translation>
    </message>
    <message>
        <source>Almost none can be won.</source>
        <extracomment>window/dialogs/editor/odds.py</extracomment>
        <translation>Presque aucune n’est gagnable.</translation>
    </message>
    <message>
        <source>Many are too hard to decide.</source>
        <extracomment>window/dialogs/editor/odds.py</extracomment>
        <translation>Beaucoup sont trop dures à trancher.</translation>
    </message>
    <message>
        <source>Trying some deals…</source>
        <extracomment>window/dialogs/editor/odds.py</extracomment>
        <translation>Essai de quelques donnes…</translation>
    </message>
    <message>
        <source>Every 10 seconds</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Toutes les 10 secondes</translation>
    </message>
    <message>
        <source>Every 10 seconds cost 2.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Chaque tranche de 10 secondes coûte 2.</translation>
    </message>
    <message>
        <source>House rules…</source>
        <extracomment>window/dialogs/library/changes.py</extracomment>
        <translation>Règles maison…</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>window/dialogs/library/changes.py, window/dialogs/today/challenges.py</extracomment>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Standard rules</source>
        <extracomment>window/dialogs/library/changes.py</extracomment>
        <translation>Règles standard</translation>
    </message>
    <message>
        <source>Edit…</source>
        <extracomment>window/dialogs/library/changes.py</extracomment>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Keep this game</source>
        <extracomment>window/dialogs/library/changes.py</extracomment>
        <translation>Garder ce jeu</translation>
    </message>
    <message>
        <source>More…</source>
        <extracomment>window/dialogs/library/changes.py</extracomment>
        <translation>Plus…</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <extracomment>window/dialogs/library/changes.py</extracomment>
        <translation>Copier en texte</translation>
    </message>
    <message>
        <source>Make another from it…</source>
        <extracomment>window/dialogs/library/changes.py</extracomment>
        <translation>En tirer un autre jeu…</translation>
    </message>
    <message>
        <source>House rules</source>
        <extracomment>window/dialogs/library/changes.py, window/dialogs/library/gallery.py, window/dialogs/library/tiles.py</extracomment>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>Based on {game}.</source>
        <extracomment>window/dialogs/library/entry.py</extracomment>
        <translation>D’après {game}.</translation>
    </message>
    <message>
        <source>The better move leads to turning up the card under the {card}</source>
        <extracomment>coach/mistake_reasons/gains.py</extracomment>
        <translation>Le meilleur coup mène à révéler la carte sous {card}</translation>
    </message>
    <message>
        <source>The better move turns up the card under the {card}</source>
        <extracomment>coach/mistake_reasons/gains.py</extracomment>
        <translation>Le meilleur coup révèle la carte sous {card}</translation>
    </message>
    <message>
        <source>The better move leads to an empty column</source>
        <extracomment>coach/mistake_reasons/gains.py</extracomment>
        <translation>Le meilleur coup mène à une colonne vide</translation>
    </message>
    <message>
        <source>The better move empties a column</source>
        <extracomment>coach/mistake_reasons/gains.py</extracomment>
        <translation>Le meilleur coup vide une colonne</translation>
    </message>
    <message>
        <source>The better move keeps the suit together, with the {card} on the {parent}</source>
        <extracomment>coach/mistake_reasons/gains.py</extracomment>
        <translation>Le meilleur coup garde l’enseigne réunie, avec {card} sur {parent}</translation>
    </message>
    <message>
        <source>Move the {card} to an empty column</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Mettre {card} dans une colonne vide</translation>
    </message>
    <message>
        <source>Move the {card} back down onto the {parent}</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Redescendre {card} sur {parent}</translation>
    </message>
    <message>
        <source>Move the {card} onto the {parent}</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Mettre {card} sur {parent}</translation>
    </message>
    <message>
        <source>It brings the {card} into play</source>
        <extracomment>play/reasons/gains.py</extracomment>
        <translation>Cela met {card} en jeu</translation>
    </message>
    <message>
        <source>It empties a column for the {card}</source>
        <extracomment>play/reasons/gains.py</extracomment>
        <translation>Cela vide une colonne pour {card}</translation>
    </message>
    <message>
        <source>It empties a column for a king</source>
        <extracomment>play/reasons/gains.py</extracomment>
        <translation>Cela vide une colonne pour un roi</translation>
    </message>
    <message>
        <source>No card can be moved</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Aucune carte ne peut bouger</translation>
    </message>
    <message>
        <source>The other moves can wait until you have seen more of the stock</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Les autres coups peuvent attendre que vous ayez vu plus de la pioche</translation>
    </message>
    <message>
        <source>It keeps the suit together</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Cela garde l’enseigne réunie</translation>
    </message>
    <message>
        <source>It is safe there: the columns will never need it</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>C’est sans risque&#xa0;: les colonnes n’auront plus besoin de cette carte</translation>
    </message>
    <message>
        <source>It leads to turning up the card under the {card}</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Cela mène à révéler la carte sous {card}</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <extracomment>window/chrome/timeline.py, window/coach/review.py</extracomment>
        <translation>Retour à l’analyse</translation>
    </message>
    <message>
        <source>More moves</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Autres coups</translation>
    </message>
    <message>
        <source>Best</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Meilleur</translation>
    </message>
    <message>
        <source>Good</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Bon</translation>
    </message>
    <message>
        <source>Risky</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Risqué</translation>
    </message>
    <message>
        <source>Loses</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Perd</translation>
    </message>
    <message>
        <source>How the moves compare, from the cards that you have seen.</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Les coups comparés d’après les cartes que vous avez vues.</translation>
    </message>
    <message>
        <source>From: {source}. To: {target}.</source>
        <extracomment>window/coach/hints.py, window/guide/controller.py, window/side/challenge.py</extracomment>
        <translation>Départ&#xa0;: {source}. Arrivée&#xa0;: {target}.</translation>
    </message>
    <message>
        <source>This review is from an older version, which missed many mistakes.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Cette analyse vient d’une ancienne version, qui manquait beaucoup d’erreurs.</translation>
    </message>
    <message>
        <source>Review the game again to see your chance of winning.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Relancez l’analyse pour voir vos chances de gagner.</translation>
    </message>
    <message>
        <source>It is not known whether the game could be won from here.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>On ne sait pas si la partie était gagnable à partir d’ici.</translation>
    </message>
    <message>
        <source>{chance} to win</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>{chance} de chances</translation>
    </message>
    <message>
        <source>Just unlucky.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Pas de chance.</translation>
    </message>
    <message numerus="yes">
        <source>The game was lost within {n} move of here</source>
        <extracomment>window/coach/review_words.py
Plural: The game was lost within {n} moves of here</extracomment>
        <translation>
            <numerusform>La partie a été perdue en {n} coup à partir d’ici</numerusform>
            <numerusform>La partie a été perdue en {n} coups à partir d’ici</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You dealt {n} row too soon</source>
        <extracomment>window/coach/review_words.py
Plural: You dealt {n} rows too soon</extracomment>
        <translation>
            <numerusform>Vous avez distribué {n} rangée trop tôt</numerusform>
            <numerusform>Vous avez distribué {n} rangées trop tôt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You drew {n} time when there was a better move</source>
        <extracomment>window/coach/review_words.py
Plural: You drew {n} times when there was a better move</extracomment>
        <translation>
            <numerusform>Vous avez pioché {n} fois alors qu’il y avait mieux à jouer</numerusform>
            <numerusform>Vous avez pioché {n} fois alors qu’il y avait mieux à jouer</numerusform>
        </translation>
    </message>
    <message>
        <source>The better way, one move at a time.</source>
        <extracomment>window/controllers/replay.py</extracomment>
        <translation>La meilleure suite, coup par coup.</translation>
    </message>
    <message>
        <source>the deal starts the first foundation with a card of any rank</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>la donne commence la première fondation par une carte de n’importe quelle valeur</translation>
    </message>
    <message>
        <source>The better move turns up a card under the {card}, where more are hidden</source>
        <extracomment>coach/mistake_reasons/gains.py</extracomment>
        <translation>Le meilleur coup révèle une carte sous {card}, où il y en a plus de cachées</translation>
    </message>
    <message>
        <source>This covers the {parent}, the only free card that the {card} can go on</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Cela couvre {parent}, la seule carte libre qui accepte {card}</translation>
    </message>
    <message>
        <source>This fills the pocket</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Cela remplit la poche</translation>
    </message>
    <message>
        <source>This takes away the {parent}, which the {card} could go on</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Cela monte {parent}, qui pouvait accueillir {card}</translation>
    </message>
    <message>
        <source>This puts the {card} above the {other}, which a foundation needs first</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Cela met {card} plus haut que {other}, qui doit monter avant</translation>
    </message>
    <message>
        <source>This skips the {card}, and you cannot go through the stock again</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Cela laisse passer {card}, et vous ne pourrez plus reprendre la pioche</translation>
    </message>
    <message>
        <source>This skips the {card}, which can be played now</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Cela laisse passer {card}, qui peut se jouer maintenant</translation>
    </message>
    <message>
        <source>This closes up the gaps while the {card} can still be paired</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Cela comble les trous alors que {card} peut encore former une paire</translation>
    </message>
    <message>
        <source>This starts the stock again while the {card} can still be played</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Cela reprend la pioche au début alors que {card} peut encore se jouer</translation>
    </message>
    <message>
        <source>This redeals while the {card} can still be moved</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Cela redistribue alors que {card} peut encore bouger</translation>
    </message>
    <message>
        <source>{reason}. Click Draw to go on</source>
        <extracomment>play/click.py</extracomment>
        <translation>{reason}. Cliquez sur «&#x202f;Piocher&#x202f;» pour continuer</translation>
    </message>
    <message>
        <source>No card that touches it makes a pair with it</source>
        <extracomment>play/click.py</extracomment>
        <translation>Aucune carte voisine ne forme une paire avec elle</translation>
    </message>
    <message>
        <source>No uncovered card makes {total} with it</source>
        <extracomment>play/click.py</extracomment>
        <translation>Aucune carte dégagée ne fait {total} avec elle</translation>
    </message>
    <message>
        <source>No uncovered card makes a pair with it</source>
        <extracomment>play/click.py</extracomment>
        <translation>Aucune carte dégagée ne forme une paire avec elle</translation>
    </message>
    <message>
        <source>Once the gaps are closed, the {card} will touch the {other}</source>
        <extracomment>play/reasons/grids.py</extracomment>
        <translation>Une fois les trous comblés, {card} touchera {other}</translation>
    </message>
    <message>
        <source>It shortens the line</source>
        <extracomment>play/reasons/grids.py</extracomment>
        <translation>Cela raccourcit la ligne</translation>
    </message>
    <message>
        <source>It puts a card in its final place</source>
        <extracomment>play/reasons/grids.py</extracomment>
        <translation>Cela met une carte à sa place définitive</translation>
    </message>
    <message>
        <source>The {card} can then fill the gap that it leaves</source>
        <extracomment>play/reasons/grids.py</extracomment>
        <translation>Le trou laissé pourra recevoir {card}</translation>
    </message>
    <message>
        <source>A new card fills the space</source>
        <extracomment>play/reasons/gains.py, play/reasons/grids.py</extracomment>
        <translation>Une nouvelle carte prend la place</translation>
    </message>
    <message>
        <source>One more move wins the game.</source>
        <extracomment>play/guide/steps.py</extracomment>
        <translation>Encore un coup et la partie est gagnée.</translation>
    </message>
    <message>
        <source>To win, clear the table onto the marked pile.</source>
        <extracomment>play/guide/steps.py</extracomment>
        <translation>Pour gagner, videz la table sur la pile indiquée.</translation>
    </message>
    <message>
        <source>Your goal: {goal}</source>
        <extracomment>play/guide/steps.py, window/guide/controller.py</extracomment>
        <translation>Votre but&#xa0;: {goal}</translation>
    </message>
    <message>
        <source>The foundations are the marked places.</source>
        <extracomment>play/guide/steps.py</extracomment>
        <translation>Les fondations sont les emplacements indiqués.</translation>
    </message>
    <message>
        <source>This deal does not need that move, so it will be taken back.</source>
        <extracomment>play/guide/steps.py</extracomment>
        <translation>Cette donne n’a pas besoin de ce coup&#xa0;: il va être annulé.</translation>
    </message>
    <message>
        <source>See what this move sets off.</source>
        <extracomment>play/guide/steps.py</extracomment>
        <translation>Voyez ce que ce coup déclenche.</translation>
    </message>
    <message>
        <source>Collect each suit from ace to king.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Réunissez chaque enseigne de l’as au roi.</translation>
    </message>
    <message>
        <source>Clear the table onto one pile.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Videz la table sur une seule pile.</translation>
    </message>
    <message>
        <source>A card can also pair with the only card that lies on it.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Une carte peut aussi former une paire avec la seule carte qui la couvre.</translation>
    </message>
    <message>
        <source>A card may lie on another suit, but the two cannot then move together.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Une carte peut aller sur une autre enseigne, mais les deux ne se déplacent alors pas ensemble.</translation>
    </message>
    <message>
        <source>A free cell holds any one card. Park a card there to get at the one beneath.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Une cellule libre reçoit une carte, n’importe laquelle. Posez-y une carte pour atteindre celle du dessous.</translation>
    </message>
    <message>
        <source>A parked card can be played again as soon as it fits somewhere.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Une carte mise de côté peut être rejouée dès qu’elle trouve une place.</translation>
    </message>
    <message>
        <source>This card lies in a reserve. You can play cards from there, but put none there.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Cette carte est dans une réserve. Vous pouvez y prendre des cartes, mais pas en poser.</translation>
    </message>
    <message>
        <source>The face-up card on the stock can be played too.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>La carte visible de la pioche peut aussi être jouée.</translation>
    </message>
    <message>
        <source>Drawn cards lie on a pile called the waste. Its top card can be played.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Les cartes piochées forment la défausse. Sa carte du dessus peut être jouée.</translation>
    </message>
    <message>
        <source>A card may come back from a foundation, if you need it to hold another.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Une carte peut redescendre d’une fondation s’il vous la faut pour en recevoir une autre.</translation>
    </message>
    <message>
        <source>A card may move from one foundation to another where it fits.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Une carte peut passer d’une fondation à une autre qui l’accepte.</translation>
    </message>
    <message>
        <source>The place that you emptied was filled by itself, with the marked card.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>La place que vous avez vidée s’est remplie toute seule, avec la carte indiquée.</translation>
    </message>
    <message>
        <source>That made a whole suit from king to ace, so it left the table by itself.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Cela a formé une suite complète du roi à l’as, qui a quitté la table toute seule.</translation>
    </message>
    <message>
        <source>A king counts 13, so it needs no partner.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Un roi vaut 13&#xa0;: il part donc seul.</translation>
    </message>
    <message>
        <source>This foundation takes one suit, in this order: {ranks}.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Cette fondation reçoit une seule enseigne, dans cet ordre&#xa0;: {ranks}.</translation>
    </message>
    <message>
        <source>This foundation takes any suits, in this order: {ranks}.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Cette fondation reçoit toutes les enseignes, dans cet ordre&#xa0;: {ranks}.</translation>
    </message>
    <message>
        <source>The marked button draws from the stock.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Le bouton marqué sert à piocher.</translation>
    </message>
    <message>
        <source>The marked pile is the stock.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>La pile indiquée est la pioche.</translation>
    </message>
    <message>
        <source>Fill any empty column first.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Remplissez d’abord toute colonne vide.</translation>
    </message>
    <message numerus="yes">
        <source>A click on it turns up {n} new card.</source>
        <extracomment>play/guide/words.py
Plural: A click on it turns up {n} new cards.</extracomment>
        <translation>
            <numerusform>Un clic dessus révèle {n} nouvelle carte.</numerusform>
            <numerusform>Un clic dessus révèle {n} nouvelles cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>You must play that card before you draw again.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>Vous devez jouer cette carte avant de piocher à nouveau.</translation>
    </message>
    <message numerus="yes">
        <source>You can go through it {n} time in all.</source>
        <extracomment>play/guide/words.py
Plural: You can go through it {n} times in all.</extracomment>
        <translation>
            <numerusform>Vous pouvez la parcourir {n} fois en tout.</numerusform>
            <numerusform>Vous pouvez la parcourir {n} fois en tout.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stock is used up. Now you can get the drawn cards back.</source>
        <extracomment>play/guide/words.py</extracomment>
        <translation>La pioche est épuisée. Vous pouvez maintenant y remettre les cartes piochées.</translation>
    </message>
    <message numerus="yes">
        <source>These cards are not all of one suit, so moving them together takes {n} empty column</source>
        <extracomment>play/mixed_runs.py
Plural: These cards are not all of one suit, so moving them together takes {n} empty columns</extracomment>
        <translation>
            <numerusform>Ces cartes ne sont pas toutes de la même enseigne&#xa0;: il faut {n} colonne vide pour les déplacer ensemble</numerusform>
            <numerusform>Ces cartes ne sont pas toutes de la même enseigne&#xa0;: il faut {n} colonnes vides pour les déplacer ensemble</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These cards are not all of one suit, so moving them to an empty column takes {n} more empty column</source>
        <extracomment>play/mixed_runs.py
Plural: These cards are not all of one suit, so moving them to an empty column takes {n} more empty columns</extracomment>
        <translation>
            <numerusform>Ces cartes ne sont pas toutes de la même enseigne&#xa0;: il faut {n} autre colonne vide pour les mettre dans une colonne vide</numerusform>
            <numerusform>Ces cartes ne sont pas toutes de la même enseigne&#xa0;: il faut {n} autres colonnes vides pour les mettre dans une colonne vide</numerusform>
        </translation>
    </message>
    <message>
        <source>Deal from the stock</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Distribuer depuis la pioche</translation>
    </message>
    <message>
        <source>Close up the gaps</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Combler les trous</translation>
    </message>
    <message>
        <source>Redeal the cards</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Redistribuer les cartes</translation>
    </message>
    <message>
        <source>Start the stock again</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Reprendre la pioche au début</translation>
    </message>
    <message>
        <source>Move the {card} to another foundation</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Mettre {card} sur une autre fondation</translation>
    </message>
    <message>
        <source>Move the {card} to the pocket</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Mettre {card} dans la poche</translation>
    </message>
    <message>
        <source>Move the {card} to the start of a row</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Mettre {card} au début d’une rangée</translation>
    </message>
    <message>
        <source>Move the {card} into the gap after the {other}</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Mettre {card} dans le trou après {other}</translation>
    </message>
    <message>
        <source>Move the {card} into a gap</source>
        <extracomment>play/reasons/moves.py</extracomment>
        <translation>Mettre {card} dans un trou</translation>
    </message>
    <message>
        <source>It is the only move</source>
        <extracomment>play/reasons/__init__.py</extracomment>
        <translation>C’est le seul coup</translation>
    </message>
    <message>
        <source>It turns up a card in the column that hides the most</source>
        <extracomment>play/reasons/gains.py</extracomment>
        <translation>Cela révèle une carte dans la colonne qui en cache le plus</translation>
    </message>
    <message>
        <source>It empties a column, which gives you room to move cards</source>
        <extracomment>play/reasons/gains.py</extracomment>
        <translation>Cela vide une colonne, et fait de la place pour déplacer des cartes</translation>
    </message>
    <message>
        <source>It covers no card there</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Cela ne recouvre aucune carte</translation>
    </message>
    <message>
        <source>The {card} can follow it to a foundation</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Sur une fondation, vous pourrez enchaîner avec {card}</translation>
    </message>
    <message>
        <source>No foundation takes it yet, so it has to wait</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Aucune fondation ne l’accepte encore, cette carte doit donc attendre</translation>
    </message>
    <message>
        <source>It makes way for the next card</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Cela fait de la place pour la carte suivante</translation>
    </message>
    <message>
        <source>It empties the pocket</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Cela vide la poche</translation>
    </message>
    <message>
        <source>It needs no partner</source>
        <extracomment>play/reasons/effects.py</extracomment>
        <translation>Cette carte part toute seule</translation>
    </message>
    <message>
        <source>It frees the {card}, which can go to a foundation</source>
        <extracomment>play/reasons/cards.py</extracomment>
        <translation>Cela libère {card}, qui peut aller sur une fondation</translation>
    </message>
    <message>
        <source>It frees the {card}, which pairs with the {other}</source>
        <extracomment>play/reasons/cards.py</extracomment>
        <translation>Cela libère {card}, qui fait la paire avec {other}</translation>
    </message>
    <message>
        <source>No single move turns up a card, so it is time for new ones</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Aucun coup ne révèle une carte à lui seul, il en faut donc de nouvelles</translation>
    </message>
    <message>
        <source>The new cards land on top, so first make any other move that you want</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Les nouvelles cartes couvriront les autres, jouez donc d’abord les coups qui vous tentent</translation>
    </message>
    <message>
        <source>Playing the {card} now would change which cards come up next time through the stock</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Jouer {card} maintenant changerait les cartes qui sortiront au prochain tour de pioche</translation>
    </message>
    <message>
        <source>It skips a move, in the hope of a better one</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Cela laisse passer un coup, dans l’espoir d’un meilleur</translation>
    </message>
    <message>
        <source>There is no pair to take</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Il n’y a aucune paire à prendre</translation>
    </message>
    <message>
        <source>The {card} will then touch the {other}</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Ainsi, {card} touchera {other}</translation>
    </message>
    <message>
        <source>It gives the cards new neighbours</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Cela donne de nouvelles voisines aux cartes</translation>
    </message>
    <message>
        <source>The cards that are in order stay, and the rest are shuffled</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Les cartes en ordre restent, les autres sont mélangées</translation>
    </message>
    <message>
        <source>It puts the cards in new places</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Cela change les cartes de place</translation>
    </message>
    <message>
        <source>It brings up the {card}, which can be played</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Cela amène {card}, qui peut se jouer</translation>
    </message>
    <message>
        <source>Keep drawing to reach the {card}, which can be played</source>
        <extracomment>play/reasons/turns.py</extracomment>
        <translation>Continuez à piocher pour atteindre {card}, qui peut se jouer</translation>
    </message>
    <message>
        <source>{line}: {card} cannot be face down here; every other card is</source>
        <extracomment>records/layouts/filling.py</extracomment>
        <translation>{line}&#xa0;: {card} ne peut pas être cachée ici&#x202f;; une carte sur deux l’est</translation>
    </message>
    <message>
        <source>needs a grid of {rows} by {across}; write - for each place that has no card</source>
        <extracomment>records/layouts/readings.py</extracomment>
        <translation>il faut une grille de {rows} sur {across}&#x202f;; écrivez - pour chaque case sans carte</translation>
    </message>
    <message>
        <source>{key}: in this game the key is {right}</source>
        <extracomment>records/piles.py</extracomment>
        <translation>{key}&#xa0;: dans ce jeu, la clé est {right}</translation>
    </message>
    <message>
        <source>hidden: the face-down places of a column are 0, 2, 4 and so on, with none missing</source>
        <extracomment>records/piles.py</extracomment>
        <translation>hidden&#xa0;: les positions cachées d’une colonne sont 0, 2, 4 et ainsi de suite, sans en sauter</translation>
    </message>
    <message>
        <source>game: missing; {advice}</source>
        <extracomment>records/record.py</extracomment>
        <translation>game&#xa0;: absent&#x202f;; {advice}</translation>
    </message>
    <message>
        <source>game: {value} is not a game; {advice}</source>
        <extracomment>records/record.py</extracomment>
        <translation>game&#xa0;: {value} n’est pas un jeu&#x202f;; {advice}</translation>
    </message>
    <message>
        <source>tableau: the first column must begin with the rank that starts the foundations</source>
        <extracomment>records/starts.py</extracomment>
        <translation>tableau&#xa0;: la première colonne doit commencer par la valeur de départ des fondations</translation>
    </message>
    <message>
        <source>{pile}: cannot hold {card}</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}&#xa0;: ne peut pas contenir {card}</translation>
    </message>
    <message>
        <source>{pile}: cannot be empty while the stock or the waste has cards</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}&#xa0;: ne peut pas être vide tant que la pioche ou la défausse a des cartes</translation>
    </message>
    <message>
        <source>{pile}: the line cannot have a gap</source>
        <extracomment>records/starts.py</extracomment>
        <translation>{pile}&#xa0;: la file ne peut pas avoir de trou</translation>
    </message>
    <message>
        <source>A J Q K</source>
        <extracomment>rules/cards.py</extracomment>
        <translation>A V D R</translation>
    </message>
    <message>
        <source>`qt-solitaire games` lists the games</source>
        <extracomment>rules/catalogue.py</extracomment>
        <translation>`qt-solitaire games` donne la liste des jeux</translation>
    </message>
    <message numerus="yes">
        <source>{n} row</source>
        <extracomment>rules/house_words.py
Plural: {n} rows</extracomment>
        <translation>
            <numerusform>{n} rangée</numerusform>
            <numerusform>{n} rangées</numerusform>
        </translation>
    </message>
    <message>
        <source>jumps of {distances}</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>sauts de {distances}</translation>
    </message>
    <message>
        <source>each entry is a table, headed [[{heading}]]</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>chaque entrée est une table, sous l’en-tête [[{heading}]]</translation>
    </message>
    <message>
        <source>an entry has no key {key}</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>une entrée n’a pas de clé {key}</translation>
    </message>
    <message>
        <source>{value} is not a card, such as &quot;KH&quot; or &quot;10S&quot;</source>
        <extracomment>rules/keys.py</extracomment>
        <translation>{value} n’est pas une carte comme &quot;KH&quot; ou &quot;10S&quot;</translation>
    </message>
    <message>
        <source>reserve {number}</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>réserve {number}</translation>
    </message>
    <message>
        <source>the piles are s, w, v, v1 to v16, c1 to c8, f1 to f16 and t1 to t52</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>les piles sont s, w, v, v1 à v16, c1 à c8, f1 à f16 et t1 à t52</translation>
    </message>
    <message>
        <source>a game with a pocket has no free cells</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>un jeu avec une poche n’a pas de cellules</translation>
    </message>
    <message>
        <source>The pocket can be used once the stock is empty</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>La poche ne sert qu’une fois la pioche vide</translation>
    </message>
    <message>
        <source>The pocket takes cards from a column, and only while it is empty</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>La poche prend les cartes d’une colonne, et seulement si elle est vide</translation>
    </message>
    <message>
        <source>Once the stock is empty, the pocket takes a card from a column, or cards that move together.</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>Une fois la pioche vide, la poche prend dans une colonne une carte, ou des cartes qui se déplacent ensemble.</translation>
    </message>
    <message>
        <source>You can play them from there, together or in parts. Until then it takes no others.</source>
        <extracomment>rules/parts/cell.py</extracomment>
        <translation>De là, vous les jouez ensemble ou par morceaux. En attendant, la poche n’en prend pas d’autres.</translation>
    </message>
    <message>
        <source>The first foundation takes the cards of its suit, in any order.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>La première fondation prend les cartes de son enseigne, dans n’importe quel ordre.</translation>
    </message>
    <message>
        <source>The others start one after another, each with the rank that the first was dealt.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Les autres commencent l’une après l’autre, chacune par la valeur donnée à la première.</translation>
    </message>
    <message>
        <source>Each then takes its own suit, but only ranks that the foundation before it holds.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Chacune prend ensuite son enseigne, mais seulement les valeurs que la précédente contient.</translation>
    </message>
    <message>
        <source>The face-up card goes to the foundation of its rank.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>La carte visible va sur la fondation de sa valeur.</translation>
    </message>
    <message>
        <source>Then the pile with that number turns up its next card.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Puis la pile qui porte ce numéro révèle sa carte suivante.</translation>
    </message>
    <message>
        <source>An ace counts 1, a jack 11, a queen 12 and a king 13.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>L’as vaut 1, le valet 11, la dame 12 et le roi 13.</translation>
    </message>
    <message>
        <source>There is nothing to choose: the deal alone decides the game.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Il n’y a rien à choisir&#xa0;: la donne seule décide de la partie.</translation>
    </message>
    <message>
        <source>Any free ace can be put away here.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Tout as libre peut être rangé ici.</translation>
    </message>
    <message>
        <source>Cards leave only in pairs</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Les cartes ne partent que par paires</translation>
    </message>
    <message>
        <source>A foundation takes its own suit, and only ranks that the one before it holds</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Une fondation prend son enseigne, et seulement les valeurs que la précédente contient</translation>
    </message>
    <message>
        <source>A card goes to the foundation of its rank</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Une carte va sur la fondation de sa valeur</translation>
    </message>
    <message>
        <source>A card leaves when another lands on it</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Une carte part quand une autre se pose dessus</translation>
    </message>
    <message>
        <source>Only aces are put away</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Seuls les as sont rangés</translation>
    </message>
    <message>
        <source>Remove two free cards of the same rank, whatever their suits.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Retirez deux cartes libres de même valeur, quelle que soit leur enseigne.</translation>
    </message>
    <message>
        <source>Remove two free cards that add to 14, whatever their suits.</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Retirez deux cartes libres qui font 14, quelle que soit leur enseigne.</translation>
    </message>
    <message>
        <source>A pair is two cards of the same rank</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Une paire, ce sont deux cartes de même valeur</translation>
    </message>
    <message>
        <source>A pair is two cards that add to {sum}</source>
        <extracomment>rules/parts/collect.py</extracomment>
        <translation>Une paire, ce sont deux cartes qui font {sum}</translation>
    </message>
    <message>
        <source>a pocket cannot be used with this way of moving</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>une poche ne va pas avec cette façon de déplacer les cartes</translation>
    </message>
    <message>
        <source>a face-up card cannot carry face-down ones along</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>une carte visible ne peut pas emporter des cartes cachées</translation>
    </message>
    <message>
        <source>foundations by rank need 13 columns with cards in each</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>les fondations par valeur demandent 13 colonnes, chacune avec des cartes</translation>
    </message>
    <message>
        <source>A column&apos;s last card cannot move to another column.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>La dernière carte d’une colonne ne peut pas aller sur une autre colonne.</translation>
    </message>
    <message>
        <source>A card from the waste may go on any column, whatever lies there.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Une carte de la défausse peut aller sur toute colonne, quoi qu’il s’y trouve.</translation>
    </message>
    <message>
        <source>An empty column is filled at once from the waste, or else from the stock.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Une colonne vide est aussitôt remplie par la défausse, ou à défaut par la pioche.</translation>
    </message>
    <message>
        <source>Once both are gone, it takes any card.</source>
        <extracomment>rules/parts/columns.py</extracomment>
        <translation>Une fois les deux épuisées, elle accepte toute carte.</translation>
    </message>
    <message>
        <source>the pack has no such card to leave out</source>
        <extracomment>rules/parts/deal.py</extracomment>
        <translation>le paquet n’a pas cette carte à écarter</translation>
    </message>
    <message>
        <source>only foundations with rules of their own can do without a card</source>
        <extracomment>rules/parts/deal.py</extracomment>
        <translation>seules des fondations aux règles propres peuvent se passer d’une carte</translation>
    </message>
    <message>
        <source>these foundations have rules of their own</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>ces fondations ont leurs propres règles</translation>
    </message>
    <message>
        <source>these foundations need one deck of four suits</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>ces fondations demandent un seul paquet de quatre enseignes</translation>
    </message>
    <message>
        <source>this needs a card that stays at the buried end of the first column</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>il faut pour cela une carte qui reste tout au fond de la première colonne</translation>
    </message>
    <message>
        <source>cards can go up during the deal only from plain, face-up columns</source>
        <extracomment>rules/parts/foundation.py, rules/reader.py</extracomment>
        <translation>pendant la donne, les cartes ne montent que depuis des colonnes simples et visibles</translation>
    </message>
    <message>
        <source>Any free card can be the first.</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Toute carte libre peut être la première.</translation>
    </message>
    <message>
        <source>A card that fits here while the columns are dealt goes up at once.</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Une carte qui a sa place ici pendant la donne des colonnes monte aussitôt.</translation>
    </message>
    <message>
        <source>The foundations start one after another, each with the rank of the first: {rank}</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Les fondations commencent l’une après l’autre, par la valeur de la première&#xa0;: {rank}</translation>
    </message>
    <message>
        <source>Only a foundation&apos;s top card can move, and not if it is the only one</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>Seule la carte du dessus d’une fondation peut bouger, sauf si elle y est seule</translation>
    </message>
    <message>
        <source>a step cannot be 0</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>un pas ne peut pas valoir 0</translation>
    </message>
    <message>
        <source>there can be at most {limit} foundations</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>il peut y avoir au plus {limit} fondations</translation>
    </message>
    <message>
        <source>these foundations hold {room} cards, but the pack has {cards}</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>ces fondations tiennent {room} cartes, mais le jeu en a {cards}</translation>
    </message>
    <message>
        <source>the pack lacks a card that a foundation starts with</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>il manque au paquet une carte par laquelle une fondation commence</translation>
    </message>
    <message>
        <source>A foundation&apos;s top card may move to another that takes it, unless it is the only one there.</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>La carte du dessus d’une fondation peut passer sur une autre qui l’accepte, sauf si elle y est seule.</translation>
    </message>
    <message>
        <source>One foundation is built {suits}, in this order: {ranks}.</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>Une fondation se construit {suits}, dans cet ordre&#xa0;: {ranks}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} foundation is built {suits}, in this order: {ranks}.</source>
        <extracomment>rules/parts/foundation_sets.py
Plural: {n} foundations are built {suits}, in this order: {ranks}.</extracomment>
        <translation>
            <numerusform>{n} fondation se construit {suits}, dans cet ordre&#xa0;: {ranks}.</numerusform>
            <numerusform>{n} fondations se construisent {suits}, dans cet ordre&#xa0;: {ranks}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rank that starts this foundation is the {rank}</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>Cette fondation commence par {rank}</translation>
    </message>
    <message>
        <source>This foundation is complete</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>Cette fondation est complète</translation>
    </message>
    <message>
        <source>The next card here is the {card}</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>La prochaine carte ici est {card}</translation>
    </message>
    <message>
        <source>The next rank here is the {rank}</source>
        <extracomment>rules/parts/foundation_sets.py</extracomment>
        <translation>La prochaine valeur ici est {rank}</translation>
    </message>
    <message>
        <source>An empty column takes only the rank just below the one that starts the foundations.</source>
        <extracomment>rules/parts/gap.py</extracomment>
        <translation>Une colonne vide n’accepte que la valeur juste en dessous de celle qui commence les fondations.</translation>
    </message>
    <message>
        <source>In this deal, the rank that starts an empty column is the {rank}</source>
        <extracomment>rules/parts/gap.py</extracomment>
        <translation>Dans cette donne, une colonne vide commence par {rank}</translation>
    </message>
    <message>
        <source>Remove all {cards} cards in pairs.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Éliminez les {cards} cartes par paires.</translation>
    </message>
    <message>
        <source>Move all {cards} cards to the {foundations} foundations.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Montez les {cards} cartes sur les {foundations} fondations.</translation>
    </message>
    <message>
        <source>Clear the {count} cards of the layout in pairs.</source>
        <extracomment>rules/parts/goal.py</extracomment>
        <translation>Éliminez les {count} cartes du tableau par paires.</translation>
    </message>
    <message>
        <source>a game on a grid has no such rule</source>
        <extracomment>rules/parts/grid_keys.py</extracomment>
        <translation>un jeu sur une grille n’a pas cette règle</translation>
    </message>
    <message>
        <source>this grid has no room for more decks than {limit}</source>
        <extracomment>rules/parts/grid_keys.py</extracomment>
        <translation>cette grille n’a pas de place pour plus de paquets que {limit}</translation>
    </message>
    <message>
        <source>the grid can have at most {limit} places</source>
        <extracomment>rules/parts/grid_keys.py</extracomment>
        <translation>la grille peut avoir au plus {limit} cases</translation>
    </message>
    <message>
        <source>a grid with gaps can only be shuffled</source>
        <extracomment>rules/parts/grid_keys.py</extracomment>
        <translation>une grille à trous ne peut être que mélangée</translation>
    </message>
    <message>
        <source>Remove all {cards} cards, in pairs that touch.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Éliminez les {cards} cartes, par paires qui se touchent.</translation>
    </message>
    <message>
        <source>The two cards of a pair must touch, at a side or a corner.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Les deux cartes d’une paire doivent se toucher, par un côté ou un coin.</translation>
    </message>
    <message>
        <source>Cards leave the grid in pairs, and do not move about</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Les cartes quittent la grille par paires et ne s’y déplacent pas</translation>
    </message>
    <message>
        <source>Shorten the line of {cards} cards until only one is left.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Raccourcissez la file de {cards} cartes jusqu’à n’en garder qu’une.</translation>
    </message>
    <message>
        <source>The cards form one long line, which runs on from each row to the next.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Les cartes forment une seule longue file, qui continue d’une rangée à la suivante.</translation>
    </message>
    <message>
        <source>The card that it covers leaves the game, and the line closes up.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>La carte recouverte quitte le jeu, et la file se resserre.</translation>
    </message>
    <message numerus="yes">
        <source>{n} place</source>
        <extracomment>rules/parts/grids.py
Plural: {n} places</extracomment>
        <translation>
            <numerusform>{n} case</numerusform>
            <numerusform>{n} cases</numerusform>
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
        <translation>Une carte va sur une carte de même enseigne ou valeur située {places} avant elle</translation>
    </message>
    <message>
        <source>Sort each row into one suit, from the two at its left end to the king.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Rangez chaque rangée en une enseigne, du deux à gauche jusqu’au roi.</translation>
    </message>
    <message>
        <source>The aces are put away after the deal, which leaves four gaps.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Les as sont retirés après la donne, ce qui laisse quatre trous.</translation>
    </message>
    <message>
        <source>A gap takes the next higher card in the suit of its left neighbour.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Un trou accepte la carte juste au-dessus de sa voisine de gauche, dans la même enseigne.</translation>
    </message>
    <message>
        <source>A gap at the left end of a row takes a two. A gap after a king or a gap takes nothing.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Un trou au début d’une rangée accepte un deux. Un trou après un roi ou un trou n’accepte rien.</translation>
    </message>
    <message>
        <source>In a redeal, each row keeps the cards that are in order from a two at its left end. A gap follows them, and all other cards are shuffled into the remaining places.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Lors d’une redistribution, chaque rangée garde les cartes en ordre depuis un deux à gauche. Un trou les suit, et toutes les autres sont mélangées dans les cases restantes.</translation>
    </message>
    <message>
        <source>A card moves only into a gap</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Une carte ne va que dans un trou</translation>
    </message>
    <message>
        <source>Only a two can start a row</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Seul un deux peut commencer une rangée</translation>
    </message>
    <message>
        <source>A gap takes the next higher card in the suit of its left neighbour</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Un trou accepte la carte juste au-dessus de sa voisine de gauche, dans la même enseigne</translation>
    </message>
    <message>
        <source>A gap after a king or another gap takes nothing</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Un trou après un roi ou un autre trou n’accepte rien</translation>
    </message>
    <message>
        <source>Build every card into the top three rows, and put the aces away.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Placez toutes les cartes dans les trois rangées du haut, et rangez les as.</translation>
    </message>
    <message>
        <source>Build in suit: {top} in the top row, {second} in the second, {third} in the third.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Construisez par enseigne&#xa0;: {top} dans la rangée du haut, {second} dans la deuxième, {third} dans la troisième.</translation>
    </message>
    <message>
        <source>An empty place in those rows takes the rank that its row starts with.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Une case vide de ces rangées accepte la valeur de départ de sa rangée.</translation>
    </message>
    <message>
        <source>Nothing goes on any other card that was dealt there. Move it away to open its place.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Rien ne va sur une autre carte donnée là. Déplacez-la pour libérer sa case.</translation>
    </message>
    <message>
        <source>The top card of any pile can move.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>La carte du dessus de toute pile peut se déplacer.</translation>
    </message>
    <message>
        <source>Nothing is built in the bottom row. An empty place there gets the stock&apos;s next card.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>On ne construit rien dans la rangée du bas. Une case vide y reçoit la carte suivante de la pioche.</translation>
    </message>
    <message>
        <source>Once the stock is gone, such a place takes any card.</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Une fois la pioche épuisée, une telle case accepte toute carte.</translation>
    </message>
    <message>
        <source>Nothing is built in the bottom row</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>On ne construit rien dans la rangée du bas</translation>
    </message>
    <message>
        <source>The top row starts with twos, the next with threes and the third with fours</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>La rangée du haut commence par des deux, la suivante par des trois et la troisième par des quatre</translation>
    </message>
    <message>
        <source>A pile builds up by three ranks, in one suit</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Une pile monte de trois en trois, dans la même enseigne</translation>
    </message>
    <message>
        <source>Nothing goes on a card that cannot start a pile in its row</source>
        <extracomment>rules/parts/grids.py</extracomment>
        <translation>Rien ne va sur une carte qui ne peut pas commencer une pile dans sa rangée</translation>
    </message>
    <message>
        <source>The last card of a column can move, or the whole column if it is one run.</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>On déplace la dernière carte d’une colonne, ou la colonne entière si elle forme une suite.</translation>
    </message>
    <message>
        <source>Move one card, or a whole column that is in sequence</source>
        <extracomment>rules/parts/lift.py</extracomment>
        <translation>Déplacez une carte, ou une colonne entière qui forme une suite</translation>
    </message>
    <message>
        <source>You may redeal as often as it changes something.</source>
        <extracomment>rules/parts/redeal.py</extracomment>
        <translation>Vous pouvez redistribuer tant que cela change quelque chose.</translation>
    </message>
    <message numerus="yes">
        <source>You have {n} redeal, at any time.</source>
        <extracomment>rules/parts/redeal.py
Plural: You have {n} redeals, at any time.</extracomment>
        <translation>
            <numerusform>Vous avez {n} redistribution, à tout moment.</numerusform>
            <numerusform>Vous avez {n} redistributions, à tout moment.</numerusform>
        </translation>
    </message>
    <message>
        <source>A redeal gathers the columns from the left and lays them out again, {size} cards to each, in the same order.</source>
        <extracomment>rules/parts/redeal.py</extracomment>
        <translation>Une redistribution ramasse les colonnes depuis la gauche et les étale à nouveau dans le même ordre, {size} cartes pour chacune.</translation>
    </message>
    <message>
        <source>A redeal shuffles the cards of the columns and deals them again, {size} to each.</source>
        <extracomment>rules/parts/redeal.py</extracomment>
        <translation>Une redistribution mélange les cartes des colonnes et les redonne, {size} pour chacune.</translation>
    </message>
    <message>
        <source>A redeal gathers the columns from the left, unshuffled, and deals them to and fro in ever shorter rows, mostly face down. Any cards that are left go on top, face up.</source>
        <extracomment>rules/parts/redeal.py</extracomment>
        <translation>Une redistribution ramasse les colonnes depuis la gauche, sans mélanger, et les donne en zigzag, en rangées toujours plus courtes et surtout cachées. Les cartes restantes vont dessus, visibles.</translation>
    </message>
    <message>
        <source>A redeal takes the most deeply buried card of each column and lays it on top.</source>
        <extracomment>rules/parts/redeal.py</extracomment>
        <translation>Une redistribution prend la carte du fond de chaque colonne et la pose dessus.</translation>
    </message>
    <message>
        <source>the columns can be redealt only where there is no stock, cell or reserve, and cards go up one by one and stay there</source>
        <extracomment>rules/parts/redeal.py</extracomment>
        <translation>les colonnes ne se redistribuent que sans pioche, cellule ni réserve, et si les cartes montent une à une pour y rester</translation>
    </message>
    <message>
        <source>this redeal needs columns that are all face up</source>
        <extracomment>rules/parts/redeal.py</extracomment>
        <translation>cette redistribution demande des colonnes entièrement visibles</translation>
    </message>
    <message>
        <source>a redeal to and fro needs columns whose face-down cards lie beneath all others</source>
        <extracomment>rules/parts/redeal.py</extracomment>
        <translation>une redistribution en zigzag demande des colonnes dont les cartes cachées sont sous toutes les autres</translation>
    </message>
    <message>
        <source>only a redeal that keeps the order can be unlimited</source>
        <extracomment>rules/parts/redeal.py</extracomment>
        <translation>seule une redistribution qui garde l’ordre peut être illimitée</translation>
    </message>
    <message>
        <source>only a single reserve can fill empty columns</source>
        <extracomment>rules/parts/reserve.py</extracomment>
        <translation>seule une réserve unique peut remplir les colonnes vides</translation>
    </message>
    <message>
        <source>The top card of each reserve is free. No card can be moved onto a reserve.</source>
        <extracomment>rules/parts/reserve.py</extracomment>
        <translation>La carte du dessus de chaque réserve est libre. On ne peut déplacer aucune carte sur une réserve.</translation>
    </message>
    <message>
        <source>The reserve lies face down. Only its last card turns up there, and can be played.</source>
        <extracomment>rules/parts/reserve.py</extracomment>
        <translation>La réserve est cachée. Seule sa dernière carte s’y révèle et peut être jouée.</translation>
    </message>
    <message>
        <source>dealing onto the reserves needs two or more of them</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>pour distribuer sur les réserves, il en faut au moins deux</translation>
    </message>
    <message>
        <source>the stock can fill only plain columns that start with cards, and that no reserve fills</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>la pioche ne remplit que des colonnes simples, qui ont des cartes au départ et qu’aucune réserve ne remplit</translation>
    </message>
    <message>
        <source>A click on the stock deals one card onto each reserve, as far as the stock lasts.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Un clic sur la pioche donne une carte à chaque réserve, tant qu’il en reste.</translation>
    </message>
    <message>
        <source>A click on the stock deals one card onto each pile of the bottom row.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Un clic sur la pioche donne une carte à chaque pile de la rangée du bas.</translation>
    </message>
    <message>
        <source>A click on the stock closes the gaps: the cards slide left and up, in their order.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Un clic sur la pioche comble les trous&#xa0;: les cartes glissent vers la gauche et le haut, dans leur ordre.</translation>
    </message>
    <message>
        <source>The stock then fills the places at the end, while it lasts.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>La pioche remplit ensuite les dernières cases, tant qu’il lui reste des cartes.</translation>
    </message>
    <message>
        <source>You can draw only while the waste is empty.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Vous ne pouvez piocher que si la défausse est vide.</translation>
    </message>
    <message numerus="yes">
        <source>You can go through the stock {n} time.</source>
        <extracomment>rules/parts/stock.py
Plural: You can go through the stock {n} times.</extracomment>
        <translation>
            <numerusform>Vous pouvez parcourir la pioche {n} fois.</numerusform>
            <numerusform>Vous pouvez parcourir la pioche {n} fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>place {number}</source>
        <extracomment>rules/pile_names.py</extracomment>
        <translation>case {number}</translation>
    </message>
    <message>
        <source>row {row}, place {place}</source>
        <extracomment>rules/pile_names.py</extracomment>
        <translation>rangée {row}, case {place}</translation>
    </message>
    <message>
        <source>pile {number}</source>
        <extracomment>rules/pile_names.py</extracomment>
        <translation>pile {number}</translation>
    </message>
    <message>
        <source>pocket</source>
        <extracomment>rules/pile_names.py</extracomment>
        <translation>poche</translation>
    </message>
    <message>
        <source>redeal</source>
        <extracomment>rules/pile_names.py</extracomment>
        <translation>redistribution</translation>
    </message>
    <message>
        <source>Redeals</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Redistributions</translation>
    </message>
    <message>
        <source>Rows</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Rangées</translation>
    </message>
    <message>
        <source>Places in a row</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Cases par rangée</translation>
    </message>
    <message>
        <source>How many places a card may jump</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>De combien de cases une carte peut sauter</translation>
    </message>
    <message>
        <source>Grid</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Every other</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Une sur deux</translation>
    </message>
    <message>
        <source>Any rank, from the waste</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Quelconque (défausse)</translation>
    </message>
    <message>
        <source>One card or the whole column</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Une carte ou toute la colonne</translation>
    </message>
    <message>
        <source>The rank that goes up last</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>La dernière à monter</translation>
    </message>
    <message>
        <source>Card by card</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Carte par carte</translation>
    </message>
    <message>
        <source>In pairs</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Par paires</translation>
    </message>
    <message>
        <source>By suit, in any order</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Par enseigne, sans ordre</translation>
    </message>
    <message>
        <source>By rank, as on a clock</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Par valeur, en horloge</translation>
    </message>
    <message>
        <source>The foundations are built</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Les fondations se construisent</translation>
    </message>
    <message>
        <source>Up in suit</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>En montant, par enseigne</translation>
    </message>
    <message>
        <source>Up in any suit</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>En montant, sans enseigne</translation>
    </message>
    <message>
        <source>From aces and from kings</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Depuis les as et les rois</translation>
    </message>
    <message>
        <source>In steps of 1, 2, 3 and 4</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Par pas de 1, 2, 3 et 4</translation>
    </message>
    <message>
        <source>Cards may move between foundations</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Les cartes peuvent changer de fondation</translation>
    </message>
    <message>
        <source>The cards of a pair</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Les cartes d’une paire</translation>
    </message>
    <message>
        <source>Add to 13</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Font 13</translation>
    </message>
    <message>
        <source>Add to 14</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Font 14</translation>
    </message>
    <message>
        <source>Have the same rank</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Ont la même valeur</translation>
    </message>
    <message>
        <source>Any card can start the chain</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Toute carte peut commencer la chaîne</translation>
    </message>
    <message>
        <source>The first column&apos;s buried rank</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Le fond de la colonne 1</translation>
    </message>
    <message>
        <source>Cards go up during the deal</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Les cartes montent pendant la donne</translation>
    </message>
    <message>
        <source>A card onto each reserve</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Une carte par réserve</translation>
    </message>
    <message>
        <source>A draw needs an empty waste</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Piocher demande une défausse vide</translation>
    </message>
    <message>
        <source>The waste and the stock fill empty columns</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>La défausse et la pioche remplissent les colonnes vides</translation>
    </message>
    <message>
        <source>A redeal</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Une redistribution</translation>
    </message>
    <message>
        <source>Is not allowed</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>N’est pas permise</translation>
    </message>
    <message>
        <source>Keeps the order</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Garde l’ordre</translation>
    </message>
    <message>
        <source>Shuffles</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Mélange</translation>
    </message>
    <message>
        <source>Deals to and fro</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Donne en zigzag</translation>
    </message>
    <message>
        <source>Frees each buried card</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Libère chaque carte du fond</translation>
    </message>
    <message>
        <source>Play on a grid</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Jeu sur une grille</translation>
    </message>
    <message>
        <source>No grid</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Pas de grille</translation>
    </message>
    <message>
        <source>Pairs that touch</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Paires qui se touchent</translation>
    </message>
    <message>
        <source>Jumps along a line</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Sauts le long d’une file</translation>
    </message>
    <message>
        <source>Sorting through gaps</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Rangement par les trous</translation>
    </message>
    <message>
        <source>Building by threes</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>De trois en trois</translation>
    </message>
    <message>
        <source>A pocket takes a run once the stock is empty</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Une poche prend une suite une fois la pioche vide</translation>
    </message>
    <message>
        <source>Cards in a reserve</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Cartes par réserve</translation>
    </message>
    <message>
        <source>Reserves</source>
        <extracomment>rules/questions.py, rules/rulebook.py</extracomment>
        <translation>Réserves</translation>
    </message>
    <message>
        <source>Only the reserve&apos;s last card can be played</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Seule la dernière carte de la réserve se joue</translation>
    </message>
    <message>
        <source>A pair scores as two cards</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Une paire compte pour deux cartes</translation>
    </message>
    <message>
        <source>foundations by rank need every card in the columns</source>
        <extracomment>rules/reader.py</extracomment>
        <translation>les fondations par valeur demandent toutes les cartes dans les colonnes</translation>
    </message>
    <message>
        <source>parking needs a waste to take the cards from</source>
        <extracomment>rules/reader.py</extracomment>
        <translation>pour poser librement sur les colonnes, il faut une défausse d’où viennent les cartes</translation>
    </message>
    <message>
        <source>In this game the reserves are written {piles}</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Dans ce jeu, les réserves s’écrivent {piles}</translation>
    </message>
    <message>
        <source>There is no gap to close</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Il n’y a pas de trou à combler</translation>
    </message>
    <message>
        <source>Play the card on the waste before you draw another</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Jouez la carte de la défausse avant d’en piocher une autre</translation>
    </message>
    <message>
        <source>There are no redeals left</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Il ne reste plus de redistribution</translation>
    </message>
    <message>
        <source>A redeal would change nothing</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Une redistribution ne changerait rien</translation>
    </message>
    <message>
        <source>The two cards of a pair must touch</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Les deux cartes d’une paire doivent se toucher</translation>
    </message>
    <message>
        <source>A card cannot move from one column to another in this game</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Dans ce jeu, une carte ne passe pas d’une colonne à une autre</translation>
    </message>
    <message>
        <source>This place is for redeals, and takes no card</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Cet emplacement sert à redistribuer et n’accepte aucune carte</translation>
    </message>
    <message>
        <source>Redeal</source>
        <extracomment>rules/rulebook.py, table/items/background.py, window/game_commands.py</extracomment>
        <translation>Redistribution</translation>
    </message>
    <message>
        <source>Pocket</source>
        <extracomment>rules/rulebook.py, table/items/background.py</extracomment>
        <translation>Poche</translation>
    </message>
    <message>
        <source>Win games of seven different families.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gagnez à des jeux de sept familles différentes.</translation>
    </message>
    <message>
        <source>Win a daily deal for seven days in a row.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gagnez une donne du jour pour sept jours consécutifs.</translation>
    </message>
    <message>
        <source>Win a daily deal for every day of a month.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gagnez une donne du jour pour chaque jour d’un mois.</translation>
    </message>
    <message>
        <source>no limit</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>sans limite</translation>
    </message>
    <message numerus="yes">
        <source>{n} left</source>
        <extracomment>table/accessibility/speech.py
Plural: {n} left</extracomment>
        <translation>
            <numerusform>encore {n}</numerusform>
            <numerusform>encore {n}</numerusform>
        </translation>
    </message>
    <message>
        <source>none left</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>épuisée</translation>
    </message>
    <message>
        <source>click to close gaps</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>cliquez pour resserrer</translation>
    </message>
    <message numerus="yes">
        <source>{n} redeal left</source>
        <extracomment>table/accessibility/speech.py
Plural: {n} redeals left</extracomment>
        <translation>
            <numerusform>encore {n} redonne</numerusform>
            <numerusform>encore {n} redonnes</numerusform>
        </translation>
    </message>
    <message>
        <source>no redeals</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>sans redonne</translation>
    </message>
    <message>
        <source>no redeals left</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>plus de redonne</translation>
    </message>
    <message numerus="yes">
        <source>redeal costs {n} point</source>
        <extracomment>table/accessibility/speech.py
Plural: redeal costs {n} points</extracomment>
        <translation>
            <numerusform>la redonne coûte {n} point</numerusform>
            <numerusform>la redonne coûte {n} points</numerusform>
        </translation>
    </message>
    <message>
        <source>next: {rank}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>puis {rank}</translation>
    </message>
    <message>
        <source>up to {rank}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>fin&#xa0;: {rank}</translation>
    </message>
    <message>
        <source>takes the {card}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>attend {card}</translation>
    </message>
    <message>
        <source>Dealt {cards}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Vous distribuez {cards}</translation>
    </message>
    <message>
        <source>The cards slid into the gaps</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Les cartes ont comblé les trous</translation>
    </message>
    <message>
        <source>Removed {card}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Vous retirez {card}</translation>
    </message>
    <message>
        <source>Redealt the cards</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Vous redistribuez les cartes</translation>
    </message>
    <message>
        <source>Started the stock again</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Pioche reprise au début</translation>
    </message>
    <message>
        <source>Filled {pile} with {card}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>La {pile} reçoit {card}</translation>
    </message>
    <message>
        <source>Completed a suit: {suit}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Suite terminée&#xa0;: {suit}</translation>
    </message>
    <message>
        <source>Antique</source>
        <extracomment>table/art/decks.py</extracomment>
        <translation>Ancien</translation>
    </message>
    <message>
        <source>Night</source>
        <extracomment>table/art/decks.py</extracomment>
        <translation>Nuit</translation>
    </message>
    <message>
        <source>Walnut</source>
        <extracomment>table/art/felt.py</extracomment>
        <translation>Noyer</translation>
    </message>
    <message>
        <source>Several cards fit here. Move the one that you want</source>
        <extracomment>table/input/selection.py</extracomment>
        <translation>Plusieurs cartes conviennent ici. Déplacez celle que vous voulez</translation>
    </message>
    <message>
        <source>No card that you can move fits here</source>
        <extracomment>table/input/selection.py</extracomment>
        <translation>Aucune carte déplaçable ne va ici</translation>
    </message>
    <message>
        <source>Turn over</source>
        <extracomment>table/items/draw_button.py</extracomment>
        <translation>Retourner</translation>
    </message>
    <message>
        <source>Fits the same places: {cards}</source>
        <extracomment>table/marks/related_marks.py</extracomment>
        <translation>Va aux mêmes endroits&#xa0;: {cards}</translation>
    </message>
    <message>
        <source>Follows: {cards}</source>
        <extracomment>table/marks/related_marks.py</extracomment>
        <translation>Vient après&#xa0;: {cards}</translation>
    </message>
    <message>
        <source>Make your own game…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Créer votre jeu…</translation>
    </message>
    <message>
        <source>Play the next deal number</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Jouer le numéro de donne suivant</translation>
    </message>
    <message>
        <source>Play board after board</source>
        <extracomment>window/actions.py, window/controllers/overlays.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Enchaîner les manches</translation>
    </message>
    <message>
        <source>Open game…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Ouvrir une partie…</translation>
    </message>
    <message>
        <source>Save game…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Enregistrer la partie…</translation>
    </message>
    <message>
        <source>Copy game</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Copier la partie</translation>
    </message>
    <message>
        <source>Copy moves as text</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Copier les coups en texte</translation>
    </message>
    <message>
        <source>Paste game</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Coller une partie</translation>
    </message>
    <message>
        <source>Auto-play now</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Monter les cartes maintenant</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>window/actions.py, window/controllers/overlays.py, window/dialogs/help/advice.py</extracomment>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Back to where I could win</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Revenir où gagner</translation>
    </message>
    <message>
        <source>Describe the table</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Décrire la table</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <extracomment>window/actions.py, window/dialogs/keys.py</extracomment>
        <translation>Raccourcis clavier</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>window/chrome/bar.py</extracomment>
        <translation>Manche</translation>
    </message>
    <message numerus="yes">
        <source>{n} small mistake</source>
        <extracomment>window/chrome/timeline.py
Plural: {n} small mistakes</extracomment>
        <translation>
            <numerusform>{n} petite erreur</numerusform>
            <numerusform>{n} petites erreurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} unlucky move</source>
        <extracomment>window/chrome/timeline.py
Plural: {n} unlucky moves</extracomment>
        <translation>
            <numerusform>{n} coup malchanceux</numerusform>
            <numerusform>{n} coups malchanceux</numerusform>
        </translation>
    </message>
    <message>
        <source>Previous mistake or bad luck (Up)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Erreur ou malchance précédente (Haut)</translation>
    </message>
    <message>
        <source>Next mistake or bad luck (Down)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Erreur ou malchance suivante (Bas)</translation>
    </message>
    <message>
        <source>Can be won</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Gagnable</translation>
    </message>
    <message numerus="yes">
        <source>The coach found a way to win after {n} of these moves.</source>
        <extracomment>window/coach/comparison.py
Plural: The coach found a way to win after {n} of these moves.</extracomment>
        <translation>
            <numerusform>Le coach a trouvé comment gagner après {n} de ces coups.</numerusform>
            <numerusform>Le coach a trouvé comment gagner après {n} de ces coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your chance of winning after each move, if you play well.</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Vos chances de gagner après chaque coup, si vous jouez bien.</translation>
    </message>
    <message>
        <source>The moves that are left cannot win this game.</source>
        <extracomment>window/coach/dead_ends.py</extracomment>
        <translation>Aucun des coups restants ne permet de gagner cette partie.</translation>
    </message>
    <message>
        <source>The coach sees no useful move, but may have missed one.</source>
        <extracomment>window/coach/dead_ends.py</extracomment>
        <translation>Le coach ne voit aucun coup utile, mais a pu en manquer un.</translation>
    </message>
    <message>
        <source>A quick suggestion, from the cards that you have seen.</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Une suggestion rapide, d’après les cartes que vous avez vues.</translation>
    </message>
    <message>
        <source>The coach has found a way to win that starts with this move.</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Le coach a trouvé comment gagner en commençant par ce coup.</translation>
    </message>
    <message>
        <source>The coach’s choice, from the cards that you have seen.</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Le choix du coach, d’après les cartes que vous avez vues.</translation>
    </message>
    <message>
        <source>Your chance of winning after this move is {chance}, if you play well.</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Après ce coup, vous avez {chance} de chances de gagner si vous jouez bien.</translation>
    </message>
    <message>
        <source>Later: {move}</source>
        <extracomment>window/coach/plan_words.py</extracomment>
        <translation>Plus tard&#xa0;: {move}</translation>
    </message>
    <message numerus="yes">
        <source>The coach is not sure about {n} move.</source>
        <extracomment>window/coach/review_words.py
Plural: The coach is not sure about {n} moves.</extracomment>
        <translation>
            <numerusform>Le coach a un doute sur {n} coup.</numerusform>
            <numerusform>Le coach a un doute sur {n} coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>With other moves, this deal could have been won.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Avec d’autres coups, cette donne aurait pu être gagnée.</translation>
    </message>
    <message>
        <source>Your chance of winning went from {start} to {end}.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Vos chances de gagner sont passées de {start} à {end}.</translation>
    </message>
    <message>
        <source>Bad luck cost you more than mistakes did.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>La malchance vous a coûté plus que les erreurs.</translation>
    </message>
    <message>
        <source>Mistakes cost you more than luck did.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Les erreurs vous ont coûté plus que le hasard.</translation>
    </message>
    <message>
        <source>The game is won.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>La partie est gagnée.</translation>
    </message>
    <message>
        <source>The game could still be won from here.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>D’ici, la partie pouvait encore être gagnée.</translation>
    </message>
    <message>
        <source>The game could not be won from here.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>D’ici, la partie ne pouvait pas être gagnée.</translation>
    </message>
    <message>
        <source>The graph shows your chance of winning. In this game it is only a guess.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>La courbe montre vos chances de gagner. Dans ce jeu, ce n’est qu’une idée.</translation>
    </message>
    <message>
        <source>Your chance of winning from here, if you play well.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Vos chances de gagner à partir d’ici, si vous jouez bien.</translation>
    </message>
    <message>
        <source>Just unlucky: your chance of winning fell from {before} to {after}.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Pas de chance&#xa0;: vos chances de gagner sont tombées de {before} à {after}.</translation>
    </message>
    <message>
        <source>Small mistake</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Petite erreur</translation>
    </message>
    <message numerus="yes">
        <source>It is the worst of {n} small mistake</source>
        <extracomment>window/coach/review_words.py
Plural: It is the worst of {n} small mistakes</extracomment>
        <translation>
            <numerusform>C’est la pire de {n} petite erreur</numerusform>
            <numerusform>C’est la pire de {n} petites erreurs</numerusform>
        </translation>
    </message>
    <message>
        <source>This needs the coach, which is not installed</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Il faut pour cela le coach, qui n’est pas installé</translation>
    </message>
    <message>
        <source>Looking for where you could still win…</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Recherche du moment où vous pouviez encore gagner…</translation>
    </message>
    <message>
        <source>Not sure. The coach found no way to win, but there may be one.</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Incertain. Le coach n’a pas trouvé comment gagner, mais c’est peut-être possible.</translation>
    </message>
    <message>
        <source>The coach found no point in this game from which you could win.</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Le coach n’a trouvé aucun moment de cette partie où vous pouviez gagner.</translation>
    </message>
    <message>
        <source>Undo that</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Annuler cela</translation>
    </message>
    <message>
        <source>Turn up all the face-down cards first</source>
        <extracomment>window/controllers/auto_moves.py</extracomment>
        <translation>Révélez d’abord toutes les cartes cachées</translation>
    </message>
    <message>
        <source>It is too early to finish: there are still choices to make</source>
        <extracomment>window/controllers/auto_moves.py</extracomment>
        <translation>Il est trop tôt pour terminer&#xa0;: il reste des choix à faire</translation>
    </message>
    <message>
        <source>Auto-play has no card to move</source>
        <extracomment>window/controllers/auto_moves.py</extracomment>
        <translation>Aucune carte ne peut monter automatiquement</translation>
    </message>
    <message>
        <source>Total</source>
        <extracomment>window/controllers/bar_state.py, window/controllers/win_report.py</extracomment>
        <translation>Total</translation>
    </message>
    <message>
        <source>This game is copied, ready to paste</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>Cette partie est copiée, prête à coller</translation>
    </message>
    <message>
        <source>The deal and its moves are copied, ready to paste</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>La donne et ses coups sont copiés, prêts à coller</translation>
    </message>
    <message>
        <source>The file holds several games. This is the first.</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>Le fichier contient plusieurs parties. Voici la première.</translation>
    </message>
    <message>
        <source>{game} is now in All games, under Your own games.</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>{game} se trouve maintenant dans «&#x202f;Tous les jeux&#x202f;», sous «&#x202f;Vos créations&#x202f;».</translation>
    </message>
    <message>
        <source>Finish the game?</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Terminer la partie&#x202f;?</translation>
    </message>
    <message>
        <source>This game is pure luck. Play it yourself, or let it finish.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Ce jeu est de pur hasard. Jouez vous-même, ou laissez-le se terminer.</translation>
    </message>
    <message>
        <source>This game did not start from a full deal, so it does not count in the statistics.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Cette partie n’a pas commencé par une donne complète&#xa0;: elle ne compte pas dans les statistiques.</translation>
    </message>
    <message>
        <source>Next board</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Manche suivante</translation>
    </message>
    <message>
        <source>Start again at board 1</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Reprendre à la manche 1</translation>
    </message>
    <message>
        <source>No luck this time</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Pas de chance cette fois</translation>
    </message>
    <message>
        <source>This deal could not be won.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Cette donne ne pouvait pas être gagnée.</translation>
    </message>
    <message>
        <source>Finish ({redeals}, {points} points)</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Terminer ({redeals}, {points} points)</translation>
    </message>
    <message>
        <source>The rules of {game} are copied, ready to paste</source>
        <extracomment>window/controllers/own_games.py</extracomment>
        <translation>Les règles du jeu {game} sont copiées, prêtes à coller</translation>
    </message>
    <message>
        <source>Your total is back at 0, unless you go back to your last board.</source>
        <extracomment>window/controllers/take_back.py</extracomment>
        <translation>Votre total repart de 0, sauf si vous revenez à votre dernière manche.</translation>
    </message>
    <message>
        <source>Board {number} cleared!</source>
        <extracomment>window/controllers/win_report.py</extracomment>
        <translation>Manche {number} réussie&#x202f;!</translation>
    </message>
    <message>
        <source>Board {number}</source>
        <extracomment>window/controllers/win_report.py, window/formatting.py</extracomment>
        <translation>Manche {number}</translation>
    </message>
    <message numerus="yes">
        <source>{n} clean win in a row</source>
        <extracomment>window/controllers/win_report.py
Plural: {n} clean wins in a row</extracomment>
        <translation>
            <numerusform>{n} victoire sans aide d’affilée</numerusform>
            <numerusform>{n} victoires sans aide d’affilée</numerusform>
        </translation>
    </message>
    <message>
        <source>Clean win: no undo, no hints</source>
        <extracomment>window/controllers/win_report.py</extracomment>
        <translation>Sans annulation ni indice</translation>
    </message>
    <message>
        <source>The coach is not installed, so hints are simpler and nothing can tell whether you can still win.</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Le coach n’est pas installé&#xa0;: les indices sont plus simples, et rien ne peut dire si vous pouvez encore gagner.</translation>
    </message>
    <message>
        <source>The coach is installed.</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Le coach est installé.</translation>
    </message>
    <message>
        <source>It will be in All games, under Your own games.</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Il sera dans «&#x202f;Tous les jeux&#x202f;», sous «&#x202f;Vos créations&#x202f;».</translation>
    </message>
    <message>
        <source>Won by a simple computer player</source>
        <extracomment>window/dialogs/editor/odds.py</extracomment>
        <translation>Gagnées par un joueur automatique simple</translation>
    </message>
    <message>
        <source>No. Every move is saved, even if you switch to another game.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Non. Chaque coup est enregistré, même si vous passez à un autre jeu.</translation>
    </message>
    <message>
        <source>Starting a new deal before you have won the one that you began. Restarting it is no loss.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Lancer une nouvelle donne avant d’avoir gagné celle que vous avez commencée. La recommencer n’est pas une défaite.</translation>
    </message>
    <message>
        <source>What does the star on a win mean?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Que signifie l’étoile d’une victoire&#x202f;?</translation>
    </message>
    <message>
        <source>You won without undo, a restart or any help from the coach. A win without a star counts too.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Vous avez gagné sans annuler, sans recommencer et sans l’aide du coach. Une victoire sans étoile compte aussi.</translation>
    </message>
    <message>
        <source>Not every shuffle can. “Winnable deals only”, in Settings, leaves out those that cannot.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Pas toutes. «&#x202f;Donnes gagnables uniquement&#x202f;», dans les paramètres, écarte les autres.</translation>
    </message>
    <message>
        <source>No. This game has no choices: the deal alone decides it.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Non. Ce jeu ne laisse aucun choix&#xa0;: seule la donne décide.</translation>
    </message>
    <message>
        <source>Drag it to where you want it. If it cannot go there, the line under the table says why.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Faites-la glisser où vous voulez. Si elle ne peut pas y aller, la ligne sous la table dit pourquoi.</translation>
    </message>
    <message>
        <source>You need more empty places to move so many cards at once. Make room, or move fewer cards.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Il faut plus de places vides pour déplacer autant de cartes à la fois. Faites de la place ou déplacez-en moins.</translation>
    </message>
    <message>
        <source>They cannot be moved yet. You can turn this off in Settings, on the Game page.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Elles ne peuvent pas encore être déplacées. Vous pouvez désactiver cela dans les paramètres, page «&#x202f;Jeu&#x202f;».</translation>
    </message>
    <message>
        <source>In this game you go through the stock only once.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Dans ce jeu, la pioche ne se parcourt qu’une fois.</translation>
    </message>
    <message>
        <source>You have been through it as often as this game allows.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Vous l’avez parcourue autant de fois que ce jeu le permet.</translation>
    </message>
    <message>
        <source>Why can I not draw?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Pourquoi ne puis-je pas piocher&#x202f;?</translation>
    </message>
    <message>
        <source>The waste holds a card. Play that one first.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Il y a une carte sur la défausse. Jouez-la d’abord.</translation>
    </message>
    <message>
        <source>Shows the best moves side by side. Like you, it cannot see the face-down cards.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Montre les meilleurs coups côte à côte. Comme vous, le coach ne voit pas les cartes cachées.</translation>
    </message>
    <message>
        <source>Answers yes, no or not sure. For this the coach looks at the face-down cards too.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Répond oui, non ou incertain. Pour cela, le coach regarde aussi les cartes cachées.</translation>
    </message>
    <message>
        <source>Takes back moves until the coach can see a way to win. Undo brings them back.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Reprend des coups jusqu’à ce que le coach voie comment gagner. «&#x202f;Annuler&#x202f;» les rétablit.</translation>
    </message>
    <message>
        <source>Plays the rest of the game while you watch. That does not count as your win.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Joue la fin de la partie sous vos yeux. Cela ne compte pas comme votre victoire.</translation>
    </message>
    <message>
        <source>Shows where the game went wrong, and what would have been better. A triangle marks a mistake, a dot a small mistake, and a die bad luck.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Montre où la partie a mal tourné et ce qui aurait été mieux. Un triangle marque une erreur, un point une petite erreur, un dé la malchance.</translation>
    </message>
    <message>
        <source>Suggests a move, and says why. Ask again for another.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Propose un coup et dit pourquoi. Redemandez pour en voir un autre.</translation>
    </message>
    <message>
        <source>Takes back your moves, one at a time.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Reprend vos coups, un par un.</translation>
    </message>
    <message>
        <source>Auto-play</source>
        <extracomment>window/dialogs/help/advice.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Montée automatique</translation>
    </message>
    <message>
        <source>Moves cards to the foundations as soon as you no longer need them.</source>
        <extracomment>window/dialogs/help/advice.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Monte les cartes dès que vous n’en avez plus besoin.</translation>
    </message>
    <message>
        <source>Plays the last cards for you once nothing is left to decide.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Joue les dernières cartes pour vous quand il n’y a plus rien à décider.</translation>
    </message>
    <message>
        <source>Click Today for the deal of the day. It can be won, and is the same for everyone.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Cliquez sur «&#x202f;Aujourd’hui&#x202f;» pour la donne du jour. Elle est gagnable, et la même pour tous.</translation>
    </message>
    <message>
        <source>With empty columns to spare, drag or click them as one. They go over a suit at a time, and each step counts as a move.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Avec assez de colonnes vides, faites-les glisser ou cliquez dessus d’un bloc. Elles passent enseigne par enseigne, et chaque étape compte pour un coup.</translation>
    </message>
    <message>
        <source>Cards in order, but of mixed suits</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Cartes qui se suivent, d’enseignes différentes</translation>
    </message>
    <message>
        <source>Click Draw</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Clic sur «&#x202f;Piocher&#x202f;»</translation>
    </message>
    <message>
        <source>Click Redeal</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Clic sur «&#x202f;Redistribution&#x202f;»</translation>
    </message>
    <message>
        <source>Lays the cards out again. The label says how often you still may.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Étale de nouveau les cartes. L’étiquette indique combien de fois c’est encore possible.</translation>
    </message>
    <message>
        <source>Click a gap</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Clic sur un trou</translation>
    </message>
    <message>
        <source>Brings the card that fits there, if there is only one.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Amène la carte qui y convient, s’il n’y en a qu’une.</translation>
    </message>
    <message>
        <source>Double-click or right-click the table</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Double clic ou clic droit sur le tapis</translation>
    </message>
    <message>
        <source>Sends up the cards that you no longer need for building.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Monte les cartes dont vous n’avez plus besoin dans les colonnes.</translation>
    </message>
    <message>
        <source>The mouse&apos;s Back and Forward buttons</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Boutons Précédent et Suivant de la souris</translation>
    </message>
    <message>
        <source>Undo and redo.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Annulent et rétablissent un coup.</translation>
    </message>
    <message>
        <source>Turn this on in Settings, and the cards that go with it are marked.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Activez cette option dans les paramètres, et les cartes qui vont avec elle sont marquées.</translation>
    </message>
    <message>
        <source>An equals sign marks any card that fits the same places.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Un signe égal marque toute carte qui va aux mêmes endroits.</translation>
    </message>
    <message>
        <source>An arrow down marks the card that it must follow.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Une flèche vers le bas marque la carte qu’elle doit suivre.</translation>
    </message>
    <message>
        <source>Point at a gap, and an arrow up marks the cards that fit there.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Pointez un trou, et une flèche vers le haut marque les cartes qui y conviennent.</translation>
    </message>
    <message>
        <source>Chooses it. Then click its partner to remove both.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>La sélectionne. Cliquez ensuite sur sa partenaire pour retirer les deux.</translation>
    </message>
    <message>
        <source>Sends it to a foundation if it fits. Otherwise, click the column where it is to wait.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>L’envoie sur une fondation si elle y convient. Sinon, cliquez sur la colonne où elle doit attendre.</translation>
    </message>
    <message>
        <source>Moves it. If it can go to several cards, click the one that you want.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>La déplace. Si elle peut aller sur plusieurs cartes, cliquez sur celle que vous voulez.</translation>
    </message>
    <message>
        <source>the pocket</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>la poche</translation>
    </message>
    <message>
        <source>If it fits on several cards, it picks a good one. Click it again for another.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Si elle va sur plusieurs cartes, une bonne place est choisie. Cliquez de nouveau pour une autre.</translation>
    </message>
    <message>
        <source>Closes the gaps, even when the stock is empty.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Comble les trous, même quand la pioche est vide.</translation>
    </message>
    <message>
        <source>Deals a card onto each reserve.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Distribue une carte sur chaque réserve.</translation>
    </message>
    <message>
        <source>Draws, or starts the stock again when it is empty.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Pioche, ou reprend la pioche au début quand elle est vide.</translation>
    </message>
    <message>
        <source>Start a guided deal</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Lancer une donne guidée</translation>
    </message>
    <message>
        <source>This game has no choices: the deal alone decides it.</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Ce jeu ne laisse aucun choix&#xa0;: seule la donne décide.</translation>
    </message>
    <message>
        <source>Other names: {names}</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Autres noms&#xa0;: {names}</translation>
    </message>
    <message>
        <source>These need the coach, which is not installed.</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Il faut pour cela le coach, qui n’est pas installé.</translation>
    </message>
    <message>
        <source>A drawn card can wait on any column</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Une carte piochée peut attendre sur toute colonne</translation>
    </message>
    <message>
        <source>A whole column moves as one</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Une colonne entière se déplace d’un bloc</translation>
    </message>
    <message>
        <source>Nine and five add to 14</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Neuf et cinq font 14</translation>
    </message>
    <message>
        <source>Two nines make a pair</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Deux neuf font une paire</translation>
    </message>
    <message>
        <source>A five goes to five o&apos;clock</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Un cinq va à cinq heures</translation>
    </message>
    <message>
        <source>The {other} is higher than the {card}</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Ici, {other} bat {card}</translation>
    </message>
    <message>
        <source>The first foundation takes its suit in any order</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>La première fondation prend son enseigne dans n’importe quel ordre</translation>
    </message>
    <message>
        <source>The foundation before it holds a nine, so this nine can go up</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>La fondation précédente contient un neuf, donc ce neuf peut monter</translation>
    </message>
    <message>
        <source>Where two foundations meet, a card can cross</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Quand deux fondations se rejoignent, une carte peut passer de l’une à l’autre</translation>
    </message>
    <message>
        <source>With the stock gone, the pocket takes them</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>La pioche épuisée, la poche les prend</translation>
    </message>
    <message>
        <source>Each of these piles gets a card, as far as the stock lasts</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Chacune de ces piles reçoit une carte, tant que dure la pioche</translation>
    </message>
    <message>
        <source>Two columns, before and after a redeal</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Deux colonnes, avant et après une redistribution</translation>
    </message>
    <message>
        <source>An ace is put away</source>
        <extracomment>window/dialogs/help/grid_examples.py</extracomment>
        <translation>Un as est mis de côté</translation>
    </message>
    <message>
        <source>A row, before and after the gaps close</source>
        <extracomment>window/dialogs/help/grid_examples.py</extracomment>
        <translation>Une rangée, avant et après avoir comblé les trous</translation>
    </message>
    <message>
        <source>The two and the three stay, and a gap opens after them</source>
        <extracomment>window/dialogs/help/grid_examples.py</extracomment>
        <translation>Le deux et le trois restent, et un trou s’ouvre après eux</translation>
    </message>
    <message>
        <source>This pair touches at a corner</source>
        <extracomment>window/dialogs/help/grid_examples.py</extracomment>
        <translation>Cette paire se touche par un coin</translation>
    </message>
    <message numerus="yes">
        <source>The same suit, {n} place back</source>
        <extracomment>window/dialogs/help/grid_examples.py
Plural: The same suit, {n} places back</extracomment>
        <translation>
            <numerusform>Même enseigne, {n} case en arrière</numerusform>
            <numerusform>Même enseigne, {n} cases en arrière</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The same rank, {n} place back</source>
        <extracomment>window/dialogs/help/grid_examples.py
Plural: The same rank, {n} places back</extracomment>
        <translation>
            <numerusform>Même valeur, {n} case en arrière</numerusform>
            <numerusform>Même valeur, {n} cases en arrière</numerusform>
        </translation>
    </message>
    <message>
        <source>The {card} follows the {other}</source>
        <extracomment>window/dialogs/help/grid_examples.py</extracomment>
        <translation>On pose {card} après {other}</translation>
    </message>
    <message>
        <source>Any two can start a row</source>
        <extracomment>window/dialogs/help/grid_examples.py</extracomment>
        <translation>Tout deux peut commencer une rangée</translation>
    </message>
    <message>
        <source>A two starts a pile in the top row</source>
        <extracomment>window/dialogs/help/grid_examples.py</extracomment>
        <translation>Un deux commence une pile dans la rangée du haut</translation>
    </message>
    <message>
        <source>The eight is three above the five</source>
        <extracomment>window/dialogs/help/grid_examples.py</extracomment>
        <translation>Le huit vaut trois de plus que le cinq</translation>
    </message>
    <message>
        <source>Click Redeal to lay the cards out again.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Cliquez sur «&#x202f;Redistribution&#x202f;» pour étaler de nouveau les cartes.</translation>
    </message>
    <message>
        <source>Its top card is face up, and can be played.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Sa carte du dessus est visible et peut être jouée.</translation>
    </message>
    <message>
        <source>The waste holds the card that you have drawn, until you play it.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>La défausse garde la carte piochée jusqu’à ce que vous la jouiez.</translation>
    </message>
    <message>
        <source>The waste takes the cards that you draw. Only its top card can be played.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>La défausse reçoit les cartes piochées. Seule celle du dessus peut être jouée.</translation>
    </message>
    <message>
        <source>The {count} reserve cards lie face up, and any of them can be played.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Les {count} cartes de réserve sont visibles, et chacune peut être jouée.</translation>
    </message>
    <message numerus="yes">
        <source>The {count} reserves start with {n} card each.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: The {count} reserves start with {n} cards each.</extracomment>
        <translation>
            <numerusform>Les {count} réserves ont chacune {n} carte au départ.</numerusform>
            <numerusform>Les {count} réserves ont chacune {n} cartes au départ.</numerusform>
        </translation>
    </message>
    <message>
        <source>The reserve holds {count} cards, face down.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>La réserve contient {count} cartes cachées.</translation>
    </message>
    <message>
        <source>The reserve holds {count} cards. Only the top one can be played.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>La réserve contient {count} cartes. Seule celle du dessus peut être jouée.</translation>
    </message>
    <message>
        <source>The pocket holds a card or a group, once the stock is gone.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>La poche garde une carte ou un groupe, une fois la pioche épuisée.</translation>
    </message>
    <message>
        <source>Finished runs gather here. You need {count} of them.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Les suites terminées se rangent ici. Il en faut {count}.</translation>
    </message>
    <message>
        <source>Beside each pile lies the foundation for its number.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>À côté de chaque pile se trouve la fondation de son numéro.</translation>
    </message>
    <message>
        <source>The foundations start with the rank of the card that lies deepest in the first column.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Les fondations commencent par la valeur de la carte la plus enfouie de la première colonne.</translation>
    </message>
    <message>
        <source>The foundation starts empty.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>La fondation est vide au départ.</translation>
    </message>
    <message>
        <source>The {count} foundations each start with a card.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Les {count} fondations ont chacune une carte au départ.</translation>
    </message>
    <message>
        <source>Of the {count} foundations, some start with a card. The others show the rank that starts them.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Certaines des {count} fondations ont une carte au départ. Les autres montrent la valeur qui les commence.</translation>
    </message>
    <message>
        <source>The {card} takes no part.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>On ne joue pas {card}.</translation>
    </message>
    <message>
        <source>The {count} cards lie face up in one line, which runs on from row to row.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Les {count} cartes sont visibles et forment une ligne, qui se poursuit de rangée en rangée.</translation>
    </message>
    <message>
        <source>The cards lie face up in a grid, {across} across and {rows} down.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Les cartes sont visibles, en une grille de {across} de large sur {rows} de haut.</translation>
    </message>
    <message>
        <source>Twelve piles lie face down like the hours of a clock. The one in the middle shows the first card.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Douze piles cachées sont disposées comme les heures d’une horloge. Celle du milieu montre la première carte.</translation>
    </message>
    <message numerus="yes">
        <source>The {n} column starts empty.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: The {n} columns start empty.</extracomment>
        <translation>
            <numerusform>{n} colonne est vide au départ.</numerusform>
            <numerusform>Les {n} colonnes sont vides au départ.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards that fit a foundation go there during the deal, so some columns are shorter.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Les cartes qui vont sur une fondation y montent dès la distribution&#xa0;: certaines colonnes sont donc plus courtes.</translation>
    </message>
    <message>
        <source>Each king starts beneath the other cards of its column.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Chaque roi commence sous les autres cartes de sa colonne.</translation>
    </message>
    <message>
        <source>Face-down and face-up cards take turns.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Cartes cachées et cartes visibles alternent.</translation>
    </message>
    <message>
        <source>The first column has no face-down card, the second has one, and so on.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>La première colonne n’a aucune carte cachée, la deuxième en a une, et ainsi de suite.</translation>
    </message>
    <message numerus="yes">
        <source>A column hides up to {n} card.</source>
        <extracomment>window/dialogs/help/layout_words.py
Plural: A column hides up to {n} cards.</extracomment>
        <translation>
            <numerusform>Une colonne cache jusqu’à {n} carte.</numerusform>
            <numerusform>Une colonne cache jusqu’à {n} cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Row {number}</source>
        <extracomment>window/dialogs/help/move_pictures.py</extracomment>
        <translation>Rangée {number}</translation>
    </message>
    <message>
        <source>The price of a deal</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Le prix d’une donne</translation>
    </message>
    <message>
        <source>A pair is removed</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Une paire est retirée</translation>
    </message>
    <message>
        <source>Extra for each card that you have played since the last draw</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>En plus, pour chaque carte jouée depuis la dernière pioche</translation>
    </message>
    <message>
        <source>Each card that is in its place or put away</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Chaque carte à sa place ou mise de côté</translation>
    </message>
    <message>
        <source>Each card that is in its place</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Chaque carte à sa place</translation>
    </message>
    <message>
        <source>A king is removed</source>
        <extracomment>rules/rulebook.py</extracomment>
        <translation>Un roi est retiré</translation>
    </message>
    <message>
        <source>A card is in its place if its row runs up to it in suit, from a two at the left end.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Une carte est à sa place si sa rangée monte jusqu’à elle dans une même enseigne, depuis un deux tout à gauche.</translation>
    </message>
    <message>
        <source>A card is in its place if its pile starts with the rank of its row.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Une carte est à sa place si sa pile commence par la valeur de sa rangée.</translation>
    </message>
    <message>
        <source>A win earns a bonus: 700,000 divided by the seconds that it took, if those are 30 or more.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Une victoire rapporte un bonus&#xa0;: 700&#x202f;000 divisé par sa durée en secondes, si elle est d’au moins 30.</translation>
    </message>
    <message>
        <source>Take your time: the clock does not change your score.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Prenez votre temps&#xa0;: le chronomètre ne change pas votre score.</translation>
    </message>
    <message>
        <source>A card scores only while it stays in its place.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Une carte ne compte que tant qu’elle reste à sa place.</translation>
    </message>
    <message>
        <source>Move aces and twos to the foundations as soon as you can.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Montez les as et les deux sur les fondations dès que possible.</translation>
    </message>
    <message>
        <source>Read the columns before you move. Find the buried low cards, and plan how to free them.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Lisez les colonnes avant de jouer. Repérez les petites cartes enfouies et prévoyez comment les libérer.</translation>
    </message>
    <message>
        <source>Keep the foundations level. Once a black five is there, a red four cannot be put on it.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Gardez les fondations au même niveau. Une fois un cinq noir monté, on ne peut plus y poser un quatre rouge.</translation>
    </message>
    <message>
        <source>Given a choice, take from the longest column. That keeps more cards to choose from.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Si vous avez le choix, prenez dans la colonne la plus longue. Il reste ainsi plus de cartes au choix.</translation>
    </message>
    <message>
        <source>Where you can, lay a card on one that the foundations will need later than it.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Si possible, posez une carte sur une autre dont les fondations auront besoin plus tard.</translation>
    </message>
    <message>
        <source>Redeals are few, so make every useful move before you use one.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Les redistributions sont rares&#xa0;: jouez tous les coups utiles avant d’en utiliser une.</translation>
    </message>
    <message>
        <source>A deal covers every reserve, so play what you can from them first.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Distribuer recouvre chaque réserve&#xa0;: jouez d’abord ce que vous pouvez en tirer.</translation>
    </message>
    <message>
        <source>If a card from the reserve and one from the waste both fit, play the one from the reserve.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Si une carte de la réserve et une de la défausse conviennent, jouez celle de la réserve.</translation>
    </message>
    <message>
        <source>Plan the whole chain before you start it. It may go up and down as often as you like.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Prévoyez toute la chaîne avant de la commencer. Elle peut monter et descendre à volonté.</translation>
    </message>
    <message>
        <source>There are two of every card. Before you dig for one, see if the other is easier to reach.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Chaque carte existe en double. Avant d’en déterrer une, voyez si l’autre est plus facile à atteindre.</translation>
    </message>
    <message>
        <source>Each card that you take from the waste changes which cards come up the next time through the stock.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Chaque carte prise dans la défausse change celles qui sortiront au prochain passage de la pioche.</translation>
    </message>
    <message>
        <source>While reviewing a game</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Pendant l’analyse</translation>
    </message>
    <message>
        <source>Go to a place after the tenth</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Aller à une case après la dixième</translation>
    </message>
    <message>
        <source>Play the card, like a click</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Jouer la carte, comme d’un clic</translation>
    </message>
    <message>
        <source>Go to the pocket</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Aller à la poche</translation>
    </message>
    <message>
        <source>Go to the next reserve, or the one before</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Aller à la réserve suivante ou précédente</translation>
    </message>
    <message>
        <source>Go to that place in the row</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Aller à cette case de la rangée</translation>
    </message>
    <message>
        <source>Go to a column. Press again to take more cards</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Aller à une colonne. Appuyer encore pour prendre plus de cartes</translation>
    </message>
    <message>
        <source>You can choose your own keys in Settings.</source>
        <extracomment>window/dialogs/keys.py</extracomment>
        <translation>Vous pouvez choisir vos touches dans les paramètres.</translation>
    </message>
    <message>
        <source>Mixed</source>
        <extracomment>window/dialogs/labels.py</extracomment>
        <translation>Variées</translation>
    </message>
    <message>
        <source>Every new deal can be won.</source>
        <extracomment>window/dialogs/labels.py</extracomment>
        <translation>Chaque nouvelle donne est gagnable.</translation>
    </message>
    <message>
        <source>No game fits. Press Esc to see them all again.</source>
        <extracomment>window/dialogs/library/dialog.py</extracomment>
        <translation>Aucun jeu ne correspond. Appuyez sur Échap pour les revoir tous.</translation>
    </message>
    <message>
        <source>Also called {names}</source>
        <extracomment>window/dialogs/library/dialog.py, window/dialogs/library/facts.py, window/dialogs/library/gallery.py</extracomment>
        <translation>Aussi appelé {names}</translation>
    </message>
    <message>
        <source>Family</source>
        <extracomment>window/dialogs/library/facets.py</extracomment>
        <translation>Famille</translation>
    </message>
    <message>
        <source>Length</source>
        <extracomment>window/dialogs/library/facets.py</extracomment>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <extracomment>window/dialogs/library/facets.py, window/dialogs/statistics/details.py, window/dialogs/statistics/history.py</extracomment>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>Luck or skill</source>
        <extracomment>window/dialogs/library/facets.py</extracomment>
        <translation>Hasard ou réflexion</translation>
    </message>
    <message>
        <source>Sort</source>
        <extracomment>window/dialogs/library/filter_bar.py</extracomment>
        <translation>Tri</translation>
    </message>
    <message>
        <source>Any</source>
        <extracomment>window/dialogs/library/filter_bar.py</extracomment>
        <translation>Peu importe</translation>
    </message>
    <message>
        <source>Usual order</source>
        <extracomment>window/dialogs/library/filter_bar.py</extracomment>
        <translation>Ordre habituel</translation>
    </message>
    <message>
        <source>{setting}: {value}</source>
        <extracomment>window/dialogs/library/filter_bar.py</extracomment>
        <translation>{setting}&#xa0;: {value}</translation>
    </message>
    <message>
        <source>Filter and sort</source>
        <extracomment>window/dialogs/library/filter_bar.py</extracomment>
        <translation>Filtrer et trier</translation>
    </message>
    <message>
        <source>Show all games</source>
        <extracomment>window/dialogs/library/filter_bar.py</extracomment>
        <translation>Afficher tous les jeux</translation>
    </message>
    <message>
        <source>Not kept</source>
        <extracomment>window/dialogs/library/gallery.py, window/dialogs/library/tiles.py</extracomment>
        <translation>Non conservé</translation>
    </message>
    <message>
        <source>Popular</source>
        <extracomment>window/dialogs/library/listing.py</extracomment>
        <translation>Populaires</translation>
    </message>
    <message>
        <source>More of your games</source>
        <extracomment>window/dialogs/library/listing.py</extracomment>
        <translation>Vos autres jeux</translation>
    </message>
    <message>
        <source>Not measured</source>
        <extracomment>window/dialogs/library/listing.py</extracomment>
        <translation>Non mesuré</translation>
    </message>
    <message>
        <source>solitaire, solitaires, patience, card, cards, game, games, a, the, of, and, with, for</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>solitaire, réussite, réussites, patience, carte, cartes, jeu, jeux, un, le, la, les, de, et, avec, pour, à</translation>
    </message>
    <message>
        <source>easy, simple, gentle, relaxing, beginner, beginners, children, kids</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>facile, faciles, simple, simples, abordable, détente, débutant, débutants, enfants</translation>
    </message>
    <message>
        <source>very easy, easiest</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>très facile, très simple</translation>
    </message>
    <message>
        <source>medium, average</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>moyen, moyenne</translation>
    </message>
    <message>
        <source>hard, difficult, tough, challenging, expert</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>difficile, difficiles, dur, coriace, expert</translation>
    </message>
    <message>
        <source>very hard, hardest</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>très difficile, très dur</translation>
    </message>
    <message>
        <source>quick, short, fast</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>rapide, rapides, court, courts, courte</translation>
    </message>
    <message>
        <source>long, slow, big</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>long, longs, longue, grand</translation>
    </message>
    <message>
        <source>luck, lucky, chance</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>hasard, chance</translation>
    </message>
    <message>
        <source>skill, strategy, puzzle, thinking, logic</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>réflexion, adresse, stratégie, casse-tête, logique</translation>
    </message>
    <message>
        <source>one deck, 1 deck, single deck, one pack, 52 cards</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>un paquet, 1 paquet, 52 cartes</translation>
    </message>
    <message>
        <source>two decks, 2 decks, two deck, double deck, two packs, 104 cards</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>deux paquets, 2 paquets, deux jeux, 104 cartes</translation>
    </message>
    <message>
        <source>pairs, pair, pairing, matching</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>paires, paire</translation>
    </message>
    <message>
        <source>open, face up, all visible, no hidden cards</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>ouvert, ouverts, visible, visibles, face visible</translation>
    </message>
    <message>
        <source>cells, free cells</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>cellules, cellules libres</translation>
    </message>
    <message>
        <source>popular, famous, classic, well known</source>
        <extracomment>window/dialogs/library/plain_words.py</extracomment>
        <translation>populaire, populaires, célèbre, classique, classiques</translation>
    </message>
    <message>
        <source>Similar game: {game}</source>
        <extracomment>window/dialogs/library/relatives.py</extracomment>
        <translation>Jeu semblable&#xa0;: {game}</translation>
    </message>
    <message>
        <source>Similar games</source>
        <extracomment>window/dialogs/library/relatives.py</extracomment>
        <translation>Jeux semblables</translation>
    </message>
    <message>
        <source>Very gentle</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Très doux</translation>
    </message>
    <message>
        <source>Gentle</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Doux</translation>
    </message>
    <message>
        <source>Moderate</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Modéré</translation>
    </message>
    <message>
        <source>Tough</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Ardu</translation>
    </message>
    <message>
        <source>Very tough</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Très ardu</translation>
    </message>
    <message>
        <source>Quick</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Medium length</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Durée moyenne</translation>
    </message>
    <message>
        <source>Long</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Long</translation>
    </message>
    <message>
        <source>Pure luck</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Pur hasard</translation>
    </message>
    <message>
        <source>Mostly luck</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Surtout du hasard</translation>
    </message>
    <message>
        <source>Luck and skill</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Hasard et réflexion</translation>
    </message>
    <message>
        <source>Mostly skill</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Surtout de la réflexion</translation>
    </message>
    <message>
        <source>Pure skill</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Pure réflexion</translation>
    </message>
    <message>
        <source>It can be won in about {number} moves.</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>On peut gagner en {number} coups environ.</translation>
    </message>
    <message>
        <source>A simple computer player wins nearly every game.</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Un programme simple gagne presque toutes ses parties.</translation>
    </message>
    <message>
        <source>A simple computer player wins about half of its games.</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Un programme simple gagne environ une partie sur deux.</translation>
    </message>
    <message numerus="yes">
        <source>A simple computer player wins about {n} game in 10.</source>
        <extracomment>window/dialogs/library/scales.py
Plural: A simple computer player wins about {n} games in 10.</extracomment>
        <translation>
            <numerusform>Un programme simple gagne environ {n} partie sur 10.</numerusform>
            <numerusform>Un programme simple gagne environ {n} parties sur 10.</numerusform>
        </translation>
    </message>
    <message>
        <source>A simple computer player wins about 1 game in 20.</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Un programme simple gagne environ 1 partie sur 20.</translation>
    </message>
    <message>
        <source>A simple computer player hardly ever wins.</source>
        <extracomment>window/dialogs/library/scales.py</extracomment>
        <translation>Un programme simple ne gagne presque jamais.</translation>
    </message>
    <message>
        <source>Search: a name, or “easy”, “two decks”…</source>
        <extracomment>window/dialogs/library/search.py</extracomment>
        <translation>Chercher&#xa0;: un nom, «&#x202f;facile&#x202f;», «&#x202f;rapide&#x202f;»…</translation>
    </message>
    <message>
        <source>Also: {name}</source>
        <extracomment>window/dialogs/library/tiles.py</extracomment>
        <translation>Aussi&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Saved games, deals and rules</source>
        <extracomment>window/dialogs/record_files.py</extracomment>
        <translation>Parties enregistrées, donnes et règles</translation>
    </message>
    <message>
        <source>Open game</source>
        <extracomment>window/dialogs/record_files.py</extracomment>
        <translation>Ouvrir une partie</translation>
    </message>
    <message>
        <source>Saved games</source>
        <extracomment>window/dialogs/record_files.py</extracomment>
        <translation>Parties enregistrées</translation>
    </message>
    <message>
        <source>Save game</source>
        <extracomment>window/dialogs/record_files.py</extracomment>
        <translation>Enregistrer la partie</translation>
    </message>
    <message>
        <source>Open a deck file…</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>Gives each suit its own colour, in the built-in decks.</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Donne à chaque enseigne sa couleur, dans les jeux de cartes fournis.</translation>
    </message>
    <message>
        <source>More decks</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Autres jeux de cartes</translation>
    </message>
    <message>
        <source>My deck</source>
        <extracomment>window/dialogs/settings/deck_choice.py</extracomment>
        <translation>Mes cartes</translation>
    </message>
    <message>
        <source>Themes</source>
        <extracomment>window/dialogs/settings/dialog.py, window/dialogs/settings/themes_page.py</extracomment>
        <translation>Thèmes</translation>
    </message>
    <message>
        <source>No key</source>
        <extracomment>window/dialogs/settings/keys_page.py</extracomment>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <extracomment>window/dialogs/settings/keys_page.py</extracomment>
        <translation>Appuyez…</translation>
    </message>
    <message>
        <source>Use it here instead</source>
        <extracomment>window/dialogs/settings/keys_page.py</extracomment>
        <translation>L’utiliser plutôt ici</translation>
    </message>
    <message>
        <source>Remove key</source>
        <extracomment>window/dialogs/settings/keys_page.py</extracomment>
        <translation>Retirer la touche</translation>
    </message>
    <message>
        <source>Click the key beside a command, then press the one that you want.</source>
        <extracomment>window/dialogs/settings/keys_page.py</extracomment>
        <translation>Cliquez sur la touche à côté d’une commande, puis appuyez sur celle que vous voulez.</translation>
    </message>
    <message>
        <source>Switch language now</source>
        <extracomment>window/dialogs/settings/language_page.py</extracomment>
        <translation>Changer de langue</translation>
    </message>
    <message>
        <source>The window closes and opens again. Your game stays as it is.</source>
        <extracomment>window/dialogs/settings/language_page.py</extracomment>
        <translation>La fenêtre se ferme et se rouvre. Votre partie reste telle quelle.</translation>
    </message>
    <message>
        <source>Menus, help and cards</source>
        <extracomment>window/dialogs/settings/language_page.py</extracomment>
        <translation>Menus, aide et cartes</translation>
    </message>
    <message>
        <source>Every language but English was translated by a language model.</source>
        <extracomment>window/dialogs/settings/language_page.py</extracomment>
        <translation>Toutes les langues sauf l’anglais ont été traduites par un modèle de langage.</translation>
    </message>
    <message>
        <source>Every new deal can be won if you find the right moves. Not with Vegas scoring.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Chaque nouvelle donne se gagne avec les bons coups. Sauf en mode Vegas.</translation>
    </message>
    <message>
        <source>In this copy, that holds only for the best-known games.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Dans cette installation, cela ne vaut que pour les jeux les plus connus.</translation>
    </message>
    <message>
        <source>Winnable deals only</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Donnes gagnables uniquement</translation>
    </message>
    <message>
        <source>Finish automatically</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Terminer automatiquement</translation>
    </message>
    <message>
        <source>Plays the last cards for you once the win is certain.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Joue les dernières cartes pour vous dès que la victoire est certaine.</translation>
    </message>
    <message>
        <source>Allow undo</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Autoriser l’annulation</translation>
    </message>
    <message>
        <source>Switch this off to make every move final.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Désactivez pour rendre chaque coup définitif.</translation>
    </message>
    <message>
        <source>Point at a card to see the cards that it could go on. This does not count as a hint.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Pointez une carte pour voir sur lesquelles elle pourrait aller. Cela ne compte pas comme un indice.</translation>
    </message>
    <message>
        <source>A cleared board leads to the next, and the scores add up until you lose one.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Une manche réussie mène à la suivante, et les scores s’additionnent jusqu’à la première perdue.</translation>
    </message>
    <message>
        <source>Vegas, cumulative</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Vegas, cumulé</translation>
    </message>
    <message>
        <source>Vegas plays for pretend money. Cumulative carries it from deal to deal. A game that you have begun keeps its scoring.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Vegas se joue avec de l’argent fictif. En cumulé, il passe d’une donne à l’autre. Une partie commencée garde son mode de score.</translation>
    </message>
    <message>
        <source>Menus and windows</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Menus et fenêtres</translation>
    </message>
    <message>
        <source>Swaps the piles on the left and the right.</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Échange les piles de gauche et de droite.</translation>
    </message>
    <message>
        <source>Old inn</source>
        <extracomment>window/dialogs/settings/themes_page.py</extracomment>
        <translation>Auberge</translation>
    </message>
    <message>
        <source>Seaside</source>
        <extracomment>window/dialogs/settings/themes_page.py</extracomment>
        <translation>Bord de mer</translation>
    </message>
    <message>
        <source>Palace</source>
        <extracomment>window/dialogs/settings/themes_page.py</extracomment>
        <translation>Palais</translation>
    </message>
    <message>
        <source>My own</source>
        <extracomment>window/dialogs/settings/themes_page.py</extracomment>
        <translation>Le mien</translation>
    </message>
    <message>
        <source>Each theme sets the cards and the table. Mix your own on the next two pages.</source>
        <extracomment>window/dialogs/settings/themes_page.py</extracomment>
        <translation>Chaque thème règle les cartes et la table. Composez le vôtre sur les deux pages suivantes.</translation>
    </message>
    <message>
        <source>Other deals</source>
        <extracomment>window/dialogs/statistics/cell_text.py</extracomment>
        <translation>Autres donnes</translation>
    </message>
    <message>
        <source>By difficulty</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Par difficulté</translation>
    </message>
    <message>
        <source>{score} (board {number})</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>{score} (manche {number})</translation>
    </message>
    <message>
        <source>Best total, board after board</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Meilleur total en manches enchaînées</translation>
    </message>
    <message numerus="yes">
        <source>{n} lost deal has not been checked, and may have been winnable.</source>
        <extracomment>window/dialogs/statistics/details.py
Plural: {n} lost deals have not been checked, and may have been winnable.</extracomment>
        <translation>
            <numerusform>{n} donne perdue n’a pas été vérifiée, et était peut-être gagnable.</numerusform>
            <numerusform>{n} donnes perdues n’ont pas été vérifiées, et étaient peut-être gagnables.</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking needs the coach, which is not installed.</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>La vérification demande le coach, qui n’est pas installé.</translation>
    </message>
    <message>
        <source>Clean wins (no undo, no hints)</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Victoires sans annulation ni indice</translation>
    </message>
    <message>
        <source>Every game that you win or lose appears here, with your streaks, times and charts.</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Chaque partie gagnée ou perdue apparaît ici, avec vos séries, vos temps et des graphiques.</translation>
    </message>
    <message>
        <source>Coming from another computer? Choose Export there, and Import here.</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Vous venez d’un autre ordinateur&#x202f;? Choisissez «&#x202f;Exporter&#x202f;» là-bas, et «&#x202f;Importer&#x202f;» ici.</translation>
    </message>
    <message>
        <source>Lost</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Perdue</translation>
    </message>
    <message>
        <source>Most played: {game}</source>
        <extracomment>window/dialogs/statistics/overview.py, window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Le plus joué&#xa0;: {game}</translation>
    </message>
    <message numerus="yes">
        <source>The coach is not sure about {n} deal.</source>
        <extracomment>window/dialogs/statistics/tasks.py
Plural: The coach is not sure about {n} deals.</extracomment>
        <translation>
            <numerusform>Le coach a un doute sur {n} donne.</numerusform>
            <numerusform>Le coach a un doute sur {n} donnes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not played yet</source>
        <extracomment>window/dialogs/today/challenges.py, window/dialogs/today/daily_page.py, window/dialogs/today/deals.py</extracomment>
        <translation>Pas encore jouée</translation>
    </message>
    <message>
        <source>The same for everyone, and all winnable. Your other games are kept.</source>
        <extracomment>window/dialogs/today/daily_page.py</extracomment>
        <translation>Les mêmes donnes pour tous, toutes gagnables. Vos autres parties sont gardées.</translation>
    </message>
    <message>
        <source>Done for today</source>
        <extracomment>window/dialogs/today/daily_page.py</extracomment>
        <translation>C’est fait pour aujourd’hui</translation>
    </message>
    <message>
        <source>Your best scores. A star marks a win with no undo and no hints.</source>
        <extracomment>window/dialogs/top_ten.py</extracomment>
        <translation>Vos meilleurs scores. Une étoile marque une victoire sans annulation ni indice.</translation>
    </message>
    <message>
        <source>Your ten best wins will show here.</source>
        <extracomment>window/dialogs/top_ten.py</extracomment>
        <translation>Vos dix meilleures victoires s’afficheront ici.</translation>
    </message>
    <message>
        <source>Clean win</source>
        <extracomment>window/dialogs/top_ten.py</extracomment>
        <translation>Sans aide</translation>
    </message>
    <message>
        <source>${amount}</source>
        <extracomment>window/formatting.py</extracomment>
        <translation>{amount}&#xa0;$</translation>
    </message>
    <message>
        <source>Guided deal</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Donne guidée</translation>
    </message>
    <message>
        <source>Started in mid-game</source>
        <extracomment>window/formatting.py</extracomment>
        <translation>Commencée en cours de partie</translation>
    </message>
    <message>
        <source>Deal from a saved game</source>
        <extracomment>window/formatting.py</extracomment>
        <translation>Donne d’une partie enregistrée</translation>
    </message>
    <message>
        <source>Close the gaps</source>
        <extracomment>window/game_commands.py</extracomment>
        <translation>Combler les trous</translation>
    </message>
    <message>
        <source>Now watch the deal being played to its end.</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Regardez maintenant la donne se jouer jusqu’au bout.</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>window/guide/controller.py, window/practice/sitting.py</extracomment>
        <translation>Passer</translation>
    </message>
    <message>
        <source>The guide plays on to the next step…</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Le guide joue jusqu’à l’étape suivante…</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Regardez</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Jouer pour moi</translation>
    </message>
    <message numerus="yes">
        <source>The guide has played {n} move.</source>
        <extracomment>window/guide/controller.py
Plural: The guide has played {n} moves.</extracomment>
        <translation>
            <numerusform>Le guide a joué {n} coup.</numerusform>
            <numerusform>Le guide a joué {n} coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>window/guide/controller.py, window/practice/sitting.py</extracomment>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>This deal is only for practice. Your own game waits for you.</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Cette donne sert seulement à s’exercer. Votre partie vous attend.</translation>
    </message>
    <message>
        <source>Click the marked place, or press {key}.</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Cliquez sur l’emplacement indiqué, ou appuyez sur {key}.</translation>
    </message>
    <message>
        <source>Click the marked place.</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Cliquez sur l’emplacement indiqué.</translation>
    </message>
    <message>
        <source>Click one and then the other.</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Cliquez sur l’une, puis sur l’autre.</translation>
    </message>
    <message>
        <source>Drag it there, or just click it.</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Faites glisser la carte, ou cliquez simplement dessus.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>À vous</translation>
    </message>
    <message>
        <source>That move is allowed too, but try this one first</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Ce coup est permis aussi, mais essayez d’abord celui-ci</translation>
    </message>
    <message>
        <source>Choose Next to go on.</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Choisissez «&#x202f;Suivant&#x202f;» pour continuer.</translation>
    </message>
    <message>
        <source>Play a real deal</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Jouer pour de bon</translation>
    </message>
    <message>
        <source>You have won! Now you are ready for a real deal.</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Vous avez gagné&#x202f;! Place maintenant à une vraie donne.</translation>
    </message>
    <message>
        <source>The guided deal ends here.</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>La donne guidée s’arrête ici.</translation>
    </message>
    <message>
        <source>Show me how</source>
        <extracomment>window/guide/offer.py</extracomment>
        <translation>Montrez-moi</translation>
    </message>
    <message>
        <source>Leave the guide</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Quitter le guide</translation>
    </message>
    <message>
        <source>Step {number} of {total}</source>
        <extracomment>window/guide/controller.py</extracomment>
        <translation>Étape {number} sur {total}</translation>
    </message>
    <message>
        <source>{key} is needed for playing cards with the keyboard.</source>
        <extracomment>window/own_keys.py</extracomment>
        <translation>{key} sert à jouer les cartes au clavier.</translation>
    </message>
    <message>
        <source>{key} is needed for reaching the menus and buttons.</source>
        <extracomment>window/own_keys.py</extracomment>
        <translation>{key} sert à atteindre les menus et les boutons.</translation>
    </message>
    <message>
        <source>{key} is already the key for “{command}”.</source>
        <extracomment>window/own_keys.py</extracomment>
        <translation>{key} est déjà la touche de «&#x202f;{command}&#x202f;».</translation>
    </message>
    <message>
        <source>There is no command called {name}.</source>
        <extracomment>window/own_keys.py</extracomment>
        <translation>Aucune commande ne s’appelle {name}.</translation>
    </message>
    <message>
        <source>There is no key called {name}.</source>
        <extracomment>window/own_keys.py</extracomment>
        <translation>Aucune touche ne s’appelle {name}.</translation>
    </message>
    <message>
        <source>A key in the settings file was ignored. {cause}</source>
        <extracomment>window/own_keys.py</extracomment>
        <translation>Une touche du fichier de paramètres a été ignorée. {cause}</translation>
    </message>
    <message>
        <source>Details of the program and this game are copied. Paste them into your report. Nothing was sent.</source>
        <extracomment>window/problem_report.py</extracomment>
        <translation>Les détails du programme et de cette partie sont copiés. Collez-les dans votre rapport. Rien n’a été envoyé.</translation>
    </message>
    <message>
        <source>Undo is switched off in Settings</source>
        <extracomment>window/session.py</extracomment>
        <translation>L’annulation est désactivée dans les paramètres</translation>
    </message>
    <message>
        <source>Patience</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml</extracomment>
        <translation>Patience</translation>
    </message>
    <message>
        <source>Turning up the face-down cards is what wins this game. Prefer a move that does.</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml, games/spider-1.toml</extracomment>
        <translation>On gagne ce jeu en révélant les cartes cachées. Préférez un coup qui en révèle une.</translation>
    </message>
    <message>
        <source>Only a king can use an empty column, so it pays to have one waiting.</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml</extracomment>
        <translation>Seul un roi peut occuper une colonne vide&#xa0;: mieux vaut en avoir un sous la main.</translation>
    </message>
    <message>
        <source>This move empties a column.</source>
        <extracomment>games/klondike-3.toml, games/spider-1.toml, games/freecell.toml</extracomment>
        <translation>Ce coup vide une colonne.</translation>
    </message>
    <message>
        <source>Playing a drawn card frees the one beneath it.</source>
        <extracomment>games/klondike-3.toml</extracomment>
        <translation>Jouer une carte piochée libère celle du dessous.</translation>
    </message>
    <message>
        <source>Every card of the ten columns is in view, so you can plan. The short ones are the quickest to empty, and empty columns win this game.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Toutes les cartes des dix colonnes sont visibles&#xa0;: vous pouvez prévoir. Les courtes se vident le plus vite, et ce sont les colonnes vides qui font gagner.</translation>
    </message>
    <message>
        <source>A card goes on the next higher card of its own suit. Colour alone is not enough.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Une carte va sur la carte juste supérieure de son enseigne. La couleur seule ne suffit pas.</translation>
    </message>
    <message>
        <source>The marked pile is the stock. A click turns up three cards, and only the top one can be played.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>La pile indiquée est la pioche. Un clic révèle trois cartes, et seule celle du dessus peut être jouée.</translation>
    </message>
    <message>
        <source>The six of clubs has come up, and it fits. Remember that you took it: that will matter later.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Le six de trèfle est sorti, et il a sa place. Retenez que vous l’avez pris&#xa0;: cela comptera plus tard.</translation>
    </message>
    <message>
        <source>Now the five can follow the six. It is all that is left of its column.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Le cinq peut maintenant suivre le six. C’est la seule carte de sa colonne.</translation>
    </message>
    <message>
        <source>You have made a gap. Any card may go there, so keep it free until it gains you something.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Vous avez créé un trou. Toute carte peut y aller&#xa0;: gardez-le libre jusqu’à ce qu’il vous rapporte quelque chose.</translation>
    </message>
    <message>
        <source>Draw again, and look at all three cards.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Piochez encore, et regardez les trois cartes.</translation>
    </message>
    <message>
        <source>The seven of spades lies under two other cards, out of reach. Watch for it the next time through the stock.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Le sept de pique est sous deux autres cartes, hors d’atteinte. Guettez-le au prochain passage de la pioche.</translation>
    </message>
    <message>
        <source>An ace starts a foundation. There are two packs, so each suit gets two.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Un as ouvre une fondation. Il y a deux paquets, donc deux fondations par enseigne.</translation>
    </message>
    <message>
        <source>Here the gap pays. The nine of hearts covers a ten that you could play, so park the nine in the gap.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Ici, le trou est utile. Le neuf de cœur couvre un dix que vous pourriez jouer&#xa0;: posez le neuf dans le trou.</translation>
    </message>
    <message>
        <source>That frees the ten for its jack.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Le dix est ainsi libre de rejoindre son valet.</translation>
    </message>
    <message>
        <source>And the nine follows the ten.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Et le neuf suit le dix.</translation>
    </message>
    <message>
        <source>Two cards are played, and the gap is free again. Whenever you fill a gap, know how you will get it back.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Deux cartes sont jouées, et le trou est de nouveau libre. Avant de remplir un trou, sachez comment le récupérer.</translation>
    </message>
    <message>
        <source>Cards in order in one suit move together. Moving these two opens a new gap.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Des cartes qui se suivent dans une enseigne se déplacent ensemble. Déplacer ces deux-là ouvre un nouveau trou.</translation>
    </message>
    <message>
        <source>The stock is used up. Click its place to start the second of your three passes through it.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>La pioche est épuisée. Cliquez sur sa place pour commencer le deuxième de vos trois passages.</translation>
    </message>
    <message>
        <source>Nothing is shuffled. But each card that you took lets the later ones move up, so they fall into new threes.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Rien n’est mélangé. Mais chaque carte prise fait avancer les suivantes, qui forment de nouveaux groupes de trois.</translation>
    </message>
    <message>
        <source>There is the seven of spades, on top this time, because you took the six of clubs ahead of it.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Voici le sept de pique, cette fois sur le dessus, parce que vous avez pris le six de trèfle qui le précédait.</translation>
    </message>
    <message>
        <source>That is the art of Inquisitor: the cards that you take now decide which ones come up in the next pass.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>C’est tout l’art de ce jeu&#xa0;: les cartes que vous prenez maintenant décident de celles qui sortiront au prochain passage.</translation>
    </message>
    <message>
        <source>This starts your third and last pass. A card that you pass over now will not come round again.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Voici votre troisième et dernier passage. Une carte que vous laissez passer ne sera plus piochée.</translation>
    </message>
    <message>
        <source>Canfield family</source>
        <extracomment>games/canfield.toml, games/chameleon.toml, games/agnes-sorel.toml, games/agnes-bernauer.toml, games/american-toad.toml, games/eagle-wing.toml</extracomment>
        <translation>Famille Canfield</translation>
    </message>
    <message>
        <source>Demon</source>
        <extracomment>games/canfield.toml</extracomment>
        <translation>Démon</translation>
    </message>
    <message>
        <source>An empty column gives you room to sort the others. Make them early.</source>
        <extracomment>games/spider-1.toml</extracomment>
        <translation>Une colonne vide donne de la place pour trier les autres. Videz-en tôt.</translation>
    </message>
    <message>
        <source>The new cards cover your runs, so deal only when nothing useful is left to do.</source>
        <extracomment>games/spider-1.toml</extracomment>
        <translation>Les nouvelles cartes couvrent vos suites&#xa0;: ne distribuez que s’il ne reste rien d’utile à faire.</translation>
    </message>
    <message>
        <source>The ace of clubs is buried in this column. Park a card to start digging it out.</source>
        <extracomment>games/freecell.toml</extracomment>
        <translation>L’as de trèfle est enfoui dans cette colonne. Mettez une carte de côté pour commencer à le dégager.</translation>
    </message>
    <message>
        <source>Three cells are full now. Before you park a card, know how it will get out again.</source>
        <extracomment>games/freecell.toml</extracomment>
        <translation>Trois cellules sont pleines. Avant d’y poser une carte, sachez comment elle en ressortira.</translation>
    </message>
    <message>
        <source>Cards in order can move together. The more cells and columns are empty, the more can move at once.</source>
        <extracomment>games/freecell.toml</extracomment>
        <translation>Des cartes en ordre peuvent se déplacer ensemble. Plus il y a de cellules et de colonnes vides, plus vous en déplacez à la fois.</translation>
    </message>
    <message>
        <source>An empty column is worth more than a cell: it holds a whole run.</source>
        <extracomment>games/freecell.toml</extracomment>
        <translation>Une colonne vide vaut plus qu’une cellule&#xa0;: elle reçoit toute une suite.</translation>
    </message>
    <message>
        <source>Seahaven</source>
        <extracomment>games/seahaven-towers.toml</extracomment>
        <translation>Seahaven</translation>
    </message>
    <message>
        <source>Castle family</source>
        <extracomment>games/beleaguered-castle.toml, games/bakers-dozen.toml, games/fortress.toml, games/streets-and-alleys.toml, games/stronghold.toml, games/siegecraft.toml, games/alpha-star.toml, games/delta-star.toml, games/spanish-patience.toml, games/castles-in-spain.toml, games/portuguese.toml, games/bisley.toml, games/citadel.toml, games/exiled-kings.toml</extracomment>
        <translation>Famille Château</translation>
    </message>
    <message>
        <source>Take away two uncovered cards that add up to 13, whatever their suits.</source>
        <extracomment>games/pyramid.toml</extracomment>
        <translation>Retirez deux cartes libres dont la somme fait 13, quelle que soit leur enseigne.</translation>
    </message>
    <message>
        <source>An ace counts 1, a jack 11 and a queen 12. The top cards of both these piles can be used.</source>
        <extracomment>games/pyramid.toml</extracomment>
        <translation>Un as vaut 1, un valet 11 et une dame 12. La carte du dessus de ces deux piles peut servir.</translation>
    </message>
    <message>
        <source>A card is free once both cards on it are gone. Pair cards of the pyramid when you can, and save the stock.</source>
        <extracomment>games/pyramid.toml</extracomment>
        <translation>Une carte est libre quand les deux qui la couvrent sont parties. Associez si possible des cartes de la pyramide, et ménagez la pioche.</translation>
    </message>
    <message>
        <source>Three Peaks</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>Trois pics</translation>
    </message>
    <message>
        <source>Triple Peaks</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>Triple Peaks</translation>
    </message>
    <message>
        <source>Play any uncovered card that is one higher or lower than the drawn card, whatever its suit.</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>Jouez une carte libre juste au-dessus ou au-dessous de la carte piochée, quelle que soit son enseigne.</translation>
    </message>
    <message>
        <source>Keep going, up or down. Each card of a streak scores more than the last.</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>Continuez, en montant ou en descendant. Chaque carte d’une série rapporte plus que la précédente.</translation>
    </message>
    <message>
        <source>When nothing fits, draw. That ends the streak, and you go through the stock only once.</source>
        <extracomment>games/tripeaks.toml</extracomment>
        <translation>Si rien ne va, piochez. Cela met fin à la série, et la pioche ne se parcourt qu’une fois.</translation>
    </message>
    <message>
        <source>Firing Squad</source>
        <extracomment>games/aces-up.toml</extracomment>
        <translation>Firing Squad</translation>
    </message>
    <message>
        <source>Napoleon at St Helena</source>
        <extracomment>games/forty-thieves.toml</extracomment>
        <translation>Napoléon à Sainte-Hélène</translation>
    </message>
    <message>
        <source>Big Forty</source>
        <extracomment>games/forty-thieves.toml</extracomment>
        <translation>Big Forty</translation>
    </message>
    <message>
        <source>Fan games</source>
        <extracomment>games/shamrocks.toml, games/fan.toml, games/bristol.toml, games/cruel.toml, games/la-belle-lucie.toml, games/crescent.toml</extracomment>
        <translation>Jeux d’éventails</translation>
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
        <translation>Klondike aux colonnes toutes visibles, pour planifier dès le premier coup.</translation>
    </message>
    <message>
        <source>Find the kings and aces before you move. Empty a column only when the king that frees the most is ready for it.</source>
        <extracomment>games/saratoga.toml</extracomment>
        <translation>Repérez les rois et les as avant de jouer. Ne videz une colonne que lorsque le roi qui libère le plus est prêt à y aller.</translation>
    </message>
    <message>
        <source>Trigon</source>
        <extracomment>games/trigon.toml</extracomment>
        <translation>Trigon</translation>
    </message>
    <message>
        <source>Klondike built in suit, so each card has just one place to go.</source>
        <extracomment>games/trigon.toml</extracomment>
        <translation>Klondike construit par enseigne&#xa0;: chaque carte n’a qu’une place possible.</translation>
    </message>
    <message>
        <source>Leave a card in the stock until it helps to turn one up. It will come round again, but a covered column may never reopen.</source>
        <extracomment>games/trigon.toml</extracomment>
        <translation>Laissez une carte dans la pioche jusqu’à ce qu’elle aide à en révéler une. Elle reviendra, mais une colonne couverte peut rester fermée.</translation>
    </message>
    <message>
        <source>Westcliff</source>
        <extracomment>games/westcliff.toml</extracomment>
        <translation>Westcliff</translation>
    </message>
    <message>
        <source>A gentle Klondike: ten short columns, and any card fills a gap.</source>
        <extracomment>games/westcliff.toml</extracomment>
        <translation>Un Klondike facile&#xa0;: dix colonnes courtes, et toute carte remplit une colonne vide.</translation>
    </message>
    <message>
        <source>Westhaven</source>
        <extracomment>games/westcliff.toml</extracomment>
        <translation>Westhaven</translation>
    </message>
    <message>
        <source>Aunt Mary</source>
        <extracomment>games/aunt-mary.toml</extracomment>
        <translation>Tante Marie</translation>
    </message>
    <message>
        <source>Six deep columns and a short stock. Very few deals can be won.</source>
        <extracomment>games/aunt-mary.toml</extracomment>
        <translation>Six colonnes profondes et une petite pioche. Très peu de donnes sont gagnables.</translation>
    </message>
    <message>
        <source>The first column hides nothing, and each further one hides a card more. Work from the left, to have a gap ready for a king.</source>
        <extracomment>games/aunt-mary.toml</extracomment>
        <translation>La première colonne ne cache rien, et chaque suivante cache une carte de plus. Partez de la gauche, pour avoir une colonne vide prête pour un roi.</translation>
    </message>
    <message>
        <source>Thirty-Six</source>
        <extracomment>games/thirty-six.toml</extracomment>
        <translation>Trente-six</translation>
    </message>
    <message>
        <source>Six open columns of six, built down in any suit.</source>
        <extracomment>games/thirty-six.toml</extracomment>
        <translation>Six colonnes visibles de six cartes, où l’on descend sans tenir compte de l’enseigne.</translation>
    </message>
    <message>
        <source>Sixteen cards pass once through the waste. Open a gap before you draw, and low cards need never be buried there.</source>
        <extracomment>games/thirty-six.toml</extracomment>
        <translation>Seize cartes passent une fois par la défausse. Videz une colonne avant de piocher, pour ne pas y enterrer de petites cartes.</translation>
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
        <translation>Gypsy avec une seule carte cachée par colonne.</translation>
    </message>
    <message>
        <source>Turn up all eight hidden cards before the rows pile up. A gap is worth more early than any card on a foundation.</source>
        <extracomment>games/normandy.toml</extracomment>
        <translation>Révélez les huit cartes cachées avant que les rangées s’empilent. Au début, une colonne vide vaut plus que toute carte montée.</translation>
    </message>
    <message>
        <source>Giant</source>
        <extracomment>games/giant.toml</extracomment>
        <translation>Géant</translation>
    </message>
    <message>
        <source>Two decks dealt row by row onto eight open columns, with one cell to help.</source>
        <extracomment>games/giant.toml</extracomment>
        <translation>Deux paquets distribués rangée par rangée sur huit colonnes visibles, avec une cellule pour aider.</translation>
    </message>
    <message>
        <source>Empty the cell before you deal, if you can. After a deal it lifts the one card that blocks the most.</source>
        <extracomment>games/giant.toml</extracomment>
        <translation>Videz la cellule avant de distribuer, si possible. Ensuite, elle enlève la carte qui bloque le plus.</translation>
    </message>
    <message>
        <source>ForeCell</source>
        <extracomment>games/forecell.toml</extracomment>
        <translation>ForeCell</translation>
    </message>
    <message>
        <source>The forerunner of FreeCell: the cells start full, and only kings fill gaps.</source>
        <extracomment>games/forecell.toml</extracomment>
        <translation>L’ancêtre de FreeCell&#xa0;: les cellules sont pleines au départ, et seuls les rois remplissent une colonne vide.</translation>
    </message>
    <message>
        <source>Your first aim is to empty a cell. A gap adds no room here, so do not spend cells on one unless a king is ready.</source>
        <extracomment>games/forecell.toml</extracomment>
        <translation>Videz d’abord une cellule. Ici une colonne vide ne donne pas de place&#xa0;: n’y dépensez des cellules que si un roi est prêt.</translation>
    </message>
    <message>
        <source>Somerset</source>
        <extracomment>games/somerset.toml</extracomment>
        <translation>Somerset</translation>
    </message>
    <message>
        <source>Ten open columns in red and black, and no cells at all.</source>
        <extracomment>games/somerset.toml</extracomment>
        <translation>Dix colonnes visibles en rouge et noir, sans aucune cellule.</translation>
    </message>
    <message>
        <source>The three short columns at the left are your cells. Empty them first, and fill them only for a moment.</source>
        <extracomment>games/somerset.toml</extracomment>
        <translation>Les trois colonnes courtes de gauche sont vos cellules. Videz-les d’abord, et ne les remplissez qu’un instant.</translation>
    </message>
    <message>
        <source>American Canister</source>
        <extracomment>games/american-canister.toml</extracomment>
        <translation>American Canister</translation>
    </message>
    <message>
        <source>FreeCell&apos;s columns with no cells, but a whole run moves at once.</source>
        <extracomment>games/american-canister.toml</extracomment>
        <translation>Les colonnes de FreeCell sans cellules, mais une suite entière se déplace d’un coup.</translation>
    </message>
    <message>
        <source>A long run moves as easily as one card. Join short runs whenever you can, as each join brings a gap nearer.</source>
        <extracomment>games/american-canister.toml</extracomment>
        <translation>Une longue suite se déplace comme une seule carte. Réunissez les petites suites dès que possible&#xa0;: cela rapproche une colonne vide.</translation>
    </message>
    <message>
        <source>British Canister</source>
        <extracomment>games/british-canister.toml</extracomment>
        <translation>British Canister</translation>
    </message>
    <message>
        <source>FreeCell&apos;s columns with no cells, one card at a time. It is seldom won.</source>
        <extracomment>games/british-canister.toml</extracomment>
        <translation>Les colonnes de FreeCell sans cellules, une carte à la fois. On y gagne rarement.</translation>
    </message>
    <message>
        <source>A card that you cover is hard to reach again. Build only where it frees an ace or the next card for a foundation.</source>
        <extracomment>games/british-canister.toml</extracomment>
        <translation>Une carte couverte est difficile à retrouver. Ne construisez que pour libérer un as ou la prochaine carte d’une fondation.</translation>
    </message>
    <message>
        <source>Streets and Alleys</source>
        <extracomment>games/streets-and-alleys.toml</extracomment>
        <translation>Rues et ruelles</translation>
    </message>
    <message>
        <source>Beleaguered Castle with the aces still buried.</source>
        <extracomment>games/streets-and-alleys.toml</extracomment>
        <translation>Château assiégé, avec les as encore enfouis.</translation>
    </message>
    <message>
        <source>Dig for a gap before you dig for an ace. A gap helps you to reach all four.</source>
        <extracomment>games/streets-and-alleys.toml</extracomment>
        <translation>Cherchez une colonne vide avant de chercher un as. Elle aide à atteindre les quatre.</translation>
    </message>
    <message>
        <source>Stronghold</source>
        <extracomment>games/stronghold.toml</extracomment>
        <translation>Stronghold</translation>
    </message>
    <message>
        <source>Streets and Alleys with one free cell.</source>
        <extracomment>games/stronghold.toml</extracomment>
        <translation>Rues et ruelles avec une cellule.</translation>
    </message>
    <message>
        <source>Use the cell only when you can see how it will empty again. With one gap beside it, four cards move together.</source>
        <extracomment>games/stronghold.toml</extracomment>
        <translation>N’utilisez la cellule que si vous voyez comment la vider. Avec une colonne vide en plus, quatre cartes se déplacent ensemble.</translation>
    </message>
    <message>
        <source>Siegecraft</source>
        <extracomment>games/siegecraft.toml</extracomment>
        <translation>Siegecraft</translation>
    </message>
    <message>
        <source>Beleaguered Castle with one free cell. Nearly every deal can be won.</source>
        <extracomment>games/siegecraft.toml</extracomment>
        <translation>Château assiégé avec une cellule. Presque toutes les donnes sont gagnables.</translation>
    </message>
    <message>
        <source>Trade the cell for an empty column as soon as you can, and then win the cell back.</source>
        <extracomment>games/siegecraft.toml</extracomment>
        <translation>Échangez la cellule contre une colonne vide dès que possible, puis récupérez-la.</translation>
    </message>
    <message>
        <source>Alpha Star</source>
        <extracomment>games/alpha-star.toml</extracomment>
        <translation>Alpha Star</translation>
    </message>
    <message>
        <source>Twelve short columns built in suit, and a whole run moves at once.</source>
        <extracomment>games/alpha-star.toml</extracomment>
        <translation>Douze colonnes courtes construites par enseigne, où une suite entière se déplace d’un coup.</translation>
    </message>
    <message>
        <source>No column takes a king but an empty one. Give your first gap to the king that covers the lowest cards.</source>
        <extracomment>games/alpha-star.toml</extracomment>
        <translation>Seule une colonne vide accepte un roi. Donnez la première au roi qui couvre les plus petites cartes.</translation>
    </message>
    <message>
        <source>Delta Star</source>
        <extracomment>games/delta-star.toml</extracomment>
        <translation>Delta Star</translation>
    </message>
    <message>
        <source>Alpha Star, but a run needs empty columns to move.</source>
        <extracomment>games/delta-star.toml</extracomment>
        <translation>Alpha Star, mais une suite a besoin de colonnes vides pour se déplacer.</translation>
    </message>
    <message>
        <source>Once you cover a card, the pair needs a gap to move. Build on cards that have nothing lower beneath them.</source>
        <extracomment>games/delta-star.toml</extracomment>
        <translation>Une fois une carte couverte, il faut une colonne vide pour déplacer les deux. Construisez sur des cartes qui n’ont rien de plus petit dessous.</translation>
    </message>
    <message>
        <source>Spanish Patience</source>
        <extracomment>games/spanish-patience.toml</extracomment>
        <translation>Patience espagnole</translation>
    </message>
    <message>
        <source>Thirteen open columns in any suit: Baker&apos;s Dozen with gaps that you can fill.</source>
        <extracomment>games/spanish-patience.toml</extracomment>
        <translation>Treize colonnes visibles, sans enseigne&#xa0;: Baker’s Dozen où l’on peut remplir les colonnes vides.</translation>
    </message>
    <message>
        <source>Kings lie where they were dealt. Move each one that covers low cards into a gap, and build on it there.</source>
        <extracomment>games/spanish-patience.toml</extracomment>
        <translation>Les rois restent où la donne les a mis. Déplacez vers une colonne vide chacun de ceux qui couvrent de petites cartes, et construisez dessus.</translation>
    </message>
    <message>
        <source>Castles in Spain</source>
        <extracomment>games/castles-in-spain.toml</extracomment>
        <translation>Châteaux en Espagne</translation>
    </message>
    <message>
        <source>Thirteen short columns in red and black, with only the last cards in view.</source>
        <extracomment>games/castles-in-spain.toml</extracomment>
        <translation>Treize colonnes courtes en rouge et noir, dont on ne voit que les dernières cartes.</translation>
    </message>
    <message>
        <source>Go on with a column once you have begun it. One gap is worth more than a card turned up in each of three.</source>
        <extracomment>games/castles-in-spain.toml</extracomment>
        <translation>Poursuivez une colonne une fois entamée. Une colonne vide vaut mieux qu’une carte révélée dans trois.</translation>
    </message>
    <message>
        <source>Portuguese Solitaire</source>
        <extracomment>games/portuguese.toml</extracomment>
        <translation>Solitaire portugais</translation>
    </message>
    <message>
        <source>Thirteen open columns in any suit, and only a king fills a gap.</source>
        <extracomment>games/portuguese.toml</extracomment>
        <translation>Treize colonnes visibles, sans enseigne, où seul un roi remplit une colonne vide.</translation>
    </message>
    <message>
        <source>Look for kings that cover lower cards of their own suit. Each one needs a gap, so count them first.</source>
        <extracomment>games/portuguese.toml</extracomment>
        <translation>Cherchez les rois qui couvrent des cartes de leur enseigne. Chacun demande une colonne vide&#xa0;: comptez-les d’abord.</translation>
    </message>
    <message>
        <source>Fan</source>
        <extracomment>games/fan.toml</extracomment>
        <translation>Éventail</translation>
    </message>
    <message>
        <source>Eighteen fans built down in suit, one card at a time.</source>
        <extracomment>games/fan.toml</extracomment>
        <translation>Dix-huit éventails où l’on descend par enseigne, une carte à la fois.</translation>
    </message>
    <message>
        <source>Once you build with a card, it can move on only to a foundation. It locks the cards beneath it, so look at those first.</source>
        <extracomment>games/fan.toml</extracomment>
        <translation>Une carte posée sur une autre ne peut plus aller que sur une fondation. Elle bloque celles du dessous&#xa0;: regardez-les d’abord.</translation>
    </message>
    <message>
        <source>Josephine</source>
        <extracomment>games/josephine.toml</extracomment>
        <translation>Joséphine</translation>
    </message>
    <message>
        <source>Forty Thieves, but a run in suit moves as one.</source>
        <extracomment>games/josephine.toml</extracomment>
        <translation>Quarante voleurs, mais une suite d’une enseigne se déplace d’un bloc.</translation>
    </message>
    <message>
        <source>Runs cost nothing to move, so build freely. Keep your gaps for digging back into the waste.</source>
        <extracomment>games/josephine.toml</extracomment>
        <translation>Déplacer une suite ne coûte rien&#xa0;: construisez librement. Gardez vos colonnes vides pour creuser dans la défausse.</translation>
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
        <translation>Quarante voleurs sur douze colonnes de trois cartes.</translation>
    </message>
    <message>
        <source>Columns of three empty quickly. Try to hold two gaps before you draw far.</source>
        <extracomment>games/limited.toml</extracomment>
        <translation>Des colonnes de trois se vident vite. Essayez d’en avoir deux vides avant de beaucoup piocher.</translation>
    </message>
    <message>
        <source>Streets</source>
        <extracomment>games/streets.toml</extracomment>
        <translation>Streets</translation>
    </message>
    <message>
        <source>Forty Thieves built in red and black.</source>
        <extracomment>games/streets.toml</extracomment>
        <translation>Quarante voleurs construit en rouge et noir.</translation>
    </message>
    <message>
        <source>Every card has four places to go, so it is easy to build too much. A long run on a low card needs gaps to move again.</source>
        <extracomment>games/streets.toml</extracomment>
        <translation>Chaque carte a quatre places possibles&#xa0;: on construit vite trop. Une longue suite sur une petite carte demande des colonnes vides pour repartir.</translation>
    </message>
    <message>
        <source>Maria</source>
        <extracomment>games/maria.toml</extracomment>
        <translation>Maria</translation>
    </message>
    <message>
        <source>Forty Thieves in red and black, on nine columns.</source>
        <extracomment>games/maria.toml</extracomment>
        <translation>Quarante voleurs en rouge et noir, sur neuf colonnes.</translation>
    </message>
    <message>
        <source>Choose one column to empty and put nothing on it. Let the waste build on the columns that hold kings.</source>
        <extracomment>games/maria.toml</extracomment>
        <translation>Choisissez une colonne à vider et n’y posez rien. Jouez la défausse sur les colonnes qui ont un roi.</translation>
    </message>
    <message>
        <source>Number Ten</source>
        <extracomment>games/number-ten.toml</extracomment>
        <translation>Number Ten</translation>
    </message>
    <message>
        <source>Two decks in red and black, with runs that move and two cards hidden in each column.</source>
        <extracomment>games/number-ten.toml</extracomment>
        <translation>Deux paquets en rouge et noir, avec des suites mobiles et deux cartes cachées par colonne.</translation>
    </message>
    <message>
        <source>A run moves whole, so take each waste card that fits, unless it lands on a card that is about to go up.</source>
        <extracomment>games/number-ten.toml</extracomment>
        <translation>Une suite se déplace entière&#xa0;: prenez donc chaque carte de la défausse qui convient, sauf si elle couvre une carte sur le point de monter.</translation>
    </message>
    <message>
        <source>Rank and File</source>
        <extracomment>games/rank-and-file.toml</extracomment>
        <translation>Rank and File</translation>
    </message>
    <message>
        <source>Give a gap to a run that lies on hidden cards before you give it to the waste. Each card that turns up may open another.</source>
        <extracomment>games/rank-and-file.toml</extracomment>
        <translation>Donnez une colonne vide à une suite posée sur des cartes cachées plutôt qu’à la défausse. Chaque carte révélée peut en ouvrir une autre.</translation>
    </message>
    <message>
        <source>Dress Parade</source>
        <extracomment>games/rank-and-file.toml</extracomment>
        <translation>Dress Parade</translation>
    </message>
    <message>
        <source>Diplomat</source>
        <extracomment>games/diplomat.toml</extracomment>
        <translation>Diplomate</translation>
    </message>
    <message>
        <source>Eight open columns from two decks, built down in any suit.</source>
        <extracomment>games/diplomat.toml</extracomment>
        <translation>Huit colonnes visibles tirées de deux paquets, où l’on descend sans tenir compte de l’enseigne.</translation>
    </message>
    <message>
        <source>Give gaps to kings and queens from the waste. A long run on one soaks up many of the cards to come.</source>
        <extracomment>games/diplomat.toml</extracomment>
        <translation>Donnez les colonnes vides aux rois et aux dames de la défausse. Une longue suite dessus absorbe bien des cartes à venir.</translation>
    </message>
    <message>
        <source>Odessa</source>
        <extracomment>games/odessa.toml</extracomment>
        <translation>Odessa</translation>
    </message>
    <message>
        <source>Russian Solitaire with three cards hidden in every column.</source>
        <extracomment>games/odessa.toml</extracomment>
        <translation>Solitaire russe avec trois cartes cachées dans chaque colonne.</translation>
    </message>
    <message>
        <source>The outer columns have just three cards on their hidden ones. Start there.</source>
        <extracomment>games/odessa.toml</extracomment>
        <translation>Les colonnes des bords n’ont que trois cartes sur leurs cartes cachées. Commencez par là.</translation>
    </message>
    <message>
        <source>Australian Patience</source>
        <extracomment>games/australian.toml</extracomment>
        <translation>Patience australienne</translation>
    </message>
    <message>
        <source>Move any card with all that is on it, onto its own suit, and draw from a stock.</source>
        <extracomment>games/australian.toml</extracomment>
        <translation>Déplacez toute carte avec ce qui la couvre, sur son enseigne, et servez-vous d’une pioche.</translation>
    </message>
    <message>
        <source>Keep a gap for a king from the stock. One that stays in the waste blocks every card drawn before it.</source>
        <extracomment>games/australian.toml</extracomment>
        <translation>Gardez une colonne vide pour un roi de la pioche. S’il reste dans la défausse, il bloque toutes les cartes piochées avant lui.</translation>
    </message>
    <message>
        <source>Chameleon</source>
        <extracomment>games/chameleon.toml</extracomment>
        <translation>Caméléon</translation>
    </message>
    <message>
        <source>Play from the reserve before the waste. The columns wrap, so a long run can always go on growing.</source>
        <extracomment>games/chameleon.toml</extracomment>
        <translation>Jouez la réserve avant la défausse. Le roi va sur l’as&#xa0;: une longue suite peut donc toujours grandir.</translation>
    </message>
    <message>
        <source>Kansas</source>
        <extracomment>games/chameleon.toml</extracomment>
        <translation>Kansas</translation>
    </message>
    <message>
        <source>3 suits</source>
        <extracomment>games/spider-3.toml</extracomment>
        <translation>3 couleurs</translation>
    </message>
    <message>
        <source>Spider, 3 suits</source>
        <extracomment>games/spider-3.toml</extracomment>
        <translation>Spider, 3 couleurs</translation>
    </message>
    <message>
        <source>Half of the cards are spades, so that suit is usually the first to be finished. Favour it when you have the choice.</source>
        <extracomment>games/spider-3.toml</extracomment>
        <translation>La moitié des cartes sont des piques&#xa0;: cette enseigne est souvent finie la première. Favorisez-la quand vous avez le choix.</translation>
    </message>
    <message>
        <source>Black Widow</source>
        <extracomment>games/black-widow.toml</extracomment>
        <translation>Veuve noire</translation>
    </message>
    <message>
        <source>Spider with four suits, where a run of mixed suits moves as one.</source>
        <extracomment>games/black-widow.toml</extracomment>
        <translation>Spider à quatre couleurs, où une suite d’enseignes mêlées se déplace d’un bloc.</translation>
    </message>
    <message>
        <source>Mixed runs move but never leave. Turn up the hidden cards first, and sort by suit once you have gaps.</source>
        <extracomment>games/black-widow.toml</extracomment>
        <translation>Les suites mêlées se déplacent mais ne partent jamais. Révélez d’abord les cartes cachées, puis triez par enseigne grâce aux colonnes vides.</translation>
    </message>
    <message>
        <source>Scarab</source>
        <extracomment>games/black-widow.toml</extracomment>
        <translation>Scarabée</translation>
    </message>
    <message>
        <source>Will o&apos; the Wisp</source>
        <extracomment>games/will-o-the-wisp.toml</extracomment>
        <translation>Will o&apos; the Wisp</translation>
    </message>
    <message>
        <source>Spider with one deck, on seven columns of three.</source>
        <extracomment>games/will-o-the-wisp.toml</extracomment>
        <translation>Spider à un seul paquet, sur sept colonnes de trois cartes.</translation>
    </message>
    <message>
        <source>Only two cards hide in each column. Spend your moves on one column, to have a gap before the first deal.</source>
        <extracomment>games/will-o-the-wisp.toml</extracomment>
        <translation>Chaque colonne ne cache que deux cartes. Concentrez-vous sur une seule, pour la vider avant la première rangée.</translation>
    </message>
    <message>
        <source>Mrs. Mop</source>
        <extracomment>games/mrs-mop.toml</extracomment>
        <translation>Mrs. Mop</translation>
    </message>
    <message>
        <source>Spider with all 104 cards in view from the start, and no stock.</source>
        <extracomment>games/mrs-mop.toml</extracomment>
        <translation>Spider avec les 104 cartes visibles dès le départ, sans pioche.</translation>
    </message>
    <message>
        <source>Nothing is hidden, so do not make a move until you can see it lead to a gap.</source>
        <extracomment>games/mrs-mop.toml</extracomment>
        <translation>Rien n’est caché&#xa0;: ne jouez pas un coup sans voir qu’il mène à une colonne vide.</translation>
    </message>
    <message>
        <source>Wasp</source>
        <extracomment>games/wasp.toml</extracomment>
        <translation>Guêpe</translation>
    </message>
    <message>
        <source>Scorpion, but any card fills a gap.</source>
        <extracomment>games/wasp.toml</extracomment>
        <translation>Scorpion, mais toute carte remplit une colonne vide.</translation>
    </message>
    <message>
        <source>To free a face-up card, move all that lies on it into a gap. Choose cards that can soon move on, so that you get the gap back.</source>
        <extracomment>games/wasp.toml</extracomment>
        <translation>Pour libérer une carte visible, mettez tout ce qui la couvre dans une colonne vide. Choisissez des cartes qui repartiront vite, pour la récupérer.</translation>
    </message>
    <message>
        <source>King Albert</source>
        <extracomment>games/king-albert.toml</extracomment>
        <translation>Roi Albert</translation>
    </message>
    <message>
        <source>Nine open columns in red and black, and seven spare cards that are always free.</source>
        <extracomment>games/king-albert.toml</extracomment>
        <translation>Neuf colonnes visibles en rouge et noir, et sept cartes de réserve toujours libres.</translation>
    </message>
    <message>
        <source>A reserve card blocks nothing where it lies. Play it only as a link that frees something else.</source>
        <extracomment>games/king-albert.toml</extracomment>
        <translation>Une carte de réserve ne bloque rien là où elle est. Ne la jouez que comme un maillon qui libère autre chose.</translation>
    </message>
    <message>
        <source>Raglan</source>
        <extracomment>games/raglan.toml</extracomment>
        <translation>Raglan</translation>
    </message>
    <message>
        <source>King Albert with shorter columns, and the aces already up.</source>
        <extracomment>games/raglan.toml</extracomment>
        <translation>Roi Albert avec des colonnes plus courtes, et les as déjà montés.</translation>
    </message>
    <message>
        <source>Empty the short columns at the left first. With two gaps, runs of four can move.</source>
        <extracomment>games/raglan.toml</extracomment>
        <translation>Videz d’abord les colonnes courtes de gauche. Avec deux colonnes vides, des suites de quatre se déplacent.</translation>
    </message>
    <message>
        <source>Flower Garden</source>
        <extracomment>games/flower-garden.toml</extracomment>
        <translation>Le Parterre</translation>
    </message>
    <message>
        <source>Six columns built in any suit, and a bouquet of sixteen cards that are all free.</source>
        <extracomment>games/flower-garden.toml</extracomment>
        <translation>Six colonnes sans enseigne, et un bouquet de seize cartes toutes libres.</translation>
    </message>
    <message>
        <source>The bouquet never blocks anything. Take a card from it only as a step that helps to empty a column.</source>
        <extracomment>games/flower-garden.toml</extracomment>
        <translation>Le bouquet ne bloque jamais rien. N’y prenez une carte que si elle aide à vider une colonne.</translation>
    </message>
    <message>
        <source>The Bouquet</source>
        <extracomment>games/flower-garden.toml</extracomment>
        <translation>Le Bouquet</translation>
    </message>
    <message>
        <source>Northwest Territory</source>
        <extracomment>games/northwest-territory.toml</extracomment>
        <translation>Northwest Territory</translation>
    </message>
    <message>
        <source>Klondike on eight columns, with sixteen free cards in place of the stock.</source>
        <extracomment>games/northwest-territory.toml</extracomment>
        <translation>Klondike sur huit colonnes, avec seize cartes libres à la place de la pioche.</translation>
    </message>
    <message>
        <source>Leave a card in its reserve until it helps to turn up a hidden one. There it blocks nothing, and it can never go back.</source>
        <extracomment>games/northwest-territory.toml</extracomment>
        <translation>Laissez une carte dans sa réserve jusqu’à ce qu’elle aide à en révéler une. Elle n’y bloque rien, et ne pourra jamais y revenir.</translation>
    </message>
    <message>
        <source>Fortune&apos;s Favor</source>
        <extracomment>games/fortunes-favor.toml</extracomment>
        <translation>Fortune&apos;s Favor</translation>
    </message>
    <message>
        <source>Twelve columns built in suit, which refill themselves. Almost always won.</source>
        <extracomment>games/fortunes-favor.toml</extracomment>
        <translation>Douze colonnes construites par enseigne, qui se remplissent seules. On y gagne presque toujours.</translation>
    </message>
    <message>
        <source>Each join of two single cards empties a column, and that takes a card off the waste. Save one for when the waste holds a low card.</source>
        <extracomment>games/fortunes-favor.toml</extracomment>
        <translation>Réunir deux cartes seules vide une colonne, ce qui retire une carte de la défausse. Gardez ce coup pour quand une petite carte s’y trouve.</translation>
    </message>
    <message>
        <source>Congress</source>
        <extracomment>games/congress.toml</extracomment>
        <translation>Congrès</translation>
    </message>
    <message>
        <source>Two decks on eight columns that refill from the waste, one card at a time.</source>
        <extracomment>games/congress.toml</extracomment>
        <translation>Deux paquets sur huit colonnes que la défausse remplit, une carte à la fois.</translation>
    </message>
    <message>
        <source>Before you empty a column, draw until a king or a queen tops the waste. It falls into the gap and can carry a long run.</source>
        <extracomment>games/congress.toml</extracomment>
        <translation>Avant de vider une colonne, piochez jusqu’à avoir un roi ou une dame sur la défausse. Cette carte y tombe et peut porter une longue suite.</translation>
    </message>
    <message>
        <source>President&apos;s Cabinet</source>
        <extracomment>games/congress.toml</extracomment>
        <translation>President&apos;s Cabinet</translation>
    </message>
    <message>
        <source>Carpet</source>
        <extracomment>games/carpet.toml</extracomment>
        <translation>Tapis</translation>
    </message>
    <message>
        <source>Twenty cards lie free, and each gap refills. Nothing is built.</source>
        <extracomment>games/carpet.toml</extracomment>
        <translation>Vingt cartes sont libres, et chaque trou se remplit. On n’y construit rien.</translation>
    </message>
    <message>
        <source>A gap takes the top card of the waste. If that is a high card, draw on before you make the gap: kings and queens clog the carpet.</source>
        <extracomment>games/carpet.toml</extracomment>
        <translation>Un trou prend la carte du dessus de la défausse. Si elle est haute, piochez encore avant de le créer&#xa0;: rois et dames encombrent le tapis.</translation>
    </message>
    <message>
        <source>Agnes Sorel</source>
        <extracomment>games/agnes-sorel.toml</extracomment>
        <translation>Agnès Sorel</translation>
    </message>
    <message>
        <source>Seven open columns built in one colour, with rows dealt on top. Seldom won.</source>
        <extracomment>games/agnes-sorel.toml</extracomment>
        <translation>Sept colonnes visibles construites par couleur, que des rangées recouvrent. On y gagne rarement.</translation>
    </message>
    <message>
        <source>You cannot fill a gap, but the next row does, with a card that covers nothing. So empty every column that you can before you deal.</source>
        <extracomment>games/agnes-sorel.toml</extracomment>
        <translation>Vous ne pouvez pas remplir une colonne vide, mais la rangée suivante le fait, avec une carte qui ne couvre rien. Videz-en donc le plus possible avant de distribuer.</translation>
    </message>
    <message>
        <source>Agnes</source>
        <extracomment>games/agnes-sorel.toml</extracomment>
        <translation>Agnès</translation>
    </message>
    <message>
        <source>Agnes Bernauer</source>
        <extracomment>games/agnes-bernauer.toml</extracomment>
        <translation>Agnès Bernauer</translation>
    </message>
    <message>
        <source>Open columns in red and black, and a stock that deals onto seven reserves.</source>
        <extracomment>games/agnes-bernauer.toml</extracomment>
        <translation>Des colonnes visibles en rouge et noir, et une pioche qui distribue sur sept réserves.</translation>
    </message>
    <message>
        <source>Play what you can from the reserves before each deal. Low cards matter most, as the next row buries them.</source>
        <extracomment>games/agnes-bernauer.toml</extracomment>
        <translation>Jouez tout ce que vous pouvez des réserves avant de distribuer. Les petites cartes comptent le plus, car la rangée suivante les enterre.</translation>
    </message>
    <message>
        <source>Penguin</source>
        <extracomment>games/penguin.toml</extracomment>
        <translation>Pingouin</translation>
    </message>
    <message>
        <source>Seven cells and runs in suit, with foundations that start at any rank.</source>
        <extracomment>games/penguin.toml</extracomment>
        <translation>Sept cellules et des suites par enseigne, avec des fondations qui partent de n’importe quelle valeur.</translation>
    </message>
    <message>
        <source>The first column hides the card that starts the fourth foundation. Dig it out early, and you gain a gap too.</source>
        <extracomment>games/penguin.toml</extracomment>
        <translation>La première colonne recèle la carte qui commence la quatrième fondation. Dégagez-la tôt, et vous gagnez aussi une colonne vide.</translation>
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
        <translation>Canfield à deux paquets, construit par enseigne, avec une réserve de vingt cartes.</translation>
    </message>
    <message>
        <source>Move a whole column onto another whenever you can. Each gap takes a card off the reserve.</source>
        <extracomment>games/american-toad.toml</extracomment>
        <translation>Déplacez une colonne entière sur une autre dès que possible. Chaque colonne vide retire une carte de la réserve.</translation>
    </message>
    <message>
        <source>Eagle Wing</source>
        <extracomment>games/eagle-wing.toml</extracomment>
        <translation>Aile d’aigle</translation>
    </message>
    <message>
        <source>Eight piles of at most three, fed by thirteen cards that lie face down.</source>
        <extracomment>games/eagle-wing.toml</extracomment>
        <translation>Huit piles de trois cartes au plus, alimentées par treize cartes cachées.</translation>
    </message>
    <message>
        <source>Only a gap brings a card out of the reserve. While it lasts, join the single cards in the columns before you build from the waste.</source>
        <extracomment>games/eagle-wing.toml</extracomment>
        <translation>Seule une colonne vide fait sortir une carte de la réserve. Tant qu’elle dure, réunissez les cartes seules des colonnes avant de jouer la défausse.</translation>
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
        <translation>Un Golf plus clément&#xa0;: le roi et l’as sont voisins.</translation>
    </message>
    <message>
        <source>Before you draw, try each free card as the start of a chain. Take the chain that shortens the longest columns.</source>
        <extracomment>games/putt-putt.toml</extracomment>
        <translation>Avant de piocher, essayez chaque carte libre comme début de chaîne. Prenez la chaîne qui raccourcit les plus longues colonnes.</translation>
    </message>
    <message>
        <source>Relaxed Golf</source>
        <extracomment>games/putt-putt.toml</extracomment>
        <translation>Relaxed Golf</translation>
    </message>
    <message>
        <source>Escalator</source>
        <extracomment>games/escalator.toml</extracomment>
        <translation>Escalator</translation>
    </message>
    <message>
        <source>Clear an open pyramid, one rank up or down.</source>
        <extracomment>games/escalator.toml</extracomment>
        <translation>Videz une pyramide visible, une valeur au-dessus ou en dessous.</translation>
    </message>
    <message>
        <source>Read the pyramid from the top. The last cards must follow one another or a draw, so save the ranks that they need.</source>
        <extracomment>games/escalator.toml</extracomment>
        <translation>Lisez la pyramide depuis le sommet. Les dernières cartes doivent se suivre ou suivre une carte piochée&#xa0;: gardez les valeurs qu’il leur faut.</translation>
    </message>
    <message>
        <source>Elevator</source>
        <extracomment>games/elevator.toml</extracomment>
        <translation>Ascenseur</translation>
    </message>
    <message>
        <source>Escalator with the pyramid face down.</source>
        <extracomment>games/elevator.toml</extracomment>
        <translation>Escalator avec la pyramide cachée.</translation>
    </message>
    <message>
        <source>Take neighbouring cards where you can: two side by side turn up a third.</source>
        <extracomment>games/elevator.toml</extracomment>
        <translation>Prenez des cartes voisines quand vous le pouvez&#xa0;: deux côte à côte en révèlent une troisième.</translation>
    </message>
    <message>
        <source>All in a Row</source>
        <extracomment>games/all-in-a-row.toml</extracomment>
        <translation>All in a Row</translation>
    </message>
    <message>
        <source>Play thirteen open columns onto one pile, a rank up or down. You choose the first card.</source>
        <extracomment>games/all-in-a-row.toml</extracomment>
        <translation>Jouez treize colonnes visibles sur une seule pile, une valeur au-dessus ou en dessous. Vous choisissez la première carte.</translation>
    </message>
    <message>
        <source>Begin with a rank that lies at the end of several columns, and keep circling the ranks in one direction.</source>
        <extracomment>games/all-in-a-row.toml</extracomment>
        <translation>Commencez par une valeur qui termine plusieurs colonnes, et tournez toujours dans le même sens.</translation>
    </message>
    <message>
        <source>Worm Hole</source>
        <extracomment>games/worm-hole.toml</extracomment>
        <translation>Trou de ver</translation>
    </message>
    <message>
        <source>Black Hole with one free cell.</source>
        <extracomment>games/worm-hole.toml</extracomment>
        <translation>Trou noir avec une cellule.</translation>
    </message>
    <message>
        <source>Put a card in the cell only if its rank comes round soon. While it is full you are playing Black Hole.</source>
        <extracomment>games/worm-hole.toml</extracomment>
        <translation>Ne mettez une carte dans la cellule que si sa valeur revient bientôt. Tant qu’elle est pleine, vous jouez à Trou noir.</translation>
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
        <translation>Pyramide sans pioche&#xa0;: les autres cartes sont visibles dans huit réserves.</translation>
    </message>
    <message>
        <source>Every card must find a partner. Where one lies over its partner, pair it with another first.</source>
        <extracomment>games/giza.toml</extracomment>
        <translation>Chaque carte doit trouver sa partenaire. Si elle en couvre une, associez-la d’abord à une autre.</translation>
    </message>
    <message>
        <source>Baroness</source>
        <extracomment>games/baroness.toml</extracomment>
        <translation>Baronne</translation>
    </message>
    <message>
        <source>Pair cards that add to 13 while rows are dealt onto five piles.</source>
        <extracomment>games/baroness.toml</extracomment>
        <translation>Associez les cartes qui font 13, tandis que des rangées tombent sur cinq piles.</translation>
    </message>
    <message>
        <source>Take a pair from the longest piles, and use each gap to split a card from a partner that lies beneath it.</source>
        <extracomment>games/baroness.toml</extracomment>
        <translation>Prenez les paires sur les piles les plus longues, et servez-vous de chaque pile vide pour séparer une carte de sa partenaire en dessous.</translation>
    </message>
    <message>
        <source>Five Piles</source>
        <extracomment>games/baroness.toml</extracomment>
        <translation>Five Piles</translation>
    </message>
    <message>
        <source>Fourteen</source>
        <extracomment>games/fourteen.toml</extracomment>
        <translation>Quatorze</translation>
    </message>
    <message>
        <source>Clear twelve open columns in pairs that add to 14.</source>
        <extracomment>games/fourteen.toml</extracomment>
        <translation>Videz douze colonnes visibles par paires qui font 14.</translation>
    </message>
    <message>
        <source>Two partners in one column cannot pair with each other. Find such columns first, and save a partner for the upper card.</source>
        <extracomment>games/fourteen.toml</extracomment>
        <translation>Deux partenaires d’une même colonne ne peuvent pas s’associer. Repérez d’abord ces colonnes, et gardez une partenaire pour la carte du dessus.</translation>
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
        <translation>Fondations originales</translation>
    </message>
    <message>
        <source>Park each card on one of four piles, and build from ace to king in any suit.</source>
        <extracomment>games/sir-tommy.toml</extracomment>
        <translation>Posez chaque carte sur l’une de quatre piles, et montez de l’as au roi sans tenir compte de l’enseigne.</translation>
    </message>
    <message>
        <source>Keep one pile for kings and queens. Elsewhere, try to lay each card on a higher one.</source>
        <extracomment>games/sir-tommy.toml</extracomment>
        <translation>Gardez une pile pour les rois et les dames. Ailleurs, essayez de poser chaque carte sur une plus haute.</translation>
    </message>
    <message>
        <source>Numerica</source>
        <extracomment>games/sir-tommy.toml</extracomment>
        <translation>Numerica</translation>
    </message>
    <message>
        <source>Calculation</source>
        <extracomment>games/calculation.toml</extracomment>
        <translation>Calcul</translation>
    </message>
    <message>
        <source>Four foundations that count by ones, twos, threes and fours.</source>
        <extracomment>games/calculation.toml</extracomment>
        <translation>Quatre fondations qui comptent par un, par deux, par trois et par quatre.</translation>
    </message>
    <message>
        <source>Every foundation ends with a king, so keep one pile for kings. On the others, lay cards in the reverse of the order that a foundation needs.</source>
        <extracomment>games/calculation.toml</extracomment>
        <translation>Chaque fondation finit par un roi&#xa0;: gardez une pile pour les rois. Sur les autres, posez les cartes dans l’ordre inverse de celui qu’une fondation demande.</translation>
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
        <translation>Huit éventails et trois réserves, avec des fondations qui ignorent l’enseigne.</translation>
    </message>
    <message>
        <source>A fan that is emptied is lost. Leave a high card in it, as a place for cards from the reserves.</source>
        <extracomment>games/bristol.toml</extracomment>
        <translation>Un éventail vidé est perdu. Laissez-y une carte haute, pour accueillir celles des réserves.</translation>
    </message>
    <message>
        <source>Bisley</source>
        <extracomment>games/bisley.toml</extracomment>
        <translation>Bisley</translation>
    </message>
    <message>
        <source>Each suit is built up from its ace and down from its king, until the two meet.</source>
        <extracomment>games/bisley.toml</extracomment>
        <translation>Chaque enseigne monte depuis son as et descend depuis son roi, jusqu’à la rencontre.</translation>
    </message>
    <message>
        <source>Free the kings early. With both ends of a suit open, far more cards can leave.</source>
        <extracomment>games/bisley.toml</extracomment>
        <translation>Libérez les rois tôt. Avec les deux bouts d’une enseigne ouverts, bien plus de cartes peuvent partir.</translation>
    </message>
    <message>
        <source>Grandfather&apos;s Clock</source>
        <extracomment>games/grandfathers-clock.toml</extracomment>
        <translation>Horloge de grand-père</translation>
    </message>
    <message>
        <source>Build twelve foundations in a ring until each shows its hour.</source>
        <extracomment>games/grandfathers-clock.toml</extracomment>
        <translation>Construisez douze fondations en cercle jusqu’à ce que chacune montre son heure.</translation>
    </message>
    <message>
        <source>Each card has just one foundation to go to. Send up all that fits, and empty a column before you dig deep.</source>
        <extracomment>games/grandfathers-clock.toml</extracomment>
        <translation>Chaque carte n’a qu’une fondation possible. Montez tout ce qui convient, et videz une colonne avant de creuser loin.</translation>
    </message>
    <message>
        <source>Sultan</source>
        <extracomment>games/sultan.toml</extracomment>
        <translation>Sultan</translation>
    </message>
    <message>
        <source>A gap takes the top card of the waste. Wait to make one until that is a low card, or queens and jacks will clog the eight places.</source>
        <extracomment>games/sultan.toml</extracomment>
        <translation>Un trou prend la carte du dessus de la défausse. Attendez qu’elle soit petite pour en créer un, ou dames et valets encombreront les huit places.</translation>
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
        <translation>Les cartes montent dans n’importe quel ordre, mais chaque enseigne ne prend que les valeurs que la précédente a déjà.</translation>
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
        <translation>Osmose avec ses quatre piles visibles.</translation>
    </message>
    <message>
        <source>Choose the order of the suits by the piles. A suit that lies on top should start before the suits that it covers.</source>
        <extracomment>games/peek.toml</extracomment>
        <translation>Choisissez l’ordre des enseignes d’après les piles. Une enseigne posée dessus doit commencer avant celles qu’elle couvre.</translation>
    </message>
    <message>
        <source>Citadel</source>
        <extracomment>games/citadel.toml</extracomment>
        <translation>Citadelle</translation>
    </message>
    <message>
        <source>Beleaguered Castle, but cards that fit go up during the deal.</source>
        <extracomment>games/citadel.toml</extracomment>
        <translation>Château assiégé, mais les cartes qui conviennent montent pendant la donne.</translation>
    </message>
    <message>
        <source>The deal often leaves some columns short. Empty the shortest first: a gap is the only room that you get.</source>
        <extracomment>games/citadel.toml</extracomment>
        <translation>La donne laisse souvent des colonnes courtes. Videz d’abord la plus courte&#xa0;: c’est la seule place que vous aurez.</translation>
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
        <translation>Citadelle, une carte à la fois, où seul un roi remplit une colonne vide.</translation>
    </message>
    <message>
        <source>Do not empty a column unless a king is ready. Its last card can still hold others.</source>
        <extracomment>games/exiled-kings.toml</extracomment>
        <translation>Ne videz une colonne que si un roi est prêt. Sa dernière carte peut encore en porter d’autres.</translation>
    </message>
    <message>
        <source>Athena</source>
        <extracomment>games/athena.toml</extracomment>
        <translation>Athéna</translation>
    </message>
    <message>
        <source>Klondike on seven columns of four, with every other card face up.</source>
        <extracomment>games/athena.toml</extracomment>
        <translation>Klondike sur sept colonnes de quatre cartes, dont une sur deux est visible.</translation>
    </message>
    <message>
        <source>You can see the second card of each column. Dig first where that is an ace, or a card with a place to go.</source>
        <extracomment>games/athena.toml</extracomment>
        <translation>Vous voyez la deuxième carte de chaque colonne. Creusez d’abord là où c’est un as, ou une carte qui a où aller.</translation>
    </message>
    <message>
        <source>Cruel</source>
        <extracomment>games/cruel.toml</extracomment>
        <translation>Cruel</translation>
    </message>
    <message>
        <source>Twelve piles built in suit, and redeals that keep the order of the cards.</source>
        <extracomment>games/cruel.toml</extracomment>
        <translation>Douze piles construites par enseigne, et des redistributions qui gardent l’ordre des cartes.</translation>
    </message>
    <message>
        <source>A redeal changes nothing to the left of the first pile that does not hold four cards. Play at the right first, and redeal after each move to see what it brings.</source>
        <extracomment>games/cruel.toml</extracomment>
        <translation>Une redistribution ne change rien à gauche de la première pile qui n’a pas quatre cartes. Jouez d’abord à droite, et redistribuez après chaque coup pour voir le résultat.</translation>
    </message>
    <message>
        <source>La Belle Lucie</source>
        <extracomment>games/la-belle-lucie.toml</extracomment>
        <translation>La Belle Lucie</translation>
    </message>
    <message>
        <source>Eighteen fans built in suit, with two shuffles to help.</source>
        <extracomment>games/la-belle-lucie.toml</extracomment>
        <translation>Dix-huit éventails construits par enseigne, avec deux mélanges pour aider.</translation>
    </message>
    <message>
        <source>A redeal undoes all building, so before one only the foundations count. Make every move that sends a card up.</source>
        <extracomment>games/la-belle-lucie.toml</extracomment>
        <translation>Une redistribution défait tout&#xa0;: avant elle, seules les fondations comptent. Jouez chaque coup qui fait monter une carte.</translation>
    </message>
    <message>
        <source>Midnight Oil</source>
        <extracomment>games/la-belle-lucie.toml</extracomment>
        <translation>Midnight Oil</translation>
    </message>
    <message>
        <source>Grandfather</source>
        <extracomment>games/grandfather.toml</extracomment>
        <translation>Grand-père</translation>
    </message>
    <message>
        <source>Russian Solitaire dealt in a zigzag, with two redeals.</source>
        <extracomment>games/grandfather.toml</extracomment>
        <translation>Solitaire russe donné en zigzag, avec deux redistributions.</translation>
    </message>
    <message>
        <source>Send up every card that you can before a redeal. The fewer that are left, the fewer lie on the hidden ones.</source>
        <extracomment>games/grandfather.toml</extracomment>
        <translation>Montez tout ce que vous pouvez avant de redistribuer. Moins il reste de cartes, moins il y en a sur les cartes cachées.</translation>
    </message>
    <message>
        <source>Crescent</source>
        <extracomment>games/crescent.toml</extracomment>
        <translation>Croissant</translation>
    </message>
    <message>
        <source>Sixteen piles in an arc, with foundations up from the aces and down from the kings.</source>
        <extracomment>games/crescent.toml</extracomment>
        <translation>Seize piles en arc, avec des fondations qui montent depuis les as et descendent depuis les rois.</translation>
    </message>
    <message>
        <source>When the two foundations of a suit meet, cards can cross between them. Shift the meeting point to the card that you want to play.</source>
        <extracomment>games/crescent.toml</extracomment>
        <translation>Quand les deux fondations d’une enseigne se rejoignent, les cartes passent de l’une à l’autre. Déplacez le point de rencontre vers la carte à jouer.</translation>
    </message>
    <message>
        <source>Miss Milligan</source>
        <extracomment>games/miss-milligan.toml</extracomment>
        <translation>Miss Milligan</translation>
    </message>
    <message>
        <source>Two decks dealt row by row, and a pocket that lifts a run once the stock is gone.</source>
        <extracomment>games/miss-milligan.toml</extracomment>
        <translation>Deux paquets distribués rangée par rangée, et une poche qui prend une suite une fois la pioche épuisée.</translation>
    </message>
    <message>
        <source>Use the pocket only when you can see how its cards will come back. While it is full, it is no help.</source>
        <extracomment>games/miss-milligan.toml</extracomment>
        <translation>N’utilisez la poche que si vous voyez comment ses cartes reviendront. Tant qu’elle est pleine, elle ne sert à rien.</translation>
    </message>
    <message>
        <source>Monte Carlo</source>
        <extracomment>games/monte-carlo.toml</extracomment>
        <translation>Monte-Carlo</translation>
    </message>
    <message>
        <source>Grid games</source>
        <extracomment>games/monte-carlo.toml, games/accordion.toml, games/montana.toml, games/mod3.toml</extracomment>
        <translation>Jeux de grille</translation>
    </message>
    <message>
        <source>Remove pairs that touch in a square of 25, and close up the gaps.</source>
        <extracomment>games/monte-carlo.toml</extracomment>
        <translation>Retirez les paires qui se touchent dans un carré de 25 cartes, et comblez les trous.</translation>
    </message>
    <message>
        <source>Before you close up, count the cards between two of a rank. With four between them, one will lie right above the other.</source>
        <extracomment>games/monte-carlo.toml</extracomment>
        <translation>Avant de resserrer, comptez les cartes entre deux de même valeur. S’il y en a quatre, l’une sera juste au-dessus de l’autre.</translation>
    </message>
    <message>
        <source>Quilt</source>
        <extracomment>games/monte-carlo.toml</extracomment>
        <translation>Quilt</translation>
    </message>
    <message>
        <source>Accordion</source>
        <extracomment>games/accordion.toml</extracomment>
        <translation>Accordéon</translation>
    </message>
    <message>
        <source>Squeeze a line of 52 cards into one, by matching suit or rank.</source>
        <extracomment>games/accordion.toml</extracomment>
        <translation>Réduisez une file de 52 cartes à une seule, par enseigne ou par valeur.</translation>
    </message>
    <message>
        <source>Choose a rank with three or four cards near the end of the line. Keep them there, and use them to sweep up the rest.</source>
        <extracomment>games/accordion.toml</extracomment>
        <translation>Choisissez une valeur dont trois ou quatre cartes sont vers la fin de la file. Gardez-les là, et servez-vous-en pour balayer le reste.</translation>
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
        <translation>Rangez quatre rangées par enseigne en déplaçant les cartes dans les trous.</translation>
    </message>
    <message>
        <source>A gap after a king is dead. Before each move, see which card the new gap will follow.</source>
        <extracomment>games/montana.toml</extracomment>
        <translation>Un trou après un roi est mort. Avant chaque coup, regardez quelle carte précédera le nouveau trou.</translation>
    </message>
    <message>
        <source>Gaps</source>
        <extracomment>games/montana.toml</extracomment>
        <translation>Trous</translation>
    </message>
    <message>
        <source>Mod3</source>
        <extracomment>games/mod3.toml</extracomment>
        <translation>Mod3</translation>
    </message>
    <message>
        <source>Build three rows by threes: from the twos, the threes and the fours.</source>
        <extracomment>games/mod3.toml</extracomment>
        <translation>Construisez trois rangées de trois en trois&#xa0;: depuis les deux, les trois et les quatre.</translation>
    </message>
    <message>
        <source>Give an empty place to a card whose move opens another. Clear the bottom row as far as you can before each deal.</source>
        <extracomment>games/mod3.toml</extracomment>
        <translation>Donnez une case vide à une carte dont le départ en ouvre une autre. Dégagez la rangée du bas autant que possible avant de distribuer.</translation>
    </message>
    <message>
        <source>Picture Gallery</source>
        <extracomment>games/mod3.toml</extracomment>
        <translation>Galerie de tableaux</translation>
    </message>
    <message>
        <source>Clock</source>
        <extracomment>games/clock.toml</extracomment>
        <translation>Horloge</translation>
    </message>
    <message>
        <source>Turn cards round the clock face. There is nothing to choose, and one deal in 13 is won.</source>
        <extracomment>games/clock.toml</extracomment>
        <translation>Révélez les cartes autour du cadran. Il n’y a rien à choisir, et une donne sur 13 est gagnée.</translation>
    </message>
    <message>
        <source>The game ends at the fourth king. You win only if it is the very last card to turn up.</source>
        <extracomment>games/clock.toml</extracomment>
        <translation>La partie s’arrête au quatrième roi. Vous ne gagnez que s’il est la toute dernière carte révélée.</translation>
    </message>
    <message>
        <source>Sundial</source>
        <extracomment>games/clock.toml</extracomment>
        <translation>Cadran solaire</translation>
    </message>
    <message>
        <source>Travellers</source>
        <extracomment>games/clock.toml</extracomment>
        <translation>Travellers</translation>
    </message>
    <message>
        <source>Leaving cards face down</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Cartes laissées cachées</translation>
    </message>
    <message>
        <source>Using the stock badly</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Pioche mal utilisée</translation>
    </message>
    <message>
        <source>Taking a card&apos;s only place</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Seule place d’une carte perdue</translation>
    </message>
    <message>
        <source>Going without an empty column</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Colonne vide manquée</translation>
    </message>
    <message>
        <source>Filling cells</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Cellules remplies</translation>
    </message>
    <message>
        <source>Leaving needed cards buried</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Cartes utiles laissées enfouies</translation>
    </message>
    <message>
        <source>Mixing suits</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Enseignes mélangées</translation>
    </message>
    <message>
        <source>Cutting a chain short</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Chaîne écourtée</translation>
    </message>
    <message>
        <source>Using up a partner</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Partenaire gaspillé</translation>
    </message>
    <message>
        <source>Other mistakes</source>
        <extracomment>coach/ideas.py</extracomment>
        <translation>Autres erreurs</translation>
    </message>
    <message>
        <source>Tricky</source>
        <extracomment>exercises/challenges.py</extracomment>
        <translation>Corsé</translation>
    </message>
    <message>
        <source>Expert</source>
        <extracomment>exercises/challenges.py</extracomment>
        <translation>Expert</translation>
    </message>
    <message>
        <source>The game is over, short of the goal.</source>
        <extracomment>exercises/goals.py</extracomment>
        <translation>La partie est finie sans que l’objectif soit atteint.</translation>
    </message>
    <message>
        <source>Turn up hidden cards</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Révéler les cartes cachées</translation>
    </message>
    <message>
        <source>Every card that you turn up gives you more to play with. Prefer the move that shows one.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Chaque carte révélée vous donne plus de jeu. Préférez le coup qui en révèle une.</translation>
    </message>
    <message>
        <source>Moving the {card} turns up a card. The {other} would take its place and turn up nothing.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Déplacer {card} révèle une carte. Sinon, {other} prendrait sa place sans rien révéler.</translation>
    </message>
    <message>
        <source>Dig where most is hidden</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Creuser là où le plus est caché</translation>
    </message>
    <message>
        <source>A tall face-down pile takes longest to open. When two cards want one place, start there.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Une haute pile cachée est la plus longue à ouvrir. Si deux cartes veulent la même place, commencez par là.</translation>
    </message>
    <message>
        <source>Both want one place, and more cards are hidden under the {card} than under the {other}.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Les deux veulent la même place, et il y a plus de cartes cachées sous {card} que sous {other}.</translation>
    </message>
    <message>
        <source>Do not hurry cards up</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Ne pas monter trop vite</translation>
    </message>
    <message>
        <source>Nothing can be built on a card once it is on a foundation. First see whether it is still needed.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Une carte montée sur une fondation ne sert plus dans les colonnes. Vérifiez d’abord si elle est encore utile.</translation>
    </message>
    <message>
        <source>The {card} is the only free card that the {other} can go on, so it must stay down for now.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Pour poser {other}, la seule carte libre est {card}, qui doit donc rester en bas pour l’instant.</translation>
    </message>
    <message>
        <source>Empty a column</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Vider une colonne</translation>
    </message>
    <message>
        <source>An empty column gives you room to move cards about. Do not block a move that makes one.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Une colonne vide donne de la place pour manœuvrer. Ne bloquez pas un coup qui en vide une.</translation>
    </message>
    <message>
        <source>Moving the {card} empties a column. Moving the {other} first would block that.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Déplacer {card} vide une colonne. Déplacer d’abord {other} l’empêcherait.</translation>
    </message>
    <message>
        <source>Look one card ahead</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Voir une carte plus loin</translation>
    </message>
    <message>
        <source>Room is scarce. Before you spend it, look at the card that each move uncovers.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>La place est rare. Avant de l’utiliser, regardez la carte que chaque coup dégage.</translation>
    </message>
    <message>
        <source>Moving the {card} frees the {other}, which can go up at once. The other move frees no such card.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Déplacer {card} libère {other}, qui peut monter aussitôt. L’autre coup ne libère aucune carte de ce genre.</translation>
    </message>
    <message>
        <source>Free a card to build on</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Libérer une carte d’accueil</translation>
    </message>
    <message>
        <source>A move is worth more if another can follow it. Uncover a card that a waiting card can go on.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Un coup vaut plus si un autre peut le suivre. Dégagez une carte sur laquelle une autre attend de se poser.</translation>
    </message>
    <message>
        <source>The better move uncovers the {card}, and the {other} can then go on it.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Le meilleur coup dégage {card}, et l’on peut alors poser {other} dessus.</translation>
    </message>
    <message>
        <source>Keep a cell free</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Garder une cellule libre</translation>
    </message>
    <message>
        <source>With every cell full, little can move. Fill the last one only if you can see how to go on.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Quand toutes les cellules sont pleines, peu de cartes bougent. Ne remplissez la dernière que si vous voyez la suite.</translation>
    </message>
    <message>
        <source>With the {other} in the last cell, you are soon stuck. Moving the {card} can still win.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Avec {other} dans la dernière cellule, c’est vite l’impasse. Déplacer {card} permet encore de gagner.</translation>
    </message>
    <message>
        <source>Build in suit</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Construire dans l’enseigne</translation>
    </message>
    <message>
        <source>Only a run in one suit moves as a whole. A card of another suit pins down the one beneath it.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Seule une suite d’une même enseigne se déplace d’un bloc. Une carte d’une autre enseigne bloque celle du dessous.</translation>
    </message>
    <message>
        <source>The {card} joins its own suit. The {other} would take that place and make a mixed pile.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Ici, {card} rejoint son enseigne, alors que {other} prendrait cette place en mêlant les enseignes.</translation>
    </message>
    <message>
        <source>Move high cards first</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Les cartes hautes d’abord</translation>
    </message>
    <message>
        <source>The order of moves matters. Move a card before you cover it with one of another suit.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>L’ordre des coups compte. Déplacez une carte avant de la couvrir d’une autre enseigne.</translation>
    </message>
    <message>
        <source>Move the {card} first, and the {other} can still follow. The other order blocks the {card}.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Déplacez d’abord {card}, et {other} peut encore suivre. L’ordre inverse bloque {card}.</translation>
    </message>
    <message>
        <source>Pair within the pyramid</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Associer dans la pyramide</translation>
    </message>
    <message>
        <source>Only the pyramid has to go. A pair within it clears two cards, and saves the stock for later.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Seule la pyramide doit disparaître. Une paire prise dedans en retire deux cartes et garde la pioche pour plus tard.</translation>
    </message>
    <message>
        <source>With the {card}, two cards leave the pyramid. With the {other}, only one does.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Avec {card}, deux cartes quittent la pyramide. Avec {other}, une seule.</translation>
    </message>
    <message>
        <source>Save a partner</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Garder un partenaire</translation>
    </message>
    <message>
        <source>A card can never pair with one that it covers, or that covers it. Count its other partners.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Une carte ne s’associe jamais à une carte qu’elle couvre ou qui la couvre. Comptez ses autres partenaires.</translation>
    </message>
    <message>
        <source>The other move uses the {other}, and after that the {card} could never be paired.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>L’autre coup utilise {other}, après quoi {card} ne trouverait plus de partenaire.</translation>
    </message>
    <message>
        <source>Uncover more cards</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Dégager plus de cartes</translation>
    </message>
    <message>
        <source>Of two cards of one rank, take the one that uncovers more. More free cards give more moves.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>De deux cartes de même valeur, prenez celle qui en dégage le plus. Plus de cartes libres, c’est plus de coups.</translation>
    </message>
    <message>
        <source>Taking the {card} uncovers more cards than taking the {other}.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Prendre {card} dégage plus de cartes que prendre {other}.</translation>
    </message>
    <message>
        <source>Find the longer chain</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Trouver la plus longue chaîne</translation>
    </message>
    <message>
        <source>The stock soon runs out. Before you take a card, follow its chain up and down to the end.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>La pioche s’épuise vite. Avant de prendre une carte, suivez sa chaîne jusqu’au bout, en montant et en descendant.</translation>
    </message>
    <message>
        <source>The {card} starts a longer chain of face-up cards than the {other}.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>La chaîne de cartes visibles est plus longue avec {card} qu’avec {other}.</translation>
    </message>
    <message>
        <source>Go round the corner</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Passer du roi à l’as</translation>
    </message>
    <message>
        <source>King and ace are neighbours. A chain can run from the queen to the two, or back.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Le roi et l’as sont voisins. Une chaîne peut aller de la dame au deux, ou l’inverse.</translation>
    </message>
    <message>
        <source>The {card} starts the longer chain: it goes round the corner between king and ace.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>La plus longue chaîne commence par {card}&#xa0;: elle passe entre le roi et l’as.</translation>
    </message>
    <message>
        <source>Split a run</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Scinder une suite</translation>
    </message>
    <message>
        <source>A run need not stay together. Move a part of it to reach the card that you need.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Une suite n’a pas à rester entière. Déplacez-en une partie pour atteindre la carte qu’il vous faut.</translation>
    </message>
    <message>
        <source>Sending cards up and moving whole runs is not enough. Move the {card} off the {other}.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Monter des cartes et déplacer des suites entières ne suffit pas. Déplacez {card} pour dégager {other}.</translation>
    </message>
    <message>
        <source>Take a card back</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Reprendre une carte</translation>
    </message>
    <message>
        <source>A card may come back down from a foundation, to give another card a place.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Une carte peut redescendre d’une fondation pour offrir une place à une autre.</translation>
    </message>
    <message>
        <source>There is no win without taking a card back. One way is to bring the {card} down for the {other}.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Impossible de gagner sans reprendre une carte. On peut par exemple redescendre {card} pour {other}.</translation>
    </message>
    <message>
        <source>Borrow another suit</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Emprunter une autre enseigne</translation>
    </message>
    <message>
        <source>When no move in suit helps, park a run on another suit to reach what lies under it.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Si aucun coup dans l’enseigne n’aide, garez une suite sur une autre enseigne pour atteindre ce qu’elle couvre.</translation>
    </message>
    <message>
        <source>There is no win without building on another suit. One way is to put the {card} on the {other}.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Impossible de gagner sans poser sur une autre enseigne. On peut par exemple mettre {card} sur {other}.</translation>
    </message>
    <message>
        <source>Find the way out</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Trouver l’issue</translation>
    </message>
    <message>
        <source>In a tight spot most moves lose. Find a card that could go up, and count the moves to free it.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>À l’étroit, la plupart des coups perdent. Cherchez une carte qui pourrait monter, et comptez les coups pour la libérer.</translation>
    </message>
    <message>
        <source>The win starts with the {card}. Moving any other card first loses.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>La victoire commence par {card}. Déplacer d’abord toute autre carte fait perdre.</translation>
    </message>
    <message>
        <source>Plan the last pairs</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Prévoir les dernières paires</translation>
    </message>
    <message>
        <source>Near the end each card has few partners. Settle who takes whom before you remove a pair.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Vers la fin, chaque carte a peu de partenaires. Décidez qui va avec qui avant de retirer une paire.</translation>
    </message>
    <message>
        <source>The win starts by pairing the {card} and the {other}. Every other first move loses.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Pour gagner, associez d’abord {card} et {other}. Tout autre premier coup fait perdre.</translation>
    </message>
    <message>
        <source>Finish in one chain</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>Finir en une seule chaîne</translation>
    </message>
    <message>
        <source>With the stock gone, one chain must take every card. Always start the longest one that you see.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>La pioche épuisée, une seule chaîne doit tout prendre. Lancez toujours la plus longue que vous voyez.</translation>
    </message>
    <message>
        <source>The {card} starts the longest chain of face-up cards. Every other first move loses.</source>
        <extracomment>exercises/ideas.py</extracomment>
        <translation>La plus longue chaîne de cartes visibles commence par {card}. Tout autre premier coup fait perdre.</translation>
    </message>
    <message numerus="yes">
        <source>Use at most {n} move.</source>
        <extracomment>exercises/limits.py
Plural: Use at most {n} moves.</extracomment>
        <translation>
            <numerusform>Jouez au plus {n}&#xa0;coup.</numerusform>
            <numerusform>Jouez au plus {n}&#xa0;coups.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw at most {n} card.</source>
        <extracomment>exercises/limits.py
Plural: Draw at most {n} cards.</extracomment>
        <translation>
            <numerusform>Piochez au plus {n}&#xa0;carte.</numerusform>
            <numerusform>Piochez au plus {n}&#xa0;cartes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deal at most {n} row.</source>
        <extracomment>exercises/limits.py
Plural: Deal at most {n} rows.</extracomment>
        <translation>
            <numerusform>Distribuez au plus {n}&#xa0;rangée.</numerusform>
            <numerusform>Distribuez au plus {n}&#xa0;rangées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go through the stock only once.</source>
        <extracomment>exercises/limits.py</extracomment>
        <translation>Ne parcourez la pioche qu’une fois.</translation>
    </message>
    <message numerus="yes">
        <source>Go through the stock at most {n} time.</source>
        <extracomment>exercises/limits.py
Plural: Go through the stock at most {n} times.</extracomment>
        <translation>
            <numerusform>Parcourez la pioche au plus {n}&#xa0;fois.</numerusform>
            <numerusform>Parcourez la pioche au plus {n}&#xa0;fois.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Never have more than {n} card in the cells.</source>
        <extracomment>exercises/limits.py
Plural: Never have more than {n} cards in the cells.</extracomment>
        <translation>
            <numerusform>N’ayez jamais plus de {n}&#xa0;carte dans les cellules.</numerusform>
            <numerusform>N’ayez jamais plus de {n}&#xa0;cartes dans les cellules.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} move left</source>
        <extracomment>exercises/limits.py
Plural: {n} moves left</extracomment>
        <translation>
            <numerusform>{n}&#xa0;coup restant</numerusform>
            <numerusform>{n}&#xa0;coups restants</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} draw left</source>
        <extracomment>exercises/limits.py
Plural: {n} draws left</extracomment>
        <translation>
            <numerusform>Encore {n}&#xa0;carte à piocher</numerusform>
            <numerusform>Encore {n}&#xa0;cartes à piocher</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more row may be dealt</source>
        <extracomment>exercises/limits.py
Plural: {n} more rows may be dealt</extracomment>
        <translation>
            <numerusform>Encore {n}&#xa0;rangée permise</numerusform>
            <numerusform>Encore {n}&#xa0;rangées permises</numerusform>
        </translation>
    </message>
    <message>
        <source>Pass {used} of {allowed}</source>
        <extracomment>exercises/limits.py</extracomment>
        <translation>Passage {used} sur {allowed}</translation>
    </message>
    <message>
        <source>Cells in use: {used} of {allowed}</source>
        <extracomment>exercises/limits.py</extracomment>
        <translation>Cellules occupées&#xa0;: {used} sur {allowed}</translation>
    </message>
    <message>
        <source>The moves are used up.</source>
        <extracomment>exercises/limits.py</extracomment>
        <translation>Les coups sont épuisés.</translation>
    </message>
    <message>
        <source>That was one draw too many.</source>
        <extracomment>exercises/limits.py</extracomment>
        <translation>C’était une carte piochée de trop.</translation>
    </message>
    <message>
        <source>That was one row too many.</source>
        <extracomment>exercises/limits.py</extracomment>
        <translation>C’était une rangée de trop.</translation>
    </message>
    <message>
        <source>That was one pass through the stock too many.</source>
        <extracomment>exercises/limits.py</extracomment>
        <translation>C’était un passage de trop dans la pioche.</translation>
    </message>
    <message>
        <source>That was one cell too many.</source>
        <extracomment>exercises/limits.py</extracomment>
        <translation>C’était une cellule de trop.</translation>
    </message>
    <message>
        <source>Win the game.</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Gagnez la partie.</translation>
    </message>
    <message numerus="yes">
        <source>Put {n} card on the foundations.</source>
        <extracomment>exercises/measures.py
Plural: Put {n} cards on the foundations.</extracomment>
        <translation>
            <numerusform>Montez {n}&#xa0;carte sur les fondations.</numerusform>
            <numerusform>Montez {n}&#xa0;cartes sur les fondations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove {n} ace.</source>
        <extracomment>exercises/measures.py
Plural: Remove {n} aces.</extracomment>
        <translation>
            <numerusform>Retirez {n}&#xa0;as.</numerusform>
            <numerusform>Retirez {n}&#xa0;as.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove {n} king.</source>
        <extracomment>exercises/measures.py
Plural: Remove {n} kings.</extracomment>
        <translation>
            <numerusform>Retirez {n}&#xa0;roi.</numerusform>
            <numerusform>Retirez {n}&#xa0;rois.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Put {n} ace on the foundations.</source>
        <extracomment>exercises/measures.py
Plural: Put {n} aces on the foundations.</extracomment>
        <translation>
            <numerusform>Montez {n}&#xa0;as sur les fondations.</numerusform>
            <numerusform>Montez {n}&#xa0;as sur les fondations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Put {n} king on the foundations.</source>
        <extracomment>exercises/measures.py
Plural: Put {n} kings on the foundations.</extracomment>
        <translation>
            <numerusform>Montez {n}&#xa0;roi sur les fondations.</numerusform>
            <numerusform>Montez {n}&#xa0;rois sur les fondations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Complete {n} run from king to ace.</source>
        <extracomment>exercises/measures.py
Plural: Complete {n} runs from king to ace.</extracomment>
        <translation>
            <numerusform>Complétez {n}&#xa0;suite du roi à l’as.</numerusform>
            <numerusform>Complétez {n}&#xa0;suites du roi à l’as.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn up all the face-down cards in the columns.</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Révélez toutes les cartes cachées des colonnes.</translation>
    </message>
    <message numerus="yes">
        <source>Turn up {n} face-down card in the columns.</source>
        <extracomment>exercises/measures.py
Plural: Turn up {n} face-down cards in the columns.</extracomment>
        <translation>
            <numerusform>Révélez {n}&#xa0;carte cachée dans les colonnes.</numerusform>
            <numerusform>Révélez {n}&#xa0;cartes cachées dans les colonnes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Have {n} column empty.</source>
        <extracomment>exercises/measures.py
Plural: Have {n} columns empty at once.</extracomment>
        <translation>
            <numerusform>Ayez {n}&#xa0;colonne vide.</numerusform>
            <numerusform>Ayez {n}&#xa0;colonnes vides à la fois.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear {n} card, not counting those from the stock.</source>
        <extracomment>exercises/measures.py
Plural: Clear {n} cards, not counting those from the stock.</extracomment>
        <translation>
            <numerusform>Retirez {n}&#xa0;carte, sans compter celles de la pioche.</numerusform>
            <numerusform>Retirez {n}&#xa0;cartes, sans compter celles de la pioche.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear {n} peak.</source>
        <extracomment>exercises/measures.py
Plural: Clear {n} peaks.</extracomment>
        <translation>
            <numerusform>Retirez {n}&#xa0;pic.</numerusform>
            <numerusform>Retirez {n}&#xa0;pics.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear {n} row of the pyramid.</source>
        <extracomment>exercises/measures.py
Plural: Clear {n} rows of the pyramid.</extracomment>
        <translation>
            <numerusform>Retirez {n}&#xa0;rangée de la pyramide.</numerusform>
            <numerusform>Retirez {n}&#xa0;rangées de la pyramide.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play {n} card in a row without drawing.</source>
        <extracomment>exercises/measures.py
Plural: Play {n} cards in a row without drawing.</extracomment>
        <translation>
            <numerusform>Jouez {n}&#xa0;carte d’affilée sans piocher.</numerusform>
            <numerusform>Jouez {n}&#xa0;cartes d’affilée sans piocher.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Score {n} point.</source>
        <extracomment>exercises/measures.py
Plural: Score {n} points.</extracomment>
        <translation>
            <numerusform>Marquez {n}&#xa0;point.</numerusform>
            <numerusform>Marquez {n}&#xa0;points.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Cartes&#xa0;: {value} sur {target}</translation>
    </message>
    <message>
        <source>Aces: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>As&#xa0;: {value} sur {target}</translation>
    </message>
    <message>
        <source>Kings: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Rois&#xa0;: {value} sur {target}</translation>
    </message>
    <message>
        <source>Runs: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Suites&#xa0;: {value} sur {target}</translation>
    </message>
    <message>
        <source>Turned up: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Révélées&#xa0;: {value} sur {target}</translation>
    </message>
    <message>
        <source>Empty columns: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Colonnes vides&#xa0;: {value} sur {target}</translation>
    </message>
    <message>
        <source>Peaks: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Pics&#xa0;: {value} sur {target}</translation>
    </message>
    <message>
        <source>Rows: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Rangées&#xa0;: {value} sur {target}</translation>
    </message>
    <message>
        <source>In a row: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>D’affilée&#xa0;: {value} sur {target}</translation>
    </message>
    <message>
        <source>Score: {value} of {target}</source>
        <extracomment>exercises/measures.py</extracomment>
        <translation>Score&#xa0;: {value} sur {target}</translation>
    </message>
    <message>
        <source>Which of these two moves is better?</source>
        <extracomment>exercises/puzzles.py</extracomment>
        <translation>Lequel de ces deux coups est le meilleur&#x202f;?</translation>
    </message>
    <message>
        <source>Win from here.</source>
        <extracomment>exercises/puzzles.py</extracomment>
        <translation>Gagnez à partir d’ici.</translation>
    </message>
    <message>
        <source>This is neither a saved game nor a layout of cards such as AS or TH</source>
        <extracomment>records/files.py</extracomment>
        <translation>Ce n’est ni une partie enregistrée, ni une disposition de cartes telles que AS ou TH</translation>
    </message>
    <message>
        <source>{file} holds no saved game</source>
        <extracomment>records/files.py</extracomment>
        <translation>{file} ne contient aucune partie enregistrée</translation>
    </message>
    <message>
        <source>line {number}: {cause}</source>
        <extracomment>records/files.py</extracomment>
        <translation>ligne {number}&#xa0;: {cause}</translation>
    </message>
    <message numerus="yes">
        <source>{n} time through the stock</source>
        <extracomment>rules/house_words.py
Plural: {n} times through the stock</extracomment>
        <translation>
            <numerusform>{n} passage</numerusform>
            <numerusform>{n} passages</numerusform>
        </translation>
    </message>
    <message>
        <source>through the stock without limit</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>passages illimités</translation>
    </message>
    <message>
        <source>a stock that deals rows is used once, and lies face down</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>une pioche qui distribue des rangées n’a qu’un passage et reste cachée</translation>
    </message>
    <message>
        <source>The size of a draw changes each time through the stock: {counts}.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Le nombre de cartes par tirage change à chaque passage&#xa0;: {counts}.</translation>
    </message>
    <message>
        <source>a red six (hearts or diamonds) goes on a black seven (spades or clubs)</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>un six rouge (cœur ou carreau) va sur un sept noir (pique ou trèfle)</translation>
    </message>
    <message>
        <source>a red six goes on a red seven (red is hearts and diamonds)</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>un six rouge va sur un sept rouge (cœur et carreau sont rouges)</translation>
    </message>
    <message>
        <source>Times through the stock</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Passages de la pioche</translation>
    </message>
    <message>
        <source>Times through the stock under Vegas scoring</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Passages en score Vegas</translation>
    </message>
    <message>
        <source>exercise {number}</source>
        <extracomment>store/exchange/importing.py</extracomment>
        <translation>exercice {number}</translation>
    </message>
    <message>
        <source>Winning</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Skill</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Many games</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Jeux variés</translation>
    </message>
    <message>
        <source>Daily deals and challenges</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Donnes du jour et défis</translation>
    </message>
    <message>
        <source>Practice and puzzles</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Entraînement et problèmes</translation>
    </message>
    <message>
        <source>Librarian</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Bibliothécaire</translation>
    </message>
    <message>
        <source>Win sixty different games.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gagnez à soixante jeux différents.</translation>
    </message>
    <message>
        <source>Grand tour</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Tour du monde</translation>
    </message>
    <message>
        <source>Win a hundred different games.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gagnez à cent jeux différents.</translation>
    </message>
    <message>
        <source>Inventor</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Inventeur</translation>
    </message>
    <message>
        <source>Win a game with rules of your own.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gagnez à un jeu avec vos propres règles.</translation>
    </message>
    <message>
        <source>On target</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Dans le mille</translation>
    </message>
    <message>
        <source>Finish a challenge.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Réussissez un défi.</translation>
    </message>
    <message>
        <source>Summit</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Au sommet</translation>
    </message>
    <message>
        <source>Finish an expert challenge.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Réussissez un défi de niveau expert.</translation>
    </message>
    <message>
        <source>High five</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Cinq sur cinq</translation>
    </message>
    <message>
        <source>Finish all five challenges of one day.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Réussissez les cinq défis d’un même jour.</translation>
    </message>
    <message>
        <source>Stalwart</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Inébranlable</translation>
    </message>
    <message>
        <source>Finish a hundred challenges.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Réussissez cent défis.</translation>
    </message>
    <message>
        <source>Lesson learned</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Leçon retenue</translation>
    </message>
    <message>
        <source>Put one of your mistakes right in practice.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Corrigez une de vos erreurs à l’entraînement.</translation>
    </message>
    <message>
        <source>Wise owl</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Sage hibou</translation>
    </message>
    <message>
        <source>Put 25 of your mistakes right in practice.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Corrigez 25 de vos erreurs à l’entraînement.</translation>
    </message>
    <message>
        <source>Puzzler</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Fin limier</translation>
    </message>
    <message>
        <source>Solve five puzzles.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Résolvez cinq problèmes.</translation>
    </message>
    <message>
        <source>Master key</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Passe-partout</translation>
    </message>
    <message>
        <source>Solve fifty puzzles.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Résolvez cinquante problèmes.</translation>
    </message>
    <message>
        <source>Today&apos;s challenges…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Défis du jour…</translation>
    </message>
    <message>
        <source>Practice and puzzles…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Entraînement et problèmes…</translation>
    </message>
    <message>
        <source>Achievement earned</source>
        <extracomment>window/chrome/plaque.py</extracomment>
        <translation>Succès obtenu</translation>
    </message>
    <message>
        <source>Practise</source>
        <extracomment>window/chrome/timeline.py, window/dialogs/statistics/progress/page.py, window/dialogs/today/practice/page.py</extracomment>
        <translation>S’entraîner</translation>
    </message>
    <message numerus="yes">
        <source>Round {number}: {n} card</source>
        <extracomment>window/dialogs/help/examples.py
Plural: Round {number}: {n} cards</extracomment>
        <translation>
            <numerusform>Passage {number}&#xa0;: {n}&#xa0;carte</numerusform>
            <numerusform>Passage {number}&#xa0;: {n}&#xa0;cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Progress</source>
        <extracomment>window/dialogs/statistics/dialog.py, window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Progrès</translation>
    </message>
    <message>
        <source>Chance given away per game</source>
        <extracomment>window/dialogs/statistics/progress/chart.py</extracomment>
        <translation>Chances gâchées par partie</translation>
    </message>
    <message>
        <source>By mistakes</source>
        <extracomment>window/dialogs/statistics/progress/chart.py</extracomment>
        <translation>Par des erreurs</translation>
    </message>
    <message>
        <source>By giving up</source>
        <extracomment>window/dialogs/statistics/progress/chart.py</extracomment>
        <translation>Par abandon</translation>
    </message>
    <message>
        <source>Not reviewed</source>
        <extracomment>window/dialogs/statistics/progress/chart.py</extracomment>
        <translation>Non analysée</translation>
    </message>
    <message numerus="yes">
        <source>{n} time</source>
        <extracomment>window/dialogs/statistics/progress/page.py
Plural: {n} times</extracomment>
        <translation>
            <numerusform>{n} fois</numerusform>
            <numerusform>{n} fois</numerusform>
        </translation>
    </message>
    <message>
        <source>{share} of the cost</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>{share} des pertes</translation>
    </message>
    <message>
        <source>This game is pure luck</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Ce jeu est de pur hasard</translation>
    </message>
    <message>
        <source>It has no choices, and so no mistakes.</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Il n’y a aucun choix, donc aucune erreur.</translation>
    </message>
    <message numerus="yes">
        <source>Review {n} game</source>
        <extracomment>window/dialogs/statistics/progress/page.py
Plural: Review {n} games</extracomment>
        <translation>
            <numerusform>Analyser {n} partie</numerusform>
            <numerusform>Analyser {n} parties</numerusform>
        </translation>
    </message>
    <message>
        <source>Most frequent mistakes</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Erreurs les plus fréquentes</translation>
    </message>
    <message>
        <source>Mistakes that cost most</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Erreurs les plus coûteuses</translation>
    </message>
    <message numerus="yes">
        <source>In {n} reviewed game</source>
        <extracomment>window/dialogs/statistics/progress/page.py
Plural: In {n} reviewed games</extracomment>
        <translation>
            <numerusform>Sur {n} partie analysée</numerusform>
            <numerusform>Sur {n} parties analysées</numerusform>
        </translation>
    </message>
    <message>
        <source>No clear change</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Pas de changement net</translation>
    </message>
    <message numerus="yes">
        <source>In your last {n} game you gave away {mean} on average. The ups and downs may be luck.</source>
        <extracomment>window/dialogs/statistics/progress/page.py
Plural: In your last {n} games you gave away {mean} on average. The ups and downs may be luck.</extracomment>
        <translation>
            <numerusform>Sur votre {n} dernière partie, vous avez gâché {mean} en moyenne. Les hauts et les bas peuvent tenir au hasard.</numerusform>
            <numerusform>Sur vos {n} dernières parties, vous avez gâché {mean} en moyenne. Les hauts et les bas peuvent tenir au hasard.</numerusform>
        </translation>
    </message>
    <message>
        <source>You give away less than before</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Vous gâchez moins de chances qu’avant</translation>
    </message>
    <message>
        <source>You give away more than before</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Vous gâchez plus de chances qu’avant</translation>
    </message>
    <message numerus="yes">
        <source>On average {after} in your last {n} game, and {before} in the {n} before.</source>
        <extracomment>window/dialogs/statistics/progress/page.py
Plural: On average {after} in your last {n} games, and {before} in the {n} before.</extracomment>
        <translation>
            <numerusform>En moyenne {after} sur votre {n} dernière partie, et {before} sur la {n} précédente.</numerusform>
            <numerusform>En moyenne {after} sur vos {n} dernières parties, et {before} sur les {n} précédentes.</numerusform>
        </translation>
    </message>
    <message>
        <source>No trend for this game</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Pas de tendance pour ce jeu</translation>
    </message>
    <message>
        <source>The coach can only guess your chance here, so mistakes are just counted.</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Ici, le coach ne peut que deviner vos chances&#xa0;: les erreurs sont donc seulement comptées.</translation>
    </message>
    <message>
        <source>Too early for a trend</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Trop tôt pour une tendance</translation>
    </message>
    <message numerus="yes">
        <source>It needs {n} more game.</source>
        <extracomment>window/dialogs/statistics/progress/page.py
Plural: It needs {n} more games.</extracomment>
        <translation>
            <numerusform>Il faut encore {n} partie.</numerusform>
            <numerusform>Il faut encore {n} parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>No trend yet</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Pas encore de tendance</translation>
    </message>
    <message numerus="yes">
        <source>It needs {n} more review. Wins and losses all count, so that the picture is fair.</source>
        <extracomment>window/dialogs/statistics/progress/page.py
Plural: It needs {n} more reviews. Wins and losses all count, so that the picture is fair.</extracomment>
        <translation>
            <numerusform>Il faut encore {n} analyse. Victoires et défaites comptent toutes, pour que le bilan soit juste.</numerusform>
            <numerusform>Il faut encore {n} analyses. Victoires et défaites comptent toutes, pour que le bilan soit juste.</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves that you took back are not counted, and hints lower the figure.</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Les coups annulés ne comptent pas, et les indices font baisser ce chiffre.</translation>
    </message>
    <message>
        <source>A mistake that takes your chance of winning from 60% to 40% gives away 20%. Giving up gives away all that was left. Luck can bring chances back, so a game can pass 100%.</source>
        <extracomment>window/dialogs/statistics/progress/page.py</extracomment>
        <translation>Une erreur qui fait passer vos chances de gagner de 60&#x202f;% à 40&#x202f;% en gâche 20&#x202f;%. Abandonner gâche tout ce qui restait. Le hasard peut redonner des chances, donc une partie peut dépasser 100&#x202f;%.</translation>
    </message>
    <message>
        <source>It also clears your challenges, puzzles and practice.</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Vos défis, problèmes et exercices sont aussi effacés.</translation>
    </message>
    <message>
        <source>Challenges, puzzles and practice imported: {number}.</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Défis, problèmes et exercices importés&#xa0;: {number}.</translation>
    </message>
    <message numerus="yes">
        <source>Reviewing {n} game…</source>
        <extracomment>window/dialogs/statistics/tasks.py
Plural: Reviewing {n} games…</extracomment>
        <translation>
            <numerusform>Analyse de {n} partie…</numerusform>
            <numerusform>Analyse de {n} parties…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reviewed {n} game.</source>
        <extracomment>window/dialogs/statistics/tasks.py
Plural: Reviewed {n} games.</extracomment>
        <translation>
            <numerusform>{n} partie analysée.</numerusform>
            <numerusform>{n} parties analysées.</numerusform>
        </translation>
    </message>
    <message>
        <source>The games could not be reviewed: {cause}</source>
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
        <translation>Les parties n’ont pas pu être analysées&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>{done} of {total} done</source>
        <extracomment>window/dialogs/today/challenges.py, window/dialogs/today/practice/topic_list.py, window/side/challenge.py</extracomment>
        <translation>Réussis&#xa0;: {done} sur {total}</translation>
    </message>
    <message numerus="yes">
        <source>{n} challenge done</source>
        <extracomment>window/dialogs/today/challenges.py
Plural: {n} challenges done</extracomment>
        <translation>
            <numerusform>{n}&#xa0;défi réussi</numerusform>
            <numerusform>{n}&#xa0;défis réussis</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All five on {n} day</source>
        <extracomment>window/dialogs/today/challenges.py
Plural: All five on {n} days</extracomment>
        <translation>
            <numerusform>{n}&#xa0;jour avec les cinq</numerusform>
            <numerusform>{n}&#xa0;jours avec les cinq</numerusform>
        </translation>
    </message>
    <message>
        <source>Past days can be played too</source>
        <extracomment>window/dialogs/today/challenges.py</extracomment>
        <translation>Les jours passés se jouent aussi</translation>
    </message>
    <message>
        <source>The same for everyone, and each can be done. Your games are kept.</source>
        <extracomment>window/dialogs/today/challenges.py</extracomment>
        <translation>Les mêmes pour tous, et tous réalisables. Vos parties sont gardées.</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>window/dialogs/today/challenges.py</extracomment>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Challenges</source>
        <extracomment>window/dialogs/today/dialog.py</extracomment>
        <translation>Défis</translation>
    </message>
    <message>
        <source>Practice</source>
        <extracomment>window/dialogs/today/dialog.py, window/practice/task.py</extracomment>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Each takes about a minute. Your games are kept.</source>
        <extracomment>window/dialogs/today/practice/page.py</extracomment>
        <translation>Environ une minute chacun. Vos parties sont conservées.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <extracomment>window/dialogs/today/practice/page.py</extracomment>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <extracomment>window/dialogs/today/practice/page.py</extracomment>
        <translation>Vos erreurs</translation>
    </message>
    <message>
        <source>Play a game</source>
        <extracomment>window/dialogs/today/practice/page.py</extracomment>
        <translation>Jouez une partie</translation>
    </message>
    <message>
        <source>Any game will do, won or lost.</source>
        <extracomment>window/dialogs/today/practice/page.py</extracomment>
        <translation>Toute partie convient, gagnée ou perdue.</translation>
    </message>
    <message>
        <source>Review it</source>
        <extracomment>window/dialogs/today/practice/page.py</extracomment>
        <translation>Analysez-la</translation>
    </message>
    <message>
        <source>The coach finds the moves that cost you most.</source>
        <extracomment>window/dialogs/today/practice/page.py</extracomment>
        <translation>Le coach trouve les coups qui vous ont coûté le plus.</translation>
    </message>
    <message>
        <source>Find a better move</source>
        <extracomment>window/dialogs/today/practice/page.py</extracomment>
        <translation>Trouvez un meilleur coup</translation>
    </message>
    <message>
        <source>What you miss comes back on a later day, until you get it right.</source>
        <extracomment>window/dialogs/today/practice/page.py</extracomment>
        <translation>Ce que vous manquez revient un autre jour, jusqu’à ce que vous trouviez.</translation>
    </message>
    <message>
        <source>For today</source>
        <extracomment>window/dialogs/today/practice/topics.py</extracomment>
        <translation>Pour aujourd’hui</translation>
    </message>
    <message>
        <source>New mistakes, and those that you missed before.</source>
        <extracomment>window/dialogs/today/practice/topics.py</extracomment>
        <translation>Les nouvelles erreurs, et celles que vous avez manquées.</translation>
    </message>
    <message>
        <source>{done} of {total} put right</source>
        <extracomment>window/dialogs/today/practice/topics.py</extracomment>
        <translation>Corrigées : {done} sur {total}</translation>
    </message>
    <message numerus="yes">
        <source>{n} position to practise</source>
        <extracomment>window/dialogs/today/practice/topics.py
Plural: {n} positions to practise</extracomment>
        <translation>
            <numerusform>{n} position à travailler</numerusform>
            <numerusform>{n} positions à travailler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} position comes back on a later day.</source>
        <extracomment>window/dialogs/today/practice/topics.py, window/practice/sitting.py
Plural: {n} positions come back on a later day.</extracomment>
        <translation>
            <numerusform>{n} position reviendra un autre jour.</numerusform>
            <numerusform>{n} positions reviendront un autre jour.</numerusform>
        </translation>
    </message>
    <message>
        <source>Learn from your own games</source>
        <extracomment>window/dialogs/today/practice/topics.py</extracomment>
        <translation>Apprenez de vos parties</translation>
    </message>
    <message>
        <source>Choose &amp;{number}</source>
        <extracomment>window/practice/choice_task.py</extracomment>
        <translation>Choisir le &amp;{number}</translation>
    </message>
    <message>
        <source>Choose one of the two marked moves.</source>
        <extracomment>window/practice/choice_task.py</extracomment>
        <translation>Choisissez l’un des deux coups indiqués.</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>window/practice/choice_task.py, window/practice/mistake_task.py</extracomment>
        <translation>Bien vu&#xa0;!</translation>
    </message>
    <message>
        <source>Not this one.</source>
        <extracomment>window/practice/choice_task.py</extracomment>
        <translation>Pas celui-ci.</translation>
    </message>
    <message>
        <source>Your move</source>
        <extracomment>window/practice/choice_task.py, window/practice/mistake_task.py</extracomment>
        <translation>Votre coup</translation>
    </message>
    <message>
        <source>Looking for your mistakes…</source>
        <extracomment>window/practice/controller.py</extracomment>
        <translation>Recherche de vos erreurs…</translation>
    </message>
    <message>
        <source>These positions are damaged, and cannot be set up.</source>
        <extracomment>window/practice/controller.py</extracomment>
        <translation>Ces positions sont endommagées et ne peuvent pas être mises en place.</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <extracomment>window/practice/controller.py</extracomment>
        <translation>Autres problèmes</translation>
    </message>
    <message>
        <source>None of these mistakes is clear enough to set again, so here are puzzles.</source>
        <extracomment>window/practice/controller.py</extracomment>
        <translation>Aucune de ces erreurs n’est assez nette pour être rejouée ; voici des problèmes.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <extracomment>window/practice/ending_task.py</extracomment>
        <translation>Résolu !</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <extracomment>window/practice/ending_task.py, window/practice/mistake_task.py</extracomment>
        <translation>Voir la solution</translation>
    </message>
    <message>
        <source>After that, the game cannot be won.</source>
        <extracomment>window/practice/ending_task.py, window/practice/words.py</extracomment>
        <translation>Après cela, la partie ne peut plus être gagnée.</translation>
    </message>
    <message>
        <source>Try again</source>
        <extracomment>window/practice/ending_task.py, window/practice/mistake_task.py, window/side/challenge.py</extracomment>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>You played: {move}</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>Vous avez joué&#xa0;: {move}</translation>
    </message>
    <message>
        <source>Find a better move.</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>Trouvez un meilleur coup.</translation>
    </message>
    <message>
        <source>Looking for the answer…</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>Recherche de la solution…</translation>
    </message>
    <message>
        <source>The coach finds no better move here.</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>Le coach ne trouve pas de meilleur coup ici.</translation>
    </message>
    <message>
        <source>That is a good start. What next?</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>C’est un bon début. Et ensuite&#xa0;?</translation>
    </message>
    <message>
        <source>That does no harm, but the choice is still to come. What next?</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>Cela ne gâche rien, mais le choix reste à faire. Et ensuite&#xa0;?</translation>
    </message>
    <message>
        <source>Checking your move…</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>Vérification de votre coup…</translation>
    </message>
    <message>
        <source>That is a good move.</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>C’est un bon coup.</translation>
    </message>
    <message>
        <source>Hidden cards stay hidden here.</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>Ici, les cartes cachées restent cachées.</translation>
    </message>
    <message>
        <source>The coach cannot tell how good that is, so it does not count as wrong.</source>
        <extracomment>window/practice/mistake_task.py</extracomment>
        <translation>Le coach ne sait pas ce que vaut ce coup. Il ne compte donc pas comme une faute.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <extracomment>window/practice/sitting.py</extracomment>
        <translation>Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>You got {number} of {total} right.</source>
        <extracomment>window/practice/sitting.py</extracomment>
        <translation>Bonnes réponses&#xa0;: {number} sur {total}.</translation>
    </message>
    <message>
        <source>Finished</source>
        <extracomment>window/practice/sitting.py</extracomment>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>That lowers your chance of winning.</source>
        <extracomment>window/practice/words.py</extracomment>
        <translation>Cela réduit vos chances de gagner.</translation>
    </message>
    <message>
        <source>That lowers your chance of winning from {before} to {after}.</source>
        <extracomment>window/practice/words.py</extracomment>
        <translation>Cela fait passer vos chances de gagner de {before} à {after}.</translation>
    </message>
    <message>
        <source>Stock, from the top: {cards}</source>
        <extracomment>window/practice/words.py</extracomment>
        <translation>Pioche, à partir du dessus&#xa0;: {cards}</translation>
    </message>
    <message>
        <source>Waste, from the top: {cards}</source>
        <extracomment>window/practice/words.py</extracomment>
        <translation>Défausse, à partir du dessus&#xa0;: {cards}</translation>
    </message>
    <message>
        <source>Challenge {number}, {date}</source>
        <extracomment>window/side/challenge.py</extracomment>
        <translation>Défi {number}, {date}</translation>
    </message>
    <message>
        <source>It may not lead to the goal.</source>
        <extracomment>window/side/challenge.py</extracomment>
        <translation>Ce coup ne mène pas forcément au but.</translation>
    </message>
    <message numerus="yes">
        <source>You reached the goal in {n} move!</source>
        <extracomment>window/side/challenge.py
Plural: You reached the goal in {n} moves!</extracomment>
        <translation>
            <numerusform>Vous avez atteint le but en {n}&#xa0;coup&#xa0;!</numerusform>
            <numerusform>Vous avez atteint le but en {n}&#xa0;coups&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>All five of the day’s challenges are done.</source>
        <extracomment>window/side/challenge.py</extracomment>
        <translation>Les cinq défis du jour sont réussis.</translation>
    </message>
    <message>
        <source>Next challenge</source>
        <extracomment>window/side/challenge.py</extracomment>
        <translation>Défi suivant</translation>
    </message>
    <message>
        <source>Other days…</source>
        <extracomment>window/side/challenge.py</extracomment>
        <translation>Autres jours…</translation>
    </message>
    <message>
        <source>There are no hints here.</source>
        <extracomment>window/side/game.py</extracomment>
        <translation>Il n’y a pas d’indice ici.</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>window/side/panel.py</extracomment>
        <translation>Sortir</translation>
    </message>
    <message>
        <source>Your challenge is kept where you left it.</source>
        <extracomment>window/side/sides.py</extracomment>
        <translation>Votre défi vous attend là où vous l’avez laissé.</translation>
    </message>
    <message>
        <source>Ten open columns built in suit, and three times through the stock.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Dix colonnes visibles à ranger par enseigne, et trois passages à planifier.</translation>
    </message>
    <message>
        <source>The first time through the stock, note where the low cards lie. Taking one card ahead of them brings a different one to the top next time.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Au premier passage, notez où sont les petites cartes. Prendre une carte avant elles en fera sortir une autre au passage suivant.</translation>
    </message>
    <message>
        <source>The last time through the stock shows every card. Spend the first two on the columns, so that each card then has a place.</source>
        <extracomment>games/quizzie.toml</extracomment>
        <translation>Le dernier passage montre toutes les cartes de la pioche. Consacrez les deux premiers aux colonnes, pour que chaque carte ait alors sa place.</translation>
    </message>
    <message>
        <source>The last time through the stock, a high card left on the waste buries all before it. That is the time to use your gaps.</source>
        <extracomment>games/quizzie.toml</extracomment>
        <translation>Au dernier passage, une grosse carte laissée sur la défausse enterre toutes les précédentes. C’est le moment d’utiliser vos colonnes vides.</translation>
    </message>
    <message>
        <source>Inquisitor in any suit, and only twice through the stock.</source>
        <extracomment>games/lady-jane.toml</extracomment>
        <translation>Inquisitor sans contrainte d’enseigne, mais en deux passages.</translation>
    </message>
    <message>
        <source>You go through the stock only twice, so take what you can the first time. That also changes which cards come up next.</source>
        <extracomment>games/lady-jane.toml</extracomment>
        <translation>Avec deux passages seulement, prenez tout ce que vous pouvez au premier. Cela change aussi les cartes que montre le second.</translation>
    </message>
    <message>
        <source>Two decks built in suit, and just once through a long stock.</source>
        <extracomment>games/forty-thieves.toml</extracomment>
        <translation>Deux paquets à ranger par enseigne, et un seul passage dans une longue pioche.</translation>
    </message>
    <message>
        <source>Forty Thieves on eight columns, going twice through the stock.</source>
        <extracomment>games/forty-and-eight.toml</extracomment>
        <translation>Les Quarante voleurs sur huit colonnes, avec un second passage.</translation>
    </message>
    <message>
        <source>Use the first time through the stock to start the foundations and to open a gap. High cards can wait for the second.</source>
        <extracomment>games/forty-and-eight.toml</extracomment>
        <translation>Profitez du premier passage pour commencer les fondations et vider une colonne. Les grosses cartes peuvent attendre le second.</translation>
    </message>
    <message>
        <source>Read the waste before you turn it over: the cards come again in just that order.</source>
        <extracomment>games/forty-and-eight.toml</extracomment>
        <translation>Lisez la défausse avant de la retourner&#xa0;: le second passage suit exactement cet ordre.</translation>
    </message>
    <message>
        <source>You go through the stock once, and every column is in view. Make room for the low cards before they come.</source>
        <extracomment>games/whitehead.toml</extracomment>
        <translation>Il n’y a qu’un passage, et toutes les colonnes sont visibles. Faites de la place aux petites cartes avant leur arrivée.</translation>
    </message>
    <message>
        <source>You go through the stock three times. The first time, take mainly what helps to turn up a card.</source>
        <extracomment>games/thumb-and-pouch.toml</extracomment>
        <translation>Vous avez trois passages. Au premier, prenez surtout dans la pioche ce qui aide à révéler une carte.</translation>
    </message>
    <message>
        <source>Turn up every card that you can before you draw. You go through the stock only once, and each gap saves a card from the waste.</source>
        <extracomment>games/westcliff.toml</extracomment>
        <translation>Révélez tout ce que vous pouvez avant de piocher. Il n’y a qu’un passage, et chaque colonne vide sauve une carte de la défausse.</translation>
    </message>
    <message>
        <source>Klondike with two decks, nine columns, and only twice through the stock.</source>
        <extracomment>games/gargantua.toml</extracomment>
        <translation>Klondike à deux paquets, avec neuf colonnes et deux passages seulement.</translation>
    </message>
    <message>
        <source>Use the first time through the stock to turn cards up, and take from the waste only what helps. The second time, take all that you can.</source>
        <extracomment>games/gargantua.toml</extracomment>
        <translation>Au premier passage, révélez des cartes et ne prenez dans la défausse que ce qui aide. Au second, prenez tout ce que vous pouvez.</translation>
    </message>
    <message>
        <source>Two decks in red and black, with thirty cards hidden, and once through the stock.</source>
        <extracomment>games/rank-and-file.toml</extracomment>
        <translation>Deux paquets en rouge et noir, avec trente cartes cachées et un seul passage.</translation>
    </message>
    <message>
        <source>Canfield on three columns, built in any suit, and once through the stock.</source>
        <extracomment>games/chameleon.toml</extracomment>
        <translation>Canfield sur trois colonnes, sans tenir compte de l’enseigne, en un seul passage.</translation>
    </message>
    <message>
        <source>Pyramid with three cards to a draw, and through the stock as often as you like.</source>
        <extracomment>games/tuts-tomb.toml</extracomment>
        <translation>Pyramide où l’on pioche par trois, avec autant de passages que l’on veut.</translation>
    </message>
    <message>
        <source>Taking a card from the waste changes which ones come up next time through the stock. When you are stuck, that is the way on.</source>
        <extracomment>games/tuts-tomb.toml</extracomment>
        <translation>Prendre une carte de la défausse change celles qui sortent au passage suivant. Si vous êtes bloqué, c’est l’issue.</translation>
    </message>
    <message>
        <source>Surround the king of hearts with eight queens, going three times through the stock.</source>
        <extracomment>games/sultan.toml</extracomment>
        <translation>Entourez le roi de cœur de huit dames, en trois passages.</translation>
    </message>
    <message>
        <source>Take cards from the four piles at once, but from the waste one at a time. Each one that you take brings new cards up next time through the stock.</source>
        <extracomment>games/osmosis.toml</extracomment>
        <translation>Prenez aussitôt les cartes des quatre piles, mais celles de la défausse une à une. Chacune en fait sortir de nouvelles au passage suivant.</translation>
    </message>
</context>
</TS>
