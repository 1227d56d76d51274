"""The compose file as Compose reads it. No Docker engine is needed, and no image is built."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from playact.cli.serve import command
from playact.sources import shipped_names

pytestmark = pytest.mark.deploy

ROOT = Path(__file__).parents[2]


def services(*options):
    compose = ["docker-compose"] if shutil.which("docker-compose") else ["docker", "compose"]
    printed = subprocess.check_output([*compose, *options, "config", "--format", "json"], cwd=ROOT)
    return json.loads(printed)["services"]


def image_instruction(name):
    lines = (ROOT / "Dockerfile").read_text().splitlines()
    return next(line for line in lines if line.startswith(name)).removeprefix(name).strip()


def test_up_serves_three_shipped_applications_under_their_service_names():
    found = services()

    assert set(found) == {"vikunja", "shlink", "n8n"} <= set(shipped_names())
    for name, service in found.items():
        arguments = json.loads(image_instruction("ENTRYPOINT"))[2:] + service["command"]
        flags = command.make_context("serve", arguments).params
        assert (flags["sources"], flags["allow_hosts"]) == ((name,), (name,))
        assert flags["port"] == service["ports"][0]["target"]


def test_every_port_is_published_on_loopback_only():
    ports = [port for service in services("--profile", "replicas").values() for port in service.get("ports", ())]

    assert [port["host_ip"] for port in ports] == ["127.0.0.1"] * 4
    assert len({port["published"] for port in ports}) == 4


def test_the_balancer_waits_for_the_replicas_that_it_names():
    balancer = services("--profile", "replicas")["balancer"]

    named = {value.partition(":")[0] for name, value in balancer["environment"].items() if name.startswith("REPLICA")}

    assert named == set(balancer["depends_on"])
    assert Path(balancer["volumes"][0]["source"]) == ROOT / "deploy" / "haproxy.cfg"
