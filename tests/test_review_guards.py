"""The marking server answers its own page, and nobody else."""

import http.client
from urllib.parse import urlsplit

from marking_page import serving
from support import NET_PYTHON


def fetch(url, path, method="GET", **headers):
    connection = http.client.HTTPConnection(urlsplit(url).netloc)
    connection.request(method, path, headers=headers)
    return connection.getresponse()


def test_the_guards(course):
    course.grade({"exampleada_1_10_net.py": NET_PYTHON})
    with serving(course.out) as url:
        address, token = urlsplit(url), "?" + urlsplit(url).query
        assert fetch(url, "/" + token).status == 200
        closed = ("/", "/?token=guess", "/?token=%C3%A9", "/pages?student=1", "/results/marks.csv")
        assert {fetch(url, path, Cookie=f"nngrade-{address.port}=guess").status for path in closed} == {403}
        assert fetch(url, "/" + token, Host=f"elsewhere.example:{address.port}").status == 403
        origins = ("http://elsewhere.example", "null", "http://127.0.0.1:1")
        assert {fetch(url, "/do/mark" + token, "POST", Origin=origin).status for origin in origins} == {403}
        outside = ("/results/../roster.csv", "/results/..%2froster.csv", "/results/.nngrade/class.json", "/pages/9")
        assert {fetch(url, f"{path}{token}&student=1").status for path in outside} == {404}
        with open("/proc/net/tcp") as table:
            listening = [line.split()[1] for line in table if f":{address.port:04X} 00000000:" in line]
        assert listening == [f"0100007F:{address.port:04X}"]
