<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>ending</name>
    <message>
        <source>Watch the replay</source>
        <translation>Revoir la partie</translation>
    </message>
    <message>
        <source>The invented rules</source>
        <extracomment>What the title, the tabs and the buttons take from the page for each unit of `theme.text_scale`.</extracomment>
        <translation>Les règles inventées</translation>
    </message>
    <message>
        <source>How the game went</source>
        <translation>Le bilan de la partie</translation>
    </message>
    <message>
        <source>Look back at</source>
        <translation>Revenir sur</translation>
    </message>
    <message>
        <source>The game so far</source>
        <translation>La partie jusqu’ici</translation>
    </message>
    <message>
        <source>The game stops here, with no winner</source>
        <translation>La partie s’arrête ici, sans vainqueur</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Vous avez gagné&#xa0;!</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} a gagné&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) played.</source>
        <translation>
            <numerusform>%n manche jouée.</numerusform>
            <numerusform>%n manches jouées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s) invented.</source>
        <translation>
            <numerusform>%n règle inventée.</numerusform>
            <numerusform>%n règles inventées.</numerusform>
        </translation>
    </message>
    <message>
        <source>This computer saw only part of the game.</source>
        <translation>Cet ordinateur n’a pas vu toute la partie.</translation>
    </message>
    <message>
        <source>Nobody invented a rule.</source>
        <translation>Personne n’a inventé de règle.</translation>
    </message>
    <message>
        <source>{name} (you)</source>
        <extracomment>From left to right, the highest in the middle.</extracomment>
        <translation>{name} (vous)</translation>
    </message>
    <message>
        <source>at the finish</source>
        <translation>à l’arrivée</translation>
    </message>
    <message>
        <source>floor {number}</source>
        <translation>étage {number}</translation>
    </message>
</context>
<context>
    <name>hands</name>
    <message>
        <source>No card</source>
        <extracomment>None is a card face down.</extracomment>
        <translation>Aucune carte</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s), hidden until the game is over</source>
        <translation>
            <numerusform>%n carte, cachée jusqu’à la fin de la partie</numerusform>
            <numerusform>%n cartes, cachées jusqu’à la fin de la partie</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}: {cards}</source>
        <translation>{name}&#xa0;: {cards}</translation>
    </message>
</context>
<context>
    <name>play on</name>
    <message>
        <source>Whose place do you take?</source>
        <translation>De qui prenez-vous la place&#xa0;?</translation>
    </message>
    <message>
        <source>A new game starts from this position, against bots and with new dice.</source>
        <translation>Une nouvelle partie commence à cette position, contre des bots et avec de nouveaux lancers de dé.</translation>
    </message>
    <message>
        <source>The hidden cards are dealt again.</source>
        <translation>Les cartes cachées sont redistribuées.</translation>
    </message>
    <message>
        <source>{name} (playing now)</source>
        <translation>{name} (c’est son tour)</translation>
    </message>
</context>
<context>
    <name>replay</name>
    <message>
        <source>Back to the replay</source>
        <translation>Retour au replay</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>No rule yet</source>
        <translation>Pas encore de règle</translation>
    </message>
    <message>
        <source>Play the replay, or click a star on the timeline to jump to a new rule.</source>
        <translation>Lancez la lecture, ou cliquez sur une étoile de la frise pour aller à une nouvelle règle.</translation>
    </message>
    <message>
        <source>Leave the replay</source>
        <translation>Quitter le replay</translation>
    </message>
    <message>
        <source>Space: play or pause
Left, Right: one step, or one round with Shift
Page Up, Page Down: new rules
Down, Up: climbs
Home, End: the start, the end</source>
        <translation>Espace&#xa0;: lecture ou pause
Gauche, Droite&#xa0;: un coup, ou une manche avec Maj
Page préc., Page suiv.&#xa0;: les nouvelles règles
Bas, Haut&#xa0;: les montées
Début, Fin&#xa0;: le début, la fin</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>This part of the saved game is damaged, and cannot be shown.</source>
        <translation>Ce passage de la partie est endommagé et ne peut pas être montré.</translation>
    </message>
</context>
<context>
    <name>review</name>
    <message>
        <source>Chance of winning</source>
        <extracomment>By pawn: its colour, dark enough to show on paper. By seat, in line widths. The position at the end of the turn that was clicked. The index of the point being read.</extracomment>
        <translation>Chances de gagner</translation>
    </message>
    <message>
        <source>Use the left and right arrows to read it turn by turn.</source>
        <translation>Parcourez le graphique avec les flèches gauche et droite.</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Manche</translation>
    </message>
    <message>
        <source>Watch this moment</source>
        <extracomment>Opens the replay at a position.</extracomment>
        <translation>Revoir ce moment</translation>
    </message>
    <message>
        <source>Going back over the game…</source>
        <translation>Le bilan se prépare…</translation>
    </message>
    <message>
        <source>This game could not be reviewed.</source>
        <translation>Le bilan de cette partie n’a pas pu être fait.</translation>
    </message>
    <message>
        <source>Turning points</source>
        <translation>Les tournants</translation>
    </message>
    <message>
        <source>No single turn changed much.</source>
        <translation>Aucun tour n’a fait basculer la partie.</translation>
    </message>
    <message>
        <source>The rules that counted</source>
        <translation>Les règles qui ont compté</translation>
    </message>
    <message>
        <source>Chances are estimates. A point is 1% of chance, added up over the game.</source>
        <translation>Les chances sont estimées. Un point vaut 1&#xa0;% de chances, cumulé sur la partie.</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Manche {number}</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Au départ</translation>
    </message>
    <message>
        <source>Round {number}, after {name}’s turn</source>
        <translation>Manche {number}, après le tour de {name}</translation>
    </message>
    <message>
        <source>{name} starts at {first}, peaks at {best} in round {round}, and ends at {last}.</source>
        <translation>{name} part de {first}, culmine à {best} à la manche {round} et finit à {last}.</translation>
    </message>
    <message>
        <source>Round {round}: {name} goes from {before} to {after}</source>
        <translation>Manche {round}&#xa0;: {name} passe de {before} à {after}</translation>
    </message>
    <message>
        <source>A rule did it. {rule}</source>
        <translation>Grâce à une règle. {rule}</translation>
    </message>
    <message>
        <source>A dash to the finish, against the odds.</source>
        <translation>Un sprint jusqu’à l’arrivée, contre toute attente.</translation>
    </message>
    <message>
        <source>Up a ladder at the right time.</source>
        <translation>Une échelle prise au bon moment.</translation>
    </message>
    <message>
        <source>A lucky roll of the die.</source>
        <translation>Un heureux lancer de dé.</translation>
    </message>
    <message>
        <source>{name}’s turn went badly.</source>
        <translation>Le tour de {name} a mal tourné.</translation>
    </message>
    <message numerus="yes">
        <source>Best gift: %n point(s) for {name}</source>
        <translation>
            <numerusform>Plus beau cadeau&#xa0;: +%n point en tout pour {name}</numerusform>
            <numerusform>Plus beau cadeau&#xa0;: +%n points en tout pour {name}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hardest blow: {name} lost %n point(s)</source>
        <translation>
            <numerusform>Pire coup dur&#xa0;: −%n point en tout pour {name}</numerusform>
            <numerusform>Pire coup dur&#xa0;: −%n points en tout pour {name}</numerusform>
        </translation>
    </message>
    <message>
        <source>By {name}.</source>
        <translation>Inventée par {name}.</translation>
    </message>
    <message>
        <source>Never applied.</source>
        <translation>Jamais appliquée.</translation>
    </message>
    <message numerus="yes">
        <source>Applied %n time(s).</source>
        <translation>
            <numerusform>Appliquée %n fois.</numerusform>
            <numerusform>Appliquée %n fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>Helped {name} most ({points}).</source>
        <translation>A surtout aidé {name} ({points}).</translation>
    </message>
    <message>
        <source>Cost {name} most ({points}).</source>
        <translation>A surtout coûté à {name} ({points}).</translation>
    </message>
</context>
<context>
    <name>shelf</name>
    <message>
        <source>This game cannot be watched</source>
        <translation>Impossible de revoir cette partie</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Watch up to round {round}</source>
        <translation>Revoir jusqu’à la manche {round}</translation>
    </message>
    <message>
        <source>Not finished yet</source>
        <translation>Pas encore terminée</translation>
    </message>
    <message>
        <source>Stopped with no winner</source>
        <translation>Arrêtée sans vainqueur</translation>
    </message>
    <message>
        <source>{name} won</source>
        <translation>{name} a gagné</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n manche</numerusform>
            <numerusform>%n manches</numerusform>
        </translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Revoir une partie</translation>
    </message>
    <message>
        <source>Show more games</source>
        <translation>Voir plus de parties</translation>
    </message>
    <message>
        <source>Delete this game</source>
        <translation>Supprimer cette partie</translation>
    </message>
    <message>
        <source>Its replay will be gone for good.</source>
        <translation>Vous ne pourrez plus jamais la revoir.</translation>
    </message>
    <message>
        <source>You will never be able to continue it, or to watch it.</source>
        <translation>Vous ne pourrez plus jamais la continuer ni la revoir.</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Supprimer cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>La garder</translation>
    </message>
    <message>
        <source>The game was not deleted</source>
        <translation>La partie n’a pas été supprimée</translation>
    </message>
    <message>
        <source>Every game that you finish is kept here, to watch again move by move.</source>
        <translation>Chaque partie que vous terminez est gardée ici, pour la revoir coup par coup.</translation>
    </message>
    <message>
        <source>No finished game yet</source>
        <translation>Aucune partie terminée pour l’instant</translation>
    </message>
</context>
<context>
    <name>timeline</name>
    <message>
        <source>Replay controls</source>
        <translation>Commandes du replay</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Frise de la partie</translation>
    </message>
    <message>
        <source>One step back (Left)</source>
        <translation>Reculer d’un coup (Gauche)</translation>
    </message>
    <message>
        <source>One step forward (Right)</source>
        <translation>Avancer d’un coup (Droite)</translation>
    </message>
    <message>
        <source>Previous new rule (Page Up)</source>
        <translation>Règle précédente (Page préc.)</translation>
    </message>
    <message>
        <source>Next new rule (Page Down)</source>
        <translation>Règle suivante (Page suiv.)</translation>
    </message>
    <message>
        <source>Previous climb (Down)</source>
        <translation>Montée précédente (Bas)</translation>
    </message>
    <message>
        <source>Next climb (Up)</source>
        <translation>Montée suivante (Haut)</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Jouer à partir d’ici</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}, step {step} of {steps}</source>
        <translation>Manche {round} sur {rounds}, coup {step} sur {steps}</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>Pause (Espace)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>Lecture (Espace)</translation>
    </message>
    <message>
        <source>Speed: ×{number}</source>
        <translation>Vitesse&#xa0;: ×{number}</translation>
    </message>
    <message>
        <source>of {rounds}</source>
        <translation>sur {rounds}</translation>
    </message>
    <message>
        <source>{name} invents a rule. {rule}</source>
        <translation>{name} invente une règle. {rule}</translation>
    </message>
    <message>
        <source>{name} climbs a ladder.</source>
        <translation>{name} monte à l’échelle.</translation>
    </message>
</context>
</TS>
