## Starting the server and opening the database

serve-ready = Card Trainer is running at { $address } (Ctrl+C stops it).
serve-host = The host’s link, for you alone: { $address }
serve-bad-port = { $busy ->
    [true] Port { $port } is already in use.
   *[false] Port { $port } cannot be opened.
} Choose another with --port.
serve-bad-host = “{ $host }” is not an address of this computer. Give --host one of its own, or leave it out.
serve-strange-host = A page was refused, because it reached this computer under another name. If that is your proxy, have it send the header { $header }.
serve-no-content = There is no folder { $folder }. Give --content a folder of lessons and puzzles.
serve-lan = Phones on the same network can open { $address } or scan this:
serve-lan-others = If that does not work, try { $addresses }.
serve-no-network = This computer is on no network, so phones cannot reach it. Join a Wi-Fi network or start a hotspot, then start again.
serve-content-problems = { $count ->
    [one] One problem in { $folder }. The lesson or puzzle that has it is left out.
   *[other] { $count } problems in { $folder }. The lessons and puzzles that have them are left out.
}
store-bad-address = That database address cannot be read. Give a file's full path, or postgresql://user:password@host/name. In a password, write @ as %40.
store-no-driver = PostgreSQL needs one more package. Install it with: { $python } -m pip install "psycopg[binary]"
store-open-unwritable = Progress cannot be written to { $where }. Make its folder writable, or choose another file with --db.
store-open-unreachable = The database at { $where } cannot be reached. Check that it is running, and check the name, user and password in --db.
store-open-no-rights = This user may not write to the database at { $where }. Give it the right to create and change tables.
store-open-locked = Another program has locked the database at { $where }. Close that program and start again.
store-open-full = There is no room left for the database at { $where }. Free some disk space and start again.
store-open-damaged = The database at { $where } is damaged, and was left as it is. Restore a backup, or choose another with --db.
store-open-encoding = The database at { $where } uses the encoding { $encoding }, which cannot hold every name and language. Create one with: createdb -E UTF8 -T template0 --locale=C NAME
store-open-newer = The database at { $where } is from a newer Card Trainer, and was left as it is. Update Card Trainer.
store-open-foreign = The database at { $where } belongs to another program, and was left as it is. Choose an empty one with --db.
store-open-migration = The database at { $where } could not be updated for this version of Card Trainer, and was left as it is. The cause: { $detail }. Go on with the older version, or restore a backup.

## Backing up and restoring

backup-done = The database at { $where } was backed up to { $file }.
backup-exists = { $file } already exists, and was left as it is. Choose a new name.
backup-no-file = Give the name of a file. A backup cannot go through standard input or output.
backup-no-database = There is no database to read at { $where }. Give the app’s own with --db.
backup-full = There is no room on the disk for { $file }, so nothing was changed. Free some space and try again.
backup-unwritable = { $file } cannot be written, so nothing was changed. Check that its folder exists, is writable and has room.
backup-postgres = This command is for SQLite. Back up PostgreSQL with { $program }, as { $manual } shows.
restore-postgres = This command is for SQLite. Restore PostgreSQL with { $program } into a new database, as { $manual } shows.
restore-done = The database at { $where } was restored from { $file }.
restore-kept = The database that it replaced is kept as { $file }. To undo this, restore that file.
restore-in-use = Card Trainer or another program has the database at { $where } open, so nothing was changed. Stop it and try again.
restore-unreadable = { $file } cannot be read, so nothing was changed. Check its name.
restore-same-file = { $file } is the database itself. Give the name of a backup.
restore-not-a-backup = { $file } is not a backup of Card Trainer, so nothing was changed. If it is compressed, unpack it first. One learner’s progress file is loaded on the Progress page.
restore-damaged = { $file } is damaged or cut short, so nothing was changed. Try another backup.
restore-newer = { $file } is from a newer Card Trainer, so nothing was changed. Update Card Trainer first.
restore-migration = { $file } could not be updated for this version of Card Trainer, so nothing was changed. The cause: { $detail }. Try another backup.
