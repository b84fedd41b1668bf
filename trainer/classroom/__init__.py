"""Classes: their members, sets, results and rounds of tables, and the teachers' keys to them."""
