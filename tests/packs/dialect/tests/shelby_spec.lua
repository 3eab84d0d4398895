-- Where the dialect goes its own way, chiefly in its messages. These don't pass under busted.

local function failure(assertion, ...)
  local passed, message = pcall(assertion, ...)
  assert(not passed, "the assertion passed")
  return message
end

local function printed(value)
  return failure(assert.is_nil, value):match("Got: (.*)")
end

local function lookup_failure(chain, key)
  return failure(function()
    return chain[key]
  end)
end

describe("a failure", function()
  it("says what was expected and what came", function()
    assert.equal('Expected: 1\nGot: "1"', failure(assert.equal, 1, "1"))
    assert.equal("why\nExpected: not nil\nGot: nil", failure(assert.is_not_nil, nil, "why"))
  end)

  it("of a plain assert is its message alone", function()
    assert.equal("no", failure(assert, false, "no"))
    assert.equal("assertion failed!", failure(assert, nil))
  end)

  it("names the paths at which tables differ", function()
    local message = failure(assert.same, { a = { 1, 2 }, b = 1 }, { a = { 1, 3 }, ["c d"] = 1 })
    assert.equal(
      '  a[2]: expected 2, got 3\n  b: expected 1, got nil\n  ["c d"]: expected nil, got 1',
      message:match("Differences:\n(.*)")
    )
  end)

  it("points to `same` when `equal` meets twin tables", function()
    assert.matches("`same`", failure(assert.equal, { 1 }, { 1 }))
  end)

  it("lists a spy's calls", function()
    local s = spy.new()
    s(1, nil)
    s("a")
    assert.equal(
      'Expected: called with (<anything>, <string>)\nGot: (1, nil), ("a")',
      failure(assert.spy(s).was.called_with, match._, match.is_string())
    )
  end)
end)

describe("a printed value", function()
  it("has sorted keys and no addresses", function()
    local value = { "x\n", b = printed, a = {}, [5] = true, [{}] = 2, [{}] = 1 }
    assert.equal(
      '{ "x\\n", [5] = true, a = {}, b = <function>, [<table>] = 1, [<table>] = 2 }',
      printed(value)
    )
  end)

  it("marks a cycle", function()
    local loop = {}
    loop.next = loop
    assert.equal("{ next = <cycle> }", printed(loop))
  end)

  it("is cut short, between characters", function()
    local long, wide = {}, {}
    for i = 1, 1000 do
      long[i] = i
    end
    for _ = 1, 40 do
      wide = { wide, wide }
    end
    assert.matches("60, ... (940 more) }", printed(long), 1, true)
    assert.is_true(#printed(wide) < 1000)
    assert.matches('李"... (3000 bytes)', printed(("李"):rep(1000)), 1, true)
    assert.matches("and more$", failure(assert.same, long, {}))
  end)
end)

describe("a slip", function()
  it("in a name gives the nearest right one", function()
    assert.matches("did you mean 'equal'", lookup_failure(assert.are, "eqaul"))
    assert.matches("did you mean 'is_true'", lookup_failure(assert, "is_ture"))
    assert.matches("did you mean 'is_nil'", lookup_failure(assert, "iss_nil"))
    assert.matches("did you mean 'called'", lookup_failure(assert.spy(spy.new()).was, "caled"))
    assert.matches("did you mean 'is_string'", lookup_failure(match, "is_strng"))
  end)

  it("never passes as a test", function()
    assert.matches("names no assertion", failure(assert.is_not, true))
    assert.matches("needs a spy", failure(assert.spy, printed))
    assert.matches("needs a spy", lookup_failure(assert.was, "called"))
    assert.matches("move it out", failure(it, "nested", printed))
  end)
end)

describe("finally", function()
  local order = {}

  it("may be called more than once", function()
    for i = 1, 2 do
      finally(function()
        order[#order + 1] = i
      end)
    end
  end)

  it("ran them all, the latest first", function()
    assert.same({ 2, 1 }, order)
  end)
end)

describe("what released specs may rely on", function()
  insulate("is that insulate", function()
    rawset(_G, "left_behind", true)
  end)

  it("puts no global back", function()
    assert.is_true(rawget(_G, "left_behind"))
  end)

  it("is that their own assertion hides a built-in word, in every spelling", function()
    assert:register("assertion", "is_array", function(_, arguments)
      return #arguments[1] > 0
    end)
    finally(function()
      assert:unregister("assertion", "is_array")
    end)
    assert.matches("is_array fails", failure(assert.is_not_array, { 1 }))
  end)

  it("is that matchers take plain values", function()
    assert.is_true(match.any_of(1, 2)(2))
    assert.is_true(match.is_ref("a")("a"))
  end)
end)
