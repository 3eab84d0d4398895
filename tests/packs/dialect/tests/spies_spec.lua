-- Spies, stubs, mocks and matchers.

local function fails(assertion, ...)
  assert(not pcall(assertion, ...), "the assertion passed")
end

local function double(n)
  return n * 2
end

describe("a spy", function()
  it("calls through, and counts", function()
    local s = spy.new(double)
    assert.spy(s).was_not.called()
    assert.equal(4, s(2))
    s(3)
    assert.spy(s).was.called()
    assert.spy(s).was_called(2)
    assert.spy(s).was.called_at_least(2)
    assert.spy(s).was.called_at_most(2)
    assert.spy(s).was.called_more_than(1)
    assert.spy(s).was.called_less_than(3)
    fails(assert.spy(s).was.called, 1)
    fails(assert.spy(s).was.called_more_than, 2)
    fails(assert.spy(s).was.called_less_than, 2)
    fails(assert.spy(s).was_not_called)
    s:clear()
    assert.spy(s).was.called(0)
  end)

  it("remembers arguments and results", function()
    local s = spy.new(double)
    s(2)
    assert.spy(s).was.called_with(2)
    assert.spy(s).was.returned_with(4)
    assert.spy(s).was_not.called_with(2, nil)
    fails(assert.spy(s).was.called_with, 3)
    fails(assert.spy(s).was.returned_with, 2)
  end)

  it("remembers a table as it was", function()
    local s, list = spy.new(function() end), { 1 }
    s(list)
    list[1] = 2
    assert.spy(s).was.called_with { 1 }
    assert.spy(s).was_not.called_with(list)
    assert.spy(s).was.called_with(match.is_ref(list))
  end)

  it("replaces a method until it is reverted", function()
    local owner = { greet = function() end }
    local real, s = owner.greet, spy.on(owner, "greet")
    owner:greet("hello")
    assert.spy(owner.greet).was.called_with(owner, "hello")
    s:revert()
    assert.equal(real, owner.greet)
  end)
end)

describe("a stub", function()
  it("answers in place of the real function", function()
    local owner = { double = double }
    local s = stub(owner, "double")
    assert.is_nil(owner.double(1))
    s.returns(7, 8)
    assert.same({ 7, 8 }, { owner.double(1) })
    s.invokes(tostring)
    assert.equal("1", owner.double(1))
    s.on_call_with(5).returns("five")
    assert.equal("five", owner.double(5))
    assert.stub(s).was.called(4)
    s:revert()
    assert.equal(double, owner.double)
  end)

  it("takes its answer at once, and may fill an empty place", function()
    local owner = {}
    stub(owner, "roll", 6)
    stub(owner, "double", double)
    assert.equal(12, owner.double(owner.roll()))
    owner.roll:revert()
    assert.is_nil(owner.roll)
  end)
end)

describe("a mock", function()
  it("spies on every function in a table", function()
    local owner = mock { inner = { double = double }, size = 3 }
    assert.equal(4, owner.inner.double(2))
    assert.spy(owner.inner.double).was.called(1)
    mock.clear(owner)
    assert.spy(owner.inner.double).was.called(0)
    assert.same({ inner = { double = double }, size = 3 }, mock.revert(owner))
  end)

  it("or stubs them", function()
    assert.is_nil(mock({ double = double }, true).double(2))
  end)

  it("gives its stubs a function to call", function()
    assert.equal(
      -2,
      mock({ double = double }, true, function(n)
        return -n
      end).double(2)
    )
  end)
end)

describe("a count of calls", function()
  it("may be spelt with dots", function()
    local s = spy.new(double)
    s(1)
    s(2)
    local called = assert.spy(s).was.called
    called.at_least(2)
    for word, count in pairs { at_least = 3, at_most = 1, more_than = 2, less_than = 2 } do
      assert.spy(s).was_not.called[word](count)
      fails(assert.spy(s).was.called[word], count)
    end
    assert.spy(s).was.called.with(2)
  end)
end)

describe("matchers", function()
  it("stand for arguments", function()
    local s = spy.new(function() end)
    s("hall", 20, { steps = 3 })
    local called_with = function(...)
      assert.spy(s).was.called_with(...)
    end
    called_with(match._, match.is_number(), match.is_table())
    called_with(match.has_match("^h"), match.is_near(19, 1), match.is_same { steps = 3 })
    called_with(match.is_not_nil(), match.is_not.string(), match._)
    called_with(match.any_of(match.is_nil(), match.is_string()), match._, match._)
    fails(called_with, match.is_number(), match._, match._)
    fails(called_with, match.all_of(match.is_string(), match.is_nil()), match._, match._)
    fails(called_with, match.none_of(match.is_string()), match._, match._)
  end)
end)
