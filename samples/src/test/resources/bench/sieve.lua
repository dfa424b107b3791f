-- The BYTE sieve of sieve.asm, as many times as the argument says. It fails if a count is wrong.

local CANDIDATES = 8191 -- candidate i stands for 2 * i + 1; from 1, so that the table is an array
local PRIMES = 1899

local struck = {}
for _ = 1, tonumber(arg[1]) do
  for i = 1, CANDIDATES do
    struck[i] = false
  end
  local count = 0
  for i = 1, CANDIDATES do
    if not struck[i] then
      count = count + 1
      local prime = i + i + 1
      for multiple = i + prime, CANDIDATES, prime do
        struck[multiple] = true
      end
    end
  end
  assert(count == PRIMES)
end
