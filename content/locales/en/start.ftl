### start-here.pdf. It takes its rules of play from rulebook.ftl, and has the same variables.

start-title = Start here
start-modules =
    { $count ->
        [one] This kit includes the module { $names }. **Read its chapter in the rulebook too**, for its setup, rules and cards.
       *[other] This kit includes the modules { $names }. **Read their chapters in the rulebook too**, for their setup, rules and cards.
    }
start-document = Naivigation: { $game }, start here
start-fact-time = Allow an hour
start-fact-time-more = once the pieces are cut

## Printing and cutting

start-print = Print the first-game kit
# $pages is one of the next two, or both in a list.
start-pages = **Print only { $pages }.** That is { $sheets ->
        [one] 1 sheet
       *[other] { $sheets } sheets
    }, with all that your first game needs.
start-pages-own = { $range } of sheets.pdf
start-pages-shared = { $range } of sheets.pdf in the folder “shared”
start-page = page { $first }
start-page-range = pages { $first } to { $last }
start-scale = **Choose { $paper } paper, and actual size (100%)**, never “fit to page”. Check the ruler at the edge of a sheet.
start-backs =
    { $backs ->
        [long-edge] **Print on both sides**, flipped on the long edge. Card stock is best.
        [short-edge] **Print on both sides**, flipped on the short edge. Card stock is best.
        [fold] **Print on one side.** Fold each sheet on its dashed line, and glue the halves together.
       *[none] **Print on one side of card stock.** Face-down cards show through office paper: if that is all you have, glue each sheet to a cereal box, or use sleeves.
    }
start-cut = **Cut** with a ruler and a craft knife, or with scissors: { $cuts } straight cuts in all.
start-marks =
    { $marks ->
        [lines] Follow the lines.
        [none] Follow the edges of the pieces.
       *[ticks] Line the ruler up with the marks, and stop short of the paper's edge, so that the sheet holds together until the last cut.
    }
start-pawn = Cut the pawn out along its circle.
start-you-have = You should now have

## The table

start-setup = Lay the table
start-map = **Map.** Lay the tiles as in the picture. The top is north.
start-map-alt = The map, and the names of its tiles, row by row
start-pawn-on = **Pawn.** Put it on { $cell }, pointing **{ $heading }**.
start-gauge = Lay out the { $gauge } gauge, with its marker on { $value }.
start-health = **Health.** Shuffle the health cards, and stack { $count } of them **face down** as the health deck. If any are left, put them away unseen.
start-pile = **Draw pile.** Shuffle all the vehicle cards into one pile.
start-lose-health = For each damage, turn the top health card **face up** beside the deck. Its **handicap** is a rule that you all obey from then on, even in the middle of a row.
start-blocked = If the tile across an edge blocks you, you take no damage for wrapping.

## What is on the pieces

start-cards = The cards and tiles
start-handicaps = Handicaps on the health cards
start-questions = If a question comes up
start-wildcard = It can't be another Wildcard.
start-round-end = **After the last card** of a row, { $network ->
        [roads] first pay for leaving the road. Then obey
       *[other] obey
    } each face-up handicap that says “after each round”, oldest first. Only then does the crown move.
start-mid-row = **A handicap that turns up in mid-row** leaves the cards where they lie. One that shortens the row waits for the next round.
start-newer-wins = **No legal play?** Ignore the oldest handicaps for that turn, as few as you need to.

## The end

start-next = What to add next
start-next-base = **The usual game** is harder: { $health } health cards, face up. It adds Speedup, more handicaps and, if you want to talk, Discuss. Print { $pages }, and read the rulebook.
start-next-rulebook = **The usual game** is harder: { $health } health cards, face up. The rulebook explains it.
start-next-expansions = **Then add one expansion at a time.** Action cards make the game easier, so begin with those.
