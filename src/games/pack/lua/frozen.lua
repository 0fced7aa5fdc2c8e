-- Keeps one row from leaving state for another.
--
-- Whatever outlives a row is frozen: the game's tables, the globals, and all that the script
-- made. Freezing moves a table's contents behind its metatable, so that every write is seen. The
-- first write in a row goes to a copy, and `undo` drops the copies when the row ends. It also
-- puts back the script's top-level locals.
--
-- An entry that no code can write to also stays in the table itself, where it is quicker to read.
-- `writes.rs` decides which those are.
--
-- A pack never sees a real metatable, so ours also carry these fields:
--   original   the contents of a frozen table, where `__index` is the contents now
--   declared   the metatable that the pack asked for
--   list_keys  gives the keys of a view, which is a read-only table that is filled on demand

local sandbox = ...
local limits = sandbox.limits

local OPERATORS = {
  "__add", "__sub", "__mul", "__div", "__mod", "__pow", "__unm",
  "__concat", "__eq", "__lt", "__le", "__call", "__tostring",
}
local MAX_DEPTH = 32

-- `is_dirty` tells whether `undo` has anything to do. `hides_all` is false if the pack's code
-- writes to no field of any table.
local frozen = { is_dirty = false, hides_all = true }

-- The metatables of the tables that this row wrote to.
local written = {}
-- The script's top-level locals that some function may assign to.
local variables = {}

-- A plain table with what `subject` holds now. It must not be changed, or be given to the pack.
function frozen.contents(subject)
  local meta = getmetatable(subject)
  if not meta then return subject end
  if meta.original then return meta.__index end
  if not meta.list_keys then return subject end
  local copy = {}
  for _, key in ipairs(meta.list_keys()) do
    copy[key] = subject[key]
  end
  return copy
end

local function refuse_write()
  error("this table cannot be changed; make a copy of it first", 0)
end

-- Like `contents`, but it may be changed.
function frozen.writable(subject)
  local meta = getmetatable(subject)
  if meta and meta.list_keys then refuse_write() end
  if not (meta and meta.original) then return subject end
  if rawequal(meta.__index, meta.original) then
    local copy = {}
    for key, value in next, meta.original do
      copy[key] = value
    end
    frozen.is_dirty = true
    written[#written + 1] = meta
    meta.__index = setmetatable(copy, getmetatable(meta.original))
  end
  return meta.__index
end

function frozen.undo()
  for index = #written, 1, -1 do
    written[index].__index = written[index].original
    written[index] = nil
  end
  for index = 1, #variables do
    local variable = variables[index]
    debug.setupvalue(variable.owner, variable.index, variable.value)
  end
  frozen.is_dirty = #variables > 0
end

local function write(subject, key, value)
  frozen.writable(subject)[key] = value
end

local function length(subject)
  return rawlen(getmetatable(subject).__index)
end

-- Adds what the table holds to `pending`.
local function freeze_table(subject, pending, assigned)
  local before = getmetatable(subject)
  if before and (before.original or before.list_keys) then return end
  local contents = {}
  for key, value in next, subject do
    contents[key] = value
    if frozen.hides_all or assigned and assigned[key] then subject[key] = nil end
    pending[#pending + 1] = key
    pending[#pending + 1] = value
  end
  local meta = { original = contents, __index = contents, __newindex = write, __len = length }
  if before and before.declared then
    meta.declared = before.declared
    pending[#pending + 1] = before.declared
    for _, operator in ipairs(OPERATORS) do
      meta[operator] = before[operator]
      pending[#pending + 1] = before[operator]
    end
  end
  setmetatable(contents, before)
  setmetatable(subject, meta)
end

-- Adds what the function refers to to `pending`.
local function freeze_function(owner, pending, assigned)
  local about = debug.getinfo(owner, "Su")
  if about.source ~= "=script" then return end
  for index = 1, about.nups do
    local name, value = debug.getupvalue(owner, index)
    pending[#pending + 1] = value
    if assigned[name] then
      variables[#variables + 1] = { owner = owner, index = index, value = value }
      frozen.is_dirty = true
    end
  end
end

-- Freezes all that `root` leads to. `assigned` holds the names that code may assign to.
function frozen.freeze(root, assigned)
  local pending = { root }
  local seen_functions = {}
  while #pending > 0 do
    local value = table.remove(pending)
    if type(value) == "table" then
      freeze_table(value, pending, assigned)
    elseif type(value) == "function" and not seen_functions[value] then
      seen_functions[value] = true
      freeze_function(value, pending, assigned)
    end
  end
  return root
end

local function view_length(view)
  local count = 0
  while view[count + 1] ~= nil do
    count = count + 1
  end
  return count
end

-- `index` is a table, or a function of the view and a key, as for any `__index`.
function frozen.view(index, list_keys)
  return setmetatable({}, {
    __index = index,
    __newindex = refuse_write,
    __len = view_length,
    list_keys = list_keys,
  })
end

-- The pack's `setmetatable`. The real metatable forwards to the declared one, which may be frozen,
-- and leaves out `__gc` and `__mode`, whose effects depend on when garbage is collected.
function frozen.set_metatable(object, declared)
  if type(object) ~= "table" or (declared ~= nil and type(declared) ~= "table") then
    error("`setmetatable` expects a table and its metatable", 0)
  end
  local before = getmetatable(object)
  if before and (before.original or before.list_keys) then
    error("a formula can set the metatable only of a table that it made", 0)
  end
  if declared == nil then return setmetatable(object, nil) end

  local meta = { declared = declared }
  local handlers = frozen.contents(declared)
  for _, operator in ipairs(OPERATORS) do
    meta[operator] = rawget(handlers, operator)
  end
  function meta.__index(_, key)
    local handler = rawget(frozen.contents(declared), "__index")
    if type(handler) == "function" then return handler(object, key) end
    return handler and handler[key]
  end
  function meta.__newindex(_, key, value)
    local handler = rawget(frozen.contents(declared), "__newindex")
    if type(handler) == "function" then
      handler(object, key, value)
    elseif handler then
      handler[key] = value
    else
      rawset(frozen.writable(object), key, value)
    end
  end
  return setmetatable(object, meta)
end

-- A copy in plain tables, which `undo` does not reach and the host can read.
function frozen.thaw(value, depth)
  if type(value) ~= "table" then return value end
  depth = depth or 0
  if depth > MAX_DEPTH then
    error("this table holds itself, or nests more than " .. MAX_DEPTH .. " deep", 0)
  end
  local copy = {}
  for key, member in next, frozen.contents(value) do
    copy[key] = frozen.thaw(member, depth + 1)
  end
  return copy
end

-- Returns a check for an iterator to call. One that the script kept would remember its position
-- from row to row.
function frozen.same_row_check()
  local row = limits.row
  return function()
    if limits.row ~= row then error("an iterator cannot be kept from one row to the next", 0) end
  end
end

return frozen
