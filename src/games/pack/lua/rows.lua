-- What the host asks for: to load the script, to run a data file, and to compute a batch of rows.
-- Each of these returns a failure, or nothing and then its result.

local sandbox = ...
local host, limits, frozen = sandbox.host, sandbox.limits, sandbox.frozen
local library = sandbox.library
-- Stands for nil in a list of results.
local EMPTY = host.empty

local rows = {}

-- `script` may be nil. `assigned` holds the names that the pack's code may assign to, and
-- `hides_all` tells whether it may write to the fields of tables.
function rows.load_script(script, assigned, hides_all)
  if script then
    library.is_loading = true
    local failure = limits.run(host.max_row_steps, script)
    library.is_loading = false
    if failure then return failure end
  end
  frozen.hides_all = hides_all
  frozen.freeze(library.globals, assigned)
end

-- Runs `work` as one row, and copies its result out.
function rows.call(work, ...)
  local failure, result = limits.run(host.max_row_steps, function(...)
    return frozen.thaw((work(...)))
  end, ...)
  frozen.undo()
  return failure, result
end

local function run_formula(formula, ...)
  return frozen.thaw((formula({ ... })))
end

-- Runs the formula of a hit with these arguments, as one row.
function rows.call_formula(max_steps, formula, ...)
  local failure, result = limits.run(max_steps, run_formula, formula, ...)
  frozen.undo()
  if failure and failure.kind == "table_steps" then failure.kind = "hit_steps" end
  return failure, result
end

-- Copies a formula's result out, if it is a table.
function rows.thaw(value)
  return rows.call(frozen.thaw, value)
end

-- The games of the Spring engine pass their data through a function of this name.
local function lowerkeys(data)
  local lowered = {}
  for key, value in library.globals.pairs(data) do
    if type(key) == "string" then key = sandbox.strings.library.lower(key) end
    lowered[key] = type(value) == "table" and lowerkeys(value) or value
  end
  return lowered
end

-- The globals of a data file: its own, and behind them the pack's.
function rows.data_globals()
  return setmetatable({}, {
    __index = function(_, name)
      local value = library.globals[name]
      if value == nil and name == "lowerkeys" then return lowerkeys end
      return value
    end,
  })
end

-- A data file gives what it returns, or else the globals that it sets.
function rows.run_data(chunk, globals)
  library.is_loading = true
  local failure, result = rows.call(function() return chunk() or globals end)
  library.is_loading = false
  return failure, result
end

-- Sets each dimension's value for the combination with this number, from 0. A dimension has a
-- `name`, a `count`, and either `values` or the `first` and `step` of a range.
local function choose(cells, dimensions, combination)
  for index = #dimensions, 1, -1 do
    local dimension = dimensions[index]
    local count, values = dimension.count, dimension.values
    local position = combination % count
    if values then
      cells[dimension.name] = values[position + 1]
    else
      cells[dimension.name] = dimension.first + position * dimension.step
    end
    combination = (combination - position) / count
  end
end

-- Copies this row's results out of the frozen tables, before those are put back.
local function keep_results(results, position)
  for _, column in next, results do
    column[position] = frozen.thaw(column[position])
  end
end

-- Computes the combinations from `first` to `last`. Each of `formulas` is a function of the row's
-- cells, and has its column's name in `names`, or `false` there for the table's `where`.
-- Each column's values go to its list in `results`. The result has the combinations that `where`
-- has `dropped`, and after a failure the `combination` and the `formula` that failed.
function rows.compute(dimensions, formulas, names, results, first, last, max_steps)
  local dropped = {}
  local formula_count = #formulas
  local inner = dimensions[#dimensions]
  local inner_name, inner_count, inner_values = inner.name, inner.count, inner.values
  local current_combination, current_formula = first, 1

  local failure = limits.run(max_steps, function()
    local cells = {}
    local position = 1
    for combination = first, last do
      current_combination = combination
      limits.row = limits.row + 1
      -- From one row to the next, most often only the last dimension moves.
      local inner_position = combination % inner_count
      if inner_values and inner_position > 0 and combination > first then
        cells[inner_name] = inner_values[inner_position + 1]
      else
        choose(cells, dimensions, combination)
      end
      local is_kept = true
      for index = 1, formula_count do
        current_formula = index
        local value = formulas[index](cells)
        local name = names[index]
        if name then
          cells[name] = value
          if value == nil then value = EMPTY end
          results[index][position] = value
        elseif not value then
          is_kept = false
          break
        end
      end
      if frozen.is_dirty then
        keep_results(results, position)
        frozen.undo()
      end
      if is_kept then
        position = position + 1
      else
        dropped[#dropped + 1] = combination
      end
    end
  end)
  frozen.undo()
  return failure, {
    dropped = dropped,
    combination = current_combination,
    formula = current_formula,
  }
end

return rows
