format: 1
id: slipstreams
name: Slipstreams
text: Fast water sweeps you across the sea, whether you meant it to or not.
icon: waves-arrow-right
color: "#0a7f8c"
order: 1
good_with: [pirates]
