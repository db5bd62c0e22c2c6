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
        <source>Very easy</source>
        <extracomment>deals/difficulty.py</extracomment>
        <translation>Très facile</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>deals/difficulty.py, rules/grades.py</extracomment>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <extracomment>deals/difficulty.py, rules/grades.py</extracomment>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>deals/difficulty.py, rules/grades.py</extracomment>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Very hard</source>
        <extracomment>deals/difficulty.py</extracomment>
        <translation>Très difficile</translation>
    </message>
    <message>
        <source>No free card adds to 13 with it</source>
        <extracomment>play/click.py</extracomment>
        <translation>Aucune carte libre ne fait 13 avec elle</translation>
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
        <extracomment>play/reasons.py</extracomment>
        <translation>Associer {card} et {other}</translation>
    </message>
    <message>
        <source>Draw from the stock</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Piocher</translation>
    </message>
    <message>
        <source>Deal a row from the stock</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Distribuer une rangée</translation>
    </message>
    <message>
        <source>Turn the waste over</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Retourner la défausse</translation>
    </message>
    <message>
        <source>Remove the {card}</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Retirer {card}</translation>
    </message>
    <message>
        <source>Move the {card} to the foundation</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Mettre {card} sur la fondation</translation>
    </message>
    <message>
        <source>Move the {card} to a foundation</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Mettre {card} sur une fondation</translation>
    </message>
    <message>
        <source>Move the {card} onto the waste</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Mettre {card} sur la défausse</translation>
    </message>
    <message>
        <source>Move the {card} to a free cell</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Mettre {card} dans une cellule libre</translation>
    </message>
    <message>
        <source>It wins the game</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Ce coup gagne la partie</translation>
    </message>
    <message>
        <source>It completes a run from king to ace</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Cela complète une suite du roi à l’as</translation>
    </message>
    <message>
        <source>It turns up a card</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Cela révèle une carte</translation>
    </message>
    <message>
        <source>It turns up more than one card</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Cela révèle plusieurs cartes</translation>
    </message>
    <message>
        <source>It empties a column</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Cela vide une colonne</translation>
    </message>
    <message>
        <source>It is the last card of the stock</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>C’est la dernière carte de la pioche</translation>
    </message>
    <message>
        <source>It brings up new cards</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Cela amène de nouvelles cartes</translation>
    </message>
    <message>
        <source>It brings up a new card</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Cela amène une nouvelle carte</translation>
    </message>
    <message>
        <source>It brings other cards within reach</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Cela rend d’autres cartes accessibles</translation>
    </message>
    <message>
        <source>It brings up the {card}</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Cela amène {card}</translation>
    </message>
    <message>
        <source>It leads to the {card}</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Cela permet d’atteindre {card}</translation>
    </message>
    <message>
        <source>It fills a column, so that a row can be dealt</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Cela remplit une colonne, ce qui permet de distribuer une rangée</translation>
    </message>
    <message>
        <source>It builds up a foundation</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Cela fait avancer une fondation</translation>
    </message>
    <message>
        <source>It frees a cell</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Cela libère une cellule</translation>
    </message>
    <message>
        <source>It brings a card into play</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Cela met une carte en jeu</translation>
    </message>
    <message>
        <source>It prepares a later move</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Cela prépare un prochain coup</translation>
    </message>
    <message>
        <source>The {card} can follow it</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Vous pourrez enchaîner avec {card}</translation>
    </message>
    <message>
        <source>It frees the {card} and the {other}</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Cela libère {card} et {other}</translation>
    </message>
    <message>
        <source>It clears two cards away</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Cela élimine deux cartes</translation>
    </message>
    <message>
        <source>It clears a card away</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Cela élimine une carte</translation>
    </message>
    <message>
        <source>It frees the {card}</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Cela libère {card}</translation>
    </message>
    <message>
        <source>It prepares a place for the {card}</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Cela prépare une place pour {card}</translation>
    </message>
    <message>
        <source>This is neither a record, which is JSON, nor a layout of cards such as AS or TH</source>
        <extracomment>records/files.py</extracomment>
        <translation>Ce n’est ni un relevé, qui est en JSON, ni une disposition de cartes telles que AS ou TH</translation>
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
        <source>{file} holds no record</source>
        <extracomment>records/files.py</extracomment>
        <translation>{file} ne contient aucun relevé</translation>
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
        <source>game: missing; give one of {games}</source>
        <extracomment>records/record.py</extracomment>
        <translation>game&#xa0;: absent&#x202f;; indiquez un jeu parmi {games}</translation>
    </message>
    <message>
        <source>game: {value} is not one of {games}</source>
        <extracomment>records/record.py</extracomment>
        <translation>game&#xa0;: {value} ne figure pas parmi {games}</translation>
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
        <extracomment>games/pyramid.toml, games/tripeaks.toml, games/golf.toml, games/black-hole.toml, games/aces-up.toml</extracomment>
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
        <extracomment>games/forty-thieves.toml, games/forty-and-eight.toml, games/indian.toml</extracomment>
        <translation>Famille Quarante voleurs</translation>
    </message>
    <message>
        <source>Two decks built in suit, and a single pass through a long stock.</source>
        <extracomment>games/forty-thieves.toml</extracomment>
        <translation>Deux paquets à ranger par enseigne, et un seul passage dans une longue pioche.</translation>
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
        <source>Forty Thieves on eight columns, with a second pass.</source>
        <extracomment>games/forty-and-eight.toml</extracomment>
        <translation>Les Quarante voleurs sur huit colonnes, avec un second passage.</translation>
    </message>
    <message>
        <source>Use the first pass to start the foundations and to open a gap. High cards can wait for the second.</source>
        <extracomment>games/forty-and-eight.toml</extracomment>
        <translation>Profitez du premier passage pour commencer les fondations et vider une colonne. Les grosses cartes peuvent attendre le second.</translation>
    </message>
    <message>
        <source>Read the waste before you turn it over: the second pass comes in just that order.</source>
        <extracomment>games/forty-and-eight.toml</extracomment>
        <translation>Lisez la défausse avant de la retourner&#xa0;: le second passage suit exactement cet ordre.</translation>
    </message>
    <message>
        <source>With only eight columns, a gap is precious. Fill one only with a card that will soon leave it, or gather a long run.</source>
        <extracomment>games/forty-and-eight.toml</extracomment>
        <translation>Avec huit colonnes seulement, une colonne vide est précieuse. N’y mettez qu’une carte qui en repartira vite, ou de quoi former une longue suite.</translation>
    </message>
    <message>
        <source>FreeCell family</source>
        <extracomment>games/freecell.toml, games/bakers-game.toml, games/eight-off.toml, games/seahaven-towers.toml, games/beleaguered-castle.toml, games/bakers-dozen.toml, games/fortress.toml, games/shamrocks.toml</extracomment>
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
        <source>Ten open columns built in suit, and three passes to plan for.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Dix colonnes visibles à ranger par enseigne, et trois passages à planifier.</translation>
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
        <source>In the first pass, note where the low cards lie. Taking one card ahead of them brings a different one to the top next time.</source>
        <extracomment>games/inquisitor.toml</extracomment>
        <translation>Au premier passage, notez où sont les petites cartes. Prendre une carte avant elles en fera sortir une autre au passage suivant.</translation>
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
        <source>The last pass shows every card of the stock. Spend the first two on the columns, so that each card then has a place.</source>
        <extracomment>games/quizzie.toml</extracomment>
        <translation>Le dernier passage montre toutes les cartes de la pioche. Consacrez les deux premiers aux colonnes, pour que chaque carte ait alors sa place.</translation>
    </message>
    <message>
        <source>Do not spend an empty column on a waste card early on: the card comes round again, and the gap may not.</source>
        <extracomment>games/quizzie.toml</extracomment>
        <translation>Au début, ne sacrifiez pas une colonne vide à une carte de la défausse&#xa0;: la carte reviendra, la colonne vide peut-être pas.</translation>
    </message>
    <message>
        <source>In the last pass, a high card left on the waste buries all before it. That is the time to use your gaps.</source>
        <extracomment>games/quizzie.toml</extracomment>
        <translation>Au dernier passage, une grosse carte laissée sur la défausse enterre toutes les précédentes. C’est le moment d’utiliser vos colonnes vides.</translation>
    </message>
    <message>
        <source>Lady Jane</source>
        <extracomment>games/lady-jane.toml</extracomment>
        <translation>Lady Jane</translation>
    </message>
    <message>
        <source>Inquisitor in any suit, with only two passes.</source>
        <extracomment>games/lady-jane.toml</extracomment>
        <translation>Inquisitor sans contrainte d’enseigne, mais en deux passages.</translation>
    </message>
    <message>
        <source>Park a card on another suit to get at what is beneath it, and move it to its own as soon as you can.</source>
        <extracomment>games/lady-jane.toml</extracomment>
        <translation>Posez une carte sur une autre enseigne pour atteindre ce qu’elle recouvre, puis ramenez-la sur la sienne dès que possible.</translation>
    </message>
    <message>
        <source>With only two passes, take what you can from the first. That also changes which cards the second shows.</source>
        <extracomment>games/lady-jane.toml</extracomment>
        <translation>Avec deux passages seulement, prenez tout ce que vous pouvez au premier. Cela change aussi les cartes que montre le second.</translation>
    </message>
    <message>
        <source>Mix suits on high cards first. Their columns have the longest to wait anyway.</source>
        <extracomment>games/lady-jane.toml</extracomment>
        <translation>Mélangez d’abord les enseignes sur les grosses cartes. Leurs colonnes attendront de toute façon le plus longtemps.</translation>
    </message>
    <message>
        <source>Klondike family</source>
        <extracomment>games/klondike-1.toml, games/klondike-3.toml, games/double-klondike.toml, games/easthaven.toml, games/gypsy.toml, games/canfield.toml, games/whitehead.toml, games/thumb-and-pouch.toml</extracomment>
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
        <extracomment>rules/questions.py, games/spider-1.toml, games/spider-2.toml, games/spider-4.toml</extracomment>
        <translation>Couleurs</translation>
    </message>
    <message>
        <source>Spider</source>
        <extracomment>games/spider-1.toml, games/spider-2.toml, games/spider-4.toml</extracomment>
        <translation>Spider</translation>
    </message>
    <message>
        <source>Spider family</source>
        <extracomment>games/spider-1.toml, games/spider-2.toml, games/spider-4.toml, games/spiderette.toml, games/simple-simon.toml, games/scorpion.toml</extracomment>
        <translation>Famille Spider</translation>
    </message>
    <message>
        <source>Sort eight runs from king to ace while the stock keeps dealing on top.</source>
        <extracomment>games/spider-1.toml, games/spider-2.toml, games/spider-4.toml</extracomment>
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
        <extracomment>games/spider-1.toml, games/spider-2.toml, games/spider-4.toml</extracomment>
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
        <extracomment>games/yukon.toml, games/russian.toml, games/alaska.toml</extracomment>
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
        <extracomment>rules/parts/foundation.py</extracomment>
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
        <source>There are no passes left</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Il ne reste aucun passage</translation>
    </message>
    <message>
        <source>Cards do not leave in pairs in this game</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Dans ce jeu, les cartes ne partent pas par paires</translation>
    </message>
    <message>
        <source>A pair is two cards that add to 13</source>
        <extracomment>rules/refusals.py</extracomment>
        <translation>Une paire, ce sont deux cartes dont la somme fait 13</translation>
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
        <source>Win a game of each family.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gagnez à un jeu de chaque famille.</translation>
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
        <source>Win a daily deal of seven days in a row.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gagnez une donne du jour pour sept jours consécutifs.</translation>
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
        <source>Win a daily deal of every day of a month.</source>
        <extracomment>store/results/achievements.py</extracomment>
        <translation>Gagnez une donne du jour pour chaque jour d’un mois.</translation>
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
        <extracomment>store/exchange/export_reader.py, store/own_games.py</extracomment>
        <translation>{key}&#xa0;: absent</translation>
    </message>
    <message>
        <source>{key}: does not agree with the record</source>
        <extracomment>store/exchange/export_reader.py</extracomment>
        <translation>{key}&#xa0;: ne correspond pas au relevé</translation>
    </message>
    <message>
        <source>{key}: {value} is not a date written like {example}</source>
        <extracomment>store/exchange/export_reader.py</extracomment>
        <translation>{key}&#xa0;: {value} n’est pas une date de la forme {example}</translation>
    </message>
    <message>
        <source>{key}: {value} is not valid here</source>
        <extracomment>store/exchange/export_reader.py</extracomment>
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
        <extracomment>table/art/backs.py</extracomment>
        <translation>Art déco</translation>
    </message>
    <message>
        <source>Waves</source>
        <extracomment>table/art/backs.py</extracomment>
        <translation>Vagues</translation>
    </message>
    <message>
        <source>Midnight</source>
        <extracomment>table/art/backs.py</extracomment>
        <translation>Minuit</translation>
    </message>
    <message>
        <source>Garden</source>
        <extracomment>table/art/backs.py</extracomment>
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
        <extracomment>table/art/decks.py</extracomment>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Large print</source>
        <extracomment>table/art/decks.py</extracomment>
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
        <extracomment>table/art/felt.py</extracomment>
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
        <source>Twin: {cards}</source>
        <extracomment>table/marks/related_marks.py</extracomment>
        <translation>Jumelle&#xa0;: {cards}</translation>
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
    <message>
        <source>redeal costs {points}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>redonne&#xa0;: −{points}</translation>
    </message>
    <message numerus="yes">
        <source>{n} more pass</source>
        <extracomment>table/accessibility/speech.py
Plural: {n} more passes</extracomment>
        <translation>
            <numerusform>encore {n} passage</numerusform>
            <numerusform>encore {n} passages</numerusform>
        </translation>
    </message>
    <message>
        <source>last pass</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>dernier passage</translation>
    </message>
    <message>
        <source>no passes left</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>plus de passage</translation>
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
        <source>Turned the waste over</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Défausse retournée</translation>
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
    <message>
        <source>A whole run of {suit} left {pile}</source>
        <extracomment>table/accessibility/speech.py</extracomment>
        <translation>Une suite complète à {suit} quitte la {pile}</translation>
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
        <source>Open a record or layout…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Ouvrir un relevé ou une disposition…</translation>
    </message>
    <message>
        <source>Save a record…</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Enregistrer un relevé…</translation>
    </message>
    <message>
        <source>Copy this game&apos;s record</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Copier le relevé de la partie</translation>
    </message>
    <message>
        <source>Paste a record or layout</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Coller un relevé ou une disposition</translation>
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
        <extracomment>window/actions.py, window/dialogs/help/advice.py</extracomment>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Draw</source>
        <extracomment>window/actions.py, window/game_commands.py</extracomment>
        <translation>Piocher</translation>
    </message>
    <message>
        <source>Send safe cards up</source>
        <extracomment>window/actions.py, window/dialogs/help/advice.py</extracomment>
        <translation>Monter les cartes sans risque</translation>
    </message>
    <message>
        <source>Auto-complete</source>
        <extracomment>window/actions.py, window/controllers/overlays.py, window/dialogs/help/advice.py</extracomment>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <extracomment>window/actions.py</extracomment>
        <translation>C&amp;oach</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>window/actions.py, window/coach/hints.py, window/dialogs/help/advice.py</extracomment>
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
        <source>Rewind</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Revenir</translation>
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
        <source>Read the table</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Lire la table</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <extracomment>window/actions.py</extracomment>
        <translation>&amp;Aide</translation>
    </message>
    <message>
        <source>How to play</source>
        <extracomment>window/actions.py, window/dialogs/help/dialog.py, window/dialogs/library/dialog.py, window/wiring.py</extracomment>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>window/actions.py, window/dialogs/keys.py</extracomment>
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
        <extracomment>window/chrome/bar.py, window/controllers/win_report.py, window/dialogs/help/dialog.py, window/dialogs/statistics/history.py, window/dialogs/statistics/mistakes_chart.py, window/dialogs/top_ten.py</extracomment>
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
        <extracomment>window/chrome/bar.py, window/dialogs/help/dialog.py, window/dialogs/settings/dialog.py</extracomment>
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
        <extracomment>window/chrome/pause.py, window/controllers/bar_state.py, window/dialogs/library/dialog.py, window/dialogs/today/dialog.py</extracomment>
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
        <extracomment>window/chrome/timeline.py, window/controllers/overlays.py, window/dialogs/key_sheet.py</extracomment>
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
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Aucun coup ne semble utile ici</translation>
    </message>
    <message>
        <source>This needs the solver, which is missing from this installation</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Il faut pour cela le solveur, absent de cette installation</translation>
    </message>
    <message>
        <source>Looking for the last position that can be won…</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Recherche de la dernière position gagnable…</translation>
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
        <extracomment>window/coach/verdicts.py</extracomment>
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
        <source>Not sure: the search found neither a win nor a proof.</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Incertain&#xa0;: la recherche n’a trouvé ni victoire ni preuve du contraire.</translation>
    </message>
    <message>
        <source>This deal could never be won.</source>
        <extracomment>window/coach/review.py, window/coach/verdicts.py</extracomment>
        <translation>Cette donne n’a jamais été gagnable.</translation>
    </message>
    <message>
        <source>No winnable position was found.</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Aucune position gagnable n’a été trouvée.</translation>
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
        <source>Take it back</source>
        <extracomment>window/coach/verdicts.py</extracomment>
        <translation>Annuler ce retour</translation>
    </message>
    <message>
        <source>Auto-complete waits until no column has a face-down card</source>
        <extracomment>window/controllers/auto_moves.py</extracomment>
        <translation>Pour terminer automatiquement, aucune colonne ne doit avoir de carte cachée</translation>
    </message>
    <message>
        <source>Auto-complete waits until the rest is only a matter of sending cards up</source>
        <extracomment>window/controllers/auto_moves.py</extracomment>
        <translation>Pour terminer automatiquement, il ne doit rester qu’à monter les cartes</translation>
    </message>
    <message>
        <source>No card can safely go up</source>
        <extracomment>window/controllers/auto_moves.py</extracomment>
        <translation>Aucune carte ne peut monter sans risque</translation>
    </message>
    <message>
        <source>Balance</source>
        <extracomment>window/controllers/bar_state.py</extracomment>
        <translation>Solde</translation>
    </message>
    <message>
        <source>The record of this game is on the clipboard</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>Le relevé de cette partie est dans le presse-papiers</translation>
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
        <source>The file holds several records. This is the first.</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>Le fichier contient plusieurs relevés. Voici le premier.</translation>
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
        <source>The rest is plain sailing.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Le reste va tout seul.</translation>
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
        <source>This game starts from a position, so it does not count in the statistics.</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Cette partie commence à partir d’une position&#xa0;: elle ne compte pas dans les statistiques.</translation>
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
        <extracomment>window/coach/dead_ends.py</extracomment>
        <translation>Il ne reste aucun coup utile.</translation>
    </message>
    <message>
        <source>Next daily: {game}</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Du jour&#xa0;: {game}</translation>
    </message>
    <message numerus="yes">
        <source>{n} redeal</source>
        <extracomment>window/controllers/overlays.py
Plural: {n} redeals</extracomment>
        <translation>
            <numerusform>{n} redonne</numerusform>
            <numerusform>{n} redonnes</numerusform>
        </translation>
    </message>
    <message>
        <source>Auto-complete ({redeals}, {points} points)</source>
        <extracomment>window/controllers/overlays.py</extracomment>
        <translation>Terminer ({redeals}, {points} points)</translation>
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
        <source>An assisted win</source>
        <extracomment>window/controllers/win_report.py</extracomment>
        <translation>Une victoire avec aide</translation>
    </message>
    <message>
        <source>A clean win</source>
        <extracomment>window/controllers/win_report.py</extracomment>
        <translation>Une victoire sans aide</translation>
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
        <extracomment>window/controllers/win_report.py, window/dialogs/today/dialog.py</extracomment>
        <translation>Record&#xa0;: {value}</translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: {n} day</source>
        <extracomment>window/controllers/win_report.py, window/dialogs/today/dialog.py
Plural: Daily streak: {n} days</extracomment>
        <translation>
            <numerusform>Série&#xa0;: {n}&#xa0;jour</numerusform>
            <numerusform>Série&#xa0;: {n}&#xa0;jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Earned: {achievements}</source>
        <extracomment>window/controllers/win_report.py</extracomment>
        <translation>Succès&#xa0;: {achievements}</translation>
    </message>
    <message>
        <source>Built with Qt {qt} and PySide6 {pyside}, which are used under the GNU Lesser General Public License (LGPL), version 3.</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Réalisé avec Qt {qt} et PySide6 {pyside}, utilisés sous la GNU Lesser General Public License (LGPL), version 3.</translation>
    </message>
    <message>
        <source>The solver is missing, so the coach cannot tell whether a game can be won.</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Le solveur est absent&#xa0;: le coach ne peut pas dire si une partie est gagnable.</translation>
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
        <source>Solver</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Solveur</translation>
    </message>
    <message>
        <source>The solver is installed.</source>
        <extracomment>window/dialogs/about.py</extracomment>
        <translation>Le solveur est installé.</translation>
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
        <extracomment>window/dialogs/deal_number.py, window/dialogs/editor/dialog.py, window/dialogs/library/dialog.py, window/dialogs/today/dialog.py, window/dialogs/which_game.py</extracomment>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>A number gives the same cards on every computer, so you can share it with a friend.</source>
        <extracomment>window/dialogs/deal_number.py</extracomment>
        <translation>Un numéro donne les mêmes cartes sur tous les ordinateurs&#xa0;: vous pouvez donc le partager.</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>window/dialogs/game_menu.py, window/dialogs/settings/dialog.py, window/dialogs/statistics/details.py, window/dialogs/statistics/history.py, window/dialogs/which_game.py</extracomment>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Do I lose my game if I quit?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Ma partie est-elle perdue si je quitte&#x202f;?</translation>
    </message>
    <message>
        <source>No. Every move is saved as you make it, and each game keeps its own, ready to resume.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Non. Chaque coup est enregistré aussitôt, et chaque jeu garde sa partie, prête à reprendre.</translation>
    </message>
    <message>
        <source>What counts as a loss?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Qu’est-ce qui compte comme une défaite&#x202f;?</translation>
    </message>
    <message>
        <source>Only replacing a deal that you have begun with a new one. Restarting it does not.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Seulement remplacer une donne commencée par une nouvelle. La recommencer ne compte pas.</translation>
    </message>
    <message>
        <source>What is an assisted win?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Qu’est-ce qu’une victoire avec aide&#x202f;?</translation>
    </message>
    <message>
        <source>A win with undo, a hint, a restart, a rewind or a look at whether you can still win. It is still a win; the statistics show clean wins beside it.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Une victoire où vous avez annulé un coup, pris un indice, recommencé, fait un retour en arrière ou demandé si vous pouviez gagner. Elle reste une victoire&#x202f;; les statistiques montrent à côté celles sans aide.</translation>
    </message>
    <message>
        <source>No. Deals are shuffled at random, and some cannot be won however well you play.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Non. Les donnes sont mélangées au hasard, et certaines sont ingagnables même en jouant parfaitement.</translation>
    </message>
    <message>
        <source>No. To get only deals that can, choose Easy, Medium or Hard when you choose a game.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Non. Pour n’avoir que des donnes gagnables, choisissez Facile, Moyen ou Difficile en choisissant un jeu.</translation>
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
        <source>Drag it to where you want it. If the move is refused, the table says which rule forbids it.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Faites-la glisser où vous la voulez. Si le coup est refusé, la table indique la règle qui l’interdit.</translation>
    </message>
    <message>
        <source>Why will a whole run not move?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Pourquoi une suite entière ne bouge-t-elle pas&#x202f;?</translation>
    </message>
    <message>
        <source>There is too little room to carry it over card by card. Make room, or move a part of it.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Il n’y a pas assez de place pour la transférer carte par carte. Faites de la place, ou déplacez-en une partie.</translation>
    </message>
    <message>
        <source>Why are some cards darker?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Pourquoi certaines cartes sont-elles plus sombres&#x202f;?</translation>
    </message>
    <message>
        <source>They cannot be lifted yet. You can turn this off in Settings, on the Game page.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Elles ne peuvent pas encore être prises. Cela se désactive dans les paramètres, à la page Jeu.</translation>
    </message>
    <message>
        <source>Why does the stock not turn over?</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Pourquoi la pioche ne se reforme-t-elle pas&#x202f;?</translation>
    </message>
    <message>
        <source>This game has only one pass through the stock.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Ce jeu n’autorise qu’un passage dans la pioche.</translation>
    </message>
    <message>
        <source>You have used your last pass. The label under the stock counts the passes that are left.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Vous avez utilisé votre dernier passage. L’étiquette sous la pioche compte les passages restants.</translation>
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
        <source>Answers yes, no or not sure. It knows the hidden cards, and says no only when it has proof.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Répond oui, non ou incertain. Il connaît les cartes cachées, et ne dit non que s’il en a la preuve.</translation>
    </message>
    <message>
        <source>Rewinds to the last position known to be winnable. You can take that back.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Revient à la dernière position connue comme gagnable. Vous pouvez annuler ce retour.</translation>
    </message>
    <message>
        <source>Plays a winning line from here, which you can pause and step through. It is not your win.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Joue une solution à partir d’ici, à mettre en pause ou à suivre pas à pas. Ce n’est pas votre victoire.</translation>
    </message>
    <message>
        <source>Takes back as many moves as you like, right to the deal.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Reprend autant de coups que vous voulez, jusqu’à la donne.</translation>
    </message>
    <message>
        <source>A card goes to its foundation when no column can need it.</source>
        <extracomment>window/dialogs/help/advice.py, window/dialogs/settings/pages.py</extracomment>
        <translation>Une carte monte sur sa fondation quand aucune colonne ne peut en avoir besoin.</translation>
    </message>
    <message>
        <source>Is offered once nothing is left to decide, and plays the game to its end. The win is yours.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Proposé quand il n’y a plus rien à décider, joue la partie jusqu’au bout. La victoire est à vous.</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Donne du jour</translation>
    </message>
    <message>
        <source>Under Today, on the bar: a winnable deal for each day, the same for everyone.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Sous «&#x202f;Aujourd’hui&#x202f;», dans la barre&#xa0;: chaque jour une donne gagnable, la même pour tous.</translation>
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
        <source>Double-click or right-click the felt</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Double clic ou clic droit sur le tapis</translation>
    </message>
    <message>
        <source>Sends all safe cards up.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Monte toutes les cartes sans risque.</translation>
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
        <source>Settings can have related cards marked, for the pointer and the arrow keys alike.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Les paramètres permettent de marquer les cartes liées, au pointeur comme aux touches fléchées.</translation>
    </message>
    <message>
        <source>An equals sign marks any card that can stand in for it.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Un signe égal marque toute carte qui peut la remplacer.</translation>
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
        <source>Draws, or turns the waste over when the stock is empty.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Pioche, ou retourne la défausse quand la pioche est vide.</translation>
    </message>
    <message>
        <source>Draws.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Pioche.</translation>
    </message>
    <message>
        <source>If its top card has a partner, that card is chosen, and a second click draws.</source>
        <extracomment>window/dialogs/help/controls.py</extracomment>
        <translation>Si sa carte du dessus a une partenaire, elle est sélectionnée, et un second clic pioche.</translation>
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
        <source>These need the solver, which is missing.</source>
        <extracomment>window/dialogs/help/dialog.py</extracomment>
        <translation>Ces fonctions demandent le solveur, qui est absent.</translation>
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
    <message numerus="yes">
        <source>Pass {number}: {n} card</source>
        <extracomment>window/dialogs/help/examples.py
Plural: Pass {number}: {n} cards</extracomment>
        <translation>
            <numerusform>Passage {number}&#xa0;: {n}&#xa0;carte</numerusform>
            <numerusform>Passage {number}&#xa0;: {n}&#xa0;cartes</numerusform>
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
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>Un roi part seul</translation>
    </message>
    <message>
        <source>The {other} outranks the {card}</source>
        <extracomment>window/dialogs/help/examples.py</extracomment>
        <translation>On écarte {card}, plus faible que {other}</translation>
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
        <extracomment>rules/parts/goal.py</extracomment>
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
        <source>Its top card is face up, and plays.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Sa carte du dessus est visible et jouable.</translation>
    </message>
    <message>
        <source>The waste takes the cards that you draw, and those that you play.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>La défausse reçoit les cartes que vous piochez et celles que vous jouez.</translation>
    </message>
    <message>
        <source>The waste takes the cards that you draw. Only its top card plays.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>La défausse reçoit les cartes que vous piochez. Seule celle du dessus est jouable.</translation>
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
    <message>
        <source>The reserve holds {count} cards. Only the top one is face up, and plays.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>La réserve contient {count} cartes. Seule celle du dessus est visible et jouable.</translation>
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
        <source>The {count} foundations each take one finished run.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>Les {count} fondations reçoivent chacune une suite complète.</translation>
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
        <source>The deal moves each king to the buried end of its column.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>La donne place chaque roi tout au fond de sa colonne.</translation>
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
        <extracomment>window/dialogs/help/move_pictures.py</extracomment>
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
        <extracomment>rules/parts/build.py</extracomment>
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
        <extracomment>rules/parts/columns.py</extracomment>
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
        <extracomment>rules/parts/foundation.py</extracomment>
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
        <source>The number of cards that a draw turns changes with each pass: {counts}.</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Le nombre de cartes par tirage change à chaque passage&#xa0;: {counts}.</translation>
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
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>Vous pouvez parcourir la pioche autant de fois que vous voulez.</translation>
    </message>
    <message numerus="yes">
        <source>You have {n} pass through the stock.</source>
        <extracomment>rules/parts/stock.py
Plural: You have {n} passes through the stock.</extracomment>
        <translation>
            <numerusform>Vous avez droit à {n} passage dans la pioche.</numerusform>
            <numerusform>Vous avez droit à {n} passages dans la pioche.</numerusform>
        </translation>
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
        <source>The stake, paid at the deal</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>La mise, payée à la donne</translation>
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
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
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
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Une paire ou un roi est retiré</translation>
    </message>
    <message>
        <source>A card is removed</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Une carte est retirée</translation>
    </message>
    <message>
        <source>A card goes to a foundation</source>
        <extracomment>rules/questions.py, window/dialogs/help/score_words.py</extracomment>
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
        <source>Time costs nothing, and undo puts back the exact earlier score.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Le temps ne coûte rien, et annuler rétablit exactement le score précédent.</translation>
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
        <source>Send aces and twos up as soon as you can.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Montez les as et les deux dès que possible.</translation>
    </message>
    <message>
        <source>Prefer a move that turns up a card, above all in the column with the most face-down cards.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Préférez un coup qui révèle une carte, surtout dans la colonne qui en cache le plus.</translation>
    </message>
    <message>
        <source>Read the columns before you move. Find the buried aces and twos, and plan how to free them.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Lisez les colonnes avant de jouer. Repérez les as et les deux enfouis, et prévoyez comment les libérer.</translation>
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
        <source>Keep the foundations level. A black five that goes up early cannot hold a red four.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Gardez les fondations au même niveau. Un cinq noir monté trop tôt ne peut plus porter un quatre rouge.</translation>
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
        <source>Given a choice, take from the longest column. Every column that lasts is one more card to choose from.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Si vous avez le choix, prenez dans la plus longue colonne. Chaque colonne qui dure, c’est une carte de plus à choisir.</translation>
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
        <source>When the same move is open to the reserve and to the waste, play the reserve.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Quand la réserve et la défausse permettent le même coup, jouez la réserve.</translation>
    </message>
    <message>
        <source>Trace the whole chain before its first card. A sequence may turn round as often as you like.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Suivez tout l’enchaînement avant sa première carte. Une suite peut changer de sens autant que vous voulez.</translation>
    </message>
    <message>
        <source>Every card has a twin. Before you dig for one, see whether the other is easier to reach.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Chaque carte a sa jumelle. Avant d’en déterrer une, voyez si l’autre est plus accessible.</translation>
    </message>
    <message>
        <source>Each card that you take from the waste changes which cards come up in the next pass.</source>
        <extracomment>window/dialogs/help/tips.py</extracomment>
        <translation>Chaque carte prise sur la défausse change celles qui sortiront au passage suivant.</translation>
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
        <source>Move as a click would</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Jouer comme d’un clic</translation>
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
        <source>Go to a column; again for more of its cards</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Aller à une colonne&#x202f;; répéter pour y prendre plus de cartes</translation>
    </message>
    <message>
        <source>Any deal</source>
        <extracomment>window/dialogs/labels.py</extracomment>
        <translation>Au hasard</translation>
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
        <source>Every new deal is proven winnable.</source>
        <extracomment>window/dialogs/labels.py</extracomment>
        <translation>Chaque nouvelle donne est garantie gagnable.</translation>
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
        <extracomment>window/dialogs/library/listing.py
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
        <source>No game has these words in its name, family or summary.</source>
        <extracomment>window/dialogs/library/dialog.py</extracomment>
        <translation>Aucun jeu n’a ces mots dans son nom, sa famille ou son résumé.</translation>
    </message>
    <message>
        <source>New game</source>
        <extracomment>window/dialogs/library/dialog.py</extracomment>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>window/chrome/timeline.py, window/dialogs/editor/dialog.py, window/dialogs/library/dialog.py, window/dialogs/message.py, window/dialogs/settings/art_files.py, window/dialogs/settings/table_page.py, window/widgets/dialog.py</extracomment>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Favourite</source>
        <extracomment>window/dialogs/library/facts.py, window/dialogs/library/gallery.py</extracomment>
        <translation>Favori</translation>
    </message>
    <message numerus="yes">
        <source>{n} deck</source>
        <extracomment>window/dialogs/library/facts.py, window/dialogs/library/gallery.py
Plural: {n} decks</extracomment>
        <translation>
            <numerusform>{n}&#xa0;paquet</numerusform>
            <numerusform>{n}&#xa0;paquets</numerusform>
        </translation>
    </message>
    <message>
        <source>No finished games yet</source>
        <extracomment>window/dialogs/library/facts.py</extracomment>
        <translation>Aucune partie terminée</translation>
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
        <extracomment>window/dialogs/library/gallery.py, window/dialogs/library/tiles.py, window/dialogs/today/deals.py</extracomment>
        <translation>En cours</translation>
    </message>
    <message>
        <source>In short</source>
        <extracomment>window/dialogs/library/in_short.py</extracomment>
        <translation>En bref</translation>
    </message>
    <message>
        <source>New deals</source>
        <extracomment>window/dialogs/library/options.py</extracomment>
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
        <source>Open a record or layout</source>
        <extracomment>window/dialogs/record_files.py</extracomment>
        <translation>Ouvrir un relevé ou une disposition</translation>
    </message>
    <message>
        <source>Save a record</source>
        <extracomment>window/dialogs/record_files.py</extracomment>
        <translation>Enregistrer un relevé</translation>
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
        <source>Game records</source>
        <extracomment>window/dialogs/record_files.py</extracomment>
        <translation>Relevés de partie</translation>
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
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Jeu de cartes</translation>
    </message>
    <message>
        <source>From a file…</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Fichier…</translation>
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
        <source>A colour for each suit. Installed decks keep their own.</source>
        <extracomment>window/dialogs/settings/cards_page.py</extracomment>
        <translation>Une couleur par enseigne. Les jeux installés gardent les leurs.</translation>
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
        <extracomment>rules/questions.py, window/dialogs/settings/dialog.py</extracomment>
        <translation>Tapis</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>window/dialogs/settings/dialog.py</extracomment>
        <translation>Son</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>window/dialogs/settings/dialog.py, window/dialogs/settings/pages.py</extracomment>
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
        <source>Send safe cards up automatically</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Monter automatiquement les cartes sans risque</translation>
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
        <source>Pointing at a card marks its twin and the cards that it could go on. Pointing at a foundation marks the cards that it needs next. Only face-up cards are marked, so this is no assist.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Pointer une carte marque sa jumelle et les cartes où elle peut aller. Pointer une fondation marque les cartes qu’elle attend. Seules les cartes visibles sont marquées&#xa0;: ce n’est donc pas une aide.</translation>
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
        <source>For {game}. Each game keeps its own choice.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Pour {game}. Chaque jeu garde son propre choix.</translation>
    </message>
    <message>
        <source>A change applies from the next deal, or at once if you have not moved yet.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Un changement s’applique à la prochaine donne, ou aussitôt si vous n’avez pas encore joué.</translation>
    </message>
    <message>
        <source>Running Vegas balance</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Solde Vegas cumulé</translation>
    </message>
    <message>
        <source>Carries your winnings and losses from deal to deal.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Reporte vos gains et vos pertes d’une donne à l’autre.</translation>
    </message>
    <message>
        <source>Deal</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Donne</translation>
    </message>
    <message>
        <source>New deals of {game}</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Nouvelles donnes pour {game}</translation>
    </message>
    <message>
        <source>Deals</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Donnes</translation>
    </message>
    <message>
        <source>Always show whether I can still win</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Toujours indiquer si je peux encore gagner</translation>
    </message>
    <message>
        <source>The solver looks again after each move. A win then counts as assisted.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Le solveur vérifie après chaque coup. Une victoire compte alors comme obtenue avec aide.</translation>
    </message>
    <message>
        <source>Advice</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Conseils</translation>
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
        <source>A change takes effect at the next start.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Un changement prend effet au prochain démarrage.</translation>
    </message>
    <message>
        <source>Menus, messages and help</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Menus, messages et aide</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <extracomment>window/dialogs/settings/pages.py, window/dialogs/settings/table_page.py</extracomment>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Every language but English is model-translated.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Toutes les langues sauf l’anglais sont traduites par un modèle de langage.</translation>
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
        <source>Menus and dialogs</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>Menus et fenêtres</translation>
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
        <source>The stock and the foundations change sides.</source>
        <extracomment>window/dialogs/settings/table_page.py</extracomment>
        <translation>La pioche et les fondations changent de côté.</translation>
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
        <extracomment>window/formatting.py</extracomment>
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
        <extracomment>window/coach/review_words.py, window/dialogs/statistics/cell_text.py, window/dialogs/statistics/details.py, window/dialogs/statistics/rate_chart.py, window/dialogs/today/deals.py</extracomment>
        <translation>Gagné</translation>
    </message>
    <message>
        <source>Win rate</source>
        <extracomment>window/dialogs/statistics/cell_text.py, window/dialogs/statistics/details.py, window/dialogs/statistics/overview.py, window/dialogs/statistics/rate_chart.py</extracomment>
        <translation>Taux de victoire</translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <extracomment>window/chrome/notices.py, window/coach/hints.py, window/dialogs/statistics/chart.py, window/dialogs/statistics/overview.py, window/dialogs/top_ten.py</extracomment>
        <translation>{name}&#xa0;: {value}</translation>
    </message>
    <message>
        <source>All figures</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Tous les chiffres</translation>
    </message>
    <message>
        <source>By grade</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Par niveau</translation>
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
        <source>Grade</source>
        <extracomment>window/dialogs/statistics/details.py, window/dialogs/statistics/history.py</extracomment>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Could be won: {winnable}. Could not: {unwinnable}.</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Gagnables&#xa0;: {winnable}. Ingagnables&#xa0;: {unwinnable}.</translation>
    </message>
    <message>
        <source>Checking needs the solver, which this copy was installed without.</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>La vérification demande le solveur, absent de cette installation.</translation>
    </message>
    <message>
        <source>Clean wins</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Victoires sans aide</translation>
    </message>
    <message>
        <source>Assisted wins</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Victoires avec aide</translation>
    </message>
    <message>
        <source>Clean win rate</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Taux sans aide</translation>
    </message>
    <message>
        <source>Assisted win rate</source>
        <extracomment>window/dialogs/statistics/details.py</extracomment>
        <translation>Taux avec aide</translation>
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
        <source>Every game that you win or give up appears here, with your streaks, times and charts.</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Chaque partie gagnée ou abandonnée apparaît ici, avec vos séries, vos temps et des graphiques.</translation>
    </message>
    <message>
        <source>Coming from another computer? Export there, and import the JSON file here.</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
        <translation>Vous changez d’ordinateur&#x202f;? Exportez depuis l’ancien, et importez le fichier JSON ici.</translation>
    </message>
    <message>
        <source>All games</source>
        <extracomment>window/dialogs/statistics/dialog.py</extracomment>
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
        <source>Vegas {score}</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Vegas {score}</translation>
    </message>
    <message>
        <source>Daily, {date}</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Du jour, {date}</translation>
    </message>
    <message>
        <source>Won, assisted</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Gagné avec aide</translation>
    </message>
    <message>
        <source>Won, clean</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Gagné sans aide</translation>
    </message>
    <message>
        <source>Given up</source>
        <extracomment>window/dialogs/statistics/history.py</extracomment>
        <translation>Abandon</translation>
    </message>
    <message>
        <source>Date</source>
        <extracomment>window/dialogs/statistics/history.py, window/dialogs/top_ten.py</extracomment>
        <translation>Date</translation>
    </message>
    <message>
        <source>Result</source>
        <extracomment>window/dialogs/statistics/history.py, window/dialogs/statistics/rate_chart.py, window/dialogs/top_ten.py</extracomment>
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
        <source>Most: {game}</source>
        <extracomment>window/dialogs/statistics/overview.py</extracomment>
        <translation>Surtout&#xa0;: {game}</translation>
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
        <extracomment>window/dialogs/statistics/mistakes_chart.py, window/dialogs/statistics/periods.py, window/dialogs/statistics/play_chart.py</extracomment>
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
        <extracomment>window/dialogs/statistics/rate_chart.py</extracomment>
        <translation>Aucun résultat pour l’instant</translation>
    </message>
    <message>
        <source>Not won</source>
        <extracomment>window/dialogs/statistics/rate_chart.py</extracomment>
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
        <extracomment>window/dialogs/statistics/tasks.py</extracomment>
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
        <source>{n} deal could not be decided.</source>
        <extracomment>window/dialogs/statistics/tasks.py
Plural: {n} deals could not be decided.</extracomment>
        <translation>
            <numerusform>{n} donne reste incertaine.</numerusform>
            <numerusform>{n} donnes restent incertaines.</numerusform>
        </translation>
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
        <extracomment>window/dialogs/today/achievements.py</extracomment>
        <translation>{number} sur {goal}</translation>
    </message>
    <message>
        <source>Not yet won</source>
        <extracomment>window/dialogs/today/deals.py</extracomment>
        <translation>À gagner</translation>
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
        <source>The same for everyone, and proven winnable. Your other games are kept.</source>
        <extracomment>window/dialogs/today/dialog.py</extracomment>
        <translation>Les mêmes pour tous, et garanties gagnables. Vos autres parties sont conservées.</translation>
    </message>
    <message>
        <source>Another game…</source>
        <extracomment>window/dialogs/today/dialog.py</extracomment>
        <translation>Autre jeu…</translation>
    </message>
    <message>
        <source>Today is won</source>
        <extracomment>window/dialogs/today/dialog.py</extracomment>
        <translation>Journée gagnée</translation>
    </message>
    <message>
        <source>Today is still open</source>
        <extracomment>window/dialogs/today/dialog.py</extracomment>
        <translation>Journée à gagner</translation>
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
        <source>Your wins by score, and then by time.</source>
        <extracomment>window/dialogs/top_ten.py</extracomment>
        <translation>Vos victoires, par score puis par temps.</translation>
    </message>
    <message>
        <source>Assisted</source>
        <extracomment>window/dialogs/top_ten.py</extracomment>
        <translation>Avec aide</translation>
    </message>
    <message>
        <source>Clean</source>
        <extracomment>window/dialogs/top_ten.py</extracomment>
        <translation>Sans aide</translation>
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
        <source>From a position</source>
        <extracomment>window/formatting.py</extracomment>
        <translation>Depuis une position</translation>
    </message>
    <message>
        <source>Deal from a record</source>
        <extracomment>window/formatting.py</extracomment>
        <translation>Donne d’un relevé</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <extracomment>window/formatting.py</extracomment>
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
        <source>Welcome! Drag a card, or just click it.</source>
        <extracomment>window/wiring.py</extracomment>
        <translation>Bienvenue&#x202f;! Glissez une carte, ou cliquez dessus.</translation>
    </message>
    <message>
        <source>The version, this game’s record and the log’s path are on the clipboard. Paste them into your report. Nothing has been sent.</source>
        <extracomment>window/problem_report.py</extracomment>
        <translation>La version, le relevé de cette partie et le chemin du journal sont dans le presse-papiers. Collez-les dans votre signalement. Rien n’a été envoyé.</translation>
    </message>
    <message>
        <source>Play Klondike, Spider, FreeCell and more</source>
        <extracomment>product.py</extracomment>
        <translation>Jouer au Klondike, au Spider, au FreeCell et à d’autres réussites</translation>
    </message>
    <message>
        <source>Solitaire</source>
        <extracomment>translated.py</extracomment>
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
        <source>This covers the {parent}, the only free card that the {card} can be built on</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Cela couvre {parent}, la seule carte libre qui accepte {card}</translation>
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
        <source>This sends up the {parent}, which the {card} could be built on</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Cela monte {parent}, qui pouvait accueillir {card}</translation>
    </message>
    <message>
        <source>This buries the {card}, which a foundation needs next</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Cela enterre {card}, la prochaine carte d’une fondation</translation>
    </message>
    <message>
        <source>This puts the {card} above the {other}, which must go up before it</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Cela met {card} plus haut que {other}, qui doit monter avant</translation>
    </message>
    <message>
        <source>After this, no move makes any progress</source>
        <extracomment>coach/mistake_reasons/harms.py</extracomment>
        <translation>Après cela, aucun coup ne fait progresser</translation>
    </message>
    <message>
        <source>This draws past the {card}, and no redeal is left</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Cela laisse passer {card}, et il ne reste aucune redonne</translation>
    </message>
    <message>
        <source>This draws past the {card}, which can be played now</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Cela laisse passer {card}, qui peut se jouer maintenant</translation>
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
        <source>This turns the waste over while the {card} can still be played</source>
        <extracomment>coach/mistake_reasons/stock.py</extracomment>
        <translation>Cela retourne la défausse alors que {card} peut encore se jouer</translation>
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
    <message numerus="yes">
        <source>{n} unlucky turn</source>
        <extracomment>window/chrome/timeline.py
Plural: {n} unlucky turns</extracomment>
        <translation>
            <numerusform>{n} malchance</numerusform>
            <numerusform>{n} malchances</numerusform>
        </translation>
    </message>
    <message>
        <source>To the turning point before (Up)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Au tournant précédent (Haut)</translation>
    </message>
    <message>
        <source>To the next turning point (Down)</source>
        <extracomment>window/chrome/timeline.py</extracomment>
        <translation>Au tournant suivant (Bas)</translation>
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
        <source>Win found</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Victoire trouvée</translation>
    </message>
    <message>
        <source>Looking for a move…</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Recherche d’un coup…</translation>
    </message>
    <message>
        <source>A rule of thumb, which uses only the cards you have seen.</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Une règle simple, qui n’utilise que les cartes que vous avez vues.</translation>
    </message>
    <message>
        <source>From the coach, which uses only the cards you have seen.</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Du coach, qui n’utilise que les cartes que vous avez vues.</translation>
    </message>
    <message>
        <source>Winning hint</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Indice gagnant</translation>
    </message>
    <message>
        <source>The next move of a win that the solver has found.</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Le prochain coup d’une victoire trouvée par le solveur.</translation>
    </message>
    <message numerus="yes">
        <source>{n} move later: {move}</source>
        <extracomment>window/coach/plan_words.py
Plural: {n} moves later: {move}</extracomment>
        <translation>
            <numerusform>{n} coup plus tard&#xa0;: {move}</numerusform>
            <numerusform>{n} coups plus tard&#xa0;: {move}</numerusform>
        </translation>
    </message>
    <message>
        <source>This game has no moves to review.</source>
        <extracomment>window/coach/review.py</extracomment>
        <translation>Cette partie n’a aucun coup à analyser.</translation>
    </message>
    <message>
        <source>The solver is missing, so the game cannot be reviewed.</source>
        <extracomment>window/coach/review.py</extracomment>
        <translation>Le solveur est absent&#xa0;: la partie ne peut pas être analysée.</translation>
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
        <extracomment>window/coach/review.py</extracomment>
        <translation>Votre coup</translation>
    </message>
    <message>
        <source>Better</source>
        <extracomment>window/coach/review.py, window/controllers/replay.py</extracomment>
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
        <source>In a review</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Dans une analyse</translation>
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
        <source>Review a game from the Coach menu or the History, and its mistakes will show here.</source>
        <extracomment>window/dialogs/statistics/mistakes_chart.py</extracomment>
        <translation>Analysez une partie depuis le menu Coach ou l’historique, et ses erreurs s’afficheront ici.</translation>
    </message>
    <message>
        <source>Mistakes per reviewed game</source>
        <extracomment>window/dialogs/statistics/mistakes_chart.py</extracomment>
        <translation>Erreurs par partie analysée</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <extracomment>window/dialogs/statistics/mistakes_chart.py</extracomment>
        <translation>Erreurs</translation>
    </message>
    <message>
        <source>Games reviewed</source>
        <extracomment>window/dialogs/statistics/mistakes_chart.py</extracomment>
        <translation>Parties analysées</translation>
    </message>
    <message>
        <source>Mistakes per game</source>
        <extracomment>window/dialogs/statistics/mistakes_chart.py</extracomment>
        <translation>Erreurs par partie</translation>
    </message>
    <message>
        <source>Go to a column after the tenth</source>
        <extracomment>window/dialogs/key_sheet.py</extracomment>
        <translation>Aller à une colonne après la dixième</translation>
    </message>
    <message>
        <source>Win this game from its first move, and your result will show here.</source>
        <extracomment>window/dialogs/top_ten.py</extracomment>
        <translation>Gagnez à ce jeu en jouant dès le premier coup, et votre résultat s’affichera ici.</translation>
    </message>
    <message>
        <source>Following the quick hints wins {share} of {count} random deals.</source>
        <extracomment>window/dialogs/library/facts.py</extracomment>
        <translation>Suivre les indices rapides fait gagner {share} de {count} donnes au hasard.</translation>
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
        <source>Copy the moves in standard notation</source>
        <extracomment>window/actions.py</extracomment>
        <translation>Copier les coups en notation standard</translation>
    </message>
    <message>
        <source>No more moves</source>
        <extracomment>window/coach/dead_ends.py</extracomment>
        <translation>Plus aucun coup</translation>
    </message>
    <message>
        <source>No move that is left can win this game.</source>
        <extracomment>window/coach/dead_ends.py</extracomment>
        <translation>Aucun des coups restants ne permet de gagner cette partie.</translation>
    </message>
    <message>
        <source>No more hints</source>
        <extracomment>window/coach/dead_ends.py</extracomment>
        <translation>Plus aucun indice</translation>
    </message>
    <message>
        <source>The hints see no useful move, but they may have missed one.</source>
        <extracomment>window/coach/dead_ends.py</extracomment>
        <translation>Les indices ne trouvent aucun coup utile, mais l’un d’eux a pu leur échapper.</translation>
    </message>
    <message>
        <source>The deal and its moves are on the clipboard</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>La donne et ses coups sont dans le presse-papiers</translation>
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
    <message numerus="yes">
        <source>{n} deal that you gave up is unchecked, and may have been winnable.</source>
        <extracomment>window/dialogs/statistics/details.py
Plural: {n} deals that you gave up are unchecked, and may have been winnable.</extracomment>
        <translation>
            <numerusform>{n} donne abandonnée n’est pas vérifiée et était peut-être gagnable.</numerusform>
            <numerusform>{n} donnes abandonnées ne sont pas vérifiées et étaient peut-être gagnables.</numerusform>
        </translation>
    </message>
    <message>
        <source>Something went wrong, but you can play on. The details are in {file}</source>
        <extracomment>app/crash_log.py</extracomment>
        <translation>Un problème est survenu, mais vous pouvez continuer à jouer. Les détails sont dans {file}</translation>
    </message>
    <message>
        <source>the piles are s, w, v, c1 to c8, f1 to f16 and t1 to t28</source>
        <extracomment>rules/moves.py</extracomment>
        <translation>les piles sont s, w, v, c1 à c8, f1 à f16 et t1 à t28</translation>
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
        <source>a red six goes on a black seven</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>un six rouge va sur un sept noir</translation>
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
        <source>a red six goes on a red seven</source>
        <extracomment>rules/parts/suits.py</extracomment>
        <translation>un six rouge va sur un sept rouge</translation>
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
        <source>From left to right, the columns have {counts} cards face down.</source>
        <extracomment>window/dialogs/help/layout_words.py</extracomment>
        <translation>De gauche à droite, les colonnes ont {counts} cartes cachées.</translation>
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
        <source>There is one pass, and every column is in view. Make room for the low cards before they come.</source>
        <extracomment>games/whitehead.toml</extracomment>
        <translation>Il n’y a qu’un passage, et toutes les colonnes sont visibles. Faites de la place aux petites cartes avant leur arrivée.</translation>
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
        <source>You have three passes. In the first, take from the stock mainly what helps to turn up a card.</source>
        <extracomment>games/thumb-and-pouch.toml</extracomment>
        <translation>Vous avez trois passages. Au premier, prenez surtout dans la pioche ce qui aide à révéler une carte.</translation>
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
        <source>{n} pass</source>
        <extracomment>rules/house_words.py
Plural: {n} passes</extracomment>
        <translation>
            <numerusform>{n} passage</numerusform>
            <numerusform>{n} passages</numerusform>
        </translation>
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
        <source>unlimited passes</source>
        <extracomment>rules/house_words.py</extracomment>
        <translation>passages illimités</translation>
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
        <extracomment>rules/keys.py</extracomment>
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
        <source>a pack has 1, 2 or 4 suits</source>
        <extracomment>rules/parts/deal.py</extracomment>
        <translation>il y a 1, 2 ou 4 enseignes</translation>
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
        <source>a stock that deals rows has one pass, and lies face down</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>une pioche qui distribue des rangées n’a qu’un passage et reste cachée</translation>
    </message>
    <message>
        <source>a row cannot be dealt onto overlapping rows</source>
        <extracomment>rules/parts/stock.py</extracomment>
        <translation>on ne peut pas distribuer de rangée sur des rangées superposées</translation>
    </message>
    <message>
        <source>each plan is a table, headed [[table.plans]]</source>
        <extracomment>rules/parts/table.py</extracomment>
        <translation>chaque plan est une table, intitulée [[table.plans]]</translation>
    </message>
    <message>
        <source>a plan has no key {key}</source>
        <extracomment>rules/parts/table.py</extracomment>
        <translation>un plan n’a pas de clé {key}</translation>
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
        <source>Passes through the stock</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Passages de la pioche</translation>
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
        <extracomment>rules/questions.py</extracomment>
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
        <source>Suit by suit</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Enseigne par enseigne</translation>
    </message>
    <message>
        <source>In whole runs</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Par suites entières</translation>
    </message>
    <message>
        <source>In pairs that add to 13</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Par paires faisant 13</translation>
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
        <source>Cards in the reserve</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Cartes dans la réserve</translation>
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
        <source>Passes under Vegas scoring</source>
        <extracomment>rules/questions.py</extracomment>
        <translation>Passages en score Vegas</translation>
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
        <extracomment>window/actions.py, window/dialogs/library/changes.py</extracomment>
        <translation>Créer un jeu…</translation>
    </message>
    <message>
        <source>{game} is now in the library, under Your own games.</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>{game} figure maintenant parmi les jeux, sous «&#x202f;Vos créations&#x202f;».</translation>
    </message>
    <message>
        <source>These are the rules of {game}.</source>
        <extracomment>window/controllers/exchange.py</extracomment>
        <translation>Ce sont les règles du jeu {game}.</translation>
    </message>
    <message>
        <source>The rules of {game} are on the clipboard</source>
        <extracomment>window/controllers/own_games.py</extracomment>
        <translation>Les règles du jeu {game} sont dans le presse-papiers</translation>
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
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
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
        <source>It will be in the library, under Your own games.</source>
        <extracomment>window/dialogs/editor/dialog.py</extracomment>
        <translation>Il figurera parmi les jeux, sous «&#x202f;Vos créations&#x202f;».</translation>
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
        <source>Won without peeking</source>
        <extracomment>window/dialogs/editor/odds.py</extracomment>
        <translation>Gagnées sans tricher</translation>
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
        <source>A win after 30 seconds or more earns 700,000 points, divided by its seconds.</source>
        <extracomment>window/dialogs/help/score_words.py</extracomment>
        <translation>Une victoire en 30 secondes ou plus rapporte 700 000 points, divisés par sa durée en secondes.</translation>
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
        <extracomment>window/dialogs/library/changes.py</extracomment>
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
        <extracomment>window/dialogs/library/listing.py</extracomment>
        <translation>D’après {game}.</translation>
    </message>
    <message>
        <source>Records, layouts and game files</source>
        <extracomment>window/dialogs/record_files.py</extracomment>
        <translation>Relevés, dispositions et fichiers de jeu</translation>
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
        <source>The better move turns up a card in a longer face-down pile, under the {card}</source>
        <extracomment>coach/mistake_reasons/gains.py</extracomment>
        <translation>Le meilleur coup révèle une carte d’une pile cachée plus longue, sous {card}</translation>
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
        <extracomment>play/reasons.py</extracomment>
        <translation>Mettre {card} dans une colonne vide</translation>
    </message>
    <message>
        <source>Move the {card} back down onto the {parent}</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Redescendre {card} sur {parent}</translation>
    </message>
    <message>
        <source>Move the {card} onto the {parent}</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Mettre {card} sur {parent}</translation>
    </message>
    <message>
        <source>It turns up a card in the longest face-down pile</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Cela révèle une carte de la plus longue pile cachée</translation>
    </message>
    <message>
        <source>It brings the {card} into play</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Cela met {card} en jeu</translation>
    </message>
    <message>
        <source>It empties a column for the {card}</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Cela vide une colonne pour {card}</translation>
    </message>
    <message>
        <source>It empties a column for a king</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Cela vide une colonne pour un roi</translation>
    </message>
    <message>
        <source>No card can be moved</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Aucune carte ne peut bouger</translation>
    </message>
    <message>
        <source>The other moves can wait until you have seen more of the stock</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Les autres coups peuvent attendre que vous ayez vu plus de la pioche</translation>
    </message>
    <message>
        <source>It keeps the suit together</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Cela garde l’enseigne réunie</translation>
    </message>
    <message>
        <source>It is safe there: the columns will never need it</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>C’est sans risque&#xa0;: les colonnes n’auront plus besoin de cette carte</translation>
    </message>
    <message>
        <source>It leads to turning up the card under the {card}</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Cela mène à révéler la carte sous {card}</translation>
    </message>
    <message numerus="yes">
        <source>{n} inaccuracy</source>
        <extracomment>window/chrome/timeline.py
Plural: {n} inaccuracies</extracomment>
        <translation>
            <numerusform>{n} imprécision</numerusform>
            <numerusform>{n} imprécisions</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to the review</source>
        <extracomment>window/chrome/timeline.py</extracomment>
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
        <source>Not judged</source>
        <extracomment>window/coach/comparison.py, window/coach/review_words.py</extracomment>
        <translation>Non évalué</translation>
    </message>
    <message numerus="yes">
        <source>A win was found after {n} of these moves.</source>
        <extracomment>window/coach/comparison.py
Plural: A win was found after {n} of these moves.</extracomment>
        <translation>
            <numerusform>Une victoire a été trouvée après {n} de ces coups.</numerusform>
            <numerusform>Une victoire a été trouvée après {n} de ces coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>How the moves compare, from the cards that you have seen.</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Les coups comparés d’après les cartes que vous avez vues.</translation>
    </message>
    <message>
        <source>Your chance of winning after each move, with good play and no peeking.</source>
        <extracomment>window/coach/comparison.py</extracomment>
        <translation>Vos chances de gagner après chaque coup, en jouant bien et sans tricher.</translation>
    </message>
    <message>
        <source>From: {source}. To: {target}.</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Départ&#xa0;: {source}. Arrivée&#xa0;: {target}.</translation>
    </message>
    <message>
        <source>Quick hint</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Indice rapide</translation>
    </message>
    <message>
        <source>Hint · {chance} to win</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Indice · {chance} de chances</translation>
    </message>
    <message>
        <source>Your chance of winning after this move, with good play and no peeking.</source>
        <extracomment>window/coach/hints.py</extracomment>
        <translation>Vos chances de gagner après ce coup, en jouant bien et sans tricher.</translation>
    </message>
    <message>
        <source>This review is from an older version, which missed many mistakes.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Cette analyse vient d’une ancienne version, qui manquait beaucoup d’erreurs.</translation>
    </message>
    <message numerus="yes">
        <source>{n} move was not judged.</source>
        <extracomment>window/coach/review_words.py
Plural: {n} moves were not judged.</extracomment>
        <translation>
            <numerusform>{n} coup n’a pas été évalué.</numerusform>
            <numerusform>{n} coups n’ont pas été évalués.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game could be won, and your moves lost it. Luck played no part.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>La partie était gagnable, et vos coups l’ont perdue. Le hasard n’y est pour rien.</translation>
    </message>
    <message>
        <source>The cards cost more than your moves.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Les cartes ont coûté plus que vos coups.</translation>
    </message>
    <message>
        <source>Your moves cost more than the cards.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Vos coups ont coûté plus que les cartes.</translation>
    </message>
    <message>
        <source>The cards took your chance of winning from {start} to {end}.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Les cartes ont fait passer vos chances de {start} à {end}.</translation>
    </message>
    <message>
        <source>Your chance went from {start} to {end}: your moves cost {play}, and the cards gave {luck}.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Vos chances sont passées de {start} à {end}&#xa0;: vos coups ont coûté {play}, les cartes ont donné {luck}.</translation>
    </message>
    <message>
        <source>Your chance went from {start} to {end}: your moves cost {play}, and the cards cost {luck}.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Vos chances sont passées de {start} à {end}&#xa0;: vos coups ont coûté {play}, et les cartes {luck}.</translation>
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
        <source>No card is hidden, so this is certain.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Aucune carte n’est cachée, c’est donc certain.</translation>
    </message>
    <message>
        <source>The graph follows your chance of winning. Under these rules it is only a rough guide.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>La courbe suit vos chances de gagner. Avec ces règles, elle n’est qu’indicative.</translation>
    </message>
    <message>
        <source>{chance} to win</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>{chance} de chances</translation>
    </message>
    <message>
        <source>Your chance from here, with good play and no peeking.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Vos chances à partir d’ici, en jouant bien et sans tricher.</translation>
    </message>
    <message>
        <source>Just unlucky.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Pas de chance.</translation>
    </message>
    <message>
        <source>What came up took your chance from {before} to {after}.</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Ce qui est sorti a fait passer vos chances de {before} à {after}.</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <extracomment>window/coach/review_words.py</extracomment>
        <translation>Imprécision</translation>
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
        <source>It is the worst of {n} small slip</source>
        <extracomment>window/coach/review_words.py
Plural: It is the worst of {n} small slips</extracomment>
        <translation>
            <numerusform>C’est la pire de {n} petite erreur</numerusform>
            <numerusform>C’est la pire de {n} petites erreurs</numerusform>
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
        <source>Marks the best moves, each with your chance of winning after it. The coach finds that chance by playing the game out many times, without peeking.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Marque les meilleurs coups, chacun avec vos chances de gagner ensuite. Pour les trouver, le coach joue la suite de nombreuses fois, sans tricher.</translation>
    </message>
    <message>
        <source>Draws your chance of winning at every move. A triangle marks a mistake, a disc a smaller one, and a die bad luck. You can watch the better moves, and try again from anywhere.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Trace vos chances de gagner à chaque coup. Un triangle marque une erreur, un disque une erreur moindre et un dé la malchance. Vous pouvez voir les meilleurs coups et réessayer de n’importe où.</translation>
    </message>
    <message>
        <source>Shows the best move, from the cards that you have seen. Ask again for the next best.</source>
        <extracomment>window/dialogs/help/advice.py</extracomment>
        <translation>Montre le meilleur coup d’après les cartes que vous avez vues. Redemandez pour le suivant.</translation>
    </message>
    <message>
        <source>The solver is missing, so this has no effect. Winnable deals work without it.</source>
        <extracomment>window/dialogs/settings/pages.py</extracomment>
        <translation>Le solveur est absent, ce réglage est donc sans effet. Les donnes gagnables fonctionnent sans lui.</translation>
    </message>
    <message>
        <source>Taking the {card} now would change which cards the next pass brings up</source>
        <extracomment>play/reasons.py</extracomment>
        <translation>Prendre {card} maintenant changerait les cartes du prochain passage</translation>
    </message>
    <message>
        <source>the deal starts the first foundation with a card of any rank</source>
        <extracomment>rules/parts/foundation.py</extracomment>
        <translation>la donne commence la première fondation par une carte de n’importe quelle valeur</translation>
    </message>
</context>
</TS>
