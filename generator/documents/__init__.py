"""What gets printed or handed on: sheets, the rulebook, setup pages and exports."""
