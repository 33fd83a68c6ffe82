<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>action</name>
    <message>
        <source>[does|do] the Action {title}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>amount</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>une carte</numerusform>
            <numerusform>%n cartes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n token(s)</source>
        <translation>
            <numerusform>un jeton</numerusform>
            <numerusform>%n jetons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n square(s)</source>
        <translation>
            <numerusform>une case</numerusform>
            <numerusform>%n cases</numerusform>
        </translation>
    </message>
    <message>
        <source>{does} twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{does} %n time(s)</source>
        <translation>
            <numerusform>{does} une fois</numerusform>
            <numerusform>{does} %n fois</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>any player</name>
    <message>
        <source>they {does}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the player {does}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{first} and {last}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you {does}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>card help</name>
    <message>
        <source>What triggers the rule. With several cards, all must happen in the same turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happens to the player who triggers the rule, one card after another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happens when the player cannot do all of THEN. It can stay empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to escape the rule: every card here must be true. It can stay empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spend Plus to add cards to a rule that is already on the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spend Cheat to ignore one rule until the end of the turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doubles the effect of the card before it. It goes in THEN or ELSE, never first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card before it acts on every player. It goes in THEN or ELSE, never first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A full hand cannot draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They choose which one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card is picked at random.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens pay for climbing ladders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The victim may throw all their tokens away instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If they fail, ELSE applies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In IF: when a player {triggers}. In THEN: the player {does}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule triggers when a player {does}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule spares a player who {does}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A player who cannot do all of THEN {does}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player {does}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>does the Action that you make up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chooses to roll the die and move, forward or back as the card is laid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moves {squares} forward or back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moves forward or back to the next {square} on the floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moves forward or back to the next pawn on the floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rolls the die and moves that far, forward or back</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cause</name>
    <message>
        <source>die rolled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shared square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>card drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>card discarded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>card taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>card given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>token gained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>token lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>token taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>token given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{face} on the die</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>column name</name>
    <message>
        <source>IF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>THEN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ELSE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UNLESS</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>deed</name>
    <message>
        <source>[discards|discard] a card ({card})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[joins|join] a pawn on {square}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[gets|get] off thanks to UNLESS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[climbs|climb] the ladder for {tokens}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[climbs|climb] the ladder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[gains|gain] {tokens} for passing the ladder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[throws|throw] away {tokens}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[throws|throw] away {tokens} to stop the theft</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>effect</name>
    <message>
        <source>[draws|draw] {things}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[discards|discard] {things}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[gains|gain] {things}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[loses|lose] {things}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[takes|take] {things}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[gives|give] {things}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an opponent</source>
        <extracomment>None for the card that a draft&apos;s leading modifier still lacks. Moves are not added up, since each one ends in a landing of its own.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>opponents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[rolls|roll] the die to {move}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{moves} {times} times a roll of the die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{moves} to the next pawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>square with a pawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{moves} to the {nth} {square}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[moves|move] back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[moves|move] forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{moves} {squares}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[takes|take] {things} from you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[takes|take] {things} from {other}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[gives|give] you {things}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[gives|give] {things} to {other}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>excuse</name>
    <message>
        <source>[has|have] drawn a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[has|have] discarded a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[has|have] taken a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[has|have] given a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[has|have] gained a token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[has|have] lost a token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[has|have] taken a token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[has|have] given a token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>last rolled a {face}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[is|are] on {square}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[shares|share] a square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[chooses|choose] to roll and move back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[chooses|choose] to roll and move forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{done} this turn</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>grammar</name>
    <message>
        <source>“{text}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{first} and {last}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{first}, then {last}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>half name</name>
    <message>
        <source>Red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orange</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Purple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gain token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lose token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cheat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score {face}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>idea</name>
    <message>
        <source>[says|say] yes or no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[laughs|laugh]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[says|say] someone’s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[puts|put] a hand to the face</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[asks|ask] a question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[complains|complain]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[sits|sit] with folded arms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[quacks|quack] like a duck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[says|say] a tongue twister</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[stands|stand] on one leg for 10 seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[sings|sing] a chorus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[pays|pay] someone a compliment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[names|name] three animals in 5 seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[makes|make] up a rhyme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[talks|talk] like a robot</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>laid card</name>
    <message>
        <source>{name}: {action}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, backward</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>level name</name>
    <message>
        <source>Easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>log line</name>
    <message>
        <source>[triggers|trigger] rule {number} ({cause})</source>
        <extracomment>Whom the line is about. It is the narrator&apos;s previous line, grown longer. The index in `Rule.effects` of the card that is acting; -1 while UNLESS is offered. It began by saying what triggered the rule, and must go on saying so.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule {number}, ELSE: {clause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule {number} ({cause}): {clause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[manages|manage] the Action {actions}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[fails|fail] the Action {actions}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The discard pile is shuffled to make a new deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[plays|play] Cheat to ignore rule {number} this turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[gets|get] off thanks to UNLESS ({cause})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[gets|get] off thanks to Cheat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[reaches|reach] the finish and [wins|win] the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{face} for {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tie-break: {scores}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening roll: {scores}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[goes|go] first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turn (round {round})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}’s turn (round {round})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[makes|make] rule {number}: {summary}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[plays|play] Plus on rule {number}: {summary}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is stuck, so the oldest rule goes: {summary}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table is full, so the oldest rule goes: {summary}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule {number}: {clause}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>next verb after they</name>
    <message>
        <source>{does}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>next verb after you</name>
    <message>
        <source>{does}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>next verb in a summary</name>
    <message>
        <source>{does}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outlook</name>
    <message>
        <source>win the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rule {numbers} triggers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rules {numbers} trigger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>will {do}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing will happen, as {reason}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing will happen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this also affects {count} opponents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{first}; {last}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>escape rule {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>end up on {square}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>come back to the same square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} to {square}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pawn name</name>
    <message>
        <source>Cat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Owl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bot {animal}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rank of a square</name>
    <message>
        <source>next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{rank}nd</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{rank}th</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>refusal text</name>
    <message>
        <source>The game is over. Start a new one to play again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are only watching. Take a seat to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not your turn. Wait for it to come round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another player has a choice to make. Wait for their answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have a choice to make. Pick one of the answers first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to answer now. Carry on with the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule has been triggered. It must be applied first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can draw only once a turn. Now roll the die.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is too late to draw. Next turn, draw before you roll.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your hand is full. Play or discard a card to make room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no card left to draw. Roll the die.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have already rolled. Make a rule or end your turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll the die before you end your turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That rule is not on the table. Pick another one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That rule is not triggered. Wait until its IF happens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are already safe from that rule this turn. Keep your Cheat card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That card is not in your hand. Pick another one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That card cannot do this. Use one of its two halves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have no token. Pass a ladder to gain one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That rule has no Action in IF. Pick a rule that has one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That Action has already counted this turn. Wait for the next turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a card in IF to say when the rule triggers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a card in THEN to say what the rule does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plus makes a rule longer. Add at least one card to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plus and Cheat do not go in a column. Play them on a rule of the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double and All! change an effect. Put them in THEN or ELSE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double and All! change the card before them. Lay that card first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This card moves a pawn. Choose forward or backward.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This card moves no pawn here. Lay it without a direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Action is still blank. Pick an idea or write your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Action cannot be used. Write one short line, or pick an idea.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Action does not work in this column. Try another column.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rule</name>
    <message>
        <source>If a player {IF}, {THEN} (if they can’t, {ELSE}), unless they {UNLESS}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If a player {IF}, {THEN}; if they can’t, {ELSE}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If a player {IF}, {THEN}, unless they {UNLESS}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If a player {IF}, {THEN}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>shortfall</name>
    <message>
        <source>cannot draw any more (full hand or empty deck)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[has|have] no card left to discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot take any more cards (full hand or none to take)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot give any more cards (none left or no room)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[has|have] no token left to lose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[finds|find] no token left to take</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[has|have] no token left to give</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[finds|find] no other pawn to go to on this floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[fails|fail] the Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[finds|find] no other {square} on this floor</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>square</name>
    <message>
        <source>red square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>orange square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yellow square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>green square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blue square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>purple square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a red square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an orange square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a yellow square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a green square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a blue square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a purple square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a ladder square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the start square</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>subject</name>
    <message>
        <source>everyone {does}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each opponent {does}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you {does}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} {does}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>summary</name>
    <message>
        <source>{IF}, {THEN} (or else {ELSE}), {UNLESS}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{IF}, {THEN}, or else {ELSE}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{IF}, {THEN}, {UNLESS}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{IF}, {THEN}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on a {face}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{first} and {last}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if you {does}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>except {place}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unless you {does}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on {square}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after a {face}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on {square} after a {face}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{does} (everyone)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>trigger</name>
    <message>
        <source>[rolls|roll] the die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[joins|join] another pawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[draws|draw] a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[discards|discard] a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[takes|take] someone’s card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[loses|lose] a card to someone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[gains|gain] a token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[loses|lose] a token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[takes|take] someone’s token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[gives|give] a token away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[rolls|roll] a {face}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[stops|stop] on {square}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verb form for any player</name>
    <message>
        <source>2</source>
        <comment>1 or 2: its place in [third person|you|infinitive]</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>warning</name>
    <message>
        <source>This rule will never trigger: the die shows only one score at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This rule will never trigger: its UNLESS always cancels its IF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This rule will hardly ever trigger: its UNLESS repeats its IF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This UNLESS is useless: nobody can stand on two colours at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This UNLESS is useless: the die shows only one score at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This UNLESS will hardly ever help: IF asks for another colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This ELSE is useless: its THEN can always be done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One card is wasted: it only repeats another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This rule will be rare: a player must stop on each colour in one turn.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
