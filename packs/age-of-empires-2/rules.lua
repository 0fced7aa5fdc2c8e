-- Conventions for battles, in tiles. The method page states them.
SIZES = { infantry = 0.4, archers = 0.4, others = 0.4, cavalry = 0.5, siege = 1, ships = 1 }
SHOT_SPEED = 7
SPLASH_EDGE = 0.5

-- A unit's type is the first of these whose armour class it has.
local TYPES = {
  { class = 16, name = "ships" },
  { class = 20, name = "siege" },
  { class = 8, name = "cavalry" },
  { class = 30, name = "cavalry" },
  { class = 15, name = "archers" },
  { class = 1, name = "infantry" },
}

-- One of the game's strings, on one line.
function text(strings, id)
  local found = id and strings[id] and strings[id].value
  return found and found:gsub("<br>", " "):gsub("%s+", " "):match("^ ?(.-) ?$")
end

-- The newer layout, which has no `civ_names`, keeps most names 9000 further on.
function name_id_of(id)
  local is_newer = next(tables.civ_names) == nil
  return is_newer and tables.english[id + 9000] and id + 9000 or id
end

function sum(amounts)
  local total = 0
  for _, amount in pairs(amounts) do total = total + amount end
  return total
end

-- The set of the ids of a civilisation's units.
function units_of(civ)
  local ids = {}
  for _, unit in ipairs(civ.Unit or civ.units or {}) do
    ids[type(unit) == "table" and unit.id or unit] = true
  end
  for _, age in ipairs({ "castleAgeUniqueUnit", "imperialAgeUniqueUnit" }) do
    if civ.unique and civ.unique[age] then ids[civ.unique[age]] = true end
  end
  return ids
end

function civs_with(id)
  local found = {}
  for key, civ in pairs(tables.civs) do
    if civ.can_build[id] then table.insert(found, key) end
  end
  return found
end

-- Amounts by class. A second entry of the class 20 is kept as 20.1, and a third as 20.2.
function by_class(entries)
  local amounts, repeats = {}, {}
  for _, entry in ipairs(entries) do
    local count = repeats[entry.Class] or 0
    amounts[entry.Class + count / 10] = entry.Amount
    repeats[entry.Class] = count + 1
  end
  return amounts
end

function type_of(armours)
  for _, candidate in ipairs(TYPES) do
    if armours[candidate.class] then return candidate.name end
  end
  return "others"
end

function hit(attacker, target)
  local total = 0
  for class, attack in pairs(attacker.attacks) do
    for count = 0, 9 do
      local armour = target.armours[math.floor(class) + count / 10]
      if not armour then break end
      total = total + math.max(0, attack - armour)
    end
  end
  return {
    damage = math.max(1, total),
    unconfirmed = attacker.charge ~= nil or attacker.accuracy < 100,
  }
end
