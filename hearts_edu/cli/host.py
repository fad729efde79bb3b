"""`hearts-edu host`: live rooms, for people on their phones."""

from __future__ import annotations

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from hearts_edu.cli.terminal import add_command

if TYPE_CHECKING:
    from hearts_edu.rooms.hall import Hall


def register(commands: argparse._SubParsersAction) -> None:
    parser = add_command(commands, "host", run, "host live rooms, which people join from their phones")
    parser.add_argument("--port", type=int, help="default: the last one used, or the first free from 8765")
    parser.add_argument("--no-browser", action="store_true", help="only print the link")
    parser.add_argument(
        "--network",
        nargs="?",
        const=True,
        default=False,
        metavar="ADDRESS",
        help="let anyone on the local network reach the rooms; the host's page has the same switch",
    )
    uses = parser.add_mutually_exclusive_group()
    uses.add_argument("--pack", metavar="FOLDER", help="run this workshop's pack live")
    uses.add_argument("--club", metavar="FILE", help="open a room whose rated games go into this club's file")
    parser.add_argument("--folder", help="where the rooms are kept (default: in your own data folder)")
    parser.add_argument("--prefix", default="", help="the path under which a proxy passes requests on")
    parser.add_argument("--public-url", default="", metavar="URL", help="the address that a proxy gives it")


def run(args: argparse.Namespace) -> None:
    import asyncio
    import threading
    import webbrowser

    from hearts_edu.rooms.hosting import serve
    from hearts_edu.ui.go_live import room_request
    from hearts_edu.ui.running_rooms import usual_folder
    from hearts_edu.workshop.pack import open_pack

    if args.port is not None and not 0 <= args.port <= 65535:
        raise ValueError(f"--port must be from 1 to 65535, or 0 for any that is free, not {args.port}.")
    folder = Path(args.folder).expanduser().resolve() if args.folder else usual_folder()
    request = room_request("club", Path(args.club)) if args.club else {}
    if args.pack:
        request = room_request("workshop", Path(args.pack), open_pack(args.pack).workshop.code)

    def started(hall: Hall) -> None:
        codes: list[str] = []
        if request and (problem := hall.run(None, lambda: codes.append(hall.open_room({}, **request).code))):
            raise ValueError(problem)
        link = hall.reach.host_link(hall.memo["secret"], *codes)
        lines = [link, "", "That is the host's link. Keep it to yourself: whoever has it runs the rooms."]
        lines.append(hall.reach.words)
        if hall.reach.is_local:
            lines.append('To change that, click "Let phones on this network join" on the host\'s page.')
        lines += [f"The rooms are kept in {folder}", "Leave this window open. To stop, press Ctrl+C here."]
        print("\n".join(lines), flush=True)
        if not args.no_browser:
            # A browser that runs in the terminal wouldn't return.
            threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()

    options = {name: getattr(args, name) for name in ("port", "network", "prefix", "public_url")}
    asyncio.run(serve(started, folder, **options))
