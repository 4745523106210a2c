### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## Deck: vehicle

# note: A name, for: Talk freely, even about your hands, until you agree to go on.
# en: Discuss
-vehicle-discuss = Narada

# note: A name, for: Use this as any other vehicle card in the game.
# en: Wildcard
-vehicle-wildcard = Joker

# note: A name, for: Add or remove 1 slot at the end of the row, for good (3 to 8 in all). Whoever played this fills a new slot.
# en: Speedup
-vehicle-speedup = Tempo

## Deck: health

# note: A name, for: Fill the slots from left to right.
# en: By the Book
-health-by-the-book = Jak w podręczniku

# note: A name, for: Fill the slots from right to left.
# en: Back to Front
-health-back-to-front = Od końca

# note: A name, for: Play only into the leftmost or rightmost empty slot.
# en: Closing In
-health-closing-in = W kleszczach

# note: A name, for: Play next to a filled slot, once there is one.
# en: Tailgating
-health-tailgating = Na zderzaku

# note: A name, for: Never play next to your own card.
# en: Elbow Room
-health-elbow-room = Bez tłoku

# note: A name, for: The start player must begin in the middle slot.
# en: Middle Seat
-health-middle-seat = Środkowy fotel

# note: A name, for: Cards that move can't go in the first slot.
# en: Cold Start
-health-cold-start = Zimny rozruch

# note: A name, for: Cards that turn can't go in the last slot.
# en: Stiff Steering
-health-stiff-steering = Oporne stery

# note: A name, for: Whoever takes the first turn must play a card that moves, if able.
# en: Lead Foot
-health-lead-foot = Ciężka noga

# note: A name, for: Whoever takes the last turn must play a card that turns, if able.
# en: Late Swerve
-health-late-swerve = Późny skręt

# note: A name, for: Whoever takes the first turn plays a random card from hand.
# en: Butterfingers
-health-butterfingers = Dziurawe ręce

# note: A name, for: Fill the last slot from the draw pile before anyone plays.
# en: Autopilot
-health-autopilot = Autopilot

# note: A name, for: Your hand limit is 2.
# en: Cramped Cabin
-health-cramped-cabin = Ciasna kabina

# note: A name, for: Don't refill hands until the round is over.
# en: Slow Service
-health-slow-service = Wolna obsługa

# note: A name, for: The draw pile lies face down.
# en: Fogged Up
-health-fogged-up = Zaparowane szyby

# note: A name, for: Whenever you take a collectible, discard all hands and draw new ones.
# en: Souvenir Clutter
-health-souvenir-clutter = Sterta pamiątek

# note: A name, for: After each round, if two cards of the same name lie side by side in the row, the start player discards their hand and draws a new one.
# en: Déjà Vu
-health-deja-vu = Déjà vu

# note: A name, for: The row starts with exactly 4 slots.
# en: Short Fuse
-health-short-fuse = Krótki lont

# note: A name, for: The row has 1 extra slot (8 at most).
# en: Overloaded
-health-overloaded = Nadbagaż

# note: A name, for: Whenever you take a collectible, add 1 slot at the end of the row, for good (8 at most).
# en: Overconfidence
-health-overconfidence = Brawura

# note: A name, for: Carry out the row from right to left.
# en: Hindsight
-health-hindsight = Mądry po szkodzie

# note: A name, for: Carry out the odd slots first, then the even ones.
# en: Misfire
-health-misfire = Zły zapłon

# note: A name, for: Fill slot 2 as usual, but skip it.
# en: Loose Wire
-health-loose-wire = Luźny kabel

# note: A name, for: Carry out the middle slot twice.
# en: Hiccups
-health-hiccups = Czkawka

# note: A name, for: On cards that turn, left and right are swapped.
# en: Crossed Wires
-health-crossed-wires = Poplątane kable

# note: A name, for: The player left of the start player makes all choices in the row.
# en: Back-Seat Driver
-health-back-seat-driver = Rady z tyłu

# note: A name, for: The start player stays the same, whoever fills slot 1.
# en: Control Freak
-health-control-freak = Ja tu rządzę

# note: A name, for: Draw the next start player by lot.
# en: Musical Chairs
-health-musical-chairs = Gorące krzesła

# note: A name, for: After each round, if the vehicle has not moved, take 1 damage.
# en: Rust
-health-rust = Rdza

# note: A name, for: After each round, if the vehicle has turned 3 or more times, take 1 damage.
# en: Dizzy Spell
-health-dizzy-spell = Zawrót głowy

## Deck: action

# note: A name, for: Play face up. Show all hands, in silence.
# en: Open Book
-action-open-book = Karty na stół

# note: A name, for: Play face up. Turn up 2 face-down cards in the row.
# en: Sneak Peek
-action-sneak-peek = Rzut oka

# note: A name, for: Play face up. Discard all hands and draw new ones.
# en: Fresh Start
-action-fresh-start = Nowe rozdanie

# note: A name, for: Play face up. Draw 1 card each, past the hand limit.
# en: Stock Up
-action-stock-up = Na zapas

# note: A name, for: Play face up. Talk freely, even about your hands, until you agree to go on.
# en: Huddle
-action-huddle = Na słówko

# note: A name, for: Play face up. For the rest of the round, every card goes into the row face up.
# en: Headlights
-action-headlights = Reflektory

# note: A name, for: Play face up. For the rest of the round, ignore the first 2 damage, unless you chose it.
# en: Airbags
-action-airbags = Poduszki

# note: A name, for: Swap 2 instructions that are still waiting.
# en: Switcheroo
-action-switcheroo = Zamianka

# note: A name, for: Reverse the order of the waiting instructions.
# en: Topsy-Turvy
-action-topsy-turvy = Do góry nogami

# note: A name, for: Send the next instruction to the back of the line.
# en: Not Yet
-action-not-yet = Jeszcze nie

# note: A name, for: Bring the last waiting instruction to the front.
# en: Jump the Queue
-action-jump-the-queue = Bez kolejki

# note: A name, for: Cancel any waiting instruction.
# en: Veto
-action-veto = Weto

# note: A name, for: Replace any waiting instruction with a card from your hand, and draw.
# en: Second Thoughts
-action-second-thoughts = Po namyśle

# note: A name, for: Make the next instruction happen twice.
# en: Double Down
-action-double-down = Dublet

# note: A name, for: Make any waiting instruction do the opposite. Swap forward and back, left and right, more and less.
# en: Opposite Day
-action-opposite-day = Na opak

# note: A name, for: Repeat this round's previous vehicle card.
# en: Encore
-action-encore = Bis

# note: A name, for: Repeat this round's first vehicle card.
# en: From the Top
-action-from-the-top = Od początku

# note: A name, for: Carry out 1 extra card from your hand, and draw.
# en: Hidden Ace
-action-hidden-ace = As w rękawie

# note: A name, for: Carry out the top card of the draw pile.
# en: Lucky Dip
-action-lucky-dip = Kot w worku

# note: A name, for: Put the vehicle back as it stood before the latest vehicle card. Nothing else is undone.
# en: Oops
-action-oops = Ups!

# note: A name, for: Put the vehicle back as it stood when the round began. Nothing else is undone.
# en: Just a Dream
-action-just-a-dream = To tylko sen

# note: A name, for: Repair 1 damage.
# en: Duct Tape
-action-duct-tape = Taśma klejąca

# note: A name, for: Repair 2 damage. Next round, whoever takes the first turn plays a random card from hand.
# en: Overhaul
-action-overhaul = Remont

# note: A name, for: Move 1 tile in any direction. Keep your heading.
# en: Nudge
-action-nudge = Kuksaniec

# note: A name, for: Turn to any heading.
# en: Pirouette
-action-pirouette = Piruet

# note: A name, for: Jump to the starting tile.
# en: Homing Beacon
-action-homing-beacon = Zew domu

# note: A name, for: Play face up. Replace the GPS card with a new one.
# en: Recalculating
-action-recalculating = Przeliczam trasę

# note: A name, for: Ignore the bad squares of this round's GPS card.
# en: Off the Grid
-action-off-the-grid = Poza zasięgiem

# note: A name, for: Count a good GPS square as visited this round.
# en: Close Enough
-action-close-enough = Prawie trafione

# note: A name, for: Regain 3 time cards.
# en: Overtime
-action-overtime = Dogrywka

## Deck: gps

# note: A name, for: Good square: Draw 1 card each, past the hand limit. Bad square: Take 1 damage.
# en: Onward
-gps-onward = Naprzód

# note: A name, for: Good square: Next round, cards go face up into the first slot. Bad square: Turn 90° left.
# en: Keep Right
-gps-keep-right = Prawym pasem

# note: A name, for: Good square: Repair 1 damage. Bad square: Next round, your hand limit is 2.
# en: Missed the Exit
-gps-missed-the-exit = Minięty zjazd

# note: A name, for: Good square: Show all hands, in silence. Bad square: Next round, on cards that turn, left and right are swapped.
# en: Keep Left
-gps-keep-left = Lewym pasem

# note: A name, for: Good square: The start player carries out 1 extra card from their hand, and draws. Bad square: Next round, the row has 1 extra slot (8 at most).
# en: Fast Lane
-gps-fast-lane = Szybki pas

# note: A name, for: Good square: Repair 1 damage. Bad square: Discard all hands and draw new ones.
# en: Service Area
-gps-service-area = Zajazd

# note: A name, for: Good square: Next round, your hand limit is 4. Bad square: Next round, don't refill hands until the round is over.
# en: Lost Luggage
-gps-lost-luggage = Zgubiony bagaż

# note: A name, for: Good square: Next round, play with your hands face up. Bad square: Take 1 damage.
# en: Lookout Point
-gps-lookout-point = Punkt widokowy

# note: A name, for: Good square: Next round, ignore the first damage, unless you chose it. Bad square: Take 1 damage.
# en: Straight and Narrow
-gps-straight-and-narrow = Jak po sznurku

# note: A name, for: Good square: Turn to any heading. Bad square: Next round, play only into the leftmost or rightmost empty slot.
# en: Side Streets
-gps-side-streets = Boczne uliczki

# note: A name, for: Good square: Talk freely, even about your hands, until you agree to go on. Bad square: Next round, whoever takes the first turn plays a random card from hand.
# en: Tightrope
-gps-tightrope = Spacer po linie

# note: A name, for: Good square: Move 1 tile in any direction, without turning. Bad square: Turn around.
# en: Sidestep
-gps-sidestep = Krok w bok

# note: A name, for: Good square: Repair 1 damage. Bad square: Next round, fill the slots from left to right.
# en: Scenic Route
-gps-scenic-route = Malownicza trasa

# note: A name, for: Good square: Draw 2 cards each, past the hand limit. Bad square: Next round, fill the first slot as usual, but skip it.
# en: Picnic Spot
-gps-picnic-spot = Piknik

# note: A name, for: Good square: Show all hands, in silence. Bad square: Next round, carry out the row from right to left.
# en: Memory Lane
-gps-memory-lane = Aleja wspomnień

# note: A name, for: Good square: Next round, cards go face up into the odd slots. Bad square: Take 1 damage.
# en: Postcard View
-gps-postcard-view = Jak z pocztówki

# note: A name, for: Good square: Repair 1 damage. Bad square: Take 1 damage.
# en: Narrow Pass
-gps-narrow-pass = Wąskie gardło

# note: A name, for: Good square: Turn to any heading. Bad square: Next round, carry out the last slot twice.
# en: Hairpin
-gps-hairpin = Serpentyna

# note: A name, for: Good square: The start player carries out 1 extra card from their hand, and draws. Bad square: Next round, the draw pile lies face down.
# en: Back Door
-gps-back-door = Tylne wejście

# note: A name, for: Good square: Next round, cards go face up into the first and last slots. Bad square: Next round, fill the first slot from the draw pile before anyone plays.
# en: Blind Corner
-gps-blind-corner = Ślepy zakręt

# note: A name, for: Good square: Add or remove 1 slot at the end of the row, for good (3 to 8 in all). Bad square: Take 1 damage.
# en: Detour
-gps-detour = Objazd

# note: A name, for: Good square: Next round, ignore the first 2 damage, unless you chose it. Bad square: Take 2 damage.
# en: Danger Zone
-gps-danger-zone = Groźna strefa

# note: A name, for: Good square: Draw 1 card each, past the hand limit. Bad square: Next round, repairs do nothing.
# en: No Way Back
-gps-no-way-back = Bez odwrotu

# note: A name, for: Good square: Show all hands, in silence. Bad square: Carry out the top card of the draw pile.
# en: Mystery Tour
-gps-mystery-tour = W nieznane

# note: A name, for: Good square: Turn to any heading. Bad square: Add 1 slot at the end of the row, for good (8 at most).
# en: Four Corners
-gps-four-corners = Cztery kąty

# note: A name, for: Good square: Repair 1 damage. Bad square: Next round, carry out the odd slots first, then the even ones.
# en: Zigzag
-gps-zigzag = Zygzak

# note: A name, for: Good square: Next round, play with your hands face up. Bad square: Next round, when an instruction offers a choice, pick at random.
# en: Slalom
-gps-slalom = Slalom

# note: A name, for: Good square: Draw 1 card each, past the hand limit. Bad square: Next round, play next to a filled slot, once there is one.
# en: Stepping Stones
-gps-stepping-stones = Po kamieniach

# note: A name, for: Good square: Repair 2 damage. Bad square: Take 1 damage.
# en: Minefield
-gps-minefield = Pole minowe

# note: A name, for: Good square: Talk freely, even about your hands, until you agree to go on. Bad square: Next round, cards that move can't go in the first slot.
# en: Treasure Map
-gps-treasure-map = Mapa skarbów

# note: A name, for: Good square: Regain 2 time cards. Bad square: Next round, fill the slots from right to left.
# en: Shortcut
-gps-shortcut = Skrót

# note: A name, for: Good square: Move 1 tile in any direction. Keep your heading. Bad square: Discard 2 time cards.
# en: Gridlock
-gps-gridlock = Korek

## Deck: time

# note: A name, for: Nothing happens.
# en: Smooth Ride
-time-smooth-ride = Jak po maśle

# note: A name, for: Nothing happens.
# en: Coffee Break
-time-coffee-break = Przerwa na kawę

# note: A name, for: Nothing happens.
# en: Nice View
-time-nice-view = Ładny widok

# note: A name, for: Nothing happens.
# en: Catnap
-time-catnap = Drzemka

# note: A name, for: Nothing happens.
# en: Sing-Along
-time-sing-along = Wspólny śpiew

# note: A name, for: Nothing happens.
# en: Snack Time
-time-snack-time = Małe co nieco

# note: A name, for: Nothing happens.
# en: Daydream
-time-daydream = Głowa w chmurach

# note: A name, for: You may discard 3 time cards to repair 1 damage.
# en: Pit Stop
-time-pit-stop = Szybki serwis

# note: A name, for: You may take 1 damage to regain 4 time cards.
# en: Cut Corners
-time-cut-corners = Na skróty

# note: A name, for: You may discard 1 time card to show all hands, in silence.
# en: Compare Notes
-time-compare-notes = Wymiana notatek

# note: A name, for: You may discard 2 time cards to talk freely, even about your hands, until you agree to go on.
# en: Conference Call
-time-conference-call = Telenarada

# note: A name, for: You may discard 1 time card to draw 1 card each, past the hand limit.
# en: Supply Run
-time-supply-run = Po zapasy

# note: A name, for: You may discard 1 time card to turn to any heading.
# en: Ask the Way
-time-ask-the-way = Którędy teraz?

# note: A name, for: You may discard 2 time cards to move 1 tile in any direction. Keep your heading.
# en: Get a Tow
-time-get-a-tow = Na holu

# note: A name, for: You may discard 1 time card. If you do, then this round, ignore the first 2 damage, unless you chose it.
# en: Insurance
-time-insurance = Polisa

# note: A name, for: You may discard 2 time cards. If you do, then this round, every card goes into the row face up.
# en: Slow Motion
-time-slow-motion = Zwolnione tempo

# note: A name, for: If you wish, regain 2 time cards, and this round, whoever takes the last turn plays a random card from hand.
# en: Look, No Hands
-time-look-no-hands = Bez trzymanki

# note: A name, for: You may jump to the starting tile.
# en: Back to Base
-time-back-to-base = Powrót na start

# note: A name, for: You may add or remove 1 slot at the end of the row, for good (3 to 8 in all).
# en: Change of Pace
-time-change-of-pace = Zmiana rytmu

# note: A name, for: You may discard 1 time card to ignore the bad squares of this round's GPS card.
# en: Local Knowledge
-time-local-knowledge = Rada tutejszych

# note: A name, for: You may discard 1 time card to count a good GPS square as visited this round.
# en: Guided Tour
-time-guided-tour = Z przewodnikiem

# note: A name, for: At the round's end, if the vehicle has moved at most 1 tile, discard 2 time cards.
# en: No Loitering
-time-no-loitering = Zakaz postoju

# note: A name, for: At the round's end, if you have taken a collectible, regain 2 time cards.
# en: Express Delivery
-time-express-delivery = Pilna przesyłka

# note: A name, for: At the round's end, if you have taken any damage, discard 1 time card.
# en: Paperwork
-time-paperwork = Papierologia

# note: A name, for: At the round's end, if the vehicle is on an edge tile, discard 1 time card.
# en: Border Control
-time-border-control = Na granicy

# note: A name, for: At the round's end, if the vehicle faces the way it began the round, regain 1 time card.
# en: Stay the Course
-time-stay-the-course = Trzymać kurs

# note: A name, for: At the round's end, if the vehicle has moved 4 or more tiles, repair 1 damage.
# en: Long Haul
-time-long-haul = Długa trasa

# note: A name, for: At the round's end, if two cards of the same name lie side by side in the row, draw 1 card each, past the hand limit.
# en: Matching Pair
-time-matching-pair = Dobrana para

# note: A name, for: This round, the row has 2 extra slots (8 at most).
# en: Rush Hour
-time-rush-hour = Godziny szczytu

# note: A name, for: This round, the row starts with exactly 3 slots.
# en: Half Day
-time-half-day = Krótki dzień

# note: A name, for: This round, play with your hands face up.
# en: Broad Daylight
-time-broad-daylight = W biały dzień

# note: A name, for: This round, the draw pile lies face down.
# en: Nightfall
-time-nightfall = Zmierzch

# note: A name, for: This round, carry out the first slot twice.
# en: Flying Start
-time-flying-start = Lotny start

# note: A name, for: Before or after the round, move 1 tile forward.
# en: Tailwind
-time-tailwind = Wiatr w plecy

# note: A name, for: Before or after the round, turn 90° left or right.
# en: Sudden Gust
-time-sudden-gust = Nagły podmuch

# note: A name, for: Before or after the round, turn around.
# en: Wrong Way
-time-wrong-way = Nie tędy

# note: A name, for: Before or after the round, discard all hands and draw new ones.
# en: Spilled Drink
-time-spilled-drink = Rozlany sok

# note: A name, for: Before or after the round, discard 2 time cards.
# en: Hold-Up
-time-hold-up = Przestój

# note: A name, for: Before or after the round, repair 1 damage.
# en: Kind Stranger
-time-kind-stranger = Dobra dusza

# note: A name, for: Before or after the round, choose one: discard 1 time card; or add 1 slot at the end of the row, for good (8 at most).
# en: Toll Booth
-time-toll-booth = Rogatka

# note: A name, for: Before or after the round, carry out the top card of the draw pile.
# en: Gremlins
-time-gremlins = Chochliki

# note: A name, for: Before or after the round, the start player carries out 1 extra card from their hand, and draws.
# en: Brainwave
-time-brainwave = Olśnienie

## Terms

# note: What the vehicle is called, in mid-sentence.
# en: vehicle
-term-vehicle =
    { $case ->
        [gen] pojazdu
        [ins] pojazdem
        [loc] pojeździe
       *[nom] pojazd
    }
    .gender = m

# note: What the collectible is called, in mid-sentence.
# en: collectible
-term-collectible =
    { $case ->
        [gen] celu
        [ins] celem
        [loc] celu
       *[nom] cel
    }
    .gender = m

# note: What the collectibles are called, in mid-sentence.
# en: collectibles
-term-collectibles =
    { $case ->
        [gen] celów
       *[nom] cele
    }
