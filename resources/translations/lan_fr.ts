<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>lan</name>
    <message>
        <source>Chat</source>
        <translation>Discussion</translation>
    </message>
    <message>
        <source>Say hello while you wait.</source>
        <translation>Dites bonjour en attendant.</translation>
    </message>
    <message>
        <source>Write a message</source>
        <translation>Écrire un message</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Envoyer</translation>
    </message>
    <message>
        <source>{name}: {message}</source>
        <translation>{name}&#xa0;: {message}</translation>
    </message>
    <message>
        <source>Name of the game</source>
        <translation>Nom de la partie</translation>
    </message>
    <message>
        <source>Named after you</source>
        <translation>D’après votre nom</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Mot de passe</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Places</translation>
    </message>
    <message>
        <source>Time for a turn</source>
        <translation>Temps par tour</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Conseils</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Qui êtes-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Your table</source>
        <translation>Votre table</translation>
    </message>
    <message>
        <source>With none, anybody on your network can join.</source>
        <translation>Sans lui, tout votre réseau peut entrer.</translation>
    </message>
    <message>
        <source>Yours included. You can start before all are taken.</source>
        <translation>La vôtre comprise. Il peut en rester de libres.</translation>
    </message>
    <message>
        <source>When it runs out, a bot finishes the turn.</source>
        <translation>Une fois écoulé, un bot termine le tour.</translation>
    </message>
    <message>
        <source>Players may ask the game what it would do.</source>
        <translation>Les joueurs peuvent demander au jeu ce qu’il ferait.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Open the table</source>
        <translation>Ouvrir la table</translation>
    </message>
    <message>
        <source>Host a game</source>
        <translation>Héberger une partie</translation>
    </message>
    <message>
        <source>{name}’s game</source>
        <translation>Chez {name}</translation>
    </message>
    <message>
        <source>This computer would not let RULZ wait for guests. Check its firewall.</source>
        <translation>Cet ordinateur n’a pas laissé RULZ attendre des invités. Vérifiez son pare-feu.</translation>
    </message>
    <message>
        <source>The table cannot be opened</source>
        <translation>Impossible d’ouvrir la table</translation>
    </message>
    <message>
        <source>Players who were waiting come back by themselves. The others choose Continue, or Join.</source>
        <translation>Les joueurs qui attendaient reviennent automatiquement. Les autres choisissent Continuer, ou Rejoindre.</translation>
    </message>
    <message>
        <source>Your address is {address}</source>
        <translation>Votre adresse est {address}</translation>
    </message>
    <message>
        <source>The table is open again</source>
        <translation>La table est rouverte</translation>
    </message>
    <message>
        <source>Only watch</source>
        <translation>Seulement regarder</translation>
    </message>
    <message>
        <source>Such as 192.168.1.20</source>
        <translation>Par exemple 192.168.1.20</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>A spectator takes no seat, and sees no hand.</source>
        <translation>Un spectateur n’a pas de place et ne voit aucune main.</translation>
    </message>
    <message>
        <source>Not in the list?</source>
        <translation>Absente de la liste&#xa0;?</translation>
    </message>
    <message>
        <source>Type the address that the host’s screen shows.</source>
        <translation>Tapez l’adresse affichée sur l’écran de l’hôte.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Games on your network</source>
        <translation>Parties sur votre réseau</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Rejoindre une partie</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) found</source>
        <translation>
            <numerusform>%n partie trouvée</numerusform>
            <numerusform>%n parties trouvées</numerusform>
        </translation>
    </message>
    <message>
        <source>Look for games</source>
        <translation>Chercher des parties</translation>
    </message>
    <message>
        <source>A game shows here as soon as somebody on the same Wi-Fi chooses “Host a game”.</source>
        <translation>Une partie apparaît ici dès que quelqu’un, sur le même Wi-Fi, choisit «&#xa0;Héberger une partie&#xa0;».</translation>
    </message>
    <message>
        <source>Looking for games…</source>
        <translation>Recherche de parties…</translation>
    </message>
    <message>
        <source>Another version of RULZ</source>
        <translation>Autre version de RULZ</translation>
    </message>
    <message>
        <source>Being played: watch, or go back to your seat</source>
        <translation>En cours&#xa0;: regardez, ou retrouvez votre place</translation>
    </message>
    <message numerus="yes">
        <source>%n free seat(s)</source>
        <translation>
            <numerusform>%n place libre</numerusform>
            <numerusform>%n places libres</numerusform>
        </translation>
    </message>
    <message>
        <source>Full: you can watch</source>
        <translation>Complète&#xa0;: vous pouvez regarder</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>Connexion…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>You cannot join this game</source>
        <translation>Impossible de rejoindre cette partie</translation>
    </message>
    <message>
        <source>Forget this game</source>
        <translation>Oublier cette partie</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Close the table?</source>
        <extracomment>A laptop may join its Wi-Fi after the table has opened.</extracomment>
        <translation>Fermer la table&#xa0;?</translation>
    </message>
    <message>
        <source>The others will have to leave too.</source>
        <translation>Les autres devront partir aussi.</translation>
    </message>
    <message>
        <source>Close the table</source>
        <translation>Fermer la table</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Rester</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Lancer la partie</translation>
    </message>
    <message>
        <source>Wait, I am not ready</source>
        <translation>Attendez, pas encore</translation>
    </message>
    <message>
        <source>I am ready</source>
        <translation>On peut y aller</translation>
    </message>
    <message>
        <source>The link to the host is down. Trying again…</source>
        <translation>La liaison avec l’hôte est coupée. Nouvel essai…</translation>
    </message>
    <message>
        <source>Say when you are ready to play.</source>
        <translation>Dites quand vous voulez commencer.</translation>
    </message>
    <message>
        <source>Waiting for: {names}</source>
        <translation>On attend&#xa0;: {names}</translation>
    </message>
    <message>
        <source>Waiting for the host to start the game.</source>
        <translation>On attend que l’hôte lance la partie.</translation>
    </message>
    <message>
        <source>Everybody is ready.</source>
        <translation>Tout le monde est prêt.</translation>
    </message>
    <message>
        <source>Wait for somebody to join, or add a bot.</source>
        <translation>Attendez que quelqu’un arrive, ou ajoutez un bot.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Players: {count} of {seats}</source>
        <translation>Joueurs&#xa0;: {count} sur {seats}</translation>
    </message>
    <message>
        <source>{name} is watching</source>
        <translation>{name} regarde</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>Retirer {name}</translation>
    </message>
    <message>
        <source>Level of {name}</source>
        <translation>Niveau&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Name and pawn</source>
        <translation>Nom et pion</translation>
    </message>
    <message>
        <source>Connection lost, waiting for them…</source>
        <translation>Connexion perdue, on attend son retour…</translation>
    </message>
    <message>
        <source>Bot: {level}</source>
        <translation>Bot&#xa0;: {level}</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Prêt à jouer</translation>
    </message>
    <message>
        <source>Not ready yet</source>
        <translation>Se prépare</translation>
    </message>
    <message>
        <source>{state}, on this computer</source>
        <translation>{state}, sur cet ordinateur</translation>
    </message>
    <message>
        <source>Add a person here</source>
        <translation>Ajouter quelqu’un ici</translation>
    </message>
    <message>
        <source>Take a seat</source>
        <translation>Prendre une place</translation>
    </message>
    <message>
        <source>Add a bot</source>
        <translation>Ajouter un bot</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>Place libre</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sans limite</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n seconde</numerusform>
            <numerusform>%n secondes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message>
        <source>This computer is on no network. Connect it to your Wi-Fi so that others can join.</source>
        <translation>Cet ordinateur n’est sur aucun réseau. Connectez-le au Wi-Fi pour que les autres puissent venir.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>The others choose “Join a game”. If yours is not in their list, they type:</source>
        <translation>Les autres choisissent «&#xa0;Rejoindre une partie&#xa0;», ou tapent cette adresse&#xa0;:</translation>
    </message>
    <message>
        <source>Or else: {addresses}</source>
        <translation>Ou bien&#xa0;: {addresses}</translation>
    </message>
    <message>
        <source>{rule}: {value}</source>
        <translation>{rule}&#xa0;: {value}</translation>
    </message>
    <message>
        <source>The usual rules</source>
        <translation>Les règles habituelles</translation>
    </message>
    <message>
        <source>No hints</source>
        <translation>Sans conseils</translation>
    </message>
    <message>
        <source>A password is needed to join</source>
        <translation>Il faut un mot de passe pour entrer</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Timer and hints</source>
        <translation>Minuteur et conseils</translation>
    </message>
</context>
<context>
    <name>lan failures</name>
    <message>
        <source>That is not an address. Copy the one on the host’s screen: it looks like 192.168.1.20:7859.</source>
        <translation>Ce n’est pas une adresse. Recopiez celle de l’écran de l’hôte&#xa0;: elle ressemble à 192.168.1.20:7859.</translation>
    </message>
    <message>
        <source>No computer has that name here. Try the numbers on the host’s screen.</source>
        <translation>Aucun ordinateur ne porte ce nom ici. Essayez les chiffres affichés sur l’écran de l’hôte.</translation>
    </message>
    <message>
        <source>That computer is there, but is not hosting a game. Check that its table is open, and the number after the colon.</source>
        <translation>Cet ordinateur répond, mais n’héberge pas de partie. Vérifiez que sa table est ouverte, ainsi que le nombre après les deux-points.</translation>
    </message>
    <message>
        <source>Nothing answered. Check that you are both on the same Wi-Fi or network, and that the host’s firewall lets RULZ through.</source>
        <translation>Personne ne répond. Vérifiez que vous êtes sur le même Wi-Fi ou le même réseau, et que le pare-feu de l’hôte laisse passer RULZ.</translation>
    </message>
    <message>
        <source>Another program answered, not RULZ. Check the number after the colon.</source>
        <translation>C’est un autre programme que RULZ qui a répondu. Vérifiez le nombre après les deux-points.</translation>
    </message>
    <message>
        <source>The host has another version of RULZ. Install the same one on both computers.</source>
        <translation>L’hôte a une autre version de RULZ. Installez la même sur les deux ordinateurs.</translation>
    </message>
    <message>
        <source>This game has a password. Ask the host for it.</source>
        <translation>Cette partie a un mot de passe. Demandez-le à l’hôte.</translation>
    </message>
    <message>
        <source>That is not the password. Check it with the host.</source>
        <translation>Ce n’est pas le bon mot de passe. Vérifiez-le auprès de l’hôte.</translation>
    </message>
    <message>
        <source>The table is full. You can watch, or ask the host to free a seat.</source>
        <translation>La table est complète. Vous pouvez regarder, ou demander à l’hôte de libérer une place.</translation>
    </message>
    <message>
        <source>The game has already started. If you had a seat, join under the same name, or watch and ask the host to give it back.</source>
        <translation>La partie a déjà commencé. Si vous aviez une place, revenez sous le même nom, ou regardez et demandez à l’hôte de vous la rendre.</translation>
    </message>
    <message>
        <source>Too many people are connected to this game. Try again in a moment.</source>
        <translation>Trop de personnes sont connectées à cette partie. Réessayez dans un instant.</translation>
    </message>
    <message>
        <source>The host has opened another table. Join that one from the list.</source>
        <translation>L’hôte a ouvert une autre table. Rejoignez-la depuis la liste.</translation>
    </message>
    <message>
        <source>The host has removed you from the table.</source>
        <translation>L’hôte a libéré votre place à la table.</translation>
    </message>
    <message>
        <source>Your seat is now being played from another window.</source>
        <translation>Votre place est maintenant occupée depuis une autre fenêtre.</translation>
    </message>
    <message>
        <source>The host has closed the table.</source>
        <translation>L’hôte a fermé la table.</translation>
    </message>
    <message>
        <source>The two computers did not understand each other. Check that both have the same version of RULZ.</source>
        <translation>Les deux ordinateurs ne se sont pas compris. Vérifiez qu’ils ont la même version de RULZ.</translation>
    </message>
    <message>
        <source>The connection was lost. Check your Wi-Fi, then try again.</source>
        <translation>La connexion a été perdue. Vérifiez votre Wi-Fi, puis réessayez.</translation>
    </message>
</context>
</TS>
