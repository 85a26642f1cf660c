"""Run `fadao` with Discord's addresses replaced by a port on this machine: launcher.py PORT COMMAND...

An s after the port asks for TLS.
"""

import sys

if __name__ == "__main__":
    import discord
    import yarl

    from bot.cli import main

    port, secure, _ = sys.argv.pop(1).partition("s")
    discord.http.Route.BASE = f"http{secure}://127.0.0.1:{port}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws{secure}://127.0.0.1:{port}/gateway")
    main()
