# The built-in layouts. docs/layouts.md describes the keys.
format: 1

standard:
  border: 3
  boxes:
    paper: {fill: paper, radius: 2.4}
    art: {show: art, left: 0.15, right: 0.15, top: header, bottom: text, fill: tint}
    header: {top: 0, height: 11.4, fill: main, radius: [2.4, 2.4, 0, 0]}
    frame: {stroke: main, stroke_width: 0.6, radius: 2.4}
    badge:
      {icon: "{badge}", left: 2.28, top: 1.6, width: 8.2, height: 8.2, padding: 1.19,
       shape: ellipse, fill: "#fff", color: deep}
    name:
      {text: "{name}", left: 12.08, right: 2.25, top: 0.5, height: 10.4,
       font: title, size: 14.5, smallest: 9, color: on-main, align: left}
    text:
      {text: "{text}", bottom: footer, height: 24.2, grow: yes, padding: [3, 1.5],
       size: 10.5, smallest: 9}
    tags: {show: tags, size: 8, bottom: text, height: 0}
    footer: {show: footer, bottom: 0, height: 5.2, padding: [3, 0], color: deep}

# Player aids draw their entries in the art's box.
aid:
  extends: standard
  boxes: {text: none, tags: none, art: {fill: none, size: 9, smallest: 9}}

# The art runs to the edge, and the words lie on it.
full-art:
  boxes:
    art: {show: art, fit: fill, fill: tint, padding: [3, 0.5]}
    header: {left: 4, right: 4, top: 4, height: 10.4, fill: main, radius: 5.2}
    badge:
      {icon: "{badge}", left: 5.2, top: 5.2, width: 8, height: 8, padding: 1.15,
       shape: ellipse, fill: "#fff", color: deep}
    name:
      {text: "{name}", left: 14.8, right: 7, top: 4.3, height: 9.8,
       font: title, size: 14, smallest: 9, color: on-main, align: left}
    text:
      {text: "{text}", left: 4, right: 4, bottom: footer, height: 13, grow: yes, padding: [2.6, 2],
       size: 10, smallest: 9, fill: "#fff", opacity: 0.92, radius: [2.4, 2.4, 0, 0]}
    tags: {show: tags, size: 8, left: 4, right: 4, bottom: text, height: 0}
    footer:
      {show: footer, left: 4, right: 4, bottom: 4, height: 4.2, padding: [2.6, 0],
       fill: main, color: on-main, radius: [0, 0, 2.4, 2.4]}

# Light words on a dark card, with the name on a band under the art.
midnight:
  boxes:
    ground: {fill: "#14162b"}
    frame: {left: 3.2, right: 3.2, top: 3.2, bottom: 3.2, stroke: "#d9b96a", radius: 1}
    art:
      {show: art, fit: fill, left: 5, right: 5, top: 5, bottom: name, fill: tint,
       padding: [1, 0.5], radius: [7, 7, 0, 0], stroke: "#d9b96a", stroke_width: 0.5}
    name:
      {text: "{name}", left: 12.4, right: 3.8, bottom: text, height: 9.4, padding: [3, 0.4],
       shape: hexagon, fill: main, stroke: "#d9b96a", stroke_width: 0.5,
       font: title, size: 13, smallest: 9, color: on-main}
    badge:
      {icon: "{badge}", left: 3.8, bottom: text, width: 10.9, height: 9.4, padding: 1.5,
       shape: hexagon, fill: "#14162b", stroke: "#d9b96a", stroke_width: 0.5, color: "#f3dc9c"}
    text:
      {text: "{text}", left: 3.2, right: 3.2, bottom: footer, height: 21, grow: yes,
       padding: [2.6, 1.5], size: 10, smallest: 9, color: "#f4f0e4"}
    tags: {show: tags, size: 8, left: 4, right: 4, bottom: name, height: 6.4}
    footer:
      {show: footer, left: 3.2, right: 3.2, bottom: 3.2, height: 5, padding: [2.6, 0],
       color: "#d9b96a"}
