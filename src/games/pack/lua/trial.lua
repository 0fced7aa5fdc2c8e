-- Works out one cell of a pack in which only some of a patch's changes are made.
--
-- Nothing is computed until a formula reads it, so a trial costs about as much as one row, and
-- tells which changes that cell rests on. Each thing that a patch can change is a `choice`: its
-- `old` and `new` value, and the number of the `change` if they differ. A nested value has a choice
-- for each of its `members` instead.
--
-- Beside what tables.lua lists, a table's description has `formulas` (a choice by column), `where`
-- (a choice), and either `dimensions` or `records`. A record has its `keys`, a choice that tells
-- whether it `exists`, its new `cells`, and a choice for each cell in `changed`.

local sandbox = ...
local frozen, tables = sandbox.frozen, sandbox.tables

local trial = {}

local indexes = {}
-- The state of one trial: a change is made if `made_by_default` differs from `exceptions[change]`.
local made_by_default, exceptions, touched, rows = false, {}, {}, {}

local function pick(choice)
  if choice.members then
    local value = setmetatable({}, tables.lenient_keys)
    for key, member in next, choice.members do
      value[key] = pick(member)
    end
    return value
  end
  if not choice.change then return choice.new end
  touched[choice.change] = true
  if made_by_default ~= (exceptions[choice.change] == true) then return choice.new end
  return choice.old
end

-- Makes a row, or returns false if `where` leaves it out. `cells` holds the dimensions, and
-- `read_given` gives a column that no formula computes.
local function make_row(description, cells, read_given)
  local is_computed = {}
  setmetatable(cells, {
    __index = function(_, column)
      if is_computed[column] then return nil end
      local choice = description.formulas[column]
      local formula = choice and pick(choice)
      if formula then
        cells[column] = formula(cells)
      else
        cells[column] = read_given(column)
      end
      is_computed[column] = true
      return rawget(cells, column)
    end,
  })
  local where = pick(description.where)
  if where and not where(cells) then return false end
  return frozen.view(function(_, name)
    local column = description.find_column(name)
    if not column then return nil end
    if description.formulas[column] then return cells[column] end
    return read_given(column)
  end, function() return description.columns end)
end

local function record_row(description, record)
  local function read_given(column)
    local choice = record.changed[column]
    if choice then return pick(choice) end
    return record.cells[column]
  end
  if rows[record] == nil then
    local source = frozen.view(function(_, name)
      local column = description.find_column(name)
      return column and read_given(column)
    end, function() return description.columns end)
    rows[record] = pick(record.exists) and make_row(description, { source }, read_given)
  end
  return rows[record] or nil
end

local function keys_of(plain)
  local keys = {}
  for key in next, plain do
    keys[#keys + 1] = key
  end
  return keys
end

-- `node` is one level of the nested tables that hold the records by key.
local function record_index(description, node, level)
  return frozen.view(function(_, key)
    local found = key ~= nil and node[key]
    if not found then return nil end
    if level == #description.key then return record_row(description, found) end
    return record_index(description, found, level + 1)
  end, function() return keys_of(node) end)
end

-- A dimension as an index: its values by their key.
local function dimension_index(dimension)
  if dimension.table then return indexes[dimension.table] end
  if not dimension.index then
    dimension.index = setmetatable({}, tables.lenient_keys)
    for position = 1, dimension.count do
      local value = dimension.values and dimension.values[position]
        or dimension.first + (position - 1) * dimension.step
      dimension.index[value] = value
    end
  end
  return dimension.index
end

local function appended(list, value)
  local longer = { table.unpack(list) }
  longer[#longer + 1] = value
  return longer
end

local function combination_row(description, keys, values)
  local id = description.name .. "\0" .. table.concat(keys, "\0")
  if rows[id] == nil then
    local cells, key_cells = {}, {}
    for index, dimension in ipairs(description.dimensions) do
      cells[dimension.name] = values[index]
    end
    for level, column in ipairs(description.key) do
      key_cells[column] = keys[level]
    end
    rows[id] = make_row(description, cells, function(column) return key_cells[column] end)
  end
  return rows[id] or nil
end

-- The rows that start with `keys`, which chose the dimensions' `values` so far. A dimension with
-- a key of several columns takes several steps, and `node` is where those have led.
local function combination_index(description, keys, values, node)
  local dimension = description.dimensions[#values + 1]
  if not dimension then return combination_row(description, keys, values) end
  node = node or dimension_index(dimension)
  return frozen.view(function(_, key)
    local found = key ~= nil and node[key]
    if not found then return nil end
    if #keys + 1 < dimension.last_level then
      return combination_index(description, appended(keys, key), values, found)
    end
    return combination_index(description, appended(keys, key), appended(values, found))
  end, function() return keys_of(frozen.contents(node)) end)
end

local function freeze_choice(choice)
  frozen.freeze(choice.old)
  frozen.freeze(choice.new)
  for _, member in next, choice.members or {} do
    freeze_choice(member)
  end
end

local function freeze_values(record)
  frozen.freeze(record.cells)
  for _, choice in next, record.changed do
    freeze_choice(choice)
  end
end

function trial.add_table(description)
  description.find_column = tables.column_finder(description)
  if description.records then
    local root = setmetatable({}, tables.lenient_keys)
    for _, record in ipairs(description.records) do
      tables.insert(root, record.keys, record)
      freeze_values(record)
    end
    indexes[description.name] = record_index(description, root, 1)
  else
    indexes[description.name] = combination_index(description, {}, {})
  end
  tables.publish(description.name, indexes[description.name])
end

local function read_cell(table_name, keys, column)
  local found = indexes[table_name]
  for _, key in ipairs(keys) do
    found = found and found[key]
  end
  return found and found[column]
end

-- `formula` is a choice, and each of `hits` is a list of its arguments.
local function run_hits(formula, hits)
  local results = {}
  local chosen = pick(formula)
  for index, arguments in ipairs(hits) do
    results[index] = chosen and frozen.thaw(chosen(arguments)) or false
  end
  return results
end

-- Returns a failure or nothing, then the answer, and the changes that it was worked out from.
local function ask(work, by_default, exception_list, ...)
  made_by_default, exceptions, touched, rows = by_default, {}, {}, {}
  for _, change in ipairs(exception_list) do
    exceptions[change] = true
  end
  local failure, value = sandbox.rows.call(work, ...)
  return failure, value, keys_of(touched)
end

function trial.ask_cell(...)
  return ask(read_cell, ...)
end

function trial.ask_hits(...)
  return ask(run_hits, ...)
end

return trial
