"""Finds this machine's addresses on the local network, without sending anything."""

import socket
from ipaddress import IPv4Address

import psutil

# Adapters of containers, virtual machines and tunnels, which no phone is on.
_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vbox",
    "virtualbox",
    "tun",
    "tap",
    "utun",
    "wg",
    "tailscale",
    "zt",
)


def lan_addresses() -> list[str]:
    """The address that phones are most likely to reach comes first."""
    states = psutil.net_if_stats()
    found = [
        (adapter, IPv4Address(entry.address))
        for adapter, entries in psutil.net_if_addrs().items()
        if adapter in states and states[adapter].isup
        for entry in entries
        if entry.family == socket.AF_INET
    ]
    return [str(address) for _, address in sorted(found, key=_rank) if not address.is_loopback]


def _rank(found: tuple[str, IPv4Address]) -> tuple[bool, ...]:
    adapter, address = found
    virtual, home = adapter.lower().startswith(_VIRTUAL), str(address).startswith("192.168.")
    return virtual, address.is_link_local, not address.is_private, not home
