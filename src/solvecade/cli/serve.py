"""`solvecade serve`."""

import contextlib
import json
import os
from typing import Annotated

import typer

from solvecade.cli.common import Json, Seed, warn
from solvecade.cli.front_end import has_a_display
from solvecade.core.errors import InputError
from solvecade.core.links import USUAL_PORT


def serve(
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any that is free.")
    ] = USUAL_PORT,
    lan: Annotated[
        bool, typer.Option("--lan", help="Listen on the local network too, with no encryption.")
    ] = False,
    host: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Listen there.  [default: loopback]")
    ] = None,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Where a proxy or a tunnel makes it reachable."),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the link.")] = False,
    as_json: Json = False,
    seed: Seed = None,
) -> None:
    """Play in a browser, and with a friend by link."""
    from solvecade.server.addresses import Addresses

    if lan and host is not None:
        raise InputError("give --lan or --host, not both")
    addresses = Addresses(host, port, public_url)
    if lan:
        try:
            addresses.open_to_the_network()
        except InputError as error:
            warn(f"warning: only this machine can reach the server, as {error}")

    from solvecade.app.storage.store import Store
    from solvecade.server.server import Server

    with contextlib.ExitStack() as stack:
        server = Server(addresses, stack.enter_context(contextlib.closing(Store())), seed)
        stack.callback(server.stop)
        server.start()
        url, *others = map(server.link, dict.fromkeys([addresses.url, *addresses.outside_urls]))
        if as_json:
            print(
                json.dumps({"url": url, "port": addresses.port, "other_urls": others}), flush=True
            )
        else:
            lines = ["Solvecade is at", f"  {url}", *(f"  {other}" for other in others)]
            print(*lines, "Keep its token to yourself. Ctrl-C stops it.", sep="\n", flush=True)
        if any(outside.startswith("http:") for outside in addresses.outside_urls):
            warn("Other devices can reach it, and what they send and get is not encrypted.")
        if not no_browser and (has_a_display() or os.environ.get("BROWSER")):
            server.open_a_browser()
        server.wait()
