-- The pack's `string` library and `tostring`.
--
-- Lua's own pattern matching can run for hours inside one instruction, so patterns go to the
-- host's matcher, which counts its steps. The other functions are Lua's, and pay by length.

local sandbox = ...
local host, frozen = sandbox.host, sandbox.frozen
local charge = sandbox.limits.charge

local BYTES_PER_STEP = 8
local MAX_BYTES_LISTED = 8000
-- From here on Lua writes a whole number with an exponent.
local LEAST_WITH_EXPONENT = 1e14
-- From here on `%d` overflows on Windows.
local LEAST_LONG = 2 ^ 31

local library = { char = string.char, len = string.len }
local strings = { library = library }

-- Charges for a string that was just made.
function strings.paid(text)
  charge(#text / BYTES_PER_STEP)
  return text
end
local paid = strings.paid

-- It shows no address, since those differ from run to run.
function strings.tostring(value)
  local kind = type(value)
  if kind == "number" then
    if value ~= value then return "nan" end
    if value == 0 then return "0" end
    local size = math.abs(value)
    if size >= LEAST_WITH_EXPONENT and size < 2 ^ 64 and value % 1 == 0 then
      return string.format("%.0f", value)
    end
  elseif kind == "table" or kind == "function" then
    local meta = getmetatable(value)
    if not (meta and meta.__tostring) then return kind end
  end
  return tostring(value)
end

local function expect_text(value, function_name)
  if type(value) == "string" then return value end
  if type(value) == "number" then return strings.tostring(value) end
  error("`string." .. function_name .. "` expects a string, and got " .. type(value), 0)
end

for _, name in ipairs({ "lower", "upper", "reverse", "sub" }) do
  local native = string[name]
  library[name] = function(text, first, last)
    return paid(native(expect_text(text, name), first, last))
  end
end

function library.byte(text, first, last)
  if last then
    local count = #string.sub(text, first or 1, last)
    if count > MAX_BYTES_LISTED then error("string slice too long", 0) end
    charge(count)
  end
  return string.byte(text, first, last)
end

function library.rep(text, count)
  text = expect_text(text, "rep")
  if text == "" or not (count + 0 >= 1) then return "" end
  charge(count + #text * count / BYTES_PER_STEP)
  return string.rep(text, count)
end

function library.format(template, ...)
  template = expect_text(template, "format")
  local values = table.pack(...)
  local position = 0
  charge(#template + values.n)
  local function prepare(flags, letter)
    if letter == "%" then return nil end
    position = position + 1
    local value = values[position]
    if letter == "s" and position <= values.n then
      values[position] = strings.tostring(value)
    elseif (letter == "d" or letter == "i") and type(value) == "number" then
      values[position] = math.modf(value)
      if math.abs(value) >= LEAST_LONG then return "%" .. flags .. ".0f" end
    end
  end
  template = string.gsub(template, "%%([-+ #%d.]*)(.?)", prepare)
  return paid(string.format(template, table.unpack(values, 1, values.n)))
end

local function pay_for_search(steps, fault, ...)
  charge(steps)
  if fault then error(fault, 0) end
  return ...
end

-- Returns the first and last position of the match and its captures, or nothing.
local function search(text, pattern, start, is_plain)
  start = math.floor(start or 1)
  if start < 0 then start = #text + start + 1 end
  if not (start <= #text + 1) then return nil end
  return pay_for_search(host.search(text, pattern, math.max(start, 1), is_plain and true or false))
end

-- The captures of a match, or the whole match where the pattern has none.
local function captures(text, first, last, ...)
  if not first then return nil end
  if select("#", ...) == 0 then return paid(string.sub(text, first, last)) end
  return ...
end

local function or_nil(first, ...)
  if not first then return nil end
  return first, ...
end

function library.find(text, pattern, start, is_plain)
  return or_nil(search(expect_text(text, "find"), expect_text(pattern, "find"), start, is_plain))
end

function library.match(text, pattern, start)
  text = expect_text(text, "match")
  return captures(text, search(text, expect_text(pattern, "match"), start))
end

function library.gmatch(text, pattern)
  text = expect_text(text, "gmatch")
  pattern = expect_text(pattern, "gmatch")
  -- Here a `^` is no anchor.
  if string.sub(pattern, 1, 1) == "^" then pattern = "%" .. pattern end
  local check_row = frozen.same_row_check()
  local start = 1
  local function advance(first, last, ...)
    if first then start = math.max(last + 1, first + 1) end
    return captures(text, first, last, ...)
  end
  return function()
    check_row()
    return advance(search(text, pattern, start))
  end
end
library.gfind = library.gmatch

local function fill_template(template, whole, found)
  charge(#template)
  return paid((string.gsub(template, "%%(.?)", function(mark)
    if mark == "0" then return whole end
    local number = tonumber(mark)
    if not number then return mark end
    return found[number] or error("invalid capture index in the replacement", 0)
  end)))
end

-- The text that takes the place of one match.
local function replace(replacement, whole, found)
  local result
  if type(replacement) == "function" then
    result = replacement(table.unpack(found))
  elseif type(replacement) == "table" then
    result = replacement[found[1]]
  else
    result = fill_template(expect_text(replacement, "gsub"), whole, found)
  end
  return result and expect_text(result, "gsub") or whole
end

function library.gsub(text, pattern, replacement, max_count)
  text = expect_text(text, "gsub")
  pattern = expect_text(pattern, "gsub")
  max_count = max_count or math.huge
  if string.sub(pattern, 1, 1) == "^" then max_count = math.min(max_count, 1) end
  local parts = {}
  local count, copied, start = 0, 0, 1
  while count < max_count do
    local match = { search(text, pattern, start) }
    local first, last = match[1], match[2]
    if not first then break end
    local whole = paid(string.sub(text, first, last))
    parts[#parts + 1] = string.sub(text, copied + 1, first - 1)
    parts[#parts + 1] = replace(replacement, whole, { captures(text, table.unpack(match)) })
    count = count + 1
    copied = last
    start = math.max(last + 1, first + 1)
  end
  parts[#parts + 1] = string.sub(text, copied + 1)
  return paid(table.concat(parts)), count
end

return strings
