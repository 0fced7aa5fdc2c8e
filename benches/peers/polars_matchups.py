"""The 14 columns of the matchup table in polars: `polars_matchups.py UNITS.csv OUT.csv`."""

import sys

import polars as pl
from polars import col, lit, when


def attack(own: str, other: str) -> list[pl.Expr]:
    is_listed = (col(f"listed{own}") == col(f"category{other}")).fill_null(False)
    scaled = when(is_listed).then((col(f"damage{own}") * col(f"value{own}")).cast(pl.Int64)).otherwise(f"damage{own}")
    hurts = (scaled > 0) & ~(col(f"melee{own}") & col(f"flies{other}"))
    kills = hurts & (col(f"mana{own}") == 0)
    damage = when(kills).then(scaled)
    return [
        damage.alias(f"hit{own}"),
        ((col(f"hp{other}") + damage - 1) // damage).alias(f"hits{own}"),
        (kills & is_listed).alias(f"unconfirmed{own}"),
        (hurts & ~kills).alias(f"partial{own}"),
        (~hurts).alias(f"harmless{own}"),
    ]


def outcome(own: pl.Expr, other: pl.Expr) -> pl.Expr:
    """The lower figure wins."""
    return (
        when(col("harmless") & col("harmless_b")).then(lit("none"))
        .when(col("harmless_b") | (own < other)).then(lit("win"))
        .when(col("harmless") | (own > other)).then(lit("loss"))
        .when(own == other).then(lit("draw"))
        .otherwise(lit("unknown"))
    )  # fmt: skip


units = pl.scan_csv(sys.argv[1])
time, time_b = ((col(f"hits{side}") - 1) * col(f"reload_ms{side}") for side in ["", "_b"])
cycle, cycle_b = (col(f"hits{side}") * col(f"reload_ms{side}") for side in ["", "_b"])
taken = ((time // col("reload_ms_b") + 1) * col("hit_b")).fill_null(0)
(
    units.join(units, how="cross", suffix="_b", maintain_order="left_right")
    .with_columns(*attack("", "_b"), *attack("_b", ""))
    .with_columns(duel=outcome(time, time_b))
    .select(
        attacker="id",
        defender="id_b",
        status=when("harmless").then(lit("harmless")).when("partial").then(lit("untimed")).otherwise(lit("kills")),
        hits="hits",
        seconds=time / 1000,
        kills_per_minute=60_000 / cycle,
        unconfirmed="unconfirmed",
        partial="partial",
        duel="duel",
        duel_hp_left=when(col("duel") == "win").then(col("hp") - taken),
        mana=outcome(cycle * col("cost") * col("cost"), cycle_b * col("cost_b") * col("cost_b")),
        mana_ratio=(cycle_b / cycle).sqrt() * col("cost_b") / col("cost"),
        pair_unconfirmed=col("unconfirmed") | col("unconfirmed_b"),
        pair_partial=col("partial") | col("partial_b"),
    )
    .sink_csv(sys.argv[2], float_precision=3)
)
