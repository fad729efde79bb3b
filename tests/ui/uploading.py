"""Uploads, as the browser sends them."""

import base64


def send_files(page, action, *files, piece=100, **data):
    """Each of `files` is a name and its bytes."""
    listed = []
    for number, (name, content) in enumerate(files):
        for at in range(0, len(content), piece):
            page.receive(
                "piece", {"id": number, "piece": base64.b64encode(content[at : at + piece]).decode()}
            )
        listed.append({"id": number, "name": name, "size": len(content), "unreadable": False})
    page.receive(action, {"encoding": "", **data, "files": listed})
