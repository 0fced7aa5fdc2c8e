-- The game's tables, as formulas see them: `tables.NAME[key].column`.
--
-- The host describes a table with its `name`, its `key` (a list of columns), its `columns` (a
-- list), and its `aliases`, which give `Max HP` for `max_hp`.

local sandbox = ...
local limits, frozen = sandbox.limits, sandbox.frozen

local tables = {}

local by_name = {}
local names = {}
setmetatable(by_name, {
  __index = function(_, name)
    if sandbox.library.is_loading then
      error("`tables` can be read only inside a function that a formula calls", 0)
    end
    limits.stop({ kind = "table", name = sandbox.strings.tostring(name), candidates = names })
  end,
})
sandbox.library.globals.tables = frozen.view(by_name, function() return names end)

-- Makes `tables.NAME` give `index`.
function tables.publish(name, index)
  by_name[name] = index
  names[#names + 1] = name
end

-- Returns a function that gives the column that a name stands for. An unknown name stops the run.
function tables.column_finder(description)
  local columns = {}
  for alias, column in next, description.aliases do
    columns[alias] = column
  end
  for _, column in ipairs(description.columns) do
    columns[column] = column
  end
  return function(name)
    if type(name) ~= "string" then return nil end
    return columns[name] or limits.stop({
      kind = "column",
      name = name,
      table = description.name,
      candidates = description.columns,
    })
  end
end

-- A column of ids may be numeric in one table and text in another, so `4` and `"4"` are one key.
function tables.other_spelling(key)
  if type(key) == "number" then return sandbox.strings.tostring(key) end
  if type(key) == "string" then return tonumber(key) end
end

local lenient_keys = {
  __index = function(index, key)
    local other = tables.other_spelling(key)
    return other and rawget(index, other)
  end,
}
tables.lenient_keys = lenient_keys

-- Puts `value` into nested tables, under each of `keys` in turn.
function tables.insert(index, keys, value)
  for level = 1, #keys - 1 do
    local inner = rawget(index, keys[level]) or setmetatable({}, lenient_keys)
    index[keys[level]] = inner
    index = inner
  end
  index[keys[#keys]] = value
end

-- Returns a function that freezes a row, which then refuses an unknown column.
function tables.sealer(description)
  local find_column = tables.column_finder(description)
  local strict = {
    __index = function(row, name)
      local column = find_column(name)
      return column and rawget(row, column)
    end,
  }
  return function(row) return frozen.freeze(setmetatable(row, strict)) end
end

function tables.seal_rows(description, rows)
  local seal = tables.sealer(description)
  for _, row in ipairs(rows) do
    seal(row)
  end
  return rows
end

-- Adds a table whose rows are all given. Returns them.
function tables.add(description, rows)
  local index = setmetatable({}, lenient_keys)
  for _, row in ipairs(rows) do
    local keys = {}
    for level, column in ipairs(description.key) do
      keys[level] = row[column]
    end
    tables.insert(index, keys, row)
  end
  tables.seal_rows(description, rows)
  tables.publish(description.name, frozen.freeze(index))
  return rows
end

-- Adds a table that is too large to copy, and returns its rows. `cell(position, column)` reads it,
-- and `narrow(level, first, last, key)` gives the span of rows within a span that have a key.
function tables.add_large(description, count, cell, narrow)
  local find_column = tables.column_finder(description)
  local function list_columns() return description.columns end
  -- A row stays the same table for as long as a formula holds it.
  local rows = setmetatable({}, {
    __mode = "v",
    __index = function(rows, position)
      local row = frozen.view(function(_, name)
        local column = find_column(name)
        return column and cell(position, column)
      end, list_columns)
      rows[position] = row
      return row
    end,
  })

  local function index_of(level, first, last)
    if level > #description.key then return rows[first] end
    local function find(_, key)
      local from, to = narrow(level, first, last, key)
      if not from then from, to = narrow(level, first, last, tables.other_spelling(key)) end
      return from and index_of(level + 1, from, to)
    end
    local function list_keys()
      local keys = {}
      local position = first
      while position <= last do
        keys[#keys + 1] = cell(position, description.key[level])
        position = select(2, narrow(level, position, last, keys[#keys])) + 1
      end
      return keys
    end
    return frozen.view(find, list_keys)
  end
  tables.publish(description.name, index_of(1, 1, count))
  return rows
end

return tables
