### start-here.pdf. It takes its rules of play from rulebook.ftl, and has the same variables.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

# en: Start here
start-title = Empezad aquí

# en: { $count ->
# en:     [one] This kit includes the module { $names }. **Read its chapter in the rulebook too**, for its setup, rules and cards.
# en:    *[other] This kit includes the modules { $names }. **Read their chapters in the rulebook too**, for their setup, rules and cards.
# en: }
start-modules =
    { $count ->
        [one] Este material incluye el módulo { $names }. **Leed también su capítulo del reglamento**, con su preparación, reglas y cartas.
       *[other] Este material incluye los módulos { $names }. **Leed también sus capítulos del reglamento**, con su preparación, reglas y cartas.
    }

# en: Naivigation: { $game }, start here
start-document = Naivigation: { $game }, empezad aquí

# en: Allow an hour
start-fact-time = Calculad una hora

# en: once the pieces are cut
start-fact-time-more = con las piezas ya recortadas

## Printing and cutting

# en: Print the first-game kit
start-print = Imprimid el kit de primera partida

# note: $pages is one of the next two, or both in a list.
# en: **Print only { $pages }.** That is { $sheets ->
# en:     [one] 1 sheet
# en:    *[other] { $sheets } sheets
# en: }, with all that your first game needs.
start-pages = **Imprimid solo { $pages }.** { $sheets ->
        [one] Es 1 hoja
       *[other] Son { $sheets } hojas
    }, con todo lo necesario para la primera partida.

# en: { $range } of sheets.pdf
start-pages-own = { $range } de sheets.pdf

# en: { $range } of sheets.pdf in the folder “shared”
start-pages-shared = { $range } del sheets.pdf de la carpeta «shared»

# en: page { $first }
start-page = la página { $first }

# en: pages { $first } to { $last }
start-page-range = las páginas { $first } a { $last }

# en: **Choose { $paper } paper, and actual size (100%)**, never “fit to page”. Check the ruler at the edge of a sheet.
start-scale = **Elegid papel { $paper } y tamaño real (100 %)**, nunca «ajustar a la página». Medid la regla del margen.

# en: { $backs ->
# en:     [long-edge] **Print on both sides**, flipped on the long edge. Card stock is best.
# en:     [short-edge] **Print on both sides**, flipped on the short edge. Card stock is best.
# en:     [fold] **Print on one side.** Fold each sheet on its dashed line, and glue the halves together.
# en:    *[none] **Print on one side of card stock.** Face-down cards show through office paper: if that is all you have, glue each sheet to a cereal box, or use sleeves.
# en: }
start-backs =
    { $backs ->
        [long-edge] **Imprimid a doble cara**, volteando por el borde largo. Mejor en cartulina.
        [short-edge] **Imprimid a doble cara**, volteando por el borde corto. Mejor en cartulina.
        [fold] **Imprimid a una cara.** Doblad cada hoja por la línea discontinua y pegad las dos mitades.
       *[none] **Imprimid a una cara, en cartulina.** En papel normal las cartas se transparentan: si no tenéis otro, pegad cada hoja a una caja de cereales o usad fundas.
    }

# en: **Cut** with a ruler and a craft knife, or with scissors: { $cuts } straight cuts in all.
start-cut = **Cortad** con regla y cúter, o con tijeras: { $cuts } cortes rectos en total.

# en: { $marks ->
# en:     [lines] Follow the lines.
# en:     [none] Follow the edges of the pieces.
# en:    *[ticks] Line the ruler up with the marks, and stop short of the paper's edge, so that the sheet holds together until the last cut.
# en: }
start-marks =
    { $marks ->
        [lines] Seguid las líneas.
        [none] Seguid los bordes de las piezas.
       *[ticks] Alinead la regla con las marcas y no lleguéis al borde del papel: así la hoja sigue unida hasta el último corte.
    }

# en: Cut the pawn out along its circle.
start-pawn = Recortad el peón por su círculo.

# en: You should now have
start-you-have = Ahora deberíais tener

## The table

# en: Lay the table
start-setup = Preparad la mesa

# en: **Map.** Lay the tiles as in the picture. The top is north.
start-map = **Mapa.** Colocad las losetas como en la imagen. El norte está arriba.

# en: The map, and the names of its tiles, row by row
start-map-alt = El mapa y los nombres de sus losetas, fila por fila

# en: **Pawn.** Put it on { $cell }, pointing **{ $heading }**.
start-pawn-on = **Peón.** Ponedlo en { $cell }, apuntando al **{ $heading }**.

# en: Lay out the { $gauge } gauge, with its marker on { $value }.
start-gauge = Colocad el indicador de { $gauge }, con su marcador { es-at-value }.

# en: **Health.** Shuffle the health cards, and stack { $count } of them **face down** as the health deck. If any are left, put them away unseen.
start-health = **Vida.** Barajad las cartas de vida y apilad { $count } **bocabajo**: son el mazo de vida. Si sobra alguna, guardadla sin mirarla.

# en: **Draw pile.** Shuffle all the vehicle cards into one pile.
start-pile = **Mazo de robo.** Barajad todas las cartas de vehículo en un solo mazo.

# en: For each damage, turn the top health card **face up** beside the deck. Its **handicap** is a rule that you all obey from then on, even in the middle of a row.
start-lose-health = Por cada punto de daño, poned la primera carta de vida **bocarriba** junto al mazo. Su **desventaja** es una regla que todos cumplís desde ese momento, incluso a mitad de una fila.

# en: If the tile across an edge blocks you, you take no damage for wrapping.
start-blocked = Si la loseta del otro lado del borde os bloquea, no sufrís el daño por cruzarlo.

## What is on the pieces

# en: The cards and tiles
start-cards = Las cartas y las losetas

# en: Handicaps on the health cards
start-handicaps = Desventajas de las cartas de vida

# en: If a question comes up
start-questions = Si surge una duda

# en: It can't be another Wildcard.
start-wildcard = No puede ser otro Comodín.

# en: **After the last card** of a row, { $network ->
# en:     [roads] first pay for leaving the road. Then obey
# en:    *[other] obey
# en: } each face-up handicap that says “after each round”, oldest first. Only then does the crown move.
start-round-end = **Tras la última carta** de la fila, { $network ->
        [roads] pagad primero por salir de la carretera. Luego aplicad
       *[other] aplicad
    } cada desventaja bocarriba que diga «tras cada ronda», empezando por la más antigua. Solo entonces cambia de manos la corona.

# en: **A handicap that turns up in mid-row** leaves the cards where they lie. One that shortens the row waits for the next round.
start-mid-row = **Si sale una desventaja a mitad de la fila**, las cartas se quedan donde están. Si la acorta, lo hará en la próxima ronda.

# en: **No legal play?** Ignore the oldest handicaps for that turn, as few as you need to.
start-newer-wins = **¿No hay jugada válida?** Ignorad en ese turno las desventajas más antiguas, solo las necesarias.

## The end

# en: What to add next
start-next = Qué añadir después

# en: **The usual game** is harder: { $health } health cards, face up. It adds Speedup, more handicaps and, if you want to talk, Discuss. Print { $pages }, and read the rulebook.
start-next-base = **La partida normal** es más difícil: { $health } cartas de vida, bocarriba. Trae el Acelerón, más desventajas y, si queréis hablar, la Charla. Imprimid { $pages } y leed el reglamento.

# en: **The usual game** is harder: { $health } health cards, face up. The rulebook explains it.
start-next-rulebook = **La partida normal** es más difícil: { $health } cartas de vida, bocarriba. El reglamento la explica.

# en: **Then add one expansion at a time.** Action cards make the game easier, so begin with those.
start-next-expansions = **Luego añadid las expansiones de una en una.** Empezad por las cartas de acción: facilitan el juego.
