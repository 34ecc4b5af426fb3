#include "core/document/games.h"

namespace ponglab {

std::span<const std::string_view> getGameNames()
{
    static const auto names = [] {
        std::vector<std::string_view> result;
        forEachGame([&]<class G>(G) { result.push_back(G::name); });
        return result;
    }();
    return names;
}

std::span<const std::string_view> getEventNames()
{
    static const auto names = [] {
        std::vector<std::string_view> result;
        forEachGame([&]<class G>(G) {
            for (const auto& descriptor : G::events) {
                if (!std::ranges::contains(result, descriptor.name))
                    result.push_back(descriptor.name);
            }
        });
        return result;
    }();
    return names;
}

} // namespace ponglab
