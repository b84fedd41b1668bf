"""The Rules page, and the page that sets house rules."""
