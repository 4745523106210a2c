# Every number that the rules name. A game may override any of them under `rules` in its game.yaml.
format: 1

rows: 5
columns: 5
collectibles: 5
team_collectibles: 3
spares: 5
uncharted: 0

hand: 3
slots: 5
min_slots: 3
max_slots: 8

health: 5
first_health: 8
first_table: 1
collision_damage: 1
hole_damage: 1

players: 4
min_players: 2
max_players: 10
min_team_players: 4
teams_from: 6

actions: 7
min_actions: 5
max_actions: 10

time: 20
time_per_damage: 3

# What a game must bring of its own: enough for ten hands and two rows, and one health deck.
min_vehicle_cards: 40
min_health_cards: 5
