"""The host's page, and the page on which a phone asks the host for its progress."""
