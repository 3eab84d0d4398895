-- Each assertion passes when it should, and fails when it should.

local function fails(assertion, ...)
  assert(not pcall(assertion, ...), "the assertion passed")
end

local function raising(problem)
  return function()
    error(problem)
  end
end

local function quiet() end

describe("assert", function()
  it("is still Lua's own when called", function()
    assert.same({ 1, 2, 3 }, { assert(1, 2, 3) })
    assert.is_false((pcall(assert, false, "no")))
    assert.is_false((pcall(assert, nil)))
  end)

  it("takes every spelling", function()
    assert.are.equal(1, 1)
    assert.are_equal(1, 1)
    assert.equals(1, 1)
    assert.is_not.equal(1, 2)
    assert.are_not.same({}, { 1 })
    assert.are_not_same({}, { 1 })
    assert.not_equal(1, 2)
    assert.is.not_nil(false)
    assert.is.Not.True(1)
    assert.is_not.is_not.equal(1, 1)
    assert.does_not.match("z", "a")
    assert.has.no.errors(quiet)
    assert.has_no.error(quiet)
  end)

  it("doesn't let a negation leak into the next chain", function()
    assert.is_not.equal(1, 2)
    assert.is.equal(1, 1)
    fails(assert.is.equal, 1, 2)
    fails(assert.is_not.equal, 1, 1)
  end)

  it("puts a spec's own message in the failure", function()
    assert.matches("my words", select(2, pcall(assert.equal, 1, 2, "my words")))
    assert.matches("my words", select(2, pcall(assert.is_true, 1, "my words")))
    assert.matches("my words", select(2, pcall(assert.matches, "z", "a", "my words")))
    assert.matches("my words", select(2, pcall(assert.message("my words").are.same, 1, 2)))
  end)
end)

describe("same", function()
  it("compares contents at every depth", function()
    assert.same({ 1, { a = { false } } }, { 1, { a = { false } } })
    fails(assert.same, { a = { 1 } }, { a = { 2 } })
    fails(assert.same, { a = 1 }, { a = 1, b = false })
    fails(assert.same, { a = 1, b = false }, { a = 1 })
  end)

  it("ends on cycles", function()
    local a, b = {}, {}
    a.next, b.next = a, b
    assert.same(a, b)
    b.extra = true
    fails(assert.same, a, b)
  end)

  it("ignores __eq, which equal asks", function()
    local meta = {
      __eq = function()
        return true
      end,
    }
    local a, b = setmetatable({ 1 }, meta), setmetatable({ 2 }, meta)
    assert.equal(a, b)
    fails(assert.same, a, b)
  end)

  it("asks __eq about the tables inside", function()
    local meta = {
      __eq = function(a, b)
        return a.id == b.id
      end,
    }
    local function card(id, face)
      return setmetatable({ id = id, face = face }, meta)
    end
    assert.same({ card(1, "up") }, { card(1, "down") })
    fails(assert.same, { card(1, "up") }, { card(2, "up") })
  end)
end)

describe("the value assertions", function()
  it("matches takes a message after the start", function()
    assert.matches("z%d", "z1", 1, "my words")
    fails(assert.not_matches, "z%d", "z1", 1, "my words")
    assert.matches("my words", select(2, pcall(assert.matches, "z%d", "z1", 2, "my words")))
    assert.error_matches(raising("z1"), "z%d", 1, "my words")
  end)

  it("array finds holes, up to a length if one is given", function()
    assert.array({ 1, 2, 3 }).has.no.holes()
    assert.equal(2, assert.array({ 1, nil, 3 }).has.holes())
    fails(assert.array({ 1, 2 }).has.no.holes, 3)
  end)

  it("returned_arguments counts trailing nils", function()
    assert.returned_arguments(0, quiet())
    assert.returned_arguments(2, 1, nil)
    fails(assert.returned_arguments, 1, 1, nil)
  end)

  it("equal wants the very table, and two values", function()
    fails(assert.equal, {}, {})
    fails(assert.equal, nil)
    assert.equal(nil, nil)
  end)

  it("near includes its bounds, and needs numbers even when negated", function()
    assert.near(10, 12, 2)
    fails(assert.near, 10, 12.5, 2)
    fails(assert.near, 10, 0 / 0, 2)
    fails(assert.is_not.near, 10, nil, 2)
  end)

  it("tell true from truthy, and false from nil", function()
    assert.truthy(0)
    assert.falsy(nil)
    fails(assert.truthy, false)
    fails(assert.falsy, "")
    fails(assert.is_true, 1)
    fails(assert.is_false, nil)
    fails(assert.is_nil, false)
  end)

  it("check types", function()
    local samples = { boolean = false, number = 1, string = "", table = {}, ["function"] = quiet }
    for name, value in pairs(samples) do
      assert["is_" .. name](value)
      fails(assert["is_" .. name], nil)
    end
  end)

  it("matches takes patterns or plain text, and gives captures", function()
    assert.same({ "a", "1" }, { assert.matches("(%a)(%d)", "-a1-") })
    assert.matches("1 + 1", "is 1 + 1", 1, true)
    assert.matches("2", 12)
    fails(assert.matches, "a", "ab", 2)
    fails(assert.not_matches, "a", nil)
  end)

  it("unique compares contents only if asked", function()
    assert.unique { 1, 2, {}, {} }
    fails(assert.unique, { false, 2, false })
    fails(assert.unique, { { 1 }, { 1 } }, true)
  end)
end)

describe("the error assertions", function()
  it("has_error compares the whole error, less its position", function()
    assert.has_error(raising("boom"))
    assert.equal("boom", (assert.has_error(raising("boom"), "boom")))
    assert.has_error(raising { code = 1 }, { code = 1 })
    assert.has_error(raising(5), 5)
    fails(assert.has_error, raising("boom bang"), "boom")
    fails(assert.has_error, quiet)
    fails(assert.has_error, "not a function")
    fails(assert.has_no.errors, raising("boom"))
  end)

  it("error_matches searches the error", function()
    assert.equal("12", assert.error_matches(raising("boom 12"), "^boom (%d+)"))
    assert.error_matches(raising("a.b"), "a.b", 1, true)
    fails(assert.error_matches, raising("boom"), "bang")
    fails(assert.error_matches, quiet, ".*")
  end)
end)
