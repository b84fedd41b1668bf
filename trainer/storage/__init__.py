"""The database, SQLite or PostgreSQL: transactions, migrations, and news of changes.

It knows no feature. Each declares its own tables on `schema.metadata`.

In an outage the first call waits a few seconds at most, and later ones raise Unavailable at once,
until a background check finds the database back. No write waits in memory.
"""
