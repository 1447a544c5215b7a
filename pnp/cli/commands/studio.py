"""pnp studio"""

import click


@click.command()
@click.argument("game", metavar="[GAME]", required=False)
@click.option(
    "--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="Default: any free one."
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def studio(game: str | None, port: int, no_browser: bool) -> None:
    """Open a workbench in the browser, for GAME's folder or the current one."""
    import threading
    import webbrowser

    from pnp.studio.folder import folder_for
    from pnp.studio.server import serve

    folder, first = folder_for(game)

    def announce(address: str) -> None:
        click.echo(address)
        click.echo(f"The studio is open for {folder.root}. Ctrl-C closes it.", err=True)
        if not no_browser:  # a browser in a terminal would not return
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    serve(folder, first, port, announce)
