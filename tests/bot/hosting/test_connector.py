"""These tests connect through a proxy on loopback. tests/e2e/process plays a game through one."""

import asyncio
import base64
import os
import signal
import ssl
import sys
from pathlib import Path

import pytest
import trustme

from tests.support.login_server import TOKEN, LoginServer
from tests.support.proxy_server import ProxyServer

LOGIN = "me:芝麻#open"


@pytest.fixture
async def proxy(portal):
    async with ProxyServer(portal.port, LOGIN) as proxy:
        proxy.address = f"http://{LOGIN}@127.0.0.1:{proxy.port}"
        yield proxy


@pytest.fixture
def doctor(fadao, monkeypatch):
    async def doctor(**environment):
        for name, value in {"DISCORD_TOKEN": TOKEN, **environment}.items():
            monkeypatch.setenv(name, value)
        result = await asyncio.to_thread(fadao, "doctor")
        assert "芝麻" not in result.output
        return result

    return doctor


@pytest.mark.parametrize(
    ("name", "others", "used"),
    [
        ("FADAO_PROXY", {}, True),
        ("HTTPS_PROXY", {"NO_PROXY": "localhost,.example.invalid"}, True),
        ("HTTPS_PROXY", {"NO_PROXY": "localhost, 127.0.0.1"}, False),
        ("FADAO_PROXY", {"no_proxy": "*"}, False),
        ("HTTPS_PROXY", {"FADAO_PROXY": "none"}, False),
    ],
)
async def test_whether_it_is_used(doctor, proxy, name, others, used):
    result = await doctor(**{name: proxy.address}, **others)
    assert (result.exit_code, bool(proxy.asked)) == (0, used)


async def test_its_failures_are_laid_at_its_door(doctor, proxy, portal):
    wrong = await doctor(FADAO_PROXY=proxy.address.replace("open", "shut"))
    assert f"The proxy http://127.0.0.1:{proxy.port} wants another name or password" in wrong.stdout
    proxy.refusal = 403
    assert "cannot be reached through the proxy" in (await doctor(FADAO_PROXY=proxy.address)).stdout
    await proxy.__aexit__()
    assert f":{proxy.port} does not answer" in (await doctor(FADAO_PROXY=proxy.address)).stdout
    assert not portal.paths


@pytest.mark.skipif(os.name == "nt", reason="sends POSIX signals")
@pytest.mark.parametrize("kind", ["http", "https"])
async def test_with_tls_the_bot_tunnels_and_its_log_and_discord_get_no_password(home, kind):
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.cert_pem.write_to_path(home / "authority.pem")
    launcher = Path(__file__).parents[1] / "cli/launcher.py"
    async with (
        LoginServer(tls) as portal,
        ProxyServer(portal.port, LOGIN, tls if kind == "https" else None) as proxy,
    ):
        settings = f"DISCORD_TOKEN={TOKEN}\nFADAO_LOG_LEVEL=DEBUG\nFADAO_PROXY={kind}://{LOGIN}@127.0.0.1:{proxy.port}"
        (home / ".env").write_text(settings, encoding="utf-8")
        bot = await asyncio.create_subprocess_exec(
            *(sys.executable, launcher, f"{portal.port}s", "run"),
            env=os.environ | {"SSL_CERT_FILE": "authority.pem", "PYTHONUTF8": "1"},
            stderr=asyncio.subprocess.PIPE,
        )
        try:
            await asyncio.wait_for(portal.identified.wait(), 60)
            proxy.refusal, log = 502, b""
            proxy.cut()
            while b"ClientHttpProxyError" not in log and bot.returncode is None:
                log += await asyncio.wait_for(bot.stderr.readline(), 60)
        finally:
            bot.send_signal(signal.SIGTERM)
            rest = (await bot.communicate())[1]

    assert bot.returncode == 0
    assert set(proxy.asked) == {f"CONNECT 127.0.0.1:{portal.port} HTTP/1.1"}
    seen = (log + rest).decode() + repr(portal.headers)
    assert "Traceback" not in seen
    assert f"Proxy: {kind}://127.0.0.1:{proxy.port}\n" in seen
    assert not [
        word for word in ("芝麻", "%E8%8A%9D", base64.b64encode(LOGIN.encode()).decode()) if word in seen
    ]


@pytest.mark.parametrize("bundled", [True, False])
async def test_a_system_without_root_certificates(doctor, home, monkeypatch, bundled):
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    (authority if bundled else trustme.CA()).cert_pem.write_to_path(home / "bundle.pem")
    monkeypatch.setattr("certifi.where", lambda: str(home / "bundle.pem"))
    async with LoginServer(tls) as portal:
        monkeypatch.setattr("discord.http.Route.BASE", f"https://127.0.0.1:{portal.port}/api")
        result = await doctor(SSL_CERT_FILE=str(home / "none"), SSL_CERT_DIR=str(home / "none"))
    assert result.exit_code == (0 if bundled else 1)
    assert ("The certificate of 127.0.0.1 is not trusted" in result.stdout) is not bundled
