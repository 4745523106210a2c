"""Words before they are drawn: their markup, their fonts, and how they break into lines."""
