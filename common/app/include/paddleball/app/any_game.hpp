/// @file
/// A box that holds a game of any type.
#pragma once

#include <paddleball/core/canvas.hpp>
#include <paddleball/core/input.hpp>
#include <paddleball/core/setup.hpp>
#include <paddleball/core/sound.hpp>

#include <type_traits>
#include <utility>

namespace paddleball {

/// Holds any lesson's `Game` by value. This is what lets the loop, the back
/// ends and the checks be compiled once rather than once a lesson.
/// @ingroup app
class AnyGame {
public:
    /// Takes over `game`.
    template <class Game>
    explicit AnyGame(Game game) : held_(new Holder<Game>(std::move(game))) {}

    /// Copies the game, so that the two go their own ways.
    AnyGame(const AnyGame& other) : held_(other.held_->copy()) {}

    /// Takes the game of `other`, which may then only be assigned to.
    AnyGame(AnyGame&& other) noexcept
        : held_(std::exchange(other.held_, nullptr)) {}

    /// Replaces the game.
    AnyGame& operator=(AnyGame other) noexcept {
        std::swap(held_, other.held_);
        return *this;
    }

    /// Destroys the game.
    ~AnyGame() { delete held_; }

    /// The game's `update`. One that returns nothing makes no sound.
    Sounds update(const Input& input, double dt) {
        return held_->update(input, dt);
    }

    /// The game's `draw`.
    void draw(Canvas& canvas) const { held_->draw(canvas); }

private:
    struct Interface {
        virtual ~Interface() = default;
        virtual Interface* copy() const = 0;
        virtual Sounds update(const Input& input, double dt) = 0;
        virtual void draw(Canvas& canvas) const = 0;
    };

    template <class Game>
    struct Holder final : Interface {
        Game game;

        explicit Holder(Game start) : game(std::move(start)) {}
        Interface* copy() const override { return new Holder(game); }
        void draw(Canvas& canvas) const override { game.draw(canvas); }

        Sounds update(const Input& input, double dt) override {
            if constexpr (std::is_void_v<decltype(game.update(input, dt))>) {
                game.update(input, dt);
                return {};
            } else {
                return game.update(input, dt);
            }
        }
    };

    // Not a std::unique_ptr: <memory> would slow every lesson's rebuild.
    Interface* held_;
};

/// Builds a new game.
/// @ingroup app
using GameFactory = AnyGame (*)(const Setup&);

} // namespace paddleball
