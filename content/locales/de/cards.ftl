### How the parts of a card's text are put together. $do is one or more commands or rules.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## One after another

# en: do nothing
nothing = tut nichts

# en: nothing happens
nothing-happens = nichts passiert

# en: nothing changes
nothing-changes = nichts ändert sich

# note: Two commands in turn.
# en: { $others }, then { $last }
then =
    { $others }{ $mood ->
        [command] , dann { $last }
       *[statement] ; dann: { CAPITAL($last) }
    }

# note: Two rules that both hold.
# en: { $others }, and { $last }
also =
    { $others }, und { $mood ->
        [timed] zudem gilt { $last }
       *[statement] { $last }
    }

# note: Opens a sentence that follows a choice or a rule.
# en: after that, { $do }
then-sentence = danach{ after-adverb }

# note: Opens a sentence that follows a condition, and doesn't depend on it.
# en: then, in any case, { $do }
then-in-any-case = danach, in jedem Fall: { CAPITAL($do) }

# note: One command, and nothing else on the card.
# en: { $do }, { $times ->
# en:     [2] twice
# en:    *[other] { $times } times
# en: }
times-alone =
    { $do } ({ $times ->
        [2] zweimal
       *[other] { $times }-mal
    })

# note: One command among others. Only it is repeated.
# en: { $do } ({ $times ->
# en:     [2] twice
# en:    *[other] { $times } times
# en: })
times-one = { times-alone }

# en: do this **{ $times ->
# en:     [2] twice
# en:    *[other] { $times } times
# en: }**: { $do }
times-all =
    tut dies **{ $times ->
        [2] zweimal
       *[other] { $times }-mal
    }**: { CAPITAL($do) }

# en: do this **as often as the { $gauge }** shows: { $do }
times-gauge = tut dies **so oft, wie { NOUN($gauge, with: "the") }** anzeigt: { CAPITAL($do) }

# en: Ignore a minus sign.
times-gauge-note = Ein Minuszeichen zählt nicht.

# en: **for each** { NOUN($cards, number: "one-short") } turned up so far this round, { $do }
for-each = tut dies **so oft, wie** in dieser Runde schon eine { NOUN($cards, number: "one") } aufgedeckt wurde: { CAPITAL($do) }

# note: A figure does $do, in place of the vehicle.
# en: for each **{ $figure }**: { $do }
send = für **{ NOUN($figure, case: "acc", with: "each") }**: { CAPITAL($do) }

# note: $figures is one send-one-option, or several joined by "or".
# en: pick { $figures }, and { $do }
send-one = wählt { $figures }{ $mood ->
        [command] {" "}und { $do }
       *[statement] : { CAPITAL($do) }
    }

# note: $figure has its article.
# en: **{ $figure }**
send-one-option = **{ NOUN($figure, case: "acc") }**

## Conditions. Those that end in -aside have more after them, which doesn't depend on the condition.

# en: if { $condition }, { $do }
if = wenn { $condition }{ after-clause }

# en: { $do } (if { $condition })
if-aside = { $do } (falls { $condition })

# en: unless { $condition }, { $do }
unless =
    { $mood ->
        [command] { $do }, außer wenn { $condition }
       *[statement] außer wenn { $condition }: { CAPITAL($do) }
    }

# en: { $do } (unless { $condition })
unless-aside = { $do } (außer wenn { $condition })

# en: in { $slots }, { $do }
if-slot = auf { NOUN($slots, case: "dat") }: { CAPITAL($do) }

# en: { $do } (only in { $slots })
if-slot-aside = { $do } (nur auf { NOUN($slots, case: "dat") })

# note: $first is a condition with its command.
# en: { $first }; otherwise, { $do }
otherwise = { $first }; sonst{ after-adverb }

# note: $first is about an odd slot.
# en: { $first }; in an **even** one, { $do }
otherwise-odd = { $first }; auf einem **geraden**: { CAPITAL($do) }

# note: $first is about an even slot.
# en: { $first }; in an **odd** one, { $do }
otherwise-even = { $first }; auf einem **ungeraden**: { CAPITAL($do) }

# en: as long as { $condition }, { $do }
as-long-as = solange { $condition }, gilt: { CAPITAL($do) }

## Choices and dice

# en: { $one }, or { $other }
choose-two = { $one } oder { $other }

# en: either { $one } or { $other }
choose-either = wählt: { CAPITAL($one) } oder { $other }

# en: choose one: { $others }; or { $last }
choose = wählt eins: { CAPITAL($others) }; oder { $last }

# en: **roll a die**: { $results }
roll = **würfelt**. { CAPITAL($results) }

# en: on **{ $low }**, { $do }
roll-face = bei **{ $low }**: { CAPITAL($do) }

# en: on **{ $low }–{ $high }**, { $do }
roll-faces = bei **{ $low }–{ $high }**: { CAPITAL($do) }

## How long a rule lasts

# en: this round, { $do }
this-round = diese Runde: { CAPITAL($do) }

# en: for the rest of the round, { $do }
rest-of-round = bis zum Rundenende: { CAPITAL($do) }

# en: for the rest of the game, { $do }
rest-of-game = bis zum Spielende: { CAPITAL($do) }

# en: next round, { $do }
next-round = nächste Runde: { CAPITAL($do) }

# note: The same, after a moment or a condition.
# en: { $do } during the next round
next-round-after = nächste Runde: { CAPITAL($do) }

## When something happens

# en: as the game begins, { $do }
when-setup = zu Spielbeginn: { CAPITAL($do) }

# en: as each round begins, { $do }
when-round-start = zu Beginn jeder Runde: { CAPITAL($do) }

# en: as the round begins, { $do }
when-round-start-once = zu Rundenbeginn: { CAPITAL($do) }

# en: after each round, { $do }
when-round-end = nach jeder Runde: { CAPITAL($do) }

# en: at the round's end, { $do }
when-round-end-once = am Rundenende: { CAPITAL($do) }

# en: whenever you take { NOUN($collectible, with: "a") }, { $do }
when-collect = immer wenn ihr { NOUN($collectible, case: "acc", with: "a") } einsammelt{ after-clause }

# en: after **every instruction**, { $do }
when-instruction = nach **jedem Befehl**: { CAPITAL($do) }

# en: for **each tile** that the { $vehicle } **enters**, { $do }
when-step = für **jedes Feld**, das { NOUN($vehicle, with: "the") } **betritt**: { CAPITAL($do) }

# en: for **each tile** that the { $vehicle } **leaves**, { $do }
when-leave = für **jedes Feld**, das { NOUN($vehicle, with: "the") } **verlässt**: { CAPITAL($do) }

# en: whenever the { $vehicle } **turns**, { $do }
when-turn = immer wenn sich { NOUN($vehicle, with: "the") } **dreht**{ after-clause }

# en: whenever a **step is blocked**, { $do }
when-bump = immer wenn ein **Schritt blockiert** ist{ after-clause }

# en: for each step **off the road**, { $do }
when-off-road = für jeden Schritt **abseits der Straße**: { CAPITAL($do) }

# en: whenever you **take damage**, { $do }
when-damage = immer wenn ihr **Schaden nehmt**{ after-clause }

# note: On a figure.
# en: when it and the { $vehicle } **meet**, { $do }
when-meet = bei einer **Begegnung** mit { NOUN($vehicle, case: "dat", with: "the") }: { CAPITAL($do) }

# note: On a tile.
# en: on entering, { $do }
tile-enter = beim Betreten: { CAPITAL($do) }

# note: On a tile.
# en: on leaving, { $do }
tile-leave = beim Verlassen: { CAPITAL($do) }

# note: On a tile.
# en: when a card's move ends here, { $do }
tile-stop = wenn die Bewegung einer Karte hier endet{ after-clause }

# en: Play **face up**.
play-face-up = **Offen** ausspielen.

## Time cards

# en: before or after the round, { $do }
time-event = vor oder nach der Runde: { CAPITAL($do) }

# note: $do is a command. It is what the offer costs, or else what it gives.
# en: you may { $do }
offer = wenn ihr wollt, { $do }

# note: $do is no command.
# en: if you wish, { $do }
offer-wish = wenn ihr wollt{ after-clause }

# note: Both are commands.
# en: you may { $pay } to { $do }
offer-for = wenn ihr wollt, { $pay }. Falls ja, { $do }

# en: if you do, then { $do }
offer-taken = falls ja{ after-clause }

## GPS cards. $text is one or more sentences.

# en: Good square: { $text }
good-square = Gutes Feld: { $text }

# en: Bad square: { $text }
bad-square = Schlechtes Feld: { $text }

# note: A cargo card, until it is delivered.
# en: **Aboard:** { $text }
cargo-aboard = **An Bord:** { $text }

# note: A cargo card. $place is a tile's name, such as Bakery.
# en: **deliver** this card
cargo-deliver = **liefert** diese Karte **ab**

# en: **deliver** by { $when ->
# en:     [step] entering
# en:     [instruction] stopping on
# en:     [round-end] ending a round on
# en:    *[collect] taking
# en: } **{ $place }**
cargo-deliver-to = **liefert** die Karte **ab**, sobald ihr { $when ->
        [step] **„{ $place }“** betretet
        [instruction] auf **„{ $place }“** haltet
        [round-end] eine Runde auf **„{ $place }“** beendet
       *[collect] **„{ $place }“** einsammelt
    }

# en: **Reward:** { $text }
cargo-reward = **Belohnung:** { $text }

## Tiles

# en: The { $vehicle } **starts** here.
tile-start = Hier **startet** { NOUN($vehicle, with: "the") }.

# note: $visit is enter or stop, $arrow is yes or no, and $height is a number or none.
# en: { $visit ->
# en:     [stop] **End an instruction** here
# en:    *[enter] **Enter**
# en: } { $arrow ->
# en:     [yes] pointing **the way of the arrow**
# en:    *[no] { "" }
# en: } { $height ->
# en:     [none] { "" }
# en:    *[other] at **height { $height }**
# en: } to take this { $collectible }.
tile-collectible =
    { $visit ->
        [stop] **Beendet** hier **einen Befehl**
       *[enter] **Betretet** das Feld
    }{ $arrow ->
        [yes] {" "}mit der Spitze **in Pfeilrichtung**
       *[no] { "" }
    }{ $height ->
        [none] { "" }
       *[other] {" "}auf **Höhe { $height }**
    }, um { NOUN($collectible, case: "acc", with: "the") } einzusammeln.

# en: Enter only from **above height { $height }**.
tile-height = Nur **oberhalb von Höhe { $height }** zu betreten.

# en: The { $vehicle } **can't enter**.
tile-blocked = Für { NOUN($vehicle, case: "acc", with: "the") } **gesperrt**.

# en: The { $vehicle } can **enter only** if { $condition }.
tile-gate = **Nur zu betreten**, wenn { $condition }.

# en: Trying costs **{ $amount } damage**.
tile-crash = Der Versuch kostet **{ $amount } Schaden**.

# en: Otherwise, trying costs **{ $amount } damage**.
tile-gate-crash = Sonst kostet der Versuch **{ $amount } Schaden**.

## The shape of a tile's road or track, in the rulebook's list of tiles

# en: Nothing happens here.
tile-plain = Hier passiert nichts.

# en: No road.
roads-none = Keine Straße.

# en: Road that ends here.
roads-end = Straße, die hier endet.

# en: Road that runs straight.
roads-straight = Gerade Straße.

# en: Road that bends.
roads-bend = Straße mit Kurve.

# note: 3 or 4.
# en: Road to { $sides } sides.
roads-junction = Straße nach { $sides } Seiten.

# en: No track.
rails-none = Kein Gleis.

# en: Track that ends here.
rails-end = Gleis, das hier endet.

# en: Track that runs straight.
rails-straight = Gerades Gleis.

# en: Track that bends.
rails-bend = Gleis mit Kurve.

# note: 3 or 4.
# en: A junction, with track to { $sides } sides.
rails-junction = Verzweigung mit Gleisen nach { $sides } Seiten.

# note: $leads is a list of sign-leads.
# en: A junction. From the side with no sign, { $leads }.
signs = Verzweigung. Von der Seite ohne Zeichen aus: { $leads }.

# en: A junction. As printed, { $leads }.
signs-as-printed = Verzweigung. Wie abgebildet: { $leads }.

# note: $ways is one or more of the next three, or of north, east, south and west.
# en: { $sign } leads { $ways }
sign-leads = { $sign } führt nach { $ways }

# en: left
exit-left = links

# en: ahead
exit-ahead = vorn

# en: right
exit-right = rechts

## Goals

# en: You win only if { $condition }, too.
goal = Zum Sieg ist außerdem nötig, dass { $condition }.

# note: The collectibles are not needed.
# en: You win if { $condition }.
goal-alone = Ihr gewinnt, wenn { $condition }.
