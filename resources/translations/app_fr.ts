<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>crash</name>
    <message>
        <source>Something went wrong</source>
        <translation>Un problème est survenu</translation>
    </message>
    <message>
        <source>This is a fault in RULZ, not something you did. Games are saved at every move: if this one is stuck, go back to the start screen and choose Continue.</source>
        <translation>C’est un défaut de RULZ&#xa0;: vous n’y êtes pour rien. Les parties sont enregistrées à chaque coup. Si celle-ci est bloquée, revenez à l’accueil et choisissez Continuer.</translation>
    </message>
    <message>
        <source>The details are in {file}</source>
        <translation>Les détails sont dans {file}</translation>
    </message>
    <message>
        <source>Show the log</source>
        <translation>Voir le journal</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Poursuivre</translation>
    </message>
</context>
<context>
    <name>name of this language</name>
    <message>
        <source>English</source>
        <translation>Français</translation>
    </message>
</context>
</TS>
