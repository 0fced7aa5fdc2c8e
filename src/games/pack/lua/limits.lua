-- Runs a pack's code under a limit on its steps, and turns whatever goes wrong into a failure.
--
-- A step is one instruction of Lua. A library function that does much work in one instruction
-- calls `charge`. Passing a limit stops the whole run: the pack's own `pcall` cannot catch it.

local sandbox = ...
local host = sandbox.host

local STEPS_PER_TICK = 1000
-- One instruction can join or compare strings of megabytes, and no count sees that. The clock
-- stops such code, with an allowance that ordinary code never comes near.
local SPARE_SECONDS = 4
local SECONDS_PER_STEP = 1e-6
-- A longer pause is a computer that slept, and is not the pack's doing.
local MAX_SECONDS_PER_TICK = 2
local MAX_FRAMES_SEARCHED = 50

-- `row` goes up by one for each row, which gives the row a fresh count of steps.
local limits = { row = 0 }

local is_running = false
local stopped = nil
local counted_row, row_steps = 0, 0
local run_steps, max_run_steps = 0, 0
local seconds, last_tick = 0, 0

-- Ends the run with this failure.
function limits.stop(failure)
  stopped = stopped or failure
  error(stopped, 0)
end

function limits.charge(steps)
  if not is_running then return end
  if counted_row ~= limits.row then
    counted_row = limits.row
    row_steps = 0
  end
  row_steps = row_steps + steps
  run_steps = run_steps + steps
  if row_steps > host.max_row_steps then limits.stop({ kind = "row_steps" }) end
  if run_steps > max_run_steps then limits.stop({ kind = "table_steps" }) end
end

local function tick()
  if not is_running then return end
  limits.charge(STEPS_PER_TICK)
  local now = host.clock()
  seconds = seconds + math.min(now - last_tick, MAX_SECONDS_PER_TICK)
  last_tick = now
  if seconds > SPARE_SECONDS + run_steps * SECONDS_PER_STEP then
    limits.stop({ kind = "row_steps" })
  end
end

local function is_out_of_memory(problem)
  return problem == "not enough memory"
end

-- Passes on the results of a `pcall`, unless what it caught must end the run.
function limits.check_caught(succeeded, ...)
  if stopped then error(stopped, 0) end
  if not succeeded and is_out_of_memory((...)) then limits.stop({ kind = "memory" }) end
  return succeeded, ...
end

local function failure_of(problem)
  if stopped then return stopped end
  if is_out_of_memory(problem) then return { kind = "memory" } end
  if type(problem) == "string" or type(problem) == "number" then
    return { kind = "error", message = tostring(problem) }
  end
  return { kind = "error", message = "an error with no message was raised" }
end

-- Adds the line of the script or the data file that was running.
local function locate(problem)
  is_running = false
  local failure = failure_of(problem)
  for level = 2, MAX_FRAMES_SEARCHED do
    local frame = debug.getinfo(level, "Sl")
    if not frame then break end
    if frame.source == "=script" or frame.source == "=data" then
      failure.chunk = string.sub(frame.source, 2)
      failure.line = frame.currentline
      break
    end
  end
  return failure
end

-- Returns nothing and the first result of `work`, or else a failure.
function limits.run(max_steps, work, ...)
  stopped = nil
  limits.row = limits.row + 1
  run_steps, max_run_steps = 0, max_steps
  seconds, last_tick = 0, host.clock()
  is_running = true
  debug.sethook(tick, "", STEPS_PER_TICK)
  local succeeded, result = xpcall(work, locate, ...)
  is_running = false
  debug.sethook()
  if succeeded then return nil, result end
  -- Lua calls no handler when memory runs out.
  return type(result) == "table" and result or failure_of(result)
end

return limits
