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
