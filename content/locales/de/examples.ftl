### The rulebook's played examples, and what its pictures show to those who can't see them.
### A caption is several of these sentences in a row. $who is a player.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## Players go by the animals on their markers.

# en: { $animal ->
# en:     [fish] Fish
# en:     [rabbit] Rabbit
# en:     [tortoise] Tortoise
# en:     [owl] Owl
# en:     [butterfly] Butterfly
# en:     [duck] Duck
# en:     [penguin] Penguin
# en:     [ladybug] Ladybug
# en:     [elephant] Elephant
# en:    *[cat] Cat
# en: }
example-player =
    { $animal ->
        [fish] Fisch
        [rabbit] Hase
        [tortoise] Schildkröte
        [owl] Eule
        [butterfly] Falter
        [duck] Ente
        [penguin] Pinguin
        [ladybug] Käfer
        [elephant] Elefant
       *[cat] Katze
    }

## How things stand

# en: The { $vehicle } points { $heading }.
example-points = { CAPITAL(NOUN($vehicle, with: "the")) } zeigt nach { $heading }.

# en: { $kind ->
# en:     [compass] The { $gauge } points { $value }.
# en:     [dial] The { $gauge } shows { $value }.
# en:    *[scale] The { $gauge } is { $value }.
# en: }
example-shows =
    { $kind ->
        [compass] { CAPITAL(NOUN($gauge, with: "the")) } zeigt nach { $value }.
        [dial] { CAPITAL(NOUN($gauge, with: "the")) } zeigt { $value }.
       *[scale] { CAPITAL(NOUN($gauge, with: "the")) } steht auf { $value }.
    }

# en: Slot { $slot } is odd.
example-slot-odd = Platz { $slot } ist ungerade.

# en: Slot { $slot } is even.
example-slot-even = Platz { $slot } ist gerade.

## Who or what decides

# note: The name of the card, tile or rule that acts.
# en: **{ $name }.**
example-name = **{ $name }.**

# en: **{ $name }** applies, as { $condition }.
example-because = **{ $name }** wirkt, weil { $condition }.

# note: The card would have done something else, or nothing, if this were not so.
# en: **{ $name }.** { CAPITAL($condition) }.
example-what-counts = **{ $name }.** Hier zählt, dass { $condition }.

# en: **{ $name }** is in force.
example-in-force = **{ $name }** gilt gerade.

# en: Then **{ $name }** goes on.
example-again = Dann geht es mit **{ $name }** weiter.

# en: { $who } chooses.
example-chooses = { $who } entscheidet.

# en: { $who } chooses the way.
example-chooses-way = { $who } wählt den Weg.

# en: { $who } chooses an exit.
example-chooses-exit = { $who } wählt eine Ausfahrt.

# en: { $who } picks one of the exits that match.
example-chooses-match = { $who } wählt eine der passenden Ausfahrten.

# en: The { $gauge } picks the { $value } exit.
example-switch = { CAPITAL(NOUN($gauge, with: "the")) } bestimmt die Ausfahrt mit { $value }.

## What happens. $mover is the vehicle or a figure, and $way one of the first two.

# en: { $count ->
# en:     [one] 1 tile
# en:    *[other] { $count } tiles
# en: } { $heading }
example-way = { $count } { $count ->
        [one] Feld
       *[other] Felder
    } nach { $heading }

# note: $headings are joined with example-then.
# en: { $count } tiles, { $headings }
example-way-bent = { $count } Felder, erst nach { $headings }

# en: { $others } then { $last }
example-then = { $others }, dann nach { $last }

# en: The { $mover } moves { $way }.
example-moves = { CAPITAL(NOUN($mover, with: "the")) } zieht { $way }.

# en: The { $mover } moves { $way }, and now points { $heading }.
example-moves-and-points = { CAPITAL(NOUN($mover, with: "the")) } zieht { $way } und zeigt nun nach { $heading }.

# en: The { $mover } jumps to another tile.
example-jumps = { CAPITAL(NOUN($mover, with: "the")) } springt auf ein anderes Feld.

# en: The { $mover } is moved to another tile.
example-is-moved = { CAPITAL(NOUN($mover, with: "the")) } wird auf ein anderes Feld versetzt.

# en: The { $vehicle } turns to point { $heading }.
example-turns = { CAPITAL(NOUN($vehicle, with: "the")) } dreht sich nach { $heading }.

# en: That is off the road.
example-off-road = Das ist abseits der Straße.

# en: The { $gauge } goes from { $old } to { $new }.
example-gauge = { CAPITAL(NOUN($gauge, with: "the")) } wechselt von { $old } auf { $new }.

# en: It enters { $tile }: **a visit!**
example-visit = Ihr erreicht „{ $tile }“: **ein Besuch!**

# en: It stops on { $tile }: **a visit!**
example-visit-stop = Ihr haltet bei „{ $tile }“: **ein Besuch!**

# en: It enters { $tile }, pointing the way of its arrow: **a visit!**
example-visit-arrow = Ihr erreicht „{ $tile }“ und zeigt in Pfeilrichtung: **ein Besuch!**

# en: It enters { $tile } at exactly its height, { $height }: **a visit!**
example-visit-height = Ihr erreicht „{ $tile }“ genau auf Höhe { $height }: **ein Besuch!**

# en: You take { $tile }.
example-collect = Ihr sammelt „{ $tile }“ ein.

# en: You take **{ $amount } damage**.
example-damage = Ihr nehmt **{ $amount } Schaden**.

# en: The damage is ignored.
example-shielded = Der Schaden wird ignoriert.

# note: A lasting rule at work. $thing is a tile, or a figure.
# en: { $rule ->
# en:     [void] The card does nothing.
# en:     [inverted] The card does the opposite.
# en:     [doubled] The card is carried out twice.
# en:     [immune] The { $thing } tile does **no damage**.
# en:     [no-visits] You **can't take** { $thing }.
# en:     [ignore-figure] The { $thing } has **no effect**.
# en:    *[ignore] The { $thing } tile has **no effect**.
# en: }
example-rule =
    { $rule ->
        [void] Die Karte bewirkt nichts.
        [inverted] Die Karte bewirkt das Gegenteil.
        [doubled] Die Karte wird zweimal ausgeführt.
        [immune] „{ $thing }“ verursacht **keinen Schaden**.
        [no-visits] Ihr dürft „{ $thing }“ **nicht einsammeln**.
        [ignore-figure] { CAPITAL(NOUN($thing, with: "the")) } hat **keine Wirkung**.
       *[ignore] „{ $thing }“ hat **keine Wirkung**.
    }

# en: You repair **{ $amount } damage**.
example-repair = Ihr repariert **{ $amount } Schaden**.

# en: The die shows { $number }.
example-die = Der Würfel zeigt { $number }.

# en: Chance decides.
example-chance = Der Zufall entscheidet.

# en: { NOUN($figure, with: "a") } comes onto the map.
example-figure-enters = { CAPITAL(NOUN($figure, with: "a")) } kommt auf den Spielplan.

# en: The { $figure } goes back beside the map.
example-figure-leaves = { CAPITAL(NOUN($figure, with: "the")) } kommt wieder neben den Spielplan.

# en: The { $figure } is **hit**, and goes back beside the map.
example-figure-hit = { CAPITAL(NOUN($figure, with: "the")) } wird **getroffen** und kommt wieder neben den Spielplan.

# en: The { $figure } is **home**, and leaves the map.
example-figure-home = { CAPITAL(NOUN($figure, with: "the")) } ist **zu Hause** und verlässt den Spielplan.

# en: The { $figure } turns to point { $heading }.
example-figure-turn = { CAPITAL(NOUN($figure, with: "the")) } dreht sich nach { $heading }.

# en: Each { $figure } turns.
example-figures-turn = { CAPITAL(NOUN($figure, with: "each")) } dreht sich.

# en: The { $figure } goes along.
example-towed = { CAPITAL(NOUN($figure, with: "the")) } fährt mit.

# en: Nothing goes along.
example-unhitched = Nichts fährt mit.

# en: The { $vehicle } and the { $figure } meet.
example-meet = { CAPITAL(NOUN($vehicle, with: "the")) } und { NOUN($figure, with: "the") } begegnen sich.

# en: { $how ->
# en:     [rotate] The { $tile } tile is rotated.
# en:     [fill] The { $tile } tile fills a gap.
# en:     [remove] The { $tile } tile is removed, and leaves a hole.
# en:    *[replace] The { $tile } tile is replaced from the tile deck.
# en: }
example-tile =
    Das Plättchen „{ $tile }“ { $how ->
        [rotate] wird gedreht
        [fill] füllt eine Lücke
        [remove] wird entfernt und hinterlässt ein Loch
       *[replace] wird aus dem Vorrat ersetzt
    }.

# note: $tiles is a list of names.
# en: Two tiles change places: { $tiles }.
example-tiles-swap = Zwei Plättchen tauschen die Plätze: { $tiles }.

# en: { $count ->
# en:     [one] A new tile is laid: { $tiles }.
# en:    *[other] New tiles are laid: { $tiles }.
# en: }
example-tiles-chart =
    { $count ->
        [one] Ein neues Plättchen wird gelegt: { $tiles }.
       *[other] Neue Plättchen werden gelegt: { $tiles }.
    }

# en: **{ $card }** is turned up.
example-flip = **{ $card }** wird aufgedeckt.

# en: **{ $card }** is discarded.
example-discard = **{ $card }** wird abgeworfen.

# en: **{ $card }** is delivered.
example-deliver = **{ $card }** wird abgeliefert.

# note: What the reward does follows, in whole sentences.
# en: Reward:
example-reward = Belohnung:

# en: **{ $card }** is carried out.
example-carried-out = **{ $card }** wird ausgeführt.

# en: Its rule will hold next round.
example-next-round = Die Regel gilt in der nächsten Runde.

# en: You may talk.
example-talk = Ihr dürft reden.

# en: Everyone draws { $count ->
# en:     [one] 1 card
# en:    *[other] { $count } cards
# en: }.
example-draw = Alle ziehen { $count } { $count ->
        [one] Karte
       *[other] Karten
    }.

# en: { $whose ->
# en:     [all] Everyone draws a new hand.
# en:    *[one] One player draws a new hand.
# en: }
example-redraw =
    { $whose ->
        [all] Alle ziehen neue Handkarten.
       *[one] Eine Person zieht neue Handkarten.
    }

# en: { $whose ->
# en:     [all] Everyone shows their hand.
# en:    *[one] One player shows their hand.
# en: }
example-show =
    { $whose ->
        [all] Alle zeigen ihre Handkarten.
       *[one] Eine Person zeigt ihre Handkarten.
    }

# en: { $way ->
# en:     [more] The time deck grows by { $count }.
# en:    *[fewer] The time deck shrinks by { $count }.
# en: }
example-time =
    { $way ->
        [more] Der Zeitstapel wächst um { $count }.
       *[fewer] Der Zeitstapel schrumpft um { $count }.
    }

# en: { $way ->
# en:     [more] The row gains a slot.
# en:    *[fewer] The row loses its last slot.
# en: }
example-tokens =
    { $way ->
        [more] Die Reihe bekommt einen Platz dazu.
       *[fewer] Die Reihe verliert ihren letzten Platz.
    }

# en: { $how ->
# en:     [cancel] The card in slot { $slot } is cancelled.
# en:     [double] The card in slot { $slot } will act twice.
# en:     [invert] The card in slot { $slot } will do the opposite.
# en:    *[reveal] The card in slot { $slot } is shown.
# en: }
example-mark =
    Die Karte auf Platz { $slot } { $how ->
        [cancel] wird gestrichen
        [double] wird zweimal wirken
        [invert] wird das Gegenteil bewirken
       *[reveal] wird gezeigt
    }.

# en: The cards in slots { $slot } and { $second } change places.
example-swap = Die Karten auf Platz { $slot } und { $second } werden getauscht.

# en: The waiting cards are rearranged.
example-reorder = Die wartenden Karten werden umgeordnet.

# en: The card in slot { $slot } is replaced.
example-replace = Die Karte auf Platz { $slot } wird ersetzt.

# en: { $how ->
# en:     [won] **You win.**
# en:     [round] The round ends at once.
# en:    *[lost] **You lose.**
# en: }
example-end =
    { $how ->
        [won] **Ihr gewinnt.**
        [round] Die Runde endet sofort.
       *[lost] **Ihr verliert.**
    }

## A whole round

# en: A whole round
example-round = Eine ganze Runde

# note: $players is a list.
# en: { $count ->
# en:     [one] { $players } plays on the map from the setup.
# en:    *[other] { $players } play on the map from the setup.
# en: }
example-round-players = { $players } { $count ->
        [one] spielt
       *[other] spielen
    } auf dem Spielplan aus dem Aufbau.

# en: { $who } is the start player.
example-round-starts = { $who } ist Startspieler.

# en: This round is played on another map, with no modules.
example-round-elsewhere = Diese Runde läuft auf einem anderen Spielplan, ohne Module.

# note: $turns is a list: first example-takes, then example-takes-too.
# en: **Filling the row.** { $turns }.
example-filling = **Reihe füllen.** { $turns }.

# en: { $who } takes slot { $slot }
example-takes = { $who } wählt Platz { $slot }

# en: { $who } slot { $slot }
example-takes-too = { $who } Platz { $slot }

# note: Under a card of the row: in which turn it was played. Very short.
# en: { $turn ->
# en:     [1] 1st
# en:     [2] 2nd
# en:     [3] 3rd
# en:    *[other] { $turn }th
# en: }
example-turn = { $turn }.

# en: The row is discarded. { $who } filled slot 1, and so starts the next round.
example-round-ends = Die Reihe wird abgeworfen. { $who } hat Platz 1 gefüllt und beginnt daher die nächste Runde.

## A visit, and a damage

# en: A visit
example-visiting = Ein Besuch

# en: **Take the tile**, and lay one from the tile deck under the { $vehicle }.
example-take = **Sammelt das Plättchen ein** und legt eines aus dem Vorrat unter { NOUN($vehicle, case: "acc", with: "the") }.

# en: Taking damage
example-hurt = Schaden nehmen

# en: No road joins those tiles, so the round will end with damage.
example-harm-off-road = Keine Straße verbindet diese Felder, also endet die Runde mit Schaden.

# en: It has wrapped round an edge.
example-harm-wrap = Dabei wurde der Rand überquert.

# en: The { $vehicle } would leave the map.
example-harm-edge = { CAPITAL(NOUN($vehicle, with: "the")) } würde den Spielplan verlassen.

# en: The { $tile } tile is in the way.
example-harm-blocked = Das Feld „{ $tile }“ ist im Weg.

# en: The way is blocked.
example-harm-barred = Der Weg ist versperrt.

# en: The { $vehicle } points { $heading }, but the arrow of { $tile } points { $arrow }.
example-harm-heading = { CAPITAL(NOUN($vehicle, with: "the")) } zeigt nach { $heading }, der Pfeil von „{ $tile }“ aber nach { $arrow }.

# en: The { $gauge } is { $value }, too low for the { $tile } tile, of height { $height }.
example-harm-height = { CAPITAL(NOUN($gauge, with: "the")) } ist { $value }, zu tief für das Feld „{ $tile }“ mit Höhe { $height }.

# en: The next tile was rotated, so the track ends.
example-harm-track = Das nächste Plättchen wurde gedreht, also endet das Gleis.

# en: The { $vehicle } stays where it is.
example-stays = { CAPITAL(NOUN($vehicle, with: "the")) } kommt nicht weiter.

# note: $cards is a list of names.
# en: { $amount ->
# en:     [one] **1 damage.** Remove the top health card, { $cards }, but keep it in view.
# en:    *[other] **{ $amount } damage.** Remove the top { $amount } health cards, { $cards }, but keep them in view.
# en: }
example-remove =
    { $amount ->
        [one] **1 Schaden.** Entfernt die oberste Lebenskarte ({ $cards }), aber lasst sie sichtbar liegen.
       *[other] **{ $amount } Schaden.** Entfernt die obersten { $amount } Lebenskarten ({ $cards }), aber lasst sie sichtbar liegen.
    }

# en: **{ $amount } damage.** No health card is left, so **you lose**.
example-wrecked = **{ $amount } Schaden.** Keine Lebenskarte ist mehr übrig: **Ihr verliert.**

# note: $text is what the card says.
# en: **{ $card }** now applies too: { $text }
example-handicap = Nun gilt auch **{ $card }**: { $text }

# en: { $cards } are uncovered. Each applies as well.
example-handicaps = { $cards } kommen zum Vorschein und gelten nun auch.

## Speedup, a collision, a GPS card and a module

# en: { $who } played **{ $card }**. It is turned up, and { $chooser } chooses.
example-speedup = { $who } hat **{ $card }** gespielt. Die Karte wird aufgedeckt, und { $chooser } entscheidet.

# en: **Either add** token { $slot }: { $who } fills its slot, and draws.
example-speedup-add = **Entweder** kommt Marker { $slot } **dazu**: { $who } füllt den Platz und zieht nach.

# en: {""}**Or remove** token { $slot }: only { $count ->
# en:     [one] 1 card is
# en:    *[other] { $count } cards are
# en: } carried out.
example-speedup-remove = **Oder** Marker { $slot } kommt **weg**: Nur { $count ->
        [one] 1 Karte wird
       *[other] { $count } Karten werden
    } ausgeführt.

# en: A collision
example-collision = Ein Zusammenstoß

# en: **A1: { $card }.** Team A's { $vehicle } leaves the tile that they shared.
example-collision-leaves = **A1: { $card }.** { CAPITAL(NOUN($vehicle, with: "the")) } von Team A verlässt das gemeinsame Feld.

# en: **B1: { $card }.** Team B's follows, and enters the tile where A's stands.
example-collision-follows = **B1: { $card }.** Team B folgt und betritt das Feld, auf dem Team A steht.

# en: **A collision!** Each team takes { $amount } damage. Both pawns stay there.
example-collision-hurts = **Ein Zusammenstoß!** Jedes Team nimmt { $amount } Schaden. Beide Spielsteine bleiben dort.

# en: A GPS card
example-gps = Eine GPS-Karte

# en: **{ $card }** is drawn, and laid down pointing { $heading }. That fixes its squares for the round.
example-gps-drawn = **{ $card }** wird gezogen und nach { $heading } ausgerichtet. Damit stehen die Felder für diese Runde fest.

# en: That is a good square.
example-gps-good = Das ist ein gutes Feld.

# en: **The round ends.** The bonus applies: { $text }
example-gps-bonus = **Die Runde endet.** Es gibt den Bonus: { $text }

# en: { $name } in play
example-module = „{ $name }“ im Spiel

# en: Each picture is a moment of its own.
example-module-opening = Jedes Bild steht für sich.

# en: **A round begins.**
example-round-begins = **Eine Runde beginnt.**

# en: **Before the first round.**
example-at-setup = **Vor der ersten Runde.**

# en: **A round ends.**
example-round-is-over = **Eine Runde endet.**

## Junctions, in close-up

# en: The { $gauge } shows { $value }. Take the **matching exit**.
closeup-sign = { CAPITAL(NOUN($gauge, with: "the")) } zeigt { $value }. Nehmt die **passende Ausfahrt**.

# en: The { $gauge } shows { $value }. **{ $count ->
# en:     [2] Two
# en:    *[other] Three
# en: } exits match**, so choose.
closeup-choice =
    { CAPITAL(NOUN($gauge, with: "the")) } zeigt { $value }. **{ $count ->
        [2] Zwei
       *[other] Drei
    } Ausfahrten passen**: Wählt eine.

# en: An exit with **no sign** always comes first.
closeup-no-sign = Eine Ausfahrt **ohne Zeichen** geht immer vor.

# en: The { $gauge } shows { $value }. **No exit matches**, so choose.
closeup-no-match = { CAPITAL(NOUN($gauge, with: "the")) } zeigt { $value }. **Keine Ausfahrt passt**: Wählt frei.

## What a picture shows. These are read aloud, and not printed.

# en: The world of { $game }
shown-world = Die Welt von „{ $game }“

# note: Read aloud for an icon that only adorns the words beside it.
# en: Emblem
shown-emblem = Emblem

# en: The { $name } card
shown-card = Die Karte „{ $name }“

# en: The { $name } tile
shown-tile = Das Plättchen „{ $name }“

# en: { $deck } cards: { $names }
shown-deck = Karten des Stapels „{ $deck }“: { $names }

# en: Good squares: { $good }. Bad squares: { $bad }.
shown-squares = Gute Felder: { $good }. Schlechte Felder: { $bad }.

# en: { $square ->
# en:     [ahead] ahead
# en:     [ahead-left] ahead on the left
# en:     [ahead-right] ahead on the right
# en:     [left] on the left
# en:     [right] on the right
# en:     [behind-left] behind on the left
# en:     [behind-right] behind on the right
# en:    *[behind] behind
# en: }
shown-square =
    { $square ->
        [ahead] vorn
        [ahead-left] vorn links
        [ahead-right] vorn rechts
        [left] links
        [right] rechts
        [behind-left] hinten links
        [behind-right] hinten rechts
       *[behind] hinten
    }

# en: none
shown-no-squares = keine

# en: The { $vehicle } enters the { $tile } tile.
shown-junction = { CAPITAL(NOUN($vehicle, with: "the")) } fährt auf das Feld „{ $tile }“.

# en: The card in slot { $slot }, and the map after it.
shown-slot = Die Karte auf Platz { $slot } und der Spielplan danach.

# en: The map afterwards.
shown-map = Der Spielplan danach.

# en: The row.
shown-row = Die Reihe.

# en: { $tile }, off the map.
shown-taken = „{ $tile }“, neben dem Spielplan.

# en: The health deck.
shown-health = Der Lebensstapel.

# en: Both teams' health decks.
shown-healths = Die Lebensstapel beider Teams.

# en: { $count ->
# en:     [one] 1 lost card
# en:    *[other] { $count } lost cards
# en: } beside the deck.
shown-lost = { $count } verlorene { $count ->
        [one] Karte
       *[other] Karten
    } neben dem Stapel.

# en: The GPS card.
shown-gps = Die GPS-Karte.

# en: The GPS card, and its squares on the map.
shown-gps-squares = Die GPS-Karte und ihre Felder auf dem Spielplan.
