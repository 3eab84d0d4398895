---@meta
-- What a spec sees under `shelby test`, for editors that use lua-language-server. This file is never run.

---@class HarnessPlayer
---@field intelligence? integer 20 if left out.
---@field time? integer 40 if left out.
---@field money? number 20 if left out.
---@field position? integer 0 if left out.
---@field [string] number Any other stat; the middle of its range if left out.

---@class HarnessSetting
---@field variant? string|number
---@field profile? table This pack's data in the player's profile.
---@field achievements? string[] The achievements that are earned already.
---@field with? string|string[] Optional dependencies to load.

---@class HarnessOptions: HarnessSetting
---@field hall? string The hall to play it in, if not its own.
---@field player? HarnessPlayer
---@field inputs? (string|number|boolean)[] The answers to its prompts; at a menu, a number or a label.
---@field rolls? (number|boolean)[] The results of the next `rng` calls; for `pick`, an index.
---@field seed? integer Seeds all that `rolls` doesn't settle.
---@field items? table<string, integer>|string[] What the player carries.
---@field settings? table<string, any> Laid over the pack's own.
---@field storage? table The pack's storage at the start.

---@class HarnessScreen
---@field width? integer
---@field height? integer
---@field color? boolean
---@field unicode? boolean
---@field mouse? boolean
---@field spoken? boolean
---@field graphical? boolean
---@field touch? boolean
---@field seconds? integer

---@class HarnessGameOptions: HarnessSetting
---@field seed? integer
---@field state? table A board's state, in place of what `setup` gives.
---@field screen? HarnessScreen
---@field player? HarnessPlayer What it leaves out is rolled.
---@field items? table<string, integer>|string[]
---@field storage? table
---@field rolls? (number|boolean)[]
---@field settings? table<string, any>

---@class HarnessResult
---@field player table<string, number> Each stat, `position` and `steps_left`.
---@field items table<string, integer>
---@field storage table
---@field profile table This pack's data in the profile.
---@field achievements string[]
---@field text string All that was shown.
---@field dead boolean
---@field cause? string Why the player died.
---@field solved? boolean Nil unless a puzzle was solved or failed.
---@field next? string The entry that is to follow.
---@field ending? string The ending that was met.

---@class HarnessOutcome: Outcome
---@field won boolean
---@field cause? string Why the run was lost.
---@field ending? string The ending that was met.

---A game in progress.
---@class HarnessGame
---@field state any A copy of its state.
---@field moves integer
---@field text string All that was shown.
---@field last string What the last turn showed.
---@field view string[] The board's latest lines, without styles.
---@field scene? Scene What a browser would draw now.
---@field prompt? { kind: string, text: string, options: string[], labels: string[], keys: string[] }
---@field selected? string The selected target.
---@field player table<string, number> Each stat, `position` and `steps_left`.
---@field items table<string, integer>
---@field storage table
---@field profile table This pack's data in the profile.
---@field achievements string[]
---@field outcome? HarnessOutcome Nil while it goes on.
local HarnessGame = {}

---Types a line.
---@param text string|number
---@return boolean accepted
---@return string? why
function HarnessGame:send(text) end

---Clicks, drags or presses a key.
---@param gesture Gesture
---@return boolean accepted
---@return string? why
function HarnessGame:gesture(gesture) end

---Plays the pack on the real engine.
harness = {}

---Plays one entry. A fault, an impossible roll, or an input or roll left over fails the test.
---@param id string
---@param options? HarnessOptions
---@return HarnessResult
function harness.run(id, options) end

---Starts a board, a story or "hall".
---@param id string
---@param options? HarnessGameOptions
---@return HarnessGame
function harness.game(id, options) end

---Groups tests, and the hooks that serve them.
---@param name string
---@param body function
function describe(name, body) end

---Another name for `describe`.
---@param name string
---@param body function
function context(name, body) end

---Another name for `describe`.
---@param name string
---@param body function
function insulate(name, body) end

---Another name for `describe`.
---@param name string
---@param body function
function expose(name, body) end

---A test. Without a body it is pending.
---@param name string
---@param body? function
function it(name, body) end

---Another name for `it`.
---@param name string
---@param body? function
function test(name, body) end

---Another name for `it`.
---@param name string
---@param body? function
function spec(name, body) end

---A test that is not run. Inside a test, it stops that test and marks it pending.
---@param name? string
---@param body? function
function pending(name, body) end

---Runs before each test in the block.
---@param body function
function before_each(body) end

---Runs after each test in the block, even one that fails.
---@param body function
function after_each(body) end

---Runs once, before the block's tests and the bodies of the blocks in it.
---@param body function
function setup(body) end

---Runs once, after the block's tests.
---@param body function
function teardown(body) end

---Another name for `setup`.
---@param body function
function strict_setup(body) end

---Another name for `teardown`.
---@param body function
function strict_teardown(body) end

---Like `setup`, but only if the block has a test to run.
---@param body function
function lazy_setup(body) end

---Like `teardown`, but only if the block has a test to run.
---@param body function
function lazy_teardown(body) end

---Runs when the current test ends, even if it fails.
---@param body function
function finally(body) end

---@class SpecSpy
---@field calls { vals: any[], refs: any[] }[] The arguments of each call: copies, and the originals.
---@field clear fun(self: SpecSpy): SpecSpy Forgets the calls so far.
---@field revert fun(self: SpecSpy): function? Puts the real function back.
---@overload fun(...: any): ...: any

---@class SpecAnswer
---@field returns fun(...: any): SpecStub Sets what the stub gives.
---@field invokes fun(callback: function): SpecStub Sets what the stub calls.

---@class SpecStub: SpecSpy, SpecAnswer
---@field by_default SpecAnswer
---@field on_call_with fun(...: any): SpecAnswer Sets the answer for these arguments alone.
---@overload fun(...: any): ...: any

---Watches calls to a function, and lets them through.
---@class SpecSpies
---@field new fun(callback?: function): SpecSpy
---@field on fun(owner: table, key: any): SpecSpy Replaces `owner[key]` until it is reverted.
---@field is_spy fun(value: any): boolean
---@overload fun(callback?: function): SpecSpy
spy = {}

---Replaces a function with one that gives set answers.
---@class SpecStubs
---@field new fun(owner?: table, key?: any, ...: any): SpecStub
---@overload fun(owner?: table, key?: any, ...: any): SpecStub
stub = {}

---Replaces every function in a table with a spy, or with a stub if `stubs` is true.
---Each stub gives `answer`, or calls it if it is a function.
---@class SpecMocks
---@field new fun(target: table, stubs?: boolean, answer?: any): table
---@field clear fun(target: table): table
---@field revert fun(target: table): table
---@overload fun(target: table, stubs?: boolean, answer?: any): table
mock = {}

---Stands for an argument in `called_with`.
---@class SpecMatch
---@field _ table Anything.
---@field is_true fun(): table
---@field is_false fun(): table
---@field is_nil fun(): table
---@field is_boolean fun(): table
---@field is_number fun(): table
---@field is_string fun(): table
---@field is_table fun(): table
---@field is_function fun(): table
---@field is_truthy fun(): table
---@field is_falsy fun(): table
---@field is_equal fun(expected: any): table
---@field is_same fun(expected: any): table
---@field is_ref fun(expected: table): table That very table.
---@field is_near fun(expected: number, tolerance: number): table
---@field matches fun(pattern: string, start?: integer, plain?: boolean): table
---@field all_of fun(...: table): table
---@field any_of fun(...: table): table
---@field none_of fun(...: table): table
---@field [string] any The other spellings, such as `is_not_nil`.
match = {}

---Called exactly `count` times, or else at all.
---@class SpecCalled
---@field at_least fun(count: integer)
---@field at_most fun(count: integer)
---@field more_than fun(count: integer)
---@field less_than fun(count: integer)
---@field with fun(...: any)
---@overload fun(count?: integer)

---@class SpecSpyAssert
---@field was SpecSpyAssert
---@field was_not SpecSpyAssert
---@field called SpecCalled
---@field called_at_least fun(count: integer)
---@field called_at_most fun(count: integer)
---@field called_more_than fun(count: integer)
---@field called_less_than fun(count: integer)
---@field called_with fun(...: any) Some call had these arguments.
---@field returned_with fun(...: any) Some call gave these results.
---@field [string] any The other spellings, such as `was_called`.

---Lua's `assert` when called, and the start of an assertion when indexed.
---@class SpecAssert
---@field is SpecAssert
---@field are SpecAssert
---@field has SpecAssert
---@field does SpecAssert
---@field is_not SpecAssert
---@field are_not SpecAssert
---@field has_no SpecAssert
---@field does_not SpecAssert
---@field same fun(expected: any, got: any, message?: string) The same contents, at every depth.
---@field equal fun(expected: any, got: any, message?: string) Equal by `==`.
---@field equals fun(expected: any, got: any, message?: string) Equal by `==`.
---@field near fun(expected: number, got: number, tolerance: number, message?: string)
---@field is_near fun(expected: number, got: number, tolerance: number, message?: string)
---@field truthy fun(value: any, message?: string)
---@field falsy fun(value: any, message?: string)
---@field is_true fun(value: any, message?: string)
---@field is_false fun(value: any, message?: string)
---@field is_nil fun(value: any, message?: string)
---@field is_boolean fun(value: any, message?: string)
---@field is_number fun(value: any, message?: string)
---@field is_string fun(value: any, message?: string)
---@field is_table fun(value: any, message?: string)
---@field is_function fun(value: any, message?: string)
---@field is_truthy fun(value: any, message?: string)
---@field is_falsy fun(value: any, message?: string)
---@field is_not_nil fun(value: any, message?: string)
---@field matches fun(pattern: string, text: string, start?: integer, plain?: boolean, message?: string): ...: any
---@field has_error fun(body: function, expected?: any, message?: string): any `expected` is the whole error.
---@field errors fun(body: function, expected?: any, message?: string): any As in `assert.has_no.errors`.
---@field error_matches fun(body: function, pattern: string, start?: integer, plain?: boolean): ...: any
---@field unique fun(list: table, deep?: boolean, message?: string) No value comes twice.
---@field returned_arguments fun(count: integer, ...: any) There are `count` further arguments.
---@field array fun(list: table): SpecAssert As in `assert.array(list).has.no.holes()`.
---@field holes fun(length?: integer): integer? The list has a nil before its end.
---@field message fun(text: string): SpecAssert Says this if the assertion that follows fails.
---@field spy fun(spy: SpecSpy|function): SpecSpyAssert
---@field stub fun(stub: SpecSpy|function): SpecSpyAssert
---@field [string] any The other spellings, such as `are_not_same`.
---@overload fun(value: any, message?: any, ...: any): any, ...: any
assert = {}
