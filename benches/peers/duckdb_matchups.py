"""The 14 columns of the matchup table in DuckDB: `duckdb_matchups.py UNITS.csv OUT.csv`. It is spared sorting."""

import sys

import duckdb


def attack(own: str, other: str) -> str:
    return f"""
        coalesce({own}.listed = {other}.category, false) AS listed_{own},
        CASE WHEN listed_{own} THEN trunc({own}.damage * {own}.value)::BIGINT ELSE {own}.damage END AS scaled_{own},
        scaled_{own} > 0 AND NOT ({own}.melee AND {other}.flies) AS hurts_{own},
        CASE WHEN hurts_{own} AND {own}.mana = 0 THEN scaled_{own} END AS hit_{own},
        {own}.id AS id_{own}, {own}.hp AS hp_{own}, {own}.cost AS cost_{own}, {own}.reload_ms AS reload_{own},
        {own}.mana > 0 AS costly_{own}"""


def timing(own: str, other: str) -> str:
    return f"""
        (hp_{other} + hit_{own} - 1) // hit_{own} AS hits_{own},
        hit_{own} IS NOT NULL AND listed_{own} AS unconfirmed_{own},
        hurts_{own} AND costly_{own} AS partial_{own}"""


def outcome(own: str, other: str) -> str:
    """The lower figure wins."""
    return f"""CASE
        WHEN NOT hurts_a AND NOT hurts_b THEN 'none' WHEN NOT hurts_b OR {own} < {other} THEN 'win'
        WHEN NOT hurts_a OR {own} > {other} THEN 'loss' WHEN {own} = {other} THEN 'draw' ELSE 'unknown' END"""


database = duckdb.connect()
database.execute("CREATE TABLE units AS FROM read_csv(?)", [sys.argv[1]])
database.execute("SET preserve_insertion_order = false")
database.sql(f"""
    WITH pairs AS (SELECT {attack("a", "b")}, {attack("b", "a")} FROM units a, units b),
    counted AS (SELECT *, {timing("a", "b")}, {timing("b", "a")} FROM pairs),
    cycles AS (SELECT *, hits_a * reload_a AS cycle_a, hits_b * reload_b AS cycle_b FROM counted),
    timed AS (SELECT *, cycle_a - reload_a AS time_a, {outcome("time_a", "cycle_b - reload_b")} AS duel FROM cycles)
    SELECT
        id_a AS attacker, id_b AS defender,
        CASE WHEN NOT hurts_a THEN 'harmless' WHEN partial_a THEN 'untimed' ELSE 'kills' END AS status,
        hits_a AS hits, (time_a / 1000)::DECIMAL(18, 3) AS seconds,
        (60000 / cycle_a)::DECIMAL(18, 3) AS kills_per_minute, unconfirmed_a AS unconfirmed, partial_a AS partial,
        duel, CASE WHEN duel = 'win' THEN hp_a - coalesce((time_a // reload_b + 1) * hit_b, 0) END AS duel_hp_left,
        {outcome("cycle_a * cost_a * cost_a", "cycle_b * cost_b * cost_b")} AS mana,
        (sqrt(cycle_b / cycle_a) * cost_b / cost_a)::DECIMAL(18, 3) AS mana_ratio,
        unconfirmed_a OR unconfirmed_b AS pair_unconfirmed, partial_a OR partial_b AS pair_partial
    FROM timed
""").write_csv(sys.argv[2])
