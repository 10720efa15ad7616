"""`aro console`."""

import socket
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import click

from langchain_aro import UsageError
from langchain_aro_console.addresses import is_loopback


@click.command()
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8470,
    help="The port to listen on, or 0 for any. Default: 8470.",
)
@click.option("--no-browser", is_flag=True, help="Only print the link.")
@click.option(
    "--host", default="127.0.0.1", help="The address to listen on. Any but loopback needs --config."
)
@click.option(
    "--config",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Sign a team in with OpenID Connect, as this TOML file says.",
)
@click.option(
    "--key",
    metavar="PRIVATE_KEY",
    envvar="ARO_CONSOLE_KEY",
    help="Signs decisions. Default: $ARO_CONSOLE_KEY, or else your signing key.",
)
@click.option("--store", metavar="PATH|URL", help="The store. Default: $ARO_STORE, or else .aro.")
def console(
    port: int, no_browser: bool, host: str, config: Path | None, key: str | None, store: str | None
) -> None:
    """Open a web console to approve, settle and audit runs."""
    if not (config or is_loopback(host)):
        raise UsageError(
            f"Other machines could reach {host}, so people must sign in. Give --config with an"
            " OpenID provider, or leave --host out and use the link that is printed."
        )
    import uvicorn

    from langchain_aro_console import SecretLink, create_app
    from langchain_aro_console.config import read_config

    with _listening(host, port) as listener:
        if config:
            url, openid = read_config(config)
            app, printed, opened = create_app(store, url=url, sign_in=openid, key=key), url, url
        else:
            url = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
            link = SecretLink()
            app = create_app(store, url=url, sign_in=link, key=key)
            # Other users of this machine can read a browser's command line.
            printed, opened = f"{url}/?token={link.token}", f"{url}/?token={link.one_use_token()}"
        click.echo(f"The console is at {printed}\nPress Ctrl-C to stop it.")
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[opened], daemon=True).start()
        # No access log, since an address can hold the token or a customer's name.
        settings = uvicorn.Config(
            app,
            root_path=urlsplit(url).path.rstrip("/"),
            log_level="warning",
            access_log=False,
            server_header=False,
            ws="none",
            timeout_graceful_shutdown=5,
        )
        with suppress(KeyboardInterrupt):
            uvicorn.Server(settings).run([listener])


def _listening(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        raise UsageError(
            f"Cannot listen on port {port} of {host}: {error.strerror}. Choose another with --port."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
