local canvas = require("shelby:canvas")

local function rows(picture)
  local texts = {}
  for y, spans in ipairs(picture:lines()) do
    texts[y] = ""
    for _, span in ipairs(spans) do
      texts[y] = texts[y] .. span.text
    end
  end
  return texts
end

describe("a canvas", function()
  it("cuts off what falls outside it", function()
    local picture = canvas.new(3, 2)
    picture:picture(0, 0, { "none", "abcde", "  x", "none" })
    assert.are.same({ "bcd", " x" }, rows(picture))
  end)

  it("frames, fills and centres", function()
    local picture = canvas.new(5, 3)
    picture:fill(1, 1, 5, 3, ".")
    picture:frame(1, 1, 5, 3, "round")
    picture:center(1, 2, 5, 7)
    assert.are.same({ "╭───╮", "│.7.│", "╰───╯" }, rows(picture))
  end)

  it("gives a wide character two columns, and never leaves half of one", function()
    local picture = canvas.new(5, 1)
    picture:text(1, 1, "李雷李")
    picture:text(2, 1, "x")
    assert.are.same({ " x雷" }, rows(picture))
    assert.are.equal(5, canvas.width("é李雷"))
  end)

  it("joins cells of one style, and lets a background and a target show through", function()
    local picture = canvas.new(3, 1)
    picture:fill(1, 1, 3, 1, " ", { bg = "blue", target = "a1" })
    picture:text(3, 1, "x", { fg = "red" })
    assert.are.same({
      { text = "  ", bg = "blue", target = "a1" },
      { text = "x", fg = "red", bg = "blue", target = "a1" },
    }, picture:lines()[1])
  end)
end)
