format: 1
id: $id
name: $name

# Your game has everything that this one has. The deck files in this folder add to it:
# vehicle, health, action, gps, time and tiles, each as .yaml, .csv, .tsv or .xlsx.
base: $base

# Take the '# ' off a line to use it.
# tagline: A line for the cover of the rulebook.
# color: "#0b6e75"
# rules: {health: 6}
