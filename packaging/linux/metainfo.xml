<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$app_id</id>
  <!-- Of this file alone: software centres refuse one that they may not copy. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>RULZ</name>
  <summary>The race where you invent the rules</summary>
  <summary xml:lang="fr">La course dont vous inventez les règles</summary>
  <description>
    <p>Race to the top of a pyramid, in a game whose rules the players build from cards as they go. Play against bots, round one computer, with everyone’s phone, or over the local network.</p>
    <p xml:lang="fr">Faites la course jusqu’au sommet d’une pyramide, en construisant les règles avec des cartes au fil de la partie. Jouez contre des robots, autour d’un même ordinateur, chacun sur son téléphone ou en réseau local.</p>
    <p>This is an unofficial implementation of the French board game RULZ.</p>
    <p xml:lang="fr">Ceci est une adaptation non officielle du jeu de société RULZ.</p>
  </description>
  <launchable type="desktop-id">rulz.desktop</launchable>
  <provides>
    <binary>rulz</binary>
    <mediatype>$mime_type</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1">
    <!-- Players on the same network can chat, with no moderation. -->
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
