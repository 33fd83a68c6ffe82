<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>action</name>
    <message>
        <source>[does|do] the Action {title}</source>
        <translation>[fait|faites|faire] l’Action {title}</translation>
    </message>
</context>
<context>
    <name>amount</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>une carte</numerusform>
            <numerusform>%n cartes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n token(s)</source>
        <translation>
            <numerusform>un jeton</numerusform>
            <numerusform>%n jetons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n square(s)</source>
        <translation>
            <numerusform>une case</numerusform>
            <numerusform>%n cases</numerusform>
        </translation>
    </message>
    <message>
        <source>{does} twice</source>
        <translation>{does} deux fois</translation>
    </message>
    <message numerus="yes">
        <source>{does} %n time(s)</source>
        <translation>
            <numerusform>{does} une fois</numerusform>
            <numerusform>{does} %n fois</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>any player</name>
    <message>
        <source>they {does}</source>
        <translation>il {does}</translation>
    </message>
    <message>
        <source>the player {does}</source>
        <translation>ce joueur {does}</translation>
    </message>
    <message>
        <source>you {does}</source>
        <translation>on {does}</translation>
    </message>
</context>
<context>
    <name>attempt</name>
    <message>
        <source>[runs|run] out of time</source>
        <translation>[laisse|laissez] filer le temps</translation>
    </message>
    <message>
        <source>[gives|give] up</source>
        <translation>[abandonne|abandonnez]</translation>
    </message>
    <message>
        <source>[stops|stop] the needle in the zone</source>
        <translation>[arrête|arrêtez] l’aiguille dans la zone</translation>
    </message>
    <message>
        <source>[stops|stop] the needle outside the zone</source>
        <translation>[arrête|arrêtez] l’aiguille hors de la zone</translation>
    </message>
    <message>
        <source>[repeats|repeat] all {count} colours</source>
        <translation>[répète|répétez] les {count} couleurs</translation>
    </message>
    <message>
        <source>[slips|slip] up on colour {rank} of {count}</source>
        <translation>[se trompe|vous trompez] à la couleur {rank} sur {count}</translation>
    </message>
    <message>
        <source>[finds|find] that {sum} = {result}</source>
        <translation>[trouve|trouvez] que {sum} = {result}</translation>
    </message>
    <message>
        <source>[answers|answer] {answer}, but {sum} = {result}</source>
        <translation>[répond|répondez] {answer}, mais {sum} = {result}</translation>
    </message>
    <message>
        <source>[calls|call] {faces}, and the die shows {face}</source>
        <translation>[annonce|annoncez] {faces}, et le dé tombe sur {face}</translation>
    </message>
    <message>
        <source>[plays|play] {throw}</source>
        <translation>[joue|jouez] {throw}</translation>
    </message>
    <message>
        <source>[plays|play] {throw}, and {other}</source>
        <translation>[joue|jouez] {throw}, et {other}</translation>
    </message>
    <message>
        <source>[plays|play] {throw}, and {other} too: a tie, which is enough</source>
        <translation>[joue|jouez] {throw}, et {other} aussi&#xa0;: l’égalité suffit</translation>
    </message>
    <message>
        <source>[plays|play] {throw}, and {other} too: only a tie</source>
        <translation>[joue|jouez] {throw}, et {other} aussi&#xa0;: simple égalité</translation>
    </message>
</context>
<context>
    <name>card help</name>
    <message>
        <source>What triggers the rule. With several cards, all must happen in the same turn.</source>
        <translation>Ce qui déclenche la règle. Avec plusieurs cartes, tout doit arriver dans le même tour.</translation>
    </message>
    <message>
        <source>What happens to the player who triggers the rule, one card after another.</source>
        <translation>Ce qui arrive au joueur qui déclenche la règle, carte après carte.</translation>
    </message>
    <message>
        <source>What happens when the player cannot do all of THEN. It can stay empty.</source>
        <translation>Ce qui arrive quand le joueur ne peut pas faire tout ce que demande ALORS. Cette colonne peut rester vide.</translation>
    </message>
    <message>
        <source>How to escape the rule: every card here must be true. It can stay empty.</source>
        <translation>Comment échapper à la règle&#xa0;: tout ce qui est posé ici doit être vrai. Cette colonne peut rester vide.</translation>
    </message>
    <message>
        <source>Spend Plus to add cards to a rule that is already on the table.</source>
        <translation>Jouez Plus pour ajouter des cartes à une règle déjà posée.</translation>
    </message>
    <message>
        <source>Spend Cheat to ignore one rule until the end of the turn.</source>
        <translation>Jouez Triche pour ignorer une règle jusqu’à la fin du tour.</translation>
    </message>
    <message>
        <source>Doubles the effect of the card before it. It goes in THEN or ELSE, never first.</source>
        <translation>Double l’effet de la carte qui précède. Se pose dans ALORS ou SINON, jamais en premier.</translation>
    </message>
    <message>
        <source>The card before it acts on every player. It goes in THEN or ELSE, never first.</source>
        <translation>La carte qui précède agit sur tout le monde. Se pose dans ALORS ou SINON, jamais en premier.</translation>
    </message>
    <message>
        <source>A full hand cannot draw.</source>
        <translation>Avec une main pleine, c’est impossible.</translation>
    </message>
    <message>
        <source>They choose which one.</source>
        <translation>Il choisit laquelle.</translation>
    </message>
    <message>
        <source>The card is picked at random.</source>
        <translation>La carte est tirée au hasard.</translation>
    </message>
    <message>
        <source>Tokens pay for climbing ladders.</source>
        <translation>Les jetons servent à monter aux échelles.</translation>
    </message>
    <message>
        <source>The victim may throw all their tokens away instead.</source>
        <translation>La victime peut préférer abandonner tous ses jetons.</translation>
    </message>
    <message>
        <source>If they fail, ELSE applies.</source>
        <translation>S’il la rate, on passe au SINON.</translation>
    </message>
    <message>
        <source>In IF: when a player {triggers}. In THEN: the player {does}.</source>
        <translation>Dans SI&#xa0;: quand un joueur {triggers}. Dans ALORS&#xa0;: il {does}.</translation>
    </message>
    <message>
        <source>The rule triggers when a player {does}.</source>
        <translation>La règle se déclenche quand un joueur {does}.</translation>
    </message>
    <message>
        <source>The rule spares a player who {does}.</source>
        <translation>La règle épargne le joueur qui {does}.</translation>
    </message>
    <message>
        <source>A player who cannot do all of THEN {does}.</source>
        <translation>S’il ne peut pas faire tout ce que demande ALORS, le joueur {does}.</translation>
    </message>
    <message>
        <source>The player {does}.</source>
        <translation>Le joueur {does}.</translation>
    </message>
    <message>
        <source>does the Action that you choose or make up</source>
        <translation>fait l’Action que vous choisissez ou inventez</translation>
    </message>
    <message>
        <source>chooses to roll the die and move, forward or back as the card is laid</source>
        <translation>préfère lancer le dé pour avancer ou reculer, selon le sens de la carte</translation>
    </message>
    <message>
        <source>moves {squares} forward or back</source>
        <translation>avance ou recule de {squares}</translation>
    </message>
    <message>
        <source>moves forward or back to the next {square} on the floor</source>
        <translation>avance ou recule jusqu’à la prochaine {square} de son étage</translation>
    </message>
    <message>
        <source>moves forward or back to the next pawn on the floor</source>
        <translation>avance ou recule jusqu’au prochain pion de son étage</translation>
    </message>
    <message>
        <source>rolls the die and moves that far, forward or back</source>
        <translation>lance le dé, puis avance ou recule d’autant</translation>
    </message>
</context>
<context>
    <name>cause</name>
    <message>
        <source>die rolled</source>
        <extracomment>The halves that stand for something done with a card or a token.</extracomment>
        <translation>dé lancé</translation>
    </message>
    <message>
        <source>shared square</source>
        <translation>case partagée</translation>
    </message>
    <message>
        <source>card drawn</source>
        <translation>carte piochée</translation>
    </message>
    <message>
        <source>card discarded</source>
        <translation>carte défaussée</translation>
    </message>
    <message>
        <source>card taken</source>
        <translation>carte prise</translation>
    </message>
    <message>
        <source>card given</source>
        <translation>carte donnée</translation>
    </message>
    <message>
        <source>token gained</source>
        <translation>jeton gagné</translation>
    </message>
    <message>
        <source>token lost</source>
        <translation>jeton perdu</translation>
    </message>
    <message>
        <source>token taken</source>
        <translation>jeton pris</translation>
    </message>
    <message>
        <source>token given</source>
        <translation>jeton donné</translation>
    </message>
    <message>
        <source>{face} on the die</source>
        <translation>{face} au dé</translation>
    </message>
</context>
<context>
    <name>challenge</name>
    <message>
        <source>[stops|stop] the needle ({difficulty})</source>
        <translation>[arrête|arrêtez|arrêter] l’aiguille ({difficulty})</translation>
    </message>
    <message>
        <source>[repeats|repeat] the colours ({difficulty})</source>
        <translation>[répète|répétez|répéter] les couleurs ({difficulty})</translation>
    </message>
    <message>
        <source>[does|do] a quick sum ({difficulty})</source>
        <translation>[fait|faites|faire] un calcul éclair ({difficulty})</translation>
    </message>
    <message>
        <source>[calls|call] the die ({difficulty})</source>
        <translation>[devine|devinez|deviner] le dé ({difficulty})</translation>
    </message>
    <message>
        <source>[wins|win] at rock-paper-scissors ({difficulty})</source>
        <translation>[gagne|gagnez|gagner] à pierre-feuille-ciseaux ({difficulty})</translation>
    </message>
</context>
<context>
    <name>challenge help</name>
    <message>
        <source>Rock, paper, scissors against the next player. A tie is enough.</source>
        <translation>Pierre, feuille, ciseaux contre le joueur suivant. Une égalité suffit.</translation>
    </message>
    <message>
        <source>Rock, paper, scissors against the next player. A tie is replayed.</source>
        <translation>Pierre, feuille, ciseaux contre le joueur suivant. Une égalité se rejoue.</translation>
    </message>
    <message>
        <source>Rock, paper, scissors against the next player. A tie is not enough.</source>
        <translation>Pierre, feuille, ciseaux contre le joueur suivant. Une égalité ne suffit pas.</translation>
    </message>
    <message>
        <source>Stop the needle in the zone. By ear: three beats, then press.</source>
        <translation>Arrêtez l’aiguille dans la zone. À l’oreille&#xa0;: trois temps, puis top&#xa0;!</translation>
    </message>
    <message>
        <source>Watch {count} colours, then repeat them in order.</source>
        <translation>Regardez {count} couleurs, puis répétez-les dans l’ordre.</translation>
    </message>
    <message>
        <source>Work out the sum and type the result before the time runs out.</source>
        <translation>Faites le calcul et tapez le résultat avant la fin du temps.</translation>
    </message>
    <message>
        <source>Call {count} faces. The die must show one of them.</source>
        <translation>Annoncez {count} faces. Le dé doit tomber sur l’une d’elles.</translation>
    </message>
</context>
<context>
    <name>challenge name</name>
    <message>
        <source>Needle</source>
        <translation>Aiguille</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Couleurs</translation>
    </message>
    <message>
        <source>Quick sum</source>
        <translation>Calcul éclair</translation>
    </message>
    <message>
        <source>Call the die</source>
        <translation>Pari sur le dé</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>Duel</translation>
    </message>
</context>
<context>
    <name>column name</name>
    <message>
        <source>IF</source>
        <translation>SI</translation>
    </message>
    <message>
        <source>THEN</source>
        <translation>ALORS</translation>
    </message>
    <message>
        <source>ELSE</source>
        <translation>SINON</translation>
    </message>
    <message>
        <source>UNLESS</source>
        <translation>SAUF SI</translation>
    </message>
</context>
<context>
    <name>deed</name>
    <message>
        <source>[discards|discard] a card ({card})</source>
        <translation>[défausse|défaussez|défausser] une carte ({card})</translation>
    </message>
    <message>
        <source>[rolls|roll] a {face}</source>
        <translation>[fait|faites|faire] {face}</translation>
    </message>
    <message>
        <source>[joins|join] a pawn on {square}</source>
        <translation>[rejoint|rejoignez|rejoindre] un pion sur {square}</translation>
    </message>
    <message>
        <source>[gets|get] off thanks to UNLESS</source>
        <translation>y [échappe|échappez|échapper] grâce au SAUF SI</translation>
    </message>
    <message>
        <source>[climbs|climb] the ladder for {tokens}</source>
        <translation>[monte|montez|monter] à l’échelle contre {tokens}</translation>
    </message>
    <message>
        <source>[climbs|climb] the ladder</source>
        <translation>[monte|montez|monter] à l’échelle</translation>
    </message>
    <message>
        <source>[leaves|leave] {tokens} behind to climb the ladder</source>
        <translation>[monte|montez|monter] à l’échelle en y laissant {tokens}</translation>
    </message>
    <message>
        <source>[gains|gain] {tokens} for passing the ladder</source>
        <translation>[gagne|gagnez|gagner] {tokens} en passant l’échelle</translation>
    </message>
    <message>
        <source>[throws|throw] away {tokens}</source>
        <translation>[abandonne|abandonnez|abandonner] {tokens}</translation>
    </message>
    <message>
        <source>[throws|throw] away {tokens} to stop the theft</source>
        <translation>[abandonne|abandonnez|abandonner] {tokens} pour empêcher le vol</translation>
    </message>
</context>
<context>
    <name>difficulty</name>
    <message>
        <source>easy</source>
        <translation>facile</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>moyen</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>difficile</translation>
    </message>
</context>
<context>
    <name>effect</name>
    <message>
        <source>[draws|draw] {things}</source>
        <translation>[pioche|piochez|piocher] {things}</translation>
    </message>
    <message>
        <source>[discards|discard] {things}</source>
        <translation>[défausse|défaussez|défausser] {things}</translation>
    </message>
    <message>
        <source>[gains|gain] {things}</source>
        <translation>[gagne|gagnez|gagner] {things}</translation>
    </message>
    <message>
        <source>[loses|lose] {things}</source>
        <translation>[perd|perdez|perdre] {things}</translation>
    </message>
    <message>
        <source>[takes|take] {things}</source>
        <translation>[prend|prenez|prendre] {things}</translation>
    </message>
    <message>
        <source>[gives|give] {things}</source>
        <translation>[donne|donnez|donner] {things}</translation>
    </message>
    <message>
        <source>{moves} to red</source>
        <translation>{moves} jusqu’au rouge</translation>
    </message>
    <message>
        <source>{moves} to orange</source>
        <translation>{moves} jusqu’à l’orange</translation>
    </message>
    <message>
        <source>{moves} to yellow</source>
        <translation>{moves} jusqu’au jaune</translation>
    </message>
    <message>
        <source>{moves} to green</source>
        <translation>{moves} jusqu’au vert</translation>
    </message>
    <message>
        <source>{moves} to blue</source>
        <translation>{moves} jusqu’au bleu</translation>
    </message>
    <message>
        <source>{moves} to purple</source>
        <translation>{moves} jusqu’au violet</translation>
    </message>
    <message>
        <source>an opponent</source>
        <extracomment>None for the card that a draft&apos;s leading modifier still lacks. Moves are not added up, since each one ends in a landing of its own.</extracomment>
        <translation>un adversaire</translation>
    </message>
    <message>
        <source>opponents</source>
        <translation>ses adversaires</translation>
    </message>
    <message>
        <source>[rolls|roll] the die to {move}</source>
        <translation>[lance|lancez|lancer] le dé pour {move}</translation>
    </message>
    <message>
        <source>[rolls|roll] the die to {move} as far</source>
        <translation>[lance|lancez|lancer] le dé pour {move} plus loin</translation>
    </message>
    <message>
        <source>{moves} to the next pawn</source>
        <translation>{moves} jusqu’au prochain pion</translation>
    </message>
    <message>
        <source>square with a pawn</source>
        <translation>case occupée</translation>
    </message>
    <message>
        <source>{moves} to the {nth} {square}</source>
        <translation>{moves} jusqu’à la {nth} {square}</translation>
    </message>
    <message>
        <source>{move} to {square}</source>
        <translation>{move} jusqu’à {square}</translation>
    </message>
    <message>
        <source>[moves|move] back</source>
        <translation>[recule|reculez|reculer]</translation>
    </message>
    <message>
        <source>[moves|move] forward</source>
        <translation>[avance|avancez|avancer]</translation>
    </message>
    <message>
        <source>{moves} {squares}</source>
        <translation>{moves} de {squares}</translation>
    </message>
    <message>
        <source>[takes|take] {things} from you</source>
        <translation>vous [prend|prenez|prendre] {things}</translation>
    </message>
    <message>
        <source>[takes|take] {things} from {other}</source>
        <translation>[prend|prenez|prendre] {things} à {other}</translation>
    </message>
    <message>
        <source>[gives|give] you {things}</source>
        <translation>vous [donne|donnez|donner] {things}</translation>
    </message>
    <message>
        <source>[gives|give] {things} to {other}</source>
        <translation>[donne|donnez|donner] {things} à {other}</translation>
    </message>
</context>
<context>
    <name>excuse</name>
    <message>
        <source>[has|have] drawn a card</source>
        <translation>[a|avez|avoir] pioché</translation>
    </message>
    <message>
        <source>[has|have] discarded a card</source>
        <translation>[a|avez|avoir] défaussé une carte</translation>
    </message>
    <message>
        <source>[has|have] taken a card</source>
        <translation>[a|avez|avoir] pris une carte</translation>
    </message>
    <message>
        <source>[has|have] given a card</source>
        <translation>[a|avez|avoir] donné une carte</translation>
    </message>
    <message>
        <source>[has|have] gained a token</source>
        <translation>[a|avez|avoir] gagné un jeton</translation>
    </message>
    <message>
        <source>[has|have] lost a token</source>
        <translation>[a|avez|avoir] perdu un jeton</translation>
    </message>
    <message>
        <source>[has|have] taken a token</source>
        <translation>[a|avez|avoir] pris un jeton</translation>
    </message>
    <message>
        <source>[has|have] given a token</source>
        <translation>[a|avez|avoir] donné un jeton</translation>
    </message>
    <message>
        <source>last rolled a {face}</source>
        <translation>[vient|venez|venir] de faire un {face}</translation>
    </message>
    <message>
        <source>[is|are] on {square}</source>
        <translation>[est|êtes|être] sur {square}</translation>
    </message>
    <message>
        <source>[shares|share] a square</source>
        <translation>[est|êtes|être] avec un autre pion</translation>
    </message>
    <message>
        <source>[chooses|choose] to roll and move back</source>
        <translation>[préfère|préférez|préférer] lancer le dé pour reculer</translation>
    </message>
    <message>
        <source>[chooses|choose] to roll and move forward</source>
        <translation>[préfère|préférez|préférer] lancer le dé pour avancer</translation>
    </message>
    <message>
        <source>{done} this turn</source>
        <translation>{done} pendant ce tour</translation>
    </message>
</context>
<context>
    <name>further condition</name>
    <message>
        <source>{does}</source>
        <translation>qu’il {does}</translation>
    </message>
</context>
<context>
    <name>further condition in a summary</name>
    <message>
        <source>{does}</source>
        <translation>qu’on {does}</translation>
    </message>
</context>
<context>
    <name>goal</name>
    <message>
        <source>reach the finish</source>
        <translation>atteindre l’arrivée</translation>
    </message>
    <message>
        <source>go up a floor</source>
        <translation>monter d’un étage</translation>
    </message>
    <message>
        <source>stop on the ladder and climb it for free next turn</source>
        <translation>finir sur l’échelle pour monter gratuitement au prochain tour</translation>
    </message>
    <message>
        <source>reach a better square</source>
        <translation>atteindre une meilleure case</translation>
    </message>
    <message>
        <source>gain {tokens}</source>
        <translation>gagner {tokens}</translation>
    </message>
    <message>
        <source>get {cards}</source>
        <translation>récupérer {cards}</translation>
    </message>
    <message>
        <source>set off a chain of rules</source>
        <translation>enchaîner plusieurs règles</translation>
    </message>
    <message>
        <source>prepare for a later turn</source>
        <translation>préparer un prochain tour</translation>
    </message>
    <message>
        <source>set a trap for {name}</source>
        <translation>tendre un piège à {name}</translation>
    </message>
    <message>
        <source>slow {name} down</source>
        <translation>ralentir {name}</translation>
    </message>
    <message>
        <source>push the oldest rule off the table</source>
        <translation>chasser la plus vieille règle du tableau</translation>
    </message>
    <message>
        <source>escape rule {number}</source>
        <translation>échapper à la règle {number}</translation>
    </message>
    <message>
        <source>limit the damage with rule {number}</source>
        <translation>limiter les dégâts avec la règle {number}</translation>
    </message>
    <message>
        <source>leave nothing for {name} to steal</source>
        <translation>empêcher {name} de voler un jeton</translation>
    </message>
    <message>
        <source>help {name} rather than a bigger threat</source>
        <translation>aider {name} plutôt qu’un adversaire plus menaçant</translation>
    </message>
    <message>
        <source>make room for a new card</source>
        <translation>faire de la place pour une nouvelle carte</translation>
    </message>
    <message>
        <source>save cards for a better moment</source>
        <translation>garder des cartes pour un meilleur moment</translation>
    </message>
    <message>
        <source>try out a rule, just to see</source>
        <translation>essayer une règle, juste pour voir</translation>
    </message>
    <message>
        <source>set a trap for you</source>
        <translation>vous tendre un piège</translation>
    </message>
    <message>
        <source>slow you down</source>
        <translation>vous ralentir</translation>
    </message>
    <message>
        <source>leave nothing for you to steal</source>
        <translation>vous empêcher de voler un jeton</translation>
    </message>
    <message>
        <source>help you rather than a bigger threat</source>
        <translation>vous aider plutôt qu’un adversaire plus menaçant</translation>
    </message>
    <message>
        <source>[wants|want] to {goal}</source>
        <translation>[veut|voulez] {goal}</translation>
    </message>
    <message>
        <source>The idea is to {goal}.</source>
        <translation>Le but est de {goal}.</translation>
    </message>
    <message>
        <source>A card costs nothing, and rules are made of cards.</source>
        <translation>Une carte ne coûte rien, et il en faut pour créer des règles.</translation>
    </message>
    <message>
        <source>Drawing would do you more harm than good.</source>
        <translation>Piocher vous ferait plus de mal que de bien.</translation>
    </message>
    <message>
        <source>No rule is worth laying before you know your roll.</source>
        <translation>Aucune règle ne mérite d’être posée avant de connaître le dé.</translation>
    </message>
    <message>
        <source>No rule that you could lay now is worth its cards.</source>
        <translation>Aucune règle possible ne vaut les cartes qu’elle coûterait.</translation>
    </message>
    <message>
        <source>There is nothing useful to do first.</source>
        <translation>Il n’y a rien d’utile à faire avant.</translation>
    </message>
    <message>
        <source>You have no other move.</source>
        <translation>Vous n’avez pas d’autre coup.</translation>
    </message>
    <message>
        <source>Nothing else that you could do turns out better.</source>
        <translation>Aucun autre choix ne donne mieux.</translation>
    </message>
</context>
<context>
    <name>grammar</name>
    <message>
        <source>“{text}”</source>
        <translation>«&#xa0;{text}&#xa0;»</translation>
    </message>
    <message>
        <source>{first} and {last}</source>
        <translation>{first} et {last}</translation>
    </message>
    <message>
        <source>{first}, then {last}</source>
        <translation>{first}, puis {last}</translation>
    </message>
</context>
<context>
    <name>half name</name>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Dé</translation>
    </message>
    <message>
        <source>Pawn</source>
        <translation>Pion</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Pioche</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Défausse</translation>
    </message>
    <message>
        <source>Take card</source>
        <translation>Prend carte</translation>
    </message>
    <message>
        <source>Give card</source>
        <translation>Donne carte</translation>
    </message>
    <message>
        <source>Gain token</source>
        <translation>Gagne jeton</translation>
    </message>
    <message>
        <source>Lose token</source>
        <translation>Perd jeton</translation>
    </message>
    <message>
        <source>Take token</source>
        <translation>Prend jeton</translation>
    </message>
    <message>
        <source>Give token</source>
        <translation>Donne jeton</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Cheat</source>
        <translation>Triche</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Double</translation>
    </message>
    <message>
        <source>All!</source>
        <translation>Tous&#xa0;!</translation>
    </message>
    <message>
        <source>Score {face}</source>
        <translation>Score {face}</translation>
    </message>
</context>
<context>
    <name>idea</name>
    <message>
        <source>[says|say] yes or no</source>
        <translation>[dit|dites|dire] oui ou non</translation>
    </message>
    <message>
        <source>[laughs|laugh]</source>
        <translation>[rit|riez|rire]</translation>
    </message>
    <message>
        <source>[says|say] someone’s name</source>
        <translation>[dit|dites|dire] un prénom</translation>
    </message>
    <message>
        <source>[puts|put] a hand to the face</source>
        <translation>[se touche|vous touchez|se toucher] le visage</translation>
    </message>
    <message>
        <source>[asks|ask] a question</source>
        <translation>[pose|posez|poser] une question</translation>
    </message>
    <message>
        <source>[complains|complain]</source>
        <translation>[râle|râlez|râler]</translation>
    </message>
    <message>
        <source>[sits|sit] with folded arms</source>
        <translation>[croise|croisez|croiser] les bras</translation>
    </message>
    <message>
        <source>[quacks|quack] like a duck</source>
        <translation>[imite|imitez|imiter] un canard</translation>
    </message>
    <message>
        <source>[says|say] a tongue twister</source>
        <translation>[dit|dites|dire] un virelangue</translation>
    </message>
    <message>
        <source>[stands|stand] on one leg for 10 seconds</source>
        <translation>[tient|tenez|tenir] 10 secondes sur un pied</translation>
    </message>
    <message>
        <source>[sings|sing] a chorus</source>
        <translation>[chante|chantez|chanter] un refrain</translation>
    </message>
    <message>
        <source>[pays|pay] someone a compliment</source>
        <translation>[fait|faites|faire] un compliment</translation>
    </message>
    <message>
        <source>[names|name] three animals in 5 seconds</source>
        <translation>[cite|citez|citer] trois animaux en 5 secondes</translation>
    </message>
    <message>
        <source>[makes|make] up a rhyme</source>
        <translation>[invente|inventez|inventer] une rime</translation>
    </message>
    <message>
        <source>[talks|talk] like a robot</source>
        <translation>[parle|parlez|parler] comme un robot</translation>
    </message>
</context>
<context>
    <name>laid card</name>
    <message>
        <source>{name}: {action}</source>
        <translation>{name}&#xa0;: {action}</translation>
    </message>
    <message>
        <source>{name}, forward</source>
        <translation>{name}, en avant</translation>
    </message>
    <message>
        <source>{name}, backward</source>
        <translation>{name}, en arrière</translation>
    </message>
</context>
<context>
    <name>level name</name>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Au hasard</translation>
    </message>
</context>
<context>
    <name>log line</name>
    <message>
        <source>[triggers|trigger] rule {number} ({cause})</source>
        <extracomment>Whom the line is about. It is the narrator&apos;s previous line, grown longer. The index in `Rule.effects` of the card that is acting; -1 while UNLESS is offered. It began by saying what triggered the rule, and must go on saying so.</extracomment>
        <translation>[déclenche|déclenchez] la règle {number} ({cause})</translation>
    </message>
    <message>
        <source>Rule {number}, ELSE: {clause}.</source>
        <translation>Règle {number}, SINON&#xa0;: {clause}.</translation>
    </message>
    <message>
        <source>Rule {number} ({cause}): {clause}.</source>
        <translation>Règle {number} ({cause})&#xa0;: {clause}.</translation>
    </message>
    <message>
        <source>[manages|manage] the Action {actions}</source>
        <translation>[réussit|réussissez] l’Action {actions}</translation>
    </message>
    <message>
        <source>[has|have] not done the Action {actions}</source>
        <translation>[n’a|n’avez] pas fait l’Action {actions}</translation>
    </message>
    <message>
        <source>[fails|fail] the Action {actions}</source>
        <translation>[rate|ratez] l’Action {actions}</translation>
    </message>
    <message>
        <source>The discard pile is shuffled to make a new deck.</source>
        <translation>La défausse est mélangée et devient la nouvelle pioche.</translation>
    </message>
    <message>
        <source>[plays|play] Cheat to ignore rule {number} this turn</source>
        <translation>[joue|jouez] Triche pour ignorer la règle {number} pendant ce tour</translation>
    </message>
    <message>
        <source>[gets|get] off thanks to UNLESS ({cause})</source>
        <translation>y [échappe|échappez] grâce au SAUF SI ({cause})</translation>
    </message>
    <message>
        <source>[gets|get] off thanks to Cheat</source>
        <translation>y [échappe|échappez] grâce à Triche</translation>
    </message>
    <message>
        <source>[reaches|reach] the finish and [wins|win] the game</source>
        <translation>[atteint|atteignez] l’arrivée et [gagne|vous gagnez] la partie</translation>
    </message>
    <message>
        <source>{face} for {name}</source>
        <translation>{face} pour {name}</translation>
    </message>
    <message>
        <source>Tie-break: {scores}.</source>
        <translation>Égalité, on relance&#xa0;: {scores}.</translation>
    </message>
    <message>
        <source>Opening roll: {scores}.</source>
        <translation>Qui commence&#xa0;? {scores}.</translation>
    </message>
    <message>
        <source>[goes|go] first</source>
        <translation>[commence|commencez]</translation>
    </message>
    <message>
        <source>Your turn (round {round})</source>
        <translation>À vous de jouer (manche {round})</translation>
    </message>
    <message>
        <source>{name}’s turn (round {round})</source>
        <translation>Au tour de {name} (manche {round})</translation>
    </message>
    <message>
        <source>[makes|make] rule {number}: {summary}</source>
        <translation>[invente|inventez] la règle {number}&#xa0;: {summary}</translation>
    </message>
    <message>
        <source>[plays|play] Plus on rule {number}: {summary}</source>
        <translation>[joue|jouez] Plus sur la règle {number}&#xa0;: {summary}</translation>
    </message>
    <message>
        <source>The game is stuck, so the oldest rule goes: {summary}.</source>
        <translation>La partie n’avance plus, la plus vieille règle s’en va&#xa0;: {summary}.</translation>
    </message>
    <message>
        <source>The table is full, so the oldest rule goes: {summary}.</source>
        <translation>Le tableau est plein, la plus vieille règle s’en va&#xa0;: {summary}.</translation>
    </message>
    <message>
        <source>Rule {number}: {clause}.</source>
        <translation>Règle {number}&#xa0;: {clause}.</translation>
    </message>
</context>
<context>
    <name>next verb after they</name>
    <message>
        <source>{does}</source>
        <translation>il {does}</translation>
    </message>
</context>
<context>
    <name>next verb after you</name>
    <message>
        <source>{does}</source>
        <translation>vous {does}</translation>
    </message>
</context>
<context>
    <name>next verb in a summary</name>
    <message>
        <source>{does}</source>
        <translation>on {does}</translation>
    </message>
</context>
<context>
    <name>noticed</name>
    <message>
        <source>[writes|write] {what} in the chat</source>
        <translation>[écrit|écrivez|écrire] {what} dans la discussion</translation>
    </message>
    <message>
        <source>[reacts|react] with {what}</source>
        <translation>[réagit|réagissez|réagir] par {what}</translation>
    </message>
    <message>
        <source>[takes|take] over {what} seconds to roll</source>
        <translation>[met|mettez|mettre] plus de {what} secondes à lancer le dé</translation>
    </message>
    <message>
        <source>[has|have] written {what} in the chat this turn</source>
        <translation>[a|avez|avoir] écrit {what} dans la discussion pendant ce tour</translation>
    </message>
    <message>
        <source>[has|have] reacted with {what} this turn</source>
        <translation>[a|avez|avoir] réagi par {what} pendant ce tour</translation>
    </message>
    <message>
        <source>[has|have] taken over {what} seconds to roll</source>
        <translation>[a|avez|avoir] mis plus de {what} secondes à lancer le dé</translation>
    </message>
</context>
<context>
    <name>outlook</name>
    <message>
        <source>win the game</source>
        <translation>gagner la partie</translation>
    </message>
    <message>
        <source>rule {numbers} triggers</source>
        <translation>la règle {numbers} se déclenche</translation>
    </message>
    <message>
        <source>rules {numbers} trigger</source>
        <translation>les règles {numbers} se déclenchent</translation>
    </message>
    <message>
        <source>will {do}</source>
        <translation>[va|allez] {do}</translation>
    </message>
    <message>
        <source>nothing will happen, as {reason}</source>
        <translation>il ne se passera rien, car {reason}</translation>
    </message>
    <message>
        <source>nothing will happen</source>
        <translation>il ne se passera rien</translation>
    </message>
    <message>
        <source>this also affects {count} opponents</source>
        <translation>l’effet touche aussi {count} adversaires</translation>
    </message>
    <message>
        <source>{first}; {last}</source>
        <translation>{first}&#xa0;; {last}</translation>
    </message>
    <message>
        <source>escape rule {number}</source>
        <translation>échapper à la règle {number}</translation>
    </message>
    <message>
        <source>end up on {square}</source>
        <translation>arriver sur {square}</translation>
    </message>
    <message>
        <source>come back to the same square</source>
        <translation>revenir sur la même case</translation>
    </message>
</context>
<context>
    <name>pawn name</name>
    <message>
        <source>Cat</source>
        <translation>Chaton</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Hibou</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Renard</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Grenouille</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Lapin</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Ours</translation>
    </message>
    <message>
        <source>Bot {animal}</source>
        <translation>Bot {animal}</translation>
    </message>
</context>
<context>
    <name>rank of a square</name>
    <message>
        <source>next</source>
        <translation>prochaine</translation>
    </message>
    <message>
        <source>second</source>
        <translation>deuxième</translation>
    </message>
    <message>
        <source>{rank}nd</source>
        <translation>{rank}e</translation>
    </message>
    <message>
        <source>{rank}th</source>
        <translation>{rank}e</translation>
    </message>
</context>
<context>
    <name>reaction</name>
    <message>
        <source>Ha ha</source>
        <translation>Ha ha</translation>
    </message>
    <message>
        <source>Love it</source>
        <translation>J’adore</translation>
    </message>
    <message>
        <source>Wow</source>
        <translation>Waouh</translation>
    </message>
    <message>
        <source>Sob</source>
        <translation>Snif</translation>
    </message>
    <message>
        <source>Grr</source>
        <translation>Grr</translation>
    </message>
</context>
<context>
    <name>refusal text</name>
    <message>
        <source>The game is over. Start a new one to play again.</source>
        <translation>La partie est finie. Lancez-en une autre pour rejouer.</translation>
    </message>
    <message>
        <source>You are only watching. Take a seat to play.</source>
        <translation>Vous regardez la partie. Prenez une place pour jouer.</translation>
    </message>
    <message>
        <source>It is not your turn. Wait for it to come round.</source>
        <translation>Ce n’est pas à vous de jouer. Attendez votre tour.</translation>
    </message>
    <message>
        <source>Another player has a choice to make. Wait for their answer.</source>
        <translation>Quelqu’un d’autre a un choix à faire. Attendez sa réponse.</translation>
    </message>
    <message>
        <source>You have a choice to make. Pick one of the answers first.</source>
        <translation>Vous avez un choix à faire. Répondez d’abord à la question.</translation>
    </message>
    <message>
        <source>There is nothing to answer now. Carry on with the game.</source>
        <translation>Il n’y a pas de question en cours. Continuez la partie.</translation>
    </message>
    <message>
        <source>A rule has been triggered. It must be applied first.</source>
        <translation>Une règle s’est déclenchée. Il faut d’abord l’appliquer.</translation>
    </message>
    <message>
        <source>You can draw only once a turn. Now roll the die.</source>
        <translation>On ne pioche qu’une fois par tour. Lancez le dé.</translation>
    </message>
    <message>
        <source>It is too late to draw. Next turn, draw before you roll.</source>
        <translation>Trop tard pour piocher. Au prochain tour, piochez avant de lancer le dé.</translation>
    </message>
    <message>
        <source>Your hand is full. Play or discard a card to make room.</source>
        <translation>Votre main est pleine. Jouez ou défaussez une carte pour faire de la place.</translation>
    </message>
    <message>
        <source>There is no card left to draw. Roll the die.</source>
        <translation>Il n’y a plus de carte à piocher. Lancez le dé.</translation>
    </message>
    <message>
        <source>You have already rolled. Make a rule or end your turn.</source>
        <translation>Vous avez déjà lancé le dé. Inventez une règle ou terminez votre tour.</translation>
    </message>
    <message>
        <source>Roll the die before you end your turn.</source>
        <translation>Lancez le dé avant de terminer votre tour.</translation>
    </message>
    <message>
        <source>That rule is not on the table. Pick another one.</source>
        <translation>Cette règle n’est pas dans le tableau. Choisissez-en une autre.</translation>
    </message>
    <message>
        <source>That rule is not triggered. Wait until its IF happens.</source>
        <translation>Cette règle n’est pas déclenchée. Attendez que son SI se produise.</translation>
    </message>
    <message>
        <source>You are already safe from that rule this turn. Keep your Cheat card.</source>
        <translation>Vous ignorez déjà cette règle pendant ce tour. Gardez votre carte Triche.</translation>
    </message>
    <message>
        <source>That card is not in your hand. Pick another one.</source>
        <translation>Cette carte n’est pas dans votre main. Choisissez-en une autre.</translation>
    </message>
    <message>
        <source>That card cannot do this. Use one of its two halves.</source>
        <translation>Cette carte ne permet pas de faire cela. Utilisez l’une de ses deux moitiés.</translation>
    </message>
    <message>
        <source>You have no token. Pass a ladder to gain one.</source>
        <translation>Vous n’avez pas de jeton. Passez une échelle pour en gagner un.</translation>
    </message>
    <message>
        <source>That rule has no Action in IF. Pick a rule that has one.</source>
        <translation>Cette règle n’a pas d’Action dans SI. Choisissez-en une autre.</translation>
    </message>
    <message>
        <source>That Action has already counted this turn. Wait for the next turn.</source>
        <translation>Cette Action a déjà compté pendant ce tour. Attendez le suivant.</translation>
    </message>
    <message>
        <source>Put a card in IF to say when the rule triggers.</source>
        <translation>Posez une carte dans SI pour dire quand la règle se déclenche.</translation>
    </message>
    <message>
        <source>Put a card in THEN to say what the rule does.</source>
        <translation>Posez une carte dans ALORS pour dire ce que fait la règle.</translation>
    </message>
    <message>
        <source>Plus makes a rule longer. Add at least one card to it.</source>
        <translation>Plus sert à allonger une règle. Ajoutez-y au moins une carte.</translation>
    </message>
    <message>
        <source>Plus and Cheat do not go in a column. Play them on a rule of the table.</source>
        <translation>Plus et Triche ne vont dans aucune colonne. Jouez-les sur une règle du tableau.</translation>
    </message>
    <message>
        <source>Double and All! change an effect. Put them in THEN or ELSE.</source>
        <translation>Les cartes Double et Tous&#xa0;! changent un effet. Posez-les dans ALORS ou SINON.</translation>
    </message>
    <message>
        <source>Double and All! change the card before them. Lay that card first.</source>
        <translation>Les cartes Double et Tous&#xa0;! changent la carte qui précède. Posez d’abord celle-là.</translation>
    </message>
    <message>
        <source>This card moves a pawn. Choose forward or backward.</source>
        <translation>Cette carte déplace un pion. Choisissez&#xa0;: en avant ou en arrière.</translation>
    </message>
    <message>
        <source>This card moves no pawn here. Lay it without a direction.</source>
        <translation>Ici, cette carte ne déplace aucun pion. Posez-la sans choisir de sens.</translation>
    </message>
    <message>
        <source>This Action is still blank. Pick an idea or write your own.</source>
        <translation>Cette Action est encore vide. Choisissez une idée ou écrivez la vôtre.</translation>
    </message>
    <message>
        <source>This Action cannot be used. Write one short line, or pick an idea.</source>
        <translation>Cette Action est inutilisable. Écrivez une courte phrase ou choisissez une idée.</translation>
    </message>
    <message>
        <source>This Action does not work in this column. Try another column.</source>
        <translation>Cette Action ne va pas dans cette colonne. Essayez-en une autre.</translation>
    </message>
</context>
<context>
    <name>remark</name>
    <message>
        <source>Watch and learn!</source>
        <translation>Admirez l’artiste&#xa0;!</translation>
    </message>
    <message>
        <source>You won’t catch me.</source>
        <translation>Vous ne m’aurez pas.</translation>
    </message>
    <message>
        <source>Careful, now…</source>
        <translation>Prudence, prudence…</translation>
    </message>
    <message>
        <source>I feel lucky!</source>
        <translation>Je le sens bien&#xa0;!</translation>
    </message>
    <message>
        <source>Hmm, let me think…</source>
        <translation>Hum, je réfléchis…</translation>
    </message>
    <message>
        <source>{word}! Oops…</source>
        <translation>{word}&#xa0;! Oups…</translation>
    </message>
    <message>
        <source>{word}! So there.</source>
        <translation>{word}&#xa0;! Et toc.</translation>
    </message>
</context>
<context>
    <name>rule</name>
    <message>
        <source>If a player {IF}, {THEN} (if {who} can’t, {ELSE}), unless {who} {UNLESS}.</source>
        <translation>Si un joueur {IF}, {THEN} (si {who} ne peut pas, {ELSE}), sauf si {who} {UNLESS}.</translation>
    </message>
    <message>
        <source>If a player {IF}, {THEN}; if {who} can’t, {ELSE}.</source>
        <translation>Si un joueur {IF}, {THEN}&#xa0;; si {who} ne peut pas, {ELSE}.</translation>
    </message>
    <message>
        <source>If a player {IF}, {THEN}, unless {who} {UNLESS}.</source>
        <translation>Si un joueur {IF}, {THEN}, sauf si {who} {UNLESS}.</translation>
    </message>
    <message>
        <source>If a player {IF}, {THEN}.</source>
        <translation>Si un joueur {IF}, {THEN}.</translation>
    </message>
</context>
<context>
    <name>shortfall</name>
    <message>
        <source>cannot draw any more (full hand or empty deck)</source>
        <translation>ne [peut|pouvez] plus piocher (main pleine ou pioche vide)</translation>
    </message>
    <message>
        <source>[has|have] no card left to discard</source>
        <translation>[n’a|n’avez] plus de carte à défausser</translation>
    </message>
    <message>
        <source>cannot take any more cards (full hand or none to take)</source>
        <translation>ne [peut|pouvez] plus prendre de carte (main pleine ou rien à prendre)</translation>
    </message>
    <message>
        <source>cannot give any more cards (none left or no room)</source>
        <translation>ne [peut|pouvez] plus donner de carte (main vide ou pas de place en face)</translation>
    </message>
    <message>
        <source>[has|have] no token left to lose</source>
        <translation>[n’a|n’avez] plus de jeton à perdre</translation>
    </message>
    <message>
        <source>[finds|find] no token left to take</source>
        <translation>ne [trouve|trouvez] plus de jeton à prendre</translation>
    </message>
    <message>
        <source>[has|have] no token left to give</source>
        <translation>[n’a|n’avez] plus de jeton à donner</translation>
    </message>
    <message>
        <source>[finds|find] no other pawn to go to on this floor</source>
        <translation>[n’a|n’avez] pas d’autre pion à rejoindre à cet étage</translation>
    </message>
    <message>
        <source>[fails|fail] the Action</source>
        <translation>[rate|ratez] l’Action</translation>
    </message>
    <message>
        <source>[finds|find] no other {square} on this floor</source>
        <translation>ne [trouve|trouvez] pas d’autre {square} à cet étage</translation>
    </message>
</context>
<context>
    <name>square</name>
    <message>
        <source>red square</source>
        <translation>case rouge</translation>
    </message>
    <message>
        <source>orange square</source>
        <translation>case orange</translation>
    </message>
    <message>
        <source>yellow square</source>
        <translation>case jaune</translation>
    </message>
    <message>
        <source>green square</source>
        <translation>case verte</translation>
    </message>
    <message>
        <source>blue square</source>
        <translation>case bleue</translation>
    </message>
    <message>
        <source>purple square</source>
        <translation>case violette</translation>
    </message>
    <message>
        <source>a red square</source>
        <translation>une case rouge</translation>
    </message>
    <message>
        <source>an orange square</source>
        <translation>une case orange</translation>
    </message>
    <message>
        <source>a yellow square</source>
        <translation>une case jaune</translation>
    </message>
    <message>
        <source>a green square</source>
        <translation>une case verte</translation>
    </message>
    <message>
        <source>a blue square</source>
        <translation>une case bleue</translation>
    </message>
    <message>
        <source>a purple square</source>
        <translation>une case violette</translation>
    </message>
    <message>
        <source>the finish</source>
        <translation>l’arrivée</translation>
    </message>
    <message>
        <source>a ladder square</source>
        <translation>une case échelle</translation>
    </message>
    <message>
        <source>the start square</source>
        <translation>la case départ</translation>
    </message>
</context>
<context>
    <name>subject</name>
    <message>
        <source>everyone {does}</source>
        <translation>tout le monde {does}</translation>
    </message>
    <message>
        <source>each opponent {does}</source>
        <translation>chaque adversaire {does}</translation>
    </message>
    <message>
        <source>you {does}</source>
        <translation>vous {does}</translation>
    </message>
    <message>
        <source>{name} {does}</source>
        <translation>{name} {does}</translation>
    </message>
    <message>
        <source>you</source>
        <translation>vous</translation>
    </message>
</context>
<context>
    <name>summary</name>
    <message>
        <source>{IF}, {THEN} (or else {ELSE}), {UNLESS}</source>
        <translation>{IF}, {THEN} (sinon, {ELSE}), {UNLESS}</translation>
    </message>
    <message>
        <source>{IF}, {THEN}, or else {ELSE}</source>
        <translation>{IF}, {THEN}&#xa0;; sinon, {ELSE}</translation>
    </message>
    <message>
        <source>{IF}, {THEN}, {UNLESS}</source>
        <translation>{IF}, {THEN}, {UNLESS}</translation>
    </message>
    <message>
        <source>{IF}, {THEN}</source>
        <translation>{IF}, {THEN}</translation>
    </message>
    <message>
        <source>on a {face}</source>
        <translation>sur un {face}</translation>
    </message>
    <message>
        <source>if you {does}</source>
        <translation>si on {does}</translation>
    </message>
    <message>
        <source>except {place}</source>
        <translation>sauf {place}</translation>
    </message>
    <message>
        <source>unless you {does}</source>
        <translation>sauf si on {does}</translation>
    </message>
    <message>
        <source>on {square}</source>
        <translation>sur {square}</translation>
    </message>
    <message>
        <source>after a {face}</source>
        <translation>après un {face}</translation>
    </message>
    <message>
        <source>on {square} after a {face}</source>
        <translation>sur {square} après un {face}</translation>
    </message>
    <message>
        <source>{does} (everyone)</source>
        <translation>{does} (tout le monde)</translation>
    </message>
</context>
<context>
    <name>table talk</name>
    <message>
        <source>[takes|take] up the challenge {action}</source>
        <translation>[relève|relevez] le défi {action}</translation>
    </message>
    <message>
        <source>Spotted: {deed}.</source>
        <translation>Vu&#xa0;: {deed}.</translation>
    </message>
    <message>
        <source>{name}: {words}</source>
        <translation>{name}&#xa0;: {words}</translation>
    </message>
    <message>
        <source>Time is up: the game plays for {name}.</source>
        <translation>Temps écoulé&#xa0;: le jeu décide pour {name}.</translation>
    </message>
    <message>
        <source>[suggests|suggest] stopping the game</source>
        <translation>[propose|proposez] d’arrêter la partie</translation>
    </message>
    <message>
        <source>The players agree to stop. Nobody wins.</source>
        <translation>Les joueurs décident d’en rester là. Personne ne gagne.</translation>
    </message>
    <message>
        <source>The bots are getting nowhere, so the game stops. Nobody wins.</source>
        <translation>Les bots tournent en rond, la partie s’arrête. Personne ne gagne.</translation>
    </message>
    <message>
        <source>A bot is now playing for {name}.</source>
        <translation>Un bot joue maintenant pour {name}.</translation>
    </message>
    <message>
        <source>[is|are] back in the game</source>
        <translation>[reprend sa|reprenez votre] place</translation>
    </message>
    <message>
        <source>{name} reacts: {reaction}</source>
        <translation>{name} réagit&#xa0;: {reaction}</translation>
    </message>
    <message>
        <source>Coin toss for {name}: heads, the Action counts as done.</source>
        <translation>Pile ou face pour {name}&#xa0;: face, l’Action compte.</translation>
    </message>
    <message>
        <source>Coin toss for {name}: tails, the Action does not count.</source>
        <translation>Pile ou face pour {name}&#xa0;: pile, l’Action ne compte pas.</translation>
    </message>
    <message>
        <source>[claims|claim] to have done the Action of rule {number}</source>
        <translation>[annonce|annoncez] avoir fait l’Action de la règle {number}</translation>
    </message>
    <message>
        <source>[says|say] that you did the Action of rule {number}</source>
        <translation>[dit|dites] que vous avez fait l’Action de la règle {number}</translation>
    </message>
    <message>
        <source>[says|say] that {name} did the Action of rule {number}</source>
        <translation>[dit|dites] que {name} a fait l’Action de la règle {number}</translation>
    </message>
    <message>
        <source>Too late: your Action no longer counts.</source>
        <translation>Trop tard&#xa0;: votre Action ne compte plus.</translation>
    </message>
    <message>
        <source>Too late: {name}’s Action no longer counts.</source>
        <translation>Trop tard&#xa0;: l’Action de {name} ne compte plus.</translation>
    </message>
    <message>
        <source>Vote: did {name} manage the Action of rule {number}?</source>
        <translation>Vote&#xa0;: est-ce que {name} a réussi l’Action de la règle {number}&#xa0;?</translation>
    </message>
    <message>
        <source>Vote: did you manage the Action of rule {number}?</source>
        <translation>Vote&#xa0;: avez-vous réussi l’Action de la règle {number}&#xa0;?</translation>
    </message>
    <message>
        <source>Vote: did {name} do the Action of rule {number}?</source>
        <translation>Vote&#xa0;: est-ce que {name} a fait l’Action de la règle {number}&#xa0;?</translation>
    </message>
    <message>
        <source>Vote: did you do the Action of rule {number}?</source>
        <translation>Vote&#xa0;: avez-vous fait l’Action de la règle {number}&#xa0;?</translation>
    </message>
    <message>
        <source>The Action counts: {yes} for, {no} against.</source>
        <translation>L’Action compte&#xa0;: {yes} pour, {no} contre.</translation>
    </message>
    <message>
        <source>The Action does not count: {yes} for, {no} against.</source>
        <translation>L’Action ne compte pas&#xa0;: {yes} pour, {no} contre.</translation>
    </message>
</context>
<context>
    <name>throw</name>
    <message>
        <source>rock</source>
        <translation>pierre</translation>
    </message>
    <message>
        <source>paper</source>
        <translation>feuille</translation>
    </message>
    <message>
        <source>scissors</source>
        <translation>ciseaux</translation>
    </message>
</context>
<context>
    <name>trigger</name>
    <message>
        <source>[rolls|roll] the die</source>
        <translation>[lance|lancez|lancer] le dé</translation>
    </message>
    <message>
        <source>[joins|join] another pawn</source>
        <translation>[rejoint|rejoignez|rejoindre] un autre pion</translation>
    </message>
    <message>
        <source>[draws|draw] a card</source>
        <translation>[pioche|piochez|piocher]</translation>
    </message>
    <message>
        <source>[discards|discard] a card</source>
        <translation>[défausse|défaussez|défausser] une carte</translation>
    </message>
    <message>
        <source>[takes|take] someone’s card</source>
        <translation>[prend|prenez|prendre] une carte à quelqu’un</translation>
    </message>
    <message>
        <source>[loses|lose] a card to someone</source>
        <translation>[donne|donnez|donner] ou [se fait|vous faites|se faire] prendre une carte</translation>
    </message>
    <message>
        <source>[gains|gain] a token</source>
        <translation>[gagne|gagnez|gagner] un jeton</translation>
    </message>
    <message>
        <source>[loses|lose] a token</source>
        <translation>[perd|perdez|perdre] un jeton</translation>
    </message>
    <message>
        <source>[takes|take] someone’s token</source>
        <translation>[prend|prenez|prendre] un jeton à quelqu’un</translation>
    </message>
    <message>
        <source>[gives|give] a token away</source>
        <translation>[donne|donnez|donner] un jeton</translation>
    </message>
    <message>
        <source>[rolls|roll] a {face}</source>
        <translation>[fait|faites|faire] un {face}</translation>
    </message>
    <message>
        <source>[stops|stop] on {square}</source>
        <translation>[s’arrête|vous arrêtez|s’arrêter] sur {square}</translation>
    </message>
</context>
<context>
    <name>verb form for any player</name>
    <message>
        <source>2</source>
        <comment>1 or 2: its place in [third person|you|infinitive]</comment>
        <translation>1</translation>
    </message>
</context>
<context>
    <name>warning</name>
    <message>
        <source>This rule will never trigger: the die shows only one score at a time.</source>
        <translation>Cette règle ne se déclenchera jamais&#xa0;: le dé ne montre qu’un score à la fois.</translation>
    </message>
    <message>
        <source>This rule will never trigger: its UNLESS always cancels its IF.</source>
        <translation>Cette règle ne se déclenchera jamais&#xa0;: son SAUF SI annule toujours son SI.</translation>
    </message>
    <message>
        <source>This rule will hardly ever trigger: its UNLESS repeats its IF.</source>
        <translation>Cette règle ne se déclenchera presque jamais&#xa0;: son SAUF SI répète son SI.</translation>
    </message>
    <message>
        <source>This UNLESS is useless: nobody can stand on two colours at once.</source>
        <translation>Ce SAUF SI ne sert à rien&#xa0;: on ne peut pas être sur deux couleurs à la fois.</translation>
    </message>
    <message>
        <source>This UNLESS is useless: the die shows only one score at a time.</source>
        <translation>Ce SAUF SI ne sert à rien&#xa0;: le dé ne montre qu’un score à la fois.</translation>
    </message>
    <message>
        <source>This UNLESS will hardly ever help: IF asks for another colour.</source>
        <translation>Ce SAUF SI ne servira presque jamais&#xa0;: le SI demande une autre couleur.</translation>
    </message>
    <message>
        <source>This ELSE is useless: its THEN can always be done.</source>
        <translation>Ce SINON ne sert à rien&#xa0;: son ALORS est toujours possible.</translation>
    </message>
    <message>
        <source>One card is wasted: it only repeats another.</source>
        <translation>Une carte ne sert à rien&#xa0;: elle en répète une autre.</translation>
    </message>
    <message>
        <source>This rule will be rare: a player must stop on each colour in one turn.</source>
        <translation>Cette règle servira peu&#xa0;: il faut s’arrêter sur chaque couleur dans le même tour.</translation>
    </message>
</context>
</TS>
