### The rules in brief, for the player aids and the rulebook. Bold is **two stars**.

## Who plays

players-exactly =
    { $count ->
        [one] 1 player
       *[other] { $count } players
    }
players-range = { $low } to { $high } players
# $players is one of the next two.
teams-optional = With { $players }, you may race in two teams.
teams-usual = With { $players }, race in two teams.
players-at-least = { $count } or more players
teams-fewest = As few as { $count } can do so.
# $players is a number, or amount-between.
who-plays = { $players } can play.
who-plays-in-teams = { $players } can play, in teams.
who-plays-teams-from = { $players } can play, in teams from { $count }.

## The player aids. Their titles must be short.

aid-moving = Moving
aid-visits = Visits & Damage
aid-tiles = Special Tiles
aid-round = A Round
aid-teams = Teams
aid-deck =
    { $deck ->
        [action] Action Cards
        [gps] GPS Cards
        [time] Time Cards
       *[health] Health Cards
    }
aid-goal =
    Take { $needed ->
        [one] **the { $collectible }**
       *[other] **all { $needed } { $collectibles }**
    } to win.
# In place of a rule that doesn't fit.
aid-too-long = See the rulebook.

## A round

brief-fill = **Fill the row** in silence. In turn, play a card face down into any empty slot, then draw up to { $hand }.
brief-carry-out = **Carry it out** card by card, from the left. { $chooser ->
        [player] A card's player makes any choices.
        [unknown] The start player chooses, unless your game says otherwise.
       *[start] The start player makes any choices.
    }
brief-discard = **Discard the row.** Whoever filled slot 1 starts the next round.

## What players forget

remind-damage = Each **damage** removes the top health card. With none left, you lose.
remind-handicap = Every **handicap** seen so far stays in force.
remind-repair = A **repair** puts back the last card lost, and lifts the newest handicap.
remind-stuck = With **no legal play**, the newer card wins: ignore the oldest for that turn.
remind-rows = Each team fills its own row. Carry them out **by turns**: A1, B1, A2, B2.
remind-collision = **Entering the other team's tile** costs each team { $collision_damage } damage.
remind-win = **Win** by taking { $team_collectibles ->
        [one] 1 collectible
       *[other] { $team_collectibles } collectibles
    }, or when the other team is wrecked.
remind-public = **Public:** anyone may use one at any time, and makes its choices. It is then gone for good.
remind-mixed = **Mixed in:** it acts when revealed, or at once if played face up. The start player chooses.
remind-waiting = A card in the row is **waiting** until its turn comes.
remind-draw = Draw one **as each round begins**. Turn it to match the vehicle, taking a diagonal as the heading to its left.
remind-good = Enter a **good square**: the bonus, once, at the round's end.
remind-bad = Enter a **bad square**: the penalty, in the same way.
remind-reveal = Reveal one **as each round begins**. If you can't, you lose.
remind-pay = Damage that you didn't choose may be **paid with { $time_per_damage }** time cards each.
remind-regain = To **regain** one, put the oldest discard under the deck.

## Moving

brief-steps = The { $vehicle } moves **one tile at a time**. A blocked step ends the move.
brief-diagonal = Pointing **at a corner**, it steps across either side next to that corner.
brief-roads = A step is **on the road** if a road joins the two tiles.
brief-rails = The { $vehicle } **follows the track**, and always points at its way out.
brief-turns = A turn left or right points it at the **next exit** that way.
brief-switch = On entering a junction, it points at an **unmarked exit**, or else at one that matches the **{ $gauge }**.
brief-altitude = To cross a tile, the **{ $gauge }** must be **above its height**.
brief-wrap = The map **wraps**: leave by one edge, and come in at the opposite one.
brief-chooser = **Whoever played** a vehicle card makes its choices.

## Gauges. $values is a list of compass points or of signs.

gauge-is-compass = The **{ $gauge }** points { $values }.
gauge-is-scale = The **{ $gauge }** gauge runs from { $low } to { $high }, and stops at either end.
gauge-is-switch = The **{ $gauge }** shows { $low } or { $high }.
gauge-is-signs = The **{ $gauge }** shows { $values }.
gauge-is-dial = The **{ $gauge }** gauge runs from { $low } to { $high }, then starts over.

## Visiting. One of the first two, then any of the others, with commas between.

brief-visit-enter = **enter** { NOUN($collectible, with: "a") }
brief-visit-stop = **end an instruction** on { NOUN($collectible, with: "a") }
brief-visit-arrow = heading the way **its arrow** points
brief-visit-height = at **exactly its height**
brief-visit-road = arriving **by road**

## What does damage. $tiles is a list of names.

brief-harm-blocked = Running into { NOUN($tiles, with: "a") } tile. You stay put.
brief-harm-heading = Trying to enter { NOUN($collectible, with: "a") } with the **wrong heading**. You stay put.
brief-harm-height = Trying to enter a tile **too low**. You stay put.
brief-harm-track = Track that **ends or doesn't meet**. You stay put.
brief-harm-wall = Hitting the **map's edge**. You stay put.
brief-harm-wrap = **Wrapping** round an edge.
brief-harm-off-road = **Any steps off the road** in a round. Pay at its end.
brief-harm-tile = Entering any { $tiles } tile.
brief-harm-strain = Pushing the **{ $gauge }** past either end.
