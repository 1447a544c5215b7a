"""A studio that a test has started, on loopback."""

import http.client
import json
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlencode, urlsplit


class RunningStudio:
    def __init__(self, folder, *arguments, env=None):
        self.folder = Path(folder)
        command = [sys.executable, "-m", "pnp", "studio", "--no-browser", *map(str, arguments)]
        self.process = subprocess.Popen(
            command, cwd=folder, env=env, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
        )
        self.address = self.process.stdout.readline().strip()
        assert self.address, self.process.communicate()[1]
        self.port, self.token = urlsplit(self.address).port, urlsplit(self.address).path.strip("/")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.returncode is None:
            assert "Traceback" not in self.stop()

    def stop(self):
        """Presses Ctrl-C, and returns what the terminal showed besides the address."""
        self.process.send_signal(signal.SIGINT)
        return "".join(self.process.communicate(timeout=30))

    def request(self, method, target, body=None, headers=None):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        try:
            connection.request(method, target, body, headers or {})
            response = connection.getresponse()
            data = response.read()
        finally:
            connection.close()
        is_json = response.headers.get_content_type() == "application/json"
        told = json.loads(data) if is_json else None
        return SimpleNamespace(
            status=response.status, headers=response.headers, data=data, json=told
        )

    def get(self, path, **query):
        return self.request("GET", f"/{self.token}/{path}?{urlencode(query)}")

    def post(self, path, body=None, **query):
        target, kind = f"/{self.token}/{path}?{urlencode(query)}", "application/json"
        return self.request("POST", target, json.dumps(body or {}), {"Content-Type": kind})

    def finished(self, started):
        """The last state of the job that a route answered with."""
        assert started.status == 200, started.json
        while (job := self.get(f"jobs/{started.json['job']}").json)["state"] == "running":
            pass
        return job
