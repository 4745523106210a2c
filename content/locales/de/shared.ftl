### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## Deck: vehicle

# note: A name, for: Talk freely, even about your hands, until you agree to go on.
# en: Discuss
-vehicle-discuss = Absprache

# note: A name, for: Use this as any other vehicle card in the game.
# en: Wildcard
-vehicle-wildcard = Joker

# note: A name, for: Add or remove 1 slot at the end of the row, for good (3 to 8 in all). Whoever played this fills a new slot.
# en: Speedup
-vehicle-speedup = Tempo

## Deck: health

# note: A name, for: Fill the slots from left to right.
# en: By the Book
-health-by-the-book = Nach Vorschrift

# note: A name, for: Fill the slots from right to left.
# en: Back to Front
-health-back-to-front = Von hinten

# note: A name, for: Play only into the leftmost or rightmost empty slot.
# en: Closing In
-health-closing-in = In der Zange

# note: A name, for: Play next to a filled slot, once there is one.
# en: Tailgating
-health-tailgating = Drängler

# note: A name, for: Never play next to your own card.
# en: Elbow Room
-health-elbow-room = Abstand halten

# note: A name, for: The start player must begin in the middle slot.
# en: Middle Seat
-health-middle-seat = Mittelsitz

# note: A name, for: Cards that move can't go in the first slot.
# en: Cold Start
-health-cold-start = Kaltstart

# note: A name, for: Cards that turn can't go in the last slot.
# en: Stiff Steering
-health-stiff-steering = Zähe Lenkung

# note: A name, for: Whoever takes the first turn must play a card that moves, if able.
# en: Lead Foot
-health-lead-foot = Bleifuß

# note: A name, for: Whoever takes the last turn must play a card that turns, if able.
# en: Late Swerve
-health-late-swerve = Später Schlenker

# note: A name, for: Whoever takes the first turn plays a random card from hand.
# en: Butterfingers
-health-butterfingers = Tollpatsch

# note: A name, for: Fill the last slot from the draw pile before anyone plays.
# en: Autopilot
-health-autopilot = Autopilot

# note: A name, for: Your hand limit is 2.
# en: Cramped Cabin
-health-cramped-cabin = Enge Kabine

# note: A name, for: Don't refill hands until the round is over.
# en: Slow Service
-health-slow-service = Lahmer Service

# note: A name, for: The draw pile lies face down.
# en: Fogged Up
-health-fogged-up = Beschlagen

# note: A name, for: Whenever you take a collectible, discard all hands and draw new ones.
# en: Souvenir Clutter
-health-souvenir-clutter = Souvenirchaos

# note: A name, for: After each round, if two cards of the same name lie side by side in the row, the start player discards their hand and draws a new one.
# en: Déjà Vu
-health-deja-vu = Déjà-vu

# note: A name, for: The row starts with exactly 4 slots.
# en: Short Fuse
-health-short-fuse = Kurze Lunte

# note: A name, for: The row has 1 extra slot (8 at most).
# en: Overloaded
-health-overloaded = Überladen

# note: A name, for: Whenever you take a collectible, add 1 slot at the end of the row, for good (8 at most).
# en: Overconfidence
-health-overconfidence = Übermut

# note: A name, for: Carry out the row from right to left.
# en: Hindsight
-health-hindsight = Rückblick

# note: A name, for: Carry out the odd slots first, then the even ones.
# en: Misfire
-health-misfire = Fehlzündung

# note: A name, for: Fill slot 2 as usual, but skip it.
# en: Loose Wire
-health-loose-wire = Wackelkontakt

# note: A name, for: Carry out the middle slot twice.
# en: Hiccups
-health-hiccups = Schluckauf

# note: A name, for: On cards that turn, left and right are swapped.
# en: Crossed Wires
-health-crossed-wires = Falsch gepolt

# note: A name, for: The player left of the start player makes all choices in the row.
# en: Back-Seat Driver
-health-back-seat-driver = Besserwisser

# note: A name, for: The start player stays the same, whoever fills slot 1.
# en: Control Freak
-health-control-freak = Kontrollfreak

# note: A name, for: Draw the next start player by lot.
# en: Musical Chairs
-health-musical-chairs = Stühlerücken

# note: A name, for: After each round, if the vehicle has not moved, take 1 damage.
# en: Rust
-health-rust = Rost

# note: A name, for: After each round, if the vehicle has turned 3 or more times, take 1 damage.
# en: Dizzy Spell
-health-dizzy-spell = Drehwurm

## Deck: action

# note: A name, for: Play face up. Show all hands, in silence.
# en: Open Book
-action-open-book = Offenes Buch

# note: A name, for: Play face up. Turn up 2 face-down cards in the row.
# en: Sneak Peek
-action-sneak-peek = Spicken

# note: A name, for: Play face up. Discard all hands and draw new ones.
# en: Fresh Start
-action-fresh-start = Neuanfang

# note: A name, for: Play face up. Draw 1 card each, past the hand limit.
# en: Stock Up
-action-stock-up = Hamstern

# note: A name, for: Play face up. Talk freely, even about your hands, until you agree to go on.
# en: Huddle
-action-huddle = Kriegsrat

# note: A name, for: Play face up. For the rest of the round, every card goes into the row face up.
# en: Headlights
-action-headlights = Fernlicht

# note: A name, for: Play face up. For the rest of the round, ignore the first 2 damage, unless you chose it.
# en: Airbags
-action-airbags = Airbags

# note: A name, for: Swap 2 instructions that are still waiting.
# en: Switcheroo
-action-switcheroo = Platztausch

# note: A name, for: Reverse the order of the waiting instructions.
# en: Topsy-Turvy
-action-topsy-turvy = Verkehrte Welt

# note: A name, for: Send the next instruction to the back of the line.
# en: Not Yet
-action-not-yet = Noch nicht

# note: A name, for: Bring the last waiting instruction to the front.
# en: Jump the Queue
-action-jump-the-queue = Vordrängeln

# note: A name, for: Cancel any waiting instruction.
# en: Veto
-action-veto = Veto

# note: A name, for: Replace any waiting instruction with a card from your hand, and draw.
# en: Second Thoughts
-action-second-thoughts = Sinneswandel

# note: A name, for: Make the next instruction happen twice.
# en: Double Down
-action-double-down = Doppelt hält besser

# note: A name, for: Make any waiting instruction do the opposite. Swap forward and back, left and right, more and less.
# en: Opposite Day
-action-opposite-day = Gegenteiltag

# note: A name, for: Repeat this round's previous vehicle card.
# en: Encore
-action-encore = Zugabe

# note: A name, for: Repeat this round's first vehicle card.
# en: From the Top
-action-from-the-top = Da capo

# note: A name, for: Carry out 1 extra card from your hand, and draw.
# en: Hidden Ace
-action-hidden-ace = Ass im Ärmel

# note: A name, for: Carry out the top card of the draw pile.
# en: Lucky Dip
-action-lucky-dip = Wundertüte

# note: A name, for: Put the vehicle back as it stood before the latest vehicle card. Nothing else is undone.
# en: Oops
-action-oops = Hoppla

# note: A name, for: Put the vehicle back as it stood when the round began. Nothing else is undone.
# en: Just a Dream
-action-just-a-dream = Nur geträumt

# note: A name, for: Repair 1 damage.
# en: Duct Tape
-action-duct-tape = Klebeband

# note: A name, for: Repair 2 damage. Next round, whoever takes the first turn plays a random card from hand.
# en: Overhaul
-action-overhaul = Große Inspektion

# note: A name, for: Move 1 tile in any direction. Keep your heading.
# en: Nudge
-action-nudge = Schubs

# note: A name, for: Turn to any heading.
# en: Pirouette
-action-pirouette = Pirouette

# note: A name, for: Jump to the starting tile.
# en: Homing Beacon
-action-homing-beacon = Heimweh

# note: A name, for: Play face up. Replace the GPS card with a new one.
# en: Recalculating
-action-recalculating = Neue Route

# note: A name, for: Ignore the bad squares of this round's GPS card.
# en: Off the Grid
-action-off-the-grid = Funkloch

# note: A name, for: Count a good GPS square as visited this round.
# en: Close Enough
-action-close-enough = Passt schon

# note: A name, for: Regain 3 time cards.
# en: Overtime
-action-overtime = Nachspielzeit

## Deck: gps

# note: A name, for: Good square: Draw 1 card each, past the hand limit. Bad square: Take 1 damage.
# en: Onward
-gps-onward = Immer weiter

# note: A name, for: Good square: Next round, cards go face up into the first slot. Bad square: Turn 90° left.
# en: Keep Right
-gps-keep-right = Rechts halten

# note: A name, for: Good square: Repair 1 damage. Bad square: Next round, your hand limit is 2.
# en: Missed the Exit
-gps-missed-the-exit = Ausfahrt verpasst

# note: A name, for: Good square: Show all hands, in silence. Bad square: Next round, on cards that turn, left and right are swapped.
# en: Keep Left
-gps-keep-left = Links halten

# note: A name, for: Good square: The start player carries out 1 extra card from their hand, and draws. Bad square: Next round, the row has 1 extra slot (8 at most).
# en: Fast Lane
-gps-fast-lane = Überholspur

# note: A name, for: Good square: Repair 1 damage. Bad square: Discard all hands and draw new ones.
# en: Service Area
-gps-service-area = Raststätte

# note: A name, for: Good square: Next round, your hand limit is 4. Bad square: Next round, don't refill hands until the round is over.
# en: Lost Luggage
-gps-lost-luggage = Koffer verloren

# note: A name, for: Good square: Next round, play with your hands face up. Bad square: Take 1 damage.
# en: Lookout Point
-gps-lookout-point = Aussichtspunkt

# note: A name, for: Good square: Next round, ignore the first damage, unless you chose it. Bad square: Take 1 damage.
# en: Straight and Narrow
-gps-straight-and-narrow = Schnurgerade

# note: A name, for: Good square: Turn to any heading. Bad square: Next round, play only into the leftmost or rightmost empty slot.
# en: Side Streets
-gps-side-streets = Seitenstraßen

# note: A name, for: Good square: Talk freely, even about your hands, until you agree to go on. Bad square: Next round, whoever takes the first turn plays a random card from hand.
# en: Tightrope
-gps-tightrope = Drahtseilakt

# note: A name, for: Good square: Move 1 tile in any direction, without turning. Bad square: Turn around.
# en: Sidestep
-gps-sidestep = Ausweichen

# note: A name, for: Good square: Repair 1 damage. Bad square: Next round, fill the slots from left to right.
# en: Scenic Route
-gps-scenic-route = Panoramastraße

# note: A name, for: Good square: Draw 2 cards each, past the hand limit. Bad square: Next round, fill the first slot as usual, but skip it.
# en: Picnic Spot
-gps-picnic-spot = Picknickplatz

# note: A name, for: Good square: Show all hands, in silence. Bad square: Next round, carry out the row from right to left.
# en: Memory Lane
-gps-memory-lane = Alte Pfade

# note: A name, for: Good square: Next round, cards go face up into the odd slots. Bad square: Take 1 damage.
# en: Postcard View
-gps-postcard-view = Postkartenblick

# note: A name, for: Good square: Repair 1 damage. Bad square: Take 1 damage.
# en: Narrow Pass
-gps-narrow-pass = Engpass

# note: A name, for: Good square: Turn to any heading. Bad square: Next round, carry out the last slot twice.
# en: Hairpin
-gps-hairpin = Spitzkehre

# note: A name, for: Good square: The start player carries out 1 extra card from their hand, and draws. Bad square: Next round, the draw pile lies face down.
# en: Back Door
-gps-back-door = Hintertür

# note: A name, for: Good square: Next round, cards go face up into the first and last slots. Bad square: Next round, fill the first slot from the draw pile before anyone plays.
# en: Blind Corner
-gps-blind-corner = Toter Winkel

# note: A name, for: Good square: Add or remove 1 slot at the end of the row, for good (3 to 8 in all). Bad square: Take 1 damage.
# en: Detour
-gps-detour = Umweg

# note: A name, for: Good square: Next round, ignore the first 2 damage, unless you chose it. Bad square: Take 2 damage.
# en: Danger Zone
-gps-danger-zone = Gefahrenzone

# note: A name, for: Good square: Draw 1 card each, past the hand limit. Bad square: Next round, repairs do nothing.
# en: No Way Back
-gps-no-way-back = Kein Zurück

# note: A name, for: Good square: Show all hands, in silence. Bad square: Carry out the top card of the draw pile.
# en: Mystery Tour
-gps-mystery-tour = Fahrt ins Blaue

# note: A name, for: Good square: Turn to any heading. Bad square: Add 1 slot at the end of the row, for good (8 at most).
# en: Four Corners
-gps-four-corners = Vier Ecken

# note: A name, for: Good square: Repair 1 damage. Bad square: Next round, carry out the odd slots first, then the even ones.
# en: Zigzag
-gps-zigzag = Zickzack

# note: A name, for: Good square: Next round, play with your hands face up. Bad square: Next round, when an instruction offers a choice, pick at random.
# en: Slalom
-gps-slalom = Slalom

# note: A name, for: Good square: Draw 1 card each, past the hand limit. Bad square: Next round, play next to a filled slot, once there is one.
# en: Stepping Stones
-gps-stepping-stones = Trittsteine

# note: A name, for: Good square: Repair 2 damage. Bad square: Take 1 damage.
# en: Minefield
-gps-minefield = Minenfeld

# note: A name, for: Good square: Talk freely, even about your hands, until you agree to go on. Bad square: Next round, cards that move can't go in the first slot.
# en: Treasure Map
-gps-treasure-map = Schatzkarte

# note: A name, for: Good square: Regain 2 time cards. Bad square: Next round, fill the slots from right to left.
# en: Shortcut
-gps-shortcut = Abkürzung

# note: A name, for: Good square: Move 1 tile in any direction. Keep your heading. Bad square: Discard 2 time cards.
# en: Gridlock
-gps-gridlock = Stau

## Deck: time

# note: A name, for: Nothing happens.
# en: Smooth Ride
-time-smooth-ride = Ruhige Fahrt

# note: A name, for: Nothing happens.
# en: Coffee Break
-time-coffee-break = Kaffeepause

# note: A name, for: Nothing happens.
# en: Nice View
-time-nice-view = Schöne Aussicht

# note: A name, for: Nothing happens.
# en: Catnap
-time-catnap = Nickerchen

# note: A name, for: Nothing happens.
# en: Sing-Along
-time-sing-along = Alle singen mit

# note: A name, for: Nothing happens.
# en: Snack Time
-time-snack-time = Brotzeit

# note: A name, for: Nothing happens.
# en: Daydream
-time-daydream = Tagtraum

# note: A name, for: You may discard 3 time cards to repair 1 damage.
# en: Pit Stop
-time-pit-stop = Boxenstopp

# note: A name, for: You may take 1 damage to regain 4 time cards.
# en: Cut Corners
-time-cut-corners = Kurve schneiden

# note: A name, for: You may discard 1 time card to show all hands, in silence.
# en: Compare Notes
-time-compare-notes = Abgleich

# note: A name, for: You may discard 2 time cards to talk freely, even about your hands, until you agree to go on.
# en: Conference Call
-time-conference-call = Konferenz

# note: A name, for: You may discard 1 time card to draw 1 card each, past the hand limit.
# en: Supply Run
-time-supply-run = Nachschub

# note: A name, for: You may discard 1 time card to turn to any heading.
# en: Ask the Way
-time-ask-the-way = Nach dem Weg fragen

# note: A name, for: You may discard 2 time cards to move 1 tile in any direction. Keep your heading.
# en: Get a Tow
-time-get-a-tow = Abschleppdienst

# note: A name, for: You may discard 1 time card. If you do, then this round, ignore the first 2 damage, unless you chose it.
# en: Insurance
-time-insurance = Vollkasko

# note: A name, for: You may discard 2 time cards. If you do, then this round, every card goes into the row face up.
# en: Slow Motion
-time-slow-motion = Zeitlupe

# note: A name, for: If you wish, regain 2 time cards, and this round, whoever takes the last turn plays a random card from hand.
# en: Look, No Hands
-time-look-no-hands = Freihändig

# note: A name, for: You may jump to the starting tile.
# en: Back to Base
-time-back-to-base = Zurück zum Start

# note: A name, for: You may add or remove 1 slot at the end of the row, for good (3 to 8 in all).
# en: Change of Pace
-time-change-of-pace = Tempowechsel

# note: A name, for: You may discard 1 time card to ignore the bad squares of this round's GPS card.
# en: Local Knowledge
-time-local-knowledge = Ortskenntnis

# note: A name, for: You may discard 1 time card to count a good GPS square as visited this round.
# en: Guided Tour
-time-guided-tour = Reiseleitung

# note: A name, for: At the round's end, if the vehicle has moved at most 1 tile, discard 2 time cards.
# en: No Loitering
-time-no-loitering = Nicht trödeln

# note: A name, for: At the round's end, if you have taken a collectible, regain 2 time cards.
# en: Express Delivery
-time-express-delivery = Eilzustellung

# note: A name, for: At the round's end, if you have taken any damage, discard 1 time card.
# en: Paperwork
-time-paperwork = Papierkram

# note: A name, for: At the round's end, if the vehicle is on an edge tile, discard 1 time card.
# en: Border Control
-time-border-control = Grenzkontrolle

# note: A name, for: At the round's end, if the vehicle faces the way it began the round, regain 1 time card.
# en: Stay the Course
-time-stay-the-course = Kurs halten

# note: A name, for: At the round's end, if the vehicle has moved 4 or more tiles, repair 1 damage.
# en: Long Haul
-time-long-haul = Langstrecke

# note: A name, for: At the round's end, if two cards of the same name lie side by side in the row, draw 1 card each, past the hand limit.
# en: Matching Pair
-time-matching-pair = Pärchen

# note: A name, for: This round, the row has 2 extra slots (8 at most).
# en: Rush Hour
-time-rush-hour = Stoßzeit

# note: A name, for: This round, the row starts with exactly 3 slots.
# en: Half Day
-time-half-day = Halbtags

# note: A name, for: This round, play with your hands face up.
# en: Broad Daylight
-time-broad-daylight = Helllichter Tag

# note: A name, for: This round, the draw pile lies face down.
# en: Nightfall
-time-nightfall = Dämmerung

# note: A name, for: This round, carry out the first slot twice.
# en: Flying Start
-time-flying-start = Blitzstart

# note: A name, for: Before or after the round, move 1 tile forward.
# en: Tailwind
-time-tailwind = Rückenwind

# note: A name, for: Before or after the round, turn 90° left or right.
# en: Sudden Gust
-time-sudden-gust = Windstoß

# note: A name, for: Before or after the round, turn around.
# en: Wrong Way
-time-wrong-way = Falsche Richtung

# note: A name, for: Before or after the round, discard all hands and draw new ones.
# en: Spilled Drink
-time-spilled-drink = Saft verschüttet

# note: A name, for: Before or after the round, discard 2 time cards.
# en: Hold-Up
-time-hold-up = Verzögerung

# note: A name, for: Before or after the round, repair 1 damage.
# en: Kind Stranger
-time-kind-stranger = Helfende Hand

# note: A name, for: Before or after the round, choose one: discard 1 time card; or add 1 slot at the end of the row, for good (8 at most).
# en: Toll Booth
-time-toll-booth = Mautstelle

# note: A name, for: Before or after the round, carry out the top card of the draw pile.
# en: Gremlins
-time-gremlins = Kobolde

# note: A name, for: Before or after the round, the start player carries out 1 extra card from their hand, and draws.
# en: Brainwave
-time-brainwave = Geistesblitz

## Terms

# note: What the vehicle is called, in mid-sentence.
# en: vehicle
-term-vehicle = Fahrzeug
    .gender = n

# note: What the collectible is called, in mid-sentence.
# en: collectible
-term-collectible = Ziel
    .gender = n

# note: What the collectibles are called, in mid-sentence.
# en: collectibles
-term-collectibles = Ziele
