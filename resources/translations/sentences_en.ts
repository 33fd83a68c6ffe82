<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>amount</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>a card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n token(s)</source>
        <translation>
            <numerusform>a token</numerusform>
            <numerusform>%n tokens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n square(s)</source>
        <translation>
            <numerusform>one square</numerusform>
            <numerusform>%n squares</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{does} %n time(s)</source>
        <translation>
            <numerusform>{does} once</numerusform>
            <numerusform>{does} %n times</numerusform>
        </translation>
    </message>
</context>
</TS>
