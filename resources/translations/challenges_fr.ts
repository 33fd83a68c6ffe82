<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>booth</name>
    <message>
        <source>({number} of {count})</source>
        <extracomment>The page, then the primary button and the secondary one. (trial, seat) of the go that is on, and of those whose answers are on their way.</extracomment>
        <translation>({number} sur {count})</translation>
    </message>
    <message>
        <source>Your challenge: {challenge}</source>
        <translation>Votre défi&#xa0;: {challenge}</translation>
    </message>
    <message>
        <source>Challenge for {name}: {challenge}</source>
        <translation>Défi pour {name}&#xa0;: {challenge}</translation>
    </message>
    <message>
        <source>Duel: {name} against {rival}</source>
        <translation>Duel&#xa0;: {name} contre {rival}</translation>
    </message>
    <message>
        <source>Playing now: {names}</source>
        <translation>En plein défi&#xa0;: {names}</translation>
    </message>
    <message>
        <source>Getting ready: {names}</source>
        <translation>En préparation&#xa0;: {names}</translation>
    </message>
    <message>
        <source>Waiting for {name}…</source>
        <translation>On attend {name}…</translation>
    </message>
    <message>
        <source>{name} picks in secret: look away!</source>
        <translation>{name} choisit en secret&#xa0;: ne regardez pas&#xa0;!</translation>
    </message>
    <message>
        <source>Ready!</source>
        <translation>C’est parti&#xa0;!</translation>
    </message>
    <message>
        <source>{name}: ready!</source>
        <translation>{name}&#xa0;: c’est parti&#xa0;!</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Pick for me</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Your go!</source>
        <translation>À vous&#xa0;!</translation>
    </message>
    <message>
        <source>Stop!</source>
        <translation>Stop&#xa0;!</translation>
    </message>
    <message>
        <source>Challenge won!</source>
        <translation>Défi réussi&#xa0;!</translation>
    </message>
    <message>
        <source>Challenge lost!</source>
        <translation>Défi raté&#xa0;!</translation>
    </message>
    <message>
        <source>A tie: once more!</source>
        <translation>Égalité&#xa0;: on rejoue&#xa0;!</translation>
    </message>
    <message>
        <source>You lose the duel.</source>
        <translation>Vous perdez le duel.</translation>
    </message>
    <message>
        <source>You win the duel!</source>
        <translation>Vous gagnez le duel&#xa0;!</translation>
    </message>
    <message>
        <source>Rule {number} makes you the rival of {name}. You have nothing to lose.</source>
        <translation>Règle {number}&#xa0;: {name} doit vous affronter. Vous n’avez rien à perdre.</translation>
    </message>
    <message>
        <source>This is your way out of rule {number}.</source>
        <translation>C’est votre chance d’échapper à la règle {number}.</translation>
    </message>
    <message>
        <source>If you fail, the ELSE of rule {number} applies.</source>
        <translation>En cas d’échec, le SINON de la règle {number} s’applique.</translation>
    </message>
    <message>
        <source>No penalty this time: it is for the glory.</source>
        <translation>Pas de pénalité cette fois&#xa0;: c’est pour la gloire.</translation>
    </message>
</context>
<context>
    <name>colours</name>
    <message>
        <source>Once they are hidden, click the colours in order, or press 1 to 6.</source>
        <translation>Une fois les couleurs cachées, cliquez dessus dans l’ordre, ou tapez de 1 à 6.</translation>
    </message>
</context>
<context>
    <name>die</name>
    <message>
        <source>Pick {count} faces: click them, or press 1 to 6.</source>
        <translation>Choisissez {count} faces&#xa0;: cliquez dessus, ou tapez de 1 à 6.</translation>
    </message>
</context>
<context>
    <name>duel</name>
    <message>
        <source>Rock, paper or scissors? Click, or press 1 to 3.</source>
        <translation>Pierre, feuille ou ciseaux&#xa0;? Cliquez, ou tapez de 1 à 3.</translation>
    </message>
    <message>
        <source>vs</source>
        <translation>contre</translation>
    </message>
</context>
<context>
    <name>lookout</name>
    <message>
        <source>{name} says…</source>
        <extracomment>Milliseconds, from any origin. For each delay that a rule listens for, the milliseconds used this turn since that rule came. The delays whose clocks are running, and since when.</extracomment>
        <translation>{name} dit…</translation>
    </message>
</context>
<context>
    <name>needle</name>
    <message>
        <source>One, two, three… then press Space or click, in time.</source>
        <extracomment>How much of the needle&apos;s run before the stop is shown to the table.</extracomment>
        <translation>Un, deux, trois… puis appuyez sur Espace ou cliquez, en rythme.</translation>
    </message>
    <message>
        <source>Press Space or click to stop the needle.</source>
        <translation>Appuyez sur Espace ou cliquez pour arrêter l’aiguille.</translation>
    </message>
</context>
<context>
    <name>reactions</name>
    <message>
        <source>Reactions</source>
        <translation>Réactions</translation>
    </message>
    <message>
        <source>React: {reaction}</source>
        <translation>Réagir&#xa0;: {reaction}</translation>
    </message>
</context>
<context>
    <name>sum</name>
    <message>
        <source>Type the result, or click its digits.</source>
        <translation>Tapez le résultat, ou cliquez sur ses chiffres.</translation>
    </message>
    <message>
        <source>What is {sum}?</source>
        <translation>Combien font {sum}&#xa0;?</translation>
    </message>
</context>
</TS>
