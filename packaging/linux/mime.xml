<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="$mime_type">
    <comment>RULZ saved game</comment>
    <comment xml:lang="fr">Partie de RULZ enregistrée</comment>
    <icon name="rulz"/>
    <glob pattern="*.rulz"/>
  </mime-type>
</mime-info>
