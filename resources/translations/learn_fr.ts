<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>guide</name>
    <message>
        <source>Drag it to the discards</source>
        <extracomment>What `target` is a small part of, which the caption must not cover.</extracomment>
        <translation>Glissez-la dans la défausse</translation>
    </message>
    <message>
        <source>Say that you did it</source>
        <translation>Dites que vous l’avez faite</translation>
    </message>
    <message>
        <source>Drag it onto rule {number}</source>
        <translation>Glissez-la sur la règle {number}</translation>
    </message>
    <message>
        <source>Drag it into {column}</source>
        <translation>Glissez-la dans {column}</translation>
    </message>
    <message>
        <source>For this lesson, write your own</source>
        <translation>Pour cette leçon, écrivez la vôtre</translation>
    </message>
    <message>
        <source>Click the small arrow to tilt it forward</source>
        <translation>Cliquez sur la petite flèche pour l’incliner vers l’avant</translation>
    </message>
    <message>
        <source>Click the small arrow to tilt it backward</source>
        <translation>Cliquez sur la petite flèche pour l’incliner vers l’arrière</translation>
    </message>
    <message>
        <source>Click the round arrows to get “{half}”</source>
        <translation>Cliquez sur les flèches rondes pour avoir «&#xa0;{half}&#xa0;»</translation>
    </message>
    <message>
        <source>Pick it up</source>
        <translation>Prenez cette carte</translation>
    </message>
    <message>
        <source>Not quite: take your cards back</source>
        <translation>Pas tout à fait&#xa0;: reprenez vos cartes</translation>
    </message>
</context>
<context>
    <name>lesson</name>
    <message>
        <source>Skip lesson</source>
        <extracomment>The step on show, which waits for the animations; one past the last for the closing words.</extracomment>
        <translation>Passer la leçon</translation>
    </message>
    <message>
        <source>Leave the tutorial</source>
        <translation>Quitter le tutoriel</translation>
    </message>
    <message>
        <source>Lesson {number}: {title}</source>
        <translation>Leçon {number}&#xa0;: {title}</translation>
    </message>
    <message>
        <source>Read the note under the board, and follow the blue pointer.</source>
        <translation>Lisez la consigne sous le plateau, et suivez la flèche bleue.</translation>
    </message>
    <message>
        <source>{number}/{count} · {title}</source>
        <translation>{number}/{count} · {title}</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Jouer pour de vrai</translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation>Retour à l’accueil</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Leçon suivante</translation>
    </message>
    <message>
        <source>Do it again</source>
        <translation>Refaire la leçon</translation>
    </message>
    <message>
        <source>Lesson complete!</source>
        <translation>Leçon réussie&#xa0;!</translation>
    </message>
    <message>
        <source>Not this time: see the hint under the board.</source>
        <translation>Pas cette fois&#xa0;: lisez le conseil sous le plateau.</translation>
    </message>
    <message>
        <source>Start this lesson again</source>
        <translation>Recommencer cette leçon</translation>
    </message>
</context>
<context>
    <name>lists</name>
    <message>
        <source>Done</source>
        <translation>Réussie</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Continue with lesson {number}</source>
        <translation>Reprendre à la leçon {number}</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Short lessons in which you make every move. Stop whenever you like.</source>
        <translation>De courtes leçons où c’est vous qui jouez. Arrêtez quand vous voulez.</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Tutoriel</translation>
    </message>
    <message>
        <source>Play puzzle {number}</source>
        <translation>Jouer l’énigme {number}</translation>
    </message>
    <message>
        <source>You know what the die will say. Use your cards to win in a single turn!</source>
        <translation>Vous savez ce que fera le dé. À vous de gagner en un seul tour, grâce à vos cartes&#xa0;!</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Énigmes</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Fiendish</source>
        <translation>Diabolique</translation>
    </message>
</context>
<context>
    <name>notes</name>
    <message>
        <source>No roll left</source>
        <extracomment>The steps done, and how many there are. The rolls to come; None where they are not told.</extracomment>
        <translation>Plus de lancer</translation>
    </message>
    <message>
        <source>You will roll:</source>
        <translation>Le dé fera&#xa0;:</translation>
    </message>
    <message>
        <source>The next rolls:</source>
        <translation>Prochains dés&#xa0;:</translation>
    </message>
</context>
<context>
    <name>offer</name>
    <message>
        <source>New to RULZ?</source>
        <translation>Vous découvrez RULZ&#xa0;?</translation>
    </message>
    <message>
        <source>No rulebook needed: learn by playing.</source>
        <translation>Rien à lire&#xa0;: apprenez en jouant.</translation>
    </message>
    <message>
        <source>Teach me</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Non merci</translation>
    </message>
</context>
<context>
    <name>puzzle</name>
    <message>
        <source>Solution</source>
        <extracomment>The pointer leads through the solution, and the win earns no star.</extracomment>
        <translation>Solution</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Back to the puzzles</source>
        <translation>Retour aux énigmes</translation>
    </message>
    <message>
        <source>{number} · {title}</source>
        <translation>{number} · {title}</translation>
    </message>
    <message>
        <source>Rolling is not enough: make a rule of your cards, before or after the roll.</source>
        <translation>Le dé ne suffira pas&#xa0;: faites une règle avec vos cartes, avant ou après le lancer.</translation>
    </message>
    <message>
        <source>You reached the top!</source>
        <translation>Vous êtes au sommet&#xa0;!</translation>
    </message>
    <message>
        <source>Reach the top this turn.</source>
        <translation>Gagnez en un seul tour.</translation>
    </message>
    <message>
        <source>Take that move back</source>
        <translation>Annulez ce coup</translation>
    </message>
    <message>
        <source>Show the solution?</source>
        <translation>Montrer la solution&#xa0;?</translation>
    </message>
    <message>
        <source>The puzzle starts again, and a pointer shows each move. The star is for solving it alone.</source>
        <translation>L’énigme recommence, et une flèche montre chaque coup. L’étoile se gagne sans cette aide.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Montrez-moi</translation>
    </message>
    <message>
        <source>Keep thinking</source>
        <translation>Chercher encore</translation>
    </message>
    <message>
        <source>Your turn would end here, short of the top. There is a way!</source>
        <translation>Votre tour finirait ici, avant le sommet. Il y a pourtant un moyen&#xa0;!</translation>
    </message>
    <message>
        <source>Not quite yet</source>
        <translation>Pas encore</translation>
    </message>
    <message>
        <source>Give me a nudge</source>
        <translation>Un indice</translation>
    </message>
    <message>
        <source>Undo my last move</source>
        <translation>Annuler mon coup</translation>
    </message>
    <message>
        <source>Your opponent reached the top before you. There is a way!</source>
        <translation>Votre adversaire est arrivé au sommet avant vous. Il y a pourtant un moyen&#xa0;!</translation>
    </message>
    <message>
        <source>That is how it is done</source>
        <translation>Et voilà comment faire</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Énigme résolue&#xa0;!</translation>
    </message>
    <message>
        <source>Now solve it alone, to earn its star.</source>
        <translation>Résolvez-la maintenant sans aide, pour gagner son étoile.</translation>
    </message>
    <message>
        <source>That is every puzzle solved. Nobody knows RULZ better than you!</source>
        <translation>Toutes les énigmes sont résolues. RULZ n’a plus de secret pour vous&#xa0;!</translation>
    </message>
    <message>
        <source>Puzzles solved: {solved} of {count}</source>
        <translation>Énigmes résolues&#xa0;: {solved} sur {count}</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>Toutes les énigmes</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Énigme suivante</translation>
    </message>
    <message>
        <source>Try it alone</source>
        <translation>Essayer sans aide</translation>
    </message>
</context>
</TS>
