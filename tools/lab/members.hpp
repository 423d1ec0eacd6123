// Each thing in the report, as the members of a JSON object.
#pragma once

#include <paddleball/scene.hpp>

#include <string>

namespace paddleball::lab {

// A collider that a glide has moved, or is moving.
struct Glider {
    Vec2 position;
    Vec2 velocity;
};

std::string json(std::string_view text);
std::string json(double number);

std::string members(const BallState& ball);
std::string members(const PaddleState& paddle);
std::string members(const BrickState& brick);
std::string members(const Glider& glider);
std::string members(const Event& event, const Scene& scene);

// What --details adds to an event's, starting with a comma.
std::string details_of(const Event& event, const Scene& scene);

} // namespace paddleball::lab
