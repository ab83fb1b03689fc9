"""A TCP relay on loopback that can lose connections, hold a request or a reply, and add events."""

import json
import re
import socket
import threading
from contextlib import suppress
from urllib.parse import urlsplit


class Hold:
    """One request or reply that the relay keeps back until `release()`."""

    def __init__(self, pattern, of_reply):
        self.pattern, self.of_reply = pattern, of_reply
        self._reached, self._released = threading.Event(), threading.Event()

    def wait(self):
        """Wait until the relay has the request or reply."""
        assert self._reached.wait(120), f"no request matched {self.pattern!r}"

    def release(self):
        self._released.set()

    def block_once(self, request, is_reply):
        if is_reply == self.of_reply and not self._reached.is_set() and re.fullmatch(self.pattern, request):
            self._reached.set()
            self._released.wait()


class Relay:
    """Forwards to the server at `url`. `requests` holds the first line of each HTTP request that passed."""

    def __init__(self, url):
        self._target = ("127.0.0.1", urlsplit(url).port)
        self._listener = socket.create_server(("127.0.0.1", 0), backlog=512)
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self.requests = []
        self.refused = 0  # connections that were broken at once, because the relay was down
        self.swallow = None  # a request that starts with these bytes is lost on the way, with its connection
        self._sockets = set()
        self._holds = []
        self._latest = {}  # the method and path of the latest request on each client's socket
        self._open = True
        self._flowing = threading.Event()
        self._flowing.set()
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self, *, stay_down=False):
        """Break every connection. With `stay_down`, new ones break too until `mend()`."""
        self._open = not stay_down
        for each in list(self._sockets):
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)

    def freeze(self):
        """Keep the connections open, and pass nothing on until `mend()`."""
        self._flowing.clear()

    def mend(self):
        self._open = True
        self._flowing.set()

    def hold_request(self, pattern):
        """Keep back the next request whose method and path match, such as `POST /session/.*/message`.

        A path is matched without the `/api` that starts it on OpenCode 2, and so is `swallow`.
        """
        self._holds.append(hold := Hold(pattern, of_reply=False))
        return hold

    def hold_reply(self, pattern):
        """Let the server answer the next such request, and keep back its reply."""
        self._holds.append(hold := Hold(pattern, of_reply=True))
        return hold

    def add_event(self, event, directory):
        """Add an event to the open event streams. Call it while the server sends none."""
        forms = {"GET /event": event, "GET /global/event": {"directory": str(directory), "payload": event}}
        streams = [(near, forms[request]) for near, request in list(self._latest.items()) if request in forms]
        assert streams, "no event stream is open"
        for near, form in streams:
            data = f"data: {json.dumps(form)}\n\n".encode()
            near.sendall(b"%x\r\n%s\r\n" % (len(data), data))

    def count(self, method, suffix):
        """How many requests had this method and a path with this end."""
        return sum(line[0] == method and line[1].partition("?")[0].endswith(suffix) for line in self.requests)

    @property
    def prompts(self):
        """How many prompts passed, by any server's route."""
        return sum(self.count("POST", route) for route in ("/message", "/prompt_async", "/prompt"))

    def __enter__(self):
        return self

    def __exit__(self, *exc_info):
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()
        self.cut(stay_down=True)
        self._flowing.set()
        for hold in self._holds:
            hold.release()

    def _accept(self):
        with suppress(OSError):
            while True:
                threading.Thread(target=self._serve, args=(self._listener.accept()[0],), daemon=True).start()

    def _serve(self, near):
        with near, suppress(OSError), socket.create_connection(self._target) as far:
            self._sockets |= {near, far}
            if self._open:
                for each in (near, far):
                    each.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                back = threading.Thread(target=self._pump, args=(far, near), daemon=True)
                back.start()
                self._pump(near, far)
                back.join()
            else:
                self.refused += 1
            self._sockets -= {near, far}
            self._latest.pop(near, None)

    def _pump(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                self._flowing.wait()
                if self.swallow and data.replace(b" /api/", b" /", 1).startswith(self.swallow):
                    break
                if data.startswith((b"GET /", b"POST /", b"PUT /", b"PATCH /", b"DELETE /")):
                    method, target = data.decode("latin-1").split(" ", 2)[:2]
                    self.requests.append([method, target])
                    # A read of only the newest message is told apart, so that a hold on the history lets it pass.
                    newest = "?limit=1" if re.search(r"/message\?limit=1(&|$)", target) else ""
                    self._latest[source] = f"{method} {target.partition('?')[0].removeprefix('/api')}{newest}"
                is_reply = sink in self._latest
                for hold in self._holds:
                    hold.block_once(self._latest.get(sink if is_reply else source, ""), is_reply)
                sink.sendall(data)
        for each in (source, sink):
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
