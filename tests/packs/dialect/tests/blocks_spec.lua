-- The order in which blocks, hooks and tests run.

local log = {}

local function note(word)
  return function()
    log[#log + 1] = word
  end
end

local function logged()
  local text = table.concat(log, " ")
  log = {}
  return text
end

describe("hooks", function()
  describe("round two tests", function()
    setup(note("setup"))
    lazy_setup(note("lazy_setup"))
    teardown(note("teardown"))
    lazy_teardown(note("lazy_teardown"))
    after_each(note("after"))

    it("run for the first", function()
      finally(note("finally"))
      note("first")()
    end)

    context("one of them nested", function()
      before_each(note("inner_before"))
      after_each(note("inner_after"))
      test("run for the second", note("second"))
    end)

    before_each(note("before"))
  end)

  spec("ran from the outside in, and back out", function()
    assert.equal(
      "setup lazy_setup before first finally after "
        .. "before inner_before second inner_after after lazy_teardown teardown",
      logged()
    )
  end)
end)

describe("the body of a nested block", function()
  describe("among tests", function()
    it("follows one", note("first"))
    describe("", function()
      note("body")()
      it("holds one", note("second"))
    end)
    setup(note("setup"))
  end)

  it("ran in its turn, after the setup", function()
    assert.equal("setup first body second", logged())
  end)
end)

describe("lazy hooks", function()
  insulate("round no test", function()
    lazy_setup(note("lazy_setup"))
    lazy_teardown(note("lazy_teardown"))
  end)

  expose("afterwards", function()
    it("have not run", function()
      assert.equal("", logged())
    end)
  end)
end)

describe("pending", function()
  pending("is never run", note("declared"))

  it("stops a test from inside", function()
    pending("on purpose")
    note("went on")()
  end)

  it("left no trace", function()
    assert.equal("", logged())
  end)
end)
