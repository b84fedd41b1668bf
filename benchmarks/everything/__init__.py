"""Times every page's main action, every command and every library call against its floor."""
