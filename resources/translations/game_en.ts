<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>game</name>
    <message numerus="yes">
        <source>Rematch (%n waiting)</source>
        <translation>
            <numerusform>Rematch (%n waiting)</numerusform>
            <numerusform>Rematch (%n waiting)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>plates</name>
    <message numerus="yes">
        <source>%n token(s)</source>
        <extracomment>The game waits for their answer or their vote, though it is not their turn.</extracomment>
        <translation>
            <numerusform>%n token</numerusform>
            <numerusform>%n tokens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>prompts</name>
    <message numerus="yes">
        <source>It is not your turn, but you set off %n rule(s).</source>
        <translation>
            <numerusform>It is not your turn, but you set off %n rule.</numerusform>
            <numerusform>It is not your turn, but you set off %n rules. Choose one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rules are triggered. Which one do you apply?</source>
        <translation>
            <numerusform>%n rule is triggered. Do you apply it?</numerusform>
            <numerusform>%n rules are triggered. Which one do you apply?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A ladder! Climb it for %n token(s)?</source>
        <translation>
            <numerusform>A ladder! Climb it for %n token?</numerusform>
            <numerusform>A ladder! Climb it for %n tokens?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n time(s) to go.</source>
        <translation>
            <numerusform>%n time to go.</numerusform>
            <numerusform>%n times to go.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rule {number}: discard %n card(s). Which one goes?</source>
        <translation>
            <numerusform>Rule {number}: discard %n card. Which one goes?</numerusform>
            <numerusform>Rule {number}: discard %n cards. Which one goes first?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sheets</name>
    <message numerus="yes">
        <source>Discard pile: %n card(s)</source>
        <translation>
            <numerusform>Discard pile: %n card</numerusform>
            <numerusform>Discard pile: %n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>steps</name>
    <message numerus="yes">
        <source>To climb: stop on a ladder, or pass one holding %n token(s). Passing one earns a token.</source>
        <translation>
            <numerusform>To climb: stop on a ladder, or pass one holding %n token. Passing one earns a token.</numerusform>
            <numerusform>To climb: stop on a ladder, or pass one holding %n tokens. Passing one earns a token.</numerusform>
        </translation>
    </message>
</context>
</TS>
