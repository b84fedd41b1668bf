# As `sitecustomize.py`, this stops and reports any attempt to reach or look up another machine.
WATCHMAN = """
import sys
EVENTS = ("connect", "sendto", "sendmsg", "getaddrinfo", "gethostbyname", "gethostbyaddr")
def watch(event, args):
    if event.startswith("socket.") and event.removeprefix("socket.") in EVENTS:
        target = str([one for one in args if isinstance(one, (str, tuple))])
        if not any(own in target for own in ("'127.0.0.1'", "'0.0.0.0'")):
            print("OUTSIDE", event, args, file=sys.stderr, flush=True)
            raise OSError("no network")
sys.addaudithook(watch)
print("watching", file=sys.stderr)
"""
