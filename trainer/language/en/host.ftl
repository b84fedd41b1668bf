## The host's page

page-host = Host’s page
page-host-about = Let phones in, give lost progress back, make a backup.
host-only = This page is for whoever started the trainer. If that is you, open the host’s link in the window where it runs. Each start makes a new one.
host-none = This site has no host’s page.
host-old-link = That host’s link does not work. Each start makes a new one: see the window where the trainer runs.

## Phones

host-phones = Phones
host-let-in = Let phones in
host-phones-out = Only this computer can open the trainer.
host-phones-in = Anyone on this network can come in, until you switch this off or stop the trainer. If a firewall asks, allow private networks.
host-phones-fixed = The trainer was started with --lan or --host, which decides who can come in until it stops.
host-scan = On a phone on the same Wi-Fi, scan the code or open:
host-qr = QR code that opens the trainer
host-no-network = This computer is on no network, so phones cannot reach it. Join a Wi-Fi network or start a hotspot.
host-port-taken = Phones cannot be let in, because another program uses port { $port } on this network. Close it, and try again.
host-unreachable = Phones cannot reach this computer.
host-ask-to-let-in = Phones cannot reach this computer yet. Whoever started the trainer can let them in, on the host’s page.

## Giving progress back: the host

host-hand-back = Give progress back
host-hand-back-about = For a new phone, or one that lost its progress when this computer’s address changed. On the phone, open More, then “Get my progress back”.
host-code = Code on the phone
host-wrong-code = No phone shows that code. Check it: a code works once, within { $minutes } minutes.
host-code-over = That phone’s code has been used, or has run out.
host-whose = Whose phone shows { $code }?
host-whose-about = What that phone already has is kept, and you can undo this.
host-search = Search by name or nickname
host-nobody = Nobody was found. Those who are on that phone already are not listed.
host-give = Give back
host-give-named = Give back: { $name }
host-back = Back to the host’s page
host-earlier-progress = Earlier progress
host-handed-back = The phone that showed { $code } now has this progress: { $name }
host-learner-gone = That learner has been deleted.
host-has-learner = That phone has this learner already.
host-handed-to = Given to the phone that showed { $code }, { $when }
host-undo = Undo
host-undo-named = Undo: { $name }
host-undone = This progress is off that phone again, and none of it is lost: { $name }
host-active = Active { $when }
host-own-learner = you, in this browser
host-answers = { $count ->
    [1] 1 answer
   *[other] { $count } answers
}
host-deals = { $count ->
    [1] 1 deal
   *[other] { $count } deals
}
host-minutes-ago = { $count ->
    [0] just now
    [1] a minute ago
   *[other] { $count } minutes ago
}
host-hours-ago = { $count ->
    [1] an hour ago
   *[other] { $count } hours ago
}
host-days-ago = { $count } days ago

## Giving progress back: the phone

page-handover = Get my progress back
page-handover-about = On a new phone, or if it has gone missing.
handover-about = Your progress is still on the computer that runs the trainer. Whoever started it there can give it to this device. What you have done here is kept too.
handover-ask = Show a code
handover-show = Show this code to whoever started the trainer, within { $minutes } minutes. They type it on the host’s page.
handover-done = Your progress is back.
handover-kept-apart = What was done on this device before is kept apart. Switch at the top of the page.
handover-another = Get someone else’s back too
handover-no-deleting = The host gave this device that progress less than a day ago, so it cannot be deleted here yet. If it is not yours, tell the host.

## A lost teacher link

host-classes = Lost teacher links
host-classes-about = Give a class a new one.
host-no-classes = There are no classes here.
host-untitled-class = Sets with no class
host-members = { $count ->
    [1] 1 learner
   *[other] { $count } learners
}
host-sets = { $count ->
    [1] 1 set
   *[other] { $count } sets
}
host-new-link = New link
host-new-link-named = New link: { $title }
host-new-link-warning = The old link stops working, also in browsers that remember it. Learners, sets and results stay as they are.
host-cancel = Cancel
host-class-gone = That class has been deleted.
host-open-class = Open the class here
host-link-qr = Show a QR code, for the teacher only

## Backup

host-backup = Backup
host-backup-about = One file with everyone’s progress and every class, so keep it private. To put it back, stop the trainer and run “python3 run.py restore FILE” in its folder.
host-backup-download = Download a backup
host-backup-too-large = The database is over { $most } MB, which is too large to download. Run the trainer’s command with “backup” and a file’s name after it.
host-backup-postgres = Progress is kept in PostgreSQL. Back it up with pg_dump, as docs/hosting.md shows.
