<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>about</name>
    <message>
        <source>About RULZ</source>
        <extracomment>Name, licence, and where its source is.</extracomment>
        <translation>À propos de RULZ</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>Version {version}</translation>
    </message>
    <message>
        <source>RULZ is a French board game. Its idea, its name and its rules belong to its authors. This is an unofficial implementation, which they neither made nor endorse. Its drawings and sounds are our own, and its board and deck are a reconstruction.</source>
        <translation>RULZ est un jeu de société français. Son idée, son nom et ses règles appartiennent à ses auteurs. Ceci en est une adaptation non officielle, qu’ils n’ont ni réalisée ni approuvée. Ses dessins et ses sons sont les nôtres&#xa0;; son plateau et ses cartes sont une reconstitution.</translation>
    </message>
    <message>
        <source>Qt {version}, PySide6 and zeroconf are used unchanged, under the GNU Lesser General Public License (gnu.org/licenses). You may get their source code, and replace them with your own versions.</source>
        <translation>Qt {version}, PySide6 et zeroconf sont utilisés sans modification, sous la licence GNU LGPL (gnu.org/licenses). Vous pouvez obtenir leur code source et les remplacer par vos propres versions.</translation>
    </message>
    <message>
        <source>Built with</source>
        <translation>Réalisé avec</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>You are not allowed to write in this folder.</source>
        <translation>Vous n’avez pas le droit d’écrire dans ce dossier.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Le disque est plein.</translation>
    </message>
    <message>
        <source>This folder does not exist.</source>
        <translation>Ce dossier n’existe pas.</translation>
    </message>
    <message>
        <source>This file is a game that is being played.</source>
        <translation>Ce fichier est une partie en cours.</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Ouvrir une partie</translation>
    </message>
    <message>
        <source>Boards and decks</source>
        <translation>Plateaux et cartes</translation>
    </message>
    <message>
        <source>Choose a board and deck</source>
        <translation>Choisir un plateau et des cartes</translation>
    </message>
    <message>
        <source>The copy was not saved</source>
        <translation>La copie n’a pas été enregistrée</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Choose another place</source>
        <translation>Choisir un autre endroit</translation>
    </message>
    <message>
        <source>A copy of the game is saved</source>
        <translation>Une copie de la partie est enregistrée</translation>
    </message>
    <message>
        <source>Save a copy of the game</source>
        <translation>Enregistrer une copie de la partie</translation>
    </message>
    <message>
        <source>RULZ games</source>
        <translation>Parties de RULZ</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>Folder:</source>
        <translation>Dossier&#xa0;:</translation>
    </message>
    <message>
        <source>Kind of file:</source>
        <translation>Type de fichier&#xa0;:</translation>
    </message>
</context>
<context>
    <name>help</name>
    <message>
        <source>The race</source>
        <translation>La course</translation>
    </message>
    <message>
        <source>Ladders and tokens</source>
        <translation>Échelles et jetons</translation>
    </message>
    <message>
        <source>Inventing a rule</source>
        <translation>Inventer une règle</translation>
    </message>
    <message>
        <source>ELSE and UNLESS</source>
        <translation>SINON et SAUF SI</translation>
    </message>
    <message>
        <source>Chain reactions</source>
        <translation>Réactions en chaîne</translation>
    </message>
    <message>
        <source>Special cards</source>
        <translation>Cartes spéciales</translation>
    </message>
    <message>
        <source>Every card</source>
        <translation>Toutes les cartes</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Clavier</translation>
    </message>
    <message>
        <source>Our rulings</source>
        <translation>Nos arbitrages</translation>
    </message>
    <message>
        <source>Six pawns on a pyramid of three floors</source>
        <translation>Six pions sur une pyramide de trois étages</translation>
    </message>
    <message>
        <source>Reach the top first</source>
        <translation>Arrivez en haut avant les autres</translation>
    </message>
    <message>
        <source>Go round each floor clockwise and take its ladders. The first pawn on the finish wins, even during someone else’s turn.</source>
        <translation>Faites le tour de chaque étage dans le sens horaire et prenez ses échelles. Le premier pion sur l’arrivée gagne, même pendant le tour d’un autre.</translation>
    </message>
    <message>
        <source>1. Draw, if you like</source>
        <translation>1. Piochez, si vous voulez</translation>
    </message>
    <message>
        <source>One card, before you roll. A hand holds five.</source>
        <translation>Une carte, avant de lancer le dé. Une main en contient cinq.</translation>
    </message>
    <message>
        <source>2. Roll and move</source>
        <translation>2. Lancez le dé et avancez</translation>
    </message>
    <message>
        <source>This is the only thing that you must do.</source>
        <translation>C’est votre seule obligation.</translation>
    </message>
    <message>
        <source>Invent rules along the way</source>
        <translation>Inventez des règles en chemin</translation>
    </message>
    <message>
        <source>Lay cards whenever you like in your turn, even once you have seen where you landed. Then end your turn.</source>
        <translation>Posez des cartes quand vous voulez pendant votre tour, même après avoir vu où vous tombez. Puis terminez votre tour.</translation>
    </message>
    <message>
        <source>A pawn rolls 4, walks past a ladder and earns a token</source>
        <translation>Un pion fait 4, dépasse une échelle et gagne un jeton</translation>
    </message>
    <message>
        <source>Walk past a ladder, earn a token</source>
        <translation>Dépassez une échelle, gagnez un jeton</translation>
    </message>
    <message>
        <source>Going forward, each ladder that you leave behind pays one token when the move ends. Stopping on it is not passing it.</source>
        <translation>En avançant, chaque échelle laissée derrière vous rapporte un jeton à la fin du déplacement. S’y arrêter n’est pas la dépasser.</translation>
    </message>
    <message>
        <source>Three tokens buy a climb</source>
        <translation>Trois jetons pour monter</translation>
    </message>
    <message>
        <source>When a die or a Score card takes you past a ladder, you may go up it. The top counts as one step, and the move carries on upstairs.</source>
        <translation>Quand le dé ou une carte Score vous fait dépasser une échelle, vous pouvez y monter. Le haut compte pour un pas, et le déplacement se poursuit à l’étage.</translation>
    </message>
    <message>
        <source>Or climb for free</source>
        <translation>Ou montez gratuitement</translation>
    </message>
    <message>
        <source>If your turn begins on a ladder square, your first move may go up for nothing.</source>
        <translation>Si votre tour commence sur une échelle, votre premier déplacement peut y monter sans rien payer.</translation>
    </message>
    <message>
        <source>Tokens stay downstairs</source>
        <translation>Les jetons restent en bas</translation>
    </message>
    <message>
        <source>Every climb empties your purse, so there is no use in saving more than you need.</source>
        <translation>Chaque montée vide votre bourse&#xa0;: inutile d’en garder plus qu’il n’en faut.</translation>
    </message>
    <message>
        <source>Nobody falls</source>
        <translation>Personne ne redescend</translation>
    </message>
    <message>
        <source>A rule can send you backward round your floor, but never down to the one below.</source>
        <translation>Une règle peut vous faire reculer sur votre étage, mais jamais vous renvoyer à celui du dessous.</translation>
    </message>
    <message>
        <source>Two cards make a rule</source>
        <translation>Deux cartes font une règle</translation>
    </message>
    <message>
        <source>Drag one card to IF and one to THEN, or click the card and then its place. Nothing is spent until you confirm.</source>
        <translation>Glissez une carte dans SI et une autre dans ALORS, ou cliquez sur la carte puis sur sa place. Rien n’est dépensé avant de confirmer.</translation>
    </message>
    <message>
        <source>Each card has two halves</source>
        <translation>Chaque carte a deux moitiés</translation>
    </message>
    <message>
        <source>Flip it to use the other half. A card that moves a pawn is also tilted, to say forward or backward.</source>
        <translation>Retournez-la pour utiliser l’autre moitié. Une carte qui déplace un pion s’incline aussi, vers l’avant ou vers l’arrière.</translation>
    </message>
    <message>
        <source>A rule binds everyone</source>
        <translation>Une règle vaut pour tout le monde</translation>
    </message>
    <message>
        <source>That includes you. The table holds ten rules, and an eleventh pushes out the oldest.</source>
        <translation>Pour vous aussi. La table tient dix règles, et la onzième chasse la plus ancienne.</translation>
    </message>
    <message>
        <source>ELSE is the fallback</source>
        <translation>SINON, c’est le plan B</translation>
    </message>
    <message>
        <source>It applies when a player cannot do everything in THEN: no token to give, a full hand, a failed Action.</source>
        <translation>Il s’applique quand un joueur ne peut pas faire tout ce que dit ALORS&#xa0;: pas de jeton à donner, une main pleine, une Action ratée.</translation>
    </message>
    <message>
        <source>UNLESS is the way out</source>
        <translation>SAUF SI, c’est l’échappatoire</translation>
    </message>
    <message>
        <source>A player who meets all its cards is spared. A Roll or an Action here is a choice: do it, and you escape the rule.</source>
        <translation>Un joueur qui remplit toutes ses conditions est épargné. Un Dé ou une Action y est un choix&#xa0;: faites-le, et vous échappez à la règle.</translation>
    </message>
    <message>
        <source>Any column takes several cards</source>
        <translation>Chaque colonne accepte plusieurs cartes</translation>
    </message>
    <message>
        <source>In IF and UNLESS, all of them must be true. In THEN and ELSE, they happen one after another.</source>
        <translation>Dans SI et SAUF SI, toutes doivent être vraies. Dans ALORS et SINON, elles s’appliquent l’une après l’autre.</translation>
    </message>
    <message>
        <source>One rule can set off the next</source>
        <translation>Une règle peut en déclencher une autre</translation>
    </message>
    <message>
        <source>Roll a 2, move to green, and the second rule is triggered. Each rule works only once in a turn.</source>
        <translation>Faites 2, allez sur le vert, et la seconde règle se déclenche. Chaque règle ne sert qu’une fois par tour.</translation>
    </message>
    <message>
        <source>Several at once? Pick one</source>
        <translation>Plusieurs à la fois&#xa0;? Choisissez-en une</translation>
    </message>
    <message>
        <source>The others are passed over. A rule that you have just laid may be applied to what just happened, if you wish.</source>
        <translation>Les autres sont ignorées. Une règle que vous venez de poser peut s’appliquer à ce qui vient d’arriver, si vous le voulez.</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Double</translation>
    </message>
    <message>
        <source>Put it after a card in THEN or ELSE, and that card counts twice. Two of them make it four times.</source>
        <translation>Placée après une carte dans ALORS ou SINON, elle la fait compter deux fois. Avec deux Double, quatre fois.</translation>
    </message>
    <message>
        <source>All!</source>
        <translation>Tous&#xa0;!</translation>
    </message>
    <message>
        <source>Put it after a card in THEN or ELSE, and that card happens to every player in turn.</source>
        <translation>Placée après une carte dans ALORS ou SINON, elle l’applique à chaque joueur, tour à tour.</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Drop it on a rule to add your own cards to that rule, whoever made it.</source>
        <translation>Déposez-la sur une règle pour y ajouter vos cartes, quel qu’en soit l’auteur.</translation>
    </message>
    <message>
        <source>Cheat</source>
        <translation>Triche</translation>
    </message>
    <message>
        <source>Drop it on a rule, and that rule leaves you alone until the turn ends.</source>
        <translation>Déposez-la sur une règle, et cette règle vous laisse tranquille jusqu’à la fin du tour.</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Pick a challenge, or something for the game to spot. Or make up something to do: the other people say whether it was done, or else a coin decides.</source>
        <translation>Choisissez un défi, ou une chose que le jeu repère. Ou inventez une chose à faire&#xa0;: les autres disent si elle est faite, sinon c’est pile ou face.</translation>
    </message>
    <message>
        <source>Pick a card to see what it does in each column.</source>
        <translation>Choisissez une carte pour voir son effet dans chaque colonne.</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Partout</translation>
    </message>
    <message>
        <source>Tab, arrows</source>
        <translation>Tab, flèches</translation>
    </message>
    <message>
        <source>Move between controls</source>
        <translation>Passer d’une commande à l’autre</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <translation>Entrée, Espace</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>Appuyer</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Cancel, or open the menu</source>
        <translation>Annuler, ou ouvrir le menu</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>In a game</source>
        <translation>En partie</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Piocher</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Lancer le dé</translation>
    </message>
    <message>
        <source>End the turn</source>
        <translation>Terminer le tour</translation>
    </message>
    <message>
        <source>Ask for a hint</source>
        <translation>Demander un conseil</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler le coup</translation>
    </message>
    <message>
        <source>Pick up a card</source>
        <translation>Prendre une carte</translation>
    </message>
    <message>
        <source>Put it in IF, THEN, ELSE or UNLESS</source>
        <translation>La poser dans SI, ALORS, SINON ou SAUF SI</translation>
    </message>
    <message>
        <source>On a card</source>
        <translation>Sur une carte</translation>
    </message>
    <message>
        <source>Flip it</source>
        <translation>La retourner</translation>
    </message>
    <message>
        <source>Tilt it</source>
        <translation>L’incliner</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Suppr</translation>
    </message>
    <message>
        <source>Discard it, or take it back</source>
        <translation>La défausser, ou la reprendre</translation>
    </message>
    <message>
        <source>A ladder is passed when a step leaves it, not when a pawn stops on it. The free climb is lost once you have moved.</source>
        <translation>Une échelle est dépassée quand un pas la quitte, pas quand un pion s’y arrête. La montée gratuite est perdue dès que vous avez bougé.</translation>
    </message>
    <message>
        <source>A rule is triggered only if one of its IF cards has just come true. The others may have come true earlier in the turn.</source>
        <translation>Une règle ne se déclenche que si l’une de ses cartes SI vient de se réaliser. Les autres peuvent s’être réalisées plus tôt dans le tour.</translation>
    </message>
    <message>
        <source>A rule that you lay on the spot is yours to apply or not. Plus never makes a rule optional.</source>
        <translation>Vous êtes libre d’appliquer ou non une règle que vous venez de poser. Plus ne rend jamais une règle facultative.</translation>
    </message>
    <message>
        <source>Nobody discards while a question is open, and a discard made while a rule must be applied triggers nothing.</source>
        <translation>Personne ne défausse pendant une question, et une défausse faite alors qu’une règle doit s’appliquer ne déclenche rien.</translation>
    </message>
    <message>
        <source>A Roll in UNLESS is rolled once, and moves the player in the direction of the first Roll card.</source>
        <translation>Un Dé dans SAUF SI se lance une seule fois, et déplace le joueur dans le sens de la première carte Dé.</translation>
    </message>
    <message>
        <source>The victim of a token theft may throw all their tokens away, so that the thief gets none.</source>
        <translation>La victime d’un vol de jeton peut jeter tous ses jetons, pour que le voleur n’ait rien.</translation>
    </message>
    <message>
        <source>Outside their turn, a player triggers a rule only by an Action, or when a card is taken from them or given to them.</source>
        <translation>Hors de son tour, un joueur ne déclenche une règle que par une Action, ou quand on lui prend ou lui donne une carte.</translation>
    </message>
    <message>
        <source>An Action counts once for each player, rule and turn.</source>
        <translation>Une Action ne compte qu’une fois par joueur, par règle et par tour.</translation>
    </message>
    <message>
        <source>A pawn that reaches the finish wins at once, even in the middle of a rule.</source>
        <translation>Un pion qui atteint l’arrivée gagne aussitôt, même au milieu d’une règle.</translation>
    </message>
    <message>
        <source>The board and the deck are a reconstruction</source>
        <translation>Le plateau et les cartes sont une reconstitution</translation>
    </message>
    <message>
        <source>We had the rulebook’s text but not its pictures, so the squares and the mix of cards are our own. If you own the box, a custom game can load yours from a file.</source>
        <translation>Nous avions le texte du livret, mais pas ses images&#xa0;: les cases et la composition du paquet sont donc les nôtres. Si vous avez la boîte, une partie sur mesure peut charger les vôtres depuis un fichier.</translation>
    </message>
    <message>
        <source>Where the rulebook is silent, we decided</source>
        <translation>Là où le livret se tait, nous avons tranché</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Page suivante</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
</context>
<context>
    <name>mistakes</name>
    <message>
        <source>There is no such file.</source>
        <translation>Ce fichier n’existe pas.</translation>
    </message>
    <message>
        <source>The file cannot be read: {reason}.</source>
        <translation>Le fichier est illisible&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>The file is too large: the limit is {limit} bytes.</source>
        <translation>Le fichier est trop gros&#xa0;: la limite est de {limit} octets.</translation>
    </message>
    <message>
        <source>The file is not text, or is cut short.</source>
        <translation>Le fichier n’est pas du texte, ou il est tronqué.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>The file stops in the middle, on line {line}.</source>
        <translation>Le fichier s’arrête en plein milieu, à la ligne {line}.</translation>
    </message>
    <message>
        <source>The file has too many brackets inside one another.</source>
        <translation>Le fichier a trop de crochets ou d’accolades imbriqués.</translation>
    </message>
    <message>
        <source>The file holds a number with too many digits.</source>
        <translation>Le fichier contient un nombre qui a trop de chiffres.</translation>
    </message>
    <message>
        <source>Line {line}: remove the comma after the last item.</source>
        <translation>Ligne {line}&#xa0;: retirez la virgule après le dernier élément.</translation>
    </message>
    <message>
        <source>Line {line}: a comma or a closing bracket is missing.</source>
        <translation>Ligne {line}&#xa0;: il manque une virgule, un crochet ou une accolade.</translation>
    </message>
    <message>
        <source>Line {line}: write text between straight double quotes, &quot;like this&quot;.</source>
        <translation>Ligne {line}&#xa0;: écrivez le texte entre guillemets droits, &quot;comme ceci&quot;.</translation>
    </message>
    <message>
        <source>Line {line}, column {column}: this is not valid JSON.</source>
        <translation>Ligne {line}, colonne {column}&#xa0;: ce n’est pas du JSON valide.</translation>
    </message>
    <message>
        <source>Line {line}: “{word}” is already on line {first_line}. Write it only once.</source>
        <translation>Ligne {line}&#xa0;: «&#xa0;{word}&#xa0;» figure déjà à la ligne {first_line}. Ne l’écrivez qu’une fois.</translation>
    </message>
    <message>
        <source>This is not a set: it must hold “floors” and “deck”, between curly brackets.</source>
        <translation>Ce fichier ne décrit pas un jeu&#xa0;: il doit contenir «&#xa0;floors&#xa0;» et «&#xa0;deck&#xa0;», entre accolades.</translation>
    </message>
    <message>
        <source>Line {line}: this set needs a newer version of RULZ.</source>
        <translation>Ligne {line}&#xa0;: ce fichier demande une version plus récente de RULZ.</translation>
    </message>
    <message>
        <source>“{word}” is missing.</source>
        <translation>Il manque «&#xa0;{word}&#xa0;».</translation>
    </message>
    <message>
        <source>Line {line}: “{word}” is unknown. A set has “name”, “floors” and “deck”.</source>
        <translation>Ligne {line}&#xa0;: «&#xa0;{word}&#xa0;» est inconnu. Le fichier contient «&#xa0;name&#xa0;», «&#xa0;floors&#xa0;» et «&#xa0;deck&#xa0;».</translation>
    </message>
    <message>
        <source>Line {line}: the name must be text of at most {most} characters.</source>
        <translation>Ligne {line}&#xa0;: le nom doit être un texte de {most} caractères au plus.</translation>
    </message>
    <message>
        <source>Line {line}: “floors” must be a list of floors, each a list of squares.</source>
        <translation>Ligne {line}&#xa0;: «&#xa0;floors&#xa0;» doit être une liste d’étages, chacun étant une liste de cases.</translation>
    </message>
    <message>
        <source>Line {line}: “deck” must give each card and its count, between curly brackets.</source>
        <translation>Ligne {line}&#xa0;: «&#xa0;deck&#xa0;» doit donner chaque carte et son nombre d’exemplaires, entre accolades.</translation>
    </message>
    <message>
        <source>Line {line}: “{word}” is not a card. Write two halves, such as “red/3”.</source>
        <translation>Ligne {line}&#xa0;: «&#xa0;{word}&#xa0;» n’est pas une carte. Écrivez deux moitiés, comme «&#xa0;rouge/3&#xa0;».</translation>
    </message>
    <message>
        <source>Line {line}: “{word}” is not half of any card.</source>
        <translation>Ligne {line}&#xa0;: «&#xa0;{word}&#xa0;» n’est la moitié d’aucune carte.</translation>
    </message>
    <message>
        <source>Line {line}: the count of “{word}” must be a whole number from 0 to {most}.</source>
        <translation>Ligne {line}&#xa0;: le nombre de «&#xa0;{word}&#xa0;» doit être un entier de 0 à {most}.</translation>
    </message>
    <message>
        <source>The deck must have from {least} to {most} cards, not {count}.</source>
        <translation>Le paquet doit avoir de {least} à {most} cartes, et non {count}.</translation>
    </message>
    <message>
        <source>The board must have from {least} to {most} floors, not {count}.</source>
        <translation>Le plateau doit avoir de {least} à {most} étages, et non {count}.</translation>
    </message>
    <message>
        <source>Floor {floor} must have from {least} to {most} squares, not {count}.</source>
        <translation>L’étage {floor} doit avoir de {least} à {most} cases, et non {count}.</translation>
    </message>
    <message>
        <source>Square {square}: “{word}” is not a colour, “start” or a ladder.</source>
        <translation>Case {square}&#xa0;: «&#xa0;{word}&#xa0;» n’est ni une couleur, ni «&#xa0;start&#xa0;», ni une échelle.</translation>
    </message>
    <message>
        <source>Square {square}: “{word}” leads nowhere. Floor {floor} has squares 0 to {last}.</source>
        <translation>Case {square}&#xa0;: «&#xa0;{word}&#xa0;» ne mène nulle part. L’étage {floor} a les cases 0 à {last}.</translation>
    </message>
    <message>
        <source>Square {square}: “{word}” leads nowhere. On the last floor, write “ladder:finish”.</source>
        <translation>Case {square}&#xa0;: «&#xa0;{word}&#xa0;» ne mène nulle part. Au dernier étage, écrivez «&#xa0;ladder:finish&#xa0;».</translation>
    </message>
    <message>
        <source>Floor {floor} has no ladder, so no way up.</source>
        <translation>L’étage {floor} n’a pas d’échelle&#xa0;: impossible de monter.</translation>
    </message>
    <message>
        <source>Floor 1 has no “start” square.</source>
        <translation>L’étage 1 n’a pas de case «&#xa0;start&#xa0;».</translation>
    </message>
    <message>
        <source>Square {square}: the board has only one “start” square, on floor 1.</source>
        <translation>Case {square}&#xa0;: le plateau n’a qu’une case «&#xa0;start&#xa0;», à l’étage 1.</translation>
    </message>
</context>
<context>
    <name>pawns</name>
    <message>
        <source>Pawn: {animal}. Change it</source>
        <translation>Pion&#xa0;: {animal}. En changer</translation>
    </message>
    <message>
        <source>Choose a pawn</source>
        <translation>Choisissez un pion</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Name and pawn</source>
        <translation>Nom et pion</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Valider</translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>Standard game</source>
        <translation>Jeu standard</translation>
    </message>
    <message>
        <source>Short game</source>
        <translation>Jeu court</translation>
    </message>
    <message>
        <source>Most cards in a hand</source>
        <translation>Cartes en main, au plus</translation>
    </message>
    <message>
        <source>Cards dealt at the start</source>
        <translation>Cartes distribuées au départ</translation>
    </message>
    <message>
        <source>Most rules on the table</source>
        <translation>Règles sur la table, au plus</translation>
    </message>
    <message>
        <source>Tokens to climb a ladder</source>
        <translation>Jetons pour monter à l’échelle</translation>
    </message>
    <message>
        <source>Rounds before a rule lapses</source>
        <translation>Manches avant qu’une règle expire</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>Board and deck</source>
        <translation>Plateau et cartes</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Depuis un fichier…</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>Action cards</source>
        <translation>Cartes Action</translation>
    </message>
    <message>
        <source>The oldest goes if nobody has climbed or laid a rule for that long.</source>
        <translation>La plus ancienne s’en va si personne ne monte ni ne pose de règle pendant ce temps.</translation>
    </message>
    <message>
        <source>This board and deck cannot be used</source>
        <translation>Ce plateau et ces cartes sont inutilisables</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Read it again</source>
        <translation>Relire le fichier</translation>
    </message>
    <message numerus="yes">
        <source>%n floor(s)</source>
        <translation>
            <numerusform>%n étage</numerusform>
            <numerusform>%n étages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n square(s)</source>
        <translation>
            <numerusform>%n case</numerusform>
            <numerusform>%n cases</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carte</numerusform>
            <numerusform>%n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>saves</name>
    <message>
        <source>This file is no longer there.</source>
        <translation>Ce fichier n’est plus là.</translation>
    </message>
    <message>
        <source>This file cannot be read.</source>
        <translation>Ce fichier est illisible.</translation>
    </message>
    <message>
        <source>This file is empty.</source>
        <translation>Ce fichier est vide.</translation>
    </message>
    <message>
        <source>This file is not a RULZ game.</source>
        <translation>Ce fichier n’est pas une partie de RULZ.</translation>
    </message>
    <message>
        <source>This game comes from a newer RULZ. Update RULZ to open it.</source>
        <translation>Cette partie vient d’un RULZ plus récent. Mettez RULZ à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>This saved game is damaged.</source>
        <translation>Cette partie enregistrée est abîmée.</translation>
    </message>
    <message>
        <source>This game is open in another RULZ window. Close that one first.</source>
        <translation>Cette partie est ouverte dans une autre fenêtre de RULZ. Fermez-la d’abord.</translation>
    </message>
    <message>
        <source>The game in this file never started.</source>
        <translation>La partie de ce fichier n’a jamais commencé.</translation>
    </message>
    <message>
        <source>Round {round}: {names}</source>
        <translation>Manche {round}&#xa0;: {names}</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Parties à terminer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Choisir un fichier…</translation>
    </message>
    <message>
        <source>You were hosting this game. Open the table again, and the others get their seats back.</source>
        <translation>Vous hébergiez cette partie. Rouvrez la table, et les autres retrouveront leur place.</translation>
    </message>
    <message>
        <source>Play on this computer</source>
        <translation>Jouer sur cet ordinateur</translation>
    </message>
    <message>
        <source>Host it again</source>
        <translation>Rouvrir la table</translation>
    </message>
    <message>
        <source>You can go on from round {round}, its last good position. The file stays as it is.</source>
        <translation>Vous pouvez reprendre à la manche {round}, sa dernière position intacte. Le fichier reste tel quel.</translation>
    </message>
    <message>
        <source>This game cannot be opened</source>
        <translation>Impossible d’ouvrir cette partie</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Go on from there</source>
        <translation>Reprendre de là</translation>
    </message>
</context>
<context>
    <name>screens</name>
    <message>
        <source>Back</source>
        <extracomment>Where the keyboard starts; `build` may set it.</extracomment>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>seats</name>
    <message>
        <source>Bot: {level}</source>
        <translation>Bot&#xa0;: {level}</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>Ajouter une personne</translation>
    </message>
    <message>
        <source>Add a bot</source>
        <translation>Ajouter un bot</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Lancer la partie</translation>
    </message>
    <message>
        <source>Custom game</source>
        <translation>Partie sur mesure</translation>
    </message>
    <message>
        <source>Each hand stays hidden until its owner asks to see it.</source>
        <translation>Chaque main reste cachée jusqu’à ce que son joueur demande à la voir.</translation>
    </message>
    <message>
        <source>With bots alone, you watch them play.</source>
        <translation>S’il n’y a que des bots, vous les regardez jouer.</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>Nom du joueur {number}</translation>
    </message>
    <message>
        <source>Who plays seat {number}</source>
        <translation>Qui joue à la place {number}</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Humain</translation>
    </message>
    <message>
        <source>Remove player {number}</source>
        <translation>Retirer le joueur {number}</translation>
    </message>
</context>
<context>
    <name>settings</name>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Très grande</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lente</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>speed</comment>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Very fast</source>
        <translation>Très rapide</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Affichage</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Taille du texte</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Animations</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>Vitesse des animations</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Réduire les animations</translation>
    </message>
    <message>
        <source>Pawns and cards change place without hopping or flying.</source>
        <translation>Les pions et les cartes changent de place sans sauter ni voler.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Couper le son</translation>
    </message>
    <message>
        <source>The Play button</source>
        <translation>Le bouton Jouer</translation>
    </message>
    <message>
        <source>Level of the bots</source>
        <translation>Niveau des bots</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
</context>
<context>
    <name>start</name>
    <message>
        <source>The race where you invent the rules</source>
        <translation>La course dont vous inventez les règles</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>You against three bots</source>
        <translation>Vous contre trois bots</translation>
    </message>
    <message>
        <source>Back to your seat at “{table}”</source>
        <translation>Retrouver votre place à «&#xa0;{table}&#xa0;»</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Tutoriel</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Énigmes</translation>
    </message>
    <message>
        <source>Custom game</source>
        <translation>Partie sur mesure</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Ouvrir une partie</translation>
    </message>
    <message>
        <source>Host a game</source>
        <translation>Héberger une partie</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Rejoindre une partie</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Revoir une partie</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>About</source>
        <translation>À propos</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
</context>
</TS>
