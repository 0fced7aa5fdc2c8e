"""Prints the rows of two matchup tables, and how many are alike: `agreement.py 'OURS/*.csv' THEIRS.csv`."""

import sys

import duckdb

# The peers round a half away from zero, or as its binary value falls, and we round it to even.
ROUNDED = ["kills_per_minute", "mana_ratio"]

database = duckdb.connect()
ours, theirs = (database.read_csv(path, all_varchar=True) for path in sys.argv[1:3])
tests = [
    f"a.{column} IS NOT DISTINCT FROM b.{column}"
    + (f" OR abs(a.{column}::DOUBLE - b.{column}::DOUBLE) < 0.0011" if column in ROUNDED else "")
    for column in ours.columns
]
counts = database.sql(f"""
    SELECT (SELECT count(*) FROM ours), (SELECT count(*) FROM theirs), count(*) FILTER (({") AND (".join(tests)}))
    FROM ours a JOIN theirs b ON a.attacker = b.attacker AND a.defender = b.defender
""")
print(*counts.fetchall()[0])
