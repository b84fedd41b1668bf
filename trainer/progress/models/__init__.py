"""The pydantic models of what is stored and exported."""
