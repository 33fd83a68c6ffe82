<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>action</name>
    <message>
        <source>Your own</source>
        <extracomment>From left to right, each with its share of the width.</extracomment>
        <translation>À inventer</translation>
    </message>
    <message>
        <source>Something one does, never is or wears. The others vote, or a coin decides.</source>
        <translation>Une chose à faire, jamais à être ni à porter. Les autres votent, ou c’est pile ou face.</translation>
    </message>
    <message>
        <source>Your Action</source>
        <translation>Votre Action</translation>
    </message>
    <message>
        <source>Write your own: “quack like a duck”…</source>
        <translation>Écrivez la vôtre&#xa0;: «&#xa0;faire le tour de la table&#xa0;»…</translation>
    </message>
    <message>
        <source>Ideas for an Action</source>
        <translation>Idées d’Action</translation>
    </message>
    <message>
        <source>…or pick an idea</source>
        <translation>…ou choisissez une idée</translation>
    </message>
    <message>
        <source>A challenge</source>
        <translation>Un défi</translation>
    </message>
    <message>
        <source>{challenge}: {help}</source>
        <translation>{challenge}&#xa0;: {help}</translation>
    </message>
    <message>
        <source>A word in the chat</source>
        <translation>Un mot écrit</translation>
    </message>
    <message>
        <source>The game spots this word in the chat, whatever its capitals and accents.</source>
        <translation>Le jeu repère ce mot dans la discussion, sans tenir compte des majuscules ni des accents.</translation>
    </message>
    <message>
        <source>The word to spot</source>
        <translation>Le mot à repérer</translation>
    </message>
    <message>
        <source>The word to spot: “yes”, “sorry”…</source>
        <translation>Le mot à repérer&#xa0;: «&#xa0;oui&#xa0;», «&#xa0;pardon&#xa0;»…</translation>
    </message>
    <message>
        <source>A reaction</source>
        <translation>Une réaction</translation>
    </message>
    <message>
        <source>The game spots this reaction, sent from the row beside the chat.</source>
        <translation>Le jeu repère cette réaction, envoyée depuis la rangée à côté de la discussion.</translation>
    </message>
    <message>
        <source>A slow roll</source>
        <translation>Un lancer tardif</translation>
    </message>
    <message>
        <source>The game times each player until they roll, animations and menus aside.</source>
        <translation>Le jeu chronomètre chaque joueur jusqu’à son lancer, hors animations et menus.</translation>
    </message>
    <message>
        <source>Over {count} seconds</source>
        <translation>Plus de {count} secondes</translation>
    </message>
    <message>
        <source>What must a player do to set this rule off?</source>
        <extracomment>The card came with an Action that this column does not take.</extracomment>
        <translation>Que doit faire un joueur pour déclencher cette règle&#xa0;?</translation>
    </message>
    <message>
        <source>What can a player do to get off?</source>
        <translation>Que peut faire un joueur pour y échapper&#xa0;?</translation>
    </message>
    <message>
        <source>What will the player have to do?</source>
        <translation>Que devra faire le joueur&#xa0;?</translation>
    </message>
    <message>
        <source>That Action does not suit this column: pick another.</source>
        <translation>Cette Action ne va pas dans cette colonne&#xa0;: choisissez-en une autre.</translation>
    </message>
</context>
<context>
    <name>cards</name>
    <message>
        <source>Turn over to {half} (F)</source>
        <extracomment>The player asks to be rid of it, with the Delete key.</extracomment>
        <translation>Retourner sur {half} (F)</translation>
    </message>
    <message>
        <source>Card: {half}, with {other} on its other half</source>
        <translation>Carte&#xa0;: {half}, avec {other} sur l’autre moitié</translation>
    </message>
    <message>
        <source>Tilt backward (T)</source>
        <extracomment>The slot that it lies in, which a card put down on this one goes to.</extracomment>
        <translation>Incliner vers l’arrière (T)</translation>
    </message>
    <message>
        <source>Tilt forward (T)</source>
        <translation>Incliner vers l’avant (T)</translation>
    </message>
    <message>
        <source>Change the Action</source>
        <translation>Changer l’Action</translation>
    </message>
    <message>
        <source>{card}, in {column}</source>
        <translation>{card}, dans {column}</translation>
    </message>
</context>
<context>
    <name>draft</name>
    <message>
        <source>{reason} Turn the card over to play {half} here.</source>
        <extracomment>How much of its width the cards already in the rule take.</extracomment>
        <translation>{reason} Retournez la carte pour jouer {half} ici.</translation>
    </message>
    <message>
        <source>when?</source>
        <translation>quand&#xa0;?</translation>
    </message>
    <message>
        <source>what happens?</source>
        <translation>que se passe-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>if it can&apos;t be done
(optional)</source>
        <translation>si c’est impossible
(facultatif)</translation>
    </message>
    <message>
        <source>a way out
(optional)</source>
        <translation>pour y échapper
(facultatif)</translation>
    </message>
    <message>
        <source>Your draft rule</source>
        <extracomment>What to say while there is no card in the slots.</extracomment>
        <translation>Votre projet de règle</translation>
    </message>
    <message>
        <source>{column} slot</source>
        <translation>Emplacement {column}</translation>
    </message>
    <message>
        <source>Rule {number} will not touch you this turn.</source>
        <translation>La règle {number} vous épargnera ce tour-ci.</translation>
    </message>
    <message>
        <source>Rule {number} becomes: </source>
        <translation>La règle {number} devient&#xa0;: </translation>
    </message>
    <message>
        <source>on rule {number}</source>
        <translation>sur la règle {number}</translation>
    </message>
</context>
<context>
    <name>hand</name>
    <message>
        <source>Deck</source>
        <translation>Pioche</translation>
    </message>
    <message>
        <source>Discard this card, to make room in your hand or to set a rule off.</source>
        <extracomment>Why this card cannot be discarded now; empty if it can.</extracomment>
        <translation>Défaussez cette carte, pour faire de la place ou déclencher une règle.</translation>
    </message>
    <message>
        <source>Discards</source>
        <translation>Défausse</translation>
    </message>
    <message>
        <source>Keep this card in your hand.</source>
        <translation>Gardez cette carte en main.</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Votre main</translation>
    </message>
    <message numerus="yes">
        <source>Deck: %n card(s)</source>
        <translation>
            <numerusform>Pioche&#xa0;: %n carte</numerusform>
            <numerusform>Pioche&#xa0;: %n cartes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Discard pile: %n card(s)</source>
        <translation>
            <numerusform>Défausse&#xa0;: %n carte</numerusform>
            <numerusform>Défausse&#xa0;: %n cartes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>table</name>
    <message>
        <source>Rule {number}: {sentence}</source>
        <extracomment>Room for the rule&apos;s number and its author&apos;s pawn. By the player whose turn it is. Its IF has an Action, which someone at this screen may declare. The cards to light, as indexes in `Rule.laid`, while the rule is in the spotlight. The pointer is on a choice that concerns it. The row that the pointer or the keyboard came to, or -1 when it left.</extracomment>
        <translation>Règle {number}&#xa0;: {sentence}</translation>
    </message>
    <message>
        <source>Someone did the Action of rule {number}</source>
        <translation>Quelqu’un a fait l’Action de la règle {number}</translation>
    </message>
    <message>
        <source>Triggered.</source>
        <translation>Déclenchée.</translation>
    </message>
    <message>
        <source>Already used this turn.</source>
        <translation>Déjà jouée ce tour-ci.</translation>
    </message>
    <message>
        <source>Cheated for this turn.</source>
        <translation>Triche l’annule pour ce tour.</translation>
    </message>
    <message>
        <source>The next new rule will push it out.</source>
        <translation>La prochaine nouvelle règle la chassera.</translation>
    </message>
    <message>
        <source>Only Plus and Cheat go on a rule. To invent one, use the slots below.</source>
        <translation>Seules Plus et Triche se posent sur une règle. Pour en inventer une, utilisez les emplacements du bas.</translation>
    </message>
    <message>
        <source>triggered</source>
        <translation>déclenchée</translation>
    </message>
    <message>
        <source>used</source>
        <translation>déjà jouée</translation>
    </message>
    <message>
        <source>Rule table</source>
        <extracomment>The most of the table&apos;s width that cards may take from the summaries. A title and some advice for the empty table, in place of the usual ones.</extracomment>
        <translation>Tableau des règles</translation>
    </message>
    <message>
        <source>What it says</source>
        <translation>Ce que dit la règle</translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s) of {most}</source>
        <translation>
            <numerusform>%n règle sur {most}</numerusform>
            <numerusform>%n règles sur {most}</numerusform>
        </translation>
    </message>
    <message>
        <source>No rule yet: you invent them!</source>
        <translation>Pas encore de règle&#xa0;: à vous d’inventer&#xa0;!</translation>
    </message>
    <message>
        <source>Draw a card each turn. Once you hold two, drag one into IF and the other into THEN. Your rule then binds every player, so make it one that suits you.</source>
        <translation>Piochez à chaque tour. Dès que vous avez deux cartes, glissez-en une dans SI et l’autre dans ALORS. Votre règle vaudra pour tout le monde&#xa0;: faites-en une qui vous arrange.</translation>
    </message>
</context>
</TS>
