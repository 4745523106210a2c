"""A real Dask cluster of this test's own, on loopback."""

import logging
import os
import signal
import socket

import pytest
from distributed import Client, LocalCluster

from generator.jobs.playtest import plan_playtest, playtest
from generator.jobs.requests import TableRequest
from generator.playtest import Workers, cluster
from generator.playtest.record import playtest_record
from generator.problems import NaivigationError
from tests.support.cli import run

LOOPBACK = {
    "host": "127.0.0.1",
    "dashboard_address": None,
    "scheduler_kwargs": {"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    "silence_logs": logging.CRITICAL,
}


def test_a_cluster_that_loses_a_worker_gives_the_same_result_without_the_users_files(tmp_path):
    deck = tmp_path / "health.yaml"
    deck.write_text("- {name: Leak, do: {damage: 1}}")
    plan = plan_playtest("trains", add=[deck], table=TableRequest(seed="1"), games=8, bot="casual")
    deck.unlink()
    expected = playtest_record(playtest(plan, Workers(jobs=1)))
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **LOOPBACK) as local,
        Client(local, set_as_default=False) as client,
    ):
        address, victim = min(client.run(os.getpid).items())
        lost_at = []

        def lose_a_worker(done, total):
            if done and not lost_at:
                os.kill(victim, getattr(signal, "SIGKILL", signal.SIGTERM))
                lost_at.append(done / total)

        findings = playtest(
            plan, Workers(scheduler=local.scheduler_address, progress=lose_a_worker)
        )
        assert lost_at[0] < 0.5 and address not in client.scheduler_info()["workers"]
    assert playtest_record(findings) == expected


def test_compare_and_tune_give_on_a_cluster_what_they_give_here(tmp_path):
    quick = ["spaceships", "--games", 3, "--bot", "random", "--seed", 1, "--json"]
    with LocalCluster(n_workers=1, processes=False, protocol="tcp://", **LOOPBACK) as local:
        for asked in (
            ["compare", "--health", 2],
            ["tune", "--win-rate=50", "--vary=thrust=20..21"],
        ):
            here = run(*asked, *quick, "--jobs", 1, cwd=tmp_path).json
            there = run(*asked, *quick, "--scheduler", local.scheduler_address, cwd=tmp_path).json
            assert here == there and here["games"]


def test_a_cluster_with_no_workers_is_given_up_on(monkeypatch):
    monkeypatch.setattr(cluster, "PATIENCE_SECONDS", 0.2)
    with (
        LocalCluster(n_workers=0, **LOOPBACK) as local,
        pytest.raises(NaivigationError, match="has had no worker"),
    ):
        playtest(plan_playtest("trains", games=1), Workers(scheduler=local.scheduler_address))


def test_an_address_where_no_scheduler_answers_is_explained(monkeypatch, tmp_path):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.3)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))  # held, and not listening
        address = f"tcp://127.0.0.1:{ours.getsockname()[1]}"
        result = run("playtest", "trains", "--scheduler", address, cwd=tmp_path, status=1)
    assert "no Dask scheduler answers" in result.stderr
    assert not (tmp_path / "output").exists()
