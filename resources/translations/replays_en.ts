<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>ending</name>
    <message numerus="yes">
        <source>%n round(s) played.</source>
        <translation>
            <numerusform>%n round played.</numerusform>
            <numerusform>%n rounds played.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s) invented.</source>
        <translation>
            <numerusform>%n rule invented.</numerusform>
            <numerusform>%n rules invented.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hands</name>
    <message numerus="yes">
        <source>%n card(s), hidden until the game is over</source>
        <translation>
            <numerusform>%n card, hidden until the game is over</numerusform>
            <numerusform>%n cards, hidden until the game is over</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>review</name>
    <message numerus="yes">
        <source>Best gift: %n point(s) for {name}</source>
        <translation>
            <numerusform>Best gift: +%n point in all for {name}</numerusform>
            <numerusform>Best gift: +%n points in all for {name}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hardest blow: {name} lost %n point(s)</source>
        <translation>
            <numerusform>Hardest blow: −%n point in all for {name}</numerusform>
            <numerusform>Hardest blow: −%n points in all for {name}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Applied %n time(s).</source>
        <translation>
            <numerusform>Applied %n time.</numerusform>
            <numerusform>Applied %n times.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>shelf</name>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
</context>
</TS>
