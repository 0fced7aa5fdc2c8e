"""The pack's table of duels in polars: `polars_duels.py UNITS.csv OUT.csv`."""

import sys

import polars as pl
from polars import col, lit, when


def hits_to_kill(attacker: str, defender: str) -> pl.Expr:
    """Each argument is the suffix of that unit's columns."""
    damage = (col(f"attack{attacker}") - col(f"block{defender}")).clip(lower_bound=1)
    return (col(f"health{defender}") / damage).ceil().cast(pl.Int64)


units = pl.scan_csv(sys.argv[1])
pairs = units.join(units, how="cross", suffix="_b", maintain_order="left_right")
pairs = pairs.with_columns(hits=hits_to_kill("", "_b"), taken=hits_to_kill("_b", ""))
wins = when(col("hits") < col("taken")).then(lit("win"))
result = wins.when(col("hits") == col("taken")).then(lit("draw")).otherwise(lit("loss"))
pairs.select(attacker="id", defender="id_b", hits="hits", result=result).sink_csv(sys.argv[2])
