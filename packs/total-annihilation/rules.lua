FRAMES_PER_SECOND = 30
PIXELS_PER_CELL = 16
-- What a Metal Maker turns into one metal.
ENERGY_PER_METAL = 60
-- With a smaller area, a weapon hits only its target.
MIN_SPLASH_AREA = 17

-- The game drops the fraction of a whole figure, and reads only the lowest bit of a flag.
function whole(number)
  return number and (math.modf(number))
end

function flag(number)
  return whole(number) % 2 == 1
end

function has_word(text, word)
  return (" " .. text:upper() .. " "):find("%s" .. word .. "%s") ~= nil
end

function ground_of(unit, flies, under_water)
  if flies then return "air" end
  if under_water then return "water" end
  if flag(unit.canhover) then return "amphibious" end
  return whole(unit.minwaterdepth) > 0 and "water" or "land"
end

-- The builder's own menu, and then what add-on files put in it, by page and button.
function menu_of(builder)
  local menu, own = {}, tables.menus[builder]
  while own and rawget(own, "canbuild" .. #menu + 1) do
    table.insert(menu, own["canbuild" .. #menu + 1])
  end
  local added = {}
  for _, entry in pairs(tables.downloads[builder] or {}) do table.insert(added, entry) end
  table.sort(added, function(a, b) return a.menu * 100 + a.button < b.menu * 100 + b.button end)
  for _, entry in ipairs(added) do table.insert(menu, entry.unitname) end
  return menu
end

-- Files with no menus at all say nothing about what can be built.
function is_on_a_menu(id)
  local has_menus = false
  for builder in pairs(tables.menus) do
    has_menus = true
    for _, built in ipairs(menu_of(builder)) do
      if built:lower() == id:lower() then return true end
    end
  end
  for _, added in pairs(tables.downloads) do
    if added[id] then return true end
  end
  return not has_menus
end

-- Each entry is a damage, and no multiplier. Many name units that do not exist.
function damage_by_unit(damage)
  local by_unit = {}
  for id, amount in pairs(damage or {}) do
    if tables.units[id] then by_unit[id] = whole(amount) end
  end
  return by_unit
end

function why_left_out(weapon)
  if flag(weapon.stockpile) then return "stockpiled" end
  if flag(weapon.dropped) then return "dropped" end
  if flag(weapon.commandfire) then return "manual" end
end

-- Returns the damage, or a word for why the weapon cannot reach the target.
function hit(attacker, weapon, target)
  if weapon.left_out == "kamikaze" then
    return target.flies and "cannot_reach_air" or math.max(1, weapon.damage or 0)
  end
  if weapon.underwater and target.ground ~= "water" then return "only_in_water" end
  if not weapon.underwater and (target.under_water or attacker.under_water) then
    return "not_under_water"
  end
  if weapon.air_only and not target.flies then return "cannot_reach_ground" end
  return {
    damage = math.max(0, weapon.against[target.id] or weapon.damage),
    plain = weapon.against[target.id] == nil,
    left_out = target.flies and not (weapon.air_only or weapon.homing) and "unguided",
    unconfirmed = target.armour ~= nil,
  }
end
