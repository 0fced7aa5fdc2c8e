-- The pack's table of duels as a plain script: lua5.1 lua_duels.lua RULES.lua UNITS.csv OUT.csv
local rules_path, units_path, output_path = ...
dofile(rules_path)

local units = {}
for line in io.lines(units_path) do
  -- The header has no digits, so it does not match.
  local id, attack, health, block = line:match("^(%w+),(%d+),(%d+),(%d+)$")
  if id then
    units[#units + 1] = {
      id = id,
      attack = tonumber(attack),
      health = tonumber(health),
      block = tonumber(block),
    }
  end
end

local output = assert(io.open(output_path, "w"))
output:write("attacker,defender,hits,result\n")
for _, attacker in ipairs(units) do
  for _, defender in ipairs(units) do
    local hits = hits_to_kill(attacker, defender)
    local result = outcome(hits, hits_to_kill(defender, attacker))
    output:write(attacker.id, ",", defender.id, ",", hits, ",", result, "\n")
  end
end
output:close()
