<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>board</name>
    <message>
        <source>red (heart)</source>
        <translation>rouge (cœur)</translation>
    </message>
    <message>
        <source>orange (fish)</source>
        <translation>orange (poisson)</translation>
    </message>
    <message>
        <source>yellow (star)</source>
        <translation>jaune (étoile)</translation>
    </message>
    <message>
        <source>green (clover)</source>
        <translation>verte (trèfle)</translation>
    </message>
    <message>
        <source>blue (drop)</source>
        <translation>bleue (goutte)</translation>
    </message>
    <message>
        <source>purple (moon)</source>
        <translation>violette (lune)</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Arrivée</translation>
    </message>
    <message>
        <source>Floor {floor}, square {number}: {kind}</source>
        <translation>Étage {floor}, case {number}&#xa0;: {kind}</translation>
    </message>
    <message>
        <source>Here: {names}</source>
        <translation>Ici&#xa0;: {names}</translation>
    </message>
    <message>
        <source>start</source>
        <translation>départ</translation>
    </message>
    <message>
        <source>ladder to the finish</source>
        <translation>échelle vers l’arrivée</translation>
    </message>
    <message>
        <source>ladder to floor {floor}, square {number}</source>
        <translation>échelle vers l’étage {floor}, case {number}</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>The stone gets paler with height.</extracomment>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>Pawns go straight to their square, and everything else shows without moving. An empty label over each square gives it a tooltip, and a place in the accessibility tree.</extracomment>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Use the arrow keys to explore the squares.</source>
        <translation>Parcourez les cases avec les flèches du clavier.</translation>
    </message>
</context>
</TS>
