-- Loads a table's modules under the conditions of mw.loadData, and prints its rows as CSV.
-- Usage: lua5.1 load_data.lua FOLDER TABLE
local folder, name = ...

local function assertPlain(value)
  if type(value) == "table" then
    assert(getmetatable(value) == nil, "a metatable")
    for key, inner in pairs(value) do
      assert(type(key) == "string" or type(key) == "number", "a key of type " .. type(key))
      assertPlain(inner)
    end
  else
    assert(type(value) == "string" or type(value) == "number" or type(value) == "boolean", type(value))
  end
end

local function loadData(title)
  local path = assert(title:match("^Module:Statwright/(.*)")):gsub(" ", "_")
  local noGlobals = setmetatable({}, { __index = function(_, key) error("reads the global " .. key) end })
  local data = setfenv(assert(loadfile(folder .. "/" .. path .. ".lua")), noGlobals)()
  assertPlain(data)
  return data
end

local function cell(value)
  if value == nil then return '""' end
  if type(value) == "number" then return ("%.17g"):format(value) end
  return '"' .. tostring(value):gsub('"', '""') .. '"'
end

local data = loadData("Module:Statwright/" .. name)
print(table.concat(data.columns, ","))
for _, title in ipairs(data.parts) do
  for _, row in ipairs(loadData(title).rows) do
    local cells = {}
    for index, column in ipairs(data.columns) do cells[index] = cell(row[column]) end
    print(table.concat(cells, ","))
  end
end
