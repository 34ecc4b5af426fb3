#pragma once

#include "core/document/comparison.h"

namespace ponglab {

struct Bookmark {
    Tick tick = 0;
    std::string name;

    bool operator==(const Bookmark&) const = default;
    bool operator<(const Bookmark& other) const
    {
        return std::tie(tick, name) < std::tie(other.tick, other.name);
    }
};

struct Recording {
    AnyTimeline timeline{};
    /// `bookmarks` is sorted by `Bookmark::tick`, with at most one bookmark per tick.
    std::vector<Bookmark> bookmarks{};
    /// `resumeTick` is the playhead position to restore when the recording becomes active. `operator==`
    /// ignores it.
    Tick resumeTick = 0;
    /// `hasHumanInput()` and `hasUserData()` ignore controls and edits at or before `lastScriptedTick`, which
    /// excludes the scripted input of a lesson step.
    Tick lastScriptedTick = 0;
    /// `isFromReplay` is set by loading a replay file, by `MarkAsReplay`, and for a tournament match. The
    /// settings of such a recording can differ from the preset settings.
    bool isFromReplay = false;

    /// If set, `comparison` passes `validateComparison()` for `timeline`. It is not user data.
    std::optional<Comparison> comparison{};

    bool operator==(const Recording& other) const
    {
        return timeline == other.timeline && bookmarks == other.bookmarks && comparison == other.comparison;
    }

    [[nodiscard]] bool hasHumanInput() const;

    /// Returns true if `isFromReplay` or `hasHumanInput()` is true, `bookmarks` is not empty, or there is an
    /// edit after `lastScriptedTick`.
    [[nodiscard]] bool hasUserData() const;

    /// Returns true if `timeline.getLastInputTick()` is at least `other.timeline.getLastInputTick()`, and
    /// both timelines have equal controls up to the latter tick.
    [[nodiscard]] bool extendsControlSequence(const Recording& other) const;

    /// Returns true if `timeline` has the same initial settings and edits as `other.timeline`, ends no
    /// earlier, and `extendsControlSequence(other)` is true. Ignores `bookmarks`.
    [[nodiscard]] bool extendsRecording(const Recording& other) const;
};

} // namespace ponglab
