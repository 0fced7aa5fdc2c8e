"""The matchup rows that differ between two built folders, by a keyed join: `duckdb_diff.py OLD NEW OUT.csv`."""

import sys

import duckdb

# Naming the columns spares DuckDB sniffing each file, which takes longer than the join.
values = """status hits seconds kills_per_minute unconfirmed partial duel duel_hp_left mana mana_ratio
    pair_unconfirmed pair_partial""".split()
columns = dict.fromkeys(["attacker", "defender", *values], "VARCHAR")

database = duckdb.connect()
before, after = (
    database.read_csv(f"{folder}/csv/kingdoms/standard/matchups/*.csv", header=True, columns=columns, auto_detect=False)
    for folder in sys.argv[1:3]
)
database.sql(f"""
    SELECT attacker, defender, {", ".join(f"a.{name} AS old_{name}, b.{name} AS new_{name}" for name in values)}
    FROM before a FULL JOIN after b USING (attacker, defender)
    WHERE {" OR ".join(f"a.{name} IS DISTINCT FROM b.{name}" for name in values)}
""").write_csv(sys.argv[3])
