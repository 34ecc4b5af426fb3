#pragma once

#include <lua.hpp>

#include <cstdint>

// `lua_error` uses `longjmp`, which skips destructors. A library function must therefore hold no object with
// a nontrivial destructor during a call that can raise a Lua error.

namespace ponglab::script {

class LibraryHost {
public:
    /// Adds `count` to the instruction count, and raises a Lua error if the total exceeds
    /// `ScriptInput::instructionBudget`. Call this method before the charged operation. `count` must not
    /// depend on the platform or on a table's hash order.
    virtual void chargeInstructions(std::uint64_t count) = 0;

    /// Returns the next 64 bits of the stream seeded by `ScriptInput::randomSeed`.
    [[nodiscard]] virtual std::uint64_t generateRandomBits() = 0;

    /// Records the invalid `index` and the list's `length` for the bounds error that Lua is about to raise,
    /// because Lua's message omits both values.
    virtual void recordBoundsError(std::int64_t index, std::int64_t length) = 0;

protected:
    ~LibraryHost() = default;
};

inline void setLibraryHost(lua_State* lua, LibraryHost& host)
{
    *static_cast<LibraryHost**>(lua_getextraspace(lua)) = &host;
}

[[nodiscard]] inline LibraryHost& getLibraryHost(lua_State* lua)
{
    return **static_cast<LibraryHost**>(lua_getextraspace(lua));
}

/// Calls the standard Lua function in upvalue 1 of the running closure of `lua`, and returns its result
/// count. The call reuses the closure's stack frame, so error messages retain the function name and line.
inline int callOriginalFunction(lua_State* lua)
{
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

struct LibraryEntry {
    const char* name;

    /// If `replacement` is null, Lua's standard value for `name` is exported unchanged. A non-null
    /// `replacement` can call the standard function through `callOriginalFunction`.
    lua_CFunction replacement = nullptr;
};

} // namespace ponglab::script
