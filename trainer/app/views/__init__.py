"""One page to a module, each with `view(visit)`."""
