-- The globals that a pack sees: the part of Lua 5.1's library that gives the same result in every
-- run and reaches nothing outside. Each function is Lua's own, or a stand-in that knows frozen
-- tables and pays for its work.

local sandbox = ...
local limits, frozen, strings = sandbox.limits, sandbox.frozen, sandbox.strings
local charge, contents, writable = limits.charge, frozen.contents, frozen.writable
local unpack = table.unpack

-- As in Lua 5.1.
local MAX_UNPACKED = 8000
local KEY_RANKS = { number = 1, string = 2, boolean = 3 }
local MATH = {
  "abs", "acos", "asin", "atan", "atan2", "ceil", "cos", "cosh", "deg", "exp", "floor", "fmod",
  "frexp", "huge", "ldexp", "log", "max", "min", "modf", "pi", "pow", "rad", "sin", "sinh",
  "sqrt", "tan", "tanh",
}
local WITHHELD = {
  "collectgarbage", "coroutine", "debug", "dofile", "getfenv", "io", "load", "loadfile",
  "loadstring", "module", "newproxy", "os", "package", "print", "require", "setfenv",
}

local function expect_table(value, function_name)
  if type(value) ~= "table" then
    error("`" .. function_name .. "` expects a table, and got " .. type(value), 0)
  end
  return value
end

local function key_rank(key)
  return KEY_RANKS[type(key)]
    or error("cannot go through a table that has a " .. type(key) .. " as a key; use its id", 0)
end

-- Numbers come first, then strings, then false and true.
local function comes_before(a, b)
  local rank_a, rank_b = key_rank(a), key_rank(b)
  if rank_a ~= rank_b then return rank_a < rank_b end
  if type(a) == "boolean" then return b and not a end
  return a < b
end

local function sort_cost(count)
  return count * math.log(count + 2, 2)
end

-- Lua's own order depends on addresses in memory. The keys are sorted by type first, so that the
-- steps that this takes do not depend on that order either.
local function sorted_keys(plain)
  local by_rank = { {}, {}, {} }
  for key in next, plain do
    local keys = by_rank[key_rank(key)]
    keys[#keys + 1] = key
  end
  local numbers, words, flags = unpack(by_rank)
  charge(sort_cost(#numbers + #words))
  table.sort(numbers)
  table.sort(words)
  table.sort(flags, comes_before)
  for index = 1, #words do
    numbers[#numbers + 1] = words[index]
  end
  for index = 1, #flags do
    numbers[#numbers + 1] = flags[index]
  end
  return numbers
end

local function keys_of(subject, plain)
  local meta = getmetatable(subject)
  if not (meta and rawequal(meta.original, plain)) then return sorted_keys(plain) end
  meta.sorted_keys = meta.sorted_keys or sorted_keys(plain)
  return meta.sorted_keys
end

local function next_in_list(list, index)
  local value = list[index + 1]
  if value ~= nil then return index + 1, value end
end

local globals = {
  assert = assert,
  error = error,
  rawequal = rawequal,
  select = select,
  setmetatable = frozen.set_metatable,
  tonumber = tonumber,
  tostring = strings.tostring,
  type = type,
  _VERSION = "Lua 5.1",
  math = {},
  string = strings.library,
  table = {},
}
globals._G = globals

function globals.pairs(subject)
  local plain = contents(expect_table(subject, "pairs"))
  local keys = keys_of(subject, plain)
  local meta = getmetatable(subject)
  local frozen_meta = meta and meta.original and meta
  local check_row = frozen.same_row_check()
  local position = 0
  return function()
    check_row()
    while position < #keys do
      position = position + 1
      -- The loop's body may have written to a frozen table, which replaces its contents.
      local value = rawget(frozen_meta and frozen_meta.__index or plain, keys[position])
      if value ~= nil then return keys[position], value end
    end
  end
end

function globals.next(subject, previous)
  local plain = contents(expect_table(subject, "next"))
  local least = nil
  for key in next, plain do
    local is_later = previous == nil or comes_before(previous, key)
    if is_later and (least == nil or comes_before(key, least)) then least = key end
  end
  if least == nil then return nil end
  return least, rawget(plain, least)
end

function globals.ipairs(list)
  return next_in_list, expect_table(list, "ipairs"), 0
end

function globals.rawget(subject, key)
  return rawget(contents(subject), key)
end

function globals.rawset(subject, key, value)
  rawset(writable(subject), key, value)
  return subject
end

function globals.getmetatable(subject)
  local meta = getmetatable(subject)
  return meta and meta.declared
end

function globals.pcall(...)
  return limits.check_caught(pcall(...))
end

local function handle_caught(handler, succeeded, ...)
  if succeeded then return true, ... end
  return false, (handler((...)))
end

function globals.xpcall(work, handler, ...)
  return handle_caught(handler, limits.check_caught(pcall(work, ...)))
end

function globals.unpack(list, first, last)
  local plain = contents(expect_table(list, "unpack"))
  local count = (last or rawlen(plain)) - (first or 1) + 1
  if not (count <= MAX_UNPACKED) then error("too many results to unpack", 0) end
  charge(math.max(count, 0))
  return unpack(plain, first, last)
end

for _, name in ipairs(MATH) do
  globals.math[name] = math[name]
end
globals.math.mod = math.fmod

function globals.math.log10(number)
  return math.log(number, 10)
end

globals.table.unpack = globals.unpack

function globals.table.getn(list)
  return #list
end

function globals.table.maxn(list)
  local largest = 0
  for key in next, contents(expect_table(list, "table.maxn")) do
    if type(key) == "number" and key > largest then largest = key end
  end
  return largest
end

function globals.table.insert(list, ...)
  local plain = writable(expect_table(list, "table.insert"))
  if select("#", ...) > 1 then charge(math.abs(rawlen(plain) - (...))) end
  table.insert(plain, ...)
end

function globals.table.remove(list, position)
  local plain = writable(expect_table(list, "table.remove"))
  if position then charge(math.abs(rawlen(plain) - position)) end
  return table.remove(plain, position)
end

function globals.table.sort(list, order)
  local plain = writable(expect_table(list, "table.sort"))
  charge(sort_cost(rawlen(plain)))
  -- Each comparison is a call of Lua code, so that the worst case is counted too.
  table.sort(plain, function(a, b)
    if order then return order(a, b) end
    return a < b
  end)
end

function globals.table.concat(list, separator, first, last)
  local plain = contents(expect_table(list, "table.concat"))
  charge(rawlen(plain))
  return strings.paid(table.concat(plain, separator, first, last))
end

local withheld = {}
for _, name in ipairs(WITHHELD) do
  withheld[name] = true
end

local function names_in(subject)
  local names = {}
  for name in next, contents(subject) do
    if type(name) == "string" then names[#names + 1] = name end
  end
  table.sort(names)
  return names
end

-- While a file loads, it may ask whether a global is set. A formula may not.
local library = { globals = globals, is_loading = false }

setmetatable(globals, {
  __index = function(_, name)
    if withheld[name] then limits.stop({ kind = "withheld", name = name }) end
    if library.is_loading or type(name) ~= "string" then return nil end
    limits.stop({ kind = "name", name = name, candidates = names_in(globals) })
  end,
})
setmetatable(globals.math, {
  __index = function(_, name)
    if name == "random" or name == "randomseed" then
      limits.stop({ kind = "withheld", name = "math." .. name })
    end
  end,
})
-- This is where `("text"):upper()` finds its function.
getmetatable("").__index = globals.string

return library
