<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>beats</name>
    <message>
        <source>Spotted!</source>
        <extracomment>An animation to play, or milliseconds to wait. What the bench shows, and the row that is lit with it. The challenge being shown, and the milliseconds of suspense before its outcome.</extracomment>
        <translation>Vu&#xa0;!</translation>
    </message>
    <message>
        <source>You invent rule {number}</source>
        <translation>Vous inventez la règle {number}</translation>
    </message>
    <message>
        <source>{name} invents rule {number}</source>
        <translation>{name} invente la règle {number}</translation>
    </message>
    <message>
        <source>You add to rule {number}</source>
        <translation>Vous complétez la règle {number}</translation>
    </message>
    <message>
        <source>{name} adds to rule {number}</source>
        <translation>{name} complète la règle {number}</translation>
    </message>
    <message>
        <source>Rule {number} applies to you</source>
        <translation>La règle {number} s’applique à vous</translation>
    </message>
    <message>
        <source>Rule {number} applies to {name}</source>
        <translation>La règle {number} s’applique à {name}</translation>
    </message>
    <message>
        <source>You get out of rule {number}</source>
        <translation>Vous échappez à la règle {number}</translation>
    </message>
    <message>
        <source>{name} gets out of rule {number}</source>
        <translation>{name} échappe à la règle {number}</translation>
    </message>
    <message>
        <source>You cheat: rule {number} leaves you alone</source>
        <translation>Vous trichez&#xa0;: la règle {number} vous épargne</translation>
    </message>
    <message>
        <source>{name} cheats rule {number}</source>
        <translation>{name} triche avec la règle {number}</translation>
    </message>
    <message>
        <source>The oldest rule leaves the table</source>
        <translation>La plus ancienne règle quitte le tableau</translation>
    </message>
    <message>
        <source>Who starts? A tie: those players roll again.</source>
        <translation>Qui commence&#xa0;? Égalité&#xa0;: ces joueurs relancent.</translation>
    </message>
    <message>
        <source>Highest roll starts: you!</source>
        <translation>Le meilleur lancer commence&#xa0;: c’est vous&#xa0;!</translation>
    </message>
    <message>
        <source>Highest roll starts: {name}</source>
        <translation>Le meilleur lancer commence&#xa0;: {name}</translation>
    </message>
</context>
<context>
    <name>coach</name>
    <message>
        <source>The expert is thinking…</source>
        <extracomment>The view that a hint was last asked for, and the move advised.</extracomment>
        <translation>L’expert réfléchit…</translation>
    </message>
    <message>
        <source>The expert could not answer. Try again.</source>
        <translation>L’expert n’a pas pu répondre. Réessayez.</translation>
    </message>
    <message>
        <source>Hint: {move}.</source>
        <translation>Conseil&#xa0;: «&#xa0;{move}&#xa0;».</translation>
    </message>
    <message>
        <source>Hint: take your cards back, then “{move}”.</source>
        <translation>Conseil&#xa0;: reprenez vos cartes, puis «&#xa0;{move}&#xa0;».</translation>
    </message>
    <message>
        <source>Your chance of winning: about {percent}%.</source>
        <translation>Vos chances de gagner&#xa0;: environ {percent} %.</translation>
    </message>
    <message>
        <source>Try the Action of rule {number}</source>
        <translation>Tenter l’Action de la règle {number}</translation>
    </message>
</context>
<context>
    <name>controls</name>
    <message>
        <source>Give up a token</source>
        <extracomment>Less than it takes to see that a button has changed, and to click on it. False for a button that only waits or skips: it is not gold.</extracomment>
        <translation>Abandonner un jeton</translation>
    </message>
    <message>
        <source>Undo (Ctrl+Z)</source>
        <translation>Revenir en arrière (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Hint (H)</source>
        <translation>Conseil (H)</translation>
    </message>
</context>
<context>
    <name>desk</name>
    <message>
        <source>Show your hand first.</source>
        <extracomment>The offer changed. A line that outranks the usual status until the player does something else. Makes the prompt that the player opened themselves: a discard to confirm, or a claim. The move sent, until the table answers.</extracomment>
        <translation>Affichez d’abord votre main.</translation>
    </message>
    <message>
        <source>{name} — {question}</source>
        <extracomment>The seat whose hand is showing. The seat of this screen that the game is waiting for.</extracomment>
        <translation>{name} — {question}</translation>
    </message>
    <message>
        <source>Everyone else, look away!</source>
        <translation>Les autres, regardez ailleurs&#xa0;!</translation>
    </message>
    <message>
        <source>{name}: show my hand</source>
        <extracomment>The questions whose answers would show what is in a hand.</extracomment>
        <translation>{name}&#xa0;: voir ma main</translation>
    </message>
    <message>
        <source>Put it in a slot that is lit.</source>
        <translation>Posez-la dans un emplacement allumé.</translation>
    </message>
    <message>
        <source>Put the card back</source>
        <translation>Reposer la carte</translation>
    </message>
    <message>
        <source>Take my cards back</source>
        <translation>Reprendre mes cartes</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Voir le résultat</translation>
    </message>
    <message>
        <source>Keep this Action</source>
        <translation>Garder cette Action</translation>
    </message>
    <message>
        <source>Fast-forward</source>
        <translation>Avance rapide</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>draft</name>
    <message>
        <source>Ready: you can play it on your turn.</source>
        <extracomment>Why it cannot be played now. To preview on the board.</extracomment>
        <translation>C’est prêt&#xa0;: vous pourrez jouer ces cartes à votre tour.</translation>
    </message>
    <message>
        <source>It is triggered now: you would get out of it.</source>
        <translation>Elle est déclenchée&#xa0;: vous y échapperiez.</translation>
    </message>
    <message>
        <source>It is not triggered now, and Cheat lasts only this turn.</source>
        <translation>Elle n’est pas déclenchée, et Triche ne vaut que pour ce tour.</translation>
    </message>
    <message>
        <source>Rule 1 will leave the table.</source>
        <translation>La règle 1 quittera le tableau.</translation>
    </message>
    <message>
        <source>It triggers right now: {outcome}.</source>
        <translation>Elle se déclenche tout de suite&#xa0;: {outcome}.</translation>
    </message>
    <message>
        <source>It does not trigger right now.</source>
        <translation>Elle ne se déclenche pas tout de suite.</translation>
    </message>
</context>
<context>
    <name>game</name>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>How to play (F1)</source>
        <translation>Comment jouer (F1)</translation>
    </message>
    <message>
        <source>Menu (Esc)</source>
        <translation>Menu (Échap)</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Discussion</translation>
    </message>
    <message>
        <source>Say something to the table…</source>
        <translation>Écrire à la table…</translation>
    </message>
    <message>
        <source>You are watching this game.</source>
        <translation>Vous regardez cette partie.</translation>
    </message>
    <message>
        <source>Hands are hidden until their owner asks.</source>
        <translation>Chaque main reste cachée jusqu’à ce que son joueur la demande.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Not everyone wants to stop, so the game goes on.</source>
        <translation>Tout le monde ne veut pas arrêter&#xa0;: la partie continue.</translation>
    </message>
    <message>
        <source>Hide my hand</source>
        <translation>Cacher ma main</translation>
    </message>
    <message>
        <source>Show my hand</source>
        <translation>Voir ma main</translation>
    </message>
    <message>
        <source>Let a bot play for now</source>
        <translation>Laisser un bot jouer en attendant</translation>
    </message>
    <message>
        <source>Give this seat to {name}</source>
        <translation>Donner cette place à {name}</translation>
    </message>
    <message>
        <source>Level: {level}</source>
        <translation>Niveau&#xa0;: {level}</translation>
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
        <source>Address, timer and hints…</source>
        <translation>Adresse, minuteur et conseils…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Stop with no winner…</source>
        <translation>Arrêter sans vainqueur…</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Quitter la partie</translation>
    </message>
    <message>
        <source>Disconnected: {names}. A bot will soon stand in, or click a name to choose.</source>
        <translation>Hors ligne&#xa0;: {names}. Un bot va prendre le relais, ou cliquez sur un nom pour choisir.</translation>
    </message>
    <message>
        <source>Disconnected: {names}. A bot will soon stand in.</source>
        <translation>Hors ligne&#xa0;: {names}. Un bot va prendre le relais.</translation>
    </message>
    <message>
        <source>Every move is saved: you can leave now and continue later.</source>
        <translation>Chaque coup est enregistré&#xa0;: vous pouvez quitter et reprendre plus tard.</translation>
    </message>
    <message>
        <source>You are the host: if you leave, the game stops until you are back.</source>
        <translation>Vous êtes l’hôte&#xa0;: si vous partez, la partie s’arrête jusqu’à votre retour.</translation>
    </message>
    <message>
        <source>Watching: {names}</source>
        <translation>Dans le public&#xa0;: {names}</translation>
    </message>
    <message>
        <source>To give one of them a seat, click the absent player&apos;s name.</source>
        <translation>Pour donner une place à un spectateur, cliquez sur le nom du joueur absent.</translation>
    </message>
    <message numerus="yes">
        <source>Rematch (%n waiting)</source>
        <translation>
            <numerusform>Revanche (%n partant)</numerusform>
            <numerusform>Revanche (%n partants)</numerusform>
        </translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Look at the board</source>
        <translation>Voir le plateau</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>You have asked for a rematch. Waiting for the others…</source>
        <translation>Vous avez demandé une revanche. On attend les autres…</translation>
    </message>
    <message>
        <source>Anonymous</source>
        <extracomment>The seat that the game addresses as &quot;you&quot;: none when several people share the screen.</extracomment>
        <translation>Anonyme</translation>
    </message>
</context>
<context>
    <name>judging</name>
    <message>
        <source>“{action}”</source>
        <translation>«&#xa0;{action}&#xa0;»</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Tenter ma chance</translation>
    </message>
    <message>
        <source>Nobody is here to judge, so a coin decides: once, on your turn</source>
        <translation>Personne ne peut juger&#xa0;: c’est à pile ou face, une fois, pendant votre tour</translation>
    </message>
    <message>
        <source>I did it</source>
        <translation>Je l’ai fait</translation>
    </message>
    <message>
        <source>{name} did it</source>
        <translation>{name} l’a fait</translation>
    </message>
    <message>
        <source>The others vote</source>
        <translation>Les autres votent</translation>
    </message>
    <message>
        <source>Never mind</source>
        <translation>Rien, finalement</translation>
    </message>
    <message>
        <source>Rule {number}: who did it? {actions}</source>
        <translation>Règle {number}&#xa0;: qui l’a fait&#xa0;? {actions}</translation>
    </message>
    <message>
        <source>Your challenge: {actions}</source>
        <translation>Votre défi&#xa0;: {actions}</translation>
    </message>
    <message>
        <source>Did {name} do it? {actions}</source>
        <translation>{name} l’a vraiment fait&#xa0;? {actions}</translation>
    </message>
    <message>
        <source>Waiting for the vote of: {names}</source>
        <translation>Doivent encore voter&#xa0;: {names}</translation>
    </message>
    <message>
        <source>Yes, done</source>
        <translation>Oui, c’est fait</translation>
    </message>
    <message>
        <source>No, not done</source>
        <translation>Non, pas fait</translation>
    </message>
    <message>
        <source>Everyone but {name} decides.</source>
        <translation>Tout le monde décide, sauf {name}.</translation>
    </message>
    <message>
        <source>Rule {number} applies: {effects}</source>
        <translation>La règle {number} s’applique&#xa0;: {effects}</translation>
    </message>
    <message>
        <source>Nothing happens</source>
        <translation>Il ne se passe rien</translation>
    </message>
    <message>
        <source>It counts for this turn, with the rule&apos;s other conditions</source>
        <translation>Cela compte pour ce tour, avec les autres conditions de la règle</translation>
    </message>
    <message>
        <source>A roll of the die may then replace the rule</source>
        <translation>Un lancer de dé pourra alors remplacer la règle</translation>
    </message>
    <message>
        <source>The rule does nothing</source>
        <translation>La règle ne fait rien</translation>
    </message>
    <message>
        <source>The game goes on</source>
        <translation>La partie continue</translation>
    </message>
    <message>
        <source>The ELSE column applies</source>
        <translation>La colonne SINON s’applique</translation>
    </message>
    <message>
        <source>No penalty this time</source>
        <translation>Pas de pénalité cette fois</translation>
    </message>
</context>
<context>
    <name>log</name>
    <message>
        <source>{name}: “{text}”</source>
        <translation>{name}&#xa0;: «&#xa0;{text}&#xa0;»</translation>
    </message>
    <message>
        <source>{name} (watching): “{text}”</source>
        <translation>{name} (public)&#xa0;: «&#xa0;{text}&#xa0;»</translation>
    </message>
    <message>
        <source>What happened</source>
        <extracomment>Kept so that the log can be told again in another language.</extracomment>
        <translation>Ce qui s’est passé</translation>
    </message>
</context>
<context>
    <name>odds</name>
    <message>
        <source>{count} in 6</source>
        <extracomment>Where the rule would send them, in a word or a number. For the board: each square where they would end up, with the faces that lead there.</extracomment>
        <translation>{count} sur 6</translation>
    </message>
    <message>
        <source>{name}: {chance}</source>
        <translation>{name}&#xa0;: {chance}</translation>
    </message>
    <message>
        <source>the pawn stays where it is</source>
        <translation>le pion reste sur place</translation>
    </message>
    <message>
        <source>ends on {square}</source>
        <translation>finit sur {square}</translation>
    </message>
    <message>
        <source>the die decides where the pawn ends</source>
        <translation>le dé décide où le pion finit</translation>
    </message>
    <message>
        <source>On drawing: {where}.</source>
        <translation>En piochant&#xa0;: {where}.</translation>
    </message>
    <message>
        <source>With a {face}: {where}.</source>
        <translation>Avec un {face}&#xa0;: {where}.</translation>
    </message>
    <message>
        <source>finish!</source>
        <translation>arrivée&#xa0;!</translation>
    </message>
    <message>
        <source>upstairs</source>
        <translation>monte</translation>
    </message>
    <message>
        <source>stays</source>
        <translation>reste</translation>
    </message>
    <message>
        <source>Who would trigger it with their next roll, and where it sends them</source>
        <extracomment>The squares to mark for the player under the pointer.</extracomment>
        <translation>Qui la déclencherait à son prochain lancer, et où elle l’enverrait</translation>
    </message>
</context>
<context>
    <name>plates</name>
    <message numerus="yes">
        <source>%n token(s)</source>
        <extracomment>The game waits for their answer or their vote, though it is not their turn.</extracomment>
        <translation>
            <numerusform>%n jeton</numerusform>
            <numerusform>%n jetons</numerusform>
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
        <source>is playing</source>
        <translation>joue</translation>
    </message>
    <message>
        <source>has to answer</source>
        <translation>doit répondre</translation>
    </message>
    <message>
        <source>disconnected</source>
        <translation>hors ligne</translation>
    </message>
    <message>
        <source>a bot is standing in</source>
        <translation>un bot joue à sa place</translation>
    </message>
</context>
<context>
    <name>prompts</name>
    <message numerus="yes">
        <source>It is not your turn, but you set off %n rule(s).</source>
        <translation>
            <numerusform>Ce n’est pas votre tour, mais vous déclenchez %n règle.</numerusform>
            <numerusform>Ce n’est pas votre tour, mais vous déclenchez %n règles. Choisissez-en une.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rule {number}: {effects}</source>
        <translation>Règle {number}&#xa0;: {effects}</translation>
    </message>
    <message>
        <source>Apply rule {number}</source>
        <translation>Appliquer la règle {number}</translation>
    </message>
    <message>
        <source>Cheat rule {number}</source>
        <translation>Tricher avec la règle {number}</translation>
    </message>
    <message>
        <source>Spend {card}: the rule leaves you alone this turn</source>
        <translation>Vous dépensez {card}&#xa0;: la règle vous épargne ce tour-ci</translation>
    </message>
    <message numerus="yes">
        <source>%n rules are triggered. Which one do you apply?</source>
        <translation>
            <numerusform>%n règle se déclenche. L’appliquez-vous&#xa0;?</numerusform>
            <numerusform>%n règles se déclenchent. Laquelle appliquez-vous&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Rule {number} is triggered.</source>
        <translation>La règle {number} se déclenche.</translation>
    </message>
    <message>
        <source>You may apply your new rule right away, or leave it.</source>
        <translation>Vous pouvez appliquer votre nouvelle règle tout de suite, ou non.</translation>
    </message>
    <message>
        <source>You may first play a card: invent a rule, add to one with Plus, or cheat.</source>
        <translation>Vous pouvez d’abord jouer une carte&#xa0;: inventer une règle, en compléter une avec Plus, ou tricher.</translation>
    </message>
    <message numerus="yes">
        <source>A ladder! Climb it for %n token(s)?</source>
        <translation>
            <numerusform>Une échelle&#xa0;! Vous montez pour %n jeton&#xa0;?</numerusform>
            <numerusform>Une échelle&#xa0;! Vous montez pour %n jetons&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>A ladder! Climb it for free?</source>
        <translation>Une échelle&#xa0;! Vous montez gratuitement&#xa0;?</translation>
    </message>
    <message>
        <source>Nobody takes tokens upstairs: you would leave all of yours behind.</source>
        <translation>On n’emporte aucun jeton à l’étage&#xa0;: vous perdriez tous les vôtres.</translation>
    </message>
    <message>
        <source>Climb</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Stay on this floor</source>
        <translation>Rester à cet étage</translation>
    </message>
    <message>
        <source>Rule {number}: whom do you take a card from?</source>
        <translation>Règle {number}&#xa0;: à qui prenez-vous une carte&#xa0;?</translation>
    </message>
    <message>
        <source>Rule {number}: who takes one of your cards?</source>
        <translation>Règle {number}&#xa0;: qui vous prend une carte&#xa0;?</translation>
    </message>
    <message>
        <source>Rule {number}: whom do you take a token from?</source>
        <translation>Règle {number}&#xa0;: à qui prenez-vous un jeton&#xa0;?</translation>
    </message>
    <message>
        <source>Rule {number}: whom do you give a token to?</source>
        <translation>Règle {number}&#xa0;: à qui donnez-vous un jeton&#xa0;?</translation>
    </message>
    <message>
        <source>Choose {name}</source>
        <translation>Choisir {name}</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s) to go.</source>
        <translation>
            <numerusform>Encore %n fois.</numerusform>
            <numerusform>Encore %n fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards: {now} now, {then} after</source>
        <translation>Cartes&#xa0;: {now} maintenant, {then} après</translation>
    </message>
    <message>
        <source>Tokens: {now} now, {then} after</source>
        <translation>Jetons&#xa0;: {now} maintenant, {then} après</translation>
    </message>
    <message numerus="yes">
        <source>Rule {number}: discard %n card(s). Which one goes?</source>
        <translation>
            <numerusform>Règle {number}&#xa0;: défaussez %n carte. Laquelle&#xa0;?</numerusform>
            <numerusform>Règle {number}&#xa0;: défaussez %n cartes. Laquelle d’abord&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Goes to the discard pile</source>
        <translation>Part à la défausse</translation>
    </message>
    <message>
        <source>Discard {card}</source>
        <translation>Défausser {card}</translation>
    </message>
    <message>
        <source>Rule {number}: {name} wants one of your tokens.</source>
        <translation>Règle {number}&#xa0;: {name} veut vous prendre un jeton.</translation>
    </message>
    <message>
        <source>Hand it over</source>
        <translation>Céder le jeton</translation>
    </message>
    <message>
        <source>{name} gains one, and you keep {count}</source>
        <translation>{name} en gagne un, et il vous en reste {count}</translation>
    </message>
    <message>
        <source>{name} gains one, and you have none left</source>
        <translation>{name} en gagne un, et il ne vous en reste aucun</translation>
    </message>
    <message>
        <source>Throw them all away</source>
        <translation>Tout abandonner</translation>
    </message>
    <message>
        <source>{name} gets nothing, and you have none left</source>
        <translation>{name} n’a rien, et il ne vous en reste aucun</translation>
    </message>
    <message>
        <source>Rule {number} lets you roll the die instead.</source>
        <translation>La règle {number} vous laisse lancer le dé à la place.</translation>
    </message>
    <message>
        <source>The rule does nothing; you move forward by the roll</source>
        <translation>La règle ne fait rien&#xa0;; vous avancez du résultat du dé</translation>
    </message>
    <message>
        <source>The rule does nothing; you move back by the roll</source>
        <translation>La règle ne fait rien&#xa0;; vous reculez du résultat du dé</translation>
    </message>
    <message>
        <source>Roll instead</source>
        <translation>Lancer le dé</translation>
    </message>
    <message>
        <source>Rule {number} hits everyone, and it is your turn to take it.</source>
        <translation>La règle {number} touche tout le monde, et c’est à vous.</translation>
    </message>
    <message>
        <source>Follow the rule</source>
        <translation>Suivre la règle</translation>
    </message>
    <message>
        <source>Give up one token?</source>
        <translation>Abandonner un jeton&#xa0;?</translation>
    </message>
    <message>
        <source>Give it up</source>
        <translation>L’abandonner</translation>
    </message>
    <message>
        <source>Discard this card?</source>
        <translation>Défausser cette carte&#xa0;?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Défausser</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Ne rien jeter</translation>
    </message>
    <message>
        <source>Nothing changes</source>
        <translation>Rien ne change</translation>
    </message>
</context>
<context>
    <name>refusals</name>
    <message>
        <source>The game had already moved on. Have another look.</source>
        <translation>La partie avait déjà avancé. Regardez de nouveau.</translation>
    </message>
    <message>
        <source>The other players decide that.</source>
        <translation>Ce sont les autres joueurs qui en décident.</translation>
    </message>
    <message>
        <source>You may try this Action only on your own turn.</source>
        <translation>Vous ne pouvez tenter cette Action que pendant votre tour.</translation>
    </message>
    <message>
        <source>You have already tried this Action this turn.</source>
        <translation>Vous avez déjà tenté cette Action ce tour-ci.</translation>
    </message>
    <message>
        <source>Somebody has already said so.</source>
        <translation>Quelqu’un l’a déjà signalé.</translation>
    </message>
    <message>
        <source>Nobody can judge that player&apos;s Actions.</source>
        <translation>Personne ne peut juger les Actions de ce joueur.</translation>
    </message>
    <message>
        <source>The game has to spot that Action for itself.</source>
        <translation>C’est au jeu de repérer cette Action.</translation>
    </message>
    <message>
        <source>That challenge is already over.</source>
        <translation>Ce défi est déjà terminé.</translation>
    </message>
    <message>
        <source>That vote is already over.</source>
        <translation>Ce vote est déjà terminé.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Il n’y a rien à annuler.</translation>
    </message>
    <message>
        <source>Only the host can do that.</source>
        <translation>Seul l’hôte peut faire cela.</translation>
    </message>
    <message>
        <source>Somebody is still playing in that seat.</source>
        <translation>Quelqu’un joue encore à cette place.</translation>
    </message>
    <message>
        <source>Somebody else has just taken that pawn.</source>
        <translation>Quelqu’un d’autre vient de prendre ce pion.</translation>
    </message>
    <message>
        <source>The table is full.</source>
        <translation>La table est complète.</translation>
    </message>
    <message>
        <source>Too many messages at once: wait a moment.</source>
        <translation>Trop de messages d’un coup&#xa0;: patientez un instant.</translation>
    </message>
    <message>
        <source>That is not possible just now.</source>
        <translation>Ce n’est pas possible pour l’instant.</translation>
    </message>
    <message>
        <source>The host has left. The game goes on as soon as they continue it.</source>
        <translation>L’hôte a quitté la partie. Elle reprendra dès son retour.</translation>
    </message>
    <message>
        <source>The link to the host is down. Nothing is lost, and we are trying again…</source>
        <translation>La liaison avec l’hôte est coupée. Rien n’est perdu, nous réessayons…</translation>
    </message>
    <message>
        <source>The host has left the game.</source>
        <translation>L’hôte a quitté la partie.</translation>
    </message>
    <message>
        <source>The host has removed you from the table.</source>
        <translation>L’hôte a retiré votre place à la table.</translation>
    </message>
    <message>
        <source>Your seat is now being played from another window.</source>
        <translation>Votre place est maintenant jouée depuis une autre fenêtre.</translation>
    </message>
    <message>
        <source>The host has started another game.</source>
        <translation>L’hôte a lancé une autre partie.</translation>
    </message>
    <message>
        <source>The link to the host has ended. Leave, then join the game again.</source>
        <translation>La liaison avec l’hôte est terminée. Quittez, puis rejoignez la partie.</translation>
    </message>
    <message>
        <source>The disk is full. Play on: the game will be saved once there is room.</source>
        <translation>Le disque est plein. Continuez&#xa0;: la partie sera enregistrée dès qu’il y aura de la place.</translation>
    </message>
    <message>
        <source>The game cannot be saved ({cause}). You can play on.</source>
        <translation>Impossible d’enregistrer la partie ({cause}). Vous pouvez continuer à jouer.</translation>
    </message>
</context>
<context>
    <name>sheets</name>
    <message>
        <source>Back to the game</source>
        <extracomment>A label, the name of an icon, and what it does.</extracomment>
        <translation>Retour à la partie</translation>
    </message>
    <message>
        <source>Stop with no winner?</source>
        <translation>Arrêter sans vainqueur&#xa0;?</translation>
    </message>
    <message>
        <source>{names} would like to stop here.</source>
        <translation>Demande d’arrêt&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>The game ends for everyone, and cannot be continued.</source>
        <translation>La partie se termine pour tout le monde, et ne pourra pas reprendre.</translation>
    </message>
    <message>
        <source>Stop the game</source>
        <translation>Arrêter la partie</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuer à jouer</translation>
    </message>
    <message numerus="yes">
        <source>Discard pile: %n card(s)</source>
        <translation>
            <numerusform>Défausse&#xa0;: %n carte</numerusform>
            <numerusform>Défausse&#xa0;: %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag a card onto the pile to discard it. An empty deck is refilled from the pile.</source>
        <translation>Glissez une carte sur la défausse pour vous en séparer. Quand la pioche est vide, on y remélange ces cartes.</translation>
    </message>
</context>
<context>
    <name>steps</name>
    <message>
        <source>Draw a card</source>
        <translation>Piocher une carte</translation>
    </message>
    <message>
        <source>Roll without drawing</source>
        <translation>Lancer sans piocher</translation>
    </message>
    <message>
        <source>Roll the die</source>
        <translation>Lancer le dé</translation>
    </message>
    <message>
        <source>End my turn</source>
        <translation>Finir mon tour</translation>
    </message>
    <message>
        <source>Play Cheat</source>
        <translation>Jouer Triche</translation>
    </message>
    <message>
        <source>Lay the rule</source>
        <translation>Poser la règle</translation>
    </message>
    <message>
        <source>Play Plus</source>
        <translation>Jouer Plus</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est terminée.</translation>
    </message>
    <message>
        <source>Waiting for the vote…</source>
        <translation>On attend le vote…</translation>
    </message>
    <message>
        <source>Anyone may cheat…</source>
        <translation>Chacun peut tricher…</translation>
    </message>
    <message>
        <source>Waiting for {name}…</source>
        <translation>On attend {name}…</translation>
    </message>
    <message>
        <source>{name} is playing.</source>
        <translation>{name} joue.</translation>
    </message>
    <message>
        <source>Meanwhile, you can prepare a rule here.</source>
        <translation>En attendant, vous pouvez préparer une règle ici.</translation>
    </message>
    <message>
        <source>Your hand is full. To draw, first lay a rule or drag a card to the discards.</source>
        <translation>Votre main est pleine. Pour piocher, posez d’abord une règle ou glissez une carte sur la défausse.</translation>
    </message>
    <message>
        <source>Drag cards here to invent a rule. If it fits what you just did, it can apply at once.</source>
        <translation>Glissez des cartes ici pour inventer une règle. Si elle colle à ce que vous venez de faire, elle peut servir tout de suite.</translation>
    </message>
    <message>
        <source>Drag cards here to invent a rule, before or after you roll.</source>
        <translation>Glissez des cartes ici pour inventer une règle, avant ou après votre lancer.</translation>
    </message>
    <message>
        <source>A rule takes two cards. Cheat works alone: drop it on a rule to dodge it.</source>
        <translation>Une règle demande deux cartes. Triche se joue seule&#xa0;: déposez-la sur une règle pour y échapper.</translation>
    </message>
    <message>
        <source>A rule takes at least two cards: one in IF, one in THEN.</source>
        <translation>Une règle demande au moins deux cartes&#xa0;: une dans SI, une dans ALORS.</translation>
    </message>
    <message>
        <source>You start on a ladder: you can climb it for free as you move.</source>
        <translation>Vous partez d’une échelle&#xa0;: vous pourrez y monter gratuitement en vous déplaçant.</translation>
    </message>
    <message>
        <source>You are on a ladder: start your next turn here, and the climb is free.</source>
        <translation>Vous êtes sur une échelle&#xa0;: commencez votre prochain tour ici, et la montée est gratuite.</translation>
    </message>
    <message>
        <source>You have enough tokens to climb the next ladder that you pass.</source>
        <translation>Vous avez assez de jetons pour monter à la prochaine échelle que vous passerez.</translation>
    </message>
    <message numerus="yes">
        <source>To climb: stop on a ladder, or pass one holding %n token(s). Passing one earns a token.</source>
        <translation>
            <numerusform>Pour monter&#xa0;: arrêtez-vous sur une échelle, ou passez-y avec %n jeton. Chaque passage en rapporte un.</numerusform>
            <numerusform>Pour monter&#xa0;: arrêtez-vous sur une échelle, ou passez-y avec %n jetons. Chaque passage en rapporte un.</numerusform>
        </translation>
    </message>
</context>
</TS>
